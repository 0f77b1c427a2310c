//! Functions that are computed from series: the inverse tangent, `erfc` and `erfinv`.
//!
//! A table of coefficients is the polynomial that meets its function at the Chebyshev nodes of
//! `t` from -1 to 1. It starts with the constant term.

use std::f64::consts::{FRAC_2_SQRT_PI, FRAC_PI_4, SQRT_2};

use gradloom_runtime::Array;

use crate::rules::expr::{Expr, inverse};

/// The inverse tangent of numbers from 0 to 1, by Taylor's series at 0 or at 1.
pub fn atan_of_unit(input: &Array) -> Array {
    let x = Expr::of(input);
    let is_high = x.above(SQRT_2 - 1.0);
    let reduced = x.unless(&is_high, (&x - 1.0) / (&x + 1.0));
    let series: Vec<_> =
        (0..x.by_precision(9, 20)).map(|k| (-1f64).powi(k) / f64::from(2 * k + 1)).collect();
    let angle = reduced.powi(2).polynomial(&series) * reduced;
    angle.unless(&is_high, &angle + FRAC_PI_4).0
}

/// `((1 + 2x) exp(x²) erfc(x) - 1) / u`, where `u = x / (x + 3)` and `t = 2u - 1`, to within 5e-8.
#[rustfmt::skip]
const ERFC_SINGLE: &[f64] = &[
    0.506016117, -0.777258008, 0.682133505, -0.422849872, 0.184300834, -0.0476433034,
    0.000111919086, 0.00483281488, -0.00107782559, -0.000323322957, 0.000136301698,
];

/// The same to within 6e-17.
#[rustfmt::skip]
const ERFC_DOUBLE: &[f64] = &[
    0.5060161165394593, -0.7772583287886217, 0.6821337400817293, -0.42284342267620406,
    0.1842960958451647, -0.047680041157321836, 0.00013901132760321382, 0.004919772305996112,
    -0.0011423916576723283, -0.0004172728968761812, 0.00020695368040586, 4.324506831245643e-5,
    -3.334743265371613e-5, -6.8538226750960846e-6, 5.393869527060845e-6, 1.5511710330701925e-6,
    -8.422118448712447e-7, -3.9133005383894805e-7, 1.1293119090336762e-7, 9.098315661245027e-8,
    -1.0473993190035673e-8, -1.6249913418772363e-8, 4.055711594758631e-10, 1.5841930300315761e-9,
];

/// [`erfcx`] of numbers that are not negative.
fn scaled_erfc(size: &Expr) -> Expr {
    let bounded = size.min(1e30);
    let u = &bounded / (&bounded + 3.0);
    let fit = (&u * 2.0 - 1.0).polynomial(size.by_precision(ERFC_SINGLE, ERFC_DOUBLE));
    (fit * u + 1.0) / (size * 2.0 + 1.0)
}

/// `exp(input²) erfc(input)`.
pub fn erfcx(input: &Array) -> Array {
    let x = Expr::of(input);
    let scaled = scaled_erfc(&x.abs());
    scaled.unless(&x.below(0.0), x.powi(2).exp() * 2.0 - &scaled).0
}

/// `1 - erf(input)`, accurate where that is tiny.
pub fn erfc(input: &Array) -> Array {
    let x = Expr::of(input);
    // Beyond 28 the result underflows even in `f64`.
    let size = x.abs().min(28.0);
    let scaled = scaled_erfc(&size);
    // `exp` would magnify the rounding of the square, so most of that is made exact.
    let coarse = (&size * 64.0).floor() * (1.0 / 64.0);
    let tail = scaled * ((&coarse - &size) * (&coarse + &size)).exp() * (-coarse.powi(2)).exp();
    tail.unless(&x.below(0.0), -&tail + 2.0).0
}

/// `erfinv(x) / x`, where `w = -log(1 - x²)` is at most 4 and `t = w / 2 - 1`, to within 3e-8.
#[rustfmt::skip]
const ERFINV_CENTRE: &[f64] = &[
    1.37721521, 0.499536326, -0.00787255952, -0.0135397203, 0.00345481147, 0.000251910189,
    -0.000311291617, 2.75962328e-5, 1.68489184e-5,
];

/// `erfinv(x) / (x √w)`, where `w` is from 4 to 36 and `t = 6 / √w - 2`, to within 6e-8.
#[rustfmt::skip]
const ERFINV_TAIL: &[f64] = &[
    0.944325548, -0.0286748247, 0.00708790098, 0.00505619301, 0.00272001752, 0.000194802259,
    -0.00164057775, -0.000311696241, 0.000679086441, 0.000123286383, -0.000151132933,
    -1.90757622e-5,
];

/// The inverse of the error function.
pub fn erfinv(input: &Array) -> Array {
    let x = Expr::of(input);
    let w = -((-&x + 1.0) * (&x + 1.0)).log();
    let root = w.sqrt();
    let centre = (&w * 0.5 - 1.0).polynomial(ERFINV_CENTRE);
    let tail = (inverse(&root) * 6.0 - 2.0).polynomial(ERFINV_TAIL) * root;
    let mut ratio = centre.unless(&w.above(4.0), tail);
    if x.by_precision(false, true) {
        ratio = &ratio * correction(&(&ratio * x.abs()), &x.abs());
    }
    (ratio.unless(&x.abs().equals(1.0), f64::INFINITY) * x).0
}

/// The factor by which a step of Halley's method moves `guess` towards `erfinv(size)`.
fn correction(guess: &Expr, size: &Expr) -> Expr {
    let near_one = (-size + 1.0) - Expr(erfc(&guess.0));
    let miss = (guess.erf() - size).unless(&size.above(0.5), near_one);
    let step = miss * guess.powi(2).exp() / FRAC_2_SQRT_PI;
    (-(&step / (&step * guess + 1.0) / guess) + 1.0).unless(&size.equals(0.0), 1.0)
}
