//! Scatters of very many points. A stable sort brings equal indices together in runs, so that no
//! invocation has to walk all the points. If all lanes share the index, they share one sort.
//!
//! Runs are summed in *chunks* that end at the multiples of a size. That bounds the work of an
//! invocation and the rounding error of its sum. A run's chunks after the first are its *tails*,
//! and a second dispatch adds those.

use gradloom_kernel::{Access, BackendError, Combine, DType, Kernel, Kind, Scatter, Sort, Store};

use super::{GROUP_SIZE, combine, declare, walk::TEAM};
use crate::plan::rewrite::{dense, pointwise};
use crate::plan::{DispatchPlan, MAX_COUNT, points};
use crate::wgsl::{Point, Shader, Template, binary, literal};

/// The longest walk that is quicker than a sort of each lane, and than one sort for all.
const MAX_WALK: usize = 1 << 13;
const MAX_SHARED_WALK: usize = 1 << 11;

/// With more points than this, one sort for all lanes is repaid by reading them side by side.
const MAX_SHARED_POINTS: usize = 1 << 21;

/// The loop that stores the index of each point in `buffer`: a row for each lane, or one for all.
fn indices(kernel: &Kernel, s: &Scatter, buffer: usize) -> Kernel {
    let rank = kernel.axes.len();
    let store = |axes| {
        let access = Access::new(buffer, dense(&kernel.axes, axes));
        pointwise(kernel, rank, vec![Store { access, value: s.index }])
    };
    let mut shared = store(s.lanes..rank);
    if shared.body.iter().any(|instr| instr.varies(0..s.lanes)) {
        return store(0..rank);
    }
    shared.axes.drain(..s.lanes);
    shared.for_each_map(|map| _ = map.strides.drain(..s.lanes));
    Kernel { kind: Kind::Loop { outer: shared.axes.len() }, ..shared }
}

fn all_points(kernel: &Kernel) -> usize {
    points(kernel, 0..kernel.axes.len())
}

impl DispatchPlan {
    /// Whether to sort the points rather than walk them in parts. It is never done on a software
    /// adapter, where one walk is less work.
    pub(super) fn sorts(&self, kernel: &Kernel, s: &Scatter, parts: usize) -> bool {
        let (lanes, all) = (points(kernel, 0..s.lanes), all_points(kernel));
        let walk = all / lanes / parts;
        if self.target.software || walk < 2 * TEAM {
            return false;
        }
        let sorted = all_points(&indices(kernel, s, 0));
        let is_quicker = match sorted < all {
            true => walk > MAX_SHARED_WALK || parts == 1 && all > MAX_SHARED_POINTS,
            false => walk > MAX_WALK && lanes * parts * TEAM < self.target.invocations / 2,
        };
        is_quicker
            && sorted <= self.target.block_bytes / 8
            && all <= MAX_COUNT
            && kernel.buffers.len() + 3 <= self.target.bindings
    }

    pub(super) fn add_sorted(&mut self, kernel: &Kernel, s: &Scatter) -> Result<(), BackendError> {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        // The longest run then has no more tails than a chunk has points.
        let chunk = len.isqrt() + 1;
        let rows = all_points(&indices(kernel, s, 0)) / len;
        let [unsorted, order] = [(); 2].map(|()| self.scratch_region(DType::I32, rows * len));
        let (mut kernel, dtype) = (kernel.clone(), kernel.buffers[s.target.buffer].dtype);
        let tails = self.scratch(&mut kernel, dtype, len.div_ceil(chunk) * lanes);
        self.add_loop(&indices(&kernel, s, unsorted.buffer), false)?;
        let sort = Sort { dtype: DType::I32, rows, len, keep: len, descending: false };
        let keys = self.add_sort(&sort, rows, &unsorted, &order);
        // Shaders take the sorted indices for the unsorted, whose number does not depend on sizes.
        let buffers = [unsorted.buffer, order.buffer, tails];

        let mut add = |name: &str, apart: usize, write: fn(Runs) -> Template| {
            let tasks = lanes * len.div_ceil(apart);
            let sizes = [
                ("tasks", tasks),
                ("len", len),
                ("limit", s.limit),
                ("stride", s.stride as usize),
                ("lanes", lanes),
                ("pitch", if rows > 1 { len } else { 0 }),
                ("chunk", chunk),
            ];
            let mut request = self.request(&kernel, &sizes, tasks.div_ceil(GROUP_SIZE));
            request.dialect.has_runs = false;
            request.workload = self.target.visits_workload(&kernel, tasks);
            let write = |shader: Shader| write(Runs::start(shader, s, buffers, apart > 1));
            let mut dispatch = request.dispatch(&self.templates, (name, buffers), write);
            dispatch.serialise(self.target.visits_workload(&kernel, chunk).alone);
            let of_keys = dispatch.bindings.iter_mut().filter(|it| it.buffer == unsorted.buffer);
            of_keys.for_each(|binding| binding.buffer = keys.buffer);
            self.dispatches.push(dispatch);
        };
        if s.combine == Combine::Replace {
            add("last of runs", 1, |runs| runs.store_last());
        } else {
            add("first chunks", 1, |runs| runs.add_first_chunk());
            add("tails", chunk, |runs| runs.add_tails());
        }
        Ok(())
    }
}

/// A shader with a task for each lane at some places in the sorted order, being written.
struct Runs<'a> {
    shader: Shader<'a>,
    scatter: &'a Scatter,
    /// The indices in order, the points in that order, and the sum of each tail in each lane.
    buffers: [usize; 3],
    place: String,
    lane: String,
    /// The index at the place, which is in range.
    index: String,
}

impl<'a> Runs<'a> {
    fn start(
        mut shader: Shader<'a>,
        s: &'a Scatter,
        buffers: [usize; 3],
        by_chunks: bool,
    ) -> Runs<'a> {
        declare(&mut shader, &["tasks", "len", "limit", "stride", "pitch", "chunk"]);
        let task = shader.code.pure("task", format!("group * {GROUP_SIZE} + local"));
        shader.code.line(format!("if ({task} >= tasks) {{ return; }}"));
        let (number, lane) = shader.divide(&task, "lanes");
        let place = if by_chunks { format!("{number} * chunk") } else { number };
        let place = shader.code.pure("place", place);
        let mut runs = Runs { shader, scatter: s, buffers, place, lane, index: String::new() };
        let index = runs.index_at(&runs.place.clone());
        runs.index = runs.shader.code.pure("index", index);
        runs.end_if(&format!("u32({}) >= u32(limit)", runs.index));
        runs
    }

    fn end_if(&mut self, condition: &str) {
        self.shader.code.line(format!("if ({condition}) {{ return; }}"));
    }

    fn index_at(&mut self, place: &str) -> String {
        self.shader.load_at(self.buffers[0], &format!("{} * pitch + {place}", self.lane))
    }

    /// Whether a place exists, and is in the task's run.
    fn in_run(&mut self, place: &str) -> String {
        let index = self.index_at(&format!("clamp({place}, 0, len - 1)"));
        format!("((u32({place}) < u32(len)) & ({index} == {}))", self.index)
    }

    fn lane_point(&mut self) -> Point {
        let origin = Point::origin(self.shader.kernel.axes.len());
        self.shader.run(&origin, 0..self.scatter.lanes, &self.lane, 1).remove(0)
    }

    fn value_at(&mut self, place: &str) -> String {
        let position = format!("{} * pitch + {place}", self.lane);
        let (lane, number) = (self.lane_point(), self.shader.load_at(self.buffers[1], &position));
        let others = self.scatter.lanes..self.shader.kernel.axes.len();
        let point = self.shader.run(&lane, others, &number, 1).remove(0);
        self.shader.evaluate(&[self.scatter.value], &point).remove(0)
    }

    /// Where a chunk's sum is, if it is a tail.
    fn tail(&self, chunk: &str) -> String {
        format!("{chunk} * lanes + {}", self.lane)
    }

    /// Sums a term for each number in a range whose place is in the run, and gives the sum's name.
    fn sum(
        &mut self,
        [start, end]: [&str; 2],
        place_of: fn(&str) -> String,
        term: impl FnOnce(&mut Self, &str) -> String,
    ) -> String {
        let dtype = self.shader.types[self.scatter.value];
        let op = self.scatter.combine.reduction().expect("a run that is overwritten has no sum");
        let total = self.shader.code.variable("total", &literal(op.identity(dtype), dtype));
        let number = self.shader.code.open_for("j", start, end, 1);
        let in_run = self.in_run(&place_of(&number));
        self.shader.code.line(format!("if (!{in_run}) {{ break; }}"));
        let sum = binary(op.binary(), dtype, &total, &term(self, &number));
        self.shader.code.line(format!("{total} = {sum};"));
        self.shader.code.close();
        total
    }

    /// Ends the shader by combining a value with the run's element of the target.
    fn finish(mut self, value: &str) -> Template {
        let (Scatter { target, .. }, lane) = (self.scatter, self.lane_point());
        let first = self.shader.index(&target.map, target.shift, &lane);
        combine(
            &mut self.shader,
            self.scatter,
            &format!("{first} + {} * stride", self.index),
            value,
        );
        self.shader.finish()
    }

    fn store_last(mut self) -> Template {
        let place = self.place.clone();
        let goes_on = self.in_run(&format!("{place} + 1"));
        self.end_if(&goes_on);
        let value = self.value_at(&place);
        self.finish(&value)
    }

    fn add_first_chunk(mut self) -> Template {
        let place = self.place.clone();
        let continues = self.in_run(&format!("{place} - 1"));
        let continues = self.shader.code.pure("ok", continues);
        let (chunk, within) = self.shader.divide(&place, "chunk");
        self.end_if(&format!("{continues} & ({within} != 0)"));
        let end = format!("min(({chunk} + 1) * chunk, len)");
        let total = self.sum([&place, &end], str::to_owned, Self::value_at);
        self.shader.code.open_if(&continues);
        self.shader.store_at(self.buffers[2], &self.tail(&chunk), &total);
        self.shader.code.line("return;");
        self.shader.code.close();
        self.finish(&total)
    }

    /// The task at a run's first tail adds up all of its tails.
    fn add_tails(mut self) -> Template {
        let [has_tail, is_later] =
            ["1", "1 - chunk"].map(|back| self.in_run(&format!("{} - {back}", self.place)));
        self.end_if(&format!("!{has_tail} | {is_later}"));
        let first = self.shader.divide(&self.place, "chunk").0;
        let tail = |runs: &mut Self, it: &str| runs.shader.load_at(runs.buffers[2], &runs.tail(it));
        let total = self.sum([&first, "chunk"], |number| format!("{number} * chunk"), tail);
        self.finish(&total)
    }
}
