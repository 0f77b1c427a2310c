//! A plan: the kernels for one graph with their buffers, ready to be replayed.

use std::sync::Arc;

use gradloom_kernel::{Backend, BackendError, Buffer, DeviceKind, Limits, Scalar};
use smallvec::SmallVec;

use crate::{
    Origin, Profile,
    assign::{Assignment, assign},
    evict::{self, Facts},
    explain::Label,
    graph::{Graph, Id},
    group::group,
    inline::inline,
    launches::{Launches, Prepared},
    lower::lower,
    policy::Policy,
    prim::Prim,
    program::Program,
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

impl Outline {
    /// Runs the passes, or gives the least room that would do.
    pub fn new(
        traced: &Graph,
        backward: &[bool],
        policy: &dyn Policy,
        limits: &Limits,
        room: Option<i64>,
    ) -> Result<Outline, i64> {
        let (graph, canonical) = simplify(traced);
        let inlining = inline(&graph, backward, policy, limits);
        let Retention { outputs, kept } = retain(traced, &canonical, &inlining.stored, room);
        let groups = schedule(group(&graph, &inlining, &kept, backward, policy, limits));
        let kernels = groups.iter().map(|group| lower(&graph, &inlining, group));
        let mut program = Program::new(&graph, kernels.collect());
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
