//! A flush: choose what to compute, find or make its plan, replay it, and hand out the results.

use std::sync::Arc;

use gradloom_kernel::{Backend, DeviceKind, QueueCounts, Shared, Usage};
use gradloom_plan::{compile, policy::Policy};

use crate::{
    flush::{
        claims::{Claim, DeviceLock},
        faults::undo::{remove_failures, undo_updates},
        interrupt,
        least_budget::{SPARE_BYTES, variants},
        observer::Observer,
        plan_cache::PlanCache,
        preflight::{Obstacle, Preflight},
        replay::PreparedPlan,
        results::run,
        trace::{Trace, Tracer},
    },
    record::{
        fault::Error,
        pending::{
            PendingWork, Refusal, is_costly_to_keep, is_pointwise, largest_operand, pinned_alone,
        },
        runtime::{Reason, Runtime},
        value::{Stamp, Value},
    },
};

/// A recipe is stored at once if that frees this many times its own size, and at least so many bytes.
const FREES_TIMES: usize = 4;
const FREES_BYTES: usize = 256 << 10;
/// A thread that has recorded nothing during this many flushes by others is taken to have stopped.
const IDLE_FLUSHES: u32 = 2;
/// A trace of this many values is freed in the time of a submission. The kernels of a longer one
/// start before that, and those of a shorter one go to the device with the read that follows.
const SHORT_TRACE: usize = 512;

/// What a device has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Kernels launched.
    pub kernels: u64,
    /// How many times the passes have run, because nothing that was cached fitted.
    pub plans: u64,
    /// Bytes in the caches of plans and kernels.
    pub cache_bytes: usize,
    /// The backend's own counts.
    pub usage: Usage,
    /// Those of its queue.
    pub queue: QueueCounts,
}

/// What the device's lock protects.
pub(crate) struct Flusher {
    pub plans: Arc<PlanCache>,
    preflight: Preflight,
    traces: u32,
    /// The most bytes that may be in use.
    budget: Option<u64>,
    /// How many kernels have been launched.
    pub kernels: u64,
    /// Those who are watching flushes, at most one of each type.
    pub observers: Vec<Box<dyn Observer>>,
    /// The flushes that are under way without the lock.
    pub claims: Vec<Claim>,
}

/// Carries out a flush. If the work does not fit the budget, it stays pending.
pub(crate) fn flush(runtime: &Runtime, reason: Reason<'_>) -> Result<(), Error> {
    let _span = tracing::debug_span!("flush").entered();
    let mut flusher = DeviceLock::take(runtime);
    flusher.check_claims()?;
    let choose = |tracer| trace(tracer, runtime, reason);
    let is_awaited = matches!(reason, Reason::Read(_) | Reason::Sync { .. });
    let caller = if is_awaited { Caller::AwaitsDevice } else { Caller::Waits };
    if let Reason::SideWork { .. } = reason {
        return flusher.compute(runtime, caller, choose);
    }
    let is_forced = matches!(reason, Reason::ValueLimit | Reason::ByteLimit);
    while let Err(error) = flusher.compute(runtime, caller, choose) {
        if let Error::Interrupted = error {
            return Err(error);
        }
        let pending = &mut *runtime.pending().lock();
        if has_moved_on(pending, reason) {
            pending.give_up_refused();
            continue;
        }
        pending.reset_limits();
        // A forced flush that does not fit is skipped, and is no error for the thread, which
        // did not ask for it.
        if !is_forced {
            let (error, order) = (error.clone(), Stamp::now().order);
            pending.refusal = Some(Refusal { error, order, is_reported: false });
        }
        return Err(error);
    }
    let mut pending = runtime.pending().lock();
    pending.next_epoch();
    if !is_forced {
        pending.forget_forced_site();
    }
    drop(pending);
    if runtime.is_shared() {
        flusher.flush_for_idle_threads(runtime);
    }
    Ok(())
}

/// What the caller of a flush waits for.
#[derive(Clone, Copy, PartialEq)]
enum Caller {
    /// It gives up if the flush needs a value that another is computing.
    GivesUp,
    /// It waits for that other flush.
    Waits,
    /// It does so too, and will then download or sync, which submits the kernels.
    AwaitsDevice,
}

impl Flusher {
    pub fn new(policy: Arc<dyn Policy>) -> Flusher {
        Flusher {
            plans: Arc::new(PlanCache::new(policy)),
            preflight: Preflight::default(),
            traces: 0,
            budget: None,
            kernels: 0,
            observers: Vec::new(),
            claims: Vec::new(),
        }
    }

    pub fn set_policy(&mut self, policy: Arc<dyn Policy>) {
        self.plans = Arc::new(self.plans.succeeded_by(policy));
    }

    pub fn set_budget(&mut self, budget: Option<u64>) {
        self.budget = budget;
        self.set_policy(self.plans.policy.clone());
    }

    /// Whether flushes run one at a time, each holding the lock throughout. A budget leaves each
    /// the room that is free at its start, and an observer sees whole flushes.
    pub fn takes_turns(&self) -> bool {
        self.budget.is_some() || !self.observers.is_empty()
    }

    fn check(&mut self, plan: &PreparedPlan, backend: &dyn Backend) -> Result<(), Obstacle> {
        self.preflight.check(plan, backend, self.budget.is_none())
    }

    fn plan(&self, trace: &Trace, runtime: &Runtime) -> Result<Arc<PreparedPlan>, Error> {
        let backend = runtime.backend();
        let Some(budget) = self.budget else {
            return Ok(self.plans.plan(trace, backend));
        };
        let room = budget as i64 - backend.usage().live_bytes as i64;
        self.plans.plan_within(&trace.graph, room, backend).map_err(|least_room| {
            let lacking = variants(runtime, trace).filter_map(|(graph, gained)| {
                let (limits, room) = (backend.limits(), room - gained);
                let plan = compile(&graph, &*self.plans.policy, &limits, Some(room));
                plan.err().map(|least_room| least_room - room)
            });
            let lacking = lacking.fold(least_room - room, i64::max) as u64;
            Error::Budget { budget, least: budget + lacking + SPARE_BYTES }
        })
    }
}

impl DeviceLock<'_> {
    /// Stores the pending results of threads that have stopped recording, if they pin large inputs.
    /// Such a thread may never flush them itself.
    fn flush_for_idle_threads(&mut self, runtime: &Runtime) {
        let own = runtime.pending();
        for pending in runtime.pending_by_thread().filter(|&pending| !std::ptr::eq(pending, own)) {
            if self.is_flushing(pending) {
                continue;
            }
            let pins_much = {
                let pending = &mut *pending.lock();
                pending.idle_flushes = pending.idle_flushes.saturating_add(1);
                let freed = |value: Value| pinned_alone(&value).saturating_sub(value.bytes());
                pending.idle_flushes == IDLE_FLUSHES
                    && pending.recent().map(freed).sum::<usize>() >= FREES_BYTES
            };
            if pins_much {
                _ = self.compute(runtime, Caller::GivesUp, |mut tracer| {
                    let costly = Vec::from_iter(pending.lock().recent().filter(is_costly_to_keep));
                    costly.iter().for_each(|value| tracer.reach(value));
                    tracer.finish(Some(costly))
                });
            }
        }
    }

    /// Plans and replays the graph that `trace` gives. If an update in it is certain to fail, that
    /// is undone first, and the graph is traced again.
    fn compute(
        &mut self,
        runtime: &Runtime,
        caller: Caller,
        trace: impl Fn(Tracer) -> Trace,
    ) -> Result<(), Error> {
        let backend = runtime.backend();
        loop {
            let number = self.traces.checked_add(1).unwrap_or(1);
            self.traces = number;
            let mut trace = trace(Tracer::new(number));
            if trace.graph.is_empty() {
                return Ok(());
            }
            if let Some(other) = self.obstacle(&trace) {
                trace.retract();
                if caller == Caller::GivesUp {
                    return Ok(());
                }
                drop(trace);
                self.wait_for(other)?;
                continue;
            }
            if remove_failures(runtime, &trace) {
                trace.retract();
                continue;
            }
            // A longer trace has so much else to do that binding it again adds little.
            let is_short = trace.graph.len() <= SHORT_TRACE && self.budget.is_none();
            if is_short && backend.limits().kind == DeviceKind::Host {
                trace.round_sliced_inputs();
            }
            let plan = if runtime.is_shared() && !self.takes_turns() {
                let plans = self.plans.clone();
                self.claiming(&trace, number, || plans.plan(&trace, backend))
            } else {
                self.plan(&trace, runtime).inspect_err(|_| trace.retract())?
            };
            // An update writes in place, so it must not start unless it can finish.
            if !runtime.pending().lock().open_writes.is_empty()
                && let Err(obstacle) = self.check(&plan, backend)
                && undo_updates(runtime, &trace, obstacle)
            {
                trace.retract();
                continue;
            }
            self.observers.iter_mut().for_each(|observer| observer.before_replay(&trace, &plan));
            self.kernels += plan.steps().len() as u64;
            let waits =
                || caller == Caller::AwaitsDevice || backend.limits().kind == DeviceKind::Host;
            let results;
            match (self.takes_turns(), interrupt::for_trace(&trace).filter(|_| waits())) {
                (true, _) => results = run(&plan, &trace, backend, &mut self.observers),
                (_, Some(test)) => (trace, results) = self.run_aside(plan, trace, number, test)?,
                _ => {
                    results = self.claiming(&trace, number, || run(&plan, &trace, backend, &mut []))
                }
            }
            if caller != Caller::AwaitsDevice || trace.graph.len() > SHORT_TRACE {
                runtime.submit();
            }
            results.hand_out(&trace, runtime);
            return Ok(());
        }
    }
}

/// Chooses what a flush computes.
fn trace(mut tracer: Tracer, runtime: &Runtime, reason: Reason<'_>) -> Trace {
    if let Reason::Sync { before } = reason {
        for pending in runtime.pending_by_thread() {
            let pending = pending.lock();
            pending.all().filter(|it| it.order() < before).for_each(|value| tracer.reach(&value));
        }
        return tracer.finish(None);
    }
    let pending = runtime.pending().lock();
    if let Reason::SideWork { since } = reason {
        let recorded = Vec::from_iter(pending.since(since));
        recorded.iter().for_each(|value| tracer.reach(value));
        return tracer.finish(Some(recorded));
    }
    // Another thread may be computing values that this one recorded. Only a read waits for them.
    let is_free = |value: &Value| !value.0.is_claimed();
    let mut demanded = Vec::from_iter(pending.demanded().filter(is_free));
    if let Reason::Read(values) = reason {
        demanded.extend_from_slice(values);
    }
    demanded.iter().for_each(|value| tracer.reach(value));
    let awaits_backward = runtime.has_budget() && pending.recent().any(|value| value.is_saved());
    // A reduction that shares the work, such as the loss, is nearly free now. Later it would repeat
    // that work.
    for value in pending.recent().filter(is_free) {
        if tracer.has_reached(&value) {
            continue;
        }
        let is_downstream = tracer.is_downstream(&value);
        let pinned =
            pinned_alone(&value).max(if is_downstream { largest_operand(&value) } else { 0 });
        let frees_much = pinned >= FREES_BYTES && pinned / FREES_TIMES > value.bytes();
        let is_late = matches!(reason, Reason::ByteLimit) || pending.is_overdue(&value);
        let is_due = !awaits_backward && (frees_much || is_late && is_costly_to_keep(&value));
        if is_due {
            demanded.push(value.clone());
        }
        let is_result = || value.numel() == 1 || !is_pointwise(&value);
        let joins = is_due || is_downstream && is_result();
        if joins
            || matches!(reason, Reason::ValueLimit | Reason::ByteLimit)
            || tracer.blocks_a_write(&value)
        {
            tracer.reach(&value);
        }
    }
    tracer.reach_sibling_outputs(pending.recent().filter(is_free));
    tracer.finish(Some(demanded))
}

/// Whether a thread has had the error for work that did not fit the budget, and has since recorded
/// other work or now reads the state that the refused work would have updated.
fn has_moved_on(pending: &PendingWork, reason: Reason<'_>) -> bool {
    let Some(Refusal { order, is_reported: true, .. }) = pending.refusal else { return false };
    let is_updated = |value: &Value| {
        pending.open_writes.iter().any(|write| write.new.as_ptr() == Shared::as_ptr(&value.0))
    };
    let read = if let Reason::Read(values) = reason { values } else { &[] };
    read.iter().any(|value| value.order() > order || is_updated(value))
        || pending.demanded().any(|value| value.order() > order)
}
