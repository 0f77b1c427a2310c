//! The complex transform of a length with only small factors, by Stockham's algorithm: each pass
//! goes from one array to another, and leaves nothing to reorder at the end.

use gradloom_kernel::BackendError;

use super::complex::{Complex, Factor, Real, root};
use crate::{
    memory::try_from_fn,
    simd::{Level, Vector, VectorFunction},
};

/// The radices that have a pass, in the order they are tried.
const RADICES: [usize; 5] = [4, 2, 3, 5, 7];

/// The radices whose product is `len`, if there are such.
pub fn radices(mut len: usize) -> Option<Vec<usize>> {
    let mut found = Vec::new();
    for radix in RADICES {
        while len.is_multiple_of(radix) {
            found.push(radix);
            len /= radix;
        }
    }
    (len == 1).then_some(found)
}

pub struct Stockham<T> {
    level: Level,
    radices: Vec<usize>,
    /// All the roots of unity of the length.
    roots: Vec<Factor<T>>,
}

impl<T: Real> Stockham<T> {
    /// `None` if the length has a large factor. `level` must be available.
    pub fn new(len: usize, level: Level) -> Result<Option<Stockham<T>>, BackendError> {
        let Some(radices) = radices(len) else { return Ok(None) };
        Ok(Some(Stockham { level, radices, roots: try_from_fn(len, |k| root(k, len))? }))
    }

    pub fn len(&self) -> usize {
        self.roots.len()
    }

    /// Transforms the first array. The two, both of this length, may change places.
    pub fn run<const N: usize>(&self, arrays: &mut [&mut [Complex<T, N>]; 2]) {
        let mut stride = 1;
        for &radix in &self.radices {
            let [from, to] = arrays;
            let pass = Pass { radix, stride, roots: &self.roots, from, to };
            if N == 1 {
                pass.apply();
            } else {
                // SAFETY: the level is available, and a pass has no conditions.
                unsafe { self.level.run(pass) }
            }
            arrays.swap(0, 1);
            stride *= radix;
        }
    }
}

/// Splits each of `stride` interleaved transforms into `radix` shorter ones.
struct Pass<'a, T, const N: usize> {
    radix: usize,
    stride: usize,
    roots: &'a [Factor<T>],
    from: &'a [Complex<T, N>],
    to: &'a mut [Complex<T, N>],
}

impl<T: Real, const N: usize> VectorFunction for Pass<'_, T, N> {
    #[inline(always)]
    unsafe fn run<V: Vector>(self) {
        self.apply();
    }
}

impl<T: Real, const N: usize> Pass<'_, T, N> {
    #[inline(always)]
    fn apply(self) {
        match self.radix {
            2 => self.with_radix::<2>(),
            3 => self.with_radix::<3>(),
            4 => self.with_radix::<4>(),
            5 => self.with_radix::<5>(),
            _ => self.with_radix::<7>(),
        }
    }

    #[inline(always)]
    fn with_radix<const R: usize>(self) {
        let (stride, apart) = (self.stride, self.roots.len() / R);
        let own_roots: [_; R] = std::array::from_fn(|k| self.roots[k * apart]);
        for (group, to) in self.to.chunks_exact_mut(R * stride).enumerate() {
            let start = group * stride;
            let twiddles: [_; R] = std::array::from_fn(|k| self.roots[k * start]);
            for offset in 0..stride {
                let mut points = [Complex::zero(); R];
                for (k, point) in points.iter_mut().enumerate() {
                    *point = self.from[start + offset + k * apart];
                }
                butterfly(&mut points, &own_roots);
                to[offset] = points[0];
                for k in 1..R {
                    to[offset + k * stride] = points[k] * twiddles[k];
                }
            }
        }
    }
}

/// The transform of `R` points, given the roots of unity of that length.
#[inline(always)]
fn butterfly<T: Real, const N: usize, const R: usize>(
    x: &mut [Complex<T, N>; R],
    roots: &[Factor<T>; R],
) {
    match x.as_mut_slice() {
        [a, b] => (*a, *b) = (*a + *b, *a - *b),
        [a, b, c, d] => {
            let (sums, differences) = ([*a + *c, *b + *d], [*a - *c, (*b - *d).times_minus_i()]);
            (*a, *c) = (sums[0] + sums[1], sums[0] - sums[1]);
            (*b, *d) = (differences[0] + differences[1], differences[0] - differences[1]);
        }
        // Opposite points have conjugate roots, so their sum meets only cosines and their
        // difference only sines.
        _ => {
            let old = *x;
            for k in 1..R / 2 + 1 {
                let (mut even, mut odd) = (old[0], Complex::zero());
                for j in 1..R / 2 + 1 {
                    let root = roots[j * k % R];
                    even = even + (old[j] + old[R - j]).scaled(root.re[0]);
                    odd = odd + (old[j] - old[R - j]).scaled(root.im[0]);
                }
                (x[k], x[R - k]) = (even - odd.times_minus_i(), even + odd.times_minus_i());
                x[0] = x[0] + (old[k] + old[R - k]);
            }
        }
    }
}
