//! Hands jobs to the threads, which spin briefly for the next one and then park.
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

/// Long enough to bridge the serial gaps in a training step, since waking a thread takes tens of
/// microseconds.
const PATIENCE: Duration = Duration::from_micros(500);
/// Spins between looks at the clock, each of which also offers the core to another thread.
const SPINS: usize = 256;

/// The tasks that one thread takes from a job.
pub struct Tasks<'a> {
    board: &'a Board,
    pub(super) thread: usize,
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
    /// How often the thread has spun for a job.
    #[cfg(test)]
    rounds: AtomicUsize,
}

type Job<'a> = dyn Fn(Tasks) + Sync + 'a;

pub struct Board {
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
    pub fn new(threads: usize) -> Board {
        Board {
            epoch: AtomicUsize::new(0),
            job: UnsafeCell::new(None),
            failed: AtomicBool::new(false),
            dismissed: AtomicBool::new(false),
            seats: (0..threads).map(|_| Seat::default()).collect(),
        }
    }

    pub fn threads(&self) -> usize {
        self.seats.len()
    }

    /// Starts a helper for each seat but the first. Where a thread cannot be had, as on wasm, the
    /// others take its share.
    pub fn start_helpers(self: &Arc<Board>) -> Vec<JoinHandle<()>> {
        let spawn = |thread| {
            let (board, name) = (self.clone(), format!("gradloom-{thread}"));
            thread::Builder::new().name(name).spawn(move || board.serve(thread)).ok()
        };
        (1..self.threads()).map_while(spawn).collect()
    }

    pub fn dismiss(&self, helpers: Vec<JoinHandle<()>>) {
        self.dismissed.store(true, Release);
        helpers.iter().for_each(|helper| helper.thread().unpark());
        helpers.into_iter().for_each(|helper| drop(helper.join()));
    }

    /// All `count` tasks, for the calling thread.
    pub fn unshared(&self, count: usize) -> Tasks<'_> {
        Tasks { board: self, thread: 0, exhausted: 0, alone: Some(0..count) }
    }

    /// Does `count` tasks with those of the helpers that come, and returns when all are done.
    ///
    /// # Safety
    /// Only one thread at a time may call this.
    pub unsafe fn share(&self, count: usize, job: &Job, helpers: &[JoinHandle<()>]) {
        let seats = &self.seats;
        let sharers = count.min(seats.len());
        for (thread, seat) in seats.iter().enumerate() {
            seat.next.store(thread.min(sharers) * count / sharers, Relaxed);
            seat.end.store((thread + 1).min(sharers) * count / sharers, Relaxed);
        }
        // SAFETY: no job is open, and this function outlasts every use of the one that it posts.
        unsafe { *self.job.get() = Some(std::mem::transmute::<&Job, *const Job<'static>>(job)) };
        self.epoch.fetch_add(1, SeqCst);
        for (seat, helper) in seats[1..sharers].iter().zip(helpers) {
            if seat.parked.load(SeqCst) {
                helper.thread().unpark();
            }
        }
        self.work(job, 0);
        self.epoch.fetch_add(1, SeqCst);
        for seat in &seats[1..] {
            let mut spins = 0;
            while seat.busy.load(SeqCst) {
                spins += 1;
                if spins % SPINS == 0 { thread::yield_now() } else { spin_loop() }
            }
        }
    }

    /// Whether a shared task has panicked since this was last asked.
    pub fn take_failure(&self) -> bool {
        self.failed.load(Relaxed) && self.failed.swap(false, Relaxed)
    }

    /// For each helper, how often it has spun and whether it is parked.
    #[cfg(test)]
    pub fn activity(&self) -> Vec<(usize, bool)> {
        let of = |seat: &Seat| (seat.rounds.load(SeqCst), seat.parked.load(SeqCst));
        self.seats[1..].iter().map(of).collect()
    }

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
            #[cfg(test)]
            seat.rounds.fetch_add(1, Relaxed);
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
