//! The passes that turn a graph into kernels. [`compile`](crate::compile) gives their order.

pub(crate) mod dependencies;
pub(crate) mod group;
pub(crate) mod inline;
pub(crate) mod lower;
pub(crate) mod schedule;
pub(crate) mod simplify;

/// How far the passes may move work from where it was recorded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fusion {
    /// As far as the policy likes.
    Free,
    /// Only where no value stays in memory much longer for it.
    Local,
    /// Not at all: each value has a kernel of its own, in the order of recording.
    None,
}
