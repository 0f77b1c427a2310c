//! Norms of matrices.

use gradloom_kernel::Dims;

use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

/// A norm of each matrix in two dimensions. `measure` gets those as the last two, and drops them.
fn over(
    input: &Tensor,
    dim: &Ints,
    keepdim: bool,
    measure: impl Fn(&Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    let dims = if dim.is_empty() {
        Dims::from_iter(0..input.ndim())
    } else {
        shape::dims(dim, input.shape())?
    };
    ensure!(dims.len() == 2, "{dim:?} are not two dimensions of {}", input.meta());
    let norms = measure(&ops::movedim(input, &dims[..], [-2, -1])?)?;
    if keepdim {
        crate::rules::reduce::restore(&norms, input.shape(), &dims[..].into())
    } else {
        Ok(norms)
    }
}

pub(crate) fn matrix_norm(
    input: &Tensor,
    ord: ops::MatrixNorm,
    dim: &Ints,
    keepdim: bool,
) -> Result<Tensor> {
    over(input, dim, keepdim, |matrices| match ord {
        ops::MatrixNorm::Fro => ops::vector_norm(matrices, 2.0, [-2, -1]),
        ops::MatrixNorm::Nuc => ops::sum(&ops::svdvals(matrices)?, -1),
    })
}

pub(crate) fn operator_norm(input: &Tensor, ord: f64, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    over(input, dim, keepdim, |matrices| {
        let sizes = match ord.abs() {
            1.0 => ops::vector_norm(matrices, 1.0, -2)?,
            2.0 => ops::svdvals(matrices)?,
            f64::INFINITY => ops::vector_norm(matrices, 1.0, -1)?,
            _ => {
                return Err(refusal!(
                    "`ord` is {ord}, but must be 1, 2, infinity or minus one of those"
                ));
            }
        };
        match ord > 0.0 {
            true if sizes.size(-1) == 0 => ops::sum(&sizes, -1),
            true => ops::amax(&sizes, -1),
            false => ops::amin(&sizes, -1),
        }
    })
}

pub(crate) fn norm(input: &Tensor, ord: Option<f64>, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    match ord {
        Some(ord) if (if dim.is_empty() { input.ndim() } else { dim.len() }) > 1 => {
            operator_norm(input, ord, dim, keepdim)
        }
        _ => crate::rules::vector_norm::vector_norm(input, ord.unwrap_or(2.0), dim, keepdim),
    }
}

pub(crate) fn cond(input: &Tensor) -> Result<Tensor> {
    let values = ops::svdvals(input)?;
    if values.size(-1) == 0 {
        return ops::sum(&values, -1);
    }
    ops::div(ops::select(&values, -1, 0)?, ops::select(&values, -1, -1)?)
}
