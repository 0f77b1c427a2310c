//! Buffers larger than one binding, mostly tried with tiny bindings.

use std::sync::Arc;

use gradloom_kernel::conformance::{Case, Family, check};
use gradloom_kernel::{Backend, DType, Kernel, Kind};

use super::TEMPLATES;
use super::conformance::{cases, sample};
use super::{CPU, DEFAULT_LIMITS, GPU, kernels, open};
use crate::plan::{DispatchPlan, Target, Tiling};

/// Runs cases with their largest buffer in 2 to 20 pages.
fn conforms_in_pages(family: Family, period: usize) {
    let Some(mut backend) = open(DEFAULT_LIMITS, |_| {}) else { return };
    let largest = |contents: &[Vec<u8>]| contents.iter().map(Vec::len).max().unwrap();
    let cases = cases(&backend, family, 7).filter(|case| largest(&case.contents) > 1000);
    for (number, case) in sample(cases, period, 0).iter().enumerate() {
        let target = &mut Arc::get_mut(&mut backend.context).unwrap().target;
        let pages = [10, 2, 4][number % 3];
        target.block_bytes = (largest(&case.contents) / pages / 64).max(1) * 64;
        *target = target.for_type(if number % 2 == 0 { CPU } else { GPU });
        // Left to themselves, pieces this small would never be tiled.
        let all = Tiling::all([DType::F32; 2], *target).into_iter();
        let tiling =
            all.filter(|tiling| tiling.each == [4, 4]).max_by_key(|tiling| tiling.depth).unwrap();
        target.tiling = (number % 4 < 3).then_some(tiling);
        check(&backend, case);
    }
}

#[test]
fn pointwise() {
    conforms_in_pages(Family::Pointwise, 4);
}

#[test]
fn reductions() {
    conforms_in_pages(Family::Reductions, 5);
}

#[test]
fn sweeps() {
    conforms_in_pages(Family::Sweeps, 5);
}

#[test]
fn contractions() {
    conforms_in_pages(Family::Contractions, 8);
}

#[test]
fn scatters() {
    conforms_in_pages(Family::Scatters, 4);
}

#[test]
fn large() {
    conforms_in_pages(Family::Large, 13);
}

/// All the cases, as far as planning goes.
#[test]
fn every_case_has_a_plan() {
    for &family in Family::ALL.iter().filter(|&&family| family != Family::Numbers) {
        for (case, pages) in family.cases(3).into_iter().zip([2, 5, 12].into_iter().cycle()) {
            let bytes = case.contents.iter().map(Vec::len).max().unwrap();
            let block_bytes = (bytes / pages / 64).max(4) * 64;
            let target = Target { block_bytes, float64: true, ..Target::default() };
            let kernel = crate::device::launch::with_shifts(&case.kernel, &case.params);
            if let Err(error) = DispatchPlan::new(&kernel, target, true, &TEMPLATES) {
                panic!("{}: {error}\n{kernel}", case.name);
            }
        }
    }
}

#[test]
fn a_buffer_may_have_more_pages_than_there_are_bindings() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target.block_bytes = 1024) else { return };
    let rng = &mut fastrand::Rng::with_seed(0);
    for kernel in
        [kernels::take_rows(300, 12, 50), kernels::add_slices(11, 300), kernels::transpose(61, 52)]
    {
        // As indices, some of these are outside the table.
        let mut numbers = |len| (0..len).flat_map(|_| rng.i32(-20..320).to_le_bytes()).collect();
        let contents = kernel.buffers.iter().map(|spec| numbers(spec.len)).collect();
        let (name, tolerance) = (kernel.headline(), Default::default());
        check(&backend, &Case { name, kernel, contents, params: vec![], tolerance });
    }
}

#[test]
fn transfers_cross_pages() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target.block_bytes = 192) else { return };
    let bytes: Vec<u8> = (0..=250).cycle().take(1001).collect();
    let buffer = backend.upload(DType::U8, &bytes).unwrap();
    for range in [0..1001, 127..129, 128..256, 255..1000, 1000..1001] {
        assert_eq!(backend.download(&buffer, range.clone()).unwrap(), bytes[range]);
    }
}

#[test]
fn a_language_model_takes_few_dispatches() {
    let (tokens, words, width) = (8192, 50_257, 768);
    let mut weight_gradient = kernels::matmul(words, width, tokens);
    if let Kind::Contraction(c) = &mut weight_gradient.kind {
        c.lhs.map.strides = [1, 0, words as isize][..].into();
    }
    let kernels: [Kernel; 7] = [
        kernels::take_rows(words, width, tokens),
        kernels::matmul(tokens, words, width),
        kernels::matmul(tokens, width, words),
        weight_gradient,
        kernels::centre(tokens, words),
        kernels::add_rows(words, width, tokens),
        kernels::scale(DType::F32, tokens * words),
    ];
    for kernel in kernels {
        let plan = DispatchPlan::new(&kernel, Target::default(), true, &TEMPLATES).unwrap();
        assert!(plan.dispatches.len() <= 64, "{} dispatches for {kernel}", plan.dispatches.len());
    }
}
