//! Kernels in the order in which they run, before they have buffers.

use gradloom_kernel::{BufferSpec, Instr, Kernel, Kind, Routine, block_bytes};

use crate::{
    graph::{Graph, Id},
    lower::Lowered,
};

/// Rough cycles for a launch, and how many multiply-adds, additions and bytes go in one cycle.
const LAUNCH: f64 = 3000.0;
const PRODUCTS: f64 = 16.0;
const ADDITIONS: f64 = 12.0;
const BYTES: f64 = 10.0;

pub(crate) struct Program {
    pub work: Vec<Lowered>,
    /// For each value, the node whose elements it holds. Those past the graph's are further copies.
    pub originals: Vec<Id>,
}

impl Program {
    pub fn new(graph: &Graph, work: Vec<Lowered>) -> Program {
        Program { work, originals: (0..graph.len()).collect() }
    }

    /// A new value, of the type and size of another.
    pub fn duplicate(&mut self, id: Id) -> Id {
        self.originals.push(self.originals[id]);
        self.originals.len() - 1
    }
}

/// The memory that a buffer takes.
pub(crate) fn bytes_of(spec: BufferSpec) -> usize {
    block_bytes(spec.len.saturating_mul(spec.dtype.size())).unwrap_or(usize::MAX)
}

impl Lowered {
    /// The values that it needs, each once.
    pub fn reads(&self) -> Vec<Id> {
        let mut reads: Vec<Id> = match self {
            Lowered::Kernel(k) => k
                .kernel
                .reads()
                .map(|access| k.buffers[access.buffer])
                .chain(k.overwrites)
                .collect(),
            Lowered::Routine(routine) => routine.inputs.clone(),
        };
        reads.sort_unstable();
        reads.dedup();
        reads
    }

    /// The values that it stores.
    pub fn writes(&self) -> Vec<Id> {
        match self {
            Lowered::Kernel(k) => {
                k.kernel.writes().map(|access| k.buffers[access.buffer]).collect()
            }
            Lowered::Routine(routine) => routine.outputs.iter().flatten().copied().collect(),
        }
    }

    /// The bytes that it needs only while it runs.
    pub fn scratch_bytes(&self) -> usize {
        let Lowered::Routine(lowered) = self else { return 0 };
        let specs = lowered.routine.buffers().into_iter().skip(lowered.inputs.len());
        specs.zip(&lowered.outputs).filter(|(_, id)| id.is_none()).map(|(s, _)| bytes_of(s)).sum()
    }

    pub fn rename(&mut self, name: impl Fn(Id) -> Id) {
        let rename = |id: &mut Id| *id = name(*id);
        match self {
            Lowered::Kernel(k) => k.buffers.iter_mut().chain(&mut k.overwrites).for_each(rename),
            Lowered::Routine(r) => {
                r.inputs.iter_mut().chain(r.outputs.iter_mut().flatten()).for_each(rename);
            }
        }
    }

    /// A rough time, in cycles of a CPU. Only ratios of these matter.
    pub fn cost(&self) -> f64 {
        let traffic = |specs: &[BufferSpec]| {
            specs.iter().map(|spec| (spec.len * spec.dtype.size()) as f64).sum::<f64>() / BYTES
        };
        LAUNCH
            + match self {
                Lowered::Kernel(k) => traffic(&k.kernel.buffers) + arithmetic(&k.kernel),
                Lowered::Routine(lowered) => match &*lowered.routine {
                    Routine::Attention(attention) => {
                        let s = attention.sizes();
                        let sizes = [s.batch, s.heads, s.queries, s.keys, s.width + s.value_width];
                        sizes.map(|size| size as f64).iter().product::<f64>() * 1.5 / PRODUCTS
                    }
                    other => 8.0 * traffic(&other.buffers()),
                },
            }
    }
}

fn arithmetic(kernel: &Kernel) -> f64 {
    let points = |axes: &[usize]| axes.iter().map(|&size| size as f64).product::<f64>();
    let additions = |instr: &Instr| match instr {
        Instr::Const(..) | Instr::Param(..) | Instr::Load(..) | Instr::Product => 0.0,
        Instr::Unary(op, _) if op.is_transcendental() => 10.0,
        Instr::Uniform(..) | Instr::Gather { .. } => 10.0,
        _ => 1.0,
    };
    let each = kernel.body.iter().map(additions).sum::<f64>() / ADDITIONS;
    match &kernel.kind {
        Kind::Contraction(c) => {
            points(&kernel.axes) / PRODUCTS + points(&kernel.axes[..kernel.axes.len() - c.k]) * each
        }
        _ => points(&kernel.axes) * each,
    }
}
