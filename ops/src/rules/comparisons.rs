//! Comparisons within a tolerance, and of whole tensors.

use gradloom_kernel::DType;

use crate::{
    error::{Result, ensure},
    generated as ops,
    tensor::Tensor,
};

pub(crate) fn isclose(
    input: &Tensor,
    other: &Tensor,
    rtol: f64,
    atol: f64,
    equal_nan: bool,
) -> Result<Tensor> {
    ensure!(rtol >= 0.0 && atol >= 0.0, "the tolerances {rtol} and {atol} must not be negative");
    let dtype = input.dtype().promote(other.dtype()).promote(DType::F32);
    let [a, b] = [input, other].map(|it| ops::cast(&ops::detach(it)?, dtype));
    let (a, b) = (a?, b?);
    let gap = ops::abs(ops::sub(&a, &b)?)?;
    let is_within = ops::le(&gap, ops::add(ops::mul(ops::abs(&b)?, rtol)?, atol)?)?;
    let close =
        ops::logical_or(ops::logical_and(is_within, ops::isfinite(gap)?)?, ops::eq(input, other)?)?;
    match equal_nan {
        true => ops::logical_or(close, ops::logical_and(ops::isnan(a)?, ops::isnan(b)?)?),
        false => Ok(close),
    }
}

pub(crate) fn equal(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    match input.shape() == other.shape() {
        true => ops::all(&ops::eq(input, other)?, ..),
        false => super::create::new_zeros(input, &().into(), Some(DType::Bool), None),
    }
}
