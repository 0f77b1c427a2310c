//! What a child of `fork` must know: that it is one, and which locks will never be released.
//!
//! A child has all of its parent's memory, but only the thread that forked.

use std::sync::atomic::{
    AtomicU8, AtomicU16,
    Ordering::{Relaxed, SeqCst},
};

pub use parking_lot::MutexGuard;

use crate::BackendError;

/// How many forks lie between the first process and this one, below [`UNCOUNTED`].
static DEPTH: AtomicU8 = AtomicU8::new(UNCOUNTED);
/// The depth until the system has been asked to report forks.
const UNCOUNTED: u8 = u8::MAX;

/// Tells a process from those that it was forked from, with no system call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Process(u8);

impl Process {
    /// The calling process.
    #[inline]
    pub fn current() -> Process {
        match DEPTH.load(Relaxed) {
            UNCOUNTED => Process(count_forks()),
            depth => Process(depth),
        }
    }

    /// A number for it that is not 0.
    #[inline]
    pub(crate) fn tag(self) -> u8 {
        self.0 + 1
    }

    /// False in a child of the process that made this.
    #[inline]
    pub fn is_current(self) -> bool {
        self.0 == DEPTH.load(Relaxed)
    }
}

/// Threads that race here each register a handler. That is harmless: a fork then adds more than 1
/// to the depth.
#[cold]
fn count_forks() -> u8 {
    #[cfg(unix)]
    #[allow(unsafe_code, reason = "the standard library has no hook for a fork")]
    {
        extern "C" fn in_child() {
            let depth = DEPTH.load(Relaxed);
            DEPTH.store(if depth == UNCOUNTED { 1 } else { (depth + 1) % UNCOUNTED }, Relaxed);
        }
        // SAFETY: the handler touches only an atomic, which is allowed in a child.
        unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
    }
    _ = DEPTH.compare_exchange(UNCOUNTED, 0, Relaxed, Relaxed);
    DEPTH.load(Relaxed)
}

/// A mutex that fails, where another would hang, in a child that was forked while it was in use.
#[derive(Debug, Default)]
pub struct Mutex<T> {
    /// The [`DEPTH`] of the latest process that has found the mutex free.
    depth: AtomicU8,
    /// How many threads wait for it. In a forked child, unlocking could hand it to one that no
    /// longer exists.
    waiting: AtomicU16,
    inner: parking_lot::Mutex<T>,
}

impl<T> Mutex<T> {
    /// A mutex that nobody holds.
    pub const fn new(value: T) -> Mutex<T> {
        let inner = parking_lot::Mutex::new(value);
        Mutex { depth: AtomicU8::new(0), waiting: AtomicU16::new(0), inner }
    }

    /// Waits for the lock.
    ///
    /// # Panics
    /// If [`check`](Mutex::check) fails.
    #[inline]
    pub fn lock(&self) -> MutexGuard<'_, T> {
        let is_ours = self.depth.load(Relaxed) == DEPTH.load(Relaxed);
        is_ours.then(|| self.inner.try_lock()).flatten().unwrap_or_else(|| self.wait())
    }

    /// The lock, unless it is held, even by a thread that a fork has left behind.
    #[inline]
    pub fn try_lock(&self) -> Option<MutexGuard<'_, T>> {
        if self.is_abandoned() { None } else { self.inner.try_lock() }
    }

    /// Fails if the lock belongs to a thread that a fork has left behind.
    #[inline]
    pub fn check(&self) -> Result<(), BackendError> {
        if self.is_abandoned() { Err(abandoned()) } else { Ok(()) }
    }

    /// The value, which needs no lock.
    pub fn get_mut(&mut self) -> &mut T {
        self.inner.get_mut()
    }

    /// The value.
    pub fn into_inner(self) -> T {
        self.inner.into_inner()
    }

    #[inline]
    fn is_abandoned(&self) -> bool {
        self.depth.load(Relaxed) != DEPTH.load(Relaxed) && !self.take_over()
    }

    /// Marks the mutex as this process's, if it is free. Every thread does so before it locks. So
    /// if an unmarked mutex is in use, its user is a thread of a parent process, and will never
    /// release it.
    #[cold]
    fn take_over(&self) -> bool {
        let Process(depth) = Process::current();
        if self.waiting.load(SeqCst) == 0 && !self.inner.is_locked() {
            self.depth.store(depth, SeqCst);
            std::sync::atomic::fence(SeqCst);
            return true;
        }
        std::sync::atomic::fence(SeqCst);
        self.depth.load(SeqCst) == depth
    }

    #[cold]
    #[inline(never)]
    fn wait(&self) -> MutexGuard<'_, T> {
        if self.is_abandoned() {
            panic!("{}", abandoned());
        }
        self.waiting.fetch_add(1, SeqCst);
        let guard = self.inner.lock();
        self.waiting.fetch_sub(1, SeqCst);
        guard
    }
}

/// The error for a lock that a thread which is gone has left held.
#[cold]
pub fn abandoned() -> BackendError {
    BackendError::Unavailable(
        "this process was forked while another thread was using gradloom, and that thread is gone: \
         fork only while the others are idle, or start a new process, as the `spawn` method of \
         Python's multiprocessing does"
            .into(),
    )
}
