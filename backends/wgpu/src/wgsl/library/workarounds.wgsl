// Slower versions of functions in `basics.wgsl`, for drivers that get those wrong. Each takes the
// place of its namesake, and calls only what that could.

// Fast math takes no result for NaN or infinite, and may know a test of the bits for what it is.
fn magnitude_bits(x: f32) -> u32 {
  return (bitcast<u32>(x) | zero) & 0x7fffffffu;
}

fn eq_f32(a: f32, b: f32) -> bool {
  return ordered(a, b) & (key_of_f32(a) == key_of_f32(b));
}

fn lt_f32(a: f32, b: f32) -> bool {
  return ordered(a, b) & (key_of_f32(a) < key_of_f32(b));
}

fn le_f32(a: f32, b: f32) -> bool {
  return ordered(a, b) & (key_of_f32(a) <= key_of_f32(b));
}

fn max_f32(a: f32, b: f32) -> f32 {
  return select(nan(), select(a, b, key_of_f32(a) < key_of_f32(b)), ordered(a, b));
}

fn min_f32(a: f32, b: f32) -> f32 {
  return select(nan(), select(a, b, key_of_f32(b) < key_of_f32(a)), ordered(a, b));
}

fn div_f32(a: f32, b: f32) -> f32 {
  let sign_bit = (bitcast<u32>(a) ^ bitcast<u32>(b)) & 0x80000000u;
  let vanishes = (magnitude_bits(a) == 0u) | !is_finite(b);
  let overflows = (magnitude_bits(b) == 0u) | !is_finite(a);
  let extreme = from_bits(sign_bit | select(0u, 0x7f800000u, overflows));
  return select(select(a / b, extreme, vanishes | overflows), nan(), !ordered(a, b) | (vanishes & overflows));
}

// A root that is computed as x / sqrt(x) is NaN at zero, and for what is flushed to zero.
fn finite_root(x: f32) -> f32 {
  return select(sqrt(x), with_sign_of(0.0, x), magnitude_bits(x) < 0x800000u);
}

fn nearest_whole(x: f32) -> u32 {
  let low = u32(x);
  let rest = opaque(x) - f32(low);
  return low + u32((rest > 0.5) | ((rest == 0.5) & ((low & 1u) == 1u)));
}

// It rounds to 24 bits first, so that the conversion is exact.
fn f32_from_u32(a: u32) -> f32 {
  let shift = 8u - min(countLeadingZeros(a), 8u);
  let kept = a >> shift;
  let rounds_up = 2u * (a - (kept << shift)) + (kept & 1u) > (1u << shift);
  return f32(kept + u32(rounds_up)) * f32(1u << shift);
}

fn f32_from_i32(a: i32) -> f32 {
  return with_sign_of(f32_from_u32(bitcast<u32>(abs(a))), f32(a));
}
