//! Everything that a pass can ask about sizes, and how it is worked out.

use gradloom_kernel::{IndexMap, Layout, Routine};
use smallvec::SmallVec;

use crate::{
    index::{
        map::{Splits, StridedMap, order_in_memory},
        space::{Inner, Level, Space},
    },
    ir::{
        prim::{Padding, Prim},
        structure::{Detail, Sizes, Sym},
    },
};

/// The outcome of a query that has no result.
pub(super) const NONE: u32 = u32::MAX;

/// A [`StridedMap`] from a node's domain to one of its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reading(pub(super) u32);

/// Some [`Splits`]. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cuts(pub(super) u32);

/// A [`Space`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Axes(pub(super) u32);

/// An [`IndexMap`] over some [`Axes`]. Two over the same axes are equal just if their names are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Map(pub u32);

impl Reading {
    pub fn is_identity(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Axes {
    pub fn has_inner(self) -> bool {
        self.0 & 1 == 1
    }
}

/// How a node's domain lies over an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Broadcast,
    Padded(Detail),
    Indexed(u8),
    Whole,
}

/// A pad: its padding, its operand's layout and its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pad(pub Detail, pub Sym, pub Sym);

/// The methods of [`Geometry`](super::Geometry) say what each means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Query {
    Same(Sym, Sym),
    SameDetail(Detail, Detail),
    SameReading(Reading, Reading),
    Fewer(Sym, Sym),
    AsMany(Sym, Sym),
    IsOne(Sym),
    IsWhole {
        view: Sym,
        value: Sym,
    },
    IsStrided(Sym),
    Repeats {
        domain: Sym,
        value: Sym,
    },
    Outputs(Detail),
    Params(Detail),
    Undoes {
        inner: Sym,
        outer: Sym,
        original: Sym,
    },
    Absorbed {
        view: Sym,
        result: Sym,
        factors: [Sym; 2],
    },
    Reading {
        role: Role,
        view: Sym,
        domain: Sym,
    },
    Axes(Sym, Inner),
    CutsOfAxes(Axes),
    CutsOfReading(Reading),
    CutsOfGuards(Pad),
    Union(Cuts, Cuts),
    PullBack {
        reading: Reading,
        cuts: Cuts,
        value: Sym,
    },
    Refined(Axes, Cuts),
    Join {
        group: Axes,
        own: Axes,
        contracts: bool,
    },
    HasMorePoints(Axes, Sym),
    SweepsTwice(Axes, u32),
    Map(Axes, Level),
    After(Reading, Map),
    FailingGuards(Pad, Map),
    Guard(Pad, u8, Map),
    /// A position among the tape's questions, which the tape answers itself.
    Ask(u32),
}

/// What the names stand for: the sizes of a graph, and all that queries have made of them.
pub(crate) struct Values {
    sizes: Sizes,
    readings: Vec<StridedMap>,
    cuts: Vec<Splits>,
    spaces: Vec<(Space, SmallVec<[Map; 8]>)>,
    maps: Vec<(IndexMap, Axes)>,
}

impl Values {
    pub fn new(sizes: Sizes) -> Values {
        let (readings, spaces, maps) = Default::default();
        Values { sizes, readings, cuts: vec![Splits::default()], spaces, maps }
    }

    /// How many of each kind of thing queries have made.
    pub(super) fn counts(&self) -> [usize; 4] {
        [self.readings.len(), self.cuts.len(), self.spaces.len(), self.maps.len()]
    }

    pub(super) fn reserve(&mut self, [readings, cuts, spaces, maps]: [usize; 4]) {
        self.readings.reserve(readings);
        self.cuts.reserve(cuts);
        self.spaces.reserve(spaces);
        self.maps.reserve(maps);
    }

    #[inline]
    pub fn layout(&self, sym: Sym) -> &Layout {
        &self.sizes.layouts[sym.0 as usize]
    }

    #[inline]
    pub fn numel(&self, sym: Sym) -> usize {
        self.layout(sym).numel()
    }

    pub fn routine(&self, detail: Detail) -> &std::sync::Arc<Routine> {
        match &self.sizes.details[detail.0 as usize] {
            Prim::Routine(routine, _) => routine,
            _ => unreachable!("only a routine is asked for its routine"),
        }
    }

    pub fn space(&self, axes: Axes) -> &Space {
        &self.spaces[axes.0 as usize / 2].0
    }

    pub fn map(&self, map: Map) -> &IndexMap {
        &self.maps[map.0 as usize].0
    }

    fn padding(&self, detail: Detail) -> &Padding {
        match &self.sizes.details[detail.0 as usize] {
            Prim::Pad(padding) => padding,
            _ => unreachable!("only a pad is asked for its padding"),
        }
    }

    fn reading(&self, reading: Reading) -> &StridedMap {
        &self.readings[reading.0 as usize / 2]
    }

    fn splits(&self, cuts: Cuts) -> &Splits {
        &self.cuts[cuts.0 as usize]
    }

    fn guards(&self, Pad(detail, view, own): Pad) -> impl Iterator<Item = (usize, StridedMap)> {
        StridedMap::guards(self.padding(detail), self.layout(view), self.layout(own))
    }

    /// A name for some splits: one of `known` if that stands for them.
    fn add_cuts(&mut self, splits: Option<Splits>, known: &[Cuts]) -> u32 {
        let Some(splits) = splits else { return NONE };
        let same = [Cuts(0)].iter().chain(known).find(|&&it| *self.splits(it) == splits);
        same.map(|cuts| cuts.0).unwrap_or_else(|| {
            self.cuts.push(splits);
            self.cuts.len() as u32 - 1
        })
    }

    fn add_space(&mut self, space: Space, known: &[Axes]) -> u32 {
        known.iter().find(|&&it| *self.space(it) == space).map(|axes| axes.0).unwrap_or_else(|| {
            let name = 2 * self.spaces.len() as u32 + u32::from(space.has_inner());
            self.spaces.push((space, SmallVec::new()));
            name
        })
    }

    fn add_map(&mut self, map: IndexMap, axes: Axes) -> u32 {
        let known = &mut self.spaces[axes.0 as usize / 2].1;
        let is_same =
            |other: &IndexMap| other.offset == map.offset && other.strides.iter().eq(&map.strides);
        if let Some(same) = known.iter().find(|it| is_same(&self.maps[it.0 as usize].0)) {
            return same.0;
        }
        known.push(Map(self.maps.len() as u32));
        self.maps.push((map, axes));
        self.maps.len() as u32 - 1
    }

    pub(super) fn outcome(&mut self, query: Query) -> u32 {
        match query {
            Query::Same(a, b) => (self.layout(a) == self.layout(b)).into(),
            Query::SameDetail(Detail(a), Detail(b)) => {
                (self.sizes.details[a as usize] == self.sizes.details[b as usize]).into()
            }
            Query::SameReading(a, b) => (self.reading(a) == self.reading(b)).into(),
            Query::Fewer(a, b) => (self.numel(a) < self.numel(b)).into(),
            Query::AsMany(a, b) => (self.numel(a) == self.numel(b)).into(),
            Query::IsOne(sym) => (self.numel(sym) == 1).into(),
            Query::IsWhole { view, value } => self.layout(view).is_whole(self.numel(value)).into(),
            Query::IsStrided(view) => {
                let last = self.layout(view).dims().rfind(|dim| dim.0 > 1);
                last.is_some_and(|dim| dim.1.abs() > 1).into()
            }
            Query::Repeats { domain, value } => {
                (self.numel(domain) / 2 >= self.numel(value)).into()
            }
            Query::Outputs(detail) => {
                let routine = self.routine(detail);
                (routine.buffers().len() - routine.inputs()) as u32
            }
            Query::Params(detail) => self.routine(detail).params() as u32,
            Query::Undoes { inner, outer, original } => {
                undoes(self.layout(inner), self.layout(outer), self.numel(original)).into()
            }
            Query::Absorbed { view, result, factors } => {
                let factors = factors.map(|sym| self.layout(sym));
                absorbed(self.layout(view), self.layout(result), factors).map_or(NONE, |layouts| {
                    self.sizes.layouts.extend(layouts);
                    self.sizes.layouts.len() as u32 - 3
                })
            }
            Query::Reading { role, view, domain } => {
                let (view, domain) = (self.layout(view), self.layout(domain).shape());
                let strided = match role {
                    Role::Broadcast => StridedMap::broadcast(view, domain),
                    Role::Padded(detail) => StridedMap::padded(view, domain, self.padding(detail)),
                    Role::Indexed(dim) => StridedMap::indexed(view, domain, dim.into()),
                    Role::Whole => StridedMap::of(view),
                };
                let name = 2 * self.readings.len() as u32 + u32::from(strided.is_identity());
                self.readings.push(strided);
                name
            }
            Query::Axes(domain, inner) => {
                self.add_space(Space::of(self.layout(domain).shape(), inner), &[])
            }
            Query::CutsOfAxes(axes) => self.add_cuts(Some(self.space(axes).splits()), &[]),
            Query::CutsOfReading(it) => self.add_cuts(Some(self.reading(it).splits()), &[]),
            Query::CutsOfGuards(pad) => {
                let all = (self.guards(pad))
                    .try_fold(Splits::default(), |all, (_, guard)| all.union(&guard.splits()));
                self.add_cuts(all, &[])
            }
            Query::Union(a, b) => self.add_cuts(self.splits(a).union(self.splits(b)), &[a, b]),
            Query::PullBack { reading, cuts, value } => {
                let pulled = self.reading(reading).pull_back(self.splits(cuts), self.numel(value));
                self.add_cuts(pulled, &[cuts])
            }
            Query::Refined(axes, cuts) => {
                (self.space(axes).refined(Level::Point, self.splits(cuts)))
                    .map_or(NONE, |space| self.add_space(space, &[axes]))
            }
            Query::Join { group, own, contracts } => {
                let before = self.space(group);
                let Some((space, level)) = before.joined(self.space(own), contracts) else {
                    return NONE;
                };
                let flags = u32::from(space.axes.len() > before.axes.len()) << 1
                    | u32::from(level == Level::Row);
                self.add_space(space, &[group, own]) << 2 | flags
            }
            Query::HasMorePoints(axes, sym) => {
                (self.space(axes).numel(Level::Point) > self.numel(sym)).into()
            }
            Query::SweepsTwice(axes, max_row) => {
                let space = self.space(axes);
                let row = space.numel(Level::Point) / space.numel(Level::Row);
                (row <= max_row as usize && space.has_compact_rows()).into()
            }
            Query::Map(axes, level) => self.add_map(self.space(axes).map(level), axes),
            Query::After(reading, map) => {
                let (inner, axes) = &self.maps[map.0 as usize];
                self.add_map(self.reading(reading).after(inner), *axes)
            }
            Query::FailingGuards(pad, map) => {
                let (inner, axes) = &self.maps[map.0 as usize];
                let axes = Vec::from_iter(self.space(*axes).axes.iter().map(|axis| axis.size));
                let can_fail = |(dim, guard): &(usize, StridedMap)| {
                    let (low, high) = guard.after(inner).range(&axes);
                    low < 0 || high >= self.layout(pad.1).shape()[*dim] as isize
                };
                self.guards(pad).filter(can_fail).fold(0, |dims, (dim, _)| dims | 1 << dim)
            }
            Query::Guard(pad, dim, map) => {
                let (inner, axes) = &self.maps[map.0 as usize];
                let guard = self.guards(pad).find(|guard| guard.0 == usize::from(dim));
                self.add_map(guard.expect("it can fail").1.after(inner), *axes)
            }
            Query::Ask(_) => unreachable!("the tape asks the policy"),
        }
    }
}

/// Whether reading a copy of `inner` through `outer` gives the `len` original elements in order.
fn undoes(inner: &Layout, outer: &Layout, len: usize) -> bool {
    order_in_memory(inner, len).is_some_and(|order| {
        let inverse = Layout::contiguous(inner.shape()).permute(&order);
        outer.numel() == len && outer.coalesced() == inverse.coalesced()
    })
}

/// The layouts of a contraction's result and factors, if it is to write its `result` in the order
/// in which `view` reads it.
fn absorbed(view: &Layout, result: &Layout, factors: [&Layout; 2]) -> Option<[Layout; 3]> {
    // Each dimension of the view must be a run of the result's own.
    let mut order = Vec::new();
    for (size, stride) in view.coalesced() {
        let within = |&dim: &usize| {
            let (own_size, own_stride) = (result.shape()[dim], result.strides()[dim]);
            own_size > 1 && own_stride >= stride && own_stride < stride * size as isize
        };
        order.extend((0..result.rank()).filter(within));
    }
    let permuted = result.permute(&order);
    if view.numel() != result.numel()
        || permuted.coalesced() != view.coalesced()
        || view.offset() != 0
    {
        return None;
    }
    order.extend(result.rank()..factors[0].rank());
    let [lhs, rhs] = factors.map(|factor| factor.permute(&order));
    Some([Layout::contiguous(permuted.shape()), lhs, rhs])
}
