//! The [`Backend`] that the rest of gradloom sees.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
    time::Duration,
};

use gradloom_kernel::{
    Backend, BackendError, Buffer, BufferSpec, DType, DeviceKind, Kernel, Launch, Launches, Limits,
    Pending, Routine, Usage, time_by_clock,
};
use parking_lot::Mutex;

use crate::adapter::{self, Options};
use crate::custom::PreparedCustom;
use crate::device::Device;
use crate::launch::{PreparedKernel, PreparedRoutine};
use crate::memory::{Memory, Pages};
use crate::pipelines::Pipelines;
use crate::plan::{MAX_ROW, Plan, Target};
use crate::stream::Stream;
use crate::tuning::Tuner;
use crate::{IN_BROWSER, probe, timer};

/// What a backend shares with its prepared kernels.
pub(crate) struct Shared {
    pub device: Device,
    pub target: Target,
    pub memory: Memory,
    pub pipelines: Pipelines,
    pub stream: Mutex<Stream>,
    pub tuner: Tuner,
}

impl Shared {
    pub fn take(&self, spec: BufferSpec) -> Result<Pages, BackendError> {
        self.device.check_process()?;
        self.memory.take(&self.device, &self.stream, self.target, spec)
    }

    async fn download(
        &self,
        buffer: &Buffer,
        range: Range<usize>,
    ) -> Result<Vec<u8>, BackendError> {
        self.device.check_process()?;
        if range.is_empty() || range.end > buffer.numel() {
            return Err(BackendError::Invalid("a download is empty or out of bounds".into()));
        }
        let Shared { device, memory, stream, .. } = self;
        let (pages, size) = (buffer.memory::<Pages>(), buffer.dtype().size());
        memory.download(device, stream, pages, range.start * size..range.end * size).await
    }

    async fn wait(&self) -> Result<(), BackendError> {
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

/// A GPU, or a software adapter, reached through wgpu.
pub struct Wgpu {
    pub(crate) shared: Arc<Shared>,
    description: String,
    position: Option<usize>,
    /// The outcome of a probe, made when it is first needed.
    attends_in_halves: OnceLock<bool>,
}

/// Blocks on a future, which a browser cannot.
fn block_on<T>(
    async_form: &str,
    future: impl Future<Output = Result<T, BackendError>>,
) -> Result<T, BackendError> {
    if IN_BROWSER {
        let message = format!("a browser cannot wait for its GPU: use `{async_form}`");
        return Err(BackendError::Unsupported(message));
    }
    pollster::block_on(future)
}

impl Wgpu {
    /// Opens the fastest adapter that the options allow.
    pub fn new(options: Options) -> Result<Wgpu, BackendError> {
        block_on("Wgpu::open", Wgpu::open(None, options))
    }

    /// Opens the fastest adapter that the options allow, among those that `wanted` names: by a
    /// position in [`adapters`](crate::adapters), or by part of the first line there.
    pub async fn open(wanted: Option<&str>, options: Options) -> Result<Wgpu, BackendError> {
        let mut first_error = None;
        for (position, adapter) in adapter::choose(wanted, options).await? {
            let opened = match Device::open(&adapter, options).await {
                Ok(device) => Wgpu::on(&adapter, device).await,
                Err(error) => Err(error),
            };
            match opened {
                Ok(mut backend) => {
                    backend.position = Some(position);
                    if options.default_limits {
                        backend.description += ", default limits";
                    }
                    return Ok(backend);
                }
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.expect("at least one adapter is chosen"))
    }

    pub(crate) async fn on(adapter: &wgpu::Adapter, device: Device) -> Result<Wgpu, BackendError> {
        let description = adapter::headline(&adapter::info_of(&device.raw));
        let shared = Shared {
            target: Target::of(adapter, &device.raw),
            memory: Memory::new(),
            pipelines: Pipelines::new(),
            tuner: Tuner::new(),
            stream: Mutex::new(Stream::new(&device)?),
            device,
        };
        let mut backend = Wgpu {
            shared: Arc::new(shared),
            description,
            position: None,
            attends_in_halves: OnceLock::new(),
        };
        backend.drop_faulty_features().await?;
        Ok(backend)
    }

    /// A feature that gives a wrong result, or a shader that does not compile, is not used.
    async fn drop_faulty_features(&mut self) -> Result<(), BackendError> {
        let mut target = self.shared.target;
        target.halves = target.halves && probe::converts_halves_exactly(self).await == Ok(true);
        // The plans for software use no matrices.
        let tries_matrices = target.halves && target.matrices.is_some() && !target.software;
        if !target.halves
            || tries_matrices && probe::multiplies_matrices_exactly(self).await != Ok(true)
        {
            target.matrices = None;
        }
        Arc::get_mut(&mut self.shared).expect("the probes' kernels are gone").target = target;
        self.shared.device.check()
    }

    /// The position of the adapter in [`adapters`](crate::adapters), unless the device is a user's.
    pub fn position(&self) -> Option<usize> {
        self.position
    }

    /// Whether the adapter runs on the CPU.
    pub fn is_software(&self) -> bool {
        self.shared.target.software
    }

    /// Whether the device has been lost, or has failed in a way that it cannot recover from.
    pub fn has_stopped(&self) -> bool {
        self.shared.device.check().is_err()
    }
}

impl Drop for Wgpu {
    /// A forked child keeps its parent's device for ever, as closing it waits for the driver's threads.
    fn drop(&mut self) {
        if self.shared.device.check_process().is_err() {
            std::mem::forget(self.shared.clone());
        }
    }
}

impl Backend for Wgpu {
    fn description(&self) -> String {
        self.description.clone()
    }

    fn limits(&self) -> Limits {
        Limits {
            kind: DeviceKind::Queued,
            // A kernel that is split binds a scratch buffer too.
            max_buffers: self.shared.target.bindings - 1,
            max_instructions: 256,
            max_row: MAX_ROW,
            cache_bytes: 2 << 20,
            prefers_transposed_weights: false,
            prefers_recomputation: false,
        }
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        Ok(Buffer::new(dtype, len, self.shared.take(BufferSpec { dtype, len })?))
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        let buffer = self.allocate(dtype, bytes.len() / dtype.size())?;
        let Shared { device, stream, .. } = &*self.shared;
        buffer.memory::<Pages>().upload(device, stream, bytes)?;
        Ok(buffer)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        block_on("download_async", self.shared.download(buffer, range))
    }

    fn can_block(&self) -> bool {
        !IN_BROWSER
    }

    fn download_async(&self, buffer: Arc<Buffer>, range: Range<usize>) -> Pending<Vec<u8>> {
        let shared = self.shared.clone();
        Box::pin(async move { shared.download(&buffer, range).await })
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        self.shared.device.check_process()?;
        Ok(Box::new(PreparedKernel::new(self.shared.clone(), kernel)?))
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        self.shared.device.check_process()?;
        routine.verify()?;
        Ok(match routine {
            Routine::Custom(custom) => Box::new(PreparedCustom::new(self.shared.clone(), custom)?),
            _ => Box::new(PreparedRoutine::new(self.shared.clone(), routine)?),
        })
    }

    fn attends(&self, dtype: DType, sizes: [usize; 2], largest_bytes: usize) -> bool {
        let probe = || pollster::block_on(probe::attends_in_halves(self)) == Ok(true);
        // Only a device with matrices takes halves, and a browser has none.
        self.shared.target.attends(dtype, sizes, largest_bytes)
            && (dtype == DType::F32 || *self.attends_in_halves.get_or_init(probe))
    }

    fn submit(&self) -> Result<(), BackendError> {
        self.shared.device.check_process()?;
        self.shared.stream.lock().submit(&self.shared.device)
    }

    fn wait(&self) -> Result<(), BackendError> {
        block_on("sync_async", self.shared.wait())
    }

    fn wait_async(&self) -> Pending<()> {
        let shared = self.shared.clone();
        Box::pin(async move { shared.wait().await })
    }

    fn time(&self, work: Launches<'_>) -> Result<Duration, BackendError> {
        self.shared.device.check_process()?;
        if timer::can_time(&self.shared.device) {
            timer::time(&self.shared, work)
        } else {
            time_by_clock(self, work)
        }
    }

    fn usage(&self) -> Usage {
        let Shared { memory, pipelines, .. } = &*self.shared;
        let (mut usage, readable) = (memory.blocks.usage(), memory.readable.usage());
        usage.reserved_bytes += readable.reserved_bytes;
        usage.allocations += readable.allocations;
        usage.shaders = pipelines.count();
        usage
    }

    fn reset_peak(&self) {
        self.shared.memory.blocks.reset_peak();
    }

    fn source(&self, kernel: &Kernel) -> Option<String> {
        kernel.verify().ok()?;
        Plan::new(kernel, self.shared.target, true).ok().map(|plan| plan.source())
    }
}
