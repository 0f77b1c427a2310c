// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The sum of each pair of elements.
#[track_caller]
pub fn add(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("add").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return extend::complex::by_parts(
                &|part| forward(call, part.of(&input)?, part.of(&other)?),
            );
        }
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
#[doc(alias = "subtract")]
#[track_caller]
pub fn sub(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("sub").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return extend::complex::by_parts(
                &|part| forward(call, part.of(&input)?, part.of(&other)?),
            );
        }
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
    #[doc(alias = "subtract")]
    #[must_use]
    #[track_caller]
    pub fn sub(&self, other: impl Operand) -> Tensor {
        extend::or_panic(sub(self, other))
    }
}

/// `sub`, in place.
#[doc(alias = "subtract_")]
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
    #[doc(alias = "subtract_")]
    #[track_caller]
    pub fn sub_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(sub_(self, other));
        self
    }
}

/// The product of each pair of elements.
#[doc(alias = "multiply")]
#[track_caller]
pub fn mul(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("mul").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return call.traced(|| rules::complex::mul(&input, &other));
        }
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
    #[doc(alias = "multiply")]
    #[must_use]
    #[track_caller]
    pub fn mul(&self, other: impl Operand) -> Tensor {
        extend::or_panic(mul(self, other))
    }
}

/// `mul`, in place.
#[doc(alias = "multiply_")]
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
    #[doc(alias = "multiply_")]
    #[track_caller]
    pub fn mul_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(mul_(self, other));
        self
    }
}

/// The quotient of each pair of elements. Integers give a float.
#[doc(alias = "divide")]
#[doc(alias = "true_divide")]
#[track_caller]
pub fn div(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("div").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return call.traced(|| rules::complex::div(&input, &other));
        }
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
    #[doc(alias = "divide")]
    #[doc(alias = "true_divide")]
    #[must_use]
    #[track_caller]
    pub fn div(&self, other: impl Operand) -> Tensor {
        extend::or_panic(div(self, other))
    }
}

/// `div`, in place.
#[doc(alias = "divide_")]
#[doc(alias = "true_divide_")]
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
    #[doc(alias = "divide_")]
    #[doc(alias = "true_divide_")]
    #[track_caller]
    pub fn div_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(div_(self, other));
        self
    }
}

/// Each element with its sign changed.
#[doc(alias = "negative")]
#[track_caller]
pub fn neg(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("neg").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(&|part| forward(call, part.of(&input)?));
        }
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
    #[doc(alias = "negative")]
    #[must_use]
    #[track_caller]
    pub fn neg(&self) -> Tensor {
        extend::or_panic(neg(self))
    }
}

/// `neg`, in place.
#[doc(alias = "negative_")]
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
    #[doc(alias = "negative_")]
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::abs(&input));
        }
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
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::square(&input));
        }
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
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::reciprocal(&input));
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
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
#[doc(alias = "max")]
#[track_caller]
pub fn maximum(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("maximum").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::maximum(&input, &other) })
    }
    let call = Call::enter("maximum");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The greater of each pair, or NaN if either is. A tie splits the gradient evenly.
    #[doc(alias = "max")]
    #[must_use]
    #[track_caller]
    pub fn maximum(&self, other: impl Operand) -> Tensor {
        extend::or_panic(maximum(self, other))
    }
}

/// `maximum`, in place.
#[doc(alias = "max_")]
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
    #[doc(alias = "max_")]
    #[track_caller]
    pub fn maximum_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(maximum_(self, other));
        self
    }
}

/// The lesser of each pair, or NaN if either is. A tie splits the gradient evenly.
#[doc(alias = "min")]
#[track_caller]
pub fn minimum(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("minimum").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::minimum(&input, &other) })
    }
    let call = Call::enter("minimum");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The lesser of each pair, or NaN if either is. A tie splits the gradient evenly.
    #[doc(alias = "min")]
    #[must_use]
    #[track_caller]
    pub fn minimum(&self, other: impl Operand) -> Tensor {
        extend::or_panic(minimum(self, other))
    }
}

/// `minimum`, in place.
#[doc(alias = "min_")]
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
    #[doc(alias = "min_")]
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&end)
            || extend::complex::is_in(&weight)
        {
            return call.traced(|| rules::complex::lerp(&input, &end, &weight));
        }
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
pub fn signbit(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("signbit").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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

impl Tensor {
    /// Whether the sign bit of each element is set, as it is in a negative zero.
    #[must_use]
    #[track_caller]
    pub fn signbit(&self) -> Tensor {
        extend::or_panic(signbit(self))
    }
}

/// The magnitude of `input` with the sign bit of `other`, which a zero and a NaN have too.
#[track_caller]
pub fn copysign(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("copysign").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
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

/// `input + alpha * other`.
#[doc(alias = "add")]
#[track_caller]
pub fn add_scaled(
    input: impl Operand,
    other: impl Operand,
    alpha: impl Into<Scalar>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        other: Argument,
        alpha: Scalar,
    ) -> Result<Tensor> {
        let _span = trace_span!("add_scaled").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return extend::complex::by_parts(
                &|part| forward(call, part.of(&input)?, part.of(&other)?, alpha),
            );
        }
        let (types, [input, other, _]) = &call
            .promote(Promotion::Common, [input, other, Operand::argument(alpha)], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            let alpha = types.parameter(alpha);
            types
                .round(
                    input
                        .into_binary(
                            BinaryOp::Add,
                            other.into_binary(BinaryOp::Mul, alpha),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AddScaledBackward { alpha };
            edges.connect("AddScaledBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("add_scaled");
    call.finish(forward(&call, input.argument(), other.argument(), alpha.into()))
}

struct AddScaledBackward {
    alpha: Scalar,
}
impl Backward<Tensor> for AddScaledBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let alpha = self.alpha;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let alpha = types.parameter(alpha);
                            return Ok(
                                types.round(grad.into_binary(BinaryOp::Mul, alpha)),
                            );
                        }
                        mul(grad, alpha)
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
    /// `input + alpha * other`.
    #[doc(alias = "add")]
    #[must_use]
    #[track_caller]
    pub fn add_scaled(&self, other: impl Operand, alpha: impl Into<Scalar>) -> Tensor {
        extend::or_panic(add_scaled(self, other, alpha))
    }
}

/// `add_scaled`, in place.
#[doc(alias = "add_")]
#[track_caller]
pub fn add_scaled_(
    input: &Tensor,
    other: impl Operand,
    alpha: impl Into<Scalar>,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: Argument,
        alpha: Scalar,
    ) -> Result<()> {
        let _span = trace_span!("add_scaled_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(add_scaled(input, &other, alpha)?)
    }
    let call = Call::enter("add_scaled_");
    call.finish(forward(&call, input, other.argument(), alpha.into()))
}

impl Tensor {
    /// `add_scaled`, in place.
    #[doc(alias = "add_")]
    #[track_caller]
    pub fn add_scaled_(&self, other: impl Operand, alpha: impl Into<Scalar>) -> &Tensor {
        extend::or_panic(add_scaled_(self, other, alpha));
        self
    }
}

/// `input - alpha * other`.
#[doc(alias = "rsub")]
#[doc(alias = "sub")]
#[track_caller]
pub fn sub_scaled(
    input: impl Operand,
    other: impl Operand,
    alpha: impl Into<Scalar>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        other: Argument,
        alpha: Scalar,
    ) -> Result<Tensor> {
        let _span = trace_span!("sub_scaled").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return extend::complex::by_parts(
                &|part| forward(call, part.of(&input)?, part.of(&other)?, alpha),
            );
        }
        let (types, [input, other, _]) = &call
            .promote(Promotion::Numeric, [input, other, Operand::argument(alpha)], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            let alpha = types.parameter(alpha);
            types
                .round(
                    input
                        .into_binary(
                            BinaryOp::Sub,
                            other.into_binary(BinaryOp::Mul, alpha),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = SubScaledBackward { alpha };
            edges.connect("SubScaledBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sub_scaled");
    call.finish(forward(&call, input.argument(), other.argument(), alpha.into()))
}

struct SubScaledBackward {
    alpha: Scalar,
}
impl Backward<Tensor> for SubScaledBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let alpha = self.alpha;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let alpha = types.parameter(alpha);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(BinaryOp::Mul, alpha),
                                    ),
                            );
                        }
                        mul(neg(grad)?, alpha)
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
    /// `input - alpha * other`.
    #[doc(alias = "rsub")]
    #[doc(alias = "sub")]
    #[must_use]
    #[track_caller]
    pub fn sub_scaled(&self, other: impl Operand, alpha: impl Into<Scalar>) -> Tensor {
        extend::or_panic(sub_scaled(self, other, alpha))
    }
}

/// `sub_scaled`, in place.
#[doc(alias = "sub_")]
#[track_caller]
pub fn sub_scaled_(
    input: &Tensor,
    other: impl Operand,
    alpha: impl Into<Scalar>,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: Argument,
        alpha: Scalar,
    ) -> Result<()> {
        let _span = trace_span!("sub_scaled_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(sub_scaled(input, &other, alpha)?)
    }
    let call = Call::enter("sub_scaled_");
    call.finish(forward(&call, input, other.argument(), alpha.into()))
}

impl Tensor {
    /// `sub_scaled`, in place.
    #[doc(alias = "sub_")]
    #[track_caller]
    pub fn sub_scaled_(&self, other: impl Operand, alpha: impl Into<Scalar>) -> &Tensor {
        extend::or_panic(sub_scaled_(self, other, alpha));
        self
    }
}

/// `input + value * tensor1 * tensor2`.
#[track_caller]
pub fn addcmul_with(
    input: impl Operand,
    tensor1: impl Operand,
    tensor2: impl Operand,
    options: AddcmulOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        tensor1: Argument,
        tensor2: Argument,
        AddcmulOptions { value }: AddcmulOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("addcmul").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&tensor1)
            || extend::complex::is_in(&tensor2)
        {
            return Err(extend::complex::refused());
        }
        let (types, [input, tensor1, tensor2, _]) = &call
            .promote(
                Promotion::Numeric,
                [input, tensor1, tensor2, Operand::argument(value)],
                &[],
            )?;
        let edges = call.edges([input, tensor1, tensor2]);
        let result = {
            let input = types.load(input);
            let tensor1 = types.load(tensor1);
            let tensor2 = types.load(tensor2);
            let value = types.parameter(value);
            types
                .round(
                    input
                        .into_binary(
                            BinaryOp::Add,
                            tensor1
                                .into_binary(BinaryOp::Mul, value)
                                .into_binary(BinaryOp::Mul, tensor2),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AddcmulBackward {
                tensor1: edges.save_input(1, tensor1, &[2]),
                tensor2: edges.save_input(2, tensor2, &[1]),
                value,
            };
            edges.connect("AddcmulBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("addcmul");
    call.finish(
        forward(&call, input.argument(), tensor1.argument(), tensor2.argument(), options),
    )
}

/// The rare parameters of `addcmul`.
#[derive(Clone, Debug)]
pub struct AddcmulOptions {
    pub(crate) value: Scalar,
}
impl Default for AddcmulOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AddcmulOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { value: Scalar::from(1) }
    }
    /// Sets `value`, which is `1` by default.
    #[must_use]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// `input + value * tensor1 * tensor2`.
///
/// `addcmul_with` also takes `value`.
#[track_caller]
pub fn addcmul(
    input: impl Operand,
    tensor1: impl Operand,
    tensor2: impl Operand,
) -> Result<Tensor> {
    addcmul_with(input, tensor1, tensor2, AddcmulOptions::new())
}

struct AddcmulBackward {
    tensor1: Saved,
    tensor2: Saved,
    value: Scalar,
}
impl Backward<Tensor> for AddcmulBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let value = self.value;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let tensor2 = types.convert(self.tensor2.array("tensor2")?);
                            let value = types.parameter(value);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Mul, tensor2)
                                            .into_binary(BinaryOp::Mul, value),
                                    ),
                            );
                        }
                        let tensor2 = &extend::numbers::promoted(
                            self.tensor2.restore(context, "tensor2")?,
                            grad,
                        )?;
                        mul(mul(grad, tensor2)?, value)
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let tensor1 = types.convert(self.tensor1.array("tensor1")?);
                            let value = types.parameter(value);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Mul,
                                                tensor1.into_binary(BinaryOp::Mul, value),
                                            ),
                                    ),
                            );
                        }
                        let tensor1 = &extend::numbers::promoted(
                            self.tensor1.restore(context, "tensor1")?,
                            grad,
                        )?;
                        mul(grad, mul(tensor1, value)?)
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
    /// `input + value * tensor1 * tensor2`.
    #[must_use]
    #[track_caller]
    pub fn addcmul_with(
        &self,
        tensor1: impl Operand,
        tensor2: impl Operand,
        options: AddcmulOptions,
    ) -> Tensor {
        extend::or_panic(addcmul_with(self, tensor1, tensor2, options))
    }
    /// `input + value * tensor1 * tensor2`.
    ///
    /// `addcmul_with` also takes `value`.
    #[must_use]
    #[track_caller]
    pub fn addcmul(&self, tensor1: impl Operand, tensor2: impl Operand) -> Tensor {
        extend::or_panic(addcmul(self, tensor1, tensor2))
    }
}

/// `addcmul`, in place.
#[track_caller]
pub fn addcmul_with_(
    input: &Tensor,
    tensor1: impl Operand,
    tensor2: impl Operand,
    options: AddcmulOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        tensor1: Argument,
        tensor2: Argument,
        AddcmulOptions { value }: AddcmulOptions,
    ) -> Result<()> {
        let _span = trace_span!("addcmul_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let tensor1 = write.before(tensor1);
        let tensor2 = write.before(tensor2);
        let input = &write.current();
        write
            .commit(
                addcmul_with(
                    input,
                    &tensor1,
                    &tensor2,
                    AddcmulOptions::new().value(value),
                )?,
            )
    }
    let call = Call::enter("addcmul_");
    call.finish(forward(&call, input, tensor1.argument(), tensor2.argument(), options))
}

/// `addcmul`, in place.
///
/// `addcmul_with_` also takes `value`.
#[track_caller]
pub fn addcmul_(
    input: &Tensor,
    tensor1: impl Operand,
    tensor2: impl Operand,
) -> Result<()> {
    addcmul_with_(input, tensor1, tensor2, AddcmulOptions::new())
}

impl Tensor {
    /// `addcmul`, in place.
    #[track_caller]
    pub fn addcmul_with_(
        &self,
        tensor1: impl Operand,
        tensor2: impl Operand,
        options: AddcmulOptions,
    ) -> &Tensor {
        extend::or_panic(addcmul_with_(self, tensor1, tensor2, options));
        self
    }
    /// `addcmul`, in place.
    ///
    /// `addcmul_with_` also takes `value`.
    #[track_caller]
    pub fn addcmul_(&self, tensor1: impl Operand, tensor2: impl Operand) -> &Tensor {
        extend::or_panic(addcmul_(self, tensor1, tensor2));
        self
    }
}

/// `input + value * tensor1 / tensor2`.
#[track_caller]
pub fn addcdiv_with(
    input: impl Operand,
    tensor1: impl Operand,
    tensor2: impl Operand,
    options: AddcdivOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        tensor1: Argument,
        tensor2: Argument,
        AddcdivOptions { value }: AddcdivOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("addcdiv").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&tensor1)
            || extend::complex::is_in(&tensor2)
        {
            return Err(extend::complex::refused());
        }
        let (types, [input, tensor1, tensor2, _]) = &call
            .promote(
                Promotion::Float,
                [input, tensor1, tensor2, Operand::argument(value)],
                &[],
            )?;
        let edges = call.edges([input, tensor1, tensor2]);
        let result = {
            let input = types.load(input);
            let tensor1 = types.load(tensor1);
            let tensor2 = types.load(tensor2);
            let value = types.parameter(value);
            types
                .round(
                    input
                        .into_binary(
                            BinaryOp::Add,
                            tensor1
                                .into_binary(BinaryOp::Mul, value)
                                .into_binary(BinaryOp::Div, tensor2),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = AddcdivBackward {
                tensor1: edges.save_input(1, tensor1, &[2]),
                tensor2: edges.save_input(2, tensor2, &[1, 2]),
                value,
            };
            edges.connect("AddcdivBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("addcdiv");
    call.finish(
        forward(&call, input.argument(), tensor1.argument(), tensor2.argument(), options),
    )
}

/// The rare parameters of `addcdiv`.
#[derive(Clone, Debug)]
pub struct AddcdivOptions {
    pub(crate) value: Scalar,
}
impl Default for AddcdivOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AddcdivOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { value: Scalar::from(1) }
    }
    /// Sets `value`, which is `1` by default.
    #[must_use]
    pub fn value(mut self, value: impl Into<Scalar>) -> Self {
        self.value = value.into();
        self
    }
}

/// `input + value * tensor1 / tensor2`.
///
/// `addcdiv_with` also takes `value`.
#[track_caller]
pub fn addcdiv(
    input: impl Operand,
    tensor1: impl Operand,
    tensor2: impl Operand,
) -> Result<Tensor> {
    addcdiv_with(input, tensor1, tensor2, AddcdivOptions::new())
}

struct AddcdivBackward {
    tensor1: Saved,
    tensor2: Saved,
    value: Scalar,
}
impl Backward<Tensor> for AddcdivBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let value = self.value;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let tensor2 = types.convert(self.tensor2.array("tensor2")?);
                            let value = types.parameter(value);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(BinaryOp::Div, tensor2)
                                            .into_binary(BinaryOp::Mul, value),
                                    ),
                            );
                        }
                        let tensor2 = &extend::numbers::promoted(
                            self.tensor2.restore(context, "tensor2")?,
                            grad,
                        )?;
                        mul(div(grad, tensor2)?, value)
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let tensor1 = types.convert(self.tensor1.array("tensor1")?);
                            let tensor2 = types.convert(self.tensor2.array("tensor2")?);
                            let value = types.parameter(value);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                tensor1
                                                    .into_binary(BinaryOp::Mul, value)
                                                    .into_binary(BinaryOp::Div, tensor2.clone())
                                                    .into_binary(BinaryOp::Div, tensor2.clone()),
                                            ),
                                    ),
                            );
                        }
                        let tensor1 = &extend::numbers::promoted(
                            self.tensor1.restore(context, "tensor1")?,
                            grad,
                        )?;
                        let tensor2 = &extend::numbers::promoted(
                            self.tensor2.restore(context, "tensor2")?,
                            grad,
                        )?;
                        mul(
                            neg(grad)?,
                            div(div(mul(tensor1, value)?, tensor2)?, tensor2)?,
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
    /// `input + value * tensor1 / tensor2`.
    #[must_use]
    #[track_caller]
    pub fn addcdiv_with(
        &self,
        tensor1: impl Operand,
        tensor2: impl Operand,
        options: AddcdivOptions,
    ) -> Tensor {
        extend::or_panic(addcdiv_with(self, tensor1, tensor2, options))
    }
    /// `input + value * tensor1 / tensor2`.
    ///
    /// `addcdiv_with` also takes `value`.
    #[must_use]
    #[track_caller]
    pub fn addcdiv(&self, tensor1: impl Operand, tensor2: impl Operand) -> Tensor {
        extend::or_panic(addcdiv(self, tensor1, tensor2))
    }
}

/// `addcdiv`, in place.
#[track_caller]
pub fn addcdiv_with_(
    input: &Tensor,
    tensor1: impl Operand,
    tensor2: impl Operand,
    options: AddcdivOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        tensor1: Argument,
        tensor2: Argument,
        AddcdivOptions { value }: AddcdivOptions,
    ) -> Result<()> {
        let _span = trace_span!("addcdiv_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let tensor1 = write.before(tensor1);
        let tensor2 = write.before(tensor2);
        let input = &write.current();
        write
            .commit(
                addcdiv_with(
                    input,
                    &tensor1,
                    &tensor2,
                    AddcdivOptions::new().value(value),
                )?,
            )
    }
    let call = Call::enter("addcdiv_");
    call.finish(forward(&call, input, tensor1.argument(), tensor2.argument(), options))
}

/// `addcdiv`, in place.
///
/// `addcdiv_with_` also takes `value`.
#[track_caller]
pub fn addcdiv_(
    input: &Tensor,
    tensor1: impl Operand,
    tensor2: impl Operand,
) -> Result<()> {
    addcdiv_with_(input, tensor1, tensor2, AddcdivOptions::new())
}

impl Tensor {
    /// `addcdiv`, in place.
    #[track_caller]
    pub fn addcdiv_with_(
        &self,
        tensor1: impl Operand,
        tensor2: impl Operand,
        options: AddcdivOptions,
    ) -> &Tensor {
        extend::or_panic(addcdiv_with_(self, tensor1, tensor2, options));
        self
    }
    /// `addcdiv`, in place.
    ///
    /// `addcdiv_with_` also takes `value`.
    #[track_caller]
    pub fn addcdiv_(&self, tensor1: impl Operand, tensor2: impl Operand) -> &Tensor {
        extend::or_panic(addcdiv_(self, tensor1, tensor2));
        self
    }
}

/// The greater of each pair, or the one that is not NaN.
#[track_caller]
pub fn fmax(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("fmax").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types
                .round(
                    other
                        .clone()
                        .into_binary(BinaryOp::Le, input.clone())
                        .into_binary(
                            BinaryOp::Or,
                            other.clone().into_binary(BinaryOp::Ne, other.clone()),
                        )
                        .into_selection(input.clone(), other.clone()),
                )
        };
        if let Some(edges) = edges {
            let node = FmaxBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("FmaxBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("fmax");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct FmaxBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for FmaxBackward {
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
                                            .into_binary(BinaryOp::Le, input)
                                            .into_binary(
                                                BinaryOp::Or,
                                                other.clone().into_binary(BinaryOp::Ne, other.clone()),
                                            )
                                            .into_selection(grad, types.constant(0)),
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
                            grad,
                            &logical_or(ge(input, other)?, ne(other, other)?)?,
                            literal(0),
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
                                            .into_binary(BinaryOp::Le, input)
                                            .into_binary(
                                                BinaryOp::Or,
                                                other.clone().into_binary(BinaryOp::Ne, other.clone()),
                                            )
                                            .into_selection(types.constant(0), grad),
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
                            &logical_or(ge(input, other)?, ne(other, other)?)?,
                            grad,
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
    /// The greater of each pair, or the one that is not NaN.
    #[must_use]
    #[track_caller]
    pub fn fmax(&self, other: impl Operand) -> Tensor {
        extend::or_panic(fmax(self, other))
    }
}

/// The lesser of each pair, or the one that is not NaN.
#[track_caller]
pub fn fmin(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("fmin").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Le, other.clone())
                        .into_binary(
                            BinaryOp::Or,
                            other.clone().into_binary(BinaryOp::Ne, other.clone()),
                        )
                        .into_selection(input.clone(), other.clone()),
                )
        };
        if let Some(edges) = edges {
            let node = FminBackward {
                input: edges.save_input(0, input, &[0, 1]),
                other: edges.save_input(1, other, &[0, 1]),
            };
            edges.connect("FminBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("fmin");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct FminBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for FminBackward {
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
                                            .into_binary(BinaryOp::Le, other.clone())
                                            .into_binary(
                                                BinaryOp::Or,
                                                other.clone().into_binary(BinaryOp::Ne, other.clone()),
                                            )
                                            .into_selection(grad, types.constant(0)),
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
                            grad,
                            &logical_or(le(input, other)?, ne(other, other)?)?,
                            literal(0),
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
                                            .into_binary(BinaryOp::Le, other.clone())
                                            .into_binary(
                                                BinaryOp::Or,
                                                other.clone().into_binary(BinaryOp::Ne, other.clone()),
                                            )
                                            .into_selection(types.constant(0), grad),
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
                            &logical_or(le(input, other)?, ne(other, other)?)?,
                            grad,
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
    /// The lesser of each pair, or the one that is not NaN.
    #[must_use]
    #[track_caller]
    pub fn fmin(&self, other: impl Operand) -> Tensor {
        extend::or_panic(fmin(self, other))
    }
}

/// 0 where `input` is negative, `values` where it is 0, and 1 elsewhere.
#[track_caller]
pub fn heaviside(input: impl Operand, values: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, values: Argument) -> Result<Tensor> {
        let _span = trace_span!("heaviside").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&values) {
            return Err(extend::complex::refused());
        }
        let (types, [input, values]) = &call
            .promote(Promotion::Common, [input, values], &[])?;
        let edges = call.edges([input, values]);
        let result = {
            let input = types.load(input);
            let values = types.load(values);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Eq, types.constant(0))
                        .into_selection(
                            values,
                            types
                                .constant(0)
                                .into_binary(BinaryOp::Lt, input.clone())
                                .into_selection(types.constant(1), types.constant(0)),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = HeavisideBackward {
                input: edges.save_input(0, input, &[1]),
            };
            edges.connect("HeavisideBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("heaviside");
    call.finish(forward(&call, input.argument(), values.argument()))
}

struct HeavisideBackward {
    input: Saved,
}
impl Backward<Tensor> for HeavisideBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { zeros_like(grad) })?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .into_binary(BinaryOp::Eq, types.constant(0))
                                            .into_selection(grad, types.constant(0)),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        where_cond(grad, &eq(input, literal(0))?, literal(0))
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
    /// 0 where `input` is negative, `values` where it is 0, and 1 elsewhere.
    #[must_use]
    #[track_caller]
    pub fn heaviside(&self, values: impl Operand) -> Tensor {
        extend::or_panic(heaviside(self, values))
    }
}
