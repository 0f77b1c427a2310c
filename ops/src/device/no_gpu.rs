//! What stands for `gpu.rs` in a build without the `wgpu` feature.

use crate::{
    device::Device,
    error::{Error, ErrorKind, Result},
};

pub(super) async fn open(_: Option<&str>) -> Result<Device> {
    Err(Error::new(ErrorKind::Device, "this build of gradloom lacks its `wgpu` feature"))
}

pub(super) async fn hardware(_: Option<Device>) -> Result<Option<Device>> {
    Ok(None)
}

pub(super) fn has_stopped(_: &Device) -> bool {
    false
}

pub(super) fn adapters() -> Vec<String> {
    Vec::new()
}
