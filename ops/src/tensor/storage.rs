//! Storage: the cell that a tensor and all its views share.

use std::sync::{
    Arc,
    atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
};

use gradloom_kernel::{
    DType, Latch, Layout, Shared,
    fork::{self, Process},
};
use gradloom_runtime::{Array, Batch, Role, Transaction, Value};
use parking_lot::{ReentrantMutex, ReentrantMutexGuard};

use crate::{device::Device, error::Result, tensor::running_statistics::Update};

/// A cell with the current value, and a version that counts the in-place writes to it.
pub(crate) struct Storage {
    pub dtype: DType,
    pub device: Device,
    /// How many `vmap`s were running when it was made.
    pub depth: usize,
    cell: Latch<Cell>,
    /// Held by a write from before it reads the old elements until it has stored the new ones.
    writer: ReentrantMutex<()>,
    version: AtomicU64,
    /// How many of its handles are held by grad nodes, as saved tensors.
    pub saved_handles: AtomicU32,
    /// How many are held by tensors that a cast or a move has since given another storage.
    former_handles: AtomicU32,
}

struct Cell {
    value: Value,
    role: Role,
    /// The last process that took the writer lock. In any other, which is a forked child, a held
    /// lock belongs to a thread that no longer exists.
    process: Process,
    /// The transaction that wrote the value. For a gradient, it is the optimizer step that used it.
    transaction: Option<Arc<Transaction>>,
    /// If this is a running statistic, the updates that a skipped optimizer step would undo.
    #[expect(clippy::box_collection, reason = "few storages have any, and every op makes one")]
    updates: Option<Box<Vec<Update>>>,
}

impl Storage {
    #[inline(always)]
    pub fn new(value: Value) -> Shared<Storage> {
        let (dtype, device) = (value.dtype(), Device::of(&value));
        let (depth, process) = (Batch::depth(), Process::current());
        Shared::new_with(
            #[inline(always)]
            || Storage {
                dtype,
                device,
                depth,
                cell: Latch::new(Cell {
                    value,
                    role: Role::Other,
                    process,
                    transaction: None,
                    updates: None,
                }),
                writer: ReentrantMutex::new(()),
                version: AtomicU64::new(0),
                saved_handles: AtomicU32::new(0),
                former_handles: AtomicU32::new(0),
            },
        )
    }

    #[inline]
    pub fn value(&self) -> Value {
        self.cell.lock().value.clone()
    }

    #[inline]
    pub fn into_value(self) -> Value {
        self.cell.into_inner().value
    }

    #[inline]
    pub fn version(&self) -> u64 {
        self.version.load(Relaxed)
    }

    /// Waits until no other thread is writing.
    pub fn lock_for_writing(&self) -> Result<ReentrantMutexGuard<'_, ()>> {
        let mut cell = self.cell.lock();
        if !cell.process.is_current() && self.writer.is_locked() {
            return Err(gradloom_runtime::Error::from(fork::abandoned()).into());
        }
        cell.process = Process::current();
        drop(cell);
        Ok(self.writer.lock())
    }

    pub fn set_role(&self, role: Role) {
        self.cell.lock().role = role;
    }

    pub fn role(&self) -> Role {
        self.cell.lock().role
    }

    pub fn last_transaction(&self) -> Option<Arc<Transaction>> {
        self.cell.lock().transaction.clone()
    }

    /// Notes that an optimizer step has used this gradient.
    pub fn set_used_by(&self, update: &Arc<Transaction>) {
        self.cell.lock().transaction = Some(update.clone());
    }

    /// Replaces this gradient with zeros if an optimizer step has used it and that step's batch
    /// failed.
    pub fn forget_if_failed(&self) {
        let cell = &mut *self.cell.lock();
        if let Some(update) = cell.transaction.take() {
            cell.value = cell.value.left_by(&update);
        }
    }

    pub fn with_updates<T>(&self, work: impl FnOnce(&mut Vec<Update>) -> T) -> T {
        work(self.cell.lock().updates.get_or_insert_default())
    }

    /// Replaces the value with the result of `change`, which gets the current value seen through
    /// `layout`.
    pub fn write(&self, layout: &Layout, change: impl FnOnce(&Array) -> Value) {
        let cell = &mut *self.cell.lock();
        let new = change(&Array { value: cell.value.clone(), layout: layout.clone() });
        (cell.value, cell.transaction) = new.replacing(&cell.value, &mut cell.role);
        self.version.fetch_add(1, Relaxed);
    }

    /// Writes the current value again as a part of the running transaction. If that is skipped, the
    /// storage goes back to `before`.
    pub fn rewrite_with_fallback(&self, before: &Value) {
        let cell = &mut *self.cell.lock();
        (cell.value, cell.transaction) = cell.value.clone().replacing(before, &mut cell.role);
        self.version.fetch_add(1, Relaxed);
    }

    /// Takes back the writes from one version to another, unless there has been another since.
    pub fn take_back(&self, before: &Value, (from, to): (u64, u64)) {
        let cell = &mut *self.cell.lock();
        if self.version.compare_exchange(to, from, Relaxed, Relaxed).is_ok() {
            cell.value = before.clone();
        }
    }

    /// How many tensors use this storage now, without saved tensors and those that have moved away.
    pub fn tensors(this: &Shared<Self>) -> usize {
        let others = this.saved_handles.load(Relaxed) + this.former_handles.load(Relaxed);
        Shared::strong_count(this).saturating_sub(others as usize)
    }

    #[inline]
    pub fn is_like(&self, other: &Storage) -> bool {
        (self.dtype, &self.device) == (other.dtype, &other.device)
    }

    /// Becomes the storage of a tensor that is cast or moved from `old`. It keeps the role, and the
    /// version goes on from the old one.
    pub fn take_over_from(&self, old: &Storage, value: Value) {
        let role = old.cell.lock().role;
        *self.cell.lock() =
            Cell { value, role, process: Process::current(), transaction: None, updates: None };
        self.version.store(old.version() + 1, Relaxed);
        self.former_handles.store(0, Relaxed);
    }

    /// Notes that one of its tensors now uses another storage, though it keeps its handle to this
    /// one.
    pub fn note_former_handle(&self) {
        self.former_handles.fetch_add(1, Relaxed);
    }

    /// Frees the elements if every remaining handle is that of a tensor which has moved to another
    /// storage.
    pub fn release_if_unused(this: &Shared<Self>) {
        if Shared::strong_count(this) <= this.former_handles.load(Relaxed) as usize {
            let cell = &mut *this.cell.lock();
            cell.value = cell.value.released();
        }
    }
}
