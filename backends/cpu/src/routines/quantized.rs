//! Products with a quantised matrix, with an output in each lane.
//!
//! One or two rows meet the levels in registers. More share a block of the matrix that is unpacked in cache.

use std::{ops::Range, slice};

use gradloom_kernel::{Quantized, QuantizedProduct};

use super::{
    PlannedRoutine, for_each,
    matrix::{Arena, Matrix, Multiply, Product, Transfer, Transpose},
    part,
};
use crate::{
    prefetch::Prefetch,
    simd::{Level, Vector, VectorFunction},
    threads::{LaunchContext, ScratchSize},
};

const PANEL: usize = Quantized::PANEL;
const GROUP: usize = Quantized::GROUP;
/// The most vectors in a panel.
const VECTORS: usize = PANEL / 4;

/// The most rows for which three instructions on each vector of levels beat unpacking it once.
const THIN: usize = 2;
/// A task's part of the result, and the terms of its sums that are unpacked at a time.
const ROWS: usize = 256;
const COLUMNS: usize = 64;
const DEPTH: usize = 256;

struct Plan {
    product: QuantizedProduct,
    level: Level,
}

pub(super) fn plan(product: QuantizedProduct, level: Level) -> Box<dyn PlannedRoutine> {
    Box::new(Plan { product, level })
}

impl PlannedRoutine for Plan {
    fn scratch_size(&self) -> ScratchSize {
        match self.is_thin() {
            true => ScratchSize { each_thread: 0, shared: self.staged_len() * size_of::<f32>() },
            false => ScratchSize { each_thread: Arena::measure(Self::blocks), shared: 0 },
        }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        // SAFETY: by the caller's promise.
        unsafe { if self.is_thin() { self.run_thin(context) } else { self.run_blocked(context) } }
    }
}

/// The rows that are read and those that are written.
fn sides(product: &QuantizedProduct, context: &LaunchContext) -> [Matrix; 2] {
    let side = |buffer, width: usize| Matrix {
        start: context.address(buffer).cast(),
        pitch: width as isize,
    };
    let [read, written] = product.widths();
    [side(0, read), side(2, written)]
}

/// The bit at which a level is left, so that only a mask takes it out of its word. The last is
/// shifted down, since its top bit would be a sign.
const fn resting_bit(in_word: usize, bits: usize) -> usize {
    if (in_word + 1) * bits == 32 { 0 } else { in_word * bits }
}

impl Plan {
    fn is_thin(&self) -> bool {
        self.product.rows <= THIN && !self.product.is_backward
    }

    fn staged_len(&self) -> usize {
        self.product.rows * self.product.matrix.shape()[1] * (GROUP + 1)
    }

    /// The sums of a task, a block of the matrix, and its transpose.
    fn blocks(arena: &mut Arena) -> [Matrix; 3] {
        [arena.take(ROWS, COLUMNS), arena.take(DEPTH, COLUMNS), arena.take(COLUMNS, DEPTH)]
    }

    unsafe fn run_thin(&self, context: &LaunchContext) {
        let (QuantizedProduct { matrix, rows, .. }, level) = (self.product, self.level);
        let [panels, groups, ..] = matrix.shape();
        // SAFETY: the launch is verified, and has this much shared memory.
        let (input, staged) = unsafe {
            let input =
                slice::from_raw_parts(context.address(0).cast::<f32>(), rows * matrix.inputs);
            (input, slice::from_raw_parts_mut(context.shared().cast::<f32>(), self.staged_len()))
        };
        // Each group of a row is staged as its elements over the places of their levels, and then their sum.
        let factors: [f32; 8] = std::array::from_fn(|at| {
            1.0 / (1 << resting_bit(at % (32 / matrix.bits), matrix.bits)) as f32
        });
        let runs = input.chunks(matrix.inputs).flat_map(|row| row.chunks(GROUP));
        for (run, staged) in runs.zip(staged.chunks_mut(GROUP + 1)) {
            let (mut padded, mut sums) = ([0.0; GROUP], [0.0; 8]);
            padded[..run.len()].copy_from_slice(run);
            for (from, to) in padded.as_chunks::<8>().0.iter().zip(staged.as_chunks_mut::<8>().0) {
                *to = std::array::from_fn(|at| from[at] * factors[at]);
                sums = std::array::from_fn(|at| sums[at] + from[at]);
            }
            staged[GROUP] = sums.iter().sum();
        }
        let staged = &*staged;
        for_each(context, panels, (rows * groups * GROUP * PANEL) as f64 / 8.0, |panel, _| {
            let (own, [_, result]) =
                (part(panel, PANEL, matrix.outputs), sides(&self.product, context));
            let words = context.address(1).cast::<f32>().wrapping_add(matrix.start(own.start, 0));
            for (row, staged) in staged.chunks(groups * (GROUP + 1)).enumerate() {
                let mut sums = [0.0; PANEL];
                // SAFETY: the panel has a group for each staged one, and no other task has its outputs.
                unsafe {
                    match matrix.bits {
                        4 => level.run(PanelSums::<4> { words, staged, sums: &mut sums }),
                        _ => level.run(PanelSums::<8> { words, staged, sums: &mut sums }),
                    }
                    result.at(row, own.start).copy_from_nonoverlapping(sums.as_ptr(), own.len());
                }
            }
        });
    }

    unsafe fn run_blocked(&self, context: &LaunchContext) {
        let (QuantizedProduct { rows, is_backward, .. }, level) = (self.product, self.level);
        let [read, written] = self.product.widths();
        let (across, down) = (written.div_ceil(COLUMNS), rows.div_ceil(ROWS));
        let height = rows.div_ceil(down);
        let cycles = ((height + 8) * COLUMNS) as f64 * read as f64 / 16.0;
        for_each(context, across * rows.div_ceil(height), cycles, |task, scratch| {
            let (own_rows, columns) =
                (part(task / across, height, rows), part(task % across, COLUMNS, written));
            let [input, result] = sides(&self.product, context);
            let [sums, block, turned] = Self::blocks(&mut Arena::new(scratch));
            let words = context.address(1).cast::<f32>();
            // SAFETY: the launch is verified, whole panels and groups fit the blocks, and no other
            // task has this part of the result.
            unsafe {
                for terms in (0..read.div_ceil(DEPTH)).map(|at| part(at, DEPTH, read)) {
                    if is_backward {
                        self.unpack(words, &terms, &columns, turned);
                        level.run(Transpose {
                            from: turned,
                            to: block,
                            rows: COLUMNS,
                            cols: terms.len(),
                        });
                    } else {
                        self.unpack(words, &columns, &terms, block);
                    }
                    let product = Product {
                        left: input.from(own_rows.start, terms.start),
                        right: block,
                        out: sums,
                        accumulate: terms.start > 0,
                        ..Product::of(own_rows.len(), terms.len(), columns.len())
                    };
                    level.run(Multiply(&product, &mut Prefetch::default()));
                }
                let (to, rows) = (result.from(own_rows.start, columns.start), own_rows.len());
                level.run(Transfer {
                    from: sums,
                    to,
                    rows,
                    cols: columns.len(),
                    accumulate: false,
                });
            }
        });
    }

    /// Writes `[inputs, outputs]`, with both rounded up to whole groups and panels.
    unsafe fn unpack(
        &self,
        words: *const f32,
        outputs: &Range<usize>,
        inputs: &Range<usize>,
        to: Matrix,
    ) {
        let matrix = self.product.matrix;
        for output in outputs.clone().step_by(PANEL) {
            for input in inputs.clone().step_by(GROUP) {
                let words = words.wrapping_add(matrix.start(output, input / GROUP));
                let to = to.from(input - inputs.start, output - outputs.start);
                // SAFETY: the caller vouches for the words and the block.
                unsafe {
                    match matrix.bits {
                        4 => self.level.run(Unpack::<4> { words, to }),
                        _ => self.level.run(Unpack::<8> { words, to }),
                    }
                }
            }
        }
    }
}

/// One panel's outputs for one staged row.
struct PanelSums<'a, const BITS: usize> {
    words: *const f32,
    staged: &'a [f32],
    sums: &'a mut [f32; PANEL],
}

impl<const BITS: usize> VectorFunction for PanelSums<'_, BITS> {
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the sums in registers")]
    unsafe fn run<V: Vector>(self) {
        let (PanelSums { mut words, staged, sums }, per_word) = (self, 32 / BITS);
        let mut totals = [V::int(0); VECTORS];
        for run in staged.as_chunks::<{ GROUP + 1 }>().0 {
            // Two sums for each vector hide the latency of the multiply-adds.
            let mut levels = [[V::int(0); VECTORS]; 2];
            for line in 0..GROUP / per_word {
                for vector in 0..PANEL / V::LANES {
                    // SAFETY: the caller vouches for the group.
                    let word =
                        unsafe { V::load(words.add((2 + line) * PANEL + vector * V::LANES)) };
                    for at in 0..per_word {
                        let level = match at + 1 == per_word {
                            true => word.shift_right(32 - BITS as i32),
                            false => word.and(V::int(((1 << BITS) - 1) << resting_bit(at, BITS))),
                        };
                        let (factor, sum) =
                            (V::splat(run[line * per_word + at]), &mut levels[at % 2][vector]);
                        *sum = level.int_to_float().multiply_add(factor, *sum);
                    }
                }
            }
            for vector in 0..PANEL / V::LANES {
                // SAFETY: as above.
                let (scale, offset) = unsafe {
                    (
                        V::load(words.add(vector * V::LANES)),
                        V::load(words.add(PANEL + vector * V::LANES)),
                    )
                };
                let sum = levels[0][vector].add(levels[1][vector]);
                let own = sum.multiply_add(scale, offset.mul(V::splat(run[GROUP])));
                totals[vector] = totals[vector].add(own);
            }
            words = words.wrapping_add((2 + GROUP / per_word) * PANEL);
        }
        for vector in 0..PANEL / V::LANES {
            // SAFETY: the sums are a panel.
            unsafe { totals[vector].store(sums.as_mut_ptr().add(vector * V::LANES)) }
        }
    }
}

/// Writes one group of one panel as `[GROUP, PANEL]`.
struct Unpack<const BITS: usize> {
    words: *const f32,
    to: Matrix,
}

impl<const BITS: usize> VectorFunction for Unpack<BITS> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (Unpack { words, to }, per_word) = (self, 32 / BITS);
        for column in (0..PANEL).step_by(V::LANES) {
            // SAFETY: the caller vouches for the group and the block.
            unsafe {
                let (scale, offset) =
                    (V::load(words.add(column)), V::load(words.add(PANEL + column)));
                for line in 0..GROUP / per_word {
                    let word = V::load(words.add((2 + line) * PANEL + column));
                    for at in 0..per_word {
                        let level =
                            word.shift_right((at * BITS) as i32).and(V::int((1 << BITS) - 1));
                        level
                            .int_to_float()
                            .multiply_add(scale, offset)
                            .store(to.at(line * per_word + at, column));
                    }
                }
            }
        }
    }
}
