//! The meaning of each operation on single numbers. Floats are computed in `f64` and rounded once.

use crate::{BinaryOp, DType, Scalar, UnaryOp};

/// Applies `op` to a number of the widened type `dtype`.
pub fn unary(op: UnaryOp, dtype: DType, value: Scalar) -> Scalar {
    let result = match (op, value) {
        (UnaryOp::Not, Scalar::Bool(value)) => Scalar::Bool(!value),
        (UnaryOp::Not, _) => Scalar::Int(!value.to_i64()),
        (UnaryOp::Neg, Scalar::Int(value)) => Scalar::Int(value.wrapping_neg()),
        (UnaryOp::Abs, Scalar::Int(value)) => Scalar::Int(value.wrapping_abs()),
        (UnaryOp::Neg, _) => Scalar::Float(-value.to_f64()),
        (UnaryOp::Abs, _) => Scalar::Float(value.to_f64().abs()),
        (UnaryOp::Floor, _) => Scalar::Float(value.to_f64().floor()),
        (UnaryOp::Sqrt, _) => Scalar::Float(value.to_f64().sqrt()),
        (UnaryOp::Exp, _) => Scalar::Float(value.to_f64().exp()),
        (UnaryOp::Expm1, _) => Scalar::Float(value.to_f64().exp_m1()),
        (UnaryOp::Log, _) => Scalar::Float(value.to_f64().ln()),
        (UnaryOp::Log1p, _) => Scalar::Float(value.to_f64().ln_1p()),
        (UnaryOp::Sin, _) => Scalar::Float(value.to_f64().sin()),
        (UnaryOp::Cos, _) => Scalar::Float(value.to_f64().cos()),
        (UnaryOp::Tanh, _) => Scalar::Float(value.to_f64().tanh()),
        (UnaryOp::Erf, _) => Scalar::Float(libm::erf(value.to_f64())),
        (UnaryOp::Signum, _) => Scalar::Float(1f64.copysign(value.to_f64())),
    };
    result.cast(dtype)
}

/// Applies `op` to two numbers of the widened type `dtype`.
pub fn binary(op: BinaryOp, dtype: DType, a: Scalar, b: Scalar) -> Scalar {
    use {BinaryOp::*, std::cmp::Ordering};
    let floats = dtype.is_float().then(|| (a.to_f64(), b.to_f64()));
    let (i, j) = (a.to_i64(), b.to_i64());
    let order = floats.map_or(Some(i.cmp(&j)), |(x, y)| x.partial_cmp(&y));
    let either = |float: fn(f64, f64) -> f64, int: i64| {
        floats.map_or(Scalar::Int(int), |(x, y)| Scalar::Float(float(x, y))).cast(dtype)
    };
    match op {
        Add => either(|x, y| x + y, i.wrapping_add(j)),
        Sub => either(|x, y| x - y, i.wrapping_sub(j)),
        Mul => either(|x, y| x * y, i.wrapping_mul(j)),
        Div => either(|x, y| x / y, if j == 0 { 0 } else { i.wrapping_div(j) }),
        Rem => either(|x, y| x % y, if j == 0 { 0 } else { i.wrapping_rem(j) }),
        Max | Min if order.is_none() => Scalar::Float(f64::NAN),
        Max => either(f64::max, i.max(j)),
        Min => either(f64::min, i.min(j)),
        Pow => Scalar::Float(a.to_f64().powf(b.to_f64())).cast(dtype),
        Shl => Scalar::Int(if (0..64).contains(&j) { i << j } else { 0 }).cast(dtype),
        Shr => Scalar::Int(i >> (j as u64).min(63)),
        Eq => Scalar::Bool(order == Some(Ordering::Equal)),
        Ne => Scalar::Bool(order != Some(Ordering::Equal)),
        Lt => Scalar::Bool(order == Some(Ordering::Less)),
        Le => Scalar::Bool(order.is_some_and(Ordering::is_le)),
        And => Scalar::Int(i & j).cast(dtype),
        Or => Scalar::Int(i | j).cast(dtype),
        Xor => Scalar::Int(i ^ j).cast(dtype),
    }
}

/// The random number in `[0, 1)` at `index` of the stream `key`. It needs only 32-bit integer
/// arithmetic, so every backend gives the same bits.
#[inline]
pub fn uniform(key: u64, index: u32) -> f32 {
    // The multipliers and shifts are those of the "lowbias32" integer hash.
    let mix = |mut x: u32| {
        x = (x ^ (x >> 16)).wrapping_mul(0x7FEB_352D);
        x = (x ^ (x >> 15)).wrapping_mul(0x846C_A68B);
        x ^ (x >> 16)
    };
    let bits = mix(mix(index.wrapping_add(key as u32)) ^ (key >> 32) as u32);
    (bits >> 8) as f32 / (1 << 24) as f32
}
