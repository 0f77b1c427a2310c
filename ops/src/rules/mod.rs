//! The Rust functions that specs name: shape rules and lowerings on arrays, and long formulas on tensors.
//!
//! A rule checks its own arguments. Its error need not name the op, which the caller adds.

pub(crate) mod activation;
pub(crate) mod attention;
pub(crate) mod checks;
pub(crate) mod conv;
pub(crate) mod create;
pub(crate) mod einsum;
mod expr;
pub(crate) mod index;
pub(crate) mod linalg;
pub(crate) mod loss;
pub(crate) mod max_pool;
pub(crate) mod norm;
pub(crate) mod pad;
pub(crate) mod paddle;
pub(crate) mod periodic;
pub(crate) mod pool;
pub(crate) mod power;
pub(crate) mod random;
pub(crate) mod rearrange;
pub(crate) mod recurrence;
pub(crate) mod reduce;
pub(crate) mod resample;
pub(crate) mod rounding;
pub(crate) mod scan;
pub(crate) mod signal;
pub(crate) mod slice;
pub(crate) mod sliding_window;
pub(crate) mod softmax;
pub(crate) mod sort;
pub mod special;
pub(crate) mod statistics;
pub(crate) mod support;
pub(crate) mod variance;
pub(crate) mod vector_norm;
pub(crate) mod view;
pub(crate) mod window_functions;
mod winograd;
pub(crate) mod write;
