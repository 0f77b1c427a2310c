//! Cuts the batched graph into regions, and puts those in order.
//!
//! A region is a connected part of one level. A collecting copy is a region of its own, as its
//! pieces are new at nearly every step.

use std::cmp::Reverse;

use gradloom_kernel::Routine;
use rustc_hash::FxHashMap;

use crate::{
    ir::{graph::Id, prim::Prim},
    regions::batched::Value,
};

/// A longer chain on one level is cut, so that its length is not a part of any region's structure.
const LONGEST_CHAIN: usize = 64;
/// Nothing fuses through a slice, so a cut there loses nothing. It counts as this many links, and
/// a chain is cut at every second one.
const SLICE: usize = LONGEST_CHAIN / 2 + 1;

/// The values of all regions, with those of each side by side.
pub(super) struct Regions {
    values: Vec<Id>,
    /// For each value, a number for its region.
    pub numbers: Vec<usize>,
}

impl Regions {
    pub fn iter(&self) -> impl Iterator<Item = &[Id]> {
        self.values.chunk_by(|&a, &b| self.numbers[a] == self.numbers[b])
    }
}

impl Value {
    pub fn is_collect(&self) -> bool {
        matches!(&self.node.prim, Prim::Routine(it, _) if matches!(**it, Routine::Collect(_)))
    }

    /// Whether it is a fill that each of its users makes for itself.
    pub fn is_free(&self) -> bool {
        self.node.prim.is_fill() && !self.node.wanted
    }

    fn is_computed(&self) -> bool {
        !self.is_free() && !matches!(self.node.prim, Prim::Input)
    }
}

pub(super) fn split(values: &[Value]) -> Regions {
    let on_level = |id: Id| {
        values[id].node.edges.iter().filter(move |edge| {
            values[edge.node].level == values[id].level && values[edge.node].is_computed()
        })
    };
    // For each value: how many cuts lie between it and the end of its level, and how long the
    // chain to the nearest is.
    let mut distances = vec![(0, 0); values.len()];
    for id in (0..values.len()).rev() {
        let (cuts, chain) = distances[id];
        for edge in on_level(id) {
            let chain = chain + if edge.shift.is_some() { SLICE } else { 1 };
            let is_cut = values[id].is_collect() || chain > LONGEST_CHAIN;
            let next = if is_cut { (cuts + 1, 0) } else { (cuts, chain) };
            distances[edge.node] = distances[edge.node].max(next);
        }
    }
    let stage = |id: Id| (values[id].level, Reverse(distances[id].0), !values[id].is_collect());

    let (mut sets, mut launches) = (Sets((0..values.len()).collect()), FxHashMap::default());
    let computed = || (0..values.len()).filter(|&id| values[id].is_computed());
    for id in computed().filter(|&id| !values[id].is_collect()) {
        let operands = on_level(id).map(|edge| edge.node);
        operands.filter(|&it| stage(it) == stage(id)).for_each(|it| sets.unite(it, id));
        if let Prim::Routine(..) = values[id].node.prim {
            let first = values[id].node.edges[0].node;
            sets.unite(*launches.entry((first, stage(id))).or_insert(id), id);
        }
    }
    let roots = Vec::from_iter((0..values.len()).map(|id| sets.find(id)));

    // Regions run as near to the order of recording as they can, so that memory is freed as early.
    let mut regions = Vec::from_iter(computed().filter(|&id| roots[id] == id));
    regions.sort_by_cached_key(|&root| stage(root));
    let mut times = vec![0; values.len()];
    let staged = arranged(&regions, &roots, computed());
    for &id in &staged.values {
        let operands = values[id].node.edges.iter().map(|edge| times[roots[edge.node]]);
        times[roots[id]] = operands.fold(times[roots[id]].max(values[id].name), usize::max);
    }
    regions.sort_by_key(|&root| times[root]);
    arranged(&regions, &roots, computed())
}

/// Sorts values by the position of their roots in `regions`.
fn arranged(regions: &[Id], roots: &[Id], values: impl Iterator<Item = Id> + Clone) -> Regions {
    let (mut next, mut total) = (vec![0; roots.len()], 0);
    values.clone().for_each(|id| next[roots[id]] += 1);
    for &root in regions {
        (next[root], total) = (total, total + next[root]);
    }
    let mut sorted = vec![0; total];
    for id in values {
        sorted[next[roots[id]]] = id;
        next[roots[id]] += 1;
    }
    Regions { values: sorted, numbers: roots.to_vec() }
}

/// Disjoint sets, as a forest.
struct Sets(Vec<Id>);

impl Sets {
    fn find(&mut self, mut id: Id) -> Id {
        while self.0[id] != id {
            self.0[id] = self.0[self.0[id]];
            id = self.0[id];
        }
        id
    }

    fn unite(&mut self, a: Id, b: Id) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
    }
}
