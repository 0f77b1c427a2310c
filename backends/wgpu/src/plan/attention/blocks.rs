//! Chooses the blocks of scores that a workgroup takes.

use gradloom_kernel::{Attention, AttentionPass, AttentionSizes, DType};

use super::{KEYS, QUERIES};
use crate::plan::{Matrices, Method, Target, Tiling};

/// With at most this many queries, a block has no more rows.
const FEW_QUERIES: usize = 8;

/// The fewest rows on each side of any other block. Causality may skip no smaller one.
const MIN_ROWS: usize = 32;

/// A workgroup owns some rows of its outputs, which are queries or keys, and walks along the
/// others a block at a time.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Blocks {
    /// The axis of the rows that it owns.
    pub axis: usize,
    pub own: usize,
    pub other: usize,
    /// The columns of an output that one workgroup makes.
    pub columns: usize,
    /// How much of a row is in workgroup memory at one time.
    pub depth: usize,
    /// Whether that is all of it. The inputs' own rows then stay in registers, and the others are
    /// loaded once, a block ahead.
    pub resident: bool,
    /// Along the own rows, and across them.
    team: [usize; 2],
    method: Method,
}

impl Blocks {
    /// The tiling of a block of scores, whose rows are always queries. Each score then has the same
    /// bits in every pass.
    pub fn of_scores(self) -> Tiling {
        let Blocks { mut team, depth, method, .. } = self;
        let mut each = [self.own / team[0], self.other / team[1]];
        if self.axis == KEYS {
            team.reverse();
            each.reverse();
        }
        Tiling { each, team, depth, method, doubled: false }
    }

    pub fn of_outputs(self) -> Tiling {
        let Blocks { team, method, .. } = self;
        let each = [self.own / team[0], self.columns / team[1]];
        let depth = if self.resident { self.other } else { self.depth };
        Tiling { each, team, depth, method, doubled: false }
    }

    /// The fastest first. The last fits any workgroup memory. Whether they use matrices depends on
    /// neither the pass nor the axis.
    pub fn candidates(attention: &Attention, axis: usize, target: Target) -> Vec<Blocks> {
        let AttentionSizes { batch, heads, queries, width, value_width, .. } = attention.sizes();
        let widest = width.max(value_width);
        // Large blocks need enough rows to fill the adapter.
        let fills =
            |own: usize| batch * heads * queries.div_ceil(own) * 128 >= target.invocations / 4;
        if let Some(matrices) = target.matrices_for(attention.dtype(), queries) {
            // Only the result leaves room in the registers for so many rows.
            let is_light = attention.pass != AttentionPass::Backward && widest <= 64;
            let rows = 4 * matrices.size;
            let sizes = [2 * rows, rows, MIN_ROWS];
            let sizes = &sizes[usize::from(!(is_light && fills(2 * rows)))..];
            return Blocks::of_matrices(matrices, axis, sizes, widest);
        }
        let columns = widest.next_power_of_two().clamp(32, 128);
        let blocks = |[own, other]: [usize; 2], team: [usize; 2], depth| {
            let (columns, method) = (columns.max(4 * team[1]), Method::Staged);
            Blocks { axis, own, other, columns, depth, resident: false, team, method }
        };
        let all = [
            (axis == QUERIES && queries <= FEW_QUERIES, blocks([FEW_QUERIES, 64], [2, 16], 16)),
            (queries > FEW_QUERIES && fills(64), blocks([64, 64], [16, 8], 32)),
            (true, blocks([32, 32], [8, 8], 32)),
            (true, blocks([32, 32], [8, 8], 16)),
        ];
        all.into_iter().filter_map(|(suits, blocks)| suits.then_some(blocks)).collect()
    }

    fn of_matrices(matrices: Matrices, axis: usize, sizes: &[usize], widest: usize) -> Vec<Blocks> {
        let blocks = |own: usize, columns, depth, resident| {
            let (team, method) = ([4.min(own / matrices.size), 1], Method::Matrices(matrices));
            Blocks { axis, own, other: MIN_ROWS, columns, depth, resident, team, method }
        };
        let whole = widest.next_multiple_of(16);
        let resident = sizes.iter().filter(|_| whole <= 128);
        let resident = resident.map(|&own| blocks(own, whole, whole, true));
        resident
            .chain([
                blocks(4 * matrices.size, whole.next_power_of_two().min(128), 32, false),
                blocks(MIN_ROWS, 32, 32, false),
            ])
            .collect()
    }
}

impl Target {
    /// The cooperative matrices that attention uses, if any.
    pub fn matrices_for(self, dtype: DType, queries: usize) -> Option<Matrices> {
        self.matrices.filter(|_| dtype == DType::F16 && queries > FEW_QUERIES)
    }

    /// Whether attention should be a routine. On a CPU its barriers cost more than it saves.
    pub fn attends(self, dtype: DType, [queries, keys]: [usize; 2], largest_bytes: usize) -> bool {
        // Within one block, matrices save too little to be worth their rounding. A few queries take
        // the time of reading the keys, which must not be copied first.
        let takes_halves = keys > 32 && (self.matrices.is_some() || queries <= FEW_QUERIES);
        let has_type = dtype == DType::F32 || dtype == DType::F16 && takes_halves;
        has_type && !self.software && largest_bytes <= self.block_bytes
    }
}
