//! Two vectors used as one, which unrolls a loop and interleaves its chains of latency.

use super::Lanes;

#[derive(Clone, Copy)]
pub struct Pair<L>(L, L);

macro_rules! on_both {
    ($($name:ident($($other:ident),*)),*) => {$(
        #[inline(always)]
        fn $name(self, $($other: Self),*) -> Self {
            Pair(self.0.$name($($other.0),*), self.1.$name($($other.1),*))
        }
    )*};
}

macro_rules! compare_both {
    ($($name:ident),*) => {$(
        #[inline(always)]
        fn $name(self, b: Self) -> Self::Mask {
            (self.0.$name(b.0), self.1.$name(b.1))
        }
    )*};
}

impl<L: Lanes> Lanes for Pair<L> {
    const LANES: usize = 2 * L::LANES;
    type Mask = (L::Mask, L::Mask);

    on_both!(add(b), sub(b), mul(b), div(b), fma(b, c), sqrt(), floor(), greater(b), lesser(b));
    on_both!(and(b), or(b), xor(b), int_add(b), int_sub(b), int_mul(b), int_to_float());
    compare_both!(eq, lt, le, int_eq, int_lt);

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for both halves.
        unsafe { Pair(L::load(from), L::load(from.add(L::LANES))) }
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for both halves.
        unsafe {
            self.0.store(to);
            self.1.store(to.add(L::LANES));
        }
    }

    #[inline(always)]
    fn int(value: i32) -> Self {
        Pair(L::int(value), L::int(value))
    }

    #[inline(always)]
    fn shift_left(self, bits: i32) -> Self {
        Pair(self.0.shift_left(bits), self.1.shift_left(bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: i32) -> Self {
        Pair(self.0.shift_right(bits), self.1.shift_right(bits))
    }

    #[inline(always)]
    fn select(self, b: Self, mask: Self::Mask) -> Self {
        Pair(self.0.select(b.0, mask.0), self.1.select(b.1, mask.1))
    }

    #[inline(always)]
    fn any(mask: Self::Mask) -> bool {
        L::any(mask.0) | L::any(mask.1)
    }

    #[inline(always)]
    fn truth(mask: Self::Mask) -> Self {
        Pair(L::truth(mask.0), L::truth(mask.1))
    }
}
