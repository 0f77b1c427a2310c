//! The team: lends the threads and their scratch memory to one launch at a time.

mod board;

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread::JoinHandle,
};

use gradloom_kernel::{
    BackendError, Buffer, Pool, Scalar,
    fork::{Mutex, Process},
};

use self::board::{Board, Tasks};
use crate::memory::{Block, Memory};

/// Work, in rough cycles, below which waking other threads costs more than it saves.
pub const SERIAL_CYCLES: f64 = 16_000.0;

/// The threads beside the calling one.
struct Helpers {
    board: Arc<Board>,
    threads: Vec<JoinHandle<()>>,
    /// A forked child has none of the threads.
    process: Process,
}

impl Helpers {
    fn start(threads: usize) -> Helpers {
        let board = Arc::new(Board::new(threads));
        Helpers { threads: board.start_helpers(), board, process: Process::current() }
    }

    fn dismiss(&mut self) {
        let threads = std::mem::take(&mut self.threads);
        if self.process.is_current() {
            self.board.dismiss(threads)
        } else {
            std::mem::forget(threads)
        }
    }
}

/// What one launch at a time may use.
struct Workspace {
    helpers: Helpers,
    addresses: Vec<*mut u8>,
    scratch: Vec<Block>,
    shared: Block,
}

// SAFETY: the addresses are used only during the launch that lends their buffers.
unsafe impl Send for Workspace {}

impl Workspace {
    fn reserve(&mut self, needs: Needs) -> Result<(), BackendError> {
        self.scratch.iter_mut().try_for_each(|block| block.reserve(needs.each_thread))?;
        self.shared.reserve(needs.shared)
    }

    /// Frees all that is kept for reuse, here and in the pool.
    fn release(&mut self, pool: &Pool<Block>) {
        pool.empty();
        self.scratch.fill_with(Block::empty);
        self.shared = Block::empty();
    }
}

/// The calling thread and its helpers, with their scratch memory.
pub struct Team {
    threads: usize,
    workspace: Mutex<Workspace>,
    /// The backend's, whose idle buffers give way to scratch memory.
    pool: Pool<Block>,
}

/// The memory that a kernel needs besides its buffers, in bytes.
#[derive(Clone, Copy)]
pub struct Needs {
    pub each_thread: usize,
    pub shared: usize,
}

/// One launch's hold on the team.
pub struct Session<'a> {
    /// The start of each buffer.
    pub addresses: &'a [*mut u8],
    pub params: &'a [Scalar],
    pub shared: *mut u8,
    board: &'a Board,
    workspace: &'a Workspace,
}

// SAFETY: the tasks of a job write disjoint parts of the memory behind the pointers.
unsafe impl Sync for Session<'_> {}

impl Team {
    pub fn new(threads: usize, pool: Pool<Block>) -> Team {
        let workspace = Workspace {
            helpers: Helpers::start(threads),
            addresses: Vec::new(),
            scratch: (0..threads).map(|_| Block::empty()).collect(),
            shared: Block::empty(),
        };
        Team { threads, workspace: Mutex::new(workspace), pool }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Ends the helpers. Later jobs run on the calling thread, with the same results.
    pub fn dismiss(&self) {
        if self.workspace.check().is_ok() {
            self.workspace.lock().helpers.dismiss();
        }
    }

    /// Calls `allocate`, and if that fails, once more after freeing all that is kept for reuse.
    pub fn making_room<T>(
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
        needs: Needs,
        run: impl FnOnce(&Session),
    ) -> Result<(), BackendError> {
        self.workspace.check()?;
        let workspace = &mut *self.workspace.lock();
        if !workspace.helpers.process.is_current() {
            workspace.helpers.dismiss();
            workspace.helpers = Helpers::start(self.threads);
        }
        if workspace.reserve(needs).is_err() {
            workspace.release(&self.pool);
            workspace.reserve(needs).inspect_err(|_| workspace.release(&self.pool))?;
        }
        workspace.addresses.clear();
        workspace.addresses.extend(buffers.iter().map(|buffer| buffer.memory::<Memory>().start()));
        let (addresses, shared) = (&workspace.addresses, workspace.shared.start());
        let board = &*workspace.helpers.board;
        let session = Session { addresses, params, shared, board, workspace };
        let panicked = catch_unwind(AssertUnwindSafe(|| run(&session))).is_err();
        if board.take_failure() || panicked {
            return Err(BackendError::Invalid("a task panicked".into()));
        }
        Ok(())
    }
}

impl Session<'_> {
    /// The start of a buffer. A job can call this, where it could not capture the field.
    pub fn address(&self, buffer: usize) -> *mut u8 {
        self.addresses[buffer]
    }

    /// The start of the shared memory, likewise.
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
        if parallel && count > 1 && !self.workspace.helpers.threads.is_empty() {
            // SAFETY: a session holds the team's lock, and no task starts a job.
            unsafe { self.board.share(count, &job, &self.workspace.helpers.threads) }
        } else {
            job(self.board.unshared(count));
        }
    }

    fn scratch(&self, thread: usize) -> *mut u8 {
        self.workspace.scratch[thread].start()
    }
}

#[cfg(test)]
mod tests;
