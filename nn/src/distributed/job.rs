//! Every call of MPI. Before an exchange the ranks tell one another what they are about to do, since
//! MPI itself hangs or mixes up data if that differs.

use std::{
    cell::Cell,
    hash::{DefaultHasher, Hash, Hasher},
    mem,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
};

use gradloom_kernel::fork::Process;
use gradloom_ops::{Error, ErrorKind, Result};
use mpi::{
    Threading,
    collective::SystemOperation,
    environment::{Universe, threading_support},
    topology::SimpleCommunicator,
    traits::{Communicator, CommunicatorCollectives, Equivalence, Root},
};

/// MPI counts the elements of a message in a C `int`.
const MOST_ELEMENTS: usize = 1 << 28;
/// The exit status of a Rust program that has panicked.
const PANIC_STATUS: i32 = 101;

/// Whether this process has a [`Job`], on any thread.
static HAS_JOB: AtomicBool = AtomicBool::new(false);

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

/// How an error message describes each [`Intent`], in order.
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

/// This process's membership of the job. Dropping it waits for the other ranks.
pub(super) struct Job {
    /// A copy of the world, so that no exchange meets one of the program's own.
    ranks: SimpleCommunicator,
    /// Finalises MPI, after `ranks` is freed. A program that has initialised MPI does so itself.
    universe: Option<Universe>,
    process: Process,
    pub rank: usize,
    pub size: usize,
    pub local_rank: usize,
    /// A rank that has ended, after which there can be no exchange.
    left: Cell<Option<usize>>,
}

impl Job {
    pub fn start() -> Result<Job> {
        if HAS_JOB.swap(true, SeqCst) {
            return Err(refusal("another thread has joined the world, and only it may".into()));
        }
        Job::connect().inspect_err(|_| HAS_JOB.store(false, SeqCst))
    }

    fn connect() -> Result<Job> {
        if mpi::is_finalized() {
            return Err(refusal("a process can start MPI only once: keep its `World`".into()));
        }
        // Kernels and loaders have threads of their own, but only this one calls MPI.
        let universe = mpi::initialize_with_threading(Threading::Funneled).map(|(own, _)| own);
        if threading_support() < Threading::Funneled {
            return Err(refusal(match universe {
                Some(_) => "this MPI library allows a process no threads".into(),
                None => "the program has initialised MPI for a process with no threads: use \
                         `MPI_Init_thread` with `MPI_THREAD_FUNNELED` or more"
                    .into(),
            }));
        }
        let ranks = SimpleCommunicator::world().duplicate();
        let local_rank = ranks.split_shared(ranks.rank()).rank() as usize;
        let (rank, size) = (ranks.rank() as usize, ranks.size() as usize);
        let (process, left) = (Process::current(), Cell::new(None));
        Ok(Job { ranks, universe, process, rank, size, local_rank, left })
    }

    fn check_usable(&self) -> Result<()> {
        if !self.process.is_current() {
            Err(refusal("a forked child is no rank: exchange in its parent".into()))
        } else if mpi::is_finalized() {
            Err(refusal("the program has finalised MPI: drop the `World` first".into()))
        } else {
            Ok(())
        }
    }

    /// Succeeds on every rank or on none. It succeeds if all ranks pass the same `intent` and
    /// `subject`, such as a shape, and each rank's `own` result so far is `Ok`.
    pub fn agree<T>(&self, intent: Intent, subject: impl Hash, own: Result<T>) -> Result<T> {
        self.check_usable()?;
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
        self.ranks.all_gather_into(&own[..], all.as_flattened_mut());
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
            self.ranks.all_reduce_into(own, sums, SystemOperation::sum());
        }
    }

    /// Overwrites the other ranks' bytes with those of rank 0.
    pub fn broadcast(&self, bytes: &mut [u8]) {
        for part in bytes.chunks_mut(MOST_ELEMENTS) {
            self.ranks.process_at_rank(0).broadcast_into(part);
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        HAS_JOB.store(false, SeqCst);
        if self.check_usable().is_err() {
            // Freeing either would call MPI.
            let ranks = mem::replace(&mut self.ranks, SimpleCommunicator::world());
            return mem::forget((ranks, self.universe.take()));
        }
        if thread::panicking() && self.size > 1 {
            self.ranks.abort(PANIC_STATUS);
        }
        // A rank that is still at work learns of this at its next exchange.
        let _ = self.agree(Intent::Leave, (), Ok(()));
    }
}

fn refusal(cause: String) -> Error {
    Error::new(ErrorKind::Device, cause).about("MPI")
}
