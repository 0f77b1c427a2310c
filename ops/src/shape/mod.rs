//! Checks on dimensions and sizes that many ops share.

mod lists;

use gradloom_kernel::{Dims, Layout};
use smallvec::{SmallVec, smallvec};

pub use self::lists::{Floats, Int, Ints};
use crate::error::{Result, ensure, refusal};

/// The most dimensions of a tensor.
const MAX_RANK: usize = 32;
/// The most elements of a tensor, with sizes of 0 counted as 1. The sizes that a matrix product
/// runs over then multiply without overflow. Where addresses have 32 bits, its bytes can be counted.
const MAX_ELEMENTS: usize = 1 << if usize::BITS < 64 { 28 } else { 40 };

pub(crate) fn check_limits(shape: &[usize]) -> Result<()> {
    ensure!(
        shape.len() <= MAX_RANK,
        "a tensor can have at most {MAX_RANK} dimensions, not {}",
        shape.len()
    );
    let elements = shape.iter().try_fold(1usize, |product, &size| product.checked_mul(size.max(1)));
    ensure!(
        elements.is_some_and(|n| n <= MAX_ELEMENTS),
        "the shape {shape:?} is too large: a tensor can have at most 2^{} elements",
        MAX_ELEMENTS.ilog2()
    );
    Ok(())
}

/// A shape from the user.
pub(crate) fn sizes(given: &[i64]) -> Result<Dims> {
    let shape: Option<Dims> = given.iter().map(|&size| size.try_into().ok()).collect();
    let shape = shape.ok_or_else(|| refusal!("the shape {given:?} has a negative size"))?;
    check_limits(&shape).map(|()| shape)
}

/// A position among `count` that may count from the end.
pub(crate) fn wrap(position: i64, count: usize) -> Option<usize> {
    let wrapped = if position < 0 { position + count as i64 } else { position };
    usize::try_from(wrapped).ok().filter(|&wrapped| wrapped < count)
}

fn among(dim: i64, count: usize, shape: &[usize]) -> Result<usize> {
    wrap(dim, count).ok_or_else(|| match count {
        0 => refusal!("a tensor with no dimensions has no dimension {dim}"),
        _ => refusal!(
            "dimension {dim} is out of range for the shape {shape:?}: expected -{count} to {}",
            count - 1
        ),
    })
}

/// A dimension of `shape`. A shape with none accepts 0 and -1, and gives 0.
pub(crate) fn dim(dim: i64, shape: &[usize]) -> Result<usize> {
    among(dim, shape.len().max(1), shape)
}

/// A dimension that `shape` really has.
pub(crate) fn existing_dim(dim: i64, shape: &[usize]) -> Result<usize> {
    among(dim, shape.len(), shape)
}

/// The place of a dimension that is to be added to `shape`.
pub(crate) fn new_dim(dim: i64, shape: &[usize]) -> Result<usize> {
    among(dim, shape.len() + 1, shape)
}

/// Distinct dimensions of `shape`, in the order given. A shape with none gives none.
pub(crate) fn dims(given: &Ints, shape: &[usize]) -> Result<Dims> {
    if given.is_all() {
        return Ok((0..shape.len()).collect());
    }
    let mut dims = Dims::new();
    for &listed in given.iter() {
        let dim = dim(listed, shape)?;
        ensure!(!dims.contains(&dim), "{given:?} names dimension {dim} twice");
        dims.push(dim);
    }
    dims.truncate(shape.len());
    Ok(dims)
}

/// The shape that two broadcast to, or the first two sizes that clash.
pub(crate) fn broadcast(a: &[usize], b: &[usize]) -> Result<Dims, (usize, usize)> {
    let mut shape: Dims = smallvec![1; b.len().saturating_sub(a.len())];
    shape.extend_from_slice(a);
    for (size, &other) in shape.iter_mut().rev().zip(b.iter().rev()) {
        match (*size, other) {
            (1, _) => *size = other,
            (own, other) if other != 1 && other != own => return Err((own, other)),
            _ => {}
        }
    }
    Ok(shape)
}

pub(crate) fn broadcasts_to(shape: &[usize], target: &[usize]) -> bool {
    broadcast(shape, target).is_ok_and(|both| both[..] == *target)
}

/// Whether two elements might lie in one place: some step is too short to clear the smaller ones.
pub(crate) fn may_overlap(layout: &Layout) -> bool {
    if layout.is_contiguous() {
        return false;
    }
    let mut dims: SmallVec<[_; 4]> =
        layout.coalesced().iter().map(|&(size, stride)| (stride.unsigned_abs(), size)).collect();
    dims.sort_unstable();
    dims.iter()
        .try_fold(1, |span, &(step, size)| (step >= span).then_some(span + step * (size - 1)))
        .is_none()
}
