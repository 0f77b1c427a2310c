//! Estimates how long dispatches take on a slow adapter, and splits those that take too long.
//!
//! Windows resets a GPU that spends two seconds on one piece of work, and macOS may end it too.

use gradloom_kernel::{Access, Attention, AttentionPass, DType, Instr, Kernel, Kind};
use wgpu::DeviceType;

use super::{DispatchPlan, Target, points};
use crate::wgsl::{ShaderDispatch, Workload};

/// The longest estimate of a dispatch that can be split: a quarter of what Windows allows.
pub const MAX_SECONDS: f64 = 0.5;

/// The seconds from one operation of an invocation to the next, and those that it waits for memory.
const OPERATION_LATENCY: f64 = 2e-9;
const MEMORY_LATENCY: f64 = 3e-7;

/// How many times quicker a product is with cooperative matrices.
const MATRIX_SPEED: f64 = 8.0;

/// What the slowest common adapters of a type sustain in a second.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    /// Multiply-adds, or other simple operations.
    pub operations: f64,
    pub bytes: f64,
}

impl Speed {
    /// About half the rated speed of a GeForce GT 1030, and of an Intel UHD 620.
    pub fn of(kind: DeviceType) -> Speed {
        match kind {
            DeviceType::DiscreteGpu => Speed { operations: 3e11, bytes: 2.5e10 },
            DeviceType::Cpu => Speed { operations: 5e9, bytes: 2e9 },
            _ => Speed { operations: 1e11, bytes: 1e10 },
        }
    }
}

/// The operations of a kernel's body at one point, those on its indices included.
fn operations(kernel: &Kernel) -> f64 {
    let cost = |instr: &Instr| match instr {
        _ if instr.is_transcendental() => 32,
        Instr::Uniform(..) => 16,
        _ if instr.access().is_some() => 8,
        _ => 1,
    };
    let count = kernel.body.iter().map(cost).sum::<usize>() + 8 * kernel.stores.len();
    count as f64 * slowness(kernel)
}

/// Most GPUs take 32 times as long over `f64`.
fn slowness(kernel: &Kernel) -> f64 {
    if kernel.buffers.iter().any(|spec| spec.dtype == DType::F64) { 32.0 } else { 1.0 }
}

impl Target {
    /// Work of so many operations and bytes, in which invocations wait so often for memory.
    fn workload(self, operations: f64, bytes: f64, waits: f64) -> Workload {
        Workload {
            shared: operations / self.speed.operations + bytes / self.speed.bytes,
            alone: operations * OPERATION_LATENCY + waits * MEMORY_LATENCY,
        }
    }

    /// So many steps, each of which loads a few numbers and waits for them.
    pub(super) fn steps_workload(self, steps: usize) -> Workload {
        let steps = steps as f64;
        self.workload(32.0 * steps, 16.0 * steps, steps)
    }

    /// So many evaluations of a scatter's body, at places that no cache foresees.
    pub(super) fn visits_workload(self, kernel: &Kernel, visits: usize) -> Workload {
        let visits = visits as f64;
        self.workload((operations(kernel) + 16.0) * visits, 8.0 * visits, 2.0 * visits)
    }

    /// One pass over all the points of a kernel.
    pub(super) fn kernel_workload(self, kernel: &Kernel) -> Workload {
        let all = points(kernel, 0..kernel.axes.len()) as f64;
        let bytes = |access: &Access| {
            let moves = kernel.axes.iter().zip(&access.map.strides).filter(|(_, s)| **s != 0);
            let spec = kernel.buffers[access.buffer];
            let elements: f64 = moves.map(|(&size, _)| size as f64).product();
            elements.min(spec.len as f64) * spec.dtype.size() as f64
        };
        let bytes = kernel.reads().chain(kernel.writes()).map(bytes).sum();
        let Kind::Contraction(c) = &kernel.kind else {
            return self.workload(all * operations(kernel), bytes, all / 4.0);
        };
        let outputs = points(kernel, 0..c.batch + c.m + c.n) as f64;
        let products = self.products(all, kernel.buffers[c.lhs.buffer].dtype) * slowness(kernel);
        self.workload(products + outputs * operations(kernel), bytes, 0.0)
    }

    /// The operations that so many multiply-adds count as.
    fn products(self, count: f64, dtype: DType) -> f64 {
        if self.matrices_of(dtype).is_some() { count / MATRIX_SPEED } else { count }
    }

    /// The most that one dispatch does of an attention.
    pub(super) fn attention_workload(self, attention: &Attention) -> Workload {
        let sizes = attention.sizes();
        let scores: f64 = [sizes.batch, sizes.heads, sizes.queries, sizes.keys]
            .map(|n| n as f64)
            .iter()
            .product();
        let passes = if attention.pass == AttentionPass::Backward { 2.0 } else { 1.0 };
        let products = scores * (sizes.width + sizes.value_width) as f64 * passes;
        self.workload(self.products(products, attention.dtype()) + 16.0 * scores, 0.0, 0.0)
    }
}

impl DispatchPlan {
    /// Replaces each dispatch that is longer than [`MAX_SECONDS`] by several, for ranges of its
    /// workgroups. Workgroups are independent, so no result changes.
    pub(super) fn split_long_dispatches(&mut self) {
        let is_long = |dispatch: &ShaderDispatch| dispatch.seconds > MAX_SECONDS;
        if !self.dispatches.iter().any(is_long) {
            return;
        }
        for dispatch in std::mem::take(&mut self.dispatches) {
            // No range is quicker than one invocation.
            let room = (MAX_SECONDS - dispatch.serial_seconds).max(MAX_SECONDS / 2.0);
            let ranges = ((dispatch.seconds - dispatch.serial_seconds) / room).max(1.0);
            let each = ((dispatch.groups as f64 / ranges) as usize).max(1);
            let each = dispatch.groups.div_ceil(dispatch.groups.div_ceil(each));
            let range = |first: usize| dispatch.part(first..dispatch.groups.min(first + each));
            self.dispatches.extend((0..dispatch.groups).step_by(each).map(range));
        }
    }
}
