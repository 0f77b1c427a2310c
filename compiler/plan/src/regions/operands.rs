//! How a value of the batched graph reads its operands: where they are if a view can, and else
//! from a copy that collects them.

use std::{cmp::Reverse, sync::Arc};

use gradloom_kernel::{Collect, Layout, Piece, Routine, Scalar};
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::{
    ir::{
        graph::{Edge, Id},
        prim::Prim,
    },
    regions::{
        batched::Writer,
        concats::{common_run, for_each_start},
        items::Operand,
    },
};

/// Adjacent elements of a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Source {
    value: Id,
    offset: usize,
    len: usize,
}

type Dims = SmallVec<[(usize, isize); 6]>;

impl Source {
    pub fn add(sources: &mut Vec<Source>, value: Id, offset: usize, len: usize) {
        match sources.last_mut() {
            Some(last) if (last.value, last.offset + last.len) == (value, offset) => {
                last.len += len
            }
            _ => sources.push(Source { value, offset, len }),
        }
    }
}

impl Writer<'_> {
    fn numel(&self, value: Id) -> usize {
        self.batched.values[value].node.numel()
    }

    /// Where an item is. An input or a fill gets its value when it is first asked for.
    fn place(&mut self, item: usize) -> (Id, usize) {
        if self.places[item].0 == Id::MAX {
            self.places[item] = (self.given(item), 0);
        }
        self.places[item]
    }

    fn given(&mut self, item: usize) -> Id {
        assert!(self.items.all[item].is_given(), "a batch comes after its operands");
        let (name, node) = (self.items.all[item].name, self.items.all[item].node);
        let id = self.push(node.prim.clone(), node.dtype, node.layout.clone(), smallvec![]);
        let value = &mut self.batched.values[id];
        (value.name, value.node.param, value.node.backward) = (name, node.param, node.backward);
        value.node.live = node.live && node.prim == Prim::Input;
        id
    }

    /// Where an item is in memory.
    pub fn stored(&mut self, item: usize) -> (Id, usize) {
        if !self.items.all[item].is_fill() {
            return self.place(item);
        }
        let value = self.stored_fills.get(&item).copied().unwrap_or_else(|| self.given(item));
        self.batched.values[value].node.wanted = true;
        self.stored_fills.insert(item, value);
        (value, 0)
    }

    /// A value in memory that has an item's elements and no others.
    pub fn stored_alone(&mut self, item: usize) -> Id {
        let ((value, offset), len) = (self.stored(item), self.items.all[item].node.numel());
        if self.numel(value) == len {
            value
        } else {
            self.collect(vec![Source { value, offset, len }])
        }
    }

    /// An edge that reads a value through these dimensions, from `offset`.
    fn view(
        &mut self,
        node: Id,
        dims: impl IntoIterator<Item = (usize, isize)>,
        offset: usize,
    ) -> Edge {
        let layout = Layout::from_dims(dims, 0);
        if layout.span() == self.numel(node) {
            let layout =
                if offset == 0 { layout } else { Layout::from_dims(layout.dims(), offset) };
            return Edge { node, layout, shift: None };
        }
        let shift = *self.offsets.entry((node, offset)).or_insert_with(|| {
            self.batched.constants.push(Scalar::Int(offset as i64));
            (self.shifts.params.len() + self.batched.constants.len() - 1) as u32
        });
        Edge { node, layout, shift: Some(shift) }
    }

    /// Where the first element of an operand is.
    fn start(&mut self, operand: &Operand<'_>) -> (Id, usize) {
        let (value, start) = self.place(operand.item);
        (value, start + operand.layout.offset() + self.shifts.read(operand.shift))
    }

    pub fn edge(&mut self, operand: &Operand<'_>) -> Edge {
        let (node, _) = self.place(operand.item);
        if self.numel(node) == self.items.all[operand.item].node.numel() {
            return Edge { node, layout: operand.layout.clone(), shift: operand.shift };
        }
        let (_, offset) = self.start(operand);
        self.view(node, operand.layout.dims(), offset)
    }

    /// The same, for a primitive that takes all of the value under its operand.
    pub fn edge_to_own_value(&mut self, operand: &Operand<'_>) -> Edge {
        let item = operand.item;
        let node = self.extracted.get(&item).copied().unwrap_or_else(|| {
            let (value, layout) = (self.place(item).0, &self.items.all[item].node.layout);
            if self.numel(value) == layout.numel() {
                return value;
            }
            let all = self.edge(&Operand { item, layout, shift: None });
            let copy = self.dense(all).node;
            self.extracted.insert(item, copy);
            copy
        });
        Edge { node, layout: operand.layout.clone(), shift: operand.shift }
    }

    /// The same elements as all of a row-major value.
    pub fn dense(&mut self, edge: Edge) -> Edge {
        let source = &self.batched.values[edge.node].node;
        if edge.layout.is_whole(source.numel()) {
            return edge;
        }
        let (dtype, layout) = (source.dtype, Layout::contiguous(edge.layout.shape()));
        let node = self.push(Prim::Cast, dtype, layout.clone(), smallvec![edge]);
        Edge { node, layout, shift: None }
    }

    pub fn reshaped(&mut self, edge: Edge, shape: &[usize]) -> Edge {
        match edge.layout.reshape(shape) {
            Some(layout) => Edge { layout, ..edge },
            None => Edge { layout: Layout::contiguous(shape), ..self.dense(edge) },
        }
    }

    /// Puts the members of a batch in the order in which an operand of theirs lies in memory.
    pub fn sort<'o, T>(&self, members: &mut [T], operands: impl Fn(&T) -> &'o [Operand<'o>]) {
        let place = |member: &T, position: usize| self.places[operands(member)[position].item];
        // The best is the latest that is all of one batch, since that one needs no copy.
        let merit = |position: usize| {
            let (first, _) = place(&members[0], position);
            let len = self.items.all[operands(&members[0])[position].item].node.numel();
            let mut places = members.iter().map(|member| place(member, position));
            let is_one = places.clone().all(|(value, _)| value == first);
            (places.any(|(value, start)| value != Id::MAX && start > 0))
                .then(|| (is_one && self.numel(first) == members.len() * len, first, position))
        };
        if let Some((.., position)) = (0..operands(&members[0]).len()).filter_map(merit).max() {
            members.sort_by_key(|member| place(member, position));
        }
    }

    /// An edge that reads operands of one layout along a new first dimension. After that it has
    /// `rank` dimensions, to which the operands broadcast.
    pub fn stack<'o>(
        &mut self,
        column: impl ExactSizeIterator<Item = &'o Operand<'o>> + Clone,
        rank: usize,
    ) -> Edge {
        let (items, count) = (self.items, column.len());
        let first = column.clone().next().expect("a batch has members");
        let stacked = |step: isize, dims: &mut dyn Iterator<Item = (usize, isize)>| {
            let ones = std::iter::repeat_n((1, 0), rank - first.layout.rank());
            Dims::from_iter([(count, step)].into_iter().chain(ones).chain(dims))
        };
        if column.clone().all(|operand| operand == first) {
            let edge = self.edge(first);
            let layout =
                Layout::from_dims(stacked(0, &mut edge.layout.dims()), edge.layout.offset());
            return Edge { layout, ..edge };
        }
        if column.clone().all(|operand| items.all[operand.item].prim() == Some(&Prim::Param)) {
            let dtype = items.all[first.item].node.dtype;
            let node = self.push(Prim::Input, dtype, Layout::contiguous(&[count]), smallvec![]);
            let params = column.flat_map(|operand| items.all[operand.item].node.param);
            self.batched.values[node].upload = params.collect();
            let dims = stacked(1, &mut first.layout.shape().iter().map(|&size| (size, 0)));
            return self.view(node, dims, 0);
        }
        let starts = Vec::from_iter(
            column.map(|operand| (self.stored(operand.item).0, self.start(operand).1)),
        );
        let step = |pair: &[(Id, usize)]| pair[1].1 as isize - pair[0].1 as isize;
        if starts.windows(2).all(|pair| pair[0].0 == pair[1].0 && step(pair) == step(&starts)) {
            let dims = stacked(step(&starts), &mut first.layout.dims());
            return self.view(starts[0].0, dims, starts[0].1);
        }
        let (read, packed) = packing(first.layout);
        let ((len, outer), mut sources) = (common_run([&read]), Vec::new());
        for (value, start) in starts {
            for_each_start(&outer, [start], &mut |[at]| Source::add(&mut sources, value, at, len));
        }
        let node = self.collect(sources);
        self.view(node, stacked(read.numel() as isize, &mut packed.into_iter()), 0)
    }

    /// A value that has these elements, one after another.
    pub fn collect(&mut self, sources: Vec<Source>) -> Id {
        if let [only] = sources[..]
            && only.len == self.numel(only.value)
        {
            return only.value;
        }
        if let Some(&known) = self.collected.get(&sources) {
            return known;
        }
        let (mut edges, mut positions) = (SmallVec::<[Edge; 2]>::new(), FxHashMap::default());
        let piece = |&Source { value, offset, len }: &Source| {
            let source = *positions.entry(value).or_insert_with(|| {
                let layout = self.batched.values[value].node.layout.clone();
                edges.push(Edge { node: value, layout, shift: None });
                edges.len() - 1
            });
            Piece { source, offset, len }
        };
        let pieces = sources.iter().map(piece).collect();
        let dtype = self.batched.values[sources[0].value].node.dtype;
        let lens = edges.iter().map(|edge| edge.layout.numel()).collect();
        let collect = Collect { dtype, sources: lens, pieces };
        let layout = Layout::contiguous(&[collect.output_len()]);
        let prim = Prim::Routine(Arc::new(Routine::Collect(Arc::new(collect))), 0);
        let value = self.push(prim, dtype, layout, edges);
        self.collected.insert(sources, value);
        value
    }
}

/// What to copy of a view, from its first element on, and the view's dimensions in the copy.
fn packing(view: &Layout) -> (Layout, Dims) {
    let mut order: SmallVec<[usize; 6]> =
        (0..view.rank()).filter(|&dim| view.shape()[dim] > 1 && view.strides()[dim] != 0).collect();
    let distinct: usize = order.iter().map(|&dim| view.shape()[dim]).product();
    if view.span() <= distinct && order.iter().all(|&dim| view.strides()[dim] > 0) {
        return (Layout::contiguous(&[view.span()]), view.dims().collect());
    }
    order.sort_by_key(|&dim| Reverse(view.strides()[dim].unsigned_abs()));
    let read = view.permute(&order);
    let mut packed = Dims::from_iter(view.shape().iter().map(|&size| (size, 0)));
    for (&dim, stride) in order.iter().zip(Layout::row_major(read.shape())) {
        packed[dim].1 = stride;
    }
    (read, packed)
}
