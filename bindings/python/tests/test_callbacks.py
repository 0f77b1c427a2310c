"""Custom functions, hooks, mixed precision and Ctrl-C."""

import gc
import signal
import weakref

import pytest

import gradloom
from gradloom import tensor


class Power(gradloom.autograd.Function):
    @staticmethod
    def forward(ctx, x, exponent):
        ctx.save_for_backward(None, x)
        ctx.exponent, sign = exponent, x.sign()
        ctx.mark_non_differentiable(sign)
        return x**exponent, "a note", sign

    @staticmethod
    def backward(ctx, grad, *others):
        _, x = ctx.saved_tensors
        return grad * ctx.exponent * x ** (ctx.exponent - 1), None


def test_a_function_has_its_own_derivatives():
    x = tensor(2.0, requires_grad=True)
    y, note, sign = Power.apply(x, 3)
    assert (y.item(), y.grad_fn, note, sign.requires_grad) == (8, "Power", "a note", False)
    [slope] = gradloom.grad(y, x, create_graph=True)
    assert (slope.item(), gradloom.grad(slope, x)[0].item()) == (12, 12)


def test_a_function_notices_a_write_and_passes_on_its_exceptions():
    x = tensor(2.0, requires_grad=True) * 1
    y, *_ = Power.apply(x, 3)
    x.add_(1)
    with pytest.raises(gradloom.StaleError):
        y.backward()
    with pytest.raises(TypeError, match="unsupported operand"):
        Power.apply(x, None)
    y = x * 2
    y.register_hook(lambda grad: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        y.backward()


def test_a_hook_changes_a_gradient_until_it_is_removed():
    x = tensor([1.0], requires_grad=True)
    handle = x.register_hook(lambda grad: grad * 10)
    (x * 2).backward()
    handle.remove()
    (x * 2).backward()
    assert x.grad.item() == 22


def test_a_hook_that_names_its_tensor_lasts_as_long_as_the_graph():
    x = tensor([1.0], requires_grad=True)

    def record():
        middle = x * 2
        middle.register_hook(lambda grad: grad * middle.detach())
        return middle * 3, weakref.ref(middle)

    loss, middle = record()
    gc.collect()
    loss.backward()
    del loss
    gc.collect()
    assert x.grad.item() == 12 and middle() is None


def test_autocast_holds_within_its_scope():
    x = gradloom.ones(2, 2)
    with gradloom.autocast("cpu", dtype=gradloom.float16):
        assert ((x @ x).dtype, (x @ x).softmax(-1).dtype) == (gradloom.float16, gradloom.float32)
        with gradloom.autocast("cpu", enabled=False):
            assert (x @ x).dtype is gradloom.float32
    assert (x @ x).dtype is gradloom.float32


def test_a_signal_ends_a_long_call_and_nothing_is_lost():
    total = gradloom.zeros(())
    x = gradloom.rand(1 << 15)
    total += (x[:, None] * x).sin().amax().clamp_max(0) + 1
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        # If the first read had run to its end, the second would not wait, and so see no signal.
        for _ in range(2):
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.02)
                total.item()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert total.item() == 1
