//! Collects the recipes under some values, and writes them down as a graph.

use std::{
    borrow::Cow,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use gradloom_kernel::{Layout, Scalar, Shared};
use gradloom_plan::{Edge, Graph, GraphNode, Id, Prim};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::record::{
    array::Array,
    origin::is_backward,
    routine::Invocation,
    value::{Detail, Recipe, State, Value},
};

/// A live recipe that this many flushes have recomputed is stored by the next.
const RECOMPUTATIONS: u8 = 2;

/// A value's mark holds the number of the trace that set it, then one of these or the value's id.
const REACHED: u32 = u32::MAX;
const DOWNSTREAM: u32 = u32::MAX - 1;
const DEMANDED: u32 = u32::MAX - 2;

/// By the identity of a partial view: its layout from offset 0, and the parameter for its offset.
type Shifts = FxHashMap<usize, (Layout, Option<u32>)>;

/// The recipes reached so far. It holds exactly one handle to each, which `finish` relies on.
pub(crate) struct Tracer {
    number: u64,
    /// Each with its order.
    recipes: Vec<(u64, Value)>,
    /// Room for those whose operands have yet to be looked at.
    waiting: Vec<Value>,
    /// The orders of the values that these recipes write into.
    overwritten: FxHashSet<u64>,
    /// The calls of routines with several outputs that these recipes come from.
    invocations: FxHashSet<(*const Invocation, bool)>,
}

/// A graph, and what its nodes and parameters stand for this time.
#[derive(Default)]
pub(crate) struct Trace {
    pub graph: Graph,
    pub values: Vec<Value>,
    /// How many handles each value has, besides the trace's and those of its users in the graph.
    outside_handles: Vec<u32>,
    pub params: Vec<Scalar>,
    /// Whether any node is or may be poisoned.
    pub suspect: bool,
    /// Whether the device failed to compute one of its inputs.
    pub has_failures: bool,
    /// The inputs whose lengths have been [rounded up](Trace::round_sliced_inputs).
    rounded: Vec<Id>,
}

impl Tracer {
    /// `number` must differ from that of every earlier trace on the device, and from 0.
    pub fn new(number: u32) -> Tracer {
        Tracer {
            number: u64::from(number) << 32,
            recipes: Vec::new(),
            waiting: Vec::new(),
            overwritten: FxHashSet::default(),
            invocations: FxHashSet::default(),
        }
    }

    #[inline]
    fn mark(&self, value: &Value) -> Option<u32> {
        let mark = value.0.mark.load(Relaxed);
        (mark >> 32 << 32 == self.number).then_some(mark as u32)
    }

    #[inline]
    fn set_mark(&self, value: &Value, mark: u32) {
        value.0.mark.store(self.number | u64::from(mark), Relaxed);
    }

    #[inline]
    pub fn has_reached(&self, value: &Value) -> bool {
        self.mark(value) == Some(REACHED)
    }

    /// Adds a value, if it is a recipe, and every recipe under it.
    pub fn reach(&mut self, root: &Value) {
        if !self.claim(root) {
            return;
        }
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.push(root.clone());
        while let Some(value) = waiting.pop() {
            if let State::Recipe(recipe) = &*value.0.state.lock() {
                for operand in &recipe.operands {
                    if self.claim(&operand.value) {
                        waiting.push(operand.value.clone());
                    }
                }
                if recipe.prim.overwrites() {
                    self.overwritten.insert(recipe.operands[0].value.order());
                }
                if let Some(invocation) = shared_invocation(&value, recipe) {
                    self.invocations.insert(invocation);
                }
            }
            self.recipes.push((value.order(), value));
        }
        self.waiting = waiting;
    }

    /// Marks a value as reached, if it is a recipe that was not.
    #[inline]
    fn claim(&self, value: &Value) -> bool {
        let is_new = !self.has_reached(value) && (value.0.is_pending() || value.0.is_fill());
        if is_new {
            self.set_mark(value, REACHED);
        }
        is_new
    }

    /// Whether a value uses work that has been reached. Asked in the order of recording, this
    /// sees through the recipes in between.
    pub fn is_downstream(&self, value: &Value) -> bool {
        let State::Recipe(recipe) = &*value.0.state.lock() else { return false };
        let shares =
            |operand: &Array| operand.value.0.is_pending() && self.mark(&operand.value).is_some();
        let downstream = recipe.operands.iter().any(shares);
        if downstream {
            self.set_mark(value, DOWNSTREAM);
        }
        downstream
    }

    /// Whether a value reads a larger one that is about to be written. Left a recipe, it would force a copy of that.
    pub fn blocks_a_write(&self, value: &Value) -> bool {
        let blocked = |operand: &Array| {
            operand.value.numel() > value.numel()
                && self.overwritten.contains(&operand.value.order())
        };
        !self.overwritten.is_empty()
            && matches!(&*value.0.state.lock(), State::Recipe(recipe) if recipe.operands.iter().any(blocked))
    }

    /// Adds those of `others` that are outputs of a routine which has to run anyway.
    pub fn reach_sibling_outputs(&mut self, others: impl Iterator<Item = Value>) {
        if self.invocations.is_empty() {
            return;
        }
        for value in others {
            let invocation = match &*value.0.state.lock() {
                State::Recipe(recipe) => shared_invocation(&value, recipe),
                _ => None,
            };
            if invocation.is_some_and(|invocation| self.invocations.contains(&invocation)) {
                self.reach(&value);
            }
        }
    }

    /// Writes the graph. The `demanded` values must be stored if they are live; with `None`,
    /// every live recipe must. Handles that the caller still holds make their values live.
    pub fn finish(mut self, demanded: Option<Vec<Value>>) -> Trace {
        let everything = demanded.is_none();
        for value in demanded.into_iter().flatten().filter(|value| self.has_reached(value)) {
            self.set_mark(&value, DEMANDED);
        }
        let (count, mut trace) = (self.recipes.len(), Trace::default());
        let room = count + count / 8 + 8;
        trace.values.reserve(room);
        trace.outside_handles.reserve(room);
        trace.graph.nodes.reserve(room);
        let (mut shifts, mut first_params) = (FxHashMap::default(), FxHashMap::default());
        let (mut inputs, mut wanted) = (Vec::new(), Vec::new());
        for value in in_order(std::mem::take(&mut self.recipes)).into_iter().flatten() {
            let state = value.0.state.lock();
            let State::Recipe(recipe) = &*state else { unreachable!("only a flush ends a recipe") };
            let operands = &recipe.operands[..];
            for operand in operands.iter().filter(|it| self.mark(&it.value).is_none()) {
                self.push_input(&mut trace, &operand.value, &mut inputs);
            }
            // A node that is made in its place and then filled in is not copied.
            let layout = value.0.layout.clone();
            trace.graph.nodes.reserve(1);
            assert!(trace.graph.nodes.len() != trace.graph.nodes.capacity());
            trace.graph.nodes.push(GraphNode {
                prim: Prim::Input,
                dtype: value.dtype(),
                layout,
                edges: SmallVec::new(),
                param: None,
                live: false,
                wanted: false,
                written: value.is_written(),
                saved: value.is_saved(),
                repeats: value.0.stamp.repeats,
                backward: is_backward(value.0.origin),
            });
            let Trace { graph, outside_handles, params, suspect, .. } = &mut trace;
            let node = graph.nodes.last_mut().expect("it was just added");
            match recipe.prim {
                Prim::Binary(op) => node.prim = Prim::Binary(op),
                ref other => node.prim = other.clone(),
            }
            for operand in operands {
                let id = operand.value.0.mark.load(Relaxed) as u32 as Id;
                outside_handles[id] -= 1;
                let (layout, shift) = match operand.layout.identity() {
                    own if own == operand.value.0.layout.identity() => {
                        (operand.layout.clone(), None)
                    }
                    _ => view(operand, params, &mut shifts),
                };
                node.edges.push(Edge { node: id, layout, shift });
            }
            node.param = match &recipe.detail {
                Detail::None | Detail::Skip(_) => None,
                Detail::Param(scalar) => add_params(params, &[*scalar]),
                Detail::Check(_) => {
                    *suspect = true;
                    None
                }
                Detail::Invocation(invocation) => {
                    let first = first_params.entry(Arc::as_ptr(invocation));
                    *first.or_insert_with(|| add_params(params, &invocation.params))
                }
            };
            if self.mark(&value) == Some(DEMANDED) {
                wanted.push(trace.values.len());
            }
            drop(state);
            self.push(&mut trace, value);
        }
        trace.find_live(&inputs, &wanted, everything);
        trace
    }

    /// Adds the value of the graph's newest node.
    #[inline(always)]
    fn push(&self, trace: &mut Trace, value: Value) {
        self.set_mark(&value, trace.values.len() as u32);
        trace.outside_handles.push(Shared::strong_count(&value.0) as u32 - 1);
        trace.values.push(value);
    }

    #[inline(never)]
    fn push_input(&self, trace: &mut Trace, value: &Value, inputs: &mut Vec<Id>) {
        inputs.push(trace.values.len());
        trace.graph.nodes.push(GraphNode {
            prim: Prim::Input,
            dtype: value.dtype(),
            layout: value.0.layout.clone(),
            edges: SmallVec::new(),
            param: None,
            live: false,
            wanted: false,
            written: false,
            saved: false,
            repeats: false,
            backward: false,
        });
        self.push(trace, value.clone());
    }
}

/// Values in the order of their recording, with gaps. Those of one step are numbered with few gaps,
/// and so can be put in their places without comparing them.
fn in_order(mut values: Vec<(u64, Value)>) -> Vec<Option<Value>> {
    let orders = || values.iter().map(|(order, _)| *order);
    let first = orders().min().unwrap_or(0);
    let span = orders().max().map_or(0, |last| last - first + 1);
    if span > 4 * values.len() as u64 {
        values.sort_unstable_by_key(|(order, _)| *order);
        return Vec::from_iter(values.into_iter().map(|(_, value)| Some(value)));
    }
    let mut places = Vec::from_iter((0..span).map(|_| None));
    for (order, value) in values {
        places[(order - first) as usize] = Some(value);
    }
    places
}

/// A key that the outputs of one call of a routine share. A checkpoint's recomputations of them get
/// another key.
#[inline]
fn shared_invocation(value: &Value, recipe: &Recipe) -> Option<(*const Invocation, bool)> {
    let (Prim::Routine(routine, _), Detail::Invocation(invocation)) =
        (&recipe.prim, &recipe.detail)
    else {
        return None;
    };
    routine.has_several_outputs().then(|| (Arc::as_ptr(invocation), value.0.stamp.repeats))
}

/// Adds parameters one after another, and gives the first.
fn add_params(params: &mut Vec<Scalar>, scalars: &[Scalar]) -> Option<u32> {
    let first = params.len() as u32;
    params.extend(scalars);
    (!scalars.is_empty()).then_some(first)
}

/// The layout of an edge, and the parameter for its offset if it reads only a part of its value.
#[inline(never)]
fn view(operand: &Array, params: &mut Vec<Scalar>, shifts: &mut Shifts) -> (Layout, Option<u32>) {
    let layout = &operand.layout;
    if operand.is_whole() || layout.span() == operand.value.numel() {
        return (layout.clone(), None);
    }
    // Uses of one view share a parameter, which shows the passes that they read the same place.
    let shifted =
        || (layout.at_start(), add_params(params, &[Scalar::Int(layout.offset() as i64)]));
    shifts.entry(layout.identity()).or_insert_with(shifted).clone()
}

impl Drop for Trace {
    /// Drops users before their operands. Each value is then freed on its own, and `Node::drop` has
    /// no chain to unlink.
    fn drop(&mut self) {
        while self.values.pop().is_some() {}
    }
}

impl Trace {
    /// Rounds up the length of each input that is only read through slices. A loop that takes one
    /// row of a tensor at a time then has the same plans whatever the number of rows.
    pub fn round_sliced_inputs(&mut self) {
        if self.params.is_empty() {
            return;
        }
        // For each node, whether some edge reads a slice of it, and whether one needs its length.
        let mut reads =
            SmallVec::<[(bool, bool); 128]>::from_elem((false, false), self.graph.len());
        for node in &self.graph.nodes {
            let may_slice = !node.prim.overwrites() && !matches!(node.prim, Prim::Pad(_));
            for edge in &node.edges {
                let (is_sliced, needs_len) = &mut reads[edge.node];
                *if may_slice && edge.shift.is_some() { is_sliced } else { needs_len } = true;
            }
        }
        for (id, node) in self.graph.nodes.iter_mut().enumerate() {
            // A buffer that is not live may be reused, and then its length counts.
            if reads[id] == (true, false) && node.prim == Prim::Input && node.live {
                let len = node.numel().checked_next_power_of_two().unwrap_or(node.numel());
                node.layout = Layout::contiguous(&[len]);
                self.rounded.push(id);
            }
        }
    }

    /// The graph with the true length of every input.
    pub fn exact_graph(&self) -> Cow<'_, Graph> {
        let mut graph = Cow::Borrowed(&self.graph);
        for &id in &self.rounded {
            graph.to_mut().nodes[id].layout = self.values[id].0.layout.clone();
        }
        graph
    }

    /// Undoes what tracing did to values, when the flush does not happen after all.
    pub fn retract(&self) {
        for (node, value) in self.graph.nodes.iter().zip(&self.values) {
            if node.live && node.prim != Prim::Input && !node.prim.is_fill() {
                value.0.recomputed.fetch_sub(1, Relaxed);
            }
        }
    }

    /// Marks the values that have handles outside the graph as live, and those of them that are
    /// `demanded` as wanted.
    fn find_live(&mut self, inputs: &[Id], demanded: &[Id], want_all: bool) {
        let nodes = &mut self.graph.nodes;
        for (id, _) in self.outside_handles.iter().enumerate().filter(|(_, count)| **count > 0) {
            let (node, value) = (&mut nodes[id], &self.values[id]);
            node.live = true;
            if node.prim != Prim::Input && !node.prim.is_fill() {
                let recomputed = value.0.recomputed.load(Relaxed);
                value.0.recomputed.store(recomputed.saturating_add(1), Relaxed);
                node.wanted = want_all || recomputed >= RECOMPUTATIONS && !node.saved;
            }
        }
        demanded.iter().for_each(|&id| nodes[id].wanted = nodes[id].live);
        for &id in inputs {
            match &*self.values[id].0.state.lock() {
                State::Stored(stored) => {
                    nodes[id].live |= Arc::strong_count(&stored.buffer) > 1;
                    self.suspect |= !stored.faults.is_empty();
                }
                _ => self.has_failures = true,
            }
        }
        if self.suspect {
            for id in 0..self.graph.len() {
                if self.graph[id].prim == Prim::Check {
                    let flag = self.graph[id].edges[1].node;
                    let flag = &mut self.graph.nodes[flag];
                    (flag.live, flag.wanted) = (true, flag.prim != Prim::Input);
                }
            }
        }
    }
}
