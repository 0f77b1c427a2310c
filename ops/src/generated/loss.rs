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
impl extend::formula::ToArg for Reduction {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::None => "none",
                Self::Mean => "mean",
                Self::Sum => "sum",
                Self::Batchmean => "batchmean",
            }
                .into(),
        )
    }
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

/// The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error.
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| { rules::loss::mse_loss(input, target, reduction) })
    }
    let call = Call::enter("mse_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `mse_loss`.
#[derive(Clone, Debug)]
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

/// The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error.
///
/// `mse_loss_with` also takes `reduction`.
#[track_caller]
pub fn mse_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    mse_loss_with(input, target, MseLossOptions::new())
}

impl Tensor {
    /// The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error.
    #[must_use]
    #[track_caller]
    pub fn mse_loss_with(&self, target: &Tensor, options: MseLossOptions) -> Tensor {
        extend::or_panic(mse_loss_with(self, target, options))
    }
    /// The squared difference between `input` and `target`. At most one of the two may be broadcast, so `[n, 1]` against `[n]` is an error.
    ///
    /// `mse_loss_with` also takes `reduction`.
    #[must_use]
    #[track_caller]
    pub fn mse_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(mse_loss(self, target))
    }
}

/// The distance between `input` and `target`, whose shapes are as for `mse_loss`.
#[track_caller]
pub fn l1_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: L1LossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        L1LossOptions { reduction }: L1LossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("l1_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| { rules::loss::l1_loss(input, target, reduction) })
    }
    let call = Call::enter("l1_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `l1_loss`.
#[derive(Clone, Debug)]
pub struct L1LossOptions {
    pub(crate) reduction: Reduction,
}
impl Default for L1LossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl L1LossOptions {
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

/// The distance between `input` and `target`, whose shapes are as for `mse_loss`.
///
/// `l1_loss_with` also takes `reduction`.
#[track_caller]
pub fn l1_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    l1_loss_with(input, target, L1LossOptions::new())
}

impl Tensor {
    /// The distance between `input` and `target`, whose shapes are as for `mse_loss`.
    #[must_use]
    #[track_caller]
    pub fn l1_loss_with(&self, target: &Tensor, options: L1LossOptions) -> Tensor {
        extend::or_panic(l1_loss_with(self, target, options))
    }
    /// The distance between `input` and `target`, whose shapes are as for `mse_loss`.
    ///
    /// `l1_loss_with` also takes `reduction`.
    #[must_use]
    #[track_caller]
    pub fn l1_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(l1_loss(self, target))
    }
}

/// Half the square of `input` up to `delta`, and a straight line beyond.
#[track_caller]
#[doc(hidden)]
pub fn huber(input: impl Operand, delta: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, delta: f64) -> Result<Tensor> {
        let _span = trace_span!("huber").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let delta = types.parameter(delta);
            let shared0 = input.clone().into_unary(UnaryOp::Abs);
            types
                .round(
                    shared0
                        .clone()
                        .into_binary(BinaryOp::Lt, delta.clone())
                        .into_selection(
                            input
                                .clone()
                                .into_binary(BinaryOp::Mul, input.clone())
                                .into_binary(BinaryOp::Mul, types.constant(0.5)),
                            shared0
                                .clone()
                                .into_binary(
                                    BinaryOp::Sub,
                                    delta
                                        .clone()
                                        .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                )
                                .into_binary(BinaryOp::Mul, delta.clone()),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = HuberBackward {
                input: edges.save_input(0, input, &[0]),
                delta,
            };
            edges.connect("HuberBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("huber");
    call.finish(forward(&call, input.argument(), delta))
}

struct HuberBackward {
    input: Saved,
    delta: f64,
}
impl Backward<Tensor> for HuberBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let delta = self.delta;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let delta = types.parameter(delta);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                delta
                                                    .clone()
                                                    .into_binary(
                                                        BinaryOp::Le,
                                                        input.clone().into_unary(UnaryOp::Abs),
                                                    )
                                                    .into_selection(
                                                        types
                                                            .constant(0)
                                                            .into_binary(BinaryOp::Lt, input.clone())
                                                            .into_selection(
                                                                types.constant(1),
                                                                input
                                                                    .clone()
                                                                    .into_binary(BinaryOp::Lt, types.constant(0))
                                                                    .into_selection(types.constant(-1), types.constant(0)),
                                                            )
                                                            .into_binary(BinaryOp::Mul, delta.clone()),
                                                        input.clone(),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            grad,
                            where_cond(
                                mul(sign(input)?, delta)?,
                                &ge(abs(input)?, delta)?,
                                input,
                            )?,
                        )
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`.
#[track_caller]
pub fn huber_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: HuberLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        HuberLossOptions { reduction, delta }: HuberLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("huber_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| { rules::loss::huber_loss(input, target, reduction, delta) })
    }
    let call = Call::enter("huber_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `huber_loss`.
#[derive(Clone, Debug)]
pub struct HuberLossOptions {
    pub(crate) reduction: Reduction,
    pub(crate) delta: f64,
}
impl Default for HuberLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl HuberLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            reduction: Reduction::Mean,
            delta: 1.0,
        }
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
    /// Sets `delta`, which is `1.0` by default.
    #[must_use]
    pub fn delta(mut self, delta: f64) -> Self {
        self.delta = delta;
        self
    }
}

/// Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`.
///
/// `huber_loss_with` also takes `reduction`, `delta`.
#[track_caller]
pub fn huber_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    huber_loss_with(input, target, HuberLossOptions::new())
}

impl Tensor {
    /// Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`.
    #[must_use]
    #[track_caller]
    pub fn huber_loss_with(&self, target: &Tensor, options: HuberLossOptions) -> Tensor {
        extend::or_panic(huber_loss_with(self, target, options))
    }
    /// Half the squared difference up to a distance of `delta`, and growing by `delta` times the distance beyond. The shapes are as for `mse_loss`.
    ///
    /// `huber_loss_with` also takes `reduction`, `delta`.
    #[must_use]
    #[track_caller]
    pub fn huber_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(huber_loss(self, target))
    }
}

/// `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`.
#[track_caller]
pub fn smooth_l1_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: SmoothL1LossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        SmoothL1LossOptions { reduction, beta }: SmoothL1LossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("smooth_l1_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| { rules::loss::smooth_l1_loss(input, target, reduction, beta) })
    }
    let call = Call::enter("smooth_l1_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `smooth_l1_loss`.
#[derive(Clone, Debug)]
pub struct SmoothL1LossOptions {
    pub(crate) reduction: Reduction,
    pub(crate) beta: f64,
}
impl Default for SmoothL1LossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SmoothL1LossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            reduction: Reduction::Mean,
            beta: 1.0,
        }
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
    /// Sets `beta`, which is `1.0` by default.
    #[must_use]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
}

/// `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`.
///
/// `smooth_l1_loss_with` also takes `reduction`, `beta`.
#[track_caller]
pub fn smooth_l1_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    smooth_l1_loss_with(input, target, SmoothL1LossOptions::new())
}

impl Tensor {
    /// `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`.
    #[must_use]
    #[track_caller]
    pub fn smooth_l1_loss_with(
        &self,
        target: &Tensor,
        options: SmoothL1LossOptions,
    ) -> Tensor {
        extend::or_panic(smooth_l1_loss_with(self, target, options))
    }
    /// `huber_loss` with a `delta` of `beta`, divided by `beta`. At 0 it is `l1_loss`.
    ///
    /// `smooth_l1_loss_with` also takes `reduction`, `beta`.
    #[must_use]
    #[track_caller]
    pub fn smooth_l1_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(smooth_l1_loss(self, target))
    }
}

/// `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
/// `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
/// The shapes are as for `mse_loss`.
#[track_caller]
pub fn kl_div_with(
    input: &Tensor,
    target: &Tensor,
    options: KlDivOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        KlDivOptions { reduction, log_target }: KlDivOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("kl_div").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| { rules::loss::kl_div(input, target, reduction, log_target) })
    }
    let call = Call::enter("kl_div");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `kl_div`.
#[derive(Clone, Debug)]
pub struct KlDivOptions {
    pub(crate) reduction: Reduction,
    pub(crate) log_target: bool,
}
impl Default for KlDivOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl KlDivOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            reduction: Reduction::Mean,
            log_target: false,
        }
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
    /// Sets `log_target`, which is `false` by default.
    #[must_use]
    pub fn log_target(mut self, log_target: bool) -> Self {
        self.log_target = log_target;
        self
    }
}

/// `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
/// `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
/// The shapes are as for `mse_loss`.
///
/// `kl_div_with` also takes `reduction`, `log_target`.
#[track_caller]
pub fn kl_div(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    kl_div_with(input, target, KlDivOptions::new())
}

impl Tensor {
    /// `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
    /// `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
    /// The shapes are as for `mse_loss`.
    #[must_use]
    #[track_caller]
    pub fn kl_div_with(&self, target: &Tensor, options: KlDivOptions) -> Tensor {
        extend::or_panic(kl_div_with(self, target, options))
    }
    /// `target * (log(target) - input)`, where `input` holds log-probabilities, as `target` does with
    /// `log_target`. The reduction `Batchmean` gives the Kullback-Leibler divergence of a sample.
    /// The shapes are as for `mse_loss`.
    ///
    /// `kl_div_with` also takes `reduction`, `log_target`.
    #[must_use]
    #[track_caller]
    pub fn kl_div(&self, target: &Tensor) -> Tensor {
        extend::or_panic(kl_div(self, target))
    }
}

/// Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`.
#[track_caller]
pub fn nll_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: NllLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        NllLossOptions { weight, ignore_index, reduction }: NllLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("nll_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target)
            || extend::complex::is_in(&weight)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        let weight = autocast.owned(weight)?;
        call.check_devices(&[Some(input), Some(target), weight.as_ref()])?;
        call.traced(|| {
            rules::loss::nll_loss(
                input,
                target,
                weight.as_ref(),
                ignore_index,
                reduction,
            )
        })
    }
    let call = Call::enter("nll_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `nll_loss`.
#[derive(Clone, Debug)]
pub struct NllLossOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) ignore_index: i64,
    pub(crate) reduction: Reduction,
}
impl Default for NllLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NllLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            weight: None,
            ignore_index: -100,
            reduction: Reduction::Mean,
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
}

/// Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`.
///
/// `nll_loss_with` also takes `weight`, `ignore_index`, `reduction`.
#[track_caller]
pub fn nll_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    nll_loss_with(input, target, NllLossOptions::new())
}

impl Tensor {
    /// Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`.
    #[must_use]
    #[track_caller]
    pub fn nll_loss_with(&self, target: &Tensor, options: NllLossOptions) -> Tensor {
        extend::or_panic(nll_loss_with(self, target, options))
    }
    /// Minus the log-probability, from `[batch, classes, …]`, of each class index of `[batch, …]`.
    ///
    /// `nll_loss_with` also takes `weight`, `ignore_index`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn nll_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(nll_loss(self, target))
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&target)
            || extend::complex::is_in(&weight)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        let weight = autocast.owned(weight)?;
        call.check_devices(&[Some(input), Some(target), weight.as_ref()])?;
        call.traced(|| {
            rules::loss::cross_entropy(
                input,
                target,
                weight.as_ref(),
                ignore_index,
                reduction,
                label_smoothing,
            )
        })
    }
    let call = Call::enter("cross_entropy");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `cross_entropy`.
#[derive(Clone, Debug)]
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

/// The elements, which must be from 0 to 1.
#[track_caller]
pub(crate) fn checked_probabilities(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("checked_probabilities").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::loss::checked_probabilities(&input.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = CheckedProbabilitiesBackward {};
            edges.connect("CheckedProbabilitiesBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("checked_probabilities");
    call.finish(forward(&call, input))
}

struct CheckedProbabilitiesBackward {}
impl Backward<Tensor> for CheckedProbabilitiesBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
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

/// The cross-entropy of two probabilities, with the bounds that keep it and its gradient finite.
#[track_caller]
#[doc(hidden)]
pub fn bce_elementwise(input: impl Operand, target: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, target: Argument) -> Result<Tensor> {
        let _span = trace_span!("bce_elementwise").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let (types, [input, target]) = &call
            .promote(Promotion::Float, [input, target], &[])?;
        let edges = call.edges([input, target]);
        let result = {
            let input = types.load(input);
            let target = types.load(target);
            types
                .round(
                    target
                        .clone()
                        .into_binary(BinaryOp::Sub, types.constant(1))
                        .into_binary(
                            BinaryOp::Mul,
                            input
                                .clone()
                                .into_unary(UnaryOp::Neg)
                                .into_unary(UnaryOp::Log1p)
                                .into_binary(BinaryOp::Max, types.constant(-100)),
                        )
                        .into_binary(
                            BinaryOp::Sub,
                            target
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    input
                                        .clone()
                                        .into_unary(UnaryOp::Log)
                                        .into_binary(BinaryOp::Max, types.constant(-100)),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = BceElementwiseBackward {
                input: edges.save_input(0, input, &[0, 1]),
                target: edges.save_input(1, target, &[0]),
            };
            edges.connect("BceElementwiseBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("bce_elementwise");
    call.finish(forward(&call, input.argument(), target.argument()))
}

struct BceElementwiseBackward {
    input: Saved,
    target: Saved,
}
impl Backward<Tensor> for BceElementwiseBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let target = types.convert(self.target.array("target")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input.clone().into_binary(BinaryOp::Sub, target),
                                            )
                                            .into_binary(
                                                BinaryOp::Div,
                                                types
                                                    .constant(1)
                                                    .into_binary(BinaryOp::Sub, input.clone())
                                                    .into_binary(BinaryOp::Mul, input.clone())
                                                    .into_binary(BinaryOp::Max, types.constant(1e-12)),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let target = &extend::numbers::promoted(
                            self.target.restore(context, "target")?,
                            grad,
                        )?;
                        div(
                            mul(grad, sub(input, target)?)?,
                            at_least(
                                mul(sub(literal(1), input)?, input)?,
                                literal(1e-12),
                            )?,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .clone()
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .clone()
                                                    .into_unary(UnaryOp::Log)
                                                    .into_binary(BinaryOp::Max, types.constant(-100)),
                                            )
                                            .into_binary(
                                                BinaryOp::Add,
                                                grad
                                                    .clone()
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        input
                                                            .clone()
                                                            .into_unary(UnaryOp::Neg)
                                                            .into_unary(UnaryOp::Log1p)
                                                            .into_binary(BinaryOp::Max, types.constant(-100)),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        add(
                            mul(neg(grad)?, at_least(log(input)?, literal(-100))?)?,
                            mul(grad, at_least(log1p(neg(input)?)?, literal(-100))?)?,
                        )
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
/// a probability that is not from 0 to 1 is an error.
#[track_caller]
pub fn binary_cross_entropy_with(
    input: &Tensor,
    target: &Tensor,
    options: BinaryCrossEntropyOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        BinaryCrossEntropyOptions { weight, reduction }: BinaryCrossEntropyOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("binary_cross_entropy").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target)
            || extend::complex::is_in(&weight)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        let weight = autocast.owned(weight)?;
        call.check_devices(&[Some(input), Some(target), weight.as_ref()])?;
        call.traced(|| {
            rules::loss::binary_cross_entropy(input, target, weight.as_ref(), reduction)
        })
    }
    let call = Call::enter("binary_cross_entropy");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `binary_cross_entropy`.
#[derive(Clone, Debug)]
pub struct BinaryCrossEntropyOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}
impl Default for BinaryCrossEntropyOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BinaryCrossEntropyOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `weight`, which is `None` by default.
    #[must_use]
    pub fn weight(mut self, weight: impl OptionalTensor) -> Self {
        self.weight = weight.tensor();
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
/// a probability that is not from 0 to 1 is an error.
///
/// `binary_cross_entropy_with` also takes `weight`, `reduction`.
#[track_caller]
pub fn binary_cross_entropy(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    binary_cross_entropy_with(input, target, BinaryCrossEntropyOptions::new())
}

impl Tensor {
    /// The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
    /// a probability that is not from 0 to 1 is an error.
    #[must_use]
    #[track_caller]
    pub fn binary_cross_entropy_with(
        &self,
        target: &Tensor,
        options: BinaryCrossEntropyOptions,
    ) -> Tensor {
        extend::or_panic(binary_cross_entropy_with(self, target, options))
    }
    /// The cross-entropy of probabilities with those of `target`. A logarithm counts as at least -100, and
    /// a probability that is not from 0 to 1 is an error.
    ///
    /// `binary_cross_entropy_with` also takes `weight`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn binary_cross_entropy(&self, target: &Tensor) -> Tensor {
        extend::or_panic(binary_cross_entropy(self, target))
    }
}

/// `-positive * logsigmoid(input) - negative * logsigmoid(-input)`.
#[track_caller]
#[doc(hidden)]
pub fn bce_with_logits_elementwise(
    input: impl Operand,
    positive: impl Operand,
    negative: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        positive: Argument,
        negative: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("bce_with_logits_elementwise").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&positive)
            || extend::complex::is_in(&negative)
        {
            return Err(extend::complex::refused());
        }
        let (types, [input, positive, negative]) = &call
            .promote(Promotion::Float, [input, positive, negative], &[])?;
        let edges = call.edges([input, positive, negative]);
        let result = {
            let input = types.load(input);
            let positive = types.load(positive);
            let negative = types.load(negative);
            let shared0 = input
                .clone()
                .into_unary(UnaryOp::Abs)
                .into_unary(UnaryOp::Neg)
                .into_unary(UnaryOp::Exp)
                .into_unary(UnaryOp::Log1p);
            types
                .round(
                    positive
                        .into_binary(
                            BinaryOp::Mul,
                            shared0
                                .clone()
                                .into_binary(
                                    BinaryOp::Sub,
                                    input.clone().into_binary(BinaryOp::Min, types.constant(0)),
                                ),
                        )
                        .into_binary(
                            BinaryOp::Add,
                            negative
                                .into_binary(
                                    BinaryOp::Mul,
                                    shared0
                                        .clone()
                                        .into_binary(
                                            BinaryOp::Add,
                                            input.clone().into_binary(BinaryOp::Max, types.constant(0)),
                                        ),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = BceWithLogitsElementwiseBackward {
                input: edges.save_input(0, input, &[0, 1, 2]),
                positive: edges.save_input(1, positive, &[0]),
                negative: edges.save_input(2, negative, &[0]),
            };
            edges.connect("BceWithLogitsElementwiseBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("bce_with_logits_elementwise");
    call.finish(
        forward(&call, input.argument(), positive.argument(), negative.argument()),
    )
}

struct BceWithLogitsElementwiseBackward {
    input: Saved,
    positive: Saved,
    negative: Saved,
}
impl Backward<Tensor> for BceWithLogitsElementwiseBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let positive = types
                                .convert(self.positive.array("positive")?);
                            let negative = types
                                .convert(self.negative.array("negative")?);
                            let shared0 = input.into_unary(UnaryOp::Neg);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                negative
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types
                                                            .constant(1)
                                                            .into_binary(
                                                                BinaryOp::Div,
                                                                types
                                                                    .constant(1)
                                                                    .into_binary(
                                                                        BinaryOp::Add,
                                                                        shared0.clone().into_unary(UnaryOp::Exp),
                                                                    ),
                                                            ),
                                                    )
                                                    .into_binary(
                                                        BinaryOp::Sub,
                                                        positive
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types
                                                                    .constant(1)
                                                                    .into_binary(
                                                                        BinaryOp::Div,
                                                                        types
                                                                            .constant(1)
                                                                            .into_binary(
                                                                                BinaryOp::Add,
                                                                                shared0
                                                                                    .clone()
                                                                                    .into_unary(UnaryOp::Neg)
                                                                                    .into_unary(UnaryOp::Exp),
                                                                            ),
                                                                    ),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let positive = &extend::numbers::promoted(
                            self.positive.restore(context, "positive")?,
                            grad,
                        )?;
                        let negative = &extend::numbers::promoted(
                            self.negative.restore(context, "negative")?,
                            grad,
                        )?;
                        mul(
                            grad,
                            sub(
                                mul(negative, sigmoid(input)?)?,
                                mul(positive, sigmoid(neg(input)?)?)?,
                            )?,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Min, types.constant(0))
                                                    .into_binary(
                                                        BinaryOp::Sub,
                                                        input
                                                            .clone()
                                                            .into_unary(UnaryOp::Abs)
                                                            .into_unary(UnaryOp::Neg)
                                                            .into_unary(UnaryOp::Exp)
                                                            .into_unary(UnaryOp::Log1p),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        mul(neg(grad)?, logsigmoid(input)?)
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let shared0 = input.into_unary(UnaryOp::Neg);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared0
                                                    .clone()
                                                    .into_binary(BinaryOp::Min, types.constant(0))
                                                    .into_binary(
                                                        BinaryOp::Sub,
                                                        shared0
                                                            .clone()
                                                            .into_unary(UnaryOp::Abs)
                                                            .into_unary(UnaryOp::Neg)
                                                            .into_unary(UnaryOp::Exp)
                                                            .into_unary(UnaryOp::Log1p),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        mul(neg(grad)?, logsigmoid(neg(input)?)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class.
#[track_caller]
pub fn binary_cross_entropy_with_logits_with(
    input: &Tensor,
    target: &Tensor,
    options: BinaryCrossEntropyWithLogitsOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        BinaryCrossEntropyWithLogitsOptions {
            weight,
            reduction,
            pos_weight,
        }: BinaryCrossEntropyWithLogitsOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("binary_cross_entropy_with_logits").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target)
            || extend::complex::is_in(&weight) || extend::complex::is_in(&pos_weight)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        let weight = autocast.owned(weight)?;
        let pos_weight = autocast.owned(pos_weight)?;
        call.check_devices(
            &[Some(input), Some(target), weight.as_ref(), pos_weight.as_ref()],
        )?;
        call.traced(|| {
            rules::loss::binary_cross_entropy_with_logits(
                input,
                target,
                weight.as_ref(),
                reduction,
                pos_weight.as_ref(),
            )
        })
    }
    let call = Call::enter("binary_cross_entropy_with_logits");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `binary_cross_entropy_with_logits`.
#[derive(Clone, Debug)]
pub struct BinaryCrossEntropyWithLogitsOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
    pub(crate) pos_weight: Option<Tensor>,
}
impl Default for BinaryCrossEntropyWithLogitsOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BinaryCrossEntropyWithLogitsOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
            pos_weight: None,
        }
    }
    /// Sets `weight`, which is `None` by default.
    #[must_use]
    pub fn weight(mut self, weight: impl OptionalTensor) -> Self {
        self.weight = weight.tensor();
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
    /// Sets `pos_weight`, which is `None` by default.
    #[must_use]
    pub fn pos_weight(mut self, pos_weight: impl OptionalTensor) -> Self {
        self.pos_weight = pos_weight.tensor();
        self
    }
}

/// `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class.
///
/// `binary_cross_entropy_with_logits_with` also takes `weight`, `reduction`, `pos_weight`.
#[track_caller]
pub fn binary_cross_entropy_with_logits(
    input: &Tensor,
    target: &Tensor,
) -> Result<Tensor> {
    binary_cross_entropy_with_logits_with(
        input,
        target,
        BinaryCrossEntropyWithLogitsOptions::new(),
    )
}

impl Tensor {
    /// `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class.
    #[must_use]
    #[track_caller]
    pub fn binary_cross_entropy_with_logits_with(
        &self,
        target: &Tensor,
        options: BinaryCrossEntropyWithLogitsOptions,
    ) -> Tensor {
        extend::or_panic(binary_cross_entropy_with_logits_with(self, target, options))
    }
    /// `binary_cross_entropy` of `sigmoid(input)`, without overflow. `pos_weight` scales the term of the positive class.
    ///
    /// `binary_cross_entropy_with_logits_with` also takes `weight`, `reduction`, `pos_weight`.
    #[must_use]
    #[track_caller]
    pub fn binary_cross_entropy_with_logits(&self, target: &Tensor) -> Tensor {
        extend::or_panic(binary_cross_entropy_with_logits(self, target))
    }
}

/// `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1.
#[track_caller]
pub fn margin_ranking_loss_with(
    input1: &Tensor,
    input2: &Tensor,
    target: &Tensor,
    options: MarginRankingLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input1: &Tensor,
        input2: &Tensor,
        target: &Tensor,
        MarginRankingLossOptions { margin, reduction }: MarginRankingLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("margin_ranking_loss").entered();
        if extend::complex::is_in(&input1) || extend::complex::is_in(&input2)
            || extend::complex::is_in(&target)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input1 = &*autocast.borrowed(input1)?;
        let input2 = &*autocast.borrowed(input2)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input1), Some(input2), Some(target)])?;
        call.traced(|| {
            rules::margin_loss::margin_ranking_loss(
                input1,
                input2,
                target,
                margin,
                reduction,
            )
        })
    }
    let call = Call::enter("margin_ranking_loss");
    call.finish(forward(&call, input1, input2, target, options))
}

/// The rare parameters of `margin_ranking_loss`.
#[derive(Clone, Debug)]
pub struct MarginRankingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}
impl Default for MarginRankingLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MarginRankingLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            margin: 0.0,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `margin`, which is `0.0` by default.
    #[must_use]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1.
///
/// `margin_ranking_loss_with` also takes `margin`, `reduction`.
#[track_caller]
pub fn margin_ranking_loss(
    input1: &Tensor,
    input2: &Tensor,
    target: &Tensor,
) -> Result<Tensor> {
    margin_ranking_loss_with(input1, input2, target, MarginRankingLossOptions::new())
}

impl Tensor {
    /// `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1.
    #[must_use]
    #[track_caller]
    pub fn margin_ranking_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: MarginRankingLossOptions,
    ) -> Tensor {
        extend::or_panic(margin_ranking_loss_with(self, input2, target, options))
    }
    /// `max(0, margin - target * (input1 - input2))`, where `target` is 1 or -1.
    ///
    /// `margin_ranking_loss_with` also takes `margin`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn margin_ranking_loss(&self, input2: &Tensor, target: &Tensor) -> Tensor {
        extend::or_panic(margin_ranking_loss(self, input2, target))
    }
}

/// `input` where `target` is 1, and `max(0, margin - input)` where it is -1.
#[track_caller]
pub fn hinge_embedding_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: HingeEmbeddingLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        HingeEmbeddingLossOptions { margin, reduction }: HingeEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("hinge_embedding_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| {
            rules::margin_loss::hinge_embedding_loss(input, target, margin, reduction)
        })
    }
    let call = Call::enter("hinge_embedding_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `hinge_embedding_loss`.
#[derive(Clone, Debug)]
pub struct HingeEmbeddingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}
impl Default for HingeEmbeddingLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl HingeEmbeddingLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            margin: 1.0,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `margin`, which is `1.0` by default.
    #[must_use]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// `input` where `target` is 1, and `max(0, margin - input)` where it is -1.
///
/// `hinge_embedding_loss_with` also takes `margin`, `reduction`.
#[track_caller]
pub fn hinge_embedding_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    hinge_embedding_loss_with(input, target, HingeEmbeddingLossOptions::new())
}

impl Tensor {
    /// `input` where `target` is 1, and `max(0, margin - input)` where it is -1.
    #[must_use]
    #[track_caller]
    pub fn hinge_embedding_loss_with(
        &self,
        target: &Tensor,
        options: HingeEmbeddingLossOptions,
    ) -> Tensor {
        extend::or_panic(hinge_embedding_loss_with(self, target, options))
    }
    /// `input` where `target` is 1, and `max(0, margin - input)` where it is -1.
    ///
    /// `hinge_embedding_loss_with` also takes `margin`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn hinge_embedding_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(hinge_embedding_loss(self, target))
    }
}

/// One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1.
#[track_caller]
pub fn cosine_embedding_loss_with(
    input1: &Tensor,
    input2: &Tensor,
    target: &Tensor,
    options: CosineEmbeddingLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input1: &Tensor,
        input2: &Tensor,
        target: &Tensor,
        CosineEmbeddingLossOptions { margin, reduction }: CosineEmbeddingLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cosine_embedding_loss").entered();
        if extend::complex::is_in(&input1) || extend::complex::is_in(&input2)
            || extend::complex::is_in(&target)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input1 = &*autocast.borrowed(input1)?;
        let input2 = &*autocast.borrowed(input2)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input1), Some(input2), Some(target)])?;
        call.traced(|| {
            rules::margin_loss::cosine_embedding_loss(
                input1,
                input2,
                target,
                margin,
                reduction,
            )
        })
    }
    let call = Call::enter("cosine_embedding_loss");
    call.finish(forward(&call, input1, input2, target, options))
}

/// The rare parameters of `cosine_embedding_loss`.
#[derive(Clone, Debug)]
pub struct CosineEmbeddingLossOptions {
    pub(crate) margin: f64,
    pub(crate) reduction: Reduction,
}
impl Default for CosineEmbeddingLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CosineEmbeddingLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            margin: 0.0,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `margin`, which is `0.0` by default.
    #[must_use]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1.
///
/// `cosine_embedding_loss_with` also takes `margin`, `reduction`.
#[track_caller]
pub fn cosine_embedding_loss(
    input1: &Tensor,
    input2: &Tensor,
    target: &Tensor,
) -> Result<Tensor> {
    cosine_embedding_loss_with(input1, input2, target, CosineEmbeddingLossOptions::new())
}

impl Tensor {
    /// One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1.
    #[must_use]
    #[track_caller]
    pub fn cosine_embedding_loss_with(
        &self,
        input2: &Tensor,
        target: &Tensor,
        options: CosineEmbeddingLossOptions,
    ) -> Tensor {
        extend::or_panic(cosine_embedding_loss_with(self, input2, target, options))
    }
    /// One less the cosine of two rows where `target` is 1, and `max(0, cosine - margin)` where it is -1.
    ///
    /// `cosine_embedding_loss_with` also takes `margin`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn cosine_embedding_loss(&self, input2: &Tensor, target: &Tensor) -> Tensor {
        extend::or_panic(cosine_embedding_loss(self, input2, target))
    }
}

/// `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two.
#[track_caller]
pub fn triplet_margin_loss_with(
    anchor: &Tensor,
    positive: &Tensor,
    negative: &Tensor,
    options: TripletMarginLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        anchor: &Tensor,
        positive: &Tensor,
        negative: &Tensor,
        TripletMarginLossOptions {
            margin,
            p,
            eps,
            swap,
            reduction,
        }: TripletMarginLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("triplet_margin_loss").entered();
        if extend::complex::is_in(&anchor) || extend::complex::is_in(&positive)
            || extend::complex::is_in(&negative)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let anchor = &*autocast.borrowed(anchor)?;
        let positive = &*autocast.borrowed(positive)?;
        let negative = &*autocast.borrowed(negative)?;
        call.check_devices(&[Some(anchor), Some(positive), Some(negative)])?;
        call.traced(|| {
            rules::margin_loss::triplet_margin_loss(
                anchor,
                positive,
                negative,
                margin,
                p,
                eps,
                swap,
                reduction,
            )
        })
    }
    let call = Call::enter("triplet_margin_loss");
    call.finish(forward(&call, anchor, positive, negative, options))
}

/// The rare parameters of `triplet_margin_loss`.
#[derive(Clone, Debug)]
pub struct TripletMarginLossOptions {
    pub(crate) margin: f64,
    pub(crate) p: f64,
    pub(crate) eps: f64,
    pub(crate) swap: bool,
    pub(crate) reduction: Reduction,
}
impl Default for TripletMarginLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl TripletMarginLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            margin: 1.0,
            p: 2.0,
            eps: 1e-6,
            swap: false,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `margin`, which is `1.0` by default.
    #[must_use]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }
    /// Sets `p`, which is `2.0` by default.
    #[must_use]
    pub fn p(mut self, p: f64) -> Self {
        self.p = p;
        self
    }
    /// Sets `eps`, which is `1e-6` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
    /// Sets `swap`, which is `false` by default.
    #[must_use]
    pub fn swap(mut self, swap: bool) -> Self {
        self.swap = swap;
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two.
///
/// `triplet_margin_loss_with` also takes `margin`, `p`, `eps`, `swap`, `reduction`.
#[track_caller]
pub fn triplet_margin_loss(
    anchor: &Tensor,
    positive: &Tensor,
    negative: &Tensor,
) -> Result<Tensor> {
    triplet_margin_loss_with(anchor, positive, negative, TripletMarginLossOptions::new())
}

impl Tensor {
    /// `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two.
    #[must_use]
    #[track_caller]
    pub fn triplet_margin_loss_with(
        &self,
        positive: &Tensor,
        negative: &Tensor,
        options: TripletMarginLossOptions,
    ) -> Tensor {
        extend::or_panic(triplet_margin_loss_with(self, positive, negative, options))
    }
    /// `max(0, margin + d(anchor, positive) - d(anchor, negative))` by `pairwise_distance`. With `swap`, the negative is measured from the nearer of the two.
    ///
    /// `triplet_margin_loss_with` also takes `margin`, `p`, `eps`, `swap`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn triplet_margin_loss(&self, positive: &Tensor, negative: &Tensor) -> Tensor {
        extend::or_panic(triplet_margin_loss(self, positive, negative))
    }
}

/// `log(1 + exp(-target * input))`, where `target` is 1 or -1.
#[track_caller]
pub fn soft_margin_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: SoftMarginLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        SoftMarginLossOptions { reduction }: SoftMarginLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("soft_margin_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| {
            rules::margin_loss::soft_margin_loss(input, target, reduction)
        })
    }
    let call = Call::enter("soft_margin_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `soft_margin_loss`.
#[derive(Clone, Debug)]
pub struct SoftMarginLossOptions {
    pub(crate) reduction: Reduction,
}
impl Default for SoftMarginLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SoftMarginLossOptions {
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

/// `log(1 + exp(-target * input))`, where `target` is 1 or -1.
///
/// `soft_margin_loss_with` also takes `reduction`.
#[track_caller]
pub fn soft_margin_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    soft_margin_loss_with(input, target, SoftMarginLossOptions::new())
}

impl Tensor {
    /// `log(1 + exp(-target * input))`, where `target` is 1 or -1.
    #[must_use]
    #[track_caller]
    pub fn soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: SoftMarginLossOptions,
    ) -> Tensor {
        extend::or_panic(soft_margin_loss_with(self, target, options))
    }
    /// `log(1 + exp(-target * input))`, where `target` is 1 or -1.
    ///
    /// `soft_margin_loss_with` also takes `reduction`.
    #[must_use]
    #[track_caller]
    pub fn soft_margin_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(soft_margin_loss(self, target))
    }
}

/// The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself.
#[track_caller]
pub fn multi_margin_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: MultiMarginLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        MultiMarginLossOptions { p, margin, weight, reduction }: MultiMarginLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("multi_margin_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let weight = autocast.owned(weight)?;
        call.check_index("target", target)?;
        call.check_devices(&[Some(input), Some(target), weight.as_ref()])?;
        call.traced(|| {
            rules::margin_loss::multi_margin_loss(
                input,
                target,
                p,
                margin,
                weight.as_ref(),
                reduction,
            )
        })
    }
    let call = Call::enter("multi_margin_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `multi_margin_loss`.
#[derive(Clone, Debug)]
pub struct MultiMarginLossOptions {
    pub(crate) p: i64,
    pub(crate) margin: f64,
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}
impl Default for MultiMarginLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MultiMarginLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            p: 1,
            margin: 1.0,
            weight: None,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `p`, which is `1` by default.
    #[must_use]
    pub fn p(mut self, p: impl Int) -> Self {
        self.p = p.int();
        self
    }
    /// Sets `margin`, which is `1.0` by default.
    #[must_use]
    pub fn margin(mut self, margin: f64) -> Self {
        self.margin = margin;
        self
    }
    /// Sets `weight`, which is `None` by default.
    #[must_use]
    pub fn weight(mut self, weight: impl OptionalTensor) -> Self {
        self.weight = weight.tensor();
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself.
///
/// `multi_margin_loss_with` also takes `p`, `margin`, `weight`, `reduction`.
#[track_caller]
pub fn multi_margin_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    multi_margin_loss_with(input, target, MultiMarginLossOptions::new())
}

impl Tensor {
    /// The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself.
    #[must_use]
    #[track_caller]
    pub fn multi_margin_loss_with(
        &self,
        target: &Tensor,
        options: MultiMarginLossOptions,
    ) -> Tensor {
        extend::or_panic(multi_margin_loss_with(self, target, options))
    }
    /// The mean over the classes of `max(0, margin - input[target] + input[class])^p`, without the target itself.
    ///
    /// `multi_margin_loss_with` also takes `p`, `margin`, `weight`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn multi_margin_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(multi_margin_loss(self, target))
    }
}

/// The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1.
#[track_caller]
pub fn multilabel_margin_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: MultilabelMarginLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        MultilabelMarginLossOptions { reduction }: MultilabelMarginLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("multilabel_margin_loss").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_index("target", target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| {
            rules::margin_loss::multilabel_margin_loss(input, target, reduction)
        })
    }
    let call = Call::enter("multilabel_margin_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `multilabel_margin_loss`.
#[derive(Clone, Debug)]
pub struct MultilabelMarginLossOptions {
    pub(crate) reduction: Reduction,
}
impl Default for MultilabelMarginLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MultilabelMarginLossOptions {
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

/// The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1.
///
/// `multilabel_margin_loss_with` also takes `reduction`.
#[track_caller]
pub fn multilabel_margin_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    multilabel_margin_loss_with(input, target, MultilabelMarginLossOptions::new())
}

impl Tensor {
    /// The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1.
    #[must_use]
    #[track_caller]
    pub fn multilabel_margin_loss_with(
        &self,
        target: &Tensor,
        options: MultilabelMarginLossOptions,
    ) -> Tensor {
        extend::or_panic(multilabel_margin_loss_with(self, target, options))
    }
    /// The sum of `max(0, 1 - input[label] + input[other])` over labels and other classes, over the number of classes. A row of `target` lists its labels up to the first -1.
    ///
    /// `multilabel_margin_loss_with` also takes `reduction`.
    #[must_use]
    #[track_caller]
    pub fn multilabel_margin_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(multilabel_margin_loss(self, target))
    }
}

/// The mean over the last dimension of `binary_cross_entropy_with_logits`.
#[track_caller]
pub fn multilabel_soft_margin_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: MultilabelSoftMarginLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        MultilabelSoftMarginLossOptions {
            weight,
            reduction,
        }: MultilabelSoftMarginLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("multilabel_soft_margin_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target)
            || extend::complex::is_in(&weight)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        let weight = autocast.owned(weight)?;
        call.check_devices(&[Some(input), Some(target), weight.as_ref()])?;
        call.traced(|| {
            rules::margin_loss::multilabel_soft_margin_loss(
                input,
                target,
                weight.as_ref(),
                reduction,
            )
        })
    }
    let call = Call::enter("multilabel_soft_margin_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `multilabel_soft_margin_loss`.
#[derive(Clone, Debug)]
pub struct MultilabelSoftMarginLossOptions {
    pub(crate) weight: Option<Tensor>,
    pub(crate) reduction: Reduction,
}
impl Default for MultilabelSoftMarginLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MultilabelSoftMarginLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            weight: None,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `weight`, which is `None` by default.
    #[must_use]
    pub fn weight(mut self, weight: impl OptionalTensor) -> Self {
        self.weight = weight.tensor();
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// The mean over the last dimension of `binary_cross_entropy_with_logits`.
///
/// `multilabel_soft_margin_loss_with` also takes `weight`, `reduction`.
#[track_caller]
pub fn multilabel_soft_margin_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    multilabel_soft_margin_loss_with(
        input,
        target,
        MultilabelSoftMarginLossOptions::new(),
    )
}

impl Tensor {
    /// The mean over the last dimension of `binary_cross_entropy_with_logits`.
    #[must_use]
    #[track_caller]
    pub fn multilabel_soft_margin_loss_with(
        &self,
        target: &Tensor,
        options: MultilabelSoftMarginLossOptions,
    ) -> Tensor {
        extend::or_panic(multilabel_soft_margin_loss_with(self, target, options))
    }
    /// The mean over the last dimension of `binary_cross_entropy_with_logits`.
    ///
    /// `multilabel_soft_margin_loss_with` also takes `weight`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn multilabel_soft_margin_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(multilabel_soft_margin_loss(self, target))
    }
}

/// Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant.
#[track_caller]
pub fn poisson_nll_loss_with(
    input: &Tensor,
    target: &Tensor,
    options: PoissonNllLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        PoissonNllLossOptions { log_input, full, eps, reduction }: PoissonNllLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("poisson_nll_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        call.check_devices(&[Some(input), Some(target)])?;
        call.traced(|| {
            rules::loss::poisson_nll_loss(input, target, log_input, full, eps, reduction)
        })
    }
    let call = Call::enter("poisson_nll_loss");
    call.finish(forward(&call, input, target, options))
}

/// The rare parameters of `poisson_nll_loss`.
#[derive(Clone, Debug)]
pub struct PoissonNllLossOptions {
    pub(crate) log_input: bool,
    pub(crate) full: bool,
    pub(crate) eps: f64,
    pub(crate) reduction: Reduction,
}
impl Default for PoissonNllLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl PoissonNllLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            log_input: true,
            full: false,
            eps: 1e-8,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `log_input`, which is `true` by default.
    #[must_use]
    pub fn log_input(mut self, log_input: bool) -> Self {
        self.log_input = log_input;
        self
    }
    /// Sets `full`, which is `false` by default.
    #[must_use]
    pub fn full(mut self, full: bool) -> Self {
        self.full = full;
        self
    }
    /// Sets `eps`, which is `1e-8` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant.
///
/// `poisson_nll_loss_with` also takes `log_input`, `full`, `eps`, `reduction`.
#[track_caller]
pub fn poisson_nll_loss(input: &Tensor, target: &Tensor) -> Result<Tensor> {
    poisson_nll_loss_with(input, target, PoissonNllLossOptions::new())
}

impl Tensor {
    /// Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant.
    #[must_use]
    #[track_caller]
    pub fn poisson_nll_loss_with(
        &self,
        target: &Tensor,
        options: PoissonNllLossOptions,
    ) -> Tensor {
        extend::or_panic(poisson_nll_loss_with(self, target, options))
    }
    /// Minus the log-likelihood of counts, at rates that `input` gives, by default as logarithms. `full` adds Stirling's formula for the constant.
    ///
    /// `poisson_nll_loss_with` also takes `log_input`, `full`, `eps`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn poisson_nll_loss(&self, target: &Tensor) -> Tensor {
        extend::or_panic(poisson_nll_loss(self, target))
    }
}

/// Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant.
#[track_caller]
pub fn gaussian_nll_loss_with(
    input: &Tensor,
    target: &Tensor,
    var: &Tensor,
    options: GaussianNllLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        target: &Tensor,
        var: &Tensor,
        GaussianNllLossOptions { full, eps, reduction }: GaussianNllLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("gaussian_nll_loss").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&target)
            || extend::complex::is_in(&var)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let target = &*autocast.borrowed(target)?;
        let var = &*autocast.borrowed(var)?;
        call.check_devices(&[Some(input), Some(target), Some(var)])?;
        call.traced(|| {
            rules::loss::gaussian_nll_loss(input, target, var, full, eps, reduction)
        })
    }
    let call = Call::enter("gaussian_nll_loss");
    call.finish(forward(&call, input, target, var, options))
}

/// The rare parameters of `gaussian_nll_loss`.
#[derive(Clone, Debug)]
pub struct GaussianNllLossOptions {
    pub(crate) full: bool,
    pub(crate) eps: f64,
    pub(crate) reduction: Reduction,
}
impl Default for GaussianNllLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl GaussianNllLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            full: false,
            eps: 1e-6,
            reduction: Reduction::Mean,
        }
    }
    /// Sets `full`, which is `false` by default.
    #[must_use]
    pub fn full(mut self, full: bool) -> Self {
        self.full = full;
        self
    }
    /// Sets `eps`, which is `1e-6` by default.
    #[must_use]
    pub fn eps(mut self, eps: f64) -> Self {
        self.eps = eps;
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
}

/// Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant.
///
/// `gaussian_nll_loss_with` also takes `full`, `eps`, `reduction`.
#[track_caller]
pub fn gaussian_nll_loss(
    input: &Tensor,
    target: &Tensor,
    var: &Tensor,
) -> Result<Tensor> {
    gaussian_nll_loss_with(input, target, var, GaussianNllLossOptions::new())
}

/// Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant.
///
/// This form sets `full`.
#[track_caller]
pub fn gaussian_nll_loss_full(
    input: &Tensor,
    target: &Tensor,
    var: &Tensor,
) -> Result<Tensor> {
    gaussian_nll_loss_with(input, target, var, GaussianNllLossOptions::new().full(true))
}

impl Tensor {
    /// Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant.
    #[must_use]
    #[track_caller]
    pub fn gaussian_nll_loss_with(
        &self,
        target: &Tensor,
        var: &Tensor,
        options: GaussianNllLossOptions,
    ) -> Tensor {
        extend::or_panic(gaussian_nll_loss_with(self, target, var, options))
    }
    /// Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant.
    ///
    /// `gaussian_nll_loss_with` also takes `full`, `eps`, `reduction`.
    #[must_use]
    #[track_caller]
    pub fn gaussian_nll_loss(&self, target: &Tensor, var: &Tensor) -> Tensor {
        extend::or_panic(gaussian_nll_loss(self, target, var))
    }
    /// Minus the log-likelihood of `target` under normal distributions of the mean `input` and the variance `var`, which counts as at least `eps`. `full` adds the constant.
    ///
    /// This form sets `full`.
    #[must_use]
    #[track_caller]
    pub fn gaussian_nll_loss_full(&self, target: &Tensor, var: &Tensor) -> Tensor {
        extend::or_panic(gaussian_nll_loss_full(self, target, var))
    }
}

/// For log-probabilities `[time, batch, states]` of the labels with blanks between them: minus the log-likelihood, and the probability of each state at each time.
#[track_caller]
pub(crate) fn ctc_paths(
    emissions: &Tensor,
    skips: &Tensor,
    lengths: &Tensor,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        emissions: &Tensor,
        skips: &Tensor,
        lengths: &Tensor,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("ctc_paths").entered();
        if extend::complex::is_in(&emissions) {
            return Err(extend::complex::refused());
        }
        call.check_index("skips", skips)?;
        call.check_index("lengths", lengths)?;
        call.check_devices(&[Some(emissions), Some(skips), Some(lengths)])?;
        let edges = call.edges([emissions, skips, lengths]);
        let (loss, occupancy) = rules::ctc::paths(
            &emissions.array(),
            &skips.array(),
            &lengths.array(),
        )?;
        let loss = Tensor::from_array(loss);
        let occupancy = Tensor::from_array(occupancy);
        if let Some(edges) = edges {
            let node = CtcPathsBackward {
                occupancy: edges.save_output(1, &occupancy, &[0]),
            };
            edges.connect("CtcPathsBackward", node, [&loss, &occupancy]);
        }
        Ok((loss, occupancy))
    }
    let call = Call::enter("ctc_paths");
    call.finish(forward(&call, emissions, skips, lengths))
}

struct CtcPathsBackward {
    occupancy: Saved,
}
impl Backward<Tensor> for CtcPathsBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let occupancy = &self.occupancy.restore(context, "occupancy")?;
                        mul(neg(occupancy)?, unsqueeze(grad, -1)?)
                    },
                )?,
                None,
                None,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with
/// `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by
/// its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0.
#[track_caller]
pub fn ctc_loss_with(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl Into<Ints>,
    target_lengths: impl Into<Ints>,
    options: CtcLossOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        log_probs: &Tensor,
        targets: &Tensor,
        input_lengths: Ints,
        target_lengths: Ints,
        CtcLossOptions { blank, reduction, zero_infinity }: CtcLossOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("ctc_loss").entered();
        if extend::complex::is_in(&log_probs) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let log_probs = &*autocast.borrowed(log_probs)?;
        call.check_index("targets", targets)?;
        call.check_devices(&[Some(log_probs), Some(targets)])?;
        call.traced(|| {
            rules::ctc::ctc_loss(
                log_probs,
                targets,
                &input_lengths,
                &target_lengths,
                blank,
                reduction,
                zero_infinity,
            )
        })
    }
    let call = Call::enter("ctc_loss");
    call.finish(
        forward(
            &call,
            log_probs,
            targets,
            input_lengths.into(),
            target_lengths.into(),
            options,
        ),
    )
}

/// The rare parameters of `ctc_loss`.
#[derive(Clone, Debug)]
pub struct CtcLossOptions {
    pub(crate) blank: i64,
    pub(crate) reduction: Reduction,
    pub(crate) zero_infinity: bool,
}
impl Default for CtcLossOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CtcLossOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            blank: 0,
            reduction: Reduction::Mean,
            zero_infinity: false,
        }
    }
    /// Sets `blank`, which is `0` by default.
    #[must_use]
    pub fn blank(mut self, blank: impl Int) -> Self {
        self.blank = blank.int();
        self
    }
    /// Sets `reduction`, which is `"mean"` by default.
    #[must_use]
    pub fn reduction(mut self, reduction: Reduction) -> Self {
        self.reduction = reduction;
        self
    }
    /// Sets `zero_infinity`, which is `false` by default.
    #[must_use]
    pub fn zero_infinity(mut self, zero_infinity: bool) -> Self {
        self.zero_infinity = zero_infinity;
        self
    }
}

/// The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with
/// `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by
/// its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0.
///
/// `ctc_loss_with` also takes `blank`, `reduction`, `zero_infinity`.
#[track_caller]
pub fn ctc_loss(
    log_probs: &Tensor,
    targets: &Tensor,
    input_lengths: impl Into<Ints>,
    target_lengths: impl Into<Ints>,
) -> Result<Tensor> {
    ctc_loss_with(
        log_probs,
        targets,
        input_lengths,
        target_lengths,
        CtcLossOptions::new(),
    )
}

impl Tensor {
    /// The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with
    /// `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by
    /// its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0.
    #[must_use]
    #[track_caller]
    pub fn ctc_loss_with(
        &self,
        targets: &Tensor,
        input_lengths: impl Into<Ints>,
        target_lengths: impl Into<Ints>,
        options: CtcLossOptions,
    ) -> Tensor {
        extend::or_panic(
            ctc_loss_with(self, targets, input_lengths, target_lengths, options),
        )
    }
    /// The loss of connectionist temporal classification, for `[time, batch, classes]`, which it normalises with
    /// `log_softmax`. `targets` is a padded matrix, or the labels end to end. The mean first divides each loss by
    /// its target's length. A target that does not fit its input gives infinity and no gradient, or with `zero_infinity` 0.
    ///
    /// `ctc_loss_with` also takes `blank`, `reduction`, `zero_infinity`.
    #[must_use]
    #[track_caller]
    pub fn ctc_loss(
        &self,
        targets: &Tensor,
        input_lengths: impl Into<Ints>,
        target_lengths: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(ctc_loss(self, targets, input_lengths, target_lengths))
    }
}
