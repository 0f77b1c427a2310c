// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// How many columns `qr` gives `q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QrMode {
    /// As many as the lesser size.
    Reduced,
    /// As many as it has rows.
    Complete,
}
impl extend::formula::ToArg for QrMode {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Reduced => "reduced",
                Self::Complete => "complete",
            }
                .into(),
        )
    }
}
impl FromArg for QrMode {
    const EXPECTED: &str = "one of `reduced`, `complete`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("reduced") => Some(Self::Reduced),
                Some("complete") => Some(Self::Complete),
                _ => None,
            },
        )
    }
}

/// A norm of matrices that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatrixNorm {
    /// Frobenius's: the Euclidean length of the elements.
    Fro,
    /// The nuclear norm: the sum of the singular values.
    Nuc,
}
impl extend::formula::ToArg for MatrixNorm {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Fro => "fro",
                Self::Nuc => "nuc",
            }
                .into(),
        )
    }
}
impl FromArg for MatrixNorm {
    const EXPECTED: &str = "one of `fro`, `nuc`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("fro") => Some(Self::Fro),
                Some("nuc") => Some(Self::Nuc),
                _ => None,
            },
        )
    }
}

/// `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`.
#[track_caller]
pub fn qr_with(input: &Tensor, options: QrOptions) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        QrOptions { mode }: QrOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("qr").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::decompose::qr(input, mode) })
    }
    let call = Call::enter("qr");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `qr`.
#[derive(Clone, Debug)]
pub struct QrOptions {
    pub(crate) mode: QrMode,
}
impl Default for QrOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl QrOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { mode: QrMode::Reduced }
    }
    /// Sets `mode`, which is `"reduced"` by default.
    #[must_use]
    pub fn mode(mut self, mode: QrMode) -> Self {
        self.mode = mode;
        self
    }
}

/// `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`.
///
/// `qr_with` also takes `mode`.
#[track_caller]
pub fn qr(input: &Tensor) -> Result<(Tensor, Tensor)> {
    qr_with(input, QrOptions::new())
}

impl Tensor {
    /// `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`.
    #[must_use]
    #[track_caller]
    pub fn qr_with(&self, options: QrOptions) -> (Tensor, Tensor) {
        extend::or_panic(qr_with(self, options))
    }
    /// `q` with orthonormal columns and the upper triangle `r`, with `input = q·r`.
    ///
    /// `qr_with` also takes `mode`.
    #[must_use]
    #[track_caller]
    pub fn qr(&self) -> (Tensor, Tensor) {
        extend::or_panic(qr(self))
    }
}

/// `u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient.
#[track_caller]
pub fn svd(input: &Tensor, full_matrices: bool) -> Result<(Tensor, Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        full_matrices: bool,
    ) -> Result<(Tensor, Tensor, Tensor)> {
        let _span = trace_span!("svd").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::decompose::svd(input, full_matrices) })
    }
    let call = Call::enter("svd");
    call.finish(forward(&call, input, full_matrices))
}

impl Tensor {
    /// `u`, the descending `s` and `vh`, with `input = u·diag(s)·vh`. The further vectors that `full_matrices` adds have no gradient.
    #[must_use]
    #[track_caller]
    pub fn svd(&self, full_matrices: bool) -> (Tensor, Tensor, Tensor) {
        extend::or_panic(svd(self, full_matrices))
    }
}

/// The singular values of each matrix, in descending order.
#[track_caller]
pub fn svdvals(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("svdvals").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::decompose::svdvals(input) })
    }
    let call = Call::enter("svdvals");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The singular values of each matrix, in descending order.
    #[must_use]
    #[track_caller]
    pub fn svdvals(&self) -> Tensor {
        extend::or_panic(svdvals(self))
    }
}

/// The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle.
#[track_caller]
pub fn eigh_with(input: &Tensor, options: EighOptions) -> Result<(Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        EighOptions { upper }: EighOptions,
    ) -> Result<(Tensor, Tensor)> {
        let _span = trace_span!("eigh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::decompose::eigh(input, upper) })
    }
    let call = Call::enter("eigh");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `eigh`.
#[derive(Clone, Debug)]
pub struct EighOptions {
    pub(crate) upper: bool,
}
impl Default for EighOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl EighOptions {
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

/// The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle.
///
/// `eigh_with` also takes `upper`.
#[track_caller]
pub fn eigh(input: &Tensor) -> Result<(Tensor, Tensor)> {
    eigh_with(input, EighOptions::new())
}

/// The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle.
///
/// This form sets `upper`.
#[track_caller]
pub fn eigh_upper(input: &Tensor) -> Result<(Tensor, Tensor)> {
    eigh_with(input, EighOptions::new().upper(true))
}

impl Tensor {
    /// The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle.
    #[must_use]
    #[track_caller]
    pub fn eigh_with(&self, options: EighOptions) -> (Tensor, Tensor) {
        extend::or_panic(eigh_with(self, options))
    }
    /// The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle.
    ///
    /// `eigh_with` also takes `upper`.
    #[must_use]
    #[track_caller]
    pub fn eigh(&self) -> (Tensor, Tensor) {
        extend::or_panic(eigh(self))
    }
    /// The ascending eigenvalues of symmetric matrices, and their eigenvectors as columns. It reads one triangle.
    ///
    /// This form sets `upper`.
    #[must_use]
    #[track_caller]
    pub fn eigh_upper(&self) -> (Tensor, Tensor) {
        extend::or_panic(eigh_upper(self))
    }
}

/// The eigenvalues of `eigh`.
#[track_caller]
pub fn eigvalsh_with(input: &Tensor, options: EigvalshOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        EigvalshOptions { upper }: EigvalshOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("eigvalsh").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::decompose::eigvalsh(input, upper) })
    }
    let call = Call::enter("eigvalsh");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `eigvalsh`.
#[derive(Clone, Debug)]
pub struct EigvalshOptions {
    pub(crate) upper: bool,
}
impl Default for EigvalshOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl EigvalshOptions {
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

/// The eigenvalues of `eigh`.
///
/// `eigvalsh_with` also takes `upper`.
#[track_caller]
pub fn eigvalsh(input: &Tensor) -> Result<Tensor> {
    eigvalsh_with(input, EigvalshOptions::new())
}

/// The eigenvalues of `eigh`.
///
/// This form sets `upper`.
#[track_caller]
pub fn eigvalsh_upper(input: &Tensor) -> Result<Tensor> {
    eigvalsh_with(input, EigvalshOptions::new().upper(true))
}

impl Tensor {
    /// The eigenvalues of `eigh`.
    #[must_use]
    #[track_caller]
    pub fn eigvalsh_with(&self, options: EigvalshOptions) -> Tensor {
        extend::or_panic(eigvalsh_with(self, options))
    }
    /// The eigenvalues of `eigh`.
    ///
    /// `eigvalsh_with` also takes `upper`.
    #[must_use]
    #[track_caller]
    pub fn eigvalsh(&self) -> Tensor {
        extend::or_panic(eigvalsh(self))
    }
    /// The eigenvalues of `eigh`.
    ///
    /// This form sets `upper`.
    #[must_use]
    #[track_caller]
    pub fn eigvalsh_upper(&self) -> Tensor {
        extend::or_panic(eigvalsh_upper(self))
    }
}

/// `pinv`, with both tolerances as tensors.
#[track_caller]
pub(crate) fn pseudo_inverse(
    input: &Tensor,
    atol: &Tensor,
    rtol: &Tensor,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        atol: &Tensor,
        rtol: &Tensor,
    ) -> Result<Tensor> {
        let _span = trace_span!("pseudo_inverse").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&atol)
            || extend::complex::is_in(&rtol)
        {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input), Some(atol), Some(rtol)])?;
        let edges = call.edges([input, atol, rtol]);
        let result = call
            .untraced(|| {
                rules::matrices::decompose::pseudo_inverse(input, atol, rtol)
            })?;
        if let Some(edges) = edges {
            let node = PseudoInverseBackward {
                input: edges.save_input(0, input, &[0]),
                atol: edges.save_input(1, atol, &[1]),
                rtol: edges.save_input(2, rtol, &[2]),
                result: edges.save_output(0, &result, &[0]),
            };
            edges.connect("PseudoInverseBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("pseudo_inverse");
    call.finish(forward(&call, input, atol, rtol))
}

struct PseudoInverseBackward {
    input: Saved,
    atol: Saved,
    rtol: Saved,
    result: Saved,
}
impl Backward<Tensor> for PseudoInverseBackward {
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
                        rules::matrices::decompose::pseudo_inverse_grad(
                            grad,
                            input,
                            result,
                        )
                    },
                )?,
                extend::gradient(
                    context.needs(1),
                    || {
                        let atol = &self.atol.restore(context, "atol")?;
                        zeros_like(atol)
                    },
                )?,
                extend::gradient(
                    context.needs(2),
                    || {
                        let rtol = &self.rtol.restore(context, "rtol")?;
                        zeros_like(rtol)
                    },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        true
    }
}

/// The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size.
#[track_caller]
pub fn pinv_with(input: &Tensor, options: PinvOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        PinvOptions { atol, rtol }: PinvOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("pinv").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&atol)
            || extend::complex::is_in(&rtol)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let atol = autocast.owned(atol)?;
        let rtol = autocast.owned(rtol)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::matrices::decompose::pinv(input, atol.as_ref(), rtol.as_ref())
        })
    }
    let call = Call::enter("pinv");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `pinv`.
#[derive(Clone, Debug)]
pub struct PinvOptions {
    pub(crate) atol: Option<Argument>,
    pub(crate) rtol: Option<Argument>,
}
impl Default for PinvOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl PinvOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { atol: None, rtol: None }
    }
    /// Sets `atol`, which is `None` by default.
    #[must_use]
    pub fn atol(mut self, atol: impl OptionalOperand) -> Self {
        self.atol = atol.optional_argument();
        self
    }
    /// Sets `rtol`, which is `None` by default.
    #[must_use]
    pub fn rtol(mut self, rtol: impl OptionalOperand) -> Self {
        self.rtol = rtol.optional_argument();
        self
    }
}

/// The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size.
///
/// `pinv_with` also takes `atol`, `rtol`.
#[doc(alias = "pinverse")]
#[track_caller]
pub fn pinv(input: &Tensor) -> Result<Tensor> {
    pinv_with(input, PinvOptions::new())
}

impl Tensor {
    /// The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size.
    #[must_use]
    #[track_caller]
    pub fn pinv_with(&self, options: PinvOptions) -> Tensor {
        extend::or_panic(pinv_with(self, options))
    }
    /// The pseudo-inverse of each matrix. Singular values count as 0 up to `atol`, and up to `rtol` times the greatest. With neither, `rtol` is the precision times the greater size.
    ///
    /// `pinv_with` also takes `atol`, `rtol`.
    #[doc(alias = "pinverse")]
    #[must_use]
    #[track_caller]
    pub fn pinv(&self) -> Tensor {
        extend::or_panic(pinv(self))
    }
}

/// How many singular values of each matrix do not count as 0 for `pinv`.
#[track_caller]
pub fn matrix_rank_with(input: &Tensor, options: MatrixRankOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        MatrixRankOptions { atol, rtol }: MatrixRankOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("matrix_rank").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&atol)
            || extend::complex::is_in(&rtol)
        {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let atol = autocast.owned(atol)?;
        let rtol = autocast.owned(rtol)?;
        call.check_devices(&[Some(input)])?;
        let result = call
            .untraced(|| {
                rules::matrices::decompose::matrix_rank(
                    input,
                    atol.as_ref(),
                    rtol.as_ref(),
                )
            })?;
        Ok(result)
    }
    let call = Call::enter("matrix_rank");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `matrix_rank`.
#[derive(Clone, Debug)]
pub struct MatrixRankOptions {
    pub(crate) atol: Option<Argument>,
    pub(crate) rtol: Option<Argument>,
}
impl Default for MatrixRankOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MatrixRankOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { atol: None, rtol: None }
    }
    /// Sets `atol`, which is `None` by default.
    #[must_use]
    pub fn atol(mut self, atol: impl OptionalOperand) -> Self {
        self.atol = atol.optional_argument();
        self
    }
    /// Sets `rtol`, which is `None` by default.
    #[must_use]
    pub fn rtol(mut self, rtol: impl OptionalOperand) -> Self {
        self.rtol = rtol.optional_argument();
        self
    }
}

/// How many singular values of each matrix do not count as 0 for `pinv`.
///
/// `matrix_rank_with` also takes `atol`, `rtol`.
#[track_caller]
pub fn matrix_rank(input: &Tensor) -> Result<Tensor> {
    matrix_rank_with(input, MatrixRankOptions::new())
}

impl Tensor {
    /// How many singular values of each matrix do not count as 0 for `pinv`.
    #[must_use]
    #[track_caller]
    pub fn matrix_rank_with(&self, options: MatrixRankOptions) -> Tensor {
        extend::or_panic(matrix_rank_with(self, options))
    }
    /// How many singular values of each matrix do not count as 0 for `pinv`.
    ///
    /// `matrix_rank_with` also takes `atol`, `rtol`.
    #[must_use]
    #[track_caller]
    pub fn matrix_rank(&self) -> Tensor {
        extend::or_panic(matrix_rank(self))
    }
}

/// The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values.
#[track_caller]
pub fn lstsq_with(
    input: &Tensor,
    other: &Tensor,
    options: LstsqOptions,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    fn forward(
        call: &Call,
        input: &Tensor,
        other: &Tensor,
        LstsqOptions { rcond }: LstsqOptions,
    ) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        let _span = trace_span!("lstsq").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&other) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let other = &*autocast.borrowed(other)?;
        call.check_devices(&[Some(input), Some(other)])?;
        call.traced(|| { rules::matrices::decompose::lstsq(input, other, rcond) })
    }
    let call = Call::enter("lstsq");
    call.finish(forward(&call, input, other, options))
}

/// The rare parameters of `lstsq`.
#[derive(Clone, Debug)]
pub struct LstsqOptions {
    pub(crate) rcond: Option<f64>,
}
impl Default for LstsqOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LstsqOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { rcond: None }
    }
    /// Sets `rcond`, which is `None` by default.
    #[must_use]
    pub fn rcond(mut self, rcond: impl Into<Option<f64>>) -> Self {
        self.rcond = rcond.into();
        self
    }
}

/// The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values.
///
/// `lstsq_with` also takes `rcond`.
#[track_caller]
pub fn lstsq(
    input: &Tensor,
    other: &Tensor,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    lstsq_with(input, other, LstsqOptions::new())
}

impl Tensor {
    /// The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values.
    #[must_use]
    #[track_caller]
    pub fn lstsq_with(
        &self,
        other: &Tensor,
        options: LstsqOptions,
    ) -> (Tensor, Tensor, Tensor, Tensor) {
        extend::or_panic(lstsq_with(self, other, options))
    }
    /// The `X` of least norm that makes `input·X - other` least, with the `rtol` of `pinv`; the squared residuals, if there are more rows than columns; the rank; and the singular values.
    ///
    /// `lstsq_with` also takes `rcond`.
    #[must_use]
    #[track_caller]
    pub fn lstsq(&self, other: &Tensor) -> (Tensor, Tensor, Tensor, Tensor) {
        extend::or_panic(lstsq(self, other))
    }
}

/// `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
#[track_caller]
pub fn linalg_norm_with(
    input: &Tensor,
    ord: impl Into<Option<f64>>,
    dim: impl Into<Ints>,
    options: LinalgNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        ord: Option<f64>,
        dim: Ints,
        LinalgNormOptions { keepdim }: LinalgNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("linalg_norm").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::norms::norm(input, ord, &dim, keepdim) })
    }
    let call = Call::enter("linalg_norm");
    call.finish(forward(&call, input, ord.into(), dim.into(), options))
}

/// The rare parameters of `linalg_norm`.
#[derive(Clone, Debug)]
pub struct LinalgNormOptions {
    pub(crate) keepdim: bool,
}
impl Default for LinalgNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl LinalgNormOptions {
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

/// `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
///
/// `linalg_norm_with` also takes `keepdim`.
#[doc(alias = "norm")]
#[track_caller]
pub fn linalg_norm(
    input: &Tensor,
    ord: impl Into<Option<f64>>,
    dim: impl Into<Ints>,
) -> Result<Tensor> {
    linalg_norm_with(input, ord, dim, LinalgNormOptions::new())
}

/// `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
///
/// This form sets `keepdim`.
#[track_caller]
pub fn linalg_norm_keepdim(
    input: &Tensor,
    ord: impl Into<Option<f64>>,
    dim: impl Into<Ints>,
) -> Result<Tensor> {
    linalg_norm_with(input, ord, dim, LinalgNormOptions::new().keepdim(true))
}

impl Tensor {
    /// `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
    #[must_use]
    #[track_caller]
    pub fn linalg_norm_with(
        &self,
        ord: impl Into<Option<f64>>,
        dim: impl Into<Ints>,
        options: LinalgNormOptions,
    ) -> Tensor {
        extend::or_panic(linalg_norm_with(self, ord, dim, options))
    }
    /// `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
    ///
    /// `linalg_norm_with` also takes `keepdim`.
    #[doc(alias = "norm")]
    #[must_use]
    #[track_caller]
    pub fn linalg_norm(
        &self,
        ord: impl Into<Option<f64>>,
        dim: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(linalg_norm(self, ord, dim))
    }
    /// `vector_norm` over one dimension, and `operator_norm` over two. With no `ord` it is Euclidean over any number.
    ///
    /// This form sets `keepdim`.
    #[must_use]
    #[track_caller]
    pub fn linalg_norm_keepdim(
        &self,
        ord: impl Into<Option<f64>>,
        dim: impl Into<Ints>,
    ) -> Tensor {
        extend::or_panic(linalg_norm_keepdim(self, ord, dim))
    }
}

/// A norm of the matrices in two dimensions.
#[track_caller]
pub fn matrix_norm_with(input: &Tensor, options: MatrixNormOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        MatrixNormOptions { ord, dim, keepdim }: MatrixNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("matrix_norm").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::matrices::norms::matrix_norm(input, ord, &dim, keepdim)
        })
    }
    let call = Call::enter("matrix_norm");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `matrix_norm`.
#[derive(Clone, Debug)]
pub struct MatrixNormOptions {
    pub(crate) ord: MatrixNorm,
    pub(crate) dim: Ints,
    pub(crate) keepdim: bool,
}
impl Default for MatrixNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl MatrixNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            ord: MatrixNorm::Fro,
            dim: Ints::from([-2, -1]),
            keepdim: false,
        }
    }
    /// Sets `ord`, which is `"fro"` by default.
    #[must_use]
    pub fn ord(mut self, ord: MatrixNorm) -> Self {
        self.ord = ord;
        self
    }
    /// Sets `dim`, which is `[-2, -1]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// A norm of the matrices in two dimensions.
///
/// `matrix_norm_with` also takes `ord`, `dim`, `keepdim`.
#[doc(alias = "norm")]
#[track_caller]
pub fn matrix_norm(input: &Tensor) -> Result<Tensor> {
    matrix_norm_with(input, MatrixNormOptions::new())
}

impl Tensor {
    /// A norm of the matrices in two dimensions.
    #[must_use]
    #[track_caller]
    pub fn matrix_norm_with(&self, options: MatrixNormOptions) -> Tensor {
        extend::or_panic(matrix_norm_with(self, options))
    }
    /// A norm of the matrices in two dimensions.
    ///
    /// `matrix_norm_with` also takes `ord`, `dim`, `keepdim`.
    #[doc(alias = "norm")]
    #[must_use]
    #[track_caller]
    pub fn matrix_norm(&self) -> Tensor {
        extend::or_panic(matrix_norm(self))
    }
}

/// For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least.
#[track_caller]
pub fn operator_norm_with(
    input: &Tensor,
    ord: f64,
    options: OperatorNormOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        ord: f64,
        OperatorNormOptions { dim, keepdim }: OperatorNormOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("operator_norm").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| {
            rules::matrices::norms::operator_norm(input, ord, &dim, keepdim)
        })
    }
    let call = Call::enter("operator_norm");
    call.finish(forward(&call, input, ord, options))
}

/// The rare parameters of `operator_norm`.
#[derive(Clone, Debug)]
pub struct OperatorNormOptions {
    pub(crate) dim: Ints,
    pub(crate) keepdim: bool,
}
impl Default for OperatorNormOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl OperatorNormOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dim: Ints::from([-2, -1]),
            keepdim: false,
        }
    }
    /// Sets `dim`, which is `[-2, -1]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `keepdim`, which is `false` by default.
    #[must_use]
    pub fn keepdim(mut self, keepdim: bool) -> Self {
        self.keepdim = keepdim;
        self
    }
}

/// For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least.
///
/// `operator_norm_with` also takes `dim`, `keepdim`.
#[doc(alias = "matrix_norm")]
#[track_caller]
pub fn operator_norm(input: &Tensor, ord: f64) -> Result<Tensor> {
    operator_norm_with(input, ord, OperatorNormOptions::new())
}

impl Tensor {
    /// For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least.
    #[must_use]
    #[track_caller]
    pub fn operator_norm_with(&self, ord: f64, options: OperatorNormOptions) -> Tensor {
        extend::or_panic(operator_norm_with(self, ord, options))
    }
    /// For an `ord` of 1, 2 or infinity, the greatest column sum, singular value or row sum of magnitudes. A negative one gives the least.
    ///
    /// `operator_norm_with` also takes `dim`, `keepdim`.
    #[doc(alias = "matrix_norm")]
    #[must_use]
    #[track_caller]
    pub fn operator_norm(&self, ord: f64) -> Tensor {
        extend::or_panic(operator_norm(self, ord))
    }
}

/// The condition number of each matrix: its greatest singular value over its least.
#[track_caller]
pub fn cond(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("cond").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::matrices::norms::cond(input) })
    }
    let call = Call::enter("cond");
    call.finish(forward(&call, input))
}

impl Tensor {
    /// The condition number of each matrix: its greatest singular value over its least.
    #[must_use]
    #[track_caller]
    pub fn cond(&self) -> Tensor {
        extend::or_panic(cond(self))
    }
}
