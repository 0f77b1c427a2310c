//! The centre of some numbers and their spread around it, which are exact for numbers that are all equal.

use std::f64::consts::LOG2_E;

use gradloom_kernel::{BinaryOp, ReduceOp};
use gradloom_runtime::Array;

use super::{
    checks::check_types,
    expr::{Expr, Term},
    reduce::{count, covered, mean},
};
use crate::{error::Result, generated as ops, shape::Ints, tensor::Tensor};

/// The first element over `dims`, which stay with size 1.
fn first(input: &Array, dims: &[usize]) -> Expr {
    if input.layout.numel() == 0 {
        return Expr(input.constant(0));
    }
    let layout = dims.iter().fold(input.layout.clone(), |layout, &dim| layout.slice(dim, 0, 1, 1));
    Expr(input.view(layout))
}

/// The first element plus the mean distance from it. The rounding error of a plain sum grows with
/// the size of the numbers, and a norm divides it by their spread, which may be far smaller.
pub(crate) fn precise_mean(input: &Array, dim: &Ints) -> Result<Array> {
    let first = first(input, &covered(dim, input.shape())?);
    Ok((Expr(mean(&(Expr::of(input) - &first).0, dim, true)?) + first).0)
}

/// The distances from the mean, divided by a power of two, the unit, so that their squares neither
/// overflow nor underflow.
struct Deviations {
    scaled: Tensor,
    /// A power of two near the greatest magnitude, so that scaling adds no rounding.
    unit: Tensor,
    /// The number of elements less the correction.
    freedom: f64,
}

impl Deviations {
    fn of(input: &Tensor, dim: &Ints, correction: f64) -> Result<Deviations> {
        let (array, dims) = (input.array(), covered(dim, input.shape())?);
        let greatest = Expr(Expr::of(&array).abs().0.reduce(ReduceOp::Max, &dims)).max(0.0);
        // The unit and its reciprocal are normal numbers, which no device flushes to zero.
        let limit = greatest.by_precision(126.0, 1022.0);
        let exponent = (greatest.log() * LOG2_E).floor().max(-limit).min(limit);
        let power = |exponent: &Expr| 2.0.beside(exponent).0.binary(BinaryOp::Pow, &exponent.0);
        let scaled = ops::mul(input, Tensor::from_array(power(&-&exponent)))?;
        // The mean of close numbers may lie between two floats, but not once they are near zero.
        let start = first(&array, &dims) * Expr(power(&-&exponent));
        let moved = ops::sub(scaled, Tensor::from_array(start.0))?;
        let elements = count(input.shape(), &dims);
        Ok(Deviations {
            scaled: ops::sub(&moved, ops::mean_keepdim(&moved, dim)?)?,
            unit: Tensor::from_array(power(&exponent)),
            freedom: if elements == 0 { 0.0 } else { (elements as f64 - correction).max(0.0) },
        })
    }

    /// The variance in the square of the unit.
    fn variance(&self, dim: &Ints) -> Result<Tensor> {
        ops::div(ops::sum_keepdim(&ops::square(&self.scaled)?, dim)?, self.freedom)
    }
}

pub(crate) fn variance(input: &Tensor, dim: &Ints, correction: f64) -> Result<Tensor> {
    let deviations = Deviations::of(input, dim, correction)?;
    ops::mul(ops::mul(deviations.variance(dim)?, &deviations.unit)?, deviations.unit)
}

/// The gradient of `variance`. The chain rule would compute the square of the unit of
/// [`Deviations`], which may be out of range.
pub(crate) fn variance_grad(
    grad: &Tensor,
    input: &Tensor,
    dim: &Ints,
    correction: f64,
) -> Result<Tensor> {
    let Deviations { scaled, unit, freedom } = Deviations::of(input, dim, correction)?;
    ops::mul(ops::mul(ops::mul(scaled, 2.0 / freedom)?, unit)?, grad)
}

pub(crate) fn standard_deviation(input: &Tensor, dim: &Ints, correction: f64) -> Result<Tensor> {
    let deviations = Deviations::of(input, dim, correction)?;
    ops::mul(ops::sqrt(deviations.variance(dim)?)?, deviations.unit)
}

/// The gradient of `standard_deviation`, in which the unit of [`Deviations`] cancels.
pub(crate) fn standard_deviation_grad(
    grad: &Tensor,
    input: &Tensor,
    dim: &Ints,
    correction: f64,
) -> Result<Tensor> {
    let deviations = Deviations::of(input, dim, correction)?;
    let share =
        ops::divide_by_norm(&deviations.scaled, ops::safe_sqrt(deviations.variance(dim)?)?)?;
    ops::mul(share, ops::div(grad, deviations.freedom)?)
}

/// Applies `variance` or `standard_deviation`, and rounds once.
fn reduce_widened(
    input: &Tensor,
    dim: &Ints,
    keepdim: bool,
    measure: impl FnOnce(&Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    // The copy is free, and is what backward needs, so that the input may be written meanwhile.
    let kept = measure(&ops::convert(input, input.dtype().widened())?)?;
    let dims = covered(dim, input.shape())?;
    let stays = |dim: &usize| keepdim || !dims.contains(dim);
    let shape: Ints = (0..kept.ndim()).filter(stays).map(|dim| kept.shape()[dim]).collect();
    ops::convert(&ops::reshape(&kept, shape)?, input.dtype())
}

pub(crate) fn var(input: &Tensor, dim: &Ints, correction: f64, keepdim: bool) -> Result<Tensor> {
    reduce_widened(input, dim, keepdim, |x| ops::variance(x, dim, correction))
}

pub(crate) fn std(input: &Tensor, dim: &Ints, correction: f64, keepdim: bool) -> Result<Tensor> {
    reduce_widened(input, dim, keepdim, |x| ops::standard_deviation(x, dim, correction))
}
