//! The forms that work takes: a graph of primitives, then a program of kernels, then a plan.

pub(crate) mod cost;
pub(crate) mod graph;
pub(crate) mod plan;
pub(crate) mod prim;
pub(crate) mod program;
pub(crate) mod work;
