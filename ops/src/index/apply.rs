//! An index as ops: views for its plain items, then one gather or scatter for its tensors.

use gradloom_kernel::{BinaryOp, DType, Dims};

use super::Index;
use crate::{
    Ints, Result, Tensor,
    arguments::Argument,
    call::check_devices,
    error::{ensure, refusal},
    generated as ops,
    rules::{
        create::check_countable,
        index::{checked, spread_index},
    },
    shape,
};

/// A view, and the index tensors that remain, each with the first dimension that it applies to.
struct Viewed {
    view: Tensor,
    tensors: Vec<(usize, Tensor)>,
}

/// How many dimensions an item applies to.
fn width(item: &Index) -> usize {
    match item {
        Index::NewAxis | Index::Ellipsis => 0,
        Index::Tensor(mask) if mask.dtype() == DType::Bool => mask.ndim(),
        _ => 1,
    }
}

fn view(input: &Tensor, items: Vec<Index>) -> Result<Viewed> {
    let used: usize = items.iter().map(width).sum();
    ensure!(
        used <= input.ndim(),
        "{} has {} dimensions, but the index is for {used}",
        input.meta(),
        input.ndim()
    );
    ensure!(
        items.iter().filter(|item| matches!(item, Index::Ellipsis)).count() <= 1,
        "an index can have only one ellipsis"
    );
    let (mut view, mut tensors, mut dim) = (input.clone(), Vec::new(), 0);
    for item in items {
        let taken = width(&item);
        match item {
            Index::At(position) => view = ops::select(&view, dim, position)?,
            Index::Slice(None, None, 1) => dim += 1,
            Index::Slice(start, end, step) => {
                (view, dim) = (ops::slice(&view, dim, start, end, step)?, dim + 1)
            }
            Index::NewAxis => (view, dim) = (ops::unsqueeze(&view, dim)?, dim + 1),
            Index::Ellipsis => dim += input.ndim() - used,
            Index::Tensor(index) => {
                check_devices([input, &index].into_iter())?;
                let fits = match index.dtype() {
                    DType::Bool => taken > 0 && view.shape()[dim..].starts_with(index.shape()),
                    other => matches!(other, DType::I64 | DType::I32),
                };
                ensure!(
                    fits,
                    "{} is neither integer positions nor a mask in the shape of what it indexes in {}",
                    index.meta(),
                    input.meta()
                );
                tensors.push((dim, index));
                dim += taken;
            }
        }
    }
    Ok(Viewed { view, tensors })
}

/// The index tensors as one vector of positions along one dimension.
struct Flattened {
    /// The view with the indexed dimensions side by side: where they were if they were so, else first.
    moved: Tensor,
    /// That, with those dimensions merged into `dim`.
    merged: Tensor,
    dim: usize,
    positions: Tensor,
    /// The shape of what the index picks.
    picked: Vec<usize>,
}

fn flatten(Viewed { view, tensors }: Viewed) -> Result<Flattened> {
    let (mut dims, mut indices) = (Dims::new(), Vec::new());
    for (dim, index) in tensors {
        let columns = if index.dtype() == DType::Bool {
            ops::unbind(&ops::nonzero(&index)?, 1)?
        } else {
            vec![index]
        };
        dims.extend(dim..dim + columns.len());
        indices.extend(columns);
    }
    let shape = indices
        .iter()
        .try_fold(Dims::new(), |shape, index| shape::broadcast(&shape, index.shape()));
    let shape = shape.map_err(|(a, b)| {
        refusal!("the index tensors do not broadcast: the sizes {a} and {b} differ")
    })?;
    check_countable(&dims.iter().map(|&dim| view.shape()[dim]).collect::<Dims>())?;
    let runtime = &view.device().0;
    let mut positions = runtime.constant(0.into(), DType::I32, &[]);
    for (&dim, index) in dims.iter().zip(&indices) {
        let size = view.shape()[dim] as i64;
        let (index, size) = (
            checked(&index.array(), -size..size, None)?,
            runtime.parameter(size.into(), DType::I32, &[]),
        );
        let wrapped = index
            .binary(BinaryOp::Lt, &index.constant(0))
            .select(&index.binary(BinaryOp::Add, &size), &index);
        positions = positions.binary(BinaryOp::Mul, &size).binary(BinaryOp::Add, &wrapped);
    }
    let dim = if dims[dims.len() - 1] - dims[0] < dims.len() { dims[0] } else { 0 };
    let moved = ops::movedim(&view, &dims[..], (dim..dim + dims.len()).collect::<Ints>())?;
    Ok(Flattened {
        merged: ops::flatten(&moved, dim, dim + dims.len() - 1)?,
        picked: [&moved.shape()[..dim], &shape, &moved.shape()[dim + dims.len()..]].concat(),
        positions: Tensor::from_array(positions.reshape(&[shape.iter().product()])),
        moved,
        dim,
    })
}

pub(super) fn read(input: &Tensor, items: Vec<Index>) -> Result<Tensor> {
    let viewed = view(input, items)?;
    if viewed.tensors.is_empty() {
        return if viewed.view.is(input) {
            ops::reshape(input, input.shape())
        } else {
            Ok(viewed.view)
        };
    }
    let Flattened { merged, dim, positions, picked, .. } = flatten(viewed)?;
    ops::reshape(&ops::index_select(&merged, dim, &positions)?, picked)
}

/// `value` as a tensor of `shape`. As in PyTorch, it may have extra leading sizes of 1.
fn fitted(value: Argument, like: &Tensor, shape: &[usize]) -> Result<Tensor> {
    let value = ops::cast(
        &ops::to_device(&value.into_tensor(like.dtype(), like.device()), like.device())?,
        like.dtype(),
    )?;
    let (extra, own) = value.shape().split_at(value.ndim().saturating_sub(shape.len()));
    let fits = extra.iter().all(|&size| size == 1) && shape::broadcasts_to(own, shape);
    ensure!(fits, "cannot broadcast {} to the shape {shape:?} that the index picks", value.meta());
    ops::expand(&ops::reshape(&value, own)?, shape)
}

pub(super) fn write(input: &Tensor, items: Vec<Index>, value: Argument) -> Result<()> {
    let viewed = view(input, items)?;
    let target = &viewed.view;
    match &viewed.tensors[..] {
        [] => ops::copy_(target, fitted(value, target, target.shape())?),
        // One number under one mask needs no read.
        [(dim, mask)]
            if mask.dtype() == DType::Bool
                && value.tensor().is_none_or(|value| value.ndim() == 0) =>
        {
            let mask = ops::reshape(
                mask,
                [mask.shape(), &vec![1; target.ndim() - dim - mask.ndim()]].concat(),
            )?;
            ops::copy_(target, ops::masked_fill(target, &mask, fitted(value, target, &[])?)?)
        }
        _ => {
            let Flattened { moved, merged, dim, positions, picked } = flatten(viewed)?;
            let index = spread_index(&positions, &merged, dim)?;
            let source = ops::reshape(&fitted(value, &merged, &picked)?, index.shape())?;
            ops::copy_(
                &moved,
                ops::reshape(&ops::scatter(&merged, dim, &index, &source)?, moved.shape())?,
            )
        }
    }
}
