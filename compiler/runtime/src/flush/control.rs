//! How the layers above steer flushes: opening a device, its settings, and asking for a flush or a sync.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use gradloom_kernel::Backend;
use gradloom_plan::policy::Policy;

use crate::{
    flush::{
        claims::DeviceLock,
        flusher::{Counts, Flusher, flush},
    },
    record::{
        fault::{Error, Fault},
        runtime::{Reason, Runtime},
        value::Stamp,
    },
};

impl Runtime {
    /// A device with nothing pending.
    pub fn new(
        name: &'static str,
        backend: Box<dyn Backend>,
        policy: Arc<dyn Policy>,
    ) -> Arc<Runtime> {
        Runtime::with_flusher(name, backend, policy.clone(), Box::new(Flusher::new(policy)), flush)
    }

    /// Calls `work` while holding the device's lock.
    pub(crate) fn locked<T>(&self, work: impl FnOnce(&mut Flusher) -> T) -> T {
        work(&mut DeviceLock::take(self))
    }

    /// Plans with `policy` from now on.
    pub fn set_policy(&self, policy: Arc<dyn Policy>) {
        let previous = self.locked(|flusher| {
            flusher.set_policy(policy.clone());
            std::mem::replace(&mut *self.policy.lock(), policy)
        });
        drop(previous);
    }

    /// Keeps the bytes in use within a budget from now on, or lifts it.
    pub fn set_budget(&self, bytes: Option<usize>) {
        self.locked(|flusher| flusher.set_budget(bytes.map(|bytes| (bytes as u64).min(1 << 60))));
        self.has_budget.store(bytes.is_some(), Relaxed);
        // Work that was refused runs alone, as it did when its least budget was worked out.
        let was_refused = self.pending().lock().refusal.take().is_some();
        if was_refused {
            self.start();
        }
    }

    /// What the device has done so far.
    pub fn counts(&self) -> Counts {
        let (kernels, cache) = self.locked(|flusher| (flusher.kernels, flusher.plans.clone()));
        let (queue, usage) = (self.backend().queue_counts(), self.backend().usage());
        Counts { kernels, plans: cache.compilations(), cache_bytes: cache.bytes(), usage, queue }
    }

    /// Has the device start on what has been launched. That fails only if the device has stopped,
    /// which every later read reports.
    pub(crate) fn submit(&self) {
        _ = self.backend().submit();
    }

    /// Starts computing this thread's in-place writes and leaf gradients. If they do not fit the
    /// budget they stay pending, and the next read says so.
    pub fn start(&self) {
        _ = self.flush_for(Reason::Writes);
    }

    /// The same as [`start`](Runtime::start), but it returns the error if the work does not fit the
    /// budget.
    pub fn flush(&self) -> Result<(), Error> {
        self.flush_for(Reason::Writes).map_err(|error| self.mark_reported(error))
    }

    /// Whether this thread's latest flush did not fit the budget, and the thread has not had that
    /// error yet.
    pub fn has_unreported_refusal(&self) -> bool {
        self.pending().lock().refusal.as_ref().is_some_and(|refusal| !refusal.is_reported)
    }

    /// Before a new update: gives up this thread's work that did not fit the budget. If the thread
    /// has not had that error yet, it gets it instead, so that a run cannot skip every update
    /// unnoticed.
    pub fn give_up_refused(&self) -> Result<(), Error> {
        self.between_flushes(|| {
            let pending = &mut *self.pending().lock();
            match pending.refusal.as_mut().filter(|refusal| !refusal.is_reported) {
                Some(refusal) => {
                    refusal.is_reported = true;
                    return Err(refusal.error.clone());
                }
                None => pending.give_up_refused(),
            }
            Ok(())
        })
    }

    /// Marks a natural boundary, such as the end of a backward pass. If the limit on pending values
    /// would soon force a flush, it happens here instead.
    pub fn flush_if_near_limit(&self) {
        if self.pending().lock().is_near_limit() {
            self.force_flush(Reason::ValueLimit);
            self.pending().lock().forget_forced_site();
        }
    }

    /// Starts computing all that is live now.
    fn flush_all(&self) -> Result<(), Error> {
        let reason = Reason::Sync { before: Stamp::now().order };
        self.flush_for(reason).map_err(|error| self.mark_reported(error))
    }

    /// Computes all that is live and waits for it. Reports, once, a fault that poisons a live value
    /// of this thread or that has skipped one of its updates.
    pub fn sync(&self) -> Result<(), Error> {
        self.flush_all()?;
        self.backend().wait()?;
        let faults = self.take_unreported();
        Fault::find_out(&faults, None, self.backend())?;
        faults.iter().try_for_each(|fault| fault.settle(self.backend()))
    }

    /// The async form of [`sync`](Runtime::sync). The work starts at the call.
    pub fn sync_async(self: &Arc<Self>) -> impl Future<Output = Result<(), Error>> + Send + use<> {
        let flushed = self.flush_all();
        self.submit();
        let (faults, runtime) = (flushed.map(|()| self.take_unreported()), self.clone());
        async move {
            let faults = faults?;
            runtime.backend().wait_async().await?;
            for fault in faults {
                fault.settle_async(runtime.backend()).await?;
            }
            Ok(())
        }
    }
}
