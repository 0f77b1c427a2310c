//! What a device must do: hold buffers and run kernels on them.

use std::any::Any;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::{ChooseTiles, DType, Kernel, Routine, Scalar};

/// A device. Any number of threads may call its methods and those of its launches at once. Work
/// takes effect after that of every call which returned before its own began.
pub trait Backend: Any + Send + Sync {
    /// What a user would call the hardware, with the features in use.
    fn description(&self) -> String;

    /// The description, and further lines with what a bug report needs, such as the driver.
    fn details(&self) -> String {
        self.description()
    }

    /// What the compiler must stay within, and plan for.
    fn limits(&self) -> Limits;

    /// The most bytes in a buffer of a [`QuantizedProduct`](crate::QuantizedProduct).
    fn max_bound_bytes(&self) -> usize {
        usize::MAX
    }

    /// A buffer of `len` elements, at least 1, with unspecified contents.
    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError>;

    /// A buffer that holds a non-empty array, given in unaligned host bytes. A `bool` is 0 or 1.
    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError>;

    /// Waits for a buffer, and gives a non-empty range of its elements in host bytes.
    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError>;

    /// A new buffer with the same elements.
    fn duplicate(&self, buffer: &Buffer) -> Result<Buffer, BackendError> {
        self.upload(buffer.dtype(), &self.download(buffer, 0..buffer.numel())?)
    }

    /// Where a buffer starts, with its provenance exposed, if the host can use its memory.
    fn address(&self, _: &Buffer) -> Option<usize> {
        None
    }

    /// Several downloads, for which the host waits only once.
    fn download_all(&self, parts: &[Part<'_>]) -> Result<Vec<Vec<u8>>, BackendError> {
        parts.iter().map(|(buffer, range)| self.download(buffer, range.clone())).collect()
    }

    /// Whether the host can wait for the device. If not, only the async forms can read.
    fn can_block(&self) -> bool {
        true
    }

    /// The async form of [`download`](Backend::download), which has begun once it is polled.
    fn download_async(&self, buffer: Arc<Buffer>, range: Range<usize>) -> Pending<Vec<u8>> {
        Box::pin(std::future::ready(self.download(&buffer, range)))
    }

    /// Does all the work that launches of `kernel` can share. It must pass [`Kernel::verify`].
    /// This is cheap for a kernel whose [structure](Kernel::write_structure) has been met before,
    /// and the result depends on the kernel alone.
    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError>;

    /// The same, with the choice among its tiles left to the caller, if the backend has one.
    fn prepare_choosing(
        &self,
        kernel: &Kernel,
        _: ChooseTiles<'_>,
    ) -> Result<Box<dyn Launch>, BackendError> {
        self.prepare(kernel)
    }

    /// The same for a routine, which must pass [`Routine::verify`].
    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError>;

    /// Whether it runs [`Routine::Attention`], which a backend may lack, on
    /// operands of this type with so many queries and keys, in buffers of at most so many bytes.
    fn attends(&self, _: DType, _queries_and_keys: [usize; 2], _bytes: usize) -> bool {
        false
    }

    /// Whether it is to be given this. If not, the op is a composite of others.
    fn has(&self, _: Capability) -> bool {
        false
    }

    /// Makes launches that [are small](Launch::cycles_if_small), in any order or at once. None
    /// writes a buffer that another uses. An error counts for all of them.
    fn launch_together(&self, calls: &[Call<'_>]) -> Result<(), BackendError> {
        calls.iter().try_for_each(|call| call.launch.launch(call.buffers, call.params))
    }

    /// Starts what has been launched, without waiting for it.
    fn submit(&self) -> Result<(), BackendError> {
        Ok(())
    }

    /// Waits until all that has been launched is done.
    fn wait(&self) -> Result<(), BackendError> {
        Ok(())
    }

    /// The async form of [`wait`](Backend::wait).
    fn wait_async(&self) -> Pending<()> {
        Box::pin(std::future::ready(self.wait()))
    }

    /// The time that the device spends on what `work` launches.
    fn time(&self, work: Launches<'_>) -> Result<Duration, BackendError> {
        time_by_clock(self, work)
    }

    /// Counts of memory and compilation so far.
    fn usage(&self) -> Usage;

    /// Counts of what has been [submitted](Backend::submit) so far, for a device with a queue.
    fn queue_counts(&self) -> QueueCounts {
        QueueCounts::default()
    }

    /// Restarts [`Usage::peak_bytes`] from what is live now.
    fn reset_peak(&self);

    /// The code that runs `kernel`, for a backend that generates any.
    fn source(&self, _kernel: &Kernel) -> Option<String> {
        None
    }
}

/// A range of the elements of a buffer.
pub type Part<'a> = (&'a Buffer, Range<usize>);

/// An answer that a device has yet to give.
pub type Pending<T> = Pin<Box<dyn Future<Output = Result<T, BackendError>> + Send>>;

/// Something that launches kernels.
pub type Launches<'a> = &'a mut dyn FnMut() -> Result<(), BackendError>;

/// [`Backend::time`] by the host's clock, which wasm lacks.
pub fn time_by_clock(
    backend: &(impl Backend + ?Sized),
    work: Launches<'_>,
) -> Result<Duration, BackendError> {
    if cfg!(target_arch = "wasm32") {
        return work().map(|()| Duration::ZERO);
    }
    backend.wait()?;
    let start = Instant::now();
    work()?;
    backend.wait().map(|()| start.elapsed())
}

/// A kernel or a routine that is ready to run.
pub trait Launch: Any + Send + Sync {
    /// Runs the kernel, or queues it. The buffers may be dropped as soon as this returns. Nothing
    /// else uses a buffer while a kernel writes it.
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError>;

    /// About how many bytes of the host's memory it keeps for itself. What it shares with other
    /// launches is in [`Usage::cache_bytes`].
    fn bytes(&self) -> usize {
        size_of_val(self)
    }

    /// If it is too small to keep the device's threads busy, and so is better
    /// [launched with others](Backend::launch_together): about how many cycles it takes on one.
    fn cycles_if_small(&self) -> Option<u32> {
        None
    }
}

/// The arguments of one [`Launch::launch`].
#[allow(missing_docs, reason = "that method describes them")]
pub struct Call<'a> {
    pub launch: &'a dyn Launch,
    pub buffers: &'a [&'a Buffer],
    pub params: &'a [Scalar],
}

/// The broad class of a device, which policies may plan for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DeviceKind {
    /// Work is done when `launch` returns, and a download costs a copy.
    Host,
    /// Work is queued, and a download waits for it.
    Queued,
}

/// Bounds on one kernel, facts that cost models use, and the optional passes that a backend wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    /// The class of the device.
    pub kind: DeviceKind,
    /// The most buffers in a kernel, at least 4.
    pub max_buffers: usize,
    /// About the most instructions worth putting in a kernel.
    pub max_instructions: usize,
    /// The longest row in a loop of several sweeps. One sweep may have any length.
    pub max_row: usize,
    /// About how many bytes stay in cache between two kernels.
    pub cache_bytes: usize,
    /// Whether to transpose a weight once when many small matrix products read it, as in an RNN.
    /// It suits a backend that would otherwise transpose the weight for each product.
    pub prefers_transposed_weights: bool,
    /// Whether to drop large values that are cheap to compute again, even with no memory budget.
    pub prefers_recomputation: bool,
}

/// What a backend has used so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// Bytes in buffers that are in use.
    pub live_bytes: usize,
    /// The most that `live_bytes` has been.
    pub peak_bytes: usize,
    /// Bytes in buffers that are in use or kept for reuse.
    pub reserved_bytes: usize,
    /// Buffers obtained from the system rather than the pool.
    pub allocations: u64,
    /// Shaders compiled.
    pub shaders: u64,
    /// Shaders whose source was written. Some turn out to be the same, and are compiled once.
    pub sources: u64,
    /// Bytes in the backend's caches other than the pool, estimated where a driver hides them.
    pub cache_bytes: usize,
}

/// What a backend has sent to its device's queue so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QueueCounts {
    /// Runs of a kernel's shaders. A kernel takes one or more.
    pub dispatches: u64,
    /// Points within a submission at which the device waits for all earlier dispatches.
    pub barriers: u64,
    /// Batches of commands.
    pub submissions: u64,
    /// Sets of bindings that were created rather than reused.
    pub bind_groups: u64,
}

/// An array on a device. Dropping it hands the memory back to the device's pool.
pub struct Buffer {
    dtype: DType,
    len: usize,
    memory: Box<dyn Any + Send + Sync>,
}

impl Buffer {
    /// Wraps a backend's own handle.
    pub fn new(dtype: DType, len: usize, memory: impl Any + Send + Sync) -> Buffer {
        Buffer { dtype, len, memory: Box::new(memory) }
    }

    /// The type of the elements.
    #[inline]
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The number of elements.
    #[inline]
    pub fn numel(&self) -> usize {
        self.len
    }

    /// The backend's own handle.
    ///
    /// # Panics
    /// If the buffer belongs to another kind of backend.
    pub fn memory<T: Any>(&self) -> &T {
        self.memory.downcast_ref().expect("a buffer is used only by the backend that made it")
    }
}

/// Why a device could not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackendError {
    /// An allocation failed, even with the pool emptied.
    #[error(
        "out of memory: cannot allocate {0} bytes; drop the tensors that you no longer need, use a \
         smaller batch, or recompute activations with `checkpoint`"
    )]
    OutOfMemory(usize),
    /// The device lacks a feature, or the work is past one of its limits.
    #[error("{0}")]
    Unsupported(String),
    /// There is no such device, or it has stopped working.
    #[error("{0}")]
    Unavailable(String),
    /// The code of a user's own kernel is at fault, or has refused its data.
    #[error("{0}")]
    Custom(String),
    /// A kernel or a launch breaks the rules of the IR.
    #[error("invalid kernel, which is a bug in gradloom: {0}")]
    Invalid(String),
}

/// Work that only some backends do as a routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    /// [`Attention::dropout`](crate::Attention::dropout).
    AttentionDropout,
    /// [`Attention::mask_gradient`](crate::Attention::mask_gradient).
    AttentionMaskGradient,
    /// [`Routine::Recurrence`].
    Recurrence,
    /// [`Routine::Winograd`].
    Winograd,
    /// [`Routine::MaxPool`].
    MaxPool,
}
