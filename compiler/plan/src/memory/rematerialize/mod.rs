//! The rematerialize pass: drops stored values that are not needed for a while, and computes them
//! again later.
//!
//! It simulates the program's use of memory to choose them. A dropped value is recomputed by the
//! kernel that first stored it, or by a kernel that does only that value's pointwise work, so no
//! result changes.

mod simulation;
mod tasks;
mod unbudgeted;

use crate::{
    ir::{graph::Graph, program::Program},
    memory::rematerialize::{simulation::Simulation, tasks::Tasks},
    passes::inline::Inlining,
    policy::Policy,
};

/// The search for the least room stops when it is within `1 / PRECISION` of the answer.
const PRECISION: i64 = 256;

/// What the pass needs to know of the passes before it.
#[derive(Clone, Copy)]
pub(crate) struct Analysis<'a> {
    pub graph: &'a Graph,
    pub inlining: &'a Inlining,
    /// For each node, whether its buffer outlives the flush.
    pub kept: &'a [bool],
}

/// Makes the program need at most `room` bytes more than it starts with, or gives the least room
/// for which it can.
pub(crate) fn fit(
    program: &mut Program,
    analysis: Analysis<'_>,
    policy: &dyn Policy,
    room: i64,
) -> Result<(), i64> {
    let mut tasks = Tasks::new(program, analysis);
    let excluded = tasks.exclude_new_state(analysis.graph);
    let (room, (peak_step, peak)) = (room - excluded, highest(&Simulation::plain(&tasks)));
    if peak <= room {
        return Ok(());
    }
    tasks.add_standalones(analysis, 0);
    tasks.hold_inputs_past(peak_step);
    let attempt = |room| Simulation::within(&tasks, room, policy);
    let mut order = attempt(room);
    // If that fails, bisect for the least room that works. The choices are greedy, so an attempt
    // with less room than is allowed may succeed where the first did not.
    let (mut too_little, mut enough) = (-1, peak);
    while order.is_none() && enough - too_little > (enough / PRECISION).max(1) {
        let middle = too_little.midpoint(enough).max(too_little + 1);
        match attempt(middle) {
            Some(found) if middle <= room => order = Some(found),
            Some(_) => enough = middle,
            None => too_little = middle,
        }
    }
    tasks.rewrite(program, &order.ok_or(enough + excluded)?);
    Ok(())
}

/// The most bytes that the program has in use, beyond those at its start, if nothing is dropped.
pub(crate) fn peak(program: &Program, analysis: Analysis<'_>) -> i64 {
    highest(&Simulation::plain(&Tasks::new(program, analysis))).1
}

/// With no budget: drops large values that take next to no time to compute again.
pub(crate) fn save_memory(program: &mut Program, analysis: Analysis<'_>) {
    if !unbudgeted::is_large(program, analysis.graph) {
        return;
    }
    let mut tasks = Tasks::new(program, analysis);
    let usage = Simulation::plain(&tasks);
    tasks.add_standalones(analysis, unbudgeted::SMALLEST_VALUE);
    let spans = unbudgeted::choose(&tasks, usage);
    if !spans.is_empty() {
        tasks.rewrite(program, &Simulation::dropping(&tasks, &spans));
    }
}

/// The step at which most memory is in use, and how much.
fn highest(usage: &[i64]) -> (usize, i64) {
    usage.iter().copied().enumerate().max_by_key(|&(_, bytes)| bytes).unwrap_or((0, 0))
}
