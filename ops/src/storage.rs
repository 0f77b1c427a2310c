//! Storage: the cell that a tensor and all its views share.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use gradloom_compiler::{Array, Batch, Value};
use gradloom_kernel::{DType, Layout};
use parking_lot::{Mutex, ReentrantMutex};

use crate::Device;

/// The current value, and the number of in-place writes that led to it.
pub(crate) struct Storage {
    pub dtype: DType,
    pub device: Device,
    /// How many `vmap`s were running when it was made.
    pub depth: usize,
    /// Held by a write from before it reads the old elements until it has stored the new ones.
    pub writer: ReentrantMutex<()>,
    value: Mutex<Value>,
    version: AtomicU64,
}

impl Storage {
    pub fn new(value: Value) -> Arc<Storage> {
        let (dtype, device) = (value.dtype(), Device(value.runtime().clone()));
        Arc::new(Storage {
            dtype,
            device,
            depth: Batch::depth(),
            writer: ReentrantMutex::new(()),
            value: Mutex::new(value),
            version: AtomicU64::new(0),
        })
    }

    pub fn value(&self) -> Value {
        self.value.lock().clone()
    }

    pub fn version(&self) -> u64 {
        self.version.load(Relaxed)
    }

    /// Puts in the cell the value that `change` makes from the view `layout` of the current one.
    pub fn write(&self, layout: &Layout, change: impl FnOnce(&Array) -> Value) {
        let mut value = self.value.lock();
        *value = change(&Array { value: value.clone(), layout: layout.clone() });
        value.mark_written();
        self.version.fetch_add(1, Relaxed);
    }
}
