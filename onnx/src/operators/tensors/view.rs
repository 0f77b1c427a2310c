//! Shapes, and the ops that give the same elements or some of them in another shape.

use gradloom::Result;

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Identity", 1..=1, |_| one(|call| Ok(call.value(0).clone()))),
    op("Shape", 1..=1, sizes).settings_from(0),
    op("Size", 1..=1, |_| one(|call| Ok(Data::scalar(Type::I64, call.data(0)?.numel()))))
        .settings_from(0),
    op("Reshape", 2..=2, reshape).settings_from(1),
    op("Flatten", 1..=1, flatten),
    op("Squeeze", 1..=2, squeeze).settings_from(1),
    op("Unsqueeze", 1..=2, unsqueeze).settings_from(1),
    op("Transpose", 1..=1, transpose),
    op("Expand", 2..=2, |_| one(expand)).settings_from(1),
    op("Slice", 1..=5, slice).settings_from(1),
];

fn sizes(attributes: &Attributes) -> Result<Kernel> {
    let bounds = [attributes.int("start", 0)?, attributes.int("end", i64::MAX)?];
    one(move |call| {
        let shape = call.data(0)?.shape();
        let rank = shape.len() as i64;
        let [start, end] =
            bounds.map(|it| (if it < 0 { it + rank } else { it }).clamp(0, rank) as usize);
        let sizes = &shape[start..end.max(start)];
        Data::new(Type::I64, &[sizes.len()], sizes.iter().copied())
    })
}

fn reshape(attributes: &Attributes) -> Result<Kernel> {
    let allows_zero = attributes.flag("allowzero", false)?;
    one(move |call| {
        let (x, given) = (call.data(0)?, call.data(1)?.ints()?);
        let unfit = || refusal!("cannot reshape {x} to {:?}", &given[..given.len().min(33)]);
        let size = |(at, &size): (usize, &i64)| match size {
            0 if !allows_zero => x.shape().get(at).copied().ok_or_else(unfit),
            -1 => Ok(1),
            _ => shape::size(size),
        };
        let mut shape = given.iter().enumerate().map(size).collect::<Result<Vec<_>>>()?;
        if let Some(free) = given.iter().position(|&size| size == -1) {
            let others = shape::count(&shape)?;
            if others == 0 || given[free + 1..].contains(&-1) || !x.numel().is_multiple_of(others) {
                return Err(unfit());
            }
            shape[free] = x.numel() / others;
        }
        x.reshape(&shape)
    })
}

fn flatten(attributes: &Attributes) -> Result<Kernel> {
    let given = attributes.int("axis", 1)?;
    one(move |call| {
        let x = call.data(0)?;
        let axis = if given == x.rank() as i64 { x.rank() } else { x.axis(given)? };
        let (rows, columns) = x.shape().split_at(axis);
        x.reshape(&[rows.iter().product(), columns.iter().product()])
    })
}

fn squeeze(attributes: &Attributes) -> Result<Kernel> {
    let listed = attributes.ints("axes")?;
    one(move |call| {
        let x = call.data(0)?;
        let axes = match call.ints_or(1, listed.as_deref())? {
            Some(axes) => shape::axes(&axes, x.rank())?,
            None => (0..x.rank()).filter(|&axis| x.shape()[axis] == 1).collect(),
        };
        ensure!(
            axes.iter().all(|&it| x.shape()[it] == 1),
            "cannot squeeze the axes {axes:?} of {x}"
        );
        let kept = (0..x.rank()).filter(|axis| !axes.contains(axis));
        x.reshape(&Vec::from_iter(kept.map(|axis| x.shape()[axis])))
    })
}

fn unsqueeze(attributes: &Attributes) -> Result<Kernel> {
    let listed = attributes.ints("axes")?;
    ensure!(listed.is_some() || attributes.inputs == 2, "it has no axes");
    one(move |call| {
        let (x, axes) = (call.data(0)?, call.ints_or(1, listed.as_deref())?.unwrap_or_default());
        ensure!(axes.len() <= 32, "a tensor can have at most 32 dimensions");
        let (mut axes, mut shape) =
            (shape::axes(&axes, x.rank() + axes.len())?, x.shape().to_vec());
        axes.sort_unstable();
        axes.into_iter().for_each(|axis| shape.insert(axis, 1));
        x.reshape(&shape)
    })
}

fn transpose(attributes: &Attributes) -> Result<Kernel> {
    let listed = attributes.ints("perm")?;
    one(move |call| {
        let x = call.data(0)?;
        let order = match &listed {
            Some(order) => shape::axes(order, x.rank())?,
            None => (0..x.rank()).rev().collect(),
        };
        ensure!(order.len() == x.rank(), "{order:?} is not an order of the axes of {x}");
        x.permute(&order)
    })
}

fn expand(call: &Call) -> Result<Data> {
    let x = call.data(0)?;
    x.expand(&shape::broadcast(x.shape(), &shape::sizes(&call.data(1)?.ints()?)?)?)
}

/// The first position and the number of positions that `start:end:step` picks among `size`.
fn span(size: usize, [start, end, step]: [i64; 3]) -> (usize, usize) {
    let size = size as i64;
    let [start, end] = [start, end].map(|it| if it < 0 { it + size } else { it });
    let (start, distance) = match step {
        1.. => (start.clamp(0, size), end.clamp(0, size) - start.clamp(0, size)),
        _ if size == 0 => (0, 0),
        _ => (start.clamp(0, size - 1), start.clamp(0, size - 1) - end.clamp(-1, size - 1)),
    };
    (start as usize, (distance.max(0) as u64).div_ceil(step.unsigned_abs()) as usize)
}

fn slice(attributes: &Attributes) -> Result<Kernel> {
    let listed = [attributes.ints("starts")?, attributes.ints("ends")?, attributes.ints("axes")?];
    one(move |call| {
        let mut x = call.data(0)?.clone();
        let list = |at: usize| call.ints_or(1 + at, listed.get(at).and_then(Option::as_deref));
        let (Some(starts), Some(ends)) = (list(0)?, list(1)?) else {
            return Err(refusal!("it needs starts and ends"));
        };
        let axes = list(2)?.unwrap_or_else(|| (0..starts.len() as i64).collect());
        let steps = list(3)?.unwrap_or_else(|| vec![1; starts.len()]);
        ensure!(
            [ends.len(), axes.len(), steps.len()] == [starts.len(); 3] && !steps.contains(&0),
            "it needs as many starts, ends, axes and steps, and no step of 0"
        );
        for (at, axis) in shape::axes(&axes, x.rank())?.into_iter().enumerate() {
            let (start, count) = span(x.shape()[axis], [starts[at], ends[at], steps[at]]);
            x = x.slice(axis, start, count, steps[at])?;
        }
        Ok(x)
    })
}
