//! One device as the layers above see it: a backend, its plans, and what is pending on it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use gradloom_kernel::{
    Backend, Buffer, Custom, DType, Layout, Scalar, Usage,
    fork::{Mutex, MutexGuard},
};
use thread_local::ThreadLocal;

use crate::{
    Array, Error, Explanation, Profile, Value,
    fault::Fault,
    flush::{Flusher, Reason},
    halve::halved,
    log::Log,
    policy::Policy,
    prim::Prim,
    report::Unreported,
    study::GraphLog,
    value::{Detail, Recipe, Stamp, State, Stored},
};

/// Uploaded integers up to this size keep a copy on the host, for checking them as indices.
const HOST_COPY_BYTES: usize = 8 << 20;

/// A backend with a compiler in front of it.
pub struct Runtime {
    name: &'static str,
    backend: Box<dyn Backend>,
    /// The device's one lock. It is taken before a log's.
    flusher: Mutex<Flusher>,
    logs: ThreadLocal<Mutex<Log>>,
    has_budget: AtomicBool,
    /// No other lock is taken while this is held, but a fault's own.
    unreported: Mutex<Unreported>,
}

/// What a device has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Kernels launched.
    pub kernels: u64,
    /// Plans made, because no cached one fitted.
    pub plans: u64,
    /// The backend's own counts.
    pub usage: Usage,
}

impl Runtime {
    /// A device with nothing pending.
    pub fn new(
        name: &'static str,
        backend: Box<dyn Backend>,
        policy: Arc<dyn Policy>,
    ) -> Arc<Runtime> {
        let flusher = Mutex::new(Flusher::new(policy));
        Arc::new(Runtime {
            name,
            backend,
            flusher,
            logs: ThreadLocal::new(),
            has_budget: false.into(),
            unreported: Mutex::default(),
        })
    }

    /// The short name of the kind of device.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The backend.
    pub fn backend(&self) -> &dyn Backend {
        &*self.backend
    }

    /// Plans with `policy` from now on.
    pub fn set_policy(&self, policy: Arc<dyn Policy>) {
        self.flusher().set_policy(policy);
    }

    /// Keeps the bytes in use within a budget from now on, or lifts it.
    pub fn set_budget(&self, bytes: Option<usize>) {
        self.flusher().set_budget(bytes.map(|bytes| (bytes as u64).min(1 << 60)));
        self.has_budget.store(bytes.is_some(), Relaxed);
        // Work that was refused runs alone, as it did when its least budget was worked out.
        let was_refused = self.log().lock().refusal.take().is_some();
        if was_refused {
            self.start();
        }
    }

    /// Whether there is a budget, so that what backward keeps must be [marked](crate::SavedMark).
    #[inline]
    pub fn has_budget(&self) -> bool {
        self.has_budget.load(Relaxed)
    }

    /// What the device has done so far.
    pub fn counts(&self) -> Counts {
        Counts { usage: self.backend.usage(), ..self.flusher().counts }
    }

    /// Runs `work`, and describes every plan that the device replays meanwhile.
    pub fn explain(&self, work: impl FnOnce()) -> Explanation {
        Explanation::new(&self.gather(|flusher| &mut flusher.watched, work), self.backend())
    }

    /// Runs `work`, and logs the graphs that the device flushes meanwhile.
    pub fn log_graphs(&self, work: impl FnOnce()) -> GraphLog {
        self.gather(|flusher| &mut flusher.logged, work)
    }

    /// Runs `work`, and times every kernel that the device runs meanwhile.
    pub fn profile(&self, work: impl FnOnce()) -> Profile {
        self.gather(|flusher| &mut flusher.profile, work)
    }

    /// What the flushes of `work` add to a record. Even after a panic, later ones add nothing.
    fn gather<T: Default>(
        &self,
        record: fn(&mut Flusher) -> &mut Option<T>,
        work: impl FnOnce(),
    ) -> T {
        *record(&mut self.flusher()) = Some(T::default());
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        let gathered = record(&mut self.flusher()).take().unwrap_or_default();
        outcome.map_or_else(|panic| panic::resume_unwind(panic), |()| gathered)
    }

    /// Starts computing this thread's in-place writes and leaf gradients. If they do not fit the
    /// budget they stay pending, and the next read says so.
    pub fn start(&self) {
        _ = self.flush_for(Reason::Step);
    }

    /// The same as [`start`](Runtime::start), but it says so itself.
    pub fn flush(&self) -> Result<(), Error> {
        self.flush_for(Reason::Step).map_err(|error| self.heard(error))
    }

    /// Whether this thread's latest flush did not fit the budget, and it has yet to hear of that.
    pub fn has_unheard_refusal(&self) -> bool {
        self.log().lock().refusal.as_ref().is_some_and(|refusal| !refusal.is_heard)
    }

    /// Makes way for a new update by giving up the work of this thread that did not fit the budget.
    /// If the thread has not heard of that, it gets the error instead, lest a run train nothing.
    pub fn give_up_refused(&self) -> Result<(), Error> {
        self.between_flushes(|| {
            let log = &mut *self.log().lock();
            match log.refusal.as_mut().filter(|refusal| !refusal.is_heard) {
                Some(refusal) => {
                    refusal.is_heard = true;
                    return Err(refusal.error.clone());
                }
                None => log.give_up_refused(),
            }
            Ok(())
        })
    }

    /// Marks a natural end of work, such as that of a backward pass: if a cut is near, it is made here.
    pub fn pause(&self) {
        if self.log().lock().is_long() {
            self.cut(Reason::Cut);
        }
    }

    /// Computes all that is live and waits for it. Reports, once, a fault that poisons a live value
    /// of this thread or that has skipped one of its updates.
    pub fn sync(&self) -> Result<(), Error> {
        self.flush_for(Reason::Sync).map_err(|error| self.heard(error))?;
        self.backend.wait()?;
        self.take_unreported().iter().try_for_each(|fault| fault.settle(self.backend()))
    }

    /// The async form of [`sync`](Runtime::sync). The work starts at the call.
    pub fn sync_async(self: &Arc<Self>) -> impl Future<Output = Result<(), Error>> + Send + use<> {
        let flushed = self.flush_for(Reason::Sync).map_err(|error| self.heard(error));
        let (faults, runtime) = (flushed.map(|()| self.take_unreported()), self.clone());
        async move {
            let faults = faults?;
            runtime.backend.wait_async().await?;
            for fault in faults {
                fault.settle_async(runtime.backend()).await?;
            }
            Ok(())
        }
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

    /// [`upload`](Runtime::upload) for one of many tensors that are kept together. No cut comes
    /// between them: it would free none, and compute the initialisation that they are to replace.
    pub fn upload_weights(
        self: &Arc<Self>,
        dtype: DType,
        shape: &[usize],
        bytes: &[u8],
    ) -> Result<Array, Error> {
        if self.log().lock().has_grown() {
            return self.upload(dtype, shape, bytes);
        }
        self.log().lock().pin(bytes.len());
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
        let is_index = matches!(dtype, DType::I32 | DType::I64) && bytes.len() <= HOST_COPY_BYTES;
        Ok(self.hold(Stored::new(buffer, is_index.then(|| bytes.into())), shape))
    }

    /// An array that holds a row-major buffer of this device.
    pub fn adopt(self: &Arc<Self>, buffer: Buffer, shape: &[usize]) -> Array {
        self.make_room(buffer.numel() * buffer.dtype().size());
        self.hold(Stored::new(buffer, None), shape)
    }

    /// Counts the bytes of a new input, after a cut if this thread's pending work pins too many.
    fn make_room(&self, bytes: usize) {
        if self.log().lock().pins_too_much() {
            self.cut(Reason::Memory);
        }
        self.log().lock().pin(bytes);
    }

    pub(crate) fn hold(self: &Arc<Self>, stored: Stored, shape: &[usize]) -> Array {
        let (dtype, layout) = (stored.buffer.dtype(), Layout::contiguous(shape));
        Value::new(self, dtype, layout, Stamp::now(), State::Stored(stored)).whole()
    }

    /// One `i32` that the device has failed to compute.
    pub(crate) fn failed(self: &Arc<Self>, fault: &Arc<Fault>) -> Array {
        let (layout, state) = (Layout::contiguous(&[]), State::Failed(fault.clone()));
        Value::new(self, DType::I32, layout, Stamp::now(), state).whole()
    }

    /// A user's routine runs under this lock, so to ask for it there would hang. The panic becomes
    /// that routine's error.
    fn flusher(&self) -> MutexGuard<'_, Flusher> {
        assert!(!Custom::is_running(), "it may use only its slices, and no tensors or devices");
        self.flusher.lock()
    }

    pub(crate) fn log(&self) -> &Mutex<Log> {
        self.logs.get_or_default()
    }

    pub(crate) fn unreported(&self) -> MutexGuard<'_, Unreported> {
        self.unreported.lock()
    }

    pub(crate) fn logs(&self) -> impl Iterator<Item = &Mutex<Log>> {
        self.logs.iter()
    }

    #[inline]
    pub(crate) fn record(self: &Arc<Self>, dtype: DType, layout: Layout, recipe: Recipe) -> Array {
        self.record_as(false, dtype, layout, recipe)
    }

    /// Records a value, which with `repeats` is a checkpoint's recomputation.
    pub(crate) fn record_as(
        self: &Arc<Self>,
        repeats: bool,
        dtype: DType,
        layout: Layout,
        mut recipe: Recipe,
    ) -> Array {
        if let Some(sum) = halved(&recipe) {
            return sum;
        }
        if layout.numel() == 0 {
            recipe = Recipe {
                prim: Prim::Const(Scalar::Int(0).cast(dtype)),
                operands: Default::default(),
                detail: Detail::None,
            };
        }
        let now = Stamp::now();
        if recipe.prim.is_fill() {
            return Value::new(self, dtype, layout, now, State::Recipe(recipe)).whole();
        }
        if recipe.operands.iter().any(|operand| operand.value.is_symbolic()) {
            return Value::new(self, dtype, layout, now, State::Symbolic(Some(recipe))).whole();
        }
        let mut log = self.log().lock();
        let pinned: usize =
            recipe.operands.iter().map(|it| log.newly_pinned(&it.value, &now)).sum();
        if pinned > 0 {
            drop(log);
            self.make_room(pinned);
            log = self.log().lock();
        }
        let recipes =
            recipe.operands.iter().map(|operand| &operand.value.0).filter(|node| node.is_pending());
        let links = recipes
            .map(|node| node.stamp.links.saturating_add((node.stamp.epoch != log.epoch).into()));
        let stamp = Stamp { epoch: log.epoch, links: links.max().unwrap_or(0), repeats, ..now };
        let value = Value::new(self, dtype, layout, stamp, State::Recipe(recipe));
        let cut = log.push(&value);
        drop(log);
        if cut {
            self.cut(Reason::Cut);
        }
        value.whole()
    }

    /// Runs `work` while no flush does. A flush reuses the buffers of values that have no handle, so a
    /// new handle to one, from a recipe's operands or a weak reference, may be taken only here.
    pub(crate) fn between_flushes<T>(&self, work: impl FnOnce() -> T) -> T {
        let _idle = self.flusher();
        work()
    }

    fn flush_for(&self, reason: Reason<'_>) -> Result<(), Error> {
        self.flusher.check()?;
        self.flusher().flush(self, reason)
    }

    fn cut(&self, reason: Reason<'_>) {
        _ = self.flush_for(reason);
    }

    /// Computes those of `values` that are recipes, if they fit the budget.
    pub(crate) fn store_now(&self, values: &[Value]) {
        if values.iter().any(|value| matches!(*value.0.state.lock(), State::Recipe(_))) {
            _ = self.flush_for(Reason::Read(values));
        }
    }

    /// Computes a value, without waiting for the device.
    pub(crate) fn stored(&self, value: &Value) -> Result<Stored, Error> {
        self.flusher.check()?;
        if matches!(*value.0.state.lock(), State::Recipe(_)) {
            self.flush_for(Reason::Read(std::slice::from_ref(value)))?;
        }
        match &*value.0.state.lock() {
            State::Stored(stored) => Ok(stored.clone()),
            State::Failed(fault) => {
                Err(fault.settle(self.backend()).expect_err("a failure is a raised fault"))
            }
            State::Symbolic(_) => Err(Error::Symbolic),
            State::Recipe(_) | State::Spent => {
                unreachable!("a flush stores the value that is read")
            }
        }
    }
}
