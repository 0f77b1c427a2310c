//! Cases for loops: pointwise, reductions, and rows of several sweeps.

use fastrand::Rng;

use super::case_builder::{CaseBuilder, arithmetic_type, pick, sizes};
use super::{Case, Tolerance};
use crate::{BinaryOp, DType, Instr, Kind, ReduceOp, Reg, Scalar, UnaryOp};

pub(super) fn pointwise(rng: &mut Rng) -> Vec<Case> {
    let case = |number: usize| {
        let (axes, dtype) = (sizes(rng, number % 5, 6000), arithmetic_type(rng));
        pointwise_over(rng, &axes, dtype)
    };
    (0..40).map(case).collect()
}

pub(super) fn reductions(rng: &mut Rng) -> Vec<Case> {
    let case = |number: usize| {
        let (outer, inner) = (number % 3, rng.usize(1..4));
        let (axes, dtype) = (sizes(rng, outer + inner, 20_000), arithmetic_type(rng));
        reduction(rng, &axes, outer, dtype)
    };
    (0..45).map(case).collect()
}

pub(super) fn sweeps(rng: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    for number in 0..24 {
        let inner = rng.usize(1..3);
        let (outer, inner) = (sizes(rng, number % 3, 70), sizes(rng, inner, 600));
        cases.push(exact_sweeps(rng, &[&outer[..], &inner].concat(), outer.len()));
    }
    for axes in [[37, 10], [130, 128], [5, 1001], [2, 4096]] {
        cases.extend([softmax(rng, &axes), exact_sweeps(rng, &axes, 1)]);
    }
    cases
}

pub(super) fn large(rng: &mut Rng) -> Vec<Case> {
    let mut cases = vec![
        pointwise_over(rng, &[300_007], DType::F32),
        pointwise_over(rng, &[6, 50, 1024], DType::F32),
        pointwise_over(rng, &[3, 96, 88], DType::F32),
        exact_sweeps(rng, &[70_001, 3], 1),
        long_sum(rng, &[1_000_003], 0),
        long_sum(rng, &[3, 200_000], 1),
    ];
    let shapes: [(&[usize], usize); 8] = [
        (&[400_003], 0),
        (&[3, 100_001], 1),
        (&[6, 4, 8192], 1),
        (&[70_001, 3], 1),
        (&[700, 14, 2, 2], 2),
        (&[512, 600], 1),
        (&[33, 9001], 1),
        (&[2, 3, 301, 203], 2),
    ];
    for (axes, outer) in shapes {
        let dtype = pick(rng, &[DType::F32, DType::F32, DType::F32, DType::I64]);
        cases.push(reduction(rng, axes, outer, dtype));
    }
    cases.extend([[512, 600], [3, 100_001], [67, 4100]].map(|axes| column_sum(rng, axes)));
    cases
}

fn pointwise_over(rng: &mut Rng, axes: &[usize], dtype: DType) -> Case {
    let rank = axes.len();
    let mut d = CaseBuilder::new(rng, axes, Kind::Loop { outer: rank });
    let mut value = d.expression(dtype, 0..rank, rng.usize(1..5));
    if rng.u8(..3) == 0 {
        let old = d.update(value, 0..rank);
        value = d.mix(value, old);
    }
    d.store(value, 0..rank);
    if rng.bool() {
        let square = d.binary(BinaryOp::Mul, value, value);
        d.store(square, 0..rank);
    }
    d.finish_exact()
}

/// Any fold of `value`. A product takes factors of ±1, which keep it exact.
fn fold(d: &mut CaseBuilder, mut value: Reg) -> Reg {
    use ReduceOp::*;
    let op = pick(&mut d.rng, &[Sum, Sum, Sum, Sum, Max, Min, Prod]);
    if op == Prod {
        let [one, minus_one] = [1.0, -1.0].map(|x| d.constant(x, d.builder.dtype(value)));
        let test = d.binary(BinaryOp::Lt, value, one);
        value = d.push(Instr::Select(test, one, minus_one));
    }
    d.push(Instr::Reduce(op, value))
}

fn reduction(rng: &mut Rng, axes: &[usize], outer: usize, dtype: DType) -> Case {
    let rank = axes.len();
    let mut d = CaseBuilder::new(rng, axes, Kind::Loop { outer });
    let mut value = d.expression(dtype, 0..rank, 2);
    match rng.u8(..4) {
        0 => d.store(value, 0..rank),
        1 => {
            let old = d.update(value, 0..rank);
            value = d.mix(value, old);
        }
        _ => {}
    }
    let total = fold(&mut d, value);
    if rng.u8(..3) == 0 {
        d.update(total, 0..outer);
    } else {
        d.store(total, 0..outer);
    }
    if rng.bool() {
        let of_row = d.leaf(dtype, 0..outer);
        let other = d.binary(BinaryOp::Sub, value, of_row);
        let total = fold(&mut d, other);
        let result = d.binary(BinaryOp::Add, total, of_row);
        d.store(result, 0..outer);
    }
    d.finish_exact()
}

fn exact_sweeps(rng: &mut Rng, axes: &[usize], outer: usize) -> Case {
    let (rank, dtype) = (axes.len(), arithmetic_type(rng));
    let mut d = CaseBuilder::new(rng, axes, Kind::Loop { outer });
    let mut value = d.expression(dtype, 0..rank, 2);
    let of_row = d.leaf(dtype, 0..outer);
    if rng.u8(..4) == 0 {
        d.store(value, 0..rank);
    }
    let mut total = value;
    for _ in 0..rng.usize(1..4) {
        total = fold(&mut d, value);
        let (sum, four) = (d.binary(BinaryOp::Add, total, of_row), d.constant(4.0, dtype));
        let small = d.binary(BinaryOp::Rem, sum, four);
        value = d.mix(value, small);
    }
    d.store(value, 0..rank);
    if rng.bool() {
        d.store(total, 0..outer);
    }
    if rng.u8(..3) == 0 {
        let last = fold(&mut d, value);
        d.store(last, 0..outer);
    }
    d.finish_exact()
}

fn softmax(rng: &mut Rng, axes: &[usize; 2]) -> Case {
    let mut d = CaseBuilder::new(rng, axes, Kind::Loop { outer: 1 });
    let input = d.access(DType::F32, |_| true);
    d.fill(input.buffer, |rng, _| (rng.f32() * 8.0 + 100.0).into());
    let x = d.load(input);
    let max = d.push(Instr::Reduce(ReduceOp::Max, x));
    let centred = d.binary(BinaryOp::Sub, x, max);
    let exp = d.push(Instr::Unary(UnaryOp::Exp, centred));
    let sum = d.push(Instr::Reduce(ReduceOp::Sum, exp));
    let quotient = d.binary(BinaryOp::Div, exp, sum);
    let log = d.push(Instr::Unary(UnaryOp::Log, sum));
    let log_sum_exp = d.binary(BinaryOp::Add, log, max);
    d.store_as(DType::F32, quotient, 0..2);
    d.store_as(DType::F32, log_sum_exp, 0..1);
    d.finish(Tolerance { relative: 5e-6, absolute: 0.0 })
}

/// A sum of one inexact number, where a running total drifts by a part in a hundred.
fn long_sum(rng: &mut Rng, axes: &[usize], outer: usize) -> Case {
    let mut d = CaseBuilder::new(rng, axes, Kind::Loop { outer });
    let input = d.access(DType::F32, |_| true);
    d.fill(input.buffer, |_, _| Scalar::Float(0.1));
    let x = d.load(input);
    let sum = d.push(Instr::Reduce(ReduceOp::Sum, x));
    d.store_as(DType::F32, sum, 0..outer);
    d.finish(Tolerance { relative: 5e-6, absolute: 0.0 })
}

fn column_sum(rng: &mut Rng, [columns, rows]: [usize; 2]) -> Case {
    let mut d = CaseBuilder::new(rng, &[columns, rows], Kind::Loop { outer: 1 });
    d.plain = true;
    let mut input = d.array(DType::F32, &[rows, columns]);
    input.map.strides.reverse();
    let x = d.load(input);
    let sum = d.push(Instr::Reduce(ReduceOp::Sum, x));
    d.store_as(DType::F32, sum, 0..1);
    d.finish_exact()
}
