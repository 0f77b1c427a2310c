//! Runs a tile program's steps on one thread.
//!
//! Everything here is in bounds for three reasons. The kernel and the launch are verified, so
//! every unguarded point lies in its buffer. Blocks have margins for the lanes that a vector load
//! discards. Each home has the capacity of its shape, and room for a vector more.

use gradloom_kernel::{DType, Scalar};

use super::{FULL, MAJOR, MINOR, Op, Place, Program, SCALAR, Shape, Step, Value};
use crate::{
    axes::Point,
    routines::{
        movement::{self, Count, Read, ReadTransposed, Spread, Transfer, Write},
        reduce::FoldLines,
    },
    simd::Compiled,
    team::Session,
};

/// A number of a register's type, as the register holds it.
pub fn register_bytes(value: Scalar, dtype: DType) -> u64 {
    let mut bytes = [0; 8];
    match dtype {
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

/// One thread's state while it runs a program.
pub struct Frame<'a> {
    /// The first point of the boxes that the tile lies in.
    pub corner: Point,
    /// How far into the major box the tile starts.
    pub first_row: usize,
    /// A contraction's sums for the tile.
    pub product: *mut u8,
    pub(super) program: &'a Program,
    pub(super) extents: [Extent; 4],
    session: &'a Session<'a>,
    scratch: *mut u8,
    table: *mut *mut u8,
    /// The elements that a pointwise routine computes, by shape.
    counts: [usize; 4],
    granule: usize,
}

impl<'a> Frame<'a> {
    /// # Safety
    /// `session` must be a verified launch of the program's kernel, which has `rank` axes, and
    /// `scratch` this thread's own, of [`Program::scratch_bytes`]. Frames on different threads
    /// must be given different tiles, and each must run the phases in order.
    pub unsafe fn new(
        program: &'a Program,
        session: &'a Session,
        rank: usize,
        scratch: *mut u8,
    ) -> Frame<'a> {
        Frame {
            corner: Point::from_elem(0, rank),
            first_row: 0,
            product: std::ptr::null_mut(),
            program,
            extents: [Extent::default(); 4],
            session,
            scratch,
            table: scratch.wrapping_add(program.table).cast(),
            counts: [program.scalar_count, 0, 0, 0],
            granule: program.tiling.level.granule(),
        }
    }

    /// Sets the size of the tile, and tells whether that changed it.
    pub fn resize(&mut self, rows: usize, cols: usize) -> bool {
        if (rows, cols) == (self.extents[FULL].rows, self.extents[FULL].cols) {
            return false;
        }
        let pitch = self.program.tiling.pitch(cols);
        self.extents = [(1, 1, 1), (rows, 1, 1), (1, cols, pitch), (rows, cols, pitch)]
            .map(|(rows, cols, pitch)| Extent { rows, cols, pitch });
        self.counts[1..].copy_from_slice(&[rows, cols, rows * pitch]);
        true
    }

    pub fn run(&mut self, phase: usize) {
        let program = self.program;
        for step in &program.steps[program.phases[phase].clone()] {
            let mut out = self.scratch.wrapping_add(step.home);
            if let Op::Apply { routine, scalars, direct } = step.op {
                let count = self.counts[step.shape];
                if let Some(place) = direct {
                    out = self.writable(&program.places[place], step).unwrap_or(out);
                }
                let input = |i: usize| self.get(step.inputs[i.min(step.inputs.len() - 1)]);
                // SAFETY: see the head of this file.
                unsafe { routine(out, input(0), input(1), input(2), count, scalars) }
            } else {
                out = self.other(step, out);
            }
            // SAFETY: the table has an entry for every value.
            unsafe { self.table.add(step.out).write(out) }
        }
    }

    /// Runs a step that is not pointwise, and tells where its result is.
    #[inline(never)]
    fn other(&self, step: &Step, home: *mut u8) -> *mut u8 {
        let (level, places) = (self.program.tiling.level, &self.program.places);
        let input = |i: usize| self.get(step.inputs[i]);
        let Extent { rows, cols, pitch } = self.extents[step.shape];
        match step.op {
            Op::Apply { .. } => unreachable!("`run` handles it"),
            Op::Accumulate(routine) => {
                self.binary(routine, input(0), input(0), input(1), self.counts[step.shape]);
                return home;
            }
            Op::Constant(bytes) => {
                return self.expand(step, (&raw const bytes).cast(), SCALAR, home);
            }
            Op::Param(param, dtype) => {
                let bytes = register_bytes(self.session.params[param], dtype);
                return self.expand(step, (&raw const bytes).cast(), SCALAR, home);
            }
            Op::Expand(from) => return self.expand(step, input(0), from, home),
            Op::Product => return self.product,
            Op::Load { place, borrow } => return self.load(step, &places[place], borrow, home),
            Op::Store { place } => {
                self.store(step, &places[place], input(0));
                return home;
            }
            Op::Scatter { place, by, dtype, combine } => {
                let transfer = self.transfer(step, &places[place], input(1));
                self.scatter(transfer, by, input(0).cast(), dtype, combine);
                return home;
            }
            Op::Gather { place, by } => {
                self.gather(self.transfer(step, &places[place], home), by, input(0).cast());
            }
            Op::Index { place } => {
                let (place, tile) = (&places[place], home);
                let (origin, lines) = (self.offset(place), self.lines(place, step.shape));
                let columns = &place.line.narrow;
                // SAFETY: see the head of this file.
                unsafe { level.run(Count { origin, lines, columns, tile, cols, pitch }) }
            }
            Op::FoldLines(op, dtype) => {
                let Extent { cols, pitch, .. } = self.extents[MINOR];
                let (from, out) = (input(0), home);
                // SAFETY: see the head of this file.
                unsafe { level.run(FoldLines { op, dtype, from, out, rows, cols, pitch }) }
            }
            Op::FoldRows(routine) => self.fold_rows(routine, step, input(0), home),
        }
        if step.shape == SCALAR { self.expand(step, home, SCALAR, home) } else { home }
    }

    #[inline(always)]
    fn get(&self, value: Value) -> *mut u8 {
        // SAFETY: the table has an entry for every value.
        unsafe { self.table.add(value).read() }
    }

    fn binary(&self, routine: Compiled, out: *mut u8, a: *const u8, b: *const u8, count: usize) {
        // SAFETY: see the head of this file.
        unsafe { routine(out, a, b, b, count, 0) }
    }

    fn fold_rows(&self, routine: Compiled, step: &Step, tile: *const u8, home: *mut u8) {
        let Extent { rows, cols, pitch } = self.extents[FULL];
        if rows == 1 {
            self.expand(step, tile, MINOR, home);
        }
        for row in 1..rows {
            let so_far = if row == 1 { tile } else { home };
            self.binary(routine, home, so_far, tile.wrapping_add(row * pitch * step.size), cols);
        }
    }

    fn expand(&self, step: &Step, from: *const u8, shape: Shape, tile: *mut u8) -> *mut u8 {
        let Extent { rows, cols, pitch } = match shape {
            SCALAR => Extent { rows: 1, cols: self.counts[step.shape], pitch: 0 },
            _ => self.extents[step.shape],
        };
        let (size, lines) = (step.size, shape == MINOR);
        let step = if shape == MAJOR { size } else { 0 };
        let spread = Spread { from, step, lines, size, tile, rows, cols, pitch };
        // SAFETY: see the head of this file.
        unsafe { self.program.tiling.level.run(spread) };
        tile
    }

    /// The element that a place's patterns count from.
    #[inline]
    fn offset(&self, place: &Place) -> isize {
        let shift = place.shift.map_or(0, |param| self.session.params[param].to_i64() as isize);
        place.map.at(&self.corner) + shift
    }

    #[inline]
    fn lines<'p>(&self, place: &'p Place, shape: Shape) -> &'p [isize] {
        let first = if shape & MAJOR == 0 { 0 } else { self.first_row };
        &place.lines.offsets[first..first + self.extents[shape].rows]
    }

    #[inline]
    fn transfer<'p>(&self, step: &Step, place: &'p Place, tile: *mut u8) -> Transfer<'p> {
        let (Extent { cols, pitch, .. }, size) = (self.extents[step.shape], step.size);
        let buffer = self.session.addresses[place.buffer];
        let origin = buffer.wrapping_offset(self.offset(place) * size as isize);
        let lines = self.lines(place, step.shape);
        Transfer { origin, lines, pattern: &place.line, size, tile, cols, pitch }
    }

    /// Whether a value's rows and columns lie in the buffer as they would in a tile.
    #[inline]
    fn is_dense(&self, place: &Place, shape: Shape) -> bool {
        let Extent { rows, pitch, .. } = self.extents[shape];
        place.line.is_contiguous() && (rows == 1 || place.lines.step == Some(pitch as isize))
    }

    /// The place's memory, if a pointwise routine would write all of it and no more.
    #[inline]
    fn writable(&self, place: &Place, step: &Step) -> Option<*mut u8> {
        let (Extent { rows, cols, .. }, count) =
            (self.extents[step.shape], self.counts[step.shape]);
        let exact = count == rows * cols && count & (self.granule - 1) == 0;
        (exact && self.is_dense(place, step.shape))
            .then(|| self.transfer(step, place, self.scratch).line(0).0)
    }

    fn load(&self, step: &Step, place: &Place, borrow: bool, home: *mut u8) -> *mut u8 {
        let (level, transfer) = (self.program.tiling.level, self.transfer(step, place, home));
        let (mut first, rows) = (transfer.line(0).0, transfer.lines.len());
        if place.clip.is_some_and(|len| self.load_clipped(transfer, place, len)) {
            first = home;
        } else if step.shape == SCALAR {
        } else if borrow && self.is_dense(place, step.shape) {
            return first;
        } else if step.size == 4
            && place.lines.step == Some(1)
            && rows >= 4
            && transfer.cols >= 4
            && !place.line.has_runs()
        {
            // SAFETY: see the head of this file.
            unsafe { level.run(ReadTransposed(transfer)) }
        } else {
            // SAFETY: see the head of this file.
            unsafe { level.run(Read(transfer)) }
        }
        if step.shape == SCALAR { self.expand(step, first, SCALAR, home) } else { home }
    }

    /// Loads a tile that reaches outside its buffer, or tells that this one does not.
    fn load_clipped(&self, transfer: Transfer, place: &Place, len: usize) -> bool {
        let Transfer { lines, pattern, size, cols, .. } = transfer;
        let origin = self.offset(place);
        if origin + place.lines.lowest + pattern.lowest >= 0
            && origin + place.lines.highest + pattern.highest < len as isize
        {
            return false;
        }
        let buffer = (self.session.addresses[place.buffer].cast_const(), len);
        for (row, line) in lines.iter().enumerate() {
            let to = transfer.line(row).1;
            // SAFETY: the routine stays inside the buffer, and the line is inside the home.
            unsafe { movement::read_line_clipped(pattern, size, buffer, origin + line, to, cols) }
        }
        true
    }

    fn store(&self, step: &Step, place: &Place, value: *mut u8) {
        let transfer = self.transfer(step, place, value);
        if transfer.line(0).0 != value {
            // SAFETY: see the head of this file.
            unsafe { self.program.tiling.level.run(Write(transfer)) }
        }
    }

    /// Copies out the totals of a sweep that covered a part of the row.
    ///
    /// # Safety
    /// `to` must have room for [`Program::totals_bytes`].
    pub unsafe fn save_totals(&self, mut to: *mut u8) {
        for accumulator in &self.program.accumulators {
            // SAFETY: the caller vouches for `to`, and the home has this many bytes.
            unsafe { to.copy_from_nonoverlapping(self.get(accumulator.value), accumulator.bytes) };
            to = to.wrapping_add(accumulator.bytes);
        }
    }

    /// Folds saved totals into this frame's own.
    ///
    /// # Safety
    /// `from` must hold what [`Frame::save_totals`] wrote.
    pub unsafe fn merge_totals(&self, mut from: *const u8) {
        for accumulator in &self.program.accumulators {
            let own = self.get(accumulator.value);
            self.binary(accumulator.merge, own, own, from, self.counts[accumulator.shape]);
            from = from.wrapping_add(accumulator.bytes);
        }
    }
}
