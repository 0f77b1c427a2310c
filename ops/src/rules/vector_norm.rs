//! The lengths of vectors, which neither overflow nor underflow where the result fits.

use gradloom_kernel::ReduceOp;
use gradloom_runtime::Array;

use super::{
    checks::check_types,
    create::widen,
    expr::Expr,
    power::pow,
    reduce::{count, covered, finish},
};
use crate::{
    call::arguments::{Argument, literal},
    error::{Result, ensure},
    generated as ops,
    shape::Ints,
    tensor::Tensor,
};

/// The Euclidean length in one pass. Beside the plain sum of squares it takes two of scaled
/// numbers, one for a vector with a huge element and one for a vector of only tiny ones.
pub(crate) fn l2_norm(input: &Array, dim: &Ints, keepdim: bool) -> Result<Array> {
    let (size, dims) = (Expr::of(input).abs(), covered(dim, input.shape())?);
    // The factor makes the square of the least subnormal a normal number. Below `least`, squares
    // that underflow start to count, and below `floor` a scaled square would be a slow subnormal.
    let [factor, least, floor] =
        size.by_precision([88, -40, 25], [564, -460, 53]).map(|power| 2f64.powi(power));
    let length = |x: Expr| Expr(x.powi(2).0.reduce(ReduceOp::Sum, &dims)).sqrt();
    let huge = length(size.max(floor) * (1.0 / factor)) * factor;
    let tiny = length(&size * factor) * (1.0 / factor);
    let plain = length(size);
    let chosen = plain.unless(&plain.equals(f64::INFINITY), huge).unless(&plain.below(least), tiny);
    Ok(finish(chosen.0, &dims, keepdim))
}

fn sum(input: &Tensor, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    ops::sum_with(input, dim, ops::SumOptions::new().keepdim(keepdim))
}

/// `pow`, with derivatives of 0 at a base of 0.
fn flat_power(base: &Tensor, exponent: f64) -> Result<Tensor> {
    let is_zero = ops::eq(base, literal(0))?;
    let safe = Argument::Tensor(ops::where_cond(literal(1), &is_zero, base)?);
    let at_zero = if exponent > 0.0 { 0.0 } else { f64::INFINITY };
    ops::where_cond(literal(at_zero), &is_zero, pow(&safe, &Argument::Number(exponent.into()))?)
}

/// The norm of any order. Powers that could leave the range are taken relative to the magnitude
/// that counts most.
fn of_order(x: &Tensor, ord: f64, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    let (sizes, dims) = (ops::abs(x)?, covered(dim, x.shape())?);
    let norm = |sizes| flat_power(&sum(&flat_power(sizes, ord)?, dim, keepdim)?, ord.recip());
    if ord.abs() <= 1.0 {
        return norm(&sizes);
    }
    let op = if ord > 0.0 { ReduceOp::Max } else { ReduceOp::Min };
    let extreme = Expr(sizes.array().reduce(op, &dims));
    let Expr(unit) = extreme.unless(&!(extreme.above(0.0) & extreme.below(f64::INFINITY)), 1.0);
    let relative = ops::div(&sizes, Tensor::from_array(unit.clone()))?;
    ops::mul(norm(&relative)?, Tensor::from_array(finish(unit, &dims, keepdim)))
}

pub(crate) fn vector_norm(input: &Tensor, ord: f64, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    check_types(input, &[])?;
    let is_empty = count(input.shape(), &covered(dim, input.shape())?) == 0;
    ensure!(ord >= 0.0 || !is_empty, "{} has no elements for a norm of order {ord}", input.meta());
    let x = widen(input)?;
    let norm = match ord {
        // `replace_values` keeps the count in the graph, with a gradient of zero.
        0.0 => sum(&ops::replace_values(&x, &ops::ne(&x, literal(0))?)?, dim, keepdim)?,
        1.0 => sum(&ops::abs(x)?, dim, keepdim)?,
        2.0 => ops::l2_norm(&x, dim, keepdim)?,
        f64::INFINITY => {
            ops::amax_with(&ops::abs(x)?, dim, ops::AmaxOptions::new().keepdim(keepdim))?
        }
        f64::NEG_INFINITY => {
            ops::amin_with(&ops::abs(x)?, dim, ops::AminOptions::new().keepdim(keepdim))?
        }
        _ => of_order(&x, ord, dim, keepdim)?,
    };
    ops::cast(&norm, input.dtype())
}
