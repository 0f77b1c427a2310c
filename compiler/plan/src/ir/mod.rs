//! The forms that work takes: a graph of primitives going in, and a plan of kernels coming out.

pub(crate) mod graph;
pub(crate) mod plan;
pub(crate) mod prim;
pub(crate) mod structure;
pub(crate) mod waves;
pub(crate) mod work;
