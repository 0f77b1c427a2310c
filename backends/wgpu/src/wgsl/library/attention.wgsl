// The softmax of attention, on quads of scores.

// Each step from a product to a weight is opaque, so that every pass rounds it alike. A driver that
// took the shift from a large mask first would keep a score that the greatest had absorbed.
fn opaque_quad(x: vec4f) -> vec4f {
  return bitcast<vec4f>(bitcast<vec4u>(x) ^ vec4(zero));
}

fn scores_or_hidden(scores: vec4f, seen: vec4<bool>) -> vec4f {
  return opaque_quad(select(vec4(-infinity()), scores, seen));
}

// It passes over NaN.
fn greatest_score(scores: vec4f, exist: vec4<bool>) -> f32 {
  let numbers = (bitcast<vec4u>(scores) & vec4(0x7fffffffu)) <= vec4(0x7f800000u);
  let kept = select(vec4(-infinity()), scores, exist & numbers);
  return max(max(kept.x, kept.y), max(kept.z, kept.w));
}

// A weight is at most 1, and its error here at most 2^-24, so the device's own function will do.
fn exponentials(scores: vec4f, shift: f32, exist: vec4<bool>) -> vec4f {
  return select(vec4f(), exp2(opaque_quad(scores - shift) * 1.442695041), exist);
}

fn sum_of_two(a: f32, b: f32) -> f32 {
  return a + b;
}
