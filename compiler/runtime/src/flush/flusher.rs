//! A flush: choose what to compute, find or make its plan, replay it, and hand out the results.

use std::{num::NonZeroUsize, sync::Arc};

use lru::LruCache;
use rustc_hash::FxBuildHasher;

use crate::{
    Counts, Error, Profile, Runtime, Value,
    budget::{SPARE_BYTES, variants},
    fault::{Fault, Faults},
    graph::Graph,
    launches::Launches,
    log::{Log, Refusal, is_dear_to_keep, is_pointwise, largest_operand, pinned_alone},
    plan::{Outcome, Outline, Plan, Replay, is_backward},
    poison::poison,
    policy::Policy,
    study::GraphLog,
    trace::{Trace, Tracer},
    undo::{remove_failures, undo_updates},
    value::{Stamp, State, Stored},
};

const CACHED_PLANS: NonZeroUsize = NonZeroUsize::new(128).unwrap();
/// Cached plans may together describe this many values, at a few hundred bytes each.
const CACHED_NODES: usize = 1 << 18;
/// A recipe is stored at once if that frees this many times its own size, and at least so many bytes.
const FREES_TIMES: usize = 4;
const FREES_BYTES: usize = 256 << 10;
/// A thread that has recorded nothing during this many flushes by others is taken to have stopped.
const IDLE_FLUSHES: u32 = 2;

/// Why a flush happens. Each also computes the thread's in-place writes and leaf gradients.
#[derive(Clone, Copy)]
pub(crate) enum Reason<'a> {
    /// These values are read.
    Read(&'a [Value]),
    /// An optimizer has taken a step.
    Step,
    /// Too much is pending: only short recipes may stay so.
    Cut,
    /// Pending work pins too many inputs: only recipes that pin no more than their own size may stay.
    Memory,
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

    /// If the work does not fit the budget, it stays pending.
    pub fn flush(&mut self, runtime: &Runtime, reason: Reason<'_>) -> Result<(), Error> {
        let _span = tracing::debug_span!("flush").entered();
        while let Err(error) = self.compute(runtime, |tracer| trace(tracer, runtime, reason)) {
            let log = &mut *runtime.log().lock();
            if has_moved_on(log, reason) {
                log.give_up_refused();
                continue;
            }
            log.postpone();
            // Nobody asked for a cut, so one that does not fit is only left out.
            if !matches!(reason, Reason::Cut | Reason::Memory) {
                let (error, order) = (error.clone(), Stamp::now().order);
                log.refusal = Some(Refusal { error, order, is_heard: false });
            }
            return Err(error);
        }
        runtime.log().lock().turn();
        self.relieve_idle_threads(runtime);
        Ok(())
    }

    /// Stores the results that pin large inputs for threads which have stopped, and so never will.
    fn relieve_idle_threads(&mut self, runtime: &Runtime) {
        let own = runtime.log();
        for log in runtime.logs().filter(|&log| !std::ptr::eq(log, own)) {
            let pins_much = {
                let log = &mut *log.lock();
                log.idle_flushes = log.idle_flushes.saturating_add(1);
                let freed = |value: Value| pinned_alone(&value).saturating_sub(value.bytes());
                log.idle_flushes == IDLE_FLUSHES
                    && log.recent().map(freed).sum::<usize>() >= FREES_BYTES
            };
            if pins_much {
                _ = self.compute(runtime, |mut tracer| {
                    let dear = Vec::from_iter(log.lock().recent().filter(is_dear_to_keep));
                    dear.iter().for_each(|value| tracer.reach(value));
                    tracer.finish(Some(dear))
                });
            }
        }
    }

    /// Plans and replays the graph that `trace` gives, once nothing in it is bound to fail an update.
    fn compute(&mut self, runtime: &Runtime, trace: impl Fn(Tracer) -> Trace) -> Result<(), Error> {
        let backend = runtime.backend();
        loop {
            self.traces = self.traces.checked_add(1).unwrap_or(1);
            let trace = trace(Tracer::new(self.traces));
            if trace.graph.len() == 0 {
                return Ok(());
            }
            if remove_failures(runtime, &trace) {
                trace.retract();
                continue;
            }
            let plan = self.plan(&trace, runtime).inspect_err(|_| trace.retract())?;
            // An update writes in place, so it must not start unless it can finish.
            if !runtime.log().lock().open_writes.is_empty()
                && let Err(error) = plan.check_runnable(backend, self.budget.is_none())
                && undo_updates(runtime, &trace, error)
            {
                trace.retract();
                continue;
            }
            self.logged.iter_mut().for_each(|log| log.add(&trace));
            self.replay(&plan, &trace, runtime);
            if let Some(watched) = &mut self.watched {
                watched.push(plan);
            }
            return Ok(());
        }
    }

    fn plan(&mut self, trace: &Trace, runtime: &Runtime) -> Result<Arc<Plan>, Error> {
        let backend = runtime.backend();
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
            let (budget, room) = (self.budget.unwrap_or(0), room.unwrap_or(0));
            let lacking = variants(runtime, trace).filter_map(|(graph, gained)| {
                let backward = Vec::from_iter(origins.iter().map(|&origin| is_backward(origin)));
                let (limits, room) = (backend.limits(), room - gained);
                let outline = Outline::new(&graph, &backward, &*self.policy, &limits, Some(room));
                outline.err().map(|least_room| least_room - room)
            });
            let lacking = lacking.fold(least_room - room, i64::max) as u64;
            Error::Budget { budget, least: budget + lacking + SPARE_BYTES }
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

    fn replay(&mut self, plan: &Plan, trace: &Trace, runtime: &Runtime) {
        let (backend, mut faults) = (runtime.backend(), Vec::new());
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
            let fault = Fault::raised(error.into());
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
                    let fault = Fault::raised(error.clone().into());
                    runtime.unreported().add(trace.values[node].0.stamp.thread, &fault);
                    State::Failed(fault)
                }
                Outcome::Empty => unreachable!("a plan keeps its outputs"),
            };
            results.push((node, state));
        }
        if !faults.is_empty() {
            poison(trace, faults, &mut results, backend, &mut runtime.unreported());
        }
        results.into_iter().for_each(|(node, state)| trace.values[node].0.resolve(state));
    }
}

/// Chooses what a flush computes.
fn trace(mut tracer: Tracer, runtime: &Runtime, reason: Reason<'_>) -> Trace {
    if let Reason::Sync = reason {
        runtime.logs().for_each(|log| log.lock().all().for_each(|value| tracer.reach(&value)));
        return tracer.finish(None);
    }
    let log = runtime.log().lock();
    let mut demanded = Vec::from_iter(log.urgent());
    if let Reason::Read(values) = reason {
        demanded.extend_from_slice(values);
    }
    demanded.iter().for_each(|value| tracer.reach(value));
    let awaits_backward = runtime.has_budget() && log.recent().any(|value| value.is_saved());
    // A reduction that shares the work, such as the loss, is nearly free now and dear later.
    for value in log.recent() {
        if tracer.has_reached(&value) {
            continue;
        }
        let is_downstream = tracer.is_downstream(&value);
        let pinned =
            pinned_alone(&value).max(if is_downstream { largest_operand(&value) } else { 0 });
        let frees_much = pinned >= FREES_BYTES && pinned / FREES_TIMES > value.bytes();
        let is_late = matches!(reason, Reason::Memory) || log.is_overdue(&value);
        let is_due = !awaits_backward && (frees_much || is_late && is_dear_to_keep(&value));
        if is_due {
            demanded.push(value.clone());
        }
        let is_result = || value.numel() == 1 || !is_pointwise(&value);
        let joins = is_due || is_downstream && is_result();
        if joins || matches!(reason, Reason::Cut | Reason::Memory) || tracer.blocks_a_write(&value)
        {
            tracer.reach(&value);
        }
    }
    tracer.reach_fellow_outputs(log.recent());
    tracer.finish(Some(demanded))
}

/// Whether a thread has heard that some work does not fit the budget, and has gone on to other work
/// or asks for the state that it would have updated.
fn has_moved_on(log: &Log, reason: Reason<'_>) -> bool {
    let Some(Refusal { order, is_heard: true, .. }) = log.refusal else { return false };
    let is_updated = |value: &Value| {
        log.open_writes.iter().any(|write| write.new.as_ptr() == Arc::as_ptr(&value.0))
    };
    let read = if let Reason::Read(values) = reason { values } else { &[] };
    read.iter().any(|value| value.order() > order || is_updated(value))
        || log.urgent().any(|value| value.order() > order)
}
