//! The hook by which `explain`, `profile` and graph logs watch flushes.

use std::{any::Any, sync::Arc, time::Duration};

use gradloom_plan::Step;

use crate::flush::{kernel_cache::Prepared, replay::PreparedPlan, trace::Trace};

/// Is told of each plan that a device replays. Its methods run under the device's lock.
pub(crate) trait Observer: Any + Send {
    /// `plan` is about to compute `trace`.
    fn before_replay(&mut self, trace: &Trace, plan: &Arc<PreparedPlan>);

    /// Whether each step must be timed, which makes the host wait for it.
    fn wants_times(&self) -> bool {
        false
    }

    /// A step has just ended. It is called only for an observer that wants times.
    fn after_step(&mut self, _step: &Step<'_, Prepared>, _time: Duration) {}
}
