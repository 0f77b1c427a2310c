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
fn add() {
    check(find("add").unwrap(), &SAMPLES[27]);
}
#[test]
fn add_() {
    check(find("add_").unwrap(), &SAMPLES[28]);
}
#[test]
fn sub() {
    check(find("sub").unwrap(), &SAMPLES[29]);
}
#[test]
fn sub_() {
    check(find("sub_").unwrap(), &SAMPLES[30]);
}
#[test]
fn mul() {
    check(find("mul").unwrap(), &SAMPLES[31]);
}
#[test]
fn mul_() {
    check(find("mul_").unwrap(), &SAMPLES[32]);
}
#[test]
fn div() {
    check(find("div").unwrap(), &SAMPLES[33]);
}
#[test]
fn div_() {
    check(find("div_").unwrap(), &SAMPLES[34]);
}
#[test]
fn neg() {
    check(find("neg").unwrap(), &SAMPLES[35]);
}
#[test]
fn neg_() {
    check(find("neg_").unwrap(), &SAMPLES[36]);
}
#[test]
fn sign() {
    check(find("sign").unwrap(), &SAMPLES[37]);
}
#[test]
fn sign_() {
    check(find("sign_").unwrap(), &SAMPLES[38]);
}
#[test]
fn abs() {
    check(find("abs").unwrap(), &SAMPLES[39]);
}
#[test]
fn abs_() {
    check(find("abs_").unwrap(), &SAMPLES[40]);
}
#[test]
fn square() {
    check(find("square").unwrap(), &SAMPLES[41]);
}
#[test]
fn square_() {
    check(find("square_").unwrap(), &SAMPLES[42]);
}
#[test]
fn reciprocal() {
    check(find("reciprocal").unwrap(), &SAMPLES[43]);
}
#[test]
fn reciprocal_() {
    check(find("reciprocal_").unwrap(), &SAMPLES[44]);
}
#[test]
fn maximum() {
    check(find("maximum").unwrap(), &SAMPLES[45]);
}
#[test]
fn maximum_() {
    check(find("maximum_").unwrap(), &SAMPLES[46]);
}
#[test]
fn minimum() {
    check(find("minimum").unwrap(), &SAMPLES[47]);
}
#[test]
fn minimum_() {
    check(find("minimum_").unwrap(), &SAMPLES[48]);
}
#[test]
fn lerp() {
    check(find("lerp").unwrap(), &SAMPLES[49]);
}
#[test]
fn lerp_() {
    check(find("lerp_").unwrap(), &SAMPLES[50]);
}
#[test]
fn copysign() {
    check(find("copysign").unwrap(), &SAMPLES[51]);
}
#[test]
fn copysign_() {
    check(find("copysign_").unwrap(), &SAMPLES[52]);
}
#[test]
fn sqrt() {
    check(find("sqrt").unwrap(), &SAMPLES[53]);
}
#[test]
fn sqrt_() {
    check(find("sqrt_").unwrap(), &SAMPLES[54]);
}
#[test]
fn rsqrt() {
    check(find("rsqrt").unwrap(), &SAMPLES[55]);
}
#[test]
fn rsqrt_() {
    check(find("rsqrt_").unwrap(), &SAMPLES[56]);
}
#[test]
fn exp() {
    check(find("exp").unwrap(), &SAMPLES[57]);
}
#[test]
fn exp_() {
    check(find("exp_").unwrap(), &SAMPLES[58]);
}
#[test]
fn expm1() {
    check(find("expm1").unwrap(), &SAMPLES[59]);
}
#[test]
fn expm1_() {
    check(find("expm1_").unwrap(), &SAMPLES[60]);
}
#[test]
fn log() {
    check(find("log").unwrap(), &SAMPLES[61]);
}
#[test]
fn log_() {
    check(find("log_").unwrap(), &SAMPLES[62]);
}
#[test]
fn log1p() {
    check(find("log1p").unwrap(), &SAMPLES[63]);
}
#[test]
fn log1p_() {
    check(find("log1p_").unwrap(), &SAMPLES[64]);
}
#[test]
fn sin() {
    check(find("sin").unwrap(), &SAMPLES[65]);
}
#[test]
fn sin_() {
    check(find("sin_").unwrap(), &SAMPLES[66]);
}
#[test]
fn cos() {
    check(find("cos").unwrap(), &SAMPLES[67]);
}
#[test]
fn cos_() {
    check(find("cos_").unwrap(), &SAMPLES[68]);
}
#[test]
fn tanh() {
    check(find("tanh").unwrap(), &SAMPLES[69]);
}
#[test]
fn tanh_() {
    check(find("tanh_").unwrap(), &SAMPLES[70]);
}
#[test]
fn erf() {
    check(find("erf").unwrap(), &SAMPLES[71]);
}
#[test]
fn erf_() {
    check(find("erf_").unwrap(), &SAMPLES[72]);
}
#[test]
fn floor() {
    check(find("floor").unwrap(), &SAMPLES[73]);
}
#[test]
fn floor_() {
    check(find("floor_").unwrap(), &SAMPLES[74]);
}
#[test]
fn ceil() {
    check(find("ceil").unwrap(), &SAMPLES[75]);
}
#[test]
fn ceil_() {
    check(find("ceil_").unwrap(), &SAMPLES[76]);
}
#[test]
fn trunc() {
    check(find("trunc").unwrap(), &SAMPLES[77]);
}
#[test]
fn trunc_() {
    check(find("trunc_").unwrap(), &SAMPLES[78]);
}
#[test]
fn round() {
    check(find("round").unwrap(), &SAMPLES[79]);
}
#[test]
fn round_() {
    check(find("round_").unwrap(), &SAMPLES[80]);
}
#[test]
fn frac() {
    check(find("frac").unwrap(), &SAMPLES[81]);
}
#[test]
fn frac_() {
    check(find("frac_").unwrap(), &SAMPLES[82]);
}
#[test]
fn fmod() {
    check(find("fmod").unwrap(), &SAMPLES[83]);
}
#[test]
fn fmod_() {
    check(find("fmod_").unwrap(), &SAMPLES[84]);
}
#[test]
fn remainder() {
    check(find("remainder").unwrap(), &SAMPLES[85]);
}
#[test]
fn remainder_() {
    check(find("remainder_").unwrap(), &SAMPLES[86]);
}
#[test]
fn floor_divide() {
    check(find("floor_divide").unwrap(), &SAMPLES[87]);
}
#[test]
fn floor_divide_() {
    check(find("floor_divide_").unwrap(), &SAMPLES[88]);
}
#[test]
fn clamp() {
    check(find("clamp").unwrap(), &SAMPLES[89]);
}
#[test]
fn clamp_() {
    check(find("clamp_").unwrap(), &SAMPLES[90]);
}
#[test]
fn nan_to_num() {
    check(find("nan_to_num").unwrap(), &SAMPLES[91]);
}
#[test]
fn pow() {
    check(find("pow").unwrap(), &SAMPLES[92]);
}
#[test]
fn pow_() {
    check(find("pow_").unwrap(), &SAMPLES[93]);
}
#[test]
fn exp2() {
    check(find("exp2").unwrap(), &SAMPLES[94]);
}
#[test]
fn exp2_() {
    check(find("exp2_").unwrap(), &SAMPLES[95]);
}
#[test]
fn log2() {
    check(find("log2").unwrap(), &SAMPLES[96]);
}
#[test]
fn log2_() {
    check(find("log2_").unwrap(), &SAMPLES[97]);
}
#[test]
fn log10() {
    check(find("log10").unwrap(), &SAMPLES[98]);
}
#[test]
fn log10_() {
    check(find("log10_").unwrap(), &SAMPLES[99]);
}
#[test]
fn hypot() {
    check(find("hypot").unwrap(), &SAMPLES[100]);
}
#[test]
fn hypot_() {
    check(find("hypot_").unwrap(), &SAMPLES[101]);
}
#[test]
fn logaddexp() {
    check(find("logaddexp").unwrap(), &SAMPLES[102]);
}
#[test]
fn logaddexp_() {
    check(find("logaddexp_").unwrap(), &SAMPLES[103]);
}
#[test]
fn xlogy() {
    check(find("xlogy").unwrap(), &SAMPLES[104]);
}
#[test]
fn xlogy_() {
    check(find("xlogy_").unwrap(), &SAMPLES[105]);
}
#[test]
fn tan() {
    check(find("tan").unwrap(), &SAMPLES[106]);
}
#[test]
fn tan_() {
    check(find("tan_").unwrap(), &SAMPLES[107]);
}
#[test]
fn atan() {
    check(find("atan").unwrap(), &SAMPLES[108]);
}
#[test]
fn atan_() {
    check(find("atan_").unwrap(), &SAMPLES[109]);
}
#[test]
fn atan2() {
    check(find("atan2").unwrap(), &SAMPLES[110]);
}
#[test]
fn atan2_() {
    check(find("atan2_").unwrap(), &SAMPLES[111]);
}
#[test]
fn asin() {
    check(find("asin").unwrap(), &SAMPLES[112]);
}
#[test]
fn asin_() {
    check(find("asin_").unwrap(), &SAMPLES[113]);
}
#[test]
fn acos() {
    check(find("acos").unwrap(), &SAMPLES[114]);
}
#[test]
fn acos_() {
    check(find("acos_").unwrap(), &SAMPLES[115]);
}
#[test]
fn sinh() {
    check(find("sinh").unwrap(), &SAMPLES[116]);
}
#[test]
fn sinh_() {
    check(find("sinh_").unwrap(), &SAMPLES[117]);
}
#[test]
fn cosh() {
    check(find("cosh").unwrap(), &SAMPLES[118]);
}
#[test]
fn cosh_() {
    check(find("cosh_").unwrap(), &SAMPLES[119]);
}
#[test]
fn asinh() {
    check(find("asinh").unwrap(), &SAMPLES[120]);
}
#[test]
fn asinh_() {
    check(find("asinh_").unwrap(), &SAMPLES[121]);
}
#[test]
fn acosh() {
    check(find("acosh").unwrap(), &SAMPLES[122]);
}
#[test]
fn acosh_() {
    check(find("acosh_").unwrap(), &SAMPLES[123]);
}
#[test]
fn atanh() {
    check(find("atanh").unwrap(), &SAMPLES[124]);
}
#[test]
fn atanh_() {
    check(find("atanh_").unwrap(), &SAMPLES[125]);
}
#[test]
fn erfc() {
    check(find("erfc").unwrap(), &SAMPLES[126]);
}
#[test]
fn erfc_() {
    check(find("erfc_").unwrap(), &SAMPLES[127]);
}
#[test]
fn erfinv() {
    check(find("erfinv").unwrap(), &SAMPLES[128]);
}
#[test]
fn erfinv_() {
    check(find("erfinv_").unwrap(), &SAMPLES[129]);
}
#[test]
fn lgamma() {
    check(find("lgamma").unwrap(), &SAMPLES[130]);
}
#[test]
fn lgamma_() {
    check(find("lgamma_").unwrap(), &SAMPLES[131]);
}
#[test]
fn digamma() {
    check(find("digamma").unwrap(), &SAMPLES[132]);
}
#[test]
fn digamma_() {
    check(find("digamma_").unwrap(), &SAMPLES[133]);
}
#[test]
fn relu() {
    check(find("relu").unwrap(), &SAMPLES[134]);
}
#[test]
fn relu_() {
    check(find("relu_").unwrap(), &SAMPLES[135]);
}
#[test]
fn sigmoid() {
    check(find("sigmoid").unwrap(), &SAMPLES[136]);
}
#[test]
fn sigmoid_() {
    check(find("sigmoid_").unwrap(), &SAMPLES[137]);
}
#[test]
fn silu() {
    check(find("silu").unwrap(), &SAMPLES[138]);
}
#[test]
fn silu_() {
    check(find("silu_").unwrap(), &SAMPLES[139]);
}
#[test]
fn softplus() {
    check(find("softplus").unwrap(), &SAMPLES[140]);
}
#[test]
fn softplus_() {
    check(find("softplus_").unwrap(), &SAMPLES[141]);
}
#[test]
fn gelu() {
    check(find("gelu").unwrap(), &SAMPLES[142]);
}
#[test]
fn relu6() {
    check(find("relu6").unwrap(), &SAMPLES[143]);
}
#[test]
fn relu6_() {
    check(find("relu6_").unwrap(), &SAMPLES[144]);
}
#[test]
fn hardtanh() {
    check(find("hardtanh").unwrap(), &SAMPLES[145]);
}
#[test]
fn hardsigmoid() {
    check(find("hardsigmoid").unwrap(), &SAMPLES[146]);
}
#[test]
fn hardsigmoid_() {
    check(find("hardsigmoid_").unwrap(), &SAMPLES[147]);
}
#[test]
fn hardswish() {
    check(find("hardswish").unwrap(), &SAMPLES[148]);
}
#[test]
fn hardswish_() {
    check(find("hardswish_").unwrap(), &SAMPLES[149]);
}
#[test]
fn leaky_relu() {
    check(find("leaky_relu").unwrap(), &SAMPLES[150]);
}
#[test]
fn leaky_relu_() {
    check(find("leaky_relu_").unwrap(), &SAMPLES[151]);
}
#[test]
fn prelu() {
    check(find("prelu").unwrap(), &SAMPLES[152]);
}
#[test]
fn elu() {
    check(find("elu").unwrap(), &SAMPLES[153]);
}
#[test]
fn elu_() {
    check(find("elu_").unwrap(), &SAMPLES[154]);
}
#[test]
fn selu() {
    check(find("selu").unwrap(), &SAMPLES[155]);
}
#[test]
fn selu_() {
    check(find("selu_").unwrap(), &SAMPLES[156]);
}
#[test]
fn softsign() {
    check(find("softsign").unwrap(), &SAMPLES[157]);
}
#[test]
fn softsign_() {
    check(find("softsign_").unwrap(), &SAMPLES[158]);
}
#[test]
fn logsigmoid() {
    check(find("logsigmoid").unwrap(), &SAMPLES[159]);
}
#[test]
fn logsigmoid_() {
    check(find("logsigmoid_").unwrap(), &SAMPLES[160]);
}
#[test]
fn mish() {
    check(find("mish").unwrap(), &SAMPLES[161]);
}
#[test]
fn mish_() {
    check(find("mish_").unwrap(), &SAMPLES[162]);
}
#[test]
fn glu() {
    check(find("glu").unwrap(), &SAMPLES[163]);
}
#[test]
fn snake() {
    check(find("snake").unwrap(), &SAMPLES[164]);
}
#[test]
fn snake_() {
    check(find("snake_").unwrap(), &SAMPLES[165]);
}
#[test]
fn full() {
    check(find("full").unwrap(), &SAMPLES[166]);
}
#[test]
fn zeros() {
    check(find("zeros").unwrap(), &SAMPLES[167]);
}
#[test]
fn ones() {
    check(find("ones").unwrap(), &SAMPLES[168]);
}
#[test]
fn eye() {
    check(find("eye").unwrap(), &SAMPLES[169]);
}
#[test]
fn arange() {
    check(find("arange").unwrap(), &SAMPLES[170]);
}
#[test]
fn linspace() {
    check(find("linspace").unwrap(), &SAMPLES[171]);
}
#[test]
fn full_like() {
    check(find("full_like").unwrap(), &SAMPLES[172]);
}
#[test]
fn zeros_like() {
    check(find("zeros_like").unwrap(), &SAMPLES[173]);
}
#[test]
fn ones_like() {
    check(find("ones_like").unwrap(), &SAMPLES[174]);
}
#[test]
fn copy() {
    check(find("clone").unwrap(), &SAMPLES[175]);
}
#[test]
fn contiguous() {
    check(find("contiguous").unwrap(), &SAMPLES[176]);
}
#[test]
fn cast() {
    check(find("cast").unwrap(), &SAMPLES[177]);
}
#[test]
fn to_device() {
    check(find("to_device").unwrap(), &SAMPLES[178]);
}
#[test]
fn rand() {
    check(find("rand").unwrap(), &SAMPLES[179]);
}
#[test]
fn randn() {
    check(find("randn").unwrap(), &SAMPLES[180]);
}
#[test]
fn uniform() {
    check(find("uniform").unwrap(), &SAMPLES[181]);
}
#[test]
fn normal() {
    check(find("normal").unwrap(), &SAMPLES[182]);
}
#[test]
fn randint() {
    check(find("randint").unwrap(), &SAMPLES[183]);
}
#[test]
fn randperm() {
    check(find("randperm").unwrap(), &SAMPLES[184]);
}
#[test]
fn rand_like() {
    check(find("rand_like").unwrap(), &SAMPLES[185]);
}
#[test]
fn randn_like() {
    check(find("randn_like").unwrap(), &SAMPLES[186]);
}
#[test]
fn randint_like() {
    check(find("randint_like").unwrap(), &SAMPLES[187]);
}
#[test]
fn uniform_() {
    check(find("uniform_").unwrap(), &SAMPLES[188]);
}
#[test]
fn normal_() {
    check(find("normal_").unwrap(), &SAMPLES[189]);
}
#[test]
fn bernoulli() {
    check(find("bernoulli").unwrap(), &SAMPLES[190]);
}
#[test]
fn multinomial() {
    check(find("multinomial").unwrap(), &SAMPLES[191]);
}
#[test]
fn dropout() {
    check(find("dropout").unwrap(), &SAMPLES[192]);
}
#[test]
fn rotary_tables() {
    check(find("rotary_tables").unwrap(), &SAMPLES[193]);
}
#[test]
fn rotary_embedding() {
    check(find("rotary_embedding").unwrap(), &SAMPLES[194]);
}
#[test]
fn snake_beta() {
    check(find("snake_beta").unwrap(), &SAMPLES[195]);
}
#[test]
fn reshape() {
    check(find("reshape").unwrap(), &SAMPLES[196]);
}
#[test]
fn view() {
    check(find("view").unwrap(), &SAMPLES[197]);
}
#[test]
fn squeeze() {
    check(find("squeeze").unwrap(), &SAMPLES[198]);
}
#[test]
fn unsqueeze() {
    check(find("unsqueeze").unwrap(), &SAMPLES[199]);
}
#[test]
fn flatten() {
    check(find("flatten").unwrap(), &SAMPLES[200]);
}
#[test]
fn unflatten() {
    check(find("unflatten").unwrap(), &SAMPLES[201]);
}
#[test]
fn transpose() {
    check(find("transpose").unwrap(), &SAMPLES[202]);
}
#[test]
fn t() {
    check(find("t").unwrap(), &SAMPLES[203]);
}
#[test]
fn permute() {
    check(find("permute").unwrap(), &SAMPLES[204]);
}
#[test]
fn movedim() {
    check(find("movedim").unwrap(), &SAMPLES[205]);
}
#[test]
fn expand() {
    check(find("expand").unwrap(), &SAMPLES[206]);
}
#[test]
fn narrow() {
    check(find("narrow").unwrap(), &SAMPLES[207]);
}
#[test]
fn select() {
    check(find("select").unwrap(), &SAMPLES[208]);
}
#[test]
fn slice() {
    check(find("slice").unwrap(), &SAMPLES[209]);
}
#[test]
fn diagonal() {
    check(find("diagonal").unwrap(), &SAMPLES[210]);
}
#[test]
fn unfold() {
    check(find("unfold").unwrap(), &SAMPLES[211]);
}
#[test]
fn split() {
    check(find("split").unwrap(), &SAMPLES[212]);
}
#[test]
fn split_with_sizes() {
    check(find("split_with_sizes").unwrap(), &SAMPLES[213]);
}
#[test]
fn chunk() {
    check(find("chunk").unwrap(), &SAMPLES[214]);
}
#[test]
fn unbind() {
    check(find("unbind").unwrap(), &SAMPLES[215]);
}
#[test]
fn detach() {
    check(find("detach").unwrap(), &SAMPLES[216]);
}
#[test]
fn reshape2() {
    check(find("reshape2").unwrap(), &SAMPLES[217]);
}
#[test]
fn squeeze2() {
    check(find("squeeze2").unwrap(), &SAMPLES[218]);
}
#[test]
fn unsqueeze2() {
    check(find("unsqueeze2").unwrap(), &SAMPLES[219]);
}
#[test]
fn flatten_contiguous_range() {
    check(find("flatten_contiguous_range").unwrap(), &SAMPLES[220]);
}
#[test]
fn flip() {
    check(find("flip").unwrap(), &SAMPLES[221]);
}
#[test]
fn roll() {
    check(find("roll").unwrap(), &SAMPLES[222]);
}
#[test]
fn cat() {
    check(find("cat").unwrap(), &SAMPLES[223]);
}
#[test]
fn stack() {
    check(find("stack").unwrap(), &SAMPLES[224]);
}
#[test]
fn repeat() {
    check(find("repeat").unwrap(), &SAMPLES[225]);
}
#[test]
fn repeat_interleave() {
    check(find("repeat_interleave").unwrap(), &SAMPLES[226]);
}
#[test]
fn tril() {
    check(find("tril").unwrap(), &SAMPLES[227]);
}
#[test]
fn triu() {
    check(find("triu").unwrap(), &SAMPLES[228]);
}
#[test]
fn diag_embed() {
    check(find("diag_embed").unwrap(), &SAMPLES[229]);
}
#[test]
fn pad() {
    check(find("pad").unwrap(), &SAMPLES[230]);
}
#[test]
fn pixel_shuffle() {
    check(find("pixel_shuffle").unwrap(), &SAMPLES[231]);
}
#[test]
fn copy_() {
    check(find("copy_").unwrap(), &SAMPLES[232]);
}
#[test]
fn fill_() {
    check(find("fill_").unwrap(), &SAMPLES[233]);
}
#[test]
fn zero_() {
    check(find("zero_").unwrap(), &SAMPLES[234]);
}
#[test]
fn gather() {
    check(find("gather").unwrap(), &SAMPLES[235]);
}
#[test]
fn scatter_add() {
    check(find("scatter_add").unwrap(), &SAMPLES[236]);
}
#[test]
fn scatter() {
    check(find("scatter").unwrap(), &SAMPLES[237]);
}
#[test]
fn index_select() {
    check(find("index_select").unwrap(), &SAMPLES[238]);
}
#[test]
fn embedding() {
    check(find("embedding").unwrap(), &SAMPLES[239]);
}
#[test]
fn masked_fill() {
    check(find("masked_fill").unwrap(), &SAMPLES[240]);
}
#[test]
fn nonzero() {
    check(find("nonzero").unwrap(), &SAMPLES[241]);
}
#[test]
fn index_add() {
    check(find("index_add").unwrap(), &SAMPLES[242]);
}
#[test]
fn masked_select() {
    check(find("masked_select").unwrap(), &SAMPLES[243]);
}
#[test]
fn one_hot() {
    check(find("one_hot").unwrap(), &SAMPLES[244]);
}
#[test]
fn sum() {
    check(find("sum").unwrap(), &SAMPLES[245]);
}
#[test]
fn mean() {
    check(find("mean").unwrap(), &SAMPLES[246]);
}
#[test]
fn amax() {
    check(find("amax").unwrap(), &SAMPLES[247]);
}
#[test]
fn amin() {
    check(find("amin").unwrap(), &SAMPLES[248]);
}
#[test]
fn argmax() {
    check(find("argmax").unwrap(), &SAMPLES[249]);
}
#[test]
fn argmin() {
    check(find("argmin").unwrap(), &SAMPLES[250]);
}
#[test]
fn logsumexp() {
    check(find("logsumexp").unwrap(), &SAMPLES[251]);
}
#[test]
fn softmax() {
    check(find("softmax").unwrap(), &SAMPLES[252]);
}
#[test]
fn log_softmax() {
    check(find("log_softmax").unwrap(), &SAMPLES[253]);
}
#[test]
fn any() {
    check(find("any").unwrap(), &SAMPLES[254]);
}
#[test]
fn all() {
    check(find("all").unwrap(), &SAMPLES[255]);
}
#[test]
fn prod() {
    check(find("prod").unwrap(), &SAMPLES[256]);
}
#[test]
fn max_dim() {
    check(find("max_dim").unwrap(), &SAMPLES[257]);
}
#[test]
fn min_dim() {
    check(find("min_dim").unwrap(), &SAMPLES[258]);
}
#[test]
fn var() {
    check(find("var").unwrap(), &SAMPLES[259]);
}
#[test]
fn std() {
    check(find("std").unwrap(), &SAMPLES[260]);
}
#[test]
fn vector_norm() {
    check(find("vector_norm").unwrap(), &SAMPLES[261]);
}
#[test]
fn cumsum() {
    check(find("cumsum").unwrap(), &SAMPLES[262]);
}
#[test]
fn cumprod() {
    check(find("cumprod").unwrap(), &SAMPLES[263]);
}
#[test]
fn argsort() {
    check(find("argsort").unwrap(), &SAMPLES[264]);
}
#[test]
fn sort() {
    check(find("sort").unwrap(), &SAMPLES[265]);
}
#[test]
fn topk() {
    check(find("topk").unwrap(), &SAMPLES[266]);
}
#[test]
fn rfft() {
    check(find("rfft").unwrap(), &SAMPLES[267]);
}
#[test]
fn irfft() {
    check(find("irfft").unwrap(), &SAMPLES[268]);
}
#[test]
fn stft() {
    check(find("stft").unwrap(), &SAMPLES[269]);
}
#[test]
fn hann_window() {
    check(find("hann_window").unwrap(), &SAMPLES[270]);
}
#[test]
fn hamming_window() {
    check(find("hamming_window").unwrap(), &SAMPLES[271]);
}
#[test]
fn blackman_window() {
    check(find("blackman_window").unwrap(), &SAMPLES[272]);
}
#[test]
fn bartlett_window() {
    check(find("bartlett_window").unwrap(), &SAMPLES[273]);
}
#[test]
fn matmul() {
    check(find("matmul").unwrap(), &SAMPLES[274]);
}
#[test]
fn linear() {
    check(find("linear").unwrap(), &SAMPLES[275]);
}
#[test]
fn outer() {
    check(find("outer").unwrap(), &SAMPLES[276]);
}
#[test]
fn einsum() {
    check(find("einsum").unwrap(), &SAMPLES[277]);
}
#[test]
fn conv1d() {
    check(find("conv1d").unwrap(), &SAMPLES[278]);
}
#[test]
fn conv2d() {
    check(find("conv2d").unwrap(), &SAMPLES[279]);
}
#[test]
fn conv3d() {
    check(find("conv3d").unwrap(), &SAMPLES[280]);
}
#[test]
fn conv_transpose1d() {
    check(find("conv_transpose1d").unwrap(), &SAMPLES[281]);
}
#[test]
fn conv_transpose2d() {
    check(find("conv_transpose2d").unwrap(), &SAMPLES[282]);
}
#[test]
fn max_pool1d() {
    check(find("max_pool1d").unwrap(), &SAMPLES[283]);
}
#[test]
fn max_pool2d() {
    check(find("max_pool2d").unwrap(), &SAMPLES[284]);
}
#[test]
fn avg_pool1d() {
    check(find("avg_pool1d").unwrap(), &SAMPLES[285]);
}
#[test]
fn avg_pool2d() {
    check(find("avg_pool2d").unwrap(), &SAMPLES[286]);
}
#[test]
fn adaptive_avg_pool1d() {
    check(find("adaptive_avg_pool1d").unwrap(), &SAMPLES[287]);
}
#[test]
fn adaptive_avg_pool2d() {
    check(find("adaptive_avg_pool2d").unwrap(), &SAMPLES[288]);
}
#[test]
fn interpolate() {
    check(find("interpolate").unwrap(), &SAMPLES[289]);
}
#[test]
fn layer_norm() {
    check(find("layer_norm").unwrap(), &SAMPLES[290]);
}
#[test]
fn rms_norm() {
    check(find("rms_norm").unwrap(), &SAMPLES[291]);
}
#[test]
fn group_norm() {
    check(find("group_norm").unwrap(), &SAMPLES[292]);
}
#[test]
fn batch_norm() {
    check(find("batch_norm").unwrap(), &SAMPLES[293]);
}
#[test]
fn normalize() {
    check(find("normalize").unwrap(), &SAMPLES[294]);
}
#[test]
fn cosine_similarity() {
    check(find("cosine_similarity").unwrap(), &SAMPLES[295]);
}
#[test]
fn mse_loss() {
    check(find("mse_loss").unwrap(), &SAMPLES[296]);
}
#[test]
fn l1_loss() {
    check(find("l1_loss").unwrap(), &SAMPLES[297]);
}
#[test]
fn huber_loss() {
    check(find("huber_loss").unwrap(), &SAMPLES[298]);
}
#[test]
fn smooth_l1_loss() {
    check(find("smooth_l1_loss").unwrap(), &SAMPLES[299]);
}
#[test]
fn kl_div() {
    check(find("kl_div").unwrap(), &SAMPLES[300]);
}
#[test]
fn nll_loss() {
    check(find("nll_loss").unwrap(), &SAMPLES[301]);
}
#[test]
fn cross_entropy() {
    check(find("cross_entropy").unwrap(), &SAMPLES[302]);
}
#[test]
fn binary_cross_entropy() {
    check(find("binary_cross_entropy").unwrap(), &SAMPLES[303]);
}
#[test]
fn binary_cross_entropy_with_logits() {
    check(find("binary_cross_entropy_with_logits").unwrap(), &SAMPLES[304]);
}
#[test]
fn scaled_dot_product_attention() {
    check(find("scaled_dot_product_attention").unwrap(), &SAMPLES[305]);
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
            &[
                ("input", Given::Real(&[2, 2, 3], -2.0, 2.0)),
                ("other", Given::Real(&[2, 1], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("other", Given::Float(1.5))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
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
        ],
        &[],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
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
                ("end", Given::Real(&[3], -2.0, 2.0)),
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
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], 0.5, 2.5))]], &[]),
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
            &[
                ("input", Given::Real(&[2, 3], 0.5, 2.5)),
                ("exponent", Given::Real(&[3], -2.0, 2.0)),
            ],
            &[("input", Given::Real(&[4], -2.0, 2.0)), ("exponent", Given::Int(3))],
            &[("input", Given::Real(&[4], -2.0, 2.0)), ("exponent", Given::Int(5))],
            &[("input", Given::Real(&[4], 0.5, 2.5)), ("exponent", Given::Float(-0.5))],
            &[("input", Given::Float(2.5)), ("exponent", Given::Real(&[3], -2.0, 2.0))],
            &[("input", Given::Index(&[4], 5)), ("exponent", Given::Index(&[4], 9))],
        ],
        &[],
    ),
    Samples::new(
        &[
            &[
                ("input", Given::Real(&[2, 3], 0.5, 2.5)),
                ("exponent", Given::Real(&[3], -2.0, 2.0)),
            ],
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
        &[
            &[
                ("size", Given::List(&[Given::Int(2), Given::Int(3)])),
                ("value", Given::Float(1.5)),
            ],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("size", Given::List(&[Given::Int(2), Given::Int(3)]))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("size", Given::List(&[Given::Int(2), Given::Int(3)]))]],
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
        &[&[("input", Given::Real(&[2, 3], -2.0, 2.0)), ("value", Given::Float(1.5))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 3], -2.0, 2.0))],
            &[("input", Given::Real(&[2], -2.0, 2.0)), ("dtype", Given::Text("u8"))],
        ],
        &[Lack::Gradient],
    ),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[]),
    Samples::new(
        &[
            &[("input", Given::Real(&[3], -2.0, 2.0)), ("dtype", Given::Text("i32"))],
            &[("input", Given::Index(&[4], 9)), ("dtype", Given::Text("f32"))],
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
        &[&[("size", Given::List(&[Given::Int(2), Given::Int(3)]))]],
        &[Lack::Gradient],
    ),
    Samples::new(
        &[&[("size", Given::List(&[Given::Int(2), Given::Int(3)]))]],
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
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
    Samples::new(&[&[("input", Given::Real(&[2, 3], -2.0, 2.0))]], &[Lack::Gradient]),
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
                ("input", Given::Real(&[2, 3], -2.0, 2.0)),
                ("src", Given::Real(&[3], -2.0, 2.0)),
            ],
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
        ],
        &[],
    ),
    Samples::new(
        &[
            &[("input", Given::Real(&[2, 6], -2.0, 2.0)), ("dim", Given::Int(-1))],
            &[("input", Given::Real(&[2, 3, 2], -2.0, 2.0)), ("dim", Given::Int(1))],
            &[("input", Given::Real(&[], -2.0, 2.0)), ("dim", Given::Int(0))],
            &[("input", Given::Index(&[5], 9)), ("dim", Given::Int(0))],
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
        ],
        &[],
    ),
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
