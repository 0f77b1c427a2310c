//! Running sums, products and recurrences. Those of `f32` are carried in `f64`.

use std::{marker::PhantomData, num::Wrapping, ops};

use gradloom_kernel::{DType, Scan, ScanOp};

use super::{PlannedRoutine, elements, elements_mut, for_each, span};
use crate::threads::{LaunchContext, ScratchSize};

/// The most columns that a task carries down the scanned dimension.
const COLUMNS: usize = 256;
/// The length of the parts in which threads share a long sum.
const PART: usize = 1 << 14;
/// Rough cycles for one element.
const CYCLES: f64 = 2.0;

trait Number: Copy + Send + Sync + 'static {
    /// The type of a running result.
    type Wide: Copy + Default + ops::Add<Output = Self::Wide> + ops::Mul<Output = Self::Wide>;

    fn widen(self) -> Self::Wide;
    fn narrow(wide: Self::Wide) -> Self;
}

macro_rules! numbers {
    ($($narrow:ty => $wide:ty, $widen:expr, $back:expr;)*) => {$(
        impl Number for $narrow {
            type Wide = $wide;

            fn widen(self) -> $wide {
                $widen(self)
            }

            fn narrow(wide: $wide) -> Self {
                $back(wide)
            }
        }
    )*};
}

numbers! {
    f32 => f64, f64::from, |wide| wide as f32;
    f64 => f64, f64::from, f64::from;
    i32 => Wrapping<i32>, Wrapping, |Wrapping(wide)| wide;
    i64 => Wrapping<i64>, Wrapping, |Wrapping(wide)| wide;
}

struct Scanner<T> {
    scan: Scan,
    /// How many parts each row is split into: more than one only for a few long sums. A part of a
    /// product could overflow where the whole does not.
    parts: usize,
    number: PhantomData<T>,
}

pub(super) fn plan(scan: Scan, threads: usize) -> Box<dyn PlannedRoutine> {
    // Parts are read twice, which pays only if most threads would be idle.
    let splits = scan.op == ScanOp::Sum && scan.inner == 1 && 2 * scan.outer < threads;
    let parts = if splits { scan.len.div_ceil(PART) } else { 1 };
    match scan.dtype {
        DType::I32 => Box::new(Scanner::<i32> { scan, parts, number: PhantomData }),
        DType::I64 => Box::new(Scanner::<i64> { scan, parts, number: PhantomData }),
        DType::F32 => Box::new(Scanner::<f32> { scan, parts, number: PhantomData }),
        _ => Box::new(Scanner::<f64> { scan, parts, number: PhantomData }),
    }
}

impl<T: Number> PlannedRoutine for Scanner<T> {
    fn scratch_size(&self) -> ScratchSize {
        let totals = if self.parts > 1 { self.scan.outer * self.parts } else { 0 };
        ScratchSize { each_thread: 0, shared: totals * size_of::<T::Wide>() }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        // SAFETY: by the caller's promise.
        unsafe {
            match self.scan.op {
                ScanOp::Sum if self.scan.inner == 1 => self.sum_rows(context),
                ScanOp::Sum => self.carry(context, |before, x, _| before + x),
                ScanOp::Prod => self.carry(context, |before, x, _| before * x),
                ScanOp::Recurrence => self.carry(context, |before, x, a| a * before + x),
            }
        }
    }
}

impl<T: Number> Scanner<T> {
    /// Runs any scan. `step` computes a result from the one before, an element and its factor.
    ///
    /// # Safety
    /// As for [`PlannedRoutine::run`].
    unsafe fn carry(
        &self,
        context: &LaunchContext,
        step: impl Fn(T::Wide, T::Wide, T::Wide) -> T::Wide + Sync,
    ) {
        let Scan { outer, len, inner, .. } = self.scan;
        // Without factors, the input stands in for them.
        let last = context.addresses.len() - 1;
        // SAFETY: the items below ask only for places in the buffers, and no two for the same.
        let slices = |range: ops::Range<usize>| unsafe {
            (
                elements::<T>(context.address(0), range.clone()),
                elements::<T>(context.address(last - 1), range.clone()),
                elements_mut::<T>(context.address(last), range),
            )
        };
        if inner == 1 {
            return for_each(context, outer, 2.0 * CYCLES * len as f64, |row, _| {
                let (x, a, y) = slices(span(row, len));
                let mut running = x[0].widen();
                y[0] = x[0];
                for ((y, x), a) in y.iter_mut().zip(x).zip(a).skip(1) {
                    running = step(running, x.widen(), a.widen());
                    *y = T::narrow(running);
                }
            });
        }
        let blocks = inner.div_ceil(COLUMNS);
        for_each(context, outer * blocks, CYCLES * (len * inner.min(COLUMNS)) as f64, |item, _| {
            let column = item % blocks * COLUMNS;
            let (first, width) =
                (item / blocks * len * inner + column, COLUMNS.min(inner - column));
            let mut running = [T::Wide::default(); COLUMNS];
            let (x, _, y) = slices(first..first + width);
            y.copy_from_slice(x);
            running.iter_mut().zip(x).for_each(|(running, x)| *running = x.widen());
            for start in (1..len).map(|position| first + position * inner) {
                let (x, a, y) = slices(start..start + width);
                for (((y, x), a), running) in y.iter_mut().zip(x).zip(a).zip(&mut running) {
                    *running = step(*running, x.widen(), a.widen());
                    *y = T::narrow(*running);
                }
            }
        });
    }

    /// Sums along contiguous rows. A part starts from exactly the last result of the one before it,
    /// so sums of numbers that are not negative never fall.
    ///
    /// # Safety
    /// As for [`PlannedRoutine::run`].
    unsafe fn sum_rows(&self, context: &LaunchContext) {
        let (Scan { outer, len, .. }, parts) = (self.scan, self.parts);
        let part_len = if parts > 1 { PART } else { len };
        let places = |item: usize| {
            let (row, start) = (item / parts * len, item % parts * part_len);
            row + start..row + len.min(start + part_len)
        };
        // SAFETY: the places of an item lie in the buffers.
        let input = |item| unsafe { elements::<T>(context.address(0), places(item)) };
        // SAFETY: there is room for a number for each item, and each user below has its own.
        let shared = |range| unsafe { elements_mut::<T::Wide>(context.shared(), range) };
        let cycles = CYCLES * part_len as f64;
        if parts > 1 {
            for_each(context, outer * parts, cycles, |item, _| {
                shared(span(item, 1))[0] = running_sums(input(item), |_, _| {});
            });
            for row in shared(0..outer * parts).chunks_mut(parts) {
                let mut before = T::Wide::default();
                row.iter_mut().for_each(|total| before = before + std::mem::replace(total, before));
            }
        }
        for_each(context, outer * parts, cycles, |item, _| {
            let base = if parts > 1 { shared(span(item, 1))[0] } else { T::Wide::default() };
            // SAFETY: the places of an item lie in the buffers, and are its alone.
            let y = unsafe { elements_mut::<T>(context.address(1), places(item)) };
            running_sums(input(item), |at, sum| y[at] = T::narrow(base + sum));
        });
    }
}

/// Gives `emit` each running sum with its position, and returns the last. Only one addition in
/// four waits for the sum so far.
#[inline]
fn running_sums<T: Number>(x: &[T], mut emit: impl FnMut(usize, T::Wide)) -> T::Wide {
    let (quads, rest) = x.as_chunks::<4>();
    let mut total = T::Wide::default();
    for (number, quad) in quads.iter().enumerate() {
        let [a, b, c, d] = quad.map(T::widen);
        let sums = [a, a + b, a + b + c, a + b + c + d].map(|within| total + within);
        (4 * number..).zip(sums).for_each(|(at, sum)| emit(at, sum));
        total = sums[3];
    }
    for (at, x) in (4 * quads.len()..).zip(rest) {
        total = total + x.widen();
        emit(at, total);
    }
    total
}
