//! Arrays with operators, so that a long formula over primitives reads as arithmetic.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Rem, Sub};

use gradloom_kernel::{BinaryOp, DType, UnaryOp};
use gradloom_runtime::Array;

/// An array in a formula. Both sides of an operator widen to one type.
#[derive(Clone)]
pub(crate) struct Expr(pub Array);

/// The other side of an operator: an expression, or a constant.
pub(crate) trait Term {
    fn beside(self, other: &Expr) -> Expr;
}

impl Term for Expr {
    fn beside(self, _: &Expr) -> Expr {
        self
    }
}

impl Term for &Expr {
    fn beside(self, _: &Expr) -> Expr {
        self.clone()
    }
}

impl Term for f64 {
    fn beside(self, other: &Expr) -> Expr {
        Expr(other.0.constant(self))
    }
}

macro_rules! functions {
    ($($unary:ident $unary_op:ident),*; $($binary:ident $binary_op:ident),*) => {
        $(pub fn $unary(&self) -> Expr {
            Expr(self.0.unary(UnaryOp::$unary_op))
        })*
        $(pub fn $binary(&self, other: impl Term) -> Expr {
            self.binary(BinaryOp::$binary_op, &other.beside(self))
        })*
    };
}

impl Expr {
    pub fn of(array: &Array) -> Expr {
        Expr(array.clone())
    }

    fn binary(&self, op: BinaryOp, other: &Expr) -> Expr {
        Expr(self.0.binary(op, &other.0))
    }

    functions! {
        abs Abs, floor Floor, sqrt Sqrt, exp Exp, log Log, sin Sin, cos Cos, erf Erf;
        min Min, max Max, equals Eq, below Lt, at_most Le
    }

    pub fn above(&self, other: impl Term) -> Expr {
        other.beside(self).below(self)
    }

    pub fn at_least(&self, other: impl Term) -> Expr {
        other.beside(self).at_most(self)
    }

    pub fn cast(self, dtype: DType) -> Expr {
        Expr(self.0.cast(dtype))
    }

    /// A number from the caller, which is no part of a plan.
    pub fn parameter(&self, value: i64) -> Expr {
        Expr(self.0.runtime().parameter(value.into(), self.0.dtype().widened(), &[]))
    }

    /// `chosen` where `condition` holds, and this elsewhere.
    pub fn unless(&self, condition: &Expr, chosen: impl Term) -> Expr {
        Expr(condition.0.select(&chosen.beside(self).0, &self.0))
    }

    /// `single` for arithmetic in `f32`, and `double` for that in `f64`.
    pub fn by_precision<T>(&self, single: T, double: T) -> T {
        if self.0.dtype() == DType::F64 { double } else { single }
    }

    /// The polynomial in this whose coefficients start with the constant one.
    pub fn polynomial(&self, coefficients: &[f64]) -> Expr {
        let (&highest, lower) = coefficients.split_last().expect("a polynomial has a term");
        lower.iter().rev().fold(highest.beside(self), |sum, &coefficient| sum * self + coefficient)
    }

    /// This to a power of at least 1, by squaring.
    pub fn powi(&self, exponent: u64) -> Expr {
        (0..exponent.ilog2()).rev().fold(self.clone(), |power, bit| {
            let squared = &power * &power;
            if exponent >> bit & 1 == 1 { squared * self } else { squared }
        })
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $op:ident),*) => {$(
        operators!(@for Expr, $operator $method $op);
        operators!(@for &Expr, $operator $method $op);
    )*};
    (@for $expr:ty, $operator:ident $method:ident $op:ident) => {
        impl<T: Term> $operator<T> for $expr {
            type Output = Expr;

            fn $method(self, other: T) -> Expr {
                self.binary(BinaryOp::$op, &other.beside(&self))
            }
        }
    };
}

operators!(Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, Rem rem Rem, BitAnd bitand And, BitOr bitor Or);

impl Neg for &Expr {
    type Output = Expr;

    fn neg(self) -> Expr {
        Expr(self.0.unary(UnaryOp::Neg))
    }
}

impl Neg for Expr {
    type Output = Expr;

    fn neg(self) -> Expr {
        -&self
    }
}

impl Not for Expr {
    type Output = Expr;

    fn not(self) -> Expr {
        Expr(self.0.unary(UnaryOp::Not))
    }
}

/// One over `value`.
pub(crate) fn inverse(value: &Expr) -> Expr {
    1.0.beside(value) / value
}
