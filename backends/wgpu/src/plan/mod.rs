//! Turns a kernel into dispatches. Planning needs no device.

mod contraction;
mod geometry;
mod loops;
mod rewrite;
mod scatter;
mod tiling;

use std::ops::Range;

use gradloom_kernel::{BackendError, BufferSpec, DType, Kernel, Kind};

pub use self::geometry::MAX_ROW;
pub use self::tiling::Tiling;
use crate::wgsl::{Dialect, Step};

/// Indices are `i32`, with room for the last workgroup to overshoot.
pub const MAX_COUNT: usize = (1 << 31) - (1 << 24);

/// The most iterations of one invocation's main loop. lavapipe silently ends all loops of a
/// shader once they have made 65,535 between them.
const MAX_ITERATIONS: usize = 1 << 15;

/// What plans are fitted to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    /// Whether the adapter is a CPU, where barriers are dear and workgroup memory is no faster.
    pub software: bool,
    /// Whether shaders may use 64-bit integers.
    pub int64: bool,
    /// A tiling for all contractions, in place of the one chosen by shape.
    pub tiling: Option<Tiling>,
}

impl Target {
    /// About how many invocations keep the adapter busy.
    fn invocations(self) -> usize {
        if self.software { 1 << 8 } else { 1 << 16 }
    }
}

/// The dispatches that run one kernel.
#[derive(Debug)]
pub struct Plan {
    /// The kernel's buffers, then the scratch buffers.
    pub buffers: Vec<BufferSpec>,
    pub steps: Vec<Step>,
    target: Target,
    dialect: Dialect,
}

impl Plan {
    /// Plans a verified kernel, perhaps only for launches whose shifts are all multiples of 4.
    pub fn new(
        kernel: &Kernel,
        target: Target,
        aligned_shifts: bool,
    ) -> Result<Plan, BackendError> {
        let stored = kernel.buffers.iter().map(|spec| spec.dtype);
        stored.chain(kernel.types()).try_for_each(require_supported)?;
        let buffers = kernel.buffers.clone();
        let dialect = Dialect {
            aligned_shifts,
            by_pairs: target.software && target.int64,
            branchless: target.software,
        };
        let mut plan = Plan { buffers, steps: Vec::new(), target, dialect };
        match &kernel.kind {
            Kind::Loop { .. } => plan.add_loop(kernel, true)?,
            Kind::Contraction(contraction) => plan.add_contraction(kernel, contraction)?,
            Kind::Scatter(scatter) => plan.add_scatter(kernel, scatter)?,
        }
        if plan.steps.iter().any(|step| step.largest > MAX_COUNT) {
            return Err(too_large(kernel));
        }
        Ok(plan)
    }

    /// The shaders of all dispatches.
    pub fn source(&self) -> String {
        let mut sources: Vec<_> = self.steps.iter().map(|step| step.source.as_str()).collect();
        sources.dedup();
        sources.join("\n// The next dispatch.\n")
    }

    /// Adds a scratch buffer to the plan, and to a kernel derived from the planned one.
    fn scratch(&mut self, kernel: &mut Kernel, dtype: DType, len: usize) -> usize {
        self.buffers.push(BufferSpec { dtype, len });
        kernel.buffers.clone_from(&self.buffers);
        self.buffers.len() - 1
    }
}

/// Refuses the types that WebGPU cannot compute in.
pub fn require_supported(dtype: DType) -> Result<(), BackendError> {
    if dtype == DType::F64 {
        let message = "the wgpu device has no f64: use f32, or the CPU device";
        return Err(BackendError::Unsupported(message.into()));
    }
    Ok(())
}

fn too_large(kernel: &Kernel) -> BackendError {
    BackendError::Unsupported(format!(
        "`{}` is too large for one kernel on the wgpu device: split the tensors, or use the CPU \
         device",
        kernel.headline()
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
