//! Lanes as a plain array, for processors with no vector type of their own here.

use std::array::from_fn;

use half::f16;

use super::{Lanes, Vector, entry_points};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Portable<const N: usize>([f32; N]);

#[inline(always)]
fn int(lane: f32) -> i32 {
    lane.to_bits() as i32
}

#[inline(always)]
fn lane(int: i32) -> f32 {
    f32::from_bits(int as u32)
}

#[inline(always)]
fn truth(holds: bool) -> f32 {
    lane(-i32::from(holds))
}

/// Defines methods by what they do to one lane of `self` and of each other operand.
macro_rules! lanewise {
    ($($name:ident($a:ident $(, $other:ident)*) = $body:expr;)*) => {$(
        #[inline]
        fn $name(mut self, $($other: Self),*) -> Self {
            for i in 0..N {
                let ($a, $($other,)*) = (self.0[i], $($other.0[i],)*);
                self.0[i] = $body;
            }
            self
        }
    )*};
}

impl<const N: usize> Lanes for Portable<N> {
    const LANES: usize = N;
    type Mask = Self;

    lanewise! {
        add(a, b) = a + b;
        sub(a, b) = a - b;
        mul(a, b) = a * b;
        div(a, b) = a / b;
        // The product is exact in `f64`, at a fraction of the cost of an emulated `mul_add`.
        fma(a, b, c) = (f64::from(a) * f64::from(b) + f64::from(c)) as f32;
        sqrt(a) = a.sqrt();
        floor(a) = a.floor();
        greater(a, b) = if a > b { a } else { b };
        lesser(a, b) = if a < b { a } else { b };
        and(a, b) = lane(int(a) & int(b));
        or(a, b) = lane(int(a) | int(b));
        xor(a, b) = lane(int(a) ^ int(b));
        int_add(a, b) = lane(int(a).wrapping_add(int(b)));
        int_sub(a, b) = lane(int(a).wrapping_sub(int(b)));
        int_mul(a, b) = lane(int(a).wrapping_mul(int(b)));
        int_to_float(a) = int(a) as f32;
        eq(a, b) = truth(a == b);
        lt(a, b) = truth(a < b);
        le(a, b) = truth(a <= b);
        int_eq(a, b) = truth(int(a) == int(b));
        int_lt(a, b) = truth(int(a) < int(b));
        select(a, b, mask) = lane(int(a) & int(mask) | int(b) & !int(mask));
    }

    #[inline]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for the memory.
        unsafe { from.cast::<Self>().read_unaligned() }
    }

    #[inline]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for the memory.
        unsafe { to.cast::<Self>().write_unaligned(self) }
    }

    #[inline]
    fn int(value: i32) -> Self {
        Self([lane(value); N])
    }

    #[inline]
    fn shift_left(self, bits: i32) -> Self {
        Self(self.0.map(|a| f32::from_bits(a.to_bits() << bits)))
    }

    #[inline]
    fn shift_right(self, bits: i32) -> Self {
        Self(self.0.map(|a| f32::from_bits(a.to_bits() >> bits)))
    }

    #[inline]
    fn any(mask: Self) -> bool {
        mask.0.iter().any(|&holds| int(holds) != 0)
    }
}

impl<const N: usize> Vector for Portable<N> {
    type Unrolled = Self;
    const PANEL: usize = if N < 16 { 2 } else { 4 };
    const HAS_PAIRS: bool = N == 16;

    entry_points!();

    lanewise! {
        multiply_add(a, b, c) = a * b + c;
    }

    #[inline]
    fn permute(self, from: Self) -> Self {
        Self(from.0.map(|from| self.0[from.to_bits() as usize % N]))
    }

    unsafe fn load_f16(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self(from_fn(|i| f16::from_bits(unsafe { from.add(i).read() }).to_f32()))
    }

    unsafe fn store_f16(self, to: *mut u16) {
        let halves = self.0.map(|a| f16::from_f32(a).to_bits());
        // SAFETY: the caller vouches for the memory.
        unsafe { to.cast::<[u16; N]>().write(halves) }
    }
}
