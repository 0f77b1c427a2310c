//! Shaders for loops: pointwise work, reductions, and rows of several sweeps.

mod exchange;
mod geometry;

use gradloom_kernel::{BackendError, DType, Instr, Kernel, Kind, ReduceOp, Reg, Store, Sweeps};

use self::exchange::FOLDS_AT_ONCE;
pub use self::geometry::MAX_ROW;
use self::geometry::{Class, Geometry};
use super::{DispatchPlan, MAX_COUNT, MAX_ITERATIONS, points, too_large};
use crate::wgsl::{Point, Shader, Template, binary, from_words, literal, to_words, word_count};

/// What one dispatch does of a loop.
#[derive(Clone, Copy, PartialEq, Hash)]
enum Stage {
    Whole,
    /// Sweeps parts of rows, and leaves their folds in a scratch buffer.
    Parts {
        scratch: usize,
    },
    /// Folds what the parts left, and ends the rows.
    Totals {
        scratch: usize,
    },
}

impl DispatchPlan {
    /// Adds the dispatches of a loop. Only one that may `split` takes a scratch buffer.
    pub(super) fn add_loop(&mut self, kernel: &Kernel, split: bool) -> Result<(), BackendError> {
        let Kind::Loop { outer } = kernel.kind else { unreachable!("the kernel is a loop") };
        if points(kernel, 0..outer).max(points(kernel, outer..kernel.axes.len())) > MAX_COUNT {
            return Err(too_large(kernel.headline()));
        }
        let sweeps = Sweeps::of(kernel);
        let geometry = Geometry::of(kernel, outer, &sweeps, self.target, split);
        if geometry.part_len().div_ceil(geometry.team) * sweeps.count > MAX_ITERATIONS {
            return Err(too_large(kernel.headline()));
        }
        let dispatch = |plan: &DispatchPlan, kernel: &Kernel, geometry: Geometry, stage| {
            let (class, sizes) = (geometry.class(), geometry.sizes());
            let mut request =
                plan.request(kernel, &sizes, geometry.tasks().div_ceil(class.teams()));
            request.dialect.has_runs = class.row_run.max(class.point_run) == 4;
            if matches!(stage, Stage::Totals { .. }) {
                request.workload = plan.target.steps_workload(geometry.rows * geometry.len);
            }
            let window = class.unrolled.then(|| &kernel.axes[outer..]);
            request.dispatch(&plan.templates, ("loop", class, stage, window), |shader| {
                Rows::start(shader, outer, &sweeps, class, stage).finish()
            })
        };
        if geometry.parts == 1 {
            self.dispatches.push(dispatch(self, kernel, geometry, Stage::Whole));
            return Ok(());
        }
        let types = kernel.types();
        let words: usize = sweeps.reductions(kernel, 0).iter().map(|&r| word_count(types[r])).sum();
        let len = geometry.tasks().saturating_mul(words * geometry.row_run).max(1);
        let mut kernel = kernel.clone();
        let scratch = self.scratch(&mut kernel, DType::I32, len);
        self.dispatches.push(dispatch(self, &kernel, geometry, Stage::Parts { scratch }));
        self.dispatches.push(dispatch(
            self,
            &kernel,
            geometry.of_parts(self.target),
            Stage::Totals { scratch },
        ));
        Ok(())
    }
}

/// One reduction of one row.
struct Fold {
    /// A position in the invocation's run of rows.
    row: usize,
    reg: Reg,
    op: ReduceOp,
    operand: Reg,
    dtype: DType,
    /// The variable that holds the fold so far.
    total: String,
}

/// One of the runs of points that an invocation takes in a turn of its loop.
#[derive(Default)]
struct Step {
    /// Past the end of the invocation's share, that of the last run.
    number: String,
    /// The condition that it is not past the end, unless that is sure.
    exists: Option<String>,
}

/// The shader of a loop, being written.
struct Rows<'a> {
    shader: Shader<'a>,
    outer: usize,
    sweeps: &'a Sweeps,
    class: Class,
    stage: Stage,
    /// The invocation's run of rows.
    rows: Vec<Point>,
    task: String,
    /// The part of the rows that the task covers, if they are split.
    part: Option<String>,
    /// The invocation's place in its team.
    member: String,
    /// The condition that the task exists. A team past the last task cannot return early, since it
    /// must reach the barriers.
    live: Option<String>,
    /// Whether workgroup memory has been used.
    exchanged: bool,
}

impl<'a> Rows<'a> {
    fn start(
        mut shader: Shader<'a>,
        outer: usize,
        sweeps: &'a Sweeps,
        class: Class,
        stage: Stage,
    ) -> Rows<'a> {
        let (team, teams) = (class.team, class.teams());
        shader.group_size = class.group_size;
        let tasks = shader.size("tasks");
        let code = &mut shader.code;
        let (task, member, live);
        if team == 1 {
            task = code.pure("task", format!("group * {teams} + local"));
            code.line(format!("if ({task} >= {tasks}) {{ return; }}"));
            (member, live) = ("0".into(), None);
        } else {
            let (slot, place) = match class.columns {
                true => (format!("local % {teams}"), format!("local / {teams}")),
                false => (format!("local / {team}"), format!("local % {team}")),
            };
            let wanted = code.pure("task", format!("group * {teams} + {slot}"));
            task = code.pure("task", format!("min({wanted}, {tasks} - 1)"));
            member = code.pure("member", place);
            live = Some(code.pure("live", format!("{wanted} < {tasks}")));
        }
        let (mut part, mut row) = (None, task.clone());
        if class.in_parts {
            let (quotient, remainder) = shader.divide(&task, "rows");
            (part, row) = (Some(quotient), remainder);
        }
        let origin = Point::origin(shader.kernel.axes.len());
        let rows = shader.run(&origin, 0..outer, &times(&row, class.row_run), class.row_run);
        Rows {
            shader,
            outer,
            sweeps,
            class,
            stage,
            rows,
            task,
            part,
            member,
            live,
            exchanged: false,
        }
    }

    fn finish(mut self) -> Template {
        let mut folds = Vec::new();
        for sweep in 0..self.sweeps.count {
            folds = self.declare_folds(sweep);
            match self.stage {
                Stage::Totals { scratch } => self.read_parts(scratch, &folds),
                _ => self.sweep(sweep, &folds),
            }
            if self.class.team > 1 {
                folds.chunks(FOLDS_AT_ONCE).for_each(|folds| self.exchange(folds));
            }
            for fold in &folds {
                let total = self.shader.code.here("r", &fold.total);
                self.rows[fold.row].known.push((fold.reg, total));
            }
        }
        let (kernel, stores) = (self.shader.kernel, self.stores(None));
        let writes = !stores.is_empty() || matches!(self.stage, Stage::Parts { .. });
        if let Some(live) = self.live.as_ref().filter(|_| writes) {
            // Every member reads a row's old value before the first member overwrites it.
            if stores.iter().any(|store| kernel.reads().any(|read| *read == store.access)) {
                self.shader.code.line("storageBarrier();");
            }
            self.shader.code.open_if(&format!("{live} & ({} == 0)", self.member));
        }
        match self.stage {
            Stage::Parts { scratch } => self.write_parts(scratch, &folds),
            _ => self.shader.store(&stores, &self.rows),
        }
        self.shader.finish()
    }

    fn stores(&self, sweep: Option<usize>) -> Vec<&'a Store> {
        let stores = self.shader.kernel.stores.iter();
        stores.filter(|store| self.sweeps.sweep_of(store) == sweep).collect()
    }

    fn declare_folds(&mut self, sweep: usize) -> Vec<Fold> {
        let (kernel, mut folds) = (self.shader.kernel, Vec::new());
        for row in 0..self.rows.len() {
            for reg in self.sweeps.reductions(kernel, sweep) {
                let Instr::Reduce(op, operand) = kernel.body[reg] else { continue };
                let dtype = self.shader.types[reg];
                let total = self.shader.code.variable("total", &literal(op.identity(dtype), dtype));
                folds.push(Fold { row, reg, op, operand, dtype, total });
            }
        }
        folds
    }

    /// Folds values pairwise.
    fn tree(&mut self, fold: &Fold, values: &[String]) -> String {
        if let [value] = values {
            return value.clone();
        }
        let (left, right) = values.split_at(values.len() / 2);
        let (left, right) = (self.tree(fold, left), self.tree(fold, right));
        self.shader.code.pure("r", binary(fold.op.binary(), fold.dtype, &left, &right))
    }

    fn accumulate(&mut self, fold: &Fold, values: &[String]) {
        let value = self.tree(fold, values);
        let total = binary(fold.op.binary(), fold.dtype, &fold.total, &value);
        self.shader.code.line(format!("{} = {total};", fold.total));
    }

    /// Opens the loop over this invocation's share of its rows, and gives what it takes in a turn.
    fn open_share(&mut self) -> Vec<Step> {
        let (mut start, mut end) = (self.member.clone(), self.shader.size("len"));
        if let Some(part) = &self.part {
            let part_len = self.shader.size("part_len");
            start = format!("{part} * {part_len} + {start}");
            end = self.shader.code.pure("end", format!("min(({part} + 1) * {part_len}, {end})"));
        }
        if let Some(live) = &self.live {
            end = self.shader.code.pure("end", format!("select(0, {end}, {live})"));
        }
        let (Class { team, ahead, .. }, code) = (self.class, &mut self.shader.code);
        let first = code.open_for("j", &start, &end, team * ahead);
        let later = (1..ahead).map(|step| {
            let wanted = code.pure("j", format!("{first} + {}", step * team));
            let exists = Some(code.pure("ok", format!("{wanted} < {end}")));
            Step { number: code.pure("j", format!("min({wanted}, {end} - 1)")), exists }
        });
        [Step { number: first.clone(), exists: None }].into_iter().chain(later).collect()
    }

    /// Folds the values of one step, or gives the identity if that does not exist.
    fn fold_step(&mut self, fold: &Fold, step: &Step, values: &[String]) -> String {
        let value = self.tree(fold, values);
        let Some(exists) = &step.exists else { return value };
        let identity = literal(fold.op.identity(fold.dtype), fold.dtype);
        self.shader.code.pure("r", format!("select({identity}, {value}, {exists})"))
    }

    fn sweep(&mut self, sweep: usize, folds: &[Fold]) {
        let (inner, run) = (self.outer..self.shader.kernel.axes.len(), self.class.point_run);
        let unrolled = self.class.unrolled;
        let steps = if unrolled { vec![Step::default()] } else { self.open_share() };
        let of_step = |step: &Step| {
            let of_row = |row| match unrolled {
                true => self.shader.window(row, inner.clone()),
                false => self.shader.run(row, inner.clone(), &times(&step.number, run), run),
            };
            Vec::from_iter(self.rows.iter().map(of_row))
        };
        let points = Vec::from_iter(steps.iter().map(of_step));
        for fold in folds {
            let of_step = |(step, points): (&Step, &Vec<Vec<Point>>)| {
                let at = |point| self.shader.evaluate(&[fold.operand], point);
                let values: Vec<_> = points[fold.row].iter().flat_map(at).collect();
                self.fold_step(fold, step, &values)
            };
            let values = Vec::from_iter(steps.iter().zip(&points).map(of_step));
            self.accumulate(fold, &values);
        }
        let stores = self.stores(Some(sweep));
        let stored = Vec::from_iter(stores.iter().map(|store| store.value));
        // The loads of all steps come before the first store.
        points
            .iter()
            .flatten()
            .flatten()
            .for_each(|point| _ = self.shader.evaluate(&stored, point));
        for (step, points) in steps.iter().zip(points).filter(|_| !stores.is_empty()) {
            step.exists.iter().for_each(|exists| self.shader.code.open_if(exists));
            self.shader.store(&stores, &points.concat());
            step.exists.iter().for_each(|_| self.shader.code.close());
        }
        if !unrolled {
            self.shader.code.close();
        }
    }

    /// The scratch buffer has a plane for each word of the folds, with a word for each task.
    fn write_parts(&mut self, scratch: usize, folds: &[Fold]) {
        let words = folds.iter().flat_map(|fold| to_words(fold.dtype, &fold.total));
        for (plane, word) in words.enumerate() {
            self.shader.store_at(scratch, &format!("{plane} * tasks + {}", self.task), &word);
        }
    }

    fn read_parts(&mut self, scratch: usize, folds: &[Fold]) {
        let (steps, mut planes) = (self.open_share(), 0..0);
        for fold in folds {
            planes = planes.end..planes.end + word_count(fold.dtype);
            let of_step = |step: &Step| {
                let word = |plane| {
                    let position =
                        format!("({plane} * len + {}) * tasks + {}", step.number, self.task);
                    self.shader.load_at(scratch, &position)
                };
                let value = from_words(fold.dtype, &Vec::from_iter(planes.clone().map(word)));
                self.fold_step(fold, step, &[value])
            };
            let values = Vec::from_iter(steps.iter().map(of_step));
            self.accumulate(fold, &values);
        }
        self.shader.code.close();
    }
}

fn times(name: &str, factor: usize) -> String {
    if factor == 1 { name.into() } else { format!("{name} * {factor}") }
}
