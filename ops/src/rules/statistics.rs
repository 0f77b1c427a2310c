//! Reductions that are built on sums and extremes: truth, products and picks.

use gradloom_kernel::{DType, Dims, ReduceOp};
use gradloom_runtime::Array;

use super::{
    expr::Expr,
    index::positions,
    reduce::{count, covered, finish, restore},
};
use crate::{
    call::arguments::literal,
    error::Result,
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

fn truth(op: ReduceOp, input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    let dims = covered(dim, input.shape())?;
    let folded = input.clone().cast(DType::Bool).cast(DType::I32).reduce(op, &dims);
    // PyTorch answers `u8` in kind.
    let dtype = if input.dtype() == DType::U8 { DType::U8 } else { DType::Bool };
    Ok(finish(Expr(folded).above(0.0).0.cast(dtype), &dims, keepdim))
}

pub(crate) fn any(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    truth(ReduceOp::Max, input, dim, keepdim)
}

pub(crate) fn all(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    truth(ReduceOp::Min, input, dim, keepdim)
}

pub(crate) fn prod(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    let dims = covered(dim, input.shape())?;
    let dtype = if input.dtype().is_float() { input.dtype() } else { DType::I64 };
    Ok(finish(input.clone().cast(dtype).reduce(ReduceOp::Prod, &dims).cast(dtype), &dims, keepdim))
}

/// `grad` times, for each element, the product of all the others. It multiplies up and down a
/// binary tree and never divides, so it and all its own derivatives are right at zeros.
pub(crate) fn prod_grad(grad: &Tensor, input: &Tensor, dim: &Ints) -> Result<Tensor> {
    if input.numel() == 0 {
        return ops::zeros_like(input);
    }
    let dims = covered(dim, input.shape())?;
    let (length, last): (_, Ints) =
        (count(input.shape(), &dims), (input.ndim() - dims.len()..input.ndim()).collect());
    let (rows, moved) = (input.numel() / length, ops::movedim(input, &dims[..], &last)?);
    let (mut level, mut levels) = (ops::reshape(&moved, [rows, length])?, Vec::new());
    while let width @ 2.. = level.shape()[1] {
        let even = ops::pad_with(&level, [0, width % 2], ops::PadOptions::new().value(1))?;
        let halves = ops::reshape(&even, [rows, 2, width.div_ceil(2)])?;
        level = ops::mul(ops::select(&halves, 1, 0)?, ops::select(&halves, 1, 1)?)?;
        levels.push((halves, width));
    }
    let mut shares = ops::reshape(grad, [rows, 1])?;
    for (halves, width) in levels.into_iter().rev() {
        let both = ops::mul(ops::unsqueeze(&shares, 1)?, ops::flip(&halves, 1)?)?;
        shares = ops::narrow(&ops::flatten(&both, 1, 2)?, 1, 0, width)?;
    }
    ops::movedim(&ops::reshape(&shares, moved.shape())?, last, &dims[..])
}

/// `gather`, for indices that are known to be in range and one to a row.
pub(crate) fn select_per_row(input: &Array, dim: i64, index: &Array) -> Result<Array> {
    let dim = shape::dim(dim, input.shape())?;
    if input.layout.numel() == index.layout.numel() {
        return Ok(input.reshape(index.shape()));
    }
    let mut kept = Dims::from_slice(input.shape());
    kept[dim] = 1;
    Ok(input.gather(dim, &index.reshape(&kept).cast(DType::I32)).reshape(index.shape()))
}

/// The gradient of `select_per_row`. It uses a mask rather than a scatter, so that it fuses.
pub(crate) fn select_per_row_grad(
    grad: &Tensor,
    shape: &[usize],
    dim: i64,
    index: &Tensor,
) -> Result<Tensor> {
    let dim = Ints::from(dim);
    let grad = ops::expand(&restore(grad, shape, &dim)?, shape)?;
    let places = positions(&grad.array().broadcast(shape), &covered(&dim, shape)?);
    let is_picked = ops::eq(Tensor::from_array(places), restore(index, shape, &dim)?)?;
    ops::where_cond(grad, &is_picked, literal(0))
}

pub(crate) fn max_dim(input: &Tensor, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
    let indices = ops::argmax_with(input, dim, ops::ArgmaxOptions::new().keepdim(keepdim))?;
    Ok((ops::select_per_row(input, dim, &indices)?, indices))
}

pub(crate) fn min_dim(input: &Tensor, dim: i64, keepdim: bool) -> Result<(Tensor, Tensor)> {
    let indices = ops::argmin_with(input, dim, ops::ArgminOptions::new().keepdim(keepdim))?;
    Ok((ops::select_per_row(input, dim, &indices)?, indices))
}
