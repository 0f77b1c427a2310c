//! Plans for attention, which work on a block of scores at a time and never store them.

mod backward;
mod blocks;
mod forward;
mod parts;
mod task;
mod walk;

use std::sync::Arc;

use gradloom_kernel::{
    Access, Attention, AttentionPass, AttentionSizes, BackendError, BinaryOp, BufferSpec, Builder,
    DType, IndexMap, Instr, Kernel, Kind, Layout, ReduceOp, Scalar, rewrite::loop_like,
};

use self::backward::Gradient;
use self::blocks::Blocks;
use super::rewrite::{self, load};
use super::tiles::is_nearer;
use super::{DispatchPlan, Target, longest_run, points, too_large};
use crate::wgsl::{Shader, ShaderDispatch, Template, Templates};

/// The axes of the kernel that stands for attention. Those before `QUERIES` are the batch, the
/// shared heads, and the heads that share one.
const SHARERS: usize = 2;
const QUERIES: usize = 3;
const KEYS: usize = 4;
const WIDTH: usize = 5;
const VALUE_WIDTH: usize = 6;
/// Into which the keys are split.
const PARTS: usize = 7;

/// The two axes of query, key, value, result, its gradient and the statistics.
const ROWS_AND_COLUMNS: [[usize; 2]; 6] = [
    [QUERIES, WIDTH],
    [KEYS, WIDTH],
    [KEYS, VALUE_WIDTH],
    [QUERIES, VALUE_WIDTH],
    [QUERIES, VALUE_WIDTH],
    [QUERIES, WIDTH],
];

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
            vec![batch, shared_heads, heads / shared_heads, queries, keys, width, value_width, 1];
        let access = |buffer: usize, layout: &Layout, [rows, columns]: [usize; 2]| {
            let (given, mut strides) = (layout.strides(), [0; 8]);
            let sharers = if rows == KEYS { 1 } else { axes[SHARERS] };
            (strides[0], strides[1]) = (given[0], given[1] * sharers as isize);
            strides[SHARERS] = if rows == KEYS { 0 } else { given[1] };
            (strides[rows], strides[columns]) = (given[2], given[3]);
            let is_unused = |axis: &usize| axes[*axis] == 1 && !(attention.open && *axis == KEYS);
            (0..8).filter(is_unused).for_each(|axis| strides[axis] = 0);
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

    fn parts(&self) -> usize {
        self.kernel.axes[PARTS]
    }

    /// Lists an access in the kernel's body, or the two columns of one to statistics.
    fn list(&mut self, access: &Access, has_statistics: bool) {
        let accesses = match has_statistics {
            true => vec![statistic(access, 0), statistic(access, 1)],
            false => vec![access.clone()],
        };
        self.kernel.body.extend(accesses.into_iter().map(listed));
    }

    /// A loop over all queries, and perhaps over some columns, that reduces one axis. `body` uses
    /// the problem's accesses as they are.
    fn reduction(
        &self,
        columns: Option<usize>,
        reduced: usize,
        body: impl FnOnce(&mut Builder),
    ) -> Kernel {
        let kept = Vec::from_iter((0..KEYS).chain(columns).chain([reduced]));
        let mut builder = loop_like(&self.kernel, self.kernel.axes.clone(), kept.len() - 1);
        body(&mut builder);
        builder.kernel.axes = kept.iter().map(|&axis| self.kernel.axes[axis]).collect();
        builder
            .kernel
            .for_each_map(|map| map.strides = kept.iter().map(|&axis| map.strides[axis]).collect());
        builder.kernel
    }

    /// The loop that stores the product of each row of the result and of its gradient.
    fn means(&self, means: &Access) -> Kernel {
        self.reduction(None, VALUE_WIDTH, |builder| {
            let [result, grad] = [3, 4].map(|input| load(builder, self.inputs[input].clone()));
            let product = builder.push(Instr::Binary(BinaryOp::Mul, result, grad));
            let sum = builder.push(Instr::Reduce(ReduceOp::Sum, product));
            builder.store(means.clone(), sum);
        })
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

impl DispatchPlan {
    pub(super) fn of_attention(
        attention: &Attention,
        buffers: Vec<BufferSpec>,
        target: Target,
        aligned_shifts: bool,
        templates: &Arc<Templates>,
    ) -> Result<DispatchPlan, BackendError> {
        let mut plan = DispatchPlan::empty(buffers.clone(), target, aligned_shifts, templates);
        let problem = Problem::new(attention, buffers);
        match attention.pass {
            AttentionPass::Backward => plan.add_attention_backward(problem)?,
            _ => plan.add_attention_forward(problem)?,
        }
        Ok(plan)
    }

    fn add_attention_forward(&mut self, mut problem: Problem) -> Result<(), BackendError> {
        let outputs = problem.outputs.clone();
        if self.split_keys(&mut problem) {
            let partial = [Some(VALUE_WIDTH), None].map(|axis| self.partial(&mut problem, axis));
            problem.outputs = partial.into();
        }
        let write = |shader: Shader, blocks| forward::write(shader, &problem, blocks);
        let fitting = self.fitting(&problem, &[], write).next();
        self.dispatches.push(fitting.ok_or_else(|| too_large(problem.attention))?.1);
        if problem.parts() > 1 {
            self.add_loop(&parts::result(&problem, &problem.outputs, &outputs[0]), false)?;
            if let Some(output) = outputs.get(1) {
                self.add_loop(&parts::statistics(&problem, &problem.outputs[1], output), false)?;
            }
        }
        Ok(())
    }

    /// Each gradient has one owner, so those of the queries and of the keys both need the scores.
    fn add_attention_backward(&mut self, mut problem: Problem) -> Result<(), BackendError> {
        let rows = points(&problem.kernel, 0..KEYS);
        let scratch = self.scratch(&mut problem.kernel, DType::F32, rows);
        let means = Access::new(scratch, rewrite::dense(&problem.kernel.axes, 0..KEYS));
        self.add_loop(&problem.means(&means), false)?;
        problem.list(&means, false);
        let best = |plan: &DispatchPlan, problem: &Problem, gradients: &[Gradient]| {
            let write = |shader: Shader, blocks| {
                backward::write(shader, problem, blocks, &means, gradients)
            };
            plan.fitting(problem, gradients, write)
                .next()
                .ok_or_else(|| too_large(problem.attention))
        };

        // The two share their scores, unless that overflows the registers or takes smaller blocks.
        let (alone, of_key) = best(self, &problem, &[Gradient::Key])?;
        let both =
            (alone.columns <= 96).then(|| best(self, &problem, &[Gradient::Key, Gradient::Value]));
        match both.and_then(Result::ok).filter(|(blocks, _)| *blocks == alone) {
            Some((_, both)) => self.dispatches.push(both),
            None => {
                let (_, of_value) = best(self, &problem, &[Gradient::Value])?;
                self.dispatches.extend([of_key, of_value]);
            }
        }

        let gradient = problem.outputs[0].clone();
        if self.split_keys(&mut problem) {
            problem.outputs[0] = self.partial(&mut problem, Some(WIDTH));
        }
        let (_, of_query) = best(self, &problem, &[Gradient::Query])?;
        self.dispatches.push(of_query);
        match problem.parts() {
            1 => Ok(()),
            _ => self.add_loop(&parts::sum(&problem, &problem.outputs[0], &gradient), false),
        }
    }

    /// Sets the number of parts for tasks that own queries, and says whether there are several.
    fn split_keys(&self, problem: &mut Problem) -> bool {
        let blocks = Blocks::candidates(problem.attention, QUERIES, self.target)[0];
        problem.kernel.axes[PARTS] = parts::count(problem, blocks, self.target);
        problem.parts() > 1
    }

    /// The dispatches that the adapter allows, the fastest first, for some gradients or with none
    /// for the result.
    fn fitting(
        &self,
        problem: &Problem,
        gradients: &[Gradient],
        write: impl Fn(Shader, Blocks) -> Template,
    ) -> impl Iterator<Item = (Blocks, ShaderDispatch)> {
        let Problem { attention, kernel, inputs, .. } = problem;
        let axis = gradients.first().map_or(QUERIES, |gradient| gradient.axes()[0]);
        let widths = gradients.iter().map(|gradient| kernel.axes[gradient.axes()[1]]);
        let (width, parts) = (widths.max().unwrap_or(kernel.axes[VALUE_WIDTH]), problem.parts());
        let heads = points(kernel, task::heads(axis));

        let runs =
            [QUERIES, KEYS, WIDTH, VALUE_WIDTH].map(|axis| longest_run(kernel, axis..axis + 1));
        let order = |(input, [rows, columns]): (_, [usize; 2])| {
            (is_nearer(input, rows, columns), is_nearer(input, columns, rows))
        };
        let orders = Vec::from_iter(inputs.iter().zip(ROWS_AND_COLUMNS).map(order));
        let kind = (attention.pass, attention.causal, attention.open, attention.mask_dtype());
        let dispatch = move |blocks: Blocks| {
            let across = width.div_ceil(blocks.columns);
            let down = kernel.axes[axis].div_ceil(blocks.own);
            let tasks = heads.saturating_mul(down * across * parts);
            let sizes = [("heads", heads), ("across", across), ("down", down), ("parts", parts)];
            let class = ("attention", kind, blocks, gradients, runs, &orders, parts > 1);
            let mut request = self.request(kernel, &sizes, tasks);
            if blocks.of_scores().matrices().is_some() {
                request.dialect.multiply_matrices(DType::F16);
            }
            request.workload = self.target.attention_workload(attention);
            (blocks, request.dispatch(&self.templates, class, |shader| write(shader, blocks)))
        };
        let all = Blocks::candidates(attention, axis, self.target).into_iter().map(dispatch);
        all.filter(|(_, dispatch)| self.target.allows(dispatch))
    }
}
