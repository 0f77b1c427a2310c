//! The assign pass: a buffer for each stored value, reused in place where its reader is the last.

use gradloom_kernel::{Access, Builder, IndexMap, Instr, Kernel, Kind, Scalar, Sweeps};

use crate::{
    graph::{Graph, Id},
    lower::{Lowered, LoweredKernel, LoweredRoutine},
    plan::{Input, Slot, Step},
    prim::Prim,
    work::Work,
};

pub(crate) struct Assignment {
    pub inputs: Vec<Input>,
    pub steps: Vec<Step>,
    pub slot_of: Vec<Option<Slot>>,
    pub slots: usize,
}

pub(crate) fn assign(graph: &Graph, work: Vec<Lowered>, kept: &[bool]) -> Assignment {
    let mut last_use = vec![None; graph.len()];
    for (step, lowered) in work.iter().enumerate() {
        touched(lowered).into_iter().for_each(|id| last_use[id] = Some(step));
    }
    let mut plan = Assignment {
        inputs: Vec::new(),
        steps: Vec::new(),
        slot_of: vec![None; graph.len()],
        slots: 0,
    };
    for id in (0..graph.len())
        .filter(|&id| graph[id].prim == Prim::Input && (kept[id] || last_use[id].is_some()))
    {
        plan.slot(id);
        plan.inputs.push(Input { node: id, donated: !kept[id] });
    }
    for (step, lowered) in work.into_iter().enumerate() {
        let mut dying = touched(&lowered);
        dying.retain(|&id| !kept[id] && last_use[id] == Some(step));
        match lowered {
            Lowered::Kernel(lowered) => plan.add_kernel(graph, lowered, dying),
            Lowered::Routine(lowered) => plan.add_routine(lowered, &dying),
        }
    }
    plan
}

/// The values whose buffers some work needs.
fn touched(lowered: &Lowered) -> Vec<Id> {
    match lowered {
        Lowered::Kernel(k) => k.buffers.iter().chain(&k.overwrites).copied().collect(),
        Lowered::Routine(r) => r.inputs.iter().chain(r.outputs.iter().flatten()).copied().collect(),
    }
}

impl Assignment {
    fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    fn slot(&mut self, id: Id) -> Slot {
        let slot = self.slot_of[id].unwrap_or_else(|| self.new_slot());
        *self.slot_of[id].insert(slot)
    }

    /// `dying` are the values that nothing needs afterwards, whose buffers its results may take.
    fn add_kernel(&mut self, graph: &Graph, mut lowered: LoweredKernel, mut dying: Vec<Id>) {
        let stores: Vec<_> =
            lowered.kernel.writes().map(|access| lowered.buffers[access.buffer]).collect();
        let one_sweep = Sweeps::of(&lowered.kernel).count <= 1;
        for &result in &stores {
            let can_give = |&donor: &Id| {
                one_sweep
                    && lowered.overwrites.is_none_or(|old| old == donor)
                    && can_share(&lowered, donor, result)
            };
            if let Some(donor) = dying.iter().copied().find(can_give) {
                dying.retain(|&id| id != donor);
                self.slot_of[result] = self.slot_of[donor];
                share(&mut lowered, donor, result);
            } else if let Some(old) = lowered.overwrites {
                let buffers = vec![self.slot(old), self.slot(result)];
                let (params, frees, inlined) = Default::default();
                self.steps.push(Step {
                    work: Work::Kernel(copy(graph, old)),
                    buffers,
                    params,
                    frees,
                    stores: vec![result],
                    inlined,
                });
            }
        }
        let buffers = lowered.buffers.iter().map(|&id| self.slot(id)).collect();
        let frees = dying.iter().map(|&id| self.slot(id)).collect();
        self.steps.push(Step {
            work: Work::Kernel(lowered.kernel),
            buffers,
            params: lowered.params,
            frees,
            stores,
            inlined: lowered.inlined,
        });
    }

    fn add_routine(&mut self, lowered: LoweredRoutine, dying: &[Id]) {
        let mut buffers: Vec<_> = lowered.inputs.iter().map(|&id| self.slot(id)).collect();
        let mut frees = Vec::new();
        for output in &lowered.outputs {
            let slot = output.map(|id| self.slot(id)).unwrap_or_else(|| self.new_slot());
            buffers.push(slot);
            frees.extend(output.is_none().then_some(slot));
        }
        frees.extend(dying.iter().map(|&id| self.slot(id)));
        self.steps.push(Step {
            work: Work::Routine { specs: lowered.routine.buffers(), routine: lowered.routine },
            buffers,
            params: lowered.params,
            frees,
            stores: lowered.outputs.into_iter().flatten().collect(),
            inlined: Vec::new(),
        });
    }
}

fn position(lowered: &LoweredKernel, id: Id) -> Option<usize> {
    lowered.buffers.iter().position(|&known| known == id)
}

/// Whether the kernel reads of `donor` only the elements that it is about to write to `result`.
fn can_share(lowered: &LoweredKernel, donor: Id, result: Id) -> bool {
    let (Some(read), Some(written)) = (position(lowered, donor), position(lowered, result)) else {
        return lowered.overwrites == Some(donor);
    };
    let kernel = &lowered.kernel;
    let Some(store) = kernel.stores.iter().find(|store| store.access.buffer == written) else {
        return false;
    };
    let place = Access { buffer: read, ..store.access.clone() };
    let in_place = kernel
        .body
        .iter()
        .filter(|instr| matches!(instr, Instr::Load(access, _) if *access == place));
    kernel.buffers[read] == kernel.buffers[written]
        && !kernel.writes_to(read)
        && in_place.count() == kernel.reads().filter(|access| access.buffer == read).count()
}

/// Makes the donor's buffer and the result's one buffer of the kernel.
fn share(lowered: &mut LoweredKernel, donor: Id, result: Id) {
    let (Some(read), Some(written)) = (position(lowered, donor), position(lowered, result)) else {
        return;
    };
    lowered.buffers.remove(read);
    lowered.kernel.buffers.remove(read);
    lowered.kernel.for_each_access(|access| {
        let buffer = if access.buffer == read { written } else { access.buffer };
        access.buffer = buffer - usize::from(buffer > read);
    });
}

/// A kernel that copies a value from its first buffer to its second.
fn copy(graph: &Graph, id: Id) -> Kernel {
    let (dtype, len) = (graph[id].dtype, graph[id].numel());
    let rank = usize::from(len > 1);
    let mut builder = Builder::new(vec![len; rank], Kind::Loop { outer: rank });
    let [from, to] =
        [(); 2].map(|()| Access::new(builder.buffer(dtype, len), IndexMap::new(0, &[1][..rank])));
    let value = builder.push(Instr::Load(from, Scalar::Int(0)));
    builder.store(to, value);
    builder.kernel
}
