"""What the generated functions share."""

from __future__ import annotations

import functools
from collections.abc import Callable
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ._types import DType

if TYPE_CHECKING:
    from ._tensor import Tensor

INFINITY = float("inf")
NAN = float("nan")

Decorated = TypeVar("Decorated", bound=Callable[..., Any])


def spread(position: int) -> Callable[[Decorated], Decorated]:
    """Lets the list at `position` be given as separate integers, as in `x.reshape(2, 3)`."""

    def decorate(function: Decorated) -> Decorated:
        @functools.wraps(function)
        def gather(*args: Any, **kwargs: Any) -> Any:
            sizes = args[position:]
            if len(sizes) > 1 and all(isinstance(size, Integral) for size in sizes):
                return function(*args[:position], sizes, **kwargs)
            return function(*args, **kwargs)

        return cast(Decorated, gather)

    return decorate


def type_for(number: Any, dtype: DType | str | None) -> DType | str:
    """`dtype` if it is given, and else the type of a tensor that is filled with `number`."""
    if dtype is not None:
        return dtype
    # A scalar of NumPy's, or a tensor, gives the number of Python's that it holds.
    plain = number.item() if hasattr(number, "item") else number
    if isinstance(plain, bool):
        return DType.bool
    return DType.int64 if isinstance(plain, Integral) else DType.float32


def leaf(tensor: Tensor, requires_grad: bool) -> Tensor:
    """The result of a constructor."""
    return tensor.requires_grad_() if requires_grad else tensor
