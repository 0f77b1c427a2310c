//! Trading memory for time: activations that backward recomputes.

use std::cell::RefCell;

use gradloom_runtime::{Checkpoint, Template, Value};

use crate::scope::scoped;

thread_local! {
    static CURRENT: RefCell<Option<Checkpoint>> = const { RefCell::new(None) };
}

/// Runs `work` once, and keeps none of the tensors that its ops save for backward, but how to
/// compute them again. Gradients are the same, with dropout too.
pub fn checkpoint<T>(work: impl FnOnce() -> T) -> T {
    scoped(|new| CURRENT.replace(new), Some(Checkpoint::start()), work)
}

/// How to recompute a value that is about to be saved, if a running checkpoint made it.
pub(crate) fn template(value: impl FnOnce() -> Value) -> Option<Template> {
    CURRENT.with_borrow_mut(|current| current.as_mut()?.template(&value()))
}

/// Whether this thread is inside a [`checkpoint`].
#[inline]
pub(crate) fn is_running() -> bool {
    CURRENT.with_borrow(Option::is_some)
}
