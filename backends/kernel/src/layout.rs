//! Strided layouts: where each element of a view lies in the flat array under it.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use once_cell::race::OnceBox;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::static_or_arc::StaticOrArc;

/// Sizes, one for each dimension.
pub type Dims = SmallVec<[usize; 4]>;
/// Steps in elements, one for each dimension.
pub type Strides = SmallVec<[isize; 4]>;

/// A hash table that interns the first row-major layouts that a program makes, so that using one
/// again costs no allocation and no reference counting. A layout is in one of the few slots from
/// its hash on. No thread waits for another to fill a slot, since after a fork that thread may be
/// gone.
static INTERNED: [OnceBox<Layout>; 1 << INTERNED_BITS] = [const { OnceBox::new() }; _];
const INTERNED_BITS: u32 = 12;
const PLACES: usize = 4;
/// 2⁶⁴ over the golden ratio, which spreads the bits of a size.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// A shape, strides and an offset. Immutable and shared, since most ops hand theirs on unchanged.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "Parts", into = "Parts")]
pub struct Layout(StaticOrArc<Fields>);

type Parts = (Vec<(usize, isize)>, usize);

#[doc(hidden)]
impl From<Parts> for Layout {
    fn from((dims, offset): Parts) -> Layout {
        Layout::from_dims(dims, offset)
    }
}

#[doc(hidden)]
impl From<Layout> for Parts {
    fn from(layout: Layout) -> Parts {
        (layout.dims().collect(), layout.offset())
    }
}

impl PartialEq for Layout {
    #[inline]
    fn eq(&self, other: &Layout) -> bool {
        self.identity() == other.identity() || *self.0 == *other.0
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.hash);
    }
}

struct Fields {
    shape: Dims,
    strides: Strides,
    offset: usize,
    numel: usize,
    /// The hash of the shape, the strides and the offset.
    hash: u64,
    contiguous: bool,
}

impl PartialEq for Fields {
    /// A plan is looked up by comparing thousands of these, for which calls to `memcmp` are too slow.
    #[inline]
    fn eq(&self, other: &Fields) -> bool {
        (self.hash, self.offset) == (other.hash, other.offset)
            && self.shape.iter().eq(&other.shape)
            && self.strides.iter().eq(&other.strides)
    }
}

/// What follows from a layout's dimensions, which are added from the last to the first.
struct Summary {
    numel: usize,
    hash: u64,
    contiguous: bool,
}

impl Summary {
    #[inline(always)]
    fn new(offset: usize) -> Summary {
        Summary { numel: 1, hash: offset as u64, contiguous: true }
    }

    #[inline(always)]
    fn add(&mut self, size: usize, stride: isize) {
        self.contiguous &= size == 1 || stride == self.numel as isize;
        self.numel = self.numel.saturating_mul(size);
        self.hash = mix(self.hash, size as u64 ^ (stride as u64).rotate_left(32));
    }

    #[inline(always)]
    fn of(self, shape: Dims, strides: Strides, offset: usize) -> Fields {
        let Summary { numel, hash, contiguous } = self;
        Fields { shape, strides, offset, numel, hash, contiguous: contiguous || numel == 0 }
    }
}

impl Fields {
    #[inline(always)]
    fn new(shape: Dims, strides: Strides, offset: usize) -> Fields {
        debug_assert_eq!(shape.len(), strides.len());
        let mut summary = Summary::new(offset);
        shape.iter().zip(&strides).rev().for_each(|(&size, &stride)| summary.add(size, stride));
        summary.of(shape, strides, offset)
    }
}

#[inline]
fn mix(hash: u64, word: u64) -> u64 {
    hash.wrapping_add(1).wrapping_mul(GOLDEN).rotate_left(26) ^ word
}

/// A copy of a few numbers, for which a call to `memcpy` is too slow.
#[inline(always)]
fn copied<T: Copy + Default>(numbers: &[T]) -> SmallVec<[T; 4]> {
    if numbers.len() > 4 {
        return SmallVec::from_slice(numbers);
    }
    let buffer = std::array::from_fn(|at| numbers.get(at).copied().unwrap_or_default());
    SmallVec::from_buf_and_len(buffer, numbers.len())
}

impl Layout {
    /// The size of each dimension.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.0.shape
    }

    /// The step of each dimension.
    #[inline]
    pub fn strides(&self) -> &[isize] {
        &self.0.strides
    }

    /// The number of dimensions.
    #[inline]
    pub fn rank(&self) -> usize {
        self.0.shape.len()
    }

    /// The number of elements.
    #[inline]
    pub fn numel(&self) -> usize {
        self.0.numel
    }

    /// Whether the elements follow one another in row-major order.
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        self.0.contiguous
    }

    /// The same elements in another shape of equal size, if strides can express it.
    pub fn reshape(&self, shape: &[usize]) -> Option<Layout> {
        if self.shape().iter().eq(shape) {
            return Some(self.clone());
        }
        if self.is_contiguous() {
            return Some(Layout::new(copied(shape), Self::row_major(shape), self.offset()));
        }
        let mut runs = self.coalesced();
        let mut strides: Strides = smallvec![0; shape.len()];
        let (mut left, mut stride) = (1, 1);
        for (dim, &size) in shape.iter().enumerate().rev() {
            if left == 1 && size != 1 {
                (left, stride) = runs.pop()?;
            }
            if !left.is_multiple_of(size) {
                return None;
            }
            strides[dim] = stride;
            (left, stride) = (left / size, stride * size as isize);
        }
        Some(Layout::new(copied(shape), strides, self.offset()))
    }

    /// Dimension `i` of the result is dimension `order[i]` of this layout.
    pub fn permute(&self, order: &[usize]) -> Layout {
        let (shape, strides) = (self.shape(), self.strides());
        Layout::from_fn(order.len(), self.offset(), |dim| (shape[order[dim]], strides[order[dim]]))
    }

    /// Repeats elements to fill `shape`, which this layout's shape must broadcast to.
    pub fn broadcast(&self, shape: &[usize]) -> Layout {
        let (own, strides) = (self.shape(), self.strides());
        if own.iter().eq(shape) {
            return self.clone();
        }
        let added = shape.len() - own.len();
        Layout::from_fn(shape.len(), self.offset(), |dim| {
            let kept = dim.checked_sub(added).filter(|&dim| own[dim] != 1);
            (shape[dim], kept.map_or(0, |dim| strides[dim]))
        })
    }

    /// `len` elements of `dim`, from `start` and `step` apart. They must all exist.
    pub fn slice(&self, dim: usize, start: usize, len: usize, step: isize) -> Layout {
        let (shape, strides) = (self.shape(), self.strides());
        let moved = if len == 0 || self.numel() == 0 { 0 } else { start as isize * strides[dim] };
        let sliced = (len, if len > 1 { strides[dim] * step } else { strides[dim] });
        Layout::from_fn(shape.len(), (self.offset() as isize + moved) as usize, |other| {
            if other == dim { sliced } else { (shape[other], strides[other]) }
        })
    }
}

// What follows is no part of the stable interface.
#[doc(hidden)]
impl Layout {
    /// A layout from its parts. Its count of elements saturates, as that of a contraction's operand
    /// may where addresses have 32 bits.
    pub fn new(shape: Dims, strides: Strides, offset: usize) -> Layout {
        Layout(StaticOrArc::new(Fields::new(shape, strides, offset)))
    }

    /// The row-major layout of a fresh array.
    pub fn contiguous(shape: &[usize]) -> Layout {
        let fields = || Fields::new(copied(shape), Self::row_major(shape), 0);
        let hash = shape.iter().fold(0, |hash, &size| mix(hash, size as u64));
        let first = hash.wrapping_mul(GOLDEN) >> (u64::BITS - INTERNED_BITS);
        for place in INTERNED[first as usize..].iter().take(PLACES) {
            let interned = place.get_or_init(|| Box::new(Layout(StaticOrArc::leak(fields()))));
            if interned.shape().iter().eq(shape) {
                return interned.clone();
            }
        }
        Layout(StaticOrArc::new(fields()))
    }

    /// The strides of a fresh array.
    pub fn row_major(shape: &[usize]) -> Strides {
        let mut strides: Strides = smallvec![1; shape.len()];
        let steps = &mut strides[..];
        for dim in (1..shape.len()).rev() {
            steps[dim - 1] = steps[dim] * shape[dim].max(1) as isize;
        }
        strides
    }

    /// Where the first element lies.
    #[inline]
    pub fn offset(&self) -> usize {
        self.0.offset
    }

    /// Whether this is all of a flat array of `len` elements, in order.
    #[inline]
    pub fn is_whole(&self, len: usize) -> bool {
        self.0.contiguous && self.0.offset == 0 && self.0.numel == len
    }

    /// True if this is plainly the row-major layout of its broadcast with `other`.
    #[inline]
    pub fn is_row_major_for(&self, other: &Layout) -> bool {
        self.0.contiguous
            && self.0.offset == 0
            && (self.identity() == other.identity() || other.0.shape.is_empty())
    }

    /// Whether two layouts have one shape.
    #[inline]
    pub fn is_shaped_as(&self, other: &Layout) -> bool {
        self.identity() == other.identity() || self.shape().iter().eq(other.shape())
    }

    /// Whether some dimension repeats one element.
    pub fn is_broadcast(&self) -> bool {
        self.dims().any(|(size, stride)| size > 1 && stride == 0)
    }

    /// An identity that clones share, for telling the same slice from an equal one.
    #[inline]
    pub fn identity(&self) -> usize {
        self.0.address()
    }

    /// The size and stride of each dimension.
    #[inline]
    pub fn dims(&self) -> impl DoubleEndedIterator<Item = (usize, isize)> + ExactSizeIterator + '_ {
        self.shape().iter().copied().zip(self.strides().iter().copied())
    }

    /// A layout from the size and stride of each dimension.
    pub fn from_dims(dims: impl IntoIterator<Item = (usize, isize)>, offset: usize) -> Layout {
        let mut listed = SmallVec::<[_; 8]>::new();
        dims.into_iter().for_each(|dim| listed.push(dim));
        Layout::from_list(&listed, offset)
    }

    /// The same, from a list.
    pub fn from_list(dims: &[(usize, isize)], offset: usize) -> Layout {
        Layout::from_fn(dims.len(), offset, |dim| dims[dim])
    }

    /// A layout whose dimensions `each` gives the size and stride of. Every view makes one, so for
    /// the usual ranks it is written once, in its place.
    #[inline(always)]
    fn from_fn(rank: usize, offset: usize, each: impl Fn(usize) -> (usize, isize)) -> Layout {
        if rank > 4 {
            let (shape, strides) = (0..rank).map(each).unzip();
            return Layout::new(shape, strides, offset);
        }
        let (mut shape, mut strides, mut summary) = ([0; 4], [0; 4], Summary::new(offset));
        for dim in [3, 2, 1, 0] {
            if dim < rank {
                (shape[dim], strides[dim]) = each(dim);
                summary.add(shape[dim], strides[dim]);
            }
        }
        Layout(StaticOrArc::new_with(
            #[inline(always)]
            move || {
                let shape = SmallVec::from_buf_and_len(shape, rank);
                summary.of(shape, SmallVec::from_buf_and_len(strides, rank), offset)
            },
        ))
    }

    /// The same with two dimensions exchanged.
    pub fn transpose(&self, first: usize, second: usize) -> Layout {
        if first == second {
            return self.clone();
        }
        let (shape, strides) = (self.shape(), self.strides());
        Layout::from_fn(shape.len(), self.offset(), |dim| {
            let from = if dim == first {
                second
            } else if dim == second {
                first
            } else {
                dim
            };
            (shape[from], strides[from])
        })
    }

    /// The same sizes and strides, from offset 0.
    pub fn at_start(&self) -> Layout {
        let (shape, strides) = (self.shape(), self.strides());
        match self.offset() {
            0 => self.clone(),
            _ => Layout::from_fn(shape.len(), 0, |dim| (shape[dim], strides[dim])),
        }
    }

    /// The number of elements from the lowest that is used to the highest, both included.
    #[inline]
    pub fn span(&self) -> usize {
        match self.numel() {
            0 => 0,
            _ => {
                1 + self
                    .dims()
                    .map(|(size, stride)| (size - 1) * stride.unsigned_abs())
                    .sum::<usize>()
            }
        }
    }

    /// The same walk in the fewest dimensions: sizes of 1 dropped, and neighbours merged.
    pub fn coalesced(&self) -> SmallVec<[(usize, isize); 4]> {
        Layout::coalesce(self.dims())
    }

    /// The same for any sizes and strides.
    pub fn coalesce(
        dims: impl IntoIterator<Item = (usize, isize)>,
    ) -> SmallVec<[(usize, isize); 4]> {
        let mut merged = SmallVec::<[(usize, isize); 4]>::new();
        for (size, stride) in dims.into_iter().filter(|&(size, _)| size != 1) {
            match merged.last_mut() {
                Some(last) if last.1 == stride * size as isize => *last = (last.0 * size, stride),
                _ => merged.push((size, stride)),
            }
        }
        merged
    }

    /// Where each element lies, in row-major order.
    pub fn positions(&self) -> impl Iterator<Item = usize> + use<> {
        let (dims, offset) = (self.coalesced(), self.offset() as isize);
        (0..self.numel()).map(move |mut index| {
            let mut position = offset;
            for &(size, stride) in dims.iter().rev() {
                position += (index % size) as isize * stride;
                index /= size;
            }
            position as usize
        })
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} by {:?} from {}", self.shape(), self.strides(), self.offset())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reshape_keeps_the_order_of_elements_or_refuses() {
        let swapped = Layout::contiguous(&[2, 3, 4]).permute(&[2, 0, 1]);
        for shape in [&[4, 6][..], &[2, 2, 1, 6], &[1, 4, 3, 2, 1]] {
            let reshaped = swapped.reshape(shape).unwrap();
            assert!(reshaped.positions().eq(swapped.positions()), "{shape:?}");
        }
        assert_eq!(swapped.reshape(&[8, 3]), None);
        assert_eq!(swapped.reshape(&[24]), None);
    }

    #[test]
    fn layouts_past_the_interned_ones_are_as_good() {
        let all = Vec::from_iter((1..3 * INTERNED.len()).map(|n| Layout::contiguous(&[n, 3])));
        for (n, layout) in (1..).zip(all.clone()) {
            assert_eq!((layout.shape(), layout.strides()), (&[n, 3][..], &[3, 1][..]));
            assert_eq!(layout, Layout::contiguous(&[n, 3]));
        }
    }

    #[test]
    fn a_reversed_slice_walks_backwards() {
        let layout = Layout::contiguous(&[2, 3]).slice(1, 2, 2, -2);
        assert_eq!(layout.positions().collect::<Vec<_>>(), [2, 0, 5, 3]);
        assert_eq!(layout.span(), 6);
    }
}
