"""Gradients, the grad mode and threads."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import gradloom
from gradloom import is_grad_enabled, no_grad, tensor


@pytest.fixture
def x():
    return tensor([1.0, 3.0], requires_grad=True)


def test_backward_accumulates(x):
    y = x * x
    y.retain_grad()
    assert x.grad is None and x.is_leaf and not y.is_leaf
    y.backward(tensor([1.0, 10.0]), retain_graph=True)
    y.sum().backward()
    assert x.grad.tolist() == [4, 66] and y.grad.tolist() == [2, 11]
    x.grad = gradloom.ones(2)
    gradloom.backward([x.sum(), x[0] * 2])
    assert x.grad.tolist() == [4, 2]


def test_grad_of_a_grad(x):
    (first,) = gradloom.autograd.grad((x**3).sum(), x, create_graph=True)
    (second,) = gradloom.grad([first], [x], grad_outputs=gradloom.ones(2))
    assert (first.tolist(), second.tolist(), x.grad) == ([3, 27], [6, 18], None)


def test_zeros_for_an_unused_input_must_be_asked_for(x):
    unused = gradloom.ones(2, requires_grad=True)
    with pytest.raises(gradloom.GradientError, match="allow_unused"):
        gradloom.grad(x.sum(), [x, unused])
    grads = gradloom.grad(x.sum(), [x, unused], allow_unused=True)
    assert [grad.tolist() for grad in grads] == [[1, 1], [0, 0]]
    (slope,) = gradloom.grad((x**3).sum(), x)
    with pytest.raises(gradloom.GradientError, match="create_graph"):
        gradloom.grad(slope.sum(), x, allow_unused=True)


def test_gradients_pass_through_assignment(x):
    y = gradloom.zeros(3)
    y[1:] = x * 2
    y[2] *= x[0]
    y.sum().backward()
    assert x.grad.tolist() == [8, 2]


def test_wrong_passes_raise(x):
    with pytest.raises(gradloom.GradientError, match="does not require a gradient"):
        x.detach().sum().backward()
    with pytest.raises(gradloom.ArgumentError, match="gradient"):
        x.leaky_relu(negative_slope=x[0])
    with pytest.raises(gradloom.StaleError):
        x.exp().add_(1).sum().backward()
    with pytest.raises(gradloom.ArgumentError, match="leaf"):
        x += 1
    with pytest.raises(gradloom.ArgumentError, match="cannot be f32"):
        x.grad = gradloom.ones(3)
    with pytest.raises(gradloom.ArgumentError, match="cannot become"):
        x.data = gradloom.ones(1)


def test_modes_nest_and_survive_exceptions(x):
    with pytest.raises(KeyError), no_grad():
        with gradloom.enable_grad():
            assert (x * 2).requires_grad
        assert not (x * 2).requires_grad
        raise KeyError
    with gradloom.set_grad_enabled(False):
        assert not is_grad_enabled()
    assert is_grad_enabled()


def test_modes_decorate():
    def modes():
        sent = yield is_grad_enabled()
        yield sent, is_grad_enabled()

    for decorate in (gradloom.set_grad_enabled(False), no_grad, no_grad()):
        assert decorate(is_grad_enabled)() is False and is_grad_enabled()
    steps = no_grad(modes)()
    assert next(steps) is False and is_grad_enabled() and steps.send(5) == (5, False)
    steps.close()


def test_each_thread_has_its_own_mode():
    def slope(scale):
        x = tensor(1.0, requires_grad=True)
        (x * scale).backward()
        return x.grad.item()

    with no_grad(), ThreadPoolExecutor(4) as pool:
        assert list(pool.map(slope, range(32))) == list(range(32))


def test_a_read_lets_other_threads_run():
    # With so long an interval, the other thread runs only if the read gives up the GIL.
    total = gradloom.randn(500, 500).sin().sum()
    interval, go, ran = sys.getswitchinterval(), threading.Event(), threading.Event()
    sys.setswitchinterval(1000)
    try:
        other = threading.Thread(target=lambda: (go.wait(), ran.set()))
        other.start()
        go.set()
        assert any(total.item() is not None and ran.is_set() for _ in range(1_000_000))
    finally:
        sys.setswitchinterval(interval)
