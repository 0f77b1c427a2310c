//! The estimated times of dispatches, and the splitting of long ones.

use std::sync::Arc;

use gradloom_kernel::conformance::{Family, RoutineCase};
use gradloom_kernel::{
    Attention, AttentionPass, BufferSpec, DType, Kernel, Layout, Routine, Scan, ScanOp, Strided,
};

use super::conformance::{cases, sample};
use super::{DEFAULT_LIMITS, GPU, TEMPLATES, kernels, open};
use crate::plan::{DispatchPlan, MAX_SECONDS, Matrices, Speed, Target};
use crate::wgsl::Word;

/// A discrete GPU on which nothing below needs pages.
fn large_gpu() -> Target {
    Target { block_bytes: 1 << 31, workgroup_bytes: 48 << 10, ..Target::default().for_type(GPU) }
}

fn plan(kernel: &Kernel, target: Target) -> DispatchPlan {
    DispatchPlan::new(kernel, target, true, &TEMPLATES).unwrap()
}

fn attention(dtype: DType, shape: [usize; 4], target: Target) -> DispatchPlan {
    let layout = Layout::contiguous(&shape);
    let inputs = vec![Strided { buffer: BufferSpec { dtype, len: layout.numel() }, layout }; 3];
    let attention = Attention::new(AttentionPass::Forward, true, inputs);
    DispatchPlan::of_routine(&Routine::Attention(Arc::new(attention)), target, true, &TEMPLATES)
        .unwrap()
}

fn seconds(plan: &DispatchPlan) -> f64 {
    plan.dispatches.iter().map(|dispatch| dispatch.seconds).sum()
}

#[test]
fn long_work_is_split_into_short_dispatches() {
    let target = large_gpu();
    let product = Scan { op: ScanOp::Prod, dtype: DType::F32, outer: 1, len: 1 << 25, inner: 1 };
    let plans = [
        plan(&kernels::matmul(16_384, 16_384, 16_384), target),
        attention(DType::F32, [1, 16, 32_768, 64], target),
        DispatchPlan::of_routine(&Routine::Scan(product), target, true, &TEMPLATES).unwrap(),
    ];
    for plan in plans {
        assert!(seconds(&plan) > 2.0, "{}", seconds(&plan));
        let longest = plan.dispatches.iter().map(|dispatch| dispatch.seconds).fold(0.0, f64::max);
        assert!(longest <= MAX_SECONDS, "{longest}");
    }
}

#[test]
fn the_ranges_of_a_dispatch_cover_its_workgroups_once() {
    let kernel = kernels::matmul(16_384, 16_384, 16_384);
    let speed = Speed { operations: 1e15, bytes: 1e15 };
    let whole = plan(&kernel, Target { speed, ..large_gpu() }).dispatches;
    let mut next = 0;
    for range in plan(&kernel, large_gpu()).dispatches {
        let bounds = [next, next + range.groups].map(|group| Word::Fixed(group as i32));
        assert!(range.source == whole[0].source && range.words.ends_with(&bounds));
        next += range.groups;
    }
    assert_eq!((whole.len(), next), (1, whole[0].groups));
}

#[test]
fn the_kernels_of_a_language_model_stay_whole() {
    let matrices = Some(Matrices { size: 16, lanes: 32, from_vectors: true });
    let target = Target { halves: true, lanes: 32, matrices, ..large_gpu() };
    let (tokens, words, width) = (8192, 50_257, 768);
    let mut head = kernels::matmul(tokens, words, width);
    head.buffers[..2].iter_mut().for_each(|operand| operand.dtype = DType::F16);
    let kernels = [head, kernels::centre(tokens, words), kernels::add_rows(words, width, tokens)];
    let mut plans = Vec::from_iter(kernels.iter().map(|kernel| plan(kernel, target)));
    plans.push(attention(DType::F16, [8, 12, 1024, 64], target));
    for dispatch in plans.iter().flat_map(|plan| &plan.dispatches) {
        assert!(dispatch.seconds > 0.0);
        assert!(dispatch.words.ends_with(&[0, dispatch.groups as i32].map(Word::Fixed)));
    }
}

#[test]
fn splitting_changes_no_bit() {
    let with_speed = |speed| {
        open(DEFAULT_LIMITS, |context| {
            context.target = Target { speed, ..context.target.for_type(GPU) };
            context.max_groups = 7;
        })
    };
    let speeds = [Speed::of(GPU), Speed { operations: 2e5, bytes: 1e5 }];
    let [Some(quick), Some(slow)] = speeds.map(with_speed) else { return };
    for case in sample(cases(&quick, Family::Large, 0), 13, 0) {
        let counts =
            [&quick, &slow].map(|it| plan(&case.kernel, it.context.target).dispatches.len());
        assert!(counts[0] < counts[1], "{}: {counts:?}", case.name);
        assert!(case.run(&quick).unwrap() == case.run(&slow).unwrap(), "{}", case.name);
    }
    // Nine batches of four heads.
    let attention = &RoutineCase::attentions_within(0, DType::F32, 32)[99];
    assert!(attention.run(&quick).unwrap() == attention.run(&slow).unwrap());
}
