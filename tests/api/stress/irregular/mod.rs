//! Random training steps whose sizes and structure change: loops over samples, forests, recurrences,
//! experts, graphs and growing histories.
//!
//! Each program takes several steps, which must match the reference with no fusion, and give the
//! same bits in any order. `GRADLOOM_TEST_PROGRAMS=100000` makes it a long run, and
//! `GRADLOOM_TEST_SEED` is the first program.

mod cell;
mod networks;
mod step;

use std::{
    iter,
    panic::{self, AssertUnwindSafe},
};

use fastrand::Rng;
use gradloom::prelude::*;

use self::step::{Case, Reading, Step};
use crate::support::devices::{amount, on, on_wgpu, vary_policy};

/// The steps of a program: one, some that differ from it in one respect, and one that differs in all.
fn cases(seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(!seed);
    // Sizes that are 1, or equal to one another, may hide a wrong stride.
    let new = || Case {
        count: rng.choice([1, 2, 3, 4, 5, 8, 9, 10, 13, 17, 24, 70]).unwrap(),
        rows: rng.choice([1, 1, 1, 2, 3, 4, 5, 8, 19, 64]).unwrap(),
        width: rng.choice([2, 3, 4, 5, 8, 9, 16, 20, 33, 128]).unwrap(),
        data: rng.u64(..),
        detour: None,
        bad_lookup: None,
    };
    // A few programs are large enough to pass the sizes at which batching stops.
    let most = if seed % 50 == 49 { 1 << 22 } else { 1 << 14 };
    let work = |case: &Case| case.count * case.rows * case.width.max(8).pow(2);
    let mut fitting = iter::repeat_with(new).filter(|case| work(case) <= most);
    let [first, other] = [(); 2].map(|()| fitting.next().unwrap());
    let mut place = || Some(rng.usize(..first.count));
    vec![
        first,
        Case { detour: place(), ..first },
        Case { count: first.count + 1, ..first },
        Case { rows: first.rows + 1, ..first },
        Case { width: first.width + 1, ..first },
        Case { data: other.data, ..first },
        Case { bad_lookup: place(), ..first },
        other,
    ]
}

fn take(device: &Device, seed: u64, case: Case, is_exact: bool) -> Result<Vec<Reading>, String> {
    let step = || device.scope(|| Step::take(device, seed, case, is_exact));
    panic::catch_unwind(AssertUnwindSafe(step)).map_err(|_| format!("{case:?} panics on {device}"))
}

/// Describes the first reading that is further than `tolerance` from what is expected, relative to
/// the largest element. With a tolerance of 0 the bits must be the same.
fn check(found: &[Reading], expected: &[Reading], tolerance: f64) -> Result<(), String> {
    assert_eq!(found.len(), expected.len());
    for ((name, got), (_, want)) in found.iter().zip(expected) {
        let (Ok(got), Ok(want)) = (got, want) else {
            if got.is_ok() == want.is_ok() {
                continue;
            }
            return Err(format!("{name}: {:?}, not {:?}", got.as_ref().err(), want.as_ref().err()));
        };
        let allowed = tolerance * want.iter().fold(1.0, |most, x| f64::max(most, x.abs()));
        let is_near = |(a, b): (&f64, &f64)| {
            a.to_bits() == b.to_bits() || tolerance > 0.0 && (a - b).abs() <= allowed
        };
        assert_eq!(got.len(), want.len());
        if let Some(at) = got.iter().zip(want).position(|pair| !is_near(pair)) {
            return Err(format!("{name}[{at}] is {}, not {}", got[at], want[at]));
        }
    }
    Ok(())
}

/// Takes a program's steps on `device`, and in another order on `twin`.
fn compare(seed: u64, [device, twin, reference]: [&Device; 3], most: usize) -> Result<(), String> {
    let is_exact = device.name() == "cpu" && seed.is_multiple_of(3);
    let (mut cases, mut rng) = (cases(seed), Rng::with_seed(seed));
    rng.shuffle(&mut cases[1..]);
    cases.truncate(most);
    // The first step is known by the time that others leave its path.
    let first = take(device, seed, cases[0], is_exact)?;
    let mut taken = Vec::new();
    for &case in &cases {
        let found = take(device, seed, case, is_exact)?;
        let expected = take(reference, seed, case, is_exact)?;
        assert!(case.bad_lookup.is_some() || expected.iter().all(|(_, read)| read.is_ok()));
        check(&found, &expected, if is_exact { 1e-9 } else { 1e-3 })
            .map_err(|fault| format!("{case:?} differs from the reference: {fault}"))?;
        taken.push((twin, case, found));
    }
    taken.reverse();
    taken.push((device, cases[0], first));
    for (device, case, earlier) in taken {
        check(&take(device, seed, case, is_exact)?, &earlier, 0.0)
            .map_err(|fault| format!("{case:?} depends on what ran before: {fault}"))?;
    }
    Ok(())
}

/// Runs one in `thinning` of the programs, each for at most `steps` of its steps.
fn run(device: &Device, thinning: usize, steps: usize) {
    let reference = Device::open("reference").unwrap();
    reference.set_policy("never").unwrap();
    let first = amount("GRADLOOM_TEST_SEED", 0);
    let seeds = (first..first + amount("GRADLOOM_TEST_PROGRAMS", 18)).step_by(thinning);
    let failed = Vec::from_iter(seeds.filter(|&seed| {
        let outcome = on(device.name(), |twin| {
            for device in [device, twin] {
                vary_policy(device, seed);
                device.set_memory_budget((seed % 7 == 6).then_some(1 << 30));
            }
            compare(seed, [device, twin, &reference], steps)
        });
        outcome
            .inspect_err(|fault| println!("seed {seed}, {}: {fault}", step::story(seed)))
            .is_err()
    }));
    assert!(failed.is_empty(), "the programs of these seeds fail: {failed:?}");
}

#[test]
fn changing_steps_match_the_reference_in_any_order_on_the_cpu() {
    on("cpu", |device| run(device, 1, usize::MAX));
}

#[test]
fn changing_steps_match_the_reference_in_any_order_on_wgpu() {
    on_wgpu(|device| run(device, 25, 3));
}
