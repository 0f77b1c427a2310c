// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Which formula `gelu` uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Approximate {
    /// The exact one.
    None,
    /// The approximation by `tanh`.
    Tanh,
}
impl extend::formula::ToArg for Approximate {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::None => "none",
                Self::Tanh => "tanh",
            }
                .into(),
        )
    }
}
impl FromArg for Approximate {
    const EXPECTED: &str = "one of `none`, `tanh`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("none") => Some(Self::None),
                Some("tanh") => Some(Self::Tanh),
                _ => None,
            },
        )
    }
}

/// `max(input, 0)`. The gradient at 0 is 0.
#[track_caller]
pub fn relu(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("relu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_binary(BinaryOp::Max, types.constant(0)))
        };
        if let Some(edges) = edges {
            let node = ReluBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("ReluBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("relu");
    call.finish(forward(&call, input.argument()))
}

struct ReluBackward {
    result: Saved,
}
impl Backward<Tensor> for ReluBackward {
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
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        result
                                            .into_binary(BinaryOp::Le, types.constant(0))
                                            .into_selection(types.constant(0), grad),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        where_cond(literal(0), &le(result, literal(0))?, grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// `max(input, 0)`. The gradient at 0 is 0.
    #[must_use]
    #[track_caller]
    pub fn relu(&self) -> Tensor {
        extend::or_panic(relu(self))
    }
}

/// `relu`, in place.
#[track_caller]
pub fn relu_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("relu_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(relu(input)?)
    }
    let call = Call::enter("relu_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `relu`, in place.
    #[track_caller]
    pub fn relu_(&self) -> &Tensor {
        extend::or_panic(relu_(self));
        self
    }
}

/// The logistic function, `1 / (1 + exp(-input))`.
#[doc(alias = "expit")]
#[track_caller]
pub fn sigmoid(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sigmoid").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    types
                        .constant(1)
                        .into_binary(
                            BinaryOp::Div,
                            types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Add,
                                    input.into_unary(UnaryOp::Neg).into_unary(UnaryOp::Exp),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SigmoidBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("SigmoidBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sigmoid");
    call.finish(forward(&call, input.argument()))
}

struct SigmoidBackward {
    result: Saved,
}
impl Backward<Tensor> for SigmoidBackward {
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
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types
                                                    .constant(1)
                                                    .into_binary(BinaryOp::Sub, result.clone())
                                                    .into_binary(BinaryOp::Mul, result.clone()),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, mul(sub(literal(1), result)?, result)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// The logistic function, `1 / (1 + exp(-input))`.
    #[doc(alias = "expit")]
    #[must_use]
    #[track_caller]
    pub fn sigmoid(&self) -> Tensor {
        extend::or_panic(sigmoid(self))
    }
}

/// `sigmoid`, in place.
#[track_caller]
pub fn sigmoid_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("sigmoid_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(sigmoid(input)?)
    }
    let call = Call::enter("sigmoid_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `sigmoid`, in place.
    #[track_caller]
    pub fn sigmoid_(&self) -> &Tensor {
        extend::or_panic(sigmoid_(self));
        self
    }
}

/// `input * sigmoid(input)`.
#[track_caller]
pub fn silu(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("silu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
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
                                            input
                                                .clone()
                                                .into_unary(UnaryOp::Neg)
                                                .into_unary(UnaryOp::Exp),
                                        ),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SiluBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SiluBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("silu");
    call.finish(forward(&call, input.argument()))
}

struct SiluBackward {
    input: Saved,
}
impl Backward<Tensor> for SiluBackward {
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
                            let shared0 = types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Div,
                                    types
                                        .constant(1)
                                        .into_binary(
                                            BinaryOp::Add,
                                            input
                                                .clone()
                                                .into_unary(UnaryOp::Neg)
                                                .into_unary(UnaryOp::Exp),
                                        ),
                                );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Mul, shared0.clone())
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types
                                                    .constant(1)
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        input
                                                            .clone()
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types
                                                                    .constant(1)
                                                                    .into_binary(BinaryOp::Sub, shared0.clone()),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = sigmoid(input)?;
                        mul(
                            mul(grad, &shared0)?,
                            add(literal(1), mul(input, sub(literal(1), &shared0)?)?)?,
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

impl Tensor {
    /// `input * sigmoid(input)`.
    #[must_use]
    #[track_caller]
    pub fn silu(&self) -> Tensor {
        extend::or_panic(silu(self))
    }
}

/// `silu`, in place.
#[track_caller]
pub fn silu_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("silu_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(silu(input)?)
    }
    let call = Call::enter("silu_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `silu`, in place.
    #[track_caller]
    pub fn silu_(&self) -> &Tensor {
        extend::or_panic(silu_(self));
        self
    }
}

/// `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`.
#[track_caller]
pub fn softplus_with(input: impl Operand, options: SoftplusOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        SoftplusOptions { beta, threshold }: SoftplusOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("softplus").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let beta = types.parameter(beta);
            let threshold = types.parameter(threshold);
            let shared0 = input.clone().into_binary(BinaryOp::Mul, beta.clone());
            types
                .round(
                    threshold
                        .into_binary(BinaryOp::Lt, shared0.clone())
                        .into_selection(
                            input.clone(),
                            shared0
                                .clone()
                                .into_unary(UnaryOp::Exp)
                                .into_unary(UnaryOp::Log1p)
                                .into_binary(BinaryOp::Div, beta.clone()),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SoftplusBackward {
                input: edges.save_input(0, input, &[0]),
                beta,
                threshold,
            };
            edges.connect("SoftplusBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("softplus");
    call.finish(forward(&call, input.argument(), options))
}

/// The rare parameters of `softplus`.
#[derive(Clone, Debug)]
pub struct SoftplusOptions {
    pub(crate) beta: f64,
    pub(crate) threshold: f64,
}
impl Default for SoftplusOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SoftplusOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { beta: 1.0, threshold: 20.0 }
    }
    /// Sets `beta`, which is `1.0` by default.
    #[must_use]
    pub fn beta(mut self, beta: f64) -> Self {
        self.beta = beta;
        self
    }
    /// Sets `threshold`, which is `20.0` by default.
    #[must_use]
    pub fn threshold(mut self, threshold: f64) -> Self {
        self.threshold = threshold;
        self
    }
}

/// `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`.
///
/// `softplus_with` also takes `beta`, `threshold`.
#[track_caller]
pub fn softplus(input: impl Operand) -> Result<Tensor> {
    softplus_with(input, SoftplusOptions::new())
}

struct SoftplusBackward {
    input: Saved,
    beta: f64,
    threshold: f64,
}
impl Backward<Tensor> for SoftplusBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let beta = self.beta;
        let threshold = self.threshold;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let beta = types.parameter(beta);
                            let threshold = types.parameter(threshold);
                            let shared0 = input.into_binary(BinaryOp::Mul, beta);
                            return Ok(
                                types
                                    .round(
                                        threshold
                                            .into_binary(BinaryOp::Lt, shared0.clone())
                                            .into_selection(
                                                grad.clone(),
                                                grad
                                                    .clone()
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
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = mul(input, beta)?;
                        where_cond(
                            grad,
                            &gt(&shared0, threshold)?,
                            mul(grad, sigmoid(&shared0)?)?,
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

impl Tensor {
    /// `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`.
    #[must_use]
    #[track_caller]
    pub fn softplus_with(&self, options: SoftplusOptions) -> Tensor {
        extend::or_panic(softplus_with(self, options))
    }
    /// `log(1 + exp(beta * input)) / beta`, or `input` where `beta * input` is above `threshold`.
    ///
    /// `softplus_with` also takes `beta`, `threshold`.
    #[must_use]
    #[track_caller]
    pub fn softplus(&self) -> Tensor {
        extend::or_panic(softplus(self))
    }
}

/// `softplus`, in place.
#[track_caller]
pub fn softplus_with_(input: &Tensor, options: SoftplusOptions) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        SoftplusOptions { beta, threshold }: SoftplusOptions,
    ) -> Result<()> {
        let _span = trace_span!("softplus_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write
            .commit(
                softplus_with(
                    input,
                    SoftplusOptions::new().beta(beta).threshold(threshold),
                )?,
            )
    }
    let call = Call::enter("softplus_");
    call.finish(forward(&call, input, options))
}

/// `softplus`, in place.
///
/// `softplus_with_` also takes `beta`, `threshold`.
#[track_caller]
pub fn softplus_(input: &Tensor) -> Result<()> {
    softplus_with_(input, SoftplusOptions::new())
}

impl Tensor {
    /// `softplus`, in place.
    #[track_caller]
    pub fn softplus_with_(&self, options: SoftplusOptions) -> &Tensor {
        extend::or_panic(softplus_with_(self, options));
        self
    }
    /// `softplus`, in place.
    ///
    /// `softplus_with_` also takes `beta`, `threshold`.
    #[track_caller]
    pub fn softplus_(&self) -> &Tensor {
        extend::or_panic(softplus_(self));
        self
    }
}

/// GELU by the error function.
#[track_caller]
#[doc(hidden)]
pub fn gelu_exact(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("gelu_exact").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
                        .into_binary(
                            BinaryOp::Mul,
                            types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Add,
                                    input
                                        .clone()
                                        .into_binary(
                                            BinaryOp::Mul,
                                            types.constant(std::f64::consts::FRAC_1_SQRT_2),
                                        )
                                        .into_unary(UnaryOp::Erf),
                                )
                                .into_binary(BinaryOp::Mul, types.constant(0.5)),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = GeluExactBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("GeluExactBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("gelu_exact");
    call.finish(forward(&call, input.argument()))
}

struct GeluExactBackward {
    input: Saved,
}
impl Backward<Tensor> for GeluExactBackward {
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
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types
                                                    .constant(1)
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        input
                                                            .clone()
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types.constant(std::f64::consts::FRAC_1_SQRT_2),
                                                            )
                                                            .into_unary(UnaryOp::Erf),
                                                    )
                                                    .into_binary(BinaryOp::Mul, types.constant(0.5))
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        input
                                                            .clone()
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                input
                                                                    .clone()
                                                                    .into_binary(BinaryOp::Mul, input.clone())
                                                                    .into_binary(BinaryOp::Mul, types.constant(-0.5))
                                                                    .into_unary(UnaryOp::Exp)
                                                                    .into_binary(
                                                                        BinaryOp::Mul,
                                                                        types.constant(0.3989422804014327),
                                                                    ),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            grad,
                            add(
                                mul(
                                    add(
                                        literal(1),
                                        erf(mul(input, literal(std::f64::consts::FRAC_1_SQRT_2))?)?,
                                    )?,
                                    literal(0.5),
                                )?,
                                mul(
                                    input,
                                    mul(
                                        exp(mul(square(input)?, literal(-0.5))?)?,
                                        literal(0.3989422804014327),
                                    )?,
                                )?,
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

/// GELU by Hendrycks and Gimpel's approximation.
#[track_caller]
#[doc(hidden)]
pub fn gelu_tanh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("gelu_tanh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Mul, types.constant(0.5))
                        .into_binary(
                            BinaryOp::Mul,
                            types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Add,
                                    input
                                        .clone()
                                        .into_binary(
                                            BinaryOp::Add,
                                            input
                                                .clone()
                                                .into_binary(BinaryOp::Mul, input.clone())
                                                .into_binary(BinaryOp::Mul, input.clone())
                                                .into_binary(BinaryOp::Mul, types.constant(0.044715)),
                                        )
                                        .into_binary(
                                            BinaryOp::Mul,
                                            types.constant(0.7978845608028654),
                                        )
                                        .into_unary(UnaryOp::Tanh),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = GeluTanhBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("GeluTanhBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("gelu_tanh");
    call.finish(forward(&call, input.argument()))
}

struct GeluTanhBackward {
    input: Saved,
}
impl Backward<Tensor> for GeluTanhBackward {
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
                            let shared0 = input
                                .clone()
                                .into_binary(BinaryOp::Mul, input.clone());
                            let shared1 = input
                                .clone()
                                .into_binary(
                                    BinaryOp::Add,
                                    shared0
                                        .clone()
                                        .into_binary(BinaryOp::Mul, input.clone())
                                        .into_binary(BinaryOp::Mul, types.constant(0.044715)),
                                )
                                .into_binary(
                                    BinaryOp::Mul,
                                    types.constant(0.7978845608028654),
                                )
                                .into_unary(UnaryOp::Tanh);
                            let shared2 = grad
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    input
                                        .clone()
                                        .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                )
                                .into_binary(
                                    BinaryOp::Mul,
                                    types
                                        .constant(1)
                                        .into_binary(
                                            BinaryOp::Sub,
                                            shared1.clone().into_binary(BinaryOp::Mul, shared1.clone()),
                                        ),
                                )
                                .into_binary(
                                    BinaryOp::Mul,
                                    types.constant(0.7978845608028654),
                                );
                            let shared3 = shared2
                                .clone()
                                .into_binary(BinaryOp::Mul, types.constant(0.044715));
                            return Ok(
                                types
                                    .round(
                                        shared2
                                            .clone()
                                            .into_binary(
                                                BinaryOp::Add,
                                                shared3.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                            )
                                            .into_binary(
                                                BinaryOp::Add,
                                                shared3
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, input.clone())
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        input.clone().into_binary(BinaryOp::Add, input.clone()),
                                                    ),
                                            )
                                            .into_binary(
                                                BinaryOp::Add,
                                                grad
                                                    .clone()
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types
                                                            .constant(1)
                                                            .into_binary(BinaryOp::Add, shared1.clone()),
                                                    )
                                                    .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = square(input)?;
                        let shared1 = tanh(
                            mul(
                                add(input, mul(mul(&shared0, input)?, literal(0.044715))?)?,
                                literal(0.7978845608028654),
                            )?,
                        )?;
                        let shared2 = mul(
                            mul(
                                mul(grad, mul(input, literal(0.5))?)?,
                                sub(literal(1), square(&shared1)?)?,
                            )?,
                            literal(0.7978845608028654),
                        )?;
                        let shared3 = mul(&shared2, literal(0.044715))?;
                        add(
                            add(
                                add(&shared2, mul(&shared3, &shared0)?)?,
                                mul(mul(&shared3, input)?, add(input, input)?)?,
                            )?,
                            mul(mul(grad, add(literal(1), &shared1)?)?, literal(0.5))?,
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

/// `input` times the standard normal distribution function of `input`.
#[track_caller]
pub fn gelu_with(input: &Tensor, options: GeluOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        GeluOptions { approximate }: GeluOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("gelu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::activation::gelu(input, approximate) })
    }
    let call = Call::enter("gelu");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `gelu`.
#[derive(Clone, Debug)]
pub struct GeluOptions {
    pub(crate) approximate: Approximate,
}
impl Default for GeluOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl GeluOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            approximate: Approximate::None,
        }
    }
    /// Sets `approximate`, which is `"none"` by default.
    #[must_use]
    pub fn approximate(mut self, approximate: Approximate) -> Self {
        self.approximate = approximate;
        self
    }
}

/// `input` times the standard normal distribution function of `input`.
///
/// `gelu_with` also takes `approximate`.
#[track_caller]
pub fn gelu(input: &Tensor) -> Result<Tensor> {
    gelu_with(input, GeluOptions::new())
}

impl Tensor {
    /// `input` times the standard normal distribution function of `input`.
    #[must_use]
    #[track_caller]
    pub fn gelu_with(&self, options: GeluOptions) -> Tensor {
        extend::or_panic(gelu_with(self, options))
    }
    /// `input` times the standard normal distribution function of `input`.
    ///
    /// `gelu_with` also takes `approximate`.
    #[must_use]
    #[track_caller]
    pub fn gelu(&self) -> Tensor {
        extend::or_panic(gelu(self))
    }
}

/// Each element clamped from 0 to 6. The gradient at those is 0.
#[track_caller]
pub fn relu6(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("relu6").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .into_binary(BinaryOp::Max, types.constant(0))
                        .into_binary(BinaryOp::Min, types.constant(6)),
                )
        };
        if let Some(edges) = edges {
            let node = Relu6Backward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("Relu6Backward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("relu6");
    call.finish(forward(&call, input.argument()))
}

struct Relu6Backward {
    input: Saved,
}
impl Backward<Tensor> for Relu6Backward {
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
                            return Ok(
                                types
                                    .round(
                                        types
                                            .constant(0)
                                            .into_binary(BinaryOp::Lt, input.clone())
                                            .into_binary(
                                                BinaryOp::And,
                                                input.clone().into_binary(BinaryOp::Lt, types.constant(6)),
                                            )
                                            .into_selection(grad, types.constant(0)),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(
                            grad,
                            &logical_and(
                                gt(input, literal(0))?,
                                lt(input, literal(6))?,
                            )?,
                            literal(0),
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

impl Tensor {
    /// Each element clamped from 0 to 6. The gradient at those is 0.
    #[must_use]
    #[track_caller]
    pub fn relu6(&self) -> Tensor {
        extend::or_panic(relu6(self))
    }
}

/// `relu6`, in place.
#[track_caller]
pub fn relu6_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("relu6_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(relu6(input)?)
    }
    let call = Call::enter("relu6_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `relu6`, in place.
    #[track_caller]
    pub fn relu6_(&self) -> &Tensor {
        extend::or_panic(relu6_(self));
        self
    }
}

/// Each element clamped from `min_val` to `max_val`. The gradient at those is 0.
#[track_caller]
pub fn hardtanh_with(input: &Tensor, options: HardtanhOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        HardtanhOptions { min_val, max_val }: HardtanhOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("hardtanh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::activation::hardtanh(input, min_val, max_val) })
    }
    let call = Call::enter("hardtanh");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `hardtanh`.
#[derive(Clone, Debug)]
pub struct HardtanhOptions {
    pub(crate) min_val: f64,
    pub(crate) max_val: f64,
}
impl Default for HardtanhOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl HardtanhOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            min_val: -1.0,
            max_val: 1.0,
        }
    }
    /// Sets `min_val`, which is `-1.0` by default.
    #[must_use]
    pub fn min_val(mut self, min_val: f64) -> Self {
        self.min_val = min_val;
        self
    }
    /// Sets `max_val`, which is `1.0` by default.
    #[must_use]
    pub fn max_val(mut self, max_val: f64) -> Self {
        self.max_val = max_val;
        self
    }
}

/// Each element clamped from `min_val` to `max_val`. The gradient at those is 0.
///
/// `hardtanh_with` also takes `min_val`, `max_val`.
#[track_caller]
pub fn hardtanh(input: &Tensor) -> Result<Tensor> {
    hardtanh_with(input, HardtanhOptions::new())
}

impl Tensor {
    /// Each element clamped from `min_val` to `max_val`. The gradient at those is 0.
    #[must_use]
    #[track_caller]
    pub fn hardtanh_with(&self, options: HardtanhOptions) -> Tensor {
        extend::or_panic(hardtanh_with(self, options))
    }
    /// Each element clamped from `min_val` to `max_val`. The gradient at those is 0.
    ///
    /// `hardtanh_with` also takes `min_val`, `max_val`.
    #[must_use]
    #[track_caller]
    pub fn hardtanh(&self) -> Tensor {
        extend::or_panic(hardtanh(self))
    }
}

/// `relu6(input + 3) / 6`.
#[track_caller]
pub fn hardsigmoid(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("hardsigmoid").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .into_binary(BinaryOp::Add, types.constant(3))
                        .into_binary(BinaryOp::Max, types.constant(0))
                        .into_binary(BinaryOp::Min, types.constant(6))
                        .into_binary(BinaryOp::Div, types.constant(6)),
                )
        };
        if let Some(edges) = edges {
            let node = HardsigmoidBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("HardsigmoidBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("hardsigmoid");
    call.finish(forward(&call, input.argument()))
}

struct HardsigmoidBackward {
    input: Saved,
}
impl Backward<Tensor> for HardsigmoidBackward {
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
                            return Ok(
                                types
                                    .round(
                                        input
                                            .into_unary(UnaryOp::Abs)
                                            .into_binary(BinaryOp::Lt, types.constant(3))
                                            .into_selection(
                                                grad.into_binary(BinaryOp::Div, types.constant(6)),
                                                types.constant(0),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(
                            div(grad, literal(6))?,
                            &lt(abs(input)?, literal(3))?,
                            literal(0),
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

impl Tensor {
    /// `relu6(input + 3) / 6`.
    #[must_use]
    #[track_caller]
    pub fn hardsigmoid(&self) -> Tensor {
        extend::or_panic(hardsigmoid(self))
    }
}

/// `hardsigmoid`, in place.
#[track_caller]
pub fn hardsigmoid_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("hardsigmoid_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(hardsigmoid(input)?)
    }
    let call = Call::enter("hardsigmoid_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `hardsigmoid`, in place.
    #[track_caller]
    pub fn hardsigmoid_(&self) -> &Tensor {
        extend::or_panic(hardsigmoid_(self));
        self
    }
}

/// `input * hardsigmoid(input)`.
#[track_caller]
pub fn hardswish(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("hardswish").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
                        .into_binary(
                            BinaryOp::Mul,
                            input
                                .clone()
                                .into_binary(BinaryOp::Add, types.constant(3))
                                .into_binary(BinaryOp::Max, types.constant(0))
                                .into_binary(BinaryOp::Min, types.constant(6))
                                .into_binary(BinaryOp::Div, types.constant(6)),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = HardswishBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("HardswishBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("hardswish");
    call.finish(forward(&call, input.argument()))
}

struct HardswishBackward {
    input: Saved,
}
impl Backward<Tensor> for HardswishBackward {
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
                            return Ok(
                                types
                                    .round(
                                        input
                                            .clone()
                                            .into_binary(BinaryOp::Le, types.constant(-3))
                                            .into_selection(
                                                types.constant(0),
                                                types
                                                    .constant(3)
                                                    .into_binary(BinaryOp::Le, input.clone())
                                                    .into_selection(
                                                        grad.clone(),
                                                        grad
                                                            .clone()
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                input
                                                                    .clone()
                                                                    .into_binary(BinaryOp::Div, types.constant(3))
                                                                    .into_binary(BinaryOp::Add, types.constant(0.5)),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(
                            literal(0),
                            &le(input, literal(-3))?,
                            where_cond(
                                grad,
                                &ge(input, literal(3))?,
                                mul(grad, add(div(input, literal(3))?, literal(0.5))?)?,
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

impl Tensor {
    /// `input * hardsigmoid(input)`.
    #[must_use]
    #[track_caller]
    pub fn hardswish(&self) -> Tensor {
        extend::or_panic(hardswish(self))
    }
}

/// `hardswish`, in place.
#[track_caller]
pub fn hardswish_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("hardswish_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(hardswish(input)?)
    }
    let call = Call::enter("hardswish_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `hardswish`, in place.
    #[track_caller]
    pub fn hardswish_(&self) -> &Tensor {
        extend::or_panic(hardswish_(self));
        self
    }
}

/// `input`, times `slope` where it is not positive.
#[track_caller]
#[doc(hidden)]
pub fn leaky_relu_by_tensor(input: impl Operand, slope: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, slope: Argument) -> Result<Tensor> {
        let _span = trace_span!("leaky_relu_by_tensor").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&slope) {
            return Err(extend::complex::refused());
        }
        let (types, [input, slope]) = &call
            .promote(Promotion::Float, [input, slope], &[])?;
        let edges = call.edges([input, slope]);
        let result = {
            let input = types.load(input);
            let slope = types.load(slope);
            types
                .round(
                    types
                        .constant(0)
                        .into_binary(BinaryOp::Lt, input.clone())
                        .into_selection(
                            input.clone(),
                            input.clone().into_binary(BinaryOp::Mul, slope),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = LeakyReluByTensorBackward {
                input: edges.save_input(0, input, &[0, 1]),
                slope: edges.save_input(1, slope, &[0]),
            };
            edges.connect("LeakyReluByTensorBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("leaky_relu_by_tensor");
    call.finish(forward(&call, input.argument(), slope.argument()))
}

struct LeakyReluByTensorBackward {
    input: Saved,
    slope: Saved,
}
impl Backward<Tensor> for LeakyReluByTensorBackward {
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
                            let slope = types.convert(self.slope.array("slope")?);
                            return Ok(
                                types
                                    .round(
                                        types
                                            .constant(0)
                                            .into_binary(BinaryOp::Lt, input)
                                            .into_selection(
                                                grad.clone(),
                                                grad.clone().into_binary(BinaryOp::Mul, slope),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let slope = &extend::numbers::promoted(
                            self.slope.restore(context, "slope")?,
                            grad,
                        )?;
                        where_cond(grad, &gt(input, literal(0))?, mul(grad, slope)?)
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
                                        types
                                            .constant(0)
                                            .into_binary(BinaryOp::Lt, input.clone())
                                            .into_selection(
                                                types.constant(0),
                                                grad.into_binary(BinaryOp::Mul, input.clone()),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        where_cond(
                            literal(0),
                            &gt(input, literal(0))?,
                            mul(grad, input)?,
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

/// `input`, times `negative_slope` where it is not positive.
#[track_caller]
pub fn leaky_relu(input: impl Operand, negative_slope: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, negative_slope: f64) -> Result<Tensor> {
        let _span = trace_span!("leaky_relu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let negative_slope = types.parameter(negative_slope);
            types
                .round(
                    types
                        .constant(0)
                        .into_binary(BinaryOp::Lt, input.clone())
                        .into_selection(
                            input.clone(),
                            input.clone().into_binary(BinaryOp::Mul, negative_slope),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = LeakyReluBackward {
                input: edges.save_input(0, input, &[0]),
                negative_slope,
            };
            edges.connect("LeakyReluBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("leaky_relu");
    call.finish(forward(&call, input.argument(), negative_slope))
}

struct LeakyReluBackward {
    input: Saved,
    negative_slope: f64,
}
impl Backward<Tensor> for LeakyReluBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let negative_slope = self.negative_slope;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let negative_slope = types.parameter(negative_slope);
                            return Ok(
                                types
                                    .round(
                                        types
                                            .constant(0)
                                            .into_binary(BinaryOp::Lt, input)
                                            .into_selection(
                                                grad.clone(),
                                                grad.clone().into_binary(BinaryOp::Mul, negative_slope),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(
                            grad,
                            &gt(input, literal(0))?,
                            mul(grad, negative_slope)?,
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

impl Tensor {
    /// `input`, times `negative_slope` where it is not positive.
    #[must_use]
    #[track_caller]
    pub fn leaky_relu(&self, negative_slope: f64) -> Tensor {
        extend::or_panic(leaky_relu(self, negative_slope))
    }
}

/// `leaky_relu`, in place.
#[track_caller]
pub fn leaky_relu_(input: &Tensor, negative_slope: f64) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, negative_slope: f64) -> Result<()> {
        let _span = trace_span!("leaky_relu_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(leaky_relu(input, negative_slope)?)
    }
    let call = Call::enter("leaky_relu_");
    call.finish(forward(&call, input, negative_slope))
}

impl Tensor {
    /// `leaky_relu`, in place.
    #[track_caller]
    pub fn leaky_relu_(&self, negative_slope: f64) -> &Tensor {
        extend::or_panic(leaky_relu_(self, negative_slope));
        self
    }
}

/// `leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1.
#[track_caller]
pub fn prelu(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, weight: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("prelu").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&weight) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_half();
        let input = &*autocast.borrowed(input)?;
        let weight = &*autocast.borrowed(weight)?;
        call.check_devices(&[Some(input), Some(weight)])?;
        call.traced(|| { rules::activation::prelu(input, weight) })
    }
    let call = Call::enter("prelu");
    call.finish(forward(&call, input, weight))
}

impl Tensor {
    /// `leaky_relu` with a learned slope: one in all, or one for each channel, which is dimension 1.
    #[must_use]
    #[track_caller]
    pub fn prelu(&self, weight: &Tensor) -> Tensor {
        extend::or_panic(prelu(self, weight))
    }
}

/// `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere.
#[track_caller]
pub fn elu_with(input: impl Operand, options: EluOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        EluOptions { alpha }: EluOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("elu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let alpha = types.parameter(alpha);
            types
                .round(
                    types
                        .constant(0)
                        .into_binary(BinaryOp::Lt, input.clone())
                        .into_selection(
                            input.clone(),
                            input
                                .clone()
                                .into_unary(UnaryOp::Expm1)
                                .into_binary(BinaryOp::Mul, alpha),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = EluBackward {
                input: edges.save_input(0, input, &[0]),
                alpha,
            };
            edges.connect("EluBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("elu");
    call.finish(forward(&call, input.argument(), options))
}

/// The rare parameters of `elu`.
#[derive(Clone, Debug)]
pub struct EluOptions {
    pub(crate) alpha: f64,
}
impl Default for EluOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl EluOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { alpha: 1.0 }
    }
    /// Sets `alpha`, which is `1.0` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: f64) -> Self {
        self.alpha = alpha;
        self
    }
}

/// `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere.
///
/// `elu_with` also takes `alpha`.
#[track_caller]
pub fn elu(input: impl Operand) -> Result<Tensor> {
    elu_with(input, EluOptions::new())
}

struct EluBackward {
    input: Saved,
    alpha: f64,
}
impl Backward<Tensor> for EluBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let alpha = self.alpha;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let alpha = types.parameter(alpha);
                            let shared0 = types
                                .constant(0)
                                .into_binary(BinaryOp::Lt, input.clone());
                            return Ok(
                                types
                                    .round(
                                        shared0
                                            .clone()
                                            .into_selection(
                                                grad.clone(),
                                                grad
                                                    .clone()
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        shared0
                                                            .clone()
                                                            .into_selection(types.constant(0), input.clone())
                                                            .into_unary(UnaryOp::Exp)
                                                            .into_binary(BinaryOp::Mul, alpha),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = gt(input, literal(0))?;
                        where_cond(
                            grad,
                            &shared0,
                            mul(
                                grad,
                                mul(exp(where_cond(literal(0), &shared0, input)?)?, alpha)?,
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

impl Tensor {
    /// `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere.
    #[must_use]
    #[track_caller]
    pub fn elu_with(&self, options: EluOptions) -> Tensor {
        extend::or_panic(elu_with(self, options))
    }
    /// `input` where it is positive, and `alpha * (exp(input) - 1)` elsewhere.
    ///
    /// `elu_with` also takes `alpha`.
    #[must_use]
    #[track_caller]
    pub fn elu(&self) -> Tensor {
        extend::or_panic(elu(self))
    }
}

/// `elu`, in place.
#[track_caller]
pub fn elu_with_(input: &Tensor, options: EluOptions) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        EluOptions { alpha }: EluOptions,
    ) -> Result<()> {
        let _span = trace_span!("elu_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(elu_with(input, EluOptions::new().alpha(alpha))?)
    }
    let call = Call::enter("elu_");
    call.finish(forward(&call, input, options))
}

/// `elu`, in place.
///
/// `elu_with_` also takes `alpha`.
#[track_caller]
pub fn elu_(input: &Tensor) -> Result<()> {
    elu_with_(input, EluOptions::new())
}

impl Tensor {
    /// `elu`, in place.
    #[track_caller]
    pub fn elu_with_(&self, options: EluOptions) -> &Tensor {
        extend::or_panic(elu_with_(self, options));
        self
    }
    /// `elu`, in place.
    ///
    /// `elu_with_` also takes `alpha`.
    #[track_caller]
    pub fn elu_(&self) -> &Tensor {
        extend::or_panic(elu_(self));
        self
    }
}

/// `elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1.
#[track_caller]
pub fn selu(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("selu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    types
                        .constant(0)
                        .into_binary(BinaryOp::Lt, input.clone())
                        .into_selection(
                            input.clone(),
                            input
                                .clone()
                                .into_unary(UnaryOp::Expm1)
                                .into_binary(
                                    BinaryOp::Mul,
                                    types.constant(1.6732632423543772),
                                ),
                        )
                        .into_binary(BinaryOp::Mul, types.constant(1.0507009873554805)),
                )
        };
        if let Some(edges) = edges {
            let node = SeluBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SeluBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("selu");
    call.finish(forward(&call, input.argument()))
}

struct SeluBackward {
    input: Saved,
}
impl Backward<Tensor> for SeluBackward {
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
                            let shared0 = grad
                                .into_binary(
                                    BinaryOp::Mul,
                                    types.constant(1.0507009873554805),
                                );
                            let shared1 = types
                                .constant(0)
                                .into_binary(BinaryOp::Lt, input.clone());
                            return Ok(
                                types
                                    .round(
                                        shared1
                                            .clone()
                                            .into_selection(
                                                shared0.clone(),
                                                shared0
                                                    .clone()
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        shared1
                                                            .clone()
                                                            .into_selection(types.constant(0), input.clone())
                                                            .into_unary(UnaryOp::Exp)
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types.constant(1.6732632423543772),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = mul(grad, literal(1.0507009873554805))?;
                        let shared1 = gt(input, literal(0))?;
                        where_cond(
                            &shared0,
                            &shared1,
                            mul(
                                &shared0,
                                mul(
                                    exp(where_cond(literal(0), &shared1, input)?)?,
                                    literal(1.6732632423543772),
                                )?,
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

impl Tensor {
    /// `elu` with the scale and the `alpha` that keep the mean at 0 and the variance at 1.
    #[must_use]
    #[track_caller]
    pub fn selu(&self) -> Tensor {
        extend::or_panic(selu(self))
    }
}

/// `selu`, in place.
#[track_caller]
pub fn selu_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("selu_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(selu(input)?)
    }
    let call = Call::enter("selu_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `selu`, in place.
    #[track_caller]
    pub fn selu_(&self) -> &Tensor {
        extend::or_panic(selu_(self));
        self
    }
}

/// `input / (1 + abs(input))`.
#[track_caller]
pub fn softsign(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("softsign").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
                        .into_binary(
                            BinaryOp::Div,
                            types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Add,
                                    input.clone().into_unary(UnaryOp::Abs),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SoftsignBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SoftsignBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("softsign");
    call.finish(forward(&call, input.argument()))
}

struct SoftsignBackward {
    input: Saved,
}
impl Backward<Tensor> for SoftsignBackward {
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
                            let shared0 = types
                                .constant(1)
                                .into_binary(BinaryOp::Add, input.into_unary(UnaryOp::Abs));
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Div,
                                                shared0.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, square(add(literal(1), abs(input)?)?)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// `input / (1 + abs(input))`.
    #[must_use]
    #[track_caller]
    pub fn softsign(&self) -> Tensor {
        extend::or_panic(softsign(self))
    }
}

/// `softsign`, in place.
#[track_caller]
pub fn softsign_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("softsign_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(softsign(input)?)
    }
    let call = Call::enter("softsign_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `softsign`, in place.
    #[track_caller]
    pub fn softsign_(&self) -> &Tensor {
        extend::or_panic(softsign_(self));
        self
    }
}

/// The logarithm of `sigmoid`, without overflow.
#[track_caller]
pub fn logsigmoid(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("logsigmoid").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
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
                )
        };
        if let Some(edges) = edges {
            let node = LogsigmoidBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("LogsigmoidBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("logsigmoid");
    call.finish(forward(&call, input.argument()))
}

struct LogsigmoidBackward {
    input: Saved,
}
impl Backward<Tensor> for LogsigmoidBackward {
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
                            return Ok(
                                types
                                    .round(
                                        grad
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
                                                                input
                                                                    .into_unary(UnaryOp::Neg)
                                                                    .into_unary(UnaryOp::Neg)
                                                                    .into_unary(UnaryOp::Exp),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, sigmoid(neg(input)?)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// The logarithm of `sigmoid`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn logsigmoid(&self) -> Tensor {
        extend::or_panic(logsigmoid(self))
    }
}

/// `logsigmoid`, in place.
#[track_caller]
pub fn logsigmoid_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("logsigmoid_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(logsigmoid(input)?)
    }
    let call = Call::enter("logsigmoid_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `logsigmoid`, in place.
    #[track_caller]
    pub fn logsigmoid_(&self) -> &Tensor {
        extend::or_panic(logsigmoid_(self));
        self
    }
}

/// `input * tanh(softplus(input))`.
#[track_caller]
pub fn mish(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("mish").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input
                .clone()
                .into_binary(BinaryOp::Min, types.constant(20))
                .into_unary(UnaryOp::Exp);
            let shared1 = shared0
                .clone()
                .into_binary(
                    BinaryOp::Mul,
                    shared0.clone().into_binary(BinaryOp::Add, types.constant(2)),
                );
            types
                .round(
                    input
                        .clone()
                        .into_binary(
                            BinaryOp::Mul,
                            shared1
                                .clone()
                                .into_binary(
                                    BinaryOp::Div,
                                    shared1
                                        .clone()
                                        .into_binary(BinaryOp::Add, types.constant(2)),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = MishBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("MishBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("mish");
    call.finish(forward(&call, input.argument()))
}

struct MishBackward {
    input: Saved,
}
impl Backward<Tensor> for MishBackward {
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
                            let shared0 = input
                                .into_binary(BinaryOp::Min, types.constant(20));
                            let shared1 = shared0.clone().into_unary(UnaryOp::Exp);
                            let shared2 = shared1
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    shared1
                                        .clone()
                                        .into_binary(BinaryOp::Add, types.constant(2)),
                                );
                            let shared3 = types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Div,
                                    shared2
                                        .clone()
                                        .into_binary(BinaryOp::Add, types.constant(2)),
                                );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared2
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, shared3.clone())
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        shared2
                                                            .clone()
                                                            .into_binary(BinaryOp::Sub, shared1.clone())
                                                            .into_binary(BinaryOp::Mul, shared3.clone())
                                                            .into_binary(BinaryOp::Mul, shared3.clone())
                                                            .into_binary(BinaryOp::Mul, types.constant(4))
                                                            .into_binary(BinaryOp::Mul, shared0.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = at_most(input, literal(20))?;
                        let shared1 = exp(&shared0)?;
                        let shared2 = mul(&shared1, add(&shared1, literal(2))?)?;
                        let shared3 = div(literal(1), add(&shared2, literal(2))?)?;
                        mul(
                            grad,
                            add(
                                mul(&shared2, &shared3)?,
                                mul(
                                    mul(
                                        mul(mul(sub(&shared2, &shared1)?, &shared3)?, &shared3)?,
                                        literal(4),
                                    )?,
                                    &shared0,
                                )?,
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

impl Tensor {
    /// `input * tanh(softplus(input))`.
    #[must_use]
    #[track_caller]
    pub fn mish(&self) -> Tensor {
        extend::or_panic(mish(self))
    }
}

/// `mish`, in place.
#[track_caller]
pub fn mish_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("mish_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(mish(input)?)
    }
    let call = Call::enter("mish_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `mish`, in place.
    #[track_caller]
    pub fn mish_(&self) -> &Tensor {
        extend::or_panic(mish_(self));
        self
    }
}

/// The first half of `input` along `dim`, times the `sigmoid` of the second.
#[track_caller]
pub fn glu(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("glu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::activation::glu(input, dim) })
    }
    let call = Call::enter("glu");
    call.finish(forward(&call, input, dim.int()))
}

impl Tensor {
    /// The first half of `input` along `dim`, times the `sigmoid` of the second.
    #[must_use]
    #[track_caller]
    pub fn glu(&self, dim: impl Int) -> Tensor {
        extend::or_panic(glu(self, dim))
    }
}

/// Periodic activation for audio: `input + sin²(a·input)·inv_b`.
#[track_caller]
pub fn snake(
    input: impl Operand,
    a: impl Operand,
    inv_b: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        a: Argument,
        inv_b: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("snake").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&a)
            || extend::complex::is_in(&inv_b)
        {
            return Err(extend::complex::refused());
        }
        let (types, [input, a, inv_b]) = &call
            .promote(Promotion::Float, [input, a, inv_b], &[])?;
        let edges = call.edges([input, a, inv_b]);
        let result = {
            let input = types.load(input);
            let a = types.load(a);
            let inv_b = types.load(inv_b);
            let shared0 = a
                .into_binary(BinaryOp::Mul, input.clone())
                .into_unary(UnaryOp::Sin);
            types
                .round(
                    input
                        .clone()
                        .into_binary(
                            BinaryOp::Add,
                            shared0
                                .clone()
                                .into_binary(BinaryOp::Mul, shared0.clone())
                                .into_binary(BinaryOp::Mul, inv_b),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SnakeBackward {
                input: edges.save_input(0, input, &[0, 1, 2]),
                a: edges.save_input(1, a, &[0, 1, 2]),
                inv_b: edges.save_input(2, inv_b, &[0, 1]),
            };
            edges.connect("SnakeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("snake");
    call.finish(forward(&call, input.argument(), a.argument(), inv_b.argument()))
}

struct SnakeBackward {
    input: Saved,
    a: Saved,
    inv_b: Saved,
}
impl Backward<Tensor> for SnakeBackward {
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
                            let a = types.convert(self.a.array("a")?);
                            let inv_b = types.convert(self.inv_b.array("inv_b")?);
                            let shared0 = a.clone().into_binary(BinaryOp::Mul, input);
                            let shared1 = shared0.clone().into_unary(UnaryOp::Sin);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .clone()
                                            .into_binary(
                                                BinaryOp::Add,
                                                grad
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, inv_b)
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        shared1.clone().into_binary(BinaryOp::Add, shared1.clone()),
                                                    )
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        shared0.clone().into_unary(UnaryOp::Cos),
                                                    )
                                                    .into_binary(BinaryOp::Mul, a.clone()),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let a = &extend::numbers::promoted(
                            self.a.restore(context, "a")?,
                            grad,
                        )?;
                        let inv_b = &extend::numbers::promoted(
                            self.inv_b.restore(context, "inv_b")?,
                            grad,
                        )?;
                        let shared0 = mul(a, input)?;
                        let shared1 = sin(&shared0)?;
                        add(
                            grad,
                            mul(
                                mul(
                                    mul(mul(grad, inv_b)?, add(&shared1, &shared1)?)?,
                                    cos(&shared0)?,
                                )?,
                                a,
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
                            let a = types.convert(self.a.array("a")?);
                            let inv_b = types.convert(self.inv_b.array("inv_b")?);
                            let shared0 = a.into_binary(BinaryOp::Mul, input.clone());
                            let shared1 = shared0.clone().into_unary(UnaryOp::Sin);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Mul, inv_b)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared1.clone().into_binary(BinaryOp::Add, shared1.clone()),
                                            )
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared0.clone().into_unary(UnaryOp::Cos),
                                            )
                                            .into_binary(BinaryOp::Mul, input.clone()),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let a = &extend::numbers::promoted(
                            self.a.restore(context, "a")?,
                            grad,
                        )?;
                        let inv_b = &extend::numbers::promoted(
                            self.inv_b.restore(context, "inv_b")?,
                            grad,
                        )?;
                        let shared0 = mul(a, input)?;
                        let shared1 = sin(&shared0)?;
                        mul(
                            mul(
                                mul(mul(grad, inv_b)?, add(&shared1, &shared1)?)?,
                                cos(&shared0)?,
                            )?,
                            input,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let a = types.convert(self.a.array("a")?);
                            let shared0 = a
                                .into_binary(BinaryOp::Mul, input)
                                .into_unary(UnaryOp::Sin);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared0.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let a = &extend::numbers::promoted(
                            self.a.restore(context, "a")?,
                            grad,
                        )?;
                        mul(grad, square(sin(mul(a, input)?)?)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// Periodic activation for audio: `input + sin²(a·input)·inv_b`.
    #[must_use]
    #[track_caller]
    pub fn snake(&self, a: impl Operand, inv_b: impl Operand) -> Tensor {
        extend::or_panic(snake(self, a, inv_b))
    }
}

/// `snake`, in place.
#[track_caller]
pub fn snake_(input: &Tensor, a: impl Operand, inv_b: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, a: Argument, inv_b: Argument) -> Result<()> {
        let _span = trace_span!("snake_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let a = write.before(a);
        let inv_b = write.before(inv_b);
        let input = &write.current();
        write.commit(snake(input, &a, &inv_b)?)
    }
    let call = Call::enter("snake_");
    call.finish(forward(&call, input, a.argument(), inv_b.argument()))
}

impl Tensor {
    /// `snake`, in place.
    #[track_caller]
    pub fn snake_(&self, a: impl Operand, inv_b: impl Operand) -> &Tensor {
        extend::or_panic(snake_(self, a, inv_b));
        self
    }
}

/// `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere.
#[track_caller]
pub fn celu_with(input: impl Operand, options: CeluOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        CeluOptions { alpha }: CeluOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("celu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let alpha = types.parameter(alpha);
            types
                .round(
                    types
                        .constant(0)
                        .into_binary(BinaryOp::Lt, input.clone())
                        .into_selection(
                            input.clone(),
                            input
                                .clone()
                                .into_binary(BinaryOp::Min, types.constant(0))
                                .into_binary(BinaryOp::Div, alpha.clone())
                                .into_unary(UnaryOp::Expm1)
                                .into_binary(BinaryOp::Mul, alpha.clone()),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = CeluBackward {
                input: edges.save_input(0, input, &[0]),
                alpha,
            };
            edges.connect("CeluBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("celu");
    call.finish(forward(&call, input.argument(), options))
}

/// The rare parameters of `celu`.
#[derive(Clone, Debug)]
pub struct CeluOptions {
    pub(crate) alpha: f64,
}
impl Default for CeluOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CeluOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { alpha: 1.0 }
    }
    /// Sets `alpha`, which is `1.0` by default.
    #[must_use]
    pub fn alpha(mut self, alpha: f64) -> Self {
        self.alpha = alpha;
        self
    }
}

/// `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere.
///
/// `celu_with` also takes `alpha`.
#[track_caller]
pub fn celu(input: impl Operand) -> Result<Tensor> {
    celu_with(input, CeluOptions::new())
}

struct CeluBackward {
    input: Saved,
    alpha: f64,
}
impl Backward<Tensor> for CeluBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let alpha = self.alpha;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let alpha = types.parameter(alpha);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types
                                                    .constant(0)
                                                    .into_binary(BinaryOp::Lt, input.clone())
                                                    .into_selection(types.constant(0), input.clone())
                                                    .into_binary(BinaryOp::Div, alpha)
                                                    .into_unary(UnaryOp::Exp),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            grad,
                            exp(
                                div(
                                    where_cond(literal(0), &gt(input, literal(0))?, input)?,
                                    alpha,
                                )?,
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

impl Tensor {
    /// `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere.
    #[must_use]
    #[track_caller]
    pub fn celu_with(&self, options: CeluOptions) -> Tensor {
        extend::or_panic(celu_with(self, options))
    }
    /// `input` where it is positive, and `alpha * (exp(input / alpha) - 1)` elsewhere.
    ///
    /// `celu_with` also takes `alpha`.
    #[must_use]
    #[track_caller]
    pub fn celu(&self) -> Tensor {
        extend::or_panic(celu(self))
    }
}

/// Each element moved `lambd` towards 0, and no further.
#[track_caller]
pub fn softshrink(input: impl Operand, lambd: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, lambd: f64) -> Result<Tensor> {
        let _span = trace_span!("softshrink").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let lambd = types.parameter(lambd);
            types
                .round(
                    input
                        .clone()
                        .into_unary(UnaryOp::Abs)
                        .into_binary(BinaryOp::Le, lambd.clone())
                        .into_selection(
                            types.constant(0),
                            input
                                .clone()
                                .into_binary(
                                    BinaryOp::Sub,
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
                                        .into_binary(BinaryOp::Mul, lambd.clone()),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SoftshrinkBackward {
                input: edges.save_input(0, input, &[0]),
                lambd,
            };
            edges.connect("SoftshrinkBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("softshrink");
    call.finish(forward(&call, input.argument(), lambd))
}

struct SoftshrinkBackward {
    input: Saved,
    lambd: f64,
}
impl Backward<Tensor> for SoftshrinkBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let lambd = self.lambd;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = where_cond(
                            literal(0),
                            &le(abs(input)?, lambd)?,
                            grad,
                        )?;
                        add(&shared0, zeros_like(&mul(neg(&shared0)?, lambd)?)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// Each element moved `lambd` towards 0, and no further.
    #[must_use]
    #[track_caller]
    pub fn softshrink(&self, lambd: f64) -> Tensor {
        extend::or_panic(softshrink(self, lambd))
    }
}

/// `input`, with 0 where it is within `lambd` of that.
#[track_caller]
pub fn hardshrink(input: impl Operand, lambd: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, lambd: f64) -> Result<Tensor> {
        let _span = trace_span!("hardshrink").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let lambd = types.parameter(lambd);
            types
                .round(
                    input
                        .clone()
                        .into_unary(UnaryOp::Abs)
                        .into_binary(BinaryOp::Le, lambd)
                        .into_selection(types.constant(0), input.clone()),
                )
        };
        if let Some(edges) = edges {
            let node = HardshrinkBackward {
                input: edges.save_input(0, input, &[0]),
                lambd,
            };
            edges.connect("HardshrinkBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("hardshrink");
    call.finish(forward(&call, input.argument(), lambd))
}

struct HardshrinkBackward {
    input: Saved,
    lambd: f64,
}
impl Backward<Tensor> for HardshrinkBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let lambd = self.lambd;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let lambd = types.parameter(lambd);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .into_unary(UnaryOp::Abs)
                                            .into_binary(BinaryOp::Le, lambd)
                                            .into_selection(types.constant(0), grad),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(literal(0), &le(abs(input)?, lambd)?, grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// `input`, with 0 where it is within `lambd` of that.
    #[must_use]
    #[track_caller]
    pub fn hardshrink(&self, lambd: f64) -> Tensor {
        extend::or_panic(hardshrink(self, lambd))
    }
}

/// `input - tanh(input)`.
#[track_caller]
pub fn tanhshrink(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("tanhshrink").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
                        .into_binary(
                            BinaryOp::Sub,
                            input.clone().into_unary(UnaryOp::Tanh),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = TanhshrinkBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("TanhshrinkBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("tanhshrink");
    call.finish(forward(&call, input.argument()))
}

struct TanhshrinkBackward {
    input: Saved,
}
impl Backward<Tensor> for TanhshrinkBackward {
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
                            let shared0 = input.into_unary(UnaryOp::Tanh);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .clone()
                                            .into_binary(
                                                BinaryOp::Add,
                                                grad
                                                    .clone()
                                                    .into_unary(UnaryOp::Neg)
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types
                                                            .constant(1)
                                                            .into_binary(
                                                                BinaryOp::Sub,
                                                                shared0.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        add(
                            grad,
                            mul(neg(grad)?, sub(literal(1), square(tanh(input)?)?)?)?,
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

impl Tensor {
    /// `input - tanh(input)`.
    #[must_use]
    #[track_caller]
    pub fn tanhshrink(&self) -> Tensor {
        extend::or_panic(tanhshrink(self))
    }
}

/// `input`, with `value` where it is at most `threshold`.
#[track_caller]
pub fn threshold(
    input: impl Operand,
    threshold: impl Into<Scalar>,
    value: impl Into<Scalar>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        threshold: Scalar,
        value: Scalar,
    ) -> Result<Tensor> {
        let _span = trace_span!("threshold").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input, _, _]) = &call
            .promote(
                Promotion::Numeric,
                [input, Operand::argument(threshold), Operand::argument(value)],
                &[],
            )?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let threshold = types.parameter(threshold);
            let value = types.parameter(value);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Le, threshold)
                        .into_selection(value, input.clone()),
                )
        };
        if let Some(edges) = edges {
            let node = ThresholdBackward {
                input: edges.save_input(0, input, &[0]),
                threshold,
            };
            edges.connect("ThresholdBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("threshold");
    call.finish(forward(&call, input.argument(), threshold.into(), value.into()))
}

struct ThresholdBackward {
    input: Saved,
    threshold: Scalar,
}
impl Backward<Tensor> for ThresholdBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let threshold = self.threshold;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let threshold = types.parameter(threshold);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .into_binary(BinaryOp::Le, threshold)
                                            .into_selection(types.constant(0), grad),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(literal(0), &le(input, threshold)?, grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// `input`, with `value` where it is at most `threshold`.
    #[must_use]
    #[track_caller]
    pub fn threshold(
        &self,
        threshold: impl Into<Scalar>,
        value: impl Into<Scalar>,
    ) -> Tensor {
        extend::or_panic(self::threshold(self, threshold, value))
    }
}

/// `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean.
#[track_caller]
pub fn rrelu_with(input: &Tensor, options: RreluOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        RreluOptions { lower, upper, training, generator }: RreluOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rrelu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::noise::rrelu(input, lower, upper, training, generator.as_ref())
        })
    }
    let call = Call::enter("rrelu");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `rrelu`.
#[derive(Clone, Debug)]
pub struct RreluOptions {
    pub(crate) lower: f64,
    pub(crate) upper: f64,
    pub(crate) training: bool,
    pub(crate) generator: Option<Generator>,
}
impl Default for RreluOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RreluOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            lower: 0.125,
            upper: 0.3333333333333333,
            training: false,
            generator: None,
        }
    }
    /// Sets `lower`, which is `0.125` by default.
    #[must_use]
    pub fn lower(mut self, lower: f64) -> Self {
        self.lower = lower;
        self
    }
    /// Sets `upper`, which is `0.3333333333333333` by default.
    #[must_use]
    pub fn upper(mut self, upper: f64) -> Self {
        self.upper = upper;
        self
    }
    /// Sets `training`, which is `false` by default.
    #[must_use]
    pub fn training(mut self, training: bool) -> Self {
        self.training = training;
        self
    }
    /// Sets `generator`, which is `None` by default.
    #[must_use]
    pub fn generator(mut self, generator: impl Into<Option<Generator>>) -> Self {
        self.generator = generator.into();
        self
    }
}

/// `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean.
///
/// `rrelu_with` also takes `lower`, `upper`, `training`, `generator`.
#[track_caller]
pub fn rrelu(input: &Tensor) -> Result<Tensor> {
    rrelu_with(input, RreluOptions::new())
}

impl Tensor {
    /// `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean.
    #[must_use]
    #[track_caller]
    pub fn rrelu_with(&self, options: RreluOptions) -> Tensor {
        extend::or_panic(rrelu_with(self, options))
    }
    /// `leaky_relu` with slopes that are uniform from `lower` to `upper` in `training`, and else their mean.
    ///
    /// `rrelu_with` also takes `lower`, `upper`, `training`, `generator`.
    #[must_use]
    #[track_caller]
    pub fn rrelu(&self) -> Tensor {
        extend::or_panic(rrelu(self))
    }
}

/// `softmax` of `-input`.
#[track_caller]
pub fn softmin(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("softmin").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { softmax(&neg(input)?, dim) })
    }
    let call = Call::enter("softmin");
    call.finish(forward(&call, input, dim.int()))
}

impl Tensor {
    /// `softmax` of `-input`.
    #[must_use]
    #[track_caller]
    pub fn softmin(&self, dim: impl Int) -> Tensor {
        extend::or_panic(softmin(self, dim))
    }
}
