// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The tangent of each element.
#[track_caller]
pub fn tan(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("tan").entered();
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
                    input
                        .clone()
                        .into_unary(UnaryOp::Sin)
                        .into_binary(
                            BinaryOp::Div,
                            input.clone().into_unary(UnaryOp::Cos),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = TanBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("TanBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("tan");
    call.finish(forward(&call, input.argument()))
}

struct TanBackward {
    result: Saved,
}
impl Backward<Tensor> for TanBackward {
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
                                                        BinaryOp::Add,
                                                        result.clone().into_binary(BinaryOp::Mul, result.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(grad, add(literal(1), square(result)?)?)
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
    /// The tangent of each element.
    #[must_use]
    #[track_caller]
    pub fn tan(&self) -> Tensor {
        extend::or_panic(tan(self))
    }
}

/// `tan`, in place.
#[track_caller]
pub fn tan_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("tan_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(tan(input)?)
    }
    let call = Call::enter("tan_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `tan`, in place.
    #[track_caller]
    pub fn tan_(&self) -> &Tensor {
        extend::or_panic(tan_(self));
        self
    }
}

/// The inverse tangent of each element, from -π/2 to π/2.
#[track_caller]
pub fn atan(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("atan").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input.clone().into_unary(UnaryOp::Abs);
            let shared1 = extend::special::atan_of_unit(
                &shared0
                    .clone()
                    .into_binary(
                        BinaryOp::Min,
                        types.constant(1).into_binary(BinaryOp::Div, shared0.clone()),
                    ),
            );
            let shared2 = types
                .constant(1)
                .into_binary(BinaryOp::Lt, shared0.clone())
                .into_selection(
                    types
                        .constant(std::f64::consts::FRAC_PI_2)
                        .into_binary(BinaryOp::Sub, shared1.clone()),
                    shared1.clone(),
                )
                .into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&input)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared2.clone().into_unary(UnaryOp::Neg),
                            shared2.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AtanBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AtanBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("atan");
    call.finish(forward(&call, input.argument()))
}

struct AtanBackward {
    input: Saved,
}
impl Backward<Tensor> for AtanBackward {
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
                                                types
                                                    .constant(1)
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        input.clone().into_binary(BinaryOp::Mul, input.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, add(literal(1), square(input)?)?)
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
    /// The inverse tangent of each element, from -π/2 to π/2.
    #[must_use]
    #[track_caller]
    pub fn atan(&self) -> Tensor {
        extend::or_panic(atan(self))
    }
}

/// `atan`, in place.
#[track_caller]
pub fn atan_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("atan_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(atan(input)?)
    }
    let call = Call::enter("atan_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `atan`, in place.
    #[track_caller]
    pub fn atan_(&self) -> &Tensor {
        extend::or_panic(atan_(self));
        self
    }
}

/// The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0.
#[track_caller]
pub fn atan2(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("atan2").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            let shared0 = input.clone().into_unary(UnaryOp::Abs);
            let shared1 = other.clone().into_unary(UnaryOp::Abs);
            let shared2 = extend::special::atan_of_unit(
                &shared0
                    .clone()
                    .into_binary(BinaryOp::Eq, shared1.clone())
                    .into_selection(
                        types
                            .constant(0)
                            .into_binary(BinaryOp::Lt, shared0.clone())
                            .into_selection(
                                types.constant(1),
                                shared0
                                    .clone()
                                    .into_binary(BinaryOp::Lt, types.constant(0))
                                    .into_selection(types.constant(-1), types.constant(0)),
                            ),
                        shared0
                            .clone()
                            .into_binary(BinaryOp::Min, shared1.clone())
                            .into_binary(
                                BinaryOp::Div,
                                shared0.clone().into_binary(BinaryOp::Max, shared1.clone()),
                            ),
                    ),
            );
            let shared3 = shared1
                .clone()
                .into_binary(BinaryOp::Lt, shared0.clone())
                .into_selection(
                    types
                        .constant(std::f64::consts::FRAC_PI_2)
                        .into_binary(BinaryOp::Sub, shared2.clone()),
                    shared2.clone(),
                );
            let shared4 = extend::special::signum(&other)
                .into_binary(BinaryOp::Lt, types.constant(0))
                .into_selection(
                    types
                        .constant(std::f64::consts::PI)
                        .into_binary(BinaryOp::Sub, shared3.clone()),
                    shared3.clone(),
                )
                .into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&input)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared4.clone().into_unary(UnaryOp::Neg),
                            shared4.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = Atan2Backward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("Atan2Backward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("atan2");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct Atan2Backward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for Atan2Backward {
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
                            let shared0 = extend::special::hypot(
                                &input
                                    .clone()
                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                    .into_binary(
                                        BinaryOp::And,
                                        other.clone().into_binary(BinaryOp::Eq, types.constant(0)),
                                    )
                                    .into_selection(
                                        types.constant(f64::INFINITY),
                                        input.clone(),
                                    ),
                                &other,
                            );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                other
                                                    .clone()
                                                    .into_binary(BinaryOp::Div, shared0.clone())
                                                    .into_binary(BinaryOp::Div, shared0.clone()),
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
                        let shared0 = hypot(
                            where_cond(
                                literal(f64::INFINITY),
                                &logical_and(
                                    eq(input, literal(0))?,
                                    eq(other, literal(0))?,
                                )?,
                                input,
                            )?,
                            other,
                        )?;
                        mul(grad, div(div(other, &shared0)?, &shared0)?)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let other = types.convert(self.other.array("other")?);
                            let shared0 = extend::special::hypot(
                                &input
                                    .clone()
                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                    .into_binary(
                                        BinaryOp::And,
                                        other.clone().into_binary(BinaryOp::Eq, types.constant(0)),
                                    )
                                    .into_selection(
                                        types.constant(f64::INFINITY),
                                        input.clone(),
                                    ),
                                &other,
                            );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Div, shared0.clone())
                                                    .into_binary(BinaryOp::Div, shared0.clone()),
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
                        let shared0 = hypot(
                            where_cond(
                                literal(f64::INFINITY),
                                &logical_and(
                                    eq(input, literal(0))?,
                                    eq(other, literal(0))?,
                                )?,
                                input,
                            )?,
                            other,
                        )?;
                        mul(neg(grad)?, div(div(input, &shared0)?, &shared0)?)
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
    /// The angle of the point `(other, input)`, from -π to π. The gradient at the origin is 0.
    #[must_use]
    #[track_caller]
    pub fn atan2(&self, other: impl Operand) -> Tensor {
        extend::or_panic(atan2(self, other))
    }
}

/// `atan2`, in place.
#[track_caller]
pub fn atan2_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("atan2_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(atan2(input, &other)?)
    }
    let call = Call::enter("atan2_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `atan2`, in place.
    #[track_caller]
    pub fn atan2_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(atan2_(self, other));
        self
    }
}

/// The inverse sine of each element, from -π/2 to π/2.
#[track_caller]
pub fn asin(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("asin").entered();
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
                .into_binary(
                    BinaryOp::Div,
                    types
                        .constant(1)
                        .into_binary(BinaryOp::Sub, input.clone())
                        .into_binary(
                            BinaryOp::Mul,
                            types.constant(1).into_binary(BinaryOp::Add, input.clone()),
                        )
                        .into_unary(UnaryOp::Sqrt),
                );
            let shared1 = shared0.clone().into_unary(UnaryOp::Abs);
            let shared2 = extend::special::atan_of_unit(
                &shared1
                    .clone()
                    .into_binary(
                        BinaryOp::Min,
                        types.constant(1).into_binary(BinaryOp::Div, shared1.clone()),
                    ),
            );
            let shared3 = types
                .constant(1)
                .into_binary(BinaryOp::Lt, shared1.clone())
                .into_selection(
                    types
                        .constant(std::f64::consts::FRAC_PI_2)
                        .into_binary(BinaryOp::Sub, shared2.clone()),
                    shared2.clone(),
                )
                .into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&shared0)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared3.clone().into_unary(UnaryOp::Neg),
                            shared3.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AsinBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AsinBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("asin");
    call.finish(forward(&call, input.argument()))
}

struct AsinBackward {
    input: Saved,
}
impl Backward<Tensor> for AsinBackward {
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
                                                            .into_binary(BinaryOp::Sub, input.clone())
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types.constant(1).into_binary(BinaryOp::Add, input.clone()),
                                                            )
                                                            .into_unary(UnaryOp::Sqrt),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            grad,
                            rsqrt(
                                mul(sub(literal(1), input)?, add(literal(1), input)?)?,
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
    /// The inverse sine of each element, from -π/2 to π/2.
    #[must_use]
    #[track_caller]
    pub fn asin(&self) -> Tensor {
        extend::or_panic(asin(self))
    }
}

/// `asin`, in place.
#[track_caller]
pub fn asin_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("asin_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(asin(input)?)
    }
    let call = Call::enter("asin_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `asin`, in place.
    #[track_caller]
    pub fn asin_(&self) -> &Tensor {
        extend::or_panic(asin_(self));
        self
    }
}

/// The inverse cosine of each element, from 0 to π.
#[track_caller]
pub fn acos(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("acos").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = types
                .constant(1)
                .into_binary(BinaryOp::Sub, input.clone())
                .into_binary(
                    BinaryOp::Div,
                    types.constant(1).into_binary(BinaryOp::Add, input.clone()),
                )
                .into_unary(UnaryOp::Sqrt);
            let shared1 = shared0.clone().into_unary(UnaryOp::Abs);
            let shared2 = extend::special::atan_of_unit(
                &shared1
                    .clone()
                    .into_binary(
                        BinaryOp::Min,
                        types.constant(1).into_binary(BinaryOp::Div, shared1.clone()),
                    ),
            );
            let shared3 = types
                .constant(1)
                .into_binary(BinaryOp::Lt, shared1.clone())
                .into_selection(
                    types
                        .constant(std::f64::consts::FRAC_PI_2)
                        .into_binary(BinaryOp::Sub, shared2.clone()),
                    shared2.clone(),
                )
                .into_unary(UnaryOp::Abs);
            types
                .round(
                    types
                        .constant(2)
                        .into_binary(
                            BinaryOp::Mul,
                            extend::special::signum(&shared0)
                                .into_binary(BinaryOp::Lt, types.constant(0))
                                .into_selection(
                                    shared3.clone().into_unary(UnaryOp::Neg),
                                    shared3.clone(),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AcosBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AcosBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("acos");
    call.finish(forward(&call, input.argument()))
}

struct AcosBackward {
    input: Saved,
}
impl Backward<Tensor> for AcosBackward {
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
                                                types
                                                    .constant(1)
                                                    .into_binary(
                                                        BinaryOp::Div,
                                                        types
                                                            .constant(1)
                                                            .into_binary(BinaryOp::Sub, input.clone())
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                types.constant(1).into_binary(BinaryOp::Add, input.clone()),
                                                            )
                                                            .into_unary(UnaryOp::Sqrt),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            neg(grad)?,
                            rsqrt(
                                mul(sub(literal(1), input)?, add(literal(1), input)?)?,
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
    /// The inverse cosine of each element, from 0 to π.
    #[must_use]
    #[track_caller]
    pub fn acos(&self) -> Tensor {
        extend::or_panic(acos(self))
    }
}

/// `acos`, in place.
#[track_caller]
pub fn acos_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("acos_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(acos(input)?)
    }
    let call = Call::enter("acos_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `acos`, in place.
    #[track_caller]
    pub fn acos_(&self) -> &Tensor {
        extend::or_panic(acos_(self));
        self
    }
}

/// The hyperbolic sine of each element.
#[track_caller]
pub fn sinh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sinh").entered();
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
                .into_unary(UnaryOp::Abs)
                .into_binary(BinaryOp::Mul, types.constant(0.5))
                .into_unary(UnaryOp::Expm1);
            let shared1 = shared0.clone().into_binary(BinaryOp::Add, types.constant(1));
            let shared2 = types.constant(1).into_binary(BinaryOp::Div, shared1.clone());
            let shared3 = shared0
                .clone()
                .into_binary(
                    BinaryOp::Mul,
                    types.constant(1).into_binary(BinaryOp::Add, shared2.clone()),
                )
                .into_binary(
                    BinaryOp::Mul,
                    shared1
                        .clone()
                        .into_binary(BinaryOp::Add, shared2.clone())
                        .into_binary(BinaryOp::Mul, types.constant(0.5)),
                )
                .into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&input)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared3.clone().into_unary(UnaryOp::Neg),
                            shared3.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SinhBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SinhBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sinh");
    call.finish(forward(&call, input.argument()))
}

struct SinhBackward {
    input: Saved,
}
impl Backward<Tensor> for SinhBackward {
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
                                .into_unary(UnaryOp::Abs)
                                .into_binary(BinaryOp::Mul, types.constant(0.5))
                                .into_unary(UnaryOp::Exp);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                shared0
                                                    .clone()
                                                    .into_binary(BinaryOp::Mul, types.constant(0.5))
                                                    .into_binary(BinaryOp::Mul, shared0.clone())
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        types
                                                            .constant(0.5)
                                                            .into_binary(
                                                                BinaryOp::Div,
                                                                shared0.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                                            ),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, cosh(input)?)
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
    /// The hyperbolic sine of each element.
    #[must_use]
    #[track_caller]
    pub fn sinh(&self) -> Tensor {
        extend::or_panic(sinh(self))
    }
}

/// `sinh`, in place.
#[track_caller]
pub fn sinh_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("sinh_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(sinh(input)?)
    }
    let call = Call::enter("sinh_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `sinh`, in place.
    #[track_caller]
    pub fn sinh_(&self) -> &Tensor {
        extend::or_panic(sinh_(self));
        self
    }
}

/// The hyperbolic cosine of each element.
#[track_caller]
pub fn cosh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("cosh").entered();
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
                .into_unary(UnaryOp::Abs)
                .into_binary(BinaryOp::Mul, types.constant(0.5))
                .into_unary(UnaryOp::Exp);
            types
                .round(
                    shared0
                        .clone()
                        .into_binary(BinaryOp::Mul, types.constant(0.5))
                        .into_binary(BinaryOp::Mul, shared0.clone())
                        .into_binary(
                            BinaryOp::Add,
                            types
                                .constant(0.5)
                                .into_binary(
                                    BinaryOp::Div,
                                    shared0.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = CoshBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("CoshBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("cosh");
    call.finish(forward(&call, input.argument()))
}

struct CoshBackward {
    input: Saved,
}
impl Backward<Tensor> for CoshBackward {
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
                                .into_unary(UnaryOp::Abs)
                                .into_binary(BinaryOp::Mul, types.constant(0.5))
                                .into_unary(UnaryOp::Expm1);
                            let shared1 = shared0
                                .clone()
                                .into_binary(BinaryOp::Add, types.constant(1));
                            let shared2 = types
                                .constant(1)
                                .into_binary(BinaryOp::Div, shared1.clone());
                            let shared3 = shared0
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    types
                                        .constant(1)
                                        .into_binary(BinaryOp::Add, shared2.clone()),
                                )
                                .into_binary(
                                    BinaryOp::Mul,
                                    shared1
                                        .clone()
                                        .into_binary(BinaryOp::Add, shared2.clone())
                                        .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                )
                                .into_unary(UnaryOp::Abs);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                extend::special::signum(&input)
                                                    .into_binary(BinaryOp::Lt, types.constant(0))
                                                    .into_selection(
                                                        shared3.clone().into_unary(UnaryOp::Neg),
                                                        shared3.clone(),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, sinh(input)?)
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
    /// The hyperbolic cosine of each element.
    #[must_use]
    #[track_caller]
    pub fn cosh(&self) -> Tensor {
        extend::or_panic(cosh(self))
    }
}

/// `cosh`, in place.
#[track_caller]
pub fn cosh_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("cosh_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(cosh(input)?)
    }
    let call = Call::enter("cosh_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `cosh`, in place.
    #[track_caller]
    pub fn cosh_(&self) -> &Tensor {
        extend::or_panic(cosh_(self));
        self
    }
}

/// The inverse hyperbolic sine of each element.
#[track_caller]
pub fn asinh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("asinh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input.clone().into_unary(UnaryOp::Abs);
            let shared1 = types
                .constant(1000000000.0)
                .into_binary(BinaryOp::Lt, shared0.clone());
            let shared2 = shared0.clone().into_binary(BinaryOp::Mul, shared0.clone());
            let shared3 = shared1
                .clone()
                .into_selection(
                    shared0.clone().into_binary(BinaryOp::Sub, types.constant(1)),
                    shared0
                        .clone()
                        .into_binary(
                            BinaryOp::Add,
                            shared2
                                .clone()
                                .into_binary(
                                    BinaryOp::Div,
                                    types
                                        .constant(1)
                                        .into_binary(
                                            BinaryOp::Add,
                                            types
                                                .constant(1)
                                                .into_binary(BinaryOp::Add, shared2.clone())
                                                .into_unary(UnaryOp::Sqrt),
                                        ),
                                ),
                        ),
                )
                .into_unary(UnaryOp::Log1p)
                .into_binary(
                    BinaryOp::Add,
                    shared1
                        .clone()
                        .into_selection(
                            types.constant(std::f64::consts::LN_2),
                            types.constant(0),
                        ),
                );
            let shared4 = shared3.into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&input)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared4.clone().into_unary(UnaryOp::Neg),
                            shared4.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AsinhBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AsinhBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("asinh");
    call.finish(forward(&call, input.argument()))
}

struct AsinhBackward {
    input: Saved,
}
impl Backward<Tensor> for AsinhBackward {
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
                                                        input
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, input.clone())
                                                            .into_binary(BinaryOp::Add, types.constant(1))
                                                            .into_unary(UnaryOp::Sqrt),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, rsqrt(add(square(input)?, literal(1))?)?)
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
    /// The inverse hyperbolic sine of each element.
    #[must_use]
    #[track_caller]
    pub fn asinh(&self) -> Tensor {
        extend::or_panic(asinh(self))
    }
}

/// `asinh`, in place.
#[track_caller]
pub fn asinh_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("asinh_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(asinh(input)?)
    }
    let call = Call::enter("asinh_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `asinh`, in place.
    #[track_caller]
    pub fn asinh_(&self) -> &Tensor {
        extend::or_panic(asinh_(self));
        self
    }
}

/// The inverse hyperbolic cosine of each element.
#[track_caller]
pub fn acosh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("acosh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input.clone().into_binary(BinaryOp::Sub, types.constant(1));
            let shared1 = types
                .constant(1000000000.0)
                .into_binary(BinaryOp::Lt, input.clone());
            types
                .round(
                    shared0
                        .clone()
                        .into_binary(
                            BinaryOp::Add,
                            shared1
                                .clone()
                                .into_selection(
                                    types.constant(0),
                                    shared0
                                        .clone()
                                        .into_unary(UnaryOp::Sqrt)
                                        .into_binary(
                                            BinaryOp::Mul,
                                            input
                                                .clone()
                                                .into_binary(BinaryOp::Add, types.constant(1))
                                                .into_unary(UnaryOp::Sqrt),
                                        ),
                                ),
                        )
                        .into_unary(UnaryOp::Log1p)
                        .into_binary(
                            BinaryOp::Add,
                            shared1
                                .clone()
                                .into_selection(
                                    types.constant(std::f64::consts::LN_2),
                                    types.constant(0),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AcoshBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AcoshBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("acosh");
    call.finish(forward(&call, input.argument()))
}

struct AcoshBackward {
    input: Saved,
}
impl Backward<Tensor> for AcoshBackward {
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
                                                        input
                                                            .clone()
                                                            .into_binary(BinaryOp::Sub, types.constant(1))
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                input.clone().into_binary(BinaryOp::Add, types.constant(1)),
                                                            )
                                                            .into_unary(UnaryOp::Sqrt),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(
                            grad,
                            rsqrt(
                                mul(sub(input, literal(1))?, add(input, literal(1))?)?,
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
    /// The inverse hyperbolic cosine of each element.
    #[must_use]
    #[track_caller]
    pub fn acosh(&self) -> Tensor {
        extend::or_panic(acosh(self))
    }
}

/// `acosh`, in place.
#[track_caller]
pub fn acosh_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("acosh_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(acosh(input)?)
    }
    let call = Call::enter("acosh_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `acosh`, in place.
    #[track_caller]
    pub fn acosh_(&self) -> &Tensor {
        extend::or_panic(acosh_(self));
        self
    }
}

/// The inverse hyperbolic tangent of each element.
#[track_caller]
pub fn atanh(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("atanh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input.clone().into_unary(UnaryOp::Abs);
            let shared1 = shared0
                .clone()
                .into_binary(BinaryOp::Add, shared0.clone())
                .into_binary(
                    BinaryOp::Div,
                    types.constant(1).into_binary(BinaryOp::Sub, shared0.clone()),
                )
                .into_unary(UnaryOp::Log1p)
                .into_binary(BinaryOp::Mul, types.constant(0.5))
                .into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&input)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared1.clone().into_unary(UnaryOp::Neg),
                            shared1.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AtanhBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AtanhBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("atanh");
    call.finish(forward(&call, input.argument()))
}

struct AtanhBackward {
    input: Saved,
}
impl Backward<Tensor> for AtanhBackward {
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
                                                types
                                                    .constant(1)
                                                    .into_binary(BinaryOp::Sub, input.clone())
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        types.constant(1).into_binary(BinaryOp::Add, input.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        div(grad, mul(sub(literal(1), input)?, add(literal(1), input)?)?)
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
    /// The inverse hyperbolic tangent of each element.
    #[must_use]
    #[track_caller]
    pub fn atanh(&self) -> Tensor {
        extend::or_panic(atanh(self))
    }
}

/// `atanh`, in place.
#[track_caller]
pub fn atanh_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("atanh_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(atanh(input)?)
    }
    let call = Call::enter("atanh_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `atanh`, in place.
    #[track_caller]
    pub fn atanh_(&self) -> &Tensor {
        extend::or_panic(atanh_(self));
        self
    }
}

/// Each angle in degrees, in radians.
#[track_caller]
pub fn deg2rad(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("deg2rad").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { mul(input, literal(0.017453292519943295)) })
    }
    let call = Call::enter("deg2rad");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// Each angle in degrees, in radians.
    #[must_use]
    #[track_caller]
    pub fn deg2rad(&self) -> Tensor {
        extend::or_panic(deg2rad(self))
    }
}

/// Each angle in radians, in degrees.
#[track_caller]
pub fn rad2deg(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("rad2deg").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { mul(input, literal(57.29577951308232)) })
    }
    let call = Call::enter("rad2deg");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// Each angle in radians, in degrees.
    #[must_use]
    #[track_caller]
    pub fn rad2deg(&self) -> Tensor {
        extend::or_panic(rad2deg(self))
    }
}

/// `sin(π·input) / (π·input)`, which is 1 at 0.
#[track_caller]
pub fn sinc(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sinc").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let shared0 = input
                .into_binary(BinaryOp::Mul, types.constant(std::f64::consts::PI));
            let shared1 = shared0
                .clone()
                .into_unary(UnaryOp::Abs)
                .into_binary(BinaryOp::Lt, types.constant(0.25));
            let shared2 = shared1
                .clone()
                .into_selection(shared0.clone(), types.constant(0));
            let shared3 = shared2.clone().into_binary(BinaryOp::Mul, shared2.clone());
            let shared4 = types
                .constant(1)
                .into_binary(
                    BinaryOp::Sub,
                    shared3
                        .clone()
                        .into_binary(BinaryOp::Div, types.constant(20))
                        .into_binary(
                            BinaryOp::Mul,
                            types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Sub,
                                    shared3
                                        .clone()
                                        .into_binary(BinaryOp::Div, types.constant(42))
                                        .into_binary(
                                            BinaryOp::Mul,
                                            types
                                                .constant(1)
                                                .into_binary(
                                                    BinaryOp::Sub,
                                                    shared3
                                                        .clone()
                                                        .into_binary(BinaryOp::Div, types.constant(72))
                                                        .into_binary(
                                                            BinaryOp::Mul,
                                                            types
                                                                .constant(1)
                                                                .into_binary(
                                                                    BinaryOp::Sub,
                                                                    shared3
                                                                        .clone()
                                                                        .into_binary(BinaryOp::Div, types.constant(110)),
                                                                ),
                                                        ),
                                                ),
                                        ),
                                ),
                        ),
                );
            let shared5 = shared1
                .clone()
                .into_selection(types.constant(1), shared0.clone());
            types
                .round(
                    shared1
                        .clone()
                        .into_selection(
                            types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Sub,
                                    shared3
                                        .clone()
                                        .into_binary(BinaryOp::Div, types.constant(6))
                                        .into_binary(BinaryOp::Mul, shared4),
                                ),
                            shared5
                                .clone()
                                .into_unary(UnaryOp::Sin)
                                .into_binary(BinaryOp::Div, shared5.clone()),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SincBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SincBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sinc");
    call.finish(forward(&call, input.argument()))
}

struct SincBackward {
    input: Saved,
}
impl Backward<Tensor> for SincBackward {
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
                                    types.constant(std::f64::consts::PI),
                                );
                            let shared1 = shared0
                                .clone()
                                .into_unary(UnaryOp::Abs)
                                .into_binary(BinaryOp::Lt, types.constant(0.25));
                            let shared2 = shared1
                                .clone()
                                .into_selection(types.constant(0), grad.clone());
                            let shared3 = shared1
                                .clone()
                                .into_selection(types.constant(1), shared0.clone());
                            let shared4 = shared1
                                .clone()
                                .into_selection(grad.clone(), types.constant(0))
                                .into_unary(UnaryOp::Neg);
                            let shared5 = shared1
                                .clone()
                                .into_selection(shared0.clone(), types.constant(0));
                            let shared6 = shared5
                                .clone()
                                .into_binary(BinaryOp::Mul, shared5.clone());
                            let shared7 = shared4
                                .clone()
                                .into_binary(
                                    BinaryOp::Mul,
                                    shared6
                                        .clone()
                                        .into_binary(BinaryOp::Div, types.constant(6)),
                                )
                                .into_unary(UnaryOp::Neg);
                            let shared8 = shared6
                                .clone()
                                .into_binary(BinaryOp::Div, types.constant(20));
                            let shared9 = shared7
                                .clone()
                                .into_binary(BinaryOp::Mul, shared8.clone())
                                .into_unary(UnaryOp::Neg);
                            let shared10 = shared6
                                .clone()
                                .into_binary(BinaryOp::Div, types.constant(42));
                            let shared11 = shared9
                                .clone()
                                .into_binary(BinaryOp::Mul, shared10.clone())
                                .into_unary(UnaryOp::Neg);
                            let shared12 = shared6
                                .clone()
                                .into_binary(BinaryOp::Div, types.constant(72));
                            let shared13 = types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Sub,
                                    shared6
                                        .clone()
                                        .into_binary(BinaryOp::Div, types.constant(110)),
                                );
                            let shared14 = types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Sub,
                                    shared12
                                        .clone()
                                        .into_binary(BinaryOp::Mul, shared13.clone()),
                                );
                            let shared15 = types
                                .constant(1)
                                .into_binary(
                                    BinaryOp::Sub,
                                    shared10
                                        .clone()
                                        .into_binary(BinaryOp::Mul, shared14.clone()),
                                );
                            let shared16 = shared11
                                .clone()
                                .into_binary(BinaryOp::Mul, shared12.clone())
                                .into_unary(UnaryOp::Neg)
                                .into_binary(BinaryOp::Div, types.constant(110))
                                .into_binary(
                                    BinaryOp::Add,
                                    shared11
                                        .clone()
                                        .into_binary(BinaryOp::Mul, shared13.clone())
                                        .into_binary(BinaryOp::Div, types.constant(72)),
                                )
                                .into_binary(
                                    BinaryOp::Add,
                                    shared9
                                        .clone()
                                        .into_binary(BinaryOp::Mul, shared14.clone())
                                        .into_binary(BinaryOp::Div, types.constant(42)),
                                )
                                .into_binary(
                                    BinaryOp::Add,
                                    shared7
                                        .clone()
                                        .into_binary(BinaryOp::Mul, shared15.clone())
                                        .into_binary(BinaryOp::Div, types.constant(20)),
                                )
                                .into_binary(
                                    BinaryOp::Add,
                                    shared4
                                        .clone()
                                        .into_binary(
                                            BinaryOp::Mul,
                                            types
                                                .constant(1)
                                                .into_binary(
                                                    BinaryOp::Sub,
                                                    shared8.clone().into_binary(BinaryOp::Mul, shared15.clone()),
                                                ),
                                        )
                                        .into_binary(BinaryOp::Div, types.constant(6)),
                                )
                                .into_binary(
                                    BinaryOp::Mul,
                                    shared5.clone().into_binary(BinaryOp::Add, shared5.clone()),
                                );
                            return Ok(
                                types
                                    .round(
                                        shared1
                                            .clone()
                                            .into_selection(
                                                types.constant(0),
                                                shared2
                                                    .clone()
                                                    .into_unary(UnaryOp::Neg)
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        shared3
                                                            .clone()
                                                            .into_unary(UnaryOp::Sin)
                                                            .into_binary(BinaryOp::Div, shared3.clone())
                                                            .into_binary(BinaryOp::Div, shared3.clone()),
                                                    )
                                                    .into_binary(
                                                        BinaryOp::Add,
                                                        shared2
                                                            .clone()
                                                            .into_binary(BinaryOp::Div, shared3.clone())
                                                            .into_binary(
                                                                BinaryOp::Mul,
                                                                shared3.clone().into_unary(UnaryOp::Cos),
                                                            ),
                                                    ),
                                            )
                                            .into_binary(
                                                BinaryOp::Add,
                                                shared1.clone().into_selection(shared16, types.constant(0)),
                                            )
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types.constant(std::f64::consts::PI),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        let shared0 = mul(input, literal(std::f64::consts::PI))?;
                        let shared1 = lt(abs(&shared0)?, literal(0.25))?;
                        let shared2 = where_cond(literal(0), &shared1, grad)?;
                        let shared3 = where_cond(literal(1), &shared1, &shared0)?;
                        let shared4 = neg(where_cond(grad, &shared1, literal(0))?)?;
                        let shared5 = where_cond(&shared0, &shared1, literal(0))?;
                        let shared6 = square(&shared5)?;
                        let shared7 = neg(mul(&shared4, div(&shared6, literal(6))?)?)?;
                        let shared8 = div(&shared6, literal(20))?;
                        let shared9 = neg(mul(&shared7, &shared8)?)?;
                        let shared10 = div(&shared6, literal(42))?;
                        let shared11 = neg(mul(&shared9, &shared10)?)?;
                        let shared12 = div(&shared6, literal(72))?;
                        let shared13 = sub(literal(1), div(&shared6, literal(110))?)?;
                        let shared14 = sub(literal(1), mul(&shared12, &shared13)?)?;
                        let shared15 = sub(literal(1), mul(&shared10, &shared14)?)?;
                        let shared16 = mul(
                            add(
                                add(
                                    add(
                                        add(
                                            div(neg(mul(&shared11, &shared12)?)?, literal(110))?,
                                            div(mul(&shared11, &shared13)?, literal(72))?,
                                        )?,
                                        div(mul(&shared9, &shared14)?, literal(42))?,
                                    )?,
                                    div(mul(&shared7, &shared15)?, literal(20))?,
                                )?,
                                div(
                                    mul(&shared4, sub(literal(1), mul(&shared8, &shared15)?)?)?,
                                    literal(6),
                                )?,
                            )?,
                            add(&shared5, &shared5)?,
                        )?;
                        mul(
                            add(
                                where_cond(
                                    literal(0),
                                    &shared1,
                                    add(
                                        mul(
                                            neg(&shared2)?,
                                            div(div(sin(&shared3)?, &shared3)?, &shared3)?,
                                        )?,
                                        mul(div(&shared2, &shared3)?, cos(&shared3)?)?,
                                    )?,
                                )?,
                                where_cond(&shared16, &shared1, literal(0))?,
                            )?,
                            literal(std::f64::consts::PI),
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
    /// `sin(π·input) / (π·input)`, which is 1 at 0.
    #[must_use]
    #[track_caller]
    pub fn sinc(&self) -> Tensor {
        extend::or_panic(sinc(self))
    }
}
