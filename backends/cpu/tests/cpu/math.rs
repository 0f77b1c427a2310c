//! The errors of the elementary functions, and that a result depends on nothing but its operands.

use gradloom_cpu::Cpu;
use gradloom_kernel::{
    BinaryOp::{self, Add, Div, Mul, Sub},
    DType, Instr, Scalar,
    UnaryOp::{self, *},
    evaluate,
};

use crate::{
    backends,
    fixture::{Fixture, floats},
};

/// The table in `docs/cpu.md`.
const BOUNDS: [(UnaryOp, f64); 8] = [
    (Exp, 1.1),
    (Expm1, 1.6),
    (Log, 1.0),
    (Log1p, 1.0),
    (Sin, 1.6),
    (Cos, 1.6),
    (Tanh, 2.6),
    (Erf, 1.1),
];

fn apply(backend: &Cpu, op: UnaryOp, inputs: &[f32]) -> Vec<f32> {
    let mut fixture = Fixture::new(&[inputs.len()], 1);
    let input = fixture.given(inputs, &[1]);
    let result = fixture.push(Instr::Unary(op, input));
    let out = fixture.store(&[1], result);
    floats(&fixture.case().run(backend).unwrap()[out])
}

/// The error in units of the last place. Zeros, infinities and NaNs must match exactly.
fn ulps(found: f32, exact: f64) -> f64 {
    let rounded = exact as f32;
    if exact == 0.0 || !rounded.is_finite() || !found.is_finite() {
        let same = found.to_bits() == rounded.to_bits() || found.is_nan() && rounded.is_nan();
        return if same { 0.0 } else { f64::INFINITY };
    }
    let power = f64::from_bits(exact.to_bits() & (0x7FF << 52)).max(f32::MIN_POSITIVE.into());
    (f64::from(found) - exact).abs() / (power * f64::from(f32::EPSILON))
}

fn worst_error(backend: &Cpu, op: UnaryOp, inputs: &[f32]) -> (f64, f32) {
    let exact = |x: f32| evaluate::unary(op, DType::F64, x.into()).to_f64();
    let errors = apply(backend, op, inputs).into_iter().zip(inputs);
    errors.map(|(y, &x)| (ulps(y, exact(x)), x)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

#[test]
fn errors_are_within_the_stated_bounds() {
    let mut inputs: Vec<f32> = (0..=u32::MAX).step_by(60_013).map(f32::from_bits).collect();
    inputs.extend((-30_000..30_000).map(|step| step as f32 * 0.003_6));
    // The angles nearest to the zeros of the sine and the cosine lose the most to reduction.
    inputs.extend((1..50_000).map(|n| (f64::from(n) * std::f64::consts::FRAC_PI_2) as f32));
    let edges = [0.0, 1e-45, f32::MIN_POSITIVE, 1.0, 88.722_83, 88.722_84, 103.9, 1e10, f32::MAX];
    inputs.extend(edges.into_iter().chain([f32::INFINITY, f32::NAN]).flat_map(|x| [x, -x]));
    for backend in backends(&[1]) {
        for (op, bound) in BOUNDS {
            let (error, input) = worst_error(&backend, op, &inputs);
            assert!(
                error <= bound,
                "{op:?}({input:e}) is {error} ULPs off at {:?}",
                backend.level()
            );
        }
    }
}

#[test]
#[ignore = "takes half an hour"]
fn errors_are_within_the_stated_bounds_for_every_input() {
    let backend = Cpu::new(Some(1));
    for (op, bound) in BOUNDS {
        for high in 0..1 << 12 {
            let inputs: Vec<_> = (0..1 << 20).map(|low| f32::from_bits(high << 20 | low)).collect();
            let (error, input) = worst_error(&backend, op, &inputs);
            assert!(error <= bound, "{op:?}({input:e}) is {error} ULPs off");
        }
    }
}

#[test]
fn round_results_are_exact() {
    let exact = [
        (Exp, 0.0, 1.0),
        (Cos, 0.0, 1.0),
        (Tanh, 20.0, 1.0),
        (Erf, -5.0, -1.0),
        (Expm1, -50.0, -1.0),
    ];
    for backend in backends(&[1]) {
        for (op, input, result) in exact {
            assert_eq!(apply(&backend, op, &[input; 2]), [result; 2], "{op:?}({input})");
        }
    }
}

fn noise(count: usize, seed: u64) -> Vec<f32> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..count).map(|at| rng.f32() * if at % 37 == 0 { 1e9 } else { 9.0 }).collect()
}

#[test]
fn a_function_gives_the_same_bits_in_any_lane_as_a_scalar_and_beside_others() {
    let inputs = noise(203, 1);
    for backend in backends(&[1]) {
        // Each row's number is a scalar in the first shape and a short vector in the second.
        for cols in [4000, 70] {
            let mut fixture = Fixture::new(&[inputs.len(), cols], 2);
            let input = fixture.given(&inputs, &[1, 0]);
            let outs = BOUNDS.map(|(op, _)| {
                let result = fixture.push(Instr::Unary(op, input));
                (op, fixture.store(&[cols as isize, 1], result))
            });
            let buffers = fixture.case().run(&backend).unwrap();
            for (op, out) in outs {
                let firsts = buffers[out].chunks(4 * cols).flat_map(|row| floats(&row[..4]));
                assert_eq!(Vec::from_iter(firsts), apply(&backend, op, &inputs), "{op:?}");
            }
        }
    }
}

#[test]
fn chained_arithmetic_rounds_after_each_step() {
    let [a, b, c] = [1, 2, 3].map(|seed| noise(77, seed));
    let step = |op: BinaryOp, x: f32, y: f32| {
        evaluate::binary(op, DType::F32, Scalar::from(x), Scalar::from(y)).to_f32()
    };
    let seconds = [Add, Sub, Mul, Div].into_iter().flat_map(|op| [(op, false), (op, true)]);
    for backend in backends(&[1]) {
        for (second, swapped) in seconds.clone() {
            for first in [Add, Sub, Mul] {
                let mut fixture = Fixture::new(&[a.len()], 1);
                let [x, y, z] = [&a, &b, &c].map(|numbers| fixture.given(numbers, &[1]));
                let inner = fixture.binary(first, x, y);
                let (left, right) = if swapped { (z, inner) } else { (inner, z) };
                let result = fixture.binary(second, left, right);
                let out = fixture.store(&[1], result);
                let expected = (0..a.len()).map(|at| match step(first, a[at], b[at]) {
                    inner if swapped => step(second, c[at], inner),
                    inner => step(second, inner, c[at]),
                });
                let found = floats(&fixture.case().run(&backend).unwrap()[out]);
                assert_eq!(found, Vec::from_iter(expected), "{first:?} then {second:?}");
            }
        }
    }
}
