//! The instruction sets, and the choice among them at run time.

use crate::simd::{self, Compiled, Lanes, Pointwise, Vector, VectorFunction};

/// An instruction set that the backend has code for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plain arrays of four lanes, which run anywhere.
    Portable,
    /// Plain arrays of sixteen lanes. It is slow, and lets any machine test AVX-512's tile shapes.
    PortableWide,
    /// NEON, on 64-bit Arm.
    Neon,
    /// AVX2 with FMA and F16C.
    Avx2,
    /// AVX-512 F, DQ, BW and VL.
    Avx512,
}

/// Evaluates an expression with `$vector` naming the vector type of a level.
macro_rules! with_vector {
    ($level:expr, $vector:ident => $body:expr) => {
        match $level {
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => {
                type $vector = simd::Avx2;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => {
                type $vector = simd::Avx512;
                $body
            }
            #[cfg(target_arch = "aarch64")]
            Level::Neon => {
                type $vector = simd::Neon;
                $body
            }
            #[cfg(feature = "portable-wide")]
            Level::PortableWide => {
                type $vector = simd::Portable<16>;
                $body
            }
            _ => {
                type $vector = simd::Portable<4>;
                $body
            }
        }
    };
}

impl Level {
    /// The levels that this machine can run, the fastest first.
    pub fn available() -> Vec<Level> {
        let all = [Self::Avx512, Self::Avx2, Self::Neon, Self::Portable, Self::PortableWide];
        all.into_iter().filter(|level| level.is_available()).collect()
    }

    pub(crate) fn is_available(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        macro_rules! detected {
            ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
        }
        match self {
            Self::Portable => true,
            Self::PortableWide => cfg!(feature = "portable-wide"),
            Self::Neon => cfg!(target_arch = "aarch64"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => detected!("avx2", "fma", "f16c"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => detected!("avx512f", "avx512dq", "avx512bw", "avx512vl"),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Avx2 | Self::Avx512 => false,
        }
    }

    /// Whether products of `bf16` go two to a lane.
    pub(crate) fn multiplies_pairs(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if self == Self::Avx512 {
            // Intel's instruction takes as long as the two multiply-adds, or longer, and AMD's half.
            return is_x86_feature_detected!("avx512bf16") && is_x86_feature_detected!("sse4a");
        }
        self == Self::PortableWide
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable vectors",
            Self::PortableWide => "wide portable vectors",
            Self::Neon => "NEON",
            Self::Avx2 => "AVX2",
            Self::Avx512 => "AVX-512",
        }
    }

    /// The `f32`s in a vector.
    pub(crate) fn lanes(self) -> usize {
        with_vector!(self, V => V::LANES)
    }

    /// The *granule*: pointwise functions round their length up to a multiple of this power of two.
    pub(crate) fn granule(self) -> usize {
        self.lanes().max(simd::CHUNK)
    }

    /// The columns in a panel of a matrix product.
    pub(crate) fn panel(self) -> usize {
        with_vector!(self, V => V::PANEL * V::LANES)
    }

    pub(crate) fn compile<P: Pointwise>(self) -> Compiled {
        with_vector!(self, V => V::apply::<P>)
    }

    /// # Safety
    /// The level must be available, and `function` has its own conditions.
    #[inline(always)]
    pub(crate) unsafe fn run<R: VectorFunction>(self, function: R) {
        // SAFETY: the caller vouches for both.
        with_vector!(self, V => unsafe { V::run(function) })
    }
}
