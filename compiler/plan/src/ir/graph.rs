//! One flush as plain data: the planner's input.

use gradloom_kernel::{DType, Layout, Routine};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::ir::prim::Prim;

/// A position in [`Graph::nodes`].
pub type Id = usize;

/// The values of one flush, each after its operands. The user's scalars and the offsets of partial
/// views are left out, as parameters, so graphs that differ only in those share a plan.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graph {
    /// The values, in the order of recording.
    pub nodes: Vec<GraphNode>,
}

/// One value of a graph.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GraphNode {
    /// How it follows from its operands.
    pub prim: Prim,
    /// The type of its elements.
    pub dtype: DType,
    /// Its shape, row-major.
    pub layout: Layout,
    /// Its operands.
    pub edges: SmallVec<[Edge; 2]>,
    /// The plan's parameter that holds this node's scalar or random key, or its routine's first scalar.
    pub param: Option<u32>,
    /// Something outside the graph can read it later. For an input: its buffer must stay intact.
    pub live: bool,
    /// The flush must store it.
    pub wanted: bool,
    /// It was an in-place write or a leaf's gradient.
    pub written: bool,
    /// A grad node keeps it for backward, and the device has a budget.
    pub saved: bool,
    /// It recomputes an earlier value in order to save memory, so the two must stay apart.
    pub repeats: bool,
    /// A backward pass recorded it.
    pub backward: bool,
}

/// An operand.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edge {
    /// The value that it reads.
    pub node: Id,
    /// How the operand's elements are read. If there is a `shift`, the offset here is 0.
    pub layout: Layout,
    /// For a view of only a part of its value: the parameter that holds the view's offset. A slice
    /// that moves from step to step thus keeps its plan.
    pub shift: Option<u32>,
}

impl GraphNode {
    /// The number of its elements.
    #[inline]
    pub fn numel(&self) -> usize {
        self.layout.numel()
    }

    /// Its size if it is stored.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.numel() * self.dtype.size()
    }

    /// The shape over which the node's scalar expression runs.
    pub fn domain(&self) -> &Layout {
        match self.prim {
            Prim::Reduce(..) | Prim::Contract(_) | Prim::Update => &self.edges[0].layout,
            Prim::Scatter(..) => &self.edges[1].layout,
            _ => &self.layout,
        }
    }
}

impl std::ops::Index<Id> for Graph {
    type Output = GraphNode;

    #[inline]
    fn index(&self, id: Id) -> &GraphNode {
        &self.nodes[id]
    }
}

impl Graph {
    /// The number of nodes.
    #[inline]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether it has no nodes.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The bytes of all its values, rounded down to a power of four, and at least 4 MiB. Graphs of
    /// similar sizes thus share their prepared kernels.
    pub fn rough_bytes(&self) -> usize {
        let values = self.nodes.iter().filter(|node| !node.prim.is_fill());
        let bytes = values.map(|node| node.numel().saturating_mul(node.dtype.size()));
        1 << (bytes.fold(0, usize::saturating_add).max(4 << 20).ilog2() & !1)
    }

    /// Whether it calls a user's own kernel.
    pub fn has_custom_routine(&self) -> bool {
        let is_custom = |routine: &Routine| matches!(routine, Routine::Custom(_));
        self.nodes
            .iter()
            .any(|node| matches!(&node.prim, Prim::Routine(routine, _) if is_custom(routine)))
    }
}
