//! Compares policies on the held-out families, by the times of whole steps.

mod eviction;
mod timing;

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use gradloom::{
    Error,
    policy::{self, Policy},
};
use gradloom_kernel::DeviceKind;
use gradloom_models::Workload;
use gradloom_plan::{policy::learned::Learned, prepare};

use self::timing::{Runner, time_interleaved};
use crate::{
    Outcome,
    corpus::{Example, Selection, log_step},
    estimator::{Estimator, Problem, unbudgeted_problems},
    explorer::Explorer,
    mean,
    objective::Objective,
    search::{Amended, search},
};

/// The first is the baseline. `control` is the heuristic again, so its distance from 1 is noise.
const COLUMNS: [&str; 6] = ["heuristic", "control", "never", "always", "learned", "search"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The comparison of rules for eviction
    Eviction,
    /// The columns `never` and `always`
    Extremes,
    /// The column `search`
    Search,
    /// The search's flipping of answers on inlining and merging
    Fusion,
    /// The search's timing of tiles
    Tiles,
}

#[derive(clap::Args)]
pub struct Request {
    /// The policy to judge as `learned`: a file, or the shipped one
    #[arg(long, default_value = "learned", value_name = "FILE")]
    policy: PathBuf,
    /// How many turns each policy gets on each model
    #[arg(long, default_value_t = 21, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// The seconds in which the search times the tiles of one model
    #[arg(long, default_value_t = 8, value_name = "SECONDS")]
    search_time: u16,
    /// Judges on the training families instead
    #[arg(long)]
    training: bool,
    /// Leaves out a slow part
    #[arg(long, value_enum, value_delimiter = ',')]
    skip: Vec<Part>,
    /// Writes the state, the action and the reward of each of the policy's decisions, as lines of JSON
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

/// What one model showed of each policy, against the heuristic, as logarithms.
struct Row {
    speed_ups: Vec<f64>,
    peaks: Vec<f64>,
    planning: f64,
}

impl Request {
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        let (mut estimator, models) =
            (Estimator::new(device)?, self.selection.models(!self.training)?);
        let learned = crate::learned(&self.policy, &estimator.device)?;
        let open =
            |path| File::create(path).map(BufWriter::new).map_err(|error| Error::file(path, error));
        let mut log = self.log.as_ref().map(open).transpose()?;
        writeln!(
            out,
            "{}\nlearned: {}\n",
            estimator.device.description(),
            learned.about.escape_debug()
        )?;
        if !self.skip.contains(&Part::Eviction) {
            eviction::compare(device, &learned, self.rounds.into(), out)?;
        }

        let is_skipped = |name: &str| match name {
            "never" | "always" => self.skip.contains(&Part::Extremes),
            _ => name == "search" && self.skip.contains(&Part::Search),
        };
        let names = &Vec::from_iter(COLUMNS.into_iter().filter(|name| !is_skipped(name)));
        let header = String::from_iter(names[1..].iter().map(|name| format!("{name:>15}")));
        writeln!(out, "{:<20}{:>14}{header}", "speed-up", "heuristic, ms")?;
        let mut rows = Vec::new();
        for (name, family, size) in models {
            let example = &Example { log: log_step(&family, size, device)?, name };
            let problem = Problem { example, room: None };
            let mut runners = Vec::new();
            for &name in names {
                let policy: Arc<dyn Policy> = match name {
                    "learned" => Arc::new(learned.clone()),
                    "control" => Arc::new(estimator.heuristic()),
                    "search" => {
                        let model = || family.workload(size);
                        Arc::new(self.search(&mut estimator, problem, &learned, model)?)
                    }
                    _ => policy::named(name, estimator.limits().kind).expect("it is built in"),
                };
                runners.push(Runner::new(device, policy, None, || family.workload(size))?);
            }
            time_interleaved(&mut Vec::from_iter(&mut runners), self.rounds.into())?;
            let baseline = &runners[0];
            let cells = String::from_iter(
                runners[1..].iter().map(|it| format!("{:>15}", baseline.over(it))),
            );
            writeln!(out, "{:<20}{:>14.3}{cells}", example.name, 1e3 * baseline.seconds())?;
            rows.push(Row {
                speed_ups: runners.iter().map(|it| baseline.over(it).median.ln()).collect(),
                peaks: runners
                    .iter()
                    .map(|it| (it.peak() as f64 / baseline.peak() as f64).ln())
                    .collect(),
                planning: planning(&estimator, example, &learned).ln(),
            });
            if let Some(log) = &mut log {
                let ((problems, baselines), explorer) = (
                    unbudgeted_problems(&mut estimator, std::slice::from_ref(example))?,
                    Explorer::new(&learned),
                );
                let reward = Objective::Speed
                    .reward(estimator.estimate_all(&problems, &explorer)?[0], baselines[0]);
                explorer.log(&example.name, reward, log)?;
            }
        }
        log.as_mut().map(Write::flush).transpose()?;
        summarise(names, &rows, out)
    }

    /// The best policy that can be found for one model alone.
    fn search(
        &self,
        estimator: &mut Estimator,
        problem: Problem<'_>,
        learned: &Learned,
        model: impl FnOnce() -> Workload,
    ) -> Outcome<Amended> {
        let mut found = match self.skip.contains(&Part::Fusion) {
            true => Amended::unchanged(learned.clone()),
            false => search(estimator, problem, learned)?,
        };
        let (device, mut loss) = (&estimator.device, Ok(0.0));
        if !self.skip.contains(&Part::Tiles) && estimator.limits().kind == DeviceKind::Host {
            device.scope(|| {
                let (mut workload, time) = (model(), Duration::from_secs(self.search_time.into()));
                let mut step = || loss = loss.clone().and_then(|_| workload.step());
                found.start = device.runtime().search_tiles(learned, time, &mut step);
            });
        }
        Ok(loss.map(|_| found)?)
    }
}

/// The time to plan a step and prepare its kernels under a policy, over that under its heuristic.
fn planning(estimator: &Estimator, example: &Example, learned: &Learned) -> f64 {
    let time = |policy: &dyn Policy| {
        let start = Instant::now();
        let backend = estimator.device.runtime().backend();
        for graph in example.log.graphs() {
            let (plan, bytes) = (graph.plan(policy, estimator.limits(), None), graph.rough_bytes());
            let works = plan.iter().flat_map(|plan| &plan.works);
            works.for_each(|work| drop(prepare(work, bytes, policy, backend)));
        }
        start.elapsed().as_secs_f64()
    };
    let pairs = (0..9).map(|_| [time(learned), time(&learned.advice)]);
    let [with, without] =
        pairs.fold([f64::INFINITY; 2], |least, pair| [0, 1].map(|at| least[at].min(pair[at])));
    with / without
}

fn summarise(names: &[&str], rows: &[Row], out: &mut dyn Write) -> Outcome<()> {
    let speed_up = |column: usize| mean(rows.iter().map(|row| row.speed_ups[column])).exp();
    let mut line = |label: &str, of: &dyn Fn(usize) -> f64| {
        let cells = String::from_iter(
            (1..names.len()).map(|column| format!("{:>8.3}{:7}", of(column), "")),
        );
        writeln!(out, "{label:<34}{}", cells.trim_end())
    };
    line("geometric mean", &speed_up)?;
    line("least", &|column| {
        rows.iter().map(|row| row.speed_ups[column].exp()).fold(f64::INFINITY, f64::min)
    })?;
    line("peak memory, geometric mean", &|column| {
        mean(rows.iter().map(|row| row.peaks[column])).exp()
    })?;
    let planning = mean(rows.iter().map(|row| row.planning)).exp();
    writeln!(out, "planning takes {planning:.3} times as long with `learned`")?;
    let rounded = |column| serde_json::json!((speed_up(column) * 1e4).round() / 1e4);
    let means = names.iter().enumerate().map(|(column, &name)| (name.into(), rounded(column)));
    Ok(writeln!(out, "{}", serde_json::Value::Object(means.collect()))?)
}
