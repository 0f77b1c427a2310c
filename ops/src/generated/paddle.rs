// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins.
#[track_caller]
pub fn reshape2_with(
    input: &Tensor,
    shape: impl Into<Ints>,
    options: Reshape2Options,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        shape: Ints,
        Reshape2Options { shape_tensor }: Reshape2Options,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("reshape2").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        if let Some(shape_tensor) = &shape_tensor {
            call.check_index("shape_tensor", shape_tensor)?;
        }
        call.check_devices(&[Some(input), shape_tensor.as_ref()])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let (out, xshape) = rules::paddle::reshape2(
            &viewed,
            &shape,
            shape_tensor.as_ref().map(Tensor::array).as_ref(),
        )?;
        let out = input.tracked_view(&viewed, out);
        let xshape = Tensor::from_array(xshape);
        if let Some(edges) = edges {
            let node = Reshape2Backward {
                xshape_layout: xshape.layout().clone(),
            };
            edges.connect("Reshape2Backward", node, [&out, &xshape]);
        }
        Ok((out, xshape))
    }
    let call = Call::enter("reshape2");
    call.finish(forward(&call, input, shape.into(), options))
}

/// The rare parameters of `reshape2`.
#[derive(Clone, Debug)]
pub struct Reshape2Options {
    pub(crate) shape_tensor: Option<Tensor>,
}
impl Default for Reshape2Options {
    fn default() -> Self {
        Self::new()
    }
}
impl Reshape2Options {
    /// The defaults.
    pub fn new() -> Self {
        Self { shape_tensor: None }
    }
    /// Sets `shape_tensor`, which is `None` by default.
    #[must_use]
    pub fn shape_tensor(mut self, shape_tensor: impl OptionalTensor) -> Self {
        self.shape_tensor = shape_tensor.tensor();
        self
    }
}

/// `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins.
///
/// `reshape2_with` also takes `shape_tensor`.
#[track_caller]
pub fn reshape2(input: &Tensor, shape: impl Into<Ints>) -> Result<(Tensor, Tensor)> {
    reshape2_with(input, shape, Reshape2Options::new())
}

struct Reshape2Backward {
    xshape_layout: Layout,
}
impl Backward<Tensor> for Reshape2Backward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { reshape(grad, &self.xshape_layout.shape()[1..]) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins.
    #[must_use]
    #[track_caller]
    pub fn reshape2_with(
        &self,
        shape: impl Into<Ints>,
        options: Reshape2Options,
    ) -> (Tensor, Tensor) {
        extend::or_panic(reshape2_with(self, shape, options))
    }
    /// `reshape`, where a size of 0 copies the input's. `shape_tensor`, if given, is read and wins.
    ///
    /// `reshape2_with` also takes `shape_tensor`.
    #[must_use]
    #[track_caller]
    pub fn reshape2(&self, shape: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(reshape2(self, shape))
    }
}

/// Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat.
#[track_caller]
pub fn squeeze2(input: &Tensor, axes: impl Into<Ints>) -> Result<(Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor, axes: Ints) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("squeeze2").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let (out, xshape) = rules::paddle::squeeze2(&viewed, &axes)?;
        let out = input.tracked_view(&viewed, out);
        let xshape = Tensor::from_array(xshape);
        if let Some(edges) = edges {
            let node = Squeeze2Backward {
                xshape_layout: xshape.layout().clone(),
            };
            edges.connect("Squeeze2Backward", node, [&out, &xshape]);
        }
        Ok((out, xshape))
    }
    let call = Call::enter("squeeze2");
    call.finish(forward(&call, input, axes.into()))
}

struct Squeeze2Backward {
    xshape_layout: Layout,
}
impl Backward<Tensor> for Squeeze2Backward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { reshape(grad, &self.xshape_layout.shape()[1..]) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Drops those of `axes` whose size is 1, or with none listed all that are. Axes may repeat.
    #[must_use]
    #[track_caller]
    pub fn squeeze2(&self, axes: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(squeeze2(self, axes))
    }
}

/// Inserts a dimension of size 1 at each of `axes`, one after another.
#[track_caller]
pub fn unsqueeze2(input: &Tensor, axes: impl Into<Ints>) -> Result<(Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor, axes: Ints) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("unsqueeze2").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let (out, xshape) = rules::paddle::unsqueeze2(&viewed, &axes)?;
        let out = input.tracked_view(&viewed, out);
        let xshape = Tensor::from_array(xshape);
        if let Some(edges) = edges {
            let node = Unsqueeze2Backward {
                xshape_layout: xshape.layout().clone(),
            };
            edges.connect("Unsqueeze2Backward", node, [&out, &xshape]);
        }
        Ok((out, xshape))
    }
    let call = Call::enter("unsqueeze2");
    call.finish(forward(&call, input, axes.into()))
}

struct Unsqueeze2Backward {
    xshape_layout: Layout,
}
impl Backward<Tensor> for Unsqueeze2Backward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { reshape(grad, &self.xshape_layout.shape()[1..]) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Inserts a dimension of size 1 at each of `axes`, one after another.
    #[must_use]
    #[track_caller]
    pub fn unsqueeze2(&self, axes: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(unsqueeze2(self, axes))
    }
}

/// Merges the dimensions from `start_axis` to `stop_axis`.
#[track_caller]
pub fn flatten_contiguous_range(
    input: &Tensor,
    start_axis: impl Int,
    stop_axis: impl Int,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        start_axis: i64,
        stop_axis: i64,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("flatten_contiguous_range").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let (out, xshape) = rules::paddle::flatten_contiguous_range(
            &viewed,
            start_axis,
            stop_axis,
        )?;
        let out = input.tracked_view(&viewed, out);
        let xshape = Tensor::from_array(xshape);
        if let Some(edges) = edges {
            let node = FlattenContiguousRangeBackward {
                xshape_layout: xshape.layout().clone(),
            };
            edges.connect("FlattenContiguousRangeBackward", node, [&out, &xshape]);
        }
        Ok((out, xshape))
    }
    let call = Call::enter("flatten_contiguous_range");
    call.finish(forward(&call, input, start_axis.int(), stop_axis.int()))
}

struct FlattenContiguousRangeBackward {
    xshape_layout: Layout,
}
impl Backward<Tensor> for FlattenContiguousRangeBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { reshape(grad, &self.xshape_layout.shape()[1..]) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Merges the dimensions from `start_axis` to `stop_axis`.
    #[must_use]
    #[track_caller]
    pub fn flatten_contiguous_range(
        &self,
        start_axis: impl Int,
        stop_axis: impl Int,
    ) -> (Tensor, Tensor) {
        extend::or_panic(flatten_contiguous_range(self, start_axis, stop_axis))
    }
}
