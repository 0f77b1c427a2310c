/** A user's program, which trains a small network with an op from a generated package. */

import { Optimizer, type Tensor, manualSeed, memory, randn, tidy, useDevice, zeros } from "gradloom";
import { snake, swiglu } from "gradloom-layers";

/** Gives the first and the last loss, and how many tensors are left at the end. */
export async function train(device: "cpu" | "wgpu"): Promise<[number, number, number]> {
  await useDevice(device);
  manualSeed(0);
  const parameters = tidy(() => [randn([2, 32]), zeros([32]), randn([16, 1]).mul(0.1)]);
  const [hidden, bias, head] = parameters.map((it) => it.requiresGrad_());
  const model = (x: Tensor): Tensor => snake(swiglu(x.matmul(hidden).add(bias)), 1).matmul(head);
  const optimizer = new Optimizer("adamw", parameters, { lr: 0.02, weightDecay: 0 });
  const losses = [];
  for (let step = 0; step < 120; step++) {
    const loss = tidy(() => {
      const x = randn([64, 2]);
      const error = model(x).mseLoss(x.prod(1, { keepdim: true }));
      optimizer.zeroGrad();
      error.backward();
      optimizer.step();
      return error.item();
    });
    losses.push(await loss);
  }
  [optimizer, ...parameters].forEach((it) => it.dispose());
  return [losses[0], losses[119], memory().tensors];
}
