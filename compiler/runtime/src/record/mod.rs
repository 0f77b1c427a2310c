//! Recording: values, views of them, and what each thread has left pending. Nothing here computes.

pub(crate) mod array;
pub(crate) mod attention;
pub(crate) mod fault;
mod host_copy;
pub(crate) mod origin;
pub(crate) mod pending;
pub(crate) mod recording;
pub(crate) mod routine;
pub(crate) mod runtime;
pub(crate) mod side_work;
pub(crate) mod split_contraction;
pub(crate) mod thread;
pub(crate) mod unreported;
pub(crate) mod value;
