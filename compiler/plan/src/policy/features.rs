//! Questions as the numbers that a network reads.
//!
//! Sizes are rounded down to powers of two, so a new sequence length rarely changes an answer.
//! Policy files name these features, so one that has been released keeps its name and its meaning.

use super::{Candidate, Consumer, Heuristic, Merge, Policy, Site, Tiles, tile_features};

/// The most features of a question.
pub const INPUTS: usize = 32;

/// A question's features, followed by zeros.
pub type Features = [f32; INPUTS];

/// The kinds of question. A learned policy has a network for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "they are the methods of `Policy`")]
pub enum Head {
    Inline,
    Merge,
    Evict,
    TileProduct,
    TileLoop,
}

/// Something that a policy is asked.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "they are the methods of `Policy`")]
pub enum Question<'a> {
    Inline(&'a Site),
    Merge(&'a Merge),
    Evict(&'a Candidate),
    Tile(&'a Tiles),
}

/// Defines the names of some features, and the function that computes them.
macro_rules! features {
    ($names:ident, $function:ident($subject:ident: $type:ty, $advice:ident) { $($name:ident: $value:expr,)* }) => {
        pub(super) const $names: &[&str] = &[$(stringify!($name)),*];

        #[inline]
        pub(super) fn $function($subject: &$type, $advice: &Heuristic) -> Features {
            let mut features = [0.0; INPUTS];
            features[..$names.len()].copy_from_slice(&[$(f32::from($value)),*]);
            features
        }
    };
}
pub(super) use features;

/// How many binary digits a count has, with `typical` of them giving 1.
fn digits(count: usize, typical: f32) -> f32 {
    (usize::BITS - count.leading_zeros()) as f32 / typical
}

/// The same, and at most 1.
fn few_digits(count: usize, most: f32) -> f32 {
    digits(count, most).min(1.0)
}

/// The logarithm of a ratio of sizes, with a factor of `typical` powers of two giving 1.
fn ratio(count: usize, other: usize, typical: f32) -> f32 {
    digits(count, typical) - digits(other, typical)
}

fn sign(yes: bool) -> f32 {
    if yes { 1.0 } else { -1.0 }
}

/// The logarithm of a share of the flush's time, with a thousandth giving 0.
fn share(time: f32) -> f32 {
    (time.max(1e-6) * 1e3).ln() / 4.0
}

features!(SITE, of_site(site: Site, advice) {
    advice: sign(advice.inline(site)),
    into_reduction: site.consumer == Consumer::Reduction,
    into_contraction: site.consumer == Consumer::Contraction,
    into_write: site.consumer == Consumer::Write,
    consumer_size: digits(site.consumer_size, 4.0),
    size: digits(site.size, 4.0),
    cost: digits(site.cost as usize, 4.0),
    slow_functions: few_digits(site.slow_functions, 2.0),
    loads: digits(site.loads, 3.0),
    wide_loads: digits(site.wide_loads, 2.0),
    shared_loads: few_digits(site.shared_loads, 2.0),
    bytes_over_cache: ratio(site.bytes, site.cache_bytes, 6.0),
    fits_cache: site.bytes < site.cache_bytes,
    is_one_number: site.bytes <= 8,
    consumers: digits(site.consumers, 3.0),
    has_one_consumer: site.consumers == 1,
    reuse: digits(site.reuse - 1, 8.0),
    is_broadcast: site.reuse > 1,
    reordered: site.reordered,
    strided: site.strided,
    stored: site.stored,
    live: site.live,
    written: site.written,
    epilogue: site.epilogue,
    meets_contraction: site.meets_contraction,
    from_reduction: site.from_reduction,
    crosses: site.crosses,
    wait: few_digits(site.wait, 3.0),
    height: few_digits(site.height, 5.0),
});

features!(MERGE, of_merge(merge: Merge, advice) {
    advice: sign(advice.merge(merge)),
    dependent: merge.dependent,
    epilogue: merge.epilogue,
    reduces: merge.reduces,
    kernel_reduces: merge.kernel_reduces,
    once_a_row: merge.once_a_row,
    splits_axes: merge.splits_axes,
    crosses: merge.crosses,
    bytes_over_cache: ratio(merge.bytes, merge.cache_bytes, 6.0),
    shared_over_own: ratio(merge.shared_bytes, merge.bytes, 4.0).max(-1.0),
    new_loads: digits(merge.new_loads, 3.0),
    cost: digits(merge.cost as usize, 4.0),
    repeated_cost: digits(merge.repeated_cost as usize, 4.0),
    kernel_size: digits(merge.kernel_size, 5.0),
    row_length: digits(merge.row_length, 10.0),
    written: merge.written,
});

features!(CANDIDATE, of_candidate(candidate: Candidate, advice) {
    advice: (advice.evict(candidate) / candidate.largest_bytes as f32).ln() / 4.0,
    bytes_over_largest: (candidate.bytes as f32 / candidate.largest_bytes as f32).ln() / 2.0,
    cost: share(candidate.cost),
    cost_now: share(candidate.cost_now),
    cost_later: share(candidate.cost_later),
    dependents_cost: share(candidate.dependents_cost + candidate.cost),
    awaited_dependents: few_digits(candidate.awaited_dependents, 2.0),
    staleness: share(candidate.staleness),
    distance: share(candidate.distance),
    uses_left: few_digits(candidate.uses_left, 3.0),
    position: candidate.step as f32 / candidate.steps as f32,
});

impl Head {
    /// Every kind.
    pub const ALL: [Head; 5] =
        [Head::Inline, Head::Merge, Head::Evict, Head::TileProduct, Head::TileLoop];

    /// Its name in a policy file.
    pub fn name(self) -> &'static str {
        ["inline", "merge", "evict", "tile_product", "tile_loop"][self as usize]
    }

    /// The names of its features.
    pub fn features(self) -> &'static [&'static str] {
        [SITE, MERGE, CANDIDATE, tile_features::PRODUCT, tile_features::LOOP][self as usize]
    }
}

impl Question<'_> {
    /// Its kind.
    pub fn head(self) -> Head {
        match self {
            Question::Inline(_) => Head::Inline,
            Question::Merge(_) => Head::Merge,
            Question::Evict(_) => Head::Evict,
            Question::Tile(Tiles::Product(_)) => Head::TileProduct,
            Question::Tile(_) => Head::TileLoop,
        }
    }

    /// Its features. The first is the heuristic's score.
    pub fn features(self, advice: &Heuristic) -> Features {
        match self {
            Question::Inline(site) => of_site(site, advice),
            Question::Merge(merge) => of_merge(merge, advice),
            Question::Evict(candidate) => of_candidate(candidate, advice),
            Question::Tile(Tiles::Product(tiles)) => tile_features::of_product(tiles, advice),
            Question::Tile(Tiles::Loop(tiles)) => tile_features::of_loop(tiles, advice),
            Question::Tile(_) => [0.0; INPUTS],
        }
    }
}
