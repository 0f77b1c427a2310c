//! A kernel or a built-in routine with its pipelines, ready to be dispatched.

pub mod collect;
mod compiled;
pub mod custom;
pub mod quantized;
pub mod tuning;

use std::sync::{Arc, OnceLock};

use gradloom_kernel::{BackendError, Buffer, Kernel, Launch, LaunchCheck, Routine, Scalar};
use parking_lot::Mutex;

use crate::device::context::Context;
use crate::device::launch::compiled::Compiled;
use crate::device::launch::tuning::Trial;

/// The two variants of a kernel or a routine whose offsets come with each launch.
struct ByAlignment {
    /// For launches whose shifts are all multiples of 4, which can load quads.
    aligned: Compiled,
    /// For the others, made at the first of them.
    unaligned: OnceLock<Result<Compiled, BackendError>>,
}

impl ByAlignment {
    fn new(aligned: Compiled) -> ByAlignment {
        ByAlignment { aligned, unaligned: OnceLock::new() }
    }

    fn bytes(&self) -> usize {
        let unaligned = self.unaligned.get().and_then(|made| made.as_ref().ok());
        self.aligned.bytes() + unaligned.map_or(0, Compiled::bytes)
    }

    fn choose(
        &self,
        aligned: bool,
        unaligned: impl FnOnce() -> Result<Compiled, BackendError>,
    ) -> Result<&Compiled, BackendError> {
        if aligned {
            return Ok(&self.aligned);
        }
        self.unaligned.get_or_init(unaligned).as_ref().map_err(Clone::clone)
    }
}

/// Whether the shifts are whole quads, or whole octets if some buffer has a half type.
fn are_aligned(mut shifts: impl Iterator<Item = i64>, buffers: &[&Buffer]) -> bool {
    let has_halves = || buffers.iter().any(|buffer| buffer.dtype().size() == 2);
    shifts.all(|shift| shift % 8 == 0 || shift % 4 == 0 && !has_halves())
}

/// The plans of a kernel, which depend on the shifts of a launch.
enum Variants {
    ByAlignment(ByAlignment),
    /// The shifts decide which pages are touched. This is the plan for the latest ones.
    ByShifts(Mutex<Option<(Vec<i64>, Compiled)>>),
}

pub struct PreparedKernel {
    context: Arc<Context>,
    kernel: Kernel,
    check: LaunchCheck,
    /// The parameters that shift accesses.
    shifts: Vec<usize>,
    plans: Variants,
    trial: Option<Trial>,
}

impl PreparedKernel {
    /// Prepares a verified kernel.
    pub fn new(context: Arc<Context>, kernel: &Kernel) -> Result<PreparedKernel, BackendError> {
        let shifted = || kernel.reads().chain(kernel.writes()).filter(|a| a.shift.is_some());
        let mut trial = None;
        let plans =
            if shifted().any(|a| context.target.page_len(kernel.buffers[a.buffer]).is_some()) {
                context.target.require_kernel(kernel)?;
                Variants::ByShifts(Mutex::new(None))
            } else {
                let mut plan = context.plan(kernel, context.target, true)?;
                trial = Trial::new(&context, kernel, &plan);
                if let Some(tuned) = trial.as_ref().and_then(|trial| trial.remembered(&context)) {
                    (plan, trial) = (context.plan(kernel, tuned, true)?, None);
                }
                let aligned = Compiled::new(&context, plan, kernel.buffers.len())?;
                Variants::ByAlignment(ByAlignment::new(aligned))
            };
        let shifts = shifted().filter_map(|access| access.shift).collect();
        Ok(PreparedKernel {
            context,
            kernel: kernel.clone(),
            check: LaunchCheck::of(kernel),
            shifts,
            plans,
            trial,
        })
    }
}

/// A kernel with the shifts of one launch added to its offsets, so that the pages it touches are
/// known.
pub fn with_shifts(kernel: &Kernel, params: &[Scalar]) -> Kernel {
    let mut kernel = kernel.clone();
    kernel.for_each_access(|access| {
        access.map.offset += access.shift_in(params);
        access.shift = None;
    });
    kernel
}

impl Launch for PreparedKernel {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let PreparedKernel { context, kernel, .. } = self;
        context.device.check_process()?;
        self.check.verify(buffers, params)?;

        let shifts = self.shifts.iter().map(|&param| params[param].to_i64());
        match &self.plans {
            Variants::ByAlignment(plans) => {
                let aligned = are_aligned(shifts, buffers);
                let usual =
                    plans.choose(aligned, || Compiled::of_kernel(context, kernel, false))?;
                let trial = self.trial.as_ref().filter(|_| aligned);
                let tuned = trial.and_then(|trial| trial.winner(context, kernel, buffers, params));
                tuned.unwrap_or(usual).run(context, buffers, params)
            }
            Variants::ByShifts(latest) => {
                let (mut latest, shifts) = (latest.lock(), Vec::from_iter(shifts));
                let compiled = match latest.take() {
                    Some((known, compiled)) if known == shifts => compiled,
                    _ => Compiled::of_kernel(context, &with_shifts(kernel, params), true)?,
                };
                latest.insert((shifts, compiled)).1.run(context, buffers, params)
            }
        }
    }

    fn bytes(&self) -> usize {
        let plans = match &self.plans {
            Variants::ByAlignment(plans) => plans.bytes(),
            Variants::ByShifts(_) => 0,
        };
        size_of::<Self>() + self.kernel.bytes() + self.check.bytes() + plans
    }
}

/// A scan, a sort, an FFT or a pass of attention.
pub struct PreparedRoutine {
    context: Arc<Context>,
    routine: Routine,
    plans: ByAlignment,
}

impl PreparedRoutine {
    pub fn new(context: Arc<Context>, routine: &Routine) -> Result<PreparedRoutine, BackendError> {
        let plans = ByAlignment::new(Compiled::of_routine(&context, routine, true)?);
        Ok(PreparedRoutine { context, routine: routine.clone(), plans })
    }
}

impl Launch for PreparedRoutine {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let PreparedRoutine { context, routine, plans } = self;
        context.device.check_process()?;
        match routine {
            Routine::Attention(attention) if attention.open => {
                let (closed, params) = attention.close(params);
                closed.verify().and_then(|()| closed.verify_launch(buffers, params))?;
            }
            _ => routine.verify_launch(buffers, params)?,
        }

        // Only attention has parameters: its scale, and then an offset for each input.
        let shifts = params.iter().skip(1).take(routine.inputs()).map(|shift| shift.to_i64());
        let compiled = plans.choose(are_aligned(shifts, buffers), || {
            Compiled::of_routine(context, routine, false)
        })?;
        compiled.run(context, buffers, params)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.plans.bytes()
    }
}
