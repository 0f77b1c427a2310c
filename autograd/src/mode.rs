//! Whether this thread records gradients.

use std::{cell::Cell, marker::PhantomData};

thread_local! {
    static ENABLED: Cell<bool> = const { Cell::new(true) };
}

/// Whether ops on this thread build the graph that `backward` needs.
pub fn is_grad_enabled() -> bool {
    ENABLED.get()
}

/// Turns the recording of gradients on or off for this thread, until it is dropped.
#[must_use = "the mode ends when this is dropped"]
pub struct GradMode {
    before: bool,
    _thread: PhantomData<*const ()>,
}

impl GradMode {
    /// Sets the mode.
    pub fn set(enabled: bool) -> GradMode {
        GradMode { before: ENABLED.replace(enabled), _thread: PhantomData }
    }
}

impl Drop for GradMode {
    fn drop(&mut self) {
        ENABLED.set(self.before);
    }
}
