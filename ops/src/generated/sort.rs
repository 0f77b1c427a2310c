// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// What `quantile` gives between two elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QuantileMethod {
    /// The point between them.
    Linear,
    /// The lesser.
    Lower,
    /// The greater.
    Higher,
    /// The nearer.
    Nearest,
    /// Their mean.
    Midpoint,
}
impl extend::formula::ToArg for QuantileMethod {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Linear => "linear",
                Self::Lower => "lower",
                Self::Higher => "higher",
                Self::Nearest => "nearest",
                Self::Midpoint => "midpoint",
            }
                .into(),
        )
    }
}
impl FromArg for QuantileMethod {
    const EXPECTED: &str = "one of `linear`, `lower`, `higher`, `nearest`, `midpoint`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("linear") => Some(Self::Linear),
                Some("lower") => Some(Self::Lower),
                Some("higher") => Some(Self::Higher),
                Some("nearest") => Some(Self::Nearest),
                Some("midpoint") => Some(Self::Midpoint),
                _ => None,
            },
        )
    }
}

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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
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

/// The `k`th least element along `dim`, counted from 1, and where it lies.
#[track_caller]
pub fn kthvalue_with(
    input: &Tensor,
    k: impl Int,
    dim: impl Int,
    options: KthvalueOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        k: i64,
        dim: i64,
        KthvalueOptions { keepdim }: KthvalueOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("kthvalue").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::kthvalue(input, k, dim, keepdim) })
    }
    let call = Call::enter("kthvalue");
    call.finish(forward(&call, input, k.int(), dim.int(), options))
}

/// The rare parameters of `kthvalue`.
#[derive(Clone, Debug)]
pub struct KthvalueOptions {
    pub(crate) keepdim: bool,
}
impl Default for KthvalueOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl KthvalueOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { keepdim: false }
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The `k`th least element along `dim`, counted from 1, and where it lies.
///
/// `kthvalue_with` also takes `keepdim`.
#[track_caller]
pub fn kthvalue(input: &Tensor, k: impl Int, dim: impl Int) -> Result<(Tensor, Tensor)> {
    kthvalue_with(input, k, dim, KthvalueOptions::new())
}

/// The `k`th least element along `dim`, counted from 1, and where it lies.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn kthvalue_keepdim(
    input: &Tensor,
    k: impl Int,
    dim: impl Int,
) -> Result<(Tensor, Tensor)> {
    kthvalue_with(input, k, dim, KthvalueOptions::new().keepdim(true))
}

impl Tensor {
    /// The `k`th least element along `dim`, counted from 1, and where it lies.
    #[must_use]
    #[track_caller]
    pub fn kthvalue_with(
        &self,
        k: impl Int,
        dim: impl Int,
        options: KthvalueOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(kthvalue_with(self, k, dim, options))
    }
    /// The `k`th least element along `dim`, counted from 1, and where it lies.
    ///
    /// `kthvalue_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn kthvalue(&self, k: impl Int, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(kthvalue(self, k, dim))
    }
    /// The `k`th least element along `dim`, counted from 1, and where it lies.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn kthvalue_keepdim(&self, k: impl Int, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(kthvalue_keepdim(self, k, dim))
    }
}

/// The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly.
#[track_caller]
pub fn median(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("median").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call.untraced(|| { rules::order::median(input) })?;
        if let Some(edges) = edges {
            let node = MedianBackward {
                input: edges.save_input(0, input, &[0]),
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("MedianBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("median");
    call.finish(forward(&call, input))
}

struct MedianBackward {
    input: Saved,
    result: Saved,
}
impl Backward<Tensor> for MedianBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let result = &self.result.restore(context, "result")?;
                        rules::order::tied_grad(grad, input, result)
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
    /// The middle element of all, or the lesser of two. A NaN makes it NaN. Ties share the gradient evenly.
    #[must_use]
    #[track_caller]
    pub fn median(&self) -> Tensor {
        extend::or_panic(median(self))
    }
}

/// `median` along `dim`, and where it lies. That element gets all the gradient.
#[track_caller]
pub fn median_dim_with(
    input: &Tensor,
    dim: impl Int,
    options: MedianDimOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        MedianDimOptions { keepdim }: MedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("median_dim").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::median_dim(input, dim, keepdim) })
    }
    let call = Call::enter("median_dim");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `median_dim`.
#[derive(Clone, Debug)]
pub struct MedianDimOptions {
    pub(crate) keepdim: bool,
}
impl Default for MedianDimOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MedianDimOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { keepdim: false }
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// `median` along `dim`, and where it lies. That element gets all the gradient.
///
/// `median_dim_with` also takes `keepdim`.
#[doc(alias = "median")]
#[track_caller]
pub fn median_dim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    median_dim_with(input, dim, MedianDimOptions::new())
}

/// `median` along `dim`, and where it lies. That element gets all the gradient.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn median_dim_keepdim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    median_dim_with(input, dim, MedianDimOptions::new().keepdim(true))
}

impl Tensor {
    /// `median` along `dim`, and where it lies. That element gets all the gradient.
    #[must_use]
    #[track_caller]
    pub fn median_dim_with(
        &self,
        dim: impl Int,
        options: MedianDimOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(median_dim_with(self, dim, options))
    }
    /// `median` along `dim`, and where it lies. That element gets all the gradient.
    ///
    /// `median_dim_with` also takes `keepdim`.
    #[doc(alias = "median")]
    #[must_use]
    #[track_caller]
    pub fn median_dim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(median_dim(self, dim))
    }
    /// `median` along `dim`, and where it lies. That element gets all the gradient.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn median_dim_keepdim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(median_dim_keepdim(self, dim))
    }
}

/// The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly.
#[track_caller]
pub fn nanmedian(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("nanmedian").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call.untraced(|| { rules::order::nanmedian(input) })?;
        if let Some(edges) = edges {
            let node = NanmedianBackward {
                input: edges.save_input(0, input, &[0]),
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("NanmedianBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("nanmedian");
    call.finish(forward(&call, input))
}

struct NanmedianBackward {
    input: Saved,
    result: Saved,
}
impl Backward<Tensor> for NanmedianBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let result = &self.result.restore(context, "result")?;
                        rules::order::tied_grad(grad, input, result)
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
    /// The middle element of all, or the lesser of two. It leaves out NaN. Ties share the gradient evenly.
    #[must_use]
    #[track_caller]
    pub fn nanmedian(&self) -> Tensor {
        extend::or_panic(nanmedian(self))
    }
}

/// `nanmedian` along `dim`, and where it lies. That element gets all the gradient.
#[track_caller]
pub fn nanmedian_dim_with(
    input: &Tensor,
    dim: impl Int,
    options: NanmedianDimOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        NanmedianDimOptions { keepdim }: NanmedianDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("nanmedian_dim").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::nanmedian_dim(input, dim, keepdim) })
    }
    let call = Call::enter("nanmedian_dim");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `nanmedian_dim`.
#[derive(Clone, Debug)]
pub struct NanmedianDimOptions {
    pub(crate) keepdim: bool,
}
impl Default for NanmedianDimOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NanmedianDimOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { keepdim: false }
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// `nanmedian` along `dim`, and where it lies. That element gets all the gradient.
///
/// `nanmedian_dim_with` also takes `keepdim`.
#[doc(alias = "nanmedian")]
#[track_caller]
pub fn nanmedian_dim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    nanmedian_dim_with(input, dim, NanmedianDimOptions::new())
}

/// `nanmedian` along `dim`, and where it lies. That element gets all the gradient.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn nanmedian_dim_keepdim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    nanmedian_dim_with(input, dim, NanmedianDimOptions::new().keepdim(true))
}

impl Tensor {
    /// `nanmedian` along `dim`, and where it lies. That element gets all the gradient.
    #[must_use]
    #[track_caller]
    pub fn nanmedian_dim_with(
        &self,
        dim: impl Int,
        options: NanmedianDimOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(nanmedian_dim_with(self, dim, options))
    }
    /// `nanmedian` along `dim`, and where it lies. That element gets all the gradient.
    ///
    /// `nanmedian_dim_with` also takes `keepdim`.
    #[doc(alias = "nanmedian")]
    #[must_use]
    #[track_caller]
    pub fn nanmedian_dim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(nanmedian_dim(self, dim))
    }
    /// `nanmedian` along `dim`, and where it lies. That element gets all the gradient.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn nanmedian_dim_keepdim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(nanmedian_dim_keepdim(self, dim))
    }
}

/// The least of the most frequent elements along `dim`, and where it last occurs.
#[track_caller]
pub fn mode_with(
    input: &Tensor,
    dim: impl Int,
    options: ModeOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        ModeOptions { keepdim }: ModeOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("mode").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::order::mode(input, dim, keepdim) })
    }
    let call = Call::enter("mode");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `mode`.
#[derive(Clone, Debug)]
pub struct ModeOptions {
    pub(crate) keepdim: bool,
}
impl Default for ModeOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ModeOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { keepdim: false }
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The least of the most frequent elements along `dim`, and where it last occurs.
///
/// `mode_with` also takes `keepdim`.
#[track_caller]
pub fn mode(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    mode_with(input, dim, ModeOptions::new())
}

/// The least of the most frequent elements along `dim`, and where it last occurs.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn mode_keepdim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    mode_with(input, dim, ModeOptions::new().keepdim(true))
}

impl Tensor {
    /// The least of the most frequent elements along `dim`, and where it last occurs.
    #[must_use]
    #[track_caller]
    pub fn mode_with(&self, dim: impl Int, options: ModeOptions) -> (Tensor, Tensor) {
        extend::or_panic(mode_with(self, dim, options))
    }
    /// The least of the most frequent elements along `dim`, and where it last occurs.
    ///
    /// `mode_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn mode(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(mode(self, dim))
    }
    /// The least of the most frequent elements along `dim`, and where it last occurs.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn mode_keepdim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(mode_keepdim(self, dim))
    }
}

/// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
#[track_caller]
pub fn quantile_with(
    input: &Tensor,
    q: impl Operand,
    dim: impl Into<Option<i64>>,
    options: QuantileOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        q: Argument,
        dim: Option<i64>,
        QuantileOptions { keepdim, interpolation }: QuantileOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("quantile").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&q) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::order::quantile(input, &q, dim, keepdim, interpolation)
        })
    }
    let call = Call::enter("quantile");
    call.finish(forward(&call, input, q.argument(), dim.into(), options))
}

/// The rare parameters of `quantile`.
#[derive(Clone, Debug)]
pub struct QuantileOptions {
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileMethod,
}
impl Default for QuantileOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl QuantileOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            keepdim: false,
            interpolation: QuantileMethod::Linear,
        }
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
    /// Sets `interpolation`, which is `"linear"` by default.
    #[must_use]
    pub fn interpolation(mut self, interpolation: QuantileMethod) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
///
/// `quantile_with` also takes `keepdim`, `interpolation`.
#[track_caller]
pub fn quantile(
    input: &Tensor,
    q: impl Operand,
    dim: impl Into<Option<i64>>,
) -> Result<Tensor> {
    quantile_with(input, q, dim, QuantileOptions::new())
}

/// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn quantile_keepdim(
    input: &Tensor,
    q: impl Operand,
    dim: impl Into<Option<i64>>,
) -> Result<Tensor> {
    quantile_with(input, q, dim, QuantileOptions::new().keepdim(true))
}

impl Tensor {
    /// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
    #[must_use]
    #[track_caller]
    pub fn quantile_with(
        &self,
        q: impl Operand,
        dim: impl Into<Option<i64>>,
        options: QuantileOptions,
    ) -> Tensor {
        extend::or_panic(quantile_with(self, q, dim, options))
    }
    /// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
    ///
    /// `quantile_with` also takes `keepdim`, `interpolation`.
    #[must_use]
    #[track_caller]
    pub fn quantile(&self, q: impl Operand, dim: impl Into<Option<i64>>) -> Tensor {
        extend::or_panic(quantile(self, q, dim))
    }
    /// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. A NaN makes it NaN.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn quantile_keepdim(
        &self,
        q: impl Operand,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        extend::or_panic(quantile_keepdim(self, q, dim))
    }
}

/// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
#[track_caller]
pub fn nanquantile_with(
    input: &Tensor,
    q: impl Operand,
    dim: impl Into<Option<i64>>,
    options: NanquantileOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        q: Argument,
        dim: Option<i64>,
        NanquantileOptions { keepdim, interpolation }: NanquantileOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("nanquantile").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&q) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::order::nanquantile(input, &q, dim, keepdim, interpolation)
        })
    }
    let call = Call::enter("nanquantile");
    call.finish(forward(&call, input, q.argument(), dim.into(), options))
}

/// The rare parameters of `nanquantile`.
#[derive(Clone, Debug)]
pub struct NanquantileOptions {
    pub(crate) keepdim: bool,
    pub(crate) interpolation: QuantileMethod,
}
impl Default for NanquantileOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NanquantileOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            keepdim: false,
            interpolation: QuantileMethod::Linear,
        }
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
    /// Sets `interpolation`, which is `"linear"` by default.
    #[must_use]
    pub fn interpolation(mut self, interpolation: QuantileMethod) -> Self {
        self.interpolation = interpolation;
        self
    }
}

/// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
///
/// `nanquantile_with` also takes `keepdim`, `interpolation`.
#[track_caller]
pub fn nanquantile(
    input: &Tensor,
    q: impl Operand,
    dim: impl Into<Option<i64>>,
) -> Result<Tensor> {
    nanquantile_with(input, q, dim, NanquantileOptions::new())
}

/// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn nanquantile_keepdim(
    input: &Tensor,
    q: impl Operand,
    dim: impl Into<Option<i64>>,
) -> Result<Tensor> {
    nanquantile_with(input, q, dim, NanquantileOptions::new().keepdim(true))
}

impl Tensor {
    /// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
    #[must_use]
    #[track_caller]
    pub fn nanquantile_with(
        &self,
        q: impl Operand,
        dim: impl Into<Option<i64>>,
        options: NanquantileOptions,
    ) -> Tensor {
        extend::or_panic(nanquantile_with(self, q, dim, options))
    }
    /// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
    ///
    /// `nanquantile_with` also takes `keepdim`, `interpolation`.
    #[must_use]
    #[track_caller]
    pub fn nanquantile(&self, q: impl Operand, dim: impl Into<Option<i64>>) -> Tensor {
        extend::or_panic(nanquantile(self, q, dim))
    }
    /// The value below which the share `q` of the elements lies, along `dim` or of all. A vector `q` adds a first dimension. It leaves out NaN.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn nanquantile_keepdim(
        &self,
        q: impl Operand,
        dim: impl Into<Option<i64>>,
    ) -> Tensor {
        extend::or_panic(nanquantile_keepdim(self, q, dim))
    }
}
