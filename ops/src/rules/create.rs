//! New tensors, copies and changes of type.

use std::borrow::Cow;

use gradloom_kernel::{BinaryOp, DType, Scalar};
use gradloom_runtime::Array;

use super::{checks::check_fits, index::table};
use crate::{
    device::Device,
    error::{Result, ensure},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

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
    check_fits(value, dtype)?;
    Ok(chosen(device)?.0.parameter(value, dtype, &shape::sizes(size)?))
}

pub(crate) fn zeros(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Array> {
    Ok(chosen(device)?.0.constant(0.into(), dtype, &shape::sizes(size)?))
}

pub(crate) fn ones(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Array> {
    Ok(chosen(device)?.0.constant(1.into(), dtype, &shape::sizes(size)?))
}

/// The type and the device of a tensor like `input`, unless others are asked for.
pub(crate) fn like(
    input: &Array,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> (DType, Device) {
    (dtype.unwrap_or(input.dtype()), device.cloned().unwrap_or_else(|| Device::of(&input.value)))
}

pub(crate) fn full_like(
    input: &Array,
    value: Scalar,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Array> {
    let (dtype, device) = like(input, dtype, device);
    check_fits(value, dtype)?;
    Ok(device.0.parameter(value, dtype, input.shape()))
}

pub(crate) fn zeros_like(
    input: &Array,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Array> {
    let (dtype, device) = like(input, dtype, device);
    Ok(device.0.constant(0.into(), dtype, input.shape()))
}

pub(crate) fn ones_like(
    input: &Array,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Array> {
    let (dtype, device) = like(input, dtype, device);
    Ok(device.0.constant(1.into(), dtype, input.shape()))
}

pub(crate) fn eye(n: i64, m: Option<i64>, dtype: DType, device: Option<&Device>) -> Result<Array> {
    let (shape, runtime) = (shape::sizes(&[n, m.unwrap_or(n)])?, chosen(device)?.0);
    check_countable(&[shape[0].max(shape[1])])?;
    Ok(runtime.iota(&[shape[0], 1]).binary(BinaryOp::Eq, &runtime.iota(&[shape[1]])).cast(dtype))
}

/// `start + step × count`, in the type of `count`.
pub(crate) fn progression(
    start: impl Into<Scalar>,
    step: impl Into<Scalar>,
    count: &Array,
) -> Array {
    let number = |value| count.runtime().parameter(value, count.dtype(), &[]);
    count.binary(BinaryOp::Mul, &number(step.into())).binary(BinaryOp::Add, &number(start.into()))
}

/// The float type in which numbers of `dtype` are worked out.
fn working(dtype: DType) -> DType {
    if dtype == DType::F64 { DType::F64 } else { DType::F32 }
}

/// A vector of integers, from numbers that the host works out in `f64`. A device may have only
/// `f32`, which skips integers from 2²⁴ on.
fn truncated(
    count: usize,
    number: impl Fn(usize) -> f64,
    dtype: DType,
    device: &Device,
) -> Result<Array> {
    let integers = (0..count).map(|position| number(position) as i64);
    Ok(table(device, &[count], integers)?.array().cast(dtype))
}

pub(crate) fn arange(
    end: Scalar,
    start: Scalar,
    step: Scalar,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Array> {
    let whole = ![end, start, step].iter().any(|number| matches!(number, Scalar::Float(_)));
    let steps = (end.to_f64() - start.to_f64()) / step.to_f64();
    let leads = steps.is_finite() && step.to_f64().is_finite() && steps >= 0.0;
    ensure!(leads, "steps of {step} do not lead from {start} to {end}");
    let count = if whole {
        let (distance, step) =
            (i128::from(end.to_i64()) - i128::from(start.to_i64()), i128::from(step.to_i64()));
        ((distance + step - step.signum()) / step).max(0).try_into().unwrap_or(usize::MAX)
    } else {
        steps.ceil() as usize
    };
    check_countable(&[count])?;
    let dtype = dtype.unwrap_or(if whole { DType::I64 } else { DType::F32 });
    let device = chosen(device)?;
    if dtype.is_integer() && !whole {
        return truncated(count, |at| start.to_f64() + step.to_f64() * at as f64, dtype, &device);
    }
    let counts = device.0.iota(&[count]).cast(if whole { DType::I64 } else { working(dtype) });
    Ok(progression(start, step, &counts).cast(dtype))
}

pub(crate) fn linspace(
    start: f64,
    end: f64,
    steps: i64,
    dtype: DType,
    device: Option<&Device>,
) -> Result<Array> {
    let shape = shape::sizes(&[steps])?;
    check_countable(&shape)?;
    let (device, step) = (chosen(device)?, (end - start) / (steps - 1).max(1) as f64);
    // Counting from the nearer end gives both ends exactly.
    if dtype.is_integer() {
        let number = |ahead: usize| match shape[0] - 1 - ahead {
            behind if ahead == 0 || ahead < behind => start + step * ahead as f64,
            behind => end - step * behind as f64,
        };
        return truncated(shape[0], number, dtype, &device);
    }
    let ahead = device.0.iota(&shape);
    let behind =
        device.0.parameter((steps - 1).into(), DType::I32, &[]).binary(BinaryOp::Sub, &ahead);
    let from = |end: f64, step: f64, count: &Array| {
        progression(end, step, &count.clone().cast(working(dtype)))
    };
    let is_early = ahead.binary(BinaryOp::Le, &behind);
    Ok(is_early.select(&from(start, step, &ahead), &from(end, -step, &behind)).cast(dtype))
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

impl Tensor {
    /// The op `cast`, for autocast, which the ops are built on.
    #[inline]
    pub(crate) fn try_cast(&self, dtype: DType) -> Result<Tensor> {
        ops::cast(self, dtype)
    }

    /// [`widen`], for saved tensors, which the ops are built on.
    #[inline]
    pub(crate) fn widened(&self) -> Result<Tensor> {
        widen(self)
    }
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

/// [`widen`], which only borrows a tensor that is wide already.
#[inline]
pub fn widened(input: &Tensor) -> Result<Cow<'_, Tensor>> {
    match input.dtype() == input.dtype().widened() {
        true => Ok(Cow::Borrowed(input)),
        false => widen(input).map(Cow::Owned),
    }
}

/// Applies a function of `f32` or `f64`, and rounds once. Integers give `f32`.
pub(crate) fn in_float(
    input: &Tensor,
    function: impl FnOnce(&Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    let dtype = if input.dtype().is_float() { input.dtype() } else { DType::F32 };
    ops::cast(&function(&ops::cast(input, dtype.widened())?)?, dtype)
}

/// `0, 1, …, count - 1`.
pub(crate) fn counting(count: usize, dtype: DType, device: &Device) -> Result<Tensor> {
    check_countable(&[count])?;
    Ok(Tensor::from_array(device.0.iota(&[count]).cast(dtype)))
}

/// A constant of the type and on the device of `like`.
pub(crate) fn filled(like: &Tensor, shape: &[usize], value: impl Into<Scalar>) -> Result<Tensor> {
    shape::check_limits(shape)?;
    let real = like.device().0.constant(value.into(), like.dtype().to_real(), shape);
    ops::cast(&Tensor::from_array(real), like.dtype())
}

pub(crate) fn new_full(
    input: &Tensor,
    size: &Ints,
    value: Scalar,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Tensor> {
    let options = ops::FullOptions::new().dtype(dtype.unwrap_or(input.dtype()));
    ops::full_with(size, value, options.device(device.unwrap_or(input.device()).clone()))
}

pub(crate) fn new_zeros(
    input: &Tensor,
    size: &Ints,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Tensor> {
    new_full(input, size, 0.into(), dtype, device)
}

pub(crate) fn new_ones(
    input: &Tensor,
    size: &Ints,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Tensor> {
    new_full(input, size, 1.into(), dtype, device)
}

pub(crate) fn logspace(
    start: f64,
    end: f64,
    steps: i64,
    base: f64,
    dtype: DType,
    device: Option<&Device>,
) -> Result<Tensor> {
    let (count, device) = (shape::sizes(&[steps])?[0], chosen(device)?);
    let power =
        |at: usize| base.powf(start + (end - start) * at as f64 / (steps - 1).max(1) as f64);
    let powers = (0..count).map(power);
    let numbers = match dtype {
        DType::F64 => table(&device, &[count], powers),
        _ if dtype.is_float() => table(&device, &[count], powers.map(|it| it as f32)),
        _ => table(&device, &[count], powers.map(|it| it as i64)),
    };
    ops::cast(&numbers?, dtype)
}
