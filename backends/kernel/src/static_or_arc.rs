//! A handle to either a static value or a reference-counted one. Cloning the first costs no atomic
//! operation.

use std::{mem::ManuallyDrop, ops::Deref};

use crate::shared::Shared;

struct Held<T> {
    is_counted: bool,
    value: T,
}

/// A [`Shared<T>`] or a `&'static T`, in one word.
pub struct StaticOrArc<T>(ManuallyDrop<Shared<Held<T>>>);

impl<T> StaticOrArc<T> {
    /// A value that is dropped with its last handle.
    #[inline(always)]
    pub fn new(value: T) -> StaticOrArc<T> {
        StaticOrArc(ManuallyDrop::new(Shared::new(Held { is_counted: true, value })))
    }

    /// The same for what `make` gives, which the compiler can then build in its place.
    #[inline(always)]
    pub fn new_with(make: impl FnOnce() -> T) -> StaticOrArc<T> {
        let held = Shared::new_with(
            #[inline(always)]
            || Held { is_counted: true, value: make() },
        );
        StaticOrArc(ManuallyDrop::new(held))
    }

    /// A value that is never dropped.
    pub fn leak(value: T) -> StaticOrArc<T> {
        StaticOrArc(ManuallyDrop::new(Shared::new(Held { is_counted: false, value })))
    }

    /// A number that only its clones share.
    #[inline]
    pub fn address(&self) -> usize {
        Shared::as_ptr(&self.0).addr()
    }
}

impl<T> Deref for StaticOrArc<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.0.value
    }
}

impl<T> Clone for StaticOrArc<T> {
    #[inline]
    fn clone(&self) -> StaticOrArc<T> {
        if self.0.is_counted {
            std::mem::forget(Shared::clone(&self.0));
        }
        // SAFETY: the copy owns the count that was just added, or none is ever given up.
        StaticOrArc(unsafe { std::ptr::read(&self.0) })
    }
}

impl<T> Drop for StaticOrArc<T> {
    #[inline]
    fn drop(&mut self) {
        if self.0.is_counted {
            // SAFETY: this handle owns a count, and is not used again.
            unsafe { ManuallyDrop::drop(&mut self.0) }
        }
    }
}
