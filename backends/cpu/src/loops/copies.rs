//! Copies of a scatter's target, which let threads add to the same elements in a fixed order.

use crate::{
    memory::ALIGN,
    routines::matrix::{Matrix, Transfer},
    simd::Level,
    threads::LaunchContext,
};

/// The elements that one task adds up.
const CHUNK: usize = 8192;

pub fn copy_bytes(len: usize) -> usize {
    (len * size_of::<f32>()).next_multiple_of(ALIGN)
}

/// Part 0 adds to the target itself.
fn copy_of(context: &LaunchContext, len: usize, part: usize) -> *mut u8 {
    context.shared().wrapping_add((part - 1) * copy_bytes(len))
}

/// A part's copy, filled with negative zero, which changes no number that it is added to.
///
/// # Safety
/// The shared memory must have room for it, and no other thread use it.
pub unsafe fn cleared_copy(context: &LaunchContext, len: usize, part: usize) -> *mut u8 {
    let copy = copy_of(context, len, part);
    // SAFETY: by the caller's promise.
    unsafe { std::slice::from_raw_parts_mut(copy.cast::<f32>(), len).fill(-0.0) };
    copy
}

/// Adds the copies to the target, in the order of their parts.
///
/// # Safety
/// The buffer must have `len` elements, and every part be done.
pub unsafe fn add_copies(
    context: &LaunchContext,
    level: Level,
    buffer: usize,
    len: usize,
    parts: usize,
) {
    context.run(len.div_ceil(CHUNK), true, |tasks, _| {
        for first in tasks.map(|task| task * CHUNK) {
            let row = |start: *mut u8| Matrix { start: start.cast(), pitch: 0 }.from(0, first);
            let (to, cols) = (row(context.address(buffer)), CHUNK.min(len - first));
            for from in (1..parts).map(|part| row(copy_of(context, len, part))) {
                // SAFETY: the elements are in both, and no other task has them.
                unsafe { level.run(Transfer { from, to, rows: 1, cols, accumulate: true }) }
            }
        }
    });
}
