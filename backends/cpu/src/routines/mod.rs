//! The precompiled routines that a tile program is made of.
//!
//! A register is an array of `f32`, `f64`, `i32` or `i64`. A `bool` is an `i32` with all of its
//! bits alike.

pub mod arithmetic;
pub mod convert;
pub mod movement;
pub mod reduce;

use gradloom_kernel::DType;

use crate::simd::{Lanes, Operands, Pointwise, Vector};

/// The elements that a scalar routine takes at a time, for the compiler to vectorise.
pub const CHUNK: usize = 8;

/// The bytes in one element of a register.
pub fn register_size(dtype: DType) -> usize {
    dtype.size().max(4)
}

/// A function of up to three 32-bit lanes.
pub trait Formula {
    fn apply<L: Lanes>(a: L, b: L, c: L) -> L;
}

/// Applies a [`Formula`] along arrays.
pub struct Vectorised<F>(F);

impl<F: Formula> Pointwise for Vectorised<F> {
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
        let steps = [0, 1, 2].map(|input| self.step::<f32>(input, L::LANES));
        for _ in 0..vectors {
            let [a, b, c] = self.inputs;
            // SAFETY: the caller vouches for the bounds.
            unsafe {
                F::apply(L::load(a.cast()), L::load(b.cast()), L::load(c.cast()))
                    .store(self.out.cast());
                self.inputs = [a.add(steps[0]), b.add(steps[1]), c.add(steps[2])];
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
    ($level:expr, |$a:ident| $body:expr) => {
        vector!($level, |$a, _b, _c| $body)
    };
    ($level:expr, |$a:ident, $b:ident| $body:expr) => {
        vector!($level, |$a, $b, _c| $body)
    };
    ($level:expr, |$a:ident, $b:ident, $c:ident| $body:expr) => {{
        struct This;
        impl $crate::routines::Formula for This {
            #[inline(always)]
            fn apply<L: $crate::simd::Lanes>($a: L, $b: L, $c: L) -> L {
                $body
            }
        }
        $level.compile::<$crate::routines::Vectorised<This>>()
    }};
}

/// Compiles a function of single elements.
macro_rules! scalar {
    ($level:expr, |$a:ident: $at:ty| $body:expr) => {
        scalar!($level, |$a: $at, _b: (), _c: ()| $body)
    };
    ($level:expr, |$a:ident: $at:ty, $b:ident: $bt:ty| $body:expr) => {
        scalar!($level, |$a: $at, $b: $bt, _c: ()| $body)
    };
    ($level:expr, |$a:ident: $at:ty, $b:ident: $bt:ty, $c:ident: $ct:ty| $body:expr) => {{
        struct This;
        #[inline(always)]
        fn function($a: $at, $b: $bt, $c: $ct) -> impl Copy + Default {
            $body
        }
        impl $crate::simd::Pointwise for This {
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
