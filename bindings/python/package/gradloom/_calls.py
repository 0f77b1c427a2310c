"""What the generated functions share."""

from __future__ import annotations

import ast
import functools
import inspect
import re
from collections.abc import Callable
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ._native import Generator, TensorBase
from ._types import DType

if TYPE_CHECKING:
    from ._tensor import Tensor

INFINITY = float("inf")
NAN = float("nan")

Decorated = TypeVar("Decorated", bound=Callable[..., Any])


def require(name: str, given: object, *allowed: object) -> None:
    """Refuses a keyword of PyTorch's unless the op implements its value."""
    if given not in allowed:
        raise TypeError(f"`{name}` is {given!r}, but can only be {' or '.join(map(repr, allowed))}")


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


def listed(arguments: tuple[Any, ...]) -> Any:
    """Tensors that are given one by one, or as one list."""
    is_list = len(arguments) == 1 and isinstance(arguments[0], (list, tuple))
    return arguments[0] if is_list else arguments


def in_type(tensor: Tensor, dtype: DType | str | None) -> Tensor:
    """The tensor, cast to `dtype` if that is given."""
    return tensor if dtype is None else tensor.cast(dtype)


def picked(results: tuple[Tensor, ...], *wanted: bool) -> Tensor | tuple[Tensor, ...]:
    """The first result, and those of the others that are wanted."""
    others = [result for result, is_wanted in zip(results[1:], wanted, strict=True) if is_wanted]
    return (results[0], *others) if others else results[0]


_CLASSES: dict[str, type | tuple[type, ...]] = {
    "None": type(None),
    "Tensor": TensorBase,
    "Generator": Generator,
    "DType": str,
    "str": str,
    "bool": bool,
    "float": Real,
    "Sequence": (list, tuple, range),
}


@functools.cache
def _test(annotation: str) -> Callable[[Any], bool]:
    """Whether a value is of an annotation's type. The items of a list are left to the op."""
    literals = [
        value
        for values in re.findall(r"Literal(\[.*?\])", annotation)
        for value in ast.literal_eval(values)
    ]
    names = re.sub(r"\[.*?\]+", "", annotation).split(" | ")
    classes = tuple(_CLASSES[name] for name in names if name in _CLASSES)
    return lambda value: (
        isinstance(value, classes)
        or ("int" in names and isinstance(value, Integral) and not isinstance(value, bool))
        or any(type(value) is type(literal) and value == literal for literal in literals)
    )


def overloaded(name: str, *functions: Callable[..., Any]) -> Callable[..., Any]:
    """Calls the first of the functions whose annotations the arguments fit."""
    signatures = [inspect.signature(function) for function in functions]

    def choose(*args: Any, **kwargs: Any) -> Any:
        # If the types fit none, the first that has the parameters says what is wrong.
        fallback = None
        for function, signature in zip(functions, signatures, strict=True):
            try:
                given = signature.bind(*args, **kwargs).arguments
            except TypeError:
                continue
            params = signature.parameters
            misfits = [
                params[key].annotation
                for key, value in given.items()
                if not _test(params[key].annotation)(value)
                and (value is not None or params[key].default is inspect.Parameter.empty)
            ]
            if not misfits:
                return function(*args, **kwargs)
            # A literal may select the function without reaching the op that would refuse it.
            if fallback is None and not any("Literal" in misfit for misfit in misfits):
                fallback = function
        if fallback is None:
            forms = "\n".join(f"  {name}{signature}" for signature in signatures)
            raise TypeError(f"{name}: the arguments fit none of its forms:\n{forms}")
        return fallback(*args, **kwargs)

    choose.__name__ = choose.__qualname__ = name
    choose.__doc__ = "\n\n".join(dict.fromkeys(inspect.getdoc(it) or "" for it in functions))
    vars(choose)["overloads"] = functions
    return choose
