//! A frame's loads and stores, which use a buffer's memory where it is whenever they can.

use gradloom_kernel::BinaryOp;

use super::{
    FULL, Frame, FusableOp, MAJOR, Op, Place, SCALAR, Shape, TileStep, Tiling,
    frame::{Extent, View},
};
use crate::vector_functions::{
    guard::{Bound, Mask},
    movement::{self, Read, ReadTransposed, Transfer, Write},
};

/// The rows of a contraction's result in its buffer.
#[derive(Clone, Copy)]
pub struct Target {
    pub start: *mut f32,
    /// In elements.
    pub pitch: usize,
    /// Whether the sums are added to what the rows hold.
    pub adds: bool,
}

impl Place {
    /// Whether every tile's rows and columns lie in the buffer as they would in a slot.
    pub(super) fn is_laid_out_as_tile(&self, tiling: &Tiling) -> bool {
        let pitch = tiling.pitch(tiling.minor.points) as isize;
        self.line.is_contiguous() && tiling.minor.count == 1 && self.lines.step == Some(pitch)
    }

    /// Whether functions that go row by row can use the buffer's memory.
    pub(super) fn has_regular_rows(&self, tiling: &Tiling) -> bool {
        tiling.goes_by_rows()
            && self.line.is_contiguous()
            && self.lines.step.is_some_and(|step| step >= 0)
    }
}

impl Frame<'_> {
    /// The element that a place's patterns count from.
    #[inline(always)]
    pub(super) fn offset(&self, place: &Place) -> isize {
        self.offset_at(place, &self.corner)
    }

    #[inline(always)]
    pub(super) fn offset_at(&self, place: &Place, corner: &[usize]) -> isize {
        let shift = place.shift.map_or(0, |param| self.context.params[param].to_i64() as isize);
        // Along the other axes, every corner is at 0.
        let step = |&axis: &usize| place.map.strides[axis] * corner[axis] as isize;
        place.map.offset + shift + self.moving.iter().map(step).sum::<isize>()
    }

    #[inline]
    pub(super) fn lines<'p>(&self, place: &'p Place, shape: Shape) -> &'p [isize] {
        let first = if shape & MAJOR == 0 { 0 } else { self.first_row };
        &place.lines.offsets()[first..first + self.extents[shape].rows]
    }

    #[inline(always)]
    pub(super) fn transfer<'p>(
        &self,
        step: &TileStep,
        place: &'p Place,
        tile: View,
    ) -> Transfer<'p> {
        let (cols, size) = (self.extents[step.shape].cols, step.size);
        let buffer = self.context.addresses[place.buffer];
        let origin = buffer.wrapping_offset(self.offset(place) * size as isize);
        let (lines, pattern) = (self.lines(place, step.shape), &place.line);
        Transfer { origin, lines, pattern, size, tile: tile.start, cols, pitch: tile.pitch }
    }

    /// The pitch of a value that stays in its buffer, if the steps that use it can take it there.
    #[inline(always)]
    fn pitch_in_buffer(&self, place: &Place, step: &TileStep) -> Option<usize> {
        let (tiling, Extent { pitch, .. }) = (&self.program.tiling, self.extents[step.shape]);
        let between = place.lines.step.filter(|_| place.line.is_contiguous())?;
        if step.shape & MAJOR == 0 {
            return Some(0);
        }
        let usable =
            between == pitch as isize || step.shape == FULL && place.has_regular_rows(tiling);
        usable.then(|| between as usize * step.size)
    }

    /// The place's memory, if a pointwise function would write all of it and no more.
    #[inline]
    pub(super) fn writable(&self, place: &Place, step: &TileStep, by_rows: bool) -> Option<View> {
        let Extent { rows, cols, .. } = self.extents[step.shape];
        let (written, wanted) =
            if by_rows { (cols, cols) } else { (self.counts[step.shape], rows * cols) };
        if written != wanted || written & (self.granule - 1) != 0 {
            return None;
        }
        Some(View { pitch: self.pitch_in_buffer(place, step)?, start: self.start(place, step) })
    }

    /// The tile's first element in its buffer.
    #[inline(always)]
    pub(super) fn start(&self, place: &Place, step: &TileStep) -> *mut u8 {
        let is_first = step.shape & MAJOR == 0 || self.first_row == 0;
        let line = if is_first { 0 } else { place.lines.offsets()[self.first_row] };
        let offset = (self.offset(place) + line) * step.size as isize;
        self.context.addresses[place.buffer].wrapping_offset(offset)
    }

    #[inline(always)]
    pub(super) fn borrow(&self, step: &TileStep, place: &Place) -> View {
        let between = if step.shape & MAJOR == 0 { 0 } else { place.lines.step.unwrap_or(0) };
        View { start: self.start(place, step), pitch: between as usize * step.size }
    }

    /// Where a block of sums goes, if the program does nothing but store them in contiguous rows, or
    /// add them to what is there.
    pub fn product_target(&self) -> Option<Target> {
        let places = &self.program.places;
        let (place, adds) = match &self.program.template.steps[..] {
            [TileStep { op: Op::Product, .. }, TileStep { op: Op::Store { place }, .. }] => {
                (*place, false)
            }
            [first, second, sum, TileStep { op: Op::Store { place }, inputs, .. }] => {
                let ((Op::Product, load) | (load, Op::Product)) = (first.op, second.op) else {
                    return None;
                };
                let (Op::Load { place: read, .. } | Op::Borrow { place: read }) = load else {
                    return None;
                };
                let same = |at: usize| (places[at].buffer, &places[at].map, places[at].shift);
                let adds = matches!(sum.known, Some(FusableOp::Binary(BinaryOp::Add)))
                    && (sum.inputs[0] != sum.inputs[1] && inputs[0] == sum.out)
                    && (same(read) == same(*place) && places[read].clip.is_none());
                adds.then_some((*place, true))?
            }
            _ => return None,
        };
        let place = &places[place];
        let pitch =
            usize::try_from(place.lines.step.filter(|_| place.line.is_contiguous())?).ok()?;
        let buffer = self.context.addresses[place.buffer].cast::<f32>();
        Some(Target { start: buffer.wrapping_offset(self.offset(place)), pitch, adds })
    }

    /// Keeps a value's elements where the guards at `places` hold.
    pub(super) fn mask(
        &self,
        step: &TileStep,
        places: &[Place],
        value: View,
        fill: u32,
        slot: View,
    ) {
        let Extent { rows, cols, .. } = self.extents[step.shape];
        let bound = |at: usize| Bound {
            origin: self.offset(&places[at]),
            lines: self.lines(&places[at], step.shape),
            line: &places[at].line,
            limit: places[at].clip.unwrap_or(0),
        };
        let bounds = [bound(0), bound(places.len() - 1)];
        let (from, to) = ((value.start, value.pitch), (slot.start, slot.pitch));
        // SAFETY: both values have the step's shape.
        unsafe { self.program.tiling.level.run(Mask { bounds, from, to, fill, rows, cols }) }
        self.repeat_scalar(step, slot.start);
    }

    #[inline(never)]
    pub(super) fn load(&self, step: &TileStep, place: &Place, borrow: bool, slot: View) -> View {
        let (level, transfer) = (self.program.tiling.level, self.transfer(step, place, slot));
        let (start, rows, cols) = (transfer.line(0).0, transfer.lines.len(), transfer.cols);
        if place.clip.is_some_and(|len| self.load_clipped(transfer, place, len)) {
            self.repeat_scalar(step, slot.start);
        } else if step.shape == SCALAR {
            self.expand(step, start, SCALAR, slot.start);
        } else if let Some(pitch) = self.pitch_in_buffer(place, step).filter(|_| borrow) {
            return View { start, pitch };
        } else if (step.size, place.lines.step) == (4, Some(1))
            && rows.min(cols) >= 4
            && !place.line.has_runs()
        {
            // SAFETY: the tile is inside the buffer.
            unsafe { level.run(ReadTransposed(transfer)) }
        } else {
            // SAFETY: the tile is inside the buffer.
            unsafe { level.run(Read(transfer)) }
        }
        slot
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
        let buffer = (self.context.addresses[place.buffer].cast_const(), len);
        for (row, line) in lines.iter().enumerate() {
            let to = transfer.line(row).1;
            // SAFETY: the function stays inside the buffer, and the line is inside the slot.
            unsafe { movement::read_line_clipped(pattern, size, buffer, origin + line, to, cols) }
        }
        true
    }

    #[inline(never)]
    pub(super) fn store(&self, step: &TileStep, place: &Place, value: View) {
        // SAFETY: the tile is inside the buffer, and no other thread has it.
        unsafe { self.program.tiling.level.run(Write(self.transfer(step, place, value))) }
    }
}
