//! The retain pass: which buffers outlive the flush.
//!
//! A live value that is not stored keeps its recipe, so what the recipe reads is live too. Recipes
//! keep the operands they were recorded with, so this follows the graph as traced.

use crate::ir::{
    graph::{Graph, GraphNode, Id},
    prim::Prim,
};

pub(crate) struct Retention {
    /// The traced values that end up stored.
    pub outputs: Vec<Id>,
    /// For each value of the simplified graph, whether its buffer must be intact at the end.
    pub kept: Vec<bool>,
}

/// Under a budget, values that are saved for backward stay recipes if together they would take more
/// than `room / SAVED_SHARE` bytes. The backward pass can then drop and recompute them.
const SAVED_SHARE: i64 = 4;

pub(crate) fn retain(
    traced: &Graph,
    canonical: &[Id],
    stored: &[bool],
    room: Option<i64>,
) -> Retention {
    let all = retain_unless(traced, canonical, stored, |_| false);
    let is_for_backward = |node: &GraphNode| !node.wanted && (node.saved || !node.live);
    let Some(room) = room.filter(|_| traced.nodes.iter().any(|node| node.saved)) else {
        return all;
    };
    let outputs = all.outputs.iter().map(|&id| &traced[id]);
    let bytes: usize = outputs.filter(|node| is_for_backward(node)).map(GraphNode::bytes).sum();
    if bytes as i64 <= room / SAVED_SHARE {
        return all;
    }
    retain_unless(traced, canonical, stored, is_for_backward)
}

fn retain_unless(
    traced: &Graph,
    canonical: &[Id],
    stored: &[bool],
    stays_a_recipe: impl Fn(&GraphNode) -> bool,
) -> Retention {
    let mut readable: Vec<_> = traced.nodes.iter().map(|node| node.live).collect();
    let mut retention = Retention { outputs: Vec::new(), kept: vec![false; traced.len()] };
    for (id, node) in traced.nodes.iter().enumerate().rev() {
        if !readable[id] {
            continue;
        }
        if node.prim == Prim::Input {
            retention.kept[id] = true;
        } else if stored[canonical[id]]
            && !stays_a_recipe(node)
            && (node.wanted || !node.prim.is_fill())
        {
            retention.kept[canonical[id]] = true;
            retention.outputs.push(id);
        } else {
            node.edges.iter().for_each(|edge| readable[edge.node] = true);
        }
    }
    retention
}
