//! Flushing: pending values are traced into a graph, whose plan is found or made, and replayed.

pub(crate) mod claims;
pub(crate) mod control;
pub(crate) mod faults;
pub(crate) mod flusher;
pub(crate) mod interrupt;
pub(crate) mod kernel_cache;
pub(crate) mod least_budget;
pub(crate) mod observer;
pub(crate) mod plan_cache;
pub(crate) mod preflight;
pub(crate) mod read;
pub(crate) mod replay;
pub(crate) mod results;
pub(crate) mod trace;
