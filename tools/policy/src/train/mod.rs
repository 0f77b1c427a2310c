//! Trains a policy: imitation, and then rounds of one of two methods. It keeps the best on the corpus.

mod es;
mod ppo;
pub(crate) mod student;

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::PathBuf,
};

use gradloom::{
    Checkpoint, Error,
    monitor::{Plot, Progress},
    policy::Policy,
    prelude::*,
};
use gradloom_plan::policy::{features::Head, learned::Learned};

use self::student::Student;
use crate::{
    Outcome,
    corpus::{self, Example},
    estimator::{Estimator, Problem, Score, unbudgeted_problems},
    explorer::Explorer,
    mean,
    objective::Objective,
    replace,
};

/// The policy is judged on the whole corpus, and the run saved, after this many rounds.
const STRETCH: usize = 5;
/// Eviction is trained with these shares of each example's memory.
const BUDGETS: [f64; 3] = [0.5, 0.65, 0.8];
/// The most decisions that imitation learns from.
const MOST_IMITATED: usize = 20_000;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Method {
    /// Proximal policy optimisation
    Ppo,
    /// Evolution strategies
    Es,
}

#[derive(clap::Args)]
pub struct Request {
    /// The folder of logged graphs
    #[arg(long, default_value = "corpus", value_name = "DIR")]
    corpus: PathBuf,
    /// The policy file. Beside it go the learning curve (.svg) and the state of the run (.run)
    #[arg(long, default_value = "policy.json", value_name = "FILE")]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t = Objective::Speed)]
    objective: Objective,
    #[arg(long, value_enum, default_value_t = Method::Ppo)]
    method: Method,
    /// Rounds after imitation
    #[arg(long, default_value_t = 100)]
    rounds: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The policy whose other networks the result keeps: `learned` or a file
    #[arg(long, default_value = "learned", value_name = "POLICY")]
    base: PathBuf,
    /// Goes on from the state that an earlier run with these settings left
    #[arg(long)]
    resume: bool,
    /// Stops after this round, to be resumed
    #[arg(long, value_name = "ROUND")]
    until: Option<usize>,
    /// Writes the state, the action and the reward of every decision, as lines of JSON
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

struct Run<'a> {
    estimator: Estimator,
    objective: Objective,
    problems: Vec<Problem<'a>>,
    baselines: Vec<Score>,
    /// The heads that are trained, and the policy that has the others.
    heads: &'static [Head],
    base: Learned,
    student: Student,
    optimizer: Adam,
    log: Option<BufWriter<File>>,
}

/// The mean reward on the corpus after some rounds.
type Curve = Vec<(usize, f64)>;

impl Request {
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        if self.out.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("json")) {
            return Err(
                Error::file(&self.out, "the name of a policy file must end in .json").into()
            );
        }
        let examples = corpus::load(&self.corpus)?;
        let own = Device::open("cpu")?;
        own.set_policy("heuristic")?;
        own.scope(|| self.train(self.start(device, &examples)?, out))
    }

    fn start<'a>(&self, device: &str, examples: &'a [Example]) -> Outcome<Run<'a>> {
        let mut estimator = Estimator::of_corpus(device, &self.corpus)?;
        let mut base = crate::learned(&self.base, &estimator.device)?;
        let (mut problems, mut baselines) = unbudgeted_problems(&mut estimator, examples)?;
        let heads: &[Head] = match self.objective {
            Objective::Eviction => &[Head::Evict],
            _ => &[Head::Inline, Head::Merge],
        };
        heads.iter().for_each(|&head| base.networks[head as usize] = None);
        if self.objective == Objective::Eviction {
            let peaks = estimator
                .estimate_all(&problems, &base)?
                .into_iter()
                .flatten()
                .map(|score| score.peak as f64);
            let budgeted = problems.iter().zip(peaks).flat_map(|(&problem, peak)| {
                BUDGETS.map(|share| Problem { room: Some((share * peak) as i64), ..problem })
            });
            let budgeted = Vec::from_iter(budgeted);
            let scores = estimator.estimate_all(&budgeted, &base)?;
            (problems, baselines) = budgeted
                .into_iter()
                .zip(scores)
                .filter_map(|(problem, score)| Some((problem, score?)))
                .unzip();
            if problems.is_empty() {
                return Err("no graph in the corpus has activations that could be dropped".into());
            }
        } else {
            base.advice = estimator.heuristic();
        }
        manual_seed(self.seed);
        let (student, objective) = (Student::new(heads), self.objective);
        let open = |path| {
            let file = File::options()
                .create(true)
                .write(true)
                .append(self.resume)
                .truncate(!self.resume)
                .open(path);
            file.map(BufWriter::new).map_err(|error| Error::file(path, error))
        };
        let (optimizer, log) =
            (Adam::new(student.parameters()), self.log.as_ref().map(open).transpose()?);
        Ok(Run { estimator, objective, problems, baselines, heads, base, student, optimizer, log })
    }

    /// What a resumed run must share with the earlier one.
    fn settings(&self, run: &Run<'_>) -> String {
        let Request { objective, method, rounds, seed, .. } = self;
        let (problems, hardware) = (run.problems.len(), run.estimator.device.description());
        let hardware = hardware.lines().next().unwrap_or_default();
        format!(
            "{objective:?} by {method:?}, {rounds} rounds from seed {seed}, {problems} examples, on {hardware}"
        )
    }

    fn train(&self, mut run: Run<'_>, out: &mut dyn Write) -> Outcome<()> {
        let (state, settings) = (self.out.with_extension("run"), self.settings(&run));
        let (mut curve, mut best): (Curve, Learned);
        if self.resume {
            let saved = Checkpoint::open(&state)?;
            let earlier: String = saved.get("settings")?;
            if earlier != settings {
                return Err(Error::file(
                    &state,
                    format_args!("it is of a run for {earlier}, not {settings}"),
                )
                .into());
            }
            saved
                .restore()
                .model("student", &run.student)
                .state("optimizer", &mut run.optimizer)
                .apply()?;
            curve = serde_json::from_str(&saved.get::<String>("curve")?)?;
            best = Learned::from_json(&saved.get::<String>("best")?)?;
        } else {
            run.imitate()?;
            (curve, best) = (vec![(0, run.standing()?)], run.policy());
        }
        let mut round = curve[curve.len() - 1].0;
        let last = self.until.unwrap_or(self.rounds).min(self.rounds);
        let mut progress = Progress::new(self.rounds).start_at(round);
        let highest = |curve: &Curve| curve.iter().map(|point| point.1).fold(f64::MIN, f64::max);
        loop {
            best.about = settings.clone();
            self.save(&run, &curve, &best, &settings)?;
            progress.set("gain, %", 100.0 * curve[curve.len() - 1].1);
            if round >= last {
                break;
            }
            let end = last.min((round / STRETCH + 1) * STRETCH);
            while round < end {
                let rng = &mut fastrand::Rng::with_seed(self.seed.rotate_left(32) ^ round as u64);
                let left = 1.0 - round as f64 / self.rounds as f64;
                run.optimizer
                    .set_lr(left * if let Method::Ppo = self.method { 3e-3 } else { 1e-2 });
                match self.method {
                    Method::Ppo => run.improve_by_ppo(rng)?,
                    Method::Es => run.improve_by_es(rng)?,
                }
                round += 1;
                progress.advance();
            }
            let standing = run.standing()?;
            if standing > highest(&curve) {
                best = run.policy();
            }
            curve.push((round, standing));
        }
        drop(progress);
        run.log.as_mut().map(Write::flush).transpose()?;
        let [start, most] = [curve[0].1, highest(&curve)].map(|reward| 100.0 * reward);
        let (path, kernels) = (self.out.display(), run.estimator.timer.kernels());
        writeln!(out, "{path}: {settings}; {kernels} kernels timed")?;
        Ok(writeln!(out, "over the heuristic: {start:+.2}% after imitation, {most:+.2}% at best")?)
    }

    fn save(&self, run: &Run<'_>, curve: &Curve, best: &Learned, settings: &str) -> Outcome<()> {
        run.estimator.save_times(&self.corpus)?;
        let state =
            Checkpoint::new().model("student", &run.student).state("optimizer", &run.optimizer);
        let state = state.value("settings", settings).value("best", best.to_json());
        state.value("curve", serde_json::to_string(curve)?).save(self.out.with_extension("run"))?;
        replace(&self.out, best.to_json())?;
        let points = curve.iter().map(|&(round, reward)| (round, 100.0 * reward));
        let plot = Plot::new().title(settings).curve("gain over the heuristic, %", points);
        Ok(plot.save(self.out.with_extension("svg"))?)
    }
}

impl Run<'_> {
    fn policy(&self) -> Learned {
        self.student.policy(&self.base, self.heads)
    }

    /// The positions of some problems.
    fn choose(&self, count: usize, rng: &mut fastrand::Rng) -> Vec<usize> {
        rng.choose_multiple(0..self.problems.len(), count)
    }

    fn rewards(&mut self, episodes: &[(usize, &dyn Policy)]) -> Outcome<Vec<f64>> {
        let problems = Vec::from_iter(
            episodes.iter().map(|&(problem, policy)| (self.problems[problem], policy)),
        );
        let scores = self.estimator.estimate(&problems)?.into_iter().zip(episodes);
        Ok(scores
            .map(|(score, &(problem, _))| self.objective.reward(score, self.baselines[problem]))
            .collect())
    }

    /// The mean reward of the policy as it would be shipped.
    fn standing(&mut self) -> Outcome<f64> {
        let policy = self.policy();
        let episodes = Vec::from_iter(
            (0..self.problems.len()).map(|problem| (problem, &policy as &dyn Policy)),
        );
        Ok(mean(self.rewards(&episodes)?))
    }

    fn imitate(&mut self) -> Outcome<()> {
        let teacher = Explorer::new(&self.base);
        self.estimator.estimate_all(&self.problems, &teacher)?;
        let decisions =
            Vec::from_iter(teacher.decisions().into_iter().map(|(_, decision)| decision));
        let sample = decisions.iter().copied().step_by(decisions.len() / MOST_IMITATED + 1);
        self.student.imitate(self.heads, &Vec::from_iter(sample));
        Ok(())
    }

    fn log(&mut self, explorer: &Explorer<'_>, problem: usize, reward: f64) -> Outcome<()> {
        let name = &self.problems[problem].example.name;
        Ok(self.log.iter_mut().try_for_each(|log| explorer.log(name, reward, log))?)
    }
}
