//! Attention, in each of its plans.

use gradloom_kernel::DType;
use gradloom_kernel::conformance::RoutineCase;

use super::conformance::sample;
use super::{DEFAULT_LIMITS, GPU, open, open_with_matrices};
use crate::{Options, Wgpu};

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
fn large_blocks_conform() {
    let backend = open(Options::default(), |shared| {
        shared.target = shared.target.for_type(GPU);
        shared.target.invocations = 256;
    });
    conforms(backend, DType::F32, 1, 25);
}

#[test]
fn cooperative_matrices_conform() {
    conforms(open_with_matrices(), DType::F16, 14, 38);
}
