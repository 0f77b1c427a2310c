//! Runs a plan on the values of a trace, and then stores its results in them.

use gradloom_kernel::Backend;
use gradloom_plan::Id;

use crate::{
    flush::{
        faults::poison::poison,
        observer::Observer,
        replay::{PreparedPlan, Replay, SlotState, replay},
        trace::Trace,
    },
    record::{
        fault::{Fault, Faults},
        runtime::Runtime,
        value::{State, Stored, Value},
    },
};

/// What a plan has computed, before any value holds it.
pub(crate) struct Results {
    outputs: Vec<(Id, State)>,
    /// The faults that start at each node. It is empty if there can be none.
    faults: Vec<Faults>,
}

/// Launches a plan's kernels. The caller holds the device's lock, or has claimed the trace.
pub(crate) fn run(
    plan: &PreparedPlan,
    trace: &Trace,
    backend: &dyn Backend,
    observers: &mut [Box<dyn Observer>],
) -> Results {
    let mut faults = Vec::new();
    if trace.suspect {
        let inherited = |value: &Value| match &*value.0.state.lock() {
            State::Stored(stored) => stored.faults.clone(),
            _ => Faults::default(),
        };
        faults = trace.values.iter().map(inherited).collect();
    }
    let inputs = plan.wiring.inputs.iter().map(|input| {
        let mut state = trace.values[input.node].0.state.lock();
        let State::Stored(stored) = &*state else { unreachable!("an input is stored") };
        let buffer = stored.buffer.clone();
        if input.donated {
            *state = State::Spent;
        }
        buffer
    });
    let Replay { slots, refusals } = replay(plan, inputs, &trace.params, backend, observers);
    for (nodes, error) in refusals {
        let fault = Fault::raised(error.into());
        faults.resize(trace.graph.len(), Faults::default());
        nodes.iter().for_each(|&node| faults[node].add(&fault, backend));
    }
    let state = |slot: &SlotState| match slot {
        SlotState::Ready(buffer) => {
            State::Stored(Stored { buffer: buffer.clone(), faults: Faults::default(), host: None })
        }
        SlotState::Failed(error) => State::Failed(Fault::raised(error.clone().into())),
        SlotState::Empty => unreachable!("a plan keeps its outputs"),
    };
    let outputs = plan.wiring.outputs.iter().map(|&(node, slot)| (node, state(&slots[slot])));
    Results { outputs: outputs.collect(), faults }
}

impl Results {
    /// Ends the recipes of the values that were computed. The caller holds the device's lock.
    pub fn hand_out(mut self, trace: &Trace, runtime: &Runtime) {
        for (node, state) in &self.outputs {
            if let State::Failed(fault) = state {
                runtime.unreported().add(trace.values[*node].0.stamp.thread, fault);
            }
        }
        if !self.faults.is_empty() {
            let unreported = &mut runtime.unreported();
            poison(trace, self.faults, &mut self.outputs, runtime.backend(), unreported);
        }
        self.outputs.into_iter().for_each(|(node, state)| trace.values[node].0.resolve(state));
    }
}
