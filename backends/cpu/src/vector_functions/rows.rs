//! Moves whole rows whose places come from indices, as embeddings and graph networks do. A row is
//! prefetched a few rows ahead, since the hardware cannot guess where it lies.

use std::{mem::MaybeUninit, ops::Range};

use super::movement::{Transfer, copy_spilling, read_line};
use crate::{
    memory::ALIGN,
    prefetch::fetch,
    simd::{Vector, VectorFunction},
};

/// How many rows ahead one is prefetched, and the most bytes of it. The hardware finds the rest.
const AHEAD: usize = 12;
const PREFETCHED_BYTES: usize = 256;
/// The rows whose places are listed at a time.
const LISTED: usize = 64;

/// An index for each row of a tile, which moves it by `stride` elements for each step.
#[derive(Clone, Copy)]
pub struct RowIndices {
    pub start: *const u8,
    /// The bytes from one row's index to the next's.
    pub pitch: usize,
    pub stride: isize,
    pub limit: usize,
}

impl RowIndices {
    #[inline(always)]
    unsafe fn at(self, row: usize) -> isize {
        // SAFETY: the caller keeps `row` in the tile.
        unsafe { self.start.add(row * self.pitch).cast::<i32>().read() as isize }
    }

    /// Where a row of a gather starts in its buffer.
    #[inline(always)]
    unsafe fn gathered(self, transfer: &Transfer, row: usize) -> *const u8 {
        // SAFETY: the caller keeps `row` in the tile.
        let index = unsafe { self.at(row) }.min(self.limit as isize - 1).max(0);
        transfer.line(row).0.wrapping_offset(index * self.stride * transfer.size as isize)
    }
}

#[inline(always)]
fn fetch_row(start: *const u8, bytes: usize) {
    for line in 0..PREFETCHED_BYTES / ALIGN {
        if line * ALIGN < bytes {
            fetch(start.wrapping_add(line * ALIGN));
        }
    }
}

/// Fills a tile with the rows that the indices pick. Every index below the limit must be in bounds.
pub struct GatherRows<'a>(pub Transfer<'a>, pub RowIndices);

impl VectorFunction for GatherRows<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let GatherRows(transfer @ Transfer { pattern, size, cols, .. }, indices) = self;
        let (rows, is_contiguous) = (transfer.lines.len(), pattern.is_contiguous());
        // Short rows take so few instructions that many of their loads are in flight anyway.
        macro_rules! copy_short_rows {
            ($($bytes:literal)*) => {$(
                if is_contiguous && cols * size <= $bytes && $bytes <= 4 * V::LANES {
                    for row in 0..rows {
                        // SAFETY: the indices are clamped, and a row may spill by a vector.
                        unsafe {
                            let from = indices.gathered(&transfer, row).cast::<[u8; $bytes]>();
                            transfer.line(row).1.cast::<[u8; $bytes]>().write(from.read());
                        }
                    }
                    return;
                }
            )*};
        }
        copy_short_rows!(16 32 64);
        for row in 0..if is_contiguous { AHEAD.min(rows) } else { 0 } {
            // SAFETY: the row is in the tile.
            fetch_row(unsafe { indices.gathered(&transfer, row) }, cols * size);
        }
        for row in 0..rows {
            // SAFETY: the rows are in the tile, and their indices are clamped.
            unsafe {
                let (from, to) = (indices.gathered(&transfer, row), transfer.line(row).1);
                if !is_contiguous {
                    read_line::<V>(pattern, size, from, to, cols);
                    continue;
                }
                if row + AHEAD < rows {
                    fetch_row(indices.gathered(&transfer, row + AHEAD), cols * size);
                }
                copy_spilling::<V>(from, to, cols * size);
            }
        }
    }
}

/// Adds contiguous rows of `f32` to those of a buffer that the indices pick, in order.
pub struct AddRows<'a> {
    /// The rows to add are those of its tile, unless they are `gathered`.
    pub target: Transfer<'a>,
    pub indices: RowIndices,
    pub gathered: Option<(Transfer<'a>, RowIndices)>,
    /// A row whose index lies elsewhere is left out. It is within the limit.
    pub owned: Range<usize>,
}

impl VectorFunction for AddRows<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let AddRows { target, indices, gathered, owned } = self;
        let (rows, cols) = (target.lines.len(), target.cols);
        for first in (0..rows).step_by(LISTED) {
            // Listing needs no branch, which would often be mispredicted.
            let (mut listed, mut count) = ([MaybeUninit::uninit(); LISTED], 0);
            for row in first..rows.min(first + LISTED) {
                // SAFETY: the row is in the tile.
                unsafe {
                    let (index, (to, in_tile)) = (indices.at(row), target.line(row));
                    let from = match &gathered {
                        Some((source, indices)) => indices.gathered(source, row),
                        None => in_tile.cast_const(),
                    };
                    let to = to.cast::<f32>().wrapping_offset(index.wrapping_mul(indices.stride));
                    listed[count].write((from.cast::<f32>(), to));
                    count += usize::from((index as usize).wrapping_sub(owned.start) < owned.len());
                }
            }
            // SAFETY: so many have been written.
            let listed: &[(*const f32, *mut f32)] = unsafe { listed[..count].assume_init_ref() };
            if cols < V::LANES {
                // SAFETY: the indices are below the limit, and no other thread has these elements.
                listed.iter().for_each(|&(from, to)| unsafe { add_short_row(from, to, cols) });
                continue;
            }
            for &(from, to) in listed.iter().take(AHEAD) {
                fetch_row(from.cast(), 4 * cols);
                fetch_row(to.cast(), 4 * cols);
            }
            for (at, &(from, to)) in listed.iter().enumerate() {
                if let Some(&(from, to)) = listed.get(at + AHEAD) {
                    fetch_row(from.cast(), 4 * cols);
                    fetch_row(to.cast(), 4 * cols);
                }
                // SAFETY: the index is below the limit, and no other thread has these elements.
                unsafe { add_row::<V>(from, to, cols) }
            }
        }
    }
}

/// Touches exactly `cols` elements of each row.
#[inline(always)]
unsafe fn add_row<V: Vector>(from: *const f32, to: *mut f32, cols: usize) {
    let mut at = 0;
    // SAFETY: every element is among the first `cols`.
    unsafe {
        while at + 4 * V::LANES <= cols {
            for vector in 0..4 {
                let at = at + vector * V::LANES;
                V::load(to.add(at)).add(V::load(from.add(at))).store(to.add(at));
            }
            at += 4 * V::LANES;
        }
        while at + V::LANES <= cols {
            V::load(to.add(at)).add(V::load(from.add(at))).store(to.add(at));
            at += V::LANES;
        }
        add_short_row(from.add(at), to.add(at), cols - at);
    }
}

/// The same for fewer than sixteen elements, in pieces of constant sizes.
#[inline(always)]
unsafe fn add_short_row(from: *const f32, to: *mut f32, cols: usize) {
    let mut at = 0;
    macro_rules! pieces {
        ($($len:literal)*) => {$(
            if cols & $len != 0 {
                // SAFETY: every element is among the first `cols`.
                unsafe {
                    let (new, to) = (from.add(at).cast::<[f32; $len]>().read(), to.add(at).cast::<[f32; $len]>());
                    let old = to.read();
                    to.write(std::array::from_fn(|lane| old[lane] + new[lane]));
                }
                at += $len;
            }
        )*};
    }
    pieces!(8 4 2 1);
    debug_assert_eq!(at, cols);
}
