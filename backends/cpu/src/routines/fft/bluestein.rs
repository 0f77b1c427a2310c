//! The complex transform of any length. One with a large prime factor becomes a convolution, by
//! Bluestein's identity `2jk = j² + k² - (k - j)²`, and that is done with a longer transform.

use gradloom_kernel::BackendError;

use super::{
    complex::{Complex, Factor, Real, root},
    stockham::Stockham,
};
use crate::{memory::try_from_fn, simd::Level};

pub struct AnyLength<T> {
    inner: Stockham<T>,
    /// `exp(-πi j² / len)`, or nothing if `inner` has the length itself.
    chirp: Vec<Factor<T>>,
    /// The spectrum of the conjugate chirp, divided by its length.
    filter: Vec<Factor<T>>,
}

impl<T: Real> AnyLength<T> {
    pub fn new(len: usize, level: Level) -> Result<AnyLength<T>, BackendError> {
        if let Some(inner) = Stockham::new(len, level)? {
            return Ok(AnyLength { inner, chirp: Vec::new(), filter: Vec::new() });
        }
        let at_least = |odd: usize| odd * (2 * len - 1).div_ceil(odd).next_power_of_two();
        let padded = at_least(1).min(at_least(3)).min(at_least(5));
        let inner = Stockham::new(padded, level)?.expect("its factors are small");
        let square = |j: u64| (j * j % (2 * len as u64)) as usize;
        let chirp = try_from_fn(len, |j| root(square(j as u64), 2 * len))?;

        let zeros = || try_from_fn(padded, |_| Complex::zero());
        let (mut taps, mut spare) = (zeros()?, zeros()?);
        for (j, factor) in chirp.iter().enumerate() {
            (taps[j], taps[(padded - j) % padded]) = (factor.conjugate(), factor.conjugate());
        }
        let mut arrays = [&mut taps[..], &mut spare[..]];
        inner.run(&mut arrays);
        let filter = try_from_fn(padded, |bin| arrays[0][bin].scaled(T::of(1.0 / padded as f64)))?;
        Ok(AnyLength { inner, chirp, filter })
    }

    /// The length of each array that `run` needs.
    pub fn room(&self) -> usize {
        self.inner.len()
    }

    /// Transforms the start of the first array. The two may change places.
    pub fn run<const N: usize>(&self, arrays: &mut [&mut [Complex<T, N>]; 2]) {
        if self.chirp.is_empty() {
            return self.inner.run(arrays);
        }
        arrays[0].iter_mut().zip(&self.chirp).for_each(|(x, &chirp)| *x = *x * chirp);
        arrays[0][self.chirp.len()..].fill(Complex::zero());
        self.inner.run(arrays);
        // The inverse transform is the forward one between two conjugations.
        arrays[0].iter_mut().zip(&self.filter).for_each(|(x, &bin)| *x = (*x * bin).conjugate());
        self.inner.run(arrays);
        arrays[0].iter_mut().zip(&self.chirp).for_each(|(x, &chirp)| *x = x.conjugate() * chirp);
    }
}
