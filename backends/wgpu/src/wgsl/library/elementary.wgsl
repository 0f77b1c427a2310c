// Elementary functions that are accurate on the whole line, which WGSL's own are not.
// Nothing here loops, since lavapipe has one budget of iterations for a whole shader.

fn sqrt_f32(x: f32) -> f32 {
  return select(select(finite_root(x), x, !is_finite(x)), nan(), x < 0.0);
}

// ln 2 is split so that its first part times n is exact.
fn exp_f32(x: f32) -> f32 {
  let bounded = clamp(x, -110.0, 90.0);
  let n = round(bounded * 1.442695041);
  let r = opaque(bounded - n * 0.693359375) + n * 2.12194440e-4;
  return select(scale(exp2(r * 1.442695041), i32(n)), x, is_nan(x));
}

// Taylor's series near zero, where the subtraction would cancel.
fn expm1_f32(x: f32) -> f32 {
  let tail = 1.0 / 120.0 + x * (1.0 / 720.0 + x * (1.0 / 5040.0 + x * (1.0 / 40320.0)));
  let series = x + x * x * (0.5 + x * (1.0 / 6.0 + x * (1.0 / 24.0 + x * tail)));
  return select(exp_f32(x) - 1.0, series, magnitude_bits(x) < 0x3f000000u);
}

fn tanh_f32(x: f32) -> f32 {
  let grown = expm1_f32(2.0 * min(abs(x), 10.0));
  return select(with_sign_of(select(grown / (grown + 2.0), 1.0, abs(x) > 9.0), x), x, is_nan(x));
}

// log(1 + f) = 2 atanh(f / (2 + f)), for 1 + f between sqrt(1/2) and sqrt(2).
fn log_near_one(f: f32) -> f32 {
  let s = f / (2.0 + f);
  let z = s * s;
  return f - s * (f - z * (2.0 / 3.0 + z * (2.0 / 5.0 + z * (2.0 / 7.0 + z * (2.0 / 9.0)))));
}

// (e, log m), where |x| = m × 2^e and m is between sqrt(1/2) and sqrt(2).
fn log_parts(x: f32) -> vec2f {
  let magnitude = magnitude_bits(x);
  let subnormal = magnitude < 0x800000u;
  let bits = bitcast<i32>(select(magnitude, bitcast<u32>(f32(magnitude)), subnormal));
  let e = (bits - 0x3f3504f3) >> 23u;
  let f = opaque(bitcast<f32>(bits - (e << 23u)) - 1.0);
  return vec2f(f32(e - select(0, 149, subnormal)), log_near_one(f));
}

fn log_f32(x: f32) -> f32 {
  let parts = log_parts(x);
  let positive = select(x, parts.x * 0.6931471806 + parts.y, is_finite(x));
  return select(select(positive, nan(), bitcast<i32>(x) < 0), -infinity(), magnitude_bits(x) == 0u);
}

fn log1p_f32(x: f32) -> f32 {
  return select(log_f32(1.0 + x), log_near_one(x), is_finite(x) & (x > -0.29) & (x < 0.41));
}

// Taylor's series near zero, and beyond it formula 7.1.26 of Abramowitz and Stegun.
fn erf_f32(x: f32) -> f32 {
  let a = min(abs(x), 5.0);
  let z = a * a;
  let tail = 1.0 / 216.0 - z * (1.0 / 1320.0 - z * (1.0 / 9360.0 - z * (1.0 / 75600.0)));
  let near = 1.128379167 * a * (1.0 - z * (1.0 / 3.0 - z * (0.1 - z * (1.0 / 42.0 - z * tail))));
  let t = 1.0 / (1.0 + 0.3275911 * a);
  let p = 0.254829592 + t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429)));
  return select(with_sign_of(select(1.0 - t * p * exp(-z), near, a < 0.75), x), x, is_nan(x));
}

// Word i of the binary expansion of 1 / (2 pi), the whole part being word 0.
fn turn_word(i: u32) -> u32 {
  let early = select(select(0u, 0x28be60dbu, i == 1u), select(0x9391054au, 0x7f09d5f4u, i == 3u), i >= 2u);
  return select(early, select(select(0x7d4d3770u, 0x36d8a566u, i == 5u), 0x4f10e410u, i == 6u), i >= 4u);
}

// Payne and Hanek's reduction of a finite |x| >= 2^13: the mantissa times the 64 bits of
// 1 / (2 pi) that decide the fraction of a turn.
fn reduce_large_angle(x: f32) -> vec2f {
  let start = (magnitude_bits(x) >> 23u) - 118u;
  let i = start >> 5u;
  let shift = vec2u(start & 31u);
  let middle = turn_word(i + 1u);
  let following = (vec2u(turn_word(i + 2u), middle) >> vec2u(1u)) >> (vec2u(31u) - shift);
  let window = (vec2u(middle, turn_word(i)) << shift) | following;
  let turn = mul_i64(window, vec2u((bitcast<u32>(x) & 0x7fffffu) | 0x800000u, 0u));
  let quarters = (turn.y + 0x20000000u) >> 30u;
  let rest = f32(bitcast<i32>(turn.y - (quarters << 30u))) + f32(turn.x >> 8u) * 0x1p-24f;
  return vec2f(with_sign_of(rest * 1.462918079e-9, x), with_sign_of(f32(quarters), x));
}

// pi / 2 is split so that its first two parts times n are exact.
fn reduce_small_angle(x: f32) -> vec2f {
  let n = round(x * 0.6366197724);
  let r = opaque(opaque(x - n * 1.5703125) - n * 4.837512969970703125e-4) - n * 7.549789954891882e-8;
  return vec2f(r, n);
}

// (r, n), where x = r + n × pi / 2 up to whole turns, and |r| is about pi / 4 at most.
fn reduce_angle(x: f32) -> vec2f {
  if (magnitude_bits(x) >= 0x46000000u) {
    return select(vec2f(nan(), 0.0), reduce_large_angle(x), is_finite(x));
  }
  return reduce_small_angle(x);
}

// The sine of a reduced angle plus some quarter turns, by Taylor's series.
fn sine(angle: vec2f, quarters: i32) -> f32 {
  let r = angle.x;
  let z = r * r;
  let odd = r - r * z * (1.0 / 6.0 - z * (1.0 / 120.0 - z * (1.0 / 5040.0 - z * (1.0 / 362880.0))));
  let even = 1.0 - z * (0.5 - z * (1.0 / 24.0 - z * (1.0 / 720.0 - z * (1.0 / 40320.0))));
  let n = i32(angle.y) + quarters;
  return bitcast<f32>(bitcast<i32>(select(even, odd, (n & 1) == 0)) ^ ((n & 2) << 30u));
}

// |x|^y for finite x and y. The top 12 bits of y times the exponent of x are exact, which keeps
// the error of a large result small.
fn pow_finite(x: f32, y: f32) -> f32 {
  let parts = log_parts(x);
  let fraction = parts.y * 1.442695041;
  let top = bitcast<f32>(bitcast<u32>(y) & 0xfffff000u);
  let rough = y * (parts.x + fraction);
  let n = round(clamp(rough, -200.0, 200.0));
  let rest = opaque(top * parts.x - n) + opaque(opaque(y - top) * parts.x + y * fraction);
  return select(scale(exp2(rest), i32(n)), select(0.0, infinity(), rough > 0.0), abs(rough) > 200.0);
}

// Small whole powers multiply, so that 3^2 is exactly 9.
fn pow_small(x: f32, n: u32) -> f32 {
  let x2 = x * x;
  let x4 = x2 * x2;
  let low = select(1.0, x, (n & 1u) != 0u) * select(1.0, x2, (n & 2u) != 0u);
  return low * select(1.0, x4, (n & 4u) != 0u) * select(1.0, x4 * x4, (n & 8u) != 0u);
}

fn pow_f32(x: f32, y: f32) -> f32 {
  let whole = floor(y) == y;
  let odd = whole & (floor(y * 0.5) != y * 0.5);
  let ordinary = is_finite(x) & is_finite(y) & (magnitude_bits(x) != 0u);
  let extreme = select(0.0, infinity(), (abs(x) > 1.0) == (y > 0.0));
  let magnitude = select(select(extreme, pow_finite(x, y), ordinary), 1.0, abs(x) == 1.0);
  let general = select(magnitude, with_sign_of(magnitude, x), odd);
  let real = select(general, pow_small(x, u32(clamp(y, 0.0, 15.0))), whole & (y > 0.0) & (y < 16.0));
  let undefined = !ordered(x, y) | (ordinary & (x < 0.0) & !whole);
  return select(select(real, nan(), undefined), 1.0, (magnitude_bits(y) == 0u) | (bitcast<u32>(x) == 0x3f800000u));
}

// a × b mod m, for a, b < m < 2^24. The float quotient is off by less than 16.
fn multiply_modulo(a: u32, b: u32, m: u32) -> u32 {
  return (a * b - u32(f32(a) * f32(b) / f32(m)) * m + 16u * m) % m;
}

fn square_and_shift(a: u32, bit: u32, m: u32) -> u32 {
  return (multiply_modulo(a, a, m) << (bit & 1u)) % m;
}

// C's exact `fmod`: the mantissa of a, times 2 to the gap of the exponents, modulo that of b.
fn rem_f32(a: f32, b: f32) -> f32 {
  let bits = vec2u(magnitude_bits(a), magnitude_bits(b));
  let exponents = max(bits >> vec2u(23u), vec2u(1u));
  let mantissas = bits - ((exponents - 1u) << vec2u(23u));
  let m = max(mantissas.y, 1u);
  let gap = (exponents.x - exponents.y) & 255u;
  let coarse = square_and_shift(square_and_shift((1u << (gap >> 4u)) % m, gap >> 3u, m), gap >> 2u, m);
  let power = square_and_shift(square_and_shift(coarse, gap >> 1u, m), gap, m);
  let rest = scale(f32(multiply_modulo(mantissas.x % m, power, m)), i32(exponents.y) - 150);
  let defined = is_finite(a) & !is_nan(b) & (bits.y != 0u);
  return select(nan(), select(with_sign_of(rest, a), a, bits.x < bits.y), defined);
}
