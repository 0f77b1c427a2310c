//! Asks the device whether some values are poisoned, without waiting for the answer.
//!
//! The answer is a *verdict*: one `bool` on the device, true if a check under the values has failed.
//! It is poisoned by those same faults, so it also says which they are.

use std::sync::Arc;

use gradloom_kernel::{BinaryOp, DType};
use gradloom_plan::Prim;
use rustc_hash::FxHashSet;
use smallvec::smallvec;

use crate::record::{
    array::Array,
    fault::{Fault, Faults, Report},
    runtime::Runtime,
    value::{Detail, Recipe, State, Stored, Value, can_refuse},
};

/// What could have poisoned some values.
#[derive(Default)]
struct Suspects {
    /// The flag and the report of each check that is still pending, with its place in the order of recording.
    pending: Vec<(u64, Array, Arc<Report>)>,
    /// The faults of stored values.
    faults: Vec<Arc<Fault>>,
    /// The verdicts of earlier backward passes.
    verdicts: Vec<Array>,
    /// Whether some faults show only once the values are computed: another thread is computing a
    /// part, or a user's routine can refuse its data when the host runs it.
    must_run: bool,
}

impl Suspects {
    /// Walks only the part of the graph that is suspect. The caller holds the device's lock.
    fn under(roots: &[Value]) -> Suspects {
        let (mut found, mut seen) = (Suspects::default(), FxHashSet::default());
        let mut waiting = Vec::from_iter(roots.iter().filter(|it| it.is_suspect()).cloned());
        while let Some(value) = waiting.pop() {
            if !seen.insert(value.order()) {
                continue;
            }
            if let Some(verdict) = value.0.verdict.get() {
                if !found.verdicts.iter().any(|known| known.value.is(&verdict.value)) {
                    found.verdicts.push(verdict.clone());
                }
                continue;
            }
            match &*value.0.state.lock() {
                _ if value.0.is_claimed() => found.must_run = true,
                State::Recipe(Recipe { prim, operands, detail }) => {
                    if let Detail::Check(report) = detail {
                        found.pending.push((value.order(), operands[1].clone(), report.clone()));
                    }
                    found.must_run |= can_refuse(prim, value.runtime());
                    let operands = operands.iter().map(|operand| &operand.value);
                    waiting.extend(operands.filter(|operand| operand.is_suspect()).cloned());
                }
                State::Stored(stored) => found.faults.extend(stored.faults.iter().cloned()),
                State::Failed(fault) => found.faults.push(fault.clone()),
                State::Symbolic(_) | State::Spent => {}
            }
        }
        found.pending.sort_by_key(|(order, ..)| *order);
        found.faults.sort_by_key(|fault| fault.number);
        found.faults.dedup_by_key(|fault| fault.number);
        found
    }
}

impl Runtime {
    /// The verdict on values of this device, or `None` if nothing can have poisoned them.
    pub(crate) fn verdict(self: &Arc<Self>, values: &[Value]) -> Option<Array> {
        if !values.iter().any(Value::is_suspect) {
            return None;
        }
        let mut suspects = self.between_flushes(|| Suspects::under(values));
        if suspects.must_run {
            drop(suspects);
            self.store_now(values);
            suspects = self.between_flushes(|| Suspects::under(values));
        }
        let stored = suspects.faults.iter().filter_map(|fault| self.flag_of(fault));
        let pending = suspects.pending.into_iter().map(|(_, flag, report)| {
            let (dtype, layout) = (flag.dtype(), flag.layout.clone());
            let operands = smallvec![flag.clone(), flag];
            let detail = Detail::Check(report);
            self.record(dtype, layout, Recipe { prim: Prim::Check, operands, detail })
        });
        let flags = stored.chain(pending).map(|flag| flag.cast(DType::Bool));
        suspects.verdicts.into_iter().chain(flags).reduce(|any, one| any.binary(BinaryOp::Or, &one))
    }

    /// One element that is not zero if the fault has happened, unless it is known not to have.
    fn flag_of(self: &Arc<Self>, fault: &Arc<Fault>) -> Option<Array> {
        let flag = match fault.flag() {
            Ok(open) => open?,
            Err(_) => match self.backend().upload(DType::I32, &1i32.to_ne_bytes()) {
                Ok(buffer) => Arc::new(buffer),
                Err(_) => return Some(self.failed(fault)),
            },
        };
        Some(self.hold(Stored { buffer: flag, faults: Faults::of(fault), host: None }, &[]))
    }
}
