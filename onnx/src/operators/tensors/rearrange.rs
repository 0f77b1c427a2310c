//! Joining, splitting, repeating and reordering.

use gradloom::{Result, ops};

use crate::{
    error::ensure,
    graph::{Attributes, Call, Kernel},
    operators::{ANY, Operator, many, one, op},
    value::{Data, Value, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Concat", 1..=ANY, |it| {
        let axis = it.required("axis", Attributes::optional_int)?;
        one(move |call| Data::cat(&call.all()?, axis))
    }),
    op("Split", 1..=2, split).settings_from(1),
    op("Tile", 2..=2, |_| one(tile)).settings_from(1),
    op("DepthToSpace", 1..=1, depth_to_space),
    op("SpaceToDepth", 1..=1, space_to_depth),
    op("Trilu", 1..=2, triangle).settings_from(1),
    op("ReverseSequence", 2..=2, reverse_sequences).settings_from(1),
];

/// Consecutive parts of an axis, which they fill.
pub(in crate::operators) fn parts(x: &Data, axis: usize, sizes: &[i64]) -> Result<Vec<Data>> {
    let sizes = sizes.iter().map(|&size| shape::size(size)).collect::<Result<Vec<_>>>()?;
    let total = sizes.iter().fold(0usize, |total, &size| total.saturating_add(size));
    ensure!(total == x.shape()[axis], "parts of {total} in all do not fill the axis {axis} of {x}");
    let mut end = 0;
    let part = |size| {
        end += size;
        x.slice(axis, end - size, size, 1)
    };
    sizes.into_iter().map(part).collect()
}

fn split(attributes: &Attributes) -> Result<Kernel> {
    let (axis, listed) = (attributes.int("axis", 0)?, attributes.ints("split")?);
    let count = attributes.count("num_outputs")?;
    ensure!(attributes.outputs > 0, "it has no outputs");
    many(move |call| {
        let x = call.data(0)?;
        let axis = x.axis(axis)?;
        let equal = || {
            let (size, count) = (x.shape()[axis], count.unwrap_or(call.outputs()));
            let each = size.div_ceil(count);
            (0..count).map(|at| size.saturating_sub(at * each).min(each) as i64).collect()
        };
        let sizes =
            call.ints_or(1, listed.as_deref())?.filter(|it| !it.is_empty()).unwrap_or_else(equal);
        Ok(parts(x, axis, &sizes)?.into_iter().map(Value::from).collect())
    })
}

fn tile(call: &Call) -> Result<Data> {
    let (mut x, repeats) = (call.data(0)?.clone(), shape::sizes(&call.data(1)?.ints()?)?);
    ensure!(repeats.len() == x.rank(), "{x} needs a count for each axis, but has {repeats:?}");
    for (axis, count) in repeats.into_iter().enumerate().filter(|(_, count)| *count != 1) {
        let shape = x.shape().to_vec();
        let with = |count| [&shape[..axis], &[count], &shape[axis..]].concat();
        let repeated = x.reshape(&with(1))?.expand(&with(count))?;
        x = repeated.reshape(&shape::resized(&shape, axis, shape[axis] * count))?;
    }
    Ok(x)
}

/// The size of a block, and whether the depth comes first among a block's channels.
fn blocks(attributes: &Attributes) -> Result<(usize, bool)> {
    let size = attributes.required("blocksize", Attributes::count)?;
    Ok((size, attributes.choice("mode", &[("DCR", false), ("CRD", true)])?))
}

fn depth_to_space(attributes: &Attributes) -> Result<Kernel> {
    let (block, is_depth_first) = blocks(attributes)?;
    one(move |call| {
        let x = call.data(0)?;
        let [batch, channels, height, width] = shape::dims(x.shape())?;
        let depth = channels / block / block;
        let moved = match is_depth_first {
            true => x
                .reshape(&[batch, depth, block, block, height, width])?
                .permute(&[0, 1, 4, 2, 5, 3])?,
            false => x
                .reshape(&[batch, block, block, depth, height, width])?
                .permute(&[0, 3, 4, 1, 5, 2])?,
        };
        moved.reshape(&[batch, depth, height * block, width * block])
    })
}

fn space_to_depth(attributes: &Attributes) -> Result<Kernel> {
    let (block, is_depth_first) = blocks(attributes)?;
    one(move |call| {
        let x = call.data(0)?;
        let [batch, depth, height, width] = shape::dims(x.shape())?;
        let (height, width) = (height / block, width / block);
        let order = if is_depth_first { [0, 1, 3, 5, 2, 4] } else { [0, 3, 5, 1, 2, 4] };
        let moved = x.reshape(&[batch, depth, height, block, width, block])?.permute(&order)?;
        moved.reshape(&[batch, depth * block * block, height, width])
    })
}

fn triangle(attributes: &Attributes) -> Result<Kernel> {
    let is_upper = attributes.flag("upper", true)?;
    one(move |call| {
        let (x, diagonal) = (call.data(0)?, call.optional_int(1)?.unwrap_or(0));
        let keep = if is_upper { ops::triu } else { ops::tril };
        Ok(Data::held(x.ty, keep(&x.bits()?, diagonal)?))
    })
}

fn reverse_sequences(attributes: &Attributes) -> Result<Kernel> {
    let axes = (attributes.int("batch_axis", 1)?, attributes.int("time_axis", 0)?);
    ensure!(matches!(axes, (0, 1) | (1, 0)), "the axes of the batch and of time must be 0 and 1");
    one(move |call| {
        let x = call.data(0)?;
        let (batch, time) = (x.axis(axes.0)?, x.axis(axes.1)?);
        let along = |axis| shape::along(axis, x.shape()[axis], x.rank());
        let lengths = call.data(1)?.reshape(&along(batch))?.tensor()?;
        let steps = ops::reshape(&ops::arange(x.shape()[time])?, along(time))?;
        let mirrored = ops::sub(ops::sub(&lengths, 1)?, &steps)?;
        let sources = ops::where_cond(mirrored, &ops::lt(&steps, lengths)?, &steps)?;
        Ok(Data::held(x.ty, ops::gather(&x.bits()?, time, &ops::expand(&sources, x.shape())?)?))
    })
}
