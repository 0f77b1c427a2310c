// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Overwrites `input` with `src`, which is broadcast and cast to fit.
#[track_caller]
pub fn copy_(input: &Tensor, src: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, src: Argument) -> Result<()> {
        let _span = trace_span!("copy_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let src = write.before(src);
        let input = &write.current();
        write.commit(rules::write::replace(input, &src)?)
    }
    let call = Call::enter("copy_");
    call.finish(forward(&call, input, src.argument()))
}

impl Tensor {
    /// Overwrites `input` with `src`, which is broadcast and cast to fit.
    #[track_caller]
    pub fn copy_(&self, src: impl Operand) -> &Tensor {
        extend::or_panic(copy_(self, src));
        self
    }
}

/// Sets every element to `value`, a number or a tensor with no dimensions.
#[track_caller]
pub fn fill_(input: &Tensor, value: impl Operand) -> Result<()> {
    fn forward(call: &Call, input: &Tensor, value: Argument) -> Result<()> {
        let _span = trace_span!("fill_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let value = write.before(value);
        let input = &write.current();
        write.commit(rules::write::fill(input, &value)?)
    }
    let call = Call::enter("fill_");
    call.finish(forward(&call, input, value.argument()))
}

impl Tensor {
    /// Sets every element to `value`, a number or a tensor with no dimensions.
    #[track_caller]
    pub fn fill_(&self, value: impl Operand) -> &Tensor {
        extend::or_panic(fill_(self, value));
        self
    }
}

/// Sets every element to 0.
#[track_caller]
pub fn zero_(input: &Tensor) -> Result<()> {
    fn forward(call: &Call, input: &Tensor) -> Result<()> {
        let _span = trace_span!("zero_").entered();
        call.check_devices(&[Some(input)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(rules::write::zero(input)?)
    }
    let call = Call::enter("zero_");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// Sets every element to 0.
    #[track_caller]
    pub fn zero_(&self) -> &Tensor {
        extend::or_panic(zero_(self));
        self
    }
}

/// `src` in the place of `input`, whose gradient is therefore zero.
#[track_caller]
pub(crate) fn supplant(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, src: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("supplant").entered();
        call.check_devices(&[Some(input), Some(src)])?;
        let edges = call.edges([input, src]);
        let result = rules::write::supplant(&input.array(), &src.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SupplantBackward {};
            edges.connect("SupplantBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("supplant");
    call.finish(forward(&call, input, src))
}

struct SupplantBackward {}
impl Backward<Tensor> for SupplantBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { zeros_like(grad) })?,
                extend::gradient(context.needs(1), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// The part of `input` at `place`.
#[track_caller]
pub(crate) fn extract(input: &Tensor, place: impl Into<Place>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, place: Place) -> Result<Tensor> {
        let _span = trace_span!("extract").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::write::extract(&input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ExtractBackward { place };
            edges.connect("ExtractBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("extract");
    call.finish(forward(&call, input, place.into()))
}

struct ExtractBackward {
    place: Place,
}
impl Backward<Tensor> for ExtractBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { spread(grad, place.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// Zeros, with `input` added at `place`.
#[track_caller]
pub(crate) fn spread(input: &Tensor, place: impl Into<Place>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, place: Place) -> Result<Tensor> {
        let _span = trace_span!("spread").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::write::spread(&input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SpreadBackward { place };
            edges.connect("SpreadBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("spread");
    call.finish(forward(&call, input, place.into()))
}

struct SpreadBackward {
    place: Place,
}
impl Backward<Tensor> for SpreadBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { extract(grad, place.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// `input`, with `src` at `place`.
#[track_caller]
pub(crate) fn overwrite(
    src: &Tensor,
    input: &Tensor,
    place: impl Into<Place>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        src: &Tensor,
        input: &Tensor,
        place: Place,
    ) -> Result<Tensor> {
        let _span = trace_span!("overwrite").entered();
        call.check_devices(&[Some(src), Some(input)])?;
        let edges = call.edges([src, input]);
        let result = rules::write::overwrite(&src.array(), &input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = OverwriteBackward { place };
            edges.connect("OverwriteBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("overwrite");
    call.finish(forward(&call, src, input, place.into()))
}

struct OverwriteBackward {
    place: Place,
}
impl Backward<Tensor> for OverwriteBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { extract(grad, place.clone()) })?,
                extend::gradient(
                    context.needs(1),
                    || { rules::write::erase(grad, &place) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// `overwrite`, where `input` at `place` is a constant, so that its gradient there need not be erased.
#[track_caller]
pub(crate) fn insert(
    src: &Tensor,
    input: &Tensor,
    place: impl Into<Place>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        src: &Tensor,
        input: &Tensor,
        place: Place,
    ) -> Result<Tensor> {
        let _span = trace_span!("insert").entered();
        call.check_devices(&[Some(src), Some(input)])?;
        let edges = call.edges([src, input]);
        let result = rules::write::overwrite(&src.array(), &input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = InsertBackward { place };
            edges.connect("InsertBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("insert");
    call.finish(forward(&call, src, input, place.into()))
}

struct InsertBackward {
    place: Place,
}
impl Backward<Tensor> for InsertBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { extract(grad, place.clone()) })?,
                extend::gradient(context.needs(1), || { Ok(grad.clone()) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}
