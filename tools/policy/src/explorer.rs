//! A learned policy wrapped for training: it records its decisions, and can add noise to them or
//! flip some.

use std::{
    hash::BuildHasher,
    io::{self, Write},
};

use gradloom::policy::{Candidate, Consumer, Merge, Policy, Site};
use gradloom_plan::policy::{
    features::{Features, Head, INPUTS, Question},
    learned::Learned,
};
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde_json::json;

use crate::normal;

/// The deviation of the noise on a candidate's score.
pub const SPREAD: f32 = 0.1;

/// A question, as far as a network can tell it from others.
pub type Key = (Head, [u32; INPUTS]);

#[derive(Clone, Copy)]
pub struct Decision {
    pub head: Head,
    pub features: Features,
    /// What the network gave.
    pub score: f32,
    /// 1 for yes and -1 for no, or the score that a candidate competed with.
    pub action: f32,
}

pub struct Explorer<'a> {
    policy: &'a Learned,
    /// The seed of the noise on the scores of candidates for eviction, if there is any.
    noise: Option<u64>,
    /// The questions on which it contradicts its networks.
    pub flipped: FxHashSet<Key>,
    decisions: Mutex<FxHashMap<Key, Decision>>,
}

impl<'a> Explorer<'a> {
    pub fn new(policy: &'a Learned) -> Explorer<'a> {
        Explorer { policy, noise: None, flipped: FxHashSet::default(), decisions: Mutex::default() }
    }

    /// One that explores eviction. Equal questions get equal answers.
    pub fn noisy(policy: &'a Learned, seed: u64) -> Explorer<'a> {
        Explorer { noise: Some(seed), ..Explorer::new(policy) }
    }

    /// A new one like this, with the answer to one question flipped.
    pub fn flipping(&self, key: Key) -> Explorer<'a> {
        Explorer {
            flipped: &self.flipped ^ &FxHashSet::from_iter([key]),
            ..Explorer::new(self.policy)
        }
    }

    /// Each distinct question so far, with its answer, in an order that does not depend on chance.
    pub fn decisions(&self) -> Vec<(Key, Decision)> {
        let mut all =
            Vec::from_iter(self.decisions.lock().iter().map(|(&key, &decision)| (key, decision)));
        all.sort_by_key(|&((head, features), _)| (head as u8, features));
        all
    }

    fn decide(&self, question: Question<'_>) -> f32 {
        let (head, features) = (question.head(), question.features(&self.policy.advice));
        let key = key(head, &features);
        let decide = || {
            let score = self.policy.score(head, &features);
            let rng = |seed| fastrand::Rng::with_seed(FxBuildHasher.hash_one((seed, key)));
            let action = match head {
                Head::Evict => {
                    score + self.noise.map_or(0.0, |seed| SPREAD * normal(&mut rng(seed)))
                }
                _ if (score > 0.0) != self.flipped.contains(&key) => 1.0,
                _ => -1.0,
            };
            Decision { head, features, score, action }
        };
        self.decisions.lock().entry(key).or_insert_with(decide).action
    }

    /// Logs each decision, with the reward of the step that they led to.
    pub fn log(&self, example: &str, reward: f64, out: &mut dyn Write) -> io::Result<()> {
        self.decisions()
            .into_iter()
            .try_for_each(|(_, decision)| decision.log(example, reward, out))
    }
}

impl Decision {
    /// Writes it as a line of JSON.
    pub fn log(self, example: &str, reward: f64, out: &mut dyn Write) -> io::Result<()> {
        let Decision { head, features, action, .. } = self;
        let named = head.features().iter().zip(features).map(|(&name, x)| (name.into(), json!(x)));
        let state = serde_json::Map::from_iter(named);
        let line = json!({
            "example": example, "decision": head.name(), "state": state, "action": action, "reward": reward,
        });
        writeln!(out, "{line}")
    }
}

pub fn key(head: Head, features: &Features) -> Key {
    (head, features.map(f32::to_bits))
}

impl Policy for Explorer<'_> {
    fn inline(&self, site: &Site) -> bool {
        match site.consumer {
            Consumer::Handle => self.policy.inline(site),
            _ => self.decide(Question::Inline(site)) > 0.0,
        }
    }

    fn merge(&self, merge: &Merge) -> bool {
        self.decide(Question::Merge(merge)) > 0.0
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        self.decide(Question::Evict(candidate))
    }
}
