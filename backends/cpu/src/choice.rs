//! Lets a policy choose among the ways to divide a kernel.

use std::cell::LazyCell;

use gradloom_kernel::{ChooseTiles, Machine, Tiles};

use crate::simd::Level;

/// The size of L2 where the processor does not tell it.
const USUAL_CACHE_BYTES: usize = 512 << 10;

/// What preparing a kernel needs to know of the processor, and who chooses its tiles.
pub struct Chooser<'a> {
    pub machine: Machine,
    pub choose: ChooseTiles<'a>,
}

impl Chooser<'_> {
    /// What belongs to the candidate that is chosen, unless that is the `first`.
    pub fn pick<T: Clone>(
        &mut self,
        first: impl FnOnce() -> Tiles,
        others: impl FnOnce() -> Vec<(Tiles, T)>,
    ) -> Option<T> {
        let others = LazyCell::new(others);
        let listed = (0..).map_while(|at| others.get(at).map(|other: &(Tiles, T)| other.0));
        let at = (self.choose)(&mut std::iter::once_with(first).chain(listed)).checked_sub(1)?;
        others.get(at).or(others.last()).map(|other| other.1.clone())
    }
}

pub fn machine(level: Level, threads: usize) -> Machine {
    let mut machine = Machine::default();
    (machine.lanes, machine.threads) = (level.lanes(), threads);
    machine.cache_bytes = cache_bytes().unwrap_or(USUAL_CACHE_BYTES);
    machine
}

/// Both Intel and AMD give the KiB of L2 in the high half of this leaf's ECX.
#[cfg(target_arch = "x86_64")]
fn cache_bytes() -> Option<usize> {
    use std::arch::x86_64::__cpuid;
    const LEAF: u32 = 0x8000_0006;
    let kibibytes = (__cpuid(0x8000_0000).eax >= LEAF).then(|| __cpuid(LEAF).ecx >> 16)?;
    (kibibytes > 0).then_some((kibibytes as usize) << 10)
}

#[cfg(not(target_arch = "x86_64"))]
fn cache_bytes() -> Option<usize> {
    None
}
