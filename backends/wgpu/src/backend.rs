//! The [`Backend`] that the rest of gradloom sees.

use std::{
    ops::Range,
    sync::{Arc, Once, OnceLock, atomic::Ordering},
    time::Duration,
};

use gradloom_kernel::{
    Backend, BackendError, Buffer, BufferSpec, DType, DeviceKind, Kernel, Launch, Launches, Limits,
    Part, Pending, QueueCounts, Routine, Usage, time_by_clock,
};

use crate::IN_BROWSER;
use crate::device::Device;
use crate::device::adapter::{self, Options};
use crate::device::context::Context;
use crate::device::launch::collect::PreparedCollect;
use crate::device::launch::custom::PreparedCustom;
use crate::device::launch::quantized::PreparedQuantized;
use crate::device::launch::tuning::Tuner;
use crate::device::launch::{PreparedKernel, PreparedRoutine};
use crate::device::memory::{Memory, Pages};
use crate::device::pipelines::Pipelines;
use crate::device::stream::Stream;
use crate::device::{probe, timer};
use crate::plan::{MAX_ROW, Shape, Target};
use crate::wgsl::{Workaround, Workarounds};

/// A GPU, or a software adapter, reached through wgpu.
pub struct Wgpu {
    pub(crate) context: Arc<Context>,
    description: String,
    position: Option<usize>,
    /// The outcome of a probe, made when it is first needed.
    attends_in_halves: OnceLock<bool>,
    has_probed_bfloats: Once,
    /// What the driver gets wrong in spite of the workarounds.
    faults: Workarounds,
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
        let device = Arc::new(device);
        let context = Context {
            target: Target { bfloats: device.has_bfloats, ..Target::of(adapter, &device.raw) },
            max_groups: device.limits.max_compute_workgroups_per_dimension as usize,
            memory: Memory::new(&device),
            templates: Default::default(),
            pipelines: Pipelines::new(),
            collect_pipeline: OnceLock::new(),
            timing: Default::default(),
            tuner: Tuner::new(&device),
            bfloats_failed: Default::default(),
            stream: Stream::new(device.clone())?,
            device,
        };
        let mut backend = Wgpu {
            context: Arc::new(context),
            description,
            position: None,
            attends_in_halves: OnceLock::new(),
            has_probed_bfloats: Once::new(),
            faults: Workarounds::default(),
        };
        backend.work_round_faults().await?;
        backend.drop_faulty_features().await?;
        Ok(backend)
    }

    fn set_target(&mut self, target: Target) {
        Arc::get_mut(&mut self.context).expect("the probes' kernels are gone").target = target;
    }

    /// Turns on the workarounds that the driver needs, and leaves out subgroups if they are unsound.
    async fn work_round_faults(&mut self) -> Result<(), BackendError> {
        let mut target = self.context.target;
        // What Metal's fast math removes depends on the shader, so no probe can clear it.
        let is_metal = self.context.device.raw.adapter_info().backend == wgpu::Backend::Metal;
        let known = is_metal.then_some(Workaround::FastMath);
        let probed = Target { halves: false, ..target.for_type(wgpu::DeviceType::DiscreteGpu) };
        self.set_target(Target { workarounds: known.into_iter().collect(), ..probed });
        if target.lanes > 1 && probe::arithmetic::shuffles_among_neighbours(self).await != Ok(true)
        {
            (target.lanes, target.matrices) = (1, None);
        }
        let faults = probe::arithmetic::faults(self).await?;
        target.workarounds = faults.iter().chain(known).collect();
        if faults != Workarounds::default() {
            self.set_target(Target { workarounds: target.workarounds, ..probed });
            self.faults = probe::arithmetic::faults(self).await?;
        }
        self.set_target(target);
        Ok(())
    }

    /// A feature that gives a wrong result, or a shader that does not compile, is not used.
    async fn drop_faulty_features(&mut self) -> Result<(), BackendError> {
        let mut target = self.context.target;
        target.halves = target.halves && probe::converts_halves_exactly(self).await == Ok(true);
        // The plans for software use no matrices.
        let tries_matrices = target.halves && target.matrices.is_some() && !target.software;
        if !target.halves || tries_matrices && !self.multiplies_exactly(DType::F16).await {
            target.matrices = None;
        }
        self.set_target(target);
        self.context.device.check()
    }

    pub(crate) async fn multiplies_exactly(&self, dtype: DType) -> bool {
        let prepare = |kernel: &Kernel| PreparedKernel::new(self.context.clone(), kernel);
        probe::multiplies_matrices_exactly(self, dtype, prepare).await == Ok(true)
    }

    /// Probes the matrices of `bf16` before the first product that would use them. A browser has none.
    fn probe_bfloats(&self, kernel: &Kernel) {
        let target = self.context.target;
        let may_use = target.matrices_of(DType::BF16).is_some()
            && Shape::of(kernel, target).is_some_and(|shape| shape.dtypes[0] == DType::BF16);
        if may_use && !target.software {
            self.has_probed_bfloats.call_once(|| {
                let works = pollster::block_on(self.multiplies_exactly(DType::BF16));
                self.context.bfloats_failed.store(!works, Ordering::Relaxed);
            });
        }
    }

    /// The position of the adapter in [`adapters`](crate::adapters), unless the device is a user's.
    pub fn position(&self) -> Option<usize> {
        self.position
    }

    /// Whether the adapter runs on the CPU.
    pub fn is_software(&self) -> bool {
        self.context.target.software
    }

    /// Whether the device has been lost, or has failed in a way that it cannot recover from.
    pub fn has_stopped(&self) -> bool {
        self.context.device.check().is_err()
    }
}

impl Drop for Wgpu {
    /// A forked child keeps its parent's device for ever, as closing it waits for the driver's threads.
    fn drop(&mut self) {
        if self.context.device.check_process().is_err() {
            std::mem::forget(self.context.clone());
        }
    }
}

impl Backend for Wgpu {
    fn description(&self) -> String {
        self.description.clone()
    }

    fn details(&self) -> String {
        adapter::details(&self.description, &self.context.device, self.context.target, self.faults)
    }

    fn limits(&self) -> Limits {
        Limits {
            kind: DeviceKind::Queued,
            // A kernel that is split binds a scratch buffer too.
            max_buffers: self.context.target.bindings - 1,
            max_instructions: 256,
            max_row: MAX_ROW,
            cache_bytes: 2 << 20,
            prefers_transposed_weights: false,
            prefers_recomputation: false,
        }
    }

    fn max_bound_bytes(&self) -> usize {
        self.context.target.block_bytes
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        Ok(Buffer::new(dtype, len, self.context.take(BufferSpec { dtype, len })?))
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        let buffer = self.allocate(dtype, bytes.len() / dtype.size())?;
        buffer.memory::<Pages>().upload(&self.context.stream, bytes)?;
        Ok(buffer)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        Ok(self.download_all(&[(buffer, range)])?.remove(0))
    }

    fn download_all(&self, parts: &[Part<'_>]) -> Result<Vec<Vec<u8>>, BackendError> {
        block_on("download_async", self.context.download(parts))
    }

    fn can_block(&self) -> bool {
        !IN_BROWSER
    }

    fn download_async(&self, buffer: Arc<Buffer>, range: Range<usize>) -> Pending<Vec<u8>> {
        let context = self.context.clone();
        Box::pin(async move { Ok(context.download(&[(&buffer, range)]).await?.remove(0)) })
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        self.context.device.check_process()?;
        kernel.verify()?;
        self.probe_bfloats(kernel);
        Ok(Box::new(PreparedKernel::new(self.context.clone(), kernel)?))
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        self.context.device.check_process()?;
        routine.verify()?;
        Ok(match routine {
            Routine::Collect(collect) => {
                Box::new(PreparedCollect::new(self.context.clone(), collect)?)
            }
            Routine::QuantizedProduct(product) => {
                Box::new(PreparedQuantized::new(self.context.clone(), product)?)
            }
            Routine::Custom(custom) => Box::new(PreparedCustom::new(self.context.clone(), custom)?),
            _ => Box::new(PreparedRoutine::new(self.context.clone(), routine)?),
        })
    }

    fn attends(&self, dtype: DType, sizes: [usize; 2], largest_bytes: usize) -> bool {
        let probe = || pollster::block_on(probe::attends_in_halves(self)) == Ok(true);
        // Only matrices need the probe, and a browser has none.
        let target = self.context.target;
        target.attends(dtype, sizes, largest_bytes)
            && (target.matrices_for(dtype, sizes[0]).is_none()
                || *self.attends_in_halves.get_or_init(probe))
    }

    fn submit(&self) -> Result<(), BackendError> {
        self.context.device.check_process()?;
        self.context.stream.start()
    }

    fn wait(&self) -> Result<(), BackendError> {
        block_on("sync_async", self.context.wait())
    }

    fn wait_async(&self) -> Pending<()> {
        let context = self.context.clone();
        Box::pin(async move { context.wait().await })
    }

    fn time(&self, work: Launches<'_>) -> Result<Duration, BackendError> {
        self.context.device.check_process()?;
        if timer::can_time(&self.context.device) {
            timer::time(&self.context, work)
        } else {
            time_by_clock(self, work)
        }
    }

    fn usage(&self) -> Usage {
        let Context { memory, pipelines, .. } = &*self.context;
        let (mut usage, readable) = (memory.blocks.usage(), memory.readable.usage());
        usage.reserved_bytes += readable.reserved_bytes;
        usage.allocations += readable.allocations;
        usage.shaders = pipelines.count();
        usage.sources = self.context.templates.written();
        usage.cache_bytes = self.context.cache_bytes();
        usage
    }

    fn queue_counts(&self) -> QueueCounts {
        let is_usable = self.context.device.check_process().is_ok();
        if is_usable { self.context.stream.counts() } else { QueueCounts::default() }
    }

    fn reset_peak(&self) {
        self.context.memory.blocks.reset_peak();
    }

    fn source(&self, kernel: &Kernel) -> Option<String> {
        kernel.verify().ok()?;
        self.context.plan(kernel, self.context.target, true).ok().map(|plan| plan.source())
    }
}
