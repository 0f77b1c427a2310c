//! Between floats and the integers that stand for them.

use gradloom::{DType, Result, Tensor, ops};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, many, one, op},
    value::{Data, Type, Value, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("QuantizeLinear", 2..=3, quantise).settings_from(1),
    op("DequantizeLinear", 2..=3, dequantise).settings_from(1),
    op("DynamicQuantizeLinear", 1..=1, |_| many(quantise_dynamically)),
];

/// Which elements share a scale and a zero point.
#[derive(Clone, Copy)]
struct Sharing {
    axis: i64,
    block: usize,
}

impl Sharing {
    fn new(attributes: &Attributes) -> Result<Sharing> {
        let block = shape::size(attributes.int("block_size", 0)?)?;
        Ok(Sharing { axis: attributes.int("axis", 1)?, block })
    }

    /// A scale or a zero point, in a shape that broadcasts to `x`.
    fn spread(self, given: &Data, x: &Data) -> Result<Data> {
        if given.numel() == 1 {
            return given.reshape(&[]);
        }
        let axis = x.axis(self.axis)?;
        let size = x.shape()[axis];
        if self.block == 0 {
            ensure!(given.shape() == [size], "{given} does not fit the axis {axis} of {x}");
            return given.reshape(&shape::along(axis, size, x.rank()));
        }
        let blocks = shape::resized(x.shape(), axis, size.div_ceil(self.block));
        ensure!(given.shape() == blocks, "{given} does not fit {x} in blocks of {}", self.block);
        let repeated = ops::repeat_interleave(&given.bits()?, self.block.min(size), axis as i64)?;
        Data::held(given.ty, repeated).slice(axis, 0, size, 1)
    }
}

/// Rounds to even, adds the zero point, and saturates.
pub(in crate::operators) fn quantised(
    steps: &Tensor,
    zero: Option<&Data>,
    ty: Type,
) -> Result<Data> {
    let range = ty.range().filter(|_| ty.bits() <= 16);
    let (least, greatest) = range.ok_or_else(|| refusal!("it cannot quantise to {ty}"))?;
    let mut rounded = ops::round(ops::cast(steps, steps.dtype().widened())?)?;
    if let Some(zero) = zero {
        rounded = ops::add(&rounded, ops::cast(&zero.tensor()?, rounded.dtype())?)?;
    }
    Data::converted(ty, &ops::clamp(&rounded, least as f64, greatest as f64)?)
}

/// Integers less their zero point, as `i32`.
pub(in crate::operators) fn without_zero_point(x: &Data, zero: Option<&Data>) -> Result<Tensor> {
    ensure!(x.ty.range().is_some() && x.ty != Type::U32, "{x} must be of integers that i32 holds");
    let wide = ops::cast(&x.tensor()?, DType::I32)?;
    let Some(zero) = zero else { return Ok(wide) };
    x.require_same_type(zero)?;
    ops::sub(wide, ops::cast(&zero.tensor()?, DType::I32)?)
}

fn quantise(attributes: &Attributes) -> Result<Kernel> {
    attributes.ignore(&["saturate"]);
    let (sharing, to) = (Sharing::new(attributes)?, attributes.ty("output_dtype")?);
    let precision = attributes.ty("precision")?;
    one(move |call| {
        let x = call.data(0)?;
        let scale = sharing.spread(call.data(1)?, x)?;
        let zero = call.optional(2)?.map(|zero| sharing.spread(zero, x)).transpose()?;
        let ty = zero.as_ref().map(|zero| zero.ty).or(to).unwrap_or(Type::U8);
        let precision = precision.unwrap_or(scale.ty);
        let steps = ops::div(x.cast(precision)?.tensor()?, scale.cast(precision)?.tensor()?)?;
        quantised(&steps, zero.as_ref(), ty)
    })
}

fn dequantise(attributes: &Attributes) -> Result<Kernel> {
    let (sharing, to) = (Sharing::new(attributes)?, attributes.ty("output_dtype")?);
    one(move |call| {
        let x = call.data(0)?;
        let scale = sharing.spread(call.data(1)?, x)?;
        let zero = call.optional(2)?.map(|zero| sharing.spread(zero, x)).transpose()?;
        let steps = ops::cast(&without_zero_point(x, zero.as_ref())?, DType::F32)?;
        let product = ops::mul(steps, scale.cast(Type::F32)?.tensor()?)?;
        Data::converted(to.unwrap_or(scale.ty), &product)
    })
}

fn quantise_dynamically(call: &Call) -> Result<Vec<Value>> {
    let x = call.widened(0)?;
    let least = ops::clamp_max(&ops::amin(&x, ..)?, 0.0)?;
    let range = ops::sub(ops::clamp_min(&ops::amax(&x, ..)?, 0.0)?, &least)?;
    let scale = ops::where_cond(ops::div(&range, 255.0)?, &ops::ne(&range, 0.0)?, 1.0)?;
    let zero = quantised(&ops::neg(ops::div(least, &scale)?)?, None, Type::U8)?;
    let y = quantised(&ops::div(x, &scale)?, Some(&zero), Type::U8)?;
    Ok(vec![y.into(), scale.into(), zero.into()])
}
