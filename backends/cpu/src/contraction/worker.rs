//! One thread's work on blocks of a contraction.

use std::ops::Range;

use gradloom_kernel::{BinaryOp, DType};

use super::{
    Product,
    blocking::Blocking,
    micro::{self, Multiply, STRIP},
    operand::Reader,
    pack::{FindRows, PackPanels, PackStrips, STRIP_STEP, Strips},
    thin::MultiplyThin,
};
use crate::{
    axes::Point,
    prefetch::Prefetch,
    simd::Call,
    threads::LaunchContext,
    tile::{Frame, HOISTED},
    vector_functions::arithmetic,
};

/// One thread's state. Its functions stay in bounds because [`Product::blocked`] sized each part of the
/// scratch memory for the largest block.
pub struct Worker<'a> {
    product: &'a Product,
    frame: Frame<'a>,
    lhs: Reader<'a>,
    rhs: Reader<'a>,
    panels: *mut f32,
    strips: *mut f32,
    sums: *mut f32,
    /// The size of the block, and the elements between its rows of sums.
    rows: usize,
    cols: usize,
    pitch: usize,
    block: usize,
    /// The block's box of the batch and of the columns.
    columns: [usize; 2],
    /// Whether the epilogue's hoisted values are those of this batch and these columns.
    hoisted: bool,
    /// The corner of the next block, and the queue that prefetches its operands.
    next: Point,
    prefetch: Prefetch<'a>,
}

impl<'a> Worker<'a> {
    /// # Safety
    /// As for [`Frame::new`], with blocks for tiles.
    pub unsafe fn new(
        product: &'a Product,
        context: &'a LaunchContext,
        scratch: *mut u8,
    ) -> Worker<'a> {
        Worker {
            product,
            // SAFETY: the caller upholds the frame's conditions.
            frame: unsafe { Frame::new(&product.epilogue, context, product.rank, scratch) },
            lhs: Reader::new(&product.lhs, context, scratch),
            rhs: Reader::new(&product.rhs, context, scratch),
            panels: scratch.wrapping_add(product.panels).cast(),
            strips: scratch.wrapping_add(product.strips).cast(),
            sums: scratch.wrapping_add(product.sums).cast(),
            rows: 0,
            cols: 0,
            pitch: 0,
            block: 0,
            columns: [0; 2],
            prefetch: Prefetch::default(),
            next: Point::from_elem(0, product.rank),
            hoisted: false,
        }
    }

    pub fn move_to(&mut self, block: usize) {
        let (Blocking { batch, m, n, .. }, corner) =
            (&self.product.blocking, &mut self.frame.corner);
        let [sample, down, across] = self.product.blocking.boxes(block);
        self.hoisted &= std::mem::replace(&mut self.columns, [sample, across]) == self.columns;
        self.block = block;
        batch.locate(sample, corner);
        self.cols = n.locate(across, corner);
        self.rows = m.locate(down, corner);
        self.pitch = self.product.epilogue.tiling.pitch(self.cols);
    }

    /// Sums the products over some blocks of the depth, and either saves or finishes them.
    pub fn multiply(&mut self, depths: Range<usize>, saved: Option<*mut f32>) {
        let (product, strips) = (self.product, Strips::of(self.rows));
        // Sums can go straight to the output buffer. If they are added to its old contents, that
        // must take one pass, or the rounding would differ from the epilogue's.
        let direct = self.frame.product_target().filter(|target| match product.blocking.thin {
            _ if saved.is_some() => false,
            true => !target.adds && self.cols.is_multiple_of(product.level.granule()),
            false => !target.adds || depths.len() == 1,
        });
        let elsewhere = (saved.unwrap_or(self.sums), self.pitch);
        let (sums, pitch) = direct.map_or(elsewhere, |target| (target.start, target.pitch));
        let (height, has_epilogue) =
            (product.epilogue.tiling.rows, saved.is_none() && direct.is_none());
        if product.blocking.thin {
            self.multiply_thin(depths, sums);
            if has_epilogue {
                self.finish(0..1, sums);
            }
            return;
        }
        // With one pass, each band of rows is finished before the next, and can use its memory.
        let transient = has_epilogue && depths.len() == 1;
        for pass in depths.clone() {
            let depth = self.pack(pass);
            let finishes = has_epilogue && pass + 1 == depths.end;
            let bursts = micro::bursts(product.level, depth, self.cols);
            self.queue_prefetch(pass, &depths, strips.count * bursts);
            let width = product.level.panel();
            let (panels, panel_pitch, panel_step) = match product.unpacked_step {
                Some(step) => (self.rhs.start_of(0), width, step),
                None => (self.panels.cast_const(), product.panel_pitch, width as isize),
            };
            let mut band = 0;
            for strip in 0..strips.count {
                let rows = strips.rows(strip);
                let skipped = if transient { band } else { 0 };
                let sums_at = |row: usize| sums.wrapping_add((row - skipped) * pitch);
                let (starts, step) = self.find_rows(strip, rows.clone());

                if finishes || direct.is_some() && pass == 0 {
                    self.frame.queue_prefetch(1, None, rows.clone(), bursts);
                }
                let multiply = Multiply {
                    prefetch: [&mut self.frame.prefetch, &mut self.prefetch],
                    rows: starts,
                    height: rows.len(),
                    step,
                    panels,
                    panel_pitch,
                    panel_step,
                    depth,
                    cols: self.cols,
                    sums: sums_at(rows.start),
                    pitch,
                    pairs: product.lhs.pairs,
                    exact: direct.is_some(),
                    accumulate: pass > depths.start || direct.is_some_and(|target| target.adds),
                };
                // SAFETY: see the type's comment.
                unsafe { product.level.run(multiply) }
                self.frame.prefetch.clear();
                let full = rows.end == self.rows || strips.rows(strip + 1).end - band > height;
                if finishes && full {
                    self.finish(band..rows.end, sums_at(band));
                    band = rows.end;
                }
            }
        }
    }

    fn multiply_thin(&mut self, depths: Range<usize>, sums: *mut f32) {
        let Product { level, ref blocking, .. } = *self.product;
        for pass in depths.clone() {
            let depth = blocking.k.locate(pass, &mut self.frame.corner);
            self.lhs.move_to(&self.frame.corner, 1, depth);
            self.rhs.move_to(&self.frame.corner, self.cols, depth);
            let (lhs, rhs, accumulate) = (&mut self.lhs, &mut self.rhs, pass > depths.start);
            // SAFETY: see the type's comment.
            unsafe { level.run(MultiplyThin { lhs, rhs, sums, accumulate }) }
        }
    }

    /// Adds up two or more saved blocks of sums in the band that starts at row `first`, and
    /// finishes it.
    pub fn merge(&mut self, first: usize, saved: impl Iterator<Item = *mut f32>) {
        let rows = first..self.rows.min(first + self.product.epilogue.tiling.rows);
        if rows.is_empty() {
            return;
        }
        let add = arithmetic::binary(self.product.level, BinaryOp::Add, DType::F32);
        let bands = saved.map(|block| block.wrapping_add(first * self.pitch).cast::<u8>());
        bands.reduce(|so_far, more| {
            // SAFETY: the band is inside each block of sums.
            unsafe { add(&Call::flat(self.sums.cast(), so_far, more, rows.len() * self.pitch)) };
            self.sums.cast()
        });
        self.finish(rows, self.sums);
    }

    /// Queues a prefetch of the operands' blocks that are likely to come next.
    fn queue_prefetch(&mut self, pass: usize, depths: &Range<usize>, bursts: usize) {
        self.prefetch.clear();
        let blocking @ Blocking { batch, m, n, k, .. } = &self.product.blocking;
        let (block, pass) = match pass + 1 < depths.end {
            true => (self.block, pass + 1),
            false => (self.block + 1, depths.start),
        };
        if block == self.product.blocks() {
            return;
        }
        for (side, index) in [batch, m, n].into_iter().zip(blocking.boxes(block)) {
            side.locate(index, &mut self.next);
        }
        k.locate(pass, &mut self.next);
        self.lhs.queue_prefetch(&mut self.prefetch, &self.next, bursts);
        self.rhs.queue_prefetch(&mut self.prefetch, &self.next, bursts);
    }

    /// Packs what a block of the depth needs and the scratch memory lacks. It gives the elements, or the
    /// pairs, along it.
    fn pack(&mut self, pass: usize) -> usize {
        let Product { level, panel_pitch, strip_pitch, ref blocking, .. } = *self.product;
        let depth = blocking.k.locate(pass, &mut self.frame.corner);
        let moved = self.rhs.move_to(&self.frame.corner, self.cols, depth);
        if moved && self.product.unpacked_step.is_none() {
            let (reader, panels) = (&mut self.rhs, self.panels);
            // SAFETY: see the type's comment.
            unsafe { level.run(PackPanels { reader, panels, panel_pitch }) }
        }
        if self.lhs.move_to(&self.frame.corner, self.rows, depth) && !self.lhs.operand.along_depth {
            let (reader, strips) = (&mut self.lhs, self.strips);
            // SAFETY: see the type's comment.
            unsafe { level.run(PackStrips { reader, strips, strip_pitch }) }
        }
        depth >> usize::from(self.product.lhs.pairs)
    }

    /// Where each row of a strip starts, and the step along the depth.
    fn find_rows(&mut self, strip: usize, rows: Range<usize>) -> ([*const f32; STRIP], isize) {
        let mut found = [std::ptr::null(); STRIP];
        if !self.lhs.operand.along_depth {
            let start = self.strips.wrapping_add(strip * self.product.strip_pitch).cast_const();
            return (std::array::from_fn(|row| start.wrapping_add(row)), STRIP_STEP as isize);
        }
        if let Some(step) = self.lhs.operand.step_in_place() {
            found.iter_mut().zip(rows).for_each(|(start, row)| *start = self.lhs.start_of(row));
            return (found, step);
        }
        // SAFETY: see the type's comment.
        unsafe {
            self.product.level.run(FindRows { reader: &mut self.lhs, rows, found: &mut found })
        }
        (found, 1)
    }

    /// Runs the epilogue on a band of the block's rows.
    fn finish(&mut self, rows: Range<usize>, sums: *mut f32) {
        if !std::mem::replace(&mut self.hoisted, true) {
            // Hoisted values are alike in every row, so those of the tallest band serve all.
            self.frame.first_row = 0;
            self.frame.resize(self.product.epilogue.tiling.rows, self.cols);
            self.frame.run(HOISTED);
        }
        (self.frame.first_row, self.frame.product) = (rows.start, sums.cast());
        self.frame.resize(rows.len(), self.cols);
        self.frame.run(1);
    }
}
