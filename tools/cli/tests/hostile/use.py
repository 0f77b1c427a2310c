"""The hostile spec's ops and the built-in ones, from one package."""

import inspect
from pathlib import Path

import gradloom_static as gl

x = gl.tensor([1.0, 3.0], requires_grad=True)
y = gl.lambda_op(self_=x, class_=x, from_=1)
y.sum().backward()
assert y.tolist() == [3, 19] and x.grad is not None and x.grad.tolist() == [4, 12]
assert x.lambda_op(1, int=1, from_=0, out=2).tolist() == [1, 2]
assert x.assert_op(10).item() == 40 and x.backward_op(None, 0.5).item() == 5
assert gl.relu(x).tolist() == [2, 6] and x.relu().tolist() == gl.builtin_relu(x).tolist() == [1, 3]

result = gl.import_op(x, side="self")
assert result.in_.item() == 3 and result.index.item() == 13
assert inspect.signature(gl.import_op).parameters["label"].default == '"??/ */ \\ é\n'

spec = Path(__file__).with_name("ops.toml").read_text(encoding="utf-8")
assert inspect.getdoc(gl.lambda_op) == spec.split("'''")[1].strip()

with gl.no_grad():
    assert gl.lambda_op_(x, 2, from_=0) is x and x.tolist() == [4, 12]
