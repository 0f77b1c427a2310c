//! Drops the nodes that no output follows from, and frees each value after its last use.
//!
//! A value with no handle is one that the compiler may fuse away, or overwrite.

use std::collections::HashSet;

use crate::graph::{ABSENT, Graph, Slot};

/// Ops that give another result each time, or update a buffer, still do so only if their result is used.
pub(super) fn plan(graph: &mut Graph) {
    let made = graph.nodes.iter().flat_map(|node| &node.outputs);
    let own: HashSet<Slot> =
        made.chain(&graph.inputs).copied().filter(|&it| it != ABSENT).collect();
    let mut needed: HashSet<Slot> = graph.outputs.iter().copied().collect();
    let mut kept = Vec::new();
    while let Some(mut node) = graph.nodes.pop() {
        let is_needed = |slot: &Slot| *slot != ABSENT && needed.contains(slot);
        if !node.outputs.iter().any(is_needed) {
            continue;
        }
        for output in node.outputs.iter_mut().filter(|slot| !needed.contains(slot)) {
            *output = ABSENT;
        }
        node.bodies.iter_mut().for_each(plan);
        let mut frees = Vec::new();
        node.reads(&mut |slot| {
            if needed.insert(slot) && own.contains(&slot) {
                frees.push(slot);
            }
        });
        node.frees = frees;
        kept.push(node);
    }
    graph.nodes = kept.into_iter().rev().collect();
    let left = graph.outputs.iter().filter(|slot| own.contains(slot));
    graph.frees = left.chain(&graph.inputs).copied().collect();
}
