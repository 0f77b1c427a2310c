//! A work-stealing scheduler. Idle threads spin briefly for the next job, and then park.
//!
//! A job is a fixed list of tasks, so its result does not depend on which thread takes which. Each
//! thread starts on its own range of the tasks, which keeps an array in one core's cache from
//! kernel to kernel, and then steals from the other ranges. The caller never waits for a thread
//! that has not started, so a busy machine costs little.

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

/// How long an idle thread spins before it parks. It is long enough to bridge the serial gaps in a
/// training step, since waking a thread takes tens of microseconds.
const SPIN_TIME: Duration = Duration::from_micros(500);
/// The spins between two reads of the clock. At each read the thread also yields its core.
const SPINS: usize = 256;

/// The tasks that one thread takes from a job.
pub struct Tasks<'a> {
    states: &'a [ThreadState],
    pub(super) thread: usize,
    /// How many shares this thread has found empty.
    exhausted: usize,
    /// Every task, when there is nobody to share with.
    alone: Option<std::ops::Range<usize>>,
    /// Those of one kernel, when the job has several.
    part: Option<&'a mut dyn Iterator<Item = usize>>,
}

impl<'a> Tasks<'a> {
    /// All `count` tasks, for the calling thread.
    pub fn all(count: usize) -> Self {
        Tasks { states: &[], thread: 0, exhausted: 0, alone: Some(0..count), part: None }
    }

    /// The tasks that an iterator takes from a larger job.
    pub fn among(part: &'a mut dyn Iterator<Item = usize>) -> Self {
        Tasks { states: &[], thread: 0, exhausted: 0, alone: None, part: Some(part) }
    }
}

impl Iterator for Tasks<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if let Some(range) = &mut self.alone {
            return range.next();
        }
        if let Some(part) = &mut self.part {
            return part.next();
        }
        let states = self.states;
        while self.exhausted < states.len() {
            let state = &states[(self.thread + self.exhausted) % states.len()];
            let end = state.end.load(Relaxed);
            if state.next.load(Relaxed) < end {
                let task = state.next.fetch_add(1, Relaxed);
                if task < end {
                    return Some(task);
                }
            }
            self.exhausted += 1;
        }
        None
    }
}

/// A thread's range of the tasks and its flags, aligned so that no two threads share a cache line.
#[derive(Default)]
#[repr(align(128))]
struct ThreadState {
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

pub struct Scheduler {
    /// Odd while a job is open.
    epoch: AtomicUsize,
    job: UnsafeCell<Option<*const Job<'static>>>,
    failed: AtomicBool,
    stopping: AtomicBool,
    states: Box<[ThreadState]>,
}

// SAFETY: `job` is written only while no job is open and no thread is busy, and points to `Sync`.
unsafe impl Sync for Scheduler {}
// SAFETY: as above.
unsafe impl Send for Scheduler {}

impl Scheduler {
    pub fn new(threads: usize) -> Scheduler {
        Scheduler {
            epoch: AtomicUsize::new(0),
            job: UnsafeCell::new(None),
            failed: AtomicBool::new(false),
            stopping: AtomicBool::new(false),
            states: (0..threads).map(|_| ThreadState::default()).collect(),
        }
    }

    pub fn threads(&self) -> usize {
        self.states.len()
    }

    /// Spawns all threads but the first, which is the caller. If one cannot be spawned, as on wasm,
    /// the others steal its tasks.
    pub fn start_workers(self: &Arc<Scheduler>) -> Vec<JoinHandle<()>> {
        let spawn = |thread| {
            let (scheduler, name) = (self.clone(), format!("gradloom-{thread}"));
            thread::Builder::new().name(name).spawn(move || scheduler.serve(thread)).ok()
        };
        (1..self.threads()).map_while(spawn).collect()
    }

    pub fn shut_down(&self, workers: Vec<JoinHandle<()>>) {
        self.stopping.store(true, Release);
        workers.iter().for_each(|worker| worker.thread().unpark());
        workers.into_iter().for_each(|worker| drop(worker.join()));
    }

    /// Runs `count` tasks on the calling thread and on every worker that wakes in time, and returns
    /// when all are done.
    ///
    /// # Safety
    /// Only one thread at a time may call this.
    pub unsafe fn share(&self, count: usize, job: &Job, workers: &[JoinHandle<()>]) {
        let states = &self.states;
        let sharers = count.min(states.len());
        for (thread, state) in states.iter().enumerate() {
            state.next.store(thread.min(sharers) * count / sharers, Relaxed);
            state.end.store((thread + 1).min(sharers) * count / sharers, Relaxed);
        }
        // SAFETY: no job is open, and this function outlasts every use of the one that it posts.
        unsafe { *self.job.get() = Some(std::mem::transmute::<&Job, *const Job<'static>>(job)) };
        self.epoch.fetch_add(1, SeqCst);
        for (state, worker) in states[1..sharers].iter().zip(workers) {
            if state.parked.load(SeqCst) {
                worker.thread().unpark();
            }
        }
        self.work(job, 0);
        self.epoch.fetch_add(1, SeqCst);
        for state in &states[1..] {
            let mut spins = 0;
            while state.busy.load(SeqCst) {
                spins += 1;
                if spins % SPINS == 0 { thread::yield_now() } else { spin_loop() }
            }
        }
    }

    /// Whether a shared task has panicked since this was last asked.
    pub fn take_failure(&self) -> bool {
        self.failed.load(Relaxed) && self.failed.swap(false, Relaxed)
    }

    /// For each worker, how often it has spun and whether it is parked.
    #[cfg(test)]
    pub fn activity(&self) -> Vec<(usize, bool)> {
        let of = |state: &ThreadState| (state.rounds.load(SeqCst), state.parked.load(SeqCst));
        self.states[1..].iter().map(of).collect()
    }

    fn serve(&self, thread: usize) {
        let (state, mut served) = (&self.states[thread], 0);
        while let Some(epoch) = self.await_job(state, served) {
            served = epoch;
            state.busy.store(true, SeqCst);
            if self.epoch.load(SeqCst) == epoch {
                // SAFETY: the job is still open, and its owner will wait until we are not busy.
                self.work(unsafe { &*(*self.job.get()).expect("an open job is posted") }, thread);
            }
            state.busy.store(false, Release);
        }
    }

    fn work(&self, job: &Job, thread: usize) {
        let tasks = Tasks { states: &self.states, thread, exhausted: 0, alone: None, part: None };
        if catch_unwind(AssertUnwindSafe(|| job(tasks))).is_err() {
            self.failed.store(true, Relaxed);
        }
    }

    /// The epoch of the next open job, or `None` when the pool is dismissed.
    fn await_job(&self, state: &ThreadState, served: usize) -> Option<usize> {
        let mut since = Instant::now();
        while !self.stopping.load(Acquire) {
            #[cfg(test)]
            state.rounds.fetch_add(1, Relaxed);
            for _ in 0..SPINS {
                let epoch = self.epoch.load(Relaxed);
                if epoch != served && epoch % 2 == 1 {
                    return Some(epoch);
                }
                spin_loop();
            }
            if since.elapsed() < SPIN_TIME {
                thread::yield_now();
                continue;
            }
            state.parked.store(true, SeqCst);
            let epoch = self.epoch.load(SeqCst);
            if epoch == served || epoch.is_multiple_of(2) {
                thread::park();
            }
            state.parked.store(false, Relaxed);
            since = Instant::now();
        }
        None
    }
}
