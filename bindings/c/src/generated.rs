// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use crate::support::*;

export!(self::find("eq")?, gradloom_eq(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("ne")?, gradloom_ne(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("lt")?, gradloom_lt(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("le")?, gradloom_le(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("gt")?, gradloom_gt(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("ge")?, gradloom_ge(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("isnan")?, gradloom_isnan(input: TensorRef) -> (out: TensorOut));
export!(self::find("logical_not")?, gradloom_logical_not(input: TensorRef) -> (out: TensorOut));
export!(self::find("logical_not_")?, gradloom_logical_not_(input: TensorRef) -> ());
export!(self::find("logical_and")?, gradloom_logical_and(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("logical_and_")?, gradloom_logical_and_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("logical_or")?, gradloom_logical_or(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("logical_or_")?, gradloom_logical_or_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("where")?, gradloom_where(input: TensorRef, condition: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("where_")?, gradloom_where_(input: TensorRef, condition: TensorRef, other: TensorRef) -> ());
export!(self::find("isinf")?, gradloom_isinf(input: TensorRef) -> (out: TensorOut));
export!(self::find("isfinite")?, gradloom_isfinite(input: TensorRef) -> (out: TensorOut));
export!(self::find("logical_xor")?, gradloom_logical_xor(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("logical_xor_")?, gradloom_logical_xor_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("bitwise_not")?, gradloom_bitwise_not(input: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_not_")?, gradloom_bitwise_not_(input: TensorRef) -> ());
export!(self::find("bitwise_and")?, gradloom_bitwise_and(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_and_")?, gradloom_bitwise_and_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("bitwise_or")?, gradloom_bitwise_or(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_or_")?, gradloom_bitwise_or_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("bitwise_xor")?, gradloom_bitwise_xor(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_xor_")?, gradloom_bitwise_xor_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("isposinf")?, gradloom_isposinf(input: TensorRef) -> (out: TensorOut));
export!(self::find("isneginf")?, gradloom_isneginf(input: TensorRef) -> (out: TensorOut));
export!(self::find("isclose")?, gradloom_isclose(input: TensorRef, other: TensorRef) -> (out: TensorOut),
    gradloom_isclose_with { rtol: f64, atol: f64, equal_nan: bool });
export!(self::find("allclose")?, gradloom_allclose(input: TensorRef, other: TensorRef) -> (out: TensorOut),
    gradloom_allclose_with { rtol: f64, atol: f64, equal_nan: bool });
export!(self::find("equal")?, gradloom_equal(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_left_shift")?, gradloom_bitwise_left_shift(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_left_shift_")?, gradloom_bitwise_left_shift_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("bitwise_right_shift")?, gradloom_bitwise_right_shift(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("bitwise_right_shift_")?, gradloom_bitwise_right_shift_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("add")?, gradloom_add(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("add_")?, gradloom_add_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("sub")?, gradloom_sub(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("sub_")?, gradloom_sub_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("mul")?, gradloom_mul(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("mul_")?, gradloom_mul_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("div")?, gradloom_div(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("div_")?, gradloom_div_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("neg")?, gradloom_neg(input: TensorRef) -> (out: TensorOut));
export!(self::find("neg_")?, gradloom_neg_(input: TensorRef) -> ());
export!(self::find("sign")?, gradloom_sign(input: TensorRef) -> (out: TensorOut));
export!(self::find("sign_")?, gradloom_sign_(input: TensorRef) -> ());
export!(self::find("abs")?, gradloom_abs(input: TensorRef) -> (out: TensorOut));
export!(self::find("abs_")?, gradloom_abs_(input: TensorRef) -> ());
export!(self::find("square")?, gradloom_square(input: TensorRef) -> (out: TensorOut));
export!(self::find("square_")?, gradloom_square_(input: TensorRef) -> ());
export!(self::find("reciprocal")?, gradloom_reciprocal(input: TensorRef) -> (out: TensorOut));
export!(self::find("reciprocal_")?, gradloom_reciprocal_(input: TensorRef) -> ());
export!(self::find("maximum")?, gradloom_maximum(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("maximum_")?, gradloom_maximum_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("minimum")?, gradloom_minimum(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("minimum_")?, gradloom_minimum_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("lerp")?, gradloom_lerp(input: TensorRef, end: TensorRef, weight: TensorRef) -> (out: TensorOut));
export!(self::find("lerp_")?, gradloom_lerp_(input: TensorRef, end: TensorRef, weight: TensorRef) -> ());
export!(self::find("signbit")?, gradloom_signbit(input: TensorRef) -> (out: TensorOut));
export!(self::find("copysign")?, gradloom_copysign(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("copysign_")?, gradloom_copysign_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("add_scaled")?, gradloom_add_scaled(input: TensorRef, other: TensorRef, alpha: Value) -> (out: TensorOut));
export!(self::find("add_scaled_")?, gradloom_add_scaled_(input: TensorRef, other: TensorRef, alpha: Value) -> ());
export!(self::find("sub_scaled")?, gradloom_sub_scaled(input: TensorRef, other: TensorRef, alpha: Value) -> (out: TensorOut));
export!(self::find("sub_scaled_")?, gradloom_sub_scaled_(input: TensorRef, other: TensorRef, alpha: Value) -> ());
export!(self::find("addcmul")?, gradloom_addcmul(input: TensorRef, tensor1: TensorRef, tensor2: TensorRef) -> (out: TensorOut),
    gradloom_addcmul_with { value: Value });
export!(self::find("addcmul_")?, gradloom_addcmul_(input: TensorRef, tensor1: TensorRef, tensor2: TensorRef) -> (),
    gradloom_addcmul_with_ { value: Value });
export!(self::find("addcdiv")?, gradloom_addcdiv(input: TensorRef, tensor1: TensorRef, tensor2: TensorRef) -> (out: TensorOut),
    gradloom_addcdiv_with { value: Value });
export!(self::find("addcdiv_")?, gradloom_addcdiv_(input: TensorRef, tensor1: TensorRef, tensor2: TensorRef) -> (),
    gradloom_addcdiv_with_ { value: Value });
export!(self::find("fmax")?, gradloom_fmax(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("fmin")?, gradloom_fmin(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("heaviside")?, gradloom_heaviside(input: TensorRef, values: TensorRef) -> (out: TensorOut));
export!(self::find("sqrt")?, gradloom_sqrt(input: TensorRef) -> (out: TensorOut));
export!(self::find("sqrt_")?, gradloom_sqrt_(input: TensorRef) -> ());
export!(self::find("rsqrt")?, gradloom_rsqrt(input: TensorRef) -> (out: TensorOut));
export!(self::find("rsqrt_")?, gradloom_rsqrt_(input: TensorRef) -> ());
export!(self::find("exp")?, gradloom_exp(input: TensorRef) -> (out: TensorOut));
export!(self::find("exp_")?, gradloom_exp_(input: TensorRef) -> ());
export!(self::find("expm1")?, gradloom_expm1(input: TensorRef) -> (out: TensorOut));
export!(self::find("expm1_")?, gradloom_expm1_(input: TensorRef) -> ());
export!(self::find("log")?, gradloom_log(input: TensorRef) -> (out: TensorOut));
export!(self::find("log_")?, gradloom_log_(input: TensorRef) -> ());
export!(self::find("log1p")?, gradloom_log1p(input: TensorRef) -> (out: TensorOut));
export!(self::find("log1p_")?, gradloom_log1p_(input: TensorRef) -> ());
export!(self::find("sin")?, gradloom_sin(input: TensorRef) -> (out: TensorOut));
export!(self::find("sin_")?, gradloom_sin_(input: TensorRef) -> ());
export!(self::find("cos")?, gradloom_cos(input: TensorRef) -> (out: TensorOut));
export!(self::find("cos_")?, gradloom_cos_(input: TensorRef) -> ());
export!(self::find("tanh")?, gradloom_tanh(input: TensorRef) -> (out: TensorOut));
export!(self::find("tanh_")?, gradloom_tanh_(input: TensorRef) -> ());
export!(self::find("erf")?, gradloom_erf(input: TensorRef) -> (out: TensorOut));
export!(self::find("erf_")?, gradloom_erf_(input: TensorRef) -> ());
export!(self::find("floor")?, gradloom_floor(input: TensorRef) -> (out: TensorOut));
export!(self::find("floor_")?, gradloom_floor_(input: TensorRef) -> ());
export!(self::find("ceil")?, gradloom_ceil(input: TensorRef) -> (out: TensorOut));
export!(self::find("ceil_")?, gradloom_ceil_(input: TensorRef) -> ());
export!(self::find("trunc")?, gradloom_trunc(input: TensorRef) -> (out: TensorOut));
export!(self::find("trunc_")?, gradloom_trunc_(input: TensorRef) -> ());
export!(self::find("round")?, gradloom_round(input: TensorRef) -> (out: TensorOut));
export!(self::find("round_")?, gradloom_round_(input: TensorRef) -> ());
export!(self::find("frac")?, gradloom_frac(input: TensorRef) -> (out: TensorOut));
export!(self::find("frac_")?, gradloom_frac_(input: TensorRef) -> ());
export!(self::find("fmod")?, gradloom_fmod(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("fmod_")?, gradloom_fmod_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("remainder")?, gradloom_remainder(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("remainder_")?, gradloom_remainder_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("floor_divide")?, gradloom_floor_divide(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("floor_divide_")?, gradloom_floor_divide_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("clamp")?, gradloom_clamp(input: TensorRef, min: OrDefault<TensorRef>, max: OrDefault<TensorRef>) -> (out: TensorOut));
export!(self::find("clamp_")?, gradloom_clamp_(input: TensorRef, min: OrDefault<TensorRef>, max: OrDefault<TensorRef>) -> ());
export!(self::find("nan_to_num")?, gradloom_nan_to_num(input: TensorRef) -> (out: TensorOut),
    gradloom_nan_to_num_with { nan: f64, posinf: Value, neginf: Value });
export!(self::find("clamp_min")?, gradloom_clamp_min(input: TensorRef, min: TensorRef) -> (out: TensorOut));
export!(self::find("clamp_min_")?, gradloom_clamp_min_(input: TensorRef, min: TensorRef) -> ());
export!(self::find("clamp_max")?, gradloom_clamp_max(input: TensorRef, max: TensorRef) -> (out: TensorOut));
export!(self::find("clamp_max_")?, gradloom_clamp_max_(input: TensorRef, max: TensorRef) -> ());
export!(self::find("trunc_divide")?, gradloom_trunc_divide(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("round_to")?, gradloom_round_to(input: TensorRef, decimals: i64) -> (out: TensorOut));
export!(self::find("pow")?, gradloom_pow(input: TensorRef, exponent: TensorRef) -> (out: TensorOut));
export!(self::find("pow_")?, gradloom_pow_(input: TensorRef, exponent: TensorRef) -> ());
export!(self::find("exp2")?, gradloom_exp2(input: TensorRef) -> (out: TensorOut));
export!(self::find("exp2_")?, gradloom_exp2_(input: TensorRef) -> ());
export!(self::find("log2")?, gradloom_log2(input: TensorRef) -> (out: TensorOut));
export!(self::find("log2_")?, gradloom_log2_(input: TensorRef) -> ());
export!(self::find("log10")?, gradloom_log10(input: TensorRef) -> (out: TensorOut));
export!(self::find("log10_")?, gradloom_log10_(input: TensorRef) -> ());
export!(self::find("hypot")?, gradloom_hypot(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("hypot_")?, gradloom_hypot_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("logaddexp")?, gradloom_logaddexp(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("logaddexp_")?, gradloom_logaddexp_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("xlogy")?, gradloom_xlogy(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("xlogy_")?, gradloom_xlogy_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("logaddexp2")?, gradloom_logaddexp2(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("xlog1py")?, gradloom_xlog1py(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("logit")?, gradloom_logit(input: TensorRef) -> (out: TensorOut),
    gradloom_logit_with { eps: Value });
export!(self::find("entr")?, gradloom_entr(input: TensorRef) -> (out: TensorOut));
export!(self::find("tan")?, gradloom_tan(input: TensorRef) -> (out: TensorOut));
export!(self::find("tan_")?, gradloom_tan_(input: TensorRef) -> ());
export!(self::find("atan")?, gradloom_atan(input: TensorRef) -> (out: TensorOut));
export!(self::find("atan_")?, gradloom_atan_(input: TensorRef) -> ());
export!(self::find("atan2")?, gradloom_atan2(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("atan2_")?, gradloom_atan2_(input: TensorRef, other: TensorRef) -> ());
export!(self::find("asin")?, gradloom_asin(input: TensorRef) -> (out: TensorOut));
export!(self::find("asin_")?, gradloom_asin_(input: TensorRef) -> ());
export!(self::find("acos")?, gradloom_acos(input: TensorRef) -> (out: TensorOut));
export!(self::find("acos_")?, gradloom_acos_(input: TensorRef) -> ());
export!(self::find("sinh")?, gradloom_sinh(input: TensorRef) -> (out: TensorOut));
export!(self::find("sinh_")?, gradloom_sinh_(input: TensorRef) -> ());
export!(self::find("cosh")?, gradloom_cosh(input: TensorRef) -> (out: TensorOut));
export!(self::find("cosh_")?, gradloom_cosh_(input: TensorRef) -> ());
export!(self::find("asinh")?, gradloom_asinh(input: TensorRef) -> (out: TensorOut));
export!(self::find("asinh_")?, gradloom_asinh_(input: TensorRef) -> ());
export!(self::find("acosh")?, gradloom_acosh(input: TensorRef) -> (out: TensorOut));
export!(self::find("acosh_")?, gradloom_acosh_(input: TensorRef) -> ());
export!(self::find("atanh")?, gradloom_atanh(input: TensorRef) -> (out: TensorOut));
export!(self::find("atanh_")?, gradloom_atanh_(input: TensorRef) -> ());
export!(self::find("deg2rad")?, gradloom_deg2rad(input: TensorRef) -> (out: TensorOut));
export!(self::find("rad2deg")?, gradloom_rad2deg(input: TensorRef) -> (out: TensorOut));
export!(self::find("sinc")?, gradloom_sinc(input: TensorRef) -> (out: TensorOut));
export!(self::find("erfc")?, gradloom_erfc(input: TensorRef) -> (out: TensorOut));
export!(self::find("erfc_")?, gradloom_erfc_(input: TensorRef) -> ());
export!(self::find("erfinv")?, gradloom_erfinv(input: TensorRef) -> (out: TensorOut));
export!(self::find("erfinv_")?, gradloom_erfinv_(input: TensorRef) -> ());
export!(self::find("lgamma")?, gradloom_lgamma(input: TensorRef) -> (out: TensorOut));
export!(self::find("lgamma_")?, gradloom_lgamma_(input: TensorRef) -> ());
export!(self::find("digamma")?, gradloom_digamma(input: TensorRef) -> (out: TensorOut));
export!(self::find("digamma_")?, gradloom_digamma_(input: TensorRef) -> ());
export!(self::find("polygamma")?, gradloom_polygamma(input: TensorRef, n: i64) -> (out: TensorOut));
export!(self::find("mvlgamma")?, gradloom_mvlgamma(input: TensorRef, p: i64) -> (out: TensorOut));
export!(self::find("erfcx")?, gradloom_erfcx(input: TensorRef) -> (out: TensorOut));
export!(self::find("ndtr")?, gradloom_ndtr(input: TensorRef) -> (out: TensorOut));
export!(self::find("log_ndtr")?, gradloom_log_ndtr(input: TensorRef) -> (out: TensorOut));
export!(self::find("relu")?, gradloom_relu(input: TensorRef) -> (out: TensorOut));
export!(self::find("relu_")?, gradloom_relu_(input: TensorRef) -> ());
export!(self::find("sigmoid")?, gradloom_sigmoid(input: TensorRef) -> (out: TensorOut));
export!(self::find("sigmoid_")?, gradloom_sigmoid_(input: TensorRef) -> ());
export!(self::find("silu")?, gradloom_silu(input: TensorRef) -> (out: TensorOut));
export!(self::find("silu_")?, gradloom_silu_(input: TensorRef) -> ());
export!(self::find("softplus")?, gradloom_softplus(input: TensorRef) -> (out: TensorOut),
    gradloom_softplus_with { beta: f64, threshold: f64 });
export!(self::find("softplus_")?, gradloom_softplus_(input: TensorRef) -> (),
    gradloom_softplus_with_ { beta: f64, threshold: f64 });
export!(self::find("gelu")?, gradloom_gelu(input: TensorRef) -> (out: TensorOut),
    gradloom_gelu_with { approximate: OrDefault<Text> });
export!(self::find("relu6")?, gradloom_relu6(input: TensorRef) -> (out: TensorOut));
export!(self::find("relu6_")?, gradloom_relu6_(input: TensorRef) -> ());
export!(self::find("hardtanh")?, gradloom_hardtanh(input: TensorRef) -> (out: TensorOut),
    gradloom_hardtanh_with { min_val: f64, max_val: f64 });
export!(self::find("hardsigmoid")?, gradloom_hardsigmoid(input: TensorRef) -> (out: TensorOut));
export!(self::find("hardsigmoid_")?, gradloom_hardsigmoid_(input: TensorRef) -> ());
export!(self::find("hardswish")?, gradloom_hardswish(input: TensorRef) -> (out: TensorOut));
export!(self::find("hardswish_")?, gradloom_hardswish_(input: TensorRef) -> ());
export!(self::find("leaky_relu")?, gradloom_leaky_relu(input: TensorRef, negative_slope: f64) -> (out: TensorOut));
export!(self::find("leaky_relu_")?, gradloom_leaky_relu_(input: TensorRef, negative_slope: f64) -> ());
export!(self::find("prelu")?, gradloom_prelu(input: TensorRef, weight: TensorRef) -> (out: TensorOut));
export!(self::find("elu")?, gradloom_elu(input: TensorRef) -> (out: TensorOut),
    gradloom_elu_with { alpha: f64 });
export!(self::find("elu_")?, gradloom_elu_(input: TensorRef) -> (),
    gradloom_elu_with_ { alpha: f64 });
export!(self::find("selu")?, gradloom_selu(input: TensorRef) -> (out: TensorOut));
export!(self::find("selu_")?, gradloom_selu_(input: TensorRef) -> ());
export!(self::find("softsign")?, gradloom_softsign(input: TensorRef) -> (out: TensorOut));
export!(self::find("softsign_")?, gradloom_softsign_(input: TensorRef) -> ());
export!(self::find("logsigmoid")?, gradloom_logsigmoid(input: TensorRef) -> (out: TensorOut));
export!(self::find("logsigmoid_")?, gradloom_logsigmoid_(input: TensorRef) -> ());
export!(self::find("mish")?, gradloom_mish(input: TensorRef) -> (out: TensorOut));
export!(self::find("mish_")?, gradloom_mish_(input: TensorRef) -> ());
export!(self::find("glu")?, gradloom_glu(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("snake")?, gradloom_snake(input: TensorRef, a: TensorRef, inv_b: TensorRef) -> (out: TensorOut));
export!(self::find("snake_")?, gradloom_snake_(input: TensorRef, a: TensorRef, inv_b: TensorRef) -> ());
export!(self::find("celu")?, gradloom_celu(input: TensorRef) -> (out: TensorOut),
    gradloom_celu_with { alpha: f64 });
export!(self::find("softshrink")?, gradloom_softshrink(input: TensorRef, lambd: f64) -> (out: TensorOut));
export!(self::find("hardshrink")?, gradloom_hardshrink(input: TensorRef, lambd: f64) -> (out: TensorOut));
export!(self::find("tanhshrink")?, gradloom_tanhshrink(input: TensorRef) -> (out: TensorOut));
export!(self::find("threshold")?, gradloom_threshold(input: TensorRef, threshold: Value, value: Value) -> (out: TensorOut));
export!(self::find("rrelu")?, gradloom_rrelu(input: TensorRef) -> (out: TensorOut),
    gradloom_rrelu_with { lower: f64, upper: f64, training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("softmin")?, gradloom_softmin(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("full")?, gradloom_full(size: Ints, value: Value) -> (out: TensorOut),
    gradloom_full_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("zeros")?, gradloom_zeros(size: Ints) -> (out: TensorOut),
    gradloom_zeros_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("ones")?, gradloom_ones(size: Ints) -> (out: TensorOut),
    gradloom_ones_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("eye")?, gradloom_eye(n: i64) -> (out: TensorOut),
    gradloom_eye_with { m: Value, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("arange")?, gradloom_arange(end: Value) -> (out: TensorOut),
    gradloom_arange_with { start: Value, step: Value, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("linspace")?, gradloom_linspace(start: f64, end: f64, steps: i64) -> (out: TensorOut),
    gradloom_linspace_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("full_like")?, gradloom_full_like(input: TensorRef, value: Value) -> (out: TensorOut),
    gradloom_full_like_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("zeros_like")?, gradloom_zeros_like(input: TensorRef) -> (out: TensorOut),
    gradloom_zeros_like_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("ones_like")?, gradloom_ones_like(input: TensorRef) -> (out: TensorOut),
    gradloom_ones_like_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("clone")?, gradloom_clone(input: TensorRef) -> (out: TensorOut));
export!(self::find("contiguous")?, gradloom_contiguous(input: TensorRef) -> (out: TensorOut));
export!(self::find("cast")?, gradloom_cast(input: TensorRef, dtype: DTypeCode) -> (out: TensorOut));
export!(self::find("to_device")?, gradloom_to_device(input: TensorRef, device: Text) -> (out: TensorOut));
export!(self::find("new_zeros")?, gradloom_new_zeros(input: TensorRef, size: Ints) -> (out: TensorOut),
    gradloom_new_zeros_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("new_ones")?, gradloom_new_ones(input: TensorRef, size: Ints) -> (out: TensorOut),
    gradloom_new_ones_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("new_full")?, gradloom_new_full(input: TensorRef, size: Ints, fill_value: Value) -> (out: TensorOut),
    gradloom_new_full_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("logspace")?, gradloom_logspace(start: f64, end: f64, steps: i64) -> (out: TensorOut),
    gradloom_logspace_with { base: f64, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("type_as")?, gradloom_type_as(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("rand")?, gradloom_rand(size: Ints) -> (out: TensorOut),
    gradloom_rand_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("randn")?, gradloom_randn(size: Ints) -> (out: TensorOut),
    gradloom_randn_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("uniform")?, gradloom_uniform(low: f64, high: f64, size: Ints) -> (out: TensorOut),
    gradloom_uniform_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("normal")?, gradloom_normal(mean: f64, std: f64, size: Ints) -> (out: TensorOut),
    gradloom_normal_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("randint")?, gradloom_randint(low: i64, high: i64, size: Ints) -> (out: TensorOut),
    gradloom_randint_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("randperm")?, gradloom_randperm(n: i64) -> (out: TensorOut),
    gradloom_randperm_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("rand_like")?, gradloom_rand_like(input: TensorRef) -> (out: TensorOut),
    gradloom_rand_like_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("randn_like")?, gradloom_randn_like(input: TensorRef) -> (out: TensorOut),
    gradloom_randn_like_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("randint_like")?, gradloom_randint_like(input: TensorRef, low: i64, high: i64) -> (out: TensorOut),
    gradloom_randint_like_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text>, generator: OrDefault<GeneratorRef> });
export!(self::find("uniform_")?, gradloom_uniform_(input: TensorRef, low: f64, high: f64) -> (),
    gradloom_uniform_with_ { generator: OrDefault<GeneratorRef> });
export!(self::find("normal_")?, gradloom_normal_(input: TensorRef, mean: f64, std: f64) -> (),
    gradloom_normal_with_ { generator: OrDefault<GeneratorRef> });
export!(self::find("bernoulli")?, gradloom_bernoulli(input: TensorRef) -> (out: TensorOut),
    gradloom_bernoulli_with { generator: OrDefault<GeneratorRef> });
export!(self::find("multinomial")?, gradloom_multinomial(input: TensorRef, num_samples: i64) -> (out: TensorOut),
    gradloom_multinomial_with { replacement: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("dropout")?, gradloom_dropout(input: TensorRef, p: f64) -> (out: TensorOut),
    gradloom_dropout_with { training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("normal_around")?, gradloom_normal_around(mean: TensorRef, std: TensorRef) -> (out: TensorOut),
    gradloom_normal_around_with { generator: OrDefault<GeneratorRef> });
export!(self::find("exponential_")?, gradloom_exponential_(input: TensorRef, lambd: f64) -> (),
    gradloom_exponential_with_ { generator: OrDefault<GeneratorRef> });
export!(self::find("bernoulli_")?, gradloom_bernoulli_(input: TensorRef, p: f64) -> (),
    gradloom_bernoulli_with_ { generator: OrDefault<GeneratorRef> });
export!(self::find("dropout1d")?, gradloom_dropout1d(input: TensorRef, p: f64) -> (out: TensorOut),
    gradloom_dropout1d_with { training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("dropout2d")?, gradloom_dropout2d(input: TensorRef, p: f64) -> (out: TensorOut),
    gradloom_dropout2d_with { training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("dropout3d")?, gradloom_dropout3d(input: TensorRef, p: f64) -> (out: TensorOut),
    gradloom_dropout3d_with { training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("alpha_dropout")?, gradloom_alpha_dropout(input: TensorRef, p: f64) -> (out: TensorOut),
    gradloom_alpha_dropout_with { training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("feature_alpha_dropout")?, gradloom_feature_alpha_dropout(input: TensorRef, p: f64) -> (out: TensorOut),
    gradloom_feature_alpha_dropout_with { training: bool, generator: OrDefault<GeneratorRef> });
export!(self::find("gumbel_softmax")?, gradloom_gumbel_softmax(logits: TensorRef, tau: f64) -> (out: TensorOut),
    gradloom_gumbel_softmax_with { hard: bool, dim: i64, generator: OrDefault<GeneratorRef> });
export!(self::find("rotary_tables")?, gradloom_rotary_tables(positions: TensorRef, dim: i64) -> (cos: TensorOut, sin: TensorOut),
    gradloom_rotary_tables_with { base: f64 });
export!(self::find("rotary_embedding")?, gradloom_rotary_embedding(input: TensorRef, cos: TensorRef, sin: TensorRef) -> (out: TensorOut),
    gradloom_rotary_embedding_with { interleaved: bool });
export!(self::find("snake_beta")?, gradloom_snake_beta(input: TensorRef, alpha: TensorRef, beta: TensorRef) -> (out: TensorOut),
    gradloom_snake_beta_with { log_scale: bool });
export!(self::find("reshape")?, gradloom_reshape(input: TensorRef, shape: Ints) -> (out: TensorOut));
export!(self::find("view")?, gradloom_view(input: TensorRef, shape: Ints) -> (out: TensorOut));
export!(self::find("squeeze")?, gradloom_squeeze(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut));
export!(self::find("unsqueeze")?, gradloom_unsqueeze(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("flatten")?, gradloom_flatten(input: TensorRef, start_dim: i64, end_dim: i64) -> (out: TensorOut));
export!(self::find("unflatten")?, gradloom_unflatten(input: TensorRef, dim: i64, sizes: Ints) -> (out: TensorOut));
export!(self::find("transpose")?, gradloom_transpose(input: TensorRef, dim0: i64, dim1: i64) -> (out: TensorOut));
export!(self::find("t")?, gradloom_t(input: TensorRef) -> (out: TensorOut));
export!(self::find("permute")?, gradloom_permute(input: TensorRef, dims: Ints) -> (out: TensorOut));
export!(self::find("movedim")?, gradloom_movedim(input: TensorRef, source: Ints, destination: Ints) -> (out: TensorOut));
export!(self::find("expand")?, gradloom_expand(input: TensorRef, size: Ints) -> (out: TensorOut));
export!(self::find("narrow")?, gradloom_narrow(input: TensorRef, dim: i64, start: i64, length: i64) -> (out: TensorOut));
export!(self::find("select")?, gradloom_select(input: TensorRef, dim: i64, index: i64) -> (out: TensorOut));
export!(self::find("slice")?, gradloom_slice(input: TensorRef, dim: i64, start: Value, end: Value, step: i64) -> (out: TensorOut));
export!(self::find("diagonal")?, gradloom_diagonal(input: TensorRef) -> (out: TensorOut),
    gradloom_diagonal_with { offset: i64, dim1: i64, dim2: i64 });
export!(self::find("unfold")?, gradloom_unfold(input: TensorRef, dimension: i64, size: i64, step: i64) -> (out: TensorOut));
export!(self::find("split")?, gradloom_split(input: TensorRef, split_size: Value, dim: i64) -> (out: ListOut));
export!(self::find("split_with_sizes")?, gradloom_split_with_sizes(input: TensorRef, split_sizes: Ints, dim: i64) -> (out: ListOut));
export!(self::find("chunk")?, gradloom_chunk(input: TensorRef, chunks: i64, dim: i64) -> (out: ListOut));
export!(self::find("unbind")?, gradloom_unbind(input: TensorRef, dim: i64) -> (out: ListOut));
export!(self::find("detach")?, gradloom_detach(input: TensorRef) -> (out: TensorOut));
export!(self::find("expand_as")?, gradloom_expand_as(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("reshape_as")?, gradloom_reshape_as(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("view_as")?, gradloom_view_as(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("tensor_split")?, gradloom_tensor_split(input: TensorRef, sections: Value, dim: i64) -> (out: ListOut));
export!(self::find("broadcast_tensors")?, gradloom_broadcast_tensors(tensors: Tensors) -> (out: ListOut));
export!(self::find("meshgrid")?, gradloom_meshgrid(tensors: Tensors) -> (out: ListOut),
    gradloom_meshgrid_with { indexing: OrDefault<Text> });
export!(self::find("reshape2")?, gradloom_reshape2(input: TensorRef, shape: Ints) -> (out: TensorOut, xshape: TensorOut),
    gradloom_reshape2_with { shape_tensor: OrDefault<TensorRef> });
export!(self::find("squeeze2")?, gradloom_squeeze2(input: TensorRef, axes: Ints) -> (out: TensorOut, xshape: TensorOut));
export!(self::find("unsqueeze2")?, gradloom_unsqueeze2(input: TensorRef, axes: Ints) -> (out: TensorOut, xshape: TensorOut));
export!(self::find("flatten_contiguous_range")?, gradloom_flatten_contiguous_range(input: TensorRef, start_axis: i64, stop_axis: i64) -> (out: TensorOut, xshape: TensorOut));
export!(self::find("flip")?, gradloom_flip(input: TensorRef, dims: Ints) -> (out: TensorOut));
export!(self::find("roll")?, gradloom_roll(input: TensorRef, shifts: Ints, dims: OrDefault<Ints>) -> (out: TensorOut));
export!(self::find("cat")?, gradloom_cat(tensors: Tensors, dim: i64) -> (out: TensorOut));
export!(self::find("stack")?, gradloom_stack(tensors: Tensors, dim: i64) -> (out: TensorOut));
export!(self::find("repeat")?, gradloom_repeat(input: TensorRef, repeats: Ints) -> (out: TensorOut));
export!(self::find("repeat_interleave")?, gradloom_repeat_interleave(input: TensorRef, repeats: TensorRef, dim: Value) -> (out: TensorOut));
export!(self::find("tril")?, gradloom_tril(input: TensorRef, diagonal: i64) -> (out: TensorOut));
export!(self::find("tril_")?, gradloom_tril_(input: TensorRef, diagonal: i64) -> ());
export!(self::find("triu")?, gradloom_triu(input: TensorRef, diagonal: i64) -> (out: TensorOut));
export!(self::find("triu_")?, gradloom_triu_(input: TensorRef, diagonal: i64) -> ());
export!(self::find("diag_embed")?, gradloom_diag_embed(input: TensorRef) -> (out: TensorOut),
    gradloom_diag_embed_with { offset: i64, dim1: i64, dim2: i64 });
export!(self::find("pad")?, gradloom_pad(input: TensorRef, pad: Ints) -> (out: TensorOut),
    gradloom_pad_with { mode: OrDefault<Text>, value: Value });
export!(self::find("pixel_shuffle")?, gradloom_pixel_shuffle(input: TensorRef, upscale_factor: i64) -> (out: TensorOut));
export!(self::find("hstack")?, gradloom_hstack(tensors: Tensors) -> (out: TensorOut));
export!(self::find("vstack")?, gradloom_vstack(tensors: Tensors) -> (out: TensorOut));
export!(self::find("dstack")?, gradloom_dstack(tensors: Tensors) -> (out: TensorOut));
export!(self::find("column_stack")?, gradloom_column_stack(tensors: Tensors) -> (out: TensorOut));
export!(self::find("block_diag")?, gradloom_block_diag(tensors: Tensors) -> (out: TensorOut));
export!(self::find("pad_sequence")?, gradloom_pad_sequence(sequences: Tensors) -> (out: TensorOut),
    gradloom_pad_sequence_with { batch_first: bool, padding_value: Value });
export!(self::find("tile")?, gradloom_tile(input: TensorRef, dims: Ints) -> (out: TensorOut));
export!(self::find("rot90")?, gradloom_rot90(input: TensorRef, k: i64, dims: OrDefault<Ints>) -> (out: TensorOut));
export!(self::find("diag")?, gradloom_diag(input: TensorRef, diagonal: i64) -> (out: TensorOut));
export!(self::find("pixel_unshuffle")?, gradloom_pixel_unshuffle(input: TensorRef, downscale_factor: i64) -> (out: TensorOut));
export!(self::find("channel_shuffle")?, gradloom_channel_shuffle(input: TensorRef, groups: i64) -> (out: TensorOut));
export!(self::find("copy_")?, gradloom_copy_(input: TensorRef, src: TensorRef) -> ());
export!(self::find("fill_")?, gradloom_fill_(input: TensorRef, value: TensorRef) -> ());
export!(self::find("zero_")?, gradloom_zero_(input: TensorRef) -> ());
export!(self::find("gather")?, gradloom_gather(input: TensorRef, dim: i64, index: TensorRef) -> (out: TensorOut));
export!(self::find("scatter_add")?, gradloom_scatter_add(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef) -> (out: TensorOut));
export!(self::find("scatter_add_")?, gradloom_scatter_add_(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef) -> ());
export!(self::find("scatter")?, gradloom_scatter(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef) -> (out: TensorOut));
export!(self::find("scatter_")?, gradloom_scatter_(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef) -> ());
export!(self::find("index_select")?, gradloom_index_select(input: TensorRef, dim: i64, index: TensorRef) -> (out: TensorOut));
export!(self::find("embedding")?, gradloom_embedding(weight: TensorRef, input: TensorRef) -> (out: TensorOut),
    gradloom_embedding_with { padding_idx: Value });
export!(self::find("masked_fill")?, gradloom_masked_fill(input: TensorRef, mask: TensorRef, value: TensorRef) -> (out: TensorOut));
export!(self::find("masked_fill_")?, gradloom_masked_fill_(input: TensorRef, mask: TensorRef, value: TensorRef) -> ());
export!(self::find("nonzero")?, gradloom_nonzero(input: TensorRef) -> (out: TensorOut));
export!(self::find("index_add")?, gradloom_index_add(input: TensorRef, dim: i64, index: TensorRef, source: TensorRef) -> (out: TensorOut));
export!(self::find("index_add_")?, gradloom_index_add_(input: TensorRef, dim: i64, index: TensorRef, source: TensorRef) -> ());
export!(self::find("masked_select")?, gradloom_masked_select(input: TensorRef, mask: TensorRef) -> (out: TensorOut));
export!(self::find("one_hot")?, gradloom_one_hot(input: TensorRef, num_classes: i64) -> (out: TensorOut));
export!(self::find("nonzero_columns")?, gradloom_nonzero_columns(input: TensorRef) -> (out: ListOut));
export!(self::find("take")?, gradloom_take(input: TensorRef, index: TensorRef) -> (out: TensorOut));
export!(self::find("take_along_dim")?, gradloom_take_along_dim(input: TensorRef, indices: TensorRef, dim: Value) -> (out: TensorOut));
export!(self::find("index_copy")?, gradloom_index_copy(input: TensorRef, dim: i64, index: TensorRef, source: TensorRef) -> (out: TensorOut));
export!(self::find("index_copy_")?, gradloom_index_copy_(input: TensorRef, dim: i64, index: TensorRef, source: TensorRef) -> ());
export!(self::find("index_fill")?, gradloom_index_fill(input: TensorRef, dim: i64, index: TensorRef, value: TensorRef) -> (out: TensorOut));
export!(self::find("index_fill_")?, gradloom_index_fill_(input: TensorRef, dim: i64, index: TensorRef, value: TensorRef) -> ());
export!(self::find("index_put")?, gradloom_index_put(input: TensorRef, indices: Tensors, values: TensorRef) -> (out: TensorOut),
    gradloom_index_put_with { accumulate: bool });
export!(self::find("index_put_")?, gradloom_index_put_(input: TensorRef, indices: Tensors, values: TensorRef) -> (),
    gradloom_index_put_with_ { accumulate: bool });
export!(self::find("masked_scatter")?, gradloom_masked_scatter(input: TensorRef, mask: TensorRef, source: TensorRef) -> (out: TensorOut));
export!(self::find("masked_scatter_")?, gradloom_masked_scatter_(input: TensorRef, mask: TensorRef, source: TensorRef) -> ());
export!(self::find("select_scatter")?, gradloom_select_scatter(input: TensorRef, src: TensorRef, dim: i64, index: i64) -> (out: TensorOut));
export!(self::find("slice_scatter")?, gradloom_slice_scatter(input: TensorRef, src: TensorRef, dim: i64, start: Value, end: Value, step: i64) -> (out: TensorOut));
export!(self::find("diagonal_scatter")?, gradloom_diagonal_scatter(input: TensorRef, src: TensorRef) -> (out: TensorOut),
    gradloom_diagonal_scatter_with { offset: i64, dim1: i64, dim2: i64 });
export!(self::find("scatter_reduce")?, gradloom_scatter_reduce(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef, reduce: Text) -> (out: TensorOut),
    gradloom_scatter_reduce_with { include_self: bool });
export!(self::find("scatter_reduce_")?, gradloom_scatter_reduce_(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef, reduce: Text) -> (),
    gradloom_scatter_reduce_with_ { include_self: bool });
export!(self::find("index_reduce")?, gradloom_index_reduce(input: TensorRef, dim: i64, index: TensorRef, source: TensorRef, reduce: Text) -> (out: TensorOut),
    gradloom_index_reduce_with { include_self: bool });
export!(self::find("embedding_bag")?, gradloom_embedding_bag(weight: TensorRef, input: TensorRef, offsets: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_embedding_bag_with { mode: OrDefault<Text>, per_sample_weights: OrDefault<TensorRef>, include_last_offset: bool, padding_idx: Value });
export!(self::find("sum")?, gradloom_sum(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_sum_with { keepdim: bool });
export!(self::find("mean")?, gradloom_mean(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_mean_with { keepdim: bool });
export!(self::find("amax")?, gradloom_amax(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_amax_with { keepdim: bool });
export!(self::find("amin")?, gradloom_amin(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_amin_with { keepdim: bool });
export!(self::find("argmax")?, gradloom_argmax(input: TensorRef, dim: Value) -> (out: TensorOut),
    gradloom_argmax_with { keepdim: bool });
export!(self::find("argmin")?, gradloom_argmin(input: TensorRef, dim: Value) -> (out: TensorOut),
    gradloom_argmin_with { keepdim: bool });
export!(self::find("logsumexp")?, gradloom_logsumexp(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_logsumexp_with { keepdim: bool });
export!(self::find("softmax")?, gradloom_softmax(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("log_softmax")?, gradloom_log_softmax(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("any")?, gradloom_any(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_any_with { keepdim: bool });
export!(self::find("all")?, gradloom_all(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_all_with { keepdim: bool });
export!(self::find("prod")?, gradloom_prod(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_prod_with { keepdim: bool });
export!(self::find("max_dim")?, gradloom_max_dim(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_max_dim_with { keepdim: bool });
export!(self::find("min_dim")?, gradloom_min_dim(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_min_dim_with { keepdim: bool });
export!(self::find("var")?, gradloom_var(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_var_with { correction: f64, keepdim: bool });
export!(self::find("std")?, gradloom_std(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_std_with { correction: f64, keepdim: bool });
export!(self::find("vector_norm")?, gradloom_vector_norm(input: TensorRef, ord: f64, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_vector_norm_with { keepdim: bool });
export!(self::find("nansum")?, gradloom_nansum(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_nansum_with { keepdim: bool });
export!(self::find("nanmean")?, gradloom_nanmean(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_nanmean_with { keepdim: bool });
export!(self::find("count_nonzero")?, gradloom_count_nonzero(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut));
export!(self::find("var_mean")?, gradloom_var_mean(input: TensorRef, dim: OrDefault<Ints>) -> (var: TensorOut, mean: TensorOut),
    gradloom_var_mean_with { correction: f64, keepdim: bool });
export!(self::find("std_mean")?, gradloom_std_mean(input: TensorRef, dim: OrDefault<Ints>) -> (std: TensorOut, mean: TensorOut),
    gradloom_std_mean_with { correction: f64, keepdim: bool });
export!(self::find("aminmax")?, gradloom_aminmax(input: TensorRef, dim: OrDefault<Ints>) -> (min: TensorOut, max: TensorOut),
    gradloom_aminmax_with { keepdim: bool });
export!(self::find("norm")?, gradloom_norm(input: TensorRef) -> (out: TensorOut));
export!(self::find("dist")?, gradloom_dist(input: TensorRef, other: TensorRef, p: f64) -> (out: TensorOut));
export!(self::find("renorm")?, gradloom_renorm(input: TensorRef, p: f64, dim: i64, maxnorm: f64) -> (out: TensorOut));
export!(self::find("cov")?, gradloom_cov(input: TensorRef) -> (out: TensorOut),
    gradloom_cov_with { correction: f64, fweights: OrDefault<TensorRef>, aweights: OrDefault<TensorRef> });
export!(self::find("corrcoef")?, gradloom_corrcoef(input: TensorRef) -> (out: TensorOut));
export!(self::find("trapezoid")?, gradloom_trapezoid(y: TensorRef, x: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_trapezoid_with { dx: f64, dim: i64 });
export!(self::find("cumsum")?, gradloom_cumsum(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("cumprod")?, gradloom_cumprod(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("cummax")?, gradloom_cummax(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut));
export!(self::find("cummin")?, gradloom_cummin(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut));
export!(self::find("logcumsumexp")?, gradloom_logcumsumexp(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("diff")?, gradloom_diff(input: TensorRef, n: i64, dim: i64) -> (out: TensorOut),
    gradloom_diff_with { prepend: OrDefault<TensorRef>, append: OrDefault<TensorRef> });
export!(self::find("argsort")?, gradloom_argsort(input: TensorRef, dim: i64) -> (out: TensorOut),
    gradloom_argsort_with { descending: bool });
export!(self::find("sort")?, gradloom_sort(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_sort_with { descending: bool });
export!(self::find("topk")?, gradloom_topk(input: TensorRef, k: i64, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_topk_with { largest: bool });
export!(self::find("kthvalue")?, gradloom_kthvalue(input: TensorRef, k: i64, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_kthvalue_with { keepdim: bool });
export!(self::find("median")?, gradloom_median(input: TensorRef) -> (out: TensorOut));
export!(self::find("median_dim")?, gradloom_median_dim(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_median_dim_with { keepdim: bool });
export!(self::find("nanmedian")?, gradloom_nanmedian(input: TensorRef) -> (out: TensorOut));
export!(self::find("nanmedian_dim")?, gradloom_nanmedian_dim(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_nanmedian_dim_with { keepdim: bool });
export!(self::find("mode")?, gradloom_mode(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_mode_with { keepdim: bool });
export!(self::find("quantile")?, gradloom_quantile(input: TensorRef, q: TensorRef, dim: Value) -> (out: TensorOut),
    gradloom_quantile_with { keepdim: bool, interpolation: OrDefault<Text> });
export!(self::find("nanquantile")?, gradloom_nanquantile(input: TensorRef, q: TensorRef, dim: Value) -> (out: TensorOut),
    gradloom_nanquantile_with { keepdim: bool, interpolation: OrDefault<Text> });
export!(self::find("unique")?, gradloom_unique(input: TensorRef) -> (values: TensorOut, inverse: TensorOut, counts: TensorOut),
    gradloom_unique_with { dim: Value });
export!(self::find("unique_consecutive")?, gradloom_unique_consecutive(input: TensorRef) -> (values: TensorOut, inverse: TensorOut, counts: TensorOut),
    gradloom_unique_consecutive_with { dim: Value });
export!(self::find("bincount")?, gradloom_bincount(input: TensorRef) -> (out: TensorOut),
    gradloom_bincount_with { weights: OrDefault<TensorRef>, minlength: i64 });
export!(self::find("histc")?, gradloom_histc(input: TensorRef, bins: i64, min: f64, max: f64) -> (out: TensorOut));
export!(self::find("searchsorted")?, gradloom_searchsorted(sorted_sequence: TensorRef, input: TensorRef) -> (out: TensorOut),
    gradloom_searchsorted_with { right: bool, out_int32: bool, sorter: OrDefault<TensorRef> });
export!(self::find("bucketize")?, gradloom_bucketize(input: TensorRef, boundaries: TensorRef) -> (out: TensorOut),
    gradloom_bucketize_with { right: bool, out_int32: bool });
export!(self::find("isin")?, gradloom_isin(elements: TensorRef, test_elements: TensorRef) -> (out: TensorOut),
    gradloom_isin_with { invert: bool });
export!(self::find("view_as_real")?, gradloom_view_as_real(input: TensorRef) -> (out: TensorOut));
export!(self::find("view_as_complex")?, gradloom_view_as_complex(input: TensorRef) -> (out: TensorOut));
export!(self::find("complex")?, gradloom_complex(real: TensorRef, imag: TensorRef) -> (out: TensorOut));
export!(self::find("polar")?, gradloom_polar(abs: TensorRef, angle: TensorRef) -> (out: TensorOut));
export!(self::find("real")?, gradloom_real(input: TensorRef) -> (out: TensorOut));
export!(self::find("imag")?, gradloom_imag(input: TensorRef) -> (out: TensorOut));
export!(self::find("conj")?, gradloom_conj(input: TensorRef) -> (out: TensorOut));
export!(self::find("angle")?, gradloom_angle(input: TensorRef) -> (out: TensorOut));
export!(self::find("sgn")?, gradloom_sgn(input: TensorRef) -> (out: TensorOut));
export!(self::find("rfft")?, gradloom_rfft(input: TensorRef) -> (out: TensorOut),
    gradloom_rfft_with { n: Value, dim: i64 });
export!(self::find("irfft")?, gradloom_irfft(input: TensorRef) -> (out: TensorOut),
    gradloom_irfft_with { n: Value, dim: i64 });
export!(self::find("stft")?, gradloom_stft(input: TensorRef, n_fft: i64) -> (out: TensorOut),
    gradloom_stft_with { hop_length: Value, window: OrDefault<TensorRef>, center: bool, win_length: Value, pad_mode: OrDefault<Text>, normalized: bool, onesided: bool });
export!(self::find("hann_window")?, gradloom_hann_window(window_length: i64) -> (out: TensorOut),
    gradloom_hann_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("hamming_window")?, gradloom_hamming_window(window_length: i64) -> (out: TensorOut),
    gradloom_hamming_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("blackman_window")?, gradloom_blackman_window(window_length: i64) -> (out: TensorOut),
    gradloom_blackman_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("bartlett_window")?, gradloom_bartlett_window(window_length: i64) -> (out: TensorOut),
    gradloom_bartlett_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("stft_complex")?, gradloom_stft_complex(input: TensorRef, n_fft: i64) -> (out: TensorOut),
    gradloom_stft_complex_with { hop_length: Value, window: OrDefault<TensorRef>, center: bool, win_length: Value, pad_mode: OrDefault<Text>, normalized: bool, onesided: bool });
export!(self::find("istft")?, gradloom_istft(input: TensorRef, n_fft: i64) -> (out: TensorOut),
    gradloom_istft_with { hop_length: Value, win_length: Value, window: OrDefault<TensorRef>, center: bool, normalized: bool, length: Value });
export!(self::find("fft")?, gradloom_fft(input: TensorRef) -> (out: TensorOut),
    gradloom_fft_with { n: Value, dim: i64, norm: OrDefault<Text> });
export!(self::find("fft2")?, gradloom_fft2(input: TensorRef) -> (out: TensorOut),
    gradloom_fft2_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("fftn")?, gradloom_fftn(input: TensorRef) -> (out: TensorOut),
    gradloom_fftn_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("ifft")?, gradloom_ifft(input: TensorRef) -> (out: TensorOut),
    gradloom_ifft_with { n: Value, dim: i64, norm: OrDefault<Text> });
export!(self::find("ifft2")?, gradloom_ifft2(input: TensorRef) -> (out: TensorOut),
    gradloom_ifft2_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("ifftn")?, gradloom_ifftn(input: TensorRef) -> (out: TensorOut),
    gradloom_ifftn_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("rfft_complex")?, gradloom_rfft_complex(input: TensorRef) -> (out: TensorOut),
    gradloom_rfft_complex_with { n: Value, dim: i64, norm: OrDefault<Text> });
export!(self::find("rfft2")?, gradloom_rfft2(input: TensorRef) -> (out: TensorOut),
    gradloom_rfft2_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("rfftn")?, gradloom_rfftn(input: TensorRef) -> (out: TensorOut),
    gradloom_rfftn_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("irfft_complex")?, gradloom_irfft_complex(input: TensorRef) -> (out: TensorOut),
    gradloom_irfft_complex_with { n: Value, dim: i64, norm: OrDefault<Text> });
export!(self::find("irfft2")?, gradloom_irfft2(input: TensorRef) -> (out: TensorOut),
    gradloom_irfft2_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("irfftn")?, gradloom_irfftn(input: TensorRef) -> (out: TensorOut),
    gradloom_irfftn_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("hfftn")?, gradloom_hfftn(input: TensorRef) -> (out: TensorOut),
    gradloom_hfftn_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("ihfftn")?, gradloom_ihfftn(input: TensorRef) -> (out: TensorOut),
    gradloom_ihfftn_with { s: OrDefault<Ints>, dim: OrDefault<Ints>, norm: OrDefault<Text> });
export!(self::find("fftshift")?, gradloom_fftshift(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut));
export!(self::find("ifftshift")?, gradloom_ifftshift(input: TensorRef, dim: OrDefault<Ints>) -> (out: TensorOut));
export!(self::find("fftfreq")?, gradloom_fftfreq(n: i64, d: f64) -> (out: TensorOut),
    gradloom_fftfreq_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("rfftfreq")?, gradloom_rfftfreq(n: i64, d: f64) -> (out: TensorOut),
    gradloom_rfftfreq_with { dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("matmul")?, gradloom_matmul(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("linear")?, gradloom_linear(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut));
export!(self::find("outer")?, gradloom_outer(input: TensorRef, vec2: TensorRef) -> (out: TensorOut));
export!(self::find("einsum")?, gradloom_einsum(operands: Tensors, equation: Text) -> (out: TensorOut));
export!(self::find("mm")?, gradloom_mm(input: TensorRef, mat2: TensorRef) -> (out: TensorOut));
export!(self::find("bmm")?, gradloom_bmm(input: TensorRef, mat2: TensorRef) -> (out: TensorOut));
export!(self::find("mv")?, gradloom_mv(input: TensorRef, vec: TensorRef) -> (out: TensorOut));
export!(self::find("dot")?, gradloom_dot(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("vdot")?, gradloom_vdot(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("vecdot")?, gradloom_vecdot(x: TensorRef, y: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("inner")?, gradloom_inner(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("addmm")?, gradloom_addmm(input: TensorRef, mat1: TensorRef, mat2: TensorRef) -> (out: TensorOut),
    gradloom_addmm_with { beta: Value, alpha: Value });
export!(self::find("addmv")?, gradloom_addmv(input: TensorRef, mat: TensorRef, vec: TensorRef) -> (out: TensorOut),
    gradloom_addmv_with { beta: Value, alpha: Value });
export!(self::find("addr")?, gradloom_addr(input: TensorRef, vec1: TensorRef, vec2: TensorRef) -> (out: TensorOut),
    gradloom_addr_with { beta: Value, alpha: Value });
export!(self::find("baddbmm")?, gradloom_baddbmm(input: TensorRef, batch1: TensorRef, batch2: TensorRef) -> (out: TensorOut),
    gradloom_baddbmm_with { beta: Value, alpha: Value });
export!(self::find("addbmm")?, gradloom_addbmm(input: TensorRef, batch1: TensorRef, batch2: TensorRef) -> (out: TensorOut),
    gradloom_addbmm_with { beta: Value, alpha: Value });
export!(self::find("tensordot")?, gradloom_tensordot(input: TensorRef, other: TensorRef, dims: i64) -> (out: TensorOut));
export!(self::find("tensordot_over")?, gradloom_tensordot_over(input: TensorRef, other: TensorRef, input_dims: Ints, other_dims: Ints) -> (out: TensorOut));
export!(self::find("multi_dot")?, gradloom_multi_dot(tensors: Tensors) -> (out: TensorOut));
export!(self::find("kron")?, gradloom_kron(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("cross")?, gradloom_cross(input: TensorRef, other: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("bilinear")?, gradloom_bilinear(input1: TensorRef, input2: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut));
export!(self::find("trace")?, gradloom_trace(input: TensorRef) -> (out: TensorOut));
export!(self::find("pairwise_distance")?, gradloom_pairwise_distance(x1: TensorRef, x2: TensorRef) -> (out: TensorOut),
    gradloom_pairwise_distance_with { p: f64, eps: f64, keepdim: bool });
export!(self::find("cdist")?, gradloom_cdist(x1: TensorRef, x2: TensorRef) -> (out: TensorOut),
    gradloom_cdist_with { p: f64, compute_mode: OrDefault<Text> });
export!(self::find("pdist")?, gradloom_pdist(input: TensorRef) -> (out: TensorOut),
    gradloom_pdist_with { p: f64 });
export!(self::find("cholesky")?, gradloom_cholesky(input: TensorRef) -> (out: TensorOut),
    gradloom_cholesky_with { upper: bool });
export!(self::find("cholesky_ex")?, gradloom_cholesky_ex(input: TensorRef) -> (factor: TensorOut, info: TensorOut),
    gradloom_cholesky_ex_with { upper: bool });
export!(self::find("cholesky_solve")?, gradloom_cholesky_solve(input: TensorRef, factor: TensorRef) -> (out: TensorOut),
    gradloom_cholesky_solve_with { upper: bool });
export!(self::find("cholesky_inverse")?, gradloom_cholesky_inverse(input: TensorRef) -> (out: TensorOut),
    gradloom_cholesky_inverse_with { upper: bool });
export!(self::find("solve_triangular")?, gradloom_solve_triangular(input: TensorRef, other: TensorRef, upper: bool) -> (out: TensorOut),
    gradloom_solve_triangular_with { left: bool, unitriangular: bool });
export!(self::find("lu")?, gradloom_lu(input: TensorRef) -> (p: TensorOut, l: TensorOut, u: TensorOut));
export!(self::find("solve")?, gradloom_solve(input: TensorRef, other: TensorRef) -> (out: TensorOut),
    gradloom_solve_with { left: bool });
export!(self::find("inv")?, gradloom_inv(input: TensorRef) -> (out: TensorOut));
export!(self::find("det")?, gradloom_det(input: TensorRef) -> (out: TensorOut));
export!(self::find("slogdet")?, gradloom_slogdet(input: TensorRef) -> (sign: TensorOut, logabsdet: TensorOut));
export!(self::find("logdet")?, gradloom_logdet(input: TensorRef) -> (out: TensorOut));
export!(self::find("matrix_power")?, gradloom_matrix_power(input: TensorRef, n: i64) -> (out: TensorOut));
export!(self::find("matrix_exp")?, gradloom_matrix_exp(input: TensorRef) -> (out: TensorOut));
export!(self::find("qr")?, gradloom_qr(input: TensorRef) -> (q: TensorOut, r: TensorOut),
    gradloom_qr_with { mode: OrDefault<Text> });
export!(self::find("svd")?, gradloom_svd(input: TensorRef, full_matrices: bool) -> (u: TensorOut, s: TensorOut, vh: TensorOut));
export!(self::find("svdvals")?, gradloom_svdvals(input: TensorRef) -> (out: TensorOut));
export!(self::find("eigh")?, gradloom_eigh(input: TensorRef) -> (eigenvalues: TensorOut, eigenvectors: TensorOut),
    gradloom_eigh_with { upper: bool });
export!(self::find("eigvalsh")?, gradloom_eigvalsh(input: TensorRef) -> (out: TensorOut),
    gradloom_eigvalsh_with { upper: bool });
export!(self::find("pinv")?, gradloom_pinv(input: TensorRef) -> (out: TensorOut),
    gradloom_pinv_with { atol: OrDefault<TensorRef>, rtol: OrDefault<TensorRef> });
export!(self::find("matrix_rank")?, gradloom_matrix_rank(input: TensorRef) -> (out: TensorOut),
    gradloom_matrix_rank_with { atol: OrDefault<TensorRef>, rtol: OrDefault<TensorRef> });
export!(self::find("lstsq")?, gradloom_lstsq(input: TensorRef, other: TensorRef) -> (solution: TensorOut, residuals: TensorOut, rank: TensorOut, singular_values: TensorOut),
    gradloom_lstsq_with { rcond: Value });
export!(self::find("linalg_norm")?, gradloom_linalg_norm(input: TensorRef, ord: Value, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_linalg_norm_with { keepdim: bool });
export!(self::find("matrix_norm")?, gradloom_matrix_norm(input: TensorRef) -> (out: TensorOut),
    gradloom_matrix_norm_with { ord: OrDefault<Text>, dim: OrDefault<Ints>, keepdim: bool });
export!(self::find("operator_norm")?, gradloom_operator_norm(input: TensorRef, ord: f64) -> (out: TensorOut),
    gradloom_operator_norm_with { dim: OrDefault<Ints>, keepdim: bool });
export!(self::find("cond")?, gradloom_cond(input: TensorRef) -> (out: TensorOut));
export!(self::find("conv1d")?, gradloom_conv1d(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_conv1d_with { stride: OrDefault<Ints>, padding: Value, dilation: OrDefault<Ints>, groups: i64 });
export!(self::find("conv2d")?, gradloom_conv2d(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_conv2d_with { stride: OrDefault<Ints>, padding: Value, dilation: OrDefault<Ints>, groups: i64 });
export!(self::find("conv3d")?, gradloom_conv3d(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_conv3d_with { stride: OrDefault<Ints>, padding: Value, dilation: OrDefault<Ints>, groups: i64 });
export!(self::find("conv_transpose1d")?, gradloom_conv_transpose1d(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_conv_transpose1d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, output_padding: OrDefault<Ints>, groups: i64, dilation: OrDefault<Ints> });
export!(self::find("conv_transpose2d")?, gradloom_conv_transpose2d(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_conv_transpose2d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, output_padding: OrDefault<Ints>, groups: i64, dilation: OrDefault<Ints> });
export!(self::find("conv_transpose3d")?, gradloom_conv_transpose3d(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_conv_transpose3d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, output_padding: OrDefault<Ints>, groups: i64, dilation: OrDefault<Ints> });
export!(self::find("im2col")?, gradloom_im2col(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_im2col_with { dilation: OrDefault<Ints>, padding: OrDefault<Ints>, stride: OrDefault<Ints> });
export!(self::find("col2im")?, gradloom_col2im(input: TensorRef, output_size: Ints, kernel_size: Ints) -> (out: TensorOut),
    gradloom_col2im_with { dilation: OrDefault<Ints>, padding: OrDefault<Ints>, stride: OrDefault<Ints> });
export!(self::find("max_pool1d")?, gradloom_max_pool1d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_pool1d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("max_pool2d")?, gradloom_max_pool2d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_pool2d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("avg_pool1d")?, gradloom_avg_pool1d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_avg_pool1d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, ceil_mode: bool, count_include_pad: bool, divisor_override: Value });
export!(self::find("avg_pool2d")?, gradloom_avg_pool2d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_avg_pool2d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, ceil_mode: bool, count_include_pad: bool, divisor_override: Value });
export!(self::find("adaptive_avg_pool1d")?, gradloom_adaptive_avg_pool1d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("adaptive_avg_pool2d")?, gradloom_adaptive_avg_pool2d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("interpolate")?, gradloom_interpolate(input: TensorRef, size: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_interpolate_with { scale_factor: OrDefault<Floats>, mode: OrDefault<Text>, align_corners: Value, recompute_scale_factor: bool, antialias: bool });
export!(self::find("max_pool3d")?, gradloom_max_pool3d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_pool3d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("avg_pool3d")?, gradloom_avg_pool3d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_avg_pool3d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, ceil_mode: bool, count_include_pad: bool, divisor_override: Value });
export!(self::find("adaptive_avg_pool3d")?, gradloom_adaptive_avg_pool3d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("max_pool1d_with_indices")?, gradloom_max_pool1d_with_indices(input: TensorRef, kernel_size: Ints) -> (values: TensorOut, indices: TensorOut),
    gradloom_max_pool1d_with_indices_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("max_unpool1d")?, gradloom_max_unpool1d(input: TensorRef, indices: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_unpool1d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, output_size: OrDefault<Ints> });
export!(self::find("adaptive_max_pool1d")?, gradloom_adaptive_max_pool1d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("adaptive_max_pool1d_with_indices")?, gradloom_adaptive_max_pool1d_with_indices(input: TensorRef, output_size: Ints) -> (values: TensorOut, indices: TensorOut));
export!(self::find("max_pool2d_with_indices")?, gradloom_max_pool2d_with_indices(input: TensorRef, kernel_size: Ints) -> (values: TensorOut, indices: TensorOut),
    gradloom_max_pool2d_with_indices_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("max_unpool2d")?, gradloom_max_unpool2d(input: TensorRef, indices: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_unpool2d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, output_size: OrDefault<Ints> });
export!(self::find("adaptive_max_pool2d")?, gradloom_adaptive_max_pool2d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("adaptive_max_pool2d_with_indices")?, gradloom_adaptive_max_pool2d_with_indices(input: TensorRef, output_size: Ints) -> (values: TensorOut, indices: TensorOut));
export!(self::find("max_pool3d_with_indices")?, gradloom_max_pool3d_with_indices(input: TensorRef, kernel_size: Ints) -> (values: TensorOut, indices: TensorOut),
    gradloom_max_pool3d_with_indices_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("max_unpool3d")?, gradloom_max_unpool3d(input: TensorRef, indices: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_unpool3d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, output_size: OrDefault<Ints> });
export!(self::find("adaptive_max_pool3d")?, gradloom_adaptive_max_pool3d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("adaptive_max_pool3d_with_indices")?, gradloom_adaptive_max_pool3d_with_indices(input: TensorRef, output_size: Ints) -> (values: TensorOut, indices: TensorOut));
export!(self::find("grid_sample")?, gradloom_grid_sample(input: TensorRef, grid: TensorRef) -> (out: TensorOut),
    gradloom_grid_sample_with { mode: OrDefault<Text>, padding_mode: OrDefault<Text>, align_corners: bool });
export!(self::find("affine_grid")?, gradloom_affine_grid(theta: TensorRef, size: Ints) -> (out: TensorOut),
    gradloom_affine_grid_with { align_corners: bool });
export!(self::find("layer_norm")?, gradloom_layer_norm(input: TensorRef, normalized_shape: Ints, weight: OrDefault<TensorRef>, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_layer_norm_with { eps: f64 });
export!(self::find("rms_norm")?, gradloom_rms_norm(input: TensorRef, normalized_shape: Ints, weight: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_rms_norm_with { eps: Value });
export!(self::find("group_norm")?, gradloom_group_norm(input: TensorRef, num_groups: i64, weight: OrDefault<TensorRef>, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_group_norm_with { eps: f64 });
export!(self::find("batch_norm")?, gradloom_batch_norm(input: TensorRef, running_mean: OrDefault<TensorRef>, running_var: OrDefault<TensorRef>, weight: OrDefault<TensorRef>, bias: OrDefault<TensorRef>) -> (out: TensorOut),
    gradloom_batch_norm_with { training: bool, momentum: f64, eps: f64 });
export!(self::find("normalize")?, gradloom_normalize(input: TensorRef, p: f64, dim: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_normalize_with { eps: f64 });
export!(self::find("cosine_similarity")?, gradloom_cosine_similarity(x1: TensorRef, x2: TensorRef, dim: i64) -> (out: TensorOut),
    gradloom_cosine_similarity_with { eps: f64 });
export!(self::find("instance_norm")?, gradloom_instance_norm(input: TensorRef) -> (out: TensorOut),
    gradloom_instance_norm_with { running_mean: OrDefault<TensorRef>, running_var: OrDefault<TensorRef>, weight: OrDefault<TensorRef>, bias: OrDefault<TensorRef>, use_input_stats: bool, momentum: f64, eps: f64 });
export!(self::find("local_response_norm")?, gradloom_local_response_norm(input: TensorRef, size: i64) -> (out: TensorOut),
    gradloom_local_response_norm_with { alpha: f64, beta: f64, k: f64 });
export!(self::find("mse_loss")?, gradloom_mse_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_mse_loss_with { reduction: OrDefault<Text> });
export!(self::find("l1_loss")?, gradloom_l1_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_l1_loss_with { reduction: OrDefault<Text> });
export!(self::find("huber_loss")?, gradloom_huber_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_huber_loss_with { reduction: OrDefault<Text>, delta: f64 });
export!(self::find("smooth_l1_loss")?, gradloom_smooth_l1_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_smooth_l1_loss_with { reduction: OrDefault<Text>, beta: f64 });
export!(self::find("kl_div")?, gradloom_kl_div(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_kl_div_with { reduction: OrDefault<Text>, log_target: bool });
export!(self::find("nll_loss")?, gradloom_nll_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_nll_loss_with { weight: OrDefault<TensorRef>, ignore_index: i64, reduction: OrDefault<Text> });
export!(self::find("cross_entropy")?, gradloom_cross_entropy(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_cross_entropy_with { weight: OrDefault<TensorRef>, ignore_index: i64, reduction: OrDefault<Text>, label_smoothing: f64 });
export!(self::find("binary_cross_entropy")?, gradloom_binary_cross_entropy(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_binary_cross_entropy_with { weight: OrDefault<TensorRef>, reduction: OrDefault<Text> });
export!(self::find("binary_cross_entropy_with_logits")?, gradloom_binary_cross_entropy_with_logits(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_binary_cross_entropy_with_logits_with { weight: OrDefault<TensorRef>, reduction: OrDefault<Text>, pos_weight: OrDefault<TensorRef> });
export!(self::find("margin_ranking_loss")?, gradloom_margin_ranking_loss(input1: TensorRef, input2: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_margin_ranking_loss_with { margin: f64, reduction: OrDefault<Text> });
export!(self::find("hinge_embedding_loss")?, gradloom_hinge_embedding_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_hinge_embedding_loss_with { margin: f64, reduction: OrDefault<Text> });
export!(self::find("cosine_embedding_loss")?, gradloom_cosine_embedding_loss(input1: TensorRef, input2: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_cosine_embedding_loss_with { margin: f64, reduction: OrDefault<Text> });
export!(self::find("triplet_margin_loss")?, gradloom_triplet_margin_loss(anchor: TensorRef, positive: TensorRef, negative: TensorRef) -> (out: TensorOut),
    gradloom_triplet_margin_loss_with { margin: f64, p: f64, eps: f64, swap: bool, reduction: OrDefault<Text> });
export!(self::find("soft_margin_loss")?, gradloom_soft_margin_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_soft_margin_loss_with { reduction: OrDefault<Text> });
export!(self::find("multi_margin_loss")?, gradloom_multi_margin_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_multi_margin_loss_with { p: i64, margin: f64, weight: OrDefault<TensorRef>, reduction: OrDefault<Text> });
export!(self::find("multilabel_margin_loss")?, gradloom_multilabel_margin_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_multilabel_margin_loss_with { reduction: OrDefault<Text> });
export!(self::find("multilabel_soft_margin_loss")?, gradloom_multilabel_soft_margin_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_multilabel_soft_margin_loss_with { weight: OrDefault<TensorRef>, reduction: OrDefault<Text> });
export!(self::find("poisson_nll_loss")?, gradloom_poisson_nll_loss(input: TensorRef, target: TensorRef) -> (out: TensorOut),
    gradloom_poisson_nll_loss_with { log_input: bool, full: bool, eps: f64, reduction: OrDefault<Text> });
export!(self::find("gaussian_nll_loss")?, gradloom_gaussian_nll_loss(input: TensorRef, target: TensorRef, var: TensorRef) -> (out: TensorOut),
    gradloom_gaussian_nll_loss_with { full: bool, eps: f64, reduction: OrDefault<Text> });
export!(self::find("ctc_loss")?, gradloom_ctc_loss(log_probs: TensorRef, targets: TensorRef, input_lengths: Ints, target_lengths: Ints) -> (out: TensorOut),
    gradloom_ctc_loss_with { blank: i64, reduction: OrDefault<Text>, zero_infinity: bool });
export!(self::find("scaled_dot_product_attention")?, gradloom_scaled_dot_product_attention(query: TensorRef, key: TensorRef, value: TensorRef) -> (out: TensorOut),
    gradloom_scaled_dot_product_attention_with { attn_mask: OrDefault<TensorRef>, dropout_p: f64, is_causal: bool, scale: Value, enable_gqa: bool, generator: OrDefault<GeneratorRef> });
