//! Times some tilings of each kernel in the steps of the training models.

use std::{
    fs,
    hash::BuildHasher,
    io::Write,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use gradloom::{Device, Error, policy::Tiles};
use gradloom_models::Family;
use gradloom_plan::policy::{features::Question, learned::Learned};
use gradloom_runtime::Timed;
use rustc_hash::FxBuildHasher;

use super::{EXTENSION, MOST_TILINGS};
use crate::{Outcome, corpus::Selection, replace};

/// A model runs at least this many steps for each tiling of a kernel, and has at least so many tilings.
const STEPS: f64 = 3.0;
const FEWEST_TILINGS: usize = 4;

/// The sizes of medleys. Small ones have few kernels that are worth ranking.
const SIZES: [usize; 5] = [1, 2, 3, 2, 3];

#[derive(clap::Args)]
pub struct Request {
    /// The corpus. Times that are there stay, unless they have this seed and number of threads
    #[arg(long, default_value = "corpus", value_name = "DIR")]
    out: PathBuf,
    /// The policy whose favourite tilings are always among those that are timed
    #[arg(long, default_value = "learned", value_name = "POLICY")]
    base: PathBuf,
    /// How many models to add that are put together at random
    #[arg(long, value_name = "N", default_value_t = 240)]
    medleys: u16,
    /// Leaves out the written families
    #[arg(long)]
    only_medleys: bool,
    /// The milliseconds for each model, or for its first dozen steps if those take longer
    #[arg(long, value_name = "MS", default_value_t = 1500)]
    time: u32,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    selection: Selection,
}

impl Request {
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        let mut models =
            if self.only_medleys { Vec::new() } else { self.selection.models(false)? };
        for number in 0..self.medleys {
            let seed = u64::from(self.seed) << 16 | u64::from(number);
            let family = if number % 2 == 0 { Family::random(seed) } else { Family::stack(seed) };
            models.push((
                format!("medley-{number}"),
                family,
                SIZES[usize::from(number / 2) % SIZES.len()],
            ));
        }
        fs::create_dir_all(&self.out).map_err(|error| Error::file(&self.out, error))?;
        let mut kernels = 0;
        for (name, family, size) in &models {
            let device = Device::open(device)?;
            let base = crate::learned(&self.base, &device)?;
            let timed = device.scope(|| self.time(&device, base, family, *size))?;
            let Some(first) = timed.first() else { continue };
            let threads = match first.candidates[0] {
                Tiles::Product(tiles) => tiles.machine.threads,
                Tiles::Loop(tiles) => tiles.machine.threads,
                _ => continue,
            };
            let path = self.out.join(format!("{name}-{}-{threads}.{EXTENSION}", self.seed));
            let lines = timed.iter().map(|it| serde_json::to_string(it).map(|line| line + "\n"));
            replace(&path, lines.collect::<Result<String, _>>()?)?;
            writeln!(out, "{}", path.display())?;
            kernels += timed.len();
        }
        Ok(writeln!(out, "{kernels} kernels timed")?)
    }

    fn time(
        &self,
        device: &Device,
        base: Learned,
        family: &Family,
        size: usize,
    ) -> Outcome<Vec<Timed>> {
        let (mut workload, time) = (family.workload(size), Duration::from_millis(self.time.into()));
        workload.step()?;
        let start = Instant::now();
        workload.step()?;
        let steps = time.as_secs_f64() / start.elapsed().as_secs_f64();
        let count = ((steps / STEPS) as usize).clamp(FEWEST_TILINGS, MOST_TILINGS);
        let (base, seed, mut loss) = (Arc::new(base), self.seed, Ok(0.0));
        let judge = base.clone();
        let pick = move |candidates: &[Tiles]| sample(&judge, candidates, count, seed);
        let timed = device.runtime().try_tiles(base, pick, || {
            let (start, mut steps) = (Instant::now(), 0.0);
            // More than this many steps would hardly make the times better.
            let wanted = |steps: f64| steps / count as f64 / STEPS;
            while loss.is_ok()
                && (wanted(steps) < 1.0 || wanted(steps) < 4.0 && start.elapsed() < time)
            {
                (loss, steps) = (workload.step(), steps + 1.0);
            }
        });
        Ok(loss.map(|_| timed)?)
    }
}

/// The first tiling, the policy's favourites, and others at random.
fn sample(policy: &Learned, candidates: &[Tiles], count: usize, seed: u32) -> Vec<usize> {
    let mut others = Vec::from_iter(1..candidates.len());
    let seed = FxBuildHasher.hash_one((seed, policy.key(&candidates[0])));
    let rng = &mut fastrand::Rng::with_seed(seed);
    rng.shuffle(&mut others);
    if policy.networks[Question::Tile(&candidates[0]).head() as usize].is_some() {
        let score = |at: &usize| policy.ask(Question::Tile(&candidates[*at]));
        others.sort_by(|a, b| score(b).total_cmp(&score(a)));
        let favourites = others.len().min(count / 2);
        rng.shuffle(&mut others[favourites..]);
    }
    std::iter::once(0).chain(others).take(count).collect()
}
