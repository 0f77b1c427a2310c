//! Which op, called from which line, is recording values on this thread.

use std::{cell::Cell, fmt, marker::PhantomData, panic::Location};

/// An op and the line of the user's program that called it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The op's name, or its grad node's.
    pub op: &'static str,
    /// The call.
    pub location: &'static Location<'static>,
    /// Whether a grad node is running, in a backward pass.
    pub is_backward: bool,
}

/// Whether a value with this origin belongs to a backward pass.
#[inline]
pub(crate) fn is_backward(origin: Option<Origin>) -> bool {
    origin.is_some_and(|origin| origin.is_backward)
}

thread_local! {
    static CURRENT: Cell<Option<Origin>> = const { Cell::new(None) };
}

/// While this lives, values recorded on its thread are credited to one origin.
pub struct OriginScope {
    outermost: bool,
    _thread: PhantomData<*const ()>,
}

impl Origin {
    /// The origin of what is being recorded now, if an op is running.
    #[inline]
    pub fn current() -> Option<Origin> {
        CURRENT.get()
    }

    /// Starts a scope. An op that another op calls keeps the outer one's origin.
    #[inline]
    pub fn enter(self) -> OriginScope {
        let outermost = CURRENT.get().is_none();
        if outermost {
            CURRENT.set(Some(self));
        }
        OriginScope { outermost, _thread: PhantomData }
    }
}

impl OriginScope {
    /// Whether no other op was running when this scope began.
    pub fn is_outermost(&self) -> bool {
        self.outermost
    }
}

impl Drop for OriginScope {
    #[inline]
    fn drop(&mut self) {
        if self.outermost {
            CURRENT.set(None);
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (called at {})", self.op, self.location)
    }
}
