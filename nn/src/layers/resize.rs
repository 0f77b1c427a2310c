//! Layers that change only the shape or the resolution.

use gradloom_ops::{Floats, Int, Interpolation, Ints, Tensor, ops::InterpolateOptions};

use super::{layers, options};
use crate::Module;

/// [`Tensor::interpolate`]: resamples the dimensions after the batch and the channels.
#[derive(Clone, Module)]
pub struct Upsample {
    #[module(skip)]
    size: Option<Ints>,
    #[module(skip)]
    options: InterpolateOptions,
}

impl Upsample {
    /// A layer that enlarges by one factor, or by one for each dimension.
    pub fn new(scale_factor: impl Into<Floats>) -> Upsample {
        Upsample { size: None, options: InterpolateOptions::new().scale_factor(scale_factor) }
    }

    /// A layer whose results have this size.
    pub fn to_size(size: impl Into<Ints>) -> Upsample {
        Upsample { size: Some(size.into()), options: InterpolateOptions::new() }
    }

    options! {
        /// Sets how an element is made from those around it, by default from the nearest.
        mode: Interpolation,
        /// Whether the centres of the corner elements line up, rather than their edges.
        align_corners: bool
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.interpolate_with(self.size.clone(), self.options.clone())
    }
}

/// [`Tensor::flatten`]: merges dimensions.
#[derive(Clone, Module)]
pub struct Flatten {
    start_dim: i64,
    end_dim: i64,
}

impl Default for Flatten {
    fn default() -> Flatten {
        Flatten::new()
    }
}

impl Flatten {
    /// A layer that merges all dimensions but the first.
    pub fn new() -> Flatten {
        Flatten { start_dim: 1, end_dim: -1 }
    }

    /// Merges those from `start_dim` to `end_dim` instead.
    #[must_use]
    pub fn dims(self, start_dim: impl Int, end_dim: impl Int) -> Flatten {
        Flatten { start_dim: start_dim.int(), end_dim: end_dim.int() }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.flatten(self.start_dim, self.end_dim)
    }
}

layers!(Upsample, Flatten);
