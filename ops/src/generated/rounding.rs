// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Each element rounded down. Integers stay as they are.
#[track_caller]
pub fn floor(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("floor").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::floor(&input))
        };
        if let Some(edges) = edges {
            let node = FloorBackward {};
            edges.connect("FloorBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("floor");
    call.finish(forward(&call, input.argument()))
}

struct FloorBackward {}
impl Backward<Tensor> for FloorBackward {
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
    /// Each element rounded down. Integers stay as they are.
    #[must_use]
    #[track_caller]
    pub fn floor(&self) -> Tensor {
        extend::or_panic(floor(self))
    }
}

/// `floor`, in place.
#[track_caller]
pub fn floor_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("floor_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(floor(input)?)
    }
    let call = Call::enter("floor_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `floor`, in place.
    #[track_caller]
    pub fn floor_(&self) -> &Tensor {
        extend::or_panic(floor_(self));
        self
    }
}

/// Each element rounded up.
#[track_caller]
pub fn ceil(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("ceil").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types
                .round(
                    extend::special::floor(&input.into_unary(UnaryOp::Neg))
                        .into_unary(UnaryOp::Neg),
                )
        };
        if let Some(edges) = edges {
            let node = CeilBackward {};
            edges.connect("CeilBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("ceil");
    call.finish(forward(&call, input.argument()))
}

struct CeilBackward {}
impl Backward<Tensor> for CeilBackward {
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
    /// Each element rounded up.
    #[must_use]
    #[track_caller]
    pub fn ceil(&self) -> Tensor {
        extend::or_panic(ceil(self))
    }
}

/// `ceil`, in place.
#[track_caller]
pub fn ceil_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("ceil_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(ceil(input)?)
    }
    let call = Call::enter("ceil_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `ceil`, in place.
    #[track_caller]
    pub fn ceil_(&self) -> &Tensor {
        extend::or_panic(ceil_(self));
        self
    }
}

/// Each element rounded towards zero.
#[track_caller]
pub fn trunc(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("trunc").entered();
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
                        .clone()
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(
                            extend::special::floor(
                                    &input.clone().into_unary(UnaryOp::Neg),
                                )
                                .into_unary(UnaryOp::Neg),
                            extend::special::floor(&input),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = TruncBackward {};
            edges.connect("TruncBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("trunc");
    call.finish(forward(&call, input.argument()))
}

struct TruncBackward {}
impl Backward<Tensor> for TruncBackward {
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
    /// Each element rounded towards zero.
    #[must_use]
    #[track_caller]
    pub fn trunc(&self) -> Tensor {
        extend::or_panic(trunc(self))
    }
}

/// `trunc`, in place.
#[track_caller]
pub fn trunc_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("trunc_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(trunc(input)?)
    }
    let call = Call::enter("trunc_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `trunc`, in place.
    #[track_caller]
    pub fn trunc_(&self) -> &Tensor {
        extend::or_panic(trunc_(self));
        self
    }
}

/// Each element rounded to the nearest whole number, and a tie to the even one.
#[track_caller]
pub fn round(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("round").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Numeric, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(extend::special::round(&input))
        };
        if let Some(edges) = edges {
            let node = RoundBackward {};
            edges.connect("RoundBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("round");
    call.finish(forward(&call, input.argument()))
}

struct RoundBackward {}
impl Backward<Tensor> for RoundBackward {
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
    /// Each element rounded to the nearest whole number, and a tie to the even one.
    #[must_use]
    #[track_caller]
    pub fn round(&self) -> Tensor {
        extend::or_panic(round(self))
    }
}

/// `round`, in place.
#[track_caller]
pub fn round_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("round_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(round(input)?)
    }
    let call = Call::enter("round_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `round`, in place.
    #[track_caller]
    pub fn round_(&self) -> &Tensor {
        extend::or_panic(round_(self));
        self
    }
}

/// What `trunc` takes from each element.
#[track_caller]
pub fn frac(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("frac").entered();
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
                            input
                                .clone()
                                .into_binary(BinaryOp::Lt, types.constant(0))
                                .into_selection(
                                    extend::special::floor(
                                            &input.clone().into_unary(UnaryOp::Neg),
                                        )
                                        .into_unary(UnaryOp::Neg),
                                    extend::special::floor(&input),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = FracBackward {};
            edges.connect("FracBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("frac");
    call.finish(forward(&call, input.argument()))
}

struct FracBackward {}
impl Backward<Tensor> for FracBackward {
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

impl Tensor {
    /// What `trunc` takes from each element.
    #[must_use]
    #[track_caller]
    pub fn frac(&self) -> Tensor {
        extend::or_panic(frac(self))
    }
}

/// `frac`, in place.
#[track_caller]
pub fn frac_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("frac_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(frac(input)?)
    }
    let call = Call::enter("frac_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `frac`, in place.
    #[track_caller]
    pub fn frac_(&self) -> &Tensor {
        extend::or_panic(frac_(self));
        self
    }
}

/// `fmod`, with no check of the divisor.
#[track_caller]
#[doc(hidden)]
pub fn fmod_unchecked(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("fmod_unchecked").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Numeric, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Rem, other))
        };
        if let Some(edges) = edges {
            let node = FmodUncheckedBackward {
                input: edges.save_input(0, input, &[1]),
                other: edges.save_input(1, other, &[1]),
            };
            edges.connect("FmodUncheckedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("fmod_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct FmodUncheckedBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for FmodUncheckedBackward {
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
                            let input = types.convert(self.input.array("input")?);
                            let other = types.convert(self.other.array("other")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                extend::special::round(
                                                    &input
                                                        .clone()
                                                        .into_binary(
                                                            BinaryOp::Sub,
                                                            input.clone().into_binary(BinaryOp::Rem, other.clone()),
                                                        )
                                                        .into_binary(BinaryOp::Div, other.clone()),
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
                            neg(grad)?,
                            round(
                                div(sub(input, fmod_unchecked(input, other)?)?, other)?,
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

/// `floor_divide`, with no check of the divisor.
#[track_caller]
#[doc(hidden)]
pub fn floor_divide_unchecked(
    input: impl Operand,
    other: impl Operand,
) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("floor_divide_unchecked").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Numeric, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            let shared0 = input.clone().into_binary(BinaryOp::Div, other.clone());
            let shared1 = input.clone().into_binary(BinaryOp::Rem, other.clone());
            let shared2 = extend::special::round(
                &input
                    .clone()
                    .into_binary(BinaryOp::Sub, shared1.clone())
                    .into_binary(BinaryOp::Div, other.clone()),
            );
            let shared3 = shared1
                .clone()
                .into_binary(BinaryOp::Ne, types.constant(0))
                .into_binary(
                    BinaryOp::And,
                    shared1
                        .clone()
                        .into_binary(BinaryOp::Lt, types.constant(0))
                        .into_selection(types.constant(1), types.constant(0))
                        .into_binary(
                            BinaryOp::Ne,
                            other
                                .clone()
                                .into_binary(BinaryOp::Lt, types.constant(0))
                                .into_selection(types.constant(1), types.constant(0)),
                        ),
                )
                .into_selection(
                    shared2.clone().into_binary(BinaryOp::Sub, types.constant(1)),
                    shared2.clone(),
                );
            types
                .round(
                    other
                        .clone()
                        .into_binary(BinaryOp::Eq, types.constant(0))
                        .into_selection(
                            shared0.clone(),
                            shared3
                                .clone()
                                .into_binary(BinaryOp::Eq, types.constant(0))
                                .into_selection(
                                    shared0
                                        .clone()
                                        .into_binary(BinaryOp::Mul, types.constant(0)),
                                    shared3.clone(),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = FloorDivideUncheckedBackward {};
            edges.connect("FloorDivideUncheckedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("floor_divide_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct FloorDivideUncheckedBackward {}
impl Backward<Tensor> for FloorDivideUncheckedBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { zeros_like(grad) })?,
                extend::gradient(context.needs(1), || { zeros_like(grad) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// `remainder`, with no check of the divisor.
#[track_caller]
#[doc(hidden)]
pub fn remainder_unchecked(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("remainder_unchecked").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Numeric, [input, other], &[])?;
        let edges = call.edges([input, other]);
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            let shared0 = input.into_binary(BinaryOp::Rem, other.clone());
            types
                .round(
                    shared0
                        .clone()
                        .into_binary(BinaryOp::Ne, types.constant(0))
                        .into_binary(
                            BinaryOp::And,
                            shared0
                                .clone()
                                .into_binary(BinaryOp::Lt, types.constant(0))
                                .into_selection(types.constant(1), types.constant(0))
                                .into_binary(
                                    BinaryOp::Ne,
                                    other
                                        .clone()
                                        .into_binary(BinaryOp::Lt, types.constant(0))
                                        .into_selection(types.constant(1), types.constant(0)),
                                ),
                        )
                        .into_selection(
                            shared0.clone().into_binary(BinaryOp::Add, other.clone()),
                            shared0.clone(),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = RemainderUncheckedBackward {
                input: edges.save_input(0, input, &[1]),
                other: edges.save_input(1, other, &[1]),
            };
            edges.connect("RemainderUncheckedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("remainder_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

struct RemainderUncheckedBackward {
    input: Saved,
    other: Saved,
}
impl Backward<Tensor> for RemainderUncheckedBackward {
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
                            let input = types.convert(self.input.array("input")?);
                            let other = types.convert(self.other.array("other")?);
                            let shared0 = input
                                .clone()
                                .into_binary(BinaryOp::Div, other.clone());
                            let shared1 = input
                                .clone()
                                .into_binary(BinaryOp::Rem, other.clone());
                            let shared2 = extend::special::round(
                                &input
                                    .clone()
                                    .into_binary(BinaryOp::Sub, shared1.clone())
                                    .into_binary(BinaryOp::Div, other.clone()),
                            );
                            let shared3 = shared1
                                .clone()
                                .into_binary(BinaryOp::Ne, types.constant(0))
                                .into_binary(
                                    BinaryOp::And,
                                    shared1
                                        .clone()
                                        .into_binary(BinaryOp::Lt, types.constant(0))
                                        .into_selection(types.constant(1), types.constant(0))
                                        .into_binary(
                                            BinaryOp::Ne,
                                            other
                                                .clone()
                                                .into_binary(BinaryOp::Lt, types.constant(0))
                                                .into_selection(types.constant(1), types.constant(0)),
                                        ),
                                )
                                .into_selection(
                                    shared2
                                        .clone()
                                        .into_binary(BinaryOp::Sub, types.constant(1)),
                                    shared2.clone(),
                                );
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_unary(UnaryOp::Neg)
                                            .into_binary(
                                                BinaryOp::Mul,
                                                other
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                                    .into_selection(
                                                        shared0.clone(),
                                                        shared3
                                                            .clone()
                                                            .into_binary(BinaryOp::Eq, types.constant(0))
                                                            .into_selection(
                                                                shared0
                                                                    .clone()
                                                                    .into_binary(BinaryOp::Mul, types.constant(0)),
                                                                shared3.clone(),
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
                        mul(neg(grad)?, floor_divide_unchecked(input, other)?)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error.
#[track_caller]
pub fn fmod(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("fmod").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::fmod(&input, &other) })
    }
    let call = Call::enter("fmod");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The remainder of each division, with the sign of `input`. An integer divisor of 0 is an error.
    #[must_use]
    #[track_caller]
    pub fn fmod(&self, other: impl Operand) -> Tensor {
        extend::or_panic(fmod(self, other))
    }
}

/// `fmod`, in place.
#[track_caller]
pub fn fmod_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("fmod_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(fmod(input, &other)?)
    }
    let call = Call::enter("fmod_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `fmod`, in place.
    #[track_caller]
    pub fn fmod_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(fmod_(self, other));
        self
    }
}

/// The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error.
#[track_caller]
pub fn remainder(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("remainder").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::remainder(&input, &other) })
    }
    let call = Call::enter("remainder");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The remainder of each division, with the sign of `other`. An integer divisor of 0 is an error.
    #[must_use]
    #[track_caller]
    pub fn remainder(&self, other: impl Operand) -> Tensor {
        extend::or_panic(remainder(self, other))
    }
}

/// `remainder`, in place.
#[track_caller]
pub fn remainder_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("remainder_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(remainder(input, &other)?)
    }
    let call = Call::enter("remainder_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `remainder`, in place.
    #[track_caller]
    pub fn remainder_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(remainder_(self, other));
        self
    }
}

/// Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error.
#[doc(alias = "div")]
#[track_caller]
pub fn floor_divide(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("floor_divide").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::floor_divide(&input, &other) })
    }
    let call = Call::enter("floor_divide");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Each quotient, rounded down, whose gradient is 0 as that of `floor` is. An integer divisor of 0 is an error.
    #[doc(alias = "div")]
    #[must_use]
    #[track_caller]
    pub fn floor_divide(&self, other: impl Operand) -> Tensor {
        extend::or_panic(floor_divide(self, other))
    }
}

/// `floor_divide`, in place.
#[doc(alias = "div_")]
#[track_caller]
pub fn floor_divide_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("floor_divide_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(floor_divide(input, &other)?)
    }
    let call = Call::enter("floor_divide_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `floor_divide`, in place.
    #[doc(alias = "div_")]
    #[track_caller]
    pub fn floor_divide_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(floor_divide_(self, other));
        self
    }
}

/// `maximum`, where a tie gives all the gradient to `bound`.
#[track_caller]
#[doc(hidden)]
pub fn at_least(input: impl Operand, bound: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, bound: Argument) -> Result<Tensor> {
        let _span = trace_span!("at_least").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&bound) {
            return Err(extend::complex::refused());
        }
        let (types, [input, bound]) = &call
            .promote(Promotion::Common, [input, bound], &[])?;
        let edges = call.edges([input, bound]);
        let result = {
            let input = types.load(input);
            let bound = types.load(bound);
            types.round(input.into_binary(BinaryOp::Max, bound))
        };
        if let Some(edges) = edges {
            let node = AtLeastBackward {
                input: edges.save_input(0, input, &[0, 1]),
                bound: edges.save_input(1, bound, &[0, 1]),
            };
            edges.connect("AtLeastBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("at_least");
    call.finish(forward(&call, input.argument(), bound.argument()))
}

struct AtLeastBackward {
    input: Saved,
    bound: Saved,
}
impl Backward<Tensor> for AtLeastBackward {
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
                            let bound = types.convert(self.bound.array("bound")?);
                            return Ok(
                                types
                                    .round(
                                        bound
                                            .into_binary(BinaryOp::Lt, input)
                                            .into_selection(grad, types.constant(0)),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let bound = &extend::numbers::promoted(
                            self.bound.restore(context, "bound")?,
                            grad,
                        )?;
                        where_cond(grad, &gt(input, bound)?, literal(0))
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let bound = types.convert(self.bound.array("bound")?);
                            return Ok(
                                types
                                    .round(
                                        bound
                                            .into_binary(BinaryOp::Lt, input)
                                            .into_selection(types.constant(0), grad),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let bound = &extend::numbers::promoted(
                            self.bound.restore(context, "bound")?,
                            grad,
                        )?;
                        where_cond(literal(0), &gt(input, bound)?, grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `minimum`, where a tie gives all the gradient to `bound`.
#[track_caller]
#[doc(hidden)]
pub fn at_most(input: impl Operand, bound: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, bound: Argument) -> Result<Tensor> {
        let _span = trace_span!("at_most").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&bound) {
            return Err(extend::complex::refused());
        }
        let (types, [input, bound]) = &call
            .promote(Promotion::Common, [input, bound], &[])?;
        let edges = call.edges([input, bound]);
        let result = {
            let input = types.load(input);
            let bound = types.load(bound);
            types.round(input.into_binary(BinaryOp::Min, bound))
        };
        if let Some(edges) = edges {
            let node = AtMostBackward {
                input: edges.save_input(0, input, &[0, 1]),
                bound: edges.save_input(1, bound, &[0, 1]),
            };
            edges.connect("AtMostBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("at_most");
    call.finish(forward(&call, input.argument(), bound.argument()))
}

struct AtMostBackward {
    input: Saved,
    bound: Saved,
}
impl Backward<Tensor> for AtMostBackward {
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
                            let bound = types.convert(self.bound.array("bound")?);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .into_binary(BinaryOp::Lt, bound)
                                            .into_selection(grad, types.constant(0)),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let bound = &extend::numbers::promoted(
                            self.bound.restore(context, "bound")?,
                            grad,
                        )?;
                        where_cond(grad, &lt(input, bound)?, literal(0))
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let bound = types.convert(self.bound.array("bound")?);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .into_binary(BinaryOp::Lt, bound)
                                            .into_selection(types.constant(0), grad),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let bound = &extend::numbers::promoted(
                            self.bound.restore(context, "bound")?,
                            grad,
                        )?;
                        where_cond(literal(0), &lt(input, bound)?, grad)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `clamp` with two tensors for bounds.
#[track_caller]
#[doc(hidden)]
pub fn clamp_by_tensors(
    input: impl Operand,
    min: impl Operand,
    max: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        min: Argument,
        max: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("clamp_by_tensors").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&min)
            || extend::complex::is_in(&max)
        {
            return Err(extend::complex::refused());
        }
        let (types, [input, min, max]) = &call
            .promote(Promotion::Common, [input, min, max], &[])?;
        let edges = call.edges([input, min, max]);
        let result = {
            let input = types.load(input);
            let min = types.load(min);
            let max = types.load(max);
            types
                .round(
                    input.into_binary(BinaryOp::Max, min).into_binary(BinaryOp::Min, max),
                )
        };
        if let Some(edges) = edges {
            let node = ClampByTensorsBackward {
                input: edges.save_input(0, input, &[0, 1, 2]),
                min: edges.save_input(1, min, &[0, 1, 2]),
                max: edges.save_input(2, max, &[0, 1, 2]),
            };
            edges.connect("ClampByTensorsBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("clamp_by_tensors");
    call.finish(forward(&call, input.argument(), min.argument(), max.argument()))
}

struct ClampByTensorsBackward {
    input: Saved,
    min: Saved,
    max: Saved,
}
impl Backward<Tensor> for ClampByTensorsBackward {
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
                            let min = types.convert(self.min.array("min")?);
                            let max = types.convert(self.max.array("max")?);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .clone()
                                            .into_binary(BinaryOp::Lt, min.clone())
                                            .into_binary(
                                                BinaryOp::Or,
                                                max.clone().into_binary(BinaryOp::Lt, input.clone()),
                                            )
                                            .into_selection(
                                                types.constant(0),
                                                min
                                                    .clone()
                                                    .into_binary(BinaryOp::Lt, max.clone())
                                                    .into_binary(
                                                        BinaryOp::And,
                                                        input
                                                            .clone()
                                                            .into_binary(BinaryOp::Eq, min.clone())
                                                            .into_binary(
                                                                BinaryOp::Or,
                                                                input.clone().into_binary(BinaryOp::Eq, max.clone()),
                                                            ),
                                                    )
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
                        let min = &extend::numbers::promoted(
                            self.min.restore(context, "min")?,
                            grad,
                        )?;
                        let max = &extend::numbers::promoted(
                            self.max.restore(context, "max")?,
                            grad,
                        )?;
                        where_cond(
                            literal(0),
                            &logical_or(lt(input, min)?, gt(input, max)?)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &logical_and(
                                    lt(min, max)?,
                                    logical_or(eq(input, min)?, eq(input, max)?)?,
                                )?,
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
                            let min = types.convert(self.min.array("min")?);
                            let max = types.convert(self.max.array("max")?);
                            return Ok(
                                types
                                    .round(
                                        input
                                            .clone()
                                            .into_binary(BinaryOp::Lt, min.clone())
                                            .into_binary(
                                                BinaryOp::And,
                                                min.clone().into_binary(BinaryOp::Le, max.clone()),
                                            )
                                            .into_selection(
                                                grad.clone(),
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, min.clone())
                                                    .into_binary(
                                                        BinaryOp::And,
                                                        min.clone().into_binary(BinaryOp::Lt, max.clone()),
                                                    )
                                                    .into_selection(
                                                        grad
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                                        types.constant(0),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let min = &extend::numbers::promoted(
                            self.min.restore(context, "min")?,
                            grad,
                        )?;
                        let max = &extend::numbers::promoted(
                            self.max.restore(context, "max")?,
                            grad,
                        )?;
                        where_cond(
                            grad,
                            &logical_and(lt(input, min)?, le(min, max)?)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &logical_and(eq(input, min)?, lt(min, max)?)?,
                                literal(0),
                            )?,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let min = types.convert(self.min.array("min")?);
                            let max = types.convert(self.max.array("max")?);
                            return Ok(
                                types
                                    .round(
                                        max
                                            .clone()
                                            .into_binary(BinaryOp::Lt, input.clone())
                                            .into_binary(
                                                BinaryOp::Or,
                                                max.clone().into_binary(BinaryOp::Lt, min.clone()),
                                            )
                                            .into_selection(
                                                grad.clone(),
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, max.clone())
                                                    .into_binary(
                                                        BinaryOp::And,
                                                        min.clone().into_binary(BinaryOp::Lt, max.clone()),
                                                    )
                                                    .into_selection(
                                                        grad
                                                            .clone()
                                                            .into_binary(BinaryOp::Mul, types.constant(0.5)),
                                                        types.constant(0),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let min = &extend::numbers::promoted(
                            self.min.restore(context, "min")?,
                            grad,
                        )?;
                        let max = &extend::numbers::promoted(
                            self.max.restore(context, "max")?,
                            grad,
                        )?;
                        where_cond(
                            grad,
                            &logical_or(gt(input, max)?, gt(min, max)?)?,
                            where_cond(
                                mul(grad, literal(0.5))?,
                                &logical_and(eq(input, max)?, lt(min, max)?)?,
                                literal(0),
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

/// `clamp` within a pointwise formula.
#[track_caller]
#[doc(hidden)]
pub fn clamp_by_numbers(input: impl Operand, min: f64, max: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, min: f64, max: f64) -> Result<Tensor> {
        let _span = trace_span!("clamp_by_numbers").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            let min = types.parameter(min);
            let max = types.parameter(max);
            types
                .round(
                    input.into_binary(BinaryOp::Max, min).into_binary(BinaryOp::Min, max),
                )
        };
        if let Some(edges) = edges {
            let node = ClampByNumbersBackward {
                input: edges.save_input(0, input, &[0]),
                min,
                max,
            };
            edges.connect("ClampByNumbersBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("clamp_by_numbers");
    call.finish(forward(&call, input.argument(), min, max))
}

struct ClampByNumbersBackward {
    input: Saved,
    min: f64,
    max: f64,
}
impl Backward<Tensor> for ClampByNumbersBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let min = self.min;
        let max = self.max;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let min = types.parameter(min);
                            let max = types.parameter(max);
                            return Ok(
                                types
                                    .round(
                                        min
                                            .clone()
                                            .into_binary(BinaryOp::Lt, input.clone())
                                            .into_selection(
                                                input
                                                    .clone()
                                                    .into_binary(BinaryOp::Max, min.clone())
                                                    .into_binary(BinaryOp::Lt, max)
                                                    .into_selection(grad, types.constant(0)),
                                                types.constant(0),
                                            ),
                                    ),
                            );
                        }
                        let input = &self.input.restore(context, "input")?;
                        where_cond(
                            where_cond(
                                grad,
                                &lt(at_least(input, min)?, max)?,
                                literal(0),
                            )?,
                            &gt(input, min)?,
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

/// Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
/// that is a number the gradient is 0, and with one that is a tensor it is split evenly.
#[doc(alias = "clip")]
#[track_caller]
pub fn clamp(
    input: &Tensor,
    min: impl OptionalOperand,
    max: impl OptionalOperand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        min: Option<Argument>,
        max: Option<Argument>,
    ) -> Result<Tensor> {
        let _span = trace_span!("clamp").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&min)
            || extend::complex::is_in(&max)
        {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rounding::clamp(input, min.as_ref(), max.as_ref()) })
    }
    let call = Call::enter("clamp");
    call.finish(forward(&call, input, min.optional_argument(), max.optional_argument()))
}

impl Tensor {
    /// Each element raised to `min` and then lowered to `max`, one of which may be `None`. At a bound
    /// that is a number the gradient is 0, and with one that is a tensor it is split evenly.
    #[doc(alias = "clip")]
    #[must_use]
    #[track_caller]
    pub fn clamp(&self, min: impl OptionalOperand, max: impl OptionalOperand) -> Tensor {
        extend::or_panic(clamp(self, min, max))
    }
}

/// `clamp`, in place.
#[doc(alias = "clip_")]
#[track_caller]
pub fn clamp_(
    input: &Tensor,
    min: impl OptionalOperand,
    max: impl OptionalOperand,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        min: Option<Argument>,
        max: Option<Argument>,
    ) -> Result<()> {
        let _span = trace_span!("clamp_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let min = min.map(|operand| write.before(operand));
        let max = max.map(|operand| write.before(operand));
        let input = &write.current();
        write.commit(clamp(input, min.clone(), max.clone())?)
    }
    let call = Call::enter("clamp_");
    call.finish(forward(&call, input, min.optional_argument(), max.optional_argument()))
}

impl Tensor {
    /// `clamp`, in place.
    #[doc(alias = "clip_")]
    #[track_caller]
    pub fn clamp_(
        &self,
        min: impl OptionalOperand,
        max: impl OptionalOperand,
    ) -> &Tensor {
        extend::or_panic(clamp_(self, min, max));
        self
    }
}

/// Replaces NaN and the infinities, those by default with the extremes of the type.
#[track_caller]
pub fn nan_to_num_with(input: &Tensor, options: NanToNumOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        NanToNumOptions { nan, posinf, neginf }: NanToNumOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("nan_to_num").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rounding::nan_to_num(input, nan, posinf, neginf) })
    }
    let call = Call::enter("nan_to_num");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `nan_to_num`.
#[derive(Clone, Debug)]
pub struct NanToNumOptions {
    pub(crate) nan: f64,
    pub(crate) posinf: Option<f64>,
    pub(crate) neginf: Option<f64>,
}
impl Default for NanToNumOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NanToNumOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            nan: 0.0,
            posinf: None,
            neginf: None,
        }
    }
    /// Sets `nan`, which is `0.0` by default.
    #[must_use]
    pub fn nan(mut self, nan: f64) -> Self {
        self.nan = nan;
        self
    }
    /// Sets `posinf`, which is `None` by default.
    #[must_use]
    pub fn posinf(mut self, posinf: impl Into<Option<f64>>) -> Self {
        self.posinf = posinf.into();
        self
    }
    /// Sets `neginf`, which is `None` by default.
    #[must_use]
    pub fn neginf(mut self, neginf: impl Into<Option<f64>>) -> Self {
        self.neginf = neginf.into();
        self
    }
}

/// Replaces NaN and the infinities, those by default with the extremes of the type.
///
/// `nan_to_num_with` also takes `nan`, `posinf`, `neginf`.
#[track_caller]
pub fn nan_to_num(input: &Tensor) -> Result<Tensor> {
    nan_to_num_with(input, NanToNumOptions::new())
}

impl Tensor {
    /// Replaces NaN and the infinities, those by default with the extremes of the type.
    #[must_use]
    #[track_caller]
    pub fn nan_to_num_with(&self, options: NanToNumOptions) -> Tensor {
        extend::or_panic(nan_to_num_with(self, options))
    }
    /// Replaces NaN and the infinities, those by default with the extremes of the type.
    ///
    /// `nan_to_num_with` also takes `nan`, `posinf`, `neginf`.
    #[must_use]
    #[track_caller]
    pub fn nan_to_num(&self) -> Tensor {
        extend::or_panic(nan_to_num(self))
    }
}

/// `clamp` with only a lower bound.
#[track_caller]
pub fn clamp_min(input: &Tensor, min: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, min: Argument) -> Result<Tensor> {
        let _span = trace_span!("clamp_min").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&min) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { clamp(input, &min, None) })
    }
    let call = Call::enter("clamp_min");
    call.finish(forward(&call, input, min.argument()))
}

impl Tensor {
    /// `clamp` with only a lower bound.
    #[must_use]
    #[track_caller]
    pub fn clamp_min(&self, min: impl Operand) -> Tensor {
        extend::or_panic(clamp_min(self, min))
    }
}

/// `clamp_min`, in place.
#[track_caller]
pub fn clamp_min_(input: &Tensor, min: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, min: Argument) -> Result<()> {
        let _span = trace_span!("clamp_min_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let min = write.before(min);
        let input = &write.current();
        write.commit(clamp_min(input, &min)?)
    }
    let call = Call::enter("clamp_min_");
    call.finish(forward(&call, input, min.argument()))
}

impl Tensor {
    /// `clamp_min`, in place.
    #[track_caller]
    pub fn clamp_min_(&self, min: impl Operand) -> &Tensor {
        extend::or_panic(clamp_min_(self, min));
        self
    }
}

/// `clamp` with only an upper bound.
#[track_caller]
pub fn clamp_max(input: &Tensor, max: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, max: Argument) -> Result<Tensor> {
        let _span = trace_span!("clamp_max").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&max) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { clamp(input, None, &max) })
    }
    let call = Call::enter("clamp_max");
    call.finish(forward(&call, input, max.argument()))
}

impl Tensor {
    /// `clamp` with only an upper bound.
    #[must_use]
    #[track_caller]
    pub fn clamp_max(&self, max: impl Operand) -> Tensor {
        extend::or_panic(clamp_max(self, max))
    }
}

/// `clamp_max`, in place.
#[track_caller]
pub fn clamp_max_(input: &Tensor, max: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, max: Argument) -> Result<()> {
        let _span = trace_span!("clamp_max_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let max = write.before(max);
        let input = &write.current();
        write.commit(clamp_max(input, &max)?)
    }
    let call = Call::enter("clamp_max_");
    call.finish(forward(&call, input, max.argument()))
}

impl Tensor {
    /// `clamp_max`, in place.
    #[track_caller]
    pub fn clamp_max_(&self, max: impl Operand) -> &Tensor {
        extend::or_panic(clamp_max_(self, max));
        self
    }
}

/// Each quotient, rounded towards zero. An integer divisor of 0 is an error.
#[doc(alias = "div")]
#[track_caller]
pub fn trunc_divide(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("trunc_divide").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::rounding::trunc_divide(&input, &other) })
    }
    let call = Call::enter("trunc_divide");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Each quotient, rounded towards zero. An integer divisor of 0 is an error.
    #[doc(alias = "div")]
    #[must_use]
    #[track_caller]
    pub fn trunc_divide(&self, other: impl Operand) -> Tensor {
        extend::or_panic(trunc_divide(self, other))
    }
}

/// Each element rounded to so many `decimals`, which may be negative.
#[doc(alias = "round")]
#[track_caller]
pub fn round_to(input: &Tensor, decimals: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, decimals: i64) -> Result<Tensor> {
        let _span = trace_span!("round_to").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::rounding::round_to(input, decimals) })
    }
    let call = Call::enter("round_to");
    call.finish(forward(&call, input, decimals.int()))
}

impl Tensor {
    /// Each element rounded to so many `decimals`, which may be negative.
    #[doc(alias = "round")]
    #[must_use]
    #[track_caller]
    pub fn round_to(&self, decimals: impl Int) -> Tensor {
        extend::or_panic(round_to(self, decimals))
    }
}
