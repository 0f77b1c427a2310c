//! Compiles shaders, and keeps the latest ones by their source.

use std::num::NonZeroUsize;

use gradloom_kernel::BackendError;
use lru::LruCache;
use rustc_hash::FxBuildHasher;

use crate::device::{Device, ready};
use crate::wgsl::Step;

/// A prepared kernel holds its own pipelines, so eviction never makes a steady loop compile.
const CAPACITY: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

#[derive(Clone)]
pub struct Pipeline {
    pub raw: wgpu::ComputePipeline,
    pub layout: wgpu::BindGroupLayout,
}

/// A storage binding.
#[derive(Clone, Copy)]
pub struct Slot {
    pub written: bool,
    /// What every launch binds at least, or 0. A shader that needs more does not compile.
    pub least_bytes: usize,
}

/// An entry point and its bindings, which the source determines.
pub struct Program<'a> {
    pub source: &'a str,
    pub entry: &'static str,
    /// The size of the uniform buffer, at binding 0.
    pub words: usize,
    /// The bindings from 1 on.
    pub slots: &'a [Slot],
}

/// Who wrote a shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Author {
    Backend,
    User,
}

pub struct Pipelines {
    cache: LruCache<(String, &'static str, Author), Pipeline, FxBuildHasher>,
    /// How many shaders have been compiled.
    pub compiled: u64,
}

impl Pipelines {
    pub fn new() -> Pipelines {
        Pipelines { cache: LruCache::with_hasher(CAPACITY, FxBuildHasher), compiled: 0 }
    }

    /// The pipeline for a step of a plan.
    pub fn generated(&mut self, device: &Device, step: &Step) -> Result<Pipeline, BackendError> {
        let slots = step.bindings.iter().map(|b| Slot { written: b.written, least_bytes: 0 });
        let slots = &Vec::from_iter(slots);
        let program =
            Program { source: &step.source, entry: "main", words: step.words.len(), slots };
        let pipeline = self.get(device, &program, Author::Backend);
        device.check()?;
        pipeline.map_err(|error| {
            BackendError::Unsupported(format!("the wgpu device cannot compile a kernel: {error}"))
        })
    }

    /// The pipeline for a user's shader, with all of WebGPU's checks.
    pub fn foreign(&mut self, device: &Device, program: &Program) -> Result<Pipeline, String> {
        self.get(device, program, Author::User)
    }

    fn get(
        &mut self,
        device: &Device,
        program: &Program,
        author: Author,
    ) -> Result<Pipeline, String> {
        let key = (program.source.to_owned(), program.entry, author);
        if let Some(pipeline) = self.cache.get(&key) {
            return Ok(pipeline.clone());
        }
        let (module, fault) = device.attempt(|device| module(device, program.source, author));
        if let Some(error) = fault {
            // The error only says that the module has the compiler's message.
            let messages = ready(module.get_compilation_info()).map_or(Vec::new(), |i| i.messages);
            let message = messages.into_iter().next().map(|message| message.message);
            return Err(message.unwrap_or_else(|| error.to_string()));
        }
        let (pipeline, fault) = device.attempt(|device| link(device, &module, program, author));
        if let Some(error) = fault {
            return Err(error.to_string());
        }
        self.compiled += 1;
        self.cache.put(key, pipeline.clone());
        Ok(pipeline)
    }
}

fn module(device: &wgpu::Device, source: &str, author: Author) -> wgpu::ShaderModule {
    let descriptor = wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    };
    if author == Author::User {
        return device.create_shader_module(descriptor);
    }
    let checks = wgpu::ShaderRuntimeChecks {
        force_loop_bounding: false,
        int_div_checks: false,
        ..wgpu::ShaderRuntimeChecks::checked()
    };
    // SAFETY: the source is the backend's. Each of its loops nears a bound that planning keeps
    // clear of overflow, and each integer divisor is a size or is kept above zero.
    unsafe { device.create_shader_module_trusted(descriptor, checks) }
}

fn link(
    device: &wgpu::Device,
    module: &wgpu::ShaderModule,
    program: &Program,
    author: Author,
) -> Pipeline {
    use wgpu::BufferBindingType::{Storage, Uniform};
    let storage = program.slots.iter().map(|s| (Storage { read_only: !s.written }, s.least_bytes));
    let entry = |((ty, least_bytes), binding)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer {
            ty,
            has_dynamic_offset: false,
            min_binding_size: wgpu::BufferSize::new(least_bytes as u64),
        },
        count: None,
    };
    let bindings = std::iter::once((Uniform, 4 * program.words)).chain(storage);
    let entries: Vec<_> = bindings.zip(0..).map(entry).collect();
    let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    });
    let pipeline_layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: None,
        bind_group_layouts: &[Some(&layout)],
        immediate_size: 0,
    });
    let raw = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: Some(&pipeline_layout),
        module,
        entry_point: Some(program.entry),
        compilation_options: wgpu::PipelineCompilationOptions {
            constants: &[],
            zero_initialize_workgroup_memory: author == Author::User,
        },
        cache: None,
    });
    Pipeline { raw, layout }
}
