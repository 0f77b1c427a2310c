//! Launches the steps of a plan.

use std::{borrow::Cow, sync::Arc};

use gradloom_kernel::{Backend, BackendError, Buffer, Call, Launch, Scalar};
use gradloom_plan::{Id, Plan, Step, Upload, Wiring};
use smallvec::SmallVec;

use crate::flush::{kernel_cache::Prepared, observer::Observer};

/// A plan whose kernels a backend has prepared.
pub(crate) type PreparedPlan = Plan<Prepared>;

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

/// Launches every step. If one fails, only its results and what follows from them fail.
pub(crate) fn replay(
    plan: &PreparedPlan,
    inputs: impl Iterator<Item = Arc<Buffer>>,
    params: &[Scalar],
    backend: &dyn Backend,
    observers: &mut [Box<dyn Observer>],
) -> Replay {
    let wiring = &*plan.wiring;
    let mut slots = Vec::with_capacity(wiring.slots);
    slots.extend(inputs.map(SlotState::Ready));
    slots.resize(wiring.slots, SlotState::Empty);
    wiring.uploads.iter().for_each(|it| slots[it.slot] = upload(it, params, backend));
    let params = &*match wiring.constants.is_empty() {
        true => Cow::Borrowed(params),
        false => Cow::Owned([params, &wiring.constants].concat()),
    };
    let mut replay = Replay { slots, refusals: Vec::new() };
    let mut timer = observers.iter_mut().find(|observer| observer.wants_times());
    let cycles = |work: &Prepared| work.launch().ok().and_then(Launch::cycles_if_small);
    if let Some(waves) = plan.waves(cycles).filter(|_| timer.is_none()) {
        for (mut steps, frees) in waves.iter(&Vec::from_iter(plan.steps())) {
            if steps.len() > 1 {
                replay.run_together(steps, wiring, params, backend);
            } else if let Some(step) = steps.next() {
                let outcome = run_step(step, &mut replay.slots, params, backend);
                outcome.unwrap_or_else(|error| replay.fail(step, wiring, error));
            }
            frees.for_each(|slot| replay.slots[slot] = SlotState::Empty);
        }
        return replay;
    }
    for step in plan.steps() {
        let mut run = || run_step(&step, &mut replay.slots, params, backend);
        let outcome = match &mut timer {
            Some(timer) => backend.time(&mut run).map(|time| timer.after_step(&step, time)),
            None => run(),
        };
        outcome.unwrap_or_else(|error| replay.fail(&step, wiring, error));
        step.frees.iter().for_each(|&slot| replay.slots[slot] = SlotState::Empty);
    }
    replay
}

impl Replay {
    fn fail(&mut self, step: &Step<'_, Prepared>, wiring: &Wiring, error: BackendError) {
        if let BackendError::Custom(_) = error {
            let outputs = wiring.routine_outputs.iter();
            let own = outputs.filter(|(_, computed)| step.stores.contains(computed));
            return self.refusals.push((own.map(|&(traced, _)| traced).collect(), error));
        }
        for buffer in step.work.work().writes() {
            self.slots[step.buffers[buffer]] = SlotState::Failed(error.clone());
        }
    }

    /// Launches those steps of a wave that can have their buffers.
    fn run_together<'a>(
        &mut self,
        steps: impl Iterator<Item = &'a Step<'a, Prepared>>,
        wiring: &Wiring,
        params: &[Scalar],
        backend: &dyn Backend,
    ) {
        let mut ready = SmallVec::<[_; 16]>::new();
        for step in steps {
            match make_ready(step, &mut self.slots, backend) {
                Ok(launch) => ready.push((step, launch)),
                Err(error) => self.fail(step, wiring, error),
            }
        }
        let slots = ready.iter().flat_map(|(step, _)| step.buffers);
        let buffers = Vec::from_iter(slots.map(|&slot| self.slots[slot].buffer()));
        let own = ready.iter().flat_map(|(step, _)| step.params);
        let params = Vec::from_iter(own.map(|&param| params[param]));
        let (mut buffers, mut params) = (&buffers[..], &params[..]);
        let calls = Vec::from_iter(ready.iter().map(|&(step, launch)| Call {
            launch,
            buffers: buffers.split_off(..step.buffers.len()).expect("they were just listed"),
            params: params.split_off(..step.params.len()).expect("they were just listed"),
        }));
        if let Err(error) = backend.launch_together(&calls) {
            ready.iter().for_each(|(step, _)| self.fail(step, wiring, error.clone()));
        }
    }
}

impl SlotState {
    #[inline]
    fn buffer(&self) -> &Buffer {
        let SlotState::Ready(buffer) = self else { unreachable!("the step has been made ready") };
        buffer
    }
}

fn upload(upload: &Upload, params: &[Scalar], backend: &dyn Backend) -> SlotState {
    let mut bytes = vec![0; upload.params.len() * upload.dtype.size()];
    for (position, &param) in upload.params.iter().enumerate() {
        params[param as usize].write(upload.dtype, &mut bytes, position);
    }
    let buffer = backend.upload(upload.dtype, &bytes);
    buffer.map_or_else(SlotState::Failed, |buffer| SlotState::Ready(Arc::new(buffer)))
}

/// Gives a step its buffers, and gives what launches it.
#[inline]
fn make_ready<'a>(
    step: &Step<'a, Prepared>,
    slots: &mut [SlotState],
    backend: &dyn Backend,
) -> Result<&'a dyn Launch, BackendError> {
    for (&slot, spec) in step.buffers.iter().zip(step.work.work().buffers()) {
        match &slots[slot] {
            SlotState::Ready(_) => {}
            SlotState::Failed(error) => return Err(error.clone()),
            SlotState::Empty => {
                slots[slot] = SlotState::Ready(Arc::new(backend.allocate(spec.dtype, spec.len)?));
            }
        }
    }
    step.work.launch().map_err(Clone::clone)
}

fn run_step(
    step: &Step<'_, Prepared>,
    slots: &mut [SlotState],
    params: &[Scalar],
    backend: &dyn Backend,
) -> Result<(), BackendError> {
    let launch = make_ready(step, slots, backend)?;
    let buffers: SmallVec<[_; 16]> = step.buffers.iter().map(|&it| slots[it].buffer()).collect();
    let params: SmallVec<[Scalar; 16]> = step.params.iter().map(|&param| params[param]).collect();
    launch.launch(&buffers, &params)
}
