//! Attention, a tile of scores at a time.
//!
//! A *unit* is one batch's head of keys and values. The queries of all the heads that share it are
//! its *rows*, with the head varying fastest. A task is a unit, or a *part* of its blocks of rows.

mod backward;
mod decode;
mod dropout;
mod forward;
mod prefetch;
mod softmax;
mod unit;

use gradloom_kernel::{Attention, AttentionPass, AttentionSizes, DType};

use self::{prefetch::Lines, unit::Unit};
use super::{
    PlannedRoutine, for_each,
    matrix::{self, Arena, round_up},
};
use crate::{
    simd::Level,
    threads::{LaunchContext, ScratchSize},
};

/// The keys in a tile: whole strips of a product, and whole vectors on every level.
const TILE_KEYS: usize = 96;
/// From this many rows, a block has twice as many. That halves the passes over the keys, and
/// causality wastes little of them.
const MANY_ROWS: usize = 512;
/// From this many blocks in a task, it pays to copy keys and values that have gaps between them.
const PACKING_BLOCKS: usize = 3;
/// Each part of a backward pass has its own gradients of the unit's keys and values.
const MOST_BACKWARD_PARTS: usize = 16;

/// The positions of the inputs.
const QUERY: usize = 0;
const KEY: usize = 1;
const VALUE: usize = 2;
const RESULT: usize = 3;
const GRAD: usize = 4;
const STATISTICS: usize = 5;

struct AttentionPlan {
    attention: Attention,
    sizes: AttentionSizes,
    level: Level,
    /// The strides of each input, and then of each output.
    strides: Vec<[isize; 4]>,
    mask: Option<DType>,
    /// The heads that share a unit.
    group: usize,
    /// The rows of a unit, and the most in a block.
    rows: usize,
    block: usize,
    /// The tasks for each unit.
    parts: usize,
    /// Whether the rows are too few to fill lanes, so that vectors run along each of them.
    decodes: bool,
    /// Whether a task copies its keys and values.
    packs: bool,
    prefetch: Vec<Lines>,
}

pub(super) fn plan(attention: &Attention, level: Level, threads: usize) -> Box<dyn PlannedRoutine> {
    let sizes = attention.sizes();
    let (group, units) = (sizes.heads / sizes.shared_heads, sizes.batch * sizes.shared_heads);
    let rows = group * sizes.queries;
    let decodes = attention.pass == AttentionPass::Inference
        && !attention.causal
        && !attention.dropout
        && 2 * rows <= level.lanes();
    let is_wide = rows >= MANY_ROWS || level.panel() > 32 && !attention.causal;
    let block = if is_wide { 64 } else { 32 };
    let wanted_parts = match attention.pass {
        _ if threads == 1 => 1,
        AttentionPass::Backward => (2 * threads).div_ceil(units).min(MOST_BACKWARD_PARTS),
        _ => (4 * threads).div_ceil(units),
    };
    let parts = wanted_parts.min(rows.div_ceil(block));
    let inputs = attention.inputs.iter().map(|input| input.layout.clone());
    let strides: Vec<[isize; 4]> = (inputs.chain(attention.outputs()))
        .map(|layout| std::array::from_fn(|dim| layout.strides()[dim]))
        .collect();
    let has_gaps =
        strides[KEY][2] != sizes.width as isize || strides[VALUE][2] != sizes.value_width as isize;
    let plan = AttentionPlan {
        attention: attention.clone(),
        sizes,
        level,
        strides,
        mask: attention.mask_dtype(),
        group,
        rows,
        block,
        parts,
        decodes,
        packs: has_gaps && rows.div_ceil(block) / parts >= PACKING_BLOCKS,
        prefetch: Vec::new(),
    };
    Box::new(AttentionPlan { prefetch: plan.lines_to_prefetch(), ..plan })
}

impl AttentionPlan {
    fn units(&self) -> usize {
        self.sizes.batch * self.sizes.shared_heads
    }

    /// A count, rounded up to a vector.
    fn padded(&self, count: usize) -> usize {
        round_up(count, self.level.lanes())
    }

    /// The position of an output among the buffers.
    fn output(&self, position: usize) -> usize {
        self.attention.inputs.len() + position
    }

    /// Roughly the time of a task.
    fn cycles(&self) -> f64 {
        let AttentionSizes { keys, width, value_width, .. } = self.sizes;
        let vectors = (self.padded(self.rows) / self.level.lanes()) as f64 / self.parts as f64;
        let products = if self.attention.pass == AttentionPass::Backward { 1.25 } else { 0.5 };
        200.0 + vectors * keys as f64 * (12.0 + products * (width + value_width) as f64)
    }
}

impl PlannedRoutine for AttentionPlan {
    fn scratch_size(&self) -> ScratchSize {
        let (each_thread, shared) = match self.attention.pass {
            AttentionPass::Backward => {
                (Arena::measure(|arena| backward::Scratch::new(self, arena)), self.shared_bytes())
            }
            _ if self.decodes => (Arena::measure(|arena| decode::Scratch::new(self, arena)), 0),
            _ => (Arena::measure(|arena| forward::Scratch::new(self, arena)), 0),
        };
        ScratchSize { each_thread, shared }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        let is_backward = self.attention.pass == AttentionPass::Backward;
        for_each(context, self.units() * self.parts, self.cycles(), |task, scratch| {
            let (unit, part) = (Unit::new(self, context, task / self.parts), task % self.parts);
            let arena = &mut Arena::new(scratch);
            // SAFETY: the launch is verified, and each task writes only its own rows.
            unsafe {
                if is_backward {
                    unit.backward(part, &backward::Scratch::new(self, arena));
                } else if self.decodes {
                    unit.decode(&decode::Scratch::new(self, arena));
                } else {
                    unit.forward(part, &forward::Scratch::new(self, arena));
                }
            }
        });
        if is_backward && self.parts > 1 {
            let cycles = (self.shared_bytes() / self.units() / 16) as f64;
            for_each(context, self.units(), cycles, |unit, _| {
                // SAFETY: every part is done, and each unit has its own rows.
                unsafe { Unit::new(self, context, unit).add_up_parts() }
            });
        }
    }
}
