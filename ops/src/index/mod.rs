//! Indexing, to read and to assign, by PyTorch's rules.
//!
//! ```
//! # use gradloom_ops::{Tensor, index::{Ellipsis, NewAxis, step}};
//! let x = Tensor::arange(24).reshape([2, 3, 4]);
//! assert_eq!(x.i((0, 1.., -1)).to_vec::<i64>(), [7, 11]);        // x[0, 1:, -1]
//! assert_eq!(x.i((Ellipsis, step(.., 2))).shape(), [2, 3, 2]);   // x[..., ::2]
//! assert_eq!(x.i((.., NewAxis)).shape(), [2, 1, 3, 4]);          // x[:, None]
//! x.set(&x.gt(20), 0);                                           // x[x > 20] = 0
//! assert_eq!(x.i((1, 2)).to_vec::<i64>(), [20, 0, 0, 0]);
//! ```

mod apply;

use std::ops::{
    Bound, Range, RangeBounds, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive,
};

pub use Index::{Ellipsis, NewAxis};

use crate::{
    call::{Call, arguments::Operand},
    error::{Result, or_panic},
    shape::Int,
    tensor::Tensor,
};

/// One item of an index. Integers, ranges and tensors convert to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Index {
    /// One position, whose dimension is dropped. A negative one counts from the end.
    At(i64),
    /// Python's `start:end:step`.
    Slice(Option<i64>, Option<i64>, i64),
    /// A new dimension of size 1.
    NewAxis,
    /// All of as many dimensions as the other items leave.
    Ellipsis,
    /// Positions as integers, or a `bool` mask over one or more dimensions. A mask is read.
    Tensor(Tensor),
}

/// Every `step`-th element of a range.
///
/// # Panics
/// If `range` is not one.
#[track_caller]
pub fn step(range: impl Into<Index>, step: impl Int) -> Index {
    match range.into() {
        Index::Slice(start, end, _) => Index::Slice(start, end, step.int()),
        other => panic!("step: {other:?} is not a range"),
    }
}

fn slice<T: Int>(range: impl RangeBounds<T>) -> Index {
    let start =
        if let Bound::Included(start) = range.start_bound() { Some(start.int()) } else { None };
    let end = match range.end_bound() {
        Bound::Included(last) => last.int().checked_add(1).filter(|&end| end != 0),
        Bound::Excluded(end) => Some(end.int()),
        Bound::Unbounded => None,
    };
    Index::Slice(start, end, 1)
}

macro_rules! items {
    ($([$($generics:tt)*] $item:ty => $convert:expr;)*) => {$(
        impl<$($generics)*> From<$item> for Index {
            fn from(item: $item) -> Index {
                $convert(item)
            }
        }
    )*};
}

items! {
    [T: Int] T => |position: T| Index::At(position.int());
    [T: Int] Range<T> => slice;
    [T: Int] RangeFrom<T> => slice;
    [T: Int] RangeTo<T> => slice;
    [T: Int] RangeInclusive<T> => slice;
    [T: Int] RangeToInclusive<T> => slice;
    [] RangeFull => slice::<i64>;
    [] Tensor => Index::Tensor;
    [] &Tensor => |tensor: &Tensor| Index::Tensor(tensor.clone());
}

/// A whole index: one item, a tuple of them, or a vector of [`Index`].
pub trait Indices {
    #[doc(hidden)]
    fn items(self) -> Vec<Index>;
}

impl<T: Into<Index>> Indices for T {
    fn items(self) -> Vec<Index> {
        vec![self.into()]
    }
}

impl Indices for Vec<Index> {
    fn items(self) -> Vec<Index> {
        self
    }
}

macro_rules! tuples {
    ($(($($member:ident $position:tt),*))*) => {$(
        impl<$($member: Into<Index>),*> Indices for ($($member,)*) {
            fn items(self) -> Vec<Index> {
                vec![$(self.$position.into()),*]
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5));

impl Tensor {
    /// Python's `self[index]`. It is a view, unless the index holds a tensor.
    #[track_caller]
    pub fn try_i(&self, index: impl Indices) -> Result<Tensor> {
        let call = Call::enter("index");
        call.finish(apply::read(self, index.items()))
    }

    /// [`try_i`](Tensor::try_i), which panics on an error.
    #[must_use]
    #[track_caller]
    pub fn i(&self, index: impl Indices) -> Tensor {
        or_panic(self.try_i(index))
    }

    /// Python's `self[index] = value`, where `value` is broadcast and cast to fit.
    #[track_caller]
    pub fn try_set(&self, index: impl Indices, value: impl Operand) -> Result<()> {
        let call = Call::enter("set");
        call.finish(apply::write(&call, self, index.items(), value.argument()))
    }

    /// [`try_set`](Tensor::try_set), which panics on an error.
    #[track_caller]
    pub fn set(&self, index: impl Indices, value: impl Operand) {
        or_panic(self.try_set(index, value));
    }
}
