//! Real Fourier transforms, through a complex one of half the length where that is even. It runs in
//! Stockham's stages if its length has only small factors, and else as Bluestein's convolution.

use std::fmt;

use gradloom_kernel::{DType, Fft};

use crate::plan::DispatchPlan;
use crate::wgsl::{LibraryCall, Region};

/// The longest signal, which keeps the integers in a twiddle from overflowing.
pub const MAX_LEN: usize = 1 << 26;

/// The largest factor that gets a stage of its own.
const MAX_RADIX: usize = 31;

/// The radices of the stages for `n` points, if all are small. There is at least one.
fn radices(mut n: usize) -> Option<Vec<usize>> {
    let mut radices = if n == 1 { vec![1] } else { Vec::new() };
    for radix in std::iter::once(4).chain(2..=MAX_RADIX) {
        while n.is_multiple_of(radix) {
            radices.push(radix);
            n /= radix;
        }
    }
    (n == 1).then_some(radices)
}

fn complex_len(fft: &Fft) -> usize {
    if fft.len.is_multiple_of(2) { fft.len / 2 } else { fft.len }
}

fn convolution_len(n: usize) -> usize {
    (2 * n - 1).next_power_of_two()
}

/// The most real numbers that a row takes at any stage.
pub fn widest_row(fft: &Fft) -> usize {
    let n = complex_len(fft);
    2 * radices(n).map_or(convolution_len(n), |_| n + 1)
}

/// The numbers that `fft.wgsl` works in.
#[derive(Hash)]
struct Numbers(DType);

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sine = if self.0 == DType::F64 { "sine_f64" } else { "sine" };
        write!(
            f,
            "alias Number = {};\nalias Complex = vec2<Number>;\n\
             fn sine_of(angle: Complex, quarters: i32) -> Number {{ return {sine}(angle, quarters); }}",
            self.0,
        )
    }
}

/// A pass of `fft.wgsl` from one region to another.
fn pass(function: &'static str, from: &Region, to: &Region) -> LibraryCall<Numbers> {
    LibraryCall::new(function, Numbers(from.dtype)).read("x", from).write("y", to)
}

/// A complex transform of `rows` rows of `n` points.
#[derive(Clone, Copy)]
struct Transform {
    rows: usize,
    n: usize,
    forward: bool,
}

impl DispatchPlan {
    pub(super) fn add_fft(&mut self, fft: &Fft, rows: usize, input: &Region, output: &Region) {
        let (len, n) = (fft.len, complex_len(fft));
        // A signal of even length is already its pairs.
        let (before, after) = match (fft.inverse, n < len) {
            (false, true) => (None, Some("untangle_spectrum")),
            (false, false) => (Some("widen_signal"), Some("halve_spectrum")),
            (true, true) => (Some("tangle_spectrum"), None),
            (true, false) => (Some("mirror_spectrum"), Some("narrow_signal")),
        };
        let [from, to] = [(before, input), (after, output)].map(|(conversion, region)| {
            conversion.map_or(region.clone(), |_| self.scratch_region(fft.dtype, 2 * rows * n))
        });
        if let Some(function) = before {
            self.add_call(pass(function, input, &from).sizes(&[("len", len)]), rows * n, 2);
        }
        self.add_transform(Transform { rows, n, forward: !fft.inverse }, &from, &to);
        if let Some(function) = after {
            let tasks = rows * if fft.inverse { len } else { fft.bins() };
            self.add_call(pass(function, &to, output).sizes(&[("len", len)]), tasks, 2);
        }
    }

    fn add_transform(&mut self, transform: Transform, from: &Region, to: &Region) {
        let Transform { rows, n, forward } = transform;
        let Some(radices) = radices(n) else { return self.add_convolution(transform, from, to) };
        let (mut from, mut span) = (from.clone(), 1);
        for radix in radices {
            let last = span * radix == n;
            let next = if last { to.clone() } else { self.scratch_region(to.dtype, 2 * rows * n) };
            let sizes = [("n", n), ("span", span), ("radix", radix)];
            let (stage, tasks) = match radix {
                4 => (pass("join_four", &from, &next).sizes(&sizes[..2]), rows * n / 4),
                _ => (pass("join_any", &from, &next).sizes(&sizes), rows * n),
            };
            self.add_call(stage.sign("direction", forward), tasks, 2 * radix);
            (from, span) = (next, span * radix);
        }
    }

    fn add_convolution(&mut self, transform: Transform, from: &Region, to: &Region) {
        let Transform { rows, n, forward } = transform;
        let padded = convolution_len(n);
        // The filter is transformed with the rows, as one more of them.
        let [chirped, spectra, filtered, convolved] = [rows + 1, rows + 1, rows, rows]
            .map(|rows| self.scratch_region(to.dtype, 2 * rows * padded));
        let sizes = [("n", n), ("padded", padded), ("rows", rows)];

        let chirp = pass("chirp_rows", from, &chirped).sizes(&sizes).sign("direction", forward);
        self.add_call(chirp, (rows + 1) * padded, 2);
        let there = Transform { rows: rows + 1, n: padded, forward: true };
        self.add_transform(there, &chirped, &spectra);
        let filter = pass("filter_rows", &spectra, &filtered).sizes(&sizes[1..]);
        self.add_call(filter, rows * padded, 2);
        self.add_transform(Transform { rows, n: padded, forward: false }, &filtered, &convolved);
        let unchirp = pass("unchirp_rows", &convolved, to).sizes(&sizes[..2]);
        self.add_call(unchirp.sign("direction", forward), rows * n, 2);
    }
}
