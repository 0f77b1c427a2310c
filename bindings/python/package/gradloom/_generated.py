# Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

# ruff: noqa: E501, E741, E743
# fmt: off
"""Every op, as a function and as a method."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _calls
from ._native import OPS, Generator, TensorBase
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
    "add",
    "add_",
    "sub",
    "sub_",
    "mul",
    "mul_",
    "div",
    "div_",
    "neg",
    "neg_",
    "sign",
    "sign_",
    "abs",
    "abs_",
    "square",
    "square_",
    "reciprocal",
    "reciprocal_",
    "maximum",
    "maximum_",
    "minimum",
    "minimum_",
    "lerp",
    "lerp_",
    "copysign",
    "copysign_",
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
    "clamp_",
    "nan_to_num",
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
    "erfc",
    "erfc_",
    "erfinv",
    "erfinv_",
    "lgamma",
    "lgamma_",
    "digamma",
    "digamma_",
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
    "full",
    "zeros",
    "ones",
    "eye",
    "arange",
    "linspace",
    "full_like",
    "zeros_like",
    "ones_like",
    "clone",
    "contiguous",
    "cast",
    "to_device",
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
    "rotary_tables",
    "rotary_embedding",
    "snake_beta",
    "reshape",
    "view",
    "squeeze",
    "unsqueeze",
    "flatten",
    "unflatten",
    "transpose",
    "t",
    "permute",
    "movedim",
    "expand",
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
    "reshape2",
    "squeeze2",
    "unsqueeze2",
    "flatten_contiguous_range",
    "flip",
    "roll",
    "cat",
    "stack",
    "repeat",
    "repeat_interleave",
    "tril",
    "triu",
    "diag_embed",
    "pad",
    "pixel_shuffle",
    "copy_",
    "fill_",
    "zero_",
    "gather",
    "scatter_add",
    "scatter",
    "index_select",
    "embedding",
    "masked_fill",
    "nonzero",
    "index_add",
    "masked_select",
    "one_hot",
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
    "cumsum",
    "cumprod",
    "argsort",
    "sort",
    "topk",
    "rfft",
    "irfft",
    "stft",
    "hann_window",
    "hamming_window",
    "blackman_window",
    "bartlett_window",
    "matmul",
    "linear",
    "outer",
    "einsum",
    "conv1d",
    "conv2d",
    "conv3d",
    "conv_transpose1d",
    "conv_transpose2d",
    "max_pool1d",
    "max_pool2d",
    "avg_pool1d",
    "avg_pool2d",
    "adaptive_avg_pool1d",
    "adaptive_avg_pool2d",
    "interpolate",
    "layer_norm",
    "rms_norm",
    "group_norm",
    "batch_norm",
    "normalize",
    "cosine_similarity",
    "mse_loss",
    "l1_loss",
    "huber_loss",
    "smooth_l1_loss",
    "kl_div",
    "nll_loss",
    "cross_entropy",
    "binary_cross_entropy",
    "binary_cross_entropy_with_logits",
    "scaled_dot_product_attention",
    "RotaryTablesResult",
    "Reshape2Result",
    "Squeeze2Result",
    "Unsqueeze2Result",
    "FlattenContiguousRangeResult",
    "MaxDimResult",
    "MinDimResult",
    "SortResult",
    "TopkResult",
]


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


def where(input: Tensor | float, condition: Tensor, other: Tensor | float) -> Tensor:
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


def add(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The sum of each pair of elements."""
    return OPS["add"](input, other)[0]


def add_(input: Tensor, other: Tensor | float) -> Tensor:
    """`add`, in place."""
    OPS["add_"](input, other)
    return input


def sub(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The difference of each pair of elements."""
    return OPS["sub"](input, other)[0]


def sub_(input: Tensor, other: Tensor | float) -> Tensor:
    """`sub`, in place."""
    OPS["sub_"](input, other)
    return input


def mul(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The product of each pair of elements."""
    return OPS["mul"](input, other)[0]


def mul_(input: Tensor, other: Tensor | float) -> Tensor:
    """`mul`, in place."""
    OPS["mul_"](input, other)
    return input


def div(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""
    return OPS["div"](input, other)[0]


def div_(input: Tensor, other: Tensor | float) -> Tensor:
    """`div`, in place."""
    OPS["div_"](input, other)
    return input


def neg(input: Tensor | float) -> Tensor:
    """Each element with its sign changed."""
    return OPS["neg"](input)[0]


def neg_(input: Tensor) -> Tensor:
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


def maximum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`maximum`, in place."""
    OPS["maximum_"](input, other)
    return input


def minimum(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""
    return OPS["minimum"](input, other)[0]


def minimum_(input: Tensor, other: Tensor | float) -> Tensor:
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


def copysign(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too."""
    return OPS["copysign"](input, other)[0]


def copysign_(input: Tensor, other: Tensor | float) -> Tensor:
    """`copysign`, in place."""
    OPS["copysign_"](input, other)
    return input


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


def round(input: Tensor | float) -> Tensor:
    """Each element rounded to the nearest whole number, and a tie to the even one."""
    return OPS["round"](input)[0]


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


def clamp_(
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


def xlogy_(input: Tensor, other: Tensor | float) -> Tensor:
    """`xlogy`, in place."""
    OPS["xlogy_"](input, other)
    return input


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


def erfc(input: Tensor | float) -> Tensor:
    """`1 - erf(input)`, accurate where that is tiny."""
    return OPS["erfc"](input)[0]


def erfc_(input: Tensor) -> Tensor:
    """`erfc`, in place."""
    OPS["erfc_"](input)
    return input


def erfinv(input: Tensor | float) -> Tensor:
    """The inverse of the error function."""
    return OPS["erfinv"](input)[0]


def erfinv_(input: Tensor) -> Tensor:
    """`erfinv`, in place."""
    OPS["erfinv_"](input)
    return input


def lgamma(input: Tensor | float) -> Tensor:
    """The logarithm of the magnitude of the gamma function."""
    return OPS["lgamma"](input)[0]


def lgamma_(input: Tensor) -> Tensor:
    """`lgamma`, in place."""
    OPS["lgamma_"](input)
    return input


def digamma(input: Tensor | float) -> Tensor:
    """The derivative of `lgamma`."""
    return OPS["digamma"](input)[0]


def digamma_(input: Tensor) -> Tensor:
    """`digamma`, in place."""
    OPS["digamma_"](input)
    return input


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


def arange(
    end: float,
    start: float = 0,
    step: float = 1,
    dtype: DType | str | None = None,
    device: str | None = None,
    *,
    requires_grad: bool = False,
) -> Tensor:
    """The numbers from `start` up to but not including `end`, `step` apart: `i64` if all three are integers, else `f32`."""
    return _calls.leaf(OPS["arange"](end, start, step, dtype, device)[0], requires_grad)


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
    return _calls.leaf(OPS["normal"](mean, std, size, dtype, device, generator)[0], requires_grad)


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
    return _calls.leaf(OPS["randint"](low, high, size, dtype, device, generator)[0], requires_grad)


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
    return _calls.leaf(OPS["randint_like"](
        input,
        low,
        high,
        dtype,
        device,
        generator,
    )[0], requires_grad)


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


class RotaryTablesResult(NamedTuple):
    """The results of `rotary_tables`."""

    cos: Tensor
    sin: Tensor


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


def unflatten(input: Tensor, dim: int, sizes: int | Sequence[int]) -> Tensor:
    """Splits `dim` into dimensions of `sizes`, one of which may be -1."""
    return OPS["unflatten"](input, dim, sizes)[0]


def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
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


@_calls.spread(1)
def expand(input: Tensor, size: int | Sequence[int]) -> Tensor:
    """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    return OPS["expand"](input, size)[0]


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


class Reshape2Result(NamedTuple):
    """The results of `reshape2`."""

    out: Tensor
    xshape: Tensor


@_calls.spread(1)
def reshape2(
    input: Tensor,
    shape: int | Sequence[int],
    shape_tensor: Tensor | None = None,
) -> Reshape2Result:
    """`reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins."""
    return Reshape2Result(*OPS["reshape2"](input, shape, shape_tensor))


class Squeeze2Result(NamedTuple):
    """The results of `squeeze2`."""

    out: Tensor
    xshape: Tensor


@_calls.spread(1)
def squeeze2(input: Tensor, axes: int | Sequence[int]) -> Squeeze2Result:
    """Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat."""
    return Squeeze2Result(*OPS["squeeze2"](input, axes))


class Unsqueeze2Result(NamedTuple):
    """The results of `unsqueeze2`."""

    out: Tensor
    xshape: Tensor


@_calls.spread(1)
def unsqueeze2(input: Tensor, axes: int | Sequence[int]) -> Unsqueeze2Result:
    """Inserts a dimension of size 1 at each of `axes`, one after another."""
    return Unsqueeze2Result(*OPS["unsqueeze2"](input, axes))


class FlattenContiguousRangeResult(NamedTuple):
    """The results of `flatten_contiguous_range`."""

    out: Tensor
    xshape: Tensor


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


def roll(input: Tensor, shifts: int | Sequence[int], dims: int | Sequence[int] = ()) -> Tensor:
    """Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor."""
    return OPS["roll"](input, shifts, dims)[0]


def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""
    return OPS["cat"](tensors, dim)[0]


def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors of one shape along a new dimension `dim`."""
    return OPS["stack"](tensors, dim)[0]


@_calls.spread(1)
def repeat(input: Tensor, repeats: int | Sequence[int]) -> Tensor:
    """Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones."""
    return OPS["repeat"](input, repeats)[0]


def repeat_interleave(input: Tensor, repeats: Tensor | float, dim: int | None = None) -> Tensor:
    """Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
    one count, or a vector with a count for each part, which is read.
    """
    return OPS["repeat_interleave"](input, repeats, dim)[0]


def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros above the diagonal that lies `diagonal` above the main one."""
    return OPS["tril"](input, diagonal)[0]


def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros below the diagonal that lies `diagonal` above the main one."""
    return OPS["triu"](input, diagonal)[0]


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


def scatter(input: Tensor, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
    """`input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins."""
    return OPS["scatter"](input, dim, index, src)[0]


def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The parts of `input` at each of `index`, a vector, along `dim`."""
    return OPS["index_select"](input, dim, index)[0]


def embedding(weight: Tensor, input: Tensor, padding_idx: int | None = None) -> Tensor:
    """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""
    return OPS["embedding"](weight, input, padding_idx)[0]


def masked_fill(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """`input`, with `value` where `mask` holds."""
    return OPS["masked_fill"](input, mask, value)[0]


def nonzero(input: Tensor) -> Tensor:
    """The coordinates of the elements that are not zero, one a row. It reads `input`."""
    return OPS["nonzero"](input)[0]


def index_add(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """`input`, with each part of `source` along `dim` added where `index`, a vector, says."""
    return OPS["index_add"](input, dim, index, source)[0]


def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    """A vector of the elements where `mask` holds. The two broadcast, and `mask` is read."""
    return OPS["masked_select"](input, mask)[0]


def one_hot(input: Tensor, num_classes: int = -1) -> Tensor:
    """A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
    reads the labels, and makes room for the greatest.
    """
    return OPS["one_hot"](input, num_classes)[0]


def sum(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The sum over `dim`. Integers and bools give `i64`."""
    return OPS["sum"](input, dim, keepdim)[0]


def mean(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The mean over `dim`."""
    return OPS["mean"](input, dim, keepdim)[0]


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


def softmax(input: Tensor, dim: int) -> Tensor:
    """`exp(input)`, scaled to sum to 1 along `dim`."""
    return OPS["softmax"](input, dim)[0]


def log_softmax(input: Tensor, dim: int) -> Tensor:
    """The logarithm of `softmax`, without overflow."""
    return OPS["log_softmax"](input, dim)[0]


def any(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether any element over `dim` is other than zero."""
    return OPS["any"](input, dim, keepdim)[0]


def all(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether every element over `dim` is other than zero."""
    return OPS["all"](input, dim, keepdim)[0]


def prod(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The product over `dim`. Integers and bools give `i64`."""
    return OPS["prod"](input, dim, keepdim)[0]


class MaxDimResult(NamedTuple):
    """The results of `max_dim`."""

    values: Tensor
    indices: Tensor


def max_dim(input: Tensor, dim: int, keepdim: bool = False) -> MaxDimResult:
    """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""
    return MaxDimResult(*OPS["max_dim"](input, dim, keepdim))


class MinDimResult(NamedTuple):
    """The results of `min_dim`."""

    values: Tensor
    indices: Tensor


def min_dim(input: Tensor, dim: int, keepdim: bool = False) -> MinDimResult:
    """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""
    return MinDimResult(*OPS["min_dim"](input, dim, keepdim))


def var(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""
    return OPS["var"](input, dim, correction, keepdim)[0]


def std(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient."""
    return OPS["std"](input, dim, correction, keepdim)[0]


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


def cumsum(input: Tensor, dim: int) -> Tensor:
    """The running sum along `dim`. Integers and bools give `i64`."""
    return OPS["cumsum"](input, dim)[0]


def cumprod(input: Tensor, dim: int) -> Tensor:
    """The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too."""
    return OPS["cumprod"](input, dim)[0]


def argsort(input: Tensor, dim: int = -1, descending: bool = False) -> Tensor:
    """The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest."""
    return OPS["argsort"](input, dim, descending)[0]


class SortResult(NamedTuple):
    """The results of `sort`."""

    values: Tensor
    indices: Tensor


def sort(input: Tensor, dim: int = -1, descending: bool = False) -> SortResult:
    """The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest."""
    return SortResult(*OPS["sort"](input, dim, descending))


class TopkResult(NamedTuple):
    """The results of `topk`."""

    values: Tensor
    indices: Tensor


def topk(input: Tensor, k: int, dim: int = -1, largest: bool = True) -> TopkResult:
    """The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first."""
    return TopkResult(*OPS["topk"](input, k, dim, largest))


def rfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts."""
    return OPS["rfft"](input, n, dim)[0]


def irfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it."""
    return OPS["irfft"](input, n, dim)[0]


def stft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
) -> Tensor:
    """The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first reflected by half a frame at each end."""
    return OPS["stft"](input, n_fft, hop_length, window, center)[0]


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


def matmul(input: Tensor, other: Tensor) -> Tensor:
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


def einsum(operands: Sequence[Tensor], equation: str) -> Tensor:
    """Sums products in Einstein's notation, such as `\"bij,bjk->bik\"`. `...` stands for dimensions that
    broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
    order. Operands are multiplied in pairs, that with the smallest product first.
    """
    return OPS["einsum"](operands, equation)[0]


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


def max_pool1d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
) -> Tensor:
    """The greatest element of each window along the last dimension. An empty `stride` is the kernel's size."""
    return OPS["max_pool1d"](input, kernel_size, stride, padding, dilation, ceil_mode)[0]


def max_pool2d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
) -> Tensor:
    """The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size."""
    return OPS["max_pool2d"](input, kernel_size, stride, padding, dilation, ceil_mode)[0]


def avg_pool1d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Tensor:
    """The mean of each window along the last dimension. An empty `stride` is the kernel's size."""
    return OPS["avg_pool1d"](input, kernel_size, stride, padding, ceil_mode, count_include_pad)[0]


def avg_pool2d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Tensor:
    """The mean of each window over the last two dimensions. An empty `stride` is the kernel's size."""
    return OPS["avg_pool2d"](input, kernel_size, stride, padding, ceil_mode, count_include_pad)[0]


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
    mode: Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area"] = "nearest",
    align_corners: bool | None = None,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    """
    return OPS["interpolate"](input, size, scale_factor, mode, align_corners)[0]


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
    where = where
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
    add = add
    add_ = add_
    sub = sub
    sub_ = sub_
    mul = mul
    mul_ = mul_
    div = div
    div_ = div_
    neg = neg
    neg_ = neg_
    sign = sign
    sign_ = sign_
    abs = abs
    abs_ = abs_
    square = square
    square_ = square_
    reciprocal = reciprocal
    reciprocal_ = reciprocal_
    maximum = maximum
    maximum_ = maximum_
    minimum = minimum
    minimum_ = minimum_
    lerp = lerp
    lerp_ = lerp_
    copysign = copysign
    copysign_ = copysign_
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
    clamp_ = clamp_
    nan_to_num = nan_to_num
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
    erfc = erfc
    erfc_ = erfc_
    erfinv = erfinv
    erfinv_ = erfinv_
    lgamma = lgamma
    lgamma_ = lgamma_
    digamma = digamma
    digamma_ = digamma_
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
    full = staticmethod(full)
    zeros = staticmethod(zeros)
    ones = staticmethod(ones)
    eye = staticmethod(eye)
    arange = staticmethod(arange)
    linspace = staticmethod(linspace)
    full_like = full_like
    zeros_like = zeros_like
    ones_like = ones_like
    clone = clone
    contiguous = contiguous
    cast = cast
    to_device = to_device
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
    rotary_tables = rotary_tables
    rotary_embedding = rotary_embedding
    snake_beta = snake_beta
    reshape = reshape
    view = view
    squeeze = squeeze
    unsqueeze = unsqueeze
    flatten = flatten
    unflatten = unflatten
    transpose = transpose
    t = t
    permute = permute
    movedim = movedim
    expand = expand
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
    reshape2 = reshape2
    squeeze2 = squeeze2
    unsqueeze2 = unsqueeze2
    flatten_contiguous_range = flatten_contiguous_range
    flip = flip
    roll = roll
    cat = staticmethod(cat)
    stack = staticmethod(stack)
    repeat = repeat
    repeat_interleave = repeat_interleave
    tril = tril
    triu = triu
    diag_embed = diag_embed
    pad = pad
    pixel_shuffle = pixel_shuffle
    copy_ = copy_
    fill_ = fill_
    zero_ = zero_
    gather = gather
    scatter_add = scatter_add
    scatter = scatter
    index_select = index_select
    embedding = embedding
    masked_fill = masked_fill
    nonzero = nonzero
    index_add = index_add
    masked_select = masked_select
    one_hot = one_hot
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
    cumsum = cumsum
    cumprod = cumprod
    argsort = argsort
    sort = sort
    topk = topk
    rfft = rfft
    irfft = irfft
    stft = stft
    hann_window = staticmethod(hann_window)
    hamming_window = staticmethod(hamming_window)
    blackman_window = staticmethod(blackman_window)
    bartlett_window = staticmethod(bartlett_window)
    matmul = matmul
    linear = linear
    outer = outer
    einsum = staticmethod(einsum)
    conv1d = conv1d
    conv2d = conv2d
    conv3d = conv3d
    conv_transpose1d = conv_transpose1d
    conv_transpose2d = conv_transpose2d
    max_pool1d = max_pool1d
    max_pool2d = max_pool2d
    avg_pool1d = avg_pool1d
    avg_pool2d = avg_pool2d
    adaptive_avg_pool1d = adaptive_avg_pool1d
    adaptive_avg_pool2d = adaptive_avg_pool2d
    interpolate = interpolate
    layer_norm = layer_norm
    rms_norm = rms_norm
    group_norm = group_norm
    batch_norm = batch_norm
    normalize = normalize
    cosine_similarity = cosine_similarity
    mse_loss = mse_loss
    l1_loss = l1_loss
    huber_loss = huber_loss
    smooth_l1_loss = smooth_l1_loss
    kl_div = kl_div
    nll_loss = nll_loss
    cross_entropy = cross_entropy
    binary_cross_entropy = binary_cross_entropy
    binary_cross_entropy_with_logits = binary_cross_entropy_with_logits
    scaled_dot_product_attention = scaled_dot_product_attention
