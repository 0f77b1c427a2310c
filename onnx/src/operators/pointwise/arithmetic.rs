//! Sums, products, quotients, powers and bounds.

use gradloom::{DType, Result, Scalar, Tensor, ops};

use super::{logic::ordered, on_host};
use crate::{
    error::ensure,
    graph::{Attributes, Call, Kernel},
    operators::{ANY, Operator, one, op},
    value::{Data, Type},
};

pub(super) const OPS: &[Operator] = &[
    op("Add", 2..=2, |_| folded(add)),
    op("Sub", 2..=2, |_| folded(sub)),
    op("Mul", 2..=2, |_| folded(mul)),
    op("Div", 2..=2, |_| folded(div)),
    op("Mod", 2..=2, |it| folded(if it.flag("fmod", false)? { fmod } else { remainder })),
    op("Pow", 2..=2, |_| folded(pow)),
    op("Sum", 1..=ANY, |_| folded(add)),
    op("Max", 1..=ANY, |_| folded(maximum)),
    op("Min", 1..=ANY, |_| folded(minimum)),
    op("Mean", 1..=ANY, |_| {
        one(|call| div(&fold(call, add)?, &Data::scalar(call.data(0)?.ty, call.inputs.len())))
    }),
    op("Clip", 1..=3, clip).settings_from(1),
];

type Binary = fn(&Data, &Data) -> Result<Data>;

fn fold(call: &Call, combine: Binary) -> Result<Data> {
    (1..call.inputs.len()).try_fold(call.data(0)?.clone(), |all, at| combine(&all, call.data(at)?))
}

fn folded(combine: Binary) -> Result<Kernel> {
    one(move |call| fold(call, combine))
}

/// An op on operands of one type, by its formulas for the host and its form on the device.
fn binary(
    [a, b]: [&Data; 2],
    of_ints: fn(i64, i64) -> Option<i64>,
    of_floats: fn(f64, f64) -> Option<f64>,
    on_device: impl FnOnce() -> Result<Tensor>,
) -> Result<Data> {
    a.require_same_type(b)?;
    let formula = |pair: [Scalar; 2]| match pair {
        [Scalar::Int(a), Scalar::Int(b)] => of_ints(a, b).map(Scalar::Int),
        [Scalar::Float(a), Scalar::Float(b)] => of_floats(a, b).map(Scalar::Float),
        _ => None,
    };
    on_host(a.ty, [a, b], formula)?.map_or_else(|| a.like(on_device()?), Ok)
}

fn add(a: &Data, b: &Data) -> Result<Data> {
    let on_device = || ops::add(a.bits()?, b.bits()?);
    binary([a, b], |a, b| Some(a.wrapping_add(b)), |a, b| Some(a + b), on_device)
}

fn sub(a: &Data, b: &Data) -> Result<Data> {
    let on_device = || ops::sub(a.bits()?, b.bits()?);
    binary([a, b], |a, b| Some(a.wrapping_sub(b)), |a, b| Some(a - b), on_device)
}

fn mul(a: &Data, b: &Data) -> Result<Data> {
    let on_device = || ops::mul(a.bits()?, b.bits()?);
    binary([a, b], |a, b| Some(a.wrapping_mul(b)), |a, b| Some(a * b), on_device)
}

fn div(a: &Data, b: &Data) -> Result<Data> {
    binary(
        [a, b],
        i64::checked_div,
        |a, b| Some(a / b),
        || match a.ty.is_float() {
            true => ops::div(a.tensor()?, b.tensor()?),
            false => ops::trunc_divide(a.tensor()?, b.tensor()?),
        },
    )
}

fn fmod(a: &Data, b: &Data) -> Result<Data> {
    binary([a, b], i64::checked_rem, |a, b| Some(a % b), || ops::fmod(a.tensor()?, b.tensor()?))
}

/// The remainder that has the sign of the divisor, even if it is zero.
fn remainder(a: &Data, b: &Data) -> Result<Data> {
    let of_ints = |a: i64, b: i64| {
        a.checked_rem(b)
            .map(|rest| if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest })
    };
    binary([a, b], of_ints, |_, _| None, || ops::remainder(a.tensor()?, b.tensor()?))
}

fn maximum(a: &Data, b: &Data) -> Result<Data> {
    let of_floats = |a: f64, b: f64| a.partial_cmp(&b).map(|_| a.max(b));
    binary(
        [a, b],
        |a, b| Some(a.max(b)),
        of_floats,
        || match a.ty {
            Type::U64 => ops::where_cond(a.bits()?, &ops::ge(ordered(a)?, ordered(b)?)?, b.bits()?),
            _ => ops::maximum(a.bits()?, b.bits()?),
        },
    )
}

fn minimum(a: &Data, b: &Data) -> Result<Data> {
    let of_floats = |a: f64, b: f64| a.partial_cmp(&b).map(|_| a.min(b));
    binary(
        [a, b],
        |a, b| Some(a.min(b)),
        of_floats,
        || match a.ty {
            Type::U64 => ops::where_cond(a.bits()?, &ops::le(ordered(a)?, ordered(b)?)?, b.bits()?),
            _ => ops::minimum(a.bits()?, b.bits()?),
        },
    )
}

/// The result has the type of the base, whatever that of the exponent.
fn pow(base: &Data, exponent: &Data) -> Result<Data> {
    let formula = |pair: [Scalar; 2]| match pair {
        [Scalar::Int(base), Scalar::Int(power)] => {
            u32::try_from(power).ok().map(|power| base.wrapping_pow(power).into())
        }
        [base, power] => Some(base.to_f64().powf(power.to_f64()).into()),
    };
    if let Some(result) = on_host(base.ty, [base, exponent], formula)? {
        return Ok(result);
    }
    let working = match (base.ty.is_float(), exponent.ty.is_float()) {
        (true, _) => base.ty.dtype().widened(),
        (false, true) => DType::F64,
        (false, false) => DType::I64,
    };
    let widened = ops::cast(&base.tensor()?, working)?;
    // As a number, an exponent such as 2 costs a product.
    let power =
        match exponent.known().filter(|_| working.is_float() && exponent.rank() <= base.rank()) {
            Some(number) => ops::pow(widened, number.to_f64())?,
            None => ops::pow(widened, ops::cast(&exponent.tensor()?, working)?)?,
        };
    Data::converted(base.ty, &power)
}

fn clip(attributes: &Attributes) -> Result<Kernel> {
    let listed = match attributes.opset {
        ..11 => {
            [Some(attributes.float("min", f32::MIN)?), Some(attributes.float("max", f32::MAX)?)]
        }
        _ => [None; 2],
    };
    one(move |call| {
        let mut result = call.data(0)?.clone();
        for (at, listed) in listed.into_iter().enumerate() {
            let listed = listed.map(|number| Data::scalar(result.ty, number));
            let Some(bound) = call.optional(1 + at)?.cloned().or(listed) else { continue };
            ensure!(bound.numel() == 1, "the bound {bound} must be one number");
            // A bound that is a number gives no gradient at it, as in PyTorch's `relu6`.
            let number = bound.known().filter(|_| result.ty.is_float() && result.host().is_none());
            result = match (at, number) {
                (0, Some(number)) => ops::clamp_min(&result.tensor()?, number)?.into(),
                (_, Some(number)) => ops::clamp_max(&result.tensor()?, number)?.into(),
                (0, None) => maximum(&result, &bound.reshape(&[])?)?,
                (_, None) => minimum(&result, &bound.reshape(&[])?)?,
            };
        }
        Ok(result)
    })
}
