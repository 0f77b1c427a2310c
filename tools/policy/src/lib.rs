//! The `gradloom policy` commands. `docs/policies.md` explains the method.

#![forbid(unsafe_code)]

mod corpus;
mod estimator;
mod eval;
mod explorer;
mod kernel_timer;
mod objective;
mod search;
mod tiles;
mod train;
mod tune;

use std::{io::Write, path::Path};

use gradloom::{Device, Error};
use gradloom_plan::policy::learned::Learned;

/// What a command gives.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Builds a corpus of graphs, trains a policy on it, and compares policies.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Logs the graphs of the training families, in each size.
    Collect(corpus::Request),
    /// Finds the best thresholds for the hand-written rules on a corpus.
    Tune(tune::Request),
    /// Imitates the heuristic, and then improves on it with measured times as the reward.
    Train(train::Request),
    /// Times the tilings of the training models' kernels, for `rank` to learn from.
    Time(tiles::timing::Request),
    /// Trains the networks that rank a kernel's tilings on those times.
    Rank(tiles::ranking::Request),
    /// Times whole steps of the held-out families under each policy. The last line is JSON.
    Eval(eval::Request),
}

impl Command {
    /// Runs it on the device of this name.
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        match self {
            Command::Collect(request) => request.run(device, out),
            Command::Tune(request) => request.run(device, out),
            Command::Train(request) => request.run(device, out),
            Command::Time(request) => request.run(device, out),
            Command::Rank(request) => request.run(device, out),
            Command::Eval(request) => request.run(device, out),
        }
    }
}

/// A shipped policy, or the one in a file.
fn learned(name: &Path, device: &Device) -> Outcome<Learned> {
    let kind = device.runtime().backend().limits().kind;
    match name.to_str().and_then(|name| gradloom::policy::shipped(name, kind)) {
        Some(policy) => Ok(policy),
        None => Ok(gradloom::extend::policy_file(name)?),
    }
}

/// Writes a file beside its place and then renames it, so that a run that is stopped leaves no half of one.
fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Outcome<()> {
    let written = gradloom_kernel::file::replace_with(path, contents.as_ref());
    Ok(written.map_err(|error| Error::file(path, error))?)
}

fn mean(numbers: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        numbers.into_iter().fold((0.0, 0.0), |(sum, count), x| (sum + x, count + 1.0));
    sum / f64::max(count, 1.0)
}

/// A sample of the standard normal distribution.
fn normal(rng: &mut fastrand::Rng) -> f32 {
    (-2.0 * (1.0 - rng.f32()).ln()).sqrt() * (std::f32::consts::TAU * rng.f32()).cos()
}
