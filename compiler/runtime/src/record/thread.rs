//! What tells the calling thread from others, and how far its training loop has got.

use std::{
    cell::{Cell, RefCell},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use smallvec::SmallVec;

use crate::record::array::Array;

/// A number for a thread, which no later thread inherits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thread(u32);

thread_local! {
    static NUMBER: Cell<u32> = const { Cell::new(0) };
    static BACKWARD_PASSES: Cell<u64> = const { Cell::new(0) };
    /// A placeholder of each `vmap` whose function is running. Random numbers depend on these.
    pub(crate) static RUNNING_BATCHES: RefCell<Vec<Array>> = const { RefCell::new(Vec::new()) };
}

impl Thread {
    #[inline]
    pub fn current() -> Thread {
        static THREADS: AtomicU32 = AtomicU32::new(1);
        if NUMBER.get() == 0 {
            NUMBER.set(THREADS.fetch_add(1, Relaxed));
        }
        Thread(NUMBER.get())
    }
}

/// How many backward passes the calling thread has finished. It tells one batch from the next.
pub fn backward_passes() -> u64 {
    BACKWARD_PASSES.get()
}

pub(crate) fn count_backward_pass() {
    BACKWARD_PASSES.set(BACKWARD_PASSES.get() + 1);
}

/// The operands that make a stream of random numbers differ between the samples of running batches.
pub(crate) fn running_batches() -> SmallVec<[Array; 2]> {
    RUNNING_BATCHES.with_borrow(|running| running.iter().cloned().collect())
}
