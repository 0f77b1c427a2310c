// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use gradloom::{
    extend::testing::{Given, Lack, Samples, check},
    registry::find,
};

#[test]
fn eq() {
    check(find("eq").unwrap(), &SAMPLES[0]);
}
#[test]
fn ne() {
    check(find("ne").unwrap(), &SAMPLES[1]);
}
#[test]
fn lt() {
    check(find("lt").unwrap(), &SAMPLES[2]);
}
#[test]
fn le() {
    check(find("le").unwrap(), &SAMPLES[3]);
}
#[test]
fn gt() {
    check(find("gt").unwrap(), &SAMPLES[4]);
}
#[test]
fn ge() {
    check(find("ge").unwrap(), &SAMPLES[5]);
}
#[test]
fn isnan() {
    check(find("isnan").unwrap(), &SAMPLES[6]);
}
#[test]
fn logical_not() {
    check(find("logical_not").unwrap(), &SAMPLES[7]);
}
#[test]
fn logical_not_() {
    check(find("logical_not_").unwrap(), &SAMPLES[8]);
}
#[test]
fn logical_and() {
    check(find("logical_and").unwrap(), &SAMPLES[9]);
}
#[test]
fn logical_and_() {
    check(find("logical_and_").unwrap(), &SAMPLES[10]);
}
#[test]
fn logical_or() {
    check(find("logical_or").unwrap(), &SAMPLES[11]);
}
#[test]
fn logical_or_() {
    check(find("logical_or_").unwrap(), &SAMPLES[12]);
}
#[test]
fn where_cond() {
    check(find("where").unwrap(), &SAMPLES[13]);
}
#[test]
fn where_cond_() {
    check(find("where_").unwrap(), &SAMPLES[14]);
}
#[test]
fn isinf() {
    check(find("isinf").unwrap(), &SAMPLES[15]);
}
#[test]
fn isfinite() {
    check(find("isfinite").unwrap(), &SAMPLES[16]);
}
#[test]
fn logical_xor() {
    check(find("logical_xor").unwrap(), &SAMPLES[17]);
}
#[test]
fn logical_xor_() {
    check(find("logical_xor_").unwrap(), &SAMPLES[18]);
}
#[test]
fn bitwise_not() {
    check(find("bitwise_not").unwrap(), &SAMPLES[19]);
}
#[test]
fn bitwise_not_() {
    check(find("bitwise_not_").unwrap(), &SAMPLES[20]);
}
#[test]
fn bitwise_and() {
    check(find("bitwise_and").unwrap(), &SAMPLES[21]);
}
#[test]
fn bitwise_and_() {
    check(find("bitwise_and_").unwrap(), &SAMPLES[22]);
}
#[test]
fn bitwise_or() {
    check(find("bitwise_or").unwrap(), &SAMPLES[23]);
}
#[test]
fn bitwise_or_() {
    check(find("bitwise_or_").unwrap(), &SAMPLES[24]);
}
#[test]
fn bitwise_xor() {
    check(find("bitwise_xor").unwrap(), &SAMPLES[25]);
}
#[test]
fn bitwise_xor_() {
    check(find("bitwise_xor_").unwrap(), &SAMPLES[26]);
}
#[test]
fn isposinf() {
    check(find("isposinf").unwrap(), &SAMPLES[27]);
}
#[test]
fn isneginf() {
    check(find("isneginf").unwrap(), &SAMPLES[28]);
}
#[test]
fn isclose() {
    check(find("isclose").unwrap(), &SAMPLES[29]);
}
#[test]
fn allclose_tensor() {
    check(find("allclose").unwrap(), &SAMPLES[30]);
}
#[test]
fn equal_tensor() {
    check(find("equal").unwrap(), &SAMPLES[31]);
}
#[test]
fn bitwise_left_shift() {
    check(find("bitwise_left_shift").unwrap(), &SAMPLES[32]);
}
#[test]
fn bitwise_left_shift_() {
    check(find("bitwise_left_shift_").unwrap(), &SAMPLES[33]);
}
#[test]
fn bitwise_right_shift() {
    check(find("bitwise_right_shift").unwrap(), &SAMPLES[34]);
}
#[test]
fn bitwise_right_shift_() {
    check(find("bitwise_right_shift_").unwrap(), &SAMPLES[35]);
}
#[test]
fn add() {
    check(find("add").unwrap(), &SAMPLES[36]);
}
#[test]
fn add_() {
    check(find("add_").unwrap(), &SAMPLES[37]);
}
#[test]
fn sub() {
    check(find("sub").unwrap(), &SAMPLES[38]);
}
#[test]
fn sub_() {
    check(find("sub_").unwrap(), &SAMPLES[39]);
}
#[test]
fn mul() {
    check(find("mul").unwrap(), &SAMPLES[40]);
}
#[test]
fn mul_() {
    check(find("mul_").unwrap(), &SAMPLES[41]);
}
#[test]
fn div() {
    check(find("div").unwrap(), &SAMPLES[42]);
}
#[test]
fn div_() {
    check(find("div_").unwrap(), &SAMPLES[43]);
}
#[test]
fn neg() {
    check(find("neg").unwrap(), &SAMPLES[44]);
}
#[test]
fn neg_() {
    check(find("neg_").unwrap(), &SAMPLES[45]);
}
#[test]
fn sign() {
    check(find("sign").unwrap(), &SAMPLES[46]);
}
#[test]
fn sign_() {
    check(find("sign_").unwrap(), &SAMPLES[47]);
}
#[test]
fn abs() {
    check(find("abs").unwrap(), &SAMPLES[48]);
}
#[test]
fn abs_() {
    check(find("abs_").unwrap(), &SAMPLES[49]);
}
#[test]
fn square() {
    check(find("square").unwrap(), &SAMPLES[50]);
}
#[test]
fn square_() {
    check(find("square_").unwrap(), &SAMPLES[51]);
}
#[test]
fn reciprocal() {
    check(find("reciprocal").unwrap(), &SAMPLES[52]);
}
#[test]
fn reciprocal_() {
    check(find("reciprocal_").unwrap(), &SAMPLES[53]);
}
#[test]
fn maximum() {
    check(find("maximum").unwrap(), &SAMPLES[54]);
}
#[test]
fn maximum_() {
    check(find("maximum_").unwrap(), &SAMPLES[55]);
}
#[test]
fn minimum() {
    check(find("minimum").unwrap(), &SAMPLES[56]);
}
#[test]
fn minimum_() {
    check(find("minimum_").unwrap(), &SAMPLES[57]);
}
#[test]
fn lerp() {
    check(find("lerp").unwrap(), &SAMPLES[58]);
}
#[test]
fn lerp_() {
    check(find("lerp_").unwrap(), &SAMPLES[59]);
}
#[test]
fn signbit() {
    check(find("signbit").unwrap(), &SAMPLES[60]);
}
#[test]
fn copysign() {
    check(find("copysign").unwrap(), &SAMPLES[61]);
}
#[test]
fn copysign_() {
    check(find("copysign_").unwrap(), &SAMPLES[62]);
}
#[test]
fn add_scaled() {
    check(find("add_scaled").unwrap(), &SAMPLES[63]);
}
#[test]
fn add_scaled_() {
    check(find("add_scaled_").unwrap(), &SAMPLES[64]);
}
#[test]
fn sub_scaled() {
    check(find("sub_scaled").unwrap(), &SAMPLES[65]);
}
#[test]
fn sub_scaled_() {
    check(find("sub_scaled_").unwrap(), &SAMPLES[66]);
}
#[test]
fn addcmul() {
    check(find("addcmul").unwrap(), &SAMPLES[67]);
}
#[test]
fn addcmul_() {
    check(find("addcmul_").unwrap(), &SAMPLES[68]);
}
#[test]
fn addcdiv() {
    check(find("addcdiv").unwrap(), &SAMPLES[69]);
}
#[test]
fn addcdiv_() {
    check(find("addcdiv_").unwrap(), &SAMPLES[70]);
}
#[test]
fn fmax() {
    check(find("fmax").unwrap(), &SAMPLES[71]);
}
#[test]
fn fmin() {
    check(find("fmin").unwrap(), &SAMPLES[72]);
}
#[test]
fn heaviside() {
    check(find("heaviside").unwrap(), &SAMPLES[73]);
}
#[test]
fn sqrt() {
    check(find("sqrt").unwrap(), &SAMPLES[74]);
}
#[test]
fn sqrt_() {
    check(find("sqrt_").unwrap(), &SAMPLES[75]);
}
#[test]
fn rsqrt() {
    check(find("rsqrt").unwrap(), &SAMPLES[76]);
}
#[test]
fn rsqrt_() {
    check(find("rsqrt_").unwrap(), &SAMPLES[77]);
}
#[test]
fn exp() {
    check(find("exp").unwrap(), &SAMPLES[78]);
}
#[test]
fn exp_() {
    check(find("exp_").unwrap(), &SAMPLES[79]);
}
#[test]
fn expm1() {
    check(find("expm1").unwrap(), &SAMPLES[80]);
}
#[test]
fn expm1_() {
    check(find("expm1_").unwrap(), &SAMPLES[81]);
}
#[test]
fn log() {
    check(find("log").unwrap(), &SAMPLES[82]);
}
#[test]
fn log_() {
    check(find("log_").unwrap(), &SAMPLES[83]);
}
#[test]
fn log1p() {
    check(find("log1p").unwrap(), &SAMPLES[84]);
}
#[test]
fn log1p_() {
    check(find("log1p_").unwrap(), &SAMPLES[85]);
}
#[test]
fn sin() {
    check(find("sin").unwrap(), &SAMPLES[86]);
}
#[test]
fn sin_() {
    check(find("sin_").unwrap(), &SAMPLES[87]);
}
#[test]
fn cos() {
    check(find("cos").unwrap(), &SAMPLES[88]);
}
#[test]
fn cos_() {
    check(find("cos_").unwrap(), &SAMPLES[89]);
}
#[test]
fn tanh() {
    check(find("tanh").unwrap(), &SAMPLES[90]);
}
#[test]
fn tanh_() {
    check(find("tanh_").unwrap(), &SAMPLES[91]);
}
#[test]
fn erf() {
    check(find("erf").unwrap(), &SAMPLES[92]);
}
#[test]
fn erf_() {
    check(find("erf_").unwrap(), &SAMPLES[93]);
}
#[test]
fn floor() {
    check(find("floor").unwrap(), &SAMPLES[94]);
}
#[test]
fn floor_() {
    check(find("floor_").unwrap(), &SAMPLES[95]);
}
#[test]
fn ceil() {
    check(find("ceil").unwrap(), &SAMPLES[96]);
}
#[test]
fn ceil_() {
    check(find("ceil_").unwrap(), &SAMPLES[97]);
}
#[test]
fn trunc() {
    check(find("trunc").unwrap(), &SAMPLES[98]);
}
#[test]
fn trunc_() {
    check(find("trunc_").unwrap(), &SAMPLES[99]);
}
#[test]
fn round() {
    check(find("round").unwrap(), &SAMPLES[100]);
}
#[test]
fn round_() {
    check(find("round_").unwrap(), &SAMPLES[101]);
}
#[test]
fn frac() {
    check(find("frac").unwrap(), &SAMPLES[102]);
}
#[test]
fn frac_() {
    check(find("frac_").unwrap(), &SAMPLES[103]);
}
#[test]
fn fmod() {
    check(find("fmod").unwrap(), &SAMPLES[104]);
}
#[test]
fn fmod_() {
    check(find("fmod_").unwrap(), &SAMPLES[105]);
}
#[test]
fn remainder() {
    check(find("remainder").unwrap(), &SAMPLES[106]);
}
#[test]
fn remainder_() {
    check(find("remainder_").unwrap(), &SAMPLES[107]);
}
#[test]
fn floor_divide() {
    check(find("floor_divide").unwrap(), &SAMPLES[108]);
}
#[test]
fn floor_divide_() {
    check(find("floor_divide_").unwrap(), &SAMPLES[109]);
}
#[test]
fn clamp() {
    check(find("clamp").unwrap(), &SAMPLES[110]);
}
#[test]
fn clamp_() {
    check(find("clamp_").unwrap(), &SAMPLES[111]);
}
#[test]
fn nan_to_num() {
    check(find("nan_to_num").unwrap(), &SAMPLES[112]);
}
#[test]
fn clamp_min() {
    check(find("clamp_min").unwrap(), &SAMPLES[113]);
}
#[test]
fn clamp_min_() {
    check(find("clamp_min_").unwrap(), &SAMPLES[114]);
}
#[test]
fn clamp_max() {
    check(find("clamp_max").unwrap(), &SAMPLES[115]);
}
#[test]
fn clamp_max_() {
    check(find("clamp_max_").unwrap(), &SAMPLES[116]);
}
#[test]
fn trunc_divide() {
    check(find("trunc_divide").unwrap(), &SAMPLES[117]);
}
#[test]
fn round_to() {
    check(find("round_to").unwrap(), &SAMPLES[118]);
}
#[test]
fn pow() {
    check(find("pow").unwrap(), &SAMPLES[119]);
}
#[test]
fn pow_() {
    check(find("pow_").unwrap(), &SAMPLES[120]);
}
#[test]
fn exp2() {
    check(find("exp2").unwrap(), &SAMPLES[121]);
}
#[test]
fn exp2_() {
    check(find("exp2_").unwrap(), &SAMPLES[122]);
}
#[test]
fn log2() {
    check(find("log2").unwrap(), &SAMPLES[123]);
}
#[test]
fn log2_() {
    check(find("log2_").unwrap(), &SAMPLES[124]);
}
#[test]
fn log10() {
    check(find("log10").unwrap(), &SAMPLES[125]);
}
#[test]
fn log10_() {
    check(find("log10_").unwrap(), &SAMPLES[126]);
}
#[test]
fn hypot() {
    check(find("hypot").unwrap(), &SAMPLES[127]);
}
#[test]
fn hypot_() {
    check(find("hypot_").unwrap(), &SAMPLES[128]);
}
#[test]
fn logaddexp() {
    check(find("logaddexp").unwrap(), &SAMPLES[129]);
}
#[test]
fn logaddexp_() {
    check(find("logaddexp_").unwrap(), &SAMPLES[130]);
}
#[test]
fn xlogy() {
    check(find("xlogy").unwrap(), &SAMPLES[131]);
}
#[test]
fn xlogy_() {
    check(find("xlogy_").unwrap(), &SAMPLES[132]);
}
#[test]
fn logaddexp2() {
    check(find("logaddexp2").unwrap(), &SAMPLES[133]);
}
#[test]
fn xlog1py() {
    check(find("xlog1py").unwrap(), &SAMPLES[134]);
}
#[test]
fn logit() {
    check(find("logit").unwrap(), &SAMPLES[135]);
}
#[test]
fn entr() {
    check(find("entr").unwrap(), &SAMPLES[136]);
}
#[test]
fn tan() {
    check(find("tan").unwrap(), &SAMPLES[137]);
}
#[test]
fn tan_() {
    check(find("tan_").unwrap(), &SAMPLES[138]);
}
#[test]
fn atan() {
    check(find("atan").unwrap(), &SAMPLES[139]);
}
#[test]
fn atan_() {
    check(find("atan_").unwrap(), &SAMPLES[140]);
}
#[test]
fn atan2() {
    check(find("atan2").unwrap(), &SAMPLES[141]);
}
#[test]
fn atan2_() {
    check(find("atan2_").unwrap(), &SAMPLES[142]);
}
#[test]
fn asin() {
    check(find("asin").unwrap(), &SAMPLES[143]);
}
#[test]
fn asin_() {
    check(find("asin_").unwrap(), &SAMPLES[144]);
}
#[test]
fn acos() {
    check(find("acos").unwrap(), &SAMPLES[145]);
}
#[test]
fn acos_() {
    check(find("acos_").unwrap(), &SAMPLES[146]);
}
#[test]
fn sinh() {
    check(find("sinh").unwrap(), &SAMPLES[147]);
}
#[test]
fn sinh_() {
    check(find("sinh_").unwrap(), &SAMPLES[148]);
}
#[test]
fn cosh() {
    check(find("cosh").unwrap(), &SAMPLES[149]);
}
#[test]
fn cosh_() {
    check(find("cosh_").unwrap(), &SAMPLES[150]);
}
#[test]
fn asinh() {
    check(find("asinh").unwrap(), &SAMPLES[151]);
}
#[test]
fn asinh_() {
    check(find("asinh_").unwrap(), &SAMPLES[152]);
}
#[test]
fn acosh() {
    check(find("acosh").unwrap(), &SAMPLES[153]);
}
#[test]
fn acosh_() {
    check(find("acosh_").unwrap(), &SAMPLES[154]);
}
#[test]
fn atanh() {
    check(find("atanh").unwrap(), &SAMPLES[155]);
}
#[test]
fn atanh_() {
    check(find("atanh_").unwrap(), &SAMPLES[156]);
}
#[test]
fn deg2rad() {
    check(find("deg2rad").unwrap(), &SAMPLES[157]);
}
#[test]
fn rad2deg() {
    check(find("rad2deg").unwrap(), &SAMPLES[158]);
}
#[test]
fn sinc() {
    check(find("sinc").unwrap(), &SAMPLES[159]);
}
#[test]
fn erfc() {
    check(find("erfc").unwrap(), &SAMPLES[160]);
}
#[test]
fn erfc_() {
    check(find("erfc_").unwrap(), &SAMPLES[161]);
}
#[test]
fn erfinv() {
    check(find("erfinv").unwrap(), &SAMPLES[162]);
}
#[test]
fn erfinv_() {
    check(find("erfinv_").unwrap(), &SAMPLES[163]);
}
#[test]
fn lgamma() {
    check(find("lgamma").unwrap(), &SAMPLES[164]);
}
#[test]
fn lgamma_() {
    check(find("lgamma_").unwrap(), &SAMPLES[165]);
}
#[test]
fn digamma() {
    check(find("digamma").unwrap(), &SAMPLES[166]);
}
#[test]
fn digamma_() {
    check(find("digamma_").unwrap(), &SAMPLES[167]);
}
#[test]
fn polygamma() {
    check(find("polygamma").unwrap(), &SAMPLES[168]);
}
#[test]
fn mvlgamma() {
    check(find("mvlgamma").unwrap(), &SAMPLES[169]);
}
#[test]
fn erfcx() {
    check(find("erfcx").unwrap(), &SAMPLES[170]);
}
#[test]
fn ndtr() {
    check(find("ndtr").unwrap(), &SAMPLES[171]);
}
#[test]
fn log_ndtr() {
    check(find("log_ndtr").unwrap(), &SAMPLES[172]);
}
#[test]
fn relu() {
    check(find("relu").unwrap(), &SAMPLES[173]);
}
#[test]
fn relu_() {
    check(find("relu_").unwrap(), &SAMPLES[174]);
}
#[test]
fn sigmoid() {
    check(find("sigmoid").unwrap(), &SAMPLES[175]);
}
#[test]
fn sigmoid_() {
    check(find("sigmoid_").unwrap(), &SAMPLES[176]);
}
#[test]
fn silu() {
    check(find("silu").unwrap(), &SAMPLES[177]);
}
#[test]
fn silu_() {
    check(find("silu_").unwrap(), &SAMPLES[178]);
}
#[test]
fn softplus() {
    check(find("softplus").unwrap(), &SAMPLES[179]);
}
#[test]
fn softplus_() {
    check(find("softplus_").unwrap(), &SAMPLES[180]);
}
#[test]
fn gelu() {
    check(find("gelu").unwrap(), &SAMPLES[181]);
}
#[test]
fn relu6() {
    check(find("relu6").unwrap(), &SAMPLES[182]);
}
#[test]
fn relu6_() {
    check(find("relu6_").unwrap(), &SAMPLES[183]);
}
#[test]
fn hardtanh() {
    check(find("hardtanh").unwrap(), &SAMPLES[184]);
}
#[test]
fn hardsigmoid() {
    check(find("hardsigmoid").unwrap(), &SAMPLES[185]);
}
#[test]
fn hardsigmoid_() {
    check(find("hardsigmoid_").unwrap(), &SAMPLES[186]);
}
#[test]
fn hardswish() {
    check(find("hardswish").unwrap(), &SAMPLES[187]);
}
#[test]
fn hardswish_() {
    check(find("hardswish_").unwrap(), &SAMPLES[188]);
}
#[test]
fn leaky_relu() {
    check(find("leaky_relu").unwrap(), &SAMPLES[189]);
}
#[test]
fn leaky_relu_() {
    check(find("leaky_relu_").unwrap(), &SAMPLES[190]);
}
#[test]
fn prelu() {
    check(find("prelu").unwrap(), &SAMPLES[191]);
}
#[test]
fn elu() {
    check(find("elu").unwrap(), &SAMPLES[192]);
}
#[test]
fn elu_() {
    check(find("elu_").unwrap(), &SAMPLES[193]);
}
#[test]
fn selu() {
    check(find("selu").unwrap(), &SAMPLES[194]);
}
#[test]
fn selu_() {
    check(find("selu_").unwrap(), &SAMPLES[195]);
}
#[test]
fn softsign() {
    check(find("softsign").unwrap(), &SAMPLES[196]);
}
#[test]
fn softsign_() {
    check(find("softsign_").unwrap(), &SAMPLES[197]);
}
#[test]
fn logsigmoid() {
    check(find("logsigmoid").unwrap(), &SAMPLES[198]);
}
#[test]
fn logsigmoid_() {
    check(find("logsigmoid_").unwrap(), &SAMPLES[199]);
}
#[test]
fn mish() {
    check(find("mish").unwrap(), &SAMPLES[200]);
}
#[test]
fn mish_() {
    check(find("mish_").unwrap(), &SAMPLES[201]);
}
#[test]
fn glu() {
    check(find("glu").unwrap(), &SAMPLES[202]);
}
#[test]
fn snake() {
    check(find("snake").unwrap(), &SAMPLES[203]);
}
#[test]
fn snake_() {
    check(find("snake_").unwrap(), &SAMPLES[204]);
}
#[test]
fn celu() {
    check(find("celu").unwrap(), &SAMPLES[205]);
}
#[test]
fn softshrink() {
    check(find("softshrink").unwrap(), &SAMPLES[206]);
}
#[test]
fn hardshrink() {
    check(find("hardshrink").unwrap(), &SAMPLES[207]);
}
#[test]
fn tanhshrink() {
    check(find("tanhshrink").unwrap(), &SAMPLES[208]);
}
#[test]
fn threshold() {
    check(find("threshold").unwrap(), &SAMPLES[209]);
}
#[test]
fn rrelu() {
    check(find("rrelu").unwrap(), &SAMPLES[210]);
}
#[test]
fn softmin() {
    check(find("softmin").unwrap(), &SAMPLES[211]);
}
#[test]
fn full() {
    check(find("full").unwrap(), &SAMPLES[212]);
}
#[test]
fn zeros() {
    check(find("zeros").unwrap(), &SAMPLES[213]);
}
#[test]
fn ones() {
    check(find("ones").unwrap(), &SAMPLES[214]);
}
#[test]
fn eye() {
    check(find("eye").unwrap(), &SAMPLES[215]);
}
#[test]
fn arange() {
    check(find("arange").unwrap(), &SAMPLES[216]);
}
#[test]
fn linspace() {
    check(find("linspace").unwrap(), &SAMPLES[217]);
}
#[test]
fn full_like() {
    check(find("full_like").unwrap(), &SAMPLES[218]);
}
#[test]
fn zeros_like() {
    check(find("zeros_like").unwrap(), &SAMPLES[219]);
}
#[test]
fn ones_like() {
    check(find("ones_like").unwrap(), &SAMPLES[220]);
}
#[test]
fn copy() {
    check(find("clone").unwrap(), &SAMPLES[221]);
}
#[test]
fn contiguous() {
    check(find("contiguous").unwrap(), &SAMPLES[222]);
}
#[test]
fn cast() {
    check(find("cast").unwrap(), &SAMPLES[223]);
}
#[test]
fn to_device() {
    check(find("to_device").unwrap(), &SAMPLES[224]);
}
#[test]
fn new_zeros() {
    check(find("new_zeros").unwrap(), &SAMPLES[225]);
}
#[test]
fn new_ones() {
    check(find("new_ones").unwrap(), &SAMPLES[226]);
}
#[test]
fn new_full() {
    check(find("new_full").unwrap(), &SAMPLES[227]);
}
#[test]
fn logspace() {
    check(find("logspace").unwrap(), &SAMPLES[228]);
}
#[test]
fn type_as() {
    check(find("type_as").unwrap(), &SAMPLES[229]);
}
#[test]
fn rand() {
    check(find("rand").unwrap(), &SAMPLES[230]);
}
#[test]
fn randn() {
    check(find("randn").unwrap(), &SAMPLES[231]);
}
#[test]
fn uniform() {
    check(find("uniform").unwrap(), &SAMPLES[232]);
}
#[test]
fn normal() {
    check(find("normal").unwrap(), &SAMPLES[233]);
}
#[test]
fn randint() {
    check(find("randint").unwrap(), &SAMPLES[234]);
}
#[test]
fn randperm() {
    check(find("randperm").unwrap(), &SAMPLES[235]);
}
#[test]
fn rand_like() {
    check(find("rand_like").unwrap(), &SAMPLES[236]);
}
#[test]
fn randn_like() {
    check(find("randn_like").unwrap(), &SAMPLES[237]);
}
#[test]
fn randint_like() {
    check(find("randint_like").unwrap(), &SAMPLES[238]);
}
#[test]
fn uniform_() {
    check(find("uniform_").unwrap(), &SAMPLES[239]);
}
#[test]
fn normal_() {
    check(find("normal_").unwrap(), &SAMPLES[240]);
}
#[test]
fn bernoulli() {
    check(find("bernoulli").unwrap(), &SAMPLES[241]);
}
#[test]
fn multinomial() {
    check(find("multinomial").unwrap(), &SAMPLES[242]);
}
#[test]
fn dropout() {
    check(find("dropout").unwrap(), &SAMPLES[243]);
}
#[test]
fn normal_around() {
    check(find("normal_around").unwrap(), &SAMPLES[244]);
}
#[test]
fn exponential_() {
    check(find("exponential_").unwrap(), &SAMPLES[245]);
}
#[test]
fn bernoulli_() {
    check(find("bernoulli_").unwrap(), &SAMPLES[246]);
}
#[test]
fn dropout1d() {
    check(find("dropout1d").unwrap(), &SAMPLES[247]);
}
#[test]
fn dropout2d() {
    check(find("dropout2d").unwrap(), &SAMPLES[248]);
}
#[test]
fn dropout3d() {
    check(find("dropout3d").unwrap(), &SAMPLES[249]);
}
#[test]
fn alpha_dropout() {
    check(find("alpha_dropout").unwrap(), &SAMPLES[250]);
}
#[test]
fn feature_alpha_dropout() {
    check(find("feature_alpha_dropout").unwrap(), &SAMPLES[251]);
}
#[test]
fn gumbel_softmax() {
    check(find("gumbel_softmax").unwrap(), &SAMPLES[252]);
}
#[test]
fn rotary_tables() {
    check(find("rotary_tables").unwrap(), &SAMPLES[253]);
}
#[test]
fn rotary_embedding() {
    check(find("rotary_embedding").unwrap(), &SAMPLES[254]);
}
#[test]
fn snake_beta() {
    check(find("snake_beta").unwrap(), &SAMPLES[255]);
}
#[test]
fn reshape() {
    check(find("reshape").unwrap(), &SAMPLES[256]);
}
#[test]
fn view() {
    check(find("view").unwrap(), &SAMPLES[257]);
}
#[test]
fn squeeze() {
    check(find("squeeze").unwrap(), &SAMPLES[258]);
}
#[test]
fn unsqueeze() {
    check(find("unsqueeze").unwrap(), &SAMPLES[259]);
}
#[test]
fn flatten() {
    check(find("flatten").unwrap(), &SAMPLES[260]);
}
#[test]
fn unflatten() {
    check(find("unflatten").unwrap(), &SAMPLES[261]);
}
#[test]
fn transpose() {
    check(find("transpose").unwrap(), &SAMPLES[262]);
}
#[test]
fn t() {
    check(find("t").unwrap(), &SAMPLES[263]);
}
#[test]
fn permute() {
    check(find("permute").unwrap(), &SAMPLES[264]);
}
#[test]
fn movedim() {
    check(find("movedim").unwrap(), &SAMPLES[265]);
}
#[test]
fn expand() {
    check(find("expand").unwrap(), &SAMPLES[266]);
}
#[test]
fn narrow() {
    check(find("narrow").unwrap(), &SAMPLES[267]);
}
#[test]
fn select() {
    check(find("select").unwrap(), &SAMPLES[268]);
}
#[test]
fn slice() {
    check(find("slice").unwrap(), &SAMPLES[269]);
}
#[test]
fn diagonal() {
    check(find("diagonal").unwrap(), &SAMPLES[270]);
}
#[test]
fn unfold() {
    check(find("unfold").unwrap(), &SAMPLES[271]);
}
#[test]
fn split() {
    check(find("split").unwrap(), &SAMPLES[272]);
}
#[test]
fn split_with_sizes() {
    check(find("split_with_sizes").unwrap(), &SAMPLES[273]);
}
#[test]
fn chunk() {
    check(find("chunk").unwrap(), &SAMPLES[274]);
}
#[test]
fn unbind() {
    check(find("unbind").unwrap(), &SAMPLES[275]);
}
#[test]
fn detach() {
    check(find("detach").unwrap(), &SAMPLES[276]);
}
#[test]
fn expand_as() {
    check(find("expand_as").unwrap(), &SAMPLES[277]);
}
#[test]
fn reshape_as() {
    check(find("reshape_as").unwrap(), &SAMPLES[278]);
}
#[test]
fn view_as() {
    check(find("view_as").unwrap(), &SAMPLES[279]);
}
#[test]
fn tensor_split() {
    check(find("tensor_split").unwrap(), &SAMPLES[280]);
}
#[test]
fn broadcast_tensors() {
    check(find("broadcast_tensors").unwrap(), &SAMPLES[281]);
}
#[test]
fn meshgrid() {
    check(find("meshgrid").unwrap(), &SAMPLES[282]);
}
#[test]
fn reshape2() {
    check(find("reshape2").unwrap(), &SAMPLES[283]);
}
#[test]
fn squeeze2() {
    check(find("squeeze2").unwrap(), &SAMPLES[284]);
}
#[test]
fn unsqueeze2() {
    check(find("unsqueeze2").unwrap(), &SAMPLES[285]);
}
#[test]
fn flatten_contiguous_range() {
    check(find("flatten_contiguous_range").unwrap(), &SAMPLES[286]);
}
#[test]
fn flip() {
    check(find("flip").unwrap(), &SAMPLES[287]);
}
#[test]
fn roll() {
    check(find("roll").unwrap(), &SAMPLES[288]);
}
#[test]
fn cat() {
    check(find("cat").unwrap(), &SAMPLES[289]);
}
#[test]
fn stack() {
    check(find("stack").unwrap(), &SAMPLES[290]);
}
#[test]
fn repeat() {
    check(find("repeat").unwrap(), &SAMPLES[291]);
}
#[test]
fn repeat_interleave() {
    check(find("repeat_interleave").unwrap(), &SAMPLES[292]);
}
#[test]
fn tril() {
    check(find("tril").unwrap(), &SAMPLES[293]);
}
#[test]
fn tril_() {
    check(find("tril_").unwrap(), &SAMPLES[294]);
}
#[test]
fn triu() {
    check(find("triu").unwrap(), &SAMPLES[295]);
}
#[test]
fn triu_() {
    check(find("triu_").unwrap(), &SAMPLES[296]);
}
#[test]
fn diag_embed() {
    check(find("diag_embed").unwrap(), &SAMPLES[297]);
}
#[test]
fn pad() {
    check(find("pad").unwrap(), &SAMPLES[298]);
}
#[test]
fn pixel_shuffle() {
    check(find("pixel_shuffle").unwrap(), &SAMPLES[299]);
}
#[test]
fn hstack() {
    check(find("hstack").unwrap(), &SAMPLES[300]);
}
#[test]
fn vstack() {
    check(find("vstack").unwrap(), &SAMPLES[301]);
}
#[test]
fn dstack() {
    check(find("dstack").unwrap(), &SAMPLES[302]);
}
#[test]
fn column_stack() {
    check(find("column_stack").unwrap(), &SAMPLES[303]);
}
#[test]
fn block_diag() {
    check(find("block_diag").unwrap(), &SAMPLES[304]);
}
#[test]
fn pad_sequence() {
    check(find("pad_sequence").unwrap(), &SAMPLES[305]);
}
#[test]
fn tile() {
    check(find("tile").unwrap(), &SAMPLES[306]);
}
#[test]
fn rot90() {
    check(find("rot90").unwrap(), &SAMPLES[307]);
}
#[test]
fn diag() {
    check(find("diag").unwrap(), &SAMPLES[308]);
}
#[test]
fn pixel_unshuffle() {
    check(find("pixel_unshuffle").unwrap(), &SAMPLES[309]);
}
#[test]
fn channel_shuffle() {
    check(find("channel_shuffle").unwrap(), &SAMPLES[310]);
}
#[test]
fn copy_() {
    check(find("copy_").unwrap(), &SAMPLES[311]);
}
#[test]
fn fill_() {
    check(find("fill_").unwrap(), &SAMPLES[312]);
}
#[test]
fn zero_() {
    check(find("zero_").unwrap(), &SAMPLES[313]);
}
#[test]
fn gather() {
    check(find("gather").unwrap(), &SAMPLES[314]);
}
#[test]
fn scatter_add() {
    check(find("scatter_add").unwrap(), &SAMPLES[315]);
}
#[test]
fn scatter_add_() {
    check(find("scatter_add_").unwrap(), &SAMPLES[316]);
}
#[test]
fn scatter() {
    check(find("scatter").unwrap(), &SAMPLES[317]);
}
#[test]
fn scatter_() {
    check(find("scatter_").unwrap(), &SAMPLES[318]);
}
#[test]
fn index_select() {
    check(find("index_select").unwrap(), &SAMPLES[319]);
}
#[test]
fn embedding() {
    check(find("embedding").unwrap(), &SAMPLES[320]);
}
#[test]
fn masked_fill() {
    check(find("masked_fill").unwrap(), &SAMPLES[321]);
}
#[test]
fn masked_fill_() {
    check(find("masked_fill_").unwrap(), &SAMPLES[322]);
}
#[test]
fn nonzero() {
    check(find("nonzero").unwrap(), &SAMPLES[323]);
}
#[test]
fn index_add() {
    check(find("index_add").unwrap(), &SAMPLES[324]);
}
#[test]
fn index_add_() {
    check(find("index_add_").unwrap(), &SAMPLES[325]);
}
#[test]
fn masked_select() {
    check(find("masked_select").unwrap(), &SAMPLES[326]);
}
#[test]
fn one_hot() {
    check(find("one_hot").unwrap(), &SAMPLES[327]);
}
#[test]
fn nonzero_columns() {
    check(find("nonzero_columns").unwrap(), &SAMPLES[328]);
}
#[test]
fn take() {
    check(find("take").unwrap(), &SAMPLES[329]);
}
#[test]
fn take_along_dim() {
    check(find("take_along_dim").unwrap(), &SAMPLES[330]);
}
#[test]
fn index_copy() {
    check(find("index_copy").unwrap(), &SAMPLES[331]);
}
#[test]
fn index_copy_() {
    check(find("index_copy_").unwrap(), &SAMPLES[332]);
}
#[test]
fn index_fill() {
    check(find("index_fill").unwrap(), &SAMPLES[333]);
}
#[test]
fn index_fill_() {
    check(find("index_fill_").unwrap(), &SAMPLES[334]);
}
#[test]
fn index_put() {
    check(find("index_put").unwrap(), &SAMPLES[335]);
}
#[test]
fn index_put_() {
    check(find("index_put_").unwrap(), &SAMPLES[336]);
}
#[test]
fn masked_scatter() {
    check(find("masked_scatter").unwrap(), &SAMPLES[337]);
}
#[test]
fn masked_scatter_() {
    check(find("masked_scatter_").unwrap(), &SAMPLES[338]);
}
#[test]
fn select_scatter() {
    check(find("select_scatter").unwrap(), &SAMPLES[339]);
}
#[test]
fn slice_scatter() {
    check(find("slice_scatter").unwrap(), &SAMPLES[340]);
}
#[test]
fn diagonal_scatter() {
    check(find("diagonal_scatter").unwrap(), &SAMPLES[341]);
}
#[test]
fn scatter_reduce() {
    check(find("scatter_reduce").unwrap(), &SAMPLES[342]);
}
#[test]
fn scatter_reduce_() {
    check(find("scatter_reduce_").unwrap(), &SAMPLES[343]);
}
#[test]
fn index_reduce() {
    check(find("index_reduce").unwrap(), &SAMPLES[344]);
}
#[test]
fn embedding_bag() {
    check(find("embedding_bag").unwrap(), &SAMPLES[345]);
}
#[test]
fn sum() {
    check(find("sum").unwrap(), &SAMPLES[346]);
}
#[test]
fn mean() {
    check(find("mean").unwrap(), &SAMPLES[347]);
}
#[test]
fn amax() {
    check(find("amax").unwrap(), &SAMPLES[348]);
}
#[test]
fn amin() {
    check(find("amin").unwrap(), &SAMPLES[349]);
}
#[test]
fn argmax() {
    check(find("argmax").unwrap(), &SAMPLES[350]);
}
#[test]
fn argmin() {
    check(find("argmin").unwrap(), &SAMPLES[351]);
}
#[test]
fn logsumexp() {
    check(find("logsumexp").unwrap(), &SAMPLES[352]);
}
#[test]
fn softmax() {
    check(find("softmax").unwrap(), &SAMPLES[353]);
}
#[test]
fn log_softmax() {
    check(find("log_softmax").unwrap(), &SAMPLES[354]);
}
#[test]
fn any() {
    check(find("any").unwrap(), &SAMPLES[355]);
}
#[test]
fn all() {
    check(find("all").unwrap(), &SAMPLES[356]);
}
#[test]
fn prod() {
    check(find("prod").unwrap(), &SAMPLES[357]);
}
#[test]
fn max_dim() {
    check(find("max_dim").unwrap(), &SAMPLES[358]);
}
#[test]
fn min_dim() {
    check(find("min_dim").unwrap(), &SAMPLES[359]);
}
#[test]
fn var() {
    check(find("var").unwrap(), &SAMPLES[360]);
}
#[test]
fn std() {
    check(find("std").unwrap(), &SAMPLES[361]);
}
#[test]
fn vector_norm() {
    check(find("vector_norm").unwrap(), &SAMPLES[362]);
}
#[test]
fn nansum() {
    check(find("nansum").unwrap(), &SAMPLES[363]);
}
#[test]
fn nanmean() {
    check(find("nanmean").unwrap(), &SAMPLES[364]);
}
#[test]
fn count_nonzero() {
    check(find("count_nonzero").unwrap(), &SAMPLES[365]);
}
#[test]
fn var_mean() {
    check(find("var_mean").unwrap(), &SAMPLES[366]);
}
#[test]
fn std_mean() {
    check(find("std_mean").unwrap(), &SAMPLES[367]);
}
#[test]
fn aminmax() {
    check(find("aminmax").unwrap(), &SAMPLES[368]);
}
#[test]
fn norm() {
    check(find("norm").unwrap(), &SAMPLES[369]);
}
#[test]
fn dist() {
    check(find("dist").unwrap(), &SAMPLES[370]);
}
#[test]
fn renorm() {
    check(find("renorm").unwrap(), &SAMPLES[371]);
}
#[test]
fn cov() {
    check(find("cov").unwrap(), &SAMPLES[372]);
}
#[test]
fn corrcoef() {
    check(find("corrcoef").unwrap(), &SAMPLES[373]);
}
#[test]
fn trapezoid() {
    check(find("trapezoid").unwrap(), &SAMPLES[374]);
}
#[test]
fn cumsum() {
    check(find("cumsum").unwrap(), &SAMPLES[375]);
}
#[test]
fn cumprod() {
    check(find("cumprod").unwrap(), &SAMPLES[376]);
}
#[test]
fn cummax() {
    check(find("cummax").unwrap(), &SAMPLES[377]);
}
#[test]
fn cummin() {
    check(find("cummin").unwrap(), &SAMPLES[378]);
}
#[test]
fn logcumsumexp() {
    check(find("logcumsumexp").unwrap(), &SAMPLES[379]);
}
#[test]
fn diff() {
    check(find("diff").unwrap(), &SAMPLES[380]);
}
#[test]
fn argsort() {
    check(find("argsort").unwrap(), &SAMPLES[381]);
}
#[test]
fn sort() {
    check(find("sort").unwrap(), &SAMPLES[382]);
}
#[test]
fn topk() {
    check(find("topk").unwrap(), &SAMPLES[383]);
}
#[test]
fn kthvalue() {
    check(find("kthvalue").unwrap(), &SAMPLES[384]);
}
#[test]
fn median() {
    check(find("median").unwrap(), &SAMPLES[385]);
}
#[test]
fn median_dim() {
    check(find("median_dim").unwrap(), &SAMPLES[386]);
}
#[test]
fn nanmedian() {
    check(find("nanmedian").unwrap(), &SAMPLES[387]);
}
#[test]
fn nanmedian_dim() {
    check(find("nanmedian_dim").unwrap(), &SAMPLES[388]);
}
#[test]
fn mode() {
    check(find("mode").unwrap(), &SAMPLES[389]);
}
#[test]
fn quantile() {
    check(find("quantile").unwrap(), &SAMPLES[390]);
}
#[test]
fn nanquantile() {
    check(find("nanquantile").unwrap(), &SAMPLES[391]);
}
#[test]
fn unique() {
    check(find("unique").unwrap(), &SAMPLES[392]);
}
#[test]
fn unique_consecutive() {
    check(find("unique_consecutive").unwrap(), &SAMPLES[393]);
}
#[test]
fn bincount() {
    check(find("bincount").unwrap(), &SAMPLES[394]);
}
#[test]
fn histc() {
    check(find("histc").unwrap(), &SAMPLES[395]);
}
#[test]
fn searchsorted() {
    check(find("searchsorted").unwrap(), &SAMPLES[396]);
}
#[test]
fn bucketize() {
    check(find("bucketize").unwrap(), &SAMPLES[397]);
}
#[test]
fn isin() {
    check(find("isin").unwrap(), &SAMPLES[398]);
}
#[test]
fn view_as_real() {
    check(find("view_as_real").unwrap(), &SAMPLES[399]);
}
#[test]
fn view_as_complex() {
    check(find("view_as_complex").unwrap(), &SAMPLES[400]);
}
#[test]
fn complex() {
    check(find("complex").unwrap(), &SAMPLES[401]);
}
#[test]
fn polar() {
    check(find("polar").unwrap(), &SAMPLES[402]);
}
#[test]
fn real() {
    check(find("real").unwrap(), &SAMPLES[403]);
}
#[test]
fn imag() {
    check(find("imag").unwrap(), &SAMPLES[404]);
}
#[test]
fn conj() {
    check(find("conj").unwrap(), &SAMPLES[405]);
}
#[test]
fn angle() {
    check(find("angle").unwrap(), &SAMPLES[406]);
}
#[test]
fn sgn() {
    check(find("sgn").unwrap(), &SAMPLES[407]);
}
#[test]
fn rfft() {
    check(find("rfft").unwrap(), &SAMPLES[408]);
}
#[test]
fn irfft() {
    check(find("irfft").unwrap(), &SAMPLES[409]);
}
#[test]
fn stft() {
    check(find("stft").unwrap(), &SAMPLES[410]);
}
#[test]
fn hann_window() {
    check(find("hann_window").unwrap(), &SAMPLES[411]);
}
#[test]
fn hamming_window() {
    check(find("hamming_window").unwrap(), &SAMPLES[412]);
}
#[test]
fn blackman_window() {
    check(find("blackman_window").unwrap(), &SAMPLES[413]);
}
#[test]
fn bartlett_window() {
    check(find("bartlett_window").unwrap(), &SAMPLES[414]);
}
#[test]
fn stft_complex() {
    check(find("stft_complex").unwrap(), &SAMPLES[415]);
}
#[test]
fn istft() {
    check(find("istft").unwrap(), &SAMPLES[416]);
}
#[test]
fn fft() {
    check(find("fft").unwrap(), &SAMPLES[417]);
}
#[test]
fn fft2() {
    check(find("fft2").unwrap(), &SAMPLES[418]);
}
#[test]
fn fftn() {
    check(find("fftn").unwrap(), &SAMPLES[419]);
}
#[test]
fn ifft() {
    check(find("ifft").unwrap(), &SAMPLES[420]);
}
#[test]
fn ifft2() {
    check(find("ifft2").unwrap(), &SAMPLES[421]);
}
#[test]
fn ifftn() {
    check(find("ifftn").unwrap(), &SAMPLES[422]);
}
#[test]
fn rfft_complex() {
    check(find("rfft_complex").unwrap(), &SAMPLES[423]);
}
#[test]
fn rfft2() {
    check(find("rfft2").unwrap(), &SAMPLES[424]);
}
#[test]
fn rfftn() {
    check(find("rfftn").unwrap(), &SAMPLES[425]);
}
#[test]
fn irfft_complex() {
    check(find("irfft_complex").unwrap(), &SAMPLES[426]);
}
#[test]
fn irfft2() {
    check(find("irfft2").unwrap(), &SAMPLES[427]);
}
#[test]
fn irfftn() {
    check(find("irfftn").unwrap(), &SAMPLES[428]);
}
#[test]
fn hfftn() {
    check(find("hfftn").unwrap(), &SAMPLES[429]);
}
#[test]
fn ihfftn() {
    check(find("ihfftn").unwrap(), &SAMPLES[430]);
}
#[test]
fn fftshift() {
    check(find("fftshift").unwrap(), &SAMPLES[431]);
}
#[test]
fn ifftshift() {
    check(find("ifftshift").unwrap(), &SAMPLES[432]);
}
#[test]
fn fftfreq() {
    check(find("fftfreq").unwrap(), &SAMPLES[433]);
}
#[test]
fn rfftfreq() {
    check(find("rfftfreq").unwrap(), &SAMPLES[434]);
}
#[test]
fn matmul() {
    check(find("matmul").unwrap(), &SAMPLES[435]);
}
#[test]
fn linear() {
    check(find("linear").unwrap(), &SAMPLES[436]);
}
#[test]
fn outer() {
    check(find("outer").unwrap(), &SAMPLES[437]);
}
#[test]
fn einsum() {
    check(find("einsum").unwrap(), &SAMPLES[438]);
}
#[test]
fn mm() {
    check(find("mm").unwrap(), &SAMPLES[439]);
}
#[test]
fn bmm() {
    check(find("bmm").unwrap(), &SAMPLES[440]);
}
#[test]
fn mv() {
    check(find("mv").unwrap(), &SAMPLES[441]);
}
#[test]
fn dot() {
    check(find("dot").unwrap(), &SAMPLES[442]);
}
#[test]
fn vdot() {
    check(find("vdot").unwrap(), &SAMPLES[443]);
}
#[test]
fn vecdot() {
    check(find("vecdot").unwrap(), &SAMPLES[444]);
}
#[test]
fn inner() {
    check(find("inner").unwrap(), &SAMPLES[445]);
}
#[test]
fn addmm() {
    check(find("addmm").unwrap(), &SAMPLES[446]);
}
#[test]
fn addmv() {
    check(find("addmv").unwrap(), &SAMPLES[447]);
}
#[test]
fn addr() {
    check(find("addr").unwrap(), &SAMPLES[448]);
}
#[test]
fn baddbmm() {
    check(find("baddbmm").unwrap(), &SAMPLES[449]);
}
#[test]
fn addbmm() {
    check(find("addbmm").unwrap(), &SAMPLES[450]);
}
#[test]
fn tensordot() {
    check(find("tensordot").unwrap(), &SAMPLES[451]);
}
#[test]
fn tensordot_over() {
    check(find("tensordot_over").unwrap(), &SAMPLES[452]);
}
#[test]
fn multi_dot() {
    check(find("multi_dot").unwrap(), &SAMPLES[453]);
}
#[test]
fn kron() {
    check(find("kron").unwrap(), &SAMPLES[454]);
}
#[test]
fn cross() {
    check(find("cross").unwrap(), &SAMPLES[455]);
}
#[test]
fn bilinear() {
    check(find("bilinear").unwrap(), &SAMPLES[456]);
}
#[test]
fn trace() {
    check(find("trace").unwrap(), &SAMPLES[457]);
}
#[test]
fn pairwise_distance() {
    check(find("pairwise_distance").unwrap(), &SAMPLES[458]);
}
#[test]
fn cdist() {
    check(find("cdist").unwrap(), &SAMPLES[459]);
}
#[test]
fn pdist() {
    check(find("pdist").unwrap(), &SAMPLES[460]);
}
#[test]
fn cholesky() {
    check(find("cholesky").unwrap(), &SAMPLES[461]);
}
#[test]
fn cholesky_ex() {
    check(find("cholesky_ex").unwrap(), &SAMPLES[462]);
}
#[test]
fn cholesky_solve() {
    check(find("cholesky_solve").unwrap(), &SAMPLES[463]);
}
#[test]
fn cholesky_inverse() {
    check(find("cholesky_inverse").unwrap(), &SAMPLES[464]);
}
#[test]
fn solve_triangular() {
    check(find("solve_triangular").unwrap(), &SAMPLES[465]);
}
#[test]
fn lu() {
    check(find("lu").unwrap(), &SAMPLES[466]);
}
#[test]
fn solve() {
    check(find("solve").unwrap(), &SAMPLES[467]);
}
#[test]
fn inv() {
    check(find("inv").unwrap(), &SAMPLES[468]);
}
#[test]
fn det() {
    check(find("det").unwrap(), &SAMPLES[469]);
}
#[test]
fn slogdet() {
    check(find("slogdet").unwrap(), &SAMPLES[470]);
}
#[test]
fn logdet() {
    check(find("logdet").unwrap(), &SAMPLES[471]);
}
#[test]
fn matrix_power() {
    check(find("matrix_power").unwrap(), &SAMPLES[472]);
}
#[test]
fn matrix_exp() {
    check(find("matrix_exp").unwrap(), &SAMPLES[473]);
}
#[test]
fn qr() {
    check(find("qr").unwrap(), &SAMPLES[474]);
}
#[test]
fn svd() {
    check(find("svd").unwrap(), &SAMPLES[475]);
}
#[test]
fn svdvals() {
    check(find("svdvals").unwrap(), &SAMPLES[476]);
}
#[test]
fn eigh() {
    check(find("eigh").unwrap(), &SAMPLES[477]);
}
#[test]
fn eigvalsh() {
    check(find("eigvalsh").unwrap(), &SAMPLES[478]);
}
#[test]
fn pinv() {
    check(find("pinv").unwrap(), &SAMPLES[479]);
}
#[test]
fn matrix_rank() {
    check(find("matrix_rank").unwrap(), &SAMPLES[480]);
}
#[test]
fn lstsq() {
    check(find("lstsq").unwrap(), &SAMPLES[481]);
}
#[test]
fn linalg_norm() {
    check(find("linalg_norm").unwrap(), &SAMPLES[482]);
}
#[test]
fn matrix_norm() {
    check(find("matrix_norm").unwrap(), &SAMPLES[483]);
}
#[test]
fn operator_norm() {
    check(find("operator_norm").unwrap(), &SAMPLES[484]);
}
#[test]
fn cond() {
    check(find("cond").unwrap(), &SAMPLES[485]);
}
#[test]
fn conv1d() {
    check(find("conv1d").unwrap(), &SAMPLES[486]);
}
#[test]
fn conv2d() {
    check(find("conv2d").unwrap(), &SAMPLES[487]);
}
#[test]
fn conv3d() {
    check(find("conv3d").unwrap(), &SAMPLES[488]);
}
#[test]
fn conv_transpose1d() {
    check(find("conv_transpose1d").unwrap(), &SAMPLES[489]);
}
#[test]
fn conv_transpose2d() {
    check(find("conv_transpose2d").unwrap(), &SAMPLES[490]);
}
#[test]
fn conv_transpose3d() {
    check(find("conv_transpose3d").unwrap(), &SAMPLES[491]);
}
#[test]
fn im2col() {
    check(find("im2col").unwrap(), &SAMPLES[492]);
}
#[test]
fn col2im() {
    check(find("col2im").unwrap(), &SAMPLES[493]);
}
#[test]
fn max_pool1d() {
    check(find("max_pool1d").unwrap(), &SAMPLES[494]);
}
#[test]
fn max_pool2d() {
    check(find("max_pool2d").unwrap(), &SAMPLES[495]);
}
#[test]
fn avg_pool1d() {
    check(find("avg_pool1d").unwrap(), &SAMPLES[496]);
}
#[test]
fn avg_pool2d() {
    check(find("avg_pool2d").unwrap(), &SAMPLES[497]);
}
#[test]
fn adaptive_avg_pool1d() {
    check(find("adaptive_avg_pool1d").unwrap(), &SAMPLES[498]);
}
#[test]
fn adaptive_avg_pool2d() {
    check(find("adaptive_avg_pool2d").unwrap(), &SAMPLES[499]);
}
#[test]
fn interpolate() {
    check(find("interpolate").unwrap(), &SAMPLES[500]);
}
#[test]
fn max_pool3d() {
    check(find("max_pool3d").unwrap(), &SAMPLES[501]);
}
#[test]
fn avg_pool3d() {
    check(find("avg_pool3d").unwrap(), &SAMPLES[502]);
}
#[test]
fn adaptive_avg_pool3d() {
    check(find("adaptive_avg_pool3d").unwrap(), &SAMPLES[503]);
}
#[test]
fn max_pool1d_with_indices() {
    check(find("max_pool1d_with_indices").unwrap(), &SAMPLES[504]);
}
#[test]
fn max_unpool1d() {
    check(find("max_unpool1d").unwrap(), &SAMPLES[505]);
}
#[test]
fn adaptive_max_pool1d() {
    check(find("adaptive_max_pool1d").unwrap(), &SAMPLES[506]);
}
#[test]
fn adaptive_max_pool1d_with_indices() {
    check(find("adaptive_max_pool1d_with_indices").unwrap(), &SAMPLES[507]);
}
#[test]
fn max_pool2d_with_indices() {
    check(find("max_pool2d_with_indices").unwrap(), &SAMPLES[508]);
}
#[test]
fn max_unpool2d() {
    check(find("max_unpool2d").unwrap(), &SAMPLES[509]);
}
#[test]
fn adaptive_max_pool2d() {
    check(find("adaptive_max_pool2d").unwrap(), &SAMPLES[510]);
}
#[test]
fn adaptive_max_pool2d_with_indices() {
    check(find("adaptive_max_pool2d_with_indices").unwrap(), &SAMPLES[511]);
}
#[test]
fn max_pool3d_with_indices() {
    check(find("max_pool3d_with_indices").unwrap(), &SAMPLES[512]);
}
#[test]
fn max_unpool3d() {
    check(find("max_unpool3d").unwrap(), &SAMPLES[513]);
}
#[test]
fn adaptive_max_pool3d() {
    check(find("adaptive_max_pool3d").unwrap(), &SAMPLES[514]);
}
#[test]
fn adaptive_max_pool3d_with_indices() {
    check(find("adaptive_max_pool3d_with_indices").unwrap(), &SAMPLES[515]);
}
#[test]
fn grid_sample() {
    check(find("grid_sample").unwrap(), &SAMPLES[516]);
}
#[test]
fn affine_grid() {
    check(find("affine_grid").unwrap(), &SAMPLES[517]);
}
#[test]
fn layer_norm() {
    check(find("layer_norm").unwrap(), &SAMPLES[518]);
}
#[test]
fn rms_norm() {
    check(find("rms_norm").unwrap(), &SAMPLES[519]);
}
#[test]
fn group_norm() {
    check(find("group_norm").unwrap(), &SAMPLES[520]);
}
#[test]
fn batch_norm() {
    check(find("batch_norm").unwrap(), &SAMPLES[521]);
}
#[test]
fn normalize() {
    check(find("normalize").unwrap(), &SAMPLES[522]);
}
#[test]
fn cosine_similarity() {
    check(find("cosine_similarity").unwrap(), &SAMPLES[523]);
}
#[test]
fn instance_norm() {
    check(find("instance_norm").unwrap(), &SAMPLES[524]);
}
#[test]
fn local_response_norm() {
    check(find("local_response_norm").unwrap(), &SAMPLES[525]);
}
#[test]
fn mse_loss() {
    check(find("mse_loss").unwrap(), &SAMPLES[526]);
}
#[test]
fn l1_loss() {
    check(find("l1_loss").unwrap(), &SAMPLES[527]);
}
#[test]
fn huber_loss() {
    check(find("huber_loss").unwrap(), &SAMPLES[528]);
}
#[test]
fn smooth_l1_loss() {
    check(find("smooth_l1_loss").unwrap(), &SAMPLES[529]);
}
#[test]
fn kl_div() {
    check(find("kl_div").unwrap(), &SAMPLES[530]);
}
#[test]
fn nll_loss() {
    check(find("nll_loss").unwrap(), &SAMPLES[531]);
}
#[test]
fn cross_entropy() {
    check(find("cross_entropy").unwrap(), &SAMPLES[532]);
}
#[test]
fn binary_cross_entropy() {
    check(find("binary_cross_entropy").unwrap(), &SAMPLES[533]);
}
#[test]
fn binary_cross_entropy_with_logits() {
    check(find("binary_cross_entropy_with_logits").unwrap(), &SAMPLES[534]);
}
#[test]
fn margin_ranking_loss() {
    check(find("margin_ranking_loss").unwrap(), &SAMPLES[535]);
}
#[test]
fn hinge_embedding_loss() {
    check(find("hinge_embedding_loss").unwrap(), &SAMPLES[536]);
}
#[test]
fn cosine_embedding_loss() {
    check(find("cosine_embedding_loss").unwrap(), &SAMPLES[537]);
}
#[test]
fn triplet_margin_loss() {
    check(find("triplet_margin_loss").unwrap(), &SAMPLES[538]);
}
#[test]
fn soft_margin_loss() {
    check(find("soft_margin_loss").unwrap(), &SAMPLES[539]);
}
#[test]
fn multi_margin_loss() {
    check(find("multi_margin_loss").unwrap(), &SAMPLES[540]);
}
#[test]
fn multilabel_margin_loss() {
    check(find("multilabel_margin_loss").unwrap(), &SAMPLES[541]);
}
#[test]
fn multilabel_soft_margin_loss() {
    check(find("multilabel_soft_margin_loss").unwrap(), &SAMPLES[542]);
}
#[test]
fn poisson_nll_loss() {
    check(find("poisson_nll_loss").unwrap(), &SAMPLES[543]);
}
#[test]
fn gaussian_nll_loss() {
    check(find("gaussian_nll_loss").unwrap(), &SAMPLES[544]);
}
#[test]
fn ctc_loss() {
    check(find("ctc_loss").unwrap(), &SAMPLES[545]);
}
#[test]
fn scaled_dot_product_attention() {
    check(find("scaled_dot_product_attention").unwrap(), &SAMPLES[546]);
}

/// The samples of each op, in the order of `registry::all`.
pub static SAMPLES: &[Samples] = &[
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(&[&[("input", Given::Mask(&[5]))]], &[Lack::Gradient]),
    Samples::new(&[&[("input", Given::Mask(&[5]))]], &[]),
    Samples::new(
        &[&[("input", Given::Mask(&[2, 3])), ("other", Given::Mask(&[3]))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Mask(&[2, 3])), ("other", Given::Mask(&[3]))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Mask(&[2, 3])), ("other", Given::Mask(&[3]))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Mask(&[2, 3])), ("other", Given::Mask(&[3]))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("condition", Given::Mask(&[2, 3])),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Complex(&[3])),
                ("condition", Given::Mask(&[3])),
                ("other", Given::Float(1.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("condition", Given::Mask(&[2, 3])),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Complex(&[3])),
                ("condition", Given::Mask(&[3])),
                ("other", Given::Float(1.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Mask(&[2, 3])), ("other", Given::Mask(&[3]))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Mask(&[2, 3])), ("other", Given::Mask(&[3]))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[5], 50))], &[("input", Given::Mask(&[5]))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[5], 50))], &[("input", Given::Mask(&[5]))]],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 50)), ("other", Given::Index(&[3], 50))],
            &[("input", Given::Mask(&[4])), ("other", Given::Mask(&[4]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 50)), ("other", Given::Index(&[3], 50))],
            &[("input", Given::Mask(&[4])), ("other", Given::Mask(&[4]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 50)), ("other", Given::Index(&[3], 50))],
            &[("input", Given::Mask(&[4])), ("other", Given::Mask(&[4]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 50)), ("other", Given::Index(&[3], 50))],
            &[("input", Given::Mask(&[4])), ("other", Given::Mask(&[4]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 50)), ("other", Given::Index(&[3], 50))],
            &[("input", Given::Mask(&[4])), ("other", Given::Mask(&[4]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 50)), ("other", Given::Index(&[3], 50))],
            &[("input", Given::Mask(&[4])), ("other", Given::Mask(&[4]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
                ("atol", Given::Float(1.0)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
                ("atol", Given::Float(1.0)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[("input", Given::Mask(&[2])), ("other", Given::Mask(&[2]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[2, 3], 500)), ("other", Given::Index(&[3], 9))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[2, 3], 500)), ("other", Given::Index(&[3], 9))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[2, 3], 500)), ("other", Given::Index(&[3], 9))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[2, 3], 500)), ("other", Given::Index(&[3], 9))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
            &[
                ("input", Given::Complex(&[3])),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.5, 2.5)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.5, 2.5)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("end", Given::Real(&[3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("end", Given::Complex(&[3])),
                ("weight", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("end", Given::Real(&[3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("end", Given::Complex(&[3])),
                ("weight", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
                ("alpha", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
                ("alpha", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("tensor1", Given::Real(&[3], -2.0, 2.0)),
                ("tensor2", Given::Real(&[2, 1], -2.0, 2.0)),
                ("value", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("tensor1", Given::Real(&[3], -2.0, 2.0)),
                ("tensor2", Given::Real(&[2, 1], -2.0, 2.0)),
                ("value", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("tensor1", Given::Real(&[3], -2.0, 2.0)),
                ("tensor2", Given::Real(&[2, 1], 0.5, 2.5)),
                ("value", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("tensor1", Given::Real(&[3], -2.0, 2.0)),
                ("tensor2", Given::Real(&[2, 1], 0.5, 2.5)),
                ("value", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("values", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("other", Given::Float(-0.7))],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("other", Given::Float(-0.7))],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("other", Given::Float(-0.7))],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("other", Given::Float(-0.7))],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("other", Given::Float(-0.7))],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("other", Given::Float(-0.7))],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("min", Given::Float(-0.5)),
                ("max", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[5], -2.0, 2.0)),
                ("max", Given::Real(&[5], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("min", Given::Real(&[4], -2.0, 2.0)),
                ("max", Given::Real(&[3, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("min", Given::Float(-0.5)),
                ("max", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[5], -2.0, 2.0)),
                ("max", Given::Real(&[5], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("min", Given::Real(&[4], -2.0, 2.0)),
                ("max", Given::Real(&[3, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("nan", Given::Float(1.0)),
                ("posinf", Given::Float(2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("min", Given::Float(0.5))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("min", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("min", Given::Float(0.5))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("min", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("max", Given::Float(0.5))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("max", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("max", Given::Float(0.5))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("max", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.3, 0.9)),
            ],
            &[("input", Given::Index(&[6], 50)), ("other", Given::Int(-7))],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("decimals", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], 0.5, 2.5)),
                ("exponent", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[4], -2.0, 2.0)), ("exponent", Given::Int(3))],
            &[("input", Given::Real(&[4], -2.0, 2.0)), ("exponent", Given::Int(5))],
            &[("input", Given::Real(&[4], 0.5, 2.5)), ("exponent", Given::Float(-0.5))],
            &[("input", Given::Float(2.5)), ("exponent", Given::Real(&[3], -2.0, 2.0))],
            &[("input", Given::Index(&[4], 5)), ("exponent", Given::Index(&[4], 9))],
            &[("input", Given::Complex(&[3])), ("exponent", Given::Int(2))],
            &[("input", Given::Complex(&[3])), ("exponent", Given::Float(0.7))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], 0.5, 2.5)),
                ("exponent", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[4], -2.0, 2.0)), ("exponent", Given::Int(3))],
            &[("input", Given::Real(&[4], -2.0, 2.0)), ("exponent", Given::Int(5))],
            &[("input", Given::Real(&[4], 0.5, 2.5)), ("exponent", Given::Float(-0.5))],
            &[("input", Given::Index(&[4], 5)), ("exponent", Given::Index(&[4], 9))],
            &[("input", Given::Complex(&[3])), ("exponent", Given::Int(2))],
            &[("input", Given::Complex(&[3])), ("exponent", Given::Float(0.7))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.1, 0.9))],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("eps", Given::Float(0.1))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -1.2, 1.2))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -1.2, 1.2))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 1.6, 4.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 1.6, 4.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[4], -0.02, 0.02))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -0.8, 0.8))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.3, 12.0))],
            &[("input", Given::Real(&[3], -1.6, -1.5))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.3, 12.0))],
            &[("input", Given::Real(&[3], -1.6, -1.5))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.3, 12.0))],
            &[("input", Given::Real(&[3], -1.6, -1.5))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.3, 12.0))],
            &[("input", Given::Real(&[3], -1.6, -1.5))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], 0.5, 2.5)), ("n", Given::Int(0))],
            &[("input", Given::Real(&[2, 3], 0.5, 2.5)), ("n", Given::Int(2))],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], 1.5, 4.0)), ("p", Given::Int(3))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -1.0, 4.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -6.0, 3.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[7], -2.0, 2.0)),
                ("beta", Given::Float(3.0)),
                ("threshold", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[7], -2.0, 2.0)),
                ("beta", Given::Float(3.0)),
                ("threshold", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[5], -2.0, 2.0)),
                ("approximate", Given::Text("tanh")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[6], -2.0, 2.0)),
                ("min_val", Given::Float(-0.3)),
                ("max_val", Given::Float(0.6)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[5], -2.0, 2.0)),
                ("negative_slope", Given::Float(0.2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[5], -2.0, 2.0)),
                ("negative_slope", Given::Float(0.2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("weight", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[4], -2.0, 2.0)),
                ("weight", Given::Real(&[1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("alpha", Given::Float(0.5))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("alpha", Given::Float(0.5))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 4], -8.0, 8.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4], -2.0, 2.0))],
            &[("input", Given::Real(&[6, 2], -2.0, 2.0)), ("dim", Given::Int(0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("a", Given::Real(&[3, 1], 0.5, 2.5)),
                ("inv_b", Given::Real(&[3, 1], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("a", Given::Real(&[3, 1], 0.5, 2.5)),
                ("inv_b", Given::Real(&[3, 1], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("alpha", Given::Float(0.5))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("threshold", Given::Float(0.5)),
                ("value", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("training", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("size", Given::List(&[Given::Int(2), Given::Int(3)])),
                ("value", Given::Float(1.5)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("size", Given::List(&[Given::Int(2), Given::Int(3)]))],
            &[("size", Given::List(&[Given::Int(2)])), ("dtype", Given::Text("c64"))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("size", Given::List(&[Given::Int(2), Given::Int(3)]))],
            &[("size", Given::List(&[Given::Int(2)])), ("dtype", Given::Text("c64"))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("n", Given::Int(3))],
            &[("n", Given::Int(2)), ("m", Given::Int(4)), ("dtype", Given::Text("bool"))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("end", Given::Int(5))],
            &[
                ("end", Given::Int(-4)),
                ("start", Given::Int(7)),
                ("step", Given::Int(-3)),
            ],
            &[("end", Given::Int(1)), ("step", Given::Float(0.3))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("start", Given::Float(-1.0)),
                ("end", Given::Float(2.5)),
                ("steps", Given::Int(6)),
            ],
            &[
                ("start", Given::Float(3.0)),
                ("end", Given::Float(4.0)),
                ("steps", Given::Int(1)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("value", Given::Float(1.5))],
            &[("input", Given::Complex(&[2, 3])), ("value", Given::Float(1.5))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2], -2.0, 2.0)), ("dtype", Given::Text("u8"))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("dtype", Given::Text("i32"))],
            &[("input", Given::Index(&[4], 9)), ("dtype", Given::Text("f32"))],
            &[("input", Given::Complex(&[2, 3])), ("dtype", Given::Text("c128"))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("device", Given::Text("reference")),
            ],
        ],
        &[Lack::Vmap],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(4)])),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(4)])),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(4)])),
                ("fill_value", Given::Int(2)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("start", Given::Float(-1.0)),
                ("end", Given::Float(2.0)),
                ("steps", Given::Int(4)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[3], 9)), ("other", Given::Real(&[1], -2.0, 2.0))],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Mask(&[1]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("size", Given::List(&[Given::Int(2), Given::Int(3)]))],
            &[("size", Given::List(&[Given::Int(3)])), ("dtype", Given::Text("c64"))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("size", Given::List(&[Given::Int(2), Given::Int(3)]))],
            &[("size", Given::List(&[Given::Int(3)])), ("dtype", Given::Text("c64"))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("low", Given::Float(-1.0)),
                ("high", Given::Float(3.0)),
                ("size", Given::List(&[Given::Int(2), Given::Int(3)])),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("mean", Given::Float(1.0)),
                ("std", Given::Float(0.5)),
                ("size", Given::List(&[Given::Int(2), Given::Int(3)])),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("low", Given::Int(-3)),
                ("high", Given::Int(7)),
                ("size", Given::List(&[Given::Int(2), Given::Int(3)])),
            ],
            &[
                ("low", Given::Int(0)),
                ("high", Given::Int(5000000000000i64)),
                ("size", Given::Int(4)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(&[&[("n", Given::Int(7))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("low", Given::Int(0)),
                ("high", Given::Int(9)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("low", Given::Float(-2.0))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("std", Given::Float(0.02))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[4, 3], 0.0, 1.0))]], &[Lack::Gradient]),
    Samples::new(
        &[
            &[("input", Given::Real(&[5], 0.5, 2.5)), ("num_samples", Given::Int(1))],
            &[("input", Given::Real(&[2, 5], 0.5, 2.5)), ("num_samples", Given::Int(3))],
            &[
                ("input", Given::Real(&[2, 5], 0.5, 2.5)),
                ("num_samples", Given::Int(7)),
                ("replacement", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[4, 3], -2.0, 2.0)), ("p", Given::Float(0.25))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("mean", Given::Real(&[2, 3], -2.0, 2.0)),
                ("std", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("lambd", Given::Float(2.0))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3, 2], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3, 2, 2], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 2, 2, 1, 2], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("training", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("training", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("logits", Given::Real(&[2, 3], -2.0, 2.0)), ("tau", Given::Float(0.7))]],
        &[],
    ),
    Samples::new(
        &[
            &[("positions", Given::Index(&[3], 9)), ("dim", Given::Int(4))],
            &[
                ("positions", Given::Real(&[2, 2], -2.0, 2.0)),
                ("dim", Given::Int(6)),
                ("base", Given::Float(100.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("cos", Given::Real(&[3, 2], -2.0, 2.0)),
                ("sin", Given::Real(&[3, 2], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 7], -2.0, 2.0)),
                ("cos", Given::Real(&[2, 3], -2.0, 2.0)),
                ("sin", Given::Real(&[2, 3], -2.0, 2.0)),
                ("interleaved", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("alpha", Given::Real(&[3, 1], 0.5, 2.5)),
                ("beta", Given::Real(&[3, 1], 0.5, 2.5)),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("alpha", Given::Real(&[3, 1], -2.0, 2.0)),
                ("beta", Given::Real(&[3, 1], -2.0, 2.0)),
                ("log_scale", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("shape", Given::List(&[Given::Int(4), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("shape", Given::List(&[Given::Int(3), Given::Int(2)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("shape", Given::List(&[Given::Int(6), Given::Int(2), Given::Int(2)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[1, 3, 1], -2.0, 2.0))],
            &[("input", Given::Real(&[1, 3, 1], -2.0, 2.0)), ("dim", Given::Int(-1))],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(-2))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("start_dim", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 6], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("sizes", Given::List(&[Given::Int(-1), Given::Int(2)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim0", Given::Int(0)),
                ("dim1", Given::Int(-1)),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("dim0", Given::Int(0)),
                ("dim1", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dims", Given::List(&[Given::Int(2), Given::Int(0), Given::Int(1)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("source", Given::Int(0)),
                ("destination", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 1], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(2), Given::Int(-1), Given::Int(4)])),
            ],
            &[
                ("input", Given::Complex(&[3, 1])),
                ("size", Given::List(&[Given::Int(2), Given::Int(3), Given::Int(2)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(2)),
                ("start", Given::Int(-3)),
                ("length", Given::Int(2)),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("dim", Given::Int(-1)),
                ("start", Given::Int(1)),
                ("length", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(2)),
                ("start", Given::Int(1)),
                ("step", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[3, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("offset", Given::Int(-1)),
                ("dim1", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 7], -2.0, 2.0)),
                ("dimension", Given::Int(1)),
                ("size", Given::Int(3)),
                ("step", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[7, 2], -2.0, 2.0)),
                ("dimension", Given::Int(0)),
                ("size", Given::Int(2)),
                ("step", Given::Int(3)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[5, 2], -2.0, 2.0)), ("split_size", Given::Int(2))],
            &[
                ("input", Given::Real(&[5], -2.0, 2.0)),
                ("split_size", Given::List(&[Given::Int(1), Given::Int(4)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                (
                    "split_sizes",
                    Given::List(&[Given::Int(2), Given::Int(0), Given::Int(3)]),
                ),
                ("dim", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[5, 2], -2.0, 2.0)), ("chunks", Given::Int(3))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3, 2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[6], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[5, 2], -2.0, 2.0)), ("sections", Given::Int(3))],
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("sections", Given::List(&[Given::Int(1), Given::Int(4)])),
                ("dim", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[Given::Real(&[2, 1], -2.0, 2.0), Given::Real(&[3], -2.0, 2.0)],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[Given::Real(&[2], -2.0, 2.0), Given::Real(&[3], -2.0, 2.0)],
                    ),
                ),
            ],
            &[
                (
                    "tensors",
                    Given::List(
                        &[
                            Given::Real(&[2], -2.0, 2.0),
                            Given::Real(&[3], -2.0, 2.0),
                            Given::Real(&[2], -2.0, 2.0),
                        ],
                    ),
                ),
                ("indexing", Given::Text("xy")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("shape", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
        ],
        &[Lack::LaterDerivatives],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 3, 1], -2.0, 2.0)),
                ("axes", Given::List(&[Given::Int(0), Given::Int(1), Given::Int(0)])),
            ],
        ],
        &[Lack::LaterDerivatives],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("axes", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
        ],
        &[Lack::LaterDerivatives],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("start_axis", Given::Int(0)),
                ("stop_axis", Given::Int(1)),
            ],
        ],
        &[Lack::LaterDerivatives],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dims", Given::List(&[Given::Int(0), Given::Int(2)])),
            ],
            &[("input", Given::Complex(&[2, 3])), ("dims", Given::Int(-1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("shifts", Given::List(&[Given::Int(1), Given::Int(-5)])),
                ("dims", Given::List(&[Given::Int(1), Given::Int(2)])),
            ],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("shifts", Given::Int(2))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[
                            Given::Real(&[2, 3], -2.0, 2.0),
                            Given::Real(&[2, 1], -2.0, 2.0),
                            Given::Real(&[2, 2], -2.0, 2.0),
                        ],
                    ),
                ),
                ("dim", Given::Int(1)),
            ],
            &[
                (
                    "tensors",
                    Given::List(
                        &[Given::Complex(&[2, 3]), Given::Real(&[2, 1], -2.0, 2.0)],
                    ),
                ),
                ("dim", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[
                            Given::Real(&[2, 3], -2.0, 2.0),
                            Given::Real(&[2, 3], -2.0, 2.0),
                        ],
                    ),
                ),
                ("dim", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("repeats", Given::List(&[Given::Int(2), Given::Int(1), Given::Int(2)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("repeats", Given::Int(2))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("repeats", Given::Int(3)),
                ("dim", Given::Int(0)),
            ],
            &[
                ("input", Given::Real(&[2, 4], -2.0, 2.0)),
                ("repeats", Given::Index(&[4], 4)),
                ("dim", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[3, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("diagonal", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[3, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("diagonal", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[3, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2, 3, 4], -2.0, 2.0)), ("diagonal", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[3, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2, 3, 4], -2.0, 2.0)), ("diagonal", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 2], -2.0, 2.0)),
                ("offset", Given::Int(-1)),
                ("dim1", Given::Int(2)),
                ("dim2", Given::Int(0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("pad", Given::List(&[Given::Int(1), Given::Int(2)])),
            ],
            &[
                ("input", Given::Real(&[3, 3], -2.0, 2.0)),
                (
                    "pad",
                    Given::List(
                        &[Given::Int(-1), Given::Int(2), Given::Int(1), Given::Int(0)],
                    ),
                ),
                ("value", Given::Float(1.5)),
            ],
            &[
                ("input", Given::Real(&[1, 3, 4], -2.0, 2.0)),
                (
                    "pad",
                    Given::List(
                        &[Given::Int(2), Given::Int(-1), Given::Int(1), Given::Int(2)],
                    ),
                ),
                ("mode", Given::Text("reflect")),
            ],
            &[
                ("input", Given::Real(&[1, 3, 4], -2.0, 2.0)),
                (
                    "pad",
                    Given::List(
                        &[Given::Int(2), Given::Int(-1), Given::Int(1), Given::Int(2)],
                    ),
                ),
                ("mode", Given::Text("replicate")),
            ],
            &[
                ("input", Given::Real(&[1, 3, 4], -2.0, 2.0)),
                (
                    "pad",
                    Given::List(
                        &[Given::Int(2), Given::Int(-1), Given::Int(1), Given::Int(2)],
                    ),
                ),
                ("mode", Given::Text("circular")),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("pad", Given::List(&[Given::Int(1), Given::Int(2)])),
                ("value", Given::Float(1.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[8, 1, 2], -2.0, 2.0)),
                ("upscale_factor", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[
                            Given::Real(&[2, 3], -2.0, 2.0),
                            Given::Real(&[2, 1], -2.0, 2.0),
                        ],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[Given::Real(&[2, 3], -2.0, 2.0), Given::Real(&[3], -2.0, 2.0)],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[
                            Given::Real(&[2, 3], -2.0, 2.0),
                            Given::Real(&[2, 3, 2], -2.0, 2.0),
                        ],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[Given::Real(&[2, 3], -2.0, 2.0), Given::Real(&[2], -2.0, 2.0)],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[Given::Real(&[2, 3], -2.0, 2.0), Given::Real(&[2], -2.0, 2.0)],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "sequences",
                    Given::List(
                        &[
                            Given::Real(&[3, 2], -2.0, 2.0),
                            Given::Real(&[1, 2], -2.0, 2.0),
                        ],
                    ),
                ),
                ("padding_value", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dims", Given::Int(2))]],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("k", Given::Int(-2))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("diagonal", Given::Int(1))],
            &[("input", Given::Real(&[3], -2.0, 2.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 4], -2.0, 2.0)),
                ("downscale_factor", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 6, 2], -2.0, 2.0)), ("groups", Given::Int(2))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("src", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[("input", Given::Complex(&[2, 3])), ("src", Given::Complex(&[3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("value", Given::Float(2.5))],
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("value", Given::Real(&[], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[2, 5], 4)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 3], 3)),
                ("src", Given::Real(&[6, 4], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 3], 3)),
                ("src", Given::Real(&[6, 4], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[1, 4], 3)),
                ("src", Given::Real(&[1, 4], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[2, 2], 4)),
                ("src", Given::Float(1.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[1, 4], 3)),
                ("src", Given::Real(&[1, 4], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[2, 2], 4)),
                ("src", Given::Float(1.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[5], 4)),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[4], 3)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("weight", Given::Real(&[4, 3], -2.0, 2.0)),
                ("input", Given::Index(&[2, 3], 4)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("mask", Given::Mask(&[3])),
                ("value", Given::Float(2.0)),
            ],
            &[
                ("input", Given::Real(&[4], -2.0, 2.0)),
                ("mask", Given::Mask(&[4])),
                ("value", Given::Real(&[], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("mask", Given::Mask(&[3])),
                ("value", Given::Float(2.0)),
            ],
            &[
                ("input", Given::Real(&[4], -2.0, 2.0)),
                ("mask", Given::Mask(&[4])),
                ("value", Given::Real(&[], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Mask(&[2, 3]))]], &[Lack::Gradient]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[4], 3)),
                ("source", Given::Real(&[2, 4], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[4], 3)),
                ("source", Given::Real(&[2, 4], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("mask", Given::Mask(&[5]))]],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 3], 4))],
            &[("input", Given::Index(&[3], 4)), ("num_classes", Given::Int(5))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Mask(&[2, 3]))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("index", Given::Index(&[2, 2], 6)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("indices", Given::Index(&[1, 2], 3)),
                ("dim", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("indices", Given::Index(&[2], 6)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[1], 3)),
                ("source", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[1], 3)),
                ("source", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[4], 2)),
                ("value", Given::Real(&[], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[1], 2)),
                ("value", Given::Int(3)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[4], 2)),
                ("value", Given::Real(&[], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[1], 2)),
                ("value", Given::Int(3)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                (
                    "indices",
                    Given::List(&[Given::Index(&[4], 2), Given::Index(&[4], 3)]),
                ),
                ("values", Given::Real(&[4], -2.0, 2.0)),
                ("accumulate", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("indices", Given::List(&[Given::Mask(&[2])])),
                ("values", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                (
                    "indices",
                    Given::List(&[Given::Index(&[4], 2), Given::Index(&[4], 3)]),
                ),
                ("values", Given::Real(&[4], -2.0, 2.0)),
                ("accumulate", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("indices", Given::List(&[Given::Mask(&[2])])),
                ("values", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("mask", Given::Mask(&[3])),
                ("source", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("mask", Given::Mask(&[3])),
                ("source", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("src", Given::Real(&[2], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("src", Given::Real(&[2, 2], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("step", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("src", Given::Real(&[2], -2.0, 2.0)),
                ("offset", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("sum")),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("prod")),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("mean")),
                ("include_self", Given::Bool(false)),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("amax")),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("amin")),
                ("include_self", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("sum")),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("prod")),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("mean")),
                ("include_self", Given::Bool(false)),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("amax")),
            ],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("dim", Given::Int(0)),
                ("index", Given::Index(&[5, 2], 3)),
                ("src", Given::Real(&[5, 2], -2.0, 2.0)),
                ("reduce", Given::Text("amin")),
                ("include_self", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("index", Given::Index(&[4], 3)),
                ("source", Given::Real(&[2, 4], -2.0, 2.0)),
                ("reduce", Given::Text("amax")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("weight", Given::Real(&[4, 2], -2.0, 2.0)),
                ("input", Given::Index(&[2, 3], 4)),
                ("padding_idx", Given::Int(1)),
            ],
            &[
                ("weight", Given::Real(&[4, 2], -2.0, 2.0)),
                ("input", Given::Index(&[5], 4)),
                ("offsets", Given::Index(&[2], 1)),
                ("mode", Given::Text("sum")),
                ("per_sample_weights", Given::Real(&[5], -2.0, 2.0)),
            ],
            &[
                ("weight", Given::Real(&[4, 2], -2.0, 2.0)),
                ("input", Given::Index(&[2, 3], 4)),
                ("mode", Given::Text("max")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
            &[("input", Given::Complex(&[2, 3])), ("dim", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
            &[("input", Given::Complex(&[2, 3]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[("input", Given::Real(&[2, 3, 4], -2.0, 2.0)), ("dim", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[("input", Given::Real(&[2, 3, 4], -2.0, 2.0)), ("dim", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Mask(&[2, 3]))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Mask(&[2, 3]))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[7], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(-1), Given::Int(0)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("correction", Given::Float(0.0)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("dim", Given::List(&[Given::Int(0), Given::Int(-1)])),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("correction", Given::Float(0.0)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("ord", Given::Float(0.0)),
                ("dim", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("ord", Given::Float(1.0)),
                ("dim", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("ord", Given::Float(f64::INFINITY)),
                ("dim", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[2, 3], 0.5, 2.5)),
                ("ord", Given::Float(-1.5)),
                ("dim", Given::Int(0)),
                ("keepdim", Given::Bool(true)),
            ],
            &[("input", Given::Complex(&[2, 3])), ("dim", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Index(&[2, 3], 2)), ("dim", Given::Int(1))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("p", Given::Float(2.0)),
                ("dim", Given::Int(0)),
                ("maxnorm", Given::Float(1.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 5], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("aweights", Given::Real(&[5], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 5], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("y", Given::Real(&[2, 4], -2.0, 2.0)),
                ("x", Given::Real(&[4], -2.0, 2.0)),
            ],
            &[
                ("y", Given::Real(&[4, 2], -2.0, 2.0)),
                ("dx", Given::Float(0.5)),
                ("dim", Given::Int(0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 6], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[("input", Given::Real(&[2, 3, 2], -2.0, 2.0)), ("dim", Given::Int(1))],
            &[("input", Given::Real(&[], -2.0, 2.0)), ("dim", Given::Int(0))],
            &[("input", Given::Index(&[5], 9)), ("dim", Given::Int(0))],
            &[("input", Given::Complex(&[2, 3])), ("dim", Given::Int(1))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[("input", Given::Real(&[2, 3, 2], -2.0, 2.0)), ("dim", Given::Int(1))],
            &[("input", Given::Real(&[], -2.0, 2.0)), ("dim", Given::Int(0))],
            &[("input", Given::Index(&[5], 9)), ("dim", Given::Int(0))],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("dim", Given::Int(-1))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("n", Given::Int(2)),
                ("prepend", Given::Real(&[2, 1], -2.0, 2.0)),
                ("append", Given::Real(&[2, 2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 5], -2.0, 2.0))],
            &[
                ("input", Given::Index(&[6, 2], 3)),
                ("dim", Given::Int(0)),
                ("descending", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 5], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("dim", Given::Int(1)),
                ("descending", Given::Bool(true)),
            ],
            &[("input", Given::Real(&[], -2.0, 2.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("k", Given::Int(2))],
            &[
                ("input", Given::Real(&[4, 3], -2.0, 2.0)),
                ("k", Given::Int(3)),
                ("dim", Given::Int(0)),
                ("largest", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("k", Given::Int(2))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 5], -2.0, 2.0))]], &[]),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 5], -2.0, 2.0))]], &[]),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 5], -2.0, 2.0))],
            &[("input", Given::Index(&[7, 2], 3)), ("dim", Given::Int(0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("q", Given::Real(&[2], 0.1, 0.9)),
                ("dim", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("q", Given::Float(0.3)),
                ("interpolation", Given::Text("higher")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("q", Given::Real(&[2], 0.1, 0.9)),
                ("dim", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("q", Given::Float(0.3)),
                ("interpolation", Given::Text("higher")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Index(&[2, 5], 4))],
            &[("input", Given::Index(&[6, 2], 2)), ("dim", Given::Int(0))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Index(&[9], 2))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Index(&[7], 4)), ("minlength", Given::Int(5))],
            &[
                ("input", Given::Index(&[7], 4)),
                ("weights", Given::Real(&[7], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("bins", Given::Int(4)),
                ("min", Given::Float(-1.0)),
                ("max", Given::Float(2.0)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("sorted_sequence", Given::Real(&[2, 1], -2.0, 2.0)),
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
            &[
                ("sorted_sequence", Given::Index(&[5], 1)),
                ("input", Given::Index(&[3], 2)),
                ("right", Given::Bool(true)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("boundaries", Given::Real(&[1], -2.0, 2.0)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("elements", Given::Index(&[2, 3], 6)),
                ("test_elements", Given::Index(&[4], 6)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(&[&[("input", Given::Complex(&[2, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[3, 2], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("real", Given::Real(&[2, 3], -2.0, 2.0)),
                ("imag", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("abs", Given::Real(&[2, 3], 0.5, 2.5)),
                ("angle", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Complex(&[2, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Complex(&[2, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Complex(&[2, 3]))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Complex(&[2, 3]))],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Complex(&[2, 3]))],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 8], -2.0, 2.0))],
            &[("input", Given::Real(&[7, 2], -2.0, 2.0)), ("dim", Given::Int(0))],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("n", Given::Int(6))],
            &[("input", Given::Real(&[5], -2.0, 2.0)), ("n", Given::Int(3))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4, 2], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[4, 2, 2], -2.0, 2.0)),
                ("n", Given::Int(7)),
                ("dim", Given::Int(0)),
            ],
            &[("input", Given::Real(&[2, 2], -2.0, 2.0)), ("n", Given::Int(6))],
            &[("input", Given::Real(&[5, 2], -2.0, 2.0)), ("n", Given::Int(3))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[9], -2.0, 2.0)), ("n_fft", Given::Int(4))],
            &[
                ("input", Given::Real(&[12], -2.0, 2.0)),
                ("n_fft", Given::Int(5)),
                ("hop_length", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[11], -2.0, 2.0)),
                ("n_fft", Given::Int(2)),
                ("hop_length", Given::Int(4)),
                ("center", Given::Bool(false)),
            ],
            &[
                ("input", Given::Real(&[10], -2.0, 2.0)),
                ("n_fft", Given::Int(9)),
                ("hop_length", Given::Int(1)),
                ("center", Given::Bool(false)),
            ],
            &[
                ("input", Given::Real(&[2, 10], -2.0, 2.0)),
                ("n_fft", Given::Int(6)),
                ("hop_length", Given::Int(3)),
                ("window", Given::Real(&[3], -2.0, 2.0)),
                ("center", Given::Bool(false)),
            ],
            &[
                ("input", Given::Real(&[9], -2.0, 2.0)),
                ("n_fft", Given::Int(4)),
                ("win_length", Given::Int(3)),
                ("pad_mode", Given::Text("constant")),
                ("normalized", Given::Bool(true)),
                ("onesided", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("window_length", Given::Int(6))],
            &[("window_length", Given::Int(5)), ("periodic", Given::Bool(false))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("window_length", Given::Int(6))],
            &[("window_length", Given::Int(5)), ("periodic", Given::Bool(false))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("window_length", Given::Int(6))],
            &[("window_length", Given::Int(5)), ("periodic", Given::Bool(false))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("window_length", Given::Int(6))],
            &[("window_length", Given::Int(5)), ("periodic", Given::Bool(false))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 10], -2.0, 2.0)),
                ("n_fft", Given::Int(6)),
                ("hop_length", Given::Int(3)),
                ("window", Given::Real(&[6], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Complex(&[2, 3, 4])),
                ("n_fft", Given::Int(4)),
                ("hop_length", Given::Int(2)),
                ("window", Given::Real(&[4], 0.5, 2.5)),
            ],
            &[
                ("input", Given::Real(&[3, 3, 2], -2.0, 2.0)),
                ("n_fft", Given::Int(5)),
                ("center", Given::Bool(false)),
                ("normalized", Given::Bool(true)),
                ("length", Given::Int(9)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Complex(&[2, 4]))],
            &[
                ("input", Given::Complex(&[3, 2])),
                ("n", Given::Int(5)),
                ("dim", Given::Int(0)),
                ("norm", Given::Text("ortho")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Complex(&[2, 3, 2]))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Complex(&[2, 3])),
                ("s", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("norm", Given::Text("forward")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Complex(&[2, 4]))],
            &[
                ("input", Given::Complex(&[3, 2])),
                ("n", Given::Int(5)),
                ("dim", Given::Int(0)),
                ("norm", Given::Text("ortho")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Complex(&[2, 3, 2]))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Complex(&[2, 3])),
                ("s", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("norm", Given::Text("forward")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("n", Given::Int(5)),
                ("dim", Given::Int(0)),
                ("norm", Given::Text("ortho")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3, 2], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("s", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("norm", Given::Text("forward")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Complex(&[2, 4]))],
            &[
                ("input", Given::Complex(&[3, 2])),
                ("n", Given::Int(5)),
                ("dim", Given::Int(0)),
                ("norm", Given::Text("ortho")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Complex(&[2, 3, 2]))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Complex(&[2, 3])),
                ("s", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("norm", Given::Text("forward")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Complex(&[2, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("dim", Given::Int(1))]],
        &[],
    ),
    Samples::new(&[&[("n", Given::Int(5)), ("d", Given::Float(0.5))]], &[]),
    Samples::new(&[&[("n", Given::Int(5)), ("d", Given::Float(0.5))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3, 4], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 3, 2], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3, 2], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 1, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[3, 3, 2], -2.0, 2.0)),
            ],
            &[("input", Given::Complex(&[2, 3])), ("other", Given::Complex(&[3, 2]))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[4, 3], -2.0, 2.0)),
                ("bias", Given::Real(&[4], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Complex(&[2, 3])),
                ("weight", Given::Complex(&[2, 3])),
                ("bias", Given::Complex(&[2])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2], -2.0, 2.0)),
                ("vec2", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "operands",
                    Given::List(
                        &[
                            Given::Real(&[2, 2, 3], -2.0, 2.0),
                            Given::Real(&[1, 3, 2], -2.0, 2.0),
                        ],
                    ),
                ),
                ("equation", Given::Text("bij,bjk->bki")),
            ],
            &[
                ("operands", Given::List(&[Given::Real(&[2, 3, 2], -2.0, 2.0)])),
                ("equation", Given::Text("iji")),
            ],
            &[
                (
                    "operands",
                    Given::List(
                        &[
                            Given::Real(&[2, 3], -2.0, 2.0),
                            Given::Real(&[3, 2], -2.0, 2.0),
                            Given::Real(&[2], -2.0, 2.0),
                        ],
                    ),
                ),
                ("equation", Given::Text("...i,ij,j")),
            ],
            &[
                (
                    "operands",
                    Given::List(&[Given::Complex(&[2, 3]), Given::Complex(&[3, 2])]),
                ),
                ("equation", Given::Text("ij,jk")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("mat2", Given::Real(&[3, 2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("mat2", Given::Real(&[2, 3, 2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("vec", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("other", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Complex(&[3])), ("other", Given::Complex(&[3]))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("x", Given::Real(&[2, 3], -2.0, 2.0)),
                ("y", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("mat1", Given::Real(&[2, 4], -2.0, 2.0)),
                ("mat2", Given::Real(&[4, 3], -2.0, 2.0)),
                ("beta", Given::Float(0.5)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("mat", Given::Real(&[3, 4], -2.0, 2.0)),
                ("vec", Given::Real(&[4], -2.0, 2.0)),
                ("beta", Given::Float(0.5)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("vec1", Given::Real(&[2], -2.0, 2.0)),
                ("vec2", Given::Real(&[3], -2.0, 2.0)),
                ("beta", Given::Float(0.5)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("batch1", Given::Real(&[2, 2, 4], -2.0, 2.0)),
                ("batch2", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("beta", Given::Float(0.5)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3], -2.0, 2.0)),
                ("batch1", Given::Real(&[2, 2, 4], -2.0, 2.0)),
                ("batch2", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("beta", Given::Float(0.5)),
                ("alpha", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("other", Given::Real(&[3, 2, 2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[4, 2], -2.0, 2.0)),
                ("input_dims", Given::Int(0)),
                ("other_dims", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                (
                    "tensors",
                    Given::List(
                        &[
                            Given::Real(&[2], -2.0, 2.0),
                            Given::Real(&[2, 3], -2.0, 2.0),
                            Given::Real(&[3, 2], -2.0, 2.0),
                            Given::Real(&[2, 4], -2.0, 2.0),
                        ],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[1, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input1", Given::Real(&[2, 3], -2.0, 2.0)),
                ("input2", Given::Real(&[2, 2], -2.0, 2.0)),
                ("weight", Given::Real(&[4, 3, 2], -2.0, 2.0)),
                ("bias", Given::Real(&[4], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("x1", Given::Real(&[2, 3], -2.0, 2.0)),
                ("x2", Given::Real(&[3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("x1", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("x2", Given::Real(&[4, 3], -2.0, 2.0)),
                ("p", Given::Float(1.5)),
            ],
            &[
                ("x1", Given::Real(&[2, 3], -2.0, 2.0)),
                ("x2", Given::Real(&[4, 3], -2.0, 2.0)),
                ("compute_mode", Given::Text("use_mm_for_euclid_dist")),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[4, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Definite(&[2, 3, 3]))],
            &[("input", Given::Definite(&[2, 3, 3])), ("upper", Given::Bool(true))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Definite(&[2, 3, 3]))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("factor", Given::Definite(&[2, 3, 3])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Definite(&[2, 3, 3])), ("upper", Given::Bool(true))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Definite(&[2, 3, 3])),
                ("other", Given::Real(&[3, 2], -2.0, 2.0)),
                ("upper", Given::Bool(false)),
            ],
            &[
                ("input", Given::Definite(&[2, 3, 3])),
                ("other", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("upper", Given::Bool(true)),
                ("left", Given::Bool(false)),
                ("unitriangular", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Invertible(&[2, 3, 3]))],
            &[("input", Given::Real(&[2, 4], -2.0, 2.0))],
            &[("input", Given::Real(&[4, 2], -2.0, 2.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Invertible(&[2, 3, 3])),
                ("other", Given::Real(&[3, 2], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Invertible(&[2, 3, 3])),
                ("other", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Invertible(&[2, 3, 3])),
                ("other", Given::Real(&[1, 3], -2.0, 2.0)),
                ("left", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Invertible(&[2, 3, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Invertible(&[2, 3, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Invertible(&[2, 3, 3]))]], &[]),
    Samples::new(&[&[("input", Given::Definite(&[2, 3, 3]))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Invertible(&[2, 3, 3])), ("n", Given::Int(-3))],
            &[("input", Given::Invertible(&[2, 3, 3])), ("n", Given::Int(0))],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3, 3], -2.0, 2.0))]], &[Lack::Vmap]),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("full_matrices", Given::Bool(false)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("full_matrices", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 4, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Definite(&[2, 3, 3]))]], &[]),
    Samples::new(
        &[&[("input", Given::Definite(&[2, 3, 3])), ("upper", Given::Bool(true))]],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("atol", Given::Real(&[], 0.0, 0.001)),
                ("rtol", Given::Real(&[2], 0.0, 0.001)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("atol", Given::Real(&[], 0.0, 0.001)),
                ("rtol", Given::Real(&[2], 0.0, 0.001)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 4, 2], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("ord", Given::Float(1.0))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("ord", Given::Text("nuc")),
                ("dim", Given::List(&[Given::Int(2), Given::Int(0)])),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 4, 3], -2.0, 2.0)), ("ord", Given::Float(2.0))],
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("ord", Given::Float(-1.0)),
            ],
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("ord", Given::Float(f64::INFINITY)),
                ("keepdim", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 4, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 7], -2.0, 2.0)),
                ("weight", Given::Real(&[3, 2, 3], -2.0, 2.0)),
                ("bias", Given::Real(&[3], -2.0, 2.0)),
                ("padding", Given::Int(2)),
                ("dilation", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[4, 9], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 2, 2], -2.0, 2.0)),
                ("stride", Given::Int(3)),
                ("groups", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[1, 1, 11], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 1, 3], -2.0, 2.0)),
                ("stride", Given::Int(4)),
                ("dilation", Given::Int(2)),
                ("padding", Given::Int(5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 4, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 2, 2, 3], -2.0, 2.0)),
                ("bias", Given::Real(&[2], -2.0, 2.0)),
                ("padding", Given::Text("same")),
            ],
            &[
                ("input", Given::Real(&[1, 2, 5, 6], -2.0, 2.0)),
                ("weight", Given::Real(&[4, 1, 3, 2], -2.0, 2.0)),
                ("stride", Given::List(&[Given::Int(2), Given::Int(3)])),
                ("padding", Given::Int(1)),
                ("groups", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 2, 3, 2, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 2, 2, 1, 2], -2.0, 2.0)),
                ("bias", Given::Real(&[2], -2.0, 2.0)),
                ("padding", Given::List(&[Given::Int(0), Given::Int(0), Given::Int(1)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("bias", Given::Real(&[3], -2.0, 2.0)),
                ("stride", Given::Int(2)),
                ("padding", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[4, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[4, 1, 2], -2.0, 2.0)),
                ("dilation", Given::Int(3)),
                ("output_padding", Given::Int(2)),
                ("groups", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 2, 2, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 2, 3, 2], -2.0, 2.0)),
                ("bias", Given::Real(&[2], -2.0, 2.0)),
                ("stride", Given::List(&[Given::Int(2), Given::Int(1)])),
                ("output_padding", Given::List(&[Given::Int(1), Given::Int(0)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 2, 2, 1, 2], -2.0, 2.0)),
                ("weight", Given::Real(&[2, 1, 2, 2, 1], -2.0, 2.0)),
                ("bias", Given::Real(&[1], -2.0, 2.0)),
                ("stride", Given::List(&[Given::Int(2), Given::Int(1), Given::Int(1)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 2, 3, 4], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("padding", Given::List(&[Given::Int(1), Given::Int(0)])),
                ("stride", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 8, 2], -2.0, 2.0)),
                ("output_size", Given::List(&[Given::Int(2), Given::Int(3)])),
                ("kernel_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 5], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[2, 8], -2.0, 2.0)),
                ("kernel_size", Given::Int(3)),
                ("stride", Given::Int(2)),
                ("padding", Given::Int(1)),
                ("ceil_mode", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 4, 5], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[2, 5, 6], -2.0, 2.0)),
                ("kernel_size", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("stride", Given::Int(2)),
                ("padding", Given::Int(1)),
                ("ceil_mode", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[1, 5, 5], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("stride", Given::Int(1)),
                ("dilation", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 5], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[2, 8], -2.0, 2.0)),
                ("kernel_size", Given::Int(3)),
                ("stride", Given::Int(2)),
                ("padding", Given::Int(1)),
                ("ceil_mode", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 2, 4, 5], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("kernel_size", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("stride", Given::Int(1)),
                ("padding", Given::Int(1)),
                ("count_include_pad", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 6], -2.0, 2.0)),
                ("output_size", Given::Int(2)),
            ],
            &[
                ("input", Given::Real(&[1, 2, 7], -2.0, 2.0)),
                ("output_size", Given::Int(4)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("output_size", Given::Int(1)),
            ],
            &[
                ("input", Given::Real(&[1, 1, 5, 2], -2.0, 2.0)),
                ("output_size", Given::List(&[Given::Int(3), Given::Int(3)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 2, 2, 3], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(4), Given::Int(5)])),
            ],
            &[
                ("input", Given::Real(&[1, 2, 4], -2.0, 2.0)),
                ("scale_factor", Given::Float(1.7)),
                ("mode", Given::Text("linear")),
            ],
            &[
                ("input", Given::Real(&[1, 1, 3, 4], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(4), Given::Int(3)])),
                ("mode", Given::Text("bilinear")),
                ("align_corners", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[1, 1, 3, 3], -2.0, 2.0)),
                ("size", Given::Int(4)),
                ("mode", Given::Text("bicubic")),
            ],
            &[
                ("input", Given::Real(&[1, 1, 5, 3], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(2), Given::Int(4)])),
                ("mode", Given::Text("bilinear")),
                ("antialias", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[1, 1, 4, 3], -2.0, 2.0)),
                ("size", Given::List(&[Given::Int(3), Given::Int(2)])),
                ("mode", Given::Text("lanczos")),
                ("antialias", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[1, 1, 5, 3], -2.0, 2.0)),
                ("size", Given::Int(2)),
                ("mode", Given::Text("inter-area")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 2, 4], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("stride", Given::Int(1)),
                ("padding", Given::List(&[Given::Int(1), Given::Int(0), Given::Int(0)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 2, 4], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("ceil_mode", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[2, 3, 2, 4], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("divisor_override", Given::Int(3)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 2, 4], -2.0, 2.0)),
                (
                    "output_size",
                    Given::List(&[Given::Int(2), Given::Int(1), Given::Int(-1)]),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("stride", Given::Int(1)),
                ("padding", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 1], -2.0, 2.0)),
                ("indices", Given::Index(&[2, 1], 2)),
                ("kernel_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("output_size", Given::Int(2))]],
        &[],
    ),
    Samples::new(
        &[&[("input", Given::Real(&[2, 5], -2.0, 2.0)), ("output_size", Given::Int(2))]],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("stride", Given::Int(1)),
                ("padding", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 1, 1], -2.0, 2.0)),
                ("indices", Given::Index(&[2, 1, 1], 2)),
                ("kernel_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("output_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("output_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 3, 2, 4], -2.0, 2.0)),
                ("kernel_size", Given::Int(2)),
                ("stride", Given::Int(1)),
                ("padding", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 1, 1, 1], -2.0, 2.0)),
                ("indices", Given::Index(&[2, 1, 1, 1], 2)),
                ("kernel_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 3, 2, 4], -2.0, 2.0)),
                ("output_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[1, 3, 2, 4], -2.0, 2.0)),
                ("output_size", Given::Int(2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3, 4], -2.0, 2.0)),
                ("grid", Given::Real(&[2, 1, 3, 2], -1.3, 1.3)),
            ],
            &[
                ("input", Given::Real(&[2, 2, 3, 4], -2.0, 2.0)),
                ("grid", Given::Real(&[2, 1, 3, 2], -1.3, 1.3)),
                ("mode", Given::Text("bicubic")),
                ("padding_mode", Given::Text("reflection")),
            ],
            &[
                ("input", Given::Real(&[2, 2, 3, 4], -2.0, 2.0)),
                ("grid", Given::Real(&[2, 1, 3, 2], -1.3, 1.3)),
                ("mode", Given::Text("nearest")),
                ("align_corners", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[1, 1, 2, 3, 2], -2.0, 2.0)),
                ("grid", Given::Real(&[1, 1, 1, 2, 3], -1.3, 1.3)),
                ("padding_mode", Given::Text("border")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("theta", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                (
                    "size",
                    Given::List(
                        &[Given::Int(2), Given::Int(1), Given::Int(2), Given::Int(3)],
                    ),
                ),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("normalized_shape", Given::Int(5)),
                ("weight", Given::Real(&[5], -2.0, 2.0)),
                ("bias", Given::Real(&[5], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("normalized_shape", Given::List(&[Given::Int(3), Given::Int(4)])),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 5], -2.0, 2.0)),
                ("normalized_shape", Given::Int(5)),
                ("weight", Given::Real(&[5], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("normalized_shape", Given::List(&[Given::Int(2), Given::Int(3)])),
                ("eps", Given::Float(0.1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4, 3], -2.0, 2.0)),
                ("num_groups", Given::Int(2)),
                ("weight", Given::Real(&[4], -2.0, 2.0)),
                ("bias", Given::Real(&[4], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 2, 2], -2.0, 2.0)),
                ("weight", Given::Real(&[2], -2.0, 2.0)),
                ("bias", Given::Real(&[2], -2.0, 2.0)),
                ("training", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("running_mean", Given::Real(&[3], -2.0, 2.0)),
                ("running_var", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[
                ("input", Given::Real(&[3, 2], -2.0, 2.0)),
                ("p", Given::Float(3.0)),
                ("dim", Given::Int(0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("x1", Given::Real(&[2, 3], -2.0, 2.0)),
                ("x2", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
            &[
                ("x1", Given::Real(&[2, 1, 3], -2.0, 2.0)),
                ("x2", Given::Real(&[2, 3], -2.0, 2.0)),
                ("dim", Given::Int(-1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[2], -2.0, 2.0)),
                ("bias", Given::Real(&[2], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("running_mean", Given::Real(&[2], -2.0, 2.0)),
                ("running_var", Given::Real(&[2], 0.5, 2.5)),
                ("use_input_stats", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4, 2], -2.0, 2.0)),
                ("size", Given::Int(2)),
                ("alpha", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
                ("reduction", Given::Text("none")),
                ("delta", Given::Float(0.6)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
                ("reduction", Given::Text("sum")),
                ("beta", Given::Float(0.6)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], 0.5, 2.5)),
                ("reduction", Given::Text("batchmean")),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
                ("log_target", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("target", Given::Index(&[3], 4)),
            ],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("target", Given::Index(&[2, 4], 3)),
                ("weight", Given::Real(&[3], 0.5, 2.5)),
                ("ignore_index", Given::Int(1)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[3, 4], -2.0, 2.0)),
                ("target", Given::Index(&[3], 4)),
            ],
            &[
                ("input", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("target", Given::Index(&[2, 4], 3)),
                ("weight", Given::Real(&[3], 0.5, 2.5)),
                ("ignore_index", Given::Int(1)),
                ("label_smoothing", Given::Float(0.2)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], 0.5, 2.5)),
                ("reduction", Given::Text("none")),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], 0.1, 0.8)),
                ("target", Given::Real(&[2, 3], 0.1, 0.8)),
                ("weight", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], 0.1, 0.8)),
            ],
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], 0.1, 0.8)),
                ("weight", Given::Real(&[2, 1], 0.5, 2.5)),
                ("pos_weight", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input1", Given::Real(&[4], -2.0, 2.0)),
                ("input2", Given::Real(&[4], -2.0, 2.0)),
                ("target", Given::Real(&[4], -2.0, 2.0)),
                ("margin", Given::Float(0.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input1", Given::Real(&[4, 3], -2.0, 2.0)),
                ("input2", Given::Real(&[4, 3], -2.0, 2.0)),
                ("target", Given::Index(&[4], 2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("anchor", Given::Real(&[4, 3], -2.0, 2.0)),
                ("positive", Given::Real(&[4, 3], -2.0, 2.0)),
                ("negative", Given::Real(&[4, 3], -2.0, 2.0)),
                ("swap", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Index(&[2], 3)),
                ("p", Given::Int(2)),
                ("weight", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 4], -2.0, 2.0)),
                ("target", Given::Index(&[2, 4], 2)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
                ("weight", Given::Real(&[3], 0.5, 2.5)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], 0.5, 2.5)),
                ("full", Given::Bool(true)),
            ],
            &[
                ("input", Given::Real(&[2, 3], 0.5, 2.5)),
                ("target", Given::Real(&[2, 3], 0.5, 2.5)),
                ("log_input", Given::Bool(false)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("target", Given::Real(&[2, 3], -2.0, 2.0)),
                ("var", Given::Real(&[2], 0.5, 2.5)),
                ("full", Given::Bool(true)),
            ],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("log_probs", Given::Real(&[5, 2, 3], -2.0, 2.0)),
                ("targets", Given::Index(&[2, 2], 2)),
                ("input_lengths", Given::List(&[Given::Int(5), Given::Int(4)])),
                ("target_lengths", Given::List(&[Given::Int(2), Given::Int(1)])),
                ("blank", Given::Int(2)),
            ],
        ],
        &[Lack::SecondDerivative],
    ),
    Samples::new(
        &[
            &[
                ("query", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("key", Given::Real(&[2, 3, 4], -2.0, 2.0)),
                ("value", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("is_causal", Given::Bool(true)),
            ],
            &[
                ("query", Given::Real(&[4, 2, 3], -2.0, 2.0)),
                ("key", Given::Real(&[2, 3, 3], -2.0, 2.0)),
                ("value", Given::Real(&[2, 3, 2], -2.0, 2.0)),
                ("attn_mask", Given::Real(&[2, 3], -2.0, 2.0)),
                ("enable_gqa", Given::Bool(true)),
            ],
            &[
                ("query", Given::Real(&[3, 2], -2.0, 2.0)),
                ("key", Given::Real(&[4, 2], -2.0, 2.0)),
                ("value", Given::Real(&[4, 2], -2.0, 2.0)),
                ("dropout_p", Given::Float(0.3)),
            ],
        ],
        &[],
    ),
];
