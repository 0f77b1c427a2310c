//! Applies guards to the lines of a tile.

use crate::{
    pattern::Pattern,
    simd::{Vector, VectorFunction},
};

/// A guard over a tile. It holds where `0 <= origin + lines[row] + line[col] < limit`.
#[derive(Clone, Copy)]
pub struct Bound<'a> {
    pub origin: isize,
    pub lines: &'a [isize],
    pub line: &'a Pattern,
    pub limit: usize,
}

/// A guard along one line.
#[derive(Clone, Copy)]
pub struct Test<V> {
    start: V,
    limit: V,
    offsets: *const i32,
}

impl<V: Vector> Test<V> {
    #[inline(always)]
    pub fn new(start: isize, line: &Pattern, limit: usize) -> Test<V> {
        // With the sign bit flipped, one signed comparison checks both ends.
        let limit = V::int(limit.min(i32::MAX as usize) as i32 ^ i32::MIN);
        Test { start: V::int(start as i32 ^ i32::MIN), limit, offsets: line.narrow().as_ptr() }
    }

    /// All bits set in the lanes that pass, from the line's point `at` on.
    #[inline(always)]
    pub unsafe fn at(self, at: usize) -> V {
        // SAFETY: the caller keeps `at` inside the pattern, whose table is padded.
        let offsets = unsafe { V::load(self.offsets.add(at).cast()) };
        V::truth(self.start.int_add(offsets).int_lt(self.limit))
    }
}

/// Copies 4-byte elements where both bounds hold, and writes `fill` elsewhere. Each tile is a start
/// and a pitch in bytes, and its lines are read or written to a whole vector.
pub struct Mask<'a> {
    pub bounds: [Bound<'a>; 2],
    pub from: (*mut u8, usize),
    pub to: (*mut u8, usize),
    pub fill: u32,
    pub rows: usize,
    pub cols: usize,
}

impl VectorFunction for Mask<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (fill, [a, b]) = (V::int(self.fill as i32), self.bounds);
        for row in 0..self.rows {
            let first = Test::<V>::new(a.origin + a.lines[row], a.line, a.limit);
            let second = Test::<V>::new(b.origin + b.lines[row], b.line, b.limit);
            let from = self.from.0.wrapping_add(row * self.from.1).cast::<f32>();
            let to = self.to.0.wrapping_add(row * self.to.1).cast::<f32>();
            for at in (0..self.cols).step_by(V::LANES) {
                // SAFETY: the vectors start inside their lines.
                unsafe {
                    let inside = first.at(at).and(second.at(at)).int_lt(V::int(0));
                    V::load(from.add(at)).select(fill, inside).store(to.add(at));
                }
            }
        }
    }
}
