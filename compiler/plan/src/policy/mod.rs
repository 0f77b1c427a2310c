//! Policies: which values to recompute where they are used, which kernels to merge, which
//! algorithms and tiles to use, and what to drop under a memory budget.
//!
//! The passes ask only about choices that are legal, so no answer can give a wrong result.

mod choice;
#[doc(hidden)]
pub mod features;
mod file;
#[doc(hidden)]
pub mod learned;
#[doc(hidden)]
pub mod rules;
mod tile_features;

use std::sync::Arc;

use gradloom_kernel::{Backend, BackendError, DeviceKind, Kernel, Launch};
pub use gradloom_kernel::{LoopTiles, Machine, ProductTiles, Tiles};
use once_cell::race::OnceBox;

pub use self::choice::{Algorithm, Choice};
use self::rules::Heuristic;

/// One use of a pointwise value, with the graph as earlier answers have left it.
///
/// A value's *body* is the value and all that has been inlined into it.
///
/// An answer serves a class of sizes. So `bytes`, and `reuse` less 1, are rounded down to a power of
/// two if they are above 16.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// Whether the body is the only user of a contraction, so that it can be that kernel's epilogue
    /// and be stored at no extra cost.
    pub epilogue: bool,
    /// Whether the consumer also takes a contraction that is computed after this value.
    pub meets_contraction: bool,
    /// Whether the body loads a reduction that this flush computes.
    pub from_reduction: bool,
    /// How many transcendental functions the body has.
    pub slow_functions: usize,
    /// How many of the body's loads the consumer's body makes already.
    pub shared_loads: usize,
    /// Whether neighbours in the consumer read elements that are not neighbours.
    pub strided: bool,
    /// Whether a value of the forward pass is used in the backward pass.
    pub crosses: bool,
    /// How many contractions, reductions and the like come between the two, up to 4.
    pub wait: usize,
    /// The longest chain of values from an input to the producer, up to 16.
    pub height: usize,
}

/// The kinds of user of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
///
/// `bytes`, `shared_bytes` and `row_length` are rounded down to a power of two if they are above 16.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// The bytes of an array with an element for each of the value's points.
    pub bytes: usize,
    /// About how many bytes stay in cache between two kernels.
    pub cache_bytes: usize,
    /// The arithmetic for one of its elements, in additions.
    pub cost: u32,
    /// How many buffers it would add to those that the kernel loads.
    pub new_loads: usize,
    /// Whether it is a reduction.
    pub reduces: bool,
    /// Whether the kernel reduces or contracts so far.
    pub kernel_reduces: bool,
    /// Whether it would be computed once for each result of the kernel's reduction.
    pub once_a_row: bool,
    /// Whether the kernel would need more axes.
    pub splits_axes: bool,
    /// The length of the kernel's last axis, with it.
    pub row_length: usize,
    /// Whether it is of the backward pass, and the kernel of the forward pass.
    pub crosses: bool,
    /// Whether it was written in place, or is a leaf's gradient.
    pub written: bool,
}

/// A stored value that could be dropped to stay within a memory budget, and computed again later.
///
/// Costs and times are estimates, as shares of the whole flush's time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    /// The memory that dropping it frees.
    pub bytes: usize,
    /// The bytes of the largest candidate.
    pub largest_bytes: usize,
    /// The cost of the kernel that would recompute it.
    pub cost: f32,
    /// `cost`, plus that of recomputing the values that it follows from and that are not in memory
    /// now.
    pub cost_now: f32,
    /// `cost_now`, plus that of recomputing the values that will have been freed by its next use.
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

    /// Whether to compute small ops that do not depend on one another as one batch, as those in
    /// a loop over samples.
    fn batch(&self) -> bool {
        true
    }

    /// The position of the algorithm to use, among two or more. It is asked as the op is recorded.
    fn choose(&self, _choice: Choice, candidates: &[Algorithm]) -> usize {
        choice::quickest(candidates)
    }

    /// The position of the tiles that a kernel on the CPU runs with. The first candidate is the best
    /// by the backend's cost model. The others take a few microseconds to work out, which happens only
    /// if they are taken from the iterator.
    fn tile(&self, _candidates: &mut dyn Iterator<Item = Tiles>) -> usize {
        0
    }

    /// Makes a kernel ready to run. A policy that times several tilings of it replaces this.
    #[doc(hidden)]
    fn prepare(
        &self,
        kernel: &Kernel,
        flush_bytes: usize,
        backend: &dyn Backend,
    ) -> Result<Box<dyn Launch>, BackendError> {
        backend.prepare_choosing(kernel, &mut |candidates| {
            self.tile(&mut candidates.map(|tiles| tiles.within(flush_bytes)))
        })
    }

    /// How good a choice a value is to drop. The candidate with the highest score is dropped.
    fn evict(&self, candidate: &Candidate) -> f32 {
        candidate.bytes as f32 * candidate.distance / candidate.cost_later
    }
}

/// The names that [`named`] knows.
pub const NAMES: &[&str] = &["never", "always", "heuristic", "learned", "random"];

/// The built-in policy of this name, for a kind of device.
#[doc(hidden)]
pub fn named(name: &str, kind: DeviceKind) -> Option<Arc<dyn Policy>> {
    match name {
        "never" => Some(Arc::new(rules::Never)),
        "always" => Some(Arc::new(rules::Always)),
        "heuristic" => Some(Arc::new(Heuristic::of(kind))),
        "random" => Some(Arc::new(rules::Random)),
        _ => Some(Arc::new(shipped(name, kind)?)),
    }
}

/// The name of a kind of device's default policy.
#[doc(hidden)]
pub fn default_name(kind: DeviceKind) -> &'static str {
    match kind {
        DeviceKind::Host => "learned",
        DeviceKind::Queued => "heuristic",
    }
}

/// The built-in policy of this name, if it is a learned one.
#[doc(hidden)]
pub fn shipped(name: &str, kind: DeviceKind) -> Option<learned::Learned> {
    /// Reading the file takes longer than planning a small graph.
    static HOST: OnceBox<learned::Learned> = OnceBox::new();
    let read =
        || learned::Learned::from_json(include_str!("cpu.json")).expect("it is whole").into();
    (name == "learned").then(|| match kind {
        DeviceKind::Host => HOST.get_or_init(read).clone(),
        // Only a hardware GPU can give the times to learn from.
        DeviceKind::Queued => learned::Learned::untrained(Heuristic::of(kind)),
    })
}
