//! The generated WGSL, which needs no adapter.

use std::collections::HashSet;

use gradloom_kernel::{DType, Fft, Kernel, Kind, Routine, Scan, ScanOp, Sort};

use super::TEMPLATES;
use super::{CPU, GPU, kernels};
use crate::device::probe;
use crate::plan::{DispatchPlan, Target, Tiling};

/// The source for a hardware adapter.
fn source(kernel: &Kernel) -> String {
    kernel.verify().unwrap();
    DispatchPlan::new(kernel, Target::default(), true, &TEMPLATES).unwrap().source()
}

#[test]
fn snapshots() {
    insta::assert_snapshot!("pointwise", source(&kernels::scale(DType::F32, 1024)));
    insta::assert_snapshot!("odd_halves", source(&kernels::scale(DType::BF16, 1023)));
    insta::assert_snapshot!("two_sweeps", source(&kernels::centre(8192, 128)));
    insta::assert_snapshot!("matmul", source(&kernels::matmul(72, 72, 2)));
    let smallest = Tiling::all([DType::F32; 2], Target::default())
        .into_iter()
        .rfind(|tiling| tiling.is_staged());
    let staged = DispatchPlan::new(
        &kernels::matmul(72, 72, 40),
        Target::default().with_tiling(smallest.unwrap()),
        true,
        &TEMPLATES,
    );
    insta::assert_snapshot!("staged_matmul", staged.unwrap().source());
    insta::assert_snapshot!("scatter", source(&kernels::add_rows(1000, 64, 500)));
    insta::assert_snapshot!("two_pages", source(&kernels::scale(DType::F32, 40 << 20)));
    let scan = Scan { op: ScanOp::Sum, dtype: DType::F32, outer: 3, len: 1000, inner: 1 };
    let plan = DispatchPlan::of_routine(&Routine::Scan(scan), Target::default(), true, &TEMPLATES)
        .unwrap();
    insta::assert_snapshot!("scan", plan.source());
}

#[test]
fn halves_are_probed_one_at_a_time_and_by_quads() {
    let target = Target { halves: true, ..Target::default() };
    let by_quads = |len| {
        DispatchPlan::new(&probe::conversions(len), target, true, &TEMPLATES)
            .unwrap()
            .source()
            .contains("vec4h(v)")
    };
    assert_eq!(probe::LENGTHS.map(by_quads), [false, true]);
}

#[test]
fn tiny_kernels_share_a_shader_whatever_their_alignment() {
    assert_eq!(source(&kernels::scale(DType::F32, 7)), source(&kernels::scale(DType::F32, 64)));
    assert_eq!(source(&kernels::matmul(3, 5, 2)), source(&kernels::matmul(8, 16, 4)));
}

#[test]
fn routines_of_all_sizes_share_a_few_shaders() {
    let (dtype, mut sources) = (DType::F32, HashSet::new());
    for (rows, len) in (1..100).chain([1009, 4096, 70_001]).map(|len| (len % 5 + 1, len)) {
        let routines = [
            Routine::Scan(Scan { op: ScanOp::Sum, dtype, outer: rows, len, inner: rows }),
            Routine::Sort(Sort { dtype, rows, len, keep: len.min(20), descending: rows > 2 }),
            Routine::Fft(Fft { dtype, rows, len, inverse: rows > 2 }),
        ];
        for routine in routines {
            let plan =
                DispatchPlan::of_routine(&routine, Target::default(), true, &TEMPLATES).unwrap();
            sources.extend(plan.dispatches.into_iter().map(|dispatch| dispatch.source));
        }
    }
    assert!(sources.len() <= 15, "{} shaders", sources.len());
}

#[test]
fn sizes_are_not_in_the_source() {
    assert_eq!(source(&kernels::scale(DType::F32, 640)), source(&kernels::scale(DType::F32, 9000)));
    assert_eq!(source(&kernels::centre(18_000, 120)), source(&kernels::centre(20_000, 128)));
    let [a, b] = [(4096, 512), (5000, 300)].map(|(m, k)| source(&kernels::matmul(m, 4096, k)));
    assert_eq!(a, b);
    assert_eq!(source(&kernels::add_rows(900, 8, 70)), source(&kernels::add_rows(50, 32, 99)));
}

#[test]
fn very_many_long_rows_need_no_scratch() {
    let mut kernel = kernels::repeated_sum(4096);
    kernel.axes.insert(0, 1 << 24);
    kernel.kind = Kind::Loop { outer: 1 };
    kernel.for_each_map(|map| map.strides.push(0));
    kernel.stores[0].access.map.strides[0] = 1;
    kernel.buffers[1].len = 1 << 24;
    kernel.verify().unwrap();
    for kind in [GPU, CPU] {
        let plan =
            DispatchPlan::new(&kernel, Target::default().for_type(kind), true, &TEMPLATES).unwrap();
        assert_eq!(plan.buffers, kernel.buffers);
    }
}

#[test]
fn a_row_too_long_to_count_is_refused() {
    let error = DispatchPlan::new(
        &kernels::repeated_sum(u32::MAX as usize),
        Target::default(),
        true,
        &TEMPLATES,
    );
    assert!(error.err().unwrap().to_string().contains("too large"));
}
