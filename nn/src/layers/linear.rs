//! The fully connected layer.

use std::ops::Range;

use gradloom_ops::Tensor;

use super::{Lora, layers, quantized::Packing, uniform_parameter, weight_norm::Lengths};
use crate::Module;

/// `input · weightᵀ + bias`.
#[derive(Clone, Module)]
#[non_exhaustive]
pub struct Linear {
    /// `[outputs, inputs]`, or packed words after [`quantize`](Linear::quantize).
    pub weight: Tensor,
    /// `[outputs]`.
    pub bias: Option<Tensor>,
    /// The adapter, if [`add_lora`](Linear::add_lora) has given it one.
    #[module(flatten)]
    pub lora: Option<Lora>,
    #[module(skip)]
    pub(super) lengths: Lengths,
    #[module(skip)]
    pub(super) packing: Option<Packing>,
}

impl Linear {
    /// A layer with a bias.
    #[track_caller]
    pub fn new(inputs: usize, outputs: usize) -> Linear {
        Linear {
            weight: uniform_parameter(&[outputs, inputs], inputs),
            bias: Some(uniform_parameter(&[outputs], inputs)),
            lora: None,
            lengths: Lengths::default(),
            packing: None,
        }
    }

    /// The same layer with no bias.
    #[must_use]
    pub fn without_bias(self) -> Linear {
        Linear { bias: None, ..self }
    }

    /// Maps `[…, inputs]` to `[…, outputs]`.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        let output = match &self.packing {
            Some(packing) => packing.linear(input, &self.weight, &self.bias),
            None => input.linear(&self.weight, &self.bias),
        };
        let Some(Lora { a, b, dropout, scale, .. }) = &self.lora else { return output };
        let narrow = dropout.forward(&input.cast(a.dtype())).linear(a, None);
        (&output + (narrow * *scale).linear(b, None)).cast(output.dtype())
    }

    /// Only these outputs of [`forward`](Linear::forward).
    #[track_caller]
    pub(super) fn forward_part(&self, input: &Tensor, range: Range<usize>) -> Tensor {
        if self.packing.is_some() {
            return self.forward(input).narrow(-1, range.start, range.len());
        }
        let part = |tensor: &Tensor| tensor.narrow(0, range.start, range.len());
        let layer = Linear {
            weight: part(&self.weight),
            bias: self.bias.as_ref().map(part),
            lora: self.lora.as_ref().map(|lora| Lora { b: part(&lora.b), ..lora.clone() }),
            lengths: Lengths::default(),
            packing: None,
        };
        layer.forward(input)
    }
}

layers!(Linear);
