//! Settings of a thread that hold for the length of a closure.

/// Runs `work` with `value` swapped in by `swap`, and swaps the old one back even after a panic.
pub(crate) fn scoped<V, T>(swap: fn(V) -> V, value: V, work: impl FnOnce() -> T) -> T {
    struct Restore<V>(fn(V) -> V, Option<V>);

    impl<V> Drop for Restore<V> {
        fn drop(&mut self) {
            self.1.take().map(self.0);
        }
    }

    let _restore = Restore(swap, Some(swap(value)));
    work()
}
