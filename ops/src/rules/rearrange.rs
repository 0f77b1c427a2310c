//! Copies that move elements about.

use gradloom_compiler::Array;
use gradloom_kernel::{BinaryOp, DType, Dims, Layout};

use super::{create::check_countable, index::positions, write::Place};
use crate::{Ints, Result, Tensor, call::check_devices, error::ensure, generated as ops, shape};

pub(crate) fn flip(input: &Array, dims: &Ints) -> Result<Array> {
    let reverse = |layout: Layout, &dim: &usize| {
        layout.slice(dim, layout.shape()[dim].saturating_sub(1), layout.shape()[dim], -1)
    };
    Ok(input.view(shape::dims(dims, input.shape())?.iter().fold(input.layout.clone(), reverse)))
}

/// A gather, so that the shift is a parameter and no part of the plan.
fn roll_along(input: &Array, shift: i64, dim: usize) -> Result<Array> {
    if input.layout.numel() <= 1 {
        return Ok(input.clone());
    }
    let size = input.shape()[dim];
    check_countable(&[size])?;
    let number = |value: i64| input.runtime().parameter(value.into(), DType::I32, &[]);
    let moved =
        positions(input, &[dim]).binary(BinaryOp::Sub, &number(shift.rem_euclid(size as i64)));
    let wrapped = moved
        .binary(BinaryOp::Lt, &moved.constant(0))
        .select(&moved.binary(BinaryOp::Add, &number(size as i64)), &moved);
    Ok(input.gather(dim, &wrapped.broadcast(input.shape())))
}

pub(crate) fn roll(input: &Array, shifts: &Ints, dims: &Ints) -> Result<Array> {
    ensure!(
        shifts.len() == dims.len().max(1),
        "the shifts {shifts:?} do not pair with the dimensions {dims:?}"
    );
    if dims.is_empty() {
        return Ok(roll_along(&input.reshape(&[input.layout.numel()]), shifts[0], 0)?
            .reshape(input.shape()));
    }
    shifts.iter().zip(dims.iter()).try_fold(input.clone(), |array, (&shift, &dim)| {
        roll_along(&array, shift, shape::dim(dim, input.shape())?)
    })
}

pub(crate) fn unroll(grad: &Tensor, shifts: &Ints, dims: &Ints) -> Result<Tensor> {
    ops::roll(grad, shifts.iter().map(|shift| shift.saturating_neg()).collect::<Ints>(), dims)
}

pub(crate) fn cat(tensors: &[Tensor], dim: i64) -> Result<Tensor> {
    ensure!(!tensors.is_empty(), "there are no tensors to join");
    check_devices(tensors.iter())?;
    // As in PyTorch, an empty vector joins with anything.
    let parts: Vec<_> = tensors.iter().filter(|tensor| tensor.shape() != [0]).collect();
    let Some(first) = parts.first() else { return ops::copy(&tensors[0]) };
    let (dim, mut sizes) =
        (shape::existing_dim(dim, first.shape())?, Dims::from_slice(first.shape()));
    sizes[dim] = 0;
    for part in &parts {
        let agrees = part.ndim() == first.ndim()
            && (0..part.ndim()).all(|other| other == dim || part.shape()[other] == sizes[other]);
        ensure!(
            agrees,
            "cannot join {} and {}: they may differ only in dimension {dim}",
            first.meta(),
            part.meta()
        );
        sizes[dim] += part.shape()[dim];
    }
    let dtype = tensors.iter().map(Tensor::dtype).fold(first.dtype(), DType::promote);
    let mut joined =
        ops::zeros_with(&sizes[..], ops::ZerosOptions::new().dtype(dtype).device(first.device()))?;
    let (whole, mut start) = (joined.layout().clone(), 0);
    for part in parts {
        let place = Place::within(whole.slice(dim, start, part.shape()[dim], 1), whole.clone());
        joined = ops::insert(&ops::cast(part, dtype)?, &joined, place)?;
        start += part.shape()[dim];
    }
    Ok(joined)
}

pub(crate) fn stack(tensors: &[Tensor], dim: i64) -> Result<Tensor> {
    for pair in tensors.windows(2) {
        ensure!(
            pair[0].shape() == pair[1].shape(),
            "cannot stack {} and {}: their shapes differ",
            pair[0].meta(),
            pair[1].meta()
        );
    }
    cat(&tensors.iter().map(|tensor| ops::unsqueeze(tensor, dim)).collect::<Result<Vec<_>>>()?, dim)
}
