"""Making tensors, and Python's protocols on them."""

import copy
import operator
import pickle

import numpy as np
import pytest

import gradloom
from gradloom import tensor


@pytest.mark.parametrize(
    "data, dtype, shape",
    [
        (1.5, gradloom.float32, ()),
        ([1, 2**60 + 1], gradloom.int64, (2,)),
        ([[True], [False]], gradloom.bool, (2, 1)),
        ([True, 2, 0.5], gradloom.float32, (3,)),
        ([[], []], gradloom.float32, (2, 0)),
    ],
)
def test_data_comes_back(data, dtype, shape):
    x = tensor(data)
    assert (x.dtype, x.shape, x.ndim, x.tolist()) == (dtype, shape, len(shape), data)


def test_every_type_holds_its_elements():
    for dtype in gradloom.dtype:
        x = tensor(range(2), dtype=dtype)
        kind = float if dtype.is_floating_point else bool if dtype is gradloom.bool else int
        kind = complex if dtype.is_complex else kind
        assert x.dtype is dtype and x.tolist() == [0, 1] and type(x[1].item()) is kind
    assert tensor(0.1, dtype=gradloom.float64).item() == 0.1


def test_a_tensor_from_tensors_is_a_copy():
    source = tensor([1.0, 2.0], requires_grad=True)
    x = tensor(source)
    assert not x.requires_grad and not x.shares_storage(source)
    assert gradloom.as_tensor(source, gradloom.float64).requires_grad
    assert tensor([source, [source[1], 5]]).tolist() == [[1, 2], [2, 5]]


def test_bad_data_is_refused():
    endless = []
    endless.append(endless)
    for data, dtype, message in [
        ([[1, 2], [3]], None, "a list of 1 is beside a list of 2"),
        ([1, [2]], None, "a list of 1 is beside a number"),
        (endless, None, "deep"),
        ([256], gradloom.uint8, "256 does not fit"),
        ([float("nan")], gradloom.int64, "does not fit"),
        ([1], "quaternion", "unknown type"),
    ]:
        with pytest.raises(gradloom.ArgumentError, match=message):
            tensor(data, dtype)
    for call in [lambda: tensor(["1"]), lambda: tensor(1, float), lambda: gradloom.Tensor([1])]:
        with pytest.raises(TypeError):
            call()


ARITHMETIC = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"]
BITWISE = ["and", "or", "xor"]


@pytest.mark.parametrize("name", [*ARITHMETIC, *BITWISE, "lt", "le", "gt", "ge", "eq", "ne"])
def test_operators_agree_with_numpy(name):
    kind = np.int64 if name in BITWISE else np.float32
    a, b = np.array([7, 3, 2], kind), np.array([2, 3, 5], kind)
    apply = getattr(operator, f"__{name}__")
    for got, wanted in [
        (apply(tensor(a), tensor(b)), apply(a, b)),
        (apply(tensor(a), 3), apply(a, 3)),
        (apply(3, tensor(b)), apply(3, b)),
        (apply(tensor(a), b), apply(a, b)),
        (apply(a, tensor(b)), apply(a, b)),
        (apply(kind(3), tensor(b)), apply(3, b)),
    ]:
        assert got.dtype.name == wanted.dtype.name
        np.testing.assert_allclose(got.numpy(), wanted, rtol=1e-6)
    if name in ARITHMETIC + BITWISE:
        x = tensor(a)
        view = x[:]
        assert getattr(operator, f"__i{name}__")(x, tensor(b)) is x
        np.testing.assert_allclose(view.numpy(), apply(a, b), rtol=1e-6)


def test_unary_operators_and_strangers():
    x = tensor([-1, 2])
    assert [y.tolist() for y in (-x, +x, abs(x), ~x)] == [[1, -2], [-1, 2], [1, 2], [0, -3]]
    assert x not in [None, "x"] and {x: 1}[x] == 1 and 2 in x and 3 not in x
    with pytest.raises(TypeError):
        x + "1"


INDICES = [
    1,
    np.int32(-1),
    np.s_[:, 1:],
    np.s_[..., ::2],
    np.s_[None, 0, -2:, None],
    [1, 0],
    [],
    np.s_[:, [0, 2], [1, 3]],
    np.array([True, False]),
    np.arange(24).reshape(2, 3, 4) > 20,
    (),
]


@pytest.mark.parametrize("index", INDICES, ids=range(len(INDICES)))
def test_indexing_agrees_with_numpy(index):
    array = np.arange(24.0).reshape(2, 3, 4)
    x = tensor(array)
    np.testing.assert_array_equal(x[index].numpy(), array[index], strict=True)
    for value in (-1, array[index] * 2):
        x[index] = array[index] = value
        np.testing.assert_array_equal(x.numpy(), array)
    x[index] += 1
    array[index] += 1
    np.testing.assert_array_equal(x.numpy(), array)


def test_bad_indices_raise_index_errors():
    x = gradloom.zeros(2, 3)
    for index in [2, (0, 0, 0), 0.5, "a", True]:
        with pytest.raises(IndexError):
            x[index]
        with pytest.raises(IndexError):
            x[index] = 1
    with pytest.raises(gradloom.ArgumentError) as caught:
        x[0] = gradloom.zeros(2)
    assert not isinstance(caught.value, IndexError)


def test_sizes_numbers_and_iteration():
    x = tensor([[1, 2, 3], [4, 5, 6]])
    assert (len(x), x.size(), x.size(-1), x.dim(), x.numel()) == (2, (2, 3), 3, 2, 6)
    assert x.T.stride() == x.mT.stride() == (1, 3) and not x.T.is_contiguous()
    assert [row.tolist() for row in x] == x.tolist()
    assert (int(x[0, 1]), float(x[0, 1]), "abc"[x[0, 1]], f"{x[0, 1]:03}") == (2, 2.0, "c", "002")
    assert x[0, 0] and not x[0, 0] - 1
    with pytest.raises(gradloom.ArgumentError, match="6 elements"):
        bool(x)
    with pytest.raises(TypeError):
        len(x[0, 0])


def test_repr_names_what_is_not_the_default():
    x = tensor([[1, 2], [3, 4]])
    assert repr(x) == "tensor([[1, 2],\n        [3, 4]])"
    assert repr(x[0].int()) == "tensor([1, 2], dtype=gradloom.int32)"
    leaf = x.float().requires_grad_()
    assert repr(leaf).endswith(", requires_grad=True)")
    assert repr(leaf * 2).endswith(", grad_fn=<MulBackward>)")
    assert repr(tensor([1, -10.5, 2])) == "tensor([  1.,  -10.5,   2. ])"
    assert repr(gradloom.zeros(2000)) == "tensor([0., 0., 0., ..., 0., 0., 0.])"


def test_tensors_move_between_devices(device):
    x = tensor([1.0, 2.0], dtype=gradloom.float64, requires_grad=True)
    moved = x.to(device, gradloom.float32)
    assert moved.device == device == device.type and x.to(moved).dtype is gradloom.float32
    (moved * moved).sum().cpu().backward()
    assert x.grad.tolist() == [2, 4] and x.grad.device == "cpu"
    gradloom.set_default_device(device)
    assert gradloom.ones(1).device == tensor(1).device == gradloom.get_default_device() == device
    gradloom.flush()
    gradloom.synchronize()


def test_copies_and_pickles():
    x = tensor([[1, 2]], dtype=gradloom.bfloat16, requires_grad=True)
    x.note = "kept"
    for other in (copy.deepcopy(x), pickle.loads(pickle.dumps(x))):
        assert repr(other) == repr(x) and other.note == "kept" and not other.shares_storage(x)
    assert copy.copy(x).shares_storage(x)
    with pytest.raises(gradloom.GradientError, match="detach"):
        copy.deepcopy(x * 2)
