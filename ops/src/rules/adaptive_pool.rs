//! Pooling to a given size, one dimension after another.

use std::ops::Range;

use gradloom_kernel::{DType, Dims};

use super::{
    checks::{check_numbers, check_types},
    create::{counting, widen},
    resample::{check_resizable, sources, weights},
};
use crate::call::choices::OutputSize;
use crate::{
    call::arguments::literal,
    error::{Result, ensure},
    generated as ops,
    shape::{self},
    tensor::Tensor,
};

/// The greatest length of the `outputs` windows that cover `size` elements, and each window.
fn windows(size: usize, outputs: usize) -> (usize, impl Fn(usize) -> Range<usize>) {
    let window =
        move |output: usize| output * size / outputs..((output + 1) * size).div_ceil(outputs);
    ((0..outputs).map(|output| window(output).len()).max().unwrap_or(1), window)
}

/// The mean of each of `outputs` windows that cover `dim`, and overlap where they must.
fn uneven_means(input: &Tensor, dim: usize, outputs: usize) -> Result<Tensor> {
    let size = input.shape()[dim];
    let (taps, window) = windows(size, outputs);
    let sources =
        sources(input, dim, [taps, outputs], |tap, output| (window(output).start + tap) as i64)?;
    let weights = weights(&sources, dim, |tap, output| {
        let length = window(output).len();
        if tap < length { 1.0 / length as f64 } else { 0.0 }
    })?;
    // A weight of 0 is not enough to keep out an infinity that lies beyond the window.
    let inside = ops::where_cond(sources, &ops::gt(&weights, literal(0))?, literal(0))?;
    ops::sum(&ops::mul(inside, weights)?, dim)
}

/// Averages the last dimensions down, or repeats them up, to `sizes`.
pub(super) fn means(input: &Tensor, sizes: &[usize]) -> Result<Tensor> {
    check_types(input, &[])?;
    let first = input.ndim() - sizes.len();
    let (mut split, mut summed) = (Dims::from_slice(&input.shape()[..first]), Vec::new());
    for (&size, &outputs) in input.shape()[first..].iter().zip(sizes) {
        if size > outputs && size.is_multiple_of(outputs) {
            split.extend([outputs, size / outputs]);
            summed.push(split.len() - 1);
        } else {
            split.push(size);
        }
    }
    let mut output = widen(input)?;
    if !summed.is_empty() {
        output = ops::mean(&ops::reshape(&output, &split[..])?, summed)?;
    }
    for (dim, &outputs) in (first..).zip(sizes) {
        if output.shape()[dim] != outputs {
            output = uneven_means(&output, dim, outputs)?;
        }
    }
    ops::convert(&output, input.dtype())
}

fn output_sizes(input: &Tensor, output_size: &OutputSize, rank: usize) -> Result<Dims> {
    let first = input.ndim().saturating_sub(rank);
    ensure!(
        matches!(first, 1 | 2),
        "{} must have {} or {} dimensions",
        input.meta(),
        rank + 1,
        rank + 2
    );
    let wanted: &[i64] = output_size;
    ensure!(
        [1, rank].contains(&wanted.len()),
        "`output_size` is {wanted:?}, but must be one size or {rank}"
    );
    let size = |dim: usize| match wanted[dim % wanted.len()] {
        -1 => input.shape()[first + dim] as i64,
        size => size,
    };
    let sizes = shape::sizes(&(0..rank).map(size).collect::<Vec<_>>())?;
    check_resizable(input, &sizes).map(|()| sizes)
}

/// The last dimension goes first, so that a tie is won by the first element in row-major order.
fn maxima(input: &Tensor, sizes: &[usize]) -> Result<(Tensor, Tensor)> {
    check_numbers(input, &[])?;
    let first = input.ndim() - sizes.len();
    let plane = &input.shape()[first..];
    let places =
        ops::reshape(&counting(plane.iter().product(), DType::I32, input.device())?, plane)?;
    let (mut values, mut places) = (input.clone(), ops::expand(&places, input.shape())?);
    for (dim, &outputs) in (first..input.ndim()).zip(sizes).rev() {
        let size = input.shape()[dim];
        let ((taps, window), is_even) = (windows(size, outputs), size.is_multiple_of(outputs));
        let split = |it: &Tensor| match is_even {
            true => ops::transpose(&ops::unflatten(it, dim, [outputs, taps])?, dim, dim + 1),
            false => sources(it, dim, [taps, outputs], |tap, at| {
                (window(at).start + tap).min(window(at).end - 1) as i64
            }),
        };
        let (greatest, tap) = ops::max_dim(&split(&values)?, dim)?;
        (values, places) = (greatest, ops::select_per_row(&split(&places)?, dim, &tap)?);
    }
    Ok((values, ops::cast(&places, DType::I64)?))
}

macro_rules! pools {
    ($($average:ident $max:ident $indexed:ident $rank:literal),*) => {$(
        pub(crate) fn $average(input: &Tensor, output_size: &OutputSize) -> Result<Tensor> {
            means(input, &output_sizes(input, output_size, $rank)?)
        }

        pub(crate) fn $max(input: &Tensor, output_size: &OutputSize) -> Result<Tensor> {
            Ok($indexed(input, output_size)?.0)
        }

        pub(crate) fn $indexed(input: &Tensor, output_size: &OutputSize) -> Result<(Tensor, Tensor)> {
            maxima(input, &output_sizes(input, output_size, $rank)?)
        }
    )*};
}

pools! {
    adaptive_avg_pool1d adaptive_max_pool1d adaptive_max_pool1d_with_indices 1,
    adaptive_avg_pool2d adaptive_max_pool2d adaptive_max_pool2d_with_indices 2,
    adaptive_avg_pool3d adaptive_max_pool3d adaptive_max_pool3d_with_indices 3
}
