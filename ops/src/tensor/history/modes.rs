//! Scopes that change, for one thread, how gradients are recorded.

use std::cell::Cell;

use gradloom_autograd::GradMode;

use crate::scope::scoped;

thread_local! {
    static ALLOWS_MUTATION: Cell<bool> = const { Cell::new(false) };
    static TRANSPOSING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` without recording gradients: its results have no history, and it may write to leaves.
/// It does not stop [`jvp`](crate::grad::jvp).
pub fn no_grad<T>(work: impl FnOnce() -> T) -> T {
    super::unrecorded::note();
    let _mode = GradMode::without_reverse();
    work()
}

/// Runs `work` with gradients recorded, even inside [`no_grad`].
pub fn enable_grad<T>(work: impl FnOnce() -> T) -> T {
    let _mode = GradMode::set(true);
    work()
}

/// Runs `work` so that what its ops save for backward may be written in place afterwards. Backward
/// then uses the elements as they were, which costs a copy at the write, instead of failing.
pub fn allow_mutation<T>(work: impl FnOnce() -> T) -> T {
    scoped(|new| ALLOWS_MUTATION.replace(new), true, work)
}

#[inline]
pub(crate) fn allows_mutation() -> bool {
    ALLOWS_MUTATION.get()
}

/// Runs a backward pass that exists only for `jvp` to differentiate.
pub(crate) fn transposing<T>(work: impl FnOnce() -> T) -> T {
    scoped(|new| TRANSPOSING.replace(new), true, work)
}

/// True inside [`transposing`]. The gradients of that pass are not real ones and must stay linear,
/// so hooks and anomaly mode do not run.
pub(crate) fn is_transposing() -> bool {
    TRANSPOSING.get()
}
