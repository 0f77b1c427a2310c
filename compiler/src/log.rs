//! What one thread has recorded on one device, and when that is too much.
//!
//! The log holds values weakly: it lets a flush find them, and keeps none alive.

use std::sync::{Arc, Weak};

use crate::{
    Origin, Value,
    value::{Node, State},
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
    /// The bytes of all inputs so far. It wraps around.
    pub uploaded: usize,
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
        self.values += 1;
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
        self.uploaded = self.uploaded.wrapping_add(bytes);
        self.values_at_upload = self.values;
        // Uploads that come before any recording, such as a model's weights, are the user's own.
        if self.values > 0 {
            self.bytes += bytes;
        }
    }

    /// Whether a cut is near enough that a natural pause is the better place for it.
    pub fn is_long(&self) -> bool {
        self.values >= MANY_VALUES / 2
    }

    /// The pending values that are urgent.
    pub fn take_urgent(&mut self) -> Vec<Value> {
        self.urgent.drain(..).filter_map(|entry| pending(&entry)).collect()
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

/// Whether a recipe may hold far more memory than storing it would, as a sum or a copy of one row does.
pub(crate) fn is_dear_to_keep(value: &Value) -> bool {
    let State::Recipe(recipe) = &*value.0.state.lock() else { return false };
    !recipe.prim.is_pointwise()
        || recipe.operands.iter().any(|operand| operand.value.numel() > value.numel())
}
