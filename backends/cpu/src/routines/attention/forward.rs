//! The forward pass: each block of rows keeps a running softmax over the tiles of keys.

use gradloom_kernel::{AttentionPass, AttentionSizes};

use super::{
    Arena, AttentionPlan, QUERY,
    dropout::DropWeights,
    matrix::{Matrix, Product},
    softmax::{Normalize, Running, Weigh},
    unit::{Scoring, Unit, tiles},
};

pub struct Scratch {
    scoring: Scoring,
    /// A block of rows, on its way in or out.
    staged: Matrix,
    totals: Matrix,
    statistics: Matrix,
}

impl Scratch {
    pub fn new(plan: &AttentionPlan, arena: &mut Arena) -> Scratch {
        let AttentionSizes { width, value_width, .. } = plan.sizes;
        Scratch {
            scoring: Scoring::new(plan, arena),
            staged: arena.take(plan.block, plan.padded(width.max(value_width))),
            totals: arena.take(plan.padded(value_width), plan.block),
            statistics: arena.take(plan.padded(2), plan.block),
        }
    }
}

impl Unit<'_> {
    /// # Safety
    /// The launch must be verified, and the scratch memory this thread's.
    pub unsafe fn forward(&self, part: usize, scratch: &Scratch) {
        let Scratch { ref scoring, staged, totals, statistics } = *scratch;
        let (plan, AttentionSizes { width, value_width, .. }) = (self.plan, self.plan.sizes);
        self.queue_prefetch();
        // SAFETY: a block and a tile of keys fit the scratch matrices.
        unsafe {
            let [all_keys, values] = self.keys_and_values(scoring);
            let skips = self.may_skip() && self.is_finite(values, plan.sizes.keys, value_width);
            for rows in self.blocks(part) {
                self.read(QUERY, &rows, width, [staged, scoring.queries]);
                let running = Running { statistics, totals, width: value_width, lanes: rows.len() };
                for keys in tiles(self.keys_to_visit(&rows, skips)) {
                    let (tile, is_first) = (scoring.scores, keys.start == 0);
                    self.score(scoring, all_keys, &rows, &keys);
                    plan.level.run(Weigh { running, tile, keys: keys.len(), is_first });
                    if let Some(dropout) = self.dropout(scoring.positions, &rows, &keys) {
                        plan.level.run(DropWeights {
                            dropout,
                            tile,
                            keys: keys.len(),
                            lanes: rows.len(),
                        });
                    }
                    self.multiply(Product {
                        left: values.from(keys.start, 0),
                        transposed: true,
                        right: tile,
                        out: totals,
                        rows: value_width,
                        depth: keys.len(),
                        cols: rows.len(),
                        factor: 1.0,
                        accumulate: !is_first,
                    });
                }
                plan.level.run(Normalize(running));
                self.write(plan.output(0), &rows, 0..value_width, [staged, totals]);
                if plan.attention.pass == AttentionPass::Forward {
                    self.write(plan.output(1), &rows, 0..2, [staged, statistics]);
                }
            }
        }
    }
}
