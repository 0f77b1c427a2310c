//! The state of an open device, which a backend shares with its prepared kernels.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use gradloom_kernel::{BackendError, Buffer, BufferSpec, Kernel};
use parking_lot::ReentrantMutex;

use crate::IN_BROWSER;
use crate::device::Device;
use crate::device::launch::tuning::Tuner;
use crate::device::memory::{Memory, Pages};
use crate::device::pipelines::{Pipeline, Pipelines};
use crate::device::stream::Stream;
use crate::plan::{DispatchPlan, Target};
use crate::wgsl::Templates;

/// A device with its memory pools, its compiled shaders and its queue of dispatches.
pub struct Context {
    pub device: Arc<Device>,
    pub target: Target,
    /// The most workgroups along an axis of a grid.
    pub max_groups: usize,
    pub memory: Memory,
    pub templates: Arc<Templates>,
    pub pipelines: Pipelines,
    /// The one shader of every `Collect`.
    pub collect_pipeline: OnceLock<Result<Arc<Pipeline>, BackendError>>,
    pub stream: Stream,
    /// Held while work is timed, since the stream has one timer.
    pub timing: ReentrantMutex<()>,
    pub tuner: Tuner,
    /// Whether the matrices of `bf16` have failed their probe, which runs before their first use.
    pub bfloats_failed: AtomicBool,
}

impl Context {
    /// Plans a verified kernel for the device, or for it with a tuned tiling.
    pub fn plan(
        &self,
        kernel: &Kernel,
        target: Target,
        aligned_shifts: bool,
    ) -> Result<DispatchPlan, BackendError> {
        let bfloats = target.bfloats && !self.bfloats_failed.load(Relaxed);
        DispatchPlan::new(kernel, Target { bfloats, ..target }, aligned_shifts, &self.templates)
    }

    /// A grid of at least this many workgroups.
    pub fn grid(&self, groups: usize) -> [u32; 3] {
        let rows = groups.div_ceil(self.max_groups);
        [groups.div_ceil(rows) as u32, rows as u32, 1]
    }

    /// The memory in its caches, other than the pools.
    pub fn cache_bytes(&self) -> usize {
        if self.device.check_process().is_err() {
            return 0;
        }
        let bind_groups = self.stream.cache_bytes();
        self.templates.bytes() + self.pipelines.bytes() + self.tuner.bytes() + bind_groups
    }

    pub fn take(&self, spec: BufferSpec) -> Result<Pages, BackendError> {
        self.device.check_process()?;
        self.memory.take(&self.device, &self.stream, self.target, spec)
    }

    /// Some elements of each of several buffers, for one wait.
    pub async fn download(
        &self,
        parts: &[(&Buffer, Range<usize>)],
    ) -> Result<Vec<Vec<u8>>, BackendError> {
        self.device.check_process()?;
        if parts.iter().any(|(buffer, range)| range.is_empty() || range.end > buffer.numel()) {
            return Err(BackendError::Invalid("a download is empty or out of bounds".into()));
        }
        let parts = Vec::from_iter(parts.iter().map(|(buffer, range)| {
            let size = buffer.dtype().size();
            (buffer.memory::<Pages>(), range.start * size..range.end * size)
        }));
        self.memory.download(&self.device, &self.stream, &parts).await
    }

    pub async fn wait(&self) -> Result<(), BackendError> {
        self.device.check_process()?;
        // Only a read can wait in a browser, tell that a user's device is lost, or confirm work.
        if IN_BROWSER || self.device.is_borrowed || !self.stream.is_confirmed() {
            return self.download(&[]).await.map(drop);
        }
        self.device.wait(None)
    }
}
