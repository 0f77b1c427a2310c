//! Running statistics, which a forward pass moves before anyone knows whether its step will be taken.
//!
//! Each move leaves a record of the elements before it. The optimizer's step then puts those back if
//! it is skipped. A forward pass that no backward pass follows is no part of a step, and stays.

use std::{
    cell::RefCell,
    sync::{Arc, Weak},
};

use gradloom_autograd::is_grad_enabled;
use gradloom_compiler::{Batch, Transaction, Value, backward_passes};

use crate::{
    error::Result,
    tensor::{Tensor, history::modes::no_grad, identity::WeakTensor, storage::Storage},
};

/// A statistic keeps the records of at most this many moves that do not follow one another.
const MOST_MOVES: usize = 8;

/// One or more moves of a statistic in a row.
#[derive(Clone)]
pub(crate) struct Move {
    before: Value,
    /// The statistic's versions before and after.
    versions: (u64, u64),
    /// The layer's weight, whose optimizer decides.
    owner: WeakTensor,
    cause: Cause,
}

/// The kind of forward pass that made a move.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    /// One that a backward pass has come through.
    Trained,
    /// One through frozen layers, after so many backward passes.
    Frozen(u64),
    /// One under `no_grad`. It is taken back only if it overflowed.
    Untracked,
}

thread_local! {
    /// The statistics that this thread has moved since their last step.
    static MOVED: RefCell<Vec<Weak<Storage>>> = const { RefCell::new(Vec::new()) };
}

/// Runs `write`, which moves `statistics` in place towards those of `input`. They stay as they are if
/// that is poisoned, or if the step for which the layer computed `output` is skipped.
pub fn move_statistics(
    statistics: &[&Tensor],
    [input, output]: [&Tensor; 2],
    weight: Option<&Tensor>,
    write: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let cause = match (output.edge(), is_grad_enabled()) {
        (Some(_), _) => Cause::Trained,
        (None, true) => Cause::Frozen(backward_passes()),
        (None, false) => Cause::Untracked,
    };
    let before = Vec::from_iter(statistics.iter().map(|it| (it.storage().value(), it.version())));
    Transaction::unless_poisoned(&[input.storage().value()]).run(|| no_grad(write))?;
    if Batch::depth() > 0 {
        return Ok(());
    }
    let owner = weight.map(WeakTensor::new).unwrap_or_default();
    let moves = Vec::from_iter(statistics.iter().zip(before).map(|(it, (before, version))| {
        let moved = Move { before, versions: (version, it.version()), owner: owner.clone(), cause };
        (Arc::downgrade(it.storage()), moved)
    }));
    let note_all = move || moves.iter().for_each(|(storage, moved)| note(storage, moved.clone()));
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

fn note(statistic: &Weak<Storage>, new: Move) {
    let Some(storage) = statistic.upgrade() else { return };
    storage.with_moves(|moves| {
        moves.retain(|known| match (known.cause, new.cause) {
            (Cause::Trained, Cause::Trained) => true,
            (Cause::Frozen(earlier), Cause::Frozen(now)) => earlier < now,
            _ => false,
        });
        moves.push(new);
        moves.sort_by_key(|it| it.versions);
        moves.dedup_by(|later, earlier| {
            let follows = later.versions.0 <= earlier.versions.1;
            if follows {
                (earlier.versions.1, earlier.cause) =
                    (later.versions.1.max(earlier.versions.1), later.cause);
            }
            follows
        });
        moves.drain(..moves.len().saturating_sub(MOST_MOVES));
    });
    MOVED.with_borrow_mut(|moved| {
        moved.retain(|known| known.strong_count() > 0 && !known.ptr_eq(statistic));
        moved.push(statistic.clone());
    });
}

/// Makes the moves since the last step a part of the transaction that updates `parameters`. Those of
/// a layer that another optimizer trains are left for that one.
pub fn join_step(transaction: &Arc<Transaction>, parameters: &[Tensor]) {
    let is_for_another = |moved: &Move| {
        let owner = moved.owner.upgrade().filter(Tensor::requires_grad);
        owner.is_some_and(|owner| !parameters.iter().any(|parameter| parameter.is(&owner)))
    };
    let mut moved = MOVED.take();
    moved.retain(|statistic| {
        let Some(storage) = statistic.upgrade() else { return false };
        let Some(last) = storage.with_moves(|moves| moves.last().cloned()) else { return false };
        if is_for_another(&last) {
            return true;
        }
        storage.with_moves(Vec::clear);
        // Another write since, such as a load, is there to stay.
        if last.versions.1 == storage.version() {
            let before = match last.cause {
                Cause::Untracked => unless_finite(last.before, storage.value()),
                _ => last.before,
            };
            transaction.run(|| storage.write_as_if_over(&before));
        }
        false
    });
    MOVED.with_borrow_mut(|others| others.append(&mut moved));
}

/// `now` if all of it is finite, else `before`.
fn unless_finite(before: Value, now: Value) -> Value {
    let now = now.whole();
    let before = Tensor::from_array(before.whole().view(now.layout.clone()));
    let now = Tensor::from_array(now);
    now.where_cond(&now.isfinite().all(..), &before).storage().value()
}
