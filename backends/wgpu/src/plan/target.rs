//! What plans are fitted to: the type, the features and the limits of a device.

use gradloom_kernel::{BackendError, BufferSpec, DType, Kernel};
use wgpu::{DeviceType, Features};

use super::{MAX_COUNT, Speed, Tiling};
use crate::wgsl::{ShaderDispatch, Workarounds};

/// The most storage buffers that a shader binds, whatever the adapter allows. Metal has 31 slots
/// for these, the uniform buffer and some of its own.
const MAX_BINDINGS: usize = 24;

/// A square matrix that a subgroup holds and multiplies as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Matrices {
    pub size: usize,
    /// The most invocations in a subgroup, 8 or more. Two matrices have at least a quad for each.
    pub lanes: usize,
    /// Whether it can be loaded from an array of vectors, which only SPIR-V allows.
    pub from_vectors: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// Whether the adapter is a CPU, where barriers are slow and workgroup memory is no faster.
    pub software: bool,
    /// Whether shaders may use 64-bit integers.
    pub int64: bool,
    /// Whether shaders may use `f64`, whose bits only a 64-bit integer can reach.
    pub float64: bool,
    /// Whether shaders may use `f16`, and its conversions are exact.
    pub halves: bool,
    /// What the driver's arithmetic cannot be trusted with.
    pub workarounds: Workarounds,
    /// How many neighbouring invocations surely share a subgroup. It is 1 without that feature.
    pub lanes: usize,
    /// The cooperative matrices that multiply `f16` and add in `f32`, if there are any.
    pub matrices: Option<Matrices>,
    /// Whether those multiply `bf16` too.
    pub bfloats: bool,
    /// About how many invocations keep the adapter busy.
    pub invocations: usize,
    /// What the time of a dispatch is estimated from.
    pub speed: Speed,
    /// The most workgroup memory in a shader.
    pub workgroup_bytes: usize,
    /// The most invocations in a workgroup, at least 256.
    pub group_size: usize,
    /// The most storage buffers in a shader.
    pub bindings: usize,
    /// The bytes in the largest buffer that a shader can bind, in whole quads of any type.
    pub block_bytes: usize,
    /// A tiling for all contractions, in place of the one chosen by shape.
    pub tiling: Option<Tiling>,
}

impl Default for Target {
    /// An integrated GPU with WebGPU's default limits.
    fn default() -> Target {
        Target::within(&wgpu::Limits::default())
    }
}

impl Matrices {
    pub fn of(adapter: &wgpu::Adapter) -> Option<Matrices> {
        use wgpu::CooperativeScalarType::{F16, F32};
        let info = adapter.get_info();
        let is_usable = |kind: &wgpu::CooperativeMatrixProperties| {
            (kind.ab_type, kind.cr_type, kind.saturating_accumulation) == (F16, F32, false)
                && [kind.n_size, kind.k_size] == [kind.m_size; 2]
        };
        let kinds = adapter.cooperative_matrix_properties().into_iter().filter(is_usable);
        let size = kinds.map(|kind| kind.m_size as usize).max()?;
        // wgpu does not know the size of Metal's subgroups. Apple's GPUs have 32 invocations, and on
        // one with more the probe fails.
        let (lanes, from_vectors) = match info.backend {
            wgpu::Backend::Metal => (32, false),
            _ => (info.subgroup_max_size as usize, true),
        };
        (8..=size * size / 2).contains(&lanes).then_some(Matrices { size, lanes, from_vectors })
    }
}

impl Target {
    /// The optional features that plans or timings can use.
    pub const FEATURES: Features = Features::SHADER_F64
        .union(Features::SHADER_INT64)
        .union(Features::SHADER_F16)
        .union(Features::SUBGROUP)
        .union(Features::EXPERIMENTAL_COOPERATIVE_MATRIX)
        .union(Features::TIMESTAMP_QUERY);

    /// An integrated GPU with no optional features.
    fn within(limits: &wgpu::Limits) -> Target {
        let block_bytes = limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        Target {
            software: false,
            int64: false,
            float64: false,
            halves: false,
            workarounds: Workarounds::default(),
            lanes: 1,
            matrices: None,
            bfloats: false,
            invocations: 1 << 15,
            speed: Speed::of(DeviceType::IntegratedGpu),
            workgroup_bytes: limits.max_compute_workgroup_storage_size as usize,
            group_size: limits
                .max_compute_invocations_per_workgroup
                .min(limits.max_compute_workgroup_size_x) as usize,
            bindings: MAX_BINDINGS.min(limits.max_storage_buffers_per_shader_stage as usize),
            // Shaders compute byte offsets in 32 bits.
            block_bytes: block_bytes.min(u32::MAX.into()) as usize / 64 * 64,
            tiling: None,
        }
    }

    /// What a device that was opened on an adapter allows.
    pub fn of(adapter: &wgpu::Adapter, device: &wgpu::Device) -> Target {
        let (info, has) = (adapter.get_info(), |features| device.features().contains(features));
        let for_matrices =
            Features::EXPERIMENTAL_COOPERATIVE_MATRIX | Features::SHADER_F16 | Features::SUBGROUP;
        let target = Target {
            int64: has(Features::SHADER_INT64),
            float64: has(Features::SHADER_F64 | Features::SHADER_INT64),
            halves: has(Features::SHADER_F16),
            lanes: if has(Features::SUBGROUP) { info.subgroup_min_size as usize } else { 1 },
            matrices: Matrices::of(adapter).filter(|_| has(for_matrices)),
            ..Target::within(&device.limits())
        };
        // wgpu calls it a CPU, but it is there to show the host's share of a GPU's step.
        let is_noop = info.backend == wgpu::Backend::Noop;
        target.for_type(if is_noop { DeviceType::DiscreteGpu } else { info.device_type })
    }

    /// The same, with the plans for a type of adapter.
    pub fn for_type(self, kind: DeviceType) -> Target {
        let invocations = match kind {
            DeviceType::Cpu => 1 << 8,
            DeviceType::DiscreteGpu => 1 << 17,
            _ => 1 << 15,
        };
        Target { software: kind == DeviceType::Cpu, invocations, speed: Speed::of(kind), ..self }
    }

    /// The cooperative matrices for operands of a type, if there are any.
    pub fn matrices_of(self, dtype: DType) -> Option<Matrices> {
        self.matrices.filter(|_| dtype == DType::F16 || dtype == DType::BF16 && self.bfloats)
    }

    /// Whether a dispatch is within the limits.
    pub(super) fn allows(self, dispatch: &ShaderDispatch) -> bool {
        dispatch.bindings.len() <= self.bindings
            && dispatch.workgroup_bytes <= self.workgroup_bytes
            && dispatch.largest <= MAX_COUNT
    }

    pub fn with_tiling(self, tiling: Tiling) -> Target {
        Target { tiling: Some(tiling), ..self }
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
