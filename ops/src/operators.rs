//! Rust's operators on tensors. Each panics as the method of its op does.
//!
//! `%` is `remainder`, which has the sign of the divisor as in PyTorch, and not of the dividend.

use std::ops::{
    Add, AddAssign, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Div, DivAssign,
    Mul, MulAssign, Neg, Not, Rem, RemAssign, Shl, ShlAssign, Shr, ShrAssign, Sub, SubAssign,
};

use crate::{call::arguments::Operand, error::or_panic, generated as ops, tensor::Tensor};

// One impl for every right operand, and one float and one integer type on the left: with more,
// the type of `(&x * 2.0)` would be unknown where a method is called on it.
macro_rules! binary {
    ($($operator:ident $method:ident $op:ident, $assign:ident $assign_method:ident $in_place:ident;)*) => {$(
        binary!(@tensor $operator $method $op: Tensor, &Tensor);
        binary!(@number $operator $method $op: f64 Tensor, f64 &Tensor, i64 Tensor, i64 &Tensor);

        impl<T: Operand> $assign<T> for Tensor {
            /// Writes in place, so that every handle and view sees the result.
            #[track_caller]
            fn $assign_method(&mut self, other: T) {
                or_panic(ops::$in_place(self, other));
            }
        }
    )*};
    (@tensor $operator:ident $method:ident $op:ident: $($left:ty),*) => {$(
        impl<T: Operand> $operator<T> for $left {
            type Output = Tensor;

            #[track_caller]
            fn $method(self, other: T) -> Tensor {
                or_panic(ops::$op(self, other))
            }
        }
    )*};
    (@number $operator:ident $method:ident $op:ident: $($left:ident $right:ty),*) => {$(
        impl $operator<$right> for $left {
            type Output = Tensor;

            #[track_caller]
            fn $method(self, other: $right) -> Tensor {
                or_panic(ops::$op(self, other))
            }
        }
    )*};
}

binary! {
    Add add add, AddAssign add_assign add_;
    Sub sub sub, SubAssign sub_assign sub_;
    Mul mul mul, MulAssign mul_assign mul_;
    Div div div, DivAssign div_assign div_;
    Rem rem remainder, RemAssign rem_assign remainder_;
    BitAnd bitand bitwise_and, BitAndAssign bitand_assign bitwise_and_;
    BitOr bitor bitwise_or, BitOrAssign bitor_assign bitwise_or_;
    BitXor bitxor bitwise_xor, BitXorAssign bitxor_assign bitwise_xor_;
    Shl shl bitwise_left_shift, ShlAssign shl_assign bitwise_left_shift_;
    Shr shr bitwise_right_shift, ShrAssign shr_assign bitwise_right_shift_;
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
    Not not bitwise_not Tensor;
    Not not bitwise_not &Tensor;
}

impl Tensor {
    /// Reads whether `isclose` holds for every pair of elements. For other tolerances, there is
    /// [`allclose_tensor_with`](Tensor::allclose_tensor_with).
    #[track_caller]
    pub fn allclose(&self, other: &Tensor) -> bool {
        self.allclose_tensor(other).item()
    }
}
