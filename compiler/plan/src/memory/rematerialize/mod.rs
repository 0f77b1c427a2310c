//! The rematerialize pass: drops stored values that are not needed for a while, and computes them
//! again later.
//!
//! It simulates the program's use of memory to choose them. A dropped value is recomputed by the
//! kernel that first stored it, or by a kernel that does only that value's pointwise work, so no
//! result changes.

mod candidates;
mod simulation;
mod tasks;
mod unbudgeted;

pub(crate) use self::unbudgeted::is_large;
use crate::{
    geometry::Geometry,
    ir::structure::Structure,
    memory::rematerialize::{simulation::Simulation, tasks::Tasks},
    passes::inline::Inlining,
    policy::Policy,
    program::Program,
};

/// The search for the least room stops when it is within `1 / PRECISION` of the answer, or once it
/// has simulated so many tasks. A large graph thus gets one pass.
const PRECISION: i64 = 256;
const SEARCHED_TASKS: usize = 4096;

/// What the pass needs to know of the passes before it.
#[derive(Clone, Copy)]
pub(crate) struct Analysis<'a> {
    pub graph: &'a Structure,
    pub geometry: &'a Geometry<'a>,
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
    let excluded = tasks.exclude_new_state(analysis);
    let (room, (peak_step, peak)) = (room - excluded, highest(&Simulation::plain(&tasks)));
    if peak <= room {
        return Ok(());
    }
    tasks.add_standalones(analysis, 0);
    tasks.hold_inputs_past(peak_step);
    let backward = &Vec::from_iter(analysis.graph.nodes.iter().map(|node| node.backward));
    let floor = Simulation::floor(&tasks, policy);
    let first = (room >= floor).then(|| Simulation::within(&tasks, room, policy).ok());
    // The choices are greedy, so the order with the least room may fit where the first did not.
    let order = match first.flatten() {
        Some(order) => order,
        None => match least_room(&tasks, backward, floor, peak, policy) {
            Some((order, least)) if least <= room => order,
            other => return Err(other.map_or(peak, |(_, least)| least) + excluded),
        },
    };
    tasks.rewrite(program, &order);
    Ok(())
}

/// The order with the least room that a short search finds between `floor` and `peak`, and that
/// room. It does not depend on the room that was asked for, so asking for its answer succeeds.
fn least_room(
    tasks: &Tasks,
    backward: &[bool],
    floor: i64,
    peak: i64,
    policy: &dyn Policy,
) -> Option<(Vec<usize>, i64)> {
    let mut best = Simulation::stretching(tasks, backward, floor, policy);
    // A pass that has failed leaves only the search, so that gets a few tries at any size.
    let (mut spent, most) = match &best {
        Some((order, _)) => (order.len(), SEARCHED_TASKS),
        None => (0, SEARCHED_TASKS + 32 * tasks.steps),
    };
    best = best.filter(|&(_, room)| room < peak);
    let (mut too_little, mut enough) = (floor - 1, best.as_ref().map_or(peak, |&(_, room)| room));
    while spent < most && enough - too_little > (enough / PRECISION).max(1) {
        let middle = too_little.midpoint(enough).max(too_little + 1);
        match Simulation::within(tasks, middle, policy) {
            Ok(order) => {
                (spent, enough, best) = (spent + order.len(), middle, Some((order, middle)))
            }
            Err(tried) => (spent, too_little) = (spent + tried, middle),
        }
    }
    best
}

/// The most bytes that the program has in use, beyond those at its start, if nothing is dropped.
pub(crate) fn peak(program: &Program, analysis: Analysis<'_>) -> i64 {
    highest(&Simulation::plain(&Tasks::new(program, analysis))).1
}

/// With no budget: the program that drops large values which take next to no time to compute
/// again, if there are any.
pub(crate) fn save_memory(program: &Program, analysis: Analysis<'_>) -> Option<Program> {
    let mut tasks = Tasks::new(program, analysis);
    let usage = Simulation::plain(&tasks);
    tasks.add_standalones(analysis, unbudgeted::SMALLEST_VALUE);
    let spans = unbudgeted::choose(&tasks, usage);
    (!spans.is_empty()).then(|| {
        let mut program = program.clone();
        tasks.rewrite(&mut program, &Simulation::dropping(&tasks, &spans));
        program
    })
}

/// The step at which most memory is in use, and how much.
fn highest(usage: &[i64]) -> (usize, i64) {
    usage.iter().copied().enumerate().max_by_key(|&(_, bytes)| bytes).unwrap_or((0, 0))
}
