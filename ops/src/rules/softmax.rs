//! Softmax and its kin, which subtract the maximum so that `exp` cannot overflow.

use gradloom_kernel::{BinaryOp, DType, Dims, ReduceOp, UnaryOp};
use gradloom_runtime::Array;

use super::{
    checks::check_float,
    reduce::{covered, finish, restore},
};
use crate::{
    error::Result,
    generated as ops,
    shape::{self, Ints},
    tensor::{Tensor, history::Meta},
};

fn row(input: &Array, dim: i64) -> Result<Dims> {
    check_float(&Meta::of(input))?;
    shape::dims(&dim.into(), input.shape())
}

/// The maximum, or 0 where that is infinite.
fn finite_maximum(input: &Array, dims: &[usize]) -> Array {
    let maximum = input.reduce(ReduceOp::Max, dims);
    maximum
        .unary(UnaryOp::Abs)
        .binary(BinaryOp::Eq, &maximum.constant(f64::INFINITY))
        .select(&maximum.constant(0), &maximum)
}

/// `exp(shifted)` over its sum. A product with the reciprocal spares each element a division.
fn normalized(shifted: &Array, dims: &[usize], may_be_empty: bool) -> Array {
    let exp = shifted.unary(UnaryOp::Exp);
    let (sum, one) = (exp.reduce(ReduceOp::Sum, dims), exp.constant(1));
    let sum = if may_be_empty {
        sum.binary(BinaryOp::Eq, &sum.constant(0)).select(&one, &sum)
    } else {
        sum
    };
    exp.binary(BinaryOp::Mul, &one.binary(BinaryOp::Div, &sum))
}

pub(crate) fn softmax(input: &Array, dim: i64) -> Result<Array> {
    let dims = row(input, dim)?;
    Ok(normalized(&input.binary(BinaryOp::Sub, &input.reduce(ReduceOp::Max, &dims)), &dims, false)
        .cast(input.dtype()))
}

pub(crate) fn masked_softmax(input: &Array, dim: i64) -> Result<Array> {
    let dims = row(input, dim)?;
    Ok(normalized(&input.binary(BinaryOp::Sub, &finite_maximum(input, &dims)), &dims, true)
        .cast(input.dtype()))
}

fn log_sum_exp(shifted: &Array, dims: &[usize]) -> Array {
    shifted.unary(UnaryOp::Exp).reduce(ReduceOp::Sum, dims).unary(UnaryOp::Log)
}

pub(crate) fn log_softmax(input: &Array, dim: i64) -> Result<Array> {
    let dims = row(input, dim)?;
    let shifted = input.binary(BinaryOp::Sub, &input.reduce(ReduceOp::Max, &dims));
    Ok(shifted.binary(BinaryOp::Sub, &log_sum_exp(&shifted, &dims)).cast(input.dtype()))
}

pub(crate) fn logsumexp(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    let input =
        if input.dtype().is_float() { input.clone() } else { input.clone().cast(DType::F32) };
    let dims = covered(dim, input.shape())?;
    let maximum = finite_maximum(&input, &dims);
    let result =
        log_sum_exp(&input.binary(BinaryOp::Sub, &maximum), &dims).binary(BinaryOp::Add, &maximum);
    Ok(finish(result.cast(input.dtype()), &dims, keepdim))
}

/// The gradient of `logsumexp`, computed from the input alone. `exp(input - result)` would magnify
/// the rounding of a large result.
pub(crate) fn logsumexp_grad(grad: &Tensor, input: &Tensor, dim: &Ints) -> Result<Tensor> {
    let maximum = finite_maximum(&input.array(), &covered(dim, input.shape())?);
    let exp = ops::exp(ops::sub(input, Tensor::from_array(maximum))?)?;
    let scale = ops::div(restore(grad, input.shape(), dim)?, ops::sum_keepdim(&exp, dim)?)?;
    ops::mul(exp, scale)
}
