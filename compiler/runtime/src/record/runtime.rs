//! One device as the layers above see it: a backend, its plans, and what is pending on it.

use std::{
    any::Any,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use gradloom_kernel::{
    Backend, Buffer, Custom, DType, Latch, Layout, Scalar, StaticOrArc,
    fork::{Mutex, MutexGuard},
};
use gradloom_plan::policy::{Algorithm, Choice, Policy};
use thread_local::ThreadLocal;

use crate::record::{
    array::Array,
    fault::{Error, Fault},
    host_copy::HostCopy,
    pending::PendingWork,
    unreported::Unreported,
    value::{Stamp, State, Stored, Value},
};

/// A handle to a device. Cloning one to a [permanent](Runtime::make_permanent) device costs nothing.
pub type RuntimeHandle = StaticOrArc<Arc<Runtime>>;

/// A backend with a compiler in front of it.
pub struct Runtime {
    name: &'static str,
    backend: Box<dyn Backend>,
    permanent: OnceLock<RuntimeHandle>,
    /// The device's one lock. It is taken before that of any thread's pending work.
    flusher: Mutex<Box<dyn Any + Send>>,
    flush: Flush,
    /// The flusher has it too. Recording asks this one, without the device's lock.
    pub(crate) policy: Latch<Arc<dyn Policy>>,
    pending_by_thread: ThreadLocal<Latch<PendingWork>>,
    threads: AtomicUsize,
    pub(crate) has_budget: AtomicBool,
    /// No other lock is taken while this is held, but a fault's own.
    unreported: Mutex<Unreported>,
}

/// Why a flush happens. Each also computes the thread's in-place writes and leaf gradients.
#[derive(Clone, Copy)]
pub(crate) enum Reason<'a> {
    /// These values are read.
    Read(&'a [Value]),
    /// An optimizer has taken a step, or the user has asked for a flush. Nothing else is demanded.
    Writes,
    /// Forced by the limit on pending values. It stores everything but short pointwise expressions.
    ValueLimit,
    /// Forced by the limit on pinned bytes. It also stores each recipe whose operands are larger
    /// than itself.
    ByteLimit,
    /// All that is live and was recorded before this order must be stored, whichever thread
    /// recorded it.
    Sync { before: u64 },
    /// All that is live and that the thread has recorded since this order must be stored. Unlike
    /// the others, it leaves the thread's earlier work as it is.
    SideWork { since: u64 },
}

/// Carries out a flush. Recording starts one when too much is pending, and knows no more of them.
type Flush = fn(&Runtime, Reason<'_>) -> Result<(), Error>;

impl Runtime {
    /// A device with nothing pending, whose flushes `flush` carries out with the state `flusher`.
    pub(crate) fn with_flusher(
        name: &'static str,
        backend: Box<dyn Backend>,
        policy: Arc<dyn Policy>,
        flusher: Box<dyn Any + Send>,
        flush: Flush,
    ) -> Arc<Runtime> {
        let flusher = Mutex::new(flusher);
        Arc::new(Runtime {
            name,
            backend,
            permanent: OnceLock::new(),
            flusher,
            flush,
            policy: Latch::new(policy),
            pending_by_thread: ThreadLocal::new(),
            threads: 0.into(),
            has_budget: false.into(),
            unreported: Mutex::default(),
        })
    }

    /// A handle that keeps the device open.
    pub fn handle(self: &Arc<Self>) -> RuntimeHandle {
        self.permanent.get().cloned().unwrap_or_else(|| RuntimeHandle::new(self.clone()))
    }

    /// Keeps the device open for as long as the process runs, so that its values need not count
    /// their handles to it.
    pub fn make_permanent(self: &Arc<Self>) -> RuntimeHandle {
        self.permanent.get_or_init(|| RuntimeHandle::leak(self.clone())).clone()
    }

    /// The short name of the kind of device.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The backend.
    pub fn backend(&self) -> &dyn Backend {
        &*self.backend
    }

    /// The position of the algorithm that the policy picks. An answer past the end means the last.
    pub fn choose(&self, choice: Choice, candidates: &[Algorithm]) -> usize {
        if candidates.len() < 2 {
            return 0;
        }
        let policy = self.policy.lock().clone();
        policy.choose(choice, candidates).min(candidates.len() - 1)
    }

    /// Whether there is a budget, so that what backward keeps must be [marked](crate::SavedMark).
    #[inline]
    pub fn has_budget(&self) -> bool {
        self.has_budget.load(Relaxed)
    }

    /// An array that holds row-major host data.
    pub fn upload(
        self: &Arc<Self>,
        dtype: DType,
        shape: &[usize],
        bytes: &[u8],
    ) -> Result<Array, Error> {
        self.make_room(bytes.len());
        self.store(dtype, shape, bytes)
    }

    /// [`upload`](Runtime::upload) for one of many tensors that are kept together, such as a
    /// model's weights. No flush is forced between them: it would free none of them, and would
    /// compute the random initialisation that they are about to replace.
    pub fn upload_weights(
        self: &Arc<Self>,
        dtype: DType,
        shape: &[usize],
        bytes: &[u8],
    ) -> Result<Array, Error> {
        if self.pending().lock().has_grown() {
            return self.upload(dtype, shape, bytes);
        }
        self.pending().lock().pin(bytes.len());
        self.store(dtype, shape, bytes)
    }

    fn store(
        self: &Arc<Self>,
        dtype: DType,
        shape: &[usize],
        bytes: &[u8],
    ) -> Result<Array, Error> {
        if bytes.is_empty() {
            return Ok(self.constant(Scalar::Int(0), dtype, shape));
        }
        let buffer = self.backend.upload(dtype, bytes)?;
        Ok(self.hold(Stored::new(buffer, HostCopy::of(dtype, bytes)), shape))
    }

    /// An array that holds a row-major buffer of this device.
    pub fn adopt(self: &Arc<Self>, buffer: Buffer, shape: &[usize]) -> Array {
        self.make_room(buffer.numel() * buffer.dtype().size());
        self.hold(Stored::new(buffer, None), shape)
    }

    /// Counts the bytes of a new input. If this thread's pending work already pins too many, it is
    /// flushed first.
    pub(crate) fn make_room(&self, bytes: usize) {
        if self.pending().lock().pins_too_much() {
            self.force_flush(Reason::ByteLimit);
        }
        self.pending().lock().pin(bytes);
    }

    /// Counts an operand that another thread has made as a new input.
    #[inline(never)]
    pub(crate) fn count_if_foreign(&self, operand: &Value) {
        let pinned = self.pending().lock().newly_pinned(operand);
        if pinned > 0 {
            self.make_room(pinned);
        }
    }

    pub(crate) fn hold(self: &Arc<Self>, stored: Stored, shape: &[usize]) -> Array {
        let (dtype, layout) = (stored.buffer.dtype(), Layout::contiguous(shape));
        Value::new(&self.handle(), dtype, layout, Stamp::now(), State::Stored(stored)).whole()
    }

    /// One `i32` that the device has failed to compute.
    pub(crate) fn failed(self: &Arc<Self>, fault: &Arc<Fault>) -> Array {
        let (layout, state) = (Layout::contiguous(&[]), State::Failed(fault.clone()));
        Value::new(&self.handle(), DType::I32, layout, Stamp::now(), state).whole()
    }

    /// Takes the device's lock. A user's routine runs inside a flush, and could hang if it asked
    /// for it. So this panics instead, and the panic becomes that routine's error.
    pub(crate) fn flusher(&self) -> MutexGuard<'_, Box<dyn Any + Send>> {
        assert!(!Custom::is_running(), "it may use only its slices, and no tensors or devices");
        self.flusher.lock()
    }

    #[inline]
    pub(crate) fn pending(&self) -> &Latch<PendingWork> {
        self.pending_by_thread.get_or(|| {
            self.threads.fetch_add(1, Relaxed);
            Latch::default()
        })
    }

    /// Whether more than one thread has used the device.
    pub(crate) fn is_shared(&self) -> bool {
        self.threads.load(Relaxed) > 1
    }

    pub(crate) fn unreported(&self) -> MutexGuard<'_, Unreported> {
        self.unreported.lock()
    }

    pub(crate) fn pending_by_thread(&self) -> impl Iterator<Item = &Latch<PendingWork>> {
        self.pending_by_thread.iter()
    }

    /// Runs `work` under the device's lock. A flush reuses the buffers of values that have no handle,
    /// so a new handle to one, from a recipe's operands or a weak reference, may be taken only here,
    /// and never to or through a value that [is claimed](crate::record::value::Node::is_claimed).
    pub(crate) fn between_flushes<T>(&self, work: impl FnOnce() -> T) -> T {
        let _idle = self.flusher();
        work()
    }

    /// Fails in a forked child, if another thread of its parent held the device's lock.
    pub(crate) fn check_lock(&self) -> Result<(), Error> {
        Ok(self.flusher.check()?)
    }

    pub(crate) fn flush_for(&self, reason: Reason<'_>) -> Result<(), Error> {
        self.check_lock()?;
        (self.flush)(self, reason)
    }

    /// A flush that nobody asked for, so it is no error if it does not fit the budget.
    pub(crate) fn force_flush(&self, reason: Reason<'_>) {
        _ = self.flush_for(reason);
    }
}
