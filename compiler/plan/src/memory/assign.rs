//! The assign pass: gives each stored value a buffer. A kernel that is the last reader of a value
//! may write its result into that value's buffer.

use gradloom_kernel::{Access, BufferSpec, Builder, IndexMap, Instr, Kernel, Kind, Scalar, Sweeps};

use crate::ir::{
    graph::{Graph, Id},
    plan::{Input, Plan, Slot, Step},
    prim::Prim,
    program::{Lowered, LoweredKernel, LoweredRoutine, Program, bytes_of},
    work::Work,
};

pub(crate) struct Assignment {
    pub inputs: Vec<Input>,
    pub steps: Vec<Step>,
    pub slot_of: Vec<Option<Slot>>,
    pub slots: usize,
}

pub(crate) fn assign(graph: &Graph, program: Program, kept: &[bool]) -> Assignment {
    let Program { work, originals } = program;
    let is_kept = |id: Id| kept.get(id) == Some(&true);
    let mut last_use = vec![None; originals.len()];
    for (step, lowered) in work.iter().enumerate() {
        touched(lowered).into_iter().for_each(|id| last_use[id] = Some(step));
    }
    let mut assignment = Assignment {
        inputs: Vec::new(),
        steps: Vec::new(),
        slot_of: vec![None; originals.len()],
        slots: 0,
    };
    for id in (0..graph.len())
        .filter(|&id| graph[id].prim == Prim::Input && (kept[id] || last_use[id].is_some()))
    {
        assignment.slot(id);
        assignment.inputs.push(Input { node: id, donated: !kept[id] });
    }
    for (step, lowered) in work.into_iter().enumerate() {
        let mut dying = touched(&lowered);
        dying.retain(|&id| !is_kept(id) && last_use[id] == Some(step));
        match lowered {
            Lowered::Kernel(lowered) => assignment.add_kernel(lowered, dying),
            Lowered::Routine(lowered) => assignment.add_routine(lowered, &dying),
        }
    }
    assignment
        .steps
        .iter_mut()
        .flat_map(|step| &mut step.stores)
        .for_each(|id| *id = originals[*id]);
    assignment
}

/// The values whose buffers some work needs.
fn touched(lowered: &Lowered) -> Vec<Id> {
    match lowered {
        Lowered::Kernel(k) => k.buffers.iter().chain(&k.overwrites).copied().collect(),
        Lowered::Routine(r) => r.inputs.iter().chain(r.outputs.iter().flatten()).copied().collect(),
    }
}

impl Assignment {
    /// The finished plan. `outputs` are the traced values that end up stored.
    pub fn into_plan(self, graph: Graph, canonical: Vec<Id>, outputs: &[Id]) -> Plan {
        let slot = |id: Id| self.slot_of[canonical[id]].expect("a stored value has a slot");
        let (outputs, peak) = (outputs.iter().map(|&id| (id, slot(id))).collect(), self.peak());
        let Assignment { inputs, steps, slots, .. } = self;
        Plan { inputs, steps, outputs, slots, peak, graph, canonical }
    }

    /// The most bytes that a replay has in use, beyond those at its start.
    fn peak(&self) -> i64 {
        let (mut sizes, mut used, mut peak) = (vec![0; self.slots], 0, 0);
        for step in &self.steps {
            for (&slot, &spec) in step.buffers.iter().zip(step.work.buffers()) {
                let is_new = sizes[slot] == 0 && slot >= self.inputs.len();
                sizes[slot] = i64::try_from(bytes_of(spec)).unwrap_or(i64::MAX);
                used = i64::saturating_add(used, if is_new { sizes[slot] } else { 0 });
            }
            peak = peak.max(used);
            step.frees.iter().for_each(|&slot| used = used.saturating_sub(sizes[slot]));
        }
        peak
    }

    fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    fn slot(&mut self, id: Id) -> Slot {
        let slot = self.slot_of[id].unwrap_or_else(|| self.new_slot());
        *self.slot_of[id].insert(slot)
    }

    /// `dying` are the values that nothing needs afterwards, whose buffers its results may take.
    fn add_kernel(&mut self, mut lowered: LoweredKernel, mut dying: Vec<Id>) {
        let stores: Vec<_> =
            lowered.kernel.writes().map(|access| lowered.buffers[access.buffer]).collect();
        let donations = can_take_over(&lowered, &stores, &dying);
        for &result in &stores {
            if let Some(donor) = dying.iter().copied().find(|&id| donations.contains(&(result, id)))
            {
                dying.retain(|&id| id != donor);
                self.slot_of[result] = self.slot_of[donor];
                share(&mut lowered, donor, result);
            } else if let Some(old) = lowered.overwrites {
                let buffers = vec![self.slot(old), self.slot(result)];
                let spec =
                    lowered.kernel.buffers[position(&lowered, result).expect("it is stored")];
                let (params, frees, inlined) = Default::default();
                self.steps.push(Step {
                    work: Work::Kernel(copy(spec)),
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

/// The pairs of a result and a donor for which the kernel can write the result into the donor's
/// buffer.
pub(crate) fn can_take_over(
    lowered: &LoweredKernel,
    results: &[Id],
    donors: &[Id],
) -> Vec<(Id, Id)> {
    if donors.is_empty() || Sweeps::of(&lowered.kernel).count > 1 {
        return Vec::new();
    }
    let pairs = results.iter().flat_map(|&result| donors.iter().map(move |&donor| (result, donor)));
    let fits = |&(result, donor): &(Id, Id)| {
        lowered.overwrites.is_none_or(|old| old == donor) && can_share(lowered, donor, result)
    };
    pairs.filter(fits).collect()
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
fn copy(BufferSpec { dtype, len }: BufferSpec) -> Kernel {
    let rank = usize::from(len > 1);
    let mut builder = Builder::new(vec![len; rank], Kind::Loop { outer: rank });
    let [from, to] =
        [(); 2].map(|()| Access::new(builder.buffer(dtype, len), IndexMap::new(0, &[1][..rank])));
    let value = builder.push(Instr::Load(from, Scalar::Int(0)));
    builder.store(to, value);
    builder.kernel
}
