//! What a function that is handed to a transform may return.

use crate::{error::Result, tensor::Tensor};

/// A tensor, a pair, an array or a vector of tensors, or a `Result` of one of those.
pub trait Returned {
    /// The same without any `Result`.
    type Plain;

    #[doc(hidden)]
    fn into_list(self) -> Result<Vec<Tensor>>;

    /// The inverse of `into_list`, for a list of the same length.
    #[doc(hidden)]
    fn from_list(list: Vec<Tensor>) -> Self::Plain;
}

pub(crate) fn array<const N: usize>(list: Vec<Tensor>) -> [Tensor; N] {
    list.try_into().unwrap_or_else(|_| unreachable!("a transform keeps the number of tensors"))
}

macro_rules! returned {
    ($([$($generics:tt)*] $plain:ty, $into:expr, $from:expr;)*) => {$(
        impl<$($generics)*> Returned for $plain {
            type Plain = Self;

            fn into_list(self) -> Result<Vec<Tensor>> {
                Ok($into(self))
            }

            fn from_list(list: Vec<Tensor>) -> Self {
                $from(list)
            }
        }
    )*};
}

returned! {
    [] Tensor, |tensor| vec![tensor], |mut list: Vec<Tensor>| list.remove(0);
    [] (Tensor, Tensor), |(first, second)| vec![first, second], |list| array(list).into();
    [const N: usize] [Tensor; N], Vec::from, array;
    [] Vec<Tensor>, Vec::from, Vec::from;
}

impl<R: Returned> Returned for Result<R> {
    type Plain = R::Plain;

    fn into_list(self) -> Result<Vec<Tensor>> {
        self?.into_list()
    }

    fn from_list(list: Vec<Tensor>) -> R::Plain {
        R::from_list(list)
    }
}
