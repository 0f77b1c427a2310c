//! Cases for arithmetic: each operation and cast, on special values and on random ones.

use fastrand::Rng;

use super::case_builder::CaseBuilder;
use super::{Case, Tolerance};
use crate::{BinaryOp, DType, Instr, Kind, ReduceOp, Reg, Scalar, UnaryOp};

/// Sizes at which operations change behaviour. None is subnormal in `f32`, which a GPU may flush.
#[rustfmt::skip]
const FLOATS: &[f64] = &[
    0.0, 1e-30, 1e-10, 1e-4, 0.1, 0.5, 0.9999999, 1.0, 1.0000001, 1.5, 2.0, 2.5, 3.0, 7.0, 10.0,
    std::f64::consts::FRAC_PI_2, std::f64::consts::PI, 45.0, 80.0, 88.5, 100.0, 255.0, 256.0, 1e4,
    16_777_215.0, 2_147_483_520.0, 2_147_483_648.0, 4_294_967_296.0, 1e12, 9.223372036854776e18,
    1e30, 3e37, f64::INFINITY, f64::NAN,
    // Ties and ends of the half types.
    1.00048828125, 1.00146484375, 1.00390625, 1.01171875, 65504.0, 65519.0, 65520.0,
    2.9802322387695312e-8, 3e-8, 8.940696716308594e-8, 6.1e-5,
];

#[rustfmt::skip]
const INTEGERS: &[i64] = &[
    0, 1, 2, 3, 7, 255, 256, 65_535, 65_536, 16_777_217, 16_777_219, (1 << 31) - 1, 1 << 31,
    (1 << 32) - 1, 1 << 32, (1 << 40) + (1 << 16), (1 << 40) + (1 << 16) + 1, i64::MAX, i64::MIN,
];

fn specials(dtype: DType) -> Vec<Scalar> {
    if dtype.is_float() {
        FLOATS.iter().flat_map(|&x| [x, -x]).map(Scalar::Float).collect()
    } else {
        INTEGERS.iter().flat_map(|&i| [i, i.wrapping_neg()]).map(Scalar::Int).collect()
    }
}

fn random(rng: &mut Rng, dtype: DType) -> Scalar {
    if !dtype.is_float() {
        return Scalar::Int(rng.i64(..) >> rng.u32(..64));
    }
    let exponent = if rng.u8(..4) == 0 { rng.i32(-40..60) } else { rng.i32(-3..5) };
    Scalar::Float((rng.f64() * 2.0 - 1.0) * 2f64.powi(exponent))
}

/// Starts a case over every pair of special values and then some random pairs, with both loaded.
fn pairs(rng: &mut Rng, dtype: DType) -> (CaseBuilder, Reg, Reg) {
    let values = specials(dtype);
    let count = values.len();
    let mut d = CaseBuilder::new(rng, &[count * count + 4001], Kind::Loop { outer: 1 });
    d.plain = true;
    let [a, b] = [1, count].map(|period| {
        let access = d.access(dtype, |_| true);
        d.fill(access.buffer, |rng, at| {
            if at < count * count { values[at / period % count] } else { random(rng, dtype) }
        });
        d.load(access)
    });
    (d, a, b)
}

/// A case that stores each of at most five instructions on a pair of values.
fn apply(
    rng: &mut Rng,
    dtype: DType,
    relative: f64,
    instrs: impl FnOnce(Reg, Reg) -> Vec<Instr>,
) -> Case {
    let (mut d, a, b) = pairs(rng, dtype);
    let instrs = instrs(a, b);
    // The error of a sine is relative to its reduced argument, which is large beside a root.
    let periodic = matches!(instrs[0], Instr::Unary(UnaryOp::Sin | UnaryOp::Cos, _));
    for instr in instrs {
        let result = d.push(instr);
        d.store_as(d.builder.dtype(result), result, 0..1);
    }
    let relative = if dtype == DType::F64 { relative * 1e-7 } else { relative };
    d.finish(Tolerance { relative, absolute: if periodic { relative / 20.0 } else { 0.0 } })
}

pub(super) fn all(rng: &mut Rng) -> Vec<Case> {
    use {BinaryOp::*, DType::*, UnaryOp::*};
    let mut cases = Vec::new();
    let mut unary = |dtype, relative, ops: &[UnaryOp]| {
        let instrs = |a, _| ops.iter().map(|&op| Instr::Unary(op, a)).collect();
        cases.push(apply(rng, dtype, relative, instrs));
    };
    for dtype in [F32, F64] {
        unary(dtype, 0.0, &[Neg, Abs, Floor, Signum]);
        for op in [Sqrt, Exp, Expm1, Log, Log1p, Sin, Cos, Tanh, Erf] {
            unary(dtype, 2e-6, &[op]);
        }
    }
    unary(I32, 0.0, &[Neg, Abs, Not]);
    unary(I64, 0.0, &[Neg, Abs, Not]);
    unary(Bool, 0.0, &[Not]);
    let mut binary = |dtypes: &[DType], relative, ops: &[BinaryOp]| {
        let instrs = |a, b| ops.iter().map(|&op| Instr::Binary(op, a, b)).collect();
        cases.extend(dtypes.iter().map(|&dtype| apply(rng, dtype, relative, instrs)));
    };
    binary(&[F32, F64, I32, I64], 0.0, &[Add, Sub, Mul, Max, Min]);
    binary(&[F32, F64, I32, I64, Bool], 0.0, &[Eq, Ne, Lt, Le]);
    binary(&[I32, I64, Bool], 0.0, &[And, Or, Xor]);
    binary(&[I32, I64], 0.0, &[Shl, Shr]);
    binary(&[F32, F64, I32, I64], 0.0, &[Rem]);
    binary(&[F32, F64, I32, I64], 4e-7, &[Div]);
    // A power multiplies the error of a logarithm by up to 88.
    binary(&[F32, F64], 2e-5, &[Pow]);
    for &from in DType::REAL {
        for targets in [&[Bool, U8, I32, I64][..], &[I8, I16], &[F16, BF16, F32], &[F64]] {
            cases.push(casts(rng, from, targets));
        }
    }
    cases.extend([narrowing_stores(rng), params(rng), uniform(rng)]);
    cases.extend([3, 300].map(|row| extremes(rng, row)));
    cases
}

fn casts(rng: &mut Rng, from: DType, targets: &[DType]) -> Case {
    let (mut d, a, _) = pairs(rng, from);
    for &target in targets {
        let cast = d.push(Instr::Cast(target, a));
        d.store_as(target.widened(), cast, 0..1);
    }
    d.finish_exact()
}

/// Stores that round by themselves, with no cast before them.
fn narrowing_stores(rng: &mut Rng) -> Case {
    let (mut d, a, _) = pairs(rng, DType::F32);
    for dtype in [DType::F16, DType::BF16, DType::U8, DType::I8, DType::I16] {
        d.store_as(dtype, a, 0..1);
    }
    d.finish_exact()
}

/// Constants and parameters that source code has no literal for.
fn params(rng: &mut Rng) -> Case {
    let mut d = CaseBuilder::new(rng, &[], Kind::Loop { outer: 0 });
    for (value, dtype) in [(f64::NAN, DType::F32), (f64::MIN, DType::F32), (f64::MIN, DType::I32)] {
        let constant = d.constant(value, dtype);
        d.store_as(dtype, constant, 0..0);
    }
    let (one, zero) = (d.constant(1.0, DType::F32), d.constant(0.0, DType::F32));
    let quotient = d.binary(BinaryOp::Div, one, zero);
    d.store_as(DType::F32, quotient, 0..0);
    let param = d.param(Scalar::Int(rng.i64(..)));
    for dtype in [DType::I64, DType::F32, DType::Bool] {
        let value = d.push(Instr::Param(param, dtype));
        d.store_as(dtype, value, 0..0);
    }
    d.finish_exact()
}

fn uniform(rng: &mut Rng) -> Case {
    let (mut d, index, _) = pairs(rng, DType::I32);
    let key = d.param(Scalar::Int(rng.i64(..)));
    let value = d.push(Instr::Uniform(key, index));
    d.store_as(DType::F32, value, 0..1);
    d.finish_exact()
}

/// Folds of rows in which about one element is NaN or infinite, and of rows with nothing else.
fn extremes(rng: &mut Rng, row: usize) -> Case {
    let mut d = CaseBuilder::new(rng, &[40, row], Kind::Loop { outer: 1 });
    d.plain = true;
    let input = d.access(DType::F32, |_| true);
    d.fill(input.buffer, |rng, at| {
        let odd = [f64::NEG_INFINITY, f64::INFINITY, f64::NAN];
        Scalar::Float(match odd.get(at / row) {
            Some(&value) => value,
            None if rng.usize(..row) == 0 => odd[rng.usize(..3)],
            None => rng.i32(-9..9).into(),
        })
    });
    let x = d.load(input);
    for op in [ReduceOp::Sum, ReduceOp::Max, ReduceOp::Min] {
        let total = d.push(Instr::Reduce(op, x));
        d.store_as(DType::F32, total, 0..1);
    }
    d.finish_exact()
}
