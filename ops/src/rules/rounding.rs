//! Remainders and bounds.

use gradloom_kernel::{DType, Scalar};

use super::{
    checks::{check_fits, integer_range},
    expr::Expr,
};
use crate::{
    Result, Tensor,
    arguments::Argument,
    error::{ensure, refusal},
    generated as ops,
    promote::common_type,
};

/// The divisor of a division, in which integers may not be 0. That is checked now if they are
/// still on the host, and otherwise when they are computed.
fn divisor(input: &Argument, other: &Argument) -> Result<Argument> {
    const COMPLAINT: &str = "an integer divisor is 0";
    let dtype = common_type(&[input.clone(), other.clone()]);
    if !dtype.is_integer() {
        return Ok(other.clone());
    }
    let has_zero = match other {
        Argument::Number(number) | Argument::Literal(number) => {
            check_fits(*number, dtype.widened())?;
            !number.to_bool()
        }
        Argument::Tensor(tensor) => {
            let array = tensor.array();
            match array.on_host(|mut values| Iterator::any(&mut values, |value| value == 0)) {
                Some(has_zero) => has_zero,
                None => {
                    let zeros = Expr::of(&array).equals(0.0).0;
                    let checked = array.poisoned_if(zeros, COMPLAINT);
                    return Ok(Argument::Tensor(Tensor::from_array(checked)));
                }
            }
        }
    };
    ensure!(!has_zero, "{COMPLAINT}");
    Ok(other.clone())
}

pub(crate) fn fmod(input: &Argument, other: &Argument) -> Result<Tensor> {
    ops::truncated_rest(input, divisor(input, other)?)
}

pub(crate) fn remainder(input: &Argument, other: &Argument) -> Result<Tensor> {
    ops::floored_rest(input, divisor(input, other)?)
}

pub(crate) fn floor_divide(input: &Argument, other: &Argument) -> Result<Tensor> {
    ops::floored_quotient(input, divisor(input, other)?)
}

/// A bound, moved into the range of `dtype` if both are integers, so that it cannot wrap around.
/// `result` gives what becomes of an element, from that and the bound.
fn within(dtype: DType, bound: &Argument, result: fn(i64, i64) -> i64) -> Result<Argument> {
    let (Argument::Number(Scalar::Int(number)) | Argument::Literal(Scalar::Int(number))) = *bound
    else {
        return Ok(bound.clone());
    };
    let Some((least, greatest)) = integer_range(dtype) else { return Ok(bound.clone()) };
    let nearest = number.clamp(least, greatest);
    ensure!(result(nearest, number) == nearest, "the bound {number} does not fit the type {dtype}");
    Ok(if nearest == number { bound.clone() } else { Argument::Number(nearest.into()) })
}

pub(crate) fn clamp(
    input: &Tensor,
    min: Option<&Argument>,
    max: Option<&Argument>,
) -> Result<Tensor> {
    let by_numbers = min.into_iter().chain(max).all(|bound| bound.tensor().is_none());
    let given = min.into_iter().chain(max).cloned();
    let dtype = common_type(&Vec::from_iter(given.chain([Argument::Tensor(input.clone())])));
    let min = min.map(|min| within(dtype, min, i64::max)).transpose()?;
    let max = max.map(|max| within(dtype, max, i64::min)).transpose()?;
    match (min, max, by_numbers) {
        (None, None, _) => Err(refusal!("it needs `min`, `max` or both")),
        (Some(min), None, true) => ops::at_least(input, min),
        (None, Some(max), true) => ops::at_most(input, max),
        (Some(min), Some(max), true) => ops::at_most(ops::at_least(input, min)?, max),
        (Some(min), None, false) => ops::maximum(input, min),
        (None, Some(max), false) => ops::minimum(input, max),
        (Some(min), Some(max), false) => ops::between(input, min, max),
    }
}

pub(crate) fn nan_to_num(
    input: &Tensor,
    nan: f64,
    posinf: Option<f64>,
    neginf: Option<f64>,
) -> Result<Tensor> {
    let greatest = match input.dtype() {
        DType::F16 => half::f16::MAX.into(),
        DType::BF16 => half::bf16::MAX.into(),
        DType::F32 => f32::MAX.into(),
        DType::F64 => f64::MAX,
        _ => return ops::copy(input),
    };
    let replacements = [
        (ops::isnan(input)?, nan),
        (ops::eq(input, f64::INFINITY)?, posinf.unwrap_or(greatest)),
        (ops::eq(input, f64::NEG_INFINITY)?, neginf.unwrap_or(-greatest)),
    ];
    replacements
        .iter()
        .try_fold(input.clone(), |kept, (mask, value)| ops::where_cond(*value, mask, kept))
}
