// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
/// `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
#[track_caller]
pub fn rotary_tables_with(
    positions: &Tensor,
    dim: impl Int,
    options: RotaryTablesOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        positions: &Tensor,
        dim: i64,
        RotaryTablesOptions { base }: RotaryTablesOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("rotary_tables").entered();
        if extend::complex::is_in(&positions) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(positions)])?;
        call.traced(|| { rules::periodic::rotary_tables(positions, dim, base) })
    }
    let call = Call::enter("rotary_tables");
    call.finish(forward(&call, positions, dim.int(), options))
}

/// The rare parameters of `rotary_tables`.
#[derive(Clone, Debug)]
pub struct RotaryTablesOptions {
    pub(crate) base: f64,
}
impl Default for RotaryTablesOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RotaryTablesOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { base: 10000.0 }
    }
    /// Sets `base`, which is `10000.0` by default.
    #[must_use]
    pub fn base(mut self, base: f64) -> Self {
        self.base = base;
        self
    }
}

/// The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
/// `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
///
/// `rotary_tables_with` also takes `base`.
#[track_caller]
pub fn rotary_tables(positions: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    rotary_tables_with(positions, dim, RotaryTablesOptions::new())
}

impl Tensor {
    /// The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
    /// `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
    #[must_use]
    #[track_caller]
    pub fn rotary_tables_with(
        &self,
        dim: impl Int,
        options: RotaryTablesOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(rotary_tables_with(self, dim, options))
    }
    /// The cosines and sines for `rotary_embedding` of `dim` features: for each of `positions`, of the
    /// `dim / 2` angles `position / base^(2i / dim)`. Integer positions give `f32`.
    ///
    /// `rotary_tables_with` also takes `base`.
    #[must_use]
    #[track_caller]
    pub fn rotary_tables(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(rotary_tables(self, dim))
    }
}

/// Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
/// given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
/// `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
#[track_caller]
pub fn rotary_embedding_with(
    input: &Tensor,
    cos: &Tensor,
    sin: &Tensor,
    options: RotaryEmbeddingOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        cos: &Tensor,
        sin: &Tensor,
        RotaryEmbeddingOptions { interleaved }: RotaryEmbeddingOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rotary_embedding").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&cos)
            || extend::complex::is_in(&sin)
        {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(cos), Some(sin)])?;
        call.traced(|| {
            rules::periodic::rotary_embedding(input, cos, sin, interleaved)
        })
    }
    let call = Call::enter("rotary_embedding");
    call.finish(forward(&call, input, cos, sin, options))
}

/// The rare parameters of `rotary_embedding`.
#[derive(Clone, Debug)]
pub struct RotaryEmbeddingOptions {
    pub(crate) interleaved: bool,
}
impl Default for RotaryEmbeddingOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RotaryEmbeddingOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { interleaved: false }
    }
    /// Sets `interleaved`, which is `false` by default.
    #[must_use]
    pub fn interleaved(mut self, interleaved: bool) -> Self {
        self.interleaved = interleaved;
        self
    }
}

/// Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
/// given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
/// `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
///
/// `rotary_embedding_with` also takes `interleaved`.
#[track_caller]
pub fn rotary_embedding(input: &Tensor, cos: &Tensor, sin: &Tensor) -> Result<Tensor> {
    rotary_embedding_with(input, cos, sin, RotaryEmbeddingOptions::new())
}

/// Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
/// given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
/// `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
///
/// This form sets `interleaved`.
#[track_caller]
pub fn rotary_embedding_interleaved(
    input: &Tensor,
    cos: &Tensor,
    sin: &Tensor,
) -> Result<Tensor> {
    rotary_embedding_with(
        input,
        cos,
        sin,
        RotaryEmbeddingOptions::new().interleaved(true),
    )
}

impl Tensor {
    /// Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
    /// given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
    /// `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
    #[must_use]
    #[track_caller]
    pub fn rotary_embedding_with(
        &self,
        cos: &Tensor,
        sin: &Tensor,
        options: RotaryEmbeddingOptions,
    ) -> Tensor {
        extend::or_panic(rotary_embedding_with(self, cos, sin, options))
    }
    /// Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
    /// given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
    /// `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
    ///
    /// `rotary_embedding_with` also takes `interleaved`.
    #[must_use]
    #[track_caller]
    pub fn rotary_embedding(&self, cos: &Tensor, sin: &Tensor) -> Tensor {
        extend::or_panic(rotary_embedding(self, cos, sin))
    }
    /// Rotates pairs of features, along the last dimension, by the angles whose cosines and sines are
    /// given. With `n` angles in the last dimension of those, feature `i` pairs with `i + n`, or if
    /// `interleaved`, `2i` with `2i + 1`. Features after the first `2n` stay as they are.
    ///
    /// This form sets `interleaved`.
    #[must_use]
    #[track_caller]
    pub fn rotary_embedding_interleaved(&self, cos: &Tensor, sin: &Tensor) -> Tensor {
        extend::or_panic(rotary_embedding_interleaved(self, cos, sin))
    }
}

/// SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
/// `alpha` and `beta` are given as their logarithms.
#[track_caller]
pub fn snake_beta_with(
    input: &Tensor,
    alpha: &Tensor,
    beta: &Tensor,
    options: SnakeBetaOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        alpha: &Tensor,
        beta: &Tensor,
        SnakeBetaOptions { log_scale }: SnakeBetaOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("snake_beta").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&alpha)
            || extend::complex::is_in(&beta)
        {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(alpha), Some(beta)])?;
        call.traced(|| { rules::periodic::snake_beta(input, alpha, beta, log_scale) })
    }
    let call = Call::enter("snake_beta");
    call.finish(forward(&call, input, alpha, beta, options))
}

/// The rare parameters of `snake_beta`.
#[derive(Clone, Debug)]
pub struct SnakeBetaOptions {
    pub(crate) log_scale: bool,
}
impl Default for SnakeBetaOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SnakeBetaOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { log_scale: false }
    }
    /// Sets `log_scale`, which is `false` by default.
    #[must_use]
    pub fn log_scale(mut self, log_scale: bool) -> Self {
        self.log_scale = log_scale;
        self
    }
}

/// SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
/// `alpha` and `beta` are given as their logarithms.
///
/// `snake_beta_with` also takes `log_scale`.
#[track_caller]
pub fn snake_beta(input: &Tensor, alpha: &Tensor, beta: &Tensor) -> Result<Tensor> {
    snake_beta_with(input, alpha, beta, SnakeBetaOptions::new())
}

/// SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
/// `alpha` and `beta` are given as their logarithms.
///
/// This form sets `log_scale`.
#[track_caller]
pub fn snake_beta_log_scale(
    input: &Tensor,
    alpha: &Tensor,
    beta: &Tensor,
) -> Result<Tensor> {
    snake_beta_with(input, alpha, beta, SnakeBetaOptions::new().log_scale(true))
}

impl Tensor {
    /// SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
    /// `alpha` and `beta` are given as their logarithms.
    #[must_use]
    #[track_caller]
    pub fn snake_beta_with(
        &self,
        alpha: &Tensor,
        beta: &Tensor,
        options: SnakeBetaOptions,
    ) -> Tensor {
        extend::or_panic(snake_beta_with(self, alpha, beta, options))
    }
    /// SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
    /// `alpha` and `beta` are given as their logarithms.
    ///
    /// `snake_beta_with` also takes `log_scale`.
    #[must_use]
    #[track_caller]
    pub fn snake_beta(&self, alpha: &Tensor, beta: &Tensor) -> Tensor {
        extend::or_panic(snake_beta(self, alpha, beta))
    }
    /// SnakeBeta: `input + sin²(alpha·input) / (beta + 1e-9)`, where all three broadcast. With `log_scale`,
    /// `alpha` and `beta` are given as their logarithms.
    ///
    /// This form sets `log_scale`.
    #[must_use]
    #[track_caller]
    pub fn snake_beta_log_scale(&self, alpha: &Tensor, beta: &Tensor) -> Tensor {
        extend::or_panic(snake_beta_log_scale(self, alpha, beta))
    }
}
