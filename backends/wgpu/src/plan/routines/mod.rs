//! Plans for the built-in routines, as passes of hand-written WGSL with no barriers.

mod fft;
mod scan;
mod sort;

use std::sync::Arc;

use gradloom_kernel::{BackendError, BufferSpec, DType, Routine};

use super::{DispatchPlan, MAX_COUNT, Target, too_large};
use crate::wgsl::{BoundPages, Region, Templates};

impl DispatchPlan {
    /// Plans a verified routine. The rows of a scan, a sort or an FFT go in batches that each fill
    /// half a binding at most, which bounds the scratch memory and the pages that a pass binds.
    pub fn of_routine(
        routine: &Routine,
        target: Target,
        aligned_shifts: bool,
        templates: &Arc<Templates>,
    ) -> Result<DispatchPlan, BackendError> {
        let specs = routine.buffers();
        specs.iter().try_for_each(|&spec| target.require_room(spec))?;
        let (rows, widest) = match routine {
            Routine::Scan(scan) if scan::is_too_long(scan) => return Err(too_large(routine)),
            Routine::Scan(scan) => (scan.outer, scan.len * scan.inner),
            Routine::Sort(sort) => (sort.rows, sort.len),
            Routine::Fft(fft) if fft.len <= fft::MAX_LEN => (fft.rows, fft::widest_row(fft)),
            Routine::Fft(_) => return Err(too_large(routine)),
            Routine::Attention(attention) if !attention.dropout && !attention.mask_gradient => {
                let mut plan = DispatchPlan::of_attention(
                    attention,
                    specs,
                    target,
                    aligned_shifts,
                    templates,
                )?;
                plan.split_long_dispatches();
                return Ok(plan);
            }
            Routine::Attention(_)
            | Routine::Recurrence(_)
            | Routine::Winograd(_)
            | Routine::MaxPool(_) => {
                return Err(BackendError::Unsupported(format!("wgpu has no shader for {routine}")));
            }
            Routine::Collect(_) | Routine::QuantizedProduct(_) | Routine::Custom(_) => {
                unreachable!("it has its own dispatches")
            }
        };
        let batch = (target.block_bytes / 2 / (widest * specs[0].dtype.size())).max(1);
        let mut plan = DispatchPlan::empty(specs.clone(), target, true, templates);
        for first in (0..rows).step_by(batch) {
            let count = batch.min(rows - first);
            let region = |(buffer, spec): (usize, &BufferSpec)| {
                plan.region(buffer, first * (spec.len / rows), count * (spec.len / rows))
            };
            let regions: Vec<_> = specs.iter().enumerate().map(region).collect();
            match routine {
                Routine::Scan(scan) => plan.add_scan(scan, count, &regions),
                Routine::Sort(sort) => _ = plan.add_sort(sort, count, &regions[0], &regions[1]),
                Routine::Fft(fft) => plan.add_fft(fft, count, &regions[0], &regions[1]),
                _ => unreachable!("it is not run in batches of rows"),
            }
        }
        if !plan.is_bindable()
            || plan.dispatches.iter().any(|dispatch| dispatch.largest > MAX_COUNT)
        {
            return Err(too_large(routine));
        }
        plan.split_long_dispatches();
        Ok(plan)
    }

    fn region(&self, buffer: usize, start: usize, len: usize) -> Region {
        let spec = self.buffers[buffer];
        let bound_pages = self.target.page_len(spec).map(|page_len| BoundPages {
            page_len,
            pages: (start / page_len..(start + len).div_ceil(page_len)).collect(),
        });
        Region { buffer, dtype: spec.dtype, start, bound_pages }
    }

    /// A new scratch buffer. It takes memory only from the first pass that uses it to the last.
    pub(super) fn scratch_region(&mut self, dtype: DType, len: usize) -> Region {
        self.buffers.push(BufferSpec { dtype, len });
        self.region(self.buffers.len() - 1, 0, len)
    }
}
