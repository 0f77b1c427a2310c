// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Reverses the order along `dims`.
#[track_caller]
pub fn flip(input: &Tensor, dims: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("flip").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::rearrange::flip(&input.array(), &dims)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = FlipBackward { dims };
            edges.connect("FlipBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("flip");
    call.finish(forward(&call, input, dims.into()))
}

struct FlipBackward {
    dims: Ints,
}
impl Backward<Tensor> for FlipBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dims = self.dims.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(context.needs(0), || { flip(grad, &dims) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Reverses the order along `dims`.
    #[must_use]
    #[track_caller]
    pub fn flip(&self, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(flip(self, dims))
    }
}

/// Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor.
#[track_caller]
pub fn roll(
    input: &Tensor,
    shifts: impl Into<Ints>,
    dims: impl Into<Ints>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, shifts: Ints, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("roll").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::rearrange::roll(&input.array(), &shifts, &dims)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = RollBackward { shifts, dims };
            edges.connect("RollBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("roll");
    call.finish(forward(&call, input, shifts.into(), dims.into()))
}

struct RollBackward {
    shifts: Ints,
    dims: Ints,
}
impl Backward<Tensor> for RollBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let shifts = self.shifts.clone();
        let dims = self.dims.clone();
        Ok(
            Gradients::from_iter([
                extend::gradient(
                    context.needs(0),
                    || { rules::rearrange::unroll(grad, &shifts, &dims) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Moves elements `shifts` places along `dims`, wrapping around. With no `dims` it rolls the flattened tensor.
    #[must_use]
    #[track_caller]
    pub fn roll(&self, shifts: impl Into<Ints>, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(roll(self, shifts, dims))
    }
}

/// Joins tensors along `dim`, the only dimension in which they may differ.
#[track_caller]
pub fn cat(tensors: impl Tensors, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("cat").entered();
        call.check_devices(&[])?;
        rules::rearrange::cat(&tensors, dim)
    }
    let call = Call::enter("cat");
    call.finish(forward(&call, tensors.tensors(), dim.int()))
}

impl Tensor {
    /// Joins tensors along `dim`, the only dimension in which they may differ.
    #[must_use]
    #[track_caller]
    pub fn cat(tensors: impl Tensors, dim: impl Int) -> Tensor {
        extend::or_panic(cat(tensors, dim))
    }
}

/// Joins tensors of one shape along a new dimension `dim`.
#[track_caller]
pub fn stack(tensors: impl Tensors, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, tensors: Vec<Tensor>, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("stack").entered();
        call.check_devices(&[])?;
        rules::rearrange::stack(&tensors, dim)
    }
    let call = Call::enter("stack");
    call.finish(forward(&call, tensors.tensors(), dim.int()))
}

impl Tensor {
    /// Joins tensors of one shape along a new dimension `dim`.
    #[must_use]
    #[track_caller]
    pub fn stack(tensors: impl Tensors, dim: impl Int) -> Tensor {
        extend::or_panic(stack(tensors, dim))
    }
}
