//! A kernel with its pipelines, ready to be dispatched.

use std::sync::{Arc, OnceLock};

use gradloom_kernel::{BackendError, Buffer, BufferSpec, Kernel, Launch, Pooled, Scalar};

use crate::backend::Shared;
use crate::memory::{self, Block};
use crate::pipelines::Pipeline;
use crate::plan::Plan;
use crate::wgsl::Step;

struct Compiled {
    scratch: Vec<BufferSpec>,
    steps: Vec<(Step, Pipeline)>,
}

impl Compiled {
    fn new(shared: &Shared, kernel: &Kernel, aligned_shifts: bool) -> Result<Self, BackendError> {
        let plan = Plan::new(kernel, shared.target, aligned_shifts)?;
        for &spec in &plan.buffers {
            memory::bytes_of(&shared.device, spec)?;
        }
        let compile = |mut step: Step| {
            let pipeline = shared.pipelines.lock().get(&shared.device, &step)?;
            step.source = String::new();
            Ok((step, pipeline))
        };
        Ok(Compiled {
            scratch: plan.buffers[kernel.buffers.len()..].to_vec(),
            steps: plan.steps.into_iter().map(compile).collect::<Result<_, BackendError>>()?,
        })
    }
}

pub struct Prepared {
    shared: Arc<Shared>,
    kernel: Kernel,
    /// The parameters that shift accesses.
    shifts: Vec<usize>,
    /// For launches whose shifts are all multiples of 4, which can load quads.
    aligned: Compiled,
    /// For the others, compiled at the first of them.
    unaligned: OnceLock<Result<Compiled, BackendError>>,
}

impl Prepared {
    pub fn new(shared: Arc<Shared>, kernel: &Kernel) -> Result<Prepared, BackendError> {
        kernel.verify()?;
        Ok(Prepared {
            aligned: Compiled::new(&shared, kernel, true)?,
            unaligned: OnceLock::new(),
            shifts: kernel.reads().chain(kernel.writes()).filter_map(|a| a.shift).collect(),
            kernel: kernel.clone(),
            shared,
        })
    }
}

impl Launch for Prepared {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.kernel.verify_launch(buffers, params)?;
        let Shared { device, memory, stream, .. } = &*self.shared;
        let compiled = if self.shifts.iter().all(|&param| params[param].to_i64() % 4 == 0) {
            &self.aligned
        } else {
            let compile = || Compiled::new(&self.shared, &self.kernel, false);
            self.unaligned.get_or_init(compile).as_ref().map_err(Clone::clone)?
        };
        let scratch = compiled.scratch.iter().map(|&spec| memory.take(device, spec));
        let scratch = scratch.collect::<Result<Vec<_>, _>>()?;
        let block = |buffer: usize| -> &Block {
            match buffers.get(buffer) {
                Some(buffer) => buffer.memory::<Pooled<Block>>(),
                None => &scratch[buffer - buffers.len()],
            }
        };
        let mut stream = stream.lock();
        for (step, pipeline) in &compiled.steps {
            let words = step.words.iter().map(|word| word.value(params));
            let blocks = step.bindings.iter().map(|binding| block(binding.buffer));
            stream.dispatch(device, pipeline, words, blocks, step.groups)?;
        }
        Ok(())
    }
}
