//! Small matrices in cache, and the vector functions that move and multiply them.

use crate::{
    prefetch::Prefetch,
    simd::{MAX_LANES, Vector, VectorFunction},
};

/// The most rows of a product that are in registers at once.
pub const STRIP: usize = 6;

/// Contiguous rows of `f32`, whose count and length its user knows.
#[derive(Clone, Copy)]
pub struct Matrix {
    pub start: *mut f32,
    pub pitch: isize,
}

impl Matrix {
    #[inline(always)]
    pub fn at(self, row: usize, col: usize) -> *mut f32 {
        self.start.wrapping_offset(row as isize * self.pitch).wrapping_add(col)
    }

    /// The part that starts at an element.
    #[inline(always)]
    pub fn from(self, row: usize, col: usize) -> Matrix {
        Matrix { start: self.at(row, col), ..self }
    }

    /// Every `step`th row.
    pub fn every(self, step: usize) -> Matrix {
        Matrix { pitch: self.pitch * step as isize, ..self }
    }

    /// # Safety
    /// The matrix must have this many whole rows, with no gaps.
    pub unsafe fn clear(self, rows: usize) {
        // SAFETY: by the caller's promise.
        unsafe { self.start.write_bytes(0, rows * self.pitch as usize) }
    }
}

/// Hands out consecutive matrices, each aligned to a vector. Sizes saturate, since no buffer bounds
/// the number of keys that are broadcast.
pub struct Arena {
    start: *mut f32,
    used: usize,
}

impl Arena {
    pub fn new(start: *mut u8) -> Arena {
        Arena { start: start.cast(), used: 0 }
    }

    pub fn take(&mut self, rows: usize, cols: usize) -> Matrix {
        let start = self.start.wrapping_add(self.used);
        self.used = self.used.saturating_add(round_up(rows.saturating_mul(cols), MAX_LANES));
        Matrix { start, pitch: cols as isize }
    }

    /// The bytes that `carve` takes.
    pub fn measure<T>(carve: impl FnOnce(&mut Arena) -> T) -> usize {
        let mut arena = Arena::new(std::ptr::null_mut());
        carve(&mut arena);
        arena.used.saturating_mul(size_of::<f32>())
    }
}

pub fn round_up(count: usize, multiple: usize) -> usize {
    count.checked_next_multiple_of(multiple).unwrap_or(usize::MAX)
}

/// Copies or adds exactly `rows` by `cols` elements.
pub struct Transfer {
    pub from: Matrix,
    pub to: Matrix,
    pub rows: usize,
    pub cols: usize,
    pub accumulate: bool,
}

impl VectorFunction for Transfer {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        for row in 0..self.rows {
            let (from, to, mut col) = (self.from.at(row, 0), self.to.at(row, 0), 0);
            // SAFETY: the caller vouches for the elements.
            unsafe {
                while col + V::LANES <= self.cols {
                    let (new, to) = (V::load(from.add(col)), to.add(col));
                    if self.accumulate { new.add(V::load(to)) } else { new }.store(to);
                    col += V::LANES;
                }
                for col in col..self.cols {
                    let (new, to) = (from.add(col).read(), to.add(col));
                    to.write(if self.accumulate { new + to.read() } else { new });
                }
            }
        }
    }
}

/// Finds whether `rows` by `cols` elements are all finite. It reads whole vectors.
pub struct AllFinite<'a> {
    pub matrix: Matrix,
    pub rows: usize,
    pub cols: usize,
    pub finite: &'a mut bool,
}

impl VectorFunction for AllFinite<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (zero, mut nans) = (V::int(0), V::int(0));
        for col in (0..self.cols).step_by(V::LANES) {
            let inside = V::iota().int_lt(V::int((self.cols - col).min(V::LANES) as i32));
            for row in 0..self.rows {
                // SAFETY: the caller vouches for the elements, and memory has a margin.
                let x = unsafe { V::load(self.matrix.at(row, col)) }.select(zero, inside);
                nans = nans.or(x.sub(x));
            }
        }
        *self.finite = !V::any(zero.int_lt(nans.abs()));
    }
}

/// `to[col][row] = from[row][col]`, with both sizes rounded up to a vector.
pub struct Transpose {
    pub from: Matrix,
    pub to: Matrix,
    pub rows: usize,
    pub cols: usize,
}

impl VectorFunction for Transpose {
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the square in registers")]
    unsafe fn run<V: Vector>(self) {
        for row in (0..self.rows).step_by(V::LANES) {
            for col in (0..self.cols).step_by(V::LANES) {
                let mut square = [V::int(0); MAX_LANES];
                // SAFETY: the caller vouches for whole squares.
                unsafe {
                    for line in 0..V::LANES {
                        square[line] = V::load(self.from.at(row + line, col));
                    }
                    V::transpose(&mut square);
                    for line in 0..V::LANES {
                        square[line].store(self.to.at(col + line, row));
                    }
                }
            }
        }
    }
}

/// `out (+)= factor × left · right`, with `cols` rounded up to a vector. Each sum runs in order
/// from zero, so its bits do not depend on the sizes around it.
#[derive(Clone, Copy)]
pub struct Product {
    /// `[rows, depth]`, or `[depth, rows]` if it is `transposed`.
    pub left: Matrix,
    pub transposed: bool,
    pub right: Matrix,
    pub out: Matrix,
    pub rows: usize,
    pub depth: usize,
    pub cols: usize,
    pub factor: f32,
    pub accumulate: bool,
}

/// Computes a product, with a burst of prefetching before each strip.
pub struct Multiply<'a, 'b>(pub &'a Product, pub &'a mut Prefetch<'b>);

impl VectorFunction for Multiply<'_, '_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let (Multiply(&product, prefetch), mut row) = (self, 0);
        while row < product.rows {
            prefetch.burst();
            // SAFETY: the caller vouches for the matrices, and no strip passes their last row.
            row += unsafe {
                match product.rows - row {
                    1 => product.strip::<V, 1>(row),
                    2 | 3 => product.strip::<V, 2>(row),
                    // Two strips of four hide more latency than one of six and one of two.
                    4 | 5 | 8 => product.strip::<V, 4>(row),
                    _ => product.strip::<V, STRIP>(row),
                }
            };
        }
    }
}

impl Product {
    /// A plain product of these sizes, whose matrices have yet to be set.
    pub fn of(rows: usize, depth: usize, cols: usize) -> Product {
        let none = Matrix { start: std::ptr::null_mut(), pitch: 0 };
        let (left, right, out) = (none, none, none);
        Product {
            left,
            transposed: false,
            right,
            out,
            rows,
            depth,
            cols,
            factor: 1.0,
            accumulate: false,
        }
    }

    /// Gives the number of rows done.
    #[inline(always)]
    unsafe fn strip<V: Vector, const ROWS: usize>(&self, row: usize) -> usize {
        let mut col = 0;
        while col < self.cols {
            // SAFETY: no tile passes the last vector.
            col += unsafe {
                match (self.cols - col).div_ceil(V::LANES) {
                    1 => self.tile::<V, ROWS, 1>(row, col),
                    4.. if V::PANEL == 4 || ROWS <= 2 => self.tile::<V, ROWS, 4>(row, col),
                    _ => self.tile::<V, ROWS, 2>(row, col),
                }
            };
        }
        ROWS
    }

    /// Gives the number of columns done.
    #[inline(always)]
    #[allow(clippy::needless_range_loop, reason = "constant indices keep the tile in registers")]
    unsafe fn tile<V: Vector, const ROWS: usize, const VECTORS: usize>(
        &self,
        first_row: usize,
        first_col: usize,
    ) -> usize {
        let (down, along) =
            if self.transposed { (1, self.left.pitch) } else { (self.left.pitch, 1) };
        let mut left = self.left.start.wrapping_offset(first_row as isize * down);
        let mut right = self.right.at(0, first_col);
        let mut totals = [[V::int(0); VECTORS]; ROWS];
        // SAFETY: the tile is within the matrices.
        unsafe {
            for _ in 0..self.depth {
                let mut line = [V::int(0); VECTORS];
                for col in 0..VECTORS {
                    line[col] = V::load(right.add(col * V::LANES));
                }
                for row in 0..ROWS {
                    let factor = V::splat(left.offset(row as isize * down).read());
                    for col in 0..VECTORS {
                        totals[row][col] = factor.multiply_add(line[col], totals[row][col]);
                    }
                }
                (left, right) =
                    (left.wrapping_offset(along), right.wrapping_offset(self.right.pitch));
            }
            for row in 0..ROWS {
                for col in 0..VECTORS {
                    let to = self.out.at(first_row + row, first_col + col * V::LANES);
                    let total = totals[row][col].mul(V::splat(self.factor));
                    if self.accumulate { total.add(V::load(to)) } else { total }.store(to);
                }
            }
        }
        VECTORS * V::LANES
    }
}
