//! Launches the steps of a plan.

use std::{borrow::Cow, sync::Arc};

use gradloom_kernel::{Backend, BackendError, Buffer, Scalar};
use gradloom_plan::{Id, Plan, Step, Upload};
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
    let (wiring, mut refusals) = (&*plan.wiring, Vec::new());
    let mut slots = Vec::with_capacity(wiring.slots);
    slots.extend(inputs.map(SlotState::Ready));
    slots.resize(wiring.slots, SlotState::Empty);
    wiring.uploads.iter().for_each(|it| slots[it.slot] = upload(it, params, backend));
    let params = &*match wiring.constants.is_empty() {
        true => Cow::Borrowed(params),
        false => Cow::Owned([params, &wiring.constants].concat()),
    };
    let mut timer = observers.iter_mut().find(|observer| observer.wants_times());
    for step in plan.steps() {
        let mut run = || run_step(&step, &mut slots, params, backend);
        let outcome = match &mut timer {
            Some(timer) => backend.time(&mut run).map(|time| timer.after_step(&step, time)),
            None => run(),
        };
        match outcome {
            Ok(()) => {}
            Err(error @ BackendError::Custom(_)) => {
                let outputs = wiring.routine_outputs.iter();
                let own = outputs.filter(|(_, computed)| step.stores.contains(computed));
                refusals.push((own.map(|&(traced, _)| traced).collect(), error));
            }
            Err(error) => {
                for buffer in step.work.work().writes() {
                    slots[step.buffers[buffer]] = SlotState::Failed(error.clone());
                }
            }
        }
        step.frees.iter().for_each(|&slot| slots[slot] = SlotState::Empty);
    }
    Replay { slots, refusals }
}

fn upload(upload: &Upload, params: &[Scalar], backend: &dyn Backend) -> SlotState {
    let mut bytes = vec![0; upload.params.len() * upload.dtype.size()];
    for (position, &param) in upload.params.iter().enumerate() {
        params[param as usize].write(upload.dtype, &mut bytes, position);
    }
    let buffer = backend.upload(upload.dtype, &bytes);
    buffer.map_or_else(SlotState::Failed, |buffer| SlotState::Ready(Arc::new(buffer)))
}

/// Gives a step its buffers, and launches it.
fn run_step(
    step: &Step<'_, Prepared>,
    slots: &mut [SlotState],
    params: &[Scalar],
    backend: &dyn Backend,
) -> Result<(), BackendError> {
    for (&slot, spec) in step.buffers.iter().zip(step.work.work().buffers()) {
        if let SlotState::Empty = slots[slot] {
            slots[slot] = SlotState::Ready(Arc::new(backend.allocate(spec.dtype, spec.len)?));
        }
    }
    let mut buffers = SmallVec::<[&Buffer; 16]>::new();
    for &slot in step.buffers {
        match &slots[slot] {
            SlotState::Ready(buffer) => buffers.push(buffer),
            SlotState::Failed(error) => return Err(error.clone()),
            SlotState::Empty => unreachable!("every slot was just filled"),
        }
    }
    let params: SmallVec<[Scalar; 16]> = step.params.iter().map(|&param| params[param]).collect();
    step.work.launch().map_err(Clone::clone)?.launch(&buffers, &params)
}
