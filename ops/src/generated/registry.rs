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
    OpEntry::new("isposinf", &["input"], _isposinf),
    OpEntry::new("isneginf", &["input"], _isneginf),
    OpEntry::new("isclose", &["input", "other", "rtol", "atol", "equal_nan"], _isclose),
    OpEntry::new(
        "allclose",
        &["input", "other", "rtol", "atol", "equal_nan"],
        _allclose_tensor,
    ),
    OpEntry::new("equal", &["input", "other"], _equal_tensor),
    OpEntry::new("bitwise_left_shift", &["input", "other"], _bitwise_left_shift),
    OpEntry::new("bitwise_left_shift_", &["input", "other"], _bitwise_left_shift_),
    OpEntry::new("bitwise_right_shift", &["input", "other"], _bitwise_right_shift),
    OpEntry::new("bitwise_right_shift_", &["input", "other"], _bitwise_right_shift_),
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
    OpEntry::new("signbit", &["input"], _signbit),
    OpEntry::new("copysign", &["input", "other"], _copysign),
    OpEntry::new("copysign_", &["input", "other"], _copysign_),
    OpEntry::new("add_scaled", &["input", "other", "alpha"], _add_scaled),
    OpEntry::new("add_scaled_", &["input", "other", "alpha"], _add_scaled_),
    OpEntry::new("sub_scaled", &["input", "other", "alpha"], _sub_scaled),
    OpEntry::new("sub_scaled_", &["input", "other", "alpha"], _sub_scaled_),
    OpEntry::new("addcmul", &["input", "tensor1", "tensor2", "value"], _addcmul),
    OpEntry::new("addcmul_", &["input", "tensor1", "tensor2", "value"], _addcmul_),
    OpEntry::new("addcdiv", &["input", "tensor1", "tensor2", "value"], _addcdiv),
    OpEntry::new("addcdiv_", &["input", "tensor1", "tensor2", "value"], _addcdiv_),
    OpEntry::new("fmax", &["input", "other"], _fmax),
    OpEntry::new("fmin", &["input", "other"], _fmin),
    OpEntry::new("heaviside", &["input", "values"], _heaviside),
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
    OpEntry::new("clamp_min", &["input", "min"], _clamp_min),
    OpEntry::new("clamp_min_", &["input", "min"], _clamp_min_),
    OpEntry::new("clamp_max", &["input", "max"], _clamp_max),
    OpEntry::new("clamp_max_", &["input", "max"], _clamp_max_),
    OpEntry::new("trunc_divide", &["input", "other"], _trunc_divide),
    OpEntry::new("round_to", &["input", "decimals"], _round_to),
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
    OpEntry::new("logaddexp2", &["input", "other"], _logaddexp2),
    OpEntry::new("xlog1py", &["input", "other"], _xlog1py),
    OpEntry::new("logit", &["input", "eps"], _logit),
    OpEntry::new("entr", &["input"], _entr),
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
    OpEntry::new("deg2rad", &["input"], _deg2rad),
    OpEntry::new("rad2deg", &["input"], _rad2deg),
    OpEntry::new("sinc", &["input"], _sinc),
    OpEntry::new("erfc", &["input"], _erfc),
    OpEntry::new("erfc_", &["input"], _erfc_),
    OpEntry::new("erfinv", &["input"], _erfinv),
    OpEntry::new("erfinv_", &["input"], _erfinv_),
    OpEntry::new("lgamma", &["input"], _lgamma),
    OpEntry::new("lgamma_", &["input"], _lgamma_),
    OpEntry::new("digamma", &["input"], _digamma),
    OpEntry::new("digamma_", &["input"], _digamma_),
    OpEntry::new("polygamma", &["input", "n"], _polygamma),
    OpEntry::new("mvlgamma", &["input", "p"], _mvlgamma),
    OpEntry::new("erfcx", &["input"], _erfcx),
    OpEntry::new("ndtr", &["input"], _ndtr),
    OpEntry::new("log_ndtr", &["input"], _log_ndtr),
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
    OpEntry::new("celu", &["input", "alpha"], _celu),
    OpEntry::new("softshrink", &["input", "lambd"], _softshrink),
    OpEntry::new("hardshrink", &["input", "lambd"], _hardshrink),
    OpEntry::new("tanhshrink", &["input"], _tanhshrink),
    OpEntry::new("threshold", &["input", "threshold", "value"], _threshold),
    OpEntry::new("rrelu", &["input", "lower", "upper", "training", "generator"], _rrelu),
    OpEntry::new("softmin", &["input", "dim"], _softmin),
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
    OpEntry::new("new_zeros", &["input", "size", "dtype", "device"], _new_zeros),
    OpEntry::new("new_ones", &["input", "size", "dtype", "device"], _new_ones),
    OpEntry::new(
        "new_full",
        &["input", "size", "fill_value", "dtype", "device"],
        _new_full,
    ),
    OpEntry::new(
        "logspace",
        &["start", "end", "steps", "base", "dtype", "device"],
        _logspace,
    ),
    OpEntry::new("type_as", &["input", "other"], _type_as),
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
    OpEntry::new("normal_around", &["mean", "std", "generator"], _normal_around),
    OpEntry::new("exponential_", &["input", "lambd", "generator"], _exponential_),
    OpEntry::new("bernoulli_", &["input", "p", "generator"], _bernoulli_),
    OpEntry::new("dropout1d", &["input", "p", "training", "generator"], _dropout1d),
    OpEntry::new("dropout2d", &["input", "p", "training", "generator"], _dropout2d),
    OpEntry::new("dropout3d", &["input", "p", "training", "generator"], _dropout3d),
    OpEntry::new(
        "alpha_dropout",
        &["input", "p", "training", "generator"],
        _alpha_dropout,
    ),
    OpEntry::new(
        "feature_alpha_dropout",
        &["input", "p", "training", "generator"],
        _feature_alpha_dropout,
    ),
    OpEntry::new(
        "gumbel_softmax",
        &["logits", "tau", "hard", "dim", "generator"],
        _gumbel_softmax,
    ),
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
    OpEntry::new("expand_as", &["input", "other"], _expand_as),
    OpEntry::new("reshape_as", &["input", "other"], _reshape_as),
    OpEntry::new("view_as", &["input", "other"], _view_as),
    OpEntry::new("tensor_split", &["input", "sections", "dim"], _tensor_split),
    OpEntry::new("broadcast_tensors", &["tensors"], _broadcast_tensors),
    OpEntry::new("meshgrid", &["tensors", "indexing"], _meshgrid),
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
    OpEntry::new("tril_", &["input", "diagonal"], _tril_),
    OpEntry::new("triu", &["input", "diagonal"], _triu),
    OpEntry::new("triu_", &["input", "diagonal"], _triu_),
    OpEntry::new("diag_embed", &["input", "offset", "dim1", "dim2"], _diag_embed),
    OpEntry::new("pad", &["input", "pad", "mode", "value"], _pad),
    OpEntry::new("pixel_shuffle", &["input", "upscale_factor"], _pixel_shuffle),
    OpEntry::new("hstack", &["tensors"], _hstack),
    OpEntry::new("vstack", &["tensors"], _vstack),
    OpEntry::new("dstack", &["tensors"], _dstack),
    OpEntry::new("column_stack", &["tensors"], _column_stack),
    OpEntry::new("block_diag", &["tensors"], _block_diag),
    OpEntry::new(
        "pad_sequence",
        &["sequences", "batch_first", "padding_value"],
        _pad_sequence,
    ),
    OpEntry::new("tile", &["input", "dims"], _tile),
    OpEntry::new("rot90", &["input", "k", "dims"], _rot90),
    OpEntry::new("diag", &["input", "diagonal"], _diag),
    OpEntry::new("pixel_unshuffle", &["input", "downscale_factor"], _pixel_unshuffle),
    OpEntry::new("channel_shuffle", &["input", "groups"], _channel_shuffle),
    OpEntry::new("copy_", &["input", "src"], _copy_),
    OpEntry::new("fill_", &["input", "value"], _fill_),
    OpEntry::new("zero_", &["input"], _zero_),
    OpEntry::new("gather", &["input", "dim", "index"], _gather),
    OpEntry::new("scatter_add", &["input", "dim", "index", "src"], _scatter_add),
    OpEntry::new("scatter_add_", &["input", "dim", "index", "src"], _scatter_add_),
    OpEntry::new("scatter", &["input", "dim", "index", "src"], _scatter),
    OpEntry::new("scatter_", &["input", "dim", "index", "src"], _scatter_),
    OpEntry::new("index_select", &["input", "dim", "index"], _index_select),
    OpEntry::new("embedding", &["weight", "input", "padding_idx"], _embedding),
    OpEntry::new("masked_fill", &["input", "mask", "value"], _masked_fill),
    OpEntry::new("masked_fill_", &["input", "mask", "value"], _masked_fill_),
    OpEntry::new("nonzero", &["input"], _nonzero),
    OpEntry::new("index_add", &["input", "dim", "index", "source"], _index_add),
    OpEntry::new("index_add_", &["input", "dim", "index", "source"], _index_add_),
    OpEntry::new("masked_select", &["input", "mask"], _masked_select),
    OpEntry::new("one_hot", &["input", "num_classes"], _one_hot),
    OpEntry::new("nonzero_columns", &["input"], _nonzero_columns),
    OpEntry::new("take", &["input", "index"], _take),
    OpEntry::new("take_along_dim", &["input", "indices", "dim"], _take_along_dim),
    OpEntry::new("index_copy", &["input", "dim", "index", "source"], _index_copy),
    OpEntry::new("index_copy_", &["input", "dim", "index", "source"], _index_copy_),
    OpEntry::new("index_fill", &["input", "dim", "index", "value"], _index_fill),
    OpEntry::new("index_fill_", &["input", "dim", "index", "value"], _index_fill_),
    OpEntry::new("index_put", &["input", "indices", "values", "accumulate"], _index_put),
    OpEntry::new(
        "index_put_",
        &["input", "indices", "values", "accumulate"],
        _index_put_,
    ),
    OpEntry::new("masked_scatter", &["input", "mask", "source"], _masked_scatter),
    OpEntry::new("masked_scatter_", &["input", "mask", "source"], _masked_scatter_),
    OpEntry::new("select_scatter", &["input", "src", "dim", "index"], _select_scatter),
    OpEntry::new(
        "slice_scatter",
        &["input", "src", "dim", "start", "end", "step"],
        _slice_scatter,
    ),
    OpEntry::new(
        "diagonal_scatter",
        &["input", "src", "offset", "dim1", "dim2"],
        _diagonal_scatter,
    ),
    OpEntry::new(
        "scatter_reduce",
        &["input", "dim", "index", "src", "reduce", "include_self"],
        _scatter_reduce,
    ),
    OpEntry::new(
        "scatter_reduce_",
        &["input", "dim", "index", "src", "reduce", "include_self"],
        _scatter_reduce_,
    ),
    OpEntry::new(
        "index_reduce",
        &["input", "dim", "index", "source", "reduce", "include_self"],
        _index_reduce,
    ),
    OpEntry::new(
        "embedding_bag",
        &[
            "weight",
            "input",
            "offsets",
            "mode",
            "per_sample_weights",
            "include_last_offset",
            "padding_idx",
        ],
        _embedding_bag,
    ),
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
    OpEntry::new("nansum", &["input", "dim", "keepdim"], _nansum),
    OpEntry::new("nanmean", &["input", "dim", "keepdim"], _nanmean),
    OpEntry::new("count_nonzero", &["input", "dim"], _count_nonzero),
    OpEntry::new("var_mean", &["input", "dim", "correction", "keepdim"], _var_mean),
    OpEntry::new("std_mean", &["input", "dim", "correction", "keepdim"], _std_mean),
    OpEntry::new("aminmax", &["input", "dim", "keepdim"], _aminmax),
    OpEntry::new("norm", &["input"], _norm),
    OpEntry::new("dist", &["input", "other", "p"], _dist),
    OpEntry::new("renorm", &["input", "p", "dim", "maxnorm"], _renorm),
    OpEntry::new("cov", &["input", "correction", "fweights", "aweights"], _cov),
    OpEntry::new("corrcoef", &["input"], _corrcoef),
    OpEntry::new("trapezoid", &["y", "x", "dx", "dim"], _trapezoid),
    OpEntry::new("cumsum", &["input", "dim"], _cumsum),
    OpEntry::new("cumprod", &["input", "dim"], _cumprod),
    OpEntry::new("cummax", &["input", "dim"], _cummax),
    OpEntry::new("cummin", &["input", "dim"], _cummin),
    OpEntry::new("logcumsumexp", &["input", "dim"], _logcumsumexp),
    OpEntry::new("diff", &["input", "n", "dim", "prepend", "append"], _diff),
    OpEntry::new("argsort", &["input", "dim", "descending"], _argsort),
    OpEntry::new("sort", &["input", "dim", "descending"], _sort),
    OpEntry::new("topk", &["input", "k", "dim", "largest"], _topk),
    OpEntry::new("kthvalue", &["input", "k", "dim", "keepdim"], _kthvalue),
    OpEntry::new("median", &["input"], _median),
    OpEntry::new("median_dim", &["input", "dim", "keepdim"], _median_dim),
    OpEntry::new("nanmedian", &["input"], _nanmedian),
    OpEntry::new("nanmedian_dim", &["input", "dim", "keepdim"], _nanmedian_dim),
    OpEntry::new("mode", &["input", "dim", "keepdim"], _mode),
    OpEntry::new(
        "quantile",
        &["input", "q", "dim", "keepdim", "interpolation"],
        _quantile,
    ),
    OpEntry::new(
        "nanquantile",
        &["input", "q", "dim", "keepdim", "interpolation"],
        _nanquantile,
    ),
    OpEntry::new("unique", &["input", "dim"], _unique),
    OpEntry::new("unique_consecutive", &["input", "dim"], _unique_consecutive),
    OpEntry::new("bincount", &["input", "weights", "minlength"], _bincount),
    OpEntry::new("histc", &["input", "bins", "min", "max"], _histc),
    OpEntry::new(
        "searchsorted",
        &["sorted_sequence", "input", "right", "out_int32", "sorter"],
        _searchsorted,
    ),
    OpEntry::new(
        "bucketize",
        &["input", "boundaries", "right", "out_int32"],
        _bucketize,
    ),
    OpEntry::new("isin", &["elements", "test_elements", "invert"], _isin),
    OpEntry::new("view_as_real", &["input"], _view_as_real),
    OpEntry::new("view_as_complex", &["input"], _view_as_complex),
    OpEntry::new("complex", &["real", "imag"], _complex),
    OpEntry::new("polar", &["abs", "angle"], _polar),
    OpEntry::new("real", &["input"], _real),
    OpEntry::new("imag", &["input"], _imag),
    OpEntry::new("conj", &["input"], _conj),
    OpEntry::new("angle", &["input"], _angle),
    OpEntry::new("sgn", &["input"], _sgn),
    OpEntry::new("rfft", &["input", "n", "dim"], _rfft),
    OpEntry::new("irfft", &["input", "n", "dim"], _irfft),
    OpEntry::new(
        "stft",
        &[
            "input",
            "n_fft",
            "hop_length",
            "window",
            "center",
            "win_length",
            "pad_mode",
            "normalized",
            "onesided",
        ],
        _stft,
    ),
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
    OpEntry::new(
        "stft_complex",
        &[
            "input",
            "n_fft",
            "hop_length",
            "window",
            "center",
            "win_length",
            "pad_mode",
            "normalized",
            "onesided",
        ],
        _stft_complex,
    ),
    OpEntry::new(
        "istft",
        &[
            "input",
            "n_fft",
            "hop_length",
            "win_length",
            "window",
            "center",
            "normalized",
            "length",
        ],
        _istft,
    ),
    OpEntry::new("fft", &["input", "n", "dim", "norm"], _fft),
    OpEntry::new("fft2", &["input", "s", "dim", "norm"], _fft2),
    OpEntry::new("fftn", &["input", "s", "dim", "norm"], _fftn),
    OpEntry::new("ifft", &["input", "n", "dim", "norm"], _ifft),
    OpEntry::new("ifft2", &["input", "s", "dim", "norm"], _ifft2),
    OpEntry::new("ifftn", &["input", "s", "dim", "norm"], _ifftn),
    OpEntry::new("rfft_complex", &["input", "n", "dim", "norm"], _rfft_complex),
    OpEntry::new("rfft2", &["input", "s", "dim", "norm"], _rfft2),
    OpEntry::new("rfftn", &["input", "s", "dim", "norm"], _rfftn),
    OpEntry::new("irfft_complex", &["input", "n", "dim", "norm"], _irfft_complex),
    OpEntry::new("irfft2", &["input", "s", "dim", "norm"], _irfft2),
    OpEntry::new("irfftn", &["input", "s", "dim", "norm"], _irfftn),
    OpEntry::new("hfftn", &["input", "s", "dim", "norm"], _hfftn),
    OpEntry::new("ihfftn", &["input", "s", "dim", "norm"], _ihfftn),
    OpEntry::new("fftshift", &["input", "dim"], _fftshift),
    OpEntry::new("ifftshift", &["input", "dim"], _ifftshift),
    OpEntry::new("fftfreq", &["n", "d", "dtype", "device"], _fftfreq),
    OpEntry::new("rfftfreq", &["n", "d", "dtype", "device"], _rfftfreq),
    OpEntry::new("matmul", &["input", "other"], _matmul),
    OpEntry::new("linear", &["input", "weight", "bias"], _linear),
    OpEntry::new("outer", &["input", "vec2"], _outer),
    OpEntry::new("einsum", &["operands", "equation"], _einsum),
    OpEntry::new("mm", &["input", "mat2"], _mm),
    OpEntry::new("bmm", &["input", "mat2"], _bmm),
    OpEntry::new("mv", &["input", "vec"], _mv),
    OpEntry::new("dot", &["input", "other"], _dot),
    OpEntry::new("vdot", &["input", "other"], _vdot),
    OpEntry::new("vecdot", &["x", "y", "dim"], _vecdot),
    OpEntry::new("inner", &["input", "other"], _inner),
    OpEntry::new("addmm", &["input", "mat1", "mat2", "beta", "alpha"], _addmm),
    OpEntry::new("addmv", &["input", "mat", "vec", "beta", "alpha"], _addmv),
    OpEntry::new("addr", &["input", "vec1", "vec2", "beta", "alpha"], _addr),
    OpEntry::new("baddbmm", &["input", "batch1", "batch2", "beta", "alpha"], _baddbmm),
    OpEntry::new("addbmm", &["input", "batch1", "batch2", "beta", "alpha"], _addbmm),
    OpEntry::new("tensordot", &["input", "other", "dims"], _tensordot),
    OpEntry::new(
        "tensordot_over",
        &["input", "other", "input_dims", "other_dims"],
        _tensordot_over,
    ),
    OpEntry::new("multi_dot", &["tensors"], _multi_dot),
    OpEntry::new("kron", &["input", "other"], _kron),
    OpEntry::new("cross", &["input", "other", "dim"], _cross),
    OpEntry::new("bilinear", &["input1", "input2", "weight", "bias"], _bilinear),
    OpEntry::new("trace", &["input"], _trace),
    OpEntry::new(
        "pairwise_distance",
        &["x1", "x2", "p", "eps", "keepdim"],
        _pairwise_distance,
    ),
    OpEntry::new("cdist", &["x1", "x2", "p", "compute_mode"], _cdist),
    OpEntry::new("pdist", &["input", "p"], _pdist),
    OpEntry::new("cholesky", &["input", "upper"], _cholesky),
    OpEntry::new("cholesky_ex", &["input", "upper"], _cholesky_ex),
    OpEntry::new("cholesky_solve", &["input", "factor", "upper"], _cholesky_solve),
    OpEntry::new("cholesky_inverse", &["input", "upper"], _cholesky_inverse),
    OpEntry::new(
        "solve_triangular",
        &["input", "other", "upper", "left", "unitriangular"],
        _solve_triangular,
    ),
    OpEntry::new("lu", &["input"], _lu),
    OpEntry::new("solve", &["input", "other", "left"], _solve),
    OpEntry::new("inv", &["input"], _inv),
    OpEntry::new("det", &["input"], _det),
    OpEntry::new("slogdet", &["input"], _slogdet),
    OpEntry::new("logdet", &["input"], _logdet),
    OpEntry::new("matrix_power", &["input", "n"], _matrix_power),
    OpEntry::new("matrix_exp", &["input"], _matrix_exp),
    OpEntry::new("qr", &["input", "mode"], _qr),
    OpEntry::new("svd", &["input", "full_matrices"], _svd),
    OpEntry::new("svdvals", &["input"], _svdvals),
    OpEntry::new("eigh", &["input", "upper"], _eigh),
    OpEntry::new("eigvalsh", &["input", "upper"], _eigvalsh),
    OpEntry::new("pinv", &["input", "atol", "rtol"], _pinv),
    OpEntry::new("matrix_rank", &["input", "atol", "rtol"], _matrix_rank),
    OpEntry::new("lstsq", &["input", "other", "rcond"], _lstsq),
    OpEntry::new("linalg_norm", &["input", "ord", "dim", "keepdim"], _linalg_norm),
    OpEntry::new("matrix_norm", &["input", "ord", "dim", "keepdim"], _matrix_norm),
    OpEntry::new("operator_norm", &["input", "ord", "dim", "keepdim"], _operator_norm),
    OpEntry::new("cond", &["input"], _cond),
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
        "conv_transpose3d",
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
        _conv_transpose3d,
    ),
    OpEntry::new(
        "im2col",
        &["input", "kernel_size", "dilation", "padding", "stride"],
        _im2col,
    ),
    OpEntry::new(
        "col2im",
        &["input", "output_size", "kernel_size", "dilation", "padding", "stride"],
        _col2im,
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
        &[
            "input",
            "kernel_size",
            "stride",
            "padding",
            "ceil_mode",
            "count_include_pad",
            "divisor_override",
        ],
        _avg_pool1d,
    ),
    OpEntry::new(
        "avg_pool2d",
        &[
            "input",
            "kernel_size",
            "stride",
            "padding",
            "ceil_mode",
            "count_include_pad",
            "divisor_override",
        ],
        _avg_pool2d,
    ),
    OpEntry::new("adaptive_avg_pool1d", &["input", "output_size"], _adaptive_avg_pool1d),
    OpEntry::new("adaptive_avg_pool2d", &["input", "output_size"], _adaptive_avg_pool2d),
    OpEntry::new(
        "interpolate",
        &[
            "input",
            "size",
            "scale_factor",
            "mode",
            "align_corners",
            "recompute_scale_factor",
            "antialias",
        ],
        _interpolate,
    ),
    OpEntry::new(
        "max_pool3d",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        _max_pool3d,
    ),
    OpEntry::new(
        "avg_pool3d",
        &[
            "input",
            "kernel_size",
            "stride",
            "padding",
            "ceil_mode",
            "count_include_pad",
            "divisor_override",
        ],
        _avg_pool3d,
    ),
    OpEntry::new("adaptive_avg_pool3d", &["input", "output_size"], _adaptive_avg_pool3d),
    OpEntry::new(
        "max_pool1d_with_indices",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        _max_pool1d_with_indices,
    ),
    OpEntry::new(
        "max_unpool1d",
        &["input", "indices", "kernel_size", "stride", "padding", "output_size"],
        _max_unpool1d,
    ),
    OpEntry::new("adaptive_max_pool1d", &["input", "output_size"], _adaptive_max_pool1d),
    OpEntry::new(
        "adaptive_max_pool1d_with_indices",
        &["input", "output_size"],
        _adaptive_max_pool1d_with_indices,
    ),
    OpEntry::new(
        "max_pool2d_with_indices",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        _max_pool2d_with_indices,
    ),
    OpEntry::new(
        "max_unpool2d",
        &["input", "indices", "kernel_size", "stride", "padding", "output_size"],
        _max_unpool2d,
    ),
    OpEntry::new("adaptive_max_pool2d", &["input", "output_size"], _adaptive_max_pool2d),
    OpEntry::new(
        "adaptive_max_pool2d_with_indices",
        &["input", "output_size"],
        _adaptive_max_pool2d_with_indices,
    ),
    OpEntry::new(
        "max_pool3d_with_indices",
        &["input", "kernel_size", "stride", "padding", "dilation", "ceil_mode"],
        _max_pool3d_with_indices,
    ),
    OpEntry::new(
        "max_unpool3d",
        &["input", "indices", "kernel_size", "stride", "padding", "output_size"],
        _max_unpool3d,
    ),
    OpEntry::new("adaptive_max_pool3d", &["input", "output_size"], _adaptive_max_pool3d),
    OpEntry::new(
        "adaptive_max_pool3d_with_indices",
        &["input", "output_size"],
        _adaptive_max_pool3d_with_indices,
    ),
    OpEntry::new(
        "grid_sample",
        &["input", "grid", "mode", "padding_mode", "align_corners"],
        _grid_sample,
    ),
    OpEntry::new("affine_grid", &["theta", "size", "align_corners"], _affine_grid),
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
    OpEntry::new(
        "instance_norm",
        &[
            "input",
            "running_mean",
            "running_var",
            "weight",
            "bias",
            "use_input_stats",
            "momentum",
            "eps",
        ],
        _instance_norm,
    ),
    OpEntry::new(
        "local_response_norm",
        &["input", "size", "alpha", "beta", "k"],
        _local_response_norm,
    ),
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
        "margin_ranking_loss",
        &["input1", "input2", "target", "margin", "reduction"],
        _margin_ranking_loss,
    ),
    OpEntry::new(
        "hinge_embedding_loss",
        &["input", "target", "margin", "reduction"],
        _hinge_embedding_loss,
    ),
    OpEntry::new(
        "cosine_embedding_loss",
        &["input1", "input2", "target", "margin", "reduction"],
        _cosine_embedding_loss,
    ),
    OpEntry::new(
        "triplet_margin_loss",
        &["anchor", "positive", "negative", "margin", "p", "eps", "swap", "reduction"],
        _triplet_margin_loss,
    ),
    OpEntry::new(
        "soft_margin_loss",
        &["input", "target", "reduction"],
        _soft_margin_loss,
    ),
    OpEntry::new(
        "multi_margin_loss",
        &["input", "target", "p", "margin", "weight", "reduction"],
        _multi_margin_loss,
    ),
    OpEntry::new(
        "multilabel_margin_loss",
        &["input", "target", "reduction"],
        _multilabel_margin_loss,
    ),
    OpEntry::new(
        "multilabel_soft_margin_loss",
        &["input", "target", "weight", "reduction"],
        _multilabel_soft_margin_loss,
    ),
    OpEntry::new(
        "poisson_nll_loss",
        &["input", "target", "log_input", "full", "eps", "reduction"],
        _poisson_nll_loss,
    ),
    OpEntry::new(
        "gaussian_nll_loss",
        &["input", "target", "var", "full", "eps", "reduction"],
        _gaussian_nll_loss,
    ),
    OpEntry::new(
        "ctc_loss",
        &[
            "log_probs",
            "targets",
            "input_lengths",
            "target_lengths",
            "blank",
            "reduction",
            "zero_infinity",
        ],
        _ctc_loss,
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

/// The internal ops that the gradient of a user's op may call.
pub static HIDDEN: &[OpEntry] = &[
    OpEntry::new("shift_left_unchecked", &["input", "other"], _shift_left_unchecked),
    OpEntry::new("shift_right_unchecked", &["input", "other"], _shift_right_unchecked),
    OpEntry::new("maximum_unchecked", &["input", "other"], _maximum_unchecked),
    OpEntry::new("minimum_unchecked", &["input", "other"], _minimum_unchecked),
    OpEntry::new("fmod_unchecked", &["input", "other"], _fmod_unchecked),
    OpEntry::new("floor_divide_unchecked", &["input", "other"], _floor_divide_unchecked),
    OpEntry::new("remainder_unchecked", &["input", "other"], _remainder_unchecked),
    OpEntry::new("at_least", &["input", "bound"], _at_least),
    OpEntry::new("at_most", &["input", "bound"], _at_most),
    OpEntry::new("clamp_by_tensors", &["input", "min", "max"], _clamp_by_tensors),
    OpEntry::new("clamp_by_numbers", &["input", "min", "max"], _clamp_by_numbers),
    OpEntry::new("pow_general", &["input", "exponent"], _pow_general),
    OpEntry::new("log_odds", &["input"], _log_odds),
    OpEntry::new("polygamma_widened", &["input", "order"], _polygamma_widened),
    OpEntry::new("gelu_exact", &["input"], _gelu_exact),
    OpEntry::new("gelu_tanh", &["input"], _gelu_tanh),
    OpEntry::new("leaky_relu_by_tensor", &["input", "slope"], _leaky_relu_by_tensor),
    OpEntry::new("apply_dropout_mask", &["input", "kept", "scale"], _apply_dropout_mask),
    OpEntry::new("safe_sqrt", &["input"], _safe_sqrt),
    OpEntry::new("divide_by_norm", &["input", "length"], _divide_by_norm),
    OpEntry::new("modulus", &["input", "other"], _modulus),
    OpEntry::new(
        "clamp_min_straight_through",
        &["input", "least"],
        _clamp_min_straight_through,
    ),
    OpEntry::new("huber", &["input", "delta"], _huber),
    OpEntry::new("bce_elementwise", &["input", "target"], _bce_elementwise),
    OpEntry::new(
        "bce_with_logits_elementwise",
        &["input", "positive", "negative"],
        _bce_with_logits_elementwise,
    ),
];

/// What an expanded pointwise formula calls by this name.
pub fn primitive(name: &str) -> Option<fn(&[&Array]) -> Array> {
    Some(
        match name {
            "Neg" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Neg)
                }
            }
            "Abs" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Abs)
                }
            }
            "Not" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Not)
                }
            }
            "Floor" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Floor)
                }
            }
            "Sqrt" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Sqrt)
                }
            }
            "Exp" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Exp)
                }
            }
            "Expm1" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Expm1)
                }
            }
            "Log" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Log)
                }
            }
            "Log1p" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Log1p)
                }
            }
            "Sin" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Sin)
                }
            }
            "Cos" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Cos)
                }
            }
            "Tanh" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Tanh)
                }
            }
            "Erf" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    operand0.into_unary(UnaryOp::Erf)
                }
            }
            "Add" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Add, operand1)
                }
            }
            "Sub" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Sub, operand1)
                }
            }
            "Mul" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Mul, operand1)
                }
            }
            "Div" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Div, operand1)
                }
            }
            "Rem" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Rem, operand1)
                }
            }
            "Max" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Max, operand1)
                }
            }
            "Min" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Min, operand1)
                }
            }
            "Pow" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Pow, operand1)
                }
            }
            "Eq" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Eq, operand1)
                }
            }
            "Ne" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Ne, operand1)
                }
            }
            "Lt" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Lt, operand1)
                }
            }
            "Le" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Le, operand1)
                }
            }
            "And" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::And, operand1)
                }
            }
            "Or" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Or, operand1)
                }
            }
            "Xor" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Xor, operand1)
                }
            }
            "Shl" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Shl, operand1)
                }
            }
            "Shr" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    operand0.into_binary(BinaryOp::Shr, operand1)
                }
            }
            "Select" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    let operand2 = operands[2].clone();
                    operand1.into_selection(operand0, operand2)
                }
            }
            "special::float_magnitude" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::float_magnitude(&operand0)
                }
            }
            "special::signum" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::signum(&operand0)
                }
            }
            "special::floor" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::floor(&operand0)
                }
            }
            "special::round" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::round(&operand0)
                }
            }
            "special::hypot" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    let operand1 = operands[1].clone();
                    extend::special::hypot(&operand0, &operand1)
                }
            }
            "special::atan_of_unit" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::atan_of_unit(&operand0)
                }
            }
            "special::erfc" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::erfc(&operand0)
                }
            }
            "special::erfinv" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::erfinv(&operand0)
                }
            }
            "special::lgamma" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::lgamma(&operand0)
                }
            }
            "special::digamma" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::digamma(&operand0)
                }
            }
            "special::erfcx" => {
                |operands| {
                    let operand0 = operands[0].clone();
                    extend::special::erfcx(&operand0)
                }
            }
            _ => return None,
        },
    )
}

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

fn _isposinf(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::isposinf(input).map(|results| Outputs::to_vec(&results))
}

fn _isneginf(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::isneginf(input).map(|results| Outputs::to_vec(&results))
}

fn _isclose(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let rtol: f64 = arguments.get_or("rtol", 1e-5)?;
    let atol: f64 = arguments.get_or("atol", 1e-8)?;
    let equal_nan: bool = arguments.get_or("equal_nan", false)?;
    super::isclose_with(
            &input,
            &other,
            IscloseOptions {
                rtol,
                atol,
                equal_nan,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _allclose_tensor(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let rtol: f64 = arguments.get_or("rtol", 1e-5)?;
    let atol: f64 = arguments.get_or("atol", 1e-8)?;
    let equal_nan: bool = arguments.get_or("equal_nan", false)?;
    super::allclose_tensor_with(
            &input,
            &other,
            AllcloseOptions {
                rtol,
                atol,
                equal_nan,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _equal_tensor(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::equal_tensor(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_left_shift(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_left_shift(input, other).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_left_shift_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_left_shift_(&input, other).map(|()| vec![input])
}

fn _bitwise_right_shift(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_right_shift(input, other).map(|results| Outputs::to_vec(&results))
}

fn _bitwise_right_shift_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::bitwise_right_shift_(&input, other).map(|()| vec![input])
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

fn _signbit(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::signbit(input).map(|results| Outputs::to_vec(&results))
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

fn _add_scaled(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    let alpha: Scalar = arguments.get("alpha")?;
    super::add_scaled(input, other, alpha).map(|results| Outputs::to_vec(&results))
}

fn _add_scaled_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    let alpha: Scalar = arguments.get("alpha")?;
    super::add_scaled_(&input, other, alpha).map(|()| vec![input])
}

fn _sub_scaled(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    let alpha: Scalar = arguments.get("alpha")?;
    super::sub_scaled(input, other, alpha).map(|results| Outputs::to_vec(&results))
}

fn _sub_scaled_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    let alpha: Scalar = arguments.get("alpha")?;
    super::sub_scaled_(&input, other, alpha).map(|()| vec![input])
}

fn _addcmul(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let tensor1: Argument = arguments.get("tensor1")?;
    let tensor2: Argument = arguments.get("tensor2")?;
    let value: Scalar = arguments.get_or("value", Scalar::from(1))?;
    super::addcmul_with(input, tensor1, tensor2, AddcmulOptions { value })
        .map(|results| Outputs::to_vec(&results))
}

fn _addcmul_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let tensor1: Argument = arguments.get("tensor1")?;
    let tensor2: Argument = arguments.get("tensor2")?;
    let value: Scalar = arguments.get_or("value", Scalar::from(1))?;
    super::addcmul_with_(&input, tensor1, tensor2, AddcmulOptions { value })
        .map(|()| vec![input])
}

fn _addcdiv(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let tensor1: Argument = arguments.get("tensor1")?;
    let tensor2: Argument = arguments.get("tensor2")?;
    let value: Scalar = arguments.get_or("value", Scalar::from(1))?;
    super::addcdiv_with(input, tensor1, tensor2, AddcdivOptions { value })
        .map(|results| Outputs::to_vec(&results))
}

fn _addcdiv_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let tensor1: Argument = arguments.get("tensor1")?;
    let tensor2: Argument = arguments.get("tensor2")?;
    let value: Scalar = arguments.get_or("value", Scalar::from(1))?;
    super::addcdiv_with_(&input, tensor1, tensor2, AddcdivOptions { value })
        .map(|()| vec![input])
}

fn _fmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::fmax(input, other).map(|results| Outputs::to_vec(&results))
}

fn _fmin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::fmin(input, other).map(|results| Outputs::to_vec(&results))
}

fn _heaviside(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let values: Argument = arguments.get("values")?;
    super::heaviside(input, values).map(|results| Outputs::to_vec(&results))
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

fn _clamp_min(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let min: Argument = arguments.get("min")?;
    super::clamp_min(&input, min).map(|results| Outputs::to_vec(&results))
}

fn _clamp_min_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let min: Argument = arguments.get("min")?;
    super::clamp_min_(&input, min).map(|()| vec![input])
}

fn _clamp_max(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let max: Argument = arguments.get("max")?;
    super::clamp_max(&input, max).map(|results| Outputs::to_vec(&results))
}

fn _clamp_max_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let max: Argument = arguments.get("max")?;
    super::clamp_max_(&input, max).map(|()| vec![input])
}

fn _trunc_divide(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::trunc_divide(input, other).map(|results| Outputs::to_vec(&results))
}

fn _round_to(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let decimals: i64 = arguments.get("decimals")?;
    super::round_to(&input, decimals).map(|results| Outputs::to_vec(&results))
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

fn _logaddexp2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::logaddexp2(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _xlog1py(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::xlog1py(input, other).map(|results| Outputs::to_vec(&results))
}

fn _logit(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let eps: Option<f64> = arguments.get_or("eps", None)?;
    super::logit_with(&input, LogitOptions { eps })
        .map(|results| Outputs::to_vec(&results))
}

fn _entr(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::entr(input).map(|results| Outputs::to_vec(&results))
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

fn _deg2rad(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::deg2rad(&input).map(|results| Outputs::to_vec(&results))
}

fn _rad2deg(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::rad2deg(&input).map(|results| Outputs::to_vec(&results))
}

fn _sinc(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::sinc(input).map(|results| Outputs::to_vec(&results))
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

fn _polygamma(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: i64 = arguments.get("n")?;
    super::polygamma(&input, n).map(|results| Outputs::to_vec(&results))
}

fn _mvlgamma(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: i64 = arguments.get("p")?;
    super::mvlgamma(&input, p).map(|results| Outputs::to_vec(&results))
}

fn _erfcx(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::erfcx(input).map(|results| Outputs::to_vec(&results))
}

fn _ndtr(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::ndtr(input).map(|results| Outputs::to_vec(&results))
}

fn _log_ndtr(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::log_ndtr(input).map(|results| Outputs::to_vec(&results))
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

fn _celu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let alpha: f64 = arguments.get_or("alpha", 1.0)?;
    super::celu_with(input, CeluOptions { alpha })
        .map(|results| Outputs::to_vec(&results))
}

fn _softshrink(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let lambd: f64 = arguments.get_or("lambd", 0.5)?;
    super::softshrink(input, lambd).map(|results| Outputs::to_vec(&results))
}

fn _hardshrink(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let lambd: f64 = arguments.get_or("lambd", 0.5)?;
    super::hardshrink(input, lambd).map(|results| Outputs::to_vec(&results))
}

fn _tanhshrink(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::tanhshrink(input).map(|results| Outputs::to_vec(&results))
}

fn _threshold(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let threshold: Scalar = arguments.get("threshold")?;
    let value: Scalar = arguments.get("value")?;
    super::threshold(input, threshold, value).map(|results| Outputs::to_vec(&results))
}

fn _rrelu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let lower: f64 = arguments.get_or("lower", 0.125)?;
    let upper: f64 = arguments.get_or("upper", 0.3333333333333333)?;
    let training: bool = arguments.get_or("training", false)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::rrelu_with(
            &input,
            RreluOptions {
                lower,
                upper,
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _softmin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::softmin(&input, dim).map(|results| Outputs::to_vec(&results))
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

fn _new_zeros(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: Ints = arguments.get("size")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::new_zeros_with(&input, size, NewZerosOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _new_ones(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: Ints = arguments.get("size")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::new_ones_with(&input, size, NewOnesOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _new_full(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: Ints = arguments.get("size")?;
    let fill_value: Scalar = arguments.get("fill_value")?;
    let dtype: Option<DType> = arguments.get_or("dtype", None)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::new_full_with(&input, size, fill_value, NewFullOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _logspace(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let start: f64 = arguments.get("start")?;
    let end: f64 = arguments.get("end")?;
    let steps: i64 = arguments.get("steps")?;
    let base: f64 = arguments.get_or("base", 10.0)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::logspace_with(
            start,
            end,
            steps,
            LogspaceOptions {
                base,
                dtype,
                device,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _type_as(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::type_as(&input, &other).map(|results| Outputs::to_vec(&results))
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

fn _normal_around(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let mean: Argument = arguments.get("mean")?;
    let std: Argument = arguments.get("std")?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::normal_around_with(mean, std, NormalAroundOptions { generator })
        .map(|results| Outputs::to_vec(&results))
}

fn _exponential_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let lambd: f64 = arguments.get_or("lambd", 1.0)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::exponential_with_(
            &input,
            lambd,
            ExponentialInPlaceOptions {
                generator,
            },
        )
        .map(|()| vec![input])
}

fn _bernoulli_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::bernoulli_with_(
            &input,
            p,
            BernoulliInPlaceOptions {
                generator,
            },
        )
        .map(|()| vec![input])
}

fn _dropout1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let training: bool = arguments.get_or("training", true)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::dropout1d_with(
            &input,
            p,
            Dropout1dOptions {
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _dropout2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let training: bool = arguments.get_or("training", true)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::dropout2d_with(
            &input,
            p,
            Dropout2dOptions {
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _dropout3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let training: bool = arguments.get_or("training", true)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::dropout3d_with(
            &input,
            p,
            Dropout3dOptions {
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _alpha_dropout(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let training: bool = arguments.get_or("training", false)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::alpha_dropout_with(
            &input,
            p,
            AlphaDropoutOptions {
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _feature_alpha_dropout(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 0.5)?;
    let training: bool = arguments.get_or("training", false)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::feature_alpha_dropout_with(
            &input,
            p,
            FeatureAlphaDropoutOptions {
                training,
                generator,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _gumbel_softmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let logits: Tensor = arguments.get("logits")?;
    let tau: f64 = arguments.get_or("tau", 1.0)?;
    let hard: bool = arguments.get_or("hard", false)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let generator: Option<Generator> = arguments.get_or("generator", None)?;
    super::gumbel_softmax_with(
            &logits,
            tau,
            GumbelSoftmaxOptions {
                hard,
                dim,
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

fn _expand_as(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::expand_as(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _reshape_as(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::reshape_as(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _view_as(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::view_as(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _tensor_split(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let sections: Sections = arguments.get("sections")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    super::tensor_split(&input, sections, dim).map(|results| Outputs::to_vec(&results))
}

fn _broadcast_tensors(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::broadcast_tensors(tensors).map(|results| Outputs::to_vec(&results))
}

fn _meshgrid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    let indexing: Indexing = arguments.get_or("indexing", Indexing::Ij)?;
    super::meshgrid_with(tensors, MeshgridOptions { indexing })
        .map(|results| Outputs::to_vec(&results))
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

fn _tril_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let diagonal: i64 = arguments.get_or("diagonal", 0)?;
    super::tril_(&input, diagonal).map(|()| vec![input])
}

fn _triu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let diagonal: i64 = arguments.get_or("diagonal", 0)?;
    super::triu(&input, diagonal).map(|results| Outputs::to_vec(&results))
}

fn _triu_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let diagonal: i64 = arguments.get_or("diagonal", 0)?;
    super::triu_(&input, diagonal).map(|()| vec![input])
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

fn _hstack(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::hstack(tensors).map(|results| Outputs::to_vec(&results))
}

fn _vstack(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::vstack(tensors).map(|results| Outputs::to_vec(&results))
}

fn _dstack(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::dstack(tensors).map(|results| Outputs::to_vec(&results))
}

fn _column_stack(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::column_stack(tensors).map(|results| Outputs::to_vec(&results))
}

fn _block_diag(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::block_diag(tensors).map(|results| Outputs::to_vec(&results))
}

fn _pad_sequence(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let sequences: Vec<Tensor> = arguments.get("sequences")?;
    let batch_first: bool = arguments.get_or("batch_first", false)?;
    let padding_value: Scalar = arguments.get_or("padding_value", Scalar::from(0))?;
    super::pad_sequence_with(
            sequences,
            PadSequenceOptions {
                batch_first,
                padding_value,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _tile(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dims: Ints = arguments.get("dims")?;
    super::tile(&input, dims).map(|results| Outputs::to_vec(&results))
}

fn _rot90(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let k: i64 = arguments.get_or("k", 1)?;
    let dims: Ints = arguments.get_or("dims", Ints::from([0, 1]))?;
    super::rot90(&input, k, dims).map(|results| Outputs::to_vec(&results))
}

fn _diag(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let diagonal: i64 = arguments.get_or("diagonal", 0)?;
    super::diag(&input, diagonal).map(|results| Outputs::to_vec(&results))
}

fn _pixel_unshuffle(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let downscale_factor: i64 = arguments.get("downscale_factor")?;
    super::pixel_unshuffle(&input, downscale_factor)
        .map(|results| Outputs::to_vec(&results))
}

fn _channel_shuffle(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let groups: i64 = arguments.get("groups")?;
    super::channel_shuffle(&input, groups).map(|results| Outputs::to_vec(&results))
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

fn _scatter_add_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Tensor = arguments.get("src")?;
    super::scatter_add_(&input, dim, &index, &src).map(|()| vec![input])
}

fn _scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Argument = arguments.get("src")?;
    super::scatter(&input, dim, &index, src).map(|results| Outputs::to_vec(&results))
}

fn _scatter_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Argument = arguments.get("src")?;
    super::scatter_(&input, dim, &index, src).map(|()| vec![input])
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

fn _masked_fill_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mask: Tensor = arguments.get("mask")?;
    let value: Argument = arguments.get("value")?;
    super::masked_fill_(&input, &mask, value).map(|()| vec![input])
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

fn _index_add_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let source: Tensor = arguments.get("source")?;
    super::index_add_(&input, dim, &index, &source).map(|()| vec![input])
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

fn _nonzero_columns(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::nonzero_columns(&input).map(|results| Outputs::to_vec(&results))
}

fn _take(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let index: Tensor = arguments.get("index")?;
    super::take(&input, &index).map(|results| Outputs::to_vec(&results))
}

fn _take_along_dim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let indices: Tensor = arguments.get("indices")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    super::take_along_dim(&input, &indices, dim).map(|results| Outputs::to_vec(&results))
}

fn _index_copy(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let source: Tensor = arguments.get("source")?;
    super::index_copy(&input, dim, &index, &source)
        .map(|results| Outputs::to_vec(&results))
}

fn _index_copy_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let source: Tensor = arguments.get("source")?;
    super::index_copy_(&input, dim, &index, &source).map(|()| vec![input])
}

fn _index_fill(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let value: Argument = arguments.get("value")?;
    super::index_fill(&input, dim, &index, value)
        .map(|results| Outputs::to_vec(&results))
}

fn _index_fill_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let value: Argument = arguments.get("value")?;
    super::index_fill_(&input, dim, &index, value).map(|()| vec![input])
}

fn _index_put(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let indices: Vec<Tensor> = arguments.get("indices")?;
    let values: Tensor = arguments.get("values")?;
    let accumulate: bool = arguments.get_or("accumulate", false)?;
    super::index_put_with(&input, indices, &values, IndexPutOptions { accumulate })
        .map(|results| Outputs::to_vec(&results))
}

fn _index_put_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let indices: Vec<Tensor> = arguments.get("indices")?;
    let values: Tensor = arguments.get("values")?;
    let accumulate: bool = arguments.get_or("accumulate", false)?;
    super::index_put_with_(&input, indices, &values, IndexPutOptions { accumulate })
        .map(|()| vec![input])
}

fn _masked_scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mask: Tensor = arguments.get("mask")?;
    let source: Tensor = arguments.get("source")?;
    super::masked_scatter(&input, &mask, &source)
        .map(|results| Outputs::to_vec(&results))
}

fn _masked_scatter_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mask: Tensor = arguments.get("mask")?;
    let source: Tensor = arguments.get("source")?;
    super::masked_scatter_(&input, &mask, &source).map(|()| vec![input])
}

fn _select_scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let src: Tensor = arguments.get("src")?;
    let dim: i64 = arguments.get("dim")?;
    let index: i64 = arguments.get("index")?;
    super::select_scatter(&input, &src, dim, index)
        .map(|results| Outputs::to_vec(&results))
}

fn _slice_scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let src: Tensor = arguments.get("src")?;
    let dim: i64 = arguments.get_or("dim", 0)?;
    let start: Option<i64> = arguments.get_or("start", None)?;
    let end: Option<i64> = arguments.get_or("end", None)?;
    let step: i64 = arguments.get_or("step", 1)?;
    super::slice_scatter(&input, &src, dim, start, end, step)
        .map(|results| Outputs::to_vec(&results))
}

fn _diagonal_scatter(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let src: Tensor = arguments.get("src")?;
    let offset: i64 = arguments.get_or("offset", 0)?;
    let dim1: i64 = arguments.get_or("dim1", 0)?;
    let dim2: i64 = arguments.get_or("dim2", 1)?;
    super::diagonal_scatter_with(
            &input,
            &src,
            DiagonalScatterOptions {
                offset,
                dim1,
                dim2,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _scatter_reduce(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Tensor = arguments.get("src")?;
    let reduce: Aggregation = arguments.get("reduce")?;
    let include_self: bool = arguments.get_or("include_self", true)?;
    super::scatter_reduce_with(
            &input,
            dim,
            &index,
            &src,
            reduce,
            ScatterReduceOptions {
                include_self,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _scatter_reduce_(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let src: Tensor = arguments.get("src")?;
    let reduce: Aggregation = arguments.get("reduce")?;
    let include_self: bool = arguments.get_or("include_self", true)?;
    super::scatter_reduce_with_(
            &input,
            dim,
            &index,
            &src,
            reduce,
            ScatterReduceOptions {
                include_self,
            },
        )
        .map(|()| vec![input])
}

fn _index_reduce(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let index: Tensor = arguments.get("index")?;
    let source: Tensor = arguments.get("source")?;
    let reduce: Aggregation = arguments.get("reduce")?;
    let include_self: bool = arguments.get_or("include_self", true)?;
    super::index_reduce_with(
            &input,
            dim,
            &index,
            &source,
            reduce,
            IndexReduceOptions { include_self },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _embedding_bag(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let weight: Tensor = arguments.get("weight")?;
    let input: Tensor = arguments.get("input")?;
    let offsets: Option<Tensor> = arguments.get_or("offsets", None)?;
    let mode: BagMode = arguments.get_or("mode", BagMode::Mean)?;
    let per_sample_weights: Option<Tensor> = arguments
        .get_or("per_sample_weights", None)?;
    let include_last_offset: bool = arguments.get_or("include_last_offset", false)?;
    let padding_idx: Option<i64> = arguments.get_or("padding_idx", None)?;
    super::embedding_bag_with(
            &weight,
            &input,
            &offsets,
            EmbeddingBagOptions {
                mode,
                per_sample_weights,
                include_last_offset,
                padding_idx,
            },
        )
        .map(|results| Outputs::to_vec(&results))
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

fn _nansum(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::nansum_with(&input, dim, NansumOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _nanmean(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::nanmean_with(&input, dim, NanmeanOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _count_nonzero(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    super::count_nonzero(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _var_mean(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let correction: f64 = arguments.get_or("correction", 1.0)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::var_mean_with(
            &input,
            dim,
            VarMeanOptions {
                correction,
                keepdim,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _std_mean(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let correction: f64 = arguments.get_or("correction", 1.0)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::std_mean_with(
            &input,
            dim,
            StdMeanOptions {
                correction,
                keepdim,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _aminmax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::aminmax_with(&input, dim, AminmaxOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::norm(&input).map(|results| Outputs::to_vec(&results))
}

fn _dist(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let p: f64 = arguments.get_or("p", 2.0)?;
    super::dist(&input, &other, p).map(|results| Outputs::to_vec(&results))
}

fn _renorm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get("p")?;
    let dim: i64 = arguments.get("dim")?;
    let maxnorm: f64 = arguments.get("maxnorm")?;
    super::renorm(&input, p, dim, maxnorm).map(|results| Outputs::to_vec(&results))
}

fn _cov(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let correction: f64 = arguments.get_or("correction", 1.0)?;
    let fweights: Option<Tensor> = arguments.get_or("fweights", None)?;
    let aweights: Option<Tensor> = arguments.get_or("aweights", None)?;
    super::cov_with(
            &input,
            CovOptions {
                correction,
                fweights,
                aweights,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _corrcoef(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::corrcoef(&input).map(|results| Outputs::to_vec(&results))
}

fn _trapezoid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let y: Tensor = arguments.get("y")?;
    let x: Option<Tensor> = arguments.get_or("x", None)?;
    let dx: f64 = arguments.get_or("dx", 1.0)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    super::trapezoid_with(&y, &x, TrapezoidOptions { dx, dim })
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

fn _cummax(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::cummax(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _cummin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::cummin(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _logcumsumexp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    super::logcumsumexp(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _diff(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: i64 = arguments.get_or("n", 1)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let prepend: Option<Tensor> = arguments.get_or("prepend", None)?;
    let append: Option<Tensor> = arguments.get_or("append", None)?;
    super::diff_with(&input, n, dim, DiffOptions { prepend, append })
        .map(|results| Outputs::to_vec(&results))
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

fn _kthvalue(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let k: i64 = arguments.get("k")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::kthvalue_with(&input, k, dim, KthvalueOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _median(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::median(&input).map(|results| Outputs::to_vec(&results))
}

fn _median_dim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::median_dim_with(&input, dim, MedianDimOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _nanmedian(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::nanmedian(&input).map(|results| Outputs::to_vec(&results))
}

fn _nanmedian_dim(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get("dim")?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::nanmedian_dim_with(&input, dim, NanmedianDimOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _mode(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::mode_with(&input, dim, ModeOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _quantile(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let q: Argument = arguments.get("q")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    let interpolation: QuantileMethod = arguments
        .get_or("interpolation", QuantileMethod::Linear)?;
    super::quantile_with(
            &input,
            q,
            dim,
            QuantileOptions {
                keepdim,
                interpolation,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _nanquantile(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let q: Argument = arguments.get("q")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    let interpolation: QuantileMethod = arguments
        .get_or("interpolation", QuantileMethod::Linear)?;
    super::nanquantile_with(
            &input,
            q,
            dim,
            NanquantileOptions {
                keepdim,
                interpolation,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _unique(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    super::unique_with(&input, UniqueOptions { dim })
        .map(|results| Outputs::to_vec(&results))
}

fn _unique_consecutive(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Option<i64> = arguments.get_or("dim", None)?;
    super::unique_consecutive_with(&input, UniqueConsecutiveOptions { dim })
        .map(|results| Outputs::to_vec(&results))
}

fn _bincount(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weights: Option<Tensor> = arguments.get_or("weights", None)?;
    let minlength: i64 = arguments.get_or("minlength", 0)?;
    super::bincount_with(
            &input,
            BincountOptions {
                weights,
                minlength,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _histc(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let bins: i64 = arguments.get_or("bins", 100)?;
    let min: f64 = arguments.get_or("min", 0.0)?;
    let max: f64 = arguments.get_or("max", 0.0)?;
    super::histc(&input, bins, min, max).map(|results| Outputs::to_vec(&results))
}

fn _searchsorted(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let sorted_sequence: Tensor = arguments.get("sorted_sequence")?;
    let input: Argument = arguments.get("input")?;
    let right: bool = arguments.get_or("right", false)?;
    let out_int32: bool = arguments.get_or("out_int32", false)?;
    let sorter: Option<Tensor> = arguments.get_or("sorter", None)?;
    super::searchsorted_with(
            &sorted_sequence,
            input,
            SearchsortedOptions {
                right,
                out_int32,
                sorter,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _bucketize(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let boundaries: Tensor = arguments.get("boundaries")?;
    let right: bool = arguments.get_or("right", false)?;
    let out_int32: bool = arguments.get_or("out_int32", false)?;
    super::bucketize_with(
            input,
            &boundaries,
            BucketizeOptions {
                right,
                out_int32,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _isin(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let elements: Tensor = arguments.get("elements")?;
    let test_elements: Tensor = arguments.get("test_elements")?;
    let invert: bool = arguments.get_or("invert", false)?;
    super::isin_with(&elements, &test_elements, IsinOptions { invert })
        .map(|results| Outputs::to_vec(&results))
}

fn _view_as_real(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::view_as_real(&input).map(|results| Outputs::to_vec(&results))
}

fn _view_as_complex(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::view_as_complex(&input).map(|results| Outputs::to_vec(&results))
}

fn _complex(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let real: Tensor = arguments.get("real")?;
    let imag: Tensor = arguments.get("imag")?;
    super::complex(&real, &imag).map(|results| Outputs::to_vec(&results))
}

fn _polar(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let abs: Tensor = arguments.get("abs")?;
    let angle: Tensor = arguments.get("angle")?;
    super::polar(&abs, &angle).map(|results| Outputs::to_vec(&results))
}

fn _real(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::real(&input).map(|results| Outputs::to_vec(&results))
}

fn _imag(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::imag(&input).map(|results| Outputs::to_vec(&results))
}

fn _conj(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::conj(&input).map(|results| Outputs::to_vec(&results))
}

fn _angle(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::angle(&input).map(|results| Outputs::to_vec(&results))
}

fn _sgn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::sgn(&input).map(|results| Outputs::to_vec(&results))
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
    let win_length: Option<i64> = arguments.get_or("win_length", None)?;
    let pad_mode: PadMode = arguments.get_or("pad_mode", PadMode::Reflect)?;
    let normalized: bool = arguments.get_or("normalized", false)?;
    let onesided: bool = arguments.get_or("onesided", true)?;
    super::stft_with(
            &input,
            n_fft,
            StftOptions {
                hop_length,
                window,
                center,
                win_length,
                pad_mode,
                normalized,
                onesided,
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

fn _stft_complex(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n_fft: i64 = arguments.get("n_fft")?;
    let hop_length: Option<i64> = arguments.get_or("hop_length", None)?;
    let window: Option<Tensor> = arguments.get_or("window", None)?;
    let center: bool = arguments.get_or("center", true)?;
    let win_length: Option<i64> = arguments.get_or("win_length", None)?;
    let pad_mode: PadMode = arguments.get_or("pad_mode", PadMode::Reflect)?;
    let normalized: bool = arguments.get_or("normalized", false)?;
    let onesided: bool = arguments.get_or("onesided", true)?;
    super::stft_complex_with(
            &input,
            n_fft,
            StftComplexOptions {
                hop_length,
                window,
                center,
                win_length,
                pad_mode,
                normalized,
                onesided,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _istft(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n_fft: i64 = arguments.get("n_fft")?;
    let hop_length: Option<i64> = arguments.get_or("hop_length", None)?;
    let win_length: Option<i64> = arguments.get_or("win_length", None)?;
    let window: Option<Tensor> = arguments.get_or("window", None)?;
    let center: bool = arguments.get_or("center", true)?;
    let normalized: bool = arguments.get_or("normalized", false)?;
    let length: Option<i64> = arguments.get_or("length", None)?;
    super::istft_with(
            &input,
            n_fft,
            IstftOptions {
                hop_length,
                win_length,
                window,
                center,
                normalized,
                length,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _fft(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: Option<i64> = arguments.get_or("n", None)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::fft_with(&input, FftOptions { n, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _fft2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::from([-2, -1]))?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::fft2_with(&input, Fft2Options { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _fftn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::default())?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::fftn_with(&input, FftnOptions { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _ifft(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: Option<i64> = arguments.get_or("n", None)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::ifft_with(&input, IfftOptions { n, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _ifft2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::from([-2, -1]))?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::ifft2_with(&input, Ifft2Options { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _ifftn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::default())?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::ifftn_with(&input, IfftnOptions { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _rfft_complex(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: Option<i64> = arguments.get_or("n", None)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::rfft_complex_with(&input, RfftComplexOptions { n, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _rfft2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::from([-2, -1]))?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::rfft2_with(&input, Rfft2Options { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _rfftn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::default())?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::rfftn_with(&input, RfftnOptions { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _irfft_complex(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: Option<i64> = arguments.get_or("n", None)?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::irfft_complex_with(
            &input,
            IrfftComplexOptions {
                n,
                dim,
                norm,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _irfft2(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::from([-2, -1]))?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::irfft2_with(&input, Irfft2Options { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _irfftn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::default())?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::irfftn_with(&input, IrfftnOptions { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _hfftn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::default())?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::hfftn_with(&input, HfftnOptions { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _ihfftn(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let s: Ints = arguments.get_or("s", Ints::default())?;
    let dim: Ints = arguments.get_or("dim", Ints::default())?;
    let norm: FftNorm = arguments.get_or("norm", FftNorm::Backward)?;
    super::ihfftn_with(&input, IhfftnOptions { s, dim, norm })
        .map(|results| Outputs::to_vec(&results))
}

fn _fftshift(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    super::fftshift(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _ifftshift(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    super::ifftshift(&input, dim).map(|results| Outputs::to_vec(&results))
}

fn _fftfreq(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let n: i64 = arguments.get("n")?;
    let d: f64 = arguments.get_or("d", 1.0)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::fftfreq_with(n, d, FftfreqOptions { dtype, device })
        .map(|results| Outputs::to_vec(&results))
}

fn _rfftfreq(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let n: i64 = arguments.get("n")?;
    let d: f64 = arguments.get_or("d", 1.0)?;
    let dtype: DType = arguments.get_or("dtype", DType::F32)?;
    let device: Option<Device> = arguments.get_or("device", None)?;
    super::rfftfreq_with(n, d, RfftfreqOptions { dtype, device })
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

fn _mm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mat2: Tensor = arguments.get("mat2")?;
    super::mm(&input, &mat2).map(|results| Outputs::to_vec(&results))
}

fn _bmm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mat2: Tensor = arguments.get("mat2")?;
    super::bmm(&input, &mat2).map(|results| Outputs::to_vec(&results))
}

fn _mv(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let vec: Tensor = arguments.get("vec")?;
    super::mv(&input, &vec).map(|results| Outputs::to_vec(&results))
}

fn _dot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::dot(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _vdot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::vdot(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _vecdot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let x: Tensor = arguments.get("x")?;
    let y: Tensor = arguments.get("y")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    super::vecdot(&x, &y, dim).map(|results| Outputs::to_vec(&results))
}

fn _inner(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::inner(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _addmm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mat1: Tensor = arguments.get("mat1")?;
    let mat2: Tensor = arguments.get("mat2")?;
    let beta: Scalar = arguments.get_or("beta", Scalar::from(1))?;
    let alpha: Scalar = arguments.get_or("alpha", Scalar::from(1))?;
    super::addmm_with(&input, &mat1, &mat2, AddmmOptions { beta, alpha })
        .map(|results| Outputs::to_vec(&results))
}

fn _addmv(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mat: Tensor = arguments.get("mat")?;
    let vec: Tensor = arguments.get("vec")?;
    let beta: Scalar = arguments.get_or("beta", Scalar::from(1))?;
    let alpha: Scalar = arguments.get_or("alpha", Scalar::from(1))?;
    super::addmv_with(&input, &mat, &vec, AddmvOptions { beta, alpha })
        .map(|results| Outputs::to_vec(&results))
}

fn _addr(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let vec1: Tensor = arguments.get("vec1")?;
    let vec2: Tensor = arguments.get("vec2")?;
    let beta: Scalar = arguments.get_or("beta", Scalar::from(1))?;
    let alpha: Scalar = arguments.get_or("alpha", Scalar::from(1))?;
    super::addr_with(&input, &vec1, &vec2, AddrOptions { beta, alpha })
        .map(|results| Outputs::to_vec(&results))
}

fn _baddbmm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let batch1: Tensor = arguments.get("batch1")?;
    let batch2: Tensor = arguments.get("batch2")?;
    let beta: Scalar = arguments.get_or("beta", Scalar::from(1))?;
    let alpha: Scalar = arguments.get_or("alpha", Scalar::from(1))?;
    super::baddbmm_with(&input, &batch1, &batch2, BaddbmmOptions { beta, alpha })
        .map(|results| Outputs::to_vec(&results))
}

fn _addbmm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let batch1: Tensor = arguments.get("batch1")?;
    let batch2: Tensor = arguments.get("batch2")?;
    let beta: Scalar = arguments.get_or("beta", Scalar::from(1))?;
    let alpha: Scalar = arguments.get_or("alpha", Scalar::from(1))?;
    super::addbmm_with(&input, &batch1, &batch2, AddbmmOptions { beta, alpha })
        .map(|results| Outputs::to_vec(&results))
}

fn _tensordot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let dims: i64 = arguments.get_or("dims", 2)?;
    super::tensordot(&input, &other, dims).map(|results| Outputs::to_vec(&results))
}

fn _tensordot_over(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let input_dims: Ints = arguments.get("input_dims")?;
    let other_dims: Ints = arguments.get("other_dims")?;
    super::tensordot_over(&input, &other, input_dims, other_dims)
        .map(|results| Outputs::to_vec(&results))
}

fn _multi_dot(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let tensors: Vec<Tensor> = arguments.get("tensors")?;
    super::multi_dot(tensors).map(|results| Outputs::to_vec(&results))
}

fn _kron(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    super::kron(&input, &other).map(|results| Outputs::to_vec(&results))
}

fn _cross(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let dim: i64 = arguments.get_or("dim", -1)?;
    super::cross(&input, &other, dim).map(|results| Outputs::to_vec(&results))
}

fn _bilinear(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input1: Tensor = arguments.get("input1")?;
    let input2: Tensor = arguments.get("input2")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    super::bilinear(&input1, &input2, &weight, &bias)
        .map(|results| Outputs::to_vec(&results))
}

fn _trace(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::trace(&input).map(|results| Outputs::to_vec(&results))
}

fn _pairwise_distance(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let x1: Tensor = arguments.get("x1")?;
    let x2: Tensor = arguments.get("x2")?;
    let p: f64 = arguments.get_or("p", 2.0)?;
    let eps: f64 = arguments.get_or("eps", 1e-6)?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::pairwise_distance_with(
            &x1,
            &x2,
            PairwiseDistanceOptions {
                p,
                eps,
                keepdim,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _cdist(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let x1: Tensor = arguments.get("x1")?;
    let x2: Tensor = arguments.get("x2")?;
    let p: f64 = arguments.get_or("p", 2.0)?;
    let compute_mode: DistanceMode = arguments
        .get_or("compute_mode", DistanceMode::UseMmForEuclidDistIfNecessary)?;
    super::cdist_with(&x1, &x2, CdistOptions { p, compute_mode })
        .map(|results| Outputs::to_vec(&results))
}

fn _pdist(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let p: f64 = arguments.get_or("p", 2.0)?;
    super::pdist_with(&input, PdistOptions { p })
        .map(|results| Outputs::to_vec(&results))
}

fn _cholesky(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let upper: bool = arguments.get_or("upper", false)?;
    super::cholesky_with(&input, CholeskyOptions { upper })
        .map(|results| Outputs::to_vec(&results))
}

fn _cholesky_ex(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let upper: bool = arguments.get_or("upper", false)?;
    super::cholesky_ex_with(&input, CholeskyExOptions { upper })
        .map(|results| Outputs::to_vec(&results))
}

fn _cholesky_solve(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let factor: Tensor = arguments.get("factor")?;
    let upper: bool = arguments.get_or("upper", false)?;
    super::cholesky_solve_with(&input, &factor, CholeskySolveOptions { upper })
        .map(|results| Outputs::to_vec(&results))
}

fn _cholesky_inverse(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let upper: bool = arguments.get_or("upper", false)?;
    super::cholesky_inverse_with(&input, CholeskyInverseOptions { upper })
        .map(|results| Outputs::to_vec(&results))
}

fn _solve_triangular(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let upper: bool = arguments.get("upper")?;
    let left: bool = arguments.get_or("left", true)?;
    let unitriangular: bool = arguments.get_or("unitriangular", false)?;
    super::solve_triangular_with(
            &input,
            &other,
            upper,
            SolveTriangularOptions {
                left,
                unitriangular,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _lu(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::lu(&input).map(|results| Outputs::to_vec(&results))
}

fn _solve(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let left: bool = arguments.get_or("left", true)?;
    super::solve_with(&input, &other, SolveOptions { left })
        .map(|results| Outputs::to_vec(&results))
}

fn _inv(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::inv(&input).map(|results| Outputs::to_vec(&results))
}

fn _det(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::det(&input).map(|results| Outputs::to_vec(&results))
}

fn _slogdet(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::slogdet(&input).map(|results| Outputs::to_vec(&results))
}

fn _logdet(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::logdet(&input).map(|results| Outputs::to_vec(&results))
}

fn _matrix_power(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let n: i64 = arguments.get("n")?;
    super::matrix_power(&input, n).map(|results| Outputs::to_vec(&results))
}

fn _matrix_exp(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::matrix_exp(&input).map(|results| Outputs::to_vec(&results))
}

fn _qr(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let mode: QrMode = arguments.get_or("mode", QrMode::Reduced)?;
    super::qr_with(&input, QrOptions { mode }).map(|results| Outputs::to_vec(&results))
}

fn _svd(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let full_matrices: bool = arguments.get_or("full_matrices", true)?;
    super::svd(&input, full_matrices).map(|results| Outputs::to_vec(&results))
}

fn _svdvals(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::svdvals(&input).map(|results| Outputs::to_vec(&results))
}

fn _eigh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let upper: bool = arguments.get_or("upper", false)?;
    super::eigh_with(&input, EighOptions { upper })
        .map(|results| Outputs::to_vec(&results))
}

fn _eigvalsh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let upper: bool = arguments.get_or("upper", false)?;
    super::eigvalsh_with(&input, EigvalshOptions { upper })
        .map(|results| Outputs::to_vec(&results))
}

fn _pinv(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let atol: Option<Argument> = arguments.get_or("atol", None)?;
    let rtol: Option<Argument> = arguments.get_or("rtol", None)?;
    super::pinv_with(&input, PinvOptions { atol, rtol })
        .map(|results| Outputs::to_vec(&results))
}

fn _matrix_rank(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let atol: Option<Argument> = arguments.get_or("atol", None)?;
    let rtol: Option<Argument> = arguments.get_or("rtol", None)?;
    super::matrix_rank_with(&input, MatrixRankOptions { atol, rtol })
        .map(|results| Outputs::to_vec(&results))
}

fn _lstsq(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let other: Tensor = arguments.get("other")?;
    let rcond: Option<f64> = arguments.get_or("rcond", None)?;
    super::lstsq_with(&input, &other, LstsqOptions { rcond })
        .map(|results| Outputs::to_vec(&results))
}

fn _linalg_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let ord: Option<f64> = arguments.get_or("ord", None)?;
    let dim: Ints = arguments.get_or("dim", Ints::from(..))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::linalg_norm_with(&input, ord, dim, LinalgNormOptions { keepdim })
        .map(|results| Outputs::to_vec(&results))
}

fn _matrix_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let ord: MatrixNorm = arguments.get_or("ord", MatrixNorm::Fro)?;
    let dim: Ints = arguments.get_or("dim", Ints::from([-2, -1]))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::matrix_norm_with(
            &input,
            MatrixNormOptions {
                ord,
                dim,
                keepdim,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _operator_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let ord: f64 = arguments.get("ord")?;
    let dim: Ints = arguments.get_or("dim", Ints::from([-2, -1]))?;
    let keepdim: bool = arguments.get_or("keepdim", false)?;
    super::operator_norm_with(
            &input,
            ord,
            OperatorNormOptions {
                dim,
                keepdim,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _cond(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    super::cond(&input).map(|results| Outputs::to_vec(&results))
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

fn _conv_transpose3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let weight: Tensor = arguments.get("weight")?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let output_padding: Ints = arguments.get_or("output_padding", Ints::from(0))?;
    let groups: i64 = arguments.get_or("groups", 1)?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    super::conv_transpose3d_with(
            &input,
            &weight,
            &bias,
            ConvTranspose3dOptions {
                stride,
                padding,
                output_padding,
                groups,
                dilation,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _im2col(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    super::im2col_with(
            &input,
            kernel_size,
            Im2colOptions {
                dilation,
                padding,
                stride,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _col2im(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: Ints = arguments.get("output_size")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let stride: Ints = arguments.get_or("stride", Ints::from(1))?;
    super::col2im_with(
            &input,
            output_size,
            kernel_size,
            Col2imOptions {
                dilation,
                padding,
                stride,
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
    let divisor_override: Option<i64> = arguments.get_or("divisor_override", None)?;
    super::avg_pool1d_with(
            &input,
            kernel_size,
            AvgPool1dOptions {
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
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
    let divisor_override: Option<i64> = arguments.get_or("divisor_override", None)?;
    super::avg_pool2d_with(
            &input,
            kernel_size,
            AvgPool2dOptions {
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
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
    let recompute_scale_factor: bool = arguments
        .get_or("recompute_scale_factor", false)?;
    let antialias: bool = arguments.get_or("antialias", false)?;
    super::interpolate_with(
            &input,
            size,
            InterpolateOptions {
                scale_factor,
                mode,
                align_corners,
                recompute_scale_factor,
                antialias,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _max_pool3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    super::max_pool3d_with(
            &input,
            kernel_size,
            MaxPool3dOptions {
                stride,
                padding,
                dilation,
                ceil_mode,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _avg_pool3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    let count_include_pad: bool = arguments.get_or("count_include_pad", true)?;
    let divisor_override: Option<i64> = arguments.get_or("divisor_override", None)?;
    super::avg_pool3d_with(
            &input,
            kernel_size,
            AvgPool3dOptions {
                stride,
                padding,
                ceil_mode,
                count_include_pad,
                divisor_override,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_avg_pool3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_avg_pool3d(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _max_pool1d_with_indices(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    super::max_pool1d_with_indices_with(
            &input,
            kernel_size,
            MaxPool1dWithIndicesOptions {
                stride,
                padding,
                dilation,
                ceil_mode,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _max_unpool1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let indices: Tensor = arguments.get("indices")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let output_size: Ints = arguments.get_or("output_size", Ints::default())?;
    super::max_unpool1d_with(
            &input,
            &indices,
            kernel_size,
            MaxUnpool1dOptions {
                stride,
                padding,
                output_size,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_max_pool1d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_max_pool1d(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_max_pool1d_with_indices(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_max_pool1d_with_indices(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _max_pool2d_with_indices(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    super::max_pool2d_with_indices_with(
            &input,
            kernel_size,
            MaxPool2dWithIndicesOptions {
                stride,
                padding,
                dilation,
                ceil_mode,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _max_unpool2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let indices: Tensor = arguments.get("indices")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let output_size: Ints = arguments.get_or("output_size", Ints::default())?;
    super::max_unpool2d_with(
            &input,
            &indices,
            kernel_size,
            MaxUnpool2dOptions {
                stride,
                padding,
                output_size,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_max_pool2d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_max_pool2d(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_max_pool2d_with_indices(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_max_pool2d_with_indices(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _max_pool3d_with_indices(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let dilation: Ints = arguments.get_or("dilation", Ints::from(1))?;
    let ceil_mode: bool = arguments.get_or("ceil_mode", false)?;
    super::max_pool3d_with_indices_with(
            &input,
            kernel_size,
            MaxPool3dWithIndicesOptions {
                stride,
                padding,
                dilation,
                ceil_mode,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _max_unpool3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let indices: Tensor = arguments.get("indices")?;
    let kernel_size: Ints = arguments.get("kernel_size")?;
    let stride: Ints = arguments.get_or("stride", Ints::default())?;
    let padding: Ints = arguments.get_or("padding", Ints::from(0))?;
    let output_size: Ints = arguments.get_or("output_size", Ints::default())?;
    super::max_unpool3d_with(
            &input,
            &indices,
            kernel_size,
            MaxUnpool3dOptions {
                stride,
                padding,
                output_size,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_max_pool3d(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_max_pool3d(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _adaptive_max_pool3d_with_indices(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let output_size: OutputSize = arguments.get("output_size")?;
    super::adaptive_max_pool3d_with_indices(&input, output_size)
        .map(|results| Outputs::to_vec(&results))
}

fn _grid_sample(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let grid: Tensor = arguments.get("grid")?;
    let mode: GridMode = arguments.get_or("mode", GridMode::Bilinear)?;
    let padding_mode: GridPadding = arguments
        .get_or("padding_mode", GridPadding::Zeros)?;
    let align_corners: bool = arguments.get_or("align_corners", false)?;
    super::grid_sample_with(
            &input,
            &grid,
            GridSampleOptions {
                mode,
                padding_mode,
                align_corners,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _affine_grid(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let theta: Tensor = arguments.get("theta")?;
    let size: Ints = arguments.get("size")?;
    let align_corners: bool = arguments.get_or("align_corners", false)?;
    super::affine_grid_with(&theta, size, AffineGridOptions { align_corners })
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

fn _instance_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let running_mean: Option<Tensor> = arguments.get_or("running_mean", None)?;
    let running_var: Option<Tensor> = arguments.get_or("running_var", None)?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let bias: Option<Tensor> = arguments.get_or("bias", None)?;
    let use_input_stats: bool = arguments.get_or("use_input_stats", true)?;
    let momentum: f64 = arguments.get_or("momentum", 0.1)?;
    let eps: f64 = arguments.get_or("eps", 1e-5)?;
    super::instance_norm_with(
            &input,
            InstanceNormOptions {
                running_mean,
                running_var,
                weight,
                bias,
                use_input_stats,
                momentum,
                eps,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _local_response_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let size: i64 = arguments.get("size")?;
    let alpha: f64 = arguments.get_or("alpha", 0.0001)?;
    let beta: f64 = arguments.get_or("beta", 0.75)?;
    let k: f64 = arguments.get_or("k", 1.0)?;
    super::local_response_norm_with(
            &input,
            size,
            LocalResponseNormOptions {
                alpha,
                beta,
                k,
            },
        )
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

fn _margin_ranking_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input1: Tensor = arguments.get("input1")?;
    let input2: Tensor = arguments.get("input2")?;
    let target: Tensor = arguments.get("target")?;
    let margin: f64 = arguments.get_or("margin", 0.0)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::margin_ranking_loss_with(
            &input1,
            &input2,
            &target,
            MarginRankingLossOptions {
                margin,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _hinge_embedding_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let margin: f64 = arguments.get_or("margin", 1.0)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::hinge_embedding_loss_with(
            &input,
            &target,
            HingeEmbeddingLossOptions {
                margin,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _cosine_embedding_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input1: Tensor = arguments.get("input1")?;
    let input2: Tensor = arguments.get("input2")?;
    let target: Tensor = arguments.get("target")?;
    let margin: f64 = arguments.get_or("margin", 0.0)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::cosine_embedding_loss_with(
            &input1,
            &input2,
            &target,
            CosineEmbeddingLossOptions {
                margin,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _triplet_margin_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let anchor: Tensor = arguments.get("anchor")?;
    let positive: Tensor = arguments.get("positive")?;
    let negative: Tensor = arguments.get("negative")?;
    let margin: f64 = arguments.get_or("margin", 1.0)?;
    let p: f64 = arguments.get_or("p", 2.0)?;
    let eps: f64 = arguments.get_or("eps", 1e-6)?;
    let swap: bool = arguments.get_or("swap", false)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::triplet_margin_loss_with(
            &anchor,
            &positive,
            &negative,
            TripletMarginLossOptions {
                margin,
                p,
                eps,
                swap,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _soft_margin_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::soft_margin_loss_with(&input, &target, SoftMarginLossOptions { reduction })
        .map(|results| Outputs::to_vec(&results))
}

fn _multi_margin_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let p: i64 = arguments.get_or("p", 1)?;
    let margin: f64 = arguments.get_or("margin", 1.0)?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::multi_margin_loss_with(
            &input,
            &target,
            MultiMarginLossOptions {
                p,
                margin,
                weight,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _multilabel_margin_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::multilabel_margin_loss_with(
            &input,
            &target,
            MultilabelMarginLossOptions {
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _multilabel_soft_margin_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let weight: Option<Tensor> = arguments.get_or("weight", None)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::multilabel_soft_margin_loss_with(
            &input,
            &target,
            MultilabelSoftMarginLossOptions {
                weight,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _poisson_nll_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let log_input: bool = arguments.get_or("log_input", true)?;
    let full: bool = arguments.get_or("full", false)?;
    let eps: f64 = arguments.get_or("eps", 1e-8)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::poisson_nll_loss_with(
            &input,
            &target,
            PoissonNllLossOptions {
                log_input,
                full,
                eps,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _gaussian_nll_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let target: Tensor = arguments.get("target")?;
    let var: Tensor = arguments.get("var")?;
    let full: bool = arguments.get_or("full", false)?;
    let eps: f64 = arguments.get_or("eps", 1e-6)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    super::gaussian_nll_loss_with(
            &input,
            &target,
            &var,
            GaussianNllLossOptions {
                full,
                eps,
                reduction,
            },
        )
        .map(|results| Outputs::to_vec(&results))
}

fn _ctc_loss(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let log_probs: Tensor = arguments.get("log_probs")?;
    let targets: Tensor = arguments.get("targets")?;
    let input_lengths: Ints = arguments.get("input_lengths")?;
    let target_lengths: Ints = arguments.get("target_lengths")?;
    let blank: i64 = arguments.get_or("blank", 0)?;
    let reduction: Reduction = arguments.get_or("reduction", Reduction::Mean)?;
    let zero_infinity: bool = arguments.get_or("zero_infinity", false)?;
    super::ctc_loss_with(
            &log_probs,
            &targets,
            input_lengths,
            target_lengths,
            CtcLossOptions {
                blank,
                reduction,
                zero_infinity,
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

fn _shift_left_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::shift_left_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _shift_right_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::shift_right_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _maximum_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::maximum_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _minimum_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::minimum_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _fmod_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::fmod_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _floor_divide_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::floor_divide_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _remainder_unchecked(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::remainder_unchecked(input, other).map(|results| Outputs::to_vec(&results))
}

fn _at_least(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let bound: Argument = arguments.get("bound")?;
    super::at_least(input, bound).map(|results| Outputs::to_vec(&results))
}

fn _at_most(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let bound: Argument = arguments.get("bound")?;
    super::at_most(input, bound).map(|results| Outputs::to_vec(&results))
}

fn _clamp_by_tensors(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let min: Argument = arguments.get("min")?;
    let max: Argument = arguments.get("max")?;
    super::clamp_by_tensors(input, min, max).map(|results| Outputs::to_vec(&results))
}

fn _clamp_by_numbers(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let min: f64 = arguments.get_or("min", -f64::INFINITY)?;
    let max: f64 = arguments.get_or("max", f64::INFINITY)?;
    super::clamp_by_numbers(input, min, max).map(|results| Outputs::to_vec(&results))
}

fn _pow_general(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let exponent: Argument = arguments.get("exponent")?;
    super::pow_general(input, exponent).map(|results| Outputs::to_vec(&results))
}

fn _log_odds(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::log_odds(input).map(|results| Outputs::to_vec(&results))
}

fn _polygamma_widened(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Tensor = arguments.get("input")?;
    let order: i64 = arguments.get("order")?;
    super::polygamma_widened(&input, order).map(|results| Outputs::to_vec(&results))
}

fn _gelu_exact(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::gelu_exact(input).map(|results| Outputs::to_vec(&results))
}

fn _gelu_tanh(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::gelu_tanh(input).map(|results| Outputs::to_vec(&results))
}

fn _leaky_relu_by_tensor(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let slope: Argument = arguments.get("slope")?;
    super::leaky_relu_by_tensor(input, slope).map(|results| Outputs::to_vec(&results))
}

fn _apply_dropout_mask(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let kept: Tensor = arguments.get("kept")?;
    let scale: f64 = arguments.get("scale")?;
    super::apply_dropout_mask(input, &kept, scale)
        .map(|results| Outputs::to_vec(&results))
}

fn _safe_sqrt(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    super::safe_sqrt(input).map(|results| Outputs::to_vec(&results))
}

fn _divide_by_norm(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let length: Argument = arguments.get("length")?;
    super::divide_by_norm(input, length).map(|results| Outputs::to_vec(&results))
}

fn _modulus(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let other: Argument = arguments.get("other")?;
    super::modulus(input, other).map(|results| Outputs::to_vec(&results))
}

fn _clamp_min_straight_through(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let least: f64 = arguments.get("least")?;
    super::clamp_min_straight_through(input, least)
        .map(|results| Outputs::to_vec(&results))
}

fn _huber(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let delta: f64 = arguments.get("delta")?;
    super::huber(input, delta).map(|results| Outputs::to_vec(&results))
}

fn _bce_elementwise(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let target: Argument = arguments.get("target")?;
    super::bce_elementwise(input, target).map(|results| Outputs::to_vec(&results))
}

fn _bce_with_logits_elementwise(arguments: &Arguments) -> Result<Vec<Tensor>> {
    let input: Argument = arguments.get("input")?;
    let positive: Argument = arguments.get("positive")?;
    let negative: Argument = arguments.get("negative")?;
    super::bce_with_logits_elementwise(input, positive, negative)
        .map(|results| Outputs::to_vec(&results))
}
