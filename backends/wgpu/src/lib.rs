//! The WebGPU backend of gradloom: runs kernels as generated WGSL, on Vulkan, Metal, DX12 and in
//! browsers. It needs no optional feature, and works within WebGPU's default limits.

mod adapter;
mod backend;
mod custom;
mod device;
mod launch;
mod memory;
mod pipelines;
mod plan;
mod stream;
#[cfg(test)]
mod tests;
mod wgsl;

pub use adapter::{AdapterReport, Options, adapters};
pub use backend::Wgpu;
