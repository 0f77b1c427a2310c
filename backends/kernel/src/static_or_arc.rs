//! A handle to either a static value or a reference-counted one. Cloning the first costs no atomic
//! operation.

use std::{marker::PhantomData, ops::Deref, ptr::NonNull, sync::Arc};

/// A value, and whether it came from [`StaticOrArc::new`].
pub struct Held<T> {
    pub value: T,
    counted: bool,
}

impl<T> Held<T> {
    /// A value to put in a `static`.
    pub fn for_static(value: T) -> Held<T> {
        Held { value, counted: false }
    }
}

/// An `Arc<T>` or a `&'static T`, in one word.
pub struct StaticOrArc<T>(NonNull<Held<T>>, PhantomData<Arc<T>>);

// SAFETY: it stands for an `Arc` or a shared reference.
unsafe impl<T: Send + Sync> Send for StaticOrArc<T> {}
// SAFETY: as above.
unsafe impl<T: Send + Sync> Sync for StaticOrArc<T> {}

impl<T> StaticOrArc<T> {
    pub fn new(value: T) -> StaticOrArc<T> {
        let raw = Arc::into_raw(Arc::new(Held { value, counted: true }));
        StaticOrArc(NonNull::new(raw.cast_mut()).expect("an `Arc` is not null"), PhantomData)
    }

    pub fn of(for_static: &'static Held<T>) -> StaticOrArc<T> {
        StaticOrArc(NonNull::from(for_static), PhantomData)
    }

    #[inline]
    pub fn address(&self) -> usize {
        self.0.addr().get()
    }

    #[inline]
    fn held(&self) -> &Held<T> {
        // SAFETY: it is static, or this handle owns one of its references.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Deref for StaticOrArc<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.held().value
    }
}

impl<T> Clone for StaticOrArc<T> {
    #[inline]
    fn clone(&self) -> StaticOrArc<T> {
        if self.held().counted {
            // SAFETY: only `new` makes a counted value, and this handle keeps its `Arc` alive.
            unsafe { Arc::increment_strong_count(self.0.as_ptr()) }
        }
        StaticOrArc(self.0, PhantomData)
    }
}

impl<T> Drop for StaticOrArc<T> {
    #[inline]
    fn drop(&mut self) {
        if self.held().counted {
            // SAFETY: this handle owns one of the references of the `Arc` that `new` made.
            unsafe { Arc::decrement_strong_count(self.0.as_ptr()) }
        }
    }
}
