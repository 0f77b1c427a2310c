//! Values of Rust as the arguments of a call by name.

use std::ops::RangeFull;

use gradloom_kernel::{DType, Scalar};

use crate::{
    call::{arguments::Argument, by_name::Arg},
    device::Device,
    random::Generator,
    shape::{Floats, Int, Ints},
    tensor::Tensor,
};

/// What can be an [`Arg`]: a tensor, a number, a text, a type, a device, a generator, a list of those, or `None`.
pub trait ToArg {
    /// The argument.
    fn to_arg(&self) -> Arg;
}

macro_rules! conversions {
    ($([$($generics:tt)*] $given:ty, |$value:ident| $convert:expr;)*) => {$(
        impl<$($generics)*> ToArg for $given {
            fn to_arg(&self) -> Arg {
                let $value = self;
                $convert
            }
        }
    )*};
}

conversions! {
    [] Arg, |arg| arg.clone();
    [] Tensor, |tensor| Arg::Tensor(tensor.clone());
    [] Scalar, |number| Arg::Number(*number);
    [] bool, |number| Arg::Number((*number).into());
    [] i32, |number| Arg::Number((*number).into());
    [] i64, |number| Arg::Number((*number).into());
    [] usize, |number| Arg::Number(number.int().into());
    [] f32, |number| Arg::Number((*number).into());
    [] f64, |number| Arg::Number((*number).into());
    [] str, |text| Arg::Text(text.into());
    [] String, |text| Arg::Text(text.clone());
    [] DType, |dtype| dtype.name().to_arg();
    [] Device, |device| Arg::Device(device.clone());
    [] Generator, |generator| Arg::Generator(generator.clone());
    [] RangeFull, |_all| Arg::All;
    [] Ints, |list| if list.is_all() { Arg::All } else { list[..].to_arg() };
    [] Floats, |list| list[..].to_arg();
    [] Argument, |operand| match operand {
        Argument::Tensor(tensor) => tensor.to_arg(),
        Argument::Number(number) => Arg::Number(*number),
        Argument::Literal(number) => Arg::Literal(*number),
    };
    [T: ToArg] [T], |items| Arg::List(items.iter().map(T::to_arg).collect());
    [T: ToArg, const N: usize] [T; N], |items| items[..].to_arg();
    [T: ToArg] Vec<T>, |items| items[..].to_arg();
    [T: ToArg] Option<T>, |value| value.as_ref().map_or(Arg::None, T::to_arg);
    [T: ToArg + ?Sized] &T, |value| T::to_arg(value);
}
