//! The event file that a run adds to, and the tensors that wait to be read for it.

use std::{
    collections::HashMap,
    fs::{self, File},
    io, mem,
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

use gradloom_kernel::fork::Process;
use gradloom_ops::{Error, Result};

use super::{Reading, events, records::Appender};
use crate::file::unwritable;

const PREFIX: &str = "events.out.tfevents.";
/// Tensors wait to be read until the first of them is this old, or they are this many.
const PATIENCE: Duration = Duration::from_secs(2);
const MANY_WAITING: usize = 256;

pub(super) struct Log {
    pub path: PathBuf,
    records: Appender,
    /// The latest step of each name in the file.
    steps: HashMap<String, usize>,
    waiting: Vec<Entry>,
    waiting_since: Instant,
    /// The process that must write the waiting entries. A forked child leaves them to its parent.
    process: Process,
    /// An error from a flush that could not return it. The next call reports it.
    unreported: Option<Error>,
}

struct Entry {
    time: SystemTime,
    name: String,
    step: usize,
    value: Reading,
}

/// The event files of a folder in the order of their names, which is how every reader takes them.
pub(super) fn event_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(PREFIX) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

impl Log {
    pub fn create(folder: &Path) -> Result<Log> {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        let now = SystemTime::now();
        let since = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let (seconds, nanos, process) = (since.as_secs(), since.subsec_nanos(), std::process::id());
        let mut path = folder.join(format!("{PREFIX}{seconds:010}.{nanos:09}.{process}"));
        // The file must come last even if an earlier run's clock was ahead of this one's.
        let last = event_files(folder).map_err(unwritable(folder))?.pop();
        if let Some(last) = last.filter(|last| *last >= path) {
            path = last.with_added_extension(process.to_string());
        }
        let mut records = Appender::new(File::create_new(&path).map_err(unwritable(&path))?);
        records.append(&events::opening(now)).map_err(unwritable(&path))?;
        Ok(Log {
            path,
            records,
            steps: HashMap::new(),
            waiting: Vec::new(),
            waiting_since: Instant::now(),
            process: Process::current(),
            unreported: None,
        })
    }

    /// Writes a number at once, unless a tensor of the same name is waiting, which must be written
    /// first. A tensor always waits.
    pub fn add(&mut self, name: &str, step: usize, value: Reading) -> Result<()> {
        self.leave_to_parent();
        let is_new_step = self.waiting.last().is_some_and(|last| last.step != step);
        let is_due = is_new_step && self.waiting_since.elapsed() >= PATIENCE;
        if is_due || self.waiting.len() >= MANY_WAITING {
            self.flush();
        }
        let entry = Entry { time: SystemTime::now(), name: name.into(), step, value };
        let is_next = !self.waiting.iter().any(|waiting| waiting.name == name);
        if is_next && matches!(entry.value, Reading::Number(_)) {
            return self.report().and(self.write(entry));
        }
        if self.waiting.is_empty() {
            self.waiting_since = Instant::now();
        }
        self.waiting.push(entry);
        self.report()
    }

    /// Reads and writes all waiting entries. If one fails the others are still written, and the
    /// first error is kept for [`report`](Log::report).
    pub fn flush(&mut self) {
        self.leave_to_parent();
        let mut outcome = self.report();
        for entry in mem::take(&mut self.waiting) {
            outcome = outcome.and(self.write(entry));
        }
        self.unreported = outcome.and(self.records.finish().map_err(unwritable(&self.path))).err();
    }

    pub fn report(&mut self) -> Result<()> {
        self.unreported.take().map_or(Ok(()), Err)
    }

    /// In a forked child, drops what the parent is going to write.
    fn leave_to_parent(&mut self) {
        if !self.process.is_current() {
            self.process = Process::current();
            self.waiting.clear();
            self.records.forget_unwritten();
        }
    }

    fn write(&mut self, Entry { time, name, step, value }: Entry) -> Result<()> {
        let (number, failed) = (value.number()? as f32, unwritable(&self.path));
        if self.steps.get(&name).is_none_or(|&latest| step <= latest) {
            self.records.append(&events::rewind(time, step)).map_err(&failed)?;
        }
        self.records.append(&events::scalar(time, &name, step, number)).map_err(&failed)?;
        self.steps.insert(name, step);
        Ok(())
    }
}
