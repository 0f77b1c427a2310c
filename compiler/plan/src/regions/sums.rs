//! Finds long sums, such as the gradient of a weight that is used at many steps, and sorts their
//! terms into folds. A fold computes the sum of many like terms with one kernel.

use std::ops::Range;

use gradloom_kernel::{BinaryOp, Combine, ReduceOp};
use smallvec::SmallVec;

use crate::{
    ir::{
        graph::{Edge, GraphNode, Id},
        prim::Prim,
    },
    regions::{
        LONG_CHAIN, SHARED, SMALL, THIN,
        items::{Fate, Survey},
    },
};

/// The terms of a fold have about this many rows together. Their operands stay in memory until it runs.
const ROWS: usize = 256;
/// A term is compared with this many of the latest kinds of term.
const KINDS: usize = 8;

/// What the terms of a fold are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fold {
    /// Any small values.
    Values,
    /// Contractions, or outer products. Together they are one deeper contraction.
    Products,
    Reductions,
    /// Zeros with something added at some indices, as the gradient of an embedding is.
    Scatters,
}

pub(super) struct Term {
    /// Some of [`Sums::leaves`], in the order of recording. Without a fold there is one.
    pub leaves: Range<usize>,
    pub fold: Option<Fold>,
}

#[derive(Default)]
pub(super) struct Sums<'a> {
    pub terms: Vec<Term>,
    pub leaves: Vec<&'a Edge>,
}

/// Terms that can share folds, and how many of them go into one.
struct Alike<'a> {
    fold: Option<(Fold, usize)>,
    leaves: Vec<&'a Edge>,
}

impl<'a> Sums<'a> {
    /// If a sum ends at this node, decides what becomes of it.
    pub fn examine(&mut self, survey: &mut Survey<'a>, last: Id) {
        let (graph, add) = (survey.graph, Prim::Binary(BinaryOp::Add));
        let total = &graph[last];
        if total.prim != add || !total.dtype.is_float() {
            return;
        }
        let mut sums = SmallVec::<[Id; 8]>::from_elem(last, 1);
        let (mut leaves, mut done) = (SmallVec::<[&Edge; 8]>::new(), 0);
        while let Some(&sum) = sums.get(done) {
            for edge in &graph[sum].edges {
                let node = &graph[edge.node];
                let goes_on = node.prim == add
                    && survey.is_private(edge.node, 1)
                    && edge.layout == total.layout
                    && (node.dtype, &node.layout) == (total.dtype, &total.layout);
                if goes_on { sums.push(edge.node) } else { leaves.push(edge) }
            }
            (survey.fates[sum], done) = (Fate::Examined, done + 1);
        }
        if leaves.len() < LONG_CHAIN {
            return;
        }
        leaves.sort_by_key(|leaf| leaf.node);
        let kinds = sort_out(survey, total, &leaves);
        if kinds.iter().all(|alike| alike.leaves.len() < SHARED) {
            return;
        }
        let first = self.terms.len();
        kinds.iter().for_each(|alike| self.add_terms(survey, alike));
        self.terms[first..].sort_by_key(|term| self.leaves[term.leaves.end - 1].node);
        sums.into_iter().for_each(|sum| survey.fates[sum] = Fate::Goes);
        survey.fates[last] = Fate::Sum(first..self.terms.len());
    }

    fn add_terms(&mut self, survey: &mut Survey<'a>, Alike { fold, leaves }: &Alike<'a>) {
        let most = fold.filter(|_| leaves.len() >= SHARED).map_or(1, |(_, most)| most);
        for leaves in leaves.chunks(leaves.len().div_ceil(leaves.len().div_ceil(most))) {
            let fold = fold.map(|(fold, _)| fold).filter(|_| leaves.len() > 1);
            if fold.is_some_and(|fold| fold != Fold::Values) {
                leaves.iter().for_each(|leaf| survey.fates[leaf.node] = Fate::Goes);
            }
            let first = self.leaves.len();
            self.leaves.extend(leaves);
            self.terms.push(Term { leaves: first..self.leaves.len(), fold });
        }
    }
}

fn sort_out<'a>(survey: &Survey<'a>, total: &GraphNode, leaves: &[&'a Edge]) -> Vec<Alike<'a>> {
    let (graph, mut kinds) = (survey.graph, Vec::<Alike<'a>>::new());
    for &leaf in leaves {
        let (node, fold) = (&graph[leaf.node], fold_for(survey, total, leaf));
        let is_alike = |alike: &&mut Alike<'a>| {
            let (first, other) = (alike.leaves[0], &graph[alike.leaves[0].node]);
            let reads_alike = |(a, b): (&Edge, &Edge)| {
                a.layout == b.layout && graph[a.node].dtype == graph[b.node].dtype
            };
            alike.fold == fold
                && reads_alike((first, leaf))
                && fold.is_some_and(|(fold, _)| {
                    fold == Fold::Values
                        || (&other.prim, &other.layout) == (&node.prim, &node.layout)
                            && other.edges.iter().zip(&node.edges).all(reads_alike)
                })
        };
        match kinds.iter_mut().rev().take(KINDS).find(is_alike) {
            Some(alike) => alike.leaves.push(leaf),
            None => kinds.push(Alike { fold, leaves: vec![leaf] }),
        }
    }
    kinds
}

/// The kind of fold that suits a term, and how many such terms go into one.
fn fold_for(survey: &Survey<'_>, total: &GraphNode, leaf: &Edge) -> Option<(Fold, usize)> {
    let node = &survey.graph[leaf.node];
    let rows = node.domain().numel() / node.numel().max(1);
    let is_zeros = |edge: &Edge| {
        matches!(survey.graph[edge.node].prim, Prim::Const(fill) if !fill.to_bool())
            && edge.layout.is_whole(node.numel())
    };
    let is_outer_product = || node.edges.iter().all(|edge| edge.layout.span() < node.numel());
    let fold = match node.prim {
        _ if !survey.is_private(leaf.node, 1) || leaf.shift.is_some() => None,
        Prim::Contract(_) => Some((Fold::Products, rows)),
        Prim::Binary(BinaryOp::Mul) if is_outer_product() => Some((Fold::Products, 1)),
        Prim::Reduce(ReduceOp::Sum, _) if node.backward => Some((Fold::Reductions, rows)),
        Prim::Scatter(dim, Combine::Add) if is_zeros(&node.edges[0]) => {
            Some((Fold::Scatters, node.domain().shape()[dim]))
        }
        _ => None,
    };
    let is_plain =
        !node.prim.is_fill() && total.numel() <= SMALL && leaf.layout.is_shaped_as(&total.layout);
    let fold = fold.filter(|&(_, rows)| rows <= THIN).or(is_plain.then_some((Fold::Values, 1)));
    fold.map(|(fold, rows)| (fold, ROWS / rows))
}
