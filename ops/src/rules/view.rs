//! Views of all of a tensor, in another shape or order.

use gradloom_kernel::Dims;
use gradloom_runtime::Array;

use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::{Tensor, history::Meta},
};

/// The sizes with any -1 worked out, if they then multiply to `elements`.
pub(crate) fn complete(sizes: &[i64], elements: usize) -> Result<Dims> {
    let open = sizes.iter().position(|&size| size == -1);
    ensure!(
        sizes.iter().filter(|&&size| size == -1).count() <= 1,
        "only one size of {sizes:?} can be -1"
    );
    ensure!(sizes.iter().all(|&size| size >= -1), "the shape {sizes:?} has a negative size");
    let mut shape: Dims =
        sizes.iter().map(|size| size.unsigned_abs().try_into().unwrap_or(usize::MAX)).collect();
    shape::check_limits(&shape)?;
    let known: usize = shape.iter().product();
    match open {
        Some(dim) if known != 0 && elements.is_multiple_of(known) => shape[dim] = elements / known,
        None if known == elements => {}
        Some(_) => {
            return Err(refusal!("no one size for the -1 in {sizes:?} gives {elements} elements"));
        }
        None => return Err(refusal!("{sizes:?} has {known} elements, not {elements}")),
    }
    Ok(shape)
}

pub(crate) fn new_shape(input: &Array, sizes: &[i64]) -> Result<Dims> {
    complete(sizes, input.layout.numel())
        .map_err(|cause| refusal!("cannot reshape {}: {cause}", Meta::of(input)))
}

pub(crate) fn same(input: &Array) -> Result<Array> {
    Ok(input.clone())
}

pub(crate) fn reshape(input: &Array, shape: &Ints) -> Result<Array> {
    Ok(input.reshape(&new_shape(input, shape)?))
}

pub(crate) fn view(input: &Array, shape: &Ints) -> Result<Array> {
    let layout = input.layout.reshape(&new_shape(input, shape)?).ok_or_else(|| {
        refusal!(
            "{} with strides {:?} cannot be viewed as {shape:?}: `reshape` would copy it",
            Meta::of(input),
            input.layout.strides()
        )
    })?;
    Ok(input.view(layout))
}

/// The view without those of `dims` whose size is 1.
pub(crate) fn without_ones(input: &Array, dims: &[usize]) -> Array {
    let kept =
        input.shape().iter().enumerate().filter(|&(dim, &size)| size != 1 || !dims.contains(&dim));
    input.reshape(&kept.map(|(_, &size)| size).collect::<Dims>())
}

pub(crate) fn squeeze(input: &Array, dim: &Ints) -> Result<Array> {
    Ok(without_ones(input, &shape::dims(dim, input.shape())?))
}

pub(crate) fn unsqueeze(input: &Array, dim: i64) -> Result<Array> {
    let mut shape = Dims::from_slice(input.shape());
    shape.insert(shape::new_dim(dim, input.shape())?, 1);
    shape::check_limits(&shape).map(|()| input.reshape(&shape))
}

pub(crate) fn flatten(input: &Array, start_dim: i64, end_dim: i64) -> Result<Array> {
    let sizes = input.shape();
    let (start, end) = (shape::dim(start_dim, sizes)?, shape::dim(end_dim, sizes)?);
    ensure!(
        start <= end,
        "dimension {start_dim} of {} comes after dimension {end_dim}",
        Meta::of(input)
    );
    let (merged, after) = sizes[start..].split_at((end + 1 - start).min(sizes.len()));
    Ok(input.reshape(&[&sizes[..start], &[merged.iter().product()], after].concat()))
}

pub(crate) fn unflatten(input: &Array, dim: i64, sizes: &Ints) -> Result<Array> {
    let (own, dim) = (input.shape(), shape::existing_dim(dim, input.shape())?);
    ensure!(!sizes.is_empty(), "`sizes` is empty");
    let parts = complete(sizes, own[dim]).map_err(|cause| {
        refusal!("cannot split dimension {dim} of {}: {cause}", Meta::of(input))
    })?;
    let shape = [&own[..dim], &parts, &own[dim + 1..]].concat();
    shape::check_limits(&shape).map(|()| input.reshape(&shape))
}

pub(crate) fn transpose(input: &Array, dim0: i64, dim1: i64) -> Result<Array> {
    let (a, b) = (shape::dim(dim0, input.shape())?, shape::dim(dim1, input.shape())?);
    Ok(input.view(input.layout.transpose(a, b)))
}

pub(crate) fn t(input: &Array) -> Result<Array> {
    ensure!(
        input.layout.rank() <= 2,
        "{} has more than two dimensions: use `transpose`",
        Meta::of(input)
    );
    transpose(input, 0, -1)
}

pub(crate) fn permute(input: &Array, dims: &Ints) -> Result<Array> {
    ensure!(
        dims.len() == input.layout.rank(),
        "{dims:?} does not list each dimension of {} once",
        Meta::of(input)
    );
    Ok(input.view(input.layout.permute(&shape::dims(dims, input.shape())?)))
}

pub(crate) fn unpermute(grad: &Tensor, dims: &Ints) -> Result<Tensor> {
    ops::movedim(grad, (0..dims.len()).collect::<Ints>(), dims)
}

pub(crate) fn movedim(input: &Array, source: &Ints, destination: &Ints) -> Result<Array> {
    let (from, to) =
        (shape::dims(source, input.shape())?, shape::dims(destination, input.shape())?);
    ensure!(from.len() == to.len(), "{source:?} and {destination:?} differ in length");
    let mut others = (0..input.layout.rank()).filter(|dim| !from.contains(dim));
    let origin = |dim| {
        to.iter()
            .position(|&moved| moved == dim)
            .map(|listed| from[listed])
            .or_else(|| others.next())
    };
    Ok(input
        .view(input.layout.permute(&(0..input.layout.rank()).filter_map(origin).collect::<Dims>())))
}

pub(crate) fn expand(input: &Array, size: &Ints) -> Result<Array> {
    let mut sizes = size.to_vec();
    sizes
        .iter_mut()
        .rev()
        .zip(input.shape().iter().rev())
        .filter(|(size, _)| **size == -1)
        .for_each(|(size, &own)| *size = own as i64);
    let shape = shape::sizes(&sizes)?;
    ensure!(
        shape::broadcasts_to(input.shape(), &shape),
        "cannot expand {} to {size:?}: only sizes of 1 can change",
        Meta::of(input)
    );
    Ok(input.broadcast(&shape))
}
