// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// How a loss combines its elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reduction {
    /// It leaves them as they are.
    None,
    /// Their mean.
    Mean,
    /// Their sum.
    Sum,
    /// Their sum over the size of the batch. Only for `kl_div`.
    Batchmean,
}
impl FromArg for Reduction {
    const EXPECTED: &str = "one of `none`, `mean`, `sum`, `batchmean`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("none") => Some(Self::None),
                Some("mean") => Some(Self::Mean),
                Some("sum") => Some(Self::Sum),
                Some("batchmean") => Some(Self::Batchmean),
                _ => None,
            },
        )
    }
}

/// Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts.
#[track_caller]
pub fn layer_norm_with(
    input: &Tensor,
    normalized_shape: impl Into<Ints>,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
    options: LayerNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        normalized_shape: Ints,
        weight: Option<Tensor>,
        bias: Option<Tensor>,
        LayerNormOptions { eps }: LayerNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("layer_norm").entered();
        call.check_devices(&[Some(input), weight.as_ref(), bias.as_ref()])?;
        rules::layer::layer_norm(
            input,
            &normalized_shape,
            weight.as_ref(),
            bias.as_ref(),
            eps,
        )
    }
    let call = Call::enter("layer_norm");
    call.finish(
        forward(
            &call,
            input,
            normalized_shape.into(),
            weight.tensor(),
            bias.tensor(),
            options,
        ),
    )
}

/// The rare parameters of `layer_norm`.
#[derive(Clone)]
pub struct LayerNormOptions {
    pub(crate) eps: f64,
}
impl Default for LayerNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LayerNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { eps: 1e-5 }
    }
    /// Sets `eps`, which is `1e-5` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts.
///
/// `layer_norm_with` also takes `eps`.
#[track_caller]
pub fn layer_norm(
    input: &Tensor,
    normalized_shape: impl Into<Ints>,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    layer_norm_with(input, normalized_shape, weight, bias, LayerNormOptions::new())
}

impl Tensor {
    /// Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts.
    #[must_use]
    #[track_caller]
    pub fn layer_norm_with(
        &self,
        normalized_shape: impl Into<Ints>,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
        options: LayerNormOptions,
    ) -> Tensor {
        extend::or_panic(layer_norm_with(self, normalized_shape, weight, bias, options))
    }
    /// Brings the last dimensions, of `normalized_shape`, to mean 0 and variance 1, then scales and shifts.
    ///
    /// `layer_norm_with` also takes `eps`.
    #[must_use]
    #[track_caller]
    pub fn layer_norm(
        &self,
        normalized_shape: impl Into<Ints>,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(layer_norm(self, normalized_shape, weight, bias))
    }
}

/// Zeroes each element with probability `p`, and scales the others by `1 / (1 - p)`.
#[track_caller]
pub fn dropout_with(input: &Tensor, p: f64, options: DropoutOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        DropoutOptions { generator }: DropoutOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("dropout").entered();
        call.check_devices(&[Some(input)])?;
        rules::layer::dropout(input, p, generator.as_ref())
    }
    let call = Call::enter("dropout");
    call.finish(forward(&call, input, p, options))
}

/// The rare parameters of `dropout`.
#[derive(Clone)]
pub struct DropoutOptions {
    pub(crate) generator: Option<Generator>,
}
impl Default for DropoutOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl DropoutOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { generator: None }
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// Zeroes each element with probability `p`, and scales the others by `1 / (1 - p)`.
///
/// `dropout_with` also takes `generator`.
#[track_caller]
pub fn dropout(input: &Tensor, p: f64) -> Result<Tensor> {
    dropout_with(input, p, DropoutOptions::new())
}

impl Tensor {
    /// Zeroes each element with probability `p`, and scales the others by `1 / (1 - p)`.
    #[must_use]
    #[track_caller]
    pub fn dropout_with(&self, p: f64, options: DropoutOptions) -> Tensor {
        extend::or_panic(dropout_with(self, p, options))
    }
    /// Zeroes each element with probability `p`, and scales the others by `1 / (1 - p)`.
    ///
    /// `dropout_with` also takes `generator`.
    #[must_use]
    #[track_caller]
    pub fn dropout(&self, p: f64) -> Tensor {
        extend::or_panic(dropout(self, p))
    }
}

/// `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
/// and a row with nothing to attend to gives zeros.
#[track_caller]
pub fn scaled_dot_product_attention_with(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    options: ScaledDotProductAttentionOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        query: &Tensor,
        key: &Tensor,
        value: &Tensor,
        ScaledDotProductAttentionOptions {
            attn_mask,
            dropout_p,
            is_causal,
            scale,
            enable_gqa,
        }: ScaledDotProductAttentionOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("scaled_dot_product_attention").entered();
        call.check_devices(&[Some(query), Some(key), Some(value), attn_mask.as_ref()])?;
        rules::layer::attention(
            query,
            key,
            value,
            attn_mask.as_ref(),
            dropout_p,
            is_causal,
            scale,
            enable_gqa,
        )
    }
    let call = Call::enter("scaled_dot_product_attention");
    call.finish(forward(&call, query, key, value, options))
}

/// The rare parameters of `scaled_dot_product_attention`.
#[derive(Clone)]
pub struct ScaledDotProductAttentionOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
}
impl Default for ScaledDotProductAttentionOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ScaledDotProductAttentionOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            attn_mask: None,
            dropout_p: 0.0,
            is_causal: false,
            scale: None,
            enable_gqa: false,
        }
    }
    /// Sets `attn_mask`, which is `None` by default.
    #[must_use]
    pub fn attn_mask(mut self, attn_mask: impl OptionalTensor) -> Self {
        self.attn_mask = attn_mask.tensor();
        self
    }
    /// Sets `dropout_p`, which is `0.0` by default.
    #[must_use]
    pub fn dropout_p(mut self, dropout_p: f64) -> Self {
        self.dropout_p = dropout_p;
        self
    }
    /// Sets `is_causal`, which is `false` by default.
    #[must_use]
    pub fn is_causal(mut self, is_causal: bool) -> Self {
        self.is_causal = is_causal;
        self
    }
    /// Sets `scale`, which is `None` by default.
    #[must_use]
    pub fn scale(mut self, scale: impl Into<Option<f64>>) -> Self {
        self.scale = scale.into();
        self
    }
    /// Sets `enable_gqa`, which is `false` by default.
    #[must_use]
    pub fn enable_gqa(mut self, enable_gqa: bool) -> Self {
        self.enable_gqa = enable_gqa;
        self
    }
}

/// `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
/// and a row with nothing to attend to gives zeros.
///
/// `scaled_dot_product_attention_with` also takes `attn_mask`, `dropout_p`, `is_causal`, `scale`, `enable_gqa`.
#[track_caller]
pub fn scaled_dot_product_attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
) -> Result<Tensor> {
    scaled_dot_product_attention_with(
        query,
        key,
        value,
        ScaledDotProductAttentionOptions::new(),
    )
}

impl Tensor {
    /// `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
    /// and a row with nothing to attend to gives zeros.
    #[must_use]
    #[track_caller]
    pub fn scaled_dot_product_attention_with(
        &self,
        key: &Tensor,
        value: &Tensor,
        options: ScaledDotProductAttentionOptions,
    ) -> Tensor {
        extend::or_panic(scaled_dot_product_attention_with(self, key, value, options))
    }
    /// `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
    /// and a row with nothing to attend to gives zeros.
    ///
    /// `scaled_dot_product_attention_with` also takes `attn_mask`, `dropout_p`, `is_causal`, `scale`, `enable_gqa`.
    #[must_use]
    #[track_caller]
    pub fn scaled_dot_product_attention(&self, key: &Tensor, value: &Tensor) -> Tensor {
        extend::or_panic(scaled_dot_product_attention(self, key, value))
    }
}

/// The squared difference between `input` and `target`.
#[track_caller]
pub fn mse_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: MseLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        MseLossOptions { reduction }: MseLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("mse_loss").entered();
        call.check_devices(&[Some(input), Some(target)])?;
        rules::loss::mse_loss(input, target, reduction)
    }
    let call = Call::enter("mse_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `mse_loss`.
#[derive(Clone)]
pub struct MseLossOptions {
    pub(crate) reduction: Reduction,
}
impl Default for MseLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MseLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { reduction: Reduction::Mean }
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The squared difference between `input` and `target`.
///
/// `mse_loss_with` also takes `reduction`.
#[track_caller]
pub fn mse_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    mse_loss_with(input, target, MseLossOptions::new())
}

impl Tensor {
    /// The squared difference between `input` and `target`.
    #[must_use]
    #[track_caller]
    pub fn mse_loss_with(&self, target: &Tensor, options: MseLossOptions) -> Tensor {
        extend::or_panic(mse_loss_with(self, target, options))
    }
    /// The squared difference between `input` and `target`.
    ///
    /// `mse_loss_with` also takes `reduction`.
    #[must_use]
    #[track_caller]
    pub fn mse_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(mse_loss(self, target))
    }
}

/// The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
/// probabilities in the shape of the logits.
#[track_caller]
pub fn cross_entropy_with(
    input: &Tensor,
    target: &Tensor,
    options: CrossEntropyOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        CrossEntropyOptions {
            weight,
            ignore_index,
            reduction,
            label_smoothing,
        }: CrossEntropyOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cross_entropy").entered();
        call.check_devices(&[Some(input), Some(target), weight.as_ref()])?;
        rules::loss::cross_entropy(
            input,
            target,
            weight.as_ref(),
            ignore_index,
            reduction,
            label_smoothing,
        )
    }
    let call = Call::enter("cross_entropy");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `cross_entropy`.
#[derive(Clone)]
pub struct CrossEntropyOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) ignore_index: i64,
    pub(crate) reduction: Reduction,
    pub(crate) label_smoothing: f64,
}
impl Default for CrossEntropyOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CrossEntropyOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            weight: None,
            ignore_index: -100,
            reduction: Reduction::Mean,
            label_smoothing: 0.0,
        }
    }
    /// Sets `weight`, which is `None` by default.
    #[must_use]
    pub fn weight(mut self, weight: impl OptionalTensor) -> Self {
        self.weight = weight.tensor();
        self
    }
    /// Sets `ignore_index`, which is `-100` by default.
    #[must_use]
    pub fn ignore_index(mut self, ignore_index: impl Int) -> Self {
        self.ignore_index = ignore_index.int();
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
    /// Sets `label_smoothing`, which is `0.0` by default.
    #[must_use]
    pub fn label_smoothing(mut self, label_smoothing: f64) -> Self {
        self.label_smoothing = label_smoothing;
        self
    }
}

/// The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
/// probabilities in the shape of the logits.
///
/// `cross_entropy_with` also takes `weight`, `ignore_index`, `reduction`, `label_smoothing`.
#[track_caller]
pub fn cross_entropy(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    cross_entropy_with(input, target, CrossEntropyOptions::new())
}

impl Tensor {
    /// The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
    /// probabilities in the shape of the logits.
    #[must_use]
    #[track_caller]
    pub fn cross_entropy_with(
        &self,
        target: &Tensor,
        options: CrossEntropyOptions,
    ) -> Tensor {
        extend::or_panic(cross_entropy_with(self, target, options))
    }
    /// The cross-entropy of logits `[batch, classes, …]` with class indices `[batch, …]`, or with
    /// probabilities in the shape of the logits.
    ///
    /// `cross_entropy_with` also takes `weight`, `ignore_index`, `reduction`, `label_smoothing`.
    #[must_use]
    #[track_caller]
    pub fn cross_entropy(&self, target: &Tensor) -> Tensor {
        extend::or_panic(cross_entropy(self, target))
    }
}
