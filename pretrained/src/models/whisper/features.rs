//! The log-mel spectrogram that Whisper reads.

use gradloom::{Result, nn::MelScale, prelude::*};

use crate::{Config, error::ensure};

/// Turns sound into Whisper's features, by the settings of `preprocessor_config.json`.
#[derive(Clone)]
pub struct LogMel {
    spectrogram: nn::MelSpectrogram,
    sample_rate: u32,
    window: usize,
    frames: usize,
}

impl LogMel {
    /// The features of a Whisper model with these settings.
    pub fn new(config: &Config) -> Result<LogMel> {
        let none = Config::from_json(serde_json::json!({}))?;
        let own = config.preprocessor().unwrap_or(&none);
        own.require_off("dither")?;
        own.require_off("padding_value")?;
        own.require("padding_side", "right")?;
        let bands = config.whole("num_mel_bins", 1..=1024)?.unwrap_or(80);
        own.require("feature_size", bands)?;
        let rate = own.whole("sampling_rate", 1..=384_000)?.unwrap_or(16_000);
        let n_fft = own.whole("n_fft", 2..=16_384)?.unwrap_or(400);
        let hop = own.whole("hop_length", 1..=n_fft)?.unwrap_or(160);
        let window = own.whole("chunk_length", 1..=600)?.unwrap_or(30) * rate;
        let frames = 2 * config.rows("max_source_positions", 1500)?;
        if (window - n_fft % 2) / hop != frames || window <= n_fft {
            return Err(own.fault(format_args!(
                "`chunk_length` and `hop_length` give {} frames, but the model takes {frames}",
                window / hop
            )));
        }
        let spectrogram = nn::MelSpectrogram::new(rate as u32, n_fft, bands)
            .frequencies(0.0, 8000.0)
            .mel_scale(MelScale::Slaney)
            .slaney_norm(true)
            .hop_length(hop);
        Ok(LogMel { spectrogram, sample_rate: rate as u32, window, frames })
    }

    /// The samples of a second that the sound must have.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// The samples that the model hears at once, which are 30 seconds in the published ones.
    pub fn window(&self) -> usize {
        self.window
    }

    /// Maps sound `[batch, samples]`, from -1 to 1, to `[batch, bands, frames]`. It fills the window up with silence.
    pub fn forward(&self, sound: &Tensor) -> Result<Tensor> {
        ensure!(
            matches!(*sound.shape(), [rows, samples] if rows > 0 && samples <= self.window)
                && sound.dtype().is_float(),
            "the sound is {}{:?}, but must be floats [batch, samples], with at most {} samples",
            sound.dtype(),
            sound.shape(),
            self.window
        );
        let sound = ops::to_device(sound, self.spectrogram.window.device())?.cast(DType::F32);
        let powers = self.spectrogram.forward(&sound.pad([0, self.window - sound.size(1)]));
        let levels = powers.narrow(2, 0, self.frames).clamp_min(1e-10).log10();
        // All that is more than 80 dB below the peak counts as that.
        Ok((levels.maximum(levels.amax_keepdim([1, 2]) - 8.0) + 4.0) / 4.0)
    }
}
