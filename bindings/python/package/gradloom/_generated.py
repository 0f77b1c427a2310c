# Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

# ruff: noqa: E501, E741, E743, I001
# fmt: off
"""Every op, as a function and as a method."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from . import _calls
from ._native import Generator, TensorBase
from ._native import OPS
from ._types import DType

if TYPE_CHECKING:
    from ._tensor import Tensor

__all__ = [
    "eq",
    "ne",
    "lt",
    "le",
    "gt",
    "ge",
    "isnan",
    "logical_not",
    "logical_not_",
    "logical_and",
    "logical_and_",
    "logical_or",
    "logical_or_",
    "where",
    "where_",
    "isinf",
    "isfinite",
    "logical_xor",
    "logical_xor_",
    "bitwise_not",
    "bitwise_not_",
    "bitwise_and",
    "bitwise_and_",
    "bitwise_or",
    "bitwise_or_",
    "bitwise_xor",
    "bitwise_xor_",
    "isposinf",
    "isneginf",
    "isclose",
    "allclose",
    "equal",
    "bitwise_left_shift",
    "bitwise_left_shift_",
    "bitwise_right_shift",
    "bitwise_right_shift_",
    "add",
    "add_",
    "sub",
    "subtract",
    "sub_",
    "subtract_",
    "mul",
    "multiply",
    "mul_",
    "multiply_",
    "div",
    "divide",
    "true_divide",
    "div_",
    "divide_",
    "true_divide_",
    "neg",
    "negative",
    "neg_",
    "negative_",
    "sign",
    "sign_",
    "abs",
    "abs_",
    "square",
    "square_",
    "reciprocal",
    "reciprocal_",
    "maximum",
    "max",
    "maximum_",
    "max_",
    "minimum",
    "min",
    "minimum_",
    "min_",
    "lerp",
    "lerp_",
    "signbit",
    "copysign",
    "copysign_",
    "rsub",
    "addcmul",
    "addcmul_",
    "addcdiv",
    "addcdiv_",
    "fmax",
    "fmin",
    "heaviside",
    "sqrt",
    "sqrt_",
    "rsqrt",
    "rsqrt_",
    "exp",
    "exp_",
    "expm1",
    "expm1_",
    "log",
    "log_",
    "log1p",
    "log1p_",
    "sin",
    "sin_",
    "cos",
    "cos_",
    "tanh",
    "tanh_",
    "erf",
    "erf_",
    "floor",
    "floor_",
    "ceil",
    "ceil_",
    "trunc",
    "trunc_",
    "round",
    "round_",
    "frac",
    "frac_",
    "fmod",
    "fmod_",
    "remainder",
    "remainder_",
    "floor_divide",
    "floor_divide_",
    "clamp",
    "clip",
    "clamp_",
    "clip_",
    "nan_to_num",
    "clamp_min",
    "clamp_min_",
    "clamp_max",
    "clamp_max_",
    "pow",
    "pow_",
    "exp2",
    "exp2_",
    "log2",
    "log2_",
    "log10",
    "log10_",
    "hypot",
    "hypot_",
    "logaddexp",
    "logaddexp_",
    "xlogy",
    "xlogy_",
    "logaddexp2",
    "xlog1py",
    "logit",
    "entr",
    "tan",
    "tan_",
    "atan",
    "atan_",
    "atan2",
    "atan2_",
    "asin",
    "asin_",
    "acos",
    "acos_",
    "sinh",
    "sinh_",
    "cosh",
    "cosh_",
    "asinh",
    "asinh_",
    "acosh",
    "acosh_",
    "atanh",
    "atanh_",
    "deg2rad",
    "rad2deg",
    "sinc",
    "erfc",
    "erfc_",
    "erfinv",
    "erfinv_",
    "lgamma",
    "lgamma_",
    "digamma",
    "digamma_",
    "polygamma",
    "mvlgamma",
    "erfcx",
    "ndtr",
    "log_ndtr",
    "relu",
    "relu_",
    "sigmoid",
    "sigmoid_",
    "silu",
    "silu_",
    "softplus",
    "softplus_",
    "gelu",
    "relu6",
    "relu6_",
    "hardtanh",
    "hardsigmoid",
    "hardsigmoid_",
    "hardswish",
    "hardswish_",
    "leaky_relu",
    "leaky_relu_",
    "prelu",
    "elu",
    "elu_",
    "selu",
    "selu_",
    "softsign",
    "softsign_",
    "logsigmoid",
    "logsigmoid_",
    "mish",
    "mish_",
    "glu",
    "snake",
    "snake_",
    "celu",
    "softshrink",
    "hardshrink",
    "tanhshrink",
    "threshold",
    "rrelu",
    "softmin",
    "full",
    "zeros",
    "empty",
    "ones",
    "eye",
    "arange",
    "linspace",
    "full_like",
    "zeros_like",
    "empty_like",
    "ones_like",
    "clone",
    "contiguous",
    "cast",
    "to_device",
    "new_zeros",
    "new_empty",
    "new_ones",
    "new_full",
    "logspace",
    "type_as",
    "rand",
    "randn",
    "uniform",
    "normal",
    "randint",
    "randperm",
    "rand_like",
    "randn_like",
    "randint_like",
    "uniform_",
    "normal_",
    "bernoulli",
    "multinomial",
    "dropout",
    "exponential_",
    "bernoulli_",
    "dropout1d",
    "dropout2d",
    "dropout3d",
    "alpha_dropout",
    "feature_alpha_dropout",
    "gumbel_softmax",
    "rotary_tables",
    "rotary_embedding",
    "snake_beta",
    "reshape",
    "view",
    "squeeze",
    "unsqueeze",
    "flatten",
    "ravel",
    "unflatten",
    "transpose",
    "swapaxes",
    "t",
    "permute",
    "movedim",
    "moveaxis",
    "expand",
    "broadcast_to",
    "narrow",
    "select",
    "slice",
    "diagonal",
    "unfold",
    "split",
    "split_with_sizes",
    "chunk",
    "unbind",
    "detach",
    "expand_as",
    "reshape_as",
    "view_as",
    "tensor_split",
    "vsplit",
    "hsplit",
    "dsplit",
    "broadcast_tensors",
    "meshgrid",
    "reshape2",
    "squeeze2",
    "unsqueeze2",
    "flatten_contiguous_range",
    "flip",
    "fliplr",
    "flipud",
    "roll",
    "cat",
    "concat",
    "concatenate",
    "stack",
    "repeat",
    "repeat_interleave",
    "tril",
    "tril_",
    "triu",
    "triu_",
    "diag_embed",
    "pad",
    "pixel_shuffle",
    "hstack",
    "vstack",
    "row_stack",
    "dstack",
    "column_stack",
    "block_diag",
    "pad_sequence",
    "tile",
    "rot90",
    "diag",
    "diagflat",
    "pixel_unshuffle",
    "channel_shuffle",
    "copy_",
    "fill_",
    "zero_",
    "gather",
    "scatter_add",
    "scatter_add_",
    "scatter",
    "scatter_",
    "index_select",
    "embedding",
    "masked_fill",
    "masked_fill_",
    "nonzero",
    "argwhere",
    "index_add",
    "index_add_",
    "masked_select",
    "one_hot",
    "take",
    "take_along_dim",
    "index_copy",
    "index_copy_",
    "index_fill",
    "index_fill_",
    "index_put",
    "index_put_",
    "masked_scatter",
    "masked_scatter_",
    "select_scatter",
    "slice_scatter",
    "diagonal_scatter",
    "scatter_reduce",
    "scatter_reduce_",
    "index_reduce",
    "embedding_bag",
    "sum",
    "mean",
    "amax",
    "amin",
    "argmax",
    "argmin",
    "logsumexp",
    "softmax",
    "log_softmax",
    "any",
    "all",
    "prod",
    "max_dim",
    "min_dim",
    "var",
    "std",
    "vector_norm",
    "norm",
    "nansum",
    "nanmean",
    "count_nonzero",
    "var_mean",
    "std_mean",
    "aminmax",
    "dist",
    "renorm",
    "cov",
    "corrcoef",
    "trapezoid",
    "trapz",
    "cumsum",
    "cumprod",
    "cummax",
    "cummin",
    "logcumsumexp",
    "diff",
    "argsort",
    "sort",
    "topk",
    "kthvalue",
    "median",
    "nanmedian",
    "mode",
    "quantile",
    "nanquantile",
    "unique",
    "unique_consecutive",
    "bincount",
    "histc",
    "searchsorted",
    "bucketize",
    "isin",
    "view_as_real",
    "view_as_complex",
    "complex",
    "polar",
    "real",
    "imag",
    "conj",
    "conj_physical",
    "angle",
    "sgn",
    "rfft",
    "irfft",
    "stft",
    "hann_window",
    "hamming_window",
    "blackman_window",
    "bartlett_window",
    "istft",
    "matmul",
    "linear",
    "outer",
    "ger",
    "einsum",
    "mm",
    "bmm",
    "mv",
    "dot",
    "vdot",
    "inner",
    "addmm",
    "addmv",
    "addr",
    "baddbmm",
    "addbmm",
    "tensordot",
    "kron",
    "cross",
    "bilinear",
    "trace",
    "pairwise_distance",
    "cdist",
    "pdist",
    "cholesky",
    "cholesky_solve",
    "cholesky_inverse",
    "inverse",
    "det",
    "slogdet",
    "logdet",
    "matrix_power",
    "matrix_exp",
    "pinverse",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "conv_transpose3d",
    "max_pool1d",
    "max_pool2d",
    "avg_pool1d",
    "avg_pool2d",
    "adaptive_avg_pool1d",
    "adaptive_avg_pool2d",
    "interpolate",
    "upsample_nearest",
    "upsample_bilinear",
    "max_pool3d",
    "avg_pool3d",
    "adaptive_avg_pool3d",
    "max_unpool1d",
    "adaptive_max_pool1d",
    "max_unpool2d",
    "adaptive_max_pool2d",
    "max_unpool3d",
    "adaptive_max_pool3d",
    "grid_sample",
    "affine_grid",
    "layer_norm",
    "rms_norm",
    "group_norm",
    "batch_norm",
    "normalize",
    "cosine_similarity",
    "instance_norm",
    "local_response_norm",
    "mse_loss",
    "l1_loss",
    "huber_loss",
    "smooth_l1_loss",
    "kl_div",
    "nll_loss",
    "cross_entropy",
    "binary_cross_entropy",
    "binary_cross_entropy_with_logits",
    "margin_ranking_loss",
    "hinge_embedding_loss",
    "cosine_embedding_loss",
    "triplet_margin_loss",
    "soft_margin_loss",
    "multi_margin_loss",
    "multilabel_margin_loss",
    "multilabel_soft_margin_loss",
    "poisson_nll_loss",
    "gaussian_nll_loss",
    "ctc_loss",
    "scaled_dot_product_attention",
    "RotaryTablesResult",
    "Reshape2Result",
    "Squeeze2Result",
    "Unsqueeze2Result",
    "FlattenContiguousRangeResult",
    "MaxDimResult",
    "MinDimResult",
    "VarMeanResult",
    "StdMeanResult",
    "AminmaxResult",
    "CummaxResult",
    "CumminResult",
    "SortResult",
    "TopkResult",
    "KthvalueResult",
    "MedianDimResult",
    "NanmedianDimResult",
    "ModeResult",
    "UniqueResult",
    "UniqueConsecutiveResult",
    "CholeskyExResult",
    "LuResult",
    "SlogdetResult",
    "QrResult",
    "SvdResult",
    "EighResult",
    "LstsqResult",
    "MaxPool1dWithIndicesResult",
    "AdaptiveMaxPool1dWithIndicesResult",
    "MaxPool2dWithIndicesResult",
    "AdaptiveMaxPool2dWithIndicesResult",
    "MaxPool3dWithIndicesResult",
    "AdaptiveMaxPool3dWithIndicesResult",
]


class RotaryTablesResult(NamedTuple):
    """The results of `rotary_tables`."""

    cos: Tensor
    sin: Tensor


class Reshape2Result(NamedTuple):
    """The results of `reshape2`."""

    out: Tensor
    xshape: Tensor


class Squeeze2Result(NamedTuple):
    """The results of `squeeze2`."""

    out: Tensor
    xshape: Tensor


class Unsqueeze2Result(NamedTuple):
    """The results of `unsqueeze2`."""

    out: Tensor
    xshape: Tensor


class FlattenContiguousRangeResult(NamedTuple):
    """The results of `flatten_contiguous_range`."""

    out: Tensor
    xshape: Tensor


class MaxDimResult(NamedTuple):
    """The results of `max_dim`."""

    values: Tensor
    indices: Tensor


class MinDimResult(NamedTuple):
    """The results of `min_dim`."""

    values: Tensor
    indices: Tensor


class VarMeanResult(NamedTuple):
    """The results of `var_mean`."""

    var: Tensor
    mean: Tensor


class StdMeanResult(NamedTuple):
    """The results of `std_mean`."""

    std: Tensor
    mean: Tensor


class AminmaxResult(NamedTuple):
    """The results of `aminmax`."""

    min: Tensor
    max: Tensor


class CummaxResult(NamedTuple):
    """The results of `cummax`."""

    values: Tensor
    indices: Tensor


class CumminResult(NamedTuple):
    """The results of `cummin`."""

    values: Tensor
    indices: Tensor


class SortResult(NamedTuple):
    """The results of `sort`."""

    values: Tensor
    indices: Tensor


class TopkResult(NamedTuple):
    """The results of `topk`."""

    values: Tensor
    indices: Tensor


class KthvalueResult(NamedTuple):
    """The results of `kthvalue`."""

    values: Tensor
    indices: Tensor


class MedianDimResult(NamedTuple):
    """The results of `median_dim`."""

    values: Tensor
    indices: Tensor


class NanmedianDimResult(NamedTuple):
    """The results of `nanmedian_dim`."""

    values: Tensor
    indices: Tensor


class ModeResult(NamedTuple):
    """The results of `mode`."""

    values: Tensor
    indices: Tensor


class UniqueResult(NamedTuple):
    """The results of `unique`."""

    values: Tensor
    inverse: Tensor
    counts: Tensor


class UniqueConsecutiveResult(NamedTuple):
    """The results of `unique_consecutive`."""

    values: Tensor
    inverse: Tensor
    counts: Tensor


class CholeskyExResult(NamedTuple):
    """The results of `cholesky_ex`."""

    factor: Tensor
    info: Tensor


class LuResult(NamedTuple):
    """The results of `lu`."""

    P: Tensor
    L: Tensor
    U: Tensor


class SlogdetResult(NamedTuple):
    """The results of `slogdet`."""

    sign: Tensor
    logabsdet: Tensor


class QrResult(NamedTuple):
    """The results of `qr`."""

    Q: Tensor
    R: Tensor


class SvdResult(NamedTuple):
    """The results of `svd`."""

    U: Tensor
    S: Tensor
    Vh: Tensor


class EighResult(NamedTuple):
    """The results of `eigh`."""

    eigenvalues: Tensor
    eigenvectors: Tensor


class LstsqResult(NamedTuple):
    """The results of `lstsq`."""

    solution: Tensor
    residuals: Tensor
    rank: Tensor
    singular_values: Tensor


class MaxPool1dWithIndicesResult(NamedTuple):
    """The results of `max_pool1d_with_indices`."""

    values: Tensor
    indices: Tensor


class AdaptiveMaxPool1dWithIndicesResult(NamedTuple):
    """The results of `adaptive_max_pool1d_with_indices`."""

    values: Tensor
    indices: Tensor


class MaxPool2dWithIndicesResult(NamedTuple):
    """The results of `max_pool2d_with_indices`."""

    values: Tensor
    indices: Tensor


class AdaptiveMaxPool2dWithIndicesResult(NamedTuple):
    """The results of `adaptive_max_pool2d_with_indices`."""

    values: Tensor
    indices: Tensor


class MaxPool3dWithIndicesResult(NamedTuple):
    """The results of `max_pool3d_with_indices`."""

    values: Tensor
    indices: Tensor


class AdaptiveMaxPool3dWithIndicesResult(NamedTuple):
    """The results of `adaptive_max_pool3d_with_indices`."""

    values: Tensor
    indices: Tensor


def eq(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` equals that of `other`."""
    return OPS["eq"](input, other)[0]


def ne(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` differs from that of `other`."""
    return OPS["ne"](input, other)[0]


def lt(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is less than that of `other`."""
    return OPS["lt"](input, other)[0]


def le(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is at most that of `other`."""
    return OPS["le"](input, other)[0]


def gt(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is greater than that of `other`."""
    return OPS["gt"](input, other)[0]


def ge(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is at least that of `other`."""
    return OPS["ge"](input, other)[0]


def isnan(input: Tensor | float) -> Tensor:
    """Whether each element is NaN."""
    return OPS["isnan"](input)[0]


def logical_not(input: Tensor | float) -> Tensor:
    """Whether each element is zero."""
    return OPS["logical_not"](input)[0]


def logical_not_(input: Tensor) -> Tensor:
    """`logical_not`, in place."""
    OPS["logical_not_"](input)
    return input


def logical_and(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether both elements are other than zero."""
    return OPS["logical_and"](input, other)[0]


def logical_and_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logical_and`, in place."""
    OPS["logical_and_"](input, other)
    return input


def logical_or(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether either element is other than zero."""
    return OPS["logical_or"](input, other)[0]


def logical_or_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logical_or`, in place."""
    OPS["logical_or_"](input, other)
    return input


def where(condition: Tensor, input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input` where `condition` holds, and `other` elsewhere."""
    return OPS["where"](input, condition, other)[0]


def _method_where(input: Tensor | float, condition: Tensor, other: Tensor | float) -> Tensor:
    """`input` where `condition` holds, and `other` elsewhere."""
    return OPS["where"](input, condition, other)[0]


def where_(input: Tensor, condition: Tensor, other: Tensor | float) -> Tensor:
    """`where`, in place."""
    OPS["where_"](input, condition, other)
    return input


def isinf(input: Tensor | float) -> Tensor:
    """Whether each element is infinite."""
    return OPS["isinf"](input)[0]


def isfinite(input: Tensor | float) -> Tensor:
    """Whether each element is neither infinite nor NaN."""
    return OPS["isfinite"](input)[0]


def logical_xor(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether exactly one of the two elements is other than zero."""
    return OPS["logical_xor"](input, other)[0]


def logical_xor_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logical_xor`, in place."""
    OPS["logical_xor_"](input, other)
    return input


def bitwise_not(input: Tensor | float) -> Tensor:
    """Each integer or `bool` with its bits inverted."""
    return OPS["bitwise_not"](input)[0]


def bitwise_not_(input: Tensor) -> Tensor:
    """`bitwise_not`, in place."""
    OPS["bitwise_not_"](input)
    return input


def bitwise_and(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The bits that are set in both of each pair of integers or bools."""
    return OPS["bitwise_and"](input, other)[0]


def bitwise_and_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_and`, in place."""
    OPS["bitwise_and_"](input, other)
    return input


def bitwise_or(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The bits that are set in either of each pair of integers or bools."""
    return OPS["bitwise_or"](input, other)[0]


def bitwise_or_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_or`, in place."""
    OPS["bitwise_or_"](input, other)
    return input


def bitwise_xor(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The bits that are set in exactly one of each pair of integers or bools."""
    return OPS["bitwise_xor"](input, other)[0]


def bitwise_xor_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_xor`, in place."""
    OPS["bitwise_xor_"](input, other)
    return input


def isposinf(input: Tensor | float) -> Tensor:
    """Whether each element is plus infinity."""
    return OPS["isposinf"](input)[0]


def isneginf(input: Tensor | float) -> Tensor:
    """Whether each element is minus infinity."""
    return OPS["isneginf"](input)[0]


def isclose(
    input: Tensor,
    other: Tensor,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
) -> Tensor:
    """Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`."""
    return OPS["isclose"](input, other, rtol, atol, equal_nan)[0]


def allclose(
    input: Tensor,
    other: Tensor,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
) -> Tensor:
    """Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`."""
    return OPS["allclose"](input, other, rtol, atol, equal_nan)[0]


def equal(input: Tensor, other: Tensor) -> Tensor:
    """Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`."""
    return OPS["equal"](input, other)[0]


def bitwise_left_shift(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Each integer times 2 to the power of `other`. A negative count shifts out every bit."""
    return OPS["bitwise_left_shift"](input, other)[0]


def bitwise_left_shift_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_left_shift`, in place."""
    OPS["bitwise_left_shift_"](input, other)
    return input


def bitwise_right_shift(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit."""
    return OPS["bitwise_right_shift"](input, other)[0]


def bitwise_right_shift_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_right_shift`, in place."""
    OPS["bitwise_right_shift_"](input, other)
    return input


def _add_1(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The sum of each pair of elements."""
    return OPS["add"](input, other)[0]


def _add_2(input: Tensor | float, other: Tensor | float, *, alpha: float) -> Tensor:
    """`input + alpha * other`."""
    return OPS["add_scaled"](input, other, alpha)[0]


add = _calls.overloaded("add", _add_1, _add_2)


def _add__1(input: Tensor, other: Tensor | float) -> Tensor:
    """`add`, in place."""
    OPS["add_"](input, other)
    return input


def _add__2(input: Tensor, other: Tensor | float, *, alpha: float) -> Tensor:
    """`add_scaled`, in place."""
    OPS["add_scaled_"](input, other, alpha)
    return input


add_ = _calls.overloaded("add_", _add__1, _add__2)


def _sub_1(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The difference of each pair of elements."""
    return OPS["sub"](input, other)[0]


def _sub_2(input: Tensor | float, other: Tensor | float, *, alpha: float) -> Tensor:
    """`input - alpha * other`."""
    return OPS["sub_scaled"](input, other, alpha)[0]


sub = _calls.overloaded("sub", _sub_1, _sub_2)


def subtract(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The difference of each pair of elements."""
    return OPS["sub"](input, other)[0]


def _sub__1(input: Tensor, other: Tensor | float) -> Tensor:
    """`sub`, in place."""
    OPS["sub_"](input, other)
    return input


def _sub__2(input: Tensor, other: Tensor | float, *, alpha: float) -> Tensor:
    """`sub_scaled`, in place."""
    OPS["sub_scaled_"](input, other, alpha)
    return input


sub_ = _calls.overloaded("sub_", _sub__1, _sub__2)


def subtract_(input: Tensor, other: Tensor | float) -> Tensor:
    """`sub`, in place."""
    OPS["sub_"](input, other)
    return input


def mul(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The product of each pair of elements."""
    return OPS["mul"](input, other)[0]


def multiply(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The product of each pair of elements."""
    return OPS["mul"](input, other)[0]


def mul_(input: Tensor, other: Tensor | float) -> Tensor:
    """`mul`, in place."""
    OPS["mul_"](input, other)
    return input


def multiply_(input: Tensor, other: Tensor | float) -> Tensor:
    """`mul`, in place."""
    OPS["mul_"](input, other)
    return input


def _div_1(
    input: Tensor | float,
    other: Tensor | float,
    *,
    rounding_mode: Literal[None] = None,
) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""
    _calls.require("rounding_mode", rounding_mode, None)
    return OPS["div"](input, other)[0]


def _div_2(
    input: Tensor | float,
    other: Tensor | float,
    *,
    rounding_mode: Literal["floor"],
) -> Tensor:
    """Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error."""
    _calls.require("rounding_mode", rounding_mode, "floor")
    return OPS["floor_divide"](input, other)[0]


def _div_3(
    input: Tensor | float,
    other: Tensor | float,
    *,
    rounding_mode: Literal["trunc"],
) -> Tensor:
    """Each quotient, rounded towards zero. An integer divisor of 0 is an error."""
    _calls.require("rounding_mode", rounding_mode, "trunc")
    return OPS["trunc_divide"](input, other)[0]


div = _calls.overloaded("div", _div_1, _div_2, _div_3)


def divide(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""
    return OPS["div"](input, other)[0]


def true_divide(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""
    return OPS["div"](input, other)[0]


def _div__1(input: Tensor, other: Tensor | float, *, rounding_mode: Literal[None] = None) -> Tensor:
    """`div`, in place."""
    _calls.require("rounding_mode", rounding_mode, None)
    OPS["div_"](input, other)
    return input


def _div__2(input: Tensor, other: Tensor | float, *, rounding_mode: Literal["floor"]) -> Tensor:
    """`floor_divide`, in place."""
    _calls.require("rounding_mode", rounding_mode, "floor")
    OPS["floor_divide_"](input, other)
    return input


div_ = _calls.overloaded("div_", _div__1, _div__2)


def divide_(input: Tensor, other: Tensor | float) -> Tensor:
    """`div`, in place."""
    OPS["div_"](input, other)
    return input


def true_divide_(input: Tensor, other: Tensor | float) -> Tensor:
    """`div`, in place."""
    OPS["div_"](input, other)
    return input


def neg(input: Tensor | float) -> Tensor:
    """Each element with its sign changed."""
    return OPS["neg"](input)[0]


def negative(input: Tensor | float) -> Tensor:
    """Each element with its sign changed."""
    return OPS["neg"](input)[0]


def neg_(input: Tensor) -> Tensor:
    """`neg`, in place."""
    OPS["neg_"](input)
    return input


def negative_(input: Tensor) -> Tensor:
    """`neg`, in place."""
    OPS["neg_"](input)
    return input


def sign(input: Tensor | float) -> Tensor:
    """-1, 0 or 1, by the sign of each element. NaN gives 0."""
    return OPS["sign"](input)[0]


def sign_(input: Tensor) -> Tensor:
    """`sign`, in place."""
    OPS["sign_"](input)
    return input


def abs(input: Tensor | float) -> Tensor:
    """The magnitude of each element."""
    return OPS["abs"](input)[0]


def abs_(input: Tensor) -> Tensor:
    """`abs`, in place."""
    OPS["abs_"](input)
    return input


def square(input: Tensor | float) -> Tensor:
    """The square of each element. Bools give `i64`."""
    return OPS["square"](input)[0]


def square_(input: Tensor) -> Tensor:
    """`square`, in place."""
    OPS["square_"](input)
    return input


def reciprocal(input: Tensor | float) -> Tensor:
    """One over each element."""
    return OPS["reciprocal"](input)[0]


def reciprocal_(input: Tensor) -> Tensor:
    """`reciprocal`, in place."""
    OPS["reciprocal_"](input)
    return input


def maximum(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The greater of each pair, or NaN if either is. A tie splits the gradient evenly."""
    return OPS["maximum"](input, other)[0]


def _max_1(input: Tensor | float, other: Tensor) -> Tensor:
    """The greater of each pair, or NaN if either is. A tie splits the gradient evenly."""
    return OPS["maximum"](input, other)[0]


def _max_2(input: Tensor, dim: None = None, keepdim: bool = False) -> Tensor:
    """The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
    return OPS["amax"](input, dim, keepdim)[0]


def _max_3(input: Tensor, dim: int, keepdim: bool = False) -> MaxDimResult:
    """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""
    return MaxDimResult(*OPS["max_dim"](input, dim, keepdim))


max = _calls.overloaded("max", _max_1, _max_2, _max_3)


def maximum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`maximum`, in place."""
    OPS["maximum_"](input, other)
    return input


def max_(input: Tensor, other: Tensor) -> Tensor:
    """`maximum`, in place."""
    OPS["maximum_"](input, other)
    return input


def minimum(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""
    return OPS["minimum"](input, other)[0]


def _min_1(input: Tensor | float, other: Tensor) -> Tensor:
    """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""
    return OPS["minimum"](input, other)[0]


def _min_2(input: Tensor, dim: None = None, keepdim: bool = False) -> Tensor:
    """The least element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
    return OPS["amin"](input, dim, keepdim)[0]


def _min_3(input: Tensor, dim: int, keepdim: bool = False) -> MinDimResult:
    """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""
    return MinDimResult(*OPS["min_dim"](input, dim, keepdim))


min = _calls.overloaded("min", _min_1, _min_2, _min_3)


def minimum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`minimum`, in place."""
    OPS["minimum_"](input, other)
    return input


def min_(input: Tensor, other: Tensor) -> Tensor:
    """`minimum`, in place."""
    OPS["minimum_"](input, other)
    return input


def lerp(input: Tensor | float, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """The point `weight` of the way from `input` to `end`."""
    return OPS["lerp"](input, end, weight)[0]


def lerp_(input: Tensor, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """`lerp`, in place."""
    OPS["lerp_"](input, end, weight)
    return input


def signbit(input: Tensor | float) -> Tensor:
    """Whether the sign bit of each element is set, as it is in a negative zero."""
    return OPS["signbit"](input)[0]


def copysign(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too."""
    return OPS["copysign"](input, other)[0]


def copysign_(input: Tensor, other: Tensor | float) -> Tensor:
    """`copysign`, in place."""
    OPS["copysign_"](input, other)
    return input


def rsub(input: Tensor | float, other: Tensor | float, *, alpha: float = 1) -> Tensor:
    """`input - alpha * other`."""
    return OPS["sub_scaled"](other, input, alpha)[0]


def addcmul(
    input: Tensor | float,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`input + value * tensor1 * tensor2`."""
    return OPS["addcmul"](input, tensor1, tensor2, value)[0]


def addcmul_(
    input: Tensor,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`addcmul`, in place."""
    OPS["addcmul_"](input, tensor1, tensor2, value)
    return input


def addcdiv(
    input: Tensor | float,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`input + value * tensor1 / tensor2`."""
    return OPS["addcdiv"](input, tensor1, tensor2, value)[0]


def addcdiv_(
    input: Tensor,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`addcdiv`, in place."""
    OPS["addcdiv_"](input, tensor1, tensor2, value)
    return input


def fmax(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The greater of each pair, or the one that is not NaN."""
    return OPS["fmax"](input, other)[0]


def fmin(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The lesser of each pair, or the one that is not NaN."""
    return OPS["fmin"](input, other)[0]


def heaviside(input: Tensor | float, values: Tensor | float) -> Tensor:
    """0 where `input` is negative, `values` where it is 0, and 1 elsewhere."""
    return OPS["heaviside"](input, values)[0]


def sqrt(input: Tensor | float) -> Tensor:
    """The square root of each element."""
    return OPS["sqrt"](input)[0]


def sqrt_(input: Tensor) -> Tensor:
    """`sqrt`, in place."""
    OPS["sqrt_"](input)
    return input


def rsqrt(input: Tensor | float) -> Tensor:
    """One over the square root of each element."""
    return OPS["rsqrt"](input)[0]


def rsqrt_(input: Tensor) -> Tensor:
    """`rsqrt`, in place."""
    OPS["rsqrt_"](input)
    return input


def exp(input: Tensor | float) -> Tensor:
    """`e` to the power of each element."""
    return OPS["exp"](input)[0]


def exp_(input: Tensor) -> Tensor:
    """`exp`, in place."""
    OPS["exp_"](input)
    return input


def expm1(input: Tensor | float) -> Tensor:
    """`exp(input) - 1`, accurate near 0."""
    return OPS["expm1"](input)[0]


def _special_expm1(input: Tensor | float) -> Tensor:
    """`exp(input) - 1`, accurate near 0."""
    return OPS["expm1"](input)[0]


def expm1_(input: Tensor) -> Tensor:
    """`expm1`, in place."""
    OPS["expm1_"](input)
    return input


def log(input: Tensor | float) -> Tensor:
    """The natural logarithm of each element."""
    return OPS["log"](input)[0]


def log_(input: Tensor) -> Tensor:
    """`log`, in place."""
    OPS["log_"](input)
    return input


def log1p(input: Tensor | float) -> Tensor:
    """`log(1 + input)`, accurate near 0."""
    return OPS["log1p"](input)[0]


def _special_log1p(input: Tensor | float) -> Tensor:
    """`log(1 + input)`, accurate near 0."""
    return OPS["log1p"](input)[0]


def log1p_(input: Tensor) -> Tensor:
    """`log1p`, in place."""
    OPS["log1p_"](input)
    return input


def sin(input: Tensor | float) -> Tensor:
    """The sine of each element."""
    return OPS["sin"](input)[0]


def sin_(input: Tensor) -> Tensor:
    """`sin`, in place."""
    OPS["sin_"](input)
    return input


def cos(input: Tensor | float) -> Tensor:
    """The cosine of each element."""
    return OPS["cos"](input)[0]


def cos_(input: Tensor) -> Tensor:
    """`cos`, in place."""
    OPS["cos_"](input)
    return input


def tanh(input: Tensor | float) -> Tensor:
    """The hyperbolic tangent of each element."""
    return OPS["tanh"](input)[0]


def tanh_(input: Tensor) -> Tensor:
    """`tanh`, in place."""
    OPS["tanh_"](input)
    return input


def erf(input: Tensor | float) -> Tensor:
    """The error function of each element."""
    return OPS["erf"](input)[0]


def _special_erf(input: Tensor | float) -> Tensor:
    """The error function of each element."""
    return OPS["erf"](input)[0]


def erf_(input: Tensor) -> Tensor:
    """`erf`, in place."""
    OPS["erf_"](input)
    return input


def floor(input: Tensor | float) -> Tensor:
    """Each element rounded down. Integers stay as they are."""
    return OPS["floor"](input)[0]


def floor_(input: Tensor) -> Tensor:
    """`floor`, in place."""
    OPS["floor_"](input)
    return input


def ceil(input: Tensor | float) -> Tensor:
    """Each element rounded up."""
    return OPS["ceil"](input)[0]


def ceil_(input: Tensor) -> Tensor:
    """`ceil`, in place."""
    OPS["ceil_"](input)
    return input


def trunc(input: Tensor | float) -> Tensor:
    """Each element rounded towards zero."""
    return OPS["trunc"](input)[0]


def trunc_(input: Tensor) -> Tensor:
    """`trunc`, in place."""
    OPS["trunc_"](input)
    return input


def _round_1(input: Tensor | float) -> Tensor:
    """Each element rounded to the nearest whole number, and a tie to the even one."""
    return OPS["round"](input)[0]


def _round_2(input: Tensor, *, decimals: int) -> Tensor:
    """Each element rounded to so many `decimals`, which may be negative."""
    return OPS["round_to"](input, decimals)[0]


round = _calls.overloaded("round", _round_1, _round_2)


def round_(input: Tensor) -> Tensor:
    """`round`, in place."""
    OPS["round_"](input)
    return input


def frac(input: Tensor | float) -> Tensor:
    """What `trunc` takes from each element."""
    return OPS["frac"](input)[0]


def frac_(input: Tensor) -> Tensor:
    """`frac`, in place."""
    OPS["frac_"](input)
    return input


def fmod(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error."""
    return OPS["fmod"](input, other)[0]


def fmod_(input: Tensor, other: Tensor | float) -> Tensor:
    """`fmod`, in place."""
    OPS["fmod_"](input, other)
    return input


def remainder(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error."""
    return OPS["remainder"](input, other)[0]


def remainder_(input: Tensor, other: Tensor | float) -> Tensor:
    """`remainder`, in place."""
    OPS["remainder_"](input, other)
    return input


def floor_divide(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error."""
    return OPS["floor_divide"](input, other)[0]


def floor_divide_(input: Tensor, other: Tensor | float) -> Tensor:
    """`floor_divide`, in place."""
    OPS["floor_divide_"](input, other)
    return input


def clamp(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
    that is a number the gradient is 0, and with one that is a tensor it is split evenly.
    """
    return OPS["clamp"](input, min, max)[0]


def clip(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
    that is a number the gradient is 0, and with one that is a tensor it is split evenly.
    """
    return OPS["clamp"](input, min, max)[0]


def clamp_(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """`clamp`, in place."""
    OPS["clamp_"](input, min, max)
    return input


def clip_(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """`clamp`, in place."""
    OPS["clamp_"](input, min, max)
    return input


def nan_to_num(
    input: Tensor,
    nan: float = 0.0,
    posinf: float | None = None,
    neginf: float | None = None,
) -> Tensor:
    """Replaces NaN and the infinities, those by default with the extremes of the type."""
    return OPS["nan_to_num"](input, nan, posinf, neginf)[0]


def clamp_min(input: Tensor, min: Tensor | float) -> Tensor:
    """`clamp` with only a lower bound."""
    return OPS["clamp_min"](input, min)[0]


def clamp_min_(input: Tensor, min: Tensor | float) -> Tensor:
    """`clamp_min`, in place."""
    OPS["clamp_min_"](input, min)
    return input


def clamp_max(input: Tensor, max: Tensor | float) -> Tensor:
    """`clamp` with only an upper bound."""
    return OPS["clamp_max"](input, max)[0]


def clamp_max_(input: Tensor, max: Tensor | float) -> Tensor:
    """`clamp_max`, in place."""
    OPS["clamp_max_"](input, max)
    return input


def pow(input: Tensor | float, exponent: Tensor | float) -> Tensor:
    """Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
    quotients and roots. Integers give integers, and refuse a negative number as the exponent.
    """
    return OPS["pow"](input, exponent)[0]


def pow_(input: Tensor, exponent: Tensor | float) -> Tensor:
    """`pow`, in place."""
    OPS["pow_"](input, exponent)
    return input


def exp2(input: Tensor | float) -> Tensor:
    """2 to the power of each element."""
    return OPS["exp2"](input)[0]


def _special_exp2(input: Tensor | float) -> Tensor:
    """2 to the power of each element."""
    return OPS["exp2"](input)[0]


def exp2_(input: Tensor) -> Tensor:
    """`exp2`, in place."""
    OPS["exp2_"](input)
    return input


def log2(input: Tensor | float) -> Tensor:
    """The logarithm to base 2 of each element, exact at powers of 2."""
    return OPS["log2"](input)[0]


def log2_(input: Tensor) -> Tensor:
    """`log2`, in place."""
    OPS["log2_"](input)
    return input


def log10(input: Tensor | float) -> Tensor:
    """The logarithm to base 10 of each element, exact at powers of 10."""
    return OPS["log10"](input)[0]


def log10_(input: Tensor) -> Tensor:
    """`log10`, in place."""
    OPS["log10_"](input)
    return input


def hypot(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`sqrt(input² + other²)`, without overflow or underflow on the way."""
    return OPS["hypot"](input, other)[0]


def hypot_(input: Tensor, other: Tensor | float) -> Tensor:
    """`hypot`, in place."""
    OPS["hypot_"](input, other)
    return input


def logaddexp(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`log(exp(input) + exp(other))`, without overflow."""
    return OPS["logaddexp"](input, other)[0]


def logaddexp_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logaddexp`, in place."""
    OPS["logaddexp_"](input, other)
    return input


def xlogy(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""
    return OPS["xlogy"](input, other)[0]


def _special_xlogy(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""
    return OPS["xlogy"](input, other)[0]


def xlogy_(input: Tensor, other: Tensor | float) -> Tensor:
    """`xlogy`, in place."""
    OPS["xlogy_"](input, other)
    return input


def logaddexp2(input: Tensor, other: Tensor) -> Tensor:
    """`log2(2^input + 2^other)`, without overflow."""
    return OPS["logaddexp2"](input, other)[0]


def xlog1py(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN."""
    return OPS["xlog1py"](input, other)[0]


def _special_xlog1py(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN."""
    return OPS["xlog1py"](input, other)[0]


def logit(input: Tensor, eps: float | None = None) -> Tensor:
    """The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1."""
    return OPS["logit"](input, eps)[0]


def _special_logit(input: Tensor, eps: float | None = None) -> Tensor:
    """The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1."""
    return OPS["logit"](input, eps)[0]


def entr(input: Tensor | float) -> Tensor:
    """`-input * log(input)`, which is 0 at 0 and minus infinity below."""
    return OPS["entr"](input)[0]


def _special_entr(input: Tensor | float) -> Tensor:
    """`-input * log(input)`, which is 0 at 0 and minus infinity below."""
    return OPS["entr"](input)[0]


def tan(input: Tensor | float) -> Tensor:
    """The tangent of each element."""
    return OPS["tan"](input)[0]


def tan_(input: Tensor) -> Tensor:
    """`tan`, in place."""
    OPS["tan_"](input)
    return input


def atan(input: Tensor | float) -> Tensor:
    """The inverse tangent of each element, from -π/2 to π/2."""
    return OPS["atan"](input)[0]


def atan_(input: Tensor) -> Tensor:
    """`atan`, in place."""
    OPS["atan_"](input)
    return input


def atan2(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0."""
    return OPS["atan2"](input, other)[0]


def atan2_(input: Tensor, other: Tensor | float) -> Tensor:
    """`atan2`, in place."""
    OPS["atan2_"](input, other)
    return input


def asin(input: Tensor | float) -> Tensor:
    """The inverse sine of each element, from -π/2 to π/2."""
    return OPS["asin"](input)[0]


def asin_(input: Tensor) -> Tensor:
    """`asin`, in place."""
    OPS["asin_"](input)
    return input


def acos(input: Tensor | float) -> Tensor:
    """The inverse cosine of each element, from 0 to π."""
    return OPS["acos"](input)[0]


def acos_(input: Tensor) -> Tensor:
    """`acos`, in place."""
    OPS["acos_"](input)
    return input


def sinh(input: Tensor | float) -> Tensor:
    """The hyperbolic sine of each element."""
    return OPS["sinh"](input)[0]


def sinh_(input: Tensor) -> Tensor:
    """`sinh`, in place."""
    OPS["sinh_"](input)
    return input


def cosh(input: Tensor | float) -> Tensor:
    """The hyperbolic cosine of each element."""
    return OPS["cosh"](input)[0]


def cosh_(input: Tensor) -> Tensor:
    """`cosh`, in place."""
    OPS["cosh_"](input)
    return input


def asinh(input: Tensor | float) -> Tensor:
    """The inverse hyperbolic sine of each element."""
    return OPS["asinh"](input)[0]


def asinh_(input: Tensor) -> Tensor:
    """`asinh`, in place."""
    OPS["asinh_"](input)
    return input


def acosh(input: Tensor | float) -> Tensor:
    """The inverse hyperbolic cosine of each element."""
    return OPS["acosh"](input)[0]


def acosh_(input: Tensor) -> Tensor:
    """`acosh`, in place."""
    OPS["acosh_"](input)
    return input


def atanh(input: Tensor | float) -> Tensor:
    """The inverse hyperbolic tangent of each element."""
    return OPS["atanh"](input)[0]


def atanh_(input: Tensor) -> Tensor:
    """`atanh`, in place."""
    OPS["atanh_"](input)
    return input


def deg2rad(input: Tensor) -> Tensor:
    """Each angle in degrees, in radians."""
    return OPS["deg2rad"](input)[0]


def rad2deg(input: Tensor) -> Tensor:
    """Each angle in radians, in degrees."""
    return OPS["rad2deg"](input)[0]


def sinc(input: Tensor | float) -> Tensor:
    """`sin(π·input) / (π·input)`, which is 1 at 0."""
    return OPS["sinc"](input)[0]


def _special_sinc(input: Tensor | float) -> Tensor:
    """`sin(π·input) / (π·input)`, which is 1 at 0."""
    return OPS["sinc"](input)[0]


def erfc(input: Tensor | float) -> Tensor:
    """`1 - erf(input)`, accurate where that is tiny."""
    return OPS["erfc"](input)[0]


def _special_erfc(input: Tensor | float) -> Tensor:
    """`1 - erf(input)`, accurate where that is tiny."""
    return OPS["erfc"](input)[0]


def erfc_(input: Tensor) -> Tensor:
    """`erfc`, in place."""
    OPS["erfc_"](input)
    return input


def erfinv(input: Tensor | float) -> Tensor:
    """The inverse of the error function."""
    return OPS["erfinv"](input)[0]


def _special_erfinv(input: Tensor | float) -> Tensor:
    """The inverse of the error function."""
    return OPS["erfinv"](input)[0]


def erfinv_(input: Tensor) -> Tensor:
    """`erfinv`, in place."""
    OPS["erfinv_"](input)
    return input


def lgamma(input: Tensor | float) -> Tensor:
    """The logarithm of the magnitude of the gamma function."""
    return OPS["lgamma"](input)[0]


def _special_gammaln(input: Tensor | float) -> Tensor:
    """The logarithm of the magnitude of the gamma function."""
    return OPS["lgamma"](input)[0]


def lgamma_(input: Tensor) -> Tensor:
    """`lgamma`, in place."""
    OPS["lgamma_"](input)
    return input


def digamma(input: Tensor | float) -> Tensor:
    """The derivative of `lgamma`."""
    return OPS["digamma"](input)[0]


def _special_digamma(input: Tensor | float) -> Tensor:
    """The derivative of `lgamma`."""
    return OPS["digamma"](input)[0]


def digamma_(input: Tensor) -> Tensor:
    """`digamma`, in place."""
    OPS["digamma_"](input)
    return input


def _polygamma_1(n: int, input: Tensor) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""
    return OPS["polygamma"](input, n)[0]


def _polygamma_2(input: Tensor, n: int) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""
    return OPS["polygamma"](input, n)[0]


polygamma = _calls.overloaded("polygamma", _polygamma_1, _polygamma_2)


def __method_polygamma_1(input: Tensor, n: int) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""
    return OPS["polygamma"](input, n)[0]


def __method_polygamma_2(input: Tensor, n: int) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""
    return OPS["polygamma"](input, n)[0]


_method_polygamma = _calls.overloaded("_method_polygamma", __method_polygamma_1, __method_polygamma_2)


def _special_polygamma(n: int, input: Tensor) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""
    return OPS["polygamma"](input, n)[0]


def mvlgamma(input: Tensor, p: int) -> Tensor:
    """The logarithm of the multivariate gamma function in `p` dimensions."""
    return OPS["mvlgamma"](input, p)[0]


def _special_multigammaln(input: Tensor, p: int) -> Tensor:
    """The logarithm of the multivariate gamma function in `p` dimensions."""
    return OPS["mvlgamma"](input, p)[0]


def erfcx(input: Tensor | float) -> Tensor:
    """`exp(input²) * erfc(input)`, without overflow."""
    return OPS["erfcx"](input)[0]


def _special_erfcx(input: Tensor | float) -> Tensor:
    """`exp(input²) * erfc(input)`, without overflow."""
    return OPS["erfcx"](input)[0]


def ndtr(input: Tensor | float) -> Tensor:
    """The distribution function of the standard normal distribution."""
    return OPS["ndtr"](input)[0]


def _special_ndtr(input: Tensor | float) -> Tensor:
    """The distribution function of the standard normal distribution."""
    return OPS["ndtr"](input)[0]


def log_ndtr(input: Tensor | float) -> Tensor:
    """The logarithm of `ndtr`, without underflow."""
    return OPS["log_ndtr"](input)[0]


def _special_log_ndtr(input: Tensor | float) -> Tensor:
    """The logarithm of `ndtr`, without underflow."""
    return OPS["log_ndtr"](input)[0]


def relu(input: Tensor | float) -> Tensor:
    """`max(input, 0)`. The gradient at 0 is 0."""
    return OPS["relu"](input)[0]


def relu_(input: Tensor) -> Tensor:
    """`relu`, in place."""
    OPS["relu_"](input)
    return input


def sigmoid(input: Tensor | float) -> Tensor:
    """The logistic function, `1 / (1 + exp(-input))`."""
    return OPS["sigmoid"](input)[0]


def _special_expit(input: Tensor | float) -> Tensor:
    """The logistic function, `1 / (1 + exp(-input))`."""
    return OPS["sigmoid"](input)[0]


def sigmoid_(input: Tensor) -> Tensor:
    """`sigmoid`, in place."""
    OPS["sigmoid_"](input)
    return input


def silu(input: Tensor | float) -> Tensor:
    """`input * sigmoid(input)`."""
    return OPS["silu"](input)[0]


def silu_(input: Tensor) -> Tensor:
    """`silu`, in place."""
    OPS["silu_"](input)
    return input


def softplus(input: Tensor | float, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    """`log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`."""
    return OPS["softplus"](input, beta, threshold)[0]


def softplus_(input: Tensor, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    """`softplus`, in place."""
    OPS["softplus_"](input, beta, threshold)
    return input


def gelu(input: Tensor, approximate: Literal["none", "tanh"] = "none") -> Tensor:
    """`input` times the standard normal distribution function of `input`."""
    return OPS["gelu"](input, approximate)[0]


def relu6(input: Tensor | float) -> Tensor:
    """Each element clamped from 0 to 6. The gradient at those is 0."""
    return OPS["relu6"](input)[0]


def relu6_(input: Tensor) -> Tensor:
    """`relu6`, in place."""
    OPS["relu6_"](input)
    return input


def hardtanh(input: Tensor, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    """Each element clamped from `min_val` to `max_val`. The gradient at those is 0."""
    return OPS["hardtanh"](input, min_val, max_val)[0]


def hardsigmoid(input: Tensor | float) -> Tensor:
    """`relu6(input + 3) / 6`."""
    return OPS["hardsigmoid"](input)[0]


def hardsigmoid_(input: Tensor) -> Tensor:
    """`hardsigmoid`, in place."""
    OPS["hardsigmoid_"](input)
    return input


def hardswish(input: Tensor | float) -> Tensor:
    """`input * hardsigmoid(input)`."""
    return OPS["hardswish"](input)[0]


def hardswish_(input: Tensor) -> Tensor:
    """`hardswish`, in place."""
    OPS["hardswish_"](input)
    return input


def leaky_relu(input: Tensor | float, negative_slope: float = 0.01) -> Tensor:
    """`input`, times `negative_slope` where it is not positive."""
    return OPS["leaky_relu"](input, negative_slope)[0]


def leaky_relu_(input: Tensor, negative_slope: float = 0.01) -> Tensor:
    """`leaky_relu`, in place."""
    OPS["leaky_relu_"](input, negative_slope)
    return input


def prelu(input: Tensor, weight: Tensor) -> Tensor:
    """`leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1."""
    return OPS["prelu"](input, weight)[0]


def elu(input: Tensor | float, alpha: float = 1.0) -> Tensor:
    """`input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere."""
    return OPS["elu"](input, alpha)[0]


def elu_(input: Tensor, alpha: float = 1.0) -> Tensor:
    """`elu`, in place."""
    OPS["elu_"](input, alpha)
    return input


def selu(input: Tensor | float) -> Tensor:
    """`elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1."""
    return OPS["selu"](input)[0]


def selu_(input: Tensor) -> Tensor:
    """`selu`, in place."""
    OPS["selu_"](input)
    return input


def softsign(input: Tensor | float) -> Tensor:
    """`input / (1 + abs(input))`."""
    return OPS["softsign"](input)[0]


def softsign_(input: Tensor) -> Tensor:
    """`softsign`, in place."""
    OPS["softsign_"](input)
    return input


def logsigmoid(input: Tensor | float) -> Tensor:
    """The logarithm of `sigmoid`, without overflow."""
    return OPS["logsigmoid"](input)[0]


def logsigmoid_(input: Tensor) -> Tensor:
    """`logsigmoid`, in place."""
    OPS["logsigmoid_"](input)
    return input


def mish(input: Tensor | float) -> Tensor:
    """`input * tanh(softplus(input))`."""
    return OPS["mish"](input)[0]


def mish_(input: Tensor) -> Tensor:
    """`mish`, in place."""
    OPS["mish_"](input)
    return input


def glu(input: Tensor, dim: int = -1) -> Tensor:
    """The first half of `input` along `dim`, times the `sigmoid` of the second."""
    return OPS["glu"](input, dim)[0]


def snake(input: Tensor | float, a: Tensor | float, inv_b: Tensor | float) -> Tensor:
    """Periodic activation for audio: `input + sin²(a·input)·inv_b`."""
    return OPS["snake"](input, a, inv_b)[0]


def snake_(input: Tensor, a: Tensor | float, inv_b: Tensor | float) -> Tensor:
    """`snake`, in place."""
    OPS["snake_"](input, a, inv_b)
    return input


def celu(input: Tensor | float, alpha: float = 1.0) -> Tensor:
    """`input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere."""
    return OPS["celu"](input, alpha)[0]


def softshrink(input: Tensor | float, lambd: float = 0.5) -> Tensor:
    """Each element moved `lambd` towards 0, and no further."""
    return OPS["softshrink"](input, lambd)[0]


def hardshrink(input: Tensor | float, lambd: float = 0.5) -> Tensor:
    """`input`, with 0 where it is within `lambd` of that."""
    return OPS["hardshrink"](input, lambd)[0]


def tanhshrink(input: Tensor | float) -> Tensor:
    """`input - tanh(input)`."""
    return OPS["tanhshrink"](input)[0]


def threshold(input: Tensor | float, threshold: float, value: float) -> Tensor:
    """`input`, with `value` where it is at most `threshold`."""
    return OPS["threshold"](input, threshold, value)[0]


def rrelu(
    input: Tensor,
    lower: float = 0.125,
    upper: float = 0.3333333333333333,
    training: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean."""
    return OPS["rrelu"](input, lower, upper, training, generator)[0]


def softmin(input: Tensor, dim: int, dtype: DType | str | None = None) -> Tensor:
    """`softmax` of `-input`."""
    return OPS["softmin"](_calls.in_type(input, dtype), dim)[0]


def full(
    size: int | Sequence[int],
    value: float,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given."""
    return _calls.leaf(OPS["full"](
        size,
        value,
        _calls.type_for(value, dtype),
        device,
    )[0], requires_grad)


@_calls.spread(0)
def zeros(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor of zeros."""
    return _calls.leaf(OPS["zeros"](size, dtype, device)[0], requires_grad)


@_calls.spread(0)
def empty(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor of zeros."""
    return _calls.leaf(OPS["zeros"](size, dtype, device)[0], requires_grad)


@_calls.spread(0)
def ones(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor of ones."""
    return _calls.leaf(OPS["ones"](size, dtype, device)[0], requires_grad)


def eye(
    n: int,
    m: int | None = None,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere."""
    return _calls.leaf(OPS["eye"](n, m, dtype, device)[0], requires_grad)


def _arange_1(
    end: float,
    *,
    start: float = 0,
    step: float = 1,
    dtype: DType | str | None = None,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""
    return _calls.leaf(OPS["arange"](end, start, step, dtype, device)[0], requires_grad)


def _arange_2(
    start: float | None,
    end: float,
    step: float = 1,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""
    return _calls.leaf(OPS["arange"](end, start, step, dtype, device)[0], requires_grad)


arange = _calls.overloaded("arange", _arange_1, _arange_2)


def linspace(
    start: float,
    end: float,
    steps: int,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`steps` evenly spaced numbers, the first `start` and the last `end`."""
    return _calls.leaf(OPS["linspace"](start, end, steps, dtype, device)[0], requires_grad)


def full_like(
    input: Tensor,
    value: float,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`value` in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["full_like"](input, value, dtype, device)[0], requires_grad)


def zeros_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["zeros_like"](input, dtype, device)[0], requires_grad)


def empty_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["zeros_like"](input, dtype, device)[0], requires_grad)


def ones_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Ones in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["ones_like"](input, dtype, device)[0], requires_grad)


def clone(input: Tensor) -> Tensor:
    """The same elements in storage of their own. `clone()` gives another handle to one tensor instead."""
    return OPS["clone"](input)[0]


def contiguous(input: Tensor) -> Tensor:
    """`input` itself if it is row-major, and a row-major copy otherwise."""
    return OPS["contiguous"](input)[0]


def cast(input: Tensor, dtype: DType | str) -> Tensor:
    """The elements in another type, or `input` itself if it has that type."""
    return OPS["cast"](input, dtype)[0]


def to_device(input: Tensor, device: str) -> Tensor:
    """The elements on a device, or `input` itself if it is there. Moving them is a read."""
    return OPS["to_device"](input, device)[0]


@_calls.spread(1)
def new_zeros(
    input: Tensor,
    size: int | Sequence[int],
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape `size`, and by default with the type and device of `input`."""
    return _calls.leaf(OPS["new_zeros"](input, size, dtype, device)[0], requires_grad)


@_calls.spread(1)
def new_empty(
    input: Tensor,
    size: int | Sequence[int],
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape `size`, and by default with the type and device of `input`."""
    return _calls.leaf(OPS["new_zeros"](input, size, dtype, device)[0], requires_grad)


@_calls.spread(1)
def new_ones(
    input: Tensor,
    size: int | Sequence[int],
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Ones in the shape `size`, and by default with the type and device of `input`."""
    return _calls.leaf(OPS["new_ones"](input, size, dtype, device)[0], requires_grad)


def new_full(
    input: Tensor,
    size: int | Sequence[int],
    fill_value: float,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`fill_value` in the shape `size`, and by default with the type and device of `input`."""
    return _calls.leaf(OPS["new_full"](input, size, fill_value, dtype, device)[0], requires_grad)


def logspace(
    start: float,
    end: float,
    steps: int,
    base: float = 10.0,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`base` to the power of each of the numbers of `linspace`."""
    return _calls.leaf(OPS["logspace"](start, end, steps, base, dtype, device)[0], requires_grad)


def type_as(input: Tensor, other: Tensor) -> Tensor:
    """`cast` to the type of `other`."""
    return OPS["type_as"](input, other)[0]


@_calls.spread(0)
def rand(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random numbers, uniform in `[0, 1)`."""
    return _calls.leaf(OPS["rand"](size, dtype, device, generator)[0], requires_grad)


@_calls.spread(0)
def randn(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random numbers from the standard normal distribution."""
    return _calls.leaf(OPS["randn"](size, dtype, device, generator)[0], requires_grad)


def uniform(
    low: float,
    high: float,
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random numbers, uniform from `low` to `high`. Rounding may give `high` itself."""
    return _calls.leaf(OPS["uniform"](low, high, size, dtype, device, generator)[0], requires_grad)


def _normal_1(
    mean: float,
    std: float,
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random numbers from the normal distribution of this mean and standard deviation."""
    return _calls.leaf(OPS["normal"](mean, std, size, dtype, device, generator)[0], requires_grad)


def _normal_2(
    mean: Tensor | float,
    std: Tensor | float,
    generator: Generator | None = None,
) -> Tensor:
    """Normal numbers with a mean and a standard deviation for each element. They have no gradient."""
    return OPS["normal_around"](mean, std, generator)[0]


normal = _calls.overloaded("normal", _normal_1, _normal_2)


def _randint_1(
    low: int,
    high: int,
    size: int | Sequence[int],
    dtype: DType | str = DType.int64,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them."""
    return _calls.leaf(OPS["randint"](low, high, size, dtype, device, generator)[0], requires_grad)


def _randint_2(
    high: int,
    size: int | Sequence[int],
    *,
    dtype: DType | str = DType.int64,
    device: str | None = None,
    generator: Generator | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them."""
    return _calls.leaf(OPS["randint"](0, high, size, dtype, device, generator)[0], requires_grad)


randint = _calls.overloaded("randint", _randint_1, _randint_2)


def randperm(
    n: int,
    dtype: DType | str = DType.int64,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The integers from 0 up to but not including `n`, in random order."""
    return _calls.leaf(OPS["randperm"](n, dtype, device, generator)[0], requires_grad)


def rand_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`rand` in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["rand_like"](input, dtype, device, generator)[0], requires_grad)


def randn_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`randn` in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["randn_like"](input, dtype, device, generator)[0], requires_grad)


def _randint_like_1(
    input: Tensor,
    low: int,
    high: int,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`randint` in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["randint_like"](
        input,
        low,
        high,
        dtype,
        device,
        generator,
    )[0], requires_grad)


def _randint_like_2(
    input: Tensor,
    high: int,
    *,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """`randint` in the shape of `input`, and by default with its type and device."""
    return _calls.leaf(OPS["randint_like"](
        input,
        0,
        high,
        dtype,
        device,
        generator,
    )[0], requires_grad)


randint_like = _calls.overloaded("randint_like", _randint_like_1, _randint_like_2)


def uniform_(
    input: Tensor,
    low: float = 0.0,
    high: float = 1.0,
    generator: Generator | None = None,
) -> Tensor:
    """Fills `input` with `uniform` numbers."""
    OPS["uniform_"](input, low, high, generator)
    return input


def normal_(
    input: Tensor,
    mean: float = 0.0,
    std: float = 1.0,
    generator: Generator | None = None,
) -> Tensor:
    """Fills `input` with `normal` numbers."""
    OPS["normal_"](input, mean, std, generator)
    return input


def bernoulli(input: Tensor, generator: Generator | None = None) -> Tensor:
    """1 with the probability that each element gives, and otherwise 0."""
    return OPS["bernoulli"](input, generator)[0]


def multinomial(
    input: Tensor,
    num_samples: int,
    replacement: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
    in proportion to its element. Without `replacement`, a row's positions all differ.
    """
    return OPS["multinomial"](input, num_samples, replacement, generator)[0]


def dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
    So it hides no NaN or infinity.
    """
    return OPS["dropout"](input, p, training, generator)[0]


def exponential_(input: Tensor, lambd: float = 1.0, generator: Generator | None = None) -> Tensor:
    """Fills `input` with numbers from the exponential distribution of this rate."""
    OPS["exponential_"](input, lambd, generator)
    return input


def bernoulli_(input: Tensor, p: float = 0.5, generator: Generator | None = None) -> Tensor:
    """Fills `input` with 1 with the probability `p`, and otherwise with 0."""
    OPS["bernoulli_"](input, p, generator)
    return input


def dropout1d(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """`dropout` of whole channels of `[batch, channels, length]`."""
    return OPS["dropout1d"](input, p, training, generator)[0]


def dropout2d(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """`dropout` of whole channels of `[batch, channels, height, width]`."""
    return OPS["dropout2d"](input, p, training, generator)[0]


def dropout3d(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """`dropout` of whole channels of `[batch, channels, depth, height, width]`."""
    return OPS["dropout3d"](input, p, training, generator)[0]


def alpha_dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """The dropout that keeps the mean at 0 and the variance at 1, for `selu`."""
    return OPS["alpha_dropout"](input, p, training, generator)[0]


def feature_alpha_dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`alpha_dropout` of whole channels of `[batch, channels, …]`."""
    return OPS["feature_alpha_dropout"](input, p, training, generator)[0]


def gumbel_softmax(
    logits: Tensor,
    tau: float = 1.0,
    hard: bool = False,
    dim: int = -1,
    generator: Generator | None = None,
) -> Tensor:
    """A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one."""
    return OPS["gumbel_softmax"](logits, tau, hard, dim, generator)[0]


def rotary_tables(positions: Tensor, dim: int, base: float = 10000.0) -> RotaryTablesResult:
    """The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
    `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
    """
    return RotaryTablesResult(*OPS["rotary_tables"](positions, dim, base))


def rotary_embedding(input: Tensor, cos: Tensor, sin: Tensor, interleaved: bool = False) -> Tensor:
    """Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
    given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
    `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
    """
    return OPS["rotary_embedding"](input, cos, sin, interleaved)[0]


def snake_beta(input: Tensor, alpha: Tensor, beta: Tensor, log_scale: bool = False) -> Tensor:
    """SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
    `alpha` and `beta` are given as their logarithms.
    """
    return OPS["snake_beta"](input, alpha, beta, log_scale)[0]


@_calls.spread(1)
def reshape(input: Tensor, shape: int | Sequence[int]) -> Tensor:
    """The elements in another shape, where one size may be -1. A view unless the strides forbid it."""
    return OPS["reshape"](input, shape)[0]


@_calls.spread(1)
def view(input: Tensor, shape: int | Sequence[int]) -> Tensor:
    """Like `reshape`, but refuses where that would copy."""
    return OPS["view"](input, shape)[0]


def squeeze(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """Drops those of the dimensions `dim` whose size is 1."""
    return OPS["squeeze"](input, dim)[0]


def unsqueeze(input: Tensor, dim: int) -> Tensor:
    """Inserts a dimension of size 1 at `dim`."""
    return OPS["unsqueeze"](input, dim)[0]


def flatten(input: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor:
    """Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it."""
    return OPS["flatten"](input, start_dim, end_dim)[0]


def ravel(input: Tensor) -> Tensor:
    """Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it."""
    return OPS["flatten"](input, None, None)[0]


def unflatten(input: Tensor, dim: int, sizes: int | Sequence[int]) -> Tensor:
    """Splits `dim` into dimensions of `sizes`, one of which may be -1."""
    return OPS["unflatten"](input, dim, sizes)[0]


def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""
    return OPS["transpose"](input, dim0, dim1)[0]


def swapaxes(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""
    return OPS["transpose"](input, dim0, dim1)[0]


def t(input: Tensor) -> Tensor:
    """The transpose of a matrix. A vector or a number stays as it is."""
    return OPS["t"](input)[0]


@_calls.spread(1)
def permute(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """Dimension `i` of the result is dimension `dims[i]` of `input`."""
    return OPS["permute"](input, dims)[0]


def movedim(input: Tensor, source: int | Sequence[int], destination: int | Sequence[int]) -> Tensor:
    """Moves the dimensions `source` to `destination`. The others keep their order."""
    return OPS["movedim"](input, source, destination)[0]


def moveaxis(
    input: Tensor,
    source: int | Sequence[int],
    destination: int | Sequence[int],
) -> Tensor:
    """Moves the dimensions `source` to `destination`. The others keep their order."""
    return OPS["movedim"](input, source, destination)[0]


@_calls.spread(1)
def expand(input: Tensor, size: int | Sequence[int]) -> Tensor:
    """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    return OPS["expand"](input, size)[0]


@_calls.spread(1)
def broadcast_to(input: Tensor, shape: int | Sequence[int]) -> Tensor:
    """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    return OPS["expand"](input, shape)[0]


def narrow(input: Tensor, dim: int, start: int, length: int) -> Tensor:
    """`length` elements of `dim`, from `start`."""
    return OPS["narrow"](input, dim, start, length)[0]


def select(input: Tensor, dim: int, index: int) -> Tensor:
    """The part at `index` of `dim`, without that dimension."""
    return OPS["select"](input, dim, index)[0]


def slice(
    input: Tensor,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Tensor:
    """The elements of `dim` that Python's `start:end:step` picks. The step must be positive."""
    return OPS["slice"](input, dim, start, end, step)[0]


def diagonal(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    """The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension."""
    return OPS["diagonal"](input, offset, dim1, dim2)[0]


def _linalg_diagonal(input: Tensor, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    """The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension."""
    return OPS["diagonal"](input, offset, dim1, dim2)[0]


def unfold(input: Tensor, dimension: int, size: int, step: int) -> Tensor:
    """Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each."""
    return OPS["unfold"](input, dimension, size, step)[0]


def split(input: Tensor, split_size: int | Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
    """Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes."""
    return OPS["split"](input, split_size, dim)


def split_with_sizes(
    input: Tensor,
    split_sizes: int | Sequence[int],
    dim: int = 0,
) -> tuple[Tensor, ...]:
    """Views of consecutive parts of `dim`, whose sizes add up to its own."""
    return OPS["split_with_sizes"](input, split_sizes, dim)


def chunk(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
    """At most `chunks` views of equal parts of `dim`, the last perhaps smaller."""
    return OPS["chunk"](input, chunks, dim)


def unbind(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
    """A view for each index of `dim`, without that dimension."""
    return OPS["unbind"](input, dim)


def detach(input: Tensor) -> Tensor:
    """The same storage with no history, so that no gradient passes through it."""
    return OPS["detach"](input)[0]


def expand_as(input: Tensor, other: Tensor) -> Tensor:
    """`expand` to the shape of `other`."""
    return OPS["expand_as"](input, other)[0]


def reshape_as(input: Tensor, other: Tensor) -> Tensor:
    """`reshape` to the shape of `other`."""
    return OPS["reshape_as"](input, other)[0]


def view_as(input: Tensor, other: Tensor) -> Tensor:
    """`view` to the shape of `other`."""
    return OPS["view_as"](input, other)[0]


def tensor_split(input: Tensor, sections: int | Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""
    return OPS["tensor_split"](input, sections, dim)


def vsplit(input: Tensor, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""
    return OPS["tensor_split"](input, sections, None)


def hsplit(input: Tensor, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""
    return OPS["tensor_split"](input, sections, int(input.ndim > 1))


def dsplit(input: Tensor, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""
    return OPS["tensor_split"](input, sections, 2)


def broadcast_tensors(*tensors: Tensor | Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Views of the tensors in the shape that they broadcast to."""
    return OPS["broadcast_tensors"](_calls.listed(tensors))


def meshgrid(
    *tensors: Tensor | Sequence[Tensor],
    indexing: Literal["ij", "xy"] = "ij",
) -> tuple[Tensor, ...]:
    """A view of each vector that is repeated along a dimension for each of the others."""
    return OPS["meshgrid"](_calls.listed(tensors), indexing)


@_calls.spread(1)
def reshape2(
    input: Tensor,
    shape: int | Sequence[int],
    shape_tensor: Tensor | None = None,
) -> Reshape2Result:
    """`reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins."""
    return Reshape2Result(*OPS["reshape2"](input, shape, shape_tensor))


@_calls.spread(1)
def squeeze2(input: Tensor, axes: int | Sequence[int]) -> Squeeze2Result:
    """Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat."""
    return Squeeze2Result(*OPS["squeeze2"](input, axes))


@_calls.spread(1)
def unsqueeze2(input: Tensor, axes: int | Sequence[int]) -> Unsqueeze2Result:
    """Inserts a dimension of size 1 at each of `axes`, one after another."""
    return Unsqueeze2Result(*OPS["unsqueeze2"](input, axes))


def flatten_contiguous_range(
    input: Tensor,
    start_axis: int,
    stop_axis: int,
) -> FlattenContiguousRangeResult:
    """Merges the dimensions from `start_axis` to `stop_axis`."""
    return FlattenContiguousRangeResult(*OPS["flatten_contiguous_range"](
        input,
        start_axis,
        stop_axis,
    ))


@_calls.spread(1)
def flip(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """Reverses the order along `dims`."""
    return OPS["flip"](input, dims)[0]


def fliplr(input: Tensor) -> Tensor:
    """Reverses the order along `dims`."""
    return OPS["flip"](input, 1)[0]


def flipud(input: Tensor) -> Tensor:
    """Reverses the order along `dims`."""
    return OPS["flip"](input, 0)[0]


def roll(input: Tensor, shifts: int | Sequence[int], dims: int | Sequence[int] = ()) -> Tensor:
    """Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor."""
    return OPS["roll"](input, shifts, dims)[0]


def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""
    return OPS["cat"](tensors, dim)[0]


def concat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""
    return OPS["cat"](tensors, dim)[0]


def concatenate(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""
    return OPS["cat"](tensors, dim)[0]


def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors of one shape along a new dimension `dim`."""
    return OPS["stack"](tensors, dim)[0]


@_calls.spread(1)
def repeat(input: Tensor, repeats: int | Sequence[int]) -> Tensor:
    """Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones."""
    return OPS["repeat"](input, repeats)[0]


def repeat_interleave(
    input: Tensor,
    repeats: Tensor | float,
    dim: int | None = None,
    *,
    output_size: int | None = None,
) -> Tensor:
    """Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
    one count, or a vector with a count for each part, which is read.
    """
    return OPS["repeat_interleave"](input, repeats, dim)[0]


def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros above the diagonal that lies `diagonal` above the main one."""
    return OPS["tril"](input, diagonal)[0]


def tril_(input: Tensor, diagonal: int = 0) -> Tensor:
    """`tril`, in place."""
    OPS["tril_"](input, diagonal)
    return input


def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros below the diagonal that lies `diagonal` above the main one."""
    return OPS["triu"](input, diagonal)[0]


def triu_(input: Tensor, diagonal: int = 0) -> Tensor:
    """`triu`, in place."""
    OPS["triu_"](input, diagonal)
    return input


def diag_embed(input: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    """Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`."""
    return OPS["diag_embed"](input, offset, dim1, dim2)[0]


@_calls.spread(1)
def pad(
    input: Tensor,
    pad: int | Sequence[int],
    mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
    value: float | None = None,
) -> Tensor:
    """Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
    with the last dimension, and a negative count crops. `value` is 0 by default.
    """
    return OPS["pad"](input, pad, mode, value)[0]


def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    """Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`."""
    return OPS["pixel_shuffle"](input, upscale_factor)[0]


def hstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their second dimension, or vectors end to end."""
    return OPS["hstack"](tensors)[0]


def vstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their first dimension. A vector is a row."""
    return OPS["vstack"](tensors)[0]


def row_stack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their first dimension. A vector is a row."""
    return OPS["vstack"](tensors)[0]


def dstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their third dimension. A matrix is one layer."""
    return OPS["dstack"](tensors)[0]


def column_stack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their second dimension. A vector is a column."""
    return OPS["column_stack"](tensors)[0]


def block_diag(*tensors: Tensor | Sequence[Tensor]) -> Tensor:
    """A matrix with these along its diagonal, and zeros elsewhere."""
    return OPS["block_diag"](_calls.listed(tensors))[0]


def pad_sequence(
    sequences: Sequence[Tensor],
    batch_first: bool = False,
    padding_value: float = 0,
) -> Tensor:
    """Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones."""
    return OPS["pad_sequence"](sequences, batch_first, padding_value)[0]


@_calls.spread(1)
def tile(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """`repeat`, where missing leading counts are 1."""
    return OPS["tile"](input, dims)[0]


def rot90(input: Tensor, k: int = 1, dims: int | Sequence[int] = (0, 1)) -> Tensor:
    """Turns the plane of two dimensions by `k` right angles, from the first towards the second."""
    return OPS["rot90"](input, k, dims)[0]


def diag(input: Tensor, diagonal: int = 0) -> Tensor:
    """A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal."""
    return OPS["diag"](input, diagonal)[0]


def diagflat(input: Tensor, offset: int = 0) -> Tensor:
    """A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal."""
    return OPS["diag"](input.flatten(), offset)[0]


def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    """The inverse of `pixel_shuffle`."""
    return OPS["pixel_unshuffle"](input, downscale_factor)[0]


def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    """Interleaves `groups` groups of the channels of `[batch, channels, …]`."""
    return OPS["channel_shuffle"](input, groups)[0]


def copy_(input: Tensor, src: Tensor | float) -> Tensor:
    """Overwrites `input` with `src`, which is broadcast and cast to fit."""
    OPS["copy_"](input, src)
    return input


def fill_(input: Tensor, value: Tensor | float) -> Tensor:
    """Sets every element to `value`, a number or a tensor with no dimensions."""
    OPS["fill_"](input, value)
    return input


def zero_(input: Tensor) -> Tensor:
    """Sets every element to 0."""
    OPS["zero_"](input)
    return input


def gather(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The elements of `input` that `index` picks along `dim`. The result has the shape of `index`."""
    return OPS["gather"](input, dim, index)[0]


def scatter_add(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    """`input`, with each element of `src` added along `dim` where `index` says."""
    return OPS["scatter_add"](input, dim, index, src)[0]


def scatter_add_(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    """`scatter_add`, in place."""
    OPS["scatter_add_"](input, dim, index, src)
    return input


def scatter(input: Tensor, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
    """`input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins."""
    return OPS["scatter"](input, dim, index, src)[0]


def scatter_(input: Tensor, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
    """`scatter`, in place."""
    OPS["scatter_"](input, dim, index, src)
    return input


def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The parts of `input` at each of `index`, a vector, along `dim`."""
    return OPS["index_select"](input, dim, index)[0]


def embedding(weight: Tensor, input: Tensor, padding_idx: int | None = None) -> Tensor:
    """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""
    return OPS["embedding"](weight, input, padding_idx)[0]


def _nn_functional_embedding(
    input: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
) -> Tensor:
    """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""
    return OPS["embedding"](weight, input, padding_idx)[0]


def masked_fill(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """`input`, with `value` where `mask` holds."""
    return OPS["masked_fill"](input, mask, value)[0]


def masked_fill_(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """`masked_fill`, in place."""
    OPS["masked_fill_"](input, mask, value)
    return input


def _nonzero_1(input: Tensor, *, as_tuple: Literal[False] = False) -> Tensor:
    """The coordinates of the elements that are not zero, one a row. It reads `input`."""
    _calls.require("as_tuple", as_tuple, False)
    return OPS["nonzero"](input)[0]


def _nonzero_2(input: Tensor, *, as_tuple: Literal[True]) -> tuple[Tensor, ...]:
    """A vector for each dimension, of the coordinates that `nonzero` gives."""
    _calls.require("as_tuple", as_tuple, True)
    return OPS["nonzero_columns"](input)


nonzero = _calls.overloaded("nonzero", _nonzero_1, _nonzero_2)


def argwhere(input: Tensor) -> Tensor:
    """The coordinates of the elements that are not zero, one a row. It reads `input`."""
    return OPS["nonzero"](input)[0]


def index_add(
    input: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    *,
    alpha: float = 1,
) -> Tensor:
    """`input`, with each part of `source` along `dim` added where `index`, a vector, says."""
    return OPS["index_add"](input, dim, index, source if alpha == 1 else source * alpha)[0]


def index_add_(
    input: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    *,
    alpha: float = 1,
) -> Tensor:
    """`index_add`, in place."""
    OPS["index_add_"](input, dim, index, source if alpha == 1 else source * alpha)
    return input


def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    """A vector of the elements where `mask` holds. The two broadcast, and `mask` is read."""
    return OPS["masked_select"](input, mask)[0]


def one_hot(input: Tensor, num_classes: int = -1) -> Tensor:
    """A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
    reads the labels, and makes room for the greatest.
    """
    return OPS["one_hot"](input, num_classes)[0]


def take(input: Tensor, index: Tensor) -> Tensor:
    """The elements of the flattened `input` at `index`, where a negative one counts from the end."""
    return OPS["take"](input, index)[0]


def take_along_dim(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    """`gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened."""
    return OPS["take_along_dim"](input, indices, dim)[0]


def index_copy(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """`input`, with each part of `source` along `dim` written where `index`, a vector, says."""
    return OPS["index_copy"](input, dim, index, source)[0]


def index_copy_(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """`index_copy`, in place."""
    OPS["index_copy_"](input, dim, index, source)
    return input


def index_fill(input: Tensor, dim: int, index: Tensor, value: Tensor | float) -> Tensor:
    """`input`, with `value` in the parts along `dim` that `index`, a vector, names."""
    return OPS["index_fill"](input, dim, index, value)[0]


def index_fill_(input: Tensor, dim: int, index: Tensor, value: Tensor | float) -> Tensor:
    """`index_fill`, in place."""
    OPS["index_fill_"](input, dim, index, value)
    return input


def index_put(
    input: Tensor,
    indices: Sequence[Tensor],
    values: Tensor,
    accumulate: bool = False,
) -> Tensor:
    """`input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions."""
    return OPS["index_put"](input, indices, values, accumulate)[0]


def index_put_(
    input: Tensor,
    indices: Sequence[Tensor],
    values: Tensor,
    accumulate: bool = False,
) -> Tensor:
    """`index_put`, in place."""
    OPS["index_put_"](input, indices, values, accumulate)
    return input


def masked_scatter(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """`input`, with the first elements of `source`, in order, where `mask` holds."""
    return OPS["masked_scatter"](input, mask, source)[0]


def masked_scatter_(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """`masked_scatter`, in place."""
    OPS["masked_scatter_"](input, mask, source)
    return input


def select_scatter(input: Tensor, src: Tensor, dim: int, index: int) -> Tensor:
    """`input`, with `src` in the place of its `select`."""
    return OPS["select_scatter"](input, src, dim, index)[0]


def slice_scatter(
    input: Tensor,
    src: Tensor,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Tensor:
    """`input`, with `src` in the place of its `slice`."""
    return OPS["slice_scatter"](input, src, dim, start, end, step)[0]


def diagonal_scatter(
    input: Tensor,
    src: Tensor,
    offset: int = 0,
    dim1: int = 0,
    dim2: int = 1,
) -> Tensor:
    """`input`, with `src` in the place of its `diagonal`."""
    return OPS["diagonal_scatter"](input, src, offset, dim1, dim2)[0]


def scatter_reduce(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    include_self: bool = True,
) -> Tensor:
    """`input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent."""
    return OPS["scatter_reduce"](input, dim, index, src, reduce, include_self)[0]


def scatter_reduce_(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    include_self: bool = True,
) -> Tensor:
    """`scatter_reduce`, in place."""
    OPS["scatter_reduce_"](input, dim, index, src, reduce, include_self)
    return input


def index_reduce(
    input: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    include_self: bool = True,
) -> Tensor:
    """`scatter_reduce` of whole parts of `source`, by `index`, a vector."""
    return OPS["index_reduce"](input, dim, index, source, reduce, include_self)[0]


def embedding_bag(
    input: Tensor,
    weight: Tensor,
    offsets: Tensor | None = None,
    *,
    mode: Literal["sum", "mean", "max"] = "mean",
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
    a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
    """
    return OPS["embedding_bag"](
        weight,
        input,
        offsets,
        mode,
        per_sample_weights,
        include_last_offset,
        padding_idx,
    )[0]


def _method_embedding_bag(
    weight: Tensor,
    input: Tensor,
    offsets: Tensor | None = None,
    *,
    mode: Literal["sum", "mean", "max"] = "mean",
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
    a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
    """
    return OPS["embedding_bag"](
        weight,
        input,
        offsets,
        mode,
        per_sample_weights,
        include_last_offset,
        padding_idx,
    )[0]


def sum(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The sum over `dim`. Integers and bools give `i64`."""
    return OPS["sum"](_calls.in_type(input, dtype), dim, keepdim)[0]


def mean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The mean over `dim`."""
    return OPS["mean"](_calls.in_type(input, dtype), dim, keepdim)[0]


def amax(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
    return OPS["amax"](input, dim, keepdim)[0]


def amin(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The least element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
    return OPS["amin"](input, dim, keepdim)[0]


def argmax(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """Where the first greatest element lies along `dim`, or with `None` in the flattened tensor."""
    return OPS["argmax"](input, dim, keepdim)[0]


def argmin(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """Where the first least element lies along `dim`, or with `None` in the flattened tensor."""
    return OPS["argmin"](input, dim, keepdim)[0]


def logsumexp(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> Tensor:
    """`log(sum(exp(input)))` over `dim`, without overflow."""
    return OPS["logsumexp"](input, dim, keepdim)[0]


def _special_logsumexp(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> Tensor:
    """`log(sum(exp(input)))` over `dim`, without overflow."""
    return OPS["logsumexp"](input, dim, keepdim)[0]


def softmax(input: Tensor, dim: int, dtype: DType | str | None = None) -> Tensor:
    """`exp(input)`, scaled to sum to 1 along `dim`."""
    return OPS["softmax"](_calls.in_type(input, dtype), dim)[0]


def _special_softmax(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """`exp(input)`, scaled to sum to 1 along `dim`."""
    return OPS["softmax"](_calls.in_type(input, dtype), dim)[0]


def log_softmax(input: Tensor, dim: int, dtype: DType | str | None = None) -> Tensor:
    """The logarithm of `softmax`, without overflow."""
    return OPS["log_softmax"](_calls.in_type(input, dtype), dim)[0]


def _special_log_softmax(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """The logarithm of `softmax`, without overflow."""
    return OPS["log_softmax"](_calls.in_type(input, dtype), dim)[0]


def any(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether any element over `dim` is other than zero."""
    return OPS["any"](input, dim, keepdim)[0]


def all(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether every element over `dim` is other than zero."""
    return OPS["all"](input, dim, keepdim)[0]


def prod(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The product over `dim`. Integers and bools give `i64`."""
    return OPS["prod"](_calls.in_type(input, dtype), dim, keepdim)[0]


def max_dim(input: Tensor, dim: int, keepdim: bool = False) -> MaxDimResult:
    """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""
    return MaxDimResult(*OPS["max_dim"](input, dim, keepdim))


def min_dim(input: Tensor, dim: int, keepdim: bool = False) -> MinDimResult:
    """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""
    return MinDimResult(*OPS["min_dim"](input, dim, keepdim))


def _var_1(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
    return OPS["var"](input, dim, correction, keepdim)[0]


def _var_2(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
    return OPS["var"](input, dim, unbiased, keepdim)[0]


def _var_3(input: Tensor, unbiased: bool = True) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
    return OPS["var"](input, None, unbiased, None)[0]


var = _calls.overloaded("var", _var_1, _var_2, _var_3)


def _std_1(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
    return OPS["std"](input, dim, correction, keepdim)[0]


def _std_2(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
    return OPS["std"](input, dim, unbiased, keepdim)[0]


def _std_3(input: Tensor, unbiased: bool = True) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
    return OPS["std"](input, None, unbiased, None)[0]


std = _calls.overloaded("std", _std_1, _std_2, _std_3)


def vector_norm(
    input: Tensor,
    ord: float = 2.0,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> Tensor:
    """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    """
    return OPS["vector_norm"](input, ord, dim, keepdim)[0]


def _linalg_vector_norm(
    input: Tensor,
    ord: float = 2.0,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    """
    return OPS["vector_norm"](_calls.in_type(input, dtype), ord, dim, keepdim)[0]


def _norm_1(
    input: Tensor,
    p: float = 2.0,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    """
    return OPS["vector_norm"](_calls.in_type(input, dtype), p, dim, keepdim)[0]


def _norm_2(
    input: Tensor,
    p: Literal["fro"],
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    """
    _calls.require("p", p, "fro")
    return OPS["vector_norm"](_calls.in_type(input, dtype), None, dim, keepdim)[0]


def _norm_3(input: Tensor) -> Tensor:
    """The Euclidean length of all the elements. `vector_norm` takes an order and dimensions."""
    return OPS["norm"](input)[0]


def _norm_4(
    input: Tensor,
    p: Literal["nuc"],
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """A norm of the matrices in two dimensions."""
    _calls.require("p", p, "nuc")
    return OPS["matrix_norm"](input, p, dim, keepdim)[0]


norm = _calls.overloaded("norm", _norm_1, _norm_2, _norm_3, _norm_4)


def nansum(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`sum`, where NaN counts as 0."""
    return OPS["nansum"](_calls.in_type(input, dtype), dim, keepdim)[0]


def nanmean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The mean of the elements that are not NaN."""
    return OPS["nanmean"](_calls.in_type(input, dtype), dim, keepdim)[0]


def count_nonzero(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """How many elements over `dim` are not zero."""
    return OPS["count_nonzero"](input, dim)[0]


def _var_mean_1(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> VarMeanResult:
    """`var` and `mean`."""
    return VarMeanResult(*OPS["var_mean"](input, dim, correction, keepdim))


def _var_mean_2(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> VarMeanResult:
    """`var` and `mean`."""
    return VarMeanResult(*OPS["var_mean"](input, dim, unbiased, keepdim))


def _var_mean_3(input: Tensor, unbiased: bool = True) -> VarMeanResult:
    """`var` and `mean`."""
    return VarMeanResult(*OPS["var_mean"](input, None, unbiased, None))


var_mean = _calls.overloaded("var_mean", _var_mean_1, _var_mean_2, _var_mean_3)


def _std_mean_1(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> StdMeanResult:
    """`std` and `mean`."""
    return StdMeanResult(*OPS["std_mean"](input, dim, correction, keepdim))


def _std_mean_2(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> StdMeanResult:
    """`std` and `mean`."""
    return StdMeanResult(*OPS["std_mean"](input, dim, unbiased, keepdim))


def _std_mean_3(input: Tensor, unbiased: bool = True) -> StdMeanResult:
    """`std` and `mean`."""
    return StdMeanResult(*OPS["std_mean"](input, None, unbiased, None))


std_mean = _calls.overloaded("std_mean", _std_mean_1, _std_mean_2, _std_mean_3)


def aminmax(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> AminmaxResult:
    """`amin` and `amax`."""
    return AminmaxResult(*OPS["aminmax"](input, dim, keepdim))


def dist(input: Tensor, other: Tensor, p: float = 2.0) -> Tensor:
    """The `vector_norm` of order `p` of `input - other`."""
    return OPS["dist"](input, other, p)[0]


def renorm(input: Tensor, p: float, dim: int, maxnorm: float) -> Tensor:
    """`input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`."""
    return OPS["renorm"](input, p, dim, maxnorm)[0]


def cov(
    input: Tensor,
    correction: float = 1.0,
    fweights: Tensor | None = None,
    aweights: Tensor | None = None,
) -> Tensor:
    """The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`."""
    return OPS["cov"](input, correction, fweights, aweights)[0]


def corrcoef(input: Tensor) -> Tensor:
    """The correlations of variables that are the rows of `input`."""
    return OPS["corrcoef"](input)[0]


def trapezoid(y: Tensor, x: Tensor | None = None, dx: float = 1.0, dim: int = -1) -> Tensor:
    """The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart."""
    return OPS["trapezoid"](y, x, dx, dim)[0]


def trapz(y: Tensor, x: Tensor | None = None, dx: float = 1.0, dim: int = -1) -> Tensor:
    """The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart."""
    return OPS["trapezoid"](y, x, dx, dim)[0]


def cumsum(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """The running sum along `dim`. Integers and bools give `i64`."""
    return OPS["cumsum"](_calls.in_type(input, dtype), dim)[0]


def cumprod(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too."""
    return OPS["cumprod"](_calls.in_type(input, dtype), dim)[0]


def cummax(input: Tensor, dim: int) -> CummaxResult:
    """The greatest element so far along `dim`, and where it last occurred."""
    return CummaxResult(*OPS["cummax"](input, dim))


def cummin(input: Tensor, dim: int) -> CumminResult:
    """The least element so far along `dim`, and where it last occurred."""
    return CumminResult(*OPS["cummin"](input, dim))


def logcumsumexp(input: Tensor, dim: int) -> Tensor:
    """`log(cumsum(exp(input)))` along `dim`, without overflow."""
    return OPS["logcumsumexp"](input, dim)[0]


def diff(
    input: Tensor,
    n: int = 1,
    dim: int = -1,
    prepend: Tensor | None = None,
    append: Tensor | None = None,
) -> Tensor:
    """The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`."""
    return OPS["diff"](input, n, dim, prepend, append)[0]


def argsort(
    input: Tensor,
    dim: int = -1,
    descending: bool = False,
    *,
    stable: bool = True,
) -> Tensor:
    """The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest."""
    return OPS["argsort"](input, dim, descending)[0]


def sort(
    input: Tensor,
    dim: int = -1,
    descending: bool = False,
    *,
    stable: bool = True,
) -> SortResult:
    """The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest."""
    return SortResult(*OPS["sort"](input, dim, descending))


def topk(
    input: Tensor,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
) -> TopkResult:
    """The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first."""
    return TopkResult(*OPS["topk"](input, k, dim, largest))


def kthvalue(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> KthvalueResult:
    """The `k`th least element along `dim`, counted from 1, and where it lies."""
    return KthvalueResult(*OPS["kthvalue"](input, k, dim, keepdim))


def _median_1(input: Tensor) -> Tensor:
    """The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly."""
    return OPS["median"](input)[0]


def _median_2(input: Tensor, dim: int, keepdim: bool = False) -> MedianDimResult:
    """`median` along `dim`, and where it lies. That element gets all the gradient."""
    return MedianDimResult(*OPS["median_dim"](input, dim, keepdim))


median = _calls.overloaded("median", _median_1, _median_2)


def _nanmedian_1(input: Tensor) -> Tensor:
    """The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly."""
    return OPS["nanmedian"](input)[0]


def _nanmedian_2(input: Tensor, dim: int, keepdim: bool = False) -> NanmedianDimResult:
    """`nanmedian` along `dim`, and where it lies. That element gets all the gradient."""
    return NanmedianDimResult(*OPS["nanmedian_dim"](input, dim, keepdim))


nanmedian = _calls.overloaded("nanmedian", _nanmedian_1, _nanmedian_2)


def mode(input: Tensor, dim: int = -1, keepdim: bool = False) -> ModeResult:
    """The least of the most frequent elements along `dim`, and where it last occurs."""
    return ModeResult(*OPS["mode"](input, dim, keepdim))


def quantile(
    input: Tensor,
    q: Tensor | float,
    dim: int | None = None,
    keepdim: bool = False,
    interpolation: Literal["linear", "lower", "higher", "nearest", "midpoint"] = "linear",
) -> Tensor:
    """The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN."""
    return OPS["quantile"](input, q, dim, keepdim, interpolation)[0]


def nanquantile(
    input: Tensor,
    q: Tensor | float,
    dim: int | None = None,
    keepdim: bool = False,
    interpolation: Literal["linear", "lower", "higher", "nearest", "midpoint"] = "linear",
) -> Tensor:
    """The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN."""
    return OPS["nanquantile"](input, q, dim, keepdim, interpolation)[0]


def unique(
    input: Tensor,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    """The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`."""
    return _calls.picked(OPS["unique"](input, dim), return_inverse, return_counts)


def unique_consecutive(
    input: Tensor,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    """`unique` that only merges equal neighbours."""
    return _calls.picked(OPS["unique_consecutive"](input, dim), return_inverse, return_counts)


def bincount(input: Tensor, weights: Tensor | None = None, minlength: int = 0) -> Tensor:
    """How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest."""
    return OPS["bincount"](input, weights, minlength)[0]


def histc(input: Tensor, bins: int = 100, min: float = 0.0, max: float = 0.0) -> Tensor:
    """The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`."""
    return OPS["histc"](input, bins, min, max)[0]


def searchsorted(
    sorted_sequence: Tensor,
    input: Tensor | float,
    *,
    right: bool = False,
    out_int32: bool = False,
    sorter: Tensor | None = None,
    side: Literal["left", "right"] | None = None,
) -> Tensor:
    """For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted."""
    return OPS["searchsorted"](
        sorted_sequence,
        input,
        {None: right, "left": False, "right": True}[side],
        out_int32,
        sorter,
    )[0]


def bucketize(
    input: Tensor | float,
    boundaries: Tensor,
    right: bool = False,
    out_int32: bool = False,
) -> Tensor:
    """`searchsorted` of `input` in the vector `boundaries`."""
    return OPS["bucketize"](input, boundaries, right, out_int32)[0]


def isin(
    elements: Tensor,
    test_elements: Tensor,
    *,
    assume_unique: bool = False,
    invert: bool = False,
) -> Tensor:
    """Whether each element is one of `test_elements`, or with `invert` none."""
    return OPS["isin"](elements, test_elements, invert)[0]


def view_as_real(input: Tensor) -> Tensor:
    """A view of complex numbers, with a new last dimension for their real and imaginary parts."""
    return OPS["view_as_real"](input)[0]


def view_as_complex(input: Tensor) -> Tensor:
    """A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts."""
    return OPS["view_as_complex"](input)[0]


def complex(real: Tensor, imag: Tensor) -> Tensor:
    """The complex numbers that have these parts, which broadcast."""
    return OPS["complex"](real, imag)[0]


def polar(abs: Tensor, angle: Tensor) -> Tensor:
    """The complex numbers that have these magnitudes and angles."""
    return OPS["polar"](abs, angle)[0]


def real(input: Tensor) -> Tensor:
    """A view of the real parts. A real tensor is its own."""
    return OPS["real"](input)[0]


def imag(input: Tensor) -> Tensor:
    """A view of the imaginary parts."""
    return OPS["imag"](input)[0]


def conj(input: Tensor) -> Tensor:
    """A copy with the signs of the imaginary parts changed. A real tensor is given back."""
    return OPS["conj"](input)[0]


def conj_physical(input: Tensor) -> Tensor:
    """A copy with the signs of the imaginary parts changed. A real tensor is given back."""
    return OPS["conj"](input)[0]


def angle(input: Tensor) -> Tensor:
    """The angle of each number, from -π to π."""
    return OPS["angle"](input)[0]


def sgn(input: Tensor) -> Tensor:
    """Each number over its magnitude, and 0 at 0."""
    return OPS["sgn"](input)[0]


def rfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts."""
    return OPS["rfft"](input, n, dim)[0]


def irfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it."""
    return OPS["irfft"](input, n, dim)[0]


def _stft_1(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    win_length: int | None = None,
    pad_mode: Literal["constant", "reflect", "replicate", "circular"] = "reflect",
    normalized: bool = False,
    onesided: bool = True,
) -> Tensor:
    """The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones."""
    return OPS["stft"](
        input,
        n_fft,
        hop_length,
        window,
        center,
        win_length,
        pad_mode,
        normalized,
        onesided,
    )[0]


def _stft_2(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    pad_mode: Literal["constant", "reflect", "replicate", "circular"] = "reflect",
    normalized: bool = False,
    onesided: bool = True,
    *,
    return_complex: Literal[False] = False,
) -> Tensor:
    """The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones."""
    _calls.require("return_complex", return_complex, False)
    return OPS["stft"](
        input,
        n_fft,
        hop_length,
        window,
        center,
        win_length,
        pad_mode,
        normalized,
        onesided,
    )[0]


def _stft_3(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    pad_mode: Literal["constant", "reflect", "replicate", "circular"] = "reflect",
    normalized: bool = False,
    onesided: bool = True,
    *,
    return_complex: Literal[True],
) -> Tensor:
    """`stft`, as complex numbers."""
    _calls.require("return_complex", return_complex, True)
    return OPS["stft_complex"](
        input,
        n_fft,
        hop_length,
        window,
        center,
        win_length,
        pad_mode,
        normalized,
        onesided,
    )[0]


stft = _calls.overloaded("stft", _stft_1, _stft_2, _stft_3)


def hann_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""
    return _calls.leaf(OPS["hann_window"](window_length, periodic, dtype, device)[0], requires_grad)


def hamming_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""
    return _calls.leaf(OPS["hamming_window"](
        window_length,
        periodic,
        dtype,
        device,
    )[0], requires_grad)


def blackman_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""
    return _calls.leaf(OPS["blackman_window"](
        window_length,
        periodic,
        dtype,
        device,
    )[0], requires_grad)


def bartlett_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""
    return _calls.leaf(OPS["bartlett_window"](
        window_length,
        periodic,
        dtype,
        device,
    )[0], requires_grad)


def istft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    win_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
    normalized: bool = False,
    length: int | None = None,
) -> Tensor:
    """The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it."""
    return OPS["istft"](input, n_fft, hop_length, win_length, window, center, normalized, length)[0]


def _fft_fft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`."""
    return OPS["fft"](input, n, dim, norm)[0]


def _fft_fft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`fftn` over the last two dimensions."""
    return OPS["fft2"](input, s, dim, norm)[0]


def _fft_fftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""
    return OPS["fftn"](input, s, dim, norm)[0]


def _fft_ifft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`."""
    return OPS["ifft"](input, n, dim, norm)[0]


def _fft_ifft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`ifftn` over the last two dimensions."""
    return OPS["ifft2"](input, s, dim, norm)[0]


def _fft_ifftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""
    return OPS["ifftn"](input, s, dim, norm)[0]


def _fft_rfft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`."""
    return OPS["rfft_complex"](input, n, dim, norm)[0]


def _fft_rfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`rfftn` over the last two dimensions."""
    return OPS["rfft2"](input, s, dim, norm)[0]


def _fft_rfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""
    return OPS["rfftn"](input, s, dim, norm)[0]


def _fft_irfft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`."""
    return OPS["irfft_complex"](input, n, dim, norm)[0]


def _fft_irfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`irfftn` over the last two dimensions."""
    return OPS["irfft2"](input, s, dim, norm)[0]


def _fft_irfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""
    return OPS["irfftn"](input, s, dim, norm)[0]


def _fft_hfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`."""
    return OPS["hfftn"](input, s, dim, norm)[0]


def _fft_hfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`."""
    return OPS["hfftn"](input, s, dim, norm)[0]


def _fft_hfft(
    input: Tensor,
    n: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`."""
    return OPS["hfftn"](input, n, dim, norm)[0]


def _fft_ihfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`."""
    return OPS["ihfftn"](input, s, dim, norm)[0]


def _fft_ihfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`."""
    return OPS["ihfftn"](input, s, dim, norm)[0]


def _fft_ihfft(
    input: Tensor,
    n: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`."""
    return OPS["ihfftn"](input, n, dim, norm)[0]


def _fft_fftshift(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """Rolls the frequency 0 to the middle of `dim`."""
    return OPS["fftshift"](input, dim)[0]


def _fft_ifftshift(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The inverse of `fftshift`."""
    return OPS["ifftshift"](input, dim)[0]


def _fft_fftfreq(
    n: int,
    d: float = 1.0,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The frequencies that `fft` gives for `n` samples that are `d` apart."""
    return _calls.leaf(OPS["fftfreq"](n, d, dtype, device)[0], requires_grad)


def _fft_rfftfreq(
    n: int,
    d: float = 1.0,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The frequencies that `rfft` gives for `n` samples that are `d` apart."""
    return _calls.leaf(OPS["rfftfreq"](n, d, dtype, device)[0], requires_grad)


def matmul(input: Tensor, other: Tensor) -> Tensor:
    """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
    left and a column on the right.
    """
    return OPS["matmul"](input, other)[0]


def _linalg_matmul(input: Tensor, other: Tensor) -> Tensor:
    """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
    left and a column on the right.
    """
    return OPS["matmul"](input, other)[0]


def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`."""
    return OPS["linear"](input, weight, bias)[0]


def outer(input: Tensor, vec2: Tensor) -> Tensor:
    """The matrix of the products of the elements of two vectors."""
    return OPS["outer"](input, vec2)[0]


def ger(input: Tensor, vec2: Tensor) -> Tensor:
    """The matrix of the products of the elements of two vectors."""
    return OPS["outer"](input, vec2)[0]


def einsum(equation: str, *operands: Tensor | Sequence[Tensor]) -> Tensor:
    """Sums products in Einstein's notation, such as `\"bij,bjk->bik\"`. `...` stands for dimensions that
    broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
    order. Operands are multiplied in pairs, that with the smallest product first.
    """
    return OPS["einsum"](_calls.listed(operands), equation)[0]


def mm(input: Tensor, mat2: Tensor) -> Tensor:
    """`matmul` of two matrices."""
    return OPS["mm"](input, mat2)[0]


def bmm(input: Tensor, mat2: Tensor) -> Tensor:
    """`matmul` of two batches of as many matrices."""
    return OPS["bmm"](input, mat2)[0]


def mv(input: Tensor, vec: Tensor) -> Tensor:
    """`matmul` of a matrix and a vector."""
    return OPS["mv"](input, vec)[0]


def dot(input: Tensor, other: Tensor) -> Tensor:
    """The sum of the products of the elements of two vectors."""
    return OPS["dot"](input, other)[0]


def vdot(input: Tensor, other: Tensor) -> Tensor:
    """`dot` with the conjugate of `input`."""
    return OPS["vdot"](input, other)[0]


def _linalg_vecdot(x: Tensor, y: Tensor, dim: int = -1) -> Tensor:
    """`vdot` along `dim` of tensors that broadcast."""
    return OPS["vecdot"](x, y, dim)[0]


def inner(input: Tensor, other: Tensor) -> Tensor:
    """The sums of products over the last dimensions, for each pair of positions in the others."""
    return OPS["inner"](input, other)[0]


def addmm(input: Tensor, mat1: Tensor, mat2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
    """`beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN."""
    return OPS["addmm"](input, mat1, mat2, beta, alpha)[0]


def addmv(input: Tensor, mat: Tensor, vec: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
    """`beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN."""
    return OPS["addmv"](input, mat, vec, beta, alpha)[0]


def addr(input: Tensor, vec1: Tensor, vec2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
    """`beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN."""
    return OPS["addr"](input, vec1, vec2, beta, alpha)[0]


def baddbmm(
    input: Tensor,
    batch1: Tensor,
    batch2: Tensor,
    beta: float = 1,
    alpha: float = 1,
) -> Tensor:
    """`beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN."""
    return OPS["baddbmm"](input, batch1, batch2, beta, alpha)[0]


def addbmm(
    input: Tensor,
    batch1: Tensor,
    batch2: Tensor,
    beta: float = 1,
    alpha: float = 1,
) -> Tensor:
    """`beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN."""
    return OPS["addbmm"](input, batch1, batch2, beta, alpha)[0]


def _tensordot_1(input: Tensor, other: Tensor, dims: int = 2) -> Tensor:
    """Sums products over the last `dims` dimensions of `input` and the first of `other`."""
    return OPS["tensordot"](input, other, dims)[0]


def _tensordot_2(input: Tensor, other: Tensor, dims: Sequence[Sequence[int]]) -> Tensor:
    """Sums products over pairs of dimensions of `input` and `other`."""
    return OPS["tensordot_over"](input, other, dims[0], dims[1])[0]


tensordot = _calls.overloaded("tensordot", _tensordot_1, _tensordot_2)


def _linalg_multi_dot(tensors: Sequence[Tensor]) -> Tensor:
    """The product of a chain of matrices, in the order that takes the least work. The ends may be vectors."""
    return OPS["multi_dot"](tensors)[0]


def kron(input: Tensor, other: Tensor) -> Tensor:
    """The Kronecker product."""
    return OPS["kron"](input, other)[0]


def cross(input: Tensor, other: Tensor, dim: int | None = None) -> Tensor:
    """The cross products of vectors of size 3 along `dim`, after broadcasting."""
    return OPS["cross"](input, other, [*input.shape, 3].index(3) if dim is None else dim)[0]


def _linalg_cross(input: Tensor, other: Tensor, dim: int = -1) -> Tensor:
    """The cross products of vectors of size 3 along `dim`, after broadcasting."""
    return OPS["cross"](input, other, dim)[0]


def bilinear(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`."""
    return OPS["bilinear"](input1, input2, weight, bias)[0]


def trace(input: Tensor) -> Tensor:
    """The sum of the diagonal of a matrix."""
    return OPS["trace"](input)[0]


def pairwise_distance(
    x1: Tensor,
    x2: Tensor,
    p: float = 2.0,
    eps: float = 1e-6,
    keepdim: bool = False,
) -> Tensor:
    """The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension."""
    return OPS["pairwise_distance"](x1, x2, p, eps, keepdim)[0]


def cdist(
    x1: Tensor,
    x2: Tensor,
    p: float = 2.0,
    compute_mode: Literal["use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist"] = "use_mm_for_euclid_dist_if_necessary",
) -> Tensor:
    """The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast."""
    return OPS["cdist"](x1, x2, p, compute_mode)[0]


def pdist(input: Tensor, p: float = 2.0) -> Tensor:
    """The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on."""
    return OPS["pdist"](input, p)[0]


def cholesky(input: Tensor, upper: bool = False) -> Tensor:
    """The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix."""
    return OPS["cholesky"](input, upper)[0]


def _linalg_cholesky(input: Tensor, upper: bool = False) -> Tensor:
    """The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix."""
    return OPS["cholesky"](input, upper)[0]


def _linalg_cholesky_ex(input: Tensor, upper: bool = False) -> CholeskyExResult:
    """`cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive."""
    return CholeskyExResult(*OPS["cholesky_ex"](input, upper))


def cholesky_solve(input: Tensor, factor: Tensor, upper: bool = False) -> Tensor:
    """Solves `A·X = input`, given the Cholesky factor of `A`."""
    return OPS["cholesky_solve"](input, factor, upper)[0]


def cholesky_inverse(input: Tensor, upper: bool = False) -> Tensor:
    """The inverse of the matrix that has this Cholesky factor."""
    return OPS["cholesky_inverse"](input, upper)[0]


def _linalg_solve_triangular(
    input: Tensor,
    other: Tensor,
    upper: bool,
    left: bool = True,
    unitriangular: bool = False,
) -> Tensor:
    """Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones."""
    return OPS["solve_triangular"](input, other, upper, left, unitriangular)[0]


def _linalg_lu(input: Tensor, *, pivot: Literal[True] = True) -> LuResult:
    """`p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle."""
    _calls.require("pivot", pivot, True)
    return LuResult(*OPS["lu"](input))


def _linalg_solve(input: Tensor, other: Tensor, left: bool = True) -> Tensor:
    """Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error."""
    return OPS["solve"](input, other, left)[0]


def _linalg_inv(input: Tensor) -> Tensor:
    """The inverse of each matrix. A singular one is an error."""
    return OPS["inv"](input)[0]


def inverse(input: Tensor) -> Tensor:
    """The inverse of each matrix. A singular one is an error."""
    return OPS["inv"](input)[0]


def det(input: Tensor) -> Tensor:
    """The determinant of each matrix."""
    return OPS["det"](input)[0]


def _linalg_det(input: Tensor) -> Tensor:
    """The determinant of each matrix."""
    return OPS["det"](input)[0]


def slogdet(input: Tensor) -> SlogdetResult:
    """The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity."""
    return SlogdetResult(*OPS["slogdet"](input))


def _linalg_slogdet(input: Tensor) -> SlogdetResult:
    """The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity."""
    return SlogdetResult(*OPS["slogdet"](input))


def logdet(input: Tensor) -> Tensor:
    """The logarithm of each determinant, which is NaN for a negative one."""
    return OPS["logdet"](input)[0]


def matrix_power(input: Tensor, n: int) -> Tensor:
    """Each matrix to the power `n`, which may be negative."""
    return OPS["matrix_power"](input, n)[0]


def _linalg_matrix_power(input: Tensor, n: int) -> Tensor:
    """Each matrix to the power `n`, which may be negative."""
    return OPS["matrix_power"](input, n)[0]


def matrix_exp(input: Tensor) -> Tensor:
    """The exponential of each matrix. It reads the greatest norm, to choose how often to square."""
    return OPS["matrix_exp"](input)[0]


def _linalg_matrix_exp(input: Tensor) -> Tensor:
    """The exponential of each matrix. It reads the greatest norm, to choose how often to square."""
    return OPS["matrix_exp"](input)[0]


def _linalg_qr(input: Tensor, mode: Literal["reduced", "complete"] = "reduced") -> QrResult:
    """`q` with orthonormal columns and the upper triangle `r`, with `input = q·r`."""
    return QrResult(*OPS["qr"](input, mode))


def _linalg_svd(input: Tensor, full_matrices: bool = True) -> SvdResult:
    """`u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient."""
    return SvdResult(*OPS["svd"](input, full_matrices))


def _linalg_svdvals(input: Tensor) -> Tensor:
    """The singular values of each matrix, in descending order."""
    return OPS["svdvals"](input)[0]


def _linalg_eigh(input: Tensor, UPLO: Literal["L", "U"] = "L") -> EighResult:
    """The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle."""
    _calls.require("UPLO", UPLO, "L", "U")
    return EighResult(*OPS["eigh"](input, {"L": False, "U": True}[UPLO]))


def _linalg_eigvalsh(input: Tensor, UPLO: Literal["L", "U"] = "L") -> Tensor:
    """The eigenvalues of `eigh`."""
    _calls.require("UPLO", UPLO, "L", "U")
    return OPS["eigvalsh"](input, {"L": False, "U": True}[UPLO])[0]


def _linalg_pinv(
    input: Tensor,
    *,
    atol: Tensor | float | None = None,
    rtol: Tensor | float | None = None,
    hermitian: Literal[False] = False,
) -> Tensor:
    """The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size."""
    _calls.require("hermitian", hermitian, False)
    return OPS["pinv"](input, atol, rtol)[0]


def pinverse(input: Tensor, rcond: Tensor | float | None = 1e-15) -> Tensor:
    """The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size."""
    return OPS["pinv"](input, None, rcond)[0]


def _linalg_matrix_rank(
    input: Tensor,
    *,
    atol: Tensor | float | None = None,
    rtol: Tensor | float | None = None,
    hermitian: Literal[False] = False,
) -> Tensor:
    """How many singular values of each matrix do not count as 0 for `pinv`."""
    _calls.require("hermitian", hermitian, False)
    return OPS["matrix_rank"](input, atol, rtol)[0]


def _linalg_lstsq(input: Tensor, other: Tensor, rcond: float | None = None) -> LstsqResult:
    """The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values."""
    return LstsqResult(*OPS["lstsq"](input, other, rcond))


def __linalg_norm_1(
    input: Tensor,
    ord: float | None = None,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number."""
    return OPS["linalg_norm"](_calls.in_type(input, dtype), ord, dim, keepdim)[0]


def __linalg_norm_2(
    input: Tensor,
    ord: Literal["fro", "nuc"] = "fro",
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """A norm of the matrices in two dimensions."""
    return OPS["matrix_norm"](input, ord, dim, keepdim)[0]


_linalg_norm = _calls.overloaded("_linalg_norm", __linalg_norm_1, __linalg_norm_2)


def __linalg_matrix_norm_1(
    input: Tensor,
    ord: Literal["fro", "nuc"] = "fro",
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """A norm of the matrices in two dimensions."""
    return OPS["matrix_norm"](input, ord, dim, keepdim)[0]


def __linalg_matrix_norm_2(
    input: Tensor,
    ord: float,
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least."""
    return OPS["operator_norm"](input, ord, dim, keepdim)[0]


_linalg_matrix_norm = _calls.overloaded("_linalg_matrix_norm", __linalg_matrix_norm_1, __linalg_matrix_norm_2)


def _linalg_cond(input: Tensor) -> Tensor:
    """The condition number of each matrix: its greatest singular value over its least."""
    return OPS["cond"](input)[0]


def conv1d(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] | Literal["same", "valid"] = 0,
    dilation: int | Sequence[int] = 1,
    groups: int = 1,
) -> Tensor:
    """Slides `weight`, `[outputs, channels / groups, size]`, along `input`, `[batch, channels, length]`.
    The batch dimension may be left out.
    """
    return OPS["conv1d"](input, weight, bias, stride, padding, dilation, groups)[0]


def conv2d(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] | Literal["same", "valid"] = 0,
    dilation: int | Sequence[int] = 1,
    groups: int = 1,
) -> Tensor:
    """Slides `weight`, `[outputs, channels / groups, height, width]`, over `input`,
    `[batch, channels, height, width]`. The batch dimension may be left out.
    """
    return OPS["conv2d"](input, weight, bias, stride, padding, dilation, groups)[0]


def conv3d(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] | Literal["same", "valid"] = 0,
    dilation: int | Sequence[int] = 1,
    groups: int = 1,
) -> Tensor:
    """Slides `weight`, `[outputs, channels / groups, depth, height, width]`, through `input`,
    `[batch, channels, depth, height, width]`. The batch dimension may be left out.
    """
    return OPS["conv3d"](input, weight, bias, stride, padding, dilation, groups)[0]


def conv_transpose1d(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    output_padding: int | Sequence[int] = 0,
    groups: int = 1,
    dilation: int | Sequence[int] = 1,
) -> Tensor:
    """The transpose of `conv1d`, with a `weight` of `[channels, outputs / groups, size]`. `padding` crops
    both ends of the result, and `output_padding` lengthens the far one.
    """
    return OPS["conv_transpose1d"](
        input,
        weight,
        bias,
        stride,
        padding,
        output_padding,
        groups,
        dilation,
    )[0]


def conv_transpose2d(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    output_padding: int | Sequence[int] = 0,
    groups: int = 1,
    dilation: int | Sequence[int] = 1,
) -> Tensor:
    """The transpose of `conv2d`, with a `weight` of `[channels, outputs / groups, height, width]`.
    `padding` crops both ends of the result, and `output_padding` lengthens the far one.
    """
    return OPS["conv_transpose2d"](
        input,
        weight,
        bias,
        stride,
        padding,
        output_padding,
        groups,
        dilation,
    )[0]


def conv_transpose3d(
    input: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    stride: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    output_padding: int | Sequence[int] = 0,
    groups: int = 1,
    dilation: int | Sequence[int] = 1,
) -> Tensor:
    """The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`."""
    return OPS["conv_transpose3d"](
        input,
        weight,
        bias,
        stride,
        padding,
        output_padding,
        groups,
        dilation,
    )[0]


def _nn_functional_unfold(
    input: Tensor,
    kernel_size: int | Sequence[int],
    dilation: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`."""
    return OPS["im2col"](input, kernel_size, dilation, padding, stride)[0]


def _nn_functional_fold(
    input: Tensor,
    output_size: int | Sequence[int],
    kernel_size: int | Sequence[int],
    dilation: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """Adds the patches that `im2col` gives back into images of `output_size`."""
    return OPS["col2im"](input, output_size, kernel_size, dilation, padding, stride)[0]


def _max_pool1d_1(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest element of each window along the last dimension. An empty `stride` is the kernel's size."""
    _calls.require("return_indices", return_indices, False)
    return OPS["max_pool1d"](input, kernel_size, stride, padding, dilation, ceil_mode)[0]


def _max_pool1d_2(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    *,
    return_indices: Literal[True],
) -> MaxPool1dWithIndicesResult:
    """`max_pool1d`, and where each element lies in its flattened channel."""
    _calls.require("return_indices", return_indices, True)
    return MaxPool1dWithIndicesResult(*OPS["max_pool1d_with_indices"](
        input,
        kernel_size,
        stride,
        padding,
        dilation,
        ceil_mode,
    ))


max_pool1d = _calls.overloaded("max_pool1d", _max_pool1d_1, _max_pool1d_2)


def _max_pool2d_1(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size."""
    _calls.require("return_indices", return_indices, False)
    return OPS["max_pool2d"](input, kernel_size, stride, padding, dilation, ceil_mode)[0]


def _max_pool2d_2(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    *,
    return_indices: Literal[True],
) -> MaxPool2dWithIndicesResult:
    """`max_pool2d`, and where each element lies in its flattened channel."""
    _calls.require("return_indices", return_indices, True)
    return MaxPool2dWithIndicesResult(*OPS["max_pool2d_with_indices"](
        input,
        kernel_size,
        stride,
        padding,
        dilation,
        ceil_mode,
    ))


max_pool2d = _calls.overloaded("max_pool2d", _max_pool2d_1, _max_pool2d_2)


def avg_pool1d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    """The mean of each window along the last dimension. An empty `stride` is the kernel's size."""
    return OPS["avg_pool1d"](
        input,
        kernel_size,
        stride,
        padding,
        ceil_mode,
        count_include_pad,
        divisor_override,
    )[0]


def avg_pool2d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    """The mean of each window over the last two dimensions. An empty `stride` is the kernel's size."""
    return OPS["avg_pool2d"](
        input,
        kernel_size,
        stride,
        padding,
        ceil_mode,
        count_include_pad,
        divisor_override,
    )[0]


def adaptive_avg_pool1d(input: Tensor, output_size: int | Sequence[int | None]) -> Tensor:
    """The means of `output_size` windows that cover the last dimension."""
    return OPS["adaptive_avg_pool1d"](input, output_size)[0]


def adaptive_avg_pool2d(input: Tensor, output_size: int | Sequence[int | None]) -> Tensor:
    """The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's."""
    return OPS["adaptive_avg_pool2d"](input, output_size)[0]


def interpolate(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
    mode: Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area", "lanczos", "inter-area"] = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool = False,
    antialias: bool = False,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
    """
    return OPS["interpolate"](
        input,
        size,
        scale_factor,
        mode,
        align_corners,
        recompute_scale_factor,
        antialias,
    )[0]


def upsample_nearest(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
    """
    return OPS["interpolate"](input, size, scale_factor, None, None, None, None)[0]


def upsample_bilinear(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
    """
    return OPS["interpolate"](input, size, scale_factor, "bilinear", True, None, None)[0]


def _max_pool3d_1(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size."""
    _calls.require("return_indices", return_indices, False)
    return OPS["max_pool3d"](input, kernel_size, stride, padding, dilation, ceil_mode)[0]


def _max_pool3d_2(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    *,
    return_indices: Literal[True],
) -> MaxPool3dWithIndicesResult:
    """`max_pool3d`, and where each element lies in its flattened channel."""
    _calls.require("return_indices", return_indices, True)
    return MaxPool3dWithIndicesResult(*OPS["max_pool3d_with_indices"](
        input,
        kernel_size,
        stride,
        padding,
        dilation,
        ceil_mode,
    ))


max_pool3d = _calls.overloaded("max_pool3d", _max_pool3d_1, _max_pool3d_2)


def avg_pool3d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    """The mean of each window over the last three dimensions. An empty `stride` is the kernel's size."""
    return OPS["avg_pool3d"](
        input,
        kernel_size,
        stride,
        padding,
        ceil_mode,
        count_include_pad,
        divisor_override,
    )[0]


def adaptive_avg_pool3d(input: Tensor, output_size: int | Sequence[int | None]) -> Tensor:
    """The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's."""
    return OPS["adaptive_avg_pool3d"](input, output_size)[0]


def max_unpool1d(
    input: Tensor,
    indices: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    output_size: int | Sequence[int] | None = None,
) -> Tensor:
    """Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike."""
    return OPS["max_unpool1d"](input, indices, kernel_size, stride, padding, output_size)[0]


def _adaptive_max_pool1d_1(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest elements of `output_size` windows that cover the last dimension."""
    _calls.require("return_indices", return_indices, False)
    return OPS["adaptive_max_pool1d"](input, output_size)[0]


def _adaptive_max_pool1d_2(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[True],
) -> AdaptiveMaxPool1dWithIndicesResult:
    """`adaptive_max_pool1d`, and where each element lies in its flattened channel."""
    _calls.require("return_indices", return_indices, True)
    return AdaptiveMaxPool1dWithIndicesResult(*OPS["adaptive_max_pool1d_with_indices"](
        input,
        output_size,
    ))


adaptive_max_pool1d = _calls.overloaded("adaptive_max_pool1d", _adaptive_max_pool1d_1, _adaptive_max_pool1d_2)


def max_unpool2d(
    input: Tensor,
    indices: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    output_size: int | Sequence[int] | None = None,
) -> Tensor:
    """Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike."""
    return OPS["max_unpool2d"](input, indices, kernel_size, stride, padding, output_size)[0]


def _adaptive_max_pool2d_1(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest elements of `output_size` windows that cover the last two dimensions."""
    _calls.require("return_indices", return_indices, False)
    return OPS["adaptive_max_pool2d"](input, output_size)[0]


def _adaptive_max_pool2d_2(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[True],
) -> AdaptiveMaxPool2dWithIndicesResult:
    """`adaptive_max_pool2d`, and where each element lies in its flattened channel."""
    _calls.require("return_indices", return_indices, True)
    return AdaptiveMaxPool2dWithIndicesResult(*OPS["adaptive_max_pool2d_with_indices"](
        input,
        output_size,
    ))


adaptive_max_pool2d = _calls.overloaded("adaptive_max_pool2d", _adaptive_max_pool2d_1, _adaptive_max_pool2d_2)


def max_unpool3d(
    input: Tensor,
    indices: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    output_size: int | Sequence[int] | None = None,
) -> Tensor:
    """Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike."""
    return OPS["max_unpool3d"](input, indices, kernel_size, stride, padding, output_size)[0]


def _adaptive_max_pool3d_1(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest elements of `output_size` windows that cover the last three dimensions."""
    _calls.require("return_indices", return_indices, False)
    return OPS["adaptive_max_pool3d"](input, output_size)[0]


def _adaptive_max_pool3d_2(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[True],
) -> AdaptiveMaxPool3dWithIndicesResult:
    """`adaptive_max_pool3d`, and where each element lies in its flattened channel."""
    _calls.require("return_indices", return_indices, True)
    return AdaptiveMaxPool3dWithIndicesResult(*OPS["adaptive_max_pool3d_with_indices"](
        input,
        output_size,
    ))


adaptive_max_pool3d = _calls.overloaded("adaptive_max_pool3d", _adaptive_max_pool3d_1, _adaptive_max_pool3d_2)


def grid_sample(
    input: Tensor,
    grid: Tensor,
    mode: Literal["bilinear", "nearest", "bicubic"] = "bilinear",
    padding_mode: Literal["zeros", "border", "reflection"] = "zeros",
    align_corners: bool = False,
) -> Tensor:
    """Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
    and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
    """
    return OPS["grid_sample"](input, grid, mode, padding_mode, align_corners)[0]


def affine_grid(theta: Tensor, size: int | Sequence[int], align_corners: bool = False) -> Tensor:
    """The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`."""
    return OPS["affine_grid"](theta, size, align_corners)[0]


@_calls.spread(1)
def layer_norm(
    input: Tensor,
    normalized_shape: int | Sequence[int],
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts."""
    return OPS["layer_norm"](input, normalized_shape, weight, bias, eps)[0]


@_calls.spread(1)
def rms_norm(
    input: Tensor,
    normalized_shape: int | Sequence[int],
    weight: Tensor | None = None,
    eps: float | None = None,
) -> Tensor:
    """Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
    by default the machine epsilon of `f64` for that type, and of `f32` for the others.
    """
    return OPS["rms_norm"](input, normalized_shape, weight, eps)[0]


def group_norm(
    input: Tensor,
    num_groups: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
    then scales and shifts each channel.
    """
    return OPS["group_norm"](input, num_groups, weight, bias, eps)[0]


def batch_norm(
    input: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    training: bool = False,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    """Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
    scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
    the way to them, in place.
    """
    return OPS["batch_norm"](
        input,
        running_mean,
        running_var,
        weight,
        bias,
        training,
        momentum,
        eps,
    )[0]


def normalize(
    input: Tensor,
    p: float = 2.0,
    dim: int | Sequence[int] = 1,
    eps: float = 1e-12,
) -> Tensor:
    """Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater."""
    return OPS["normalize"](input, p, dim, eps)[0]


def cosine_similarity(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    """The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
    `eps`, but as in PyTorch passes on its gradient even then.
    """
    return OPS["cosine_similarity"](x1, x2, dim, eps)[0]


def instance_norm(
    input: Tensor,
    running_mean: Tensor | None = None,
    running_var: Tensor | None = None,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    use_input_stats: bool = True,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> Tensor:
    """Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts
    it. It moves any running statistics in place, and without `use_input_stats` it uses those.
    """
    return OPS["instance_norm"](
        input,
        running_mean,
        running_var,
        weight,
        bias,
        use_input_stats,
        momentum,
        eps,
    )[0]


def local_response_norm(
    input: Tensor,
    size: int,
    alpha: float = 0.0001,
    beta: float = 0.75,
    k: float = 1.0,
) -> Tensor:
    """Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels."""
    return OPS["local_response_norm"](input, size, alpha, beta, k)[0]


def mse_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error."""
    return OPS["mse_loss"](input, target, reduction)[0]


def l1_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The distance between `input` and `target`, whose shapes are as for `mse_loss`."""
    return OPS["l1_loss"](input, target, reduction)[0]


def huber_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    delta: float = 1.0,
) -> Tensor:
    """Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`."""
    return OPS["huber_loss"](input, target, reduction, delta)[0]


def smooth_l1_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    beta: float = 1.0,
) -> Tensor:
    """`huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`."""
    return OPS["smooth_l1_loss"](input, target, reduction, beta)[0]


def kl_div(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    log_target: bool = False,
) -> Tensor:
    """`target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
    `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
    The shapes are as for `mse_loss`.
    """
    return OPS["kl_div"](input, target, reduction, log_target)[0]


def nll_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`."""
    return OPS["nll_loss"](input, target, weight, ignore_index, reduction)[0]


def cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    """The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
    probabilities in the shape of the logits.
    """
    return OPS["cross_entropy"](input, target, weight, ignore_index, reduction, label_smoothing)[0]


def binary_cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
    a probability that is not from 0 to 1 is an error.
    """
    return OPS["binary_cross_entropy"](input, target, weight, reduction)[0]


def binary_cross_entropy_with_logits(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    pos_weight: Tensor | None = None,
) -> Tensor:
    """`binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class."""
    return OPS["binary_cross_entropy_with_logits"](input, target, weight, reduction, pos_weight)[0]


def margin_ranking_loss(
    input1: Tensor,
    input2: Tensor,
    target: Tensor,
    margin: float = 0.0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1."""
    return OPS["margin_ranking_loss"](input1, input2, target, margin, reduction)[0]


def hinge_embedding_loss(
    input: Tensor,
    target: Tensor,
    margin: float = 1.0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`input` where `target` is 1, and `max(0, margin - input)` where it is -1."""
    return OPS["hinge_embedding_loss"](input, target, margin, reduction)[0]


def cosine_embedding_loss(
    input1: Tensor,
    input2: Tensor,
    target: Tensor,
    margin: float = 0.0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1."""
    return OPS["cosine_embedding_loss"](input1, input2, target, margin, reduction)[0]


def triplet_margin_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    margin: float = 1.0,
    p: float = 2.0,
    eps: float = 1e-6,
    swap: bool = False,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two."""
    return OPS["triplet_margin_loss"](
        anchor,
        positive,
        negative,
        margin,
        p,
        eps,
        swap,
        reduction,
    )[0]


def soft_margin_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`log(1 + exp(-target * input))`, where `target` is 1 or -1."""
    return OPS["soft_margin_loss"](input, target, reduction)[0]


def multi_margin_loss(
    input: Tensor,
    target: Tensor,
    p: int = 1,
    margin: float = 1.0,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself."""
    return OPS["multi_margin_loss"](input, target, p, margin, weight, reduction)[0]


def multilabel_margin_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1."""
    return OPS["multilabel_margin_loss"](input, target, reduction)[0]


def multilabel_soft_margin_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The mean over the last dimension of `binary_cross_entropy_with_logits`."""
    return OPS["multilabel_soft_margin_loss"](input, target, weight, reduction)[0]


def poisson_nll_loss(
    input: Tensor,
    target: Tensor,
    log_input: bool = True,
    full: bool = False,
    eps: float = 1e-8,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant."""
    return OPS["poisson_nll_loss"](input, target, log_input, full, eps, reduction)[0]


def gaussian_nll_loss(
    input: Tensor,
    target: Tensor,
    var: Tensor,
    full: bool = False,
    eps: float = 1e-6,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant."""
    return OPS["gaussian_nll_loss"](input, target, var, full, eps, reduction)[0]


def ctc_loss(
    log_probs: Tensor,
    targets: Tensor,
    input_lengths: int | Sequence[int],
    target_lengths: int | Sequence[int],
    blank: int = 0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    zero_infinity: bool = False,
) -> Tensor:
    """The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with
    `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by
    its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0.
    """
    return OPS["ctc_loss"](
        log_probs,
        targets,
        input_lengths,
        target_lengths,
        blank,
        reduction,
        zero_infinity,
    )[0]


def scaled_dot_product_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
    and a row with nothing to attend to gives zeros.
    """
    return OPS["scaled_dot_product_attention"](
        query,
        key,
        value,
        attn_mask,
        dropout_p,
        is_causal,
        scale,
        enable_gqa,
        generator,
    )[0]


class TensorOps(TensorBase):
    """The ops as methods."""

    eq = eq
    ne = ne
    lt = lt
    le = le
    gt = gt
    ge = ge
    isnan = isnan
    logical_not = logical_not
    logical_not_ = logical_not_
    logical_and = logical_and
    logical_and_ = logical_and_
    logical_or = logical_or
    logical_or_ = logical_or_
    where = _method_where
    where_ = where_
    isinf = isinf
    isfinite = isfinite
    logical_xor = logical_xor
    logical_xor_ = logical_xor_
    bitwise_not = bitwise_not
    bitwise_not_ = bitwise_not_
    bitwise_and = bitwise_and
    bitwise_and_ = bitwise_and_
    bitwise_or = bitwise_or
    bitwise_or_ = bitwise_or_
    bitwise_xor = bitwise_xor
    bitwise_xor_ = bitwise_xor_
    isposinf = isposinf
    isneginf = isneginf
    isclose = isclose
    allclose = allclose
    equal = equal
    bitwise_left_shift = bitwise_left_shift
    bitwise_left_shift_ = bitwise_left_shift_
    bitwise_right_shift = bitwise_right_shift
    bitwise_right_shift_ = bitwise_right_shift_
    add = add
    add_ = add_
    sub = sub
    subtract = subtract
    sub_ = sub_
    subtract_ = subtract_
    mul = mul
    multiply = multiply
    mul_ = mul_
    multiply_ = multiply_
    div = div
    divide = divide
    true_divide = true_divide
    div_ = div_
    divide_ = divide_
    true_divide_ = true_divide_
    neg = neg
    negative = negative
    neg_ = neg_
    negative_ = negative_
    sign = sign
    sign_ = sign_
    abs = abs
    abs_ = abs_
    square = square
    square_ = square_
    reciprocal = reciprocal
    reciprocal_ = reciprocal_
    maximum = maximum
    max = max
    maximum_ = maximum_
    max_ = max_
    minimum = minimum
    min = min
    minimum_ = minimum_
    min_ = min_
    lerp = lerp
    lerp_ = lerp_
    signbit = signbit
    copysign = copysign
    copysign_ = copysign_
    rsub = rsub
    addcmul = addcmul
    addcmul_ = addcmul_
    addcdiv = addcdiv
    addcdiv_ = addcdiv_
    fmax = fmax
    fmin = fmin
    heaviside = heaviside
    sqrt = sqrt
    sqrt_ = sqrt_
    rsqrt = rsqrt
    rsqrt_ = rsqrt_
    exp = exp
    exp_ = exp_
    expm1 = expm1
    expm1_ = expm1_
    log = log
    log_ = log_
    log1p = log1p
    log1p_ = log1p_
    sin = sin
    sin_ = sin_
    cos = cos
    cos_ = cos_
    tanh = tanh
    tanh_ = tanh_
    erf = erf
    erf_ = erf_
    floor = floor
    floor_ = floor_
    ceil = ceil
    ceil_ = ceil_
    trunc = trunc
    trunc_ = trunc_
    round = round
    round_ = round_
    frac = frac
    frac_ = frac_
    fmod = fmod
    fmod_ = fmod_
    remainder = remainder
    remainder_ = remainder_
    floor_divide = floor_divide
    floor_divide_ = floor_divide_
    clamp = clamp
    clip = clip
    clamp_ = clamp_
    clip_ = clip_
    nan_to_num = nan_to_num
    clamp_min = clamp_min
    clamp_min_ = clamp_min_
    clamp_max = clamp_max
    clamp_max_ = clamp_max_
    pow = pow
    pow_ = pow_
    exp2 = exp2
    exp2_ = exp2_
    log2 = log2
    log2_ = log2_
    log10 = log10
    log10_ = log10_
    hypot = hypot
    hypot_ = hypot_
    logaddexp = logaddexp
    logaddexp_ = logaddexp_
    xlogy = xlogy
    xlogy_ = xlogy_
    logaddexp2 = logaddexp2
    xlog1py = xlog1py
    logit = logit
    entr = entr
    tan = tan
    tan_ = tan_
    atan = atan
    atan_ = atan_
    atan2 = atan2
    atan2_ = atan2_
    asin = asin
    asin_ = asin_
    acos = acos
    acos_ = acos_
    sinh = sinh
    sinh_ = sinh_
    cosh = cosh
    cosh_ = cosh_
    asinh = asinh
    asinh_ = asinh_
    acosh = acosh
    acosh_ = acosh_
    atanh = atanh
    atanh_ = atanh_
    deg2rad = deg2rad
    rad2deg = rad2deg
    sinc = sinc
    erfc = erfc
    erfc_ = erfc_
    erfinv = erfinv
    erfinv_ = erfinv_
    lgamma = lgamma
    lgamma_ = lgamma_
    digamma = digamma
    digamma_ = digamma_
    polygamma = _method_polygamma
    mvlgamma = mvlgamma
    erfcx = erfcx
    ndtr = ndtr
    log_ndtr = log_ndtr
    relu = relu
    relu_ = relu_
    sigmoid = sigmoid
    sigmoid_ = sigmoid_
    silu = silu
    silu_ = silu_
    softplus = softplus
    softplus_ = softplus_
    gelu = gelu
    relu6 = relu6
    relu6_ = relu6_
    hardtanh = hardtanh
    hardsigmoid = hardsigmoid
    hardsigmoid_ = hardsigmoid_
    hardswish = hardswish
    hardswish_ = hardswish_
    leaky_relu = leaky_relu
    leaky_relu_ = leaky_relu_
    prelu = prelu
    elu = elu
    elu_ = elu_
    selu = selu
    selu_ = selu_
    softsign = softsign
    softsign_ = softsign_
    logsigmoid = logsigmoid
    logsigmoid_ = logsigmoid_
    mish = mish
    mish_ = mish_
    glu = glu
    snake = snake
    snake_ = snake_
    celu = celu
    softshrink = softshrink
    hardshrink = hardshrink
    tanhshrink = tanhshrink
    threshold = threshold
    rrelu = rrelu
    softmin = softmin
    full = staticmethod(full)
    zeros = staticmethod(zeros)
    empty = staticmethod(empty)
    ones = staticmethod(ones)
    eye = staticmethod(eye)
    arange = staticmethod(arange)
    linspace = staticmethod(linspace)
    full_like = full_like
    zeros_like = zeros_like
    empty_like = empty_like
    ones_like = ones_like
    clone = clone
    contiguous = contiguous
    cast = cast
    to_device = to_device
    new_zeros = new_zeros
    new_empty = new_empty
    new_ones = new_ones
    new_full = new_full
    logspace = staticmethod(logspace)
    type_as = type_as
    rand = staticmethod(rand)
    randn = staticmethod(randn)
    uniform = staticmethod(uniform)
    normal = staticmethod(normal)
    randint = staticmethod(randint)
    randperm = staticmethod(randperm)
    rand_like = rand_like
    randn_like = randn_like
    randint_like = randint_like
    uniform_ = uniform_
    normal_ = normal_
    bernoulli = bernoulli
    multinomial = multinomial
    dropout = dropout
    exponential_ = exponential_
    bernoulli_ = bernoulli_
    dropout1d = dropout1d
    dropout2d = dropout2d
    dropout3d = dropout3d
    alpha_dropout = alpha_dropout
    feature_alpha_dropout = feature_alpha_dropout
    gumbel_softmax = gumbel_softmax
    rotary_tables = rotary_tables
    rotary_embedding = rotary_embedding
    snake_beta = snake_beta
    reshape = reshape
    view = view
    squeeze = squeeze
    unsqueeze = unsqueeze
    flatten = flatten
    ravel = ravel
    unflatten = unflatten
    transpose = transpose
    swapaxes = swapaxes
    t = t
    permute = permute
    movedim = movedim
    moveaxis = moveaxis
    expand = expand
    broadcast_to = broadcast_to
    narrow = narrow
    select = select
    slice = slice
    diagonal = diagonal
    unfold = unfold
    split = split
    split_with_sizes = split_with_sizes
    chunk = chunk
    unbind = unbind
    detach = detach
    expand_as = expand_as
    reshape_as = reshape_as
    view_as = view_as
    tensor_split = tensor_split
    vsplit = vsplit
    hsplit = hsplit
    dsplit = dsplit
    broadcast_tensors = staticmethod(broadcast_tensors)
    meshgrid = staticmethod(meshgrid)
    reshape2 = reshape2
    squeeze2 = squeeze2
    unsqueeze2 = unsqueeze2
    flatten_contiguous_range = flatten_contiguous_range
    flip = flip
    fliplr = fliplr
    flipud = flipud
    roll = roll
    cat = staticmethod(cat)
    concat = staticmethod(concat)
    concatenate = staticmethod(concatenate)
    stack = staticmethod(stack)
    repeat = repeat
    repeat_interleave = repeat_interleave
    tril = tril
    tril_ = tril_
    triu = triu
    triu_ = triu_
    diag_embed = diag_embed
    pad = pad
    pixel_shuffle = pixel_shuffle
    hstack = staticmethod(hstack)
    vstack = staticmethod(vstack)
    row_stack = staticmethod(row_stack)
    dstack = staticmethod(dstack)
    column_stack = staticmethod(column_stack)
    block_diag = staticmethod(block_diag)
    pad_sequence = staticmethod(pad_sequence)
    tile = tile
    rot90 = rot90
    diag = diag
    diagflat = diagflat
    pixel_unshuffle = pixel_unshuffle
    channel_shuffle = channel_shuffle
    copy_ = copy_
    fill_ = fill_
    zero_ = zero_
    gather = gather
    scatter_add = scatter_add
    scatter_add_ = scatter_add_
    scatter = scatter
    scatter_ = scatter_
    index_select = index_select
    embedding = embedding
    masked_fill = masked_fill
    masked_fill_ = masked_fill_
    nonzero = nonzero
    argwhere = argwhere
    index_add = index_add
    index_add_ = index_add_
    masked_select = masked_select
    one_hot = one_hot
    take = take
    take_along_dim = take_along_dim
    index_copy = index_copy
    index_copy_ = index_copy_
    index_fill = index_fill
    index_fill_ = index_fill_
    index_put = index_put
    index_put_ = index_put_
    masked_scatter = masked_scatter
    masked_scatter_ = masked_scatter_
    select_scatter = select_scatter
    slice_scatter = slice_scatter
    diagonal_scatter = diagonal_scatter
    scatter_reduce = scatter_reduce
    scatter_reduce_ = scatter_reduce_
    index_reduce = index_reduce
    embedding_bag = _method_embedding_bag
    sum = sum
    mean = mean
    amax = amax
    amin = amin
    argmax = argmax
    argmin = argmin
    logsumexp = logsumexp
    softmax = softmax
    log_softmax = log_softmax
    any = any
    all = all
    prod = prod
    max_dim = max_dim
    min_dim = min_dim
    var = var
    std = std
    vector_norm = vector_norm
    norm = norm
    nansum = nansum
    nanmean = nanmean
    count_nonzero = count_nonzero
    var_mean = var_mean
    std_mean = std_mean
    aminmax = aminmax
    dist = dist
    renorm = renorm
    cov = cov
    corrcoef = corrcoef
    trapezoid = trapezoid
    trapz = trapz
    cumsum = cumsum
    cumprod = cumprod
    cummax = cummax
    cummin = cummin
    logcumsumexp = logcumsumexp
    diff = diff
    argsort = argsort
    sort = sort
    topk = topk
    kthvalue = kthvalue
    median = median
    nanmedian = nanmedian
    mode = mode
    quantile = quantile
    nanquantile = nanquantile
    unique = unique
    unique_consecutive = unique_consecutive
    bincount = bincount
    histc = histc
    searchsorted = searchsorted
    bucketize = bucketize
    isin = isin
    view_as_real = view_as_real
    view_as_complex = view_as_complex
    complex = complex
    polar = polar
    conj = conj
    conj_physical = conj_physical
    angle = angle
    sgn = sgn
    rfft = rfft
    irfft = irfft
    stft = stft
    hann_window = staticmethod(hann_window)
    hamming_window = staticmethod(hamming_window)
    blackman_window = staticmethod(blackman_window)
    bartlett_window = staticmethod(bartlett_window)
    istft = istft
    matmul = matmul
    linear = linear
    outer = outer
    ger = ger
    einsum = staticmethod(einsum)
    mm = mm
    bmm = bmm
    mv = mv
    dot = dot
    vdot = vdot
    inner = inner
    addmm = addmm
    addmv = addmv
    addr = addr
    baddbmm = baddbmm
    addbmm = addbmm
    tensordot = tensordot
    kron = kron
    cross = cross
    bilinear = bilinear
    trace = trace
    pairwise_distance = pairwise_distance
    cdist = cdist
    pdist = pdist
    cholesky = cholesky
    cholesky_solve = cholesky_solve
    cholesky_inverse = cholesky_inverse
    inverse = inverse
    det = det
    slogdet = slogdet
    logdet = logdet
    matrix_power = matrix_power
    matrix_exp = matrix_exp
    pinverse = pinverse
    conv1d = conv1d
    conv2d = conv2d
    conv3d = conv3d
    conv_transpose1d = conv_transpose1d
    conv_transpose2d = conv_transpose2d
    conv_transpose3d = conv_transpose3d
    max_pool1d = max_pool1d
    max_pool2d = max_pool2d
    avg_pool1d = avg_pool1d
    avg_pool2d = avg_pool2d
    adaptive_avg_pool1d = adaptive_avg_pool1d
    adaptive_avg_pool2d = adaptive_avg_pool2d
    interpolate = interpolate
    upsample_nearest = upsample_nearest
    upsample_bilinear = upsample_bilinear
    max_pool3d = max_pool3d
    avg_pool3d = avg_pool3d
    adaptive_avg_pool3d = adaptive_avg_pool3d
    max_unpool1d = max_unpool1d
    adaptive_max_pool1d = adaptive_max_pool1d
    max_unpool2d = max_unpool2d
    adaptive_max_pool2d = adaptive_max_pool2d
    max_unpool3d = max_unpool3d
    adaptive_max_pool3d = adaptive_max_pool3d
    grid_sample = grid_sample
    affine_grid = affine_grid
    layer_norm = layer_norm
    rms_norm = rms_norm
    group_norm = group_norm
    batch_norm = batch_norm
    normalize = normalize
    cosine_similarity = cosine_similarity
    instance_norm = instance_norm
    local_response_norm = local_response_norm
    mse_loss = mse_loss
    l1_loss = l1_loss
    huber_loss = huber_loss
    smooth_l1_loss = smooth_l1_loss
    kl_div = kl_div
    nll_loss = nll_loss
    cross_entropy = cross_entropy
    binary_cross_entropy = binary_cross_entropy
    binary_cross_entropy_with_logits = binary_cross_entropy_with_logits
    margin_ranking_loss = margin_ranking_loss
    hinge_embedding_loss = hinge_embedding_loss
    cosine_embedding_loss = cosine_embedding_loss
    triplet_margin_loss = triplet_margin_loss
    soft_margin_loss = soft_margin_loss
    multi_margin_loss = multi_margin_loss
    multilabel_margin_loss = multilabel_margin_loss
    multilabel_soft_margin_loss = multilabel_soft_margin_loss
    poisson_nll_loss = poisson_nll_loss
    gaussian_nll_loss = gaussian_nll_loss
    ctc_loss = ctc_loss
    scaled_dot_product_attention = scaled_dot_product_attention
