//! Reading elements by their positions.

use gradloom::{DType, Result, Tensor, ops};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Gather", 2..=2, gather),
    op("GatherElements", 2..=2, gather_elements),
    op("GatherND", 2..=2, gather_nd),
    op("Compress", 2..=2, compress),
    op("NonZero", 1..=1, |_| one(nonzero)),
];

fn integers(indices: &Data) -> Result<Tensor> {
    ensure!(indices.ty.dtype().is_integer(), "the indices are {indices}, but must be integers");
    ops::cast(&indices.tensor()?, DType::I64)
}

fn from_start(indices: &Tensor, size: usize) -> Result<Tensor> {
    ops::where_cond(ops::add(indices, size)?, &ops::lt(indices, 0)?, indices)
}

/// Positions among `size`, of which a negative one counts from the end. The op that takes them checks their range.
pub(super) fn positions(indices: &Data, size: usize) -> Result<Tensor> {
    from_start(&integers(indices)?, size)
}

/// The row-major position among `sizes` of each tuple along the last axis, and -1 for one that is out of range.
pub(super) fn flat_positions(tuples: &Data, sizes: &[usize]) -> Result<Tensor> {
    let tuples = integers(tuples)?;
    let mut flat = ops::new_zeros(&tuples, &tuples.shape()[..tuples.ndim() - 1])?;
    let mut is_outside = ops::cast(&flat, DType::Bool)?;
    for (at, &size) in sizes.iter().enumerate() {
        let own = from_start(&ops::select(&tuples, -1, at)?, size)?;
        is_outside =
            ops::logical_or(is_outside, ops::logical_or(ops::lt(&own, 0)?, ops::ge(&own, size)?)?)?;
        flat = ops::add(ops::mul(flat, size)?, own)?;
    }
    ops::masked_fill(&flat, &is_outside, -1)
}

fn gather(attributes: &Attributes) -> Result<Kernel> {
    let axis = attributes.int("axis", 0)?;
    one(move |call| {
        let (x, indices) = (call.data(0)?, call.data(1)?);
        let axis = x.axis(axis)?;
        let size = x.shape()[axis];
        let picked = if indices.host().is_some() {
            let outside =
                |index| refusal!("the index {index} is out of range for the axis {axis} of {x}");
            let position = |index| shape::position(index, size).ok_or_else(|| outside(index));
            match indices.ints()?.into_iter().map(position).collect::<Result<Vec<_>>>()?[..] {
                [only] => x.slice(axis, only, 1, 1)?,
                ref positions => x.take(axis, positions)?,
            }
        } else {
            let positions = ops::reshape(&positions(indices, size)?, indices.numel())?;
            Data::held(x.ty, ops::index_select(&x.bits()?, axis, &positions)?)
        };
        picked.reshape(&[&x.shape()[..axis], indices.shape(), &x.shape()[axis + 1..]].concat())
    })
}

fn gather_elements(attributes: &Attributes) -> Result<Kernel> {
    let axis = attributes.int("axis", 0)?;
    one(move |call| {
        let x = call.data(0)?;
        let axis = x.axis(axis)?;
        let positions = positions(call.data(1)?, x.shape()[axis])?;
        Ok(Data::held(x.ty, ops::gather(&x.bits()?, axis, &positions)?))
    })
}

fn gather_nd(attributes: &Attributes) -> Result<Kernel> {
    let batch_dims = shape::size(attributes.int("batch_dims", 0)?)?;
    one(move |call| {
        let (x, tuples) = (call.data(0)?, call.data(1)?);
        let unfit = || refusal!("the indices {tuples} do not fit {x} with {batch_dims} batch axes");
        let (&length, leading) = tuples.shape().split_last().ok_or_else(unfit)?;
        let (batch, inner) = x.shape().split_at_checked(batch_dims).ok_or_else(unfit)?;
        let (indexed, rest) = inner.split_at_checked(length).ok_or_else(unfit)?;
        let picks = leading.strip_prefix(batch).ok_or_else(unfit)?;
        let [batch, rows, picks, width] =
            [batch, indexed, picks, rest].map(|it| it.iter().product::<usize>());
        let flat = ops::reshape(&flat_positions(tuples, indexed)?, [batch, picks, 1])?;
        let table = x.reshape(&[batch, rows, width])?.bits()?;
        let picked = ops::gather(&table, 1, &ops::expand(&flat, [batch, picks, width])?)?;
        Data::held(x.ty, picked).reshape(&[leading, rest].concat())
    })
}

fn compress(attributes: &Attributes) -> Result<Kernel> {
    let axis = attributes.optional_int("axis")?;
    one(move |call| {
        let (x, condition) = (call.data(0)?, call.data(1)?);
        ensure!(condition.rank() == 1, "the condition {condition} must be a vector");
        let x = if axis.is_some() { x.clone() } else { x.reshape(&[x.numel()])? };
        let positions = ops::select(&ops::nonzero(&condition.bits()?)?, 1, 0)?;
        Ok(Data::held(x.ty, ops::index_select(&x.bits()?, x.axis(axis.unwrap_or(0))?, &positions)?))
    })
}

fn nonzero(call: &Call) -> Result<Data> {
    let x = call.data(0)?;
    if let Some(host) = x.host().filter(|_| x.rank() == 1) {
        let found = Vec::from_iter((0..x.numel()).filter(|&at| host.elements[at].to_bool()));
        return Data::new(Type::I64, &[1, found.len()], found);
    }
    Ok(ops::transpose(&ops::nonzero(&x.bits()?)?, 0, 1)?.into())
}
