//! Scatters with an index for each lane.

use gradloom_kernel::conformance::{Case, Tolerance, check};
use gradloom_kernel::{DType, Kernel, Kind, Scalar};

use super::{CPU, DEFAULT_LIMITS, GPU, TEMPLATES, kernels, open};
use crate::plan::{DispatchPlan, Target};

/// The gradient of a gather: each of `lanes` rows has `len` values, and an index for each.
fn add_in_rows(lanes: usize, len: usize, limit: usize) -> Kernel {
    let mut kernel = kernels::add_rows(limit, lanes, len);
    kernel.buffers[0].len = lanes * len;
    kernel.for_each_map(|map| map.strides = [len as isize, 1].as_slice().into());
    let Kind::Scatter(scatter) = &mut kernel.kind else { unreachable!("it is a scatter") };
    scatter.target.map.strides = [limit as isize, 0].as_slice().into();
    scatter.stride = 1;
    kernel
}

/// A third of the indices are 7, and a few are out of range. The sums round.
fn case(lanes: usize, len: usize, limit: usize) -> Case {
    let (kernel, rng) = (add_in_rows(lanes, len, limit), &mut fastrand::Rng::with_seed(0));
    let mut contents = Vec::from_iter(kernel.buffers.iter().map(|spec| vec![0; 4 * spec.len]));
    for at in 0..lanes * len {
        let index = if rng.u8(..3) == 0 { 7 } else { rng.i64(-9..limit as i64 + 9) };
        Scalar::Int(index).write(DType::I32, &mut contents[0], at);
        Scalar::Float(rng.f64()).write(DType::F32, &mut contents[1], at);
    }
    let tolerance = Tolerance { relative: 1e-5, absolute: 0.0 };
    Case { name: "a gather's gradient".into(), kernel, contents, params: vec![], tolerance }
}

fn plan(kernel: &Kernel) -> DispatchPlan {
    DispatchPlan::new(kernel, Target::default().for_type(GPU), true, &TEMPLATES).unwrap()
}

#[test]
fn dealing_gives_the_bits_of_a_walk_in_order() {
    let backends =
        [CPU, GPU].map(|kind| open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(kind)));
    let [Some(alone), Some(in_teams)] = backends else { return };
    let case = case(5, 3001, 20_000);
    assert!(plan(&case.kernel).source().contains("owner_of"));
    assert!(case.run(&alone).unwrap() == case.run(&in_teams).unwrap());
    check(&in_teams, &case);
}

#[test]
fn a_few_long_lanes_are_each_sorted() {
    let Some(backend) = open(DEFAULT_LIMITS, |s| s.target = s.target.for_type(GPU)) else { return };
    let case = case(3, 10_001, 20_000);
    assert!(plan(&case.kernel).source().contains("merge_runs"));
    check(&backend, &case);
}

#[test]
fn no_invocation_has_many_points_to_load() {
    let shapes =
        [[4, 1 << 20, 1 << 20], [256, 12_544, 50_176], [2048, 3136, 12_544], [512, 1, 999]];
    for [lanes, len, limit] in shapes {
        let dispatches = plan(&add_in_rows(lanes, len, limit)).dispatches;
        let of_values = dispatches.iter().filter(|it| it.bindings.iter().any(|b| b.buffer == 1));
        let invocations: usize = of_values.map(|it| it.groups * it.group_size).sum();
        assert!(lanes * len <= 128 * invocations, "{lanes} lanes of {len}");
    }
}
