// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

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
            generator,
        }: ScaledDotProductAttentionOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("scaled_dot_product_attention").entered();
        if extend::complex::is_in(&query) || extend::complex::is_in(&key)
            || extend::complex::is_in(&value) || extend::complex::is_in(&attn_mask)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let query = &*autocast.borrowed(query)?;
        let key = &*autocast.borrowed(key)?;
        let value = &*autocast.borrowed(value)?;
        let attn_mask = autocast.owned(attn_mask)?;
        call.check_devices(&[Some(query), Some(key), Some(value), attn_mask.as_ref()])?;
        call.traced(|| {
            rules::attention::attention(
                query,
                key,
                value,
                attn_mask.as_ref(),
                dropout_p,
                is_causal,
                scale,
                enable_gqa,
                generator.as_ref(),
            )
        })
    }
    let call = Call::enter("scaled_dot_product_attention");
    call.finish(forward(&call, query, key, value, options))
}

/// The rare parameters of `scaled_dot_product_attention`.
#[derive(Clone, Debug)]
pub struct ScaledDotProductAttentionOptions {
    pub(crate) attn_mask: Option<Tensor>,
    pub(crate) dropout_p: f64,
    pub(crate) is_causal: bool,
    pub(crate) scale: Option<f64>,
    pub(crate) enable_gqa: bool,
    pub(crate) generator: Option<Generator>,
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
            generator: None,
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
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `softmax(query · keyᵀ · scale + attn_mask) · value`. A `bool` mask marks what may be attended to,
/// and a row with nothing to attend to gives zeros.
///
/// `scaled_dot_product_attention_with` also takes `attn_mask`, `dropout_p`, `is_causal`, `scale`, `enable_gqa`, `generator`.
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
    /// `scaled_dot_product_attention_with` also takes `attn_mask`, `dropout_p`, `is_causal`, `scale`, `enable_gqa`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn scaled_dot_product_attention(&self, key: &Tensor, value: &Tensor) -> Tensor {
        extend::or_panic(scaled_dot_product_attention(self, key, value))
    }
}
