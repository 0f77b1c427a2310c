//! Ops that make, rearrange, index, reduce and sort tensors.

mod create;
mod gather;
mod order;
mod pad;
mod random;
mod rearrange;
mod reduce;
mod scatter;
mod view;

pub(super) use rearrange::parts;

use super::Operator;

pub(super) const TABLES: &[&[Operator]] = &[
    view::OPS,
    rearrange::OPS,
    pad::OPS,
    create::OPS,
    random::OPS,
    gather::OPS,
    scatter::OPS,
    reduce::OPS,
    order::OPS,
];
