//! Timing a workload, by the same method as the other frameworks' benchmarks.

use std::time::Instant;

use gradloom::{Device, Profile, Result};
use gradloom_models::Workload;
use serde::Serialize;

const MIN_STEPS: usize = 5;
const MIN_MILLISECONDS: f64 = 2000.0;

#[derive(Serialize)]
pub struct Report<'a> {
    workload: &'a str,
    /// The median step, after three to warm up.
    ms: f64,
    first_ms: f64,
    /// The loss of the third step.
    loss: f32,
    /// Kernels launched in a steady step.
    kernels: u64,
    /// The most device memory in use during the steady steps, inputs and parameters included.
    peak_bytes: usize,
}

pub fn time<'a>(name: &'a str, mut workload: Workload, device: &Device) -> Result<Report<'a>> {
    let mut step = || {
        let start = Instant::now();
        workload.step().map(|loss| (loss, start.elapsed().as_secs_f64() * 1e3))
    };
    let ((_, first_ms), _, (loss, _)) = (step()?, step()?, step()?);
    device.reset_peak();
    let (before, mut times, mut total) = (device.counts(), Vec::new(), 0.0);
    while times.len() < MIN_STEPS || total < MIN_MILLISECONDS {
        let (_, ms) = step()?;
        times.push(ms);
        total += ms;
    }
    let after = device.counts();
    times.sort_by(f64::total_cmp);
    Ok(Report {
        workload: name,
        ms: (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2.0,
        first_ms,
        loss,
        kernels: (after.kernels - before.kernels) / times.len() as u64,
        peak_bytes: after.peak_bytes,
    })
}

/// The quickest of a few steps, after three to warm up.
pub fn profile(mut workload: Workload, device: &Device) -> Result<Profile> {
    (0..3).try_for_each(|_| workload.step().map(drop))?;
    let mut profiles = Vec::new();
    for _ in 0..MIN_STEPS {
        let mut loss = Ok(0.0);
        profiles.push(device.profile(|| loss = workload.step()));
        loss?;
    }
    Ok(profiles.into_iter().min_by_key(Profile::total).expect("there were steps"))
}
