//! Index arithmetic: how one value's elements map to another's, and when that stays affine.
//!
//! A value is a flat array. A *split* is a place where its flat index must be divided into
//! coordinates, written as the number of elements below it: a `[2, 3, 4]` value that is read
//! transposed has splits at 4 and 12. If a kernel has a boundary between axes at each of a value's
//! splits, it *respects* them, and can compute that value with affine index maps.

use gradloom_kernel::{Dims, IndexMap, Layout};
use smallvec::SmallVec;

use crate::ir::prim::Padding;

/// A strided map from a flat index, in the fewest dimensions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StridedMap {
    dims: SmallVec<[(usize, isize); 4]>,
    offset: isize,
}

/// Ascending splits, each dividing the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splits(SmallVec<[usize; 4]>);

/// If a layout only permutes a value of `len` elements: the order of its dimensions that undoes that.
pub fn order_in_memory(layout: &Layout, len: usize) -> Option<Dims> {
    let mut order: Dims = (0..layout.rank()).collect();
    order.sort_by_key(|&dim| std::cmp::Reverse(layout.strides()[dim]));
    layout.permute(&order).is_whole(len).then_some(order)
}

impl StridedMap {
    fn new(dims: impl IntoIterator<Item = (usize, isize)>, offset: isize) -> StridedMap {
        StridedMap { dims: Layout::coalesce(dims), offset }
    }

    /// From a row-major position in a layout's shape to where that element lies.
    pub fn of(layout: &Layout) -> StridedMap {
        StridedMap { dims: layout.coalesced(), offset: layout.offset() as isize }
    }

    /// From a position in `domain` to the element of a view that broadcasts to it.
    pub(crate) fn broadcast(view: &Layout, domain: &[usize]) -> StridedMap {
        let own = view.dims().map(|(size, stride)| if size == 1 { 0 } else { stride });
        let strides = std::iter::repeat_n(0, domain.len() - view.rank()).chain(own);
        StridedMap::new(domain.iter().copied().zip(strides), view.offset() as isize)
    }

    /// The same for a view that is padded. Outside the view it gives no element.
    pub(crate) fn padded(view: &Layout, domain: &[usize], padding: &Padding) -> StridedMap {
        let steps = padding.before.iter().zip(view.strides());
        let moved: isize = steps.map(|(before, stride)| before * stride).sum();
        let dims = domain.iter().copied().zip(view.strides().iter().copied());
        StridedMap::new(dims, view.offset() as isize - moved)
    }

    /// The same for a view that is indexed `along` a dimension, where it gives the element for 0.
    pub(crate) fn indexed(view: &Layout, domain: &[usize], along: usize) -> StridedMap {
        let strides = view.strides().iter().enumerate();
        let strides = strides.map(|(dim, &stride)| if dim == along { 0 } else { stride });
        StridedMap::new(domain.iter().copied().zip(strides), view.offset() as isize)
    }

    /// Each dimension in which a pad widens a view, and the map to the view's coordinate there.
    pub(crate) fn guards(
        padding: &Padding,
        view: &Layout,
        padded: &Layout,
    ) -> impl Iterator<Item = (usize, StridedMap)> {
        let (shape, inner) = (padded.shape(), view.shape());
        let widened = |&dim: &usize| {
            padding.before[dim] > 0
                || shape[dim] as isize - padding.before[dim] > inner[dim] as isize
        };
        let guard = |dim: usize| {
            let dims =
                shape.iter().enumerate().map(|(other, &size)| (size, isize::from(other == dim)));
            (dim, StridedMap::new(dims, -padding.before[dim]))
        };
        (0..shape.len()).filter(widened).map(guard)
    }

    /// Whether it maps every index to itself.
    pub fn is_identity(&self) -> bool {
        self.offset == 0 && matches!(self.dims[..], [] | [(_, 1)])
    }

    fn at(&self, mut index: isize) -> isize {
        let mut position = self.offset;
        for &(size, stride) in self.dims.iter().rev() {
            position += index % size as isize * stride;
            index /= size as isize;
        }
        position
    }

    /// The composition of this map with `map`, which is applied first and whose axes must respect
    /// this one's splits. The result is affine, so it is found from its value at the origin and one
    /// step along each axis.
    pub fn after(&self, map: &IndexMap) -> IndexMap {
        let offset = self.at(map.offset);
        IndexMap {
            offset,
            strides: map
                .strides
                .iter()
                .map(|stride| self.at(map.offset + stride) - offset)
                .collect(),
        }
    }

    /// The splits between its dimensions.
    pub fn splits(&self) -> Splits {
        Splits::between(self.dims.iter().map(|&(size, _)| size))
    }

    /// Translates the splits of the value that is read, which has `numel` elements, into splits of
    /// the reader's index. With those, each coordinate of the value is an affine function of the
    /// reader's. It is `None` if some coordinate would wrap around.
    pub fn pull_back(&self, target: &Splits, numel: usize) -> Option<Splits> {
        let mut pieces = SmallVec::<[(usize, isize); 8]>::new();
        for &(mut size, mut stride) in self.dims.iter().rev() {
            for &split in &target.0 {
                let step = stride.unsigned_abs();
                if step != 0
                    && split > step
                    && split < step * size
                    && split.is_multiple_of(step)
                    && size.is_multiple_of(split / step)
                {
                    pieces.push((split / step, stride));
                    (size, stride) = (size / (split / step), stride * (split / step) as isize);
                }
            }
            pieces.push((size, stride));
        }
        let mut below = 1;
        for above in target.0.iter().copied().chain([numel]) {
            let extent = (above / below) as isize;
            let coordinate = |position: isize| position / below as isize % extent;
            let (mut low, mut high) = (coordinate(self.offset), coordinate(self.offset));
            for &(size, stride) in &pieces {
                let reach = (coordinate(self.offset + stride) - coordinate(self.offset))
                    * (size as isize - 1);
                (low, high) = (low + reach.min(0), high + reach.max(0));
            }
            if low < 0 || high >= extent {
                return None;
            }
            below = above;
        }
        Some(Splits::between(pieces.iter().rev().map(|&(size, _)| size)))
    }
}

impl Splits {
    /// The splits between dimensions of these sizes, outermost first and none of them 1.
    pub fn between(sizes: impl DoubleEndedIterator<Item = usize>) -> Splits {
        let mut below = 1;
        let mut splits: SmallVec<_> = sizes
            .rev()
            .map(|size| {
                below *= size;
                below
            })
            .collect();
        splits.pop();
        Splits(splits)
    }

    /// Each split, smallest first.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().copied()
    }

    /// Both sets of splits, unless no one set of axes respects both, as with `[4, 6]` and `[6, 4]`.
    pub fn union(&self, other: &Splits) -> Option<Splits> {
        let mut splits: SmallVec<[usize; 4]> = self.iter().chain(other.iter()).collect();
        splits.sort_unstable();
        splits.dedup();
        splits.windows(2).all(|pair| pair[1].is_multiple_of(pair[0])).then_some(Splits(splits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flattened_read_is_split_where_the_producer_needs_it() {
        let producer = Splits::between([2, 3, 4].into_iter());
        let pulled = StridedMap::of(&Layout::contiguous(&[24])).pull_back(&producer, 24);
        assert_eq!(pulled, Some(producer));
    }

    #[test]
    fn a_read_that_wraps_around_a_row_is_refused() {
        let transposed = StridedMap::of(&Layout::contiguous(&[4, 6]).permute(&[1, 0]));
        assert_eq!(transposed.pull_back(&Splits::between([6, 4].into_iter()), 24), None);
        assert!(transposed.pull_back(&Splits::between([4, 2, 3].into_iter()), 24).is_some());
    }
}
