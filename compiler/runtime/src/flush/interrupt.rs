//! Lets a caller stop waiting for a long flush, as Python must for Ctrl-C.
//!
//! Kernels overwrite their inputs, so a flush that has started cannot be taken back. It therefore runs
//! on a thread of its own, which hands out the results itself if the caller has gone.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, OnceLock,
        mpsc::{self, RecvTimeoutError, SendError},
    },
    thread,
    time::Duration,
};

use crate::{
    flush::{
        claims::DeviceLock,
        replay::PreparedPlan,
        results::{Results, run},
        trace::Trace,
    },
    record::fault::Error,
};

/// A flush whose values have fewer elements is too short to be worth a thread.
const LONG_ELEMENTS: usize = 1 << 24;
/// How often a caller that waits is asked whether to go on.
const PATIENCE: Duration = Duration::from_millis(50);

static IS_INTERRUPTED: OnceLock<fn() -> bool> = OnceLock::new();

/// From now on a thread that waits for a long flush calls this now and then, with no lock of the
/// device held. If it gives true, the call fails with [`Error::Interrupted`]. The first call holds.
pub fn set_interrupt(is_interrupted: fn() -> bool) {
    IS_INTERRUPTED.get_or_init(|| is_interrupted);
}

/// Waits until another flush has ended.
pub(crate) fn wait(ended: &OnceLock<()>) -> Result<(), Error> {
    let Some(is_interrupted) = IS_INTERRUPTED.get() else {
        ended.wait();
        return Ok(());
    };
    let mut pause = Duration::from_micros(20);
    while ended.get().is_none() {
        if pause >= PATIENCE / 10 && is_interrupted() {
            return Err(Error::Interrupted);
        }
        thread::sleep(pause);
        pause = (pause * 3 / 2).min(PATIENCE / 10);
    }
    Ok(())
}

/// The test for an interruption, if there is one and this flush may be long.
pub(crate) fn for_trace(trace: &Trace) -> Option<fn() -> bool> {
    let elements = || trace.values.iter().map(|it| it.numel()).fold(0, usize::saturating_add);
    IS_INTERRUPTED.get().copied().filter(|_| elements() >= LONG_ELEMENTS)
}

impl DeviceLock<'_> {
    /// Runs a plan on another thread, and waits for the device to finish it.
    pub(crate) fn run_aside(
        &mut self,
        plan: Arc<PreparedPlan>,
        trace: Trace,
        number: u32,
        is_interrupted: fn() -> bool,
    ) -> Result<(Trace, Results), Error> {
        let runtime = trace.values[0].runtime().clone();
        // With no room in the channel, the results are either received or come back to the sender.
        let (sender, receiver) = mpsc::sync_channel(0);
        self.claim(&trace, number);
        thread::spawn(move || {
            let backend = runtime.backend();
            let results =
                panic::catch_unwind(AssertUnwindSafe(|| run(&plan, &trace, backend, &mut [])));
            // It fails only if the device has stopped, which every later read reports.
            _ = backend.wait();
            if let Err(SendError((trace, results))) = sender.send((trace, results)) {
                let mut lock = DeviceLock::take(&runtime);
                lock.release(&trace, number);
                results.into_iter().for_each(|results| results.hand_out(&trace, &runtime));
            }
        });
        let (trace, results) = self.unlocked(move || {
            loop {
                match receiver.recv_timeout(PATIENCE) {
                    Err(RecvTimeoutError::Timeout) if !is_interrupted() => {}
                    received => return received.map_err(|_| Error::Interrupted),
                }
            }
        })?;
        self.release(&trace, number);
        Ok((trace, results.unwrap_or_else(|panic| panic::resume_unwind(panic))))
    }
}
