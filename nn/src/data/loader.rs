//! Cutting a dataset into batches, in order or shuffled.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gradloom_ops::Result;

use super::Dataset;

/// Gives a dataset's batches, one epoch for each call of [`iter`](DataLoader::iter).
pub struct DataLoader<D> {
    dataset: D,
    batch_size: usize,
    seed: Option<u64>,
    drop_last: bool,
    epochs: AtomicU64,
}

/// The batches of one epoch.
pub struct Batches<'a, D> {
    loader: &'a DataLoader<D>,
    order: Vec<usize>,
    remaining: std::ops::Range<usize>,
}

impl<D: Dataset> DataLoader<D> {
    /// A loader that keeps the dataset's order. The last batch may be smaller.
    #[track_caller]
    pub fn new(dataset: D, batch_size: usize) -> Self {
        assert!(batch_size > 0, "DataLoader: the batch size must be at least 1");
        DataLoader { dataset, batch_size, seed: None, drop_last: false, epochs: AtomicU64::new(0) }
    }

    /// Shuffles anew for each epoch. The orders depend on the seed alone.
    #[must_use]
    pub fn shuffle(self, seed: u64) -> Self {
        DataLoader { seed: Some(seed), ..self }
    }

    /// Leaves out a last batch that would be smaller.
    #[must_use]
    pub fn drop_last(self, drop_last: bool) -> Self {
        DataLoader { drop_last, ..self }
    }

    /// The dataset.
    pub fn dataset(&self) -> &D {
        &self.dataset
    }

    /// The number of batches in an epoch.
    pub fn len(&self) -> usize {
        if self.drop_last {
            self.dataset.len() / self.batch_size
        } else {
            self.dataset.len().div_ceil(self.batch_size)
        }
    }

    /// Whether an epoch has no batch.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Starts the next epoch.
    pub fn iter(&self) -> Batches<'_, D> {
        let (epoch, mut order) =
            (self.epochs.fetch_add(1, Relaxed), (0..self.dataset.len()).collect::<Vec<_>>());
        if let Some(seed) = self.seed {
            let seed = fastrand::Rng::with_seed(seed).u64(..) ^ epoch;
            fastrand::Rng::with_seed(seed).shuffle(&mut order);
        }
        Batches { loader: self, order, remaining: 0..self.len() }
    }
}

impl<'a, D: Dataset> IntoIterator for &'a DataLoader<D> {
    type Item = Result<D::Batch>;
    type IntoIter = Batches<'a, D>;

    fn into_iter(self) -> Batches<'a, D> {
        self.iter()
    }
}

impl<D: Dataset> Iterator for Batches<'_, D> {
    type Item = Result<D::Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        let positions = self.order.chunks(self.loader.batch_size).nth(self.remaining.next()?)?;
        Some(self.loader.dataset.batch(positions))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl<D: Dataset> ExactSizeIterator for Batches<'_, D> {}
