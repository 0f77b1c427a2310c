//! New tensors.

use gradloom::{DType, Result, Scalar, ops};

use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{Operator, one, op},
    value::{Data, HOST_LIMIT, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("ConstantOfShape", 1..=1, filled).settings_from(0),
    op("Range", 3..=3, |it| {
        // Halves are always computed in `f32`.
        it.ignore(&["stash_type"]);
        one(range)
    })
    .settings_from(0),
    op("EyeLike", 1..=1, eye).settings_from(0),
    op("OneHot", 3..=3, one_hot).settings_from(0),
];

fn filled(attributes: &Attributes) -> Result<Kernel> {
    let fill = match attributes.tensor("value")? {
        Some(value) => value.to_host().filter(|it| it.numel() == 1),
        None => Some(Data::scalar(Type::F32, 0)),
    };
    let fill = fill.ok_or_else(|| refusal!("its value must be one number"))?.reshape(&[])?;
    one(move |call| fill.expand(&shape::sizes(&call.data(0)?.ints()?)?))
}

fn range(call: &Call) -> Result<Data> {
    let [first, step] = [call.data(0)?.reshape(&[])?, call.data(2)?.reshape(&[])?];
    first.require_same_type(call.data(1)?)?;
    first.require_same_type(&step)?;
    let (start, limit, delta) = (first.item()?, call.data(1)?.item()?, step.item()?);
    let count = match (start, limit, delta) {
        (Scalar::Int(start), Scalar::Int(limit), Scalar::Int(delta)) if delta != 0 => {
            let (distance, delta) = (i128::from(limit) - i128::from(start), i128::from(delta));
            ((distance + delta - delta.signum()) / delta) as f64
        }
        _ => ((limit.to_f64() - start.to_f64()) / delta.to_f64()).ceil(),
    };
    ensure!(count.is_finite(), "steps of {delta} do not lead from {start} to {limit}");
    let count = shape::size(count.max(0.0) as i64)?;
    let is_constant = !first.ty.is_float() || first.host().and(step.host()).is_some();
    if count <= HOST_LIMIT && is_constant {
        let number = |at: usize| match (start, delta) {
            (Scalar::Int(start), Scalar::Int(delta)) => {
                Scalar::Int(start.wrapping_add(delta.wrapping_mul(at as i64)))
            }
            _ => Scalar::Float(start.to_f64() + delta.to_f64() * at as f64),
        };
        return Data::new(first.ty, &[count], (0..count).map(number));
    }
    let working = if first.ty.is_float() { first.ty.dtype().widened() } else { DType::I64 };
    let wide = |tensor| ops::cast(&tensor, working);
    let offsets = ops::mul(wide(ops::arange(count)?)?, wide(step.tensor()?)?)?;
    Data::converted(first.ty, &ops::add(offsets, wide(first.tensor()?)?)?)
}

fn eye(attributes: &Attributes) -> Result<Kernel> {
    let (ty, diagonal) = (attributes.ty("dtype")?, attributes.int("k", 0)?);
    one(move |call| {
        let like = call.data(0)?;
        let [rows, columns] = shape::dims(like.shape())?;
        let offsets = ops::sub(ops::arange(columns)?, ops::unsqueeze(&ops::arange(rows)?, 1)?)?;
        Data::converted(ty.unwrap_or(like.ty), &ops::eq(offsets, diagonal)?)
    })
}

fn one_hot(attributes: &Attributes) -> Result<Kernel> {
    let axis = attributes.int("axis", -1)?;
    one(move |call| {
        let (labels, values) = (call.tensor_as(0, DType::I64)?, call.data(2)?.reshape(&[2])?);
        let (depth, rank) = (shape::size(call.int(1)?)?, labels.ndim() + 1);
        let axis = shape::axis(axis, rank)?;
        let labels = ops::where_cond(ops::add(&labels, depth)?, &ops::lt(&labels, 0)?, &labels)?;
        let classes = ops::reshape(&ops::arange(depth)?, shape::along(axis, depth, rank))?;
        let is_hot = ops::eq(ops::unsqueeze(&labels, axis)?, classes)?;
        let [off, on] = [values.select(0, 0)?.bits()?, values.select(0, 1)?.bits()?];
        values.like(ops::where_cond(on, &is_hot, off)?)
    })
}
