//! A policy that asks small networks.

use super::{
    Candidate, Consumer, Heuristic, Merge, Policy, Site,
    features::{Features, Head, INPUTS, Question},
};

/// The units in each of a network's two hidden layers.
pub const HIDDEN: usize = 16;

/// `output = bias + input · weights`
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the formula gives their meaning")]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

/// Three layers with ReLU between them, from features to a score.
#[derive(Clone, Debug, PartialEq)]
pub struct Network(pub Layer<INPUTS, HIDDEN>, pub Layer<HIDDEN, HIDDEN>, pub Layer<HIDDEN, 1>);

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn apply(&self, input: &[f32; IN]) -> [f32; OUT] {
        let mut output = self.bias;
        for (row, input) in self.weights.iter().zip(input) {
            output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
        }
        output
    }
}

impl Network {
    /// Above 0 means yes. Among candidates for eviction, the highest goes.
    pub fn score(&self, features: &Features) -> f32 {
        let relu = |sums: [f32; HIDDEN]| sums.map(|sum| sum.max(0.0));
        self.2.apply(&relu(self.1.apply(&relu(self.0.apply(features)))))[0]
    }
}

/// A trained policy.
#[derive(Clone, Debug, PartialEq)]
pub struct Learned {
    /// What it was trained for, and on which hardware.
    pub about: String,
    /// Its networks see this heuristic's answer as a feature, and it answers where one is missing.
    pub advice: Heuristic,
    /// By [`Head`].
    pub networks: [Option<Box<Network>>; 3],
}

impl Learned {
    /// The score for a question of this kind with these features.
    pub fn score(&self, head: Head, features: &Features) -> f32 {
        self.networks[head as usize].as_ref().map_or(features[0], |network| network.score(features))
    }

    fn ask(&self, question: Question<'_>) -> f32 {
        self.score(question.head(), &question.features(&self.advice))
    }
}

impl Policy for Learned {
    fn inline(&self, site: &Site) -> bool {
        // The cost of leaving a live value as a recipe shows only in a later flush, which training
        // does not measure. So the heuristic decides.
        match site.consumer {
            Consumer::Handle => self.advice.inline(site),
            _ => self.ask(Question::Inline(site)) > 0.0,
        }
    }

    fn merge(&self, merge: &Merge) -> bool {
        self.ask(Question::Merge(merge)) > 0.0
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        self.ask(Question::Evict(candidate))
    }
}
