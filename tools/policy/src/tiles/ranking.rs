//! Trains the networks that score tilings. Only differences between the tilings of one kernel
//! matter, so scores and times are both taken from their kernel's mean.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use gradloom::{Error, policy::Policy, prelude::*};
use gradloom_plan::policy::{
    features::{Features, Head, INPUTS, Question},
    learned::{Learned, TILE_SCORE},
};
use gradloom_runtime::Timed;

use super::{EXTENSION, MOST_TILINGS};
use crate::{Outcome, corpus, replace, train::student::Student};

const HEADS: [Head; 2] = [Head::TileProduct, Head::TileLoop];
/// The kernels in a batch.
const BATCH: usize = 256;
/// One model in so many is kept out of training, to judge the networks.
const JUDGED: usize = 8;

#[derive(clap::Args)]
pub struct Request {
    /// The folder with the times
    #[arg(long, default_value = "corpus", value_name = "DIR")]
    corpus: PathBuf,
    /// The policy file
    #[arg(long, default_value = "policy.json", value_name = "FILE")]
    out: PathBuf,
    /// The policy whose other networks the result keeps: `learned` or a file
    #[arg(long, default_value = "learned", value_name = "POLICY")]
    base: PathBuf,
    #[arg(long, default_value_t = 12_000)]
    steps: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A timed kernel, and its share of the time of its model's kernels.
type Example = (Timed, f32);

fn head(timed: &Timed) -> Head {
    Question::Tile(&timed.candidates[0]).head()
}

/// The kernels of each model, in the order of the files' names.
fn load(folder: &Path) -> Outcome<Vec<Vec<Example>>> {
    let lacking = |cause: &dyn std::fmt::Display| {
        Error::file(folder, format_args!("{cause}: `gradloom policy time` makes the times"))
    };
    let paths = corpus::files(folder, EXTENSION).map_err(|error| lacking(&error))?;
    let read = |path: &PathBuf| {
        let text = fs::read_to_string(path).map_err(|error| Error::file(path, error))?;
        let kernels = text.lines().map(serde_json::from_str::<Timed>);
        let mut kernels =
            kernels.collect::<Result<Vec<_>, _>>().map_err(|it| Error::file(path, it))?;
        let is_whole =
            |it: &Timed| it.timings.iter().all(|one| one.candidate < it.candidates.len());
        kernels.retain(|it| it.timings.len() > 1 && it.timings[0].candidate == 0 && is_whole(it));
        let total: f32 = kernels.iter().map(|it| it.seconds).sum();
        Ok(Vec::from_iter(kernels.into_iter().map(|it| {
            let share = it.seconds / total;
            (it, share)
        })))
    };
    let models = paths.iter().map(read).collect::<Outcome<Vec<_>>>()?;
    if models.iter().all(Vec::is_empty) {
        return Err(lacking(&"it has no .tiles file with a kernel").into());
    }
    Ok(models)
}

impl Request {
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        let (models, device) = (load(&self.corpus)?, Device::open(device)?);
        let base = crate::learned(&self.base, &device)?;
        let part = |judged: bool| {
            let own = models.iter().zip(1..).filter(move |(_, at)| (at % JUDGED == 0) == judged);
            Vec::from_iter(own.flat_map(|(model, _)| model))
        };
        let own = Device::open("cpu")?;
        own.set_policy("heuristic")?;
        let mut policy = own.scope(|| self.train(&base, &part(false)));
        let kernels: usize = models.iter().map(Vec::len).sum();
        let hardware = device.description();
        let earlier = base.about.split("; tiles").next().unwrap_or_default();
        policy.about =
            format!("{earlier}; tiles from the times of {kernels} kernels on {hardware}");
        replace(&self.out, policy.to_json())?;
        writeln!(out, "{}: {}", self.out.display(), policy.about)?;
        for (name, examples) in [("trained on", part(false)), ("kept out", part(true))] {
            for head in HEADS {
                let [time, learned, best] = judge(&policy, &examples, head);
                writeln!(
                    out,
                    "{}, {name}: {:.0}% of the time, {learned:.3} times as fast, {best:.3} at best",
                    head.name(),
                    100.0 * time
                )?;
            }
        }
        Ok(())
    }

    fn train(&self, base: &Learned, examples: &[&Example]) -> Learned {
        manual_seed(self.seed);
        let (mut policy, rng) = (base.clone(), &mut fastrand::Rng::with_seed(self.seed));
        policy.preferred.clear();
        for head in HEADS {
            let own =
                Vec::from_iter(examples.iter().filter(|it| self::head(&it.0) == head).copied());
            if own.is_empty() {
                continue;
            }
            let ([features, speeds, known, weights], student) =
                (tensors(base, &own), Student::new(&[head]));
            let mut optimizer = AdamW::new(student.parameters()).weight_decay(0.03);
            for step in 0..self.steps {
                optimizer.set_lr(1e-2 * (1.0 - step as f64 / self.steps as f64));
                let rows = Vec::from_iter((0..BATCH).map(|_| rng.usize(..own.len()) as i64));
                let rows = Tensor::from_vec(rows, BATCH);
                let [features, speeds, known, weights] =
                    [&features, &speeds, &known, &weights].map(|it| it.index_select(0, &rows));
                let errors = student.forward(0, &features) - speeds;
                let mean = (&errors * &known).sum(1) / known.sum(1);
                // A large error is likelier an interruption than a fact, so it counts only linearly.
                let losses = ((errors - mean.unsqueeze(1)).square() + 0.1).sqrt();
                optimizer.zero_grad();
                (losses * weights).mean(..).backward();
                optimizer.step();
            }
            policy = student.policy(&policy, &[head]);
        }
        policy
    }
}

/// For each kernel and tiling: its features, its score by its time, whether it was timed, and its
/// weight in the loss.
fn tensors(base: &Learned, examples: &[&Example]) -> [Tensor; 4] {
    let mut features = Vec::<Features>::new();
    let [mut speeds, mut known, mut weights] = [(); 3].map(|()| Vec::<f32>::new());
    for (Timed { candidates, timings, .. }, share) in examples {
        let least = timings.iter().map(|it| it.time).fold(f32::MAX, f32::min);
        for timing in (0..MOST_TILINGS).map(|at| timings.get(at)) {
            let tiles = &candidates[timing.map_or(0, |it| it.candidate)];
            features.push(Question::Tile(tiles).features(&base.advice));
            // How much worse than bad a tiling is does not matter.
            speeds.push(timing.map_or(0.0, |it| -TILE_SCORE * (it.time - least).min(0.4)));
            known.push(f32::from(timing.is_some()));
            weights.push(timing.map_or(0.0, |it| (share * it.launches.min(8) as f32).sqrt()));
        }
    }
    let shape = [examples.len(), MOST_TILINGS];
    let features = Tensor::from_slice(features.as_flattened(), [shape[0], shape[1], INPUTS]);
    let [speeds, known, weights] = [speeds, known, weights].map(|it| Tensor::from_vec(it, shape));
    [features, speeds, known, weights]
}

/// For the kernels of one kind: their share of the time, and their speed-up over the first tilings
/// with the policy's choice among those that were timed, and with the quickest. Noise flatters that.
fn judge(policy: &Learned, examples: &[&Example], head: Head) -> [f32; 3] {
    let mut times = [0.0; 3];
    for (timed, share) in examples.iter().filter(|it| self::head(&it.0) == head) {
        let mut tilings = timed.timings.iter().map(|timing| timed.candidates[timing.candidate]);
        let least = timed.timings.iter().map(|it| it.time).fold(f32::MAX, f32::min);
        let own = [timed.timings[0].time, timed.timings[policy.tile(&mut tilings)].time, least];
        times = std::array::from_fn(|at| times[at] + share * own[at].exp());
    }
    let of_head = examples.iter().filter(|it| self::head(&it.0) == head).map(|it| it.1);
    let share = of_head.sum::<f32>() / examples.iter().map(|it| it.1).sum::<f32>();
    [share, times[0] / times[1], times[0] / times[2]]
}
