// Dealing a block of 128 points to the 128 invocations that own their indices. What one invocation
// is dealt is a set of 128 bits.

// Neighbours get neighbouring owners, and multiples of 128 do not all get the same one.
fn owner_of(index: i32) -> i32 {
  return (index ^ (index >> 7u) ^ (index >> 14u)) & 127;
}

fn count_of_bits(bits: vec4u) -> i32 {
  let counts = countOneBits(bits);
  return i32(counts.x + counts.y + counts.z + counts.w);
}

// The set is not empty. An empty word's first bit is the greatest `u32`.
fn first_of_bits(bits: vec4u) -> i32 {
  let firsts = firstTrailingBit(bits) | vec4u(0u, 32u, 64u, 96u);
  return i32(min(min(firsts.x, firsts.y), min(firsts.z, firsts.w)));
}

fn without_bit(bits: vec4u, bit: i32) -> vec4u {
  return bits ^ select(vec4u(), vec4(1u << u32(bit & 31)), vec4(bit >> 5u) == vec4(0, 1, 2, 3));
}
