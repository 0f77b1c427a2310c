//! Drivers that are made to miscompile, and the probes and workarounds that meet them.

use gradloom_kernel::conformance::{Case, Family, check};
use gradloom_kernel::{Backend, DType};

use super::conformance::cases;
use super::{DEFAULT_LIMITS, GPU, kernels, leave_out, open};
use crate::device::{Device, adapter};
use crate::wgsl::{Workaround, Workarounds};
use crate::{Options, Wgpu};

/// Opens the adapter as if its compiler replaced some text in each shader.
pub fn open_miscompiling(
    options: Options,
    faults: &[(&'static str, &'static str)],
) -> Option<Wgpu> {
    open(options, |_| {})?;
    let opened = pollster::block_on(async {
        let (_, adapter) = adapter::choose(None, options).await?.remove(0);
        let mut device = Device::open(&adapter, options).await?;
        device.miscompilations = faults.to_vec();
        Wgpu::on(&adapter, device).await
    });
    Some(opened.unwrap())
}

/// What fast math may make of the usual version of each function.
const FAULTS: [(Workaround, (&str, &str)); 6] = [
    (
        Workaround::FastMath,
        (
            "return bitcast<u32>(x) & 0x7fffffffu;",
            "return min(bitcast<u32>(x) & 0x7fffffffu, 0x7f800000u);",
        ),
    ),
    (Workaround::Comparisons, ("& (a == b);", "& (from_bits(bitcast<u32>(a)) - b == 0.0);")),
    (Workaround::Division, ("return a / b;", "return select(a / b, 0.0, b == 0.0);")),
    (Workaround::Roots, ("return sqrt(x);", "return x * from_bits(bitcast<u32>(inverseSqrt(x)));")),
    (Workaround::Rounding, ("return u32(round(x));", "return u32(x + 0.5);")),
    (
        Workaround::Rounding,
        ("return f32(a);", "return f32(a) * select(1.0, 1.0000001, a > 16777216);"),
    ),
];

#[test]
fn each_fault_is_found_and_worked_round() {
    for (workaround, fault) in FAULTS {
        let Some(backend) = open_miscompiling(DEFAULT_LIMITS, &[fault]) else { return };
        let (used, details) = (backend.context.target.workarounds, backend.details());
        assert!(used.iter().any(|it| it == workaround), "{fault:?}: {details}");
        assert!(details.contains("works round: ") && !details.contains("still wrong"), "{details}");
    }
}

#[test]
fn a_fault_that_no_workaround_mends_is_reported() {
    let Some(backend) = open_miscompiling(DEFAULT_LIMITS, &[("a / b", "a * b")]) else { return };
    assert!(backend.details().ends_with("\n  still wrong: division"), "{}", backend.details());
}

#[test]
fn the_workarounds_conform() {
    let all = Workarounds::from_iter(Workaround::ALL);
    let Some(backend) = open(DEFAULT_LIMITS, |it| it.target.workarounds = all) else { return };
    let usual = open(DEFAULT_LIMITS, |it| it.target.workarounds = Default::default()).unwrap();
    let differs = |case: &Case| backend.source(&case.kernel) != usual.source(&case.kernel);
    let changed = Vec::from_iter(cases(&backend, Family::Numbers, 0).filter(differs));
    assert!(changed.len() > 20 && changed.iter().any(|case| case.uses(DType::F16)));
    changed.iter().for_each(|case| check(&backend, case));
}

#[test]
fn subgroups_that_are_not_neighbours_are_not_used() {
    let Some(sound) = open(Options::default(), |_| {}) else { return };
    if !sound.context.device.raw.features().contains(wgpu::Features::SUBGROUP) {
        return leave_out("the adapter has no subgroups");
    }
    let elsewhere = ("subgroupShuffleXor(", "subgroupShuffle(");
    let faulty = open_miscompiling(Options::default(), &[elsewhere]).unwrap();
    let shuffles = |backend: &Wgpu| {
        let Wgpu { context, .. } = backend;
        let plan = context.plan(&kernels::centre(64, 256), context.target.for_type(GPU), true);
        plan.unwrap().source().contains("subgroupShuffle")
    };
    assert_eq!([&sound, &faulty].map(shuffles), [true, false]);
}
