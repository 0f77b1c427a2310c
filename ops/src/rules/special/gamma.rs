//! The logarithm of the gamma function, and its derivatives of every order.

use std::f64::consts::{PI, TAU};

use gradloom_runtime::Array;

use crate::{
    error::{Result, ensure},
    generated as ops,
    rules::{
        create::{counting, in_float},
        expr::{Expr, Term, inverse},
    },
    tensor::Tensor,
};

/// The Bernoulli numbers B₂, B₄, …, from which the series for large arguments are made.
const BERNOULLI: [f64; 8] = [
    1.0 / 6.0,
    -1.0 / 30.0,
    1.0 / 42.0,
    -1.0 / 30.0,
    5.0 / 66.0,
    -691.0 / 2730.0,
    7.0 / 6.0,
    -3617.0 / 510.0,
];

/// Taylor's series of `lgamma(2 + t) / t`: `1 - γ`, and then `(-1)ᵏ (ζ(k) - 1) / k` from `k = 2`.
#[rustfmt::skip]
const NEAR_TWO: [f64; 26] = [
    0.42278433509846713, 0.3224670334241132, -0.0673523010531981, 0.020580808427784546,
    -0.007385551028673986, 0.0028905103307415234, -0.001192753911703261, 0.0005096695247430425,
    -0.00022315475845357939, 9.945751278180853e-5, -4.492623673813314e-5, 2.050721277567069e-5,
    -9.439488275268397e-6, 4.374866789907488e-6, -2.039215753801366e-6, 9.55141213040742e-7,
    -4.492469198764566e-7, 2.1207184805554665e-7, -1.0043224823968099e-7, 4.7698101693639804e-8,
    -2.2711094608943164e-8, 1.0838659214896955e-8, -5.183475041970047e-9, 2.4836745438024785e-9,
    -1.1921401405860912e-9, 5.731367241678862e-10,
];

/// Each Bernoulli number that the precision of `like` needs, with its index.
fn bernoulli(like: &Expr) -> impl Iterator<Item = (f64, f64)> {
    (1..).map(|k| f64::from(2 * k)).zip(BERNOULLI).take(like.by_precision(3, 8))
}

/// The exact distance from the nearest whole number.
fn offset(x: &Expr) -> Expr {
    let size = x.abs();
    let fraction = &size - size.floor();
    let nearest = fraction.unless(&fraction.above(0.5), &fraction - 1.0);
    nearest.unless(&x.below(0.0), -&nearest)
}

fn is_pole(x: &Expr) -> Expr {
    x.at_most(0.0) & x.floor().equals(x)
}

/// The logarithm of the magnitude of the gamma function.
pub fn lgamma(input: &Array) -> Array {
    let x = Expr::of(input);
    let is_reflected = x.below(-0.5);
    let z = x.unless(&is_reflected, -&x);
    let direct = small_lgamma(&z).unless(&z.above(z.by_precision(4.5, 8.5)), stirling(&z));
    let reflected = -((offset(&x) * PI).sin().abs() * z * (1.0 / PI)).log() - &direct;
    let is_infinite = is_pole(&x) | x.equals(f64::INFINITY);
    direct.unless(&is_reflected, reflected).unless(&is_infinite, f64::INFINITY).0
}

/// From -0.5 up, by `Γ(z + 1) = z Γ(z)` and the series near 2, which keeps the zeros at 1 and 2 exact.
fn small_lgamma(z: &Expr) -> Expr {
    let (mut t, mut factor) = (z - 2.0, 1.0.beside(z));
    for _ in 0..z.by_precision(2, 6) {
        let is_high = t.above(0.5);
        factor = factor.unless(&is_high, &factor * (&t + 1.0));
        t = t.unless(&is_high, &t - 1.0);
    }
    let (under_two, under_one) = (z.below(1.5), z.below(0.5));
    let t = t.unless(&under_two, z - 1.0).unless(&under_one, z);
    let moved = factor.unless(&under_two, z).unless(&under_one, (z * (z + 1.0)).abs()).log();
    t.polynomial(&NEAR_TWO[..z.by_precision(11, 26)]) * t + moved.unless(&under_two, -&moved)
}

fn stirling(z: &Expr) -> Expr {
    let series: Vec<_> = bernoulli(z).map(|(k, number)| number / (k * (k - 1.0))).collect();
    let small = inverse(z);
    (z - 0.5) * (z.log() - 1.0)
        + (small.powi(2).polynomial(&series) * small + (TAU.ln() - 1.0) / 2.0)
}

/// The derivative of [`lgamma`].
pub fn digamma(input: &Array) -> Array {
    derivative(&Expr::of(input), 0).0
}

pub(crate) fn polygamma_widened(input: &Array, order: i64) -> Result<Array> {
    Ok(derivative(&Expr::of(input), order as u32).0)
}

pub(crate) fn next_polygamma(input: &Tensor, order: i64) -> Result<Tensor> {
    ops::polygamma_widened(input, order + 1)
}

/// The derivative of `digamma` of this order. A negative argument is reflected to `1 - x`.
fn derivative(x: &Expr, order: u32) -> Expr {
    let (is_negative, is_odd) = (x.below(0.0), order % 2 == 1);
    let sum = sum_of_powers(&x.unless(&is_negative, -x + 1.0), order);
    let angle = offset(x) * PI;
    let reflected = -&sum - (angle.cos() / angle.sin()).polynomial(&cotangent_derivative(order));
    let direct = if is_odd { sum } else { -sum };
    let at_poles = if is_odd { f64::INFINITY } else { f64::NAN };
    direct.unless(&is_negative, reflected.unless(&is_pole(x), at_poles))
}

/// `n! Σ (z + k)^-(n + 1)` over all `k` from 0, and for `n = 0` minus `digamma`. It adds the first
/// terms, and takes the others from the formula of Euler and Maclaurin.
fn sum_of_powers(z: &Expr, order: u32) -> Expr {
    let (added, n) = (z.by_precision(5, 10), f64::from(order));
    // `n! / y^power`, with a root of `n!` in each factor so that neither part overflows alone.
    let log_factorial: f64 = (1..=order).map(|k| f64::from(k).ln()).sum();
    let term = |y: &Expr, power: u32| {
        ((log_factorial / f64::from(power)).exp().beside(y) / y).powi(power.into())
    };
    let far = z + f64::from(added);
    let integral = if order == 0 { -far.log() } else { term(&far, order) / n };
    let series = bernoulli(z).map(|(k, number)| {
        (1..k as u32).map(f64::from).fold(number / k, |weight, j| weight * (n + j) / j)
    });
    let small = inverse(&far);
    let corrections = small.powi(2).polynomial(&series.collect::<Vec<_>>()) * small + 0.5;
    let rest = term(&far, order + 1) * corrections + integral;
    let near = (1..added).rev().fold(rest, |sum, k| sum + term(&(z + f64::from(k)), order + 1));
    near + term(z, order + 1)
}

/// The derivative of `π cot(πx)` of this order, as a polynomial in `cot(πx)`.
fn cotangent_derivative(order: u32) -> Vec<f64> {
    (0..order).fold(vec![0.0, PI], |polynomial, _| {
        // By the chain rule, each `c^k` becomes `-π k (c^(k-1) + c^(k+1))`.
        let mut next = vec![0.0; polynomial.len() + 1];
        for (k, coefficient) in polynomial.iter().enumerate().skip(1) {
            next[k - 1] -= PI * k as f64 * coefficient;
            next[k + 1] -= PI * k as f64 * coefficient;
        }
        next
    })
}

pub(crate) fn polygamma(input: &Tensor, n: i64) -> Result<Tensor> {
    ensure!((0..=20).contains(&n), "`n` is {n}, but must be from 0 to 20");
    in_float(input, |x| if n == 0 { ops::digamma(x) } else { ops::polygamma_widened(x, n) })
}

pub(crate) fn mvlgamma(input: &Tensor, p: i64) -> Result<Tensor> {
    ensure!((1..=1 << 20).contains(&p), "`p` is {p}, but must be from 1 to 2^20");
    in_float(input, |x| {
        let steps = ops::mul(counting(p as usize, x.dtype(), x.device())?, 0.5)?;
        let terms = ops::lgamma(ops::sub(ops::unsqueeze(x, -1)?, steps)?)?;
        ops::add(ops::sum(&terms, -1)?, (p * (p - 1)) as f64 / 4.0 * PI.ln())
    })
}
