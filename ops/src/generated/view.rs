// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Which dimensions the first two vectors of `meshgrid` run along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Indexing {
    /// The first and the second, as the rows and columns of a matrix.
    Ij,
    /// The second and the first, as the axes of a plot.
    Xy,
}
impl extend::formula::ToArg for Indexing {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Ij => "ij",
                Self::Xy => "xy",
            }
                .into(),
        )
    }
}
impl FromArg for Indexing {
    const EXPECTED: &str = "one of `ij`, `xy`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("ij") => Some(Self::Ij),
                Some("xy") => Some(Self::Xy),
                _ => None,
            },
        )
    }
}

/// The elements in another shape, where one size may be -1. A view unless the strides forbid it.
#[track_caller]
pub fn reshape(input: &Tensor, shape: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, shape: Ints) -> Result<Tensor> {
        let _span = trace_span!("reshape").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::reshape(viewed, &shape),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::reshape(&viewed, &shape)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = ReshapeBackward {};
            edges.connect("ReshapeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("reshape");
    call.finish(forward(&call, input, shape.into()))
}

struct ReshapeBackward {}
impl Backward<Tensor> for ReshapeBackward {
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
                    || { reshape(grad, context.meta(0).layout.shape()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// The elements in another shape, where one size may be -1. A view unless the strides forbid it.
    #[must_use]
    #[track_caller]
    pub fn reshape(&self, shape: impl Into<Ints>) -> Tensor {
        extend::or_panic(reshape(self, shape))
    }
}

/// Like `reshape`, but refuses where that would copy.
#[track_caller]
pub fn view(input: &Tensor, shape: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, shape: Ints) -> Result<Tensor> {
        let _span = trace_span!("view").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::view(viewed, &shape),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::view(&viewed, &shape)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = ViewBackward {};
            edges.connect("ViewBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("view");
    call.finish(forward(&call, input, shape.into()))
}

struct ViewBackward {}
impl Backward<Tensor> for ViewBackward {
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
                    || { reshape(grad, context.meta(0).layout.shape()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Like `reshape`, but refuses where that would copy.
    #[must_use]
    #[track_caller]
    pub fn view(&self, shape: impl Into<Ints>) -> Tensor {
        extend::or_panic(view(self, shape))
    }
}

/// Drops those of the dimensions `dim` whose size is 1.
#[track_caller]
pub fn squeeze(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: Ints) -> Result<Tensor> {
        let _span = trace_span!("squeeze").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::squeeze(viewed, &dim),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::squeeze(&viewed, &dim)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = SqueezeBackward {};
            edges.connect("SqueezeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("squeeze");
    call.finish(forward(&call, input, dim.into()))
}

struct SqueezeBackward {}
impl Backward<Tensor> for SqueezeBackward {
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
                    || { reshape(grad, context.meta(0).layout.shape()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Drops those of the dimensions `dim` whose size is 1.
    #[must_use]
    #[track_caller]
    pub fn squeeze(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(squeeze(self, dim))
    }
}

/// Inserts a dimension of size 1 at `dim`.
#[track_caller]
pub fn unsqueeze(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("unsqueeze").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::unsqueeze(viewed, dim),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::unsqueeze(&viewed, dim)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = UnsqueezeBackward {};
            edges.connect("UnsqueezeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("unsqueeze");
    call.finish(forward(&call, input, dim.int()))
}

struct UnsqueezeBackward {}
impl Backward<Tensor> for UnsqueezeBackward {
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
                    || { reshape(grad, context.meta(0).layout.shape()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Inserts a dimension of size 1 at `dim`.
    #[must_use]
    #[track_caller]
    pub fn unsqueeze(&self, dim: impl Int) -> Tensor {
        extend::or_panic(unsqueeze(self, dim))
    }
}

/// Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it.
#[doc(alias = "ravel")]
#[track_caller]
pub fn flatten(
    input: &Tensor,
    start_dim: impl Int,
    end_dim: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        start_dim: i64,
        end_dim: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("flatten").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::flatten(viewed, start_dim, end_dim),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::flatten(&viewed, start_dim, end_dim)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = FlattenBackward {};
            edges.connect("FlattenBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("flatten");
    call.finish(forward(&call, input, start_dim.int(), end_dim.int()))
}

struct FlattenBackward {}
impl Backward<Tensor> for FlattenBackward {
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
                    || { reshape(grad, context.meta(0).layout.shape()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Merges the dimensions from `start_dim` to `end_dim`. A view unless the strides forbid it.
    #[doc(alias = "ravel")]
    #[must_use]
    #[track_caller]
    pub fn flatten(&self, start_dim: impl Int, end_dim: impl Int) -> Tensor {
        extend::or_panic(flatten(self, start_dim, end_dim))
    }
}

/// Splits `dim` into dimensions of `sizes`, one of which may be -1.
#[track_caller]
pub fn unflatten(
    input: &Tensor,
    dim: impl Int,
    sizes: impl Into<Ints>,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, sizes: Ints) -> Result<Tensor> {
        let _span = trace_span!("unflatten").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::unflatten(viewed, dim, &sizes),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::unflatten(&viewed, dim, &sizes)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = UnflattenBackward {};
            edges.connect("UnflattenBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("unflatten");
    call.finish(forward(&call, input, dim.int(), sizes.into()))
}

struct UnflattenBackward {}
impl Backward<Tensor> for UnflattenBackward {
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
                    || { reshape(grad, context.meta(0).layout.shape()) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Splits `dim` into dimensions of `sizes`, one of which may be -1.
    #[must_use]
    #[track_caller]
    pub fn unflatten(&self, dim: impl Int, sizes: impl Into<Ints>) -> Tensor {
        extend::or_panic(unflatten(self, dim, sizes))
    }
}

/// Swaps two dimensions.
#[doc(alias = "swapaxes")]
#[track_caller]
pub fn transpose(input: &Tensor, dim0: impl Int, dim1: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim0: i64, dim1: i64) -> Result<Tensor> {
        let _span = trace_span!("transpose").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::transpose(viewed, dim0, dim1),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::transpose(&viewed, dim0, dim1)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = TransposeBackward { dim0, dim1 };
            edges.connect("TransposeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("transpose");
    call.finish(forward(&call, input, dim0.int(), dim1.int()))
}

struct TransposeBackward {
    dim0: i64,
    dim1: i64,
}
impl Backward<Tensor> for TransposeBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim0 = self.dim0;
        let dim1 = self.dim1;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { transpose(grad, dim0, dim1) })?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Swaps two dimensions.
    #[doc(alias = "swapaxes")]
    #[must_use]
    #[track_caller]
    pub fn transpose(&self, dim0: impl Int, dim1: impl Int) -> Tensor {
        extend::or_panic(transpose(self, dim0, dim1))
    }
}

/// The transpose of a matrix. A vector or a number stays as it is.
#[track_caller]
pub fn t(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("t").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(input, &|viewed| rules::view::t(viewed));
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::t(&viewed)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = TBackward {};
            edges.connect("TBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("t");
    call.finish(forward(&call, input))
}

struct TBackward {}
impl Backward<Tensor> for TBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        Ok(extend::gradients([extend::gradient(context.needs(0), || { t(grad) })?]))
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// The transpose of a matrix. A vector or a number stays as it is.
    #[must_use]
    #[track_caller]
    pub fn t(&self) -> Tensor {
        extend::or_panic(t(self))
    }
}

/// Dimension `i` of the result is dimension `dims[i]` of `input`.
#[track_caller]
pub fn permute(input: &Tensor, dims: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dims: Ints) -> Result<Tensor> {
        let _span = trace_span!("permute").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::permute(viewed, &dims),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::permute(&viewed, &dims)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = PermuteBackward { dims };
            edges.connect("PermuteBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("permute");
    call.finish(forward(&call, input, dims.into()))
}

struct PermuteBackward {
    dims: Ints,
}
impl Backward<Tensor> for PermuteBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dims = self.dims.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { rules::view::unpermute(grad, &dims) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Dimension `i` of the result is dimension `dims[i]` of `input`.
    #[must_use]
    #[track_caller]
    pub fn permute(&self, dims: impl Into<Ints>) -> Tensor {
        extend::or_panic(permute(self, dims))
    }
}

/// Moves the dimensions `source` to `destination`. The others keep their order.
#[doc(alias = "moveaxis")]
#[track_caller]
pub fn movedim(
    input: &Tensor,
    source: impl Into<Ints>,
    destination: impl Into<Ints>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        source: Ints,
        destination: Ints,
    ) -> Result<Tensor> {
        let _span = trace_span!("movedim").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::movedim(viewed, &source, &destination),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::movedim(&viewed, &source, &destination)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = MovedimBackward {
                source,
                destination,
            };
            edges.connect("MovedimBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("movedim");
    call.finish(forward(&call, input, source.into(), destination.into()))
}

struct MovedimBackward {
    source: Ints,
    destination: Ints,
}
impl Backward<Tensor> for MovedimBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let source = self.source.clone();
        let destination = self.destination.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || { movedim(grad, &destination, &source) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

impl Tensor {
    /// Moves the dimensions `source` to `destination`. The others keep their order.
    #[doc(alias = "moveaxis")]
    #[must_use]
    #[track_caller]
    pub fn movedim(
        &self,
        source: impl Into<Ints>,
        destination: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(movedim(self, source, destination))
    }
}

/// Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size.
#[doc(alias = "broadcast_to")]
#[track_caller]
pub fn expand(input: &Tensor, size: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, size: Ints) -> Result<Tensor> {
        let _span = trace_span!("expand").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::view::expand(viewed, &size),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::view::expand(&viewed, &size)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = ExpandBackward {};
            edges.connect("ExpandBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("expand");
    call.finish(forward(&call, input, size.into()))
}

struct ExpandBackward {}
impl Backward<Tensor> for ExpandBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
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
    /// Repeats dimensions of size 1, and adds leading ones, without copying. -1 keeps a size.
    #[doc(alias = "broadcast_to")]
    #[must_use]
    #[track_caller]
    pub fn expand(&self, size: impl Into<Ints>) -> Tensor {
        extend::or_panic(expand(self, size))
    }
}

/// `length` elements of `dim`, from `start`.
#[track_caller]
pub fn narrow(
    input: &Tensor,
    dim: impl Int,
    start: impl Int,
    length: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        start: i64,
        length: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("narrow").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::slice::narrow(viewed, dim, start, length),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::slice::narrow(&viewed, dim, start, length)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = NarrowBackward {
                dim,
                start,
                length,
            };
            edges.connect("NarrowBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("narrow");
    call.finish(forward(&call, input, dim.int(), start.int(), length.int()))
}

struct NarrowBackward {
    dim: i64,
    start: i64,
    length: i64,
}
impl Backward<Tensor> for NarrowBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim;
        let start = self.start;
        let length = self.length;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::slice::narrow_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dim,
                            start,
                            length,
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

impl Tensor {
    /// `length` elements of `dim`, from `start`.
    #[must_use]
    #[track_caller]
    pub fn narrow(&self, dim: impl Int, start: impl Int, length: impl Int) -> Tensor {
        extend::or_panic(narrow(self, dim, start, length))
    }
}

/// The part at `index` of `dim`, without that dimension.
#[track_caller]
pub fn select(input: &Tensor, dim: impl Int, index: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
        let _span = trace_span!("select").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::slice::select(viewed, dim, index),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::slice::select(&viewed, dim, index)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = SelectBackward { dim, index };
            edges.connect("SelectBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("select");
    call.finish(forward(&call, input, dim.int(), index.int()))
}

struct SelectBackward {
    dim: i64,
    index: i64,
}
impl Backward<Tensor> for SelectBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim;
        let index = self.index;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::slice::select_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dim,
                            index,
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

impl Tensor {
    /// The part at `index` of `dim`, without that dimension.
    #[must_use]
    #[track_caller]
    pub fn select(&self, dim: impl Int, index: impl Int) -> Tensor {
        extend::or_panic(select(self, dim, index))
    }
}

/// The elements of `dim` that Python's `start:end:step` picks. The step must be positive.
#[track_caller]
pub fn slice(
    input: &Tensor,
    dim: impl Int,
    start: impl Into<Option<i64>>,
    end: impl Into<Option<i64>>,
    step: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        start: Option<i64>,
        end: Option<i64>,
        step: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("slice").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::slice::slice(viewed, dim, start, end, step),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::slice::slice(&viewed, dim, start, end, step)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = SliceBackward {
                dim,
                start,
                end,
                step,
            };
            edges.connect("SliceBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("slice");
    call.finish(forward(&call, input, dim.int(), start.into(), end.into(), step.int()))
}

struct SliceBackward {
    dim: i64,
    start: Option<i64>,
    end: Option<i64>,
    step: i64,
}
impl Backward<Tensor> for SliceBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim;
        let start = self.start;
        let end = self.end;
        let step = self.step;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::slice::slice_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dim,
                            start,
                            end,
                            step,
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

impl Tensor {
    /// The elements of `dim` that Python's `start:end:step` picks. The step must be positive.
    #[must_use]
    #[track_caller]
    pub fn slice(
        &self,
        dim: impl Int,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        step: impl Int,
    ) -> Tensor {
        extend::or_panic(slice(self, dim, start, end, step))
    }
}

/// The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension.
#[track_caller]
pub fn diagonal_with(input: &Tensor, options: DiagonalOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        DiagonalOptions { offset, dim1, dim2 }: DiagonalOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("diagonal").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::slice::diagonal(viewed, offset, dim1, dim2),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::slice::diagonal(&viewed, offset, dim1, dim2)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = DiagonalBackward {
                offset,
                dim1,
                dim2,
            };
            edges.connect("DiagonalBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("diagonal");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `diagonal`.
#[derive(Clone, Debug)]
pub struct DiagonalOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}
impl Default for DiagonalOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl DiagonalOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            offset: 0,
            dim1: 0,
            dim2: 1,
        }
    }
    /// Sets `offset`, which is `0` by default.
    #[must_use]
    pub fn offset(mut self, offset: impl Int) -> Self {
        self.offset = offset.int();
        self
    }
    /// Sets `dim1`, which is `0` by default.
    #[must_use]
    pub fn dim1(mut self, dim1: impl Int) -> Self {
        self.dim1 = dim1.int();
        self
    }
    /// Sets `dim2`, which is `1` by default.
    #[must_use]
    pub fn dim2(mut self, dim2: impl Int) -> Self {
        self.dim2 = dim2.int();
        self
    }
}

/// The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension.
///
/// `diagonal_with` also takes `offset`, `dim1`, `dim2`.
#[track_caller]
pub fn diagonal(input: &Tensor) -> Result<Tensor> {
    diagonal_with(input, DiagonalOptions::new())
}

struct DiagonalBackward {
    offset: i64,
    dim1: i64,
    dim2: i64,
}
impl Backward<Tensor> for DiagonalBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let offset = self.offset;
        let dim1 = self.dim1;
        let dim2 = self.dim2;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::slice::diagonal_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            offset,
                            dim1,
                            dim2,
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

impl Tensor {
    /// The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension.
    #[must_use]
    #[track_caller]
    pub fn diagonal_with(&self, options: DiagonalOptions) -> Tensor {
        extend::or_panic(diagonal_with(self, options))
    }
    /// The diagonal of `dim1` and `dim2`, `offset` above the main one, as a new last dimension.
    ///
    /// `diagonal_with` also takes `offset`, `dim1`, `dim2`.
    #[must_use]
    #[track_caller]
    pub fn diagonal(&self) -> Tensor {
        extend::or_panic(diagonal(self))
    }
}

/// Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each.
#[track_caller]
pub fn unfold(
    input: &Tensor,
    dimension: impl Int,
    size: impl Int,
    step: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dimension: i64,
        size: i64,
        step: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("unfold").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::view(
                input,
                &|viewed| rules::slice::unfold(viewed, dimension, size, step),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let viewed = input.array();
        let result = rules::slice::unfold(&viewed, dimension, size, step)?;
        let result = input.tracked_view(&viewed, result);
        if let Some(edges) = edges {
            let node = UnfoldBackward {
                dimension,
                size,
                step,
            };
            edges.connect("UnfoldBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("unfold");
    call.finish(forward(&call, input, dimension.int(), size.int(), step.int()))
}

struct UnfoldBackward {
    dimension: i64,
    size: i64,
    step: i64,
}
impl Backward<Tensor> for UnfoldBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dimension = self.dimension;
        let size = self.size;
        let step = self.step;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::slice::unfold_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dimension,
                            size,
                            step,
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

impl Tensor {
    /// Windows of `size` along `dimension`, `step` apart. A new last dimension runs along each.
    #[must_use]
    #[track_caller]
    pub fn unfold(&self, dimension: impl Int, size: impl Int, step: impl Int) -> Tensor {
        extend::or_panic(unfold(self, dimension, size, step))
    }
}

/// Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes.
#[track_caller]
pub fn split(
    input: &Tensor,
    split_size: impl Into<Sections>,
    dim: impl Int,
) -> Result<Vec<Tensor>> {
    fn forward(
        call: &Call,
        input: &Tensor,
        split_size: Sections,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        let _span = trace_span!("split").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::slice::split(input, &split_size, dim) })
    }
    let call = Call::enter("split");
    call.finish(forward(&call, input, split_size.into(), dim.int()))
}

impl Tensor {
    /// Views of consecutive parts of `dim`: of one size, the last perhaps smaller, or of listed sizes.
    #[must_use]
    #[track_caller]
    pub fn split(&self, split_size: impl Into<Sections>, dim: impl Int) -> Vec<Tensor> {
        extend::or_panic(split(self, split_size, dim))
    }
}

/// Views of consecutive parts of `dim`, whose sizes add up to its own.
#[track_caller]
pub fn split_with_sizes(
    input: &Tensor,
    split_sizes: impl Into<Ints>,
    dim: impl Int,
) -> Result<Vec<Tensor>> {
    fn forward(
        call: &Call,
        input: &Tensor,
        split_sizes: Ints,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        let _span = trace_span!("split_with_sizes").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::slice::split_with_sizes(input, &split_sizes, dim) })
    }
    let call = Call::enter("split_with_sizes");
    call.finish(forward(&call, input, split_sizes.into(), dim.int()))
}

impl Tensor {
    /// Views of consecutive parts of `dim`, whose sizes add up to its own.
    #[must_use]
    #[track_caller]
    pub fn split_with_sizes(
        &self,
        split_sizes: impl Into<Ints>,
        dim: impl Int,
    ) -> Vec<Tensor> {
        extend::or_panic(split_with_sizes(self, split_sizes, dim))
    }
}

/// At most `chunks` views of equal parts of `dim`, the last perhaps smaller.
#[track_caller]
pub fn chunk(input: &Tensor, chunks: impl Int, dim: impl Int) -> Result<Vec<Tensor>> {
    fn forward(
        call: &Call,
        input: &Tensor,
        chunks: i64,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        let _span = trace_span!("chunk").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::slice::chunk(input, chunks, dim) })
    }
    let call = Call::enter("chunk");
    call.finish(forward(&call, input, chunks.int(), dim.int()))
}

impl Tensor {
    /// At most `chunks` views of equal parts of `dim`, the last perhaps smaller.
    #[must_use]
    #[track_caller]
    pub fn chunk(&self, chunks: impl Int, dim: impl Int) -> Vec<Tensor> {
        extend::or_panic(chunk(self, chunks, dim))
    }
}

/// A view for each index of `dim`, without that dimension.
#[track_caller]
pub fn unbind(input: &Tensor, dim: impl Int) -> Result<Vec<Tensor>> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Vec<Tensor>> {
        let _span = trace_span!("unbind").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::slice::unbind(input, dim) })
    }
    let call = Call::enter("unbind");
    call.finish(forward(&call, input, dim.int()))
}

impl Tensor {
    /// A view for each index of `dim`, without that dimension.
    #[must_use]
    #[track_caller]
    pub fn unbind(&self, dim: impl Int) -> Vec<Tensor> {
        extend::or_panic(unbind(self, dim))
    }
}

/// The same storage with no history, so that no gradient passes through it.
#[track_caller]
pub fn detach(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("detach").entered();
        if extend::complex::is_in(&input) {
            return call.traced(|| rules::complex::detach(input));
        }
        call.check_devices(&[Some(input)])?;
        let viewed = input.array();
        let result = rules::view::same(&viewed)?;
        let result = input.alias(&viewed, result);
        Ok(result)
    }
    let call = Call::enter("detach");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The same storage with no history, so that no gradient passes through it.
    #[must_use]
    #[track_caller]
    pub fn detach(&self) -> Tensor {
        extend::or_panic(detach(self))
    }
}

/// `expand` to the shape of `other`.
#[track_caller]
pub fn expand_as(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("expand_as").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { expand(input, (*other.layout()).shape()) })
    }
    let call = Call::enter("expand_as");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// `expand` to the shape of `other`.
    #[must_use]
    #[track_caller]
    pub fn expand_as(&self, other: &Tensor) -> Tensor {
        extend::or_panic(expand_as(self, other))
    }
}

/// `reshape` to the shape of `other`.
#[track_caller]
pub fn reshape_as(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("reshape_as").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { reshape(input, (*other.layout()).shape()) })
    }
    let call = Call::enter("reshape_as");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// `reshape` to the shape of `other`.
    #[must_use]
    #[track_caller]
    pub fn reshape_as(&self, other: &Tensor) -> Tensor {
        extend::or_panic(reshape_as(self, other))
    }
}

/// `view` to the shape of `other`.
#[track_caller]
pub fn view_as(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("view_as").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { view(input, (*other.layout()).shape()) })
    }
    let call = Call::enter("view_as");
    call.finish(forward(&call, input, other))
}

impl Tensor {
    /// `view` to the shape of `other`.
    #[must_use]
    #[track_caller]
    pub fn view_as(&self, other: &Tensor) -> Tensor {
        extend::or_panic(view_as(self, other))
    }
}

/// Views of `dim` in so many nearly equal parts, or cut at the listed positions.
#[doc(alias = "dsplit")]
#[doc(alias = "hsplit")]
#[doc(alias = "vsplit")]
#[track_caller]
pub fn tensor_split(
    input: &Tensor,
    sections: impl Into<Sections>,
    dim: impl Int,
) -> Result<Vec<Tensor>> {
    fn forward(
        call: &Call,
        input: &Tensor,
        sections: Sections,
        dim: i64,
    ) -> Result<Vec<Tensor>> {
        let _span = trace_span!("tensor_split").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::slice::tensor_split(input, &sections, dim) })
    }
    let call = Call::enter("tensor_split");
    call.finish(forward(&call, input, sections.into(), dim.int()))
}

impl Tensor {
    /// Views of `dim` in so many nearly equal parts, or cut at the listed positions.
    #[doc(alias = "dsplit")]
    #[doc(alias = "hsplit")]
    #[doc(alias = "vsplit")]
    #[must_use]
    #[track_caller]
    pub fn tensor_split(
        &self,
        sections: impl Into<Sections>,
        dim: impl Int,
    ) -> Vec<Tensor> {
        extend::or_panic(tensor_split(self, sections, dim))
    }
}

/// Views of the tensors in the shape that they broadcast to.
#[track_caller]
pub fn broadcast_tensors(tensors: impl Tensors) -> Result<Vec<Tensor>> {
    fn forward(call: &Call, tensors: Vec<Tensor>) -> Result<Vec<Tensor>> {
        let _span = trace_span!("broadcast_tensors").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::broadcast_tensors(&tensors) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("broadcast_tensors");
    call.finish(forward(&call, tensors))
}

impl Tensor {
    /// Views of the tensors in the shape that they broadcast to.
    #[must_use]
    #[track_caller]
    pub fn broadcast_tensors(tensors: impl Tensors) -> Vec<Tensor> {
        extend::or_panic(broadcast_tensors(tensors))
    }
}

/// A view of each vector that is repeated along a dimension for each of the others.
#[track_caller]
pub fn meshgrid_with(
    tensors: impl Tensors,
    options: MeshgridOptions,
) -> Result<Vec<Tensor>> {
    fn forward(
        call: &Call,
        tensors: Vec<Tensor>,
        MeshgridOptions { indexing }: MeshgridOptions,
    ) -> Result<Vec<Tensor>> {
        let _span = trace_span!("meshgrid").entered();
        call.check_devices(&[])?;
        call.traced(|| { rules::joining::meshgrid(&tensors, indexing) })
    }
    let tensors = tensors.tensors();
    let call = Call::enter("meshgrid");
    call.finish(forward(&call, tensors, options))
}

/// The rare parameters of `meshgrid`.
#[derive(Clone, Debug)]
pub struct MeshgridOptions {
    pub(crate) indexing: Indexing,
}
impl Default for MeshgridOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MeshgridOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { indexing: Indexing::Ij }
    }
    /// Sets `indexing`, which is `"ij"` by default.
    #[must_use]
    pub fn indexing(mut self, indexing: Indexing) -> Self {
        self.indexing = indexing;
        self
    }
}

/// A view of each vector that is repeated along a dimension for each of the others.
///
/// `meshgrid_with` also takes `indexing`.
#[track_caller]
pub fn meshgrid(tensors: impl Tensors) -> Result<Vec<Tensor>> {
    meshgrid_with(tensors, MeshgridOptions::new())
}

impl Tensor {
    /// A view of each vector that is repeated along a dimension for each of the others.
    #[must_use]
    #[track_caller]
    pub fn meshgrid_with(
        tensors: impl Tensors,
        options: MeshgridOptions,
    ) -> Vec<Tensor> {
        extend::or_panic(meshgrid_with(tensors, options))
    }
    /// A view of each vector that is repeated along a dimension for each of the others.
    ///
    /// `meshgrid_with` also takes `indexing`.
    #[must_use]
    #[track_caller]
    pub fn meshgrid(tensors: impl Tensors) -> Vec<Tensor> {
        extend::or_panic(meshgrid(tensors))
    }
}
