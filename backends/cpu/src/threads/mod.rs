//! The thread pool, which lends its threads and their scratch memory to one launch at a time.

mod scheduler;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread::JoinHandle,
};

use gradloom_kernel::{
    BackendError, Buffer, Pool, Scalar,
    fork::{Mutex, Process},
};

use self::scheduler::{Scheduler, Tasks};
use crate::memory::{Block, Memory};

/// Work, in rough cycles, below which waking other threads costs more than it saves.
pub const SERIAL_CYCLES: f64 = 16_000.0;

/// The pool's own threads. The calling thread works on each job too, and is not among them.
struct WorkerThreads {
    scheduler: Arc<Scheduler>,
    threads: Vec<JoinHandle<()>>,
    /// A forked child has none of the threads.
    process: Process,
}

impl WorkerThreads {
    fn start(threads: usize) -> WorkerThreads {
        let scheduler = Arc::new(Scheduler::new(threads));
        WorkerThreads { threads: scheduler.start_workers(), scheduler, process: Process::current() }
    }

    fn shut_down(&mut self) {
        let threads = std::mem::take(&mut self.threads);
        if self.process.is_current() {
            self.scheduler.shut_down(threads)
        } else {
            std::mem::forget(threads)
        }
    }
}

/// The threads and the scratch memory, which a launch locks while it runs.
struct Workspace {
    workers: WorkerThreads,
    addresses: Vec<*mut u8>,
    scratch: Vec<Block>,
    shared: Block,
}

// SAFETY: the addresses are used only during the launch that lends their buffers.
unsafe impl Send for Workspace {}

impl Workspace {
    fn reserve(&mut self, scratch_size: ScratchSize) -> Result<(), BackendError> {
        self.scratch.iter_mut().try_for_each(|block| block.reserve(scratch_size.each_thread))?;
        self.shared.reserve(scratch_size.shared)
    }

    /// Frees all that is kept for reuse, here and in the pool.
    fn release(&mut self, pool: &Pool<Block>) {
        pool.empty();
        self.scratch.fill_with(Block::empty);
        self.shared = Block::empty();
    }
}

/// The calling thread and its workers, with their scratch memory.
pub struct ThreadPool {
    threads: usize,
    workspace: Mutex<Workspace>,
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
    scheduler: &'a Scheduler,
    workspace: &'a Workspace,
}

// SAFETY: the tasks of a job write disjoint parts of the memory behind the pointers.
unsafe impl Sync for LaunchContext<'_> {}

impl ThreadPool {
    pub fn new(threads: usize, pool: Pool<Block>) -> ThreadPool {
        let workspace = Workspace {
            workers: WorkerThreads::start(threads),
            addresses: Vec::new(),
            scratch: (0..threads).map(|_| Block::empty()).collect(),
            shared: Block::empty(),
        };
        ThreadPool { threads, workspace: Mutex::new(workspace), pool }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Ends the workers. Later jobs run on the calling thread, with the same results.
    pub fn shut_down(&self) {
        if self.workspace.check().is_ok() {
            self.workspace.lock().workers.shut_down();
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
            self.workspace.check()?;
            self.workspace.lock().release(&self.pool);
            allocate()
        })
    }

    /// Calls `run` with the threads and the memory that it needs. A panic in it is an error.
    pub fn launch(
        &self,
        buffers: &[&Buffer],
        params: &[Scalar],
        scratch_size: ScratchSize,
        run: impl FnOnce(&LaunchContext),
    ) -> Result<(), BackendError> {
        self.workspace.check()?;
        let workspace = &mut *self.workspace.lock();
        if !workspace.workers.process.is_current() {
            workspace.workers.shut_down();
            workspace.workers = WorkerThreads::start(self.threads);
        }
        if workspace.reserve(scratch_size).is_err() {
            workspace.release(&self.pool);
            workspace.reserve(scratch_size).inspect_err(|_| workspace.release(&self.pool))?;
        }
        workspace.addresses.clear();
        workspace.addresses.extend(buffers.iter().map(|buffer| buffer.memory::<Memory>().start()));
        let (addresses, shared) = (&workspace.addresses, workspace.shared.start());
        let scheduler = &*workspace.workers.scheduler;
        let context = LaunchContext { addresses, params, shared, scheduler, workspace };
        let panicked = catch_unwind(AssertUnwindSafe(|| run(&context))).is_err();
        if scheduler.take_failure() || panicked {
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

    /// Calls `work` on each thread that joins in, with its tasks and its scratch memory, and
    /// returns when all `count` tasks are done.
    pub fn run(&self, count: usize, parallel: bool, work: impl Fn(Tasks, *mut u8) + Sync) {
        let job = |tasks: Tasks| {
            let scratch = self.scratch(tasks.thread);
            work(tasks, scratch);
        };
        if parallel && count > 1 && !self.workspace.workers.threads.is_empty() {
            // SAFETY: a context holds the thread pool's lock, and no task starts a job.
            unsafe { self.scheduler.share(count, &job, &self.workspace.workers.threads) }
        } else {
            job(self.scheduler.unshared(count));
        }
    }

    fn scratch(&self, thread: usize) -> *mut u8 {
        self.workspace.scratch[thread].start()
    }
}

#[cfg(test)]
mod tests;
