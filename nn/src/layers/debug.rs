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
    AdaptiveAvgPool1d AdaptiveAvgPool2d AvgPool1d AvgPool2d BatchNorm1d BatchNorm2d BatchNorm3d
    Conv1d Conv2d Conv3d ConvTranspose1d ConvTranspose2d Dropout Dropout2d Elu Embedding Flatten
    Gelu GroupNorm Gru Identity LayerNorm LeakyRelu Linear LogSoftmax Lora Lstm MaxPool1d
    MaxPool2d MelSpectrogram Mish MultiheadAttention Prelu Relu RmsNorm Sequential Sigmoid Silu
    Snake Softmax Softplus Tanh TransformerEncoderLayer Upsample
}

impl<L: Weighted> fmt::Debug for WeightNorm<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe("WeightNorm", self, f)
    }
}
