//! Comparisons, truth values, bits, and the choice between two tensors.

use std::cmp::Ordering;

use gradloom::{DType, Result, Scalar, Tensor, ops};

use super::on_host;
use crate::{
    error::ensure,
    graph::{Attributes, Call, Kernel},
    operators::{Operator, one, op},
    value::{Data, Type},
};

pub(super) const OPS: &[Operator] = &[
    op("Equal", 2..=2, |_| comparison(Ordering::is_eq, ops::eq)),
    op("Less", 2..=2, |_| comparison(Ordering::is_lt, ops::lt)),
    op("LessOrEqual", 2..=2, |_| comparison(Ordering::is_le, ops::le)),
    op("Greater", 2..=2, |_| comparison(Ordering::is_gt, ops::gt)),
    op("GreaterOrEqual", 2..=2, |_| comparison(Ordering::is_ge, ops::ge)),
    op("And", 2..=2, |_| bitwise(|a, b| a & b, ops::logical_and)),
    op("Or", 2..=2, |_| bitwise(|a, b| a | b, ops::logical_or)),
    op("Xor", 2..=2, |_| bitwise(|a, b| a ^ b, ops::logical_xor)),
    op("BitwiseAnd", 2..=2, |_| bitwise(|a, b| a & b, ops::bitwise_and)),
    op("BitwiseOr", 2..=2, |_| bitwise(|a, b| a | b, ops::bitwise_or)),
    op("BitwiseXor", 2..=2, |_| bitwise(|a, b| a ^ b, ops::bitwise_xor)),
    op("BitwiseNot", 1..=1, |_| {
        one(|call| call.data(0)?.like(ops::bitwise_not(call.data(0)?.bits()?)?))
    }),
    op("BitShift", 2..=2, shift),
    op("Not", 1..=1, |_| one(not)),
    op("IsNaN", 1..=1, |_| one(|call| ops::isnan(call.tensor(0)?))),
    op("IsInf", 1..=1, is_infinite),
    op("Where", 3..=3, |_| one(choose)),
];

type Binary = fn(Tensor, Tensor) -> Result<Tensor>;

/// A tensor whose elements are in the same order.
pub(super) fn ordered(data: &Data) -> Result<Tensor> {
    if data.ty == Type::U64 { ops::bitwise_xor(data.bits()?, i64::MIN) } else { data.bits() }
}

fn comparison(holds: fn(Ordering) -> bool, on_device: Binary) -> Result<Kernel> {
    let formula = move |pair: [Scalar; 2]| {
        let order = match pair {
            [Scalar::Int(a), Scalar::Int(b)] => Some(a.cmp(&b)),
            [a, b] => a.to_f64().partial_cmp(&b.to_f64()),
        };
        Some(order.is_some_and(holds).into())
    };
    one(move |call| {
        let (a, b) = (call.data(0)?, call.data(1)?);
        a.require_same_type(b)?;
        let known = on_host(Type::Bool, [a, b], formula)?;
        known.map_or_else(|| Ok(on_device(ordered(a)?, ordered(b)?)?.into()), Ok)
    })
}

fn bitwise(of_ints: fn(i64, i64) -> i64, on_device: Binary) -> Result<Kernel> {
    one(move |call| {
        let (a, b) = (call.data(0)?, call.data(1)?);
        ensure!(
            a.ty == b.ty && !a.ty.is_float(),
            "{a} and {b} must be of one type, and not floats"
        );
        let known = on_host(a.ty, [a, b], |[a, b]| Some(of_ints(a.to_i64(), b.to_i64()).into()))?;
        known.map_or_else(|| a.like(on_device(a.bits()?, b.bits()?)?), Ok)
    })
}

fn not(call: &Call) -> Result<Data> {
    let x = call.data(0)?;
    let known = on_host(Type::Bool, [x], |[x]| Some((!x.to_bool()).into()))?;
    known.map_or_else(|| Ok(ops::logical_not(x.bits()?)?.into()), Ok)
}

/// A count that is negative, or at least the bits of the type, shifts out every bit.
fn shift(attributes: &Attributes) -> Result<Kernel> {
    attributes.required("direction", Attributes::text)?;
    let is_left = attributes.choice("direction", &[("LEFT", true), ("RIGHT", false)])?;
    one(move |call| {
        let (x, count) = (call.data(0)?, call.data(1)?);
        ensure!(
            x.ty == count.ty && x.ty.dtype().is_integer(),
            "{x} and {count} must be of one integer type"
        );
        let (bits, count) =
            (ops::cast(&x.bits()?, DType::I64)?, ops::cast(&count.bits()?, DType::I64)?);
        if is_left {
            return x.like(ops::bitwise_left_shift(bits, count)?);
        }
        if x.ty != Type::U64 {
            return x.like(ops::bitwise_right_shift(bits, count)?);
        }
        // After one step that clears the top bit, the number is not negative as an `i64`.
        let halved = ops::bitwise_and(ops::bitwise_right_shift(&bits, 1)?, i64::MAX)?;
        let shifted = ops::bitwise_right_shift(halved, ops::sub(&count, 1)?)?;
        x.like(ops::where_cond(bits, &ops::eq(count, 0)?, shifted)?)
    })
}

fn is_infinite(attributes: &Attributes) -> Result<Kernel> {
    let signs =
        (attributes.flag("detect_negative", true)?, attributes.flag("detect_positive", true)?);
    one(move |call| {
        let x = call.tensor(0)?;
        match signs {
            (true, true) => ops::isinf(x),
            (true, false) => ops::isneginf(x),
            (false, true) => ops::isposinf(x),
            (false, false) => ops::cast(&ops::zeros_like(&x)?, DType::Bool),
        }
    })
}

fn choose(call: &Call) -> Result<Data> {
    let [condition, a, b] = [call.data(0)?, call.data(1)?, call.data(2)?];
    a.require_same_type(b)?;
    ensure!(condition.ty == Type::Bool, "the condition is {condition}, but must be of bool");
    let formula = |[condition, a, b]: [Scalar; 3]| Some(if condition.to_bool() { a } else { b });
    let on_device = || a.like(ops::where_cond(a.bits()?, &condition.bits()?, b.bits()?)?);
    on_host(a.ty, [condition, a, b], formula)?.map_or_else(on_device, Ok)
}
