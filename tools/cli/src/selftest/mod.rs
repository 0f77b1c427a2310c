//! `gradloom selftest`: compares a device's results with those of a simpler backend.

mod kernels;
mod large;
#[cfg(test)]
mod tests;
mod training;

use std::{
    io::Write,
    num::NonZeroUsize,
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Instant,
};

use gradloom::Device;

use crate::Outcome;

/// Most of the time goes to compiling shaders and to the reference, which several cores can share.
const MAX_THREADS: usize = 8;

type Comparison = dyn Fn(&Device) -> Outcome<()> + Sync;

/// One comparison.
struct Check {
    name: String,
    run: Box<Comparison>,
}

impl Check {
    fn new(
        name: impl Into<String>,
        run: impl Fn(&Device) -> Outcome<()> + Sync + 'static,
    ) -> Check {
        Check { name: name.into(), run: Box::new(run) }
    }

    /// What went wrong, if anything.
    fn failure(&self, device: &Device) -> Option<String> {
        let cause = match panic::catch_unwind(AssertUnwindSafe(|| (self.run)(device))) {
            Ok(outcome) => outcome.err()?.to_string(),
            Err(_) => "it panicked".into(),
        };
        Some(format!("FAILED {}: {}", self.name, cause.trim_end().replace('\n', "\n    ")))
    }
}

/// Makes the checks that apply to a device.
type Group = fn(&Device) -> Vec<Check>;

const GROUPS: [(&str, Group); 20] = [
    ("numbers", kernels::numbers),
    ("pointwise", kernels::pointwise),
    ("reductions", kernels::reductions),
    ("products", kernels::products),
    ("scatters", kernels::scatters),
    ("split-kernels", kernels::split),
    ("scans", kernels::scans),
    ("sorts", kernels::sorts),
    ("ffts", kernels::ffts),
    ("copies", kernels::copies),
    ("custom-kernels", kernels::customs),
    ("attention", kernels::attention),
    ("layers", kernels::layers),
    ("large-products", large::products),
    ("large-convolutions", large::convolutions),
    ("large-attention", large::attention),
    ("large-reductions", large::reductions),
    ("large-scatters", large::scatters),
    ("large-routines", large::routines),
    ("training", training::runs),
];

pub fn group_names() -> [&'static str; GROUPS.len()] {
    GROUPS.map(|(name, _)| name)
}

/// Runs the groups that `only` names, or all if it is empty.
pub fn run(device: &Device, only: &[String], out: &mut impl Write) -> Outcome<ExitCode> {
    let (version, system) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    writeln!(out, "gradloom {version} on {system}, {}", std::env::consts::ARCH)?;
    writeln!(out, "{device}: {}", device.runtime().backend().details())?;
    let (mut passed, mut failed) = (0, 0);
    for (name, group) in GROUPS {
        if !only.is_empty() && !only.iter().any(|wanted| wanted == name) {
            continue;
        }
        let (start, checks) = (Instant::now(), group(device));
        let failures = failures(&checks, device);
        failures.iter().try_for_each(|failure| writeln!(out, "{failure}"))?;
        let (right, seconds) = (checks.len() - failures.len(), start.elapsed().as_secs_f64());
        match checks.len() {
            0 => writeln!(out, "{name}: not for this device")?,
            all => writeln!(out, "{name}: {right} of {all} right, in {seconds:.1} s")?,
        }
        (passed, failed) = (passed + right, failed + failures.len());
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The failures, in the order of their checks.
fn failures(checks: &[Check], device: &Device) -> Vec<String> {
    let next = AtomicUsize::new(0);
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let numbers = numbers.take_while(|&number| number < checks.len());
        Vec::from_iter(numbers.filter_map(|at| Some((at, checks[at].failure(device)?))))
    };
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_THREADS);
    let mut failures = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(work)));
        Vec::from_iter(workers.into_iter().flat_map(|it| it.join().expect("panics are caught")))
    });
    failures.sort();
    failures.into_iter().map(|(_, failure)| failure).collect()
}

/// Fails unless each number is within `tolerance` times the largest expected magnitude.
fn compare(what: &str, found: &[f32], expected: &[f32], tolerance: f32) -> Outcome<()> {
    if found.len() != expected.len() {
        return Err(format!("{what} has {} numbers, not {}", found.len(), expected.len()).into());
    }
    let allowed = tolerance * expected.iter().fold(0.0, |most, x| x.abs().max(most));
    let is_right = |at: usize| (found[at] - expected[at]).abs() <= allowed;
    let mut wrong = (0..found.len()).filter(|&at| !is_right(at));
    let Some(first) = wrong.next() else { return Ok(()) };
    let (count, all) = (1 + wrong.count(), found.len());
    let (found, expected) = (found[first], expected[first]);
    Err(format!("{what} has {found} at {first}, not {expected} ({count} of {all} differ)").into())
}
