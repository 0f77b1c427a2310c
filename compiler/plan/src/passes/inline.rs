//! The inline pass: at each use of a value, recompute it there or load it.
//!
//! Values are visited after their operands, so a value's body is final when its own uses come up.
//! Legality is decided here, and the policy is asked only about the rest.

use std::hash::BuildHasher;

use gradloom_kernel::Limits;
use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};

use crate::{
    geometry::{Amount, Cuts, Geometry, Question, Reading},
    ir::{
        graph::Id,
        structure::{Op, Structure},
    },
    passes::Fusion,
    policy::{Consumer, Site},
};

/// The most values in one body. It bounds the depth of recursion in lowering, and how much code a
/// policy can cause by inlining.
const MAX_BODY: usize = 96;
/// The most values in the recipe that a live value keeps, so that recipes cannot pile up.
const MAX_RECIPE: usize = 24;
/// A consumer that is recorded at most this many values later counts as the very next work.
const NEAR: usize = 3;
/// A view is compared with this many of a value's latest.
const RECENT_VIEWS: usize = 8;
/// The policy is told no more than these, so that the layers of a model ask it the same questions.
const MOST_HEIGHT: usize = 16;
const MOST_WAIT: usize = 4;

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
    pub cuts: Cuts,
    /// For each operand, how it is read, and whether it is recomputed here.
    pub readings: SmallVec<[Reading; 4]>,
    pub inlines: SmallVec<[bool; 3]>,
    /// The view through which it reads its first operand, once that has been decided.
    first_view: u64,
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
    fn of(graph: &Structure, geometry: &Geometry<'_>, id: Id) -> Body {
        let node = &graph[id];
        let readings: SmallVec<_> =
            (0..node.edges.len()).map(|operand| geometry.reading(node, operand)).collect();
        Body {
            computes: smallvec![(id, 0)],
            cuts: geometry.own_cuts(node, &readings),
            readings,
            inlines: smallvec![false; node.edges.len()],
            undecided: node.edges.len(),
            ..Body::default()
        }
    }

    pub fn size(&self) -> usize {
        self.computes.len()
    }

    /// The arithmetic for one element, in additions.
    pub fn cost(&self, graph: &Structure) -> u32 {
        self.computes.iter().map(|&(id, _)| graph[id].prim.cost()).sum()
    }

    /// The values that both bodies compute, seen in the same way.
    pub fn common<'a>(&'a self, other: &'a Body) -> impl Iterator<Item = Id> + 'a {
        self.computes
            .iter()
            .filter(|own| other.computes.binary_search(own).is_ok())
            .map(|own| own.0)
    }

    /// Whether it has a gather whose source is this value.
    pub fn gathers_from(&self, graph: &Structure, source: Id) -> bool {
        let mut nodes = self.computes.iter().map(|&(id, _)| &graph[id]);
        nodes.any(|node| matches!(node.prim, Op::Gather(_)) && node.edges[0].node == source)
    }

    /// The gathers that it computes element for element.
    pub fn gathers<'a>(&'a self, graph: &'a Structure) -> impl Iterator<Item = Id> + 'a {
        let is_gather =
            |&&(id, view): &&Instance| view == 0 && matches!(graph[id].prim, Op::Gather(_));
        self.computes.iter().filter(is_gather).map(|instance| instance.0)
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

/// One use of a value.
#[derive(Clone, Copy)]
struct Use {
    consumer: Id,
    operand: usize,
    /// Stands for how the consumer sees the value: 0 if element for element.
    view: u64,
}

struct Inliner<'a> {
    graph: &'a Structure,
    geometry: &'a Geometry<'a>,
    limits: &'a Limits,
    bodies: Vec<Body>,
    overwriters: Vec<Option<Id>>,
    /// For each value: the longest chain from an input to it, and how many values up to it are
    /// neither pointwise nor inputs.
    heights: Vec<usize>,
    non_pointwise: Vec<usize>,
    fusion: Fusion,
}

pub(crate) fn inline(
    graph: &Structure,
    geometry: &Geometry<'_>,
    limits: &Limits,
    fusion: Fusion,
) -> Inlining {
    let sites = graph.sites();
    let is_needed = |id: Id| !sites[id].is_empty() || graph[id].live || graph[id].wanted;
    let body = |id| if is_needed(id) { Body::of(graph, geometry, id) } else { Body::default() };
    let bodies = (0..graph.len()).map(body).collect();
    let (mut heights, mut non_pointwise) =
        (Vec::with_capacity(graph.len()), Vec::with_capacity(graph.len()));
    for node in &graph.nodes {
        heights.push(node.edges.iter().map(|edge| heights[edge.node] + 1).max().unwrap_or(0));
        let is_counted = !node.prim.is_pointwise() && node.prim != Op::Input;
        non_pointwise.push(non_pointwise.last().unwrap_or(&0) + usize::from(is_counted));
    }
    let overwriters = graph.overwriters();
    let mut pass =
        Inliner { graph, geometry, limits, bodies, overwriters, heights, non_pointwise, fusion };
    let stored = (0..graph.len()).map(|id| is_needed(id) && pass.decide(id, &sites[id])).collect();
    Inlining { bodies: pass.bodies, stored }
}

impl Inliner<'_> {
    /// Decides each use of a value, and gives whether the value is stored.
    fn decide(&mut self, id: Id, sites: &[(Id, usize)]) -> bool {
        let (graph, geometry) = (self.graph, self.geometry);
        let (node, consumers) = (&graph[id], sites.chunk_by(|a, b| a.0 == b.0).count());
        let has_choice = node.prim.is_pointwise() && !node.prim.is_fill();
        let is_broadcast = |it: &Use| geometry.repeats(graph[it.consumer].domain(), node.layout);
        let mut uses = self.uses(id, sites);
        // Uses that are likeliest to force a store are decided first, so that the policy knows of
        // the store when it decides the others.
        if has_choice {
            uses.sort_by_cached_key(|it| self.grown(*it).map(|_| !is_broadcast(it)));
        }
        let shared = has_choice.then(|| self.features(id, consumers));
        let asks =
            |site, domain| geometry.ask(Question::Inline { site, value: Amount::of(node), domain });
        let (mut stored, epilogue) =
            (node.wanted || !node.prim.is_pointwise(), self.bodies[id].epilogue);
        for it in uses {
            let grown = self.grown(it).filter(|_| {
                shared.as_ref().is_none_or(|shared| {
                    let site = self.describe(Site { stored, ..*shared }, it, is_broadcast(&it));
                    asks(site, graph[it.consumer].domain())
                })
            });
            let inlined = grown.is_some();
            let body = &mut self.bodies[it.consumer];
            match grown {
                Some(grown) => *body = grown,
                None => add(&mut body.loads, [(id, it.view)].into_iter()),
            }
            if it.operand == 0 {
                body.first_view = it.view;
            }
            body.undecided -= 1;
            stored |= !inlined;
            let feeds = if inlined { epilogue } else { matches!(node.prim, Op::Contract(_)) };
            body.epilogue |= feeds && consumers == 1 && it.view == 0 && !is_broadcast(&it);
        }
        match shared {
            Some(site) if node.live && !stored => {
                site.size > MAX_RECIPE
                    || self.blocks_a_write(id, Id::MAX)
                    || !self.may_wait(id, Id::MAX)
                    || !asks(site, node.layout)
            }
            _ => stored,
        }
    }

    /// The uses of a value. Those that see it in the same way get the same view.
    fn uses(&self, id: Id, sites: &[(Id, usize)]) -> SmallVec<[Use; 4]> {
        let mut views = SmallVec::<[(Reading, Option<u32>, u64); 4]>::new();
        let describe = |&(consumer, operand): &(Id, usize)| {
            let user = &self.graph[consumer];
            let (reading, shift) =
                (self.bodies[consumer].readings[operand], user.edges[operand].shift);
            let is_same = |other: &&(Reading, Option<u32>, u64)| {
                other.1 == shift && self.geometry.same_reading(other.0, reading)
            };
            let is_comparable = !matches!(user.prim, Op::Contract(_))
                && (!user.prim.needs_buffer(operand) || user.prim == Op::Update);
            let new = || FxBuildHasher.hash_one((consumer, operand));
            let view = if reading.is_identity() && shift.is_none() || self.is_one(id) {
                0
            } else if !is_comparable {
                new()
            } else if let Some(same) = views.iter().rev().take(RECENT_VIEWS).find(is_same) {
                same.2
            } else {
                views.push((reading, shift, new()));
                new()
            };
            Use { consumer, operand, view }
        };
        sites.iter().map(describe).collect()
    }

    fn is_one(&self, id: Id) -> bool {
        self.geometry.is_one(self.graph[id].layout)
    }

    /// Whether the value reads a larger one that is overwritten before `consumer` runs. If it were
    /// inlined there, that write could not be in place, and would have to copy the larger value.
    fn blocks_a_write(&self, id: Id, consumer: Id) -> bool {
        self.bodies[id].loaded().any(|loaded| {
            self.overwriters[loaded].is_some_and(|write| write < consumer)
                && self.geometry.fewer(self.graph[id].layout, self.graph[loaded].layout)
        })
    }

    /// Whether the level of [`Fusion`] lets a value be computed as late as `consumer`. All that the
    /// value loads stays in memory until then.
    fn may_wait(&self, id: Id, consumer: Id) -> bool {
        let node = &self.graph[id];
        let pins_little = || {
            let loaded = self.bodies[id].loaded().map(|loaded| &self.graph[loaded]);
            let pinned = loaded.filter(|loaded| !loaded.live).map(Amount::of).collect();
            self.geometry.ask(Question::Within(pinned, Amount::of(node)))
        };
        match self.fusion {
            Fusion::Free => true,
            Fusion::Local => consumer - id <= NEAR || pins_little(),
            Fusion::None => node.prim.is_fill(),
        }
    }

    /// The consumer's body with this operand inlined, if that is legal.
    fn grown(&self, Use { consumer, operand, view: outer }: Use) -> Option<Body> {
        let (user, edge) = (&self.graph[consumer], &self.graph[consumer].edges[operand]);
        let (producer, inner) = (&self.graph[edge.node], &self.bodies[edge.node]);
        let accepted = match user.prim {
            Op::Contract(_) => matches!(producer.prim, Op::Pad(fill) if !fill.to_bool()),
            Op::Pinned => matches!(producer.prim, Op::Pad(_)),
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
            let needed =
                self.geometry.pull_back(body.readings[operand], inner.cuts, producer.layout)?;
            body.cuts = self.geometry.union(body.cuts, needed)?;
        }
        let seen = |&(id, view): &Instance| match (outer, view) {
            (0, only) => (id, only),
            _ if self.is_one(id) => (id, 0),
            (only, 0) => (id, only),
            both => (id, FxBuildHasher.hash_one(both)),
        };
        add(&mut body.computes, inner.computes.iter().map(seen));
        add(&mut body.loads, inner.loads.iter().map(seen));
        // A write that read other parts of its own target would have to copy all of that first.
        if user.prim.overwrites() {
            let reads_elsewhere = |(id, view): Instance| {
                id == user.edges[0].node && (view != body.first_view || user.prim != Op::Update)
            };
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

    /// The features that all of a value's sites share, with the rest as they are for a handle.
    fn features(&self, id: Id, consumers: usize) -> Site {
        let (node, body) = (&self.graph[id], &self.bodies[id]);
        let is_wide = |id: Id| !self.geometry.fewer(self.graph[id].layout, node.layout);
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
            height: self.heights[id].min(MOST_HEIGHT),
            shared_loads: 0,
            strided: false,
            crosses: false,
            wait: 0,
            loads: body.loads.len(),
            wide_loads: body.loads.iter().filter(|&&(id, _)| is_wide(id)).count(),
            bytes: 0,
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
                .any(|loaded| matches!(self.graph[loaded].prim, Op::Reduce(..))),
        }
    }

    fn describe(&self, shared: Site, Use { consumer, operand, view }: Use, repeats: bool) -> Site {
        let (user, body) = (&self.graph[consumer], &self.bodies[consumer]);
        let edge = &user.edges[operand];
        let is_shared = |loaded: &Id| body.loads.iter().any(|load| load.0 == *loaded);
        let wait = self.non_pointwise[consumer - 1] - self.non_pointwise[edge.node];
        Site {
            consumer: match user.prim {
                Op::Reduce(..) => Consumer::Reduction,
                Op::Contract(_) => Consumer::Contraction,
                Op::Scatter(..) | Op::Update => Consumer::Write,
                _ => Consumer::Pointwise,
            },
            consumer_size: body.size(),
            shared_loads: self.bodies[edge.node].loaded().filter(is_shared).count(),
            strided: self.geometry.is_strided(edge.layout),
            crosses: user.backward && !self.graph[edge.node].backward,
            wait: wait.min(MOST_WAIT),
            meets_contraction: user.edges.iter().any(|other| {
                other.node > edge.node && matches!(self.graph[other.node].prim, Op::Contract(_))
            }),
            reordered: !repeats && view != 0,
            ..shared
        }
    }
}
