//! The ranks of a job, and what they do together.

use std::{
    cell::{Cell, RefCell},
    fmt, iter,
    path::Path,
    rc::{Rc, Weak},
    sync::Arc,
};

use bytemuck::{Pod, cast_slice_mut};
use gradloom_kernel::fork::Mutex;
use gradloom_ops::{DType, Element, Result, Tensor, grad::no_grad, ops, random::RandomState};
use mpi::traits::Equivalence;

use super::job::{Intent, Job};
use crate::{
    Checkpoint, Module,
    data::{DataLoader, Dataset},
    weights::overwrite,
};

thread_local! {
    static JOINED: RefCell<Weak<Member>> = const { RefCell::new(Weak::new()) };
}

/// The processes that `mpirun` has started, or without it this one alone.
///
/// Clones are handles, which stay on their thread. Dropping the last waits for the other ranks and
/// ends MPI for good, unless the program had initialised it. A panic that drops it ends the whole job.
#[derive(Clone)]
pub struct World(Rc<Member>);

struct Member {
    job: Job,
    /// The size of this rank's current batch, relative to the mean over the ranks.
    weight: Arc<Mutex<f64>>,
    /// Aligned room for what is summed. Fresh pages at each step would cost more than the exchange.
    scratch: RefCell<Vec<u64>>,
    /// The random state of rank 0 as all last saw it, and the loaders that have been sharded since.
    /// From these the ranks get one seed for a loader's noise, with no exchange.
    shared_random: Cell<(RandomState, usize)>,
}

impl World {
    /// Starts MPI, or gives another handle if this thread has. If the program has initialised MPI
    /// itself, call this on the same thread, and drop the world before MPI is finalised.
    pub fn join() -> Result<World> {
        if let Some(member) = JOINED.with_borrow(Weak::upgrade) {
            return Ok(World(member));
        }
        let job = Job::start()?;
        let first = RandomState(job.gather(RandomState::current().0)[0]);
        let member = Rc::new(Member {
            job,
            shared_random: Cell::new((first, 0)),
            weight: Arc::new(Mutex::new(1.0)),
            scratch: RefCell::default(),
        });
        JOINED.set(Rc::downgrade(&member));
        Ok(World(member))
    }

    /// This process's number, from 0.
    pub fn rank(&self) -> usize {
        self.job().rank
    }

    /// The number of processes.
    pub fn size(&self) -> usize {
        self.job().size
    }

    /// This process's number among those on its machine, by which to choose a GPU.
    pub fn local_rank(&self) -> usize {
        self.job().local_rank
    }

    /// Makes a loader give this rank's batches. Together the ranks get what one process would with
    /// a batch [`size`](World::size) times as large, and each gets equally many.
    ///
    /// A smaller last batch is split evenly, and [`DataParallel`](super::DataParallel) weights each
    /// part by its size. A rank for which no example is left repeats one, with a weight of 0.
    pub fn shard<D: Dataset>(&self, loader: DataLoader<D>) -> DataLoader<D> {
        let (first, loaders) = self.0.shared_random.get();
        self.0.shared_random.set((first, loaders + 1));
        let apart = first.forked(loaders + 1);
        let noise = apart.0[0] ^ apart.next_stream();
        loader.shard(self.rank(), self.size()).in_step(self.0.weight.clone(), noise)
    }

    /// For ranks that each have data of their own: the items, until any rank has no more.
    pub fn lockstep<I: IntoIterator>(&self, items: I) -> impl Iterator<Item = Result<I::Item>> {
        let mut items = items.into_iter();
        let next = move || {
            let item = items.next();
            if let Err(error) = self.job().agree(Intent::Batch, (), Ok(())) {
                return Some(Err(error));
            }
            let lacking = self.job().count([item.is_none()])[0];
            item.filter(|_| lacking == 0).map(Ok)
        };
        iter::from_fn(next).fuse()
    }

    /// Waits until every rank has come here.
    pub fn barrier(&self) -> Result<()> {
        self.job().agree(Intent::Wait, (), Ok(()))
    }

    /// The sum of the ranks' tensors, with no history. Integers and `bool` give `i64`, and halves `f32`.
    pub fn sum(&self, tensor: &Tensor) -> Result<Tensor> {
        self.sum_for(Intent::Sum, tensor)
    }

    /// The mean of the ranks' tensors, with no history.
    pub fn mean(&self, tensor: &Tensor) -> Result<Tensor> {
        ops::div(self.sum(tensor)?, self.size())
    }

    /// The mean over all ranks' current batches, given the mean over this rank's, such as its loss.
    /// It differs from [`mean`](World::mean) only if the parts of a last batch differ in size.
    pub fn batch_mean(&self, tensor: &Tensor) -> Result<Tensor> {
        self.mean(&no_grad(|| ops::mul(tensor, self.weight()))?)
    }

    /// Gives every rank the parameters and the buffers of rank 0.
    pub fn broadcast(&self, model: &(impl Module + ?Sized)) -> Result<()> {
        let (job, mut writes) = (self.job(), Vec::new());
        let mut tensors = Vec::<(String, Tensor)>::new();
        for (name, tensor) in model.state_dict() {
            if !tensors.iter().any(|(_, known)| known.is(&tensor)) {
                tensors.push((name, tensor));
            }
        }
        let outline = tensors.iter().map(|(name, tensor)| (name, tensor.dtype(), tensor.shape()));
        job.agree(Intent::Broadcast, Vec::from_iter(outline), Ok(()))?;
        for (_, tensor) in &tensors {
            let (dtype, shape) = (tensor.dtype(), tensor.shape());
            let room = || Ok(vec![0; tensor.numel() * dtype.size()]);
            let own = if job.rank == 0 { tensor.to_bytes() } else { room() };
            let mut bytes = job.agree(Intent::Broadcast, (), own)?;
            job.broadcast(&mut bytes);
            if job.rank != 0 {
                let received = Tensor::from_weight_bytes(&bytes, dtype, shape, tensor.device());
                writes.push(received.map(|received| (tensor.clone(), received)));
            }
        }
        job.agree(
            Intent::Broadcast,
            (),
            writes.into_iter().collect::<Result<_>>().and_then(overwrite),
        )
    }

    /// Has rank 0 write its checkpoint, with the random state of every rank's. It returns on each
    /// rank once the file is complete.
    pub fn save(&self, checkpoint: &Checkpoint, path: impl AsRef<Path>) -> Result<()> {
        let job = self.job();
        job.agree(Intent::Save, (), Ok(()))?;
        let random = self.gather_random(checkpoint.random_state());
        let saved = match job.rank {
            0 => checkpoint.save_with(&random, path.as_ref()),
            _ => Ok(()),
        };
        job.agree(Intent::Save, (), saved)
    }

    /// Opens on every rank a checkpoint that any number of ranks has saved. Restoring from it gives
    /// each rank its own random state.
    pub fn open(&self, path: impl AsRef<Path>) -> Result<Checkpoint> {
        let opened = Checkpoint::open(path);
        let outline = opened.as_ref().ok().map(Checkpoint::outline);
        let checkpoint = self.job().agree(Intent::Open, outline, opened)?.for_rank(self.rank());
        self.gather_random(checkpoint.random_state());
        Ok(checkpoint)
    }

    /// The random state of each rank, once they have agreed to an exchange.
    pub(super) fn gather_random(&self, own: RandomState) -> Vec<RandomState> {
        let all = Vec::from_iter(self.job().gather(own.0).into_iter().map(RandomState));
        if all[0] != self.0.shared_random.get().0 {
            self.0.shared_random.set((all[0], 0));
        }
        all
    }

    pub(super) fn job(&self) -> &Job {
        &self.0.job
    }

    pub(super) fn weight(&self) -> f64 {
        *self.0.weight.lock()
    }

    pub(super) fn sum_for(&self, intent: Intent, tensor: &Tensor) -> Result<Tensor> {
        match tensor.dtype() {
            _ if tensor.is_complex() => {
                ops::view_as_complex(&self.sum_for(intent, &ops::view_as_real(tensor)?)?)
            }
            DType::F64 => self.sum_as::<f64>(intent, tensor),
            dtype if dtype.is_float() => self.sum_as::<f32>(intent, tensor),
            _ => self.sum_as::<i64>(intent, tensor),
        }
    }

    fn sum_as<T: Element + Equivalence + Pod>(
        &self,
        intent: Intent,
        tensor: &Tensor,
    ) -> Result<Tensor> {
        let bytes = ops::cast(&tensor.detach(), T::DTYPE).and_then(|wide| wide.to_bytes());
        let bytes = self.job().agree(intent, (T::DTYPE, tensor.shape()), bytes)?;
        let (size, mut scratch) = (bytes.len(), self.0.scratch.borrow_mut());
        let words = scratch.len().max((2 * size).div_ceil(size_of::<u64>()));
        scratch.resize(words, 0);
        let (own, sums) = cast_slice_mut::<_, u8>(&mut scratch)[..2 * size].split_at_mut(size);
        own.copy_from_slice(&bytes);
        drop(bytes);
        self.job().sum_into::<T>(cast_slice_mut(own), cast_slice_mut(sums));
        Tensor::from_bytes(sums, T::DTYPE, tensor.shape(), tensor.device())
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rank {} of {}", self.rank(), self.size())
    }
}
