//! A kernel or a built-in routine with its pipelines, ready to be dispatched.

use std::sync::{Arc, OnceLock};

use gradloom_kernel::{BackendError, Buffer, BufferSpec, Kernel, Launch, Routine, Scalar};
use parking_lot::Mutex;
use smallvec::SmallVec;

use crate::backend::Shared;
use crate::memory::Pages;
use crate::pipelines::Pipeline;
use crate::plan::Plan;
use crate::tuning::Trial;
use crate::wgsl::Step;

/// A plan with its pipelines.
pub struct Compiled {
    steps: Vec<(Step, Arc<Pipeline>)>,
    /// Each scratch buffer, with the last step that uses it.
    scratch: Vec<(BufferSpec, usize)>,
}

impl Compiled {
    /// Compiles a plan whose launches bring its first `given` buffers.
    pub fn new(shared: &Shared, plan: Plan, given: usize) -> Result<Compiled, BackendError> {
        let mut last_uses = vec![0; plan.buffers.len()];
        for (number, step) in plan.steps.iter().enumerate() {
            step.bindings.iter().for_each(|binding| last_uses[binding.buffer] = number);
        }
        let compile = |mut step: Step| {
            let pipeline = shared.pipelines.generated(&shared.device, &step)?;
            step.source = String::new();
            Ok((step, pipeline))
        };
        Ok(Compiled {
            steps: plan.steps.into_iter().map(compile).collect::<Result<_, BackendError>>()?,
            scratch: plan.buffers.into_iter().zip(last_uses).skip(given).collect(),
        })
    }

    fn of_kernel(shared: &Shared, kernel: &Kernel, aligned: bool) -> Result<Self, BackendError> {
        Compiled::new(shared, Plan::new(kernel, shared.target, aligned)?, kernel.buffers.len())
    }

    fn of_routine(shared: &Shared, routine: &Routine, aligned: bool) -> Result<Self, BackendError> {
        let plan = Plan::of_routine(routine, shared.target, aligned)?;
        Compiled::new(shared, plan, routine.buffers().len())
    }

    pub fn run(
        &self,
        shared: &Shared,
        buffers: &[&Buffer],
        params: &[Scalar],
    ) -> Result<(), BackendError> {
        let Shared { device, pipelines, stream, .. } = shared;
        let mut scratch: Vec<Option<Pages>> = self.scratch.iter().map(|_| None).collect();
        for (number, (step, pipeline)) in self.steps.iter().enumerate() {
            let used = step.bindings.iter().filter_map(|b| b.buffer.checked_sub(buffers.len()));
            for at in used.clone() {
                if scratch[at].is_none() {
                    scratch[at] = Some(shared.take(self.scratch[at].0)?);
                }
            }
            let pages = |buffer: usize| match buffers.get(buffer) {
                Some(buffer) => buffer.memory::<Pages>(),
                None => scratch[buffer - buffers.len()].as_ref().expect("it has just been taken"),
            };
            let blocks: SmallVec<[_; 8]> =
                step.bindings.iter().map(|b| (pages(b.buffer).block(b.page), None)).collect();
            let words = step.words.iter().map(|word| word.value(params));
            let pipeline = (pipelines.compiled(device, pipeline)?, &pipeline.layout);
            stream.lock().dispatch(device, pipeline, words, &blocks, device.grid(step.groups))?;
            drop(blocks);
            used.filter(|&at| self.scratch[at].1 == number).for_each(|at| scratch[at] = None);
        }
        Ok(())
    }
}

/// The plans for work that shifts its accesses.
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

fn are_aligned(mut shifts: impl Iterator<Item = i64>) -> bool {
    shifts.all(|shift| shift % 4 == 0)
}

/// The plans of a kernel, which depend on the shifts of a launch.
enum Plans {
    ByAlignment(ByAlignment),
    /// The shifts decide which pages are touched. This is the plan for the latest ones.
    ByShifts(Mutex<Option<(Vec<i64>, Compiled)>>),
}

pub struct PreparedKernel {
    shared: Arc<Shared>,
    kernel: Kernel,
    /// The parameters that shift accesses.
    shifts: Vec<usize>,
    plans: Plans,
    trial: Option<Trial>,
}

impl PreparedKernel {
    pub fn new(shared: Arc<Shared>, kernel: &Kernel) -> Result<PreparedKernel, BackendError> {
        kernel.verify()?;
        let shifted = || kernel.reads().chain(kernel.writes()).filter(|a| a.shift.is_some());
        let mut trial = None;
        let plans = if shifted().any(|a| shared.target.page_len(kernel.buffers[a.buffer]).is_some())
        {
            shared.target.require_kernel(kernel)?;
            Plans::ByShifts(Mutex::new(None))
        } else {
            let mut plan = Plan::new(kernel, shared.target, true)?;
            trial = Trial::new(&shared, kernel, &plan);
            if let Some(tuned) = trial.as_ref().and_then(|trial| trial.remembered(shared.target)) {
                (plan, trial) = (Plan::new(kernel, tuned, true)?, None);
            }
            let aligned = Compiled::new(&shared, plan, kernel.buffers.len())?;
            Plans::ByAlignment(ByAlignment::new(aligned))
        };
        let shifts = shifted().filter_map(|access| access.shift).collect();
        Ok(PreparedKernel { shared, kernel: kernel.clone(), shifts, plans, trial })
    }
}

/// A kernel with the shifts of one launch added to its offsets.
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
        let PreparedKernel { shared, kernel, .. } = self;
        shared.device.check_process()?;
        kernel.verify_launch(buffers, params)?;

        let shifts = self.shifts.iter().map(|&param| params[param].to_i64());
        match &self.plans {
            Plans::ByAlignment(plans) => {
                let aligned = are_aligned(shifts);
                let usual = plans.choose(aligned, || Compiled::of_kernel(shared, kernel, false))?;
                let trial = self.trial.as_ref().filter(|_| aligned);
                let tuned = trial.and_then(|trial| trial.winner(shared, kernel, buffers, params));
                tuned.unwrap_or(usual).run(shared, buffers, params)
            }
            Plans::ByShifts(latest) => {
                let (mut latest, shifts) = (latest.lock(), Vec::from_iter(shifts));
                let compiled = match latest.take() {
                    Some((known, compiled)) if known == shifts => compiled,
                    _ => Compiled::of_kernel(shared, &with_shifts(kernel, params), true)?,
                };
                latest.insert((shifts, compiled)).1.run(shared, buffers, params)
            }
        }
    }
}

/// A scan, a sort, an FFT or a pass of attention.
pub struct PreparedRoutine {
    shared: Arc<Shared>,
    routine: Routine,
    plans: ByAlignment,
}

impl PreparedRoutine {
    pub fn new(shared: Arc<Shared>, routine: &Routine) -> Result<PreparedRoutine, BackendError> {
        let plans = ByAlignment::new(Compiled::of_routine(&shared, routine, true)?);
        Ok(PreparedRoutine { shared, routine: routine.clone(), plans })
    }
}

impl Launch for PreparedRoutine {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let PreparedRoutine { shared, routine, plans } = self;
        shared.device.check_process()?;
        match routine {
            Routine::Attention(attention) if attention.open => {
                let (closed, params) = attention.close(params);
                closed.verify().and_then(|()| closed.verify_launch(buffers, params))?;
            }
            _ => routine.verify_launch(buffers, params)?,
        }

        // Only attention has parameters: its scale, and then an offset for each input.
        let shifts = params.iter().skip(1).take(routine.inputs()).map(|shift| shift.to_i64());
        let compiled =
            plans.choose(are_aligned(shifts), || Compiled::of_routine(shared, routine, false))?;
        compiled.run(shared, buffers, params)
    }
}
