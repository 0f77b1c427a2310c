//! The environment variables. They are read here and nowhere else.

use std::{env, fs::File, io::Read, num::NonZeroUsize, path::Path, sync::Arc};

use gradloom_kernel::DeviceKind;
use gradloom_runtime::policy::{self, Policy, learned::Learned};

use crate::{
    device::Device,
    error::{Error, Result, refusal},
};

fn read<T>(name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    let text = env::var_os(name).filter(|text| !text.is_empty());
    text.map(|text| parse(&text.to_string_lossy()).map_err(|error| error.about(name))).transpose()
}

pub(crate) fn device() -> Result<Option<Device>> {
    read("GRADLOOM_DEVICE", str::parse)
}

/// A built-in policy, or the one in a file whose name ends in `.json`.
pub(crate) fn policy_named(name: &str, kind: DeviceKind) -> Result<Arc<dyn Policy>> {
    if name.to_ascii_lowercase().ends_with(".json") {
        return Ok(Arc::new(policy_file(name.as_ref())?));
    }
    policy::named(name, kind).ok_or_else(|| {
        let names = policy::NAMES.join(", ");
        refusal!("unknown policy `{name}`: expected one of {names}, or a .json file")
    })
}

/// The learned policy in a file.
pub fn policy_file(path: &Path) -> Result<Learned> {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::file(path, format_args!("cannot be read: {error}")))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::file(path, "it is not a policy file, which has at most a mebibyte"));
    }
    Learned::from_json(&String::from_utf8_lossy(&bytes)).map_err(|cause| Error::file(path, cause))
}

pub(crate) fn policy(kind: DeviceKind) -> Result<Arc<dyn Policy>> {
    // An error names the variable, so that of a file is nested in it.
    let named =
        |name: &str| policy_named(name, kind).map_err(|error| Error::new(error.kind(), error));
    read("GRADLOOM_POLICY", named)?.map_or_else(|| named(policy::default_name(kind)), Ok)
}

pub(crate) fn threads() -> Result<Option<usize>> {
    const MOST: usize = 1024;
    read("GRADLOOM_THREADS", |text| {
        let threads = text.parse().ok().map(NonZeroUsize::get).filter(|&threads| threads <= MOST);
        threads.ok_or_else(|| refusal!("`{text}` is not a number of threads from 1 to {MOST}"))
    })
}

/// Whether wgpu is held to WebGPU's default limits, with no optional feature.
#[cfg(feature = "wgpu")]
pub(crate) fn default_wgpu_limits() -> Result<bool> {
    let limits = read("GRADLOOM_WGPU_LIMITS", |text| match text {
        "default" | "adapter" => Ok(text == "default"),
        _ => Err(refusal!("`{text}` is neither `default` nor `adapter`")),
    });
    Ok(limits?.unwrap_or(false))
}

/// Whether tests fail, rather than go on, if there is no wgpu adapter.
pub(crate) fn requires_wgpu() -> bool {
    std::env::var_os("GRADLOOM_REQUIRE_WGPU").is_some()
}
