//! Writes the graph that has one value for each batch.

use std::sync::Arc;

use gradloom_kernel::{BinaryOp, DType, Dims, Layout, Limits, ReduceOp, Scalar};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::{
    ir::{
        graph::{Edge, GraphNode, Id},
        prim::{Padding, Prim},
    },
    regions::{
        SHARED, Shifts, THIN,
        batches::Batches,
        items::{Items, Kind, Operand},
        levels::Level,
        operands::Source,
        rows,
        sums::Fold,
    },
};

pub(super) struct Value {
    /// Its edges lead to values. It is `live` if its buffer must be intact at the end. A fill is
    /// stored only if it is `wanted`.
    pub node: GraphNode,
    /// The traced node that it goes by.
    pub name: Id,
    pub level: usize,
    /// For an input that is no traced one: the parameters that it holds.
    pub upload: Vec<u32>,
}

pub(super) struct Batched {
    /// Each comes after its operands.
    pub values: Vec<Value>,
    /// Offsets of views, as parameters that follow those of the graph.
    pub constants: Vec<Scalar>,
    /// Each traced value that ends up stored, and the value that has its elements.
    pub outputs: Vec<(Id, Id)>,
}

/// An item, and the size of the matrices that it consists of.
type Matrices = (usize, [usize; 2]);

pub(super) struct Writer<'a> {
    pub items: &'a Items<'a>,
    pub shifts: &'a Shifts<'a>,
    pub batched: Batched,
    /// For each item, the value that has its elements, and where they start in that.
    pub places: Vec<(Id, usize)>,
    /// The item whose batch is being written, and its level.
    pub current: (usize, usize),
    /// Values that have been made for operands, so that none is made twice.
    pub collected: FxHashMap<Vec<Source>, Id>,
    pub stored_fills: FxHashMap<usize, Id>,
    pub extracted: FxHashMap<usize, Id>,
    pub offsets: FxHashMap<(Id, usize), u32>,
    /// For each weight, how many thin products read it transposed, and its transposed copy.
    transposed: FxHashMap<Matrices, (usize, Option<Id>)>,
}

impl Batched {
    pub fn of(
        items: &Items<'_>,
        levels: &[Level],
        batches: &Batches,
        shifts: &Shifts<'_>,
        limits: &Limits,
    ) -> Batched {
        let values = Vec::with_capacity(batches.iter().count() + items.len() / 4);
        let batched = Batched { values, constants: Vec::new(), outputs: Vec::new() };
        let (collected, stored_fills, extracted, offsets, transposed) = Default::default();
        let mut writer = Writer {
            items,
            shifts,
            batched,
            places: vec![(Id::MAX, 0); items.len()],
            current: (0, 0),
            collected,
            stored_fills,
            extracted,
            offsets,
            transposed,
        };
        for batch in batches.iter().filter(|_| limits.prefers_transposed_weights) {
            if let Some((_, weight)) = writer.transposed_weight(batch) {
                writer.transposed.entry(weight).or_default().0 += 1;
            }
        }
        for batch in batches.iter() {
            writer.current = (batch[batch.len() - 1], levels[batch[0]].number);
            writer.write(batch);
        }
        let end = writer.current.1 + 1;
        for &(id, item) in &items.outputs {
            writer.current = (item, end);
            let value = writer.stored_alone(item);
            writer.batched.values[value].node.live = true;
            writer.batched.outputs.push((id, value));
        }
        writer.batched
    }
}

/// A shape with a dimension in front.
fn stacked(count: usize, shape: &[usize]) -> Layout {
    Layout::contiguous(&Dims::from_iter([count].into_iter().chain(shape.iter().copied())))
}

/// The same view with its first dimension moved to `place`.
fn moved(edge: Edge, place: usize) -> Edge {
    let order = Dims::from_iter((1..=place).chain([0]).chain(place + 1..edge.layout.rank()));
    Edge { layout: edge.layout.permute(&order), ..edge }
}

impl<'a> Writer<'a> {
    /// Adds a value for the current item.
    pub fn push(
        &mut self,
        prim: Prim,
        dtype: DType,
        layout: Layout,
        edges: SmallVec<[Edge; 2]>,
    ) -> Id {
        let (item, level) = (&self.items.all[self.current.0], self.current.1);
        let node = GraphNode {
            prim,
            dtype,
            layout,
            edges,
            param: None,
            live: false,
            wanted: false,
            written: false,
            saved: false,
            repeats: false,
            backward: item.node.backward,
        };
        self.batched.values.push(Value { node, name: item.name, level, upload: Vec::new() });
        self.batched.values.len() - 1
    }

    fn write(&mut self, batch: &[usize]) {
        let (items, first) = (self.items, &self.items.all[batch[0]]);
        let mut members = SmallVec::<[usize; 16]>::from_slice(batch);
        let value = match (&first.kind, batch) {
            (Kind::Concat(_), _) => self.concatenate(batch),
            (&Kind::Fold(fold), _) => self.fold(batch[0], fold),
            (_, &[only]) => self.alone(only),
            _ => {
                self.sort(&mut members, |&member| items.operands(member));
                self.together(&members)
            }
        };
        for (position, &member) in members.iter().enumerate() {
            self.places[member] = (value, position * first.node.numel());
        }
    }

    fn prim(&self, item: usize) -> Prim {
        match self.items.all[item].kind {
            Kind::Copy => Prim::Cast,
            Kind::Add => Prim::Binary(BinaryOp::Add),
            _ => self.items.all[item].node.prim.clone(),
        }
    }

    fn alone(&mut self, item: usize) -> Id {
        let (node, prim) = (self.items.all[item].node, self.prim(item));
        let mut edges = SmallVec::new();
        for (position, operand) in self.items.operands(item).iter().enumerate() {
            let needs_all = matches!(prim, Prim::Routine(..)) || prim.overwrites() && position == 0;
            edges.push(if needs_all {
                self.edge_to_own_value(operand)
            } else {
                self.edge(operand)
            });
        }
        self.transpose(&[item], &mut edges);
        let value = self.push(prim, node.dtype, node.layout.clone(), edges);
        let own = &mut self.batched.values[value].node;
        (own.param, own.written) = (node.param, node.written);
        value
    }

    fn together(&mut self, members: &[usize]) -> Id {
        let (items, count) = (self.items, members.len());
        let (node, mut prim) = (items.all[members[0]].node, self.prim(members[0]));
        let broadcasts = prim.is_pointwise() && !matches!(prim, Prim::Pad(_) | Prim::Gather(_));
        let mut edges = SmallVec::<[Edge; 2]>::new();
        for (position, first) in items.operands(members[0]).iter().enumerate() {
            let column = members.iter().map(|&member| &items.operands(member)[position]);
            let rank = if broadcasts { node.layout.rank() } else { first.layout.rank() };
            edges.push(self.stack(column, rank));
        }
        match &mut prim {
            Prim::Pad(padding) => {
                let before = [0].into_iter().chain(padding.before.iter().copied()).collect();
                *padding = Arc::new(Padding { before, fill: padding.fill });
            }
            Prim::Gather(dim) => *dim += 1,
            Prim::Reduce(_, mask) => *mask <<= 1,
            Prim::Scatter(dim, _) => (*dim, edges[0]) = (*dim + 1, self.dense(edges[0].clone())),
            _ => self.transpose(members, &mut edges),
        }
        self.push(prim, node.dtype, stacked(count, node.layout.shape()), edges)
    }

    fn fold(&mut self, item: usize, fold: Fold) -> Id {
        let node = self.items.all[item].node;
        let arity = if fold == Fold::Values { 1 } else { node.edges.len() };
        let mut terms = Vec::from_iter(self.items.operands(item).chunks(arity));
        self.sort(&mut terms, |term| term);
        let rank = if fold == Fold::Values { node.layout.rank() } else { node.domain().rank() };
        let mut column = |position| self.stack(terms.iter().map(|term| &term[position]), rank);
        let (prim, edges) = match (fold, &node.prim) {
            (Fold::Values, _) => (Prim::Reduce(ReduceOp::Sum, 1), smallvec![column(0)]),
            (_, &Prim::Reduce(op, mask)) => (Prim::Reduce(op, mask << 1 | 1), smallvec![column(0)]),
            (_, &Prim::Scatter(dim, combine)) => {
                let mut shape = Dims::from_slice(node.domain().shape());
                shape[dim] *= terms.len();
                let [index, source] = [1, 2].map(|position| moved(column(position), dim));
                let [index, source] = [index, source].map(|edge| self.reshaped(edge, &shape));
                (Prim::Scatter(dim, combine), smallvec![self.edge(&terms[0][0]), index, source])
            }
            _ => {
                let shape = stacked(terms.len(), node.domain().shape());
                let factor =
                    |edge: Edge| Edge { layout: edge.layout.broadcast(shape.shape()), ..edge };
                let factors =
                    [0, 1].map(|position| moved(factor(column(position)), node.layout.rank()));
                (Prim::Contract(rank - node.layout.rank() + 1), factors.into())
            }
        };
        self.push(prim, node.dtype, node.layout.clone(), edges)
    }

    fn concatenate(&mut self, members: &[usize]) -> Id {
        let (items, mut sources) = (self.items, Vec::new());
        for &member in members {
            let Kind::Concat(runs) = &items.all[member].kind else { unreachable!("all are alike") };
            for run in &items.runs[runs.clone()] {
                let (value, start) = self.stored(items.operands(member)[run.operand].item);
                Source::add(&mut sources, value, start + run.offset, run.len);
            }
        }
        self.collect(sources)
    }

    /// If these are products of a few rows with whole matrices that they read transposed: the
    /// position of those among their operands, and what they are.
    fn transposed_weight(&self, batch: &[usize]) -> Option<(usize, Matrices)> {
        let item = &self.items.all[batch[0]];
        let (Some(Prim::Contract(1)), [.., columns, depth]) =
            (item.prim(), item.node.domain().shape())
        else {
            return None;
        };
        let (position, matrix) = (self.items.weight_position(batch[0])?, columns * depth);
        let weight = &self.items.operands(batch[0])[position];
        let (node, strides) = (self.items.all[weight.item].node, weight.layout.strides());
        let (rest, last) = strides.split_at(strides.len() - 2);
        let is_among_matrices = |(&step, &size): (&isize, &usize)| {
            size == 1 || step >= 0 && step % matrix as isize == 0
        };
        let suits = last == [*depth as isize, 1]
            && *columns > 1
            && (node.dtype, node.numel()) == (DType::F32, weight.span())
            && rest.iter().zip(weight.layout.shape()).all(is_among_matrices)
            && batch.len() * rows(item.node, node.numel()) <= THIN.min(*columns)
            && batch.iter().all(|&other| self.items.operands(other)[position].item == weight.item);
        suits.then_some((position, (weight.item, [*columns, *depth])))
    }

    /// A CPU wants the columns of a product side by side in memory. Transposing a weight for each
    /// thin product would add half to its time, so one that many read is transposed once.
    fn transpose(&mut self, batch: &[usize], edges: &mut [Edge]) {
        let Some((position, weight @ (item, [columns, depth]))) = self.transposed_weight(batch)
        else {
            return;
        };
        let Some(&(SHARED.., known)) = self.transposed.get(&weight) else { return };
        let count = self.items.all[item].node.numel() / (columns * depth);
        let copy = known.unwrap_or_else(|| {
            let layout = Layout::contiguous(&[count, columns, depth]).permute(&[0, 2, 1]);
            let edge = self.edge(&Operand { item, layout: &layout, shift: None });
            let copy = self.dense(edge).node;
            // On the product's level it would make that region unlike all the others.
            self.batched.values[copy].level -= 1;
            copy
        });
        self.transposed.insert(weight, (SHARED, Some(copy)));
        let old = &edges[position].layout;
        let last = [(columns, 1), (depth, columns as isize)];
        let layout = Layout::from_dims(old.dims().take(old.rank() - 2).chain(last), 0);
        edges[position] = Edge { node: copy, layout, shift: None };
    }
}
