//! Stable sorts and selections. An element and its position become one unsigned integer, so no two
//! are equal and any way of sorting those gives the same result.

use std::{hint::select_unpredictable, marker::PhantomData};

use gradloom_kernel::{DType, Sort};

use super::{PlannedRoutine, elements, elements_mut, for_each, span};
use crate::threads::{LaunchContext, ScratchSize};

/// A selection gathers at least this many spare candidates before it drops the worst.
const SPARE: usize = 128;
/// Threads share a row if each gets at least this many elements to sort.
const SHARE: usize = 4096;
/// So few entries of so short a row are kept in registers, and found with no branch.
const FEW: usize = 4;
const SHORT: usize = 256;

trait Key: Copy + Send + Sync + 'static {
    /// An element's rank, above its position in the low 32 bits.
    type Entry: Copy + Ord;
    /// It comes after the entry of any element.
    const LAST: Self::Entry;

    fn entry(self, position: u32, descending: bool) -> Self::Entry;
    fn position(entry: Self::Entry) -> i32;
}

macro_rules! keys {
    ($($key:ty => $entry:ty, $rank:ident;)*) => {$(
        impl Key for $key {
            type Entry = $entry;
            const LAST: $entry = <$entry>::MAX;

            fn entry(self, position: u32, descending: bool) -> $entry {
                let rank = $rank!(self);
                <$entry>::from(if descending { !rank } else { rank }) << 32 | <$entry>::from(position)
            }

            fn position(entry: $entry) -> i32 {
                entry as i32
            }
        }
    )*};
}

/// An unsigned number that is ordered as a signed one is.
macro_rules! integer_rank {
    ($value:expr) => {
        ($value.cast_unsigned().rotate_left(1) ^ 1).rotate_right(1)
    };
}

/// The same for a float, with NaN last. Adding zero makes -0 positive.
macro_rules! float_rank {
    ($value:expr) => {{
        let bits = ($value + 0.0).to_bits().cast_signed();
        let rank = select_unpredictable(bits < 0, (!bits).cast_unsigned(), integer_rank!(bits));
        select_unpredictable($value.is_nan(), !0, rank)
    }};
}

keys! {
    i32 => u64, integer_rank;
    i64 => u128, integer_rank;
    f32 => u64, float_rank;
    f64 => u128, float_rank;
}

struct Sorter<T> {
    sort: Sort,
    /// How many threads share each row: a power of two, and 1 unless the rows are few and long.
    sharers: usize,
    key: PhantomData<T>,
}

pub(super) fn plan(sort: Sort, threads: usize) -> Box<dyn PlannedRoutine> {
    let sharers = (threads / sort.rows).min(sort.keep / SHARE).next_power_of_two();
    match sort.dtype {
        DType::I32 => Box::new(Sorter::<i32> { sort, sharers, key: PhantomData }),
        DType::I64 => Box::new(Sorter::<i64> { sort, sharers, key: PhantomData }),
        DType::F32 => Box::new(Sorter::<f32> { sort, sharers, key: PhantomData }),
        _ => Box::new(Sorter::<f64> { sort, sharers, key: PhantomData }),
    }
}

impl<T: Key> PlannedRoutine for Sorter<T> {
    fn scratch_size(&self) -> ScratchSize {
        let bytes = self.room() * size_of::<T::Entry>();
        match self.sharers {
            1 => ScratchSize { each_thread: bytes, shared: 0 },
            _ => ScratchSize { each_thread: 0, shared: self.sort.rows * bytes },
        }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        let (Sort { rows, len, keep, .. }, room) = (self.sort, self.room());
        // SAFETY: the input has `rows` rows of `len`.
        let input = |row| unsafe { elements::<T>(context.address(0), span(row, len)) };
        // SAFETY: each item below asks for its own places in the output.
        let output = |places| unsafe { elements_mut::<i32>(context.address(1), places) };
        let cycles = 3.0 * (len as f64 + keep as f64 * (keep as f64).log2());
        if keep <= FEW && len <= SHORT {
            let best =
                [Self::best::<1>, Self::best::<2>, Self::best::<3>, Self::best::<4>][keep - 1];
            let run = |row, _| best(self, input(row), output(span(row, keep)));
            return for_each(context, rows, (len * (4 + 2 * keep)) as f64, run);
        }
        if self.sharers == 1 {
            return for_each(context, rows, cycles, |row, scratch| {
                // SAFETY: a thread's scratch memory has this room.
                let entries = unsafe { elements_mut(scratch, 0..room) };
                self.select(input(row), entries);
                finish::<T>(&mut entries[..keep], output(span(row, keep)));
            });
        }

        // Halve the kept entries about their median until each thread has a piece to sort.
        let bound =
            |piece: usize, pieces: usize| (keep as u64 * piece as u64 / pieces as u64) as usize;
        // SAFETY: the shared memory has this room for each row, and each item asks for its own part.
        let entries = |row: usize, start: usize, end: usize| unsafe {
            elements_mut::<T::Entry>(context.shared(), row * room + start..row * room + end)
        };
        for_each(context, rows, cycles, |row, _| self.select(input(row), entries(row, 0, room)));
        for pieces in (0..=self.sharers.ilog2()).map(|level| 1 << level) {
            for_each(context, rows * pieces, cycles / pieces as f64, |item, _| {
                let (row, piece) = (item / pieces, item % pieces);
                let (start, end) = (bound(piece, pieces), bound(piece + 1, pieces));
                let entries = entries(row, start, end);
                if pieces < self.sharers {
                    entries.select_nth_unstable(bound(2 * piece + 1, 2 * pieces) - start);
                } else {
                    finish::<T>(entries, output(row * keep + start..row * keep + end));
                }
            });
        }
    }
}

impl<T: Key> Sorter<T> {
    /// The entries that selecting from one row needs.
    fn room(&self) -> usize {
        self.sort.len.min(2 * self.sort.keep + SPARE)
    }

    /// Writes the positions of the first `KEEP` entries of a row.
    fn best<const KEEP: usize>(&self, row: &[T], positions: &mut [i32]) {
        let mut best = [T::LAST; KEEP];
        for (key, at) in row.iter().zip(0..) {
            let mut entry = key.entry(at, self.sort.descending);
            for kept in &mut best {
                (*kept, entry) = (
                    select_unpredictable(entry < *kept, entry, *kept),
                    select_unpredictable(entry < *kept, *kept, entry),
                );
            }
        }
        positions.copy_from_slice(&best.map(T::position));
    }

    /// Moves the entries to keep to the start of `entries`, in any order. Once `entries` has filled
    /// up, most elements cost one comparison with the worst entry that is kept.
    fn select(&self, row: &[T], entries: &mut [T::Entry]) {
        let Sort { keep, descending, .. } = self.sort;
        let mut candidates = row.iter().zip(0..).map(|(key, at)| key.entry(at, descending));
        entries.iter_mut().zip(&mut candidates).for_each(|(slot, entry)| *slot = entry);
        let mut filled = entries.len();
        while filled > keep {
            let worst = *entries[..filled].select_nth_unstable(keep - 1).1;
            let better = candidates.by_ref().filter(|&entry| entry < worst);
            filled = keep;
            for (slot, entry) in entries[keep..].iter_mut().zip(better) {
                *slot = entry;
                filled += 1;
            }
        }
    }
}

fn finish<T: Key>(entries: &mut [T::Entry], positions: &mut [i32]) {
    entries.sort_unstable();
    positions.iter_mut().zip(entries).for_each(|(position, entry)| *position = T::position(*entry));
}
