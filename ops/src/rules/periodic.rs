//! Layers that are built on sines: rotary position embedding, and SnakeBeta.

use gradloom_kernel::{BinaryOp, DType};

use super::{checks::check_types, create::widen};
use crate::{
    call::{
        arguments::{Argument, literal},
        promote::common_type,
    },
    error::{Result, ensure},
    generated as ops, shape,
    tensor::Tensor,
};

pub(crate) fn rotary_tables(positions: &Tensor, dim: i64, base: f64) -> Result<(Tensor, Tensor)> {
    ensure!(dim > 0 && dim % 2 == 0, "`dim` is {dim}, but must be even and above 0");
    ensure!(base > 0.0, "`base` is {base}, but must be above 0");
    let dtype = if positions.dtype().is_float() { positions.dtype() } else { DType::F32 };
    let options = ops::ArangeOptions::new().dtype(dtype.widened()).device(positions.device());
    let exponents = ops::mul(ops::arange_with(dim / 2, options)?, -2.0 / dim as f64)?;
    let (base, exponents) =
        (positions.device().0.parameter(base.into(), dtype.widened(), &[]), exponents.array());
    let frequencies = Tensor::from_array(base.binary(BinaryOp::Pow, &exponents));
    let angles = ops::mul(ops::unsqueeze(&widen(positions)?, -1)?, frequencies)?;
    Ok((ops::cast(&ops::cos(&angles)?, dtype)?, ops::cast(&ops::sin(&angles)?, dtype)?))
}

pub(crate) fn rotary_embedding(
    input: &Tensor,
    cos: &Tensor,
    sin: &Tensor,
    interleaved: bool,
) -> Result<Tensor> {
    check_types(input, &[])?;
    check_types(cos, &[Some(sin)])?;
    let fits = match (input.shape().split_last(), cos.shape().split_last()) {
        (Some((&features, rows)), Some((&pairs, angle_rows))) => {
            cos.shape() == sin.shape()
                && 2 * pairs <= features
                && shape::broadcasts_to(angle_rows, rows)
        }
        _ => false,
    };
    ensure!(
        fits,
        "the cosines {} and the sines {} must have one shape, which broadcasts to {} with at most half its last size",
        cos.meta(),
        sin.meta(),
        input.meta()
    );
    let (features, pairs) = (input.size(-1), cos.size(-1));
    if 2 * pairs < features {
        let parts = ops::split_with_sizes(input, [2 * pairs, features - 2 * pairs], -1)?;
        return ops::cat([&rotary_embedding(&parts[0], cos, sin, interleaved)?, &parts[1]], -1);
    }
    // With each pair along a dimension of its own, a partner is a flip away, and nothing is joined.
    let (side, sizes, signs) =
        if interleaved { (-1, [pairs, 2], [1, 2]) } else { (-2, [2, pairs], [2, 1]) };
    let paired = ops::unflatten(&widen(input)?, -1, sizes)?;
    let is_first = Tensor::from_array(input.device().0.iota(&signs));
    let is_first = ops::eq(is_first, literal(0))?;
    let (cos, sin) = (ops::unsqueeze(&widen(cos)?, side)?, ops::unsqueeze(&widen(sin)?, side)?);
    let signed = ops::where_cond(ops::neg(&sin)?, &is_first, &sin)?;
    let rotated = ops::add(ops::mul(&paired, cos)?, ops::mul(ops::flip(&paired, side)?, signed)?)?;
    ops::cast(&ops::flatten(&rotated, -2, -1)?, input.dtype())
}

pub(crate) fn snake_beta(
    input: &Tensor,
    alpha: &Tensor,
    beta: &Tensor,
    log_scale: bool,
) -> Result<Tensor> {
    check_types(input, &[])?;
    let dtype = common_type(&[input, alpha, beta].map(|tensor| Argument::Tensor(tensor.clone())));
    let linear = |tensor: &Tensor| if log_scale { ops::exp(widen(tensor)?) } else { widen(tensor) };
    let inv_b = ops::reciprocal(ops::add(linear(beta)?, literal(1e-9))?)?;
    ops::cast(&ops::snake(widen(input)?, linear(alpha)?, inv_b)?, dtype)
}
