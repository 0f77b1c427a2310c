// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Whether any element over `dim` is other than zero.
#[track_caller]
pub fn any_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: AnyOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        AnyOptions { keepdim }: AnyOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("any").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::statistics::any(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("any");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `any`.
#[derive(Clone, Debug)]
pub struct AnyOptions {
    pub(crate) keepdim: bool,
}
impl Default for AnyOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AnyOptions {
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

/// Whether any element over `dim` is other than zero.
///
/// `any_with` also takes `keepdim`.
#[track_caller]
pub fn any(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    any_with(input, dim, AnyOptions::new())
}

/// Whether any element over `dim` is other than zero.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn any_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    any_with(input, dim, AnyOptions::new().keepdim(true))
}

impl Tensor {
    /// Whether any element over `dim` is other than zero.
    #[must_use]
    #[track_caller]
    pub fn any_with(&self, dim: impl Into<Ints>, options: AnyOptions) -> Tensor {
        extend::or_panic(any_with(self, dim, options))
    }
    /// Whether any element over `dim` is other than zero.
    ///
    /// `any_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn any(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(any(self, dim))
    }
    /// Whether any element over `dim` is other than zero.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn any_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(any_keepdim(self, dim))
    }
}

/// Whether every element over `dim` is other than zero.
#[track_caller]
pub fn all_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: AllOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        AllOptions { keepdim }: AllOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("all").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let result = rules::statistics::all(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("all");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `all`.
#[derive(Clone, Debug)]
pub struct AllOptions {
    pub(crate) keepdim: bool,
}
impl Default for AllOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AllOptions {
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

/// Whether every element over `dim` is other than zero.
///
/// `all_with` also takes `keepdim`.
#[track_caller]
pub fn all(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    all_with(input, dim, AllOptions::new())
}

/// Whether every element over `dim` is other than zero.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn all_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    all_with(input, dim, AllOptions::new().keepdim(true))
}

impl Tensor {
    /// Whether every element over `dim` is other than zero.
    #[must_use]
    #[track_caller]
    pub fn all_with(&self, dim: impl Into<Ints>, options: AllOptions) -> Tensor {
        extend::or_panic(all_with(self, dim, options))
    }
    /// Whether every element over `dim` is other than zero.
    ///
    /// `all_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn all(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(all(self, dim))
    }
    /// Whether every element over `dim` is other than zero.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn all_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(all_keepdim(self, dim))
    }
}

/// The product over `dim`. Integers and bools give `i64`.
#[track_caller]
pub fn prod_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: ProdOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        ProdOptions { keepdim }: ProdOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("prod").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::statistics::prod(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = ProdBackward {
                input: edges.save_input(0, input, &[0]),
                dim,
            };
            edges.connect("ProdBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("prod");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `prod`.
#[derive(Clone, Debug)]
pub struct ProdOptions {
    pub(crate) keepdim: bool,
}
impl Default for ProdOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl ProdOptions {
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

/// The product over `dim`. Integers and bools give `i64`.
///
/// `prod_with` also takes `keepdim`.
#[track_caller]
pub fn prod(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    prod_with(input, dim, ProdOptions::new())
}

/// The product over `dim`. Integers and bools give `i64`.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn prod_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    prod_with(input, dim, ProdOptions::new().keepdim(true))
}

struct ProdBackward {
    input: Saved,
    dim: Ints,
}
impl Backward<Tensor> for ProdBackward {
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
                        rules::statistics::prod_grad(grad, input, &dim)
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
    /// The product over `dim`. Integers and bools give `i64`.
    #[must_use]
    #[track_caller]
    pub fn prod_with(&self, dim: impl Into<Ints>, options: ProdOptions) -> Tensor {
        extend::or_panic(prod_with(self, dim, options))
    }
    /// The product over `dim`. Integers and bools give `i64`.
    ///
    /// `prod_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn prod(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(prod(self, dim))
    }
    /// The product over `dim`. Integers and bools give `i64`.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn prod_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(prod_keepdim(self, dim))
    }
}

/// The one element of each row along `dim` that `index` names, which must be in range.
#[track_caller]
pub(crate) fn select_per_row(
    input: &Tensor,
    dim: impl Int,
    index: &Tensor,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: i64, index: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("select_per_row").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_index("index", index)?;
        call.check_devices(&[Some(input), Some(index)])?;
        let edges = call.edges([input, index]);
        let result = rules::statistics::select_per_row(
            &input.array(),
            dim,
            &index.array(),
        )?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = SelectPerRowBackward {
                index: edges.save_input(1, index, &[0]),
                dim,
            };
            edges.connect("SelectPerRowBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("select_per_row");
    call.finish(forward(&call, input, dim.int(), index))
}

struct SelectPerRowBackward {
    index: Saved,
    dim: i64,
}
impl Backward<Tensor> for SelectPerRowBackward {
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
                        rules::statistics::select_per_row_grad(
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

/// The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
#[track_caller]
pub fn max_dim_with(
    input: &Tensor,
    dim: impl Int,
    options: MaxDimOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        MaxDimOptions { keepdim }: MaxDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("max_dim").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::statistics::max_dim(input, dim, keepdim) })
    }
    let call = Call::enter("max_dim");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `max_dim`.
#[derive(Clone, Debug)]
pub struct MaxDimOptions {
    pub(crate) keepdim: bool,
}
impl Default for MaxDimOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MaxDimOptions {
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

/// The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
///
/// `max_dim_with` also takes `keepdim`.
#[doc(alias = "max")]
#[track_caller]
pub fn max_dim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    max_dim_with(input, dim, MaxDimOptions::new())
}

/// The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn max_dim_keepdim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    max_dim_with(input, dim, MaxDimOptions::new().keepdim(true))
}

impl Tensor {
    /// The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
    #[must_use]
    #[track_caller]
    pub fn max_dim_with(
        &self,
        dim: impl Int,
        options: MaxDimOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(max_dim_with(self, dim, options))
    }
    /// The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
    ///
    /// `max_dim_with` also takes `keepdim`.
    #[doc(alias = "max")]
    #[must_use]
    #[track_caller]
    pub fn max_dim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(max_dim(self, dim))
    }
    /// The first greatest element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn max_dim_keepdim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(max_dim_keepdim(self, dim))
    }
}

/// The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
#[track_caller]
pub fn min_dim_with(
    input: &Tensor,
    dim: impl Int,
    options: MinDimOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: i64,
        MinDimOptions { keepdim }: MinDimOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("min_dim").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::statistics::min_dim(input, dim, keepdim) })
    }
    let call = Call::enter("min_dim");
    call.finish(forward(&call, input, dim.int(), options))
}

/// The rare parameters of `min_dim`.
#[derive(Clone, Debug)]
pub struct MinDimOptions {
    pub(crate) keepdim: bool,
}
impl Default for MinDimOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MinDimOptions {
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

/// The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
///
/// `min_dim_with` also takes `keepdim`.
#[doc(alias = "min")]
#[track_caller]
pub fn min_dim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    min_dim_with(input, dim, MinDimOptions::new())
}

/// The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn min_dim_keepdim(input: &Tensor, dim: impl Int) -> Result<(Tensor, Tensor)> {
    min_dim_with(input, dim, MinDimOptions::new().keepdim(true))
}

impl Tensor {
    /// The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
    #[must_use]
    #[track_caller]
    pub fn min_dim_with(
        &self,
        dim: impl Int,
        options: MinDimOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(min_dim_with(self, dim, options))
    }
    /// The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
    ///
    /// `min_dim_with` also takes `keepdim`.
    #[doc(alias = "min")]
    #[must_use]
    #[track_caller]
    pub fn min_dim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(min_dim(self, dim))
    }
    /// The first least element along `dim`, or the first NaN, and where it lies. It gets all the gradient.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn min_dim_keepdim(&self, dim: impl Int) -> (Tensor, Tensor) {
        extend::or_panic(min_dim_keepdim(self, dim))
    }
}

/// `sqrt`, with a gradient of 0 at 0.
#[track_caller]
#[doc(hidden)]
pub fn safe_sqrt(input: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument) -> Result<Tensor> {
        let _span = trace_span!("safe_sqrt").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let (types, [input]) = &call.promote(Promotion::Float, [input], &[])?;
        let edges = call.edges([input]);
        let result = {
            let input = types.load(input);
            types.round(input.into_unary(UnaryOp::Sqrt))
        };
        if let Some(edges) = edges {
            let node = SafeSqrtBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("SafeSqrtBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("safe_sqrt");
    call.finish(forward(&call, input.argument()))
}

struct SafeSqrtBackward {
    result: Saved,
}
impl Backward<Tensor> for SafeSqrtBackward {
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
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let result = types.convert(self.result.array("result")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Div,
                                                result
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                                    .into_selection(
                                                        types.constant(f64::INFINITY),
                                                        result.clone().into_binary(BinaryOp::Add, result.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let result = &self.result.restore(context, "result")?;
                        div(
                            grad,
                            where_cond(
                                literal(f64::INFINITY),
                                &eq(result, literal(0))?,
                                add(result, result)?,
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

/// A part of a vector over the length of all of it, and 0 where that is 0.
#[track_caller]
#[doc(hidden)]
pub fn divide_by_norm(input: impl Operand, length: impl Operand) -> Result<Tensor> {
    fn forward(call: &Call, input: Argument, length: Argument) -> Result<Tensor> {
        let _span = trace_span!("divide_by_norm").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&length) {
            return Err(extend::complex::refused());
        }
        let (types, [input, length]) = &call
            .promote(Promotion::Float, [input, length], &[])?;
        let edges = call.edges([input, length]);
        let result = {
            let input = types.load(input);
            let length = types.load(length);
            types
                .round(
                    input
                        .into_binary(
                            BinaryOp::Div,
                            length
                                .clone()
                                .into_binary(BinaryOp::Eq, types.constant(0))
                                .into_selection(
                                    types.constant(f64::INFINITY),
                                    length.clone(),
                                ),
                        ),
                )
        };
        if let Some(edges) = edges {
            let node = DivideByNormBackward {
                input: edges.save_input(0, input, &[1]),
                length: edges.save_input(1, length, &[0, 1]),
            };
            edges.connect("DivideByNormBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("divide_by_norm");
    call.finish(forward(&call, input.argument(), length.argument()))
}

struct DivideByNormBackward {
    input: Saved,
    length: Saved,
}
impl Backward<Tensor> for DivideByNormBackward {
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
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let length = types.convert(self.length.array("length")?);
                            return Ok(
                                types
                                    .round(
                                        grad
                                            .into_binary(
                                                BinaryOp::Div,
                                                length
                                                    .clone()
                                                    .into_binary(BinaryOp::Eq, types.constant(0))
                                                    .into_selection(
                                                        types.constant(f64::INFINITY),
                                                        length.clone(),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let length = &extend::numbers::promoted(
                            self.length.restore(context, "length")?,
                            grad,
                        )?;
                        div(
                            grad,
                            where_cond(
                                literal(f64::INFINITY),
                                &eq(length, literal(0))?,
                                length,
                            )?,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        if let Some(types) = extend::Types::of_unrecorded(grad) {
                            let grad = types.load(grad);
                            let input = types.convert(self.input.array("input")?);
                            let length = types.convert(self.length.array("length")?);
                            let shared0 = length
                                .clone()
                                .into_binary(BinaryOp::Eq, types.constant(0));
                            let shared1 = shared0
                                .clone()
                                .into_selection(
                                    types.constant(f64::INFINITY),
                                    length.clone(),
                                );
                            return Ok(
                                types
                                    .round(
                                        shared0
                                            .clone()
                                            .into_selection(
                                                types.constant(0),
                                                grad
                                                    .into_unary(UnaryOp::Neg)
                                                    .into_binary(
                                                        BinaryOp::Mul,
                                                        input
                                                            .into_binary(BinaryOp::Div, shared1.clone())
                                                            .into_binary(BinaryOp::Div, shared1.clone()),
                                                    ),
                                            ),
                                    ),
                            );
                        }
                        let input = &extend::numbers::promoted(
                            self.input.restore(context, "input")?,
                            grad,
                        )?;
                        let length = &extend::numbers::promoted(
                            self.length.restore(context, "length")?,
                            grad,
                        )?;
                        let shared0 = eq(length, literal(0))?;
                        let shared1 = where_cond(
                            literal(f64::INFINITY),
                            &shared0,
                            length,
                        )?;
                        where_cond(
                            literal(0),
                            &shared0,
                            mul(neg(grad)?, div(div(input, &shared1)?, &shared1)?)?,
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

/// `mean` of `f32` or `f64` with `keepdim`, as precise as the elements are close to each other.
#[track_caller]
pub(crate) fn precise_mean(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: Ints) -> Result<Tensor> {
        let _span = trace_span!("precise_mean").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::variance::precise_mean(&input.array(), &dim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = PreciseMeanBackward { dim };
            edges.connect("PreciseMeanBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("precise_mean");
    call.finish(forward(&call, input, dim.into()))
}

struct PreciseMeanBackward {
    dim: Ints,
}
impl Backward<Tensor> for PreciseMeanBackward {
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

/// `var` of `f32` or `f64` with `keepdim`.
#[track_caller]
pub(crate) fn variance(
    input: &Tensor,
    dim: impl Into<Ints>,
    correction: f64,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        correction: f64,
    ) -> Result<Tensor> {
        let _span = trace_span!("variance").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call
            .untraced(|| { rules::variance::variance(input, &dim, correction) })?;
        if let Some(edges) = edges {
            let node = VarianceBackward {
                input: edges.save_input(0, input, &[0]),
                dim,
                correction,
            };
            edges.connect("VarianceBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("variance");
    call.finish(forward(&call, input, dim.into(), correction))
}

struct VarianceBackward {
    input: Saved,
    dim: Ints,
    correction: f64,
}
impl Backward<Tensor> for VarianceBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim.clone();
        let correction = self.correction;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::variance::variance_grad(grad, input, &dim, correction)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `std` of `f32` or `f64` with `keepdim`.
#[track_caller]
pub(crate) fn standard_deviation(
    input: &Tensor,
    dim: impl Into<Ints>,
    correction: f64,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        correction: f64,
    ) -> Result<Tensor> {
        let _span = trace_span!("standard_deviation").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call
            .untraced(|| {
                rules::variance::standard_deviation(input, &dim, correction)
            })?;
        if let Some(edges) = edges {
            let node = StandardDeviationBackward {
                input: edges.save_input(0, input, &[0]),
                dim,
                correction,
            };
            edges.connect("StandardDeviationBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("standard_deviation");
    call.finish(forward(&call, input, dim.into(), correction))
}

struct StandardDeviationBackward {
    input: Saved,
    dim: Ints,
    correction: f64,
}
impl Backward<Tensor> for StandardDeviationBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let dim = self.dim.clone();
        let correction = self.correction;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::variance::standard_deviation_grad(
                            grad,
                            input,
                            &dim,
                            correction,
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

/// The variance over `dim`: the sum of the squared deviations, over their number less `correction`.
#[track_caller]
pub fn var_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: VarOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        VarOptions { correction, keepdim }: VarOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("var").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::variance::var(input, &dim, correction, keepdim) })
    }
    let call = Call::enter("var");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `var`.
#[derive(Clone, Debug)]
pub struct VarOptions {
    pub(crate) correction: f64,
    pub(crate) keepdim: bool,
}
impl Default for VarOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl VarOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            correction: 1.0,
            keepdim: false,
        }
    }
    /// Sets `correction`, which is `1.0` by default.
    #[must_use]
    pub fn correction(mut self, correction: f64) -> Self {
        self.correction = correction;
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The variance over `dim`: the sum of the squared deviations, over their number less `correction`.
///
/// `var_with` also takes `correction`, `keepdim`.
#[track_caller]
pub fn var(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    var_with(input, dim, VarOptions::new())
}

impl Tensor {
    /// The variance over `dim`: the sum of the squared deviations, over their number less `correction`.
    #[must_use]
    #[track_caller]
    pub fn var_with(&self, dim: impl Into<Ints>, options: VarOptions) -> Tensor {
        extend::or_panic(var_with(self, dim, options))
    }
    /// The variance over `dim`: the sum of the squared deviations, over their number less `correction`.
    ///
    /// `var_with` also takes `correction`, `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn var(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(var(self, dim))
    }
}

/// The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient.
#[track_caller]
pub fn std_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: StdOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        StdOptions { correction, keepdim }: StdOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("std").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::variance::std(input, &dim, correction, keepdim) })
    }
    let call = Call::enter("std");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `std`.
#[derive(Clone, Debug)]
pub struct StdOptions {
    pub(crate) correction: f64,
    pub(crate) keepdim: bool,
}
impl Default for StdOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl StdOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            correction: 1.0,
            keepdim: false,
        }
    }
    /// Sets `correction`, which is `1.0` by default.
    #[must_use]
    pub fn correction(mut self, correction: f64) -> Self {
        self.correction = correction;
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient.
///
/// `std_with` also takes `correction`, `keepdim`.
#[track_caller]
pub fn std(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    std_with(input, dim, StdOptions::new())
}

impl Tensor {
    /// The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient.
    #[must_use]
    #[track_caller]
    pub fn std_with(&self, dim: impl Into<Ints>, options: StdOptions) -> Tensor {
        extend::or_panic(std_with(self, dim, options))
    }
    /// The square root of `var`, without overflow or underflow on the way. Where it is 0, so is its gradient.
    ///
    /// `std_with` also takes `correction`, `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn std(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(std(self, dim))
    }
}

/// `vector_norm` of order 2, of `f32` or `f64`.
#[track_caller]
pub(crate) fn l2_norm(
    input: &Tensor,
    dim: impl Into<Ints>,
    keepdim: bool,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: Ints, keepdim: bool) -> Result<Tensor> {
        let _span = trace_span!("l2_norm").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::vector_norm::l2_norm(&input.array(), &dim, keepdim)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = L2NormBackward {
                input: edges.save_input(0, input, &[0]),
                result: edges.save_output(0, &result, &[0]),
                dim,
            };
            edges.connect("L2NormBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("l2_norm");
    call.finish(forward(&call, input, dim.into(), keepdim))
}

struct L2NormBackward {
    input: Saved,
    result: Saved,
    dim: Ints,
}
impl Backward<Tensor> for L2NormBackward {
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
                        mul(
                            rules::reduce::restore(
                                grad,
                                context.meta(0).layout.shape(),
                                &dim,
                            )?,
                            divide_by_norm(
                                input,
                                rules::reduce::restore(
                                    result,
                                    context.meta(0).layout.shape(),
                                    &dim,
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

/// `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
/// counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
#[track_caller]
pub fn vector_norm_with(
    input: &Tensor,
    ord: f64,
    dim: impl Into<Ints>,
    options: VectorNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        ord: f64,
        dim: Ints,
        VectorNormOptions { keepdim }: VectorNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("vector_norm").entered();
        if extend::complex::is_in(&input) {
            return call
                .traced(|| rules::complex::vector_norm(input, ord, &dim, keepdim));
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::vector_norm::vector_norm(input, ord, &dim, keepdim) })
    }
    let call = Call::enter("vector_norm");
    call.finish(forward(&call, input, ord, dim.into(), options))
}

/// The rare parameters of `vector_norm`.
#[derive(Clone, Debug)]
pub struct VectorNormOptions {
    pub(crate) keepdim: bool,
}
impl Default for VectorNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl VectorNormOptions {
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

/// `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
/// counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
///
/// `vector_norm_with` also takes `keepdim`.
#[doc(alias = "norm")]
#[track_caller]
pub fn vector_norm(input: &Tensor, ord: f64, dim: impl Into<Ints>) -> Result<Tensor> {
    vector_norm_with(input, ord, dim, VectorNormOptions::new())
}

/// `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
/// counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn vector_norm_keepdim(
    input: &Tensor,
    ord: f64,
    dim: impl Into<Ints>,
) -> Result<Tensor> {
    vector_norm_with(input, ord, dim, VectorNormOptions::new().keepdim(true))
}

impl Tensor {
    /// `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    /// counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    #[must_use]
    #[track_caller]
    pub fn vector_norm_with(
        &self,
        ord: f64,
        dim: impl Into<Ints>,
        options: VectorNormOptions,
    ) -> Tensor {
        extend::or_panic(vector_norm_with(self, ord, dim, options))
    }
    /// `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    /// counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    ///
    /// `vector_norm_with` also takes `keepdim`.
    #[doc(alias = "norm")]
    #[must_use]
    #[track_caller]
    pub fn vector_norm(&self, ord: f64, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(vector_norm(self, ord, dim))
    }
    /// `sum(abs(input)^ord)^(1 / ord)` over `dim`, without overflow or underflow on the way. An `ord` of 0
    /// counts what is not zero, and an infinite one gives the greatest or the least magnitude. The gradient at 0 is 0.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn vector_norm_keepdim(&self, ord: f64, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(vector_norm_keepdim(self, ord, dim))
    }
}

/// `sum`, where NaN counts as 0.
#[track_caller]
pub fn nansum_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: NansumOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        NansumOptions { keepdim }: NansumOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("nansum").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            sum_with(
                &where_cond(literal(false), &isnan(input)?, input)?,
                &dim,
                SumOptions::new().keepdim(keepdim),
            )
        })
    }
    let call = Call::enter("nansum");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `nansum`.
#[derive(Clone, Debug)]
pub struct NansumOptions {
    pub(crate) keepdim: bool,
}
impl Default for NansumOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NansumOptions {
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

/// `sum`, where NaN counts as 0.
///
/// `nansum_with` also takes `keepdim`.
#[track_caller]
pub fn nansum(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    nansum_with(input, dim, NansumOptions::new())
}

/// `sum`, where NaN counts as 0.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn nansum_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    nansum_with(input, dim, NansumOptions::new().keepdim(true))
}

impl Tensor {
    /// `sum`, where NaN counts as 0.
    #[must_use]
    #[track_caller]
    pub fn nansum_with(&self, dim: impl Into<Ints>, options: NansumOptions) -> Tensor {
        extend::or_panic(nansum_with(self, dim, options))
    }
    /// `sum`, where NaN counts as 0.
    ///
    /// `nansum_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn nansum(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(nansum(self, dim))
    }
    /// `sum`, where NaN counts as 0.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn nansum_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(nansum_keepdim(self, dim))
    }
}

/// The mean of the elements that are not NaN.
#[track_caller]
pub fn nanmean_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: NanmeanOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        NanmeanOptions { keepdim }: NanmeanOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("nanmean").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::moments::nanmean(input, &dim, keepdim) })
    }
    let call = Call::enter("nanmean");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `nanmean`.
#[derive(Clone, Debug)]
pub struct NanmeanOptions {
    pub(crate) keepdim: bool,
}
impl Default for NanmeanOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl NanmeanOptions {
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

/// The mean of the elements that are not NaN.
///
/// `nanmean_with` also takes `keepdim`.
#[track_caller]
pub fn nanmean(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    nanmean_with(input, dim, NanmeanOptions::new())
}

/// The mean of the elements that are not NaN.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn nanmean_keepdim(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    nanmean_with(input, dim, NanmeanOptions::new().keepdim(true))
}

impl Tensor {
    /// The mean of the elements that are not NaN.
    #[must_use]
    #[track_caller]
    pub fn nanmean_with(&self, dim: impl Into<Ints>, options: NanmeanOptions) -> Tensor {
        extend::or_panic(nanmean_with(self, dim, options))
    }
    /// The mean of the elements that are not NaN.
    ///
    /// `nanmean_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn nanmean(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(nanmean(self, dim))
    }
    /// The mean of the elements that are not NaN.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn nanmean_keepdim(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(nanmean_keepdim(self, dim))
    }
}

/// How many elements over `dim` are not zero.
#[track_caller]
pub fn count_nonzero(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: Ints) -> Result<Tensor> {
        let _span = trace_span!("count_nonzero").entered();
        call.check_devices(&[Some(input)])?;
        let result = call.untraced(|| { sum(&ne(input, literal(0))?, &dim) })?;
        Ok(result)
    }
    let call = Call::enter("count_nonzero");
    call.finish(forward(&call, input, dim.into()))
}

impl Tensor {
    /// How many elements over `dim` are not zero.
    #[must_use]
    #[track_caller]
    pub fn count_nonzero(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(count_nonzero(self, dim))
    }
}

/// `var` and `mean`.
#[track_caller]
pub fn var_mean_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: VarMeanOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        VarMeanOptions { correction, keepdim }: VarMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("var_mean").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::moments::var_mean(input, &dim, correction, keepdim) })
    }
    let call = Call::enter("var_mean");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `var_mean`.
#[derive(Clone, Debug)]
pub struct VarMeanOptions {
    pub(crate) correction: f64,
    pub(crate) keepdim: bool,
}
impl Default for VarMeanOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl VarMeanOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            correction: 1.0,
            keepdim: false,
        }
    }
    /// Sets `correction`, which is `1.0` by default.
    #[must_use]
    pub fn correction(mut self, correction: f64) -> Self {
        self.correction = correction;
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// `var` and `mean`.
///
/// `var_mean_with` also takes `correction`, `keepdim`.
#[track_caller]
pub fn var_mean(input: &Tensor, dim: impl Into<Ints>) -> Result<(Tensor, Tensor)> {
    var_mean_with(input, dim, VarMeanOptions::new())
}

impl Tensor {
    /// `var` and `mean`.
    #[must_use]
    #[track_caller]
    pub fn var_mean_with(
        &self,
        dim: impl Into<Ints>,
        options: VarMeanOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(var_mean_with(self, dim, options))
    }
    /// `var` and `mean`.
    ///
    /// `var_mean_with` also takes `correction`, `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn var_mean(&self, dim: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(var_mean(self, dim))
    }
}

/// `std` and `mean`.
#[track_caller]
pub fn std_mean_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: StdMeanOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        StdMeanOptions { correction, keepdim }: StdMeanOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("std_mean").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::moments::std_mean(input, &dim, correction, keepdim) })
    }
    let call = Call::enter("std_mean");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `std_mean`.
#[derive(Clone, Debug)]
pub struct StdMeanOptions {
    pub(crate) correction: f64,
    pub(crate) keepdim: bool,
}
impl Default for StdMeanOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl StdMeanOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            correction: 1.0,
            keepdim: false,
        }
    }
    /// Sets `correction`, which is `1.0` by default.
    #[must_use]
    pub fn correction(mut self, correction: f64) -> Self {
        self.correction = correction;
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// `std` and `mean`.
///
/// `std_mean_with` also takes `correction`, `keepdim`.
#[track_caller]
pub fn std_mean(input: &Tensor, dim: impl Into<Ints>) -> Result<(Tensor, Tensor)> {
    std_mean_with(input, dim, StdMeanOptions::new())
}

impl Tensor {
    /// `std` and `mean`.
    #[must_use]
    #[track_caller]
    pub fn std_mean_with(
        &self,
        dim: impl Into<Ints>,
        options: StdMeanOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(std_mean_with(self, dim, options))
    }
    /// `std` and `mean`.
    ///
    /// `std_mean_with` also takes `correction`, `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn std_mean(&self, dim: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(std_mean(self, dim))
    }
}

/// `amin` and `amax`.
#[track_caller]
pub fn aminmax_with(
    input: &Tensor,
    dim: impl Into<Ints>,
    options: AminmaxOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        dim: Ints,
        AminmaxOptions { keepdim }: AminmaxOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("aminmax").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::moments::aminmax(input, &dim, keepdim) })
    }
    let call = Call::enter("aminmax");
    call.finish(forward(&call, input, dim.into(), options))
}

/// The rare parameters of `aminmax`.
#[derive(Clone, Debug)]
pub struct AminmaxOptions {
    pub(crate) keepdim: bool,
}
impl Default for AminmaxOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl AminmaxOptions {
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

/// `amin` and `amax`.
///
/// `aminmax_with` also takes `keepdim`.
#[track_caller]
pub fn aminmax(input: &Tensor, dim: impl Into<Ints>) -> Result<(Tensor, Tensor)> {
    aminmax_with(input, dim, AminmaxOptions::new())
}

/// `amin` and `amax`.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn aminmax_keepdim(
    input: &Tensor,
    dim: impl Into<Ints>,
) -> Result<(Tensor, Tensor)> {
    aminmax_with(input, dim, AminmaxOptions::new().keepdim(true))
}

impl Tensor {
    /// `amin` and `amax`.
    #[must_use]
    #[track_caller]
    pub fn aminmax_with(
        &self,
        dim: impl Into<Ints>,
        options: AminmaxOptions,
    ) -> (Tensor, Tensor) {
        extend::or_panic(aminmax_with(self, dim, options))
    }
    /// `amin` and `amax`.
    ///
    /// `aminmax_with` also takes `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn aminmax(&self, dim: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(aminmax(self, dim))
    }
    /// `amin` and `amax`.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn aminmax_keepdim(&self, dim: impl Into<Ints>) -> (Tensor, Tensor) {
        extend::or_panic(aminmax_keepdim(self, dim))
    }
}

/// The Euclidean length of all the elements. `vector_norm` takes an order and dimensions.
#[track_caller]
pub fn norm(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("norm").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { vector_norm(input, 2.0, Ints::from(..)) })
    }
    let call = Call::enter("norm");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The Euclidean length of all the elements. `vector_norm` takes an order and dimensions.
    #[must_use]
    #[track_caller]
    pub fn norm(&self) -> Tensor {
        extend::or_panic(norm(self))
    }
}

/// The `vector_norm` of order `p` of `input - other`.
#[track_caller]
pub fn dist(input: &Tensor, other: &Tensor, p: f64) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, other: &Tensor, p: f64) -> Result<Tensor> {
        let _span = trace_span!("dist").entered();
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { vector_norm(&sub(input, other)?, p, Ints::from(..)) })
    }
    let call = Call::enter("dist");
    call.finish(forward(&call, input, other, p))
}

impl Tensor {
    /// The `vector_norm` of order `p` of `input - other`.
    #[must_use]
    #[track_caller]
    pub fn dist(&self, other: &Tensor, p: f64) -> Tensor {
        extend::or_panic(dist(self, other, p))
    }
}

/// `input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`.
#[track_caller]
pub fn renorm(input: &Tensor, p: f64, dim: impl Int, maxnorm: f64) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        p: f64,
        dim: i64,
        maxnorm: f64,
    ) -> Result<Tensor> {
        let _span = trace_span!("renorm").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::moments::renorm(input, p, dim, maxnorm) })
    }
    let call = Call::enter("renorm");
    call.finish(forward(&call, input, p, dim.int(), maxnorm))
}

impl Tensor {
    /// `input`, with each part along `dim` scaled down to a `vector_norm` of order `p` of at most `maxnorm`.
    #[must_use]
    #[track_caller]
    pub fn renorm(&self, p: f64, dim: impl Int, maxnorm: f64) -> Tensor {
        extend::or_panic(renorm(self, p, dim, maxnorm))
    }
}

/// The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`.
#[track_caller]
pub fn cov_with(input: &Tensor, options: CovOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        CovOptions { correction, fweights, aweights }: CovOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cov").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&aweights) {
            return Err(extend::complex::refused());
        }
        if let Some(fweights) = &fweights {
            call.check_index("fweights", fweights)?;
        }
        call.check_devices(&[Some(input), fweights.as_ref(), aweights.as_ref()])?;
        call.traced(|| {
            rules::moments::cov(input, correction, fweights.as_ref(), aweights.as_ref())
        })
    }
    let call = Call::enter("cov");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `cov`.
#[derive(Clone, Debug)]
pub struct CovOptions {
    pub(crate) correction: f64,
    pub(crate) fweights: Option<Tensor>,
    pub(crate) aweights: Option<Tensor>,
}
impl Default for CovOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CovOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            correction: 1.0,
            fweights: None,
            aweights: None,
        }
    }
    /// Sets `correction`, which is `1.0` by default.
    #[must_use]
    pub fn correction(mut self, correction: f64) -> Self {
        self.correction = correction;
        self
    }
    /// Sets `fweights`, which is `None` by default.
    #[must_use]
    pub fn fweights(mut self, fweights: impl OptionalTensor) -> Self {
        self.fweights = fweights.tensor();
        self
    }
    /// Sets `aweights`, which is `None` by default.
    #[must_use]
    pub fn aweights(mut self, aweights: impl OptionalTensor) -> Self {
        self.aweights = aweights.tensor();
        self
    }
}

/// The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`.
///
/// `cov_with` also takes `correction`, `fweights`, `aweights`.
#[track_caller]
pub fn cov(input: &Tensor) -> Result<Tensor> {
    cov_with(input, CovOptions::new())
}

impl Tensor {
    /// The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`.
    #[must_use]
    #[track_caller]
    pub fn cov_with(&self, options: CovOptions) -> Tensor {
        extend::or_panic(cov_with(self, options))
    }
    /// The covariances of variables that are the rows of `input`. A column counts `fweights` times, with the importance `aweights`.
    ///
    /// `cov_with` also takes `correction`, `fweights`, `aweights`.
    #[must_use]
    #[track_caller]
    pub fn cov(&self) -> Tensor {
        extend::or_panic(cov(self))
    }
}

/// The correlations of variables that are the rows of `input`.
#[track_caller]
pub fn corrcoef(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("corrcoef").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::moments::corrcoef(input) })
    }
    let call = Call::enter("corrcoef");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The correlations of variables that are the rows of `input`.
    #[must_use]
    #[track_caller]
    pub fn corrcoef(&self) -> Tensor {
        extend::or_panic(corrcoef(self))
    }
}

/// The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart.
#[track_caller]
pub fn trapezoid_with(
    y: &Tensor,
    x: impl OptionalTensor,
    options: TrapezoidOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        y: &Tensor,
        x: Option<Tensor>,
        TrapezoidOptions { dx, dim }: TrapezoidOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("trapezoid").entered();
        if extend::complex::is_in(&y) || extend::complex::is_in(&x) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(y), x.as_ref()])?;
        call.traced(|| { rules::moments::trapezoid(y, x.as_ref(), dx, dim) })
    }
    let call = Call::enter("trapezoid");
    call.finish(forward(&call, y, x.tensor(), options))
}

/// The rare parameters of `trapezoid`.
#[derive(Clone, Debug)]
pub struct TrapezoidOptions {
    pub(crate) dx: f64,
    pub(crate) dim: i64,
}
impl Default for TrapezoidOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl TrapezoidOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { dx: 1.0, dim: -1 }
    }
    /// Sets `dx`, which is `1.0` by default.
    #[must_use]
    pub fn dx(mut self, dx: f64) -> Self {
        self.dx = dx;
        self
    }
    /// Sets `dim`, which is `-1` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Int) -> Self {
        self.dim = dim.int();
        self
    }
}

/// The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart.
///
/// `trapezoid_with` also takes `dx`, `dim`.
#[doc(alias = "trapz")]
#[track_caller]
pub fn trapezoid(y: &Tensor, x: impl OptionalTensor) -> Result<Tensor> {
    trapezoid_with(y, x, TrapezoidOptions::new())
}

impl Tensor {
    /// The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart.
    #[must_use]
    #[track_caller]
    pub fn trapezoid_with(
        &self,
        x: impl OptionalTensor,
        options: TrapezoidOptions,
    ) -> Tensor {
        extend::or_panic(trapezoid_with(self, x, options))
    }
    /// The integral along `dim` by the trapezoid rule, over the points `x`, or over points `dx` apart.
    ///
    /// `trapezoid_with` also takes `dx`, `dim`.
    #[doc(alias = "trapz")]
    #[must_use]
    #[track_caller]
    pub fn trapezoid(&self, x: impl OptionalTensor) -> Tensor {
        extend::or_panic(trapezoid(self, x))
    }
}
