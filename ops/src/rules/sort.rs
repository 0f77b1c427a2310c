//! Sorting and selection: a routine finds the positions, and the values are gathered from them.

use gradloom_kernel::{Combine, DType, Dims};
use gradloom_runtime::Array;

use super::create::check_countable;
use crate::{
    error::{Result, ensure},
    generated as ops, shape,
    tensor::Tensor,
};

/// The size of a dimension, which for a tensor with none is 1.
fn size_along(shape: &[usize], dim: usize) -> usize {
    shape.get(dim).copied().unwrap_or(1)
}

/// The positions along `dim` of the `keep` elements that come first in order.
fn ranking(input: &Array, dim: usize, keep: usize, descending: bool) -> Result<Array> {
    let Some(last) = input.layout.rank().checked_sub(1) else {
        return Ok(input.runtime().constant(0.into(), DType::I64, &[]));
    };
    check_countable(&[input.shape()[dim]])?;
    let mut order: Dims = (0..=last).collect();
    order.swap(dim, last);
    let swapped = |array: &Array| array.view(array.layout.permute(&order));
    let dtype = if input.dtype() == DType::Bool { DType::I32 } else { input.dtype() };
    Ok(swapped(&swapped(input).cast(dtype).argsort(keep, descending)).cast(DType::I64))
}

pub(crate) fn argsort(input: &Array, dim: i64, descending: bool) -> Result<Array> {
    let dim = shape::dim(dim, input.shape())?;
    ranking(input, dim, size_along(input.shape(), dim), descending)
}

pub(crate) fn sort(input: &Tensor, dim: i64, descending: bool) -> Result<(Tensor, Tensor)> {
    let indices = Tensor::from_array(argsort(&input.array(), dim, descending)?);
    Ok((ops::gather_distinct(input, dim, &indices)?, indices))
}

pub(crate) fn topk(input: &Tensor, k: i64, dim: i64, largest: bool) -> Result<(Tensor, Tensor)> {
    let along = shape::dim(dim, input.shape())?;
    let size = size_along(input.shape(), along);
    ensure!(
        (0..=size as i64).contains(&k),
        "`k` is {k}, but must be from 0 to {size}, the size of dimension {along} of {}",
        input.meta()
    );
    let indices = Tensor::from_array(ranking(&input.array(), along, k as usize, largest)?);
    Ok((ops::gather_distinct(input, dim, &indices)?, indices))
}

pub(crate) fn gather_distinct(input: &Array, dim: i64, indices: &Array) -> Result<Array> {
    if input.layout.rank() == 0 {
        return Ok(input.clone());
    }
    Ok(input.gather(shape::dim(dim, input.shape())?, &indices.clone().cast(DType::I32)))
}

pub(crate) fn scatter_distinct(
    input: &Array,
    dim: i64,
    indices: &Array,
    size: i64,
) -> Result<Array> {
    if input.layout.rank() == 0 {
        return Ok(input.clone());
    }
    let (dim, mut sizes) = (shape::dim(dim, input.shape())?, Dims::from_slice(input.shape()));
    sizes[dim] = size as usize;
    let zeros = input.runtime().constant(0.into(), input.dtype(), &sizes);
    Ok(zeros.scatter(dim, &indices.clone().cast(DType::I32), input, Combine::Replace).whole())
}

pub(crate) fn gather_distinct_grad(
    grad: &Tensor,
    shape: &[usize],
    dim: i64,
    indices: &Tensor,
) -> Result<Tensor> {
    ops::scatter_distinct(grad, dim, indices, size_along(shape, shape::dim(dim, shape)?))
}
