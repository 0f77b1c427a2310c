//! Searches for the best tiles of one step's kernels by timing them, and then checks the gain on
//! whole steps.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use gradloom_plan::policy::{Policy, Tiles, features::Question, learned::Learned};
use rustc_hash::FxHashMap;

use crate::{
    record::runtime::Runtime,
    tuning::{median, trials::Timed},
};

/// Each stage's share of the search's time, and how many tilings of a kernel go on to the next.
const STAGES: [(f64, usize); 2] = [(0.6, 3), (0.4, 1)];
/// The first stage has as many tilings as can each run so often, and at most so many.
const LAUNCHES: f64 = 3.0;
const MOST_TILINGS: usize = 48;
/// A smaller gain on a kernel is likelier noise.
const LEAST_GAIN: f32 = 0.015;
/// The share of the time that goes to checking the gain.
const CHECK: f64 = 0.35;
/// A turn of the check takes about this long, or one step.
const TURN: Duration = Duration::from_millis(30);

/// A policy for one step.
pub struct Specialised {
    /// The policy that it started from, if nothing quicker was found.
    pub policy: Learned,
    /// How many times as fast as that one it is.
    pub speed_up: f64,
}

/// The mean time of as many steps as fit, and of at least one.
fn repeat(step: &mut dyn FnMut(), time: Duration) -> Duration {
    let (start, mut steps) = (Instant::now(), 0);
    while steps == 0 || start.elapsed() + start.elapsed() / steps < time {
        step();
        steps += 1;
    }
    start.elapsed() / steps
}

impl Runtime {
    /// `base`, with the tilings that are quickest in `step`, which runs again and again for `time`.
    pub fn search_tiles(&self, base: &Learned, time: Duration, step: &mut dyn FnMut()) -> Learned {
        let (policy, end) = (Arc::new(base.clone()), Instant::now() + time);
        step();
        let steps = time.as_secs_f64() / repeat(step, Duration::ZERO).as_secs_f64().max(1e-9);
        let count = ((steps * STAGES[0].0 / LAUNCHES) as usize).clamp(2, MOST_TILINGS);
        let time = end.saturating_duration_since(Instant::now());
        // By the key of a kernel's first tiling: those that are still in the running.
        let mut finalists = FxHashMap::<u32, Vec<usize>>::default();
        let mut timed = Vec::new();
        for (share, survivors) in STAGES {
            let (judge, known) = (policy.clone(), std::mem::take(&mut finalists));
            let pick = move |candidates: &[Tiles]| {
                let known = known.get(&judge.key(&candidates[0])).cloned();
                let mut picked = known.unwrap_or_else(|| likeliest(&judge, candidates, count - 1));
                picked.push(judge.tile(&mut candidates.iter().copied()));
                picked.retain(|&at| at < candidates.len());
                picked.sort_unstable();
                picked.dedup();
                picked
            };
            timed = self.try_tiles(policy.clone(), pick, || _ = repeat(step, time.mul_f64(share)));
            for Timed { candidates, timings, .. } in &mut timed {
                timings.sort_by(|a, b| a.time.total_cmp(&b.time));
                let best = timings.iter().take(survivors).map(|timing| timing.candidate);
                finalists.insert(base.key(&candidates[0]), best.collect());
            }
        }
        let mut found = base.clone();
        for Timed { candidates, timings, .. } in timed {
            let own = base.tile(&mut candidates.iter().copied());
            let Some(usual) = timings.iter().find(|timing| timing.candidate == own) else {
                continue;
            };
            if timings[0].launches > 1 && usual.time - timings[0].time > LEAST_GAIN {
                found.preferred.remove(&base.key(&candidates[own]));
                found.preferred.insert(base.key(&candidates[timings[0].candidate]));
            }
        }
        found
    }

    /// [`search_tiles`](Runtime::search_tiles), and then whole steps under both policies in turn.
    pub fn specialise(&self, base: Learned, time: Duration, step: &mut dyn FnMut()) -> Specialised {
        let start = Instant::now();
        let found = self.search_tiles(&base, time.mul_f64(1.0 - CHECK), step);
        let (policies, mut ratios) = ([&base, &found].map(|it| Arc::new(it.clone())), Vec::new());
        while found != base && start.elapsed() < time {
            let mut times = [0.0; 2];
            for at in [0, 1].map(|turn| (turn + ratios.len()) % 2) {
                times[at] = self.with_policy(policies[at].clone(), || {
                    // This one is planned anew.
                    step();
                    repeat(step, TURN).as_secs_f32()
                });
            }
            ratios.push(times[0] / times[1]);
        }
        match median(ratios).filter(|&speed_up| speed_up > 1.0) {
            Some(speed_up) => Specialised { policy: found, speed_up: speed_up.into() },
            None => Specialised { policy: base, speed_up: 1.0 },
        }
    }
}

/// The positions of the tilings that a policy scores highest.
fn likeliest(policy: &Learned, candidates: &[Tiles], count: usize) -> Vec<usize> {
    let scores = Vec::from_iter(candidates.iter().map(|tiles| policy.ask(Question::Tile(tiles))));
    let mut order = Vec::from_iter(0..candidates.len());
    order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
    order.truncate(count);
    order
}
