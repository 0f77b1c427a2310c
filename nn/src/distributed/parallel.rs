//! Keeping the ranks' copies of a model alike: the same first weights, and the same gradients.

use std::cell::Cell;

use gradloom_ops::{Result, Tensor, grad::no_grad, ops, random::RandomState};

use super::{World, job::Intent};
use crate::Module;

/// PyTorch's default: large enough that a message's latency does not matter.
const BUCKET_BYTES: usize = 25 << 20;

/// A model of which every rank has a copy. Its [`backward`](DataParallel::backward) takes the place
/// of the loss's, and leaves each rank with the mean of their gradients, so clipping, loss scaling
/// and any optimizer work as they do in one process.
#[derive(Debug)]
pub struct DataParallel {
    /// The ranks.
    pub world: World,
    parameters: Vec<Tensor>,
    bucket_bytes: usize,
    exchanged: Cell<u64>,
}

impl DataParallel {
    /// Joins the [`World`], gives every rank the weights of rank 0, and gives each its own random
    /// numbers from here on, so that their dropout differs.
    pub fn new(model: &(impl Module + ?Sized)) -> Result<DataParallel> {
        let world = World::join()?;
        world.broadcast(model)?;
        RandomState::current().forked(world.rank()).make_current();
        world.gather_random(RandomState::current());
        let parameters = model.parameters();
        Ok(DataParallel { world, parameters, bucket_bytes: BUCKET_BYTES, exchanged: Cell::new(0) })
    }

    /// Sets how many bytes of gradients travel together: 25 MiB by default. A larger gradient travels alone.
    #[must_use]
    pub fn bucket_bytes(self, bucket_bytes: usize) -> DataParallel {
        DataParallel { bucket_bytes, ..self }
    }

    /// [`accumulate`](DataParallel::accumulate), and then [`average_gradients`](DataParallel::average_gradients).
    #[track_caller]
    pub fn backward(&self, loss: &Tensor) -> Result<()> {
        let own = self.accumulate(loss);
        self.exchange(own)
    }

    /// Adds the gradients of `loss`, a mean over this rank's batch, to this rank's. It exchanges nothing.
    #[track_caller]
    pub fn accumulate(&self, loss: &Tensor) -> Result<()> {
        ops::mul(loss, self.world.weight())?.try_backward()
    }

    /// Replaces each gradient by its mean over the ranks. One that only some ranks have counts as
    /// zero on the others, and one that none has stays absent.
    pub fn average_gradients(&self) -> Result<()> {
        self.exchange(Ok(()))
    }

    /// How many buckets of gradients have been exchanged.
    pub fn buckets_exchanged(&self) -> u64 {
        self.exchanged.get()
    }

    /// Gives this rank random numbers of its own again, if it has been seeded as an earlier one was.
    fn keep_random_apart(&self) {
        let (own, rank) = (RandomState::current(), self.world.rank());
        let earlier = &self.world.gather_random(own)[..rank];
        if earlier.iter().any(|other| other.next_stream() == own.next_stream()) {
            own.forked(rank).make_current();
        }
    }

    fn exchange(&self, backward: Result<()>) -> Result<()> {
        let job = self.world.job();
        let shapes = Vec::from_iter(self.parameters.iter().map(Tensor::shape));
        job.agree(Intent::Gradients, (shapes, self.bucket_bytes), backward)?;
        self.keep_random_apart();
        if job.size == 1 {
            return Ok(());
        }
        let holders = job.count(self.parameters.iter().map(|parameter| parameter.grad().is_some()));
        let trained = self.parameters.iter().zip(holders).filter(|&(_, holders)| holders > 0);
        let buckets = buckets(trained.map(|(parameter, _)| parameter), self.bucket_bytes);

        no_grad(|| {
            // All are recorded before the first is read, so that one flush computes the backward pass.
            let joined = buckets.iter().map(|bucket| join(bucket)).collect::<Result<Vec<_>>>()?;
            for (bucket, own) in buckets.iter().zip(joined) {
                let (sums, mut start) = (self.world.sum_for(Intent::Gradients, &own)?, 0);
                self.exchanged.set(self.exchanged.get() + 1);
                for parameter in bucket {
                    let sum = ops::narrow(&sums, 0, start, parameter.numel())?;
                    let mean = ops::div(ops::reshape(&sum, parameter.shape())?, job.size)?;
                    parameter.try_set_grad(&ops::cast(&mean, parameter.dtype())?)?;
                    start += parameter.numel();
                }
            }
            Ok(())
        })
    }
}

/// Runs of parameters that are on one device, are summed in one type, and fit in `max_bytes`.
fn buckets<'a>(
    parameters: impl Iterator<Item = &'a Tensor>,
    max_bytes: usize,
) -> Vec<Vec<&'a Tensor>> {
    let kind = |parameter: &'a Tensor| (parameter.device(), parameter.dtype().widened());
    let (mut buckets, mut bytes) = (Vec::<Vec<&Tensor>>::new(), 0);
    for parameter in parameters {
        let size = parameter.numel() * parameter.dtype().widened().size();
        match buckets.last_mut() {
            Some(last) if kind(last[0]) == kind(parameter) && bytes + size <= max_bytes => {
                last.push(parameter);
                bytes += size;
            }
            _ => {
                buckets.push(vec![parameter]);
                bytes = size;
            }
        }
    }
    buckets
}

/// The gradients of a bucket as one vector.
fn join(bucket: &[&Tensor]) -> Result<Tensor> {
    let flat = bucket.iter().map(|parameter| {
        let grad = parameter.grad().unwrap_or_else(|| parameter.zeros_like());
        ops::cast(&ops::reshape(&grad, parameter.numel())?, parameter.dtype().widened())
    });
    ops::cat(flat.collect::<Result<Vec<_>>>()?, 0)
}
