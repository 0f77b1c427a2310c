//! Writing elements by their positions.

use gradloom::{Aggregation, DType, Result, Tensor, ops};

use super::gather::{flat_positions, positions};
use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Kernel},
    operators::{Operator, one, op},
    value::{Data, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Scatter", 3..=3, scatter_elements),
    op("ScatterElements", 3..=3, scatter_elements),
    op("ScatterND", 3..=3, scatter_nd),
    op("TensorScatter", 2..=3, update_cache),
];

const REDUCTIONS: &[(&str, Option<Aggregation>)] = &[
    ("none", None),
    ("add", Some(Aggregation::Sum)),
    ("mul", Some(Aggregation::Prod)),
    ("max", Some(Aggregation::Amax)),
    ("min", Some(Aggregation::Amin)),
    ("mean", Some(Aggregation::Mean)),
];

fn scattered(
    x: &Data,
    axis: usize,
    positions: &Tensor,
    updates: &Data,
    reduction: Option<Aggregation>,
) -> Result<Data> {
    x.require_same_type(updates)?;
    ensure!(
        positions.shape() == updates.shape(),
        "the indices {:?} do not fit the updates {updates}",
        positions.shape()
    );
    let updates = updates.cast(x.ty)?;
    x.like(match reduction {
        None => ops::scatter(&x.bits()?, axis, positions, updates.bits()?)?,
        Some(Aggregation::Sum) => ops::scatter_add(&x.bits()?, axis, positions, &updates.bits()?)?,
        Some(other) => {
            ops::scatter_reduce(&x.tensor()?, axis, positions, &updates.tensor()?, other)?
        }
    })
}

fn scatter_elements(attributes: &Attributes) -> Result<Kernel> {
    let (axis, reduction) =
        (attributes.int("axis", 0)?, attributes.choice("reduction", REDUCTIONS)?);
    one(move |call| {
        let x = call.data(0)?;
        let axis = x.axis(axis)?;
        scattered(x, axis, &positions(call.data(1)?, x.shape()[axis])?, call.data(2)?, reduction)
    })
}

fn scatter_nd(attributes: &Attributes) -> Result<Kernel> {
    let reduction = attributes.choice("reduction", REDUCTIONS)?;
    one(move |call| {
        let [x, tuples, updates] = [call.data(0)?, call.data(1)?, call.data(2)?];
        let unfit = || refusal!("the indices {tuples} and the updates {updates} do not fit {x}");
        let (&length, leading) = tuples.shape().split_last().ok_or_else(unfit)?;
        let (indexed, rest) = x.shape().split_at_checked(length).ok_or_else(unfit)?;
        if updates.shape() != [leading, rest].concat() {
            return Err(unfit());
        }
        let [rows, count, width] = [indexed, leading, rest].map(|it| it.iter().product::<usize>());
        let flat = ops::reshape(&flat_positions(tuples, indexed)?, [count, 1])?;
        let (table, updates) = (x.reshape(&[rows, width])?, updates.reshape(&[count, width])?);
        scattered(&table, 0, &ops::expand(&flat, [count, width])?, &updates, reduction)?
            .reshape(x.shape())
    })
}

/// Writes each sample's new keys or values into its cache, from a position of its own.
fn update_cache(attributes: &Attributes) -> Result<Kernel> {
    let axis = attributes.int("axis", -2)?;
    let is_circular = attributes.choice("mode", &[("linear", false), ("circular", true)])?;
    one(move |call| {
        let (cache, update) = (call.data(0)?, call.data(1)?);
        let (axis, rank) = (cache.axis(axis)?, cache.rank());
        let count = update.shape().get(axis).copied().unwrap_or(0);
        ensure!(
            axis > 0
                && count <= cache.shape()[axis]
                && update.shape() == shape::resized(cache.shape(), axis, count),
            "the update {update} does not fit the cache {cache} along the axis {axis}"
        );
        let mut positions = ops::reshape(&ops::arange(count)?, shape::along(axis, count, rank))?;
        if let Some(starts) = call.optional_as(2, DType::I64)? {
            let starts = ops::reshape(&starts, shape::along(0, cache.shape()[0], rank))?;
            positions = ops::add(positions, starts)?;
        }
        if is_circular {
            positions = ops::remainder(positions, cache.shape()[axis])?;
        }
        scattered(cache, axis, &ops::expand(&positions, update.shape())?, update, None)
    })
}
