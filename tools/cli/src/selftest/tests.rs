//! Faults that are planted in a backend, and that the self-test must find.

use std::{ops::Range, process::ExitCode};

use gradloom::Device;
use gradloom_kernel::{
    Backend, BackendError, Buffer, Combine, DType, Instr, Kernel, Kind, Launch, Limits, Routine,
    UnaryOp, Usage,
};

/// The CPU, with a fault in each kernel that it prepares.
struct Faulty {
    sound: Device,
    plant: fn(&mut Kernel),
}

impl Faulty {
    fn sound(&self) -> &dyn Backend {
        self.sound.runtime().backend()
    }
}

impl Backend for Faulty {
    fn description(&self) -> String {
        "a faulty device".into()
    }

    fn limits(&self) -> Limits {
        self.sound().limits()
    }

    fn allocate(&self, dtype: DType, len: usize) -> Result<Buffer, BackendError> {
        self.sound().allocate(dtype, len)
    }

    fn upload(&self, dtype: DType, bytes: &[u8]) -> Result<Buffer, BackendError> {
        self.sound().upload(dtype, bytes)
    }

    fn download(&self, buffer: &Buffer, range: Range<usize>) -> Result<Vec<u8>, BackendError> {
        self.sound().download(buffer, range)
    }

    fn prepare(&self, kernel: &Kernel) -> Result<Box<dyn Launch>, BackendError> {
        let mut kernel = kernel.clone();
        (self.plant)(&mut kernel);
        self.sound().prepare(&kernel)
    }

    fn prepare_routine(&self, routine: &Routine) -> Result<Box<dyn Launch>, BackendError> {
        self.sound().prepare_routine(routine)
    }

    fn usage(&self) -> Usage {
        self.sound().usage()
    }

    fn reset_peak(&self) {}
}

/// Checks that a group passes without the fault, and gives its output with it.
fn fails_with(group: &str, plant: fn(&mut Kernel)) -> String {
    let selftest = |plant| {
        let faulty = Faulty { sound: Device::open("cpu").unwrap(), plant };
        let (device, mut out) = (Device::with("faulty", faulty).unwrap(), Vec::new());
        (super::run(&device, &[group.into()], &mut out).unwrap(), String::from_utf8(out).unwrap())
    };
    let (code, output) = selftest(|_| {});
    assert!(code == ExitCode::SUCCESS && output.ends_with(" passed, 0 failed\n"), "{output}");
    let (code, output) = selftest(plant);
    assert!(code == ExitCode::FAILURE && !output.ends_with(" 0 failed\n"), "{output}");
    output
}

#[test]
fn a_scatter_that_loses_additions_is_found() {
    let overwrite = |kernel: &mut Kernel| {
        if let Kind::Scatter(scatter) = &mut kernel.kind {
            scatter.combine = Combine::Replace;
        }
    };
    assert!(fails_with("scatters", overwrite).contains("FAILED case 6 of Scatters"));
    assert!(fails_with("training", overwrite).contains("FAILED a language model: the loss has"));
}

#[test]
fn a_function_that_is_slightly_off_is_found() {
    let output = fails_with("numbers", |kernel| {
        for instr in &mut kernel.body {
            if let Instr::Unary(op @ UnaryOp::Erf, _) = instr {
                *op = UnaryOp::Tanh;
            }
        }
    });
    assert!(output.ends_with(" passed, 2 failed\n"), "{output}");
}

#[test]
fn a_large_product_that_drops_its_last_term_is_found() {
    let output = fails_with("large-convolutions", |kernel| {
        let is_large = kernel.axes.iter().product::<usize>() > 1 << 26;
        if is_large && matches!(kernel.kind, Kind::Contraction(_)) {
            let last = kernel.axes.last_mut().unwrap();
            *last = (*last - 1).max(2);
        }
    });
    assert!(output.contains("FAILED 64 to 64 channels, window 3, stride 1 in f32"), "{output}");
}
