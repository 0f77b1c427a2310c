//! A graph rewritten for batching: each chain of updates is one concatenation, each long sum a few
//! folds, and work that every call repeats on its weights is done once.

use std::{hash::BuildHasher, ops::Range};

use gradloom_kernel::Layout;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    ir::{
        graph::{Edge, Graph, GraphNode, Id},
        prim::Prim,
    },
    regions::{
        LONG_CHAIN, SHARED, SMALL, Shifts,
        concats::{Concats, Run},
        sums::{Fold, Sums, Term},
    },
};

/// A value to compute. It has the type and the layout of its node.
pub(super) struct Item<'a> {
    /// The traced node that it goes by.
    pub name: Id,
    pub node: &'a GraphNode,
    pub kind: Kind,
    operands: Range<usize>,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Kind {
    /// What its node's primitive says.
    Plain,
    Copy,
    Add,
    /// These of [`Items::runs`], one after another.
    Concat(Range<usize>),
    /// The sum of many terms, whose operands follow one another.
    Fold(Fold),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Operand<'a> {
    pub item: usize,
    pub layout: &'a Layout,
    pub shift: Option<u32>,
}

/// Each item comes after its operands.
pub(super) struct Items<'a> {
    pub all: Vec<Item<'a>>,
    operands: Vec<Operand<'a>>,
    pub runs: Vec<Run>,
    /// For each item, how many operands it is.
    uses: Vec<usize>,
    /// For each item, the position of its weight among its operands.
    weights: Vec<Option<u8>>,
    /// Each traced value that must end up stored, and its item.
    pub outputs: Vec<(Id, usize)>,
}

/// What becomes of a traced node.
#[derive(Clone, PartialEq)]
pub(super) enum Fate {
    Stays,
    /// It is in a chain that has been looked at, and stays as it is.
    Examined,
    /// It is needless, or has become a part of another.
    Goes,
    /// The sum of these of [`Concats::layers`].
    Concat(Range<usize>),
    /// The sum of these of [`Sums::terms`].
    Sum(Range<usize>),
}

/// The graph while its chains are being found.
pub(super) struct Survey<'a> {
    pub graph: &'a Graph,
    pub uses: Vec<u32>,
    pub fates: Vec<Fate>,
}

impl Survey<'_> {
    /// Whether only so many operands, and nothing outside the graph, read a node.
    pub fn is_private(&self, id: Id, uses: u32) -> bool {
        self.uses[id] == uses && !self.graph[id].live
    }
}

impl Operand<'_> {
    pub fn span(&self) -> usize {
        self.layout.span()
    }
}

impl Item<'_> {
    /// Its primitive, unless it has been rewritten.
    pub fn prim(&self) -> Option<&Prim> {
        (self.kind == Kind::Plain).then_some(&self.node.prim)
    }

    pub fn is_fill(&self) -> bool {
        self.prim().is_some_and(Prim::is_fill)
    }

    /// Whether it takes no work to have it.
    pub fn is_given(&self) -> bool {
        matches!(self.prim(), Some(Prim::Input | Prim::Const(_) | Prim::Param))
    }

    pub fn is_product(&self) -> bool {
        matches!(self.prim(), Some(Prim::Contract(_)))
    }

    /// Whether it is a concatenation or a fold.
    pub fn is_gathering(&self) -> bool {
        matches!(self.kind, Kind::Concat(_) | Kind::Fold(_))
    }

    /// Whether it takes its operands from memory in any case, so that they may come from anywhere.
    pub fn loads_operands(&self) -> bool {
        self.is_gathering() || matches!(self.prim(), Some(Prim::Contract(_) | Prim::Routine(..)))
    }
}

impl<'a> Items<'a> {
    pub fn of(graph: &'a Graph, shifts: &Shifts<'_>) -> Items<'a> {
        let mut survey =
            Survey { graph, uses: vec![0; graph.len()], fates: vec![Fate::Stays; graph.len()] };
        for (id, node) in graph.nodes.iter().enumerate().rev() {
            if is_output(node) || survey.uses[id] > 0 {
                node.edges.iter().for_each(|edge| survey.uses[edge.node] += 1);
            } else {
                survey.fates[id] = Fate::Goes;
            }
        }
        let (mut concats, mut sums) = (Concats::default(), Sums::default());
        for id in (0..graph.len()).rev() {
            if survey.fates[id] == Fate::Stays {
                concats.examine(&mut survey, id, shifts);
                sums.examine(&mut survey, id);
            }
        }
        let items = Items {
            all: Vec::with_capacity(graph.len()),
            operands: Vec::with_capacity(2 * graph.len()),
            runs: std::mem::take(&mut concats.runs),
            uses: Vec::new(),
            weights: Vec::new(),
            outputs: Vec::new(),
        };
        let item_of = vec![usize::MAX; graph.len()];
        let (is_invariant, invariants) = Default::default();
        let mut builder = Builder { graph, items, item_of, is_invariant, invariants };
        for (id, fate) in survey.fates.into_iter().enumerate() {
            builder.item_of[id] = match fate {
                Fate::Goes => continue,
                Fate::Stays | Fate::Examined => builder.plain(id),
                Fate::Concat(layers) => builder.concat(id, &concats, layers),
                Fate::Sum(terms) => builder.sum(id, &sums, terms),
            };
            if is_output(&graph[id]) {
                builder.items.outputs.push((id, builder.item_of[id]));
            }
        }
        let mut items = builder.items;
        items.uses = vec![0; items.len()];
        items.operands.iter().for_each(|operand| items.uses[operand.item] += 1);
        items.weights = (0..items.len()).map(|id| items.find_weight(id)).collect();
        items
    }

    /// The operand of a product or a gather that all members of its batch must have in common.
    pub fn weight(&self, id: usize) -> Option<&Operand<'a>> {
        Some(&self.operands(id)[self.weight_position(id)?])
    }

    pub fn weight_position(&self, id: usize) -> Option<usize> {
        self.weights[id].map(usize::from)
    }

    fn find_weight(&self, id: usize) -> Option<u8> {
        let operands = match self.all[id].prim()? {
            Prim::Contract(_) => self.operands(id),
            Prim::Gather(_) => &self.operands(id)[..1],
            _ => return None,
        };
        let rank = |(operand, position): (&Operand<'_>, u8)| {
            // The samples of a loop may be slices of one tensor, which is no weight for that.
            let uses = if operand.shift.is_none() { self.uses[operand.item] } else { 0 };
            let span = operand.span();
            (span > SMALL || uses >= SHARED).then_some((span > SMALL, uses, span, position))
        };
        operands.iter().zip(0..).filter_map(rank).max().map(|(.., position)| position)
    }

    /// Whether a loop writes small parts of a buffer that it also reads. Those writes are in place
    /// only if everything keeps its order.
    pub fn revisits_a_buffer(&self) -> bool {
        let revisits = |&id: &usize| {
            let (item, operands) = (&self.all[id], self.operands(id));
            item.prim().is_some_and(Prim::overwrites)
                && self.uses[operands[0].item] > 1
                && !self.all[operands[0].item].is_fill()
                && item.node.numel() > SMALL / 2
                && item.node.numel() > LONG_CHAIN * item.node.domain().numel()
        };
        (0..self.len()).filter(revisits).nth(LONG_CHAIN).is_some()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn operands(&self, item: usize) -> &[Operand<'a>] {
        &self.operands[self.all[item].operands.clone()]
    }
}

/// Every live value is stored, but for a fill that nobody has asked for.
fn is_output(node: &GraphNode) -> bool {
    node.live && node.prim != Prim::Input && (node.wanted || !node.prim.is_fill())
}

struct Builder<'a> {
    graph: &'a Graph,
    items: Items<'a>,
    item_of: Vec<usize>,
    /// For each item, whether it follows from whole inputs and constants by pointwise work and
    /// reductions alone. `invariants` has those, by a hash.
    is_invariant: Vec<bool>,
    invariants: FxHashMap<u64, usize>,
}

impl<'a> Builder<'a> {
    fn operand(&self, edge: &'a Edge) -> Operand<'a> {
        Operand { item: self.item_of[edge.node], layout: &edge.layout, shift: edge.shift }
    }

    fn add_operands(&mut self, edges: impl IntoIterator<Item = &'a Edge>) {
        for edge in edges {
            self.items.operands.push(self.operand(edge));
        }
    }

    fn first_new_operand(&self) -> usize {
        self.items.all.last().map_or(0, |item| item.operands.end)
    }

    /// Adds an item that has the operands which were added since the last.
    fn push(&mut self, name: Id, node: &'a GraphNode, kind: Kind) -> usize {
        let operands = self.first_new_operand()..self.items.operands.len();
        self.is_invariant.push(node.prim == Prim::Input);
        self.items.all.push(Item { name, node, kind, operands });
        self.items.len() - 1
    }

    /// The operand's elements in the type and shape of a node.
    fn copy(&mut self, id: Id, operand: Operand<'a>) -> usize {
        let (node, source) = (&self.graph[id], &self.items.all[operand.item]);
        if source.node.dtype == node.dtype
            && operand.layout.is_whole(source.node.numel())
            && source.node.numel() == node.numel()
        {
            return operand.item;
        }
        self.items.operands.push(operand);
        self.push_once(id, Kind::Copy)
    }

    fn plain(&mut self, id: Id) -> usize {
        let node = &self.graph[id];
        match node.prim {
            // Faults follow the traced graph, so a check has no work of its own.
            Prim::Cast | Prim::Check => self.copy(id, self.operand(&node.edges[0])),
            _ => {
                self.add_operands(&node.edges);
                self.push_once(id, Kind::Plain)
            }
        }
    }

    /// The same as `push`, but an invariant that there is already is not added again.
    fn push_once(&mut self, id: Id, kind: Kind) -> usize {
        let (node, first) = (&self.graph[id], self.first_new_operand());
        let operands = &self.items.operands[first..];
        let is_invariant = node.param.is_none()
            && (node.prim.is_pointwise() || matches!(node.prim, Prim::Reduce(..)))
            && operands.iter().all(|it| self.is_invariant[it.item] && it.shift.is_none());
        if !is_invariant {
            return self.push(id, node, kind);
        }
        let identity = |node: &'a GraphNode| (&node.prim, node.dtype, &node.layout, node.backward);
        let hash = FxBuildHasher.hash_one((identity(node), operands));
        let known = *self.invariants.entry(hash).or_insert(self.items.len());
        let is_same =
            |other: &Item<'a>| identity(other.node) == identity(node) && other.kind == kind;
        if self.items.all.get(known).is_some_and(is_same) && self.items.operands(known) == operands
        {
            self.items.operands.truncate(first);
            return known;
        }
        let item = self.push(id, node, kind);
        self.is_invariant[item] = true;
        item
    }

    /// Adds a term to the sum so far, which has the type and shape of the node `id`.
    fn add(
        &mut self,
        id: Id,
        name: Id,
        sum: Option<Operand<'a>>,
        term: Operand<'a>,
    ) -> Operand<'a> {
        let Some(sum) = sum else { return term };
        self.items.operands.extend([sum, term]);
        let item = self.push(name, &self.graph[id], Kind::Add);
        self.whole(item)
    }

    fn whole(&self, item: usize) -> Operand<'a> {
        Operand { item, layout: &self.items.all[item].node.layout, shift: None }
    }

    fn concat(&mut self, id: Id, concats: &Concats<'a>, layers: Range<usize>) -> usize {
        let mut sum = None;
        for layer in &concats.layers[layers] {
            self.items.operands.push(self.whole(self.item_of[layer.fill]));
            self.add_operands(concats.parts[layer.parts.clone()].iter().copied());
            let item = self.push(id, &self.graph[id], Kind::Concat(layer.runs.clone()));
            sum = Some(self.add(id, id, sum, self.whole(item)));
        }
        sum.expect("it has a layer").item
    }

    fn sum(&mut self, id: Id, sums: &Sums<'a>, terms: Range<usize>) -> usize {
        let (graph, mut sum) = (self.graph, None);
        for Term { leaves, fold } in &sums.terms[terms] {
            let leaves = &sums.leaves[leaves.clone()];
            let last = leaves[leaves.len() - 1];
            let term = match *fold {
                None => self.operand(last),
                Some(Fold::Values) => {
                    self.add_operands(leaves.iter().copied());
                    let item = self.push(last.node, &graph[id], Kind::Fold(Fold::Values));
                    self.whole(item)
                }
                Some(fold) => {
                    self.add_operands(leaves.iter().flat_map(|leaf| &graph[leaf.node].edges));
                    let item = self.push(last.node, &graph[last.node], Kind::Fold(fold));
                    Operand { item, layout: &last.layout, shift: None }
                }
            };
            sum = Some(self.add(id, last.node, sum, term));
        }
        self.copy(id, sum.expect("it has a term"))
    }
}
