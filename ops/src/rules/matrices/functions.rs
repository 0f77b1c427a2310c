//! Powers and exponentials of matrices.

use gradloom_kernel::DType;

use super::{identities, side};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    tensor::Tensor,
};

pub(crate) fn matrix_power(input: &Tensor, n: i64) -> Result<Tensor> {
    let &[.., rows, columns] = input.shape() else {
        return Err(refusal!("{} is not matrices", input.meta()));
    };
    ensure!(rows == columns, "the matrices of {} are not square", input.meta());
    let Some(top) = n.unsigned_abs().checked_ilog2() else {
        return ops::replace_values(input, &identities(input, rows, rows)?);
    };
    let base = if n < 0 { ops::inv(input)? } else { ops::copy(input)? };
    (0..top).rev().try_fold(base.clone(), |power, bit| {
        let squared = ops::matmul(&power, &power)?;
        if n.unsigned_abs() >> bit & 1 == 1 { ops::matmul(&squared, &base) } else { Ok(squared) }
    })
}

/// Scales the matrices to a norm of at most 1, takes Taylor's series, and squares the scaling away.
/// It carries `exp - 1`, so that a small matrix in a batch with a large one loses no digits.
pub(crate) fn matrix_exp(input: &Tensor) -> Result<Tensor> {
    let n = side(input)?;
    if input.numel() == 0 {
        return ops::copy(input);
    }
    let norms = ops::sum(&ops::abs(ops::detach(input)?)?, -2)?;
    let greatest: f64 =
        ops::amax(&ops::where_cond(&norms, &ops::isfinite(&norms)?, 0)?, ..)?.try_item()?;
    let squarings = greatest.max(1.0).log2().ceil() as i32;
    let (scaled, terms) = (
        ops::mul(input, 0.5f64.powi(squarings))?,
        if input.dtype() == DType::F64 { 19 } else { 11 },
    );
    let mut excess = ops::div(&scaled, terms)?;
    for term in (1..terms).rev() {
        excess = ops::div(ops::add(ops::matmul(&scaled, &excess)?, &scaled)?, term)?;
    }
    for _ in 0..squarings {
        excess = ops::add(ops::matmul(&excess, &excess)?, ops::mul(&excess, 2)?)?;
    }
    ops::add(excess, identities(input, n, n)?)
}
