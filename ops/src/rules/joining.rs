//! Joins and rearrangements that are made of other ops.

use gradloom_kernel::{Dims, Scalar};

use crate::generated::Indexing;
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

pub(crate) fn broadcast_shape<'a>(tensors: impl IntoIterator<Item = &'a Tensor>) -> Result<Dims> {
    tensors.into_iter().try_fold(Dims::new(), |shape, tensor| {
        shape::broadcast(&shape, tensor.shape()).map_err(|_| {
            refusal!("cannot broadcast {} with the shape {:?}", tensor.meta(), &shape[..])
        })
    })
}

pub(crate) fn broadcast_tensors(tensors: &[Tensor]) -> Result<Vec<Tensor>> {
    let shape = broadcast_shape(tensors)?;
    tensors.iter().map(|tensor| ops::expand(tensor, &shape[..])).collect()
}

pub(crate) fn meshgrid(tensors: &[Tensor], indexing: Indexing) -> Result<Vec<Tensor>> {
    let is_swapped = indexing == Indexing::Xy && tensors.len() > 1;
    let along = |(at, vector): (usize, &Tensor)| {
        ensure!(vector.ndim() <= 1, "{} is not a vector", vector.meta());
        let mut sizes = vec![1; tensors.len()];
        sizes[if is_swapped && at < 2 { 1 - at } else { at }] = vector.numel();
        ops::reshape(vector, sizes)
    };
    broadcast_tensors(&tensors.iter().enumerate().map(along).collect::<Result<Vec<_>>>()?)
}

/// Joins tensors along `dim`. `widen` gives another shape to one that has too few dimensions.
fn join(tensors: &[Tensor], dim: i64, widen: fn(&[usize]) -> Vec<usize>) -> Result<Tensor> {
    let parts = tensors.iter().map(|tensor| ops::reshape(tensor, widen(tensor.shape())));
    ops::cat(parts.collect::<Result<Vec<_>>>()?, dim)
}

/// A shape with leading ones, so that it has at least `rank` dimensions.
pub(crate) fn at_least(shape: &[usize], rank: usize) -> Vec<usize> {
    [&vec![1; rank.saturating_sub(shape.len())], shape].concat()
}

pub(crate) fn hstack(tensors: &[Tensor]) -> Result<Tensor> {
    join(tensors, tensors.iter().any(|it| it.ndim() > 1).into(), |shape| at_least(shape, 1))
}

pub(crate) fn vstack(tensors: &[Tensor]) -> Result<Tensor> {
    join(tensors, 0, |shape| at_least(shape, 2))
}

pub(crate) fn dstack(tensors: &[Tensor]) -> Result<Tensor> {
    join(tensors, 2, |shape| {
        if shape.len() < 3 { [at_least(shape, 2), vec![1]].concat() } else { shape.into() }
    })
}

pub(crate) fn column_stack(tensors: &[Tensor]) -> Result<Tensor> {
    join(
        tensors,
        1,
        |shape| if shape.len() < 2 { vec![shape.iter().product(), 1] } else { shape.into() },
    )
}

pub(crate) fn block_diag(tensors: &[Tensor]) -> Result<Tensor> {
    let width = |block: &Tensor| block.shape().last().copied().unwrap_or(1);
    let (total, mut before, mut rows) = (tensors.iter().map(width).sum::<usize>(), 0, Vec::new());
    for block in tensors {
        ensure!(block.ndim() <= 2, "{} has more than two dimensions", block.meta());
        let matrix = ops::reshape(block, at_least(block.shape(), 2))?;
        rows.push(ops::pad(&matrix, [before, total - before - width(block)])?);
        before += width(block);
    }
    ops::cat(rows, 0)
}

pub(crate) fn pad_sequence(
    sequences: &[Tensor],
    batch_first: bool,
    value: Scalar,
) -> Result<Tensor> {
    let longest = sequences.iter().filter_map(|it| it.shape().first()).max().copied().unwrap_or(0);
    let padded = |sequence: &Tensor| {
        ensure!(sequence.ndim() > 0, "{} is not a sequence", sequence.meta());
        let margins =
            [vec![0; 2 * sequence.ndim() - 1], vec![longest - sequence.shape()[0]]].concat();
        ops::pad_with(sequence, margins, ops::PadOptions::new().value(value))
    };
    ops::stack(sequences.iter().map(padded).collect::<Result<Vec<_>>>()?, i64::from(!batch_first))
}

pub(crate) fn tile(input: &Tensor, dims: &Ints) -> Result<Tensor> {
    ops::repeat(input, at_least(&shape::sizes(dims)?, input.ndim()))
}

pub(crate) fn rot90(input: &Tensor, k: i64, dims: &Ints) -> Result<Tensor> {
    let [first, second] = shape::dims(dims, input.shape())?[..] else {
        return Err(refusal!("`dims` is {dims:?}, but must be two dimensions of {}", input.meta()));
    };
    let turned = |flipped: usize| ops::flip(&ops::transpose(input, first, second)?, flipped);
    match k.rem_euclid(4) {
        0 => ops::copy(input),
        1 => turned(first),
        2 => ops::flip(input, dims),
        _ => turned(second),
    }
}

pub(crate) fn diag(input: &Tensor, diagonal: i64) -> Result<Tensor> {
    match input.ndim() {
        1 => ops::diag_embed_with(input, ops::DiagEmbedOptions::new().offset(diagonal)),
        2 => ops::copy(&ops::diagonal_with(input, ops::DiagonalOptions::new().offset(diagonal))?),
        _ => Err(refusal!("{} is neither a vector nor a matrix", input.meta())),
    }
}

pub(crate) fn pixel_unshuffle(input: &Tensor, downscale_factor: i64) -> Result<Tensor> {
    let &[ref leading @ .., channels, height, width] = input.shape() else {
        return Err(refusal!("{} must be [.., channels, height, width]", input.meta()));
    };
    let side = usize::from(u16::try_from(downscale_factor).unwrap_or(0));
    ensure!(
        side > 0 && height % side == 0 && width % side == 0,
        "squares with a side of {downscale_factor} do not tile {}",
        input.meta()
    );
    let (rows, columns) = (height / side, width / side);
    let split = ops::reshape(input, [leading, &[channels, rows, side, columns, side]].concat())?;
    let moved = ops::copy(&ops::movedim(&split, [-3, -1], [-4, -3])?)?;
    ops::reshape(&moved, [leading, &[channels.saturating_mul(side * side), rows, columns]].concat())
}

pub(crate) fn channel_shuffle(input: &Tensor, groups: i64) -> Result<Tensor> {
    let channels = input.shape()[shape::existing_dim(1, input.shape())?] as i64;
    ensure!(
        groups > 0 && channels % groups == 0,
        "{channels} channels cannot form {groups} groups"
    );
    let grouped = ops::unflatten(input, 1, [groups, channels / groups])?;
    ops::flatten(&ops::copy(&ops::transpose(&grouped, 1, 2)?)?, 1, 2)
}
