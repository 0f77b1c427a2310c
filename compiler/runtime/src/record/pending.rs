//! The values that one thread has recorded on one device and that are not computed yet, and the
//! limits on them that force a flush.
//!
//! The lists hold values weakly: they let a flush find them, and keep none alive.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

use gradloom_kernel::{Shared, WeakShared};
use gradloom_plan::Prim;
use rustc_hash::FxHashSet;
use smallvec::smallvec;

use crate::record::{
    array::Array,
    fault::{Error, Fault},
    origin::Origin,
    side_work::{is_side_work, note_device},
    thread::Thread,
    value::{Detail, Node, Recipe, Stamp, State, Value},
};

/// After this many values, a flush is forced at the same call site as the previous forced flush.
/// After twice as many, it is forced wherever the program is. A loop with no reads is thus flushed
/// at the same points each time, and repeats a few plans.
const VALUE_LIMIT: usize = 1 << 16;
/// The list of recent values is pruned at most once in this many values.
const LEAST_ROOM: usize = 1024;
/// Once pending values pin this many uploaded bytes, the next upload forces a flush.
const BYTE_LIMIT: usize = 16 << 20;
/// A chain of recipes that has grown after each of this many flushes is probably a running total,
/// and is stored.
const LINK_LIMIT: u8 = 3;
/// A result that nobody reads pins its operands for at most this many flushes.
const MOST_FLUSHES_PINNED: u32 = 2;

#[derive(Default)]
pub(crate) struct PendingWork {
    /// The number of flushes so far.
    pub epoch: u32,
    /// The writes of transactions that are still pending.
    pub open_writes: Vec<OpenWrite>,
    /// Why the latest flush did not happen, if it did not.
    pub refusal: Option<Refusal>,
    /// The verdict on the latest backward pass, for as long as its gradients are kept and the thread
    /// has had no error.
    pub last_verdict: WeakShared<Node>,
    /// How many times other threads have flushed since this one last recorded a value.
    pub idle_flushes: u32,
    /// The order of the first value since the last flush.
    first_order: u64,
    /// Values of the last few epochs, in order.
    recent: Vec<WeakShared<Node>>,
    /// Older recipes that are cheap to keep. Only a sync looks for them.
    dormant: Vec<WeakShared<Node>>,
    dormant_after_pruning: usize,
    /// Values that the next flush must store, if they are live.
    demanded: Vec<WeakShared<Node>>,
    values: usize,
    bytes: usize,
    values_at_upload: usize,
    last_forced_at: Option<Origin>,
    /// While side work runs: how many of `values` are not its own.
    values_before_side_work: Option<usize>,
}

/// A flush that did not fit the memory budget.
pub(crate) struct Refusal {
    pub error: Error,
    /// When it happened.
    pub order: u64,
    /// Whether the thread has had the error, and so may have given up the work.
    pub is_reported: bool,
}

/// What a transaction shares with its writes.
#[derive(Default)]
pub(crate) struct TransactionStatus {
    pub is_undone: AtomicBool,
    /// How many of its writes no flush has computed yet.
    pub open_writes: AtomicUsize,
}

/// A write of a transaction that can still be undone.
pub(crate) struct OpenWrite {
    pub new: WeakShared<Node>,
    /// The recipe of the new value keeps this alive.
    pub old: WeakShared<Node>,
    pub status: Arc<TransactionStatus>,
}

impl OpenWrite {
    /// Turns the new value into a copy of the old one. Only a flush may, between its traces.
    pub fn undo(&self) {
        self.status.is_undone.store(true, Relaxed);
        let (Some(new), Some(old)) = (self.new.upgrade(), self.old.upgrade()) else { return };
        if new.is_pending() && !new.is_claimed() {
            let operands = smallvec![Array { value: Value(old), layout: new.layout.clone() }];
            let copy = Recipe { prim: Prim::Cast, operands, detail: Detail::None };
            let _recipe = std::mem::replace(&mut *new.state.lock(), State::Recipe(copy));
        }
    }
}

impl Drop for OpenWrite {
    fn drop(&mut self) {
        self.status.open_writes.fetch_sub(1, Relaxed);
    }
}

#[inline]
fn if_pending(entry: &WeakShared<Node>) -> Option<Value> {
    entry.upgrade().filter(|node| node.is_pending()).map(Value)
}

impl PendingWork {
    /// Adds a new value. True if the limit on values now forces a flush.
    #[inline(always)]
    pub fn push(&mut self, value: &mut Value) -> bool {
        if self.recent.len() == self.recent.capacity() {
            self.prune();
        }
        self.recent.push(Shared::downgrade_new(&mut value.0));
        if value.0.stamp.links >= LINK_LIMIT {
            self.demand(value);
        }
        if is_side_work() && self.values_before_side_work.is_none() {
            self.values_before_side_work = Some(self.values);
            note_device(value);
        }
        if self.values == 0 {
            self.first_order = value.order();
        }
        (self.values, self.idle_flushes) = (self.values + 1, 0);
        self.values >= VALUE_LIMIT && self.is_due_at(value)
    }

    /// Forgets the values that have been dropped, whose memory their entries hold, and leaves room
    /// for as many again as remain.
    #[cold]
    fn prune(&mut self) {
        self.recent.retain(WeakShared::is_alive);
        self.recent.reserve(self.recent.len().max(LEAST_ROOM));
    }

    #[cold]
    fn is_due_at(&mut self, value: &Value) -> bool {
        let due = self.values >= 2 * VALUE_LIMIT
            || self.last_forced_at.is_none()
            || self.last_forced_at == value.0.origin;
        if due {
            self.last_forced_at = value.0.origin;
        }
        due
    }

    pub fn demand(&mut self, value: &Value) {
        self.demanded.push(Shared::downgrade(&value.0));
    }

    /// Whether the limit on bytes forces a flush before another upload.
    pub fn pins_too_much(&self) -> bool {
        self.bytes >= BYTE_LIMIT && self.values > 0
    }

    /// Whether anything has been recorded since the last upload.
    pub fn has_grown(&self) -> bool {
        self.values > self.values_at_upload
    }

    pub fn pin(&mut self, bytes: usize) {
        self.values_at_upload = self.values;
        // Uploads that come before any recording, such as a model's weights, are the user's own.
        if self.values > 0 {
            self.bytes += bytes;
        }
    }

    /// The bytes that an operand adds to the limit: its size if another thread has made it while
    /// this one was recording, as a loader's worker makes a batch, and else 0. Each such value
    /// counts once, as an upload does.
    pub fn newly_pinned(&self, operand: &Value) -> usize {
        let Stamp { thread, order, .. } = operand.0.stamp;
        let is_new = thread != Thread::current() && self.values > 0 && order > self.first_order;
        if is_new && !operand.0.is_counted.swap(true, Relaxed) { operand.bytes() } else { 0 }
    }

    /// Whether half the limit on values is used, so that a flush at a natural boundary is better
    /// than a forced one soon after.
    pub fn is_near_limit(&self) -> bool {
        self.values >= VALUE_LIMIT / 2
    }

    /// Notes a point that the program has chosen, such as a read. Where later work is flushed, and
    /// so how its sums are rounded, then follows from that work alone.
    pub fn forget_forced_site(&mut self) {
        self.last_forced_at = None;
    }

    /// The pending values that the next flush must store.
    pub fn demanded(&self) -> impl Iterator<Item = Value> + '_ {
        self.demanded.iter().filter_map(if_pending)
    }

    pub fn mark_refusal_reported(&mut self) {
        self.refusal.iter_mut().for_each(|refusal| refusal.is_reported = true);
    }

    /// Gives up the work that was refused. Its updates are undone, its losses fail, and the rest is
    /// computed only if something asks for it. No flush may be running.
    pub fn give_up_refused(&mut self) {
        let Some(Refusal { order, error, .. }) = self.refusal.take() else { return };
        let (losses, fault) = (self.losses_before(order), Fault::raised(error));
        let is_old =
            |entry: &WeakShared<Node>| if_pending(entry).is_none_or(|value| value.order() < order);
        self.demanded.retain(|entry| !is_old(entry));
        self.dormant.extend(self.recent.extract_if(.., |entry| is_old(entry)));
        for write in self.open_writes.extract_if(.., |write| is_old(&write.new)) {
            write.undo();
            self.demanded.push(write.new.clone());
        }
        // A loop may keep such a loss, which would pin its whole batch.
        fault.report.mark_reported_to(Thread::current());
        losses.iter().for_each(|loss| loss.0.resolve(State::Failed(fault.clone())));
    }

    /// Each reduction to one number that was recorded before `order`, and follows from the state
    /// which an open write updates.
    fn losses_before(&self, order: u64) -> Vec<Value> {
        let state = FxHashSet::from_iter(self.open_writes.iter().map(|write| write.old.as_ptr()));
        let (mut followers, mut losses) = (state.clone(), Vec::new());
        for value in
            self.recent().filter(|it| it.order() < order && !state.contains(&Shared::as_ptr(&it.0)))
        {
            let is_loss = match &*value.0.state.lock() {
                State::Recipe(Recipe { prim, operands, .. })
                    if operands
                        .iter()
                        .any(|it| followers.contains(&Shared::as_ptr(&it.value.0))) =>
                {
                    matches!(prim, Prim::Reduce(..)) && value.numel() == 1
                }
                _ => continue,
            };
            followers.insert(Shared::as_ptr(&value.0));
            if is_loss {
                losses.push(value);
            }
        }
        losses
    }

    /// The pending values of the last few epochs, in order.
    pub fn recent(&self) -> impl Iterator<Item = Value> + '_ {
        self.recent.iter().filter_map(if_pending)
    }

    /// Every pending value.
    pub fn all(&self) -> impl Iterator<Item = Value> + '_ {
        self.dormant.iter().chain(&self.recent).filter_map(if_pending)
    }

    /// True once a value has been pending for `MOST_FLUSHES_PINNED` flushes. If it is costly to
    /// keep, it must then be stored.
    pub fn is_overdue(&self, value: &Value) -> bool {
        self.epoch.wrapping_sub(value.0.stamp.epoch) >= MOST_FLUSHES_PINNED
    }

    /// Forgets what a flush has stored or dropped, and starts a new epoch.
    pub fn next_epoch(&mut self) {
        let mut recent = std::mem::take(&mut self.recent);
        recent.retain(|entry| {
            entry.is_alive()
                && match if_pending(entry) {
                    Some(value) if self.is_overdue(&value) && !is_costly_to_keep(&value) => {
                        self.dormant.push(entry.clone());
                        false
                    }
                    other => other.is_some(),
                }
        });
        self.recent = recent;
        // The flush has left out what another thread is computing.
        self.demanded.retain(|entry| if_pending(entry).is_some_and(|value| value.0.is_claimed()));
        self.open_writes.retain(|write| if_pending(&write.new).is_some());
        self.refusal = None;
        if self.dormant.len() > 2 * self.dormant_after_pruning {
            self.dormant.retain(|entry| if_pending(entry).is_some());
            self.dormant_after_pruning = self.dormant.len();
        }
        self.epoch = self.epoch.wrapping_add(1);
        self.reset_limits();
    }

    /// Starts counting values and bytes from zero, which puts off the next forced flush.
    pub fn reset_limits(&mut self) {
        (self.values, self.bytes, self.values_at_upload) = (0, 0, 0);
        self.values_before_side_work = self.values_before_side_work.and(Some(0));
    }

    /// The pending values from this order on, in order.
    pub fn since(&self, order: u64) -> impl Iterator<Item = Value> + '_ {
        self.recent[self.place_of(order)..].iter().filter_map(if_pending)
    }

    /// Where the values from this order on start in `recent`.
    fn place_of(&self, order: u64) -> usize {
        let older =
            self.recent.iter().rposition(|it| if_pending(it).is_some_and(|it| it.order() < order));
        older.map_or(0, |last| last + 1)
    }

    /// Forgets what side work has stored or dropped since this order, and takes its values off the
    /// count. It gives the bytes of its results.
    pub fn end_side_work(&mut self, since: u64) -> usize {
        let (start, mut bytes) = (self.place_of(since), 0usize);
        for entry in self.recent.split_off(start) {
            match entry.upgrade().map(Value) {
                Some(value) if value.0.is_pending() => self.recent.push(entry),
                Some(value) if value.order() >= since => {
                    bytes = bytes.saturating_add(value.bytes())
                }
                _ => {}
            }
        }
        self.values = self.values_before_side_work.take().unwrap_or(self.values);
        if self.values == 0 {
            self.demanded.retain(|entry| if_pending(entry).is_some());
            self.reset_limits();
        }
        bytes
    }
}

pub(crate) fn is_pointwise(value: &Value) -> bool {
    matches!(&*value.0.state.lock(), State::Recipe(recipe) if recipe.prim.is_pointwise())
}

/// Whether keeping a value as a recipe may hold more memory than storing it would. That is so for a
/// sum, a copy of one row, or a function of two arrays.
pub(crate) fn is_costly_to_keep(value: &Value) -> bool {
    let State::Recipe(recipe) = &*value.0.state.lock() else { return false };
    let is_first = |(position, operand): &(usize, &Array)| {
        !recipe.operands[..*position].iter().any(|earlier| earlier.value.is(&operand.value))
    };
    let operands = recipe.operands.iter().enumerate().filter(is_first).map(|(_, it)| &it.value);
    let pinned = operands.filter(|operand| !operand.0.is_fill()).map(Value::bytes);
    !recipe.prim.is_pointwise() || pinned.fold(0, usize::saturating_add) > value.bytes()
}

/// The bytes of the stored operands that nothing but this recipe keeps alive.
pub(crate) fn pinned_alone(value: &Value) -> usize {
    let State::Recipe(recipe) = &*value.0.state.lock() else { return 0 };
    let is_alone = |operand: &&Value| {
        Shared::strong_count(&operand.0) == 1 && !operand.0.is_pending() && !operand.0.is_fill()
    };
    recipe.operands.iter().map(|operand| &operand.value).filter(is_alone).map(Value::bytes).sum()
}

/// The bytes of a recipe's largest operand.
pub(crate) fn largest_operand(value: &Value) -> usize {
    let State::Recipe(recipe) = &*value.0.state.lock() else { return 0 };
    recipe.operands.iter().map(|operand| operand.value.bytes()).max().unwrap_or(0)
}
