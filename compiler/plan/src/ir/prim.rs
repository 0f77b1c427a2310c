//! The primitives that every op lowers to.

use std::sync::Arc;

use gradloom_kernel::{BinaryOp, Combine, ReduceOp, Routine, Scalar, Strides, UnaryOp};
use serde::{Deserialize, Serialize};

/// How a value follows from its operands. Pointwise operands broadcast to the value's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Prim<P = Arc<Padding>, R = Arc<Routine>> {
    /// A value that is already stored.
    Input,
    /// A number that is part of an op's definition, and so of the plan's key.
    Const(Scalar),
    /// A number from the user, which is a parameter of the plan.
    Param,
    /// Each element's position in the value.
    Iota,
    /// Random numbers, whose key is a parameter.
    Uniform,
    /// The operand in the value's type; a copy if that is its own.
    Cast,
    /// The operand, always loaded and never recomputed, so that all its users see the same bits.
    Pinned,
    /// The first operand, poisoned if the second, a scalar, is not zero.
    Check,
    /// A function of one element.
    Unary(UnaryOp),
    /// A function of two elements.
    Binary(BinaryOp),
    /// The second operand where the first holds, and else the third.
    Select,
    /// The second operand if the first, a scalar, is true, and else the third. Only the second
    /// operand's faults poison the result, so the first must be true whenever the third is
    /// poisoned.
    Fallback,
    /// The operand, moved and surrounded by a constant.
    Pad(P),
    /// The first operand, indexed along a dimension by the second.
    Gather(usize),
    /// A fold over the operand's dimensions whose bits are set.
    Reduce(ReduceOp, u64),
    /// The product of two operands of one shape, summed over this many last dimensions.
    Contract(usize),
    /// The first operand, with the third written along a dimension where the second says.
    Scatter(usize, Combine),
    /// The value under the first operand, with the second written through that operand's layout.
    Update,
    /// One output of a routine. Each operand is all of its value, in order.
    Routine(R, u32),
}

/// Where the operand of a [`Prim::Pad`] lies in the result.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Padding {
    /// Elements added before each dimension; a negative count crops.
    pub before: Strides,
    /// The number that surrounds the operand.
    pub fill: Scalar,
}

impl<P, R> Prim<P, R> {
    /// Whether each element can be computed alone, so that the value may be inlined or stay a recipe.
    #[inline]
    pub fn is_pointwise(&self) -> bool {
        !matches!(
            self,
            Self::Input
                | Self::Reduce(..)
                | Self::Contract(_)
                | Self::Scatter(..)
                | Self::Update
                | Self::Routine(..)
        )
    }

    /// Whether every element is one and the same number.
    #[inline]
    pub fn is_fill(&self) -> bool {
        matches!(self, Self::Const(_) | Self::Param)
    }

    /// Whether the value is a copy of its first operand with some elements replaced, which can be
    /// done in place.
    #[inline]
    pub fn overwrites(&self) -> bool {
        matches!(self, Self::Scatter(..) | Self::Update)
    }

    /// Whether an operand can only be read from memory, by a kernel after the one that stores it.
    pub fn needs_buffer(&self, operand: usize) -> bool {
        match self {
            Self::Pad(_) | Self::Gather(_) | Self::Scatter(..) | Self::Update => operand == 0,
            Self::Routine(..) => true,
            _ => false,
        }
    }

    /// Whether it is a transcendental function.
    pub fn is_transcendental(&self) -> bool {
        matches!(self, Self::Unary(op) if op.is_transcendental())
            || matches!(self, Self::Binary(op) if op.is_transcendental())
    }
}

impl Prim {
    /// A short name for plans in print.
    pub fn name(&self) -> String {
        let name = match self {
            Self::Unary(op) => format!("{op:?}"),
            Self::Binary(op) => format!("{op:?}"),
            Self::Reduce(op, _) => format!("reduce_{op:?}"),
            Self::Routine(routine, _) => return routine.name().into(),
            other => format!("{other:?}"),
        };
        name.split('(').next().unwrap_or_default().to_lowercase()
    }
}
