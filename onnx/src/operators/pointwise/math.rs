//! The elementary functions, signs and rounding.

use gradloom::{Result, Scalar, Tensor, ops};

use super::on_host;
use crate::{
    graph::Kernel,
    operators::{Operator, one, op},
};

pub(super) const OPS: &[Operator] = &[
    // Sizes are computed with these, so the host knows them too.
    op("Neg", 1..=1, |_| also_on_host(ops::neg, |x| Some(x.wrapping_neg()), |x| -x)),
    op("Abs", 1..=1, |_| also_on_host(ops::abs, |x| Some(x.wrapping_abs()), f64::abs)),
    op("Floor", 1..=1, |_| also_on_host(ops::floor, Some, f64::floor)),
    op("Ceil", 1..=1, |_| also_on_host(ops::ceil, Some, f64::ceil)),
    op("Round", 1..=1, |_| also_on_host(ops::round, Some, f64::round_ties_even)),
    op("Sqrt", 1..=1, |_| also_on_host(ops::sqrt, |_| None, f64::sqrt)),
    op("Reciprocal", 1..=1, |_| also_on_host(ops::reciprocal, |_| None, f64::recip)),
    op("Sign", 1..=1, |_| unary(|x| ops::where_cond(&x, &ops::isnan(&x)?, ops::sign(&x)?))),
    op("Exp", 1..=1, |_| unary(ops::exp)),
    op("Expm1", 1..=1, |_| unary(ops::expm1)),
    op("Log", 1..=1, |_| unary(ops::log)),
    op("Log1p", 1..=1, |_| unary(ops::log1p)),
    op("Erf", 1..=1, |_| unary(ops::erf)),
    op("Sin", 1..=1, |_| unary(ops::sin)),
    op("Cos", 1..=1, |_| unary(ops::cos)),
    op("Tan", 1..=1, |_| unary(ops::tan)),
    op("Asin", 1..=1, |_| unary(ops::asin)),
    op("Acos", 1..=1, |_| unary(ops::acos)),
    op("Atan", 1..=1, |_| unary(ops::atan)),
    op("Sinh", 1..=1, |_| unary(ops::sinh)),
    op("Cosh", 1..=1, |_| unary(ops::cosh)),
    op("Tanh", 1..=1, |_| unary(ops::tanh)),
    op("Asinh", 1..=1, |_| unary(ops::asinh)),
    op("Acosh", 1..=1, |_| unary(ops::acosh)),
    op("Atanh", 1..=1, |_| unary(ops::atanh)),
];

pub(super) fn unary(function: fn(Tensor) -> Result<Tensor>) -> Result<Kernel> {
    one(move |call| call.data(0)?.like(function(call.tensor(0)?)?))
}

fn also_on_host(
    function: fn(Tensor) -> Result<Tensor>,
    of_int: fn(i64) -> Option<i64>,
    of_float: fn(f64) -> f64,
) -> Result<Kernel> {
    let formula = move |[x]: [Scalar; 1]| match x {
        Scalar::Int(x) => of_int(x).map(Scalar::Int),
        Scalar::Float(x) => Some(of_float(x).into()),
        _ => None,
    };
    one(move |call| {
        let x = call.data(0)?;
        on_host(x.ty, [x], formula)?.map_or_else(|| x.like(function(x.tensor()?)?), Ok)
    })
}
