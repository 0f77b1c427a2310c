//! Contractions of `f64`: a plain blocked product, which the compiler vectorises.

use std::slice;

use gradloom_kernel::{Access, IndexMap, Kernel};

use super::blocking::Arranged;
use crate::{
    axes::Side,
    caches::{Caches, Structure},
    memory::Arena,
    pattern::Pattern,
    simd::{Level, Vector, VectorFunction},
    threads::{LaunchContext, SERIAL_CYCLES, ScratchSize},
    tile::{Frame, HOISTED, MINOR, Program, Tiling},
};

/// The rows and columns of a tile of sums, which fills eight registers of four lanes.
const TILE: [usize; 2] = [4, 8];
/// The most rows, columns and depth of a block, whose packed operands stay in L2.
const BLOCK: [usize; 3] = [96, 96, 192];
/// With fewer products than this in each batch, a loop across the batch is faster.
const FEWEST_PRODUCTS: usize = 1024;
/// About the cycles for one product.
const CYCLES: f64 = 0.25;

/// A contraction of `f64`, ready to run.
pub struct DoubleProduct {
    level: Level,
    rank: usize,
    /// The batch, the rows, the columns and the depth.
    sides: [Side; 4],
    operands: [Operand; 2],
    epilogue: Program,
    /// An offset in scratch memory.
    sums: usize,
    scratch_bytes: usize,
    parallel: bool,
}

/// An index map over a block: across an operand's own axes, and along the depth.
struct Grid {
    across: Pattern,
    along: Pattern,
}

struct Operand {
    access: Access,
    /// The length of its buffer.
    len: usize,
    elements: Grid,
    guards: Vec<Grid>,
    /// The offset in scratch memory of the block, as `[panel][depth][line]`.
    packed: usize,
}

impl Operand {
    /// Packs `count` lines of the block at `corner` into panels of `width`, padded with zeros.
    ///
    /// # Safety
    /// The context must be a verified launch of the kernel, and the block must lie in its axes.
    unsafe fn pack(
        &self,
        context: &LaunchContext,
        corner: &[usize],
        [count, width]: [usize; 2],
        to: &mut [f64],
    ) {
        let (access, depth) = (&self.access, to.len() / count.next_multiple_of(width));
        let buffer = context.address(access.buffer).cast::<f64>();
        let origin = access.map.at(corner) + access.shift_in(context.params);
        for (panel, first) in to.chunks_mut(width * depth).zip((0..count).step_by(width)) {
            let lines = first..count.min(first + width);
            for (step, places) in panel.chunks_exact_mut(width).enumerate() {
                let start = origin + self.elements.along.offsets()[step];
                let (places, padding) = places.split_at_mut(lines.len());
                for (place, line) in places.iter_mut().zip(lines.clone()) {
                    let at = start + self.elements.across.offsets()[line];
                    let exists = self.guards.is_empty()
                        || (at as usize) < self.len && self.guards_hold(corner, line, step);
                    // SAFETY: verification covers an access with no guards, and `len` the others.
                    *place = if exists { unsafe { buffer.offset(at).read() } } else { 0.0 };
                }
                padding.fill(0.0);
            }
        }
    }

    #[inline(never)]
    fn guards_hold(&self, corner: &[usize], line: usize, step: usize) -> bool {
        self.access.guards.iter().zip(&self.guards).all(|(guard, grid)| {
            let at =
                guard.map.at(corner) + grid.across.offsets()[line] + grid.along.offsets()[step];
            (0..guard.limit as isize).contains(&at)
        })
    }
}

impl DoubleProduct {
    /// The plan for a contraction with rows, columns and a depth, unless it should run as a loop.
    pub fn new(
        kernel: &Kernel,
        structure: Structure,
        caches: &mut Caches,
        threads: usize,
    ) -> Option<DoubleProduct> {
        let (product, level) = (Arranged::new(kernel), caches.level);
        let (kernel, [batch, m, n, k]) = (&*product.kernel, product.groups.clone());
        let products: f64 = kernel.axes[batch.end..].iter().map(|&size| size as f64).product();
        if products < FEWEST_PRODUCTS as f64 {
            return None;
        }
        let side = |axes, limit, align| Side::new(&kernel.axes, axes, limit, align);
        let (batch, m, n, k) = (
            side(batch, 1, 1),
            side(m, BLOCK[0], TILE[0]),
            side(n, BLOCK[1], TILE[1]),
            side(k, BLOCK[2], 1),
        );
        let tiling = Tiling {
            level,
            major: m.clone(),
            minor: n.clone(),
            rows: TILE[0].min(m.points),
            align: level.granule(),
            folded: MINOR,
            chunked: false,
            stepped: m.axes.clone().collect(),
            moving: batch.stepped().chain(m.stepped()).chain(n.stepped()).collect(),
        };
        let sums = m.points.next_multiple_of(TILE[0]) * tiling.pitch(n.points);
        let epilogue = Program::new(kernel, structure, tiling, caches);
        let mut arena = Arena { bytes: epilogue.scratch_bytes };
        let mut operand = |access: &Access, own: &Side, width: usize| {
            let mut pattern = |side: &Side, map: &IndexMap| caches.patterns.of(side.walk(map));
            let mut grid = |map| Grid { across: pattern(own, map), along: pattern(&k, map) };
            Operand {
                access: access.clone(),
                len: kernel.buffers[access.buffer].len,
                elements: grid(&access.map),
                guards: access.guards.iter().map(|guard| grid(&guard.map)).collect(),
                packed: arena.take(8 * own.points.next_multiple_of(width) * k.points),
            }
        };
        let [lhs, rhs] = product.operands();
        Some(DoubleProduct {
            level,
            rank: kernel.axes.len(),
            operands: [operand(lhs, &m, TILE[0]), operand(rhs, &n, TILE[1])],
            epilogue,
            sums: arena.take(8 * sums),
            scratch_bytes: arena.bytes,
            parallel: threads > 1 && batch.count as f64 * products * CYCLES > SERIAL_CYCLES,
            sides: [batch, m, n, k],
        })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let guards = self.operands.iter().map(|operand| size_of_val(&*operand.guards));
        size_of::<DoubleProduct>() + self.epilogue.bytes() + guards.sum::<usize>()
    }

    pub fn scratch_size(&self) -> ScratchSize {
        ScratchSize { each_thread: self.scratch_bytes, shared: 0 }
    }

    /// # Safety
    /// The context must be a verified launch of the kernel, with the memory of [`DoubleProduct::scratch_size`].
    pub unsafe fn run(&self, context: &LaunchContext) {
        let [batch, m, n, _] = &self.sides;
        context.run(batch.count * n.count * m.count, self.parallel, |blocks, scratch| {
            // SAFETY: the caller vouches for the context, and blocks do not overlap.
            unsafe {
                let mut frame = Frame::new(&self.epilogue, context, self.rank, scratch);
                for block in blocks {
                    batch.locate(block / m.count / n.count, &mut frame.corner);
                    let cols = n.locate(block / m.count % n.count, &mut frame.corner);
                    let rows = m.locate(block % m.count, &mut frame.corner);
                    self.multiply(context, scratch, &mut frame.corner, [rows, cols]);
                    self.finish(&mut frame, scratch, [rows, cols]);
                }
            }
        });
    }

    /// Leaves in scratch memory the sums of the block at `corner`, under the conditions of `run`.
    unsafe fn multiply(
        &self,
        context: &LaunchContext,
        scratch: *mut u8,
        corner: &mut [usize],
        size: [usize; 2],
    ) {
        // SAFETY: each part of the scratch memory is sized for the largest block, and has one user.
        let part = |at: usize, len: usize| unsafe {
            slice::from_raw_parts_mut(scratch.add(at).cast::<f64>(), len)
        };
        let (k, pitch) = (&self.sides[3], self.epilogue.tiling.pitch(size[1]));
        let sums = part(self.sums, size[0].next_multiple_of(TILE[0]) * pitch);
        sums.fill(0.0);
        for pass in 0..k.count {
            let depth = k.locate(pass, corner);
            let [lhs, rhs] = [0, 1].map(|side| {
                let operand = &self.operands[side];
                let packed = part(operand.packed, size[side].next_multiple_of(TILE[side]) * depth);
                // SAFETY: the caller vouches for the context and the block.
                unsafe { operand.pack(context, corner, [size[side], TILE[side]], packed) };
                &*packed
            });
            // SAFETY: the function touches only its slices.
            unsafe { self.level.run(Multiply { lhs, rhs, depth, sums, pitch }) }
        }
    }

    /// Runs the epilogue on a block of sums, a few rows at a time.
    fn finish(&self, frame: &mut Frame, scratch: *mut u8, [rows, cols]: [usize; 2]) {
        let (height, pitch) = (self.epilogue.tiling.rows, self.epilogue.tiling.pitch(cols));
        frame.first_row = 0;
        frame.resize(height, cols);
        frame.run(HOISTED);
        for first in (0..rows).step_by(height) {
            (frame.first_row, frame.product) =
                (first, scratch.wrapping_add(self.sums + 8 * first * pitch));
            frame.resize(height.min(rows - first), cols);
            frame.run(1);
        }
    }
}

/// Adds the product of two packed blocks to the sums.
struct Multiply<'a> {
    lhs: &'a [f64],
    rhs: &'a [f64],
    depth: usize,
    sums: &'a mut [f64],
    pitch: usize,
}

impl VectorFunction for Multiply<'_> {
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the tile in registers")]
    unsafe fn run<V: Vector>(self) {
        const ROWS: usize = TILE[0];
        const COLS: usize = TILE[1];
        let strips = self.lhs.as_chunks::<ROWS>().0.chunks(self.depth);
        for (strip, band) in strips.zip(self.sums.chunks_mut(ROWS * self.pitch)) {
            for (number, panel) in self.rhs.as_chunks::<COLS>().0.chunks(self.depth).enumerate() {
                let mut tile = [[0.0; COLS]; ROWS];
                for (left, right) in strip.iter().zip(panel) {
                    for row in 0..ROWS {
                        for col in 0..COLS {
                            tile[row][col] += left[row] * right[col];
                        }
                    }
                }
                for row in 0..ROWS {
                    let sums = &mut band[row * self.pitch + number * COLS..][..COLS];
                    for col in 0..COLS {
                        sums[col] += tile[row][col];
                    }
                }
            }
        }
    }
}
