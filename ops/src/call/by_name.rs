//! An entry of the registry, and the arguments of a call by name, whose types are checked at run time.

use std::fmt;

use gradloom_kernel::{DType, Scalar};
use indexmap::IndexMap;

use crate::{
    call::{
        arguments::Argument,
        choices::{OutputSize, Padding, Sections},
        promote::type_of,
    },
    device::Device,
    error::{ErrorKind, Result, refusal},
    random::Generator,
    shape::{Floats, Ints},
    tensor::Tensor,
};

/// An argument of any type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Arg {
    /// Stands for the parameter's default.
    None,
    /// A number. It may stand for a tensor, or for a list of one integer.
    Number(Scalar),
    /// The name of a type, a device or a choice.
    Text(String),
    /// A tensor. One with no dimensions and no gradient may stand for a number, and is then read.
    Tensor(Tensor),
    /// A list of numbers or of tensors.
    List(Vec<Arg>),
    /// A device itself, which need not be the shared one of its name.
    Device(Device),
    /// A source of random numbers.
    Generator(Generator),
    /// A number in a formula.
    #[doc(hidden)]
    Literal(Scalar),
    /// `..` in a formula.
    #[doc(hidden)]
    All,
}

impl Arg {
    /// The text, if it is that.
    pub fn text(&self) -> Option<&str> {
        if let Arg::Text(text) = self { Some(text) } else { None }
    }
}

impl fmt::Display for Arg {
    /// Describes it for a message. A tensor is not read.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Arg::None => f.write_str("none"),
            Arg::Number(Scalar::Float(number)) => write!(f, "{number:?}"),
            Arg::Number(number) => write!(f, "{number}"),
            Arg::Literal(number) => Arg::Number(*number).fmt(f),
            Arg::All => f.write_str(".."),
            Arg::Text(text) => write!(f, "{text:?}"),
            Arg::Tensor(tensor) => write!(f, "the tensor {}", tensor.meta()),
            Arg::List(items) => f
                .debug_list()
                .entries(items.iter().map(|item| fmt::from_fn(move |f| write!(f, "{item}"))))
                .finish(),
            Arg::Device(device) => write!(f, "the device {device}"),
            Arg::Generator(_) => f.write_str("a generator"),
        }
    }
}

/// The arguments of one call, by name.
#[derive(Clone, Debug, Default)]
pub struct Arguments(IndexMap<String, Arg>);

/// One op of the registry.
pub struct OpEntry {
    name: &'static str,
    params: &'static [&'static str],
    call: fn(&Arguments) -> Result<Vec<Tensor>>,
}

impl OpEntry {
    #[doc(hidden)]
    pub const fn new(
        name: &'static str,
        params: &'static [&'static str],
        call: fn(&Arguments) -> Result<Vec<Tensor>>,
    ) -> OpEntry {
        OpEntry { name, params, call }
    }

    /// The op's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The names of its parameters.
    pub fn params(&self) -> &'static [&'static str] {
        self.params
    }

    /// Calls it. An in-place op's result is its first argument.
    pub fn call(&self, arguments: &Arguments) -> Result<Vec<Tensor>> {
        let results = match arguments.0.keys().find(|name| !self.params.contains(&name.as_str())) {
            Some(name) => {
                Err(refusal!("it has no parameter `{name}`, only {}", self.params.join(", ")))
            }
            None => (self.call)(arguments),
        };
        results.map_err(|error| {
            if error.kind() == ErrorKind::Argument { error.about(self.name) } else { error }
        })
    }
}

impl<S: Into<String>> FromIterator<(S, Arg)> for Arguments {
    fn from_iter<I: IntoIterator<Item = (S, Arg)>>(arguments: I) -> Arguments {
        Arguments(arguments.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

impl Arguments {
    fn given<T: FromArg>(&self, name: &str) -> Result<Option<T>> {
        let Some(arg) = self.0.get(name).filter(|arg| !matches!(arg, Arg::None)) else {
            return Ok(None);
        };
        T::from_arg(arg)?
            .map(Some)
            .ok_or_else(|| refusal!("`{name}` must be {}, but is {arg}", T::EXPECTED))
    }

    /// An argument that must be given.
    #[doc(hidden)]
    pub fn get<T: FromArg>(&self, name: &str) -> Result<T> {
        self.given(name)?.ok_or_else(|| refusal!("`{name}` is missing"))
    }

    /// An argument that has a default.
    #[doc(hidden)]
    pub fn get_or<T: FromArg>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.given(name)?.unwrap_or(default))
    }
}

/// A type that an [`Arg`] can be converted to.
#[doc(hidden)]
pub trait FromArg: Sized {
    /// What the argument should have been, for messages.
    const EXPECTED: &str;

    /// The value, or `None` if the argument is of another kind.
    fn from_arg(arg: &Arg) -> Result<Option<Self>>;
}

impl<T: FromArg> FromArg for Option<T> {
    const EXPECTED: &str = T::EXPECTED;

    fn from_arg(arg: &Arg) -> Result<Option<Self>> {
        Ok(T::from_arg(arg)?.map(Some))
    }
}

fn list<T: FromArg, C: FromIterator<T>>(items: &[Arg]) -> Result<Option<C>> {
    items.iter().map(T::from_arg).collect()
}

macro_rules! conversions {
    ($($target:ty, $expected:literal, |$arg:ident| $convert:expr;)*) => {$(
        impl FromArg for $target {
            const EXPECTED: &str = $expected;

            fn from_arg($arg: &Arg) -> Result<Option<Self>> {
                Ok($convert)
            }
        }
    )*};
}

conversions! {
    Scalar, "a number", |arg| match arg {
        Arg::Number(number) | Arg::Literal(number) => Some(*number),
        Arg::Tensor(tensor) if tensor.ndim() == 0 && tensor.is_recorded() => {
            return Err(refusal!("a tensor that requires a gradient would lose it as a plain number: `detach` it"));
        }
        Arg::Tensor(tensor) if tensor.ndim() == 0 && !tensor.is_complex() => Some(Scalar::read(tensor.dtype(), &tensor.to_bytes()?, 0)),
        _ => None,
    };
    f64, "a number", |arg| Scalar::from_arg(arg)?.map(Scalar::to_f64);
    i64, "an integer", |arg| Scalar::from_arg(arg)?.filter(|n| matches!(n, Scalar::Int(_))).map(Scalar::to_i64);
    bool, "true or false", |arg| Scalar::from_arg(arg)?.filter(|n| !matches!(n, Scalar::Float(_))).map(Scalar::to_bool);
    Ints, "a list of integers", |arg| match arg {
        Arg::List(items) => list::<i64, _>(items)?,
        Arg::All => Some(Ints::from(..)),
        Arg::Tensor(vector) if vector.ndim() == 1 && vector.dtype().is_integer() => Some(vector.try_to_vec::<i64>()?.into()),
        one => i64::from_arg(one)?.map(Ints::from),
    };
    Argument, "a tensor or a number", |arg| match arg {
        Arg::Tensor(tensor) => Some(Argument::Tensor(tensor.clone())),
        Arg::Literal(number) => Some(Argument::Literal(*number)),
        other => Scalar::from_arg(other)?.map(Argument::Number),
    };
    Tensor, "a tensor", |arg| match arg {
        Arg::Tensor(tensor) => Some(tensor.clone()),
        Arg::Number(number) => Some(Argument::Number(*number).into_tensor(type_of(*number), &Device::try_default()?)),
        _ => None,
    };
    Vec<Tensor>, "a list of tensors", |arg| if let Arg::List(items) = arg { list::<Tensor, _>(items)? } else { None };
    Floats, "a list of numbers", |arg| match arg {
        Arg::List(items) => list::<f64, _>(items)?,
        one => f64::from_arg(one)?.map(Floats::from),
    };
    String, "text", |arg| arg.text().map(Into::into);
    DType, "the name of a type", |arg| arg.text().and_then(|name| name.parse().ok());
    Device, "the name of a device", |arg| match arg {
        Arg::Device(device) => Some(device.clone()),
        other => other.text().map(str::parse).transpose()?,
    };
    Generator, "a generator", |arg| if let Arg::Generator(generator) = arg { Some(generator.clone()) } else { None };
    Padding, "`same`, `valid` or a list of integers", |arg| match arg.text() {
        Some("same") => Some(Padding::Same),
        Some("valid") => Some(0.into()),
        _ => Ints::from_arg(arg)?.map(Padding::Zeros),
    };
    Sections, "an integer or a list of them",
        |arg| i64::from_arg(arg)?.map(Sections::Every).or(Ints::from_arg(arg)?.map(Sections::Sizes));
    OutputSize, "a list of sizes, any of which may be absent", |arg| match arg {
        Arg::List(items) => {
            let size = |item: &Arg| if let Arg::None = item { Ok(Some(-1)) } else { i64::from_arg(item) };
            items.iter().map(size).collect::<Result<Option<Ints>>>()?.map(OutputSize)
        }
        one => Ints::from_arg(one)?.map(OutputSize),
    };
}

impl fmt::Debug for OpEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpEntry")
            .field("name", &self.name)
            .field("params", &self.params)
            .finish_non_exhaustive()
    }
}
