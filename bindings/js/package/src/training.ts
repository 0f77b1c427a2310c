/** Gradients and optimizers. */

import * as native from "./native.js";
import { Resource, refuseAsync } from "./resources.js";
import { type BackwardOptions, type Tensor, backward } from "./tensor.js";

function handles(tensors: readonly Tensor[]): Float64Array {
  return Float64Array.from(tensors, (tensor) => tensor.handle);
}

/** The gradient of `output` with respect to each of `inputs`. It changes no leaf. */
export function grad(output: Tensor, inputs: readonly Tensor[], options: BackwardOptions = {}): Tensor[] {
  return backward(output, handles(inputs), options);
}

/** Runs `work`, which cannot be async, without recording. Leaves may then be written in place. */
export function noGrad<T>(work: () => T): T {
  refuseAsync("noGrad", work);
  const before = native.set_grad_enabled(false);
  try {
    return work();
  } finally {
    native.set_grad_enabled(before);
  }
}

export type Algorithm = "adadelta" | "adagrad" | "adam" | "adamw" | "lion" | "rmsprop" | "sgd";

/** Settings such as `lr`, `momentum`, `weightDecay` and `beta1`. The defaults are PyTorch's. */
export type Settings = Record<string, number | boolean>;

/** Updates parameters from their gradients. The update fuses with the backward pass. */
export class Optimizer extends Resource {
  readonly parameters: readonly Tensor[];

  constructor(algorithm: Algorithm, parameters: readonly Tensor[], settings: Settings = {}) {
    super(native.optimizer(algorithm, handles(parameters)));
    this.parameters = [...parameters];
    this.set(settings);
  }

  /** Changes settings. */
  set(settings: Settings): void {
    for (const [key, value] of Object.entries(settings)) {
      const name = key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
      native.set_setting(this.handle, name, Number(value));
    }
  }

  /** Forgets the gradients, which `backward` would otherwise add to. */
  zeroGrad(): void {
    this.parameters.forEach((parameter) => parameter.zeroGrad());
  }

  /** Updates each parameter that has a gradient, and starts the device on the work so far. */
  step(): void {
    native.step(this.handle);
  }
}
