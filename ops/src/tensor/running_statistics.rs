//! Running statistics, such as batch norm's. A forward pass updates them before it is known whether
//! the optimizer's step will be taken or skipped.
//!
//! So each update records the elements from before it, and a skipped step restores those. An update
//! by a forward pass with no backward pass belongs to no step, and is kept.

use std::{
    cell::RefCell,
    collections::HashSet,
    sync::{Arc, Weak},
};

use gradloom_autograd::{Graph, is_grad_enabled};
use gradloom_kernel::{Shared, WeakShared};
use gradloom_runtime::{Batch, Role, Transaction, Value, backward_passes};

use crate::{
    error::Result,
    tensor::{Tensor, history::modes::no_grad, identity::WeakTensor, storage::Storage},
};

/// A statistic keeps at most this many records. Consecutive updates share one.
const MOST_UPDATES: usize = 8;

/// The record of one or more consecutive updates of a statistic.
#[derive(Clone)]
pub(crate) struct Update {
    before: Value,
    /// The statistic's versions before and after.
    versions: (u64, u64),
    /// The layer's weight. The step of the optimizer that trains it keeps or undoes the update.
    owner: WeakTensor,
    kind: ForwardKind,
}

/// The kind of forward pass that made an update.
#[derive(Clone, Copy, PartialEq)]
enum ForwardKind {
    /// One that a backward pass has come through.
    Trained,
    /// One through frozen layers. It holds the count of backward passes that had run by then.
    Frozen(u64),
    /// One under `no_grad`. It is undone only if it left the statistic infinite or NaN.
    Untracked,
}

thread_local! {
    /// The statistics that this thread has updated since their last optimizer step.
    static UPDATED: RefCell<Vec<WeakShared<Storage>>> = const { RefCell::new(Vec::new()) };
    /// The updates of this thread's forward passes whose graphs are alive, oldest first, each with
    /// the order of the layer's grad node.
    static IN_GRAPHS: RefCell<Vec<(u64, Weak<Updates>)>> = const { RefCell::new(Vec::new()) };
}

/// The updates of one call of a layer.
type Updates = Vec<(WeakShared<Storage>, Update)>;

/// Runs `write`, which updates `statistics` in place from `input`. They keep their old values if
/// `input` is poisoned, or if the optimizer skips the step that `output` belongs to.
pub fn move_statistics(
    statistics: &[&Tensor],
    [input, output]: [&Tensor; 2],
    weight: Option<&Tensor>,
    write: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let kind = match (output.edge(), is_grad_enabled()) {
        (Some(_), _) => ForwardKind::Trained,
        (None, true) => ForwardKind::Frozen(backward_passes()),
        (None, false) => ForwardKind::Untracked,
    };
    let before = Vec::from_iter(statistics.iter().map(|it| (it.storage().value(), it.version())));
    Transaction::unless_poisoned(&[input.storage().value()]).run(|| no_grad(write))?;
    if Batch::depth() > 0 {
        return Ok(());
    }
    let owner =
        weight.filter(|_| kind == ForwardKind::Trained).map(WeakTensor::new).unwrap_or_default();
    let updates = Vec::from_iter(statistics.iter().zip(before).map(|(it, (before, version))| {
        let update =
            Update { before, versions: (version, it.version()), owner: owner.clone(), kind };
        (Shared::downgrade(it.storage()), update)
    }));
    let updates = Arc::new(updates);
    if let Some(edge) = output.edge() {
        IN_GRAPHS.with_borrow_mut(|known| {
            if known.len() == known.capacity() {
                known.retain(|(_, updates)| updates.strong_count() > 0);
            }
            known.push((edge.node.order(), Arc::downgrade(&updates)));
        });
    }
    let note_all =
        move || updates.iter().for_each(|(storage, update)| note(storage, update.clone()));
    match output.edge() {
        Some(edge) => {
            edge.add_hook(Arc::new(move |_| {
                note_all();
                Ok(None)
            }));
        }
        None => note_all(),
    }
    Ok(())
}

fn note(statistic: &WeakShared<Storage>, new: Update) {
    let Some(storage) = statistic.upgrade() else { return };
    storage.with_updates(|updates| {
        updates.retain(|known| match (known.kind, new.kind) {
            (ForwardKind::Trained, ForwardKind::Trained) => true,
            (ForwardKind::Frozen(earlier), ForwardKind::Frozen(now)) => earlier < now,
            _ => false,
        });
        updates.push(new);
        updates.sort_by_key(|it| it.versions);
        updates.dedup_by(|later, earlier| {
            let follows = later.versions.0 <= earlier.versions.1;
            if follows {
                (earlier.versions.1, earlier.kind) =
                    (later.versions.1.max(earlier.versions.1), later.kind);
            }
            follows
        });
        updates.drain(..updates.len().saturating_sub(MOST_UPDATES));
    });
    UPDATED.with_borrow_mut(|updated| {
        updated.retain(|known| known.is_alive() && known.as_ptr() != statistic.as_ptr());
        updated.push(statistic.clone());
    });
}

/// Adds the updates since the last step to the transaction that updates `parameters`, so that both
/// are skipped together. Those of a layer that another optimizer trains are left for that
/// optimizer.
pub fn join_step(transaction: &Arc<Transaction>, parameters: &[Tensor]) {
    let is_for_another = |update: &Update| {
        let owner = update.owner.upgrade().filter(Tensor::requires_grad);
        owner.is_some_and(|owner| !parameters.iter().any(|parameter| parameter.is(&owner)))
    };
    let mut updated = UPDATED.take();
    updated.retain(|statistic| {
        let Some(storage) = statistic.upgrade() else { return false };
        let Some(last) = storage.with_updates(|updates| updates.last().cloned()) else {
            return false;
        };
        if is_for_another(&last) {
            return true;
        }
        storage.with_updates(Vec::clear);
        // If something else has written to it since, such as a load, that write is never undone.
        if last.versions.1 == storage.version() {
            let before = match last.kind {
                ForwardKind::Untracked => unless_finite(last.before, storage.value()),
                _ => last.before,
            };
            transaction.run(|| storage.rewrite_with_fallback(&before));
        }
        false
    });
    UPDATED.with_borrow_mut(|others| others.append(&mut updated));
}

/// Does what [`join_step`] does, for a parameter that an update which is written by hand has just changed.
pub(crate) fn join_step_by_hand(parameter: &Tensor) {
    let storage = parameter.storage();
    if !UPDATED.with_borrow(Vec::is_empty)
        && !Transaction::is_running()
        && storage.role() == Role::Parameter
        && let Some(transaction) = storage.last_transaction()
    {
        join_step(&transaction, std::slice::from_ref(parameter));
    }
}

/// Takes back the updates of the forward pass behind a loss that has failed. The loop may now go on
/// to its next batch with no step that could do so.
pub(crate) fn take_back_forward(loss: &Tensor) {
    let Some(root) = loss.edge().filter(|_| !IN_GRAPHS.with_borrow(Vec::is_empty)) else { return };
    let graph = Graph::behind([&root], |_| true);
    let nodes = HashSet::<u64>::from_iter(graph.nodes().map(|node| node.order()));
    let behind = IN_GRAPHS.with_borrow_mut(|known| {
        Vec::from_iter(known.extract_if(.., |(order, _)| nodes.contains(order)))
    });
    for updates in behind.iter().rev().filter_map(|(_, updates)| updates.upgrade()) {
        for (storage, update) in updates.iter() {
            storage.upgrade().inspect(|it| it.take_back(&update.before, update.versions));
        }
    }
}

/// `now` if all of it is finite, else `before`.
fn unless_finite(before: Value, now: Value) -> Value {
    let now = now.whole();
    let before = Tensor::from_array(before.whole().view(now.layout.clone()));
    let now = Tensor::from_array(now);
    now.where_cond(&now.isfinite().all(..), &before).storage().value()
}
