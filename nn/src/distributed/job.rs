//! Every call of MPI. Before an exchange the ranks tell one another what they are about to do, since
//! MPI itself hangs or mixes up data if that differs.

use std::{
    cell::Cell,
    hash::{DefaultHasher, Hash, Hasher},
    thread,
};

use gradloom_ops::{Error, ErrorKind, Result};
use mpi::{
    Threading,
    collective::SystemOperation,
    environment::Universe,
    traits::{Communicator, CommunicatorCollectives, Equivalence, Root},
};

/// MPI counts the elements of a message in a C `int`.
const MOST_ELEMENTS: usize = 1 << 28;
/// That of a Rust program which has panicked.
const PANIC_STATUS: i32 = 101;

/// What a rank is about to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intent {
    Leave,
    Wait,
    Broadcast,
    Sum,
    Gradients,
    Batch,
    Save,
    Open,
}

/// For each intent, in order, how an error tells it.
const DOINGS: [&str; 8] = [
    "has ended",
    "waits at a barrier",
    "broadcasts weights",
    "sums or averages a tensor",
    "averages gradients",
    "takes a batch",
    "saves a checkpoint",
    "opens a checkpoint",
];

/// This process's membership of the job. Dropping it waits for the other ranks, and finalises MPI.
pub(super) struct Job {
    universe: Universe,
    pub rank: usize,
    pub size: usize,
    pub local_rank: usize,
    /// A rank that has ended, after which there can be no exchange.
    left: Cell<Option<usize>>,
}

impl Job {
    pub fn start() -> Result<Job> {
        // Kernels and loaders have threads of their own, but only this one calls MPI.
        let (universe, threading) = mpi::initialize_with_threading(Threading::Funneled)
            .ok_or_else(|| refusal("a process can start MPI only once: keep its `World`".into()))?;
        if threading < Threading::Funneled {
            return Err(refusal("this MPI library allows a process no threads".into()));
        }
        let world = universe.world();
        let local_rank = world.split_shared(world.rank()).rank() as usize;
        let (rank, size) = (world.rank() as usize, world.size() as usize);
        Ok(Job { universe, rank, size, local_rank, left: Cell::new(None) })
    }

    /// Succeeds on every rank or on none. It does if all have this intent for the same `subject`,
    /// such as a shape, and the part that each has done alone has gone well.
    pub fn agree<T>(&self, intent: Intent, subject: impl Hash, own: Result<T>) -> Result<T> {
        let doing = DOINGS[intent as usize];
        let ended = |rank: usize| {
            refusal(format!(
                "rank {rank} has ended while rank {} {doing}: it has failed, or had fewer batches",
                self.rank
            ))
        };
        if let Some(rank) = self.left.get() {
            return own.and(Err(ended(rank)));
        }
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        let mine = [intent as u64, hasher.finish(), own.is_err().into()];
        let all = self.gather(mine);
        self.left.set(all.iter().position(|theirs| theirs[0] == Intent::Leave as u64));

        let (own, differs) =
            (own?, |word: usize| all.iter().position(|all| all[word] != mine[word]));
        if let Some(rank) = self.left.get() {
            Err(ended(rank))
        } else if let Some(rank) = differs(0) {
            let theirs = DOINGS.get(all[rank][0] as usize).unwrap_or(&"runs another program");
            Err(refusal(format!("rank {rank} {theirs} while rank {} {doing}", self.rank)))
        } else if let Some(rank) = differs(2) {
            Err(refusal(format!("rank {rank} has failed as it {doing}, and has the cause")))
        } else if let Some(rank) = differs(1) {
            let cause = "of other names, types, shapes or values";
            Err(refusal(format!("rank {rank} {doing} {cause} than rank {}", self.rank)))
        } else {
            Ok(own)
        }
    }

    /// Every rank's words, in the order of the ranks.
    pub fn gather<const N: usize>(&self, own: [u64; N]) -> Vec<[u64; N]> {
        let mut all = vec![[0; N]; self.size];
        self.universe.world().all_gather_into(&own[..], all.as_flattened_mut());
        all
    }

    /// For each of these conditions, the number of ranks on which it holds.
    pub fn count(&self, conditions: impl IntoIterator<Item = bool>) -> Vec<i32> {
        let own = Vec::from_iter(conditions.into_iter().map(i32::from));
        let mut counts = vec![0; own.len()];
        self.sum_into(&own, &mut counts);
        counts
    }

    /// The sums over the ranks, which MPI makes the same on each.
    pub fn sum_into<T: Equivalence>(&self, own: &[T], sums: &mut [T]) {
        for (own, sums) in own.chunks(MOST_ELEMENTS).zip(sums.chunks_mut(MOST_ELEMENTS)) {
            self.universe.world().all_reduce_into(own, sums, SystemOperation::sum());
        }
    }

    /// Overwrites the other ranks' bytes with those of rank 0.
    pub fn broadcast(&self, bytes: &mut [u8]) {
        for part in bytes.chunks_mut(MOST_ELEMENTS) {
            self.universe.world().process_at_rank(0).broadcast_into(part);
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        if thread::panicking() && self.size > 1 {
            self.universe.world().abort(PANIC_STATUS);
        }
        // A rank that is still at work learns of this at its next exchange.
        let _ = self.agree(Intent::Leave, (), Ok(()));
    }
}

fn refusal(cause: String) -> Error {
    Error::new(ErrorKind::Device, cause).about("MPI")
}
