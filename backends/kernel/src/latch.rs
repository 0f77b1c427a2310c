//! A lock of one byte for what is held briefly and seldom fought over, such as one value's state.
//!
//! It keeps no queue of waiters, so unlocking is a plain store. A waiter polls.

use std::{
    cell::UnsafeCell,
    marker::PhantomData,
    ops::{Deref, DerefMut},
    sync::atomic::{
        AtomicU8,
        Ordering::{Acquire, Relaxed, Release},
    },
    thread,
    time::Duration,
};

use crate::fork::{Process, abandoned};

const FREE: u8 = 0;
/// A waiter spins this many times, then yields as often, and then sleeps between tries.
const TRIES: u32 = 64;
const NAP: Duration = Duration::from_micros(50);

/// Like a [`Mutex`](crate::fork::Mutex), it fails in a child that was forked while it was held.
#[derive(Default)]
pub struct Latch<T> {
    /// The [tag](Process::tag) of the holder's process, or `FREE`.
    holder: AtomicU8,
    value: UnsafeCell<T>,
}

/// Access to the value of a [`Latch`], which is held until this is dropped.
pub struct LatchGuard<'a, T>(&'a Latch<T>, PhantomData<&'a mut T>);

// SAFETY: only one thread at a time reaches the value.
unsafe impl<T: Send> Sync for Latch<T> {}

impl<T> Latch<T> {
    /// A latch that nobody holds.
    #[inline(always)]
    pub const fn new(value: T) -> Latch<T> {
        Latch { holder: AtomicU8::new(FREE), value: UnsafeCell::new(value) }
    }

    /// Waits for the latch.
    ///
    /// # Panics
    /// If it belongs to a thread that a fork has left behind.
    #[inline]
    pub fn lock(&self) -> LatchGuard<'_, T> {
        if self.holder.compare_exchange(FREE, Process::current().tag(), Acquire, Relaxed).is_err() {
            wait(&self.holder);
        }
        LatchGuard(self, PhantomData)
    }

    /// The value.
    #[inline]
    pub fn into_inner(self) -> T {
        self.value.into_inner()
    }

    /// The value, which needs no lock.
    #[inline]
    pub fn get_mut(&mut self) -> &mut T {
        self.value.get_mut()
    }
}

#[cold]
fn wait(holder: &AtomicU8) {
    let (own, mut tries) = (Process::current().tag(), 0u32);
    while let Err(other) = holder.compare_exchange(FREE, own, Acquire, Relaxed) {
        assert!(other == own, "{}", abandoned());
        match tries / TRIES {
            0 => std::hint::spin_loop(),
            1 => thread::yield_now(),
            _ => thread::sleep(NAP),
        }
        tries = tries.saturating_add(1);
    }
}

impl<T> Deref for LatchGuard<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        // SAFETY: this guard holds the latch.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for LatchGuard<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: this guard holds the latch.
        unsafe { &mut *self.0.value.get() }
    }
}

impl<T> Drop for LatchGuard<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.0.holder.store(FREE, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_write_is_lost_between_threads() {
        let mut count = Latch::new(0);
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..50_000).for_each(|_| *count.lock() += 1));
            }
        });
        assert_eq!(*count.get_mut(), 200_000);
    }
}
