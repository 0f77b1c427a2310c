//! Shaders for scatters, with no atomics: every element of the target has one owner.
//!
//! An invocation owns the indices of one bucket in one lane. It walks all the lane's points in
//! order and takes those that fall to it. Many additions to a small target are split into parts,
//! each with a copy of the target, and a reduction adds the copies.

mod sorted;

use gradloom_kernel::{
    Access, BackendError, BinaryOp, Combine, Instr, Kernel, Kind, ReduceOp, Scalar, Scatter,
    rewrite::loop_like,
};

use super::rewrite::{dense, load};
use super::{DispatchPlan, MAX_COUNT, MAX_ITERATIONS, points, too_large};
use crate::wgsl::{Point, Recipe, Shader, Template, binary};

const GROUP_SIZE: usize = 64;

/// The most elements in all copies of a target.
const MAX_COPIED: usize = 1 << 22;

/// The fewest points that make a part worth its copy.
const MIN_PART: usize = 256;

/// The longest walk that is quicker than a sort.
const MAX_WALK: usize = 1 << 13;

impl DispatchPlan {
    pub(super) fn add_scatter(&mut self, kernel: &Kernel, s: &Scatter) -> Result<(), BackendError> {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        if lanes.max(len) > MAX_COUNT {
            return Err(too_large(kernel.headline()));
        }
        let copy = lanes.saturating_mul(s.limit);
        let to_fill = self.target.invocations / lanes;
        let parts = to_fill.min(len / s.limit.max(MIN_PART)).min(MAX_COPIED / copy);
        let parts = if s.combine == Combine::Replace { 1 } else { parts.max(1) };
        if len / parts > MAX_WALK && self.can_sort(kernel, s) {
            return self.add_sorted(kernel, s);
        }
        if parts == 1 {
            self.add_walks(kernel, s, 1);
            return Ok(());
        }
        let (mut kernel, dtype) = (kernel.clone(), kernel.buffers[s.target.buffer].dtype);
        let scratch = self.scratch(&mut kernel, dtype, parts * copy);

        let mut clear = loop_like(&kernel, vec![parts * copy], 1);
        let zero = clear.push(Instr::Const(Scalar::Int(0).cast(dtype), dtype));
        clear.store(Access::new(scratch, dense(&[parts * copy], 0..1)), zero);
        self.add_loop(&clear.kernel, false)?;

        let target = Access::new(scratch, dense(&kernel.axes, 0..s.lanes));
        let to_copies = Scatter { target, stride: lanes as isize, ..s.clone() };
        kernel.kind = Kind::Scatter(Box::new(to_copies.clone()));
        self.add_walks(&kernel, &to_copies, parts);

        let axes = [&[s.limit], &kernel.axes[..s.lanes], &[parts]].concat();
        let outer = s.lanes + 1;
        let copies = Access::new(scratch, dense(&axes, std::iter::once(outer).chain(0..outer)));
        let mut target = s.target.clone();
        target.map.strides = [&[s.stride], &s.target.map.strides[..s.lanes], &[0]].concat().into();
        let mut gather = loop_like(&kernel, axes, outer);
        let (part, old) = (load(&mut gather, copies), load(&mut gather, target.clone()));
        let sum = gather.push(Instr::Reduce(ReduceOp::Sum, part));
        let new = gather.push(Instr::Binary(BinaryOp::Add, old, sum));
        gather.store(target, new);
        self.add_loop(&gather.kernel, false)
    }

    /// Adds the dispatches that walk the points: several, if one would loop for too long.
    fn add_walks(&mut self, kernel: &Kernel, s: &Scatter, parts: usize) {
        let others = s.lanes..kernel.axes.len();
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, others.clone()));
        let part_len = len.div_ceil(parts);
        // Every bucket walks all the points, so more buckets help only while the GPU has idle
        // invocations.
        let spare = if self.target.software { 1 } else { self.target.invocations / lanes / parts };
        // Once a subgroup of about 32 takes one point in 32, the walk is most of the time.
        let useful = (32 * 32 / lanes).max(32);
        let buckets = 1 << spare.min(useful).min(s.limit).min(part_len).max(1).ilog2();
        for first in (0..part_len).step_by(MAX_ITERATIONS) {
            let sizes = [
                ("tasks", lanes * buckets * parts),
                ("lanes", lanes),
                ("buckets", buckets),
                ("len", len),
                ("part_len", part_len),
                ("first", first),
                ("last", part_len.min(first + MAX_ITERATIONS)),
                ("limit", s.limit),
                ("copy_len", if parts > 1 { lanes * s.limit } else { 0 }),
                ("stride", s.stride as usize),
            ];
            let mut request = self.request(kernel, &sizes, sizes[0].1.div_ceil(GROUP_SIZE));
            request.dialect.has_runs = false;
            let steps = MAX_ITERATIONS.min(part_len - first);
            request.workload = self.target.visits_workload(kernel, sizes[0].1 * steps);
            let names = sizes.map(|(name, _)| name);
            let mut dispatch = request.dispatch(&self.templates, "walk", |it| walk(it, s, &names));
            dispatch.serialise(self.target.visits_workload(kernel, steps).alone);
            self.dispatches.push(dispatch);
        }
    }
}

/// Starts a shader of a scatter by declaring its sizes. All but the stride are counts.
fn declare(shader: &mut Shader, names: &[&str]) {
    shader.group_size = GROUP_SIZE;
    for &name in names {
        let recipe = if name == "stride" { Recipe::Wrapped } else { Recipe::Count };
        shader.word(name, recipe(shader.given(name)));
    }
}

fn walk(mut shader: Shader, s: &Scatter, sizes: &[&str]) -> Template {
    declare(&mut shader, sizes);
    let rank = shader.kernel.axes.len();
    let task = shader.code.pure("task", format!("group * {GROUP_SIZE} + local"));
    shader.code.line(format!("if ({task} >= tasks) {{ return; }}"));
    let (rest, lane) = shader.divide(&task, "lanes");
    let (part, bucket) = shader.divide(&rest, "buckets");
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
    shader.finish()
}
