//! Powers and remainders of `f32`, worked out in `f64`, whose spare bits make short formulas exact enough.

use std::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};

/// Adding 1.5 × 2⁵² rounds a number to an integer, and leaves that integer in the low bits.
const ROUNDER: f64 = 6_755_399_441_055_744.0;
const FRACTION_BITS: u32 = 52;
const BIAS: u64 = 1023;
/// Two to this power, or to its negative, is far outside `f32`.
const OUTSIDE: f64 = 200.0;

/// The series of `atanh(s) / s` in `s²`, and that of `(eʳ - 1 - r) / r²`. Each errs by under 1e-11 where it is used.
const ATANH: [f64; 8] = reciprocals([1, 3, 5, 7, 9, 11, 13, 15]);
const EXP: [f64; 8] = reciprocals([2, 6, 24, 120, 720, 5040, 40_320, 362_880]);

const fn reciprocals(divisors: [u32; 8]) -> [f64; 8] {
    let (mut terms, mut degree) = ([0.0; 8], 0);
    while degree < terms.len() {
        terms[degree] = 1.0 / divisors[degree] as f64;
        degree += 1;
    }
    terms
}

/// By Estrin's scheme, whose steps do not wait for one another as Horner's do.
#[inline(always)]
fn polynomial(x: f64, c: [f64; 8]) -> f64 {
    let square = x * x;
    let low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * square;
    let high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * square;
    low + high * (square * square)
}

/// For a positive, finite and normal number.
#[inline(always)]
fn log2(x: f64) -> f64 {
    // Splits it as 2^exponent × mantissa, with the mantissa from √½ to √2.
    let moved = x.to_bits() + (1f64.to_bits() - FRAC_1_SQRT_2.to_bits());
    let exponent =
        f64::from_bits(ROUNDER.to_bits() | moved >> FRACTION_BITS) - (ROUNDER + BIAS as f64);
    let mantissa = f64::from_bits((moved & ((1 << FRACTION_BITS) - 1)) + FRAC_1_SQRT_2.to_bits());
    let s = (mantissa - 1.0) / (mantissa + 1.0);
    exponent + s * (2.0 * LOG2_E) * polynomial(s * s, ATANH)
}

#[inline(always)]
fn exp2(x: f64) -> f64 {
    let x = x.clamp(-OUTSIDE, OUTSIDE);
    let rounded = x + ROUNDER;
    let scale = f64::from_bits(rounded.to_bits().wrapping_add(BIAS) << FRACTION_BITS);
    let r = (x - (rounded - ROUNDER)) * LN_2;
    (1.0 + r + r * r * polynomial(r, EXP)) * scale
}

/// C's `powf`. It has no branch, so that the compiler can vectorise it.
#[inline(always)]
pub fn pow(base: f32, exponent: f32) -> f32 {
    let size = f64::from(base.abs());
    let log = if size < f64::INFINITY { log2(size) } else { size };
    let log = if size == 0.0 { f64::NEG_INFINITY } else { log };
    let power = exp2(log * f64::from(exponent)) as f32;

    let is_whole = exponent.floor() == exponent;
    let is_odd = is_whole & ((0.5 * exponent).floor() != 0.5 * exponent);
    let power = if is_odd { power.copysign(base) } else { power };
    let power =
        if !is_whole & (base < 0.0) & (base > f32::NEG_INFINITY) { f32::NAN } else { power };
    let is_one = (exponent == 0.0) | (base == 1.0) | (base == -1.0) & exponent.is_infinite();
    if is_one { 1.0 } else { power }
}

/// C's `fmodf`. While the quotient has no more bits than an `f32`, every step here is exact.
#[inline(always)]
pub fn remainder(dividend: f32, divisor: f32) -> f32 {
    let (a, b) = (f64::from(dividend), f64::from(divisor));
    let quotient = (a / b).trunc();
    if quotient.abs() < f64::from(1 << f32::MANTISSA_DIGITS) && divisor.is_finite() {
        ((a - quotient * b) as f32).copysign(dividend)
    } else {
        dividend % divisor
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Special values against each other, then random bits, then ordinary numbers.
    fn pairs() -> Vec<(f32, f32)> {
        let sizes = [
            0.0,
            1e-45,
            0.5,
            1.0,
            2.0,
            3.0,
            7.5,
            10.0,
            16_777_215.0,
            f32::MAX,
            f32::INFINITY,
            f32::NAN,
        ];
        let special: Vec<_> = sizes.into_iter().flat_map(|size| [size, -size]).collect();
        let mut pairs: Vec<_> =
            special.iter().flat_map(|&a| special.iter().map(move |&b| (a, b))).collect();
        let mut rng = fastrand::Rng::with_seed(1);
        pairs.extend(
            (0..50_000).map(|_| (f32::from_bits(rng.u32(..)), f32::from_bits(rng.u32(..)))),
        );
        pairs.extend(
            (0..50_000).map(|_| (rng.f32() * 3.0, (rng.f32() - 0.5) * 2f32.powi(rng.i32(-3..9)))),
        );
        pairs
    }

    fn is_same(found: f32, exact: f32) -> bool {
        found.to_bits() == exact.to_bits() || found.is_nan() && exact.is_nan()
    }

    #[test]
    fn a_power_is_within_a_little_over_half_an_ulp() {
        for (base, exponent) in pairs() {
            let (found, exact) = (pow(base, exponent), f64::from(base).powf(exponent.into()));
            // It may round the other way only where the exact power is within 0.02 ULP of a tie.
            let near = [1.0 - 1e-9, 1.0 + 1e-9].map(|factor| (exact * factor) as f32);
            assert!(
                near.iter().any(|&near| is_same(found, near)),
                "{base}^{exponent} is {exact}, not {found}"
            );
        }
    }

    #[test]
    fn a_remainder_is_exact() {
        for (a, b) in pairs() {
            assert!(is_same(remainder(a, b), a % b), "{a} % {b}");
        }
    }
}
