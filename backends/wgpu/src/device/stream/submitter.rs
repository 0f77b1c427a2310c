//! Submits full batches in order, on a thread of its own while the host records the next.
//!
//! Nearly all that a dispatch costs is spent here, in wgpu's validation and in the driver. A thread
//! that needs a batch submitted at once does that itself, and so does every thread in a browser.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gradloom_kernel::{QueueCounts, fork::Process};
use parking_lot::{Condvar, Mutex};

use super::batch::Batch;
use super::encoder::Encoder;
use crate::IN_BROWSER;
use crate::device::Device;

/// The host helps rather than get further ahead of the thread than this many batches.
const MAX_QUEUED: u64 = 32;

/// How long the thread looks out for another batch before it sleeps. Waking it takes about a tenth
/// of this.
const ALERT: Duration = Duration::from_micros(300);

/// How long a thread that is ending waits for its batches.
const EXIT_PATIENCE: Duration = Duration::from_secs(10);

pub struct Submitter {
    shared: Arc<Shared>,
    /// It starts with the first batch that is handed over, if it can.
    thread: OnceLock<Option<JoinHandle<()>>>,
}

struct Shared {
    device: Arc<Device>,
    queue: Mutex<Queue>,
    has_changed: Condvar,
    /// Whoever holds this takes batches from the queue, which keeps them in order.
    encoder: Mutex<Encoder>,
    progress: Arc<Progress>,
    /// These two are copied from the encoder, which may be held for long.
    latest_submission: Mutex<Option<wgpu::SubmissionIndex>>,
    cache_bytes: AtomicUsize,
}

#[derive(Default)]
struct Queue {
    batches: VecDeque<Batch>,
    is_closed: bool,
}

/// The numbers of the latest batches that have been queued, and submitted.
struct Progress {
    queued: AtomicU64,
    submitted: AtomicU64,
    process: Process,
}

impl Submitter {
    pub fn new(device: Arc<Device>, encoder: Encoder) -> Submitter {
        let progress =
            Progress { queued: 0.into(), submitted: 0.into(), process: Process::current() };
        let shared = Shared {
            device,
            queue: Default::default(),
            has_changed: Condvar::new(),
            encoder: Mutex::new(encoder),
            progress: Arc::new(progress),
            latest_submission: Mutex::new(None),
            cache_bytes: 0.into(),
        };
        Submitter { shared: Arc::new(shared), thread: OnceLock::new() }
    }

    /// Adds the next batch. The caller must then hand it over, or else submit it.
    pub fn push(&self, batch: Batch) {
        let (number, mut queue) = (batch.number, self.shared.queue.lock());
        queue.batches.push_back(batch);
        self.shared.progress.queued.store(number, Release);
    }

    /// Leaves the batches up to this number to the thread.
    pub fn hand_over(&self, number: u64) {
        if self.thread.get_or_init(|| self.start()).is_none() {
            return self.submit_through(number);
        }
        Unfinished::add(&self.shared.progress);
        self.shared.has_changed.notify_one();
        self.submit_through(number.saturating_sub(MAX_QUEUED));
    }

    /// Returns once the batches up to this number have been submitted.
    pub fn submit_through(&self, number: u64) {
        let shared = &*self.shared;
        let is_done = || shared.progress.submitted.load(Acquire) >= number;
        while !is_done() {
            shared.device.spin_until(ALERT, || is_done() || !shared.encoder.is_locked());
            if !is_done() {
                shared.submit_next(number);
            }
        }
    }

    /// A submission that is no earlier than any for which `submit_through` has returned.
    pub fn latest_submission(&self) -> Option<wgpu::SubmissionIndex> {
        self.shared.latest_submission.lock().clone()
    }

    /// The counts of all that has been queued.
    pub fn counts(&self) -> QueueCounts {
        self.submit_through(self.shared.progress.queued.load(Acquire));
        self.shared.encoder.lock().counts()
    }

    pub fn cache_bytes(&self) -> usize {
        self.shared.cache_bytes.load(Relaxed)
    }

    fn start(&self) -> Option<JoinHandle<()>> {
        if IN_BROWSER || !self.shared.device.has_spare_core {
            return None;
        }
        let shared = self.shared.clone();
        thread::Builder::new().name("gradloom-submit".into()).spawn(move || shared.serve()).ok()
    }
}

impl Drop for Submitter {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.take().flatten() {
            self.shared.queue.lock().is_closed = true;
            self.shared.has_changed.notify_one();
            // A callback of a user's, which wgpu runs in a submission, may drop the device.
            if thread.thread().id() != thread::current().id() {
                _ = thread.join();
            }
        }
    }
}

impl Shared {
    fn serve(&self) {
        let Progress { queued, submitted, .. } = &*self.progress;
        loop {
            self.device.spin_until(ALERT, || queued.load(Acquire) > submitted.load(Acquire));
            let mut queue = self.queue.lock();
            while queue.batches.is_empty() {
                if queue.is_closed {
                    return;
                }
                self.has_changed.wait(&mut queue);
            }
            drop(queue);
            self.submit_next(u64::MAX);
        }
    }

    /// Submits the oldest batch, unless its number is past `last`.
    fn submit_next(&self, last: u64) {
        let mut encoder = self.encoder.lock();
        let oldest = self.queue.lock().batches.pop_front_if(|batch| batch.number <= last);
        let Some(batch) = oldest else { return };
        let number = batch.number;
        // A user's device has wgpu's own handler of errors unless the user has set one, and that panics.
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| encoder.submit(&self.device, batch))) {
            let message = panic.downcast_ref::<String>().cloned();
            self.device.fail(message.unwrap_or_else(|| "wgpu panicked".into()));
        }
        *self.latest_submission.lock() = encoder.latest_submission();
        self.cache_bytes.store(encoder.bind_groups.bytes(), Relaxed);
        self.progress.submitted.store(number, Release);
    }
}

/// The submitters to which a thread has handed batches. It waits for them as it ends, so that a
/// process does not unload a driver while another thread is in it.
struct Unfinished(Vec<Arc<Progress>>);

impl Unfinished {
    fn add(progress: &Arc<Progress>) {
        thread_local! {
            static OWN: RefCell<Unfinished> = const { RefCell::new(Unfinished(Vec::new())) };
        }
        // Windows stops all other threads before it unloads anything.
        if cfg!(windows) {
            return;
        }
        _ = OWN.try_with(|own| {
            let all = &mut own.borrow_mut().0;
            if !all.iter().any(|known| Arc::ptr_eq(known, progress)) {
                all.retain(|known| known.queued.load(Relaxed) > known.submitted.load(Relaxed));
                all.push(progress.clone());
            }
        });
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let start = Instant::now();
        for progress in self.0.iter().filter(|progress| progress.process.is_current()) {
            let queued = progress.queued.load(Acquire);
            while progress.submitted.load(Acquire) < queued && start.elapsed() < EXIT_PATIENCE {
                thread::sleep(Duration::from_micros(100));
            }
        }
    }
}
