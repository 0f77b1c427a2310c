"""Layers and losses that are an op of `functional` with its settings."""

from __future__ import annotations

import inspect
from typing import Any

from .._tensor import Tensor
from . import functional
from ._module import Module

__all__ = [
    "AdaptiveAvgPool1d",
    "AdaptiveAvgPool2d",
    "AvgPool1d",
    "AvgPool2d",
    "BCELoss",
    "BCEWithLogitsLoss",
    "CrossEntropyLoss",
    "Dropout",
    "Dropout2d",
    "ELU",
    "Flatten",
    "GELU",
    "HuberLoss",
    "Identity",
    "KLDivLoss",
    "L1Loss",
    "LeakyReLU",
    "LogSoftmax",
    "MSELoss",
    "MaxPool1d",
    "MaxPool2d",
    "Mish",
    "NLLLoss",
    "ReLU",
    "SiLU",
    "Sigmoid",
    "SmoothL1Loss",
    "Softmax",
    "Softplus",
    "Tanh",
    "Unflatten",
    "Upsample",
]


class _Op(Module):
    """It takes the op's settings by name, and the first of them in PyTorch's order too."""

    _op: str
    _order: list[str]

    def __init_subclass__(cls, op: str = "", order: str = "") -> None:
        if op:
            cls._op, cls._order = op, order.split()
            cls.__doc__ = f"`functional.{op}`, as a module."

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()
        function = getattr(functional, self._op)
        self._known = list(
            inspect.signature(getattr(function, "overloads", [function])[0]).parameters
        )
        unknown = [name for name in kwargs if name not in self._known + self._order]
        if unknown or len(args) > len(self._order):
            takes = f"{self._order} in order, and {self._known[1:]} by name"
            raise TypeError(f"{type(self).__name__}: it takes {takes}")
        settings = dict(zip(self._order, args, strict=False), **kwargs)
        # Fusion saves the memory that `inplace` would.
        settings.pop("inplace", None)
        for name, value in settings.items():
            if isinstance(value, Tensor):
                self.register_buffer(name, value)
            setattr(self, name, value)

    def forward(self, *inputs: Tensor) -> Any:
        """Calls the op. Dropout gets the module's mode as its `training`."""
        settings = {name: it for name, it in vars(self).items() if name in self._known}
        return getattr(functional, self._op)(*inputs, **settings)


class Identity(Module):
    """Gives its input."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()

    def forward(self, input: Any) -> Any:
        """The input."""
        return input


class Flatten(Module):
    """Joins dimensions, by default all but the first."""

    def __init__(self, start_dim: int = 1, end_dim: int = -1) -> None:
        super().__init__()
        self.start_dim, self.end_dim = start_dim, end_dim

    def forward(self, input: Tensor) -> Tensor:
        """A view, if the input's strides allow one."""
        return input.flatten(self.start_dim, self.end_dim)


class ReLU(_Op, op="relu", order="inplace"): ...


class LeakyReLU(_Op, op="leaky_relu", order="negative_slope inplace"): ...


class ELU(_Op, op="elu", order="alpha inplace"): ...


class GELU(_Op, op="gelu", order="approximate"): ...


class SiLU(_Op, op="silu", order="inplace"): ...


class Mish(_Op, op="mish", order="inplace"): ...


class Sigmoid(_Op, op="sigmoid"): ...


class Tanh(_Op, op="tanh"): ...


class Softplus(_Op, op="softplus", order="beta threshold"): ...


class Softmax(_Op, op="softmax", order="dim"): ...


class LogSoftmax(_Op, op="log_softmax", order="dim"): ...


class Dropout(_Op, op="dropout", order="p inplace"): ...


class Dropout2d(_Op, op="dropout2d", order="p inplace"): ...


class MaxPool1d(
    _Op, op="max_pool1d", order="kernel_size stride padding dilation return_indices ceil_mode"
): ...


class MaxPool2d(
    _Op, op="max_pool2d", order="kernel_size stride padding dilation return_indices ceil_mode"
): ...


class AvgPool1d(
    _Op, op="avg_pool1d", order="kernel_size stride padding ceil_mode count_include_pad"
): ...


class AvgPool2d(
    _Op,
    op="avg_pool2d",
    order="kernel_size stride padding ceil_mode count_include_pad divisor_override",
): ...


class AdaptiveAvgPool1d(_Op, op="adaptive_avg_pool1d", order="output_size"): ...


class AdaptiveAvgPool2d(_Op, op="adaptive_avg_pool2d", order="output_size"): ...


class Upsample(_Op, op="interpolate", order="size scale_factor mode align_corners"): ...


class Unflatten(_Op, op="unflatten", order="dim sizes"): ...


class MSELoss(_Op, op="mse_loss"): ...


class L1Loss(_Op, op="l1_loss"): ...


class SmoothL1Loss(_Op, op="smooth_l1_loss"): ...


class HuberLoss(_Op, op="huber_loss", order="reduction delta"): ...


class KLDivLoss(_Op, op="kl_div"): ...


class NLLLoss(_Op, op="nll_loss", order="weight"): ...


class CrossEntropyLoss(_Op, op="cross_entropy", order="weight"): ...


class BCELoss(_Op, op="binary_cross_entropy", order="weight"): ...


class BCEWithLogitsLoss(_Op, op="binary_cross_entropy_with_logits", order="weight"): ...
