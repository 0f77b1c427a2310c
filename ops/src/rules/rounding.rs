//! Remainders and bounds.

use std::{cmp::Ordering, ops::RangeInclusive};

use gradloom_kernel::{DType, Scalar};

use super::{
    checks::{check_fits, check_types, integer_range},
    create::widen,
    expr::Expr,
};
use crate::{
    call::{
        arguments::Argument,
        promote::{ZERO_DIVISOR, common_type},
    },
    error::{Result, ensure, refusal},
    generated as ops,
    tensor::Tensor,
};

/// An integer operand, none of whose elements may lie in `refused`. That is checked now if they are
/// still on the host, and otherwise when they are computed.
fn excluding(
    operand: &Argument,
    refused: RangeInclusive<i64>,
    complaint: &str,
) -> Result<Argument> {
    let is_refused = match operand {
        Argument::Number(number) | Argument::Literal(number) => refused.contains(&number.to_i64()),
        Argument::Tensor(tensor) => {
            let array = tensor.array();
            match array.on_host(|mut values| Iterator::any(&mut values, |it| refused.contains(&it)))
            {
                Some(is_refused) => is_refused,
                None => {
                    let wide = Expr::of(&array).cast(DType::I64);
                    let [start, end] =
                        [refused.start(), refused.end()].map(|it| wide.parameter(*it));
                    let found = wide.at_least(start) & wide.at_most(end);
                    let checked = array.poisoned_if(found.0, complaint);
                    return Ok(Argument::Tensor(Tensor::from_array(checked)));
                }
            }
        }
    };
    ensure!(!is_refused, "{complaint}");
    Ok(operand.clone())
}

/// Checks that an operand does not lie beyond the range of the result's integer type on the side
/// `side`, where the result would wrap around. Only a number or a tensor with no dimensions can be
/// of a wider type.
fn not_beyond(dtype: DType, side: Ordering, operand: &Argument) -> Result<Argument> {
    let is_wider = operand.tensor().is_none_or(|it| it.dtype().promote(dtype) != dtype);
    let Some((least, greatest)) = integer_range(dtype).filter(|_| is_wider && dtype != DType::I64)
    else {
        return Ok(operand.clone());
    };
    let (refused, place) = match side {
        Ordering::Less => (i64::MIN..=least - 1, format!("below {least}")),
        _ => (greatest + 1..=i64::MAX, format!("above {greatest}")),
    };
    let cure = "`cast` the tensor to a wider type";
    excluding(
        operand,
        refused,
        &format!("an operand {place} gives what {dtype} cannot hold: {cure}"),
    )
}

/// The operands of a division. An integer divisor may not be 0, and in `u8` an operand may not be
/// negative if the result takes its sign, as `signs` says of each.
fn division(input: &Argument, other: &Argument, signs: [bool; 2]) -> Result<[Argument; 2]> {
    let mut operands = [input.clone(), other.clone()];
    let dtype = common_type(&operands);
    if !dtype.is_integer() {
        return Ok(operands);
    }
    if let Argument::Number(number) | Argument::Literal(number) = other {
        check_fits(*number, dtype.widened())?;
    }
    for (operand, _) in
        operands.iter_mut().zip(signs).filter(|&(_, sign)| sign && dtype == DType::U8)
    {
        *operand = not_beyond(dtype, Ordering::Less, operand)?;
    }
    operands[1] = excluding(&operands[1], 0..=0, ZERO_DIVISOR)?;
    Ok(operands)
}

pub(crate) fn fmod(input: &Argument, other: &Argument) -> Result<Tensor> {
    let [input, other] = division(input, other, [true, false])?;
    ops::fmod_unchecked(input, other)
}

pub(crate) fn remainder(input: &Argument, other: &Argument) -> Result<Tensor> {
    let [input, other] = division(input, other, [false, true])?;
    ops::remainder_unchecked(input, other)
}

pub(crate) fn floor_divide(input: &Argument, other: &Argument) -> Result<Tensor> {
    let [input, other] = division(input, other, [true, true])?;
    ops::floor_divide_unchecked(input, other)
}

pub(crate) fn maximum(input: &Argument, other: &Argument) -> Result<Tensor> {
    let dtype = common_type(&[input.clone(), other.clone()]);
    let [input, other] = [input, other].map(|it| not_beyond(dtype, Ordering::Greater, it));
    ops::maximum_unchecked(input?, other?)
}

pub(crate) fn minimum(input: &Argument, other: &Argument) -> Result<Tensor> {
    let dtype = common_type(&[input.clone(), other.clone()]);
    let [input, other] = [input, other].map(|it| not_beyond(dtype, Ordering::Less, it));
    ops::minimum_unchecked(input?, other?)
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
        (Some(min), Some(max), false) => ops::clamp_by_tensors(input, min, max),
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

pub(crate) fn trunc_divide(input: &Argument, other: &Argument) -> Result<Tensor> {
    match common_type(&[input.clone(), other.clone()]).is_float() {
        true => ops::trunc(ops::div(input, other)?),
        false => ops::floor_divide(ops::sub(input, ops::fmod(input, other)?)?, other),
    }
}

pub(crate) fn round_to(input: &Tensor, decimals: i64) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!((-30..=30).contains(&decimals), "`decimals` is {decimals}, but must be from -30 to 30");
    let (x, scale) = (widen(input)?, 10f64.powi(decimals.abs() as i32));
    let rounded = match decimals < 0 {
        true => ops::mul(ops::round(ops::div(x, scale)?)?, scale)?,
        false => ops::div(ops::round(ops::mul(x, scale)?)?, scale)?,
    };
    ops::cast(&rounded, input.dtype())
}

fn check_shifted(input: &Argument, other: &Argument) -> Result<()> {
    let dtype = common_type(&[input.clone(), other.clone()]);
    ensure!(dtype.is_integer(), "it takes integers, not {dtype}");
    Ok(())
}

pub(crate) fn left_shift(input: &Argument, other: &Argument) -> Result<Tensor> {
    check_shifted(input, other).and_then(|()| ops::shift_left_unchecked(input, other))
}

pub(crate) fn right_shift(input: &Argument, other: &Argument) -> Result<Tensor> {
    check_shifted(input, other).and_then(|()| ops::shift_right_unchecked(input, other))
}
