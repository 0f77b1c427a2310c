//! What a flush does about work that it cannot run: it undoes the updates that depend on it.

use std::sync::Arc;

use gradloom_kernel::Shared;
use gradloom_plan::{Id, Prim};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    flush::{faults::poison::failures, preflight::Obstacle, trace::Trace},
    record::{
        fault::{Fault, Faults},
        pending::TransactionStatus,
        runtime::Runtime,
        unreported::Skip,
        value::{State, Value},
    },
};

/// The nodes of a trace that are open writes, each with its transaction.
fn open_writes(runtime: &Runtime, trace: &Trace) -> FxHashMap<Id, *const TransactionStatus> {
    let nodes = trace.values.iter().enumerate().map(|(id, value)| (Shared::as_ptr(&value.0), id));
    let (nodes, mut found) = (FxHashMap::from_iter(nodes), FxHashMap::default());
    for pending in runtime.pending_by_thread() {
        let pending = pending.lock();
        let traced = pending.open_writes.iter().filter_map(|write| {
            let id = *nodes.get(&write.new.as_ptr())?;
            (trace.graph[id].prim != Prim::Input).then_some((id, Arc::as_ptr(&write.status)))
        });
        found.extend(traced);
    }
    found
}

/// Undoes the transaction of each of these writes, because of its fault.
fn undo(
    runtime: &Runtime,
    trace: &Trace,
    writes: impl Iterator<Item = (Id, *const TransactionStatus, Arc<Fault>)>,
) -> bool {
    let mut undone_statuses = FxHashSet::default();
    for (id, status, fault) in writes {
        if undone_statuses.insert(status) {
            let thread = trace.values[id].0.stamp.thread;
            runtime.unreported().add_skip(thread, &Faults::of(&fault), Skip::now(false));
        }
    }
    for pending in runtime.pending_by_thread() {
        let writes = &mut pending.lock().open_writes;
        let undone =
            writes.extract_if(.., |write| undone_statuses.contains(&Arc::as_ptr(&write.status)));
        undone.for_each(|write| write.undo());
    }
    !undone_statuses.is_empty()
}

/// Ends a recipe with a fault, which the thread that recorded it has yet to be told of.
fn fail(runtime: &Runtime, value: &Value, fault: Arc<Fault>) {
    runtime.unreported().add(value.0.stamp.thread, &fault);
    value.0.resolve(State::Failed(fault));
}

/// Undoes every update in a trace whose plan cannot run, and says whether there was one. A value
/// that there is no memory for fails now, so that it shares no kernel with state that is still pending.
pub(crate) fn undo_updates(runtime: &Runtime, trace: &Trace, obstacle: Obstacle) -> bool {
    let (writes, fault) =
        (open_writes(runtime, trace), Fault::raised(obstacle.error.clone().into()));
    if !undo(runtime, trace, writes.into_iter().map(|(id, status)| (id, status, fault.clone()))) {
        return false;
    }
    // A fault of its own, as the batch's step may yet come, and must be the first that it skips.
    let fault = Fault::raised(obstacle.error.into());
    let (stores, len) = obstacle.too_large.unwrap_or_default();
    for id in stores {
        let (node, value) = (&trace.graph[id], &trace.values[id]);
        if node.numel() == len && value.0.is_pending() && !node.written {
            fail(runtime, value, fault.clone());
        }
    }
    true
}

/// Removes from the graph all that depends on a value which the device failed to compute, and says
/// whether there was any. Such work would make every kernel that it is fused into fail. An update
/// is undone, and any other recipe is marked as failed.
pub(crate) fn remove_failures(runtime: &Runtime, trace: &Trace) -> bool {
    if !trace.has_failures {
        return false;
    }
    let writes = open_writes(runtime, trace);
    let failures = failures(trace, |id| writes.contains_key(&id));
    let hit = writes.iter().filter_map(|(&id, &status)| Some((id, status, failures[id].clone()?)));
    if undo(runtime, trace, hit) {
        return true;
    }
    let recipes = trace.graph.nodes.iter().map(|node| node.prim != Prim::Input);
    for ((value, failure), is_recipe) in trace.values.iter().zip(failures).zip(recipes) {
        if let Some(fault) = failure.filter(|_| is_recipe) {
            fail(runtime, value, fault);
        }
    }
    true
}
