//! Elementary functions of `f32` lanes. Each polynomial is a minimax fit over the range named
//! beside it, lowest degree first. `docs/cpu.md` lists the errors.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_2_PI, FRAC_PI_2, LN_2, LOG2_E};

use super::{Lanes, MAX_LANES};

/// Adding 1.5 × 2²³ rounds a number to an integer, and leaves that integer in the low bits.
const ROUNDER: f32 = 12_582_912.0;
/// The true constants minus their `f32` values, `LN_2` and `FRAC_PI_2`.
const LN_2_REST: f32 = -1.904_654_2e-9;
const FRAC_PI_2_REST: [f32; 2] = [-4.371_139e-8, -1.715_124_5e-15];
/// Past this, three terms of π/2 no longer reduce an angle to full precision.
const LARGEST_ANGLE: f32 = 65_536.0;

/// `(eʳ - 1 - r) / r²` for `|r| ≤ ln 2 / 2`.
const EXP: [f32; 5] = [0.499_999_97, 0.166_665_46, 0.041_667_435, 0.008_366_265, 0.001_387_067_5];
/// `(ln(1 + f) - f) / f²` for `√½ ≤ 1 + f ≤ √2`.
const LOG: [f32; 9] = [
    -0.499_999_88,
    0.333_333_25,
    -0.250_016_1,
    0.200_020_13,
    -0.166_084_3,
    0.141_805_96,
    -0.132_475,
    0.129_147_29,
    -0.076_231_7,
];
/// `sin r / r` and `cos r`, in `r²`, for `|r| ≤ 0.8`; the sine without its leading 1.
const SIN: [f32; 3] = [-0.166_666_54, 0.008_332_098, -0.000_195_060_23];
const COS: [f32; 5] = [1.0, -0.5, 0.041_666_64, -0.001_388_713, 2.441_208e-5];
/// `erf x / x - 1`, in `x²`, for `|x| ≤ 1`.
const ERF: [f32; 7] = [
    0.128_379_17,
    -0.376_126_26,
    0.112_835_79,
    -0.026_853_347,
    0.005_187_162,
    -0.000_799_785_3,
    7.806_903e-5,
];
/// `log₂ erfc(1 + t)` for `0 ≤ t ≤ 3`.
const LOG2_ERFC: [f32; 7] = [
    -2.668_416_7,
    -3.807_221_4,
    -1.216_401_7,
    -0.059_698_768,
    0.013_946_013,
    -0.002_376_684_5,
    0.000_195_465_44,
];
/// `2ʳ` for `|r| ≤ ½`, to the precision that `1 - erfc` shows.
#[allow(clippy::approx_constant, reason = "the fit moves the slope off ln 2")]
const EXP2: [f32; 6] =
    [1.0, 0.693_147, 0.240_222_47, 0.055_507_112, 0.009_671_294, 0.001_326_940_7];

#[inline(always)]
fn polynomial<L: Lanes, const N: usize>(x: L, coefficients: [f32; N]) -> L {
    let mut sum = L::splat(coefficients[N - 1]);
    for i in 2..=N {
        sum = sum.fma(x, L::splat(coefficients[N - i]));
    }
    sum
}

/// Writes `eˣ` as `2ⁿ (1 + q)`, and gives `q` and `n + ROUNDER`.
#[inline(always)]
fn split_exp<L: Lanes>(x: L) -> (L, L) {
    let rounded = x.fma(L::splat(LOG2_E), L::splat(ROUNDER));
    let n = rounded.sub(L::splat(ROUNDER));
    let r = n.fma(L::splat(-LN_2_REST), n.fma(L::splat(-LN_2), x));
    (polynomial(r, EXP).fma(r.mul(r), r), rounded)
}

/// `value × 2ⁿ` for the `n` in the low bits of `n`, if the result is a normal number.
#[inline(always)]
fn scale<L: Lanes>(value: L, n: L) -> L {
    value.int_add(n.shift_left(23))
}

#[inline(always)]
pub fn exp<L: Lanes>(x: L) -> L {
    // Arithmetic that underflows traps to microcode, and masked softmax is full of -inf.
    let (zero, one) = (L::int(0), L::splat(1.0));
    let vanishes = x.lt(L::splat(-104.0));
    let (q, n) = split_exp(zero.select(L::splat(89.0).lesser(x), vanishes));
    // 2ⁿ is applied as two factors, since one `f32` could not scale a result to a denormal or to
    // infinity.
    let half = n.shift_right(1);
    let (first, second) = (scale(one, half), scale(one, n.int_sub(half)));
    zero.select(q.fma(first, first).mul(second), vanishes)
}

#[inline(always)]
pub fn expm1<L: Lanes>(x: L) -> L {
    let (q, n) = split_exp(L::splat(-20.0).greater(L::splat(89.0).lesser(x)));
    // Working at half the size keeps 2ⁿ finite for n = 128.
    let power = scale(L::splat(0.5), n);
    let half = q.fma(power, power.sub(L::splat(0.5)));
    x.select(half.add(half), x.abs().lt(L::splat(1e-8)))
}

#[inline(always)]
pub fn tanh<L: Lanes>(x: L) -> L {
    let size = L::splat(10.0).lesser(x.abs());
    let (q, n) = split_exp(size.add(size));
    let power = scale(L::splat(1.0), n);
    let expm1 = q.fma(power, power.sub(L::splat(1.0)));
    expm1.div(expm1.add(L::splat(2.0))).or(x.sign())
}

/// `ln x + correction`, where the correction is small and counts only for finite, positive `x`.
#[inline(always)]
fn corrected_log<L: Lanes>(x: L, correction: L) -> L {
    let (zero, infinity) = (L::int(0), L::splat(f32::INFINITY));
    // The bits of a denormal, read as an integer, are the number times 2¹⁴⁹.
    let denormal = x.lt(L::splat(f32::MIN_POSITIVE));
    let bias = L::splat(127.0 + 149.0).select(L::splat(127.0), denormal);
    let bits = x.int_to_float().select(x, denormal);
    let bits = bits.int_add(L::splat(1.0).int_sub(L::splat(FRAC_1_SQRT_2)));
    let n = bits.shift_right(23).int_to_float().sub(bias);
    let f = bits.and(L::int(0x7F_FFFF)).int_add(L::splat(FRAC_1_SQRT_2)).sub(L::splat(1.0));
    let small = polynomial(f, LOG).fma(f.mul(f), n.fma(L::splat(LN_2_REST), correction));
    let result = n.fma(L::splat(LN_2), small.add(f)).select(x, x.lt(infinity));
    let edge = L::splat(f32::NEG_INFINITY).select(L::splat(f32::NAN), x.eq(zero));
    result.select(edge, zero.lt(x))
}

#[inline(always)]
pub fn log<L: Lanes>(x: L) -> L {
    corrected_log(x, L::int(0))
}

#[inline(always)]
pub fn log1p<L: Lanes>(x: L) -> L {
    let sum = x.add(L::splat(1.0));
    let lost = x.sub(sum.sub(L::splat(1.0)));
    x.select(corrected_log(sum, lost.div(sum)), x.eq(L::int(0)))
}

/// The sine and the cosine of `|x|`, each short of its sign, and the quadrant in the low bits.
#[inline(always)]
fn sine_and_cosine<L: Lanes>(size: L) -> (L, L, L) {
    let quadrant = size.fma(L::splat(FRAC_2_PI), L::splat(ROUNDER));
    let n = quadrant.sub(L::splat(ROUNDER));
    let r = n.fma(L::splat(-FRAC_PI_2), size);
    let r = n.fma(L::splat(-FRAC_PI_2_REST[1]), n.fma(L::splat(-FRAC_PI_2_REST[0]), r));
    let square = r.mul(r);
    let (sin, cos) = (polynomial(square, SIN).fma(square.mul(r), r), polynomial(square, COS));
    let odd = quadrant.shift_left(31).int_lt(L::int(0));
    (cos.select(sin, odd), sin.select(cos, odd), quadrant)
}

/// The sine and the cosine. Where only one is used, the compiler drops the other's work.
#[inline(always)]
pub fn sin_cos<L: Lanes>(x: L) -> (L, L) {
    let (sin, cos, quadrant) = sine_and_cosine(x.abs());
    let sin = sin.xor(quadrant.shift_left(30).xor(x).sign());
    let cos = cos.xor(quadrant.int_add(L::int(1)).shift_left(30).sign());
    let huge = L::splat(LARGEST_ANGLE).lt(x.abs());
    if !L::any(huge) {
        return (sin, cos);
    }
    let mut results = [[0.0; 4 * MAX_LANES]; 2];
    // SAFETY: each array holds the widest unrolled vector.
    unsafe {
        x.store(results[0].as_mut_ptr());
        sin_cos_of_huge(&mut results, L::LANES);
        let (far_sin, far_cos) = (L::load(results[0].as_ptr()), L::load(results[1].as_ptr()));
        (far_sin.select(sin, huge), far_cos.select(cos, huge))
    }
}

/// Replaces the angles in the first array by their sines, and puts the cosines in the second.
#[cold]
#[inline(never)]
fn sin_cos_of_huge([sines, cosines]: &mut [[f32; 4 * MAX_LANES]; 2], lanes: usize) {
    for (sin, cos) in sines.iter_mut().zip(cosines).take(lanes) {
        let both = f64::from(*sin).sin_cos();
        (*sin, *cos) = (both.0 as f32, both.1 as f32);
    }
}

#[inline(always)]
pub fn erf<L: Lanes>(x: L) -> L {
    let one = L::splat(1.0);
    let size = L::splat(4.0).lesser(x.abs());
    let near = polynomial(size.mul(size), ERF).fma(size, size);
    let exponent = polynomial(size.sub(one), LOG2_ERFC);
    let n = exponent.add(L::splat(ROUNDER));
    let erfc = scale(polynomial(exponent.sub(n.sub(L::splat(ROUNDER))), EXP2), n);
    one.sub(erfc).select(near, one.le(size)).or(x.sign())
}

/// [`uniform`](gradloom_kernel::evaluate::uniform) of an index and the halves of a key.
#[inline(always)]
pub fn uniform<L: Lanes>(index: L, low: L, high: L) -> L {
    #[inline(always)]
    fn mix<L: Lanes>(x: L) -> L {
        let x = x.xor(x.shift_right(16)).int_mul(L::int(0x7FEB_352D));
        let x = x.xor(x.shift_right(15)).int_mul(L::int(0x846C_A68B_u32 as i32));
        x.xor(x.shift_right(16))
    }
    let bits = mix(mix(index.int_add(low)).xor(high));
    bits.shift_right(8).int_to_float().mul(L::splat(1.0 / (1 << 24) as f32))
}

#[inline(always)]
pub fn sigmoid<L: Lanes>(x: L) -> L {
    L::splat(1.0).div(L::splat(1.0).add(exp(L::int(0).sub(x))))
}
