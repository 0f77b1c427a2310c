//! Powers: of floats, by the cheapest means that the exponent allows, and of integers.

use gradloom_kernel::{DType, Scalar};

use super::{checks::integer_range, create::widen};
use crate::{
    call::{
        arguments::{Argument, literal},
        promote::common_type,
    },
    device::Device,
    error::{Result, ensure},
    generated as ops,
    tensor::Tensor,
};

pub(crate) fn pow(input: &Argument, exponent: &Argument) -> Result<Tensor> {
    let dtype = common_type(&[input.clone(), exponent.clone()]);
    let number = match exponent {
        Argument::Number(number) | Argument::Literal(number) => Some(*number),
        Argument::Tensor(_) => None,
    };
    if let Some(number) = number.filter(|_| !dtype.is_float()) {
        ensure!(number.to_i64() >= 0, "integers have no power {number}: `cast` to a float first");
    }
    if let (Some(base), Some(number)) = (input.tensor(), number)
        && let Some(formula) = short_formula(number.to_f64())
    {
        // The copy is free, and may be written to whatever the formula has saved.
        return ops::convert(&formula(&widen(&ops::cast(base, dtype)?)?)?, dtype);
    }
    if dtype.is_float() {
        ops::pow_general(input, exponent)
    } else {
        whole_power(input, exponent, number, dtype)
    }
}

/// A cheaper formula for a few common exponents. Those become a part of the plan. Any other
/// exponent is a parameter, which may change at every step without a new plan.
fn short_formula(exponent: f64) -> Option<fn(&Tensor) -> Result<Tensor>> {
    Some(match exponent {
        1.0 => |x| ops::copy(x),
        2.0 => |x| ops::square(x),
        3.0 => |x| ops::mul(ops::square(x)?, x),
        4.0 => |x| ops::square(ops::square(x)?),
        0.5 => |x| ops::sqrt(x),
        -0.5 => |x| ops::rsqrt(x),
        -1.0 => |x| ops::reciprocal(x),
        -2.0 => |x| ops::square(ops::reciprocal(x)?),
        _ => return None,
    })
}

/// An integer power by repeated squaring, with one step for each bit that the exponent may have.
fn whole_power(
    input: &Argument,
    exponent: &Argument,
    number: Option<Scalar>,
    dtype: DType,
) -> Result<Tensor> {
    ensure!(dtype != DType::Bool, "it takes numbers, not bool: `cast` first");
    let greatest = match exponent.tensor() {
        Some(tensor) if tensor.dtype() == DType::I64 => {
            tensor.array().on_host(|values| values.max().unwrap_or(0)).unwrap_or(i64::MAX)
        }
        Some(tensor) => integer_range(tensor.dtype()).map_or(1, |(_, greatest)| greatest),
        None => number.map_or(0, Scalar::to_i64),
    };
    let bits = (greatest.max(1).ilog2() + 1).next_multiple_of(4).min(63);
    let device = input.tensor().or(exponent.tensor()).map(|tensor| tensor.device().clone());
    let device = device.map_or_else(Device::try_default, Ok)?;
    let base = ops::cast(&input.clone().into_tensor(dtype, &device), dtype)?;
    let exponent = ops::cast(&exponent.clone().into_tensor(DType::I64, &device), DType::I64)?;
    let (mut result, mut squared) = (ops::ones_like(&base)?, base.clone());
    for bit in 0..bits {
        let is_set = ops::ne(ops::bitwise_and(&exponent, literal(1i64 << bit))?, literal(0))?;
        result = ops::where_cond(ops::mul(&result, &squared)?, &is_set, &result)?;
        squared = ops::square(squared)?;
    }
    // A negative power truncates to 0, unless the base is 1 or -1 and only its parity counts.
    let is_fraction =
        ops::logical_and(ops::lt(&exponent, literal(0))?, ops::ne(ops::abs(&base)?, literal(1))?)?;
    ops::where_cond(literal(0), &is_fraction, result)
}
