//! What each routine means, computed in `f64` and rounded once.

use std::{cmp::Ordering, f64::consts::TAU};

use super::{Memory, attention, max_pool, recurrence, widest, winograd};
use crate::{
    BackendError, BinaryOp, Buffer, Collect, Custom, Fft, Launch, QuantizedProduct, Routine,
    Scalar, Scan, ScanOp, Sort, evaluate,
};

type Complex = [f64; 2];

pub(super) struct Plain(pub Routine);

impl Launch for Plain {
    fn launch(&self, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
        self.0.verify_launch(buffers, params)?;
        let (inputs, outputs) = buffers.split_at(self.0.inputs());
        let results = match &self.0 {
            Routine::Scan(s) => scan(s, &Vec::from_iter(inputs.iter().copied().map(elements))),
            Routine::Sort(s) => sort(s, &elements(inputs[0])),
            Routine::Fft(f) if f.inverse => inverse_fft(f, &elements(inputs[0])),
            Routine::Fft(f) => forward_fft(f, &elements(inputs[0])),
            Routine::Attention(a) if a.open => {
                let (routine, params) = a.close(params);
                routine.verify()?;
                return Plain(routine).launch(buffers, params);
            }
            Routine::Attention(a) => {
                attention::run(a, buffers, params);
                return Ok(());
            }
            Routine::Recurrence(r) => {
                in_doubles(buffers, inputs.len(), |all| recurrence::run(r, all));
                return Ok(());
            }
            Routine::Winograd(w) => {
                in_doubles(buffers, inputs.len(), |all| winograd::run(w, all));
                return Ok(());
            }
            Routine::MaxPool(p) => {
                in_doubles(buffers, inputs.len(), |all| max_pool::run(p, all));
                return Ok(());
            }
            Routine::QuantizedProduct(p) => {
                in_doubles(buffers, inputs.len(), |all| quantized_product(p, all));
                return Ok(());
            }
            Routine::Collect(c) => {
                collect(c, inputs, outputs[0]);
                return Ok(());
            }
            Routine::Custom(c) => return custom(c, buffers, params),
        };
        write(outputs[0], results);
        Ok(())
    }
}

/// Calls `run` on copies of all the buffers, and writes back those after the inputs.
fn in_doubles(buffers: &[&Buffer], inputs: usize, run: impl FnOnce(&mut [Vec<f64>])) {
    let doubles = |buffer: &&Buffer| elements(buffer).iter().map(|x| x.to_f64()).collect();
    let mut all: Vec<Vec<f64>> = buffers.iter().map(doubles).collect();
    run(&mut all);
    for (buffer, numbers) in buffers.iter().zip(all).skip(inputs) {
        write(buffer, numbers.into_iter().map(|number| Scalar::Float(number).cast(buffer.dtype())));
    }
}

fn quantized_product(product: &QuantizedProduct, buffers: &mut [Vec<f64>]) {
    let [rows, words, result] = buffers else { unreachable!("the launch is verified") };
    let matrix = product.matrix.unpack(&Vec::from_iter(words.iter().map(|&word| word as i32)));
    let [read, written] = product.widths();
    let [along, across] = if product.is_backward { [written, 1] } else { [1, read] };
    for (at, sum) in result.iter_mut().enumerate() {
        let row = rows[at / written * read..][..read].iter().enumerate();
        *sum = row.map(|(i, x)| x * f64::from(matrix[i * along + at % written * across])).sum();
    }
}

fn write(buffer: &Buffer, elements: impl IntoIterator<Item = Scalar>) {
    let mut memory = buffer.memory::<Memory>().write();
    for (at, element) in elements.into_iter().enumerate() {
        element.write(buffer.dtype(), &mut memory, at);
    }
}

fn elements(buffer: &Buffer) -> Vec<Scalar> {
    let memory = buffer.memory::<Memory>().read();
    (0..buffer.numel()).map(|at| Scalar::read(buffer.dtype(), &memory, at)).collect()
}

/// Moves bytes, so that a NaN keeps its bits.
fn collect(collect: &Collect, inputs: &[&Buffer], output: &Buffer) {
    let (size, mut bytes) = (collect.dtype.size(), Vec::new());
    for piece in &collect.pieces {
        let source = inputs[piece.source].memory::<Memory>().read();
        bytes.extend_from_slice(&source[piece.offset * size..][..piece.len * size]);
    }
    output.memory::<Memory>().write()[..bytes.len()].copy_from_slice(&bytes);
}

fn scan(scan: &Scan, inputs: &[Vec<Scalar>]) -> Vec<Scalar> {
    let apply = |op, a, b| evaluate::binary(op, widest(scan.dtype), a, b);
    let mut y = inputs[0].clone();
    for at in (0..y.len()).filter(|at| !(at / scan.inner).is_multiple_of(scan.len)) {
        let (before, x) = (y[at - scan.inner], y[at]);
        y[at] = match scan.op {
            ScanOp::Sum => apply(BinaryOp::Add, before, x),
            ScanOp::Prod => apply(BinaryOp::Mul, before, x),
            ScanOp::Recurrence => {
                apply(BinaryOp::Add, apply(BinaryOp::Mul, inputs[1][at], before), x)
            }
        };
    }
    y
}

fn sort(sort: &Sort, input: &[Scalar]) -> Vec<Scalar> {
    let compare = |a: Scalar, b: Scalar| -> Ordering {
        let order = match (a, b) {
            (Scalar::Float(a), Scalar::Float(b)) => {
                a.partial_cmp(&b).unwrap_or(a.is_nan().cmp(&b.is_nan()))
            }
            _ => a.to_i64().cmp(&b.to_i64()),
        };
        if sort.descending { order.reverse() } else { order }
    };
    let positions = |row: &[Scalar]| {
        let mut positions: Vec<_> = (0..sort.len).collect();
        positions.sort_by(|&i, &j| compare(row[i], row[j]));
        positions.into_iter().take(sort.keep).map(|at| Scalar::Int(at as i64))
    };
    input.chunks(sort.len).flat_map(positions).collect()
}

fn forward_fft(fft: &Fft, input: &[Scalar]) -> Vec<Scalar> {
    let spectrum = |row: &[Scalar]| {
        let signal: Vec<_> = row.iter().map(|x| [x.to_f64(), 0.0]).collect();
        let bins = transform(&signal, -1.0).into_iter().take(fft.bins()).enumerate();
        bins.flat_map(|(bin, [re, im])| [re, if fft.is_real(bin) { 0.0 } else { im }])
    };
    input.chunks(fft.len).flat_map(spectrum).map(Scalar::Float).collect()
}

fn inverse_fft(fft: &Fft, input: &[Scalar]) -> Vec<Scalar> {
    let signal = |row: &[Scalar]| {
        let whole = |bin: usize| {
            let stored = bin.min(fft.len - bin);
            let [re, im] = [0, 1].map(|part| row[2 * stored + part].to_f64());
            let im = if bin == stored { im } else { -im };
            [re, if fft.is_real(bin) { 0.0 } else { im }]
        };
        transform(&Vec::from_iter((0..fft.len).map(whole)), 1.0)
    };
    input.chunks(2 * fft.bins()).flat_map(signal).map(|[re, _]| Scalar::Float(re)).collect()
}

/// `Σ x[j] exp(sign × 2πi jk / n)` for each `k`, from the transforms of interleaved parts of `x`.
/// A prime length has parts of one element, which makes this the defining sum.
fn transform(x: &[Complex], sign: f64) -> Vec<Complex> {
    let n = x.len();
    let Some(count) = (2..=n).find(|&factor| n.is_multiple_of(factor)) else { return x.to_vec() };
    let part = |first| Vec::from_iter(x.iter().copied().skip(first).step_by(count));
    let parts: Vec<_> = (0..count).map(|first| transform(&part(first), sign)).collect();
    let twiddles: Vec<_> = (0..n).map(|k| (sign * TAU * k as f64 / n as f64).sin_cos()).collect();
    let bin = |k: usize| {
        let terms = parts.iter().enumerate().map(|(first, part)| {
            let ([re, im], (sin, cos)) = (part[k % part.len()], twiddles[first * k % n]);
            [re * cos - im * sin, re * sin + im * cos]
        });
        compensated_sum(terms)
    };
    (0..n).map(bin).collect()
}

/// Kahan's sum. A plain one of many terms would round more than a backend's transform in `f64`.
fn compensated_sum(terms: impl Iterator<Item = Complex>) -> Complex {
    let (mut sum, mut excess) = ([0.0; 2], [0.0; 2]);
    for term in terms {
        for part in 0..2 {
            let (before, added) = (sum[part], term[part] - excess[part]);
            sum[part] += added;
            excess[part] = (sum[part] - before) - added;
        }
    }
    sum
}

/// Runs the user's function on copies, which are aligned for any type.
fn custom(custom: &Custom, buffers: &[&Buffer], params: &[Scalar]) -> Result<(), BackendError> {
    let copy = |buffer: &&Buffer| -> Vec<u64> {
        let memory = buffer.memory::<Memory>().read();
        memory.chunks_exact(size_of::<u64>()).map(bytemuck::pod_read_unaligned).collect()
    };
    let mut copies: Vec<_> = buffers.iter().map(copy).collect();
    let (inputs, outputs) = copies.split_at_mut(custom.inputs.len());
    custom.run_on_host(
        inputs.iter().map(|words| bytemuck::cast_slice(words)),
        outputs.iter_mut().map(|words| bytemuck::cast_slice_mut(words)),
        params,
    )?;
    for (buffer, words) in buffers.iter().zip(&copies).skip(custom.inputs.len()) {
        buffer.memory::<Memory>().write().copy_from_slice(bytemuck::cast_slice(words));
    }
    Ok(())
}
