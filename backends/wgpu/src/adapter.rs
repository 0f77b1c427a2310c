//! Finds adapters, describes them, and chooses one.

use std::{fmt, sync::LazyLock};

use gradloom_kernel::BackendError;
use wgpu::{Adapter, AdapterInfo, DeviceType, Features};

/// How to choose and set up an adapter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Refuses an adapter that runs on the CPU, such as lavapipe.
    pub hardware_only: bool,
    /// Keeps to WebGPU's default limits and no optional features, as a browser may.
    pub default_limits: bool,
}

/// One instance serves the process, so drivers are loaded once. Validation layers are slow, and
/// so are off unless wgpu's own `WGPU_VALIDATION` asks for them.
static INSTANCE: LazyLock<Option<wgpu::Instance>> = LazyLock::new(|| {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.flags = wgpu::InstanceFlags::empty();
    // With no API for this platform, wgpu would panic.
    let possible = !wgpu::Instance::enabled_backend_features().is_empty();
    possible.then(|| wgpu::Instance::new(descriptor.with_env()))
});

pub(crate) fn is_software(info: &AdapterInfo) -> bool {
    info.device_type == DeviceType::Cpu
}

/// The fastest adapter that the options allow.
pub(crate) async fn choose(options: Options) -> Result<Adapter, BackendError> {
    let wanted = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        ..Default::default()
    };
    let adapter = match &*INSTANCE {
        Some(instance) => instance.request_adapter(&wanted).await.ok(),
        None => None,
    };
    let adapter = adapter.ok_or_else(|| {
        BackendError::Unavailable(
            "no WebGPU adapter was found: install your GPU's driver for Vulkan, Metal or DX12 (on \
             Debian and Ubuntu, `mesa-vulkan-drivers`, which also runs without a GPU), or use a \
             browser that has WebGPU"
                .into(),
        )
    })?;
    let info = adapter.get_info();
    if options.hardware_only && is_software(&info) {
        return Err(BackendError::Unavailable(format!(
            "no hardware GPU was found, only the software adapter {}: install your GPU's driver \
             for Vulkan, Metal or DX12",
            info.name
        )));
    }
    Ok(adapter)
}

/// An adapter's name, type, API, features and limits, as a few lines of text.
#[derive(Clone, Debug)]
pub struct AdapterReport {
    info: AdapterInfo,
    features: Features,
    limits: wgpu::Limits,
}

/// Every adapter of this machine. A browser lists none, since it answers only asynchronously.
pub fn adapters() -> Vec<AdapterReport> {
    let instance = INSTANCE.as_ref().filter(|_| !cfg!(target_arch = "wasm32"));
    let all = instance.map(|i| pollster::block_on(i.enumerate_adapters(wgpu::Backends::all())));
    let report = |adapter: Adapter| AdapterReport {
        info: adapter.get_info(),
        features: adapter.features(),
        limits: adapter.limits(),
    };
    all.into_iter().flatten().map(report).collect()
}

/// An adapter in one line.
pub(crate) fn headline(info: &AdapterInfo) -> String {
    let kind = match info.device_type {
        DeviceType::DiscreteGpu => "discrete GPU",
        DeviceType::IntegratedGpu => "integrated GPU",
        DeviceType::VirtualGpu => "virtual GPU",
        DeviceType::Cpu => "software",
        DeviceType::Other => "unknown type",
    };
    format!("{}, {kind}, {:?}", info.name, info.backend)
}

impl fmt::Display for AdapterReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let AdapterReport { info, features, limits } = self;
        let relevant = [
            (Features::SHADER_F16, "f16"),
            (Features::SHADER_F64, "f64"),
            (Features::SHADER_INT64, "i64"),
            (Features::SUBGROUP, "subgroups"),
            (Features::EXPERIMENTAL_COOPERATIVE_MATRIX, "cooperative matrices"),
        ];
        let offered = relevant.iter().filter(|(feature, _)| features.contains(*feature));
        let offered = Vec::from_iter(offered.map(|(_, name)| *name)).join(", ");
        writeln!(f, "{}", headline(info))?;
        writeln!(f, "  driver: {} {}", info.driver, info.driver_info)?;
        writeln!(f, "  offers: {}", if offered.is_empty() { "no features" } else { &offered })?;
        write!(
            f,
            "  limits: {} buffers of {} MiB a kernel, {} invocations and {} KiB a workgroup",
            limits.max_storage_buffers_per_shader_stage,
            limits.max_storage_buffer_binding_size.min(limits.max_buffer_size) >> 20,
            limits.max_compute_invocations_per_workgroup,
            limits.max_compute_workgroup_storage_size >> 10,
        )
    }
}
