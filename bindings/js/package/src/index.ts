/** A dynamic-graph autograd framework. Ops return at once, and run, fused, when a result is read. */

import "./start.js";
import { methods } from "./methods.js";
import { Tensor } from "./tensor.js";

export { type LoadedOps, type Spec, loadOps } from "./call.js";
export { type TensorData, type TensorOptions, tensor } from "./data.js";
export { manualSeed, memory, synchronize, useDevice } from "./devices.js";
export * from "./ops.js";
export { tidy } from "./resources.js";
export { type BackwardOptions, type DType, Generator, type Ints, Tensor } from "./tensor.js";
export { type Algorithm, Optimizer, type Settings, grad, noGrad } from "./training.js";

for (const [name, op] of Object.entries(methods)) {
  Object.defineProperty(Tensor.prototype, name, {
    value(this: Tensor, ...others: unknown[]): unknown {
      return (op as (...all: unknown[]) => unknown)(this, ...others);
    },
  });
}
