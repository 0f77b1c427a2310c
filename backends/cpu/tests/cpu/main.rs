//! The CPU backend against the reference, at every SIMD level that this machine has.

mod allocator;
mod conformance;
mod exhaustion;
mod fixture;
mod math;
mod paths;
mod refusals;
mod rows;
mod runtime;
mod sizes;
mod tiles;

use gradloom_cpu::{Cpu, Level};

/// The levels that this machine has, or only the one that `GRADLOOM_TEST_LEVEL` names.
fn levels() -> Vec<Level> {
    let mut levels = Level::available();
    if let Ok(wanted) = std::env::var("GRADLOOM_TEST_LEVEL") {
        levels.retain(|level| format!("{level:?}").eq_ignore_ascii_case(&wanted));
        assert!(!levels.is_empty(), "this machine has no level `{wanted}`");
    }
    levels
}

/// A backend for each level and each number of threads.
fn backends(threads: &[usize]) -> Vec<Cpu> {
    let at = |level| threads.iter().map(move |&count| Cpu::with_level(Some(count), level).unwrap());
    levels().into_iter().flat_map(at).collect()
}
