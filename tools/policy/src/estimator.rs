//! What a step would take under a policy: it is planned, and its kernels' times are added up.

use std::{num::NonZero, path::Path, thread};

use gradloom::{Device, policy::Policy};
use gradloom_compiler::study::{Heuristic, Sketch, SketchedStep};
use gradloom_kernel::{Limits, block_bytes};
use rustc_hash::FxHashMap;

use crate::{
    Outcome,
    corpus::Example,
    stopwatch::{self, Stopwatch, bytes},
};

/// Seconds to record a value, and to give a kernel a buffer. Timing a kernel shows neither.
const PER_VALUE: f64 = 6e-7;
const PER_BUFFER: f64 = 5e-8;
/// A buffer is cold when 2 to this power times the cache's size has been touched since its last use.
const COLD_DOUBLINGS: f64 = 6.0;

/// An example, perhaps under a memory budget.
#[derive(Clone, Copy)]
pub struct Game<'a> {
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

pub struct Judge {
    pub device: Device,
    pub stopwatch: Stopwatch,
    limits: Limits,
}

/// A step, before its new kernels are timed.
#[derive(Default)]
struct Entry {
    /// Each launch's key, how cold its memory is from 0 to 1, and how often it runs.
    launches: Vec<(u64, f64, f64)>,
    steps: Vec<(u64, SketchedStep)>,
    overhead: f64,
    peak: i64,
}

impl Judge {
    pub fn new(device: &str) -> Outcome<Judge> {
        let device = Device::open(device)?;
        let limits = device.runtime().backend().limits();
        Ok(Judge { stopwatch: Stopwatch::new(device.clone()), device, limits })
    }

    /// One that knows the times which earlier runs left with a corpus.
    pub fn of_corpus(device: &str, folder: &Path) -> Outcome<Judge> {
        let mut judge = Judge::new(device)?;
        judge.stopwatch.recall(&folder.join(judge.times_file()));
        Ok(judge)
    }

    pub fn save_times(&self, folder: &Path) -> Outcome<()> {
        self.stopwatch.save(&folder.join(self.times_file()))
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

    /// The score of each game under its policy, or `None` where that cannot keep to the budget.
    pub fn play(&mut self, games: &[(Game<'_>, &dyn Policy)]) -> Outcome<Vec<Option<Score>>> {
        let threads =
            thread::available_parallelism().map_or(1, NonZero::get).min(games.len()).max(1);
        let mut entries = Vec::from_iter(games.iter().map(|_| None));
        let mut shares = Vec::from_iter((0..threads).map(|_| Vec::new()));
        for (number, pair) in games.iter().zip(&mut entries).enumerate() {
            shares[number % threads].push(pair);
        }
        thread::scope(|scope| {
            for share in shares {
                let judge = &*self;
                scope.spawn(move || {
                    share
                        .into_iter()
                        .for_each(|(&(game, policy), entry)| *entry = judge.enter(game, policy));
                });
            }
        });
        let steps = entries.iter().flatten().flat_map(|entry: &Entry| &entry.steps);
        self.stopwatch.learn(&Vec::from_iter(steps))?;
        Ok(entries.iter().map(|entry| entry.as_ref().map(|entry| self.score(entry))).collect())
    }

    /// The same with one policy for all.
    pub fn play_all(
        &mut self,
        games: &[Game<'_>],
        policy: &dyn Policy,
    ) -> Outcome<Vec<Option<Score>>> {
        self.play(&Vec::from_iter(games.iter().map(|&game| (game, policy))))
    }

    fn enter(&self, game: Game<'_>, policy: &dyn Policy) -> Option<Entry> {
        let mut entry = Entry::default();
        for specimen in game.example.log.specimens() {
            let sketch = specimen.sketch(policy, &self.limits, game.room)?;
            let replays = f64::from(specimen.replays);
            entry.peak = entry.peak.max(sketch.peak);
            entry.overhead += replays * PER_VALUE * specimen.values() as f64;
            for (coldness, step) in self.coldness(&sketch).into_iter().zip(sketch.steps) {
                let key = stopwatch::key(&step.work);
                entry.overhead += replays * PER_BUFFER * step.slots.len() as f64;
                entry.launches.push((key, coldness, replays));
                entry.steps.push((key, step));
            }
        }
        Some(entry)
    }

    /// For each step, the share of its bytes that are likely to have left the caches.
    fn coldness(&self, sketch: &Sketch) -> Vec<f64> {
        let size =
            |step: &SketchedStep| step.work.buffers().iter().map(bytes).sum::<usize>() as f64;
        // What this flush has not touched was last touched about half a step ago.
        let long_ago = -sketch.steps.iter().map(size).sum::<f64>() / 2.0;
        let (mut touched, mut clock) = (FxHashMap::default(), 0.0);
        // As in the pool, a new buffer is the last one of its size that was freed.
        let mut freed = FxHashMap::<_, Vec<f64>>::default();
        let of_step = |step: &SketchedStep| {
            let (mut cold, end) = (0.0, clock + size(step));
            for (&slot, spec) in step.slots.iter().zip(step.work.buffers()) {
                let class = block_bytes(bytes(spec));
                let reused = || freed.get_mut(&class).filter(|_| slot >= sketch.inputs)?.pop();
                let then = touched.insert(slot, (end, class)).map(|(then, _)| then).or_else(reused);
                let since = clock - then.unwrap_or(long_ago);
                let doublings = (since / self.limits.cache_bytes as f64).max(1.0).log2();
                cold += bytes(spec) as f64 * (doublings / COLD_DOUBLINGS).min(1.0);
            }
            for (then, class) in step.frees.iter().filter_map(|slot| touched.get(slot)) {
                freed.entry(*class).or_default().push(*then);
            }
            clock = end;
            cold / size(step)
        };
        sketch.steps.iter().map(of_step).collect()
    }

    fn score(&self, entry: &Entry) -> Score {
        let seconds = entry.launches.iter().map(|&(key, coldness, replays)| {
            let times = self.stopwatch.get(key).expect("it has just been timed");
            replays * (f64::from(times.hot) + coldness * f64::from(times.cold - times.hot))
        });
        Score { seconds: entry.overhead + seconds.sum::<f64>(), peak: entry.peak }
    }
}

/// Each example with no budget, and the heuristic's score on it.
pub fn free_games<'a>(
    judge: &mut Judge,
    examples: &'a [Example],
) -> Outcome<(Vec<Game<'a>>, Vec<Score>)> {
    let games = Vec::from_iter(examples.iter().map(|example| Game { example, room: None }));
    let scores = judge.play_all(&games, &judge.heuristic())?;
    Ok((games, scores.into_iter().map(|score| score.expect("there is no budget")).collect()))
}
