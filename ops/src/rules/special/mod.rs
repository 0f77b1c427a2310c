//! The parts of pointwise formulas that depend on the type, as primitives on arrays.

pub(crate) mod gamma;
mod series;

pub use gamma::{digamma, lgamma};
use gradloom_kernel::UnaryOp;
use gradloom_runtime::Array;
pub use series::{atan_of_unit, erfc, erfcx, erfinv};

use super::expr::{Expr, Term};

/// The magnitude of floats, and 0 for other types, none of whose values may pass for infinite.
pub fn float_magnitude(input: &Array) -> Array {
    if input.dtype().is_float() {
        Expr::of(input).abs().0
    } else {
        input.constant(0).broadcast(input.shape())
    }
}

/// For floats, -1 if the sign bit is set and else 1. Other types stay as they are.
pub fn signum(input: &Array) -> Array {
    if input.dtype().is_float() { input.unary(UnaryOp::Signum) } else { input.clone() }
}

/// Floats rounded down, and integers as they are.
pub fn floor(input: &Array) -> Array {
    if input.dtype().is_float() { Expr::of(input).floor().0 } else { input.clone() }
}

/// Floats rounded to the nearest even on a tie, and integers as they are.
pub fn round(input: &Array) -> Array {
    if !input.dtype().is_float() {
        return input.clone();
    }
    // The fraction of a magnitude is exact, which that of a small negative number is not.
    let x = Expr::of(input);
    let (size, down) = (x.abs(), x.abs().floor());
    let (fraction, halved) = (size - &down, &down * 0.5);
    let goes_up = fraction.above(0.5) | fraction.equals(0.5) & halved.floor().below(&halved);
    let nearest = down.unless(&goes_up, &down + 1.0);
    x.unless(&x.above(0.0), &nearest).unless(&x.below(0.0), -nearest).0
}

/// The length of each pair. Scaling by a power of two keeps the squares in range, and adds no rounding.
pub fn hypot(input: &Array, other: &Array) -> Array {
    let (a, b) = (Expr::of(input).abs(), Expr::of(other).abs());
    let [limit, factor] = a.by_precision([50, 100], [400, 700]).map(|power| 2f64.powi(power));
    let larger = a.max(&b);
    let (is_huge, is_tiny) = (larger.above(limit), larger.below(1.0 / limit));
    let scale = |huge: f64| 1.0.beside(&a).unless(&is_huge, huge).unless(&is_tiny, 1.0 / huge);
    let inwards = scale(1.0 / factor);
    let length = ((&a * &inwards).powi(2) + (&b * &inwards).powi(2)).sqrt() * scale(factor);
    length.unless(&(a.equals(f64::INFINITY) | b.equals(f64::INFINITY)), f64::INFINITY).0
}
