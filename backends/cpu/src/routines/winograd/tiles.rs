//! Moves tiles between images and their transforms, with a channel in each lane.
//!
//! A weight is an image too, with a tile of 3 × 3 for each input channel, one below another.

use std::{marker::PhantomData, ops::Range};

use super::transforms::{MOST, Transform};
use crate::{
    routines::{
        matrix::Matrix,
        staging::{stage, unstage},
    },
    simd::{Vector, VectorFunction},
};

/// Some tiles of some channels of one image.
#[derive(Clone)]
pub struct Tiles {
    /// A row for each channel.
    pub image: Matrix,
    pub channels: usize,
    /// The image's height and width, and how far above and to the left of it the first tile starts.
    pub size: [usize; 2],
    pub before: [isize; 2],
    /// The rows and the columns of tiles.
    pub tiles: [Range<usize>; 2],
}

/// Transformed tiles: a matrix for each of their elements, with a row for each tile.
#[derive(Clone, Copy)]
pub struct Planes {
    pub first: Matrix,
    /// The elements from one matrix to the next.
    pub step: usize,
}

impl Planes {
    #[inline(always)]
    pub fn plane(self, plane: usize) -> Matrix {
        self.first.from(0, plane * self.step)
    }

    pub fn from(self, tile: usize, channel: usize) -> Planes {
        Planes { first: self.first.from(tile, channel), ..self }
    }
}

/// The pixels of an image that some tiles cover, as runs that are contiguous in it.
struct Covered {
    /// Its first row and column, and its height and width.
    corner: [isize; 2],
    size: [usize; 2],
    runs: usize,
    run: usize,
}

impl Tiles {
    #[inline(always)]
    fn covered(&self, side: usize, step: usize) -> Covered {
        let clipped = |dim: usize, at: usize| {
            (at as isize - self.before[dim]).clamp(0, self.size[dim] as isize)
        };
        let corner = [0, 1].map(|dim| clipped(dim, self.tiles[dim].start * step));
        let end = |dim: usize| clipped(dim, (self.tiles[dim].end - 1) * step + side);
        let size = [0, 1].map(|dim| (end(dim) - corner[dim]) as usize);
        let (runs, run) =
            if size[1] == self.size[1] { (1, size[0] * size[1]) } else { size.into() };
        Covered { corner, size, runs, run }
    }

    /// Where a tile starts among the covered pixels, along a dimension.
    #[inline(always)]
    fn start(&self, covered: &Covered, dim: usize, tile: usize, step: usize) -> isize {
        (tile * step) as isize - self.before[dim] - covered.corner[dim]
    }

    #[inline(always)]
    fn run(&self, covered: &Covered, run: usize, channel: usize) -> Matrix {
        let [row, col] = covered.corner.map(isize::unsigned_abs);
        self.image.from(channel, (row + run) * self.size[1] + col)
    }
}

/// Transforms tiles, which are zero outside the image. The planes' rows are written in whole vectors.
pub struct Expand<T> {
    pub tiles: Tiles,
    pub to: Planes,
    /// Room for a vector for each covered pixel, and for a square more.
    pub staged: *mut f32,
    pub transform: PhantomData<T>,
}

#[allow(clippy::needless_range_loop, reason = "constant indices keep the vectors in registers")]
impl<T: Transform> VectorFunction for Expand<T> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Expand { tiles, to, staged, .. } = self;
        let (covered, zero) = (tiles.covered(T::FROM, T::STEP), V::int(0));
        let [height, width] = covered.size;
        // SAFETY: the caller vouches for the image and the planes, and memory has a margin.
        unsafe {
            for channel in (0..tiles.channels).step_by(V::LANES) {
                for run in 0..covered.runs {
                    let (from, to) = (
                        tiles.run(&covered, run, channel),
                        staged.add(run * covered.run * V::LANES),
                    );
                    stage::<V>(from, tiles.channels - channel, covered.run, to);
                }
                let mut to = to.from(0, channel);
                for down in tiles.tiles[0].clone() {
                    let top = tiles.start(&covered, 0, down, T::STEP);
                    for across in tiles.tiles[1].clone() {
                        let left = tiles.start(&covered, 1, across, T::STEP);
                        let mut columns = [[zero; MOST]; MOST];
                        for col in 0..T::FROM {
                            let (x, mut column) =
                                (left.wrapping_add_unsigned(col) as usize, [zero; MOST]);
                            for row in 0..T::FROM {
                                let y = top.wrapping_add_unsigned(row) as usize;
                                if x < width && y < height {
                                    column[row] = V::load(staged.add((y * width + x) * V::LANES));
                                }
                            }
                            columns[col] = T::apply(column);
                        }
                        for row in 0..T::TO {
                            let mut line = [zero; MOST];
                            for col in 0..T::FROM {
                                line[col] = columns[col][row];
                            }
                            let line = T::apply(line);
                            for col in 0..T::TO {
                                line[col].store(to.plane(row * T::TO + col).start);
                            }
                        }
                        to = to.from(1, 0);
                    }
                }
            }
        }
    }
}

/// The reverse of [`Expand`], which writes only the pixels in the image.
pub struct Reduce<'a, T> {
    pub tiles: Tiles,
    pub from: Planes,
    pub staged: *mut f32,
    /// It is cleared if a pixel is not finite.
    pub finite: &'a mut bool,
    pub transform: PhantomData<T>,
}

#[allow(clippy::needless_range_loop, reason = "constant indices keep the vectors in registers")]
impl<T: Transform> VectorFunction for Reduce<'_, T> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Reduce { tiles, from, staged, finite, .. } = self;
        let (covered, zero) = (tiles.covered(T::TO, T::STEP), V::int(0));
        let ([height, width], mut nans) = (covered.size, zero);
        // SAFETY: the caller vouches for the image and the planes.
        unsafe {
            for channel in (0..tiles.channels).step_by(V::LANES) {
                let mut from = from.from(0, channel);
                for down in tiles.tiles[0].clone() {
                    let top = tiles.start(&covered, 0, down, T::STEP) as usize;
                    for across in tiles.tiles[1].clone() {
                        let left = tiles.start(&covered, 1, across, T::STEP) as usize;
                        let mut columns = [[zero; MOST]; MOST];
                        for col in 0..T::FROM {
                            let mut column = [zero; MOST];
                            for row in 0..T::FROM {
                                column[row] = V::load(from.plane(row * T::FROM + col).start);
                            }
                            columns[col] = T::apply(column);
                        }
                        for row in 0..T::TO {
                            let mut line = [zero; MOST];
                            for col in 0..T::FROM {
                                line[col] = columns[col][row];
                            }
                            let line = T::apply(line);
                            for col in 0..T::TO {
                                if top + row < height && left + col < width {
                                    nans = nans.or(line[col].sub(line[col]));
                                    line[col].store(
                                        staged.add(((top + row) * width + left + col) * V::LANES),
                                    );
                                }
                            }
                        }
                        from = from.from(1, 0);
                    }
                }
                for run in 0..covered.runs {
                    let (to, from) = (
                        tiles.run(&covered, run, channel),
                        staged.add(run * covered.run * V::LANES),
                    );
                    unstage::<V>(to, tiles.channels - channel, covered.run, from);
                }
            }
        }
        *finite &= !V::any(zero.int_lt(nans.abs()));
    }
}
