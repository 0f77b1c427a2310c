// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The running sum along `dim`. Integers and bools give `i64`.
#[track_caller]
pub fn cumsum(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("cumsum").entered();
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::scan::cumsum(&input.array(), dim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = CumsumBackward { dim };
            edges.connect("CumsumBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("cumsum");
    call.finish(forward(&call, input, dim.int()))
}

struct CumsumBackward {
    dim: i64,
}
impl Backward<Tensor> for CumsumBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { rules::scan::cumsum_grad(grad, dim) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// The running sum along `dim`. Integers and bools give `i64`.
    #[must_use]
    #[track_caller]
    pub fn cumsum(&self, dim: impl Int) -> Tensor {
        extend::or_panic(cumsum(self, dim))
    }
}

/// The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too.
#[track_caller]
pub fn cumprod(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("cumprod").entered();
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::scan::cumprod(&input.array(), dim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = CumprodBackward {
                input: edges.save_input(0, input, &[0]),
                dim,
            };
            edges.connect("CumprodBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("cumprod");
    call.finish(forward(&call, input, dim.int()))
}

struct CumprodBackward {
    input: Saved,
    dim: i64,
}
impl Backward<Tensor> for CumprodBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::scan::cumprod_grad(grad, input, dim)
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
    /// The running product along `dim`. Integers and bools give `i64`. Its derivatives hold at zeros too.
    #[must_use]
    #[track_caller]
    pub fn cumprod(&self, dim: impl Int) -> Tensor {
        extend::or_panic(cumprod(self, dim))
    }
}

/// `y[i] = input[i] + factors[i]·y[i - 1]` along `dim`, or in reverse `y[i] = input[i] + factors[i + 1]·y[i + 1]`.
#[track_caller]
pub(crate) fn recurrence(
    input: &Tensor,
    factors: &Tensor,
    dim: impl Int,
    reverse: bool,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        factors: &Tensor,
        dim: i64,
        reverse: bool,
    ) -> Result<Tensor> {
        let _span = trace_span!("recurrence").entered();
        call.check_devices(&[Some(input), Some(factors)])?;
        let edges = call.edges([input, factors]);
        let result = rules::scan::recurrence(
            &input.array(),
            &factors.array(),
            dim,
            reverse,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = RecurrenceBackward {
                factors: edges.save_input(1, factors, &[0, 1]),
                result: edges.save_output(0, &result, &[1]),
                dim,
                reverse,
            };
            edges.connect("RecurrenceBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("recurrence");
    call.finish(forward(&call, input, factors, dim.int(), reverse))
}

struct RecurrenceBackward {
    factors: Saved,
    result: Saved,
    dim: i64,
    reverse: bool,
}
impl Backward<Tensor> for RecurrenceBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim;
        let reverse = self.reverse;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let factors = &self.factors.restore(context, "factors")?;
                        rules::scan::transposed(grad, factors, dim, reverse)
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let factors = &self.factors.restore(context, "factors")?;
                        let result = &self.result.restore(context, "result")?;
                        rules::scan::factors_grad(grad, factors, result, dim, reverse)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The elements moved `by` places along `dim`, which then has the size `size`. `fill` takes the empty places.
#[track_caller]
pub(crate) fn shift_and_resize(
    input: &Tensor,
    dim: impl Int,
    by: impl Int,
    size: impl Int,
    fill: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        by: i64,
        size: i64,
        fill: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("shift_and_resize").entered();
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::scan::shift_and_resize(&input.array(), dim, by, size, fill)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ShiftAndResizeBackward { dim, by };
            edges.connect("ShiftAndResizeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("shift_and_resize");
    call.finish(forward(&call, input, dim.int(), by.int(), size.int(), fill.int()))
}

struct ShiftAndResizeBackward {
    dim: i64,
    by: i64,
}
impl Backward<Tensor> for ShiftAndResizeBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim;
        let by = self.by;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::scan::shift_and_resize_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dim,
                            by,
                        )
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}
