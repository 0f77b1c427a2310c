//! The least memory budget that would do for a loop, worked out from one of its steps.
//!
//! The first step does not need the most memory. Its parameters, optimizer state and data may still
//! be recipes, whereas later steps have them in memory. So two more graphs are planned: the step as
//! it will be later, and the step without its loss, which a loop drops when it gets the error.

use gradloom_kernel::{BufferSpec, Shared};
use gradloom_plan::{Graph, GraphNode, Prim, bytes_of};
use rustc_hash::FxHashSet;

use crate::{flush::trace::Trace, record::runtime::Runtime};

/// Room for the numbers that a loop keeps from one step to the next, such as its last loss.
pub(crate) const SPARE_BYTES: u64 = 1024;

/// Other graphs that the same loop will flush, each with the bytes of the inputs that it gains.
pub(crate) fn variants(runtime: &Runtime, trace: &Trace) -> impl Iterator<Item = (Graph, i64)> {
    later_step(runtime, trace).into_iter().chain(without_results(&trace.graph).map(|it| (it, 0)))
}

/// The graph that computes only the writes and gradients of this one, if that is another.
fn without_results(graph: &Graph) -> Option<Graph> {
    let mut bare = graph.clone();
    for node in bare.nodes.iter_mut().filter(|node| node.prim != Prim::Input && !node.written) {
        (node.live, node.wanted) = (false, false);
    }
    (bare != *graph && bare.nodes.iter().any(|node| node.wanted)).then_some(bare)
}

/// The graph of the same step once the run is under way, and the bytes of the inputs that it gains.
/// It is `None` if it would be no different.
fn later_step(runtime: &Runtime, trace: &Trace) -> Option<(Graph, i64)> {
    let updated: FxHashSet<_> =
        runtime.pending().lock().open_writes.iter().map(|write| write.old.as_ptr()).collect();
    let (mut graph, mut gained) = (trace.graph.clone(), 0i64);
    // Whether each value is made from nothing, as an initialisation or random data is.
    let mut is_generated = Vec::with_capacity(graph.len());
    for (node, value) in graph.nodes.iter_mut().zip(&trace.values) {
        let is_state = updated.contains(&Shared::as_ptr(&value.0));
        let is_recipe = node.prim != Prim::Input;
        let generated = is_recipe && node.edges.iter().all(|edge| is_generated[edge.node]);
        is_generated.push(generated && !is_state);
        if is_recipe && (is_state || generated && node.live && !node.prim.is_fill()) {
            let bytes = bytes_of(BufferSpec { dtype: node.dtype, len: node.numel() });
            gained = gained.saturating_add((bytes as u64).min(1 << 46) as i64);
            *node = GraphNode {
                prim: Prim::Input,
                edges: Default::default(),
                param: None,
                wanted: false,
                written: false,
                saved: false,
                backward: false,
                ..node.clone()
            };
        }
    }
    (gained > 0).then_some((graph, gained))
}
