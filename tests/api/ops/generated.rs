// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use gradloom::{extend::testing::check, registry::find};

#[test]
fn eq() {
    check(find("eq").unwrap());
}
#[test]
fn ne() {
    check(find("ne").unwrap());
}
#[test]
fn lt() {
    check(find("lt").unwrap());
}
#[test]
fn le() {
    check(find("le").unwrap());
}
#[test]
fn gt() {
    check(find("gt").unwrap());
}
#[test]
fn ge() {
    check(find("ge").unwrap());
}
#[test]
fn isnan() {
    check(find("isnan").unwrap());
}
#[test]
fn logical_not() {
    check(find("logical_not").unwrap());
}
#[test]
fn logical_not_() {
    check(find("logical_not_").unwrap());
}
#[test]
fn logical_and() {
    check(find("logical_and").unwrap());
}
#[test]
fn logical_and_() {
    check(find("logical_and_").unwrap());
}
#[test]
fn logical_or() {
    check(find("logical_or").unwrap());
}
#[test]
fn logical_or_() {
    check(find("logical_or_").unwrap());
}
#[test]
fn where_cond() {
    check(find("where").unwrap());
}
#[test]
fn where_cond_() {
    check(find("where_").unwrap());
}
#[test]
fn isinf() {
    check(find("isinf").unwrap());
}
#[test]
fn isfinite() {
    check(find("isfinite").unwrap());
}
#[test]
fn logical_xor() {
    check(find("logical_xor").unwrap());
}
#[test]
fn logical_xor_() {
    check(find("logical_xor_").unwrap());
}
#[test]
fn bitwise_not() {
    check(find("bitwise_not").unwrap());
}
#[test]
fn bitwise_not_() {
    check(find("bitwise_not_").unwrap());
}
#[test]
fn bitwise_and() {
    check(find("bitwise_and").unwrap());
}
#[test]
fn bitwise_and_() {
    check(find("bitwise_and_").unwrap());
}
#[test]
fn bitwise_or() {
    check(find("bitwise_or").unwrap());
}
#[test]
fn bitwise_or_() {
    check(find("bitwise_or_").unwrap());
}
#[test]
fn bitwise_xor() {
    check(find("bitwise_xor").unwrap());
}
#[test]
fn bitwise_xor_() {
    check(find("bitwise_xor_").unwrap());
}
#[test]
fn add() {
    check(find("add").unwrap());
}
#[test]
fn add_() {
    check(find("add_").unwrap());
}
#[test]
fn sub() {
    check(find("sub").unwrap());
}
#[test]
fn sub_() {
    check(find("sub_").unwrap());
}
#[test]
fn mul() {
    check(find("mul").unwrap());
}
#[test]
fn mul_() {
    check(find("mul_").unwrap());
}
#[test]
fn div() {
    check(find("div").unwrap());
}
#[test]
fn div_() {
    check(find("div_").unwrap());
}
#[test]
fn neg() {
    check(find("neg").unwrap());
}
#[test]
fn neg_() {
    check(find("neg_").unwrap());
}
#[test]
fn sign() {
    check(find("sign").unwrap());
}
#[test]
fn sign_() {
    check(find("sign_").unwrap());
}
#[test]
fn abs() {
    check(find("abs").unwrap());
}
#[test]
fn abs_() {
    check(find("abs_").unwrap());
}
#[test]
fn square() {
    check(find("square").unwrap());
}
#[test]
fn square_() {
    check(find("square_").unwrap());
}
#[test]
fn reciprocal() {
    check(find("reciprocal").unwrap());
}
#[test]
fn reciprocal_() {
    check(find("reciprocal_").unwrap());
}
#[test]
fn maximum() {
    check(find("maximum").unwrap());
}
#[test]
fn maximum_() {
    check(find("maximum_").unwrap());
}
#[test]
fn minimum() {
    check(find("minimum").unwrap());
}
#[test]
fn minimum_() {
    check(find("minimum_").unwrap());
}
#[test]
fn lerp() {
    check(find("lerp").unwrap());
}
#[test]
fn lerp_() {
    check(find("lerp_").unwrap());
}
#[test]
fn copysign() {
    check(find("copysign").unwrap());
}
#[test]
fn copysign_() {
    check(find("copysign_").unwrap());
}
#[test]
fn sqrt() {
    check(find("sqrt").unwrap());
}
#[test]
fn sqrt_() {
    check(find("sqrt_").unwrap());
}
#[test]
fn rsqrt() {
    check(find("rsqrt").unwrap());
}
#[test]
fn rsqrt_() {
    check(find("rsqrt_").unwrap());
}
#[test]
fn exp() {
    check(find("exp").unwrap());
}
#[test]
fn exp_() {
    check(find("exp_").unwrap());
}
#[test]
fn expm1() {
    check(find("expm1").unwrap());
}
#[test]
fn expm1_() {
    check(find("expm1_").unwrap());
}
#[test]
fn log() {
    check(find("log").unwrap());
}
#[test]
fn log_() {
    check(find("log_").unwrap());
}
#[test]
fn log1p() {
    check(find("log1p").unwrap());
}
#[test]
fn log1p_() {
    check(find("log1p_").unwrap());
}
#[test]
fn sin() {
    check(find("sin").unwrap());
}
#[test]
fn sin_() {
    check(find("sin_").unwrap());
}
#[test]
fn cos() {
    check(find("cos").unwrap());
}
#[test]
fn cos_() {
    check(find("cos_").unwrap());
}
#[test]
fn tanh() {
    check(find("tanh").unwrap());
}
#[test]
fn tanh_() {
    check(find("tanh_").unwrap());
}
#[test]
fn erf() {
    check(find("erf").unwrap());
}
#[test]
fn erf_() {
    check(find("erf_").unwrap());
}
#[test]
fn floor() {
    check(find("floor").unwrap());
}
#[test]
fn floor_() {
    check(find("floor_").unwrap());
}
#[test]
fn ceil() {
    check(find("ceil").unwrap());
}
#[test]
fn ceil_() {
    check(find("ceil_").unwrap());
}
#[test]
fn trunc() {
    check(find("trunc").unwrap());
}
#[test]
fn trunc_() {
    check(find("trunc_").unwrap());
}
#[test]
fn round() {
    check(find("round").unwrap());
}
#[test]
fn round_() {
    check(find("round_").unwrap());
}
#[test]
fn frac() {
    check(find("frac").unwrap());
}
#[test]
fn frac_() {
    check(find("frac_").unwrap());
}
#[test]
fn fmod() {
    check(find("fmod").unwrap());
}
#[test]
fn fmod_() {
    check(find("fmod_").unwrap());
}
#[test]
fn remainder() {
    check(find("remainder").unwrap());
}
#[test]
fn remainder_() {
    check(find("remainder_").unwrap());
}
#[test]
fn floor_divide() {
    check(find("floor_divide").unwrap());
}
#[test]
fn floor_divide_() {
    check(find("floor_divide_").unwrap());
}
#[test]
fn clamp() {
    check(find("clamp").unwrap());
}
#[test]
fn clamp_() {
    check(find("clamp_").unwrap());
}
#[test]
fn nan_to_num() {
    check(find("nan_to_num").unwrap());
}
#[test]
fn pow() {
    check(find("pow").unwrap());
}
#[test]
fn pow_() {
    check(find("pow_").unwrap());
}
#[test]
fn exp2() {
    check(find("exp2").unwrap());
}
#[test]
fn exp2_() {
    check(find("exp2_").unwrap());
}
#[test]
fn log2() {
    check(find("log2").unwrap());
}
#[test]
fn log2_() {
    check(find("log2_").unwrap());
}
#[test]
fn log10() {
    check(find("log10").unwrap());
}
#[test]
fn log10_() {
    check(find("log10_").unwrap());
}
#[test]
fn hypot() {
    check(find("hypot").unwrap());
}
#[test]
fn hypot_() {
    check(find("hypot_").unwrap());
}
#[test]
fn logaddexp() {
    check(find("logaddexp").unwrap());
}
#[test]
fn logaddexp_() {
    check(find("logaddexp_").unwrap());
}
#[test]
fn xlogy() {
    check(find("xlogy").unwrap());
}
#[test]
fn xlogy_() {
    check(find("xlogy_").unwrap());
}
#[test]
fn tan() {
    check(find("tan").unwrap());
}
#[test]
fn tan_() {
    check(find("tan_").unwrap());
}
#[test]
fn atan() {
    check(find("atan").unwrap());
}
#[test]
fn atan_() {
    check(find("atan_").unwrap());
}
#[test]
fn atan2() {
    check(find("atan2").unwrap());
}
#[test]
fn atan2_() {
    check(find("atan2_").unwrap());
}
#[test]
fn asin() {
    check(find("asin").unwrap());
}
#[test]
fn asin_() {
    check(find("asin_").unwrap());
}
#[test]
fn acos() {
    check(find("acos").unwrap());
}
#[test]
fn acos_() {
    check(find("acos_").unwrap());
}
#[test]
fn sinh() {
    check(find("sinh").unwrap());
}
#[test]
fn sinh_() {
    check(find("sinh_").unwrap());
}
#[test]
fn cosh() {
    check(find("cosh").unwrap());
}
#[test]
fn cosh_() {
    check(find("cosh_").unwrap());
}
#[test]
fn asinh() {
    check(find("asinh").unwrap());
}
#[test]
fn asinh_() {
    check(find("asinh_").unwrap());
}
#[test]
fn acosh() {
    check(find("acosh").unwrap());
}
#[test]
fn acosh_() {
    check(find("acosh_").unwrap());
}
#[test]
fn atanh() {
    check(find("atanh").unwrap());
}
#[test]
fn atanh_() {
    check(find("atanh_").unwrap());
}
#[test]
fn erfc() {
    check(find("erfc").unwrap());
}
#[test]
fn erfc_() {
    check(find("erfc_").unwrap());
}
#[test]
fn erfinv() {
    check(find("erfinv").unwrap());
}
#[test]
fn erfinv_() {
    check(find("erfinv_").unwrap());
}
#[test]
fn lgamma() {
    check(find("lgamma").unwrap());
}
#[test]
fn lgamma_() {
    check(find("lgamma_").unwrap());
}
#[test]
fn digamma() {
    check(find("digamma").unwrap());
}
#[test]
fn digamma_() {
    check(find("digamma_").unwrap());
}
#[test]
fn relu() {
    check(find("relu").unwrap());
}
#[test]
fn relu_() {
    check(find("relu_").unwrap());
}
#[test]
fn sigmoid() {
    check(find("sigmoid").unwrap());
}
#[test]
fn sigmoid_() {
    check(find("sigmoid_").unwrap());
}
#[test]
fn silu() {
    check(find("silu").unwrap());
}
#[test]
fn silu_() {
    check(find("silu_").unwrap());
}
#[test]
fn softplus() {
    check(find("softplus").unwrap());
}
#[test]
fn softplus_() {
    check(find("softplus_").unwrap());
}
#[test]
fn gelu() {
    check(find("gelu").unwrap());
}
#[test]
fn relu6() {
    check(find("relu6").unwrap());
}
#[test]
fn relu6_() {
    check(find("relu6_").unwrap());
}
#[test]
fn hardtanh() {
    check(find("hardtanh").unwrap());
}
#[test]
fn hardsigmoid() {
    check(find("hardsigmoid").unwrap());
}
#[test]
fn hardsigmoid_() {
    check(find("hardsigmoid_").unwrap());
}
#[test]
fn hardswish() {
    check(find("hardswish").unwrap());
}
#[test]
fn hardswish_() {
    check(find("hardswish_").unwrap());
}
#[test]
fn leaky_relu() {
    check(find("leaky_relu").unwrap());
}
#[test]
fn leaky_relu_() {
    check(find("leaky_relu_").unwrap());
}
#[test]
fn prelu() {
    check(find("prelu").unwrap());
}
#[test]
fn elu() {
    check(find("elu").unwrap());
}
#[test]
fn elu_() {
    check(find("elu_").unwrap());
}
#[test]
fn selu() {
    check(find("selu").unwrap());
}
#[test]
fn selu_() {
    check(find("selu_").unwrap());
}
#[test]
fn softsign() {
    check(find("softsign").unwrap());
}
#[test]
fn softsign_() {
    check(find("softsign_").unwrap());
}
#[test]
fn logsigmoid() {
    check(find("logsigmoid").unwrap());
}
#[test]
fn logsigmoid_() {
    check(find("logsigmoid_").unwrap());
}
#[test]
fn mish() {
    check(find("mish").unwrap());
}
#[test]
fn mish_() {
    check(find("mish_").unwrap());
}
#[test]
fn glu() {
    check(find("glu").unwrap());
}
#[test]
fn snake() {
    check(find("snake").unwrap());
}
#[test]
fn snake_() {
    check(find("snake_").unwrap());
}
#[test]
fn full() {
    check(find("full").unwrap());
}
#[test]
fn zeros() {
    check(find("zeros").unwrap());
}
#[test]
fn ones() {
    check(find("ones").unwrap());
}
#[test]
fn eye() {
    check(find("eye").unwrap());
}
#[test]
fn arange() {
    check(find("arange").unwrap());
}
#[test]
fn linspace() {
    check(find("linspace").unwrap());
}
#[test]
fn full_like() {
    check(find("full_like").unwrap());
}
#[test]
fn zeros_like() {
    check(find("zeros_like").unwrap());
}
#[test]
fn ones_like() {
    check(find("ones_like").unwrap());
}
#[test]
fn copy() {
    check(find("clone").unwrap());
}
#[test]
fn contiguous() {
    check(find("contiguous").unwrap());
}
#[test]
fn cast() {
    check(find("cast").unwrap());
}
#[test]
fn to_device() {
    check(find("to_device").unwrap());
}
#[test]
fn rand() {
    check(find("rand").unwrap());
}
#[test]
fn randn() {
    check(find("randn").unwrap());
}
#[test]
fn uniform() {
    check(find("uniform").unwrap());
}
#[test]
fn normal() {
    check(find("normal").unwrap());
}
#[test]
fn randint() {
    check(find("randint").unwrap());
}
#[test]
fn randperm() {
    check(find("randperm").unwrap());
}
#[test]
fn rand_like() {
    check(find("rand_like").unwrap());
}
#[test]
fn randn_like() {
    check(find("randn_like").unwrap());
}
#[test]
fn randint_like() {
    check(find("randint_like").unwrap());
}
#[test]
fn uniform_() {
    check(find("uniform_").unwrap());
}
#[test]
fn normal_() {
    check(find("normal_").unwrap());
}
#[test]
fn bernoulli() {
    check(find("bernoulli").unwrap());
}
#[test]
fn multinomial() {
    check(find("multinomial").unwrap());
}
#[test]
fn dropout() {
    check(find("dropout").unwrap());
}
#[test]
fn rotary_tables() {
    check(find("rotary_tables").unwrap());
}
#[test]
fn rotary_embedding() {
    check(find("rotary_embedding").unwrap());
}
#[test]
fn snake_beta() {
    check(find("snake_beta").unwrap());
}
#[test]
fn reshape() {
    check(find("reshape").unwrap());
}
#[test]
fn view() {
    check(find("view").unwrap());
}
#[test]
fn squeeze() {
    check(find("squeeze").unwrap());
}
#[test]
fn unsqueeze() {
    check(find("unsqueeze").unwrap());
}
#[test]
fn flatten() {
    check(find("flatten").unwrap());
}
#[test]
fn unflatten() {
    check(find("unflatten").unwrap());
}
#[test]
fn transpose() {
    check(find("transpose").unwrap());
}
#[test]
fn t() {
    check(find("t").unwrap());
}
#[test]
fn permute() {
    check(find("permute").unwrap());
}
#[test]
fn movedim() {
    check(find("movedim").unwrap());
}
#[test]
fn expand() {
    check(find("expand").unwrap());
}
#[test]
fn narrow() {
    check(find("narrow").unwrap());
}
#[test]
fn select() {
    check(find("select").unwrap());
}
#[test]
fn slice() {
    check(find("slice").unwrap());
}
#[test]
fn diagonal() {
    check(find("diagonal").unwrap());
}
#[test]
fn unfold() {
    check(find("unfold").unwrap());
}
#[test]
fn split() {
    check(find("split").unwrap());
}
#[test]
fn split_with_sizes() {
    check(find("split_with_sizes").unwrap());
}
#[test]
fn chunk() {
    check(find("chunk").unwrap());
}
#[test]
fn unbind() {
    check(find("unbind").unwrap());
}
#[test]
fn detach() {
    check(find("detach").unwrap());
}
#[test]
fn reshape2() {
    check(find("reshape2").unwrap());
}
#[test]
fn squeeze2() {
    check(find("squeeze2").unwrap());
}
#[test]
fn unsqueeze2() {
    check(find("unsqueeze2").unwrap());
}
#[test]
fn flatten_contiguous_range() {
    check(find("flatten_contiguous_range").unwrap());
}
#[test]
fn flip() {
    check(find("flip").unwrap());
}
#[test]
fn roll() {
    check(find("roll").unwrap());
}
#[test]
fn cat() {
    check(find("cat").unwrap());
}
#[test]
fn stack() {
    check(find("stack").unwrap());
}
#[test]
fn repeat() {
    check(find("repeat").unwrap());
}
#[test]
fn repeat_interleave() {
    check(find("repeat_interleave").unwrap());
}
#[test]
fn tril() {
    check(find("tril").unwrap());
}
#[test]
fn triu() {
    check(find("triu").unwrap());
}
#[test]
fn diag_embed() {
    check(find("diag_embed").unwrap());
}
#[test]
fn pad() {
    check(find("pad").unwrap());
}
#[test]
fn pixel_shuffle() {
    check(find("pixel_shuffle").unwrap());
}
#[test]
fn copy_() {
    check(find("copy_").unwrap());
}
#[test]
fn fill_() {
    check(find("fill_").unwrap());
}
#[test]
fn zero_() {
    check(find("zero_").unwrap());
}
#[test]
fn gather() {
    check(find("gather").unwrap());
}
#[test]
fn scatter_add() {
    check(find("scatter_add").unwrap());
}
#[test]
fn scatter() {
    check(find("scatter").unwrap());
}
#[test]
fn index_select() {
    check(find("index_select").unwrap());
}
#[test]
fn embedding() {
    check(find("embedding").unwrap());
}
#[test]
fn masked_fill() {
    check(find("masked_fill").unwrap());
}
#[test]
fn nonzero() {
    check(find("nonzero").unwrap());
}
#[test]
fn index_add() {
    check(find("index_add").unwrap());
}
#[test]
fn masked_select() {
    check(find("masked_select").unwrap());
}
#[test]
fn one_hot() {
    check(find("one_hot").unwrap());
}
#[test]
fn sum() {
    check(find("sum").unwrap());
}
#[test]
fn mean() {
    check(find("mean").unwrap());
}
#[test]
fn amax() {
    check(find("amax").unwrap());
}
#[test]
fn amin() {
    check(find("amin").unwrap());
}
#[test]
fn argmax() {
    check(find("argmax").unwrap());
}
#[test]
fn argmin() {
    check(find("argmin").unwrap());
}
#[test]
fn logsumexp() {
    check(find("logsumexp").unwrap());
}
#[test]
fn softmax() {
    check(find("softmax").unwrap());
}
#[test]
fn log_softmax() {
    check(find("log_softmax").unwrap());
}
#[test]
fn any() {
    check(find("any").unwrap());
}
#[test]
fn all() {
    check(find("all").unwrap());
}
#[test]
fn prod() {
    check(find("prod").unwrap());
}
#[test]
fn max_dim() {
    check(find("max_dim").unwrap());
}
#[test]
fn min_dim() {
    check(find("min_dim").unwrap());
}
#[test]
fn var() {
    check(find("var").unwrap());
}
#[test]
fn std() {
    check(find("std").unwrap());
}
#[test]
fn vector_norm() {
    check(find("vector_norm").unwrap());
}
#[test]
fn cumsum() {
    check(find("cumsum").unwrap());
}
#[test]
fn cumprod() {
    check(find("cumprod").unwrap());
}
#[test]
fn argsort() {
    check(find("argsort").unwrap());
}
#[test]
fn sort() {
    check(find("sort").unwrap());
}
#[test]
fn topk() {
    check(find("topk").unwrap());
}
#[test]
fn rfft() {
    check(find("rfft").unwrap());
}
#[test]
fn irfft() {
    check(find("irfft").unwrap());
}
#[test]
fn stft() {
    check(find("stft").unwrap());
}
#[test]
fn hann_window() {
    check(find("hann_window").unwrap());
}
#[test]
fn hamming_window() {
    check(find("hamming_window").unwrap());
}
#[test]
fn blackman_window() {
    check(find("blackman_window").unwrap());
}
#[test]
fn bartlett_window() {
    check(find("bartlett_window").unwrap());
}
#[test]
fn matmul() {
    check(find("matmul").unwrap());
}
#[test]
fn linear() {
    check(find("linear").unwrap());
}
#[test]
fn outer() {
    check(find("outer").unwrap());
}
#[test]
fn einsum() {
    check(find("einsum").unwrap());
}
#[test]
fn conv1d() {
    check(find("conv1d").unwrap());
}
#[test]
fn conv2d() {
    check(find("conv2d").unwrap());
}
#[test]
fn conv3d() {
    check(find("conv3d").unwrap());
}
#[test]
fn conv_transpose1d() {
    check(find("conv_transpose1d").unwrap());
}
#[test]
fn conv_transpose2d() {
    check(find("conv_transpose2d").unwrap());
}
#[test]
fn max_pool1d() {
    check(find("max_pool1d").unwrap());
}
#[test]
fn max_pool2d() {
    check(find("max_pool2d").unwrap());
}
#[test]
fn avg_pool1d() {
    check(find("avg_pool1d").unwrap());
}
#[test]
fn avg_pool2d() {
    check(find("avg_pool2d").unwrap());
}
#[test]
fn adaptive_avg_pool1d() {
    check(find("adaptive_avg_pool1d").unwrap());
}
#[test]
fn adaptive_avg_pool2d() {
    check(find("adaptive_avg_pool2d").unwrap());
}
#[test]
fn interpolate() {
    check(find("interpolate").unwrap());
}
#[test]
fn layer_norm() {
    check(find("layer_norm").unwrap());
}
#[test]
fn rms_norm() {
    check(find("rms_norm").unwrap());
}
#[test]
fn group_norm() {
    check(find("group_norm").unwrap());
}
#[test]
fn batch_norm() {
    check(find("batch_norm").unwrap());
}
#[test]
fn normalize() {
    check(find("normalize").unwrap());
}
#[test]
fn cosine_similarity() {
    check(find("cosine_similarity").unwrap());
}
#[test]
fn mse_loss() {
    check(find("mse_loss").unwrap());
}
#[test]
fn l1_loss() {
    check(find("l1_loss").unwrap());
}
#[test]
fn huber_loss() {
    check(find("huber_loss").unwrap());
}
#[test]
fn smooth_l1_loss() {
    check(find("smooth_l1_loss").unwrap());
}
#[test]
fn kl_div() {
    check(find("kl_div").unwrap());
}
#[test]
fn nll_loss() {
    check(find("nll_loss").unwrap());
}
#[test]
fn cross_entropy() {
    check(find("cross_entropy").unwrap());
}
#[test]
fn binary_cross_entropy() {
    check(find("binary_cross_entropy").unwrap());
}
#[test]
fn binary_cross_entropy_with_logits() {
    check(find("binary_cross_entropy_with_logits").unwrap());
}
#[test]
fn scaled_dot_product_attention() {
    check(find("scaled_dot_product_attention").unwrap());
}
