//! The [`Backend`] that the rest of gradloom sees.

use std::{ops::Range, sync::Arc};

use gradloom_kernel::{
    Backend, BackendError, Buffer, BufferSpec, DType, DeviceKind, Kernel, Launch, Limits, Routine,
    Usage,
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

/// What a backend shares with its prepared kernels.
pub(crate) struct Shared {
    pub device: Device,
    pub target: Target,
    pub memory: Memory,
    pub pipelines: Mutex<Pipelines>,
    pub stream: Mutex<Stream>,
}

/// A GPU, or a software adapter, reached through wgpu.
pub struct Wgpu {
    pub(crate) shared: Arc<Shared>,
    description: String,
}

/// Blocks on a future, which a browser cannot.
fn block_on<T>(
    async_form: &str,
    future: impl Future<Output = Result<T, BackendError>>,
) -> Result<T, BackendError> {
    if cfg!(target_arch = "wasm32") {
        let message = format!("a browser cannot wait for its GPU: use `{async_form}`");
        return Err(BackendError::Unsupported(message));
    }
    pollster::block_on(future)
}

impl Wgpu {
    /// Opens the fastest adapter that the options allow.
    pub fn new(options: Options) -> Result<Wgpu, BackendError> {
        block_on("Wgpu::new_async", Wgpu::new_async(options))
    }

    /// Like [`Wgpu::new`], and works in a browser too.
    pub async fn new_async(options: Options) -> Result<Wgpu, BackendError> {
        let adapter = adapter::choose(options).await?;
        let info = adapter.get_info();
        let device = Device::open(&adapter, options).await?;
        let shared = Shared {
            target: Target::new(adapter::is_software(&info), device.raw.features(), &device.limits),
            memory: Memory::default(),
            pipelines: Mutex::new(Pipelines::new()),
            stream: Mutex::new(Stream::new(&device)?),
            device,
        };
        let limits = if options.default_limits { ", default limits" } else { "" };
        let description = format!("{}{limits}", adapter::headline(&info));
        Ok(Wgpu { shared: Arc::new(shared), description })
    }

    /// Like [`Backend::download`], and works in a browser too.
    pub async fn download_async(
        &self,
        buffer: &Buffer,
        range: Range<usize>,
    ) -> Result<Vec<u8>, BackendError> {
        if range.is_empty() || range.end > buffer.numel() {
            return Err(BackendError::Invalid("a download is empty or out of bounds".into()));
        }
        let Shared { device, memory, stream, .. } = &*self.shared;
        let (pages, size) = (buffer.memory::<Pages>(), buffer.dtype().size());
        memory.download(device, stream, pages, range.start * size..range.end * size).await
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
        }
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        let Shared { device, memory, target, .. } = &*self.shared;
        Ok(Buffer::new(dtype, len, memory.take(device, *target, BufferSpec { dtype, len })?))
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        let buffer = self.allocate(dtype, bytes.len() / dtype.size())?;
        let Shared { device, stream, .. } = &*self.shared;
        buffer.memory::<Pages>().upload(device, stream, bytes)?;
        Ok(buffer)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        block_on("Wgpu::download_async", self.download_async(buffer, range))
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        Ok(Box::new(PreparedKernel::new(self.shared.clone(), kernel)?))
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        routine.verify()?;
        Ok(match routine {
            Routine::Custom(custom) => Box::new(PreparedCustom::new(self.shared.clone(), custom)?),
            _ => Box::new(PreparedRoutine::new(self.shared.clone(), routine)?),
        })
    }

    fn submit(&self) -> Result<(), BackendError> {
        self.shared.stream.lock().submit(&self.shared.device)
    }

    fn wait(&self) -> Result<(), BackendError> {
        self.submit()?;
        self.shared.device.wait(None)
    }

    fn usage(&self) -> Usage {
        let Shared { memory, pipelines, .. } = &*self.shared;
        let (mut usage, readable) = (memory.blocks.usage(), memory.readable.usage());
        usage.reserved_bytes += readable.reserved_bytes;
        usage.allocations += readable.allocations;
        usage.shaders = pipelines.lock().compiled;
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
