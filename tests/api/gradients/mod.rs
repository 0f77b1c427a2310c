//! Backward, forward mode, the transforms and activation checkpoints.

mod engine;
mod forward_mode;
mod recompute;
mod transforms;
mod unused;
mod vmap_border;
