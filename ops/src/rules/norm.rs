//! Normalisation layers, made of other ops.

use gradloom_kernel::DType;

use super::{checks::check_types, create::widen};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::{Tensor, running_statistics::move_statistics},
};

/// `x` brought to mean 0 and variance 1 over `dims`.
fn standardize(x: &Tensor, dims: &Ints, eps: f64) -> Result<Tensor> {
    let centered = ops::sub(x, ops::precise_mean(x, dims)?)?;
    let variance = ops::mean_keepdim(&ops::square(&centered)?, dims)?;
    ops::mul(centered, ops::rsqrt(ops::add(&variance, eps)?)?)
}

/// The mean and the variance over `dims`, which stay with size 1, in a form whose backward pass
/// has no sum over `x` that waits for another.
///
/// The variance is taken around a constant that equals the mean, and corrected by the square of
/// the gap between them. That is exact for any constant, so every order of derivative is right.
fn moments(x: &Tensor, dims: &Ints) -> Result<(Tensor, Tensor)> {
    let mean = ops::precise_mean(x, dims)?;
    let center = ops::detach(&mean)?;
    let spread = ops::mean_keepdim(&ops::square(ops::sub(x, &center)?)?, dims)?;
    let variance = ops::sub(spread, ops::square(ops::sub(&mean, center)?)?)?;
    Ok((mean, variance))
}

fn affine(x: Tensor, weight: Option<&Tensor>, bias: Option<&Tensor>) -> Result<Tensor> {
    let scaled = weight.into_iter().try_fold(x, ops::mul)?;
    bias.into_iter().try_fold(scaled, ops::add)
}

/// The last dimensions, checked to be of `normalized_shape` as the parameters are.
fn last_dims(
    input: &Tensor,
    normalized_shape: &Ints,
    parameters: &[Option<&Tensor>],
) -> Result<Ints> {
    check_types(input, &[])?;
    let last = shape::sizes(normalized_shape)?;
    ensure!(
        !last.is_empty() && input.shape().ends_with(&last),
        "the shape of {} does not end in {normalized_shape:?}",
        input.meta()
    );
    for given in parameters.iter().flatten() {
        ensure!(
            given.shape() == &last[..],
            "the weight and the bias must be {normalized_shape:?}, but one is {}",
            given.meta()
        );
    }
    Ok((input.ndim() - last.len()..input.ndim()).collect())
}

pub(crate) fn layer_norm(
    input: &Tensor,
    normalized_shape: &Ints,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    eps: f64,
) -> Result<Tensor> {
    let dims = last_dims(input, normalized_shape, &[weight, bias])?;
    let output = standardize(&widen(input)?, &dims, eps)?;
    ops::cast(&affine(output, weight, bias)?, input.dtype())
}

pub(crate) fn rms_norm(
    input: &Tensor,
    normalized_shape: &Ints,
    weight: Option<&Tensor>,
    eps: Option<f64>,
) -> Result<Tensor> {
    let (dims, x) = (last_dims(input, normalized_shape, &[weight])?, widen(input)?);
    let eps =
        eps.unwrap_or(if x.dtype() == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() });
    let power = ops::mean_keepdim(&ops::square(&x)?, dims)?;
    let output = ops::mul(x, ops::rsqrt(ops::add(power, eps)?)?)?;
    ops::cast(&affine(output, weight, None)?, input.dtype())
}

fn channels(input: &Tensor) -> Result<usize> {
    let channels = input.shape().get(1).copied();
    channels
        .ok_or_else(|| refusal!("the input is {}, but must be [batch, channels, …]", input.meta()))
}

/// A vector with an element for each channel, in a shape that broadcasts to the input's.
fn per_channel(name: &str, vector: Option<&Tensor>, input: &Tensor) -> Result<Option<Tensor>> {
    let (Some(vector), channels) = (vector, channels(input)?) else { return Ok(None) };
    ensure!(
        vector.shape() == [channels] && vector.dtype().is_float(),
        "`{name}` is {}, but must have a float for each of the {channels} channels of {}",
        vector.meta(),
        input.meta()
    );
    ops::reshape(&widen(vector)?, [&[channels], &vec![1; input.ndim() - 2][..]].concat()).map(Some)
}

pub(crate) fn group_norm(
    input: &Tensor,
    num_groups: i64,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    eps: f64,
) -> Result<Tensor> {
    check_types(input, &[])?;
    let channels = channels(input)? as i64;
    ensure!(
        num_groups > 0 && channels % num_groups == 0,
        "the {channels} channels of {} cannot form {num_groups} groups",
        input.meta()
    );
    let (weight, bias) = (per_channel("weight", weight, input)?, per_channel("bias", bias, input)?);
    let grouped = ops::unflatten(&widen(input)?, 1, [num_groups, channels / num_groups])?;
    let output = standardize(&grouped, &(2..grouped.ndim()).collect(), eps)?;
    let output = affine(ops::reshape(&output, input.shape())?, weight.as_ref(), bias.as_ref())?;
    ops::cast(&output, input.dtype())
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn batch_norm(
    input: &Tensor,
    running_mean: Option<&Tensor>,
    running_var: Option<&Tensor>,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    training: bool,
    momentum: f64,
    eps: f64,
) -> Result<Tensor> {
    check_types(input, &[])?;
    if input.numel() == 0 {
        return ops::copy(input);
    }
    let (gain, bias) = (per_channel("weight", weight, input)?, per_channel("bias", bias, input)?);
    let mean = per_channel("running_mean", running_mean, input)?;
    let variance = per_channel("running_var", running_var, input)?;
    ensure!(mean.is_some() == variance.is_some(), "give both running statistics, or neither");
    let x = widen(input)?;
    let samples = input.numel() / channels(input)?;
    let (mean, variance) = if training {
        ensure!(samples > 1, "{} has only one value for each channel to train on", input.meta());
        let dims = (0..input.ndim()).filter(|&dim| dim != 1).collect();
        moments(&x, &dims)?
    } else {
        mean.zip(variance)
            .ok_or_else(|| refusal!("it needs the running statistics unless it is training"))?
    };
    let scale = affine(ops::rsqrt(ops::add(&variance, eps)?)?, gain.as_ref(), None)?;
    let output = affine(ops::sub(x, &mean)?, Some(&scale), bias.as_ref())?;
    if let Some((running_mean, running_var)) = running_mean.zip(running_var).filter(|_| training) {
        move_statistics(&[running_mean, running_var], [input, &output], weight, || {
            let unbiased = ops::mul(&variance, samples as f64 / (samples - 1) as f64)?;
            update_running(running_mean, &mean, momentum)?;
            update_running(running_var, &unbiased, momentum)
        })?;
    }
    ops::cast(&output, input.dtype())
}

/// Moves a running statistic, in place, `momentum` of the way to that of this batch.
fn update_running(running: &Tensor, seen: &Tensor, momentum: f64) -> Result<()> {
    ops::lerp_(running, ops::reshape(seen, running.shape())?, momentum)
}

pub(crate) fn normalize(input: &Tensor, p: f64, dim: &Ints, eps: f64) -> Result<Tensor> {
    let x = widen(input)?;
    let length = ops::at_least(ops::vector_norm_keepdim(&x, p, dim)?, eps)?;
    ops::cast(&ops::div(x, length)?, input.dtype())
}

pub(crate) fn cosine_similarity(x1: &Tensor, x2: &Tensor, dim: i64, eps: f64) -> Result<Tensor> {
    let dtype = x1.dtype().promote(x2.dtype());
    ensure!(dtype.is_float(), "neither {} nor {} is of a float type", x1.meta(), x2.meta());
    ensure!(eps >= 0.0, "`eps` is {eps}, but must not be negative");
    let shape = shape::broadcast(x1.shape(), x2.shape())
        .map_err(|_| refusal!("cannot broadcast {} with {}", x1.meta(), x2.meta()))?;
    let along = shape::dims(&dim.into(), &shape)?;
    // Only `dim` is broadcast before the norm, so that each distinct vector is measured once.
    let direction = |x: &Tensor| {
        let mut sizes = [&vec![1; shape.len() - x.ndim()][..], x.shape()].concat();
        along.iter().for_each(|&dim| sizes[dim] = shape[dim]);
        let x = ops::expand(&ops::cast(x, dtype.widened())?, sizes)?;
        ops::div(&x, ops::clamp_min_straight_through(ops::vector_norm_keepdim(&x, 2.0, dim)?, eps)?)
    };
    ops::cast(&ops::sum(&ops::mul(direction(x1)?, direction(x2)?)?, dim)?, dtype)
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn instance_norm(
    input: &Tensor,
    running_mean: Option<&Tensor>,
    running_var: Option<&Tensor>,
    weight: Option<&Tensor>,
    bias: Option<&Tensor>,
    use_input_stats: bool,
    momentum: f64,
    eps: f64,
) -> Result<Tensor> {
    if !use_input_stats {
        return batch_norm(input, running_mean, running_var, weight, bias, false, momentum, eps);
    }
    check_types(input, &[])?;
    let (gain, bias) = (per_channel("weight", weight, input)?, per_channel("bias", bias, input)?);
    let samples: usize = input.shape()[2..].iter().product::<usize>();
    ensure!(samples > 1, "{} has only one value in each channel of a sample", input.meta());
    let running = [
        per_channel("running_mean", running_mean, input)?,
        per_channel("running_var", running_var, input)?,
    ];
    ensure!(
        running[0].is_some() == running[1].is_some(),
        "give both running statistics, or neither"
    );
    let (x, dims) = (widen(input)?, (2..input.ndim()).collect());
    let output = affine(standardize(&x, &dims, eps)?, gain.as_ref(), bias.as_ref())?;
    if let Some((running_mean, running_var)) =
        running_mean.zip(running_var).filter(|_| input.numel() > 0)
    {
        move_statistics(&[running_mean, running_var], [input, &output], weight, || {
            let (variance, mean) = ops::var_mean(&x, &dims)?;
            update_running(running_mean, &ops::mean(&mean, 0)?, momentum)?;
            update_running(running_var, &ops::mean(&variance, 0)?, momentum)
        })?;
    }
    ops::cast(&output, input.dtype())
}

pub(crate) fn local_response_norm(
    input: &Tensor,
    size: i64,
    alpha: f64,
    beta: f64,
    k: f64,
) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!((1..=1 << 20).contains(&size), "`size` is {size}, but must be from 1 to 2^20");
    let (x, channels) = (widen(input)?, channels(input)?);
    if input.numel() == 0 {
        return ops::copy(input);
    }
    let squares =
        ops::shift_and_resize(&ops::square(&x)?, 1, size / 2, channels as i64 + size - 1, 0)?;
    let power = ops::mean(&ops::unfold(&squares, 1, size, 1)?, -1)?;
    ops::cast(&ops::div(x, ops::pow(ops::add(ops::mul(power, alpha)?, k)?, beta)?)?, input.dtype())
}
