//! Random ops that are made of the plain ones: kinds of dropout, and further draws.

use gradloom_kernel::DType;

use super::{checks::check_types, create::in_float, joining::broadcast_shape, random, write};
use crate::call::promote::common_type;
use crate::{
    call::arguments::Argument,
    error::{Result, ensure},
    generated as ops,
    random::Generator,
    tensor::Tensor,
};

fn uniform(like: &Tensor, shape: &[usize], generator: Option<&Generator>) -> Result<Tensor> {
    random::rand(&shape.into(), like.dtype().widened(), Some(like.device()), generator)
        .map(Tensor::from_array)
}

/// Numbers of rate 1, which are never 0.
fn exponential(like: &Tensor, generator: Option<&Generator>) -> Result<Tensor> {
    let least = if like.dtype() == DType::F64 { 2f64.powi(-49) } else { 2f64.powi(-25) };
    ops::clamp_min(
        &ops::neg(ops::log1p(ops::neg(uniform(like, like.shape(), generator)?)?)?)?,
        least,
    )
}

pub(crate) fn fill_exponential(
    input: &Tensor,
    lambd: f64,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!(lambd > 0.0, "`lambd` is {lambd}, but must be positive");
    write::replace(input, &Argument::Tensor(ops::div(exponential(input, generator)?, lambd)?))
}

fn check_probability(p: f64) -> Result<()> {
    ensure!((0.0..=1.0).contains(&p), "the probability is {p}, but must be from 0 to 1");
    Ok(())
}

pub(crate) fn fill_bernoulli(
    input: &Tensor,
    p: f64,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_probability(p)?;
    let drawn = random::rand(&input.shape().into(), DType::F32, Some(input.device()), generator)?;
    write::replace(input, &Argument::Tensor(ops::lt(Tensor::from_array(drawn), p)?))
}

pub(crate) fn normal_around(
    mean: &Argument,
    std: &Argument,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    let tensors = || mean.tensor().into_iter().chain(std.tensor());
    let (shape, dtype) = (broadcast_shape(tensors())?, common_type(&[mean.clone(), std.clone()]));
    let dtype = if dtype.is_float() { dtype } else { DType::F32 };
    let drawn =
        random::randn(&shape[..].into(), dtype, tensors().next().map(Tensor::device), generator)?;
    let spread = ops::mul(Tensor::from_array(drawn.clone()), std)?;
    let is_negative = ops::lt(std.clone().into_tensor(dtype, spread.device()), 0)?.array();
    let result = ops::add(spread, mean)?.array();
    Ok(Tensor::from_array(result.poisoned_if(is_negative, "a standard deviation is negative")))
}

pub(crate) fn rrelu(
    input: &Tensor,
    lower: f64,
    upper: f64,
    training: bool,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!(lower <= upper, "`lower` is {lower}, but must be at most `upper`, {upper}");
    if !training {
        return ops::leaky_relu(input, (lower + upper) / 2.0);
    }
    let slopes =
        ops::add(ops::mul(uniform(input, input.shape(), generator)?, upper - lower)?, lower)?;
    in_float(input, |x| ops::leaky_relu_by_tensor(x, slopes))
}

/// Applies `drop` to the input and to uniform numbers, which are alike along all but the first `own` dimensions.
fn dropout(
    input: &Tensor,
    own: usize,
    p: f64,
    training: bool,
    generator: Option<&Generator>,
    drop: fn(&Tensor, &Tensor, f64) -> Result<Tensor>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    check_probability(p)?;
    if p == 0.0 || !training {
        return Ok(input.clone());
    }
    let sizes =
        input.shape().iter().enumerate().map(|(dim, &size)| if dim < own { size } else { 1 });
    drop(input, &uniform(input, &Vec::from_iter(sizes), generator)?, p)
}

fn to_zero(input: &Tensor, drawn: &Tensor, p: f64) -> Result<Tensor> {
    random::drop_below(input, drawn.array(), p)
}

/// A dropped element becomes the limit of `selu` below. A scale and a shift then restore the moments.
fn to_saturation(input: &Tensor, drawn: &Tensor, p: f64) -> Result<Tensor> {
    const LIMIT: f64 = -1.7580993408473766;
    let scale = if p < 1.0 { ((LIMIT * LIMIT * p + 1.0) * (1.0 - p)).sqrt().recip() } else { 0.0 };
    in_float(input, |x| {
        ops::mul(ops::sub(ops::where_cond(x, &ops::ge(drawn, p)?, LIMIT)?, LIMIT * p)?, scale)
    })
}

macro_rules! channel_dropouts {
    ($($name:ident $batched:pat),*) => {$(
        pub(crate) fn $name(input: &Tensor, p: f64, training: bool, generator: Option<&Generator>) -> Result<Tensor> {
            let own = if matches!(input.ndim(), $batched) { 2 } else { 1 };
            dropout(input, own, p, training, generator, to_zero)
        }
    )*};
}

// As in PyTorch, `dropout2d` takes three dimensions as a batch too.
channel_dropouts!(dropout1d 3.., dropout2d 2.., dropout3d 5..);

pub(crate) fn alpha_dropout(
    input: &Tensor,
    p: f64,
    training: bool,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    dropout(input, input.ndim(), p, training, generator, to_saturation)
}

pub(crate) fn feature_alpha_dropout(
    input: &Tensor,
    p: f64,
    training: bool,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    dropout(input, 2, p, training, generator, to_saturation)
}

pub(crate) fn gumbel_softmax(
    logits: &Tensor,
    tau: f64,
    hard: bool,
    dim: i64,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_types(logits, &[])?;
    ensure!(tau > 0.0, "`tau` is {tau}, but must be positive");
    in_float(logits, |x| {
        let scores = ops::sub(x, ops::log(exponential(x, generator)?)?)?;
        let soft = ops::softmax(&ops::div(&scores, tau)?, dim)?;
        if !hard {
            return Ok(soft);
        }
        let one_hot =
            ops::scatter(&ops::zeros_like(&soft)?, dim, &ops::argmax_keepdim(&scores, dim)?, 1)?;
        ops::add(one_hot, ops::sub(&soft, ops::detach(&soft)?)?)
    })
}
