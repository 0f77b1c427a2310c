//! Parameters of ops that take one of a few forms.

use std::ops::Deref;

use crate::shape::{Int, Ints};

/// The zeros that a convolution puts around its input. An integer or a list converts to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Padding {
    /// This many on both sides: one count for all dimensions, or one for each.
    Zeros(Ints),
    /// As many as keep the size, any odd one at the end. The stride must be 1.
    Same,
}

impl<T: Into<Ints>> From<T> for Padding {
    fn from(zeros: T) -> Padding {
        Padding::Zeros(zeros.into())
    }
}

/// The parts that `split` makes. An integer or an array converts to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sections {
    /// Parts of this size, the last perhaps smaller.
    Every(i64),
    /// Parts of these sizes.
    Sizes(Ints),
}

impl<T: Int> From<T> for Sections {
    fn from(size: T) -> Sections {
        Sections::Every(size.int())
    }
}

impl<T: Int, const N: usize> From<[T; N]> for Sections {
    fn from(sizes: [T; N]) -> Sections {
        Sections::Sizes(sizes.into())
    }
}

/// The sizes that an adaptive pool gives. An integer or a list converts to it, where -1 keeps the input's size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutputSize(pub(crate) Ints);

impl<T: Into<Ints>> From<T> for OutputSize {
    fn from(sizes: T) -> OutputSize {
        OutputSize(sizes.into())
    }
}

impl Deref for OutputSize {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.0
    }
}
