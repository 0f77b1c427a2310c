//! Compiles shaders, and keeps the latest ones by their source.

use std::num::NonZeroUsize;

use gradloom_kernel::BackendError;
use lru::LruCache;
use rustc_hash::FxBuildHasher;

use crate::device::Device;
use crate::wgsl::Step;

/// A prepared kernel holds its own pipelines, so eviction never makes a steady loop compile.
const CAPACITY: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

#[derive(Clone)]
pub struct Pipeline {
    pub raw: wgpu::ComputePipeline,
    pub layout: wgpu::BindGroupLayout,
}

pub struct Pipelines {
    cache: LruCache<String, Pipeline, FxBuildHasher>,
    /// How many shaders have been compiled.
    pub compiled: u64,
}

impl Pipelines {
    pub fn new() -> Pipelines {
        Pipelines { cache: LruCache::with_hasher(CAPACITY, FxBuildHasher), compiled: 0 }
    }

    pub fn get(&mut self, device: &Device, step: &Step) -> Result<Pipeline, BackendError> {
        if let Some(pipeline) = self.cache.get(&step.source) {
            return Ok(pipeline.clone());
        }
        let pipeline = device.attempt(|device| compile(device, step));
        device.check()?;
        let pipeline = pipeline.map_err(|error| {
            BackendError::Unsupported(format!("the wgpu device cannot compile a kernel: {error}"))
        })?;
        self.compiled += 1;
        self.cache.put(step.source.clone(), pipeline.clone());
        Ok(pipeline)
    }
}

fn module(device: &wgpu::Device, source: &str) -> wgpu::ShaderModule {
    let descriptor = wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    };
    let checks = wgpu::ShaderRuntimeChecks {
        force_loop_bounding: false,
        int_div_checks: false,
        ..wgpu::ShaderRuntimeChecks::checked()
    };
    // SAFETY: the source is generated. Each of its loops counts up to a bound that planning keeps
    // clear of overflow, and each integer divisor is a size or is kept above zero.
    unsafe { device.create_shader_module_trusted(descriptor, checks) }
}

fn compile(device: &wgpu::Device, step: &Step) -> Pipeline {
    use wgpu::BufferBindingType::{Storage, Uniform};
    let storage = step.bindings.iter().map(|binding| Storage { read_only: !binding.written });
    let entry = |(ty, binding)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::COMPUTE,
        ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
        count: None,
    };
    let entries: Vec<_> = std::iter::once(Uniform).chain(storage).zip(0..).map(entry).collect();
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
        module: &module(device, &step.source),
        entry_point: Some("main"),
        compilation_options: wgpu::PipelineCompilationOptions {
            constants: &[],
            zero_initialize_workgroup_memory: false,
        },
        cache: None,
    });
    Pipeline { raw, layout }
}
