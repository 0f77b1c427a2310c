// Fourier transforms of rows of complex numbers, each stored as two adjacent reals. `direction` is
// the sign of the exponent. The plan defines `Number`, `Complex` and `sine_of`.

fn load_complex(i: i32) -> Complex {
  return Complex(load_x(2 * i), load_x(2 * i + 1));
}

fn store_complex(i: i32, z: Complex) {
  store_y(2 * i, z.x);
  store_y(2 * i + 1, z.y);
}

fn times(a: Complex, b: Complex) -> Complex {
  return Complex(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

fn times_i(z: Complex) -> Complex {
  return Complex(-z.y, z.x);
}

fn conjugate(z: Complex) -> Complex {
  return Complex(z.x, -z.y);
}

// exp(direction × 2 pi i k / n), for 0 <= k < n <= 2^28. Whole quarter turns come off as integers,
// so the error does not grow with n.
fn twiddle(k: i32, n: i32, direction: i32) -> Complex {
  let quarters = quotient(4 * k + (n >> 1u), n);
  let angle = Complex(Number(4 * k - quarters * n) / Number(n) * 1.5707963267948966, Number(quarters));
  return Complex(sine_of(angle, 1), Number(direction) * sine_of(angle, 0));
}

// A stage of Stockham's FFT, which joins transforms of `span` points in fours. A task is a butterfly.
fn join_four(task: i32, n: i32, span: i32, direction: i32) {
  let quarter = n >> 2u;
  let row = quotient(task, quarter);
  let j = task - row * quarter;
  let k = j - quotient(j, span) * span;
  let a = load_complex(row * n + j);
  let b = times(load_complex(row * n + j + quarter), twiddle(k, 4 * span, direction));
  let c = times(load_complex(row * n + j + 2 * quarter), twiddle(2 * k, 4 * span, direction));
  let d = times(load_complex(row * n + j + 3 * quarter), twiddle(3 * k, 4 * span, direction));
  let turned = Number(direction) * times_i(b - d);
  let first = row * n + (j - k) * 4 + k;
  store_complex(first, (a + c) + (b + d));
  store_complex(first + span, (a - c) + turned);
  store_complex(first + 2 * span, (a + c) - (b + d));
  store_complex(first + 3 * span, (a - c) - turned);
}

// A stage of any small radix. A task is one result.
fn join_any(task: i32, n: i32, span: i32, radix: i32, direction: i32) {
  let row = quotient(task, n);
  let joined = span * radix;
  let block = quotient(task - row * n, joined);
  let k = task - row * n - block * joined;
  let first = row * n + block * span + (k - quotient(k, span) * span);
  let apart = quotient(n, radix);
  var sum = load_complex(first);
  var turn = 0;
  for (var r = 1; r < radix; r++) {
    turn += k - select(0, joined, turn + k >= joined);
    sum += times(load_complex(first + r * apart), twiddle(turn, joined, direction));
  }
  store_complex(task, sum);
}

// exp(direction × pi i j² / n).
fn chirp(j: i32, n: i32, direction: i32) -> Complex {
  let square = mul_i64(i64_from_i32(j), i64_from_i32(j));
  return twiddle(i32(divide_u64(square, i64_from_i32(2 * n)).z), 2 * n, direction);
}

// Bluestein's transform is a convolution of `padded` points. Its filter follows the rows.
fn chirp_rows(task: i32, n: i32, padded: i32, rows: i32, direction: i32) {
  let row = quotient(task, padded);
  let j = task - row * padded;
  let distance = select(j, min(j, padded - j), row == rows);
  var z = Complex();
  if (distance < n) {
    let w = chirp(distance, n, direction);
    z = select(times(load_complex(min(row, rows - 1) * n + distance), w), conjugate(w), row == rows);
  }
  store_complex(task, z);
}

// `padded` is a power of two.
fn filter_rows(task: i32, padded: i32, rows: i32) {
  let gain = load_complex(rows * padded + (task & (padded - 1))) / Number(padded);
  store_complex(task, times(load_complex(task), gain));
}

fn unchirp_rows(task: i32, n: i32, padded: i32, direction: i32) {
  let row = quotient(task, n);
  let k = task - row * n;
  store_complex(task, times(load_complex(row * padded + k), chirp(k, n, direction)));
}

fn widen_signal(task: i32, len: i32) {
  store_complex(task, Complex(load_x(task), 0.0));
}

fn narrow_signal(task: i32, len: i32) {
  store_y(task, load_x(2 * task));
}

// Bin k of a real signal's spectrum has no imaginary part if it is its own conjugate.
fn as_bin(z: Complex, k: i32, len: i32) -> Complex {
  return Complex(z.x, select(z.y, 0.0, (k == 0) | (2 * k == len)));
}

fn load_bin(row: i32, k: i32, len: i32) -> Complex {
  return as_bin(load_complex(row * ((len >> 1u) + 1) + k), k, len);
}

fn halve_spectrum(task: i32, len: i32) {
  let row = quotient(task, (len >> 1u) + 1);
  let k = task - row * ((len >> 1u) + 1);
  store_complex(task, as_bin(load_complex(row * len + k), k, len));
}

fn mirror_spectrum(task: i32, len: i32) {
  let row = quotient(task, len);
  let k = task - row * len;
  let bin = load_bin(row, min(k, len - k), len);
  store_complex(task, select(bin, conjugate(bin), 2 * k > len));
}

// The spectrum of a signal of even length, from that of its pairs taken as complex numbers.
fn untangle_spectrum(task: i32, len: i32) {
  let n = len >> 1u;
  let row = quotient(task, n + 1);
  let k = task - row * (n + 1);
  let a = 0.5 * load_complex(row * n + select(k, 0, k == n));
  let b = 0.5 * conjugate(load_complex(row * n + select(n - k, 0, k == 0)));
  store_complex(task, as_bin(a + b - times_i(times(a - b, twiddle(k, len, -1))), k, len));
}

fn tangle_spectrum(task: i32, len: i32) {
  let n = len >> 1u;
  let row = quotient(task, n);
  let k = task - row * n;
  let a = load_bin(row, k, len);
  let b = conjugate(load_bin(row, n - k, len));
  store_complex(task, a + b + times_i(times(a - b, twiddle(k, len, 1))));
}
