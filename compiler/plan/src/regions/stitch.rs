//! Has each region planned as a graph of its own, and joins those plans into one.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{
    ir::{
        graph::{Graph, GraphNode, Id},
        plan::{Input, Plan, Slot, Step, Upload, Wiring},
        prim::Prim,
        work::Work,
    },
    regions::{
        Planner,
        batched::{Batched, Value},
        split::Regions,
    },
};

const NONE: usize = usize::MAX;

type SharedPlan<P> = Arc<Plan<<P as Planner>::Ready>>;

struct Stitcher<'a, P: Planner> {
    planner: &'a mut P,
    values: Vec<Value>,
    wiring: Wiring,
    works: Vec<P::Ready>,
    /// The plans of regions so far by their addresses, and the collecting copies, each with the
    /// position of its first work.
    plans: FxHashMap<usize, (usize, SharedPlan<P>)>,
    copies: FxHashMap<Prim, usize>,
    /// For each value: its slot, and the position of the last other region that reads it.
    slots: Vec<Slot>,
    last_reads: Vec<usize>,
    /// For each slot, how many values in it are still needed. A plan may put several in one.
    holders: Vec<usize>,
    region: Region,
}

/// A region as a graph, and what its nodes and parameters stand for.
#[derive(Default)]
struct Region {
    graph: Graph,
    values: Vec<Id>,
    params: Vec<usize>,
    /// The other way round, for each value and each parameter of the whole.
    node_of: Vec<Id>,
    param_of: Vec<usize>,
}

pub(super) fn stitch<P: Planner>(
    Batched { values, constants, outputs }: Batched,
    regions: &Regions,
    params: usize,
    planner: &mut P,
) -> Plan<P::Ready> {
    let mut last_reads = vec![NONE; values.len()];
    for (position, region) in regions.iter().enumerate() {
        for edge in region.iter().flat_map(|&id| &values[id].node.edges) {
            if regions.numbers[edge.node] != regions.numbers[region[0]] {
                last_reads[edge.node] = position;
            }
        }
    }
    let (node_of, param_of) = (vec![NONE; values.len()], vec![NONE; params + constants.len()]);
    let (wiring, works, plans, copies, holders) = Default::default();
    let mut stitcher = Stitcher {
        planner,
        slots: vec![NONE; values.len()],
        values,
        wiring,
        works,
        plans,
        copies,
        last_reads,
        holders,
        region: Region { node_of, param_of, ..Region::default() },
    };
    stitcher.add_inputs();
    for (position, region) in regions.iter().enumerate() {
        match *region {
            [only] if stitcher.values[only].is_collect() => stitcher.add_copy(only, position),
            _ => stitcher.add_region(region, position),
        }
    }
    let Stitcher { mut wiring, works, slots, .. } = stitcher;
    wiring.constants = constants;
    wiring.outputs = outputs.into_iter().map(|(id, value)| (id, slots[value])).collect();
    Plan::new(Arc::new(wiring), works)
}

impl<P: Planner> Stitcher<'_, P> {
    fn put(&mut self, value: Id, slot: Slot) {
        self.slots[value] = slot;
        self.holders.resize(self.wiring.slots, 0);
        self.holders[slot] += 1;
    }

    fn add_inputs(&mut self) {
        let inputs = (0..self.values.len()).filter(|&id| self.values[id].node.prim == Prim::Input);
        let (traced, uploaded): (Vec<Id>, Vec<Id>) =
            inputs.partition(|&id| self.values[id].upload.is_empty());
        for id in traced.into_iter().chain(uploaded) {
            let (slot, value) = (self.wiring.new_slot(), &mut self.values[id]);
            match std::mem::take(&mut value.upload) {
                params if params.is_empty() => {
                    self.wiring.inputs.push(Input { node: value.name, donated: !value.node.live });
                }
                params => {
                    self.wiring.uploads.push(Upload { slot, dtype: value.node.dtype, params })
                }
            }
            self.put(id, slot);
        }
    }

    /// Notes that the region at `position` reads a value. Gives whether its buffer is free after that.
    fn read(&mut self, value: Id, position: usize) -> bool {
        let is_last = self.last_reads[value] == position && !self.values[value].node.live;
        let holders = &mut self.holders[self.slots[value]];
        let is_alone = *holders == 1;
        // Another value in the slot may be an input of the same region, so then the slot stays taken.
        *holders -= usize::from(is_last && is_alone);
        is_last && is_alone
    }

    fn add_copy(&mut self, id: Id, position: usize) {
        let edges = std::mem::take(&mut self.values[id].node.edges);
        let slot = self.wiring.new_slot();
        let (mut buffers, mut frees) = (SmallVec::<[Slot; 8]>::new(), SmallVec::<[Slot; 8]>::new());
        for edge in edges {
            buffers.push(self.slots[edge.node]);
            frees.extend(self.read(edge.node, position).then_some(self.slots[edge.node]));
        }
        buffers.push(slot);
        self.put(id, slot);
        let Value { node, name, .. } = &self.values[id];
        let work = *self.copies.entry(node.prim.clone()).or_insert_with(|| {
            let Prim::Routine(routine, _) = &node.prim else { unreachable!("a copy is a routine") };
            self.works.push(self.planner.prepare(Work::of_routine(routine.clone())));
            self.works.len() - 1
        });
        let step = Step { buffers: &buffers, frees: &frees, stores: &[*name], ..Step::EMPTY };
        self.wiring.push(work, step);
    }

    fn add_region(&mut self, members: &[Id], position: usize) {
        self.region.clear();
        members.iter().for_each(|&id| self.add_node(id, position));
        let plan = self.planner.plan(&self.region.graph);
        let (first_work, _) = *self.plans.entry(Arc::as_ptr(&plan).addr()).or_insert_with(|| {
            self.works.extend_from_slice(&plan.works);
            (self.works.len() - plan.works.len(), plan.clone())
        });
        let Region { values, params, .. } = &self.region;
        let name = |node: Id| self.values[values[node]].name;
        let inputs = plan.wiring.inputs.iter().map(|input| self.slots[values[input.node]]);
        let mut slots = SmallVec::<[Slot; 32]>::from_iter(inputs);
        slots.resize_with(plan.wiring.slots, || self.wiring.new_slot());
        for (work, step) in plan.wiring.steps() {
            self.wiring.push_renamed(first_work + work, step, &slots, params, name);
        }
        let routines = plan.wiring.routine_outputs.iter();
        self.wiring.routine_outputs.extend(routines.map(|&(node, twin)| (name(node), name(twin))));
        for &(node, slot) in &plan.wiring.outputs {
            self.put(self.region.values[node], slots[slot]);
        }
    }

    /// Moves a value into the region's graph, after those of its operands that are not there yet.
    fn add_node(&mut self, id: Id, position: usize) {
        let mut edges = std::mem::take(&mut self.values[id].node.edges);
        for edge in &mut edges {
            let value = edge.node;
            edge.shift = edge.shift.map(|param| self.region.param(param, 1));
            edge.node = match self.region.node_of[value] {
                // Each use of a fill has its own, so that each write into one can be in place.
                _ if self.values[value].is_free() => {
                    self.region.push(value, &self.values[value].node)
                }
                NONE => {
                    let (live, stored) = (!self.read(value, position), &self.values[value].node);
                    let node = self.region.push(value, stored);
                    let input = &mut self.region.graph.nodes[node];
                    (input.prim, input.param, input.live) = (Prim::Input, None, live);
                    (input.wanted, input.written) = (false, false);
                    node
                }
                node => node,
            };
        }
        let is_output = self.values[id].node.live || self.last_reads[id] != NONE;
        let node = self.region.push(id, &self.values[id].node);
        let node = &mut self.region.graph.nodes[node];
        (node.edges, node.live, node.wanted) = (edges, is_output, is_output);
    }
}

impl Region {
    fn clear(&mut self) {
        self.graph.nodes.clear();
        self.values.drain(..).for_each(|value| self.node_of[value] = NONE);
        self.params.drain(..).for_each(|param| self.param_of[param] = NONE);
    }

    /// Adds a node whose edges have been taken.
    #[inline]
    fn push(&mut self, value: Id, node: &GraphNode) -> Id {
        let count = if let Prim::Routine(routine, _) = &node.prim { routine.params() } else { 1 };
        let param = node.param.map(|first| self.param(first, count));
        let (prim, layout) = (node.prim.clone(), node.layout.clone());
        self.graph.nodes.push(GraphNode { prim, layout, edges: SmallVec::new(), param, ..*node });
        self.values.push(value);
        self.node_of[value] = self.values.len() - 1;
        self.values.len() - 1
    }

    /// The region's number for the first of `count` parameters of the whole.
    fn param(&mut self, first: u32, count: usize) -> u32 {
        let first = first as usize;
        if self.param_of[first] == NONE {
            self.param_of[first] = self.params.len();
            self.params.extend(first..first + count);
        }
        self.param_of[first] as u32
    }
}
