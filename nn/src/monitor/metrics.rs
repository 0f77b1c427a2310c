//! A run's folder of metrics: adding to it, and reading it back.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fmt, fs,
    path::Path,
    sync::{Arc, Weak},
};

use gradloom_kernel::fork::Mutex;
use gradloom_ops::{Error, ErrorKind, Operand, Result};

use super::{
    Reading, events,
    log::{Log, event_files},
    records::whole_records,
};
use crate::file::{self, unreadable};

thread_local! {
    /// The logs that this thread has added to.
    static USED: RefCell<Vec<Weak<Mutex<Log>>>> = const { RefCell::new(Vec::new()) };
}

/// Writes numbers to a folder that `tensorboard --logdir` opens.
///
/// Each `Metrics` adds a file to the folder. Where a resumed run logs a name at a step that the
/// folder has already, readers drop the earlier run's numbers from that step on.
pub struct Metrics(Arc<Mutex<Log>>);

impl Metrics {
    /// Starts a file in `folder`, which is made if need be.
    pub fn create(folder: impl AsRef<Path>) -> Result<Metrics> {
        Ok(Metrics(Arc::new(Mutex::new(Log::create(folder.as_ref())?))))
    }

    /// Logs a number, or a tensor of one element, as an `f32`. A `/` in a name groups the charts.
    ///
    /// A tensor is not read now, which would wait for its device, but with others in a later step,
    /// some two seconds on, or when this thread saves a checkpoint or weights. An error in it is
    /// reported by the first call from then on.
    pub fn scalar(&mut self, name: &str, step: usize, value: impl Operand) -> Result<()> {
        let value = Reading::new(value);
        if let Reading::Tensor(tensor) = &value
            && tensor.numel() != 1
        {
            let cause = format_args!("`{name}` is {:?}, but must have one element", tensor.shape());
            return Err(Error::new(ErrorKind::Argument, cause).about("Metrics"));
        }
        USED.with_borrow_mut(|used| {
            used.retain(|log| log.strong_count() > 0 && log.as_ptr() != Arc::as_ptr(&self.0));
            used.push(Arc::downgrade(&self.0));
        });
        self.0.lock().add(name, step, value)
    }

    /// Reads and writes the tensors that are waiting. Dropping does so too, but cannot report an error.
    pub fn flush(&mut self) -> Result<()> {
        let mut log = self.0.lock();
        log.flush();
        log.report()
    }
}

impl Drop for Metrics {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

/// Writes what this thread has logged, so that a run which is resumed from a save leaves no gap.
pub(crate) fn flush_thread_metrics() {
    USED.take().iter().filter_map(Weak::upgrade).for_each(|log| log.lock().flush());
}

/// The steps and the numbers under each name in a folder that [`Metrics`] has written to. A record
/// that is damaged or unfinished is passed over.
pub fn read_metrics(folder: impl AsRef<Path>) -> Result<BTreeMap<String, Vec<(usize, f64)>>> {
    let (folder, mut curves) = (folder.as_ref(), BTreeMap::<String, Vec<(usize, f64)>>::new());
    for path in event_files(folder).map_err(unreadable(folder))? {
        let bytes = fs::read(&path).map_err(unreadable(&path))?;
        let mut records = whole_records(&bytes).peekable();
        let start = &bytes[..bytes.len().min(file::MAGIC_BYTES)];
        if records.peek().is_none() && file::recognise(start).is_some() {
            return Err(Error::file(&path, file::is_not("an event file", start)));
        }
        for (name, step, number) in records.flat_map(events::scalars) {
            let curve = curves.entry(name.into()).or_default();
            curve.truncate(curve.partition_point(|&(earlier, _)| earlier < step));
            curve.push((step, number.into()));
        }
    }
    Ok(curves)
}

impl fmt::Debug for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Metrics").field("path", &self.0.lock().path).finish_non_exhaustive()
    }
}
