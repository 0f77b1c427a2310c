//! Gathers and scatters: moves whose places depend on a register.

use gradloom_kernel::{Combine, DType};

use super::{Frame, Indirection, MINOR, Place, Shape, TileStep, frame::View};
use crate::vector_functions::{
    movement::{Transfer, with_element},
    rows::{AddRows, GatherRows, RowIndices},
};

/// The index at a point of the tile.
#[inline(always)]
fn index_at(by: Indirection, indices: View, row: usize, col: usize) -> isize {
    let col = if by.shape & MINOR == 0 { 0 } else { col };
    // SAFETY: the position is inside a value of that shape.
    unsafe { indices.start.add(row * indices.pitch).cast::<i32>().add(col).read() as isize }
}

fn row_indices((stride, limit): (isize, usize), View { start, pitch }: View) -> RowIndices {
    RowIndices { start, pitch, stride, limit }
}

impl Place {
    /// How indices of a shape move it.
    pub(super) fn by(&self, shape: Shape) -> Indirection {
        Indirection { shape, stride: self.indexed.0, limit: self.indexed.1 }
    }
}

impl Frame<'_> {
    /// Where a scatter writes.
    pub(super) fn target<'p>(&self, step: &TileStep, place: &'p Place, tile: View) -> Transfer<'p> {
        let transfer = self.transfer(step, place, tile);
        let moved = |copy: *mut u8| copy.wrapping_offset(self.offset(place) * step.size as isize);
        Transfer { origin: self.copy.map_or(transfer.origin, moved), ..transfer }
    }

    #[inline(never)]
    pub(super) fn gather(&self, transfer: Transfer, by: Indirection, indices: View) {
        if by.shape & MINOR == 0 && transfer.cols > 1 {
            let indices = row_indices((by.stride, by.limit), indices);
            // SAFETY: verification covers every index below the limit.
            return unsafe { self.program.tiling.level.run(GatherRows(transfer, indices)) };
        }
        let moved =
            |row, col| index_at(by, indices, row, col).clamp(0, by.limit as isize - 1) * by.stride;
        for row in 0..transfer.lines.len() {
            let (from, tile) = transfer.line(row);
            let offsets = &transfer.pattern.offsets()[..transfer.cols];
            with_element!(transfer.size, T => for (col, offset) in offsets.iter().enumerate() {
                let from = from.cast::<T>().wrapping_offset(offset + moved(row, col));
                // SAFETY: verification covers every index below the limit.
                unsafe { tile.cast::<T>().add(col).write(from.read()) }
            });
        }
    }

    /// `second` holds the rows, or their indices in the place that they are `gathered` from.
    #[inline(never)]
    pub(super) fn add_rows(
        &self,
        step: &TileStep,
        place: &Place,
        gathered: Option<&Place>,
        [indices, second]: [View; 2],
    ) {
        let source = |from| (self.transfer(step, from, second), row_indices(from.indexed, second));
        let rows = AddRows {
            target: self.target(step, place, second),
            indices: row_indices(place.indexed, indices),
            gathered: gathered.map(source),
            owned: self.owned.clone().unwrap_or(0..place.indexed.1),
        };
        // SAFETY: verification covers every index below the limits, and no other thread has both
        // these lanes and these indices.
        unsafe { self.program.tiling.level.run(rows) }
    }

    #[inline(never)]
    pub(super) fn scatter(
        &self,
        transfer: Transfer,
        by: Indirection,
        indices: View,
        dtype: DType,
        combine: Combine,
    ) {
        let points = (transfer, by, indices);
        match (combine, dtype) {
            (Combine::Replace, _) => {
                with_element!(transfer.size, T => self.combine(points, |_: T, new| new));
            }
            (Combine::Add, DType::F32) => self.combine(points, |old: f32, new| old + new),
            (Combine::Add, DType::F64) => self.combine(points, |old: f64, new| old + new),
            (Combine::Add, DType::I32) => self.combine(points, i32::wrapping_add),
            (Combine::Add, DType::I64) => self.combine(points, i64::wrapping_add),
            (Combine::Add, _) => self.combine(points, |old: u8, new| old | new),
            (_, DType::F32) => self.fold(points, combine, |a: f32, b| a * b),
            (_, DType::F64) => self.fold(points, combine, |a: f64, b| a * b),
            (_, DType::I32) => self.fold(points, combine, i32::wrapping_mul),
            (_, DType::I64) => self.fold(points, combine, i64::wrapping_mul),
            _ => unreachable!("verification rules out this reduction on this type"),
        }
    }

    /// A product, a maximum or a minimum.
    fn fold<T: Copy + PartialOrd>(
        &self,
        points: (Transfer, Indirection, View),
        combine: Combine,
        multiply: impl Fn(T, T) -> T,
    ) {
        let is_nan = |value: T| value.partial_cmp(&value).is_none();
        match combine {
            Combine::Max => self.combine(points, |a: T, b| if a > b || is_nan(a) { a } else { b }),
            Combine::Min => self.combine(points, |a: T, b| if a < b || is_nan(a) { a } else { b }),
            _ => self.combine(points, multiply),
        }
    }

    fn combine<T: Copy>(
        &self,
        (transfer, by, indices): (Transfer, Indirection, View),
        combine: impl Fn(T, T) -> T,
    ) {
        let moved = |row, col| {
            let index = index_at(by, indices, row, col);
            (0..by.limit as isize).contains(&index).then(|| index * by.stride)
        };
        let whole_lines = by.shape & MINOR == 0 && transfer.pattern.is_contiguous();
        for row in 0..transfer.lines.len() {
            let (to, from) = transfer.line(row);
            // SAFETY: the line is inside the tile, which is not in the target.
            let values = unsafe { std::slice::from_raw_parts(from.cast::<T>(), transfer.cols) };
            if whole_lines {
                let Some(moved) = moved(row, 0) else { continue };
                let to = to.cast::<T>().wrapping_offset(moved);
                // SAFETY: verification covers the index, and no other thread has these lanes.
                let line = unsafe { std::slice::from_raw_parts_mut(to, values.len()) };
                line.iter_mut().zip(values).for_each(|(old, &new)| *old = combine(*old, new));
                continue;
            }
            for (col, (&new, offset)) in values.iter().zip(transfer.pattern.offsets()).enumerate() {
                let Some(moved) = moved(row, col) else { continue };
                let to = to.cast::<T>().wrapping_offset(offset + moved);
                // SAFETY: verification covers the index, and no other thread has this lane.
                unsafe { to.write(combine(to.read(), new)) }
            }
        }
    }
}
