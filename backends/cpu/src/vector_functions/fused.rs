//! Functions that do two operations in one pass, with the same rounding as when they run apart.

use gradloom_kernel::BinaryOp::{self, Add, Div, Mul, Sub};

use super::vector;
use crate::simd::{Compiled, Lanes, Level, Operands, Pointwise, Vector, math};

/// `(a first b) second c` on `f32`, or if `swapped`, `c second (a first b)`.
pub fn chain(level: Level, first: BinaryOp, second: BinaryOp, swapped: bool) -> Option<Compiled> {
    macro_rules! after {
        ($first:ident) => {
            match (second, swapped) {
                (Add, _) => vector!(level, |a, b, c| a.$first(b).add(c)),
                (Mul, _) => vector!(level, |a, b, c| a.$first(b).mul(c)),
                (Sub, false) => vector!(level, |a, b, c| a.$first(b).sub(c)),
                (Sub, true) => vector!(level, |a, b, c| c.sub(a.$first(b))),
                (Div, false) => vector!(level, |a, b, c| a.$first(b).div(c)),
                (Div, true) => vector!(level, |a, b, c| c.div(a.$first(b))),
                _ => return None,
            }
        };
    }
    Some(match first {
        Add => after!(add),
        Sub => after!(sub),
        Mul => after!(mul),
        _ => return None,
    })
}

/// The sine of the first input. It writes the cosine to the second.
pub fn sin_cos(level: Level) -> Compiled {
    level.compile::<SinCos>()
}

struct SinCos;

impl Pointwise for SinCos {
    const INPUTS: usize = 2;
    const VECTORISED: bool = true;

    #[inline(always)]
    unsafe fn run<V: Vector>(operands: Operands) {
        #[inline(always)]
        unsafe fn both<L: Lanes>(operands: Operands, at: usize) {
            // SAFETY: the arrays reach to a whole vector, and the second input is scratch memory.
            unsafe {
                let (sin, cos) = math::sin_cos(L::load(operands.inputs[0].cast::<f32>().add(at)));
                sin.store(operands.out.cast::<f32>().add(at));
                cos.store(operands.inputs[1].cast::<f32>().cast_mut().add(at));
            }
        }
        let unrolled = operands.count / V::Unrolled::LANES * V::Unrolled::LANES;
        // SAFETY: the two loops together cover `count`, rounded up to a vector.
        unsafe {
            for at in (0..unrolled).step_by(V::Unrolled::LANES) {
                both::<V::Unrolled>(operands, at);
            }
            for at in (unrolled..operands.count).step_by(V::LANES) {
                both::<V>(operands, at);
            }
        }
    }
}
