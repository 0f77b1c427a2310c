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
export!(self::find("copysign")?, gradloom_copysign(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("copysign_")?, gradloom_copysign_(input: TensorRef, other: TensorRef) -> ());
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
export!(self::find("erfc")?, gradloom_erfc(input: TensorRef) -> (out: TensorOut));
export!(self::find("erfc_")?, gradloom_erfc_(input: TensorRef) -> ());
export!(self::find("erfinv")?, gradloom_erfinv(input: TensorRef) -> (out: TensorOut));
export!(self::find("erfinv_")?, gradloom_erfinv_(input: TensorRef) -> ());
export!(self::find("lgamma")?, gradloom_lgamma(input: TensorRef) -> (out: TensorOut));
export!(self::find("lgamma_")?, gradloom_lgamma_(input: TensorRef) -> ());
export!(self::find("digamma")?, gradloom_digamma(input: TensorRef) -> (out: TensorOut));
export!(self::find("digamma_")?, gradloom_digamma_(input: TensorRef) -> ());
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
export!(self::find("triu")?, gradloom_triu(input: TensorRef, diagonal: i64) -> (out: TensorOut));
export!(self::find("diag_embed")?, gradloom_diag_embed(input: TensorRef) -> (out: TensorOut),
    gradloom_diag_embed_with { offset: i64, dim1: i64, dim2: i64 });
export!(self::find("pad")?, gradloom_pad(input: TensorRef, pad: Ints) -> (out: TensorOut),
    gradloom_pad_with { mode: OrDefault<Text>, value: Value });
export!(self::find("pixel_shuffle")?, gradloom_pixel_shuffle(input: TensorRef, upscale_factor: i64) -> (out: TensorOut));
export!(self::find("copy_")?, gradloom_copy_(input: TensorRef, src: TensorRef) -> ());
export!(self::find("fill_")?, gradloom_fill_(input: TensorRef, value: TensorRef) -> ());
export!(self::find("zero_")?, gradloom_zero_(input: TensorRef) -> ());
export!(self::find("gather")?, gradloom_gather(input: TensorRef, dim: i64, index: TensorRef) -> (out: TensorOut));
export!(self::find("scatter_add")?, gradloom_scatter_add(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef) -> (out: TensorOut));
export!(self::find("scatter")?, gradloom_scatter(input: TensorRef, dim: i64, index: TensorRef, src: TensorRef) -> (out: TensorOut));
export!(self::find("index_select")?, gradloom_index_select(input: TensorRef, dim: i64, index: TensorRef) -> (out: TensorOut));
export!(self::find("embedding")?, gradloom_embedding(weight: TensorRef, input: TensorRef) -> (out: TensorOut),
    gradloom_embedding_with { padding_idx: Value });
export!(self::find("masked_fill")?, gradloom_masked_fill(input: TensorRef, mask: TensorRef, value: TensorRef) -> (out: TensorOut));
export!(self::find("nonzero")?, gradloom_nonzero(input: TensorRef) -> (out: TensorOut));
export!(self::find("index_add")?, gradloom_index_add(input: TensorRef, dim: i64, index: TensorRef, source: TensorRef) -> (out: TensorOut));
export!(self::find("masked_select")?, gradloom_masked_select(input: TensorRef, mask: TensorRef) -> (out: TensorOut));
export!(self::find("one_hot")?, gradloom_one_hot(input: TensorRef, num_classes: i64) -> (out: TensorOut));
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
export!(self::find("cumsum")?, gradloom_cumsum(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("cumprod")?, gradloom_cumprod(input: TensorRef, dim: i64) -> (out: TensorOut));
export!(self::find("argsort")?, gradloom_argsort(input: TensorRef, dim: i64) -> (out: TensorOut),
    gradloom_argsort_with { descending: bool });
export!(self::find("sort")?, gradloom_sort(input: TensorRef, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_sort_with { descending: bool });
export!(self::find("topk")?, gradloom_topk(input: TensorRef, k: i64, dim: i64) -> (values: TensorOut, indices: TensorOut),
    gradloom_topk_with { largest: bool });
export!(self::find("rfft")?, gradloom_rfft(input: TensorRef) -> (out: TensorOut),
    gradloom_rfft_with { n: Value, dim: i64 });
export!(self::find("irfft")?, gradloom_irfft(input: TensorRef) -> (out: TensorOut),
    gradloom_irfft_with { n: Value, dim: i64 });
export!(self::find("stft")?, gradloom_stft(input: TensorRef, n_fft: i64) -> (out: TensorOut),
    gradloom_stft_with { hop_length: Value, window: OrDefault<TensorRef>, center: bool });
export!(self::find("hann_window")?, gradloom_hann_window(window_length: i64) -> (out: TensorOut),
    gradloom_hann_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("hamming_window")?, gradloom_hamming_window(window_length: i64) -> (out: TensorOut),
    gradloom_hamming_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("blackman_window")?, gradloom_blackman_window(window_length: i64) -> (out: TensorOut),
    gradloom_blackman_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("bartlett_window")?, gradloom_bartlett_window(window_length: i64) -> (out: TensorOut),
    gradloom_bartlett_window_with { periodic: bool, dtype: OrDefault<DTypeCode>, device: OrDefault<Text> });
export!(self::find("matmul")?, gradloom_matmul(input: TensorRef, other: TensorRef) -> (out: TensorOut));
export!(self::find("linear")?, gradloom_linear(input: TensorRef, weight: TensorRef, bias: OrDefault<TensorRef>) -> (out: TensorOut));
export!(self::find("outer")?, gradloom_outer(input: TensorRef, vec2: TensorRef) -> (out: TensorOut));
export!(self::find("einsum")?, gradloom_einsum(operands: Tensors, equation: Text) -> (out: TensorOut));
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
export!(self::find("max_pool1d")?, gradloom_max_pool1d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_pool1d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("max_pool2d")?, gradloom_max_pool2d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_max_pool2d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, dilation: OrDefault<Ints>, ceil_mode: bool });
export!(self::find("avg_pool1d")?, gradloom_avg_pool1d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_avg_pool1d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, ceil_mode: bool, count_include_pad: bool });
export!(self::find("avg_pool2d")?, gradloom_avg_pool2d(input: TensorRef, kernel_size: Ints) -> (out: TensorOut),
    gradloom_avg_pool2d_with { stride: OrDefault<Ints>, padding: OrDefault<Ints>, ceil_mode: bool, count_include_pad: bool });
export!(self::find("adaptive_avg_pool1d")?, gradloom_adaptive_avg_pool1d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("adaptive_avg_pool2d")?, gradloom_adaptive_avg_pool2d(input: TensorRef, output_size: Ints) -> (out: TensorOut));
export!(self::find("interpolate")?, gradloom_interpolate(input: TensorRef, size: OrDefault<Ints>) -> (out: TensorOut),
    gradloom_interpolate_with { scale_factor: OrDefault<Floats>, mode: OrDefault<Text>, align_corners: Value });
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
export!(self::find("scaled_dot_product_attention")?, gradloom_scaled_dot_product_attention(query: TensorRef, key: TensorRef, value: TensorRef) -> (out: TensorOut),
    gradloom_scaled_dot_product_attention_with { attn_mask: OrDefault<TensorRef>, dropout_p: f64, is_causal: bool, scale: Value, enable_gqa: bool, generator: OrDefault<GeneratorRef> });
