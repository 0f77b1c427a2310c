//! The generated WGSL, which needs no adapter.

use gradloom_kernel::{DType, Kernel, Kind};

use super::kernels;
use crate::plan::{Plan, Target};

/// The source for a hardware adapter.
fn source(kernel: &Kernel) -> String {
    kernel.verify().unwrap();
    Plan::new(kernel, Target::default(), true).unwrap().source()
}

#[test]
fn snapshots() {
    insta::assert_snapshot!("pointwise", source(&kernels::scale(DType::F32, 1024)));
    insta::assert_snapshot!("odd_halves", source(&kernels::scale(DType::BF16, 1023)));
    insta::assert_snapshot!("two_sweeps", source(&kernels::centre(8192, 128)));
    insta::assert_snapshot!("matmul", source(&kernels::matmul(8, 8, 2)));
    insta::assert_snapshot!("scatter", source(&kernels::add_rows(1000, 64, 500)));
}

#[test]
fn sizes_are_not_in_the_source() {
    assert_eq!(source(&kernels::scale(DType::F32, 64)), source(&kernels::scale(DType::F32, 9000)));
    assert_eq!(source(&kernels::centre(18_000, 120)), source(&kernels::centre(20_000, 128)));
    let [a, b] = [(4096, 512), (5000, 300)].map(|(m, k)| source(&kernels::matmul(m, 4096, k)));
    assert_eq!(a, b);
    assert_eq!(source(&kernels::add_rows(900, 8, 70)), source(&kernels::add_rows(50, 32, 9)));
}

#[test]
fn very_many_long_rows_need_no_scratch() {
    let mut kernel = kernels::repeated_sum(4096);
    kernel.axes.insert(0, 1 << 24);
    kernel.kind = Kind::Loop { outer: 1 };
    kernel.for_each_map(|map| map.strides.push(0));
    kernel.stores[0].access.map.strides[0] = 1;
    kernel.buffers[1].len = 1 << 24;
    kernel.verify().unwrap();
    for software in [false, true] {
        let plan = Plan::new(&kernel, Target { software, ..Target::default() }, true).unwrap();
        assert_eq!(plan.buffers, kernel.buffers);
    }
}

#[test]
fn a_row_too_long_to_count_is_refused() {
    let error = Plan::new(&kernels::repeated_sum(u32::MAX as usize), Target::default(), true);
    assert!(error.unwrap_err().to_string().contains("too large"));
}
