//! The seeded kernels that every backend must get right.

use gradloom_cpu::Cpu;
use gradloom_kernel::{
    DType,
    conformance::{Family, RoutineCase, check},
};

use crate::backends;

/// Each level and number of threads gets seeds of its own.
fn conforms(family: Family, seeds: u64) {
    for (position, backend) in (0..).zip(backends(&[1, 3])) {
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
fn contractions_of_halves() {
    for (seed, backend) in (0..).zip(backends(&[3])) {
        for half in [DType::BF16, DType::F16] {
            let cases = Family::Contractions.cases(seed).into_iter();
            cases
                .filter_map(|case| case.with_operands_in(half))
                .for_each(|case| check(&backend, &case));
        }
    }
}

#[test]
fn scatters() {
    conforms(Family::Scatters, 2);
}

#[test]
fn numbers() {
    let cases = Family::Numbers.cases(0);
    backends(&[1]).iter().for_each(|backend| cases.iter().for_each(|case| check(backend, case)));
}

#[test]
fn large() {
    let backends = backends(&[3]);
    for (case, backend) in Family::Large.cases(0).iter().zip(backends.iter().cycle()) {
        check(backend, case);
    }
}

#[test]
fn ffts() {
    for (seed, backend) in (0..).zip(backends(&[2])) {
        RoutineCase::ffts(seed).iter().for_each(|case| case.check(&backend));
    }
}

#[test]
fn attention() {
    for (seed, backend) in (0..).zip(backends(&[1, 3])) {
        for case in RoutineCase::attentions(seed) {
            case.check(&backend);
            assert!(case.run(&backend) == case.run(&backend), "{} varies", case.routine);
        }
    }
}

#[test]
fn attention_with_dropout_and_a_learned_mask() {
    for (seed, backend) in (0..).zip(backends(&[3])) {
        RoutineCase::attentions_in_training(seed).iter().for_each(|case| case.check(&backend));
    }
}

#[test]
fn recurrences() {
    for (seed, backend) in (0..).zip(backends(&[1, 5])) {
        RoutineCase::recurrences(seed).iter().for_each(|case| case.check(&backend));
    }
    let [alone, shared] = [1, 5].map(|threads| Cpu::new(Some(threads)));
    for case in RoutineCase::recurrences(0) {
        assert!(case.run(&alone) == case.run(&shared), "{} depends on the threads", case.routine);
    }
}

#[test]
fn winograd() {
    for (seed, backend) in (0..).zip(backends(&[1, 5])) {
        RoutineCase::winograds(seed).iter().for_each(|case| case.check(&backend));
    }
}

#[test]
fn quantized_products() {
    for (seed, backend) in (0..).zip(backends(&[1, 3])) {
        RoutineCase::quantized_products(seed).iter().for_each(|case| case.check(&backend));
    }
}

#[test]
fn max_pools() {
    for (seed, backend) in (0..).zip(backends(&[1, 3])) {
        RoutineCase::max_pools(seed).iter().for_each(|case| case.check(&backend));
    }
}

/// The number of threads decides how scans and sorts are split.
#[test]
fn routines() {
    for threads in [1, 3, 8] {
        let backend = Cpu::new(Some(threads));
        RoutineCase::all(threads as u64).iter().for_each(|case| case.check(&backend));
    }
}

#[test]
#[ignore = "takes minutes"]
fn many_more_seeds() {
    for &family in Family::ALL {
        conforms(family, if matches!(family, Family::Large | Family::Numbers) { 1 } else { 40 });
    }
}
