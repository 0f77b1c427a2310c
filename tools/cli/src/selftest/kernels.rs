//! Generated kernels and routines, each compared with the reference backend. They have odd sizes,
//! strides, every type and special values.

use gradloom::{DType, Device};
use gradloom_kernel::{
    Capability,
    conformance::{Family, RoutineCase},
};

use super::Check;

/// The cases are the same at each run, so that a report names one that can be found again.
const SEED: u64 = 0;

/// Whether a device has `f64`, which only some GPUs do.
fn has_doubles(device: &Device) -> bool {
    device.runtime().backend().allocate(DType::F64, 1).is_ok()
}

/// One in `period` of a family's cases.
fn of_family(device: &Device, family: Family, period: usize) -> Vec<Check> {
    let doubles = has_doubles(device);
    let cases = family.cases(SEED).into_iter().filter(|case| doubles || !case.uses(DType::F64));
    let checks = cases.step_by(period).map(|case| {
        Check::new(case.name.clone(), move |device| Ok(case.compare(device.runtime().backend())?))
    });
    checks.collect()
}

fn of_routines(device: &Device, cases: Vec<RoutineCase>, period: usize) -> Vec<Check> {
    let doubles = has_doubles(device);
    let cases = cases.into_iter().enumerate().filter(|(_, it)| doubles || !it.uses(DType::F64));
    let checks = cases.step_by(period).map(|(number, case)| {
        let name = format!("case {number}, {}", case.routine);
        Check::new(name, move |device| Ok(case.compare(device.runtime().backend())?))
    });
    checks.collect()
}

pub fn numbers(device: &Device) -> Vec<Check> {
    of_family(device, Family::Numbers, 1)
}

pub fn pointwise(device: &Device) -> Vec<Check> {
    of_family(device, Family::Pointwise, 1)
}

pub fn reductions(device: &Device) -> Vec<Check> {
    [Family::Reductions, Family::Sweeps].iter().flat_map(|&it| of_family(device, it, 1)).collect()
}

pub fn products(device: &Device) -> Vec<Check> {
    of_family(device, Family::Contractions, 1)
}

pub fn scatters(device: &Device) -> Vec<Check> {
    of_family(device, Family::Scatters, 1)
}

pub fn split(device: &Device) -> Vec<Check> {
    of_family(device, Family::Large, 1)
}

pub fn scans(device: &Device) -> Vec<Check> {
    of_routines(device, RoutineCase::scans(SEED), 1)
}

pub fn sorts(device: &Device) -> Vec<Check> {
    of_routines(device, RoutineCase::sorts(SEED), 1)
}

pub fn ffts(device: &Device) -> Vec<Check> {
    of_routines(device, RoutineCase::ffts(SEED), 1)
}

pub fn copies(device: &Device) -> Vec<Check> {
    of_routines(device, RoutineCase::collects(SEED), 1)
}

pub fn customs(device: &Device) -> Vec<Check> {
    of_routines(device, RoutineCase::customs(SEED), 1)
}

/// Each case has shaders of its own, which are slow to compile. The period meets all three passes.
pub fn attention(device: &Device) -> Vec<Check> {
    let attends = |&dtype: &DType| device.runtime().backend().attends(dtype, [128, 128], 1 << 20);
    let checks = |dtype| of_routines(device, RoutineCase::attentions_within(SEED, dtype, 32), 5);
    [DType::F32, DType::F16].into_iter().filter(attends).flat_map(checks).collect()
}

/// The routines that only some backends have.
pub fn layers(device: &Device) -> Vec<Check> {
    let kinds: [(_, fn(u64) -> _); 4] = [
        (Capability::AttentionDropout, RoutineCase::attentions_in_training),
        (Capability::Recurrence, RoutineCase::recurrences),
        (Capability::Winograd, RoutineCase::winograds),
        (Capability::MaxPool, RoutineCase::max_pools),
    ];
    let offered = kinds.into_iter().filter(|&(it, _)| device.runtime().backend().has(it));
    offered.flat_map(|(_, cases)| of_routines(device, cases(SEED), 1)).collect()
}
