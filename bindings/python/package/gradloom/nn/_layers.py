"""Layers that have parameters, with PyTorch's names, shapes and initial values."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from .. import _generated as ops
from .._errors import ArgumentError
from .._tensor import Tensor
from .._types import DType
from ..autograd import no_grad
from . import functional
from ._module import Module, Parameter

__all__ = [
    "BatchNorm1d",
    "BatchNorm2d",
    "BatchNorm3d",
    "Conv1d",
    "Conv2d",
    "Conv3d",
    "ConvTranspose1d",
    "ConvTranspose2d",
    "ConvTranspose3d",
    "Embedding",
    "GroupNorm",
    "LayerNorm",
    "Linear",
    "RMSNorm",
]

Sizes = int | Sequence[int]


def _listed(sizes: Sizes, count: int = 1) -> tuple[int, ...]:
    return tuple(sizes) if isinstance(sizes, Sequence) else (sizes,) * count


class _Weighted(Module):
    """A weight and perhaps a bias, both uniform within one over the root of the fan-in."""

    def __init__(self, shape: Sequence[int], outputs: int, bias: bool) -> None:
        super().__init__()
        bound = max(math.prod(shape[1:]), 1) ** -0.5
        self.weight = Parameter(ops.empty(shape).uniform_(-bound, bound))
        self.bias = Parameter(ops.empty(outputs).uniform_(-bound, bound)) if bias else None


class Linear(_Weighted):
    """`input @ weight.T + bias`."""

    def __init__(self, in_features: int, out_features: int, bias: bool = True) -> None:
        super().__init__((out_features, in_features), out_features, bias)
        self.in_features, self.out_features = in_features, out_features

    def forward(self, input: Tensor) -> Tensor:
        """Maps the last dimension."""
        return functional.linear(input, self.weight, self.bias)


class _Convolution(_Weighted):
    """Its class's name gives its op, and the number of its dimensions."""

    _op = ""

    def __init__(
        self, channels: tuple[int, int], kernel_size: Sizes, bias: bool, **settings: Any
    ) -> None:
        self.in_channels, self.out_channels = channels
        rows, columns = channels if "transpose" in self._op else channels[::-1]
        if any(count % settings["groups"] for count in channels):
            raise ArgumentError(f"{settings['groups']} groups do not divide {channels} channels")
        self.kernel_size = _listed(kernel_size, int(self._op[-2]))
        super().__init__(
            (rows, columns // settings["groups"], *self.kernel_size), self.out_channels, bias
        )
        self._settings = list(settings)
        vars(self).update(settings)

    def forward(self, input: Tensor) -> Any:
        """Slides the weight over the input."""
        settings = {name: getattr(self, name) for name in self._settings}
        return getattr(functional, self._op)(input, self.weight, self.bias, **settings)


class _Conv(_Convolution):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes | str = 0,
        dilation: Sizes = 1,
        groups: int = 1,
        bias: bool = True,
    ) -> None:
        settings = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups}
        super().__init__((in_channels, out_channels), kernel_size, bias, **settings)


class _ConvTranspose(_Convolution):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes = 0,
        output_padding: Sizes = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Sizes = 1,
    ) -> None:
        settings = {"stride": stride, "padding": padding, "dilation": dilation, "groups": groups}
        super().__init__(
            (in_channels, out_channels),
            kernel_size,
            bias,
            output_padding=output_padding,
            **settings,
        )


class Conv1d(_Conv):
    """A convolution over `[batch, channels, length]`."""

    _op = "conv1d"


class Conv2d(_Conv):
    """A convolution over `[batch, channels, height, width]`."""

    _op = "conv2d"


class Conv3d(_Conv):
    """A convolution over `[batch, channels, depth, height, width]`."""

    _op = "conv3d"


class ConvTranspose1d(_ConvTranspose):
    """The transpose of `Conv1d`."""

    _op = "conv_transpose1d"


class ConvTranspose2d(_ConvTranspose):
    """The transpose of `Conv2d`."""

    _op = "conv_transpose2d"


class ConvTranspose3d(_ConvTranspose):
    """The transpose of `Conv3d`."""

    _op = "conv_transpose3d"


class Embedding(Module):
    """A table of vectors. The row `padding_idx` starts as zeros, and gets no gradient."""

    def __init__(
        self, num_embeddings: int, embedding_dim: int, padding_idx: int | None = None
    ) -> None:
        super().__init__()
        self.num_embeddings, self.embedding_dim = num_embeddings, embedding_dim
        self.padding_idx = padding_idx
        table = ops.randn(num_embeddings, embedding_dim)
        if padding_idx is not None:
            table[padding_idx] = 0
        self.weight = Parameter(table)

    def forward(self, input: Tensor) -> Tensor:
        """The row of each index."""
        return functional.embedding(input, self.weight, self.padding_idx)


class _Norm(Module):
    def __init__(self, shape: Sizes, eps: Any, has_weight: bool, has_bias: bool) -> None:
        super().__init__()
        self.eps = eps
        self.weight = Parameter(ops.ones(shape)) if has_weight else None
        self.bias = Parameter(ops.zeros(shape)) if has_weight and has_bias else None


class LayerNorm(_Norm):
    """Normalises the last dimensions."""

    def __init__(
        self,
        normalized_shape: Sizes,
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        bias: bool = True,
    ) -> None:
        super().__init__(normalized_shape, eps, elementwise_affine, bias)
        self.normalized_shape = _listed(normalized_shape)

    def forward(self, input: Tensor) -> Tensor:
        """See `functional.layer_norm`."""
        return functional.layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)


class RMSNorm(_Norm):
    """Divides the last dimensions by their root mean square."""

    def __init__(
        self, normalized_shape: Sizes, eps: float | None = None, elementwise_affine: bool = True
    ) -> None:
        super().__init__(normalized_shape, eps, elementwise_affine, False)
        self.normalized_shape = _listed(normalized_shape)

    def forward(self, input: Tensor) -> Tensor:
        """See `functional.rms_norm`."""
        return functional.rms_norm(input, self.normalized_shape, self.weight, self.eps)


class GroupNorm(_Norm):
    """Normalises groups of channels."""

    def __init__(
        self, num_groups: int, num_channels: int, eps: float = 1e-5, affine: bool = True
    ) -> None:
        super().__init__(num_channels, eps, affine, True)
        self.num_groups = num_groups

    def forward(self, input: Tensor) -> Tensor:
        """See `functional.group_norm`."""
        return functional.group_norm(input, self.num_groups, self.weight, self.bias, self.eps)


class _BatchNorm(_Norm):
    running_mean: Tensor | None
    running_var: Tensor | None
    num_batches_tracked: Tensor | None

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
    ) -> None:
        super().__init__(num_features, eps, affine, True)
        self.num_features, self.momentum = num_features, momentum
        statistics = {
            "running_mean": ops.zeros(num_features),
            "running_var": ops.ones(num_features),
            "num_batches_tracked": ops.zeros((), DType.int64),
        }
        for name, tensor in statistics.items():
            self.register_buffer(name, tensor if track_running_stats else None)

    def forward(self, input: Tensor) -> Tensor:
        """In training it uses the batch's statistics, and moves the running ones towards them."""
        count, momentum = self.num_batches_tracked, self.momentum
        if self.training and count is not None:
            with no_grad():
                count.add_(1)
            momentum = 1 / int(count) if momentum is None else momentum
        tensors = self.running_mean, self.running_var, self.weight, self.bias
        return functional.batch_norm(
            input, *tensors, self.training or count is None, momentum or 0.0, self.eps
        )


class BatchNorm1d(_BatchNorm):
    """Normalises each channel of `[batch, channels]` or `[batch, channels, length]`."""


class BatchNorm2d(_BatchNorm):
    """Normalises each channel of `[batch, channels, height, width]`."""


class BatchNorm3d(_BatchNorm):
    """Normalises each channel of `[batch, channels, depth, height, width]`."""
