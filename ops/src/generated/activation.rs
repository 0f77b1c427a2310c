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
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.binary(BinaryOp::Max, &types.constant(0)))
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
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
#[track_caller]
pub fn sigmoid(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sigmoid").entered();
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    types
                        .constant(1)
                        .binary(
                            BinaryOp::Div,
                            &types
                                .constant(1)
                                .binary(
                                    BinaryOp::Add,
                                    &input.unary(UnaryOp::Neg).unary(UnaryOp::Exp),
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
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
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .binary(
                            BinaryOp::Mul,
                            &types
                                .constant(1)
                                .binary(
                                    BinaryOp::Div,
                                    &types
                                        .constant(1)
                                        .binary(
                                            BinaryOp::Add,
                                            &input.unary(UnaryOp::Neg).unary(UnaryOp::Exp),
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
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
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let beta = types.parameter(beta);
            let threshold = types.parameter(threshold);
            let shared0 = input.binary(BinaryOp::Mul, &beta);
            types
                .round(
                    threshold
                        .binary(BinaryOp::Lt, &shared0)
                        .select(
                            &input,
                            &shared0
                                .unary(UnaryOp::Exp)
                                .unary(UnaryOp::Log1p)
                                .binary(BinaryOp::Div, &beta),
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
#[derive(Clone)]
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        let beta = self.beta;
        let threshold = self.threshold;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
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
pub(crate) fn gelu_exact(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("gelu_exact").entered();
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .binary(
                            BinaryOp::Mul,
                            &types
                                .constant(1)
                                .binary(
                                    BinaryOp::Add,
                                    &input
                                        .binary(
                                            BinaryOp::Mul,
                                            &types.constant(std::f64::consts::FRAC_1_SQRT_2),
                                        )
                                        .unary(UnaryOp::Erf),
                                )
                                .binary(BinaryOp::Mul, &types.constant(0.5)),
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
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
pub(crate) fn gelu_tanh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("gelu_tanh").entered();
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .binary(BinaryOp::Mul, &types.constant(0.5))
                        .binary(
                            BinaryOp::Mul,
                            &types
                                .constant(1)
                                .binary(
                                    BinaryOp::Add,
                                    &input
                                        .binary(
                                            BinaryOp::Add,
                                            &input
                                                .binary(BinaryOp::Mul, &input)
                                                .binary(BinaryOp::Mul, &input)
                                                .binary(BinaryOp::Mul, &types.constant(0.044715)),
                                        )
                                        .binary(BinaryOp::Mul, &types.constant(0.7978845608028654))
                                        .unary(UnaryOp::Tanh),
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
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
        call.check_devices(&[Some(input)])?;
        rules::layer::gelu(input, approximate)
    }
    let call = Call::enter("gelu");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `gelu`.
#[derive(Clone)]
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
        let (types, [input, a, inv_b]) = &call
            .promote(Promotion::Float, [input, a, inv_b], &[])?;
        let edges = call.edges([input, a, inv_b]);
        let result = {
            let input = types.load(input);
            let a = types.load(a);
            let inv_b = types.load(inv_b);
            let shared0 = a.binary(BinaryOp::Mul, &input).unary(UnaryOp::Sin);
            types
                .round(
                    input
                        .binary(
                            BinaryOp::Add,
                            &shared0
                                .binary(BinaryOp::Mul, &shared0)
                                .binary(BinaryOp::Mul, &inv_b),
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
        let grad = &extend::widen(extend::incoming(grads)?)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let a = &self.a.restore(context, "a")?;
                        let inv_b = &self.inv_b.restore(context, "inv_b")?;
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
                        let input = &self.input.restore(context, "input")?;
                        let a = &self.a.restore(context, "a")?;
                        let inv_b = &self.inv_b.restore(context, "inv_b")?;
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
                        let input = &self.input.restore(context, "input")?;
                        let a = &self.a.restore(context, "a")?;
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
