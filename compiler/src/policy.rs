//! Policies: which values to recompute where they are used, and which kernels to merge.
//!
//! The passes ask only about choices that are legal, so no answer can give a wrong result.

use std::sync::Arc;

/// One use of a pointwise value, with the graph as earlier answers have left it.
///
/// A value's *body* is the value and all that has been inlined into it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Site {
    /// What uses the value.
    pub consumer: Consumer,
    /// The number of values in the consumer's body so far.
    pub consumer_size: usize,
    /// The number of values in the producer's body.
    pub size: usize,
    /// The arithmetic for one element of that body, in additions.
    pub cost: u32,
    /// How many loads that body makes.
    pub loads: usize,
    /// How many of them read a value as large as the producer.
    pub wide_loads: usize,
    /// The producer's size if stored.
    pub bytes: usize,
    /// About how many bytes stay in cache between two kernels.
    pub cache_bytes: usize,
    /// How many values use the producer.
    pub consumers: usize,
    /// How many times this use reads each element: above 1 for a broadcast.
    pub reuse: usize,
    /// Whether this use reads the elements in another order.
    pub reordered: bool,
    /// Whether the producer is stored in any case.
    pub stored: bool,
    /// Whether the producer can be read after this flush.
    pub live: bool,
    /// Whether the producer was written in place, or is a leaf's gradient.
    pub written: bool,
    /// Whether the body is the only user of a contraction, whose kernel could store it for nothing.
    pub epilogue: bool,
    /// Whether the consumer also takes a contraction that is computed after this value.
    pub meets_contraction: bool,
    /// Whether the body loads a reduction that this flush computes.
    pub from_reduction: bool,
}

/// The kinds of user of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Consumer {
    /// Another pointwise value.
    Pointwise,
    /// A reduction.
    Reduction,
    /// A matrix product or a convolution.
    Contraction,
    /// A write through a view or an index.
    Write,
    /// A handle that outlives the flush. Inlining leaves the value a recipe.
    Handle,
}

/// A stored value that could join the kernel of others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Merge {
    /// Whether it uses one of the kernel's results, rather than only the same inputs.
    pub dependent: bool,
    /// Whether it would join a contraction's epilogue.
    pub epilogue: bool,
    /// The bytes that it would not have to load.
    pub shared_bytes: usize,
    /// The arithmetic for one element, in additions, that it has in common with a reduction which
    /// loads the kernel's result too. An epilogue cannot take in that reduction.
    pub repeated_cost: u32,
    /// The number of values that the kernel computes so far.
    pub kernel_size: usize,
}

/// A stored value that could be dropped to stay within a memory budget, and computed again later.
///
/// Costs and times are estimates, as shares of the whole flush's time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    /// The memory that dropping it frees.
    pub bytes: usize,
    /// That of the largest candidate.
    pub largest_bytes: usize,
    /// The cost of the kernel that would bring it back.
    pub cost: f32,
    /// That, and the cost of the absent values that it follows from.
    pub cost_now: f32,
    /// The same, counting also those that will be gone by its next use.
    pub cost_later: f32,
    /// The cost of the absent values that follow from it.
    pub dependents_cost: f32,
    /// How many dropped values that are still wanted are computed directly from it.
    pub awaited_dependents: usize,
    /// The time since it was last read or stored.
    pub staleness: f32,
    /// The time until it is next read.
    pub distance: f32,
    /// How many kernels have yet to read it.
    pub uses_left: usize,
    /// The position of the kernel that first stored it.
    pub step: usize,
    /// The number of kernels.
    pub steps: usize,
}

/// Makes the compiler's choices. The same question must always get the same answer.
pub trait Policy: Send + Sync {
    /// Whether to recompute the value at this site, rather than store it once and load it.
    fn inline(&self, site: &Site) -> bool;

    /// Whether to compute the value in that kernel.
    fn merge(&self, _merge: &Merge) -> bool {
        true
    }

    /// How fit a value is to be dropped. The candidate with the highest score goes.
    fn evict(&self, candidate: &Candidate) -> f32 {
        candidate.bytes as f32 * candidate.distance / candidate.cost_later
    }
}

/// Stores every value with a kernel of its own, as an eager framework does.
pub struct Never;

/// Inlines and merges wherever that is legal.
pub struct Always;

/// Inlines where the arithmetic costs less than the memory traffic that it saves.
pub struct Heuristic;

impl Policy for Never {
    fn inline(&self, _: &Site) -> bool {
        false
    }

    fn merge(&self, _: &Merge) -> bool {
        false
    }
}

impl Policy for Always {
    fn inline(&self, _: &Site) -> bool {
        true
    }
}

impl Heuristic {
    /// A little over two transcendental functions: about what a store and a load of an element
    /// cost once it has left the cache.
    const TRAFFIC: u32 = 32;
}

impl Policy for Heuristic {
    fn inline(&self, site: &Site) -> bool {
        match site.consumer {
            // Only padding can be inlined there, and the packing applies it for nothing.
            Consumer::Contraction => true,
            // A single number, such as a loss, is likely to be read, and a flush of its own costs more than a store.
            Consumer::Handle if site.bytes <= 8 && site.from_reduction => false,
            Consumer::Handle => site.cost <= Self::TRAFFIC && site.wide_loads <= 2,
            // An index or a mask made from nothing is cheaper than a load.
            _ if site.loads == 0 && site.cost <= 8 => true,
            _ if site.reuse > 1 => site.cost <= 1 || site.loads == 0 && site.bytes <= 8,
            // A chain of accumulations, if inlined, would keep all its terms in memory to the end.
            _ if site.stored || site.written => site.cost == 0,
            // So would a sum of contractions, such as the gradient of a weight that is used at many steps.
            _ if site.epilogue && site.meets_contraction => false,
            _ if site.consumers == 1 => true,
            // Recomputing reads `loads × consumers` arrays; storing, `loads + 1 + consumers`.
            _ => {
                let extra_reads = site.wide_loads.saturating_sub(1) * (site.consumers - 1);
                !site.epilogue && site.cost <= Self::TRAFFIC && extra_reads <= 2
            }
        }
    }

    fn merge(&self, merge: &Merge) -> bool {
        // Beside the reduction, it computes their common functions once.
        !merge.epilogue || merge.repeated_cost < Self::TRAFFIC / 2
    }
}

/// The names that [`named`] knows.
pub const NAMES: &[&str] = &["never", "always", "heuristic"];

/// The built-in policy of this name.
pub fn named(name: &str) -> Option<Arc<dyn Policy>> {
    match name {
        "never" => Some(Arc::new(Never)),
        "always" => Some(Arc::new(Always)),
        "heuristic" => Some(Arc::new(Heuristic)),
        _ => None,
    }
}
