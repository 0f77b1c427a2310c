//! An index as ops: views for its plain items, then one gather or scatter for its tensors.

use std::ops::Range;

use gradloom_kernel::{BinaryOp, DType, Dims, Layout};
use gradloom_runtime::Array;

use super::Index;
use crate::{
    call::{
        Call,
        arguments::{Argument, Operand},
        check_devices,
    },
    error::{Result, ensure, refusal},
    generated as ops,
    rules::{
        checks::written,
        create::check_countable,
        index::{checked, spread_index},
    },
    shape::{self, Ints},
    tensor::Tensor,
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

/// What the index tensors pick from a view.
struct Picked {
    /// The view with the indexed dimensions side by side: where they were if they were so, else first.
    /// As in PyTorch, an index with no dimensions has no say in that, like an integer.
    moved: Tensor,
    /// Those dimensions.
    dims: Range<usize>,
    /// For each, checked positions from 0, all as vectors of one length.
    positions: Vec<Array>,
    /// The shape of the result.
    shape: Vec<usize>,
}

impl Picked {
    /// The positions as one vector, where a step along each dimension counts this much.
    fn combined(&self, steps: &[isize]) -> Array {
        let scaled = self.positions.iter().zip(steps).map(|(positions, &step)| {
            positions.binary(
                BinaryOp::Mul,
                &positions.runtime().parameter((step as i64).into(), DType::I32, &[]),
            )
        });
        scaled
            .reduce(|sum, next| sum.binary(BinaryOp::Add, &next))
            .expect("there is an index tensor")
    }

    /// The view with the indexed dimensions merged, which may copy it, and the positions along that one.
    fn merged(&self) -> Result<(Tensor, Tensor)> {
        let positions = self.combined(&Layout::row_major(&self.moved.shape()[self.dims.clone()]));
        Ok((
            ops::flatten(&self.moved, self.dims.start, self.dims.end - 1)?,
            Tensor::from_array(positions),
        ))
    }

    /// A layout over the view's storage whose one dimension has stride 1 and reaches all the indexed
    /// ones, and the positions along it. `None` if `i32` cannot count those.
    fn in_storage(&self) -> Option<(Layout, Array)> {
        let (layout, mut dims) =
            (self.moved.layout(), self.moved.layout().dims().collect::<Vec<_>>());
        let span = Layout::from_dims(dims[self.dims.clone()].iter().copied(), 0).span();
        dims.splice(self.dims.clone(), [(span, 1)]);
        check_countable(&[span]).ok()?;
        Some((
            Layout::from_dims(dims, layout.offset()),
            self.combined(&layout.strides()[self.dims.clone()]),
        ))
    }
}

fn pick(Viewed { view, tensors }: Viewed) -> Result<Picked> {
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
    let mut positions = Vec::new();
    for (&dim, index) in dims.iter().zip(&indices) {
        let size = view.shape()[dim] as i64;
        let (index, size) = (
            checked(&index.array(), -size..size, None)?,
            runtime.parameter(size.into(), DType::I32, &[]),
        );
        let wrapped = index
            .binary(BinaryOp::Lt, &index.constant(0))
            .select(&index.binary(BinaryOp::Add, &size), &index);
        positions.push(wrapped.broadcast(&shape).reshape(&[shape.iter().product()]));
    }
    // For each index, how many dimensions before its own are not indexed.
    let mut places = (0..dims.len()).filter(|&at| indices[at].ndim() > 0).map(|at| dims[at] - at);
    let dim = places.next().filter(|&first| places.all(|place| place == first)).unwrap_or(0);
    let moved = ops::movedim(&view, &dims[..], (dim..dim + dims.len()).collect::<Ints>())?;
    let dims = dim..dim + dims.len();
    let shape = [&moved.shape()[..dims.start], &shape, &moved.shape()[dims.end..]].concat();
    Ok(Picked { moved, dims, positions, shape })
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
    let picked = pick(viewed)?;
    let (merged, positions) = picked.merged()?;
    let result =
        ops::reshape(&ops::index_select(&merged, picked.dims.start, &positions)?, picked.shape)?;
    result.drop_private_base();
    Ok(result)
}

/// `value` as a tensor of `shape`. As in PyTorch, it may have extra leading sizes of 1.
fn fitted(value: Argument, like: &Tensor, shape: &[usize]) -> Result<Tensor> {
    let value = ops::cast(&ops::to_device(&written(&value, like)?, like.device())?, like.dtype())?;
    let (extra, own) = value.shape().split_at(value.ndim().saturating_sub(shape.len()));
    let fits = extra.iter().all(|&size| size == 1) && shape::broadcasts_to(own, shape);
    ensure!(fits, "cannot broadcast {} to the shape {shape:?} that the index picks", value.meta());
    ops::expand(&ops::reshape(&value, own)?, shape)
}

pub(super) fn write(call: &Call, input: &Tensor, items: Vec<Index>, value: Argument) -> Result<()> {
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
            let (value, write) = (fitted(value, target, &[])?, call.write(target)?);
            let filled = ops::masked_fill(&write.current(), &mask, write.before(value.argument()))?;
            write.commit(filled)
        }
        _ => scatter(call, &pick(viewed)?, value),
    }
}

fn scatter(call: &Call, picked: &Picked, value: Argument) -> Result<()> {
    let (target, dim) = (&picked.moved, picked.dims.start);
    let write = call.write(target)?;
    let count = picked.positions[0].layout.numel();
    let shape = [&target.shape()[..dim], &[count], &target.shape()[picked.dims.end..]].concat();
    let source = ops::reshape(&fitted(value, target, &picked.shape)?, &shape)?;
    if !write.is_tracked(&source)
        && !target.is_complex()
        && let Some((layout, positions)) = picked.in_storage()
    {
        let along: Dims =
            (0..shape.len()).map(|other| if other == dim { count } else { 1 }).collect();
        // A copy, since the source may be a view of the target.
        return write.scatter(
            &layout,
            dim,
            &positions.reshape(&along).broadcast(&shape),
            &source.array().dense(),
        );
    }
    let (merged, positions) = picked.merged()?;
    let written = ops::scatter(&merged, dim, &spread_index(&positions, &merged, dim)?, &source)?;
    write.commit(ops::reshape(&written, target.shape())?)
}
