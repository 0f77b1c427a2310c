//! Element types, and the Rust types that stand for them.

use std::{fmt, str::FromStr};

use half::{bf16, f16};
use num_complex::Complex;
use serde::{Deserialize, Serialize};

use crate::Scalar;

/// The type of a tensor's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DType {
    /// `false` or `true`.
    Bool,
    /// Unsigned 8-bit integer.
    U8,
    /// Signed 8-bit integer.
    I8,
    /// Signed 16-bit integer.
    I16,
    /// Signed 32-bit integer.
    I32,
    /// Signed 64-bit integer.
    I64,
    /// IEEE half precision.
    F16,
    /// Brain floating point: the range of `f32` with 8 bits of precision.
    BF16,
    /// IEEE single precision.
    F32,
    /// IEEE double precision.
    F64,
    /// A complex number of two `f32`. No kernel sees this type or the next: they see the pairs.
    C64,
    /// A complex number of two `f64`.
    C128,
}

impl DType {
    /// Every type, in the order of promotion.
    pub const ALL: &[DType] = {
        use DType::*;
        &[Bool, U8, I8, I16, I32, I64, F16, BF16, F32, F64, C64, C128]
    };

    /// Those that are not complex.
    pub const REAL: &[DType] = Self::ALL.split_at(Self::ALL.len() - 2).0;

    /// Bytes that one element takes on the host.
    #[inline]
    pub const fn size(self) -> usize {
        match self {
            Self::Bool | Self::U8 | Self::I8 => 1,
            Self::I16 | Self::F16 | Self::BF16 => 2,
            Self::I32 | Self::F32 => 4,
            Self::I64 | Self::F64 | Self::C64 => 8,
            Self::C128 => 16,
        }
    }

    /// Whether this is a real floating-point type.
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::BF16 | Self::F32 | Self::F64)
    }

    /// Whether this is an integer type other than `bool`.
    #[inline]
    pub const fn is_integer(self) -> bool {
        matches!(self, Self::U8 | Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    /// Whether this is a complex type.
    #[inline]
    pub const fn is_complex(self) -> bool {
        matches!(self, Self::C64 | Self::C128)
    }

    /// The type of the parts of a complex number. Any other type stays as it is.
    #[inline]
    pub const fn to_real(self) -> DType {
        match self {
            Self::C64 => Self::F32,
            Self::C128 => Self::F64,
            other => other,
        }
    }

    /// The narrowest complex type that this one converts to.
    #[inline]
    pub const fn to_complex(self) -> DType {
        if matches!(self, Self::F64 | Self::C128) { Self::C128 } else { Self::C64 }
    }

    /// The type that arithmetic on this one is done in: `f32` for the halves, `i32` for narrower integers.
    #[inline]
    pub const fn widened(self) -> DType {
        match self {
            Self::F16 | Self::BF16 => Self::F32,
            Self::U8 | Self::I8 | Self::I16 => Self::I32,
            other => other,
        }
    }

    /// The narrowest type that both convert to, by PyTorch's rules.
    pub fn promote(self, other: DType) -> DType {
        match (self, other) {
            (Self::F16, Self::BF16) | (Self::BF16, Self::F16) => Self::F32,
            (Self::U8, Self::I8) | (Self::I8, Self::U8) => Self::I16,
            (Self::F64, Self::C64) | (Self::C64, Self::F64) => Self::C128,
            _ => self.max(other),
        }
    }

    /// The name used in messages and files, such as `f32`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bool => "bool",
            Self::U8 => "u8",
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::F16 => "f16",
            Self::BF16 => "bf16",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::C64 => "c64",
            Self::C128 => "c128",
        }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for DType {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|dtype| dtype.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|dtype| dtype.name()).collect();
            format!("unknown type `{name}`: expected one of {}", names.join(", "))
        })
    }
}

/// A Rust type that tensors can be made from and read as.
pub trait Element:
    bytemuck::NoUninit + bytemuck::CheckedBitPattern + Send + Sync + sealed::Sealed
{
    /// The matching element type.
    const DTYPE: DType;

    /// Converts a number as a cast would.
    #[doc(hidden)]
    fn from_scalar(value: Scalar) -> Self;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! elements {
    ($($rust:ty => $dtype:ident, $convert:expr;)*) => {$(
        impl sealed::Sealed for $rust {}
        impl Element for $rust {
            const DTYPE: DType = DType::$dtype;

            #[inline]
            fn from_scalar(value: Scalar) -> Self {
                $convert(value)
            }
        }
    )*};
}

elements! {
    bool => Bool, Scalar::to_bool;
    u8 => U8, |value: Scalar| value.to_i64() as u8;
    i8 => I8, |value: Scalar| value.to_i64() as i8;
    i16 => I16, |value: Scalar| value.to_i64() as i16;
    i32 => I32, |value: Scalar| value.cast(DType::I32).to_i64() as i32;
    i64 => I64, Scalar::to_i64;
    f16 => F16, |value: Scalar| f16::from_f32(value.to_f32());
    bf16 => BF16, |value: Scalar| bf16::from_f32(value.to_f32());
    f32 => F32, Scalar::to_f32;
    f64 => F64, Scalar::to_f64;
    Complex<f32> => C64, |value: Scalar| Complex::new(value.to_f32(), 0.0);
    Complex<f64> => C128, |value: Scalar| Complex::new(value.to_f64(), 0.0);
}
