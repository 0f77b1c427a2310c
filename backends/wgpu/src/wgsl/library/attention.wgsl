// The softmax of attention, on quads of scores.

// Each step from a product to a weight is opaque, so that every pass rounds it alike. A driver that
// took the shift from a large mask first would keep a score that the greatest had absorbed.
fn opaque_quad(x: vec4f) -> vec4f {
  return bitcast<vec4f>(bitcast<vec4u>(x) ^ vec4(zero));
}

fn scores_or_hidden(scores: vec4f, seen: vec4<bool>) -> vec4f {
  return opaque_quad(select(vec4(-infinity()), scores, seen));
}

// A NaN may win or lose. Either way its own weight makes the whole row NaN.
fn greatest_of(scores: vec4f) -> f32 {
  return max(max(scores.x, scores.y), max(scores.z, scores.w));
}

fn finite_score(score: f32) -> f32 {
  return opaque(select(with_sign_of(0x1.fffffep127f, score), score, is_finite(score)));
}

// Where a weight is large enough to count, the device's own function is accurate enough.
fn exponentials(scores: vec4f, shift: f32) -> vec4f {
  return exp2(opaque_quad(scores - shift) * 1.442695041);
}

fn exponential(score: f32, shift: f32) -> f32 {
  return exp2(opaque(score - shift) * 1.442695041);
}

fn norm_of(sum: f32) -> f32 {
  return select(div_f32(1.0, sum), 1.0, eq_f32(sum, 0.0));
}

fn sum_of_quad(x: vec4f) -> f32 {
  return (x.x + x.y) + (x.z + x.w);
}

fn sum_of_two(a: f32, b: f32) -> f32 {
  return a + b;
}
