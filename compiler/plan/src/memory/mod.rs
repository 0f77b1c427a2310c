//! The passes that decide which values have a buffer, for how long, and which one.

pub(crate) mod assign;
pub(crate) mod eager_bound;
pub(crate) mod rematerialize;
pub(crate) mod retain;
