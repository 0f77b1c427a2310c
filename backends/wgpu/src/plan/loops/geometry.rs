//! Shares a loop's rows out among invocations.

use gradloom_kernel::{Instr, Kernel, Sweeps};

use crate::plan::{Target, longest_run, points};

/// The largest workgroup that every adapter has.
const MAX_TEAM: usize = 256;

/// The most terms that an invocation adds one after another, if that can be. It bounds the
/// rounding error of a sum.
const MAX_SERIAL_TERMS: usize = 128;

/// The longest row that a loop of several sweeps should have.
pub const MAX_ROW: usize = 2 * MAX_SERIAL_TERMS * MAX_TEAM;

/// The most parts of all rows together, which bounds the scratch buffer.
const MAX_PARTS: usize = 1 << 20;

/// Rows of several axes and at most this many points are unrolled, which saves their divisions.
const MAX_WINDOW: usize = 16;

/// A loop of at most this many points costs no more than its dispatch, so it gets the plainest
/// shader, which is the quickest to compile and the most often shared.
const MAX_TINY: usize = 512;

/// The turns of a sweep whose loads are on their way together, if its body is no longer than this.
const AHEAD: usize = 4;
const MAX_BODY_AHEAD: usize = 64;

/// The most terms of an invocation that take less time than a second dispatch.
const MAX_UNSPLIT: usize = 32;

/// How a loop is mapped to invocations. A *run* is 1 or 4 neighbouring rows or points that an
/// invocation takes at once. Each team of invocations takes one task: one part of one run of rows.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// How many neighbouring rows an invocation works on at once.
    pub row_run: usize,
    /// How many neighbouring points of a row it works on at once.
    pub point_run: usize,
    /// The number of runs of rows.
    pub rows: usize,
    /// The number of runs of points in a row.
    pub len: usize,
    /// Whether one invocation takes a whole row with no loop.
    pub unrolled: bool,
    /// Whether neighbouring invocations take neighbouring rows, because memory runs that way.
    pub columns: bool,
    /// The invocations in a team, a power of two.
    pub team: usize,
    /// How many runs of points an invocation takes in one turn of its loop.
    pub ahead: usize,
    /// How many parts a row is split into. A second dispatch folds their results.
    pub parts: usize,
    /// The invocations in a workgroup, a multiple of the team.
    pub group_size: usize,
    /// How many neighbouring invocations can exchange folds without workgroup memory.
    pub lanes: usize,
}

impl Geometry {
    pub fn of(kernel: &Kernel, outer: usize, sweeps: &Sweeps, target: Target, split: bool) -> Self {
        let inner = outer..kernel.axes.len();
        let rows = points(kernel, 0..outer);
        let len = if sweeps.count == 0 { 1 } else { points(kernel, inner.clone()) };
        let adjacent = |axis: usize| {
            let accesses = kernel.reads().chain(kernel.writes());
            accesses.filter(|a| a.varies(inner.clone()) && a.map.strides[axis].abs() == 1).count()
        };
        let columns = outer > 0 && (len == 1 || adjacent(outer - 1) > adjacent(inner.end - 1));
        let size = code_size(kernel) * sweeps.count.max(1);
        let tiny = rows.saturating_mul(len) <= MAX_TINY;
        let unrolled = !tiny && inner.len() > 1 && len <= MAX_WINDOW && len * size <= 512;
        // Four copies of a long body take longer to compile than they save on little data.
        let worth_runs = (size <= 32 && !tiny) || rows.saturating_mul(len) >= 1 << 14;
        let run = |wanted, axes| match longest_run(kernel, axes) {
            4 if wanted && worth_runs => 4,
            _ => 1,
        };
        let row_run = run(columns, 0..outer);
        let point_run = run(!columns && !unrolled && len > 1, inner.clone());
        let (rows, len) = (rows / row_run, len / point_run);
        let mut geometry = Geometry {
            row_run,
            point_run,
            rows,
            len,
            unrolled: unrolled && len > 1,
            columns,
            team: 1,
            ahead: 1,
            parts: 1,
            group_size: 0,
            lanes: target.lanes,
        };
        geometry.share(target, split && sweeps.count == 1);
        geometry.look_ahead(target, code_size(kernel));
        geometry
    }

    /// The geometry of the dispatch that folds the parts.
    pub fn of_parts(self, target: Target) -> Geometry {
        let mut geometry = Geometry { len: self.parts, columns: true, team: 1, parts: 1, ..self };
        geometry.share(target, false);
        geometry.look_ahead(target, 1);
        geometry
    }

    /// A GPU reaches its bandwidth only if each invocation has several loads in flight.
    fn look_ahead(&mut self, target: Target, body: usize) {
        let has_turns = !self.unrolled && self.part_len() >= AHEAD * self.team;
        let is_tiny = self.rows.saturating_mul(self.len) <= MAX_TINY;
        let gains = has_turns && !is_tiny && !target.software && body <= MAX_BODY_AHEAD;
        self.ahead = if gains { AHEAD } else { 1 };
    }

    /// Chooses the size of a team and the number of parts: enough invocations to fill the adapter,
    /// and to keep each within [`MAX_SERIAL_TERMS`].
    fn share(&mut self, target: Target, split: bool) {
        let (rows, len) = (self.rows, self.len);
        let to_fill = target.invocations.div_ceil(rows);
        if !self.unrolled {
            let preferred = if target.software || len <= 4 {
                1
            } else if self.columns {
                // A workgroup takes a cache line of neighbouring rows, or only a quarter of one if
                // that saves splitting them.
                let most =
                    |side: usize| MAX_TEAM / rows.next_power_of_two().min(side / self.row_run);
                let is_short = len > MAX_UNSPLIT * most(32) / 2 && len <= MAX_UNSPLIT * most(8) / 2;
                to_fill.min(len / 4).min(most(if is_short { 8 } else { 32 }))
            } else {
                to_fill.max(len / 8).min(len)
            };
            let room = if split { MAX_PARTS / (rows * self.row_run) } else { 1 };
            let most_parts = room.clamp(1, MAX_SERIAL_TERMS * MAX_TEAM);
            let needed = len.div_ceil(MAX_SERIAL_TERMS * most_parts);
            self.team = preferred.max(needed).min(MAX_TEAM).next_power_of_two();
            let each = len.div_ceil(self.team);
            if split && each > MAX_UNSPLIT {
                let parts =
                    to_fill.div_ceil(self.team).min(each / 16).max(each.div_ceil(MAX_SERIAL_TERMS));
                self.parts = len.div_ceil(len.div_ceil(parts.min(most_parts)));
            }
        }
        self.group_size = if target.software { self.team.max(64) } else { MAX_TEAM };
    }

    /// The number of runs of points in one part.
    pub fn part_len(&self) -> usize {
        self.len.div_ceil(self.parts)
    }

    pub fn tasks(&self) -> usize {
        self.rows.saturating_mul(self.parts)
    }

    /// The counts that its shader may ask for.
    pub fn sizes(&self) -> [(&'static str, usize); 4] {
        let (tasks, part_len) = (self.tasks(), self.part_len());
        [("tasks", tasks), ("rows", self.rows), ("len", self.len), ("part_len", part_len)]
    }

    pub fn class(&self) -> Class {
        let Geometry { row_run, point_run, unrolled, team, ahead, group_size, lanes, .. } = *self;
        let (columns, in_parts) = (self.columns && team > 1, self.parts > 1);
        Class { row_run, point_run, unrolled, columns, team, ahead, in_parts, group_size, lanes }
    }
}

/// What the text of a shader takes from a [`Geometry`].
#[derive(Clone, Copy, Hash)]
pub struct Class {
    pub row_run: usize,
    pub point_run: usize,
    pub unrolled: bool,
    pub columns: bool,
    pub team: usize,
    pub ahead: usize,
    pub in_parts: bool,
    pub group_size: usize,
    pub lanes: usize,
}

impl Class {
    /// The teams in a workgroup.
    pub fn teams(&self) -> usize {
        self.group_size / self.team
    }
}

/// About how much code a body becomes once the driver has inlined its functions, in plain
/// instructions. A driver's time to compile it grows faster than that.
fn code_size(kernel: &Kernel) -> usize {
    let size = |instr: &Instr| if instr.is_transcendental() { 16 } else { 1 };
    kernel.body.iter().map(size).sum()
}
