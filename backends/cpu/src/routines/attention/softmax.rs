//! The vector functions of a softmax and its derivative over a tile.
//!
//! A tile has a row for each key and a lane for each query, so nothing is summed across lanes. Each
//! function rounds `lanes` up to a vector, and its caller must have room for that many.

use super::{dropout::Dropout, matrix::Matrix};
use crate::simd::{Lanes, Vector, VectorFunction, math};

/// What is subtracted from the scores: their maximum, or 0 where that is infinite.
#[inline(always)]
fn shift_for<L: Lanes>(maximum: L) -> L {
    maximum.select(L::int(0), maximum.abs().lt(L::splat(f32::INFINITY)))
}

/// A function that runs down the columns of a tile. Each step waits for the one before, so several
/// vectors of columns run at once to hide the latency.
pub trait Columns {
    fn lanes(&self) -> usize;

    /// # Safety
    /// The tile must have `L::LANES` lanes from this one on.
    unsafe fn run_at<L: Lanes>(&self, lane: usize);
}

impl<C: Columns> VectorFunction for C {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (lanes, step) = (self.lanes().next_multiple_of(V::LANES), V::Unrolled::LANES);
        let unrolled = lanes / step * step;
        // SAFETY: the caller vouches for the lanes.
        unsafe {
            for lane in (0..unrolled).step_by(step) {
                self.run_at::<V::Unrolled>(lane);
            }
            for lane in (unrolled..lanes).step_by(V::LANES) {
                self.run_at::<V>(lane);
            }
        }
    }
}

/// Fills the first `first + key × step` lanes of each key: those of the queries that come before it.
pub struct HideFuture {
    pub tile: Matrix,
    pub keys: usize,
    pub lanes: usize,
    pub first: usize,
    pub step: usize,
    pub fill: f32,
}

impl VectorFunction for HideFuture {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        for key in 0..self.keys {
            let hidden = self.lanes.min(self.first + key * self.step);
            for lane in (0..hidden).step_by(V::LANES) {
                let hides = V::iota().int_lt(V::int((hidden - lane) as i32));
                let at = self.tile.at(key, lane);
                // SAFETY: the vector is in the tile.
                unsafe { V::splat(self.fill).select(V::load(at), hides).store(at) };
            }
        }
    }
}

/// Adds a tile of a mask or, given a `fill`, writes that wherever the mask has no bit set.
pub struct ApplyMask {
    pub tile: Matrix,
    pub mask: Matrix,
    pub keys: usize,
    pub lanes: usize,
    pub fill: Option<f32>,
}

impl VectorFunction for ApplyMask {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        for lane in (0..self.lanes).step_by(V::LANES) {
            for key in 0..self.keys {
                let at = self.tile.at(key, lane);
                // SAFETY: the vectors are in their tiles.
                unsafe {
                    let (score, mask) = (V::load(at), V::load(self.mask.at(key, lane)));
                    let masked = match self.fill {
                        Some(fill) => V::splat(fill).select(score, mask.int_eq(V::int(0))),
                        None => score.add(mask),
                    };
                    masked.store(at);
                }
            }
        }
    }
}

/// A softmax that has seen some of the keys.
#[derive(Clone, Copy)]
pub struct Running {
    /// Two rows: the greatest score, and the sum of the weights.
    pub statistics: Matrix,
    /// The weighted sum of the values, with a row for each of their `width` columns.
    pub totals: Matrix,
    pub width: usize,
    pub lanes: usize,
}

/// Turns a tile of scores into weights, and rescales the running sums of earlier tiles to the new
/// maximum.
pub struct Weigh {
    pub running: Running,
    pub tile: Matrix,
    pub keys: usize,
    /// Whether this is the first tile, so that `running` is not initialised yet.
    pub is_first: bool,
}

impl Columns for Weigh {
    #[inline(always)]
    fn lanes(&self) -> usize {
        self.running.lanes
    }

    #[inline(always)]
    unsafe fn run_at<L: Lanes>(&self, lane: usize) {
        let Running { statistics, totals, width, .. } = self.running;
        let (maximum_at, sum_at) = (statistics.at(0, lane), statistics.at(1, lane));
        // SAFETY: the vectors are in their matrices.
        unsafe {
            let before =
                if self.is_first { L::splat(f32::NEG_INFINITY) } else { L::load(maximum_at) };
            let mut maximum = before;
            for key in 0..self.keys {
                maximum = L::load(self.tile.at(key, lane)).greater(maximum);
            }
            let (shift, mut sum) = (shift_for(maximum), L::int(0));
            for key in 0..self.keys {
                let at = self.tile.at(key, lane);
                let weight = math::exp(L::load(at).sub(shift));
                weight.store(at);
                sum = sum.add(weight);
            }
            if !self.is_first {
                let decay = math::exp(before.sub(shift));
                sum = sum.add(L::load(sum_at).mul(decay));
                for row in 0..width {
                    L::load(totals.at(row, lane)).mul(decay).store(totals.at(row, lane));
                }
            }
            maximum.store(maximum_at);
            sum.store(sum_at);
        }
    }
}

/// Ends a softmax: the statistics become the shift and the norm, and the totals the result.
pub struct Normalize(pub Running);

impl VectorFunction for Normalize {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (Running { statistics, totals, width, lanes }, one) = (self.0, V::splat(1.0));
        for lane in (0..lanes).step_by(V::LANES) {
            // SAFETY: the vectors are in their matrices.
            unsafe {
                let sum = V::load(statistics.at(1, lane));
                let norm = one.div(one.select(sum, sum.eq(V::int(0))));
                shift_for(V::load(statistics.at(0, lane))).store(statistics.at(0, lane));
                norm.store(statistics.at(1, lane));
                for row in 0..width {
                    V::load(totals.at(row, lane)).mul(norm).store(totals.at(row, lane));
                }
            }
        }
    }
}

/// For each query, the mean of its weights' gradients, weighted by the softmax. That equals the dot
/// product of its result and the result's gradient. It is summed in the order of a matrix product,
/// so that the gradient of a key that has all the weight cancels exactly.
pub struct MeanWeightGrad {
    pub results: Matrix,
    pub grads: Matrix,
    pub width: usize,
    pub lanes: usize,
    pub means: *mut f32,
}

impl VectorFunction for MeanWeightGrad {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        for lane in (0..self.lanes).step_by(V::LANES) {
            let mut mean = V::int(0);
            // SAFETY: the vectors are in their matrices.
            unsafe {
                for row in 0..self.width {
                    let result = V::load(self.results.at(row, lane));
                    mean = result.multiply_add(V::load(self.grads.at(row, lane)), mean);
                }
                mean.store(self.means.add(lane));
            }
        }
    }
}

/// In place, turns scores into weights, and the gradients of the weights into those of the scores.
pub struct Differentiate {
    pub scores: Matrix,
    pub score_grads: Matrix,
    /// Three rows: the shift, the norm and the [`MeanWeightGrad`].
    pub statistics: Matrix,
    pub dropout: Option<Dropout>,
    pub keys: usize,
    pub lanes: usize,
}

impl Columns for Differentiate {
    #[inline(always)]
    fn lanes(&self) -> usize {
        self.lanes
    }

    #[inline(always)]
    unsafe fn run_at<L: Lanes>(&self, lane: usize) {
        // SAFETY: the vectors are in their matrices.
        unsafe {
            let shift = L::load(self.statistics.at(0, lane));
            let norm = L::load(self.statistics.at(1, lane));
            let mean = L::load(self.statistics.at(2, lane));
            for key in 0..self.keys {
                let (score, score_grad) =
                    (self.scores.at(key, lane), self.score_grads.at(key, lane));
                let weight = math::exp(L::load(score).sub(shift)).mul(norm);
                let (mut kept, mut grad) = (weight, L::load(score_grad));
                if let Some(dropout) = &self.dropout {
                    let factors = dropout.factors(key, lane);
                    (kept, grad) = (kept.mul(factors), grad.mul(factors));
                }
                kept.store(score);
                weight.mul(grad.sub(mean)).store(score_grad);
            }
        }
    }
}
