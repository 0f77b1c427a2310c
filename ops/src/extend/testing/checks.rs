//! What must hold for every op.

use gradloom_kernel::DType;

use super::{
    Devices, Lack,
    trial::{Trial, noise_like},
};
use crate::{
    error::{Error, ErrorKind, Result, ensure},
    generated as ops,
    grad::{BackwardOptions, backward, gradcheck, jvp, pass::grad_or_zeros, vjp, vmap},
    tensor::Tensor,
};

/// How far two `f32` results may differ, absolutely and relatively.
const SINGLE: f64 = 1e-4;
const DOUBLE: f64 = 1e-10;
/// For an op without `f64`: the step of a central difference, and the error that this leaves in `f32`.
const COARSE_STEP: f64 = 4e-3;
const COARSE: f64 = 1e-2;

fn during<T>(check: &str, result: Result<T>) -> Result<T> {
    result.map_err(|error| Error::new(error.kind(), format_args!("{check}: {error}")))
}

/// Runs a check, which must end in an error of the op's own if the op lacks what it needs.
fn unless(
    trial: &Trial<'_>,
    lack: Lack,
    name: &str,
    check: impl FnOnce() -> Result<()>,
) -> Result<()> {
    if !trial.lacks(lack) {
        return during(name, check());
    }
    let refused = check().is_err_and(|error| !error.to_string().contains(DIFFERS));
    ensure!(refused, "{name}: the spec says that the op lacks this, but trying it gives no error");
    Ok(())
}

const DIFFERS: &str = "the results differ";

fn compare(got: &[Tensor], want: &[Tensor], tolerance: f64) -> Result<()> {
    ensure!(got.len() == want.len(), "{DIFFERS}: there are {}, not {}", got.len(), want.len());
    for (position, (got, want)) in got.iter().zip(want).enumerate() {
        let close = |(a, b): (f64, f64)| {
            a == b || a.is_nan() && b.is_nan() || (a - b).abs() <= tolerance * b.abs().max(1.0)
        };
        let alike = (got.dtype(), got.shape()) == (want.dtype(), want.shape());
        let agree = got.try_to_vec()?.into_iter().zip(want.try_to_vec()?).all(close);
        ensure!(
            alike && agree,
            "{DIFFERS} at tensor {position}, which is\n{got:?}\nrather than\n{want:?}"
        );
    }
    Ok(())
}

pub(super) fn all(trial: &Trial<'_>, devices: &Devices) -> Result<()> {
    let exact =
        if trial.lacks(Lack::F64) || trial.lacks(Lack::Cpu) { DType::F32 } else { DType::F64 };
    let hosts = if trial.lacks(Lack::Cpu) { devices.wgpu.as_ref() } else { Some(&devices.cpu) };
    backends(trial, devices)?;
    let Some(device) = hosts else { return Ok(()) };
    device.scope(|| {
        if trial.lacks(Lack::F64) {
            unless(trial, Lack::F64, "f64", || read(&trial.run(&trial.inputs(DType::F64)?)?))?;
        }
        let inputs = trial.inputs(exact)?;
        if inputs.is_empty() {
            return Ok(());
        }
        derivatives(trial, &inputs)?;
        if is_random(trial) {
            Ok(())
        } else {
            unless(trial, Lack::Vmap, "vmap", || batches(trial, &inputs))
        }
    })
}

/// A random op draws other numbers for each sample of a batch than it does in a loop.
fn is_random(trial: &Trial<'_>) -> bool {
    trial.op.params().contains(&"generator")
}

fn read(tensors: &[Tensor]) -> Result<()> {
    tensors.iter().try_for_each(|tensor| tensor.to_bytes().map(drop))
}

/// The results, then the gradients if there are any.
fn both_passes(trial: &Trial<'_>, inputs: &[Tensor]) -> Result<Vec<Tensor>> {
    let mut tensors = trial.run(inputs)?;
    if !trial.lacks(Lack::Gradient) && !trial.lacks(Lack::Derivative) {
        tensors.extend(trial.gradients(inputs)?);
    }
    Ok(tensors)
}

/// Each backend, which fuses, against the reference, which does not.
fn backends(trial: &Trial<'_>, devices: &Devices) -> Result<()> {
    let run = || both_passes(trial, &trial.inputs(DType::F32)?);
    let expected = (!trial.lacks(Lack::Cpu)).then(|| devices.reference.scope(run));
    let expected = during("on the reference backend", expected.transpose())?;
    for (lack, device) in [(Lack::Cpu, Some(&devices.cpu)), (Lack::Wgpu, devices.wgpu.as_ref())] {
        let Some(device) = device else { continue };
        unless(trial, lack, &format!("on {device} against the reference backend"), || {
            let results = device.scope(run)?;
            expected
                .as_ref()
                .map_or_else(|| read(&results), |expected| compare(&results, expected, SINGLE))
        })?;
    }
    Ok(())
}

fn derivatives(trial: &Trial<'_>, inputs: &[Tensor]) -> Result<()> {
    if trial.lacks(Lack::Gradient) || trial.differentiable(inputs)?.is_empty() {
        return Ok(());
    }
    unless(trial, Lack::Derivative, "first derivative", || {
        differences(inputs, |inputs| trial.differentiable(inputs))
    })?;
    if trial.lacks(Lack::Derivative) {
        return Ok(());
    }
    unless(trial, Lack::SecondDerivative, "second derivative", || {
        differences(inputs, |inputs| trial.gradients(inputs))
    })?;
    if trial.lacks(Lack::SecondDerivative) {
        return Ok(());
    }
    (0..inputs.len()).try_for_each(|moved| {
        during("forward against reverse mode", transposes(trial, inputs, moved))
    })
}

fn replaced(inputs: &[Tensor], position: usize, input: Tensor) -> Vec<Tensor> {
    let mut inputs = inputs.to_vec();
    inputs[position] = input;
    inputs
}

fn dot(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    ops::sum(&ops::mul(a, b)?, ..)
}

/// Backward against finite differences: the whole Jacobian in `f64`, else one direction for each input.
fn differences(
    inputs: &[Tensor],
    function: impl Fn(&[Tensor]) -> Result<Vec<Tensor>>,
) -> Result<()> {
    let weighed = |inputs: &[Tensor]| {
        let terms =
            function(inputs)?.into_iter().map(|result| dot(&result, &noise_like(&result, 52)?));
        ops::sum(&ops::stack(terms.collect::<Result<Vec<_>>>()?, 0)?, ..)
    };
    // An op that refuses does so here, with its own error.
    let grads = grad_or_zeros([weighed(inputs)?], inputs, BackwardOptions::new())?;
    if inputs[0].dtype() == DType::F64 {
        let differs =
            |error: Error| Error::new(ErrorKind::Gradient, format_args!("{DIFFERS}: {error}"));
        return gradcheck(inputs, function).map_err(differs);
    }
    for (moved, (input, grad)) in inputs.iter().zip(grads).enumerate() {
        let direction = noise_like(input, 53)?;
        let at = |step: f64| {
            weighed(&replaced(inputs, moved, ops::add(input, ops::mul(&direction, step)?)?))
        };
        let measured = ops::div(ops::sub(at(COARSE_STEP)?, at(-COARSE_STEP)?)?, 2.0 * COARSE_STEP)?;
        compare(&[dot(&grad, &direction)?], &[measured], COARSE)?;
    }
    Ok(())
}

fn tolerance(inputs: &[Tensor]) -> f64 {
    if inputs[0].dtype() == DType::F64 { DOUBLE } else { SINGLE }
}

/// `⟨grad, J·tangent⟩ = ⟨Jᵀ·grad, tangent⟩`, for one input and the first result.
fn transposes(trial: &Trial<'_>, inputs: &[Tensor], moved: usize) -> Result<()> {
    let input = &inputs[moved];
    let function = |[input]: [Tensor; 1]| {
        let result = trial.differentiable(&replaced(inputs, moved, input))?.remove(0);
        ops::cast(&result, inputs[0].dtype())
    };
    let tangent = noise_like(input, 50)?;
    let (result, pushed) = jvp([input], [&tangent], function)?;
    let grad = noise_like(&result, 51)?;
    let [pulled] = vjp([input], function)?.1.apply([&grad])?;
    compare(&[dot(&pushed, &grad)?], &[dot(&pulled, &tangent)?], tolerance(inputs))
}

/// `vmap` against a loop, with gradients. Each input in turn is the one that differs between samples.
fn batches(trial: &Trial<'_>, inputs: &[Tensor]) -> Result<()> {
    for (mapped, input) in inputs.iter().enumerate() {
        let function = |sample| both_passes(trial, &replaced(inputs, mapped, sample));
        // The same elements in other orders, which keeps them within the op's domain.
        let samples = [0, 1, 2].map(|shift| ops::roll(input, shift, ()));
        let samples = samples.into_iter().collect::<Result<Vec<_>>>()?;
        let batched = vmap([&ops::stack(&samples, 0)?], |[sample]| function(sample))?;
        for (position, sample) in samples.into_iter().enumerate() {
            let picked = batched.iter().map(|batch| ops::select(batch, 0, position));
            compare(&picked.collect::<Result<Vec<_>>>()?, &function(sample)?, tolerance(inputs))?;
        }
    }
    Ok(())
}

/// The float parameters that backward does not reach from the float results, if there are any of those.
pub(super) fn unreached(trial: &Trial<'_>) -> Result<Vec<&'static str>> {
    let (names, inputs): (Vec<_>, Vec<_>) = trial.named_inputs(DType::F32)?.into_iter().unzip();
    let results = trial.differentiable(&inputs)?;
    if results.is_empty() {
        return Ok(Vec::new());
    }
    if !results.iter().all(Tensor::requires_grad) {
        return Ok(names);
    }
    let grads = results.iter().map(ops::ones_like).collect::<Result<Vec<_>>>()?;
    backward(results, BackwardOptions::new().grads(grads))?;
    Ok(names
        .into_iter()
        .zip(inputs)
        .filter(|(_, input)| input.grad().is_none())
        .map(|(name, _)| name)
        .collect())
}
