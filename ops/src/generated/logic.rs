// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Whether each element of `input` equals that of `other`.
#[track_caller]
pub fn eq(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("eq").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return call.traced(|| rules::complex::eq(&input, &other));
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Compare, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Eq, other))
        };
        Ok(result)
    }
    let call = Call::enter("eq");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether each element of `input` equals that of `other`.
    #[must_use]
    #[track_caller]
    pub fn eq(&self, other: impl Operand) -> Tensor {
        extend::or_panic(eq(self, other))
    }
}

/// Whether each element of `input` differs from that of `other`.
#[track_caller]
pub fn ne(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("ne").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return call.traced(|| rules::complex::ne(&input, &other));
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Compare, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Ne, other))
        };
        Ok(result)
    }
    let call = Call::enter("ne");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether each element of `input` differs from that of `other`.
    #[must_use]
    #[track_caller]
    pub fn ne(&self, other: impl Operand) -> Tensor {
        extend::or_panic(ne(self, other))
    }
}

/// Whether each element of `input` is less than that of `other`.
#[track_caller]
pub fn lt(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("lt").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Compare, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Lt, other))
        };
        Ok(result)
    }
    let call = Call::enter("lt");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether each element of `input` is less than that of `other`.
    #[must_use]
    #[track_caller]
    pub fn lt(&self, other: impl Operand) -> Tensor {
        extend::or_panic(lt(self, other))
    }
}

/// Whether each element of `input` is at most that of `other`.
#[track_caller]
pub fn le(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("le").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Compare, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Le, other))
        };
        Ok(result)
    }
    let call = Call::enter("le");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether each element of `input` is at most that of `other`.
    #[must_use]
    #[track_caller]
    pub fn le(&self, other: impl Operand) -> Tensor {
        extend::or_panic(le(self, other))
    }
}

/// Whether each element of `input` is greater than that of `other`.
#[track_caller]
pub fn gt(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("gt").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Compare, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(other.into_binary(BinaryOp::Lt, input))
        };
        Ok(result)
    }
    let call = Call::enter("gt");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether each element of `input` is greater than that of `other`.
    #[must_use]
    #[track_caller]
    pub fn gt(&self, other: impl Operand) -> Tensor {
        extend::or_panic(gt(self, other))
    }
}

/// Whether each element of `input` is at least that of `other`.
#[track_caller]
pub fn ge(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("ge").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Compare, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(other.into_binary(BinaryOp::Le, input))
        };
        Ok(result)
    }
    let call = Call::enter("ge");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether each element of `input` is at least that of `other`.
    #[must_use]
    #[track_caller]
    pub fn ge(&self, other: impl Operand) -> Tensor {
        extend::or_panic(ge(self, other))
    }
}

/// Whether each element is NaN.
#[track_caller]
pub fn isnan(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("isnan").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::isnan(&input));
        }
        let (types, [input]) = &call.promote(Promotion::Compare, [input], &[])?;
        let result = {
            let input = types.load(input);
            types.round(input.clone().into_binary(BinaryOp::Ne, input.clone()))
        };
        Ok(result)
    }
    let call = Call::enter("isnan");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Whether each element is NaN.
    #[must_use]
    #[track_caller]
    pub fn isnan(&self) -> Tensor {
        extend::or_panic(isnan(self))
    }
}

/// Whether each element is zero.
#[track_caller]
pub fn logical_not(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("logical_not").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Logical, [input], &[])?;
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Not))
        };
        Ok(result)
    }
    let call = Call::enter("logical_not");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Whether each element is zero.
    #[must_use]
    #[track_caller]
    pub fn logical_not(&self) -> Tensor {
        extend::or_panic(logical_not(self))
    }
}

/// `logical_not`, in place.
#[track_caller]
pub fn logical_not_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("logical_not_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(logical_not(input)?)
    }
    let call = Call::enter("logical_not_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `logical_not`, in place.
    #[track_caller]
    pub fn logical_not_(&self) -> &Tensor {
        extend::or_panic(logical_not_(self));
        self
    }
}

/// Whether both elements are other than zero.
#[track_caller]
pub fn logical_and(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("logical_and").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Logical, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::And, other))
        };
        Ok(result)
    }
    let call = Call::enter("logical_and");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether both elements are other than zero.
    #[must_use]
    #[track_caller]
    pub fn logical_and(&self, other: impl Operand) -> Tensor {
        extend::or_panic(logical_and(self, other))
    }
}

/// `logical_and`, in place.
#[track_caller]
pub fn logical_and_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("logical_and_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(logical_and(input, &other)?)
    }
    let call = Call::enter("logical_and_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `logical_and`, in place.
    #[track_caller]
    pub fn logical_and_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(logical_and_(self, other));
        self
    }
}

/// Whether either element is other than zero.
#[track_caller]
pub fn logical_or(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("logical_or").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Logical, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Or, other))
        };
        Ok(result)
    }
    let call = Call::enter("logical_or");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether either element is other than zero.
    #[must_use]
    #[track_caller]
    pub fn logical_or(&self, other: impl Operand) -> Tensor {
        extend::or_panic(logical_or(self, other))
    }
}

/// `logical_or`, in place.
#[track_caller]
pub fn logical_or_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("logical_or_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(logical_or(input, &other)?)
    }
    let call = Call::enter("logical_or_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `logical_or`, in place.
    #[track_caller]
    pub fn logical_or_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(logical_or_(self, other));
        self
    }
}

/// `input` where `condition` holds, and `other` elsewhere.
#[doc(alias = "where")]
#[track_caller]
pub fn where_cond(
    input: impl Operand,
    condition: &Tensor,
    other: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: Argument,
        condition: &Tensor,
        other: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("where").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return extend::complex::by_parts(
                &|part| forward(call, part.of(&input)?, condition, part.of(&other)?),
            );
        }
        call.check_mask("condition", condition)?;
        let (types, [input, other]) = &call
            .promote(Promotion::Common, [input, other], &[condition])?;
        let edges = call.edges([input, condition, other]);
        let result = {
            let input = types.load(input);
            let condition = condition.array();
            let other = types.load(other);
            types.round(condition.into_selection(input, other))
        };
        if let Some(edges) = edges {
            let node = WhereBackward {
                condition: edges.save_input(1, condition, &[0, 2]),
            };
            edges.connect("WhereBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("where");
    call.finish(forward(&call, input.argument(), condition, other.argument()))
}

struct WhereBackward {
    condition: Saved,
}
impl Backward<Tensor> for WhereBackward {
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
                            let condition = self.condition.array("condition")?;
                            return Ok(
                                types
                                    .round(condition.into_selection(grad, types.constant(0))),
                            );
                        }
                        let condition = &self.condition.restore(context, "condition")?;
                        where_cond(grad, condition, literal(0))
                    },
                )?,
                None,
                extend::gradient(
                    context.needs(2),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let condition = self.condition.array("condition")?;
                            return Ok(
                                types
                                    .round(condition.into_selection(types.constant(0), grad)),
                            );
                        }
                        let condition = &self.condition.restore(context, "condition")?;
                        where_cond(literal(0), condition, grad)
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
    /// `input` where `condition` holds, and `other` elsewhere.
    #[doc(alias = "where")]
    #[must_use]
    #[track_caller]
    pub fn where_cond(&self, condition: &Tensor, other: impl Operand) -> Tensor {
        extend::or_panic(where_cond(self, condition, other))
    }
}

/// `where`, in place.
#[doc(alias = "where_")]
#[track_caller]
pub fn where_cond_(
    input: &Tensor,
    condition: &Tensor,
    other: impl Operand,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        condition: &Tensor,
        other: Argument,
    ) -> Result<()> {
        let _span = trace_span!("where_").entered();
        call.check_mask("condition", condition)?;
        call.check_devices(&[Some(input), Some(condition)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(where_cond(input, condition, &other)?)
    }
    let call = Call::enter("where_");
    call.finish(forward(&call, input, condition, other.argument()))
}

impl Tensor {
    /// `where`, in place.
    #[doc(alias = "where_")]
    #[track_caller]
    pub fn where_cond_(&self, condition: &Tensor, other: impl Operand) -> &Tensor {
        extend::or_panic(where_cond_(self, condition, other));
        self
    }
}

/// Whether each element is infinite.
#[track_caller]
pub fn isinf(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("isinf").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::isinf(&input));
        }
        let (types, [input]) = &call.promote(Promotion::Compare, [input], &[])?;
        let result = {
            let input = types.load(input);
            types
                .round(
                    extend::special::float_magnitude(&input)
                        .into_binary(BinaryOp::Eq, types.constant(f64::INFINITY)),
                )
        };
        Ok(result)
    }
    let call = Call::enter("isinf");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Whether each element is infinite.
    #[must_use]
    #[track_caller]
    pub fn isinf(&self) -> Tensor {
        extend::or_panic(isinf(self))
    }
}

/// Whether each element is neither infinite nor NaN.
#[track_caller]
pub fn isfinite(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("isfinite").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::isfinite(&input));
        }
        let (types, [input]) = &call.promote(Promotion::Compare, [input], &[])?;
        let result = {
            let input = types.load(input);
            types
                .round(
                    input
                        .clone()
                        .into_binary(BinaryOp::Eq, input.clone())
                        .into_binary(
                            BinaryOp::And,
                            extend::special::float_magnitude(&input)
                                .into_binary(BinaryOp::Eq, types.constant(f64::INFINITY))
                                .into_unary(UnaryOp::Not),
                        ),
                )
        };
        Ok(result)
    }
    let call = Call::enter("isfinite");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Whether each element is neither infinite nor NaN.
    #[must_use]
    #[track_caller]
    pub fn isfinite(&self) -> Tensor {
        extend::or_panic(isfinite(self))
    }
}

/// Whether exactly one of the two elements is other than zero.
#[track_caller]
pub fn logical_xor(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("logical_xor").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Logical, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Xor, other))
        };
        Ok(result)
    }
    let call = Call::enter("logical_xor");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Whether exactly one of the two elements is other than zero.
    #[must_use]
    #[track_caller]
    pub fn logical_xor(&self, other: impl Operand) -> Tensor {
        extend::or_panic(logical_xor(self, other))
    }
}

/// `logical_xor`, in place.
#[track_caller]
pub fn logical_xor_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("logical_xor_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(logical_xor(input, &other)?)
    }
    let call = Call::enter("logical_xor_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `logical_xor`, in place.
    #[track_caller]
    pub fn logical_xor_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(logical_xor_(self, other));
        self
    }
}

/// Each integer or `bool` with its bits inverted.
#[track_caller]
pub fn bitwise_not(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("bitwise_not").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Bitwise, [input], &[])?;
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Not))
        };
        Ok(result)
    }
    let call = Call::enter("bitwise_not");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Each integer or `bool` with its bits inverted.
    #[must_use]
    #[track_caller]
    pub fn bitwise_not(&self) -> Tensor {
        extend::or_panic(bitwise_not(self))
    }
}

/// `bitwise_not`, in place.
#[track_caller]
pub fn bitwise_not_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("bitwise_not_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(bitwise_not(input)?)
    }
    let call = Call::enter("bitwise_not_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `bitwise_not`, in place.
    #[track_caller]
    pub fn bitwise_not_(&self) -> &Tensor {
        extend::or_panic(bitwise_not_(self));
        self
    }
}

/// The bits that are set in both of each pair of integers or bools.
#[track_caller]
pub fn bitwise_and(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("bitwise_and").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Bitwise, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::And, other))
        };
        Ok(result)
    }
    let call = Call::enter("bitwise_and");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The bits that are set in both of each pair of integers or bools.
    #[must_use]
    #[track_caller]
    pub fn bitwise_and(&self, other: impl Operand) -> Tensor {
        extend::or_panic(bitwise_and(self, other))
    }
}

/// `bitwise_and`, in place.
#[track_caller]
pub fn bitwise_and_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("bitwise_and_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(bitwise_and(input, &other)?)
    }
    let call = Call::enter("bitwise_and_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `bitwise_and`, in place.
    #[track_caller]
    pub fn bitwise_and_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(bitwise_and_(self, other));
        self
    }
}

/// The bits that are set in either of each pair of integers or bools.
#[track_caller]
pub fn bitwise_or(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("bitwise_or").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Bitwise, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Or, other))
        };
        Ok(result)
    }
    let call = Call::enter("bitwise_or");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The bits that are set in either of each pair of integers or bools.
    #[must_use]
    #[track_caller]
    pub fn bitwise_or(&self, other: impl Operand) -> Tensor {
        extend::or_panic(bitwise_or(self, other))
    }
}

/// `bitwise_or`, in place.
#[track_caller]
pub fn bitwise_or_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("bitwise_or_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(bitwise_or(input, &other)?)
    }
    let call = Call::enter("bitwise_or_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `bitwise_or`, in place.
    #[track_caller]
    pub fn bitwise_or_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(bitwise_or_(self, other));
        self
    }
}

/// The bits that are set in exactly one of each pair of integers or bools.
#[track_caller]
pub fn bitwise_xor(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("bitwise_xor").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Bitwise, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Xor, other))
        };
        Ok(result)
    }
    let call = Call::enter("bitwise_xor");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// The bits that are set in exactly one of each pair of integers or bools.
    #[must_use]
    #[track_caller]
    pub fn bitwise_xor(&self, other: impl Operand) -> Tensor {
        extend::or_panic(bitwise_xor(self, other))
    }
}

/// `bitwise_xor`, in place.
#[track_caller]
pub fn bitwise_xor_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("bitwise_xor_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(bitwise_xor(input, &other)?)
    }
    let call = Call::enter("bitwise_xor_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `bitwise_xor`, in place.
    #[track_caller]
    pub fn bitwise_xor_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(bitwise_xor_(self, other));
        self
    }
}

/// Whether each element is plus infinity.
#[track_caller]
pub fn isposinf(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("isposinf").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Compare, [input], &[])?;
        let result = {
            let input = types.load(input);
            types
                .round(
                    extend::special::float_magnitude(&input)
                        .into_binary(BinaryOp::Eq, types.constant(f64::INFINITY))
                        .into_binary(
                            BinaryOp::And,
                            types.constant(0).into_binary(BinaryOp::Lt, input.clone()),
                        ),
                )
        };
        Ok(result)
    }
    let call = Call::enter("isposinf");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Whether each element is plus infinity.
    #[must_use]
    #[track_caller]
    pub fn isposinf(&self) -> Tensor {
        extend::or_panic(isposinf(self))
    }
}

/// Whether each element is minus infinity.
#[track_caller]
pub fn isneginf(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("isneginf").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Compare, [input], &[])?;
        let result = {
            let input = types.load(input);
            types
                .round(
                    extend::special::float_magnitude(&input)
                        .into_binary(BinaryOp::Eq, types.constant(f64::INFINITY))
                        .into_binary(
                            BinaryOp::And,
                            input.clone().into_binary(BinaryOp::Lt, types.constant(0)),
                        ),
                )
        };
        Ok(result)
    }
    let call = Call::enter("isneginf");
    call.finish(forward(&call, input.argument()))
}

impl Tensor {
    /// Whether each element is minus infinity.
    #[must_use]
    #[track_caller]
    pub fn isneginf(&self) -> Tensor {
        extend::or_panic(isneginf(self))
    }
}

/// Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`.
#[track_caller]
pub fn isclose_with(
    input: &Tensor,
    other: &Tensor,
    options: IscloseOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        IscloseOptions { rtol, atol, equal_nan }: IscloseOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("isclose").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        let result = call
            .untraced(|| {
                rules::comparisons::isclose(input, other, rtol, atol, equal_nan)
            })?;
        Ok(result)
    }
    let call = Call::enter("isclose");
    call.finish(forward(&call, input, other, options))
}

/// The rare parameters of `isclose`.
#[derive(Clone, Debug)]
pub struct IscloseOptions {
    pub(crate) rtol: f64,
    pub(crate) atol: f64,
    pub(crate) equal_nan: bool,
}
impl Default for IscloseOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IscloseOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            rtol: 1e-5,
            atol: 1e-8,
            equal_nan: false,
        }
    }
    /// Sets `rtol`, which is `1e-5` by default.
    #[must_use]
    pub fn rtol(mut self, rtol: f64) -> Self {
        self.rtol = rtol;
        self
    }
    /// Sets `atol`, which is `1e-8` by default.
    #[must_use]
    pub fn atol(mut self, atol: f64) -> Self {
        self.atol = atol;
        self
    }
    /// Sets `equal_nan`, which is `false` by default.
    #[must_use]
    pub fn equal_nan(mut self, equal_nan: bool) -> Self {
        self.equal_nan = equal_nan;
        self
    }
}

/// Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`.
///
/// `isclose_with` also takes `rtol`, `atol`, `equal_nan`.
#[track_caller]
pub fn isclose(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    isclose_with(input, other, IscloseOptions::new())
}

impl Tensor {
    /// Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`.
    #[must_use]
    #[track_caller]
    pub fn isclose_with(&self, other: &Tensor, options: IscloseOptions) -> Tensor {
        extend::or_panic(isclose_with(self, other, options))
    }
    /// Whether each element of `input` is within `atol + rtol * abs(other)` of that of `other`.
    ///
    /// `isclose_with` also takes `rtol`, `atol`, `equal_nan`.
    #[must_use]
    #[track_caller]
    pub fn isclose(&self, other: &Tensor) -> Tensor {
        extend::or_panic(isclose(self, other))
    }
}

/// Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`.
#[track_caller]
pub fn allclose_tensor_with(
    input: &Tensor,
    other: &Tensor,
    options: AllcloseOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        AllcloseOptions { rtol, atol, equal_nan }: AllcloseOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("allclose").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        let result = call
            .untraced(|| {
                all(
                    &isclose_with(
                        input,
                        other,
                        IscloseOptions::new().rtol(rtol).atol(atol).equal_nan(equal_nan),
                    )?,
                    Ints::from(..),
                )
            })?;
        Ok(result)
    }
    let call = Call::enter("allclose");
    call.finish(forward(&call, input, other, options))
}

/// The rare parameters of `allclose_tensor`.
#[derive(Clone, Debug)]
pub struct AllcloseOptions {
    pub(crate) rtol: f64,
    pub(crate) atol: f64,
    pub(crate) equal_nan: bool,
}
impl Default for AllcloseOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AllcloseOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            rtol: 1e-5,
            atol: 1e-8,
            equal_nan: false,
        }
    }
    /// Sets `rtol`, which is `1e-5` by default.
    #[must_use]
    pub fn rtol(mut self, rtol: f64) -> Self {
        self.rtol = rtol;
        self
    }
    /// Sets `atol`, which is `1e-8` by default.
    #[must_use]
    pub fn atol(mut self, atol: f64) -> Self {
        self.atol = atol;
        self
    }
    /// Sets `equal_nan`, which is `false` by default.
    #[must_use]
    pub fn equal_nan(mut self, equal_nan: bool) -> Self {
        self.equal_nan = equal_nan;
        self
    }
}

/// Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`.
///
/// `allclose_tensor_with` also takes `rtol`, `atol`, `equal_nan`.
#[doc(alias = "allclose")]
#[track_caller]
pub fn allclose_tensor(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    allclose_tensor_with(input, other, AllcloseOptions::new())
}

impl Tensor {
    /// Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`.
    #[must_use]
    #[track_caller]
    pub fn allclose_tensor_with(
        &self,
        other: &Tensor,
        options: AllcloseOptions,
    ) -> Tensor {
        extend::or_panic(allclose_tensor_with(self, other, options))
    }
    /// Whether `isclose` holds everywhere. Rust's `Tensor::allclose` reads that as a `bool`.
    ///
    /// `allclose_tensor_with` also takes `rtol`, `atol`, `equal_nan`.
    #[doc(alias = "allclose")]
    #[must_use]
    #[track_caller]
    pub fn allclose_tensor(&self, other: &Tensor) -> Tensor {
        extend::or_panic(allclose_tensor(self, other))
    }
}

/// Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`.
#[doc(alias = "equal")]
#[track_caller]
pub fn equal_tensor(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("equal").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        let result = call.untraced(|| { rules::comparisons::equal(input, other) })?;
        Ok(result)
    }
    let call = Call::enter("equal");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// Whether two tensors have the same shape and elements. Rust's `==` reads that as a `bool`.
    #[doc(alias = "equal")]
    #[must_use]
    #[track_caller]
    pub fn equal_tensor(&self, other: &Tensor) -> Tensor {
        extend::or_panic(equal_tensor(self, other))
    }
}

/// `bitwise_left_shift`, with no check of the types.
#[track_caller]
#[doc(hidden)]
pub fn shift_left_unchecked(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("shift_left_unchecked").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Bitwise, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Shl, other))
        };
        Ok(result)
    }
    let call = Call::enter("shift_left_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

/// Each integer times 2 to the power of `other`. A negative count shifts out every bit.
#[track_caller]
pub fn bitwise_left_shift(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("bitwise_left_shift").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = call.untraced(|| { rules::rounding::left_shift(&input, &other) })?;
        Ok(result)
    }
    let call = Call::enter("bitwise_left_shift");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Each integer times 2 to the power of `other`. A negative count shifts out every bit.
    #[must_use]
    #[track_caller]
    pub fn bitwise_left_shift(&self, other: impl Operand) -> Tensor {
        extend::or_panic(bitwise_left_shift(self, other))
    }
}

/// `bitwise_left_shift`, in place.
#[track_caller]
pub fn bitwise_left_shift_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("bitwise_left_shift_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(bitwise_left_shift(input, &other)?)
    }
    let call = Call::enter("bitwise_left_shift_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `bitwise_left_shift`, in place.
    #[track_caller]
    pub fn bitwise_left_shift_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(bitwise_left_shift_(self, other));
        self
    }
}

/// `bitwise_right_shift`, with no check of the types.
#[track_caller]
#[doc(hidden)]
pub fn shift_right_unchecked(
    input: impl Operand,
    other: impl Operand,
) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("shift_right_unchecked").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let (types, [input, other]) = &call
            .promote(Promotion::Bitwise, [input, other], &[])?;
        let result = {
            let input = types.load(input);
            let other = types.load(other);
            types.round(input.into_binary(BinaryOp::Shr, other))
        };
        Ok(result)
    }
    let call = Call::enter("shift_right_unchecked");
    call.finish(forward(&call, input.argument(), other.argument()))
}

/// Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit.
#[track_caller]
pub fn bitwise_right_shift(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("bitwise_right_shift").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = call.untraced(|| { rules::rounding::right_shift(&input, &other) })?;
        Ok(result)
    }
    let call = Call::enter("bitwise_right_shift");
    call.finish(forward(&call, input.argument(), other.argument()))
}

impl Tensor {
    /// Each integer divided, and rounded down, by 2 to the power of `other`. A negative count shifts out every bit.
    #[must_use]
    #[track_caller]
    pub fn bitwise_right_shift(&self, other: impl Operand) -> Tensor {
        extend::or_panic(bitwise_right_shift(self, other))
    }
}

/// `bitwise_right_shift`, in place.
#[track_caller]
pub fn bitwise_right_shift_(input: &Tensor, other: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, other: Argument) -> Result<()> {
        let _span = trace_span!("bitwise_right_shift_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let other = write.before(other);
        let input = &write.current();
        write.commit(bitwise_right_shift(input, &other)?)
    }
    let call = Call::enter("bitwise_right_shift_");
    call.finish(forward(&call, input, other.argument()))
}

impl Tensor {
    /// `bitwise_right_shift`, in place.
    #[track_caller]
    pub fn bitwise_right_shift_(&self, other: impl Operand) -> &Tensor {
        extend::or_panic(bitwise_right_shift_(self, other));
        self
    }
}
