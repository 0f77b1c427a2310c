//! Threads and memory.

use gradloom_cpu::Cpu;
use gradloom_kernel::{
    Backend, BackendError, BinaryOp, Buffer, DType, Instr, ReduceOp, Scalar, UnaryOp,
    conformance::Case,
};

use crate::{
    allocator::ALLOCATIONS,
    backends,
    fixture::{Fixture, floats},
};

/// A sum and a product that are split among threads, and whose rounding shows the order of work.
fn inexact_cases() -> [Case; 2] {
    let mut sum = Fixture::new(&[100_000], 0);
    let x = sum.load(&[1]);
    let wave = sum.push(Instr::Unary(UnaryOp::Sin, x));
    let total = sum.reduce(ReduceOp::Sum, wave);
    sum.store(&[0], total);

    let mut dot = Fixture::new(&[6, 16, 4000], 0);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut operand = |len, strides: [isize; 3]| {
        let load = dot.given(&Vec::from_iter((0..len).map(|_| rng.f32())), &strides);
        dot.builder.kernel.body[load].access().unwrap().clone()
    };
    let (lhs, rhs) = (operand(24_000, [4000, 0, 1]), operand(64_000, [0, 1, 16]));
    dot.builder.kernel.body.fill(Instr::Product);
    let product = dot.product([0, 1, 1, 1], lhs, rhs);
    dot.store(&[16, 1, 0], product);
    [sum.case(), dot.case()]
}

fn upload(backend: &Cpu, case: &Case) -> Vec<Buffer> {
    let buffers = case.kernel.buffers.iter().zip(&case.contents);
    buffers.map(|(spec, bytes)| backend.upload(spec.dtype, bytes).unwrap()).collect()
}

#[test]
fn backends_on_several_threads_at_once_repeat_their_bits() {
    let (cases, shared) = (inexact_cases(), Cpu::new(Some(4)));
    let expected = cases.each_ref().map(|case| case.run(&shared).unwrap());
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| {
                let own = Cpu::new(Some(4));
                for backend in [&own, &shared].repeat(10) {
                    assert!(cases.each_ref().map(|case| case.run(backend).unwrap()) == expected);
                }
            });
        }
    });
}

#[test]
fn a_kernel_outlives_its_backend_with_the_same_result() {
    let [case, _] = inexact_cases();
    let backend = Cpu::new(Some(3));
    let expected = case.run(&backend).unwrap();
    let (launch, buffers) = (backend.prepare(&case.kernel).unwrap(), upload(&backend, &case));
    drop(backend);
    launch.launch(&Vec::from_iter(&buffers), &[]).unwrap();
    assert_eq!(Cpu::new(Some(1)).download(&buffers[1], 0..1).unwrap(), expected[1]);
}

#[test]
fn a_steady_launch_allocates_nothing() {
    for threads in [1, 2] {
        let backend = Cpu::new(Some(threads));
        for case in inexact_cases() {
            let (launch, buffers) =
                (backend.prepare(&case.kernel).unwrap(), upload(&backend, &case));
            let buffers = Vec::from_iter(&buffers);
            launch.launch(&buffers, &[]).unwrap();
            let before = ALLOCATIONS.get();
            launch.launch(&buffers, &[]).unwrap();
            assert_eq!(ALLOCATIONS.get(), before);
        }
    }
}

#[test]
fn thirty_million_ones_sum_to_thirty_million() {
    let mut fixture = Fixture::new(&[30_000_000], 0);
    let one = fixture.push(Instr::Const(Scalar::Float(1.0), DType::F32));
    let total = fixture.reduce(ReduceOp::Sum, one);
    let out = fixture.store(&[0], total);
    let case = fixture.case();
    for backend in backends(&[1, 3]) {
        assert_eq!(floats(&case.run(&backend).unwrap()[out]), [3e7]);
    }
}

#[test]
fn mistakes_and_exhaustion_are_errors() {
    let backend = Cpu::new(Some(1));
    for len in [usize::MAX / 8, usize::MAX] {
        assert!(matches!(backend.allocate(DType::F32, len), Err(BackendError::OutOfMemory(_))));
    }
    let buffer = backend.allocate(DType::F32, 4).unwrap();
    assert!(matches!(backend.download(&buffer, 2..5), Err(BackendError::Invalid(_))));

    let [mut case, _] = inexact_cases();
    let launched = backend.prepare(&case.kernel).unwrap().launch(&[&buffer, &buffer], &[]);
    assert!(matches!(launched, Err(BackendError::Invalid(_))));
    case.kernel.body.push(Instr::Binary(BinaryOp::And, 0, 0));
    assert!(matches!(backend.prepare(&case.kernel), Err(BackendError::Invalid(_))));
}
