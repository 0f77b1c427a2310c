//! Asks for memory a little at a time while other work runs.
//!
//! A tile reads all of its memory in its first steps and then only computes, so the processor's
//! own prefetcher, which looks a few lines ahead, would leave the memory bus idle most of the time.

use smallvec::SmallVec;

use crate::{memory::ALIGN, pattern::Pattern};

/// Buffers below this size are taken to be in cache.
pub const CACHED_BYTES: usize = 512 << 10;
/// The most streams that are followed at once.
pub const MOST_STREAMS: usize = 8;

/// The byte offset of each cache line of a box, row by row, or `None` if its rows are so sparse
/// that most of those lines would not be used.
pub fn cache_lines(lines: &Pattern, line: &Pattern, size: usize) -> Option<Vec<isize>> {
    let (size, span) = (size as isize, line.highest - line.lowest);
    if span >= 4 * line.offsets.len() as isize {
        return None;
    }
    let row = |start: isize| {
        let first = (start + line.lowest) * size;
        (first..=first + span * size).step_by(ALIGN)
    };
    Some(lines.offsets.iter().flat_map(|&start| row(start)).collect())
}

/// Like [`cache_lines`], in the order of memory and without the lines that rows share.
pub fn distinct_cache_lines(lines: &Pattern, line: &Pattern, size: usize) -> Option<Vec<isize>> {
    let mut offsets = cache_lines(lines, line, size)?;
    offsets.sort_unstable();
    offsets.dedup_by_key(|offset| offset.div_euclid(ALIGN as isize));
    Some(offsets)
}

struct Stream<'a> {
    origin: *const u8,
    offsets: &'a [isize],
    /// The lines to ask for at each turn.
    pace: usize,
}

/// Cache lines that will soon be wanted. Their addresses need not be valid.
#[derive(Default)]
pub struct Prefetch<'a>(SmallVec<[Stream<'a>; MOST_STREAMS + 1]>);

impl<'a> Prefetch<'a> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Spreads the lines at `offsets` over the next `turns` turns.
    pub fn add(&mut self, origin: *const u8, offsets: &'a [isize], turns: usize) {
        self.0.push(Stream { origin, offsets, pace: offsets.len().div_ceil(turns) });
    }

    #[inline(always)]
    pub fn turn(&mut self) {
        for stream in &mut self.0 {
            let now;
            (now, stream.offsets) = stream.offsets.split_at(stream.pace.min(stream.offsets.len()));
            now.iter().for_each(|&offset| fetch(stream.origin.wrapping_offset(offset)));
        }
    }
}

#[inline(always)]
#[allow(unused_variables, reason = "only some targets can prefetch")]
fn fetch(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults.
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{0}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}
