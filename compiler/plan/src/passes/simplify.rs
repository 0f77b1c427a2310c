//! The simplify pass: rewrites that change no result, and keep every node's id.

use gradloom_kernel::{BinaryOp, Layout};
use rustc_hash::FxHashMap;

use crate::{
    index::map::order_in_memory,
    ir::{
        graph::{Edge, Graph, GraphNode, Id},
        prim::Prim,
    },
    passes::Fusion,
};

/// Gives the simpler graph, and for each node the one that now stands for it.
pub(crate) fn simplify(traced: &Graph, fusion: Fusion) -> (Graph, Vec<Id>) {
    let mut graph = traced.clone();
    let mut canonical: Vec<Id> = (0..graph.len()).collect();
    let mut seen = FxHashMap::default();
    for id in 0..graph.len() {
        let mut node = graph[id].clone();
        node.edges.iter_mut().for_each(|edge| edge.node = canonical[edge.node]);
        drop_factor_of_one(&graph, &mut node);
        skip_widening_casts(&graph, &mut node);
        undo_permutation(&graph, &mut node);
        let key = (
            node.prim.clone(),
            node.dtype,
            node.layout.clone(),
            node.edges.clone(),
            node.param,
            node.repeats,
        );
        canonical[id] = match node.prim {
            Prim::Input | Prim::Check => id,
            // The first of two equal values would have to stay in memory for the users of the second.
            _ if fusion == Fusion::None => copied_whole(&graph, &node).unwrap_or(id),
            _ => copied_whole(&graph, &node).unwrap_or_else(|| *seen.entry(key).or_insert(id)),
        };
        if canonical[id] != id {
            let twin = &mut graph.nodes[canonical[id]];
            twin.live |= std::mem::take(&mut node.live);
            twin.wanted |= std::mem::take(&mut node.wanted);
            twin.written |= node.written;
        }
        graph.nodes[id] = node;
    }
    let sites = graph.sites();
    for id in 0..graph.len() {
        absorb_permutation(&mut graph, id, &sites);
        keep_factor_narrow(&mut graph, id, &sites);
    }
    (graph, canonical)
}

/// `x * 1` is a copy of `x`. Backward passes start with such a factor.
fn drop_factor_of_one(graph: &Graph, node: &mut GraphNode) {
    let is_one =
        |edge: &Edge| matches!(graph[edge.node].prim, Prim::Const(value) if value.to_f64() == 1.0);
    if node.prim == Prim::Binary(BinaryOp::Mul)
        && let Some(one) = node.edges.iter().position(is_one)
    {
        node.edges.remove(one);
        node.prim = Prim::Cast;
    }
}

/// Reads the halves under a cast to `f32` directly, since a kernel's loads widen them anyway. A
/// routine's loads do not, so for it the cast stays.
fn skip_widening_casts(graph: &Graph, node: &mut GraphNode) {
    if matches!(node.prim, Prim::Routine(..)) {
        return;
    }
    let overwritten = usize::from(node.prim.overwrites());
    for edge in &mut node.edges[overwritten..] {
        let cast = &graph[edge.node];
        if cast.prim == Prim::Cast
            && let Some(source) = same_elements(graph, cast)
            && graph[source].dtype.widened() == cast.dtype
        {
            edge.node = source;
        }
    }
}

/// A copy of halves that only contractions read stays in halves, which a GPU multiplies faster.
fn keep_factor_narrow(graph: &mut Graph, id: Id, sites: &[Vec<(Id, usize)>]) {
    let copy = &graph[id];
    let (Prim::Cast, [edge]) = (&copy.prim, &copy.edges[..]) else { return };
    let narrow = graph[edge.node].dtype;
    let contracts = |&(user, _): &(Id, usize)| matches!(graph[user].prim, Prim::Contract(_));
    // No recipe that outlives the flush may reach the copy, as it would expect the wider type.
    let is_hidden = |id: Id| !graph[id].live && !graph[id].wanted;
    let pads_a_factor = |&(user, _): &(Id, usize)| {
        matches!(graph[user].prim, Prim::Pad(_))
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
fn undo_permutation(graph: &Graph, node: &mut GraphNode) {
    let (Prim::Cast, [outer]) = (&node.prim, &node.edges[..]) else { return };
    let copy = &graph[outer.node];
    let (Prim::Cast, [inner]) = (&copy.prim, &copy.edges[..]) else { return };
    let original = &graph[inner.node];
    let Some(order) = order_in_memory(&inner.layout, original.numel()) else { return };
    let inverse = Layout::contiguous(inner.layout.shape()).permute(&order);
    if copy.dtype == original.dtype
        && [node.numel(), copy.numel(), outer.layout.numel()] == [original.numel(); 3]
        && outer.layout.coalesced() == inverse.coalesced()
    {
        node.edges[0] = Edge { node: inner.node, layout: node.layout.clone(), shift: None };
    }
}

/// The node that this one is a plain copy of.
fn copied_whole(graph: &Graph, node: &GraphNode) -> Option<Id> {
    let source = (node.prim == Prim::Cast).then(|| same_elements(graph, node)).flatten()?;
    (graph[source].dtype == node.dtype).then_some(source)
}

/// The node's first operand, if it has the same elements in the same order.
fn same_elements(graph: &Graph, node: &GraphNode) -> Option<Id> {
    let edge = &node.edges[0];
    (graph.is_whole(edge) && edge.layout.numel() == node.numel()).then_some(edge.node)
}

/// A contraction can write its result in any order, so one that is only copied into another order
/// takes the copy's place. This serves the gradients of transposed weights, and attention's heads.
fn absorb_permutation(graph: &mut Graph, id: Id, sites: &[Vec<(Id, usize)>]) {
    let copy = &graph[id];
    let [edge] = &copy.edges[..] else { return };
    let source = &graph[edge.node];
    let Prim::Contract(summed) = source.prim else { return };
    let is_plain_copy =
        copy.prim == Prim::Cast && copy.dtype == source.dtype && copy.numel() == source.numel();
    if !is_plain_copy
        || source.live
        || sites[edge.node][..] != [(id, 0)]
        || edge.layout.numel() != source.numel()
    {
        return;
    }
    // Each dimension of the copy must be a run of the source's own.
    let mut order = Vec::new();
    for (size, stride) in edge.layout.coalesced() {
        let within = |&dim: &usize| {
            let (own_size, own_stride) = (source.layout.shape()[dim], source.layout.strides()[dim]);
            own_size > 1 && own_stride >= stride && own_stride < stride * size as isize
        };
        order.extend((0..source.layout.rank()).filter(within));
    }
    let permuted = source.layout.permute(&order);
    if permuted.coalesced() != edge.layout.coalesced() || edge.layout.offset() != 0 {
        return;
    }
    order.extend(source.layout.rank()..source.layout.rank() + summed);
    let edges = source
        .edges
        .iter()
        .map(|edge| Edge { layout: edge.layout.permute(&order), ..*edge })
        .collect();
    let (prim, layout) = (source.prim.clone(), Layout::contiguous(permuted.shape()));
    graph.nodes[id] = GraphNode { prim, layout, edges, ..*copy };
}
