//! Rust's operators on tensors. Each panics as the method of its op does.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Not, Sub, SubAssign};

use crate::{Operand, Tensor, error::or_panic, generated as ops};

// One impl for every right operand, and one float and one integer type on the left: with more,
// the type of `(&x * 2.0)` would be unknown where a method is called on it.
macro_rules! binary {
    ($($operator:ident $op:ident, $assign:ident $assign_method:ident $in_place:ident;)*) => {$(
        binary!(@tensor $operator $op: Tensor, &Tensor);
        binary!(@number $operator $op: f64 Tensor, f64 &Tensor, i64 Tensor, i64 &Tensor);

        impl<T: Operand> $assign<T> for Tensor {
            /// Writes in place, so that every handle and view sees the result.
            #[track_caller]
            fn $assign_method(&mut self, other: T) {
                or_panic(ops::$in_place(self, other));
            }
        }
    )*};
    (@tensor $operator:ident $op:ident: $($left:ty),*) => {$(
        impl<T: Operand> $operator<T> for $left {
            type Output = Tensor;

            #[track_caller]
            fn $op(self, other: T) -> Tensor {
                or_panic(ops::$op(self, other))
            }
        }
    )*};
    (@number $operator:ident $op:ident: $($left:ident $right:ty),*) => {$(
        impl $operator<$right> for $left {
            type Output = Tensor;

            #[track_caller]
            fn $op(self, other: $right) -> Tensor {
                or_panic(ops::$op(self, other))
            }
        }
    )*};
}

binary! {
    Add add, AddAssign add_assign add_;
    Sub sub, SubAssign sub_assign sub_;
    Mul mul, MulAssign mul_assign mul_;
    Div div, DivAssign div_assign div_;
}

macro_rules! unary {
    ($($operator:ident $method:ident $op:ident $operand:ty;)*) => {$(
        impl $operator for $operand {
            type Output = Tensor;

            #[track_caller]
            fn $method(self) -> Tensor {
                or_panic(ops::$op(self))
            }
        }
    )*};
}

unary! {
    Neg neg neg Tensor;
    Neg neg neg &Tensor;
    Not not logical_not Tensor;
    Not not logical_not &Tensor;
}
