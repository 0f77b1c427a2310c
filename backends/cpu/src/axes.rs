//! Orders and merges a kernel's axes, and divides groups of them into boxes.

use std::{borrow::Cow, ops::Range};

use gradloom_kernel::{IndexMap, Kernel};
use smallvec::SmallVec;

/// A coordinate along each axis of a kernel.
pub type Point = SmallVec<[usize; 8]>;

/// Reorders the axes as `groups` lists them. Two neighbours in a group are merged if every index
/// map steps through them as through one axis. It gives each group's new axes, and leaves the
/// counts in `kernel.kind` for the caller to update. A kernel that does not change is not copied.
pub fn regroup<const N: usize>(
    kernel: &mut Cow<Kernel>,
    groups: [&[usize]; N],
) -> [Range<usize>; N] {
    let (mut kept, mut sizes) = (Point::new(), Point::new());
    let ranges = groups.map(|group| {
        let start = kept.len();
        for &axis in group {
            let (size, mut merges) = (kernel.axes[axis], kept.len() > start);
            if merges {
                let slower = kept[kept.len() - 1];
                kernel.visit_maps(|map| {
                    merges = merges && map.strides[slower] == map.strides[axis] * size as isize;
                });
            }
            let merged = if merges { kept.pop().and(sizes.pop()) } else { None };
            kept.push(axis);
            sizes.push(merged.unwrap_or(1) * size);
        }
        start..kept.len()
    });
    if !kept.iter().copied().eq(0..kernel.axes.len()) {
        let kernel = kernel.to_mut();
        kernel.axes.clear();
        kernel.axes.extend_from_slice(&sizes);
        kernel.for_each_map(|map| map.strides = kept.iter().map(|&at| map.strides[at]).collect());
    }
    ranges
}

/// One of `parts` nearly equal ranges of `0..count`.
#[inline]
pub fn share(count: usize, parts: usize, part: usize) -> Range<usize> {
    if parts == 1 {
        return 0..count;
    }
    let start = |part: usize| part * (count / parts) + part.min(count % parts);
    start(part)..start(part + 1)
}

/// One side of a tile or a block, such as its rows: a group of axes divided into boxes. A box takes
/// the last few axes whole, and a piece of one more. With sizes `[8, 4, 16]` and a limit of 32
/// points, each box is `[1, 2, 16]`.
#[derive(Debug)]
pub struct Side {
    pub axes: Range<usize>,
    /// The axes that a box extends along. Only the first of them may be split among boxes.
    pub boxed: Range<usize>,
    /// The points in a full box. The last box along an axis may have fewer.
    pub points: usize,
    /// The number of boxes.
    pub count: usize,
    total: usize,
    /// For each axis: its size, a box's extent along it, and the number of boxes along it.
    splits: SmallVec<[(usize, usize, usize); 4]>,
}

impl Clone for Side {
    /// A `SmallVec` would clone its elements one by one.
    fn clone(&self) -> Side {
        let (axes, boxed) = (self.axes.clone(), self.boxed.clone());
        Side { axes, boxed, splits: SmallVec::from_slice(&self.splits), ..*self }
    }
}

impl Side {
    /// Divides `axes` into boxes of about equal size, of at most `limit` points, and if possible of
    /// a multiple of `align`, which is a power of two.
    pub fn new(sizes: &[usize], axes: Range<usize>, limit: usize, align: usize) -> Side {
        let (mut splits, mut total) = (SmallVec::<[_; 4]>::new(), 1usize);
        for &size in &sizes[axes.clone()] {
            splits.push((size, 1, size));
            total = total.saturating_mul(size);
        }
        let (mut points, mut first) = (1, axes.end);
        for (size, extent, pieces) in splits.iter_mut().rev() {
            *extent = *size;
            if size.saturating_mul(points) > limit {
                let room = if points == 1 { limit } else { limit / points }.max(1);
                let unit = align >> points.trailing_zeros().min(align.ilog2());
                let unit = if unit <= room { unit } else { 1 };
                let even = size.div_ceil(size.div_ceil(room & !(unit - 1)));
                *extent = (even + unit - 1) & !(unit - 1);
            }
            *pieces = if *extent == *size { 1 } else { size.div_ceil(*extent) };
            points *= *extent;
            first -= usize::from(*extent > 1);
            if *pieces > 1 {
                break;
            }
        }
        let count = splits.iter().map(|&(_, _, pieces)| pieces).product();
        Side { boxed: first..axes.end, axes, points, count, total, splits }
    }

    /// The points in all the boxes.
    pub fn total(&self) -> usize {
        self.total
    }

    /// Moves `corner` to the first point of a box, and gives the number of its points.
    #[inline]
    pub fn locate(&self, mut index: usize, corner: &mut [usize]) -> usize {
        let mut points = 1;
        for (at, &(size, extent, pieces)) in
            corner[self.axes.clone()].iter_mut().zip(&self.splits).rev()
        {
            let piece;
            (index, piece) =
                if index < pieces { (0, index) } else { (index / pieces, index % pieces) };
            *at = piece * extent;
            points *= extent.min(size - *at);
        }
        points
    }

    /// The extent and the stride along each axis of a box.
    pub fn walk(&self, map: &IndexMap) -> impl Iterator<Item = (usize, isize)> {
        let extents = self.splits[self.boxed.start - self.axes.start..].iter().map(|split| split.1);
        extents.zip(map.strides[self.boxed.clone()].iter().copied())
    }

    /// The axes along which one box differs from another.
    pub fn stepped(&self) -> impl Iterator<Item = usize> {
        self.axes.clone().zip(&self.splits).filter(|(_, split)| split.2 > 1).map(|(axis, _)| axis)
    }
}
