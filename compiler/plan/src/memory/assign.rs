//! The assign pass: gives each stored value a buffer. A kernel that is the last reader of a value
//! may write its result into that value's buffer.

use gradloom_kernel::{Access, Instr};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    geometry::Geometry,
    ir::{
        graph::Id,
        plan::{Input, Slot, Step, Wiring},
        structure::{Op, Structure, Sym},
    },
    program::{Lowered, LoweredKernel, LoweredRoutine, Program, sketch::Sketch},
};

/// A plan that lacks only its sizes.
pub(crate) struct Assignment {
    pub wiring: Wiring,
    /// The distinct works.
    pub sketches: Vec<Sketch>,
    pub slot_of: Vec<Option<Slot>>,
}

struct Assigner<'a> {
    geometry: &'a Geometry<'a>,
    originals: &'a [Id],
    wiring: Wiring,
    sketches: FxHashMap<Sketch, usize>,
    slot_of: Vec<Option<Slot>>,
}

pub(crate) fn assign(
    graph: &Structure,
    geometry: &Geometry<'_>,
    program: Program,
    kept: &[bool],
) -> Assignment {
    let Program { work, originals } = program;
    let is_kept = |id: Id| kept.get(id) == Some(&true);
    let mut last_use = vec![None; originals.len()];
    for (step, lowered) in work.iter().enumerate() {
        touched(lowered).into_iter().for_each(|id| last_use[id] = Some(step));
    }
    let (wiring, sketches, slot_of) =
        (Wiring::default(), FxHashMap::default(), vec![None; originals.len()]);
    let mut pass = Assigner { geometry, originals: &originals, wiring, sketches, slot_of };
    for id in (0..graph.len())
        .filter(|&id| graph[id].prim == Op::Input && (kept[id] || last_use[id].is_some()))
    {
        pass.slot(id);
        pass.wiring.inputs.push(Input { node: id, donated: !kept[id] });
    }
    for (step, lowered) in work.into_iter().enumerate() {
        let mut dying = touched(&lowered);
        dying.retain(|&id| !is_kept(id) && last_use[id] == Some(step));
        match lowered {
            Lowered::Kernel(lowered) => pass.add_kernel(lowered, dying),
            Lowered::Routine(lowered) => pass.add_routine(lowered, &dying),
        }
    }
    let mut sketches = Vec::from_iter(pass.sketches);
    sketches.sort_unstable_by_key(|&(_, position)| position);
    let sketches = sketches.into_iter().map(|(sketch, _)| sketch).collect();
    Assignment { wiring: pass.wiring, sketches, slot_of: pass.slot_of }
}

/// The values whose buffers some work needs.
fn touched(lowered: &Lowered) -> Vec<Id> {
    match lowered {
        Lowered::Kernel(k) => {
            let unread = k.overwrites.filter(|old| !k.buffers.contains(old));
            k.buffers.iter().copied().chain(unread).collect()
        }
        Lowered::Routine(r) => r.inputs.iter().chain(r.outputs.iter().flatten()).copied().collect(),
    }
}

impl Assigner<'_> {
    fn slot(&mut self, id: Id) -> Slot {
        *self.slot_of[id].get_or_insert_with(|| self.wiring.new_slot())
    }

    fn push(&mut self, sketch: Sketch, step: Step<'_, ()>) {
        let next = self.sketches.len();
        let work = *self.sketches.entry(sketch).or_insert(next);
        let stores: SmallVec<[Id; 4]> = step.stores.iter().map(|&id| self.originals[id]).collect();
        self.wiring.push(work, Step { stores: &stores, ..step });
    }

    /// `dying` are the values that nothing needs afterwards, whose buffers its results may take.
    fn add_kernel(&mut self, mut lowered: LoweredKernel, mut dying: Vec<Id>) {
        let writes = lowered.sketch.kernel.writes();
        let stores = Vec::from_iter(writes.map(|access| lowered.buffers[access.buffer]));
        let donations = can_take_over(self.geometry, &lowered, &stores, &dying);
        for &result in &stores {
            if let Some(donor) = dying.iter().copied().find(|&id| donations.contains(&(result, id)))
            {
                dying.retain(|&id| id != donor);
                self.slot_of[result] = self.slot_of[donor];
                share(&mut lowered, donor, result);
            } else if let Some(old) = lowered.overwrites {
                let buffers = &[self.slot(old), self.slot(result)];
                let written = position(&lowered, result).expect("it is stored");
                let spec = lowered.sketch.kernel.buffers[written];
                let step = Step { buffers, stores: &[result], ..Step::EMPTY };
                self.push(Sketch::Copy(spec.dtype, Sym(spec.len as u32)), step);
            }
        }
        let buffers = &Vec::from_iter(lowered.buffers.iter().map(|&id| self.slot(id)));
        let frees = &Vec::from_iter(dying.iter().map(|&id| self.slot(id)));
        let params = &Vec::from_iter(lowered.params.iter().map(|&param| param as usize));
        let (stores, inlined) = (&stores, &lowered.inlined);
        let step = Step { work: &(), buffers, params, frees, stores, inlined };
        self.push(Sketch::Kernel(lowered.sketch), step);
    }

    fn add_routine(&mut self, lowered: LoweredRoutine, dying: &[Id]) {
        let mut buffers: Vec<_> = lowered.inputs.iter().map(|&id| self.slot(id)).collect();
        let mut frees = Vec::from_iter(dying.iter().map(|&id| self.slot(id)));
        for output in &lowered.outputs {
            let slot = output.map(|id| self.slot(id)).unwrap_or_else(|| self.wiring.new_slot());
            buffers.push(slot);
            frees.extend(output.is_none().then_some(slot));
        }
        // One value may be several of a routine's inputs.
        frees.sort_unstable();
        frees.dedup();
        let params = &Vec::from_iter(lowered.params.iter().map(|&param| param as usize));
        let stores = &Vec::from_iter(lowered.outputs.into_iter().flatten());
        let step = Step { buffers: &buffers, params, frees: &frees, stores, ..Step::EMPTY };
        self.push(Sketch::Routine(lowered.routine), step);
    }
}

fn position(lowered: &LoweredKernel, id: Id) -> Option<usize> {
    lowered.buffers.iter().position(|&known| known == id)
}

/// The pairs of a result and a donor for which the kernel can write the result into the donor's
/// buffer.
pub(crate) fn can_take_over(
    geometry: &Geometry<'_>,
    lowered: &LoweredKernel,
    results: &[Id],
    donors: &[Id],
) -> Vec<(Id, Id)> {
    let (kernel, mut pairs) = (&lowered.sketch.kernel, Vec::new());
    if lowered.sweeps_again {
        return pairs;
    }
    for &donor in donors.iter().filter(|&&it| lowered.overwrites.is_none_or(|old| old == it)) {
        let Some(read) = position(lowered, donor) else {
            pairs.extend(results.iter().map(|&result| (result, donor)));
            continue;
        };
        let Some(load) = only_load(lowered, read) else { continue };
        for store in &kernel.stores {
            let Access { buffer, ref map, shift, ref guards } = store.access;
            let [own, other] = [buffer, read].map(|buffer| kernel.buffers[buffer]);
            if (map, shift, guards, own.dtype) == (&load.map, load.shift, &load.guards, other.dtype)
                && geometry.as_many(Sym(own.len as u32), Sym(other.len as u32))
            {
                pairs.push((lowered.buffers[buffer], donor));
            }
        }
    }
    pairs
}

/// The access through which a kernel reads a buffer, if it only loads it and only in that way.
fn only_load(lowered: &LoweredKernel, buffer: usize) -> Option<&Access> {
    let kernel = &lowered.sketch.kernel;
    let loads = || {
        kernel.body.iter().filter_map(move |instr| match instr {
            Instr::Load(access, _) if access.buffer == buffer => Some(access),
            _ => None,
        })
    };
    let (first, reads) = (loads().next()?, kernel.reads().filter(|it| it.buffer == buffer).count());
    (loads().filter(|&load| load == first).count() == reads && !kernel.writes_to(buffer))
        .then_some(first)
}

/// Makes the donor's buffer and the result's one buffer of the kernel.
fn share(lowered: &mut LoweredKernel, donor: Id, result: Id) {
    let (Some(read), Some(written)) = (position(lowered, donor), position(lowered, result)) else {
        return;
    };
    lowered.buffers.remove(read);
    lowered.sketch.kernel.buffers.remove(read);
    lowered.sketch.kernel.for_each_access(|access| {
        let buffer = if access.buffer == read { written } else { access.buffer };
        access.buffer = buffer - usize::from(buffer > read);
    });
}
