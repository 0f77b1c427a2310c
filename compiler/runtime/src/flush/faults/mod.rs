//! What a fault does: it poisons the values that follow from it, and skips their updates.

pub(crate) mod poison;
pub(crate) mod transaction;
pub(crate) mod undo;
pub(crate) mod verdict;
