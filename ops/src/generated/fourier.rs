// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Which of a transform and its inverse divides by the number of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FftNorm {
    /// The inverse.
    Backward,
    /// The transform.
    Forward,
    /// Both, by its square root.
    Ortho,
}
impl extend::formula::ToArg for FftNorm {
    fn to_arg(&self) -> Arg {
        Arg::Text(
            match self {
                Self::Backward => "backward",
                Self::Forward => "forward",
                Self::Ortho => "ortho",
            }
                .into(),
        )
    }
}
impl FromArg for FftNorm {
    const EXPECTED: &str = "one of `backward`, `forward`, `ortho`";
    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(
            match arg.text() {
                Some("backward") => Some(Self::Backward),
                Some("forward") => Some(Self::Forward),
                Some("ortho") => Some(Self::Ortho),
                _ => None,
            },
        )
    }
}

/// The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
#[track_caller]
pub fn fft_with(input: &Tensor, options: FftOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        FftOptions { n, dim, norm }: FftOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("fft").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::fft(input, n, dim, norm) })
    }
    let call = Call::enter("fft");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `fft`.
#[derive(Clone, Debug)]
pub struct FftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: FftNorm,
}
impl Default for FftOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl FftOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: FftNorm::Backward,
        }
    }
    /// Sets `n`, which is `None` by default.
    #[must_use]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }
    /// Sets `dim`, which is `-1` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Int) -> Self {
        self.dim = dim.int();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
///
/// `fft_with` also takes `n`, `dim`, `norm`.
#[track_caller]
pub fn fft(input: &Tensor) -> Result<Tensor> {
    fft_with(input, FftOptions::new())
}

impl Tensor {
    /// The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
    #[must_use]
    #[track_caller]
    pub fn fft_with(&self, options: FftOptions) -> Tensor {
        extend::or_panic(fft_with(self, options))
    }
    /// The Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
    ///
    /// `fft_with` also takes `n`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn fft(&self) -> Tensor {
        extend::or_panic(fft(self))
    }
}

/// `fftn` over the last two dimensions.
#[track_caller]
pub fn fft2_with(input: &Tensor, options: Fft2Options) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        Fft2Options { s, dim, norm }: Fft2Options,
    ) -> Result<Tensor> {
        let _span = trace_span!("fft2").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::fftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("fft2");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `fft2`.
#[derive(Clone, Debug)]
pub struct Fft2Options {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for Fft2Options {
    fn default() -> Self {
        Self::new()
    }
}
impl Fft2Options {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::from([-2, -1]),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[-2, -1]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// `fftn` over the last two dimensions.
///
/// `fft2_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn fft2(input: &Tensor) -> Result<Tensor> {
    fft2_with(input, Fft2Options::new())
}

impl Tensor {
    /// `fftn` over the last two dimensions.
    #[must_use]
    #[track_caller]
    pub fn fft2_with(&self, options: Fft2Options) -> Tensor {
        extend::or_panic(fft2_with(self, options))
    }
    /// `fftn` over the last two dimensions.
    ///
    /// `fft2_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn fft2(&self) -> Tensor {
        extend::or_panic(fft2(self))
    }
}

/// The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
#[track_caller]
pub fn fftn_with(input: &Tensor, options: FftnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        FftnOptions { s, dim, norm }: FftnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("fftn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::fftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("fftn");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `fftn`.
#[derive(Clone, Debug)]
pub struct FftnOptions {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for FftnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl FftnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::default(),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
///
/// `fftn_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn fftn(input: &Tensor) -> Result<Tensor> {
    fftn_with(input, FftnOptions::new())
}

impl Tensor {
    /// The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    #[must_use]
    #[track_caller]
    pub fn fftn_with(&self, options: FftnOptions) -> Tensor {
        extend::or_panic(fftn_with(self, options))
    }
    /// The Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    ///
    /// `fftn_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn fftn(&self) -> Tensor {
        extend::or_panic(fftn(self))
    }
}

/// The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
#[track_caller]
pub fn ifft_with(input: &Tensor, options: IfftOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        IfftOptions { n, dim, norm }: IfftOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("ifft").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::ifft(input, n, dim, norm) })
    }
    let call = Call::enter("ifft");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `ifft`.
#[derive(Clone, Debug)]
pub struct IfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: FftNorm,
}
impl Default for IfftOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IfftOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: FftNorm::Backward,
        }
    }
    /// Sets `n`, which is `None` by default.
    #[must_use]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }
    /// Sets `dim`, which is `-1` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Int) -> Self {
        self.dim = dim.int();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
///
/// `ifft_with` also takes `n`, `dim`, `norm`.
#[track_caller]
pub fn ifft(input: &Tensor) -> Result<Tensor> {
    ifft_with(input, IfftOptions::new())
}

impl Tensor {
    /// The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
    #[must_use]
    #[track_caller]
    pub fn ifft_with(&self, options: IfftOptions) -> Tensor {
        extend::or_panic(ifft_with(self, options))
    }
    /// The inverse Fourier transform along `dim`. The signal is cut or padded with zeros to the length `n`.
    ///
    /// `ifft_with` also takes `n`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn ifft(&self) -> Tensor {
        extend::or_panic(ifft(self))
    }
}

/// `ifftn` over the last two dimensions.
#[track_caller]
pub fn ifft2_with(input: &Tensor, options: Ifft2Options) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        Ifft2Options { s, dim, norm }: Ifft2Options,
    ) -> Result<Tensor> {
        let _span = trace_span!("ifft2").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::ifftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("ifft2");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `ifft2`.
#[derive(Clone, Debug)]
pub struct Ifft2Options {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for Ifft2Options {
    fn default() -> Self {
        Self::new()
    }
}
impl Ifft2Options {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::from([-2, -1]),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[-2, -1]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// `ifftn` over the last two dimensions.
///
/// `ifft2_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn ifft2(input: &Tensor) -> Result<Tensor> {
    ifft2_with(input, Ifft2Options::new())
}

impl Tensor {
    /// `ifftn` over the last two dimensions.
    #[must_use]
    #[track_caller]
    pub fn ifft2_with(&self, options: Ifft2Options) -> Tensor {
        extend::or_panic(ifft2_with(self, options))
    }
    /// `ifftn` over the last two dimensions.
    ///
    /// `ifft2_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn ifft2(&self) -> Tensor {
        extend::or_panic(ifft2(self))
    }
}

/// The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
#[track_caller]
pub fn ifftn_with(input: &Tensor, options: IfftnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        IfftnOptions { s, dim, norm }: IfftnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("ifftn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::ifftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("ifftn");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `ifftn`.
#[derive(Clone, Debug)]
pub struct IfftnOptions {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for IfftnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IfftnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::default(),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
///
/// `ifftn_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn ifftn(input: &Tensor) -> Result<Tensor> {
    ifftn_with(input, IfftnOptions::new())
}

impl Tensor {
    /// The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    #[must_use]
    #[track_caller]
    pub fn ifftn_with(&self, options: IfftnOptions) -> Tensor {
        extend::or_panic(ifftn_with(self, options))
    }
    /// The inverse Fourier transform over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    ///
    /// `ifftn_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn ifftn(&self) -> Tensor {
        extend::or_panic(ifftn(self))
    }
}

/// The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`.
#[track_caller]
pub fn rfft_complex_with(input: &Tensor, options: RfftComplexOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        RfftComplexOptions { n, dim, norm }: RfftComplexOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rfft_complex").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::rfft(input, n, dim, norm) })
    }
    let call = Call::enter("rfft_complex");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `rfft_complex`.
#[derive(Clone, Debug)]
pub struct RfftComplexOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: FftNorm,
}
impl Default for RfftComplexOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RfftComplexOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: FftNorm::Backward,
        }
    }
    /// Sets `n`, which is `None` by default.
    #[must_use]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }
    /// Sets `dim`, which is `-1` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Int) -> Self {
        self.dim = dim.int();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`.
///
/// `rfft_complex_with` also takes `n`, `dim`, `norm`.
#[doc(alias = "rfft")]
#[track_caller]
pub fn rfft_complex(input: &Tensor) -> Result<Tensor> {
    rfft_complex_with(input, RfftComplexOptions::new())
}

impl Tensor {
    /// The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`.
    #[must_use]
    #[track_caller]
    pub fn rfft_complex_with(&self, options: RfftComplexOptions) -> Tensor {
        extend::or_panic(rfft_complex_with(self, options))
    }
    /// The Fourier transform of a real signal, without the negative frequencies, along `dim`. The signal is cut or padded with zeros to the length `n`.
    ///
    /// `rfft_complex_with` also takes `n`, `dim`, `norm`.
    #[doc(alias = "rfft")]
    #[must_use]
    #[track_caller]
    pub fn rfft_complex(&self) -> Tensor {
        extend::or_panic(rfft_complex(self))
    }
}

/// `rfftn` over the last two dimensions.
#[track_caller]
pub fn rfft2_with(input: &Tensor, options: Rfft2Options) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        Rfft2Options { s, dim, norm }: Rfft2Options,
    ) -> Result<Tensor> {
        let _span = trace_span!("rfft2").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::rfftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("rfft2");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `rfft2`.
#[derive(Clone, Debug)]
pub struct Rfft2Options {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for Rfft2Options {
    fn default() -> Self {
        Self::new()
    }
}
impl Rfft2Options {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::from([-2, -1]),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[-2, -1]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// `rfftn` over the last two dimensions.
///
/// `rfft2_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn rfft2(input: &Tensor) -> Result<Tensor> {
    rfft2_with(input, Rfft2Options::new())
}

impl Tensor {
    /// `rfftn` over the last two dimensions.
    #[must_use]
    #[track_caller]
    pub fn rfft2_with(&self, options: Rfft2Options) -> Tensor {
        extend::or_panic(rfft2_with(self, options))
    }
    /// `rfftn` over the last two dimensions.
    ///
    /// `rfft2_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn rfft2(&self) -> Tensor {
        extend::or_panic(rfft2(self))
    }
}

/// The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
#[track_caller]
pub fn rfftn_with(input: &Tensor, options: RfftnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        RfftnOptions { s, dim, norm }: RfftnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rfftn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::rfftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("rfftn");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `rfftn`.
#[derive(Clone, Debug)]
pub struct RfftnOptions {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for RfftnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RfftnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::default(),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
///
/// `rfftn_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn rfftn(input: &Tensor) -> Result<Tensor> {
    rfftn_with(input, RfftnOptions::new())
}

impl Tensor {
    /// The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    #[must_use]
    #[track_caller]
    pub fn rfftn_with(&self, options: RfftnOptions) -> Tensor {
        extend::or_panic(rfftn_with(self, options))
    }
    /// The Fourier transform of a real signal, without the negative frequencies of the last dimension that it covers, over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    ///
    /// `rfftn_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn rfftn(&self) -> Tensor {
        extend::or_panic(rfftn(self))
    }
}

/// The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`.
#[track_caller]
pub fn irfft_complex_with(
    input: &Tensor,
    options: IrfftComplexOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        IrfftComplexOptions { n, dim, norm }: IrfftComplexOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("irfft_complex").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::irfft(input, n, dim, norm) })
    }
    let call = Call::enter("irfft_complex");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `irfft_complex`.
#[derive(Clone, Debug)]
pub struct IrfftComplexOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
    pub(crate) norm: FftNorm,
}
impl Default for IrfftComplexOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IrfftComplexOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            n: None,
            dim: -1,
            norm: FftNorm::Backward,
        }
    }
    /// Sets `n`, which is `None` by default.
    #[must_use]
    pub fn n(mut self, n: impl Into<Option<i64>>) -> Self {
        self.n = n.into();
        self
    }
    /// Sets `dim`, which is `-1` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Int) -> Self {
        self.dim = dim.int();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`.
///
/// `irfft_complex_with` also takes `n`, `dim`, `norm`.
#[doc(alias = "irfft")]
#[track_caller]
pub fn irfft_complex(input: &Tensor) -> Result<Tensor> {
    irfft_complex_with(input, IrfftComplexOptions::new())
}

impl Tensor {
    /// The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`.
    #[must_use]
    #[track_caller]
    pub fn irfft_complex_with(&self, options: IrfftComplexOptions) -> Tensor {
        extend::or_panic(irfft_complex_with(self, options))
    }
    /// The real signal that has this half spectrum along `dim`. The signal is cut or padded with zeros to the length `n`.
    ///
    /// `irfft_complex_with` also takes `n`, `dim`, `norm`.
    #[doc(alias = "irfft")]
    #[must_use]
    #[track_caller]
    pub fn irfft_complex(&self) -> Tensor {
        extend::or_panic(irfft_complex(self))
    }
}

/// `irfftn` over the last two dimensions.
#[track_caller]
pub fn irfft2_with(input: &Tensor, options: Irfft2Options) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        Irfft2Options { s, dim, norm }: Irfft2Options,
    ) -> Result<Tensor> {
        let _span = trace_span!("irfft2").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::irfftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("irfft2");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `irfft2`.
#[derive(Clone, Debug)]
pub struct Irfft2Options {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for Irfft2Options {
    fn default() -> Self {
        Self::new()
    }
}
impl Irfft2Options {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::from([-2, -1]),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[-2, -1]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// `irfftn` over the last two dimensions.
///
/// `irfft2_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn irfft2(input: &Tensor) -> Result<Tensor> {
    irfft2_with(input, Irfft2Options::new())
}

impl Tensor {
    /// `irfftn` over the last two dimensions.
    #[must_use]
    #[track_caller]
    pub fn irfft2_with(&self, options: Irfft2Options) -> Tensor {
        extend::or_panic(irfft2_with(self, options))
    }
    /// `irfftn` over the last two dimensions.
    ///
    /// `irfft2_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn irfft2(&self) -> Tensor {
        extend::or_panic(irfft2(self))
    }
}

/// The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
#[track_caller]
pub fn irfftn_with(input: &Tensor, options: IrfftnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        IrfftnOptions { s, dim, norm }: IrfftnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("irfftn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::irfftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("irfftn");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `irfftn`.
#[derive(Clone, Debug)]
pub struct IrfftnOptions {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for IrfftnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IrfftnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::default(),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
///
/// `irfftn_with` also takes `s`, `dim`, `norm`.
#[track_caller]
pub fn irfftn(input: &Tensor) -> Result<Tensor> {
    irfftn_with(input, IrfftnOptions::new())
}

impl Tensor {
    /// The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    #[must_use]
    #[track_caller]
    pub fn irfftn_with(&self, options: IrfftnOptions) -> Tensor {
        extend::or_panic(irfftn_with(self, options))
    }
    /// The real signal that has this half spectrum over `dim`, with the signal cut or padded to the sizes `s`. With no `dim` it covers as many last dimensions as `s` has sizes, or all.
    ///
    /// `irfftn_with` also takes `s`, `dim`, `norm`.
    #[must_use]
    #[track_caller]
    pub fn irfftn(&self) -> Tensor {
        extend::or_panic(irfftn(self))
    }
}

/// The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`.
#[track_caller]
pub fn hfftn_with(input: &Tensor, options: HfftnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        HfftnOptions { s, dim, norm }: HfftnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("hfftn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::hfftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("hfftn");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `hfftn`.
#[derive(Clone, Debug)]
pub struct HfftnOptions {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for HfftnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl HfftnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::default(),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`.
///
/// `hfftn_with` also takes `s`, `dim`, `norm`.
#[doc(alias = "hfft")]
#[doc(alias = "hfft2")]
#[track_caller]
pub fn hfftn(input: &Tensor) -> Result<Tensor> {
    hfftn_with(input, HfftnOptions::new())
}

impl Tensor {
    /// The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`.
    #[must_use]
    #[track_caller]
    pub fn hfftn_with(&self, options: HfftnOptions) -> Tensor {
        extend::or_panic(hfftn_with(self, options))
    }
    /// The real spectrum of a Hermitian signal, of which half is given, with the parameters of `fftn`.
    ///
    /// `hfftn_with` also takes `s`, `dim`, `norm`.
    #[doc(alias = "hfft")]
    #[doc(alias = "hfft2")]
    #[must_use]
    #[track_caller]
    pub fn hfftn(&self) -> Tensor {
        extend::or_panic(hfftn(self))
    }
}

/// Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`.
#[track_caller]
pub fn ihfftn_with(input: &Tensor, options: IhfftnOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        IhfftnOptions { s, dim, norm }: IhfftnOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("ihfftn").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::ihfftn(input, &s, &dim, norm) })
    }
    let call = Call::enter("ihfftn");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `ihfftn`.
#[derive(Clone, Debug)]
pub struct IhfftnOptions {
    pub(crate) s: Ints,
    pub(crate) dim: Ints,
    pub(crate) norm: FftNorm,
}
impl Default for IhfftnOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IhfftnOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            s: Ints::default(),
            dim: Ints::default(),
            norm: FftNorm::Backward,
        }
    }
    /// Sets `s`, which is `[]` by default.
    #[must_use]
    pub fn s(mut self, s: impl Into<Ints>) -> Self {
        self.s = s.into();
        self
    }
    /// Sets `dim`, which is `[]` by default.
    #[must_use]
    pub fn dim(mut self, dim: impl Into<Ints>) -> Self {
        self.dim = dim.into();
        self
    }
    /// Sets `norm`, which is `"backward"` by default.
    #[must_use]
    pub fn norm(mut self, norm: FftNorm) -> Self {
        self.norm = norm;
        self
    }
}

/// Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`.
///
/// `ihfftn_with` also takes `s`, `dim`, `norm`.
#[doc(alias = "ihfft")]
#[doc(alias = "ihfft2")]
#[track_caller]
pub fn ihfftn(input: &Tensor) -> Result<Tensor> {
    ihfftn_with(input, IhfftnOptions::new())
}

impl Tensor {
    /// Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`.
    #[must_use]
    #[track_caller]
    pub fn ihfftn_with(&self, options: IhfftnOptions) -> Tensor {
        extend::or_panic(ihfftn_with(self, options))
    }
    /// Half of the Hermitian signal that has this real spectrum, with the parameters of `fftn`.
    ///
    /// `ihfftn_with` also takes `s`, `dim`, `norm`.
    #[doc(alias = "ihfft")]
    #[doc(alias = "ihfft2")]
    #[must_use]
    #[track_caller]
    pub fn ihfftn(&self) -> Tensor {
        extend::or_panic(ihfftn(self))
    }
}

/// Rolls the frequency 0 to the middle of `dim`.
#[track_caller]
pub fn fftshift(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: Ints) -> Result<Tensor> {
        let _span = trace_span!("fftshift").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::fftshift(input, &dim) })
    }
    let call = Call::enter("fftshift");
    call.finish(forward(&call, input, dim.into()))
}

impl Tensor {
    /// Rolls the frequency 0 to the middle of `dim`.
    #[must_use]
    #[track_caller]
    pub fn fftshift(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(fftshift(self, dim))
    }
}

/// The inverse of `fftshift`.
#[track_caller]
pub fn ifftshift(input: &Tensor, dim: impl Into<Ints>) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, dim: Ints) -> Result<Tensor> {
        let _span = trace_span!("ifftshift").entered();
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::fourier::ifftshift(input, &dim) })
    }
    let call = Call::enter("ifftshift");
    call.finish(forward(&call, input, dim.into()))
}

impl Tensor {
    /// The inverse of `fftshift`.
    #[must_use]
    #[track_caller]
    pub fn ifftshift(&self, dim: impl Into<Ints>) -> Tensor {
        extend::or_panic(ifftshift(self, dim))
    }
}

/// The frequencies that `fft` gives for `n` samples that are `d` apart.
#[track_caller]
pub fn fftfreq_with(n: impl Int, d: f64, options: FftfreqOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        n: i64,
        d: f64,
        FftfreqOptions { dtype, device }: FftfreqOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("fftfreq").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::fourier::fftfreq(n, d, dtype, device.as_ref()) })
    }
    let call = Call::enter("fftfreq");
    call.finish(forward(&call, n.int(), d, options))
}

/// The rare parameters of `fftfreq`.
#[derive(Clone, Debug)]
pub struct FftfreqOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for FftfreqOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl FftfreqOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The frequencies that `fft` gives for `n` samples that are `d` apart.
///
/// `fftfreq_with` also takes `dtype`, `device`.
#[track_caller]
pub fn fftfreq(n: impl Int, d: f64) -> Result<Tensor> {
    fftfreq_with(n, d, FftfreqOptions::new())
}

impl Tensor {
    /// The frequencies that `fft` gives for `n` samples that are `d` apart.
    #[must_use]
    #[track_caller]
    pub fn fftfreq_with(n: impl Int, d: f64, options: FftfreqOptions) -> Tensor {
        extend::or_panic(fftfreq_with(n, d, options))
    }
    /// The frequencies that `fft` gives for `n` samples that are `d` apart.
    ///
    /// `fftfreq_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn fftfreq(n: impl Int, d: f64) -> Tensor {
        extend::or_panic(fftfreq(n, d))
    }
}

/// The frequencies that `rfft` gives for `n` samples that are `d` apart.
#[track_caller]
pub fn rfftfreq_with(n: impl Int, d: f64, options: RfftfreqOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        n: i64,
        d: f64,
        RfftfreqOptions { dtype, device }: RfftfreqOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rfftfreq").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        call.traced(|| { rules::fourier::rfftfreq(n, d, dtype, device.as_ref()) })
    }
    let call = Call::enter("rfftfreq");
    call.finish(forward(&call, n.int(), d, options))
}

/// The rare parameters of `rfftfreq`.
#[derive(Clone, Debug)]
pub struct RfftfreqOptions {
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for RfftfreqOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RfftfreqOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `dtype`, which is `"f32"` by default.
    #[must_use]
    pub fn dtype(mut self, dtype: DType) -> Self {
        self.dtype = dtype;
        self
    }
    /// Sets `device`, which is `None` by default.
    #[must_use]
    pub fn device(mut self, device: impl Into<Option<Device>>) -> Self {
        self.device = device.into();
        self
    }
}

/// The frequencies that `rfft` gives for `n` samples that are `d` apart.
///
/// `rfftfreq_with` also takes `dtype`, `device`.
#[track_caller]
pub fn rfftfreq(n: impl Int, d: f64) -> Result<Tensor> {
    rfftfreq_with(n, d, RfftfreqOptions::new())
}

impl Tensor {
    /// The frequencies that `rfft` gives for `n` samples that are `d` apart.
    #[must_use]
    #[track_caller]
    pub fn rfftfreq_with(n: impl Int, d: f64, options: RfftfreqOptions) -> Tensor {
        extend::or_panic(rfftfreq_with(n, d, options))
    }
    /// The frequencies that `rfft` gives for `n` samples that are `d` apart.
    ///
    /// `rfftfreq_with` also takes `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn rfftfreq(n: impl Int, d: f64) -> Tensor {
        extend::or_panic(rfftfreq(n, d))
    }
}
