//! A progress bar with the latest values beside it.

use std::{
    fmt,
    time::{Duration, Instant},
};

use gradloom_ops::Operand;
use indexmap::IndexMap;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle};

use super::{Reading, brief, printable};

const TEMPLATE: &str = "{prefix}{wide_bar} {pos}/{len} [{elapsed}, {eta} left, {rate}] {msg}";
/// Reading a tensor waits for its device, so the values are brought up to date only this often.
const BETWEEN_READS: Duration = Duration::from_millis(250);

/// A bar on standard error, with the time left, the rate and values of your own. It is drawn only on
/// a terminal, and stays there when it is dropped. It prints as its position and its values.
pub struct Progress {
    bar: ProgressBar,
    values: IndexMap<String, Reading>,
    last_read: Option<Instant>,
}

impl Progress {
    /// A bar at 0 of `steps`.
    pub fn new(steps: usize) -> Progress {
        let rate = |state: &ProgressState, out: &mut dyn fmt::Write| {
            let _ = match state.per_sec() {
                slow if slow > 0.0 && slow < 1.0 => write!(out, "{:.1} s/step", 1.0 / slow),
                rate => write!(out, "{rate:.1} steps/s"),
            };
        };
        let style = ProgressStyle::with_template(TEMPLATE).expect("the template is well formed");
        let bar = ProgressBar::new(steps as u64)
            .with_style(style.with_key("rate", rate))
            .with_finish(ProgressFinish::Abandon);
        Progress { bar, values: IndexMap::new(), last_read: None }
    }

    /// Puts a label before the bar.
    #[must_use]
    pub fn label(self, label: impl fmt::Display) -> Progress {
        self.bar.set_prefix(printable(&format!("{label} ")));
        self
    }

    /// Starts at the step from which a run is resumed, which does not count towards the rate.
    #[must_use]
    pub fn start_at(self, step: usize) -> Progress {
        self.bar.set_position(step as u64);
        self.bar.reset_elapsed();
        self
    }

    /// Draws nothing if `hidden`, as suits all but one process of a job.
    #[must_use]
    pub fn hidden(self, hidden: bool) -> Progress {
        if hidden {
            self.bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        self
    }

    /// Shows a number, or a tensor of one element, under a name. A tensor is read at most four
    /// times a second, by [`advance`](Progress::advance), and only if the bar is drawn.
    pub fn set(&mut self, name: &str, value: impl Operand) {
        self.values.insert(name.into(), Reading::new(value));
    }

    /// Counts one step.
    pub fn advance(&mut self) {
        self.bar.inc(1);
        if self.last_read.is_none_or(|last| last.elapsed() >= BETWEEN_READS) {
            self.show_values();
        }
    }

    /// The number of steps so far.
    pub fn position(&self) -> usize {
        self.bar.position() as usize
    }

    /// Prints a line to standard output, above the bar, whether that is drawn or not.
    pub fn println(&self, line: impl fmt::Display) {
        self.bar.suspend(|| println!("{line}"));
    }

    fn show_values(&mut self) {
        if !self.bar.is_hidden() {
            self.bar.set_message(self.described().collect::<Vec<_>>().join(", "));
            self.last_read = Some(Instant::now());
        }
    }

    fn described(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|(name, value)| {
            let value = value.number().map_or_else(|error| format!("({error})"), brief);
            printable(&format!("{name} {value}"))
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.show_values();
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bar, steps) = (&self.bar, self.bar.length().unwrap_or(0));
        write!(f, "{}{}/{steps}", bar.prefix(), bar.position())?;
        self.described().try_for_each(|value| write!(f, ", {value}"))
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Progress").field("position", &self.position()).finish_non_exhaustive()
    }
}
