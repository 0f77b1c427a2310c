"""What PyTorch's programs ask of its backends."""

from . import mps as mps
