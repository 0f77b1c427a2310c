//! Sequences of tensors, and optional values.

use gradloom::Result;

use super::{ANY, Operator, many, one, op, tensors::parts};
use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    value::{Data, Type, Value, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("SequenceEmpty", 0..=0, |it| it.ty("dtype").and_then(|_| one(|_| Ok(Vec::new())))),
    op("SequenceConstruct", 1..=ANY, |_| one(|call| call.all())),
    op("SequenceLength", 1..=1, |_| {
        one(|call| Ok(Data::scalar(Type::I64, call.value(0).sequence()?.len())))
    }),
    op("SequenceAt", 2..=2, |_| {
        one(|call| Ok(call.value(0).sequence()?[position(call, call.int(1)?)?].clone()))
    }),
    op("SequenceInsert", 2..=3, |_| one(insert)),
    op("SequenceErase", 1..=2, |_| one(erase)),
    op("ConcatFromSequence", 1..=1, |it| {
        let axis = it.required("axis", Attributes::optional_int)?;
        let join = if it.flag("new_axis", false)? { Data::stack } else { Data::cat };
        one(move |call| join(call.value(0).sequence()?, axis))
    }),
    op("SplitToSequence", 1..=2, split),
    op("SequenceMap", 1..=ANY, map),
    op("Optional", 0..=1, |it| {
        it.ignore(&["type"]);
        one(|call| Ok(call.value(0).clone()))
    }),
    op("OptionalHasElement", 0..=1, |_| {
        one(|call| Ok(Data::scalar(Type::Bool, !call.value(0).is_absent())))
    }),
    op("OptionalGetElement", 1..=1, |_| {
        one(|call| {
            ensure!(!call.value(0).is_absent(), "the optional is empty");
            Ok(call.value(0).clone())
        })
    }),
];

/// The position of an item of the first input.
fn position(call: &Call, given: i64) -> Result<usize> {
    let length = call.value(0).sequence()?.len();
    shape::position(given, length)
        .ok_or_else(|| refusal!("a sequence of {length} has no item {given}"))
}

fn insert(call: &Call) -> Result<Vec<Data>> {
    let mut items = call.value(0).sequence()?.to_vec();
    let given = call.optional_int(2)?.filter(|&given| given != items.len() as i64);
    let at = given.map_or(Ok(items.len()), |given| position(call, given))?;
    items.insert(at, call.data(1)?.clone());
    Ok(items)
}

fn erase(call: &Call) -> Result<Vec<Data>> {
    let mut items = call.value(0).sequence()?.to_vec();
    items.remove(position(call, call.optional_int(1)?.unwrap_or(-1))?);
    Ok(items)
}

fn split(attributes: &Attributes) -> Result<Kernel> {
    let (axis, keeps) = (attributes.int("axis", 0)?, attributes.flag("keepdims", true)?);
    one(move |call| {
        let x = call.data(0)?;
        let axis = x.axis(axis)?;
        let size = x.shape()[axis];
        let each = match call.optional(1)? {
            Some(sizes) if sizes.rank() > 0 => return parts(x, axis, &sizes.ints()?),
            Some(_) => shape::size(call.int(1)?)?,
            None => 1,
        };
        ensure!(each > 0, "a part cannot be empty");
        shape::entries(&[size / each])?;
        let part = |start| match keeps || call.inputs.len() > 1 {
            true => x.slice(axis, start, each.min(size - start), 1),
            false => x.select(axis, start),
        };
        (0..size).step_by(each).map(part).collect()
    })
}

fn map(attributes: &Attributes) -> Result<Kernel> {
    let (body, [_, outputs]) = attributes.required("body", Attributes::graph)?;
    many(move |call| {
        let (length, mut results) = (call.value(0).sequence()?.len(), vec![Vec::new(); outputs]);
        for at in 0..length {
            let item = |input: &Value| match input {
                Value::Sequence(items) if items.len() == length => Ok(items[at].clone().into()),
                Value::Sequence(_) => Err(refusal!("its sequences differ in length")),
                other => Ok(other.clone()),
            };
            let mapped = call.run(body, call.inputs.iter().map(item).collect::<Result<_>>()?)?;
            for (items, value) in results.iter_mut().zip(mapped) {
                items.push(value.data()?.clone());
            }
        }
        Ok(results.into_iter().map(Value::from).collect())
    })
}
