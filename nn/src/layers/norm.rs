//! Normalising layers.

use gradloom_ops::{Ints, Tensor, ops::LayerNormOptions};

use crate::Module;

/// Brings the last dimensions to mean 0 and variance 1, then scales and shifts.
#[derive(Module)]
pub struct LayerNorm {
    /// The scale, in the normalised shape.
    pub weight: Tensor,
    /// The shift, in the normalised shape.
    pub bias: Option<Tensor>,
    #[module(skip)]
    options: LayerNormOptions,
}

impl LayerNorm {
    /// A layer for inputs whose shape ends in `normalized_shape`.
    #[track_caller]
    pub fn new(normalized_shape: impl Into<Ints>) -> LayerNorm {
        let weight = Tensor::ones(normalized_shape);
        let bias = Some(weight.zeros_like().requires_grad_(true));
        LayerNorm { weight: weight.requires_grad_(true), bias, options: LayerNormOptions::new() }
    }

    /// Sets what is added to the variance, `1e-5` by default.
    #[must_use]
    pub fn eps(self, eps: f64) -> LayerNorm {
        LayerNorm { options: self.options.eps(eps), ..self }
    }

    /// The same layer with no shift.
    #[must_use]
    pub fn without_bias(self) -> LayerNorm {
        LayerNorm { bias: None, ..self }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.layer_norm_with(self.weight.shape(), &self.weight, &self.bias, self.options.clone())
    }
}
