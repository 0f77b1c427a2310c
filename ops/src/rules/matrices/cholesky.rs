//! The Cholesky factorisation, by halving the matrix until a block is left.

use gradloom_kernel::DType;
use gradloom_linalg::blocks::{BLOCK, CHOLESKY, GROUP};

use super::{
    diagonals, failing, halves, identities, kernel, middle, side, system, t, transposed_if,
    triangular::{substitute, transposed},
};
use crate::{error::Result, generated as ops, tensor::Tensor};

pub(crate) fn factor(a: &Tensor) -> Result<Tensor> {
    let n = a.size(-1);
    if a.numel() == 0 {
        return ops::zeros_like(a);
    }
    if n <= BLOCK {
        return kernel(&CHOLESKY, a, a, GROUP)?.record().map(|[factor]| Tensor::from_array(factor));
    }
    let cut = middle(n);
    let (top, bottom) = halves(a, -2, cut)?;
    let (first, (coupling, corner)) =
        (factor(&halves(&top, -1, cut)?.0)?, halves(&bottom, -1, cut)?);
    let solved = substitute(&first, &t(&coupling)?, false, false)?;
    let second = factor(&ops::sub(corner, ops::matmul(&t(&solved)?, &solved)?)?)?;
    ops::cat([ops::pad(&first, [0, n - cut])?, ops::cat([t(&solved)?, second], -1)?], -2)
}

/// `L⁻ᵀ·S·L⁻¹`, where `S` is symmetric and has half of the lower triangle of `Lᵀ·grad`. As in
/// PyTorch, it is the gradient among symmetric matrices.
pub(crate) fn factor_grad(grad: &Tensor, factor: &Tensor) -> Result<Tensor> {
    let product = ops::matmul(&t(factor)?, grad)?;
    let symmetric =
        ops::mul(ops::add(ops::tril(&product, 0)?, t(&ops::tril(&product, -1)?)?)?, 0.5)?;
    transposed(&t(&transposed(&symmetric, factor, false, false)?)?, factor, false, false)
}

/// The factor, and a mask of the pivots that are not positive.
fn attempt(input: &Tensor, upper: bool) -> Result<(Tensor, Tensor)> {
    side(input)?;
    let lower = ops::cholesky_unchecked(&transposed_if(upper, input)?)?;
    let failed = ops::logical_not(ops::gt(diagonals(&lower)?, 0)?)?;
    Ok((transposed_if(upper, &lower)?, failed))
}

pub(crate) fn cholesky(input: &Tensor, upper: bool) -> Result<Tensor> {
    let (factor, failed) = attempt(input, upper)?;
    failing(
        &factor,
        &failed,
        "a matrix is not positive definite: add a little to its diagonal, or use f64",
    )
}

pub(crate) fn cholesky_ex(input: &Tensor, upper: bool) -> Result<(Tensor, Tensor)> {
    let (factor, failed) = attempt(input, upper)?;
    let info = ops::argmax(&ops::pad(&failed, [1, 0])?, -1)?;
    Ok((ops::copy(&factor)?, ops::cast(&info, DType::I32)?))
}

pub(crate) fn cholesky_solve(input: &Tensor, factor: &Tensor, upper: bool) -> Result<Tensor> {
    let (lower, b) = system(&transposed_if(upper, factor)?, input)?;
    transposed(&ops::substitute(&lower, &b, false, false)?, &lower, false, false)
}

pub(crate) fn cholesky_inverse(input: &Tensor, upper: bool) -> Result<Tensor> {
    let n = side(input)?;
    let root =
        ops::substitute(&transposed_if(upper, input)?, &identities(input, n, n)?, false, false)?;
    ops::matmul(&t(&root)?, &root)
}
