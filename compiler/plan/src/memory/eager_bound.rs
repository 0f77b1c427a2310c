//! The bound on a plan's memory: never much more than eager execution would need.
//!
//! Fusion moves work in time. A value that is inlined keeps its inputs until its consumer runs, and
//! one that joins an earlier kernel is stored before it is needed. So a plan whose peak is over the
//! bound is made again with less fusion, whatever the policy.

use crate::{
    ir::{graph::Graph, prim::Prim},
    passes::Fusion,
};

/// A plan may need this many quarters of the eager peak, and so many bytes more.
const QUARTERS: i64 = 5;
const SLACK_BYTES: i64 = 1 << 20;

/// Calls `fuse` with less and less fusion until the peak that it gives is within the bound. If none
/// is, it gives the result with the lowest.
pub(crate) fn within_eager_bound<T>(traced: &Graph, mut fuse: impl FnMut(Fusion) -> (T, i64)) -> T {
    let (mut best, mut least) = fuse(Fusion::Free);
    for fusion in [Fusion::Local, Fusion::None] {
        if is_near_eager(traced, least, SLACK_BYTES) {
            break;
        }
        let (other, peak) = fuse(fusion);
        if peak < least {
            (best, least) = (other, peak);
        }
    }
    best
}

/// Whether a plan's peak is within the bound, with so many bytes of slack.
///
/// Eager execution stores each value when it is recorded and frees it after its last use. A write
/// reuses the buffer of its target where it can, and a fill takes no memory.
pub(crate) fn is_near_eager(graph: &Graph, peak: i64, slack: i64) -> bool {
    let allows = |eager: i64| peak <= eager / 4 * QUARTERS + slack;
    if allows(0) {
        return true;
    }
    let mut last_use = Vec::from_iter(0..graph.len());
    for (id, node) in graph.nodes.iter().enumerate() {
        node.edges.iter().for_each(|edge| last_use[edge.node] = id);
    }
    // Sizes are capped at one that no machine has, so that their sums cannot overflow.
    let size = |id: usize| match graph[id].prim.is_fill() {
        true => 0,
        false => (graph[id].bytes() as u64).min(1 << 46) as i64,
    };
    let mut used = 0;
    for (id, node) in graph.nodes.iter().enumerate().filter(|(_, node)| node.prim != Prim::Input) {
        let mut freed = |operand: usize| {
            if last_use[operand] != id || graph[operand].live {
                return 0;
            }
            last_use[operand] = usize::MAX;
            size(operand)
        };
        used += size(id) - if node.prim.overwrites() { freed(node.edges[0].node) } else { 0 };
        if allows(used) {
            return true;
        }
        used -= node.edges.iter().map(|edge| edge.node).chain([id]).map(freed).sum::<i64>();
    }
    false
}
