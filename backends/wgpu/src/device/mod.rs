//! Everything that calls wgpu: adapters, memory, pipelines, submission and tuning.
//!
//! This file has the open [`Device`], which turns wgpu's errors from panics into values.

pub mod adapter;
#[cfg(any(target_os = "linux", target_os = "windows"))]
pub mod bfloat;
mod block;
pub mod context;
mod deferred_errors;
pub mod hlsl_compiler;
pub mod launch;
mod mapping;
pub mod memory;
pub mod pipelines;
pub mod probe;
pub mod stream;
pub mod timer;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use gradloom_kernel::{BackendError, fork::Process};

use crate::IN_BROWSER;
use crate::device::adapter::{Options, check_process, headline};
use crate::device::deferred_errors::DeferredErrors;
use crate::plan::Target;

pub struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The limits that the device was opened with.
    pub limits: wgpu::Limits,
    /// Why the device has stopped. Work may have been dropped, so no result can be trusted afterwards.
    fault: Arc<OnceLock<String>>,
    /// The first error that no scope caught. It becomes the `fault`, unless a deferred error turns
    /// out to be its cause.
    uncaught: Arc<OnceLock<String>>,
    deferred: DeferredErrors,
    /// The process that opened it.
    process: Process,
    /// Whether the device is a user's, who keeps its handlers for errors and for its loss.
    pub is_borrowed: bool,
    /// Whether it was opened with cooperative matrices of `bf16`.
    pub has_bfloats: bool,
    /// Whether the host has a second core to submit on.
    pub has_spare_core: bool,
    /// Whether a thread may wait by spinning. A software adapter needs the cores itself.
    may_spin: bool,
    /// How many of the next buffers to refuse, as if memory were short.
    #[cfg(test)]
    pub refusals: parking_lot::Mutex<usize>,
    /// Text to replace in each shader, as a faulty compiler might.
    #[cfg(test)]
    pub miscompilations: Vec<(&'static str, &'static str)>,
}

/// Polls a future once. Outside a browser, wgpu's futures are ready at once.
pub fn ready<T>(future: impl Future<Output = T>) -> Option<T> {
    match std::pin::pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => Some(answer),
        Poll::Pending => None,
    }
}

fn cause(error: wgpu::Error) -> String {
    match error {
        wgpu::Error::OutOfMemory { .. } => {
            "it ran out of memory, so use a smaller model or a smaller batch".into()
        }
        _ => error.to_string(),
    }
}

fn stopped(cause: &str) -> BackendError {
    BackendError::Unavailable(format!(
        "the wgpu device has stopped working, and its tensors are gone; open a new one, and \
         restart from a checkpoint. The cause: {}",
        cause.trim()
    ))
}

/// The first limit on compute shaders that is lower than needed.
fn shortfall(given: &wgpu::Limits, needed: &wgpu::Limits) -> Option<String> {
    macro_rules! require {
        ($($limit:ident,)*) => {$(
            if given.$limit < needed.$limit {
                let (name, given, needed) = (stringify!($limit), given.$limit, needed.$limit);
                return Some(format!("`{name}` is {given}, but must be at least {needed}"));
            }
        )*};
    }
    require! {
        max_storage_buffers_per_shader_stage,
        max_storage_buffer_binding_size,
        max_buffer_size,
        max_dynamic_uniform_buffers_per_pipeline_layout,
        max_compute_invocations_per_workgroup,
        max_compute_workgroup_size_x,
        max_compute_workgroup_storage_size,
        max_compute_workgroups_per_dimension,
    }
    None
}

/// The limit that an adapter lacks to run every plan, if any. Plans adapt to its other limits, but
/// assume WebGPU's defaults for these three, and Vulkan lets an adapter offer half of each.
pub fn missing_limit(offered: &wgpu::Limits) -> Option<String> {
    let usual = wgpu::Limits::default();
    let needed = wgpu::Limits {
        max_storage_buffers_per_shader_stage: usual.max_storage_buffers_per_shader_stage,
        max_compute_invocations_per_workgroup: usual.max_compute_invocations_per_workgroup,
        max_compute_workgroup_size_x: usual.max_compute_workgroup_size_x,
        ..offered.clone()
    };
    shortfall(offered, &needed)
}

impl Device {
    pub async fn open(adapter: &wgpu::Adapter, options: Options) -> Result<Device, BackendError> {
        if let Some(shortfall) = missing_limit(&adapter.limits()) {
            return Err(BackendError::Unavailable(format!(
                "cannot use {}: its {shortfall}; choose another adapter, or use the CPU device",
                headline(&adapter.get_info())
            )));
        }
        let limits = if options.default_limits { Default::default() } else { adapter.limits() };
        let features = if options.default_limits {
            Default::default()
        } else {
            adapter.features() & Target::FEATURES
        };
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("gradloom"),
            required_features: features,
            required_limits: limits,
            // SAFETY: the only experimental feature is cooperative matrices. Generated shaders use
            // a configuration that the adapter lists, in uniform control flow and within bounds.
            experimental_features: unsafe { wgpu::ExperimentalFeatures::enabled() },
            ..Default::default()
        };
        #[cfg(any(target_os = "linux", target_os = "windows"))]
        if let Some((raw, queue)) = bfloat::open(adapter, &descriptor) {
            return Ok(Device { has_bfloats: true, ..Device::own(raw, queue) });
        }
        let (raw, queue) = adapter.request_device(&descriptor).await.map_err(|error| {
            BackendError::Unavailable(format!(
                "cannot open {}: {error}; update its driver, close other programs that use it, or \
                 choose another adapter",
                headline(&adapter.get_info())
            ))
        })?;
        Ok(Device::own(raw, queue))
    }

    fn own(raw: wgpu::Device, queue: wgpu::Queue) -> Device {
        let device = Device::new(raw, queue, false);
        let (uncaught, lost) = (device.uncaught.clone(), device.fault.clone());
        device.raw.on_uncaptured_error(Arc::new(move |error| _ = uncaught.set(cause(error))));
        device.raw.set_device_lost_callback(move |reason, message| {
            _ = lost.set(format!("it was lost ({reason:?}) {message}"));
        });
        device
    }

    /// A user's device, if it can do what WebGPU promises of compute shaders.
    pub fn borrow(raw: &wgpu::Device, queue: &wgpu::Queue) -> Result<Device, BackendError> {
        if let Some(shortfall) = shortfall(&raw.limits(), &wgpu::Limits::default()) {
            return Err(BackendError::Unsupported(format!(
                "the device's {shortfall}: request it with `wgpu::Limits::default()` or more"
            )));
        }
        Ok(Device::new(raw.clone(), queue.clone(), true))
    }

    fn new(raw: wgpu::Device, queue: wgpu::Queue, is_borrowed: bool) -> Device {
        let has_spare_core = std::thread::available_parallelism().is_ok_and(|it| it.get() > 1);
        Device {
            has_bfloats: false,
            has_spare_core,
            may_spin: has_spare_core && !adapter::is_software(&raw.adapter_info()),
            limits: raw.limits(),
            raw,
            queue,
            fault: Default::default(),
            uncaught: Default::default(),
            deferred: Default::default(),
            process: Process::current(),
            is_borrowed,
            #[cfg(test)]
            refusals: Default::default(),
            #[cfg(test)]
            miscompilations: Vec::new(),
        }
    }

    /// Stops the device for good, and gives the error for the first cause that did so.
    pub fn fail(&self, cause: String) -> BackendError {
        stopped(self.fault.get_or_init(|| cause))
    }

    /// Fails in a forked child, where a call of the driver could hang. It comes before each.
    pub fn check_process(&self) -> Result<(), BackendError> {
        check_process(self.process)
    }

    /// Fails if the device ever has.
    pub fn check(&self) -> Result<(), BackendError> {
        self.check_process()?;
        if let Some(uncaught) = self.uncaught.get()
            && self.deferred.collect(|error| _ = self.fail(cause(error)))
        {
            return Err(self.fail(uncaught.clone()));
        }
        self.fault.get().map_or(Ok(()), |cause| Err(stopped(cause)))
    }

    /// Like [`check`](Device::check), but first waits until a browser has reported on each
    /// [`attempt`](Device::attempt). Until then, data that was read may come from work that it
    /// dropped.
    pub async fn check_async(&self) -> Result<(), BackendError> {
        self.deferred.collect_all(|error| _ = self.fail(cause(error))).await;
        self.check()
    }

    /// Creates something whose failure leaves the device usable, and gives the error if it is
    /// invalid. A browser reports too late for this, and there the failure stops the device.
    pub fn attempt<T>(&self, create: impl FnOnce(&wgpu::Device) -> T) -> (T, Option<wgpu::Error>) {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        let scopes = [Internal, OutOfMemory, Validation].map(|f| self.raw.push_error_scope(f));
        let (created, mut error) = (create(&self.raw), None);
        for report in scopes.into_iter().rev().map(wgpu::ErrorScopeGuard::pop) {
            if IN_BROWSER {
                self.deferred.expect(Box::pin(report));
            } else {
                error = error.or(ready(report).flatten());
            }
        }
        self.deferred.collect(|error| _ = self.fail(cause(error)));
        (created, error)
    }

    /// A buffer, or nothing if memory is short.
    pub fn buffer(&self, bytes: usize, usage: wgpu::BufferUsages) -> Option<wgpu::Buffer> {
        #[cfg(test)]
        if let refusals @ 1.. = &mut *self.refusals.lock() {
            *refusals -= 1;
            return None;
        }
        let size = bytes as u64;
        let buffer = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        let (buffer, error) = self.attempt(|device| device.create_buffer(&buffer));
        error.is_none().then_some(buffer)
    }

    /// Keeps this thread awake until `is_done`, for at most `limit`. A thread that has gone to
    /// sleep answers tens of microseconds late.
    pub fn spin_until(&self, limit: Duration, mut is_done: impl FnMut() -> bool) {
        if self.may_spin {
            let start = Instant::now();
            while !is_done() && start.elapsed() < limit {
                std::thread::yield_now();
            }
        }
    }

    /// Blocks until a submission, or else every one, is done. A browser cannot block, and goes on.
    pub fn wait(&self, submission: Option<wgpu::SubmissionIndex>) -> Result<(), BackendError> {
        self.poll(wgpu::PollType::Wait { submission_index: submission, timeout: None })
    }

    /// Has wgpu call back for the work that is done.
    pub fn poll(&self, until: wgpu::PollType) -> Result<(), BackendError> {
        self.check()?;
        if !IN_BROWSER {
            // wgpu panics when it polls a device that has just been lost.
            match catch_unwind(AssertUnwindSafe(|| self.raw.poll(until))) {
                Ok(Ok(_)) => {}
                Ok(Err(error)) => _ = self.fault.set(error.to_string()),
                Err(_) => _ = self.fault.set("it was lost".into()),
            }
        }
        self.check()
    }
}
