//! What plans are fitted to: the type, the features and the limits of a device.

use gradloom_kernel::{BackendError, BufferSpec, DType, Kernel};
use wgpu::Features;

use super::{MAX_COUNT, Tiling};

/// The most storage buffers that a shader binds, whatever the adapter allows. Metal has 31 slots
/// for these, the uniform buffer and some of its own.
const MAX_BINDINGS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// Whether the adapter is a CPU, where barriers are dear and workgroup memory is no faster.
    pub software: bool,
    /// Whether shaders may use 64-bit integers.
    pub int64: bool,
    /// Whether shaders may use `f64`, whose bits only a 64-bit integer can reach.
    pub float64: bool,
    /// The most storage buffers in a shader.
    pub bindings: usize,
    /// The bytes in the largest buffer that a shader can bind, in whole quads of any type.
    pub block_bytes: usize,
    /// A tiling for all contractions, in place of the one chosen by shape.
    pub tiling: Option<Tiling>,
}

impl Default for Target {
    /// A GPU with WebGPU's default limits.
    fn default() -> Target {
        Target::new(false, Features::empty(), &wgpu::Limits::default())
    }
}

impl Target {
    pub fn new(software: bool, features: Features, limits: &wgpu::Limits) -> Target {
        let block_bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        Target {
            software,
            int64: features.contains(Features::SHADER_INT64),
            float64: features.contains(Features::SHADER_F64 | Features::SHADER_INT64),
            bindings: MAX_BINDINGS.min(limits.max_storage_buffers_per_shader_stage as usize),
            // Shaders compute byte offsets in 32 bits.
            block_bytes: block_bytes.min(u32::MAX.into()) as usize / 64 * 64,
            tiling: None,
        }
    }

    /// About how many invocations keep the adapter busy.
    pub(super) fn invocations(self) -> usize {
        if self.software { 1 << 8 } else { 1 << 16 }
    }

    /// The size of the pages that hold a buffer too large for one binding.
    pub fn page_bytes(self) -> usize {
        1 << self.block_bytes.ilog2()
    }

    /// The elements in a page of a buffer, unless the whole buffer fits one binding.
    pub fn page_len(self, spec: BufferSpec) -> Option<usize> {
        let size = spec.dtype.size();
        (spec.len > self.block_bytes / size).then(|| self.page_bytes() / size)
    }

    fn require_type(self, dtype: DType) -> Result<(), BackendError> {
        if dtype == DType::F64 && !self.float64 {
            let message = "f64 needs the features SHADER_F64 and SHADER_INT64, and this wgpu \
                           device is without them: use f32, or the CPU device";
            return Err(BackendError::Unsupported(message.into()));
        }
        Ok(())
    }

    /// Refuses a buffer that the device cannot hold.
    pub fn require_room(self, spec: BufferSpec) -> Result<(), BackendError> {
        if spec.len > MAX_COUNT {
            return Err(BackendError::Unsupported(format!(
                "a buffer of {} {} elements is past the wgpu device's limit of {MAX_COUNT}: split \
                 the tensor, or use the CPU device",
                spec.len, spec.dtype,
            )));
        }
        self.require_type(spec.dtype)
    }

    /// Refuses a kernel whose buffers or registers the device cannot hold.
    pub fn require_kernel(self, kernel: &Kernel) -> Result<(), BackendError> {
        kernel.buffers.iter().try_for_each(|&spec| self.require_room(spec))?;
        kernel.types().into_iter().try_for_each(|dtype| self.require_type(dtype))
    }
}
