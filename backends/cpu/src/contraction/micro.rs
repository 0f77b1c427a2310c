//! The register kernel: a strip of up to six rows times each packed panel of a block.

use crate::{
    prefetch::Prefetch,
    simd::{Routine, Vector},
};

/// The most rows in a strip. With a panel of two vectors that fills 16 registers, and with one of
/// four, 32.
pub const STRIP: usize = 6;

/// `sums[row][col] (+)= Σ rows[row][k × step] × panel[k][col]`, written in whole vectors.
pub struct Multiply<'a, 'b> {
    /// It takes a turn for each panel.
    pub ahead: &'a mut Prefetch<'b>,
    pub rows: [*const f32; STRIP],
    pub height: usize,
    pub step: isize,
    pub panels: *const f32,
    pub panel_pitch: usize,
    pub depth: usize,
    pub cols: usize,
    pub sums: *mut f32,
    pub pitch: usize,
    /// Whether the sums already hold the products of earlier depths.
    pub accumulate: bool,
}

impl Routine for Multiply<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(mut self) {
        // SAFETY: the caller vouches for `height` rows.
        unsafe {
            match self.height {
                1 => self.strip::<V, 1>(),
                2 => self.strip::<V, 2>(),
                3 => self.strip::<V, 3>(),
                4 => self.strip::<V, 4>(),
                5 => self.strip::<V, 5>(),
                _ => self.strip::<V, STRIP>(),
            }
        }
    }
}

impl Multiply<'_, '_> {
    #[inline(always)]
    unsafe fn strip<V: Vector, const ROWS: usize>(&mut self) {
        let (mut panel, mut sums, mut vectors) =
            (self.panels, self.sums, self.cols.div_ceil(V::LANES));
        // SAFETY: the panels and the sums cover `cols`, rounded up to a vector.
        unsafe {
            while vectors >= V::PANEL {
                self.ahead.turn();
                match V::PANEL {
                    2 => self.tile::<V, ROWS, 2>(panel, sums),
                    _ => self.tile::<V, ROWS, 4>(panel, sums),
                }
                panel = panel.wrapping_add(self.panel_pitch);
                sums = sums.add(V::PANEL * V::LANES);
                vectors -= V::PANEL;
            }
            self.ahead.turn();
            match vectors {
                1 => self.tile::<V, ROWS, 1>(panel, sums),
                2 if V::PANEL > 2 => self.tile::<V, ROWS, 2>(panel, sums),
                3 if V::PANEL > 2 => self.tile::<V, ROWS, 3>(panel, sums),
                _ => {}
            }
        }
    }

    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the tile in registers")]
    unsafe fn tile<V: Vector, const ROWS: usize, const VECTORS: usize>(
        &self,
        mut panel: *const f32,
        sums: *mut f32,
    ) {
        let (mut totals, mut at) = ([[V::int(0); VECTORS]; ROWS], 0);
        // SAFETY: the rows and the panel are `depth` long, and the sums cover the tile.
        unsafe {
            for _ in 0..self.depth {
                let mut line = [V::int(0); VECTORS];
                for col in 0..VECTORS {
                    line[col] = V::load(panel.add(col * V::LANES));
                }
                for row in 0..ROWS {
                    let factor = V::splat(self.rows[row].offset(at).read());
                    for col in 0..VECTORS {
                        totals[row][col] = factor.multiply_add(line[col], totals[row][col]);
                    }
                }
                (panel, at) = (panel.add(V::PANEL * V::LANES), at + self.step);
            }
            for row in 0..ROWS {
                for col in 0..VECTORS {
                    let (to, total) =
                        (sums.add(row * self.pitch + col * V::LANES), totals[row][col]);
                    if self.accumulate { total.add(V::load(to)) } else { total }.store(to);
                }
            }
        }
    }
}
