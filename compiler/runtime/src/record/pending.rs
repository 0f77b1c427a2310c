//! What one thread has recorded on one device, and when that is too much.
//!
//! The log holds values weakly: it lets a flush find them, and keeps none alive.

use std::sync::{Arc, Weak, atomic::Ordering::Relaxed};

use crate::{
    Array, Error, Origin, Value,
    transaction::OpenWrite,
    value::{Node, Stamp, State},
};

/// After this many values, the thread's work is cut at the site of its previous cut; after twice
/// as many, wherever it is. A loop with no reads thus comes to repeat a few plans.
const MANY_VALUES: usize = 8192;
/// Uploads that pending values may pin before the next upload cuts them.
const MANY_BYTES: usize = 64 << 20;
/// A chain of recipes that has grown after this many flushes is a running total: store it.
const MANY_LINKS: u8 = 3;
/// A result that nobody reads pins its operands for at most this many flushes.
const PATIENCE: u32 = 2;

#[derive(Default)]
pub(crate) struct Log {
    /// The number of flushes so far.
    pub epoch: u32,
    /// The writes of transactions that are still pending.
    pub open_writes: Vec<OpenWrite>,
    /// Why the latest flush did not happen, if it did not.
    pub refusal: Option<Refusal>,
    /// How many times other threads have flushed since this one last recorded a value.
    pub idle_flushes: u32,
    /// The order of the first value since the last flush.
    first_order: u64,
    /// Values of the last few epochs, in order.
    recent: Vec<Weak<Node>>,
    /// Older recipes, which only a sync looks for.
    dormant: Vec<Weak<Node>>,
    dormant_after_pruning: usize,
    /// Values that the next flush must store, if they are live.
    urgent: Vec<Weak<Node>>,
    values: usize,
    bytes: usize,
    values_at_upload: usize,
    last_cut: Option<Origin>,
}

/// A flush that did not fit the memory budget.
pub(crate) struct Refusal {
    pub error: Error,
    /// When it happened.
    pub order: u64,
    /// Whether the thread has had the error, and so may have given up the work.
    pub is_heard: bool,
}

fn pending(entry: &Weak<Node>) -> Option<Value> {
    entry.upgrade().filter(|node| node.is_pending()).map(Value)
}

impl Log {
    /// Notes a new value, and says whether to cut now.
    pub fn push(&mut self, value: &Value) -> bool {
        self.recent.push(Arc::downgrade(&value.0));
        if value.0.stamp.links >= MANY_LINKS {
            self.urge(value);
        }
        if self.values == 0 {
            self.first_order = value.order();
        }
        (self.values, self.idle_flushes) = (self.values + 1, 0);
        let due = self.values >= 2 * MANY_VALUES
            || self.values >= MANY_VALUES
                && (self.last_cut.is_none() || self.last_cut == value.0.origin);
        if due {
            self.last_cut = value.0.origin;
        }
        due
    }

    pub fn urge(&mut self, value: &Value) {
        self.urgent.push(Arc::downgrade(&value.0));
    }

    /// Whether to cut before another upload.
    pub fn pins_too_much(&self) -> bool {
        self.bytes >= MANY_BYTES && self.values > 0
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

    /// The bytes of an operand that another thread has made while this one was recording, as a
    /// loader's worker makes a batch. Each counts once, as an upload does.
    #[inline]
    pub fn newly_pinned(&self, operand: &Value, now: &Stamp) -> usize {
        let Stamp { thread, order, .. } = operand.0.stamp;
        let is_new = thread != now.thread && self.values > 0 && order > self.first_order;
        if is_new && !operand.0.is_counted.swap(true, Relaxed) { operand.bytes() } else { 0 }
    }

    /// Whether a cut is near enough that a natural pause is the better place for it.
    pub fn is_long(&self) -> bool {
        self.values >= MANY_VALUES / 2
    }

    /// The pending values that are urgent.
    pub fn urgent(&self) -> impl Iterator<Item = Value> + '_ {
        self.urgent.iter().filter_map(pending)
    }

    pub fn hear_refusal(&mut self) {
        self.refusal.iter_mut().for_each(|refusal| refusal.is_heard = true);
    }

    /// Gives up the work that was refused. Its updates are undone, and the rest is computed only
    /// if something asks for it. No flush may be running.
    pub fn give_up_refused(&mut self) {
        let Some(Refusal { order, .. }) = self.refusal.take() else { return };
        let is_old = |entry: &Weak<Node>| pending(entry).is_none_or(|value| value.order() < order);
        self.urgent.retain(|entry| !is_old(entry));
        self.dormant.extend(self.recent.extract_if(.., |entry| is_old(entry)));
        for write in self.open_writes.extract_if(.., |write| is_old(&write.new)) {
            write.undo();
            self.urgent.push(write.new.clone());
        }
    }

    /// The pending values of the last few epochs, in order.
    pub fn recent(&self) -> impl Iterator<Item = Value> + '_ {
        self.recent.iter().filter_map(pending)
    }

    /// Every pending value.
    pub fn all(&self) -> impl Iterator<Item = Value> + '_ {
        self.dormant.iter().chain(&self.recent).filter_map(pending)
    }

    /// Whether a value has waited as long as one that is dear to keep may.
    pub fn is_overdue(&self, value: &Value) -> bool {
        self.epoch.wrapping_sub(value.0.stamp.epoch) >= PATIENCE
    }

    /// Forgets what a flush has stored or dropped, and starts a new epoch.
    pub fn turn(&mut self) {
        let mut recent = std::mem::take(&mut self.recent);
        recent.retain(|entry| match pending(entry) {
            Some(value) if self.is_overdue(&value) && !is_dear_to_keep(&value) => {
                self.dormant.push(entry.clone());
                false
            }
            other => other.is_some(),
        });
        self.recent = recent;
        self.urgent.clear();
        self.open_writes.retain(|write| pending(&write.new).is_some());
        self.refusal = None;
        if self.dormant.len() > 2 * self.dormant_after_pruning {
            self.dormant.retain(|entry| pending(entry).is_some());
            self.dormant_after_pruning = self.dormant.len();
        }
        self.epoch = self.epoch.wrapping_add(1);
        self.postpone();
    }

    /// Puts off the next cut.
    pub fn postpone(&mut self) {
        (self.values, self.bytes, self.values_at_upload) = (0, 0, 0);
    }
}

pub(crate) fn is_pointwise(value: &Value) -> bool {
    matches!(&*value.0.state.lock(), State::Recipe(recipe) if recipe.prim.is_pointwise())
}

/// Whether a recipe may hold more memory than storing it would, as a sum, a copy of one row or a
/// function of two arrays does.
pub(crate) fn is_dear_to_keep(value: &Value) -> bool {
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
        Arc::strong_count(&operand.0) == 1 && !operand.0.is_pending() && !operand.0.is_fill()
    };
    recipe.operands.iter().map(|operand| &operand.value).filter(is_alone).map(Value::bytes).sum()
}

/// The bytes of a recipe's largest operand.
pub(crate) fn largest_operand(value: &Value) -> usize {
    let State::Recipe(recipe) = &*value.0.state.lock() else { return 0 };
    recipe.operands.iter().map(|operand| operand.value.bytes()).max().unwrap_or(0)
}
