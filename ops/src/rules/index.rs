//! Reading and writing through index tensors and masks.

use std::ops::Range;

use gradloom_kernel::{BinaryOp, Combine, DType, Dims, Element, Layout, Scalar};
use gradloom_runtime::Array;

use super::{checks::written, create::check_countable, write::check_single};
use crate::{
    call::arguments::Argument,
    device::Device,
    error::{Result, ensure, refusal},
    generated as ops, shape,
    tensor::{
        Tensor,
        history::{History, Meta},
    },
};

/// Each element's position among `dims`, as `i32`, with size 1 in the other dimensions.
pub(crate) fn positions(like: &Array, dims: &[usize]) -> Array {
    let sizes = like
        .shape()
        .iter()
        .enumerate()
        .map(|(dim, &size)| if dims.contains(&dim) { size } else { 1 });
    like.runtime().iota(&sizes.collect::<Dims>())
}

/// A tensor of numbers that the host works out.
pub(crate) fn table<T: Element>(
    device: &Device,
    shape: &[usize],
    values: impl Iterator<Item = T>,
) -> Result<Tensor> {
    check_countable(shape)?;
    let (length, mut elements) = (shape.iter().product(), Vec::new());
    ensure!(
        elements.try_reserve_exact(length).is_ok(),
        "there is no memory for a table of {length} numbers"
    );
    elements.extend(values);
    Tensor::from_bytes(bytemuck::cast_slice(&elements), T::DTYPE, shape, device)
}

/// Indices as `i32`, each checked to be within `valid` or to be `ignored`: now if they are still on
/// the host, and otherwise when they are computed.
pub(crate) fn checked(index: &Array, valid: Range<i64>, ignored: Option<i64>) -> Result<Array> {
    check_countable(&[valid.end as usize])?;
    let once =
        |(size, stride): (usize, isize)| (if stride == 0 { size.min(1) } else { size }, stride);
    let distinct =
        index.view(Layout::from_dims(index.layout.dims().map(once), index.layout.offset()));
    if index.is_known_within(&valid) {
        return Ok(distinct.cast(DType::I32).broadcast(index.shape()));
    }
    let range = format_args!("out of range for a size of {}", valid.end);
    let checked = match distinct.on_host(|mut indices| {
        Iterator::find(&mut indices, |index| !valid.contains(index) && Some(*index) != ignored)
    }) {
        Some(Some(bad)) => return Err(refusal!("the index {bad} is {range}")),
        Some(None) => distinct,
        None => {
            let wide = distinct.clone().cast(DType::I64);
            let number = |value: i64| index.runtime().parameter(value.into(), DType::I64, &[]);
            let outside = wide
                .binary(BinaryOp::Lt, &number(valid.start))
                .binary(BinaryOp::Or, &number(valid.end).binary(BinaryOp::Le, &wide));
            let bad = ignored.map_or(outside.clone(), |ignored| {
                outside.binary(BinaryOp::And, &wide.binary(BinaryOp::Ne, &number(ignored)))
            });
            distinct.poisoned_if(bad, &format!("an index is {range}"))
        }
    };
    Ok(checked.cast(DType::I32).broadcast(index.shape()))
}

fn at_least_a_vector(array: &Array) -> Array {
    if array.layout.rank() == 0 { array.reshape(&[1]) } else { array.clone() }
}

/// The corner of `array` that has the sizes of `index`, except in `whole`, which keeps its own.
fn corner(array: &Array, index: &Array, whole: Option<usize>) -> Result<Array> {
    let limited = || (0..index.layout.rank()).filter(|&dim| Some(dim) != whole);
    let fits = array.layout.rank() == index.layout.rank()
        && limited().all(|dim| index.shape()[dim] <= array.shape()[dim]);
    ensure!(
        fits,
        "the index, {}, must have as many dimensions as {} and be no larger",
        Meta::of(index),
        Meta::of(array)
    );
    let cut = limited().filter(|&dim| index.shape()[dim] < array.shape()[dim]);
    let slice = |layout: Layout, dim| layout.slice(dim, 0, index.shape()[dim], 1);
    Ok(array.view(cut.fold(array.layout.clone(), slice)))
}

fn checked_along(index: &Array, size: usize) -> Result<Array> {
    ensure!(
        size > 0 || index.layout.numel() == 0,
        "there is nothing to index in a dimension of size 0"
    );
    checked(index, 0..size as i64, None)
}

pub(crate) fn gather(input: &Array, dim: i64, index: &Array) -> Result<Array> {
    let (dim, wide_index) = (shape::dim(dim, input.shape())?, at_least_a_vector(index));
    if index.layout.numel() == 0 {
        return Ok(input.runtime().constant(0.into(), input.dtype(), index.shape()));
    }
    let source = corner(&at_least_a_vector(input), &wide_index, Some(dim))?;
    Ok(source.gather(dim, &checked_along(&wide_index, source.shape()[dim])?).reshape(index.shape()))
}

fn scatter_by(
    combine: Combine,
    input: &Array,
    dim: i64,
    index: &Array,
    src: &Array,
) -> Result<Array> {
    ensure!(
        src.dtype() == input.dtype(),
        "cannot write {} into {}: their types differ",
        Meta::of(src),
        Meta::of(input)
    );
    let (dim, index) = (shape::dim(dim, input.shape())?, at_least_a_vector(index));
    if index.layout.numel() == 0 {
        return Ok(input.clone());
    }
    let dtype = match (combine, input.dtype()) {
        (Combine::Replace, dtype) => dtype,
        (_, DType::Bool) => DType::I32,
        (_, dtype) => dtype.widened(),
    };
    let target = corner(&at_least_a_vector(input).cast(dtype).dense(), &index, Some(dim))?;
    let src = corner(&at_least_a_vector(src), &index, None)?.cast(dtype);
    let value = target.scatter(dim, &checked_along(&index, target.shape()[dim])?, &src, combine);
    Ok(Array { value, layout: Layout::contiguous(input.shape()) }.cast(input.dtype()))
}

pub(crate) fn scatter_tensor(input: &Array, dim: i64, index: &Array, src: &Array) -> Result<Array> {
    scatter_by(Combine::Replace, input, dim, index, src)
}

pub(crate) fn scatter_add(input: &Array, dim: i64, index: &Array, src: &Array) -> Result<Array> {
    scatter_by(Combine::Add, input, dim, index, src)
}

pub(crate) fn scatter_product(
    input: &Array,
    dim: i64,
    index: &Array,
    src: &Array,
) -> Result<Array> {
    scatter_by(Combine::Mul, input, dim, index, src)
}

pub(crate) fn scatter_extreme(
    input: &Array,
    dim: i64,
    index: &Array,
    src: &Array,
    greatest: bool,
) -> Result<Array> {
    scatter_by(if greatest { Combine::Max } else { Combine::Min }, input, dim, index, src)
}

fn zeros(like: &Tensor, shape: &[usize]) -> Tensor {
    Tensor::from_array(like.device().0.constant(0.into(), like.dtype(), shape))
}

pub(crate) fn gather_grad(
    grad: &Tensor,
    shape: &[usize],
    dim: i64,
    index: &Tensor,
) -> Result<Tensor> {
    ops::scatter_add(&zeros(grad, shape), dim, index, grad)
}

/// The gradient of a scatter's source, which may be larger than its index.
pub(crate) fn source_grad(
    grad: &Tensor,
    shape: &[usize],
    dim: i64,
    index: &Tensor,
) -> Result<Tensor> {
    let gathered = ops::gather(grad, dim, index)?;
    if index.numel() == 0 {
        return Ok(zeros(grad, shape));
    }
    if index.numel() == shape.iter().product::<usize>() {
        return ops::reshape(&gathered, shape);
    }
    let source = zeros(grad, shape).array();
    let used = corner(&source, &at_least_a_vector(&index.array()), None)?.layout;
    ops::read_view_grad(
        &ops::reshape(&gathered, used.shape())?,
        super::write::Place::within(used, source.layout),
    )
}

pub(crate) fn scatter(input: &Tensor, dim: i64, index: &Tensor, src: &Argument) -> Result<Tensor> {
    let src = match src {
        Argument::Tensor(tensor) => tensor.clone(),
        number => ops::expand(&written(number, input)?, index.shape())?,
    };
    ops::scatter_tensor(input, dim, index, &src)
}

/// A vector of indices, repeated to the shape of `input` with as many along `dim`.
pub(crate) fn spread_index(index: &Tensor, input: &Tensor, dim: usize) -> Result<Tensor> {
    let mut sizes = Dims::from_slice(input.shape());
    let along: Dims =
        (0..sizes.len()).map(|other| if other == dim { index.numel() } else { 1 }).collect();
    if let Some(size) = sizes.get_mut(dim) {
        *size = index.numel();
    }
    shape::check_limits(&sizes)?;
    let viewed = index.array();
    let vector = index.alias(&viewed, viewed.reshape(&along));
    Ok(Tensor::in_place(
        vector.storage().clone(),
        vector.layout().broadcast(&sizes),
        History::default,
    ))
}

pub(crate) fn index_select(input: &Tensor, dim: i64, index: &Tensor) -> Result<Tensor> {
    ensure!(index.ndim() <= 1, "the index is {}, but must be a vector", index.meta());
    ops::gather(input, dim, &spread_index(index, input, shape::dim(dim, input.shape())?)?)
}

pub(crate) fn embedding(
    weight: &Tensor,
    input: &Tensor,
    padding_idx: Option<i64>,
) -> Result<Tensor> {
    let &[count, width] = weight.shape() else {
        return Err(refusal!("the weight is {}, but must be a matrix", weight.meta()));
    };
    let is_vector = input.ndim() == 1;
    let names = if is_vector { input.clone() } else { ops::reshape(input, input.numel())? };
    let mut rows = index_select(weight, 0, &names)?;
    if let Some(padding) = padding_idx {
        let padding = shape::wrap(padding, count).ok_or_else(|| {
            refusal!("`padding_idx` is {padding}, but the weight has {count} rows")
        })?;
        rows = ops::where_cond(
            ops::detach(&rows)?,
            &ops::unsqueeze(&ops::eq(&names, padding)?, 1)?,
            &rows,
        )?;
    }
    if is_vector { Ok(rows) } else { ops::reshape(&rows, [input.shape(), &[width]].concat()) }
}

pub(crate) fn masked_fill(input: &Tensor, mask: &Tensor, value: &Argument) -> Result<Tensor> {
    check_single(input, value)?;
    ops::where_cond(ops::cast(&written(value, input)?, input.dtype())?, mask, input)
}

pub(crate) fn nonzero(input: &Array) -> Result<Array> {
    let (bytes, whole) = (input.read()?, Layout::contiguous(input.shape()));
    let found: Vec<_> = (0..whole.numel())
        .filter(|&at| Scalar::read(input.dtype(), &bytes, at).to_bool())
        .collect();
    let coordinates: Vec<i64> = found
        .iter()
        .flat_map(|&at| {
            whole.dims().map(move |(size, stride)| (at / stride as usize % size) as i64)
        })
        .collect();
    Ok(input.runtime().upload(
        DType::I64,
        &[found.len(), whole.rank()],
        bytemuck::cast_slice(&coordinates),
    )?)
}

pub(crate) fn index_add(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    source: &Tensor,
) -> Result<Tensor> {
    ops::scatter_add(input, dim, &super::scatter::spread(input, dim, index, Some(source))?, source)
}

pub(crate) fn masked_select(input: &Tensor, mask: &Tensor) -> Result<Tensor> {
    let shape = shape::broadcast(input.shape(), mask.shape())
        .map_err(|_| refusal!("cannot broadcast {} with the mask {}", input.meta(), mask.meta()))?;
    let flat = |tensor: &Tensor| ops::flatten(&ops::expand(tensor, &shape[..])?, 0, -1);
    index_select(&flat(input)?, 0, &ops::squeeze(&ops::nonzero(&flat(mask)?)?, 1)?)
}

pub(crate) fn one_hot(input: &Tensor, num_classes: i64) -> Result<Tensor> {
    let classes = if num_classes == -1 {
        ensure!(input.numel() > 0, "{} has no labels to count the classes from", input.meta());
        ops::cast(&ops::amax(input, ..)?, DType::I64)?.try_item::<i64>()?.saturating_add(1).max(1)
    } else {
        num_classes
    };
    ensure!(classes > 0, "`num_classes` is {classes}, but must be positive or -1");
    shape::check_limits(&[input.shape(), &[classes as usize]].concat())?;
    let labels =
        checked(&input.array(), 0..classes, None)?.reshape(&[input.shape(), &[1]].concat());
    let hot = labels.binary(BinaryOp::Eq, &labels.runtime().iota(&[classes as usize]));
    Ok(Tensor::from_array(hot.cast(DType::I64)))
}
