// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The sum over `dim`. Integers and bools give `i64`.
#[track_caller]
pub fn sum_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: SumOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        SumOptions { keepdim }: SumOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("sum").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(
                    call,
                    &part.of(input)?,
                    dim.clone(),
                    SumOptions { keepdim },
                ),
            );
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::reduce::sum(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SumBackward { dim };
            edges.connect("SumBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("sum");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `sum`.
#[derive(Clone, Debug)]
pub struct SumOptions {
    pub(crate) keepdim: bool,
}
impl Default for SumOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SumOptions {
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

/// The sum over `dim`. Integers and bools give `i64`.
///
/// `sum_with` also takes `keepdim`.
#[track_caller]
pub fn sum(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    sum_with(input, dim, SumOptions::new())
}

/// The sum over `dim`. Integers and bools give `i64`.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn sum_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    sum_with(input, dim, SumOptions::new().keepdim(true))
}

struct SumBackward {
    dim: Ints,
}
impl Backward<Tensor> for SumBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        expand(
                            &rules::reduce::restore(
                                grad,
                                context.meta(0).layout.shape(),
                                &dim,
                            )?,
                            context.meta(0).layout.shape(),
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
    /// The sum over `dim`. Integers and bools give `i64`.
    #[must_use]
    #[track_caller]
    pub fn sum_with(&self, dim: impl Into<Ints>, options: SumOptions) -> Tensor {
        extend::or_panic(sum_with(self, dim, options))
    }
    /// The sum over `dim`. Integers and bools give `i64`.
    ///
    /// `sum_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn sum(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(sum(self, dim))
    }
    /// The sum over `dim`. Integers and bools give `i64`.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn sum_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(sum_keepdim(self, dim))
    }
}

/// The mean over `dim`.
#[track_caller]
pub fn mean_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: MeanOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        MeanOptions { keepdim }: MeanOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("mean").entered();
        if extend::complex::is_in(&input) {
            return extend::complex::by_parts(
                &|part| forward(
                    call,
                    &part.of(input)?,
                    dim.clone(),
                    MeanOptions { keepdim },
                ),
            );
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::reduce::mean(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = MeanBackward { dim };
            edges.connect("MeanBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("mean");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `mean`.
#[derive(Clone, Debug)]
pub struct MeanOptions {
    pub(crate) keepdim: bool,
}
impl Default for MeanOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MeanOptions {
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

/// The mean over `dim`.
///
/// `mean_with` also takes `keepdim`.
#[track_caller]
pub fn mean(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    mean_with(input, dim, MeanOptions::new())
}

/// The mean over `dim`.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn mean_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    mean_with(input, dim, MeanOptions::new().keepdim(true))
}

struct MeanBackward {
    dim: Ints,
}
impl Backward<Tensor> for MeanBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let dim = self.dim.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::reduce::mean_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            &dim,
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
    /// The mean over `dim`.
    #[must_use]
    #[track_caller]
    pub fn mean_with(&self, dim: impl Into<Ints>, options: MeanOptions) -> Tensor {
        extend::or_panic(mean_with(self, dim, options))
    }
    /// The mean over `dim`.
    ///
    /// `mean_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn mean(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(mean(self, dim))
    }
    /// The mean over `dim`.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn mean_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(mean_keepdim(self, dim))
    }
}

/// The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
#[track_caller]
pub fn amax_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: AmaxOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        AmaxOptions { keepdim }: AmaxOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("amax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::reduce::amax(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = AmaxBackward {
                input: edges.save_input(0, input, &[0]),
                result: edges.save_output(0, &result, &[0]),
                dim,
            };
            edges.connect("AmaxBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("amax");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `amax`.
#[derive(Clone, Debug)]
pub struct AmaxOptions {
    pub(crate) keepdim: bool,
}
impl Default for AmaxOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AmaxOptions {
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

/// The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
///
/// `amax_with` also takes `keepdim`.
#[doc(alias = "max")]
#[track_caller]
pub fn amax(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    amax_with(input, dim, AmaxOptions::new())
}

/// The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn amax_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    amax_with(input, dim, AmaxOptions::new().keepdim(true))
}

struct AmaxBackward {
    input: Saved,
    result: Saved,
    dim: Ints,
}
impl Backward<Tensor> for AmaxBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let result = &self.result.restore(context, "result")?;
                        rules::reduce::extreme_grad(grad, input, result, &dim)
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
    /// The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
    #[must_use]
    #[track_caller]
    pub fn amax_with(&self, dim: impl Into<Ints>, options: AmaxOptions) -> Tensor {
        extend::or_panic(amax_with(self, dim, options))
    }
    /// The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
    ///
    /// `amax_with` also takes `keepdim`.
    #[doc(alias = "max")]
    #[must_use]
    #[track_caller]
    pub fn amax(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(amax(self, dim))
    }
    /// The greatest element over `dim`, or NaN if there is one. Ties share the gradient evenly.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn amax_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(amax_keepdim(self, dim))
    }
}

/// The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
#[track_caller]
pub fn amin_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: AminOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        AminOptions { keepdim }: AminOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("amin").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::reduce::amin(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = AminBackward {
                input: edges.save_input(0, input, &[0]),
                result: edges.save_output(0, &result, &[0]),
                dim,
            };
            edges.connect("AminBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("amin");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `amin`.
#[derive(Clone, Debug)]
pub struct AminOptions {
    pub(crate) keepdim: bool,
}
impl Default for AminOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AminOptions {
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

/// The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
///
/// `amin_with` also takes `keepdim`.
#[doc(alias = "min")]
#[track_caller]
pub fn amin(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    amin_with(input, dim, AminOptions::new())
}

/// The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn amin_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    amin_with(input, dim, AminOptions::new().keepdim(true))
}

struct AminBackward {
    input: Saved,
    result: Saved,
    dim: Ints,
}
impl Backward<Tensor> for AminBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let result = &self.result.restore(context, "result")?;
                        rules::reduce::extreme_grad(grad, input, result, &dim)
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
    /// The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
    #[must_use]
    #[track_caller]
    pub fn amin_with(&self, dim: impl Into<Ints>, options: AminOptions) -> Tensor {
        extend::or_panic(amin_with(self, dim, options))
    }
    /// The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
    ///
    /// `amin_with` also takes `keepdim`.
    #[doc(alias = "min")]
    #[must_use]
    #[track_caller]
    pub fn amin(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(amin(self, dim))
    }
    /// The least element over `dim`, or NaN if there is one. Ties share the gradient evenly.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn amin_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(amin_keepdim(self, dim))
    }
}

/// The elements, with the same bits for every user.
#[track_caller]
pub(crate) fn pinned(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("pinned").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::reduce::pinned(&input.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = PinnedBackward {};
            edges.connect("PinnedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("pinned");
    call.finish(forward(&call, input))
}

struct PinnedBackward {}
impl Backward<Tensor> for PinnedBackward {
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

/// Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
#[track_caller]
pub fn argmax_with(
    input: &Tensor,
    dim: impl Into<Option<i64>>,
    options: ArgmaxOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Option<i64>,
        ArgmaxOptions { keepdim }: ArgmaxOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("argmax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::reduce::argmax(&input.array(), dim, keepdim)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("argmax");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `argmax`.
#[derive(Clone, Debug)]
pub struct ArgmaxOptions {
    pub(crate) keepdim: bool,
}
impl Default for ArgmaxOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ArgmaxOptions {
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

/// Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
///
/// `argmax_with` also takes `keepdim`.
#[track_caller]
pub fn argmax(input: &Tensor, dim: impl Into<Option<i64>>) -> Result<Tensor> {
    argmax_with(input, dim, ArgmaxOptions::new())
}

/// Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn argmax_keepdim(input: &Tensor, dim: impl Into<Option<i64>>) -> Result<Tensor> {
    argmax_with(input, dim, ArgmaxOptions::new().keepdim(true))
}

impl Tensor {
    /// Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
    #[must_use]
    #[track_caller]
    pub fn argmax_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: ArgmaxOptions,
    ) -> Tensor {
        extend::or_panic(argmax_with(self, dim, options))
    }
    /// Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
    ///
    /// `argmax_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn argmax(&self, dim: impl Into<Option<i64>>) -> Tensor {
        extend::or_panic(argmax(self, dim))
    }
    /// Where the first greatest element lies along `dim`, or with `None` in the flattened tensor.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn argmax_keepdim(&self, dim: impl Into<Option<i64>>) -> Tensor {
        extend::or_panic(argmax_keepdim(self, dim))
    }
}

/// Where the first least element lies along `dim`, or with `None` in the flattened tensor.
#[track_caller]
pub fn argmin_with(
    input: &Tensor,
    dim: impl Into<Option<i64>>,
    options: ArgminOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Option<i64>,
        ArgminOptions { keepdim }: ArgminOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("argmin").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::reduce::argmin(&input.array(), dim, keepdim)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("argmin");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `argmin`.
#[derive(Clone, Debug)]
pub struct ArgminOptions {
    pub(crate) keepdim: bool,
}
impl Default for ArgminOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ArgminOptions {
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

/// Where the first least element lies along `dim`, or with `None` in the flattened tensor.
///
/// `argmin_with` also takes `keepdim`.
#[track_caller]
pub fn argmin(input: &Tensor, dim: impl Into<Option<i64>>) -> Result<Tensor> {
    argmin_with(input, dim, ArgminOptions::new())
}

/// Where the first least element lies along `dim`, or with `None` in the flattened tensor.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn argmin_keepdim(input: &Tensor, dim: impl Into<Option<i64>>) -> Result<Tensor> {
    argmin_with(input, dim, ArgminOptions::new().keepdim(true))
}

impl Tensor {
    /// Where the first least element lies along `dim`, or with `None` in the flattened tensor.
    #[must_use]
    #[track_caller]
    pub fn argmin_with(
        &self,
        dim: impl Into<Option<i64>>,
        options: ArgminOptions,
    ) -> Tensor {
        extend::or_panic(argmin_with(self, dim, options))
    }
    /// Where the first least element lies along `dim`, or with `None` in the flattened tensor.
    ///
    /// `argmin_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn argmin(&self, dim: impl Into<Option<i64>>) -> Tensor {
        extend::or_panic(argmin(self, dim))
    }
    /// Where the first least element lies along `dim`, or with `None` in the flattened tensor.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn argmin_keepdim(&self, dim: impl Into<Option<i64>>) -> Tensor {
        extend::or_panic(argmin_keepdim(self, dim))
    }
}

/// `log(sum(exp(input)))` over `dim`, without overflow.
#[track_caller]
pub fn logsumexp_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: LogsumexpOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        LogsumexpOptions { keepdim }: LogsumexpOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("logsumexp").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::softmax::logsumexp(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = LogsumexpBackward {
                input: edges.save_input(0, input, &[0]),
                dim,
            };
            edges.connect("LogsumexpBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("logsumexp");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `logsumexp`.
#[derive(Clone, Debug)]
pub struct LogsumexpOptions {
    pub(crate) keepdim: bool,
}
impl Default for LogsumexpOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LogsumexpOptions {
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

/// `log(sum(exp(input)))` over `dim`, without overflow.
///
/// `logsumexp_with` also takes `keepdim`.
#[track_caller]
pub fn logsumexp(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    logsumexp_with(input, dim, LogsumexpOptions::new())
}

/// `log(sum(exp(input)))` over `dim`, without overflow.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn logsumexp_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    logsumexp_with(input, dim, LogsumexpOptions::new().keepdim(true))
}

struct LogsumexpBackward {
    input: Saved,
    dim: Ints,
}
impl Backward<Tensor> for LogsumexpBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim.clone();
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::softmax::logsumexp_grad(grad, input, &dim)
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
    /// `log(sum(exp(input)))` over `dim`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn logsumexp_with(
        &self,
        dim: impl Into<Ints>,
        options: LogsumexpOptions,
    ) -> Tensor {
        extend::or_panic(logsumexp_with(self, dim, options))
    }
    /// `log(sum(exp(input)))` over `dim`, without overflow.
    ///
    /// `logsumexp_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn logsumexp(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(logsumexp(self, dim))
    }
    /// `log(sum(exp(input)))` over `dim`, without overflow.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn logsumexp_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(logsumexp_keepdim(self, dim))
    }
}

/// `exp(input)`, scaled to sum to 1 along `dim`.
#[track_caller]
pub fn softmax(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("softmax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::softmax::softmax(&input.array(), dim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SoftmaxBackward {
                result: edges.save_output(0, &result, &[0]),
                dim,
            };
            edges.connect("SoftmaxBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("softmax");
    call.finish(forward(&call, input, dim.int()))
}

struct SoftmaxBackward {
    result: Saved,
    dim: i64,
}
impl Backward<Tensor> for SoftmaxBackward {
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
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            result,
                            sub(
                                grad,
                                sum_with(
                                    &mul(grad, result)?,
                                    dim,
                                    SumOptions::new().keepdim(true),
                                )?,
                            )?,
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
    /// `exp(input)`, scaled to sum to 1 along `dim`.
    #[must_use]
    #[track_caller]
    pub fn softmax(&self, dim: impl Int) -> Tensor {
        extend::or_panic(softmax(self, dim))
    }
}

/// `softmax`, where a row that is all minus infinity gives zeros.
#[track_caller]
pub(crate) fn masked_softmax(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("masked_softmax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::softmax::masked_softmax(&input.array(), dim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = MaskedSoftmaxBackward {
                result: edges.save_output(0, &result, &[0]),
                dim,
            };
            edges.connect("MaskedSoftmaxBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("masked_softmax");
    call.finish(forward(&call, input, dim.int()))
}

struct MaskedSoftmaxBackward {
    result: Saved,
    dim: i64,
}
impl Backward<Tensor> for MaskedSoftmaxBackward {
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
                        let result = &self.result.restore(context, "result")?;
                        mul(
                            result,
                            sub(
                                grad,
                                sum_with(
                                    &mul(grad, result)?,
                                    dim,
                                    SumOptions::new().keepdim(true),
                                )?,
                            )?,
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

/// The logarithm of `softmax`, without overflow.
#[track_caller]
pub fn log_softmax(input: &Tensor, dim: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64) -> Result<Tensor> {
        let _span = trace_span!("log_softmax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::softmax::log_softmax(&input.array(), dim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = LogSoftmaxBackward {
                result: edges.save_output(0, &result, &[0]),
                dim,
            };
            edges.connect("LogSoftmaxBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("log_softmax");
    call.finish(forward(&call, input, dim.int()))
}

struct LogSoftmaxBackward {
    result: Saved,
    dim: i64,
}
impl Backward<Tensor> for LogSoftmaxBackward {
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
                        let result = &self.result.restore(context, "result")?;
                        sub(
                            grad,
                            mul(
                                exp(result)?,
                                sum_with(grad, dim, SumOptions::new().keepdim(true))?,
                            )?,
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
    /// The logarithm of `softmax`, without overflow.
    #[must_use]
    #[track_caller]
    pub fn log_softmax(&self, dim: impl Int) -> Tensor {
        extend::or_panic(log_softmax(self, dim))
    }
}
