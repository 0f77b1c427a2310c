//! Lays blocks of the operands out as the register kernel reads them.

use std::ops::Range;

use super::{
    micro::STRIP,
    operand::{Line, Reader},
};
use crate::simd::{MAX_LANES, Vector, VectorFunction};

/// The elements from one depth to the next in a packed strip.
pub const STRIP_STEP: usize = 8;

/// Packs the right operand as `[panel][depth][column]`. Each panel needs room for its depth
/// rounded up to a vector.
pub struct PackPanels<'a, 'b> {
    pub reader: &'a mut Reader<'b>,
    pub panels: *mut f32,
    pub panel_pitch: usize,
}

impl VectorFunction for PackPanels<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        // SAFETY: the caller vouches for the panels, and lines can be read to a whole vector.
        unsafe {
            self.reader.make_masks::<V>();
            if self.reader.operand.along_depth {
                self.transposing::<V>()
            } else {
                self.copying::<V>()
            }
        }
    }
}

impl PackPanels<'_, '_> {
    #[inline(always)]
    unsafe fn copying<V: Vector>(&self) {
        let (reader, width, length) = (&*self.reader, V::PANEL * V::LANES, self.reader.length);
        for depth in 0..reader.count {
            // SAFETY: every load starts inside the line, and every store is inside its panel.
            unsafe {
                let line = reader.line::<V>(depth, 0);
                let (mut to, mut col) = (self.panels.add(depth * width), 0);
                while col + width <= length {
                    for at in (0..V::PANEL).map(|vector| vector * V::LANES) {
                        line.load::<V>(col + at).store(to.add(at));
                    }
                    (to, col) = (to.wrapping_add(self.panel_pitch), col + width);
                }
                for at in (0..length - col).step_by(V::LANES) {
                    // Stray lanes might be denormals, which slow some processors down.
                    let wanted = V::iota().int_lt(V::int((length - col - at) as i32));
                    line.load::<V>(col + at).and(V::truth(wanted)).store(to.add(at));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn transposing<V: Vector>(&self) {
        let (reader, width) = (&*self.reader, V::PANEL * V::LANES);
        for col in (0..reader.count).step_by(V::LANES) {
            // SAFETY: every load starts inside a line, and every store is inside its panel.
            unsafe {
                let mut lines = [reader.line::<V>(col, 0); MAX_LANES];
                for (i, line) in lines.iter_mut().enumerate().take(V::LANES).skip(1) {
                    if col + i < reader.count {
                        *line = reader.line::<V>(col + i, i);
                    }
                }
                let to = self.panels.add(col / width * self.panel_pitch + col % width);
                if lines[..V::LANES].iter().all(|line| line.mask.is_null()) {
                    transpose::<V, false>(&lines, reader.length, to);
                } else {
                    transpose::<V, true>(&lines, reader.length, to);
                }
            }
        }
    }
}

/// Makes a vector's worth of lines into as many columns of a panel.
#[inline(always)]
unsafe fn transpose<V: Vector, const MASKED: bool>(
    lines: &[Line; MAX_LANES],
    length: usize,
    to: *mut f32,
) {
    for depth in (0..length).step_by(V::LANES) {
        let mut square = [V::int(0); MAX_LANES];
        // SAFETY: the caller vouches for the lines and the panel.
        unsafe {
            for i in 0..V::LANES {
                square[i] = if MASKED {
                    lines[i].load(depth)
                } else {
                    V::load(lines[i].elements.add(depth))
                };
            }
            V::transpose(&mut square);
            for (i, row) in square.iter().enumerate().take(V::LANES) {
                row.store(to.add((depth + i) * V::PANEL * V::LANES));
            }
        }
    }
}

/// Nearly equal strips of a block's rows, since a thin last strip could not hide its latency.
#[derive(Clone, Copy)]
pub struct Strips {
    pub count: usize,
    height: usize,
    taller: usize,
}

impl Strips {
    pub fn of(rows: usize) -> Strips {
        let count = rows.div_ceil(STRIP);
        Strips { count, height: rows / count, taller: rows % count }
    }

    #[inline(always)]
    pub fn rows(self, strip: usize) -> Range<usize> {
        let start = |strip: usize| strip * self.height + strip.min(self.taller);
        start(strip)..start(strip + 1)
    }
}

/// Packs a left operand whose lines run across its rows, as `[strip][depth][row]`.
pub struct PackStrips<'a, 'b> {
    pub reader: &'a mut Reader<'b>,
    pub strips: *mut f32,
    pub strip_pitch: usize,
}

impl VectorFunction for PackStrips<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let strips = Strips::of(self.reader.length);
        // SAFETY: the caller vouches for the strips, and margins cover a line's last piece.
        unsafe {
            self.reader.make_masks::<V>();
            for depth in 0..self.reader.count {
                let line = masked::<V>(self.reader, depth, 0);
                for strip in 0..strips.count {
                    let to = self.strips.add(strip * self.strip_pitch + depth * STRIP_STEP);
                    line.add(strips.rows(strip).start).copy_to_nonoverlapping(to, STRIP_STEP);
                }
            }
        }
    }
}

/// Finds one strip's rows in a left operand whose lines are its rows, copying those that need it.
pub struct FindRows<'a, 'b> {
    pub reader: &'a mut Reader<'b>,
    pub rows: Range<usize>,
    pub found: &'a mut [*const f32; STRIP],
}

impl VectorFunction for FindRows<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        // SAFETY: the rows are in the block.
        unsafe {
            self.reader.make_masks::<V>();
            for (spare, row) in self.rows.enumerate() {
                self.found[spare] = masked::<V>(self.reader, row, spare);
            }
        }
    }
}

/// A line with its mask applied.
#[inline(always)]
pub unsafe fn masked<V: Vector>(reader: &Reader, line: usize, spare: usize) -> *const f32 {
    // SAFETY: the caller keeps `line` in the block, and spare lines are padded.
    unsafe {
        let (line, to) = (reader.line::<V>(line, spare), reader.spare(spare));
        if line.mask.is_null() {
            return line.elements;
        }
        for at in (0..reader.length).step_by(V::LANES) {
            line.load::<V>(at).store(to.add(at));
        }
        to
    }
}
