//! The WebGPU backend of gradloom: runs kernels as generated WGSL, on Vulkan, Metal, DX12 and in
//! browsers. It needs no optional feature, and works within WebGPU's default limits.

mod adapter;
mod backend;
mod bind_groups;
mod custom;
mod device;
mod late;
mod launch;
mod mapping;
mod memory;
mod pipelines;
mod plan;
mod probe;
mod sharing;
mod stream;
#[cfg(test)]
mod tests;
mod timer;
mod tuning;
mod wgsl;

pub use adapter::{AdapterReport, Options, adapters};
pub use backend::Wgpu;
pub use wgpu;

/// A browser answers only asynchronously: nothing there can wait for the device.
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
