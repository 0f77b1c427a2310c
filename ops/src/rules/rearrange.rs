//! Copies that move elements about.

use gradloom_autograd::{Backward, Context, Gradients};
use gradloom_kernel::{BinaryOp, DType, Dims, Layout, Scalar};
use gradloom_runtime::{Array, Origin, is_side_work};
use smallvec::SmallVec;

use super::{
    create::check_countable,
    expr::Expr,
    index::{positions, table},
    slice::diagonal_grad,
    write::Place,
};
use crate::{
    call::{
        arguments::{Argument, literal},
        check_devices,
        edges::Edges,
        gradient, incoming, is_recording,
    },
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

pub(crate) fn flip(input: &Array, dims: &Ints) -> Result<Array> {
    let reverse = |layout: Layout, &dim: &usize| {
        layout.slice(dim, layout.shape()[dim].saturating_sub(1), layout.shape()[dim], -1)
    };
    let flipped =
        input.view(shape::dims(dims, input.shape())?.iter().fold(input.layout.clone(), reverse));
    // Reversed strides would reach the loop, whose plan would then depend on a dataset's coin.
    Ok(if is_side_work() { flipped.dense() } else { flipped })
}

/// Rolls by a gather, so that the shift is a parameter and another shift needs no new plan.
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
    // The size of each dimension divides the number of elements, and no remainder overflows when negated.
    let turn = grad.numel().max(1) as i64;
    ops::roll(grad, shifts.iter().map(|shift| -(shift % turn)).collect::<Ints>(), dims)
}

pub(crate) fn cat(tensors: &[Tensor], dim: i64) -> Result<Tensor> {
    ensure!(!tensors.is_empty(), "there are no tensors to join");
    check_devices(tensors.iter())?;
    let dtype = tensors.iter().map(Tensor::dtype).fold(DType::Bool, DType::promote);
    // As in PyTorch, an empty vector joins with anything.
    let parts: SmallVec<[_; 4]> = tensors.iter().filter(|tensor| tensor.shape() != [0]).collect();
    let Some(first) = parts.first() else { return ops::convert(&tensors[0], dtype) };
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
    shape::check_limits(&sizes)?;
    let cast = |part: &Tensor| {
        let part = if part.dtype() == dtype { part.clone() } else { ops::cast(part, dtype)? };
        let empty = || [&sizes[..dim], &[0], &sizes[dim + 1..]].concat();
        if part.ndim() == sizes.len() { Ok(part) } else { ops::reshape(&part, empty()) }
    };
    let parts = tensors.iter().map(cast).collect::<Result<SmallVec<[_; 4]>>>()?;
    let edges = Edges::of(&parts, || Origin::current().expect("an op is running").location);
    let (mut joined, mut start) = (first.device().0.constant(0.into(), dtype, &sizes), 0);
    for part in &parts {
        let place = joined.layout.slice(dim, start, part.shape()[dim], 1);
        joined.value = Array { value: joined.value, layout: place }.update(part.array());
        start += part.shape()[dim];
    }
    let joined = Tensor::from_array(joined);
    if let Some(edges) = edges {
        edges.connect("CatBackward", CatBackward { dim }, [&joined]);
    }
    Ok(joined)
}

/// Hands each part of a `cat` its slice of the gradient. A formula in a spec cannot, as the number
/// of inputs varies.
struct CatBackward {
    dim: usize,
}

impl Backward<Tensor> for CatBackward {
    fn apply(
        &self,
        context: &Context<'_, Tensor>,
        grads: &[Option<Tensor>],
    ) -> Result<Gradients<Tensor>> {
        let grad = incoming(grads)?;
        let (whole, mut end) = (Layout::contiguous(grad.shape()), grad.shape()[self.dim]);
        let dense = (!is_recording()).then(|| grad.array().dense());
        let mut results = Gradients::from_elem(None, context.node().inputs().len());
        for (input, result) in results.iter_mut().enumerate().rev() {
            let length = context.meta(input).layout.shape()[self.dim];
            end -= length;
            *result = gradient(context.needs(input), || {
                let place = whole.slice(self.dim, end, length, 1);
                match &dense {
                    Some(dense) => Ok(Tensor::from_array(dense.view(place))),
                    None => ops::read_view(grad, Place::within(place, whole.clone())),
                }
            })?;
        }
        Ok(results)
    }

    fn saves(&self) -> bool {
        false
    }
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

/// Views `input` with the first size of each of `dims`, repeats it to the second, and copies that to `merged`.
fn tile(
    input: &Tensor,
    dims: impl Iterator<Item = [usize; 2]>,
    merged: &[usize],
) -> Result<Tensor> {
    shape::check_limits(merged)?;
    let (own, repeated): (Dims, Dims) =
        dims.filter(|&[_, size]| size != 1).map(<(_, _)>::from).unzip();
    let tiled = ops::copy(&ops::expand(&ops::reshape(input, &own[..])?, &repeated[..])?)?;
    ops::reshape(&tiled, merged)
}

pub(crate) fn repeat(input: &Tensor, repeats: &Ints) -> Result<Tensor> {
    let counts = shape::sizes(repeats)?;
    ensure!(
        counts.len() >= input.ndim(),
        "{repeats:?} lacks a count for some dimension of {}",
        input.meta()
    );
    let sizes = [&vec![1; counts.len() - input.ndim()][..], input.shape()].concat();
    let pairs = || counts.iter().copied().zip(sizes.iter().copied());
    let merged: Dims = pairs().map(|(count, size)| count.saturating_mul(size)).collect();
    tile(input, pairs().flat_map(|(count, size)| [[1, count], [size, size]]), &merged)
}

pub(crate) fn repeat_interleave(
    input: &Tensor,
    repeats: &Argument,
    dim: Option<i64>,
) -> Result<Tensor> {
    let input = if dim.is_some() { input.clone() } else { ops::reshape(input, input.numel())? };
    let dim = shape::existing_dim(dim.unwrap_or(0), input.shape())?;
    let counts = match repeats {
        Argument::Number(Scalar::Int(count)) | Argument::Literal(Scalar::Int(count)) => {
            vec![*count]
        }
        Argument::Tensor(counts) if counts.dtype().is_integer() && counts.ndim() <= 1 => {
            ops::cast(counts, DType::I64)?.try_to_vec()?
        }
        _ => return Err(refusal!("`repeats` must be an integer, or a vector of them")),
    };
    ensure!(
        counts.iter().all(|&count| count >= 0),
        "an element cannot be repeated a negative number of times"
    );
    let mut merged = Dims::from_slice(input.shape());
    if let [count] = counts[..] {
        merged[dim] = merged[dim].saturating_mul(count as usize);
        let mut dims: Vec<_> = input.shape().iter().map(|&size| [size; 2]).collect();
        dims.insert(dim + 1, [1, count as usize]);
        return tile(&input, dims.into_iter(), &merged);
    }
    ensure!(
        counts.len() == merged[dim],
        "there are {} counts for {} elements",
        counts.len(),
        merged[dim]
    );
    let total = counts.iter().fold(0usize, |total, &count| total.saturating_add(count as usize));
    let sources = (0i64..)
        .zip(counts)
        .flat_map(|(source, count)| std::iter::repeat_n(source, count as usize));
    ops::index_select(&input, dim, &table(input.device(), &[total], sources)?)
}

/// `input` where `keep(column - row, diagonal)` holds, and zeros elsewhere.
fn triangle(input: &Tensor, diagonal: i64, keep: fn(&Expr, &Expr) -> Expr) -> Result<Tensor> {
    let &[.., rows, columns] = input.shape() else {
        return Err(refusal!("{} must have at least two dimensions", input.meta()));
    };
    check_countable(&[rows.max(columns)])?;
    let runtime = &input.device().0;
    let offsets = Expr(runtime.iota(&[columns])) - Expr(runtime.iota(&[rows, 1]));
    let kept = keep(&offsets, &offsets.parameter(diagonal.clamp(-(rows as i64), columns as i64)));
    ops::where_cond(input, &Tensor::from_array(kept.0), literal(false))
}

pub(crate) fn tril(input: &Tensor, diagonal: i64) -> Result<Tensor> {
    triangle(input, diagonal, |offset, diagonal| offset.at_most(diagonal))
}

pub(crate) fn triu(input: &Tensor, diagonal: i64) -> Result<Tensor> {
    triangle(input, diagonal, |offset, diagonal| offset.at_least(diagonal))
}

pub(crate) fn diag_embed(input: &Tensor, offset: i64, dim1: i64, dim2: i64) -> Result<Tensor> {
    let Some((&length, leading)) = input.shape().split_last() else {
        return Err(refusal!("{} has no dimension to lay along a diagonal", input.meta()));
    };
    let (first, second) =
        (shape::new_dim(dim1, input.shape())?, shape::new_dim(dim2, input.shape())?);
    ensure!(first != second, "`dim1` and `dim2` are both dimension {first}");
    let (side, mut sizes) =
        (length.saturating_add(offset.unsigned_abs() as usize), Dims::from_slice(leading));
    sizes.insert(first.min(second), side);
    sizes.insert(first.max(second), side);
    shape::check_limits(&sizes)?;
    diagonal_grad(input, &sizes, offset, dim1, dim2)
}

pub(crate) fn pixel_shuffle(input: &Tensor, upscale_factor: i64) -> Result<Tensor> {
    let &[ref leading @ .., channels, height, width] = input.shape() else {
        return Err(refusal!("{} must be [.., channels, height, width]", input.meta()));
    };
    let factor = u32::try_from(upscale_factor).unwrap_or(0) as usize;
    let square = factor.saturating_mul(factor);
    ensure!(
        factor > 0 && channels.is_multiple_of(square),
        "the {channels} channels of {} cannot fill squares with a side of {upscale_factor}",
        input.meta()
    );
    let kept = channels / square;
    let split = ops::unflatten(input, -3, [kept, factor, factor])?;
    let shuffled = ops::copy(&ops::movedim(&split, [-4, -3], [-3, -1])?)?;
    ops::reshape(
        &shuffled,
        [leading, &[kept, height.saturating_mul(factor), width.saturating_mul(factor)]].concat(),
    )
}
