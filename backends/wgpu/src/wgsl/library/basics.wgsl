// Comparisons, integer division and casts, with the IR's meaning where WGSL's differs.

// `zero` comes from the grid, so no compiler can know it. None can then reject an infinite constant,
// fold `x * 0.0`, or reassociate across this. A uniform would do too, but lavapipe takes exponential
// time over a deep expression of nothing but uniforms. It is added, as two exclusive ors would cancel.
// It has a large factor, since FXC knows that a grid is small, and takes a subnormal number for 0.
fn from_bits(bits: u32) -> f32 {
  return bitcast<f32>(bits + zero);
}

fn opaque(x: f32) -> f32 {
  return from_bits(bitcast<u32>(x));
}

// Opaque in another way, so that no compiler finds it equal to `opaque(x)`.
fn rounded_f32(x: f32) -> f32 {
  return bitcast<f32>(bitcast<u32>(x) | zero);
}

fn opaque_word(word: i32) -> i32 {
  return word ^ bitcast<i32>(zero);
}

fn nan() -> f32 {
  return from_bits(0x7fc00000u);
}

fn infinity() -> f32 {
  return from_bits(0x7f800000u);
}

fn magnitude_bits(x: f32) -> u32 {
  return bitcast<u32>(x) & 0x7fffffffu;
}

// Drivers assume that floats are never NaN, so only the bits can tell.
fn is_nan(x: f32) -> bool {
  return magnitude_bits(x) > 0x7f800000u;
}

fn is_finite(x: f32) -> bool {
  return magnitude_bits(x) < 0x7f800000u;
}

fn with_sign_of(magnitude: f32, x: f32) -> f32 {
  return bitcast<f32>(bitcast<u32>(magnitude) ^ (bitcast<u32>(x) & 0x80000000u));
}

fn signum_f32(x: f32) -> f32 {
  return with_sign_of(1.0, opaque(x));
}

// `0.0 - x`, which some drivers put for `-x`, loses the sign of a zero.
fn neg_f32(x: f32) -> f32 {
  return bitcast<f32>(bitcast<u32>(x) ^ 0x80000000u);
}

// x × 2^n, for n from -252 to 254.
fn scale(x: f32, n: i32) -> f32 {
  let first = n >> 1u;
  return opaque(x * bitcast<f32>((first + 127) << 23u)) * bitcast<f32>((n - first + 127) << 23u);
}

// Integers in the order of the floats, with one zero, and one NaN above all else.
fn key_of_f32(x: f32) -> i32 {
  let magnitude = i32(magnitude_bits(x));
  return select(select(magnitude, -magnitude, bitcast<i32>(x) < 0), 0x7fffffff, is_nan(x));
}

fn ordered(a: f32, b: f32) -> bool {
  return max(magnitude_bits(a), magnitude_bits(b)) <= 0x7f800000u;
}

fn eq_f32(a: f32, b: f32) -> bool {
  return ordered(a, b) & (a == b);
}

fn lt_f32(a: f32, b: f32) -> bool {
  return ordered(a, b) & (a < b);
}

fn le_f32(a: f32, b: f32) -> bool {
  return ordered(a, b) & (a <= b);
}

fn max_f32(a: f32, b: f32) -> f32 {
  return select(nan(), max(a, b), ordered(a, b));
}

fn min_f32(a: f32, b: f32) -> f32 {
  return select(nan(), min(a, b), ordered(a, b));
}

fn div_f32(a: f32, b: f32) -> f32 {
  return a / b;
}

fn finite_root(x: f32) -> f32 {
  return sqrt(x);
}

// For 0 <= x < 2^24. A tie goes to the even number.
fn nearest_whole(x: f32) -> u32 {
  return u32(round(x));
}

fn f32_from_u32(a: u32) -> f32 {
  return f32(a);
}

fn f32_from_i32(a: i32) -> f32 {
  return f32(a);
}

// For indices, which are not negative. Unsigned division is the cheaper.
fn quotient(a: i32, b: i32) -> i32 {
  return i32(u32(a) / u32(b));
}

fn high_product(a: u32, b: u32) -> u32 {
  let first = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
  let second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
  return (a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u);
}

// An index divided by the size that has this reciprocal.
fn by_reciprocal(a: i32, factor: i32, shift: i32) -> i32 {
  return i32(high_product(u32(a) << 1u, bitcast<u32>(factor)) >> u32(shift));
}

fn by_wide_reciprocal(a: i32, factor: i32, shift: i32) -> i32 {
  return i32(u32((u64(u32(a) << 1u) * u64(bitcast<u32>(factor))) >> 32u) >> u32(shift));
}

fn div_i32(a: i32, b: i32) -> i32 {
  let q = bitcast<i32>(bitcast<u32>(abs(a)) / max(bitcast<u32>(abs(b)), 1u));
  return select(select(q, -q, (a ^ b) < 0), 0, b == 0);
}

fn rem_i32(a: i32, b: i32) -> i32 {
  let r = bitcast<i32>(bitcast<u32>(abs(a)) % max(bitcast<u32>(abs(b)), 1u));
  return select(r, -r, a < 0);
}

fn i32_from_f32(x: f32) -> i32 {
  let inside = i32(clamp(x, -2147483648.0, 2147483520.0));
  return select(select(inside, 2147483647, x >= 2147483648.0), 0, is_nan(x));
}

// The "lowbias32" integer hash.
fn scramble(seed: u32) -> u32 {
  let a = (seed ^ (seed >> 16u)) * 0x7feb352du;
  let b = (a ^ (a >> 15u)) * 0x846ca68bu;
  return b ^ (b >> 16u);
}

fn random(key: vec2u, index: i32) -> f32 {
  return f32(scramble(scramble(bitcast<u32>(index) + key.x) ^ key.y) >> 8u) * 0x1p-24f;
}
