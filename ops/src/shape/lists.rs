//! The forms in which callers may pass sizes, dimensions and other lists of numbers.

use std::{
    fmt,
    ops::{Deref, RangeFull},
};

use smallvec::SmallVec;

/// An integer of any common type, so that both `-1` and a `usize` can be a dimension or a size.
pub trait Int: Copy {
    /// The integer. One too large for `i64` saturates, and is then refused by the op.
    fn int(self) -> i64;
}

/// A list of integers: an array, a slice, a vector, a tuple of mixed types, or one integer.
/// As a list of dimensions, `..` stands for all of them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Ints {
    values: SmallVec<[i64; 4]>,
    all: bool,
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Int for $integer {
            fn int(self) -> i64 {
                i64::try_from(self).unwrap_or(i64::MAX)
            }
        }
    )*};
}

integers!(i32, i64, isize, u32, u64, usize);

impl Ints {
    /// Whether this was given as `..`.
    pub(crate) fn is_all(&self) -> bool {
        self.all
    }
}

impl Deref for Ints {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.values
    }
}

impl fmt::Debug for Ints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.all { f.write_str("..") } else { self.values.fmt(f) }
    }
}

impl<T: Int> FromIterator<T> for Ints {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Ints {
        Ints { values: values.into_iter().map(Int::int).collect(), all: false }
    }
}

impl From<RangeFull> for Ints {
    fn from(_: RangeFull) -> Ints {
        Ints { all: true, ..Ints::default() }
    }
}

impl From<()> for Ints {
    fn from((): ()) -> Ints {
        Ints::default()
    }
}

impl From<&Ints> for Ints {
    fn from(values: &Ints) -> Ints {
        values.clone()
    }
}

impl<T: Int> From<T> for Ints {
    fn from(value: T) -> Ints {
        Ints::from_iter([value])
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty),*) => {$(
        impl<T: Int, $($generics)*> From<$list> for Ints {
            fn from(values: $list) -> Ints {
                values.iter().copied().collect()
            }
        }
    )*};
}

lists!([const N: usize] [T; N], [const N: usize] &[T; N], [] &[T], [] Vec<T>, [] &Vec<T>);

macro_rules! tuples {
    ($(($($member:ident $index:tt),*))*) => {$(
        impl<$($member: Int),*> From<($($member,)*)> for Ints {
            fn from(values: ($($member,)*)) -> Ints {
                Ints::from_iter([$(values.$index.int()),*])
            }
        }
    )*};
}

tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4) (A 0, B 1, C 2, D 3, E 4, F 5));

/// A list of floats: an array, a slice, a vector, or one float.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Floats(SmallVec<[f64; 4]>);

impl Deref for Floats {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.0
    }
}

impl FromIterator<f64> for Floats {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Floats {
        Floats(values.into_iter().collect())
    }
}

impl From<f64> for Floats {
    fn from(value: f64) -> Floats {
        Floats::from_iter([value])
    }
}

macro_rules! float_lists {
    ($([$($generics:tt)*] $list:ty),*) => {$(
        impl<$($generics)*> From<$list> for Floats {
            fn from(values: $list) -> Floats {
                values.iter().copied().collect()
            }
        }
    )*};
}

float_lists!([const N: usize] [f64; N], [] &[f64], [] Vec<f64>, [] &Vec<f64>, [] &Floats);
