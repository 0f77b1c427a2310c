"""What PyTorch's programs ask of CUDA. Any GPU is the device `wgpu` here: see `accelerator`."""

__all__ = ["is_available"]


def is_available() -> bool:
    """False, since there is no device of that name."""
    return False
