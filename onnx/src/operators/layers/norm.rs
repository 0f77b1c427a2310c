//! Normalisations. Halves are computed in `f32`, and `f64` in itself, whatever `stash_type` asks.

use gradloom::{
    Result, Tensor, no_grad,
    ops::{self, GroupNormOptions, LayerNormOptions, RmsNormOptions},
};

use crate::{
    error::ensure,
    graph::{Attributes, Call, Kernel},
    operators::{Operator, many, one, op},
    value::{Data, Type, Value, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("LayerNormalization", 2..=3, layer),
    op("RMSNormalization", 2..=2, root_mean_square),
    op("BatchNormalization", 5..=5, batch).settings_from(3),
    op("InstanceNormalization", 3..=3, |it| groups(it, None)),
    op("GroupNormalization", 3..=3, |it| {
        groups(it, Some(it.required("num_groups", Attributes::count)?))
    }),
    op("MeanVarianceNormalization", 1..=1, mean_variance),
    op("LpNormalization", 1..=1, unit_length),
    op("LRN", 1..=1, local_response),
];

fn epsilon(attributes: &Attributes) -> Result<f64> {
    attributes.float("epsilon", 1e-5)
}

fn rounded(call: &Call, result: &Tensor) -> Result<Data> {
    Data::converted(call.data(0)?.ty, result)
}

/// The mean and the biased variance over `axes`, which stay.
fn moments(x: &Tensor, axes: &[usize]) -> Result<(Tensor, Tensor)> {
    let mean = ops::mean_keepdim(x, axes)?;
    let variance = ops::mean_keepdim(&ops::square(ops::sub(x, &mean)?)?, axes)?;
    Ok((mean, variance))
}

/// Applies a scale and any shift, which broadcast to `x`.
fn affine(call: &Call, x: Tensor) -> Result<Tensor> {
    let scaled = ops::mul(&x, ops::expand_as(&call.tensor_as(1, x.dtype())?, &x)?)?;
    match call.optional_as(2, x.dtype())? {
        Some(shift) => ops::add(scaled, ops::expand_as(&shift, &x)?),
        None => Ok(scaled),
    }
}

fn layer(attributes: &Attributes) -> Result<Kernel> {
    let (axis, epsilon) = (attributes.int("axis", -1)?, epsilon(attributes)?);
    let stash = attributes.ty("stash_type")?.unwrap_or(Type::F32);
    many(move |call| {
        let (x, axis) = (call.widened(0)?, call.data(0)?.axis(axis)?);
        let (sizes, options) = (&x.shape()[axis..], LayerNormOptions::new().eps(epsilon));
        let (scale, shift) = (call.tensor_as(1, x.dtype())?, call.optional_as(2, x.dtype())?);
        let result = match [&scale].into_iter().chain(&shift).all(|it| it.shape() == sizes) {
            true => ops::layer_norm_with(&x, sizes, &scale, &shift, options)?,
            false => affine(call, ops::layer_norm_with(&x, sizes, None, None, options)?)?,
        };
        let mut outputs = vec![rounded(call, &result)?.into()];
        if call.outputs() > 1 {
            let (mean, variance) = moments(&x, &Vec::from_iter(axis..x.ndim()))?;
            for statistic in [mean, ops::rsqrt(ops::add(variance, epsilon)?)?] {
                outputs.push(Data::converted(stash, &statistic)?.into());
            }
        }
        Ok(outputs)
    })
}

fn root_mean_square(attributes: &Attributes) -> Result<Kernel> {
    attributes.ignore(&["stash_type"]);
    let (axis, epsilon) = (attributes.int("axis", -1)?, epsilon(attributes)?);
    one(move |call| {
        let (x, axis) = (call.widened(0)?, call.data(0)?.axis(axis)?);
        let unit =
            ops::rms_norm_with(&x, &x.shape()[axis..], None, RmsNormOptions::new().eps(epsilon))?;
        Data::converted(call.data(1)?.ty, &affine(call, unit)?)
    })
}

/// In training it uses the batch's statistics, and moves the running ones in place if they are the module's buffers.
fn batch(attributes: &Attributes) -> Result<Kernel> {
    let (epsilon, momentum) = (epsilon(attributes)?, attributes.float("momentum", 0.9)?);
    ensure!(attributes.flag("spatial", true)?, "statistics for each position are not supported");
    let trains = match attributes.opset {
        ..7 => !attributes.flag("is_test", false)?,
        7..14 => attributes.outputs > 1,
        _ => attributes.flag("training_mode", false)?,
    };
    many(move |call| {
        let input = call.widened(0)?;
        let x = if input.ndim() == 1 { ops::unsqueeze(&input, 1)? } else { input.clone() };
        ensure!(x.ndim() > 1, "{} must have a batch", call.data(0)?);
        let of_channels = shape::along(1, x.shape()[1], x.ndim());
        let vector = |at| ops::reshape(&call.tensor_as(at, x.dtype())?, &of_channels);
        let (mut running, mut used) = ([vector(3)?, vector(4)?], [vector(3)?, vector(4)?]);
        if trains && call.frame.is_training {
            used = moments(&x, &Vec::from_iter((0..x.ndim()).filter(|&axis| axis != 1)))?.into();
            for (at, (running, used)) in running.iter_mut().zip(&used).enumerate() {
                *running = ops::lerp(used, &*running, momentum)?;
                let stored = call.tensor(3 + at)?;
                if (call.frame.is_buffer)(&stored) {
                    no_grad(|| ops::copy_(&stored, ops::reshape_as(running, &stored)?))?;
                }
            }
        }
        let factor = ops::mul(vector(1)?, ops::rsqrt(ops::add(&used[1], epsilon)?)?)?;
        let result = ops::add(ops::mul(ops::sub(&x, &used[0])?, factor)?, vector(2)?)?;
        let mut outputs = vec![rounded(call, &ops::reshape_as(&result, &input)?)?.into()];
        for statistic in running.iter().chain(&used).take(call.outputs() - 1) {
            let statistic = ops::flatten(statistic, 0, -1)?;
            outputs.push(Value::from(Data::converted(call.data(3)?.ty, &statistic)?));
        }
        Ok(outputs)
    })
}

/// With no count, each channel is a group.
fn groups(attributes: &Attributes, count: Option<usize>) -> Result<Kernel> {
    attributes.ignore(&["stash_type"]);
    let epsilon = epsilon(attributes)?;
    one(move |call| {
        let x = call.widened(0)?;
        ensure!(x.ndim() > 1, "{} must have a batch and channels", call.data(0)?);
        let channels = x.shape()[1];
        let count = count.unwrap_or(channels);
        // In opset 18 a group has one scale and one shift.
        let vector = |at| match call.tensor_as(at, x.dtype())? {
            of_groups if count != channels && of_groups.shape() == [count] => {
                ops::repeat_interleave(&of_groups, channels / count, 0)
            }
            of_channels => Ok(of_channels),
        };
        let options = GroupNormOptions::new().eps(epsilon);
        rounded(call, &ops::group_norm_with(&x, count, &vector(1)?, &vector(2)?, options)?)
    })
}

fn mean_variance(attributes: &Attributes) -> Result<Kernel> {
    let axes = attributes.ints("axes")?.unwrap_or_else(|| vec![0, 2, 3]);
    let epsilon = attributes.float("epsilon", 1e-9)?;
    one(move |call| {
        let x = call.widened(0)?;
        let axes =
            if axes.is_empty() { (0..x.ndim()).collect() } else { shape::axes(&axes, x.ndim())? };
        let (mean, variance) = moments(&x, &axes)?;
        rounded(call, &ops::div(ops::sub(x, mean)?, ops::add(ops::sqrt(variance)?, epsilon)?)?)
    })
}

/// A vector of zeros stays so.
fn unit_length(attributes: &Attributes) -> Result<Kernel> {
    let (axis, order) = (attributes.int("axis", -1)?, attributes.int("p", 2)?);
    ensure!(matches!(order, 1 | 2), "the order is {order}, but must be 1 or 2");
    one(move |call| {
        let x = call.widened(0)?;
        let length = ops::vector_norm_keepdim(&x, order as f64, call.data(0)?.axis(axis)?)?;
        rounded(call, &ops::div(x, ops::masked_fill(&length, &ops::eq(&length, 0)?, 1)?)?)
    })
}

fn local_response(attributes: &Attributes) -> Result<Kernel> {
    let size = attributes.required("size", Attributes::count)?;
    let (alpha, beta) = (attributes.float("alpha", 1e-4)?, attributes.float("beta", 0.75)?);
    let bias = attributes.float("bias", 1.0)?;
    one(move |call| {
        let (x, channels) = (call.widened(0)?, call.data(0)?.axis(1)?);
        let mut pads = vec![0; 2 * (x.ndim() - 2)];
        pads.extend([(size - 1) / 2, size / 2]);
        let windows = ops::unfold(&ops::pad(&ops::square(&x)?, pads)?, channels, size, 1)?;
        let base = ops::add(ops::mul(ops::mean(&windows, -1)?, alpha)?, bias)?;
        rounded(call, &ops::div(x, ops::pow(base, beta)?)?)
    })
}
