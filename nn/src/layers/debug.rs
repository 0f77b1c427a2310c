//! `{:?}` for layers, so that a model can derive it. It shows shapes, and reads no tensor.

use std::fmt;

use super::*;
use crate::Module;

fn describe(name: &str, layer: &dyn Module, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut fields = f.debug_struct(name);
    for (name, tensor) in layer.state_dict() {
        fields.field(&name, &format_args!("{}{:?}", tensor.dtype(), tensor.shape()));
    }
    fields.finish()
}

macro_rules! described {
    ($($layer:ident)*) => {$(
        impl fmt::Debug for $layer {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                describe(stringify!($layer), self, f)
            }
        }
    )*};
}

described! {
    AdaptiveAvgPool1d AdaptiveAvgPool2d AdaptiveAvgPool3d AdaptiveMaxPool1d AdaptiveMaxPool2d
    AdaptiveMaxPool3d AffineGrid AvgPool1d AvgPool2d AvgPool3d BatchNorm1d BatchNorm2d BatchNorm3d
    Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d ConvTranspose3d Dropout Dropout1d
    Dropout2d Dropout3d Elu Embedding EmbeddingBag Flatten Gelu Glu GridSample GroupNorm Gru
    GruCell GumbelSoftmax Hardsigmoid Hardswish Identity InstanceNorm1d InstanceNorm2d
    InstanceNorm3d LayerNorm LeakyRelu Linear LogSigmoid LogSoftmax Lora Lstm LstmCell MaxPool1d
    MaxPool2d MaxPool3d MelSpectrogram Mish MultiheadAttention Pad PixelShuffle Prelu Relu Relu6
    RmsNorm Selu Sequential Sigmoid Silu Snake Softmax Softplus Softsign Tanh Transformer
    TransformerDecoder TransformerDecoderLayer TransformerEncoder TransformerEncoderLayer
    Unflatten Upsample
}

impl<L: Weighted> fmt::Debug for WeightNorm<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe("WeightNorm", self, f)
    }
}

impl<L: Weighted> fmt::Debug for SpectralNorm<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe("SpectralNorm", self, f)
    }
}
