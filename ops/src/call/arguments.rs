//! The forms in which callers may pass numbers, lists and tensors to ops.

use std::{
    borrow::Borrow,
    fmt,
    ops::{Deref, RangeFull},
};

use gradloom_kernel::{DType, Scalar};
use smallvec::SmallVec;

use crate::{Device, Tensor, promote::common_type};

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

/// What converts to `T`, or `None`.
pub trait Optional<T> {
    #[doc(hidden)]
    fn optional(self) -> Option<T>;
}

impl<T> Optional<T> for Option<T> {
    fn optional(self) -> Option<T> {
        self
    }
}

macro_rules! optionals {
    ($([$($generics:tt)*] $given:ty => $held:ty),*) => {$(
        impl<$($generics)*> Optional<$held> for $given {
            fn optional(self) -> Option<$held> {
                Some(self.into())
            }
        }
    )*};
}

optionals!(
    [T: Into<Ints>] T => Ints, [T: Into<Floats>] T => Floats, [] &str => String, [] String => String,
    [] Scalar => Scalar, [] bool => Scalar, [] i32 => Scalar, [] i64 => Scalar, [] f32 => Scalar, [] f64 => Scalar
);

/// An operand as an op holds it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Argument {
    /// A tensor.
    Tensor(Tensor),
    /// A number from the user. It may change from step to step without a new plan.
    Number(Scalar),
    /// A number in a formula, which the compiler may use to simplify.
    Literal(Scalar),
}

/// A number in a formula.
pub fn literal(value: impl Into<Scalar>) -> Argument {
    Argument::Literal(value.into())
}

/// A number as a tensor with no dimensions, on the device of `like` and as precise as that computes.
pub fn number_like(like: &Tensor, number: impl Operand) -> Tensor {
    let number = number.argument();
    let own = common_type(std::slice::from_ref(&number));
    let dtype = if like.dtype().is_float() { like.dtype().widened() } else { own };
    number.into_tensor(dtype, like.device())
}

impl Argument {
    pub(crate) fn tensor(&self) -> Option<&Tensor> {
        if let Argument::Tensor(tensor) = self { Some(tensor) } else { None }
    }

    /// A tensor as it is, and a number as a tensor of `dtype` with no dimensions.
    pub(crate) fn into_tensor(self, dtype: DType, device: &Device) -> Tensor {
        match self {
            Argument::Tensor(tensor) => tensor,
            Argument::Number(value) => Tensor::from_array(device.0.parameter(value, dtype, &[])),
            Argument::Literal(value) => Tensor::from_array(device.0.constant(value, dtype, &[])),
        }
    }
}

/// A tensor, a reference to one, or a number.
pub trait Operand {
    #[doc(hidden)]
    fn argument(self) -> Argument;
}

macro_rules! operands {
    ($($operand:ty => $convert:expr;)*) => {$(
        impl Operand for $operand {
            fn argument(self) -> Argument {
                $convert(self)
            }
        }
    )*};
}

operands! {
    Tensor => Argument::Tensor;
    &Tensor => |tensor: &Tensor| Argument::Tensor(tensor.clone());
    Argument => std::convert::identity;
    &Argument => Argument::clone;
    Scalar => Argument::Number;
    bool => |value: bool| Argument::Number(value.into());
    f32 => |value: f32| Argument::Number(value.into());
    f64 => |value: f64| Argument::Number(value.into());
    i32 => |value: i32| Argument::Number(value.into());
    i64 => |value: i64| Argument::Number(value.into());
    usize => |value: usize| Argument::Number(value.int().into());
}

/// An [`Operand`], or `None`.
pub trait OptionalOperand {
    #[doc(hidden)]
    fn optional_argument(self) -> Option<Argument>;
}

impl<T: Operand> OptionalOperand for T {
    fn optional_argument(self) -> Option<Argument> {
        Some(self.argument())
    }
}

impl OptionalOperand for Option<Argument> {
    fn optional_argument(self) -> Option<Argument> {
        self
    }
}

/// A reference to a tensor, or `None`.
pub trait OptionalTensor {
    #[doc(hidden)]
    fn tensor(self) -> Option<Tensor>;
}

impl OptionalTensor for &Tensor {
    fn tensor(self) -> Option<Tensor> {
        Some(self.clone())
    }
}

impl OptionalTensor for Option<&Tensor> {
    fn tensor(self) -> Option<Tensor> {
        self.cloned()
    }
}

impl OptionalTensor for &Option<Tensor> {
    fn tensor(self) -> Option<Tensor> {
        self.clone()
    }
}

/// Any list of tensors, or of references to them.
pub trait Tensors {
    #[doc(hidden)]
    fn tensors(self) -> Vec<Tensor>;
}

impl<I: IntoIterator<Item: Borrow<Tensor>>> Tensors for I {
    fn tensors(self) -> Vec<Tensor> {
        self.into_iter().map(|tensor| tensor.borrow().clone()).collect()
    }
}
