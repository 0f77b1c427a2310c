//! QR, singular values and eigenvalues with their derivatives, and the pseudo-inverse.

use gradloom_kernel::DType;

use super::{halves, host::Decomposition, identities, is_vectors, side, sizes, t, transposed_if};
use crate::{
    call::arguments::{Argument, literal},
    error::{Result, ensure},
    generated as ops,
    tensor::Tensor,
};
use crate::{
    error::{Error, ErrorKind},
    generated::QrMode,
};

fn or_zeros(grad: Option<&Tensor>, like: &Tensor) -> Result<Tensor> {
    grad.map_or_else(|| ops::zeros_like(like), |grad| Ok(grad.clone()))
}

/// `aᵀ·b`.
fn inner(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    ops::matmul(&t(a)?, b)
}

/// `a·bᵀ`.
fn outer(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    ops::matmul(a, &t(b)?)
}

/// The matrices with each column times an element of `factors`.
fn scaled(matrices: &Tensor, factors: &Tensor) -> Result<Tensor> {
    ops::mul(matrices, ops::unsqueeze(factors, -2)?)
}

/// `(aᵀ·grad - gradᵀ·a) / (values[column] - values[row])`, which is 0 on the diagonal.
fn turning(a: &Tensor, grad: &Tensor, values: &Tensor) -> Result<Tensor> {
    let (product, n) = (inner(a, grad)?, values.size(-1));
    let gaps = ops::sub(ops::unsqueeze(values, -2)?, ops::unsqueeze(values, -1)?)?;
    ops::div(ops::sub(&product, t(&product)?)?, ops::add(gaps, identities(&product, n, n)?)?)
}

pub(crate) fn qr(input: &Tensor, mode: QrMode) -> Result<(Tensor, Tensor)> {
    let (_, rows, columns) = sizes(input)?;
    let inner = if mode == QrMode::Complete { rows } else { rows.min(columns) };
    let results = [("q", &[rows, inner][..]), ("r", &[inner, columns])];
    Decomposition { kernel: "qr", node: "QrBackward", results, derivative: qr_grad }
        .of(input)
        .map(Into::into)
}

/// For a square `R` it is `(Q̄ + Q·M)·R⁻ᵀ`, where `M` is symmetric and has the lower triangle of
/// `R·R̄ᵀ - Q̄ᵀ·Q`. Further columns of `R` are `Qᵀ` times those of the input.
fn qr_grad([q, r]: &[Tensor; 2], [q_grad, r_grad]: [Option<&Tensor>; 2]) -> Result<Tensor> {
    let side = r.size(-2);
    if side > r.size(-1) {
        return Err(Error::new(
            ErrorKind::Gradient,
            "a complete `qr` of more rows than columns has no derivative: use the reduced one",
        ));
    }
    let ((square, rest), (square_grad, rest_grad)) =
        (halves(r, -1, side)?, halves(&or_zeros(r_grad, r)?, -1, side)?);
    let q_grad = ops::add(or_zeros(q_grad, q)?, outer(&ops::matmul(q, &rest)?, &rest_grad)?)?;
    let m = ops::sub(outer(&square, &ops::triu(&square_grad, 0)?)?, inner(&q_grad, q)?)?;
    let m = ops::add(ops::tril(&m, 0)?, t(&ops::tril(&m, -1)?)?)?;
    let first =
        ops::substitute(&square, &t(&ops::add(q_grad, ops::matmul(q, &m)?)?)?, true, false)?;
    ops::cat([t(&first)?, ops::matmul(q, &rest_grad)?], -1)
}

pub(crate) fn svd(input: &Tensor, full_matrices: bool) -> Result<(Tensor, Tensor, Tensor)> {
    let (_, rows, columns) = sizes(input)?;
    let count = rows.min(columns);
    let (left, right) = if full_matrices { (rows, columns) } else { (count, count) };
    let results = [("u", &[rows, left][..]), ("s", &[count]), ("vh", &[right, columns])];
    Decomposition { kernel: "svd", node: "SvdBackward", results, derivative: svd_grad }
        .of(input)
        .map(Into::into)
}

fn svd_grad(
    [u, s, vh]: &[Tensor; 3],
    [u_grad, s_grad, vh_grad]: [Option<&Tensor>; 3],
) -> Result<Tensor> {
    let thin = |vectors: &Tensor| ops::narrow(vectors, -1, 0, s.size(-1));
    let (u, v) = (thin(u)?, thin(&t(vh)?)?);
    // What the gradient of the vectors on one side gives, with the other side's vectors left off.
    let side = |vectors: &Tensor, grad: &Tensor| {
        let within = ops::matmul(vectors, &scaled(&turning(vectors, grad, &ops::square(s)?)?, s)?)?;
        if vectors.size(-2) == s.size(-1) {
            return Ok(within);
        }
        let outside = ops::sub(grad, ops::matmul(vectors, &inner(vectors, grad)?)?)?;
        ops::add(within, scaled(&outside, &ops::reciprocal(s)?)?)
    };
    let mut total = outer(&scaled(&u, &or_zeros(s_grad, s)?)?, &v)?;
    if let Some(grad) = u_grad {
        total = ops::add(total, outer(&side(&u, &thin(grad)?)?, &v)?)?;
    }
    if let Some(grad) = vh_grad {
        total = ops::add(total, outer(&u, &side(&v, &thin(&t(grad)?)?)?)?)?;
    }
    Ok(total)
}

pub(crate) fn svdvals(input: &Tensor) -> Result<Tensor> {
    Ok(svd(input, false)?.1)
}

pub(crate) fn eigh(input: &Tensor, upper: bool) -> Result<(Tensor, Tensor)> {
    let n = side(input)?;
    let results = [("values", &[n][..]), ("vectors", &[n, n])];
    let eigh =
        Decomposition { kernel: "eigh", node: "EighBackward", results, derivative: eigh_grad };
    eigh.of(&transposed_if(upper, input)?).map(Into::into)
}

fn eigh_grad(
    [values, vectors]: &[Tensor; 2],
    [values_grad, vectors_grad]: [Option<&Tensor>; 2],
) -> Result<Tensor> {
    let mut left = scaled(vectors, &or_zeros(values_grad, values)?)?;
    if let Some(grad) = vectors_grad {
        left = ops::add(
            left,
            ops::matmul(vectors, &ops::mul(turning(vectors, grad, values)?, 0.5)?)?,
        )?;
    }
    outer(&left, vectors)
}

pub(crate) fn eigvalsh(input: &Tensor, upper: bool) -> Result<Tensor> {
    Ok(eigh(input, upper)?.0)
}

/// Both tolerances, as tensors.
fn tolerances(
    input: &Tensor,
    atol: Option<&Argument>,
    rtol: Option<&Argument>,
) -> Result<(Tensor, Tensor)> {
    let (batch, rows, columns) = sizes(input)?;
    let tensor = |given: &Argument| {
        ops::expand(
            &ops::cast(&given.clone().into_tensor(input.dtype(), input.device()), input.dtype())?,
            batch,
        )
    };
    let atol = tensor(atol.unwrap_or(&literal(0)))?;
    let epsilon = if input.dtype() == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() };
    let usual = || {
        ops::mul(ops::cast(&ops::le(&atol, 0)?, input.dtype())?, epsilon * rows.max(columns) as f64)
    };
    let rtol = rtol.map_or_else(usual, tensor)?;
    Ok((atol, rtol))
}

/// Which singular values do not count as 0.
fn significant(values: &Tensor, atol: &Tensor, rtol: &Tensor) -> Result<Tensor> {
    let relative = ops::mul(ops::slice(values, -1, 0, 1, 1)?, ops::unsqueeze(rtol, -1)?)?;
    ops::gt(values, ops::maximum(relative, ops::unsqueeze(atol, -1)?)?)
}

pub(crate) fn pseudo_inverse(input: &Tensor, atol: &Tensor, rtol: &Tensor) -> Result<Tensor> {
    let (u, s, vh) = svd(input, false)?;
    inner(
        &vh,
        &t(&scaled(
            &u,
            &ops::where_cond(ops::reciprocal(&s)?, &significant(&s, atol, rtol)?, 0)?,
        )?)?,
    )
}

/// Golub and Pereyra's derivative, which holds among matrices of one rank, and where singular values are equal.
pub(crate) fn pseudo_inverse_grad(grad: &Tensor, a: &Tensor, p: &Tensor) -> Result<Tensor> {
    let (turned, pt) = (t(grad)?, t(p)?);
    let within = chained(&pt, grad, &pt)?;
    let (left, right) = (chained(&turned, p, &pt)?, chained(&pt, p, &turned)?);
    let left = ops::sub(&left, chained(a, p, &left)?)?;
    let right = ops::sub(&right, chained(&right, p, a)?)?;
    ops::sub(ops::add(left, right)?, within)
}

fn chained(a: &Tensor, b: &Tensor, c: &Tensor) -> Result<Tensor> {
    match a.size(-2) * b.size(-1) <= b.size(-2) * c.size(-1) {
        true => ops::matmul(&ops::matmul(a, b)?, c),
        false => ops::matmul(a, &ops::matmul(b, c)?),
    }
}

pub(crate) fn pinv(
    input: &Tensor,
    atol: Option<&Argument>,
    rtol: Option<&Argument>,
) -> Result<Tensor> {
    let (atol, rtol) = tolerances(input, atol, rtol)?;
    ops::pseudo_inverse(input, &atol, &rtol)
}

pub(crate) fn matrix_rank(
    input: &Tensor,
    atol: Option<&Argument>,
    rtol: Option<&Argument>,
) -> Result<Tensor> {
    let (atol, rtol) = tolerances(input, atol, rtol)?;
    ops::sum(&significant(&svdvals(input)?, &atol, &rtol)?, -1)
}

pub(crate) fn lstsq(
    input: &Tensor,
    other: &Tensor,
    rcond: Option<f64>,
) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
    let ((_, rows, columns), is_vectors) = (sizes(input)?, is_vectors(input, other));
    let b = if is_vectors { ops::unsqueeze(other, -1)? } else { other.clone() };
    ensure!(sizes(&b)?.1 == rows, "{} is no right-hand side for {}", other.meta(), input.meta());
    let rtol = rcond.map(|rcond| Argument::Number(rcond.into()));
    let solution = ops::matmul(&pinv(input, None, rtol.as_ref())?, &b)?;
    let residuals = match rows > columns {
        true => ops::sum(&ops::square(ops::sub(ops::matmul(input, &solution)?, b)?)?, -2)?,
        false => ops::slice(&ops::flatten(&solution, 0, -1)?, 0, 0, 0, 1)?,
    };
    let solution = if is_vectors { ops::squeeze(&solution, -1)? } else { solution };
    Ok((solution, residuals, matrix_rank(input, None, rtol.as_ref())?, svdvals(input)?))
}
