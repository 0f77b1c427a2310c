//! The [`Backend`] that the rest of gradloom sees.

use std::{ops::Range, sync::Arc};

use gradloom_kernel::{
    Backend, BackendError, Buffer, BufferSpec, DType, DeviceKind, Kernel, Launch, Limits, Pooled,
    Usage,
};
use parking_lot::Mutex;

use crate::adapter::{self, Options};
use crate::device::Device;
use crate::launch::Prepared;
use crate::memory::{self, Block, Memory};
use crate::pipelines::Pipelines;
use crate::plan::{MAX_ROW, Plan, Target};
use crate::stream::Stream;

/// The most storage buffers that a shader binds, whatever the adapter allows. Metal has 31 slots
/// for these, the uniform buffer and some of its own.
const MAX_BINDINGS: usize = 24;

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
            target: Target {
                software: adapter::is_software(&info),
                int64: device.raw.features().contains(wgpu::Features::SHADER_INT64),
                tiling: None,
            },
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
        let (block, size) = (buffer.memory::<Pooled<Block>>(), buffer.dtype().size());
        memory.download(device, stream, block, range.start * size..range.end * size).await
    }
}

impl Backend for Wgpu {
    fn description(&self) -> String {
        self.description.clone()
    }

    fn limits(&self) -> Limits {
        let bindings = self.shared.device.limits.max_storage_buffers_per_shader_stage as usize;
        Limits {
            kind: DeviceKind::Queued,
            // A kernel that is split binds a scratch buffer too.
            max_buffers: bindings.min(MAX_BINDINGS) - 1,
            max_instructions: 256,

            // The time that lavapipe takes to compile a shader can be exponential in this.
            max_depth: if self.shared.target.software { 4 } else { usize::MAX },
            max_row: MAX_ROW,
            cache_bytes: 2 << 20,
        }
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        let block = self.shared.memory.take(&self.shared.device, BufferSpec { dtype, len })?;
        Ok(Buffer::new(dtype, len, block))
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        let buffer = self.allocate(dtype, bytes.len() / dtype.size())?;
        let Shared { device, stream, .. } = &*self.shared;
        memory::upload(device, stream, buffer.memory::<Pooled<Block>>(), bytes)?;
        Ok(buffer)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        block_on("Wgpu::download_async", self.download_async(buffer, range))
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        Ok(Box::new(Prepared::new(self.shared.clone(), kernel)?))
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
