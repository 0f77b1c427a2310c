//! The kernels of `envelope`. Each step depends on the one before, so no formula can give it.

use gradloom::{
    Error, ErrorKind,
    extend::{Array, CpuCall, CustomKernel, DType, Result},
};

/// The workgroup size of both shaders. An invocation walks one row.
const WORKGROUP: usize = 64;

/// The shape rule, and what both kernels share.
fn over_rows(name: &'static str, signal: &Array, release: f64) -> Result<CustomKernel> {
    let (DType::F32, [rows @ .., steps @ (1..)]) = (signal.dtype(), signal.shape()) else {
        let (dtype, shape) = (signal.dtype(), signal.shape());
        let cause =
            format!("the signal is {dtype}{shape:?}, but must be f32 with at least one step");
        return Err(Error::new(ErrorKind::Argument, cause));
    };
    let rows: usize = rows.iter().product();
    let kernel =
        CustomKernel::new(name).int("rows", rows).int("steps", *steps).float("release", release);
    Ok(kernel.dispatch("main", [rows.div_ceil(WORKGROUP), 1, 1]))
}

pub fn envelope(input: &Array, release: f64) -> Result<(Array, Array)> {
    let [peak, attack] = over_rows("envelope", input, release)?
        .input("signal", input)
        .output("peak", DType::F32, input.shape())
        .output("attack", DType::I32, input.shape())
        .cpu(follow_peaks)
        .wgsl(include_str!("envelope.wgsl"))
        .record()?;
    Ok((peak, attack))
}

fn follow_peaks(call: &mut CpuCall<'_>) -> Result<(), String> {
    let (steps, release) = (call.int("steps")? as usize, call.float("release")? as f32);
    let signal = call.input::<f32>("signal")?;
    let (peak, attack) = (call.output::<f32>("peak")?, call.output::<i32>("attack")?);
    for (at, sample) in signal.iter().enumerate() {
        let held = if at % steps == 0 { 0.0 } else { release * peak[at - 1] };
        attack[at] = i32::from(sample.abs() >= held);
        peak[at] = sample.abs().max(held);
    }
    Ok(())
}

pub fn envelope_backward(peak_grad: &Array, attack: &Array, release: f64) -> Result<Array> {
    let [size_grad] = over_rows("envelope_backward", peak_grad, release)?
        .input("peak_grad", peak_grad)
        .input("attack", attack)
        .output("size_grad", DType::F32, peak_grad.shape())
        .cpu(carry_back)
        .wgsl(include_str!("envelope_backward.wgsl"))
        .record()?;
    Ok(size_grad)
}

fn carry_back(call: &mut CpuCall<'_>) -> Result<(), String> {
    let (steps, release) = (call.int("steps")? as usize, call.float("release")? as f32);
    let (peak_grad, attack) = (call.input::<f32>("peak_grad")?, call.input::<i32>("attack")?);
    let size_grad = call.output::<f32>("size_grad")?;
    let mut carried = 0.0;
    for at in (0..peak_grad.len()).rev() {
        let total = peak_grad[at] + if at % steps == steps - 1 { 0.0 } else { carried };
        (size_grad[at], carried) =
            if attack[at] == 1 { (total, 0.0) } else { (0.0, release * total) };
    }
    Ok(())
}
