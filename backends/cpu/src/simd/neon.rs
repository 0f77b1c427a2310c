//! Four lanes with NEON.

use std::arch::aarch64::*;

use super::{Lanes, Portable, Vector, entry_points, intrinsics, pair::Pair};

#[derive(Clone, Copy)]
pub struct Neon(float32x4_t);

impl Neon {
    intrinsics! {
        fn bits(self) -> uint32x4_t = vreinterpretq_u32_f32(self.0);
        fn signed(self) -> int32x4_t = vreinterpretq_s32_f32(self.0);
        fn bytes(self) -> uint8x16_t = vreinterpretq_u8_f32(self.0);
        fn of(bits: uint32x4_t) -> Self = Self(vreinterpretq_f32_u32(bits));
    }

    /// Turns each lane's position into the positions of its four bytes.
    #[inline(always)]
    fn byte_positions(self) -> uint8x16_t {
        self.int_mul(Self::int(0x0404_0404)).int_add(Self::int(0x0302_0100)).bytes()
    }
}

impl Lanes for Neon {
    const LANES: usize = 4;
    type Mask = uint32x4_t;

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self(unsafe { vld1q_f32(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for the memory.
        unsafe { vst1q_f32(to, self.0) }
    }

    intrinsics! {
        fn int(value: i32) -> Self = Self::of(vdupq_n_u32(value as u32));
        fn splat(value: f32) -> Self = Self(vdupq_n_f32(value));
        fn add(self, b: Self) -> Self = Self(vaddq_f32(self.0, b.0));
        fn sub(self, b: Self) -> Self = Self(vsubq_f32(self.0, b.0));
        fn mul(self, b: Self) -> Self = Self(vmulq_f32(self.0, b.0));
        fn div(self, b: Self) -> Self = Self(vdivq_f32(self.0, b.0));
        fn fma(self, b: Self, c: Self) -> Self = Self(vfmaq_f32(c.0, self.0, b.0));
        fn sqrt(self) -> Self = Self(vsqrtq_f32(self.0));
        fn floor(self) -> Self = Self(vrndmq_f32(self.0));
        fn greater(self, b: Self) -> Self = self.select(b, vcgtq_f32(self.0, b.0));
        fn lesser(self, b: Self) -> Self = self.select(b, vcltq_f32(self.0, b.0));
        fn and(self, b: Self) -> Self = Self::of(vandq_u32(self.bits(), b.bits()));
        fn or(self, b: Self) -> Self = Self::of(vorrq_u32(self.bits(), b.bits()));
        fn xor(self, b: Self) -> Self = Self::of(veorq_u32(self.bits(), b.bits()));
        fn shift_left(self, bits: i32) -> Self =
            Self::of(vshlq_u32(self.bits(), vdupq_n_s32(bits)));
        fn shift_right(self, bits: i32) -> Self =
            Self::of(vshlq_u32(self.bits(), vdupq_n_s32(-bits)));
        fn int_add(self, b: Self) -> Self = Self::of(vaddq_u32(self.bits(), b.bits()));
        fn int_sub(self, b: Self) -> Self = Self::of(vsubq_u32(self.bits(), b.bits()));
        fn int_mul(self, b: Self) -> Self = Self::of(vmulq_u32(self.bits(), b.bits()));
        fn int_to_float(self) -> Self = Self(vcvtq_f32_s32(self.signed()));
        fn eq(self, b: Self) -> uint32x4_t = vceqq_f32(self.0, b.0);
        fn lt(self, b: Self) -> uint32x4_t = vcltq_f32(self.0, b.0);
        fn le(self, b: Self) -> uint32x4_t = vcleq_f32(self.0, b.0);
        fn int_eq(self, b: Self) -> uint32x4_t = vceqq_u32(self.bits(), b.bits());
        fn int_lt(self, b: Self) -> uint32x4_t = vcltq_s32(self.signed(), b.signed());
        fn select(self, b: Self, mask: uint32x4_t) -> Self = Self(vbslq_f32(mask, self.0, b.0));
        fn any(mask: uint32x4_t) -> bool = vmaxvq_u32(mask) != 0;
    }
}

impl Vector for Neon {
    type Unrolled = Pair<Pair<Self>>;
    const PANEL: usize = 4;

    entry_points!();

    intrinsics! {
        fn permute(self, from: Self) -> Self = {
            let from = from.and(Self::int(3)).byte_positions();
            Self(vreinterpretq_f32_u8(vqtbl1q_u8(self.bytes(), from)))
        };
        fn permute_two(self, high: Self, from: Self) -> Self = {
            let table = uint8x16x2_t(self.bytes(), high.bytes());
            Self(vreinterpretq_f32_u8(vqtbl2q_u8(table, from.byte_positions())))
        };
    }

    #[inline(always)]
    unsafe fn load_f16(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the memory, and both types are four `f32`s.
        unsafe { Self::load(std::ptr::from_ref(&Portable::<4>::load_f16(from)).cast()) }
    }

    #[inline(always)]
    unsafe fn store_f16(self, to: *mut u16) {
        // SAFETY: the caller vouches for the memory, and both types are four `f32`s.
        unsafe { Portable::<4>::load(std::ptr::from_ref(&self).cast()).store_f16(to) }
    }
}
