"""Clipping gradients."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _native
from .._errors import ArgumentError
from .._tensor import Tensor
from ..autograd import _listed, no_grad

__all__ = ["clip_grad_norm_", "clip_grad_value_"]


def clip_grad_norm_(parameters: Tensor | Iterable[Tensor], max_norm: float) -> Tensor:
    """Scales the gradients to a joint norm of at most `max_norm`, and gives the norm they had."""
    if not max_norm >= 0:
        raise ArgumentError(f"clip_grad_norm_: `max_norm` is {max_norm}, but must be at least 0")
    return _native.clip_grad_norm(_listed(parameters), max_norm)


def clip_grad_value_(parameters: Tensor | Iterable[Tensor], clip_value: float) -> None:
    """Brings each element of the gradients to within `clip_value` of 0."""
    with no_grad():
        for parameter in _listed(parameters):
            if parameter.grad is not None:
                parameter.grad.clamp_(-clip_value, clip_value)
