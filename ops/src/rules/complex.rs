//! Arithmetic on complex numbers, as ops on their parts.

use gradloom_kernel::{DType, Layout, Scalar};
use gradloom_runtime::Array;

use super::{
    support::complex::{Part, by_parts},
    write::Place,
};
use crate::{
    call::arguments::{Argument, literal},
    device::Device,
    error::{Result, ensure, refusal},
    generated as ops,
    random::Generator,
    shape::Ints,
    tensor::Tensor,
};
use crate::{call::promote::common_type, generated::PadMode};

pub(crate) fn view_pairs(input: &Array, layout: &Layout, _: &Place) -> Result<Array> {
    Ok(input.view(layout.clone()))
}

pub(crate) fn view_as_real(input: &Tensor) -> Result<Tensor> {
    ensure!(input.is_complex(), "{} is not complex", input.meta());
    ops::same_elements(input)
}

pub(crate) fn view_as_complex(input: &Tensor) -> Result<Tensor> {
    ensure!(
        matches!(input.dtype(), DType::F32 | DType::F64) && input.shape().last() == Some(&2),
        "{} must be f32 or f64, with a last dimension of size 2",
        input.meta()
    );
    Ok(ops::same_elements(input)?.marked(true))
}

pub(crate) fn complex(real: &Tensor, imag: &Tensor) -> Result<Tensor> {
    let dtype = real.dtype().promote(imag.dtype()).to_complex().to_real();
    let parts = ops::broadcast_tensors([ops::cast(real, dtype)?, ops::cast(imag, dtype)?])?;
    Ok(ops::stack(parts, -1)?.marked(true))
}

pub(crate) fn polar(abs: &Tensor, angle: &Tensor) -> Result<Tensor> {
    let angle = ops::cast(angle, abs.dtype().promote(angle.dtype()).to_complex().to_real())?;
    ops::complex(&ops::mul(abs, ops::cos(&angle)?)?, &ops::mul(abs, ops::sin(&angle)?)?)
}

pub(crate) fn real(input: &Tensor) -> Result<Tensor> {
    Part::Real.of(input)
}

pub(crate) fn imag(input: &Tensor) -> Result<Tensor> {
    ensure!(input.is_complex(), "{} is not complex", input.meta());
    Part::Imaginary.of(input)
}

pub(crate) fn conj(input: &Tensor) -> Result<Tensor> {
    if input.is_complex() {
        complex(&real(input)?, &ops::neg(imag(input)?)?)
    } else {
        Ok(input.clone())
    }
}

fn parts(input: &Argument) -> Result<(Argument, Argument)> {
    Ok((Part::Real.of(input)?, Part::Imaginary.of(input)?))
}

fn is_complex(input: &Argument) -> bool {
    input.tensor().is_some_and(Tensor::is_complex)
}

/// `(a + bi)(c + di)` for any product, with no terms for the imaginary part of a real factor.
fn product<T>(
    [(a, b), (c, d)]: [(T, Option<T>); 2],
    times: impl Fn(&T, &T) -> Result<Tensor>,
) -> Result<Tensor> {
    match (&b, &d) {
        (Some(b), Some(d)) => complex(
            &ops::sub(times(&a, &c)?, times(b, d)?)?,
            &ops::add(times(&a, d)?, times(b, &c)?)?,
        ),
        (Some(b), None) => complex(&times(&a, &c)?, &times(b, &c)?),
        (None, Some(d)) => complex(&times(&a, &c)?, &times(&a, d)?),
        (None, None) => times(&a, &c),
    }
}

fn factor(input: &Tensor) -> Result<(Tensor, Option<Tensor>)> {
    Ok((real(input)?, input.is_complex().then(|| imag(input)).transpose()?))
}

pub(crate) fn mul(input: &Argument, other: &Argument) -> Result<Tensor> {
    let factor = |it| parts(it).map(|(real, imag)| (real, is_complex(it).then_some(imag)));
    product([factor(input)?, factor(other)?], |a, b| ops::mul(a, b))
}

pub(crate) fn lerp(input: &Argument, end: &Argument, weight: &Argument) -> Result<Tensor> {
    if is_complex(weight) {
        return ops::add(input, ops::mul(weight, ops::sub(end, input)?)?);
    }
    by_parts(&|part| {
        let start = part.of(input)?;
        let start = start.tensor().ok_or_else(|| refusal!("`input` must be a tensor"))?;
        ops::lerp(start, &part.of(end)?, weight)
    })
}

pub(crate) fn matmul(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    product([factor(input)?, factor(other)?], ops::matmul)
}

pub(crate) fn outer(input: &Tensor, other: &Tensor) -> Result<Tensor> {
    product([factor(input)?, factor(other)?], ops::outer)
}

pub(crate) fn linear(input: &Tensor, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
    let output = product([factor(input)?, factor(weight)?], |x, w| ops::linear(x, w, None))?;
    bias.into_iter().try_fold(output, ops::add)
}

/// The sum is linear in each operand, so it has a real term for each choice of their parts.
pub(crate) fn einsum(operands: &[Tensor], equation: &str) -> Result<Tensor> {
    let complex_at = Vec::from_iter((0..operands.len()).filter(|&at| operands[at].is_complex()));
    ensure!(complex_at.len() <= 6, "at most 6 operands can be complex: multiply some first");
    by_parts(&|part| {
        let mut total = None;
        for choice in (0..1u32 << complex_at.len()).filter(|it| it.count_ones() % 2 == part as u32)
        {
            let mut chosen = operands.to_vec();
            for (bit, &at) in complex_at.iter().enumerate() {
                chosen[at] = if choice >> bit & 1 == 1 { imag } else { real }(&operands[at])?;
            }
            let term = ops::einsum(chosen, equation)?;
            total = Some(match total {
                None => term,
                Some(total) if choice.count_ones() % 4 >= 2 => ops::sub(total, term)?,
                Some(total) => ops::add(total, term)?,
            });
        }
        Ok(total.expect("an operand is complex"))
    })
}

pub(crate) fn div(input: &Argument, other: &Argument) -> Result<Tensor> {
    match is_complex(other) {
        true => mul(input, &Argument::Tensor(reciprocal(other)?)),
        false => by_parts(&|part| ops::div(part.of(input)?, other)),
    }
}

pub(crate) fn reciprocal(input: &Argument) -> Result<Tensor> {
    let ((x, y), size) = (parts(input)?, abs(input)?);
    let divided = |part| ops::div(ops::div(part, &size)?, &size);
    complex(&divided(x)?, &ops::neg(divided(y)?)?)
}

pub(crate) fn square(input: &Argument) -> Result<Tensor> {
    mul(input, input)
}

pub(crate) fn abs(input: &Argument) -> Result<Tensor> {
    parts(input).and_then(|(x, y)| ops::modulus(x, y))
}

fn phase(input: &Argument) -> Result<Tensor> {
    parts(input).and_then(|(x, y)| ops::atan2(y, x))
}

pub(crate) fn angle(input: &Tensor) -> Result<Tensor> {
    // The sign of a real zero has no say.
    if input.is_complex() {
        ops::atan2(imag(input)?, real(input)?)
    } else {
        ops::atan2(0, ops::where_cond(1, &ops::eq(input, 0)?, input)?)
    }
}

pub(crate) fn sgn(input: &Tensor) -> Result<Tensor> {
    if !input.is_complex() {
        return ops::sign(input);
    }
    let size = ops::abs(input)?;
    by_parts(&|part| ops::divide_by_norm(part.of(input)?, &size))
}

pub(crate) fn exp(input: &Argument) -> Result<Tensor> {
    let (x, y) = parts(input)?;
    ops::polar(&ops::exp(x)?, y.tensor().expect("it is complex"))
}

pub(crate) fn log(input: &Argument) -> Result<Tensor> {
    complex(&ops::log(abs(input)?)?, &phase(input)?)
}

pub(crate) fn sqrt(input: &Argument) -> Result<Tensor> {
    pow(input, &literal(0.5))
}

pub(crate) fn pow(input: &Argument, exponent: &Argument) -> Result<Tensor> {
    if let Argument::Number(number) | Argument::Literal(number) = exponent
        && let count @ (1.0 | 2.0 | 3.0 | 4.0) = number.to_f64()
    {
        let first = ops::mul(input, 1)?;
        return (1..count as u8).try_fold(first, |power, _| ops::mul(power, input));
    }
    if !is_complex(exponent) {
        return ops::polar(&ops::pow(abs(input)?, exponent)?, &ops::mul(phase(input)?, exponent)?);
    }
    let power = exponent.tensor().expect("it is complex");
    let dtype = common_type(&[input.clone(), exponent.clone()]).promote(power.dtype());
    let base = input.clone().into_tensor(dtype.to_real(), power.device());
    ops::exp(ops::mul(ops::log(ops::cast(&base, dtype)?)?, power)?)
}

pub(crate) fn sin(input: &Argument) -> Result<Tensor> {
    let (x, y) = parts(input)?;
    complex(&ops::mul(ops::sin(&x)?, ops::cosh(&y)?)?, &ops::mul(ops::cos(x)?, ops::sinh(y)?)?)
}

pub(crate) fn cos(input: &Argument) -> Result<Tensor> {
    let (x, y) = parts(input)?;
    let imag = ops::neg(ops::mul(ops::sin(&x)?, ops::sinh(&y)?)?)?;
    complex(&ops::mul(ops::cos(x)?, ops::cosh(y)?)?, &imag)
}

pub(crate) fn eq(input: &Argument, other: &Argument) -> Result<Tensor> {
    let ((a, b), (c, d)) = (parts(input)?, parts(other)?);
    ops::logical_and(ops::eq(a, c)?, ops::eq(b, d)?)
}

pub(crate) fn ne(input: &Argument, other: &Argument) -> Result<Tensor> {
    ops::logical_not(eq(input, other)?)
}

pub(crate) fn isnan(input: &Argument) -> Result<Tensor> {
    ne(input, input)
}

pub(crate) fn isinf(input: &Argument) -> Result<Tensor> {
    parts(input).and_then(|(x, y)| ops::logical_or(ops::isinf(x)?, ops::isinf(y)?))
}

pub(crate) fn isfinite(input: &Argument) -> Result<Tensor> {
    parts(input).and_then(|(x, y)| ops::logical_and(ops::isfinite(x)?, ops::isfinite(y)?))
}

pub(crate) fn vector_norm(input: &Tensor, ord: f64, dim: &Ints, keepdim: bool) -> Result<Tensor> {
    super::vector_norm::vector_norm(&ops::abs(input)?, ord, dim, keepdim)
}

pub(crate) fn pad(
    input: &Tensor,
    pad: &Ints,
    mode: PadMode,
    value: Option<Scalar>,
) -> Result<Tensor> {
    by_parts(&|part| {
        super::pad::pad(&part.of(input)?, pad, mode, value.filter(|_| part == Part::Real))
    })
}

pub(crate) fn copy(input: &Tensor) -> Result<Tensor> {
    Ok(ops::copy(&view_as_real(input)?)?.marked(true))
}

pub(crate) fn detach(input: &Tensor) -> Result<Tensor> {
    Ok(ops::detach(&input.seen_as(false))?.marked(true))
}

pub(crate) fn to_device(input: &Tensor, device: &Device) -> Result<Tensor> {
    if input.device() == device {
        return Ok(input.clone());
    }
    Ok(ops::to_device(&view_as_real(input)?, device)?.marked(true))
}

pub(crate) fn cast(input: &Tensor, dtype: DType) -> Result<Tensor> {
    ensure!(
        dtype.is_complex(),
        "{dtype} cannot hold the imaginary parts of {}: take its `real` or `abs`",
        input.meta()
    );
    match input.dtype() {
        own if own == dtype => Ok(input.clone()),
        own if own.is_complex() => {
            Ok(ops::convert(&view_as_real(input)?, dtype.to_real())?.marked(true))
        }
        _ => by_parts(&|part| ops::cast(&part.of(input)?, dtype.to_real())),
    }
}

/// A new tensor of `dtype`. `make` gets the shape and the type in storage.
fn made(
    size: &[i64],
    dtype: DType,
    make: impl Fn(&Ints, DType) -> Result<Array>,
) -> Result<Tensor> {
    let stored = Ints::from_iter(size.iter().copied().chain(dtype.is_complex().then_some(2)));
    Ok(Tensor::from_array(make(&stored, dtype.to_real())?).marked(dtype.is_complex()))
}

pub(crate) fn zeros(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Tensor> {
    made(size, dtype, |size, dtype| super::create::zeros(size, dtype, device))
}

pub(crate) fn full(
    size: &Ints,
    value: Scalar,
    dtype: DType,
    device: Option<&Device>,
) -> Result<Tensor> {
    ops::cast(
        &Tensor::from_array(super::create::full(size, value, dtype.to_real(), device)?),
        dtype,
    )
}

pub(crate) fn full_like(
    input: &Tensor,
    value: Scalar,
    dtype: Option<DType>,
    device: Option<&Device>,
) -> Result<Tensor> {
    full(
        &input.shape().into(),
        value,
        dtype.unwrap_or(input.dtype()),
        device.or(Some(input.device())),
    )
}

pub(crate) fn ones(size: &Ints, dtype: DType, device: Option<&Device>) -> Result<Tensor> {
    full(size, 1.into(), dtype, device)
}

pub(crate) fn rand(
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    made(size, dtype, |size, dtype| super::random::rand(size, dtype, device, generator))
}

/// Each part has half of the variance.
pub(crate) fn randn(
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    let std = if dtype.is_complex() { std::f64::consts::FRAC_1_SQRT_2 } else { 1.0 };
    made(size, dtype, |size, dtype| super::random::normal(0.0, std, size, dtype, device, generator))
}

macro_rules! likes {
    ($($like:ident = $make:ident($($generator:ident)?);)*) => {$(
        pub(crate) fn $like(
            input: &Tensor,
            dtype: Option<DType>,
            device: Option<&Device>,
            $($generator: Option<&Generator>,)?
        ) -> Result<Tensor> {
            let (dtype, device) = (dtype.unwrap_or(input.dtype()), device.or(Some(input.device())));
            $make(&input.shape().into(), dtype, device $(, $generator)?)
        }
    )*};
}

likes! {
    zeros_like = zeros();
    ones_like = ones();
    rand_like = rand(generator);
    randn_like = randn(generator);
}
