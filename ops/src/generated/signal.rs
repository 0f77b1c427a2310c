// Generated from `ops/spec` by `cargo run -p gradloom-codegen`. Do not edit.

use super::*;

/// Half the spectrum of the last dimension.
#[track_caller]
pub(crate) fn rfft_last_dim(input: &Tensor) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor) -> Result<Tensor> {
        let _span = trace_span!("rfft_last_dim").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::signal::rfft_last_dim(&input.array())?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = RfftLastDimBackward {};
            edges.connect("RfftLastDimBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("rfft_last_dim");
    call.finish(forward(&call, input))
}

struct RfftLastDimBackward {}
impl Backward<Tensor> for RfftLastDimBackward {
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
                    || {
                        rules::signal::rfft_last_dim_grad(
                            grad,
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

/// `len` times the signal of that length that has this half spectrum.
#[track_caller]
pub(crate) fn irfft_unscaled(input: &Tensor, len: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, len: i64) -> Result<Tensor> {
        let _span = trace_span!("irfft_unscaled").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::signal::irfft_unscaled(&input.array(), len)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = IrfftUnscaledBackward {};
            edges.connect("IrfftUnscaledBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("irfft_unscaled");
    call.finish(forward(&call, input, len.int()))
}

struct IrfftUnscaledBackward {}
impl Backward<Tensor> for IrfftUnscaledBackward {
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
                    || { rules::signal::irfft_unscaled_grad(grad) },
                )?,
            ]),
        )
    }
    fn saves(&self) -> bool {
        false
    }
}

/// `unfold` of the last dimension, with a gradient that needs no scatter.
#[track_caller]
pub(crate) fn frames(input: &Tensor, size: impl Int, hop: impl Int) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, size: i64, hop: i64) -> Result<Tensor> {
        let _span = trace_span!("frames").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = call.untraced(|| { unfold(input, -1, size, hop) })?;
        if let Some(edges) = edges {
            let node = FramesBackward { hop };
            edges.connect("FramesBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("frames");
    call.finish(forward(&call, input, size.int(), hop.int()))
}

struct FramesBackward {
    hop: i64,
}
impl Backward<Tensor> for FramesBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let hop = self.hop;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::signal::frames_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            hop,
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

/// The signal of the length `len` that is the sum of frames `hop` apart.
#[track_caller]
pub(crate) fn overlap_add(
    input: &Tensor,
    hop: impl Int,
    len: impl Int,
) -> Result<Tensor> {
    fn forward(call: &Call, input: &Tensor, hop: i64, len: i64) -> Result<Tensor> {
        let _span = trace_span!("overlap_add").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[Some(input)])?;
        let edges = call.edges([input]);
        let result = rules::signal::overlap_add(&input.array(), hop, len)?;
        let result = Tensor::from_array(result);
        if let Some(edges) = edges {
            let node = OverlapAddBackward { hop };
            edges.connect("OverlapAddBackward", node, [&result]);
        }
        Ok(result)
    }
    let call = Call::enter("overlap_add");
    call.finish(forward(&call, input, hop.int(), len.int()))
}

struct OverlapAddBackward {
    hop: i64,
}
impl Backward<Tensor> for OverlapAddBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = extend::incoming(grads)?;
        let hop = self.hop;
        Ok(
            extend::gradients([
                extend::gradient(
                    context.needs(0),
                    || {
                        rules::signal::overlap_add_grad(
                            grad,
                            context.meta(0).layout.shape(),
                            hop,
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

/// The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts.
#[track_caller]
pub fn rfft_with(input: &Tensor, options: RfftOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        RfftOptions { n, dim }: RfftOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("rfft").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::signal::rfft(input, n, dim) })
    }
    let call = Call::enter("rfft");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `rfft`.
#[derive(Clone, Debug)]
pub struct RfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
}
impl Default for RfftOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl RfftOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { n: None, dim: -1 }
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
}

/// The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts.
///
/// `rfft_with` also takes `n`, `dim`.
#[track_caller]
pub fn rfft(input: &Tensor) -> Result<Tensor> {
    rfft_with(input, RfftOptions::new())
}

impl Tensor {
    /// The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts.
    #[must_use]
    #[track_caller]
    pub fn rfft_with(&self, options: RfftOptions) -> Tensor {
        extend::or_panic(rfft_with(self, options))
    }
    /// The Fourier transform of a real signal along `dim`, cut or padded with zeros to the length `n`. That dimension gets the `n / 2 + 1` frequencies that are not negative, and a new last one the real and imaginary parts.
    ///
    /// `rfft_with` also takes `n`, `dim`.
    #[must_use]
    #[track_caller]
    pub fn rfft(&self) -> Tensor {
        extend::or_panic(rfft(self))
    }
}

/// The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it.
#[track_caller]
pub fn irfft_with(input: &Tensor, options: IrfftOptions) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        IrfftOptions { n, dim }: IrfftOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("irfft").entered();
        if extend::complex::is_in(&input) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        call.check_devices(&[Some(input)])?;
        call.traced(|| { rules::signal::irfft(input, n, dim) })
    }
    let call = Call::enter("irfft");
    call.finish(forward(&call, input, options))
}

/// The rare parameters of `irfft`.
#[derive(Clone, Debug)]
pub struct IrfftOptions {
    pub(crate) n: Option<i64>,
    pub(crate) dim: i64,
}
impl Default for IrfftOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IrfftOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self { n: None, dim: -1 }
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
}

/// The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it.
///
/// `irfft_with` also takes `n`, `dim`.
#[track_caller]
pub fn irfft(input: &Tensor) -> Result<Tensor> {
    irfft_with(input, IrfftOptions::new())
}

impl Tensor {
    /// The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it.
    #[must_use]
    #[track_caller]
    pub fn irfft_with(&self, options: IrfftOptions) -> Tensor {
        extend::or_panic(irfft_with(self, options))
    }
    /// The inverse of `rfft`: a real signal of the length `n`, by default `2·(frequencies - 1)`. The last dimension of `input` has the real and imaginary parts, and `dim` does not count it.
    ///
    /// `irfft_with` also takes `n`, `dim`.
    #[must_use]
    #[track_caller]
    pub fn irfft(&self) -> Tensor {
        extend::or_panic(irfft(self))
    }
}

/// The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones.
#[track_caller]
pub fn stft_with(
    input: &Tensor,
    n_fft: impl Int,
    options: StftOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        n_fft: i64,
        StftOptions {
            hop_length,
            window,
            center,
            win_length,
            pad_mode,
            normalized,
            onesided,
        }: StftOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("stft").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&window) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let window = autocast.owned(window)?;
        call.check_devices(&[Some(input), window.as_ref()])?;
        call.traced(|| {
            rules::signal::stft(
                input,
                n_fft,
                hop_length,
                window.as_ref(),
                center,
                win_length,
                pad_mode,
                normalized,
                onesided,
            )
        })
    }
    let call = Call::enter("stft");
    call.finish(forward(&call, input, n_fft.int(), options))
}

/// The rare parameters of `stft`.
#[derive(Clone, Debug)]
pub struct StftOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) win_length: Option<i64>,
    pub(crate) pad_mode: PadMode,
    pub(crate) normalized: bool,
    pub(crate) onesided: bool,
}
impl Default for StftOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl StftOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            hop_length: None,
            window: None,
            center: true,
            win_length: None,
            pad_mode: PadMode::Reflect,
            normalized: false,
            onesided: true,
        }
    }
    /// Sets `hop_length`, which is `None` by default.
    #[must_use]
    pub fn hop_length(mut self, hop_length: impl Into<Option<i64>>) -> Self {
        self.hop_length = hop_length.into();
        self
    }
    /// Sets `window`, which is `None` by default.
    #[must_use]
    pub fn window(mut self, window: impl OptionalTensor) -> Self {
        self.window = window.tensor();
        self
    }
    /// Sets `center`, which is `true` by default.
    #[must_use]
    pub fn center(mut self, center: bool) -> Self {
        self.center = center;
        self
    }
    /// Sets `win_length`, which is `None` by default.
    #[must_use]
    pub fn win_length(mut self, win_length: impl Into<Option<i64>>) -> Self {
        self.win_length = win_length.into();
        self
    }
    /// Sets `pad_mode`, which is `"reflect"` by default.
    #[must_use]
    pub fn pad_mode(mut self, pad_mode: PadMode) -> Self {
        self.pad_mode = pad_mode;
        self
    }
    /// Sets `normalized`, which is `false` by default.
    #[must_use]
    pub fn normalized(mut self, normalized: bool) -> Self {
        self.normalized = normalized;
        self
    }
    /// Sets `onesided`, which is `true` by default.
    #[must_use]
    pub fn onesided(mut self, onesided: bool) -> Self {
        self.onesided = onesided;
        self
    }
}

/// The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones.
///
/// `stft_with` also takes `hop_length`, `window`, `center`, `win_length`, `pad_mode`, `normalized`, `onesided`.
#[track_caller]
pub fn stft(input: &Tensor, n_fft: impl Int) -> Result<Tensor> {
    stft_with(input, n_fft, StftOptions::new())
}

impl Tensor {
    /// The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones.
    #[must_use]
    #[track_caller]
    pub fn stft_with(&self, n_fft: impl Int, options: StftOptions) -> Tensor {
        extend::or_panic(stft_with(self, n_fft, options))
    }
    /// The `rfft` of frames of `n_fft` samples of a signal or a batch of them, as `[…, frequencies, frames, 2]`. Frames are `hop_length` apart, by default a quarter of their length, and each is multiplied by `window`, centred in it. With `center`, the signal is first padded by half a frame at each end. `win_length` alone is a window of ones.
    ///
    /// `stft_with` also takes `hop_length`, `window`, `center`, `win_length`, `pad_mode`, `normalized`, `onesided`.
    #[must_use]
    #[track_caller]
    pub fn stft(&self, n_fft: impl Int) -> Tensor {
        extend::or_panic(stft(self, n_fft))
    }
}

/// The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
#[track_caller]
pub fn hann_window_with(
    window_length: impl Int,
    options: HannWindowOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        window_length: i64,
        HannWindowOptions { periodic, dtype, device }: HannWindowOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("hann_window").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::window_functions::hann(
            window_length,
            periodic,
            dtype,
            device.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("hann_window");
    call.finish(forward(&call, window_length.int(), options))
}

/// The rare parameters of `hann_window`.
#[derive(Clone, Debug)]
pub struct HannWindowOptions {
    pub(crate) periodic: bool,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for HannWindowOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl HannWindowOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            periodic: true,
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `periodic`, which is `true` by default.
    #[must_use]
    pub fn periodic(mut self, periodic: bool) -> Self {
        self.periodic = periodic;
        self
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

/// The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
///
/// `hann_window_with` also takes `periodic`, `dtype`, `device`.
#[track_caller]
pub fn hann_window(window_length: impl Int) -> Result<Tensor> {
    hann_window_with(window_length, HannWindowOptions::new())
}

impl Tensor {
    /// The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    #[must_use]
    #[track_caller]
    pub fn hann_window_with(
        window_length: impl Int,
        options: HannWindowOptions,
    ) -> Tensor {
        extend::or_panic(hann_window_with(window_length, options))
    }
    /// The Hann window, `0.5 - 0.5·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    ///
    /// `hann_window_with` also takes `periodic`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn hann_window(window_length: impl Int) -> Tensor {
        extend::or_panic(hann_window(window_length))
    }
}

/// The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
#[track_caller]
pub fn hamming_window_with(
    window_length: impl Int,
    options: HammingWindowOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        window_length: i64,
        HammingWindowOptions { periodic, dtype, device }: HammingWindowOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("hamming_window").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::window_functions::hamming(
            window_length,
            periodic,
            dtype,
            device.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("hamming_window");
    call.finish(forward(&call, window_length.int(), options))
}

/// The rare parameters of `hamming_window`.
#[derive(Clone, Debug)]
pub struct HammingWindowOptions {
    pub(crate) periodic: bool,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for HammingWindowOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl HammingWindowOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            periodic: true,
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `periodic`, which is `true` by default.
    #[must_use]
    pub fn periodic(mut self, periodic: bool) -> Self {
        self.periodic = periodic;
        self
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

/// The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
///
/// `hamming_window_with` also takes `periodic`, `dtype`, `device`.
#[track_caller]
pub fn hamming_window(window_length: impl Int) -> Result<Tensor> {
    hamming_window_with(window_length, HammingWindowOptions::new())
}

impl Tensor {
    /// The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    #[must_use]
    #[track_caller]
    pub fn hamming_window_with(
        window_length: impl Int,
        options: HammingWindowOptions,
    ) -> Tensor {
        extend::or_panic(hamming_window_with(window_length, options))
    }
    /// The Hamming window, `0.54 - 0.46·cos(2πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    ///
    /// `hamming_window_with` also takes `periodic`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn hamming_window(window_length: impl Int) -> Tensor {
        extend::or_panic(hamming_window(window_length))
    }
}

/// The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
#[track_caller]
pub fn blackman_window_with(
    window_length: impl Int,
    options: BlackmanWindowOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        window_length: i64,
        BlackmanWindowOptions { periodic, dtype, device }: BlackmanWindowOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("blackman_window").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::window_functions::blackman(
            window_length,
            periodic,
            dtype,
            device.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("blackman_window");
    call.finish(forward(&call, window_length.int(), options))
}

/// The rare parameters of `blackman_window`.
#[derive(Clone, Debug)]
pub struct BlackmanWindowOptions {
    pub(crate) periodic: bool,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for BlackmanWindowOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BlackmanWindowOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            periodic: true,
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `periodic`, which is `true` by default.
    #[must_use]
    pub fn periodic(mut self, periodic: bool) -> Self {
        self.periodic = periodic;
        self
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

/// The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
///
/// `blackman_window_with` also takes `periodic`, `dtype`, `device`.
#[track_caller]
pub fn blackman_window(window_length: impl Int) -> Result<Tensor> {
    blackman_window_with(window_length, BlackmanWindowOptions::new())
}

impl Tensor {
    /// The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    #[must_use]
    #[track_caller]
    pub fn blackman_window_with(
        window_length: impl Int,
        options: BlackmanWindowOptions,
    ) -> Tensor {
        extend::or_panic(blackman_window_with(window_length, options))
    }
    /// The Blackman window, `0.42 - 0.5·cos(2πt) + 0.08·cos(4πt)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    ///
    /// `blackman_window_with` also takes `periodic`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn blackman_window(window_length: impl Int) -> Tensor {
        extend::or_panic(blackman_window(window_length))
    }
}

/// The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
#[track_caller]
pub fn bartlett_window_with(
    window_length: impl Int,
    options: BartlettWindowOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        window_length: i64,
        BartlettWindowOptions { periodic, dtype, device }: BartlettWindowOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("bartlett_window").entered();
        if extend::complex::is_in(&dtype) {
            return Err(extend::complex::refused());
        }
        call.check_devices(&[])?;
        let result = rules::window_functions::bartlett(
            window_length,
            periodic,
            dtype,
            device.as_ref(),
        )?;
        let result = Tensor::from_array(result);
        Ok(result)
    }
    let call = Call::enter("bartlett_window");
    call.finish(forward(&call, window_length.int(), options))
}

/// The rare parameters of `bartlett_window`.
#[derive(Clone, Debug)]
pub struct BartlettWindowOptions {
    pub(crate) periodic: bool,
    pub(crate) dtype: DType,
    pub(crate) device: Option<Device>,
}
impl Default for BartlettWindowOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl BartlettWindowOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            periodic: true,
            dtype: DType::F32,
            device: None,
        }
    }
    /// Sets `periodic`, which is `true` by default.
    #[must_use]
    pub fn periodic(mut self, periodic: bool) -> Self {
        self.periodic = periodic;
        self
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

/// The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
///
/// `bartlett_window_with` also takes `periodic`, `dtype`, `device`.
#[track_caller]
pub fn bartlett_window(window_length: impl Int) -> Result<Tensor> {
    bartlett_window_with(window_length, BartlettWindowOptions::new())
}

impl Tensor {
    /// The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    #[must_use]
    #[track_caller]
    pub fn bartlett_window_with(
        window_length: impl Int,
        options: BartlettWindowOptions,
    ) -> Tensor {
        extend::or_panic(bartlett_window_with(window_length, options))
    }
    /// The Bartlett window, `1 - abs(2t - 1)` for `t` from 0 to 1. A periodic one leaves out 1, as suits `stft`.
    ///
    /// `bartlett_window_with` also takes `periodic`, `dtype`, `device`.
    #[must_use]
    #[track_caller]
    pub fn bartlett_window(window_length: impl Int) -> Tensor {
        extend::or_panic(bartlett_window(window_length))
    }
}

/// `stft`, as complex numbers.
#[track_caller]
pub fn stft_complex_with(
    input: &Tensor,
    n_fft: impl Int,
    options: StftComplexOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        n_fft: i64,
        StftComplexOptions {
            hop_length,
            window,
            center,
            win_length,
            pad_mode,
            normalized,
            onesided,
        }: StftComplexOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("stft_complex").entered();
        if extend::complex::is_in(&input) || extend::complex::is_in(&window) {
            return Err(extend::complex::refused());
        }
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let window = autocast.owned(window)?;
        call.check_devices(&[Some(input), window.as_ref()])?;
        call.traced(|| {
            rules::signal::stft_complex(
                input,
                n_fft,
                hop_length,
                window.as_ref(),
                center,
                win_length,
                pad_mode,
                normalized,
                onesided,
            )
        })
    }
    let call = Call::enter("stft_complex");
    call.finish(forward(&call, input, n_fft.int(), options))
}

/// The rare parameters of `stft_complex`.
#[derive(Clone, Debug)]
pub struct StftComplexOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) win_length: Option<i64>,
    pub(crate) pad_mode: PadMode,
    pub(crate) normalized: bool,
    pub(crate) onesided: bool,
}
impl Default for StftComplexOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl StftComplexOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            hop_length: None,
            window: None,
            center: true,
            win_length: None,
            pad_mode: PadMode::Reflect,
            normalized: false,
            onesided: true,
        }
    }
    /// Sets `hop_length`, which is `None` by default.
    #[must_use]
    pub fn hop_length(mut self, hop_length: impl Into<Option<i64>>) -> Self {
        self.hop_length = hop_length.into();
        self
    }
    /// Sets `window`, which is `None` by default.
    #[must_use]
    pub fn window(mut self, window: impl OptionalTensor) -> Self {
        self.window = window.tensor();
        self
    }
    /// Sets `center`, which is `true` by default.
    #[must_use]
    pub fn center(mut self, center: bool) -> Self {
        self.center = center;
        self
    }
    /// Sets `win_length`, which is `None` by default.
    #[must_use]
    pub fn win_length(mut self, win_length: impl Into<Option<i64>>) -> Self {
        self.win_length = win_length.into();
        self
    }
    /// Sets `pad_mode`, which is `"reflect"` by default.
    #[must_use]
    pub fn pad_mode(mut self, pad_mode: PadMode) -> Self {
        self.pad_mode = pad_mode;
        self
    }
    /// Sets `normalized`, which is `false` by default.
    #[must_use]
    pub fn normalized(mut self, normalized: bool) -> Self {
        self.normalized = normalized;
        self
    }
    /// Sets `onesided`, which is `true` by default.
    #[must_use]
    pub fn onesided(mut self, onesided: bool) -> Self {
        self.onesided = onesided;
        self
    }
}

/// `stft`, as complex numbers.
///
/// `stft_complex_with` also takes `hop_length`, `window`, `center`, `win_length`, `pad_mode`, `normalized`, `onesided`.
#[doc(alias = "stft")]
#[track_caller]
pub fn stft_complex(input: &Tensor, n_fft: impl Int) -> Result<Tensor> {
    stft_complex_with(input, n_fft, StftComplexOptions::new())
}

impl Tensor {
    /// `stft`, as complex numbers.
    #[must_use]
    #[track_caller]
    pub fn stft_complex_with(
        &self,
        n_fft: impl Int,
        options: StftComplexOptions,
    ) -> Tensor {
        extend::or_panic(stft_complex_with(self, n_fft, options))
    }
    /// `stft`, as complex numbers.
    ///
    /// `stft_complex_with` also takes `hop_length`, `window`, `center`, `win_length`, `pad_mode`, `normalized`, `onesided`.
    #[doc(alias = "stft")]
    #[must_use]
    #[track_caller]
    pub fn stft_complex(&self, n_fft: impl Int) -> Tensor {
        extend::or_panic(stft_complex(self, n_fft))
    }
}

/// The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it.
#[track_caller]
pub fn istft_with(
    input: &Tensor,
    n_fft: impl Int,
    options: IstftOptions,
) -> Result<Tensor> {
    fn forward(
        call: &Call,
        input: &Tensor,
        n_fft: i64,
        IstftOptions {
            hop_length,
            win_length,
            window,
            center,
            normalized,
            length,
        }: IstftOptions,
    ) -> Result<Tensor> {
        let _span = trace_span!("istft").entered();
        let autocast = call.autocast_f32();
        let input = &*autocast.borrowed(input)?;
        let window = autocast.owned(window)?;
        call.check_devices(&[Some(input), window.as_ref()])?;
        call.traced(|| {
            rules::signal::istft(
                input,
                n_fft,
                hop_length,
                win_length,
                window.as_ref(),
                center,
                normalized,
                length,
            )
        })
    }
    let call = Call::enter("istft");
    call.finish(forward(&call, input, n_fft.int(), options))
}

/// The rare parameters of `istft`.
#[derive(Clone, Debug)]
pub struct IstftOptions {
    pub(crate) hop_length: Option<i64>,
    pub(crate) win_length: Option<i64>,
    pub(crate) window: Option<Tensor>,
    pub(crate) center: bool,
    pub(crate) normalized: bool,
    pub(crate) length: Option<i64>,
}
impl Default for IstftOptions {
    fn default() -> Self {
        Self::new()
    }
}
impl IstftOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self {
            hop_length: None,
            win_length: None,
            window: None,
            center: true,
            normalized: false,
            length: None,
        }
    }
    /// Sets `hop_length`, which is `None` by default.
    #[must_use]
    pub fn hop_length(mut self, hop_length: impl Into<Option<i64>>) -> Self {
        self.hop_length = hop_length.into();
        self
    }
    /// Sets `win_length`, which is `None` by default.
    #[must_use]
    pub fn win_length(mut self, win_length: impl Into<Option<i64>>) -> Self {
        self.win_length = win_length.into();
        self
    }
    /// Sets `window`, which is `None` by default.
    #[must_use]
    pub fn window(mut self, window: impl OptionalTensor) -> Self {
        self.window = window.tensor();
        self
    }
    /// Sets `center`, which is `true` by default.
    #[must_use]
    pub fn center(mut self, center: bool) -> Self {
        self.center = center;
        self
    }
    /// Sets `normalized`, which is `false` by default.
    #[must_use]
    pub fn normalized(mut self, normalized: bool) -> Self {
        self.normalized = normalized;
        self
    }
    /// Sets `length`, which is `None` by default.
    #[must_use]
    pub fn length(mut self, length: impl Into<Option<i64>>) -> Self {
        self.length = length.into();
        self
    }
}

/// The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it.
///
/// `istft_with` also takes `hop_length`, `win_length`, `window`, `center`, `normalized`, `length`.
#[track_caller]
pub fn istft(input: &Tensor, n_fft: impl Int) -> Result<Tensor> {
    istft_with(input, n_fft, IstftOptions::new())
}

impl Tensor {
    /// The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it.
    #[must_use]
    #[track_caller]
    pub fn istft_with(&self, n_fft: impl Int, options: IstftOptions) -> Tensor {
        extend::or_panic(istft_with(self, n_fft, options))
    }
    /// The signal whose `stft` with the same settings is nearest to `input`, which is complex, or has a last dimension for the parts. `length` cuts or pads it.
    ///
    /// `istft_with` also takes `hop_length`, `win_length`, `window`, `center`, `normalized`, `length`.
    #[must_use]
    #[track_caller]
    pub fn istft(&self, n_fft: impl Int) -> Tensor {
        extend::or_panic(istft(self, n_fft))
    }
}
