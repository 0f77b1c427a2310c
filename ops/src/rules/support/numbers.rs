//! What formulas do with plain numbers and with types, where that can fail.

use std::cmp::Ordering;

use gradloom_kernel::Scalar;

pub use crate::{call::promote::type_of, rules::checks::fits};
use crate::{
    error::{Result, ensure},
    generated as ops, shape,
    tensor::Tensor,
};

/// The size of one dimension.
pub fn size(shape: &[usize], dim: i64) -> Result<i64> {
    Ok(shape[shape::existing_dim(dim, shape)?] as i64)
}

/// The quotient, rounded down.
pub fn floor_divide(dividend: i64, divisor: i64) -> Result<i64> {
    ensure!(divisor != 0, "its formula divides the integer {dividend} by 0");
    let is_above = dividend.wrapping_rem(divisor) != 0 && (dividend < 0) != (divisor < 0);
    Ok(dividend.saturating_div(divisor) - i64::from(is_above))
}

/// What [`floor_divide`] leaves over, which has the sign of the divisor.
pub fn remainder(dividend: i64, divisor: i64) -> Result<i64> {
    let quotient = floor_divide(dividend, divisor)?;
    Ok(if divisor == -1 { 0 } else { dividend.wrapping_sub(quotient.wrapping_mul(divisor)) })
}

/// How two numbers compare, unless one is NaN.
pub fn order(a: impl Into<Scalar>, b: impl Into<Scalar>) -> Option<Ordering> {
    match (a.into(), b.into()) {
        (Scalar::Int(a), Scalar::Int(b)) => Some(a.cmp(&b)),
        (a, b) => a.to_f64().partial_cmp(&b.to_f64()),
    }
}

/// An operand of a pointwise op, in the type that its gradients are computed in. In its own type
/// it might wrap around, as `u8` does, or be less precise than it was in the forward pass.
pub fn promoted(operand: Tensor, grad: &Tensor) -> Result<Tensor> {
    if operand.dtype() == grad.dtype() { Ok(operand) } else { ops::cast(&operand, grad.dtype()) }
}
