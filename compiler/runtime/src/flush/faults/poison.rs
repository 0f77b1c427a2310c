//! Passes faults through the graph of a flush, from the values that have them to those that follow.

use std::sync::Arc;

use gradloom_kernel::{Backend, DeviceKind};
use gradloom_plan::{Id, Prim};

use crate::{
    flush::trace::Trace,
    record::{
        fault::{Fault, Faults},
        unreported::Unreported,
        value::{Detail, State},
    },
};

/// Gives the `results` of a replay their faults. `faults` has those of the inputs, for each node.
/// They follow the graph's own edges, so that a kernel's other results are unharmed.
pub(crate) fn poison(
    trace: &Trace,
    mut faults: Vec<Faults>,
    results: &mut [(Id, State)],
    backend: &dyn Backend,
    unreported: &mut Unreported,
) {
    let mut result_of = vec![None; trace.graph.len()];
    results.iter().enumerate().for_each(|(position, (id, _))| result_of[*id] = Some(position));
    for (id, node) in trace.graph.nodes.iter().enumerate() {
        let (earlier, rest) = faults.split_at_mut(id);
        let sources = if node.prim == Prim::Fallback { &node.edges[1..2] } else { &node.edges };
        sources.iter().for_each(|edge| rest[0].add_all(&earlier[edge.node], backend));
        if !matches!(node.prim, Prim::Check | Prim::Fallback) {
            continue;
        }
        let value = &trace.values[id].0;
        let State::Recipe(recipe) = &*value.state.lock() else { continue };
        let report = match &recipe.detail {
            Detail::Check(report) => report,
            Detail::Skip(skip) => {
                unreported.add_skip(value.stamp.thread, &earlier[node.edges[0].node], *skip);
                continue;
            }
            _ => continue,
        };
        let flag = node.edges[1].node;
        let earlier_state = trace.values[flag].0.state.lock();
        let fault = match result_of[flag].map_or(&*earlier_state, |position| &results[position].1) {
            State::Stored(stored) => Fault::suspected(stored.buffer.clone(), report),
            State::Failed(fault) => fault.clone(),
            _ => unreachable!("a check's flag is stored and kept"),
        };
        if backend.limits().kind == DeviceKind::Host {
            // On the host the flag can be read without waiting, and a fault that has not happened
            // is then not passed on.
            let _ = fault.settle(backend);
        }
        rest[0].add(&fault, backend);
    }
    for (id, state) in results {
        if let State::Stored(stored) = state {
            stored.faults = std::mem::take(&mut faults[*id]);
            let thread = trace.values[*id].0.stamp.thread;
            stored.faults.iter().for_each(|fault| unreported.add(thread, fault));
        }
    }
}

/// For each node, the fault of a value under it that the device failed to compute. The search does
/// not go on from a node for which `stops` holds.
pub(crate) fn failures(trace: &Trace, stops: impl Fn(Id) -> bool) -> Vec<Option<Arc<Fault>>> {
    let mut failures = Vec::<Option<Arc<Fault>>>::with_capacity(trace.graph.len());
    for (node, value) in trace.graph.nodes.iter().zip(&trace.values) {
        let mut operands = node.edges.iter().filter(|edge| !stops(edge.node));
        failures.push(match &*value.0.state.lock() {
            State::Failed(fault) => Some(fault.clone()),
            _ => operands.find_map(|edge| failures[edge.node].clone()),
        });
    }
    failures
}
