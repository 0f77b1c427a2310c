//! Triangular solves, by halving the system until a block is left.

use gradloom_linalg::blocks::{BLOCK, SUBSTITUTE};

use super::{halves, kernel, middle, system, t, transposed_if};
use crate::{error::Result, generated as ops, tensor::Tensor};

pub(crate) fn substitute(a: &Tensor, b: &Tensor, upper: bool, unit: bool) -> Result<Tensor> {
    let n = a.size(-1);
    if b.numel() == 0 {
        return ops::zeros_like(b);
    }
    if n <= BLOCK {
        let kernel = kernel(&SUBSTITUTE, a, b, b.size(-1))?.input("b", &b.array());
        let [solved] =
            kernel.int("upper", i64::from(upper)).int("unit", i64::from(unit)).record()?;
        return Ok(Tensor::from_array(solved));
    }
    // The half that can be solved alone comes first.
    let ordered = |it: &Tensor, dim| {
        halves(it, dim, middle(n)).map(|(a, b)| if upper { (b, a) } else { (a, b) })
    };
    let ((first_rows, second_rows), (first_b, second_b)) = (ordered(a, -2)?, ordered(b, -2)?);
    let (coupling, corner) = ordered(&second_rows, -1)?;
    let first = substitute(&ordered(&first_rows, -1)?.0, &first_b, upper, unit)?;
    let second =
        substitute(&corner, &ops::sub(second_b, ops::matmul(&coupling, &first)?)?, upper, unit)?;
    ops::cat(if upper { [second, first] } else { [first, second] }, -2)
}

/// Solves with the transpose of the triangle.
pub(crate) fn transposed(b: &Tensor, a: &Tensor, upper: bool, unit: bool) -> Result<Tensor> {
    ops::substitute(&t(a)?, b, !upper, unit)
}

pub(crate) fn triangle_grad(
    grad: &Tensor,
    a: &Tensor,
    result: &Tensor,
    upper: bool,
    unit: bool,
) -> Result<Tensor> {
    let whole = ops::neg(ops::matmul(&transposed(grad, a, upper, unit)?, &t(result)?)?)?;
    if upper { ops::triu(&whole, i64::from(unit)) } else { ops::tril(&whole, -i64::from(unit)) }
}

pub(crate) fn solve_triangular(
    input: &Tensor,
    other: &Tensor,
    upper: bool,
    left: bool,
    unit: bool,
) -> Result<Tensor> {
    let (a, b) = system(&transposed_if(!left, input)?, &transposed_if(!left, other)?)?;
    ops::contiguous(&transposed_if(!left, &ops::substitute(&a, &b, upper == left, unit)?)?)
}
