"""Ops on numbers at the edges of their types."""

import math

import pytest

import gradloom
from gradloom import int32, int64, tensor, uint8


def test_integers_from_float_steps_are_exact(device):
    start = 2**24
    steps = gradloom.arange(float(start), start + 4.0, dtype=int64, device=device)
    assert steps.tolist() == list(range(start, start + 4))
    thirds = gradloom.linspace(0, 999_999_999, 4, dtype=int32, device=device)
    assert thirds.tolist() == [0, 333_333_333, 666_666_666, 999_999_999]
    few = [gradloom.linspace(-1.5, 7, count, dtype=int64, device=device) for count in range(3)]
    assert [each.tolist() for each in few] == [[], [-1], [-1, 7]]


def test_a_bound_beyond_an_integer_type_does_not_wrap_around():
    x = tensor([-3, 5], int32)
    assert x.clamp(-(2**32), 2**32).tolist() == [-3, 5]
    assert x.hardtanh(0, math.inf).tolist() == [0, 5]
    assert tensor([0, 200], uint8).clamp(-1, 300).tolist() == [0, 200]


@pytest.mark.parametrize(
    "call",
    [
        lambda x: gradloom.full(1, 300, dtype=uint8),
        lambda x: x.full_like(2**31),
        lambda x: x.fill_(math.inf),
        lambda x: x.copy_(2.0**31),
        lambda x: x.masked_fill(x > 0, math.nan),
        lambda x: x.scatter(0, tensor([0]), -(2**31) - 1),
        lambda x: x.pad(1, 1, value=2**32),
        lambda x: x.clamp(min=2**31),
        lambda x: x.to(uint8).clamp(max=-1),
        lambda x: x % 2**32,
    ],
)
def test_a_number_that_an_integer_type_cannot_hold_is_refused(call):
    with pytest.raises(gradloom.ArgumentError, match="does not fit the type"):
        call(tensor([-3, 5], int32))


def test_the_ends_of_an_integer_type_fit_it():
    for value, dtype, wanted in [
        (-(2**31), int32, -(2**31)),
        (2**63 - 1, int64, 2**63 - 1),
        (255.5, uint8, 255),
        (-1, uint8, 255),
    ]:
        assert gradloom.full((), value, dtype=dtype).item() == wanted


def test_full_takes_its_type_from_the_number():
    assert gradloom.full((2,), 2**40 + 1).tolist() == [2**40 + 1] * 2
    kinds = [gradloom.full((2,), value).dtype for value in (True, 7, 7.0)]
    assert kinds == [gradloom.bool, int64, gradloom.float32]
    assert gradloom.full((2,), 7, dtype=gradloom.float16).dtype is gradloom.float16


def test_the_gradient_of_any_roll_rolls_back():
    x = tensor([1.0, 2.0, 3.0], requires_grad=True)
    y = x.roll(-(2**63))
    assert gradloom.grad(y, x, y)[0].tolist() == [1, 2, 3]


def test_empty_vectors_are_joined_in_their_common_type():
    assert gradloom.cat([tensor([], int32), tensor([])]).dtype is gradloom.float32
