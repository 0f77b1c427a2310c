"""The ops of specs that are loaded at run time."""

import inspect

import pytest

import gradloom
from gradloom import tensor

SPEC = """format = 2
namespace = "own"
[op.twice]
doc = "Twice."
signature = "(input: Tensor) -> Tensor"
pointwise = "input * 2"
"""


def test_ops_are_functions_with_gradients(layers, device):
    x = tensor([[0.0, 1.0, 3.0, 4.0]], device=device, requires_grad=True)
    y = layers.swiglu(x)
    y.sum().backward()
    assert y.tolist()[0] == pytest.approx([0, 2.924234])
    assert x.grad.tolist()[0] == pytest.approx([1.5, 3.710682, 0, 0.731059])
    assert layers.snake(x, 1.0).grad_fn == "SnakeBackward"


def test_signatures_and_results_have_their_names(layers):
    assert list(inspect.signature(layers.rotary).parameters) == ["input", "cos", "sin", "positions"]
    routed = layers.route(tensor([[0.0, 2.0, 1.0]]), k=2)
    assert routed.indices.tolist() == [[1, 2]]
    assert routed.weights.tolist()[0] == pytest.approx([0.7310586, 0.2689414])


def test_a_check_gives_its_authors_message(layers):
    with pytest.raises(gradloom.ArgumentError, match=r"the last size of f32\[3\] must be even"):
        layers.swiglu(gradloom.ones(3))
    with pytest.raises(gradloom.ArgumentError, match="one of `none`, `mean`, `sum`"):
        layers.focal_loss(gradloom.ones(3), gradloom.ones(3), reduction="max")


def test_a_spec_from_notepad_is_the_same_and_a_faulty_one_is_shown(tmp_path):
    path = tmp_path / "my ops é.toml"
    path.write_text(SPEC, encoding="utf-8-sig", newline="\r\n")
    x = tensor([1.0])
    assert gradloom.load_ops(path).twice_(x) is x and x.item() == 2
    path.write_text(SPEC, encoding="utf-16")
    with pytest.raises(gradloom.Error, match="not UTF-8"):
        gradloom.load_ops(path)
    path.write_text(SPEC.replace("* 2", "* tow"))
    with pytest.raises(gradloom.Error, match=r"toml:6: twice: unknown name `tow`(?s:.*) \^\^\^$"):
        gradloom.load_ops(path)
