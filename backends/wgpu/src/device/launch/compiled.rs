//! A plan with a pipeline for each of its dispatches, and the loop that records them.

use std::sync::Arc;

use gradloom_kernel::{BackendError, Buffer, BufferSpec, Kernel, Routine, Scalar};

use crate::device::context::Context;
use crate::device::memory::Pages;
use crate::device::pipelines::Pipeline;
use crate::plan::DispatchPlan;
use crate::wgsl::ShaderDispatch;

/// A plan with its pipelines.
pub struct Compiled {
    dispatches: Vec<(ShaderDispatch, Arc<Pipeline>)>,
    /// Each scratch buffer, with the last dispatch that uses it.
    scratch: Vec<(BufferSpec, usize)>,
}

impl Compiled {
    /// Compiles a plan whose launches bring its first `given` buffers.
    pub fn new(
        context: &Context,
        plan: DispatchPlan,
        given: usize,
    ) -> Result<Compiled, BackendError> {
        let mut last_uses = vec![0; plan.buffers.len()];
        for (number, dispatch) in plan.dispatches.iter().enumerate() {
            dispatch.bindings.iter().for_each(|binding| last_uses[binding.buffer] = number);
        }
        let compile = |mut dispatch: ShaderDispatch| {
            let pipeline = context.pipelines.generated(&context.device, &dispatch)?;
            // The text may be a second copy of the pipeline's.
            dispatch.source = pipeline.source().clone();
            Ok((dispatch, pipeline))
        };
        Ok(Compiled {
            dispatches: plan
                .dispatches
                .into_iter()
                .map(compile)
                .collect::<Result<_, BackendError>>()?,
            scratch: plan.buffers.into_iter().zip(last_uses).skip(given).collect(),
        })
    }

    pub fn of_kernel(
        context: &Context,
        kernel: &Kernel,
        aligned: bool,
    ) -> Result<Self, BackendError> {
        Compiled::new(context, context.plan(kernel, context.target, aligned)?, kernel.buffers.len())
    }

    pub fn of_routine(
        context: &Context,
        routine: &Routine,
        aligned: bool,
    ) -> Result<Self, BackendError> {
        let plan = DispatchPlan::of_routine(routine, context.target, aligned, &context.templates)?;
        Compiled::new(context, plan, routine.buffers().len())
    }

    /// About how much memory it owns, without its pipelines.
    pub fn bytes(&self) -> usize {
        let lists = |(dispatch, _): &(ShaderDispatch, _)| {
            size_of_val(&*dispatch.bindings) + size_of_val(&*dispatch.words)
        };
        let own = size_of_val(&*self.dispatches) + size_of_val(&*self.scratch);
        own + self.dispatches.iter().map(lists).sum::<usize>()
    }

    pub fn run(
        &self,
        context: &Context,
        buffers: &[&Buffer],
        params: &[Scalar],
    ) -> Result<(), BackendError> {
        let Context { device, pipelines, stream, .. } = context;
        let mut scratch: Vec<Option<Pages>> = self.scratch.iter().map(|_| None).collect();
        for (number, (dispatch, pipeline)) in self.dispatches.iter().enumerate() {
            let used = dispatch.bindings.iter().filter_map(|b| b.buffer.checked_sub(buffers.len()));
            for at in used.clone() {
                if scratch[at].is_none() {
                    scratch[at] = Some(context.take(self.scratch[at].0)?);
                }
            }
            let pages = |buffer: usize| match buffers.get(buffer) {
                Some(buffer) => buffer.memory::<Pages>(),
                None => scratch[buffer - buffers.len()].as_ref().expect("it has just been taken"),
            };
            let blocks = dispatch.bindings.iter().map(|b| (pages(b.buffer).block(b.page), None));
            let words = dispatch.words.iter().map(|word| word.value(params));
            pipelines.compile(device, pipeline)?;
            stream.dispatch(
                pipeline,
                words,
                blocks,
                context.grid(dispatch.groups),
                dispatch.seconds,
            )?;
            used.filter(|&at| self.scratch[at].1 == number).for_each(|at| scratch[at] = None);
        }
        Ok(())
    }
}
