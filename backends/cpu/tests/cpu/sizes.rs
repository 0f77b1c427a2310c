//! Kernels of ever new sizes.

use gradloom_cpu::Cpu;
use gradloom_kernel::{
    Backend, BackendError, BinaryOp, DType, Instr, Kernel, ReduceOp, Reference, conformance::Case,
};

use crate::{allocator::ALLOCATIONS, fixture::Fixture};

/// What a step with so many rows might run: a bias, sums both ways, a transpose, a gather of rows
/// and the three products of a linear layer.
fn step(rows: usize, width: usize) -> Vec<Case> {
    let (r, w) = (rows as isize, width as isize);
    let mut bias = Fixture::new(&[rows, width], 2);
    let (x, b) = (bias.load(&[w, 1]), bias.load(&[0, 1]));
    let sum = bias.binary(BinaryOp::Add, x, b);
    bias.store(&[w, 1], sum);

    let sums = [([rows, width], [w, 1]), ([width, rows], [1, w])].map(|(axes, strides)| {
        let mut sums = Fixture::new(&axes, 1);
        let x = sums.load(&strides);
        let sum = sums.reduce(ReduceOp::Sum, x);
        sums.store(&[1, 0], sum);
        sums
    });

    let mut transpose = Fixture::new(&[width, rows], 2);
    let x = transpose.load(&[1, w]);
    transpose.store(&[r, 1], x);

    let mut gather = Fixture::new(&[rows, width], 2);
    let (mut access, index) = (gather.array(DType::F32, &[w, 1]), gather.index(&[2, 0]));
    access.map.strides[0] = 0;
    let row = gather.push(Instr::Gather { access, index, stride: w, limit: rows });
    gather.store(&[w, 1], row);

    let products = [
        ([rows, width, width], [w, 0, 1], [0, w, 1]),
        ([rows, width, width], [w, 0, 1], [0, 1, w]),
        ([width, width, rows], [1, 0, w], [0, 1, w]),
    ];
    let products = products.map(|(axes, lhs, rhs)| {
        let mut linear = Fixture::new(&axes, 0);
        let (lhs, rhs) = (linear.array(DType::F32, &lhs), linear.array(DType::F32, &rhs));
        let product = linear.product([0, 1, 1, 1], lhs, rhs);
        linear.store(&[w, 1, 0], product);
        linear
    });
    [bias, transpose, gather].into_iter().chain(sums).chain(products).map(Fixture::case).collect()
}

#[test]
fn a_kernel_is_right_whatever_sizes_came_before() {
    let (backend, mut rng) = (Cpu::new(Some(2)), fastrand::Rng::with_seed(0));
    for _ in 0..40 {
        let (rows, width) = (2 + (rng.usize(..400) >> rng.u32(..6)), rng.choice([3, 8, 16, 33]));
        let width = if rows < 20 && rng.bool() { 64 + rng.usize(..2) } else { width.unwrap() };
        for case in step(rows, width) {
            assert!(case.run(&backend) == case.run(&Reference::default()), "{}", case.kernel);
        }
    }
}

#[test]
fn a_new_size_of_a_known_class_takes_a_few_allocations() {
    let backend = Cpu::new(Some(2));
    step(200, 64).iter().for_each(|case| drop(backend.prepare(&case.kernel).unwrap()));
    for case in step(203, 64) {
        let before = ALLOCATIONS.get();
        let launch = backend.prepare(&case.kernel).unwrap();
        let allocations = ALLOCATIONS.get() - before;
        assert!(allocations <= 20, "{allocations} for {}", case.kernel);
        assert!(
            (500..16 << 10).contains(&launch.bytes()),
            "{} for {}",
            launch.bytes(),
            case.kernel
        );
    }
}

/// A transpose, whose tables depend on its size.
fn transposing(len: usize) -> Kernel {
    let mut fixture = Fixture::new(&[2, 64], 2);
    let x = fixture.load(&[1, 2]);
    fixture.store(&[64, 1], x);
    let mut kernel = fixture.case().kernel;
    kernel.axes[0] = len;
    kernel.buffers.iter_mut().for_each(|spec| spec.len = 64 * len);
    let Instr::Load(access, _) = &mut kernel.body[0] else { unreachable!() };
    access.map.strides[1] = len as isize;
    kernel
}

#[test]
fn the_caches_stay_flat_over_ten_thousand_sizes() {
    let backend = Cpu::new(Some(1));
    let [early, late] = [2..5000, 5000..10_002].map(|sizes| {
        sizes.for_each(|len| drop(backend.prepare(&transposing(len)).unwrap()));
        backend.usage().cache_bytes
    });
    assert!(early > 0 && late < early + early / 50 && late < 4 << 20, "{early} {late}");
}

#[test]
fn sizes_out_of_bounds_are_refused_in_a_known_structure() {
    let (backend, mut kernel) = (Cpu::new(Some(1)), transposing(10));
    backend.prepare(&kernel).unwrap();
    kernel.axes[0] = 11;
    assert!(matches!(backend.prepare(&kernel), Err(BackendError::Invalid(_))));
}
