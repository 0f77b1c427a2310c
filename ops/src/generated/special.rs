// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// `1 - erf(input)`, accurate where that is tiny.
#[track_caller]
pub fn erfc(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("erfc").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::erfc(&input))
        };
        if let Some(edges) = edges {
            let node = ErfcBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("ErfcBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("erfc");
    call.finish(forward(&call, input.argument()))
}

struct ErfcBackward {
    input: Saved,
}
impl Backward<Tensor> for ErfcBackward {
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
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, input.clone())
                                                    .into_unary(UnaryOp::Neg)
                                                    .into_unary(UnaryOp::Exp)
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types.constant(std::f64::consts::FRAC_2_SQRT_PI),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            neg(grad)?,
                            mul(
                                exp(neg(square(input)?)?)?,
                                literal(std::f64::consts::FRAC_2_SQRT_PI),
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
    /// `1 - erf(input)`, accurate where that is tiny.
    #[must_use]
    #[track_caller]
    pub fn erfc(&self) -> Tensor {
        extend::or_panic(erfc(self))
    }
}

/// `erfc`, in place.
#[track_caller]
pub fn erfc_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("erfc_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(erfc(input)?)
    }
    let call = Call::enter("erfc_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `erfc`, in place.
    #[track_caller]
    pub fn erfc_(&self) -> &Tensor {
        extend::or_panic(erfc_(self));
        self
    }
}

/// The inverse of the error function.
#[track_caller]
pub fn erfinv(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("erfinv").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::erfinv(&input))
        };
        if let Some(edges) = edges {
            let node = ErfinvBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("ErfinvBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("erfinv");
    call.finish(forward(&call, input.argument()))
}

struct ErfinvBackward {
    result: Saved,
}
impl Backward<Tensor> for ErfinvBackward {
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
                                                result
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, result.clone())
                                                    .into_unary(UnaryOp::Exp)
                                                    .into_binary(
                                                        BinaryOp::Div,
                                                        types.constant(std::f64::consts::FRAC_2_SQRT_PI),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            grad,
                            div(
                                exp(square(result)?)?,
                                literal(std::f64::consts::FRAC_2_SQRT_PI),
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
    /// The inverse of the error function.
    #[must_use]
    #[track_caller]
    pub fn erfinv(&self) -> Tensor {
        extend::or_panic(erfinv(self))
    }
}

/// `erfinv`, in place.
#[track_caller]
pub fn erfinv_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("erfinv_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(erfinv(input)?)
    }
    let call = Call::enter("erfinv_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `erfinv`, in place.
    #[track_caller]
    pub fn erfinv_(&self) -> &Tensor {
        extend::or_panic(erfinv_(self));
        self
    }
}

/// The logarithm of the magnitude of the gamma function.
#[doc(alias = "gammaln")]
#[track_caller]
pub fn lgamma(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("lgamma").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::lgamma(&input))
        };
        if let Some(edges) = edges {
            let node = LgammaBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("LgammaBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("lgamma");
    call.finish(forward(&call, input.argument()))
}

struct LgammaBackward {
    input: Saved,
}
impl Backward<Tensor> for LgammaBackward {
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
                                                extend::special::digamma(&input),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, digamma(input)?)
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
    /// The logarithm of the magnitude of the gamma function.
    #[doc(alias = "gammaln")]
    #[must_use]
    #[track_caller]
    pub fn lgamma(&self) -> Tensor {
        extend::or_panic(lgamma(self))
    }
}

/// `lgamma`, in place.
#[track_caller]
pub fn lgamma_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("lgamma_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(lgamma(input)?)
    }
    let call = Call::enter("lgamma_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `lgamma`, in place.
    #[track_caller]
    pub fn lgamma_(&self) -> &Tensor {
        extend::or_panic(lgamma_(self));
        self
    }
}

/// The derivative of `lgamma`.
#[track_caller]
pub fn digamma(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("digamma").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::digamma(&input))
        };
        if let Some(edges) = edges {
            let node = DigammaBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("DigammaBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("digamma");
    call.finish(forward(&call, input.argument()))
}

struct DigammaBackward {
    input: Saved,
}
impl Backward<Tensor> for DigammaBackward {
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
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, polygamma_widened(input, 1)?)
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
    /// The derivative of `lgamma`.
    #[must_use]
    #[track_caller]
    pub fn digamma(&self) -> Tensor {
        extend::or_panic(digamma(self))
    }
}

/// `digamma`, in place.
#[track_caller]
pub fn digamma_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("digamma_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(digamma(input)?)
    }
    let call = Call::enter("digamma_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `digamma`, in place.
    #[track_caller]
    pub fn digamma_(&self) -> &Tensor {
        extend::or_panic(digamma_(self));
        self
    }
}

/// The derivative of `digamma` of this order, for an input that is `f32` or `f64`.
#[track_caller]
#[doc(hidden)]
pub fn polygamma_widened(input: &Tensor, order: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, order: i64) -> Result<Tensor> {
        let _span = trace_span!("polygamma_widened").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::special::gamma::polygamma_widened(&input.array(), order)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = PolygammaWidenedBackward {
                input: edges.save_input(0, input, &[0]),
                order,
            };
            edges.connect("PolygammaWidenedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("polygamma_widened");
    call.finish(forward(&call, input, order.int()))
}

struct PolygammaWidenedBackward {
    input: Saved,
    order: i64,
}
impl Backward<Tensor> for PolygammaWidenedBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let order = self.order;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, rules::special::gamma::next_polygamma(input, order)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The derivative of `digamma` of the order `n`, from 0 to 20.
#[track_caller]
pub fn polygamma(input: &Tensor, n: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, n: i64) -> Result<Tensor> {
        let _span = trace_span!("polygamma").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::special::gamma::polygamma(input, n) })
    }
    let call = Call::enter("polygamma");
    call.finish(forward(&call, input, n.int()))
}

impl Tensor {
    /// The derivative of `digamma` of the order `n`, from 0 to 20.
    #[must_use]
    #[track_caller]
    pub fn polygamma(&self, n: impl Int) -> Tensor {
        extend::or_panic(polygamma(self, n))
    }
}

/// The logarithm of the multivariate gamma function in `p` dimensions.
#[doc(alias = "multigammaln")]
#[track_caller]
pub fn mvlgamma(input: &Tensor, p: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, p: i64) -> Result<Tensor> {
        let _span = trace_span!("mvlgamma").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::special::gamma::mvlgamma(input, p) })
    }
    let call = Call::enter("mvlgamma");
    call.finish(forward(&call, input, p.int()))
}

impl Tensor {
    /// The logarithm of the multivariate gamma function in `p` dimensions.
    #[doc(alias = "multigammaln")]
    #[must_use]
    #[track_caller]
    pub fn mvlgamma(&self, p: impl Int) -> Tensor {
        extend::or_panic(mvlgamma(self, p))
    }
}

/// `exp(input²) * erfc(input)`, without overflow.
#[track_caller]
pub fn erfcx(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("erfcx").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::erfcx(&input))
        };
        if let Some(edges) = edges {
            let node = ErfcxBackward {
                input: edges.save_input(0, input, &[0]),
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("ErfcxBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("erfcx");
    call.finish(forward(&call, input.argument()))
}

struct ErfcxBackward {
    input: Saved,
    result: Saved,
}
impl Backward<Tensor> for ErfcxBackward {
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
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .into_binary(BinaryOp::Mul, result)
                                                    .into_binary(BinaryOp::Mul, types.constant(2))
                                                    .into_binary(
                                                        BinaryOp::Sub,
                                                        types.constant(std::f64::consts::FRAC_2_SQRT_PI),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            grad,
                            sub(
                                mul(mul(input, result)?, literal(2))?,
                                literal(std::f64::consts::FRAC_2_SQRT_PI),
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
    /// `exp(input²) * erfc(input)`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn erfcx(&self) -> Tensor {
        extend::or_panic(erfcx(self))
    }
}

/// The distribution function of the standard normal distribution.
#[track_caller]
pub fn ndtr(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("ndtr").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    extend::special::erfc(
                            &input
                                .into_binary(
                                    BinaryOp::Mul,
                                    types.constant(-std::f64::consts::FRAC_1_SQRT_2),
                                ),
                        )
                        .into_binary(BinaryOp::Mul, types.constant(0.5)),
                )
        };
        if let Some(edges) = edges {
            let node = NdtrBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("NdtrBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("ndtr");
    call.finish(forward(&call, input.argument()))
}

struct NdtrBackward {
    input: Saved,
}
impl Backward<Tensor> for NdtrBackward {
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
                                .into_binary(
                                    BinaryOp::Mul,
                                    types.constant(-std::f64::consts::FRAC_1_SQRT_2),
                                );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Mul, types.constant(0.5))
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared0
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, shared0.clone())
                                                    .into_unary(UnaryOp::Neg)
                                                    .into_unary(UnaryOp::Exp)
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types.constant(std::f64::consts::FRAC_2_SQRT_PI),
                                                    ),
                                            )
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types.constant(-std::f64::consts::FRAC_1_SQRT_2),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            mul(
                                neg(mul(grad, literal(0.5))?)?,
                                mul(
                                    exp(
                                        neg(
                                            square(
                                                mul(input, literal(-std::f64::consts::FRAC_1_SQRT_2))?,
                                            )?,
                                        )?,
                                    )?,
                                    literal(std::f64::consts::FRAC_2_SQRT_PI),
                                )?,
                            )?,
                            literal(-std::f64::consts::FRAC_1_SQRT_2),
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
    /// The distribution function of the standard normal distribution.
    #[must_use]
    #[track_caller]
    pub fn ndtr(&self) -> Tensor {
        extend::or_panic(ndtr(self))
    }
}

/// The logarithm of `ndtr`, without underflow.
#[track_caller]
pub fn log_ndtr(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("log_ndtr").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input
                .clone()
                .into_binary(
                    BinaryOp::Mul,
                    types.constant(std::f64::consts::FRAC_1_SQRT_2),
                );
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Lt, types.constant(-1))
                        .into_selection(
                            extend::special::erfcx(
                                    &shared0.clone().into_unary(UnaryOp::Neg),
                                )
                                .into_binary(BinaryOp::Mul, types.constant(0.5))
                                .into_unary(UnaryOp::Log)
                                .into_binary(
                                    BinaryOp::Sub,
                                    shared0.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                ),
                            extend::special::erfc(&shared0)
                                .into_binary(BinaryOp::Mul, types.constant(-0.5))
                                .into_unary(UnaryOp::Log1p),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = LogNdtrBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("LogNdtrBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log_ndtr");
    call.finish(forward(&call, input.argument()))
}

struct LogNdtrBackward {
    input: Saved,
}
impl Backward<Tensor> for LogNdtrBackward {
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
                                                    .constant(0.7978845608028654)
                                                    .into_binary(
                                                        BinaryOp::Div,
                                                        extend::special::erfcx(
                                                            &input
                                                                .into_binary(
                                                                    BinaryOp::Mul,
                                                                    types.constant(-std::f64::consts::FRAC_1_SQRT_2),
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
                            div(
                                literal(0.7978845608028654),
                                erfcx(
                                    mul(input, literal(-std::f64::consts::FRAC_1_SQRT_2))?,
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
    /// The logarithm of `ndtr`, without underflow.
    #[must_use]
    #[track_caller]
    pub fn log_ndtr(&self) -> Tensor {
        extend::or_panic(log_ndtr(self))
    }
}
