//! Folds each line of a tile to one number.

use gradloom_kernel::{DType, ReduceOp};

use super::arithmetic::{maximum, minimum};
use crate::simd::{MAX_LANES, Vector, VectorFunction};

/// `out[row]` is the fold of the `cols` elements at `from + row × pitch`. The lines must be
/// readable to a whole vector.
pub struct FoldLines {
    pub op: ReduceOp,
    pub dtype: DType,
    pub from: *const u8,
    pub out: *mut u8,
    pub rows: usize,
    pub cols: usize,
    pub pitch: usize,
}

impl VectorFunction for FoldLines {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        use {DType::*, ReduceOp::*};
        macro_rules! vectors {
            ($identity:expr, |$a:ident, $b:ident| $body:expr) => {
                self.vectors(
                    $identity,
                    #[inline(always)]
                    |$a: V, $b: V| $body,
                )
            };
        }
        // SAFETY: each arm reads and writes elements of the type that it matches.
        unsafe {
            match (self.op, self.dtype) {
                (Sum, F32) => vectors!(V::splat(0.0), |a, b| a.add(b)),
                (Prod, F32) => vectors!(V::splat(1.0), |a, b| a.mul(b)),
                (Max, F32) => vectors!(V::splat(f32::NEG_INFINITY), |a, b| maximum(a, b)),
                (Min, F32) => vectors!(V::splat(f32::INFINITY), |a, b| minimum(a, b)),
                (Sum, I32) => vectors!(V::int(0), |a, b| a.int_add(b)),
                (Prod, I32) => vectors!(V::int(1), |a, b| a.int_mul(b)),
                (Max, I32) => vectors!(V::int(i32::MIN), |a, b| b.select(a, a.int_lt(b))),
                (Min, I32) => vectors!(V::int(i32::MAX), |a, b| a.select(b, a.int_lt(b))),
                _ => self.eight_bytes(),
            }
        }
    }
}

impl FoldLines {
    #[inline(always)]
    unsafe fn vectors<V: Vector>(&self, identity: V, fold: impl Fn(V, V) -> V) {
        let (lanes, evens) = (V::LANES, V::iota().shift_left(1));
        let together = self.rows / lanes * lanes;
        // SAFETY: the rows are in the tile, and `out` has an element for each.
        unsafe {
            // A vector's worth of lines folds its lanes at once, in the same pairs as one line does.
            for first in (0..together).step_by(lanes) {
                let mut totals = [identity; MAX_LANES];
                for (row, total) in totals.iter_mut().enumerate().take(lanes) {
                    *total = self.line(first + row, identity, &fold);
                }
                for round in 1..=lanes.ilog2() {
                    for pair in 0..lanes >> round {
                        let (a, b) = (totals[2 * pair], totals[2 * pair + 1]);
                        totals[pair] =
                            fold(a.permute_two(b, evens), a.permute_two(b, evens.or(V::int(1))));
                    }
                }
                totals[0].store(self.out.cast::<f32>().add(first));
            }
            for row in together..self.rows {
                let mut total = self.line(row, identity, &fold);
                for bit in 0..lanes.ilog2() {
                    total = fold(total, total.permute(V::iota().xor(V::int(1 << bit))));
                }
                let first = std::ptr::from_ref(&total).cast::<f32>().read();
                self.out.cast::<f32>().add(row).write(first);
            }
        }
    }

    /// Folds a line to one vector.
    #[inline(always)]
    unsafe fn line<V: Vector>(&self, row: usize, identity: V, fold: &impl Fn(V, V) -> V) -> V {
        let (whole, lanes) = (self.cols / V::LANES * V::LANES, V::LANES);
        // SAFETY: every load starts inside the line.
        unsafe {
            let line = self.from.add(row * self.pitch).cast::<f32>();
            let (mut totals, mut at) = ([identity; 4], 0);
            while at + 4 * lanes <= whole {
                for (i, total) in totals.iter_mut().enumerate() {
                    *total = fold(*total, V::load(line.add(at + i * lanes)));
                }
                at += 4 * lanes;
            }
            let mut total = identity;
            if at > 0 {
                total = fold(fold(totals[0], totals[1]), fold(totals[2], totals[3]));
            }
            while at < whole {
                total = fold(total, V::load(line.add(at)));
                at += lanes;
            }
            if whole < self.cols {
                let in_tail = V::iota().int_lt(V::int((self.cols - whole) as i32));
                total = fold(total, V::load(line.add(whole)).select(identity, in_tail));
            }
            total
        }
    }

    unsafe fn eight_bytes(&self) {
        use ReduceOp::*;
        let greatest = |a: f64, b: f64| if a > b || a.is_nan() { a } else { b };
        let least = |a: f64, b: f64| if a < b || a.is_nan() { a } else { b };
        // SAFETY: each arm reads and writes elements of the type that it matches.
        unsafe {
            match (self.op, self.dtype.is_float()) {
                (Sum, true) => self.scalars(0.0, |a: f64, b| a + b),
                (Prod, true) => self.scalars(1.0, |a: f64, b| a * b),
                (Max, true) => self.scalars(f64::NEG_INFINITY, greatest),
                (Min, true) => self.scalars(f64::INFINITY, least),
                (Sum, false) => self.scalars(0, i64::wrapping_add),
                (Prod, false) => self.scalars(1, i64::wrapping_mul),
                (Max, false) => self.scalars(i64::MIN, i64::max),
                (Min, false) => self.scalars(i64::MAX, i64::min),
            }
        }
    }

    unsafe fn scalars<T: Copy>(&self, identity: T, fold: impl Fn(T, T) -> T) {
        for row in 0..self.rows {
            // SAFETY: the line is inside the tile.
            let line = unsafe {
                std::slice::from_raw_parts(self.from.add(row * self.pitch).cast::<T>(), self.cols)
            };
            let (chunks, rest) = line.as_chunks::<8>();
            let totals = chunks.iter().fold([identity; 8], |totals, chunk| {
                std::array::from_fn(|i| fold(totals[i], chunk[i]))
            });
            let total = totals.iter().chain(rest).fold(identity, |a, &b| fold(a, b));
            // SAFETY: `out` has an element for each row.
            unsafe { self.out.cast::<T>().add(row).write(total) }
        }
    }
}
