//! Times whole steps of one model under several policies. Their samples are interleaved, so that a
//! drift in the machine's speed affects all alike.

use std::{fmt, sync::Arc, time::Instant};

use gradloom::{Device, policy::Policy};
use gradloom_models::Workload;

use crate::Outcome;

/// A sample has as many steps as take about this long.
const SAMPLE_SECONDS: f64 = 0.012;

/// A model on a device of its own.
pub struct Runner {
    device: Device,
    workload: Workload,
    /// Seconds a step, in each sample.
    times: Vec<f64>,
}

/// The median and the quartiles of the ratios between two runners' samples.
#[derive(Clone, Copy)]
pub struct Ratio {
    pub median: f64,
    quartiles: [f64; 2],
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.3} ±{:.3}", self.median, (self.quartiles[1] - self.quartiles[0]) / 2.0))
    }
}

fn quartiles(mut numbers: Vec<f64>) -> [f64; 3] {
    numbers.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| numbers[(numbers.len() - 1) * quarter / 4])
}

impl Runner {
    /// One that has settled into its steady plans.
    pub fn new(
        device: &str,
        policy: Arc<dyn Policy>,
        budget: Option<usize>,
        model: impl FnOnce() -> Workload,
    ) -> Outcome<Runner> {
        let device = Device::open(device)?;
        device.runtime().set_policy(policy);
        device.set_memory_budget(budget);
        let mut runner = Runner { workload: device.scope(model), device, times: Vec::new() };
        runner.steps(2)?;
        runner.device.reset_peak();
        runner.steps(1)?;
        Ok(runner)
    }

    /// Seconds a step.
    fn steps(&mut self, count: usize) -> Outcome<f64> {
        let start = Instant::now();
        self.device.scope(|| (0..count).try_for_each(|_| self.workload.step().map(drop)))?;
        Ok(start.elapsed().as_secs_f64() / count as f64)
    }

    pub fn peak(&self) -> usize {
        self.device.counts().peak_bytes
    }

    pub fn parameter_bytes(&self) -> usize {
        self.workload.parameter_bytes()
    }

    pub fn seconds(&self) -> f64 {
        quartiles(self.times.clone())[1]
    }

    /// Its time over another's.
    pub fn over(&self, other: &Runner) -> Ratio {
        let [low, median, high] =
            quartiles(self.times.iter().zip(&other.times).map(|(a, b)| a / b).collect());
        Ratio { median, quartiles: [low, high] }
    }
}

/// Takes a sample from each runner in each round, in a shuffled order. A sample starts with a step
/// that is not timed, to fill the caches and wake the threads.
pub fn time_interleaved(runners: &mut [&mut Runner], rounds: usize) -> Outcome<()> {
    let count = (SAMPLE_SECONDS / runners[0].steps(1)?).ceil() as usize;
    let (mut order, mut rng) = (Vec::from_iter(0..runners.len()), fastrand::Rng::with_seed(0));
    for _ in 0..rounds {
        rng.shuffle(&mut order);
        for &position in &order {
            let runner = &mut runners[position];
            let seconds = runner.steps(1).and_then(|_| runner.steps(count))?;
            runner.times.push(seconds);
        }
    }
    Ok(())
}
