//! A plan: the kernels for one graph, in order, and the buffers that each reads and writes.

use crate::ir::{
    graph::{Graph, Id},
    work::Work,
};

/// A place for one buffer while a plan runs. Values that reuse a buffer in place share a slot.
pub type Slot = usize;

/// What the passes make of a graph. It is plain data, which no device has seen yet.
pub struct Plan {
    /// The stored values that it reads. They fill the first slots.
    pub inputs: Vec<Input>,
    /// Its launches, in order.
    pub steps: Vec<Step>,
    /// Each traced value that stays stored, and the slot that it ends up in.
    pub outputs: Vec<(Id, Slot)>,
    /// The number of slots.
    pub slots: usize,
    /// The most bytes that it has in use, beyond those at its start.
    pub peak: i64,
    /// The graph after `simplify`, whose nodes the steps name.
    pub graph: Graph,
    /// For each traced node, the node of `graph` that stands for it.
    pub canonical: Vec<Id>,
}

/// A value that was stored before the plan starts.
pub struct Input {
    /// Its node.
    pub node: Id,
    /// Nothing reads the value after this plan, which may overwrite or free its buffer.
    pub donated: bool,
}

/// One launch of a kernel or a routine.
pub struct Step {
    /// What it launches.
    pub work: Work,
    /// The slot of each of the kernel's buffers. A slot that is empty gets a new buffer.
    pub buffers: Vec<Slot>,
    /// For each of the kernel's parameters, its position among the plan's parameters.
    pub params: Vec<u32>,
    /// Slots whose buffers go back to the pool afterwards.
    pub frees: Vec<Slot>,
    /// The values that it stores.
    pub stores: Vec<Id>,
    /// The values that it computes without storing them.
    pub inlined: Vec<Id>,
}
