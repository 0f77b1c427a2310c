//! Sums, means and extremes.

use gradloom_kernel::{BinaryOp, DType, Dims, ReduceOp};
use gradloom_runtime::Array;

use super::{checks::check_float, create::check_countable, index::positions, view::without_ones};
use crate::{
    error::{Result, ensure},
    generated as ops,
    shape::{self, Ints},
    tensor::{Tensor, history::Meta},
};

/// The dimensions that a reduction covers: with none listed, all.
pub(crate) fn covered(dim: &Ints, shape: &[usize]) -> Result<Dims> {
    if dim.is_empty() { Ok((0..shape.len()).collect()) } else { shape::dims(dim, shape) }
}

pub(crate) fn finish(reduced: Array, dims: &[usize], keepdim: bool) -> Array {
    if keepdim { reduced } else { without_ones(&reduced, dims) }
}

pub(crate) fn count(shape: &[usize], dims: &[usize]) -> usize {
    dims.iter().map(|&dim| shape[dim]).product()
}

/// A reduction's result or its gradient, with the reduced dimensions there as size 1.
pub(crate) fn restore(reduced: &Tensor, shape: &[usize], dim: &Ints) -> Result<Tensor> {
    let mut kept = Dims::from_slice(shape);
    covered(dim, shape)?.into_iter().for_each(|dim| kept[dim] = 1);
    if reduced.shape() == &kept[..] {
        Ok(reduced.clone())
    } else {
        ops::reshape(reduced, &kept[..])
    }
}

pub(crate) fn sum(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    let (dims, dtype) = (
        covered(dim, input.shape())?,
        if input.dtype().is_float() { input.dtype() } else { DType::I64 },
    );
    Ok(finish(input.clone().cast(dtype).reduce(ReduceOp::Sum, &dims).cast(dtype), &dims, keepdim))
}

pub(crate) fn mean(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    check_float(&Meta::of(input))?;
    let dims = covered(dim, input.shape())?;
    let sum = input.reduce(ReduceOp::Sum, &dims);
    let count =
        input.runtime().parameter((count(input.shape(), &dims) as i64).into(), sum.dtype(), &[]);
    Ok(finish(sum.binary(BinaryOp::Div, &count).cast(input.dtype()), &dims, keepdim))
}

pub(crate) fn mean_grad(grad: &Tensor, shape: &[usize], dim: &Ints) -> Result<Tensor> {
    ops::expand(
        &ops::div(restore(grad, shape, dim)?, count(shape, &covered(dim, shape)?).max(1))?,
        shape,
    )
}

/// The elements, pinned so that every kernel which reads them gets the same bits. A maximum is
/// later compared with its input for equality, which two roundings of one formula would break.
pub(crate) fn pinned(input: &Array) -> Result<Array> {
    Ok(if input.dtype() == DType::Bool {
        input.clone().cast(DType::I32)
    } else {
        input.clone().pinned()
    })
}

fn check_not_empty(input: &Array, dims: &[usize]) -> Result<()> {
    ensure!(
        count(input.shape(), dims) > 0,
        "{} has no elements along the dimensions {dims:?}",
        Meta::of(input)
    );
    Ok(())
}

fn extreme(op: ReduceOp, input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    let dims = covered(dim, input.shape())?;
    check_not_empty(input, &dims)?;
    Ok(finish(pinned(input)?.reduce(op, &dims).cast(input.dtype()), &dims, keepdim))
}

pub(crate) fn amax(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    extreme(ReduceOp::Max, input, dim, keepdim)
}

pub(crate) fn amin(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    extreme(ReduceOp::Min, input, dim, keepdim)
}

pub(crate) fn extreme_grad(
    grad: &Tensor,
    input: &Tensor,
    result: &Tensor,
    dim: &Ints,
) -> Result<Tensor> {
    let ties = ops::cast(
        &ops::eq(ops::pinned(input)?, restore(result, input.shape(), dim)?)?,
        grad.dtype(),
    )?;
    ops::mul(ops::div(restore(grad, input.shape(), dim)?, ops::sum_keepdim(&ties, dim)?)?, ties)
}

/// The position among `dims` of the first extreme element or the first NaN, as `i32`. If `eligible`
/// is given, only elements where it holds count.
pub(crate) fn first_extreme(
    op: ReduceOp,
    input: &Array,
    dims: &[usize],
    eligible: Option<&Array>,
) -> Result<Array> {
    check_countable(&[count(input.shape(), dims)])?;
    let input = pinned(input)?;
    let hit = input
        .binary(BinaryOp::Eq, &input.reduce(op, dims))
        .binary(BinaryOp::Or, &input.binary(BinaryOp::Ne, &input));
    let hit = eligible.map_or(hit.clone(), |eligible| hit.binary(BinaryOp::And, eligible));
    let positions = positions(&input, dims);
    Ok(hit.select(&positions, &positions.constant(i32::MAX)).reduce(ReduceOp::Min, dims))
}

fn arg_extreme(op: ReduceOp, input: &Array, dim: Option<i64>, keepdim: bool) -> Result<Array> {
    let dims = covered(&dim.into_iter().collect(), input.shape())?;
    check_not_empty(input, &dims)?;
    Ok(finish(first_extreme(op, input, &dims, None)?.cast(DType::I64), &dims, keepdim))
}

pub(crate) fn argmax(input: &Array, dim: Option<i64>, keepdim: bool) -> Result<Array> {
    arg_extreme(ReduceOp::Max, input, dim, keepdim)
}

pub(crate) fn argmin(input: &Array, dim: Option<i64>, keepdim: bool) -> Result<Array> {
    arg_extreme(ReduceOp::Min, input, dim, keepdim)
}
