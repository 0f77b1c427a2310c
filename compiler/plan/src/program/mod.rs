//! Kernels in the order in which they run, before they have buffers.

mod cost;
pub(crate) mod sketch;

use crate::{
    geometry::Values,
    ir::{
        graph::Id,
        structure::{Detail, Structure},
        work::bytes_of,
    },
    program::sketch::KernelSketch,
};

#[derive(Clone)]
pub(crate) struct Program {
    pub work: Vec<Lowered>,
    /// For each value, the node of the graph whose elements it holds. Ids below the graph's length
    /// map to themselves. Higher ones are copies that `rematerialize` has added.
    pub originals: Vec<Id>,
}

/// The work of a group, whose buffers are still values.
#[derive(Clone)]
pub(crate) enum Lowered {
    Kernel(LoweredKernel),
    Routine(LoweredRoutine),
}

#[derive(Clone)]
pub(crate) struct LoweredRoutine {
    pub routine: Detail,
    pub inputs: Vec<Id>,
    /// `None` for scratch space, and for an output that nothing reads.
    pub outputs: Vec<Option<Id>>,
    pub params: Vec<u32>,
}

#[derive(Clone)]
pub(crate) struct LoweredKernel {
    pub sketch: KernelSketch,
    pub buffers: Vec<Id>,
    pub params: Vec<u32>,
    /// For a kernel that writes only part of its result: the value that gives the rest.
    pub overwrites: Option<Id>,
    /// The values that it computes without storing them.
    pub inlined: Vec<Id>,
    /// Whether it may sweep a row more than once.
    pub sweeps_again: bool,
}

impl Program {
    pub fn new(graph: &Structure, work: Vec<Lowered>) -> Program {
        Program { work, originals: (0..graph.len()).collect() }
    }

    /// A new value, of the type and size of another.
    pub fn duplicate(&mut self, id: Id) -> Id {
        self.originals.push(self.originals[id]);
        self.originals.len() - 1
    }
}

impl Lowered {
    /// The values that it needs, each once.
    pub fn reads(&self) -> Vec<Id> {
        let mut reads: Vec<Id> = match self {
            Lowered::Kernel(k) => k
                .sketch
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
                k.sketch.kernel.writes().map(|access| k.buffers[access.buffer]).collect()
            }
            Lowered::Routine(routine) => routine.outputs.iter().flatten().copied().collect(),
        }
    }

    /// The bytes that it needs only while it runs.
    pub fn scratch_bytes(&self, values: &Values) -> usize {
        let Lowered::Routine(lowered) = self else { return 0 };
        let specs =
            values.routine(lowered.routine).buffers().into_iter().skip(lowered.inputs.len());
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
}
