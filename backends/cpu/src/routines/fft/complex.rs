//! Complex numbers of several rows side by side, so that each operation is a vector's.

use std::{
    f64::consts::TAU,
    ops::{Add, Mul, Neg, Sub},
};

pub trait Real:
    Copy
    + Send
    + Sync
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + 'static
{
    fn of(value: f64) -> Self;
}

impl Real for f32 {
    #[inline(always)]
    fn of(value: f64) -> f32 {
        value as f32
    }
}

impl Real for f64 {
    #[inline(always)]
    fn of(value: f64) -> f64 {
        value
    }
}

/// One number from each of `N` rows. Any bits are valid.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Complex<T, const N: usize> {
    pub re: [T; N],
    pub im: [T; N],
}

/// A number that all rows share.
pub type Factor<T> = Complex<T, 1>;

/// `exp(-2πi × k / of)`.
pub fn root<T: Real>(k: usize, of: usize) -> Factor<T> {
    let (sin, cos) = (TAU * k as f64 / of as f64).sin_cos();
    Complex { re: [T::of(cos)], im: [T::of(-sin)] }
}

impl<T: Real, const N: usize> Complex<T, N> {
    #[inline(always)]
    pub fn zero() -> Self {
        Complex { re: [T::of(0.0); N], im: [T::of(0.0); N] }
    }

    /// The number whose parts in each row are what `parts` gives for it.
    #[inline(always)]
    pub fn from_rows(parts: impl Fn(usize) -> (T, T)) -> Self {
        let mut number = Self::zero();
        for row in 0..N {
            (number.re[row], number.im[row]) = parts(row);
        }
        number
    }

    #[inline(always)]
    pub fn conjugate(self) -> Self {
        Self::from_rows(|row| (self.re[row], -self.im[row]))
    }

    /// The product with `-i`.
    #[inline(always)]
    pub fn times_minus_i(self) -> Self {
        Self::from_rows(|row| (self.im[row], -self.re[row]))
    }

    #[inline(always)]
    pub fn scaled(self, by: T) -> Self {
        Self::from_rows(|row| (self.re[row] * by, self.im[row] * by))
    }
}

impl<T: Real, const N: usize> Add for Complex<T, N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_rows(|row| (self.re[row] + other.re[row], self.im[row] + other.im[row]))
    }
}

impl<T: Real, const N: usize> Sub for Complex<T, N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_rows(|row| (self.re[row] - other.re[row], self.im[row] - other.im[row]))
    }
}

impl<T: Real, const N: usize> Mul<Factor<T>> for Complex<T, N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, Complex { re: [re], im: [im] }: Factor<T>) -> Self {
        Self::from_rows(|row| {
            (self.re[row] * re - self.im[row] * im, self.re[row] * im + self.im[row] * re)
        })
    }
}
