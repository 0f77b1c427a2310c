//! A policy that asks small networks.

use std::collections::BTreeSet;

use super::{
    Candidate, Consumer, Heuristic, Merge, Policy, Site, Tiles,
    features::{Features, Head, INPUTS, Question},
};

/// The units in each of a network's two hidden layers.
pub const HIDDEN: usize = 16;

/// A tiling's score is this many times the logarithm of its speed.
pub const TILE_SCORE: f32 = 8.0;
/// A tiling must be expected to gain this share to be taken over the first.
const LEAST_GAIN: f32 = 0.01;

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
    pub networks: [Option<Box<Network>>; Head::ALL.len()],
    /// The [keys](Learned::key) of tilings that timing has shown to be the best for their kernels.
    pub preferred: BTreeSet<u32>,
}

/// Whether a kernel takes so long that ranking its tilings adds little, even if it runs only once.
pub fn is_worth_tiling(first: &Tiles) -> bool {
    first.work() >= if matches!(first, Tiles::Product(_)) { 100_000.0 } else { 20_000.0 }
}

impl Learned {
    /// One that has no networks, and answers as its heuristic does.
    pub fn untrained(advice: Heuristic) -> Learned {
        let (about, networks, preferred) = Default::default();
        Learned { about, advice, networks, preferred }
    }

    /// The CRC-32 of a tiling's features.
    pub fn key(&self, tiles: &Tiles) -> u32 {
        let bytes = Question::Tile(tiles).features(&self.advice).map(f32::to_le_bytes);
        crc32fast::hash(bytes.as_flattened())
    }

    /// The score for a question of this kind with these features.
    pub fn score(&self, head: Head, features: &Features) -> f32 {
        self.networks[head as usize].as_ref().map_or(features[0], |network| network.score(features))
    }

    /// The score for a question.
    pub fn ask(&self, question: Question<'_>) -> f32 {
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

    fn tile(&self, candidates: &mut dyn Iterator<Item = Tiles>) -> usize {
        let Some(first) = candidates.next().filter(is_worth_tiling) else { return 0 };
        let network = self.networks[Question::Tile(&first).head() as usize].as_ref();
        if network.is_none() && self.preferred.is_empty() {
            return 0;
        }
        let mut best = (f32::MIN, 0);
        for (at, tiles) in std::iter::once(first).chain(candidates).enumerate() {
            if !self.preferred.is_empty() && self.preferred.contains(&self.key(&tiles)) {
                return at;
            }
            let score = network.map_or(0.0, |_| self.ask(Question::Tile(&tiles)));
            let score = score + if at == 0 { TILE_SCORE * LEAST_GAIN } else { 0.0 };
            best = if score > best.0 { (score, at) } else { best };
        }
        best.1
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        self.ask(Question::Evict(candidate))
    }
}
