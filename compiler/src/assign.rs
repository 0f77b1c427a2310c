//! The assign pass: a buffer for each stored value, reused in place where its reader is the last.

use gradloom_kernel::{Access, Builder, IndexMap, Instr, Kernel, Kind, Scalar, Sweeps};

use crate::{
    graph::{Graph, Id},
    lower::Lowered,
    plan::{Input, Slot, Step},
    prim::Prim,
};

pub(crate) struct Assignment {
    pub inputs: Vec<Input>,
    pub steps: Vec<Step>,
    pub slot_of: Vec<Option<Slot>>,
    pub slots: usize,
}

pub(crate) fn assign(graph: &Graph, kernels: Vec<Lowered>, kept: &[bool]) -> Assignment {
    let mut last_use = vec![None; graph.len()];
    for (step, lowered) in kernels.iter().enumerate() {
        lowered.buffers.iter().chain(&lowered.overwrites).for_each(|&id| last_use[id] = Some(step));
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
    for (step, mut lowered) in kernels.into_iter().enumerate() {
        let mut dying: Vec<_> =
            lowered.buffers.iter().chain(&lowered.overwrites).copied().collect();
        dying.retain(|&id| !kept[id] && last_use[id] == Some(step));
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
                plan.slot_of[result] = plan.slot_of[donor];
                share(&mut lowered, donor, result);
            } else if let Some(old) = lowered.overwrites {
                let buffers = vec![plan.slot(old), plan.slot(result)];
                let (params, frees, inlined) = Default::default();
                plan.steps.push(Step {
                    kernel: copy(graph, old),
                    buffers,
                    params,
                    frees,
                    stores: vec![result],
                    inlined,
                });
            }
        }
        let buffers = lowered.buffers.iter().map(|&id| plan.slot(id)).collect();
        let frees = dying.iter().map(|&id| plan.slot(id)).collect();
        plan.steps.push(Step {
            kernel: lowered.kernel,
            buffers,
            params: lowered.params,
            frees,
            stores,
            inlined: lowered.inlined,
        });
    }
    plan
}

impl Assignment {
    fn slot(&mut self, id: Id) -> Slot {
        *self.slot_of[id].get_or_insert_with(|| {
            self.slots += 1;
            self.slots - 1
        })
    }
}

fn position(lowered: &Lowered, id: Id) -> Option<usize> {
    lowered.buffers.iter().position(|&known| known == id)
}

/// Whether the kernel reads of `donor` only the elements that it is about to write to `result`.
fn can_share(lowered: &Lowered, donor: Id, result: Id) -> bool {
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
fn share(lowered: &mut Lowered, donor: Id, result: Id) {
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
