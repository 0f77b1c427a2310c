//! The bound on a plan's memory: never much more than eager execution would need.
//!
//! Fusion moves work in time. A value that is inlined keeps its inputs until its consumer runs, and
//! one that joins an earlier kernel is stored before it is needed. So a plan whose peak is over the
//! bound is made again with less fusion, whatever the policy.

use crate::{
    ir::{
        graph::{Graph, Id},
        prim::Prim,
        program::Program,
    },
    memory::{
        rematerialize::{self, Analysis},
        retain::Retention,
    },
    passes::{Fusion, inline::Inlining},
};

/// A plan may need this many quarters of the eager peak, and so many bytes more.
const QUARTERS: i64 = 5;
const SLACK_BYTES: i64 = 1 << 20;

/// What the passes up to `lower` make of a graph.
pub(crate) struct Fused {
    pub graph: Graph,
    pub canonical: Vec<Id>,
    pub inlining: Inlining,
    pub retention: Retention,
    pub program: Program,
}

impl Fused {
    /// The most bytes in use, beyond those at the start, if nothing is rematerialized.
    fn peak(&self) -> i64 {
        let Fused { graph, inlining, retention, program, .. } = self;
        rematerialize::peak(program, Analysis { graph, inlining, kept: &retention.kept })
    }
}

/// Calls `fuse` with less and less fusion until its result is within the bound. If none is, it
/// gives the one with the lowest peak.
pub(crate) fn within_eager_bound(traced: &Graph, fuse: impl Fn(Fusion) -> Fused) -> Fused {
    let mut best = fuse(Fusion::Free);
    let Some(allowed) = allowed_peak(traced, &best.program) else { return best };
    let mut least = best.peak();
    for fusion in [Fusion::Local, Fusion::None] {
        if least <= allowed {
            break;
        }
        let other = fuse(fusion);
        let peak = other.peak();
        if peak < least {
            (best, least) = (other, peak);
        }
    }
    best
}

/// Sizes are capped at one that no machine has, so that their sums cannot overflow.
fn bytes(graph: &Graph, id: usize) -> i64 {
    (graph[id].bytes() as u64).min(1 << 46) as i64
}

/// The most bytes that a plan of `traced` may have in use beyond those at its start, unless
/// `program` stores too little for that to matter.
fn allowed_peak(traced: &Graph, program: &Program) -> Option<i64> {
    let stored = program.work.iter().flat_map(|lowered| lowered.writes());
    let is_large = stored.map(|id| bytes(traced, id)).sum::<i64>() > SLACK_BYTES;
    is_large.then(|| eager_peak(traced) / 4 * QUARTERS + SLACK_BYTES)
}

/// The peak if each value were stored when it was recorded and freed after its last use. A write
/// reuses the buffer of its target where it can, and a fill takes no memory.
fn eager_peak(graph: &Graph) -> i64 {
    let mut last_use = Vec::from_iter(0..graph.len());
    for (id, node) in graph.nodes.iter().enumerate() {
        node.edges.iter().for_each(|edge| last_use[edge.node] = id);
    }
    let size = |id: usize| if graph[id].prim.is_fill() { 0 } else { bytes(graph, id) };
    let (mut used, mut peak) = (0, 0);
    for (id, node) in graph.nodes.iter().enumerate().filter(|(_, node)| node.prim != Prim::Input) {
        let mut dying = Vec::from_iter(node.edges.iter().map(|edge| edge.node).chain([id]));
        dying.retain(|&operand| last_use[operand] == id && !graph[operand].live);
        dying.sort_unstable();
        dying.dedup();
        let target = node.edges.first().map(|edge| edge.node).filter(|_| node.prim.overwrites());
        let reused = target.filter(|target| dying.contains(target)).map_or(0, size);
        used += size(id);
        peak = peak.max(used - reused);
        used -= dying.into_iter().map(size).sum::<i64>();
    }
    peak
}
