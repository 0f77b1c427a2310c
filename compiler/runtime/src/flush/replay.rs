//! A plan: the kernels for one graph with their buffers, ready to be replayed.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use gradloom_kernel::{Backend, BackendError, Buffer, DeviceKind, Limits, Scalar};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    Origin, Profile,
    assign::{Assignment, assign},
    eager::{Fusion, allowed_peak},
    evict::{self, Facts},
    explain::Label,
    graph::{Graph, Id},
    group::group,
    inline::{Inlining, inline},
    launches::{Launches, Prepared},
    lower::lower,
    policy::Policy,
    prim::Prim,
    program::{Program, bytes_of},
    retain::{Retention, retain},
    schedule::schedule,
    simplify::simplify,
    transpose::transpose,
    work::Work,
};

/// A place for one buffer during a replay.
pub(crate) type Slot = usize;

pub(crate) struct Plan {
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

pub(crate) struct Input {
    pub node: Id,
    /// Nothing reads the value after this plan, which may overwrite or free its buffer.
    pub donated: bool,
}

pub(crate) struct Step {
    pub work: Work,
    /// For each of the kernel's buffers, its slot. An empty one is allocated.
    pub buffers: Vec<Slot>,
    /// For each of the kernel's parameters, the plan's.
    pub params: Vec<u32>,
    /// Slots whose buffers go back to the pool afterwards.
    pub frees: Vec<Slot>,
    /// The values that it stores.
    pub stores: Vec<Id>,
    /// The values that it computes without storing them.
    pub inlined: Vec<Id>,
}

/// What a slot holds.
#[derive(Clone)]
pub(crate) enum Outcome {
    Empty,
    Ready(Arc<Buffer>),
    Failed(BackendError),
}

/// What the launches of a plan have left.
pub(crate) struct Replay {
    pub slots: Vec<Outcome>,
    /// The traced outputs of each user's routine that failed. Their buffers hold rubbish, on which
    /// later kernels have run, so that those kernels' other results are unharmed.
    pub refusals: Vec<(Vec<Id>, BackendError)>,
}

/// What the passes make of a graph.
pub(crate) struct Outline {
    /// The simplified graph, and its node for each traced one.
    graph: Graph,
    canonical: Vec<Id>,
    /// The traced values that end up stored.
    outputs: Vec<Id>,
    pub assignment: Assignment,
}

pub(crate) fn is_backward(origin: Option<Origin>) -> bool {
    origin.is_some_and(|origin| origin.op.ends_with("Backward"))
}

/// What the passes up to `lower` make of a graph.
struct Draft {
    graph: Graph,
    canonical: Vec<Id>,
    inlining: Inlining,
    retention: Retention,
    program: Program,
}

impl Draft {
    fn new(
        traced: &Graph,
        backward: &[bool],
        policy: &dyn Policy,
        limits: &Limits,
        room: Option<i64>,
        fusion: Fusion,
    ) -> Draft {
        let (graph, canonical) = simplify(traced, fusion);
        let inlining = inline(&graph, backward, policy, limits, fusion);
        let retention = retain(traced, &canonical, &inlining.stored, room);
        let groups = group(&graph, &inlining, &retention.kept, backward, policy, limits, fusion);
        let kernels = schedule(groups).into_iter().map(|group| lower(&graph, &inlining, &group));
        let program = Program::new(&graph, kernels.collect());
        Draft { graph, canonical, inlining, retention, program }
    }

    /// The most bytes in use, beyond those at the start, if nothing is evicted.
    fn peak(&self) -> i64 {
        let Draft { graph, inlining, retention, program, .. } = self;
        evict::peak(program, Facts { graph, inlining, kept: &retention.kept })
    }
}

impl Outline {
    /// Runs the passes, or gives the least room that would do.
    pub fn new(
        traced: &Graph,
        backward: &[bool],
        policy: &dyn Policy,
        limits: &Limits,
        room: Option<i64>,
    ) -> Result<Outline, i64> {
        let draft = |fusion| Draft::new(traced, backward, policy, limits, room, fusion);
        let mut best = draft(Fusion::Free);
        if let Some(allowed) = allowed_peak(traced, &best.program) {
            let mut least = best.peak();
            for fusion in [Fusion::Local, Fusion::None] {
                if least <= allowed {
                    break;
                }
                let other = draft(fusion);
                let peak = other.peak();
                if peak < least {
                    (best, least) = (other, peak);
                }
            }
        }
        let Draft { graph, canonical, inlining, retention, mut program } = best;
        let Retention { outputs, kept } = retention;
        let facts = Facts { graph: &graph, inlining: &inlining, kept: &kept };
        if let Some(room) = room {
            evict::fit(&mut program, facts, policy, room)?;
        } else if limits.kind == DeviceKind::Host {
            transpose(&mut program);
            evict::economise(&mut program, facts);
        }
        Ok(Outline { assignment: assign(&graph, program, &kept), graph, canonical, outputs })
    }
}

impl Plan {
    /// A plan whose peak is at most `room`, or else the least room that would do.
    pub fn new(
        traced: &Graph,
        origins: &[Option<Origin>],
        policy: &dyn Policy,
        backend: &dyn Backend,
        launches: &mut Launches,
        room: Option<i64>,
    ) -> Result<Plan, i64> {
        let _span = tracing::debug_span!("plan", nodes = traced.len()).entered();
        let backward = Vec::from_iter(origins.iter().map(|&origin| is_backward(origin)));
        let Outline { graph, canonical, outputs, assignment } =
            Outline::new(traced, &backward, policy, &backend.limits(), room)?;
        let slot = |id: Id| assignment.slot_of[canonical[id]].expect("a stored value has a slot");
        Ok(Plan {
            peak: assignment.peak(),
            fits_beside: 0.into(),
            outputs: outputs.iter().map(|&id| (id, slot(id))).collect(),
            launches: assignment
                .steps
                .iter()
                .map(|step| launches.prepare(&step.work, backend))
                .collect(),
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
            inputs: assignment.inputs,
            steps: assignment.steps,
            slots: assignment.slots,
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
    ) -> Result<(), BackendError> {
        self.launches
            .iter()
            .try_for_each(|launch| launch.as_ref().map(drop).map_err(Clone::clone))?;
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
                    held.insert(slot, (backend.allocate(spec.dtype, spec.len)?, size));
                    bytes += size;
                }
            }
            bytes -= step.frees.iter().filter_map(|slot| Some(held.remove(slot)?.1)).sum::<usize>();
        }
        self.fits_beside.store(live + live / 16 + 1, Relaxed);
        Ok(())
    }

    /// Launches every step. One that fails spoils only what it writes, and what follows from that.
    pub fn run(
        &self,
        inputs: impl Iterator<Item = Arc<Buffer>>,
        params: &[Scalar],
        backend: &dyn Backend,
        mut profile: Option<&mut Profile>,
    ) -> Replay {
        let mut slots: Vec<_> = inputs.map(Outcome::Ready).collect();
        slots.resize(self.slots, Outcome::Empty);
        let mut refusals = Vec::new();
        for (step, launch) in self.steps.iter().zip(&self.launches) {
            let mut run = || step.run(launch, &mut slots, params, backend);
            let outcome = match &mut profile {
                Some(profile) => backend.time(&mut run).map(|time| profile.add(step, time)),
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
                        slots[step.buffers[buffer]] = Outcome::Failed(error.clone());
                    }
                }
            }
            step.frees.iter().for_each(|&slot| slots[slot] = Outcome::Empty);
        }
        if let Err(error) = backend.submit() {
            slots.fill(Outcome::Failed(error));
        }
        Replay { slots, refusals }
    }
}

impl Step {
    fn run(
        &self,
        launch: &Prepared,
        slots: &mut [Outcome],
        params: &[Scalar],
        backend: &dyn Backend,
    ) -> Result<(), BackendError> {
        for (&slot, spec) in self.buffers.iter().zip(self.work.buffers()) {
            if let Outcome::Empty = slots[slot] {
                slots[slot] = Outcome::Ready(Arc::new(backend.allocate(spec.dtype, spec.len)?));
            }
        }
        let mut buffers = SmallVec::<[&Buffer; 16]>::new();
        for &slot in &self.buffers {
            match &slots[slot] {
                Outcome::Ready(buffer) => buffers.push(buffer),
                Outcome::Failed(error) => return Err(error.clone()),
                Outcome::Empty => unreachable!("every slot was just filled"),
            }
        }
        let params: SmallVec<[Scalar; 16]> =
            self.params.iter().map(|&param| params[param as usize]).collect();
        launch.as_ref().map_err(Clone::clone)?.launch(&buffers, &params)
    }
}
