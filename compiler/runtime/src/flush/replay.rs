//! Prepares the kernels of a plan for a device, and replays it.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use gradloom_kernel::{Backend, BackendError, Buffer, DType, Layout, Scalar};
use gradloom_plan::{
    Graph, GraphNode, Id, Input, Plan, Prim, Slot, Step, bytes_of, compile, policy::Policy,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    flush::{
        kernel_cache::{KernelCache, Prepared},
        observer::Observer,
    },
    record::origin::{Origin, is_backward},
};

/// A [`Plan`] whose kernels a backend has prepared. This is what the plan cache holds.
pub(crate) struct PreparedPlan {
    /// The stored values that it reads. They fill the first slots.
    pub inputs: Vec<Input>,
    pub steps: Vec<Step>,
    /// Where each value that stays stored ends up.
    pub outputs: Vec<(Id, Slot)>,
    pub slots: usize,
    /// The most bytes that it has in use, beyond those at its start.
    pub peak: i64,
    launches: Vec<Prepared>,
    /// Its buffers are known to be available while fewer bytes than this are in use.
    fits_beside: AtomicUsize,
    /// Each traced output of a routine, and the value that is computed for it.
    routine_outputs: Vec<(Id, Id)>,
    pub labels: Vec<Label>,
}

/// What a plan remembers of a value in order to name it.
pub(crate) struct Label {
    pub prim: Prim,
    pub dtype: DType,
    pub layout: Layout,
    pub origin: Option<Origin>,
}

impl Label {
    fn new(node: &GraphNode, origin: Option<Origin>) -> Label {
        Label { prim: node.prim.clone(), dtype: node.dtype, layout: node.layout.clone(), origin }
    }
}

/// What a slot holds.
#[derive(Clone)]
pub(crate) enum SlotState {
    Empty,
    Ready(Arc<Buffer>),
    Failed(BackendError),
}

/// What the launches of a plan have left.
pub(crate) struct Replay {
    pub slots: Vec<SlotState>,
    /// The traced outputs of each user's routine that failed. Their buffers hold arbitrary bytes.
    /// Later kernels run on them anyway, so that those kernels' other results are still right.
    pub refusals: Vec<(Vec<Id>, BackendError)>,
}

/// Why a plan cannot run.
pub(crate) struct Obstacle {
    pub error: BackendError,
    /// If a buffer cannot be had: the values that its step stores, and its number of elements.
    pub too_large: Option<(Vec<Id>, usize)>,
}

impl PreparedPlan {
    /// A plan whose peak is at most `room`, or else the least room that would do.
    pub fn new(
        traced: &Graph,
        origins: &[Option<Origin>],
        policy: &dyn Policy,
        backend: &dyn Backend,
        launches: &mut KernelCache,
        room: Option<i64>,
    ) -> Result<PreparedPlan, i64> {
        let _span = tracing::debug_span!("plan", nodes = traced.len()).entered();
        let backward = Vec::from_iter(origins.iter().map(|&origin| is_backward(origin)));
        let Plan { inputs, steps, outputs, slots, peak, graph, canonical } =
            compile(traced, &backward, policy, &backend.limits(), room)?;
        Ok(PreparedPlan {
            fits_beside: 0.into(),
            launches: steps.iter().map(|step| launches.prepare(&step.work, backend)).collect(),
            routine_outputs: (0..traced.len())
                .filter(|&id| matches!(traced[id].prim, Prim::Routine(..)))
                .map(|id| (id, canonical[id]))
                .collect(),
            labels: graph
                .nodes
                .iter()
                .zip(origins)
                .map(|(node, origin)| Label::new(node, *origin))
                .collect(),
            inputs,
            steps,
            outputs,
            slots,
            peak,
        })
    }

    /// Whether the backend took every kernel.
    pub fn is_prepared(&self) -> bool {
        self.launches.iter().all(Result::is_ok)
    }

    /// Says why a step would fail, if that can be found out before any has run. With `tries_memory`
    /// it takes the plan's buffers from the pool and gives them back, unless it has done so before
    /// with about as much memory in use.
    pub fn check_runnable(
        &self,
        backend: &dyn Backend,
        tries_memory: bool,
    ) -> Result<(), Obstacle> {
        if let Some(error) = self.launches.iter().find_map(|launch| launch.as_ref().err()) {
            return Err(Obstacle { error: error.clone(), too_large: None });
        }
        let live = backend.usage().live_bytes;
        if !tries_memory || live < self.fits_beside.load(Relaxed) {
            return Ok(());
        }
        let (mut is_filled, mut held) = (vec![false; self.slots], FxHashMap::default());
        let (mut bytes, mut largest_freed) = (0usize, 0);
        let peak = usize::try_from(self.peak).unwrap_or(0);
        for step in &self.steps {
            for (&slot, &spec) in step.buffers.iter().zip(step.work.buffers()) {
                let size = bytes_of(spec);
                if slot < self.inputs.len() {
                    largest_freed =
                        largest_freed.max(if step.frees.contains(&slot) { size } else { 0 });
                } else if !std::mem::replace(&mut is_filled[slot], true) {
                    // Past the peak, a replay uses the room of inputs that it has freed.
                    if bytes.saturating_add(size) > peak {
                        if size <= largest_freed {
                            continue;
                        }
                        (bytes, _) = (0, held.clear());
                    }
                    let buffer = backend.allocate(spec.dtype, spec.len).map_err(|error| {
                        Obstacle { error, too_large: Some((step.stores.clone(), spec.len)) }
                    })?;
                    held.insert(slot, (buffer, size));
                    bytes += size;
                }
            }
            bytes -= step.frees.iter().filter_map(|slot| Some(held.remove(slot)?.1)).sum::<usize>();
        }
        self.fits_beside.store(live + live / 16 + 1, Relaxed);
        Ok(())
    }

    /// Launches every step. If one fails, only its results and what follows from them fail.
    pub fn run(
        &self,
        inputs: impl Iterator<Item = Arc<Buffer>>,
        params: &[Scalar],
        backend: &dyn Backend,
        observers: &mut [Box<dyn Observer>],
    ) -> Replay {
        let mut slots: Vec<_> = inputs.map(SlotState::Ready).collect();
        slots.resize(self.slots, SlotState::Empty);
        let mut refusals = Vec::new();
        let mut timer = observers.iter_mut().find(|observer| observer.wants_times());
        for (step, launch) in self.steps.iter().zip(&self.launches) {
            let mut run = || run_step(step, launch, &mut slots, params, backend);
            let outcome = match &mut timer {
                Some(timer) => backend.time(&mut run).map(|time| timer.after_step(step, time)),
                None => run(),
            };
            match outcome {
                Ok(()) => {}
                Err(error @ BackendError::Custom(_)) => {
                    let outputs = self.routine_outputs.iter();
                    let own = outputs.filter(|(_, computed)| step.stores.contains(computed));
                    refusals.push((own.map(|&(traced, _)| traced).collect(), error));
                }
                Err(error) => {
                    for buffer in step.work.writes() {
                        slots[step.buffers[buffer]] = SlotState::Failed(error.clone());
                    }
                }
            }
            step.frees.iter().for_each(|&slot| slots[slot] = SlotState::Empty);
        }
        if let Err(error) = backend.submit() {
            slots.fill(SlotState::Failed(error));
        }
        Replay { slots, refusals }
    }
}

/// Gives a step its buffers, and launches it.
fn run_step(
    step: &Step,
    launch: &Prepared,
    slots: &mut [SlotState],
    params: &[Scalar],
    backend: &dyn Backend,
) -> Result<(), BackendError> {
    for (&slot, spec) in step.buffers.iter().zip(step.work.buffers()) {
        if let SlotState::Empty = slots[slot] {
            slots[slot] = SlotState::Ready(Arc::new(backend.allocate(spec.dtype, spec.len)?));
        }
    }
    let mut buffers = SmallVec::<[&Buffer; 16]>::new();
    for &slot in &step.buffers {
        match &slots[slot] {
            SlotState::Ready(buffer) => buffers.push(buffer),
            SlotState::Failed(error) => return Err(error.clone()),
            SlotState::Empty => unreachable!("every slot was just filled"),
        }
    }
    let params: SmallVec<[Scalar; 16]> =
        step.params.iter().map(|&param| params[param as usize]).collect();
    launch.as_ref().map_err(Clone::clone)?.launch(&buffers, &params)
}
