//! Kernels of ever new sizes.

use std::sync::Arc;

use gradloom_kernel::conformance::Family;
use gradloom_kernel::{Backend, DType, Kernel, Routine, Scan, ScanOp, Sort};

use super::{CPU, GPU, kernels, open};
use crate::plan::{DispatchPlan, Target};
use crate::wgsl::Templates;

/// What a step with so many rows might run.
fn step(rows: usize) -> ([Kernel; 7], [Routine; 2]) {
    let (dtype, width) = (DType::F32, 64);
    let kernels = [
        kernels::scale(dtype, rows * width),
        kernels::centre(rows, width),
        kernels::centre(width, rows),
        kernels::matmul(rows, width, width),
        kernels::matmul(width, width, rows),
        kernels::take_rows(1000, width, rows),
        kernels::add_rows(1000, width, rows),
    ];
    let scan = Scan { op: ScanOp::Sum, dtype, outer: 1, len: rows, inner: 1 };
    let sort = Sort { dtype, rows, len: 8, keep: 2, descending: true };
    (kernels, [Routine::Scan(scan), Routine::Sort(sort)])
}

#[test]
fn new_sizes_of_known_classes_write_no_shader_and_keep_no_memory() {
    for kind in [CPU, GPU] {
        let Some(backend) = open(Default::default(), |it| it.target = it.target.for_type(kind))
        else {
            return;
        };
        let prepare = |rows| {
            let (kernels, routines) = step(rows);
            kernels.iter().for_each(|kernel| drop(backend.prepare(kernel).unwrap()));
            routines.iter().for_each(|routine| drop(backend.prepare_routine(routine).unwrap()));
        };
        [300, 368, 400].into_iter().flat_map(|rows| rows..rows + 3).for_each(prepare);
        let before = backend.usage();
        assert!(before.sources > 0 && before.cache_bytes > 0);
        (303..400).step_by(7).for_each(prepare);
        assert_eq!(backend.usage(), before);
    }
}

/// In a test, a template that is found is also written again and compared.
#[test]
fn a_template_is_the_same_for_all_kernels_of_its_key() {
    let (templates, mut dispatches) = (Arc::<Templates>::default(), 0);
    for target in [CPU, GPU].map(|kind| Target::default().for_type(kind)) {
        let mut plan = |kernel: &Kernel| {
            let planned = DispatchPlan::new(kernel, target, true, &templates);
            dispatches += planned.map_or(0, |plan| plan.dispatches.len() as u64);
        };
        let sizes = [2, 3, 4, 6, 8, 9, 33, 63, 64, 65, 66, 130, 1001, 1002, 5000, 70_000];
        sizes.into_iter().flat_map(|rows| step(rows).0).for_each(|kernel| plan(&kernel));
        let families = [Family::Pointwise, Family::Sweeps, Family::Contractions, Family::Scatters];
        for mut kernel in families.iter().flat_map(|it| it.cases(0)).map(|case| case.kernel) {
            plan(&kernel);
            for axis in 0..kernel.axes.len() {
                kernel.axes[axis] = (kernel.axes[axis] - 1).max(2);
                plan(&kernel);
            }
        }
    }
    assert!(templates.written() < dispatches * 3 / 4, "{} of {dispatches}", templates.written());
}
