//! Moves elements between buffers and tiles. A tile's lines are written in order and with whole
//! vectors, so each may spill into the next, and the last by up to a vector past the tile.

use crate::{
    pattern::{Form, Pattern},
    simd::{MAX_LANES, Vector, VectorFunction},
};

/// Evaluates an expression with `$element` naming an unsigned integer of `$size` bytes.
macro_rules! with_element {
    ($size:expr, $element:ident => $body:expr) => {
        match $size {
            4 => {
                type $element = u32;
                $body
            }
            8 => {
                type $element = u64;
                $body
            }
            2 => {
                type $element = u16;
                $body
            }
            _ => {
                type $element = u8;
                $body
            }
        }
    };
}

pub(crate) use with_element;

/// Copies `bytes`, rounded up to a vector, between arrays that do not overlap.
#[inline(always)]
pub(super) unsafe fn copy_spilling<V: Vector>(from: *const u8, to: *mut u8, bytes: usize) {
    let mut at = 0;
    while at < bytes {
        // SAFETY: the caller vouches for the rounded length.
        unsafe { V::load(from.add(at).cast()).store(to.add(at).cast()) }
        // Hidden from the optimiser, which would turn the loop into a call to `memcpy`.
        at = opaque(at + 4 * V::LANES);
    }
}

/// Copies exactly `bytes` between arrays that do not overlap.
#[inline(always)]
unsafe fn copy_exactly<V: Vector>(from: *const u8, to: *mut u8, bytes: usize) {
    // SAFETY: the first copy ends before the end, and the second at it.
    unsafe {
        let Some(last) = bytes.checked_sub(4 * V::LANES) else {
            return from.copy_to_nonoverlapping(to, bytes);
        };
        copy_spilling::<V>(from, to, last);
        V::load(from.add(last).cast()).store(to.add(last).cast());
    }
}

#[inline(always)]
#[allow(unused_mut, reason = "only some targets have inline assembly")]
fn opaque(mut value: usize) -> usize {
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    // SAFETY: the assembly is empty.
    unsafe {
        std::arch::asm!("/* {0} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags));
    }
    value
}

/// Reads the first `count` points of `pattern`, which must lie in a block, from `origin` on.
#[inline(always)]
pub unsafe fn read_line<V: Vector>(
    pattern: &Pattern,
    size: usize,
    origin: *const u8,
    to: *mut u8,
    count: usize,
) {
    // SAFETY: every load is within two vectors of a point, which the block's margins cover.
    unsafe {
        match pattern.form() {
            Form::Constant if size == 4 => {
                let value = V::splat(origin.cast::<f32>().read());
                (0..count).step_by(V::LANES).for_each(|at| value.store(to.cast::<f32>().add(at)));
            }
            Form::Windows(windows) if size == 4 => {
                for window in windows {
                    if window.first >= count {
                        break;
                    }
                    let from = origin.cast::<f32>().offset(window.offset);
                    let lanes = V::load(window.lanes.as_ptr().cast());
                    let low = V::load(from);
                    let picked = match window.wide {
                        true => low.permute_two(V::load(from.add(V::LANES)), lanes),
                        false => low.permute(lanes),
                    };
                    picked.store(to.cast::<f32>().add(window.first));
                }
            }
            _ if pattern.has_runs() => {
                let mut at = 0;
                while at < count {
                    let from = origin.offset(pattern.offsets()[at] * size as isize);
                    copy_spilling::<V>(from, to.add(at * size), pattern.run.min(count - at) * size);
                    at += pattern.run;
                }
            }
            _ => read_points(&pattern.offsets()[..count], size, origin, to),
        }
    }
}

/// Reads the element at each offset from `origin`, all of which must be in bounds.
unsafe fn read_points(offsets: &[isize], size: usize, origin: *const u8, to: *mut u8) {
    with_element!(size, T => for (i, &offset) in offsets.iter().enumerate() {
        // SAFETY: the caller vouches for the offsets, and for room at `to`.
        unsafe { to.cast::<T>().add(i).write(origin.cast::<T>().wrapping_offset(offset).read()) }
    });
}

/// Like [`read_line`] from element `origin` of a buffer of `len` elements, but a point outside the
/// buffer is not read and its place holds anything.
#[inline(never)]
pub unsafe fn read_line_clipped(
    pattern: &Pattern,
    size: usize,
    (buffer, len): (*const u8, usize),
    origin: isize,
    to: *mut u8,
    count: usize,
) {
    if origin + pattern.highest < 0 || origin + pattern.lowest >= len as isize {
        return;
    }
    if !pattern.has_runs() {
        return with_element!(size, T => for (i, offset) in pattern.offsets()[..count].iter().enumerate() {
            let at = (origin + offset).clamp(0, len as isize - 1);
            // SAFETY: the position is clamped into the buffer.
            unsafe { to.cast::<T>().add(i).write(buffer.cast::<T>().offset(at).read()) }
        });
    }
    for at in (0..count).step_by(pattern.run) {
        let start = origin + pattern.offsets()[at];
        let (first, end) =
            (start.max(0), (start + pattern.run.min(count - at) as isize).min(len as isize));
        if first < end {
            // SAFETY: the run is cut to the buffer.
            unsafe {
                let to = to.add((at + (first - start) as usize) * size);
                to.copy_from(buffer.add(first as usize * size), (end - first) as usize * size);
            }
        }
    }
}

/// A tile in scratch memory and its elements in a buffer, all of which must be in bounds.
#[derive(Clone, Copy)]
pub struct Transfer<'a> {
    /// The element that the offsets count from.
    pub origin: *mut u8,
    /// The offset of each line.
    pub lines: &'a [isize],
    /// The offsets within a line.
    pub pattern: &'a Pattern,
    pub size: usize,
    pub tile: *mut u8,
    pub cols: usize,
    /// The bytes from one line of the tile to the next.
    pub pitch: usize,
}

impl Transfer<'_> {
    /// Where a line starts in the buffer, and in the tile.
    #[inline(always)]
    pub fn line(&self, row: usize) -> (*mut u8, *mut u8) {
        let in_buffer = self.origin.wrapping_offset(self.lines[row] * self.size as isize);
        (in_buffer, self.tile.wrapping_add(row * self.pitch))
    }
}

/// Fills the tile line by line.
pub struct Read<'a>(pub Transfer<'a>);

impl VectorFunction for Read<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Read(transfer) = self;
        for row in 0..transfer.lines.len() {
            let (from, to) = transfer.line(row);
            // SAFETY: a transfer is in bounds.
            unsafe { read_line::<V>(transfer.pattern, transfer.size, from, to, transfer.cols) }
        }
    }
}

/// Fills the tile with 4-byte elements, where each line starts one element after the last.
pub struct ReadTransposed<'a>(pub Transfer<'a>);

impl VectorFunction for ReadTransposed<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Transfer { lines, pattern, cols, pitch, .. } = self.0;
        for row in (0..lines.len()).step_by(V::LANES) {
            let (from, to) = self.0.line(row);
            // Going backwards, the first square overwrites what the last one spills.
            for col in (0..cols.div_ceil(V::LANES)).rev().map(|square| square * V::LANES) {
                let mut square = [V::int(0); MAX_LANES];
                for (i, column) in square.iter_mut().enumerate().take(V::LANES) {
                    let offset = pattern.offsets()[(col + i).min(cols - 1)];
                    // SAFETY: the load starts at a point of the transfer.
                    *column = unsafe { V::load(from.cast::<f32>().offset(offset)) };
                }
                V::transpose(&mut square);
                for (i, line) in square.iter().enumerate().take(V::LANES) {
                    if row + i < lines.len() {
                        // SAFETY: the store starts inside the tile.
                        unsafe { line.store(to.add(i * pitch).cast::<f32>().add(col)) }
                    }
                }
            }
        }
    }
}

/// Writes the tile out, touching no other element of the buffer.
pub struct Write<'a>(pub Transfer<'a>);

impl VectorFunction for Write<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Transfer { lines, pattern, size, cols, .. } = self.0;
        for row in 0..lines.len() {
            let (to, from) = self.0.line(row);
            if pattern.has_runs() {
                let mut at = 0;
                while at < cols {
                    let to = to.wrapping_offset(pattern.offsets()[at] * size as isize);
                    let bytes = pattern.run.min(cols - at) * size;
                    // SAFETY: a transfer is in bounds.
                    unsafe { copy_exactly::<V>(from.add(at * size), to, bytes) }
                    at += pattern.run;
                }
            } else {
                // SAFETY: a transfer is in bounds.
                unsafe { write_points(&pattern.offsets()[..cols], size, to, from) }
            }
        }
    }
}

/// Writes an element at each offset from `origin`, all of which must be in bounds.
unsafe fn write_points(offsets: &[isize], size: usize, origin: *mut u8, from: *const u8) {
    with_element!(size, T => for (i, &offset) in offsets.iter().enumerate() {
        // SAFETY: the caller vouches for the offsets, and for the elements at `from`.
        unsafe { origin.cast::<T>().wrapping_offset(offset).write(from.cast::<T>().add(i).read()) }
    });
}

/// Fills each line of a tile with one element, or with a copy of one line.
pub struct Spread {
    pub from: *const u8,
    /// The bytes between the sources of two lines.
    pub step: usize,
    /// Whether a source is a whole line.
    pub lines: bool,
    pub size: usize,
    pub tile: *mut u8,
    pub rows: usize,
    pub cols: usize,
    pub pitch: usize,
}

impl VectorFunction for Spread {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        let Spread { size, cols, .. } = self;
        for row in 0..self.rows {
            // SAFETY: both lines are inside their registers.
            unsafe {
                let from = self.from.add(row * self.step);
                let to = self.tile.add(row * self.pitch * size);
                if self.lines {
                    copy_spilling::<V>(from, to, cols * size);
                } else if size == 4 {
                    let value = V::splat(from.cast::<f32>().read());
                    for at in (0..cols).step_by(V::LANES) {
                        value.store(to.cast::<f32>().add(at));
                    }
                } else {
                    with_element!(size, T => {
                        let value = from.cast::<T>().read();
                        std::slice::from_raw_parts_mut(to.cast::<T>(), cols).fill(value);
                    });
                }
            }
        }
    }
}

/// Fills a tile with `origin + lines[row] + columns[col]`, wrapped to `i32`. `columns` must be
/// readable to a whole vector.
pub struct Count<'a> {
    pub origin: isize,
    pub lines: &'a [isize],
    pub columns: &'a [i32],
    pub tile: *mut u8,
    pub cols: usize,
    pub pitch: usize,
}

impl VectorFunction for Count<'_> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        for (row, line) in self.lines.iter().enumerate() {
            let start = V::int(self.origin.wrapping_add(*line) as i32);
            for at in (0..self.cols).step_by(V::LANES) {
                // SAFETY: the table is padded, and the store starts inside the tile.
                unsafe {
                    let indices = start.int_add(V::load(self.columns.as_ptr().add(at).cast()));
                    indices.store(self.tile.cast::<f32>().add(row * self.pitch + at));
                }
            }
        }
    }
}
