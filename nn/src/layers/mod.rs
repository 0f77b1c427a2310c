//! Layers, with PyTorch's parameter names, layouts, defaults and initialisation.
//!
//! Each is made on the default device. Its tensors are public, so they can be read, tied or replaced.

mod activation;
mod attention;
mod batch_norm;
mod cache;
mod conv;
mod debug;
mod dropout;
mod embedding;
pub mod init;
mod instance_norm;
mod linear;
mod lora;
mod loss;
mod mel;
mod norm;
mod pool;
mod quantized;
mod recurrent;
mod resize;
mod sequential;
mod spectral_norm;
mod transformer;
mod weight_norm;

pub use activation::{
    Elu, Gelu, Glu, GumbelSoftmax, Hardsigmoid, Hardswish, Identity, LeakyRelu, LogSigmoid,
    LogSoftmax, Mish, Prelu, Relu, Relu6, Selu, Sigmoid, Silu, Snake, Softmax, Softplus, Softsign,
    Tanh,
};
pub use attention::{AttentionOptions, MultiheadAttention};
pub use batch_norm::{BatchNorm1d, BatchNorm2d, BatchNorm3d};
pub use cache::KvCache;
pub use conv::{Conv1d, Conv2d, Conv3d, ConvTranspose1d, ConvTranspose2d, ConvTranspose3d};
pub use dropout::{Dropout, Dropout1d, Dropout2d, Dropout3d};
pub use embedding::{Embedding, EmbeddingBag};
use gradloom_ops::Tensor;
pub use instance_norm::{InstanceNorm1d, InstanceNorm2d, InstanceNorm3d};
pub use linear::Linear;
pub use lora::Lora;
pub use loss::{
    BceLoss, BceWithLogitsLoss, CosineEmbeddingLoss, CrossEntropyLoss, CtcLoss, GaussianNllLoss,
    HingeEmbeddingLoss, HuberLoss, KlDivLoss, L1Loss, MarginRankingLoss, MseLoss,
    MultiLabelMarginLoss, MultiLabelSoftMarginLoss, MultiMarginLoss, NllLoss, PoissonNllLoss,
    SmoothL1Loss, SoftMarginLoss, TripletMarginLoss,
};
pub use mel::{MelScale, MelSpectrogram};
pub use norm::{GroupNorm, LayerNorm, RmsNorm};
pub use pool::{
    AdaptiveAvgPool1d, AdaptiveAvgPool2d, AdaptiveAvgPool3d, AdaptiveMaxPool1d, AdaptiveMaxPool2d,
    AdaptiveMaxPool3d, AvgPool1d, AvgPool2d, AvgPool3d, MaxPool1d, MaxPool2d, MaxPool3d,
};
pub use recurrent::{Gru, GruCell, Lstm, LstmCell};
pub use resize::{AffineGrid, Flatten, GridSample, Pad, PixelShuffle, Unflatten, Upsample};
pub use sequential::{Layer, Sequential};
pub use spectral_norm::SpectralNorm;
pub use transformer::{
    Transformer, TransformerDecoder, TransformerDecoderLayer, TransformerEncoder,
    TransformerEncoderLayer,
};
pub use weight_norm::{WeightNorm, Weighted};

pub use crate::module::Mode;

/// A parameter that is uniform within `1 / sqrt(fan_in)` of 0.
#[track_caller]
fn uniform_parameter(shape: &[usize], fan_in: usize) -> Tensor {
    let bound = if fan_in == 0 { 0.0 } else { 1.0 / (fan_in as f64).sqrt() };
    Tensor::uniform(-bound, bound, shape).requires_grad_(true)
}

/// Implements [`Layer`] by the inherent `forward`, which callers can use without importing the trait.
macro_rules! layers {
    ($($layer:ty),*) => {$(
        impl super::Layer for $layer {
            fn forward(&self, input: &Tensor) -> Tensor {
                <$layer>::forward(self, input)
            }
        }
    )*};
}

/// Defines builder methods that pass their argument on to the field `options`.
macro_rules! options {
    ($($(#[$docs:meta])* $name:ident: $ty:ty),*) => {$(
        $(#[$docs])*
        #[must_use]
        pub fn $name(mut self, $name: $ty) -> Self {
            self.options = self.options.$name($name);
            self
        }
    )*};
}

use {layers, options};
