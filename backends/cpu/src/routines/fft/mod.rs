//! Real Fourier transforms, of several rows side by side where there are enough.
//!
//! A signal of even length is read as half as many complex numbers, whose transform is then
//! untangled. One of odd length gets imaginary parts of zero.

mod bluestein;
mod complex;
mod stockham;

use std::sync::OnceLock;

use gradloom_kernel::{BackendError, DType, Fft};

use self::{
    bluestein::AnyLength,
    complex::{Complex, Factor, Real, root},
};
use super::{PlannedRoutine, elements, elements_mut, for_each};
use crate::{
    memory::try_from_fn,
    simd::Level,
    threads::{LaunchContext, ScratchSize},
};

/// Rows longer than this go one at a time, so that they stay in cache.
const LONGEST_VECTORISED_ROW: usize = 1 << 16;

pub(super) fn plan(fft: Fft, level: Level) -> Box<dyn PlannedRoutine> {
    let abreast = fft.rows >= 3 && fft.len <= LONGEST_VECTORISED_ROW;
    match (fft.dtype, abreast) {
        (DType::F32, true) => Transform::<f32, 8>::boxed(fft, level),
        (DType::F32, false) => Transform::<f32, 1>::boxed(fft, level),
        (_, true) => Transform::<f64, 4>::boxed(fft, level),
        (_, false) => Transform::<f64, 1>::boxed(fft, level),
    }
}

/// Transforms `N` rows at a time. Each gets the same arithmetic, whatever `N` and the level are.
struct Transform<T, const N: usize> {
    fft: Fft,
    level: Level,
    /// Made at the first launch, which can be tried again if there is no memory for them.
    tables: OnceLock<Tables<T>>,
}

struct Tables<T> {
    complex: AnyLength<T>,
    /// For an even length, a root of unity for each bin.
    untangling: Vec<Factor<T>>,
}

/// The two arrays that a complex transform works between.
type Arrays<'a, T, const N: usize> = [&'a mut [Complex<T, N>]; 2];

impl<T: Real, const N: usize> Transform<T, N> {
    fn boxed(fft: Fft, level: Level) -> Box<dyn PlannedRoutine> {
        Box::new(Self { fft, level, tables: OnceLock::new() })
    }

    /// The length of the complex transform, if that is half the signal's.
    fn half(&self) -> Option<usize> {
        self.fft.len.is_multiple_of(2).then_some(self.fft.len / 2)
    }

    fn tables(&self) -> &Tables<T> {
        self.tables.get().expect("the launch has made the tables")
    }

    fn forward(&self, signals: [&[T]; N], spectra: &mut [T], arrays: &mut Arrays<T, N>) {
        let (Fft { len, .. }, bins, zero) = (self.fft, self.fft.bins(), T::of(0.0));
        let Tables { complex, untangling } = self.tables();
        for (j, point) in arrays[0][..self.half().unwrap_or(len)].iter_mut().enumerate() {
            *point = match self.half() {
                Some(_) => Complex::from_rows(|row| (signals[row][2 * j], signals[row][2 * j + 1])),
                None => Complex::from_rows(|row| (signals[row][j], zero)),
            };
        }
        complex.run(arrays);
        let z = &*arrays[0];
        for bin in 0..bins {
            let mut value = match self.half() {
                Some(half) => {
                    let (own, opposite) =
                        if self.fft.is_real(bin) { (0, 0) } else { (bin, half - bin) };
                    untangle(z[own], z[opposite], untangling[bin]).scaled(T::of(0.5))
                }
                None => z[bin],
            };
            if self.fft.is_real(bin) {
                value.im = [zero; N];
            }
            for (row, spectrum) in spectra.chunks_exact_mut(2 * bins).take(N).enumerate() {
                (spectrum[2 * bin], spectrum[2 * bin + 1]) = (value.re[row], value.im[row]);
            }
        }
    }

    /// The inverse transform is the forward one between two conjugations.
    fn inverse(&self, spectra: [&[T]; N], signals: &mut [T], arrays: &mut Arrays<T, N>) {
        let (len, Tables { complex, untangling }) = (self.fft.len, self.tables());
        let conjugate = |bin: usize| match self.fft.is_real(bin) {
            true => Complex::from_rows(|row| (spectra[row][2 * bin], T::of(0.0))),
            false => Complex::from_rows(|row| (spectra[row][2 * bin], -spectra[row][2 * bin + 1])),
        };
        for (bin, point) in arrays[0][..self.half().unwrap_or(len)].iter_mut().enumerate() {
            *point = match self.half() {
                Some(half) => untangle(conjugate(bin), conjugate(half - bin), untangling[bin]),
                None if bin < self.fft.bins() => conjugate(bin),
                None => conjugate(len - bin).conjugate(),
            };
        }
        complex.run(arrays);
        for (row, signal) in signals.chunks_exact_mut(len).take(N).enumerate() {
            if self.half().is_some() {
                let pairs = signal.as_chunks_mut().0.iter_mut().zip(&*arrays[0]);
                pairs.for_each(|(pair, z)| *pair = [z.re[row], -z.im[row]]);
            } else {
                signal.iter_mut().zip(&*arrays[0]).for_each(|(sample, z)| *sample = z.re[row]);
            }
        }
    }
}

/// Twice a bin of a real signal's spectrum, from that bin and the opposite one in the transform of
/// its pairs of samples. Between conjugates, the same step leads back.
#[inline(always)]
fn untangle<T: Real, const N: usize>(
    own: Complex<T, N>,
    opposite: Complex<T, N>,
    root: Factor<T>,
) -> Complex<T, N> {
    own + opposite.conjugate() + ((own - opposite.conjugate()) * root).times_minus_i()
}

impl<T: Real, const N: usize> PlannedRoutine for Transform<T, N> {
    fn make_tables(&self) -> Result<(), BackendError> {
        if self.tables.get().is_none() {
            let complex = AnyLength::new(self.half().unwrap_or(self.fft.len), self.level)?;
            let bins = self.half().map_or(0, |half| half + 1);
            let untangling = try_from_fn(bins, |bin| root(bin, self.fft.len))?;
            self.tables.get_or_init(|| Tables { complex, untangling });
        }
        Ok(())
    }

    fn table_bytes(&self) -> usize {
        // A convolution has a chirp, and roots and a filter of two or three times the length each.
        let len = self.half().unwrap_or(self.fft.len);
        let tables = if stockham::radices(len).is_some() { 1 } else { 6 };
        len.saturating_mul((tables + usize::from(self.half().is_some())) * size_of::<Factor<T>>())
    }

    fn scratch_size(&self) -> ScratchSize {
        let each_thread = 2 * self.tables().complex.room() * size_of::<Complex<T, N>>();
        ScratchSize { each_thread, shared: 0 }
    }

    unsafe fn run(&self, context: &LaunchContext) {
        let (Fft { rows, len, inverse, .. }, room) = (self.fft, self.tables().complex.room());
        let spectrum = 2 * self.fft.bins();
        let (read, written) = if inverse { (spectrum, len) } else { (len, spectrum) };
        let cycles = 50.0 + room as f64 * (4.0 * N as f64 + 3.0 * (room as f64).log2());
        for_each(context, rows.div_ceil(N), cycles, |block, scratch| {
            let (first, end) = (block * N, rows.min((block + 1) * N));
            // SAFETY: the buffers have `rows` rows, these are this item's own, and the scratch
            // memory has room for two arrays.
            let (input, output, mut arrays) = unsafe {
                (
                    elements::<T>(context.address(0), first * read..end * read),
                    elements_mut::<T>(context.address(1), first * written..end * written),
                    [elements_mut(scratch, 0..room), elements_mut(scratch, room..2 * room)],
                )
            };
            // A short block repeats its last row, and writes only those that it has.
            let inputs =
                std::array::from_fn(|row| &input[row.min(end - first - 1) * read..][..read]);
            if inverse {
                self.inverse(inputs, output, &mut arrays);
            } else {
                self.forward(inputs, output, &mut arrays);
            }
        });
    }
}
