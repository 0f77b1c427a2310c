// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The elements of `input` that `index` picks along `dim`. The result has the shape of `index`.
#[track_caller]
pub fn gather(input: &Tensor, dim: impl Int, index: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, index: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("gather").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        let edges = call.edges([input, index]);
        let result = rules::index::gather(&input.array(), dim, &index.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = GatherBackward {
                index: edges.save_input(1, index, &[0]),
                dim,
            };
            edges.connect("GatherBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("gather");
    call.finish(forward(&call, input, dim.int(), index))
}

struct GatherBackward {
    index: Saved,
    dim: i64,
}
impl Backward<Tensor> for GatherBackward {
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
                        let index = &self.index.restore(context, "index")?;
                        rules::index::gather_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dim,
                            index,
                        )
                    },
                )?,
                None,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

impl Tensor {
    /// The elements of `input` that `index` picks along `dim`. The result has the shape of `index`.
    #[must_use]
    #[track_caller]
    pub fn gather(&self, dim: impl Int, index: &Tensor) -> Tensor {
        extend::or_panic(gather(self, dim, index))
    }
}

/// `input`, with each element of `src` added along `dim` where `index` says.
#[track_caller]
pub fn scatter_add(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<Tensor> {
        let _span = trace_span!("scatter_add").entered();
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let src = &*autocast.borrowed(src)?;
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        let edges = call.edges([input, index, src]);
        let result = rules::index::scatter_add(
            &input.array(),
            dim,
            &index.array(),
            &src.array(),
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ScatterAddBackward {
                index: edges.save_input(1, index, &[2]),
                dim,
            };
            edges.connect("ScatterAddBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("scatter_add");
    call.finish(forward(&call, input, dim.int(), index, src))
}

struct ScatterAddBackward {
    index: Saved,
    dim: i64,
}
impl Backward<Tensor> for ScatterAddBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim;
        Ok(
            extend::gradients([
                extend::gradient(context.needs(0), || { Ok(grad.clone()) })?,
                None,
                extend::gradient(
                    context.needs(2),
                    || {
                        let index = &self.index.restore(context, "index")?;
                        rules::index::source_grad(
                            grad,
                            context.meta(2).layout.shape(),
                            dim,
                            index,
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

impl Tensor {
    /// `input`, with each element of `src` added along `dim` where `index` says.
    #[must_use]
    #[track_caller]
    pub fn scatter_add(&self, dim: impl Int, index: &Tensor, src: &Tensor) -> Tensor {
        extend::or_panic(scatter_add(self, dim, index, src))
    }
}

/// `scatter` from a tensor.
#[track_caller]
pub(crate) fn scatter_tensor(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<Tensor> {
        let _span = trace_span!("scatter_tensor").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        let edges = call.edges([input, index, src]);
        let result = rules::index::scatter_tensor(
            &input.array(),
            dim,
            &index.array(),
            &src.array(),
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ScatterTensorBackward {
                index: edges.save_input(1, index, &[0, 2]),
                dim,
            };
            edges.connect("ScatterTensorBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("scatter_tensor");
    call.finish(forward(&call, input, dim.int(), index, src))
}

struct ScatterTensorBackward {
    index: Saved,
    dim: i64,
}
impl Backward<Tensor> for ScatterTensorBackward {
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
                        let index = &self.index.restore(context, "index")?;
                        scatter(grad, dim, index, literal(0))
                    },
                )?,
                None,
                extend::gradient(
                    context.needs(2),
                    || {
                        let index = &self.index.restore(context, "index")?;
                        rules::index::source_grad(
                            grad,
                            context.meta(2).layout.shape(),
                            dim,
                            index,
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

/// `input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins.
#[track_caller]
pub fn scatter(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("scatter").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        call.traced(|| { rules::index::scatter(input, dim, index, &src) })
    }
    let call = Call::enter("scatter");
    call.finish(forward(&call, input, dim.int(), index, src.argument()))
}

impl Tensor {
    /// `input`, with each element of `src`, or that number, written along `dim` where `index` says. The last write wins.
    #[must_use]
    #[track_caller]
    pub fn scatter(&self, dim: impl Int, index: &Tensor, src: impl Operand) -> Tensor {
        extend::or_panic(scatter(self, dim, index, src))
    }
}

/// The parts of `input` at each of `index`, a vector, along `dim`.
#[track_caller]
pub fn index_select(input: &Tensor, dim: impl Int, index: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, index: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("index_select").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        call.traced(|| { rules::index::index_select(input, dim, index) })
    }
    let call = Call::enter("index_select");
    call.finish(forward(&call, input, dim.int(), index))
}

impl Tensor {
    /// The parts of `input` at each of `index`, a vector, along `dim`.
    #[must_use]
    #[track_caller]
    pub fn index_select(&self, dim: impl Int, index: &Tensor) -> Tensor {
        extend::or_panic(index_select(self, dim, index))
    }
}

/// The rows of `weight` that `input` names. The row `padding_idx` gets no gradient.
#[track_caller]
pub fn embedding_with(
    weight: &Tensor,
    input: &Tensor,
    options: EmbeddingOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        weight: &Tensor,
        input: &Tensor,
        EmbeddingOptions { padding_idx }: EmbeddingOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("embedding").entered();
        call.check_index("input", input)?;
        call.check_devices(&[Some(weight), Some(input)])?;
        call.traced(|| { rules::index::embedding(weight, input, padding_idx) })
    }
    let call = Call::enter("embedding");
    call.finish(forward(&call, weight, input, options))
}

/// The rare parameters of `embedding`.
#[derive(Clone, Debug)]
pub struct EmbeddingOptions {
    pub(crate) padding_idx: Option<i64>,
}
impl Default for EmbeddingOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl EmbeddingOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { padding_idx: None }
    }
    /// Sets `padding_idx`, which is `None` by default.
    #[must_use]
    pub fn padding_idx(mut self, padding_idx: impl Into<Option<i64>>) -> Self {
        self.padding_idx = padding_idx.into();
        self
    }
}

/// The rows of `weight` that `input` names. The row `padding_idx` gets no gradient.
///
/// `embedding_with` also takes `padding_idx`.
#[track_caller]
pub fn embedding(weight: &Tensor, input: &Tensor) -> Result<Tensor> {
    embedding_with(weight, input, EmbeddingOptions::new())
}

impl Tensor {
    /// The rows of `weight` that `input` names. The row `padding_idx` gets no gradient.
    #[must_use]
    #[track_caller]
    pub fn embedding_with(&self, input: &Tensor, options: EmbeddingOptions) -> Tensor {
        extend::or_panic(embedding_with(self, input, options))
    }
    /// The rows of `weight` that `input` names. The row `padding_idx` gets no gradient.
    ///
    /// `embedding_with` also takes `padding_idx`.
    #[must_use]
    #[track_caller]
    pub fn embedding(&self, input: &Tensor) -> Tensor {
        extend::or_panic(embedding(self, input))
    }
}

/// `input`, with `value` where `mask` holds.
#[track_caller]
pub fn masked_fill(
    input: &Tensor,
    mask: &Tensor,
    value: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mask: &Tensor,
        value: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("masked_fill").entered();
        call.check_mask("mask", mask)?;
        call.check_devices(&[Some(input), Some(mask)])?;
        call.traced(|| { rules::index::masked_fill(input, mask, &value) })
    }
    let call = Call::enter("masked_fill");
    call.finish(forward(&call, input, mask, value.argument()))
}

impl Tensor {
    /// `input`, with `value` where `mask` holds.
    #[must_use]
    #[track_caller]
    pub fn masked_fill(&self, mask: &Tensor, value: impl Operand) -> Tensor {
        extend::or_panic(masked_fill(self, mask, value))
    }
}

/// The coordinates of the elements that are not zero, one a row. It reads `input`.
#[track_caller]
pub fn nonzero(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("nonzero").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::index::nonzero(&input.array())?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("nonzero");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The coordinates of the elements that are not zero, one a row. It reads `input`.
    #[must_use]
    #[track_caller]
    pub fn nonzero(&self) -> Tensor {
        extend::or_panic(nonzero(self))
    }
}

/// `input`, with each part of `source` along `dim` added where `index`, a vector, says.
#[track_caller]
pub fn index_add(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    source: &Tensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<Tensor> {
        let _span = trace_span!("index_add").entered();
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let source = &*autocast.borrowed(source)?;
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(source)])?;
        call.traced(|| { rules::index::index_add(input, dim, index, source) })
    }
    let call = Call::enter("index_add");
    call.finish(forward(&call, input, dim.int(), index, source))
}

impl Tensor {
    /// `input`, with each part of `source` along `dim` added where `index`, a vector, says.
    #[must_use]
    #[track_caller]
    pub fn index_add(&self, dim: impl Int, index: &Tensor, source: &Tensor) -> Tensor {
        extend::or_panic(index_add(self, dim, index, source))
    }
}

/// A vector of the elements where `mask` holds. The two broadcast, and `mask` is read.
#[track_caller]
pub fn masked_select(input: &Tensor, mask: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, mask: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("masked_select").entered();
        call.check_mask("mask", mask)?;
        call.check_devices(&[Some(input), Some(mask)])?;
        call.traced(|| { rules::index::masked_select(input, mask) })
    }
    let call = Call::enter("masked_select");
    call.finish(forward(&call, input, mask))
}

impl Tensor {
    /// A vector of the elements where `mask` holds. The two broadcast, and `mask` is read.
    #[must_use]
    #[track_caller]
    pub fn masked_select(&self, mask: &Tensor) -> Tensor {
        extend::or_panic(masked_select(self, mask))
    }
}

/// A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
/// reads the labels, and makes room for the greatest.
#[track_caller]
pub fn one_hot(input: &Tensor, num_classes: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, num_classes: i64) -> Result<Tensor> {
        let _span = trace_span!("one_hot").entered();
        call.check_index("input", input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::index::one_hot(input, num_classes) })
    }
    let call = Call::enter("one_hot");
    call.finish(forward(&call, input, num_classes.int()))
}

impl Tensor {
    /// A new last dimension of `num_classes`, in `i64`, with 1 at each label and 0 elsewhere. With -1 it
    /// reads the labels, and makes room for the greatest.
    #[must_use]
    #[track_caller]
    pub fn one_hot(&self, num_classes: impl Int) -> Tensor {
        extend::or_panic(one_hot(self, num_classes))
    }
}
