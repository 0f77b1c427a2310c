//! Gives each item a level. An item that loads its operands is on a higher level than they are, so
//! a level is one step of a recurrence, or the nodes of a forest at one depth.
//!
//! Forward work is as late as it can be, which puts the roots of all trees on one level, and so
//! their losses. Backward work is as early as it can be, which mirrors that. Each batch of the
//! backward pass then reads one whole batch of the forward pass.
//!
//! Products that are outside a recurrence, such as those of its inputs, leave it. In the forward
//! pass they all come first, and in the backward pass last.

use crate::{
    ir::prim::Prim,
    regions::{
        SHARED, THIN,
        items::{Items, Kind},
        rows,
    },
};

#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    /// It is even at first, which leaves room for half levels.
    pub number: usize,
    /// Whether it is forward work that follows from a backward pass, as an optimizer's is.
    pub is_update: bool,
}

#[derive(Clone, Copy, Default)]
struct Earliest {
    /// Phases of forward work are even, and those of backward work odd.
    phase: usize,
    depth: usize,
    /// Whether it is a product of a backward pass, or backward work that follows from one.
    carries_gradient: bool,
}

/// For each item, whether it is one of many thin products of one weight in one direction, all of
/// which pass a test.
fn all_of_a_weight(items: &Items<'_>, backward: bool, passes: impl Fn(usize) -> bool) -> Vec<bool> {
    let weight = |id: usize| {
        let item = &items.all[id];
        items.weight(id).filter(|_| item.is_product() && item.node.backward == backward)
    };
    let mut counts = vec![Some(0); items.len()];
    for (id, weight) in (0..items.len()).filter_map(|id| Some((id, weight(id)?))) {
        let suits = passes(id) && rows(items.all[id].node, weight.span()) <= THIN;
        counts[weight.item] = counts[weight.item].filter(|_| suits).map(|count| count + 1);
    }
    (0..items.len())
        .map(|id| weight(id).is_some_and(|it| counts[it.item] >= Some(SHARED)))
        .collect()
}

fn last_products(items: &Items<'_>) -> Vec<bool> {
    let mut feeds_product = vec![false; items.len()];
    for (id, item) in items.all.iter().enumerate().rev() {
        if feeds_product[id] || item.is_product() {
            items.operands(id).iter().for_each(|operand| feeds_product[operand.item] = true);
        }
    }
    all_of_a_weight(items, true, |id| !feeds_product[id])
}

pub(super) fn levels(items: &Items<'_>) -> Vec<Level> {
    let is_last = last_products(items);
    let (mut earliest, mut depths) = (Vec::<Earliest>::with_capacity(items.len()), Vec::new());
    for (id, item) in items.all.iter().enumerate() {
        let operands = || items.operands(id).iter().map(|operand| earliest[operand.item]);
        let backward = item.node.backward && !item.is_given();
        let after = operands().map(|it| it.phase).max().unwrap_or(0);
        let phase = after + usize::from((after % 2 == 1) != backward);
        let phase = if is_last[id] { phase + 2 } else { phase };
        let own_phase = || operands().filter(|it| it.phase == phase);
        let depth = own_phase().map(|it| it.depth).max().unwrap_or(0);
        let depth = depth + usize::from(item.loads_operands());
        let carries_gradient = backward
            && (item.is_product()
                || matches!(item.kind, Kind::Fold(_))
                || own_phase().any(|it| it.carries_gradient));
        depths.resize(depths.len().max(phase + 1), 0);
        depths[phase] = depth.max(depths[phase]);
        earliest.push(Earliest { phase, depth, carries_gradient });
    }
    let is_first = all_of_a_weight(items, false, |id| earliest[id].depth == 1);
    let mut starts = vec![0];
    depths.iter().for_each(|depth| starts.push(starts[starts.len() - 1] + depth + 1));

    let mut levels = vec![Level { number: usize::MAX, is_update: false }; items.len()];
    for (id, item) in items.all.iter().enumerate().rev() {
        let Earliest { phase, depth, carries_gradient } = earliest[id];
        let latest = levels[id].number;
        // The outputs of one routine share a launch only if they are on one level.
        let number =
            if carries_gradient || is_first[id] || matches!(item.prim(), Some(Prim::Routine(..))) {
                starts[phase] + depth
            } else if latest == usize::MAX || item.is_product() {
                latest.min(starts[phase + 1] - 1)
            } else {
                latest
            };
        let is_update = !item.node.backward && starts.get(2).is_some_and(|&start| number >= start);
        levels[id] = Level { number, is_update };
        for operand in items.operands(id) {
            let latest = &mut levels[operand.item].number;
            *latest = (*latest).min(number - usize::from(item.loads_operands()));
        }
    }
    levels.iter_mut().for_each(|level| level.number *= 2);
    levels
}
