//! An order for a plan's steps in which small ones that do not depend on one another are side by
//! side, as the experts of a mixture or the branches of a network are.
//!
//! Each small step moves to the earliest *wave* that follows all it depends on, unless the plan
//! would then pass its peak. No step changes, so neither does any result.

use std::borrow::Borrow;

use crate::ir::{
    plan::{Plan, Slot, Step},
    work::{Work, bytes_of},
};

/// A step moves back over at most this many waves, which keeps the pass linear.
const FARTHEST: usize = 24;
const MOST_STEPS: usize = 64;
/// If the small steps take fewer cycles than this on average, waves cost more than they save.
const LEAST_CYCLES: u64 = 20_000;

/// The steps of a plan, by their positions, in waves that run one after another.
#[derive(Default)]
pub struct Waves {
    /// Each step and each freed slot, after the number of its wave.
    steps: Vec<(u32, u32)>,
    frees: Vec<(u32, u32)>,
}

struct Wave {
    /// The bytes in use while it runs.
    used: i64,
    /// How many more steps it takes.
    room: usize,
}

#[derive(Clone, Copy, Default)]
struct Contents {
    bytes: i64,
    /// The first wave that follows the slot's last write, and the first that follows every use.
    written: usize,
    used: usize,
}

impl Waves {
    /// The waves of a plan, unless it has nothing to run side by side. `cycles` are those of a
    /// small work.
    pub(crate) fn of<W: Borrow<Work>>(
        plan: &Plan<W>,
        cycles: impl Fn(&W) -> Option<u32>,
    ) -> Option<Waves> {
        let worth = Vec::from_iter(plan.works.iter().map(|work| cycles(work).unwrap_or(0)));
        let steps = || plan.wiring.steps().map(|(work, _)| u64::from(worth[work]));
        let (total, most) = (steps().sum::<u64>(), steps().max()?);
        if total - most < LEAST_CYCLES * steps().len() as u64 {
            return None;
        }
        let writes = Vec::from_iter(plan.works.iter().map(|work| work.borrow().writes()));
        let mut slots = vec![Contents::default(); plan.wiring.slots];
        let (mut waves, mut order, mut used) = (Vec::<Wave>::new(), Waves::default(), 0i64);
        for (position, (work, step)) in plan.wiring.steps().enumerate() {
            let (writes, work) = (&writes[work], &plan.works[work]);
            let (mut earliest, mut added) = (waves.len().saturating_sub(FARTHEST), 0i64);
            for (at, (&slot, &spec)) in step.buffers.iter().zip(work.borrow().buffers()).enumerate()
            {
                let (contents, is_input) = (&mut slots[slot], slot < plan.wiring.inputs.len());
                let after = if writes.contains(&at) { contents.used } else { contents.written };
                earliest = earliest.max(after);
                if contents.bytes == 0 {
                    contents.bytes = i64::try_from(bytes_of(spec)).ok()?;
                    added = added.checked_add(if is_input { 0 } else { contents.bytes })?;
                }
            }
            used = used.checked_add(added)?;
            let (is_small, end) = (cycles(work).is_some(), waves.len());
            let fitting =
                (earliest..end).rev().take_while(|&it| waves[it].used + added <= plan.peak);
            let number = fitting.filter(|&it| is_small && waves[it].room > 0).last().unwrap_or(end);
            if number == end {
                waves.push(Wave { used, room: if is_small { MOST_STEPS - 1 } else { 0 } });
            } else {
                waves[number].room -= 1;
                waves[number..].iter_mut().for_each(|wave| wave.used += added);
            }
            order.steps.push((number as u32, position as u32));
            for (at, &slot) in step.buffers.iter().enumerate() {
                slots[slot].used = slots[slot].used.max(number + 1);
                if writes.contains(&at) {
                    slots[slot].written = number + 1;
                }
            }
            for &slot in step.frees {
                let Contents { bytes, used: after, .. } = slots[slot];
                let after = after.max(number + 1);
                order.frees.push((after as u32 - 1, slot as u32));
                waves[after..].iter_mut().for_each(|wave| wave.used -= bytes);
                used -= bytes;
            }
        }
        order.steps.sort_unstable();
        order.frees.sort_unstable();
        (waves.len() < order.steps.len()).then_some(order)
    }

    /// For each wave, its steps among `all`, and the slots that are free after it.
    pub fn iter<'a, 'b, W>(
        &'a self,
        all: &'a [Step<'b, W>],
    ) -> impl Iterator<Item = (impl ExactSizeIterator<Item = &'a Step<'b, W>>, impl Iterator<Item = Slot>)>
    {
        let mut frees = &self.frees[..];
        self.steps.chunk_by(|a, b| a.0 == b.0).map(move |steps| {
            let own;
            (own, frees) = frees.split_at(frees.iter().take_while(|it| it.0 == steps[0].0).count());
            (steps.iter().map(|it| &all[it.1 as usize]), own.iter().map(|it| it.1 as Slot))
        })
    }
}
