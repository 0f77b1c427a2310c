"""Exchange with NumPy."""

import subprocess
import sys

import numpy as np
import pytest

import gradloom
from gradloom import tensor


@pytest.mark.parametrize("name", ["?", "u1", "i4", "i8", "f2", "f4", "f8"])
@pytest.mark.parametrize("order", "<>")
def test_arrays_of_any_layout_come_back(name, order):
    base = (np.arange(24) % 5).reshape(2, 3, 4).astype(order + name)
    broadcast = np.broadcast_to(base[0, 0], (2, 4))
    for array in [base, base.T, base[::-1, 1:, ::2], broadcast, base[:0], base[0, 0, 1, ...]]:
        wanted = array.astype(name)
        np.testing.assert_array_equal(gradloom.from_numpy(array).numpy(), wanted, strict=True)


def test_elements_are_copied_both_ways():
    array = np.zeros(2)
    x = tensor(array)
    array[0] = x.numpy()[1] = 5
    assert x.tolist() == [0, 0]
    with pytest.raises(ValueError, match="copy"):
        x.__array__(copy=False)


def test_types_that_only_one_side_has():
    assert tensor(np.array([65535], np.uint16)).dtype is gradloom.int32
    assert tensor(np.array([2**32 - 1], np.uint32)).item() == 2**32 - 1
    assert tensor(np.array([3], np.uint64), dtype=gradloom.int64).item() == 3
    halves = tensor(np.array([1.5, 2.0**100]), dtype=gradloom.bfloat16)
    np.testing.assert_array_equal(halves.numpy(), np.float32([1.5, 2.0**100]), strict=True)
    for array in [np.array(["a"]), np.array([1], np.uint64)]:
        with pytest.raises(TypeError, match="tensor: "):
            tensor(array)


def test_numpy_scalars_are_numbers():
    x = gradloom.ones(np.int64(2), np.int32(3), dtype=gradloom.float16)
    assert (np.float64(2) * x).dtype is gradloom.float16
    assert x.sum(np.int64(0), np.bool_(True)).tolist() == [[2, 2, 2]]
    assert tensor([np.float32(0.5), np.int8(2)]).tolist() == [0.5, 2]


def test_numpy_does_not_drop_a_gradient_unasked():
    x = tensor([0.0, 1.0], requires_grad=True)
    with pytest.raises(gradloom.GradientError):
        np.sin(x)
    assert np.asarray(x.detach(), dtype=np.int8).tolist() == x.numpy().tolist() == [0, 1]


def test_numpy_is_not_needed():
    program = "import gradloom, sys; gradloom.tensor([1])[[0]] + 1; exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
