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
    flush::{Flusher, Reason},
    halve::halved,
    log::Log,
    policy::Policy,
    prim::Prim,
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
    /// Whether the latest flush did not fit the budget.
    was_refused: AtomicBool,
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
            was_refused: false.into(),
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
        self.was_refused.store(false, Relaxed);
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
    /// budget, the next read says so, and so does the next such call, lest they pile up unseen.
    pub fn flush(&self) -> Result<(), Error> {
        let is_news = !self.was_refused.load(Relaxed);
        self.flush_for(Reason::Step).or_else(|error| if is_news { Ok(()) } else { Err(error) })
    }

    /// Marks a natural end of work, such as that of a backward pass: if a cut is near, it is made here.
    pub fn pause(&self) {
        if self.log().lock().is_long() {
            self.cut();
        }
    }

    /// Computes all that is live and waits for it. Reports a fault that poisons a live value, once.
    pub fn sync(&self) -> Result<(), Error> {
        self.flush_for(Reason::Sync)?;
        self.backend.wait()?;
        let faults = self.flusher().take_unreported();
        faults.iter().try_for_each(|fault| fault.settle(self.backend()))
    }

    /// The async form of [`sync`](Runtime::sync). The work starts at the call.
    pub fn sync_async(self: &Arc<Self>) -> impl Future<Output = Result<(), Error>> + Send + use<> {
        let (flushed, runtime) = (self.flush_for(Reason::Sync), self.clone());
        async move {
            flushed?;
            runtime.backend.wait_async().await?;
            let faults = runtime.flusher().take_unreported();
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
        Ok(self.hold(buffer, shape, is_index.then(|| bytes.into())))
    }

    /// An array that holds a row-major buffer of this device.
    pub fn adopt(self: &Arc<Self>, buffer: Buffer, shape: &[usize]) -> Array {
        self.make_room(buffer.numel() * buffer.dtype().size());
        self.hold(buffer, shape, None)
    }

    /// Runs `work`, and gives the bytes that this thread uploads meanwhile. A thread that takes
    /// over the results [makes room](Runtime::make_room) for those.
    pub fn count_uploads<T>(&self, work: impl FnOnce() -> T) -> (T, usize) {
        let before = self.log().lock().uploaded;
        let result = work();
        (result, self.log().lock().uploaded.wrapping_sub(before))
    }

    /// Counts the bytes of a new input, after a cut if this thread's pending work pins too many.
    pub fn make_room(&self, bytes: usize) {
        if self.log().lock().pins_too_much() {
            self.cut();
        }
        self.log().lock().pin(bytes);
    }

    fn hold(self: &Arc<Self>, buffer: Buffer, shape: &[usize], host: Option<Arc<[u8]>>) -> Array {
        let (dtype, layout) = (buffer.dtype(), Layout::contiguous(shape));
        let stored = Stored { buffer: Arc::new(buffer), faults: Default::default(), host };
        Value::new(self, dtype, layout, Stamp::now(), State::Stored(stored)).whole()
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
        let recipes =
            recipe.operands.iter().map(|operand| &operand.value.0).filter(|node| node.is_pending());
        let links = recipes
            .map(|node| node.stamp.links.saturating_add((node.stamp.epoch != log.epoch).into()));
        let stamp = Stamp { epoch: log.epoch, links: links.max().unwrap_or(0), repeats, ..now };
        let value = Value::new(self, dtype, layout, stamp, State::Recipe(recipe));
        let cut = log.push(&value);
        drop(log);
        if cut {
            self.cut();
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
        let outcome = self.flusher().flush(self, reason);
        self.was_refused.store(outcome.is_err(), Relaxed);
        outcome
    }

    /// Nobody asked for a cut, so one that does not fit the budget is left out.
    fn cut(&self) {
        _ = self.flusher().flush(self, Reason::Cut);
    }

    /// Computes a value, without waiting for the device.
    pub(crate) fn stored(&self, value: &Value) -> Result<Stored, Error> {
        self.flusher.check()?;
        if matches!(*value.0.state.lock(), State::Recipe(_)) {
            self.flush_for(Reason::Read(value))?;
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
