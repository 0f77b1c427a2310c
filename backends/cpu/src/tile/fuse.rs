//! Joins steps that one function can do in less time, to the same bits.

use gradloom_kernel::{BinaryOp, UnaryOp};
use rustc_hash::FxHashMap;

use super::{FusableOp, Op, TileStep};
use crate::{simd::Level, vector_functions::fused};

/// Moves an addition, subtraction or multiplication into the step that is its only user, which
/// saves a store and a load. The inner step is left dead.
pub fn chain(steps: &mut [TileStep], level: Level) {
    let mut uses = vec![0; steps.len()];
    steps.iter().flat_map(|step| &step.inputs).for_each(|&input| uses[input] += 1);
    for at in 0..steps.len() {
        let Some(FusableOp::Binary(outer)) = steps[at].known else { continue };
        for side in 0..2 {
            let (step, inner) = (&steps[at], &steps[steps[at].inputs[side]]);
            let Some(FusableOp::Binary(first)) = inner.known else { continue };
            if uses[inner.out] > 1 || (inner.shape, inner.phase) != (step.shape, step.phase) {
                continue;
            }
            let swapped = side == 1 && matches!(outer, BinaryOp::Sub | BinaryOp::Div);
            let Some(function) = fused::chain(level, first, outer, swapped) else { continue };
            steps[at].inputs = [inner.inputs[0], inner.inputs[1], step.inputs[1 - side]].into();
            (steps[at].op, steps[at].known) = (Op::apply(function), None);
            break;
        }
    }
}

/// Computes the sine and the cosine of one angle together, where the first of them was.
pub fn sin_cos(steps: Vec<TileStep>, level: Level) -> Vec<TileStep> {
    let mut found = FxHashMap::<_, [Option<usize>; 2]>::default();
    for (at, step) in steps.iter().enumerate() {
        if let Some(FusableOp::Unary(op @ (UnaryOp::Sin | UnaryOp::Cos))) = step.known {
            let pair = found.entry((step.inputs[0], step.phase)).or_default();
            pair[usize::from(op == UnaryOp::Cos)] = Some(at);
        }
    }
    let mut joined = Vec::with_capacity(steps.len());
    for (at, step) in steps.iter().enumerate() {
        match step.inputs.first().and_then(|&angle| found.get(&(angle, step.phase))) {
            Some(&[Some(sin), Some(cos)]) if at == sin.min(cos) => {
                let (sin, cos) = (steps[sin].clone(), steps[cos].clone());
                let inputs = [sin.inputs[0], cos.out].into_iter().collect();
                joined.push(TileStep { op: Op::Reserve, inputs: Default::default(), ..cos });
                joined.push(TileStep { op: Op::apply(fused::sin_cos(level)), inputs, ..sin });
            }
            Some(&[Some(sin), Some(cos)]) if at == sin.max(cos) => {}
            _ => joined.push(step.clone()),
        }
    }
    joined
}
