"""Where PyTorch's programs look for datasets and loaders."""

from . import data as data
