//! Shaders for scatters, with no atomics: every element of the target has one owner.
//!
//! An invocation owns the indices of one bucket in one lane. It walks all the lane's points in
//! order and takes those that fall to it. Many additions to a small target are split into parts,
//! each with a copy of the target, and a reduction adds the copies. Very many points that all
//! lanes send to the same places are sorted by index first, so that no invocation walks them all.

use gradloom_kernel::{
    Access, BackendError, BinaryOp, Combine, DType, Instr, Kernel, Kind, ReduceOp, Scalar, Scatter,
    Sort, Store,
};

use super::rewrite::{dense, load, loop_beside, pointwise};
use super::{MAX_COUNT, MAX_ITERATIONS, Plan, points, too_large};
use crate::wgsl::{Point, Shader, Word, binary};

const GROUP_SIZE: usize = 64;

/// The most elements in all copies of a target.
const MAX_COPIED: usize = 1 << 22;

/// The fewest points that make a part worth its copy.
const MIN_PART: usize = 256;

/// The longest walk that is quicker than a sort.
const MAX_WALK: usize = 1 << 13;

impl Plan {
    pub(super) fn add_scatter(&mut self, kernel: &Kernel, s: &Scatter) -> Result<(), BackendError> {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        if lanes.max(len) > MAX_COUNT {
            return Err(too_large(kernel.headline()));
        }
        let copy = lanes.saturating_mul(s.limit);
        let to_fill = self.target.invocations / lanes;
        let parts = to_fill.min(len / s.limit.max(MIN_PART)).min(MAX_COPIED / copy);
        let parts = if s.combine == Combine::Replace { 1 } else { parts.max(1) };
        if len / parts > MAX_WALK && s.limit >= MIN_PART && self.can_sort(kernel, s) {
            return self.add_sorted(kernel, s);
        }
        if parts == 1 {
            self.add_walks(kernel, s, 1);
            return Ok(());
        }
        let (mut kernel, dtype) = (kernel.clone(), kernel.buffers[s.target.buffer].dtype);
        let scratch = self.scratch(&mut kernel, dtype, parts * copy);

        let mut clear = loop_beside(&kernel, vec![parts * copy], 1);
        let zero = clear.push(Instr::Const(Scalar::Int(0).cast(dtype), dtype));
        clear.store(Access::new(scratch, dense(&[parts * copy], 0..1)), zero);
        self.add_loop(&clear.kernel, false)?;

        let target = Access::new(scratch, dense(&kernel.axes, 0..s.lanes));
        self.add_walks(&kernel, &Scatter { target, stride: lanes as isize, ..s.clone() }, parts);

        let axes = [&[s.limit], &kernel.axes[..s.lanes], &[parts]].concat();
        let outer = s.lanes + 1;
        let copies = Access::new(scratch, dense(&axes, std::iter::once(outer).chain(0..outer)));
        let mut target = s.target.clone();
        target.map.strides = [&[s.stride], &s.target.map.strides[..s.lanes], &[0]].concat().into();
        let mut gather = loop_beside(&kernel, axes, outer);
        let (part, old) = (load(&mut gather, copies), load(&mut gather, target.clone()));
        let sum = gather.push(Instr::Reduce(ReduceOp::Sum, part));
        let new = gather.push(Instr::Binary(BinaryOp::Add, old, sum));
        gather.store(target, new);
        self.add_loop(&gather.kernel, false)
    }

    /// On a CPU one walk is the least work, and a long run of one index would loop for too long.
    fn can_sort(&self, kernel: &Kernel, s: &Scatter) -> bool {
        let indices = indices(kernel, s, 0);
        let fits = 8 * points(kernel, s.lanes..kernel.axes.len()) <= self.target.block_bytes
            && points(kernel, 0..kernel.axes.len()) <= MAX_COUNT
            && kernel.buffers.len() + 2 <= self.target.bindings;
        fits && !self.target.software && !indices.body.iter().any(|instr| instr.varies(0..s.lanes))
    }

    fn add_sorted(&mut self, kernel: &Kernel, s: &Scatter) -> Result<(), BackendError> {
        let len = points(kernel, s.lanes..kernel.axes.len());
        let [keys, order] = [(); 2].map(|()| self.scratch_region(DType::I32, len));
        let kernel = Kernel { buffers: self.buffers.clone(), ..kernel.clone() };
        let mut indices = indices(&kernel, s, keys.buffer);
        indices.axes.drain(..s.lanes);
        indices.for_each_map(|map| _ = map.strides.drain(..s.lanes));
        indices.kind = Kind::Loop { outer: indices.axes.len() };
        self.add_loop(&indices, false)?;
        let sort = Sort { dtype: DType::I32, rows: 1, len, keep: len, descending: false };
        self.add_sort(&sort, 1, &keys, &order);
        let mut shader = self.shader(&kernel);
        let tasks = walk_a_run(&mut shader, s, keys.buffer, order.buffer);
        self.steps.push(shader.finish(tasks.div_ceil(GROUP_SIZE)));
        Ok(())
    }

    /// Adds the dispatches that walk the points: several, if one would loop for too long.
    fn add_walks(&mut self, kernel: &Kernel, s: &Scatter, parts: usize) {
        let others = s.lanes..kernel.axes.len();
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, others.clone()));
        let part_len = len.div_ceil(parts);
        // Each bucket repeats the walk, which only idle hardware does for free.
        let spare = if self.target.software { 1 } else { self.target.invocations / lanes / parts };
        // Once a subgroup of about 32 takes one point in 32, the walk is most of the time.
        let useful = (32 * 32 / lanes).max(32);
        let buckets = 1 << spare.min(useful).min(s.limit).min(part_len).max(1).ilog2();
        for first in (0..part_len).step_by(MAX_ITERATIONS) {
            let mut shader = self.shader(kernel);
            let counts = [
                ("tasks", lanes * buckets * parts),
                ("lanes", lanes),
                ("buckets", buckets),
                ("len", len),
                ("part_len", part_len),
                ("first", first),
                ("last", part_len.min(first + MAX_ITERATIONS)),
                ("limit", s.limit),
                ("copy_len", if parts > 1 { lanes * s.limit } else { 0 }),
            ];
            counts.into_iter().for_each(|(name, count)| _ = shader.size(name, count));
            shader.word("stride", Word::Fixed(s.stride as i32));
            walk(&mut shader, s, lanes, buckets);
            self.steps.push(shader.finish(counts[0].1.div_ceil(GROUP_SIZE)));
        }
    }
}

fn walk(shader: &mut Shader, s: &Scatter, lanes: usize, buckets: usize) {
    shader.group_size = GROUP_SIZE;
    let rank = shader.kernel.axes.len();
    let task = shader.code.pure("task", format!("group * {GROUP_SIZE} + local"));
    shader.code.line(format!("if ({task} >= tasks) {{ return; }}"));
    let (rest, lane) = shader.divide(&task, "lanes", lanes);
    let (part, bucket) = shader.divide(&rest, "buckets", buckets);
    let lane = shader.run(&Point::origin(rank), 0..s.lanes, &lane, 1).remove(0);
    let target = shader.index(&s.target.map, s.target.shift, &lane);
    let target = shader.code.pure("i", format!("{target} + {part} * copy_len"));
    let end = shader.code.pure("end", format!("min({part} * part_len + last, len)"));
    let j = shader.code.open_for("j", &format!("{part} * part_len + first"), &end, 1);
    let point = shader.run(&lane, s.lanes..rank, &j, 1).remove(0);
    let index = shader.evaluate(&[s.index], &point).remove(0);
    let owned = format!("({index} & (buckets - 1)) == {bucket}");
    shader.code.open_if(&format!("(u32({index}) < u32(limit)) & ({owned})"));
    // A new name for the counter keeps the value's loads under the condition.
    let j = shader.code.here("j", &j);
    let point = shader.run(&lane, s.lanes..rank, &j, 1).remove(0);
    let mut value = shader.evaluate(&[s.value], &point).remove(0);
    let position = shader.code.here("i", &format!("{target} + {index} * stride"));
    if s.combine == Combine::Add {
        let old = shader.load_at(s.target.buffer, &position);
        value = binary(BinaryOp::Add, shader.types[s.value], &old, &value);
    }
    shader.store_at(s.target.buffer, &position, &value);
}

/// The loop that stores the index of each point in `buffer`, whatever its lane.
fn indices(kernel: &Kernel, s: &Scatter, buffer: usize) -> Kernel {
    let rank = kernel.axes.len();
    let access = Access::new(buffer, dense(&kernel.axes, s.lanes..rank));
    pointwise(kernel, rank, vec![Store { access, value: s.index }])
}

/// There is a task for each lane and each place in the sorted order. The one at the start of a run
/// of equal indices takes all of it. Gives the number of tasks.
fn walk_a_run(shader: &mut Shader, s: &Scatter, keys: usize, order: usize) -> usize {
    let (kernel, rank) = (shader.kernel, shader.kernel.axes.len());
    let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..rank));
    shader.group_size = GROUP_SIZE;
    for (name, count) in [("tasks", lanes * len), ("len", len), ("limit", s.limit)] {
        shader.size(name, count);
    }
    shader.word("stride", Word::Fixed(s.stride as i32));
    let task = shader.code.pure("task", format!("group * {GROUP_SIZE} + local"));
    shader.code.line(format!("if ({task} >= tasks) {{ return; }}"));
    let (place, lane) = shader.divide(&task, "lanes", lanes);
    let index_at = |shader: &mut Shader, place: &str| {
        let number = shader.load_at(order, place);
        shader.load_at(keys, &number)
    };
    let [own, previous] =
        [place.clone(), format!("max({place} - 1, 0)")].map(|at| index_at(shader, &at));
    let index = shader.code.pure("index", own);
    let is_idle =
        format!("(u32({index}) >= u32(limit)) | (({place} > 0) & ({previous} == {index}))");
    shader.code.line(format!("if ({is_idle}) {{ return; }}"));

    let lane = shader.run(&Point::origin(rank), 0..s.lanes, &lane, 1).remove(0);
    let position =
        format!("{} + {index} * stride", shader.index(&s.target.map, s.target.shift, &lane));
    let old = shader.load_at(s.target.buffer, &position);
    let total = shader.code.variable("total", &old);
    let j = shader.code.open_for("j", &place, "len", 1);
    let next = index_at(shader, &j);
    shader.code.line(format!("if ({next} != {index}) {{ break; }}"));
    let number = shader.load_at(order, &j);
    let point = shader.run(&lane, s.lanes..rank, &number, 1).remove(0);
    let mut value = shader.evaluate(&[s.value], &point).remove(0);
    if s.combine == Combine::Add {
        value = binary(BinaryOp::Add, shader.types[s.value], &total, &value);
    }
    shader.code.line(format!("{total} = {value};"));
    shader.code.close();
    shader.store_at(s.target.buffer, &position, &total);
    lanes * len
}
