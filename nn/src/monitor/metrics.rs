//! A run's folder of metrics: adding to it, and reading it back.

use std::{
    collections::BTreeMap,
    fmt,
    fs::{self, File},
    io::{BufReader, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

use gradloom_ops::{Error, ErrorKind, Operand, Result};

use super::{Reading, events};
use crate::file::{unreadable, unwritable};

/// Tensors wait to be read until the first of them is this old, or they are this many.
const PATIENCE: Duration = Duration::from_secs(2);
const MANY_WAITING: usize = 256;

/// Writes numbers to a folder that `tensorboard --logdir` opens.
///
/// Each `Metrics` adds a file to the folder. Where a resumed run logs a name at a step that the
/// folder has already, readers drop the earlier run's numbers from that step on.
pub struct Metrics {
    path: PathBuf,
    file: File,
    waiting: Vec<Entry>,
    waiting_since: Instant,
}

struct Entry {
    time: SystemTime,
    name: String,
    step: usize,
    value: Reading,
}

impl Metrics {
    /// Starts a file in `folder`, which is made if need be.
    pub fn create(folder: impl AsRef<Path>) -> Result<Metrics> {
        let (folder, now) = (folder.as_ref(), SystemTime::now());
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        // Readers take the files in the order of their names.
        let since = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let (seconds, nanos, process) = (since.as_secs(), since.subsec_nanos(), std::process::id());
        let path = folder.join(format!("events.out.tfevents.{seconds:010}.{nanos:09}.{process}"));
        let mut file = File::create_new(&path).map_err(unwritable(&path))?;
        file.write_all(&events::opening(now)).map_err(unwritable(&path))?;
        Ok(Metrics { path, file, waiting: Vec::new(), waiting_since: Instant::now() })
    }

    /// Logs a number, or a tensor of one element, as an `f32`. A `/` in a name groups the charts.
    ///
    /// A tensor is not read now, which would wait for its device, but with others in a later step,
    /// some two seconds on. An error in it is reported then.
    pub fn scalar(&mut self, name: &str, step: usize, value: impl Operand) -> Result<()> {
        let value = Reading::new(value);
        if let Reading::Tensor(tensor) = &value
            && tensor.numel() != 1
        {
            let cause = format_args!("`{name}` is {:?}, but must have one element", tensor.shape());
            return Err(Error::new(ErrorKind::Argument, cause).about("Metrics"));
        }
        let is_new_step = self.waiting.last().is_some_and(|last| last.step != step);
        let is_due = is_new_step && self.waiting_since.elapsed() >= PATIENCE;
        let earlier =
            if is_due || self.waiting.len() >= MANY_WAITING { self.flush() } else { Ok(()) };

        let entry = Entry { time: SystemTime::now(), name: name.into(), step, value };
        let is_next = !self.waiting.iter().any(|waiting| waiting.name == name);
        if is_next && matches!(entry.value, Reading::Number(_)) {
            return earlier.and(self.write(&entry));
        }
        if self.waiting.is_empty() {
            self.waiting_since = Instant::now();
        }
        self.waiting.push(entry);
        earlier
    }

    /// Reads and writes the tensors that are waiting. Dropping does so too, but cannot report an error.
    pub fn flush(&mut self) -> Result<()> {
        let outcomes =
            std::mem::take(&mut self.waiting).into_iter().map(|entry| self.write(&entry));
        // One that cannot be read does not cost the others their place.
        Vec::from_iter(outcomes).into_iter().collect()
    }

    fn write(&self, Entry { time, name, step, value }: &Entry) -> Result<()> {
        let record = events::scalar(*time, name, *step, value.number()? as f32);
        (&self.file).write_all(&record).map_err(unwritable(&self.path))
    }
}

impl Drop for Metrics {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

/// The steps and the numbers under each name in a folder that [`Metrics`] has written to.
pub fn read_metrics(folder: impl AsRef<Path>) -> Result<BTreeMap<String, Vec<(usize, f64)>>> {
    let (folder, mut paths) = (folder.as_ref(), Vec::new());
    for entry in fs::read_dir(folder).map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        if entry.file_name().to_string_lossy().starts_with("events.out.tfevents.") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    let mut curves = BTreeMap::<String, Vec<(usize, f64)>>::new();
    for path in paths {
        let found = |name: &str, step, number: f32| {
            let curve = curves.entry(name.into()).or_default();
            curve.truncate(curve.partition_point(|&(earlier, _)| earlier < step));
            curve.push((step, number.into()));
        };
        let read = File::open(&path).and_then(|file| events::read(BufReader::new(file), found));
        read.map_err(unreadable(&path))?;
    }
    Ok(curves)
}

impl fmt::Debug for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Metrics").field("path", &self.path).finish_non_exhaustive()
    }
}
