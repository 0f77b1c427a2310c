//! The seeded kernels that every backend must get right.

use gradloom_kernel::conformance::{Family, check};

use crate::backends;

fn conforms(family: Family, seeds: u64) {
    for (position, backend) in (0..).zip(backends()) {
        for case in (0..seeds).flat_map(|seed| family.cases(position * seeds + seed)) {
            check(&backend, &case);
        }
    }
}

#[test]
fn pointwise() {
    conforms(Family::Pointwise, 2);
}

#[test]
fn reductions() {
    conforms(Family::Reductions, 2);
}

#[test]
fn sweeps() {
    conforms(Family::Sweeps, 2);
}

#[test]
fn contractions() {
    conforms(Family::Contractions, 2);
}

#[test]
fn scatters() {
    conforms(Family::Scatters, 2);
}

#[test]
fn numbers() {
    conforms(Family::Numbers, 1);
}

#[test]
fn large() {
    conforms(Family::Large, 1);
}
