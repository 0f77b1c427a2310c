//! Finds out, before any kernel has run, whether a plan can run to its end.

use gradloom_kernel::{Backend, BackendError};
use gradloom_plan::{Id, bytes_of};
use rustc_hash::FxHashMap;

use crate::flush::replay::PreparedPlan;

/// Why a plan cannot run.
pub(crate) struct Obstacle {
    pub error: BackendError,
    /// If a buffer cannot be had: the values that its step stores, and its number of elements.
    pub too_large: Option<(Vec<Id>, usize)>,
}

/// The memory that the device is known to give: in all, and in one buffer.
#[derive(Default)]
pub(crate) struct Preflight {
    total: usize,
    largest: usize,
}

impl Preflight {
    /// Says why a step would fail. With `tries_memory` it takes the plan's buffers from the pool and
    /// gives them back, unless it has had about as much memory before.
    pub fn check(
        &mut self,
        plan: &PreparedPlan,
        backend: &dyn Backend,
        tries_memory: bool,
    ) -> Result<(), Obstacle> {
        if let Some(error) = plan.works.iter().find_map(|work| work.launch().err()) {
            return Err(Obstacle { error: error.clone(), too_large: None });
        }
        let (live, peak) = (backend.usage().live_bytes, usize::try_from(plan.peak).unwrap_or(0));
        let total = live.saturating_add(peak);
        if tries_memory && (total > self.total || plan.largest > self.largest) {
            try_memory(plan, peak, backend)?;
            self.total = self.total.max(total.saturating_add(live / 16));
            self.largest = self.largest.max(plan.largest);
        }
        Ok(())
    }
}

fn try_memory(plan: &PreparedPlan, peak: usize, backend: &dyn Backend) -> Result<(), Obstacle> {
    let (mut is_filled, mut held) = (vec![false; plan.wiring.slots], FxHashMap::default());
    let (mut bytes, mut largest_freed) = (0usize, 0);
    for step in plan.steps() {
        for (&slot, &spec) in step.buffers.iter().zip(step.work.work().buffers()) {
            let size = bytes_of(spec);
            if slot < plan.wiring.inputs.len() {
                largest_freed =
                    largest_freed.max(if step.frees.contains(&slot) { size } else { 0 });
            } else if !std::mem::replace(&mut is_filled[slot], true) {
                // Past the peak, a replay uses the room of inputs that it has freed.
                if bytes.saturating_add(size) > peak {
                    if size <= largest_freed {
                        continue;
                    }
                    (bytes, _) = (0, held.clear());
                }
                let buffer = backend.allocate(spec.dtype, spec.len).map_err(|error| Obstacle {
                    error,
                    too_large: Some((step.stores.to_vec(), spec.len)),
                })?;
                held.insert(slot, (buffer, size));
                bytes += size;
            }
        }
        bytes -= step.frees.iter().filter_map(|slot| Some(held.remove(slot)?.1)).sum::<usize>();
    }
    Ok(())
}
