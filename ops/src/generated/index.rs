// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// How the elements that are scattered to one place are combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aggregation {
    /// Their sum.
    Sum,
    /// Their product.
    Prod,
    /// Their mean, which for integers is rounded down.
    Mean,
    /// The greatest. Ties share the gradient evenly.
    Amax,
    /// The least. Ties share the gradient evenly.
    Amin,
}
impl extend::formula::ToArg for Aggregation {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Sum => "sum",
                Self::Prod => "prod",
                Self::Mean => "mean",
                Self::Amax => "amax",
                Self::Amin => "amin",
            }
                .into(),
        )
    }
}
impl FromArg for Aggregation {
    const EXPECTED: &str = "one of `sum`, `prod`, `mean`, `amax`, `amin`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("sum") => Some(Self::Sum),
                Some("prod") => Some(Self::Prod),
                Some("mean") => Some(Self::Mean),
                Some("amax") => Some(Self::Amax),
                Some("amin") => Some(Self::Amin),
                _ => None,
            },
        )
    }
}

/// How `embedding_bag` combines the rows of a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BagMode {
    /// Their sum.
    Sum,
    /// Their mean.
    Mean,
    /// The greatest in each column.
    Max,
}
impl extend::formula::ToArg for BagMode {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Sum => "sum",
                Self::Mean => "mean",
                Self::Max => "max",
            }
                .into(),
        )
    }
}
impl FromArg for BagMode {
    const EXPECTED: &str = "one of `sum`, `mean`, `max`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("sum") => Some(Self::Sum),
                Some("mean") => Some(Self::Mean),
                Some("max") => Some(Self::Max),
                _ => None,
            },
        )
    }
}

/// The elements of `input` that `index` picks along `dim`. The result has the shape of `index`.
#[track_caller]
pub fn gather(input: &Tensor, dim: impl Int, index: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, index: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("gather").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dim, index),
            );
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&src) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dim, index, &part.of(src)?),
            );
        }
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

/// `scatter_add`, in place.
#[track_caller]
pub fn scatter_add_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
    ) -> Result<()> {
        let _span = trace_span!("scatter_add_").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(scatter_add(input, dim, index, src)?)
    }
    let call = Call::enter("scatter_add_");
    call.finish(forward(&call, input, dim.int(), index, src))
}

impl Tensor {
    /// `scatter_add`, in place.
    #[track_caller]
    pub fn scatter_add_(&self, dim: impl Int, index: &Tensor, src: &Tensor) -> &Tensor {
        extend::or_panic(scatter_add_(self, dim, index, src));
        self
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&src) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&src) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dim, index, part.of(&src)?),
            );
        }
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

/// `scatter`, in place.
#[track_caller]
pub fn scatter_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: impl Operand,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: Argument,
    ) -> Result<()> {
        let _span = trace_span!("scatter_").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        let write = call.write(input)?;
        let src = write.before(src);
        let input = &write.current();
        write.commit(scatter(input, dim, index, &src)?)
    }
    let call = Call::enter("scatter_");
    call.finish(forward(&call, input, dim.int(), index, src.argument()))
}

impl Tensor {
    /// `scatter`, in place.
    #[track_caller]
    pub fn scatter_(&self, dim: impl Int, index: &Tensor, src: impl Operand) -> &Tensor {
        extend::or_panic(scatter_(self, dim, index, src));
        self
    }
}

/// The parts of `input` at each of `index`, a vector, along `dim`.
#[track_caller]
pub fn index_select(input: &Tensor, dim: impl Int, index: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, index: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("index_select").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dim, index),
            );
        }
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&value) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, mask, part.of(&value)?),
            );
        }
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

/// `masked_fill`, in place.
#[track_caller]
pub fn masked_fill_(input: &Tensor, mask: &Tensor, value: impl Operand) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mask: &Tensor,
        value: Argument,
    ) -> Result<()> {
        let _span = trace_span!("masked_fill_").entered();
        call.check_mask("mask", mask)?;
        call.check_devices(&[Some(input), Some(mask)])?;
        let write = call.write(input)?;
        let value = write.before(value);
        let input = &write.current();
        write.commit(masked_fill(input, mask, &value)?)
    }
    let call = Call::enter("masked_fill_");
    call.finish(forward(&call, input, mask, value.argument()))
}

impl Tensor {
    /// `masked_fill`, in place.
    #[track_caller]
    pub fn masked_fill_(&self, mask: &Tensor, value: impl Operand) -> &Tensor {
        extend::or_panic(masked_fill_(self, mask, value));
        self
    }
}

/// The coordinates of the elements that are not zero, one a row. It reads `input`.
#[doc(alias = "argwhere")]
#[track_caller]
pub fn nonzero(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("nonzero").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
    #[doc(alias = "argwhere")]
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
        if extend::complex::is_in(&input) || extend::complex::is_in(&source) {
            return extend::complex::by_parts(
                &|part| forward(call, &part.of(input)?, dim, index, &part.of(source)?),
            );
        }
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

/// `index_add`, in place.
#[track_caller]
pub fn index_add_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    source: &Tensor,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<()> {
        let _span = trace_span!("index_add_").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(source)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(index_add(input, dim, index, source)?)
    }
    let call = Call::enter("index_add_");
    call.finish(forward(&call, input, dim.int(), index, source))
}

impl Tensor {
    /// `index_add`, in place.
    #[track_caller]
    pub fn index_add_(&self, dim: impl Int, index: &Tensor, source: &Tensor) -> &Tensor {
        extend::or_panic(index_add_(self, dim, index, source));
        self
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

/// A vector for each dimension, of the coordinates that `nonzero` gives.
#[doc(alias = "nonzero")]
#[track_caller]
pub fn nonzero_columns(input: &Tensor) -> Result<Vec<Tensor>> {
    fn forward(call: &Call, input: &Tensor) -> Result<Vec<Tensor>> {
        let _span = trace_span!("nonzero_columns").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::scatter::nonzero_columns(input) })
    }
    let call = Call::enter("nonzero_columns");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// A vector for each dimension, of the coordinates that `nonzero` gives.
    #[doc(alias = "nonzero")]
    #[must_use]
    #[track_caller]
    pub fn nonzero_columns(&self) -> Vec<Tensor> {
        extend::or_panic(nonzero_columns(self))
    }
}

/// The elements of the flattened `input` at `index`, where a negative one counts from the end.
#[track_caller]
pub fn take(input: &Tensor, index: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, index: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("take").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        call.traced(|| { rules::scatter::take(input, index) })
    }
    let call = Call::enter("take");
    call.finish(forward(&call, input, index))
}

impl Tensor {
    /// The elements of the flattened `input` at `index`, where a negative one counts from the end.
    #[must_use]
    #[track_caller]
    pub fn take(&self, index: &Tensor) -> Tensor {
        extend::or_panic(take(self, index))
    }
}

/// `gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened.
#[track_caller]
pub fn take_along_dim(
    input: &Tensor,
    indices: &Tensor,
    dim: impl Into<Option<i64>>,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        indices: &Tensor,
        dim: Option<i64>,
    ) -> Result<Tensor> {
        let _span = trace_span!("take_along_dim").entered();
        call.check_index("indices", indices)?;
        call.check_devices(&[Some(input), Some(indices)])?;
        call.traced(|| { rules::scatter::take_along_dim(input, indices, dim) })
    }
    let call = Call::enter("take_along_dim");
    call.finish(forward(&call, input, indices, dim.into()))
}

impl Tensor {
    /// `gather`, where `input` and `indices` broadcast in the other dimensions. With no `dim` both are flattened.
    #[must_use]
    #[track_caller]
    pub fn take_along_dim(
        &self,
        indices: &Tensor,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        extend::or_panic(take_along_dim(self, indices, dim))
    }
}

/// `input`, with each part of `source` along `dim` written where `index`, a vector, says.
#[track_caller]
pub fn index_copy(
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
        let _span = trace_span!("index_copy").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(source)])?;
        call.traced(|| { rules::scatter::index_copy(input, dim, index, source) })
    }
    let call = Call::enter("index_copy");
    call.finish(forward(&call, input, dim.int(), index, source))
}

impl Tensor {
    /// `input`, with each part of `source` along `dim` written where `index`, a vector, says.
    #[must_use]
    #[track_caller]
    pub fn index_copy(&self, dim: impl Int, index: &Tensor, source: &Tensor) -> Tensor {
        extend::or_panic(index_copy(self, dim, index, source))
    }
}

/// `index_copy`, in place.
#[track_caller]
pub fn index_copy_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    source: &Tensor,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
    ) -> Result<()> {
        let _span = trace_span!("index_copy_").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(source)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(index_copy(input, dim, index, source)?)
    }
    let call = Call::enter("index_copy_");
    call.finish(forward(&call, input, dim.int(), index, source))
}

impl Tensor {
    /// `index_copy`, in place.
    #[track_caller]
    pub fn index_copy_(
        &self,
        dim: impl Int,
        index: &Tensor,
        source: &Tensor,
    ) -> &Tensor {
        extend::or_panic(index_copy_(self, dim, index, source));
        self
    }
}

/// `input`, with `value` in the parts along `dim` that `index`, a vector, names.
#[track_caller]
pub fn index_fill(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    value: impl Operand,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        value: Argument,
    ) -> Result<Tensor> {
        let _span = trace_span!("index_fill").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        call.traced(|| { rules::scatter::index_fill(input, dim, index, &value) })
    }
    let call = Call::enter("index_fill");
    call.finish(forward(&call, input, dim.int(), index, value.argument()))
}

impl Tensor {
    /// `input`, with `value` in the parts along `dim` that `index`, a vector, names.
    #[must_use]
    #[track_caller]
    pub fn index_fill(
        &self,
        dim: impl Int,
        index: &Tensor,
        value: impl Operand,
    ) -> Tensor {
        extend::or_panic(index_fill(self, dim, index, value))
    }
}

/// `index_fill`, in place.
#[track_caller]
pub fn index_fill_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    value: impl Operand,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        value: Argument,
    ) -> Result<()> {
        let _span = trace_span!("index_fill_").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        let write = call.write(input)?;
        let value = write.before(value);
        let input = &write.current();
        write.commit(index_fill(input, dim, index, &value)?)
    }
    let call = Call::enter("index_fill_");
    call.finish(forward(&call, input, dim.int(), index, value.argument()))
}

impl Tensor {
    /// `index_fill`, in place.
    #[track_caller]
    pub fn index_fill_(
        &self,
        dim: impl Int,
        index: &Tensor,
        value: impl Operand,
    ) -> &Tensor {
        extend::or_panic(index_fill_(self, dim, index, value));
        self
    }
}

/// `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions.
#[track_caller]
pub fn index_put_with(
    input: &Tensor,
    indices: impl Tensors,
    values: &Tensor,
    options: IndexPutOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        indices: Vec<Tensor>,
        values: &Tensor,
        IndexPutOptions { accumulate }: IndexPutOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("index_put").entered();
        call.check_devices(&[Some(input), Some(values)])?;
        call.traced(|| {
            rules::scatter::index_put(input, &indices, values, accumulate)
        })
    }
    let indices = indices.tensors();
    let call = Call::enter("index_put");
    call.finish(forward(&call, input, indices, values, options))
}

/// The rare parameters of `index_put`.
#[derive(Clone, Debug)]
pub struct IndexPutOptions {
    pub(crate) accumulate: bool,
}
impl Default for IndexPutOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IndexPutOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { accumulate: false }
    }
    /// Sets `accumulate`, which is `false` by default.
    #[must_use]
    pub fn accumulate(mut self, accumulate: bool) -> Self {
        self.accumulate = accumulate;
        self
    }
}

/// `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions.
///
/// `index_put_with` also takes `accumulate`.
#[track_caller]
pub fn index_put(
    input: &Tensor,
    indices: impl Tensors,
    values: &Tensor,
) -> Result<Tensor> {
    index_put_with(input, indices, values, IndexPutOptions::new())
}

/// `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions.
///
/// This form sets `accumulate`.
#[track_caller]
pub fn index_put_accumulate(
    input: &Tensor,
    indices: impl Tensors,
    values: &Tensor,
) -> Result<Tensor> {
    index_put_with(input, indices, values, IndexPutOptions::new().accumulate(true))
}

impl Tensor {
    /// `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions.
    #[must_use]
    #[track_caller]
    pub fn index_put_with(
        &self,
        indices: impl Tensors,
        values: &Tensor,
        options: IndexPutOptions,
    ) -> Tensor {
        extend::or_panic(index_put_with(self, indices, values, options))
    }
    /// `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions.
    ///
    /// `index_put_with` also takes `accumulate`.
    #[must_use]
    #[track_caller]
    pub fn index_put(&self, indices: impl Tensors, values: &Tensor) -> Tensor {
        extend::or_panic(index_put(self, indices, values))
    }
    /// `input`, with `values` written or added where `indices` say: positions or masks for its leading dimensions.
    ///
    /// This form sets `accumulate`.
    #[must_use]
    #[track_caller]
    pub fn index_put_accumulate(
        &self,
        indices: impl Tensors,
        values: &Tensor,
    ) -> Tensor {
        extend::or_panic(index_put_accumulate(self, indices, values))
    }
}

/// `index_put`, in place.
#[track_caller]
pub fn index_put_with_(
    input: &Tensor,
    indices: impl Tensors,
    values: &Tensor,
    options: IndexPutOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        indices: Vec<Tensor>,
        values: &Tensor,
        IndexPutOptions { accumulate }: IndexPutOptions,
    ) -> Result<()> {
        let _span = trace_span!("index_put_").entered();
        call.check_devices(&[Some(input), Some(values)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write
            .commit(
                index_put_with(
                    input,
                    &indices,
                    values,
                    IndexPutOptions::new().accumulate(accumulate),
                )?,
            )
    }
    let indices = indices.tensors();
    let call = Call::enter("index_put_");
    call.finish(forward(&call, input, indices, values, options))
}

/// `index_put`, in place.
///
/// `index_put_with_` also takes `accumulate`.
#[track_caller]
pub fn index_put_(input: &Tensor, indices: impl Tensors, values: &Tensor) -> Result<()> {
    index_put_with_(input, indices, values, IndexPutOptions::new())
}

/// `index_put`, in place.
///
/// This form sets `accumulate`.
#[track_caller]
pub fn index_put_accumulate_(
    input: &Tensor,
    indices: impl Tensors,
    values: &Tensor,
) -> Result<()> {
    index_put_with_(input, indices, values, IndexPutOptions::new().accumulate(true))
}

impl Tensor {
    /// `index_put`, in place.
    #[track_caller]
    pub fn index_put_with_(
        &self,
        indices: impl Tensors,
        values: &Tensor,
        options: IndexPutOptions,
    ) -> &Tensor {
        extend::or_panic(index_put_with_(self, indices, values, options));
        self
    }
    /// `index_put`, in place.
    ///
    /// `index_put_with_` also takes `accumulate`.
    #[track_caller]
    pub fn index_put_(&self, indices: impl Tensors, values: &Tensor) -> &Tensor {
        extend::or_panic(index_put_(self, indices, values));
        self
    }
    /// `index_put`, in place.
    ///
    /// This form sets `accumulate`.
    #[track_caller]
    pub fn index_put_accumulate_(
        &self,
        indices: impl Tensors,
        values: &Tensor,
    ) -> &Tensor {
        extend::or_panic(index_put_accumulate_(self, indices, values));
        self
    }
}

/// `input`, with the first elements of `source`, in order, where `mask` holds.
#[track_caller]
pub fn masked_scatter(input: &Tensor, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mask: &Tensor,
        source: &Tensor,
    ) -> Result<Tensor> {
        let _span = trace_span!("masked_scatter").entered();
        call.check_mask("mask", mask)?;
        call.check_devices(&[Some(input), Some(mask), Some(source)])?;
        call.traced(|| { rules::scatter::masked_scatter(input, mask, source) })
    }
    let call = Call::enter("masked_scatter");
    call.finish(forward(&call, input, mask, source))
}

impl Tensor {
    /// `input`, with the first elements of `source`, in order, where `mask` holds.
    #[must_use]
    #[track_caller]
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Tensor {
        extend::or_panic(masked_scatter(self, mask, source))
    }
}

/// `masked_scatter`, in place.
#[track_caller]
pub fn masked_scatter_(input: &Tensor, mask: &Tensor, source: &Tensor) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        mask: &Tensor,
        source: &Tensor,
    ) -> Result<()> {
        let _span = trace_span!("masked_scatter_").entered();
        call.check_mask("mask", mask)?;
        call.check_devices(&[Some(input), Some(mask), Some(source)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write.commit(masked_scatter(input, mask, source)?)
    }
    let call = Call::enter("masked_scatter_");
    call.finish(forward(&call, input, mask, source))
}

impl Tensor {
    /// `masked_scatter`, in place.
    #[track_caller]
    pub fn masked_scatter_(&self, mask: &Tensor, source: &Tensor) -> &Tensor {
        extend::or_panic(masked_scatter_(self, mask, source));
        self
    }
}

/// `input`, with `src` in the place of its `select`.
#[track_caller]
pub fn select_scatter(
    input: &Tensor,
    src: &Tensor,
    dim: impl Int,
    index: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        src: &Tensor,
        dim: i64,
        index: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("select_scatter").entered();
        call.check_devices(&[Some(input), Some(src)])?;
        call.traced(|| { rules::scatter::select_scatter(input, src, dim, index) })
    }
    let call = Call::enter("select_scatter");
    call.finish(forward(&call, input, src, dim.int(), index.int()))
}

impl Tensor {
    /// `input`, with `src` in the place of its `select`.
    #[must_use]
    #[track_caller]
    pub fn select_scatter(
        &self,
        src: &Tensor,
        dim: impl Int,
        index: impl Int,
    ) -> Tensor {
        extend::or_panic(select_scatter(self, src, dim, index))
    }
}

/// `input`, with `src` in the place of its `slice`.
#[track_caller]
pub fn slice_scatter(
    input: &Tensor,
    src: &Tensor,
    dim: impl Int,
    start: impl Into<Option<i64>>,
    end: impl Into<Option<i64>>,
    step: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        src: &Tensor,
        dim: i64,
        start: Option<i64>,
        end: Option<i64>,
        step: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("slice_scatter").entered();
        call.check_devices(&[Some(input), Some(src)])?;
        call.traced(|| {
            rules::scatter::slice_scatter(input, src, dim, start, end, step)
        })
    }
    let call = Call::enter("slice_scatter");
    call.finish(
        forward(&call, input, src, dim.int(), start.into(), end.into(), step.int()),
    )
}

impl Tensor {
    /// `input`, with `src` in the place of its `slice`.
    #[must_use]
    #[track_caller]
    pub fn slice_scatter(
        &self,
        src: &Tensor,
        dim: impl Int,
        start: impl Into<Option<i64>>,
        end: impl Into<Option<i64>>,
        step: impl Int,
    ) -> Tensor {
        extend::or_panic(slice_scatter(self, src, dim, start, end, step))
    }
}

/// `input`, with `src` in the place of its `diagonal`.
#[track_caller]
pub fn diagonal_scatter_with(
    input: &Tensor,
    src: &Tensor,
    options: DiagonalScatterOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        src: &Tensor,
        DiagonalScatterOptions { offset, dim1, dim2 }: DiagonalScatterOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("diagonal_scatter").entered();
        call.check_devices(&[Some(input), Some(src)])?;
        call.traced(|| {
            rules::scatter::diagonal_scatter(input, src, offset, dim1, dim2)
        })
    }
    let call = Call::enter("diagonal_scatter");
    call.finish(forward(&call, input, src, options))
}

/// The rare parameters of `diagonal_scatter`.
#[derive(Clone, Debug)]
pub struct DiagonalScatterOptions {
    pub(crate) offset: i64,
    pub(crate) dim1: i64,
    pub(crate) dim2: i64,
}
impl Default for DiagonalScatterOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl DiagonalScatterOptions {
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

/// `input`, with `src` in the place of its `diagonal`.
///
/// `diagonal_scatter_with` also takes `offset`, `dim1`, `dim2`.
#[track_caller]
pub fn diagonal_scatter(input: &Tensor, src: &Tensor) -> Result<Tensor> {
    diagonal_scatter_with(input, src, DiagonalScatterOptions::new())
}

impl Tensor {
    /// `input`, with `src` in the place of its `diagonal`.
    #[must_use]
    #[track_caller]
    pub fn diagonal_scatter_with(
        &self,
        src: &Tensor,
        options: DiagonalScatterOptions,
    ) -> Tensor {
        extend::or_panic(diagonal_scatter_with(self, src, options))
    }
    /// `input`, with `src` in the place of its `diagonal`.
    ///
    /// `diagonal_scatter_with` also takes `offset`, `dim1`, `dim2`.
    #[must_use]
    #[track_caller]
    pub fn diagonal_scatter(&self, src: &Tensor) -> Tensor {
        extend::or_panic(diagonal_scatter(self, src))
    }
}

/// `scatter_add` with products, for a source in the shape of the index.
#[track_caller]
pub(crate) fn scatter_product(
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
        let _span = trace_span!("scatter_product").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&src) {
            return Err(extend::complex::refused());
        }
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        let edges = call.edges([input, index, src]);
        let result = rules::index::scatter_product(
            &input.array(),
            dim,
            &index.array(),
            &src.array(),
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ScatterProductBackward {
                input: edges.save_input(0, input, &[2]),
                index: edges.save_input(1, index, &[0, 2]),
                src: edges.save_input(2, src, &[0, 2]),
                dim,
            };
            edges.connect("ScatterProductBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("scatter_product");
    call.finish(forward(&call, input, dim.int(), index, src))
}

struct ScatterProductBackward {
    input: Saved,
    index: Saved,
    src: Saved,
    dim: i64,
}
impl Backward<Tensor> for ScatterProductBackward {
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
                        let src = &self.src.restore(context, "src")?;
                        mul(grad, scatter_product(&ones_like(grad)?, dim, index, src)?)
                    },
                )?,
                None,
                extend::gradient(
                    context.needs(2),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let index = &self.index.restore(context, "index")?;
                        let src = &self.src.restore(context, "src")?;
                        rules::aggregate::product_grad(grad, input, dim, index, src)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `scatter_add` that keeps the greatest or the least, for a source in the shape of the index.
#[track_caller]
pub(crate) fn scatter_extreme(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
    greatest: bool,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        greatest: bool,
    ) -> Result<Tensor> {
        let _span = trace_span!("scatter_extreme").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&src) {
            return Err(extend::complex::refused());
        }
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        let edges = call.edges([input, index, src]);
        let result = rules::index::scatter_extreme(
            &input.array(),
            dim,
            &index.array(),
            &src.array(),
            greatest,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ScatterExtremeBackward {
                input: edges.save_input(0, input, &[0, 2]),
                index: edges.save_input(1, index, &[0, 2]),
                src: edges.save_input(2, src, &[0, 2]),
                result: edges.save_output(0, &result, &[0, 2]),
                dim,
            };
            edges.connect("ScatterExtremeBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("scatter_extreme");
    call.finish(forward(&call, input, dim.int(), index, src, greatest))
}

struct ScatterExtremeBackward {
    input: Saved,
    index: Saved,
    src: Saved,
    result: Saved,
    dim: i64,
}
impl Backward<Tensor> for ScatterExtremeBackward {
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
                        let index = &self.index.restore(context, "index")?;
                        let src = &self.src.restore(context, "src")?;
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            rules::aggregate::share(
                                grad,
                                input,
                                dim,
                                index,
                                src,
                                result,
                            )?,
                            eq(input, result)?,
                        )
                    },
                )?,
                None,
                extend::gradient(
                    context.needs(2),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let index = &self.index.restore(context, "index")?;
                        let src = &self.src.restore(context, "src")?;
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            gather(
                                &rules::aggregate::share(
                                    grad,
                                    input,
                                    dim,
                                    index,
                                    src,
                                    result,
                                )?,
                                dim,
                                index,
                            )?,
                            eq(src, gather(result, dim, index)?)?,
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

/// `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent.
#[track_caller]
pub fn scatter_reduce_with(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
    reduce: Aggregation,
    options: ScatterReduceOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: Aggregation,
        ScatterReduceOptions { include_self }: ScatterReduceOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("scatter_reduce").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&src) {
            return Err(extend::complex::refused());
        }
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        call.traced(|| {
            rules::aggregate::scatter_reduce(
                input,
                dim,
                index,
                src,
                reduce,
                include_self,
            )
        })
    }
    let call = Call::enter("scatter_reduce");
    call.finish(forward(&call, input, dim.int(), index, src, reduce, options))
}

/// The rare parameters of `scatter_reduce`.
#[derive(Clone, Debug)]
pub struct ScatterReduceOptions {
    pub(crate) include_self: bool,
}
impl Default for ScatterReduceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ScatterReduceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { include_self: true }
    }
    /// Sets `include_self`, which is `true` by default.
    #[must_use]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent.
///
/// `scatter_reduce_with` also takes `include_self`.
#[track_caller]
pub fn scatter_reduce(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
    reduce: Aggregation,
) -> Result<Tensor> {
    scatter_reduce_with(input, dim, index, src, reduce, ScatterReduceOptions::new())
}

impl Tensor {
    /// `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent.
    #[must_use]
    #[track_caller]
    pub fn scatter_reduce_with(
        &self,
        dim: impl Int,
        index: &Tensor,
        src: &Tensor,
        reduce: Aggregation,
        options: ScatterReduceOptions,
    ) -> Tensor {
        extend::or_panic(scatter_reduce_with(self, dim, index, src, reduce, options))
    }
    /// `input`, combined along `dim` with the elements of `src` that `index` sends to each place. Without `include_self`, its own elements count only where none is sent.
    ///
    /// `scatter_reduce_with` also takes `include_self`.
    #[must_use]
    #[track_caller]
    pub fn scatter_reduce(
        &self,
        dim: impl Int,
        index: &Tensor,
        src: &Tensor,
        reduce: Aggregation,
    ) -> Tensor {
        extend::or_panic(scatter_reduce(self, dim, index, src, reduce))
    }
}

/// `scatter_reduce`, in place.
#[track_caller]
pub fn scatter_reduce_with_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
    reduce: Aggregation,
    options: ScatterReduceOptions,
) -> Result<()> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        src: &Tensor,
        reduce: Aggregation,
        ScatterReduceOptions { include_self }: ScatterReduceOptions,
    ) -> Result<()> {
        let _span = trace_span!("scatter_reduce_").entered();
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(src)])?;
        let write = call.write(input)?;
        let input = &write.current();
        write
            .commit(
                scatter_reduce_with(
                    input,
                    dim,
                    index,
                    src,
                    reduce,
                    ScatterReduceOptions::new().include_self(include_self),
                )?,
            )
    }
    let call = Call::enter("scatter_reduce_");
    call.finish(forward(&call, input, dim.int(), index, src, reduce, options))
}

/// `scatter_reduce`, in place.
///
/// `scatter_reduce_with_` also takes `include_self`.
#[track_caller]
pub fn scatter_reduce_(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    src: &Tensor,
    reduce: Aggregation,
) -> Result<()> {
    scatter_reduce_with_(input, dim, index, src, reduce, ScatterReduceOptions::new())
}

impl Tensor {
    /// `scatter_reduce`, in place.
    #[track_caller]
    pub fn scatter_reduce_with_(
        &self,
        dim: impl Int,
        index: &Tensor,
        src: &Tensor,
        reduce: Aggregation,
        options: ScatterReduceOptions,
    ) -> &Tensor {
        extend::or_panic(scatter_reduce_with_(self, dim, index, src, reduce, options));
        self
    }
    /// `scatter_reduce`, in place.
    ///
    /// `scatter_reduce_with_` also takes `include_self`.
    #[track_caller]
    pub fn scatter_reduce_(
        &self,
        dim: impl Int,
        index: &Tensor,
        src: &Tensor,
        reduce: Aggregation,
    ) -> &Tensor {
        extend::or_panic(scatter_reduce_(self, dim, index, src, reduce));
        self
    }
}

/// `scatter_reduce` of whole parts of `source`, by `index`, a vector.
#[track_caller]
pub fn index_reduce_with(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    source: &Tensor,
    reduce: Aggregation,
    options: IndexReduceOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        index: &Tensor,
        source: &Tensor,
        reduce: Aggregation,
        IndexReduceOptions { include_self }: IndexReduceOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("index_reduce").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&source) {
            return Err(extend::complex::refused());
        }
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index), Some(source)])?;
        call.traced(|| {
            rules::aggregate::index_reduce(
                input,
                dim,
                index,
                source,
                reduce,
                include_self,
            )
        })
    }
    let call = Call::enter("index_reduce");
    call.finish(forward(&call, input, dim.int(), index, source, reduce, options))
}

/// The rare parameters of `index_reduce`.
#[derive(Clone, Debug)]
pub struct IndexReduceOptions {
    pub(crate) include_self: bool,
}
impl Default for IndexReduceOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IndexReduceOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { include_self: true }
    }
    /// Sets `include_self`, which is `true` by default.
    #[must_use]
    pub fn include_self(mut self, include_self: bool) -> Self {
        self.include_self = include_self;
        self
    }
}

/// `scatter_reduce` of whole parts of `source`, by `index`, a vector.
///
/// `index_reduce_with` also takes `include_self`.
#[track_caller]
pub fn index_reduce(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
    source: &Tensor,
    reduce: Aggregation,
) -> Result<Tensor> {
    index_reduce_with(input, dim, index, source, reduce, IndexReduceOptions::new())
}

impl Tensor {
    /// `scatter_reduce` of whole parts of `source`, by `index`, a vector.
    #[must_use]
    #[track_caller]
    pub fn index_reduce_with(
        &self,
        dim: impl Int,
        index: &Tensor,
        source: &Tensor,
        reduce: Aggregation,
        options: IndexReduceOptions,
    ) -> Tensor {
        extend::or_panic(index_reduce_with(self, dim, index, source, reduce, options))
    }
    /// `scatter_reduce` of whole parts of `source`, by `index`, a vector.
    ///
    /// `index_reduce_with` also takes `include_self`.
    #[must_use]
    #[track_caller]
    pub fn index_reduce(
        &self,
        dim: impl Int,
        index: &Tensor,
        source: &Tensor,
        reduce: Aggregation,
    ) -> Tensor {
        extend::or_panic(index_reduce(self, dim, index, source, reduce))
    }
}

/// Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
/// a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
#[track_caller]
pub fn embedding_bag_with(
    weight: &Tensor,
    input: &Tensor,
    offsets: impl OptionalTensor,
    options: EmbeddingBagOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        weight: &Tensor,
        input: &Tensor,
        offsets: Option<Tensor>,
        EmbeddingBagOptions {
            mode,
            per_sample_weights,
            include_last_offset,
            padding_idx,
        }: EmbeddingBagOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("embedding_bag").entered();
        if extend::complex::is_in(&weight) || extend::complex::is_in(&per_sample_weights)
        {
            return Err(extend::complex::refused());
        }
        call.check_index("input", input)?;
        if let Some(offsets) = &offsets {
            call.check_index("offsets", offsets)?;
        }
        call.check_devices(
            &[Some(weight), Some(input), offsets.as_ref(), per_sample_weights.as_ref()],
        )?;
        call.traced(|| {
            rules::aggregate::embedding_bag(
                weight,
                input,
                offsets.as_ref(),
                mode,
                per_sample_weights.as_ref(),
                include_last_offset,
                padding_idx,
            )
        })
    }
    let call = Call::enter("embedding_bag");
    call.finish(forward(&call, weight, input, offsets.tensor(), options))
}

/// The rare parameters of `embedding_bag`.
#[derive(Clone, Debug)]
pub struct EmbeddingBagOptions {
    pub(crate) mode: BagMode,
    pub(crate) per_sample_weights: Option<Tensor>,
    pub(crate) include_last_offset: bool,
    pub(crate) padding_idx: Option<i64>,
}
impl Default for EmbeddingBagOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl EmbeddingBagOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            mode: BagMode::Mean,
            per_sample_weights: None,
            include_last_offset: false,
            padding_idx: None,
        }
    }
    /// Sets `mode`, which is `"mean"` by default.
    #[must_use]
    pub fn mode(mut self, mode: BagMode) -> Self {
        self.mode = mode;
        self
    }
    /// Sets `per_sample_weights`, which is `None` by default.
    #[must_use]
    pub fn per_sample_weights(
        mut self,
        per_sample_weights: impl OptionalTensor,
    ) -> Self {
        self.per_sample_weights = per_sample_weights.tensor();
        self
    }
    /// Sets `include_last_offset`, which is `false` by default.
    #[must_use]
    pub fn include_last_offset(mut self, include_last_offset: bool) -> Self {
        self.include_last_offset = include_last_offset;
        self
    }
    /// Sets `padding_idx`, which is `None` by default.
    #[must_use]
    pub fn padding_idx(mut self, padding_idx: impl Into<Option<i64>>) -> Self {
        self.padding_idx = padding_idx.into();
        self
    }
}

/// Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
/// a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
///
/// `embedding_bag_with` also takes `mode`, `per_sample_weights`, `include_last_offset`, `padding_idx`.
#[track_caller]
pub fn embedding_bag(
    weight: &Tensor,
    input: &Tensor,
    offsets: impl OptionalTensor,
) -> Result<Tensor> {
    embedding_bag_with(weight, input, offsets, EmbeddingBagOptions::new())
}

impl Tensor {
    /// Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
    /// a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
    #[must_use]
    #[track_caller]
    pub fn embedding_bag_with(
        &self,
        input: &Tensor,
        offsets: impl OptionalTensor,
        options: EmbeddingBagOptions,
    ) -> Tensor {
        extend::or_panic(embedding_bag_with(self, input, offsets, options))
    }
    /// Combines the rows of `weight` that each bag names. A bag is a row of a matrix `input`, or the part of
    /// a vector from one of `offsets` to the next. An empty bag gives zeros, and `padding_idx` is in no bag.
    ///
    /// `embedding_bag_with` also takes `mode`, `per_sample_weights`, `include_last_offset`, `padding_idx`.
    #[must_use]
    #[track_caller]
    pub fn embedding_bag(&self, input: &Tensor, offsets: impl OptionalTensor) -> Tensor {
        extend::or_panic(embedding_bag(self, input, offsets))
    }
}
