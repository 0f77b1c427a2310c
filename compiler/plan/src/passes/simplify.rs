//! The simplify pass: rewrites that change no result, and keep every node's id.

use std::hash::{Hash, Hasher};

use gradloom_kernel::BinaryOp;
use rustc_hash::{FxHashMap, FxHasher};

use crate::{
    geometry::Geometry,
    ir::{
        graph::Id,
        structure::{Link, Node, Op, Sites, Structure},
    },
    passes::Fusion,
};

/// A value is compared with this many of the latest that differ from it at most in their sizes.
const LOOKALIKES: usize = 8;

/// Gives the simpler graph, and for each node the one that now stands for it.
pub(crate) fn simplify(
    traced: &Structure,
    geometry: &Geometry<'_>,
    fusion: Fusion,
) -> (Structure, Vec<Id>) {
    let mut graph = traced.clone();
    let mut canonical: Vec<Id> = (0..graph.len()).collect();
    let mut seen = Seen { latest: FxHashMap::default(), earlier: vec![None; graph.len()] };
    for id in 0..graph.len() {
        let mut node = graph[id].clone();
        node.edges.iter_mut().for_each(|edge| edge.node = canonical[edge.node]);
        drop_factor_of_one(&graph, &mut node);
        skip_widening_casts(&graph, geometry, &mut node);
        undo_permutation(&graph, geometry, &mut node);
        let twin = match node.prim {
            Op::Input | Op::Check => None,
            // A large fill is stored only to be written into, and each write needs its own.
            Op::Const(_) if !geometry.is_one(node.layout) => None,
            // The first of two equal values would have to stay in memory for the users of the second.
            _ if fusion == Fusion::None => copied_whole(&graph, geometry, &node),
            _ => copied_whole(&graph, geometry, &node)
                .or_else(|| seen.find_or_add(&graph, geometry, id, &node)),
        };
        if let Some(twin) = twin {
            canonical[id] = twin;
            let twin = &mut graph.nodes[twin];
            twin.live |= std::mem::take(&mut node.live);
            twin.wanted |= std::mem::take(&mut node.wanted);
            twin.written |= node.written;
        }
        graph.nodes[id] = node;
    }
    let sites = graph.sites();
    for id in 0..graph.len() {
        absorb_permutation(&mut graph, geometry, id, &sites);
        keep_factor_narrow(&mut graph, id, &sites);
    }
    (graph, canonical)
}

/// The distinct values so far, in a list for each hash of all but their sizes.
struct Seen {
    latest: FxHashMap<u64, Id>,
    earlier: Vec<Option<Id>>,
}

impl Seen {
    fn find_or_add(
        &mut self,
        graph: &Structure,
        geometry: &Geometry<'_>,
        id: Id,
        node: &Node,
    ) -> Option<Id> {
        let mut hasher = FxHasher::default();
        (node.prim, node.dtype, node.param, node.repeats).hash(&mut hasher);
        node.edges.iter().for_each(|edge| (edge.node, edge.shift).hash(&mut hasher));
        let latest = self.latest.get(&hasher.finish()).copied();
        let is_twin = |&other: &Id| {
            let other = &graph[other];
            other.dtype == node.dtype
                && geometry.same_prim(other, node)
                && geometry.same(other.layout, node.layout)
                && geometry.same_operands(other, node)
        };
        let twin =
            std::iter::successors(latest, |&id| self.earlier[id]).take(LOOKALIKES).find(is_twin);
        if twin.is_none() {
            self.earlier[id] = self.latest.insert(hasher.finish(), id);
        }
        twin
    }
}

/// `x * 1` is a copy of `x`. Backward passes start with such a factor.
fn drop_factor_of_one(graph: &Structure, node: &mut Node) {
    let is_one =
        |edge: &Link| matches!(graph[edge.node].prim, Op::Const(value) if value.to_f64() == 1.0);
    if node.prim == Op::Binary(BinaryOp::Mul)
        && let Some(one) = node.edges.iter().position(is_one)
    {
        node.edges.remove(one);
        node.prim = Op::Cast;
    }
}

/// Reads the halves under a cast to `f32` directly, since a kernel's loads widen them anyway. A
/// routine's loads do not, so for it the cast stays.
fn skip_widening_casts(graph: &Structure, geometry: &Geometry<'_>, node: &mut Node) {
    if matches!(node.prim, Op::Routine(..)) {
        return;
    }
    let overwritten = usize::from(node.prim.overwrites());
    for edge in &mut node.edges[overwritten..] {
        let cast = &graph[edge.node];
        if cast.prim == Op::Cast
            && graph[cast.edges[0].node].dtype.widened() == cast.dtype
            && has_same_elements(graph, geometry, cast)
        {
            edge.node = cast.edges[0].node;
        }
    }
}

/// A copy of halves that only contractions read stays in halves, which a GPU multiplies faster.
fn keep_factor_narrow(graph: &mut Structure, id: Id, sites: &Sites) {
    let copy = &graph[id];
    let (Op::Cast, [edge]) = (&copy.prim, &copy.edges[..]) else { return };
    let narrow = graph[edge.node].dtype;
    let contracts = |&(user, _): &(Id, usize)| matches!(graph[user].prim, Op::Contract(_));
    // No recipe that outlives the flush may reach the copy, as it would expect the wider type.
    let is_hidden = |id: Id| !graph[id].live && !graph[id].wanted;
    let pads_a_factor = |&(user, _): &(Id, usize)| {
        matches!(graph[user].prim, Op::Pad(_))
            && is_hidden(user)
            && sites[user].iter().all(contracts)
    };
    if narrow.widened() == copy.dtype
        && is_hidden(id)
        && sites[id].iter().all(|site| contracts(site) || pads_a_factor(site))
    {
        graph.nodes[id].dtype = narrow;
    }
}

/// If a copy undoes the permutation of another copy, it reads the original instead. This happens
/// when attention's heads are split apart and merged again.
fn undo_permutation(graph: &Structure, geometry: &Geometry<'_>, node: &mut Node) {
    let (Op::Cast, [outer]) = (&node.prim, &node.edges[..]) else { return };
    let copy = &graph[outer.node];
    let (Op::Cast, [inner]) = (&copy.prim, &copy.edges[..]) else { return };
    let original = &graph[inner.node];
    if copy.dtype == original.dtype
        && geometry.undoes(inner.layout, outer.layout, original.layout)
        && [node.layout, copy.layout].iter().all(|&it| geometry.as_many(it, original.layout))
    {
        node.edges[0] = Link { node: inner.node, layout: node.layout, shift: None };
    }
}

/// The node that this one is a plain copy of.
fn copied_whole(graph: &Structure, geometry: &Geometry<'_>, node: &Node) -> Option<Id> {
    let source = node.edges.first()?.node;
    let is_copy = node.prim == Op::Cast && graph[source].dtype == node.dtype;
    (is_copy && has_same_elements(graph, geometry, node)).then_some(source)
}

/// Whether the node's first operand has the same elements in the same order.
fn has_same_elements(graph: &Structure, geometry: &Geometry<'_>, node: &Node) -> bool {
    let edge = &node.edges[0];
    edge.shift.is_none()
        && geometry.is_whole(edge.layout, graph[edge.node].layout)
        && geometry.as_many(edge.layout, node.layout)
}

/// A contraction can write its result in any order, so one that is only copied into another order
/// takes the copy's place. This serves the gradients of transposed weights, and attention's heads.
fn absorb_permutation(graph: &mut Structure, geometry: &Geometry<'_>, id: Id, sites: &Sites) {
    let copy = &graph[id];
    let (Op::Cast, [edge]) = (&copy.prim, &copy.edges[..]) else { return };
    let source = &graph[edge.node];
    if matches!(source.prim, Op::Contract(_))
        && copy.dtype == source.dtype
        && !source.live
        && sites[edge.node] == [(id, 0)]
        && geometry.as_many(copy.layout, source.layout)
        && let Some([layout, factors @ ..]) = geometry.absorbed(source, edge.layout)
    {
        let edges = source.edges.iter().zip(factors).map(|(edge, layout)| Link { layout, ..*edge });
        graph.nodes[id] = Node { prim: source.prim, layout, edges: edges.collect(), ..*copy };
    }
}
