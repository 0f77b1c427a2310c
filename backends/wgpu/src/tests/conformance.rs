//! Agreement with the reference backend, under the plans for every type of adapter.

use std::sync::Arc;

use gradloom_kernel::conformance::{Case, Family, check};
use gradloom_kernel::{Backend, Combine, DType, Kind};

use super::{CPU, DEFAULT_LIMITS, GPU, kernels, open, open_with_matrices};
use crate::plan::Tiling;
use crate::{Options, Wgpu};

/// The cases whose types a backend has.
pub fn cases(backend: &Wgpu, family: Family, seed: u64) -> impl Iterator<Item = Case> + use<> {
    let (seed, float64) =
        (seed + 100 * thorough_seed().unwrap_or(0), backend.context.target.float64);
    family.cases(seed).into_iter().filter(move |case| float64 || !case.uses(DType::F64))
}

/// The seed of a run that takes every case, however slow.
fn thorough_seed() -> Option<u64> {
    std::env::var("GRADLOOM_TEST_SEED").ok().map(|seed| seed.parse().expect("a seed is a number"))
}

/// One case in `period`, unless the run is thorough.
pub fn sample<T>(cases: impl Iterator<Item = T>, period: usize, first: usize) -> Vec<T> {
    let period = if thorough_seed().is_some() { 1 } else { period };
    cases.skip(first % period).step_by(period).collect()
}

/// The adapters whose plans are tested.
#[derive(Clone, Copy, PartialEq)]
enum Adapter {
    Software,
    /// With the default limits, and a grid so narrow that most dispatches wrap around it.
    PlainGpu,
    /// With all the features and limits of the adapter at hand.
    RichGpu,
}

fn conforms(family: Family, adapter: Adapter) {
    let options = if adapter == Adapter::PlainGpu { DEFAULT_LIMITS } else { Options::default() };
    let backend = open(options, |context| {
        context.target =
            context.target.for_type(if adapter == Adapter::Software { CPU } else { GPU });
        if adapter == Adapter::PlainGpu {
            context.max_groups = 7;
        }
    });
    let Some(backend) = backend else { return };
    // Each of these compiles slowly, so each type of plan takes a share.
    let slow = matches!(family, Family::Large | Family::Contractions | Family::Sweeps);
    let period = if slow || adapter == Adapter::RichGpu { 3 } else { 1 };
    for case in sample(cases(&backend, family, adapter as u64), period, adapter as usize) {
        check(&backend, &case);
    }
}

macro_rules! families {
    ($($name:ident: $family:ident,)*) => {$(
        mod $name {
            use super::{Adapter, Family, conforms};

            #[test]
            fn planned_for_software() {
                conforms(Family::$family, Adapter::Software);
            }

            #[test]
            fn planned_for_a_plain_gpu() {
                conforms(Family::$family, Adapter::PlainGpu);
            }

            #[test]
            fn planned_for_a_rich_gpu() {
                conforms(Family::$family, Adapter::RichGpu);
            }
        }
    )*};
}

families! {
    pointwise: Pointwise,
    reductions: Reductions,
    sweeps: Sweeps,
    contractions: Contractions,
    scatters: Scatters,
    numbers: Numbers,
    large: Large,
}

/// Whether a case is a contraction that a tiling can be forced on.
pub fn is_tiled(case: &Case) -> bool {
    matches!(&case.kernel.kind, Kind::Contraction(c) if c.m > 0 && c.n > 0 && c.k > 0)
}

/// Runs a sample of contractions under each tiling that the backend has for a type.
fn tilings_conform(backend: Option<Wgpu>, dtype: DType) {
    let Some(mut backend) = backend else { return };
    let stored =
        |case: Case| if dtype == DType::F16 { case.with_operands_in(dtype) } else { Some(case) };
    for (tiling, seed) in Tiling::all([dtype; 2], backend.context.target).into_iter().zip(3..) {
        Arc::get_mut(&mut backend.context).unwrap().target.tiling = Some(tiling);
        let families = [Family::Contractions, Family::Large].into_iter();
        let cases = families.flat_map(|family| cases(&backend, family, seed)).filter(is_tiled);
        sample(cases.filter_map(stored), 9, seed as usize)
            .iter()
            .for_each(|case| check(&backend, case));
    }
}

#[test]
fn every_tiling_for_software_conforms() {
    for options in [DEFAULT_LIMITS, Options::default()] {
        tilings_conform(open(options, |s| s.target = s.target.for_type(CPU)), DType::F32);
    }
}

#[test]
fn every_tiling_for_a_gpu_conforms() {
    tilings_conform(open(Options::default(), |s| s.target = s.target.for_type(GPU)), DType::F32);
}

#[test]
fn every_tiling_of_cooperative_matrices_conforms() {
    tilings_conform(open_with_matrices(), DType::F16);
}

#[test]
fn scatters_that_are_sorted_first_conform() {
    let Some(backend) = open(Options::default(), |s| s.target = s.target.for_type(GPU)) else {
        return;
    };
    let is_sorted = |case: &Case| backend.source(&case.kernel).unwrap().contains("merge_runs");
    let scatters = (0..2).flat_map(|seed| cases(&backend, Family::Large, seed));
    let scatters = scatters.filter(|case| matches!(case.kernel.kind, Kind::Scatter(_)));
    let sorted = Vec::from_iter(scatters.filter(is_sorted));
    let adds =
        |case: &&Case| matches!(&case.kernel.kind, Kind::Scatter(s) if s.combine == Combine::Add);
    let adding = sorted.iter().filter(adds).count();
    assert!(adding >= 2 && sorted.len() - adding >= 2, "{adding} of {} add", sorted.len());
    sorted.iter().for_each(|case| check(&backend, case));
}

#[test]
fn a_transpose_in_patches_conforms() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(GPU)) else { return };
    let (rows, columns) = (136, 160);
    let kernel = kernels::transpose(rows, columns);
    assert!(backend.source(&kernel).unwrap().contains("size3"), "it has the axes of patches");
    let numbers = (0..(rows * columns) as i32).flat_map(i32::to_le_bytes).collect();
    let contents = vec![numbers, vec![0; 4 * rows * columns]];
    let case = Case {
        name: "a transpose".into(),
        kernel,
        contents,
        params: vec![],
        tolerance: Default::default(),
    };
    check(&backend, &case);
}

#[test]
fn cooperative_matrices_pass_their_probe() {
    let Some(backend) = open_with_matrices() else { return };
    assert!(pollster::block_on(backend.multiplies_exactly(DType::F16)));
}
