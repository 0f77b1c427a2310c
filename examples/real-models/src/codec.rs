//! An audio autoencoder in the style of the Descript Audio Codec, without its quantiser, and its loss.

use gradloom::{
    nn::{Conv1d, ConvTranspose1d, MelScale, MelSpectrogram, Sequential, Snake, WeightNorm, init},
    prelude::*,
};

/// By how much each level of the encoder shortens the signal. Each doubles the channels.
const STRIDES: [usize; 3] = [2, 4, 8];
/// The samples that one frame of the code stands for. A signal's length must be a multiple of it.
pub const HOP: usize = STRIDES[0] * STRIDES[1] * STRIDES[2];
/// The channels of the code.
pub const LATENT: usize = 32;
/// No sample of the reconstruction depends on samples that are further away than this.
pub const REACH: usize = 32 * HOP;

/// A convolution that keeps the length.
fn conv(inputs: usize, outputs: usize, kernel: usize, dilation: usize) -> WeightNorm<Conv1d> {
    WeightNorm::new(
        Conv1d::new(inputs, outputs, kernel).dilation(dilation).padding(kernel / 2 * dilation),
    )
}

#[derive(Clone, Module)]
struct Residual {
    block: Sequential,
}

impl nn::Layer for Residual {
    fn forward(&self, x: &Tensor) -> Tensor {
        x + self.block.forward(x)
    }
}

/// Three residual units, each of which sees three times as far as the one before.
fn residuals(channels: usize) -> Sequential {
    [1, 3, 9].into_iter().fold(Sequential::new(), |units, dilation| {
        let block = Sequential::new()
            .push(Snake::new(channels))
            .push(conv(channels, channels, 7, dilation))
            .push(Snake::new(channels))
            .push(conv(channels, channels, 1, 1));
        units.push(Residual { block })
    })
}

/// The autoencoder.
#[derive(Module)]
pub struct Codec {
    /// From `[batch, 1, samples]` to `[batch, LATENT, samples / HOP]`.
    pub encoder: Sequential,
    /// And back.
    pub decoder: Sequential,
}

impl Codec {
    /// A model with `width` channels at the full sample rate.
    pub fn new(width: usize) -> Codec {
        let mut encoder = Sequential::new().push(conv(1, width, 7, 1));
        let mut channels = width;
        for stride in STRIDES {
            let down =
                Conv1d::new(channels, 2 * channels, 2 * stride).stride(stride).padding(stride / 2);
            encoder = encoder
                .push(residuals(channels))
                .push(Snake::new(channels))
                .push(WeightNorm::new(down));
            channels *= 2;
        }
        let encoder = encoder.push(Snake::new(channels)).push(conv(channels, LATENT, 3, 1));

        let mut decoder = Sequential::new().push(conv(LATENT, channels, 7, 1));
        for stride in STRIDES.into_iter().rev() {
            let up = ConvTranspose1d::new(channels, channels / 2, 2 * stride)
                .stride(stride)
                .padding(stride / 2);
            decoder = decoder
                .push(Snake::new(channels))
                .push(WeightNorm::new(up))
                .push(residuals(channels / 2));
            channels /= 2;
        }
        let decoder =
            decoder.push(Snake::new(width)).push(conv(width, 1, 7, 1)).push(nn::Tanh::new());

        let codec = Codec { encoder, decoder };
        // Filters of length 1 and no biases pass the signal on at about its strength. The residual
        // units keep their shorter filters, so that each adds little at first.
        for (name, parameter) in codec.named_parameters() {
            if name.ends_with("bias") {
                init::zeros_(&parameter);
            } else if name.ends_with("weight_g") && !name.contains("block") {
                init::ones_(&parameter);
            }
        }
        codec
    }

    /// The reconstruction of `[batch, 1, samples]`.
    pub fn forward(&self, signal: &Tensor) -> Tensor {
        self.decoder.forward(&self.encoder.forward(signal))
    }
}

/// The distance between log-mel spectrograms at several scales: short windows see timing, and long ones pitch.
pub struct SpectralLoss(Vec<MelSpectrogram>);

impl SpectralLoss {
    /// A loss for signals of at least 1,024 samples at this rate.
    pub fn new(sample_rate: u32) -> SpectralLoss {
        let scale = |(window, bands): (usize, usize)| {
            let mel = MelSpectrogram::new(sample_rate, window, bands).hop_length(window / 4);
            mel.power(1.0).mel_scale(MelScale::Slaney).slaney_norm(true)
        };
        SpectralLoss([(64, 10), (256, 40), (1024, 160)].map(scale).into())
    }

    /// The mean over the scales of the mean distance.
    pub fn forward(&self, output: &Tensor, target: &Tensor) -> Tensor {
        let distances = self.0.iter().map(|mel| {
            let [output, target] = [output, target].map(|it| mel.forward(it).maximum(1e-5).log10());
            output.l1_loss(&target)
        });
        Tensor::stack(distances, 0).mean(..)
    }
}
