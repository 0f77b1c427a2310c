//! Conversions among registers, and between registers and the narrow types of buffers.

use gradloom_kernel::DType::{self, BF16, Bool, F16, F32, F64, I8, I16, I32, I64, U8};

use super::{scalar, truth, vector};
use crate::simd::{Compiled, Level, Operands, Pointwise, Vector};

/// Converts between two different types of register.
pub fn cast(level: Level, from: DType, to: DType) -> Compiled {
    match (from, to) {
        (Bool, I32) => vector!(level, |a| a.and(L::int(1))),
        (Bool, I64) => scalar!(level, |a: i32| i64::from(a & 1)),
        (Bool, F32) => vector!(level, |a| a.and(L::splat(1.0))),
        (Bool, F64) => scalar!(level, |a: i32| f64::from(a & 1)),
        (I32, Bool) => vector!(level, |a| L::truth(a.int_eq(L::int(0))).not()),
        (I32, I64) => scalar!(level, |a: i32| i64::from(a)),
        (I32, F32) => vector!(level, |a| a.int_to_float()),
        (I32, F64) => scalar!(level, |a: i32| f64::from(a)),
        (I64, Bool) => scalar!(level, |a: i64| truth(a != 0)),
        (I64, I32) => scalar!(level, |a: i64| a as i32),
        (I64, F32) => scalar!(level, |a: i64| a as f32),
        (I64, F64) => scalar!(level, |a: i64| a as f64),
        (F32, Bool) => vector!(level, |a| L::truth(a.eq(L::int(0))).not()),
        (F32, I32) => scalar!(level, |a: f32| a as i32),
        (F32, I64) => scalar!(level, |a: f32| a as i64),
        (F32, F64) => scalar!(level, |a: f32| f64::from(a)),
        (F64, Bool) => scalar!(level, |a: f64| truth(a != 0.0)),
        (F64, I32) => scalar!(level, |a: f64| a as i32),
        (F64, I64) => scalar!(level, |a: f64| a as i64),
        (F64, F32) => scalar!(level, |a: f64| a as f32),
        _ => unreachable!("{from} and {to} are not two types of register"),
    }
}

/// Turns a buffer's elements into a register's, unless they are the same.
pub fn widen(level: Level, dtype: DType) -> Option<Compiled> {
    Some(match dtype {
        Bool => scalar!(level, |a: u8| truth(a != 0)),
        U8 => scalar!(level, |a: u8| i32::from(a)),
        I8 => scalar!(level, |a: i8| i32::from(a)),
        I16 => scalar!(level, |a: i16| i32::from(a)),
        F16 => level.compile::<FromF16>(),
        BF16 => scalar!(level, |a: u16| u32::from(a) << 16),
        _ => return None,
    })
}

/// Turns a register's elements into a buffer's, unless they are the same.
pub fn narrow(level: Level, dtype: DType) -> Option<Compiled> {
    Some(match dtype {
        Bool => scalar!(level, |a: i32| a as u8 & 1),
        U8 | I8 => scalar!(level, |a: i32| a as u8),
        I16 => scalar!(level, |a: i32| a as u16),
        F16 => level.compile::<ToF16>(),
        BF16 => scalar!(level, |a: f32| {
            let bits = a.to_bits();
            // Ties go to even. Rounding could carry a NaN into infinity or zero.
            let rounded = bits.wrapping_add(0x7FFF + (bits >> 16 & 1));
            (if a.is_nan() { bits | 0x40_0000 } else { rounded } >> 16) as u16
        }),
        _ => return None,
    })
}

struct FromF16;

impl Pointwise for FromF16 {
    #[inline(always)]
    unsafe fn run<V: Vector>(operands: Operands) {
        let (from, to) = (operands.inputs[0].cast::<u16>(), operands.out.cast::<f32>());
        for at in (0..operands.count).step_by(V::LANES) {
            // SAFETY: the arrays reach to a whole vector; a lone input is as long as the output.
            unsafe { V::load_f16(from.add(at)).store(to.add(at)) }
        }
    }
}

struct ToF16;

impl Pointwise for ToF16 {
    #[inline(always)]
    unsafe fn run<V: Vector>(operands: Operands) {
        let (from, to) = (operands.inputs[0].cast::<f32>(), operands.out.cast::<u16>());
        for at in (0..operands.count).step_by(V::LANES) {
            // SAFETY: the arrays reach to a whole vector; a lone input is as long as the output.
            unsafe { V::load(from.add(at)).store_f16(to.add(at)) }
        }
    }
}
