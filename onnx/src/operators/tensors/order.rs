//! Where the extremes lie, the greatest few, and the distinct elements.

use std::cmp::Ordering;

use gradloom::{
    Result, Scalar, Tensor,
    ops::{self, TopkOptions},
};

use crate::{
    error::refusal,
    graph::{Attributes, Kernel},
    operators::{Operator, many, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("ArgMax", 1..=1, |it| extreme(it, ops::argmax_keepdim)),
    op("ArgMin", 1..=1, |it| extreme(it, ops::argmin_keepdim)),
    op("TopK", 1..=2, top).settings_from(1),
    op("Unique", 1..=1, unique),
];

fn extreme(attributes: &Attributes, find: fn(&Tensor, i64) -> Result<Tensor>) -> Result<Kernel> {
    let (axis, keeps) = (attributes.int("axis", 0)?, attributes.flag("keepdims", true)?);
    let takes_last = attributes.flag("select_last_index", false)?;
    one(move |call| {
        let (x, axis) = (call.tensor(0)?, call.data(0)?.axis(axis)?);
        let found = match takes_last {
            true => {
                ops::sub(x.shape()[axis] as i64 - 1, find(&ops::flip(&x, axis)?, axis as i64)?)?
            }
            false => find(&x, axis as i64)?,
        };
        if keeps { Ok(found) } else { ops::squeeze(&found, axis) }
    })
}

fn top(attributes: &Attributes) -> Result<Kernel> {
    // Without `sorted` any order will do.
    attributes.ignore(&["sorted"]);
    let (axis, listed) = (attributes.int("axis", -1)?, attributes.optional_int("k")?);
    let is_largest = attributes.flag("largest", true)?;
    many(move |call| {
        let x = call.data(0)?;
        let count = call.optional_int(1)?.or(listed).ok_or_else(|| refusal!("it has no k"))?;
        let options = TopkOptions::new().largest(is_largest);
        let (values, indices) = ops::topk_with(&x.tensor()?, count, x.axis(axis)?, options)?;
        Ok(vec![Data::held(x.ty, values).into(), indices.into()])
    })
}

/// The order of numbers, in which NaN is the greatest.
fn compare(ty: Type, a: Scalar, b: Scalar) -> Ordering {
    match (a, b) {
        (Scalar::Float(a), Scalar::Float(b)) => {
            a.partial_cmp(&b).unwrap_or(a.is_nan().cmp(&b.is_nan()))
        }
        _ if ty == Type::U64 => (a.to_i64() as u64).cmp(&(b.to_i64() as u64)),
        _ => a.to_i64().cmp(&b.to_i64()),
    }
}

/// The result's size depends on the elements, so the host reads them.
fn unique(attributes: &Attributes) -> Result<Kernel> {
    let (axis, is_sorted) = (attributes.optional_int("axis")?, attributes.flag("sorted", true)?);
    many(move |call| {
        let x = call.data(0)?;
        let x = if axis.is_some() { x.clone() } else { x.reshape(&[x.numel()])? };
        let axis = x.axis(axis.unwrap_or(0))?;
        let first =
            Vec::from_iter([axis].into_iter().chain((0..x.rank()).filter(|&it| it != axis)));
        let (elements, count) =
            (x.permute(&first)?.elements()?, shape::entries(&[x.shape()[axis]])?);
        let width = elements.len() / count.max(1);
        let order = |&a: &usize, &b: &usize| {
            let mut pairs = (0..width)
                .map(|at| compare(x.ty, elements[a * width + at], elements[b * width + at]));
            pairs.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        };
        let mut parts = Vec::from_iter(0..count);
        parts.sort_by(order);
        let mut groups = Vec::from_iter(parts.chunk_by(|a, b| order(a, b).is_eq()));
        if !is_sorted {
            groups.sort_by_key(|group| group[0]);
        }
        let mut inverse = vec![0; count];
        for (at, group) in groups.iter().enumerate() {
            group.iter().for_each(|&part| inverse[part] = at);
        }
        let firsts = Vec::from_iter(groups.iter().map(|group| group[0]));
        let counts = Vec::from_iter(groups.iter().map(|group| group.len()));
        let vector = |numbers: Vec<usize>| Data::new(Type::I64, &[numbers.len()], numbers);
        let outputs = [x.take(axis, &firsts)?, vector(firsts)?, vector(inverse)?, vector(counts)?];
        Ok(outputs.map(Into::into).into())
    })
}
