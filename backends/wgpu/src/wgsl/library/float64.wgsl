// Comparisons and casts of doubles. They mirror those of `f32`, and work on pairs of words.

fn words_of(x: f64) -> vec2u {
  return vec2u(u32(bitcast<u64>(x)), u32(bitcast<u64>(x) >> 32u));
}

fn f64_of(bits: vec2u) -> f64 {
  return bitcast<f64>(u64(bits.x) | (u64(bits.y) << 32u));
}

// No compiler can see through this, as through `from_bits`.
fn opaque_f64(x: f64) -> f64 {
  return bitcast<f64>(bitcast<u64>(x) + u64(zero));
}

fn rounded_f64(x: f64) -> f64 {
  return bitcast<f64>(bitcast<u64>(x) | u64(zero));
}

fn from_words(bits: vec2u) -> f64 {
  return f64_of(vec2u(bits.x, bits.y ^ zero));
}

fn nan_f64() -> f64 {
  return from_words(vec2u(0u, 0x7ff80000u));
}

fn infinity_f64() -> f64 {
  return from_words(vec2u(0u, 0x7ff00000u));
}

fn magnitude_words(x: f64) -> vec2u {
  return words_of(x) & vec2u(0xffffffffu, 0x7fffffffu);
}

// The high word of |x|, made odd if the low word is not zero.
fn magnitude_f64(x: f64) -> u32 {
  let bits = magnitude_words(x);
  return bits.y | u32(bits.x != 0u);
}

fn is_nan_f64(x: f64) -> bool {
  return magnitude_f64(x) > 0x7ff00000u;
}

fn is_finite_f64(x: f64) -> bool {
  return magnitude_f64(x) < 0x7ff00000u;
}

fn has_sign_f64(x: f64) -> bool {
  return is_negative(words_of(x));
}

fn negate_if(x: f64, condition: bool) -> f64 {
  return bitcast<f64>(bitcast<u64>(x) ^ (u64(condition) << 63u));
}

fn neg_f64(x: f64) -> f64 {
  return negate_if(x, true);
}

fn signum_f64(x: f64) -> f64 {
  return f64_of(vec2u(0u, 0x3ff00000u | (words_of(x).y & 0x80000000u)));
}

fn power_of_two(n: i32) -> f64 {
  return f64_of(vec2u(0u, u32(n + 1023) << 20u));
}

// x × 2^n, for n from -2044 to 2046.
fn scale_f64(x: f64, n: i32) -> f64 {
  return opaque_f64(x * power_of_two(n >> 1u)) * power_of_two(n - (n >> 1u));
}

fn ordered_f64(a: f64, b: f64) -> bool {
  return max(magnitude_f64(a), magnitude_f64(b)) <= 0x7ff00000u;
}

fn eq_f64(a: f64, b: f64) -> bool {
  return ordered_f64(a, b) & (a == b);
}

fn lt_f64(a: f64, b: f64) -> bool {
  return ordered_f64(a, b) & (a < b);
}

fn le_f64(a: f64, b: f64) -> bool {
  return ordered_f64(a, b) & (a <= b);
}

fn max_f64(a: f64, b: f64) -> f64 {
  return select(nan_f64(), max(a, b), ordered_f64(a, b));
}

fn min_f64(a: f64, b: f64) -> f64 {
  return select(nan_f64(), min(a, b), ordered_f64(a, b));
}

fn i32_from_f64(x: f64) -> i32 {
  return select(i32(clamp(x, -2147483648.0, 2147483647.0)), 0, is_nan_f64(x));
}

// Both terms are exact, so this rounds once.
fn f64_from_i64(a: vec2u) -> f64 {
  return f64(bitcast<i32>(a.y)) * 0x1p32 + f64(a.x);
}

// For 0 <= x < 2^64.
fn u64_from_f64(x: f64) -> vec2u {
  let high = floor(x * 0x1p-32);
  return vec2u(u32(x - high * 0x1p32), u32(high));
}

fn i64_from_f64(x: f64) -> vec2u {
  let magnitude = u64_from_f64(min(abs(x), 0x1p63));
  let inside = select(magnitude, neg_i64(magnitude), x < 0.0);
  return select(select(inside, vec2u(0xffffffffu, 0x7fffffffu), x >= 0x1p63), vec2u(), is_nan_f64(x));
}

// (m, e), where |x| = m × 2^(e - 1075) and m takes the first two words.
fn mantissa_and_exponent(x: f64) -> vec3u {
  let bits = magnitude_words(x);
  let exponent = max(bits.y >> 20u, 1u);
  return vec3u(bits.x, bits.y - ((exponent - 1u) << 20u), exponent);
}

// x mod m, for 0 <= x < 2^60 and 0 < m < 2^53 with x / m below 2^53. Rounded floats give the
// quotient to within 1.
fn modulo_u64(x: vec2u, m: vec2u) -> vec2u {
  let rest = sub_i64(x, mul_i64(u64_from_f64(f64_from_i64(x) / f64_from_i64(m)), m));
  return select(select(sub_i64(rest, m), rest, lt_u64(rest, m)), add_i64(rest, m), is_negative(rest));
}

// a × b × (1 or 2) mod m, for a, b < m < 2^53. The first quotient is off by less than 8.
fn multiply_modulo_u64(a: vec2u, b: vec2u, doubled: bool, m: vec2u) -> vec2u {
  let rough = u64_from_f64(f64_from_i64(a) * f64_from_i64(b) / f64_from_i64(m));
  let rest = sub_i64(mul_i64(a, b), mul_i64(sub_i64(rough, vec2u(8u, 0u)), m));
  return modulo_u64(select(rest, add_i64(rest, rest), doubled), m);
}

fn square_and_shift_u64(a: vec2u, bit: u32, m: vec2u) -> vec2u {
  return multiply_modulo_u64(a, a, (bit & 1u) != 0u, m);
}

// C's exact `fmod`, found as for `f32`.
fn rem_f64(a: f64, b: f64) -> f64 {
  let dividend = mantissa_and_exponent(a);
  let divisor = mantissa_and_exponent(b);
  let m = vec2u(divisor.x | u32(magnitude_f64(b) == 0u), divisor.y);
  let gap = (dividend.z - divisor.z) & 2047u;
  let start = modulo_u64(vec2u(1u << (gap >> 6u), 0u), m);
  let coarse = square_and_shift_u64(square_and_shift_u64(start, gap >> 5u, m), gap >> 4u, m);
  let fine = square_and_shift_u64(square_and_shift_u64(coarse, gap >> 3u, m), gap >> 2u, m);
  let power = square_and_shift_u64(square_and_shift_u64(fine, gap >> 1u, m), gap, m);
  let mantissa = multiply_modulo_u64(modulo_u64(dividend.xy, m), power, false, m);
  let rest = negate_if(scale_f64(f64_from_i64(mantissa), i32(divisor.z) - 1075), has_sign_f64(a));
  let defined = is_finite_f64(a) & !is_nan_f64(b) & (magnitude_f64(b) != 0u);
  return select(nan_f64(), select(rest, a, lt_u64(magnitude_words(a), magnitude_words(b))), defined);
}
