// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// The lower Cholesky factor. Its diagonal has 0 or NaN from where that fails.
#[track_caller]
pub(crate) fn cholesky_unchecked(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("cholesky_unchecked").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call.untraced(|| { rules::matrices::cholesky::factor(input) })?;
        if let Some(edges) = edges {
            let node = CholeskyUncheckedBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("CholeskyUncheckedBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("cholesky_unchecked");
    call.finish(forward(&call, input))
}

struct CholeskyUncheckedBackward {
    result: Saved,
}
impl Backward<Tensor> for CholeskyUncheckedBackward {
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
                        let result = &self.result.restore(context, "result")?;
                        rules::matrices::cholesky::factor_grad(grad, result)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix.
#[track_caller]
pub fn cholesky_with(input: &Tensor, options: CholeskyOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        CholeskyOptions { upper }: CholeskyOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cholesky").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::cholesky::cholesky(input, upper) })
    }
    let call = Call::enter("cholesky");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `cholesky`.
#[derive(Clone, Debug)]
pub struct CholeskyOptions {
    pub(crate) upper: bool,
}
impl Default for CholeskyOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CholeskyOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { upper: false }
    }
    /// Sets `upper`, which is `false` by default.
    #[must_use]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix.
///
/// `cholesky_with` also takes `upper`.
#[track_caller]
pub fn cholesky(input: &Tensor) -> Result<Tensor> {
    cholesky_with(input, CholeskyOptions::new())
}

/// The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix.
///
/// This form sets `upper`.
#[track_caller]
pub fn cholesky_upper(input: &Tensor) -> Result<Tensor> {
    cholesky_with(input, CholeskyOptions::new().upper(true))
}

impl Tensor {
    /// The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix.
    #[must_use]
    #[track_caller]
    pub fn cholesky_with(&self, options: CholeskyOptions) -> Tensor {
        extend::or_panic(cholesky_with(self, options))
    }
    /// The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix.
    ///
    /// `cholesky_with` also takes `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky(&self) -> Tensor {
        extend::or_panic(cholesky(self))
    }
    /// The lower triangle `L` with `L·Lᵀ = input`, or its transpose. It reads one triangle, and is an error unless that is of a positive definite matrix.
    ///
    /// This form sets `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_upper(&self) -> Tensor {
        extend::or_panic(cholesky_upper(self))
    }
}

/// `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive.
#[track_caller]
pub fn cholesky_ex_with(
    input: &Tensor,
    options: CholeskyExOptions,
) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        CholeskyExOptions { upper }: CholeskyExOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("cholesky_ex").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::cholesky::cholesky_ex(input, upper) })
    }
    let call = Call::enter("cholesky_ex");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `cholesky_ex`.
#[derive(Clone, Debug)]
pub struct CholeskyExOptions {
    pub(crate) upper: bool,
}
impl Default for CholeskyExOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CholeskyExOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { upper: false }
    }
    /// Sets `upper`, which is `false` by default.
    #[must_use]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive.
///
/// `cholesky_ex_with` also takes `upper`.
#[track_caller]
pub fn cholesky_ex(input: &Tensor) -> Result<(Tensor, Tensor)> {
    cholesky_ex_with(input, CholeskyExOptions::new())
}

/// `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive.
///
/// This form sets `upper`.
#[track_caller]
pub fn cholesky_ex_upper(input: &Tensor) -> Result<(Tensor, Tensor)> {
    cholesky_ex_with(input, CholeskyExOptions::new().upper(true))
}

impl Tensor {
    /// `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive.
    #[must_use]
    #[track_caller]
    pub fn cholesky_ex_with(&self, options: CholeskyExOptions) -> (Tensor, Tensor) {
        extend::or_panic(cholesky_ex_with(self, options))
    }
    /// `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive.
    ///
    /// `cholesky_ex_with` also takes `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_ex(&self) -> (Tensor, Tensor) {
        extend::or_panic(cholesky_ex(self))
    }
    /// `cholesky` with no error. `info` is 0, or the order of the first leading minor that is not positive.
    ///
    /// This form sets `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_ex_upper(&self) -> (Tensor, Tensor) {
        extend::or_panic(cholesky_ex_upper(self))
    }
}

/// Solves `A·X = input`, given the Cholesky factor of `A`.
#[track_caller]
pub fn cholesky_solve_with(
    input: &Tensor,
    factor: &Tensor,
    options: CholeskySolveOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        factor: &Tensor,
        CholeskySolveOptions { upper }: CholeskySolveOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cholesky_solve").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&factor) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let factor = &*autocast.borrowed(factor)?;
        call.check_devices(&[Some(input), Some(factor)])?;
        call.traced(|| {
            rules::matrices::cholesky::cholesky_solve(input, factor, upper)
        })
    }
    let call = Call::enter("cholesky_solve");
    call.finish(forward(&call, input, factor, options))
}

/// The rare parameters of `cholesky_solve`.
#[derive(Clone, Debug)]
pub struct CholeskySolveOptions {
    pub(crate) upper: bool,
}
impl Default for CholeskySolveOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CholeskySolveOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { upper: false }
    }
    /// Sets `upper`, which is `false` by default.
    #[must_use]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// Solves `A·X = input`, given the Cholesky factor of `A`.
///
/// `cholesky_solve_with` also takes `upper`.
#[track_caller]
pub fn cholesky_solve(input: &Tensor, factor: &Tensor) -> Result<Tensor> {
    cholesky_solve_with(input, factor, CholeskySolveOptions::new())
}

/// Solves `A·X = input`, given the Cholesky factor of `A`.
///
/// This form sets `upper`.
#[track_caller]
pub fn cholesky_solve_upper(input: &Tensor, factor: &Tensor) -> Result<Tensor> {
    cholesky_solve_with(input, factor, CholeskySolveOptions::new().upper(true))
}

impl Tensor {
    /// Solves `A·X = input`, given the Cholesky factor of `A`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_solve_with(
        &self,
        factor: &Tensor,
        options: CholeskySolveOptions,
    ) -> Tensor {
        extend::or_panic(cholesky_solve_with(self, factor, options))
    }
    /// Solves `A·X = input`, given the Cholesky factor of `A`.
    ///
    /// `cholesky_solve_with` also takes `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_solve(&self, factor: &Tensor) -> Tensor {
        extend::or_panic(cholesky_solve(self, factor))
    }
    /// Solves `A·X = input`, given the Cholesky factor of `A`.
    ///
    /// This form sets `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_solve_upper(&self, factor: &Tensor) -> Tensor {
        extend::or_panic(cholesky_solve_upper(self, factor))
    }
}

/// The inverse of the matrix that has this Cholesky factor.
#[track_caller]
pub fn cholesky_inverse_with(
    input: &Tensor,
    options: CholeskyInverseOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        CholeskyInverseOptions { upper }: CholeskyInverseOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("cholesky_inverse").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::cholesky::cholesky_inverse(input, upper) })
    }
    let call = Call::enter("cholesky_inverse");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `cholesky_inverse`.
#[derive(Clone, Debug)]
pub struct CholeskyInverseOptions {
    pub(crate) upper: bool,
}
impl Default for CholeskyInverseOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl CholeskyInverseOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { upper: false }
    }
    /// Sets `upper`, which is `false` by default.
    #[must_use]
    pub fn upper(mut self, upper: bool) -> Self {
        self.upper = upper;
        self
    }
}

/// The inverse of the matrix that has this Cholesky factor.
///
/// `cholesky_inverse_with` also takes `upper`.
#[track_caller]
pub fn cholesky_inverse(input: &Tensor) -> Result<Tensor> {
    cholesky_inverse_with(input, CholeskyInverseOptions::new())
}

/// The inverse of the matrix that has this Cholesky factor.
///
/// This form sets `upper`.
#[track_caller]
pub fn cholesky_inverse_upper(input: &Tensor) -> Result<Tensor> {
    cholesky_inverse_with(input, CholeskyInverseOptions::new().upper(true))
}

impl Tensor {
    /// The inverse of the matrix that has this Cholesky factor.
    #[must_use]
    #[track_caller]
    pub fn cholesky_inverse_with(&self, options: CholeskyInverseOptions) -> Tensor {
        extend::or_panic(cholesky_inverse_with(self, options))
    }
    /// The inverse of the matrix that has this Cholesky factor.
    ///
    /// `cholesky_inverse_with` also takes `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_inverse(&self) -> Tensor {
        extend::or_panic(cholesky_inverse(self))
    }
    /// The inverse of the matrix that has this Cholesky factor.
    ///
    /// This form sets `upper`.
    #[must_use]
    #[track_caller]
    pub fn cholesky_inverse_upper(&self) -> Tensor {
        extend::or_panic(cholesky_inverse_upper(self))
    }
}

/// Solves for `other` with one triangle of `input`. The batch dimensions are equal.
#[track_caller]
pub(crate) fn substitute(
    input: &Tensor,
    other: &Tensor,
    upper: bool,
    unit: bool,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        upper: bool,
        unit: bool,
    ) -> Result<Tensor> {
        let _span = trace_span!("substitute").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(other)])?;
        let edges = call.edges([input, other]);
        let result = call
            .untraced(|| {
                rules::matrices::triangular::substitute(input, other, upper, unit)
            })?;
        if let Some(edges) = edges {
            let node = SubstituteBackward {
                input: edges.save_input(0, input, &[0, 1]),
                result: edges.save_output(0, &result, &[0]),
                upper,
                unit,
            };
            edges.connect("SubstituteBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("substitute");
    call.finish(forward(&call, input, other, upper, unit))
}

struct SubstituteBackward {
    input: Saved,
    result: Saved,
    upper: bool,
    unit: bool,
}
impl Backward<Tensor> for SubstituteBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = &*extend::widened(extend::incoming(grads)?)?;
        let upper = self.upper;
        let unit = self.unit;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        let result = &self.result.restore(context, "result")?;
                        rules::matrices::triangular::triangle_grad(
                            grad,
                            input,
                            result,
                            upper,
                            unit,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        rules::matrices::triangular::transposed(grad, input, upper, unit)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones.
#[track_caller]
pub fn solve_triangular_with(
    input: &Tensor,
    other: &Tensor,
    upper: bool,
    options: SolveTriangularOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        upper: bool,
        SolveTriangularOptions { left, unitriangular }: SolveTriangularOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("solve_triangular").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| {
            rules::matrices::triangular::solve_triangular(
                input,
                other,
                upper,
                left,
                unitriangular,
            )
        })
    }
    let call = Call::enter("solve_triangular");
    call.finish(forward(&call, input, other, upper, options))
}

/// The rare parameters of `solve_triangular`.
#[derive(Clone, Debug)]
pub struct SolveTriangularOptions {
    pub(crate) left: bool,
    pub(crate) unitriangular: bool,
}
impl Default for SolveTriangularOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SolveTriangularOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            left: true,
            unitriangular: false,
        }
    }
    /// Sets `left`, which is `true` by default.
    #[must_use]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
    /// Sets `unitriangular`, which is `false` by default.
    #[must_use]
    pub fn unitriangular(mut self, unitriangular: bool) -> Self {
        self.unitriangular = unitriangular;
        self
    }
}

/// Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones.
///
/// `solve_triangular_with` also takes `left`, `unitriangular`.
#[track_caller]
pub fn solve_triangular(input: &Tensor, other: &Tensor, upper: bool) -> Result<Tensor> {
    solve_triangular_with(input, other, upper, SolveTriangularOptions::new())
}

impl Tensor {
    /// Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones.
    #[must_use]
    #[track_caller]
    pub fn solve_triangular_with(
        &self,
        other: &Tensor,
        upper: bool,
        options: SolveTriangularOptions,
    ) -> Tensor {
        extend::or_panic(solve_triangular_with(self, other, upper, options))
    }
    /// Solves `input·X = other`, or without `left` `X·input = other`, with one triangle of `input`. With `unitriangular` its diagonal counts as ones.
    ///
    /// `solve_triangular_with` also takes `left`, `unitriangular`.
    #[must_use]
    #[track_caller]
    pub fn solve_triangular(&self, other: &Tensor, upper: bool) -> Tensor {
        extend::or_panic(solve_triangular(self, other, upper))
    }
}

/// LU with partial pivoting: both factors in one matrix, the row of `input` that each row is, and the row that it changed places with.
#[track_caller]
pub(crate) fn eliminate(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        let _span = trace_span!("eliminate").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let (lu, order, swaps) = call
            .untraced(|| { rules::matrices::lu::eliminate(input) })?;
        if let Some(edges) = edges {
            let node = EliminateBackward {
                lu: edges.save_output(0, &lu, &[0]),
                order: edges.save_output(1, &order, &[0]),
            };
            edges.connect("EliminateBackward", node, [&lu, &order, &swaps]);
        }
        Ok((lu, order, swaps))
    }
    let call = Call::enter("eliminate");
    call.finish(forward(&call, input))
}

struct EliminateBackward {
    lu: Saved,
    order: Saved,
}
impl Backward<Tensor> for EliminateBackward {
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
                        let lu = &self.lu.restore(context, "lu")?;
                        let order = &self.order.restore(context, "order")?;
                        rules::matrices::lu::eliminate_grad(grad, lu, order)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// `p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle.
#[track_caller]
pub fn lu(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        let _span = trace_span!("lu").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::lu::lu(input) })
    }
    let call = Call::enter("lu");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// `p`, `l` and `u` with `input = p·l·u`: a permutation, a lower triangle with ones on its diagonal, and an upper triangle.
    #[must_use]
    #[track_caller]
    pub fn lu(&self) -> (Tensor, Tensor, Tensor) {
        extend::or_panic(lu(self))
    }
}

/// Solves for matrices with equal batch dimensions. `is_checked` makes a singular one an error.
#[track_caller]
pub(crate) fn solve_square(
    input: &Tensor,
    other: &Tensor,
    is_checked: bool,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        is_checked: bool,
    ) -> Result<Tensor> {
        let _span = trace_span!("solve_square").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(other)])?;
        let edges = call.edges([input, other]);
        let result = call
            .untraced(|| {
                rules::matrices::lu::solve_square(input, other, is_checked)
            })?;
        if let Some(edges) = edges {
            let node = SolveSquareBackward {
                input: edges.save_input(0, input, &[0, 1]),
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("SolveSquareBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("solve_square");
    call.finish(forward(&call, input, other, is_checked))
}

struct SolveSquareBackward {
    input: Saved,
    result: Saved,
}
impl Backward<Tensor> for SolveSquareBackward {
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
                        neg(
                            matmul(
                                &solve_square(&transpose(input, -2, -1)?, grad, false)?,
                                &transpose(result, -2, -1)?,
                            )?,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let input = &self.input.restore(context, "input")?;
                        solve_square(&transpose(input, -2, -1)?, grad, false)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error.
#[track_caller]
pub fn solve_with(
    input: &Tensor,
    other: &Tensor,
    options: SolveOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        SolveOptions { left }: SolveOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("solve").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::matrices::lu::solve(input, other, left) })
    }
    let call = Call::enter("solve");
    call.finish(forward(&call, input, other, options))
}

/// The rare parameters of `solve`.
#[derive(Clone, Debug)]
pub struct SolveOptions {
    pub(crate) left: bool,
}
impl Default for SolveOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl SolveOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { left: true }
    }
    /// Sets `left`, which is `true` by default.
    #[must_use]
    pub fn left(mut self, left: bool) -> Self {
        self.left = left;
        self
    }
}

/// Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error.
///
/// `solve_with` also takes `left`.
#[track_caller]
pub fn solve(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    solve_with(input, other, SolveOptions::new())
}

impl Tensor {
    /// Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error.
    #[must_use]
    #[track_caller]
    pub fn solve_with(&self, other: &Tensor, options: SolveOptions) -> Tensor {
        extend::or_panic(solve_with(self, other, options))
    }
    /// Solves `input·X = other`, or without `left` `X·input = other`. `other` is matrices or vectors. A singular matrix is an error.
    ///
    /// `solve_with` also takes `left`.
    #[must_use]
    #[track_caller]
    pub fn solve(&self, other: &Tensor) -> Tensor {
        extend::or_panic(solve(self, other))
    }
}

/// The inverse of each matrix. A singular one is an error.
#[doc(alias = "inverse")]
#[track_caller]
pub fn inv(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("inv").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call.untraced(|| { rules::matrices::lu::inv(input) })?;
        if let Some(edges) = edges {
            let node = InvBackward {
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("InvBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("inv");
    call.finish(forward(&call, input))
}

struct InvBackward {
    result: Saved,
}
impl Backward<Tensor> for InvBackward {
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
                        let result = &self.result.restore(context, "result")?;
                        let shared0 = transpose(result, -2, -1)?;
                        neg(matmul(&shared0, &matmul(grad, &shared0)?)?)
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
    /// The inverse of each matrix. A singular one is an error.
    #[doc(alias = "inverse")]
    #[must_use]
    #[track_caller]
    pub fn inv(&self) -> Tensor {
        extend::or_panic(inv(self))
    }
}

/// The determinant of each matrix.
#[track_caller]
pub fn det(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("det").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call.untraced(|| { rules::matrices::lu::det(input) })?;
        if let Some(edges) = edges {
            let node = DetBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("DetBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("det");
    call.finish(forward(&call, input))
}

struct DetBackward {
    input: Saved,
}
impl Backward<Tensor> for DetBackward {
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
                        rules::matrices::lu::det_grad(grad, input)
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
    /// The determinant of each matrix.
    #[must_use]
    #[track_caller]
    pub fn det(&self) -> Tensor {
        extend::or_panic(det(self))
    }
}

/// The logarithm of the determinant's magnitude, and its sign as an integer.
#[track_caller]
pub(crate) fn signed_log_det(input: &Tensor) -> Result<(Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("signed_log_det").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let (result, sign) = call
            .untraced(|| { rules::matrices::lu::signed_log_det(input) })?;
        if let Some(edges) = edges {
            let node = SignedLogDetBackward {
                input: edges.save_input(0, input, &[0]),
            };
            edges.connect("SignedLogDetBackward", node, [&result, &sign]);
        }
        Ok((result, sign))
    }
    let call = Call::enter("signed_log_det");
    call.finish(forward(&call, input))
}

struct SignedLogDetBackward {
    input: Saved,
}
impl Backward<Tensor> for SignedLogDetBackward {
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
                        rules::matrices::lu::log_det_grad(grad, input)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity.
#[track_caller]
pub fn slogdet(input: &Tensor) -> Result<(Tensor, Tensor)> {
    fn forward(call: &Call, input: &Tensor) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("slogdet").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::lu::slogdet(input) })
    }
    let call = Call::enter("slogdet");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The sign of each determinant and the logarithm of its magnitude. A singular matrix gives 0 and minus infinity.
    #[must_use]
    #[track_caller]
    pub fn slogdet(&self) -> (Tensor, Tensor) {
        extend::or_panic(slogdet(self))
    }
}

/// The logarithm of each determinant, which is NaN for a negative one.
#[track_caller]
pub fn logdet(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("logdet").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::lu::logdet(input) })
    }
    let call = Call::enter("logdet");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The logarithm of each determinant, which is NaN for a negative one.
    #[must_use]
    #[track_caller]
    pub fn logdet(&self) -> Tensor {
        extend::or_panic(logdet(self))
    }
}

/// Each matrix to the power `n`, which may be negative.
#[track_caller]
pub fn matrix_power(input: &Tensor, n: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, n: i64) -> Result<Tensor> {
        let _span = trace_span!("matrix_power").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::functions::matrix_power(input, n) })
    }
    let call = Call::enter("matrix_power");
    call.finish(forward(&call, input, n.int()))
}

impl Tensor {
    /// Each matrix to the power `n`, which may be negative.
    #[must_use]
    #[track_caller]
    pub fn matrix_power(&self, n: impl Int) -> Tensor {
        extend::or_panic(matrix_power(self, n))
    }
}

/// The exponential of each matrix. It reads the greatest norm, to choose how often to square.
#[track_caller]
pub fn matrix_exp(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("matrix_exp").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::functions::matrix_exp(input) })
    }
    let call = Call::enter("matrix_exp");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The exponential of each matrix. It reads the greatest norm, to choose how often to square.
    #[must_use]
    #[track_caller]
    pub fn matrix_exp(&self) -> Tensor {
        extend::or_panic(matrix_exp(self))
    }
}
