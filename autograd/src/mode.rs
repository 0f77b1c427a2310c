//! Whether this thread records gradients.

use std::{cell::Cell, marker::PhantomData};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Off,
    /// Only what a running forward-mode transform needs is recorded.
    ForwardOnly,
    On,
}

thread_local! {
    static MODE: Cell<Mode> = const { Cell::new(Mode::On) };
}

/// Whether ops on this thread build the graph that `backward` needs.
#[inline]
pub fn is_grad_enabled() -> bool {
    MODE.get() == Mode::On
}

/// Whether ops on this thread build the graph that forward mode needs.
#[inline]
pub fn is_forward_enabled() -> bool {
    MODE.get() != Mode::Off
}

/// Turns the recording of gradients on or off for this thread, until it is dropped.
#[must_use = "the mode ends when this is dropped"]
pub struct GradMode {
    before: Mode,
    _thread: PhantomData<*const ()>,
}

impl GradMode {
    /// Records everything, or nothing.
    #[inline]
    pub fn set(enabled: bool) -> GradMode {
        GradMode::enter(if enabled { Mode::On } else { Mode::Off })
    }

    /// Stops recording for reverse mode, and leaves forward mode as it is.
    #[inline]
    pub fn without_reverse() -> GradMode {
        GradMode::enter(if is_forward_enabled() { Mode::ForwardOnly } else { Mode::Off })
    }

    #[inline]
    fn enter(mode: Mode) -> GradMode {
        GradMode { before: MODE.replace(mode), _thread: PhantomData }
    }
}

impl Drop for GradMode {
    #[inline]
    fn drop(&mut self) {
        MODE.set(self.before);
    }
}
