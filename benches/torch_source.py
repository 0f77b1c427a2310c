"""Inputs and layers from reproducible noise, so that every framework does the same work."""

import math
from collections.abc import Callable

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

Layer = Callable[[Tensor], Tensor]
Loss = Callable[[], Tensor]


def hashes(count: int, salt: int) -> np.ndarray:
    """`count` reproducible numbers of 24 bits."""
    x = np.arange(count, dtype=np.uint32) + np.uint32(salt * 0x9E3779B9 % 2**32)
    x = (x ^ (x >> 16)) * np.uint32(0x7FEB352D)
    x = (x ^ (x >> 15)) * np.uint32(0x846CA68B)
    x ^= x >> 16
    return x >> 8


def noise(count: int, salt: int) -> np.ndarray:
    """`count` reproducible values in [-1, 1)."""
    return hashes(count, salt).astype(np.float32) / np.float32(2**23) - np.float32(1)


class Draws:
    """Whole numbers that are new at each call, for what changes from step to step."""

    def __init__(self, device: str) -> None:
        self.device, self.salt = device, 1000

    def numbers(self, count: int) -> np.ndarray:
        self.salt += 1
        return hashes(count, self.salt)

    def between(self, start: int, end: int) -> int:
        return start + int(self.numbers(1)[0]) % (end - start)

    def tensor(self, *shape: int, below: int) -> Tensor:
        values = (self.numbers(math.prod(shape)) % below).astype(np.int64)
        return torch.from_numpy(values).reshape(shape).to(self.device)


class Source:
    """Hands out tensors, each with the next salt, and remembers the parameters."""

    def __init__(self, device: str, scale: int) -> None:
        """`scale` is how many times its usual batch a workload gets."""
        self.device, self.scale, self.salt = device, scale, 0
        self.params: list[Tensor] = []

    def data(self, *shape: int, scale: float = 1.0, shift: float = 0.0) -> Tensor:
        self.salt += 1
        values = noise(math.prod(shape), self.salt) * np.float32(scale) + np.float32(shift)
        return torch.from_numpy(values).reshape(shape).to(self.device)

    def labels(self, *shape: int, classes: int) -> Tensor:
        return self.data(*shape, scale=classes / 2, shift=classes / 2).long().clamp(max=classes - 1)

    def param(self, *shape: int, scale: float = 0.1, shift: float = 0.0) -> Tensor:
        self.params.append(self.data(*shape, scale=scale, shift=shift).requires_grad_())
        return self.params[-1]

    def refill(self, layer: torch.nn.Module, scale: float) -> torch.nn.Module:
        """Gives a layer reproducible parameters, and remembers them."""
        with torch.no_grad():
            for param in layer.to(self.device).parameters():
                self.params.append(param.copy_(self.data(*param.shape, scale=scale)))
        return layer

    def linear(self, inputs: int, outputs: int) -> Layer:
        w, b = self.param(inputs, outputs, scale=inputs**-0.5), self.param(outputs)
        return lambda x: F.linear(x, w.t(), b)

    def affine(self, inputs: int, outputs: int) -> Layer:
        w, b = self.param(outputs, inputs, scale=inputs**-0.5), self.param(outputs)
        return lambda x: F.linear(x, w, b)

    def conv(self, inputs: int, outputs: int, *kernel: int, **options: int) -> Layer:
        w = self.param(outputs, inputs, *kernel, scale=(inputs * math.prod(kernel)) ** -0.5)
        b = self.param(outputs)
        return lambda x: (F.conv1d if len(kernel) == 1 else F.conv2d)(x, w, b, **options)

    def norm(self, width: int) -> Layer:
        gain, bias = self.param(width, shift=1.0), self.param(width)
        return lambda x: F.layer_norm(x, (width,), gain, bias, 1e-5)

    def snake(self, channels: int) -> Layer:
        a, inv_b = (self.param(1, channels, 1, scale=0.5, shift=1.0) for _ in range(2))
        return lambda x: x + torch.sin(a * x).square() * inv_b
