//! What tells the calling thread from others, and how far its training loop has got.

use std::{
    cell::Cell,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

/// A number for a thread, which no later thread inherits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thread(u32);

thread_local! {
    static NUMBER: Cell<u32> = const { Cell::new(0) };
    static BACKWARD_PASSES: Cell<u64> = const { Cell::new(0) };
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
