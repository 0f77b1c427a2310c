//! Shaders of every kind, as they are planned for a target. This needs no adapter.

use std::collections::{BTreeMap, BTreeSet};

use gradloom_kernel::conformance::{Case, Family, RoutineCase};
use gradloom_kernel::{Access, Builder, DType, IndexMap, Instr, Kernel, Kind, Scalar};

use super::TEMPLATES;
use super::conformance::is_tiled;
use super::{attention, kernels};
use crate::device::launch::with_shifts;
use crate::plan::{DispatchPlan, Target, Tiling};

/// The distinct sources of each kind.
pub type Catalog = BTreeMap<String, BTreeSet<String>>;

/// The shaders of one in `period` of the generated cases of each kind.
pub fn catalog(target: Target, period: usize) -> Catalog {
    let mut writer = Writer { catalog: Catalog::new(), target, period };
    writer.families();
    writer.storage_types();
    writer.tilings();
    writer.pages();
    writer.routines();
    writer.catalog
}

fn copy(dtype: DType, len: usize) -> Kernel {
    let mut builder = Builder::new(vec![len], Kind::Loop { outer: 1 });
    let [from, to] =
        [(); 2].map(|()| Access::new(builder.buffer(dtype, len), IndexMap::new(0, &[1])));
    let value = builder.push(Instr::Load(from, Scalar::Int(0)));
    builder.store(to, value);
    builder.kernel
}

struct Writer {
    catalog: Catalog,
    target: Target,
    period: usize,
}

impl Writer {
    fn add(&mut self, kind: &str, plan: DispatchPlan) {
        let sources = plan.dispatches.into_iter().map(|dispatch| dispatch.source.to_string());
        self.catalog.entry(kind.to_lowercase()).or_default().extend(sources);
    }

    fn add_kernel(&mut self, kind: &str, kernel: &Kernel, target: Target) {
        kernel.verify().unwrap();
        self.add(kind, DispatchPlan::new(kernel, target, true, &TEMPLATES).unwrap());
    }

    fn cases(&self, family: Family) -> Vec<Case> {
        let has_types = |case: &Case| self.target.float64 || !case.uses(DType::F64);
        family.cases(0).into_iter().filter(has_types).step_by(self.period).collect()
    }

    fn families(&mut self) {
        for &family in Family::ALL {
            for (case, aligned) in self.cases(family).iter().zip([true, false].into_iter().cycle())
            {
                let plan =
                    DispatchPlan::new(&case.kernel, self.target, aligned, &TEMPLATES).unwrap();
                self.add(&format!("{family:?}"), plan);
            }
        }
        for len in [8, 128, 4096] {
            self.add_kernel("sweeps", &kernels::centre(8192, len), self.target);
        }
        self.add_kernel("reductions", &kernels::repeated_sum(1 << 24), self.target);
        self.add_kernel("scatters", &kernels::add_rows(10, 64, 100_000), self.target);
    }

    /// By quads and one at a time, which for the narrow types is an atomic store.
    fn storage_types(&mut self) {
        for &dtype in DType::REAL.iter() {
            for len in [1024, 1023] {
                if self.target.float64 || dtype != DType::F64 {
                    self.add_kernel("storage-types", &copy(dtype, len), self.target);
                }
            }
        }
    }

    fn tilings(&mut self) {
        let cases = Vec::from_iter(self.cases(Family::Large).into_iter().filter(is_tiled));
        for dtype in [DType::F32, DType::F16] {
            let matmul = |m, n, k| {
                let mut kernel = kernels::matmul(m, n, k);
                kernel.buffers[..2].iter_mut().for_each(|operand| operand.dtype = dtype);
                kernel
            };
            for (number, tiling) in Tiling::all([dtype; 2], self.target).into_iter().enumerate() {
                let target = self.target.with_tiling(tiling);
                let kind = format!("tiling-{dtype}-{number}");
                self.add_kernel(&kind, &matmul(1024, 1024, 256), target);
                self.add_kernel(&kind, &matmul(1001, 999, 77), target);
                for case in cases.iter().skip(number).step_by(4).cloned() {
                    let case =
                        if dtype == DType::F16 { case.with_operands_in(dtype) } else { Some(case) };
                    case.iter().for_each(|case| self.add_kernel(&kind, &case.kernel, target));
                }
                let split =
                    DispatchPlan::new(&matmul(64, 64, 100_000), target, true, &TEMPLATES).unwrap();
                assert!(split.dispatches.len() > 1, "k is not split under {tiling:?}");
                self.add("split-k", split);
            }
        }
    }

    fn pages(&mut self) {
        use Family::*;
        for family in [Pointwise, Reductions, Sweeps, Contractions, Scatters] {
            for (case, pages) in
                self.cases(family).iter().step_by(4).zip([2, 5].into_iter().cycle())
            {
                let bytes = case.contents.iter().map(Vec::len).max().unwrap();
                let target =
                    Target { block_bytes: (bytes / pages / 64).max(4) * 64, ..self.target };
                self.add_kernel("pages", &with_shifts(&case.kernel, &case.params), target);
            }
        }
        let (tokens, words, width) = (8192, 50_257, 768);
        let of_a_language_model = [
            kernels::take_rows(words, width, tokens),
            kernels::matmul(tokens, words, width),
            kernels::centre(tokens, words),
            kernels::add_rows(words, width, tokens),
        ];
        of_a_language_model.iter().for_each(|kernel| self.add_kernel("pages", kernel, self.target));
    }

    fn routines(&mut self) {
        let mut kinds = vec![
            ("scans", RoutineCase::scans(0)),
            ("sorts", RoutineCase::sorts(0)),
            ("ffts", RoutineCase::ffts(0)),
        ];
        for dtype in [DType::F32, DType::F16] {
            if self.target.attends(dtype, [64, 64], 0) {
                kinds.push(("attention", RoutineCase::attentions_within(0, dtype, 32)));
                kinds.push(("open-attention", attention::open_cases(0, dtype)));
            }
        }
        for (kind, cases) in kinds {
            // The passes of one attention come in threes, and stay together.
            let cases = cases.chunks(3).step_by(self.period).enumerate();
            for (number, case) in cases.flat_map(|(at, three)| three.iter().map(move |c| (at, c))) {
                // An adapter that few invocations fill gets the largest blocks.
                let invocations = if number % 2 == 0 { 256 } else { self.target.invocations };
                let target = Target { invocations, ..self.target };
                if target.float64 || !case.uses(DType::F64) {
                    self.add(
                        kind,
                        DispatchPlan::of_routine(&case.routine, target, number % 3 > 0, &TEMPLATES)
                            .unwrap(),
                    );
                }
            }
        }
    }
}
