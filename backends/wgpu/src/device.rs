//! An open device, with its errors turned from panics into values.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::task::{Context, Poll, Waker};

use gradloom_kernel::BackendError;

use crate::adapter::Options;
use crate::plan::Target;

pub struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The limits that the device was opened with.
    pub limits: wgpu::Limits,
    /// The first error that no scope caught. Work may have been dropped with it, so no result
    /// can be trusted afterwards.
    fault: Arc<OnceLock<String>>,
}

/// The answer of one of wgpu's futures, which outside a browser have it at once.
pub fn ready<T>(future: impl Future<Output = T>) -> Option<T> {
    match std::pin::pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => Some(answer),
        Poll::Pending => None,
    }
}

impl Device {
    pub async fn open(adapter: &wgpu::Adapter, options: Options) -> Result<Device, BackendError> {
        let limits = if options.default_limits { Default::default() } else { adapter.limits() };

        let features = if options.default_limits {
            Default::default()
        } else {
            adapter.features() & Target::FEATURES
        };
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("gradloom"),
            required_features: features,
            required_limits: limits.clone(),
            // SAFETY: the only experimental feature is cooperative matrices. Generated shaders use
            // a configuration that the adapter lists, in uniform control flow and within bounds.
            experimental_features: unsafe { wgpu::ExperimentalFeatures::enabled() },
            ..Default::default()
        };
        let (raw, queue) = adapter.request_device(&descriptor).await.map_err(|error| {
            BackendError::Unavailable(format!("cannot open {}: {error}", adapter.get_info().name))
        })?;
        let fault = Arc::new(OnceLock::new());
        let (uncaught, lost) = (fault.clone(), fault.clone());
        raw.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            _ = uncaught.set(error.to_string());
        }));
        raw.set_device_lost_callback(move |reason, message| {
            _ = lost.set(format!("it was lost ({reason:?}) {message}"));
        });
        Ok(Device { raw, queue, limits, fault })
    }

    /// Fails if the device ever has.
    pub fn check(&self) -> Result<(), BackendError> {
        self.fault.get().map_or(Ok(()), |fault| {
            Err(BackendError::Unavailable(format!(
                "the wgpu device has stopped working, and its tensors are gone; restart from a \
                 checkpoint. The cause: {}",
                fault.trim()
            )))
        })
    }

    /// Creates something whose failure leaves the device usable, and gives the error if it is
    /// invalid. A browser reports too late for this, and there using the thing becomes a fault.
    pub fn attempt<T>(&self, create: impl FnOnce(&wgpu::Device) -> T) -> (T, Option<wgpu::Error>) {
        use wgpu::ErrorFilter::{Internal, OutOfMemory, Validation};
        let scopes = [Internal, OutOfMemory, Validation].map(|f| self.raw.push_error_scope(f));
        let (created, mut error) = (create(&self.raw), None);
        for scope in scopes.into_iter().rev() {
            error = error.or(ready(scope.pop()).flatten());
        }
        (created, error)
    }

    /// A grid of at least this many workgroups.
    pub fn grid(&self, groups: usize) -> [u32; 3] {
        let rows = groups.div_ceil(self.limits.max_compute_workgroups_per_dimension as usize);
        [groups.div_ceil(rows) as u32, rows as u32, 1]
    }

    /// A buffer, or nothing if memory is short.
    pub fn buffer(&self, bytes: usize, usage: wgpu::BufferUsages) -> Option<wgpu::Buffer> {
        let size = bytes as u64;
        let buffer = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
        let (buffer, error) = self.attempt(|device| device.create_buffer(&buffer));
        error.is_none().then_some(buffer)
    }

    /// Blocks until a submission, or else every one, is done. A browser cannot block, and goes on.
    pub fn wait(&self, submission: Option<wgpu::SubmissionIndex>) -> Result<(), BackendError> {
        self.check()?;
        if !cfg!(target_arch = "wasm32") {
            let until = wgpu::PollType::Wait { submission_index: submission, timeout: None };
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
