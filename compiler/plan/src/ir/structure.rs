//! A graph taken apart into its structure and its sizes.
//!
//! The passes see only the structure, in which each layout is a name. So what they decide for one
//! graph can serve another that differs in its sizes alone.

use std::{
    hash::{Hash, Hasher},
    ops::Index,
};

use gradloom_kernel::{DType, Layout, Scalar};
use rustc_hash::{FxHashMap, FxHasher};
use smallvec::SmallVec;

use crate::ir::{
    graph::{Graph, GraphNode, Id},
    prim::Prim,
};

/// The name of a layout: its position in [`Sizes::layouts`]. Two names may stand for equal layouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Sym(pub u32);

/// The name of a padding or a routine: its position in [`Sizes::details`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Detail(pub u32);

/// A primitive without its sizes. A pad keeps only its fill.
pub(crate) type Op = Prim<Scalar, ()>;

/// What the names in a structure stand for in one graph.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Sizes {
    pub(crate) layouts: Vec<Layout>,
    pub(crate) details: Vec<Prim>,
}

#[derive(Clone)]
pub(crate) struct Structure {
    pub nodes: Vec<Node>,
    layouts: usize,
}

/// A [`GraphNode`] without its sizes.
#[derive(Clone)]
pub(crate) struct Node {
    pub prim: Op,
    /// It has a meaning only for a pad or a routine.
    pub detail: Detail,
    pub dtype: DType,
    pub layout: Sym,
    pub edges: SmallVec<[Link; 2]>,
    pub param: Option<u32>,
    pub live: bool,
    pub wanted: bool,
    pub written: bool,
    pub saved: bool,
    pub repeats: bool,
    pub backward: bool,
}

/// An [`Edge`](crate::Edge) without its sizes.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub node: Id,
    pub layout: Sym,
    pub shift: Option<u32>,
}

/// For each node its uses, in order: each is a consumer and the position of the operand there.
pub(crate) struct Sites {
    starts: Vec<usize>,
    uses: Vec<(Id, usize)>,
}

impl Sizes {
    /// About how much memory it holds, if none of its layouts is shared.
    pub fn bytes(&self) -> usize {
        const LAYOUT_BYTES: usize = 128;
        (self.layouts.len() + self.details.len()) * LAYOUT_BYTES
    }
}

impl Prim {
    #[inline]
    pub(crate) fn op(&self) -> Op {
        match *self {
            Prim::Input => Op::Input,
            Prim::Const(value) => Op::Const(value),
            Prim::Param => Op::Param,
            Prim::Iota => Op::Iota,
            Prim::Uniform => Op::Uniform,
            Prim::Cast => Op::Cast,
            Prim::Pinned => Op::Pinned,
            Prim::Check => Op::Check,
            Prim::Unary(op) => Op::Unary(op),
            Prim::Binary(op) => Op::Binary(op),
            Prim::Select => Op::Select,
            Prim::Fallback => Op::Fallback,
            Prim::Pad(ref padding) => Op::Pad(padding.fill),
            Prim::Gather(dim) => Op::Gather(dim),
            Prim::Reduce(op, mask) => Op::Reduce(op, mask),
            Prim::Contract(summed) => Op::Contract(summed),
            Prim::Scatter(dim, combine) => Op::Scatter(dim, combine),
            Prim::Update => Op::Update,
            Prim::Routine(_, output) => Op::Routine((), output),
        }
    }

    /// The part that has sizes, if there is one. All outputs of a routine have the same.
    fn detail(&self) -> Option<Prim> {
        match self {
            Prim::Pad(_) => Some(self.clone()),
            Prim::Routine(routine, _) => Some(Prim::Routine(routine.clone(), 0)),
            _ => None,
        }
    }
}

impl GraphNode {
    #[inline]
    fn flags(&self) -> [bool; 6] {
        [self.live, self.wanted, self.written, self.saved, self.repeats, self.backward]
    }

    fn hash_structure(&self, hasher: &mut FxHasher) {
        let flags = self.flags().iter().fold(0, |bits, &flag| bits << 1 | u8::from(flag));
        (self.prim.op(), self.dtype, self.param, flags).hash(hasher);
        self.edges.iter().for_each(|edge| (edge.node, edge.shift).hash(hasher));
    }
}

impl Graph {
    /// A hash of all but its sizes.
    pub fn structure_hash(&self) -> u64 {
        self.hash_every(1)
    }

    /// The same for a few of its nodes, which takes no longer for a large graph.
    pub fn sample_hash(&self) -> u64 {
        const SAMPLES: usize = 6;
        self.hash_every(self.len() / SAMPLES + 1)
    }

    fn hash_every(&self, step: usize) -> u64 {
        let mut hasher = FxHasher::with_seed(self.len());
        self.nodes.iter().rev().step_by(step).for_each(|node| node.hash_structure(&mut hasher));
        hasher.finish()
    }
}

impl Node {
    /// The shape over which the node's scalar expression runs.
    pub fn domain(&self) -> Sym {
        match self.prim {
            Op::Reduce(..) | Op::Contract(_) | Op::Update => self.edges[0].layout,
            Op::Scatter(..) => self.edges[1].layout,
            _ => self.layout,
        }
    }

    #[inline]
    fn has_structure_of(&self, other: &GraphNode) -> bool {
        [self.live, self.wanted, self.written, self.saved, self.repeats, self.backward]
            == other.flags()
            && (self.dtype, self.param, self.edges.len())
                == (other.dtype, other.param, other.edges.len())
            && self.prim == other.prim.op()
    }
}

impl Index<Id> for Structure {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}

impl Index<Id> for Sites {
    type Output = [(Id, usize)];

    fn index(&self, id: Id) -> &[(Id, usize)] {
        &self.uses[self.starts[id]..self.starts[id + 1]]
    }
}

impl Structure {
    /// Takes a graph apart. Equal layouts get one name, except where they have two in `earlier`. A
    /// structure thus comes to fit every graph of its kind, whichever sizes happen to be equal.
    pub fn of(graph: &Graph, earlier: Option<&Structure>) -> (Structure, Sizes) {
        let mut sizes = Sizes::default();
        let (mut syms, mut details) = (FxHashMap::default(), FxHashMap::default());
        let mut nodes = Vec::with_capacity(graph.len());
        for (id, node) in graph.nodes.iter().enumerate() {
            let before = earlier.and_then(|earlier| earlier.nodes.get(id));
            let mut name = |layout, before: Option<Sym>| {
                *syms.entry((layout, before)).or_insert_with(|| {
                    sizes.layouts.push(Layout::clone(layout));
                    Sym(sizes.layouts.len() as u32 - 1)
                })
            };
            let layout = name(&node.layout, before.map(|it| it.layout));
            let edges = node.edges.iter().enumerate().map(|(operand, edge)| {
                let before = before.and_then(|it| Some(it.edges.get(operand)?.layout));
                Link { node: edge.node, layout: name(&edge.layout, before), shift: edge.shift }
            });
            let edges = edges.collect();
            let detail = node.prim.detail().map(|detail| {
                *details.entry((detail.clone(), before.map(|it| it.detail))).or_insert_with(|| {
                    sizes.details.push(detail);
                    Detail(sizes.details.len() as u32 - 1)
                })
            });
            let GraphNode { dtype, param, live, wanted, written, saved, repeats, backward, .. } =
                *node;
            nodes.push(Node {
                prim: node.prim.op(),
                detail: detail.unwrap_or_default(),
                dtype,
                layout,
                edges,
                param,
                live,
                wanted,
                written,
                saved,
                repeats,
                backward,
            });
        }
        (Structure { nodes, layouts: sizes.layouts.len() }, sizes)
    }

    /// The sizes with which this is the structure of `graph`, if there are any.
    pub fn sizes_in(&self, graph: &Graph) -> Option<Sizes> {
        /// Names are numbered in the order of their first use.
        #[inline(always)]
        fn binds<T: Clone + PartialEq>(table: &mut Vec<T>, name: u32, value: &T) -> bool {
            if let Some(known) = table.get(name as usize) {
                return known == value;
            }
            table.push(value.clone());
            true
        }
        let (mut layouts, mut details) = (Vec::with_capacity(self.layouts), Vec::new());
        let fits = |(own, node): (&Node, &GraphNode)| {
            own.has_structure_of(node)
                && binds(&mut layouts, own.layout.0, &node.layout)
                && own.edges.iter().zip(&node.edges).all(|(link, edge)| {
                    (link.node, link.shift) == (edge.node, edge.shift)
                        && binds(&mut layouts, link.layout.0, &edge.layout)
                })
                && node.prim.detail().is_none_or(|it| binds(&mut details, own.detail.0, &it))
        };
        (self.len() == graph.len() && self.nodes.iter().zip(&graph.nodes).all(fits))
            .then_some(Sizes { layouts, details })
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..])
    }

    /// For each node, the first scatter or update that writes into it. That write can reuse the
    /// node's buffer if all other readers run earlier.
    pub fn overwriters(&self) -> Vec<Option<Id>> {
        let mut overwriters = vec![None; self.len()];
        for (id, node) in
            self.nodes.iter().enumerate().rev().filter(|(_, node)| node.prim.overwrites())
        {
            overwriters[node.edges[0].node] = Some(id);
        }
        overwriters
    }

    /// The uses of each node. Consumers that no live or wanted value depends on are left out.
    pub fn sites(&self) -> Sites {
        let (mut starts, mut consumers) = (vec![0; self.len() + 1], Vec::new());
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if node.wanted || node.live || starts[id] > 0 {
                node.edges.iter().for_each(|edge| starts[edge.node] += 1);
                consumers.push(id);
            }
        }
        (1..starts.len()).for_each(|id| starts[id] += starts[id - 1]);
        let mut uses = vec![(0, 0); starts[self.len()]];
        for id in consumers {
            for (operand, edge) in self[id].edges.iter().enumerate().rev() {
                starts[edge.node] -= 1;
                uses[starts[edge.node]] = (id, operand);
            }
        }
        Sites { starts, uses }
    }
}
