// The half types, as the low 16 bits of a word. WGSL's own conversions may round either way and
// may flush subnormals, so these work on the bits.

fn f16_decode(bits: u32) -> f32 {
  let magnitude = bits & 0x7fffu;
  let normal = (magnitude << 13u) + select(0x38000000u, 0x70000000u, magnitude >= 0x7c00u);
  let subnormal = bitcast<u32>(f32(magnitude) * 0x1p-24f);
  return bitcast<f32>(select(normal, subnormal, magnitude < 0x400u) | ((bits & 0x8000u) << 16u));
}

fn f16_encode(x: f32) -> u32 {
  let magnitude = magnitude_bits(x);
  let normal = min((magnitude - 0x38000000u + 0xfffu + ((magnitude >> 13u) & 1u)) >> 13u, 0x7c00u);
  let subnormal = nearest_whole(min(abs(x), 0.5) * 0x1p24f);
  let rounded = select(normal, subnormal, magnitude < 0x38800000u);
  return select(rounded, 0x7e00u, is_nan(x)) | ((bitcast<u32>(x) >> 16u) & 0x8000u);
}

fn bf16_decode(bits: u32) -> f32 {
  return bitcast<f32>(bits << 16u);
}

fn bf16_encode(x: f32) -> u32 {
  let bits = bitcast<u32>(x);
  return select((bits + 0x7fffu + ((bits >> 16u) & 1u)) >> 16u, (bits >> 16u) | 0x40u, is_nan(x));
}

// For a device whose own conversions are exact. It must not see that they cancel.
fn round_to_f16(x: f32) -> f32 {
  return unpack2x16float(bitcast<u32>(vec2(f16(x), 0.0h)) ^ zero).x;
}
