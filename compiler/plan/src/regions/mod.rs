//! Plans a graph that repeats a small piece many times, as a recurrent or a recursive network or a
//! loop over samples does.
//!
//! Pieces that do not depend on one another become one batch. The graph is then cut into regions,
//! each of which is planned as a graph of its own. A new length or a new tree has no new regions,
//! so the passes do not run for it.

mod batched;
mod batches;
mod concats;
mod items;
mod levels;
mod operands;
mod split;
mod stitch;
mod sums;

use std::{borrow::Borrow, cell::Cell, sync::Arc};

use gradloom_kernel::{BinaryOp, Limits, Scalar};

use crate::{
    ir::{
        graph::{Graph, GraphNode, Id},
        plan::Plan,
        prim::Prim,
        work::Work,
    },
    memory::eager_bound::is_near_eager,
};

/// A value of more elements than this is worth a kernel of its own, so it is not batched.
const SMALL: usize = 1 << 13;
/// A product of no more rows than this spends much of its time on reading its weight.
const THIN: usize = 64;
/// So many terms of a sum, or parts of a concatenation, come from a loop.
const LONG_CHAIN: usize = 8;
/// So many products that read one value make it a weight.
const SHARED: usize = 4;
/// Such products come from a loop if they are one in so many of all, or so many. The few phases of a
/// strided convolution's gradient share a weight too, and regions would cost that network its fusion.
const ONE_IN: usize = 4;
const MANY: usize = 32;
/// Batching may take this much more memory than the bound on other plans allows.
const SLACK_BYTES: i64 = 8 << 20;

/// Whoever keeps plans, and makes work ready to run.
pub trait Planner {
    /// A work that is ready.
    type Ready: Borrow<Work> + Clone;

    /// Makes a work ready.
    fn prepare(&mut self, work: Work) -> Self::Ready;

    /// The plan for a region.
    fn plan(&mut self, region: &Graph) -> Arc<Plan<Self::Ready>>;
}

/// The offsets of views that a plan has been made for, each with its parameter.
pub struct Offsets(Vec<(u32, Scalar)>);

/// A graph's parameters, of which planning may look at the offsets of views.
struct Shifts<'a> {
    params: &'a [Scalar],
    is_read: Vec<Cell<bool>>,
}

impl Offsets {
    /// Whether a graph with these parameters has the same.
    pub fn hold_for(&self, params: &[Scalar]) -> bool {
        self.0.iter().all(|&(param, offset)| params[param as usize] == offset)
    }

    /// About how much memory they take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}

impl Shifts<'_> {
    fn read(&self, shift: Option<u32>) -> usize {
        shift.map_or(0, |param| {
            self.is_read[param as usize].set(true);
            self.params[param as usize].to_i64() as usize
        })
    }
}

/// Plans a graph in regions. There is no plan if that would take too much memory, or too many copies.
pub fn plan_in_regions<P: Planner>(
    graph: &Graph,
    params: &[Scalar],
    limits: &Limits,
    planner: &mut P,
) -> (Option<Plan<P::Ready>>, Offsets) {
    let shifts = Shifts { params, is_read: vec![Cell::new(false); params.len()] };
    let items = items::Items::of(graph, &shifts);
    let plan = (!items.revisits_a_buffer()).then(|| {
        let mut levels = levels::levels(&items);
        let batches = batches::Batches::of(&items, &mut levels, &shifts);
        let batched = batched::Batched::of(&items, &levels, &batches, &shifts, limits);
        let regions = split::split(&batched.values);
        stitch::stitch(batched, &regions, params.len(), planner)
    });
    let read = (0..params.len()).filter(|&param| shifts.is_read[param].get());
    let offsets = Offsets(read.map(|param| (param as u32, params[param])).collect());
    (plan.filter(|plan| is_near_eager(graph, plan.peak, SLACK_BYTES)), offsets)
}

impl Graph {
    /// Whether to plan it in regions. That is so if a good share of its products are thin ones that
    /// share a weight, or if it sums or concatenates the results of a loop over small values.
    pub fn is_repetitive(&self) -> bool {
        self.has_repetition(true)
    }

    /// False if no graph of this structure is repetitive, whatever its sizes.
    pub fn may_be_repetitive(&self) -> bool {
        self.has_repetition(false)
    }

    fn has_repetition(&self, minds_sizes: bool) -> bool {
        #[derive(Clone, Copy, Default)]
        struct Facts {
            /// The first input under it, if only pointwise work and updates lead to it.
            weight: Option<Id>,
            /// In each direction, how many products take it for their weight.
            products: [usize; 2],
            /// How many of those have been counted as repeated.
            counted: [usize; 2],
            uses: usize,
            follows_backward: bool,
            /// How many sums or updates in a row end in it.
            chain: usize,
        }
        if self.len() < 2 * SHARED || self.nodes.iter().any(|node| node.repeats) {
            return false;
        }
        let mut facts = vec![Facts::default(); self.len()];
        self.nodes.iter().flat_map(|node| &node.edges).for_each(|edge| facts[edge.node].uses += 1);
        let (mut has_chain, mut large, mut all_products, mut repeated) = (false, 0, 0usize, 0);
        for (id, node) in self.nodes.iter().enumerate() {
            let operands = || node.edges.iter().map(|edge| (&self[edge.node], &facts[edge.node]));
            let mut weights = operands().filter(|it| !it.0.prim.is_fill()).map(|it| it.1.weight);
            let weight = match node.prim {
                Prim::Input => Some(id),
                _ if !node.prim.is_pointwise() && node.prim != Prim::Update => None,
                _ => weights.next().flatten().filter(|_| weights.all(|other| other.is_some())),
            };
            let follows_backward = node.backward || operands().any(|it| it.1.follows_backward);
            let links = matches!(node.prim, Prim::Binary(BinaryOp::Add) | Prim::Update);
            let earlier = operands().filter(|(other, it)| {
                other.prim == node.prim && it.uses <= 1 + usize::from(other.backward)
            });
            let chain = if links { 1 + earlier.map(|it| it.1.chain).max().unwrap_or(0) } else { 0 };
            facts[id] = Facts { weight, follows_backward, chain, ..facts[id] };
            has_chain |= chain + 1 >= LONG_CHAIN && !follows_backward;
            large += usize::from(minds_sizes && node.numel() > SMALL);

            let Prim::Contract(_) = node.prim else { continue };
            all_products += 1;
            for (edge, other) in [(0, 1), (1, 0)].map(|(a, b)| (&node.edges[a], &node.edges[b])) {
                let Some(weight) = facts[edge.node].weight else { continue };
                if minds_sizes && rows(node, edge.layout.span()) > THIN {
                    continue;
                }
                let is_larger = !minds_sizes || edge.layout.span() >= other.layout.span();
                let (Facts { products, counted, .. }, at) =
                    (&mut facts[weight], usize::from(node.backward));
                products[at] += 1;
                if products[at] >= if is_larger { SHARED } else { LONG_CHAIN } {
                    repeated += products[at] - std::mem::replace(&mut counted[at], products[at]);
                }
            }
        }
        let has_loop = repeated >= all_products.div_ceil(ONE_IN).clamp(1, MANY);
        has_loop || has_chain && large <= self.len() / 4
    }
}

/// How many times a product reads each element of an operand that has so many.
fn rows(product: &GraphNode, elements: usize) -> usize {
    product.domain().numel() / elements.max(1)
}
