//! Opening WebGPU adapters.

use std::any::Any;

use gradloom_wgpu::{Options, Wgpu};

use crate::{
    device::{Device, settings},
    error::{Result, refusal},
};

pub(crate) fn backend_of(device: &Device) -> Result<&Wgpu> {
    let backend: &dyn Any = device.0.backend();
    backend.downcast_ref().ok_or_else(|| refusal!("the device is {device}, but must be wgpu"))
}

fn options(hardware_only: bool) -> Result<Options> {
    Ok(Options { hardware_only, default_limits: settings::default_wgpu_limits()? })
}

/// A device with the name that parses to its adapter.
fn device(backend: Wgpu) -> Result<Device> {
    let name = match backend.position() {
        None | Some(0) => "wgpu",
        Some(position) => format!("wgpu:{position}").leak(),
    };
    Device::with(name, backend)
}

pub(super) async fn open(adapter: Option<&str>) -> Result<Device> {
    device(Wgpu::open(adapter, options(false)?).await?)
}

/// A hardware GPU, if one can be opened. `best` is the best adapter's device, if that is open.
pub(super) async fn hardware(best: Option<Device>) -> Result<Option<Device>> {
    if let Some(best) = best {
        return Ok((!backend_of(&best)?.is_software()).then_some(best));
    }
    match Wgpu::open(None, options(true)?).await {
        Ok(backend) => device(backend).map(Some),
        Err(error) => {
            tracing::info!("the CPU is the best device, since {error}");
            Ok(None)
        }
    }
}

pub(super) fn has_stopped(device: &Device) -> bool {
    device.name().starts_with("wgpu") && backend_of(device).is_ok_and(Wgpu::has_stopped)
}

pub(super) fn adapters() -> Vec<String> {
    gradloom_wgpu::adapters().iter().map(ToString::to_string).collect()
}
