//! Contractions: a blocked matrix product that packs through index maps, so that it is also every
//! pass of a convolution.
//!
//! A task is a block of the result. For each block of the depth it packs the right operand into
//! panels that stay in L2, and multiplies them by strips of the left one, which stay in L1. The
//! epilogue takes the sums a few strips at a time, while they are in cache.

mod blocking;
mod micro;
mod operand;
mod pack;

use std::ops::Range;

use gradloom_kernel::{BinaryOp, Builder, DType, Instr, Kernel, Kind, ReduceOp, Scalar};

use self::{
    blocking::{Blocking, contraction_of},
    micro::{Multiply, STRIP},
    operand::{Operand, Reader},
    pack::{FindRows, PackPanels, PackStrips, STRIP_STEP, Strips},
};
use crate::{
    Level,
    loops::{share, tile_points},
    memory::Arena,
    routines::arithmetic,
    simd::MAX_LANES,
    team::{Needs, Session},
    tile::{Frame, HOISTED, Lowering, MINOR, Program, Tiling},
};

/// The same work as a loop, where packing has nothing to gain: when one operand's elements are
/// each used once, as in a matrix-vector product, or when the type is not `f32`.
pub fn as_loop(kernel: &Kernel) -> Option<Kernel> {
    let c = contraction_of(kernel);
    let is_f32 = kernel.buffers[c.lhs.buffer].dtype.widened() == DType::F32;
    if is_f32 && c.m > 0 && c.n > 0 && c.k > 0 {
        return None;
    }
    let outer = kernel.axes.len() - c.k;
    let mut builder = Builder::new(kernel.axes.clone(), Kind::Loop { outer });
    (builder.kernel.buffers, builder.kernel.params) = (kernel.buffers.clone(), kernel.params);
    let [lhs, rhs] =
        [&c.lhs, &c.rhs].map(|access| builder.push(Instr::Load(access.clone(), Scalar::Int(0))));
    let mut product = builder.push(Instr::Binary(BinaryOp::Mul, lhs, rhs));
    if c.k > 0 {
        product = builder.push(Instr::Reduce(ReduceOp::Sum, product));
    }
    let mut regs = Vec::with_capacity(kernel.body.len());
    for instr in &kernel.body {
        let renamed = match instr.clone() {
            Instr::Gather { access, index, stride, limit } => {
                Instr::Gather { access, index: regs[index], stride, limit }
            }
            Instr::Uniform(key, a) => Instr::Uniform(key, regs[a]),
            Instr::Cast(dtype, a) => Instr::Cast(dtype, regs[a]),
            Instr::Unary(op, a) => Instr::Unary(op, regs[a]),
            Instr::Binary(op, a, b) => Instr::Binary(op, regs[a], regs[b]),
            Instr::Select(test, a, b) => Instr::Select(regs[test], regs[a], regs[b]),
            leaf => leaf,
        };
        regs.push(if renamed == Instr::Product { product } else { builder.push(renamed) });
    }
    kernel.stores.iter().for_each(|store| builder.store(store.access.clone(), regs[store.value]));
    Some(builder.kernel)
}

/// A contraction of `f32`, ready to run.
pub struct Product {
    level: Level,
    rank: usize,
    blocking: Blocking,
    lhs: Operand,
    rhs: Operand,
    epilogue: Program,
    /// Offsets in scratch memory, after the epilogue's part of it.
    panels: usize,
    strips: usize,
    sums: usize,
    scratch_bytes: usize,
    /// In elements: from panel to panel, from strip to strip, and a whole block of sums.
    panel_pitch: usize,
    strip_pitch: usize,
    block_elements: usize,
}

impl Product {
    pub fn new(kernel: &Kernel, level: Level, threads: usize) -> Product {
        let (kernel, blocking) = blocking::choose(kernel, level, threads);
        let (c, Blocking { m, n, k, along_depth, .. }) = (contraction_of(&kernel), &blocking);
        let pitch = n.points.next_multiple_of(level.lanes());
        let tiling = Tiling {
            level,
            major: m.clone(),
            minor: n.clone(),
            rows: (tile_points(&kernel) / pitch).max(STRIP).min(m.points),
            align: level.lanes(),
            folded: MINOR,
            chunked: false,
            stepped: m.axes.clone().collect(),
        };
        let epilogue = Lowering::program(&kernel, tiling);
        let mut arena = Arena { bytes: epilogue.scratch_bytes };
        // An odd number of cache lines apart, so that panels do not compete for cache sets.
        let panel_pitch = k.points.next_multiple_of(MAX_LANES) * level.panel() + MAX_LANES;
        let strip_pitch = k.points.next_multiple_of(4) * STRIP_STEP + MAX_LANES;
        let packed_strips = if along_depth[0] { 0 } else { Strips::of(m.points).count };
        Product {
            level,
            rank: kernel.axes.len(),
            lhs: Operand::new(&kernel, &c.lhs, (m, k), along_depth[0], level, &mut arena),
            rhs: Operand::new(&kernel, &c.rhs, (n, k), along_depth[1], level, &mut arena),
            panels: arena.take(4 * panel_pitch * n.points.div_ceil(level.panel())),
            strips: arena.take(4 * strip_pitch * packed_strips),
            sums: arena.take(4 * m.points * pitch),
            scratch_bytes: arena.bytes,
            block_elements: (m.points * pitch).next_multiple_of(MAX_LANES),
            panel_pitch,
            strip_pitch,
            epilogue,
            blocking,
        }
    }

    fn blocks(&self) -> usize {
        self.blocking.batch.count * self.blocking.n.count * self.blocking.m.count
    }

    pub fn needs(&self) -> Needs {
        let saved = if self.blocking.parts > 1 { self.blocks() * self.blocking.parts } else { 0 };
        Needs { each_thread: self.scratch_bytes, shared: 4 * saved * self.block_elements }
    }

    /// # Safety
    /// The session must be a verified launch of the kernel, with the memory of [`Product::needs`].
    pub unsafe fn run(&self, session: &Session) {
        let (blocks, Blocking { k, parts, parallel, .. }) = (self.blocks(), &self.blocking);
        let saved = |task| session.shared.cast::<f32>().wrapping_add(task * self.block_elements);
        session.run(blocks * parts, *parallel, |tasks, scratch| {
            // SAFETY: the caller vouches for the session, and blocks do not overlap.
            let mut worker = unsafe { Worker::new(self, session, scratch) };
            for task in tasks {
                worker.move_to(task % blocks);
                match parts {
                    1 => worker.multiply(0..k.count, None),
                    _ => worker.multiply(share(k.count, *parts, task / blocks), Some(saved(task))),
                }
            }
        });
        if *parts == 1 {
            return;
        }
        let add = arithmetic::binary(self.level, BinaryOp::Add, DType::F32);
        let height = self.epilogue.tiling.rows;
        let bands = self.blocking.m.points.div_ceil(height);
        session.run(blocks * bands, *parallel, |tasks, scratch| {
            // SAFETY: as above.
            let mut worker = unsafe { Worker::new(self, session, scratch) };
            for (block, first) in tasks.map(|task| (task / bands, task % bands * height)) {
                worker.move_to(block);
                let rows = first..worker.rows.min(first + height);
                let band = |part| saved(part * blocks + block).wrapping_add(first * worker.pitch);
                for part in 1..*parts {
                    let so_far = if part == 1 { band(0) } else { worker.sums }.cast();
                    let (more, count) = (band(part).cast(), rows.len() * worker.pitch);
                    // SAFETY: the band is inside each block of sums.
                    unsafe { add(worker.sums.cast(), so_far, more, more, count, 0) }
                }
                if !rows.is_empty() {
                    worker.finish(rows, worker.sums);
                }
            }
        });
    }
}

/// One thread's state. Its routines stay in bounds because [`Product::new`] sized each part of the
/// scratch memory for the largest block.
struct Worker<'a> {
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
    /// The batch and the columns that the epilogue's hoisted values are for.
    columns: usize,
    hoisted: bool,
}

impl<'a> Worker<'a> {
    unsafe fn new(product: &'a Product, session: &'a Session, scratch: *mut u8) -> Worker<'a> {
        Worker {
            product,
            // SAFETY: the caller upholds the frame's conditions.
            frame: unsafe { Frame::new(&product.epilogue, session, product.rank, scratch) },
            lhs: Reader::new(&product.lhs, session, scratch),
            rhs: Reader::new(&product.rhs, session, scratch),
            panels: scratch.wrapping_add(product.panels).cast(),
            strips: scratch.wrapping_add(product.strips).cast(),
            sums: scratch.wrapping_add(product.sums).cast(),
            rows: 0,
            cols: 0,
            pitch: 0,
            columns: usize::MAX,
            hoisted: false,
        }
    }

    fn move_to(&mut self, block: usize) {
        let (Blocking { batch, m, n, .. }, corner) =
            (&self.product.blocking, &mut self.frame.corner);
        let columns = block / m.count;
        self.hoisted &= std::mem::replace(&mut self.columns, columns) == columns;
        batch.locate(columns / n.count, corner);
        self.cols = n.locate(columns % n.count, corner);
        self.rows = m.locate(block % m.count, corner);
        self.pitch = self.product.epilogue.tiling.pitch(self.cols);
    }

    /// Sums the products over some blocks of the depth, and either saves or finishes them.
    fn multiply(&mut self, depths: Range<usize>, saved: Option<*mut f32>) {
        let (product, strips) = (self.product, Strips::of(self.rows));
        let (sums, height) = (saved.unwrap_or(self.sums), product.epilogue.tiling.rows);
        // With one pass, each band of rows is finished before the next, and can use its memory.
        let transient = saved.is_none() && depths.len() == 1;
        for pass in depths.clone() {
            let depth = self.pack(pass);
            let finishes = saved.is_none() && pass + 1 == depths.end;
            let mut band = 0;
            for strip in 0..strips.count {
                let (rows, pitch) = (strips.rows(strip), self.pitch);
                let skipped = if transient { band } else { 0 };
                let sums_at = |row: usize| sums.wrapping_add((row - skipped) * pitch);
                let (starts, step) = self.find_rows(strip, rows.clone());
                let multiply = Multiply {
                    rows: starts,
                    height: rows.len(),
                    step,
                    panels: self.panels,
                    panel_pitch: product.panel_pitch,
                    depth,
                    cols: self.cols,
                    sums: sums_at(rows.start),
                    pitch,
                    accumulate: pass > depths.start,
                };
                // SAFETY: see the type's comment.
                unsafe { product.level.run(multiply) }
                let full = rows.end == self.rows || strips.rows(strip + 1).end - band > height;
                if finishes && full {
                    self.finish(band..rows.end, sums_at(band));
                    band = rows.end;
                }
            }
        }
    }

    /// Packs what a block of the depth needs and the scratch memory lacks. It gives the depth.
    fn pack(&mut self, pass: usize) -> usize {
        let Product { level, panel_pitch, strip_pitch, ref blocking, .. } = *self.product;
        let depth = blocking.k.locate(pass, &mut self.frame.corner);
        if self.rhs.move_to(&self.frame.corner, self.cols, depth) {
            let (reader, panels) = (&mut self.rhs, self.panels);
            // SAFETY: see the type's comment.
            unsafe { level.run(PackPanels { reader, panels, panel_pitch }) }
        }
        if self.lhs.move_to(&self.frame.corner, self.rows, depth) && !self.lhs.operand.along_depth {
            let (reader, strips) = (&mut self.lhs, self.strips);
            // SAFETY: see the type's comment.
            unsafe { level.run(PackStrips { reader, strips, strip_pitch }) }
        }
        depth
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
