//! The values that could be dropped now, ranked by the scores that the policy last gave them.
//!
//! To score every candidate for every victim would take time that is quadratic in the graph. So
//! scores are kept, only the best few are checked for each victim, and all are renewed now and then.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::ir::graph::Id;

/// A value is not worth dropping if another candidate is larger by about this power of two.
const NEGLIGIBLE: usize = 6;
/// At most this many old scores are checked for one victim.
const CHECKED: usize = 4;
/// How many scores may be renewed before any victim has paid for them. A small graph thus has new
/// scores for every victim.
const FIRST_CREDIT: usize = 4096;

pub(super) struct Candidates {
    /// By the logarithm of their size.
    classes: Vec<Class>,
    /// For each value: its bytes, and how often it has become or ceased to be a candidate. That is
    /// odd while it is one.
    values: Vec<(i64, u32)>,
    /// The bytes of all candidates.
    pub bytes: i64,
    /// How many scores may be renewed. Each victim adds one.
    credit: usize,
}

#[derive(Clone, Default)]
struct Class {
    count: usize,
    /// The most bytes of any member since it was last empty.
    largest: i64,
    /// These two may hold tickets that have lapsed.
    unscored: Vec<Ticket>,
    scored: BinaryHeap<(Score, Ticket)>,
}

/// A value, and the count in [`Candidates::values`] for which this holds. The lower id wins a tie.
type Ticket = (Reverse<Id>, u32);

/// A float as an integer of the same total order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score(i32);

impl Score {
    fn new(score: f32) -> Score {
        let bits = score.to_bits() as i32;
        Score(if bits < 0 { bits ^ i32::MAX } else { bits })
    }
}

fn class_of(bytes: i64) -> usize {
    bytes.max(1).ilog2() as usize
}

impl Candidates {
    /// None yet, among values of these sizes.
    pub fn new(sizes: impl Iterator<Item = i64>) -> Candidates {
        let values = Vec::from_iter(sizes.map(|bytes| (bytes, 0)));
        let classes = values.iter().map(|&(bytes, _)| class_of(bytes) + 1).max().unwrap_or(0);
        let classes = vec![Class::default(); classes];
        Candidates { classes, values, bytes: 0, credit: FIRST_CREDIT }
    }

    /// Makes a value a candidate, with no score yet.
    pub fn insert(&mut self, id: Id) {
        self.remove(id);
        let (bytes, changes) = &mut self.values[id];
        let class = &mut self.classes[class_of(*bytes)];
        *changes += 1;
        class.largest = if class.count == 0 { *bytes } else { class.largest.max(*bytes) };
        class.count += 1;
        class.unscored.push((Reverse(id), *changes));
        self.bytes += *bytes;
    }

    pub fn remove(&mut self, id: Id) {
        let (bytes, changes) = &mut self.values[id];
        if *changes % 2 == 1 {
            *changes += 1;
            self.classes[class_of(*bytes)].count -= 1;
            self.bytes -= *bytes;
        }
    }

    /// The candidate to drop. `score` gets a candidate, and the bytes of the largest.
    pub fn best(&mut self, mut score: impl FnMut(Id, i64) -> f32) -> Option<Id> {
        let top = self.classes.iter().rposition(|class| class.count > 0)?;
        let largest = self.classes[top].largest;
        let classes = &mut self.classes[top.saturating_sub(NEGLIGIBLE)..=top];
        let holds = |&(Reverse(id), changes): &Ticket| self.values[id].1 == changes;
        let count: usize = classes.iter().map(|class| class.count).sum();
        self.credit += 1;
        if let Some(rest) = self.credit.checked_sub(count) {
            self.credit = rest;
            for Class { unscored, scored, .. } in &mut *classes {
                unscored.extend(scored.drain().map(|(_, ticket)| ticket));
            }
        }

        let mut best = None;
        let mut rank = |scored: &mut BinaryHeap<_>, ticket: Ticket, best: &mut Option<_>| {
            let entry = (Score::new(score(ticket.0.0, largest)), ticket);
            scored.push(entry);
            *best = Some(entry).max(*best);
        };
        for Class { unscored, scored, .. } in &mut *classes {
            unscored.drain(..).filter(holds).for_each(|ticket| rank(scored, ticket, &mut best));
        }
        // A score mostly falls with time, so one that is new and still the highest is the best.
        let mut checked = 0;
        while checked < CHECKED {
            let heaps = classes.iter_mut().map(|class| &mut class.scored);
            let Some(scored) = heaps.max_by_key(|scored| scored.peek().copied()) else { break };
            let Some(&(_, ticket)) = scored.peek().filter(|&&top| Some(top) > best) else { break };
            scored.pop();
            if holds(&ticket) {
                rank(scored, ticket, &mut best);
                checked += 1;
            }
        }
        best.map(|(_, (Reverse(id), _))| id)
    }
}
