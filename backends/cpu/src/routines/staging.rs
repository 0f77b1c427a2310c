//! *Staged* pixels: a run of an image, transposed so that each pixel is a vector of channels. Work
//! on them needs no shuffles, whatever the image's width, its strides and its padding.

use super::matrix::Matrix;
use crate::{
    prefetch::fetch,
    simd::{MAX_LANES, Vector},
};

/// Stages `len` pixels of the first vector's worth of `channels` rows. Lanes past those are zero.
///
/// # Safety
/// The rows must be readable, and `staged` have room for a vector's worth of pixels more.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "constant indices keep the square in registers")]
pub unsafe fn stage<V: Vector>(from: Matrix, channels: usize, len: usize, staged: *mut f32) {
    for at in (0..len).step_by(V::LANES) {
        let mut square = [V::int(0); MAX_LANES];
        // SAFETY: by the caller's promise, and memory has a margin.
        unsafe {
            for lane in 0..V::LANES {
                if lane < channels {
                    square[lane] = V::load(from.at(lane, at));
                    fetch(from.at(lane + V::LANES, at).cast());
                }
            }
            V::transpose(&mut square);
            for pixel in 0..V::LANES {
                square[pixel].store(staged.add((at + pixel) * V::LANES));
            }
        }
    }
}

/// The reverse of [`stage`], which writes no other element of the image.
///
/// # Safety
/// As for [`stage`], and no other thread may use those elements.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "constant indices keep the square in registers")]
pub unsafe fn unstage<V: Vector>(to: Matrix, channels: usize, len: usize, staged: *const f32) {
    for at in (0..len).step_by(V::LANES) {
        let mut square = [V::int(0); MAX_LANES];
        // SAFETY: by the caller's promise.
        unsafe {
            for pixel in 0..V::LANES {
                square[pixel] = V::load(staged.add((at + pixel) * V::LANES));
            }
            V::transpose(&mut square);
            for lane in 0..V::LANES {
                if lane < channels && len - at >= V::LANES {
                    square[lane].store(to.at(lane, at));
                    fetch(to.at(lane + V::LANES, at).cast());
                } else if lane < channels {
                    square[lane].store_first(to.at(lane, at), len - at);
                }
            }
        }
    }
}
