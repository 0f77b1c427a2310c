//! The WebGPU backend of gradloom: runs kernels as generated WGSL, on Vulkan, Metal, DX12 and in
//! browsers. It needs no optional feature, and works within WebGPU's default limits.
//!
//! Each part uses only those before it: `wgsl` writes shaders, `plan` turns a kernel into
//! dispatches, `device` compiles and submits them, and `backend` and `sharing` are the public face.

mod backend;
mod device;
mod plan;
mod sharing;
#[cfg(test)]
mod tests;
mod wgsl;

pub use backend::Wgpu;
pub use device::adapter::{AdapterReport, Options, adapters};
pub use wgpu;

/// A browser answers only asynchronously: nothing there can wait for the device.
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
