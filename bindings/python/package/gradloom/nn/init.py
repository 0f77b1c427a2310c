"""Initial values for parameters, which are written in place."""

from __future__ import annotations

import math

from .._errors import ArgumentError
from .._tensor import Tensor
from ..autograd import no_grad

__all__ = [
    "calculate_gain",
    "constant_",
    "kaiming_normal_",
    "kaiming_uniform_",
    "normal_",
    "ones_",
    "uniform_",
    "xavier_normal_",
    "xavier_uniform_",
    "zeros_",
]


def uniform_(tensor: Tensor, a: float = 0.0, b: float = 1.0) -> Tensor:
    """Uniform from `a` to `b`."""
    with no_grad():
        return tensor.uniform_(a, b)


def normal_(tensor: Tensor, mean: float = 0.0, std: float = 1.0) -> Tensor:
    """Normal."""
    with no_grad():
        return tensor.normal_(mean, std)


def constant_(tensor: Tensor, val: float) -> Tensor:
    """All the same."""
    with no_grad():
        return tensor.fill_(val)


def zeros_(tensor: Tensor) -> Tensor:
    """All 0."""
    return constant_(tensor, 0)


def ones_(tensor: Tensor) -> Tensor:
    """All 1."""
    return constant_(tensor, 1)


def calculate_gain(nonlinearity: str, param: float | None = None) -> float:
    """The factor that keeps the variance through an activation. `param` is a leaky ReLU's slope."""
    leaky = math.sqrt(2 / (1 + (0.01 if param is None else param) ** 2))
    gains = {
        "linear": 1.0,
        "sigmoid": 1.0,
        "tanh": 5 / 3,
        "relu": math.sqrt(2),
        "leaky_relu": leaky,
        "selu": 0.75,
    }
    name = "linear" if nonlinearity.startswith("conv") else nonlinearity
    if name not in gains:
        raise ArgumentError(f"calculate_gain: `{nonlinearity}` is none of {', '.join(gains)}")
    return gains[name]


def _spread(tensor: Tensor, mode: str, gain: float) -> float:
    if tensor.ndim < 2:
        raise ArgumentError(f"a tensor of shape {tensor.shape} has no fan-in and fan-out")
    outputs, inputs, *kernel = tensor.shape
    fans = {"fan_in": inputs, "fan_out": outputs, "fan_avg": (inputs + outputs) / 2}
    if mode not in fans:
        raise ArgumentError(f"the mode is `{mode}`, but must be fan_in or fan_out")
    return gain / math.sqrt(max(fans[mode] * math.prod(kernel), 1))


def xavier_normal_(tensor: Tensor, gain: float = 1.0) -> Tensor:
    """Normal, with the variance of Glorot and Bengio."""
    return normal_(tensor, 0.0, _spread(tensor, "fan_avg", gain))


def xavier_uniform_(tensor: Tensor, gain: float = 1.0) -> Tensor:
    """Uniform, with the same variance."""
    bound = math.sqrt(3) * _spread(tensor, "fan_avg", gain)
    return uniform_(tensor, -bound, bound)


def kaiming_normal_(
    tensor: Tensor, a: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu"
) -> Tensor:
    """Normal, with the variance of He and others."""
    return normal_(tensor, 0.0, _spread(tensor, mode, calculate_gain(nonlinearity, a)))


def kaiming_uniform_(
    tensor: Tensor, a: float = 0, mode: str = "fan_in", nonlinearity: str = "leaky_relu"
) -> Tensor:
    """Uniform, with the same variance."""
    bound = math.sqrt(3) * _spread(tensor, mode, calculate_gain(nonlinearity, a))
    return uniform_(tensor, -bound, bound)
