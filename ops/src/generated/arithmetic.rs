// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The sum of each pair of elements.
#[track_caller]
pub fn add(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("add").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Add, other))
        };
        if let Some(edges) = edges {
            let node = AddBackward {};
            edges.connect("AddBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("add");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct AddBackward {}
impl Backward<Tensor> for AddBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                extend::gradient(context.needs(1), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// The sum of each pair of elements.
    #[must_use]
    #[track_caller]
    pub fn add(&self, other: impl Operand) -> Tensor {
        extend::or_panic(add(self, other))
    }
}

/// `add`, in place.
#[track_caller]
pub fn add_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("add_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(add(input, &other)?)
    }
    let call = Call::enter("add_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `add`, in place.
    #[track_caller]
    pub fn add_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(add_(self, other));
        self
    }
}

/// The difference of each pair of elements.
#[track_caller]
pub fn sub(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("sub").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Numeric, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Sub, other))
        };
        if let Some(edges) = edges {
            let node = SubBackward {};
            edges.connect("SubBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sub");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct SubBackward {}
impl Backward<Tensor> for SubBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            return Ok(types.round(grad.into_unary(UnaryOp::Neg)));
                        }
                        neg(grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// The difference of each pair of elements.
    #[must_use]
    #[track_caller]
    pub fn sub(&self, other: impl Operand) -> Tensor {
        extend::or_panic(sub(self, other))
    }
}

/// `sub`, in place.
#[track_caller]
pub fn sub_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("sub_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(sub(input, &other)?)
    }
    let call = Call::enter("sub_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `sub`, in place.
    #[track_caller]
    pub fn sub_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(sub_(self, other));
        self
    }
}

/// The product of each pair of elements.
#[track_caller]
pub fn mul(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("mul").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Mul, other))
        };
        if let Some(edges) = edges {
            let node = MulBackward {
                input: edges.save_input(0, input, &[1]),
                other: edges.save_input(1, other, &[0]),
            };
            edges.connect("MulBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("mul");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct MulBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for MulBackward {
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
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types.round(grad.into_binary(BinaryOp::Mul, other)),
                            );
                        }
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        mul(grad, other)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            return Ok(
                                types.round(grad.into_binary(BinaryOp::Mul, input)),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        mul(grad, input)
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
    /// The product of each pair of elements.
    #[must_use]
    #[track_caller]
    pub fn mul(&self, other: impl Operand) -> Tensor {
        extend::or_panic(mul(self, other))
    }
}

/// `mul`, in place.
#[track_caller]
pub fn mul_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("mul_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(mul(input, &other)?)
    }
    let call = Call::enter("mul_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `mul`, in place.
    #[track_caller]
    pub fn mul_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(mul_(self, other));
        self
    }
}

/// The quotient of each pair of elements. Integers give a float.
#[track_caller]
pub fn div(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("div").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Div, other))
        };
        if let Some(edges) = edges {
            let node = DivBackward {
                input: edges.save_input(0, input, &[1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("DivBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("div");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct DivBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for DivBackward {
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
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types.round(grad.into_binary(BinaryOp::Div, other)),
                            );
                        }
                        let other = &extend::numbers::promoted(
                            self.other.restore(context, "other")?,
                            grad,
                        )?;
                        div(grad, other)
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
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                input
                                                    .into_binary(BinaryOp::Div, other.clone())
                                                    .into_binary(BinaryOp::Div, other.clone()),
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
                        mul(neg(grad)?, div(div(input, other)?, other)?)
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
    /// The quotient of each pair of elements. Integers give a float.
    #[must_use]
    #[track_caller]
    pub fn div(&self, other: impl Operand) -> Tensor {
        extend::or_panic(div(self, other))
    }
}

/// `div`, in place.
#[track_caller]
pub fn div_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("div_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(div(input, &other)?)
    }
    let call = Call::enter("div_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `div`, in place.
    #[track_caller]
    pub fn div_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(div_(self, other));
        self
    }
}

/// Each element with its sign changed.
#[track_caller]
pub fn neg(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("neg").entered();
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Neg))
        };
        if let Some(edges) = edges {
            let node = NegBackward {};
            edges.connect("NegBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("neg");
    call.finish(forward(&call, input.argument()))
}

struct NegBackward {}
impl Backward<Tensor> for NegBackward {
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
                            return Ok(types.round(grad.into_unary(UnaryOp::Neg)));
                        }
                        neg(grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Each element with its sign changed.
    #[must_use]
    #[track_caller]
    pub fn neg(&self) -> Tensor {
        extend::or_panic(neg(self))
    }
}

/// `neg`, in place.
#[track_caller]
pub fn neg_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("neg_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(neg(input)?)
    }
    let call = Call::enter("neg_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `neg`, in place.
    #[track_caller]
    pub fn neg_(&self) -> &Tensor {
        extend::or_panic(neg_(self));
        self
    }
}

/// -1, 0 or 1, by the sign of each element. NaN gives 0.
#[track_caller]
pub fn sign(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("sign").entered();
        let (types, [input]) = &call.promote(Promotion::Common, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    types
                        .constant(0)
                        .into_binary(BinaryOp::Lt, input.clone())
                        .into_selection(
                            types.constant(1),
                            input
                                .clone()
                                .into_binary(BinaryOp::Lt, types.constant(0))
                                .into_selection(types.constant(-1), types.constant(0)),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SignBackward {};
            edges.connect("SignBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sign");
    call.finish(forward(&call, input.argument()))
}

struct SignBackward {}
impl Backward<Tensor> for SignBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { zeros_like(grad) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// -1, 0 or 1, by the sign of each element. NaN gives 0.
    #[must_use]
    #[track_caller]
    pub fn sign(&self) -> Tensor {
        extend::or_panic(sign(self))
    }
}

/// `sign`, in place.
#[track_caller]
pub fn sign_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("sign_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(sign(input)?)
    }
    let call = Call::enter("sign_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `sign`, in place.
    #[track_caller]
    pub fn sign_(&self) -> &Tensor {
        extend::or_panic(sign_(self));
        self
    }
}

/// The magnitude of each element.
#[track_caller]
pub fn abs(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("abs").entered();
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Abs))
        };
        if let Some(edges) = edges {
            let node = AbsBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("AbsBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("abs");
    call.finish(forward(&call, input.argument()))
}

struct AbsBackward {
    input: Saved,
}
impl Backward<Tensor> for AbsBackward {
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
                                                    .constant(0)
                                                    .into_binary(BinaryOp::Lt, input.clone())
                                                    .into_selection(
                                                        types.constant(1),
                                                        input
                                                            .clone()
                                                            .into_binary(BinaryOp::Lt, types.constant(0))
                                                            .into_selection(types.constant(-1), types.constant(0)),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, sign(input)?)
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
    /// The magnitude of each element.
    #[must_use]
    #[track_caller]
    pub fn abs(&self) -> Tensor {
        extend::or_panic(abs(self))
    }
}

/// `abs`, in place.
#[track_caller]
pub fn abs_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("abs_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(abs(input)?)
    }
    let call = Call::enter("abs_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `abs`, in place.
    #[track_caller]
    pub fn abs_(&self) -> &Tensor {
        extend::or_panic(abs_(self));
        self
    }
}

/// The square of each element. Bools give `i64`.
#[track_caller]
pub fn square(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("square").entered();
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Counting, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.clone().into_binary(BinaryOp::Mul, input.clone()))
        };
        if let Some(edges) = edges {
            let node = SquareBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SquareBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("square");
    call.finish(forward(&call, input.argument()))
}

struct SquareBackward {
    input: Saved,
}
impl Backward<Tensor> for SquareBackward {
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
                                                input.clone().into_binary(BinaryOp::Add, input.clone()),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        mul(grad, add(input, input)?)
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
    /// The square of each element. Bools give `i64`.
    #[must_use]
    #[track_caller]
    pub fn square(&self) -> Tensor {
        extend::or_panic(square(self))
    }
}

/// `square`, in place.
#[track_caller]
pub fn square_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("square_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(square(input)?)
    }
    let call = Call::enter("square_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `square`, in place.
    #[track_caller]
    pub fn square_(&self) -> &Tensor {
        extend::or_panic(square_(self));
        self
    }
}

/// One over each element.
#[track_caller]
pub fn reciprocal(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("reciprocal").entered();
        let autocast = call.autocast_f32();
        let input = autocast.owned(input)?;
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(types.constant(1).into_binary(BinaryOp::Div, input))
        };
        if let Some(edges) = edges {
            let node = ReciprocalBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("ReciprocalBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("reciprocal");
    call.finish(forward(&call, input.argument()))
}

struct ReciprocalBackward {
    result: Saved,
}
impl Backward<Tensor> for ReciprocalBackward {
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
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                result.clone().into_binary(BinaryOp::Mul, result.clone()),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        mul(neg(grad)?, square(result)?)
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
    /// One over each element.
    #[must_use]
    #[track_caller]
    pub fn reciprocal(&self) -> Tensor {
        extend::or_panic(reciprocal(self))
    }
}

/// `reciprocal`, in place.
#[track_caller]
pub fn reciprocal_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("reciprocal_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(reciprocal(input)?)
    }
    let call = Call::enter("reciprocal_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `reciprocal`, in place.
    #[track_caller]
    pub fn reciprocal_(&self) -> &Tensor {
        extend::or_panic(reciprocal_(self));
        self
    }
}

/// `maximum`, with no check that a number fits.
#[track_caller]
#[doc(hidden)]
pub fn maximum_unchecked(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("maximum_unchecked").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Max, other))
        };
        if let Some(edges) = edges {
            let node = MaximumUncheckedBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("MaximumUncheckedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("maximum_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct MaximumUncheckedBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for MaximumUncheckedBackward {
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
                                        input
                                            .clone()
                                            .into_binary(BinaryOp::Lt, other.clone())
                                            .into_selection(
                                                types.constant(0),
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, other.clone())
                                                    .into_selection(
                                                        grad
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                                        grad.clone(),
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
                        where_cond(
                            literal(0),
                            &lt(input, other)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &eq(input, other)?,
                                grad,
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
                                        other
                                            .clone()
                                            .into_binary(BinaryOp::Lt, input.clone())
                                            .into_selection(
                                                types.constant(0),
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, other.clone())
                                                    .into_selection(
                                                        grad
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                                        grad.clone(),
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
                        where_cond(
                            literal(0),
                            &gt(input, other)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &eq(input, other)?,
                                grad,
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

/// `minimum`, with no check that a number fits.
#[track_caller]
#[doc(hidden)]
pub fn minimum_unchecked(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("minimum_unchecked").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Min, other))
        };
        if let Some(edges) = edges {
            let node = MinimumUncheckedBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("MinimumUncheckedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("minimum_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct MinimumUncheckedBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for MinimumUncheckedBackward {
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
                                        other
                                            .clone()
                                            .into_binary(BinaryOp::Lt, input.clone())
                                            .into_selection(
                                                types.constant(0),
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, other.clone())
                                                    .into_selection(
                                                        grad
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                                        grad.clone(),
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
                        where_cond(
                            literal(0),
                            &gt(input, other)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &eq(input, other)?,
                                grad,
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
                                        input
                                            .clone()
                                            .into_binary(BinaryOp::Lt, other.clone())
                                            .into_selection(
                                                types.constant(0),
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, other.clone())
                                                    .into_selection(
                                                        grad
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                                        grad.clone(),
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
                        where_cond(
                            literal(0),
                            &lt(input, other)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &eq(input, other)?,
                                grad,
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

/// The greater of each pair, or NaN if either is. A tie splits the gradient evenly.
#[track_caller]
pub fn maximum(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("maximum").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::maximum(&input, &other) })
    }
    let call = Call::enter("maximum");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The greater of each pair, or NaN if either is. A tie splits the gradient evenly.
    #[must_use]
    #[track_caller]
    pub fn maximum(&self, other: impl Operand) -> Tensor {
        extend::or_panic(maximum(self, other))
    }
}

/// `maximum`, in place.
#[track_caller]
pub fn maximum_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("maximum_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(maximum(input, &other)?)
    }
    let call = Call::enter("maximum_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `maximum`, in place.
    #[track_caller]
    pub fn maximum_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(maximum_(self, other));
        self
    }
}

/// The lesser of each pair, or NaN if either is. A tie splits the gradient evenly.
#[track_caller]
pub fn minimum(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("minimum").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::minimum(&input, &other) })
    }
    let call = Call::enter("minimum");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The lesser of each pair, or NaN if either is. A tie splits the gradient evenly.
    #[must_use]
    #[track_caller]
    pub fn minimum(&self, other: impl Operand) -> Tensor {
        extend::or_panic(minimum(self, other))
    }
}

/// `minimum`, in place.
#[track_caller]
pub fn minimum_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("minimum_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(minimum(input, &other)?)
    }
    let call = Call::enter("minimum_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `minimum`, in place.
    #[track_caller]
    pub fn minimum_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(minimum_(self, other));
        self
    }
}

/// The point `weight` of the way from `input` to `end`.
#[track_caller]
pub fn lerp(
    input: impl Operand,
    end: impl Operand,
    weight: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        end: Argument,
        weight: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("lerp").entered();
        let (types, [input, end, weight]) = &call
            .promote(Promotion::Float, [input, end, weight], &[])?;
        let edges = call.edges([input, end, weight]);
        let result = {
            let input = types.load(input);
            let end = types.load(end);
            let weight = types.load(weight);
            let shared0 = end.clone().into_binary(BinaryOp::Sub, input.clone());
            types
                .round(
                    weight
                        .clone()
                        .into_unary(UnaryOp::Abs)
                        .into_binary(BinaryOp::Lt, types.constant(0.5))
                        .into_selection(
                            input
                                .clone()
                                .into_binary(
                                    BinaryOp::Add,
                                    weight.clone().into_binary(BinaryOp::Mul, shared0.clone()),
                                ),
                            end
                                .clone()
                                .into_binary(
                                    BinaryOp::Sub,
                                    types
                                        .constant(1)
                                        .into_binary(BinaryOp::Sub, weight.clone())
                                        .into_binary(BinaryOp::Mul, shared0.clone()),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = LerpBackward {
                input: edges.save_input(0, input, &[2]),
                end: edges.save_input(1, end, &[2]),
                weight: edges.save_input(2, weight, &[0, 1]),
            };
            edges.connect("LerpBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("lerp");
    call.finish(forward(&call, input.argument(), end.argument(), weight.argument()))
}

struct LerpBackward {
    input: Saved,
    end: Saved,
    weight: Saved,
}
impl Backward<Tensor> for LerpBackward {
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
                            let weight = types.convert(self.weight.array("weight")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types.constant(1).into_binary(BinaryOp::Sub, weight),
                                            ),
                                    ),
                            );
                        }
                        let weight = &extend::numbers::promoted(
                            self.weight.restore(context, "weight")?,
                            grad,
                        )?;
                        mul(grad, sub(literal(1), weight)?)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let weight = types.convert(self.weight.array("weight")?);
                            return Ok(
                                types.round(grad.into_binary(BinaryOp::Mul, weight)),
                            );
                        }
                        let weight = &extend::numbers::promoted(
                            self.weight.restore(context, "weight")?,
                            grad,
                        )?;
                        mul(grad, weight)
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let end = types.convert(self.end.array("end")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                end.into_binary(BinaryOp::Sub, input),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let end = &extend::numbers::promoted(
                            self.end.restore(context, "end")?,
                            grad,
                        )?;
                        mul(grad, sub(end, input)?)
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
    /// The point `weight` of the way from `input` to `end`.
    #[must_use]
    #[track_caller]
    pub fn lerp(&self, end: impl Operand, weight: impl Operand) -> Tensor {
        extend::or_panic(lerp(self, end, weight))
    }
}

/// `lerp`, in place.
#[track_caller]
pub fn lerp_(input: &Tensor, end: impl Operand, weight: impl Operand) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        end: Argument,
        weight: Argument,
    ) -> Result<()> {
        let _span = trace_span!("lerp_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let end = write.before(end);
        let weight = write.before(weight);
        let input = &write.current();
        write.commit(lerp(input, &end, &weight)?)
    }
    let call = Call::enter("lerp_");
    call.finish(forward(&call, input, end.argument(), weight.argument()))
}

impl Tensor {
    /// `lerp`, in place.
    #[track_caller]
    pub fn lerp_(&self, end: impl Operand, weight: impl Operand) -> &Tensor {
        extend::or_panic(lerp_(self, end, weight));
        self
    }
}

/// Whether the sign bit of each element is set, as it is in a negative zero.
#[track_caller]
#[doc(hidden)]
pub fn signbit(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("signbit").entered();
        let (types, [input]) = &call.promote(Promotion::Compare, [input], &[])?;
        let result = {
            let input = types.load(input);
            types
                .round(
                    extend::special::signum(&input)
                        .into_binary(BinaryOp::Lt, types.constant(0)),
                )
        };
        Ok(result)
    }
    let call = Call::enter("signbit");
    call.finish(forward(&call, input.argument()))
}

/// The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too.
#[track_caller]
pub fn copysign(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("copysign").entered();
        let (types, [input, other]) = &call
            .promote(Promotion::Float, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            let shared0 = input.into_unary(UnaryOp::Abs);
            types
                .round(
                    extend::special::signum(&other)
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            shared0.clone().into_unary(UnaryOp::Neg),
                            shared0.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = CopysignBackward {
                input: edges.save_input(0, input, &[0]),
                other: edges.save_input(1, other, &[0]),
            };
            edges.connect("CopysignBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("copysign");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct CopysignBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for CopysignBackward {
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
                                        extend::special::signum(&other)
                                            .into_binary(BinaryOp::Lt, types.constant(0))
                                            .into_selection(
                                                grad.clone().into_unary(UnaryOp::Neg),
                                                grad.clone(),
                                            )
                                            .into_binary(
                                                BinaryOp::Mul,
                                                types
                                                    .constant(0)
                                                    .into_binary(BinaryOp::Lt, input.clone())
                                                    .into_selection(
                                                        types.constant(1),
                                                        input
                                                            .clone()
                                                            .into_binary(BinaryOp::Lt, types.constant(0))
                                                            .into_selection(types.constant(-1), types.constant(0)),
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
                        mul(
                            where_cond(neg(grad)?, &signbit(other)?, grad)?,
                            sign(input)?,
                        )
                    },
                )?,
                extend::gradient(context.needs(1), || { zeros_like(grad) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too.
    #[must_use]
    #[track_caller]
    pub fn copysign(&self, other: impl Operand) -> Tensor {
        extend::or_panic(copysign(self, other))
    }
}

/// `copysign`, in place.
#[track_caller]
pub fn copysign_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("copysign_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(copysign(input, &other)?)
    }
    let call = Call::enter("copysign_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `copysign`, in place.
    #[track_caller]
    pub fn copysign_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(copysign_(self, other));
        self
    }
}
