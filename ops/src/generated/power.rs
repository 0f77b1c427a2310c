// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// `pow` of floats, with no special exponents.
#[track_caller]
#[doc(hidden)]
pub fn pow_general(input: impl Operand, exponent: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, exponent: Argument) -> Result<Tensor> {
        let _span = trace_span!("pow_general").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&exponent) {
            return Err(extend::complex::refused());
        }
        let (types, [input, exponent]) = &call
            .promote(Promotion::Float, [input, exponent], &[])?;
        let edges = call.edges([input, exponent]);
        let result = {
            let input = types.load(input);
            let exponent = types.load(exponent);
            types.round(input.into_binary(BinaryOp::Pow, exponent))
        };
        if let Some(edges) = edges {
            let node = PowGeneralBackward {
                input: edges.save_input(0, input, &[0, 1]),
                exponent: edges.save_input(1, exponent, &[0, 1]),
                result: edges.save_output(0, &result, &[1]),
            };
            edges.connect("PowGeneralBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("pow_general");
    call.finish(forward(&call, input.argument(), exponent.argument()))
}

struct PowGeneralBackward {
    input: Saved,
    exponent: Saved,
    result: Saved,
}
impl Backward<Tensor> for PowGeneralBackward {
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
                            let exponent = types
                                .convert(self.exponent.array("exponent")?);
                            let shared0 = types
                                .constant(1)
                                .into_binary(BinaryOp::Div, input.clone());
                            let shared1 = exponent
                                .clone()
                                .into_binary(BinaryOp::Eq, types.constant(0))
                                .into_binary(
                                    BinaryOp::And,
                                    shared0
                                        .clone()
                                        .into_binary(BinaryOp::Eq, shared0.clone())
                                        .into_binary(
                                            BinaryOp::And,
                                            extend::special::float_magnitude(&shared0)
                                                .into_binary(BinaryOp::Eq, types.constant(f64::INFINITY))
                                                .into_unary(UnaryOp::Not),
                                        )
                                        .into_unary(UnaryOp::Not),
                                )
                                .into_selection(types.constant(1), input.clone())
                                .into_binary(
                                    BinaryOp::Pow,
                                    exponent
                                        .clone()
                                        .into_binary(BinaryOp::Sub, types.constant(1)),
                                );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                exponent.clone().into_binary(BinaryOp::Mul, shared1),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let exponent = &extend::numbers::promoted(
                            self.exponent.restore(context, "exponent")?,
                            grad,
                        )?;
                        mul(
                            grad,
                            mul(
                                exponent,
                                pow_general(
                                    where_cond(
                                        literal(1),
                                        &logical_and(
                                            eq(exponent, literal(0))?,
                                            logical_not(isfinite(div(literal(1), input)?)?)?,
                                        )?,
                                        input,
                                    )?,
                                    sub(exponent, literal(1))?,
                                )?,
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
                            let exponent = types
                                .convert(self.exponent.array("exponent")?);
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                result
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        input
                                                            .clone()
                                                            .into_binary(BinaryOp::Eq, types.constant(0))
                                                            .into_binary(
                                                                BinaryOp::And,
                                                                types.constant(0).into_binary(BinaryOp::Le, exponent),
                                                            )
                                                            .into_selection(types.constant(1), input.clone())
                                                            .into_unary(UnaryOp::Log),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let exponent = &extend::numbers::promoted(
                            self.exponent.restore(context, "exponent")?,
                            grad,
                        )?;
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            grad,
                            mul(
                                result,
                                log(
                                    where_cond(
                                        literal(1),
                                        &logical_and(
                                            eq(input, literal(0))?,
                                            ge(exponent, literal(0))?,
                                        )?,
                                        input,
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

/// Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
/// quotients and roots. Integers give integers, and refuse a negative number as the exponent.
#[track_caller]
pub fn pow(input: impl Operand, exponent: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, exponent: Argument) -> Result<Tensor> {
        let _span = trace_span!("pow").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&exponent) {
            return call.traced(|| rules::complex::pow(&input, &exponent));
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let exponent = autocast.owned(exponent)?;
        call.check_devices(&[])?;
        call.traced(|| { rules::power::pow(&input, &exponent) })
    }
    let call = Call::enter("pow");
    call.finish(forward(&call, input.argument(), exponent.argument()))
}

impl Tensor {
    /// Each element to the power `exponent`. The numbers 1 to 4, -1, -2 and ±0.5 cost only products,
    /// quotients and roots. Integers give integers, and refuse a negative number as the exponent.
    #[must_use]
    #[track_caller]
    pub fn pow(&self, exponent: impl Operand) -> Tensor {
        extend::or_panic(pow(self, exponent))
    }
}

/// `pow`, in place.
#[track_caller]
pub fn pow_(input: &Tensor, exponent: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, exponent: Argument) -> Result<()> {
        let _span = trace_span!("pow_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let exponent = write.before(exponent);
        let input = &write.current();
        write.commit(pow(input, &exponent)?)
    }
    let call = Call::enter("pow_");
    call.finish(forward(&call, input, exponent.argument()))
}

impl Tensor {
    /// `pow`, in place.
    #[track_caller]
    pub fn pow_(&self, exponent: impl Operand) -> &Tensor {
        extend::or_panic(pow_(self, exponent));
        self
    }
}

/// 2 to the power of each element.
#[track_caller]
pub fn exp2(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("exp2").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(types.constant(2).into_binary(BinaryOp::Pow, input))
        };
        if let Some(edges) = edges {
            let node = Exp2Backward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("Exp2Backward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("exp2");
    call.finish(forward(&call, input.argument()))
}

struct Exp2Backward {
    result: Saved,
}
impl Backward<Tensor> for Exp2Backward {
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
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types.constant(std::f64::consts::LN_2),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, mul(result, literal(std::f64::consts::LN_2))?)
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
    /// 2 to the power of each element.
    #[must_use]
    #[track_caller]
    pub fn exp2(&self) -> Tensor {
        extend::or_panic(exp2(self))
    }
}

/// `exp2`, in place.
#[track_caller]
pub fn exp2_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("exp2_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(exp2(input)?)
    }
    let call = Call::enter("exp2_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `exp2`, in place.
    #[track_caller]
    pub fn exp2_(&self) -> &Tensor {
        extend::or_panic(exp2_(self));
        self
    }
}

/// The logarithm to base 2 of each element, exact at powers of 2.
#[track_caller]
pub fn log2(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("log2").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input
                .clone()
                .into_unary(UnaryOp::Log)
                .into_binary(BinaryOp::Mul, types.constant(std::f64::consts::LOG2_E));
            let shared1 = extend::special::floor(
                &shared0.clone().into_binary(BinaryOp::Add, types.constant(0.5)),
            );
            types
                .round(
                    types
                        .constant(2)
                        .into_binary(BinaryOp::Pow, shared1.clone())
                        .into_binary(BinaryOp::Eq, input.clone())
                        .into_binary(
                            BinaryOp::And,
                            shared0
                                .clone()
                                .into_binary(BinaryOp::Sub, shared1.clone())
                                .into_unary(UnaryOp::Abs)
                                .into_binary(BinaryOp::Lt, types.constant(0.0001)),
                        )
                        .into_selection(shared1.clone(), shared0.clone()),
                )
        };
        if let Some(edges) = edges {
            let node = Log2Backward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("Log2Backward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log2");
    call.finish(forward(&call, input.argument()))
}

struct Log2Backward {
    input: Saved,
}
impl Backward<Tensor> for Log2Backward {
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
                                                input
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types.constant(std::f64::consts::LN_2),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, mul(input, literal(std::f64::consts::LN_2))?)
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
    /// The logarithm to base 2 of each element, exact at powers of 2.
    #[must_use]
    #[track_caller]
    pub fn log2(&self) -> Tensor {
        extend::or_panic(log2(self))
    }
}

/// `log2`, in place.
#[track_caller]
pub fn log2_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("log2_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(log2(input)?)
    }
    let call = Call::enter("log2_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `log2`, in place.
    #[track_caller]
    pub fn log2_(&self) -> &Tensor {
        extend::or_panic(log2_(self));
        self
    }
}

/// The logarithm to base 10 of each element, exact at powers of 10.
#[track_caller]
pub fn log10(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("log10").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input
                .clone()
                .into_unary(UnaryOp::Log)
                .into_binary(BinaryOp::Mul, types.constant(std::f64::consts::LOG10_E));
            let shared1 = extend::special::floor(
                &shared0.clone().into_binary(BinaryOp::Add, types.constant(0.5)),
            );
            types
                .round(
                    types
                        .constant(10)
                        .into_binary(BinaryOp::Pow, shared1.clone())
                        .into_binary(BinaryOp::Eq, input.clone())
                        .into_binary(
                            BinaryOp::And,
                            shared0
                                .clone()
                                .into_binary(BinaryOp::Sub, shared1.clone())
                                .into_unary(UnaryOp::Abs)
                                .into_binary(BinaryOp::Lt, types.constant(0.0001)),
                        )
                        .into_selection(shared1.clone(), shared0.clone()),
                )
        };
        if let Some(edges) = edges {
            let node = Log10Backward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("Log10Backward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log10");
    call.finish(forward(&call, input.argument()))
}

struct Log10Backward {
    input: Saved,
}
impl Backward<Tensor> for Log10Backward {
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
                                                input
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types.constant(std::f64::consts::LN_10),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, mul(input, literal(std::f64::consts::LN_10))?)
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
    /// The logarithm to base 10 of each element, exact at powers of 10.
    #[must_use]
    #[track_caller]
    pub fn log10(&self) -> Tensor {
        extend::or_panic(log10(self))
    }
}

/// `log10`, in place.
#[track_caller]
pub fn log10_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("log10_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(log10(input)?)
    }
    let call = Call::enter("log10_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `log10`, in place.
    #[track_caller]
    pub fn log10_(&self) -> &Tensor {
        extend::or_panic(log10_(self));
        self
    }
}

/// `sqrt(input² + other²)`, without overflow or underflow on the way.
#[track_caller]
pub fn hypot(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("hypot").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(extend::special::hypot(&input, &other))
        };
        if let Some(edges) = edges {
            let node = HypotBackward {
                input: edges.save_input(0, input, &[0]),
                other: edges.save_input(1, other, &[1]),
                result: edges.save_output(0, &result, &[0, 1]),
            };
            edges.connect("HypotBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("hypot");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct HypotBackward {
    input: Saved,
    other: Saved,
    result: Saved,
}
impl Backward<Tensor> for HypotBackward {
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
                                                input.into_binary(BinaryOp::Div, result),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, div(input, result)?)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let other = types.convert(self.other.array("other")?);
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                other.into_binary(BinaryOp::Div, result),
                                            ),
                                    ),
                            );
                        }
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, div(other, result)?)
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
    /// `sqrt(input² + other²)`, without overflow or underflow on the way.
    #[must_use]
    #[track_caller]
    pub fn hypot(&self, other: impl Operand) -> Tensor {
        extend::or_panic(hypot(self, other))
    }
}

/// `hypot`, in place.
#[track_caller]
pub fn hypot_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("hypot_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(hypot(input, &other)?)
    }
    let call = Call::enter("hypot_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `hypot`, in place.
    #[track_caller]
    pub fn hypot_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(hypot_(self, other));
        self
    }
}

/// `log(exp(input) + exp(other))`, without overflow.
#[track_caller]
pub fn logaddexp(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("logaddexp").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Max, other.clone())
                        .into_binary(
                            BinaryOp::Add,
                            input
                                .clone()
                                .into_binary(BinaryOp::Eq, other.clone())
                                .into_selection(
                                    types.constant(0),
                                    input
                                        .clone()
                                        .into_binary(BinaryOp::Sub, other.clone())
                                        .into_unary(UnaryOp::Abs),
                                )
                                .into_unary(UnaryOp::Neg)
                                .into_unary(UnaryOp::Exp)
                                .into_unary(UnaryOp::Log1p),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = LogaddexpBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("LogaddexpBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("logaddexp");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct LogaddexpBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for LogaddexpBackward {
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
                            let other = types.convert(self.other.array("other")?);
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
                                                                    .into_binary(BinaryOp::Sub, other)
                                                                    .into_unary(UnaryOp::Neg)
                                                                    .into_unary(UnaryOp::Exp),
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
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        mul(grad, sigmoid(sub(input, other)?)?)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let other = types.convert(self.other.array("other")?);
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
                                                                other
                                                                    .into_binary(BinaryOp::Sub, input)
                                                                    .into_unary(UnaryOp::Neg)
                                                                    .into_unary(UnaryOp::Exp),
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
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        mul(grad, sigmoid(sub(other, input)?)?)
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
    /// `log(exp(input) + exp(other))`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn logaddexp(&self, other: impl Operand) -> Tensor {
        extend::or_panic(logaddexp(self, other))
    }
}

/// `logaddexp`, in place.
#[track_caller]
pub fn logaddexp_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("logaddexp_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(logaddexp(input, &other)?)
    }
    let call = Call::enter("logaddexp_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `logaddexp`, in place.
    #[track_caller]
    pub fn logaddexp_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(logaddexp_(self, other));
        self
    }
}

/// `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN.
#[track_caller]
pub fn xlogy(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("xlogy").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Eq, types.constant(0))
                        .into_binary(
                            BinaryOp::And,
                            other.clone().into_binary(BinaryOp::Eq, other.clone()),
                        )
                        .into_selection(
                            types.constant(0),
                            input
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    other.clone().into_unary(UnaryOp::Log),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = XlogyBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("XlogyBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("xlogy");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct XlogyBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for XlogyBackward {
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
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                                    .into_binary(
                                                        BinaryOp::And,
                                                        other.clone().into_binary(BinaryOp::Le, types.constant(0)),
                                                    )
                                                    .into_selection(types.constant(1), other.clone())
                                                    .into_unary(UnaryOp::Log),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        mul(
                            grad,
                            log(
                                where_cond(
                                    literal(1),
                                    &logical_and(
                                        eq(input, literal(0))?,
                                        le(other, literal(0))?,
                                    )?,
                                    other,
                                )?,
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
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Mul, input)
                                            .into_binary(BinaryOp::Div, other),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        div(mul(grad, input)?, other)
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
    /// `input * log(other)`, but 0 where `input` is 0 and `other` is not NaN.
    #[must_use]
    #[track_caller]
    pub fn xlogy(&self, other: impl Operand) -> Tensor {
        extend::or_panic(xlogy(self, other))
    }
}

/// `xlogy`, in place.
#[track_caller]
pub fn xlogy_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("xlogy_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(xlogy(input, &other)?)
    }
    let call = Call::enter("xlogy_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `xlogy`, in place.
    #[track_caller]
    pub fn xlogy_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(xlogy_(self, other));
        self
    }
}

/// `log2(2^input + 2^other)`, without overflow.
#[track_caller]
pub fn logaddexp2(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("logaddexp2").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| {
            mul(
                logaddexp(
                    mul(input, literal(std::f64::consts::LN_2))?,
                    mul(other, literal(std::f64::consts::LN_2))?,
                )?,
                literal(std::f64::consts::LOG2_E),
            )
        })
    }
    let call = Call::enter("logaddexp2");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// `log2(2^input + 2^other)`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn logaddexp2(&self, other: &Tensor) -> Tensor {
        extend::or_panic(logaddexp2(self, other))
    }
}

/// `input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN.
#[track_caller]
pub fn xlog1py(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("xlog1py").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Eq, types.constant(0))
                        .into_binary(
                            BinaryOp::And,
                            other.clone().into_binary(BinaryOp::Eq, other.clone()),
                        )
                        .into_selection(
                            types.constant(0),
                            input
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    other.clone().into_unary(UnaryOp::Log1p),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = Xlog1pyBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("Xlog1pyBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("xlog1py");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct Xlog1pyBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for Xlog1pyBackward {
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
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                                    .into_binary(
                                                        BinaryOp::And,
                                                        other.clone().into_binary(BinaryOp::Le, types.constant(-1)),
                                                    )
                                                    .into_selection(types.constant(0), other.clone())
                                                    .into_unary(UnaryOp::Log1p),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        mul(
                            grad,
                            log1p(
                                where_cond(
                                    literal(0),
                                    &logical_and(
                                        eq(input, literal(0))?,
                                        le(other, literal(-1))?,
                                    )?,
                                    other,
                                )?,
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
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Mul, input)
                                            .into_binary(
                                                BinaryOp::Div,
                                                other.into_binary(BinaryOp::Add, types.constant(1)),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        div(mul(grad, input)?, add(other, literal(1))?)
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
    /// `input * log1p(other)`, but 0 where `input` is 0 and `other` is not NaN.
    #[must_use]
    #[track_caller]
    pub fn xlog1py(&self, other: impl Operand) -> Tensor {
        extend::or_panic(xlog1py(self, other))
    }
}

/// `logit`, with no bounds.
#[track_caller]
#[doc(hidden)]
pub fn log_odds(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("log_odds").entered();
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
                            types.constant(1).into_binary(BinaryOp::Sub, input.clone()),
                        )
                        .into_unary(UnaryOp::Log),
                )
        };
        if let Some(edges) = edges {
            let node = LogOddsBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("LogOddsBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log_odds");
    call.finish(forward(&call, input.argument()))
}

struct LogOddsBackward {
    input: Saved,
}
impl Backward<Tensor> for LogOddsBackward {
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
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Lt, types.constant(0))
                                                    .into_binary(
                                                        BinaryOp::Or,
                                                        types.constant(1).into_binary(BinaryOp::Lt, input.clone()),
                                                    )
                                                    .into_selection(
                                                        types.constant(f64::NAN),
                                                        input
                                                            .clone()
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types.constant(1).into_binary(BinaryOp::Sub, input.clone()),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(
                            grad,
                            where_cond(
                                literal(f64::NAN),
                                &logical_or(
                                    lt(input, literal(0))?,
                                    gt(input, literal(1))?,
                                )?,
                                mul(input, sub(literal(1), input)?)?,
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

/// The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1.
#[track_caller]
pub fn logit_with(input: &Tensor, options: LogitOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        LogitOptions { eps }: LogitOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("logit").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::activation::logit(input, eps) })
    }
    let call = Call::enter("logit");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `logit`.
#[derive(Clone, Debug)]
pub struct LogitOptions {
    pub(crate) eps: Option<f64>,
}
impl Default for LogitOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LogitOptions {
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

/// The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1.
///
/// `logit_with` also takes `eps`.
#[track_caller]
pub fn logit(input: &Tensor) -> Result<Tensor> {
    logit_with(input, LogitOptions::new())
}

impl Tensor {
    /// The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1.
    #[must_use]
    #[track_caller]
    pub fn logit_with(&self, options: LogitOptions) -> Tensor {
        extend::or_panic(logit_with(self, options))
    }
    /// The inverse of `sigmoid`. With `eps`, each element is first clamped to be that far from 0 and 1.
    ///
    /// `logit_with` also takes `eps`.
    #[must_use]
    #[track_caller]
    pub fn logit(&self) -> Tensor {
        extend::or_panic(logit(self))
    }
}

/// `-input * log(input)`, which is 0 at 0 and minus infinity below.
#[track_caller]
pub fn entr(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("entr").entered();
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
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            types.constant(-f64::INFINITY),
                            input
                                .clone()
                                .into_binary(BinaryOp::Eq, types.constant(0))
                                .into_binary(
                                    BinaryOp::And,
                                    input.clone().into_binary(BinaryOp::Eq, input.clone()),
                                )
                                .into_selection(
                                    types.constant(0),
                                    input
                                        .clone()
                                        .into_binary(
                                            BinaryOp::Mul,
                                            input.clone().into_unary(UnaryOp::Log),
                                        ),
                                )
                                .into_unary(UnaryOp::Neg),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = EntrBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("EntrBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("entr");
    call.finish(forward(&call, input.argument()))
}

struct EntrBackward {
    input: Saved,
}
impl Backward<Tensor> for EntrBackward {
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
                                                    .constant(-1)
                                                    .into_binary(BinaryOp::Sub, input.into_unary(UnaryOp::Log)),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, sub(literal(-1), log(input)?)?)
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
    /// `-input * log(input)`, which is 0 at 0 and minus infinity below.
    #[must_use]
    #[track_caller]
    pub fn entr(&self) -> Tensor {
        extend::or_panic(entr(self))
    }
}
