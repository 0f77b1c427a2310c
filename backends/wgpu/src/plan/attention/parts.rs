//! Splits the keys into parts where the queries alone would leave the adapter idle, as in decoding,
//! and joins what the parts leave.

use gradloom_kernel::{
    Access, AttentionSizes, BinaryOp, Builder, DType, Instr, Kernel, ReduceOp, Reg, Scalar, UnaryOp,
};

use super::{Blocks, KEYS, PARTS, Problem, VALUE_WIDTH, WIDTH, statistic};
use crate::plan::rewrite::{self, load};
use crate::plan::{DispatchPlan, Target, points};

/// The fewest keys that repay the dispatch which joins the parts.
const MIN_KEYS: usize = 512;

/// The fewest keys in a part, and the most parts.
const MIN_PART: usize = 64;
const MAX_PARTS: usize = 256;

/// How many parts the keys should have, for tasks that own queries.
pub fn count(problem: &Problem, blocks: Blocks, target: Target) -> usize {
    let attention = problem.attention;
    let AttentionSizes { batch, heads, shared_heads, queries, mut keys, width, .. } =
        attention.sizes();
    if attention.open {
        // About as many as the cache has room for.
        keys = attention.inputs[1].buffer.len / (batch * shared_heads * width);
    }
    if attention.causal {
        keys = keys.min(queries);
    }
    let busy = batch * heads * queries.div_ceil(blocks.own) * blocks.of_scores().group_size();
    let wanted = if keys < MIN_KEYS { 1 } else { target.invocations / 2 / busy };
    wanted.min(keys / MIN_PART).clamp(1, MAX_PARTS)
}

impl DispatchPlan {
    /// Gives the problem a scratch buffer with a row for each query in each part. A row runs along
    /// an axis, or else has the two statistics.
    pub(super) fn partial(&mut self, problem: &mut Problem, columns: Option<usize>) -> Access {
        let mut sizes = problem.kernel.axes.clone();
        let axis = columns.unwrap_or_else(|| {
            sizes[WIDTH] = 2;
            WIDTH
        });
        let len = sizes[PARTS] * points(&problem.kernel, 0..KEYS) * sizes[axis];
        let map = rewrite::dense(&sizes, [PARTS].into_iter().chain(0..KEYS).chain([axis]));
        let access = Access::new(self.scratch(&mut problem.kernel, DType::F32, len), map);
        problem.list(&access, columns.is_none());
        access
    }
}

/// The loop that adds the parts of the query's gradient.
pub fn sum(problem: &Problem, partial: &Access, gradient: &Access) -> Kernel {
    problem.reduction(Some(WIDTH), PARTS, |builder| {
        let part = load(builder, partial.clone());
        let sum = builder.push(Instr::Reduce(ReduceOp::Sum, part));
        builder.store(gradient.clone(), sum);
    })
}

/// The loop that makes the result from the parts' results and statistics.
pub fn result(problem: &Problem, partial: &[Access], result: &Access) -> Kernel {
    problem.reduction(Some(VALUE_WIDTH), PARTS, |builder| {
        let Joined { weight, norm, .. } = Joined::new(builder, &partial[1]);
        let sum = weighted_sum(builder, weight, partial[0].clone());
        let value = builder.push(Instr::Binary(BinaryOp::Mul, sum, norm));
        builder.store(result.clone(), value);
    })
}

/// The loop that makes the statistics from those of the parts.
pub fn statistics(problem: &Problem, partial: &Access, statistics: &Access) -> Kernel {
    problem.reduction(None, PARTS, |builder| {
        let Joined { shift, norm, .. } = Joined::new(builder, partial);
        builder.store(statistic(statistics, 0), shift);
        builder.store(statistic(statistics, 1), norm);
    })
}

/// The statistics of a whole row, and the weight of each part in it.
struct Joined {
    shift: Reg,
    norm: Reg,
    weight: Reg,
}

impl Joined {
    fn new(builder: &mut Builder, partial: &Access) -> Joined {
        let [zero, one, least, most] = [0.0, 1.0, f32::MIN, f32::MAX]
            .map(|value| builder.push(Instr::Const(Scalar::from(value), DType::F32)));
        let of_part = load(builder, statistic(partial, 0));
        let greatest = builder.push(Instr::Reduce(ReduceOp::Max, of_part));
        let [own, common] = [of_part, greatest].map(|score| {
            let score = builder.push(Instr::Binary(BinaryOp::Max, score, least));
            builder.push(Instr::Binary(BinaryOp::Min, score, most))
        });
        let difference = builder.push(Instr::Binary(BinaryOp::Sub, own, common));
        let weight = builder.push(Instr::Unary(UnaryOp::Exp, difference));
        let total = weighted_sum(builder, weight, statistic(partial, 1));
        let is_finite = builder.push(Instr::Binary(BinaryOp::Eq, greatest, common));
        let is_empty = builder.push(Instr::Binary(BinaryOp::Eq, total, zero));
        let reciprocal = builder.push(Instr::Binary(BinaryOp::Div, one, total));
        let shift = builder.push(Instr::Select(is_finite, greatest, zero));
        Joined { shift, norm: builder.push(Instr::Select(is_empty, one, reciprocal)), weight }
    }
}

fn weighted_sum(builder: &mut Builder, weight: Reg, terms: Access) -> Reg {
    let term = load(builder, terms);
    let weighted = builder.push(Instr::Binary(BinaryOp::Mul, weight, term));
    builder.push(Instr::Reduce(ReduceOp::Sum, weighted))
}
