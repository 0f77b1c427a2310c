// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The running sum along `dim`. Integers and bools give `i64`.
#[track_caller]
pub fn cumsum(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("cumsum").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dim),
            );
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&factors) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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

/// The greatest element so far along `dim`, and where it last occurred.
#[track_caller]
pub fn cummax(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("cummax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::cummax(input, dim) })
    }
    let call = Call::enter("cummax");
    call.finish(forward(&call, input, dim.int()))
}

impl Tensor {
    /// The greatest element so far along `dim`, and where it last occurred.
    #[must_use]
    #[track_caller]
    pub fn cummax(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(cummax(self, dim))
    }
}

/// The least element so far along `dim`, and where it last occurred.
#[track_caller]
pub fn cummin(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("cummin").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::cummin(input, dim) })
    }
    let call = Call::enter("cummin");
    call.finish(forward(&call, input, dim.int()))
}

impl Tensor {
    /// The least element so far along `dim`, and where it last occurred.
    #[must_use]
    #[track_caller]
    pub fn cummin(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(cummin(self, dim))
    }
}

/// `log(cumsum(exp(input)))` along `dim`, without overflow.
#[track_caller]
pub fn logcumsumexp(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("logcumsumexp").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::logcumsumexp(input, dim) })
    }
    let call = Call::enter("logcumsumexp");
    call.finish(forward(&call, input, dim.int()))
}

impl Tensor {
    /// `log(cumsum(exp(input)))` along `dim`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn logcumsumexp(&self, dim: impl Int) -> Tensor {
        extend::or_panic(logcumsumexp(self, dim))
    }
}

/// The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`.
#[track_caller]
pub fn diff_with(
    input: &Tensor,
    n: impl Int,
    dim: impl Int,
    options: DiffOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        n: i64,
        dim: i64,
        DiffOptions { prepend, append }: DiffOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("diff").entered();
        call.check_devices(&[Some(input), prepend.as_ref(), append.as_ref()])?;
        call.traced(|| {
            rules::moments::diff(input, n, dim, prepend.as_ref(), append.as_ref())
        })
    }
    let call = Call::enter("diff");
    call.finish(forward(&call, input, n.int(), dim.int(), options))
}

/// The rare parameters of `diff`.
#[derive(Clone, Debug)]
pub struct DiffOptions {
    pub(crate) prepend: Option<Tensor>,
    pub(crate) append: Option<Tensor>,
}
impl Default for DiffOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl DiffOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            prepend: None,
            append: None,
        }
    }
    /// Sets `prepend`, which is `None` by default.
    #[must_use]
    pub fn prepend(mut self, prepend: impl OptionalTensor) -> Self {
        self.prepend = prepend.tensor();
        self
    }
    /// Sets `append`, which is `None` by default.
    #[must_use]
    pub fn append(mut self, append: impl OptionalTensor) -> Self {
        self.append = append.tensor();
        self
    }
}

/// The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`.
///
/// `diff_with` also takes `prepend`, `append`.
#[track_caller]
pub fn diff(input: &Tensor, n: impl Int, dim: impl Int) -> Result<Tensor> {
    diff_with(input, n, dim, DiffOptions::new())
}

impl Tensor {
    /// The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`.
    #[must_use]
    #[track_caller]
    pub fn diff_with(&self, n: impl Int, dim: impl Int, options: DiffOptions) -> Tensor {
        extend::or_panic(diff_with(self, n, dim, options))
    }
    /// The differences of neighbours along `dim`, taken `n` times, after joining `prepend` and `append`.
    ///
    /// `diff_with` also takes `prepend`, `append`.
    #[must_use]
    #[track_caller]
    pub fn diff(&self, n: impl Int, dim: impl Int) -> Tensor {
        extend::or_panic(diff(self, n, dim))
    }
}
