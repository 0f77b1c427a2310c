//! Kernels for blocks of at most [`BLOCK`] columns, in `f32` or `f64`.
//!
//! Each reads `count` matrices `a` and writes `out`. Their WGSL needs the type `T`, and takes its
//! workgroups of [`GROUP`] threads in rows of any length.

use gradloom_kernel::{CpuCall, DType, Element};
use num_traits::Float;

use crate::size;

/// The most columns of a block.
pub const BLOCK: usize = 32;
/// The threads of a workgroup.
pub const GROUP: usize = 64;

/// One kernel.
pub struct Block {
    /// What messages and plans call it.
    pub name: &'static str,
    /// Its code for the CPU.
    pub cpu: fn(&mut CpuCall<'_>) -> Result<(), String>,
    /// Its code for a GPU, whose entry point is `main`.
    pub wgsl: &'static str,
}

macro_rules! block {
    ($name:ident) => {
        Block {
            name: stringify!($name),
            cpu: |call| match call.dtype("a")? {
                DType::F64 => $name::<f64>(call),
                _ => $name::<f32>(call),
            },
            wgsl: include_str!(concat!(stringify!($name), ".wgsl")),
        }
    };
}

/// The Cholesky factor of the lower triangle of `rows` by `rows`. A pivot that is not positive
/// gives 0 on the diagonal. It takes a workgroup for each matrix.
pub const CHOLESKY: Block = block!(cholesky);
/// Solves for `b`, of `rows` by `columns`, with one triangle of `a`: the `upper` or the lower, and
/// with ones for its diagonal if `unit`. It takes a thread for each column of each matrix.
pub const SUBSTITUTE: Block = block!(substitute);
/// LU with partial pivoting of `rows` by `columns`, which are at most as many. Row `k` changed places
/// with `swaps[k]`, and is row `order[k]` of `a`. It takes a workgroup for each matrix.
pub const ELIMINATE: Block = block!(eliminate);

fn cholesky<T: Element + Float>(call: &mut CpuCall<'_>) -> Result<(), String> {
    let (n, a, out) = (size(call, "rows")?, call.input::<T>("a")?, call.output::<T>("out")?);
    for (a, out) in a.chunks_exact(n * n).zip(out.chunks_exact_mut(n * n)) {
        for (row, column) in (0..n).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            let pairs = out[row * n..][..column].iter().zip(&out[column * n..]);
            let rest = pairs.fold(a[row * n + column], |rest, (&x, &y)| rest - x * y);
            out[row * n + column] = match row == column {
                true if rest > T::zero() => rest.sqrt(),
                true => T::zero(),
                false => rest / out[column * n + column],
            };
        }
    }
    Ok(())
}

/// The columns that a solve keeps in registers.
const LANES: usize = 32;

fn substitute<T: Element + Float>(call: &mut CpuCall<'_>) -> Result<(), String> {
    let (n, columns) = (size(call, "rows")?, size(call, "columns")?);
    let (upper, unit) = (call.int("upper")? != 0, call.int("unit")? != 0);
    let (a, out) = (call.input::<T>("a")?, call.output::<T>("out")?);
    out.copy_from_slice(call.input::<T>("b")?);
    for (a, out) in a.chunks_exact(n * n).zip(out.chunks_exact_mut(n * columns)) {
        let whole = columns - columns % LANES;
        for start in (0..whole).step_by(LANES) {
            solve_columns::<T, LANES>(a, n, &mut out[start..], columns, upper, unit);
        }
        for start in whole..columns {
            solve_columns::<T, 1>(a, n, &mut out[start..], columns, upper, unit);
        }
    }
    Ok(())
}

/// Solves in place for the first `W` elements of rows that are `stride` apart.
fn solve_columns<T: Float, const W: usize>(
    a: &[T],
    n: usize,
    x: &mut [T],
    stride: usize,
    upper: bool,
    unit: bool,
) {
    let mut solved = [[T::zero(); W]; BLOCK];
    for step in 0..n {
        let (row, known) = if upper { (n - 1 - step, n - step..n) } else { (step, 0..step) };
        let place = x[row * stride..].first_chunk_mut::<W>().expect("the row has these columns");
        let mut rest = *place;
        for (&factor, other) in a[row * n..][known.clone()].iter().zip(&solved[known]) {
            (0..W).for_each(|lane| rest[lane] = rest[lane] - factor * other[lane]);
        }
        if !unit {
            rest = rest.map(|it| it / a[row * n + row]);
        }
        (*place, solved[row]) = (rest, rest);
    }
}

fn eliminate<T: Element + Float>(call: &mut CpuCall<'_>) -> Result<(), String> {
    let (rows, n, out) = (size(call, "rows")?, size(call, "columns")?, call.output::<T>("out")?);
    let (order, swaps) = (call.output::<i32>("order")?, call.output::<i32>("swaps")?);
    out.copy_from_slice(call.input::<T>("a")?);
    let pivots = order.chunks_exact_mut(rows).zip(swaps.chunks_exact_mut(n));
    for (out, (order, swaps)) in out.chunks_exact_mut(rows * n).zip(pivots) {
        order.iter_mut().zip(0..).for_each(|(place, row)| *place = row);
        for k in 0..n {
            let larger = |best: usize, row: usize| {
                if out[row * n + k].abs() > out[best * n + k].abs() { row } else { best }
            };
            let best = (k + 1..rows).fold(k, larger);
            (0..n).for_each(|column| out.swap(k * n + column, best * n + column));
            order.swap(k, best);
            swaps[k] = best as i32;
            let (above, below) = out.split_at_mut((k + 1) * n);
            let pivot = &above[k * n + k..];
            for row in below.chunks_exact_mut(n).filter(|_| pivot[0] != T::zero()) {
                let factor = row[k] / pivot[0];
                row[k..].iter_mut().zip(pivot).for_each(|(x, &y)| *x = *x - factor * y);
                row[k] = factor;
            }
        }
    }
    Ok(())
}
