"""Backward passes, and whether ops record what those need."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Generator, Iterable
from typing import TYPE_CHECKING, Any, cast, overload

from . import _native
from ._calls import Decorated
from ._function import Function
from ._native import is_grad_enabled

if TYPE_CHECKING:
    from ._tensor import Tensor

__all__ = [
    "Function",
    "backward",
    "enable_grad",
    "grad",
    "is_grad_enabled",
    "no_grad",
    "set_grad_enabled",
]


def backward(
    tensors: Tensor | Iterable[Tensor],
    grad_tensors: Tensor | Iterable[Tensor] | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
) -> None:
    """Adds the gradient of `tensors` to the `grad` of every leaf that they follow from.

    Without `grad_tensors`, each must have one element. `retain_graph` keeps what ops saved for
    another pass, and by default follows `create_graph`, which records the pass itself.
    """
    grads = None if grad_tensors is None else _listed(grad_tensors)
    _native.backward(_listed(tensors), grads, retain_graph, create_graph)


def grad(
    outputs: Tensor | Iterable[Tensor],
    inputs: Tensor | Iterable[Tensor],
    grad_outputs: Tensor | Iterable[Tensor] | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    *,
    allow_unused: bool = False,
) -> tuple[Tensor, ...]:
    """The gradient of `outputs` with respect to each of `inputs`. It changes no leaf.

    An input that the outputs were not computed from raises `GradientError`, or with `allow_unused`
    gets zeros. The other options are those of `backward`.
    """
    grads = None if grad_outputs is None else _listed(grad_outputs)
    return _native.grad(
        _listed(outputs), _listed(inputs), grads, retain_graph, create_graph, allow_unused
    )


def _listed(tensors: Tensor | Iterable[Tensor]) -> list[Tensor]:
    # A tensor is iterable too, over its rows.
    return [tensors] if isinstance(tensors, _native.TensorBase) else list(tensors)


class _GradMode:
    """A context manager and decorator that turns recording on or off for the calling thread."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._before: list[bool] = []

    def __enter__(self) -> None:
        self._before.append(is_grad_enabled())
        _native.set_grad_enabled(self._enabled)

    def __exit__(self, *exception: object) -> None:
        _native.set_grad_enabled(self._before.pop())

    def __call__(self, function: Decorated) -> Decorated:
        def call(step: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            with _GradMode(self._enabled):
                return step(*args, **kwargs)

        def plain(*args: Any, **kwargs: Any) -> Any:
            return call(function, *args, **kwargs)

        def generator(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
            # The mode holds while the generator runs, and not while its caller does.
            steps = function(*args, **kwargs)
            resume, sent = steps.send, None
            while True:
                try:
                    item = call(resume, sent)
                except StopIteration as stop:
                    return stop.value
                try:
                    resume, sent = steps.send, (yield item)
                except BaseException as thrown:
                    resume, sent = steps.throw, thrown

        wrapper = generator if inspect.isgeneratorfunction(function) else plain
        return cast(Decorated, functools.wraps(function)(wrapper))


@overload
def no_grad() -> _GradMode: ...
@overload
def no_grad(function: Decorated, /) -> Decorated: ...
def no_grad(function: Decorated | None = None, /) -> _GradMode | Decorated:
    """Stops recording, as a context manager or decorator. Leaves may then be written in place."""
    return _GradMode(False) if function is None else _GradMode(False)(function)


@overload
def enable_grad() -> _GradMode: ...
@overload
def enable_grad(function: Decorated, /) -> Decorated: ...
def enable_grad(function: Decorated | None = None, /) -> _GradMode | Decorated:
    """Records even inside `no_grad`, as a context manager or decorator."""
    return _GradMode(True) if function is None else _GradMode(True)(function)


class set_grad_enabled(_GradMode):
    """Sets the mode at once. As a context manager or decorator, it also puts the old one back."""

    def __init__(self, mode: bool) -> None:
        super().__init__(mode)
        self._outer: bool | None = is_grad_enabled()
        _native.set_grad_enabled(mode)

    def _undo(self) -> None:
        if self._outer is not None:
            _native.set_grad_enabled(self._outer)
            self._outer = None

    def __enter__(self) -> None:
        self._undo()
        super().__enter__()

    def __call__(self, function: Decorated) -> Decorated:
        self._undo()
        return super().__call__(function)
