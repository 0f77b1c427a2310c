//! Where a device's time went, kernel by kernel: as a table, and as a trace for Perfetto.

use std::{
    cmp::Reverse,
    fmt,
    panic::Location,
    sync::Arc,
    time::{Duration, Instant},
};

use gradloom_plan::{Step, Work};
use rustc_hash::FxHashMap;
use serde_json::json;

use crate::{
    flush::{kernel_cache::Prepared, observer::Observer, replay::PreparedPlan, trace::Trace},
    record::{origin::Origin, runtime::Runtime},
};

/// The time that a device spent on each kernel, with the ops and the source lines fused into it.
/// It prints as a table, slowest kernel first.
#[derive(Clone, Debug)]
pub struct Profile {
    /// Each distinct kernel, with its number in the order of first launches.
    kernels: FxHashMap<Profiled, usize>,
    launches: Vec<Timed>,
    /// Those of the flush that is running.
    origins: Vec<Option<Origin>>,
    /// Wasm has no clock.
    began: Option<Instant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Profiled {
    work: Work,
    lines: Vec<Line>,
}

/// A line of source, and the ops that were called on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Line {
    file: &'static str,
    number: u32,
    ops: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug)]
struct Timed {
    kernel: usize,
    /// Since the profile began.
    start: Duration,
    time: Duration,
}

impl Default for Profile {
    /// That of no work.
    fn default() -> Profile {
        let began = (!cfg!(target_arch = "wasm32")).then(Instant::now);
        Profile { kernels: FxHashMap::default(), launches: Vec::new(), origins: Vec::new(), began }
    }
}

impl Runtime {
    /// Runs `work`, and times every kernel that the device runs meanwhile.
    pub fn profile(&self, work: impl FnOnce()) -> Profile {
        self.observe(work)
    }
}

impl Observer for Profile {
    /// Takes the origin of each value of the flush whose steps are timed next.
    fn before_replay(&mut self, trace: &Trace, _: &Arc<PreparedPlan>) {
        // Equal constants are merged, so one would bring its line into kernels that are none of its op's.
        let values = trace.values.iter().zip(&trace.graph.nodes);
        self.origins =
            values.map(|(value, node)| value.0.origin.filter(|_| !node.prim.is_fill())).collect();
    }

    fn wants_times(&self) -> bool {
        true
    }

    fn after_step(&mut self, step: &Step<'_, Prepared>, time: Duration) {
        let now = self.began.map_or(Duration::ZERO, |began| began.elapsed());
        // The device's clock may differ from the host's, and slices of a trace must not overlap.
        let free = self.launches.last().map_or(Duration::ZERO, |last| last.start + last.time);
        let start = now.saturating_sub(time).max(free);

        let mut ids = [step.stores, step.inlined].concat();
        ids.sort_unstable();
        let lines = lines(ids.into_iter().filter_map(|id| self.origins[id]));
        let next = self.kernels.len();
        let kernel =
            *self.kernels.entry(Profiled { work: step.work.work().clone(), lines }).or_insert(next);
        self.launches.push(Timed { kernel, start, time });
    }
}

impl Profile {
    /// The time of all kernels together.
    pub fn total(&self) -> Duration {
        self.launches.iter().map(|launch| launch.time).sum()
    }

    /// The number of launches.
    pub fn kernels(&self) -> usize {
        self.launches.len()
    }

    /// The floating-point operations in all its products, each counted in its plain form.
    pub fn flops(&self) -> f64 {
        self.sum(|work| 2.0 * work.multiply_adds().unwrap_or(0.0))
    }

    /// The bytes in the buffers of all its launches, with each buffer of a launch counted once.
    pub fn bytes(&self) -> f64 {
        self.sum(bytes)
    }

    fn sum(&self, amount: impl Fn(&Work) -> f64) -> f64 {
        let amounts =
            Vec::from_iter(self.in_order().into_iter().map(|kernel| amount(&kernel.work)));
        self.launches.iter().map(|launch| amounts[launch.kernel]).sum()
    }

    /// Every launch on a timeline, in the JSON of Chrome's trace events, which Perfetto opens.
    pub fn trace(&self) -> String {
        let kernels = self.in_order();
        let slices = self.launches.iter().map(|launch| kernels[launch.kernel].slice(launch));
        let thread = json!({ "ph": "M", "pid": 1, "tid": 1, "name": "thread_name", "args": { "name": "kernels" } });
        format!(
            "{}\n",
            json!({ "traceEvents": Vec::from_iter([thread].into_iter().chain(slices)) })
        )
    }

    fn in_order(&self) -> Vec<&Profiled> {
        let mut kernels = Vec::from_iter(&self.kernels);
        kernels.sort_by_key(|&(_, number)| number);
        kernels.into_iter().map(|(kernel, _)| kernel).collect()
    }
}

impl Profiled {
    /// One launch of it, as an event of a trace.
    fn slice(&self, &Timed { start, time, .. }: &Timed) -> serde_json::Value {
        let (mut ops, headline) = (Vec::new(), self.work.headline());
        self.lines.iter().flat_map(|line| &line.ops).for_each(|&op| add_once(&mut ops, op));
        let name = if ops.is_empty() { headline.clone() } else { ops.join(", ") };
        let source = Vec::from_iter(self.lines.iter().map(Line::to_string));
        json!({
            "ph": "X", "pid": 1, "tid": 1, "ts": micros(start), "dur": micros(time),
            "name": name, "args": { "kernel": headline, "source": source },
        })
    }
}

/// The lines of these origins in the order of the source, each with its ops in the order given.
fn lines(origins: impl Iterator<Item = Origin>) -> Vec<Line> {
    let place = |location: &'static Location<'static>| (location.file(), location.line());
    let mut origins = Vec::from_iter(origins);
    origins.sort_by_key(|origin| place(origin.location));
    let on_one_line = origins.chunk_by(|a, b| place(a.location) == place(b.location));
    let line = |origins: &[Origin]| {
        let ((file, number), mut ops) = (place(origins[0].location), Vec::new());
        origins.iter().for_each(|origin| add_once(&mut ops, origin.op));
        Line { file, number, ops }
    };
    on_one_line.map(line).collect()
}

fn add_once(ops: &mut Vec<&'static str>, op: &'static str) {
    if !ops.contains(&op) {
        ops.push(op);
    }
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e3
}

fn bytes(work: &Work) -> f64 {
    work.buffers().iter().map(|spec| (spec.len * spec.dtype.size()) as f64).sum()
}

/// Arithmetic for products. For the rest it is memory, with each buffer counted once.
fn rate(work: &Work, time: Duration) -> String {
    let (amount, unit) =
        work.multiply_adds().map_or((bytes(work), "GB/s"), |it| (2.0 * it, "GFLOP/s"));
    format!("{:7.0} {unit:7}", amount / time.as_nanos().max(1) as f64)
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.number, self.ops.join(", "))
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::from_iter(self.in_order().into_iter().map(|k| (k, 0, Duration::ZERO)));
        for launch in &self.launches {
            let (_, launches, time) = &mut rows[launch.kernel];
            (*launches, *time) = (*launches + 1, *time + launch.time);
        }
        rows.sort_by_key(|&(.., time)| Reverse(time));
        if self.began.is_none() {
            writeln!(f, "The kernels were not timed, as a browser cannot wait for them.")?;
        }
        writeln!(f, " µs in all  launches   µs each     rate          kernel")?;
        for (Profiled { work, lines }, launches, time) in rows {
            let each = time / launches;
            write!(f, "{:10.1} {launches:9} {:9.1}  ", micros(time), micros(each))?;
            writeln!(f, "{}  {}", rate(work, each), work.headline())?;
            lines.iter().try_for_each(|line| writeln!(f, "{:51}{line}", ""))?;
        }
        write!(f, "{} kernels in {:.1} µs", self.kernels(), micros(self.total()))
    }
}
