//! Opening and sharing devices, async reads, the limits of WebGPU, and forks.

mod adapters;
mod awaiting;
#[cfg(unix)]
mod fork;
#[cfg(feature = "wgpu")]
mod interop;
mod webgpu_rules;
