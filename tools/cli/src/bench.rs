//! Timing a workload, by the same method as the other frameworks' benchmarks.

use std::{fmt, num::NonZeroUsize, time::Instant};

use clap::Args;
use gradloom::{Counts, Device, Profile, Result};
use gradloom_models::Workload;
use serde::Serialize;

const MIN_STEPS: usize = 5;
const MIN_MILLISECONDS: f64 = 2000.0;
/// Steps that differ in size can be compared only if every framework takes the same ones.
const DYNAMIC_STEPS: usize = 300;

#[derive(Serialize)]
pub struct Report<'a> {
    workload: &'a str,
    /// The median step, after three to warm up, or the mean if the number of steps is fixed.
    pub ms: f64,
    /// The same for steps that have just been rehearsed, where `ms` is that of the rehearsals.
    #[serde(skip_serializing_if = "Option::is_none")]
    known_ms: Option<f64>,
    first_ms: f64,
    /// The loss of the third step.
    loss: f32,
    /// Kernels launched in a steady step.
    kernels: u64,
    /// What such a step sends to a GPU.
    #[serde(flatten)]
    queue: Option<Queue>,
    /// The most device memory in use during the steady steps, inputs and parameters included.
    peak_bytes: usize,
    /// The device memory that is in use or kept for reuse after them.
    reserved_bytes: usize,
}

/// What a step sends to a GPU, on average. See [`Counts`].
#[derive(Serialize)]
pub struct Queue {
    dispatches: u64,
    barriers: u64,
    submissions: u64,
    bind_groups: u64,
}

impl Queue {
    /// `None` for a device that has no queue.
    fn between(before: Counts, after: Counts, steps: usize) -> Option<Queue> {
        let mean = |count: fn(Counts) -> u64| (count(after) - count(before)) / steps as u64;
        (after.submissions > 0).then(|| Queue {
            dispatches: mean(|it| it.dispatches),
            barriers: mean(|it| it.barriers),
            submissions: mean(|it| it.submissions),
            bind_groups: mean(|it| it.bind_groups),
        })
    }
}

impl fmt::Display for Queue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Queue { dispatches, barriers, submissions, bind_groups } = self;
        write!(f, "{dispatches} dispatches, {barriers} barriers, {submissions} submissions and ")?;
        write!(f, "{bind_groups} new bind groups in a step that is not timed")
    }
}

/// How a workload is timed.
#[derive(Args)]
pub struct Method {
    /// Gives the mean of this many steps [default: 300 if each step is new, or else the median of two seconds]
    #[arg(long)]
    steps: Option<NonZeroUsize>,
    /// Takes each step twice with the same data, and gives the time of the second as `known_ms`
    #[arg(long)]
    twice: bool,
}

/// The loss of a step, and its milliseconds.
fn timed(step: impl FnOnce() -> Result<f32>) -> Result<(f32, f64)> {
    let start = Instant::now();
    step().map(|loss| (loss, start.elapsed().as_secs_f64() * 1e3))
}

pub fn time<'a>(
    name: &'a str,
    workload: &mut Workload,
    device: &Device,
    Method { steps, twice }: Method,
) -> Result<Report<'a>> {
    let is_dynamic = Workload::dynamic_names().any(|it| it == name);
    let steps = steps.map(usize::from).or(is_dynamic.then_some(DYNAMIC_STEPS));
    let mut step = || timed(|| workload.step());
    let ((_, first_ms), _, (loss, _)) = (step()?, step()?, step()?);
    device.reset_peak();
    let (before, mut times, mut known, mut total) = (device.counts(), Vec::new(), Vec::new(), 0.0);
    while times.len() < steps.unwrap_or(MIN_STEPS) || steps.is_none() && total < MIN_MILLISECONDS {
        let (_, ms) = timed(|| if twice { workload.rehearse() } else { workload.step() })?;
        times.push(ms);
        total += ms;
        if twice {
            known.push(timed(|| workload.step())?.1);
        }
    }
    let (after, taken) = (device.counts(), times.len() + known.len());
    let typical = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        let median = (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0;
        steps.map_or(median, |steps| times.iter().sum::<f64>() / steps as f64)
    };
    Ok(Report {
        workload: name,
        ms: typical(times),
        known_ms: twice.then(|| typical(known)),
        first_ms,
        loss,
        kernels: (after.kernels - before.kernels) / taken as u64,
        queue: Queue::between(before, after, taken),
        peak_bytes: after.peak_bytes,
        reserved_bytes: after.reserved_bytes,
    })
}

/// The quickest of a few steps, after three to warm up, and the counts of one that is not timed.
pub fn profile(mut workload: Workload, device: &Device) -> Result<(Profile, Option<Queue>)> {
    (0..3).try_for_each(|_| workload.step().map(drop))?;
    let before = device.counts();
    workload.step()?;
    let queue = Queue::between(before, device.counts(), 1);
    let profiles = (0..MIN_STEPS).map(|_| profile_of_step(&mut workload, device));
    let profiles = profiles.collect::<Result<Vec<_>>>()?;
    Ok((profiles.into_iter().min_by_key(Profile::total).expect("there were steps"), queue))
}

pub fn profile_of_step(workload: &mut Workload, device: &Device) -> Result<Profile> {
    let mut loss = Ok(0.0);
    let profile = device.profile(|| loss = workload.step());
    loss.map(|_| profile)
}
