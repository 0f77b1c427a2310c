//! Sixteen lanes with AVX-512.

use std::arch::x86_64::*;

use super::{Lanes, Vector, entry_points, intrinsics, pair::Pair};

const ROUND_DOWN: i32 = _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC;

#[derive(Clone, Copy)]
pub struct Avx512(__m512);

impl Avx512 {
    intrinsics! {
        fn bits(self) -> __m512i = _mm512_castps_si512(self.0);
        fn of(bits: __m512i) -> Self = Self(_mm512_castsi512_ps(bits));
    }
}

impl Lanes for Avx512 {
    const LANES: usize = 16;
    type Mask = __mmask16;

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self(unsafe { _mm512_loadu_ps(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for the memory.
        unsafe { _mm512_storeu_ps(to, self.0) }
    }

    intrinsics! {
        fn int(value: i32) -> Self = Self::of(_mm512_set1_epi32(value));
        fn splat(value: f32) -> Self = Self(_mm512_set1_ps(value));
        fn add(self, b: Self) -> Self = Self(_mm512_add_ps(self.0, b.0));
        fn sub(self, b: Self) -> Self = Self(_mm512_sub_ps(self.0, b.0));
        fn mul(self, b: Self) -> Self = Self(_mm512_mul_ps(self.0, b.0));
        fn div(self, b: Self) -> Self = Self(_mm512_div_ps(self.0, b.0));
        fn fma(self, b: Self, c: Self) -> Self = Self(_mm512_fmadd_ps(self.0, b.0, c.0));
        fn sqrt(self) -> Self = Self(_mm512_sqrt_ps(self.0));
        fn floor(self) -> Self = Self(_mm512_roundscale_ps::<ROUND_DOWN>(self.0));
        fn greater(self, b: Self) -> Self = Self(_mm512_max_ps(self.0, b.0));
        fn lesser(self, b: Self) -> Self = Self(_mm512_min_ps(self.0, b.0));
        fn and(self, b: Self) -> Self = Self(_mm512_and_ps(self.0, b.0));
        fn or(self, b: Self) -> Self = Self(_mm512_or_ps(self.0, b.0));
        fn xor(self, b: Self) -> Self = Self(_mm512_xor_ps(self.0, b.0));
        fn shift_left(self, bits: i32) -> Self =
            Self::of(_mm512_sll_epi32(self.bits(), _mm_cvtsi32_si128(bits)));
        fn shift_right(self, bits: i32) -> Self =
            Self::of(_mm512_srl_epi32(self.bits(), _mm_cvtsi32_si128(bits)));
        fn int_add(self, b: Self) -> Self = Self::of(_mm512_add_epi32(self.bits(), b.bits()));
        fn int_sub(self, b: Self) -> Self = Self::of(_mm512_sub_epi32(self.bits(), b.bits()));
        fn int_mul(self, b: Self) -> Self = Self::of(_mm512_mullo_epi32(self.bits(), b.bits()));
        fn int_to_float(self) -> Self = Self(_mm512_cvtepi32_ps(self.bits()));
        fn eq(self, b: Self) -> __mmask16 = _mm512_cmp_ps_mask::<_CMP_EQ_OQ>(self.0, b.0);
        fn lt(self, b: Self) -> __mmask16 = _mm512_cmp_ps_mask::<_CMP_LT_OQ>(self.0, b.0);
        fn le(self, b: Self) -> __mmask16 = _mm512_cmp_ps_mask::<_CMP_LE_OQ>(self.0, b.0);
        fn int_eq(self, b: Self) -> __mmask16 = _mm512_cmpeq_epi32_mask(self.bits(), b.bits());
        fn int_lt(self, b: Self) -> __mmask16 = _mm512_cmplt_epi32_mask(self.bits(), b.bits());
        fn select(self, b: Self, mask: __mmask16) -> Self =
            Self(_mm512_mask_blend_ps(mask, b.0, self.0));
    }

    #[inline(always)]
    fn any(mask: __mmask16) -> bool {
        mask != 0
    }
}

impl Vector for Avx512 {
    type Unrolled = Pair<Pair<Self>>;
    const PANEL: usize = 4;
    const HAS_PAIRS: bool = true;

    entry_points!(#[target_feature(enable = "avx512f,avx512dq,avx512bw,avx512vl")]);

    intrinsics! {
        fn permute(self, from: Self) -> Self = Self(_mm512_permutexvar_ps(from.bits(), self.0));
        fn permute_two(self, high: Self, from: Self) -> Self =
            Self(_mm512_permutex2var_ps(self.0, from.bits(), high.0));
    }

    #[inline(always)]
    unsafe fn store_first(self, to: *mut f32, count: usize) {
        // SAFETY: the caller vouches for the lanes in the mask.
        unsafe { _mm512_mask_storeu_ps(to, ((1u32 << count) - 1) as u16, self.0) }
    }

    #[inline(always)]
    unsafe fn multiply_add_pairs(self, b: Self, c: Self) -> Self {
        // SAFETY: the caller vouches for the instruction.
        Self(unsafe { dot_pairs(self.0, b.0, c.0) })
    }

    #[inline(always)]
    unsafe fn load_bf16(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self::of(unsafe { _mm512_cvtepu16_epi32(_mm256_loadu_si256(from.cast())) }).shift_left(16)
    }

    #[inline(always)]
    unsafe fn load_f16(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self(unsafe { _mm512_cvtph_ps(_mm256_loadu_si256(from.cast())) })
    }

    #[inline(always)]
    unsafe fn store_f16(self, to: *mut u16) {
        const NEAREST: i32 = _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC;
        // SAFETY: the caller vouches for the memory.
        unsafe { _mm256_storeu_si256(to.cast(), _mm512_cvtps_ph::<NEAREST>(self.0)) }
    }
}

/// In assembly, since the intrinsic would not inline into entry points that lack its feature.
///
/// # Safety
/// The processor must have AVX-512 BF16.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn dot_pairs(a: __m512, b: __m512, mut sum: __m512) -> __m512 {
    // SAFETY: by the caller's promise.
    unsafe {
        std::arch::asm!(
            "vdpbf16ps {}, {}, {}", inout(zmm_reg) sum, in(zmm_reg) a, in(zmm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sum
}
