//! What the passes asked about sizes, with the outcomes.

use std::sync::Arc;

use crate::{
    geometry::{
        query::{Query, Values},
        question::Asked,
    },
    policy::Policy,
};

#[derive(Default)]
pub(crate) struct Tape {
    pub(super) queries: Vec<Query>,
    pub(super) outcomes: Vec<u32>,
    pub(super) questions: Vec<Asked>,
    /// What [`Values::counts`] gave at the end.
    pub(super) counts: [usize; 4],
}

impl Tape {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.queries[..])
            + size_of_val(&self.outcomes[..])
            + self.questions.iter().map(Asked::bytes).sum::<usize>()
    }

    pub(super) fn outcome(&self, query: Query, values: &mut Values, policy: &dyn Policy) -> u32 {
        match query {
            Query::Ask(index) => self.questions[index as usize].answer(values, policy).into(),
            _ => values.outcome(query),
        }
    }

    /// Among the results of the passes on one structure, finds the one that they would give for
    /// these values too, and leaves in `values` what its names then stand for.
    ///
    /// The passes ask the same next query after the same outcomes. So where one tape fails, another
    /// that agrees with all outcomes so far takes over.
    pub fn find<'a, T: AsRef<Tape>>(
        all: impl DoubleEndedIterator<Item = &'a Arc<T>> + Clone,
        values: &mut Values,
        policy: &dyn Policy,
    ) -> Option<&'a Arc<T>> {
        let (mut found, mut position) = (all.clone().next_back()?, 0);
        values.reserve(T::as_ref(found).counts);
        loop {
            let tape: &Tape = T::as_ref(found);
            let Some(&query) = tape.queries.get(position) else { return Some(found) };
            let outcome = tape.outcome(query, values, policy);
            if outcome != tape.outcomes[position] {
                found = all.clone().find(|other| {
                    let outcomes = &T::as_ref(other).outcomes;
                    outcomes.get(position) == Some(&outcome)
                        && outcomes[..position] == tape.outcomes[..position]
                })?;
            }
            position += 1;
        }
    }
}
