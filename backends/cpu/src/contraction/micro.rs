//! The register kernel: a strip of up to six rows times each packed panel of a block.

use crate::{
    prefetch::Prefetch,
    simd::{Level, Vector, VectorFunction},
};

/// The most rows in a strip. With a panel of two vectors that fills 16 registers, and with one of
/// four, 32.
pub const STRIP: usize = 6;

/// The vectors of a panel that are multiplied between two bursts of prefetching.
const VECTORS_PER_BURST: usize = 64;

/// About how many bursts of prefetching a strip takes.
pub fn bursts(level: Level, depth: usize, cols: usize) -> usize {
    let steps = VECTORS_PER_BURST * level.lanes() / level.panel();
    (depth / steps).max(1) * cols.div_ceil(level.panel())
}

/// `sums[row][col] (+)= Σ rows[row][k × step] × panel[k][col]`.
pub struct Multiply<'a, 'b> {
    /// The prefetch queues of the epilogue and of the next block.
    pub prefetch: [&'a mut Prefetch<'b>; 2],
    pub rows: [*const f32; STRIP],
    pub height: usize,
    pub step: isize,
    pub panels: *const f32,
    /// The elements from panel to panel, and from one depth to the next in a panel.
    pub panel_pitch: usize,
    pub panel_step: isize,
    pub depth: usize,
    pub cols: usize,
    pub sums: *mut f32,
    pub pitch: usize,
    /// Whether rows must end with their last column, rather than with a whole vector.
    pub exact: bool,
    /// Whether the sums already hold the products of earlier depths.
    pub accumulate: bool,
    /// Whether each element is two `bf16` that are neighbours along the depth.
    pub pairs: bool,
}

impl VectorFunction for Multiply<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(mut self) {
        // SAFETY: the caller vouches for `height` rows, and for the instruction that takes pairs.
        unsafe {
            if V::HAS_PAIRS && self.pairs {
                self.rows::<V, true>()
            } else {
                self.rows::<V, false>()
            }
        }
    }
}

impl Multiply<'_, '_> {
    #[inline(always)]
    unsafe fn rows<V: Vector, const PAIRS: bool>(&mut self) {
        // SAFETY: the caller vouches for `height` rows.
        unsafe {
            match self.height {
                1 => self.strip::<V, PAIRS, 1>(),
                2 => self.strip::<V, PAIRS, 2>(),
                3 => self.strip::<V, PAIRS, 3>(),
                4 => self.strip::<V, PAIRS, 4>(),
                5 => self.strip::<V, PAIRS, 5>(),
                _ => self.strip::<V, PAIRS, STRIP>(),
            }
        }
    }

    #[inline(always)]
    unsafe fn strip<V: Vector, const PAIRS: bool, const ROWS: usize>(&mut self) {
        let (mut panel, mut sums, width) = (self.panels, self.sums, V::PANEL * V::LANES);
        for left in (1..=self.cols).rev().step_by(width) {
            let cols = left.min(width);
            let last = if self.exact { (cols - 1) % V::LANES + 1 } else { V::LANES };
            // SAFETY: the panels and the sums cover `cols`, rounded up to a vector unless `exact`.
            unsafe {
                match cols.div_ceil(V::LANES) {
                    1 => self.tile::<V, PAIRS, ROWS, 1>(panel, sums, last),
                    3 if V::PANEL > 2 => self.tile::<V, PAIRS, ROWS, 3>(panel, sums, last),
                    4 if V::PANEL > 2 => self.tile::<V, PAIRS, ROWS, 4>(panel, sums, last),
                    _ => self.tile::<V, PAIRS, ROWS, 2>(panel, sums, last),
                }
            }
            (panel, sums) = (panel.wrapping_add(self.panel_pitch), sums.wrapping_add(width));
        }
    }

    /// Of each row's last vector it stores `last` lanes.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the tile in registers")]
    unsafe fn tile<V: Vector, const PAIRS: bool, const ROWS: usize, const VECTORS: usize>(
        &mut self,
        mut panel: *const f32,
        sums: *mut f32,
        last: usize,
    ) {
        let Multiply { rows, step, panel_step, depth, pitch, accumulate, .. } = *self;
        let (mut totals, mut at) = ([[V::int(0); VECTORS]; ROWS], 0);
        // SAFETY: the rows and the panel are `depth` long, and the sums cover the tile.
        unsafe {
            let mut left = depth;
            while left > 0 {
                self.prefetch[0].burst();
                self.prefetch[1].burst();
                let steps = left.min(VECTORS_PER_BURST / V::PANEL);
                left -= steps;
                for _ in 0..steps {
                    let mut line = [V::int(0); VECTORS];
                    for col in 0..VECTORS {
                        line[col] = V::load(panel.add(col * V::LANES));
                    }
                    for row in 0..ROWS {
                        let factor = V::splat(rows[row].offset(at).read_unaligned());
                        for col in 0..VECTORS {
                            totals[row][col] = match PAIRS {
                                true => factor.multiply_add_pairs(line[col], totals[row][col]),
                                false => factor.multiply_add(line[col], totals[row][col]),
                            };
                        }
                    }
                    (panel, at) = (panel.wrapping_offset(panel_step), at + step);
                }
            }
            for row in 0..ROWS {
                for col in 0..VECTORS {
                    let (to, total) = (sums.add(row * pitch + col * V::LANES), totals[row][col]);
                    let total = if accumulate { total.add(V::load(to)) } else { total };
                    match col + 1 == VECTORS && last < V::LANES {
                        true => total.store_first(to, last),
                        false => total.store(to),
                    }
                }
            }
        }
    }
}
