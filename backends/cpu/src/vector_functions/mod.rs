//! The precompiled SIMD functions that a tile program calls. Each does one operation on a whole
//! tile.
//!
//! A register is an array of `f32`, `f64`, `i32` or `i64`. A `bool` is an `i32` with all of its
//! bits alike.

pub mod arithmetic;
pub mod convert;
pub mod fused;
pub mod guard;
pub mod movement;
mod power;
pub mod reduce;
pub mod rows;

use gradloom_kernel::DType;

use crate::simd::{CHUNK, Lanes, Operands, Pointwise, Vector};

/// The bytes in one element of a register.
pub fn register_size(dtype: DType) -> usize {
    dtype.size().max(4)
}

/// A function of up to three 32-bit lanes.
pub trait Formula {
    const INPUTS: usize;

    fn apply<L: Lanes>(inputs: [L; 3]) -> L;
}

/// Applies a [`Formula`] along arrays.
pub struct Vectorised<F>(F);

impl<F: Formula> Pointwise for Vectorised<F> {
    const INPUTS: usize = F::INPUTS;
    const VECTORISED: bool = true;

    #[inline(always)]
    unsafe fn run<V: Vector>(mut operands: Operands) {
        // SAFETY: the two walks together cover `count`, rounded up to a vector.
        unsafe {
            if V::Unrolled::LANES > V::LANES {
                operands.walk::<V::Unrolled, F>(operands.count / V::Unrolled::LANES);
            }
            operands.walk::<V, F>(operands.count.div_ceil(V::LANES));
        }
    }
}

impl Operands {
    /// How far input `input` moves when the output moves by `count` elements of type `T`.
    #[inline(always)]
    pub fn step<T>(&self, input: usize, count: usize) -> usize {
        if self.scalars >> input & 1 == 0 { count * size_of::<T>() } else { 0 }
    }

    /// Computes and moves past `vectors` vectors, which must be in bounds.
    #[inline(always)]
    unsafe fn walk<L: Lanes, F: Formula>(&mut self, vectors: usize) {
        let step = |input| self.step::<f32>(input, L::LANES);
        let steps = [if F::INPUTS == 1 { 4 * L::LANES } else { step(0) }, step(1), step(2)];
        for _ in 0..vectors {
            let mut inputs = [L::int(0); 3];
            // SAFETY: the caller vouches for the bounds.
            unsafe {
                for i in 0..F::INPUTS {
                    inputs[i] = L::load(self.inputs[i].cast());
                    self.inputs[i] = self.inputs[i].add(steps[i]);
                }
                F::apply(inputs).store(self.out.cast());
                self.out = self.out.add(4 * L::LANES);
            }
        }
        self.count = self.count.saturating_sub(vectors * L::LANES);
    }

    /// Applies `function` to each element, under the conditions of [`Operands`].
    #[inline(always)]
    unsafe fn map<A: Copy, B: Copy, C: Copy, Out: Copy + Default>(
        self,
        function: impl Fn(A, B, C) -> Out,
    ) {
        let steps = [self.step::<A>(0, CHUNK), self.step::<B>(1, CHUNK), self.step::<C>(2, CHUNK)];
        for chunk in 0..self.count.div_ceil(CHUNK) {
            // SAFETY: the arrays reach to a whole granule, which is a multiple of a chunk.
            unsafe {
                let a = self.inputs[0].add(chunk * steps[0]).cast::<[A; CHUNK]>().read();
                let b = self.inputs[1].add(chunk * steps[1]).cast::<[B; CHUNK]>().read();
                let c = self.inputs[2].add(chunk * steps[2]).cast::<[C; CHUNK]>().read();
                let mut results = [Out::default(); CHUNK];
                for i in 0..CHUNK {
                    results[i] = function(a[i], b[i], c[i]);
                }
                self.out.cast::<[Out; CHUNK]>().add(chunk).write(results);
            }
        }
    }
}

/// Compiles a formula of [`Lanes`], whose type it names `L`.
macro_rules! vector {
    ($level:expr, |$($input:ident),+| $body:expr) => {{
        struct This;
        impl $crate::vector_functions::Formula for This {
            const INPUTS: usize = [$(stringify!($input)),+].len();

            #[inline(always)]
            fn apply<L: $crate::simd::Lanes>([$($input,)+ ..]: [L; 3]) -> L {
                $body
            }
        }
        $level.compile::<$crate::vector_functions::Vectorised<This>>()
    }};
}

/// Compiles a function of single elements.
macro_rules! scalar {
    ($level:expr, |$a:ident: $at:ty| $body:expr) => {
        scalar!($level, 1, |$a: $at, _b: (), _c: ()| $body)
    };
    ($level:expr, |$a:ident: $at:ty, $b:ident: $bt:ty| $body:expr) => {
        scalar!($level, 2, |$a: $at, $b: $bt, _c: ()| $body)
    };
    ($level:expr, |$a:ident: $at:ty, $b:ident: $bt:ty, $c:ident: $ct:ty| $body:expr) => {
        scalar!($level, 3, |$a: $at, $b: $bt, $c: $ct| $body)
    };
    ($level:expr, $inputs:literal, |$($input:ident: $type:ty),+| $body:expr) => {{
        struct This;
        #[inline(always)]
        fn function($($input: $type),+) -> impl Copy + Default {
            $body
        }
        impl $crate::simd::Pointwise for This {
            const INPUTS: usize = $inputs;

            #[inline(always)]
            unsafe fn run<V: $crate::simd::Vector>(operands: $crate::simd::Operands) {
                // SAFETY: the caller upholds the conditions of `Operands`.
                unsafe { operands.map(function) }
            }
        }
        $level.compile::<This>()
    }};
}

use {scalar, vector};

/// A `bool` as a register holds it.
#[inline(always)]
fn truth(holds: bool) -> i32 {
    -i32::from(holds)
}
