// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

pub(crate) static OPS: &[OpEntry] = &[
    OpEntry::new("eq", &["input", "other"], call_eq),
    OpEntry::new("ne", &["input", "other"], call_ne),
    OpEntry::new("lt", &["input", "other"], call_lt),
    OpEntry::new("le", &["input", "other"], call_le),
    OpEntry::new("gt", &["input", "other"], call_gt),
    OpEntry::new("ge", &["input", "other"], call_ge),
    OpEntry::new("isnan", &["input"], call_isnan),
    OpEntry::new("logical_not", &["input"], call_logical_not),
    OpEntry::new("logical_not_", &["input"], call_logical_not_),
    OpEntry::new("logical_and", &["input", "other"], call_logical_and),
    OpEntry::new("logical_and_", &["input", "other"], call_logical_and_),
    OpEntry::new("logical_or", &["input", "other"], call_logical_or),
    OpEntry::new("logical_or_", &["input", "other"], call_logical_or_),
    OpEntry::new("where", &["input", "condition", "other"], call_where_cond),
    OpEntry::new("where_", &["input", "condition", "other"], call_where_cond_),
    OpEntry::new("add", &["input", "other"], call_add),
    OpEntry::new("add_", &["input", "other"], call_add_),
    OpEntry::new("sub", &["input", "other"], call_sub),
    OpEntry::new("sub_", &["input", "other"], call_sub_),
    OpEntry::new("mul", &["input", "other"], call_mul),
    OpEntry::new("mul_", &["input", "other"], call_mul_),
    OpEntry::new("div", &["input", "other"], call_div),
    OpEntry::new("div_", &["input", "other"], call_div_),
    OpEntry::new("neg", &["input"], call_neg),
    OpEntry::new("neg_", &["input"], call_neg_),
    OpEntry::new("sign", &["input"], call_sign),
    OpEntry::new("sign_", &["input"], call_sign_),
    OpEntry::new("abs", &["input"], call_abs),
    OpEntry::new("abs_", &["input"], call_abs_),
    OpEntry::new("square", &["input"], call_square),
    OpEntry::new("square_", &["input"], call_square_),
    OpEntry::new("reciprocal", &["input"], call_reciprocal),
    OpEntry::new("reciprocal_", &["input"], call_reciprocal_),
    OpEntry::new("maximum", &["input", "other"], call_maximum),
    OpEntry::new("maximum_", &["input", "other"], call_maximum_),
    OpEntry::new("minimum", &["input", "other"], call_minimum),
    OpEntry::new("minimum_", &["input", "other"], call_minimum_),
    OpEntry::new("lerp", &["input", "end", "weight"], call_lerp),
    OpEntry::new("lerp_", &["input", "end", "weight"], call_lerp_),
    OpEntry::new("sqrt", &["input"], call_sqrt),
    OpEntry::new("sqrt_", &["input"], call_sqrt_),
    OpEntry::new("rsqrt", &["input"], call_rsqrt),
    OpEntry::new("rsqrt_", &["input"], call_rsqrt_),
    OpEntry::new("exp", &["input"], call_exp),
    OpEntry::new("exp_", &["input"], call_exp_),
    OpEntry::new("expm1", &["input"], call_expm1),
    OpEntry::new("expm1_", &["input"], call_expm1_),
    OpEntry::new("log", &["input"], call_log),
    OpEntry::new("log_", &["input"], call_log_),
    OpEntry::new("log1p", &["input"], call_log1p),
    OpEntry::new("log1p_", &["input"], call_log1p_),
    OpEntry::new("sin", &["input"], call_sin),
    OpEntry::new("sin_", &["input"], call_sin_),
    OpEntry::new("cos", &["input"], call_cos),
    OpEntry::new("cos_", &["input"], call_cos_),
    OpEntry::new("tanh", &["input"], call_tanh),
    OpEntry::new("tanh_", &["input"], call_tanh_),
    OpEntry::new("erf", &["input"], call_erf),
    OpEntry::new("erf_", &["input"], call_erf_),
    OpEntry::new("relu", &["input"], call_relu),
    OpEntry::new("relu_", &["input"], call_relu_),
    OpEntry::new("sigmoid", &["input"], call_sigmoid),
    OpEntry::new("sigmoid_", &["input"], call_sigmoid_),
    OpEntry::new("silu", &["input"], call_silu),
    OpEntry::new("silu_", &["input"], call_silu_),
    OpEntry::new("softplus", &["input", "beta", "threshold"], call_softplus),
    OpEntry::new("softplus_", &["input", "beta", "threshold"], call_softplus_),
    OpEntry::new("gelu", &["input", "approximate"], call_gelu),
    OpEntry::new("snake", &["input", "a", "inv_b"], call_snake),
    OpEntry::new("snake_", &["input", "a", "inv_b"], call_snake_),
    OpEntry::new("full", &["size", "value", "dtype", "device"], call_full),
    OpEntry::new("zeros", &["size", "dtype", "device"], call_zeros),
    OpEntry::new("ones", &["size", "dtype", "device"], call_ones),
    OpEntry::new("arange", &["end", "start", "step", "dtype", "device"], call_arange),
    OpEntry::new("rand", &["size", "dtype", "device"], call_rand),
    OpEntry::new("randn", &["size", "dtype", "device"], call_randn),
    OpEntry::new("zeros_like", &["input"], call_zeros_like),
    OpEntry::new("ones_like", &["input"], call_ones_like),
    OpEntry::new("clone", &["input"], call_copy),
    OpEntry::new("contiguous", &["input"], call_contiguous),
    OpEntry::new("cast", &["input", "dtype"], call_cast),
    OpEntry::new("to_device", &["input", "device"], call_to_device),
    OpEntry::new("reshape", &["input", "shape"], call_reshape),
    OpEntry::new("view", &["input", "shape"], call_view),
    OpEntry::new("squeeze", &["input", "dim"], call_squeeze),
    OpEntry::new("unsqueeze", &["input", "dim"], call_unsqueeze),
    OpEntry::new("flatten", &["input", "start_dim", "end_dim"], call_flatten),
    OpEntry::new("unflatten", &["input", "dim", "sizes"], call_unflatten),
    OpEntry::new("transpose", &["input", "dim0", "dim1"], call_transpose),
    OpEntry::new("t", &["input"], call_t),
    OpEntry::new("permute", &["input", "dims"], call_permute),
    OpEntry::new("movedim", &["input", "source", "destination"], call_movedim),
    OpEntry::new("expand", &["input", "size"], call_expand),
    OpEntry::new("narrow", &["input", "dim", "start", "length"], call_narrow),
    OpEntry::new("select", &["input", "dim", "index"], call_select),
    OpEntry::new("slice", &["input", "dim", "start", "end", "step"], call_slice),
    OpEntry::new("diagonal", &["input", "offset", "dim1", "dim2"], call_diagonal),
    OpEntry::new("unfold", &["input", "dimension", "size", "step"], call_unfold),
    OpEntry::new("split", &["input", "split_size", "dim"], call_split),
    OpEntry::new(
        "split_with_sizes",
        &["input", "split_sizes", "dim"],
        call_split_with_sizes,
    ),
    OpEntry::new("chunk", &["input", "chunks", "dim"], call_chunk),
    OpEntry::new("unbind", &["input", "dim"], call_unbind),
    OpEntry::new("detach", &["input"], call_detach),
    OpEntry::new("reshape2", &["input", "shape", "shape_tensor"], call_reshape2),
    OpEntry::new("squeeze2", &["input", "axes"], call_squeeze2),
    OpEntry::new("unsqueeze2", &["input", "axes"], call_unsqueeze2),
    OpEntry::new(
        "flatten_contiguous_range",
        &["input", "start_axis", "stop_axis"],
        call_flatten_contiguous_range,
    ),
    OpEntry::new("flip", &["input", "dims"], call_flip),
    OpEntry::new("roll", &["input", "shifts", "dims"], call_roll),
    OpEntry::new("cat", &["tensors", "dim"], call_cat),
    OpEntry::new("stack", &["tensors", "dim"], call_stack),
    OpEntry::new("copy_", &["input", "src"], call_copy_),
    OpEntry::new("fill_", &["input", "value"], call_fill_),
    OpEntry::new("zero_", &["input"], call_zero_),
    OpEntry::new("gather", &["input", "dim", "index"], call_gather),
    OpEntry::new("scatter_add", &["input", "dim", "index", "src"], call_scatter_add),
    OpEntry::new("scatter", &["input", "dim", "index", "src"], call_scatter),
    OpEntry::new("index_select", &["input", "dim", "index"], call_index_select),
    OpEntry::new("embedding", &["weight", "input", "padding_idx"], call_embedding),
    OpEntry::new("masked_fill", &["input", "mask", "value"], call_masked_fill),
    OpEntry::new("nonzero", &["input"], call_nonzero),
    OpEntry::new("sum", &["input", "dim", "keepdim"], call_sum),
    OpEntry::new("mean", &["input", "dim", "keepdim"], call_mean),
    OpEntry::new("amax", &["input", "dim", "keepdim"], call_amax),
    OpEntry::new("amin", &["input", "dim", "keepdim"], call_amin),
    OpEntry::new("argmax", &["input", "dim", "keepdim"], call_argmax),
    OpEntry::new("argmin", &["input", "dim", "keepdim"], call_argmin),
    OpEntry::new("logsumexp", &["input", "dim", "keepdim"], call_logsumexp),
    OpEntry::new("softmax", &["input", "dim"], call_softmax),
    OpEntry::new("log_softmax", &["input", "dim"], call_log_softmax),
    OpEntry::new("matmul", &["input", "other"], call_matmul),
    OpEntry::new("linear", &["input", "weight", "bias"], call_linear),
    OpEntry::new(
        "conv1d",
        &["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        call_conv1d,
    ),
    OpEntry::new(
        "conv2d",
        &["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        call_conv2d,
    ),
    OpEntry::new(
        "max_pool2d",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        call_max_pool2d,
    ),
    OpEntry::new(
        "layer_norm",
        &["input", "normalized_shape", "weight", "bias", "eps"],
        call_layer_norm,
    ),
    OpEntry::new("dropout", &["input", "p"], call_dropout),
    OpEntry::new(
        "scaled_dot_product_attention",
        &[
            "query",
            "key",
            "value",
            "attn_mask",
            "dropout_p",
            "is_causal",
            "scale",
            "enable_gqa",
        ],
        call_scaled_dot_product_attention,
    ),
    OpEntry::new("mse_loss", &["input", "target", "reduction"], call_mse_loss),
    OpEntry::new(
        "cross_entropy",
        &["input", "target", "weight", "ignore_index", "reduction", "label_smoothing"],
        call_cross_entropy,
    ),
];

fn call_eq(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    eq(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_ne(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    ne(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_lt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    lt(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_le(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    le(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_gt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    gt(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_ge(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    ge(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_isnan(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    isnan(input).map(|results| Outputs::to_vec(&results))
}

fn call_logical_not(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    logical_not(input).map(|results| Outputs::to_vec(&results))
}

fn call_logical_not_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    logical_not_(&input).map(|()| vec![input])
}

fn call_logical_and(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    logical_and(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_logical_and_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    logical_and_(&input, other).map(|()| vec![input])
}

fn call_logical_or(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    logical_or(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_logical_or_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    logical_or_(&input, other).map(|()| vec![input])
}

fn call_where_cond(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let condition: Tensor = arguments.get("condition")?;
    let other: Argument = arguments.get("other")?;
    where_cond(input, &condition, other).map(|results| Outputs::to_vec(&results))
}

fn call_where_cond_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let condition: Tensor = arguments.get("condition")?;
    let other: Argument = arguments.get("other")?;
    where_cond_(&input, &condition, other).map(|()| vec![input])
}

fn call_add(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    add(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_add_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    add_(&input, other).map(|()| vec![input])
}

fn call_sub(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    sub(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_sub_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    sub_(&input, other).map(|()| vec![input])
}

fn call_mul(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    mul(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_mul_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    mul_(&input, other).map(|()| vec![input])
}

fn call_div(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    div(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_div_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    div_(&input, other).map(|()| vec![input])
}

fn call_neg(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    neg(input).map(|results| Outputs::to_vec(&results))
}

fn call_neg_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    neg_(&input).map(|()| vec![input])
}

fn call_sign(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    sign(input).map(|results| Outputs::to_vec(&results))
}

fn call_sign_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    sign_(&input).map(|()| vec![input])
}

fn call_abs(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    abs(input).map(|results| Outputs::to_vec(&results))
}

fn call_abs_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    abs_(&input).map(|()| vec![input])
}

fn call_square(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    square(input).map(|results| Outputs::to_vec(&results))
}

fn call_square_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    square_(&input).map(|()| vec![input])
}

fn call_reciprocal(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    reciprocal(input).map(|results| Outputs::to_vec(&results))
}

fn call_reciprocal_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    reciprocal_(&input).map(|()| vec![input])
}

fn call_maximum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    maximum(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_maximum_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    maximum_(&input, other).map(|()| vec![input])
}

fn call_minimum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    minimum(input, other).map(|results| Outputs::to_vec(&results))
}

fn call_minimum_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    minimum_(&input, other).map(|()| vec![input])
}

fn call_lerp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let end: Argument = arguments.get("end")?;
    let weight: Argument = arguments.get("weight")?;
    lerp(input, end, weight).map(|results| Outputs::to_vec(&results))
}

fn call_lerp_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let end: Argument = arguments.get("end")?;
    let weight: Argument = arguments.get("weight")?;
    lerp_(&input, end, weight).map(|()| vec![input])
}

fn call_sqrt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    sqrt(input).map(|results| Outputs::to_vec(&results))
}

fn call_sqrt_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    sqrt_(&input).map(|()| vec![input])
}

fn call_rsqrt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    rsqrt(input).map(|results| Outputs::to_vec(&results))
}

fn call_rsqrt_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    rsqrt_(&input).map(|()| vec![input])
}

fn call_exp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    exp(input).map(|results| Outputs::to_vec(&results))
}

fn call_exp_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    exp_(&input).map(|()| vec![input])
}

fn call_expm1(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    expm1(input).map(|results| Outputs::to_vec(&results))
}

fn call_expm1_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    expm1_(&input).map(|()| vec![input])
}

fn call_log(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    log(input).map(|results| Outputs::to_vec(&results))
}

fn call_log_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    log_(&input).map(|()| vec![input])
}

fn call_log1p(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    log1p(input).map(|results| Outputs::to_vec(&results))
}

fn call_log1p_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    log1p_(&input).map(|()| vec![input])
}

fn call_sin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    sin(input).map(|results| Outputs::to_vec(&results))
}

fn call_sin_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    sin_(&input).map(|()| vec![input])
}

fn call_cos(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    cos(input).map(|results| Outputs::to_vec(&results))
}

fn call_cos_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    cos_(&input).map(|()| vec![input])
}

fn call_tanh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    tanh(input).map(|results| Outputs::to_vec(&results))
}

fn call_tanh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    tanh_(&input).map(|()| vec![input])
}

fn call_erf(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    erf(input).map(|results| Outputs::to_vec(&results))
}

fn call_erf_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    erf_(&input).map(|()| vec![input])
}

fn call_relu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    relu(input).map(|results| Outputs::to_vec(&results))
}

fn call_relu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    relu_(&input).map(|()| vec![input])
}

fn call_sigmoid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    sigmoid(input).map(|results| Outputs::to_vec(&results))
}

fn call_sigmoid_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    sigmoid_(&input).map(|()| vec![input])
}

fn call_silu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    silu(input).map(|results| Outputs::to_vec(&results))
}

fn call_silu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    silu_(&input).map(|()| vec![input])
}

fn call_softplus(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let beta: f64 = arguments.get_or("beta", 1.0)?;
    let threshold: f64 = arguments.get_or("threshold", 20.0)?;
    softplus_with(input, SoftplusOptions { beta, threshold })
        .map(|results| Outputs::to_vec(&results))
}

fn call_softplus_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let beta: f64 = arguments.get_or("beta", 1.0)?;
    let threshold: f64 = arguments.get_or("threshold", 20.0)?;
    softplus_with_(&input, SoftplusOptions { beta, threshold }).map(|()| vec![input])
}

fn call_gelu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let approximate: Approximate = arguments.get_or("approximate", Approximate::None)?;
    gelu_with(&input, GeluOptions { approximate })
        .map(|results| Outputs::to_vec(&results))
}

fn call_snake(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let a: Argument = arguments.get("a")?;
    let inv_b: Argument = arguments.get("inv_b")?;
    snake(input, a, inv_b).map(|results| Outputs::to_vec(&results))
}

fn call_snake_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let a: Argument = arguments.get("a")?;
    let inv_b: Argument = arguments.get("inv_b")?;
    snake_(&input, a, inv_b).map(|()| vec![input])
}

fn call_full(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let value: Scalar = arguments.get("value")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    full_with(size, value, FullOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn call_zeros(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    zeros_with(size, ZerosOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn call_ones(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    ones_with(size, OnesOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn call_arange(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let end: i64 = arguments.get("end")?;
    let start: i64 = arguments.get_or("start", 0)?;
    let step: i64 = arguments.get_or("step", 1)?;
    let dtype: DType = arguments.get_or("dtype", DType::I64)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    arange_with(
            end,
            ArangeOptions {
                start,
                step,
                dtype,
                device,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn call_rand(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    rand_with(size, RandOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn call_randn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    randn_with(size, RandnOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn call_zeros_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    zeros_like(&input).map(|results| Outputs::to_vec(&results))
}

fn call_ones_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    ones_like(&input).map(|results| Outputs::to_vec(&results))
}

fn call_copy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    copy(&input).map(|results| Outputs::to_vec(&results))
}

fn call_contiguous(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    contiguous(&input).map(|results| Outputs::to_vec(&results))
}

fn call_cast(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dtype: DType = arguments.get("dtype")?;
    cast(&input, dtype).map(|results| Outputs::to_vec(&results))
}

fn call_to_device(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let device: Device = arguments.get("device")?;
    to_device(&input, device).map(|results| Outputs::to_vec(&results))
}

fn call_reshape(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shape: Ints = arguments.get("shape")?;
    reshape(&input, shape).map(|results| Outputs::to_vec(&results))
}

fn call_view(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shape: Ints = arguments.get("shape")?;
    view(&input, shape).map(|results| Outputs::to_vec(&results))
}

fn call_squeeze(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    squeeze(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn call_unsqueeze(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    unsqueeze(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn call_flatten(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let start_dim: i64 = arguments.get_or("start_dim", 0)?;
    let end_dim: i64 = arguments.get_or("end_dim", -1)?;
    flatten(&input, start_dim, end_dim).map(|results| Outputs::to_vec(&results))
}

fn call_unflatten(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let sizes: Ints = arguments.get("sizes")?;
    unflatten(&input, dim, sizes).map(|results| Outputs::to_vec(&results))
}

fn call_transpose(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim0: i64 = arguments.get("dim0")?;
    let dim1: i64 = arguments.get("dim1")?;
    transpose(&input, dim0, dim1).map(|results| Outputs::to_vec(&results))
}

fn call_t(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    t(&input).map(|results| Outputs::to_vec(&results))
}

fn call_permute(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dims: Ints = arguments.get("dims")?;
    permute(&input, dims).map(|results| Outputs::to_vec(&results))
}

fn call_movedim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let source: Ints = arguments.get("source")?;
    let destination: Ints = arguments.get("destination")?;
    movedim(&input, source, destination).map(|results| Outputs::to_vec(&results))
}

fn call_expand(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: Ints = arguments.get("size")?;
    expand(&input, size).map(|results| Outputs::to_vec(&results))
}

fn call_narrow(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let start: i64 = arguments.get("start")?;
    let length: i64 = arguments.get("length")?;
    narrow(&input, dim, start, length).map(|results| Outputs::to_vec(&results))
}

fn call_select(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: i64 = arguments.get("index")?;
    select(&input, dim, index).map(|results| Outputs::to_vec(&results))
}

fn call_slice(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    let start: Option<i64> = arguments.get_or("start", None)?;
    let end: Option<i64> = arguments.get_or("end", None)?;
    let step: i64 = arguments.get_or("step", 1)?;
    slice(&input, dim, start, end, step).map(|results| Outputs::to_vec(&results))
}

fn call_diagonal(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let offset: i64 = arguments.get_or("offset", 0)?;
    let dim1: i64 = arguments.get_or("dim1", 0)?;
    let dim2: i64 = arguments.get_or("dim2", 1)?;
    diagonal_with(
            &input,
            DiagonalOptions {
                offset,
                dim1,
                dim2,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn call_unfold(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dimension: i64 = arguments.get("dimension")?;
    let size: i64 = arguments.get("size")?;
    let step: i64 = arguments.get("step")?;
    unfold(&input, dimension, size, step).map(|results| Outputs::to_vec(&results))
}

fn call_split(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let split_size: Sections = arguments.get("split_size")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    split(&input, split_size, dim).map(|results| Outputs::to_vec(&results))
}

fn call_split_with_sizes(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let split_sizes: Ints = arguments.get("split_sizes")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    split_with_sizes(&input, split_sizes, dim).map(|results| Outputs::to_vec(&results))
}

fn call_chunk(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let chunks: i64 = arguments.get("chunks")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    chunk(&input, chunks, dim).map(|results| Outputs::to_vec(&results))
}

fn call_unbind(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    unbind(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn call_detach(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    detach(&input).map(|results| Outputs::to_vec(&results))
}

fn call_reshape2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shape: Ints = arguments.get("shape")?;
    let shape_tensor: Option<Tensor> = arguments.get_or("shape_tensor", None)?;
    reshape2_with(&input, shape, Reshape2Options { shape_tensor })
        .map(|results| Outputs::to_vec(&results))
}

fn call_squeeze2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let axes: Ints = arguments.get("axes")?;
    squeeze2(&input, axes).map(|results| Outputs::to_vec(&results))
}

fn call_unsqueeze2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let axes: Ints = arguments.get("axes")?;
    unsqueeze2(&input, axes).map(|results| Outputs::to_vec(&results))
}

fn call_flatten_contiguous_range(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let start_axis: i64 = arguments.get("start_axis")?;
    let stop_axis: i64 = arguments.get("stop_axis")?;
    flatten_contiguous_range(&input, start_axis, stop_axis)
        .map(|results| Outputs::to_vec(&results))
}

fn call_flip(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dims: Ints = arguments.get("dims")?;
    flip(&input, dims).map(|results| Outputs::to_vec(&results))
}

fn call_roll(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shifts: Ints = arguments.get("shifts")?;
    let dims: Ints = arguments.get_or("dims", Ints::default())?;
    roll(&input, shifts, dims).map(|results| Outputs::to_vec(&results))
}

fn call_cat(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    cat(tensors, dim).map(|results| Outputs::to_vec(&results))
}

fn call_stack(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    stack(tensors, dim).map(|results| Outputs::to_vec(&results))
}

fn call_copy_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let src: Argument = arguments.get("src")?;
    copy_(&input, src).map(|()| vec![input])
}

fn call_fill_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let value: Argument = arguments.get("value")?;
    fill_(&input, value).map(|()| vec![input])
}

fn call_zero_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    zero_(&input).map(|()| vec![input])
}

fn call_gather(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    gather(&input, dim, &index).map(|results| Outputs::to_vec(&results))
}

fn call_scatter_add(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Tensor = arguments.get("src")?;
    scatter_add(&input, dim, &index, &src).map(|results| Outputs::to_vec(&results))
}

fn call_scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Tensor = arguments.get("src")?;
    scatter(&input, dim, &index, &src).map(|results| Outputs::to_vec(&results))
}

fn call_index_select(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    index_select(&input, dim, &index).map(|results| Outputs::to_vec(&results))
}

fn call_embedding(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let weight: Tensor = arguments.get("weight")?;
    let input: Tensor = arguments.get("input")?;
    let padding_idx: Option<i64> = arguments.get_or("padding_idx", None)?;
    embedding_with(&weight, &input, EmbeddingOptions { padding_idx })
        .map(|results| Outputs::to_vec(&results))
}

fn call_masked_fill(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mask: Tensor = arguments.get("mask")?;
    let value: Argument = arguments.get("value")?;
    masked_fill(&input, &mask, value).map(|results| Outputs::to_vec(&results))
}

fn call_nonzero(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    nonzero(&input).map(|results| Outputs::to_vec(&results))
}

fn call_sum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    sum_with(&input, dim, SumOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_mean(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    mean_with(&input, dim, MeanOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_amax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    amax_with(&input, dim, AmaxOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_amin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    amin_with(&input, dim, AminOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_argmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    argmax_with(&input, dim, ArgmaxOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_argmin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    argmin_with(&input, dim, ArgminOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_logsumexp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    logsumexp_with(&input, dim, LogsumexpOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn call_softmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    softmax(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn call_log_softmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    log_softmax(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn call_matmul(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    matmul(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn call_linear(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    linear(&input, &weight, &bias).map(|results| Outputs::to_vec(&results))
}

fn call_conv1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Padding = arguments.get_or("padding", Padding::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    conv1d_with(
            &input,
            &weight,
            &bias,
            Conv1dOptions {
                stride,
                padding,
                dilation,
                groups,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn call_conv2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Padding = arguments.get_or("padding", Padding::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    conv2d_with(
            &input,
            &weight,
            &bias,
            Conv2dOptions {
                stride,
                padding,
                dilation,
                groups,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn call_max_pool2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    max_pool2d_with(
            &input,
            kernel_size,
            MaxPool2dOptions {
                stride,
                padding,
                dilation,
                ceil_mode,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn call_layer_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let normalized_shape: Ints = arguments.get("normalized_shape")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let eps: f64 = arguments.get_or("eps", 1e-5)?;
    layer_norm_with(&input, normalized_shape, &weight, &bias, LayerNormOptions { eps })
        .map(|results| Outputs::to_vec(&results))
}

fn call_dropout(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    dropout(&input, p).map(|results| Outputs::to_vec(&results))
}

fn call_scaled_dot_product_attention(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let query: Tensor = arguments.get("query")?;
    let key: Tensor = arguments.get("key")?;
    let value: Tensor = arguments.get("value")?;
    let attn_mask: Option<Tensor> = arguments.get_or("attn_mask", None)?;
    let dropout_p: f64 = arguments.get_or("dropout_p", 0.0)?;
    let is_causal: bool = arguments.get_or("is_causal", false)?;
    let scale: Option<f64> = arguments.get_or("scale", None)?;
    let enable_gqa: bool = arguments.get_or("enable_gqa", false)?;
    scaled_dot_product_attention_with(
            &query,
            &key,
            &value,
            ScaledDotProductAttentionOptions {
                attn_mask,
                dropout_p,
                is_causal,
                scale,
                enable_gqa,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn call_mse_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    mse_loss_with(&input, &target, MseLossOptions { reduction })
        .map(|results| Outputs::to_vec(&results))
}

fn call_cross_entropy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let ignore_index: i64 = arguments.get_or("ignore_index", -100)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let label_smoothing: f64 = arguments.get_or("label_smoothing", 0.0)?;
    cross_entropy_with(
            &input,
            &target,
            CrossEntropyOptions {
                weight,
                ignore_index,
                reduction,
                label_smoothing,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}
