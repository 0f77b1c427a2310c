//! Turns a kernel or a routine into dispatches. Planning needs no device.
//!
//! Three words recur. A *quad* is four adjacent elements, moved as one vector. A *team* is the
//! invocations that work together on one row or one tile: a workgroup, or a part of one. A *page*
//! is one of the wgpu buffers that hold an array too large for a single binding.

mod attention;
mod collect;
mod contraction;
mod cost;
mod duration;
mod loops;
mod paging;
mod rewrite;
mod routines;
mod scatter;
mod target;
mod tiles;
mod tiling;

use std::{fmt::Display, hash::Hash, ops::Range, sync::Arc};

use gradloom_kernel::{BackendError, BufferSpec, DType, Kernel, Kind};
use rustc_hash::FxHashMap;

pub use self::collect::Copies;
pub use self::duration::MAX_SECONDS;
pub use self::duration::Speed;
pub use self::loops::MAX_ROW;
pub use self::target::{Matrices, Target};
pub use self::tiling::{Method, Shape, Tiling};
use crate::wgsl::{Dialect, LibraryCall, Request, ShaderDispatch, Templates};

/// Indices are `i32`, with room for the last workgroup to overshoot.
const MAX_COUNT: usize = (1 << 31) - (1 << 24);

/// The most iterations of one invocation's main loop. lavapipe silently ends all loops of a
/// shader once they have made 65,535 between them.
const MAX_ITERATIONS: usize = 1 << 15;

/// The dispatches that run one kernel or routine.
pub struct DispatchPlan {
    /// The buffers of a launch, then the scratch buffers.
    pub buffers: Vec<BufferSpec>,
    pub dispatches: Vec<ShaderDispatch>,
    target: Target,
    dialect: Dialect,
    templates: Arc<Templates>,
    /// The pages that new shaders bind of a buffer, where that is not all of them.
    bound_pages: FxHashMap<usize, Vec<usize>>,
}

impl DispatchPlan {
    /// Plans a verified kernel, perhaps only for launches whose shifts are all multiples of 4.
    /// No access to a buffer in pages may have a shift.
    pub fn new(
        kernel: &Kernel,
        target: Target,
        aligned_shifts: bool,
        templates: &Arc<Templates>,
    ) -> Result<DispatchPlan, BackendError> {
        target.require_kernel(kernel)?;
        let mut plan =
            DispatchPlan::empty(kernel.buffers.clone(), target, aligned_shifts, templates);
        plan.add_paged(kernel, Default::default())?;
        if plan.dispatches.iter().any(|dispatch| dispatch.largest > MAX_COUNT) {
            return Err(too_large(kernel.headline()));
        }
        plan.split_long_dispatches();
        Ok(plan)
    }

    fn empty(
        buffers: Vec<BufferSpec>,
        target: Target,
        aligned_shifts: bool,
        templates: &Arc<Templates>,
    ) -> DispatchPlan {
        let dialect = Dialect {
            has_runs: true,
            matrices: None,
            aligned_shifts,
            by_pairs: target.software && target.int64,
            int64: target.int64,
            halves: target.halves,
            workarounds: target.workarounds,
        };
        DispatchPlan {
            buffers,
            dispatches: Vec::new(),
            target,
            dialect,
            templates: templates.clone(),
            bound_pages: FxHashMap::default(),
        }
    }

    /// Adds the dispatches of a kernel without splitting it, even if they take too many bindings.
    fn add_whole(&mut self, kernel: &Kernel) -> Result<(), BackendError> {
        match &kernel.kind {
            Kind::Loop { .. } if self.target.software => self.add_loop(kernel, true),
            Kind::Loop { .. } => {
                self.add_loop(rewrite::in_patches(kernel).as_ref().unwrap_or(kernel), true)
            }
            Kind::Contraction(contraction) => self.add_contraction(kernel, contraction),
            Kind::Scatter(scatter) => self.add_scatter(kernel, scatter),
        }
    }

    fn is_bindable(&self) -> bool {
        self.dispatches.iter().all(|dispatch| dispatch.bindings.len() <= self.target.bindings)
    }

    /// The shaders of all dispatches.
    pub fn source(&self) -> String {
        let mut sources: Vec<_> =
            self.dispatches.iter().map(|dispatch| &*dispatch.source).collect();
        sources.dedup();
        sources.join("\n// The next dispatch.\n")
    }

    /// Asks for `groups` workgroups that run the planned kernel, or one derived from it. Its
    /// workload is one pass over the kernel's points, unless the caller sets another.
    fn request<'a>(
        &self,
        kernel: &'a Kernel,
        sizes: &'a [(&'a str, usize)],
        groups: usize,
    ) -> Request<'a> {
        let bound_pages = (0..kernel.buffers.len()).map(|buffer| self.bound_pages(buffer));
        let (dialect, workload) = (self.dialect, self.target.kernel_workload(kernel));
        Request { kernel, dialect, bound_pages: bound_pages.collect(), sizes, groups, workload }
    }

    /// Adds the dispatch of some tasks, each of which waits about `steps` times for memory.
    fn add_call(&mut self, call: LibraryCall<impl Display + Hash>, tasks: usize, steps: usize) {
        let mut dispatch = call.dispatch(&self.templates, self.target.workarounds, tasks);
        dispatch.estimate(self.target.steps_workload(tasks.saturating_mul(steps)));
        dispatch.serialise(self.target.steps_workload(steps).alone);
        self.dispatches.push(dispatch);
    }

    /// Adds a scratch buffer to the plan, and to a kernel derived from the planned one.
    fn scratch(&mut self, kernel: &mut Kernel, dtype: DType, len: usize) -> usize {
        self.buffers.push(BufferSpec { dtype, len });
        kernel.buffers.clone_from(&self.buffers);
        self.buffers.len() - 1
    }
}

fn too_large(work: impl Display) -> BackendError {
    BackendError::Unsupported(format!(
        "`{work}` is too large for the wgpu device: split the tensors, or use the CPU device"
    ))
}

/// The number of points along some axes.
fn points(kernel: &Kernel, axes: Range<usize>) -> usize {
    kernel.axes[axes].iter().fold(1, |points, &size| points.saturating_mul(size))
}

/// The longest run of at most four points that divides the last of some axes.
fn longest_run(kernel: &Kernel, axes: Range<usize>) -> usize {
    axes.last().map_or(1, |axis| 1 << kernel.axes[axis].trailing_zeros().min(2))
}
