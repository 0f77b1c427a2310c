//! Chooses what to drop when there is no budget. It picks values such as an activation function's
//! result, which one cheap kernel can recompute from values that stay in memory anyway.

use std::ops::Range;

use super::highest;
use crate::{
    geometry::{Amount, Question},
    ir::graph::Id,
    memory::rematerialize::{Analysis, simulation::SOON, tasks::Tasks},
    program::Program,
};

/// Nothing is dropped from a program that stores fewer bytes than the first of these in all, and no
/// value smaller than the second is dropped.
const SMALLEST_PROGRAM: usize = 32 << 20;
pub(super) const SMALLEST_VALUE: i64 = 256 << 10;
/// The share of a program's estimated time that it may spend on saving memory.
const SPARE_TIME: f64 = 0.03;
/// Each 1% of added time must save this many percent of the peak memory.
const WORTH: f64 = 9.0;

/// Some steps during which nothing reads a value.
pub(super) struct IdleSpan {
    pub id: Id,
    pub steps: Range<usize>,
    bytes: i64,
    cost: f64,
}

/// Whether a program stores enough for dropping values to be worth a look.
pub(crate) fn is_large(program: &Program, Analysis { graph, geometry, .. }: Analysis<'_>) -> bool {
    let stored = program.work.iter().flat_map(|lowered| lowered.writes());
    geometry
        .ask(Question::Reach(stored.map(|id| Amount::of(&graph[id])).collect(), SMALLEST_PROGRAM))
}

/// The idle spans in which dropping the value lowers the peak of `usage` most for its cost.
pub(super) fn choose(tasks: &Tasks, mut usage: Vec<i64>) -> Vec<IdleSpan> {
    let mut open =
        Vec::from_iter((0..tasks.values.len()).filter_map(|id| longest_idle_span(tasks, id)));
    open.sort_by(|a, b| (a.cost / a.bytes as f64).total_cmp(&(b.cost / b.bytes as f64)));
    let total: f64 = tasks.all[..tasks.steps].iter().map(|task| task.cost).sum();
    let (mut time, (_, first_peak)) = (SPARE_TIME * total, highest(&usage));
    let mut chosen = Vec::<IdleSpan>::new();
    let change = |usage: &mut [i64], span: &IdleSpan, by: i64| {
        usage[span.steps.clone()].iter_mut().for_each(|bytes| *bytes += by);
    };
    loop {
        let (step, _) = highest(&usage);
        let feeds = |a: &IdleSpan, b: &IdleSpan| {
            tasks.standalone_of(b.id).is_some_and(|standalone| standalone.reads.contains(&a.id))
        };
        let helps = |span: &IdleSpan| {
            span.steps.contains(&step)
                && span.cost <= time
                && !chosen.iter().any(|other| feeds(span, other) || feeds(other, span))
        };
        let Some(best) = open.iter().position(helps) else { break };
        let span = open.remove(best);
        change(&mut usage, &span, -span.bytes);
        time -= span.cost;
        chosen.push(span);
    }
    // The peak has moved meanwhile, and may have left some of them useless.
    let (_, peak) = highest(&usage);
    chosen.retain(|span| {
        let matters = highest(&usage[span.steps.clone()]).1 + span.bytes > peak;
        change(&mut usage, span, if matters { 0 } else { span.bytes });
        matters
    });
    let spent = chosen.iter().map(|span| span.cost).sum::<f64>() / total;
    let saved = 1.0 - peak as f64 / first_peak as f64;
    if saved >= WORTH * spent { chosen } else { Vec::new() }
}

/// A value's longest idle span, if it has a standalone kernel whose operands are still in memory
/// when the span ends.
fn longest_idle_span(tasks: &Tasks, id: Id) -> Option<IdleSpan> {
    let value = &tasks.values[id];
    let standalone = tasks.standalone_of(id)?;
    let before = value.stored_at.iter().chain(&value.uses);
    let spans = before.zip(&value.uses).map(|(&last, &next)| last + 1..next);
    let Range { start, end } = spans.max_by_key(Range::len)?;
    let first_to_go = standalone.reads.iter().map(|&read| tasks.end_of(read)).min().unwrap_or(end);
    let (steps, bytes, cost) = (start..end.min(first_to_go), value.bytes, standalone.cost);
    (!steps.is_empty() && end <= steps.end + SOON).then_some(IdleSpan { id, steps, bytes, cost })
}
