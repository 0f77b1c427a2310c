/** Handles to what lives in WebAssembly or on the GPU, and the ways to free them. */

import * as native from "./native.js";

const collected = new FinalizationRegistry<number>(native.free);

/** What each call of `tidy` that is running will free. */
const scopes: Set<Resource>[] = [];

export class Resource {
  /** Use the package's functions to make one. */
  constructor(readonly handle: number) {
    collected.register(this, handle, this);
    scopes.at(-1)?.add(this);
  }

  /** Frees it. Views, gradients and pending work keep what they need. */
  dispose(): void {
    collected.unregister(this);
    native.free(this.handle);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Saves it from every `tidy` that is running. */
  keep(): this {
    scopes.forEach((scope) => scope.delete(this));
    return this;
  }
}

/**
 * Runs `work`, and frees all that it has made but for its result, or what that holds as an array or
 * an object. `work` cannot be async, but it may return a read, as in `tidy(() => loss().item())`.
 */
export function tidy<T>(work: () => T): T {
  refuseAsync("tidy", work);
  const [outer, scope] = [scopes.at(-1), new Set<Resource>()];
  scopes.push(scope);
  try {
    const result = work();
    const seen = new Set<unknown>([result]);
    for (const part of seen) {
      if (part instanceof Resource) {
        if (scope.delete(part)) outer?.add(part);
      } else if (typeof part === "object" && part !== null && !ArrayBuffer.isView(part)) {
        const held = part instanceof Map || part instanceof Set ? [...part.values()] : Object.values(part);
        held.forEach((inner) => seen.add(inner));
      }
    }
    return result;
  } finally {
    scopes.pop();
    scope.forEach((resource) => resource.dispose());
  }
}

/** A scope ends when its function returns, which an async one does at its first `await`. */
export function refuseAsync(name: string, work: () => unknown): void {
  if (work.constructor.name === "AsyncFunction") {
    throw new TypeError(`${name}: its function cannot be async: return the read, and await that`);
  }
}
