//! The operations that instructions apply. [`evaluate`](crate::evaluate) defines their arithmetic.

use serde::{Deserialize, Serialize};

use crate::{DType, Scalar};

/// Operations on one number. All but the first three take floats only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the function of that name")]
pub enum UnaryOp {
    Neg,
    Abs,
    /// Logical on `bool`, bitwise on integers.
    Not,
    Floor,
    Sqrt,
    Exp,
    Expm1,
    Log,
    Log1p,
    Sin,
    Cos,
    Tanh,
    Erf,
    /// -1 if the sign bit is set and else 1, for a zero and a NaN too.
    Signum,
}

/// Operations on two numbers. Integers wrap. Only the comparisons and the last three take `bool`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the function of that name")]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    /// Truncates on integers, where a zero divisor gives 0.
    Div,
    /// Has the sign of the dividend. On integers a zero divisor gives 0.
    Rem,
    /// NaN if either is.
    Max,
    /// NaN if either is.
    Min,
    /// C's `pow`, on floats only.
    Pow,
    /// On integers only. A count that is negative or at least the width gives 0.
    Shl,
    /// On integers only, and keeps the sign. Such a count leaves only that: 0 or -1.
    Shr,
    Eq,
    Ne,
    Lt,
    Le,
    And,
    Or,
    Xor,
}

/// Folds over numbers other than `bool`. The order is the backend's, and the same at every launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each folds with the binary operation of that name")]
pub enum ReduceOp {
    /// Its rounding error must grow slowly: thirty million ones sum to thirty million in `f32`.
    Sum,
    Prod,
    Max,
    Min,
}

impl UnaryOp {
    /// Whether it takes many instructions on any device, as `exp` does.
    pub fn is_transcendental(self) -> bool {
        !matches!(self, Self::Neg | Self::Abs | Self::Not | Self::Floor | Self::Sqrt | Self::Signum)
    }
}

impl BinaryOp {
    /// Whether it takes many instructions on any device. An exact remainder counts.
    pub fn is_transcendental(self) -> bool {
        matches!(self, Self::Pow | Self::Rem)
    }

    /// Whether the result is `bool`, whatever the operands are.
    #[inline]
    pub fn is_comparison(self) -> bool {
        matches!(self, Self::Eq | Self::Ne | Self::Lt | Self::Le)
    }
}

impl ReduceOp {
    /// The operation that folds two elements.
    pub fn binary(self) -> BinaryOp {
        match self {
            Self::Sum => BinaryOp::Add,
            Self::Prod => BinaryOp::Mul,
            Self::Max => BinaryOp::Max,
            Self::Min => BinaryOp::Min,
        }
    }

    /// The fold of no elements of a widened type.
    pub fn identity(self, dtype: DType) -> Scalar {
        // Casting a float to an integer saturates, which gives the integers' extremes.
        let value = match self {
            Self::Sum => 0.0,
            Self::Prod => 1.0,
            Self::Max => f64::NEG_INFINITY,
            Self::Min => f64::INFINITY,
        };
        Scalar::Float(value).cast(dtype)
    }
}
