//! Estimates the time of a training step under a policy: it plans the step, and adds up the
//! measured times of its kernels.

use std::{num::NonZero, path::Path, thread};

use gradloom::{Device, policy::Policy};
use gradloom_kernel::{Limits, block_bytes};
use gradloom_plan::{Plan, Step, policy::rules::Heuristic};
use rustc_hash::FxHashMap;

use crate::{
    Outcome,
    corpus::Example,
    kernel_timer::{self, KernelCall, KernelTimer, bytes},
};

/// Seconds to record a value, and to give a kernel a buffer. Timing a kernel shows neither.
const PER_VALUE: f64 = 6e-7;
const PER_BUFFER: f64 = 5e-8;
/// A buffer is cold when 2 to this power times the cache's size has been touched since its last use.
const COLD_DOUBLINGS: f64 = 6.0;

/// An example, perhaps under a memory budget.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub example: &'a Example,
    /// The most bytes that a flush may add to those in use.
    pub room: Option<i64>,
}

/// The cost of a step.
#[derive(Clone, Copy)]
pub struct Score {
    pub seconds: f64,
    /// The most bytes that a flush adds.
    pub peak: i64,
}

pub struct Estimator {
    pub device: Device,
    pub timer: KernelTimer,
    limits: Limits,
}

/// The plans of a training step, before their new kernels are timed.
#[derive(Default)]
struct Planned {
    /// Each launch's key, how cold its memory is from 0 to 1, and how often it runs.
    launches: Vec<(u64, f64, f64)>,
    steps: Vec<(u64, KernelCall)>,
    overhead: f64,
    peak: i64,
}

impl Estimator {
    pub fn new(device: &str) -> Outcome<Estimator> {
        let device = Device::open(device)?;
        let limits = device.runtime().backend().limits();
        Ok(Estimator { timer: KernelTimer::new(device.clone()), device, limits })
    }

    /// One that knows the times which earlier runs left with a corpus.
    pub fn of_corpus(device: &str, folder: &Path) -> Outcome<Estimator> {
        let mut estimator = Estimator::new(device)?;
        estimator.timer.recall(&folder.join(estimator.times_file()));
        Ok(estimator)
    }

    pub fn save_times(&self, folder: &Path) -> Outcome<()> {
        self.timer.save(&folder.join(self.times_file()))
    }

    fn times_file(&self) -> String {
        format!("{}.times", self.device.name().replace(':', "-"))
    }

    pub fn heuristic(&self) -> Heuristic {
        Heuristic::of(self.limits.kind)
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    /// The score of each problem under its policy, or `None` where the plan cannot keep to the
    /// budget.
    pub fn estimate(
        &mut self,
        problems: &[(Problem<'_>, &dyn Policy)],
    ) -> Outcome<Vec<Option<Score>>> {
        let threads =
            thread::available_parallelism().map_or(1, NonZero::get).min(problems.len()).max(1);
        let mut all_planned = Vec::from_iter(problems.iter().map(|_| None));
        let mut shares = Vec::from_iter((0..threads).map(|_| Vec::new()));
        for (number, pair) in problems.iter().zip(&mut all_planned).enumerate() {
            shares[number % threads].push(pair);
        }
        thread::scope(|scope| {
            for share in shares {
                let estimator = &*self;
                scope.spawn(move || {
                    share.into_iter().for_each(|(&(problem, policy), planned)| {
                        *planned = estimator.plan(problem, policy)
                    });
                });
            }
        });
        let steps = all_planned.iter().flatten().flat_map(|planned: &Planned| &planned.steps);
        self.timer.learn(&Vec::from_iter(steps))?;
        Ok(all_planned
            .iter()
            .map(|planned| planned.as_ref().map(|planned| self.score(planned)))
            .collect())
    }

    /// The same with one policy for all.
    pub fn estimate_all(
        &mut self,
        problems: &[Problem<'_>],
        policy: &dyn Policy,
    ) -> Outcome<Vec<Option<Score>>> {
        self.estimate(&Vec::from_iter(problems.iter().map(|&problem| (problem, policy))))
    }

    fn plan(&self, problem: Problem<'_>, policy: &dyn Policy) -> Option<Planned> {
        let mut planned = Planned::default();
        for graph in problem.example.log.graphs() {
            let plan = graph.plan(policy, &self.limits, problem.room)?;
            let replays = f64::from(graph.replays);
            planned.peak = planned.peak.max(plan.peak);
            planned.overhead += replays * PER_VALUE * graph.values() as f64;
            for (coldness, step) in self.coldness(&plan).into_iter().zip(plan.steps()) {
                let key = kernel_timer::key(step.work);
                planned.overhead += replays * PER_BUFFER * step.buffers.len() as f64;
                planned.launches.push((key, coldness, replays));
                planned.steps.push((
                    key,
                    KernelCall { params: graph.params_of(&step), work: step.work.clone() },
                ));
            }
        }
        Some(planned)
    }

    /// For each step, the share of its bytes that are likely to have left the caches.
    fn coldness(&self, plan: &Plan) -> Vec<f64> {
        let size = |step: &Step<'_>| step.work.buffers().iter().map(bytes).sum::<usize>() as f64;
        // What this flush has not touched was last touched about half a step ago.
        let long_ago = -plan.steps().map(|step| size(&step)).sum::<f64>() / 2.0;
        let (mut touched, mut clock) = (FxHashMap::default(), 0.0);
        // As in the pool, a new buffer is the last one of its size that was freed.
        let mut freed = FxHashMap::<_, Vec<f64>>::default();
        let of_step = |step: Step<'_>| {
            let (mut cold, end) = (0.0, clock + size(&step));
            for (&slot, spec) in step.buffers.iter().zip(step.work.buffers()) {
                let class = block_bytes(bytes(spec));
                let reused =
                    || freed.get_mut(&class).filter(|_| slot >= plan.wiring.inputs.len())?.pop();
                let then = touched.insert(slot, (end, class)).map(|(then, _)| then).or_else(reused);
                let since = clock - then.unwrap_or(long_ago);
                let doublings = (since / self.limits.cache_bytes as f64).max(1.0).log2();
                cold += bytes(spec) as f64 * (doublings / COLD_DOUBLINGS).min(1.0);
            }
            for (then, class) in step.frees.iter().filter_map(|slot| touched.get(slot)) {
                freed.entry(*class).or_default().push(*then);
            }
            clock = end;
            cold / size(&step)
        };
        plan.steps().map(of_step).collect()
    }

    fn score(&self, planned: &Planned) -> Score {
        let seconds = planned.launches.iter().map(|&(key, coldness, replays)| {
            let times = self.timer.get(key).expect("it has just been timed");
            replays * (f64::from(times.hot) + coldness * f64::from(times.cold - times.hot))
        });
        Score { seconds: planned.overhead + seconds.sum::<f64>(), peak: planned.peak }
    }
}

/// Each example with no budget, and the heuristic's score on it.
pub fn unbudgeted_problems<'a>(
    estimator: &mut Estimator,
    examples: &'a [Example],
) -> Outcome<(Vec<Problem<'a>>, Vec<Score>)> {
    let problems = Vec::from_iter(examples.iter().map(|example| Problem { example, room: None }));
    let scores = estimator.estimate_all(&problems, &estimator.heuristic())?;
    Ok((problems, scores.into_iter().map(|score| score.expect("there is no budget")).collect()))
}
