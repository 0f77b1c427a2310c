"""The `Tensor` class: Python's protocols and PyTorch's conveniences, on top of the ops."""

from __future__ import annotations

import builtins
import numbers
import re
import textwrap
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, overload

from . import _exchange, _native, autograd
from ._errors import ArgumentError, GradientError, IndexingError
from ._generated import TensorOps
from ._types import Device, DType

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

_DTYPES = {dtype.value: dtype for dtype in DType}

# In the text of an array, the place after an element or a row that another follows.
_END_OF_ITEM = re.compile(r"(?<=[^\s\[])(?=\s+[^\s\]])")


def _operator(name: str, reflected: bool = False) -> Callable[[Tensor, Any], Tensor]:
    op, is_in_place = _native.OPS[name], name.endswith("_")

    def apply(self: Tensor, other: Any) -> Any:
        if not isinstance(other, (Tensor, int, float, numbers.Real)):
            if isinstance(other, complex):
                is_double = self.dtype in (DType.float64, DType.complex128)
                dtype = DType.complex128 if is_double else DType.complex64
                other = _exchange.tensor(other, dtype, self.device)
            elif hasattr(other, "__array__"):
                other = _exchange.tensor(other, device=self.device)
            else:
                return NotImplemented
        [result] = op(other, self) if reflected else op(self, other)
        return self if is_in_place else result

    return apply


def _reflected(name: str) -> Callable[[Tensor, Any], Tensor]:
    return _operator(name, reflected=True)


def _cast(dtype: DType) -> Callable[[Tensor], Tensor]:
    def cast(self: Tensor) -> Tensor:
        return self.cast(dtype)

    cast.__doc__ = f"The elements as `{dtype.name}`."
    return cast


class Tensor(TensorOps):
    """An array of numbers on a device, which can remember how it was computed.

    Make one with `tensor` or with a constructor such as `zeros`. Every op is a method.
    """

    @property
    def dtype(self) -> DType:
        """The type of the elements."""
        return _DTYPES[self._dtype()]

    @property
    def device(self) -> Device:
        """The device that holds the elements."""
        return Device(self._device())

    @overload
    def size(self) -> tuple[builtins.int, ...]: ...
    @overload
    def size(self, dim: builtins.int) -> builtins.int: ...
    def size(self, dim: builtins.int | None = None) -> tuple[builtins.int, ...] | builtins.int:
        """The size of one dimension, or of each."""
        if dim is None:
            return self.shape
        if not -self.ndim <= dim < self.ndim:
            raise IndexingError(f"size: shape {self.shape} has no dimension {dim}")
        return self.shape[dim]

    def dim(self) -> builtins.int:
        """The number of dimensions."""
        return self.ndim

    @property
    def T(self) -> Tensor:
        """A view with the dimensions in reverse order."""
        return self.permute(range(self.ndim - 1, -1, -1))

    @property
    def mT(self) -> Tensor:
        """A view with the last two dimensions swapped."""
        return self.transpose(-2, -1)

    @property
    def mH(self) -> Tensor:
        """The conjugate of `mT`."""
        return self.mT.conj()

    @property
    def real(self) -> Tensor:
        """A view of the real parts."""
        return _native.OPS["real"](self)[0]

    @property
    def imag(self) -> Tensor:
        """A view of the imaginary parts."""
        return _native.OPS["imag"](self)[0]

    def is_complex(self) -> builtins.bool:
        """Whether the elements are complex numbers."""
        return self.dtype.is_complex

    def is_floating_point(self) -> builtins.bool:
        """Whether the elements are real floats."""
        return self.dtype.is_floating_point

    # Gradients

    def requires_grad_(self, requires_grad: builtins.bool = True) -> Tensor:
        """Makes this leaf one whose gradient `backward` computes, or not, and gives it back."""
        self.requires_grad = requires_grad
        return self

    def backward(
        self,
        gradient: Tensor | None = None,
        retain_graph: builtins.bool | None = None,
        create_graph: builtins.bool = False,
    ) -> None:
        """Adds this tensor's gradient to the `grad` of every leaf that it follows from.

        Without a `gradient`, it must have one element. See `autograd.backward`.
        """
        autograd.backward(self, gradient, retain_graph, create_graph)

    @property
    def data(self) -> Tensor:
        """`detach()`. Assigning a tensor of the same shape and type copies its elements in."""
        return self.detach()

    @data.setter
    def data(self, source: Tensor) -> None:
        if (source.shape, source.dtype) != (self.shape, self.dtype):
            raise ArgumentError(
                f"data: {self.dtype} of shape {self.shape} cannot become "
                f"{source.dtype} of shape {source.shape}"
            )
        self.detach().copy_(source.detach())

    # Conversions

    def to(
        self, *targets: Tensor | str, dtype: str | None = None, device: str | None = None
    ) -> Tensor:
        """The elements in a type, on a device, or in those of another tensor. Gradients flow."""
        for target in targets:
            if isinstance(target, Tensor):
                dtype, device = target.dtype, target.device
            elif target in _DTYPES:
                dtype = target
            else:
                device = target
        # The CPU has every type, so a cast is done there if either end is the CPU.
        result = self.to_device("cpu") if device == "cpu" else self
        result = result if dtype is None else result.cast(dtype)
        return result if device is None else result.to_device(device)

    def cpu(self) -> Tensor:
        """The elements on the CPU."""
        return self.to_device("cpu")

    def numpy(self) -> NDArray[Any]:
        """Computes the elements, and copies them to an array. `bfloat16` gives `float32`."""
        return _exchange.to_numpy(self)

    def __array__(
        self, dtype: DTypeLike | None = None, copy: builtins.bool | None = None
    ) -> NDArray[Any]:
        if self.requires_grad and autograd.is_grad_enabled():
            raise GradientError("NumPy would drop this tensor's gradient: call `numpy()` first")
        if copy is False:
            raise ValueError("a tensor cannot become an array without a copy")
        return self.numpy() if dtype is None else self.numpy().astype(dtype, copy=False)

    def __dlpack__(
        self,
        *,
        stream: None = None,
        max_version: tuple[builtins.int, builtins.int] | None = None,
        dl_device: tuple[builtins.int, builtins.int] | None = None,
        copy: Any = ...,
    ) -> Any:
        if dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("a tensor can be exported only to the CPU")
        return _exchange.to_dlpack(self, max_version, copy)

    def __dlpack_device__(self) -> tuple[builtins.int, builtins.int]:
        # The CPU, to which the elements on any other device are copied.
        return 1, 0

    # Makes `array + tensor` call the tensor's operator.
    __array_priority__ = 1000

    def __bool__(self) -> builtins.bool:
        return builtins.bool(self.item())

    def __int__(self) -> builtins.int:
        return builtins.int(self.item())

    def __float__(self) -> builtins.float:
        return builtins.float(self.item())

    def __complex__(self) -> builtins.complex:
        return builtins.complex(self.item())

    def __index__(self) -> builtins.int:
        if self.is_floating_point() or self.is_complex() or self.numel() != 1:
            raise TypeError("only an integer tensor with one element can be an index")
        return builtins.int(self)

    def __repr__(self) -> str:
        text = self._text()
        if text.startswith("["):
            text = _END_OF_ITEM.sub(",", text)
        notes = [textwrap.indent(text, " " * len("tensor(")).lstrip()]
        if self.numel() == 0 and self.ndim > 1:
            notes.append(f"size={self.shape}")
        if self.device != "cpu":
            notes.append(f"device={self.device.type!r}")
        if self.dtype not in (DType.bool, DType.int64, DType.float32, DType.complex64):
            notes.append(f"dtype={self.dtype}")
        if self.requires_grad:
            notes.append(f"grad_fn=<{self.grad_fn}>" if self.grad_fn else "requires_grad=True")
        return f"tensor({', '.join(notes)})"

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if self.ndim == 0 else super().__format__(spec)

    def __copy__(self) -> Tensor:
        return _native.TensorBase.__new__(type(self), self)

    def __reduce__(self) -> tuple[Any, ...]:
        if not self.is_leaf:
            raise GradientError("a copy would drop this tensor's history: `detach` it first")
        elements = (bytes(self._bytes()), self._dtype(), self.shape, self._device())
        return _restore, (type(self), elements, self.requires_grad), vars(self)

    # Indexing

    def __len__(self) -> builtins.int:
        if self.ndim == 0:
            raise TypeError("a tensor with no dimensions has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self.select(0, row) for row in range(len(self)))

    def __contains__(self, value: Tensor | builtins.float) -> builtins.bool:
        return builtins.bool(self.eq(value).any())

    def __getitem__(self, index: Any) -> Tensor:
        items = self._index_items(index)
        try:
            return self._get(items)
        except ArgumentError as error:
            raise IndexingError(*error.args) from None

    def __setitem__(self, index: Any, value: Tensor | NDArray[Any] | builtins.float) -> None:
        if not isinstance(value, Tensor) and getattr(value, "ndim", 0) > 0:
            value = _exchange.tensor(value, self.dtype, self.device)
        try:
            self._set(self._index_items(index), value)
        except ArgumentError:
            # If the index is at fault, reading raises the `IndexingError`.
            self[index]
            raise

    def _index_items(self, index: Any) -> tuple[object, ...]:
        items = index if isinstance(index, tuple) else (index,)
        return tuple(self._index_item(item) for item in items)

    def _index_item(self, item: Any) -> object:
        is_array = not isinstance(item, Tensor) and getattr(item, "ndim", 0) > 0
        if not is_array and not isinstance(item, (list, tuple, range)):
            return item
        positions = _exchange.tensor(item, device=self.device)
        return positions if is_array or positions.numel() > 0 else positions.long()

    # Operators

    __add__, __radd__ = _operator("add"), _reflected("add")
    __sub__, __rsub__ = _operator("sub"), _reflected("sub")
    __mul__, __rmul__ = _operator("mul"), _reflected("mul")
    __truediv__, __rtruediv__ = _operator("div"), _reflected("div")
    __floordiv__, __rfloordiv__ = _operator("floor_divide"), _reflected("floor_divide")
    __mod__, __rmod__ = _operator("remainder"), _reflected("remainder")
    __pow__, __rpow__ = _operator("pow"), _reflected("pow")
    __matmul__, __rmatmul__ = _operator("matmul"), _reflected("matmul")
    __and__, __rand__ = _operator("bitwise_and"), _reflected("bitwise_and")
    __or__, __ror__ = _operator("bitwise_or"), _reflected("bitwise_or")
    __xor__, __rxor__ = _operator("bitwise_xor"), _reflected("bitwise_xor")
    __lshift__, __rlshift__ = _operator("bitwise_left_shift"), _reflected("bitwise_left_shift")
    __rshift__, __rrshift__ = _operator("bitwise_right_shift"), _reflected("bitwise_right_shift")

    __iadd__ = _operator("add_")
    __isub__ = _operator("sub_")
    __imul__ = _operator("mul_")
    __itruediv__ = _operator("div_")
    __ifloordiv__ = _operator("floor_divide_")
    __imod__ = _operator("remainder_")
    __ipow__ = _operator("pow_")
    __iand__ = _operator("bitwise_and_")
    __ior__ = _operator("bitwise_or_")
    __ixor__ = _operator("bitwise_xor_")
    __ilshift__ = _operator("bitwise_left_shift_")
    __irshift__ = _operator("bitwise_right_shift_")

    __lt__, __le__ = _operator("lt"), _operator("le")
    __gt__, __ge__ = _operator("gt"), _operator("ge")
    __eq__, __ne__ = _operator("eq"), _operator("ne")  # type: ignore[assignment]
    __hash__ = object.__hash__

    def __neg__(self) -> Tensor:
        return self.neg()

    def __pos__(self) -> Tensor:
        return self

    def __abs__(self) -> Tensor:
        return self.abs()

    def __invert__(self) -> Tensor:
        return self.bitwise_not()

    bool = _cast(DType.bool)
    byte = _cast(DType.uint8)
    char = _cast(DType.int8)
    short = _cast(DType.int16)
    int = _cast(DType.int32)
    long = _cast(DType.int64)
    half = _cast(DType.float16)
    bfloat16 = _cast(DType.bfloat16)
    float = _cast(DType.float32)
    double = _cast(DType.float64)
    cfloat = _cast(DType.complex64)
    cdouble = _cast(DType.complex128)


def _restore(cls: type[Tensor], elements: tuple[Any, ...], requires_grad: bool) -> Tensor:
    """Undoes `Tensor.__reduce__`. Pickles name this function."""
    tensor = _native.from_bytes(*elements).requires_grad_(requires_grad)
    return _native.TensorBase.__new__(cls, tensor)
