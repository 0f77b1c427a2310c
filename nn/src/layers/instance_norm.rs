//! Layers that normalise each channel of each sample.

use gradloom_ops::{DType, Tensor, ops::InstanceNormOptions};

use super::{Mode, layers, options};
use crate::Module;

macro_rules! instance_norm {
    ($layer:ident, $rank:literal, $sizes:literal) => {
        #[doc = concat!("Brings each channel of each sample of `[batch, channels, ", $sizes, "]` to mean 0 and variance 1.")]
        #[derive(Clone, Module)]
        pub struct $layer {
            /// The scale of each channel.
            pub weight: Option<Tensor>,
            /// The shift of each channel.
            pub bias: Option<Tensor>,
            /// The moving average of each channel's mean.
            #[module(buffer)]
            pub running_mean: Option<Tensor>,
            /// The moving average of each channel's unbiased variance.
            #[module(buffer)]
            pub running_var: Option<Tensor>,
            /// PyTorch saves this with the running statistics, and leaves it at 0.
            #[module(buffer)]
            num_batches_tracked: Option<Tensor>,
            channels: usize,
            mode: Mode,
            #[module(skip)]
            options: InstanceNormOptions,
        }

        impl $layer {
            /// A layer with no parameters and no running statistics.
            pub fn new(channels: usize) -> Self {
                Self {
                    weight: None,
                    bias: None,
                    running_mean: None,
                    running_var: None,
                    num_batches_tracked: None,
                    channels,
                    mode: Mode::new(),
                    options: InstanceNormOptions::new(),
                }
            }

            options! {
                /// Sets what is added to the variance, `1e-5` by default.
                eps: f64,
                /// Sets how far a batch moves the running statistics, 0.1 by default.
                momentum: f64
            }

            /// Whether it then scales and shifts each channel.
            #[must_use]
            #[track_caller]
            pub fn affine(self, affine: bool) -> Self {
                Self {
                    weight: affine.then(|| Tensor::ones(self.channels).requires_grad_(true)),
                    bias: affine.then(|| Tensor::zeros(self.channels).requires_grad_(true)),
                    ..self
                }
            }

            /// Whether it keeps running statistics in training, and uses those in evaluation.
            #[must_use]
            #[track_caller]
            pub fn track_running_stats(self, track: bool) -> Self {
                Self {
                    running_mean: track.then(|| Tensor::zeros(self.channels)),
                    running_var: track.then(|| Tensor::ones(self.channels)),
                    num_batches_tracked: track.then(|| Tensor::zeros(()).cast(DType::I64)),
                    ..self
                }
            }

            /// Applies the layer to a batch or to one sample.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                if input.ndim() == $rank + 1 {
                    return self.forward(&input.unsqueeze(0)).squeeze(0);
                }
                assert!(
                    input.ndim() == $rank + 2,
                    "{}: the input is {:?}, but must be [batch, channels, {}]",
                    stringify!($layer),
                    input.shape(),
                    $sizes
                );
                let options = (self.options.clone().weight(&self.weight).bias(&self.bias))
                    .running_mean(&self.running_mean)
                    .running_var(&self.running_var)
                    .use_input_stats(self.mode.is_training() || self.running_mean.is_none());
                input.instance_norm_with(options)
            }
        }

        layers!($layer);
    };
}

instance_norm!(InstanceNorm1d, 1, "length");
instance_norm!(InstanceNorm2d, 2, "height, width");
instance_norm!(InstanceNorm3d, 3, "depth, height, width");
