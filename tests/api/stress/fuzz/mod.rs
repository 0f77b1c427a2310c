//! Random programs over every op of the registry, on each backend and policy, against the reference.
//!
//! `GRADLOOM_TEST_PROGRAMS=100000` makes it a long run, and `GRADLOOM_TEST_SEED` is the first program.
//! One in `GRADLOOM_TEST_RESIZE_ONE_IN` of them, 20 by default, runs at several sizes too.

mod arguments;
mod program;

use std::{
    collections::HashSet,
    panic::{self, AssertUnwindSafe},
};

use gradloom::{prelude::*, registry};

use self::program::{Event, Program};
use crate::support::devices::{amount, on, on_wgpu, vary_policy};

/// A program may magnify rounding without bound, as `floor(exp(log(2)))` does. So where a backend
/// differs, the reference runs again this many times with the last bits of every result shaken.
const SHAKES: u64 = 12;
/// The difference is rounding if it is within this many times what the shaking does.
const MARGIN: f64 = 8.0;
/// What is added to the sizes of a program that is run at several.
const GROWTHS: [usize; 4] = [0, 1, 2, 7];

/// The greatest difference between two events' elements that is past a relative tolerance. Unlike
/// events are infinitely far apart.
fn distance(a: &Event, b: &Event, tolerance: f64) -> f64 {
    if a.outcome != b.outcome {
        return f64::INFINITY;
    }
    let finite = b.elements.iter().filter(|x| x.is_finite());
    let floor = finite.fold(0.1, |most, x| f64::max(most, x.abs() / 16.0));
    let apart = |(a, b): (&f64, &f64)| match (a - b).abs() {
        _ if a == b || a.is_nan() && b.is_nan() => 0.0,
        gap if !gap.is_finite() => f64::INFINITY,
        gap if gap <= tolerance * (b.abs() + floor) => 0.0,
        gap => gap,
    };
    a.elements.iter().zip(&b.elements).map(apart).fold(0.0, f64::max)
}

/// Whether the two runs agree, or else differ only by rounding. Any other difference is an error.
/// The ops that take their arguments are struck off `untried`.
fn compare(
    (seed, growth): (u64, usize),
    [device, reference]: [&Device; 2],
    untried: &mut HashSet<&str>,
) -> Result<bool, String> {
    let run = |device: &Device, shake| {
        let events =
            panic::catch_unwind(AssertUnwindSafe(|| Program::run(device, seed, growth, shake)));
        events.map_err(|_| format!("it panics on {device}"))
    };
    let (expected, mut found) = (run(reference, None)?, run(device, None)?);
    found.iter().filter_map(|event| event.op).for_each(|op| _ = untried.remove(op));
    let (mut shaken, mut has_transformed) = (Vec::new(), false);
    for (at, (got, want)) in found.iter_mut().zip(&expected).enumerate() {
        // The reference's Fourier transform multiplies by each 0, and so spreads an infinity further.
        has_transformed |= want.op.is_some_and(|op| op.contains("fft") || op.ends_with("stft"));
        let pairs = got.elements.iter_mut().zip(&want.elements);
        pairs
            .filter(|(_, want)| has_transformed && want.is_nan())
            .for_each(|(got, want)| *got = *want);
        let gap = distance(got, want, want.tolerance);
        if gap == 0.0 {
            continue;
        }
        if shaken.is_empty() {
            shaken =
                (0..SHAKES).map(|shake| run(reference, Some(shake))).collect::<Result<_, _>>()?;
        }
        // From a step whose shapes rounding decides, the runs are different programs.
        let parts = |events: &Vec<Event>| {
            events.iter().zip(&expected[..=at]).any(|(a, b)| a.outcome != b.outcome)
        };
        if shaken.iter().any(parts) {
            break;
        }
        if shaken.iter().all(|events| MARGIN * distance(&events[at], want, 0.0) < gap) {
            return Err(story(&expected[..=at], got, gap));
        }
    }
    Ok(shaken.is_empty())
}

/// The steps up to one whose result is `gap` from what was expected.
fn story(expected: &[Event], got: &Event, gap: f64) -> String {
    let steps = expected.iter().map(|event| format!("  {}: {}\n", event.step, event.outcome));
    let mut pairs = got.elements.iter().zip(&expected[expected.len() - 1].elements).enumerate();
    let worst = pairs.find(|(_, (a, b))| {
        (*a - *b).abs() >= gap || a.is_finite() != b.is_finite() || a.is_nan() != b.is_nan()
    });
    let steps = String::from_iter(steps);
    format!("{steps}  but it gave {}, with (place, (got, expected)) {worst:?}", got.outcome)
}

/// Runs a program at other sizes. Each run must match the reference, and give the same bits on a
/// new device that meets the sizes in the opposite order.
fn resize(seed: u64, [device, reference]: [&Device; 2]) -> Result<(), String> {
    let bits = |device: &Device, growth: usize| {
        let events = Program::run(device, seed, growth, None).into_iter();
        let bits = |x: f64| if x.is_nan() { 0 } else { x.to_bits() };
        Vec::from_iter(
            events.map(|it| (it.outcome, Vec::from_iter(it.elements.into_iter().map(bits)))),
        )
    };
    for growth in &GROWTHS[1..] {
        compare((seed, *growth), [device, reference], &mut HashSet::new())
            .map_err(|story| format!("with sizes that are larger by {growth}:\n{story}"))?;
    }
    on(device.name(), |twin| {
        vary_policy(twin, seed);
        let differs =
            GROWTHS.into_iter().rfind(|&growth| bits(twin, growth) != bits(device, growth));
        differs.map_or(Ok(()), |growth| {
            Err(format!("larger by {growth}, it depends on what ran before"))
        })
    })
}

/// Runs one in `thinning` of the programs.
fn run(device: &Device, thinning: usize) {
    let reference = Device::open("reference").unwrap();
    reference.set_policy("never").unwrap();
    let first = amount("GRADLOOM_TEST_SEED", 0);
    let count = amount("GRADLOOM_TEST_PROGRAMS", 1500);
    let (mut agreed, mut excused, mut failed) = (0, 0, Vec::new());
    let mut untried = HashSet::from_iter(registry::all().iter().map(|op| op.name()));
    for seed in (first..first + 3 * count).step_by(thinning) {
        // A full run goes on until every op has taken a call.
        if seed >= first + count && (untried.is_empty() || agreed < 1400) {
            break;
        }
        vary_policy(device, seed);
        let mut outcome = compare((seed, 0), [device, &reference], &mut untried);
        if seed.is_multiple_of(amount("GRADLOOM_TEST_RESIZE_ONE_IN", 20)) {
            outcome =
                outcome.and_then(|agrees| resize(seed, [device, &reference]).map(|()| agrees));
        }
        match outcome {
            Ok(true) => agreed += 1,
            Ok(false) => excused += 1,
            Err(story) => {
                println!("seed {seed}:\n{story}");
                failed.push(seed);
            }
        }
    }
    println!("on {device}, {agreed} programs agree and {excused} magnify rounding");
    assert!(failed.is_empty(), "the programs of these seeds fail: {failed:?}");
    assert!(excused <= 2 + agreed / 200);
    assert!(agreed < 1400 || untried.is_empty(), "no call of these was taken: {untried:?}");
}

#[test]
fn random_calls_match_the_reference_on_the_cpu() {
    on("cpu", |device| run(device, 1));
}

#[test]
fn random_calls_match_the_reference_on_wgpu() {
    on_wgpu(|device| run(device, 37));
}
