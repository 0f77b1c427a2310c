//! Agreement with the reference backend, under the plans for every type of adapter.

use gradloom_kernel::conformance::{Case, Family, check};
use gradloom_kernel::{DType, Kind};

use super::{DEFAULT_LIMITS, open};
use crate::plan::{Target, Tiling};
use crate::{Options, Wgpu};

/// The cases whose types a backend has.
pub fn cases(backend: &Wgpu, family: Family, seed: u64) -> impl Iterator<Item = Case> + use<> {
    let (seed, float64) =
        (seed + 100 * thorough_seed().unwrap_or(0), backend.shared.target.float64);
    family.cases(seed).into_iter().filter(move |case| float64 || !case.uses(DType::F64))
}

/// The seed of a run that takes every case, however slow.
fn thorough_seed() -> Option<u64> {
    std::env::var("GRADLOOM_TEST_SEED").ok().map(|seed| seed.parse().expect("a seed is a number"))
}

/// One case in `period`, unless the run is thorough.
pub fn sample(cases: impl Iterator<Item = Case>, period: usize, first: usize) -> Vec<Case> {
    let period = if thorough_seed().is_some() { 1 } else { period };
    cases.skip(first % period).step_by(period).collect()
}

/// Software plans run with the adapter's limits. Hardware plans run with the default limits,
/// and a grid so narrow that most dispatches wrap around it.
fn conforms(family: Family, software: bool) {
    let options = if software { Options::default() } else { DEFAULT_LIMITS };
    let backend = open(options, |shared| {
        shared.target.software = software;
        if !software {
            shared.device.limits.max_compute_workgroups_per_dimension = 7;
        }
    });
    let Some(backend) = backend else { return };
    // Each of these compiles slowly, so each type of plan takes half.
    let slow = matches!(family, Family::Large | Family::Contractions | Family::Sweeps);
    let period = if slow { 2 } else { 1 };
    for case in sample(cases(&backend, family, software.into()), period, software.into()) {
        check(&backend, &case);
    }
}

macro_rules! families {
    ($($name:ident: $family:ident,)*) => {$(
        mod $name {
            #[test]
            fn planned_for_software() {
                super::conforms(super::Family::$family, true);
            }

            #[test]
            fn planned_for_hardware() {
                super::conforms(super::Family::$family, false);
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

#[test]
fn every_tiling_conforms() {
    let tiled = |case: &Case| matches!(&case.kernel.kind, Kind::Contraction(c) if c.m > 0 && c.n > 0 && c.k > 0);
    for (&tiling, seed) in Tiling::HARDWARE.iter().chain(Tiling::SOFTWARE).zip(2..) {
        let target =
            Target { software: tiling.team.is_none(), tiling: Some(tiling), ..Target::default() };
        let Some(backend) = open(DEFAULT_LIMITS, |shared| shared.target = target) else { return };
        let cases = cases(&backend, Family::Contractions, seed).filter(tiled);
        sample(cases, 7, seed as usize).iter().for_each(|case| check(&backend, case));
    }
}
