//! Plans for attention, which work on a block of scores at a time and never store them.

mod backward;
mod block;
mod forward;

use std::sync::Arc;

use gradloom_kernel::{
    Access, Attention, AttentionPass, AttentionSizes, BackendError, BinaryOp, BufferSpec, DType,
    IndexMap, Instr, Kernel, Kind, Layout, ReduceOp, Scalar, rewrite::loop_like,
};

use self::backward::Gradient;
use super::rewrite::{self, load};
use super::tiles::is_nearer;
use super::{DispatchPlan, Method, Target, Tiling, longest_run, points, too_large};
use crate::wgsl::{Shader, ShaderDispatch, Template, Templates};

/// The axes of the kernel that stands for attention. Those before `QUERIES` are the batch, the
/// shared heads, and the heads that share one.
const SHARERS: usize = 2;
const QUERIES: usize = 3;
const KEYS: usize = 4;
const WIDTH: usize = 5;
const VALUE_WIDTH: usize = 6;

/// The two axes of query, key, value, result, its gradient and the statistics.
const ROWS_AND_COLUMNS: [[usize; 2]; 6] = [
    [QUERIES, WIDTH],
    [KEYS, WIDTH],
    [KEYS, VALUE_WIDTH],
    [QUERIES, VALUE_WIDTH],
    [QUERIES, VALUE_WIDTH],
    [QUERIES, WIDTH],
];

/// How the work is shared out.
#[derive(Clone, Copy, Hash)]
struct Blocks {
    /// The queries, and the keys, in a block of scores.
    size: usize,
    /// The columns of an output that one workgroup makes.
    columns: usize,
    team: [usize; 2],
    depth: usize,
    method: Method,
}

impl Blocks {
    /// The tiling of a product with as many rows as a block.
    fn tiling(self, columns: usize) -> Tiling {
        let Blocks { team, depth, method, .. } = self;
        Tiling { each: [self.size / team[0], columns / team[1]], team, depth, method }
    }

    /// The workgroup memory that any pass can do with, if it uses matrices: that of a gradient
    /// which has a dispatch of its own. Each row has 16 spare bytes.
    fn matrix_bytes(self) -> usize {
        let Blocks { size, columns, depth, .. } = self;
        let halves = |rows: usize, len: usize| rows * (2 * len + 16);
        let stage = |len: usize| size / 2 * (4 * len + 16);
        let operands = halves(size, size) + halves(size, depth).max(halves(depth, columns));
        operands + stage(size.max(columns)) + stage(size)
    }

    /// The fastest first. The last fits any workgroup memory.
    fn candidates(attention: &Attention, target: Target) -> Vec<Blocks> {
        let AttentionSizes { batch, heads, queries, width, value_width, .. } = attention.sizes();
        let columns = width.max(value_width).next_power_of_two().clamp(32, 128);
        let blocks = |size, team, depth, method| Blocks { size, columns, team, depth, method };
        let mut candidates = Vec::new();
        if let Some(matrices) = target.matrices.filter(|_| attention.dtype() == DType::F16) {
            let size = 4 * matrices.size;
            let depths = [columns.min(size), size / 2];
            let all = depths.map(|depth| blocks(size, [2, 2], depth, Method::Matrices(matrices)));
            // Either both passes use matrices or neither does, so that their scores have the same bits.
            candidates.extend(
                all.iter().filter(|blocks| blocks.matrix_bytes() <= target.workgroup_bytes),
            );
        }
        // Large blocks need enough queries to fill the adapter.
        let invocations = batch * heads * queries.div_ceil(64) * 128;
        if invocations >= target.invocations / 4 {
            candidates.push(blocks(64, [16, 8], 32, Method::Staged));
        }
        candidates.extend([32, 16].map(|depth| blocks(32, [8, 8], depth, Method::Staged)));
        candidates
    }
}

/// Attention as accesses of a kernel, whose body only lists them.
struct Problem<'a> {
    attention: &'a Attention,
    kernel: Kernel,
    inputs: Vec<Access>,
    outputs: Vec<Access>,
}

impl Problem<'_> {
    fn new(attention: &Attention, buffers: Vec<BufferSpec>) -> Problem<'_> {
        let AttentionSizes { batch, heads, shared_heads, queries, keys, width, value_width } =
            attention.sizes();
        let axes =
            vec![batch, shared_heads, heads / shared_heads, queries, keys, width, value_width];
        let access = |buffer: usize, layout: &Layout, [rows, columns]: [usize; 2]| {
            let (given, mut strides) = (layout.strides(), [0; 7]);
            let sharers = if rows == KEYS { 1 } else { axes[SHARERS] };
            (strides[0], strides[1]) = (given[0], given[1] * sharers as isize);
            strides[SHARERS] = if rows == KEYS { 0 } else { given[1] };
            (strides[rows], strides[columns]) = (given[2], given[3]);
            let is_unused = |axis: &usize| axes[*axis] == 1 && !(attention.open && *axis == KEYS);
            (0..7).filter(is_unused).for_each(|axis| strides[axis] = 0);
            Access::new(buffer, IndexMap::new(0, &strides))
        };
        let input = |at: usize| {
            let matrix = if at == attention.mask_position() {
                [QUERIES, KEYS]
            } else {
                ROWS_AND_COLUMNS[at]
            };
            Access { shift: Some(1 + at), ..access(at, &attention.inputs[at].layout, matrix) }
        };
        let inputs = Vec::from_iter((0..attention.inputs.len()).map(input));
        let matrices = match attention.pass {
            AttentionPass::Backward => &ROWS_AND_COLUMNS[..3],
            _ => &ROWS_AND_COLUMNS[4..],
        };
        let outputs = attention.outputs().into_iter().zip(matrices).zip(inputs.len()..);
        let outputs =
            Vec::from_iter(outputs.map(|((layout, &matrix), at)| access(at, &layout, matrix)));
        let (kind, params) =
            (Kind::Loop { outer: 0 }, 1 + inputs.len() + usize::from(attention.open));
        let statistics = match attention.pass {
            AttentionPass::Backward => inputs.get(5),
            _ => outputs.get(1),
        };
        let columns = statistics.into_iter().flat_map(|all| [0, 1].map(|at| statistic(all, at)));
        let body = inputs.iter().chain(&outputs).cloned().chain(columns).map(listed).collect();
        let kernel = Kernel { axes, kind, buffers, params, body, stores: Vec::new() };
        Problem { attention, kernel, inputs, outputs }
    }

    /// The loop that stores the product of each row of the result and of its gradient.
    fn means(&self, means: &Access) -> Kernel {
        let mut builder = loop_like(&self.kernel, self.kernel.axes.clone(), KEYS);
        let [result, grad] = [3, 4].map(|input| load(&mut builder, self.inputs[input].clone()));
        let product = builder.push(Instr::Binary(BinaryOp::Mul, result, grad));
        let sum = builder.push(Instr::Reduce(ReduceOp::Sum, product));
        builder.store(means.clone(), sum);
        builder.kernel.axes.drain(KEYS..VALUE_WIDTH);
        builder.kernel.for_each_map(|map| _ = map.strides.drain(KEYS..VALUE_WIDTH));
        builder.kernel
    }
}

fn listed(access: Access) -> Instr {
    Instr::Load(access, Scalar::Int(0))
}

/// One of the two statistics in each row.
fn statistic(statistics: &Access, column: isize) -> Access {
    let mut access = statistics.clone();
    (access.map.offset, access.map.strides[WIDTH]) = (column, 0);
    access
}

impl Target {
    /// Whether attention should be a routine. On a CPU its barriers cost more than it saves.
    pub fn attends(self, dtype: DType, [queries, keys]: [usize; 2], largest_bytes: usize) -> bool {
        // A few queries would leave one workgroup to walk a long cache, and their scores are small.
        let is_thin = queries < 8 && keys > 512;
        // Within one block, matrices save too little to be worth their rounding.
        let takes_halves = self.matrices.is_some() && keys > 32;
        let has_type = dtype == DType::F32 || dtype == DType::F16 && takes_halves;
        has_type && !is_thin && !self.software && largest_bytes <= self.block_bytes
    }
}

impl DispatchPlan {
    pub(super) fn of_attention(
        attention: &Attention,
        buffers: Vec<BufferSpec>,
        target: Target,
        aligned_shifts: bool,
        templates: &Arc<Templates>,
    ) -> Result<DispatchPlan, BackendError> {
        for blocks in Blocks::candidates(attention, target) {
            let mut plan = DispatchPlan::empty(buffers.clone(), target, aligned_shifts, templates);
            let problem = Problem::new(attention, buffers.clone());
            match attention.pass {
                AttentionPass::Backward => plan.add_attention_backward(problem, blocks)?,
                _ => {
                    let write = |shader: Shader| forward::write(shader, &problem, blocks);
                    plan.dispatches.push(plan.attention_dispatch(&problem, blocks, &[], write));
                }
            }
            if plan.dispatches.iter().all(|dispatch| target.allows(dispatch)) {
                return Ok(plan);
            }
        }
        Err(too_large(attention))
    }

    /// The dispatch for some gradients, or with none for the result.
    fn attention_dispatch(
        &self,
        problem: &Problem,
        blocks: Blocks,
        gradients: &[Gradient],
        write: impl FnOnce(Shader) -> Template,
    ) -> ShaderDispatch {
        let Problem { attention, kernel, inputs, .. } = problem;
        let widths = gradients.iter().map(|gradient| kernel.axes[gradient.columns()]);
        let across = widths.max().unwrap_or(kernel.axes[VALUE_WIDTH]).div_ceil(blocks.columns);
        let axis = backward::rows_of(gradients);
        let down = kernel.axes[axis].div_ceil(blocks.size);
        let tasks = points(kernel, block::heads(axis)).saturating_mul(down * across);
        let sizes = [("tasks", tasks), ("across", across), ("down", down)];

        let runs =
            [QUERIES, KEYS, WIDTH, VALUE_WIDTH].map(|axis| longest_run(kernel, axis..axis + 1));
        let order = |(input, [rows, columns]): (_, [usize; 2])| {
            (is_nearer(input, rows, columns), is_nearer(input, columns, rows))
        };
        let orders = Vec::from_iter(inputs.iter().zip(ROWS_AND_COLUMNS).map(order));
        let kind = (attention.pass, attention.causal, attention.open, attention.mask_dtype());
        let class = ("attention", kind, blocks, gradients, runs, orders);
        self.request(kernel, &sizes, tasks).dispatch(&self.templates, class, write)
    }

    /// Each gradient has one owner, so those of the queries and of the keys both need the scores.
    fn add_attention_backward(
        &mut self,
        mut problem: Problem,
        blocks: Blocks,
    ) -> Result<(), BackendError> {
        let rows = points(&problem.kernel, 0..KEYS);
        let scratch = self.scratch(&mut problem.kernel, DType::F32, rows);
        let means = Access::new(scratch, rewrite::dense(&problem.kernel.axes, 0..KEYS));
        self.add_loop(&problem.means(&means), false)?;
        problem.kernel.body.push(listed(means.clone()));
        let write = |gradients: &[Gradient]| {
            self.attention_dispatch(&problem, blocks, gradients, |shader| {
                backward::write(shader, &problem, blocks, &means, gradients)
            })
        };
        let mut dispatches = vec![write(&[Gradient::Query])];
        // Two wide gradients would not fit the registers.
        let together = (blocks.columns <= 64).then(|| write(&[Gradient::Key, Gradient::Value]));
        match together.filter(|dispatch| self.target.allows(dispatch)) {
            Some(together) => dispatches.push(together),
            None => dispatches.extend([write(&[Gradient::Key]), write(&[Gradient::Value])]),
        }
        self.dispatches.extend(dispatches);
        Ok(())
    }
}
