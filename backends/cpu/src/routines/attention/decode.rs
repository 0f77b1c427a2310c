//! Inference for a few rows, such as one new token against a cache. Lanes run along the width and
//! the keys, which are read once and in place. A unit's few rows of scores are kept whole.

use std::slice;

use gradloom_kernel::{AttentionSizes, DType};

use super::{
    Arena, AttentionPlan, KEY, QUERY, VALUE,
    matrix::{Matrix, Product},
    softmax::ApplyMask,
    unit::{Unit, tiles},
};
use crate::simd::{MAX_LANES, Vector, VectorFunction, math};

pub struct Scratch {
    scores: Matrix,
    mask: Matrix,
    totals: Matrix,
}

impl Scratch {
    pub fn new(plan: &AttentionPlan, arena: &mut Arena) -> Scratch {
        let keys = plan.padded(plan.sizes.keys);
        Scratch {
            scores: arena.take(plan.rows, keys),
            mask: arena.take(usize::from(plan.mask.is_some()), keys),
            totals: arena.take(plan.rows, plan.padded(plan.sizes.value_width)),
        }
    }
}

impl Unit<'_> {
    /// # Safety
    /// The launch must be verified, and the scratch memory this thread's.
    pub unsafe fn decode(&self, scratch: &Scratch) {
        let Scratch { scores, mask, totals } = *scratch;
        let (plan, AttentionSizes { keys, width, value_width, .. }) = (self.plan, self.plan.sizes);
        let (all_keys, values) = (self.by_key(KEY), self.by_key(VALUE));
        let mut sums = [0.0; MAX_LANES];
        // SAFETY: the scratch rows are padded to whole vectors, and buffers have a margin.
        unsafe {
            for tile in tiles(keys) {
                for row in 0..plan.rows {
                    plan.level.run(Dots {
                        query: self.by_query(QUERY, row).start,
                        keys: all_keys.from(tile.start, 0),
                        count: tile.len(),
                        width,
                        scale: self.scale,
                        scores: scores.at(row, tile.start),
                    });
                }
            }
            for (row, sum) in sums[..plan.rows].iter_mut().enumerate() {
                let tile = scores.from(row, 0);
                if let Some(dtype) = plan.mask {
                    self.read_mask(row, 0, slice::from_raw_parts_mut(mask.start, keys));
                    let fill = (dtype == DType::Bool).then_some(f32::NEG_INFINITY);
                    plan.level.run(ApplyMask { tile, mask, keys: 1, lanes: keys, fill });
                }
                let scores = slice::from_raw_parts_mut(tile.start, plan.padded(keys));
                scores[keys..].fill(f32::NEG_INFINITY);
                plan.level.run(WeighRow { scores, sum });
            }
            for tile in tiles(keys) {
                self.multiply(Product {
                    left: scores.from(0, tile.start),
                    transposed: false,
                    right: values.from(tile.start, 0),
                    out: totals,
                    rows: plan.rows,
                    depth: tile.len(),
                    cols: value_width,
                    factor: 1.0,
                    accumulate: tile.start > 0,
                });
            }
            for (row, &sum) in sums[..plan.rows].iter().enumerate() {
                let norm = if sum == 0.0 { 1.0 } else { 1.0 / sum };
                let result = self.by_query(plan.output(0), row).start;
                (0..value_width).for_each(|col| *result.add(col) = *totals.at(row, col) * norm);
            }
        }
    }
}

/// The scores of one query, written in whole vectors.
struct Dots {
    query: *const f32,
    keys: Matrix,
    count: usize,
    width: usize,
    scale: f32,
    scores: *mut f32,
}

impl VectorFunction for Dots {
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the square in registers")]
    unsafe fn run<V: Vector>(self) {
        let (zero, whole) = (V::int(0), self.width / V::LANES * V::LANES);
        let inside = V::iota().int_lt(V::int((self.width - whole) as i32));
        for first in (0..self.count).step_by(V::LANES) {
            let (mut sums, mut keys) = ([zero; MAX_LANES], [self.keys.start; MAX_LANES]);
            for key in 0..V::LANES {
                keys[key] = self.keys.at((first + key).min(self.count - 1), 0);
            }
            // SAFETY: the last key stands in for those after it, and buffers have a margin.
            unsafe {
                for col in (0..whole).step_by(V::LANES) {
                    let query = V::load(self.query.add(col));
                    for key in 0..V::LANES {
                        sums[key] = V::load(keys[key].add(col)).multiply_add(query, sums[key]);
                    }
                }
                if whole < self.width {
                    let query = V::load(self.query.add(whole)).select(zero, inside);
                    for key in 0..V::LANES {
                        let rest = V::load(keys[key].add(whole)).select(zero, inside);
                        sums[key] = rest.multiply_add(query, sums[key]);
                    }
                }
                V::transpose(&mut sums);
                let mut total = sums[0];
                for lane in 1..V::LANES {
                    total = total.add(sums[lane]);
                }
                total.mul(V::splat(self.scale)).store(self.scores.add(first));
            }
        }
    }
}

/// Turns whole vectors of scores into weights that are not yet divided by their sum.
struct WeighRow<'a> {
    scores: &'a mut [f32],
    sum: &'a mut f32,
}

impl VectorFunction for WeighRow<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (mut maximum, mut lanes) = (V::splat(f32::NEG_INFINITY), [0.0; MAX_LANES]);
        // SAFETY: each chunk is a vector, and `lanes` holds one.
        unsafe {
            for scores in self.scores.chunks_exact(V::LANES) {
                maximum = V::load(scores.as_ptr()).greater(maximum);
            }
            maximum.store(lanes.as_mut_ptr());
            let maximum = lanes[..V::LANES].iter().copied().fold(f32::NEG_INFINITY, f32::max);
            let (shift, mut total) =
                (V::splat(if maximum.is_finite() { maximum } else { 0.0 }), 0.0);
            // Short runs are added in `f64`, so that the error does not grow with the cache.
            for run in self.scores.chunks_mut(32 * V::LANES) {
                let mut sum = V::int(0);
                for scores in run.chunks_exact_mut(V::LANES) {
                    let weights = math::exp(V::load(scores.as_ptr()).sub(shift));
                    weights.store(scores.as_mut_ptr());
                    sum = sum.add(weights);
                }
                sum.store(lanes.as_mut_ptr());
                total += f64::from(lanes[..V::LANES].iter().sum::<f32>());
            }
            *self.sum = total as f32;
        }
    }
}
