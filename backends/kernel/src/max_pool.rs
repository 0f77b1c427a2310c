//! The routine for max pooling in two dimensions.

use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};

use crate::{BufferSpec, DType};

/// From `f32` planes to the greatest element of each window, and its *winner*.
///
/// A NaN is the greatest, and of equal elements the first wins. A window that covers only padding
/// gives minus infinity, and the greatest winner of the type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MaxPool {
    /// The number of planes.
    pub planes: usize,
    /// How the windows move down a plane, and across it.
    pub slides: [Slide; 2],
    /// Whether a winner is a row-major position in the plane, as `i32`, or else in the window, as `u8`.
    pub in_plane: bool,
}

/// One dimension of a window: tap `k` of output `o` reads `o × stride + k × dilation - before`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the formula gives their meaning")]
pub struct Slide {
    pub input: usize,
    pub kernel: usize,
    pub stride: usize,
    pub dilation: usize,
    pub before: isize,
    pub output: usize,
}

impl Slide {
    /// That of a dimension of size 1.
    pub const NONE: Slide =
        Slide { input: 1, kernel: 1, stride: 1, dilation: 1, before: 0, output: 1 };

    /// The element that a tap of an output reads, unless that is padding.
    #[inline]
    pub fn place(&self, output: usize, tap: usize) -> Option<usize> {
        let at = (output * self.stride + tap * self.dilation).wrapping_sub(self.before as usize);
        (at < self.input).then_some(at)
    }

    /// The elements from the first that some outputs read to the last.
    pub fn covered(&self, outputs: &Range<usize>) -> Range<usize> {
        let clipped =
            |at: usize| (at as isize - self.before).clamp(0, self.input as isize) as usize;
        let reach = (self.kernel - 1) * self.dilation + 1;
        clipped(outputs.start * self.stride)..clipped((outputs.end - 1) * self.stride + reach)
    }
}

impl MaxPool {
    /// What stands for the tap at a row and a column of the window, which reads this place.
    #[inline]
    pub fn winner(&self, taps: [usize; 2], place: [usize; 2]) -> i32 {
        let Slide { input, kernel, .. } = self.slides[1];
        (if self.in_plane { place[0] * input + place[1] } else { taps[0] * kernel + taps[1] })
            as i32
    }

    /// Whether all its positions fit their types.
    pub fn is_valid(&self) -> bool {
        let fits = |size: usize| (1..i32::MAX as usize).contains(&size);
        let [down, across] = self.slides;
        let taps = down.kernel.saturating_mul(across.kernel);
        let is_sound = |it: Slide| {
            [it.stride, it.dilation, it.before.unsigned_abs() + 1].into_iter().all(fits)
                && fits(it.output.saturating_mul(it.stride))
                && fits(it.kernel.saturating_mul(it.dilation))
        };
        fits(down.input.saturating_mul(across.input))
            && fits(taps)
            && (self.in_plane || taps <= 256)
            && self.slides.into_iter().all(is_sound)
    }

    pub(crate) fn buffers(&self) -> Vec<BufferSpec> {
        let len = |size: fn(&Slide) -> usize| {
            self.slides.iter().map(size).fold(self.planes, usize::saturating_mul)
        };
        let (inputs, outputs) = (len(|it| it.input), len(|it| it.output));
        let winners = if self.in_plane { DType::I32 } else { DType::U8 };
        let specs = [(DType::F32, inputs), (DType::F32, outputs), (winners, outputs)];
        specs.map(|(dtype, len)| BufferSpec { dtype, len }).into()
    }
}

impl fmt::Display for MaxPool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (planes, [down, across]) = (self.planes, self.slides);
        write!(f, "max pool of f32[{planes}, {}, {}] ", down.input, across.input)?;
        write!(f, "by [{}, {}]", down.kernel, across.kernel)
    }
}
