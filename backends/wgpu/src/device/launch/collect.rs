//! A [`Collect`], as dispatches of the one shader that all of them share.

use std::sync::Arc;

use gradloom_kernel::{BackendError, Buffer, Collect, Launch, Routine, Scalar};

use crate::device::context::Context;
use crate::device::memory::Pages;
use crate::device::pipelines::Pipeline;
use crate::plan::Copies;

pub struct PreparedCollect {
    context: Arc<Context>,
    routine: Routine,
    pipeline: Arc<Pipeline>,
    dispatches: Vec<Copies>,
}

impl PreparedCollect {
    pub fn new(context: Arc<Context>, collect: &Arc<Collect>) -> Result<Self, BackendError> {
        let Context { device, target, pipelines, collect_pipeline, .. } = &*context;
        let routine = Routine::Collect(collect.clone());
        routine.buffers().into_iter().try_for_each(|spec| target.require_room(spec))?;
        let generate = || pipelines.generated(device, &Copies::shader(*target));
        let pipeline = collect_pipeline.get_or_init(generate).clone()?;
        Ok(PreparedCollect { dispatches: Copies::of(collect, *target), context, routine, pipeline })
    }
}

impl Launch for PreparedCollect {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        let Context { device, pipelines, stream, target, .. } = &*self.context;
        device.check_process()?;
        self.routine.verify_launch(buffers, params)?;
        pipelines.compile(device, &self.pipeline)?;
        for copies in &self.dispatches {
            let block = |&(buffer, page): &(usize, usize)| {
                (buffers[buffer].memory::<Pages>().block(page), None)
            };
            let (blocks, grid) =
                (copies.pages.iter().map(block), self.context.grid(copies.groups()));
            stream.dispatch(
                &self.pipeline,
                copies.words(),
                blocks,
                grid,
                copies.seconds(*target),
            )?;
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.dispatches.iter().map(Copies::bytes).sum::<usize>()
    }
}
