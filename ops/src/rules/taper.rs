//! The windows that taper a frame of a signal.

use std::f64::consts::TAU;

use gradloom_compiler::Array;
use gradloom_kernel::{BinaryOp, DType, UnaryOp};

use super::create::{check_countable, chosen};
use crate::{Device, Result, error::ensure, shape};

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
    bartlett = |t| t.binary(BinaryOp::Add, t);
}

fn window(
    length: i64,
    periodic: bool,
    dtype: DType,
    device: Option<&Device>,
    curve: fn(&Array) -> Array,
) -> Result<Array> {
    ensure!(dtype.is_float(), "it makes floats, not {dtype}");
    let (runtime, shape) = (chosen(device)?.0, shape::sizes(&[length])?);
    check_countable(&shape)?;
    if length <= 1 {
        return Ok(runtime.constant(1.into(), dtype, &shape));
    }
    let period = runtime.parameter((length - i64::from(!periodic)).into(), DType::I32, &[]);
    let position = runtime.iota(&shape);
    let distance = position.binary(BinaryOp::Min, &period.binary(BinaryOp::Sub, &position));
    let [distance, period] = [distance, period].map(|count| count.cast(dtype.widened()));
    Ok(curve(&distance.binary(BinaryOp::Div, &period)).cast(dtype))
}

/// `Σ weights[k] × cos(2πkt)`.
fn cosines(t: &Array, weights: &[f64]) -> Array {
    (1..).zip(&weights[1..]).fold(t.constant(weights[0]), |sum, (k, &weight)| {
        let cosine = t.binary(BinaryOp::Mul, &t.constant(TAU * f64::from(k))).unary(UnaryOp::Cos);
        sum.binary(BinaryOp::Add, &cosine.binary(BinaryOp::Mul, &t.constant(weight)))
    })
}
