//! A plan: the kernels for one graph, in order, and the buffers that each reads and writes.

use std::{borrow::Borrow, sync::Arc};

use gradloom_kernel::{DType, Scalar};
use once_cell::race::OnceBox;

use crate::ir::{
    graph::Id,
    waves::Waves,
    work::{Work, bytes_of},
};

/// A place for one buffer while a plan runs. Values that reuse a buffer in place share a slot.
pub type Slot = usize;

/// What the planner makes of a graph. `W` is a [`Work`], or one that a device has prepared.
pub struct Plan<W = Work> {
    /// Its steps and their buffers, which plans for other sizes may share.
    pub wiring: Arc<Wiring>,
    /// What the steps launch. Many steps may launch one of these.
    pub works: Vec<W>,
    /// The most bytes that it has in use, beyond those at its start.
    pub peak: i64,
    /// The bytes of the largest buffer that it allocates.
    pub largest: usize,
    waves: OnceBox<Option<Waves>>,
}

/// The part of a plan that has no sizes.
#[derive(Default)]
pub struct Wiring {
    /// The stored values that it reads. They fill the first slots.
    pub inputs: Vec<Input>,
    /// The arrays of parameters that are uploaded before it starts.
    pub uploads: Vec<Upload>,
    /// Parameters of its own, which follow those of the graph.
    pub constants: Vec<Scalar>,
    /// Each traced value that stays stored, and the slot that it ends up in.
    pub outputs: Vec<(Id, Slot)>,
    /// Each traced output of a routine, and the value that is computed for it.
    pub routine_outputs: Vec<(Id, Id)>,
    /// The number of slots.
    pub slots: usize,
    /// For each step, the position of its work, and then the length of each of its lists.
    steps: Vec<[u32; 6]>,
    lists: Vec<usize>,
}

/// A value that was stored before the plan starts.
pub struct Input {
    /// Its node.
    pub node: Id,
    /// Nothing reads the value after this plan, which may overwrite or free its buffer.
    pub donated: bool,
}

/// Some of a graph's parameters, which a kernel reads from a buffer.
pub struct Upload {
    /// Where the buffer goes.
    pub slot: Slot,
    /// The type of the parameters.
    pub dtype: DType,
    /// The parameter for each element.
    pub params: Vec<u32>,
}

/// One launch of a kernel or a routine.
#[derive(Clone, Copy)]
pub struct Step<'a, W = Work> {
    /// What it launches.
    pub work: &'a W,
    /// The slot of each of the kernel's buffers. A slot that is empty gets a new buffer.
    pub buffers: &'a [Slot],
    /// For each of the kernel's parameters, its position among the plan's parameters.
    pub params: &'a [usize],
    /// Slots whose buffers go back to the pool afterwards.
    pub frees: &'a [Slot],
    /// The values that it stores. A batch goes by the name of its first member.
    pub stores: &'a [Id],
    /// The values that it computes without storing them.
    pub inlined: &'a [Id],
}

impl Step<'_, ()> {
    pub(crate) const EMPTY: Self =
        Step { work: &(), buffers: &[], params: &[], frees: &[], stores: &[], inlined: &[] };
}

impl Wiring {
    pub(crate) fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    /// Adds a step that launches the plan's work at this position.
    pub(crate) fn push(&mut self, work: usize, step: Step<'_, ()>) {
        let lists = [step.buffers, step.params, step.frees, step.stores, step.inlined];
        let [a, b, c, d, e] = lists.map(|list| list.len() as u32);
        self.steps.push([work as u32, a, b, c, d, e]);
        lists.iter().for_each(|list| self.lists.extend_from_slice(list));
    }

    /// Adds a step of another plan, with these slots, parameters and names in the place of its own.
    pub(crate) fn push_renamed(
        &mut self,
        work: usize,
        step: Step<'_, ()>,
        slots: &[Slot],
        params: &[usize],
        name: impl Fn(Id) -> Id,
    ) {
        let start = self.lists.len();
        self.push(work, step);
        let (buffers, rest) = self.lists[start..].split_at_mut(step.buffers.len());
        let (own_params, rest) = rest.split_at_mut(step.params.len());
        let (frees, ids) = rest.split_at_mut(step.frees.len());
        buffers.iter_mut().chain(frees).for_each(|slot| *slot = slots[*slot]);
        own_params.iter_mut().for_each(|param| *param = params[*param]);
        ids.iter_mut().for_each(|id| *id = name(*id));
    }

    /// Each step, with the position of its work.
    #[inline]
    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = (usize, Step<'_, ()>)> {
        let mut rest = &self.lists[..];
        self.steps.iter().map(move |&[work, buffers, params, frees, stores, inlined]| {
            let mut next = |len: u32| rest.split_off(..len as usize).expect("`push` added it");
            let (buffers, params, frees) = (next(buffers), next(params), next(frees));
            let (stores, inlined) = (next(stores), next(inlined));
            (work as usize, Step { work: &(), buffers, params, frees, stores, inlined })
        })
    }

    /// About how much memory it holds, with a plan's [waves](Plan::waves).
    pub fn bytes(&self) -> usize {
        size_of::<Wiring>()
            + size_of::<[u32; 2]>() * (self.steps.len() + self.slots)
            + size_of_val(&self.inputs[..])
            + size_of_val(&self.constants[..])
            + size_of_val(&self.outputs[..])
            + size_of::<[u32; 6]>() * self.steps.capacity()
            + size_of::<usize>() * self.lists.capacity()
    }
}

impl<W: Borrow<Work>> Plan<W> {
    pub(crate) fn new(wiring: Arc<Wiring>, works: Vec<W>) -> Plan<W> {
        let (mut sizes, mut used, mut peak, mut largest) = (vec![0; wiring.slots], 0, 0, 0);
        for (work, step) in wiring.steps() {
            for (&slot, &spec) in step.buffers.iter().zip(works[work].borrow().buffers()) {
                if sizes[slot] == 0 {
                    sizes[slot] = i64::try_from(bytes_of(spec)).unwrap_or(i64::MAX);
                    let added = if slot < wiring.inputs.len() { 0 } else { sizes[slot] };
                    (used, largest) = (i64::saturating_add(used, added), largest.max(added));
                }
            }
            peak = peak.max(used);
            step.frees.iter().for_each(|&slot| used = used.saturating_sub(sizes[slot]));
        }
        let largest = largest.try_into().unwrap_or(usize::MAX);
        Plan { wiring, works, peak, largest, waves: OnceBox::new() }
    }

    /// Its steps in waves, if some can run side by side. `cycles` gives those of a small work, and
    /// must do so alike at every call.
    pub fn waves(&self, cycles: impl Fn(&W) -> Option<u32>) -> Option<&Waves> {
        self.waves.get_or_init(|| Box::new(Waves::of(self, cycles))).as_ref()
    }
}

impl<W> Plan<W> {
    /// Its launches, in order.
    #[inline]
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_, W>> {
        self.wiring.steps().map(|(work, Step { buffers, params, frees, stores, inlined, .. })| {
            Step { work: &self.works[work], buffers, params, frees, stores, inlined }
        })
    }

    /// The same plan with each work in another form.
    pub fn map<V>(self, convert: impl FnMut(W) -> V) -> Plan<V> {
        let works = self.works.into_iter().map(convert).collect();
        let Plan { wiring, peak, largest, .. } = self;
        Plan { wiring, works, peak, largest, waves: OnceBox::new() }
    }
}
