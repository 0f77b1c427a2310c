//! Ops that are whole layers of a network.

mod attention;
mod boxes;
mod conv;
mod linear_attention;
mod loss;
mod norm;
mod pool;
mod product;
mod recurrent;
mod resize;
mod signal;
pub(super) mod softmax;
mod window;

use super::Operator;

pub(super) const TABLES: &[&[Operator]] = &[
    product::OPS,
    softmax::OPS,
    norm::OPS,
    conv::OPS,
    pool::OPS,
    resize::OPS,
    attention::OPS,
    linear_attention::OPS,
    recurrent::OPS,
    loss::OPS,
    signal::OPS,
    boxes::OPS,
];
