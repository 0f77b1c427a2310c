"""Tensors from Python's data and from other libraries' arrays, and back.

Work is pending on a tensor for longer than a program shows, so nobody else may write to its
elements. They come in as a copy. They go out as a copy, or shared and read-only. NumPy is imported
only when an array is given or asked for.
"""

from __future__ import annotations

import array as arrays
from typing import TYPE_CHECKING, Any, cast

from . import _native
from ._errors import ArgumentError
from ._types import DType

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._tensor import Tensor

# NumPy's types that tensors lack, and the narrowest that hold all their values.
_WIDENED = {"uint16": "int32", "uint32": "int64"}


def tensor(
    data: Any,
    dtype: str | None = None,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """A new leaf with a copy of `data`: a number, nested lists, an array or a tensor.

    Without a `dtype`, arrays and tensors keep theirs, and Python's numbers give `bool`, `int64`,
    `float32` or `complex64`.
    """
    if dtype is not None and not isinstance(dtype, str):
        raise TypeError(f"tensor: `dtype` must be a type such as {DType.float32}, not {dtype!r}")
    if isinstance(data, _native.TensorBase):
        result = as_tensor(data, dtype, device).detach().clone()
    elif isinstance(data, (memoryview, arrays.array)):
        result = _from_buffer(memoryview(data), device).to(dtype=dtype)
    elif hasattr(data, "__array__"):
        result = _from_array(data, dtype, device)
    else:
        result = _native.from_nested(data, dtype, device)
    return result.requires_grad_(requires_grad)


def as_tensor(data: Any, dtype: str | None = None, device: str | None = None) -> Tensor:
    """`data.to(...)` for a tensor, which keeps its history, and `tensor(data)` for all else."""
    if isinstance(data, _native.TensorBase):
        return cast("Tensor", data).to(dtype=dtype, device=device)
    return tensor(data, dtype, device)


def from_numpy(array: NDArray[Any]) -> Tensor:
    """A tensor with a copy of an array of any strides and byte order."""
    return tensor(array)


def from_dlpack(ext_tensor: Any, *, device: str | None = None, copy: bool | None = None) -> Tensor:
    """A tensor with a copy of any array on the CPU that speaks DLPack, or of such a capsule."""
    if copy is False:
        raise BufferError("from_dlpack: it must copy, or a later write would change pending work")
    capsule = ext_tensor
    if hasattr(ext_tensor, "__dlpack__"):
        try:
            capsule = ext_tensor.__dlpack__(max_version=(1, 0), copy=None)
        except TypeError:
            # As DLPack says: a producer from before version 1 takes neither.
            capsule = ext_tensor.__dlpack__()
    return _native.from_dlpack(capsule).to(device=device)


def to_dlpack(source: Tensor, max_version: tuple[int, int] | None, copy: Any) -> Any:
    """A capsule. `copy` is `...` if the consumer has not given it."""
    if source.requires_grad:
        raise BufferError("DLPack would drop this tensor's gradient: `detach` it first")
    is_versioned = max_version is not None and max_version[0] >= 1
    # PyTorch ignores that a tensor is read-only. Unlike NumPy, which obeys, it gives no `copy`.
    shares = is_versioned and copy in (None, False) and source.device == "cpu"
    if copy is False and not shares:
        raise BufferError("only a tensor on the CPU can be shared, and only by DLPack 1 or later")
    return _native.to_dlpack([source.cpu()], not shares, is_versioned)[0]


def _from_buffer(view: memoryview, device: str | None) -> Tensor:
    code, bits = view.format.lstrip("@"), 8 * view.itemsize
    kinds = (
        {"?": "bool", "B": "u8"}
        | dict.fromkeys("bhilq", f"i{bits}")
        | dict.fromkeys("efd", f"f{bits}")
    )
    if code not in kinds:
        raise TypeError(
            f"tensor: no type has the format `{view.format}`: go through `numpy.asarray`"
        )
    return _native.from_bytes(view.tobytes(), kinds[code], view.shape or (), device)


def to_numpy(source: Tensor) -> NDArray[Any]:
    """An array with a copy of the elements. NumPy has no `bfloat16`, so that gives `float32`."""
    import numpy

    if source.dtype is DType.bfloat16:
        source = source.detach().float()
    return numpy.frombuffer(source._bytes(), source.dtype.name).reshape(source.shape)


def _from_array(data: Any, dtype: str | None, device: str | None) -> Tensor:
    import numpy

    array = numpy.asarray(data)
    name = _WIDENED.get(array.dtype.name, array.dtype.name)
    if array.dtype.kind not in "biufc":
        raise TypeError(f"tensor: an array of {array.dtype} does not hold numbers")
    if dtype is None and name not in DType.__members__:
        raise TypeError(f"tensor: no type holds all of {array.dtype}: give a `dtype`")
    wanted = DType[name] if dtype is None else _named(dtype)
    if array.dtype.kind == "c" and not wanted.is_complex:
        raise TypeError(f"tensor: {wanted} cannot hold the imaginary parts of {array.dtype}")
    # Casting on the host lets a device take an array of a type that it lacks.
    staged = DType.float32 if wanted is DType.bfloat16 else wanted
    elements = array.astype(staged.name, copy=False).tobytes(order="C")
    return _native.from_bytes(elements, staged, array.shape, device).cast(wanted)


def _named(dtype: str) -> DType:
    try:
        return DType(dtype)
    except ValueError:
        names = ", ".join(known.value for known in DType)
        raise ArgumentError(f"tensor: unknown type `{dtype}`: expected one of {names}") from None
