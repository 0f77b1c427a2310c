//! Products with one row, such as matrix-vector products and depthwise convolutions.
//!
//! Each element of the right operand is used once, so packing it would only add a pass. Its lines
//! are multiplied where they are: each against the row, or each by one of the row's elements.

use gradloom_kernel::DType;

use super::{
    blocking::{Arranged, Blocking},
    operand::{Line, Reader, gathering_cycles},
    pack::masked,
};
use crate::{
    axes::Side,
    pattern::contiguous_run,
    simd::{Level, MAX_LANES, Vector, VectorFunction},
    threads::SERIAL_CYCLES,
};

/// The longest line across the columns, whose sums and epilogue must stay in L1, and along the depth.
const LONGEST_LINE: [usize; 2] = [1024, 4096];
const MOST_LINES: usize = 256;
/// A contiguous run this long is a line of its own, since joining runs takes a copy.
const LONG_RUN: usize = 384;
/// With shorter lines or fewer products than these in each batch, a loop across the batch is faster.
const SHORTEST_LINE: usize = 16;
const FEWEST_PRODUCTS: usize = 512;
/// Lines whose gathering takes more cycles an element than this are left to a loop too.
const MAX_GATHERING_CYCLES: f64 = 1.4;
/// About the cycles for one product.
const CYCLES: f64 = 0.25;
/// The vectors of sums that are worked on together, to hide the latency of a multiply-add.
const TOGETHER: usize = 4;
/// A block of at most so many elements is in cache, so it need not be read line after line.
const SMALL_BLOCK: usize = 1 << 14;

/// The blocking of a contraction that lacks rows or columns, unless a loop would serve it better.
pub fn choose(product: &mut Arranged, level: Level, threads: usize) -> Option<Blocking> {
    if !product.groups[1].is_empty() {
        product.transpose();
    }
    let (kernel, [batch, m, n, k]) = (&*product.kernel, product.groups.clone());
    let ([_, rhs], sizes) = (product.operands(), &kernel.axes);
    let directions = [&n, &k];
    let total = directions.map(|axes| sizes[axes.clone()].iter().product::<usize>());
    let gathering = directions.map(|axes| gathering_cycles(kernel, rhs, axes.clone()));
    let along_depth = gathering[1] < gathering[0];
    let along = usize::from(along_depth);
    let products = total[0].saturating_mul(total[1]);
    if total[along] < SHORTEST_LINE
        || products < FEWEST_PRODUCTS
        || gathering[along] > MAX_GATHERING_CYCLES
    {
        return None;
    }

    let run =
        contiguous_run(directions[along].clone().map(|axis| (sizes[axis], rhs.map.strides[axis])));
    let mut limits = [MOST_LINES; 2];
    limits[along] = if run >= LONG_RUN { run.min(LONGEST_LINE[along]) } else { LONGEST_LINE[0] };
    let batch = Side::new(sizes, batch, 1, 1);
    let cycles = batch.count as f64 * products as f64 * CYCLES;
    let parallel = threads > 1 && cycles > SERIAL_CYCLES;
    let tasks =
        if parallel { (2 * threads).min((2.0 * cycles / SERIAL_CYCLES) as usize) } else { 1 };
    // Short lines cost more than their parallelism gains, so a task keeps at least this many
    // columns.
    let fewest = if along_depth { level.lanes() } else { LONGEST_LINE[0] / 4 };
    limits[0] =
        limits[0].min(total[0].div_ceil(tasks.div_ceil(batch.count)).next_multiple_of(fewest));
    let (n, k) = (
        Side::new(sizes, n, limits[0], level.granule()),
        Side::new(sizes, k, limits[1], level.lanes()),
    );
    Some(Blocking {
        parts: (tasks / (batch.count * n.count)).clamp(1, k.count),
        m: Side::new(sizes, m, 1, 1),
        batch,
        n,
        k,
        along_depth: [true, along_depth],
        thin: true,
        bands: 1,
        batch_last: !rhs.guards.is_empty(),
        parallel,
        prefetches: [false, true],
        cycles,
    })
}

/// `sums[col] (+)= Σ row[k] × rhs[k][col]` for the readers' blocks, written in whole vectors.
pub struct MultiplyThin<'a, 'b> {
    pub lhs: &'a mut Reader<'b>,
    pub rhs: &'a mut Reader<'b>,
    pub sums: *mut f32,
    /// Whether the sums already hold the products of earlier depths.
    pub accumulate: bool,
}

impl VectorFunction for MultiplyThin<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        // SAFETY: the caller vouches for the blocks, and for sums that cover the columns.
        unsafe {
            self.lhs.make_masks::<V>();
            self.rhs.make_masks::<V>();
            let row = masked::<V>(self.lhs, 0, 0);
            if let Some(step) = self.rhs.operand.step_as_panels()
                && self.rhs.count * self.rhs.length <= SMALL_BLOCK
            {
                return self.by_panels::<V>(row, step);
            }
            match self.rhs.operand.plain {
                Some(DType::BF16) => self.by_lines::<V, Halves<true>>(row),
                Some(DType::F16) => self.by_lines::<V, Halves<false>>(row),
                _ => self.by_lines::<V, Line>(row),
            }
        }
    }
}

/// A line of the right operand.
trait Factors: Copy {
    /// A placeholder, which must not be read.
    const NONE: Self;

    /// # Safety
    /// As for [`Reader::line`].
    unsafe fn of<V: Vector>(reader: &Reader, line: usize, spare: usize) -> Self;

    /// # Safety
    /// `at` must be inside the line.
    unsafe fn load<V: Vector>(self, at: usize) -> V;
}

impl Factors for Line {
    const NONE: Line = Line { elements: std::ptr::null(), mask: std::ptr::null() };

    #[inline(always)]
    unsafe fn of<V: Vector>(reader: &Reader, line: usize, spare: usize) -> Line {
        // SAFETY: by the caller's promise.
        unsafe { reader.line::<V>(line, spare) }
    }

    #[inline(always)]
    unsafe fn load<V: Vector>(self, at: usize) -> V {
        // SAFETY: by the caller's promise.
        unsafe { Line::load(self, at) }
    }
}

/// A line of `bf16`, or else of `f16`, that is widened as it is loaded.
#[derive(Clone, Copy)]
struct Halves<const BF16: bool>(*const u16);

impl<const BF16: bool> Factors for Halves<BF16> {
    const NONE: Self = Halves(std::ptr::null());

    #[inline(always)]
    unsafe fn of<V: Vector>(reader: &Reader, line: usize, _: usize) -> Self {
        Halves(reader.halves(line))
    }

    #[inline(always)]
    unsafe fn load<V: Vector>(self, at: usize) -> V {
        // SAFETY: the load starts inside the line, and memory has a margin.
        unsafe { if BF16 { V::load_bf16(self.0.add(at)) } else { V::load_f16(self.0.add(at)) } }
    }
}

#[allow(clippy::needless_range_loop, reason = "constant indices keep the sums in registers")]
impl MultiplyThin<'_, '_> {
    #[inline(always)]
    unsafe fn by_lines<V: Vector, F: Factors>(&self, row: *const f32) {
        // SAFETY: the caller vouches for the row.
        unsafe {
            if self.rhs.operand.along_depth {
                self.by_columns::<V, F>(row)
            } else {
                self.by_depths::<V, F>(row)
            }
        }
    }

    /// Walks down a few vectors of columns at a time, through lines that are `step` apart.
    #[inline(always)]
    unsafe fn by_panels<V: Vector>(&self, row: *const f32, step: isize) {
        let (vectors, mut done) = (self.rhs.length.div_ceil(V::LANES), 0);
        while done < vectors {
            // SAFETY: every vector starts inside the lines.
            done += unsafe {
                match vectors - done {
                    8.. => self.panel::<V, 8>(row, step, done * V::LANES),
                    4.. => self.panel::<V, 4>(row, step, done * V::LANES),
                    2.. => self.panel::<V, 2>(row, step, done * V::LANES),
                    _ => self.panel::<V, 1>(row, step, done * V::LANES),
                }
            };
        }
    }

    /// Gives the vectors that it has done.
    #[inline(always)]
    unsafe fn panel<V: Vector, const VECTORS: usize>(
        &self,
        row: *const f32,
        step: isize,
        col: usize,
    ) -> usize {
        let (mut totals, mut line) = ([V::int(0); VECTORS], self.rhs.start_of(0).wrapping_add(col));
        // SAFETY: the caller vouches for the row, and for the vectors from `col`.
        unsafe {
            for depth in 0..self.rhs.count {
                let factor = V::splat(row.add(depth).read());
                for i in 0..VECTORS {
                    totals[i] = factor.multiply_add(V::load(line.add(i * V::LANES)), totals[i]);
                }
                line = line.wrapping_offset(step);
            }
            for i in 0..VECTORS {
                self.write(totals[i], col + i * V::LANES, self.accumulate);
            }
        }
        VECTORS
    }

    /// Adds up lines that run across the columns, as many at a time as there are spare lines.
    #[inline(always)]
    unsafe fn by_depths<V: Vector, F: Factors>(&self, row: *const f32) {
        let (depth, vectors) = (self.rhs.count, self.rhs.length.div_ceil(V::LANES));
        for first in (0..depth).step_by(MAX_LANES) {
            let mut lines = [F::NONE; MAX_LANES];
            let lines = &mut lines[..MAX_LANES.min(depth - first)];
            let (accumulate, mut done) = (self.accumulate || first > 0, 0);
            // SAFETY: the lines are in the block, and every vector starts inside them.
            unsafe {
                for (spare, line) in lines.iter_mut().enumerate() {
                    *line = F::of::<V>(self.rhs, first + spare, spare);
                }
                while done + TOGETHER <= vectors {
                    self.add_lines::<V, TOGETHER>(
                        row.add(first),
                        lines,
                        done * V::LANES,
                        accumulate,
                    );
                    done += TOGETHER;
                }
                for vector in done..vectors {
                    self.add_lines::<V, 1>(row.add(first), lines, vector * V::LANES, accumulate);
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn add_lines<V: Vector, const VECTORS: usize>(
        &self,
        factors: *const f32,
        lines: &[impl Factors],
        col: usize,
        accumulate: bool,
    ) {
        let mut totals = [V::int(0); VECTORS];
        // SAFETY: the caller vouches for a factor for each line, and for the vectors from `col`.
        unsafe {
            for (depth, line) in lines.iter().enumerate() {
                let factor = V::splat(factors.add(depth).read());
                for i in 0..VECTORS {
                    totals[i] = factor.multiply_add(line.load(col + i * V::LANES), totals[i]);
                }
            }
            for i in 0..VECTORS {
                self.write(totals[i], col + i * V::LANES, accumulate);
            }
        }
    }

    /// Multiplies lines that run along the depth by the row. A transposition folds a vector's worth at once.
    #[inline(always)]
    unsafe fn by_columns<V: Vector, F: Factors>(&self, row: *const f32) {
        for first in (0..self.rhs.count).step_by(V::LANES) {
            let (count, mut done) = (V::LANES.min(self.rhs.count - first), 0);
            let mut totals = [V::int(0); MAX_LANES];
            // SAFETY: the lines are in the block, and the sums cover them.
            unsafe {
                while done + TOGETHER <= count {
                    totals[done..][..TOGETHER]
                        .copy_from_slice(&self.dots::<V, F, TOGETHER>(row, first + done));
                    done += TOGETHER;
                }
                for line in done..count {
                    [totals[line]] = self.dots::<V, F, 1>(row, first + line);
                }
                V::transpose(&mut totals);
                for lane in 1..V::LANES {
                    totals[0] = totals[0].add(totals[lane]);
                }
                self.write(totals[0], first, self.accumulate);
            }
        }
    }

    /// For each of some lines, a vector whose lanes sum to its product with the row.
    #[inline(always)]
    unsafe fn dots<V: Vector, F: Factors, const LINES: usize>(
        &self,
        row: *const f32,
        first: usize,
    ) -> [V; LINES] {
        let (depth, mut at) = (self.rhs.length, 0);
        let (mut lines, mut totals) = ([F::NONE; LINES], [[V::int(0); LINES]; 2]);
        // SAFETY: the caller vouches for the lines, and every vector starts inside them.
        unsafe {
            for i in 0..LINES {
                lines[i] = F::of::<V>(self.rhs, first + i, i);
            }
            while at + 2 * V::LANES <= depth {
                for half in &mut totals {
                    let factors = V::load(row.add(at));
                    for i in 0..LINES {
                        half[i] = factors.multiply_add(lines[i].load(at), half[i]);
                    }
                    at += V::LANES;
                }
            }
            let [mut totals, others] = totals;
            while at < depth {
                // Lanes past the end may hold anything, NaN included.
                let wanted = V::truth(V::iota().int_lt(V::int((depth - at) as i32)));
                let factors = V::load(row.add(at)).and(wanted);
                for i in 0..LINES {
                    totals[i] = factors.multiply_add(lines[i].load::<V>(at).and(wanted), totals[i]);
                }
                at += V::LANES;
            }
            for i in 0..LINES {
                totals[i] = totals[i].add(others[i]);
            }
            totals
        }
    }

    #[inline(always)]
    unsafe fn write<V: Vector>(&self, total: V, col: usize, accumulate: bool) {
        // SAFETY: the caller keeps `col` among the sums.
        unsafe {
            let to = self.sums.add(col);
            if accumulate { total.add(V::load(to)) } else { total }.store(to);
        }
    }
}
