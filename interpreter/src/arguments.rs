//! Gives each argument of a call its parameter's type, or its default.

use gradloom_codegen::program::{Literal, Parameter, Takes};
use gradloom_ops::{
    DType, Error, ErrorKind, Floats, Ints, Result, Scalar, Tensor,
    extend::{Arg, Argument, FromArg},
    registry::ToArg,
};

/// A value of a formula. The compiler may use such a number to simplify.
pub fn written(literal: &Literal) -> Arg {
    match literal {
        Literal::Bool(value) => Arg::Literal((*value).into()),
        Literal::Int(value) => Arg::Literal((*value).into()),
        Literal::Float(value) => Arg::Literal((*value).into()),
        Literal::Ints(values) => values.to_arg(),
        Literal::Floats(values) => values.to_arg(),
        Literal::All => Arg::All,
        Literal::Text(text) => text.to_arg(),
    }
}

fn misfit(param: &Parameter, expected: &str, given: &Arg) -> Error {
    Error::new(
        ErrorKind::Argument,
        format_args!("`{}` must be {expected}, but is {given}", param.name),
    )
}

fn typed<T: FromArg + ToArg>(param: &Parameter, given: &Arg) -> Result<Arg> {
    T::from_arg(given)?.map(|value| value.to_arg()).ok_or_else(|| misfit(param, T::EXPECTED, given))
}

pub fn fit(param: &Parameter, given: Arg) -> Result<Arg> {
    let given = match (given, &param.default) {
        (Arg::None, Some(default)) => written(default),
        (Arg::None, None) if param.optional => return Ok(Arg::None),
        (Arg::None, None) => {
            return Err(Error::new(
                ErrorKind::Argument,
                format_args!("`{}` is missing", param.name),
            ));
        }
        (given, _) => given,
    };
    match &param.takes {
        Takes::Tensor | Takes::Mask | Takes::Index => typed::<Tensor>(param, &given),
        Takes::Operand => typed::<Argument>(param, &given),
        Takes::Tensors => typed::<Vec<Tensor>>(param, &given),
        Takes::Int => typed::<i64>(param, &given),
        Takes::Ints => typed::<Ints>(param, &given),
        Takes::Float => typed::<f64>(param, &given),
        Takes::Floats => typed::<Floats>(param, &given),
        Takes::Bool => typed::<bool>(param, &given),
        Takes::Number => typed::<Scalar>(param, &given),
        Takes::Text => typed::<String>(param, &given),
        Takes::DType => typed::<DType>(param, &given),
        Takes::Choice(values) if !values.iter().any(|it| given.text() == Some(it)) => {
            Err(misfit(param, &format!("one of `{}`", values.join("`, `")), &given))
        }
        Takes::Choice(_) | Takes::Other => Ok(given),
    }
}
