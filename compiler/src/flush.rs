//! A flush: choose what to compute, find or make its plan, replay it, and hand out the results.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Weak},
};

use gradloom_kernel::{Backend, DeviceKind};
use lru::LruCache;
use rustc_hash::FxBuildHasher;

use crate::{
    Counts, Error, Profile, Runtime, Value,
    fault::{Fault, Faults},
    graph::Graph,
    launches::Launches,
    log::{is_dear_to_keep, is_pointwise},
    plan::{Outcome, Plan, Replay},
    policy::Policy,
    prim::Prim,
    study::GraphLog,
    trace::{Trace, Tracer},
    value::{Detail, State, Stored},
};

const CACHED_PLANS: NonZeroUsize = NonZeroUsize::new(128).unwrap();
/// Cached plans may together describe this many values, at a few hundred bytes each.
const CACHED_NODES: usize = 1 << 18;

/// Why a flush happens. Each also computes the thread's in-place writes and leaf gradients.
#[derive(Clone, Copy)]
pub(crate) enum Reason<'a> {
    /// This value is read.
    Read(&'a Value),
    /// An optimizer has taken a step.
    Step,
    /// Too much is pending: only short recipes may stay so.
    Cut,
    /// All that is live must be stored, whichever thread recorded it.
    Sync,
}

/// What the device's lock protects.
pub(crate) struct Flusher {
    policy: Arc<dyn Policy>,
    plans: LruCache<Graph, Arc<Plan>, FxBuildHasher>,
    cached_nodes: usize,
    launches: Launches,
    traces: u32,
    /// The most bytes that may be in use.
    budget: Option<u64>,
    unreported: Vec<Weak<Fault>>,
    pub counts: Counts,
    /// The plans replayed, while someone is watching.
    pub watched: Option<Vec<Arc<Plan>>>,
    /// The times of kernels, while someone is taking them.
    pub profile: Option<Profile>,
    /// The graphs flushed, while someone is logging them.
    pub logged: Option<GraphLog>,
}

impl Flusher {
    pub fn new(policy: Arc<dyn Policy>) -> Flusher {
        let plans = LruCache::with_hasher(CACHED_PLANS, FxBuildHasher);
        Flusher {
            policy,
            plans,
            cached_nodes: 0,
            launches: Launches::new(),
            traces: 0,
            budget: None,
            unreported: Vec::new(),
            counts: Counts::default(),
            watched: None,
            profile: None,
            logged: None,
        }
    }

    pub fn set_policy(&mut self, policy: Arc<dyn Policy>) {
        self.policy = policy;
        self.forget_plans();
    }

    pub fn set_budget(&mut self, budget: Option<u64>) {
        self.budget = budget;
        self.forget_plans();
    }

    fn forget_plans(&mut self) {
        self.plans.clear();
        self.cached_nodes = 0;
    }

    /// The faults since the last call that still poison a value.
    pub fn take_unreported(&mut self) -> Vec<Arc<Fault>> {
        self.unreported.drain(..).filter_map(|fault| fault.upgrade()).collect()
    }

    /// If the work does not fit the budget, it stays pending.
    pub fn flush(&mut self, runtime: &Runtime, reason: Reason<'_>) -> Result<(), Error> {
        let _span = tracing::debug_span!("flush").entered();
        let mut trace = self.trace(runtime, reason);
        while trace.suspect && fail_dependents(&trace) {
            let written =
                trace.values.iter().zip(&trace.graph.nodes).filter(|(_, node)| node.wanted);
            written.for_each(|(value, _)| runtime.log().lock().urge(value));
            drop(trace);
            trace = self.trace(runtime, reason);
        }
        if trace.graph.len() > 0 {
            let plan = self.plan(&trace, runtime.backend()).inspect_err(|_| {
                let log = &mut runtime.log().lock();
                trace.retract(log);
                log.postpone();
            })?;
            self.logged.iter_mut().for_each(|log| log.add(&trace));
            self.replay(&plan, &trace, runtime.backend());
            if let Some(watched) = &mut self.watched {
                watched.push(plan);
            }
        }
        drop(trace);
        runtime.log().lock().turn();
        Ok(())
    }

    fn trace(&mut self, runtime: &Runtime, reason: Reason<'_>) -> Trace {
        self.traces = self.traces.checked_add(1).unwrap_or(1);
        let mut tracer = Tracer::new(self.traces);
        if let Reason::Sync = reason {
            runtime.logs().for_each(|log| log.lock().all().for_each(|value| tracer.reach(&value)));
            runtime.log().lock().take_urgent();
            return tracer.finish(None);
        }
        let mut log = runtime.log().lock();
        let mut demanded = log.take_urgent();
        if let Reason::Read(value) = reason {
            demanded.push(value.clone());
        }
        demanded.iter().for_each(|value| tracer.reach(value));
        let awaits_backward = self.budget.is_some() && log.recent().any(|value| value.is_saved());
        // A reduction that shares the work, such as the loss, is nearly free now and dear later.
        for value in log.recent() {
            if tracer.has_reached(&value) {
                continue;
            }
            let is_overdue = !awaits_backward && log.is_overdue(&value) && is_dear_to_keep(&value);
            if is_overdue {
                demanded.push(value.clone());
            }
            let is_result = || value.numel() == 1 || !is_pointwise(&value);
            let joins = tracer.is_downstream(&value) && is_result() || is_overdue;
            if joins || matches!(reason, Reason::Cut) || tracer.blocks_a_write(&value) {
                tracer.reach(&value);
            }
        }
        tracer.reach_fellow_outputs(log.recent());
        tracer.finish(Some(demanded))
    }

    fn plan(&mut self, trace: &Trace, backend: &dyn Backend) -> Result<Arc<Plan>, Error> {
        let room = self.budget.map(|budget| budget as i64 - backend.usage().live_bytes as i64);
        if let Some(plan) = self.plans.get(&trace.graph) {
            if room.is_none_or(|room| plan.peak <= room) {
                return Ok(plan.clone());
            }
            self.plans.pop(&trace.graph);
            self.cached_nodes -= trace.graph.len();
        }
        let origins: Vec<_> = trace.values.iter().map(|value| value.0.origin).collect();
        let plan =
            Plan::new(&trace.graph, &origins, &*self.policy, backend, &mut self.launches, room);
        let plan = Arc::new(plan.map_err(|least_room| {
            let budget = self.budget.unwrap_or(0);
            let lacking = (least_room - room.unwrap_or(0)) as u64;
            Error::Budget { budget, least: budget + lacking }
        })?);
        self.counts.plans += 1;
        // The cause may pass, as a lack of memory does.
        if !plan.is_prepared() {
            return Ok(plan);
        }
        self.cached_nodes += trace.graph.len();
        while (self.plans.len() == CACHED_PLANS.get() || self.cached_nodes > CACHED_NODES)
            && let Some((graph, _)) = self.plans.pop_lru()
        {
            self.cached_nodes -= graph.len();
        }
        self.plans.put(trace.graph.clone(), plan.clone());
        Ok(plan)
    }

    fn replay(&mut self, plan: &Plan, trace: &Trace, backend: &dyn Backend) {
        let mut faults = Vec::new();
        if trace.suspect {
            let inherited = |value: &Value| match &*value.0.state.lock() {
                State::Stored(stored) => stored.faults.clone(),
                _ => Faults::default(),
            };
            faults = trace.values.iter().map(inherited).collect();
        }
        let inputs = plan.inputs.iter().map(|input| {
            let mut state = trace.values[input.node].0.state.lock();
            let State::Stored(stored) = &*state else { unreachable!("an input is stored") };
            let buffer = stored.buffer.clone();
            if input.donated {
                *state = State::Spent;
            }
            buffer
        });
        if let Some(profile) = &mut self.profile {
            profile.credit(trace);
        }
        let Replay { slots, refusals } =
            plan.run(inputs, &trace.params, backend, self.profile.as_mut());
        for (nodes, error) in refusals {
            let fault = self.note(Fault::raised(error.into()));
            faults.resize(trace.graph.len(), Faults::default());
            nodes.iter().for_each(|&node| faults[node].add(&fault, backend));
        }
        self.counts.kernels += plan.steps.len() as u64;

        let mut results = Vec::with_capacity(plan.outputs.len());
        for &(node, slot) in &plan.outputs {
            let state = match &slots[slot] {
                Outcome::Ready(buffer) => State::Stored(Stored {
                    buffer: buffer.clone(),
                    faults: Faults::default(),
                    host: None,
                }),
                Outcome::Failed(error) => {
                    State::Failed(self.note(Fault::raised(error.clone().into())))
                }
                Outcome::Empty => unreachable!("a plan keeps its outputs"),
            };
            results.push((node, state));
        }
        if !faults.is_empty() {
            self.poison(trace, faults, &mut results, backend);
        }
        results.into_iter().for_each(|(node, state)| trace.values[node].0.resolve(state));
    }

    /// Passes faults along the graph's own edges, so that a kernel's other results are unharmed.
    fn poison(
        &mut self,
        trace: &Trace,
        mut faults: Vec<Faults>,
        results: &mut [(usize, State)],
        backend: &dyn Backend,
    ) {
        for (id, node) in trace.graph.nodes.iter().enumerate() {
            let (earlier, rest) = faults.split_at_mut(id);
            node.edges.iter().for_each(|edge| rest[0].add_all(&earlier[edge.node], backend));
            if node.prim != Prim::Check {
                continue;
            }
            let State::Recipe(recipe) = &*trace.values[id].0.state.lock() else { continue };
            let Detail::Complaint(complaint) = &recipe.detail else { continue };
            let flag = node.edges[1].node;
            let earlier_state = trace.values[flag].0.state.lock();
            let fault = match results
                .iter()
                .find(|(node, _)| *node == flag)
                .map_or(&*earlier_state, |(_, state)| state)
            {
                State::Stored(stored) => {
                    self.note(Fault::suspected(stored.buffer.clone(), complaint.clone()))
                }
                State::Failed(fault) => fault.clone(),
                _ => {
                    unreachable!("a check's flag is stored and kept")
                }
            };
            if backend.limits().kind == DeviceKind::Host {
                // The verdict is at hand, and a cleared fault is not passed on.
                let _ = fault.settle(backend);
            }
            rest[0].add(&fault, backend);
        }
        for (node, state) in results {
            if let State::Stored(stored) = state {
                stored.faults = std::mem::take(&mut faults[*node]);
            }
        }
    }

    fn note(&mut self, fault: Arc<Fault>) -> Arc<Fault> {
        if self.unreported.len() == self.unreported.capacity() {
            self.unreported.retain(|fault| fault.strong_count() > 0);
        }
        self.unreported.push(Arc::downgrade(&fault));
        fault
    }
}

/// Fails every recipe that depends on a value which the device failed to compute, and says whether
/// there was one. Left in the graph, they would take down the kernels that they share.
fn fail_dependents(trace: &Trace) -> bool {
    let failure = |value: &Value| match &*value.0.state.lock() {
        State::Failed(fault) => Some(fault.clone()),
        _ => None,
    };
    let mut found = false;
    for (node, value) in trace.graph.nodes.iter().zip(&trace.values) {
        if let Some(fault) = node.edges.iter().find_map(|edge| failure(&trace.values[edge.node])) {
            value.0.resolve(State::Failed(fault));
            found = true;
        }
    }
    found
}
