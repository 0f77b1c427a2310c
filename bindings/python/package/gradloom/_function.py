"""Functions whose derivative the user writes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import GradientError

if TYPE_CHECKING:
    from ._tensor import Tensor


class FunctionCtx:
    """What `forward` leaves for `backward`. It takes any attribute."""

    def __init__(self, needs_input_grad: tuple[bool, ...]) -> None:
        self.needs_input_grad = needs_input_grad
        self.saved_tensors: tuple[Any, ...] = ()
        self._constants: tuple[Tensor, ...] = ()

    def save_for_backward(self, *tensors: Tensor | None) -> None:
        """Keeps tensors for `saved_tensors`. Backward fails if one has been written since."""
        self.saved_tensors = tensors

    def mark_non_differentiable(self, *results: Tensor) -> None:
        """Makes these results constants."""
        self._constants = results


def _is_tensor(value: object) -> bool:
    return isinstance(value, _native.TensorBase)


class _Backward:
    """Calls a function's `backward`. The saved tensors are the grad node's, so it holds none."""

    def __init__(self, function: type[Function], ctx: FunctionCtx, args: Sequence[Any]) -> None:
        self.function, self.ctx = function, ctx
        self.inputs = [_is_tensor(arg) for arg in args]
        self.saved: list[bool] = []
        self.results: list[bool] = []

    def __call__(self, saved: Sequence[Tensor], grads: Sequence[Tensor]) -> list[Tensor | None]:
        def spread(tensors: Sequence[Tensor], places: list[bool]) -> tuple[Tensor | None, ...]:
            left = iter(tensors)
            return tuple(next(left) if is_tensor else None for is_tensor in places)

        self.ctx.saved_tensors = spread(saved, self.saved)
        try:
            given = self.function.backward(self.ctx, *spread(grads, self.results))
        finally:
            self.ctx.saved_tensors = ()
        given = given if isinstance(given, tuple) else (given,)
        count = len(self.inputs)
        if len(given) < count or any(grad is not None for grad in given[count:]):
            name = self.function.__name__
            raise GradientError(
                f"{name}: its `backward` gave {len(given)} gradients for {count} inputs"
            )
        return [grad for grad, is_tensor in zip(given, self.inputs, strict=False) if is_tensor]


class Function:
    """A function with a derivative of its own. Give a subclass static methods, and call `apply`."""

    @staticmethod
    def forward(*args: Any, **kwargs: Any) -> Any:
        """Computes the results, with gradients off. It or `setup_context` takes `ctx` first."""
        raise NotImplementedError("a Function needs a static method `forward`")

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Any) -> None:
        """Fills `ctx`, for a `forward` that does not take it."""

    @staticmethod
    def backward(ctx: Any, *grads: Any) -> Any:
        """Gives the gradient of each argument of `forward`, or `None`."""
        raise NotImplementedError("a Function needs a static method `backward`")

    @classmethod
    def apply(cls, *args: Any) -> Any:
        """Calls the function. The results are new tensors, and no input may be written in place."""
        is_on = _native.is_grad_enabled()
        ctx = FunctionCtx(tuple(is_on and _is_tensor(arg) and arg.requires_grad for arg in args))
        backward = _Backward(cls, ctx, args)
        output: Any = None

        def forward() -> tuple[list[Tensor], list[Tensor]]:
            nonlocal output
            if cls.setup_context is Function.setup_context:
                output = cls.forward(ctx, *args)
            else:
                output = cls.forward(*args)
                cls.setup_context(ctx, args, output)
            results = output if isinstance(output, tuple) else (output,)
            saved, ctx.saved_tensors = ctx.saved_tensors, ()
            backward.saved = [tensor is not None for tensor in saved]
            backward.results = [_is_tensor(result) for result in results]
            return list(filter(_is_tensor, results)), [it for it in saved if it is not None]

        inputs = list(filter(_is_tensor, args))
        recorded = iter(_native.apply_function(cls.__name__, inputs, forward, backward))
        constants, ctx._constants = ctx._constants, ()

        def renewed(result: Any) -> Any:
            if not _is_tensor(result):
                return result
            return (
                next(recorded).detach() if any(result is it for it in constants) else next(recorded)
            )

        return tuple(map(renewed, output)) if isinstance(output, tuple) else renewed(output)
