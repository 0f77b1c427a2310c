//! Turns the cost of a step into a reward.

use crate::estimator::Score;

/// What a policy is trained for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Objective {
    /// The quickest step, with a little regard for memory
    Speed,
    /// The lowest peak of memory, with a little regard for time
    Memory,
    /// The quickest step under a memory budget
    Eviction,
}

impl Objective {
    /// About the share by which a score is better than the heuristic's.
    pub fn reward(self, score: Option<Score>, baseline: Score) -> f64 {
        /// The reward for missing a budget.
        const FAILURE: f64 = -0.5;
        /// Differences far below this many bytes do not matter.
        const SOME_BYTES: f64 = 65536.0;
        let Some(score) = score else { return FAILURE };
        let time = (baseline.seconds / score.seconds).ln();
        let memory = ((baseline.peak as f64 + SOME_BYTES) / (score.peak as f64 + SOME_BYTES)).ln();
        match self {
            Objective::Speed => time + 0.1 * memory,
            Objective::Memory => memory + 0.2 * time,
            Objective::Eviction => time.max(FAILURE),
        }
    }
}
