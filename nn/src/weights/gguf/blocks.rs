//! GGML's quantised blocks, each as a formula for one element.

use half::f16;

use crate::file::room_for;

pub(super) struct Format {
    /// Its number in a file.
    pub kind: u32,
    /// The elements in a block, and its size.
    pub len: usize,
    pub bytes: usize,
    /// Appends the bytes of a block's `f32` elements.
    block: fn(&[u8], &mut Vec<u8>),
}

impl Format {
    pub fn expand(&self, stored: &[u8]) -> Result<Vec<u8>, String> {
        let mut floats = room_for((stored.len() / self.bytes) as u64 * self.len as u64 * 4)?;
        stored.chunks_exact(self.bytes).for_each(|block| (self.block)(block, &mut floats));
        Ok(floats)
    }
}

/// Field `at` of `bits` bits. Fields go through the low bits of `run` bytes, then through the next
/// bits of the same bytes, and so on, before the next run.
#[inline(always)]
fn field(bytes: &[u8], run: usize, bits: usize, at: usize) -> u8 {
    let per_run = run * 8 / bits;
    bytes[at / per_run * run + at % run] >> (at % per_run / run * bits) & ((1 << bits) - 1)
}

/// The 6-bit scale and minimum of one of the eight parts of a Q4_K or Q5_K block.
#[inline(always)]
fn scale_and_minimum(packed: &[u8], part: usize) -> [f32; 2] {
    [0, 4].map(|side| match part {
        0..4 => f32::from(packed[side + part] & 63),
        _ => f32::from(packed[part + 4] >> side & 15 | packed[side + part - 4] >> 6 << 4),
    })
}

/// The levels of the IQ4 formats, which are closer together near 0.
const CURVE: [i8; 16] = [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113];

/// A format from its number, its sizes, the places of its `f16` factors, and element `i` of the block `b`.
macro_rules! quantised {
    ($kind:literal, $len:literal, $bytes:literal, [$($factor:ident = $at:literal),*], |$b:ident, $i:ident| $element:expr) => {
        Format {
            kind: $kind,
            len: $len,
            bytes: $bytes,
            block: |$b, floats| {
                $(let $factor = f16::from_le_bytes([$b[$at], $b[$at + 1]]).to_f32();)*
                let elements: [f32; $len] = std::array::from_fn(|$i| $element);
                floats.extend_from_slice(bytemuck::cast_slice(&elements));
            },
        }
    };
}

/// Q4_0, Q4_1, Q5_0, Q5_1, Q8_0, then Q2_K to Q6_K, IQ4_NL and IQ4_XS.
pub(super) static FORMATS: [Format; 12] = [
    quantised!(2, 32, 18, [d = 0], |b, i| d * (f32::from(field(&b[2..], 16, 4, i)) - 8.0)),
    quantised!(3, 32, 20, [d = 0, m = 2], |b, i| d * f32::from(field(&b[4..], 16, 4, i)) + m),
    quantised!(6, 32, 22, [d = 0], |b, i| {
        d * (f32::from(field(&b[6..], 16, 4, i) | field(&b[2..], 1, 1, i) << 4) - 16.0)
    }),
    quantised!(7, 32, 24, [d = 0, m = 2], |b, i| {
        d * f32::from(field(&b[8..], 16, 4, i) | field(&b[4..], 1, 1, i) << 4) + m
    }),
    quantised!(8, 32, 34, [d = 0], |b, i| d * f32::from(b[2 + i] as i8)),
    quantised!(10, 256, 84, [d = 80, m = 82], |b, i| {
        d * f32::from(b[i / 16] & 15) * f32::from(field(&b[16..], 32, 2, i))
            - m * f32::from(b[i / 16] >> 4)
    }),
    quantised!(11, 256, 110, [d = 108], |b, i| {
        let scale = field(&b[96..], 8, 4, i / 16) | field(&b[104..], 4, 2, i / 16) << 4;
        let level = field(&b[32..], 32, 2, i) | field(b, 32, 1, i) << 2;
        d * (f32::from(scale) - 32.0) * (f32::from(level) - 4.0)
    }),
    quantised!(12, 256, 144, [d = 0, m = 2], |b, i| {
        let [scale, minimum] = scale_and_minimum(&b[4..], i / 32);
        d * scale * f32::from(field(&b[16..], 32, 4, i)) - m * minimum
    }),
    quantised!(13, 256, 176, [d = 0, m = 2], |b, i| {
        let [scale, minimum] = scale_and_minimum(&b[4..], i / 32);
        d * scale * f32::from(field(&b[48..], 32, 4, i) | field(&b[16..], 32, 1, i) << 4)
            - m * minimum
    }),
    quantised!(14, 256, 210, [d = 208], |b, i| {
        let level = field(b, 64, 4, i) | field(&b[128..], 32, 2, i) << 4;
        d * f32::from(b[192 + i / 16] as i8) * (f32::from(level) - 32.0)
    }),
    quantised!(20, 32, 18, [d = 0], |b, i| d * f32::from(
        CURVE[usize::from(field(&b[2..], 16, 4, i))]
    )),
    quantised!(23, 256, 136, [d = 0], |b, i| {
        let scale = field(&b[4..], 1, 4, i / 32) | field(&b[2..], 1, 2, i / 32) << 4;
        d * (f32::from(scale) - 32.0) * f32::from(CURVE[usize::from(field(&b[8..], 16, 4, i))])
    }),
];
