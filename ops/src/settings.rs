//! The environment variables. They are read here and nowhere else.

use std::{env, num::NonZeroUsize, sync::Arc};

use gradloom_compiler::policy::{self, Heuristic, Policy};

use crate::{Result, error::refusal};

fn read<T>(name: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
    let text = env::var_os(name).filter(|text| !text.is_empty());
    text.map(|text| parse(&text.to_string_lossy()).map_err(|error| error.about(name))).transpose()
}

pub(crate) fn device() -> Result<Option<crate::Device>> {
    read("GRADLOOM_DEVICE", str::parse)
}

pub(crate) fn policy_named(name: &str) -> Result<Arc<dyn Policy>> {
    policy::named(name).ok_or_else(|| {
        refusal!("unknown policy `{name}`: expected one of {}", policy::NAMES.join(", "))
    })
}

pub(crate) fn policy() -> Result<Arc<dyn Policy>> {
    Ok(read("GRADLOOM_POLICY", policy_named)?.unwrap_or_else(|| Arc::new(Heuristic)))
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
