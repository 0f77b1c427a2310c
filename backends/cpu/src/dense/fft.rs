//! Real Fourier transforms, a row at a time, by the `realfft` crate.

use std::sync::{Arc, OnceLock};

use gradloom_kernel::Fft;
use realfft::{ComplexToReal, FftNum, RealFftPlanner, RealToComplex, num_complex::Complex};

use super::{Plan, elements, elements_mut, for_each, span};
use crate::team::{Needs, Session};

enum Direction<T> {
    Forward(Arc<dyn RealToComplex<T>>),
    Inverse(Arc<dyn ComplexToReal<T>>),
}

pub(super) struct Transform<T> {
    fft: Fft,
    /// Made at the first launch. Its tables are as large as a row, and to run out of memory for
    /// them would abort, where to run out for the buffers is an error.
    direction: OnceLock<Direction<T>>,
}

impl<T: FftNum> Transform<T> {
    pub fn new(fft: Fft) -> Transform<T> {
        Transform { fft, direction: OnceLock::new() }
    }

    fn direction(&self) -> &Direction<T> {
        self.direction.get_or_init(|| match self.fft.inverse {
            false => Direction::Forward(RealFftPlanner::new().plan_fft_forward(self.fft.len)),
            true => Direction::Inverse(RealFftPlanner::new().plan_fft_inverse(self.fft.len)),
        })
    }

    /// The complex numbers of a thread's scratch memory: a copy of a row, which the transform
    /// destroys, and then the transform's own.
    fn room(&self) -> usize {
        let own = match self.direction() {
            Direction::Forward(transform) => transform.get_scratch_len(),
            Direction::Inverse(transform) => transform.get_scratch_len(),
        };
        self.fft.bins() + own
    }
}

impl<T: FftNum> Plan for Transform<T> {
    fn needs(&self) -> Needs {
        Needs { each_thread: self.room() * size_of::<Complex<T>>(), shared: 0 }
    }

    unsafe fn run(&self, session: &Session) {
        let (Fft { rows, len, .. }, bins, room) = (self.fft, self.fft.bins(), self.room());
        for_each(session, rows, 20.0 + len as f64 * (len as f64).log2() / 2.0, |row, scratch| {
            let (input, output) = (session.address(0), session.address(1));
            // SAFETY: the buffers hold `rows` signals and spectra, and this row is this item's. A
            // `Complex` is two numbers, so the room for `bins` of them holds a signal too.
            let outcome = unsafe {
                let own = elements_mut(scratch, bins..room);
                match self.direction() {
                    Direction::Forward(transform) => {
                        let signal = elements_mut::<T>(scratch, 0..len);
                        signal.copy_from_slice(elements(input, span(row, len)));
                        transform.process_with_scratch(
                            signal,
                            elements_mut(output, span(row, bins)),
                            own,
                        )
                    }
                    Direction::Inverse(transform) => {
                        let spectrum = elements_mut::<Complex<T>>(scratch, 0..bins);
                        spectrum.copy_from_slice(elements(input, span(row, bins)));
                        for bin in [0, bins - 1].into_iter().filter(|&bin| self.fft.is_real(bin)) {
                            spectrum[bin].im = T::zero();
                        }
                        transform.process_with_scratch(
                            spectrum,
                            elements_mut(output, span(row, len)),
                            own,
                        )
                    }
                }
            };
            outcome.expect("the slices have the planned lengths");
        });
    }
}
