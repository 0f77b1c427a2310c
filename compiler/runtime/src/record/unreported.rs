//! The faults that have yet to be reported to each thread.
//!
//! A fault is reported to the threads that recorded a value which it poisons. So a bad batch that a
//! loader has made ahead is not reported until the loop computes with it. The report is the error
//! of a read or a sync. A thread that has had an update skipped, and does neither, is told on
//! standard error.

use std::sync::{Arc, Weak};

use crate::record::{
    fault::{Error, Fault, Faults},
    runtime::{Reason, Runtime},
    thread::{Thread, backward_passes},
};

/// After a read the device is idle, so waiting is cheap. If this many faults that may have skipped
/// updates are listed then, the open ones are settled.
const SETTLED_AFTER_A_READ: usize = 32;
/// A loop that never reads waits for the device once there are this many.
const MOST_OPEN: usize = 2048;

/// An update that a fault would skip.
#[derive(Clone, Copy)]
pub(crate) struct Skip {
    /// The backward pass of its thread that it follows.
    pass: u64,
    /// Whether the thread's next read of anything must report the fault.
    fails_next_read: bool,
}

impl Skip {
    pub fn now(fails_next_read: bool) -> Skip {
        Skip { pass: backward_passes(), fails_next_read }
    }
}

/// A fault that has skipped an update, if it has happened.
struct Skipped {
    thread: Thread,
    fault: Arc<Fault>,
    skip: Skip,
    is_announced: bool,
}

#[derive(Default)]
pub(crate) struct Unreported {
    /// These matter only for as long as they poison a value.
    poisoning: Vec<(Thread, Weak<Fault>)>,
    skipped: Vec<Skipped>,
}

impl Unreported {
    /// Notes the faults of a value that `thread` recorded.
    pub fn add(&mut self, thread: Thread, fault: &Arc<Fault>) {
        let entry = (thread, Arc::downgrade(fault));
        let is_same = |known: &(Thread, Weak<Fault>)| known.0 == thread && known.1.ptr_eq(&entry.1);
        if fault.report.is_reported_to(thread) || self.poisoning.iter().rev().take(8).any(is_same) {
            return;
        }
        if self.poisoning.len() == self.poisoning.capacity() {
            let mut seen = rustc_hash::FxHashSet::default();
            self.poisoning.retain(|(thread, fault)| {
                fault.strong_count() > 0 && seen.insert((*thread, fault.as_ptr()))
            });
        }
        self.poisoning.push(entry);
    }

    /// Notes the faults that an update of `thread` is guarded against.
    pub fn add_skip(&mut self, thread: Thread, faults: &Faults, skip: Skip) {
        // A fault that has been reported is not reported again for the first update that it skips.
        // It is for each later batch whose update it skips.
        let is_already_reported = |fault: &Arc<Fault>| {
            fault.report.first_skip(skip.pass) == skip.pass && fault.report.is_reported_to(thread)
        };
        if faults.iter().map(is_already_reported).fold(false, |any, one| any | one) {
            return faults.iter().for_each(|fault| fault.report.mark_reported_to(thread));
        }
        for fault in faults.iter() {
            let (fault, skip) = match fault.report.is_reported_to(thread) {
                true => (&carried_on(fault), Skip { fails_next_read: true, ..skip }),
                false => (fault, skip),
            };
            let latest = self.skipped.iter_mut().rev().take_while(|it| it.skip.pass == skip.pass);
            match latest
                .into_iter()
                .find(|it| it.thread == thread && it.fault.number == fault.number)
            {
                Some(known) => known.skip.fails_next_read |= skip.fails_next_read,
                None => {
                    self.skipped.push(Skipped {
                        thread,
                        fault: fault.clone(),
                        skip,
                        is_announced: false,
                    });
                }
            }
        }
    }

    /// Removes the calling thread's faults, marks them as reported, and gives them oldest first.
    fn take(&mut self) -> Vec<Arc<Fault>> {
        let thread = Thread::current();
        let skipped = self.skipped.extract_if(.., |it| it.thread == thread).map(|it| it.fault);
        let poisoning = self.poisoning.extract_if(.., |it| it.0 == thread);
        let poisoning = poisoning.filter_map(|(_, fault)| fault.upgrade());
        let unreported = poisoning.filter(|fault| !fault.report.is_reported_to(thread));
        let mut faults = Vec::from_iter(skipped.chain(unreported));
        faults.sort_by_key(|fault| fault.number);
        faults.iter().for_each(|fault| fault.report.mark_reported_to(thread));
        faults
    }

    /// The calling thread's faults that guard updates and that `matters` picks.
    fn guarding(&self, matters: impl Fn(&Skipped) -> bool) -> Vec<Arc<Fault>> {
        let own = self.skipped.iter().filter(|it| it.thread == Thread::current() && matters(it));
        own.map(|it| it.fault.clone()).collect()
    }

    pub fn has_skips(&self) -> bool {
        !self.skipped.is_empty()
    }

    /// The errors, one for each batch, that are known to have skipped an update of the calling
    /// thread before this backward pass. The first stays for a sync to report.
    fn take_announcements(&mut self, pass: u64) -> Vec<Error> {
        let (thread, mut errors) = (Thread::current(), Vec::new());
        let (mut last_pass, mut keeps_one) = (None, false);
        self.skipped.retain_mut(|it| {
            if it.thread != thread || it.skip.pass >= pass {
                return true;
            }
            let Some(verdict) = it.fault.known() else { return true };
            let Err(error) = verdict else { return false };
            if last_pass.replace(it.skip.pass) != Some(it.skip.pass) && !it.is_announced {
                errors.push(error);
            }
            it.is_announced = true;
            !std::mem::replace(&mut keeps_one, true)
        });
        errors
    }
}

/// The fault for a later batch that suffers from one which has been reported, with the cure.
fn carried_on(fault: &Arc<Fault>) -> Arc<Fault> {
    let Some(Err(error)) = fault.known() else { return fault.clone() };
    let message = format!(
        "the update was skipped because of an earlier batch, from which a poisoned tensor is carried \
         on: write such state in place, or make it anew after an error. That batch failed in {error}"
    );
    Fault::raised(Error::Data(message.into()))
}

impl Runtime {
    /// The faults that a sync on the calling thread reports, if they have happened.
    pub(crate) fn take_unreported(&self) -> Vec<Arc<Fault>> {
        self.pending().lock().last_verdict = Default::default();
        self.unreported().take()
    }

    /// Notes that the calling thread gets this error. The other faults of its batch then count as
    /// reported too.
    pub(crate) fn mark_reported(&self, error: Error) -> Error {
        match error {
            Error::Budget { .. } => self.pending().lock().mark_refusal_reported(),
            Error::Symbolic | Error::Interrupted => {}
            Error::Device(_) => drop(self.take_unreported()),
            Error::Data(_) => {
                // A write that is still pending may check the same data again.
                self.force_flush(Reason::Writes);
                drop(self.take_unreported());
            }
        }
        error
    }

    /// The faults that a read must report even though they do not poison its value.
    pub(crate) fn due_at_read(&self) -> Vec<Arc<Fault>> {
        let is_due = |it: &Skipped| it.skip.fails_next_read && it.fault.known() != Some(Ok(()));
        self.unreported().guarding(is_due)
    }

    /// Uses the moment after a read to find out about faults that have guarded updates.
    pub(crate) fn settle_skips_after_read(&self) {
        self.settle_skips(SETTLED_AFTER_A_READ);
    }

    fn settle_skips(&self, least: usize) {
        if self.unreported().skipped.len() < least {
            return;
        }
        let open = self.unreported().guarding(|it| it.fault.known().is_none());
        match self.backend().can_block() {
            true => _ = Fault::find_out(&open, None, self.backend()),
            false => open.iter().for_each(|fault| fault.start_download(self.backend())),
        }
    }

    /// Prints the unreported faults that have skipped the calling thread's updates before this
    /// backward pass.
    pub(crate) fn announce_skips(&self, pass: u64) {
        if !self.unreported().has_skips() {
            return;
        }
        self.settle_skips(if self.backend().can_block() {
            MOST_OPEN
        } else {
            SETTLED_AFTER_A_READ
        });
        let errors = self.unreported().take_announcements(pass);
        for error in errors {
            eprintln!("gradloom: an update was skipped, because its batch failed: {error}");
        }
    }

    /// Prints all the unreported faults that have skipped the calling thread's updates. It waits
    /// for the device if there may be one.
    pub fn announce_all_skips(&self) {
        self.settle_skips(1);
        self.announce_skips(u64::MAX);
    }
}
