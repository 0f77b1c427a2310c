//! Rewrites of what has been recorded: for `vmap`, for checkpoints, and for the gradients of slices and tables.

pub(crate) mod checkpoint;
pub(crate) mod rewrite;
pub(crate) mod slice_gradient;
mod table_gradient;
pub(crate) mod vmap;
