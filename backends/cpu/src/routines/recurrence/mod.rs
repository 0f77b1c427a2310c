//! An LSTM's or a GRU's layer. The weight is packed once, into *panels* of units. A step multiplies
//! some rows of the batch by a panel, and finishes those units while the sums are in cache.

mod cells;

use std::ops::Range;

use gradloom_kernel::{Cell, Recurrence, RecurrencePass};

use self::cells::{Advance, Retreat, Tile};
use super::{
    PlannedRoutine, for_each,
    matrix::{Arena, Matrix, Multiply, Product, Transfer, Transpose},
    part,
};
use crate::{
    prefetch::Prefetch,
    simd::Level,
    threads::{LaunchContext, ScratchSize},
};

/// The rows and the depth of one product, which keep its factors in cache.
const BLOCK_ROWS: usize = 48;
const BLOCK_DEPTH: usize = 256;
/// With fewer rows, a product waits for its weights to load.
const FEWEST_ROWS: usize = 4;
/// The most bytes of weights that each thread can keep in its own cache.
const CACHED_WEIGHT_BYTES: usize = 1 << 20;

struct RecurrencePlan {
    recurrence: Recurrence,
    level: Level,
    /// The units in a panel: forward, one vector with all its gates, and backward four vectors.
    units: usize,
    panels: usize,
    /// The rows of the batch in a task.
    rows: usize,
    /// The panels in a task. If that is not all of them, threads meet after each step.
    panels_each: usize,
}

pub(super) fn plan(
    recurrence: Recurrence,
    level: Level,
    threads: usize,
) -> Box<dyn PlannedRoutine> {
    let Recurrence { cell, pass, batch, directions, hidden, .. } = recurrence;
    let units = level.lanes() * if pass == RecurrencePass::Backward { 4 } else { 1 };
    let (panels, wanted) = (hidden.div_ceil(units), threads.div_ceil(directions));
    let is_cached =
        hidden.saturating_pow(2) <= CACHED_WEIGHT_BYTES / size_of::<f32>() / cell.gates();
    let fewest_rows = if is_cached { FEWEST_ROWS } else { BLOCK_ROWS };
    let row_parts = wanted.min(batch / fewest_rows).max(1);
    let (rows, panels_each) = (batch.div_ceil(row_parts), panels.div_ceil(wanted / row_parts));
    Box::new(RecurrencePlan { recurrence, level, units, panels, rows, panels_each })
}

impl RecurrencePlan {
    fn is_backward(&self) -> bool {
        self.recurrence.pass == RecurrencePass::Backward
    }

    /// The rows and the columns of a panel.
    fn panel_shape(&self) -> [usize; 2] {
        let (gates, hidden) = (self.recurrence.cell.gates(), self.recurrence.hidden);
        if self.is_backward() { [gates * hidden, self.units] } else { [hidden, gates * self.units] }
    }

    fn panel_len(&self) -> usize {
        let [depth, cols] = self.panel_shape();
        depth.next_multiple_of(self.level.lanes()) * cols
    }

    /// Scratch memory: the sums of a block, or the rows of a weight before they are transposed.
    fn staging(&self, arena: &mut Arena) -> [Matrix; 2] {
        let lanes = self.level.lanes();
        let row = self.recurrence.hidden.next_multiple_of(lanes);
        [arena.take(BLOCK_ROWS, self.panel_shape()[1]), arena.take(lanes, row)]
    }
}

impl PlannedRoutine for RecurrencePlan {
    fn scratch_size(&self) -> ScratchSize {
        let panels = self.recurrence.directions * self.panels;
        let shared = Arena::measure(|arena| arena.take(panels, self.panel_len()));
        ScratchSize { each_thread: Arena::measure(|arena| self.staging(arena)), shared }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        let Recurrence { steps, batch, directions, .. } = self.recurrence;
        let of = |direction, scratch| {
            let [sums, staged] = self.staging(&mut Arena::new(scratch));
            Direction { plan: self, context, direction, sums, staged }
        };
        for_each(context, directions * self.panels, self.panel_len() as f64, |panel, scratch| {
            // SAFETY: the launch is verified, and each panel has its own memory.
            unsafe { of(panel / self.panels, scratch).pack(panel % self.panels) }
        });
        // A backward pass takes one more turn, for the gradient of the first output.
        let turns = steps + usize::from(self.is_backward());
        let (row_parts, panel_parts) =
            (batch.div_ceil(self.rows), self.panels.div_ceil(self.panels_each));
        let together = if panel_parts == 1 { turns } else { 1 };
        let products = self.rows.max(FEWEST_ROWS) * self.panels_each * self.panel_len();
        let cycles = together as f64 * (products / self.level.lanes()) as f64;
        for first in (0..turns).step_by(together) {
            for_each(context, directions * row_parts * panel_parts, cycles, |task, scratch| {
                let direction = of(task / panel_parts / row_parts, scratch);
                let rows = part(task / panel_parts % row_parts, self.rows, batch);
                for turn in first..first + together {
                    for panel in part(task % panel_parts, self.panels_each, self.panels) {
                        for start in rows.clone().step_by(BLOCK_ROWS) {
                            // SAFETY: these rows are done for the turn before, in all units, and
                            // no other task has these units of them.
                            unsafe {
                                direction.step(turn, start..rows.end.min(start + BLOCK_ROWS), panel)
                            }
                        }
                    }
                }
            });
        }
    }
}

/// One direction's view of the buffers, on one thread. Its unsafe methods need a verified launch.
struct Direction<'a> {
    plan: &'a RecurrencePlan,
    context: &'a LaunchContext<'a>,
    direction: usize,
    sums: Matrix,
    staged: Matrix,
}

impl Direction<'_> {
    /// This direction's part of a buffer that has `rows` rows of `hidden` for each.
    fn own(&self, buffer: usize, rows: usize) -> Matrix {
        let (start, hidden) = (self.context.address(buffer).cast(), self.plan.recurrence.hidden);
        Matrix { start, pitch: hidden as isize }.from(self.direction * rows, 0)
    }

    /// A row of `blocks × hidden` for each sample, at the step of a turn of the forward pass.
    fn at_turn(&self, buffer: usize, turn: usize, blocks: usize) -> Matrix {
        let recurrence = &self.plan.recurrence;
        let samples = self.own(buffer, blocks).every(recurrence.directions * blocks);
        samples.from(recurrence.step(self.direction, turn) * recurrence.batch, 0)
    }

    fn panel(&self, panel: usize) -> Matrix {
        let before = (self.direction * self.plan.panels + panel) * self.plan.panel_len();
        let start = self.context.shared().cast::<f32>().wrapping_add(before);
        Matrix { start, pitch: self.plan.panel_shape()[1] as isize }
    }

    unsafe fn pack(&self, panel: usize) {
        let RecurrencePlan { recurrence: Recurrence { cell, hidden, .. }, level, units, .. } =
            *self.plan;
        let (weight, to) = (self.own(0, cell.gates() * hidden), self.panel(panel));
        let own = part(panel, units, hidden);
        let copy = |from, to, rows, cols| Transfer { from, to, rows, cols, accumulate: false };
        // SAFETY: a panel and the staged rows are padded to whole vectors. The padding is cleared,
        // since denormals are slow.
        unsafe {
            if self.plan.is_backward() {
                if own.len() < units {
                    to.clear(cell.gates() * hidden);
                }
                return level.run(copy(
                    weight.from(0, own.start),
                    to,
                    cell.gates() * hidden,
                    own.len(),
                ));
            }
            self.staged.clear(units);
            for gate in 0..cell.gates() {
                level.run(copy(
                    weight.from(gate * hidden + own.start, 0),
                    self.staged,
                    own.len(),
                    hidden,
                ));
                let to = to.from(0, gate * units);
                level.run(Transpose { from: self.staged, to, rows: units, cols: hidden });
            }
        }
    }

    /// Sets the sums to the product of some rows of `left` and `cols` columns of a panel.
    unsafe fn multiply(&self, left: Matrix, rows: &Range<usize>, panel: usize, cols: usize) {
        let depth = self.plan.panel_shape()[0];
        for first in (0..depth).step_by(BLOCK_DEPTH) {
            let product = Product {
                left: left.from(rows.start, first),
                transposed: false,
                right: self.panel(panel).from(first, 0),
                out: self.sums,
                rows: rows.len(),
                depth: BLOCK_DEPTH.min(depth - first),
                cols,
                factor: 1.0,
                accumulate: first > 0,
            };
            // SAFETY: the caller vouches for the rows, and a block fits the sums.
            unsafe { self.plan.level.run(Multiply(&product, &mut Prefetch::default())) };
        }
    }

    unsafe fn step(&self, turn: usize, rows: Range<usize>, panel: usize) {
        let Recurrence { cell, pass, steps, batch, hidden, .. } = self.plan.recurrence;
        let (level, gates, is_lstm) = (self.plan.level, cell.gates(), cell == Cell::Lstm);
        let units = part(panel, self.plan.units, hidden);
        let tile = Tile { cell, sums: self.sums, rows: rows.clone(), units, hidden };
        // SAFETY: the buffers are those that `RecurrencePass` lists, in its order.
        unsafe {
            if pass != RecurrencePass::Backward {
                let previous =
                    if turn == 0 { self.own(2, batch) } else { self.at_turn(4, turn - 1, 1) };
                self.multiply(previous, &rows, panel, self.plan.panel_shape()[1]);
                let saved = 5 + usize::from(is_lstm);
                return level.run(Advance {
                    tile,
                    gates: self.at_turn(1, turn, gates),
                    previous,
                    other: match is_lstm {
                        true => self.own(if turn == 0 { 3 } else { 5 }, batch),
                        false => self.own(3, gates).every(0),
                    },
                    output: self.at_turn(4, turn, 1),
                    memory: is_lstm.then(|| self.own(5, batch)),
                    saved: (pass == RecurrencePass::Forward)
                        .then(|| self.at_turn(saved, turn, cell.saved_rows())),
                });
            }
            let first = self.plan.recurrence.inputs();
            let [of_products, carried] =
                if is_lstm { [first, first + 2] } else { [first + 2, first + 1] };
            if turn == 0 {
                self.sums.clear(rows.len());
                let carried = self.own(carried, batch).from(rows.start, tile.units.start);
                let from = match is_lstm {
                    true => self.own(3, batch).from(rows.start, tile.units.start),
                    false => self.sums,
                };
                let (rows, cols) = (rows.len(), tile.units.len());
                level.run(Transfer { from, to: carried, rows, cols, accumulate: false });
            } else {
                let later = self.at_turn(of_products, steps - turn, gates);
                self.multiply(later, &rows, panel, tile.units.len());
            }
            let Some(own) = (steps - turn).checked_sub(1) else {
                let to = self.own(first + 1, batch).from(rows.start, tile.units.start);
                let (rows, cols) = (rows.len(), tile.units.len());
                return level.run(Transfer {
                    from: self.sums,
                    to,
                    rows,
                    cols,
                    accumulate: !is_lstm,
                });
            };
            level.run(Retreat {
                tile,
                saved: self.at_turn(1, own, cell.saved_rows()),
                given: self.at_turn(2, own, 1),
                carried: self.own(carried, batch),
                of_gates: self.at_turn(first, own, gates),
                of_products: self.at_turn(of_products, own, gates),
            });
        }
    }
}
