"""Element types and devices. Both are strings too, so their names can stand for them."""

from __future__ import annotations

import builtins
import enum

from . import _native


class DType(enum.StrEnum):
    """The type of a tensor's elements."""

    bool = "bool"
    uint8 = "u8"
    int8 = "i8"
    int16 = "i16"
    int32 = "i32"
    int64 = "i64"
    float16 = "f16"
    bfloat16 = "bf16"
    float32 = "f32"
    float64 = "f64"
    complex64 = "c64"
    complex128 = "c128"

    @property
    def is_floating_point(self) -> builtins.bool:
        """Whether this is a real floating-point type."""
        return "float" in self.name

    @property
    def is_complex(self) -> builtins.bool:
        """Whether this is a complex type."""
        return "complex" in self.name

    def __repr__(self) -> str:
        return f"{__package__}.{self.name}"

    def __str__(self) -> str:
        return repr(self)

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)


class Device(str):
    """Where tensors live and kernels run: `cpu`, `wgpu`, or the slow `reference`."""

    __slots__ = ()

    def __new__(cls, name: str) -> Device:
        """Opens the device, which raises `DeviceError` if it is missing."""
        return super().__new__(cls, _native.open_device(name))

    @property
    def type(self) -> str:
        """Its name."""
        return str(self)

    def __repr__(self) -> str:
        return f"device({self.type!r})"


def best_device() -> Device:
    """A hardware GPU if there is one, else the CPU."""
    return Device(_native.best_device())


def get_default_device() -> Device:
    """The device of new tensors: the one that was set, else `GRADLOOM_DEVICE`, else the CPU."""
    return Device(_native.open_device(None))


def set_default_device(device: str) -> None:
    """Sends new tensors, on every thread, to `device`."""
    _native.set_default_device(device)


def flush(device: str | None = None) -> None:
    """Starts computing this thread's in-place writes and leaf gradients, and does not wait."""
    _native.flush(device)


def synchronize(device: str | None = None) -> None:
    """Computes every live tensor of a device, and waits for it."""
    _native.sync(device)
