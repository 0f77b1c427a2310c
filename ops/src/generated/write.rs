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
pub(crate) fn replace_values(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, src: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("replace_values").entered();
        call.check_devices(&[Some(input), Some(src)])?;
        let edges = call.edges([input, src]);
        let result = rules::write::replace_values(&input.array(), &src.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ReplaceValuesBackward {};
            edges.connect("ReplaceValuesBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("replace_values");
    call.finish(forward(&call, input, src))
}

struct ReplaceValuesBackward {}
impl Backward<Tensor> for ReplaceValuesBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            extend::gradients([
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
pub(crate) fn read_view(input: &Tensor, place: impl Into<Place>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, place: Place) -> Result<Tensor> {
        let _span = trace_span!("read_view").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::write::read_view(&input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ReadViewBackward { place };
            edges.connect("ReadViewBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("read_view");
    call.finish(forward(&call, input, place.into()))
}

struct ReadViewBackward {
    place: Place,
}
impl Backward<Tensor> for ReadViewBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { read_view_grad(grad, place.clone()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// Zeros, with `input` added at `place`.
#[track_caller]
pub(crate) fn read_view_grad(input: &Tensor, place: impl Into<Place>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, place: Place) -> Result<Tensor> {
        let _span = trace_span!("read_view_grad").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::write::read_view_grad(&input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ReadViewGradBackward { place };
            edges.connect("ReadViewGradBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("read_view_grad");
    call.finish(forward(&call, input, place.into()))
}

struct ReadViewGradBackward {
    place: Place,
}
impl Backward<Tensor> for ReadViewGradBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { read_view(grad, place.clone()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// `input`, with `src` at `place`.
#[track_caller]
pub(crate) fn write_view(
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
        let _span = trace_span!("write_view").entered();
        call.check_devices(&[Some(src), Some(input)])?;
        let edges = call.edges([src, input]);
        let result = rules::write::write_view(&src.array(), &input.array(), &place)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = WriteViewBackward { place };
            edges.connect("WriteViewBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("write_view");
    call.finish(forward(&call, src, input, place.into()))
}

struct WriteViewBackward {
    place: Place,
}
impl Backward<Tensor> for WriteViewBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let place = self.place.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { read_view(grad, place.clone()) },
                )?,
                extend::gradient(
                    context.needs(1),
                    || { rules::write::zero_view(grad, &place) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}
