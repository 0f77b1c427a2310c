// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
#[track_caller]
pub fn argsort_with(
    input: &Tensor,
    dim: impl Int,
    options: ArgsortOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        ArgsortOptions { descending }: ArgsortOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("argsort").entered();
        call.check_devices(&[Some(input)])?;
        let result = rules::sort::argsort(&input.array(), dim, descending)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("argsort");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `argsort`.
#[derive(Clone, Debug)]
pub struct ArgsortOptions {
    pub(crate) descending: bool,
}
impl Default for ArgsortOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ArgsortOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { descending: false }
    }
    /// Sets `descending`, which is `false` by default.
    #[must_use]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
///
/// `argsort_with` also takes `descending`.
#[track_caller]
pub fn argsort(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    argsort_with(input, dim, ArgsortOptions::new())
}

/// The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
///
/// This form sets `descending`.
#[track_caller]
pub fn argsort_descending(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    argsort_with(input, dim, ArgsortOptions::new().descending(true))
}

impl Tensor {
    /// The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
    #[must_use]
    #[track_caller]
    pub fn argsort_with(&self, dim: impl Int, options: ArgsortOptions) -> Tensor {
        extend::or_panic(argsort_with(self, dim, options))
    }
    /// The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
    ///
    /// `argsort_with` also takes `descending`.
    #[must_use]
    #[track_caller]
    pub fn argsort(&self, dim: impl Int) -> Tensor {
        extend::or_panic(argsort(self, dim))
    }
    /// The positions along `dim` that put the elements in order. Equal elements keep their order, and NaN is the greatest.
    ///
    /// This form sets `descending`.
    #[must_use]
    #[track_caller]
    pub fn argsort_descending(&self, dim: impl Int) -> Tensor {
        extend::or_panic(argsort_descending(self, dim))
    }
}

/// The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
#[track_caller]
pub fn sort_with(
    input: &Tensor,
    dim: impl Int,
    options: SortOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        SortOptions { descending }: SortOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("sort").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::sort::sort(input, dim, descending) })
    }
    let call = Call::enter("sort");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `sort`.
#[derive(Clone, Debug)]
pub struct SortOptions {
    pub(crate) descending: bool,
}
impl Default for SortOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SortOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { descending: false }
    }
    /// Sets `descending`, which is `false` by default.
    #[must_use]
    pub fn descending(mut self, descending: bool) -> Self {
        self.descending = descending;
        self
    }
}

/// The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
///
/// `sort_with` also takes `descending`.
#[track_caller]
pub fn sort(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    sort_with(input, dim, SortOptions::new())
}

/// The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
///
/// This form sets `descending`.
#[track_caller]
pub fn sort_descending(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    sort_with(input, dim, SortOptions::new().descending(true))
}

impl Tensor {
    /// The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
    #[must_use]
    #[track_caller]
    pub fn sort_with(&self, dim: impl Int, options: SortOptions) -> (Tensor, Tensor) {
        extend::or_panic(sort_with(self, dim, options))
    }
    /// The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
    ///
    /// `sort_with` also takes `descending`.
    #[must_use]
    #[track_caller]
    pub fn sort(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(sort(self, dim))
    }
    /// The elements in order along `dim`, and where each was. Equal elements keep their order, and NaN is the greatest.
    ///
    /// This form sets `descending`.
    #[must_use]
    #[track_caller]
    pub fn sort_descending(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(sort_descending(self, dim))
    }
}

/// The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first.
#[track_caller]
pub fn topk_with(
    input: &Tensor,
    k: impl Int,
    dim: impl Int,
    options: TopkOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        k: i64,
        dim: i64,
        TopkOptions { largest }: TopkOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("topk").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::sort::topk(input, k, dim, largest) })
    }
    let call = Call::enter("topk");
    call.finish(forward(&call, input, k.int(), dim.int(), options))
}

/// The rare parameters of `topk`.
#[derive(Clone, Debug)]
pub struct TopkOptions {
    pub(crate) largest: bool,
}
impl Default for TopkOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl TopkOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { largest: true }
    }
    /// Sets `largest`, which is `true` by default.
    #[must_use]
    pub fn largest(mut self, largest: bool) -> Self {
        self.largest = largest;
        self
    }
}

/// The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first.
///
/// `topk_with` also takes `largest`.
#[track_caller]
pub fn topk(input: &Tensor, k: impl Int, dim: impl Int) -> Result<(Tensor, Tensor)> {
    topk_with(input, k, dim, TopkOptions::new())
}

impl Tensor {
    /// The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first.
    #[must_use]
    #[track_caller]
    pub fn topk_with(
        &self,
        k: impl Int,
        dim: impl Int,
        options: TopkOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(topk_with(self, k, dim, options))
    }
    /// The `k` greatest elements along `dim`, or the least, in order, and where each was. Ties go to the first.
    ///
    /// `topk_with` also takes `largest`.
    #[must_use]
    #[track_caller]
    pub fn topk(&self, k: impl Int, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(topk(self, k, dim))
    }
}

/// `gather`, for the positions that a sort gives: they are distinct, and need no check.
#[track_caller]
pub(crate) fn gather_distinct(
    input: &Tensor,
    dim: impl Int,
    indices: &Tensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        indices: &Tensor,
    ) -> Result<Tensor> {
        let _span = trace_span!("gather_distinct").entered();
        call.check_index("indices", indices)?;
        call.check_devices(&[Some(input), Some(indices)])?;
        let edges = call.edges([input, indices]);
        let result = rules::sort::gather_distinct(
            &input.array(),
            dim,
            &indices.array(),
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = GatherDistinctBackward {
                indices: edges.save_input(1, indices, &[0]),
                dim,
            };
            edges.connect("GatherDistinctBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("gather_distinct");
    call.finish(forward(&call, input, dim.int(), indices))
}

struct GatherDistinctBackward {
    indices: Saved,
    dim: i64,
}
impl Backward<Tensor> for GatherDistinctBackward {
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
                        let indices = &self.indices.restore(context, "indices")?;
                        rules::sort::gather_distinct_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            dim,
                            indices,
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

/// Zeros of the size `size` along `dim`, with each element at the position that a sort gave it.
#[track_caller]
pub(crate) fn scatter_distinct(
    input: &Tensor,
    dim: impl Int,
    indices: &Tensor,
    size: impl Int,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        indices: &Tensor,
        size: i64,
    ) -> Result<Tensor> {
        let _span = trace_span!("scatter_distinct").entered();
        call.check_index("indices", indices)?;
        call.check_devices(&[Some(input), Some(indices)])?;
        let edges = call.edges([input, indices]);
        let result = rules::sort::scatter_distinct(
            &input.array(),
            dim,
            &indices.array(),
            size,
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ScatterDistinctBackward {
                indices: edges.save_input(1, indices, &[0]),
                dim,
            };
            edges.connect("ScatterDistinctBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("scatter_distinct");
    call.finish(forward(&call, input, dim.int(), indices, size.int()))
}

struct ScatterDistinctBackward {
    indices: Saved,
    dim: i64,
}
impl Backward<Tensor> for ScatterDistinctBackward {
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
                        let indices = &self.indices.restore(context, "indices")?;
                        gather_distinct(grad, dim, indices)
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
