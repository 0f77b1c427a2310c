//! Vectors of 32-bit lanes, and the entry points that compile generic code for one instruction set.
//!
//! Generic code must be `#[inline(always)]` all the way down from an entry point: only the entry
//! point carries the target features. That also keeps vector types, whose safe methods assume
//! those features, from being used on a processor that lacks them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod level;
pub mod math;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod pair;
mod portable;

#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2, avx512::Avx512};

pub use level::Level;
#[cfg(target_arch = "aarch64")]
pub use neon::Neon;
pub use portable::Portable;

/// The most lanes in a [`Vector`].
pub const MAX_LANES: usize = 16;

/// The elements that a scalar function takes at a time, for the compiler to vectorise.
pub const CHUNK: usize = 8;

/// Each lane's own position.
static IOTA: [i32; MAX_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Elementwise arithmetic: no operation moves data between lanes. A lane is an `f32`, or an `i32`
/// to the `int_` methods.
pub trait Lanes: Copy {
    const LANES: usize;
    type Mask: Copy;

    /// # Safety
    /// `LANES` elements must be readable. They need not be aligned.
    unsafe fn load(from: *const f32) -> Self;
    /// # Safety
    /// `LANES` elements must be writable. They need not be aligned.
    unsafe fn store(self, to: *mut f32);
    fn int(value: i32) -> Self;

    fn add(self, b: Self) -> Self;
    fn sub(self, b: Self) -> Self;
    fn mul(self, b: Self) -> Self;
    fn div(self, b: Self) -> Self;
    /// `self × b + c`, with the product unrounded.
    fn fma(self, b: Self, c: Self) -> Self;
    fn sqrt(self) -> Self;
    fn floor(self) -> Self;
    /// `self` if it is the greater, else `b`. So a NaN in `b` survives.
    fn greater(self, b: Self) -> Self;
    /// `self` if it is the lesser, else `b`.
    fn lesser(self, b: Self) -> Self;

    fn and(self, b: Self) -> Self;
    fn or(self, b: Self) -> Self;
    fn xor(self, b: Self) -> Self;
    fn shift_left(self, bits: i32) -> Self;
    /// Shifts zeros in.
    fn shift_right(self, bits: i32) -> Self;
    fn int_add(self, b: Self) -> Self;
    fn int_sub(self, b: Self) -> Self;
    fn int_mul(self, b: Self) -> Self;
    fn int_to_float(self) -> Self;

    fn eq(self, b: Self) -> Self::Mask;
    fn lt(self, b: Self) -> Self::Mask;
    fn le(self, b: Self) -> Self::Mask;
    fn int_eq(self, b: Self) -> Self::Mask;
    fn int_lt(self, b: Self) -> Self::Mask;
    /// `self` where `mask` holds, else `b`.
    fn select(self, b: Self, mask: Self::Mask) -> Self;
    fn any(mask: Self::Mask) -> bool;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::int(value.to_bits() as i32)
    }

    /// All bits set where `mask` holds: how a register holds a `bool`.
    #[inline(always)]
    fn truth(mask: Self::Mask) -> Self {
        Self::int(-1).select(Self::int(0), mask)
    }

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::int(-1))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.and(Self::int(i32::MAX))
    }

    /// The sign bit alone.
    #[inline(always)]
    fn sign(self) -> Self {
        self.and(Self::int(i32::MIN))
    }
}

/// One register of an instruction set.
pub trait Vector: Lanes {
    /// Up to four registers side by side, whose work interleaves to hide latency.
    type Unrolled: Lanes;
    /// How many registers wide a matrix product's panel is: 2 or 4.
    const PANEL: usize;
    /// Whether [`Vector::multiply_add_pairs`] is ever used.
    const HAS_PAIRS: bool = false;

    /// Lane `i` is lane `from[i] % LANES` of `self`.
    fn permute(self, from: Self) -> Self;

    /// # Safety
    /// `LANES` elements must be readable.
    unsafe fn load_f16(from: *const u16) -> Self;
    /// # Safety
    /// `LANES` elements must be writable.
    unsafe fn store_f16(self, to: *mut u16);

    /// # Safety
    /// The processor must have this instruction set, and `function` has its own conditions.
    unsafe fn run<R: VectorFunction>(function: R);
    /// # Safety
    /// As for [`Vector::run`].
    unsafe fn apply<P: Pointwise>(call: &Call);

    /// Lane `i` is lane `from[i]` of `self` followed by `high`.
    #[inline(always)]
    fn permute_two(self, high: Self, from: Self) -> Self {
        self.permute(from).select(high.permute(from), from.int_lt(Self::int(Self::LANES as i32)))
    }

    /// Stores only the first `count` lanes.
    ///
    /// # Safety
    /// That many elements, at most `LANES`, must be writable.
    #[inline(always)]
    unsafe fn store_first(self, to: *mut f32, count: usize) {
        let mut lanes = [0.0; MAX_LANES];
        // SAFETY: the array holds a vector, and the caller vouches for `to`.
        unsafe {
            self.store(lanes.as_mut_ptr());
            // Pieces of constant sizes, since a call to `memcpy` would spill every register.
            let mut at = 0;
            for piece in [16, 8, 4, 2, 1] {
                if piece <= Self::LANES && count & piece != 0 {
                    to.add(at).copy_from_nonoverlapping(lanes.as_ptr().add(at), piece);
                    at += piece;
                }
            }
        }
    }

    /// `self × b + c` by the fastest means.
    #[inline(always)]
    fn multiply_add(self, b: Self, c: Self) -> Self {
        self.fma(b, c)
    }

    /// `c` plus the two products of the pairs of `bf16` in each lane. It may flush denormals.
    ///
    /// # Safety
    /// [`Level::multiplies_pairs`] must hold.
    #[inline(always)]
    unsafe fn multiply_add_pairs(self, b: Self, c: Self) -> Self {
        let upper = Self::int(-1 << 16);
        let c = self.and(upper).multiply_add(b.and(upper), c);
        self.shift_left(16).multiply_add(b.shift_left(16), c)
    }

    /// # Safety
    /// `LANES` elements must be readable.
    #[inline(always)]
    unsafe fn load_bf16(from: *const u16) -> Self {
        let mut lanes = [0; MAX_LANES];
        // SAFETY: the caller vouches for `from`, and the array holds a vector.
        unsafe {
            for (at, lane) in lanes.iter_mut().enumerate().take(Self::LANES) {
                *lane = u32::from(from.add(at).read()) << 16;
            }
            Self::load(lanes.as_ptr().cast())
        }
    }

    #[inline(always)]
    fn iota() -> Self {
        // SAFETY: the table has `MAX_LANES` elements.
        unsafe { Self::load(IOTA.as_ptr().cast()) }
    }

    /// Transposes the square held in the first `LANES` rows.
    #[inline(always)]
    fn transpose(rows: &mut [Self; MAX_LANES]) {
        // Interleaving the two halves rotates the bits of an element's position by one place.
        let (iota, half) = (Self::iota(), Self::LANES / 2);
        let odd = iota.and(Self::int(1)).int_mul(Self::int(Self::LANES as i32));
        let low = iota.shift_right(1).int_add(odd);
        let high = low.int_add(Self::int(half as i32));
        for _ in 0..Self::LANES.ilog2() {
            let old = *rows;
            for i in 0..half {
                rows[2 * i] = old[i].permute_two(old[i + half], low);
                rows[2 * i + 1] = old[i].permute_two(old[i + half], high);
            }
        }
    }
}

/// A function that is written once, generic over the vector type, and compiled for each instruction
/// set. The implementing struct holds its arguments.
pub trait VectorFunction {
    /// # Safety
    /// Each function says what its pointers must cover.
    unsafe fn run<V: Vector>(self);
}

/// A function over up to three arrays, which is called through a pointer.
pub trait Pointwise {
    const INPUTS: usize = 1;
    /// Whether every input is known to have 4-byte elements.
    const VECTORISED: bool = false;

    /// # Safety
    /// See [`Operands`].
    unsafe fn run<V: Vector>(operands: Operands);
}

/// A [`Pointwise`] function compiled for one instruction set.
pub type Compiled = unsafe fn(&Call);

/// The arrays of a pointwise function, which it walks to `count` rounded up to the level's granule.
/// `out` may be one of the inputs if their elements have one size; otherwise they do not overlap.
#[derive(Clone, Copy)]
pub struct Operands {
    pub out: *mut u8,
    pub inputs: [*const u8; 3],
    pub count: usize,
    /// Bit `i` says that input `i` is one number, repeated to fill four vectors or the array.
    pub scalars: u8,
}

/// A pointwise function's work on one or more rows.
pub struct Call {
    /// The first row.
    pub operands: Operands,
    pub rows: usize,
    /// The bytes from one row to the next in each input, and then in the output.
    pub pitches: [usize; 4],
    /// Bit `i` says that input `i` is one number a row, of 4 or 8 bytes and not yet repeated.
    pub per_row: u8,
}

impl Call {
    /// A call on one row of one or two arrays.
    pub fn flat(out: *mut u8, a: *const u8, b: *const u8, count: usize) -> Call {
        let operands = Operands { out, inputs: [a, b, b], count, scalars: 0 };
        Call { operands, rows: 1, pitches: [0; 4], per_row: 0 }
    }

    #[inline(always)]
    unsafe fn each_row<V: Vector, P: Pointwise>(&self) {
        #[repr(align(64))]
        struct Repeated([[f32; 4 * MAX_LANES]; 3]);
        let mut repeated = std::mem::MaybeUninit::<Repeated>::uninit();
        let mut next = self.operands;
        for _ in 0..self.rows {
            let mut operands = next;
            for i in 0..P::INPUTS {
                if P::INPUTS > 1 && self.per_row >> i & 1 != 0 {
                    // SAFETY: four vectors fit, and so does a chunk of 8-byte elements.
                    unsafe {
                        let to = (&raw mut (*repeated.as_mut_ptr()).0[i]).cast::<f32>();
                        if P::VECTORISED || self.pitches[i] == 4 {
                            let number = V::splat(next.inputs[i].cast::<f32>().read());
                            for vector in 0..4 {
                                number.store(to.add(vector * V::LANES));
                            }
                        } else {
                            to.cast::<[u64; 8]>().write([next.inputs[i].cast::<u64>().read(); 8]);
                        }
                        operands.inputs[i] = to.cast();
                    }
                }
                next.inputs[i] = next.inputs[i].wrapping_add(self.pitches[i]);
            }
            next.out = next.out.wrapping_add(self.pitches[3]);
            // SAFETY: the caller vouches for every row.
            unsafe { P::run::<V>(operands) }
        }
    }
}

/// Defines the two entry points of a [`Vector`], under its target features.
macro_rules! entry_points {
    ($(#[$features:meta])?) => {
        $(#[$features])?
        #[inline(never)]
        unsafe fn run<R: $crate::simd::VectorFunction>(function: R) {
            // SAFETY: the caller upholds the function's conditions.
            unsafe { function.run::<Self>() }
        }

        $(#[$features])?
        unsafe fn apply<P: $crate::simd::Pointwise>(call: &$crate::simd::Call) {
            // SAFETY: the caller upholds the function's conditions.
            unsafe { call.each_row::<Self, P>() }
        }
    };
}

/// Defines methods whose bodies are intrinsics that touch no memory.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! intrinsics {
    ($(fn $name:ident($($parameter:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($parameter)*) -> $result {
            // SAFETY: vectors are used only below an entry point, which has their features.
            unsafe { $body }
        }
    )*};
}

use entry_points;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use intrinsics;
