//! A shuffled order that takes no memory, so that it suits billions of positions.
//!
//! A checkpoint holds only a seed and a place in the order, so this function must never change.

/// With so few bits in a half, a Feistel network needs this many rounds to look uniform.
const ROUNDS: u64 = 8;
const MIN_HALF_BITS: u32 = 4;

/// A number that depends on every bit of both. The constants are those of SplitMix64.
pub(super) fn mix(key: u64, x: u64) -> u64 {
    let scramble = |x: u64| {
        let x = x.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        x ^ (x >> 31)
    };
    scramble(scramble(key) ^ x)
}

/// The position at `place` in the order of `0..len` that `key` chooses.
pub(super) fn permuted(key: u64, len: usize, place: usize) -> usize {
    let half = (usize::BITS - len.leading_zeros()).div_ceil(2).max(MIN_HALF_BITS);
    let (mask, mut position) = ((1u64 << half) - 1, place as u64);
    // The network permutes a range of 4ⁿ numbers. Following a cycle of it leads back below `len`.
    loop {
        let (mut left, mut right) = (position >> half, position & mask);
        for round in 0..ROUNDS {
            (left, right) = (right, left ^ (mix(key, round << 32 | right) & mask));
        }
        position = left << half | right;
        if position < len as u64 {
            return position as usize;
        }
    }
}
