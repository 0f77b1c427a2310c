/** The `Tensor` class, apart from the ops, which `index.ts` makes its methods. */

import type { Methods } from "./methods.js";
import * as native from "./native.js";
import { Resource } from "./resources.js";

/** The array that holds the elements of each type. A complex number is its two parts in a row. */
export const ARRAYS = {
  bool: Uint8Array,
  u8: Uint8Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  i64: BigInt64Array,
  f16: Float32Array,
  bf16: Float32Array,
  f32: Float32Array,
  f64: Float64Array,
  c64: Float32Array,
  c128: Float64Array,
};

export type DType = keyof typeof ARRAYS;
export type Elements = InstanceType<(typeof ARRAYS)[DType]>;
export type Ints = number | readonly number[];
export type Nested = number | Nested[];

export interface BackwardOptions {
  /** The gradient of the output. Without it, the output must have one element. */
  gradient?: Tensor;
  /** Keeps what ops have saved, for another pass. */
  retainGraph?: boolean;
  /** Records the pass, so that the gradients can be differentiated in turn. */
  createGraph?: boolean;
}

export function backward(output: Tensor, inputs: Float64Array | null, options: BackwardOptions): Tensor[] {
  const { gradient, createGraph = false, retainGraph = createGraph } = options;
  const handles = native.backward(output.handle, gradient?.handle, inputs, retainGraph, createGraph);
  return Array.from(handles, (handle) => new Tensor(handle));
}

function nest(numbers: number[], shape: readonly number[]): Nested {
  if (shape.length === 0) return numbers[0];
  const step = numbers.length / shape[0];
  const row = (_: unknown, at: number): Nested => nest(numbers.slice(at * step, (at + 1) * step), shape.slice(1));
  return Array.from({ length: shape[0] }, row);
}

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type
   -- The ops are put on the prototype when the package loads. */
export interface Tensor extends Methods {}

/** An array of numbers on a device, which can remember how it was computed. Every op is a method. */
export class Tensor extends Resource {
  get shape(): number[] {
    return Array.from(native.shape(this.handle));
  }

  get dtype(): DType {
    return native.dtype(this.handle) as DType;
  }

  get device(): string {
    return native.device(this.handle);
  }

  /** Whether gradients are computed for this tensor, or through it. */
  get requiresGrad(): boolean {
    return native.requires_grad(this.handle);
  }

  /** Makes this leaf one whose gradient `backward` computes, or not, and gives it back. */
  requiresGrad_(required: boolean = true): this {
    native.set_requires_grad(this.handle, required);
    return this;
  }

  /** A new handle to the sum of the gradients that `backward` has computed for this leaf, or `null`. */
  get grad(): Tensor | null {
    const handle = native.grad_of(this.handle);
    return handle === undefined ? null : new Tensor(handle);
  }

  /** Forgets this leaf's gradient. */
  zeroGrad(): void {
    native.clear_grad(this.handle);
  }

  /** Adds this tensor's gradient to that of every leaf that it follows from. */
  backward(options: BackwardOptions = {}): void {
    backward(this, null, options);
  }

  /** The elements that it has now, in row-major order. Halves come as a `Float32Array`. */
  async data(): Promise<Elements> {
    const array = ARRAYS[this.dtype];
    const bytes: Uint8Array<ArrayBuffer> = await native.read(this.handle);
    return new array(bytes.buffer);
  }

  /** The elements as nested arrays of numbers. A complex number is a pair. */
  async array(): Promise<Nested> {
    const shape = this.dtype.startsWith("c") ? [...this.shape, 2] : this.shape;
    return nest(Array.from<number | bigint, number>(await this.data(), Number), shape);
  }

  /** Its one element. */
  async item(): Promise<number> {
    if (this.shape.some((size) => size !== 1) || this.dtype.startsWith("c")) {
      throw new Error(`item: ${this} is not one real number`);
    }
    return Number((await this.data())[0]);
  }

  /** Its type and its shape, such as `f32[2, 3]`. */
  toString(): string {
    return `${this.dtype}[${this.shape.join(", ")}]`;
  }

  [Symbol.toPrimitive](hint: string): string {
    if (hint === "string") return this.toString();
    throw new TypeError("a tensor has no operators: write `a.add(b)`, or `await a.item()`");
  }
}

/** A stream of random numbers of its own, for the `generator` option of random ops. */
export class Generator extends Resource {
  constructor(seed: number | bigint) {
    super(native.generator(BigInt(seed)));
  }
}
