//! Max pooling and its gradient: as reductions over windows, or by a routine.

use gradloom_kernel::{
    BinaryOp, Capability, Combine, DType, DeviceKind, MaxPool, PoolSlide, ReduceOp,
};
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

/// The routine works on vectors of about this many planes, and holds at most so many pixels of each.
const LANES: usize = 16;
const MOST_STAGED_PIXELS: usize = 1 << 14;

/// Whether the windows tile the input. The gradient then fuses into what reads it, and is otherwise
/// quicker as a scatter.
fn tiles(window: &Window) -> bool {
    window.0.iter().all(|slide| slide.stride == slide.kernel && slide.dilation == 1)
}

fn leading<'a>(array: &'a Array, window: &Window) -> &'a [usize] {
    &array.shape()[..array.layout.rank() - window.rank()]
}

fn routine(input: &Array, window: &Window) -> MaxPool {
    let slide = |&Slide { input, kernel, stride, dilation, before, output }: &Slide| PoolSlide {
        input,
        kernel,
        stride,
        dilation,
        before,
        output,
    };
    let down = window.rank().checked_sub(2).map_or(PoolSlide::NONE, |dim| slide(&window.0[dim]));
    let (planes, slides) =
        (leading(input, window).iter().product(), [down, slide(&window.0[window.rank() - 1])]);
    MaxPool { planes, slides, in_plane: !tiles(window) }
}

/// The greatest elements or the winners, from the routine.
fn routine_output(input: &Array, window: &Window, output: u32) -> Array {
    let shape = [leading(input, window), &window.sizes(|slide| slide.output)].concat();
    input.max_pool(routine(input, window), output, &shape)
}

/// Whether the routine is legal, and the policy chooses it.
fn uses_routine(input: &Array, window: &Window) -> bool {
    let (runtime, pool) = (input.runtime(), routine(input, window));
    let [down, across] = pool.slides;
    let band =
        down.kernel.saturating_mul(down.stride.saturating_add(down.dilation)).min(down.input);
    if !(input.dtype() == DType::F32
        && window.rank() <= 2
        && input.layout.numel() > 0
        && pool.is_valid())
        || band * across.input > MOST_STAGED_PIXELS
        || input.value.is_symbolic()
        || !runtime.backend().has(Capability::MaxPool)
    {
        return false;
    }
    let taps = (down.output * across.output) as f64 * (down.kernel * across.kernel) as f64;
    let [mut reduction, mut routine] =
        [Algorithm::new("reduction", 1), Algorithm::new("routine", 2)];
    reduction.moved = 4.0 * pool.planes as f64 * taps;
    routine.moved = pool.planes.next_multiple_of(LANES) as f64
        * ((down.input * across.input) as f64 + taps / 2.0);
    runtime.choose(Choice::MaxPool, &[reduction, routine]) == 1
}

fn padded_low(input: &Array, window: &Window) -> Array {
    window.over(input, f64::NEG_INFINITY.into())
}

pub(crate) fn max_pool(input: &Array, window: &Window) -> Result<Array> {
    if uses_routine(input, window) {
        return Ok(routine_output(input, window, 0));
    }
    let windows = padded_low(input, window);
    let taps = taps(&windows, window);
    Ok(finish(pinned(&windows)?.reduce(ReduceOp::Max, &taps).cast(input.dtype()), &taps, false))
}

pub(crate) fn max_pool_mask(input: &Array, window: &Window) -> Result<Array> {
    let windows = padded_low(input, window);
    let taps = taps(&windows, window);
    if tiles(window) && uses_routine(input, window) {
        let first = routine_output(input, window, 1);
        let first = first.reshape(&[first.shape(), &window.sizes(|_| 1)].concat());
        return Ok(first.binary(BinaryOp::Eq, &positions(&windows, &taps)));
    }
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
    Ok(routine_output(input, window, 1))
}

/// The leading sizes of an array, and its planes as the rows of a matrix.
fn planes<'a>(array: &'a Array, window: &Window) -> (&'a [usize], Array) {
    let (leading, plane) = array.shape().split_at(array.layout.rank() - window.rank());
    (leading, array.reshape(&[leading, plane].map(|sizes| sizes.iter().product())))
}

pub(crate) fn read_winners(input: &Array, winners: &Array, window: &Window) -> Result<Array> {
    let read =
        planes(input, window).1.gather(1, &planes(winners, window).1).reshape(winners.shape());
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

pub(crate) fn max_pool_grad(grad: &Tensor, input: &Tensor, window: &Window) -> Result<Tensor> {
    if !tiles(window) && uses_routine(&input.array(), window) {
        return ops::add_to_winners(grad, &ops::max_pool_winners(input, window)?, window);
    }
    let per_window = ops::reshape(grad, [grad.shape(), &window.sizes(|_| 1)].concat())?;
    ops::fold(&ops::where_cond(per_window, &ops::max_pool_mask(input, window)?, 0)?, window)
}
