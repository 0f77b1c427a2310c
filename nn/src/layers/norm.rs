//! Layers that normalise each sample by itself.

use gradloom_ops::{
    Ints, Tensor,
    ops::{GroupNormOptions, LayerNormOptions, RmsNormOptions},
};

use super::{layers, options};
use crate::Module;

/// Brings the last dimensions to mean 0 and variance 1, then scales and shifts.
#[derive(Clone, Module)]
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

    options! {
        /// Sets what is added to the variance, `1e-5` by default.
        eps: f64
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

/// Divides the last dimensions by their root mean square, then scales.
#[derive(Clone, Module)]
pub struct RmsNorm {
    /// The scale, in the normalised shape.
    pub weight: Tensor,
    #[module(skip)]
    options: RmsNormOptions,
}

impl RmsNorm {
    /// A layer for inputs whose shape ends in `normalized_shape`.
    #[track_caller]
    pub fn new(normalized_shape: impl Into<Ints>) -> RmsNorm {
        let weight = Tensor::ones(normalized_shape).requires_grad_(true);
        RmsNorm { weight, options: RmsNormOptions::new() }
    }

    options! {
        /// Sets what is added to the mean square, by default the machine epsilon of `f32`, or of `f64` for that type.
        eps: f64
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.rms_norm_with(self.weight.shape(), &self.weight, self.options.clone())
    }
}

/// Brings each group of channels of `[batch, channels, …]` to mean 0 and variance 1, then scales and shifts.
#[derive(Clone, Module)]
pub struct GroupNorm {
    /// The scale of each channel.
    pub weight: Tensor,
    /// The shift of each channel.
    pub bias: Option<Tensor>,
    groups: usize,
    #[module(skip)]
    options: GroupNormOptions,
}

impl GroupNorm {
    /// A layer whose channels form `groups` groups.
    #[track_caller]
    pub fn new(groups: usize, channels: usize) -> GroupNorm {
        let divides = groups > 0 && channels.is_multiple_of(groups);
        assert!(divides, "GroupNorm: {channels} channels cannot form {groups} groups");
        GroupNorm {
            weight: Tensor::ones(channels).requires_grad_(true),
            bias: Some(Tensor::zeros(channels).requires_grad_(true)),
            groups,
            options: GroupNormOptions::new(),
        }
    }

    options! {
        /// Sets what is added to the variance, `1e-5` by default.
        eps: f64
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.group_norm_with(self.groups, &self.weight, &self.bias, self.options.clone())
    }
}

layers!(LayerNorm, RmsNorm, GroupNorm);
