//! Runs a user's own WGSL. Whatever could fail at a dispatch, and so stop the device, is checked
//! when it is prepared.

use std::sync::Arc;

use gradloom_kernel::{
    Access, BackendError, Buffer, BufferSpec, Builder, Custom, DType, Dispatch, IndexMap, Instr,
    Kernel, Kind, Launch, Port, Routine, Scalar,
};

use crate::device::context::Context;
use crate::device::launch::PreparedKernel;
use crate::device::memory::Pages;
use crate::device::pipelines::{Pipeline, Signature, Slot};
use crate::plan::MAX_SECONDS;
use crate::wgsl::Word;

/// Nothing says how long a user's dispatch takes. A submission holds at most 16.
const GUESSED_SECONDS: f64 = MAX_SECONDS / 16.0;

pub struct PreparedCustom {
    context: Arc<Context>,
    routine: Routine,
    /// A kernel for each output that fills it with zeros.
    clears: Vec<PreparedKernel>,
    /// The bytes bound of each buffer, so that `arrayLength` gives its length.
    sizes: Vec<usize>,
    words: Vec<Word>,
    dispatches: Vec<(Arc<Pipeline>, [u32; 3])>,
}

impl PreparedCustom {
    pub fn new(
        context: Arc<Context>,
        custom: &Arc<Custom>,
    ) -> Result<PreparedCustom, BackendError> {
        let shader = custom.shader.as_ref();
        let shader = shader.ok_or_else(|| custom.failure("the kernel has no WGSL source"))?;
        let routine = Routine::Custom(custom.clone());
        let specs = routine.buffers();
        check_limits(&context, custom, &specs, &shader.dispatches)
            .map_err(|e| custom.failure(e))?;

        let scalars = custom.scalars.iter().enumerate();
        let mut words: Vec<_> =
            scalars.map(|(at, &(_, dtype))| Word::Param(at, dtype, 0)).collect();
        words.resize(words.len().max(1).next_multiple_of(4), Word::Fixed(0));
        let slot = |(at, spec): (usize, &BufferSpec)| Slot {
            written: at >= custom.inputs.len(),
            least_bytes: spec.dtype.size().max(4),
        };
        let slots: Vec<_> = specs.iter().enumerate().map(slot).collect();
        let source = with_bindings(custom, &shader.source);
        let compile = |&Dispatch { entry, workgroups }: &Dispatch| {
            let signature = Signature { words: words.len(), slots: slots.clone() };
            let pipeline = context.pipelines.custom(&context.device, (&source, entry), signature);
            context.device.check()?;
            let failure =
                |why: String| custom.failure(format!("cannot compile `{entry}`: {}", why.trim()));
            Ok((pipeline.map_err(failure)?, workgroups))
        };
        let dispatches = shader.dispatches.iter().map(compile).collect::<Result<_, _>>()?;
        let outputs = specs[custom.inputs.len()..].iter();
        let clears = outputs.map(|&spec| PreparedKernel::new(context.clone(), &clear(spec)));
        Ok(PreparedCustom {
            clears: clears.collect::<Result<_, _>>()?,
            sizes: specs.iter().map(|s| (s.len * s.dtype.size()).next_multiple_of(4)).collect(),
            context,
            routine,
            words,
            dispatches,
        })
    }
}

fn check_limits(
    context: &Context,
    custom: &Custom,
    specs: &[BufferSpec],
    dispatches: &[Dispatch],
) -> Result<(), String> {
    let Context { target, device, .. } = context;
    if specs.len() > target.bindings {
        let (count, most) = (specs.len(), target.bindings);
        return Err(format!("it has {count} buffers, and this wgpu device binds at most {most}"));
    }
    for (&Port { name, dtype, len }, &spec) in custom.ports().zip(specs) {
        target.require_room(spec).map_err(|error| error.to_string())?;
        if target.page_len(spec).is_some() {
            return Err(format!(
                "`{name}` has {len} {dtype} elements, and one binding of this wgpu device holds \
                 at most {}: split the tensor",
                target.block_bytes / dtype.size(),
            ));
        }
    }
    let most = device.limits.max_compute_workgroups_per_dimension;
    match dispatches.iter().find(|dispatch| dispatch.workgroups.iter().any(|&n| n > most)) {
        Some(Dispatch { entry, workgroups }) => Err(format!(
            "`{entry}` has {workgroups:?} workgroups, and this wgpu device allows at most {most} \
             along an axis: spread them over more axes"
        )),
        None => Ok(()),
    }
}

/// The user's source, with its lines where they were, and then the declarations that it relies on.
fn with_bindings(custom: &Custom, source: &str) -> String {
    let uses_f64 = custom.ports().any(|port| port.dtype == DType::F64);
    let mut text = format!("{}{source}\n", if uses_f64 { "enable wgpu_f64; " } else { "" });
    if !custom.scalars.is_empty() {
        let fields = custom.scalars.iter().map(|(name, dtype)| format!("{name}: {dtype}"));
        text += &format!("struct GradloomScalars {{ {} }}\n", Vec::from_iter(fields).join(", "));
        text += "@group(0) @binding(0) var<uniform> scalars: GradloomScalars;\n";
    }
    for (at, Port { name, dtype, .. }) in custom.ports().enumerate() {
        let mode = if at < custom.inputs.len() { "read" } else { "read_write" };
        let element = match dtype {
            DType::I32 | DType::F32 | DType::F64 => dtype.to_string(),
            DType::I64 => "vec2<u32>".into(),
            _ => "u32".into(),
        };
        let slot = at + 1;
        text +=
            &format!("@group(0) @binding({slot}) var<storage, {mode}> {name}: array<{element}>;\n");
    }
    text
}

fn clear(spec: BufferSpec) -> Kernel {
    let (axes, strides) = if spec.len > 1 { (vec![spec.len], &[1][..]) } else { (vec![], &[][..]) };
    let mut builder = Builder::new(axes, Kind::Loop { outer: strides.len() });
    let (buffer, dtype) = (builder.buffer(spec.dtype, spec.len), spec.dtype.widened());
    let zero = builder.push(Instr::Const(Scalar::Int(0).cast(dtype), dtype));
    builder.store(Access::new(buffer, IndexMap::new(0, strides)), zero);
    builder.kernel
}

impl Launch for PreparedCustom {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.context.device.check_process()?;
        self.routine.verify_launch(buffers, params)?;
        for (clear, output) in self.clears.iter().zip(&buffers[self.routine.inputs()..]) {
            clear.launch(&[output], &[])?;
        }
        for (pipeline, grid) in &self.dispatches {
            let words = self.words.iter().map(|word| word.value(params));
            let blocks = buffers.iter().map(|buffer| buffer.memory::<Pages>().block(0));
            let sizes = self.sizes.iter().map(|&bytes| wgpu::BufferSize::new(bytes as u64));
            self.context.stream.dispatch(
                pipeline,
                words,
                blocks.zip(sizes),
                *grid,
                GUESSED_SECONDS,
            )?;
        }
        Ok(())
    }
}
