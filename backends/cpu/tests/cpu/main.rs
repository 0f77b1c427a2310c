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

use gradloom_cpu::{Cpu, Level};

/// A backend for each level and each number of threads.
fn backends(threads: &[usize]) -> Vec<Cpu> {
    let at = |level| threads.iter().map(move |&count| Cpu::with_level(Some(count), level).unwrap());
    Level::available().into_iter().flat_map(at).collect()
}
