//! Software prefetching, in short *bursts* between pieces of arithmetic.
//!
//! A tile reads all of its memory in its first steps and then only computes, so the hardware
//! prefetcher, which looks a few lines ahead, would leave the memory bus idle most of the time.
//! Prefetching many lines at once is no better: the core stalls when a dozen or two are in flight.

use crate::{memory::ALIGN, pattern::Pattern};

/// Buffers below this size are taken to be in cache.
pub const CACHED_BYTES: usize = 512 << 10;
/// In a contraction that prefetches at all, the bound is this one. The arithmetic hides most of the
/// cost of a needless prefetch.
pub const CACHED_FACTOR_BYTES: usize = 64 << 10;
/// The most streams that are followed at once.
pub const MOST_STREAMS: usize = 8;

/// Consecutive cache lines.
#[derive(Clone, Copy)]
pub struct Run {
    /// In bytes from a stream's origin.
    start: isize,
    lines: usize,
}

impl Run {
    /// The cache lines that hold `bytes` bytes. Unless that is a whole number of lines, one more is
    /// added, since they are likely to straddle it.
    pub fn new(start: isize, bytes: usize) -> Run {
        Run { start, lines: bytes.div_ceil(ALIGN) + usize::from(!bytes.is_multiple_of(ALIGN)) }
    }
}

/// The bytes that a row spans, unless it is so sparse that most of them would not be used.
fn row_bytes(line: &Pattern, size: usize) -> Option<usize> {
    let span = (line.highest - line.lowest) as usize + 1;
    (span <= 4 * line.points).then_some(span * size)
}

/// A run for each row of a box, if they are worth fetching.
pub fn runs(lines: &Pattern, line: &Pattern, size: usize) -> Option<Vec<Run>> {
    let bytes = row_bytes(line, size)?;
    let row = |start: &isize| Run::new((start + line.lowest) * size as isize, bytes);
    Some(lines.offsets()[..lines.points].iter().map(row).collect())
}

/// The memory of a box in order, with each cache line once. Its rows may overlap, as windows do, and
/// each may be in pieces, as one that spans several images is.
pub fn distinct_runs(lines: &Pattern, line: &Pattern, size: usize) -> Vec<Run> {
    if let Some(step) = lines.step.filter(|&step| step >= 0 && line.is_contiguous()) {
        if (step as usize) < line.points + ALIGN / size {
            return vec![Run::new(0, (lines.highest as usize + line.points) * size)];
        }
        return runs(lines, line, size).unwrap_or_default();
    }
    let pieces = |pattern: &Pattern| {
        let (run, offsets) = (pattern.run as isize, &pattern.offsets()[..pattern.points]);
        joined(offsets.iter().step_by(pattern.run).map(|&at| (at, at + run)), size)
    };
    let (rows, columns) = (pieces(lines), pieces(line));
    if rows.len() * columns.len() > 2 * lines.points.max(line.points) {
        return Vec::new();
    }
    let both = rows.iter().flat_map(|row| columns.iter().map(|c| (row.0 + c.0, row.1 + c.1 - 1)));
    let run = |(start, end): (isize, isize)| {
        Run::new(start * size as isize, (end - start) as usize * size)
    };
    joined(both, size).into_iter().map(run).collect()
}

/// Ranges of elements in order, joined where less than a cache line lies between them.
fn joined(ranges: impl Iterator<Item = (isize, isize)>, size: usize) -> Vec<(isize, isize)> {
    let mut ranges = Vec::from_iter(ranges);
    ranges.sort_unstable();
    ranges.dedup_by(|next, last| {
        let joins = next.0 < last.1 + (ALIGN / size) as isize;
        last.1 = if joins { last.1.max(next.1) } else { last.1 };
        joins
    });
    ranges
}

/// A queue of cache lines to prefetch, of which each [`burst`](Prefetch::burst) issues an equal
/// share. Their addresses need not be valid.
#[derive(Default)]
pub struct Prefetch<'a> {
    /// Each stream's origin and the runs that it has left. The last is worked on.
    streams: [(usize, &'a [Run]); MOST_STREAMS],
    count: usize,
    /// The next address in the run that has been started, and its lines left.
    next: usize,
    left: usize,
    /// The lines in all streams, and those to ask for at each burst.
    total: usize,
    lines_per_burst: usize,
}

impl<'a> Prefetch<'a> {
    pub fn is_empty(&self) -> bool {
        self.lines_per_burst == 0
    }

    pub fn clear(&mut self) {
        (self.count, self.left, self.total, self.lines_per_burst) = (0, 0, 0, 0);
    }

    /// Queues a stream, which is the `runs` that start from `origin`. All queued lines are then
    /// spread over the next `bursts` bursts.
    pub fn add(&mut self, origin: *const u8, runs: &'a [Run], bursts: usize) {
        self.streams[self.count] = (origin.addr(), runs);
        self.count += 1;
        self.total += runs.iter().map(|run| run.lines).sum::<usize>();
        self.lines_per_burst = self.total.div_ceil(bursts);
    }

    #[inline(always)]
    pub fn burst(&mut self) {
        let mut wanted = self.lines_per_burst;
        while wanted > 0 {
            if self.left == 0 && !self.start_run() {
                return self.clear();
            }
            fetch(std::ptr::without_provenance(self.next));
            (self.next, self.left, wanted) =
                (self.next.wrapping_add(ALIGN), self.left - 1, wanted - 1);
        }
    }

    /// Moves to the next run, and returns false if there is none.
    #[inline(always)]
    fn start_run(&mut self) -> bool {
        while let Some((origin, runs)) = self.streams.get_mut(self.count.wrapping_sub(1)) {
            if let Some(run) = runs.split_off_first() {
                (self.next, self.left) = (origin.wrapping_add_signed(run.start), run.lines);
                return true;
            }
            self.count -= 1;
        }
        false
    }
}

#[inline(always)]
#[allow(unused_variables, reason = "only some targets can prefetch")]
pub fn fetch(address: *const u8) {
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
