//! The rules of `formulas.toml`.

use gradloom::{
    extend::{Array, DType, Ints, Result, Tensor, UnaryOp},
    ops,
};

use crate::Side;

pub(crate) fn pick(
    tensors: &[Tensor],
    side: Side,
    label: &str,
    weights: &[f64],
    dims: Option<&Ints>,
    dtype: Option<DType>,
) -> Result<Tensor> {
    let picked = &tensors[if side == Side::First { 0 } else { tensors.len() - 1 }];
    let scaled = ops::mul(picked, weights.iter().sum::<f64>() * label.len() as f64)?;
    ops::cast(
        &ops::flip(&scaled, dims.cloned().unwrap_or_default())?,
        dtype.unwrap_or(picked.dtype()),
    )
}

pub(crate) fn moments(input: &Tensor) -> Result<(Tensor, Tensor)> {
    Ok((ops::sum(input, ..)?, ops::amax(input, ..)?))
}

pub(crate) fn opaque(input: &Array) -> Result<Array> {
    Ok(input.unary(UnaryOp::Sin))
}
