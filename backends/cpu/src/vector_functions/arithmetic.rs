//! The function for each operation on each type of register.

use gradloom_kernel::{BinaryOp, DType, UnaryOp};

use super::{power, scalar, truth, vector};
use crate::simd::{Compiled, Lanes, Level, math};

const VERIFIED: &str = "verification rules out this operation on this type";

/// The greater number, or NaN if either is.
#[inline(always)]
pub fn maximum<L: Lanes>(a: L, b: L) -> L {
    a.greater(b).select(a, a.eq(a))
}

/// The lesser number, or NaN if either is.
#[inline(always)]
pub fn minimum<L: Lanes>(a: L, b: L) -> L {
    a.lesser(b).select(a, a.eq(a))
}

pub fn unary(level: Level, op: UnaryOp, dtype: DType) -> Compiled {
    use {DType::*, UnaryOp::*};
    match (op, dtype) {
        (Neg, F32) => vector!(level, |a| a.xor(L::int(i32::MIN))),
        (Abs, F32) => vector!(level, |a| a.abs()),
        (Floor, F32) => vector!(level, |a| a.floor()),
        (Sqrt, F32) => vector!(level, |a| a.sqrt()),
        (Exp, F32) => vector!(level, |a| math::exp(a)),
        (Expm1, F32) => vector!(level, |a| math::expm1(a)),
        (Log, F32) => vector!(level, |a| math::log(a)),
        (Log1p, F32) => vector!(level, |a| math::log1p(a)),
        (Sin, F32) => vector!(level, |a| math::sin_cos(a).0),
        (Cos, F32) => vector!(level, |a| math::sin_cos(a).1),
        (Tanh, F32) => vector!(level, |a| math::tanh(a)),
        (Erf, F32) => vector!(level, |a| math::erf(a)),
        (Signum, F32) => vector!(level, |a| a.sign().or(L::splat(1.0))),

        (Neg, F64) => scalar!(level, |a: f64| -a),
        (Abs, F64) => scalar!(level, |a: f64| a.abs()),
        (Floor, F64) => scalar!(level, |a: f64| a.floor()),
        (Sqrt, F64) => scalar!(level, |a: f64| a.sqrt()),
        (Exp, F64) => scalar!(level, |a: f64| a.exp()),
        (Expm1, F64) => scalar!(level, |a: f64| a.exp_m1()),
        (Log, F64) => scalar!(level, |a: f64| a.ln()),
        (Log1p, F64) => scalar!(level, |a: f64| a.ln_1p()),
        (Sin, F64) => scalar!(level, |a: f64| a.sin()),
        (Cos, F64) => scalar!(level, |a: f64| a.cos()),
        (Tanh, F64) => scalar!(level, |a: f64| a.tanh()),
        (Erf, F64) => scalar!(level, |a: f64| libm::erf(a)),
        (Signum, F64) => scalar!(level, |a: f64| 1f64.copysign(a)),

        (Not, Bool | I32) => vector!(level, |a| a.not()),
        (Neg, I32) => vector!(level, |a| L::int(0).int_sub(a)),
        (Abs, I32) => scalar!(level, |a: i32| a.wrapping_abs()),
        (Not, I64) => scalar!(level, |a: i64| !a),
        (Neg, I64) => scalar!(level, |a: i64| a.wrapping_neg()),
        (Abs, I64) => scalar!(level, |a: i64| a.wrapping_abs()),
        _ => unreachable!("{VERIFIED}"),
    }
}

pub fn binary(level: Level, op: BinaryOp, dtype: DType) -> Compiled {
    match dtype {
        DType::F32 => binary_f32(level, op),
        DType::F64 => binary_f64(level, op),
        DType::I64 => binary_i64(level, op),
        DType::Bool if op == BinaryOp::Lt => vector!(level, |a, b| a.not().and(b)),
        DType::Bool if op == BinaryOp::Le => vector!(level, |a, b| a.not().or(b)),
        _ => binary_i32(level, op),
    }
}

fn binary_f32(level: Level, op: BinaryOp) -> Compiled {
    use BinaryOp::*;
    match op {
        Add => vector!(level, |a, b| a.add(b)),
        Sub => vector!(level, |a, b| a.sub(b)),
        Mul => vector!(level, |a, b| a.mul(b)),
        Div => vector!(level, |a, b| a.div(b)),
        Rem => scalar!(level, |a: f32, b: f32| power::remainder(a, b)),
        Max => vector!(level, |a, b| maximum(a, b)),
        Min => vector!(level, |a, b| minimum(a, b)),
        Pow => scalar!(level, |a: f32, b: f32| power::pow(a, b)),
        Eq => vector!(level, |a, b| L::truth(a.eq(b))),
        Ne => vector!(level, |a, b| L::truth(a.eq(b)).not()),
        Lt => vector!(level, |a, b| L::truth(a.lt(b))),
        Le => vector!(level, |a, b| L::truth(a.le(b))),
        Shl | Shr | And | Or | Xor => unreachable!("{VERIFIED}"),
    }
}

fn binary_f64(level: Level, op: BinaryOp) -> Compiled {
    use BinaryOp::*;
    match op {
        Add => scalar!(level, |a: f64, b: f64| a + b),
        Sub => scalar!(level, |a: f64, b: f64| a - b),
        Mul => scalar!(level, |a: f64, b: f64| a * b),
        Div => scalar!(level, |a: f64, b: f64| a / b),
        Rem => scalar!(level, |a: f64, b: f64| a % b),
        Max => scalar!(level, |a: f64, b: f64| if a > b || a.is_nan() { a } else { b }),
        Min => scalar!(level, |a: f64, b: f64| if a < b || a.is_nan() { a } else { b }),
        Pow => scalar!(level, |a: f64, b: f64| a.powf(b)),
        Eq => scalar!(level, |a: f64, b: f64| truth(a == b)),
        Ne => scalar!(level, |a: f64, b: f64| truth(a != b)),
        Lt => scalar!(level, |a: f64, b: f64| truth(a < b)),
        Le => scalar!(level, |a: f64, b: f64| truth(a <= b)),
        Shl | Shr | And | Or | Xor => unreachable!("{VERIFIED}"),
    }
}

fn binary_i32(level: Level, op: BinaryOp) -> Compiled {
    use BinaryOp::*;
    match op {
        Add => vector!(level, |a, b| a.int_add(b)),
        Sub => vector!(level, |a, b| a.int_sub(b)),
        Mul => vector!(level, |a, b| a.int_mul(b)),
        Div => scalar!(level, |a: i32, b: i32| if b == 0 { 0 } else { a.wrapping_div(b) }),
        Rem => scalar!(level, |a: i32, b: i32| if b == 0 { 0 } else { a.wrapping_rem(b) }),
        Max => vector!(level, |a, b| b.select(a, a.int_lt(b))),
        Min => vector!(level, |a, b| a.select(b, a.int_lt(b))),
        Eq => vector!(level, |a, b| L::truth(a.int_eq(b))),
        Ne => vector!(level, |a, b| L::truth(a.int_eq(b)).not()),
        Lt => vector!(level, |a, b| L::truth(a.int_lt(b))),
        Le => vector!(level, |a, b| L::truth(b.int_lt(a)).not()),
        And => vector!(level, |a, b| a.and(b)),
        Or => vector!(level, |a, b| a.or(b)),
        Xor => vector!(level, |a, b| a.xor(b)),
        Shl => scalar!(level, |a: i32, b: i32| a.unbounded_shl(b as u32)),
        Shr => scalar!(level, |a: i32, b: i32| a.unbounded_shr(b as u32)),
        Pow => unreachable!("{VERIFIED}"),
    }
}

fn binary_i64(level: Level, op: BinaryOp) -> Compiled {
    use BinaryOp::*;
    match op {
        Add => scalar!(level, |a: i64, b: i64| a.wrapping_add(b)),
        Sub => scalar!(level, |a: i64, b: i64| a.wrapping_sub(b)),
        Mul => scalar!(level, |a: i64, b: i64| a.wrapping_mul(b)),
        Div => scalar!(level, |a: i64, b: i64| if b == 0 { 0 } else { a.wrapping_div(b) }),
        Rem => scalar!(level, |a: i64, b: i64| if b == 0 { 0 } else { a.wrapping_rem(b) }),
        Max => scalar!(level, |a: i64, b: i64| a.max(b)),
        Min => scalar!(level, |a: i64, b: i64| a.min(b)),
        Eq => scalar!(level, |a: i64, b: i64| truth(a == b)),
        Ne => scalar!(level, |a: i64, b: i64| truth(a != b)),
        Lt => scalar!(level, |a: i64, b: i64| truth(a < b)),
        Le => scalar!(level, |a: i64, b: i64| truth(a <= b)),
        And => scalar!(level, |a: i64, b: i64| a & b),
        Or => scalar!(level, |a: i64, b: i64| a | b),
        Xor => scalar!(level, |a: i64, b: i64| a ^ b),
        Shl => scalar!(level, |a: i64, b: i64| a.unbounded_shl((b as u64).min(64) as u32)),
        Shr => scalar!(level, |a: i64, b: i64| a >> (b as u64).min(63)),
        Pow => unreachable!("{VERIFIED}"),
    }
}

/// Chooses by a `bool` between elements of `size` bytes.
pub fn select(level: Level, size: usize) -> Compiled {
    match size {
        4 => vector!(level, |test, a, b| a.select(b, test.int_lt(L::int(0)))),
        _ => scalar!(level, |test: i32, a: i64, b: i64| if test < 0 { a } else { b }),
    }
}

/// Adds an `f32` to an `f64`.
pub fn add_widening(level: Level) -> Compiled {
    scalar!(level, |total: f64, a: f32| total + f64::from(a))
}

/// [`uniform`](gradloom_kernel::evaluate::uniform) of an index and the halves of a key.
pub fn uniform(level: Level) -> Compiled {
    vector!(level, |index, low, high| math::uniform(index, low, high))
}

/// The upper half of an `i64`.
pub fn high_half(level: Level) -> Compiled {
    scalar!(level, |a: i64| (a >> 32) as i32)
}
