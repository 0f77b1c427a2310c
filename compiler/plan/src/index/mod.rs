//! Index arithmetic: maps between the elements of values, and the axes that a kernel runs over.

pub(crate) mod map;
pub(crate) mod space;
