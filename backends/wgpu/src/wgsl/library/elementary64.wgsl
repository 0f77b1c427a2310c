// Elementary functions of doubles, for which drivers have only arithmetic and square roots.
// Nothing here loops, since lavapipe has one budget of iterations for a whole shader.

// Three steps of Horner's rule.
fn cubic(x: f64, a: f64, b: f64, c: f64, rest: f64) -> f64 {
  return a + x * (b + x * (c + x * rest));
}

fn nearest_whole_f64(x: f64) -> f64 {
  return floor(x + 0.5);
}

fn sqrt_f64(x: f64) -> f64 {
  return select(select(sqrt(x), x, !is_finite_f64(x)), nan_f64(), x < 0.0);
}

// Taylor's series, for |x| up to ln 2 / 2.
fn expm1_near_zero(x: f64) -> f64 {
  let p3 = cubic(x, 1.0 / 39916800.0, 1.0 / 479001600.0, 1.0 / 6227020800.0, 1.0 / 87178291200.0);
  let p2 = cubic(x, 1.0 / 40320.0, 1.0 / 362880.0, 1.0 / 3628800.0, p3);
  let p1 = cubic(x, 1.0 / 120.0, 1.0 / 720.0, 1.0 / 5040.0, p2);
  return opaque_f64(x + x * x * cubic(x, 0.5, 1.0 / 6.0, 1.0 / 24.0, p1));
}

// ln 2 is split so that its first part times n is exact.
fn exp_f64(x: f64) -> f64 {
  let bounded = clamp(x, -750.0, 712.0);
  let n = nearest_whole_f64(bounded * 1.4426950408889634);
  let r = opaque_f64(bounded - n * 0.6931471803691238) - n * 1.9082149292705877e-10;
  return select(scale_f64(1.0 + expm1_near_zero(r), i32(n)), x, is_nan_f64(x));
}

fn expm1_f64(x: f64) -> f64 {
  return select(exp_f64(x) - 1.0, expm1_near_zero(x), magnitude_f64(x) < 0x3fd60000u);
}

fn tanh_f64(x: f64) -> f64 {
  let grown = expm1_f64(2.0 * min(abs(x), 21.0));
  let magnitude = select(grown / (grown + 2.0), 1.0, abs(x) > 20.0);
  return select(negate_if(magnitude, has_sign_f64(x)), x, is_nan_f64(x));
}

// log(1 + f) = 2 atanh(f / (2 + f)), for 1 + f between sqrt(1/2) and sqrt(2).
fn log_near_one_f64(f: f64) -> f64 {
  let s = f / (2.0 + f);
  let z = s * s;
  let p2 = cubic(z, 2.0 / 15.0, 2.0 / 17.0, 2.0 / 19.0, 2.0 / 21.0);
  let p1 = cubic(z, 2.0 / 9.0, 2.0 / 11.0, 2.0 / 13.0, p2);
  return f - s * (f - z * cubic(z, 2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, p1));
}

// (e, log m), where |x| = m × 2^e and m is between sqrt(1/2) and sqrt(2).
fn log_parts_f64(x: f64) -> vec2<f64> {
  let magnitude = magnitude_words(x);
  let subnormal = magnitude.y < 0x100000u;
  let bits = bitcast<vec2i>(select(magnitude, words_of(f64_from_i64(magnitude)), subnormal));
  let e = (bits.y - 0x3fe6a09e) >> 20u;
  let f = opaque_f64(f64_of(bitcast<vec2u>(vec2i(bits.x, bits.y - (e << 20u)))) - 1.0);
  return vec2(f64(e - select(0, 1074, subnormal)), log_near_one_f64(f));
}

fn log_f64(x: f64) -> f64 {
  let parts = log_parts_f64(x);
  let positive = select(x, parts.x * 0.6931471805599453 + parts.y, is_finite_f64(x));
  return select(select(positive, nan_f64(), has_sign_f64(x)), -infinity_f64(), magnitude_f64(x) == 0u);
}

fn log1p_f64(x: f64) -> f64 {
  return select(log_f64(1.0 + x), log_near_one_f64(x), is_finite_f64(x) & (x > -0.29) & (x < 0.41));
}

// Two Chebyshev fits, good to 1e-17: of erf(a) / a below 1, and of erfc(a) exp(a²) from 1 to 6.
fn erf_f64(x: f64) -> f64 {
  let a = min(abs(x), 6.0);
  let z = a * a;
  let p3 = cubic(z, -1.6350312701054695e-07, 1.4659775274047436e-08, -1.1372848856791674e-09, 5.957176147748911e-11);
  let p2 = cubic(z, 0.0001205533111164271, -1.4925595266831182e-05, 1.6461000484121368e-06, p3);
  let p1 = cubic(z, -0.026866170645076792, 0.0052239776248180145, -0.000854832698083379, p2);
  let near = a * cubic(z, 1.1283791670955126, -0.3761263890318375, 0.11283791670954879, p1);
  let t = (a - 3.0) / (a + 3.0);
  let q4 = cubic(t, -8.00978093907608e-06, 2.0135111426447427e-06, 1.2755818949624478e-06, 3.381355142042904e-09);
  let q3 = cubic(t, 4.525434558991009e-05, 6.406279226046039e-05, -1.2845780030775907e-05, q4);
  let q2 = cubic(t, 0.004269136356961225, 0.0007077464666941425, -0.0005970624964924544, q3);
  let q1 = cubic(t, -0.15011593650077898, 0.07166583719747308, -0.024392499318915004, q2);
  let far = 1.0 - exp_f64(-z) * cubic(t, 0.17900115118138996, -0.3262335600430372, 0.24560380171233487, q1);
  return select(negate_if(select(far, near, a < 1.0), has_sign_f64(x)), x, is_nan_f64(x));
}

// Words 4i to 4i + 3 of the binary expansion of 1 / (2 pi), the whole part being word 0. lavapipe
// would take a second to compile an indexed array.
fn turn_words(i: u32) -> vec4u {
  var found = vec4u(0x00000000u, 0x28be60dbu, 0x9391054au, 0x7f09d5f4u);
  found = select(found, vec4u(0x7d4d3770u, 0x36d8a566u, 0x4f10e410u, 0x7f9458eau), i == 1u);
  found = select(found, vec4u(0xf7aef158u, 0x6dc91b8eu, 0x909374b8u, 0x01924bbau), i == 2u);
  found = select(found, vec4u(0x82746487u, 0x3f877ac7u, 0x2c4a69cfu, 0xba208d7du), i == 3u);
  found = select(found, vec4u(0x4baed121u, 0x3a671c09u, 0xad17df90u, 0x4e64758eu), i == 4u);
  found = select(found, vec4u(0x60d4ce7du, 0x272117e2u, 0xef7e4a0eu, 0xc7fe25ffu), i == 5u);
  found = select(found, vec4u(0xf7816603u, 0xfbcbc462u, 0xd6829b47u, 0xdb4d9fb3u), i == 6u);
  found = select(found, vec4u(0xc9f2c26du, 0xd3d18fd9u, 0xa797fa8bu, 0x5d49eeb1u), i == 7u);
  return select(found, vec4u(0xfaf97c5eu, 0xcf41ce7du, 0xe294a4bau, 0x9afed7ecu), i == 8u);
}

// The 128 bits of that expansion from bit `start` on.
fn turn_bits(start: u32) -> vec4u {
  let first = turn_words(start >> 7u);
  let second = turn_words((start >> 7u) + 1u);
  let skips_two = (start & 64u) != 0u;
  let head = select(first, vec4u(first.zw, second.xy), skips_two);
  let tail = select(second.xy, second.zw, skips_two);
  let skips_one = (start & 32u) != 0u;
  let aligned = select(head, vec4u(head.yzw, tail.x), skips_one);
  let following = vec4u(aligned.yzw, select(tail.x, tail.y, skips_one));
  return (aligned << vec4u(start & 31u)) | ((following >> vec4u(1u)) >> vec4u(31u - (start & 31u)));
}

// Payne and Hanek's reduction of a finite |x| >= 2^20, to about 1e-18. The mantissa times the first
// 64 bits that matter of 1 / (2 pi) wraps around, and the next 64 add a small part.
fn reduce_large_angle_f64(x: f64) -> vec2<f64> {
  let parts = mantissa_and_exponent(x);
  let bits = turn_bits(parts.z - 1043u);
  let following = f64(bits.z) * 0x1p-32 + f64(bits.w) * 0x1p-64;
  let wrapped = mul_i64(parts.xy, bits.yx);
  let turn = add_i64(wrapped, u64_from_f64(f64_from_i64(parts.xy) * following));
  let quarters = (turn.y + 0x20000000u) >> 30u;
  let rest = f64_from_i64(vec2u(turn.x, turn.y - (quarters << 30u))) * 3.4061215800865545e-19;
  return vec2(negate_if(rest, has_sign_f64(x)), negate_if(f64(quarters), has_sign_f64(x)));
}

// pi / 2 is split so that its first two parts times n are exact.
fn reduce_small_angle_f64(x: f64) -> vec2<f64> {
  let n = nearest_whole_f64(x * 0.6366197723675814);
  let coarse = opaque_f64(opaque_f64(x - n * 1.5707963267341256) - n * 6.077100506303966e-11);
  return vec2(coarse - n * 2.0222662487959506e-21, n);
}

// (r, n), where x = r + n × pi / 2 up to whole turns, and |r| is about pi / 4 at most.
fn reduce_angle_f64(x: f64) -> vec2<f64> {
  if (magnitude_f64(x) >= 0x41300000u) {
    return select(vec2(nan_f64(), 0.0), reduce_large_angle_f64(x), is_finite_f64(x));
  }
  return reduce_small_angle_f64(x);
}

// The sine of a reduced angle plus some quarter turns, by Taylor's series.
fn sine_f64(angle: vec2<f64>, quarters: i32) -> f64 {
  let r = angle.x;
  let z = -(r * r);
  let odd_tail = cubic(z, 1.0 / 39916800.0, 1.0 / 6227020800.0, 1.0 / 1307674368000.0, 1.0 / 355687428096000.0);
  let odd = r + r * z * (1.0 / 6.0 + z * cubic(z, 1.0 / 120.0, 1.0 / 5040.0, 1.0 / 362880.0, odd_tail));
  let even_tail = cubic(z, 1.0 / 3628800.0, 1.0 / 479001600.0, 1.0 / 87178291200.0, 1.0 / 20922789888000.0);
  let even = 1.0 + z * (0.5 + z * cubic(z, 1.0 / 24.0, 1.0 / 720.0, 1.0 / 40320.0, even_tail));
  let n = i32(angle.y) + quarters;
  return negate_if(select(even, odd, (n & 1) == 0), (n & 2) != 0);
}

// |x|^y for finite x and y. The high word of y times the exponent of x is exact, which keeps the
// error of a large result small.
fn pow_finite_f64(x: f64, y: f64) -> f64 {
  let parts = log_parts_f64(x);
  let fraction = parts.y * 1.4426950408889634;
  let top = f64_of(vec2u(0u, words_of(y).y));
  let rough = y * (parts.x + fraction);
  let n = nearest_whole_f64(clamp(rough, -1100.0, 1100.0));
  let rest = opaque_f64(top * parts.x - n) + opaque_f64(opaque_f64(y - top) * parts.x + y * fraction);
  let power = scale_f64(1.0 + expm1_near_zero(rest * 0.6931471805599453), i32(n));
  return select(power, select(0.0, infinity_f64(), rough > 0.0), abs(rough) > 1100.0);
}

// Small whole powers multiply, so that 3^2 is exactly 9.
fn pow_small_f64(x: f64, n: u32) -> f64 {
  let x2 = x * x;
  let x4 = x2 * x2;
  let low = select(1.0, x, (n & 1u) != 0u) * select(1.0, x2, (n & 2u) != 0u);
  return low * select(1.0, x4, (n & 4u) != 0u) * select(1.0, x4 * x4, (n & 8u) != 0u);
}

fn pow_f64(x: f64, y: f64) -> f64 {
  let whole = floor(y) == y;
  let odd = whole & (floor(y * 0.5) != y * 0.5);
  let ordinary = is_finite_f64(x) & is_finite_f64(y) & (magnitude_f64(x) != 0u);
  let extreme = select(0.0, infinity_f64(), (abs(x) > 1.0) == (y > 0.0));
  let magnitude = select(select(extreme, pow_finite_f64(x, y), ordinary), 1.0, abs(x) == 1.0);
  let general = negate_if(magnitude, odd & has_sign_f64(x));
  let real = select(general, pow_small_f64(x, u32(clamp(y, 0.0, 15.0))), whole & (y > 0.0) & (y < 16.0));
  let undefined = !ordered_f64(x, y) | (ordinary & (x < 0.0) & !whole);
  return select(select(real, nan_f64(), undefined), 1.0, (magnitude_f64(y) == 0u) | eq_f64(x, 1.0));
}
