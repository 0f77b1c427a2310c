//! Max pooling, and the two ways to its gradient.

use gradloom_kernel::{BinaryOp, Combine, DType, DeviceKind, ReduceOp};
use gradloom_runtime::{
    Array,
    policy::{Algorithm, Choice},
};

use super::{
    index::positions,
    pool::taps,
    reduce::{finish, first_extreme, pinned},
    sliding_window::{Slide, Window},
};
use crate::{error::Result, generated as ops, tensor::Tensor};

fn padded_low(input: &Array, window: &Window) -> Array {
    window.over(input, f64::NEG_INFINITY.into())
}

pub(crate) fn max_pool(input: &Array, window: &Window) -> Result<Array> {
    let windows = padded_low(input, window);
    let taps = taps(&windows, window);
    Ok(finish(pinned(&windows)?.reduce(ReduceOp::Max, &taps).cast(input.dtype()), &taps, false))
}

pub(crate) fn max_pool_mask(input: &Array, window: &Window) -> Result<Array> {
    let windows = padded_low(input, window);
    let taps = taps(&windows, window);
    // Padding ties with an element that is minus infinity, and must not win.
    let inside = window.0.iter().any(Slide::is_padded).then(|| {
        let everywhere = input.runtime().constant(true.into(), DType::Bool, &[]);
        window.over(&everywhere.broadcast(&window.sizes(|slide| slide.input)), false.into())
    });
    let first = first_extreme(ReduceOp::Max, &windows, &taps, inside.as_ref())?;
    // The winners wait in memory for backward. They mostly fit a byte, which only a CPU stores with ease.
    let fits_a_byte = input.runtime().backend().limits().kind == DeviceKind::Host
        && window.sizes(|slide| slide.kernel).iter().product::<usize>() <= 256;
    Ok(if fits_a_byte { first.cast(DType::U8).pinned() } else { first }
        .binary(BinaryOp::Eq, &positions(&windows, &taps)))
}

pub(crate) fn max_pool_winners(input: &Array, window: &Window) -> Result<Array> {
    let windows = pinned(&padded_low(input, window))?;
    let (taps, nowhere) = (taps(&windows, window), i32::MAX);
    // Padding ties with an element that is minus infinity, but its position loses.
    let places = window.over(&input.runtime().iota(&window.sizes(|slide| slide.input)), nowhere.into());
    let hit = windows
        .binary(BinaryOp::Eq, &windows.reduce(ReduceOp::Max, &taps))
        .binary(BinaryOp::Or, &windows.binary(BinaryOp::Ne, &windows));
    let first = hit.select(&places, &places.constant(nowhere)).reduce(ReduceOp::Min, &taps);
    Ok(finish(first, &taps, false))
}

/// The leading sizes of an array, and its planes as the rows of a matrix.
fn planes<'a>(array: &'a Array, window: &Window) -> (&'a [usize], Array) {
    let (leading, plane) = array.shape().split_at(array.layout.rank() - window.rank());
    (leading, array.reshape(&[leading, plane].map(|sizes| sizes.iter().product())))
}

pub(crate) fn read_winners(input: &Array, winners: &Array, window: &Window) -> Result<Array> {
    let read = planes(input, window).1.gather(1, &planes(winners, window).1).reshape(winners.shape());
    // A dilated window may cover only padding.
    Ok(winners.binary(BinaryOp::Ne, &winners.constant(i32::MAX)).select(&read, &read.constant(0)))
}

pub(crate) fn add_to_winners(output: &Array, winners: &Array, window: &Window) -> Result<Array> {
    let ((leading, added), plane) = (planes(output, window), window.sizes(|slide| slide.input));
    let (dtype, shape) = (output.dtype().widened(), [added.shape()[0], plane.iter().product()]);
    let zeros = output.runtime().constant(0.into(), dtype, &shape).dense();
    let sums = zeros.scatter(1, &planes(winners, window).1, &added.cast(dtype), Combine::Add);
    Ok(sums.whole().reshape(&[leading, &plane].concat()).cast(output.dtype()))
}

/// Whether the gradient is to be a scatter. Only a CPU scatters without sorting first.
fn scatters(grad: &Tensor, input: &Tensor, window: &Window) -> bool {
    let runtime = &grad.device().0;
    if runtime.backend().limits().kind != DeviceKind::Host
        || grad.numel() == 0
        || window.sizes(|slide| slide.input).iter().product::<usize>() >= i32::MAX as usize
    {
        return false;
    }
    let taps = window.sizes(|slide| slide.kernel).iter().product::<usize>() as f64;
    let [mut fold, mut scatter] = [Algorithm::new("fold", 0), Algorithm::new("scatter", 2)];
    // Windows that tile the input fuse into what reads their gradient. Others are stored whole.
    if window.0.iter().any(|slide| slide.stride != slide.kernel || slide.dilation != 1) {
        fold.kernels = 2 + window.sizes(|slide| slide.stride.min(slide.kernel)).iter().product::<usize>();
        fold.scattered = taps * grad.numel() as f64;
    }
    (scatter.moved, scatter.scattered) = (input.numel() as f64, grad.numel() as f64);
    runtime.choose(Choice::MaxPoolGradient, &[fold, scatter]) == 1
}

pub(crate) fn max_pool_grad(grad: &Tensor, input: &Tensor, window: &Window) -> Result<Tensor> {
    if scatters(grad, input, window) {
        return ops::add_to_winners(grad, &ops::max_pool_winners(input, window)?, window);
    }
    let per_window = ops::reshape(grad, [grad.shape(), &window.sizes(|_| 1)].concat())?;
    ops::fold(&ops::where_cond(per_window, &ops::max_pool_mask(input, window)?, 0)?, window)
}
