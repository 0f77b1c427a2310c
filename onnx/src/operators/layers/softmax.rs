//! Softmax and its kin. Before opset 13 they work over all the axes from theirs on, as if those were one.

use gradloom::{Result, Tensor, ops};

use crate::{
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::shape,
};

pub(super) const OPS: &[Operator] = &[
    op("Softmax", 1..=1, |it| along_axis(it, ops::softmax)),
    op("LogSoftmax", 1..=1, |it| along_axis(it, ops::log_softmax)),
    op("Hardmax", 1..=1, |it| along_axis(it, hardmax)),
];

fn axis(attributes: &Attributes) -> Result<i64> {
    attributes.int("axis", if attributes.opset < 13 { 1 } else { -1 })
}

/// For a softmax, the rank at which it is over the last axis alone, or 0 if it is so at any.
pub(crate) fn last_axis_at_rank(op: &str, attributes: &Attributes) -> Result<Option<usize>> {
    let axis = (op == "Softmax").then(|| axis(attributes)).transpose()?;
    Ok(axis.and_then(|axis| usize::try_from(axis.saturating_add(1)).ok()))
}

fn along_axis(
    attributes: &Attributes,
    apply: fn(&Tensor, usize) -> Result<Tensor>,
) -> Result<Kernel> {
    let (axis, flattens) = (axis(attributes)?, attributes.opset < 13);
    one(move |call| {
        let (x, axis) = (call.tensor(0)?, call.data(0)?.axis(axis)?);
        match flattens {
            true => ops::reshape_as(&apply(&ops::flatten(&x, axis, -1)?, axis)?, &x),
            false => apply(&x, axis),
        }
    })
}

fn hardmax(x: &Tensor, axis: usize) -> Result<Tensor> {
    let size = x.shape()[axis];
    let positions = ops::reshape(&ops::arange(size)?, shape::along(axis, size, x.ndim()))?;
    ops::cast(&ops::eq(positions, ops::argmax_keepdim(x, axis as i64)?)?, x.dtype())
}
