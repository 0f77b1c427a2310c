//! The threads: they spin briefly for the next job, and then park.
//!
//! A job is a fixed list of tasks, so its result does not depend on which thread takes which.
//! Each thread starts on its own share, which keeps an array in one core's cache from kernel to
//! kernel, and then helps with the others'. The caller never waits for a thread that has not
//! started, so a busy machine costs little.

use std::{
    cell::UnsafeCell,
    hint::spin_loop,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::*},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use gradloom_kernel::{BackendError, Buffer, Scalar};
use parking_lot::Mutex;

use crate::memory::{Block, Memory};

/// Long enough to bridge the serial gaps in a training step, since waking a thread takes tens of
/// microseconds.
const PATIENCE: Duration = Duration::from_micros(500);
/// Spins between looks at the clock, each of which also offers the core to another thread.
const SPINS: usize = 256;

/// Work, in rough cycles, below which waking other threads costs more than it saves.
pub const SERIAL_CYCLES: f64 = 16_000.0;

/// The tasks that one thread takes from a job.
pub struct Tasks<'a> {
    board: &'a Board,
    thread: usize,
    /// How many shares this thread has found empty.
    exhausted: usize,
    /// Every task, when there is nobody to share with.
    alone: Option<std::ops::Range<usize>>,
}

impl Iterator for Tasks<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if let Some(range) = &mut self.alone {
            return range.next();
        }
        let seats = &self.board.seats;
        while self.exhausted < seats.len() {
            let seat = &seats[(self.thread + self.exhausted) % seats.len()];
            let end = seat.end.load(Relaxed);
            if seat.next.load(Relaxed) < end {
                let task = seat.next.fetch_add(1, Relaxed);
                if task < end {
                    return Some(task);
                }
            }
            self.exhausted += 1;
        }
        None
    }
}

/// A thread's share of the tasks, alone on its cache lines.
#[derive(Default)]
#[repr(align(128))]
struct Seat {
    next: AtomicUsize,
    end: AtomicUsize,
    parked: AtomicBool,
    /// Whether the thread may be looking at the job.
    busy: AtomicBool,
}

type Job<'a> = dyn Fn(Tasks) + Sync + 'a;

struct Board {
    /// Odd while a job is open.
    epoch: AtomicUsize,
    job: UnsafeCell<Option<*const Job<'static>>>,
    failed: AtomicBool,
    dismissed: AtomicBool,
    seats: Box<[Seat]>,
}

// SAFETY: `job` is written only while no job is open and no thread is busy, and points to `Sync`.
unsafe impl Sync for Board {}
// SAFETY: as above.
unsafe impl Send for Board {}

impl Board {
    fn serve(&self, thread: usize) {
        let (seat, mut served) = (&self.seats[thread], 0);
        while let Some(epoch) = self.await_job(seat, served) {
            served = epoch;
            seat.busy.store(true, SeqCst);
            if self.epoch.load(SeqCst) == epoch {
                // SAFETY: the job is still open, and its owner will wait until we are not busy.
                self.work(unsafe { &*(*self.job.get()).expect("an open job is posted") }, thread);
            }
            seat.busy.store(false, Release);
        }
    }

    fn work(&self, job: &Job, thread: usize) {
        let tasks = Tasks { board: self, thread, exhausted: 0, alone: None };
        if catch_unwind(AssertUnwindSafe(|| job(tasks))).is_err() {
            self.failed.store(true, Relaxed);
        }
    }

    /// The epoch of the next open job, or `None` when the team is dismissed.
    fn await_job(&self, seat: &Seat, served: usize) -> Option<usize> {
        let mut since = Instant::now();
        while !self.dismissed.load(Acquire) {
            for _ in 0..SPINS {
                let epoch = self.epoch.load(Relaxed);
                if epoch != served && epoch % 2 == 1 {
                    return Some(epoch);
                }
                spin_loop();
            }
            if since.elapsed() < PATIENCE {
                thread::yield_now();
                continue;
            }
            seat.parked.store(true, SeqCst);
            let epoch = self.epoch.load(SeqCst);
            if epoch == served || epoch.is_multiple_of(2) {
                thread::park();
            }
            seat.parked.store(false, Relaxed);
            since = Instant::now();
        }
        None
    }
}

/// What one launch at a time may use.
struct Workspace {
    helpers: Vec<JoinHandle<()>>,
    addresses: Vec<*mut u8>,
    scratch: Vec<Block>,
    shared: Block,
}

// SAFETY: the addresses are used only during the launch that lends their buffers.
unsafe impl Send for Workspace {}

/// The calling thread and its helpers, with their scratch memory.
pub struct Team {
    board: Arc<Board>,
    workspace: Mutex<Workspace>,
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
    /// Starts the helpers. Where a thread cannot be had, as on wasm, the others take its share.
    pub fn new(threads: usize) -> Team {
        let board = Arc::new(Board {
            epoch: AtomicUsize::new(0),
            job: UnsafeCell::new(None),
            failed: AtomicBool::new(false),
            dismissed: AtomicBool::new(false),
            seats: (0..threads).map(|_| Seat::default()).collect(),
        });
        let spawn = |thread| {
            let (board, name) = (board.clone(), format!("gradloom-{thread}"));
            thread::Builder::new().name(name).spawn(move || board.serve(thread)).ok()
        };
        let workspace = Workspace {
            helpers: (1..threads).map_while(spawn).collect(),
            addresses: Vec::new(),
            scratch: (0..threads).map(|_| Block::empty()).collect(),
            shared: Block::empty(),
        };
        Team { board, workspace: Mutex::new(workspace) }
    }

    pub fn threads(&self) -> usize {
        self.board.seats.len()
    }

    /// Ends the helpers. Later jobs run on the calling thread, with the same results.
    pub fn dismiss(&self) {
        let helpers = std::mem::take(&mut self.workspace.lock().helpers);
        self.board.dismissed.store(true, Release);
        helpers.iter().for_each(|helper| helper.thread().unpark());
        helpers.into_iter().for_each(|helper| drop(helper.join()));
    }

    pub fn launch(
        &self,
        buffers: &[&Buffer],
        params: &[Scalar],
        needs: Needs,
        run: impl FnOnce(&Session),
    ) -> Result<(), BackendError> {
        let workspace = &mut *self.workspace.lock();
        workspace.scratch.iter_mut().try_for_each(|block| block.reserve(needs.each_thread))?;
        workspace.shared.reserve(needs.shared)?;
        workspace.addresses.clear();
        workspace.addresses.extend(buffers.iter().map(|buffer| buffer.memory::<Memory>().start()));
        let (addresses, shared) = (&workspace.addresses, workspace.shared.start());
        run(&Session { addresses, params, shared, board: &self.board, workspace });
        if self.board.failed.load(Relaxed) {
            self.board.failed.store(false, Relaxed);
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
        if parallel && count > 1 && !self.workspace.helpers.is_empty() {
            self.share(count, &job);
        } else {
            job(Tasks { board: self.board, thread: 0, exhausted: 0, alone: Some(0..count) });
        }
    }

    fn scratch(&self, thread: usize) -> *mut u8 {
        self.workspace.scratch[thread].start()
    }

    fn share(&self, count: usize, job: &Job) {
        let (board, seats) = (self.board, &self.board.seats);
        let sharers = count.min(seats.len());
        for (thread, seat) in seats.iter().enumerate() {
            seat.next.store(thread.min(sharers) * count / sharers, Relaxed);
            seat.end.store((thread + 1).min(sharers) * count / sharers, Relaxed);
        }
        // SAFETY: no job is open, and this function outlasts every use of the one that it posts.
        unsafe { *board.job.get() = Some(std::mem::transmute::<&Job, *const Job<'static>>(job)) };
        board.epoch.fetch_add(1, SeqCst);
        for (seat, helper) in seats[1..sharers].iter().zip(&self.workspace.helpers) {
            if seat.parked.load(SeqCst) {
                helper.thread().unpark();
            }
        }
        board.work(job, 0);
        board.epoch.fetch_add(1, SeqCst);
        for seat in &seats[1..] {
            let mut spins = 0;
            while seat.busy.load(SeqCst) {
                spins += 1;
                if spins % SPINS == 0 { thread::yield_now() } else { spin_loop() }
            }
        }
    }
}
