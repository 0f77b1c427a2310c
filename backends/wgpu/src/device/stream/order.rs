//! Orders the dispatches of a batch so that independent ones have no barrier between them.
//!
//! A barrier waits for all that comes before it. Within a pass, wgpu puts one before a dispatch
//! that is the first to read a written buffer, and before one that writes a buffer that has been
//! used. So dispatches go by their depth in the graph of dependencies, and the buffers that one
//! level reads are all made readable at its start.

use smallvec::SmallVec;

use super::batch::Use;

/// What has last been done to a block in a pass.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Unused,
    Read,
    Written,
}

/// A dispatch's place in the pass.
#[derive(Debug, PartialEq)]
pub struct Turn {
    pub dispatch: usize,
    /// The blocks to make readable before it, for the later dispatches of its level.
    pub readable: SmallVec<[usize; 4]>,
    /// Whether a barrier comes before it.
    pub waits: bool,
}

/// The level of each dispatch: one more than that of any earlier one that it must follow.
fn levels<'a>(uses: impl Iterator<Item = &'a [Use]>, blocks: usize) -> Vec<usize> {
    // The least levels at which each block can be read, and written.
    let mut free = vec![(0, 0); blocks];
    let level = |uses: &[Use]| {
        let least = |it: &Use| if it.written { free[it.block].1 } else { free[it.block].0 };
        let level = uses.iter().map(least).max().unwrap_or(0);
        for it in uses {
            let (readable, writable) = &mut free[it.block];
            *writable = (level + 1).max(*writable);
            if it.written {
                *readable = level + 1;
            }
        }
        level
    };
    uses.map(level).collect()
}

/// An order of `count` dispatches with the effect of the given one. Their uses name `blocks` blocks.
pub fn order<'a>(count: usize, uses: impl Fn(usize) -> &'a [Use], blocks: usize) -> Vec<Turn> {
    let levels = levels((0..count).map(&uses), blocks);
    let mut sorted = Vec::from_iter(0..count);
    sorted.sort_by_key(|&dispatch| levels[dispatch]);
    let (mut states, mut turns) = (vec![State::Unused; blocks], Vec::with_capacity(count));
    for level in sorted.chunk_by_mut(|&a, &b| levels[a] == levels[b]) {
        let overwrites = |states: &[State], dispatch| {
            uses(dispatch).iter().any(|it| it.written && states[it.block] != State::Unused)
        };
        // These wait in any case. In front, one shares the level's barrier, and the last overlaps
        // with all the rest.
        level.sort_by_key(|&dispatch| !overwrites(&states, dispatch));
        let mut make_readable = |dispatches: &[usize]| {
            let read = dispatches.iter().flat_map(|&it| uses(it)).filter(|it| !it.written);
            let was_written = |&block: &usize| {
                std::mem::replace(&mut states[block], State::Read) == State::Written
            };
            SmallVec::<[usize; 4]>::from_iter(read.map(|it| it.block).filter(was_written))
        };
        // wgpu sees to those of the first dispatch.
        let mut has_barrier = !make_readable(&level[..1]).is_empty();
        let mut readable = make_readable(&level[1..]);
        has_barrier |= !readable.is_empty();
        for &mut dispatch in level {
            let waits = std::mem::take(&mut has_barrier) || overwrites(&states, dispatch);
            turns.push(Turn { dispatch, readable: std::mem::take(&mut readable), waits });
            let written = uses(dispatch).iter().filter(|it| it.written);
            written.for_each(|it| states[it.block] = State::Written);
        }
    }
    turns
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each dispatch is given as the blocks that it reads, and the one that it writes.
    fn turns(dispatches: &[(Vec<usize>, usize)]) -> Vec<Turn> {
        let uses = Vec::from_iter(dispatches.iter().map(|(read, written)| {
            let all = read.iter().map(|&block| (block, false)).chain([(*written, true)]);
            Vec::from_iter(all.map(|(block, written)| Use { block, written, size: None }))
        }));
        order(uses.len(), |dispatch| &uses[dispatch], 8)
    }

    #[test]
    fn two_chains_share_their_barriers() {
        let chains = [(0, 1), (1, 2), (2, 3), (4, 5), (5, 6), (6, 7)];
        let turns = turns(&chains.map(|(read, written)| (vec![read], written)));
        assert_eq!(Vec::from_iter(turns.iter().map(|turn| turn.dispatch)), [0, 3, 1, 4, 2, 5]);
        let waiting = turns.iter().filter(|turn| turn.waits);
        let barriers = Vec::from_iter(waiting.map(|turn| (turn.dispatch, turn.readable.to_vec())));
        assert_eq!(barriers, [(1, vec![5]), (2, vec![6])]);
    }

    #[test]
    fn any_batch_keeps_its_effect() {
        let mut rng = fastrand::Rng::with_seed(0);
        for _ in 0..500 {
            let dispatches = Vec::from_iter((0..rng.usize(1..20)).map(|_| {
                let written = rng.usize(0..8);
                (Vec::from_iter((0..8).filter(|&it| it != written && rng.u8(..5) == 0)), written)
            }));
            // Which dispatch wrote each block that a dispatch uses, and each block at the end.
            let effect = |order: Vec<usize>| {
                let (mut writers, mut seen) = ([None; 8], vec![Vec::new(); dispatches.len()]);
                for dispatch in order {
                    let (read, written) = &dispatches[dispatch];
                    seen[dispatch].extend(read.iter().chain([written]).map(|&it| writers[it]));
                    writers[*written] = Some(dispatch);
                }
                (writers, seen)
            };
            let order = turns(&dispatches).iter().map(|turn| turn.dispatch).collect();
            assert_eq!(effect(order), effect((0..dispatches.len()).collect()));
        }
    }
}
