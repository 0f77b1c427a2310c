//! Scatters of very many points that all lanes send to the same places. A stable sort brings equal
//! indices together in runs, so that no invocation has to walk all the points.

use gradloom_kernel::{
    Access, BackendError, BinaryOp, Combine, DType, Kernel, Kind, Scatter, Sort, Store,
};

use super::{GROUP_SIZE, declare};
use crate::plan::rewrite::{dense, pointwise};
use crate::plan::{DispatchPlan, MAX_COUNT, points};
use crate::wgsl::{Point, Shader, Template, binary, literal};

/// Runs of equal indices are summed in chunks that end at the multiples of this. That bounds the
/// work of an invocation and the rounding error of its sum. A run's chunks after the first are its
/// *tails*, and a second dispatch adds those.
const CHUNK: usize = 1024;

/// The loop that stores the index of each point in `buffer`, whatever its lane.
fn indices(kernel: &Kernel, s: &Scatter, buffer: usize) -> Kernel {
    let rank = kernel.axes.len();
    let access = Access::new(buffer, dense(&kernel.axes, s.lanes..rank));
    pointwise(kernel, rank, vec![Store { access, value: s.index }])
}

impl DispatchPlan {
    /// Whether to sort the points by index. It is never done on a software adapter, where one walk
    /// over them is less work.
    pub(super) fn can_sort(&self, kernel: &Kernel, s: &Scatter) -> bool {
        let fits = points(kernel, s.lanes..kernel.axes.len()) <= self.target.block_bytes / 8
            && points(kernel, 0..kernel.axes.len()) <= MAX_COUNT
            && kernel.buffers.len() + 3 <= self.target.bindings;
        let is_shared = !indices(kernel, s, 0).body.iter().any(|instr| instr.varies(0..s.lanes));
        fits && is_shared && !self.target.software
    }

    pub(super) fn add_sorted(&mut self, kernel: &Kernel, s: &Scatter) -> Result<(), BackendError> {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        let (chunks, dtype) = (len.div_ceil(CHUNK), kernel.buffers[s.target.buffer].dtype);
        let [keys, order] = [(); 2].map(|()| self.scratch_region(DType::I32, len));
        let mut kernel = kernel.clone();
        let tails = self.scratch(&mut kernel, dtype, chunks * lanes);

        let mut indices = indices(&kernel, s, keys.buffer);
        indices.axes.drain(..s.lanes);
        indices.for_each_map(|map| _ = map.strides.drain(..s.lanes));
        indices.kind = Kind::Loop { outer: indices.axes.len() };
        self.add_loop(&indices, false)?;
        let sort = Sort { dtype: DType::I32, rows: 1, len, keep: len, descending: false };
        self.add_sort(&sort, 1, &keys, &order);

        let buffers = [keys.buffer, order.buffer, tails];
        let mut add = |name: &str, apart: usize, write: fn(Runs) -> Template| {
            let tasks = lanes * len.div_ceil(apart);
            let sizes = [
                ("tasks", tasks),
                ("len", len),
                ("limit", s.limit),
                ("stride", s.stride as usize),
                ("lanes", lanes),
            ];
            let mut request = self.request(&kernel, &sizes, tasks.div_ceil(GROUP_SIZE));
            request.dialect.has_runs = false;
            let write = |shader: Shader| write(Runs::start(shader, s, buffers, apart));
            self.dispatches.push(request.dispatch(&self.templates, (name, buffers), write));
        };
        if s.combine == Combine::Replace {
            add("last of runs", 1, |runs| runs.store_last());
        } else {
            add("first chunks", 1, |runs| runs.add_first_chunk());
            add("tails", CHUNK, |runs| runs.add_tails());
        }
        Ok(())
    }
}

/// A shader with a task for each lane at some places in the sorted order, being written.
struct Runs<'a> {
    shader: Shader<'a>,
    scatter: &'a Scatter,
    /// The index of each point, the points in order, and the sum of each tail in each lane.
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
        apart: usize,
    ) -> Runs<'a> {
        declare(&mut shader, &["tasks", "len", "limit", "stride"]);
        let task = shader.code.pure("task", format!("group * {GROUP_SIZE} + local"));
        shader.code.line(format!("if ({task} >= tasks) {{ return; }}"));
        let (number, lane) = shader.divide(&task, "lanes");
        let place = shader.code.pure("place", format!("{number} * {apart}"));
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
        let number = self.shader.load_at(self.buffers[1], place);
        self.shader.load_at(self.buffers[0], &number)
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
        let (lane, number) = (self.lane_point(), self.shader.load_at(self.buffers[1], place));
        let others = self.scatter.lanes..self.shader.kernel.axes.len();
        let point = self.shader.run(&lane, others, &number, 1).remove(0);
        self.shader.evaluate(&[self.scatter.value], &point).remove(0)
    }

    fn tail(&self, chunk_start: &str) -> String {
        format!("{chunk_start} / {CHUNK} * lanes + {}", self.lane)
    }

    /// Sums a term for the places of the run from the task's own to `end`, and gives the sum's name.
    fn sum(
        &mut self,
        end: &str,
        apart: usize,
        term: impl FnOnce(&mut Self, &str) -> String,
    ) -> String {
        let dtype = self.shader.types[self.scatter.value];
        let total = self.shader.code.variable("total", &literal(0.into(), dtype));
        let place = self.shader.code.open_for("j", &self.place, end, apart);
        let in_run = self.in_run(&place);
        self.shader.code.line(format!("if (!{in_run}) {{ break; }}"));
        let sum = binary(BinaryOp::Add, dtype, &total, &term(self, &place));
        self.shader.code.line(format!("{total} = {sum};"));
        self.shader.code.close();
        total
    }

    /// Ends the shader by combining a value with the run's element of the target.
    fn finish(mut self, value: &str) -> Template {
        let (Scatter { target, .. }, lane) = (self.scatter, self.lane_point());
        let first = self.shader.index(&target.map, target.shift, &lane);
        let (position, mut value) =
            (format!("{first} + {} * stride", self.index), value.to_owned());
        if self.scatter.combine == Combine::Add {
            let old = self.shader.load_at(target.buffer, &position);
            value = binary(BinaryOp::Add, self.shader.types[self.scatter.value], &old, &value);
        }
        self.shader.store_at(target.buffer, &position, &value);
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
        self.end_if(&format!("{continues} & ({place} % {CHUNK} != 0)"));
        let total =
            self.sum(&format!("min(({place} / {CHUNK} + 1) * {CHUNK}, len)"), 1, Self::value_at);
        self.shader.code.open_if(&continues);
        self.shader.store_at(self.buffers[2], &self.tail(&place), &total);
        self.shader.code.line("return;");
        self.shader.code.close();
        self.finish(&total)
    }

    /// The task at a run's first tail adds up all of its tails.
    fn add_tails(mut self) -> Template {
        let [has_tail, is_later] =
            [1, 1 + CHUNK].map(|back| self.in_run(&format!("{} - {back}", self.place)));
        self.end_if(&format!("!{has_tail} | {is_later}"));
        let total = self.sum("len", CHUNK, |runs, chunk_start| {
            runs.shader.load_at(runs.buffers[2], &runs.tail(chunk_start))
        });
        self.finish(&total)
    }
}
