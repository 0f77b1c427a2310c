// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Every op, to be called by name.
pub static OPS: &[OpEntry] = &[
    OpEntry::new("eq", &["input", "other"], _eq),
    OpEntry::new("ne", &["input", "other"], _ne),
    OpEntry::new("lt", &["input", "other"], _lt),
    OpEntry::new("le", &["input", "other"], _le),
    OpEntry::new("gt", &["input", "other"], _gt),
    OpEntry::new("ge", &["input", "other"], _ge),
    OpEntry::new("isnan", &["input"], _isnan),
    OpEntry::new("logical_not", &["input"], _logical_not),
    OpEntry::new("logical_not_", &["input"], _logical_not_),
    OpEntry::new("logical_and", &["input", "other"], _logical_and),
    OpEntry::new("logical_and_", &["input", "other"], _logical_and_),
    OpEntry::new("logical_or", &["input", "other"], _logical_or),
    OpEntry::new("logical_or_", &["input", "other"], _logical_or_),
    OpEntry::new("where", &["input", "condition", "other"], _where_cond),
    OpEntry::new("where_", &["input", "condition", "other"], _where_cond_),
    OpEntry::new("isinf", &["input"], _isinf),
    OpEntry::new("isfinite", &["input"], _isfinite),
    OpEntry::new("logical_xor", &["input", "other"], _logical_xor),
    OpEntry::new("logical_xor_", &["input", "other"], _logical_xor_),
    OpEntry::new("bitwise_not", &["input"], _bitwise_not),
    OpEntry::new("bitwise_not_", &["input"], _bitwise_not_),
    OpEntry::new("bitwise_and", &["input", "other"], _bitwise_and),
    OpEntry::new("bitwise_and_", &["input", "other"], _bitwise_and_),
    OpEntry::new("bitwise_or", &["input", "other"], _bitwise_or),
    OpEntry::new("bitwise_or_", &["input", "other"], _bitwise_or_),
    OpEntry::new("bitwise_xor", &["input", "other"], _bitwise_xor),
    OpEntry::new("bitwise_xor_", &["input", "other"], _bitwise_xor_),
    OpEntry::new("add", &["input", "other"], _add),
    OpEntry::new("add_", &["input", "other"], _add_),
    OpEntry::new("sub", &["input", "other"], _sub),
    OpEntry::new("sub_", &["input", "other"], _sub_),
    OpEntry::new("mul", &["input", "other"], _mul),
    OpEntry::new("mul_", &["input", "other"], _mul_),
    OpEntry::new("div", &["input", "other"], _div),
    OpEntry::new("div_", &["input", "other"], _div_),
    OpEntry::new("neg", &["input"], _neg),
    OpEntry::new("neg_", &["input"], _neg_),
    OpEntry::new("sign", &["input"], _sign),
    OpEntry::new("sign_", &["input"], _sign_),
    OpEntry::new("abs", &["input"], _abs),
    OpEntry::new("abs_", &["input"], _abs_),
    OpEntry::new("square", &["input"], _square),
    OpEntry::new("square_", &["input"], _square_),
    OpEntry::new("reciprocal", &["input"], _reciprocal),
    OpEntry::new("reciprocal_", &["input"], _reciprocal_),
    OpEntry::new("maximum", &["input", "other"], _maximum),
    OpEntry::new("maximum_", &["input", "other"], _maximum_),
    OpEntry::new("minimum", &["input", "other"], _minimum),
    OpEntry::new("minimum_", &["input", "other"], _minimum_),
    OpEntry::new("lerp", &["input", "end", "weight"], _lerp),
    OpEntry::new("lerp_", &["input", "end", "weight"], _lerp_),
    OpEntry::new("copysign", &["input", "other"], _copysign),
    OpEntry::new("copysign_", &["input", "other"], _copysign_),
    OpEntry::new("sqrt", &["input"], _sqrt),
    OpEntry::new("sqrt_", &["input"], _sqrt_),
    OpEntry::new("rsqrt", &["input"], _rsqrt),
    OpEntry::new("rsqrt_", &["input"], _rsqrt_),
    OpEntry::new("exp", &["input"], _exp),
    OpEntry::new("exp_", &["input"], _exp_),
    OpEntry::new("expm1", &["input"], _expm1),
    OpEntry::new("expm1_", &["input"], _expm1_),
    OpEntry::new("log", &["input"], _log),
    OpEntry::new("log_", &["input"], _log_),
    OpEntry::new("log1p", &["input"], _log1p),
    OpEntry::new("log1p_", &["input"], _log1p_),
    OpEntry::new("sin", &["input"], _sin),
    OpEntry::new("sin_", &["input"], _sin_),
    OpEntry::new("cos", &["input"], _cos),
    OpEntry::new("cos_", &["input"], _cos_),
    OpEntry::new("tanh", &["input"], _tanh),
    OpEntry::new("tanh_", &["input"], _tanh_),
    OpEntry::new("erf", &["input"], _erf),
    OpEntry::new("erf_", &["input"], _erf_),
    OpEntry::new("floor", &["input"], _floor),
    OpEntry::new("floor_", &["input"], _floor_),
    OpEntry::new("ceil", &["input"], _ceil),
    OpEntry::new("ceil_", &["input"], _ceil_),
    OpEntry::new("trunc", &["input"], _trunc),
    OpEntry::new("trunc_", &["input"], _trunc_),
    OpEntry::new("round", &["input"], _round),
    OpEntry::new("round_", &["input"], _round_),
    OpEntry::new("frac", &["input"], _frac),
    OpEntry::new("frac_", &["input"], _frac_),
    OpEntry::new("fmod", &["input", "other"], _fmod),
    OpEntry::new("fmod_", &["input", "other"], _fmod_),
    OpEntry::new("remainder", &["input", "other"], _remainder),
    OpEntry::new("remainder_", &["input", "other"], _remainder_),
    OpEntry::new("floor_divide", &["input", "other"], _floor_divide),
    OpEntry::new("floor_divide_", &["input", "other"], _floor_divide_),
    OpEntry::new("clamp", &["input", "min", "max"], _clamp),
    OpEntry::new("clamp_", &["input", "min", "max"], _clamp_),
    OpEntry::new("nan_to_num", &["input", "nan", "posinf", "neginf"], _nan_to_num),
    OpEntry::new("pow", &["input", "exponent"], _pow),
    OpEntry::new("pow_", &["input", "exponent"], _pow_),
    OpEntry::new("exp2", &["input"], _exp2),
    OpEntry::new("exp2_", &["input"], _exp2_),
    OpEntry::new("log2", &["input"], _log2),
    OpEntry::new("log2_", &["input"], _log2_),
    OpEntry::new("log10", &["input"], _log10),
    OpEntry::new("log10_", &["input"], _log10_),
    OpEntry::new("hypot", &["input", "other"], _hypot),
    OpEntry::new("hypot_", &["input", "other"], _hypot_),
    OpEntry::new("logaddexp", &["input", "other"], _logaddexp),
    OpEntry::new("logaddexp_", &["input", "other"], _logaddexp_),
    OpEntry::new("xlogy", &["input", "other"], _xlogy),
    OpEntry::new("xlogy_", &["input", "other"], _xlogy_),
    OpEntry::new("tan", &["input"], _tan),
    OpEntry::new("tan_", &["input"], _tan_),
    OpEntry::new("atan", &["input"], _atan),
    OpEntry::new("atan_", &["input"], _atan_),
    OpEntry::new("atan2", &["input", "other"], _atan2),
    OpEntry::new("atan2_", &["input", "other"], _atan2_),
    OpEntry::new("asin", &["input"], _asin),
    OpEntry::new("asin_", &["input"], _asin_),
    OpEntry::new("acos", &["input"], _acos),
    OpEntry::new("acos_", &["input"], _acos_),
    OpEntry::new("sinh", &["input"], _sinh),
    OpEntry::new("sinh_", &["input"], _sinh_),
    OpEntry::new("cosh", &["input"], _cosh),
    OpEntry::new("cosh_", &["input"], _cosh_),
    OpEntry::new("asinh", &["input"], _asinh),
    OpEntry::new("asinh_", &["input"], _asinh_),
    OpEntry::new("acosh", &["input"], _acosh),
    OpEntry::new("acosh_", &["input"], _acosh_),
    OpEntry::new("atanh", &["input"], _atanh),
    OpEntry::new("atanh_", &["input"], _atanh_),
    OpEntry::new("erfc", &["input"], _erfc),
    OpEntry::new("erfc_", &["input"], _erfc_),
    OpEntry::new("erfinv", &["input"], _erfinv),
    OpEntry::new("erfinv_", &["input"], _erfinv_),
    OpEntry::new("lgamma", &["input"], _lgamma),
    OpEntry::new("lgamma_", &["input"], _lgamma_),
    OpEntry::new("digamma", &["input"], _digamma),
    OpEntry::new("digamma_", &["input"], _digamma_),
    OpEntry::new("relu", &["input"], _relu),
    OpEntry::new("relu_", &["input"], _relu_),
    OpEntry::new("sigmoid", &["input"], _sigmoid),
    OpEntry::new("sigmoid_", &["input"], _sigmoid_),
    OpEntry::new("silu", &["input"], _silu),
    OpEntry::new("silu_", &["input"], _silu_),
    OpEntry::new("softplus", &["input", "beta", "threshold"], _softplus),
    OpEntry::new("softplus_", &["input", "beta", "threshold"], _softplus_),
    OpEntry::new("gelu", &["input", "approximate"], _gelu),
    OpEntry::new("relu6", &["input"], _relu6),
    OpEntry::new("relu6_", &["input"], _relu6_),
    OpEntry::new("hardtanh", &["input", "min_val", "max_val"], _hardtanh),
    OpEntry::new("hardsigmoid", &["input"], _hardsigmoid),
    OpEntry::new("hardsigmoid_", &["input"], _hardsigmoid_),
    OpEntry::new("hardswish", &["input"], _hardswish),
    OpEntry::new("hardswish_", &["input"], _hardswish_),
    OpEntry::new("leaky_relu", &["input", "negative_slope"], _leaky_relu),
    OpEntry::new("leaky_relu_", &["input", "negative_slope"], _leaky_relu_),
    OpEntry::new("prelu", &["input", "weight"], _prelu),
    OpEntry::new("elu", &["input", "alpha"], _elu),
    OpEntry::new("elu_", &["input", "alpha"], _elu_),
    OpEntry::new("selu", &["input"], _selu),
    OpEntry::new("selu_", &["input"], _selu_),
    OpEntry::new("softsign", &["input"], _softsign),
    OpEntry::new("softsign_", &["input"], _softsign_),
    OpEntry::new("logsigmoid", &["input"], _logsigmoid),
    OpEntry::new("logsigmoid_", &["input"], _logsigmoid_),
    OpEntry::new("mish", &["input"], _mish),
    OpEntry::new("mish_", &["input"], _mish_),
    OpEntry::new("glu", &["input", "dim"], _glu),
    OpEntry::new("snake", &["input", "a", "inv_b"], _snake),
    OpEntry::new("snake_", &["input", "a", "inv_b"], _snake_),
    OpEntry::new("full", &["size", "value", "dtype", "device"], _full),
    OpEntry::new("zeros", &["size", "dtype", "device"], _zeros),
    OpEntry::new("ones", &["size", "dtype", "device"], _ones),
    OpEntry::new("eye", &["n", "m", "dtype", "device"], _eye),
    OpEntry::new("arange", &["end", "start", "step", "dtype", "device"], _arange),
    OpEntry::new("linspace", &["start", "end", "steps", "dtype", "device"], _linspace),
    OpEntry::new("full_like", &["input", "value", "dtype", "device"], _full_like),
    OpEntry::new("zeros_like", &["input", "dtype", "device"], _zeros_like),
    OpEntry::new("ones_like", &["input", "dtype", "device"], _ones_like),
    OpEntry::new("clone", &["input"], _copy),
    OpEntry::new("contiguous", &["input"], _contiguous),
    OpEntry::new("cast", &["input", "dtype"], _cast),
    OpEntry::new("to_device", &["input", "device"], _to_device),
    OpEntry::new("rand", &["size", "dtype", "device", "generator"], _rand),
    OpEntry::new("randn", &["size", "dtype", "device", "generator"], _randn),
    OpEntry::new(
        "uniform",
        &["low", "high", "size", "dtype", "device", "generator"],
        _uniform,
    ),
    OpEntry::new(
        "normal",
        &["mean", "std", "size", "dtype", "device", "generator"],
        _normal,
    ),
    OpEntry::new(
        "randint",
        &["low", "high", "size", "dtype", "device", "generator"],
        _randint,
    ),
    OpEntry::new("randperm", &["n", "dtype", "device", "generator"], _randperm),
    OpEntry::new("rand_like", &["input", "dtype", "device", "generator"], _rand_like),
    OpEntry::new("randn_like", &["input", "dtype", "device", "generator"], _randn_like),
    OpEntry::new(
        "randint_like",
        &["input", "low", "high", "dtype", "device", "generator"],
        _randint_like,
    ),
    OpEntry::new("uniform_", &["input", "low", "high", "generator"], _uniform_),
    OpEntry::new("normal_", &["input", "mean", "std", "generator"], _normal_),
    OpEntry::new("bernoulli", &["input", "generator"], _bernoulli),
    OpEntry::new(
        "multinomial",
        &["input", "num_samples", "replacement", "generator"],
        _multinomial,
    ),
    OpEntry::new("dropout", &["input", "p", "training", "generator"], _dropout),
    OpEntry::new("rotary_tables", &["positions", "dim", "base"], _rotary_tables),
    OpEntry::new(
        "rotary_embedding",
        &["input", "cos", "sin", "interleaved"],
        _rotary_embedding,
    ),
    OpEntry::new("snake_beta", &["input", "alpha", "beta", "log_scale"], _snake_beta),
    OpEntry::new("reshape", &["input", "shape"], _reshape),
    OpEntry::new("view", &["input", "shape"], _view),
    OpEntry::new("squeeze", &["input", "dim"], _squeeze),
    OpEntry::new("unsqueeze", &["input", "dim"], _unsqueeze),
    OpEntry::new("flatten", &["input", "start_dim", "end_dim"], _flatten),
    OpEntry::new("unflatten", &["input", "dim", "sizes"], _unflatten),
    OpEntry::new("transpose", &["input", "dim0", "dim1"], _transpose),
    OpEntry::new("t", &["input"], _t),
    OpEntry::new("permute", &["input", "dims"], _permute),
    OpEntry::new("movedim", &["input", "source", "destination"], _movedim),
    OpEntry::new("expand", &["input", "size"], _expand),
    OpEntry::new("narrow", &["input", "dim", "start", "length"], _narrow),
    OpEntry::new("select", &["input", "dim", "index"], _select),
    OpEntry::new("slice", &["input", "dim", "start", "end", "step"], _slice),
    OpEntry::new("diagonal", &["input", "offset", "dim1", "dim2"], _diagonal),
    OpEntry::new("unfold", &["input", "dimension", "size", "step"], _unfold),
    OpEntry::new("split", &["input", "split_size", "dim"], _split),
    OpEntry::new(
        "split_with_sizes",
        &["input", "split_sizes", "dim"],
        _split_with_sizes,
    ),
    OpEntry::new("chunk", &["input", "chunks", "dim"], _chunk),
    OpEntry::new("unbind", &["input", "dim"], _unbind),
    OpEntry::new("detach", &["input"], _detach),
    OpEntry::new("reshape2", &["input", "shape", "shape_tensor"], _reshape2),
    OpEntry::new("squeeze2", &["input", "axes"], _squeeze2),
    OpEntry::new("unsqueeze2", &["input", "axes"], _unsqueeze2),
    OpEntry::new(
        "flatten_contiguous_range",
        &["input", "start_axis", "stop_axis"],
        _flatten_contiguous_range,
    ),
    OpEntry::new("flip", &["input", "dims"], _flip),
    OpEntry::new("roll", &["input", "shifts", "dims"], _roll),
    OpEntry::new("cat", &["tensors", "dim"], _cat),
    OpEntry::new("stack", &["tensors", "dim"], _stack),
    OpEntry::new("repeat", &["input", "repeats"], _repeat),
    OpEntry::new("repeat_interleave", &["input", "repeats", "dim"], _repeat_interleave),
    OpEntry::new("tril", &["input", "diagonal"], _tril),
    OpEntry::new("triu", &["input", "diagonal"], _triu),
    OpEntry::new("diag_embed", &["input", "offset", "dim1", "dim2"], _diag_embed),
    OpEntry::new("pad", &["input", "pad", "mode", "value"], _pad),
    OpEntry::new("pixel_shuffle", &["input", "upscale_factor"], _pixel_shuffle),
    OpEntry::new("copy_", &["input", "src"], _copy_),
    OpEntry::new("fill_", &["input", "value"], _fill_),
    OpEntry::new("zero_", &["input"], _zero_),
    OpEntry::new("gather", &["input", "dim", "index"], _gather),
    OpEntry::new("scatter_add", &["input", "dim", "index", "src"], _scatter_add),
    OpEntry::new("scatter", &["input", "dim", "index", "src"], _scatter),
    OpEntry::new("index_select", &["input", "dim", "index"], _index_select),
    OpEntry::new("embedding", &["weight", "input", "padding_idx"], _embedding),
    OpEntry::new("masked_fill", &["input", "mask", "value"], _masked_fill),
    OpEntry::new("nonzero", &["input"], _nonzero),
    OpEntry::new("index_add", &["input", "dim", "index", "source"], _index_add),
    OpEntry::new("masked_select", &["input", "mask"], _masked_select),
    OpEntry::new("one_hot", &["input", "num_classes"], _one_hot),
    OpEntry::new("sum", &["input", "dim", "keepdim"], _sum),
    OpEntry::new("mean", &["input", "dim", "keepdim"], _mean),
    OpEntry::new("amax", &["input", "dim", "keepdim"], _amax),
    OpEntry::new("amin", &["input", "dim", "keepdim"], _amin),
    OpEntry::new("argmax", &["input", "dim", "keepdim"], _argmax),
    OpEntry::new("argmin", &["input", "dim", "keepdim"], _argmin),
    OpEntry::new("logsumexp", &["input", "dim", "keepdim"], _logsumexp),
    OpEntry::new("softmax", &["input", "dim"], _softmax),
    OpEntry::new("log_softmax", &["input", "dim"], _log_softmax),
    OpEntry::new("any", &["input", "dim", "keepdim"], _any),
    OpEntry::new("all", &["input", "dim", "keepdim"], _all),
    OpEntry::new("prod", &["input", "dim", "keepdim"], _prod),
    OpEntry::new("max_dim", &["input", "dim", "keepdim"], _max_dim),
    OpEntry::new("min_dim", &["input", "dim", "keepdim"], _min_dim),
    OpEntry::new("var", &["input", "dim", "correction", "keepdim"], _var),
    OpEntry::new("std", &["input", "dim", "correction", "keepdim"], _std),
    OpEntry::new("vector_norm", &["input", "ord", "dim", "keepdim"], _vector_norm),
    OpEntry::new("cumsum", &["input", "dim"], _cumsum),
    OpEntry::new("cumprod", &["input", "dim"], _cumprod),
    OpEntry::new("argsort", &["input", "dim", "descending"], _argsort),
    OpEntry::new("sort", &["input", "dim", "descending"], _sort),
    OpEntry::new("topk", &["input", "k", "dim", "largest"], _topk),
    OpEntry::new("rfft", &["input", "n", "dim"], _rfft),
    OpEntry::new("irfft", &["input", "n", "dim"], _irfft),
    OpEntry::new("stft", &["input", "n_fft", "hop_length", "window", "center"], _stft),
    OpEntry::new(
        "hann_window",
        &["window_length", "periodic", "dtype", "device"],
        _hann_window,
    ),
    OpEntry::new(
        "hamming_window",
        &["window_length", "periodic", "dtype", "device"],
        _hamming_window,
    ),
    OpEntry::new(
        "blackman_window",
        &["window_length", "periodic", "dtype", "device"],
        _blackman_window,
    ),
    OpEntry::new(
        "bartlett_window",
        &["window_length", "periodic", "dtype", "device"],
        _bartlett_window,
    ),
    OpEntry::new("matmul", &["input", "other"], _matmul),
    OpEntry::new("linear", &["input", "weight", "bias"], _linear),
    OpEntry::new("outer", &["input", "vec2"], _outer),
    OpEntry::new("einsum", &["operands", "equation"], _einsum),
    OpEntry::new(
        "conv1d",
        &["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        _conv1d,
    ),
    OpEntry::new(
        "conv2d",
        &["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        _conv2d,
    ),
    OpEntry::new(
        "conv3d",
        &["input", "weight", "bias", "stride", "padding", "dilation", "groups"],
        _conv3d,
    ),
    OpEntry::new(
        "conv_transpose1d",
        &[
            "input",
            "weight",
            "bias",
            "stride",
            "padding",
            "output_padding",
            "groups",
            "dilation",
        ],
        _conv_transpose1d,
    ),
    OpEntry::new(
        "conv_transpose2d",
        &[
            "input",
            "weight",
            "bias",
            "stride",
            "padding",
            "output_padding",
            "groups",
            "dilation",
        ],
        _conv_transpose2d,
    ),
    OpEntry::new(
        "max_pool1d",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        _max_pool1d,
    ),
    OpEntry::new(
        "max_pool2d",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        _max_pool2d,
    ),
    OpEntry::new(
        "avg_pool1d",
        &["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad"],
        _avg_pool1d,
    ),
    OpEntry::new(
        "avg_pool2d",
        &["input", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad"],
        _avg_pool2d,
    ),
    OpEntry::new("adaptive_avg_pool1d", &["input", "output_size"], _adaptive_avg_pool1d),
    OpEntry::new("adaptive_avg_pool2d", &["input", "output_size"], _adaptive_avg_pool2d),
    OpEntry::new(
        "interpolate",
        &["input", "size", "scale_factor", "mode", "align_corners"],
        _interpolate,
    ),
    OpEntry::new(
        "layer_norm",
        &["input", "normalized_shape", "weight", "bias", "eps"],
        _layer_norm,
    ),
    OpEntry::new("rms_norm", &["input", "normalized_shape", "weight", "eps"], _rms_norm),
    OpEntry::new(
        "group_norm",
        &["input", "num_groups", "weight", "bias", "eps"],
        _group_norm,
    ),
    OpEntry::new(
        "batch_norm",
        &[
            "input",
            "running_mean",
            "running_var",
            "weight",
            "bias",
            "training",
            "momentum",
            "eps",
        ],
        _batch_norm,
    ),
    OpEntry::new("normalize", &["input", "p", "dim", "eps"], _normalize),
    OpEntry::new("cosine_similarity", &["x1", "x2", "dim", "eps"], _cosine_similarity),
    OpEntry::new("mse_loss", &["input", "target", "reduction"], _mse_loss),
    OpEntry::new("l1_loss", &["input", "target", "reduction"], _l1_loss),
    OpEntry::new("huber_loss", &["input", "target", "reduction", "delta"], _huber_loss),
    OpEntry::new(
        "smooth_l1_loss",
        &["input", "target", "reduction", "beta"],
        _smooth_l1_loss,
    ),
    OpEntry::new("kl_div", &["input", "target", "reduction", "log_target"], _kl_div),
    OpEntry::new(
        "nll_loss",
        &["input", "target", "weight", "ignore_index", "reduction"],
        _nll_loss,
    ),
    OpEntry::new(
        "cross_entropy",
        &["input", "target", "weight", "ignore_index", "reduction", "label_smoothing"],
        _cross_entropy,
    ),
    OpEntry::new(
        "binary_cross_entropy",
        &["input", "target", "weight", "reduction"],
        _binary_cross_entropy,
    ),
    OpEntry::new(
        "binary_cross_entropy_with_logits",
        &["input", "target", "weight", "reduction", "pos_weight"],
        _binary_cross_entropy_with_logits,
    ),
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
            "generator",
        ],
        _scaled_dot_product_attention,
    ),
];

fn _eq(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::eq(input, other).map(|results| Outputs::to_vec(&results))
}

fn _ne(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::ne(input, other).map(|results| Outputs::to_vec(&results))
}

fn _lt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::lt(input, other).map(|results| Outputs::to_vec(&results))
}

fn _le(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::le(input, other).map(|results| Outputs::to_vec(&results))
}

fn _gt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::gt(input, other).map(|results| Outputs::to_vec(&results))
}

fn _ge(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::ge(input, other).map(|results| Outputs::to_vec(&results))
}

fn _isnan(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::isnan(input).map(|results| Outputs::to_vec(&results))
}

fn _logical_not(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::logical_not(input).map(|results| Outputs::to_vec(&results))
}

fn _logical_not_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::logical_not_(&input).map(|()| vec![input])
}

fn _logical_and(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logical_and(input, other).map(|results| Outputs::to_vec(&results))
}

fn _logical_and_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logical_and_(&input, other).map(|()| vec![input])
}

fn _logical_or(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logical_or(input, other).map(|results| Outputs::to_vec(&results))
}

fn _logical_or_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logical_or_(&input, other).map(|()| vec![input])
}

fn _where_cond(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let condition: Tensor = arguments.get("condition")?;
    let other: Argument = arguments.get("other")?;
    super::where_cond(input, &condition, other).map(|results| Outputs::to_vec(&results))
}

fn _where_cond_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let condition: Tensor = arguments.get("condition")?;
    let other: Argument = arguments.get("other")?;
    super::where_cond_(&input, &condition, other).map(|()| vec![input])
}

fn _isinf(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::isinf(input).map(|results| Outputs::to_vec(&results))
}

fn _isfinite(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::isfinite(input).map(|results| Outputs::to_vec(&results))
}

fn _logical_xor(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logical_xor(input, other).map(|results| Outputs::to_vec(&results))
}

fn _logical_xor_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logical_xor_(&input, other).map(|()| vec![input])
}

fn _bitwise_not(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::bitwise_not(input).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_not_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::bitwise_not_(&input).map(|()| vec![input])
}

fn _bitwise_and(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_and(input, other).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_and_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_and_(&input, other).map(|()| vec![input])
}

fn _bitwise_or(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_or(input, other).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_or_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_or_(&input, other).map(|()| vec![input])
}

fn _bitwise_xor(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_xor(input, other).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_xor_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_xor_(&input, other).map(|()| vec![input])
}

fn _add(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::add(input, other).map(|results| Outputs::to_vec(&results))
}

fn _add_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::add_(&input, other).map(|()| vec![input])
}

fn _sub(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::sub(input, other).map(|results| Outputs::to_vec(&results))
}

fn _sub_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::sub_(&input, other).map(|()| vec![input])
}

fn _mul(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::mul(input, other).map(|results| Outputs::to_vec(&results))
}

fn _mul_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::mul_(&input, other).map(|()| vec![input])
}

fn _div(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::div(input, other).map(|results| Outputs::to_vec(&results))
}

fn _div_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::div_(&input, other).map(|()| vec![input])
}

fn _neg(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::neg(input).map(|results| Outputs::to_vec(&results))
}

fn _neg_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::neg_(&input).map(|()| vec![input])
}

fn _sign(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::sign(input).map(|results| Outputs::to_vec(&results))
}

fn _sign_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::sign_(&input).map(|()| vec![input])
}

fn _abs(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::abs(input).map(|results| Outputs::to_vec(&results))
}

fn _abs_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::abs_(&input).map(|()| vec![input])
}

fn _square(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::square(input).map(|results| Outputs::to_vec(&results))
}

fn _square_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::square_(&input).map(|()| vec![input])
}

fn _reciprocal(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::reciprocal(input).map(|results| Outputs::to_vec(&results))
}

fn _reciprocal_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::reciprocal_(&input).map(|()| vec![input])
}

fn _maximum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::maximum(input, other).map(|results| Outputs::to_vec(&results))
}

fn _maximum_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::maximum_(&input, other).map(|()| vec![input])
}

fn _minimum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::minimum(input, other).map(|results| Outputs::to_vec(&results))
}

fn _minimum_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::minimum_(&input, other).map(|()| vec![input])
}

fn _lerp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let end: Argument = arguments.get("end")?;
    let weight: Argument = arguments.get("weight")?;
    super::lerp(input, end, weight).map(|results| Outputs::to_vec(&results))
}

fn _lerp_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let end: Argument = arguments.get("end")?;
    let weight: Argument = arguments.get("weight")?;
    super::lerp_(&input, end, weight).map(|()| vec![input])
}

fn _copysign(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::copysign(input, other).map(|results| Outputs::to_vec(&results))
}

fn _copysign_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::copysign_(&input, other).map(|()| vec![input])
}

fn _sqrt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::sqrt(input).map(|results| Outputs::to_vec(&results))
}

fn _sqrt_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::sqrt_(&input).map(|()| vec![input])
}

fn _rsqrt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::rsqrt(input).map(|results| Outputs::to_vec(&results))
}

fn _rsqrt_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::rsqrt_(&input).map(|()| vec![input])
}

fn _exp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::exp(input).map(|results| Outputs::to_vec(&results))
}

fn _exp_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::exp_(&input).map(|()| vec![input])
}

fn _expm1(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::expm1(input).map(|results| Outputs::to_vec(&results))
}

fn _expm1_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::expm1_(&input).map(|()| vec![input])
}

fn _log(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::log(input).map(|results| Outputs::to_vec(&results))
}

fn _log_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::log_(&input).map(|()| vec![input])
}

fn _log1p(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::log1p(input).map(|results| Outputs::to_vec(&results))
}

fn _log1p_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::log1p_(&input).map(|()| vec![input])
}

fn _sin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::sin(input).map(|results| Outputs::to_vec(&results))
}

fn _sin_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::sin_(&input).map(|()| vec![input])
}

fn _cos(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::cos(input).map(|results| Outputs::to_vec(&results))
}

fn _cos_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::cos_(&input).map(|()| vec![input])
}

fn _tanh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::tanh(input).map(|results| Outputs::to_vec(&results))
}

fn _tanh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::tanh_(&input).map(|()| vec![input])
}

fn _erf(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::erf(input).map(|results| Outputs::to_vec(&results))
}

fn _erf_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::erf_(&input).map(|()| vec![input])
}

fn _floor(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::floor(input).map(|results| Outputs::to_vec(&results))
}

fn _floor_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::floor_(&input).map(|()| vec![input])
}

fn _ceil(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::ceil(input).map(|results| Outputs::to_vec(&results))
}

fn _ceil_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::ceil_(&input).map(|()| vec![input])
}

fn _trunc(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::trunc(input).map(|results| Outputs::to_vec(&results))
}

fn _trunc_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::trunc_(&input).map(|()| vec![input])
}

fn _round(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::round(input).map(|results| Outputs::to_vec(&results))
}

fn _round_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::round_(&input).map(|()| vec![input])
}

fn _frac(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::frac(input).map(|results| Outputs::to_vec(&results))
}

fn _frac_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::frac_(&input).map(|()| vec![input])
}

fn _fmod(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::fmod(input, other).map(|results| Outputs::to_vec(&results))
}

fn _fmod_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::fmod_(&input, other).map(|()| vec![input])
}

fn _remainder(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::remainder(input, other).map(|results| Outputs::to_vec(&results))
}

fn _remainder_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::remainder_(&input, other).map(|()| vec![input])
}

fn _floor_divide(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::floor_divide(input, other).map(|results| Outputs::to_vec(&results))
}

fn _floor_divide_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::floor_divide_(&input, other).map(|()| vec![input])
}

fn _clamp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let min: Option<Argument> = arguments.get_or("min", None)?;
    let max: Option<Argument> = arguments.get_or("max", None)?;
    super::clamp(&input, min, max).map(|results| Outputs::to_vec(&results))
}

fn _clamp_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let min: Option<Argument> = arguments.get_or("min", None)?;
    let max: Option<Argument> = arguments.get_or("max", None)?;
    super::clamp_(&input, min, max).map(|()| vec![input])
}

fn _nan_to_num(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let nan: f64 = arguments.get_or("nan", 0.0)?;
    let posinf: Option<f64> = arguments.get_or("posinf", None)?;
    let neginf: Option<f64> = arguments.get_or("neginf", None)?;
    super::nan_to_num_with(
            &input,
            NanToNumOptions {
                nan,
                posinf,
                neginf,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _pow(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let exponent: Argument = arguments.get("exponent")?;
    super::pow(input, exponent).map(|results| Outputs::to_vec(&results))
}

fn _pow_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let exponent: Argument = arguments.get("exponent")?;
    super::pow_(&input, exponent).map(|()| vec![input])
}

fn _exp2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::exp2(input).map(|results| Outputs::to_vec(&results))
}

fn _exp2_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::exp2_(&input).map(|()| vec![input])
}

fn _log2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::log2(input).map(|results| Outputs::to_vec(&results))
}

fn _log2_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::log2_(&input).map(|()| vec![input])
}

fn _log10(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::log10(input).map(|results| Outputs::to_vec(&results))
}

fn _log10_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::log10_(&input).map(|()| vec![input])
}

fn _hypot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::hypot(input, other).map(|results| Outputs::to_vec(&results))
}

fn _hypot_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::hypot_(&input, other).map(|()| vec![input])
}

fn _logaddexp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logaddexp(input, other).map(|results| Outputs::to_vec(&results))
}

fn _logaddexp_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::logaddexp_(&input, other).map(|()| vec![input])
}

fn _xlogy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::xlogy(input, other).map(|results| Outputs::to_vec(&results))
}

fn _xlogy_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::xlogy_(&input, other).map(|()| vec![input])
}

fn _tan(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::tan(input).map(|results| Outputs::to_vec(&results))
}

fn _tan_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::tan_(&input).map(|()| vec![input])
}

fn _atan(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::atan(input).map(|results| Outputs::to_vec(&results))
}

fn _atan_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::atan_(&input).map(|()| vec![input])
}

fn _atan2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::atan2(input, other).map(|results| Outputs::to_vec(&results))
}

fn _atan2_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::atan2_(&input, other).map(|()| vec![input])
}

fn _asin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::asin(input).map(|results| Outputs::to_vec(&results))
}

fn _asin_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::asin_(&input).map(|()| vec![input])
}

fn _acos(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::acos(input).map(|results| Outputs::to_vec(&results))
}

fn _acos_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::acos_(&input).map(|()| vec![input])
}

fn _sinh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::sinh(input).map(|results| Outputs::to_vec(&results))
}

fn _sinh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::sinh_(&input).map(|()| vec![input])
}

fn _cosh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::cosh(input).map(|results| Outputs::to_vec(&results))
}

fn _cosh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::cosh_(&input).map(|()| vec![input])
}

fn _asinh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::asinh(input).map(|results| Outputs::to_vec(&results))
}

fn _asinh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::asinh_(&input).map(|()| vec![input])
}

fn _acosh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::acosh(input).map(|results| Outputs::to_vec(&results))
}

fn _acosh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::acosh_(&input).map(|()| vec![input])
}

fn _atanh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::atanh(input).map(|results| Outputs::to_vec(&results))
}

fn _atanh_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::atanh_(&input).map(|()| vec![input])
}

fn _erfc(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::erfc(input).map(|results| Outputs::to_vec(&results))
}

fn _erfc_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::erfc_(&input).map(|()| vec![input])
}

fn _erfinv(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::erfinv(input).map(|results| Outputs::to_vec(&results))
}

fn _erfinv_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::erfinv_(&input).map(|()| vec![input])
}

fn _lgamma(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::lgamma(input).map(|results| Outputs::to_vec(&results))
}

fn _lgamma_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::lgamma_(&input).map(|()| vec![input])
}

fn _digamma(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::digamma(input).map(|results| Outputs::to_vec(&results))
}

fn _digamma_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::digamma_(&input).map(|()| vec![input])
}

fn _relu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::relu(input).map(|results| Outputs::to_vec(&results))
}

fn _relu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::relu_(&input).map(|()| vec![input])
}

fn _sigmoid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::sigmoid(input).map(|results| Outputs::to_vec(&results))
}

fn _sigmoid_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::sigmoid_(&input).map(|()| vec![input])
}

fn _silu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::silu(input).map(|results| Outputs::to_vec(&results))
}

fn _silu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::silu_(&input).map(|()| vec![input])
}

fn _softplus(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let beta: f64 = arguments.get_or("beta", 1.0)?;
    let threshold: f64 = arguments.get_or("threshold", 20.0)?;
    super::softplus_with(input, SoftplusOptions { beta, threshold })
        .map(|results| Outputs::to_vec(&results))
}

fn _softplus_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let beta: f64 = arguments.get_or("beta", 1.0)?;
    let threshold: f64 = arguments.get_or("threshold", 20.0)?;
    super::softplus_with_(&input, SoftplusOptions { beta, threshold })
        .map(|()| vec![input])
}

fn _gelu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let approximate: Approximate = arguments.get_or("approximate", Approximate::None)?;
    super::gelu_with(&input, GeluOptions { approximate })
        .map(|results| Outputs::to_vec(&results))
}

fn _relu6(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::relu6(input).map(|results| Outputs::to_vec(&results))
}

fn _relu6_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::relu6_(&input).map(|()| vec![input])
}

fn _hardtanh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let min_val: f64 = arguments.get_or("min_val", -1.0)?;
    let max_val: f64 = arguments.get_or("max_val", 1.0)?;
    super::hardtanh_with(
            &input,
            HardtanhOptions {
                min_val,
                max_val,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _hardsigmoid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::hardsigmoid(input).map(|results| Outputs::to_vec(&results))
}

fn _hardsigmoid_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::hardsigmoid_(&input).map(|()| vec![input])
}

fn _hardswish(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::hardswish(input).map(|results| Outputs::to_vec(&results))
}

fn _hardswish_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::hardswish_(&input).map(|()| vec![input])
}

fn _leaky_relu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let negative_slope: f64 = arguments.get_or("negative_slope", 0.01)?;
    super::leaky_relu(input, negative_slope).map(|results| Outputs::to_vec(&results))
}

fn _leaky_relu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let negative_slope: f64 = arguments.get_or("negative_slope", 0.01)?;
    super::leaky_relu_(&input, negative_slope).map(|()| vec![input])
}

fn _prelu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    super::prelu(&input, &weight).map(|results| Outputs::to_vec(&results))
}

fn _elu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let alpha: f64 = arguments.get_or("alpha", 1.0)?;
    super::elu_with(input, EluOptions { alpha }).map(|results| Outputs::to_vec(&results))
}

fn _elu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let alpha: f64 = arguments.get_or("alpha", 1.0)?;
    super::elu_with_(&input, EluOptions { alpha }).map(|()| vec![input])
}

fn _selu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::selu(input).map(|results| Outputs::to_vec(&results))
}

fn _selu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::selu_(&input).map(|()| vec![input])
}

fn _softsign(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::softsign(input).map(|results| Outputs::to_vec(&results))
}

fn _softsign_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::softsign_(&input).map(|()| vec![input])
}

fn _logsigmoid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::logsigmoid(input).map(|results| Outputs::to_vec(&results))
}

fn _logsigmoid_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::logsigmoid_(&input).map(|()| vec![input])
}

fn _mish(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::mish(input).map(|results| Outputs::to_vec(&results))
}

fn _mish_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::mish_(&input).map(|()| vec![input])
}

fn _glu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    super::glu(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _snake(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let a: Argument = arguments.get("a")?;
    let inv_b: Argument = arguments.get("inv_b")?;
    super::snake(input, a, inv_b).map(|results| Outputs::to_vec(&results))
}

fn _snake_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let a: Argument = arguments.get("a")?;
    let inv_b: Argument = arguments.get("inv_b")?;
    super::snake_(&input, a, inv_b).map(|()| vec![input])
}

fn _full(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let value: Scalar = arguments.get("value")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::full_with(size, value, FullOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _zeros(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::zeros_with(size, ZerosOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _ones(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::ones_with(size, OnesOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _eye(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let n: i64 = arguments.get("n")?;
    let m: Option<i64> = arguments.get_or("m", None)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::eye_with(n, EyeOptions { m, dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _arange(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let end: Scalar = arguments.get("end")?;
    let start: Scalar = arguments.get_or("start", Scalar::from(0))?;
    let step: Scalar = arguments.get_or("step", Scalar::from(1))?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::arange_with(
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

fn _linspace(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let start: f64 = arguments.get("start")?;
    let end: f64 = arguments.get("end")?;
    let steps: i64 = arguments.get("steps")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::linspace_with(start, end, steps, LinspaceOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _full_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let value: Scalar = arguments.get("value")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::full_like_with(&input, value, FullLikeOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _zeros_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::zeros_like_with(&input, ZerosLikeOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _ones_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::ones_like_with(&input, OnesLikeOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _copy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::copy(&input).map(|results| Outputs::to_vec(&results))
}

fn _contiguous(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::contiguous(&input).map(|results| Outputs::to_vec(&results))
}

fn _cast(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dtype: DType = arguments.get("dtype")?;
    super::cast(&input, dtype).map(|results| Outputs::to_vec(&results))
}

fn _to_device(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let device: Device = arguments.get("device")?;
    super::to_device(&input, device).map(|results| Outputs::to_vec(&results))
}

fn _rand(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::rand_with(
            size,
            RandOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _randn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::randn_with(
            size,
            RandnOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _uniform(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let low: f64 = arguments.get("low")?;
    let high: f64 = arguments.get("high")?;
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::uniform_with(
            low,
            high,
            size,
            UniformOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _normal(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let mean: f64 = arguments.get("mean")?;
    let std: f64 = arguments.get("std")?;
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::normal_with(
            mean,
            std,
            size,
            NormalOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _randint(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let low: i64 = arguments.get("low")?;
    let high: i64 = arguments.get("high")?;
    let size: Ints = arguments.get("size")?;
    let dtype: DType = arguments.get_or("dtype", DType::I64)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::randint_with(
            low,
            high,
            size,
            RandintOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _randperm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let n: i64 = arguments.get("n")?;
    let dtype: DType = arguments.get_or("dtype", DType::I64)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::randperm_with(
            n,
            RandpermOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _rand_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::rand_like_with(
            &input,
            RandLikeOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _randn_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::randn_like_with(
            &input,
            RandnLikeOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _randint_like(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let low: i64 = arguments.get("low")?;
    let high: i64 = arguments.get("high")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::randint_like_with(
            &input,
            low,
            high,
            RandintLikeOptions {
                dtype,
                device,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _uniform_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let low: f64 = arguments.get_or("low", 0.0)?;
    let high: f64 = arguments.get_or("high", 1.0)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::uniform_with_(&input, low, high, UniformInPlaceOptions { generator })
        .map(|()| vec![input])
}

fn _normal_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mean: f64 = arguments.get_or("mean", 0.0)?;
    let std: f64 = arguments.get_or("std", 1.0)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::normal_with_(&input, mean, std, NormalInPlaceOptions { generator })
        .map(|()| vec![input])
}

fn _bernoulli(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::bernoulli_with(&input, BernoulliOptions { generator })
        .map(|results| Outputs::to_vec(&results))
}

fn _multinomial(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let num_samples: i64 = arguments.get("num_samples")?;
    let replacement: bool = arguments.get_or("replacement", false)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::multinomial_with(
            &input,
            num_samples,
            MultinomialOptions {
                replacement,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _dropout(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let training: bool = arguments.get_or("training", true)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::dropout_with(
            &input,
            p,
            DropoutOptions {
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _rotary_tables(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let positions: Tensor = arguments.get("positions")?;
    let dim: i64 = arguments.get("dim")?;
    let base: f64 = arguments.get_or("base", 10000.0)?;
    super::rotary_tables_with(&positions, dim, RotaryTablesOptions { base })
        .map(|results| Outputs::to_vec(&results))
}

fn _rotary_embedding(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let cos: Tensor = arguments.get("cos")?;
    let sin: Tensor = arguments.get("sin")?;
    let interleaved: bool = arguments.get_or("interleaved", false)?;
    super::rotary_embedding_with(
            &input,
            &cos,
            &sin,
            RotaryEmbeddingOptions {
                interleaved,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _snake_beta(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let alpha: Tensor = arguments.get("alpha")?;
    let beta: Tensor = arguments.get("beta")?;
    let log_scale: bool = arguments.get_or("log_scale", false)?;
    super::snake_beta_with(&input, &alpha, &beta, SnakeBetaOptions { log_scale })
        .map(|results| Outputs::to_vec(&results))
}

fn _reshape(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shape: Ints = arguments.get("shape")?;
    super::reshape(&input, shape).map(|results| Outputs::to_vec(&results))
}

fn _view(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shape: Ints = arguments.get("shape")?;
    super::view(&input, shape).map(|results| Outputs::to_vec(&results))
}

fn _squeeze(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    super::squeeze(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _unsqueeze(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::unsqueeze(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _flatten(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let start_dim: i64 = arguments.get_or("start_dim", 0)?;
    let end_dim: i64 = arguments.get_or("end_dim", -1)?;
    super::flatten(&input, start_dim, end_dim).map(|results| Outputs::to_vec(&results))
}

fn _unflatten(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let sizes: Ints = arguments.get("sizes")?;
    super::unflatten(&input, dim, sizes).map(|results| Outputs::to_vec(&results))
}

fn _transpose(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim0: i64 = arguments.get("dim0")?;
    let dim1: i64 = arguments.get("dim1")?;
    super::transpose(&input, dim0, dim1).map(|results| Outputs::to_vec(&results))
}

fn _t(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::t(&input).map(|results| Outputs::to_vec(&results))
}

fn _permute(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dims: Ints = arguments.get("dims")?;
    super::permute(&input, dims).map(|results| Outputs::to_vec(&results))
}

fn _movedim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let source: Ints = arguments.get("source")?;
    let destination: Ints = arguments.get("destination")?;
    super::movedim(&input, source, destination).map(|results| Outputs::to_vec(&results))
}

fn _expand(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: Ints = arguments.get("size")?;
    super::expand(&input, size).map(|results| Outputs::to_vec(&results))
}

fn _narrow(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let start: i64 = arguments.get("start")?;
    let length: i64 = arguments.get("length")?;
    super::narrow(&input, dim, start, length).map(|results| Outputs::to_vec(&results))
}

fn _select(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: i64 = arguments.get("index")?;
    super::select(&input, dim, index).map(|results| Outputs::to_vec(&results))
}

fn _slice(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    let start: Option<i64> = arguments.get_or("start", None)?;
    let end: Option<i64> = arguments.get_or("end", None)?;
    let step: i64 = arguments.get_or("step", 1)?;
    super::slice(&input, dim, start, end, step).map(|results| Outputs::to_vec(&results))
}

fn _diagonal(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let offset: i64 = arguments.get_or("offset", 0)?;
    let dim1: i64 = arguments.get_or("dim1", 0)?;
    let dim2: i64 = arguments.get_or("dim2", 1)?;
    super::diagonal_with(
            &input,
            DiagonalOptions {
                offset,
                dim1,
                dim2,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _unfold(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dimension: i64 = arguments.get("dimension")?;
    let size: i64 = arguments.get("size")?;
    let step: i64 = arguments.get("step")?;
    super::unfold(&input, dimension, size, step).map(|results| Outputs::to_vec(&results))
}

fn _split(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let split_size: Sections = arguments.get("split_size")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::split(&input, split_size, dim).map(|results| Outputs::to_vec(&results))
}

fn _split_with_sizes(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let split_sizes: Ints = arguments.get("split_sizes")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::split_with_sizes(&input, split_sizes, dim)
        .map(|results| Outputs::to_vec(&results))
}

fn _chunk(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let chunks: i64 = arguments.get("chunks")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::chunk(&input, chunks, dim).map(|results| Outputs::to_vec(&results))
}

fn _unbind(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::unbind(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _detach(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::detach(&input).map(|results| Outputs::to_vec(&results))
}

fn _reshape2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shape: Ints = arguments.get("shape")?;
    let shape_tensor: Option<Tensor> = arguments.get_or("shape_tensor", None)?;
    super::reshape2_with(&input, shape, Reshape2Options { shape_tensor })
        .map(|results| Outputs::to_vec(&results))
}

fn _squeeze2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let axes: Ints = arguments.get("axes")?;
    super::squeeze2(&input, axes).map(|results| Outputs::to_vec(&results))
}

fn _unsqueeze2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let axes: Ints = arguments.get("axes")?;
    super::unsqueeze2(&input, axes).map(|results| Outputs::to_vec(&results))
}

fn _flatten_contiguous_range(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let start_axis: i64 = arguments.get("start_axis")?;
    let stop_axis: i64 = arguments.get("stop_axis")?;
    super::flatten_contiguous_range(&input, start_axis, stop_axis)
        .map(|results| Outputs::to_vec(&results))
}

fn _flip(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dims: Ints = arguments.get("dims")?;
    super::flip(&input, dims).map(|results| Outputs::to_vec(&results))
}

fn _roll(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let shifts: Ints = arguments.get("shifts")?;
    let dims: Ints = arguments.get_or("dims", Ints::default())?;
    super::roll(&input, shifts, dims).map(|results| Outputs::to_vec(&results))
}

fn _cat(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::cat(tensors, dim).map(|results| Outputs::to_vec(&results))
}

fn _stack(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::stack(tensors, dim).map(|results| Outputs::to_vec(&results))
}

fn _repeat(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let repeats: Ints = arguments.get("repeats")?;
    super::repeat(&input, repeats).map(|results| Outputs::to_vec(&results))
}

fn _repeat_interleave(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let repeats: Argument = arguments.get("repeats")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    super::repeat_interleave(&input, repeats, dim)
        .map(|results| Outputs::to_vec(&results))
}

fn _tril(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let diagonal: i64 = arguments.get_or("diagonal", 0)?;
    super::tril(&input, diagonal).map(|results| Outputs::to_vec(&results))
}

fn _triu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let diagonal: i64 = arguments.get_or("diagonal", 0)?;
    super::triu(&input, diagonal).map(|results| Outputs::to_vec(&results))
}

fn _diag_embed(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let offset: i64 = arguments.get_or("offset", 0)?;
    let dim1: i64 = arguments.get_or("dim1", -2)?;
    let dim2: i64 = arguments.get_or("dim2", -1)?;
    super::diag_embed_with(
            &input,
            DiagEmbedOptions {
                offset,
                dim1,
                dim2,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _pad(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let pad: Ints = arguments.get("pad")?;
    let mode: PadMode = arguments.get_or("mode", PadMode::Constant)?;
    let value: Option<Scalar> = arguments.get_or("value", None)?;
    super::pad_with(&input, pad, PadOptions { mode, value })
        .map(|results| Outputs::to_vec(&results))
}

fn _pixel_shuffle(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let upscale_factor: i64 = arguments.get("upscale_factor")?;
    super::pixel_shuffle(&input, upscale_factor).map(|results| Outputs::to_vec(&results))
}

fn _copy_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let src: Argument = arguments.get("src")?;
    super::copy_(&input, src).map(|()| vec![input])
}

fn _fill_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let value: Argument = arguments.get("value")?;
    super::fill_(&input, value).map(|()| vec![input])
}

fn _zero_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::zero_(&input).map(|()| vec![input])
}

fn _gather(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    super::gather(&input, dim, &index).map(|results| Outputs::to_vec(&results))
}

fn _scatter_add(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Tensor = arguments.get("src")?;
    super::scatter_add(&input, dim, &index, &src)
        .map(|results| Outputs::to_vec(&results))
}

fn _scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Argument = arguments.get("src")?;
    super::scatter(&input, dim, &index, src).map(|results| Outputs::to_vec(&results))
}

fn _index_select(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    super::index_select(&input, dim, &index).map(|results| Outputs::to_vec(&results))
}

fn _embedding(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let weight: Tensor = arguments.get("weight")?;
    let input: Tensor = arguments.get("input")?;
    let padding_idx: Option<i64> = arguments.get_or("padding_idx", None)?;
    super::embedding_with(&weight, &input, EmbeddingOptions { padding_idx })
        .map(|results| Outputs::to_vec(&results))
}

fn _masked_fill(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mask: Tensor = arguments.get("mask")?;
    let value: Argument = arguments.get("value")?;
    super::masked_fill(&input, &mask, value).map(|results| Outputs::to_vec(&results))
}

fn _nonzero(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::nonzero(&input).map(|results| Outputs::to_vec(&results))
}

fn _index_add(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let source: Tensor = arguments.get("source")?;
    super::index_add(&input, dim, &index, &source)
        .map(|results| Outputs::to_vec(&results))
}

fn _masked_select(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mask: Tensor = arguments.get("mask")?;
    super::masked_select(&input, &mask).map(|results| Outputs::to_vec(&results))
}

fn _one_hot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let num_classes: i64 = arguments.get_or("num_classes", -1)?;
    super::one_hot(&input, num_classes).map(|results| Outputs::to_vec(&results))
}

fn _sum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::sum_with(&input, dim, SumOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _mean(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::mean_with(&input, dim, MeanOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _amax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::amax_with(&input, dim, AmaxOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _amin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::amin_with(&input, dim, AminOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _argmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::argmax_with(&input, dim, ArgmaxOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _argmin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::argmin_with(&input, dim, ArgminOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _logsumexp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::logsumexp_with(&input, dim, LogsumexpOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _softmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::softmax(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _log_softmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::log_softmax(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _any(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::any_with(&input, dim, AnyOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _all(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::all_with(&input, dim, AllOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _prod(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::prod_with(&input, dim, ProdOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _max_dim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::max_dim_with(&input, dim, MaxDimOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _min_dim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::min_dim_with(&input, dim, MinDimOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _var(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let correction: f64 = arguments.get_or("correction", 1.0)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::var_with(&input, dim, VarOptions { correction, keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _std(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let correction: f64 = arguments.get_or("correction", 1.0)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::std_with(&input, dim, StdOptions { correction, keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _vector_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let ord: f64 = arguments.get_or("ord", 2.0)?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::vector_norm_with(&input, ord, dim, VectorNormOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _cumsum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::cumsum(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _cumprod(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::cumprod(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _argsort(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let descending: bool = arguments.get_or("descending", false)?;
    super::argsort_with(&input, dim, ArgsortOptions { descending })
        .map(|results| Outputs::to_vec(&results))
}

fn _sort(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let descending: bool = arguments.get_or("descending", false)?;
    super::sort_with(&input, dim, SortOptions { descending })
        .map(|results| Outputs::to_vec(&results))
}

fn _topk(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let k: i64 = arguments.get("k")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let largest: bool = arguments.get_or("largest", true)?;
    super::topk_with(&input, k, dim, TopkOptions { largest })
        .map(|results| Outputs::to_vec(&results))
}

fn _rfft(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: Option<i64> = arguments.get_or("n", None)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    super::rfft_with(&input, RfftOptions { n, dim })
        .map(|results| Outputs::to_vec(&results))
}

fn _irfft(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: Option<i64> = arguments.get_or("n", None)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    super::irfft_with(&input, IrfftOptions { n, dim })
        .map(|results| Outputs::to_vec(&results))
}

fn _stft(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n_fft: i64 = arguments.get("n_fft")?;
    let hop_length: Option<i64> = arguments.get_or("hop_length", None)?;
    let window: Option<Tensor> = arguments.get_or("window", None)?;
    let center: bool = arguments.get_or("center", true)?;
    super::stft_with(
            &input,
            n_fft,
            StftOptions {
                hop_length,
                window,
                center,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _hann_window(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let window_length: i64 = arguments.get("window_length")?;
    let periodic: bool = arguments.get_or("periodic", true)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::hann_window_with(
            window_length,
            HannWindowOptions {
                periodic,
                dtype,
                device,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _hamming_window(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let window_length: i64 = arguments.get("window_length")?;
    let periodic: bool = arguments.get_or("periodic", true)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::hamming_window_with(
            window_length,
            HammingWindowOptions {
                periodic,
                dtype,
                device,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _blackman_window(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let window_length: i64 = arguments.get("window_length")?;
    let periodic: bool = arguments.get_or("periodic", true)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::blackman_window_with(
            window_length,
            BlackmanWindowOptions {
                periodic,
                dtype,
                device,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _bartlett_window(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let window_length: i64 = arguments.get("window_length")?;
    let periodic: bool = arguments.get_or("periodic", true)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::bartlett_window_with(
            window_length,
            BartlettWindowOptions {
                periodic,
                dtype,
                device,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _matmul(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::matmul(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _linear(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    super::linear(&input, &weight, &bias).map(|results| Outputs::to_vec(&results))
}

fn _outer(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let vec2: Tensor = arguments.get("vec2")?;
    super::outer(&input, &vec2).map(|results| Outputs::to_vec(&results))
}

fn _einsum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let operands: Vec<Tensor> = arguments.get("operands")?;
    let equation: String = arguments.get("equation")?;
    super::einsum(operands, equation).map(|results| Outputs::to_vec(&results))
}

fn _conv1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Padding = arguments.get_or("padding", Padding::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    super::conv1d_with(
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

fn _conv2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Padding = arguments.get_or("padding", Padding::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    super::conv2d_with(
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

fn _conv3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Padding = arguments.get_or("padding", Padding::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    super::conv3d_with(
            &input,
            &weight,
            &bias,
            Conv3dOptions {
                stride,
                padding,
                dilation,
                groups,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _conv_transpose1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let output_padding: Ints = arguments.get_or("output_padding", Ints::from(0))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    super::conv_transpose1d_with(
            &input,
            &weight,
            &bias,
            ConvTranspose1dOptions {
                stride,
                padding,
                output_padding,
                groups,
                dilation,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _conv_transpose2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let output_padding: Ints = arguments.get_or("output_padding", Ints::from(0))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    super::conv_transpose2d_with(
            &input,
            &weight,
            &bias,
            ConvTranspose2dOptions {
                stride,
                padding,
                output_padding,
                groups,
                dilation,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _max_pool1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    super::max_pool1d_with(
            &input,
            kernel_size,
            MaxPool1dOptions {
                stride,
                padding,
                dilation,
                ceil_mode,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _max_pool2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    super::max_pool2d_with(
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

fn _avg_pool1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    let count_include_pad: bool = arguments.get_or("count_include_pad", true)?;
    super::avg_pool1d_with(
            &input,
            kernel_size,
            AvgPool1dOptions {
                stride,
                padding,
                ceil_mode,
                count_include_pad,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _avg_pool2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    let count_include_pad: bool = arguments.get_or("count_include_pad", true)?;
    super::avg_pool2d_with(
            &input,
            kernel_size,
            AvgPool2dOptions {
                stride,
                padding,
                ceil_mode,
                count_include_pad,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_avg_pool1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_avg_pool1d(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_avg_pool2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_avg_pool2d(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _interpolate(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: Option<Ints> = arguments.get_or("size", None)?;
    let scale_factor: Floats = arguments.get_or("scale_factor", Floats::default())?;
    let mode: Interpolation = arguments.get_or("mode", Interpolation::Nearest)?;
    let align_corners: Option<bool> = arguments.get_or("align_corners", None)?;
    super::interpolate_with(
            &input,
            size,
            InterpolateOptions {
                scale_factor,
                mode,
                align_corners,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _layer_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let normalized_shape: Ints = arguments.get("normalized_shape")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let eps: f64 = arguments.get_or("eps", 1e-5)?;
    super::layer_norm_with(
            &input,
            normalized_shape,
            &weight,
            &bias,
            LayerNormOptions { eps },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _rms_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let normalized_shape: Ints = arguments.get("normalized_shape")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let eps: Option<f64> = arguments.get_or("eps", None)?;
    super::rms_norm_with(&input, normalized_shape, &weight, RmsNormOptions { eps })
        .map(|results| Outputs::to_vec(&results))
}

fn _group_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let num_groups: i64 = arguments.get("num_groups")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let eps: f64 = arguments.get_or("eps", 1e-5)?;
    super::group_norm_with(&input, num_groups, &weight, &bias, GroupNormOptions { eps })
        .map(|results| Outputs::to_vec(&results))
}

fn _batch_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let running_mean: Option<Tensor> = arguments.get_or("running_mean", None)?;
    let running_var: Option<Tensor> = arguments.get_or("running_var", None)?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let training: bool = arguments.get_or("training", false)?;
    let momentum: f64 = arguments.get_or("momentum", 0.1)?;
    let eps: f64 = arguments.get_or("eps", 1e-5)?;
    super::batch_norm_with(
            &input,
            &running_mean,
            &running_var,
            &weight,
            &bias,
            BatchNormOptions {
                training,
                momentum,
                eps,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _normalize(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 2.0)?;
    let dim: Ints = arguments.get_or("dim", Ints::from(1))?;
    let eps: f64 = arguments.get_or("eps", 1e-12)?;
    super::normalize_with(&input, p, dim, NormalizeOptions { eps })
        .map(|results| Outputs::to_vec(&results))
}

fn _cosine_similarity(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let x1: Tensor = arguments.get("x1")?;
    let x2: Tensor = arguments.get("x2")?;
    let dim: i64 = arguments.get_or("dim", 1)?;
    let eps: f64 = arguments.get_or("eps", 1e-8)?;
    super::cosine_similarity_with(&x1, &x2, dim, CosineSimilarityOptions { eps })
        .map(|results| Outputs::to_vec(&results))
}

fn _mse_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::mse_loss_with(&input, &target, MseLossOptions { reduction })
        .map(|results| Outputs::to_vec(&results))
}

fn _l1_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::l1_loss_with(&input, &target, L1LossOptions { reduction })
        .map(|results| Outputs::to_vec(&results))
}

fn _huber_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let delta: f64 = arguments.get_or("delta", 1.0)?;
    super::huber_loss_with(
            &input,
            &target,
            HuberLossOptions {
                reduction,
                delta,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _smooth_l1_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let beta: f64 = arguments.get_or("beta", 1.0)?;
    super::smooth_l1_loss_with(
            &input,
            &target,
            SmoothL1LossOptions {
                reduction,
                beta,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _kl_div(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let log_target: bool = arguments.get_or("log_target", false)?;
    super::kl_div_with(
            &input,
            &target,
            KlDivOptions {
                reduction,
                log_target,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _nll_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let ignore_index: i64 = arguments.get_or("ignore_index", -100)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::nll_loss_with(
            &input,
            &target,
            NllLossOptions {
                weight,
                ignore_index,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _cross_entropy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let ignore_index: i64 = arguments.get_or("ignore_index", -100)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let label_smoothing: f64 = arguments.get_or("label_smoothing", 0.0)?;
    super::cross_entropy_with(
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

fn _binary_cross_entropy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::binary_cross_entropy_with(
            &input,
            &target,
            BinaryCrossEntropyOptions {
                weight,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _binary_cross_entropy_with_logits(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let pos_weight: Option<Tensor> = arguments.get_or("pos_weight", None)?;
    super::binary_cross_entropy_with_logits_with(
            &input,
            &target,
            BinaryCrossEntropyWithLogitsOptions {
                weight,
                reduction,
                pos_weight,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _scaled_dot_product_attention(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let query: Tensor = arguments.get("query")?;
    let key: Tensor = arguments.get("key")?;
    let value: Tensor = arguments.get("value")?;
    let attn_mask: Option<Tensor> = arguments.get_or("attn_mask", None)?;
    let dropout_p: f64 = arguments.get_or("dropout_p", 0.0)?;
    let is_causal: bool = arguments.get_or("is_causal", false)?;
    let scale: Option<f64> = arguments.get_or("scale", None)?;
    let enable_gqa: bool = arguments.get_or("enable_gqa", false)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::scaled_dot_product_attention_with(
            &query,
            &key,
            &value,
            ScaledDotProductAttentionOptions {
                attn_mask,
                dropout_p,
                is_causal,
                scale,
                enable_gqa,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}
