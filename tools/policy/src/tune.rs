//! Tunes two kinds of hand-written rule, so that learning has a strong baseline to beat.

use std::{io::Write, path::PathBuf};

use gradloom::policy::{Consumer, Policy, Site};
use gradloom_plan::policy::rules::Heuristic;

use crate::{
    Outcome, corpus,
    estimator::{Estimator, unbudgeted_problems},
    mean,
    objective::Objective,
};

/// A change that gains less than this is likelier noise.
const LEAST_GAIN: f64 = 1e-3;

#[derive(clap::Args)]
pub struct Request {
    /// The folder of logged graphs
    #[arg(long, default_value = "corpus", value_name = "DIR")]
    corpus: PathBuf,
}

/// Thresholds of the kind that PyTorch's Inductor has: a value with several uses is stored if it
/// reads too much or is slow, and any value if it has too many ops.
#[derive(Debug)]
struct Thresholds {
    reads: usize,
    ops: usize,
    slow_functions: usize,
    users: usize,
    handles: Heuristic,
}

impl Policy for Thresholds {
    fn inline(&self, site: &Site) -> bool {
        let is_reused = site.consumers > self.users || site.reuse > 1;
        match site.consumer {
            Consumer::Handle => self.handles.inline(site),
            _ if site.stored || site.size > self.ops => site.cost == 0,
            _ => {
                !is_reused || site.loads <= self.reads && site.slow_functions <= self.slow_functions
            }
        }
    }
}

impl Request {
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        let examples = corpus::load(&self.corpus)?;
        let mut estimator = Estimator::of_corpus(device, &self.corpus)?;
        let ((problems, baselines), built_in) =
            (unbudgeted_problems(&mut estimator, &examples)?, estimator.heuristic());
        let mut reward = |policy: &dyn Policy| {
            let scores = estimator.estimate_all(&problems, policy)?.into_iter().zip(&baselines);
            Ok(mean(scores.map(|(score, &baseline)| Objective::Speed.reward(score, baseline))))
        };

        let costs = [0, 2, 4, 8, 12, 16, 24, 32, 48, 64];
        let Heuristic { traffic, cached_traffic, extra_reads, broadcast_cost, .. } = built_in;
        let start = [
            traffic,
            cached_traffic,
            extra_reads,
            broadcast_cost,
            built_in.stored_cost,
            built_in.repeated_cost,
        ];
        let choices: [&[u32]; 6] =
            [&costs, &costs, &[0, 1, 2, 4, 8], &costs[..4], &costs[..4], &costs[2..]];
        let rule = |[
            traffic,
            cached_traffic,
            extra_reads,
            broadcast_cost,
            stored_cost,
            repeated_cost,
        ]: [u32; 6]| {
            Heuristic {
                traffic,
                cached_traffic,
                extra_reads,
                broadcast_cost,
                stored_cost,
                repeated_cost,
            }
        };
        let (gain, best) = descend(start, choices, |settings| reward(&rule(settings)))?;
        writeln!(out, "{:+.2}% {:?}", 100.0 * gain, rule(best))?;

        let choices: [&[u32]; 4] =
            [&[0, 1, 2, 3, 4, 8], &[8, 16, 30, 60, 100], &[0, 1, 2, 4], &[1, 2, 3]];
        let rule = |settings: [u32; 4]| {
            let [reads, ops, slow_functions, users] = settings.map(|setting| setting as usize);
            Thresholds { reads, ops, slow_functions, users, handles: built_in }
        };
        let (gain, best) = descend([4, 30, 0, 1], choices, |settings| reward(&rule(settings)))?;
        let Thresholds { reads, ops, slow_functions, users, .. } = rule(best);
        let settings =
            format!("reads: {reads}, ops: {ops}, slow_functions: {slow_functions}, users: {users}");
        writeln!(out, "{:+.2}% Thresholds {{ {settings} }}", 100.0 * gain)?;
        estimator.save_times(&self.corpus)
    }
}

/// Tries each choice for one setting at a time, until none helps. It gives the reward and the settings.
fn descend<const N: usize>(
    mut best: [u32; N],
    choices: [&[u32]; N],
    mut reward: impl FnMut([u32; N]) -> Outcome<f64>,
) -> Outcome<(f64, [u32; N])> {
    let mut most = reward(best)?;
    loop {
        let before = best;
        for (position, choices) in choices.iter().enumerate() {
            for &choice in *choices {
                let mut trial = best;
                trial[position] = choice;
                let gain = reward(trial)?;
                if gain > most + LEAST_GAIN {
                    (most, best) = (gain, trial);
                }
            }
        }
        if best == before {
            return Ok((most, best));
        }
    }
}
