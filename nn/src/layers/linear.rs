//! The fully connected layer.

use gradloom_ops::Tensor;

use super::uniform_parameter;
use crate::Module;

/// `input · weightᵀ + bias`.
#[derive(Module)]
#[non_exhaustive]
pub struct Linear {
    /// `[outputs, inputs]`.
    pub weight: Tensor,
    /// `[outputs]`.
    pub bias: Option<Tensor>,
}

impl Linear {
    /// A layer with a bias.
    #[track_caller]
    pub fn new(inputs: usize, outputs: usize) -> Linear {
        Linear {
            weight: uniform_parameter(&[outputs, inputs], inputs),
            bias: Some(uniform_parameter(&[outputs], inputs)),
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
        input.linear(&self.weight, &self.bias)
    }
}
