//! Chooses what to drop when there is no budget: values such as an activation function's result,
//! which one cheap pass can make again from others that have to stay anyway.

use std::ops::Range;

use super::{highest, rehearsal::SOON, tasks::Tasks};
use crate::{
    graph::{Graph, Id},
    program::Program,
};

/// Programs that store less than this in all, and values smaller than that, are left alone.
const SMALLEST_PROGRAM: usize = 32 << 20;
pub(super) const SMALLEST_VALUE: i64 = 256 << 10;
/// The share of a program's estimated time that it may spend on saving memory.
const SPARE_TIME: f64 = 0.03;
/// Each share of the time must save this many such shares of the memory.
const WORTH: f64 = 9.0;

/// Some steps during which nothing reads a value.
pub(super) struct Wait {
    pub id: Id,
    pub steps: Range<usize>,
    bytes: i64,
    cost: f64,
}

pub(super) fn is_large(program: &Program, graph: &Graph) -> bool {
    let stored = program.work.iter().flat_map(|lowered| lowered.writes());
    let bytes = stored.map(|id| graph[program.originals[id]].bytes());
    bytes.fold(0, usize::saturating_add) >= SMALLEST_PROGRAM
}

/// The waits that lower the peak of `usage` most for their cost.
pub(super) fn choose(tasks: &Tasks, mut usage: Vec<i64>) -> Vec<Wait> {
    let mut open = Vec::from_iter((0..tasks.values.len()).filter_map(|id| longest_wait(tasks, id)));
    open.sort_by(|a, b| (a.cost / a.bytes as f64).total_cmp(&(b.cost / b.bytes as f64)));
    let total: f64 = tasks.all[..tasks.steps].iter().map(|task| task.cost).sum();
    let (mut time, (_, first_peak)) = (SPARE_TIME * total, highest(&usage));
    let mut chosen = Vec::<Wait>::new();
    let change = |usage: &mut [i64], wait: &Wait, by: i64| {
        usage[wait.steps.clone()].iter_mut().for_each(|bytes| *bytes += by);
    };
    loop {
        let (step, _) = highest(&usage);
        let feeds =
            |a: &Wait, b: &Wait| tasks.solo_of(b.id).is_some_and(|solo| solo.reads.contains(&a.id));
        let helps = |wait: &Wait| {
            wait.steps.contains(&step)
                && wait.cost <= time
                && !chosen.iter().any(|other| feeds(wait, other) || feeds(other, wait))
        };
        let Some(best) = open.iter().position(helps) else { break };
        let wait = open.remove(best);
        change(&mut usage, &wait, -wait.bytes);
        time -= wait.cost;
        chosen.push(wait);
    }
    // The peak has moved meanwhile, and may have left some of them useless.
    let (_, peak) = highest(&usage);
    chosen.retain(|wait| {
        let matters = highest(&usage[wait.steps.clone()]).1 + wait.bytes > peak;
        change(&mut usage, wait, if matters { 0 } else { wait.bytes });
        matters
    });
    let spent = chosen.iter().map(|wait| wait.cost).sum::<f64>() / total;
    let saved = 1.0 - peak as f64 / first_peak as f64;
    if saved >= WORTH * spent { chosen } else { Vec::new() }
}

/// That of a value with a solo whose operands are all still there when the wait ends.
fn longest_wait(tasks: &Tasks, id: Id) -> Option<Wait> {
    let value = &tasks.values[id];
    let solo = tasks.solo_of(id)?;
    let before = value.born.iter().chain(&value.uses);
    let waits = before.zip(&value.uses).map(|(&last, &next)| last + 1..next);
    let Range { start, end } = waits.max_by_key(Range::len)?;
    let first_to_go = solo.reads.iter().map(|&read| tasks.end_of(read)).min().unwrap_or(end);
    let (steps, bytes, cost) = (start..end.min(first_to_go), value.bytes, solo.cost);
    (!steps.is_empty() && end <= steps.end + SOON).then_some(Wait { id, steps, bytes, cost })
}
