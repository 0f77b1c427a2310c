//! Scatters that visit each lane's points in order.
//!
//! Either one invocation takes a lane, or a workgroup does. The workgroup loads a block of indices
//! at once, and *deals* each point to the invocation that owns its index. Both give the same bits.

use gradloom_kernel::{Kernel, Scatter};

use super::{GROUP_SIZE, combine, declare};
use crate::plan::{DispatchPlan, MAX_ITERATIONS, points};
use crate::wgsl::{Point, Shader, Template};

/// The invocations that share a lane, and the points in a block. `scatter.wgsl` assumes it.
pub const TEAM: usize = 128;

/// The fewest points that are worth dealing.
const MIN_DEALT: usize = 32;

impl DispatchPlan {
    /// Whether a workgroup should take each part of each lane.
    fn deals(&self, kernel: &Kernel, s: &Scatter, parts: usize) -> bool {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        // An invocation for each lane then fills the adapter, and reads what its neighbours do.
        let lanes_suffice = lanes >= self.target.invocations / 2
            && s.target.map.strides[..s.lanes].last() == Some(&1);
        !self.target.software && len / parts >= MIN_DEALT && !lanes_suffice
    }

    /// Adds the dispatches that walk the points: several, if one could loop for too long.
    pub(super) fn add_walks(&mut self, kernel: &Kernel, s: &Scatter, parts: usize) {
        let (lanes, len) = (points(kernel, 0..s.lanes), points(kernel, s.lanes..kernel.axes.len()));
        let (part_len, tasks, dealt) =
            (len.div_ceil(parts), lanes * parts, self.deals(kernel, s, parts));
        for first in (0..part_len).step_by(MAX_ITERATIONS) {
            let last = part_len.min(first + MAX_ITERATIONS);
            let sizes = [
                ("tasks", tasks),
                ("lanes", lanes),
                ("len", len),
                ("part_len", part_len),
                ("first", first),
                ("last", last),
                ("limit", s.limit),
                ("copy_len", if parts > 1 { lanes * s.limit } else { 0 }),
                ("stride", s.stride as usize),
            ];
            let groups = if dealt { tasks } else { tasks.div_ceil(GROUP_SIZE) };
            let mut request = self.request(kernel, &sizes, groups);
            request.dialect.has_runs = false;
            request.workload = self.target.visits_workload(kernel, tasks * (last - first));
            let mut dispatch = request.dispatch(&self.templates, ("walk", dealt), |mut shader| {
                declare(&mut shader, &sizes.map(|(name, _)| name));
                if dealt { Walk::in_a_team(shader, s) } else { Walk::alone(shader, s) }
            });
            // All the points may have one index, and so one owner.
            dispatch.serialise(self.target.visits_workload(kernel, last - first).alone);
            self.dispatches.push(dispatch);
        }
    }
}

/// The shader for one part of one lane, being written.
struct Walk<'a> {
    shader: Shader<'a>,
    scatter: &'a Scatter,
    lane: Point,
    /// The position of index 0, in the target or in the part's copy of it.
    target: String,
    /// The range of points.
    start: String,
    end: String,
}

impl<'a> Walk<'a> {
    fn start(mut shader: Shader<'a>, s: &'a Scatter, task: &str) -> Walk<'a> {
        let (part, lane) = shader.divide(task, "lanes");
        let origin = Point::origin(shader.kernel.axes.len());
        let lane = shader.run(&origin, 0..s.lanes, &lane, 1).remove(0);
        let target = shader.index(&s.target.map, s.target.shift, &lane);
        let target = shader.code.pure("i", format!("{target} + {part} * copy_len"));
        let start = shader.code.pure("start", format!("{part} * part_len + first"));
        let end = shader.code.pure("end", format!("min({part} * part_len + last, len)"));
        Walk { shader, scatter: s, lane, target, start, end }
    }

    /// A register at the point with a number. Its loads stay in the innermost block.
    fn evaluate(&mut self, reg: usize, number: &str) -> String {
        let number = self.shader.code.here("j", number);
        let others = self.scatter.lanes..self.shader.kernel.axes.len();
        let point = self.shader.run(&self.lane, others, &number, 1).remove(0);
        self.shader.evaluate(&[reg], &point).remove(0)
    }

    /// Combines a point's value with the element at its index, which is in range.
    fn visit(&mut self, number: &str, index: &str) {
        let value = self.evaluate(self.scatter.value, number);
        let position = self.shader.code.here("i", &format!("{} + {index} * stride", self.target));
        combine(&mut self.shader, self.scatter, &position, &value);
    }

    fn alone(mut shader: Shader<'a>, s: &'a Scatter) -> Template {
        let task = shader.code.pure("task", format!("group * {GROUP_SIZE} + local"));
        shader.code.line(format!("if ({task} >= tasks) {{ return; }}"));
        let mut walk = Walk::start(shader, s, &task);
        let number = walk.shader.code.open_for("j", &walk.start, &walk.end, 1);
        let index = walk.evaluate(s.index, &number);
        walk.shader.code.open_if(&format!("u32({index}) < u32(limit)"));
        walk.visit(&number, &index);
        walk.shader.finish()
    }

    /// `dealt` has a set of bits for each invocation, a word of it in each of four planes. Setting
    /// bits gives the same sets in any order.
    fn in_a_team(mut shader: Shader<'a>, s: &'a Scatter) -> Template {
        shader.group_size = TEAM;
        shader.workgroup_array("indices", "i32", TEAM);
        shader.workgroup_array("dealt", "atomic<u32>", 4 * TEAM);
        let own = [0, 1, 2, 3].map(|plane| format!("&dealt[local + {}]", plane * TEAM));
        own.iter().for_each(|word| shader.code.line(format!("atomicStore({word}, 0u);")));
        let mut walk = Walk::start(shader, s, "group");
        let end = walk.end.clone();

        let block = walk.shader.code.open_for("block", &walk.start, &end, TEAM);
        let index = walk.evaluate(s.index, &format!("min({block} + local, {end} - 1)"));
        walk.shader.barrier();
        let code = &mut walk.shader.code;
        code.line(format!("indices[local] = {index};"));
        code.open_if(&format!("({block} + local < {end}) & (u32({index}) < u32(limit))"));
        let word = format!("&dealt[(local >> 5u) * {TEAM} + owner_of({index})]");
        code.line(format!("atomicOr({word}, 1u << (local_index & 31u));"));
        code.close();
        walk.shader.barrier();

        let code = &mut walk.shader.code;
        let words = own.map(|word| code.here("bits", &format!("atomicExchange({word}, 0u)")));
        let bits = code.variable("bits", &format!("vec4({})", words.join(", ")));
        let count = code.here("count", &format!("count_of_bits({bits})"));
        code.open_for("n", "0", &count, 1);
        let place = code.here("place", &format!("first_of_bits({bits})"));
        code.line(format!("{bits} = without_bit({bits}, {place});"));
        let index = code.here("index", &format!("indices[{place}]"));
        walk.visit(&format!("{block} + {place}"), &index);
        walk.shader.finish()
    }
}
