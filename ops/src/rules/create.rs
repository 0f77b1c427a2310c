//! New tensors, copies and changes of type.

use gradloom_compiler::Array;
use gradloom_kernel::{BinaryOp, DType, Dims, Scalar, UnaryOp};

use crate::{Device, Ints, Result, Tensor, error::ensure, generated as ops, random, shape};

pub(crate) fn chosen(device: Option<&Device>) -> Result<Device> {
    device.cloned().map_or_else(Device::try_default, Ok)
}

/// Checks that the positions of a shape's elements fit `i32`, in which kernels count them.
pub(crate) fn check_countable(shape: &[usize]) -> Result<()> {
    let elements: usize = shape.iter().product();
    ensure!(
        i32::try_from(elements).is_ok(),
        "it can count at most 2^31 - 1 elements, not {elements}"
    );
    Ok(())
}

pub(crate) fn full(
    size: &Ints,
    value: Scalar,
    dtype: DType,
    device: Option<&Device>,
) -> Result<Array> {
    Ok(chosen(device)?.0.parameter(value, dtype, &shape::sizes(size)?))
}

pub(crate) fn zeros(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Array> {
    Ok(chosen(device)?.0.constant(0.into(), dtype, &shape::sizes(size)?))
}

pub(crate) fn ones(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Array> {
    Ok(chosen(device)?.0.constant(1.into(), dtype, &shape::sizes(size)?))
}

pub(crate) fn zeros_like(input: &Array) -> Result<Array> {
    Ok(input.runtime().constant(0.into(), input.dtype(), input.shape()))
}

pub(crate) fn ones_like(input: &Array) -> Result<Array> {
    Ok(input.runtime().constant(1.into(), input.dtype(), input.shape()))
}

pub(crate) fn arange(
    end: i64,
    start: i64,
    step: i64,
    dtype: DType,
    device: Option<&Device>,
) -> Result<Array> {
    let distance = i128::from(end) - i128::from(start);
    ensure!(
        step != 0 && distance * i128::from(step) >= 0,
        "steps of {step} do not lead from {start} to {end}"
    );
    let count = distance
        .unsigned_abs()
        .div_ceil(step.unsigned_abs().into())
        .try_into()
        .unwrap_or(usize::MAX);
    check_countable(&[count])?;
    let runtime = chosen(device)?.0;
    let number = |value: i64| runtime.parameter(value.into(), DType::I64, &[]);
    let steps = runtime.iota(&[count]).cast(DType::I64).binary(BinaryOp::Mul, &number(step));
    Ok(steps.binary(BinaryOp::Add, &number(start)).cast(dtype))
}

fn random_shape(size: &Ints, dtype: DType) -> Result<Dims> {
    ensure!(dtype.is_float(), "it makes floats, not {dtype}");
    let shape = shape::sizes(size)?;
    check_countable(&shape).map(|()| shape)
}

pub(crate) fn rand(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Array> {
    let uniform = chosen(device)?.0.uniform(random::next_stream(None), &random_shape(size, dtype)?);
    // Rounding to a half could give 1, so keep only the bits that it holds.
    let steps = match dtype {
        DType::F16 => uniform.constant(2048),
        DType::BF16 => uniform.constant(256),
        _ => return Ok(uniform.cast(dtype)),
    };
    Ok(uniform
        .binary(BinaryOp::Mul, &steps)
        .unary(UnaryOp::Floor)
        .binary(BinaryOp::Div, &steps)
        .cast(dtype))
}

/// By the Box-Muller transform.
pub(crate) fn randn(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Array> {
    let (runtime, shape) = (chosen(device)?.0, random_shape(size, dtype)?);
    let [u, v] = [(); 2].map(|()| runtime.uniform(random::next_stream(None), &shape));
    let log = u.constant(1).binary(BinaryOp::Sub, &u).unary(UnaryOp::Log);
    let radius = log.binary(BinaryOp::Mul, &u.constant(2)).unary(UnaryOp::Abs).unary(UnaryOp::Sqrt);
    let angle = v.binary(BinaryOp::Mul, &v.constant(std::f64::consts::TAU));
    Ok(radius.binary(BinaryOp::Mul, &angle.unary(UnaryOp::Cos)).cast(dtype))
}

pub(crate) fn copy(input: &Array) -> Result<Array> {
    Ok(input.clone())
}

pub(crate) fn contiguous(input: &Tensor) -> Result<Tensor> {
    if input.is_contiguous() { Ok(input.clone()) } else { ops::copy(input) }
}

pub(crate) fn convert(input: &Array, dtype: DType) -> Result<Array> {
    Ok(input.clone().cast(dtype))
}

pub(crate) fn cast(input: &Tensor, dtype: DType) -> Result<Tensor> {
    if input.dtype() == dtype { Ok(input.clone()) } else { ops::convert(input, dtype) }
}

/// A half tensor in `f32`, and any other as it is. An op made of others starts with this and ends
/// with a cast back, so that it rounds once.
pub fn widen(input: &Tensor) -> Result<Tensor> {
    if input.dtype().is_float() { cast(input, input.dtype().widened()) } else { Ok(input.clone()) }
}

pub(crate) fn transfer(input: &Array, _source: &Device, device: &Device) -> Result<Array> {
    Ok(device.0.upload(input.dtype(), input.shape(), &input.read()?)?)
}

pub(crate) fn to_device(input: &Tensor, device: &Device) -> Result<Tensor> {
    if input.device() == device {
        Ok(input.clone())
    } else {
        ops::transfer(input, input.device(), device)
    }
}
