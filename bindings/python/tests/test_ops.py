"""The generated functions and methods."""

import ast
import inspect
from pathlib import Path

import pytest

import gradloom
from gradloom import Tensor, _native, tensor

SIGNATURES = Path(__file__).parents[4] / "shared/cases/signatures.txt"


@pytest.fixture
def x():
    return tensor([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])


def forms(function):
    return [inspect.signature(form) for form in getattr(function, "overloads", [function])]


def test_every_op_is_called_by_a_documented_function():
    modules = [
        gradloom._generated,
        gradloom.linalg,
        gradloom.fft,
        gradloom.special,
        gradloom.nn.functional,
    ]
    functions = [getattr(module, name) for module in modules for name in module.__all__]
    assert all(function.__doc__ for function in functions if inspect.isfunction(function))
    source = Path(gradloom._generated.__file__).read_text()
    assert len(_native.OPS) > 400
    assert [name for name in _native.OPS if f'OPS["{name}"]' not in source] == []


@pytest.mark.skipif(not SIGNATURES.exists(), reason="the conformance cases are not here")
def test_signatures_are_those_of_the_conformance_cases_unless_pytorch_has_others():
    def fits(signature, names, defaults):
        params = list(signature.parameters.values())
        shared, extra = params[: len(names)], params[len(names) :]
        return (
            [param.name for param in shared] == names
            and [param.default for param in shared[len(names) - len(defaults) :]] == defaults
            and all(param.default is not param.empty for param in extra)
        )

    different = set()
    for line in SIGNATURES.read_text().splitlines():
        wanted = ast.parse(f"def {line.split(' -> ')[0]}: pass").body[0]
        names = [arg.arg for arg in wanted.args.args]
        defaults = [ast.literal_eval(default) for default in wanted.args.defaults]
        if not any(fits(form, names, defaults) for form in forms(getattr(gradloom, wanted.name))):
            different.add(wanted.name)
    assert different == {"einsum", "where"}


def test_the_stubs_declare_every_function_and_method():
    package = Path(gradloom.__file__).parent
    stubs = ast.parse((package / "_generated.pyi").read_text()).body
    methods = next(node for node in stubs if getattr(node, "name", "") == "TensorOps").body
    functions, methods = (
        {node.name for node in scope if isinstance(node, ast.FunctionDef)}
        for scope in (stubs, methods)
    )
    generated = gradloom._generated
    assert functions >= {
        it for it in generated.__all__ if inspect.isfunction(getattr(generated, it))
    }
    assert len(methods) > 400 and all(hasattr(Tensor, name) for name in methods)
    assert (package / "py.typed").exists()


def test_calls_take_pytorchs_order_and_refuse_the_other(x):
    assert gradloom.arange(2, 5).tolist() == [2, 3, 4]
    assert (
        gradloom.where(x > 4, x, 0).tolist() == x.where(x > 4, 0).tolist() == [[0] * 3, [0, 5, 6]]
    )
    row = tensor([1])
    assert gradloom.nn.functional.embedding(row, x).tolist() == gradloom.embedding(x, row).tolist()
    for old in [
        lambda: gradloom.arange(5, 2),
        lambda: gradloom.where(x, x > 4, x),
        lambda: gradloom.einsum([x, x], "ij,ij->i"),
    ]:
        with pytest.raises(gradloom.ArgumentError):
            old()


def test_namespaces_have_pytorchs_functions(x):
    square = x @ x.T
    assert gradloom.allclose(square @ gradloom.linalg.solve(square, x), x, atol=1e-3)
    assert gradloom.linalg.svd(x).S.shape == (2,)
    assert gradloom.fft.fft(x[0, :2]).tolist() == [3 + 0j, -1 + 0j]


def test_arguments_go_by_position_or_by_name(x):
    assert x.sum().item() == 21
    assert x.sum(1).tolist() == gradloom.sum(dim=[-1], input=x).tolist() == [6, 15]
    assert x.sum(0, True).shape == x.sum(keepdim=True, dim=0).shape == (1, 3)
    assert x.mse_loss(x + 1, reduction="sum").item() == 6
    assert x.clamp(max=2).tolist() == [[1, 2, 2], [2, 2, 2]]
    assert x[None].conv1d(gradloom.ones(1, 2, 3), padding="same").tolist() == [[[12, 21, 16]]]
    assert x[None].adaptive_avg_pool2d((None, 1)).tolist() == [[[2], [5]]]
    assert gradloom.einsum("ij,ij->i", x, x).tolist() == [14, 77]


def test_sizes_may_be_spread(x):
    assert x.reshape(3, 2).shape == x.reshape((3, 2)).shape == x.view(shape=[3, -1]).shape == (3, 2)
    assert x.view(-1).shape == (6,) and x.permute(1, 0).shape == (3, 2)
    assert gradloom.zeros(2, 3, dtype=gradloom.int32).dtype is gradloom.int32
    assert gradloom.zeros(2, gradloom.int32).shape == (2,) and gradloom.zeros(()).shape == ()
    # The second integer is the stride here.
    assert gradloom.ones(1, 1, 4, 4).max_pool2d(2, 1).shape == (1, 1, 3, 3)


def test_results_are_named_or_listed(x):
    values, indices = result = x.max(dim=1)
    assert result.values is values and (values.tolist(), indices.tolist()) == ([3, 6], [2, 2])
    assert x.max().item() == x.max(x * 0).amax().item() == 6 and x.min().item() == 1
    assert x.reshape2([0, 3, 1]).xshape.shape == (0, 2, 3)
    parts = x.split([1, 2], dim=1)
    assert gradloom.cat(parts[::-1], 1).tolist() == [[2, 3, 1], [5, 6, 4]]


def test_an_in_place_op_gives_its_argument_back(x):
    row = x[0]
    assert x.mul_(2).add_(1) is x and row.tolist() == [3, 5, 7]


def test_constructors_make_leaves(x):
    assert gradloom.randn(2, requires_grad=True).requires_grad
    assert gradloom.ones_like(x, requires_grad=True).is_leaf
    with pytest.raises(gradloom.ArgumentError, match="not of a float type"):
        gradloom.arange(3, requires_grad=True)


def test_seeds_repeat_and_generators_are_apart():
    first = gradloom.rand(3).tolist()
    gradloom.manual_seed(0)
    generator = gradloom.Generator(5)
    own = gradloom.rand(3, generator=generator).tolist()
    assert gradloom.rand(3).tolist() == first != own
    assert gradloom.rand(3, generator=generator).tolist() != own
    assert gradloom.rand(3, generator=generator.manual_seed(5)).tolist() == own


@pytest.mark.parametrize(
    "call, exception, message",
    [
        (lambda x: x @ x, gradloom.ArgumentError, r"matmul: cannot multiply f32\[2, 3\]"),
        (lambda x: x.reshape(5), ValueError, "reshape"),
        (lambda x: x.softmax(1.5), gradloom.ArgumentError, "`dim` must be an integer"),
        (lambda x: x.gelu("cubic"), gradloom.ArgumentError, "tanh"),
        (lambda x: x.softmax(), TypeError, "dim"),
        (lambda x: x.sum(axis=0), TypeError, "axis"),
        (lambda x: x.add({}), TypeError, "add: `other` cannot be of type dict"),
        (lambda x: x.add(x.numpy()), TypeError, "convert it with `tensor`"),
        (lambda x: x.reshape([[6]]), TypeError, "cannot hold an item of type list"),
        (lambda x: x.add(2**70), OverflowError, None),
        (lambda x: x[gradloom.arange(9)].tolist(), gradloom.DataError, "^index: an index is out"),
        (lambda x: x.to("abacus"), RuntimeError, "unknown device `abacus`"),
    ],
)
def test_bad_calls_raise(x, call, exception, message):
    with pytest.raises(exception, match=message):
        call(x)


def test_a_keyword_that_would_change_the_result_is_not_ignored():
    x = tensor([[1.0, 2.0], [3.0, 4.0]])
    assert gradloom.linalg.lu(x)[2][0].tolist() == [3, 4]
    for function in gradloom.linalg.pinv, gradloom.linalg.matrix_rank:
        with pytest.raises(TypeError, match="`hermitian` is True, but can only be False"):
            function(x, hermitian=True)
    with pytest.raises(TypeError, match="`pivot` is False"):
        gradloom.linalg.lu(x, pivot=False)
