//! The WGSL expression for each operation of the IR. Operands are names or calls.

use gradloom_kernel::{BinaryOp, DType, Scalar, UnaryOp};

use super::bindings::decode;

/// The WGSL type of a register.
pub fn type_name(dtype: DType) -> &'static str {
    match dtype.widened() {
        DType::Bool => "bool",
        DType::I32 => "i32",
        DType::I64 => "vec2u",
        DType::F64 => "f64",
        _ => "f32",
    }
}

/// A number as a register of `dtype`.
pub fn literal(value: Scalar, dtype: DType) -> String {
    let value = value.cast(dtype);
    let (int, float) = (value.to_i64(), value.to_f32());
    match dtype {
        DType::Bool => value.to_bool().to_string(),
        DType::I32 => format!("i32({int})"),
        DType::I64 => format!("vec2u({}u, {}u)", int as u32, (int >> 32) as u32),
        DType::F64 if value.to_f64().is_normal() => format!("opaque_f64({:?}lf)", value.to_f64()),
        DType::F64 => {
            let bits = Scalar::Int(value.to_f64().to_bits() as i64);
            format!("from_words({})", literal(bits, DType::I64))
        }
        _ if float.is_normal() && float.abs() < 1e38 => format!("opaque({float:?}f)"),
        _ => format!("from_bits({:#x}u)", float.to_bits()),
    }
}

/// A float whose origin a compiler cannot see, so that it does no algebra with it.
fn opaque(dtype: DType, a: &str) -> String {
    if dtype == DType::F64 { format!("opaque_f64({a})") } else { format!("opaque({a})") }
}

/// An operation on one register. Sines and cosines take the result of `reduce_angle`.
pub fn unary(op: UnaryOp, dtype: DType, a: &str) -> String {
    match (op, dtype) {
        (UnaryOp::Not, DType::Bool) => format!("!{a}"),
        (UnaryOp::Not, _) => format!("~{a}"),
        (UnaryOp::Neg, DType::I32) => format!("-{a}"),
        (UnaryOp::Abs, DType::I32 | DType::F32 | DType::F64) => format!("abs({a})"),
        (UnaryOp::Floor, _) => format!("floor({a})"),
        (UnaryOp::Sin, DType::F64) => format!("sine_f64({a}, 0)"),
        (UnaryOp::Cos, DType::F64) => format!("sine_f64({a}, 1)"),
        (UnaryOp::Sin, _) => format!("sine({a}, 0)"),
        (UnaryOp::Cos, _) => format!("sine({a}, 1)"),
        _ => format!("{}({a})", function(op, dtype)),
    }
}

/// An operation on two registers of `dtype`.
pub fn binary(op: BinaryOp, dtype: DType, a: &str, b: &str) -> String {
    use {BinaryOp::*, DType::*};
    let infix = |symbol| format!("{a} {symbol} {b}");
    match (op, dtype) {
        (Add, I32 | F32 | F64) => infix("+"),
        (Sub, I32) => infix("-"),
        // Drivers take `x - x` for 0, even if it is infinite, and `(x + y) - y` for `x`. GPUs fuse
        // `x * y - z`, which leaves the product's rounding error where `z` is that product.
        (Sub, F32 | F64) => format!("rounded_{dtype}({a}) - {}", opaque(dtype, b)),
        (Mul, I32 | F32 | F64) => infix("*"),
        (Div, F32 | F64) if a == b => binary(op, dtype, a, &opaque(dtype, b)),
        (Div, F64) => infix("/"),
        (Max, I32) => format!("max({a}, {b})"),
        (Min, I32) => format!("min({a}, {b})"),
        (Eq, I32 | Bool) => infix("=="),
        (Ne, I32 | Bool) | (Xor, Bool) => infix("!="),
        (Lt, I32) => infix("<"),
        (Le, I32) => infix("<="),
        (Lt, Bool) => format!("!{a} & {b}"),
        (Le, Bool) => format!("!{a} | {b}"),
        (Eq, I64) => format!("all({a} == {b})"),
        (Ne, I64) => format!("any({a} != {b})"),
        (Le, I64) => format!("!lt_i64({b}, {a})"),
        (Ne, F32 | F64) => format!("!eq_{dtype}({a}, {b})"),
        (And, _) => infix("&"),
        (Or, _) => infix("|"),
        (Xor, _) => infix("^"),
        _ => format!("{}({a}, {b})", function(op, dtype)),
    }
}

/// The name of an operation in the library, such as `max_f32`.
fn function(op: impl std::fmt::Debug, dtype: DType) -> String {
    format!("{op:?}_{dtype}").to_lowercase()
}

/// Casts a register of `from` to any type, and widens it again.
pub fn cast(from: DType, to: DType, a: &str) -> String {
    use DType::*;
    match (from, to) {
        _ if from == to => a.into(),
        (_, F16 | BF16) => format!("{to}_decode({to}_encode({}))", cast(from, F32, a)),
        (F32 | F64, U8) => format!("i32(i64_from_{from}({a}).x & 255u)"),
        (_, U8) => format!("{} & 255", cast(from, I32, a)),
        (F32 | F64, I8 | I16) => decode(to, &format!("i64_from_{from}({a}).x")),
        (_, I8 | I16) => decode(to, &format!("bitcast<u32>({})", cast(from, I32, a))),
        (F32, Bool) => format!("magnitude_bits({a}) != 0u"),
        (F64, Bool) => format!("magnitude_f64({a}) != 0u"),
        (I64, Bool) => format!("any({a} != vec2u())"),
        (Bool, I64) => format!("vec2u(u32({a}), 0u)"),
        (I64, I32) => format!("bitcast<i32>({a}.x)"),
        (Bool | I32, Bool | I32 | F64) | (Bool | F64, F32) | (F32, F64) => format!("{to}({a})"),
        _ => format!("{to}_from_{from}({a})"),
    }
}

/// How many 32-bit words a register takes.
pub fn word_count(dtype: DType) -> usize {
    dtype.size().div_ceil(4)
}

/// A register other than a `bool` as `i32` words, so that one array can hold all types.
pub fn to_words(dtype: DType, a: &str) -> Vec<String> {
    if dtype == DType::F64 {
        return to_words(DType::I64, &format!("words_of({a})"));
    }
    let parts: &[&str] = if dtype == DType::I64 { &[".x", ".y"] } else { &[""] };
    parts.iter().map(|part| format!("bitcast<i32>({a}{part})")).collect()
}

/// The register that `i32` words hold.
pub fn from_words(dtype: DType, words: &[String]) -> String {
    match dtype {
        DType::Bool => format!("{} != 0", words[0]),
        DType::I64 => format!("bitcast<vec2u>(vec2i({}))", words.join(", ")),
        DType::F64 => format!("f64_of({})", from_words(DType::I64, words)),
        _ => format!("bitcast<{}>({})", type_name(dtype), words[0]),
    }
}
