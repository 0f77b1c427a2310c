//! The retain pass: which buffers outlive the flush.
//!
//! A live value that is not stored keeps its recipe, so what the recipe reads is live too. Recipes
//! keep the operands they were recorded with, so this follows the graph as traced.

use crate::{
    graph::{Graph, Id},
    prim::Prim,
};

pub(crate) struct Retention {
    /// The traced values that end up stored.
    pub outputs: Vec<Id>,
    /// For each value of the simplified graph, whether its buffer must be intact at the end.
    pub kept: Vec<bool>,
}

pub(crate) fn retain(traced: &Graph, canonical: &[Id], stored: &[bool]) -> Retention {
    let mut readable: Vec<_> = traced.nodes.iter().map(|node| node.live).collect();
    let mut retention = Retention { outputs: Vec::new(), kept: vec![false; traced.len()] };
    for (id, node) in traced.nodes.iter().enumerate().rev() {
        if !readable[id] {
            continue;
        }
        if node.prim == Prim::Input {
            retention.kept[id] = true;
        } else if stored[canonical[id]] && (node.wanted || !node.prim.is_fill()) {
            retention.kept[canonical[id]] = true;
            retention.outputs.push(id);
        } else {
            node.edges.iter().for_each(|edge| readable[edge.node] = true);
        }
    }
    retention
}
