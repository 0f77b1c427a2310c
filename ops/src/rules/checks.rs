//! Checks of types and of values that many rules share.

use gradloom_kernel::{DType, Scalar};
use gradloom_runtime::Array;

use super::expr::Expr;
use crate::{
    call::arguments::Argument,
    error::{Result, ensure},
    tensor::{Tensor, history::Meta},
};

pub(super) fn check_float(input: &Meta) -> Result<()> {
    ensure!(input.dtype.is_float(), "{input} is not of a float type: `cast` it first");
    Ok(())
}

/// Checks that the tensors of a layer are of the input's float type.
pub(super) fn check_types(input: &Tensor, others: &[Option<&Tensor>]) -> Result<()> {
    check_float(&input.meta())?;
    check_numbers(input, others)
}

/// The same for a layer that also takes integers.
pub(super) fn check_numbers(input: &Tensor, others: &[Option<&Tensor>]) -> Result<()> {
    ensure!(
        input.dtype() != DType::Bool,
        "{} is not of a number type: `cast` it first",
        input.meta()
    );
    for other in others.iter().flatten() {
        ensure!(
            other.dtype() == input.dtype(),
            "{} and {} must be of one type",
            input.meta(),
            other.meta()
        );
    }
    Ok(())
}

/// The least and the greatest number of an integer type.
pub(super) fn integer_range(dtype: DType) -> Option<(i64, i64)> {
    match dtype {
        DType::U8 => Some((0, u8::MAX.into())),
        DType::I8 => Some((i8::MIN.into(), i8::MAX.into())),
        DType::I16 => Some((i16::MIN.into(), i16::MAX.into())),
        DType::I32 => Some((i32::MIN.into(), i32::MAX.into())),
        DType::I64 => Some((i64::MIN, i64::MAX)),
        _ => None,
    }
}

/// Whether a cast to `dtype` would at most round the number, and neither wrap nor saturate it.
pub fn fits(number: Scalar, dtype: DType) -> bool {
    integer_range(dtype).is_none_or(|(least, greatest)| match number {
        Scalar::Float(value) => (least as f64..greatest as f64 + 1.0).contains(&value.trunc()),
        _ => (least..=greatest).contains(&number.to_i64()),
    })
}

/// Checks that a number [`fits`] the type of the element that it is to become. As in PyTorch, a
/// negative integer stands for its complement in `u8`, so that -1 sets every bit.
pub(super) fn check_fits(number: Scalar, dtype: DType) -> Result<()> {
    let is_complement = dtype == DType::U8 && matches!(number, Scalar::Int(-255..0));
    ensure!(fits(number, dtype) || is_complement, "{number} does not fit the type {dtype}");
    Ok(())
}

/// What is to be written into `target`, as a tensor. A number must fit the target's type.
pub(crate) fn written(value: &Argument, target: &Tensor) -> Result<Tensor> {
    if let Argument::Number(number) | Argument::Literal(number) = value {
        check_fits(*number, target.dtype())?;
    }
    Ok(value.clone().into_tensor(target.dtype().to_real(), target.device()))
}

/// Where `low <= array <= high` fails, as it does for NaN.
pub(super) fn outside(array: &Array, low: f64, high: f64) -> Array {
    let x = Expr::of(array);
    (!(x.at_least(low) & x.at_most(high))).0
}

/// `result`, poisoned unless every element of `probabilities` is from 0 to 1.
pub(super) fn given_probabilities(probabilities: &Array, result: Array) -> Array {
    result.poisoned_if(outside(probabilities, 0.0, 1.0), "a probability is not from 0 to 1")
}
