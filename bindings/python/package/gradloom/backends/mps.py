"""Apple's GPUs, like all others, are the device `wgpu` here."""

from ..cuda import is_available

__all__ = ["is_available"]
