//! Linear algebra on batches of matrices: what its parts share.

pub(crate) mod cholesky;
pub(crate) mod decompose;
pub(crate) mod functions;
mod host;
pub(crate) mod lu;
pub(crate) mod norms;
pub(crate) mod triangular;

use gradloom_kernel::DType;
use gradloom_linalg::blocks::{BLOCK, Block, GROUP};

use super::create::check_countable;
use crate::call::custom_kernel::CustomKernel;
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self},
    tensor::Tensor,
};

/// The batch sizes, the rows and the columns of matrices of `f32` or `f64`.
fn sizes(input: &Tensor) -> Result<(&[usize], usize, usize)> {
    match (input.shape(), input.dtype()) {
        (&[ref batch @ .., rows, columns], DType::F32 | DType::F64) => Ok((batch, rows, columns)),
        _ => Err(refusal!("{} must be matrices of f32 or f64", input.meta())),
    }
}

/// The side of square matrices.
fn side(input: &Tensor) -> Result<usize> {
    let (_, rows, columns) = sizes(input)?;
    ensure!(rows == columns, "the matrices of {} are not square", input.meta());
    Ok(rows)
}

fn t(matrices: &Tensor) -> Result<Tensor> {
    ops::transpose(matrices, -2, -1)
}

fn transposed_if(wanted: bool, matrices: &Tensor) -> Result<Tensor> {
    if wanted { t(matrices) } else { Ok(matrices.clone()) }
}

fn diagonals(matrices: &Tensor) -> Result<Tensor> {
    ops::diagonal_with(matrices, ops::DiagonalOptions::new().dim1(-2).dim2(-1))
}

/// Identity matrices of `rows` by `columns`, with the batch sizes, the type and the device of `like`.
fn identities(like: &Tensor, rows: usize, columns: usize) -> Result<Tensor> {
    let eye =
        super::create::eye(rows as i64, Some(columns as i64), like.dtype(), Some(like.device()))?;
    ops::expand(
        &Tensor::from_array(eye),
        [&like.shape()[..like.ndim() - 2], &[rows, columns]].concat(),
    )
}

/// Square matrices and right-hand sides, with their batch dimensions broadcast.
fn system(input: &Tensor, other: &Tensor) -> Result<(Tensor, Tensor)> {
    let (n, (batch, rows, columns)) = (side(input)?, sizes(other)?);
    let batch = shape::broadcast(sizes(input)?.0, batch)
        .ok()
        .filter(|_| rows == n && input.dtype() == other.dtype());
    let batch = batch
        .ok_or_else(|| refusal!("{} is no right-hand side for {}", other.meta(), input.meta()))?;
    Ok((
        ops::expand(input, [&batch, &[n, n][..]].concat())?,
        ops::expand(other, [&batch, &[n, columns][..]].concat())?,
    ))
}

/// Whether a right-hand side is vectors rather than matrices.
fn is_vectors(input: &Tensor, other: &Tensor) -> bool {
    other.ndim() == 1 || input.shape().split_last().is_some_and(|(_, rows)| rows == other.shape())
}

/// The views before and from `cut` along `dim`.
fn halves(matrices: &Tensor, dim: i64, cut: usize) -> Result<(Tensor, Tensor)> {
    Ok((
        ops::slice(matrices, dim, 0, cut as i64, 1)?,
        ops::slice(matrices, dim, cut as i64, None, 1)?,
    ))
}

/// Where a recursion cuts a size that is more than one block: near the middle, after whole blocks.
fn middle(size: usize) -> usize {
    size.div_ceil(BLOCK) / 2 * BLOCK
}

/// The call of a block kernel on the matrices `a`, with `threads` for each, and `out` like `result`.
fn kernel(block: &Block, a: &Tensor, result: &Tensor, threads: usize) -> Result<CustomKernel> {
    let (batch, rows, columns) = sizes(result)?;
    check_countable(a.shape()).and(check_countable(result.shape()))?;
    let count: usize = batch.iter().product();
    let groups = (count * threads).div_ceil(GROUP);
    Ok(CustomKernel::new(block.name)
        .input("a", &a.array())
        .output("out", a.dtype(), result.shape())
        .int("count", count)
        .int("rows", rows)
        .int("columns", columns)
        .cpu(block.cpu)
        .wgsl(format!("alias T = {};\n{}", a.dtype(), block.wgsl))
        .dispatch("main", [groups.min(1 << 15), groups.div_ceil(1 << 15), 1]))
}

/// `result`, which is an error to read if `bad` holds anywhere.
fn failing(result: &Tensor, bad: &Tensor, cause: &str) -> Result<Tensor> {
    let one = result.device().0.constant(1.into(), result.dtype(), &[]);
    ops::mul(result, Tensor::from_array(one.poisoned_if(bad.array(), cause)))
}
