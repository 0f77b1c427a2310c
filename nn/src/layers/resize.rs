//! Layers that change only the shape or the resolution.

use gradloom_ops::{
    Floats, GridMode, GridPadding, Int, Interpolation, Ints, PadMode, Tensor,
    ops::{AffineGridOptions, GridSampleOptions, InterpolateOptions, PadOptions},
};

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
        align_corners: bool,
        /// Whether shrinking averages over all that an element covers.
        antialias: bool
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

/// [`Tensor::unflatten`]: splits a dimension.
#[derive(Clone, Module)]
pub struct Unflatten {
    dim: i64,
    #[module(skip)]
    sizes: Ints,
}

impl Unflatten {
    /// A layer that splits `dim` into these sizes.
    pub fn new(dim: impl Int, sizes: impl Into<Ints>) -> Unflatten {
        Unflatten { dim: dim.int(), sizes: sizes.into() }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.unflatten(self.dim, &self.sizes)
    }
}

/// [`Tensor::pixel_shuffle`]: trades channels for resolution.
#[derive(Clone, Module)]
pub struct PixelShuffle {
    upscale_factor: usize,
}

impl PixelShuffle {
    /// A layer that enlarges the height and the width by this factor.
    pub fn new(upscale_factor: usize) -> PixelShuffle {
        PixelShuffle { upscale_factor }
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.pixel_shuffle(self.upscale_factor)
    }
}

/// [`Tensor::pad`]: extends the last dimensions.
#[derive(Clone, Module)]
#[doc(alias(
    "ZeroPad2d",
    "ReflectionPad1d",
    "ReflectionPad2d",
    "ReplicationPad2d",
    "CircularPad2d"
))]
pub struct Pad {
    #[module(skip)]
    sides: Ints,
    #[module(skip)]
    options: PadOptions,
}

impl Pad {
    /// A layer that adds so much before and after the last dimension, then the one before it, and so on.
    pub fn new(sides: impl Into<Ints>) -> Pad {
        Pad { sides: sides.into(), options: PadOptions::new() }
    }

    options! {
        /// Sets what is added, zeros by default.
        mode: PadMode
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        input.pad_with(&self.sides, self.options.clone())
    }
}

/// [`Tensor::grid_sample`]: reads an image at the places of a grid.
#[derive(Clone, Default, Module)]
pub struct GridSample {
    #[module(skip)]
    options: GridSampleOptions,
}

impl GridSample {
    /// A layer that is bilinear, and reads zeros outside the image.
    pub fn new() -> GridSample {
        GridSample::default()
    }

    options! {
        /// Sets how an element is made from those around it.
        mode: GridMode,
        /// Sets what lies outside the image.
        padding_mode: GridPadding,
        /// Whether -1 and 1 are the centres of the corner elements, rather than their edges.
        align_corners: bool
    }

    /// Applies the layer.
    #[track_caller]
    pub fn forward(&self, input: &Tensor, grid: &Tensor) -> Tensor {
        input.grid_sample_with(grid, self.options.clone())
    }
}

/// [`Tensor::affine_grid`]: turns affine maps into grids for [`GridSample`].
#[derive(Clone, Module)]
pub struct AffineGrid {
    #[module(skip)]
    size: Ints,
    #[module(skip)]
    options: AffineGridOptions,
}

impl AffineGrid {
    /// A layer whose grids are `[height, width]` or `[depth, height, width]`.
    pub fn new(size: impl Into<Ints>) -> AffineGrid {
        AffineGrid { size: size.into(), options: AffineGridOptions::new() }
    }

    options! {
        /// Whether -1 and 1 are the centres of the corner elements, rather than their edges.
        align_corners: bool
    }

    /// Makes a grid for each map of `[batch, 2, 3]` or `[batch, 3, 4]`.
    #[track_caller]
    pub fn forward(&self, theta: &Tensor) -> Tensor {
        let size = [&[theta.size(0) as i64, 1], &self.size[..]].concat();
        theta.affine_grid_with(size, self.options.clone())
    }
}

layers!(Upsample, Flatten, Unflatten, PixelShuffle, Pad, AffineGrid);
