//! Eight lanes with AVX2, FMA and F16C.

use std::arch::x86_64::*;

use super::{Lanes, MAX_LANES, Vector, entry_points, intrinsics, pair::Pair};

#[derive(Clone, Copy)]
pub struct Avx2(__m256);

impl Avx2 {
    intrinsics! {
        fn bits(self) -> __m256i = _mm256_castps_si256(self.0);
        fn of(bits: __m256i) -> Self = Self(_mm256_castsi256_ps(bits));
    }
}

impl Lanes for Avx2 {
    const LANES: usize = 8;
    type Mask = __m256;

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self(unsafe { _mm256_loadu_ps(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        // SAFETY: the caller vouches for the memory.
        unsafe { _mm256_storeu_ps(to, self.0) }
    }

    intrinsics! {
        fn int(value: i32) -> Self = Self::of(_mm256_set1_epi32(value));
        fn splat(value: f32) -> Self = Self(_mm256_set1_ps(value));
        fn add(self, b: Self) -> Self = Self(_mm256_add_ps(self.0, b.0));
        fn sub(self, b: Self) -> Self = Self(_mm256_sub_ps(self.0, b.0));
        fn mul(self, b: Self) -> Self = Self(_mm256_mul_ps(self.0, b.0));
        fn div(self, b: Self) -> Self = Self(_mm256_div_ps(self.0, b.0));
        fn fma(self, b: Self, c: Self) -> Self = Self(_mm256_fmadd_ps(self.0, b.0, c.0));
        fn sqrt(self) -> Self = Self(_mm256_sqrt_ps(self.0));
        fn floor(self) -> Self = Self(_mm256_floor_ps(self.0));
        fn greater(self, b: Self) -> Self = Self(_mm256_max_ps(self.0, b.0));
        fn lesser(self, b: Self) -> Self = Self(_mm256_min_ps(self.0, b.0));
        fn and(self, b: Self) -> Self = Self(_mm256_and_ps(self.0, b.0));
        fn or(self, b: Self) -> Self = Self(_mm256_or_ps(self.0, b.0));
        fn xor(self, b: Self) -> Self = Self(_mm256_xor_ps(self.0, b.0));
        fn shift_left(self, bits: i32) -> Self =
            Self::of(_mm256_sll_epi32(self.bits(), _mm_cvtsi32_si128(bits)));
        fn shift_right(self, bits: i32) -> Self =
            Self::of(_mm256_srl_epi32(self.bits(), _mm_cvtsi32_si128(bits)));
        fn int_add(self, b: Self) -> Self = Self::of(_mm256_add_epi32(self.bits(), b.bits()));
        fn int_sub(self, b: Self) -> Self = Self::of(_mm256_sub_epi32(self.bits(), b.bits()));
        fn int_mul(self, b: Self) -> Self = Self::of(_mm256_mullo_epi32(self.bits(), b.bits()));
        fn int_to_float(self) -> Self = Self(_mm256_cvtepi32_ps(self.bits()));
        fn eq(self, b: Self) -> __m256 = _mm256_cmp_ps::<_CMP_EQ_OQ>(self.0, b.0);
        fn lt(self, b: Self) -> __m256 = _mm256_cmp_ps::<_CMP_LT_OQ>(self.0, b.0);
        fn le(self, b: Self) -> __m256 = _mm256_cmp_ps::<_CMP_LE_OQ>(self.0, b.0);
        fn int_eq(self, b: Self) -> __m256 = Self::of(_mm256_cmpeq_epi32(self.bits(), b.bits())).0;
        fn int_lt(self, b: Self) -> __m256 = Self::of(_mm256_cmpgt_epi32(b.bits(), self.bits())).0;
        fn select(self, b: Self, mask: __m256) -> Self = Self(_mm256_blendv_ps(b.0, self.0, mask));
        fn any(mask: __m256) -> bool = _mm256_movemask_ps(mask) != 0;
    }

    #[inline(always)]
    fn truth(mask: __m256) -> Self {
        Self(mask)
    }
}

impl Vector for Avx2 {
    type Unrolled = Pair<Pair<Self>>;
    const PANEL: usize = 2;

    entry_points!(#[target_feature(enable = "avx2,fma,f16c")]);

    intrinsics! {
        fn permute(self, from: Self) -> Self = Self(_mm256_permutevar8x32_ps(self.0, from.bits()));
    }

    #[inline(always)]
    unsafe fn load_bf16(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self::of(unsafe { _mm256_cvtepu16_epi32(_mm_loadu_si128(from.cast())) }).shift_left(16)
    }

    #[inline(always)]
    unsafe fn load_f16(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the memory.
        Self(unsafe { _mm256_cvtph_ps(_mm_loadu_si128(from.cast())) })
    }

    #[inline(always)]
    unsafe fn store_f16(self, to: *mut u16) {
        // SAFETY: the caller vouches for the memory.
        unsafe { _mm_storeu_si128(to.cast(), _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(self.0)) }
    }

    #[inline(always)]
    fn transpose(rows: &mut [Self; MAX_LANES]) {
        // Halves are exchanged first, where the exchange can merge with the rows' loads.
        let old = *rows;
        // SAFETY: vectors are used only below an entry point, which has their features.
        unsafe {
            let (mut low, mut high) = ([old[0].0; 4], [old[0].0; 4]);
            for i in 0..4 {
                low[i] = _mm256_permute2f128_ps::<0x20>(old[i].0, old[i + 4].0);
                high[i] = _mm256_permute2f128_ps::<0x31>(old[i].0, old[i + 4].0);
            }
            for (first, [a, b, c, d]) in [(0, low), (4, high)] {
                let (ab0, ab1) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
                let (cd0, cd1) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
                rows[first] = Self(_mm256_shuffle_ps::<0x44>(ab0, cd0));
                rows[first + 1] = Self(_mm256_shuffle_ps::<0xEE>(ab0, cd0));
                rows[first + 2] = Self(_mm256_shuffle_ps::<0x44>(ab1, cd1));
                rows[first + 3] = Self(_mm256_shuffle_ps::<0xEE>(ab1, cd1));
            }
        }
    }
}
