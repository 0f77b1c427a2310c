//! The forms in which callers may pass tensors, numbers and optional values to ops.

use std::borrow::Borrow;

use gradloom_kernel::{DType, Scalar};
use num_complex::Complex;

use crate::{
    call::promote::common_type,
    device::Device,
    shape::{Floats, Int, Ints},
    tensor::Tensor,
};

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
    #[inline]
    pub(crate) fn tensor(&self) -> Option<&Tensor> {
        if let Argument::Tensor(tensor) = self { Some(tensor) } else { None }
    }

    /// A tensor as it is, and a number as a tensor of `dtype` with no dimensions.
    #[inline]
    pub(crate) fn into_tensor(self, dtype: DType, device: &Device) -> Tensor {
        match self {
            Argument::Tensor(tensor) => tensor,
            Argument::Number(value) => Tensor::from_array(device.0.parameter(value, dtype, &[])),
            Argument::Literal(value) => Tensor::from_array(device.0.constant(value, dtype, &[])),
        }
    }
}

/// A tensor, a reference to one, or a number. A complex number is a tensor with no dimensions on the default device.
pub trait Operand {
    #[doc(hidden)]
    fn argument(self) -> Argument;
}

macro_rules! operands {
    ($($operand:ty => $convert:expr;)*) => {$(
        impl Operand for $operand {
            #[inline]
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
    Complex<f32> => |value| Argument::Tensor(Tensor::from_slice(&[value], ()));
    Complex<f64> => |value| Argument::Tensor(Tensor::from_slice(&[value], ()));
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
