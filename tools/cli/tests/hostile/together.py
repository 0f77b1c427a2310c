"""Packages of different specs on gradloom's own tensors, with Rust rules and without."""

import inspect
import pickle
from pathlib import Path

import gradloom_formulas
import gradloom_layers
import gradloom_static
from gradloom_layers.autograd import grad

import gradloom

x = gradloom_layers.tensor([1.0, 3.0], requires_grad=True)
assert type(x) is gradloom.Tensor is gradloom_formulas.Tensor
assert pickle.loads(pickle.dumps(x)).tolist() == [1, 3]

y = gradloom_formulas.lambda_op(self_=x, class_=x, from_=1)
assert y.tolist() == x.lambda_op(x, from_=1).tolist() == [3, 19]
assert gradloom_formulas.relu(x).tolist() == [2, 6]
assert x.relu().tolist() == gradloom_formulas.builtin_relu(x).tolist() == [1, 3]
spec = Path(__file__).with_name("ops.toml").read_text(encoding="utf-8")
assert inspect.getdoc(gradloom_formulas.lambda_op) == spec.split("'''")[1].strip()

# Through an op of each package: the last element, doubled, and rounded to a multiple of 5.
last = gradloom_static.import_op(y, side="self").in_
z = gradloom_layers.fake_quantize(gradloom_static.relu_(last * 1), gradloom.tensor(5.0))
assert type(z) is gradloom.Tensor and z.item() == 40
assert grad(z, x)[0].tolist() == [0, 24]
