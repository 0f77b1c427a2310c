//! Finds adapters, describes them, and chooses one.

use std::{fmt, sync::LazyLock};

use gradloom_kernel::{
    BackendError,
    fork::{Mutex, Process},
};
use wgpu::{Adapter, AdapterInfo, DeviceType, Features};

use crate::IN_BROWSER;
use crate::device::{Device, hlsl_compiler};
use crate::plan::Target;
use crate::wgsl::Workarounds;

const ADVICE: &str = if IN_BROWSER {
    "use a browser with WebGPU turned on, and serve the page over HTTPS or from localhost; or use \
     the CPU device"
} else {
    "install your GPU's driver for Vulkan, Metal or DX12 (on Debian and Ubuntu, \
     `mesa-vulkan-drivers`, which also runs without a GPU), or use the CPU device"
};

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
    descriptor.flags = wgpu::InstanceFlags::DISCARD_HAL_LABELS;
    descriptor.backend_options.noop.limits = Some(wgpu::Limits {
        max_storage_buffers_per_shader_stage: 32,
        max_compute_workgroup_storage_size: 48 << 10,
        ..Default::default()
    });
    // With no API for this platform, wgpu would panic.
    let possible = !wgpu::Instance::enabled_backend_features().is_empty();
    let mut descriptor = descriptor.with_env();
    descriptor.backend_options.dx12.shader_compiler = hlsl_compiler::CHOSEN.clone();
    possible.then(|| wgpu::Instance::new(descriptor))
});

/// The process that first asked for the instance, and so has the threads of its drivers.
static OWNER: Mutex<Option<Process>> = Mutex::new(None);

/// Fails unless the drivers that `owner` has loaded are this process's.
pub(crate) fn check_process(owner: Process) -> Result<(), BackendError> {
    if owner.is_current() {
        return Ok(());
    }
    Err(BackendError::Unavailable(
        "this process was forked from one that had used wgpu, and a GPU's driver does not survive \
         a fork: use the CPU device here, or start a new process, as the `spawn` method of \
         Python's multiprocessing does"
            .into(),
    ))
}

pub(crate) fn is_software(info: &AdapterInfo) -> bool {
    info.device_type == DeviceType::Cpu
}

/// Every adapter, the fastest type first. A browser offers only one.
async fn all() -> Result<Vec<Adapter>, BackendError> {
    check_process(*OWNER.lock().get_or_insert_with(Process::current))?;
    let Some(instance) = &*INSTANCE else { return Ok(Vec::new()) };
    if IN_BROWSER {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        return Ok(Vec::from_iter(instance.request_adapter(&wanted).await));
    }
    let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type));
    Ok(adapters)
}

fn rank(kind: DeviceType) -> u8 {
    match kind {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::Other => 2,
        DeviceType::VirtualGpu => 3,
        DeviceType::Cpu => 4,
    }
}

/// The adapters to try in turn, each with its position among all.
pub(crate) async fn choose(
    wanted: Option<&str>,
    options: Options,
) -> Result<Vec<(usize, Adapter)>, BackendError> {
    let adapters = all().await?;
    let infos = Vec::from_iter(adapters.iter().map(Adapter::get_info));
    let positions = select(&infos, wanted, options).map_err(BackendError::Unavailable)?;
    Ok(positions.into_iter().map(|position| (position, adapters[position].clone())).collect())
}

/// The positions of the adapters that `wanted` names, or why there is none. A number of one or two
/// digits is a position, and any other text is part of a headline. A software adapter never stands
/// in for a GPU that cannot be opened.
pub(crate) fn select(
    infos: &[AdapterInfo],
    wanted: Option<&str>,
    options: Options,
) -> Result<Vec<usize>, String> {
    if infos.is_empty() {
        return Err(format!("no WebGPU adapter was found: {ADVICE}"));
    }
    let text = wanted.unwrap_or_default();
    let is_wanted = |&position: &usize| match text.parse::<usize>() {
        Ok(number) if text.len() <= 2 => number == position,
        _ => headline(&infos[position]).to_lowercase().contains(&text.to_lowercase()),
    };
    let (software, hardware): (Vec<_>, Vec<_>) =
        (0..infos.len()).filter(is_wanted).partition(|&position| is_software(&infos[position]));
    match software.first() {
        _ if !hardware.is_empty() => Ok(hardware),
        Some(&first) if options.hardware_only => Err(format!(
            "no hardware GPU was found, only the adapter {}: {ADVICE}",
            headline(&infos[first])
        )),
        Some(_) => Ok(software),
        None => {
            let names = infos.iter().enumerate();
            let names = names.map(|(at, info)| format!("`wgpu:{at}` ({})", headline(info)));
            let names = Vec::from_iter(names).join(", ");
            Err(format!("no WebGPU adapter matches `{text}`: choose among {names}"))
        }
    }
}

/// What a device's adapter says of itself. Most browsers give no name, but a vendor and a family.
pub(crate) fn info_of(device: &wgpu::Device) -> AdapterInfo {
    let info = device.adapter_info();
    #[cfg(target_arch = "wasm32")]
    if let Some(device) = device.as_webgpu().filter(|_| info.name.is_empty()) {
        let field = |object: &_, name: &str| js_sys::Reflect::get(object, &name.into()).ok();
        let details = field(device.as_ref(), "adapterInfo").unwrap_or_default();
        let words = ["vendor", "architecture"].map(|name| field(&details, name)?.as_string());
        let name = Vec::from_iter(words.into_iter().flatten()).join(" ").trim().into();
        return AdapterInfo { name, ..info };
    }
    info
}

/// An adapter's name, type, API, features and limits, as a few lines of text.
#[derive(Clone, Debug)]
pub struct AdapterReport {
    info: AdapterInfo,
    features: Features,
    limits: wgpu::Limits,
    /// The compiler of its shaders, where there was a choice.
    compiler: Option<String>,
}

/// The compiler for an adapter of our own instance.
fn compiler(info: &AdapterInfo) -> Option<String> {
    (info.backend == wgpu::Backend::Dx12).then(|| hlsl_compiler::describe(&hlsl_compiler::CHOSEN))
}

/// Every adapter, the fastest type first. A browser lists none, since it cannot be waited for.
pub fn adapters() -> Vec<AdapterReport> {
    let all = if IN_BROWSER { Vec::new() } else { pollster::block_on(all()).unwrap_or_default() };
    let report = |adapter: Adapter| AdapterReport {
        info: adapter.get_info(),
        features: adapter.features(),
        limits: adapter.limits(),
        compiler: compiler(&adapter.get_info()),
    };
    all.into_iter().map(report).collect()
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
    let name = if info.name.is_empty() { "an unnamed adapter" } else { &info.name };
    match (info.backend, info.device_type) {
        // A browser tells only whether it is software.
        (wgpu::Backend::BrowserWebGpu, DeviceType::Other) => format!("{name}, GPU"),
        (wgpu::Backend::BrowserWebGpu, _) => format!("{name}, {kind}"),
        (api, _) => format!("{name}, {kind}, {api:?}"),
    }
}

/// What an open device offers, and what its plans use of that after the probes.
pub(crate) fn details(title: &str, device: &Device, target: Target, faults: Workarounds) -> String {
    let (info, features, limits) =
        (info_of(&device.raw), device.raw.features(), device.raw.limits());
    let compiler = compiler(&info).filter(|_| !device.is_borrowed);
    let report = AdapterReport { info, features, limits, compiler }.to_string();
    let mut lines = vec![title.to_owned()];
    lines.extend(report.lines().skip(1).map(String::from));
    let used = [
        target.halves.then(|| "f16".into()),
        target.float64.then(|| "f64".into()),
        target.int64.then(|| "i64".into()),
        (target.lanes > 1).then(|| format!("subgroups of {}", target.lanes)),
        target.matrices.map(|it| format!("cooperative matrices of {0} × {0}", it.size)),
        target.matrices_of(gradloom_kernel::DType::BF16).map(|_| "those of bf16".into()),
    ];
    let used = Vec::<String>::from_iter(used.into_iter().flatten()).join(", ");
    lines.push(format!("  uses: {}", if used.is_empty() { "no features" } else { &used }));
    for (label, set) in [("works round", target.workarounds), ("still wrong", faults)] {
        let names = Vec::from_iter(set.names()).join(", ");
        lines.extend((!names.is_empty()).then(|| format!("  {label}: {names}")));
    }
    lines.join("\n")
}

impl fmt::Display for AdapterReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let AdapterReport { info, features, limits, compiler } = self;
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
        compiler.iter().try_for_each(|compiler| writeln!(f, "  compiler: {compiler}"))?;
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
