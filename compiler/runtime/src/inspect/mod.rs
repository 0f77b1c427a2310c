//! Ways to watch what a device does: its plans, the times of its kernels, and its graphs.

pub(crate) mod explain;
pub(crate) mod graph_log;
pub(crate) mod profile;

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use crate::{
    flush::{flusher::Flusher, observer::Observer},
    record::runtime::Runtime,
};

impl Runtime {
    /// Runs `work` with a new observer of flushes, and gives that back. It is removed even if
    /// `work` panics.
    fn observe<T: Observer + Default>(&self, work: impl FnOnce()) -> T {
        self.locked(|flusher| {
            take_observer::<T>(flusher);
            flusher.observers.push(Box::<T>::default());
        });
        let outcome = panic::catch_unwind(AssertUnwindSafe(work));
        let observer = self.locked(take_observer).unwrap_or_default();
        outcome.map_or_else(|panic| panic::resume_unwind(panic), |()| observer)
    }
}

fn take_observer<T: Observer>(flusher: &mut Flusher) -> Option<T> {
    let position = flusher.observers.iter().position(|it| (&**it as &dyn Any).is::<T>())?;
    let observer: Box<dyn Any> = flusher.observers.remove(position);
    observer.downcast().ok().map(|observer| *observer)
}
