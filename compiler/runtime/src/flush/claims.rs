//! Lets the flushes of several threads run at once.
//!
//! A flush traces under the device's lock, and *claims* the recipes of its graph and the inputs whose
//! buffers it may reuse. It then lets go of the lock until it has results to hand out. Another
//! flush that needs a claimed value waits for that one flush, and traces again.

use std::{
    any::Any,
    ops::{Deref, DerefMut},
    panic::{self, AssertUnwindSafe},
    ptr,
    sync::{Arc, OnceLock, atomic::Ordering::Relaxed},
};

use gradloom_kernel::fork::{MutexGuard, Process, abandoned};
use gradloom_plan::Prim;

use crate::{
    flush::{flusher::Flusher, interrupt, trace::Trace},
    record::{fault::Error, runtime::Runtime},
};

/// A flush that is under way without the device's lock.
pub(crate) struct Claim {
    /// The number of its trace, which the values that it has claimed carry.
    number: u32,
    /// The address of its thread's pending work.
    pending: usize,
    process: Process,
    ended: Arc<OnceLock<()>>,
}

/// The device's lock, which its holder can let go of for a while.
pub(crate) struct DeviceLock<'a> {
    runtime: &'a Runtime,
    guard: Option<MutexGuard<'a, Box<dyn Any + Send>>>,
}

impl<'a> DeviceLock<'a> {
    pub fn take(runtime: &'a Runtime) -> DeviceLock<'a> {
        DeviceLock { runtime, guard: Some(runtime.flusher()) }
    }

    /// Fails in a forked child, if a flush of its parent was under way and so will never end.
    pub fn check_claims(&self) -> Result<(), Error> {
        let is_ours = self.claims.iter().all(|claim| claim.process.is_current());
        if is_ours { Ok(()) } else { Err(abandoned().into()) }
    }

    /// Whether a flush is under way on the thread that has this pending work.
    pub fn is_flushing<T>(&self, pending: &T) -> bool {
        self.claims.iter().any(|claim| claim.pending == ptr::from_ref(pending).addr())
    }

    /// The number of a flush that must end before this trace can run, if there is one.
    pub fn obstacle(&self, trace: &Trace) -> Option<u32> {
        let first = self.claims.first()?;
        if self.takes_turns() {
            return Some(first.number);
        }
        trace.values.iter().map(|value| value.0.claim.load(Relaxed)).find(|&number| number != 0)
    }

    /// Waits for the flush of this number to end. The caller must hold no handle from its own
    /// trace, which could keep a value whose operands that flush reuses.
    pub fn wait_for(&mut self, number: u32) -> Result<(), Error> {
        let claim = self.claims.iter().find(|claim| claim.number == number);
        let ended = claim.expect("a claim lasts as long as its flush").ended.clone();
        self.unlocked(|| interrupt::wait(&ended))
    }

    pub fn unlocked<T>(&mut self, work: impl FnOnce() -> T) -> T {
        self.guard = None;
        let result = work();
        self.guard = Some(self.runtime.flusher());
        result
    }

    /// Keeps other flushes away from the values of `trace`, until they are released.
    pub fn claim(&mut self, trace: &Trace, number: u32) {
        set_claims(trace, number);
        let (pending, process) = (ptr::from_ref(self.runtime.pending()).addr(), Process::current());
        self.claims.push(Claim { number, pending, process, ended: Arc::default() });
    }

    pub fn release(&mut self, trace: &Trace, number: u32) {
        set_claims(trace, 0);
        for claim in self.claims.extract_if(.., |claim| claim.number == number) {
            _ = claim.ended.set(());
        }
    }

    /// Calls `work` without the lock, with the values of `trace` claimed.
    pub fn claiming<T>(&mut self, trace: &Trace, number: u32, work: impl FnOnce() -> T) -> T {
        self.claim(trace, number);
        let outcome = self.unlocked(|| panic::catch_unwind(AssertUnwindSafe(work)));
        self.release(trace, number);
        outcome.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}

fn set_claims(trace: &Trace, number: u32) {
    for (node, value) in trace.graph.nodes.iter().zip(&trace.values) {
        // A fill needs no operand and a live input is only read, so flushes can share them.
        let is_shared = node.prim.is_fill() || node.prim == Prim::Input && node.live;
        if !is_shared {
            value.0.claim.store(number, Relaxed);
        }
    }
}

impl Deref for DeviceLock<'_> {
    type Target = Flusher;

    fn deref(&self) -> &Flusher {
        let flusher = self.guard.as_ref().and_then(|guard| guard.downcast_ref());
        flusher.expect("the lock is held, and `Runtime::new` has put a `Flusher` there")
    }
}

impl DerefMut for DeviceLock<'_> {
    fn deref_mut(&mut self) -> &mut Flusher {
        let flusher = self.guard.as_mut().and_then(|guard| guard.downcast_mut());
        flusher.expect("the lock is held, and `Runtime::new` has put a `Flusher` there")
    }
}
