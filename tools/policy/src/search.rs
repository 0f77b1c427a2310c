//! An offline search for one example's best answers, which shows how much a policy could gain.

use gradloom::policy::{Consumer, Merge, Policy, Site, Tiles};
use gradloom_plan::policy::{features::Question, learned::Learned};
use rustc_hash::FxHashSet;

use crate::{
    Outcome,
    estimator::{Estimator, Problem, Score},
    explorer::{Explorer, Key, key},
};

const ROUNDS: usize = 4;
/// A smaller share of the time than this is likelier noise than gain.
const LEAST_GAIN: f64 = 1e-3;

/// A learned policy with some of its answers flipped.
pub struct Amended {
    pub start: Learned,
    flipped: FxHashSet<Key>,
}

impl Amended {
    pub fn unchanged(start: Learned) -> Amended {
        Amended { start, flipped: FxHashSet::default() }
    }

    fn is_flipped(&self, question: Question<'_>) -> bool {
        self.flipped.contains(&key(question.head(), &question.features(&self.start.advice)))
    }
}

impl Policy for Amended {
    fn inline(&self, site: &Site) -> bool {
        let is_flipped =
            site.consumer != Consumer::Handle && self.is_flipped(Question::Inline(site));
        self.start.inline(site) != is_flipped
    }

    fn merge(&self, merge: &Merge) -> bool {
        self.start.merge(merge) != self.is_flipped(Question::Merge(merge))
    }

    fn tile(&self, candidates: &mut dyn Iterator<Item = Tiles>) -> usize {
        self.start.tile(candidates)
    }
}

/// Hill-climbs from a policy, flipping one answer on inlining or merging at a time.
pub fn search(
    estimator: &mut Estimator,
    problem: Problem<'_>,
    start: &Learned,
) -> Outcome<Amended> {
    let seconds = |score: Option<Score>| score.map_or(f64::INFINITY, |score| score.seconds);
    let mut best = Explorer::new(start);
    let mut least = seconds(estimator.estimate(&[(problem, &best)])?[0]);
    for _ in 0..ROUNDS {
        let keys = Vec::from_iter(best.decisions().into_iter().map(|(key, _)| key));
        let alternatives = Vec::from_iter(keys.iter().map(|&key| best.flipping(key)));
        let problems = Vec::from_iter(
            alternatives.iter().map(|alternative| (problem, alternative as &dyn Policy)),
        );
        let mut gains =
            Vec::from_iter(estimator.estimate(&problems)?.into_iter().map(seconds).zip(keys));
        gains.retain(|&(time, _)| time < least * (1.0 - LEAST_GAIN));
        gains.sort_by(|a, b| a.0.total_cmp(&b.0));
        if gains.is_empty() {
            break;
        }
        // The gains need not add up, so each is tried again on top of those before it.
        for (_, key) in gains {
            let alternative = best.flipping(key);
            let time = seconds(estimator.estimate(&[(problem, &alternative)])?[0]);
            if time < least * (1.0 - LEAST_GAIN) {
                (best, least) = (alternative, time);
            }
        }
    }
    Ok(Amended { start: start.clone(), flipped: best.flipped })
}
