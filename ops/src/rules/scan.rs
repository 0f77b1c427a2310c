//! Running sums and products, and the linear recurrence that their derivatives need.

use gradloom_kernel::{DType, Dims, ScanOp, Strides};
use gradloom_runtime::Array;
use smallvec::smallvec;

use super::rearrange::flip;
use crate::{
    error::Result,
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

fn running(op: ScanOp, input: &Array, dim: i64) -> Result<Array> {
    let dim = shape::dim(dim, input.shape())?;
    let dtype = if input.dtype().is_float() { input.dtype() } else { DType::I64 };
    let input = input.clone().cast(dtype);
    Ok(if input.layout.rank() == 0 { input } else { input.scan(op, dim, None).cast(dtype) })
}

pub(crate) fn cumsum(input: &Array, dim: i64) -> Result<Array> {
    running(ScanOp::Sum, input, dim)
}

pub(crate) fn cumsum_grad(grad: &Tensor, dim: i64) -> Result<Tensor> {
    ops::flip(&ops::cumsum(&ops::flip(grad, dim)?, dim)?, dim)
}

pub(crate) fn cumprod(input: &Array, dim: i64) -> Result<Array> {
    running(ScanOp::Prod, input, dim)
}

/// Each element's gradient is the product of those before it, times the sum over later results of
/// their gradients and the elements in between. Nothing is divided, so zeros are no special case.
pub(crate) fn cumprod_grad(grad: &Tensor, input: &Tensor, dim: i64) -> Result<Tensor> {
    if input.numel() <= 1 {
        return Ok(grad.clone());
    }
    let before = ops::cumprod(&delayed(input, dim, 1)?, dim)?;
    let after = ops::recurrence(grad, input, dim, true)?;
    // What follows a zero may overflow, which must not turn the zero into NaN.
    let overflows = ops::eq(ops::abs(&ops::detach(&after)?)?, f64::INFINITY)?;
    let is_moot = ops::logical_and(ops::eq(&before, 0)?, overflows)?;
    ops::mul(before, ops::where_cond(0, &is_moot, after)?)
}

pub(crate) fn recurrence(input: &Array, factors: &Array, dim: i64, reverse: bool) -> Result<Array> {
    let along = shape::existing_dim(dim, input.shape())?;
    if !reverse {
        return Ok(input.scan(ScanOp::Recurrence, along, Some(factors)));
    }
    // A factor lies between its own element and the one before, so a flip moves it by one.
    let (dims, size) = (Ints::from(dim), input.shape()[along] as i64);
    let factors = shift_and_resize(&flip(factors, &dims)?, dim, 1, size, 0)?;
    flip(&flip(input, &dims)?.scan(ScanOp::Recurrence, along, Some(&factors)), &dims)
}

/// A recurrence is linear in its input, and its transpose runs the other way.
pub(crate) fn transposed(
    grad: &Tensor,
    factors: &Tensor,
    dim: i64,
    reverse: bool,
) -> Result<Tensor> {
    ops::recurrence(grad, factors, dim, !reverse)
}

/// The gradient of each factor: the forward recurrence at the element before it, times the backward
/// recurrence at its own element.
pub(crate) fn factors_grad(
    grad: &Tensor,
    factors: &Tensor,
    result: &Tensor,
    dim: i64,
    reverse: bool,
) -> Result<Tensor> {
    let other = &transposed(grad, factors, dim, reverse)?;
    let (forward, backward) = if reverse { (other, result) } else { (result, other) };
    ops::mul(delayed(forward, dim, 0)?, backward)
}

/// Each element's predecessor along `dim`, and `first` for the first.
fn delayed(input: &Tensor, dim: i64, first: i64) -> Result<Tensor> {
    let size = input.shape()[shape::existing_dim(dim, input.shape())?];
    ops::shift_and_resize(input, dim, 1, size, first)
}

pub(crate) fn shift_and_resize(
    input: &Array,
    dim: i64,
    by: i64,
    size: i64,
    fill: i64,
) -> Result<Array> {
    let dim = shape::existing_dim(dim, input.shape())?;
    let mut before: Strides = smallvec![0; input.layout.rank()];
    let mut sizes = Dims::from_slice(input.shape());
    (before[dim], sizes[dim]) = (by as isize, size as usize);
    shape::check_limits(&sizes)?;
    Ok(input.pad(&before, &sizes, fill.into()))
}

pub(crate) fn shift_and_resize_grad(
    grad: &Tensor,
    shape: &[usize],
    dim: i64,
    by: i64,
) -> Result<Tensor> {
    ops::shift_and_resize(grad, dim, -by, shape[shape::existing_dim(dim, shape)?], 0)
}
