//! The mel spectrogram.

use gradloom_ops::{Tensor, autocast, ops::StftOptions};

use super::layers;
use crate::Module;

/// A formula for the pitch, in mels, of a frequency.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MelScale {
    /// `2595 · log10(1 + hertz / 700)`, which is torchaudio's default.
    Htk,
    /// Linear up to 1 kHz and logarithmic above, which is librosa's default.
    Slaney,
}

impl MelScale {
    // Slaney's scale has 15 mels up to 1 kHz, and then 27 for each factor of 6.4.
    fn mels(self, hertz: f64) -> f64 {
        match self {
            MelScale::Htk => 2595.0 * (1.0 + hertz / 700.0).log10(),
            MelScale::Slaney if hertz < 1000.0 => hertz * 0.015,
            MelScale::Slaney => 15.0 + 27.0 * (hertz / 1000.0).log(6.4),
        }
    }

    fn hertz(self, mels: f64) -> f64 {
        match self {
            MelScale::Htk => 700.0 * (10f64.powf(mels / 2595.0) - 1.0),
            MelScale::Slaney if mels < 15.0 => mels / 0.015,
            MelScale::Slaney => 1000.0 * 6.4f64.powf((mels - 15.0) / 27.0),
        }
    }
}

/// Triangular filters over the frequencies of a Fourier transform.
#[derive(Clone, Copy)]
struct Bank {
    sample_rate: u32,
    n_fft: usize,
    n_mels: usize,
    range: [f64; 2],
    scale: MelScale,
    equal_areas: bool,
}

impl Bank {
    /// `[frequencies, mels]`.
    #[track_caller]
    fn filters(self) -> Tensor {
        let Bank { sample_rate, n_fft, n_mels, range: [f_min, f_max], scale, .. } = self;
        assert!(
            n_fft > 1 && n_mels > 0,
            "MelSpectrogram: `n_fft` is {n_fft} and `n_mels` {n_mels}, but they must be at least 2 and 1"
        );
        assert!(
            0.0 <= f_min && f_min < f_max && f_max.is_finite(),
            "MelSpectrogram: the frequencies go from {f_min} to {f_max} Hz, but must rise from at least 0"
        );
        let (low, high) = (scale.mels(f_min), scale.mels(f_max));
        let edge = |at: usize| scale.hertz(low + (high - low) * at as f64 / (n_mels + 1) as f64);
        let edges: Vec<_> = (0..n_mels + 2).map(edge).collect();
        let mut weights = Vec::new();
        for bin in 0..=n_fft / 2 {
            let hertz = f64::from(sample_rate) * bin as f64 / n_fft as f64;
            weights.extend(edges.array_windows().map(|&[start, peak, end]| {
                let weight = ((hertz - start) / (peak - start)).min((end - hertz) / (end - peak));
                let height = if self.equal_areas { 2.0 / (end - start) } else { 1.0 };
                (weight.max(0.0) * height) as f32
            }));
        }
        Tensor::from_vec(weights, [n_fft / 2 + 1, n_mels])
    }
}

/// The power of a signal in bands of equal steps in pitch, with torchaudio's names and defaults.
/// It is differentiable, so it can be part of a loss.
#[derive(Clone, Module)]
pub struct MelSpectrogram {
    /// What each frame is multiplied by: a periodic Hann window, unless you replace it.
    #[module(buffer, rename = "spectrogram.window")]
    pub window: Tensor,
    /// The weight of each frequency in each band, `[n_fft / 2 + 1, n_mels]`.
    #[module(buffer, rename = "mel_scale.fb")]
    pub filters: Tensor,
    #[module(skip)]
    bank: Bank,
    hop_length: Option<usize>,
    power: f64,
    center: bool,
}

impl MelSpectrogram {
    /// `n_mels` bands up to half the sample rate, from frames of `n_fft` samples.
    #[track_caller]
    pub fn new(sample_rate: u32, n_fft: usize, n_mels: usize) -> MelSpectrogram {
        let range = [0.0, f64::from(sample_rate) / 2.0];
        let bank =
            Bank { sample_rate, n_fft, n_mels, range, scale: MelScale::Htk, equal_areas: false };
        let (filters, window) = (bank.filters(), Tensor::hann_window(n_fft));
        MelSpectrogram { window, filters, bank, hop_length: None, power: 2.0, center: true }
    }

    #[track_caller]
    fn with_bank(mut self, change: impl FnOnce(&mut Bank)) -> Self {
        change(&mut self.bank);
        Self { filters: self.bank.filters(), ..self }
    }

    /// Sets the frequencies, in hertz, that the bands cover.
    #[must_use]
    #[track_caller]
    pub fn frequencies(self, f_min: f64, f_max: f64) -> Self {
        self.with_bank(|bank| bank.range = [f_min, f_max])
    }

    /// Sets the formula for the pitch, [`MelScale::Htk`] by default.
    #[must_use]
    pub fn mel_scale(self, scale: MelScale) -> Self {
        self.with_bank(|bank| bank.scale = scale)
    }

    /// Whether the filters have equal areas, as in librosa, rather than equal heights.
    #[must_use]
    pub fn slaney_norm(self, equal_areas: bool) -> Self {
        self.with_bank(|bank| bank.equal_areas = equal_areas)
    }

    /// Sets the length of the window, which is centred in the frame and by default fills it.
    #[must_use]
    #[track_caller]
    pub fn win_length(self, samples: usize) -> Self {
        Self { window: Tensor::hann_window(samples), ..self }
    }

    /// Sets the step between frames, by default half the window.
    #[must_use]
    pub fn hop_length(self, samples: usize) -> Self {
        Self { hop_length: Some(samples), ..self }
    }

    /// Sets the exponent of the magnitudes: 2 by default, or 1 for the magnitudes themselves.
    #[must_use]
    #[track_caller]
    pub fn power(self, power: f64) -> Self {
        assert!(power > 0.0, "MelSpectrogram: `power` is {power}, but must be above 0");
        Self { power, ..self }
    }

    /// Whether the signal is first reflected by half a frame at each end, as it is by default.
    #[must_use]
    pub fn center(self, center: bool) -> Self {
        Self { center, ..self }
    }

    /// Maps `[…, samples]` to `[…, n_mels, frames]`, in at least `f32`, as powers overflow `f16`.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        let Some((&samples, leading)) = input.shape().split_last() else {
            panic!("MelSpectrogram: the input has no dimensions, but must be […, samples]")
        };
        let dtype = input.dtype().widened();
        let signals = input.cast(dtype).reshape([leading.iter().product(), samples]);
        let hop = self.hop_length.unwrap_or(self.window.numel() / 2) as i64;
        let options = StftOptions::new().hop_length(hop).center(self.center);
        let spectrum = signals.stft_with(self.bank.n_fft, options.window(&self.window.cast(dtype)));
        let powers = if self.power == 2.0 {
            spectrum.square().sum(-1)
        } else {
            spectrum.vector_norm(2.0, -1).pow(self.power)
        };
        let bands = autocast(None, || self.filters.cast(dtype).t().matmul(&powers));
        bands.reshape([leading, &bands.shape()[1..]].concat())
    }
}

layers!(MelSpectrogram);
