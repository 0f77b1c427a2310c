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
fn arange() {
    check(find("arange").unwrap());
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
fn matmul() {
    check(find("matmul").unwrap());
}
#[test]
fn linear() {
    check(find("linear").unwrap());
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
fn max_pool2d() {
    check(find("max_pool2d").unwrap());
}
#[test]
fn layer_norm() {
    check(find("layer_norm").unwrap());
}
#[test]
fn dropout() {
    check(find("dropout").unwrap());
}
#[test]
fn scaled_dot_product_attention() {
    check(find("scaled_dot_product_attention").unwrap());
}
#[test]
fn mse_loss() {
    check(find("mse_loss").unwrap());
}
#[test]
fn cross_entropy() {
    check(find("cross_entropy").unwrap());
}
