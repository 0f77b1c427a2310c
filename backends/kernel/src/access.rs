//! Index maps and guards: which element of a buffer each point of a kernel touches.

use std::ops::Range;

use smallvec::SmallVec;

use crate::Scalar;

/// `offset + Σ strides[axis] × coordinate[axis]`.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct IndexMap {
    /// The value at the origin.
    pub offset: isize,
    /// One step for each axis of the kernel. It may be zero or negative.
    pub strides: SmallVec<[isize; 8]>,
}

/// Holds where `0 <= map < limit`. Padding is a load under guards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    /// A coordinate in the unpadded array.
    pub map: IndexMap,
    /// That array's size along the coordinate.
    pub limit: usize,
}

/// An element of a buffer for each point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    /// A position in [`Kernel::buffers`](crate::Kernel::buffers).
    pub buffer: usize,
    /// The element. Where a guard fails it may be out of bounds, and must not be touched.
    pub map: IndexMap,
    /// An integer parameter that is added to `map`: the offset of a view.
    pub shift: Option<usize>,
    /// Conditions for the element to exist.
    pub guards: Vec<Guard>,
}

impl Clone for IndexMap {
    /// A `SmallVec` would clone its elements one by one.
    #[inline]
    fn clone(&self) -> IndexMap {
        IndexMap { offset: self.offset, strides: SmallVec::from_slice(&self.strides) }
    }
}

impl IndexMap {
    /// A map from its parts.
    pub fn new(offset: isize, strides: &[isize]) -> IndexMap {
        IndexMap { offset, strides: SmallVec::from_slice(strides) }
    }

    /// The value at a point.
    #[inline]
    pub fn at(&self, point: &[usize]) -> isize {
        let steps = self.strides.iter().zip(point).map(|(&stride, &at)| stride * at as isize);
        self.offset + steps.sum::<isize>()
    }

    /// The least and the greatest value over a box of `axes`.
    pub fn range(&self, axes: &[usize]) -> (isize, isize) {
        let reaches = self.strides.iter().zip(axes).map(|(&stride, &n)| stride * (n as isize - 1));
        reaches.fold((self.offset, self.offset), |(low, high), reach| {
            (low + reach.min(0), high + reach.max(0))
        })
    }

    /// Whether the value changes along any of `axes`.
    #[inline]
    pub fn varies(&self, axes: Range<usize>) -> bool {
        self.strides[axes].iter().any(|&stride| stride != 0)
    }
}

impl Access {
    /// An access with no shift and no guards.
    pub fn new(buffer: usize, map: IndexMap) -> Access {
        Access { buffer, map, shift: None, guards: Vec::new() }
    }

    /// The element's map, then each guard's.
    #[inline]
    pub fn maps(&self) -> impl Iterator<Item = &IndexMap> {
        std::iter::once(&self.map).chain(self.guards.iter().map(|guard| &guard.map))
    }

    /// Whether the element or a guard changes along any of `axes`.
    #[inline]
    pub fn varies(&self, axes: Range<usize>) -> bool {
        self.maps().any(|map| map.varies(axes.clone()))
    }

    /// What the launch's parameters add to `map`.
    #[inline]
    pub fn shift_in(&self, params: &[Scalar]) -> isize {
        self.shift.map_or(0, |param| params[param].to_i64() as isize)
    }
}
