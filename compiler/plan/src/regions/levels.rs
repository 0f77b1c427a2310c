//! Gives each item a level. An item that loads its operands is on a higher level than they are, so
//! a level is one step of a recurrence, or the nodes of a forest at one depth.
//!
//! Forward work is as late as it can be, which puts the roots of all trees on one level, and so
//! their losses. Backward work is as early as it can be, which mirrors that. Each batch of the
//! backward pass then reads one whole batch of the forward pass.

use crate::{
    ir::prim::Prim,
    regions::items::{Items, Kind},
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

pub(super) fn levels(items: &Items<'_>) -> Vec<Level> {
    let (mut earliest, mut depths) = (Vec::<Earliest>::with_capacity(items.len()), Vec::new());
    for (id, item) in items.all.iter().enumerate() {
        let operands = || items.operands(id).iter().map(|operand| earliest[operand.item]);
        let backward = item.node.backward && !item.is_given();
        let after = operands().map(|it| it.phase).max().unwrap_or(0);
        let phase = after + usize::from((after % 2 == 1) != backward);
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
    let mut starts = vec![0];
    depths.iter().for_each(|depth| starts.push(starts[starts.len() - 1] + depth + 1));

    let mut levels = vec![Level { number: usize::MAX, is_update: false }; items.len()];
    for (id, item) in items.all.iter().enumerate().rev() {
        let Earliest { phase, depth, carries_gradient } = earliest[id];
        let latest = levels[id].number;
        // The outputs of one routine share a launch only if they are on one level.
        let number = if carries_gradient || matches!(item.prim(), Some(Prim::Routine(..))) {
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
