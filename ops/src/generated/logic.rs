// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Whether each element of `input` equals that of `other`.
#[track_caller]
pub fn eq(input: impl Operand, other: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, other: Argument) -> Result<Tensor> {
        let _span = trace_span!("eq").entered();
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
    #[must_use]
    #[track_caller]
    pub fn where_cond(&self, condition: &Tensor, other: impl Operand) -> Tensor {
        extend::or_panic(where_cond(self, condition, other))
    }
}

/// `where`, in place.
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
