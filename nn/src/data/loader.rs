//! The loader: its settings, its position in a run, and the iterator over an epoch.

use std::{fmt, iter, mem, ops::Range, sync::Arc};

use gradloom_kernel::fork::{Mutex, Process};
use gradloom_ops::{Result, random::SideSeed};

use super::{
    Dataset,
    epoch::{Batching, Epoch},
    workers::Workers,
};
use crate::{State, Stateful, state::misfit};

const MAX_WORKERS: usize = 1024;

type Start<D> = fn(&Arc<D>, Epoch, usize) -> Result<Workers<<D as Dataset>::Batch>>;

/// Gives a dataset's batches, one epoch for each call of [`iter`](DataLoader::iter).
///
/// ```
/// # use gradloom_nn::data::{DataLoader, TensorDataset};
/// # use gradloom_ops::Tensor;
/// let examples = TensorDataset::new([Tensor::randn([10, 3]), Tensor::arange(10)])?;
/// for batch in DataLoader::new(examples, 5).shuffle(0).iter() {
///     let [x, y] = batch?;
///     assert_eq!((x.shape(), y.shape()), (&[5, 3][..], &[5][..]));
/// }
/// # Ok::<(), gradloom_ops::Error>(())
/// ```
pub struct DataLoader<D: Dataset> {
    dataset: Arc<D>,
    batching: Batching,
    /// How many workers, and the function that starts them. With a stored function, only a dataset
    /// that has workers needs to be `Send + Sync`.
    workers: Option<(usize, Start<D>)>,
    position: Mutex<Position>,
    /// The seed of the random numbers that the dataset draws.
    noise: Mutex<SideSeed>,
    /// Where to report the current batch's size relative to the mean over all processes, by which
    /// data parallelism weights its loss.
    weight: Option<Arc<Mutex<f64>>>,
}

/// It counts examples rather than batches, so it holds for any batch size and number of processes.
#[derive(Clone, Copy, Default)]
struct Position {
    epoch: u64,
    taken: usize,
    /// Whether an iterator has been made for this epoch, so that the next starts another.
    begun: bool,
}

/// The batches of one epoch.
pub struct Batches<'a, D: Dataset> {
    loader: &'a DataLoader<D>,
    epoch: Epoch,
    remaining: Range<usize>,
    workers: Option<Result<Workers<D::Batch>>>,
    /// The process that has the workers.
    process: Process,
}

impl<D: Dataset> DataLoader<D> {
    /// A loader that keeps the dataset's order. The last batch may be smaller.
    ///
    /// Each loader gives its dataset other random numbers, which follow from `manual_seed`.
    #[track_caller]
    pub fn new(dataset: D, batch_size: usize) -> Self {
        assert!(batch_size > 0, "DataLoader: the batch size must be at least 1");
        let batching = Batching {
            len: dataset.len(),
            batch_size,
            seed: None,
            drop_last: false,
            rank: 0,
            ranks: 1,
            in_step: false,
        };
        let (dataset, position) = (Arc::new(dataset), Mutex::default());
        let noise = Mutex::new(SideSeed::take());
        DataLoader { dataset, batching, workers: None, position, noise, weight: None }
    }

    /// Shuffles anew for each epoch. The orders depend on the seed alone.
    #[must_use]
    pub fn shuffle(mut self, seed: u64) -> Self {
        self.batching.seed = Some(seed);
        self
    }

    /// Leaves out a last batch that would be smaller.
    #[must_use]
    pub fn drop_last(mut self, drop_last: bool) -> Self {
        self.batching.drop_last = drop_last;
        self
    }

    /// Has `count` threads, at most 1024, make up to two batches each ahead of the loop. The batches
    /// are the same, and in the same order. A panic in a worker becomes that batch's error.
    #[must_use]
    #[track_caller]
    pub fn workers(self, count: usize) -> Self
    where
        D: Send + Sync + 'static,
        D::Batch: Send,
    {
        assert!(count <= MAX_WORKERS, "DataLoader: {count} workers are more than {MAX_WORKERS}");
        DataLoader { workers: (count > 0).then_some((count, Workers::start::<D>)), ..self }
    }

    /// Gives the part of each epoch that falls to one of `ranks` processes. Each example is in one
    /// part, so a part may be a batch shorter than another: that suits evaluation. Training needs
    /// `World::shard`, which keeps the processes in step.
    #[must_use]
    #[track_caller]
    pub fn shard(self, rank: usize, ranks: usize) -> Self {
        assert!(rank < ranks, "DataLoader: there is no rank {rank} among {ranks}");
        let batching = Batching { rank, ranks, in_step: false, ..self.batching };
        DataLoader { batching, weight: None, ..self }
    }

    /// Gives every process equally many batches, and tells `weight` what each should count for.
    /// All have the same `noise`, so that the state of one serves for each.
    #[cfg(feature = "mpi")]
    pub(crate) fn in_step(mut self, weight: Arc<Mutex<f64>>, noise: u64) -> Self {
        self.batching.in_step = true;
        DataLoader { weight: Some(weight), noise: Mutex::new(SideSeed::fixed(noise)), ..self }
    }

    /// The dataset.
    pub fn dataset(&self) -> &D {
        &self.dataset
    }

    /// The number of batches in a whole epoch.
    pub fn len(&self) -> usize {
        Epoch { batching: self.batching, number: 0, start: 0, noise: 0 }.batches()
    }

    /// Whether an epoch has no batch.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number, from 0, of the epoch that the next [`iter`](DataLoader::iter) gives. A loop
    /// that can be resumed starts here.
    pub fn next_epoch(&self) -> usize {
        let position = self.position.lock();
        position.epoch as usize + usize::from(position.begun)
    }

    /// Starts the next epoch. Just after a restore, it gives the rest of the one that was under way.
    pub fn iter(&self) -> Batches<'_, D> {
        let mut position = self.position.lock();
        if position.begun {
            *position = position.next_epoch();
        }
        position.begun = true;
        let (batching, noise) = (self.batching, self.noise.lock().get());
        let epoch = Epoch { batching, number: position.epoch, start: position.taken, noise };
        let workers = self.workers.map(|(count, start)| start(&self.dataset, epoch, count));
        Batches {
            loader: self,
            epoch,
            remaining: 0..epoch.batches(),
            workers,
            process: Process::current(),
        }
    }

    /// One epoch after another, for a loop that counts steps. It ends only if epochs are empty.
    pub fn endless(&self) -> impl Iterator<Item = Result<D::Batch>> {
        iter::from_fn(|| (!self.is_empty()).then(|| self.iter())).flatten()
    }

    /// The state, with this seed for the dataset's random numbers.
    fn state_with(&self, noise: u64) -> State {
        let (position, Batching { len, seed, .. }) = (*self.position.lock(), self.batching);
        let mut state = State::new();
        state.numbers.insert("len".into(), len as f64);
        state.numbers.insert("epoch".into(), position.epoch as f64);
        state.numbers.insert("taken".into(), position.taken as f64);
        state.numbers.insert("shuffles".into(), seed.is_some().into());
        state.set_word("seed", seed.unwrap_or(0));
        state.set_word("noise", noise);
        state
    }

    /// The seed of the order, that of the noise, and the position, in a state that fits this loader.
    fn parse(&self, given: &State) -> Result<(Option<u64>, SideSeed, Position)> {
        // A state may leave out the seed of the noise, which is then 0.
        let mut state = given.clone();
        if !given.numbers.keys().any(|name| name.starts_with("noise.")) {
            state.set_word("noise", 0);
        }
        state.check_like(&self.state_with(0))?;
        let (len, saved, taken) = (self.batching.len, state.count("len")?, state.count("taken")?);
        if saved != len as u64 || taken > saved {
            return Err(misfit(format!(
                "it is at example {taken} of {saved}, but the dataset has {len}"
            )));
        }
        let seed = (state.count("shuffles")? != 0).then_some(state.word("seed")?);
        let position =
            Position { epoch: state.count("epoch")?, taken: taken as usize, begun: false };
        Ok((seed, SideSeed::fixed(state.word("noise")?), position))
    }

    fn set_weight(&self, weight: f64) {
        self.weight.iter().for_each(|place| *place.lock() = weight);
    }
}

impl Position {
    fn next_epoch(self) -> Position {
        Position { epoch: self.epoch + 1, taken: 0, begun: false }
    }
}

/// The state is the seeds and the position after the last batch that the loop has got, whatever
/// workers have made beyond it.
impl<D: Dataset> Stateful for DataLoader<D> {
    fn state(&self) -> State {
        self.state_with(self.noise.lock().get())
    }

    fn check_state(&self, state: &State) -> Result<()> {
        self.parse(state).map(drop)
    }

    fn restore(&mut self, state: &State) -> Result<()> {
        (self.batching.seed, *self.noise.get_mut(), *self.position.get_mut()) =
            self.parse(state)?;
        Ok(())
    }
}

impl<'a, D: Dataset> IntoIterator for &'a DataLoader<D> {
    type Item = Result<D::Batch>;
    type IntoIter = Batches<'a, D>;

    fn into_iter(self) -> Batches<'a, D> {
        self.iter()
    }
}

impl<D: Dataset> Batches<'_, D> {
    /// A forked child has none of the workers, so it makes the rest of the batches itself.
    fn forget_absent_workers(&mut self) {
        if !self.process.is_current() {
            mem::forget(self.workers.take());
        }
    }
}

impl<D: Dataset> Iterator for Batches<'_, D> {
    type Item = Result<D::Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        self.forget_absent_workers();
        let (batch, Batches { loader, epoch, .. }) = (self.remaining.next(), &*self);
        let mut position = loader.position.lock();
        if position.epoch == epoch.number {
            // An epoch ends only when the loop has seen its end, so that a run which is saved at
            // the last batch does not skip what follows the loop when it is resumed.
            *position = match batch {
                Some(batch) => Position { taken: epoch.round(batch).end, ..*position },
                None => position.next_epoch(),
            };
        }
        drop(position);
        loader.set_weight(batch.map_or(1.0, |batch| epoch.weight(batch)));
        let batch = batch?;
        Some(match &self.workers {
            None => epoch.make(&loader.dataset, batch),
            Some(Ok(workers)) => workers.take(batch),
            Some(Err(error)) => Err(error.clone()),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl<D: Dataset> Drop for Batches<'_, D> {
    fn drop(&mut self) {
        self.forget_absent_workers();
        self.loader.set_weight(1.0);
    }
}

impl<D: Dataset> ExactSizeIterator for Batches<'_, D> {}

impl<D: Dataset> iter::FusedIterator for Batches<'_, D> {}

impl<D: Dataset> fmt::Debug for DataLoader<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DataLoader")
            .field("examples", &self.batching.len)
            .field("batch_size", &self.batching.batch_size)
            .field("seed", &self.batching.seed)
            .finish_non_exhaustive()
    }
}

impl<D: Dataset> fmt::Debug for Batches<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batches")
            .field("epoch", &self.epoch.number)
            .field("remaining", &self.remaining)
            .finish_non_exhaustive()
    }
}
