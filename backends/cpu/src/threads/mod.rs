//! The thread pool. Any number of launches run at once, each on its calling thread, and the workers
//! help with one job at a time. No launch waits for another.

mod scheduler;
mod scratch;

use std::{
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread::JoinHandle,
};

use gradloom_kernel::{
    BackendError, Buffer, Pool, Scalar,
    fork::{Mutex, Process},
};

pub use self::scheduler::Tasks;
use self::{scheduler::Scheduler, scratch::Scratch};
use crate::memory::{Block, Memory};

/// Work, in rough cycles, below which waking other threads costs more than it saves.
pub const SERIAL_CYCLES: f64 = 16_000.0;

/// The launches at once whose memory is kept. Any more allocate their own.
const WORKSPACES: usize = 32;

/// The pool's own threads. The calling thread works on each job too, and is not among them.
struct Workers {
    scheduler: Arc<Scheduler>,
    threads: Vec<JoinHandle<()>>,
    scratch: Vec<Scratch>,
    /// A forked child has none of the threads.
    process: Process,
}

impl Workers {
    fn start(threads: usize) -> Workers {
        let scheduler = Arc::new(Scheduler::new(threads));
        let threads = scheduler.start_workers();
        let scratch = threads.iter().map(|_| Scratch::default()).collect();
        Workers { scheduler, threads, scratch, process: Process::current() }
    }

    fn shut_down(&mut self) {
        let threads = std::mem::take(&mut self.threads);
        if self.process.is_current() {
            self.scheduler.shut_down(threads)
        } else {
            std::mem::forget(threads)
        }
    }

    fn bytes(&self) -> usize {
        self.scratch.iter().map(Scratch::bytes).sum()
    }

    /// Whether they can take a job that needs so much scratch memory on each thread.
    fn get_ready(&mut self, bytes: usize) -> bool {
        if !self.process.is_current() {
            self.shut_down();
            *self = Workers::start(self.scheduler.threads());
        }
        !self.threads.is_empty() && self.scratch.iter_mut().all(|own| own.reserve(bytes).is_ok())
    }
}

/// The memory of one launch.
#[derive(Default)]
struct Workspace {
    addresses: Vec<*mut u8>,
    /// The calling thread's own.
    scratch: Scratch,
    shared: Scratch,
}

// SAFETY: the addresses are used only during the launch that lends their buffers.
unsafe impl Send for Workspace {}

impl Workspace {
    fn reserve(&mut self, scratch_size: ScratchSize) -> Result<(), BackendError> {
        self.scratch.reserve(scratch_size.each_thread)?;
        self.shared.reserve(scratch_size.shared)
    }

    fn bytes(&self) -> usize {
        self.scratch.bytes() + self.shared.bytes()
    }
}

/// Something that one thread at a time may use, on cache lines of its own.
#[repr(align(128))]
struct Lent<T> {
    value: Mutex<T>,
    /// Its scratch memory, which can be read while it is in use.
    bytes: AtomicUsize,
}

impl<T> Lent<T> {
    fn new(value: T) -> Lent<T> {
        Lent { value: Mutex::new(value), bytes: AtomicUsize::new(0) }
    }

    /// Calls `change` and notes the bytes that it gives, unless the value is in use.
    fn change_if_idle(&self, change: impl FnOnce(&mut T) -> usize) {
        if let Some(mut value) = self.value.try_lock() {
            self.bytes.store(change(&mut value), Relaxed);
        }
    }
}

/// The workers, and the scratch memory of all threads.
pub struct ThreadPool {
    threads: usize,
    workers: Lent<Workers>,
    workspaces: [Lent<Workspace>; WORKSPACES],
    /// The backend's buffer pool. Its idle buffers are freed if scratch memory cannot be allocated.
    pool: Pool<Block>,
}

/// The memory that a kernel needs besides its buffers, in bytes.
#[derive(Clone, Copy)]
pub struct ScratchSize {
    pub each_thread: usize,
    pub shared: usize,
}

/// What a running kernel can use: its buffers, its parameters, scratch memory and the threads.
pub struct LaunchContext<'a> {
    /// The start of each buffer.
    pub addresses: &'a [*mut u8],
    pub params: &'a [Scalar],
    pub shared: *mut u8,
    /// The calling thread's scratch memory, and how much of it each thread needs.
    scratch: *mut u8,
    scratch_bytes: usize,
    workers: &'a Lent<Workers>,
    /// Whether a shared task has panicked.
    failed: AtomicBool,
}

// SAFETY: the tasks of a job write disjoint parts of the memory behind the pointers.
unsafe impl Sync for LaunchContext<'_> {}

impl ThreadPool {
    pub fn new(threads: usize, pool: Pool<Block>) -> ThreadPool {
        let workspaces = std::array::from_fn(|_| Lent::new(Workspace::default()));
        ThreadPool { threads, workers: Lent::new(Workers::start(threads)), workspaces, pool }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The scratch memory that is kept.
    pub fn bytes(&self) -> usize {
        let counts = self.workspaces.iter().map(|workspace| &workspace.bytes);
        counts.chain([&self.workers.bytes]).map(|bytes| bytes.load(Relaxed)).sum()
    }

    /// Ends the workers. Later jobs run on the calling thread, with the same results.
    pub fn shut_down(&self) {
        if self.workers.value.check().is_ok() {
            self.workers.value.lock().shut_down();
        }
    }

    /// Frees all that is kept for reuse and idle, here and in the buffer pool.
    fn release(&self) {
        self.pool.empty();
        self.workers.change_if_idle(|workers| {
            workers.scratch.fill_with(Scratch::default);
            workers.bytes()
        });
        for workspace in &self.workspaces {
            workspace.change_if_idle(|workspace| {
                *workspace = Workspace::default();
                workspace.bytes()
            });
        }
    }

    /// Calls `allocate`, and if that fails, once more after freeing all that is kept for reuse.
    pub fn retry_after_freeing<T>(
        &self,
        allocate: impl Fn() -> Result<T, BackendError>,
    ) -> Result<T, BackendError> {
        allocate().or_else(|error| {
            // Memory is not the trouble in a child that a fork has left without the pool.
            if !matches!(error, BackendError::OutOfMemory(_)) {
                return Err(error);
            }
            self.release();
            allocate()
        })
    }

    /// Calls `run` with the memory that it needs. A panic in it is an error.
    pub fn launch(
        &self,
        buffers: &[&Buffer],
        params: &[Scalar],
        scratch_size: ScratchSize,
        run: impl FnOnce(&LaunchContext),
    ) -> Result<(), BackendError> {
        let mut kept = self.workspaces.iter().find_map(|lent| Some((lent, lent.value.try_lock()?)));
        let mut own = None;
        let (counted, workspace) = match &mut kept {
            Some((lent, workspace)) => (Some(&lent.bytes), &mut **workspace),
            None => (None, own.insert(Workspace::default())),
        };
        let reserved = workspace.reserve(scratch_size).or_else(|_| {
            *workspace = Workspace::default();
            self.release();
            workspace.reserve(scratch_size).inspect_err(|_| *workspace = Workspace::default())
        });
        counted.inspect(|bytes| bytes.store(workspace.bytes(), Relaxed));
        reserved?;
        workspace.addresses.clear();
        workspace.addresses.extend(buffers.iter().map(|buffer| buffer.memory::<Memory>().start()));
        let context = LaunchContext {
            addresses: &workspace.addresses,
            params,
            shared: workspace.shared.start(),
            scratch: workspace.scratch.start(),
            scratch_bytes: scratch_size.each_thread,
            workers: &self.workers,
            failed: AtomicBool::new(false),
        };
        let panicked = catch_unwind(AssertUnwindSafe(|| run(&context))).is_err();
        if panicked || context.failed.into_inner() {
            return Err(BackendError::Invalid("a task panicked".into()));
        }
        Ok(())
    }
}

impl LaunchContext<'_> {
    /// The address of a buffer. A job's closure must be `Sync`, so it can call this method but
    /// cannot capture the raw pointers in the field.
    pub fn address(&self, buffer: usize) -> *mut u8 {
        self.addresses[buffer]
    }

    /// The address of the scratch memory that all threads share, as a method for the same reason.
    pub fn shared(&self) -> *mut u8 {
        self.shared
    }

    /// The context of one of several kernels in this launch, which has these of its buffers.
    pub fn part<'a>(&'a self, buffers: Range<usize>, params: &'a [Scalar]) -> LaunchContext<'a> {
        let (addresses, failed) = (&self.addresses[buffers], AtomicBool::new(false));
        LaunchContext { addresses, params, failed, ..*self }
    }

    /// Calls `work` on each thread that joins in, with its tasks and its scratch memory, and
    /// returns when all `count` tasks are done. If the workers are busy with another launch, the
    /// calling thread takes the same tasks alone, so the results have the same bits.
    pub fn run(&self, count: usize, parallel: bool, work: impl Fn(Tasks, *mut u8) + Sync) {
        if !(parallel && count > 1 && self.share(count, &work)) {
            work(Tasks::all(count), self.scratch);
        }
    }

    /// Runs a job with the workers, or tells that they cannot help.
    fn share(&self, count: usize, work: &(dyn Fn(Tasks, *mut u8) + Sync)) -> bool {
        let Some(mut workers) = self.workers.value.try_lock() else { return false };
        let is_ready = workers.get_ready(self.scratch_bytes);
        self.workers.bytes.store(workers.bytes(), Relaxed);
        if !is_ready {
            return false;
        }
        let Workers { scheduler, threads, scratch, .. } = &*workers;
        let job = |tasks: Tasks| {
            let own = self.scratch_of(tasks.thread, scratch);
            work(tasks, own);
        };
        // SAFETY: this thread holds the workers' lock.
        unsafe { scheduler.share(count, &job, threads) };
        if scheduler.take_failure() {
            self.failed.store(true, Relaxed);
        }
        true
    }

    fn scratch_of(&self, thread: usize, of_workers: &[Scratch]) -> *mut u8 {
        thread.checked_sub(1).map_or(self.scratch, |worker| of_workers[worker].start())
    }
}

#[cfg(test)]
mod tests;
