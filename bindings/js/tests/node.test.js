/** The installed packages in Node. `scripts/test-bindings javascript` runs this. */

import assert from "node:assert/strict";
import { test } from "node:test";

import * as gl from "gradloom";
import * as hostile from "gradloom-formulas";
import { route, swiglu } from "gradloom-layers";

import { train } from "./train.js";

test("a model trains, and every tensor is freed", async () => {
  const [first, last, left] = await train("cpu");
  assert.ok(last < first / 20, `${first} to ${last}`);
  assert.deepEqual([left, gl.memory().bytes], [0, 0]);
});

test("data goes in and comes out", async () => {
  assert.deepEqual(await gl.tensor([[1, 2], [3, 4]]).transpose(0, 1).array(), [[1, 3], [2, 4]]);
  const large = new BigInt64Array([7n, 2n ** 60n + 1n]).subarray(1);
  assert.deepEqual(await gl.tensor(large).add(1n).data(), new BigInt64Array([2n ** 60n + 2n]));
  assert.equal(`${gl.tensor([true, false], { shape: [1, 2] })}`, "bool[1, 2]");
  assert.equal(await gl.tensor(1.5, { dtype: "f16" }).item(), 1.5);
});

test("ops take options, and give named results and gradients", async () => {
  const x = gl.tensor([0, 2, 1], { requiresGrad: true });
  assert.deepEqual(await route(x, 2).indices.array(), [1, 2]);
  assert.deepEqual(x.sum(0, { keepdim: true }).shape, [1]);
  const [slope] = gl.grad(hostile.lambda(x, x, { from: 0 }).sum(), [x], { createGraph: true });
  slope.sum().backward();
  assert.deepEqual([await slope.array(), await x.grad.array()], [[0, 8, 4], [4, 4, 4]]);
  assert.equal(gl.noGrad(() => x.mul_(2)), x);
  const { twice } = gl.loadOps(`format = 2\nnamespace = "own"\n[op.twice]\ndoc = ""\nsignature = "(x: Tensor) -> Tensor"\ncomposite = "x * 2"`);
  assert.deepEqual(await twice(x).array(), [0, 8, 4]);
});

test("tidy keeps what is returned or kept", async () => {
  const [before, kept] = [gl.memory().tensors, []];
  const { a } = gl.tidy(() => gl.tidy(() => {
    kept.push(gl.ones([1]).keep(), gl.ones([1]));
    return { a: [gl.ones([1]).add(1)] };
  }));
  assert.equal(gl.memory().tensors, before + 2);
  assert.equal(await a[0].add(kept[0]).item(), 3);
  assert.throws(() => kept[1].add(1), /has been disposed/);
});

test("mistakes are errors that name their cause", async () => {
  const x = gl.ones([3]);
  assert.throws(() => swiglu(x), /the last size of f32\[3\] must be even/);
  assert.throws(() => x.sum(0, { keepDim: true }), /an object with keepdim/);
  assert.throws(() => x.sum(0, true), /an object with keepdim/);
  assert.throws(() => x.add({}), /no tensor, number/);
  assert.throws(() => x + 1, /no operators/);
  assert.throws(() => gl.tensor([[1], [2, 3]]), /ragged/);
  assert.throws(() => gl.tensor([300], { dtype: "u8" }), /does not fit/);
  assert.throws(() => gl.tidy(async () => x), /cannot be async/);
  assert.throws(() => new gl.Optimizer("sgd", [x], { rate: 1 }), /no setting `rate`/);
  await assert.rejects(x.indexSelect(0, gl.arange(9)).sum().item(), /out of range/);
  await assert.rejects(gl.useDevice("wgpu"), /no WebGPU/);
});
