//! Random tensors, as functions of uniform streams. So they fuse, and are alike on every device.

use gradloom_compiler::Array;
use gradloom_kernel::{BinaryOp, DType, Dims, ReduceOp, Scalar, UnaryOp};

use super::{
    create::{check_countable, chosen, like, progression, widen},
    linalg::{check_float, check_types},
    write,
};
use crate::{
    Device, Generator, Ints, Result, Tensor,
    arguments::{Argument, literal},
    error::ensure,
    generated as ops,
    history::Meta,
    random::next_stream,
    shape,
};

/// The random bits in a number of one stream.
const STREAM_BITS: u32 = 24;
/// For no more values than this, the remainder of 31 random bits is off uniform by under 2⁻¹⁶.
const FEW_VALUES: i64 = 1 << 15;

/// Where and in what shape numbers are drawn.
struct Source<'a> {
    device: Device,
    shape: Dims,
    generator: Option<&'a Generator>,
}

impl<'a> Source<'a> {
    fn new(
        size: &[i64],
        device: Option<&Device>,
        generator: Option<&'a Generator>,
    ) -> Result<Self> {
        let shape = shape::sizes(size)?;
        check_countable(&shape)?;
        Ok(Source { device: chosen(device)?, shape, generator })
    }

    fn like(input: &Array, generator: Option<&'a Generator>) -> Result<Self> {
        Source::new(&Ints::from(input.shape()), Some(&Device(input.runtime().clone())), generator)
    }

    /// Numbers in `[0, 1)`, in the type that `dtype` computes in.
    fn unit(&self, dtype: DType) -> Result<Array> {
        ensure!(dtype.is_float(), "it makes floats, not {dtype}");
        let draw = || {
            self.device.0.uniform(next_stream(self.generator), &self.shape).cast(dtype.widened())
        };
        let coarse = draw();
        if dtype != DType::F64 {
            return Ok(coarse);
        }
        let fine = draw().binary(BinaryOp::Div, &coarse.constant(1 << STREAM_BITS));
        Ok(coarse.binary(BinaryOp::Add, &fine))
    }

    /// Integers of `dtype` whose lowest `count` bits are random.
    fn bits(&self, count: u32, dtype: DType) -> Result<Array> {
        let own = count.min(STREAM_BITS);
        let unit = self.unit(DType::F32)?;
        let low = unit.binary(BinaryOp::Mul, &unit.constant(1 << own)).cast(DType::I32).cast(dtype);
        if own == count {
            return Ok(low);
        }
        let high = self.bits(count - own, dtype)?.binary(BinaryOp::Mul, &low.constant(1 << own));
        Ok(high.binary(BinaryOp::Add, &low))
    }

    /// By the Box-Muller transform.
    fn normal(&self, dtype: DType) -> Result<Array> {
        let (length, turn) = (self.exponential(dtype)?, self.unit(dtype)?);
        let radius = length.binary(BinaryOp::Add, &length).unary(UnaryOp::Sqrt);
        let angle = turn.binary(BinaryOp::Mul, &turn.constant(std::f64::consts::TAU));
        Ok(radius.binary(BinaryOp::Mul, &angle.unary(UnaryOp::Cos)))
    }

    fn exponential(&self, dtype: DType) -> Result<Array> {
        let unit = self.unit(dtype)?;
        Ok(unit.constant(1).binary(BinaryOp::Sub, &unit).unary(UnaryOp::Log).unary(UnaryOp::Abs))
    }
}

pub(crate) fn rand(
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    let unit = Source::new(size, device, generator)?.unit(dtype)?;
    // Rounding to a half could give 1, so keep only the bits that it holds.
    let steps = match dtype {
        DType::F16 => 2048.0,
        DType::BF16 => 256.0,
        _ => return Ok(unit),
    };
    let whole = unit.binary(BinaryOp::Mul, &unit.constant(steps)).unary(UnaryOp::Floor);
    Ok(whole.binary(BinaryOp::Mul, &unit.constant(1.0 / steps)).cast(dtype))
}

pub(crate) fn randn(
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    Ok(Source::new(size, device, generator)?.normal(dtype)?.cast(dtype))
}

pub(crate) fn uniform(
    low: f64,
    high: f64,
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    ensure!(
        low <= high && (high - low).is_finite(),
        "there is no finite range from {low} to {high}"
    );
    Ok(progression(low, high - low, &Source::new(size, device, generator)?.unit(dtype)?)
        .cast(dtype))
}

pub(crate) fn normal(
    mean: f64,
    std: f64,
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    ensure!(std >= 0.0, "`std` is {std}, but must be at least 0");
    Ok(progression(mean, std, &Source::new(size, device, generator)?.normal(dtype)?).cast(dtype))
}

pub(crate) fn randint(
    low: i64,
    high: i64,
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    let count = high.checked_sub(low).unwrap_or(0);
    ensure!(count > 0, "from {low} up to {high} there must be between 1 and 2^63 - 1 integers");
    let holds = |value: i64| Scalar::Int(value).cast(dtype).to_i64() == value;
    ensure!(
        holds(low) && holds(high - 1),
        "{dtype} cannot hold the integers from {low} up to {high}"
    );
    let source = Source::new(size, device, generator)?;
    let bits = if count <= FEW_VALUES {
        source.bits(31, DType::I32)?
    } else {
        source.bits(63, DType::I64)?
    };
    let number = |value: i64, dtype| source.device.0.parameter(value.into(), dtype, &[]);
    let offsets = bits.binary(BinaryOp::Rem, &number(count, bits.dtype())).cast(DType::I64);
    Ok(offsets.binary(BinaryOp::Add, &number(low, DType::I64)).cast(dtype))
}

/// Sorts random keys, which are long enough not to tie.
pub(crate) fn randperm(
    n: i64,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    let keys = Source::new(&[n], device, generator)?.bits(63, DType::I64)?;
    let holds = |value: i64| Scalar::Int(value.max(0)).cast(dtype).to_i64() == value.max(0);
    ensure!(holds(n - 1) && holds(n - 2), "{dtype} cannot hold the integers up to {n}");
    ops::cast(&ops::argsort(&Tensor::from_array(keys), 0)?, dtype)
}

pub(crate) fn rand_like(
    input: &Array,
    dtype: Option<DType>,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    let (dtype, device) = like(input, dtype, device);
    rand(&input.shape().into(), dtype, Some(&device), generator)
}

pub(crate) fn randn_like(
    input: &Array,
    dtype: Option<DType>,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    let (dtype, device) = like(input, dtype, device);
    randn(&input.shape().into(), dtype, Some(&device), generator)
}

pub(crate) fn randint_like(
    input: &Array,
    low: i64,
    high: i64,
    dtype: Option<DType>,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    let (dtype, device) = like(input, dtype, device);
    randint(low, high, &input.shape().into(), dtype, Some(&device), generator)
}

pub(crate) fn fill_uniform(
    input: &Tensor,
    low: f64,
    high: f64,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    let numbers =
        uniform(low, high, &input.shape().into(), input.dtype(), Some(input.device()), generator)?;
    write::replace(input, &Argument::Tensor(Tensor::from_array(numbers)))
}

pub(crate) fn fill_normal(
    input: &Tensor,
    mean: f64,
    std: f64,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    let numbers =
        normal(mean, std, &input.shape().into(), input.dtype(), Some(input.device()), generator)?;
    write::replace(input, &Argument::Tensor(Tensor::from_array(numbers)))
}

/// Where `low <= array <= high` fails, as it does for NaN.
fn outside(array: &Array, low: f64, high: f64) -> Array {
    let above = array.constant(low).binary(BinaryOp::Le, array);
    above
        .binary(BinaryOp::And, &array.binary(BinaryOp::Le, &array.constant(high)))
        .unary(UnaryOp::Not)
}

pub(crate) fn bernoulli(input: &Array, generator: Option<&Generator>) -> Result<Array> {
    check_float(&Meta::of(input))?;
    let drawn = Source::like(input, generator)?.unit(input.dtype())?.binary(BinaryOp::Lt, input);
    Ok(drawn
        .cast(input.dtype())
        .poisoned_if(outside(input, 0.0, 1.0), "a probability is not from 0 to 1"))
}

pub(crate) fn multinomial(
    input: &Tensor,
    num_samples: i64,
    replacement: bool,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    let classes = match *input.shape() {
        [classes] | [_, classes] => classes,
        _ => 0,
    };
    ensure!(classes > 0, "{} must be a vector or a matrix, with at least one column", input.meta());
    ensure!(num_samples > 0, "`num_samples` is {num_samples}, but must be at least 1");
    let distinct = if replacement { 1 } else { num_samples };
    ensure!(
        distinct <= classes as i64,
        "it cannot draw {num_samples} of {classes} without `replacement`"
    );

    let (weights, last) = (widen(input)?.array(), [input.ndim() - 1]);
    let largest = if weights.dtype() == DType::F64 { f64::MAX } else { f32::MAX.into() };
    let possible = weights
        .constant(0)
        .binary(BinaryOp::Lt, &weights)
        .cast(DType::I32)
        .reduce(ReduceOp::Sum, &last);
    let too_few = possible
        .binary(BinaryOp::Lt, &input.device().0.parameter(distinct.into(), DType::I32, &[]));
    let relative = (weights.binary(BinaryOp::Div, &weights.reduce(ReduceOp::Max, &last)))
        .poisoned_if(outside(&weights, 0.0, largest), "a weight is negative, infinite or NaN")
        .poisoned_if(too_few, "a row has fewer weights above 0 than there are to be drawn");
    if replacement && num_samples > 1 {
        return search(&relative, num_samples, generator);
    }
    // A race: each position arrives after an exponential time, at a rate of its weight.
    let time = Source::like(&relative, generator)?.exponential(relative.dtype())?;
    let time = time.binary(BinaryOp::Max, &time.constant(f32::EPSILON / 4.0));
    let speeds = Tensor::from_array(relative.binary(BinaryOp::Div, &time));
    if num_samples == 1 {
        ops::argmax_keepdim(&speeds, -1)
    } else {
        Ok(ops::topk(&speeds, num_samples, -1)?.1)
    }
}

/// Draws with replacement from weights of at most 1, by bisecting their running sums. Those are
/// integers, so that no rounding can give a chance to a weight of 0.
fn search(weights: &Array, count: i64, generator: Option<&Generator>) -> Result<Tensor> {
    let dim = weights.shape().len() - 1;
    let classes = weights.shape()[dim];
    check_countable(&[classes, 2])?;
    let whole = weights.binary(BinaryOp::Mul, &weights.constant(1i64 << 32)).cast(DType::I64);
    let sums = ops::cumsum(&Tensor::from_array(whole), dim)?;
    let (total, sums) = (ops::narrow(&sums, dim, -1, 1)?.array(), sums.array());
    let size: Ints =
        weights.shape()[..dim].iter().map(|&rows| rows as i64).chain([count]).collect();
    let source = Source::new(&size, Some(&Device(weights.runtime().clone())), generator)?;
    let targets = source.bits(63, DType::I64)?.binary(BinaryOp::Rem, &total);

    // Counts the sums that do not exceed the target, one bit at a time. `gather` clamps, to the total.
    let mut passed = source.device.0.constant(0.into(), DType::I32, &source.shape);
    for step in (0..=classes.ilog2()).rev().map(|bit| 1 << bit) {
        let probe = sums.gather(dim, &passed.binary(BinaryOp::Add, &passed.constant(step - 1)));
        let further = passed.binary(BinaryOp::Add, &passed.constant(step));
        passed = probe.binary(BinaryOp::Le, &targets).select(&further, &passed);
    }
    Ok(Tensor::from_array(passed.cast(DType::I64)))
}

pub(crate) fn dropout(
    input: &Tensor,
    p: f64,
    training: bool,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!((0.0..=1.0).contains(&p), "the probability is {p}, but must be from 0 to 1");
    if p == 0.0 || !training {
        return Ok(input.clone());
    }
    let kept =
        ops::ge(Tensor::from_array(Source::like(&input.array(), generator)?.unit(DType::F32)?), p)?;
    ops::where_cond(
        ops::mul(input, if p < 1.0 { 1.0 / (1.0 - p) } else { 0.0 })?,
        &kept,
        literal(0),
    )
}
