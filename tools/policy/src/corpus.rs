//! A corpus: a folder with a log of graphs for each example.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::builder::PossibleValuesParser;
use gradloom::{Device, Error};
use gradloom_models::Family;
use gradloom_runtime::GraphLog;

use crate::{Outcome, replace};

const RANDOM_MODELS: u16 = 240;
const EXTENSION: &str = "graphs";
/// A log of 256 large graphs stays far below this.
const MOST_BYTES: u64 = 1 << 30;

/// One step of a model.
pub struct Example {
    pub name: String,
    pub log: GraphLog,
}

/// Which models a command covers.
#[derive(clap::Args)]
pub struct Selection {
    /// Only these families
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(Family::ALL.iter().map(|family| family.name)))]
    families: Vec<String>,
    /// Only these sizes
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(Family::SIZES))]
    sizes: Vec<String>,
}

/// An empty list has everything.
fn has(list: &[String], name: &str) -> bool {
    list.is_empty() || list.iter().any(|own| own == name)
}

impl Selection {
    fn sizes(&self) -> impl Iterator<Item = usize> {
        (0..Family::SIZES.len()).filter(|&size| has(&self.sizes, Family::SIZES[size]))
    }

    /// Each chosen model's name, family and size, among the held-out families or the others.
    pub fn models(&self, held_out: bool) -> Outcome<Vec<(String, Family, usize)>> {
        let is_named = |family: &&Family| self.families.iter().any(|name| name == family.name);
        if let Some(other) = Family::ALL.iter().filter(is_named).find(|it| it.held_out != held_out)
        {
            let role = if other.held_out { "held out from training" } else { "trained on" };
            return Err(format!("the family `{}` is {role}", other.name).into());
        }
        let families =
            Family::ALL.iter().filter(|it| it.held_out == held_out && has(&self.families, it.name));
        let models = families.flat_map(|&family| {
            let name = move |size: usize| format!("{}-{}", family.name, Family::SIZES[size]);
            self.sizes().map(move |size| (name(size), family, size))
        });
        Ok(models.collect())
    }
}

#[derive(clap::Args)]
pub struct Request {
    /// The corpus. Logs that are there stay, unless they have a family's name
    #[arg(long, default_value = "corpus", value_name = "DIR")]
    out: PathBuf,
    /// How many models to add that are put together at random [default: 240, or 0 with --families]
    #[arg(long, value_name = "N")]
    medleys: Option<u16>,
    #[command(flatten)]
    selection: Selection,
}

impl Request {
    pub fn run(&self, device: &str, out: &mut dyn Write) -> Outcome<()> {
        let mut models = self.selection.models(false)?;
        let usual = if self.selection.families.is_empty() { RANDOM_MODELS } else { 0 };
        let sizes = Vec::from_iter(self.selection.sizes()).into_iter().cycle();
        for (seed, size) in (0..self.medleys.unwrap_or(usual)).zip(sizes) {
            models.push((format!("medley-{seed}"), Family::random(seed.into()), size));
        }
        fs::create_dir_all(&self.out).map_err(|error| Error::file(&self.out, error))?;
        for (name, family, size) in &models {
            let path = self.out.join(name).with_extension(EXTENSION);
            let log = log_step(family, *size, device)?;
            replace(&path, log.to_bytes())?;
            writeln!(out, "{}", path.display())?;
        }
        Ok(writeln!(out, "{} logs", models.len())?)
    }
}

/// The graphs of a steady step.
pub fn log_step(family: &Family, size: usize, device: &str) -> Outcome<GraphLog> {
    let device = Device::open(device)?;
    device.set_policy("heuristic")?;
    device.scope(|| {
        let mut workload = family.workload(size);
        let mut loss = workload.step();
        let log = device.runtime().log_graphs(|| loss = loss.clone().and_then(|_| workload.step()));
        Ok(loss.map(|_| log)?)
    })
}

/// The files in a folder that have an extension, in the order of their names.
pub fn files(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    Ok(paths)
}

/// The logs in a folder that have any graph, by name.
pub fn load(folder: &Path) -> Outcome<Vec<Example>> {
    let lacking = |cause: &dyn std::fmt::Display| {
        Error::file(folder, format_args!("{cause}: `gradloom policy collect` makes a corpus"))
    };
    let mut examples = Vec::new();
    for path in files(folder, EXTENSION).map_err(|error| lacking(&error))? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        let failed = |error| Error::file(&path, error);
        if fs::metadata(&path).map_err(failed)?.len() > MOST_BYTES {
            return Err(Error::file(
                &path,
                "it is not a log of graphs, which has at most a gibibyte",
            )
            .into());
        }
        let log = GraphLog::from_bytes(&fs::read(&path).map_err(failed)?);
        examples.push(Example { name, log: log.map_err(|cause| Error::file(&path, cause))? });
    }
    examples.retain(|example| !example.log.graphs().is_empty());
    examples.sort_by(|a, b| a.name.cmp(&b.name));
    if examples.is_empty() {
        Err(lacking(&"it has no .graphs file with a graph").into())
    } else {
        Ok(examples)
    }
}
