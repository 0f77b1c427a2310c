"""The GPU, under the names by which PyTorch's programs ask for it."""

from ._types import Device, best_device

__all__ = ["current_accelerator", "is_available"]


def is_available() -> bool:
    """Whether there is a hardware GPU."""
    return best_device() != "cpu"


def current_accelerator() -> Device | None:
    """That GPU, if there is one."""
    return best_device() if is_available() else None
