//! Compares rules for eviction on the benchmarks, with half of their activations' memory.

use std::{io::Write, sync::Arc};

use gradloom::policy::{Candidate, Merge, Policy, Site};
use gradloom_models::Workload;
use gradloom_plan::policy::learned::Learned;

use super::timing::{Runner, time_interleaved};
use crate::Outcome;

const WORKLOADS: [&str; 2] = ["gpt", "vocoder"];
/// Parameters, gradients and AdamW's two averages.
const COPIES_OF_PARAMETERS: usize = 4;

type Rule = fn(&Learned, &Candidate) -> f32;

const RULES: [(&str, Rule); 5] = [
    ("learned", |policy, candidate| policy.evict(candidate)),
    ("heuristic", |policy, candidate| policy.advice.evict(candidate)),
    ("LRU", |_, candidate| candidate.staleness),
    // The result of every √N-th kernel is a checkpoint, which goes only when nothing else can.
    ("√N", |_, it| {
        it.staleness - if it.step.is_multiple_of(it.steps.isqrt()) { 2.0 } else { 0.0 }
    }),
    ("DTR", |_, it| it.bytes as f32 * it.staleness / (it.cost_now + it.dependents_cost)),
];

/// A policy with another rule for eviction.
struct Evicting(Learned, Rule);

impl Policy for Evicting {
    fn inline(&self, site: &Site) -> bool {
        self.0.inline(site)
    }

    fn merge(&self, merge: &Merge) -> bool {
        self.0.merge(merge)
    }

    fn evict(&self, candidate: &Candidate) -> f32 {
        self.1(&self.0, candidate)
    }
}

pub fn compare(device: &str, policy: &Learned, rounds: usize, out: &mut dyn Write) -> Outcome<()> {
    write!(out, "{:<34}", "time with half the activations")?;
    RULES.iter().try_for_each(|(name, _)| write!(out, "{name:>15}"))?;
    for name in WORKLOADS {
        let start = |rule: Rule, budget| {
            let model = || Workload::named(name).expect("it is a workload");
            Runner::new(device, Arc::new(Evicting(policy.clone(), rule)), budget, model)
        };
        let mut free = start(RULES[0].1, None)?;
        let budget = free.peak().midpoint(COPIES_OF_PARAMETERS * free.parameter_bytes());
        // With a free run behind us, what can fail is the budget.
        let mut alternatives = RULES.map(|(_, rule)| start(rule, Some(budget)).ok());
        time_interleaved(
            &mut Vec::from_iter([&mut free].into_iter().chain(alternatives.iter_mut().flatten())),
            rounds,
        )?;
        let [peak, budget] = [free.peak(), budget].map(|bytes| bytes as f64 / f64::from(1 << 20));
        write!(out, "\n{:<34}", format!("{name}, {peak:.1} to {budget:.1} MiB"))?;
        for alternative in &alternatives {
            write!(
                out,
                "{:>15}",
                alternative.as_ref().map_or("cannot".into(), |it| it.over(&free).to_string())
            )?;
        }
    }
    Ok(writeln!(out, "\n")?)
}
