//! The fully connected layer, and its low-rank adapter.

use std::ops::Range;

use gradloom_ops::{Tensor, autocast, grad::no_grad};

use super::{Dropout, layers, uniform_parameter};
use crate::Module;

/// `input · weightᵀ + bias`.
#[derive(Clone, Module)]
#[non_exhaustive]
pub struct Linear {
    /// `[outputs, inputs]`.
    pub weight: Tensor,
    /// `[outputs]`.
    pub bias: Option<Tensor>,
    /// The adapter, if [`add_lora`](Linear::add_lora) has given it one.
    #[module(flatten)]
    pub lora: Option<Lora>,
}

/// A trainable change of low rank to a [`Linear`] layer's weight: `b · a`, times a constant.
/// Its tensors have the names that PEFT saves.
#[derive(Clone, Module)]
pub struct Lora {
    /// `[rank, inputs]`.
    #[module(rename = "lora_A.weight")]
    pub a: Tensor,
    /// `[outputs, rank]`, which starts at zero.
    #[module(rename = "lora_B.weight")]
    pub b: Tensor,
    /// The dropout of the adapter's input, none by default.
    #[module(rename = "lora_dropout")]
    pub dropout: Dropout,
    scale: f64,
}

impl Linear {
    /// A layer with a bias.
    #[track_caller]
    pub fn new(inputs: usize, outputs: usize) -> Linear {
        Linear {
            weight: uniform_parameter(&[outputs, inputs], inputs),
            bias: Some(uniform_parameter(&[outputs], inputs)),
            lora: None,
        }
    }

    /// The same layer with no bias.
    #[must_use]
    pub fn without_bias(self) -> Linear {
        Linear { bias: None, ..self }
    }

    /// Adds an adapter, scaled by `alpha / rank`, which at first changes nothing. It is kept in at
    /// least `f32`. To train only adapters, [`freeze`](Module::freeze) the model before adding them.
    #[track_caller]
    pub fn add_lora(&mut self, rank: usize, alpha: f64) -> &mut Lora {
        assert!(rank > 0, "add_lora: the rank is 0, but must be at least 1");
        assert!(self.lora.is_none(), "add_lora: the layer has an adapter: `merge_lora` it first");
        let (outputs, inputs) = (self.weight.size(0), self.weight.size(1));
        let mut lora = self.weight.device().scope(|| Lora {
            a: uniform_parameter(&[rank, inputs], inputs),
            b: Tensor::zeros([outputs, rank]).requires_grad_(true),
            dropout: Dropout::new(0.0),
            scale: alpha / rank as f64,
        });
        lora.cast_to(self.weight.dtype().widened());
        self.lora.insert(lora)
    }

    /// Adds the adapter's change to the weight in place, and drops the adapter. A tensor that is
    /// tied to the weight changes with it.
    #[track_caller]
    pub fn merge_lora(&mut self) {
        if let Some(Lora { a, b, scale, .. }) = self.lora.take() {
            no_grad(|| self.weight.add_(autocast(None, || b.matmul(&a)) * scale));
        }
    }

    /// Maps `[…, inputs]` to `[…, outputs]`.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        let output = input.linear(&self.weight, &self.bias);
        let Some(Lora { a, b, dropout, scale }) = &self.lora else { return output };
        let narrow = dropout.forward(&input.cast(a.dtype())).linear(a, None);
        (&output + (narrow * *scale).linear(b, None)).cast(output.dtype())
    }

    /// The layer that gives only these outputs, as views of this one's tensors.
    pub(super) fn outputs(&self, range: Range<usize>) -> Linear {
        let part = |tensor: &Tensor| tensor.narrow(0, range.start, range.len());
        Linear {
            weight: part(&self.weight),
            bias: self.bias.as_ref().map(part),
            lora: self.lora.as_ref().map(|lora| Lora { b: part(&lora.b), ..lora.clone() }),
        }
    }
}

layers!(Linear);
