//! The inline pass: at each use of a value, recompute it there or load it.
//!
//! Values are visited after their operands, so a value's body is final when its own uses come up.
//! Legality is decided here, and the policy is asked only about the rest.

use std::hash::BuildHasher;

use gradloom_kernel::Limits;
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};

use crate::{
    index::{
        map::{Splits, StridedMap},
        space::Space,
    },
    ir::{
        graph::{Graph, Id},
        prim::Prim,
    },
    passes::Fusion,
    policy::{Consumer, Policy, Site},
};

/// The most values in one body. It bounds the depth of recursion in lowering, and how much code a
/// policy can cause by inlining.
const MAX_BODY: usize = 96;
/// The most values in the recipe that a live value keeps, so that recipes cannot pile up.
const MAX_RECIPE: usize = 24;
/// A consumer that is recorded at most this many values later counts as the very next work.
const NEAR: usize = 3;

/// A value, and a hash of the views through which a body reads it. A value that is read in two
/// ways, such as plain and transposed, is two instances, and is computed twice.
type Instance = (Id, u64);
type Instances = SmallVec<[Instance; 4]>;

/// A value with all that is inlined into it.
#[derive(Clone, Default)]
pub(crate) struct Body {
    computes: Instances,
    loads: Instances,
    /// What its kernel's axes must respect.
    pub splits: Splits,
    /// For each operand, whether it is recomputed here.
    pub inlines: SmallVec<[bool; 3]>,
    undecided: usize,
    epilogue: bool,
}

pub(crate) struct Inlining {
    pub bodies: Vec<Body>,
    /// Whether each value is computed once and then loaded. The group pass may still keep it in a
    /// register, if all its users join its kernel.
    pub stored: Vec<bool>,
}

impl Body {
    fn of(graph: &Graph, id: Id) -> Body {
        let node = &graph[id];
        let operands = (0..node.edges.len()).map(|operand| StridedMap::of_operand(node, operand));
        let mut maps =
            operands.chain(StridedMap::guards(node).into_iter().map(|(strided, _)| strided));
        let splits = maps
            .try_fold(Space::of(node).splits(), |splits, strided| splits.union(&strided.splits()));
        Body {
            computes: smallvec![(id, 0)],
            splits: splits.expect("all these cuts lie between the node's own dimensions"),
            inlines: smallvec![false; node.edges.len()],
            undecided: node.edges.len(),
            ..Body::default()
        }
    }

    pub fn size(&self) -> usize {
        self.computes.len()
    }

    /// The arithmetic for one element, in additions.
    pub fn cost(&self, graph: &Graph) -> u32 {
        self.computes.iter().map(|&(id, _)| graph[id].prim.cost()).sum()
    }

    /// The values that both bodies compute, seen in the same way.
    pub fn common<'a>(&'a self, other: &'a Body) -> impl Iterator<Item = Id> + 'a {
        self.computes
            .iter()
            .filter(|own| other.computes.binary_search(own).is_ok())
            .map(|own| own.0)
    }

    /// The values that it loads, each once.
    pub fn loaded(&self) -> impl Iterator<Item = Id> + '_ {
        self.loads.chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0)
    }
}

fn add(instances: &mut Instances, more: impl Iterator<Item = Instance>) {
    instances.extend(more);
    instances.sort_unstable();
    instances.dedup();
}

struct Inliner<'a> {
    graph: &'a Graph,
    limits: &'a Limits,
    bodies: Vec<Body>,
    overwriters: Vec<Option<Id>>,
    backward: &'a [bool],
    /// For each value: the longest chain from an input to it, and how many values up to it are
    /// neither pointwise nor inputs.
    heights: Vec<usize>,
    non_pointwise: Vec<usize>,
    fusion: Fusion,
}

/// `backward` says of each value whether a backward pass recorded it.
pub(crate) fn inline(
    graph: &Graph,
    backward: &[bool],
    policy: &dyn Policy,
    limits: &Limits,
    fusion: Fusion,
) -> Inlining {
    let bodies = (0..graph.len()).map(|id| Body::of(graph, id)).collect();
    let (mut heights, mut non_pointwise) =
        (Vec::with_capacity(graph.len()), Vec::with_capacity(graph.len()));
    for node in &graph.nodes {
        heights.push(node.edges.iter().map(|edge| heights[edge.node] + 1).max().unwrap_or(0));
        let is_counted = !node.prim.is_pointwise() && node.prim != Prim::Input;
        non_pointwise.push(non_pointwise.last().unwrap_or(&0) + usize::from(is_counted));
    }
    let overwriters = graph.overwriters();
    let mut pass =
        Inliner { graph, limits, bodies, overwriters, backward, heights, non_pointwise, fusion };
    let mut stored = vec![false; graph.len()];
    for (id, mut sites) in graph.sites().into_iter().enumerate() {
        let node = &graph[id];
        if sites.is_empty() && !node.live && !node.wanted {
            continue;
        }
        let consumers = sites.chunk_by(|a, b| a.0 == b.0).count();
        let mut site = pass.features(id, consumers);
        site.stored = node.wanted || !node.prim.is_pointwise();
        // Uses that are likeliest to force a store are decided first, so that the policy knows of
        // the store when it decides the others.
        sites.sort_by_cached_key(|&(consumer, operand)| {
            (
                pass.grown(consumer, operand).is_some(),
                std::cmp::Reverse(graph[consumer].domain().numel()),
            )
        });
        for (consumer, operand) in sites {
            pass.describe_use(&mut site, consumer, operand);
            let grown = pass
                .grown(consumer, operand)
                .filter(|_| node.prim.is_fill() || policy.inline(&site));
            let inlined = grown.is_some();
            let body = &mut pass.bodies[consumer];
            match grown {
                Some(grown) => *body = grown,
                None => add(&mut body.loads, [(id, view(graph, consumer, operand))].into_iter()),
            }
            body.undecided -= 1;
            site.stored |= !inlined;
            let feeds =
                if inlined { site.epilogue } else { matches!(node.prim, Prim::Contract(_)) };
            body.epilogue |= feeds && consumers == 1 && site.reuse == 1 && !site.reordered;
        }
        if node.live && !site.stored && !node.prim.is_fill() {
            site = Site {
                consumer: Consumer::Handle,
                consumer_size: 0,
                reuse: 1,
                reordered: false,
                ..site
            };
            site.stored = site.size > MAX_RECIPE
                || pass.blocks_a_write(id, Id::MAX)
                || !pass.may_wait(id, Id::MAX)
                || !policy.inline(&site);
        }
        stored[id] = site.stored;
    }
    Inlining { bodies: pass.bodies, stored }
}

/// A hash of how a consumer sees an operand: 0 if element for element.
fn view(graph: &Graph, consumer: Id, operand: usize) -> u64 {
    let (strided, edge) =
        (StridedMap::of_operand(&graph[consumer], operand), &graph[consumer].edges[operand]);
    let plain = strided.is_identity() && edge.shift.is_none() || graph[edge.node].numel() == 1;
    if plain { 0 } else { FxBuildHasher.hash_one((strided, edge.shift)) }
}

impl Inliner<'_> {
    /// Whether the value reads a larger one that is overwritten before `consumer` runs. If it were
    /// inlined there, that write could not be in place, and would have to copy the larger value.
    fn blocks_a_write(&self, id: Id, consumer: Id) -> bool {
        let is_written_first =
            |loaded: Id| self.overwriters[loaded].is_some_and(|write| write < consumer);
        self.bodies[id].loaded().any(|loaded| {
            is_written_first(loaded) && self.graph[loaded].numel() > self.graph[id].numel()
        })
    }

    /// Whether the level of [`Fusion`] lets a value be computed as late as `consumer`. All that the
    /// value loads stays in memory until then.
    fn may_wait(&self, id: Id, consumer: Id) -> bool {
        let node = &self.graph[id];
        let is_transient = |loaded: &Id| !self.graph[*loaded].live;
        let pinned =
            || self.bodies[id].loaded().filter(is_transient).map(|it| self.graph[it].bytes());
        match self.fusion {
            Fusion::Free => true,
            Fusion::Local => consumer - id <= NEAR || pinned().sum::<usize>() <= node.bytes(),
            Fusion::None => node.prim.is_fill(),
        }
    }

    /// The consumer's body with this operand inlined, if that is legal.
    fn grown(&self, consumer: Id, operand: usize) -> Option<Body> {
        let (user, edge) = (&self.graph[consumer], &self.graph[consumer].edges[operand]);
        let (producer, inner) = (&self.graph[edge.node], &self.bodies[edge.node]);
        let accepted = match user.prim {
            Prim::Contract(_) => {
                matches!(&producer.prim, Prim::Pad(padding) if !padding.fill.to_bool())
            }
            Prim::Pinned => matches!(producer.prim, Prim::Pad(_)),
            _ => producer.prim.is_pointwise() && !user.prim.needs_buffer(operand),
        };
        // A shifted view's offset is not known to the plan, so neither are the coordinates it reads.
        if !accepted
            || edge.shift.is_some() && !producer.prim.is_fill()
            || self.blocks_a_write(edge.node, consumer)
            || !self.may_wait(edge.node, consumer)
        {
            return None;
        }
        let mut body = self.bodies[consumer].clone();
        body.inlines[operand] = true;
        if !producer.prim.is_fill() {
            body.splits = body.splits.union(
                &StridedMap::of_operand(user, operand)
                    .pull_back(&inner.splits, producer.numel())?,
            )?;
        }
        let outer = view(self.graph, consumer, operand);
        let seen = |&(id, view): &Instance| match (outer, view) {
            _ if self.graph[id].numel() == 1 => (id, 0),
            (0, only) | (only, 0) => (id, only),
            both => (id, FxBuildHasher.hash_one(both)),
        };
        add(&mut body.computes, inner.computes.iter().map(seen));
        add(&mut body.loads, inner.loads.iter().map(seen));
        // A write that read other parts of its own target would have to copy all of that first.
        if user.prim.overwrites() {
            let (target, own) = (user.edges[0].node, view(self.graph, consumer, 0));
            let reads_elsewhere =
                |(id, view): Instance| id == target && (view != own || user.prim != Prim::Update);
            if inner.loads.iter().map(seen).any(reads_elsewhere) {
                return None;
            }
        }
        // Each operand still undecided may need a buffer, and so does the result.
        let buffers = body.loaded().count() + body.undecided;
        let fits = body.size() <= MAX_BODY.min(self.limits.max_instructions / 2)
            && buffers <= self.limits.max_buffers;
        (fits || producer.prim.is_fill()).then_some(body)
    }

    /// The features that all of a value's sites share.
    fn features(&self, id: Id, consumers: usize) -> Site {
        let (node, body) = (&self.graph[id], &self.bodies[id]);
        Site {
            consumer: Consumer::Handle,
            consumer_size: 0,
            size: body.size(),
            cost: body.cost(self.graph),
            slow_functions: body
                .computes
                .iter()
                .filter(|&&(id, _)| self.graph[id].prim.is_transcendental())
                .count(),
            height: self.heights[id],
            shared_loads: 0,
            strided: false,
            crosses: false,
            wait: 0,
            loads: body.loads.len(),
            wide_loads: body
                .loads
                .iter()
                .filter(|&&(id, _)| self.graph[id].numel() >= node.numel())
                .count(),
            bytes: node.bytes(),
            cache_bytes: self.limits.cache_bytes,
            consumers,
            reuse: 1,
            reordered: false,
            stored: false,
            live: node.live,
            written: node.written,
            epilogue: body.epilogue,
            meets_contraction: false,
            from_reduction: body
                .loaded()
                .any(|loaded| matches!(self.graph[loaded].prim, Prim::Reduce(..))),
        }
    }

    fn describe_use(&self, site: &mut Site, consumer: Id, operand: usize) {
        let user = &self.graph[consumer];
        site.consumer = match user.prim {
            Prim::Reduce(..) => Consumer::Reduction,
            Prim::Contract(_) => Consumer::Contraction,
            Prim::Scatter(..) | Prim::Update => Consumer::Write,
            _ => Consumer::Pointwise,
        };
        let (edge, body) = (&user.edges[operand], &self.bodies[consumer]);
        let is_shared = |loaded: &Id| body.loads.iter().any(|load| load.0 == *loaded);
        site.consumer_size = body.size();
        site.shared_loads = self.bodies[edge.node].loaded().filter(is_shared).count();
        site.strided = edge.layout.dims().rfind(|dim| dim.0 > 1).is_some_and(|dim| dim.1.abs() > 1);
        site.crosses = self.backward[consumer] && !self.backward[edge.node];
        site.wait = self.non_pointwise[consumer - 1] - self.non_pointwise[edge.node];
        site.meets_contraction = user.edges.iter().any(|other| {
            other.node > user.edges[operand].node
                && matches!(self.graph[other.node].prim, Prim::Contract(_))
        });
        site.reuse = (user.domain().numel() / self.graph[user.edges[operand].node].numel()).max(1);
        site.reordered = site.reuse == 1 && view(self.graph, consumer, operand) != 0;
    }
}
