// 64-bit integers as pairs of words, the low one first.
// Nothing here loops, since lavapipe has one budget of iterations for a whole shader.

fn i64_from_i32(a: i32) -> vec2u {
  return bitcast<vec2u>(vec2i(a, a >> 31u));
}

fn is_negative(a: vec2u) -> bool {
  return a.y >= 0x80000000u;
}

fn add_i64(a: vec2u, b: vec2u) -> vec2u {
  let low = a.x + b.x;
  return vec2u(low, a.y + b.y + u32(low < a.x));
}

fn sub_i64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x - b.x, a.y - b.y - u32(a.x < b.x));
}

fn neg_i64(a: vec2u) -> vec2u {
  return sub_i64(vec2u(), a);
}

fn abs_i64(a: vec2u) -> vec2u {
  return select(a, neg_i64(a), is_negative(a));
}

fn mul_i64(a: vec2u, b: vec2u) -> vec2u {
  return vec2u(a.x * b.x, high_product(a.x, b.x) + a.x * b.y + a.y * b.x);
}

fn lt_u64(a: vec2u, b: vec2u) -> bool {
  return select(a.y < b.y, a.x < b.x, a.y == b.y);
}

fn lt_i64(a: vec2u, b: vec2u) -> bool {
  return lt_u64(vec2u(a.x, a.y ^ 0x80000000u), vec2u(b.x, b.y ^ 0x80000000u));
}

fn max_i64(a: vec2u, b: vec2u) -> vec2u {
  return select(a, b, lt_i64(a, b));
}

fn min_i64(a: vec2u, b: vec2u) -> vec2u {
  return select(a, b, lt_i64(b, a));
}

// Rounds once: the bits that are shifted out survive as a sticky lowest bit.
fn f32_from_u64(a: vec2u) -> f32 {
  let zeros = countLeadingZeros(a.y | 1u);
  let top = (a.y << zeros) | ((a.x >> 1u) >> (31u - zeros)) | u32((a.x << zeros) != 0u);
  return select(f32_from_u32(top) * bitcast<f32>((159u - zeros) << 23u), f32_from_u32(a.x), a.y == 0u);
}

fn f32_from_i64(a: vec2u) -> f32 {
  let magnitude = f32_from_u64(abs_i64(a));
  return select(magnitude, -magnitude, is_negative(a));
}

// For 0 <= x < 2^64. Both parts are exact.
fn u64_from_f32(x: f32) -> vec2u {
  let high = floor(x * 0x1p-32f);
  return vec2u(u32(x - high * 0x1p32f), u32(high));
}

fn i64_from_f32(x: f32) -> vec2u {
  let magnitude = u64_from_f32(min(abs(x), 0x1p63f));
  let inside = select(magnitude, neg_i64(magnitude), x < 0.0);
  return select(select(inside, vec2u(0xffffffffu, 0x7fffffffu), x >= 0x1p63f), vec2u(), is_nan(x));
}

// Moves a slight underestimate of remainder / b from the remainder (zw) to the quotient (xy),
// which settles 19 more bits.
fn divide_further(state: vec4u, b: vec2u) -> vec4u {
  let estimate = u64_from_f32(f32_from_u64(state.zw) / f32_from_u64(b) * (1.0 - 0x1p-20f));
  return vec4u(add_i64(state.xy, estimate), sub_i64(state.zw, mul_i64(estimate, b)));
}

// The quotient and the remainder, both zero if the divisor is.
fn divide_u64(a: vec2u, b: vec2u) -> vec4u {
  if (all(b == vec2u())) { return vec4u(); }
  if ((a.y | b.y) == 0u) { return vec4u(a.x / b.x, 0u, a.x % b.x, 0u); }
  let near = divide_further(divide_further(divide_further(divide_further(vec4u(0u, 0u, a), b), b), b), b);
  return select(vec4u(add_i64(near.xy, vec2u(1u, 0u)), sub_i64(near.zw, b)), near, lt_u64(near.zw, b));
}

fn div_i64(a: vec2u, b: vec2u) -> vec2u {
  let q = divide_u64(abs_i64(a), abs_i64(b)).xy;
  return select(q, neg_i64(q), is_negative(a ^ b));
}

fn rem_i64(a: vec2u, b: vec2u) -> vec2u {
  let r = divide_u64(abs_i64(a), abs_i64(b)).zw;
  return select(r, neg_i64(r), is_negative(a));
}

// WGSL takes the count of a shift modulo 32.
fn shl_i32(a: i32, count: i32) -> i32 {
  return select(0, bitcast<i32>(bitcast<u32>(a) << bitcast<u32>(count)), bitcast<u32>(count) < 32u);
}

fn shr_i32(a: i32, count: i32) -> i32 {
  return a >> min(bitcast<u32>(count), 31u);
}

fn shl_i64(a: vec2u, count: vec2u) -> vec2u {
  let n = count.x & 31u;
  let near = vec2u(a.x << n, (a.y << n) | ((a.x >> 1u) >> (31u - n)));
  let shifted = select(vec2u(0u, near.x), near, count.x < 32u);
  return select(vec2u(), shifted, (count.y == 0u) & (count.x < 64u));
}

fn shr_i64(a: vec2u, count: vec2u) -> vec2u {
  let all_bits = select(63u, min(count.x, 63u), count.y == 0u);
  let n = all_bits & 31u;
  let high = bitcast<i32>(a.y) >> n;
  let near = vec2u((a.x >> n) | ((a.y << 1u) << (31u - n)), bitcast<u32>(high));
  return select(i64_from_i32(high), near, all_bits < 32u);
}
