//! The backward pass: each tile of weights is computed again, and feeds all three gradients.

use std::ops::Range;

use gradloom_kernel::AttentionSizes;

use super::{
    Arena, AttentionPlan, GRAD, KEY, QUERY, RESULT, STATISTICS, TILE_KEYS, VALUE,
    matrix::{Matrix, Product, Transfer},
    softmax::{Differentiate, MeanWeightGrad},
    unit::{Scoring, Unit, tiles},
};

pub struct Scratch {
    scoring: Scoring,
    /// A block of queries, and one of the result's gradient.
    query_rows: Matrix,
    grad_rows: Matrix,
    /// These have a lane for each row of the block.
    results: Matrix,
    grads: Matrix,
    query_grads: Matrix,
    statistics: Matrix,
    score_grads: Matrix,
    /// The gradients of the keys and the values, if a unit has only one part.
    sums: [Matrix; 2],
}

impl Scratch {
    pub fn new(plan: &AttentionPlan, arena: &mut Arena) -> Scratch {
        let [width, value_width] = plan.widths().map(|width| plan.padded(width));
        let keys = if plan.parts == 1 { plan.sizes.keys } else { 0 };
        Scratch {
            scoring: Scoring::new(plan, arena),
            query_rows: arena.take(plan.block, width),
            grad_rows: arena.take(plan.block, value_width),
            results: arena.take(value_width, plan.block),
            grads: arena.take(value_width, plan.block),
            query_grads: arena.take(width, plan.block),
            statistics: arena.take(plan.padded(3), plan.block),
            score_grads: arena.take(TILE_KEYS, plan.block),
            sums: plan.sums(arena, keys),
        }
    }
}

impl AttentionPlan {
    /// The widths of a key and of a value.
    fn widths(&self) -> [usize; 2] {
        [self.sizes.width, self.sizes.value_width]
    }

    fn sums(&self, arena: &mut Arena, keys: usize) -> [Matrix; 2] {
        self.widths().map(|width| arena.take(keys, self.padded(width)))
    }

    fn bytes_of_sums(&self) -> usize {
        Arena::measure(|arena| self.sums(arena, self.sizes.keys))
    }

    /// The memory in which parts leave their sums.
    pub fn shared_bytes(&self) -> usize {
        let saved = if self.parts == 1 { 0 } else { self.units() * self.parts };
        saved.saturating_mul(self.bytes_of_sums())
    }
}

impl Unit<'_> {
    fn shared_sums(&self, part: usize) -> [Matrix; 2] {
        let before = (self.index * self.plan.parts + part) * self.plan.bytes_of_sums();
        let arena = &mut Arena::new(self.context.shared().wrapping_add(before));
        self.plan.sums(arena, self.plan.sizes.keys)
    }

    /// # Safety
    /// The launch must be verified, and the scratch memory this thread's.
    pub unsafe fn backward(&self, part: usize, scratch: &Scratch) {
        let (plan, AttentionSizes { keys, width, .. }) = (self.plan, self.plan.sizes);
        let sums = if plan.parts == 1 { scratch.sums } else { self.shared_sums(part) };
        self.queue_prefetch();
        // SAFETY: the sums are this task's, and have a row for each key.
        unsafe {
            sums.into_iter().for_each(|sums| sums.clear(keys));
            let shared = self.keys_and_values(&scratch.scoring);
            let may_skip = self.may_skip() && self.is_finite(shared[0], keys, width);
            for rows in self.blocks(part) {
                let is_finite = self.start_block(scratch, &rows);
                for keys in tiles(self.keys_to_visit(&rows, may_skip && is_finite)) {
                    self.differentiate(scratch, shared, &rows, &keys);
                    if plan.attention.mask_gradient {
                        self.write_mask_gradient(
                            &scratch.scoring,
                            scratch.score_grads,
                            &rows,
                            &keys,
                        );
                    }
                    if !is_finite {
                        self.hide(&scratch.scoring, scratch.score_grads, &rows, &keys, 0.0);
                    }
                    self.add_gradients(scratch, shared[0], sums, rows.len(), &keys);
                }
                self.write(
                    plan.output(QUERY),
                    &rows,
                    0..width,
                    [scratch.query_rows, scratch.query_grads],
                );
            }
            if plan.parts == 1 {
                self.write_sums(sums, false);
            }
        }
    }

    /// Reads a block, and returns whether every number that a hidden key's zero weight would
    /// multiply is finite. Only then can hidden keys be skipped. A finite mean shows this for the
    /// result's gradient and for the result, and so for the values.
    unsafe fn start_block(&self, scratch: &Scratch, rows: &Range<usize>) -> bool {
        let Scratch { query_rows, grad_rows, results, grads, statistics, .. } = *scratch;
        let ([width, value_width], lanes) = (self.plan.widths(), rows.len());
        let means = statistics.from(2, 0);
        // SAFETY: a block fits the scratch matrices.
        unsafe {
            self.read(STATISTICS, rows, 2, [grad_rows, statistics]);
            self.read(RESULT, rows, value_width, [grad_rows, results]);
            self.read(GRAD, rows, value_width, [grad_rows, grads]);
            self.read(QUERY, rows, width, [query_rows, scratch.scoring.queries]);
            let mean =
                MeanWeightGrad { results, grads, width: value_width, lanes, means: means.start };
            self.plan.level.run(mean);
            self.is_finite(means, 1, lanes) && self.is_finite(query_rows, lanes, width)
        }
    }

    /// Computes a tile of weights, and the gradients of its scores.
    unsafe fn differentiate(
        &self,
        scratch: &Scratch,
        [all_keys, values]: [Matrix; 2],
        rows: &Range<usize>,
        keys: &Range<usize>,
    ) {
        let Scratch { ref scoring, score_grads, statistics, .. } = *scratch;
        // SAFETY: a block and a tile of keys fit the scratch matrices.
        unsafe {
            self.score(scoring, all_keys, rows, keys);
            self.multiply(Product {
                left: values.from(keys.start, 0),
                transposed: false,
                right: scratch.grads,
                out: score_grads,
                rows: keys.len(),
                depth: self.plan.sizes.value_width,
                cols: rows.len(),
                factor: 1.0,
                accumulate: false,
            });
            let dropout = self.dropout(scoring.positions, rows, keys);
            let (scores, keys, lanes) = (scoring.scores, keys.len(), rows.len());
            self.plan.level.run(Differentiate {
                scores,
                score_grads,
                statistics,
                dropout,
                keys,
                lanes,
            });
        }
    }

    /// Adds a tile's share to each gradient.
    unsafe fn add_gradients(
        &self,
        scratch: &Scratch,
        all_keys: Matrix,
        [key_grads, value_grads]: [Matrix; 2],
        rows: usize,
        keys: &Range<usize>,
    ) {
        let [width, value_width] = self.plan.widths();
        let of_keys = Product {
            left: scratch.score_grads,
            transposed: false,
            right: scratch.query_rows,
            out: key_grads.from(keys.start, 0),
            rows: keys.len(),
            depth: rows,
            cols: width,
            factor: self.scale,
            accumulate: true,
        };
        let of_values = Product {
            left: scratch.scoring.scores,
            right: scratch.grad_rows,
            out: value_grads.from(keys.start, 0),
            cols: value_width,
            factor: 1.0,
            ..of_keys
        };
        let of_queries = Product {
            left: all_keys.from(keys.start, 0),
            transposed: true,
            right: scratch.score_grads,
            out: scratch.query_grads,
            rows: width,
            depth: keys.len(),
            cols: rows,
            factor: self.scale,
            accumulate: keys.start > 0,
        };
        for product in [of_values, of_keys, of_queries] {
            // SAFETY: a block and a tile of keys fit the matrices.
            unsafe { self.multiply(product) };
        }
    }

    unsafe fn write_sums(&self, sums: [Matrix; 2], accumulate: bool) {
        for ((from, cols), input) in sums.into_iter().zip(self.plan.widths()).zip([KEY, VALUE]) {
            let (to, rows) = (self.by_key(self.plan.output(input)), self.plan.sizes.keys);
            // SAFETY: both have a row for each key, and the head is this unit's.
            unsafe { self.plan.level.run(Transfer { from, to, rows, cols, accumulate }) };
        }
    }

    /// Writes the gradients of the keys and the values, adding the parts in their order.
    ///
    /// # Safety
    /// Every part of the unit must be done.
    pub unsafe fn add_up_parts(&self) {
        for part in 0..self.plan.parts {
            // SAFETY: by the caller's promise.
            unsafe { self.write_sums(self.shared_sums(part), part > 0) };
        }
    }
}
