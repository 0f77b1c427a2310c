//! The evict pass: which stored values are dropped while they wait, and computed again later.
//!
//! It rehearses the program with a count of memory. A dropped value comes back from its own kernel,
//! or from one that does its pointwise work alone, so no result changes.

mod rehearsal;
mod tasks;
mod thrift;

use self::{rehearsal::Rehearsal, tasks::Tasks};
use crate::{graph::Graph, inline::Inlining, policy::Policy, program::Program};

/// The least room is found to within one part in this many.
const PRECISION: i64 = 256;

/// What the pass needs to know of the passes before it.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub graph: &'a Graph,
    pub inlining: &'a Inlining,
    /// For each node, whether its buffer outlives the flush.
    pub kept: &'a [bool],
}

/// Makes the program need at most `room` bytes more than it starts with, or gives the least room
/// for which it can.
pub(crate) fn fit(
    program: &mut Program,
    facts: Facts<'_>,
    policy: &dyn Policy,
    room: i64,
) -> Result<(), i64> {
    let mut tasks = Tasks::new(program, facts);
    let aside = tasks.set_new_state_aside(facts.graph);
    let (room, (peak_step, peak)) = (room - aside, highest(&Rehearsal::plain(&tasks)));
    if peak <= room {
        return Ok(());
    }
    tasks.add_solos(facts, 0);
    tasks.hold_inputs_past(peak_step);
    let attempt = |room| Rehearsal::within(&tasks, room, policy);
    let mut order = attempt(room);
    // A choice that was forced by less room may do where a freer one led nowhere.
    let (mut too_little, mut enough) = (-1, peak);
    while order.is_none() && enough - too_little > (enough / PRECISION).max(1) {
        let middle = too_little.midpoint(enough).max(too_little + 1);
        match attempt(middle) {
            Some(found) if middle <= room => order = Some(found),
            Some(_) => enough = middle,
            None => too_little = middle,
        }
    }
    tasks.rewrite(program, &order.ok_or(enough + aside)?);
    Ok(())
}

/// The most bytes that the program has in use, beyond those at its start, if nothing is dropped.
pub(crate) fn peak(program: &Program, facts: Facts<'_>) -> i64 {
    highest(&Rehearsal::plain(&Tasks::new(program, facts))).1
}

/// With no budget: drops large values that take next to no time to compute again.
pub(crate) fn economise(program: &mut Program, facts: Facts<'_>) {
    if !thrift::is_large(program, facts.graph) {
        return;
    }
    let mut tasks = Tasks::new(program, facts);
    let usage = Rehearsal::plain(&tasks);
    tasks.add_solos(facts, thrift::SMALLEST_VALUE);
    let waits = thrift::choose(&tasks, usage);
    if !waits.is_empty() {
        tasks.rewrite(program, &Rehearsal::dropping(&tasks, &waits));
    }
}

/// The step at which most memory is in use, and how much.
fn highest(usage: &[i64]) -> (usize, i64) {
    usage.iter().copied().enumerate().max_by_key(|&(_, bytes)| bytes).unwrap_or((0, 0))
}
