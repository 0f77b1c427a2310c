# Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

# ruff: noqa: E501, E741, E743
# fmt: off
"""Every op, as a function and as a method."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, overload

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

def where(input: Tensor | float, condition: Tensor, other: Tensor | float) -> Tensor:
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

def add(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The sum of each pair of elements."""

def add_(input: Tensor, other: Tensor | float) -> Tensor:
    """`add`, in place."""

def sub(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The difference of each pair of elements."""

def sub_(input: Tensor, other: Tensor | float) -> Tensor:
    """`sub`, in place."""

def mul(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The product of each pair of elements."""

def mul_(input: Tensor, other: Tensor | float) -> Tensor:
    """`mul`, in place."""

def div(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The quotient of each pair of elements. Integers give a float."""

def div_(input: Tensor, other: Tensor | float) -> Tensor:
    """`div`, in place."""

def neg(input: Tensor | float) -> Tensor:
    """Each element with its sign changed."""

def neg_(input: Tensor) -> Tensor:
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

def maximum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`maximum`, in place."""

def minimum(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""

def minimum_(input: Tensor, other: Tensor | float) -> Tensor:
    """`minimum`, in place."""

def lerp(input: Tensor | float, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """The point `weight` of the way from `input` to `end`."""

def lerp_(input: Tensor, end: Tensor | float, weight: Tensor | float) -> Tensor:
    """`lerp`, in place."""

def copysign(input: Tensor | float, other: Tensor | float) -> Tensor:
    """The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too."""

def copysign_(input: Tensor, other: Tensor | float) -> Tensor:
    """`copysign`, in place."""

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

def expm1_(input: Tensor) -> Tensor:
    """`expm1`, in place."""

def log(input: Tensor | float) -> Tensor:
    """The natural logarithm of each element."""

def log_(input: Tensor) -> Tensor:
    """`log`, in place."""

def log1p(input: Tensor | float) -> Tensor:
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

def round(input: Tensor | float) -> Tensor:
    """Each element rounded to the nearest whole number, and a tie to the even one."""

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

def clamp_(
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

def pow(input: Tensor | float, exponent: Tensor | float) -> Tensor:
    """Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
    quotients and roots. Integers give integers, and refuse a negative number as the exponent.
    """

def pow_(input: Tensor, exponent: Tensor | float) -> Tensor:
    """`pow`, in place."""

def exp2(input: Tensor | float) -> Tensor:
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

def xlogy_(input: Tensor, other: Tensor | float) -> Tensor:
    """`xlogy`, in place."""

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

def erfc(input: Tensor | float) -> Tensor:
    """`1 - erf(input)`, accurate where that is tiny."""

def erfc_(input: Tensor) -> Tensor:
    """`erfc`, in place."""

def erfinv(input: Tensor | float) -> Tensor:
    """The inverse of the error function."""

def erfinv_(input: Tensor) -> Tensor:
    """`erfinv`, in place."""

def lgamma(input: Tensor | float) -> Tensor:
    """The logarithm of the magnitude of the gamma function."""

def lgamma_(input: Tensor) -> Tensor:
    """`lgamma`, in place."""

def digamma(input: Tensor | float) -> Tensor:
    """The derivative of `lgamma`."""

def digamma_(input: Tensor) -> Tensor:
    """`digamma`, in place."""

def relu(input: Tensor | float) -> Tensor:
    """`max(input, 0)`. The gradient at 0 is 0."""

def relu_(input: Tensor) -> Tensor:
    """`relu`, in place."""

def sigmoid(input: Tensor | float) -> Tensor:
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

class RotaryTablesResult(NamedTuple):
    """The results of `rotary_tables`."""

    cos: Tensor
    sin: Tensor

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

def unflatten(input: Tensor, dim: int, sizes: int | Sequence[int]) -> Tensor:
    """Splits `dim` into dimensions of `sizes`, one of which may be -1."""

def transpose(input: Tensor, dim0: int, dim1: int) -> Tensor:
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

@overload
def expand(input: Tensor, size: int | Sequence[int]) -> Tensor:
    """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
@overload
def expand(input: Tensor, *size: int) -> Tensor: ...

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

class Reshape2Result(NamedTuple):
    """The results of `reshape2`."""

    out: Tensor
    xshape: Tensor

@overload
def reshape2(
    input: Tensor,
    shape: int | Sequence[int],
    shape_tensor: Tensor | None = None,
) -> Reshape2Result:
    """`reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins."""
@overload
def reshape2(input: Tensor, *shape: int, shape_tensor: Tensor | None = None) -> Reshape2Result: ...

class Squeeze2Result(NamedTuple):
    """The results of `squeeze2`."""

    out: Tensor
    xshape: Tensor

@overload
def squeeze2(input: Tensor, axes: int | Sequence[int]) -> Squeeze2Result:
    """Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat."""
@overload
def squeeze2(input: Tensor, *axes: int) -> Squeeze2Result: ...

class Unsqueeze2Result(NamedTuple):
    """The results of `unsqueeze2`."""

    out: Tensor
    xshape: Tensor

@overload
def unsqueeze2(input: Tensor, axes: int | Sequence[int]) -> Unsqueeze2Result:
    """Inserts a dimension of size 1 at each of `axes`, one after another."""
@overload
def unsqueeze2(input: Tensor, *axes: int) -> Unsqueeze2Result: ...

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

@overload
def flip(input: Tensor, dims: int | Sequence[int]) -> Tensor:
    """Reverses the order along `dims`."""
@overload
def flip(input: Tensor, *dims: int) -> Tensor: ...

def roll(input: Tensor, shifts: int | Sequence[int], dims: int | Sequence[int] = ()) -> Tensor:
    """Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor."""

def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors along `dim`, the only dimension in which they may differ."""

def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
    """Joins tensors of one shape along a new dimension `dim`."""

@overload
def repeat(input: Tensor, repeats: int | Sequence[int]) -> Tensor:
    """Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones."""
@overload
def repeat(input: Tensor, *repeats: int) -> Tensor: ...

def repeat_interleave(input: Tensor, repeats: Tensor | float, dim: int | None = None) -> Tensor:
    """Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
    one count, or a vector with a count for each part, which is read.
    """

def tril(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros above the diagonal that lies `diagonal` above the main one."""

def triu(input: Tensor, diagonal: int = 0) -> Tensor:
    """Each matrix with zeros below the diagonal that lies `diagonal` above the main one."""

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

def scatter(input: Tensor, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
    """`input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins."""

def index_select(input: Tensor, dim: int, index: Tensor) -> Tensor:
    """The parts of `input` at each of `index`, a vector, along `dim`."""

def embedding(weight: Tensor, input: Tensor, padding_idx: int | None = None) -> Tensor:
    """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""

def masked_fill(input: Tensor, mask: Tensor, value: Tensor | float) -> Tensor:
    """`input`, with `value` where `mask` holds."""

def nonzero(input: Tensor) -> Tensor:
    """The coordinates of the elements that are not zero, one a row. It reads `input`."""

def index_add(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor:
    """`input`, with each part of `source` along `dim` added where `index`, a vector, says."""

def masked_select(input: Tensor, mask: Tensor) -> Tensor:
    """A vector of the elements where `mask` holds. The two broadcast, and `mask` is read."""

def one_hot(input: Tensor, num_classes: int = -1) -> Tensor:
    """A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
    reads the labels, and makes room for the greatest.
    """

def sum(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The sum over `dim`. Integers and bools give `i64`."""

def mean(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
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

def softmax(input: Tensor, dim: int) -> Tensor:
    """`exp(input)`, scaled to sum to 1 along `dim`."""

def log_softmax(input: Tensor, dim: int) -> Tensor:
    """The logarithm of `softmax`, without overflow."""

def any(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether any element over `dim` is other than zero."""

def all(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """Whether every element over `dim` is other than zero."""

def prod(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
    """The product over `dim`. Integers and bools give `i64`."""

class MaxDimResult(NamedTuple):
    """The results of `max_dim`."""

    values: Tensor
    indices: Tensor

def max_dim(input: Tensor, dim: int, keepdim: bool = False) -> MaxDimResult:
    """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

class MinDimResult(NamedTuple):
    """The results of `min_dim`."""

    values: Tensor
    indices: Tensor

def min_dim(input: Tensor, dim: int, keepdim: bool = False) -> MinDimResult:
    """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

def var(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
    """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""

def std(
    input: Tensor,
    dim: int | Sequence[int] | None = None,
    correction: float = 1.0,
    keepdim: bool = False,
) -> Tensor:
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

def cumsum(input: Tensor, dim: int) -> Tensor:
    """The running sum along `dim`. Integers and bools give `i64`."""

def cumprod(input: Tensor, dim: int) -> Tensor:
    """The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too."""

def argsort(input: Tensor, dim: int = -1, descending: bool = False) -> Tensor:
    """The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest."""

class SortResult(NamedTuple):
    """The results of `sort`."""

    values: Tensor
    indices: Tensor

def sort(input: Tensor, dim: int = -1, descending: bool = False) -> SortResult:
    """The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest."""

class TopkResult(NamedTuple):
    """The results of `topk`."""

    values: Tensor
    indices: Tensor

def topk(input: Tensor, k: int, dim: int = -1, largest: bool = True) -> TopkResult:
    """The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first."""

def rfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts."""

def irfft(input: Tensor, n: int | None = None, dim: int = -1) -> Tensor:
    """The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it."""

def stft(
    input: Tensor,
    n_fft: int,
    hop_length: int | None = None,
    window: Tensor | None = None,
    center: bool = True,
) -> Tensor:
    """The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first reflected by half a frame at each end."""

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

def matmul(input: Tensor, other: Tensor) -> Tensor:
    """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
    left and a column on the right.
    """

def linear(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`."""

def outer(input: Tensor, vec2: Tensor) -> Tensor:
    """The matrix of the products of the elements of two vectors."""

def einsum(operands: Sequence[Tensor], equation: str) -> Tensor:
    """Sums products in Einstein's notation, such as `\"bij,bjk->bik\"`. `...` stands for dimensions that
    broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
    order. Operands are multiplied in pairs, that with the smallest product first.
    """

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

def max_pool1d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
) -> Tensor:
    """The greatest element of each window along the last dimension. An empty `stride` is the kernel's size."""

def max_pool2d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    dilation: int | Sequence[int] = 1,
    ceil_mode: bool = False,
) -> Tensor:
    """The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size."""

def avg_pool1d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
) -> Tensor:
    """The mean of each window along the last dimension. An empty `stride` is the kernel's size."""

def avg_pool2d(
    input: Tensor,
    kernel_size: int | Sequence[int],
    stride: int | Sequence[int] | None = None,
    padding: int | Sequence[int] = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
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
    mode: Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area"] = "nearest",
    align_corners: bool | None = None,
) -> Tensor:
    """Resamples the dimensions after the batch and the channels to `size`, or without that by
    `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
    """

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

    def add(self, other: Tensor | float) -> Tensor:
        """The sum of each pair of elements."""

    def add_(self, other: Tensor | float) -> Tensor:
        """`add`, in place."""

    def sub(self, other: Tensor | float) -> Tensor:
        """The difference of each pair of elements."""

    def sub_(self, other: Tensor | float) -> Tensor:
        """`sub`, in place."""

    def mul(self, other: Tensor | float) -> Tensor:
        """The product of each pair of elements."""

    def mul_(self, other: Tensor | float) -> Tensor:
        """`mul`, in place."""

    def div(self, other: Tensor | float) -> Tensor:
        """The quotient of each pair of elements. Integers give a float."""

    def div_(self, other: Tensor | float) -> Tensor:
        """`div`, in place."""

    def neg(self) -> Tensor:
        """Each element with its sign changed."""

    def neg_(self) -> Tensor:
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

    def maximum_(self, other: Tensor | float) -> Tensor:
        """`maximum`, in place."""

    def minimum(self, other: Tensor | float) -> Tensor:
        """The lesser of each pair, or NaN if either is. A tie splits the gradient evenly."""

    def minimum_(self, other: Tensor | float) -> Tensor:
        """`minimum`, in place."""

    def lerp(self, end: Tensor | float, weight: Tensor | float) -> Tensor:
        """The point `weight` of the way from `input` to `end`."""

    def lerp_(self, end: Tensor | float, weight: Tensor | float) -> Tensor:
        """`lerp`, in place."""

    def copysign(self, other: Tensor | float) -> Tensor:
        """The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too."""

    def copysign_(self, other: Tensor | float) -> Tensor:
        """`copysign`, in place."""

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

    def round(self) -> Tensor:
        """Each element rounded to the nearest whole number, and a tie to the even one."""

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

    def clamp_(
        self,
        min: Tensor | float | None = None,
        max: Tensor | float | None = None,
    ) -> Tensor:
        """`clamp`, in place."""

    def nan_to_num(
        self,
        nan: float = 0.0,
        posinf: float | None = None,
        neginf: float | None = None,
    ) -> Tensor:
        """Replaces NaN and the infinities, those by default with the extremes of the type."""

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

    @staticmethod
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

    @staticmethod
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

    def unflatten(self, dim: int, sizes: int | Sequence[int]) -> Tensor:
        """Splits `dim` into dimensions of `sizes`, one of which may be -1."""

    def transpose(self, dim0: int, dim1: int) -> Tensor:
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

    @overload
    def expand(self, size: int | Sequence[int]) -> Tensor:
        """Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size."""
    @overload
    def expand(self, *size: int) -> Tensor: ...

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

    def roll(self, shifts: int | Sequence[int], dims: int | Sequence[int] = ()) -> Tensor:
        """Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor."""

    @staticmethod
    def cat(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
        """Joins tensors along `dim`, the only dimension in which they may differ."""

    @staticmethod
    def stack(tensors: Sequence[Tensor], dim: int = 0) -> Tensor:
        """Joins tensors of one shape along a new dimension `dim`."""

    @overload
    def repeat(self, repeats: int | Sequence[int]) -> Tensor:
        """Tiles `input` so many times along each dimension. Counts beyond its dimensions add leading ones."""
    @overload
    def repeat(self, *repeats: int) -> Tensor: ...

    def repeat_interleave(self, repeats: Tensor | float, dim: int | None = None) -> Tensor:
        """Repeats each part along `dim`, or with `None` each element of the flattened tensor. `repeats` is
        one count, or a vector with a count for each part, which is read.
        """

    def tril(self, diagonal: int = 0) -> Tensor:
        """Each matrix with zeros above the diagonal that lies `diagonal` above the main one."""

    def triu(self, diagonal: int = 0) -> Tensor:
        """Each matrix with zeros below the diagonal that lies `diagonal` above the main one."""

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

    def scatter(self, dim: int, index: Tensor, src: Tensor | float) -> Tensor:
        """`input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins."""

    def index_select(self, dim: int, index: Tensor) -> Tensor:
        """The parts of `input` at each of `index`, a vector, along `dim`."""

    def embedding(self, input: Tensor, padding_idx: int | None = None) -> Tensor:
        """The rows of `weight` that `input` names. The row `padding_idx` gets no gradient."""

    def masked_fill(self, mask: Tensor, value: Tensor | float) -> Tensor:
        """`input`, with `value` where `mask` holds."""

    def nonzero(self) -> Tensor:
        """The coordinates of the elements that are not zero, one a row. It reads `input`."""

    def index_add(self, dim: int, index: Tensor, source: Tensor) -> Tensor:
        """`input`, with each part of `source` along `dim` added where `index`, a vector, says."""

    def masked_select(self, mask: Tensor) -> Tensor:
        """A vector of the elements where `mask` holds. The two broadcast, and `mask` is read."""

    def one_hot(self, num_classes: int = -1) -> Tensor:
        """A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
        reads the labels, and makes room for the greatest.
        """

    def sum(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """The sum over `dim`. Integers and bools give `i64`."""

    def mean(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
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

    def softmax(self, dim: int) -> Tensor:
        """`exp(input)`, scaled to sum to 1 along `dim`."""

    def log_softmax(self, dim: int) -> Tensor:
        """The logarithm of `softmax`, without overflow."""

    def any(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """Whether any element over `dim` is other than zero."""

    def all(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """Whether every element over `dim` is other than zero."""

    def prod(self, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor:
        """The product over `dim`. Integers and bools give `i64`."""

    def max_dim(self, dim: int, keepdim: bool = False) -> MaxDimResult:
        """The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

    def min_dim(self, dim: int, keepdim: bool = False) -> MinDimResult:
        """The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient."""

    def var(
        self,
        dim: int | Sequence[int] | None = None,
        correction: float = 1.0,
        keepdim: bool = False,
    ) -> Tensor:
        """The variance over `dim`: the sum of the squared deviations, over their number less `correction`."""

    def std(
        self,
        dim: int | Sequence[int] | None = None,
        correction: float = 1.0,
        keepdim: bool = False,
    ) -> Tensor:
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

    def cumsum(self, dim: int) -> Tensor:
        """The running sum along `dim`. Integers and bools give `i64`."""

    def cumprod(self, dim: int) -> Tensor:
        """The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too."""

    def argsort(self, dim: int = -1, descending: bool = False) -> Tensor:
        """The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest."""

    def sort(self, dim: int = -1, descending: bool = False) -> SortResult:
        """The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest."""

    def topk(self, k: int, dim: int = -1, largest: bool = True) -> TopkResult:
        """The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first."""

    def rfft(self, n: int | None = None, dim: int = -1) -> Tensor:
        """The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts."""

    def irfft(self, n: int | None = None, dim: int = -1) -> Tensor:
        """The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it."""

    def stft(
        self,
        n_fft: int,
        hop_length: int | None = None,
        window: Tensor | None = None,
        center: bool = True,
    ) -> Tensor:
        """The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first reflected by half a frame at each end."""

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

    def matmul(self, other: Tensor) -> Tensor:
        """The matrix product over the last two dimensions; the others broadcast. A vector is a row on the
        left and a column on the right.
        """

    def linear(self, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        """`input · weightᵀ + bias`, where `weight` is `[outputs, inputs]`."""

    def outer(self, vec2: Tensor) -> Tensor:
        """The matrix of the products of the elements of two vectors."""

    @staticmethod
    def einsum(operands: Sequence[Tensor], equation: str) -> Tensor:
        """Sums products in Einstein's notation, such as `\"bij,bjk->bik\"`. `...` stands for dimensions that
        broadcast. With no `->`, the result has those and then the letters that occur once, in alphabetical
        order. Operands are multiplied in pairs, that with the smallest product first.
        """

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

    def max_pool1d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
    ) -> Tensor:
        """The greatest element of each window along the last dimension. An empty `stride` is the kernel's size."""

    def max_pool2d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        dilation: int | Sequence[int] = 1,
        ceil_mode: bool = False,
    ) -> Tensor:
        """The greatest element of each window over the last two dimensions. An empty `stride` is the kernel's size."""

    def avg_pool1d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
    ) -> Tensor:
        """The mean of each window along the last dimension. An empty `stride` is the kernel's size."""

    def avg_pool2d(
        self,
        kernel_size: int | Sequence[int],
        stride: int | Sequence[int] | None = None,
        padding: int | Sequence[int] = 0,
        ceil_mode: bool = False,
        count_include_pad: bool = True,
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
        mode: Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area"] = "nearest",
        align_corners: bool | None = None,
    ) -> Tensor:
        """Resamples the dimensions after the batch and the channels to `size`, or without that by
        `scale_factor`. `align_corners` lines up the centres of the corner elements rather than their edges.
        """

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
