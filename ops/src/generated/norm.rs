// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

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
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let weight = autocast.owned(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), weight.as_ref(), bias.as_ref()])?;
        call.traced(|| {
            rules::norm::layer_norm(
                input,
                &normalized_shape,
                weight.as_ref(),
                bias.as_ref(),
                eps,
            )
        })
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
#[derive(Clone, Debug)]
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

/// Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
/// by default the machine epsilon of `f64` for that type, and of `f32` for the others.
#[track_caller]
pub fn rms_norm_with(
    input: &Tensor,
    normalized_shape: impl Into<Ints>,
    weight: impl OptionalTensor,
    options: RmsNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        normalized_shape: Ints,
        weight: Option<Tensor>,
        RmsNormOptions { eps }: RmsNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rms_norm").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let weight = autocast.owned(weight)?;
        call.check_devices(&[Some(input), weight.as_ref()])?;
        call.traced(|| {
            rules::norm::rms_norm(input, &normalized_shape, weight.as_ref(), eps)
        })
    }
    let call = Call::enter("rms_norm");
    call.finish(forward(&call, input, normalized_shape.into(), weight.tensor(), options))
}

/// The rare parameters of `rms_norm`.
#[derive(Clone, Debug)]
pub struct RmsNormOptions {
    pub(crate) eps: Option<f64>,
}
impl Default for RmsNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RmsNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { eps: None }
    }
    /// Sets `eps`, which is `None` by default.
    #[must_use]
    pub fn eps(mut self, eps: impl Into<Option<f64>>) -> Self {
        self.eps = eps.into();
        self
    }
}

/// Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
/// by default the machine epsilon of `f64` for that type, and of `f32` for the others.
///
/// `rms_norm_with` also takes `eps`.
#[track_caller]
pub fn rms_norm(
    input: &Tensor,
    normalized_shape: impl Into<Ints>,
    weight: impl OptionalTensor,
) -> Result<Tensor> {
    rms_norm_with(input, normalized_shape, weight, RmsNormOptions::new())
}

impl Tensor {
    /// Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
    /// by default the machine epsilon of `f64` for that type, and of `f32` for the others.
    #[must_use]
    #[track_caller]
    pub fn rms_norm_with(
        &self,
        normalized_shape: impl Into<Ints>,
        weight: impl OptionalTensor,
        options: RmsNormOptions,
    ) -> Tensor {
        extend::or_panic(rms_norm_with(self, normalized_shape, weight, options))
    }
    /// Divides the last dimensions, of `normalized_shape`, by their root mean square, then scales. `eps` is
    /// by default the machine epsilon of `f64` for that type, and of `f32` for the others.
    ///
    /// `rms_norm_with` also takes `eps`.
    #[must_use]
    #[track_caller]
    pub fn rms_norm(
        &self,
        normalized_shape: impl Into<Ints>,
        weight: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(rms_norm(self, normalized_shape, weight))
    }
}

/// Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
/// then scales and shifts each channel.
#[track_caller]
pub fn group_norm_with(
    input: &Tensor,
    num_groups: impl Int,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
    options: GroupNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        num_groups: i64,
        weight: Option<Tensor>,
        bias: Option<Tensor>,
        GroupNormOptions { eps }: GroupNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("group_norm").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let weight = autocast.owned(weight)?;
        let bias = autocast.owned(bias)?;
        call.check_devices(&[Some(input), weight.as_ref(), bias.as_ref()])?;
        call.traced(|| {
            rules::norm::group_norm(
                input,
                num_groups,
                weight.as_ref(),
                bias.as_ref(),
                eps,
            )
        })
    }
    let call = Call::enter("group_norm");
    call.finish(
        forward(&call, input, num_groups.int(), weight.tensor(), bias.tensor(), options),
    )
}

/// The rare parameters of `group_norm`.
#[derive(Clone, Debug)]
pub struct GroupNormOptions {
    pub(crate) eps: f64,
}
impl Default for GroupNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl GroupNormOptions {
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

/// Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
/// then scales and shifts each channel.
///
/// `group_norm_with` also takes `eps`.
#[track_caller]
pub fn group_norm(
    input: &Tensor,
    num_groups: impl Int,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    group_norm_with(input, num_groups, weight, bias, GroupNormOptions::new())
}

impl Tensor {
    /// Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
    /// then scales and shifts each channel.
    #[must_use]
    #[track_caller]
    pub fn group_norm_with(
        &self,
        num_groups: impl Int,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
        options: GroupNormOptions,
    ) -> Tensor {
        extend::or_panic(group_norm_with(self, num_groups, weight, bias, options))
    }
    /// Brings each group of the channels of each sample of `[batch, channels, …]` to mean 0 and variance 1,
    /// then scales and shifts each channel.
    ///
    /// `group_norm_with` also takes `eps`.
    #[must_use]
    #[track_caller]
    pub fn group_norm(
        &self,
        num_groups: impl Int,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(group_norm(self, num_groups, weight, bias))
    }
}

/// Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
/// scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
/// the way to them, in place.
#[track_caller]
pub fn batch_norm_with(
    input: &Tensor,
    running_mean: impl OptionalTensor,
    running_var: impl OptionalTensor,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
    options: BatchNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        running_mean: Option<Tensor>,
        running_var: Option<Tensor>,
        weight: Option<Tensor>,
        bias: Option<Tensor>,
        BatchNormOptions { training, momentum, eps }: BatchNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("batch_norm").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&running_mean)
            || extend::complex::is_in(&running_var) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        call.check_devices(
            &[
                Some(input),
                running_mean.as_ref(),
                running_var.as_ref(),
                weight.as_ref(),
                bias.as_ref(),
            ],
        )?;
        call.traced(|| {
            rules::norm::batch_norm(
                input,
                running_mean.as_ref(),
                running_var.as_ref(),
                weight.as_ref(),
                bias.as_ref(),
                training,
                momentum,
                eps,
            )
        })
    }
    let call = Call::enter("batch_norm");
    call.finish(
        forward(
            &call,
            input,
            running_mean.tensor(),
            running_var.tensor(),
            weight.tensor(),
            bias.tensor(),
            options,
        ),
    )
}

/// The rare parameters of `batch_norm`.
#[derive(Clone, Debug)]
pub struct BatchNormOptions {
    pub(crate) training: bool,
    pub(crate) momentum: f64,
    pub(crate) eps: f64,
}
impl Default for BatchNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BatchNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            training: false,
            momentum: 0.1,
            eps: 1e-5,
        }
    }
    /// Sets `training`, which is `false` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `momentum`, which is `0.1` by default.
    #[must_use]
    pub fn momentum(mut self, momentum: f64) -> Self {
        self.momentum = momentum;
        self
    }
    /// Sets `eps`, which is `1e-5` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
/// scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
/// the way to them, in place.
///
/// `batch_norm_with` also takes `training`, `momentum`, `eps`.
#[track_caller]
pub fn batch_norm(
    input: &Tensor,
    running_mean: impl OptionalTensor,
    running_var: impl OptionalTensor,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    batch_norm_with(
        input,
        running_mean,
        running_var,
        weight,
        bias,
        BatchNormOptions::new(),
    )
}

/// Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
/// scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
/// the way to them, in place.
///
/// This form sets `training`.
#[track_caller]
pub fn batch_norm_training(
    input: &Tensor,
    running_mean: impl OptionalTensor,
    running_var: impl OptionalTensor,
    weight: impl OptionalTensor,
    bias: impl OptionalTensor,
) -> Result<Tensor> {
    batch_norm_with(
        input,
        running_mean,
        running_var,
        weight,
        bias,
        BatchNormOptions::new().training(true),
    )
}

impl Tensor {
    /// Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
    /// scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
    /// the way to them, in place.
    #[must_use]
    #[track_caller]
    pub fn batch_norm_with(
        &self,
        running_mean: impl OptionalTensor,
        running_var: impl OptionalTensor,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
        options: BatchNormOptions,
    ) -> Tensor {
        extend::or_panic(
            batch_norm_with(self, running_mean, running_var, weight, bias, options),
        )
    }
    /// Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
    /// scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
    /// the way to them, in place.
    ///
    /// `batch_norm_with` also takes `training`, `momentum`, `eps`.
    #[must_use]
    #[track_caller]
    pub fn batch_norm(
        &self,
        running_mean: impl OptionalTensor,
        running_var: impl OptionalTensor,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(batch_norm(self, running_mean, running_var, weight, bias))
    }
    /// Brings each channel of `[batch, channels, …]` to mean 0 and variance 1 by the running statistics, then
    /// scales and shifts it. In `training` it uses the batch's own, and moves any running ones `momentum` of
    /// the way to them, in place.
    ///
    /// This form sets `training`.
    #[must_use]
    #[track_caller]
    pub fn batch_norm_training(
        &self,
        running_mean: impl OptionalTensor,
        running_var: impl OptionalTensor,
        weight: impl OptionalTensor,
        bias: impl OptionalTensor,
    ) -> Tensor {
        extend::or_panic(
            batch_norm_training(self, running_mean, running_var, weight, bias),
        )
    }
}

/// Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater.
#[track_caller]
pub fn normalize_with(
    input: &Tensor,
    p: f64,
    dim: impl Into<Ints>,
    options: NormalizeOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        dim: Ints,
        NormalizeOptions { eps }: NormalizeOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("normalize").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::norm::normalize(input, p, &dim, eps) })
    }
    let call = Call::enter("normalize");
    call.finish(forward(&call, input, p, dim.into(), options))
}

/// The rare parameters of `normalize`.
#[derive(Clone, Debug)]
pub struct NormalizeOptions {
    pub(crate) eps: f64,
}
impl Default for NormalizeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NormalizeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { eps: 1e-12 }
    }
    /// Sets `eps`, which is `1e-12` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater.
///
/// `normalize_with` also takes `eps`.
#[track_caller]
pub fn normalize(input: &Tensor, p: f64, dim: impl Into<Ints>) -> Result<Tensor> {
    normalize_with(input, p, dim, NormalizeOptions::new())
}

impl Tensor {
    /// Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater.
    #[must_use]
    #[track_caller]
    pub fn normalize_with(
        &self,
        p: f64,
        dim: impl Into<Ints>,
        options: NormalizeOptions,
    ) -> Tensor {
        extend::or_panic(normalize_with(self, p, dim, options))
    }
    /// Divides by the `vector_norm` of order `p` along `dim`, or by `eps` if that is greater.
    ///
    /// `normalize_with` also takes `eps`.
    #[must_use]
    #[track_caller]
    pub fn normalize(&self, p: f64, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(normalize(self, p, dim))
    }
}

/// `maximum`, with the gradient that `input` would have alone.
#[track_caller]
#[doc(hidden)]
pub fn clamp_min_straight_through(input: impl Operand, least: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, least: f64) -> Result<Tensor> {
        let _span = trace_span!("clamp_min_straight_through").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let least = types.parameter(least);
            types.round(input.into_binary(BinaryOp::Max, least))
        };
        if let Some(edges) = edges {
            let node = ClampMinStraightThroughBackward {};
            edges.connect("ClampMinStraightThroughBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("clamp_min_straight_through");
    call.finish(forward(&call, input.argument(), least))
}

struct ClampMinStraightThroughBackward {}
impl Backward<Tensor> for ClampMinStraightThroughBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
/// `eps`, but as in PyTorch passes on its gradient even then.
#[track_caller]
pub fn cosine_similarity_with(
    x1: &Tensor,
    x2: &Tensor,
    dim: impl Int,
    options: CosineSimilarityOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        x1: &Tensor,
        x2: &Tensor,
        dim: i64,
        CosineSimilarityOptions { eps }: CosineSimilarityOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cosine_similarity").entered();
        if extend::complex::is_in(&x1) || extend::complex::is_in(&x2) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let x1 = &*autocast.borrowed(x1)?;
        let x2 = &*autocast.borrowed(x2)?;
        call.check_devices(&[Some(x1), Some(x2)])?;
        call.traced(|| { rules::norm::cosine_similarity(x1, x2, dim, eps) })
    }
    let call = Call::enter("cosine_similarity");
    call.finish(forward(&call, x1, x2, dim.int(), options))
}

/// The rare parameters of `cosine_similarity`.
#[derive(Clone, Debug)]
pub struct CosineSimilarityOptions {
    pub(crate) eps: f64,
}
impl Default for CosineSimilarityOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CosineSimilarityOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { eps: 1e-8 }
    }
    /// Sets `eps`, which is `1e-8` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
/// `eps`, but as in PyTorch passes on its gradient even then.
///
/// `cosine_similarity_with` also takes `eps`.
#[track_caller]
pub fn cosine_similarity(x1: &Tensor, x2: &Tensor, dim: impl Int) -> Result<Tensor> {
    cosine_similarity_with(x1, x2, dim, CosineSimilarityOptions::new())
}

impl Tensor {
    /// The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
    /// `eps`, but as in PyTorch passes on its gradient even then.
    #[must_use]
    #[track_caller]
    pub fn cosine_similarity_with(
        &self,
        x2: &Tensor,
        dim: impl Int,
        options: CosineSimilarityOptions,
    ) -> Tensor {
        extend::or_panic(cosine_similarity_with(self, x2, dim, options))
    }
    /// The cosine of the angle between vectors along `dim`, after broadcasting. A length counts as at least
    /// `eps`, but as in PyTorch passes on its gradient even then.
    ///
    /// `cosine_similarity_with` also takes `eps`.
    #[must_use]
    #[track_caller]
    pub fn cosine_similarity(&self, x2: &Tensor, dim: impl Int) -> Tensor {
        extend::or_panic(cosine_similarity(self, x2, dim))
    }
}

/// Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts
/// it. It moves any running statistics in place, and without `use_input_stats` it uses those.
#[track_caller]
pub fn instance_norm_with(
    input: &Tensor,
    options: InstanceNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        InstanceNormOptions {
            running_mean,
            running_var,
            weight,
            bias,
            use_input_stats,
            momentum,
            eps,
        }: InstanceNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("instance_norm").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&running_mean)
            || extend::complex::is_in(&running_var) || extend::complex::is_in(&weight)
            || extend::complex::is_in(&bias)
        {
            return Err(extend::complex::refused());
        }
        call.check_devices(
            &[
                Some(input),
                running_mean.as_ref(),
                running_var.as_ref(),
                weight.as_ref(),
                bias.as_ref(),
            ],
        )?;
        call.traced(|| {
            rules::norm::instance_norm(
                input,
                running_mean.as_ref(),
                running_var.as_ref(),
                weight.as_ref(),
                bias.as_ref(),
                use_input_stats,
                momentum,
                eps,
            )
        })
    }
    let call = Call::enter("instance_norm");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `instance_norm`.
#[derive(Clone, Debug)]
pub struct InstanceNormOptions {
    pub(crate) running_mean: Option<Tensor>,
    pub(crate) running_var: Option<Tensor>,
    pub(crate) weight: Option<Tensor>,
    pub(crate) bias: Option<Tensor>,
    pub(crate) use_input_stats: bool,
    pub(crate) momentum: f64,
    pub(crate) eps: f64,
}
impl Default for InstanceNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl InstanceNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            running_mean: None,
            running_var: None,
            weight: None,
            bias: None,
            use_input_stats: true,
            momentum: 0.1,
            eps: 1e-5,
        }
    }
    /// Sets `running_mean`, which is `None` by default.
    #[must_use]
    pub fn running_mean(mut self, running_mean: impl OptionalTensor) -> Self {
        self.running_mean = running_mean.tensor();
        self
    }
    /// Sets `running_var`, which is `None` by default.
    #[must_use]
    pub fn running_var(mut self, running_var: impl OptionalTensor) -> Self {
        self.running_var = running_var.tensor();
        self
    }
    /// Sets `weight`, which is `None` by default.
    #[must_use]
    pub fn weight(mut self, weight: impl OptionalTensor) -> Self {
        self.weight = weight.tensor();
        self
    }
    /// Sets `bias`, which is `None` by default.
    #[must_use]
    pub fn bias(mut self, bias: impl OptionalTensor) -> Self {
        self.bias = bias.tensor();
        self
    }
    /// Sets `use_input_stats`, which is `true` by default.
    #[must_use]
    pub fn use_input_stats(mut self, use_input_stats: bool) -> Self {
        self.use_input_stats = use_input_stats;
        self
    }
    /// Sets `momentum`, which is `0.1` by default.
    #[must_use]
    pub fn momentum(mut self, momentum: f64) -> Self {
        self.momentum = momentum;
        self
    }
    /// Sets `eps`, which is `1e-5` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
}

/// Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts
/// it. It moves any running statistics in place, and without `use_input_stats` it uses those.
///
/// `instance_norm_with` also takes `running_mean`, `running_var`, `weight`, `bias`, `use_input_stats`, `momentum`, `eps`.
#[track_caller]
pub fn instance_norm(input: &Tensor) -> Result<Tensor> {
    instance_norm_with(input, InstanceNormOptions::new())
}

impl Tensor {
    /// Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts
    /// it. It moves any running statistics in place, and without `use_input_stats` it uses those.
    #[must_use]
    #[track_caller]
    pub fn instance_norm_with(&self, options: InstanceNormOptions) -> Tensor {
        extend::or_panic(instance_norm_with(self, options))
    }
    /// Brings each channel of each sample of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts
    /// it. It moves any running statistics in place, and without `use_input_stats` it uses those.
    ///
    /// `instance_norm_with` also takes `running_mean`, `running_var`, `weight`, `bias`, `use_input_stats`, `momentum`, `eps`.
    #[must_use]
    #[track_caller]
    pub fn instance_norm(&self) -> Tensor {
        extend::or_panic(instance_norm(self))
    }
}

/// Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels.
#[track_caller]
pub fn local_response_norm_with(
    input: &Tensor,
    size: impl Int,
    options: LocalResponseNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        size: i64,
        LocalResponseNormOptions { alpha, beta, k }: LocalResponseNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("local_response_norm").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::norm::local_response_norm(input, size, alpha, beta, k) })
    }
    let call = Call::enter("local_response_norm");
    call.finish(forward(&call, input, size.int(), options))
}

/// The rare parameters of `local_response_norm`.
#[derive(Clone, Debug)]
pub struct LocalResponseNormOptions {
    pub(crate) alpha: f64,
    pub(crate) beta: f64,
    pub(crate) k: f64,
}
impl Default for LocalResponseNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LocalResponseNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            alpha: 0.0001,
            beta: 0.75,
            k: 1.0,
        }
    }
    /// Sets `alpha`, which is `0.0001` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: f64) -> Self {
        self.alpha = alpha;
        self
    }
    /// Sets `beta`, which is `0.75` by default.
    #[must_use]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
    /// Sets `k`, which is `1.0` by default.
    #[must_use]
    pub fn k(mut self, k: f64) -> Self {
        self.k = k;
        self
    }
}

/// Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels.
///
/// `local_response_norm_with` also takes `alpha`, `beta`, `k`.
#[track_caller]
pub fn local_response_norm(input: &Tensor, size: impl Int) -> Result<Tensor> {
    local_response_norm_with(input, size, LocalResponseNormOptions::new())
}

impl Tensor {
    /// Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels.
    #[must_use]
    #[track_caller]
    pub fn local_response_norm_with(
        &self,
        size: impl Int,
        options: LocalResponseNormOptions,
    ) -> Tensor {
        extend::or_panic(local_response_norm_with(self, size, options))
    }
    /// Divides each element by `(k + alpha * m)^beta`, where `m` is the mean square over `size` neighbouring channels.
    ///
    /// `local_response_norm_with` also takes `alpha`, `beta`, `k`.
    #[must_use]
    #[track_caller]
    pub fn local_response_norm(&self, size: impl Int) -> Tensor {
        extend::or_panic(local_response_norm(self, size))
    }
}
