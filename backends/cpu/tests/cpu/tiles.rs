//! The seeded kernels with tiles that are chosen at random, and launched side by side.

use std::{ops::Range, sync::Mutex};

use gradloom_cpu::Cpu;
use gradloom_kernel::{
    Backend, BackendError, Buffer, Call, DType, Kernel, Launch, Limits, Routine, Usage,
    conformance::{Case, Family, check},
};

use crate::backends;

const FAMILIES: [Family; 6] = [
    Family::Pointwise,
    Family::Reductions,
    Family::Sweeps,
    Family::Contractions,
    Family::Scatters,
    Family::Large,
];

struct Choosing(Cpu, Mutex<fastrand::Rng>);

impl Backend for Choosing {
    fn description(&self) -> String {
        self.0.description()
    }

    fn limits(&self) -> Limits {
        self.0.limits()
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        self.0.allocate(dtype, len)
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        self.0.upload(dtype, bytes)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        self.0.download(buffer, range)
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        self.0.prepare_choosing(kernel, &mut |all| self.1.lock().unwrap().usize(..all.count()))
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        self.0.prepare_routine(routine)
    }

    fn usage(&self) -> Usage {
        self.0.usage()
    }

    fn reset_peak(&self) {}
}

#[test]
fn any_tiling_conforms() {
    for (seed, backend) in (100..).zip(backends(&[3])) {
        let backend = Choosing(backend, fastrand::Rng::with_seed(seed).into());
        FAMILIES.iter().flat_map(|family| family.cases(seed)).for_each(|it| check(&backend, &it));
    }
}

#[test]
fn kernels_that_are_launched_together_give_the_bits_that_they_do_alone() {
    let backend = Cpu::new(Some(3));
    let cases = Vec::from_iter(FAMILIES.iter().flat_map(|family| family.cases(7)));
    let upload = |case: &Case| {
        let contents = case.kernel.buffers.iter().zip(&case.contents);
        Vec::from_iter(contents.map(|(spec, bytes)| backend.upload(spec.dtype, bytes).unwrap()))
    };
    let launches = Vec::from_iter(cases.iter().map(|case| backend.prepare(&case.kernel).unwrap()));
    let owned = Vec::from_iter(cases.iter().map(upload));
    let buffers = Vec::from_iter(owned.iter().map(Vec::from_iter));
    let call = |at: usize| Call {
        launch: &*launches[at],
        buffers: &buffers[at],
        params: &cases[at].params,
    };
    backend.launch_together(&Vec::from_iter((0..cases.len()).map(call))).unwrap();
    for (case, buffers) in cases.iter().zip(&owned) {
        let found = buffers.iter().map(|it| backend.download(it, 0..it.numel()).unwrap());
        assert!(found.eq(case.run(&backend).unwrap()), "{}", case.name);
    }
}
