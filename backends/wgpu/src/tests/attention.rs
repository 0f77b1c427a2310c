//! Attention, in each of its plans.

use std::{collections::HashSet, sync::Arc};

use gradloom_kernel::conformance::RoutineCase;
use gradloom_kernel::{Attention, AttentionPass, Backend, DType, Routine};

use super::TEMPLATES;
use super::conformance::sample;
use super::{DEFAULT_LIMITS, GPU, open, open_with_matrices};
use crate::plan::{DispatchPlan, Matrices, Target};
use crate::{Options, Wgpu};

/// A case of inference, with its number of keys as a parameter.
fn opened(mut case: RoutineCase) -> Option<RoutineCase> {
    let Routine::Attention(closed) = case.routine else { return None };
    case.params.push(closed.sizes().keys.into());
    case.routine = Routine::Attention(Attention { open: true, ..closed.with_keys(1) }.into());
    (closed.pass == AttentionPass::Inference).then_some(case)
}

pub fn open_cases(seed: u64, dtype: DType) -> Vec<RoutineCase> {
    RoutineCase::attentions_within(seed, dtype, 32).into_iter().filter_map(opened).collect()
}

fn conforms(backend: Option<Wgpu>, dtype: DType, seed: u64, period: usize) {
    let Some(backend) = backend else { return };
    assert!(!period.is_multiple_of(3), "a sample has all three passes");
    let cases =
        sample(RoutineCase::attentions_within(seed, dtype, 32).into_iter(), period, seed as usize);
    cases.iter().for_each(|case| case.check(&backend));
}

#[test]
fn small_blocks_conform_within_the_default_limits() {
    conforms(open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(GPU)), DType::F32, 0, 11);
}

#[test]
fn any_number_of_keys_conforms() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(GPU)) else { return };
    sample(open_cases(2, DType::F32).into_iter(), 8, 6)
        .iter()
        .for_each(|case| case.check(&backend));
}

#[test]
fn large_blocks_conform() {
    let backend = open(Options::default(), |context| {
        context.target = context.target.for_type(GPU);
        context.target.invocations = 256;
    });
    conforms(backend, DType::F32, 1, 25);
}

#[test]
fn cooperative_matrices_conform() {
    conforms(open_with_matrices(), DType::F16, 14, 38);
}

/// The scores lie so far apart that a row's shift moves again and again.
#[test]
fn cooperative_matrices_conform_when_the_result_is_scaled() {
    let Some(mut backend) = open_with_matrices() else { return };
    let context = Arc::get_mut(&mut backend.context).unwrap();
    // As on Metal.
    context.target.matrices.as_mut().unwrap().from_vectors = false;
    let [_, mut forward, _] =
        RoutineCase::attention(0, DType::F16, [1, 1, 1, 40, 300, 8, 24], false);
    forward.params[0] = 20.0.into();
    forward.check(&backend);
}

#[test]
fn keys_in_parts_conform() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(GPU)) else { return };
    let shapes = [[1, 2, 2, 1, 700, 16, 12], [2, 1, 1, 20, 513, 5, 8]];
    for (seed, (dtype, sizes)) in (0..).zip([DType::F16, DType::F32].into_iter().zip(shapes)) {
        for spoiled in [false, true] {
            let cases = RoutineCase::attention(seed, dtype, sizes, spoiled);
            let target = backend.context.target;
            let plan = DispatchPlan::of_routine(&cases[0].routine, target, true, &TEMPLATES);
            assert_eq!(plan.unwrap().dispatches.len(), 2, "the parts, and their joining");
            cases.iter().chain(&opened(cases[0].clone())).for_each(|case| case.check(&backend));
        }
    }
}

#[test]
fn cooperative_matrices_pass_the_probe_of_attention() {
    let Some(backend) = open_with_matrices() else { return };
    assert!(backend.attends(DType::F16, [100, 100], 1 << 20));
}

#[test]
fn both_passes_use_matrices_or_neither_does() {
    let (cases, mut outcomes) = (RoutineCase::attentions_within(0, DType::F16, 32), HashSet::new());
    for (passes, kibibytes) in
        cases.chunks(9).flat_map(|passes| [16, 32, 48].map(|size| (passes, size)))
    {
        let matrices = Some(Matrices { size: 16, lanes: 32, from_vectors: true });
        let target = Target {
            matrices,
            halves: true,
            workgroup_bytes: kibibytes << 10,
            ..Target::default()
        };
        let [forward, backward] = [1, 2].map(|pass| {
            DispatchPlan::of_routine(&passes[pass].routine, target, true, &TEMPLATES)
                .unwrap()
                .source()
                .contains("coopLoad")
        });
        assert_eq!(forward, backward, "{} in {kibibytes} KiB", passes[1].routine);
        outcomes.insert((kibibytes, forward));
    }
    assert_eq!(outcomes.len(), 6, "in any memory, only a few queries do without matrices");
}

#[test]
fn the_result_of_halves_reaches_the_backward_pass_unrounded() {
    let cases = RoutineCase::attentions_within(0, DType::F16, 32);
    let [forward, backward] = [1, 2].map(|pass| cases[pass].routine.buffers());
    assert_eq!([forward[cases[1].routine.inputs()].dtype, backward[3].dtype], [DType::F32; 2]);
}
