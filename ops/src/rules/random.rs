//! Random tensors, as functions of uniform streams. So they fuse, and are alike on every device.

use std::f64::consts::TAU;

use gradloom_kernel::{DType, Dims, ReduceOp, Scalar};
use gradloom_runtime::Array;

use super::{
    checks::{check_float, check_types, given_probabilities, outside},
    create::{check_countable, chosen, like, progression, widen},
    expr::{Expr, Term},
    write,
};
use crate::{
    call::arguments::Argument,
    device::Device,
    error::{Result, ensure},
    generated as ops,
    random::{Generator, next_stream},
    shape::{self, Ints},
    tensor::{Tensor, history::Meta},
};

/// The random bits in a number of one stream.
const STREAM_BITS: u32 = 24;
/// Over a range of at most this many values, 31 random bits modulo the range are uniform to within
/// 2⁻¹⁶.
const FEW_VALUES: u64 = 1 << 15;
/// The same limit for 63 random bits.
const MANY_VALUES: u64 = 1 << 47;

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
        Source::new(&Ints::from(input.shape()), Some(&Device::of(&input.value)), generator)
    }

    /// Numbers in `[0, 1)`, in the type that `dtype` computes in.
    fn unit(&self, dtype: DType) -> Result<Expr> {
        ensure!(dtype.is_float(), "it makes floats, not {dtype}");
        let draw = || {
            let stream = next_stream(self.generator);
            Expr(self.device.0.uniform(stream, &self.shape)).cast(dtype.widened())
        };
        let coarse = draw();
        Ok(if dtype == DType::F64 { coarse + draw() / f64::from(1 << STREAM_BITS) } else { coarse })
    }

    /// Integers of `dtype` whose lowest `count` bits are random.
    fn bits(&self, count: u32, dtype: DType) -> Result<Expr> {
        let own = count.min(STREAM_BITS);
        let values = f64::from(1 << own);
        let low = (self.unit(DType::F32)? * values).cast(DType::I32).cast(dtype);
        Ok(if own == count { low } else { self.bits(count - own, dtype)? * values + low })
    }

    /// Integers from 0 up to `count`, as `i64` that wraps around from 2⁶³ on.
    fn below(&self, count: u64) -> Result<Expr> {
        if count <= MANY_VALUES {
            let (bits, dtype) =
                if count <= FEW_VALUES { (31, DType::I32) } else { (63, DType::I64) };
            let bits = self.bits(bits, dtype)?;
            return Ok((&bits % bits.parameter(count as i64)).cast(DType::I64));
        }
        // A block and a place in it. A place past the end of the last block, which is short, moves
        // to one of the others. They are so many that each value gains at most 2⁻²³ of its chance.
        let size = 1 << STREAM_BITS;
        let (full, rest) = (count / size, count % size);
        let (block, place) = (self.below(full + 1)?, self.bits(STREAM_BITS, DType::I64)?);
        let is_past = block.equals(block.parameter(full as i64))
            & place.at_least(place.parameter(rest as i64));
        Ok(block.unless(&is_past, self.below(full)?) * size as f64 + place)
    }

    /// By the Box-Muller transform.
    fn normal(&self, dtype: DType) -> Result<Expr> {
        let (length, turn) = (self.exponential(dtype)?, self.unit(dtype)?);
        Ok((&length + &length).sqrt() * (turn * TAU).cos())
    }

    fn exponential(&self, dtype: DType) -> Result<Expr> {
        let unit = self.unit(dtype)?;
        Ok((1.0.beside(&unit) - unit).log().abs())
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
        _ => return Ok(unit.0),
    };
    Ok(((unit * steps).floor() * (1.0 / steps)).0.cast(dtype))
}

pub(crate) fn randn(
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    Ok(Source::new(size, device, generator)?.normal(dtype)?.0.cast(dtype))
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
    let unit = Source::new(size, device, generator)?.unit(dtype)?;
    Ok(progression(low, high - low, &unit.0).cast(dtype))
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
    Ok(progression(mean, std, &Source::new(size, device, generator)?.normal(dtype)?.0).cast(dtype))
}

pub(crate) fn randint(
    low: i64,
    high: i64,
    size: &Ints,
    dtype: DType,
    device: Option<&Device>,
    generator: Option<&Generator>,
) -> Result<Array> {
    ensure!(low < high, "there is no integer from {low} up to {high}");
    // A float type that holds two neighbours holds all the integers that are nearer to 0.
    let holds = |value: i64| Scalar::Int(value).cast(dtype).to_i64() == value;
    let ends = [low, (low + 1).min(high - 1), (high - 1).saturating_sub(1).max(low), high - 1];
    ensure!(
        ends.into_iter().all(holds),
        "{dtype} cannot hold all the integers from {low} up to {high}: ask for a wider type"
    );
    let offsets = Source::new(size, device, generator)?.below(high.abs_diff(low))?;
    Ok((&offsets + offsets.parameter(low)).0.cast(dtype))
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
    ops::cast(&ops::argsort(&Tensor::from_array(keys.0), 0)?, dtype)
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

pub(crate) fn bernoulli(input: &Array, generator: Option<&Generator>) -> Result<Array> {
    check_float(&Meta::of(input))?;
    let drawn = Source::like(input, generator)?.unit(input.dtype())?.below(Expr::of(input));
    Ok(given_probabilities(input, drawn.0.cast(input.dtype())))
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

    let (weights, last) = (Expr(widen(input)?.array()), [input.ndim() - 1]);
    let largest = weights.by_precision(f32::MAX.into(), f64::MAX);
    let possible = Expr(weights.above(0.0).0.cast(DType::I32).reduce(ReduceOp::Sum, &last));
    let too_few = possible.below(possible.parameter(distinct)).0;
    let Expr(relative) = &weights / Expr(weights.0.reduce(ReduceOp::Max, &last));
    let relative = relative
        .poisoned_if(outside(&weights.0, 0.0, largest), "a weight is negative, infinite or NaN")
        .poisoned_if(too_few, "a row has fewer weights above 0 than there are to be drawn");
    if replacement && num_samples > 1 {
        return search(&relative, num_samples, generator);
    }
    // A race: each position arrives after an exponential time, at a rate of its weight.
    let time = Source::like(&relative, generator)?.exponential(relative.dtype())?;
    let speeds = Tensor::from_array((Expr(relative) / time.max(f64::from(f32::EPSILON / 4.0))).0);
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
    let whole = (Expr::of(weights) * 2f64.powi(32)).0.cast(DType::I64);
    let sums = ops::cumsum(&Tensor::from_array(whole), dim)?;
    let (total, sums) = (ops::narrow(&sums, dim, -1, 1)?.array(), sums.array());
    let size: Ints =
        weights.shape()[..dim].iter().map(|&rows| rows as i64).chain([count]).collect();
    let source = Source::new(&size, Some(&Device::of(&weights.value)), generator)?;
    let targets = source.bits(63, DType::I64)? % Expr(total);

    // Counts the sums that do not exceed the target, one bit at a time. `gather` clamps, to the total.
    let mut passed = Expr(source.device.0.constant(0.into(), DType::I32, &source.shape));
    for step in (0..=classes.ilog2()).rev().map(|bit| f64::from(1 << bit)) {
        let probe = Expr(sums.gather(dim, &(&passed + (step - 1.0)).0));
        passed = passed.unless(&probe.at_most(&targets), &passed + step);
    }
    Ok(Tensor::from_array(passed.0.cast(DType::I64)))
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
    drop_below(input, Source::like(&input.array(), generator)?.unit(DType::F32)?.0, p)
}

/// Dropout of the elements whose number in `drawn` is less than `p`.
pub(super) fn drop_below(input: &Tensor, drawn: Array, p: f64) -> Result<Tensor> {
    let kept = ops::ge(Tensor::from_array(drawn), p)?;
    ops::apply_dropout_mask(input, &kept, if p < 1.0 { 1.0 / (1.0 - p) } else { 0.0 })
}
