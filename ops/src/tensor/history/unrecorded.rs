//! Detects that a custom `backward` reads a tensor or uses `no_grad`. The grad graph does not see
//! such work, so a second derivative through it would be wrong.

use std::cell::Cell;

use gradloom_autograd::is_grad_enabled;

thread_local! {
    static COUNT: Cell<u64> = const { Cell::new(0) };
}

/// Notes a read or a `no_grad`, if gradients are being recorded.
pub(crate) fn note() {
    COUNT.set(COUNT.get() + u64::from(is_grad_enabled()));
}

/// The result of `work`, and whether it had a read or a `no_grad` in it.
pub(crate) fn watch<T>(work: impl FnOnce() -> T) -> (T, bool) {
    let before = COUNT.get();
    (work(), COUNT.get() != before)
}
