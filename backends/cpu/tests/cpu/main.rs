//! The CPU backend against the reference, at every SIMD level that this machine has.

mod conformance;

use gradloom_cpu::{Cpu, Level};

/// A backend for each level, with one thread and with several.
fn backends() -> Vec<Cpu> {
    let with_threads = |level| [1, 3].map(|threads| Cpu::with_level(Some(threads), level).unwrap());
    Level::available().into_iter().flat_map(with_threads).collect()
}
