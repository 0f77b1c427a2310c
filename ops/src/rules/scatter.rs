//! Reads and writes through indices and masks that are made of `gather` and `scatter`.

use gradloom_kernel::{BinaryOp, DType};

use super::{
    index::{checked, spread_index},
    joining::broadcast_shape,
};
use crate::{
    call::arguments::Argument,
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

pub(crate) fn nonzero_columns(input: &Tensor) -> Result<Vec<Tensor>> {
    let vector = if input.ndim() == 0 { ops::reshape(input, 1)? } else { input.clone() };
    ops::unbind(&ops::nonzero(&vector)?, 1)
}

/// Checked positions among `size` from 0, for indices that may count from the end.
fn wrapped(index: &Tensor, size: usize) -> Result<Tensor> {
    let index = checked(&index.array(), -(size as i64)..size as i64, None)?;
    let size = index.runtime().parameter((size as i64).into(), DType::I32, &[]);
    let is_negative = index.binary(BinaryOp::Lt, &index.constant(0));
    Ok(Tensor::from_array(is_negative.select(&index.binary(BinaryOp::Add, &size), &index)))
}

fn flat(input: &Tensor) -> Result<Tensor> {
    ops::reshape(input, input.numel())
}

pub(crate) fn take(input: &Tensor, index: &Tensor) -> Result<Tensor> {
    let taken = ops::index_select(&flat(input)?, 0, &flat(&wrapped(index, input.numel())?)?)?;
    ops::reshape(&taken, index.shape())
}

pub(crate) fn take_along_dim(input: &Tensor, indices: &Tensor, dim: Option<i64>) -> Result<Tensor> {
    let Some(dim) = dim else { return take(input, &flat(indices)?) };
    let dim = shape::existing_dim(dim, input.shape())?;
    let misfit =
        || refusal!("the indices {} do not broadcast with {}", indices.meta(), input.meta());
    let with = |shape: &[usize], size| [&shape[..dim], &[size], &shape[dim + 1..]].concat();
    let others =
        (indices.ndim() == input.ndim()).then_some(()).ok_or_else(misfit).and_then(|()| {
            shape::broadcast(&with(input.shape(), 1), &with(indices.shape(), 1))
                .map_err(|_| misfit())
        })?;
    let expanded = |it: &Tensor| ops::expand(it, with(&others, it.shape()[dim]));
    ops::gather(&expanded(input)?, dim, &expanded(&wrapped(indices, input.shape()[dim])?)?)
}

/// A vector of indices for whole parts along `dim`, with one for each of their elements.
pub(crate) fn spread(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    source: Option<&Tensor>,
) -> Result<Tensor> {
    ensure!(index.ndim() <= 1, "the index is {}, but must be a vector", index.meta());
    ensure!(input.ndim() > 0 || index.numel() == 1, "{} takes one index", input.meta());
    let index = spread_index(index, input, shape::dim(dim, input.shape())?)?;
    match source.filter(|source| source.shape() != index.shape()) {
        None => Ok(index),
        Some(source) => Err(refusal!(
            "the source is {}, but must have the shape {:?}: a part of the input for each index",
            source.meta(),
            index.shape()
        )),
    }
}

pub(crate) fn index_copy(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    source: &Tensor,
) -> Result<Tensor> {
    ops::scatter(input, dim, &spread(input, dim, index, Some(source))?, source)
}

/// By a mask, so that an index which is there twice passes the gradient to `value` once.
pub(crate) fn index_fill(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    value: &Argument,
) -> Result<Tensor> {
    ensure!(index.ndim() <= 1, "the index is {}, but must be a vector", index.meta());
    let dim = shape::dim(dim, input.shape())?;
    let size = input.shape().get(dim).copied().unwrap_or(1);
    let none = super::create::new_zeros(input, &size.into(), Some(DType::Bool), None)?;
    let named = ops::scatter(&none, 0, &flat(&wrapped(index, size)?)?, true)?;
    let along = Ints::from_iter((0..input.ndim()).map(|other| if other == dim { size } else { 1 }));
    ops::masked_fill(input, &ops::reshape(&named, along)?, value)
}

pub(crate) fn index_put(
    input: &Tensor,
    indices: &[Tensor],
    values: &Tensor,
    accumulate: bool,
) -> Result<Tensor> {
    let mut columns = Vec::new();
    for index in indices {
        let rest = input.shape().get(columns.len()..).unwrap_or_default();
        match index.dtype() {
            DType::I64 | DType::I32 if !rest.is_empty() => columns.push(index.clone()),
            DType::Bool if index.ndim() > 0 && rest.starts_with(index.shape()) => {
                columns.extend(nonzero_columns(index)?);
            }
            _ => {
                return Err(refusal!(
                    "{} is no index for the sizes {rest:?} of {}",
                    index.meta(),
                    input.meta()
                ));
            }
        }
    }
    ensure!(!columns.is_empty(), "there are no indices");
    let (shape, (leading, rest)) =
        (broadcast_shape(&columns)?, input.shape().split_at(columns.len()));
    super::create::check_countable(leading)?;
    let mut places = wrapped(&columns[0], leading[0])?;
    for (column, &size) in columns.iter().zip(leading).skip(1) {
        places = ops::add(ops::mul(places, size)?, wrapped(column, size)?)?;
    }
    let rows = |count: usize| [&[count], rest].concat();
    let values = ops::expand(&ops::cast(values, input.dtype())?, [&shape, rest].concat())?;
    let values = ops::reshape(&values, rows(places.numel()))?;
    let (table, places) = (ops::reshape(input, rows(leading.iter().product()))?, flat(&places)?);
    let written = match accumulate {
        true => ops::index_add(&table, 0, &places, &values)?,
        false => index_copy(&table, 0, &places, &values)?,
    };
    ops::reshape(&written, input.shape())
}

pub(crate) fn masked_scatter(input: &Tensor, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
    ensure!(
        source.dtype() == input.dtype(),
        "{} and {} must be of one type",
        input.meta(),
        source.meta()
    );
    let mask = ops::expand(mask, &broadcast_shape([input, mask])?[..])?;
    // Place 0 is a spare element, for where the mask does not hold.
    let places = ops::mul(ops::cumsum(&flat(&mask)?, 0)?, flat(&mask)?)?;
    let is_past = ops::gt(&places, source.numel())?.array();
    let cause = "the mask holds in more places than `source` has elements";
    let places = ops::clamp_max(&places, source.numel())?.array().poisoned_if(is_past, cause);
    let spread =
        ops::index_select(&ops::pad(&flat(source)?, [1, 0])?, 0, &Tensor::from_array(places))?;
    ops::where_cond(ops::reshape(&spread, mask.shape())?, &mask, input)
}

/// A copy of `input`, with `src` written through a view of it.
fn through(
    input: &Tensor,
    src: &Tensor,
    view: impl Fn(&Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    let result = ops::copy(input)?;
    let part = view(&result)?;
    ensure!(part.shape() == src.shape(), "`src` is {}, but must fill {}", src.meta(), part.meta());
    ops::copy_(&part, src).map(|()| result)
}

pub(crate) fn select_scatter(input: &Tensor, src: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
    through(input, src, |copy| ops::select(copy, dim, index))
}

pub(crate) fn slice_scatter(
    input: &Tensor,
    src: &Tensor,
    dim: i64,
    start: Option<i64>,
    end: Option<i64>,
    step: i64,
) -> Result<Tensor> {
    through(input, src, |copy| ops::slice(copy, dim, start, end, step))
}

pub(crate) fn diagonal_scatter(
    input: &Tensor,
    src: &Tensor,
    offset: i64,
    dim1: i64,
    dim2: i64,
) -> Result<Tensor> {
    let options = ops::DiagonalOptions::new().offset(offset).dim1(dim1).dim2(dim2);
    through(input, src, |copy| ops::diagonal_with(copy, options.clone()))
}
