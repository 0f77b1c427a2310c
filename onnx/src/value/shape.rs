//! Checks of the sizes and axes that a model names.

use gradloom::Result;

use crate::error::{ensure, refusal};

/// The most entries of a table that an op reads or builds on the host, such as a list of positions.
const MOST_ENTRIES: usize = 1 << 24;

/// The number of elements, if a tensor can have this shape.
pub(crate) fn count(shape: &[usize]) -> Result<usize> {
    ensure!(shape.len() <= 32, "a tensor can have at most 32 dimensions, not {}", shape.len());
    let bound = shape.iter().try_fold(1usize, |product, &size| product.checked_mul(size.max(1)));
    ensure!(
        bound.is_some_and(|bound| bound as u64 <= 1 << 40),
        "the shape {shape:?} is too large: a tensor can have at most 2^40 elements"
    );
    Ok(shape.iter().product())
}

/// The entries of a table of this shape, if the host should hold so many.
pub(crate) fn entries(shape: &[usize]) -> Result<usize> {
    let entries = count(shape)?;
    ensure!(
        entries <= MOST_ENTRIES,
        "it needs {entries} numbers on the host, but may have {MOST_ENTRIES}"
    );
    Ok(entries)
}

/// A size, or a count of something.
pub(crate) fn size(given: i64) -> Result<usize> {
    let size = usize::try_from(given).map_err(|_| refusal!("the size {given} is negative"))?;
    count(&[size])
}

/// A shape.
pub(crate) fn sizes(given: &[i64]) -> Result<Vec<usize>> {
    ensure!(given.len() <= 32, "a tensor can have at most 32 dimensions, not {}", given.len());
    let shape = given.iter().map(|&it| size(it)).collect::<Result<Vec<_>>>()?;
    count(&shape).map(|_| shape)
}

/// A position among `count` that may count from the end.
pub(crate) fn position(given: i64, count: usize) -> Option<usize> {
    let wrapped = if given < 0 { given + count as i64 } else { given };
    usize::try_from(wrapped).ok().filter(|&wrapped| wrapped < count)
}

pub(crate) fn axis(given: i64, rank: usize) -> Result<usize> {
    position(given, rank)
        .ok_or_else(|| refusal!("the axis {given} is out of range for {rank} dimensions"))
}

/// Distinct axes, in the order given.
pub(crate) fn axes(given: &[i64], rank: usize) -> Result<Vec<usize>> {
    let mut axes = Vec::new();
    for &listed in given {
        let axis = axis(listed, rank)?;
        ensure!(!axes.contains(&axis), "the axis {axis} is named twice");
        axes.push(axis);
    }
    Ok(axes)
}

/// The sizes of a shape that must have `N`.
pub(crate) fn dims<const N: usize>(shape: &[usize]) -> Result<[usize; N]> {
    shape.try_into().map_err(|_| refusal!("the shape {shape:?} must have {N} dimensions"))
}

/// The shape that two broadcast to.
pub(crate) fn broadcast(a: &[usize], b: &[usize]) -> Result<Vec<usize>> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut shape = long.to_vec();
    for (size, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        ensure!(*size == other || *size == 1 || other == 1, "cannot broadcast {a:?} with {b:?}");
        if *size == 1 {
            *size = other;
        }
    }
    count(&shape).map(|_| shape)
}

/// The shape of a vector of `size` that lies along one axis of `rank`.
pub(crate) fn along(axis: usize, size: usize, rank: usize) -> Vec<usize> {
    (0..rank).map(|at| if at == axis { size } else { 1 }).collect()
}

/// A shape with the size of one axis changed.
pub(crate) fn resized(shape: &[usize], axis: usize, size: usize) -> Vec<usize> {
    [&shape[..axis], &[size], &shape[axis + 1..]].concat()
}
