//! One number of any type, and its conversions.

use std::{fmt, hash::Hash};

use bytemuck::{bytes_of, pod_read_unaligned};
use half::{bf16, f16};
use serde::{Deserialize, Serialize};

use crate::{DType, Element};

/// A single number. Two scalars are equal when their bits are, so NaN equals itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Scalar {
    /// A truth value.
    Bool(bool),
    /// An integer.
    Int(i64),
    /// A floating-point number.
    Float(f64),
}

impl Scalar {
    /// Whether the number is other than zero.
    #[inline]
    pub fn to_bool(self) -> bool {
        self.to_f64() != 0.0
    }

    /// The number as an integer. A float is truncated and saturates; NaN gives 0.
    #[inline]
    pub fn to_i64(self) -> i64 {
        match self {
            Self::Bool(value) => value.into(),
            Self::Int(value) => value,
            Self::Float(value) => value as i64,
        }
    }

    /// The nearest `f32`.
    #[inline]
    pub fn to_f32(self) -> f32 {
        match self {
            Self::Int(value) => value as f32,
            other => other.to_f64() as f32,
        }
    }

    /// The nearest `f64`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Bool(value) => value.into(),
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }

    /// The value that `dtype` would hold. Integers wrap, and floats round to nearest even.
    #[inline]
    pub fn cast(self, dtype: DType) -> Scalar {
        match (dtype, self) {
            (DType::Bool, _) => Self::Bool(self.to_bool()),
            (DType::U8, _) => Self::Int((self.to_i64() as u8).into()),
            (DType::I8, _) => Self::Int((self.to_i64() as i8).into()),
            (DType::I16, _) => Self::Int((self.to_i64() as i16).into()),
            (DType::I32, Self::Float(value)) => Self::Int((value as i32).into()),
            (DType::I32, _) => Self::Int((self.to_i64() as i32).into()),
            (DType::I64, _) => Self::Int(self.to_i64()),
            (DType::F16, _) => Self::Float(f16::from_scalar(self).into()),
            (DType::BF16, _) => Self::Float(bf16::from_scalar(self).into()),
            (DType::F32 | DType::C64, _) => Self::Float(self.to_f32().into()),
            (DType::F64 | DType::C128, _) => Self::Float(self.to_f64()),
        }
    }

    /// Reads element `index` of an array of `dtype` in host bytes.
    #[inline]
    #[doc(hidden)]
    pub fn read(dtype: DType, bytes: &[u8], index: usize) -> Scalar {
        let bytes = &bytes[index * dtype.size()..][..dtype.size()];
        match dtype {
            DType::Bool => Self::Bool(bytes[0] != 0),
            DType::U8 => Self::Int(bytes[0].into()),
            DType::I8 => Self::Int((bytes[0] as i8).into()),
            DType::I16 => Self::Int(pod_read_unaligned::<i16>(bytes).into()),
            DType::I32 => Self::Int(pod_read_unaligned::<i32>(bytes).into()),
            DType::I64 => Self::Int(pod_read_unaligned(bytes)),
            DType::F16 => Self::Float(pod_read_unaligned::<f16>(bytes).into()),
            DType::BF16 => Self::Float(pod_read_unaligned::<bf16>(bytes).into()),
            DType::F32 => Self::Float(pod_read_unaligned::<f32>(bytes).into()),
            DType::F64 => Self::Float(pod_read_unaligned(bytes)),
            DType::C64 | DType::C128 => unreachable!("a scalar is real"),
        }
    }

    /// Casts to `dtype` and writes element `index` of an array in host bytes.
    #[inline]
    #[doc(hidden)]
    pub fn write(self, dtype: DType, bytes: &mut [u8], index: usize) {
        let bytes = &mut bytes[index * dtype.size()..][..dtype.size()];
        match dtype {
            DType::Bool => bytes[0] = self.to_bool().into(),
            DType::U8 => bytes[0] = u8::from_scalar(self),
            DType::I8 => bytes[0] = u8::from_scalar(self),
            DType::I16 => bytes.copy_from_slice(bytes_of(&i16::from_scalar(self))),
            DType::I32 => bytes.copy_from_slice(bytes_of(&i32::from_scalar(self))),
            DType::I64 => bytes.copy_from_slice(bytes_of(&self.to_i64())),
            DType::F16 => bytes.copy_from_slice(bytes_of(&f16::from_scalar(self))),
            DType::BF16 => bytes.copy_from_slice(bytes_of(&bf16::from_scalar(self))),
            DType::F32 => bytes.copy_from_slice(bytes_of(&self.to_f32())),
            DType::F64 => bytes.copy_from_slice(bytes_of(&self.to_f64())),
            DType::C64 => bytes.copy_from_slice(bytes_of(&[self.to_f32(), 0.0])),
            DType::C128 => bytes.copy_from_slice(bytes_of(&[self.to_f64(), 0.0])),
        }
    }

    fn bits(self) -> (u8, u64) {
        match self {
            Self::Bool(value) => (0, value.into()),
            Self::Int(value) => (1, value as u64),
            Self::Float(value) => (2, value.to_bits()),
        }
    }
}

impl PartialEq for Scalar {
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Eq for Scalar {}

impl Hash for Scalar {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) if f64::from(value as f32) == value => {
                fmt::Debug::fmt(&(value as f32), f)
            }
            Self::Float(value) => fmt::Debug::fmt(&value, f),
        }
    }
}

macro_rules! from {
    ($variant:ident: $($rust:ty),*) => {$(
        impl From<$rust> for Scalar {
            fn from(value: $rust) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

from!(Bool: bool);
from!(Int: u8, i8, i16, i32, i64);
from!(Float: f16, bf16, f32, f64);

impl From<usize> for Scalar {
    /// One too large for `i64` saturates.
    fn from(value: usize) -> Self {
        Self::Int(value.try_into().unwrap_or(i64::MAX))
    }
}
