//! Compiles shaders, and keeps the latest ones by their source.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use gradloom_kernel::fork::Mutex;
use gradloom_kernel::{BackendError, ByteCache, block_bytes};

use crate::device::{Device, ready};
use crate::wgsl::{ShaderDispatch, Source};

/// Room for about a thousand pipelines. A prepared kernel holds its own, so eviction never makes a
/// steady loop compile.
const PIPELINES_BUDGET: usize = 64 << 20;
const LAYOUTS_BUDGET: usize = 2 << 20;

/// Guesses at what wgpu and the driver keep: for a pipeline, for each byte of its source, and for a
/// layout.
const PIPELINE_BYTES: usize = 32 << 10;
const BYTES_PER_SOURCE_BYTE: usize = 4;
const LAYOUT_BYTES: usize = 2 << 10;

/// A storage binding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot {
    pub written: bool,
    /// What every launch binds at least. A shader that needs more does not compile.
    pub least_bytes: usize,
}

/// The bindings of a shader.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The size of the uniform buffer, at binding 0.
    pub words: usize,
    /// The bindings from 1 on.
    pub slots: Vec<Slot>,
}

/// What the shaders of one signature share.
#[derive(Clone)]
pub struct Layout {
    pub id: u64,
    pub bindings: wgpu::BindGroupLayout,
    pipeline: wgpu::PipelineLayout,
    /// The size of the uniform buffer.
    pub words: usize,
    /// A bit for each storage binding that is written.
    written: u64,
}

impl Layout {
    pub fn writes(&self, slot: usize) -> bool {
        self.written >> slot & 1 != 0
    }
}

/// Who wrote a shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Author {
    Backend,
    User,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Program {
    source: Source,
    entry: &'static str,
    author: Author,
    /// Whether its indices are clamped to their arrays.
    clamps: bool,
}

/// A shader, which is compiled when it or another is first needed.
pub struct Pipeline {
    pub layout: Layout,
    program: Program,
    compiled: OnceLock<Result<wgpu::ComputePipeline, String>>,
}

/// The shaders of a device.
pub struct Pipelines(Mutex<Known>);

struct Known {
    cache: ByteCache<Program, Arc<Pipeline>>,
    layouts: ByteCache<Signature, Layout>,
    uncompiled: Vec<Arc<Pipeline>>,
    count: u64,
}

impl Pipelines {
    pub fn new() -> Pipelines {
        Pipelines(Mutex::new(Known {
            cache: ByteCache::new(PIPELINES_BUDGET),
            layouts: ByteCache::new(LAYOUTS_BUDGET),
            uncompiled: Vec::new(),
            count: 0,
        }))
    }

    /// How many shaders there have been.
    pub fn count(&self) -> u64 {
        self.0.lock().count
    }

    pub fn bytes(&self) -> usize {
        let known = self.0.lock();
        known.cache.bytes() + known.layouts.bytes()
    }

    /// The pipeline for a dispatch of a plan.
    pub fn generated(
        &self,
        device: &Device,
        dispatch: &ShaderDispatch,
    ) -> Result<Arc<Pipeline>, BackendError> {
        // No block is smaller. Without a least size, wgpu checks each binding at each dispatch.
        let least_bytes = block_bytes(1).expect("a byte fits a block");
        let slots = dispatch.bindings.iter().map(|b| Slot { written: b.written, least_bytes });
        let signature = || Signature { words: dispatch.words.len(), slots: slots.collect() };
        // Clamps would keep the unrolled reads of a tile from sharing one address.
        let (source, clamps) = (dispatch.source.clone(), dispatch.workgroup_bytes == 0);
        let program = Program { source, entry: "main", author: Author::Backend, clamps };
        let pipeline = self.get(device, program, signature);
        device.check().map(|()| pipeline)
    }

    /// The compiled pipeline for a user's shader, with all of WebGPU's checks.
    pub fn custom(
        &self,
        device: &Device,
        (source, entry): (&str, &'static str),
        signature: Signature,
    ) -> Result<Arc<Pipeline>, String> {
        let program = Program { source: source.into(), entry, author: Author::User, clamps: true };
        let pipeline = self.get(device, program, || signature);
        pipeline.compile(device).clone().map(|_| pipeline)
    }

    fn get(
        &self,
        device: &Device,
        program: Program,
        signature: impl FnOnce() -> Signature,
    ) -> Arc<Pipeline> {
        let known = &mut *self.0.lock();
        if let Some(pipeline) = known.cache.get(&program) {
            return pipeline.clone();
        }
        let signature = signature();
        let layout = known.layouts.get(&signature).cloned().unwrap_or_else(|| {
            let layout = layout(&device.raw, &signature, known.count);
            known.layouts.insert(signature, layout.clone(), LAYOUT_BYTES);
            layout
        });
        let bytes = PIPELINE_BYTES + BYTES_PER_SOURCE_BYTE * program.source.len();
        let pipeline = Pipeline { layout, program, compiled: OnceLock::new() };
        let pipeline = Arc::new(pipeline);
        known.count += 1;
        known.cache.insert(pipeline.program.clone(), pipeline.clone(), bytes);
        if pipeline.program.author == Author::Backend {
            known.uncompiled.push(pipeline.clone());
        }
        pipeline
    }

    /// Compiles a pipeline, unless that has been done. A plan prepares all its kernels before it
    /// launches one, so the first launch compiles all of them in parallel.
    pub fn compile(&self, device: &Device, pipeline: &Pipeline) -> Result<(), BackendError> {
        if pipeline.compiled.get().is_none() {
            let next = || self.0.lock().uncompiled.pop();
            let compile_all = || std::iter::from_fn(next).for_each(|p| _ = p.compile(device));
            let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
            let threads = cores.min(self.0.lock().uncompiled.len());
            std::thread::scope(|scope| {
                // This thread does the share of any that cannot be started.
                (1..threads)
                    .for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, compile_all));
                compile_all();
            });
            device.check()?;
        }
        pipeline.compile(device).as_ref().map(drop).map_err(|error| {
            BackendError::Unsupported(format!("the wgpu device cannot compile a kernel: {error}"))
        })
    }
}

impl Pipeline {
    pub fn source(&self) -> &Source {
        &self.program.source
    }

    /// Its compiled form, which it must have.
    pub fn raw(&self) -> &wgpu::ComputePipeline {
        let compiled = self.compiled.get().and_then(|compiled| compiled.as_ref().ok());
        compiled.expect("a pipeline is compiled before it is dispatched")
    }

    fn compile(&self, device: &Device) -> &Result<wgpu::ComputePipeline, String> {
        self.compiled.get_or_init(|| {
            let program = &self.program;
            #[cfg(test)]
            let program = &device.miscompilations.iter().fold(program.clone(), |it, (from, to)| {
                Program { source: it.source.replace(from, to)[..].into(), ..it }
            });
            let (module, fault) = device.attempt(|device| module(device, program));
            if let Some(error) = fault {
                // The error only says that the module has the compiler's message.
                let messages =
                    ready(module.get_compilation_info()).map_or(Vec::new(), |i| i.messages);
                let message = messages.into_iter().next().map(|message| message.message);
                return Err(message.unwrap_or_else(|| error.to_string()));
            }
            let (pipeline, fault) = device.attempt(|device| self.link(device, &module));
            fault.map_or(Ok(pipeline), |error| Err(error.to_string()))
        })
    }

    fn link(&self, device: &wgpu::Device, module: &wgpu::ShaderModule) -> wgpu::ComputePipeline {
        device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: Some(&self.layout.pipeline),
            module,
            entry_point: Some(self.program.entry),
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[],
                zero_initialize_workgroup_memory: self.program.author == Author::User,
            },
            cache: None,
        })
    }
}

fn module(device: &wgpu::Device, program: &Program) -> wgpu::ShaderModule {
    #[cfg(any(target_os = "linux", target_os = "windows"))]
    if program.author == Author::Backend && program.source.contains(crate::wgsl::HAS_BFLOATS) {
        return super::bfloat::module(device, &program.source);
    }
    let source = wgpu::ShaderSource::Wgsl(program.source[..].into());
    let descriptor = wgpu::ShaderModuleDescriptor { label: None, source };
    if program.author == Author::User {
        return device.create_shader_module(descriptor);
    }
    let checks = wgpu::ShaderRuntimeChecks {
        bounds_checks: program.clamps,
        ..wgpu::ShaderRuntimeChecks::unchecked()
    };
    // SAFETY: the source is the backend's. Each of its loops nears a bound that planning keeps
    // clear of overflow, and each integer divisor is a size or is kept above zero. A launch is
    // verified to stay within its buffers, and indices that come from data are clamped.
    unsafe { device.create_shader_module_trusted(descriptor, checks) }
}

fn layout(device: &wgpu::Device, signature: &Signature, id: u64) -> Layout {
    use wgpu::BufferBindingType::{Storage, Uniform};
    let storage =
        signature.slots.iter().map(|s| (Storage { read_only: !s.written }, s.least_bytes));
    let entry = |((ty, least_bytes), binding)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer {
            ty,
            has_dynamic_offset: ty == Uniform,
            min_binding_size: wgpu::BufferSize::new(least_bytes as u64),
        },
        count: None,
    };
    let bindings = std::iter::once((Uniform, 4 * signature.words)).chain(storage);
    let entries: Vec<_> = bindings.zip(0..).map(entry).collect();
    let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    });
    let pipeline = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: None,
        bind_group_layouts: &[Some(&bindings)],
        immediate_size: 0,
    });
    let written = signature.slots.iter().rfold(0, |bits, it| bits << 1 | u64::from(it.written));
    Layout { id, bindings, pipeline, words: signature.words, written }
}
