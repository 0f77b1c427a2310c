//! Window functions for the frames of a signal: Hann, Hamming, Blackman and Bartlett.

use std::f64::consts::TAU;

use gradloom_kernel::DType;
use gradloom_runtime::Array;

use super::{
    create::{check_countable, chosen},
    expr::{Expr, Term},
};
use crate::{
    device::Device,
    error::{Result, ensure},
    shape,
};

/// Defines each window from its curve, a function of the distance from its nearer end as a fraction
/// of the whole. That makes the two halves equal to the bit.
macro_rules! windows {
    ($($name:ident = $curve:expr;)*) => {$(
        pub(crate) fn $name(
            length: i64,
            periodic: bool,
            dtype: DType,
            device: Option<&Device>,
        ) -> Result<Array> {
            window(length, periodic, dtype, device, $curve)
        }
    )*};
}

windows! {
    hann = |t| cosines(t, &[0.5, -0.5]);
    hamming = |t| cosines(t, &[0.54, -0.46]);
    blackman = |t| cosines(t, &[0.42, -0.5, 0.08]);
    bartlett = |t| t + t;
}

fn window(
    length: i64,
    periodic: bool,
    dtype: DType,
    device: Option<&Device>,
    curve: fn(&Expr) -> Expr,
) -> Result<Array> {
    ensure!(dtype.is_float(), "it makes floats, not {dtype}");
    let (runtime, shape) = (chosen(device)?.0, shape::sizes(&[length])?);
    check_countable(&shape)?;
    if length <= 1 {
        return Ok(runtime.constant(1.into(), dtype, &shape));
    }
    let position = Expr(runtime.iota(&shape));
    let period = position.parameter(length - i64::from(!periodic));
    let distance = position.min(&period - &position);
    Ok(curve(&(distance.cast(dtype.widened()) / period.cast(dtype.widened()))).0.cast(dtype))
}

/// `Σ weights[k] × cos(2πkt)`.
fn cosines(t: &Expr, weights: &[f64]) -> Expr {
    (1..).zip(&weights[1..]).fold(weights[0].beside(t), |sum, (k, &weight)| {
        sum + (t * (TAU * f64::from(k))).cos() * weight
    })
}
