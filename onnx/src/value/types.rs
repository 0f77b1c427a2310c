//! ONNX's types of elements, and the gradloom type that holds each.

use std::fmt;

use gradloom::{DType, Result, Scalar};

use crate::error::refusal;

/// A type of elements. One that gradloom lacks is held in a wider one, and `U64` as the bits of an `i64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Bool,
    U2,
    I2,
    U4,
    I4,
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
    F16,
    BF16,
    F32,
    F64,
}

impl Type {
    /// The type that has this number in `TensorProto.DataType`.
    pub fn from_code(code: i64) -> Result<Type> {
        let lacking = |what| Err(refusal!("tensors of {what} are not supported"));
        Ok(match code {
            1 => Type::F32,
            2 => Type::U8,
            3 => Type::I8,
            4 => Type::U16,
            5 => Type::I16,
            6 => Type::I32,
            7 => Type::I64,
            9 => Type::Bool,
            10 => Type::F16,
            11 => Type::F64,
            12 => Type::U32,
            13 => Type::U64,
            16 => Type::BF16,
            21 => Type::U4,
            22 => Type::I4,
            25 => Type::U2,
            26 => Type::I2,
            8 => return lacking("strings"),
            14 | 15 => return lacking("complex numbers"),
            17..=20 | 23 | 24 | 27 | 28 => return lacking("floats of 8 bits or fewer"),
            _ => return Err(refusal!("{code} is not the number of a type of elements")),
        })
    }

    /// The type of a tensor that an op on real numbers has made.
    pub fn of(dtype: DType) -> Type {
        match dtype.to_real() {
            DType::Bool => Type::Bool,
            DType::U8 => Type::U8,
            DType::I8 => Type::I8,
            DType::I16 => Type::I16,
            DType::I32 => Type::I32,
            DType::I64 => Type::I64,
            DType::F16 => Type::F16,
            DType::BF16 => Type::BF16,
            DType::F64 => Type::F64,
            _ => Type::F32,
        }
    }

    /// The type that holds it.
    pub fn dtype(self) -> DType {
        match self {
            Type::Bool => DType::Bool,
            Type::U2 | Type::U4 | Type::U8 => DType::U8,
            Type::I2 | Type::I4 | Type::I8 => DType::I8,
            Type::I16 => DType::I16,
            Type::U16 | Type::I32 => DType::I32,
            Type::U32 | Type::U64 | Type::I64 => DType::I64,
            Type::F16 => DType::F16,
            Type::BF16 => DType::BF16,
            Type::F32 => DType::F32,
            Type::F64 => DType::F64,
        }
    }

    /// The bits of an element in a file.
    pub fn bits(self) -> usize {
        match self {
            Type::U2 | Type::I2 => 2,
            Type::U4 | Type::I4 => 4,
            Type::U16 => 16,
            Type::U32 => 32,
            _ => self.dtype().size() * 8,
        }
    }

    pub fn is_float(self) -> bool {
        self.dtype().is_float()
    }

    /// Whether the type that holds it has more bits.
    pub fn is_widened(self) -> bool {
        self.bits() < self.dtype().size() * 8
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Type::U2 | Type::U4 | Type::U8 | Type::U16 | Type::U32 | Type::U64)
    }

    /// The least and the greatest number of an integer type of at most 32 bits.
    pub fn range(self) -> Option<(i64, i64)> {
        if !self.dtype().is_integer() || self.bits() > 32 {
            return None;
        }
        let count = 1i64 << self.bits();
        Some(if self.is_unsigned() { (0, count - 1) } else { (-count / 2, count / 2 - 1) })
    }

    /// The number that it would hold: integers wrap, and floats round.
    pub fn convert(self, number: Scalar) -> Scalar {
        match self.range().filter(|_| self.is_widened()) {
            Some((least, greatest)) => {
                Scalar::Int((number.to_i64().wrapping_sub(least) & (greatest - least)) + least)
            }
            None => number.cast(self.dtype()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
