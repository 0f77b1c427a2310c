//! Ends each submission by writing its serial number, so that a read can tell that none was lost.
//!
//! On Metal, wgpu reports work that the system has killed as done (wgpu's issue 9545). There each
//! pass is a command buffer of its own, which can die alone. So the number is written by a dispatch
//! in the same pass as the work, and comes from the same staged writes as the uploads.

use gradloom_kernel::BackendError;
use wgpu::BufferUsages;

use crate::device::Device;

/// A number is written only after the one before it, so later submissions cannot hide a gap.
const SOURCE: &str = "
@group(0) @binding(0) var<uniform> serial: vec4<u32>;
@group(0) @binding(1) var<storage, read_write> latest: u32;

@compute @workgroup_size(1)
fn main() {
  if (latest + 1u == serial.x) {
    latest = serial.x;
  }
}";

pub struct Stamp {
    /// The serial number up to which every submission has run.
    pub latest: wgpu::Buffer,
    pipeline: wgpu::ComputePipeline,
    bindings: wgpu::BindGroup,
}

impl Stamp {
    /// The first word of `uniforms` must hold each submission's number.
    pub fn new(device: &Device, uniforms: &wgpu::Buffer) -> Result<Stamp, BackendError> {
        let latest = device.buffer(4, BufferUsages::STORAGE | BufferUsages::COPY_SRC);
        let latest = latest.ok_or(BackendError::OutOfMemory(4))?;
        let ((pipeline, bindings), error) = device.attempt(|device| {
            let source = wgpu::ShaderSource::Wgsl(SOURCE.into());
            let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: None,
                layout: None,
                module: &device
                    .create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
                entry_point: None,
                compilation_options: Default::default(),
                cache: None,
            });
            let entry = |binding, buffer, bytes| wgpu::BindGroupEntry {
                binding,
                resource: wgpu::BindingResource::Buffer(wgpu::BufferBinding {
                    buffer,
                    offset: 0,
                    size: wgpu::BufferSize::new(bytes),
                }),
            };
            let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipeline.get_bind_group_layout(0),
                entries: &[entry(0, uniforms, 16), entry(1, &latest, 4)],
            });
            (pipeline, bindings)
        });
        match error {
            Some(error) => Err(device.fail(error.to_string())),
            None => Ok(Stamp { latest, pipeline, bindings }),
        }
    }

    pub fn write(&self, pass: &mut wgpu::ComputePass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.dispatch_workgroups(1, 1, 1);
    }
}

/// Stops the device unless the number that a read has brought back is that of its submission.
pub fn check(device: &Device, found: u32, expected: u32) -> Result<(), BackendError> {
    if found == expected || device.raw.adapter_info().backend == wgpu::Backend::Noop {
        return Ok(());
    }
    Err(device.fail(format!(
        "the system dropped some of its work (the GPU confirmed submission {found}, not \
         {expected}), as it may when the GPU is busy for too long or short of memory, so use a \
         smaller batch, or close other programs that use the GPU"
    )))
}
