//! Activation functions that are more than a pointwise formula.

use gradloom_kernel::Scalar;

use super::{
    checks::{check_numbers, check_types},
    create::widen,
    rounding::clamp,
};
use crate::{
    call::arguments::Argument,
    error::{Result, ensure},
    generated as ops,
    generated::Approximate,
    shape,
    tensor::Tensor,
};

pub(crate) fn gelu(input: &Tensor, approximate: Approximate) -> Result<Tensor> {
    match approximate {
        Approximate::None => ops::gelu_exact(input),
        Approximate::Tanh => ops::gelu_tanh(input),
    }
}

pub(crate) fn hardtanh(input: &Tensor, min_val: f64, max_val: f64) -> Result<Tensor> {
    check_numbers(input, &[])?;
    ensure!(min_val <= max_val, "`min_val` is {min_val}, but must be at most `max_val`, {max_val}");
    let bound = |value: f64| {
        Argument::Number(if input.dtype().is_float() {
            value.into()
        } else {
            Scalar::Int(value as i64)
        })
    };
    clamp(input, Some(&bound(min_val)), Some(&bound(max_val)))
}

pub(crate) fn prelu(input: &Tensor, weight: &Tensor) -> Result<Tensor> {
    check_types(input, &[Some(weight)])?;
    let channels = input.shape().get(1).copied().unwrap_or(1);
    ensure!(
        weight.ndim() <= 1 && [1, channels].contains(&weight.numel()),
        "the weight is {}, but must have one slope, or one for each of the {channels} channels of {}",
        weight.meta(),
        input.meta()
    );
    let sizes: Vec<_> =
        (0..input.ndim()).map(|dim| if dim == 1 { weight.numel() } else { 1 }).collect();
    ops::leaky_relu_by_tensor(input, ops::reshape(weight, sizes)?)
}

pub(crate) fn glu(input: &Tensor, dim: i64) -> Result<Tensor> {
    check_types(input, &[])?;
    let size = input.shape()[shape::existing_dim(dim, input.shape())?];
    ensure!(size.is_multiple_of(2), "dimension {dim} of {} has no halves", input.meta());
    let (wide, half) = (widen(input)?, size / 2);
    let gate = ops::sigmoid(ops::narrow(&wide, dim, half, half)?)?;
    ops::cast(&ops::mul(ops::narrow(&wide, dim, 0, half)?, gate)?, input.dtype())
}

pub(crate) fn logit(input: &Tensor, eps: Option<f64>) -> Result<Tensor> {
    let Some(eps) = eps else { return ops::log_odds(input) };
    // Unlike `clamp`, this passes the gradient at the bounds.
    let capped = ops::where_cond(1.0 - eps, &ops::gt(input, 1.0 - eps)?, input)?;
    ops::log_odds(ops::where_cond(eps, &ops::lt(input, eps)?, capped)?)
}
