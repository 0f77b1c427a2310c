//! The crate's tests. They sit inside it so that they can force the plans of other adapters.

mod adapters;
mod attention;
#[cfg(any(target_os = "linux", target_os = "windows"))]
mod bfloats;
mod catalog;
mod conformance;
mod durations;
mod kernels;
mod numbers;
mod pages;
mod probes;
mod resources;
mod routines;
mod scatters;
mod sizes;
mod sources;
mod submissions;
mod translation;
mod tuning;

use std::io::Write;
use std::sync::{Arc, LazyLock};

use crate::device::context::Context;
use crate::wgsl::Templates;
use crate::{Options, Wgpu};

/// The tests that need no adapter share these. Each that is found is checked by writing it again.
static TEMPLATES: LazyLock<Arc<Templates>> = LazyLock::new(Arc::default);

/// A backend of the test's own, or nothing, said aloud, where there is no adapter.
fn open(options: Options, change: impl FnOnce(&mut Context)) -> Option<Wgpu> {
    match Wgpu::new(options) {
        Ok(mut backend) => {
            change(Arc::get_mut(&mut backend.context).unwrap());
            Some(backend)
        }
        Err(error) => {
            assert!(std::env::var_os("GRADLOOM_REQUIRE_WGPU").is_none(), "{error}");
            leave_out(error);
            None
        }
    }
}

const DEFAULT_LIMITS: Options = Options { hardware_only: false, default_limits: true };

const CPU: wgpu::DeviceType = wgpu::DeviceType::Cpu;
const GPU: wgpu::DeviceType = wgpu::DeviceType::DiscreteGpu;

/// A backend that plans for a GPU with cooperative matrices, or nothing, said aloud, without them.
fn open_with_matrices() -> Option<Wgpu> {
    let backend =
        open(Options::default(), |context| context.target = context.target.for_type(GPU))?;
    if backend.context.target.matrices.is_none() {
        leave_out("the adapter has no cooperative matrices");
        return None;
    }
    Some(backend)
}

fn leave_out(reason: impl std::fmt::Display) {
    let thread = std::thread::current();
    let test = thread.name().unwrap_or("a wgpu test");
    // The harness captures `eprintln!`, but not this.
    writeln!(std::io::stderr(), "LEFT OUT: {test}: {reason}").unwrap();
}
