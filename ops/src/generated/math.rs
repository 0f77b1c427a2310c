// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The square root of each element.
#[track_caller]
pub fn sqrt(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sqrt").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::sqrt(&input));
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Sqrt))
        };
        if let Some(edges) = edges {
            let node = SqrtBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("SqrtBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sqrt");
    call.finish(forward(&call, input.argument()))
}

struct SqrtBackward {
    result: Saved,
}
impl Backward<Tensor> for SqrtBackward {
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
                                                BinaryOp::Div,
                                                result.clone().into_binary(BinaryOp::Add, result.clone()),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        div(grad, add(result, result)?)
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
    /// The square root of each element.
    #[must_use]
    #[track_caller]
    pub fn sqrt(&self) -> Tensor {
        extend::or_panic(sqrt(self))
    }
}

/// `sqrt`, in place.
#[track_caller]
pub fn sqrt_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("sqrt_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(sqrt(input)?)
    }
    let call = Call::enter("sqrt_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `sqrt`, in place.
    #[track_caller]
    pub fn sqrt_(&self) -> &Tensor {
        extend::or_panic(sqrt_(self));
        self
    }
}

/// One over the square root of each element.
#[track_caller]
pub fn rsqrt(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("rsqrt").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    types
                        .constant(1)
                        .into_binary(BinaryOp::Div, input.into_unary(UnaryOp::Sqrt)),
                )
        };
        if let Some(edges) = edges {
            let node = RsqrtBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("RsqrtBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("rsqrt");
    call.finish(forward(&call, input.argument()))
}

struct RsqrtBackward {
    result: Saved,
}
impl Backward<Tensor> for RsqrtBackward {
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
                                            .into_binary(BinaryOp::Mul, types.constant(-0.5))
                                            .into_binary(
                                                BinaryOp::Mul,
                                                result
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, result.clone())
                                                    .into_binary(BinaryOp::Mul, result.clone()),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(mul(grad, literal(-0.5))?, mul(square(result)?, result)?)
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
    /// One over the square root of each element.
    #[must_use]
    #[track_caller]
    pub fn rsqrt(&self) -> Tensor {
        extend::or_panic(rsqrt(self))
    }
}

/// `rsqrt`, in place.
#[track_caller]
pub fn rsqrt_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("rsqrt_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(rsqrt(input)?)
    }
    let call = Call::enter("rsqrt_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `rsqrt`, in place.
    #[track_caller]
    pub fn rsqrt_(&self) -> &Tensor {
        extend::or_panic(rsqrt_(self));
        self
    }
}

/// `e` to the power of each element.
#[track_caller]
pub fn exp(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("exp").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::exp(&input));
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Exp))
        };
        if let Some(edges) = edges {
            let node = ExpBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("ExpBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("exp");
    call.finish(forward(&call, input.argument()))
}

struct ExpBackward {
    result: Saved,
}
impl Backward<Tensor> for ExpBackward {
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
                                types.round(grad.into_binary(BinaryOp::Mul, result)),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, result)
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
    /// `e` to the power of each element.
    #[must_use]
    #[track_caller]
    pub fn exp(&self) -> Tensor {
        extend::or_panic(exp(self))
    }
}

/// `exp`, in place.
#[track_caller]
pub fn exp_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("exp_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(exp(input)?)
    }
    let call = Call::enter("exp_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `exp`, in place.
    #[track_caller]
    pub fn exp_(&self) -> &Tensor {
        extend::or_panic(exp_(self));
        self
    }
}

/// `exp(input) - 1`, accurate near 0.
#[track_caller]
pub fn expm1(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("expm1").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Expm1))
        };
        if let Some(edges) = edges {
            let node = Expm1Backward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("Expm1Backward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("expm1");
    call.finish(forward(&call, input.argument()))
}

struct Expm1Backward {
    result: Saved,
}
impl Backward<Tensor> for Expm1Backward {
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
                                                result.into_binary(BinaryOp::Add, types.constant(1)),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, add(result, literal(1))?)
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
    /// `exp(input) - 1`, accurate near 0.
    #[must_use]
    #[track_caller]
    pub fn expm1(&self) -> Tensor {
        extend::or_panic(expm1(self))
    }
}

/// `expm1`, in place.
#[track_caller]
pub fn expm1_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("expm1_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(expm1(input)?)
    }
    let call = Call::enter("expm1_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `expm1`, in place.
    #[track_caller]
    pub fn expm1_(&self) -> &Tensor {
        extend::or_panic(expm1_(self));
        self
    }
}

/// The natural logarithm of each element.
#[track_caller]
pub fn log(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("log").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::log(&input));
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Log))
        };
        if let Some(edges) = edges {
            let node = LogBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("LogBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log");
    call.finish(forward(&call, input.argument()))
}

struct LogBackward {
    input: Saved,
}
impl Backward<Tensor> for LogBackward {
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
                                types.round(grad.into_binary(BinaryOp::Div, input)),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, input)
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
    /// The natural logarithm of each element.
    #[must_use]
    #[track_caller]
    pub fn log(&self) -> Tensor {
        extend::or_panic(log(self))
    }
}

/// `log`, in place.
#[track_caller]
pub fn log_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("log_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(log(input)?)
    }
    let call = Call::enter("log_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `log`, in place.
    #[track_caller]
    pub fn log_(&self) -> &Tensor {
        extend::or_panic(log_(self));
        self
    }
}

/// `log(1 + input)`, accurate near 0.
#[track_caller]
pub fn log1p(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("log1p").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Log1p))
        };
        if let Some(edges) = edges {
            let node = Log1pBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("Log1pBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log1p");
    call.finish(forward(&call, input.argument()))
}

struct Log1pBackward {
    input: Saved,
}
impl Backward<Tensor> for Log1pBackward {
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
                                                BinaryOp::Div,
                                                input.into_binary(BinaryOp::Add, types.constant(1)),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, add(input, literal(1))?)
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
    /// `log(1 + input)`, accurate near 0.
    #[must_use]
    #[track_caller]
    pub fn log1p(&self) -> Tensor {
        extend::or_panic(log1p(self))
    }
}

/// `log1p`, in place.
#[track_caller]
pub fn log1p_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("log1p_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(log1p(input)?)
    }
    let call = Call::enter("log1p_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `log1p`, in place.
    #[track_caller]
    pub fn log1p_(&self) -> &Tensor {
        extend::or_panic(log1p_(self));
        self
    }
}

/// The sine of each element.
#[track_caller]
pub fn sin(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sin").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::sin(&input));
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Sin))
        };
        if let Some(edges) = edges {
            let node = SinBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SinBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sin");
    call.finish(forward(&call, input.argument()))
}

struct SinBackward {
    input: Saved,
}
impl Backward<Tensor> for SinBackward {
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
                                            .into_binary(BinaryOp::Mul, input.into_unary(UnaryOp::Cos)),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, cos(input)?)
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
    /// The sine of each element.
    #[must_use]
    #[track_caller]
    pub fn sin(&self) -> Tensor {
        extend::or_panic(sin(self))
    }
}

/// `sin`, in place.
#[track_caller]
pub fn sin_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("sin_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(sin(input)?)
    }
    let call = Call::enter("sin_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `sin`, in place.
    #[track_caller]
    pub fn sin_(&self) -> &Tensor {
        extend::or_panic(sin_(self));
        self
    }
}

/// The cosine of each element.
#[track_caller]
pub fn cos(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("cos").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::cos(&input));
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Cos))
        };
        if let Some(edges) = edges {
            let node = CosBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("CosBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("cos");
    call.finish(forward(&call, input.argument()))
}

struct CosBackward {
    input: Saved,
}
impl Backward<Tensor> for CosBackward {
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
                                                input.into_unary(UnaryOp::Sin).into_unary(UnaryOp::Neg),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, neg(sin(input)?)?)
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
    /// The cosine of each element.
    #[must_use]
    #[track_caller]
    pub fn cos(&self) -> Tensor {
        extend::or_panic(cos(self))
    }
}

/// `cos`, in place.
#[track_caller]
pub fn cos_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("cos_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(cos(input)?)
    }
    let call = Call::enter("cos_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `cos`, in place.
    #[track_caller]
    pub fn cos_(&self) -> &Tensor {
        extend::or_panic(cos_(self));
        self
    }
}

/// The hyperbolic tangent of each element.
#[track_caller]
pub fn tanh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("tanh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Tanh))
        };
        if let Some(edges) = edges {
            let node = TanhBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("TanhBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("tanh");
    call.finish(forward(&call, input.argument()))
}

struct TanhBackward {
    result: Saved,
}
impl Backward<Tensor> for TanhBackward {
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
                                                    .into_binary(
                                                        BinaryOp::Sub,
                                                        result.clone().into_binary(BinaryOp::Mul, result.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, sub(literal(1), square(result)?)?)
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
    /// The hyperbolic tangent of each element.
    #[must_use]
    #[track_caller]
    pub fn tanh(&self) -> Tensor {
        extend::or_panic(tanh(self))
    }
}

/// `tanh`, in place.
#[track_caller]
pub fn tanh_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("tanh_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(tanh(input)?)
    }
    let call = Call::enter("tanh_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `tanh`, in place.
    #[track_caller]
    pub fn tanh_(&self) -> &Tensor {
        extend::or_panic(tanh_(self));
        self
    }
}

/// The error function of each element.
#[track_caller]
pub fn erf(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("erf").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Erf))
        };
        if let Some(edges) = edges {
            let node = ErfBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("ErfBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("erf");
    call.finish(forward(&call, input.argument()))
}

struct ErfBackward {
    input: Saved,
}
impl Backward<Tensor> for ErfBackward {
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
                            grad,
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
    /// The error function of each element.
    #[must_use]
    #[track_caller]
    pub fn erf(&self) -> Tensor {
        extend::or_panic(erf(self))
    }
}

/// `erf`, in place.
#[track_caller]
pub fn erf_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("erf_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(erf(input)?)
    }
    let call = Call::enter("erf_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `erf`, in place.
    #[track_caller]
    pub fn erf_(&self) -> &Tensor {
        extend::or_panic(erf_(self));
        self
    }
}
