# Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

# ruff: noqa: E501, E741, E743, I001
# fmt: off
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
"""Every op, as a function and as a method."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, overload

from . import _calls  # noqa: F401
from ._native import Generator, TensorBase
from ._tensor import Tensor
from ._types import DType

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

def ne(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` differs from that of `other`."""

def lt(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is less than that of `other`."""

def le(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is at most that of `other`."""

def gt(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is greater than that of `other`."""

def ge(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether each element of `input` is at least that of `other`."""

def isnan(input: Tensor | float) -> Tensor:
    """Whether each element is NaN."""

def logical_not(input: Tensor | float) -> Tensor:
    """Whether each element is zero."""

def logical_not_(input: Tensor) -> Tensor:
    """`logical_not`, in place."""

def logical_and(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether both elements are other than zero."""

def logical_and_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logical_and`, in place."""

def logical_or(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether either element is other than zero."""

def logical_or_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logical_or`, in place."""

def where(condition: Tensor, input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input` where `condition` holds, and `other` elsewhere."""

def where_(input: Tensor, condition: Tensor, other: Tensor | float) -> Tensor:
    """`where`, in place."""

def isinf(input: Tensor | float) -> Tensor:
    """Whether each element is infinite."""

def isfinite(input: Tensor | float) -> Tensor:
    """Whether each element is neither infinite nor NaN."""

def logical_xor(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Whether exactly one of the two elements is other than zero."""

def logical_xor_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logical_xor`, in place."""

def bitwise_not(input: Tensor | float) -> Tensor:
    """Each integer or `bool` with its bits inverted."""

def bitwise_not_(input: Tensor) -> Tensor:
    """`bitwise_not`, in place."""

def bitwise_and(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The bits that are set in both of each pair of integers or bools."""

def bitwise_and_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_and`, in place."""

def bitwise_or(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The bits that are set in either of each pair of integers or bools."""

def bitwise_or_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_or`, in place."""

def bitwise_xor(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The bits that are set in exactly one of each pair of integers or bools."""

def bitwise_xor_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_xor`, in place."""

def isposinf(input: Tensor | float) -> Tensor:
    """Whether each element is plus infinity."""

def isneginf(input: Tensor | float) -> Tensor:
    """Whether each element is minus infinity."""

def isclose(
    input: Tensor,
    other: Tensor,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
) -> Tensor:
    """Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`."""

def allclose(
    input: Tensor,
    other: Tensor,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
) -> Tensor:
    """Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`."""

def equal(input: Tensor, other: Tensor) -> Tensor:
    """Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`."""

def bitwise_left_shift(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Each integer times 2 to the power of `other`. A negative count shifts out every bit."""

def bitwise_left_shift_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_left_shift`, in place."""

def bitwise_right_shift(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit."""

def bitwise_right_shift_(input: Tensor, other: Tensor | float) -> Tensor:
    """`bitwise_right_shift`, in place."""

@overload
def add(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The sum of each pair of elements."""
@overload
def add(input: Tensor | float, other: Tensor | float, *, alpha: float) -> Tensor:
    """`input + alpha * other`."""

@overload
def add_(input: Tensor, other: Tensor | float) -> Tensor:
    """`add`, in place."""
@overload
def add_(input: Tensor, other: Tensor | float, *, alpha: float) -> Tensor:
    """`add_scaled`, in place."""

@overload
def sub(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The difference of each pair of elements."""
@overload
def sub(input: Tensor | float, other: Tensor | float, *, alpha: float) -> Tensor:
    """`input - alpha * other`."""

def subtract(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The difference of each pair of elements."""

@overload
def sub_(input: Tensor, other: Tensor | float) -> Tensor:
    """`sub`, in place."""
@overload
def sub_(input: Tensor, other: Tensor | float, *, alpha: float) -> Tensor:
    """`sub_scaled`, in place."""

def subtract_(input: Tensor, other: Tensor | float) -> Tensor:
    """`sub`, in place."""

def mul(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The product of each pair of elements."""

def multiply(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The product of each pair of elements."""

def mul_(input: Tensor, other: Tensor | float) -> Tensor:
    """`mul`, in place."""

def multiply_(input: Tensor, other: Tensor | float) -> Tensor:
    """`mul`, in place."""

@overload
def div(
    input: Tensor | float,
    other: Tensor | float,
    *,
    rounding_mode: Literal[None] = None,
) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""
@overload
def div(input: Tensor | float, other: Tensor | float, *, rounding_mode: Literal["floor"]) -> Tensor:
    """Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error."""
@overload
def div(input: Tensor | float, other: Tensor | float, *, rounding_mode: Literal["trunc"]) -> Tensor:
    """Each quotient, rounded towards zero. An integer divisor of 0 is an error."""

def divide(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""

def true_divide(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""

@overload
def div_(input: Tensor, other: Tensor | float, *, rounding_mode: Literal[None] = None) -> Tensor:
    """`div`, in place."""
@overload
def div_(input: Tensor, other: Tensor | float, *, rounding_mode: Literal["floor"]) -> Tensor:
    """`floor_divide`, in place."""

def divide_(input: Tensor, other: Tensor | float) -> Tensor:
    """`div`, in place."""

def true_divide_(input: Tensor, other: Tensor | float) -> Tensor:
    """`div`, in place."""

def neg(input: Tensor | float) -> Tensor:
    """Each element with its sign changed."""

def negative(input: Tensor | float) -> Tensor:
    """Each element with its sign changed."""

def neg_(input: Tensor) -> Tensor:
    """`neg`, in place."""

def negative_(input: Tensor) -> Tensor:
    """`neg`, in place."""

def sign(input: Tensor | float) -> Tensor:
    """-1, 0 or 1, by the sign of each element. NaN gives 0."""

def sign_(input: Tensor) -> Tensor:
    """`sign`, in place."""

def abs(input: Tensor | float) -> Tensor:
    """The magnitude of each element."""

def abs_(input: Tensor) -> Tensor:
    """`abs`, in place."""

def square(input: Tensor | float) -> Tensor:
    """The square of each element. Bools give `i64`."""

def square_(input: Tensor) -> Tensor:
    """`square`, in place."""

def reciprocal(input: Tensor | float) -> Tensor:
    """One over each element."""

def reciprocal_(input: Tensor) -> Tensor:
    """`reciprocal`, in place."""

def maximum(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The greater of each pair, or NaN if either is. A tie splits the gradient evenly."""

@overload
def max(input: Tensor | float, other: Tensor) -> Tensor:
    """The greater of each pair, or NaN if either is. A tie splits the gradient evenly."""
@overload
def max(input: Tensor, dim: None = None, keepdim: bool = False) -> Tensor:
    """The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
@overload
def max(input: Tensor, dim: int, keepdim: bool = False) -> MaxDimResult:
    """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

def maximum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`maximum`, in place."""

def max_(input: Tensor, other: Tensor) -> Tensor:
    """`maximum`, in place."""

def minimum(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""

@overload
def min(input: Tensor | float, other: Tensor) -> Tensor:
    """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""
@overload
def min(input: Tensor, dim: None = None, keepdim: bool = False) -> Tensor:
    """The least element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
@overload
def min(input: Tensor, dim: int, keepdim: bool = False) -> MinDimResult:
    """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

def minimum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`minimum`, in place."""

def min_(input: Tensor, other: Tensor) -> Tensor:
    """`minimum`, in place."""

def lerp(input: Tensor | float, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """The point `weight` of the way from `input` to `end`."""

def lerp_(input: Tensor, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """`lerp`, in place."""

def signbit(input: Tensor | float) -> Tensor:
    """Whether the sign bit of each element is set, as it is in a negative zero."""

def copysign(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too."""

def copysign_(input: Tensor, other: Tensor | float) -> Tensor:
    """`copysign`, in place."""

def rsub(input: Tensor | float, other: Tensor | float, *, alpha: float = 1) -> Tensor:
    """`input - alpha * other`."""

def addcmul(
    input: Tensor | float,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`input + value * tensor1 * tensor2`."""

def addcmul_(
    input: Tensor,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`addcmul`, in place."""

def addcdiv(
    input: Tensor | float,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`input + value * tensor1 / tensor2`."""

def addcdiv_(
    input: Tensor,
    tensor1: Tensor | float,
    tensor2: Tensor | float,
    value: float = 1,
) -> Tensor:
    """`addcdiv`, in place."""

def fmax(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The greater of each pair, or the one that is not NaN."""

def fmin(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The lesser of each pair, or the one that is not NaN."""

def heaviside(input: Tensor | float, values: Tensor | float) -> Tensor:
    """0 where `input` is negative, `values` where it is 0, and 1 elsewhere."""

def sqrt(input: Tensor | float) -> Tensor:
    """The square root of each element."""

def sqrt_(input: Tensor) -> Tensor:
    """`sqrt`, in place."""

def rsqrt(input: Tensor | float) -> Tensor:
    """One over the square root of each element."""

def rsqrt_(input: Tensor) -> Tensor:
    """`rsqrt`, in place."""

def exp(input: Tensor | float) -> Tensor:
    """`e` to the power of each element."""

def exp_(input: Tensor) -> Tensor:
    """`exp`, in place."""

def expm1(input: Tensor | float) -> Tensor:
    """`exp(input) - 1`, accurate near 0."""

def _special_expm1(input: Tensor | float) -> Tensor:
    """`exp(input) - 1`, accurate near 0."""

def expm1_(input: Tensor) -> Tensor:
    """`expm1`, in place."""

def log(input: Tensor | float) -> Tensor:
    """The natural logarithm of each element."""

def log_(input: Tensor) -> Tensor:
    """`log`, in place."""

def log1p(input: Tensor | float) -> Tensor:
    """`log(1 + input)`, accurate near 0."""

def _special_log1p(input: Tensor | float) -> Tensor:
    """`log(1 + input)`, accurate near 0."""

def log1p_(input: Tensor) -> Tensor:
    """`log1p`, in place."""

def sin(input: Tensor | float) -> Tensor:
    """The sine of each element."""

def sin_(input: Tensor) -> Tensor:
    """`sin`, in place."""

def cos(input: Tensor | float) -> Tensor:
    """The cosine of each element."""

def cos_(input: Tensor) -> Tensor:
    """`cos`, in place."""

def tanh(input: Tensor | float) -> Tensor:
    """The hyperbolic tangent of each element."""

def tanh_(input: Tensor) -> Tensor:
    """`tanh`, in place."""

def erf(input: Tensor | float) -> Tensor:
    """The error function of each element."""

def _special_erf(input: Tensor | float) -> Tensor:
    """The error function of each element."""

def erf_(input: Tensor) -> Tensor:
    """`erf`, in place."""

def floor(input: Tensor | float) -> Tensor:
    """Each element rounded down. Integers stay as they are."""

def floor_(input: Tensor) -> Tensor:
    """`floor`, in place."""

def ceil(input: Tensor | float) -> Tensor:
    """Each element rounded up."""

def ceil_(input: Tensor) -> Tensor:
    """`ceil`, in place."""

def trunc(input: Tensor | float) -> Tensor:
    """Each element rounded towards zero."""

def trunc_(input: Tensor) -> Tensor:
    """`trunc`, in place."""

@overload
def round(input: Tensor | float) -> Tensor:
    """Each element rounded to the nearest whole number, and a tie to the even one."""
@overload
def round(input: Tensor, *, decimals: int) -> Tensor:
    """Each element rounded to so many `decimals`, which may be negative."""

def round_(input: Tensor) -> Tensor:
    """`round`, in place."""

def frac(input: Tensor | float) -> Tensor:
    """What `trunc` takes from each element."""

def frac_(input: Tensor) -> Tensor:
    """`frac`, in place."""

def fmod(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error."""

def fmod_(input: Tensor, other: Tensor | float) -> Tensor:
    """`fmod`, in place."""

def remainder(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error."""

def remainder_(input: Tensor, other: Tensor | float) -> Tensor:
    """`remainder`, in place."""

def floor_divide(input: Tensor | float, other: Tensor | float) -> Tensor:
    """Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error."""

def floor_divide_(input: Tensor, other: Tensor | float) -> Tensor:
    """`floor_divide`, in place."""

def clamp(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
    that is a number the gradient is 0, and with one that is a tensor it is split evenly.
    """

def clip(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
    that is a number the gradient is 0, and with one that is a tensor it is split evenly.
    """

def clamp_(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """`clamp`, in place."""

def clip_(
    input: Tensor,
    min: Tensor | float | None = None,
    max: Tensor | float | None = None,
) -> Tensor:
    """`clamp`, in place."""

def nan_to_num(
    input: Tensor,
    nan: float = 0.0,
    posinf: float | None = None,
    neginf: float | None = None,
) -> Tensor:
    """Replaces NaN and the infinities, those by default with the extremes of the type."""

def clamp_min(input: Tensor, min: Tensor | float) -> Tensor:
    """`clamp` with only a lower bound."""

def clamp_min_(input: Tensor, min: Tensor | float) -> Tensor:
    """`clamp_min`, in place."""

def clamp_max(input: Tensor, max: Tensor | float) -> Tensor:
    """`clamp` with only an upper bound."""

def clamp_max_(input: Tensor, max: Tensor | float) -> Tensor:
    """`clamp_max`, in place."""

def pow(input: Tensor | float, exponent: Tensor | float) -> Tensor:
    """Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
    quotients and roots. Integers give integers, and refuse a negative number as the exponent.
    """

def pow_(input: Tensor, exponent: Tensor | float) -> Tensor:
    """`pow`, in place."""

def exp2(input: Tensor | float) -> Tensor:
    """2 to the power of each element."""

def _special_exp2(input: Tensor | float) -> Tensor:
    """2 to the power of each element."""

def exp2_(input: Tensor) -> Tensor:
    """`exp2`, in place."""

def log2(input: Tensor | float) -> Tensor:
    """The logarithm to base 2 of each element, exact at powers of 2."""

def log2_(input: Tensor) -> Tensor:
    """`log2`, in place."""

def log10(input: Tensor | float) -> Tensor:
    """The logarithm to base 10 of each element, exact at powers of 10."""

def log10_(input: Tensor) -> Tensor:
    """`log10`, in place."""

def hypot(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`sqrt(input² + other²)`, without overflow or underflow on the way."""

def hypot_(input: Tensor, other: Tensor | float) -> Tensor:
    """`hypot`, in place."""

def logaddexp(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`log(exp(input) + exp(other))`, without overflow."""

def logaddexp_(input: Tensor, other: Tensor | float) -> Tensor:
    """`logaddexp`, in place."""

def xlogy(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""

def _special_xlogy(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""

def xlogy_(input: Tensor, other: Tensor | float) -> Tensor:
    """`xlogy`, in place."""

def logaddexp2(input: Tensor, other: Tensor) -> Tensor:
    """`log2(2^input + 2^other)`, without overflow."""

def xlog1py(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN."""

def _special_xlog1py(input: Tensor | float, other: Tensor | float) -> Tensor:
    """`input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN."""

def logit(input: Tensor, eps: float | None = None) -> Tensor:
    """The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1."""

def _special_logit(input: Tensor, eps: float | None = None) -> Tensor:
    """The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1."""

def entr(input: Tensor | float) -> Tensor:
    """`-input * log(input)`, which is 0 at 0 and minus infinity below."""

def _special_entr(input: Tensor | float) -> Tensor:
    """`-input * log(input)`, which is 0 at 0 and minus infinity below."""

def tan(input: Tensor | float) -> Tensor:
    """The tangent of each element."""

def tan_(input: Tensor) -> Tensor:
    """`tan`, in place."""

def atan(input: Tensor | float) -> Tensor:
    """The inverse tangent of each element, from -π/2 to π/2."""

def atan_(input: Tensor) -> Tensor:
    """`atan`, in place."""

def atan2(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0."""

def atan2_(input: Tensor, other: Tensor | float) -> Tensor:
    """`atan2`, in place."""

def asin(input: Tensor | float) -> Tensor:
    """The inverse sine of each element, from -π/2 to π/2."""

def asin_(input: Tensor) -> Tensor:
    """`asin`, in place."""

def acos(input: Tensor | float) -> Tensor:
    """The inverse cosine of each element, from 0 to π."""

def acos_(input: Tensor) -> Tensor:
    """`acos`, in place."""

def sinh(input: Tensor | float) -> Tensor:
    """The hyperbolic sine of each element."""

def sinh_(input: Tensor) -> Tensor:
    """`sinh`, in place."""

def cosh(input: Tensor | float) -> Tensor:
    """The hyperbolic cosine of each element."""

def cosh_(input: Tensor) -> Tensor:
    """`cosh`, in place."""

def asinh(input: Tensor | float) -> Tensor:
    """The inverse hyperbolic sine of each element."""

def asinh_(input: Tensor) -> Tensor:
    """`asinh`, in place."""

def acosh(input: Tensor | float) -> Tensor:
    """The inverse hyperbolic cosine of each element."""

def acosh_(input: Tensor) -> Tensor:
    """`acosh`, in place."""

def atanh(input: Tensor | float) -> Tensor:
    """The inverse hyperbolic tangent of each element."""

def atanh_(input: Tensor) -> Tensor:
    """`atanh`, in place."""

def deg2rad(input: Tensor) -> Tensor:
    """Each angle in degrees, in radians."""

def rad2deg(input: Tensor) -> Tensor:
    """Each angle in radians, in degrees."""

def sinc(input: Tensor | float) -> Tensor:
    """`sin(π·input) / (π·input)`, which is 1 at 0."""

def _special_sinc(input: Tensor | float) -> Tensor:
    """`sin(π·input) / (π·input)`, which is 1 at 0."""

def erfc(input: Tensor | float) -> Tensor:
    """`1 - erf(input)`, accurate where that is tiny."""

def _special_erfc(input: Tensor | float) -> Tensor:
    """`1 - erf(input)`, accurate where that is tiny."""

def erfc_(input: Tensor) -> Tensor:
    """`erfc`, in place."""

def erfinv(input: Tensor | float) -> Tensor:
    """The inverse of the error function."""

def _special_erfinv(input: Tensor | float) -> Tensor:
    """The inverse of the error function."""

def erfinv_(input: Tensor) -> Tensor:
    """`erfinv`, in place."""

def lgamma(input: Tensor | float) -> Tensor:
    """The logarithm of the magnitude of the gamma function."""

def _special_gammaln(input: Tensor | float) -> Tensor:
    """The logarithm of the magnitude of the gamma function."""

def lgamma_(input: Tensor) -> Tensor:
    """`lgamma`, in place."""

def digamma(input: Tensor | float) -> Tensor:
    """The derivative of `lgamma`."""

def _special_digamma(input: Tensor | float) -> Tensor:
    """The derivative of `lgamma`."""

def digamma_(input: Tensor) -> Tensor:
    """`digamma`, in place."""

@overload
def polygamma(n: int, input: Tensor) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""
@overload
def polygamma(input: Tensor, n: int) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""

def _special_polygamma(n: int, input: Tensor) -> Tensor:
    """The derivative of `digamma` of the order `n`, from 0 to 20."""

def mvlgamma(input: Tensor, p: int) -> Tensor:
    """The logarithm of the multivariate gamma function in `p` dimensions."""

def _special_multigammaln(input: Tensor, p: int) -> Tensor:
    """The logarithm of the multivariate gamma function in `p` dimensions."""

def erfcx(input: Tensor | float) -> Tensor:
    """`exp(input²) * erfc(input)`, without overflow."""

def _special_erfcx(input: Tensor | float) -> Tensor:
    """`exp(input²) * erfc(input)`, without overflow."""

def ndtr(input: Tensor | float) -> Tensor:
    """The distribution function of the standard normal distribution."""

def _special_ndtr(input: Tensor | float) -> Tensor:
    """The distribution function of the standard normal distribution."""

def log_ndtr(input: Tensor | float) -> Tensor:
    """The logarithm of `ndtr`, without underflow."""

def _special_log_ndtr(input: Tensor | float) -> Tensor:
    """The logarithm of `ndtr`, without underflow."""

def relu(input: Tensor | float) -> Tensor:
    """`max(input, 0)`. The gradient at 0 is 0."""

def relu_(input: Tensor) -> Tensor:
    """`relu`, in place."""

def sigmoid(input: Tensor | float) -> Tensor:
    """The logistic function, `1 / (1 + exp(-input))`."""

def _special_expit(input: Tensor | float) -> Tensor:
    """The logistic function, `1 / (1 + exp(-input))`."""

def sigmoid_(input: Tensor) -> Tensor:
    """`sigmoid`, in place."""

def silu(input: Tensor | float) -> Tensor:
    """`input * sigmoid(input)`."""

def silu_(input: Tensor) -> Tensor:
    """`silu`, in place."""

def softplus(input: Tensor | float, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    """`log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`."""

def softplus_(input: Tensor, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
    """`softplus`, in place."""

def gelu(input: Tensor, approximate: Literal["none", "tanh"] = "none") -> Tensor:
    """`input` times the standard normal distribution function of `input`."""

def relu6(input: Tensor | float) -> Tensor:
    """Each element clamped from 0 to 6. The gradient at those is 0."""

def relu6_(input: Tensor) -> Tensor:
    """`relu6`, in place."""

def hardtanh(input: Tensor, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    """Each element clamped from `min_val` to `max_val`. The gradient at those is 0."""

def hardsigmoid(input: Tensor | float) -> Tensor:
    """`relu6(input + 3) / 6`."""

def hardsigmoid_(input: Tensor) -> Tensor:
    """`hardsigmoid`, in place."""

def hardswish(input: Tensor | float) -> Tensor:
    """`input * hardsigmoid(input)`."""

def hardswish_(input: Tensor) -> Tensor:
    """`hardswish`, in place."""

def leaky_relu(input: Tensor | float, negative_slope: float = 0.01) -> Tensor:
    """`input`, times `negative_slope` where it is not positive."""

def leaky_relu_(input: Tensor, negative_slope: float = 0.01) -> Tensor:
    """`leaky_relu`, in place."""

def prelu(input: Tensor, weight: Tensor) -> Tensor:
    """`leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1."""

def elu(input: Tensor | float, alpha: float = 1.0) -> Tensor:
    """`input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere."""

def elu_(input: Tensor, alpha: float = 1.0) -> Tensor:
    """`elu`, in place."""

def selu(input: Tensor | float) -> Tensor:
    """`elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1."""

def selu_(input: Tensor) -> Tensor:
    """`selu`, in place."""

def softsign(input: Tensor | float) -> Tensor:
    """`input / (1 + abs(input))`."""

def softsign_(input: Tensor) -> Tensor:
    """`softsign`, in place."""

def logsigmoid(input: Tensor | float) -> Tensor:
    """The logarithm of `sigmoid`, without overflow."""

def logsigmoid_(input: Tensor) -> Tensor:
    """`logsigmoid`, in place."""

def mish(input: Tensor | float) -> Tensor:
    """`input * tanh(softplus(input))`."""

def mish_(input: Tensor) -> Tensor:
    """`mish`, in place."""

def glu(input: Tensor, dim: int = -1) -> Tensor:
    """The first half of `input` along `dim`, times the `sigmoid` of the second."""

def snake(input: Tensor | float, a: Tensor | float, inv_b: Tensor | float) -> Tensor:
    """Periodic activation for audio: `input + sin²(a·input)·inv_b`."""

def snake_(input: Tensor, a: Tensor | float, inv_b: Tensor | float) -> Tensor:
    """`snake`, in place."""

def celu(input: Tensor | float, alpha: float = 1.0) -> Tensor:
    """`input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere."""

def softshrink(input: Tensor | float, lambd: float = 0.5) -> Tensor:
    """Each element moved `lambd` towards 0, and no further."""

def hardshrink(input: Tensor | float, lambd: float = 0.5) -> Tensor:
    """`input`, with 0 where it is within `lambd` of that."""

def tanhshrink(input: Tensor | float) -> Tensor:
    """`input - tanh(input)`."""

def threshold(input: Tensor | float, threshold: float, value: float) -> Tensor:
    """`input`, with `value` where it is at most `threshold`."""

def rrelu(
    input: Tensor,
    lower: float = 0.125,
    upper: float = 0.3333333333333333,
    training: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean."""

def softmin(input: Tensor, dim: int, dtype: DType | str | None = None) -> Tensor:
    """`softmax` of `-input`."""

def full(
    size: int | Sequence[int],
    value: float,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given."""

@overload
def zeros(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor of zeros."""
@overload
def zeros(
    *size: int,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

@overload
def empty(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor of zeros."""
@overload
def empty(
    *size: int,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

@overload
def ones(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A tensor of ones."""
@overload
def ones(
    *size: int,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

def eye(
    n: int,
    m: int | None = None,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere."""

@overload
def arange(
    end: float,
    *,
    start: float = 0,
    step: float = 1,
    dtype: DType | str | None = None,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""
@overload
def arange(
    start: float | None,
    end: float,
    step: float = 1,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""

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

def full_like(
    input: Tensor,
    value: float,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`value` in the shape of `input`, and by default with its type and device."""

def zeros_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape of `input`, and by default with its type and device."""

def empty_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape of `input`, and by default with its type and device."""

def ones_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Ones in the shape of `input`, and by default with its type and device."""

def clone(input: Tensor) -> Tensor:
    """The same elements in storage of their own. `clone()` gives another handle to one tensor instead."""

def contiguous(input: Tensor) -> Tensor:
    """`input` itself if it is row-major, and a row-major copy otherwise."""

def cast(input: Tensor, dtype: DType | str) -> Tensor:
    """The elements in another type, or `input` itself if it has that type."""

def to_device(input: Tensor, device: str) -> Tensor:
    """The elements on a device, or `input` itself if it is there. Moving them is a read."""

@overload
def new_zeros(
    input: Tensor,
    size: int | Sequence[int],
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape `size`, and by default with the type and device of `input`."""
@overload
def new_zeros(
    input: Tensor,
    *size: int,
    dtype: DType | str | None = None,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

@overload
def new_empty(
    input: Tensor,
    size: int | Sequence[int],
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Zeros in the shape `size`, and by default with the type and device of `input`."""
@overload
def new_empty(
    input: Tensor,
    *size: int,
    dtype: DType | str | None = None,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

@overload
def new_ones(
    input: Tensor,
    size: int | Sequence[int],
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Ones in the shape `size`, and by default with the type and device of `input`."""
@overload
def new_ones(
    input: Tensor,
    *size: int,
    dtype: DType | str | None = None,
    device: str | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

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

def type_as(input: Tensor, other: Tensor) -> Tensor:
    """`cast` to the type of `other`."""

@overload
def rand(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random numbers, uniform in `[0, 1)`."""
@overload
def rand(
    *size: int,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

@overload
def randn(
    size: int | Sequence[int],
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """Random numbers from the standard normal distribution."""
@overload
def randn(
    *size: int,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    generator: Generator | None = None,
    requires_grad: bool = False,
) -> Tensor: ...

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

@overload
def normal(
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
@overload
def normal(mean: Tensor | float, std: Tensor | float, generator: Generator | None = None) -> Tensor:
    """Normal numbers with a mean and a standard deviation for each element. They have no gradient."""

@overload
def randint(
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
@overload
def randint(
    high: int,
    size: int | Sequence[int],
    *,
    dtype: DType | str = DType.int64,
    device: str | None = None,
    generator: Generator | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them."""

def randperm(
    n: int,
    dtype: DType | str = DType.int64,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The integers from 0 up to but not including `n`, in random order."""

def rand_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`rand` in the shape of `input`, and by default with its type and device."""

def randn_like(
    input: Tensor,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """`randn` in the shape of `input`, and by default with its type and device."""

@overload
def randint_like(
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
@overload
def randint_like(
    input: Tensor,
    high: int,
    *,
    dtype: DType | str | None = None,
    device: str | None = None,
    generator: Generator | None = None,
    requires_grad: bool = False,
) -> Tensor:
    """`randint` in the shape of `input`, and by default with its type and device."""

def uniform_(
    input: Tensor,
    low: float = 0.0,
    high: float = 1.0,
    generator: Generator | None = None,
) -> Tensor:
    """Fills `input` with `uniform` numbers."""

def normal_(
    input: Tensor,
    mean: float = 0.0,
    std: float = 1.0,
    generator: Generator | None = None,
) -> Tensor:
    """Fills `input` with `normal` numbers."""

def bernoulli(input: Tensor, generator: Generator | None = None) -> Tensor:
    """1 with the probability that each element gives, and otherwise 0."""

def multinomial(
    input: Tensor,
    num_samples: int,
    replacement: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
    in proportion to its element. Without `replacement`, a row's positions all differ.
    """

def dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
    So it hides no NaN or infinity.
    """

def exponential_(input: Tensor, lambd: float = 1.0, generator: Generator | None = None) -> Tensor:
    """Fills `input` with numbers from the exponential distribution of this rate."""

def bernoulli_(input: Tensor, p: float = 0.5, generator: Generator | None = None) -> Tensor:
    """Fills `input` with 1 with the probability `p`, and otherwise with 0."""

def dropout1d(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """`dropout` of whole channels of `[batch, channels, length]`."""

def dropout2d(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """`dropout` of whole channels of `[batch, channels, height, width]`."""

def dropout3d(
    input: Tensor,
    p: float = 0.5,
    training: bool = True,
    generator: Generator | None = None,
) -> Tensor:
    """`dropout` of whole channels of `[batch, channels, depth, height, width]`."""

def alpha_dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """The dropout that keeps the mean at 0 and the variance at 1, for `selu`."""

def feature_alpha_dropout(
    input: Tensor,
    p: float = 0.5,
    training: bool = False,
    generator: Generator | None = None,
) -> Tensor:
    """`alpha_dropout` of whole channels of `[batch, channels, …]`."""

def gumbel_softmax(
    logits: Tensor,
    tau: float = 1.0,
    hard: bool = False,
    dim: int = -1,
    generator: Generator | None = None,
) -> Tensor:
    """A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one."""

def rotary_tables(positions: Tensor, dim: int, base: float = 10000.0) -> RotaryTablesResult:
    """The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
    `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
    """

def rotary_embedding(input: Tensor, cos: Tensor, sin: Tensor, interleaved: bool = False) -> Tensor:
    """Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
    given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
    `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
    """

def snake_beta(input: Tensor, alpha: Tensor, beta: Tensor, log_scale: bool = False) -> Tensor:
    """SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
    `alpha` and `beta` are given as their logarithms.
    """

@overload
def reshape(input: Tensor, shape: int | Sequence[int]) -> Tensor:
    """The elements in another shape, where one size may be -1. A view unless the strides forbid it."""
@overload
def reshape(input: Tensor, *shape: int) -> Tensor: ...

@overload
def view(input: Tensor, shape: int | Sequence[int]) -> Tensor:
    """Like `reshape`, but refuses where that would copy."""
@overload
def view(input: Tensor, *shape: int) -> Tensor: ...

def squeeze(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """Drops those of the dimensions `dim` whose size is 1."""

def unsqueeze(input: Tensor, dim: int) -> Tensor:
    """Inserts a dimension of size 1 at `dim`."""

def flatten(input: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor:
    """Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it."""

def ravel(input: Tensor) -> Tensor:
    """Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it."""

def unflatten(input: Tensor, dim: int, sizes: int | Sequence[int]) -> Tensor:
    """Splits `dim` into dimensions of `sizes`, one of which may be -1."""

def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""

def swapaxes(input: Tensor, dim0: int, dim1: int) -> Tensor:
    """Swaps two dimensions."""

def t(input: Tensor) -> Tensor:
    """The transpose of a matrix. A vector or a number stays as it is."""

@overload
def permute(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """Dimension `i` of the result is dimension `dims[i]` of `input`."""
@overload
def permute(input: Tensor, *dims: int) -> Tensor: ...

def movedim(input: Tensor, source: int | Sequence[int], destination: int | Sequence[int]) -> Tensor:
    """Moves the dimensions `source` to `destination`. The others keep their order."""

def moveaxis(
    input: Tensor,
    source: int | Sequence[int],
    destination: int | Sequence[int],
) -> Tensor:
    """Moves the dimensions `source` to `destination`. The others keep their order."""

@overload
def expand(input: Tensor, size: int | Sequence[int]) -> Tensor:
    """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
@overload
def expand(input: Tensor, *size: int) -> Tensor: ...

@overload
def broadcast_to(input: Tensor, shape: int | Sequence[int]) -> Tensor:
    """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
@overload
def broadcast_to(input: Tensor, *shape: int) -> Tensor: ...

def narrow(input: Tensor, dim: int, start: int, length: int) -> Tensor:
    """`length` elements of `dim`, from `start`."""

def select(input: Tensor, dim: int, index: int) -> Tensor:
    """The part at `index` of `dim`, without that dimension."""

def slice(
    input: Tensor,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Tensor:
    """The elements of `dim` that Python's `start:end:step` picks. The step must be positive."""

def diagonal(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
    """The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension."""

def _linalg_diagonal(input: Tensor, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    """The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension."""

def unfold(input: Tensor, dimension: int, size: int, step: int) -> Tensor:
    """Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each."""

def split(input: Tensor, split_size: int | Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
    """Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes."""

def split_with_sizes(
    input: Tensor,
    split_sizes: int | Sequence[int],
    dim: int = 0,
) -> tuple[Tensor, ...]:
    """Views of consecutive parts of `dim`, whose sizes add up to its own."""

def chunk(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
    """At most `chunks` views of equal parts of `dim`, the last perhaps smaller."""

def unbind(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]:
    """A view for each index of `dim`, without that dimension."""

def detach(input: Tensor) -> Tensor:
    """The same storage with no history, so that no gradient passes through it."""

def expand_as(input: Tensor, other: Tensor) -> Tensor:
    """`expand` to the shape of `other`."""

def reshape_as(input: Tensor, other: Tensor) -> Tensor:
    """`reshape` to the shape of `other`."""

def view_as(input: Tensor, other: Tensor) -> Tensor:
    """`view` to the shape of `other`."""

def tensor_split(input: Tensor, sections: int | Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

def vsplit(input: Tensor, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

def hsplit(input: Tensor, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

def dsplit(input: Tensor, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
    """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

def broadcast_tensors(*tensors: Tensor | Sequence[Tensor]) -> tuple[Tensor, ...]:
    """Views of the tensors in the shape that they broadcast to."""

def meshgrid(
    *tensors: Tensor | Sequence[Tensor],
    indexing: Literal["ij", "xy"] = "ij",
) -> tuple[Tensor, ...]:
    """A view of each vector that is repeated along a dimension for each of the others."""

@overload
def reshape2(
    input: Tensor,
    shape: int | Sequence[int],
    shape_tensor: Tensor | None = None,
) -> Reshape2Result:
    """`reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins."""
@overload
def reshape2(input: Tensor, *shape: int, shape_tensor: Tensor | None = None) -> Reshape2Result: ...

@overload
def squeeze2(input: Tensor, axes: int | Sequence[int]) -> Squeeze2Result:
    """Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat."""
@overload
def squeeze2(input: Tensor, *axes: int) -> Squeeze2Result: ...

@overload
def unsqueeze2(input: Tensor, axes: int | Sequence[int]) -> Unsqueeze2Result:
    """Inserts a dimension of size 1 at each of `axes`, one after another."""
@overload
def unsqueeze2(input: Tensor, *axes: int) -> Unsqueeze2Result: ...

def flatten_contiguous_range(
    input: Tensor,
    start_axis: int,
    stop_axis: int,
) -> FlattenContiguousRangeResult:
    """Merges the dimensions from `start_axis` to `stop_axis`."""

@overload
def flip(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """Reverses the order along `dims`."""
@overload
def flip(input: Tensor, *dims: int) -> Tensor: ...

def fliplr(input: Tensor) -> Tensor:
    """Reverses the order along `dims`."""

def flipud(input: Tensor) -> Tensor:
    """Reverses the order along `dims`."""

def roll(input: Tensor, shifts: int | Sequence[int], dims: int | Sequence[int] = ()) -> Tensor:
    """Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor."""

def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""

def concat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""

def concatenate(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""

def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors of one shape along a new dimension `dim`."""

@overload
def repeat(input: Tensor, repeats: int | Sequence[int]) -> Tensor:
    """Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones."""
@overload
def repeat(input: Tensor, *repeats: int) -> Tensor: ...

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

def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros above the diagonal that lies `diagonal` above the main one."""

def tril_(input: Tensor, diagonal: int = 0) -> Tensor:
    """`tril`, in place."""

def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros below the diagonal that lies `diagonal` above the main one."""

def triu_(input: Tensor, diagonal: int = 0) -> Tensor:
    """`triu`, in place."""

def diag_embed(input: Tensor, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
    """Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`."""

@overload
def pad(
    input: Tensor,
    pad: int | Sequence[int],
    mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
    value: float | None = None,
) -> Tensor:
    """Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
    with the last dimension, and a negative count crops. `value` is 0 by default.
    """
@overload
def pad(
    input: Tensor,
    *pad: int,
    mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
    value: float | None = None,
) -> Tensor: ...

def pixel_shuffle(input: Tensor, upscale_factor: int) -> Tensor:
    """Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`."""

def hstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their second dimension, or vectors end to end."""

def vstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their first dimension. A vector is a row."""

def row_stack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their first dimension. A vector is a row."""

def dstack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their third dimension. A matrix is one layer."""

def column_stack(tensors: Sequence[Tensor]) -> Tensor:
    """Joins tensors along their second dimension. A vector is a column."""

def block_diag(*tensors: Tensor | Sequence[Tensor]) -> Tensor:
    """A matrix with these along its diagonal, and zeros elsewhere."""

def pad_sequence(
    sequences: Sequence[Tensor],
    batch_first: bool = False,
    padding_value: float = 0,
) -> Tensor:
    """Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones."""

@overload
def tile(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """`repeat`, where missing leading counts are 1."""
@overload
def tile(input: Tensor, *dims: int) -> Tensor: ...

def rot90(input: Tensor, k: int = 1, dims: int | Sequence[int] = (0, 1)) -> Tensor:
    """Turns the plane of two dimensions by `k` right angles, from the first towards the second."""

def diag(input: Tensor, diagonal: int = 0) -> Tensor:
    """A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal."""

def diagflat(input: Tensor, offset: int = 0) -> Tensor:
    """A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal."""

def pixel_unshuffle(input: Tensor, downscale_factor: int) -> Tensor:
    """The inverse of `pixel_shuffle`."""

def channel_shuffle(input: Tensor, groups: int) -> Tensor:
    """Interleaves `groups` groups of the channels of `[batch, channels, …]`."""

def copy_(input: Tensor, src: Tensor | float) -> Tensor:
    """Overwrites `input` with `src`, which is broadcast and cast to fit."""

def fill_(input: Tensor, value: Tensor | float) -> Tensor:
    """Sets every element to `value`, a number or a tensor with no dimensions."""

def zero_(input: Tensor) -> Tensor:
    """Sets every element to 0."""

def gather(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The elements of `input` that `index` picks along `dim`. The result has the shape of `index`."""

def scatter_add(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    """`input`, with each element of `src` added along `dim` where `index` says."""

def scatter_add_(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    """`scatter_add`, in place."""

def scatter(input: Tensor, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
    """`input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins."""

def scatter_(input: Tensor, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
    """`scatter`, in place."""

def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The parts of `input` at each of `index`, a vector, along `dim`."""

def embedding(weight: Tensor, input: Tensor, padding_idx: int | None = None) -> Tensor:
    """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""

def _nn_functional_embedding(
    input: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
) -> Tensor:
    """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""

def masked_fill(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """`input`, with `value` where `mask` holds."""

def masked_fill_(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """`masked_fill`, in place."""

@overload
def nonzero(input: Tensor, *, as_tuple: Literal[False] = False) -> Tensor:
    """The coordinates of the elements that are not zero, one a row. It reads `input`."""
@overload
def nonzero(input: Tensor, *, as_tuple: Literal[True]) -> tuple[Tensor, ...]:
    """A vector for each dimension, of the coordinates that `nonzero` gives."""

def argwhere(input: Tensor) -> Tensor:
    """The coordinates of the elements that are not zero, one a row. It reads `input`."""

def index_add(
    input: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    *,
    alpha: float = 1,
) -> Tensor:
    """`input`, with each part of `source` along `dim` added where `index`, a vector, says."""

def index_add_(
    input: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    *,
    alpha: float = 1,
) -> Tensor:
    """`index_add`, in place."""

def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    """A vector of the elements where `mask` holds. The two broadcast, and `mask` is read."""

def one_hot(input: Tensor, num_classes: int = -1) -> Tensor:
    """A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
    reads the labels, and makes room for the greatest.
    """

def take(input: Tensor, index: Tensor) -> Tensor:
    """The elements of the flattened `input` at `index`, where a negative one counts from the end."""

def take_along_dim(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor:
    """`gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened."""

def index_copy(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """`input`, with each part of `source` along `dim` written where `index`, a vector, says."""

def index_copy_(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """`index_copy`, in place."""

def index_fill(input: Tensor, dim: int, index: Tensor, value: Tensor | float) -> Tensor:
    """`input`, with `value` in the parts along `dim` that `index`, a vector, names."""

def index_fill_(input: Tensor, dim: int, index: Tensor, value: Tensor | float) -> Tensor:
    """`index_fill`, in place."""

def index_put(
    input: Tensor,
    indices: Sequence[Tensor],
    values: Tensor,
    accumulate: bool = False,
) -> Tensor:
    """`input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions."""

def index_put_(
    input: Tensor,
    indices: Sequence[Tensor],
    values: Tensor,
    accumulate: bool = False,
) -> Tensor:
    """`index_put`, in place."""

def masked_scatter(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """`input`, with the first elements of `source`, in order, where `mask` holds."""

def masked_scatter_(input: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    """`masked_scatter`, in place."""

def select_scatter(input: Tensor, src: Tensor, dim: int, index: int) -> Tensor:
    """`input`, with `src` in the place of its `select`."""

def slice_scatter(
    input: Tensor,
    src: Tensor,
    dim: int = 0,
    start: int | None = None,
    end: int | None = None,
    step: int = 1,
) -> Tensor:
    """`input`, with `src` in the place of its `slice`."""

def diagonal_scatter(
    input: Tensor,
    src: Tensor,
    offset: int = 0,
    dim1: int = 0,
    dim2: int = 1,
) -> Tensor:
    """`input`, with `src` in the place of its `diagonal`."""

def scatter_reduce(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    include_self: bool = True,
) -> Tensor:
    """`input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent."""

def scatter_reduce_(
    input: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    include_self: bool = True,
) -> Tensor:
    """`scatter_reduce`, in place."""

def index_reduce(
    input: Tensor,
    dim: int,
    index: Tensor,
    source: Tensor,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    include_self: bool = True,
) -> Tensor:
    """`scatter_reduce` of whole parts of `source`, by `index`, a vector."""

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

def sum(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The sum over `dim`. Integers and bools give `i64`."""

def mean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The mean over `dim`."""

def amax(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly."""

def amin(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The least element over `dim`, or NaN if there is one. Ties share the gradient evenly."""

def argmax(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """Where the first greatest element lies along `dim`, or with `None` in the flattened tensor."""

def argmin(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor:
    """Where the first least element lies along `dim`, or with `None` in the flattened tensor."""

def logsumexp(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> Tensor:
    """`log(sum(exp(input)))` over `dim`, without overflow."""

def _special_logsumexp(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> Tensor:
    """`log(sum(exp(input)))` over `dim`, without overflow."""

def softmax(input: Tensor, dim: int, dtype: DType | str | None = None) -> Tensor:
    """`exp(input)`, scaled to sum to 1 along `dim`."""

def _special_softmax(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """`exp(input)`, scaled to sum to 1 along `dim`."""

def log_softmax(input: Tensor, dim: int, dtype: DType | str | None = None) -> Tensor:
    """The logarithm of `softmax`, without overflow."""

def _special_log_softmax(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """The logarithm of `softmax`, without overflow."""

def any(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether any element over `dim` is other than zero."""

def all(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether every element over `dim` is other than zero."""

def prod(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The product over `dim`. Integers and bools give `i64`."""

def max_dim(input: Tensor, dim: int, keepdim: bool = False) -> MaxDimResult:
    """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

def min_dim(input: Tensor, dim: int, keepdim: bool = False) -> MinDimResult:
    """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

@overload
def var(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
@overload
def var(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
@overload
def var(input: Tensor, unbiased: bool = True) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""

@overload
def std(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
@overload
def std(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
@overload
def std(input: Tensor, unbiased: bool = True) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""

def vector_norm(
    input: Tensor,
    ord: float = 2.0,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> Tensor:
    """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    """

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

@overload
def norm(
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
@overload
def norm(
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
@overload
def norm(input: Tensor) -> Tensor:
    """The Euclidean length of all the elements. `vector_norm` takes an order and dimensions."""
@overload
def norm(
    input: Tensor,
    p: Literal["nuc"],
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """A norm of the matrices in two dimensions."""

def nansum(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`sum`, where NaN counts as 0."""

def nanmean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """The mean of the elements that are not NaN."""

def count_nonzero(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """How many elements over `dim` are not zero."""

@overload
def var_mean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> VarMeanResult:
    """`var` and `mean`."""
@overload
def var_mean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> VarMeanResult:
    """`var` and `mean`."""
@overload
def var_mean(input: Tensor, unbiased: bool = True) -> VarMeanResult:
    """`var` and `mean`."""

@overload
def std_mean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> StdMeanResult:
    """`std` and `mean`."""
@overload
def std_mean(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    unbiased: bool = True,
    keepdim: bool = False,
) -> StdMeanResult:
    """`std` and `mean`."""
@overload
def std_mean(input: Tensor, unbiased: bool = True) -> StdMeanResult:
    """`std` and `mean`."""

def aminmax(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
) -> AminmaxResult:
    """`amin` and `amax`."""

def dist(input: Tensor, other: Tensor, p: float = 2.0) -> Tensor:
    """The `vector_norm` of order `p` of `input - other`."""

def renorm(input: Tensor, p: float, dim: int, maxnorm: float) -> Tensor:
    """`input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`."""

def cov(
    input: Tensor,
    correction: float = 1.0,
    fweights: Tensor | None = None,
    aweights: Tensor | None = None,
) -> Tensor:
    """The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`."""

def corrcoef(input: Tensor) -> Tensor:
    """The correlations of variables that are the rows of `input`."""

def trapezoid(y: Tensor, x: Tensor | None = None, dx: float = 1.0, dim: int = -1) -> Tensor:
    """The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart."""

def trapz(y: Tensor, x: Tensor | None = None, dx: float = 1.0, dim: int = -1) -> Tensor:
    """The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart."""

def cumsum(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """The running sum along `dim`. Integers and bools give `i64`."""

def cumprod(input: Tensor, dim: int, *, dtype: DType | str | None = None) -> Tensor:
    """The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too."""

def cummax(input: Tensor, dim: int) -> CummaxResult:
    """The greatest element so far along `dim`, and where it last occurred."""

def cummin(input: Tensor, dim: int) -> CumminResult:
    """The least element so far along `dim`, and where it last occurred."""

def logcumsumexp(input: Tensor, dim: int) -> Tensor:
    """`log(cumsum(exp(input)))` along `dim`, without overflow."""

def diff(
    input: Tensor,
    n: int = 1,
    dim: int = -1,
    prepend: Tensor | None = None,
    append: Tensor | None = None,
) -> Tensor:
    """The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`."""

def argsort(
    input: Tensor,
    dim: int = -1,
    descending: bool = False,
    *,
    stable: bool = True,
) -> Tensor:
    """The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest."""

def sort(
    input: Tensor,
    dim: int = -1,
    descending: bool = False,
    *,
    stable: bool = True,
) -> SortResult:
    """The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest."""

def topk(
    input: Tensor,
    k: int,
    dim: int = -1,
    largest: bool = True,
    sorted: bool = True,
) -> TopkResult:
    """The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first."""

def kthvalue(input: Tensor, k: int, dim: int = -1, keepdim: bool = False) -> KthvalueResult:
    """The `k`th least element along `dim`, counted from 1, and where it lies."""

@overload
def median(input: Tensor) -> Tensor:
    """The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly."""
@overload
def median(input: Tensor, dim: int, keepdim: bool = False) -> MedianDimResult:
    """`median` along `dim`, and where it lies. That element gets all the gradient."""

@overload
def nanmedian(input: Tensor) -> Tensor:
    """The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly."""
@overload
def nanmedian(input: Tensor, dim: int, keepdim: bool = False) -> NanmedianDimResult:
    """`nanmedian` along `dim`, and where it lies. That element gets all the gradient."""

def mode(input: Tensor, dim: int = -1, keepdim: bool = False) -> ModeResult:
    """The least of the most frequent elements along `dim`, and where it last occurs."""

def quantile(
    input: Tensor,
    q: Tensor | float,
    dim: int | None = None,
    keepdim: bool = False,
    interpolation: Literal["linear", "lower", "higher", "nearest", "midpoint"] = "linear",
) -> Tensor:
    """The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN."""

def nanquantile(
    input: Tensor,
    q: Tensor | float,
    dim: int | None = None,
    keepdim: bool = False,
    interpolation: Literal["linear", "lower", "higher", "nearest", "midpoint"] = "linear",
) -> Tensor:
    """The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN."""

def unique(
    input: Tensor,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    """The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`."""

def unique_consecutive(
    input: Tensor,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    """`unique` that only merges equal neighbours."""

def bincount(input: Tensor, weights: Tensor | None = None, minlength: int = 0) -> Tensor:
    """How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest."""

def histc(input: Tensor, bins: int = 100, min: float = 0.0, max: float = 0.0) -> Tensor:
    """The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`."""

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

def bucketize(
    input: Tensor | float,
    boundaries: Tensor,
    right: bool = False,
    out_int32: bool = False,
) -> Tensor:
    """`searchsorted` of `input` in the vector `boundaries`."""

def isin(
    elements: Tensor,
    test_elements: Tensor,
    *,
    assume_unique: bool = False,
    invert: bool = False,
) -> Tensor:
    """Whether each element is one of `test_elements`, or with `invert` none."""

def view_as_real(input: Tensor) -> Tensor:
    """A view of complex numbers, with a new last dimension for their real and imaginary parts."""

def view_as_complex(input: Tensor) -> Tensor:
    """A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts."""

def complex(real: Tensor, imag: Tensor) -> Tensor:
    """The complex numbers that have these parts, which broadcast."""

def polar(abs: Tensor, angle: Tensor) -> Tensor:
    """The complex numbers that have these magnitudes and angles."""

def real(input: Tensor) -> Tensor:
    """A view of the real parts. A real tensor is its own."""

def imag(input: Tensor) -> Tensor:
    """A view of the imaginary parts."""

def conj(input: Tensor) -> Tensor:
    """A copy with the signs of the imaginary parts changed. A real tensor is given back."""

def conj_physical(input: Tensor) -> Tensor:
    """A copy with the signs of the imaginary parts changed. A real tensor is given back."""

def angle(input: Tensor) -> Tensor:
    """The angle of each number, from -π to π."""

def sgn(input: Tensor) -> Tensor:
    """Each number over its magnitude, and 0 at 0."""

def rfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts."""

def irfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it."""

@overload
def stft(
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
@overload
def stft(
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
@overload
def stft(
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

def hann_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

def hamming_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

def blackman_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

def bartlett_window(
    window_length: int,
    periodic: bool = True,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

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

def _fft_fft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`."""

def _fft_fft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`fftn` over the last two dimensions."""

def _fft_fftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""

def _fft_ifft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`."""

def _fft_ifft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`ifftn` over the last two dimensions."""

def _fft_ifftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""

def _fft_rfft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`."""

def _fft_rfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`rfftn` over the last two dimensions."""

def _fft_rfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""

def _fft_irfft(
    input: Tensor,
    n: int | None = None,
    dim: int = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`."""

def _fft_irfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """`irfftn` over the last two dimensions."""

def _fft_irfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all."""

def _fft_hfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`."""

def _fft_hfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`."""

def _fft_hfft(
    input: Tensor,
    n: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`."""

def _fft_ihfftn(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = None,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`."""

def _fft_ihfft2(
    input: Tensor,
    s: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = (-2, -1),
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`."""

def _fft_ihfft(
    input: Tensor,
    n: int | Sequence[int] | None = None,
    dim: int | Sequence[int] | None = -1,
    norm: Literal["backward", "forward", "ortho"] = "backward",
) -> Tensor:
    """Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`."""

def _fft_fftshift(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """Rolls the frequency 0 to the middle of `dim`."""

def _fft_ifftshift(input: Tensor, dim: int | Sequence[int] | None = None) -> Tensor:
    """The inverse of `fftshift`."""

def _fft_fftfreq(
    n: int,
    d: float = 1.0,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The frequencies that `fft` gives for `n` samples that are `d` apart."""

def _fft_rfftfreq(
    n: int,
    d: float = 1.0,
    dtype: DType | str = DType.float32,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The frequencies that `rfft` gives for `n` samples that are `d` apart."""

def matmul(input: Tensor, other: Tensor) -> Tensor:
    """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
    left and a column on the right.
    """

def _linalg_matmul(input: Tensor, other: Tensor) -> Tensor:
    """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
    left and a column on the right.
    """

def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`."""

def outer(input: Tensor, vec2: Tensor) -> Tensor:
    """The matrix of the products of the elements of two vectors."""

def ger(input: Tensor, vec2: Tensor) -> Tensor:
    """The matrix of the products of the elements of two vectors."""

def einsum(equation: str, *operands: Tensor | Sequence[Tensor]) -> Tensor:
    """Sums products in Einstein's notation, such as `\"bij,bjk->bik\"`. `...` stands for dimensions that
    broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
    order. Operands are multiplied in pairs, that with the smallest product first.
    """

def mm(input: Tensor, mat2: Tensor) -> Tensor:
    """`matmul` of two matrices."""

def bmm(input: Tensor, mat2: Tensor) -> Tensor:
    """`matmul` of two batches of as many matrices."""

def mv(input: Tensor, vec: Tensor) -> Tensor:
    """`matmul` of a matrix and a vector."""

def dot(input: Tensor, other: Tensor) -> Tensor:
    """The sum of the products of the elements of two vectors."""

def vdot(input: Tensor, other: Tensor) -> Tensor:
    """`dot` with the conjugate of `input`."""

def _linalg_vecdot(x: Tensor, y: Tensor, dim: int = -1) -> Tensor:
    """`vdot` along `dim` of tensors that broadcast."""

def inner(input: Tensor, other: Tensor) -> Tensor:
    """The sums of products over the last dimensions, for each pair of positions in the others."""

def addmm(input: Tensor, mat1: Tensor, mat2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
    """`beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN."""

def addmv(input: Tensor, mat: Tensor, vec: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
    """`beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN."""

def addr(input: Tensor, vec1: Tensor, vec2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
    """`beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN."""

def baddbmm(
    input: Tensor,
    batch1: Tensor,
    batch2: Tensor,
    beta: float = 1,
    alpha: float = 1,
) -> Tensor:
    """`beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN."""

def addbmm(
    input: Tensor,
    batch1: Tensor,
    batch2: Tensor,
    beta: float = 1,
    alpha: float = 1,
) -> Tensor:
    """`beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN."""

@overload
def tensordot(input: Tensor, other: Tensor, dims: int = 2) -> Tensor:
    """Sums products over the last `dims` dimensions of `input` and the first of `other`."""
@overload
def tensordot(input: Tensor, other: Tensor, dims: Sequence[Sequence[int]]) -> Tensor:
    """Sums products over pairs of dimensions of `input` and `other`."""

def _linalg_multi_dot(tensors: Sequence[Tensor]) -> Tensor:
    """The product of a chain of matrices, in the order that takes the least work. The ends may be vectors."""

def kron(input: Tensor, other: Tensor) -> Tensor:
    """The Kronecker product."""

def cross(input: Tensor, other: Tensor, dim: int | None = None) -> Tensor:
    """The cross products of vectors of size 3 along `dim`, after broadcasting."""

def _linalg_cross(input: Tensor, other: Tensor, dim: int = -1) -> Tensor:
    """The cross products of vectors of size 3 along `dim`, after broadcasting."""

def bilinear(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`."""

def trace(input: Tensor) -> Tensor:
    """The sum of the diagonal of a matrix."""

def pairwise_distance(
    x1: Tensor,
    x2: Tensor,
    p: float = 2.0,
    eps: float = 1e-6,
    keepdim: bool = False,
) -> Tensor:
    """The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension."""

def cdist(
    x1: Tensor,
    x2: Tensor,
    p: float = 2.0,
    compute_mode: Literal["use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist"] = "use_mm_for_euclid_dist_if_necessary",
) -> Tensor:
    """The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast."""

def pdist(input: Tensor, p: float = 2.0) -> Tensor:
    """The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on."""

def cholesky(input: Tensor, upper: bool = False) -> Tensor:
    """The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix."""

def _linalg_cholesky(input: Tensor, upper: bool = False) -> Tensor:
    """The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix."""

def _linalg_cholesky_ex(input: Tensor, upper: bool = False) -> CholeskyExResult:
    """`cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive."""

def cholesky_solve(input: Tensor, factor: Tensor, upper: bool = False) -> Tensor:
    """Solves `A·X = input`, given the Cholesky factor of `A`."""

def cholesky_inverse(input: Tensor, upper: bool = False) -> Tensor:
    """The inverse of the matrix that has this Cholesky factor."""

def _linalg_solve_triangular(
    input: Tensor,
    other: Tensor,
    upper: bool,
    left: bool = True,
    unitriangular: bool = False,
) -> Tensor:
    """Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones."""

def _linalg_lu(input: Tensor, *, pivot: Literal[True] = True) -> LuResult:
    """`p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle."""

def _linalg_solve(input: Tensor, other: Tensor, left: bool = True) -> Tensor:
    """Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error."""

def _linalg_inv(input: Tensor) -> Tensor:
    """The inverse of each matrix. A singular one is an error."""

def inverse(input: Tensor) -> Tensor:
    """The inverse of each matrix. A singular one is an error."""

def det(input: Tensor) -> Tensor:
    """The determinant of each matrix."""

def _linalg_det(input: Tensor) -> Tensor:
    """The determinant of each matrix."""

def slogdet(input: Tensor) -> SlogdetResult:
    """The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity."""

def _linalg_slogdet(input: Tensor) -> SlogdetResult:
    """The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity."""

def logdet(input: Tensor) -> Tensor:
    """The logarithm of each determinant, which is NaN for a negative one."""

def matrix_power(input: Tensor, n: int) -> Tensor:
    """Each matrix to the power `n`, which may be negative."""

def _linalg_matrix_power(input: Tensor, n: int) -> Tensor:
    """Each matrix to the power `n`, which may be negative."""

def matrix_exp(input: Tensor) -> Tensor:
    """The exponential of each matrix. It reads the greatest norm, to choose how often to square."""

def _linalg_matrix_exp(input: Tensor) -> Tensor:
    """The exponential of each matrix. It reads the greatest norm, to choose how often to square."""

def _linalg_qr(input: Tensor, mode: Literal["reduced", "complete"] = "reduced") -> QrResult:
    """`q` with orthonormal columns and the upper triangle `r`, with `input = q·r`."""

def _linalg_svd(input: Tensor, full_matrices: bool = True) -> SvdResult:
    """`u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient."""

def _linalg_svdvals(input: Tensor) -> Tensor:
    """The singular values of each matrix, in descending order."""

def _linalg_eigh(input: Tensor, UPLO: Literal["L", "U"] = "L") -> EighResult:
    """The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle."""

def _linalg_eigvalsh(input: Tensor, UPLO: Literal["L", "U"] = "L") -> Tensor:
    """The eigenvalues of `eigh`."""

def _linalg_pinv(
    input: Tensor,
    *,
    atol: Tensor | float | None = None,
    rtol: Tensor | float | None = None,
    hermitian: Literal[False] = False,
) -> Tensor:
    """The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size."""

def pinverse(input: Tensor, rcond: Tensor | float | None = 1e-15) -> Tensor:
    """The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size."""

def _linalg_matrix_rank(
    input: Tensor,
    *,
    atol: Tensor | float | None = None,
    rtol: Tensor | float | None = None,
    hermitian: Literal[False] = False,
) -> Tensor:
    """How many singular values of each matrix do not count as 0 for `pinv`."""

def _linalg_lstsq(input: Tensor, other: Tensor, rcond: float | None = None) -> LstsqResult:
    """The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values."""

@overload
def _linalg_norm(
    input: Tensor,
    ord: float | None = None,
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: DType | str | None = None,
) -> Tensor:
    """`vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number."""
@overload
def _linalg_norm(
    input: Tensor,
    ord: Literal["fro", "nuc"] = "fro",
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """A norm of the matrices in two dimensions."""

@overload
def _linalg_matrix_norm(
    input: Tensor,
    ord: Literal["fro", "nuc"] = "fro",
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """A norm of the matrices in two dimensions."""
@overload
def _linalg_matrix_norm(
    input: Tensor,
    ord: float,
    dim: int | Sequence[int] = (-2, -1),
    keepdim: bool = False,
) -> Tensor:
    """For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least."""

def _linalg_cond(input: Tensor) -> Tensor:
    """The condition number of each matrix: its greatest singular value over its least."""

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

def _nn_functional_unfold(
    input: Tensor,
    kernel_size: int | Sequence[int],
    dilation: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """The patches of `[batch, channels, height, width]`, as `[batch, channels × kernel, patches]`."""

def _nn_functional_fold(
    input: Tensor,
    output_size: int | Sequence[int],
    kernel_size: int | Sequence[int],
    dilation: int | Sequence[int] = 1,
    padding: int | Sequence[int] = 0,
    stride: int | Sequence[int] = 1,
) -> Tensor:
    """Adds the patches that `im2col` gives back into images of `output_size`."""

@overload
def max_pool1d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest element of each window along the last dimension. An empty `stride` is the kernel's size."""
@overload
def max_pool1d(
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

@overload
def max_pool2d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size."""
@overload
def max_pool2d(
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

def adaptive_avg_pool1d(input: Tensor, output_size: int | Sequence[int | None]) -> Tensor:
    """The means of `output_size` windows that cover the last dimension."""

def adaptive_avg_pool2d(input: Tensor, output_size: int | Sequence[int | None]) -> Tensor:
    """The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's."""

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

def upsample_nearest(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
    """

def upsample_bilinear(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
    """

@overload
def max_pool3d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size."""
@overload
def max_pool3d(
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

def adaptive_avg_pool3d(input: Tensor, output_size: int | Sequence[int | None]) -> Tensor:
    """The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's."""

def max_unpool1d(
    input: Tensor,
    indices: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    output_size: int | Sequence[int] | None = None,
) -> Tensor:
    """Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike."""

@overload
def adaptive_max_pool1d(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest elements of `output_size` windows that cover the last dimension."""
@overload
def adaptive_max_pool1d(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[True],
) -> AdaptiveMaxPool1dWithIndicesResult:
    """`adaptive_max_pool1d`, and where each element lies in its flattened channel."""

def max_unpool2d(
    input: Tensor,
    indices: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    output_size: int | Sequence[int] | None = None,
) -> Tensor:
    """Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike."""

@overload
def adaptive_max_pool2d(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest elements of `output_size` windows that cover the last two dimensions."""
@overload
def adaptive_max_pool2d(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[True],
) -> AdaptiveMaxPool2dWithIndicesResult:
    """`adaptive_max_pool2d`, and where each element lies in its flattened channel."""

def max_unpool3d(
    input: Tensor,
    indices: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    output_size: int | Sequence[int] | None = None,
) -> Tensor:
    """Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike."""

@overload
def adaptive_max_pool3d(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[False] = False,
) -> Tensor:
    """The greatest elements of `output_size` windows that cover the last three dimensions."""
@overload
def adaptive_max_pool3d(
    input: Tensor,
    output_size: int | Sequence[int | None],
    return_indices: Literal[True],
) -> AdaptiveMaxPool3dWithIndicesResult:
    """`adaptive_max_pool3d`, and where each element lies in its flattened channel."""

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

def affine_grid(theta: Tensor, size: int | Sequence[int], align_corners: bool = False) -> Tensor:
    """The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`."""

@overload
def layer_norm(
    input: Tensor,
    normalized_shape: int | Sequence[int],
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor:
    """Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts."""
@overload
def layer_norm(
    input: Tensor,
    *normalized_shape: int,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    eps: float = 1e-5,
) -> Tensor: ...

@overload
def rms_norm(
    input: Tensor,
    normalized_shape: int | Sequence[int],
    weight: Tensor | None = None,
    eps: float | None = None,
) -> Tensor:
    """Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
    by default the machine epsilon of `f64` for that type, and of `f32` for the others.
    """
@overload
def rms_norm(
    input: Tensor,
    *normalized_shape: int,
    weight: Tensor | None = None,
    eps: float | None = None,
) -> Tensor: ...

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

def normalize(
    input: Tensor,
    p: float = 2.0,
    dim: int | Sequence[int] = 1,
    eps: float = 1e-12,
) -> Tensor:
    """Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater."""

def cosine_similarity(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
    """The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
    `eps`, but as in PyTorch passes on its gradient even then.
    """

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

def local_response_norm(
    input: Tensor,
    size: int,
    alpha: float = 0.0001,
    beta: float = 0.75,
    k: float = 1.0,
) -> Tensor:
    """Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels."""

def mse_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error."""

def l1_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The distance between `input` and `target`, whose shapes are as for `mse_loss`."""

def huber_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    delta: float = 1.0,
) -> Tensor:
    """Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`."""

def smooth_l1_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    beta: float = 1.0,
) -> Tensor:
    """`huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`."""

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

def nll_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    ignore_index: int = -100,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`."""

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

def binary_cross_entropy(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
    a probability that is not from 0 to 1 is an error.
    """

def binary_cross_entropy_with_logits(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    pos_weight: Tensor | None = None,
) -> Tensor:
    """`binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class."""

def margin_ranking_loss(
    input1: Tensor,
    input2: Tensor,
    target: Tensor,
    margin: float = 0.0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1."""

def hinge_embedding_loss(
    input: Tensor,
    target: Tensor,
    margin: float = 1.0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`input` where `target` is 1, and `max(0, margin - input)` where it is -1."""

def cosine_embedding_loss(
    input1: Tensor,
    input2: Tensor,
    target: Tensor,
    margin: float = 0.0,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1."""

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

def soft_margin_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """`log(1 + exp(-target * input))`, where `target` is 1 or -1."""

def multi_margin_loss(
    input: Tensor,
    target: Tensor,
    p: int = 1,
    margin: float = 1.0,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself."""

def multilabel_margin_loss(
    input: Tensor,
    target: Tensor,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1."""

def multilabel_soft_margin_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """The mean over the last dimension of `binary_cross_entropy_with_logits`."""

def poisson_nll_loss(
    input: Tensor,
    target: Tensor,
    log_input: bool = True,
    full: bool = False,
    eps: float = 1e-8,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant."""

def gaussian_nll_loss(
    input: Tensor,
    target: Tensor,
    var: Tensor,
    full: bool = False,
    eps: float = 1e-6,
    reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
) -> Tensor:
    """Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant."""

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

class TensorOps(TensorBase):
    """The ops as methods."""

    def eq(self, other: Tensor | float) -> Tensor:
        """Whether each element of `input` equals that of `other`."""

    def ne(self, other: Tensor | float) -> Tensor:
        """Whether each element of `input` differs from that of `other`."""

    def lt(self, other: Tensor | float) -> Tensor:
        """Whether each element of `input` is less than that of `other`."""

    def le(self, other: Tensor | float) -> Tensor:
        """Whether each element of `input` is at most that of `other`."""

    def gt(self, other: Tensor | float) -> Tensor:
        """Whether each element of `input` is greater than that of `other`."""

    def ge(self, other: Tensor | float) -> Tensor:
        """Whether each element of `input` is at least that of `other`."""

    def isnan(self) -> Tensor:
        """Whether each element is NaN."""

    def logical_not(self) -> Tensor:
        """Whether each element is zero."""

    def logical_not_(self) -> Tensor:
        """`logical_not`, in place."""

    def logical_and(self, other: Tensor | float) -> Tensor:
        """Whether both elements are other than zero."""

    def logical_and_(self, other: Tensor | float) -> Tensor:
        """`logical_and`, in place."""

    def logical_or(self, other: Tensor | float) -> Tensor:
        """Whether either element is other than zero."""

    def logical_or_(self, other: Tensor | float) -> Tensor:
        """`logical_or`, in place."""

    def where(self, condition: Tensor, other: Tensor | float) -> Tensor:
        """`input` where `condition` holds, and `other` elsewhere."""

    def where_(self, condition: Tensor, other: Tensor | float) -> Tensor:
        """`where`, in place."""

    def isinf(self) -> Tensor:
        """Whether each element is infinite."""

    def isfinite(self) -> Tensor:
        """Whether each element is neither infinite nor NaN."""

    def logical_xor(self, other: Tensor | float) -> Tensor:
        """Whether exactly one of the two elements is other than zero."""

    def logical_xor_(self, other: Tensor | float) -> Tensor:
        """`logical_xor`, in place."""

    def bitwise_not(self) -> Tensor:
        """Each integer or `bool` with its bits inverted."""

    def bitwise_not_(self) -> Tensor:
        """`bitwise_not`, in place."""

    def bitwise_and(self, other: Tensor | float) -> Tensor:
        """The bits that are set in both of each pair of integers or bools."""

    def bitwise_and_(self, other: Tensor | float) -> Tensor:
        """`bitwise_and`, in place."""

    def bitwise_or(self, other: Tensor | float) -> Tensor:
        """The bits that are set in either of each pair of integers or bools."""

    def bitwise_or_(self, other: Tensor | float) -> Tensor:
        """`bitwise_or`, in place."""

    def bitwise_xor(self, other: Tensor | float) -> Tensor:
        """The bits that are set in exactly one of each pair of integers or bools."""

    def bitwise_xor_(self, other: Tensor | float) -> Tensor:
        """`bitwise_xor`, in place."""

    def isposinf(self) -> Tensor:
        """Whether each element is plus infinity."""

    def isneginf(self) -> Tensor:
        """Whether each element is minus infinity."""

    def isclose(
        self,
        other: Tensor,
        rtol: float = 1e-5,
        atol: float = 1e-8,
        equal_nan: bool = False,
    ) -> Tensor:
        """Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`."""

    def allclose(
        self,
        other: Tensor,
        rtol: float = 1e-5,
        atol: float = 1e-8,
        equal_nan: bool = False,
    ) -> Tensor:
        """Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`."""

    def equal(self, other: Tensor) -> Tensor:
        """Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`."""

    def bitwise_left_shift(self, other: Tensor | float) -> Tensor:
        """Each integer times 2 to the power of `other`. A negative count shifts out every bit."""

    def bitwise_left_shift_(self, other: Tensor | float) -> Tensor:
        """`bitwise_left_shift`, in place."""

    def bitwise_right_shift(self, other: Tensor | float) -> Tensor:
        """Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit."""

    def bitwise_right_shift_(self, other: Tensor | float) -> Tensor:
        """`bitwise_right_shift`, in place."""

    @overload
    def add(self, other: Tensor | float) -> Tensor:
        """The sum of each pair of elements."""
    @overload
    def add(self, other: Tensor | float, *, alpha: float) -> Tensor:
        """`input + alpha * other`."""

    @overload
    def add_(self, other: Tensor | float) -> Tensor:
        """`add`, in place."""
    @overload
    def add_(self, other: Tensor | float, *, alpha: float) -> Tensor:
        """`add_scaled`, in place."""

    @overload
    def sub(self, other: Tensor | float) -> Tensor:
        """The difference of each pair of elements."""
    @overload
    def sub(self, other: Tensor | float, *, alpha: float) -> Tensor:
        """`input - alpha * other`."""

    def subtract(self, other: Tensor | float) -> Tensor:
        """The difference of each pair of elements."""

    @overload
    def sub_(self, other: Tensor | float) -> Tensor:
        """`sub`, in place."""
    @overload
    def sub_(self, other: Tensor | float, *, alpha: float) -> Tensor:
        """`sub_scaled`, in place."""

    def subtract_(self, other: Tensor | float) -> Tensor:
        """`sub`, in place."""

    def mul(self, other: Tensor | float) -> Tensor:
        """The product of each pair of elements."""

    def multiply(self, other: Tensor | float) -> Tensor:
        """The product of each pair of elements."""

    def mul_(self, other: Tensor | float) -> Tensor:
        """`mul`, in place."""

    def multiply_(self, other: Tensor | float) -> Tensor:
        """`mul`, in place."""

    @overload
    def div(self, other: Tensor | float, *, rounding_mode: Literal[None] = None) -> Tensor:
        """The quotient of each pair of elements. Integers give a float."""
    @overload
    def div(self, other: Tensor | float, *, rounding_mode: Literal["floor"]) -> Tensor:
        """Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error."""
    @overload
    def div(self, other: Tensor | float, *, rounding_mode: Literal["trunc"]) -> Tensor:
        """Each quotient, rounded towards zero. An integer divisor of 0 is an error."""

    def divide(self, other: Tensor | float) -> Tensor:
        """The quotient of each pair of elements. Integers give a float."""

    def true_divide(self, other: Tensor | float) -> Tensor:
        """The quotient of each pair of elements. Integers give a float."""

    @overload
    def div_(self, other: Tensor | float, *, rounding_mode: Literal[None] = None) -> Tensor:
        """`div`, in place."""
    @overload
    def div_(self, other: Tensor | float, *, rounding_mode: Literal["floor"]) -> Tensor:
        """`floor_divide`, in place."""

    def divide_(self, other: Tensor | float) -> Tensor:
        """`div`, in place."""

    def true_divide_(self, other: Tensor | float) -> Tensor:
        """`div`, in place."""

    def neg(self) -> Tensor:
        """Each element with its sign changed."""

    def negative(self) -> Tensor:
        """Each element with its sign changed."""

    def neg_(self) -> Tensor:
        """`neg`, in place."""

    def negative_(self) -> Tensor:
        """`neg`, in place."""

    def sign(self) -> Tensor:
        """-1, 0 or 1, by the sign of each element. NaN gives 0."""

    def sign_(self) -> Tensor:
        """`sign`, in place."""

    def abs(self) -> Tensor:
        """The magnitude of each element."""

    def abs_(self) -> Tensor:
        """`abs`, in place."""

    def square(self) -> Tensor:
        """The square of each element. Bools give `i64`."""

    def square_(self) -> Tensor:
        """`square`, in place."""

    def reciprocal(self) -> Tensor:
        """One over each element."""

    def reciprocal_(self) -> Tensor:
        """`reciprocal`, in place."""

    def maximum(self, other: Tensor | float) -> Tensor:
        """The greater of each pair, or NaN if either is. A tie splits the gradient evenly."""

    @overload
    def max(self, other: Tensor) -> Tensor:
        """The greater of each pair, or NaN if either is. A tie splits the gradient evenly."""
    @overload
    def max(self, dim: None = None, keepdim: bool = False) -> Tensor:
        """The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
    @overload
    def max(self, dim: int, keepdim: bool = False) -> MaxDimResult:
        """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

    def maximum_(self, other: Tensor | float) -> Tensor:
        """`maximum`, in place."""

    def max_(self, other: Tensor) -> Tensor:
        """`maximum`, in place."""

    def minimum(self, other: Tensor | float) -> Tensor:
        """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""

    @overload
    def min(self, other: Tensor) -> Tensor:
        """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""
    @overload
    def min(self, dim: None = None, keepdim: bool = False) -> Tensor:
        """The least element over `dim`, or NaN if there is one. Ties share the gradient evenly."""
    @overload
    def min(self, dim: int, keepdim: bool = False) -> MinDimResult:
        """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

    def minimum_(self, other: Tensor | float) -> Tensor:
        """`minimum`, in place."""

    def min_(self, other: Tensor) -> Tensor:
        """`minimum`, in place."""

    def lerp(self, end: Tensor | float, weight: Tensor | float) -> Tensor:
        """The point `weight` of the way from `input` to `end`."""

    def lerp_(self, end: Tensor | float, weight: Tensor | float) -> Tensor:
        """`lerp`, in place."""

    def signbit(self) -> Tensor:
        """Whether the sign bit of each element is set, as it is in a negative zero."""

    def copysign(self, other: Tensor | float) -> Tensor:
        """The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too."""

    def copysign_(self, other: Tensor | float) -> Tensor:
        """`copysign`, in place."""

    def rsub(self, other: Tensor | float, *, alpha: float = 1) -> Tensor:
        """`input - alpha * other`."""

    def addcmul(self, tensor1: Tensor | float, tensor2: Tensor | float, value: float = 1) -> Tensor:
        """`input + value * tensor1 * tensor2`."""

    def addcmul_(
        self,
        tensor1: Tensor | float,
        tensor2: Tensor | float,
        value: float = 1,
    ) -> Tensor:
        """`addcmul`, in place."""

    def addcdiv(self, tensor1: Tensor | float, tensor2: Tensor | float, value: float = 1) -> Tensor:
        """`input + value * tensor1 / tensor2`."""

    def addcdiv_(
        self,
        tensor1: Tensor | float,
        tensor2: Tensor | float,
        value: float = 1,
    ) -> Tensor:
        """`addcdiv`, in place."""

    def fmax(self, other: Tensor | float) -> Tensor:
        """The greater of each pair, or the one that is not NaN."""

    def fmin(self, other: Tensor | float) -> Tensor:
        """The lesser of each pair, or the one that is not NaN."""

    def heaviside(self, values: Tensor | float) -> Tensor:
        """0 where `input` is negative, `values` where it is 0, and 1 elsewhere."""

    def sqrt(self) -> Tensor:
        """The square root of each element."""

    def sqrt_(self) -> Tensor:
        """`sqrt`, in place."""

    def rsqrt(self) -> Tensor:
        """One over the square root of each element."""

    def rsqrt_(self) -> Tensor:
        """`rsqrt`, in place."""

    def exp(self) -> Tensor:
        """`e` to the power of each element."""

    def exp_(self) -> Tensor:
        """`exp`, in place."""

    def expm1(self) -> Tensor:
        """`exp(input) - 1`, accurate near 0."""

    def expm1_(self) -> Tensor:
        """`expm1`, in place."""

    def log(self) -> Tensor:
        """The natural logarithm of each element."""

    def log_(self) -> Tensor:
        """`log`, in place."""

    def log1p(self) -> Tensor:
        """`log(1 + input)`, accurate near 0."""

    def log1p_(self) -> Tensor:
        """`log1p`, in place."""

    def sin(self) -> Tensor:
        """The sine of each element."""

    def sin_(self) -> Tensor:
        """`sin`, in place."""

    def cos(self) -> Tensor:
        """The cosine of each element."""

    def cos_(self) -> Tensor:
        """`cos`, in place."""

    def tanh(self) -> Tensor:
        """The hyperbolic tangent of each element."""

    def tanh_(self) -> Tensor:
        """`tanh`, in place."""

    def erf(self) -> Tensor:
        """The error function of each element."""

    def erf_(self) -> Tensor:
        """`erf`, in place."""

    def floor(self) -> Tensor:
        """Each element rounded down. Integers stay as they are."""

    def floor_(self) -> Tensor:
        """`floor`, in place."""

    def ceil(self) -> Tensor:
        """Each element rounded up."""

    def ceil_(self) -> Tensor:
        """`ceil`, in place."""

    def trunc(self) -> Tensor:
        """Each element rounded towards zero."""

    def trunc_(self) -> Tensor:
        """`trunc`, in place."""

    @overload
    def round(self) -> Tensor:
        """Each element rounded to the nearest whole number, and a tie to the even one."""
    @overload
    def round(self, *, decimals: int) -> Tensor:
        """Each element rounded to so many `decimals`, which may be negative."""

    def round_(self) -> Tensor:
        """`round`, in place."""

    def frac(self) -> Tensor:
        """What `trunc` takes from each element."""

    def frac_(self) -> Tensor:
        """`frac`, in place."""

    def fmod(self, other: Tensor | float) -> Tensor:
        """The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error."""

    def fmod_(self, other: Tensor | float) -> Tensor:
        """`fmod`, in place."""

    def remainder(self, other: Tensor | float) -> Tensor:
        """The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error."""

    def remainder_(self, other: Tensor | float) -> Tensor:
        """`remainder`, in place."""

    def floor_divide(self, other: Tensor | float) -> Tensor:
        """Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error."""

    def floor_divide_(self, other: Tensor | float) -> Tensor:
        """`floor_divide`, in place."""

    def clamp(self, min: Tensor | float | None = None, max: Tensor | float | None = None) -> Tensor:
        """Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
        that is a number the gradient is 0, and with one that is a tensor it is split evenly.
        """

    def clip(self, min: Tensor | float | None = None, max: Tensor | float | None = None) -> Tensor:
        """Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
        that is a number the gradient is 0, and with one that is a tensor it is split evenly.
        """

    def clamp_(
        self,
        min: Tensor | float | None = None,
        max: Tensor | float | None = None,
    ) -> Tensor:
        """`clamp`, in place."""

    def clip_(self, min: Tensor | float | None = None, max: Tensor | float | None = None) -> Tensor:
        """`clamp`, in place."""

    def nan_to_num(
        self,
        nan: float = 0.0,
        posinf: float | None = None,
        neginf: float | None = None,
    ) -> Tensor:
        """Replaces NaN and the infinities, those by default with the extremes of the type."""

    def clamp_min(self, min: Tensor | float) -> Tensor:
        """`clamp` with only a lower bound."""

    def clamp_min_(self, min: Tensor | float) -> Tensor:
        """`clamp_min`, in place."""

    def clamp_max(self, max: Tensor | float) -> Tensor:
        """`clamp` with only an upper bound."""

    def clamp_max_(self, max: Tensor | float) -> Tensor:
        """`clamp_max`, in place."""

    def pow(self, exponent: Tensor | float) -> Tensor:
        """Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
        quotients and roots. Integers give integers, and refuse a negative number as the exponent.
        """

    def pow_(self, exponent: Tensor | float) -> Tensor:
        """`pow`, in place."""

    def exp2(self) -> Tensor:
        """2 to the power of each element."""

    def exp2_(self) -> Tensor:
        """`exp2`, in place."""

    def log2(self) -> Tensor:
        """The logarithm to base 2 of each element, exact at powers of 2."""

    def log2_(self) -> Tensor:
        """`log2`, in place."""

    def log10(self) -> Tensor:
        """The logarithm to base 10 of each element, exact at powers of 10."""

    def log10_(self) -> Tensor:
        """`log10`, in place."""

    def hypot(self, other: Tensor | float) -> Tensor:
        """`sqrt(input² + other²)`, without overflow or underflow on the way."""

    def hypot_(self, other: Tensor | float) -> Tensor:
        """`hypot`, in place."""

    def logaddexp(self, other: Tensor | float) -> Tensor:
        """`log(exp(input) + exp(other))`, without overflow."""

    def logaddexp_(self, other: Tensor | float) -> Tensor:
        """`logaddexp`, in place."""

    def xlogy(self, other: Tensor | float) -> Tensor:
        """`input * log(other)`, but 0 where `input` is 0 and `other` is not NaN."""

    def xlogy_(self, other: Tensor | float) -> Tensor:
        """`xlogy`, in place."""

    def logaddexp2(self, other: Tensor) -> Tensor:
        """`log2(2^input + 2^other)`, without overflow."""

    def xlog1py(self, other: Tensor | float) -> Tensor:
        """`input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN."""

    def logit(self, eps: float | None = None) -> Tensor:
        """The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1."""

    def entr(self) -> Tensor:
        """`-input * log(input)`, which is 0 at 0 and minus infinity below."""

    def tan(self) -> Tensor:
        """The tangent of each element."""

    def tan_(self) -> Tensor:
        """`tan`, in place."""

    def atan(self) -> Tensor:
        """The inverse tangent of each element, from -π/2 to π/2."""

    def atan_(self) -> Tensor:
        """`atan`, in place."""

    def atan2(self, other: Tensor | float) -> Tensor:
        """The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0."""

    def atan2_(self, other: Tensor | float) -> Tensor:
        """`atan2`, in place."""

    def asin(self) -> Tensor:
        """The inverse sine of each element, from -π/2 to π/2."""

    def asin_(self) -> Tensor:
        """`asin`, in place."""

    def acos(self) -> Tensor:
        """The inverse cosine of each element, from 0 to π."""

    def acos_(self) -> Tensor:
        """`acos`, in place."""

    def sinh(self) -> Tensor:
        """The hyperbolic sine of each element."""

    def sinh_(self) -> Tensor:
        """`sinh`, in place."""

    def cosh(self) -> Tensor:
        """The hyperbolic cosine of each element."""

    def cosh_(self) -> Tensor:
        """`cosh`, in place."""

    def asinh(self) -> Tensor:
        """The inverse hyperbolic sine of each element."""

    def asinh_(self) -> Tensor:
        """`asinh`, in place."""

    def acosh(self) -> Tensor:
        """The inverse hyperbolic cosine of each element."""

    def acosh_(self) -> Tensor:
        """`acosh`, in place."""

    def atanh(self) -> Tensor:
        """The inverse hyperbolic tangent of each element."""

    def atanh_(self) -> Tensor:
        """`atanh`, in place."""

    def deg2rad(self) -> Tensor:
        """Each angle in degrees, in radians."""

    def rad2deg(self) -> Tensor:
        """Each angle in radians, in degrees."""

    def sinc(self) -> Tensor:
        """`sin(π·input) / (π·input)`, which is 1 at 0."""

    def erfc(self) -> Tensor:
        """`1 - erf(input)`, accurate where that is tiny."""

    def erfc_(self) -> Tensor:
        """`erfc`, in place."""

    def erfinv(self) -> Tensor:
        """The inverse of the error function."""

    def erfinv_(self) -> Tensor:
        """`erfinv`, in place."""

    def lgamma(self) -> Tensor:
        """The logarithm of the magnitude of the gamma function."""

    def lgamma_(self) -> Tensor:
        """`lgamma`, in place."""

    def digamma(self) -> Tensor:
        """The derivative of `lgamma`."""

    def digamma_(self) -> Tensor:
        """`digamma`, in place."""

    @overload
    def polygamma(self, n: int) -> Tensor:
        """The derivative of `digamma` of the order `n`, from 0 to 20."""
    @overload
    def polygamma(self, n: int) -> Tensor:
        """The derivative of `digamma` of the order `n`, from 0 to 20."""

    def mvlgamma(self, p: int) -> Tensor:
        """The logarithm of the multivariate gamma function in `p` dimensions."""

    def erfcx(self) -> Tensor:
        """`exp(input²) * erfc(input)`, without overflow."""

    def ndtr(self) -> Tensor:
        """The distribution function of the standard normal distribution."""

    def log_ndtr(self) -> Tensor:
        """The logarithm of `ndtr`, without underflow."""

    def relu(self) -> Tensor:
        """`max(input, 0)`. The gradient at 0 is 0."""

    def relu_(self) -> Tensor:
        """`relu`, in place."""

    def sigmoid(self) -> Tensor:
        """The logistic function, `1 / (1 + exp(-input))`."""

    def sigmoid_(self) -> Tensor:
        """`sigmoid`, in place."""

    def silu(self) -> Tensor:
        """`input * sigmoid(input)`."""

    def silu_(self) -> Tensor:
        """`silu`, in place."""

    def softplus(self, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
        """`log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`."""

    def softplus_(self, beta: float = 1.0, threshold: float = 20.0) -> Tensor:
        """`softplus`, in place."""

    def gelu(self, approximate: Literal["none", "tanh"] = "none") -> Tensor:
        """`input` times the standard normal distribution function of `input`."""

    def relu6(self) -> Tensor:
        """Each element clamped from 0 to 6. The gradient at those is 0."""

    def relu6_(self) -> Tensor:
        """`relu6`, in place."""

    def hardtanh(self, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
        """Each element clamped from `min_val` to `max_val`. The gradient at those is 0."""

    def hardsigmoid(self) -> Tensor:
        """`relu6(input + 3) / 6`."""

    def hardsigmoid_(self) -> Tensor:
        """`hardsigmoid`, in place."""

    def hardswish(self) -> Tensor:
        """`input * hardsigmoid(input)`."""

    def hardswish_(self) -> Tensor:
        """`hardswish`, in place."""

    def leaky_relu(self, negative_slope: float = 0.01) -> Tensor:
        """`input`, times `negative_slope` where it is not positive."""

    def leaky_relu_(self, negative_slope: float = 0.01) -> Tensor:
        """`leaky_relu`, in place."""

    def prelu(self, weight: Tensor) -> Tensor:
        """`leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1."""

    def elu(self, alpha: float = 1.0) -> Tensor:
        """`input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere."""

    def elu_(self, alpha: float = 1.0) -> Tensor:
        """`elu`, in place."""

    def selu(self) -> Tensor:
        """`elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1."""

    def selu_(self) -> Tensor:
        """`selu`, in place."""

    def softsign(self) -> Tensor:
        """`input / (1 + abs(input))`."""

    def softsign_(self) -> Tensor:
        """`softsign`, in place."""

    def logsigmoid(self) -> Tensor:
        """The logarithm of `sigmoid`, without overflow."""

    def logsigmoid_(self) -> Tensor:
        """`logsigmoid`, in place."""

    def mish(self) -> Tensor:
        """`input * tanh(softplus(input))`."""

    def mish_(self) -> Tensor:
        """`mish`, in place."""

    def glu(self, dim: int = -1) -> Tensor:
        """The first half of `input` along `dim`, times the `sigmoid` of the second."""

    def snake(self, a: Tensor | float, inv_b: Tensor | float) -> Tensor:
        """Periodic activation for audio: `input + sin²(a·input)·inv_b`."""

    def snake_(self, a: Tensor | float, inv_b: Tensor | float) -> Tensor:
        """`snake`, in place."""

    def celu(self, alpha: float = 1.0) -> Tensor:
        """`input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere."""

    def softshrink(self, lambd: float = 0.5) -> Tensor:
        """Each element moved `lambd` towards 0, and no further."""

    def hardshrink(self, lambd: float = 0.5) -> Tensor:
        """`input`, with 0 where it is within `lambd` of that."""

    def tanhshrink(self) -> Tensor:
        """`input - tanh(input)`."""

    def threshold(self, threshold: float, value: float) -> Tensor:
        """`input`, with `value` where it is at most `threshold`."""

    def rrelu(
        self,
        lower: float = 0.125,
        upper: float = 0.3333333333333333,
        training: bool = False,
        generator: Generator | None = None,
    ) -> Tensor:
        """`leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean."""

    def softmin(self, dim: int, dtype: DType | str | None = None) -> Tensor:
        """`softmax` of `-input`."""

    @staticmethod
    def full(
        size: int | Sequence[int],
        value: float,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """A tensor whose every element is `value`. In Python, an integer gives `i64` and a truth value `bool` unless `dtype` is given."""

    @overload
    @staticmethod
    def zeros(
        size: int | Sequence[int],
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """A tensor of zeros."""
    @overload
    @staticmethod
    def zeros(
        *size: int,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @overload
    @staticmethod
    def empty(
        size: int | Sequence[int],
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """A tensor of zeros."""
    @overload
    @staticmethod
    def empty(
        *size: int,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @overload
    @staticmethod
    def ones(
        size: int | Sequence[int],
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """A tensor of ones."""
    @overload
    @staticmethod
    def ones(
        *size: int,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @staticmethod
    def eye(
        n: int,
        m: int | None = None,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """A matrix of `n` rows and `m` columns, or `n` of each, with ones on the diagonal and zeros elsewhere."""

    @overload
    @staticmethod
    def arange(
        end: float,
        *,
        start: float = 0,
        step: float = 1,
        dtype: DType | str | None = None,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor:
        """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""
    @overload
    @staticmethod
    def arange(
        start: float | None,
        end: float,
        step: float = 1,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""

    @staticmethod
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

    def full_like(
        self,
        value: float,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """`value` in the shape of `input`, and by default with its type and device."""

    def zeros_like(
        self,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Zeros in the shape of `input`, and by default with its type and device."""

    def empty_like(
        self,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Zeros in the shape of `input`, and by default with its type and device."""

    def ones_like(
        self,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Ones in the shape of `input`, and by default with its type and device."""

    def clone(self) -> Tensor:
        """The same elements in storage of their own. `clone()` gives another handle to one tensor instead."""

    def contiguous(self) -> Tensor:
        """`input` itself if it is row-major, and a row-major copy otherwise."""

    def cast(self, dtype: DType | str) -> Tensor:
        """The elements in another type, or `input` itself if it has that type."""

    def to_device(self, device: str) -> Tensor:
        """The elements on a device, or `input` itself if it is there. Moving them is a read."""

    @overload
    def new_zeros(
        self,
        size: int | Sequence[int],
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Zeros in the shape `size`, and by default with the type and device of `input`."""
    @overload
    def new_zeros(
        self,
        *size: int,
        dtype: DType | str | None = None,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @overload
    def new_empty(
        self,
        size: int | Sequence[int],
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Zeros in the shape `size`, and by default with the type and device of `input`."""
    @overload
    def new_empty(
        self,
        *size: int,
        dtype: DType | str | None = None,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @overload
    def new_ones(
        self,
        size: int | Sequence[int],
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Ones in the shape `size`, and by default with the type and device of `input`."""
    @overload
    def new_ones(
        self,
        *size: int,
        dtype: DType | str | None = None,
        device: str | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    def new_full(
        self,
        size: int | Sequence[int],
        fill_value: float,
        dtype: DType | str | None = None,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """`fill_value` in the shape `size`, and by default with the type and device of `input`."""

    @staticmethod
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

    def type_as(self, other: Tensor) -> Tensor:
        """`cast` to the type of `other`."""

    @overload
    @staticmethod
    def rand(
        size: int | Sequence[int],
        dtype: DType | str = DType.float32,
        device: str | None = None,
        generator: Generator | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Random numbers, uniform in `[0, 1)`."""
    @overload
    @staticmethod
    def rand(
        *size: int,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        generator: Generator | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @overload
    @staticmethod
    def randn(
        size: int | Sequence[int],
        dtype: DType | str = DType.float32,
        device: str | None = None,
        generator: Generator | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """Random numbers from the standard normal distribution."""
    @overload
    @staticmethod
    def randn(
        *size: int,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        generator: Generator | None = None,
        requires_grad: bool = False,
    ) -> Tensor: ...

    @staticmethod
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

    def normal(self, std: Tensor | float, generator: Generator | None = None) -> Tensor:
        """Normal numbers with a mean and a standard deviation for each element. They have no gradient."""

    @overload
    @staticmethod
    def randint(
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
    @overload
    @staticmethod
    def randint(
        high: int,
        size: int | Sequence[int],
        *,
        dtype: DType | str = DType.int64,
        device: str | None = None,
        generator: Generator | None = None,
        requires_grad: bool = False,
    ) -> Tensor:
        """Random integers from `low` up to but not including `high`, all equally likely. `dtype` must hold each of them."""

    @staticmethod
    def randperm(
        n: int,
        dtype: DType | str = DType.int64,
        device: str | None = None,
        generator: Generator | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """The integers from 0 up to but not including `n`, in random order."""

    def rand_like(
        self,
        dtype: DType | str | None = None,
        device: str | None = None,
        generator: Generator | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """`rand` in the shape of `input`, and by default with its type and device."""

    def randn_like(
        self,
        dtype: DType | str | None = None,
        device: str | None = None,
        generator: Generator | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """`randn` in the shape of `input`, and by default with its type and device."""

    @overload
    def randint_like(
        self,
        low: int,
        high: int,
        dtype: DType | str | None = None,
        device: str | None = None,
        generator: Generator | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """`randint` in the shape of `input`, and by default with its type and device."""
    @overload
    def randint_like(
        self,
        high: int,
        *,
        dtype: DType | str | None = None,
        device: str | None = None,
        generator: Generator | None = None,
        requires_grad: bool = False,
    ) -> Tensor:
        """`randint` in the shape of `input`, and by default with its type and device."""

    def uniform_(
        self,
        low: float = 0.0,
        high: float = 1.0,
        generator: Generator | None = None,
    ) -> Tensor:
        """Fills `input` with `uniform` numbers."""

    def normal_(
        self,
        mean: float = 0.0,
        std: float = 1.0,
        generator: Generator | None = None,
    ) -> Tensor:
        """Fills `input` with `normal` numbers."""

    def bernoulli(self, generator: Generator | None = None) -> Tensor:
        """1 with the probability that each element gives, and otherwise 0."""

    def multinomial(
        self,
        num_samples: int,
        replacement: bool = False,
        generator: Generator | None = None,
    ) -> Tensor:
        """`num_samples` positions for each row of `input`, a vector or a matrix, each drawn with a probability
        in proportion to its element. Without `replacement`, a row's positions all differ.
        """

    def dropout(
        self,
        p: float = 0.5,
        training: bool = True,
        generator: Generator | None = None,
    ) -> Tensor:
        """While `training`, multiplies each element by 0 with probability `p`, and the others by `1 / (1 - p)`.
        So it hides no NaN or infinity.
        """

    def exponential_(self, lambd: float = 1.0, generator: Generator | None = None) -> Tensor:
        """Fills `input` with numbers from the exponential distribution of this rate."""

    def bernoulli_(self, p: float = 0.5, generator: Generator | None = None) -> Tensor:
        """Fills `input` with 1 with the probability `p`, and otherwise with 0."""

    def dropout1d(
        self,
        p: float = 0.5,
        training: bool = True,
        generator: Generator | None = None,
    ) -> Tensor:
        """`dropout` of whole channels of `[batch, channels, length]`."""

    def dropout2d(
        self,
        p: float = 0.5,
        training: bool = True,
        generator: Generator | None = None,
    ) -> Tensor:
        """`dropout` of whole channels of `[batch, channels, height, width]`."""

    def dropout3d(
        self,
        p: float = 0.5,
        training: bool = True,
        generator: Generator | None = None,
    ) -> Tensor:
        """`dropout` of whole channels of `[batch, channels, depth, height, width]`."""

    def alpha_dropout(
        self,
        p: float = 0.5,
        training: bool = False,
        generator: Generator | None = None,
    ) -> Tensor:
        """The dropout that keeps the mean at 0 and the variance at 1, for `selu`."""

    def feature_alpha_dropout(
        self,
        p: float = 0.5,
        training: bool = False,
        generator: Generator | None = None,
    ) -> Tensor:
        """`alpha_dropout` of whole channels of `[batch, channels, …]`."""

    def gumbel_softmax(
        self,
        tau: float = 1.0,
        hard: bool = False,
        dim: int = -1,
        generator: Generator | None = None,
    ) -> Tensor:
        """A draw from the Gumbel-softmax distribution of temperature `tau`. With `hard` it is one-hot, and keeps the gradient of the soft one."""

    def rotary_tables(self, dim: int, base: float = 10000.0) -> RotaryTablesResult:
        """The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
        `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
        """

    def rotary_embedding(self, cos: Tensor, sin: Tensor, interleaved: bool = False) -> Tensor:
        """Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
        given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
        `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
        """

    def snake_beta(self, alpha: Tensor, beta: Tensor, log_scale: bool = False) -> Tensor:
        """SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
        `alpha` and `beta` are given as their logarithms.
        """

    @overload
    def reshape(self, shape: int | Sequence[int]) -> Tensor:
        """The elements in another shape, where one size may be -1. A view unless the strides forbid it."""
    @overload
    def reshape(self, *shape: int) -> Tensor: ...

    @overload
    def view(self, shape: int | Sequence[int]) -> Tensor:
        """Like `reshape`, but refuses where that would copy."""
    @overload
    def view(self, *shape: int) -> Tensor: ...

    def squeeze(self, dim: int | Sequence[int] | None = None) -> Tensor:
        """Drops those of the dimensions `dim` whose size is 1."""

    def unsqueeze(self, dim: int) -> Tensor:
        """Inserts a dimension of size 1 at `dim`."""

    def flatten(self, start_dim: int = 0, end_dim: int = -1) -> Tensor:
        """Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it."""

    def ravel(self) -> Tensor:
        """Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it."""

    def unflatten(self, dim: int, sizes: int | Sequence[int]) -> Tensor:
        """Splits `dim` into dimensions of `sizes`, one of which may be -1."""

    def transpose(self, dim0: int, dim1: int) -> Tensor:
        """Swaps two dimensions."""

    def swapaxes(self, dim0: int, dim1: int) -> Tensor:
        """Swaps two dimensions."""

    def t(self) -> Tensor:
        """The transpose of a matrix. A vector or a number stays as it is."""

    @overload
    def permute(self, dims: int | Sequence[int]) -> Tensor:
        """Dimension `i` of the result is dimension `dims[i]` of `input`."""
    @overload
    def permute(self, *dims: int) -> Tensor: ...

    def movedim(self, source: int | Sequence[int], destination: int | Sequence[int]) -> Tensor:
        """Moves the dimensions `source` to `destination`. The others keep their order."""

    def moveaxis(self, source: int | Sequence[int], destination: int | Sequence[int]) -> Tensor:
        """Moves the dimensions `source` to `destination`. The others keep their order."""

    @overload
    def expand(self, size: int | Sequence[int]) -> Tensor:
        """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    @overload
    def expand(self, *size: int) -> Tensor: ...

    @overload
    def broadcast_to(self, shape: int | Sequence[int]) -> Tensor:
        """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    @overload
    def broadcast_to(self, *shape: int) -> Tensor: ...

    def narrow(self, dim: int, start: int, length: int) -> Tensor:
        """`length` elements of `dim`, from `start`."""

    def select(self, dim: int, index: int) -> Tensor:
        """The part at `index` of `dim`, without that dimension."""

    def slice(
        self,
        dim: int = 0,
        start: int | None = None,
        end: int | None = None,
        step: int = 1,
    ) -> Tensor:
        """The elements of `dim` that Python's `start:end:step` picks. The step must be positive."""

    def diagonal(self, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor:
        """The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension."""

    def unfold(self, dimension: int, size: int, step: int) -> Tensor:
        """Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each."""

    def split(self, split_size: int | Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
        """Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes."""

    def split_with_sizes(
        self,
        split_sizes: int | Sequence[int],
        dim: int = 0,
    ) -> tuple[Tensor, ...]:
        """Views of consecutive parts of `dim`, whose sizes add up to its own."""

    def chunk(self, chunks: int, dim: int = 0) -> tuple[Tensor, ...]:
        """At most `chunks` views of equal parts of `dim`, the last perhaps smaller."""

    def unbind(self, dim: int = 0) -> tuple[Tensor, ...]:
        """A view for each index of `dim`, without that dimension."""

    def detach(self) -> Tensor:
        """The same storage with no history, so that no gradient passes through it."""

    def expand_as(self, other: Tensor) -> Tensor:
        """`expand` to the shape of `other`."""

    def reshape_as(self, other: Tensor) -> Tensor:
        """`reshape` to the shape of `other`."""

    def view_as(self, other: Tensor) -> Tensor:
        """`view` to the shape of `other`."""

    def tensor_split(self, sections: int | Sequence[int], dim: int = 0) -> tuple[Tensor, ...]:
        """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

    def vsplit(self, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
        """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

    def hsplit(self, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
        """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

    def dsplit(self, sections: int | Sequence[int]) -> tuple[Tensor, ...]:
        """Views of `dim` in so many nearly equal parts, or cut at the listed positions."""

    @staticmethod
    def broadcast_tensors(*tensors: Tensor | Sequence[Tensor]) -> tuple[Tensor, ...]:
        """Views of the tensors in the shape that they broadcast to."""

    @staticmethod
    def meshgrid(
        *tensors: Tensor | Sequence[Tensor],
        indexing: Literal["ij", "xy"] = "ij",
    ) -> tuple[Tensor, ...]:
        """A view of each vector that is repeated along a dimension for each of the others."""

    @overload
    def reshape2(
        self,
        shape: int | Sequence[int],
        shape_tensor: Tensor | None = None,
    ) -> Reshape2Result:
        """`reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins."""
    @overload
    def reshape2(self, *shape: int, shape_tensor: Tensor | None = None) -> Reshape2Result: ...

    @overload
    def squeeze2(self, axes: int | Sequence[int]) -> Squeeze2Result:
        """Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat."""
    @overload
    def squeeze2(self, *axes: int) -> Squeeze2Result: ...

    @overload
    def unsqueeze2(self, axes: int | Sequence[int]) -> Unsqueeze2Result:
        """Inserts a dimension of size 1 at each of `axes`, one after another."""
    @overload
    def unsqueeze2(self, *axes: int) -> Unsqueeze2Result: ...

    def flatten_contiguous_range(
        self,
        start_axis: int,
        stop_axis: int,
    ) -> FlattenContiguousRangeResult:
        """Merges the dimensions from `start_axis` to `stop_axis`."""

    @overload
    def flip(self, dims: int | Sequence[int]) -> Tensor:
        """Reverses the order along `dims`."""
    @overload
    def flip(self, *dims: int) -> Tensor: ...

    def fliplr(self) -> Tensor:
        """Reverses the order along `dims`."""

    def flipud(self) -> Tensor:
        """Reverses the order along `dims`."""

    def roll(self, shifts: int | Sequence[int], dims: int | Sequence[int] = ()) -> Tensor:
        """Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor."""

    @staticmethod
    def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
        """Joins tensors along `dim`, the only dimension in which they may differ."""

    @staticmethod
    def concat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
        """Joins tensors along `dim`, the only dimension in which they may differ."""

    @staticmethod
    def concatenate(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
        """Joins tensors along `dim`, the only dimension in which they may differ."""

    @staticmethod
    def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
        """Joins tensors of one shape along a new dimension `dim`."""

    @overload
    def repeat(self, repeats: int | Sequence[int]) -> Tensor:
        """Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones."""
    @overload
    def repeat(self, *repeats: int) -> Tensor: ...

    def repeat_interleave(
        self,
        repeats: Tensor | float,
        dim: int | None = None,
        *,
        output_size: int | None = None,
    ) -> Tensor:
        """Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
        one count, or a vector with a count for each part, which is read.
        """

    def tril(self, diagonal: int = 0) -> Tensor:
        """Each matrix with zeros above the diagonal that lies `diagonal` above the main one."""

    def tril_(self, diagonal: int = 0) -> Tensor:
        """`tril`, in place."""

    def triu(self, diagonal: int = 0) -> Tensor:
        """Each matrix with zeros below the diagonal that lies `diagonal` above the main one."""

    def triu_(self, diagonal: int = 0) -> Tensor:
        """`triu`, in place."""

    def diag_embed(self, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor:
        """Square matrices in `dim1` and `dim2`, with the last dimension of `input` on the diagonal `offset`."""

    @overload
    def pad(
        self,
        pad: int | Sequence[int],
        mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
        value: float | None = None,
    ) -> Tensor:
        """Adds elements around the last dimensions. `pad` has a count before and one after for each, starting
        with the last dimension, and a negative count crops. `value` is 0 by default.
        """
    @overload
    def pad(
        self,
        *pad: int,
        mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
        value: float | None = None,
    ) -> Tensor: ...

    def pixel_shuffle(self, upscale_factor: int) -> Tensor:
        """Turns `[.., channels × r², height, width]` into `[.., channels, height × r, width × r]`, where `r` is `upscale_factor`."""

    @staticmethod
    def hstack(tensors: Sequence[Tensor]) -> Tensor:
        """Joins tensors along their second dimension, or vectors end to end."""

    @staticmethod
    def vstack(tensors: Sequence[Tensor]) -> Tensor:
        """Joins tensors along their first dimension. A vector is a row."""

    @staticmethod
    def row_stack(tensors: Sequence[Tensor]) -> Tensor:
        """Joins tensors along their first dimension. A vector is a row."""

    @staticmethod
    def dstack(tensors: Sequence[Tensor]) -> Tensor:
        """Joins tensors along their third dimension. A matrix is one layer."""

    @staticmethod
    def column_stack(tensors: Sequence[Tensor]) -> Tensor:
        """Joins tensors along their second dimension. A vector is a column."""

    @staticmethod
    def block_diag(*tensors: Tensor | Sequence[Tensor]) -> Tensor:
        """A matrix with these along its diagonal, and zeros elsewhere."""

    @staticmethod
    def pad_sequence(
        sequences: Sequence[Tensor],
        batch_first: bool = False,
        padding_value: float = 0,
    ) -> Tensor:
        """Stacks sequences `[length, …]` as `[longest, batch, …]`, or with the batch first, and fills up the shorter ones."""

    @overload
    def tile(self, dims: int | Sequence[int]) -> Tensor:
        """`repeat`, where missing leading counts are 1."""
    @overload
    def tile(self, *dims: int) -> Tensor: ...

    def rot90(self, k: int = 1, dims: int | Sequence[int] = (0, 1)) -> Tensor:
        """Turns the plane of two dimensions by `k` right angles, from the first towards the second."""

    def diag(self, diagonal: int = 0) -> Tensor:
        """A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal."""

    def diagflat(self, offset: int = 0) -> Tensor:
        """A copy of a diagonal of a matrix, or the matrix that has a vector on that diagonal."""

    def pixel_unshuffle(self, downscale_factor: int) -> Tensor:
        """The inverse of `pixel_shuffle`."""

    def channel_shuffle(self, groups: int) -> Tensor:
        """Interleaves `groups` groups of the channels of `[batch, channels, …]`."""

    def copy_(self, src: Tensor | float) -> Tensor:
        """Overwrites `input` with `src`, which is broadcast and cast to fit."""

    def fill_(self, value: Tensor | float) -> Tensor:
        """Sets every element to `value`, a number or a tensor with no dimensions."""

    def zero_(self) -> Tensor:
        """Sets every element to 0."""

    def gather(self, dim: int, index: Tensor) -> Tensor:
        """The elements of `input` that `index` picks along `dim`. The result has the shape of `index`."""

    def scatter_add(self, dim: int, index: Tensor, src: Tensor) -> Tensor:
        """`input`, with each element of `src` added along `dim` where `index` says."""

    def scatter_add_(self, dim: int, index: Tensor, src: Tensor) -> Tensor:
        """`scatter_add`, in place."""

    def scatter(self, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
        """`input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins."""

    def scatter_(self, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
        """`scatter`, in place."""

    def index_select(self, dim: int, index: Tensor) -> Tensor:
        """The parts of `input` at each of `index`, a vector, along `dim`."""

    def embedding(self, input: Tensor, padding_idx: int | None = None) -> Tensor:
        """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""

    def masked_fill(self, mask: Tensor, value: Tensor | float) -> Tensor:
        """`input`, with `value` where `mask` holds."""

    def masked_fill_(self, mask: Tensor, value: Tensor | float) -> Tensor:
        """`masked_fill`, in place."""

    @overload
    def nonzero(self, *, as_tuple: Literal[False] = False) -> Tensor:
        """The coordinates of the elements that are not zero, one a row. It reads `input`."""
    @overload
    def nonzero(self, *, as_tuple: Literal[True]) -> tuple[Tensor, ...]:
        """A vector for each dimension, of the coordinates that `nonzero` gives."""

    def argwhere(self) -> Tensor:
        """The coordinates of the elements that are not zero, one a row. It reads `input`."""

    def index_add(self, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Tensor:
        """`input`, with each part of `source` along `dim` added where `index`, a vector, says."""

    def index_add_(self, dim: int, index: Tensor, source: Tensor, *, alpha: float = 1) -> Tensor:
        """`index_add`, in place."""

    def masked_select(self, mask: Tensor) -> Tensor:
        """A vector of the elements where `mask` holds. The two broadcast, and `mask` is read."""

    def one_hot(self, num_classes: int = -1) -> Tensor:
        """A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
        reads the labels, and makes room for the greatest.
        """

    def take(self, index: Tensor) -> Tensor:
        """The elements of the flattened `input` at `index`, where a negative one counts from the end."""

    def take_along_dim(self, indices: Tensor, dim: int | None = None) -> Tensor:
        """`gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened."""

    def index_copy(self, dim: int, index: Tensor, source: Tensor) -> Tensor:
        """`input`, with each part of `source` along `dim` written where `index`, a vector, says."""

    def index_copy_(self, dim: int, index: Tensor, source: Tensor) -> Tensor:
        """`index_copy`, in place."""

    def index_fill(self, dim: int, index: Tensor, value: Tensor | float) -> Tensor:
        """`input`, with `value` in the parts along `dim` that `index`, a vector, names."""

    def index_fill_(self, dim: int, index: Tensor, value: Tensor | float) -> Tensor:
        """`index_fill`, in place."""

    def index_put(
        self,
        indices: Sequence[Tensor],
        values: Tensor,
        accumulate: bool = False,
    ) -> Tensor:
        """`input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions."""

    def index_put_(
        self,
        indices: Sequence[Tensor],
        values: Tensor,
        accumulate: bool = False,
    ) -> Tensor:
        """`index_put`, in place."""

    def masked_scatter(self, mask: Tensor, source: Tensor) -> Tensor:
        """`input`, with the first elements of `source`, in order, where `mask` holds."""

    def masked_scatter_(self, mask: Tensor, source: Tensor) -> Tensor:
        """`masked_scatter`, in place."""

    def select_scatter(self, src: Tensor, dim: int, index: int) -> Tensor:
        """`input`, with `src` in the place of its `select`."""

    def slice_scatter(
        self,
        src: Tensor,
        dim: int = 0,
        start: int | None = None,
        end: int | None = None,
        step: int = 1,
    ) -> Tensor:
        """`input`, with `src` in the place of its `slice`."""

    def diagonal_scatter(
        self,
        src: Tensor,
        offset: int = 0,
        dim1: int = 0,
        dim2: int = 1,
    ) -> Tensor:
        """`input`, with `src` in the place of its `diagonal`."""

    def scatter_reduce(
        self,
        dim: int,
        index: Tensor,
        src: Tensor,
        reduce: Literal["sum", "prod", "mean", "amax", "amin"],
        include_self: bool = True,
    ) -> Tensor:
        """`input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent."""

    def scatter_reduce_(
        self,
        dim: int,
        index: Tensor,
        src: Tensor,
        reduce: Literal["sum", "prod", "mean", "amax", "amin"],
        include_self: bool = True,
    ) -> Tensor:
        """`scatter_reduce`, in place."""

    def index_reduce(
        self,
        dim: int,
        index: Tensor,
        source: Tensor,
        reduce: Literal["sum", "prod", "mean", "amax", "amin"],
        include_self: bool = True,
    ) -> Tensor:
        """`scatter_reduce` of whole parts of `source`, by `index`, a vector."""

    def embedding_bag(
        self,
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

    def sum(
        self,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """The sum over `dim`. Integers and bools give `i64`."""

    def mean(
        self,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """The mean over `dim`."""

    def amax(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly."""

    def amin(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """The least element over `dim`, or NaN if there is one. Ties share the gradient evenly."""

    def argmax(self, dim: int | None = None, keepdim: bool = False) -> Tensor:
        """Where the first greatest element lies along `dim`, or with `None` in the flattened tensor."""

    def argmin(self, dim: int | None = None, keepdim: bool = False) -> Tensor:
        """Where the first least element lies along `dim`, or with `None` in the flattened tensor."""

    def logsumexp(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """`log(sum(exp(input)))` over `dim`, without overflow."""

    def softmax(self, dim: int, dtype: DType | str | None = None) -> Tensor:
        """`exp(input)`, scaled to sum to 1 along `dim`."""

    def log_softmax(self, dim: int, dtype: DType | str | None = None) -> Tensor:
        """The logarithm of `softmax`, without overflow."""

    def any(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """Whether any element over `dim` is other than zero."""

    def all(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """Whether every element over `dim` is other than zero."""

    def prod(
        self,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """The product over `dim`. Integers and bools give `i64`."""

    def max_dim(self, dim: int, keepdim: bool = False) -> MaxDimResult:
        """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

    def min_dim(self, dim: int, keepdim: bool = False) -> MinDimResult:
        """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

    @overload
    def var(
        self,
        dim: int | Sequence[int] | None = None,
        correction: float = 1.0,
        keepdim: bool = False,
    ) -> Tensor:
        """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
    @overload
    def var(
        self,
        dim: int | Sequence[int] | None = None,
        unbiased: bool = True,
        keepdim: bool = False,
    ) -> Tensor:
        """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
    @overload
    def var(self, unbiased: bool = True) -> Tensor:
        """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""

    @overload
    def std(
        self,
        dim: int | Sequence[int] | None = None,
        correction: float = 1.0,
        keepdim: bool = False,
    ) -> Tensor:
        """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
    @overload
    def std(
        self,
        dim: int | Sequence[int] | None = None,
        unbiased: bool = True,
        keepdim: bool = False,
    ) -> Tensor:
        """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
    @overload
    def std(self, unbiased: bool = True) -> Tensor:
        """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""

    def vector_norm(
        self,
        ord: float = 2.0,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
    ) -> Tensor:
        """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
        counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
        """

    @overload
    def norm(
        self,
        p: float = 2.0,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
        counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
        """
    @overload
    def norm(
        self,
        p: Literal["fro"],
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """`sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
        counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
        """
    @overload
    def norm(self) -> Tensor:
        """The Euclidean length of all the elements. `vector_norm` takes an order and dimensions."""
    @overload
    def norm(
        self,
        p: Literal["nuc"],
        dim: int | Sequence[int] = (-2, -1),
        keepdim: bool = False,
    ) -> Tensor:
        """A norm of the matrices in two dimensions."""

    def nansum(
        self,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """`sum`, where NaN counts as 0."""

    def nanmean(
        self,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
        *,
        dtype: DType | str | None = None,
    ) -> Tensor:
        """The mean of the elements that are not NaN."""

    def count_nonzero(self, dim: int | Sequence[int] | None = None) -> Tensor:
        """How many elements over `dim` are not zero."""

    @overload
    def var_mean(
        self,
        dim: int | Sequence[int] | None = None,
        correction: float = 1.0,
        keepdim: bool = False,
    ) -> VarMeanResult:
        """`var` and `mean`."""
    @overload
    def var_mean(
        self,
        dim: int | Sequence[int] | None = None,
        unbiased: bool = True,
        keepdim: bool = False,
    ) -> VarMeanResult:
        """`var` and `mean`."""
    @overload
    def var_mean(self, unbiased: bool = True) -> VarMeanResult:
        """`var` and `mean`."""

    @overload
    def std_mean(
        self,
        dim: int | Sequence[int] | None = None,
        correction: float = 1.0,
        keepdim: bool = False,
    ) -> StdMeanResult:
        """`std` and `mean`."""
    @overload
    def std_mean(
        self,
        dim: int | Sequence[int] | None = None,
        unbiased: bool = True,
        keepdim: bool = False,
    ) -> StdMeanResult:
        """`std` and `mean`."""
    @overload
    def std_mean(self, unbiased: bool = True) -> StdMeanResult:
        """`std` and `mean`."""

    def aminmax(
        self,
        dim: int | Sequence[int] | None = None,
        keepdim: bool = False,
    ) -> AminmaxResult:
        """`amin` and `amax`."""

    def dist(self, other: Tensor, p: float = 2.0) -> Tensor:
        """The `vector_norm` of order `p` of `input - other`."""

    def renorm(self, p: float, dim: int, maxnorm: float) -> Tensor:
        """`input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`."""

    def cov(
        self,
        correction: float = 1.0,
        fweights: Tensor | None = None,
        aweights: Tensor | None = None,
    ) -> Tensor:
        """The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`."""

    def corrcoef(self) -> Tensor:
        """The correlations of variables that are the rows of `input`."""

    def trapezoid(self, x: Tensor | None = None, dx: float = 1.0, dim: int = -1) -> Tensor:
        """The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart."""

    def trapz(self, x: Tensor | None = None, dx: float = 1.0, dim: int = -1) -> Tensor:
        """The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart."""

    def cumsum(self, dim: int, *, dtype: DType | str | None = None) -> Tensor:
        """The running sum along `dim`. Integers and bools give `i64`."""

    def cumprod(self, dim: int, *, dtype: DType | str | None = None) -> Tensor:
        """The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too."""

    def cummax(self, dim: int) -> CummaxResult:
        """The greatest element so far along `dim`, and where it last occurred."""

    def cummin(self, dim: int) -> CumminResult:
        """The least element so far along `dim`, and where it last occurred."""

    def logcumsumexp(self, dim: int) -> Tensor:
        """`log(cumsum(exp(input)))` along `dim`, without overflow."""

    def diff(
        self,
        n: int = 1,
        dim: int = -1,
        prepend: Tensor | None = None,
        append: Tensor | None = None,
    ) -> Tensor:
        """The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`."""

    def argsort(self, dim: int = -1, descending: bool = False, *, stable: bool = True) -> Tensor:
        """The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest."""

    def sort(self, dim: int = -1, descending: bool = False, *, stable: bool = True) -> SortResult:
        """The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest."""

    def topk(self, k: int, dim: int = -1, largest: bool = True, sorted: bool = True) -> TopkResult:
        """The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first."""

    def kthvalue(self, k: int, dim: int = -1, keepdim: bool = False) -> KthvalueResult:
        """The `k`th least element along `dim`, counted from 1, and where it lies."""

    @overload
    def median(self) -> Tensor:
        """The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly."""
    @overload
    def median(self, dim: int, keepdim: bool = False) -> MedianDimResult:
        """`median` along `dim`, and where it lies. That element gets all the gradient."""

    @overload
    def nanmedian(self) -> Tensor:
        """The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly."""
    @overload
    def nanmedian(self, dim: int, keepdim: bool = False) -> NanmedianDimResult:
        """`nanmedian` along `dim`, and where it lies. That element gets all the gradient."""

    def mode(self, dim: int = -1, keepdim: bool = False) -> ModeResult:
        """The least of the most frequent elements along `dim`, and where it last occurs."""

    def quantile(
        self,
        q: Tensor | float,
        dim: int | None = None,
        keepdim: bool = False,
        interpolation: Literal["linear", "lower", "higher", "nearest", "midpoint"] = "linear",
    ) -> Tensor:
        """The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN."""

    def nanquantile(
        self,
        q: Tensor | float,
        dim: int | None = None,
        keepdim: bool = False,
        interpolation: Literal["linear", "lower", "higher", "nearest", "midpoint"] = "linear",
    ) -> Tensor:
        """The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN."""

    def unique(
        self,
        sorted: bool = True,
        return_inverse: bool = False,
        return_counts: bool = False,
        dim: int | None = None,
    ) -> Any:
        """The distinct elements in order, or the distinct parts along `dim`; which of them each one is; and how often each occurs. It reads `input`."""

    def unique_consecutive(
        self,
        return_inverse: bool = False,
        return_counts: bool = False,
        dim: int | None = None,
    ) -> Any:
        """`unique` that only merges equal neighbours."""

    def bincount(self, weights: Tensor | None = None, minlength: int = 0) -> Tensor:
        """How often each integer from 0 occurs in a vector, or the sum of its `weights`. It reads the greatest."""

    def histc(self, bins: int = 100, min: float = 0.0, max: float = 0.0) -> Tensor:
        """The counts in `bins` equal intervals from `min` to `max`. If those are equal, it takes the extremes of `input`."""

    def searchsorted(
        self,
        input: Tensor | float,
        *,
        right: bool = False,
        out_int32: bool = False,
        sorter: Tensor | None = None,
        side: Literal["left", "right"] | None = None,
    ) -> Tensor:
        """For each value, how many elements of its row of `sorted_sequence` are less, or with `right` at most as great. `sorter` is the `argsort` of rows that are not sorted."""

    def bucketize(self, boundaries: Tensor, right: bool = False, out_int32: bool = False) -> Tensor:
        """`searchsorted` of `input` in the vector `boundaries`."""

    def isin(
        self,
        test_elements: Tensor,
        *,
        assume_unique: bool = False,
        invert: bool = False,
    ) -> Tensor:
        """Whether each element is one of `test_elements`, or with `invert` none."""

    def view_as_real(self) -> Tensor:
        """A view of complex numbers, with a new last dimension for their real and imaginary parts."""

    def view_as_complex(self) -> Tensor:
        """A view of `f32` or `f64` whose last dimension, of size 2, has the real and imaginary parts."""

    def complex(self, imag: Tensor) -> Tensor:
        """The complex numbers that have these parts, which broadcast."""

    def polar(self, angle: Tensor) -> Tensor:
        """The complex numbers that have these magnitudes and angles."""

    def conj(self) -> Tensor:
        """A copy with the signs of the imaginary parts changed. A real tensor is given back."""

    def conj_physical(self) -> Tensor:
        """A copy with the signs of the imaginary parts changed. A real tensor is given back."""

    def angle(self) -> Tensor:
        """The angle of each number, from -π to π."""

    def sgn(self) -> Tensor:
        """Each number over its magnitude, and 0 at 0."""

    def rfft(self, n: int | None = None, dim: int = -1) -> Tensor:
        """The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts."""

    def irfft(self, n: int | None = None, dim: int = -1) -> Tensor:
        """The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it."""

    @overload
    def stft(
        self,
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
    @overload
    def stft(
        self,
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
    @overload
    def stft(
        self,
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

    @staticmethod
    def hann_window(
        window_length: int,
        periodic: bool = True,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

    @staticmethod
    def hamming_window(
        window_length: int,
        periodic: bool = True,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

    @staticmethod
    def blackman_window(
        window_length: int,
        periodic: bool = True,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

    @staticmethod
    def bartlett_window(
        window_length: int,
        periodic: bool = True,
        dtype: DType | str = DType.float32,
        device: str | None = None,
        *,
        requires_grad: bool = False,
    ) -> Tensor:
        """The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`."""

    def istft(
        self,
        n_fft: int,
        hop_length: int | None = None,
        win_length: int | None = None,
        window: Tensor | None = None,
        center: bool = True,
        normalized: bool = False,
        length: int | None = None,
    ) -> Tensor:
        """The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it."""

    def matmul(self, other: Tensor) -> Tensor:
        """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
        left and a column on the right.
        """

    def linear(self, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        """`input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`."""

    def outer(self, vec2: Tensor) -> Tensor:
        """The matrix of the products of the elements of two vectors."""

    def ger(self, vec2: Tensor) -> Tensor:
        """The matrix of the products of the elements of two vectors."""

    @staticmethod
    def einsum(equation: str, *operands: Tensor | Sequence[Tensor]) -> Tensor:
        """Sums products in Einstein's notation, such as `\"bij,bjk->bik\"`. `...` stands for dimensions that
        broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
        order. Operands are multiplied in pairs, that with the smallest product first.
        """

    def mm(self, mat2: Tensor) -> Tensor:
        """`matmul` of two matrices."""

    def bmm(self, mat2: Tensor) -> Tensor:
        """`matmul` of two batches of as many matrices."""

    def mv(self, vec: Tensor) -> Tensor:
        """`matmul` of a matrix and a vector."""

    def dot(self, other: Tensor) -> Tensor:
        """The sum of the products of the elements of two vectors."""

    def vdot(self, other: Tensor) -> Tensor:
        """`dot` with the conjugate of `input`."""

    def inner(self, other: Tensor) -> Tensor:
        """The sums of products over the last dimensions, for each pair of positions in the others."""

    def addmm(self, mat1: Tensor, mat2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * mm(mat1, mat2)`. A `beta` of 0 hides a NaN."""

    def addmv(self, mat: Tensor, vec: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * mv(mat, vec)`. A `beta` of 0 hides a NaN."""

    def addr(self, vec1: Tensor, vec2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * outer(vec1, vec2)`. A `beta` of 0 hides a NaN."""

    def baddbmm(self, batch1: Tensor, batch2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * bmm(batch1, batch2)`. A `beta` of 0 hides a NaN."""

    def addbmm(self, batch1: Tensor, batch2: Tensor, beta: float = 1, alpha: float = 1) -> Tensor:
        """`beta * input + alpha * sum(bmm(batch1, batch2), 0)`. A `beta` of 0 hides a NaN."""

    @overload
    def tensordot(self, other: Tensor, dims: int = 2) -> Tensor:
        """Sums products over the last `dims` dimensions of `input` and the first of `other`."""
    @overload
    def tensordot(self, other: Tensor, dims: Sequence[Sequence[int]]) -> Tensor:
        """Sums products over pairs of dimensions of `input` and `other`."""

    def kron(self, other: Tensor) -> Tensor:
        """The Kronecker product."""

    def cross(self, other: Tensor, dim: int | None = None) -> Tensor:
        """The cross products of vectors of size 3 along `dim`, after broadcasting."""

    def bilinear(self, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        """`input1ᵀ · weight[o] · input2 + bias[o]` for each output `o`."""

    def trace(self) -> Tensor:
        """The sum of the diagonal of a matrix."""

    def pairwise_distance(
        self,
        x2: Tensor,
        p: float = 2.0,
        eps: float = 1e-6,
        keepdim: bool = False,
    ) -> Tensor:
        """The `vector_norm` of order `p` of `x1 - x2 + eps` along the last dimension."""

    def cdist(
        self,
        x2: Tensor,
        p: float = 2.0,
        compute_mode: Literal["use_mm_for_euclid_dist_if_necessary", "use_mm_for_euclid_dist", "donot_use_mm_for_euclid_dist"] = "use_mm_for_euclid_dist_if_necessary",
    ) -> Tensor:
        """The distance of order `p` from each row of `x1` to each row of `x2`. Leading dimensions broadcast."""

    def pdist(self, p: float = 2.0) -> Tensor:
        """The distance of order `p` of each pair of rows of a matrix, in the order `(0, 1)`, `(0, 2)` and so on."""

    def cholesky(self, upper: bool = False) -> Tensor:
        """The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix."""

    def cholesky_solve(self, factor: Tensor, upper: bool = False) -> Tensor:
        """Solves `A·X = input`, given the Cholesky factor of `A`."""

    def cholesky_inverse(self, upper: bool = False) -> Tensor:
        """The inverse of the matrix that has this Cholesky factor."""

    def inverse(self) -> Tensor:
        """The inverse of each matrix. A singular one is an error."""

    def det(self) -> Tensor:
        """The determinant of each matrix."""

    def slogdet(self) -> SlogdetResult:
        """The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity."""

    def logdet(self) -> Tensor:
        """The logarithm of each determinant, which is NaN for a negative one."""

    def matrix_power(self, n: int) -> Tensor:
        """Each matrix to the power `n`, which may be negative."""

    def matrix_exp(self) -> Tensor:
        """The exponential of each matrix. It reads the greatest norm, to choose how often to square."""

    def pinverse(self, rcond: Tensor | float | None = 1e-15) -> Tensor:
        """The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size."""

    def conv1d(
        self,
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

    def conv2d(
        self,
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

    def conv3d(
        self,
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

    def conv_transpose1d(
        self,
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

    def conv_transpose2d(
        self,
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

    def conv_transpose3d(
        self,
        weight: Tensor,
        bias: Tensor | None = None,
        stride: int | Sequence[int] = 1,
        padding: int | Sequence[int] = 0,
        output_padding: int | Sequence[int] = 0,
        groups: int = 1,
        dilation: int | Sequence[int] = 1,
    ) -> Tensor:
        """The transpose of `conv3d`, with a `weight` of `[channels, outputs / groups, depth, height, width]`."""

    @overload
    def max_pool1d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
        return_indices: Literal[False] = False,
    ) -> Tensor:
        """The greatest element of each window along the last dimension. An empty `stride` is the kernel's size."""
    @overload
    def max_pool1d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
        *,
        return_indices: Literal[True],
    ) -> MaxPool1dWithIndicesResult:
        """`max_pool1d`, and where each element lies in its flattened channel."""

    @overload
    def max_pool2d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
        return_indices: Literal[False] = False,
    ) -> Tensor:
        """The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size."""
    @overload
    def max_pool2d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
        *,
        return_indices: Literal[True],
    ) -> MaxPool2dWithIndicesResult:
        """`max_pool2d`, and where each element lies in its flattened channel."""

    def avg_pool1d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        """The mean of each window along the last dimension. An empty `stride` is the kernel's size."""

    def avg_pool2d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        """The mean of each window over the last two dimensions. An empty `stride` is the kernel's size."""

    def adaptive_avg_pool1d(self, output_size: int | Sequence[int | None]) -> Tensor:
        """The means of `output_size` windows that cover the last dimension."""

    def adaptive_avg_pool2d(self, output_size: int | Sequence[int | None]) -> Tensor:
        """The means of `output_size` windows that cover the last two dimensions. A size of -1 keeps the input's."""

    def interpolate(
        self,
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

    def upsample_nearest(
        self,
        size: int | Sequence[int] | None = None,
        scale_factor: float | Sequence[float] | None = None,
    ) -> Tensor:
        """Resamples the dimensions after the batch and the channels to `size`, or without that by
        `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
        `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
        """

    def upsample_bilinear(
        self,
        size: int | Sequence[int] | None = None,
        scale_factor: float | Sequence[float] | None = None,
    ) -> Tensor:
        """Resamples the dimensions after the batch and the channels to `size`, or without that by
        `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
        `recompute_scale_factor` spaces the elements by the rounded size. `antialias` widens a kernel as far as it shrinks an image.
        """

    @overload
    def max_pool3d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
        return_indices: Literal[False] = False,
    ) -> Tensor:
        """The greatest element of each window over the last three dimensions. An empty `stride` is the kernel's size."""
    @overload
    def max_pool3d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
        *,
        return_indices: Literal[True],
    ) -> MaxPool3dWithIndicesResult:
        """`max_pool3d`, and where each element lies in its flattened channel."""

    def avg_pool3d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
        divisor_override: int | None = None,
    ) -> Tensor:
        """The mean of each window over the last three dimensions. An empty `stride` is the kernel's size."""

    def adaptive_avg_pool3d(self, output_size: int | Sequence[int | None]) -> Tensor:
        """The means of `output_size` windows that cover the last three dimensions. A size of -1 keeps the input's."""

    def max_unpool1d(
        self,
        indices: Tensor,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        output_size: int | Sequence[int] | None = None,
    ) -> Tensor:
        """Zeros, with each element where the `indices` of `max_pool1d_with_indices` say. `output_size` chooses among the sizes that pool alike."""

    @overload
    def adaptive_max_pool1d(
        self,
        output_size: int | Sequence[int | None],
        return_indices: Literal[False] = False,
    ) -> Tensor:
        """The greatest elements of `output_size` windows that cover the last dimension."""
    @overload
    def adaptive_max_pool1d(
        self,
        output_size: int | Sequence[int | None],
        return_indices: Literal[True],
    ) -> AdaptiveMaxPool1dWithIndicesResult:
        """`adaptive_max_pool1d`, and where each element lies in its flattened channel."""

    def max_unpool2d(
        self,
        indices: Tensor,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        output_size: int | Sequence[int] | None = None,
    ) -> Tensor:
        """Zeros, with each element where the `indices` of `max_pool2d_with_indices` say. `output_size` chooses among the sizes that pool alike."""

    @overload
    def adaptive_max_pool2d(
        self,
        output_size: int | Sequence[int | None],
        return_indices: Literal[False] = False,
    ) -> Tensor:
        """The greatest elements of `output_size` windows that cover the last two dimensions."""
    @overload
    def adaptive_max_pool2d(
        self,
        output_size: int | Sequence[int | None],
        return_indices: Literal[True],
    ) -> AdaptiveMaxPool2dWithIndicesResult:
        """`adaptive_max_pool2d`, and where each element lies in its flattened channel."""

    def max_unpool3d(
        self,
        indices: Tensor,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        output_size: int | Sequence[int] | None = None,
    ) -> Tensor:
        """Zeros, with each element where the `indices` of `max_pool3d_with_indices` say. `output_size` chooses among the sizes that pool alike."""

    @overload
    def adaptive_max_pool3d(
        self,
        output_size: int | Sequence[int | None],
        return_indices: Literal[False] = False,
    ) -> Tensor:
        """The greatest elements of `output_size` windows that cover the last three dimensions."""
    @overload
    def adaptive_max_pool3d(
        self,
        output_size: int | Sequence[int | None],
        return_indices: Literal[True],
    ) -> AdaptiveMaxPool3dWithIndicesResult:
        """`adaptive_max_pool3d`, and where each element lies in its flattened channel."""

    def grid_sample(
        self,
        grid: Tensor,
        mode: Literal["bilinear", "nearest", "bicubic"] = "bilinear",
        padding_mode: Literal["zeros", "border", "reflection"] = "zeros",
        align_corners: bool = False,
    ) -> Tensor:
        """Samples `[batch, channels, height, width]` at the points `[batch, rows, columns, 2]` of `grid`, whose `x`
        and `y` run from -1 to 1. With one more dimension in each, it samples volumes.
        """

    def affine_grid(self, size: int | Sequence[int], align_corners: bool = False) -> Tensor:
        """The `grid` for `grid_sample` that maps a result of the shape `size` by the matrices `theta`, `[batch, 2, 3]` or `[batch, 3, 4]`."""

    @overload
    def layer_norm(
        self,
        normalized_shape: int | Sequence[int],
        weight: Tensor | None = None,
        bias: Tensor | None = None,
        eps: float = 1e-5,
    ) -> Tensor:
        """Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts."""
    @overload
    def layer_norm(
        self,
        *normalized_shape: int,
        weight: Tensor | None = None,
        bias: Tensor | None = None,
        eps: float = 1e-5,
    ) -> Tensor: ...

    @overload
    def rms_norm(
        self,
        normalized_shape: int | Sequence[int],
        weight: Tensor | None = None,
        eps: float | None = None,
    ) -> Tensor:
        """Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
        by default the machine epsilon of `f64` for that type, and of `f32` for the others.
        """
    @overload
    def rms_norm(
        self,
        *normalized_shape: int,
        weight: Tensor | None = None,
        eps: float | None = None,
    ) -> Tensor: ...

    def group_norm(
        self,
        num_groups: int,
        weight: Tensor | None = None,
        bias: Tensor | None = None,
        eps: float = 1e-5,
    ) -> Tensor:
        """Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
        then scales and shifts each channel.
        """

    def batch_norm(
        self,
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

    def normalize(self, p: float = 2.0, dim: int | Sequence[int] = 1, eps: float = 1e-12) -> Tensor:
        """Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater."""

    def cosine_similarity(self, x2: Tensor, dim: int = 1, eps: float = 1e-8) -> Tensor:
        """The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
        `eps`, but as in PyTorch passes on its gradient even then.
        """

    def instance_norm(
        self,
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

    def local_response_norm(
        self,
        size: int,
        alpha: float = 0.0001,
        beta: float = 0.75,
        k: float = 1.0,
    ) -> Tensor:
        """Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels."""

    def mse_loss(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error."""

    def l1_loss(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """The distance between `input` and `target`, whose shapes are as for `mse_loss`."""

    def huber_loss(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
        delta: float = 1.0,
    ) -> Tensor:
        """Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`."""

    def smooth_l1_loss(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
        beta: float = 1.0,
    ) -> Tensor:
        """`huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`."""

    def kl_div(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
        log_target: bool = False,
    ) -> Tensor:
        """`target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
        `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
        The shapes are as for `mse_loss`.
        """

    def nll_loss(
        self,
        target: Tensor,
        weight: Tensor | None = None,
        ignore_index: int = -100,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`."""

    def cross_entropy(
        self,
        target: Tensor,
        weight: Tensor | None = None,
        ignore_index: int = -100,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
        label_smoothing: float = 0.0,
    ) -> Tensor:
        """The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
        probabilities in the shape of the logits.
        """

    def binary_cross_entropy(
        self,
        target: Tensor,
        weight: Tensor | None = None,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
        a probability that is not from 0 to 1 is an error.
        """

    def binary_cross_entropy_with_logits(
        self,
        target: Tensor,
        weight: Tensor | None = None,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
        pos_weight: Tensor | None = None,
    ) -> Tensor:
        """`binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class."""

    def margin_ranking_loss(
        self,
        input2: Tensor,
        target: Tensor,
        margin: float = 0.0,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """`max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1."""

    def hinge_embedding_loss(
        self,
        target: Tensor,
        margin: float = 1.0,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """`input` where `target` is 1, and `max(0, margin - input)` where it is -1."""

    def cosine_embedding_loss(
        self,
        input2: Tensor,
        target: Tensor,
        margin: float = 0.0,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1."""

    def triplet_margin_loss(
        self,
        positive: Tensor,
        negative: Tensor,
        margin: float = 1.0,
        p: float = 2.0,
        eps: float = 1e-6,
        swap: bool = False,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """`max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two."""

    def soft_margin_loss(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """`log(1 + exp(-target * input))`, where `target` is 1 or -1."""

    def multi_margin_loss(
        self,
        target: Tensor,
        p: int = 1,
        margin: float = 1.0,
        weight: Tensor | None = None,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself."""

    def multilabel_margin_loss(
        self,
        target: Tensor,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1."""

    def multilabel_soft_margin_loss(
        self,
        target: Tensor,
        weight: Tensor | None = None,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """The mean over the last dimension of `binary_cross_entropy_with_logits`."""

    def poisson_nll_loss(
        self,
        target: Tensor,
        log_input: bool = True,
        full: bool = False,
        eps: float = 1e-8,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant."""

    def gaussian_nll_loss(
        self,
        target: Tensor,
        var: Tensor,
        full: bool = False,
        eps: float = 1e-6,
        reduction: Literal["none", "mean", "sum", "batchmean"] = "mean",
    ) -> Tensor:
        """Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant."""

    def ctc_loss(
        self,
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

    def scaled_dot_product_attention(
        self,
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
