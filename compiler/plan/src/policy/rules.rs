//! The policies that are written by hand.

use std::hash::BuildHasher;

use gradloom_kernel::DeviceKind;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{
    Algorithm, Candidate, Choice, Consumer, Merge, Policy, Site, Tiles, features::Question,
};

/// Stores every value with a kernel of its own, as an eager framework does.
pub(super) struct Never;

/// Inlines and merges wherever that is legal.
pub(super) struct Always;

/// Answers by a hash of the question, to show that no answer changes a result.
pub(super) struct Random;

impl Policy for Never {
    fn inline(&self, _: &Site) -> bool {
        false
    }

    fn merge(&self, _: &Merge) -> bool {
        false
    }

    fn batch(&self) -> bool {
        false
    }

    fn choose(&self, _: Choice, _: &[Algorithm]) -> usize {
        0
    }
}

impl Policy for Always {
    fn inline(&self, _: &Site) -> bool {
        true
    }
}

impl Random {
    fn draw(question: Question<'_>) -> u8 {
        let features = question.features(&Heuristic::QUEUED).map(f32::to_bits);
        (FxBuildHasher.hash_one(features) >> 8) as u8
    }
}

impl Policy for Random {
    fn inline(&self, site: &Site) -> bool {
        Random::draw(Question::Inline(site)) >= 96
    }

    fn merge(&self, merge: &Merge) -> bool {
        Random::draw(Question::Merge(merge)) >= 96
    }

    fn choose(&self, choice: Choice, candidates: &[Algorithm]) -> usize {
        let hash = FxBuildHasher.hash_one((choice, candidates[0].cycles() as u64));
        (hash >> 8) as usize % candidates.len()
    }

    fn tile(&self, candidates: &mut dyn Iterator<Item = Tiles>) -> usize {
        let draws = candidates.map(|tiles| Random::draw(Question::Tile(&tiles)));
        draws.enumerate().max_by_key(|&(_, draw)| draw).map_or(0, |(at, _)| at)
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        Random::draw(Question::Evict(candidate)).into()
    }
}

/// Inlines where the arithmetic costs less than the memory traffic that it saves. Costs are in additions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Heuristic {
    /// What it costs to store and load an element of a value that is larger than the cache.
    pub traffic: u32,
    /// The same for one that fits.
    pub cached_traffic: u32,
    /// How many more large arrays recomputation may read than storing would.
    pub extra_reads: u32,
    /// The most that a value may cost to be recomputed where it is broadcast.
    pub broadcast_cost: u32,
    /// The same where it is stored in any case.
    pub stored_cost: u32,
    /// A value stays out of an epilogue if it has this much in common with a reduction.
    pub repeated_cost: u32,
}

impl Heuristic {
    /// The thresholds that `gradloom policy tune` found, except for `extra_reads`. If that were 0,
    /// a snake activation written as five ops would store two more arrays.
    const HOST: Heuristic = Heuristic { traffic: 48, repeated_cost: 4, ..Heuristic::QUEUED };

    /// Memory traffic is worth a little over two transcendental functions.
    pub(super) const QUEUED: Heuristic = Heuristic {
        traffic: 32,
        cached_traffic: 32,
        extra_reads: 2,
        broadcast_cost: 1,
        stored_cost: 0,
        repeated_cost: 16,
    };

    /// The thresholds for a kind of device.
    pub fn of(kind: DeviceKind) -> Heuristic {
        match kind {
            DeviceKind::Host => Heuristic::HOST,
            DeviceKind::Queued => Heuristic::QUEUED,
        }
    }
}

impl Policy for Heuristic {
    fn inline(&self, site: &Site) -> bool {
        match site.consumer {
            // Only padding can be inlined into a contraction, and packing its operands applies that
            // at no cost.
            Consumer::Contraction => true,
            // A single number, such as a loss, is likely to be read, and a flush of its own costs more than a store.
            Consumer::Handle if site.bytes <= 8 && site.from_reduction => false,
            Consumer::Handle => site.cost <= Self::QUEUED.traffic && site.wide_loads <= 2,
            // An index or a mask made from nothing is cheaper than a load.
            _ if site.loads == 0 && site.cost <= 8 => true,
            _ if site.reuse > 1 => {
                site.cost <= self.broadcast_cost || site.loads == 0 && site.bytes <= 8
            }
            // A chain of accumulations, if inlined, would keep all its terms in memory to the end.
            _ if site.written => site.cost == 0,
            _ if site.stored => {
                site.cost == 0 || site.cost <= self.stored_cost && site.wide_loads <= 1
            }
            // So would a sum of contractions, such as the gradient of a weight that is used at many steps.
            _ if site.epilogue && site.meets_contraction => false,
            _ if site.consumers == 1 => true,
            // Recomputing reads `loads × consumers` arrays; storing, `loads + 1 + consumers`.
            _ => {
                let extra_reads = site.wide_loads.saturating_sub(1) * (site.consumers - 1);
                let is_cached = site.bytes < site.cache_bytes;
                let traffic = if is_cached { self.cached_traffic } else { self.traffic };
                !site.epilogue && site.cost <= traffic && extra_reads <= self.extra_reads as usize
            }
        }
    }

    fn merge(&self, merge: &Merge) -> bool {
        // Left out of the epilogue, the value can join the reduction's kernel, which computes what
        // they share only once.
        !merge.epilogue || merge.repeated_cost < self.repeated_cost
    }
}
