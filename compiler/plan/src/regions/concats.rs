//! Finds the chains of updates that put parts side by side in a fill, as `cat`, `stack` and the
//! gradients of slices do. One copy of many runs does the work of such a chain.

use std::ops::Range;

use gradloom_kernel::{BinaryOp, Layout};
use smallvec::SmallVec;

use crate::{
    ir::{
        graph::{Edge, Id},
        prim::Prim,
    },
    regions::{
        Shifts,
        items::{Fate, Survey},
    },
};

/// A part is copied in many runs only if they are at least this long.
const SHORTEST_RUN: usize = 16;
const FEW_RUNS: usize = 64;
/// The most parts that are added up in one place.
const MOST_LAYERS: usize = 4;

/// Adjacent elements of one of a concatenation's operands. The first of those is the fill.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub operand: usize,
    pub offset: usize,
    pub len: usize,
}

/// Parts that do not overlap, with a fill between them.
pub(super) struct Layer {
    pub fill: Id,
    pub parts: Range<usize>,
    pub runs: Range<usize>,
}

#[derive(Default)]
pub(super) struct Concats<'a> {
    pub layers: Vec<Layer>,
    pub parts: Vec<&'a Edge>,
    pub runs: Vec<Run>,
    /// The runs of a layer, each with its place.
    placed: Vec<(usize, Run)>,
}

struct Write<'a> {
    id: Id,
    place: &'a Edge,
    part: &'a Edge,
    /// If the part is added to what is there: the node that does that.
    sum: Option<Id>,
    /// Where it starts, and how many earlier writes started there.
    start: usize,
    layer: usize,
}

impl<'a> Concats<'a> {
    /// If a chain ends at this node, decides what becomes of it.
    pub fn examine(&mut self, survey: &mut Survey<'a>, last: Id, shifts: &Shifts<'_>) {
        let graph = survey.graph;
        let (mut writes, mut id) = (SmallVec::<[Write<'a>; 4]>::new(), last);
        while graph[id].prim == Prim::Update {
            let write = Write::of(survey, id);
            survey.fates[id] = Fate::Examined;
            id = write.place.node;
            let goes_on = survey.is_private(id, 1 + u32::from(write.sum.is_some()));
            writes.push(write);
            if !goes_on {
                break;
            }
        }
        let Prim::Const(fill) = graph[id].prim else { return };
        if writes.is_empty() || fill.to_bool() && writes.iter().any(|write| write.sum.is_some()) {
            return;
        }
        for write in &mut writes {
            write.start = write.place.layout.offset() + shifts.read(write.place.shift);
        }
        writes.sort_unstable_by_key(|write| (write.start, write.id));
        for same in writes.chunk_by_mut(|a, b| a.start == b.start) {
            same.iter_mut().enumerate().for_each(|(layer, write)| write.layer = layer);
        }
        let count = writes.iter().map(|write| write.layer + 1).max().unwrap_or(0);
        let (first, len) = (self.layers.len(), graph[last].numel());
        let of_layer = |layer| writes.iter().filter(move |write| write.layer == layer);
        if count <= MOST_LAYERS
            && writes.iter().all(|write| write.layer == 0 || write.sum.is_some())
            && (0..count).all(|layer| self.add_layer(of_layer(layer), id, len, shifts))
            && (count == 1
                || writes.iter().all(|write| write.place.layout == writes[0].place.layout))
        {
            let absorbed = writes.iter().flat_map(|write| write.sum.into_iter().chain([write.id]));
            absorbed.for_each(|id| survey.fates[id] = Fate::Goes);
            survey.fates[last] = Fate::Concat(first..self.layers.len());
        }
    }

    /// Adds a layer of `len` elements, unless its parts overlap or come in too many short runs.
    fn add_layer<'w>(
        &mut self,
        writes: impl Iterator<Item = &'w Write<'a>>,
        fill: Id,
        len: usize,
        shifts: &Shifts<'_>,
    ) -> bool
    where
        'a: 'w,
    {
        let (first_part, first_run) = (self.parts.len(), self.runs.len());
        self.placed.clear();
        for (operand, Write { place, part, start, .. }) in (1..).zip(writes) {
            let (len, outer) = common_run([&place.layout, &part.layout]);
            if len < SHORTEST_RUN && place.layout.numel() / len > FEW_RUNS {
                return false;
            }
            let starts = [*start, part.layout.offset() + shifts.read(part.shift)];
            for_each_start(&outer, starts, &mut |[place, offset]| {
                self.placed.push((place, Run { operand, offset, len }));
            });
            self.parts.push(part);
        }
        self.placed.sort_unstable_by_key(|&(place, _)| place);
        let mut end = 0;
        for &(place, run) in
            self.placed.iter().chain([&(len, Run { operand: 0, offset: 0, len: 0 })])
        {
            let Some(gap) = place.checked_sub(end) else { return false };
            let runs = [Run { operand: 0, offset: 0, len: gap }, run];
            self.runs.extend(runs.into_iter().filter(|run| run.len > 0));
            end = place + run.len;
        }
        let (parts, runs) = (first_part..self.parts.len(), first_run..self.runs.len());
        self.layers.push(Layer { fill, parts, runs });
        true
    }
}

impl<'a> Write<'a> {
    fn of(survey: &Survey<'a>, id: Id) -> Write<'a> {
        let graph = survey.graph;
        let (place, new) = (&graph[id].edges[0], &graph[id].edges[1]);
        let sum = &graph[new.node];
        let adds = sum.prim == Prim::Binary(BinaryOp::Add)
            && survey.is_private(new.node, 1)
            && new.layout == sum.layout
            && sum.edges[0] == *place
            && sum.edges[1].node != place.node
            && sum.edges[1].layout.is_shaped_as(&place.layout)
            && graph[sum.edges[1].node].dtype == graph[id].dtype;
        let (part, sum) = if adds { (&sum.edges[1], Some(new.node)) } else { (new, None) };
        Write { id, place, part, sum, start: 0, layer: 0 }
    }
}

/// The size and the strides of a dimension that several layouts have.
pub(super) type Dim<const N: usize> = (usize, [isize; N]);

/// For layouts of one shape: how many elements are adjacent in all, and the dimensions outside that.
pub(super) fn common_run<const N: usize>(layouts: [&Layout; N]) -> (usize, SmallVec<[Dim<N>; 4]>) {
    let sizes = layouts[0].shape().iter().enumerate().filter(|(_, size)| **size > 1);
    let mut dims: SmallVec<[Dim<N>; 4]> =
        sizes.map(|(dim, &size)| (size, layouts.map(|layout| layout.strides()[dim]))).collect();
    let mut len = 1;
    while let Some(&(size, _)) = dims.last().filter(|dim| dim.1 == [len as isize; N]) {
        len *= size;
        dims.pop();
    }
    (len, dims)
}

/// Visits the positions that these dimensions reach from `starts`, in row-major order.
pub(super) fn for_each_start<const N: usize>(
    dims: &[Dim<N>],
    mut starts: [usize; N],
    visit: &mut impl FnMut([usize; N]),
) {
    let Some((&(size, strides), inner)) = dims.split_first() else { return visit(starts) };
    for _ in 0..size {
        for_each_start(inner, starts, visit);
        starts = std::array::from_fn(|at| starts[at].wrapping_add_signed(strides[at]));
    }
}
