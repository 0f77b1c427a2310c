//! LU with partial pivoting, by halving the columns until a block is left, and solves and determinants.

use gradloom_kernel::DType;
use gradloom_linalg::blocks::{BLOCK, ELIMINATE, GROUP};

use super::{
    diagonals, failing, halves, identities, is_vectors, kernel, middle, side, sizes, system, t,
    transposed_if,
    triangular::{substitute, transposed},
};
use crate::rules::create::counting;
use crate::{error::Result, generated as ops, tensor::Tensor};

/// The matrices whose row `k` is row `order[k]` of these.
fn reordered(matrices: &Tensor, order: &Tensor) -> Result<Tensor> {
    ops::gather_distinct(matrices, -2, &ops::expand(&ops::unsqueeze(order, -1)?, matrices.shape())?)
}

pub(crate) fn eliminate(a: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    let (batch, rows, columns) = sizes(a)?;
    let shape = |length: usize| [batch, &[length]].concat();
    if a.numel() == 0 {
        let unmoved =
            |length| ops::expand(&counting(length, DType::I32, a.device())?, shape(length));
        return Ok((ops::zeros_like(a)?, unmoved(rows)?, unmoved(rows.min(columns))?));
    }
    if columns <= BLOCK.min(rows) {
        let kernel = kernel(&ELIMINATE, a, a, GROUP)?.output("order", DType::I32, &shape(rows));
        let results = kernel.output("swaps", DType::I32, &shape(columns)).record()?;
        return Ok(<[_; 3]>::map(results, Tensor::from_array).into());
    }
    let cut = if columns > rows { rows } else { middle(columns) };
    let (left, right) = halves(a, -1, cut)?;
    let (left, order, swaps) = eliminate(&left)?;
    let ((first, below), (beside, corner)) =
        (halves(&left, -2, cut)?, halves(&reordered(&right, &order)?, -2, cut)?);
    let beside = substitute(&first, &beside, false, true)?;
    let top = ops::cat([&first, &beside], -1)?;
    if cut == rows {
        return Ok((top, order, swaps));
    }
    let (second, later_order, later_swaps) =
        eliminate(&ops::sub(corner, ops::matmul(&below, &beside)?)?)?;
    let (settled, rest) = halves(&order, -1, cut)?;
    Ok((
        ops::cat([top, ops::cat([reordered(&below, &later_order)?, second], -1)?], -2)?,
        ops::cat([settled, ops::gather_distinct(&rest, -1, &later_order)?], -1)?,
        ops::cat([swaps, ops::add(later_swaps, cut)?], -1)?,
    ))
}

/// `l` and `u`, from the matrix that holds both.
fn triangles(lu: &Tensor) -> Result<(Tensor, Tensor)> {
    let (_, rows, columns) = sizes(lu)?;
    let inner = rows.min(columns);
    let lower =
        ops::add(ops::tril(&ops::narrow(lu, -1, 0, inner)?, -1)?, identities(lu, rows, inner)?)?;
    Ok((lower, ops::triu(&ops::narrow(lu, -2, 0, inner)?, 0)?))
}

/// For square factors it is `L⁻ᵀ·(tril₋₁(Lᵀ·Ḡ) + triu(Ḡ·Uᵀ))·U⁻ᵀ`. The rows below that square are
/// `A₂·U⁻¹` and the columns beside it `L⁻¹·A₂`, whose gradients first go to the square's.
pub(crate) fn eliminate_grad(grad: &Tensor, lu: &Tensor, order: &Tensor) -> Result<Tensor> {
    let (_, rows, columns) = sizes(lu)?;
    let quarters = |whole: &Tensor| {
        let (top, below) = halves(whole, -2, rows.min(columns))?;
        halves(&top, -1, rows.min(columns)).map(|(square, beside)| (square, below, beside))
    };
    let ((square, below, beside), (own, below_grad, beside_grad)) =
        (quarters(lu)?, quarters(grad)?);
    let by_lower = |b: &Tensor| transposed(b, &square, false, true);
    let by_upper = |b: &Tensor| t(&ops::substitute(&square, &t(b)?, true, false)?);
    let (mut lower_grad, mut upper_grad, mut rest) = (own.clone(), own, None);
    if rows > columns {
        let solved = by_upper(&below_grad)?;
        upper_grad = ops::sub(upper_grad, ops::matmul(&t(&below)?, &solved)?)?;
        rest = Some(solved);
    } else if columns > rows {
        let solved = by_lower(&beside_grad)?;
        lower_grad = ops::sub(lower_grad, ops::matmul(&solved, &t(&beside)?)?)?;
        rest = Some(solved);
    }
    let (lower, upper) = triangles(&square)?;
    let inner = ops::add(
        ops::tril(&ops::matmul(&t(&lower)?, &ops::tril(&lower_grad, -1)?)?, -1)?,
        ops::triu(&ops::matmul(&ops::triu(&upper_grad, 0)?, &t(&upper)?)?, 0)?,
    )?;
    let parts = [by_upper(&by_lower(&inner)?)?].into_iter().chain(rest);
    let permuted = ops::cat(parts, if rows > columns { -2 } else { -1 })?;
    ops::scatter_distinct(
        &permuted,
        -2,
        &ops::expand(&ops::unsqueeze(order, -1)?, lu.shape())?,
        rows,
    )
}

pub(crate) fn lu(input: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
    let (lu, order, _) = ops::eliminate(input)?;
    let rows = ops::unsqueeze(&counting(input.size(-2), DType::I32, input.device())?, 1)?;
    let (lower, upper) = triangles(&lu)?;
    // The permutation is constant, and has the gradient of zero that says so.
    let permutation = ops::cast(&ops::eq(rows, ops::unsqueeze(&order, -2)?)?, input.dtype())?;
    let like = ops::expand(&ops::sum_keepdim(input, -1)?, permutation.shape())?;
    Ok((ops::replace_values(&like, &permutation)?, lower, upper))
}

fn solve_factored(lu: &Tensor, order: &Tensor, b: &Tensor) -> Result<Tensor> {
    ops::substitute(lu, &ops::substitute(lu, &reordered(b, order)?, false, true)?, true, false)
}

pub(crate) fn solve_square(a: &Tensor, b: &Tensor, is_checked: bool) -> Result<Tensor> {
    if b.numel() == 0 {
        return ops::zeros_like(b);
    }
    let (lu, order, _) = eliminate(a)?;
    let solved = solve_factored(&lu, &order, b)?;
    match is_checked {
        true => failing(
            &solved,
            &ops::eq(diagonals(&lu)?, 0)?,
            "a matrix is singular: `lstsq` and `pinv` take such matrices",
        ),
        false => Ok(solved),
    }
}

pub(crate) fn solve(input: &Tensor, other: &Tensor, left: bool) -> Result<Tensor> {
    side(input)?;
    let is_vectors = is_vectors(input, other);
    let b = if is_vectors { ops::unsqueeze(other, -1)? } else { transposed_if(!left, other)? };
    let (a, b) = system(&transposed_if(!left, input)?, &b)?;
    let solved = ops::solve_square(&a, &b, true)?;
    if is_vectors {
        ops::squeeze(&solved, -1)
    } else {
        ops::contiguous(&transposed_if(!left, &solved)?)
    }
}

pub(crate) fn inv(input: &Tensor) -> Result<Tensor> {
    let n = side(input)?;
    solve_square(input, &identities(input, n, n)?, true)
}

/// -1 or 1, by the number of rows that changed places.
fn parity(swaps: &Tensor) -> Result<Tensor> {
    let moved =
        ops::sum(&ops::ne(swaps, counting(swaps.size(-1), DType::I32, swaps.device())?)?, -1)?;
    ops::sub(1, ops::mul(ops::bitwise_and(moved, 1)?, 2)?)
}

pub(crate) fn det(input: &Tensor) -> Result<Tensor> {
    side(input)?;
    let (lu, _, swaps) = eliminate(input)?;
    ops::mul(ops::prod(&diagonals(&lu)?, -1)?, parity(&swaps)?)
}

/// The cofactors are the determinant times the transpose of the inverse. A pivot of 0 is made tiny
/// instead, and then cancels between the two.
pub(crate) fn det_grad(grad: &Tensor, input: &Tensor) -> Result<Tensor> {
    let n = side(input)?;
    if input.numel() == 0 {
        return ops::zeros_like(input);
    }
    let (lu, order, swaps) = ops::eliminate(input)?;
    let epsilon = if lu.dtype() == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() };
    let largest = ops::amax_keepdim(&ops::abs(ops::detach(&diagonals(&lu)?)?)?, -1)?;
    let tiny = ops::mul(ops::where_cond(1, &ops::eq(&largest, 0)?, &largest)?, epsilon)?;
    let lu =
        ops::add(&lu, ops::diag_embed(&ops::where_cond(tiny, &ops::eq(diagonals(&lu)?, 0)?, 0)?)?)?;
    let scale = ops::mul(ops::mul(grad, parity(&swaps)?)?, ops::prod(&diagonals(&lu)?, -1)?)?;
    for_each_matrix(&scale, &t(&solve_factored(&lu, &order, &identities(input, n, n)?)?)?)
}

fn for_each_matrix(factors: &Tensor, matrices: &Tensor) -> Result<Tensor> {
    ops::mul(ops::reshape(factors, [factors.shape(), &[1, 1]].concat())?, matrices)
}

pub(crate) fn signed_log_det(input: &Tensor) -> Result<(Tensor, Tensor)> {
    side(input)?;
    let (lu, _, swaps) = eliminate(input)?;
    let pivots = diagonals(&lu)?;
    let sign =
        ops::mul(ops::prod(&ops::cast(&ops::sign(&pivots)?, DType::I32)?, -1)?, parity(&swaps)?)?;
    Ok((ops::sum(&ops::log(ops::abs(pivots)?)?, -1)?, sign))
}

pub(crate) fn log_det_grad(grad: &Tensor, input: &Tensor) -> Result<Tensor> {
    let n = side(input)?;
    for_each_matrix(grad, &ops::solve_square(&t(input)?, &identities(input, n, n)?, false)?)
}

pub(crate) fn slogdet(input: &Tensor) -> Result<(Tensor, Tensor)> {
    let (size, sign) = ops::signed_log_det(input)?;
    Ok((ops::replace_values(&ops::sum(input, [-2, -1])?, &sign)?, size))
}

pub(crate) fn logdet(input: &Tensor) -> Result<Tensor> {
    let (size, sign) = ops::signed_log_det(input)?;
    ops::where_cond(f64::NAN, &ops::lt(sign, 0)?, size)
}
