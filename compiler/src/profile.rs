//! Where a device's time went, kernel by kernel.

use std::{cmp::Reverse, collections::BTreeSet, fmt, time::Duration};

use gradloom_kernel::{Kernel, Kind};
use rustc_hash::FxHashMap;

use crate::{explain::Label, plan::Step, work::Work};

/// How many ops a row names.
const NAMED_OPS: usize = 4;

/// The time that a device spent on each distinct kernel. It prints as a table, dearest first.
#[derive(Clone, Debug)]
pub struct Profile {
    rows: FxHashMap<Work, Row>,
}

#[derive(Clone, Debug, Default)]
struct Row {
    launches: u32,
    time: Duration,
    /// The ops whose results it stored.
    ops: BTreeSet<&'static str>,
}

impl Profile {
    pub(crate) fn empty() -> Profile {
        Profile { rows: FxHashMap::default() }
    }

    pub(crate) fn add(&mut self, step: &Step, labels: &[Label], time: Duration) {
        let row = self.rows.entry(step.work.clone()).or_default();
        row.launches += 1;
        row.time += time;
        row.ops.extend(step.stores.iter().filter_map(|&id| labels[id].op()));
    }

    /// The time of all kernels together.
    pub fn total(&self) -> Duration {
        self.rows.values().map(|row| row.time).sum()
    }

    /// The number of launches.
    pub fn kernels(&self) -> usize {
        self.rows.values().map(|row| row.launches as usize).sum()
    }
}

/// Arithmetic for a contraction. For the rest it is memory, with each buffer counted once.
fn rate(work: &Work, time: Duration) -> String {
    let (amount, unit) = match work {
        Work::Kernel(Kernel { kind: Kind::Contraction(_), .. }) => (2 * work.points(), "GFLOP/s"),
        _ => (work.buffers().iter().map(|spec| spec.len * spec.dtype.size()).sum(), "GB/s"),
    };
    format!("{:7.0} {unit:7}", amount as f64 / time.as_nanos().max(1) as f64)
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let micros = |time: Duration| time.as_secs_f64() * 1e6;
        let mut rows = Vec::from_iter(&self.rows);
        rows.sort_by_key(|(_, row)| Reverse(row.time));
        writeln!(f, " µs in all  launches   µs each     rate          kernel")?;
        for (work, Row { launches, time, ops }) in rows {
            let each = *time / *launches;
            let ops = Vec::from_iter(ops.iter().copied().take(NAMED_OPS)).join(", ");
            write!(f, "{:10.1} {launches:9} {:9.1}  ", micros(*time), micros(each))?;
            writeln!(f, "{}  {}: {ops}", rate(work, each), work.headline())?;
        }
        write!(f, "{} kernels in {:.1} µs", self.kernels(), micros(self.total()))
    }
}
