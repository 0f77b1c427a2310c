//! Runs a tile program's steps on one thread.
//!
//! Everything here is in bounds for three reasons. The kernel and the launch are verified, so
//! every unguarded point lies in its buffer. Blocks have margins for the lanes that a vector load
//! discards. Each slot has the capacity of its shape, and room for a vector more.

use std::ops::Range;

use gradloom_kernel::{DType, Scalar};

use super::{FULL, MAJOR, MINOR, Op, Program, SCALAR, Shape, TileStep, Value};
use crate::{
    axes::Point,
    prefetch::Prefetch,
    simd::{CHUNK, Call, Compiled, Operands},
    threads::LaunchContext,
    vector_functions::{
        movement::{Count, Spread},
        reduce::FoldLines,
    },
};

/// A number of a register's type, as the register holds it.
#[inline]
pub fn register_bytes(value: Scalar, dtype: DType) -> u64 {
    let mut bytes = [0; 8];
    match dtype {
        DType::F32 => bytes[..4].copy_from_slice(&value.to_f32().to_ne_bytes()),
        DType::Bool => bytes.fill(if value.to_bool() { 0xFF } else { 0 }),
        _ => value.write(dtype, &mut bytes, 0),
    }
    u64::from_ne_bytes(bytes)
}

/// The rows and columns of a value, and the elements from one row to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    pub rows: usize,
    pub cols: usize,
    pub pitch: usize,
}

/// Where a value is.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub start: *mut u8,
    /// The bytes from one row of the tile to the next, or 0 if all rows share the elements.
    pub pitch: usize,
}

/// One thread's state while it runs a program.
pub struct Frame<'a> {
    /// The first point of the boxes that the tile lies in.
    pub corner: Point,
    /// How far into the major box the tile starts.
    pub first_row: usize,
    /// A contraction's sums for the tile.
    pub product: *mut u8,
    /// The lines to prefetch, in a burst before each step.
    pub prefetch: Prefetch<'a>,
    /// The indices of a scatter of rows that this thread adds, unless it adds all.
    pub owned: Option<Range<usize>>,
    /// The copy of a scatter's target that this thread writes, unless it writes the target.
    pub copy: Option<*mut u8>,
    pub(super) program: &'a Program,
    pub(super) moving: &'a [usize],
    pub(super) extents: [Extent; 4],
    pub(super) context: &'a LaunchContext<'a>,
    scratch: *mut u8,
    table: *mut View,
    /// The elements that a pointwise function computes, by shape.
    pub(super) counts: [usize; 4],
    /// The elements from row to row in a slot, by shape.
    pitches: [usize; 4],
    pub(super) granule: usize,
}

impl<'a> Frame<'a> {
    /// # Safety
    /// `context` must be a verified launch of the program's kernel, which has `rank` axes, and
    /// `scratch` this thread's own, of [`Program::scratch_bytes`]. Frames on different threads
    /// must be given different tiles, and each must run the phases in order.
    #[inline(always)]
    pub unsafe fn new(
        program: &'a Program,
        context: &'a LaunchContext,
        rank: usize,
        scratch: *mut u8,
    ) -> Frame<'a> {
        Frame {
            corner: Point::from_elem(0, rank),
            first_row: 0,
            product: std::ptr::null_mut(),
            owned: None,
            copy: None,
            program,
            moving: &program.tiling.moving,
            extents: [Extent::default(); 4],
            context,
            scratch,
            table: scratch.cast(),
            counts: [program.scalar_count, 0, 0, 0],
            pitches: [0, 1, 0, 0],
            prefetch: Prefetch::default(),
            granule: program.tiling.level.granule(),
        }
    }

    /// Sets the size of the tile, and tells whether that changed it.
    pub fn resize(&mut self, rows: usize, cols: usize) -> bool {
        if (rows, cols) == (self.extents[FULL].rows, self.extents[FULL].cols) {
            return false;
        }
        let pitch = self.program.tiling.pitch(cols);
        let extent = |rows, cols, pitch| Extent { rows, cols, pitch };
        self.extents = [
            extent(1, 1, 1),
            extent(rows, 1, 1),
            extent(1, cols, pitch),
            extent(rows, cols, pitch),
        ];
        self.counts[1..].copy_from_slice(&[rows, cols, rows * pitch]);
        self.pitches[FULL] = pitch;
        true
    }

    pub fn run(&mut self, phase: usize) {
        let (program, prefetches) = (self.program, !self.prefetch.is_empty());
        let (template, slots) = (&*program.template, &program.slots[..]);
        for step in &template.steps[template.phases[phase].clone()] {
            let start = self.scratch.wrapping_add(slots[step.slot]);
            let mut out = View { start, pitch: self.pitches[step.shape] * step.size };
            if let Op::Apply { function, scalars, per_row, by_rows, direct } = step.op {
                if let Some(place) = direct {
                    out = self.writable(&program.places[place], step, by_rows).unwrap_or(out);
                }
                let inputs = &step.inputs[..];
                let (middle, last) = (usize::from(inputs.len() > 1), inputs.len() - 1);
                let (a, b, c) =
                    (self.get(inputs[0]), self.get(inputs[middle]), self.get(inputs[last]));
                let (rows, count) = match by_rows {
                    true => (self.counts[MAJOR], self.counts[MINOR]),
                    false => (1, self.counts[step.shape]),
                };
                let inputs = [a.start.cast_const(), b.start, c.start];
                let operands = Operands { out: out.start, inputs, count, scalars };
                let pitches = [a.pitch, b.pitch, c.pitch, out.pitch];
                let call = Call { operands, rows, pitches, per_row };
                // SAFETY: see the head of this file.
                unsafe {
                    if prefetches {
                        self.call_prefetching(step, function, &call)
                    } else {
                        function(&call)
                    }
                }
            } else {
                out = self.quick(step, out).unwrap_or_else(|| self.other(step, out));
            }
            // SAFETY: the table has an entry for every value.
            unsafe { self.table.add(step.out).write(out) }
        }
    }

    /// Runs a step if it is one of the commonest that take a few instructions, and tells where its
    /// result is.
    #[inline(always)]
    fn quick(&self, step: &TileStep, slot: View) -> Option<View> {
        let places = &self.program.places;
        let bytes = match step.op {
            Op::Borrow { place } => return Some(self.borrow(step, &places[place])),
            Op::Store { place } => {
                let value = self.get(step.inputs[0]);
                if self.start(&places[place], step) != value.start {
                    self.store(step, &places[place], value);
                }
                return Some(slot);
            }
            _ if (step.shape, step.size) != (SCALAR, 4) => return None,
            Op::Constant(bytes) => bytes,
            Op::Param(param, dtype) => register_bytes(self.context.params[param], dtype),
            _ => return None,
        };
        let [a, b, c, d, ..] = bytes.to_ne_bytes();
        for chunk in 0..self.counts[SCALAR] / CHUNK {
            // SAFETY: a scalar's slot has this many elements, which are whole chunks.
            unsafe { slot.start.cast::<[[u8; 4]; CHUNK]>().add(chunk).write([[a, b, c, d]; CHUNK]) }
        }
        Some(slot)
    }

    /// Runs any other step that is not pointwise, and tells where its result is.
    #[inline(never)]
    fn other(&self, step: &TileStep, slot: View) -> View {
        let (level, places, tile) = (self.program.tiling.level, &self.program.places, slot.start);
        let input = |i: usize| self.get(step.inputs[i]);
        let Extent { rows, cols, pitch } = self.extents[step.shape];
        match step.op {
            Op::Apply { .. } | Op::Reserve | Op::Borrow { .. } | Op::Store { .. } => {}
            Op::Accumulate(function) => {
                let (total, part) = (input(0).start, input(1).start);
                self.binary(function, total, total, part, self.counts[step.shape]);
            }
            Op::Constant(bytes) => self.expand(step, (&raw const bytes).cast(), SCALAR, tile),
            Op::Param(param, dtype) => {
                let bytes = register_bytes(self.context.params[param], dtype);
                self.expand(step, (&raw const bytes).cast(), SCALAR, tile);
            }
            Op::Mask { place, guards, fill } => {
                self.mask(step, &places[place..place + guards], input(0), fill, slot)
            }
            Op::Expand(from) => self.expand(step, input(0).start, from, tile),
            Op::Product => return View { start: self.product, ..slot },
            Op::Load { place, borrow } => return self.load(step, &places[place], borrow, slot),
            Op::Scatter { place, indices, dtype, combine } => {
                let transfer = self.target(step, &places[place], input(1));
                self.scatter(transfer, places[place].by(indices), input(0), dtype, combine);
            }
            Op::AddRows { place, gathered } => {
                let gathered = gathered.map(|place| &places[place]);
                self.add_rows(step, &places[place], gathered, [input(0), input(1)]);
            }
            Op::Gather { place, indices, direct } => {
                let (place, by) = (&places[place], places[place].by(indices));
                // Such rows are copied in whole vectors, and so spill over no whole granule.
                let is_exact = step.shape == FULL && step.size >= 4 && place.line.is_contiguous();
                let direct = direct.filter(|_| is_exact).map(|place| &places[place]);
                let out = direct.and_then(|to| self.writable(to, step, true)).unwrap_or(slot);
                self.gather(self.transfer(step, place, out), by, input(0));
                self.repeat_scalar(step, tile);
                return out;
            }
            Op::Index { place } => {
                let place = &places[place];
                let (origin, lines) = (self.offset(place), self.lines(place, step.shape));
                let columns = place.line.narrow();
                // SAFETY: see the head of this file.
                unsafe { level.run(Count { origin, lines, columns, tile, cols, pitch }) }
                self.repeat_scalar(step, tile);
            }
            Op::FoldLines(op, dtype) => {
                let (View { start: from, pitch }, cols) = (input(0), self.counts[MINOR]);
                // SAFETY: see the head of this file.
                unsafe { level.run(FoldLines { op, dtype, from, out: tile, rows, cols, pitch }) }
                self.repeat_scalar(step, tile);
            }
            Op::FoldRows(function) => self.fold_rows(function, step, input(0), tile),
        }
        slot
    }

    #[inline(always)]
    fn get(&self, value: Value) -> View {
        // SAFETY: the table has an entry for every value.
        unsafe { self.table.add(value).read() }
    }

    fn binary(&self, function: Compiled, out: *mut u8, a: *const u8, b: *const u8, count: usize) {
        // SAFETY: see the head of this file.
        unsafe { function(&Call::flat(out, a, b, count)) }
    }

    fn fold_rows(&self, function: Compiled, step: &TileStep, tile: View, slot: *mut u8) {
        let (rows, cols) = (self.counts[MAJOR], self.counts[MINOR]);
        let row = |row: usize| tile.start.wrapping_add(row * tile.pitch);
        if rows == 1 {
            return self.expand(step, row(0), MINOR, slot);
        }
        self.binary(function, slot, row(0), row(1), cols);
        let rest = Call::flat(slot, slot, row(2), cols);
        // SAFETY: see the head of this file.
        unsafe { function(&Call { rows: rows - 2, pitches: [0, tile.pitch, 0, 0], ..rest }) }
    }

    /// Repeats the element that a step has made, if it is a scalar.
    pub(super) fn repeat_scalar(&self, step: &TileStep, slot: *mut u8) {
        if step.shape == SCALAR {
            self.expand(step, slot, SCALAR, slot);
        }
    }

    pub(super) fn expand(&self, step: &TileStep, from: *const u8, shape: Shape, tile: *mut u8) {
        let Extent { rows, cols, pitch } = match shape {
            SCALAR => Extent { rows: 1, cols: self.counts[step.shape], pitch: 0 },
            _ => self.extents[step.shape],
        };
        let (size, lines) = (step.size, shape == MINOR);
        let step = if shape == MAJOR { size } else { 0 };
        let spread = Spread { from, step, lines, size, tile, rows, cols, pitch };
        // SAFETY: see the head of this file.
        unsafe { self.program.tiling.level.run(spread) }
    }

    /// Copies out the totals of a sweep that covered a part of the row.
    ///
    /// # Safety
    /// `to` must have room for [`Program::totals_bytes`].
    pub unsafe fn save_totals(&self, mut to: *mut u8) {
        for accumulator in &self.program.template.accumulators {
            let bytes = self.program.bytes_of(accumulator);
            // SAFETY: the caller vouches for `to`, and the slot has this many bytes.
            unsafe { to.copy_from_nonoverlapping(self.get(accumulator.value).start, bytes) };
            to = to.wrapping_add(bytes);
        }
    }

    /// Folds saved totals into this frame's own.
    ///
    /// # Safety
    /// `from` must hold what [`Frame::save_totals`] wrote.
    pub unsafe fn merge_totals(&self, mut from: *const u8) {
        for accumulator in &self.program.template.accumulators {
            let own = self.get(accumulator.value).start;
            self.binary(accumulator.merge, own, own, from, self.counts[accumulator.shape]);
            from = from.wrapping_add(self.program.bytes_of(accumulator));
        }
    }
}
