//! Storage: the cell that a tensor and all its views share.

use std::sync::{
    Arc,
    atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
};

use gradloom_compiler::{Array, Batch, Role, Transaction, Value};
use gradloom_kernel::{
    DType, Layout,
    fork::{self, Mutex, Process},
};
use parking_lot::{ReentrantMutex, ReentrantMutexGuard};

use crate::{device::Device, error::Result, tensor::running_statistics::Move};

/// The current value, and the number of in-place writes that led to it.
pub(crate) struct Storage {
    pub dtype: DType,
    pub device: Device,
    /// How many `vmap`s were running when it was made.
    pub depth: usize,
    cell: Mutex<Cell>,
    /// Held by a write from before it reads the old elements until it has stored the new ones.
    writer: ReentrantMutex<()>,
    version: AtomicU64,
    /// How many of its handles are those of grad nodes.
    pub saves: AtomicU32,
    /// How many are those of tensors that have been cast or moved to another.
    left_by: AtomicU32,
}

struct Cell {
    value: Value,
    role: Role,
    /// The latest process that has found the writer's lock free.
    process: Process,
    /// The transaction that wrote the value, or for a gradient the one that has used it.
    transaction: Option<Arc<Transaction>>,
    /// For a running statistic, what a skipped step would take back.
    moves: Vec<Move>,
}

impl Storage {
    pub fn new(value: Value) -> Arc<Storage> {
        let (dtype, device) = (value.dtype(), Device(value.runtime().clone()));
        Arc::new(Storage {
            dtype,
            device,
            depth: Batch::depth(),
            cell: Mutex::new(Cell {
                value,
                role: Role::Other,
                process: Process::current(),
                transaction: None,
                moves: Vec::new(),
            }),
            writer: ReentrantMutex::new(()),
            version: AtomicU64::new(0),
            saves: AtomicU32::new(0),
            left_by: AtomicU32::new(0),
        })
    }

    pub fn value(&self) -> Value {
        self.cell.lock().value.clone()
    }

    pub fn version(&self) -> u64 {
        self.version.load(Relaxed)
    }

    /// Waits until no other thread is writing.
    pub fn lock_for_writing(&self) -> Result<ReentrantMutexGuard<'_, ()>> {
        let mut cell = self.cell.lock();
        if !cell.process.is_current() && self.writer.is_locked() {
            return Err(gradloom_compiler::Error::from(fork::abandoned()).into());
        }
        cell.process = Process::current();
        drop(cell);
        Ok(self.writer.lock())
    }

    pub fn set_role(&self, role: Role) {
        self.cell.lock().role = role;
    }

    pub fn last_transaction(&self) -> Option<Arc<Transaction>> {
        self.cell.lock().transaction.clone()
    }

    /// Notes that an update has used this gradient.
    pub fn set_used_by(&self, update: &Arc<Transaction>) {
        self.cell.lock().transaction = Some(update.clone());
    }

    /// Forgets this gradient if an update has used it and its batch failed.
    pub fn forget_if_failed(&self) {
        let cell = &mut *self.cell.lock();
        if let Some(update) = cell.transaction.take() {
            cell.value = cell.value.left_by(&update);
        }
    }

    pub fn with_moves<T>(&self, work: impl FnOnce(&mut Vec<Move>) -> T) -> T {
        work(&mut self.cell.lock().moves)
    }

    /// Puts in the cell the value that `change` makes from the view `layout` of the current one.
    pub fn write(&self, layout: &Layout, change: impl FnOnce(&Array) -> Value) {
        let cell = &mut *self.cell.lock();
        let new = change(&Array { value: cell.value.clone(), layout: layout.clone() });
        (cell.value, cell.transaction) = new.replacing(&cell.value, cell.role);
        self.version.fetch_add(1, Relaxed);
    }

    /// Writes the current value again, so that the running transaction leaves `before` if it is skipped.
    pub fn write_as_if_over(&self, before: &Value) {
        let cell = &mut *self.cell.lock();
        (cell.value, cell.transaction) = cell.value.clone().replacing(before, cell.role);
        self.version.fetch_add(1, Relaxed);
    }

    /// How many tensors it is the storage of.
    pub fn tensors(self: &Arc<Self>) -> usize {
        let others = self.saves.load(Relaxed) + self.left_by.load(Relaxed);
        Arc::strong_count(self).saturating_sub(others as usize)
    }

    pub fn is_like(&self, other: &Storage) -> bool {
        (self.dtype, &self.device) == (other.dtype, &other.device)
    }

    /// Takes the place of `old` with this value, for a tensor that is cast or moved.
    pub fn succeed(&self, old: &Storage, value: Value) {
        let role = old.cell.lock().role;
        *self.cell.lock() =
            Cell { value, role, process: Process::current(), transaction: None, moves: Vec::new() };
        self.version.store(old.version() + 1, Relaxed);
        self.left_by.store(0, Relaxed);
    }

    /// Notes that one of its tensors has gone to another.
    pub fn leave(&self) {
        self.left_by.fetch_add(1, Relaxed);
    }

    /// Lets go of the elements, if all that hold it have left.
    pub fn release_if_left(self: &Arc<Self>) {
        if Arc::strong_count(self) <= self.left_by.load(Relaxed) as usize {
            let cell = &mut *self.cell.lock();
            cell.value = cell.value.released();
        }
    }
}
