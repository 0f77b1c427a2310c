//! Work that is computed apart from the loop that uses it, as a dataset's is.
//!
//! Its graph may differ at every call, as with random augmentation. The loop gets stored values, so
//! its own graph stays the same, and so do the points where the limits on pending work flush it.

use std::{
    cell::{Cell, RefCell},
    sync::Arc,
};

use crate::record::{
    runtime::{Reason, Runtime},
    value::{Stamp, Value},
};

thread_local! {
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
    /// The devices that the running side work has recorded values on.
    static DEVICES: RefCell<Vec<Arc<Runtime>>> = const { RefCell::new(Vec::new()) };
}

/// Whether the calling thread is inside [`side_work`].
#[inline]
pub fn is_side_work() -> bool {
    IS_RUNNING.get()
}

/// Notes the first value that the running side work records on a device.
#[cold]
pub(crate) fn note_device(value: &Value) {
    DEVICES.with_borrow_mut(|devices| devices.push(Arc::clone(value.runtime())));
}

/// Calls `work`, and starts computing all that it has recorded and that is still live. What the
/// thread recorded before stays pending, unless the results need it.
///
/// It never fails: a fault poisons the results, and work that does not fit a budget stays pending.
pub fn side_work<T>(work: impl FnOnce() -> T) -> T {
    struct End {
        since: u64,
    }
    impl Drop for End {
        fn drop(&mut self) {
            IS_RUNNING.set(false);
            for runtime in DEVICES.take() {
                let is_computed = !std::thread::panicking()
                    && runtime.flush_for(Reason::SideWork { since: self.since }).is_ok();
                let bytes = runtime.pending().lock().end_side_work(self.since);
                if is_computed {
                    runtime.make_room(bytes);
                }
            }
        }
    }
    if IS_RUNNING.replace(true) {
        return work();
    }
    let _end = End { since: Stamp::now().order };
    work()
}
