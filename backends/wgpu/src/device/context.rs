//! The state of an open device, which a backend shares with its prepared kernels.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use gradloom_kernel::{BackendError, Buffer, BufferSpec, DType, Kernel};
use parking_lot::{Mutex, ReentrantMutex};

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
    pub device: Device,
    pub target: Target,
    pub memory: Memory,
    pub templates: Arc<Templates>,
    pub pipelines: Pipelines,
    /// The one shader of every `Collect`.
    pub collect_pipeline: OnceLock<Result<Arc<Pipeline>, BackendError>>,
    pub stream: Mutex<Stream>,
    /// Held while work is timed, since the stream has one timer.
    pub timing: ReentrantMutex<()>,
    pub tuner: Tuner,
}

impl Context {
    /// Plans a verified kernel for the device, or for it with a tuned tiling.
    pub fn plan(
        &self,
        kernel: &Kernel,
        target: Target,
        aligned_shifts: bool,
    ) -> Result<DispatchPlan, BackendError> {
        DispatchPlan::new(kernel, target, aligned_shifts, &self.templates)
    }

    /// The memory in its caches, other than the pools.
    pub fn cache_bytes(&self) -> usize {
        if self.device.check_process().is_err() {
            return 0;
        }
        let bind_groups = self.stream.lock().bind_groups.bytes();
        self.templates.bytes() + self.pipelines.bytes() + self.tuner.bytes() + bind_groups
    }

    pub fn take(&self, spec: BufferSpec) -> Result<Pages, BackendError> {
        self.device.check_process()?;
        self.memory.take(&self.device, &self.stream, self.target, spec)
    }

    pub async fn download(
        &self,
        buffer: &Buffer,
        range: Range<usize>,
    ) -> Result<Vec<u8>, BackendError> {
        self.device.check_process()?;
        if range.is_empty() || range.end > buffer.numel() {
            return Err(BackendError::Invalid("a download is empty or out of bounds".into()));
        }
        let Context { device, memory, stream, .. } = self;
        let (pages, size) = (buffer.memory::<Pages>(), buffer.dtype().size());
        memory.download(device, stream, pages, range.start * size..range.end * size).await
    }

    pub async fn wait(&self) -> Result<(), BackendError> {
        self.device.check_process()?;
        // Only a read can wait in a browser, or tell that a user's device is lost.
        if IN_BROWSER || self.device.is_borrowed {
            let word = self.take(BufferSpec { dtype: DType::I32, len: 1 })?;
            return self.memory.download(&self.device, &self.stream, &word, 0..4).await.map(drop);
        }
        self.stream.lock().submit(&self.device)?;
        self.stream.lock().expect_idle();
        self.device.wait(None)
    }
}
