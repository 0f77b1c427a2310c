//! Which examples make each batch of an epoch, and which of them are one process's.

use std::ops::Range;

use gradloom_ops::{Result, random, side_work};

use super::{
    Dataset,
    permutation::{mix, permuted},
};

/// How a loader divides its dataset into batches. A *round* is `batch_size × ranks` consecutive
/// places in the epoch's order, and each process takes one batch from it. Together they see what
/// one process with a larger batch would.
#[derive(Clone, Copy)]
pub(super) struct Batching {
    pub len: usize,
    pub batch_size: usize,
    pub seed: Option<u64>,
    pub drop_last: bool,
    pub rank: usize,
    pub ranks: usize,
    /// Whether a process gets a batch even from a round with too few examples to give it one.
    pub in_step: bool,
}

/// What is left of an epoch after the first `start` places of its order.
#[derive(Clone, Copy)]
pub(super) struct Epoch {
    pub batching: Batching,
    pub number: u64,
    pub start: usize,
    /// The seed of the random numbers that the dataset draws.
    pub noise: u64,
}

impl Epoch {
    fn round_size(&self) -> usize {
        self.batching.batch_size.saturating_mul(self.batching.ranks)
    }

    /// The number of this process's batches.
    pub fn batches(&self) -> usize {
        let Batching { len, drop_last, rank, in_step, .. } = self.batching;
        let left = len - self.start;
        let (whole, rest) = (left / self.round_size(), left % self.round_size());
        whole + usize::from(!drop_last && rest > if in_step { 0 } else { rank })
    }

    /// The places of all processes' batches of this number.
    pub fn round(&self, batch: usize) -> Range<usize> {
        let first = self.start + batch * self.round_size();
        first..first.saturating_add(self.round_size()).min(self.batching.len)
    }

    /// This process's part of a round, which is split as evenly as can be.
    fn part(&self, batch: usize) -> Range<usize> {
        let (Batching { rank, ranks, .. }, round) = (self.batching, self.round(batch));
        let (each, spare) = (round.len() / ranks, round.len() % ranks);
        let first = |rank: usize| round.start + rank * each + rank.min(spare);
        first(rank)..first(rank + 1)
    }

    /// The size of this process's part, relative to the mean of the round's.
    pub fn weight(&self, batch: usize) -> f64 {
        (self.part(batch).len() * self.batching.ranks) as f64 / self.round(batch).len() as f64
    }

    /// Makes a batch, with random numbers of its own, and starts computing its tensors.
    pub fn make<D: Dataset>(&self, dataset: &D, batch: usize) -> Result<D::Batch> {
        let (Batching { len, seed, .. }, mut places) = (self.batching, self.part(batch));
        if places.is_empty() {
            // The round's last example stands in, with a weight of 0.
            places.start -= 1;
        }
        let key = mix(seed.unwrap_or(0), self.number);
        let batch_seed = mix(!key ^ self.noise, places.start as u64);
        let position = |place| if seed.is_some() { permuted(key, len, place) } else { place };
        let positions = Vec::from_iter(places.map(position));
        random::with_seed(batch_seed, || side_work(|| dataset.batch(&positions)))
    }
}
