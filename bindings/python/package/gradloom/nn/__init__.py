"""The functions of neural networks."""

from . import functional as functional
