//! PaddlePaddle's views, which differ from PyTorch's in their corners and also give `xshape`.

use gradloom_kernel::{DType, Dims, Scalar};
use gradloom_runtime::Array;

use super::view;
use crate::{
    error::{Result, ensure, refusal},
    shape::{self, Ints},
    tensor::history::Meta,
};

/// The view, and a tensor with no elements whose other sizes are the input's.
fn with_xshape(input: &Array, out: Array) -> Result<(Array, Array)> {
    Ok((out, input.runtime().constant(0.into(), input.dtype(), &[&[0], input.shape()].concat())))
}

fn read_sizes(sizes: &Array) -> Result<Vec<i64>> {
    let fits = sizes.layout.rank() == 1 && matches!(sizes.dtype(), DType::I32 | DType::I64);
    ensure!(fits, "`shape_tensor` is {}, but must be a vector of i64 or i32", Meta::of(sizes));
    if let Some(sizes) = sizes.on_host(|sizes| sizes.collect()) {
        return Ok(sizes);
    }
    let bytes = sizes.read()?;
    Ok((0..sizes.layout.numel())
        .map(|index| Scalar::read(sizes.dtype(), &bytes, index).to_i64())
        .collect())
}

pub(crate) fn reshape2(
    input: &Array,
    shape: &Ints,
    shape_tensor: Option<&Array>,
) -> Result<(Array, Array)> {
    let mut sizes = shape_tensor.map_or_else(|| Ok(shape.to_vec()), read_sizes)?;
    for (dim, size) in sizes.iter_mut().enumerate().filter(|(_, size)| **size == 0) {
        let own = input.shape().get(dim).ok_or_else(|| {
            refusal!(
                "a size of 0 copies the input's, but {} has no dimension {dim}",
                Meta::of(input)
            )
        });
        *size = *own? as i64;
    }
    with_xshape(input, input.reshape(&view::new_shape(input, &sizes)?))
}

pub(crate) fn squeeze2(input: &Array, axes: &Ints) -> Result<(Array, Array)> {
    let dims: Dims = match axes.is_empty() {
        true => (0..input.layout.rank()).collect(),
        false => axes.iter().map(|&axis| shape::dim(axis, input.shape())).collect::<Result<_>>()?,
    };
    with_xshape(input, view::without_ones(input, &dims))
}

pub(crate) fn unsqueeze2(input: &Array, axes: &Ints) -> Result<(Array, Array)> {
    with_xshape(
        input,
        axes.iter().try_fold(input.clone(), |array, &axis| view::unsqueeze(&array, axis))?,
    )
}

pub(crate) fn flatten_contiguous_range(
    input: &Array,
    start_axis: i64,
    stop_axis: i64,
) -> Result<(Array, Array)> {
    with_xshape(input, view::flatten(input, start_axis, stop_axis)?)
}
