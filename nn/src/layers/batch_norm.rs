//! Layers that normalise each channel over the batch.

use gradloom_ops::{
    DType, Tensor,
    ops::{self, BatchNormOptions},
    running_statistics::move_statistics,
};

use super::{Mode, layers, options};
use crate::Module;

macro_rules! batch_norm {
    ($layer:ident, $ranks:pat, $shape:literal) => {
        #[doc = concat!("Brings each channel of `", $shape, "` to mean 0 and variance 1, then scales and shifts it.")]
        ///
        /// In training it uses the statistics of the batch, and moves its running ones towards them.
        /// In evaluation it uses the running ones.
        #[derive(Clone, Module)]
        pub struct $layer {
            /// The scale of each channel.
            pub weight: Option<Tensor>,
            /// The shift of each channel.
            pub bias: Option<Tensor>,
            /// The moving average of each channel's mean.
            #[module(buffer)]
            pub running_mean: Tensor,
            /// The moving average of each channel's unbiased variance.
            #[module(buffer)]
            pub running_var: Tensor,
            /// The batches that it has seen in training.
            #[module(buffer)]
            pub num_batches_tracked: Tensor,
            mode: Mode,
            #[module(skip)]
            options: BatchNormOptions,
        }

        impl $layer {
            /// A layer for this many channels.
            #[track_caller]
            pub fn new(channels: usize) -> Self {
                Self {
                    weight: Some(Tensor::ones(channels).requires_grad_(true)),
                    bias: Some(Tensor::zeros(channels).requires_grad_(true)),
                    running_mean: Tensor::zeros(channels),
                    running_var: Tensor::ones(channels),
                    num_batches_tracked: Tensor::zeros(()).cast(DType::I64),
                    mode: Mode::new(),
                    options: BatchNormOptions::new(),
                }
            }

            options! {
                /// Sets what is added to the variance, `1e-5` by default.
                eps: f64,
                /// Sets how far a batch moves the running statistics, 0.1 by default.
                momentum: f64
            }

            /// The same layer with no scale and no shift.
            #[must_use]
            pub fn without_affine(self) -> Self {
                Self { weight: None, bias: None, ..self }
            }

            /// Applies the layer.
            #[track_caller]
            pub fn forward(&self, input: &Tensor) -> Tensor {
                assert!(
                    matches!(input.ndim(), $ranks),
                    "{}: the input is {:?}, but must be {}",
                    stringify!($layer),
                    input.shape(),
                    $shape
                );
                let (mean, variance) = (&self.running_mean, &self.running_var);
                let options = self.options.clone().training(self.mode.is_training());
                let output = input.batch_norm_with(mean, variance, &self.weight, &self.bias, options);
                if self.mode.is_training() {
                    let (count, weight) = (&self.num_batches_tracked, self.weight.as_ref());
                    let moved = move_statistics(&[count], [input, &output], weight, || ops::add_(count, 1));
                    if let Err(error) = moved {
                        panic!("{error}");
                    }
                }
                output
            }
        }

        layers!($layer);
    };
}

batch_norm!(BatchNorm1d, 2 | 3, "[batch, channels] or [batch, channels, length]");
batch_norm!(BatchNorm2d, 4, "[batch, channels, height, width]");
batch_norm!(BatchNorm3d, 5, "[batch, channels, depth, height, width]");
