//! Transactions: writes to the state of a run that happen together, or not at all.
//!
//! A batch can fail in two ways. If the device finds the fault, as with a label out of range, each
//! write selects its old elements by the batch's verdict, so nobody waits. If the host finds it before
//! the writes have run, as with a lack of memory, the flush turns their recipes into copies of the
//! old values.

use std::{
    cell::RefCell,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use gradloom_kernel::{BinaryOp, DType, DeviceKind, Scalar, Shared, UnaryOp, fork::Mutex};
use gradloom_plan::Prim;
use smallvec::smallvec;

use crate::record::{
    array::Array,
    fault::Error,
    origin::{Origin, is_backward},
    pending::{OpenWrite, TransactionStatus},
    runtime::Runtime,
    thread::{backward_passes, count_backward_pass},
    unreported::Skip,
    value::{Detail, Recipe, Stamp, State, Value},
};

/// Some in-place writes that are all skipped if the values which they follow from are poisoned.
pub struct Transaction {
    order: u64,
    /// One `bool` that is never poisoned, and its copies on other devices. Empty if it cannot be true.
    skips: Mutex<Vec<Array>>,
    status: Arc<TransactionStatus>,
}

/// What the value in a cell is to the run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A leaf that is trained.
    Parameter,
    /// The gradient that a leaf keeps.
    Gradient,
    /// A module's buffer.
    Buffer,
    /// What an update that is written by hand keeps between steps, such as a velocity.
    UpdateState,
    /// Anything else.
    Other,
}

/// How far a write's recipe is searched for the old elements.
const READ_DEPTH: usize = 6;

thread_local! {
    static RUNNING: RefCell<Option<Arc<Transaction>>> = const { RefCell::new(None) };
}

impl Transaction {
    /// An update that is skipped if one of `sources` is poisoned, or if `condition`, one `bool`,
    /// is false. The calling thread is told of the fault, even if it reads nothing that is poisoned.
    pub fn update(sources: &[Value], condition: Option<&Array>) -> Arc<Transaction> {
        Transaction::begin(sources, condition, Some(Skip::now(false)))
    }

    /// Writes that are skipped if one of `sources` is poisoned. Something else must report that.
    pub fn unless_poisoned(sources: &[Value]) -> Arc<Transaction> {
        Transaction::begin(sources, None, None)
    }

    fn begin(sources: &[Value], condition: Option<&Array>, skip: Option<Skip>) -> Arc<Transaction> {
        let mut by_device = Vec::<Vec<Value>>::new();
        for value in sources.iter().chain(condition.map(|it| &it.value)) {
            let is_beside =
                |known: &&mut Vec<Value>| Arc::ptr_eq(known[0].runtime(), value.runtime());
            match by_device.iter_mut().find(is_beside) {
                _ if !value.is_suspect() => {}
                Some(known) => known.push(value.clone()),
                None => by_device.push(vec![value.clone()]),
            }
        }
        let verdicts = by_device.iter().filter_map(|values| values[0].runtime().verdict(values));
        let detail = || skip.map_or(Detail::None, Detail::Skip);
        let reasons = verdicts.map(|verdict| without_faults(&verdict, detail()));
        let is_false =
            condition.map(|it| without_faults(&it.reshape(&[]).unary(UnaryOp::Not), Detail::None));
        let any = reasons
            .chain(is_false)
            .reduce(|any, one| any.binary(BinaryOp::Or, &moved_to(&one, any.runtime())));
        any.iter().for_each(|any| any.value.demand());
        let order = Stamp::now().order;
        Arc::new(Transaction {
            order,
            skips: Mutex::new(Vec::from_iter(any)),
            status: Arc::default(),
        })
    }

    /// A transaction for further writes, which are skipped if this one's are. It is `None` if the
    /// host already knows that they were.
    pub fn follower(&self) -> Option<Arc<Transaction>> {
        let skips =
            if self.is_decided_on_device() { self.skips.lock().clone() } else { Vec::new() };
        let (order, status) = (Stamp::now().order, Arc::default());
        // On the host, the verdict may still be pending.
        self.skips.lock().iter().filter(|_| skips.is_empty()).for_each(|it| _ = is_true(it));
        (!self.was_skipped())
            .then(|| Arc::new(Transaction { order, skips: Mutex::new(skips), status }))
    }

    /// Makes the in-place writes of `work` a part of it.
    pub fn run<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Arc<Transaction>>);
        impl Drop for Restore {
            fn drop(&mut self) {
                RUNNING.set(self.0.take());
            }
        }
        let _restore = Restore(RUNNING.replace(Some(self.clone())));
        work()
    }

    /// Whether the calling thread is inside [`run`](Transaction::run).
    pub fn is_running() -> bool {
        RUNNING.with_borrow(Option::is_some)
    }

    /// Its place in the order of recording.
    pub fn order(&self) -> u64 {
        self.order
    }

    /// One `bool` on a device that is true if the writes are skipped, unless only the host can skip them.
    pub fn skip_on(&self, runtime: &Arc<Runtime>) -> Option<Array> {
        let mut skips = self.skips.lock();
        if let Some(skip) = skips.iter().find(|skip| Arc::ptr_eq(skip.runtime(), runtime)) {
            return Some(skip.clone());
        }
        let copy = moved_to(skips.first()?, runtime);
        skips.push(copy.clone());
        Some(copy)
    }

    /// Whether the host would have to wait for a device to learn if the writes are skipped.
    pub fn is_decided_on_device(&self) -> bool {
        let is_queued = |skip: &Array| skip.runtime().backend().limits().kind == DeviceKind::Queued;
        self.skips.lock().first().is_some_and(is_queued)
    }

    /// Whether the host knows by now that the writes were skipped.
    pub fn was_skipped(&self) -> bool {
        let is_known = |skip: &&Array| matches!(*skip.value.0.state.lock(), State::Stored(_));
        self.status.is_undone.load(Relaxed)
            || !self.is_decided_on_device()
                && self.skips.lock().first().filter(is_known).is_some_and(is_true)
    }

    /// Whether some of its writes have yet to be computed, and so could still be undone.
    pub fn is_open(&self) -> bool {
        self.status.open_writes.load(Relaxed) > 0
    }

    /// `new` as this transaction writes it in the place of `old`.
    fn guard(&self, old: &Value, new: Value) -> Value {
        let runtime = old.runtime();
        let new = match self.skip_on(runtime) {
            Some(skip) => unless(&skip, old, new),
            None => new,
        };
        // A value that is stored, or that another tensor may hold, cannot be undone: a copy can.
        let is_own = new.0.is_pending() && Shared::strong_count(&new.0) == 1;
        let new = if is_own { new } else { new.whole().copied().value };
        new.forget_gradients();
        self.status.open_writes.fetch_add(1, Relaxed);
        let [weak_new, old] = [&new, old].map(|value| Shared::downgrade(&value.0));
        let write = OpenWrite { new: weak_new, old, status: self.status.clone() };
        runtime.pending().lock().open_writes.push(write);
        new
    }
}

/// The value of one `bool` that is never poisoned. One that cannot be computed counts as true.
fn is_true(flag: &Array) -> bool {
    let runtime = flag.runtime();
    let download = |buffer| Ok(runtime.backend().download(buffer, 0..1)?);
    runtime.store_now(std::slice::from_ref(&flag.value));
    let bytes: Result<_, Error> = match &*flag.value.0.state.lock() {
        State::Stored(stored) => download(&stored.buffer),
        _ => return true,
    };
    bytes.map_or(true, |bytes| bytes[0] != 0)
}

/// The flag on the device of `runtime`. If that is another device, the flag is read on the host.
fn moved_to(flag: &Array, runtime: &Arc<Runtime>) -> Array {
    if Arc::ptr_eq(flag.runtime(), runtime) {
        return flag.clone();
    }
    runtime.parameter(is_true(flag).into(), DType::Bool, &[])
}

/// The same `bool`, without its faults.
fn without_faults(flag: &Array, detail: Detail) -> Array {
    let runtime = flag.runtime();
    let [yes, no] = [true, false].map(|it| runtime.constant(it.into(), DType::Bool, &[]));
    let operands = smallvec![flag.clone(), yes, no];
    runtime.record(
        DType::Bool,
        flag.layout.clone(),
        Recipe { prim: Prim::Fallback, operands, detail },
    )
}

/// `old` if `skip` holds, else `new`. A write to a part of `old` still costs only the part.
fn unless(skip: &Array, old: &Value, new: Value) -> Value {
    let partial = |state: &State| match state {
        State::Recipe(it) if it.prim.overwrites() && it.operands[0].value.is(old) => {
            Some(it.clone())
        }
        _ => None,
    };
    let overwrites = matches!(&*new.0.state.lock(), State::Recipe(it) if it.prim.overwrites());
    let runtime = old.runtime();
    let Some(Recipe { prim, operands, .. }) =
        overwrites.then(|| new.with_operands(partial)).flatten()
    else {
        let new = new.whole();
        return skip
            .fallback(&Array { value: old.clone(), layout: new.layout.clone() }, &new)
            .value;
    };
    let or = |number: i64, new: &Array| {
        skip.fallback(&runtime.constant(Scalar::Int(number), new.dtype(), &[]), new)
    };
    match prim {
        // An index out of range writes nothing.
        Prim::Scatter(dim, combine) => {
            operands[0].scatter(dim, &or(-1, &operands[1]), &or(0, &operands[2]), combine)
        }
        _ => operands[0].update(skip.fallback(&operands[0], &operands[1])),
    }
}

impl Value {
    /// Prepares the write of this value into a cell that holds `old`. It gives the value to put
    /// there, and the transaction that the write is a part of.
    ///
    /// If no transaction is running, a write may get one of its own, and the cell another role.
    pub fn replacing(self, old: &Value, role: &mut Role) -> (Value, Option<Arc<Transaction>>) {
        let transaction = match RUNNING.with_borrow(Clone::clone) {
            _ if self.is(old) || self.is_symbolic() || old.is_symbolic() || old.numel() == 0 => {
                None
            }
            _ if *role == Role::Gradient => {
                self.mark_gradient();
                None
            }
            None => self.own_transaction(old, role),
            running => running,
        };
        let value = match &transaction {
            Some(transaction) => transaction.guard(old, self),
            None => self,
        };
        value.mark_written();
        (value, transaction)
    }

    /// The transaction for a write that the user has made by hand, if it changes the state of a run.
    fn own_transaction(&self, old: &Value, role: &mut Role) -> Option<Arc<Transaction>> {
        let outlives_the_batch = *role != Role::Other || !old.0.is_pending() || old.is_written();
        let is_update =
            self.follows_gradients() && outlives_the_batch && !is_backward(Origin::current());
        if is_update && *role == Role::Other {
            *role = Role::UpdateState;
        }
        // A decay, or a step along a velocity, belongs to the update without following from a gradient.
        let is_updated = matches!(role, Role::Parameter | Role::UpdateState);
        let verdict = is_updated.then(|| self.runtime().pending().lock().last_verdict.upgrade());
        let verdict = verdict.flatten().filter(|_| !is_update && self.reads(old, READ_DEPTH));
        let is_in_step = is_update || verdict.is_some();
        if !is_in_step && (*role == Role::Other || !self.is_suspect()) {
            return None;
        }
        // Unless this is a parameter's step, a later read would assume that the write happened.
        let skip = Skip::now(!(is_in_step && *role == Role::Parameter));
        let sources = Vec::from_iter([self.clone()].into_iter().chain(verdict.map(Value)));
        Some(Transaction::begin(&sources, None, Some(skip)))
    }

    /// Whether its new elements are computed from `other`, through at most `depth` recipes.
    fn reads(&self, other: &Value, depth: usize) -> bool {
        let State::Recipe(Recipe { prim, operands, .. }) = &*self.0.state.lock() else {
            return false;
        };
        let mut sources = operands[usize::from(prim.overwrites())..].iter().map(|it| &it.value);
        sources.any(|source| source.is(other) || depth > 1 && source.reads(other, depth - 1))
    }

    /// This gradient as it is after the update that used it: zeros if its batch failed, and else
    /// unchanged. If the error makes a loop miss `zero_grad`, the bad gradient then does not spoil
    /// the next batch too.
    pub fn left_by(&self, update: &Transaction) -> Value {
        let runtime = self.runtime();
        if update.is_open() && !runtime.has_unreported_refusal() {
            _ = runtime.give_up_refused();
        }
        let zeros = || runtime.constant(Scalar::Int(0), self.dtype(), self.0.layout.shape());
        if update.status.is_undone.load(Relaxed) {
            return zeros().value;
        }
        let verdict = runtime.verdict(std::slice::from_ref(self));
        verdict.map_or(self.clone(), |it| it.fallback(&zeros(), &self.clone().whole()).value)
    }
}

/// Ends a backward pass from `outputs` that has left these gradients. They share one verdict, so
/// an update that is written by hand skips all of its parameters or none.
pub fn end_backward(outputs: &[Value], gradients: &[Value]) {
    count_backward_pass();
    let mut runtimes = Vec::<&Arc<Runtime>>::new();
    for runtime in outputs.iter().chain(gradients).map(Value::runtime) {
        if !runtimes.iter().any(|known| Arc::ptr_eq(known, runtime)) {
            runtimes.push(runtime);
        }
    }
    for runtime in runtimes {
        let is_here = |value: &&Value| Arc::ptr_eq(value.runtime(), runtime);
        let suspects = outputs.iter().chain(gradients).filter(is_here).filter(|it| it.is_suspect());
        let verdict = runtime.verdict(&Vec::from_iter(suspects.cloned()));
        let weak = verdict.as_ref().map(|verdict| Shared::downgrade(&verdict.value.0));
        runtime.pending().lock().last_verdict = weak.unwrap_or_default();
        for gradient in gradients.iter().filter(is_here) {
            gradient.mark_gradient();
            verdict.iter().for_each(|verdict| gradient.set_verdict(verdict));
        }
        runtime.announce_skips(backward_passes());
    }
}
