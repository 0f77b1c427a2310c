//! The routine for a 3 × 3 convolution by Winograd's minimal filtering.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{BufferSpec, DType};

/// A pass of `y[n, k, p] = Σ w[k, c, t] × x[n, c, p + t - before]`, in `f32`, where `x` is zero
/// outside its image. It takes `x` and `w` to `y`, or else `x` and the gradient of `y` to that of `w`.
///
/// With tiles of 2, rounding is relative to the elements in each sum, and with tiles of 4 to those
/// up to three pixels further away. Infinities and NaN spread as they do in the plain sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Winograd {
    /// The side of a tile of `y`: 2 or 4.
    pub tile: usize,
    /// Whether it gives the gradient of `w`.
    pub of_weight: bool,
    /// The number of images.
    pub batch: usize,
    /// The channels, the height and the width of `x`.
    pub input: [usize; 3],
    /// The same of `y`.
    pub output: [usize; 3],
    /// The padding above and to the left. Less than none crops.
    pub before: [isize; 2],
}

impl Winograd {
    /// The shapes of its two inputs, and of its output.
    pub fn shapes(&self) -> [[usize; 4]; 3] {
        let [x, y] = [self.input, self.output].map(|[c, h, w]| [self.batch, c, h, w]);
        let w = [self.output[0], self.input[0], 3, 3];
        if self.of_weight { [x, y, w] } else { [x, w, y] }
    }

    pub(crate) fn buffers(&self) -> Vec<BufferSpec> {
        let len = |shape: [usize; 4]| shape.into_iter().fold(1, usize::saturating_mul);
        self.shapes().map(|shape| BufferSpec { dtype: DType::F32, len: len(shape) }).into()
    }
}

impl fmt::Display for Winograd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, _, result] = self.shapes();
        write!(f, "winograd {} from f32{x:?} to f32{result:?}", self.tile)
    }
}
