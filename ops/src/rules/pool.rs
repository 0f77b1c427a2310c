//! Pooling: reductions over sliding windows.

use gradloom_compiler::Array;
use gradloom_kernel::{BinaryOp, DType, Dims, Layout, ReduceOp};

use super::{
    index::positions,
    reduce::{finish, first_extreme, pinned},
    window::{Slide, Window, per_dimension},
};
use crate::{
    Ints, Result, Tensor,
    error::{ensure, refusal},
    generated as ops,
};

/// The last dimensions of a view of windows, which run over the taps.
fn taps(windows: &Array, window: &Window) -> Dims {
    (windows.layout.rank() - window.rank()..windows.layout.rank()).collect()
}

pub(crate) fn windows(input: &Array, window: &Window) -> Result<Array> {
    Ok(window.over(input, 0.into()))
}

pub(crate) fn fold(input: &Array, window: &Window) -> Result<Array> {
    let (rank, first) = (window.rank(), input.layout.rank() - 2 * window.rank());
    let leading = &input.shape()[..first];
    if window.0.iter().all(|slide| slide.stride == slide.kernel && slide.dilation == 1) {
        // Windows that tile the input need only be laid side by side.
        let order: Dims =
            (0..first).chain((first..first + rank).flat_map(|dim| [dim, dim + rank])).collect();
        let tiled = input
            .view(input.layout.permute(&order))
            .reshape(&[leading, &window.sizes(|slide| slide.output * slide.kernel)].concat());
        let before: Vec<_> =
            leading.iter().map(|_| 0).chain(window.0.iter().map(|slide| -slide.before)).collect();
        return Ok(tiled.pad(
            &before,
            &[leading, &window.sizes(|slide| slide.input)].concat(),
            0.into(),
        ));
    }
    Ok(window.backwards(leading, input, |back, own| {
        let padded = back.padded(own, first, 0.into());
        let mut dims: Vec<_> = padded.layout.dims().collect();
        for (dim, slide) in (first..).zip(&back.0) {
            dims[dim + rank].1 += dims[dim].1 * slide.dilation as isize;
            dims[dim].0 = slide.output;
        }
        padded
            .view(Layout::from_dims(dims, padded.layout.offset()))
            .reduce(ReduceOp::Sum, &taps(input, window))
    }))
}

fn padded_low(input: &Array, window: &Window) -> Array {
    window.over(input, f64::NEG_INFINITY.into())
}

pub(crate) fn max_pool(input: &Array, window: &Window) -> Result<Array> {
    let windows = padded_low(input, window);
    let taps = taps(&windows, window);
    Ok(finish(pinned(&windows)?.reduce(ReduceOp::Max, &taps).cast(input.dtype()), &taps, false))
}

pub(crate) fn winners(input: &Array, window: &Window) -> Result<Array> {
    let windows = padded_low(input, window);
    let taps = taps(&windows, window);
    // Padding ties with an element that is minus infinity, and must not win.
    let inside = window.0.iter().any(Slide::is_padded).then(|| {
        let everywhere = input.runtime().constant(true.into(), DType::Bool, &[]);
        window.over(&everywhere.broadcast(&window.sizes(|slide| slide.input)), false.into())
    });
    Ok(first_extreme(ReduceOp::Max, &windows, &taps, inside.as_ref())?
        .binary(BinaryOp::Eq, &positions(&windows, &taps)))
}

/// One element for each window, in a shape that broadcasts over the taps.
pub(crate) fn per_window(grad: &Tensor, window: &Window) -> Result<Tensor> {
    ops::reshape(grad, [grad.shape(), &window.sizes(|_| 1)].concat())
}

pub(crate) fn max_pool2d(
    input: &Tensor,
    kernel_size: &Ints,
    stride: &Ints,
    padding: &Ints,
    dilation: &Ints,
    ceil_mode: bool,
) -> Result<Tensor> {
    const RANK: usize = 2;
    let window = || {
        ensure!(input.dtype().is_float(), "it is not of a float type");
        let first = input.ndim().saturating_sub(RANK);
        ensure!(
            matches!(first, 1 | 2) && !input.shape()[first..].contains(&0),
            "it must be [batch, channels, height, width], with or without the batch"
        );
        let kernel = per_dimension("kernel_size", kernel_size, RANK, 1)?;
        let stride = if stride.is_empty() {
            kernel.clone()
        } else {
            per_dimension("stride", stride, RANK, 1)?
        };
        let (padding, dilation) = (
            per_dimension("padding", padding, RANK, 0)?,
            per_dimension("dilation", dilation, RANK, 1)?,
        );
        let slide = |dim: usize| {
            ensure!(
                2 * padding[dim] <= kernel[dim],
                "a padding of {} is more than half of the kernel's {}",
                padding[dim],
                kernel[dim]
            );
            Slide::new(
                input.shape()[first + dim],
                kernel[dim],
                stride[dim],
                dilation[dim],
                [padding[dim]; 2],
                ceil_mode,
            )
        };
        let window = Window((0..RANK).map(slide).collect::<Result<_>>()?);
        window.check_limits(&input.shape()[..first]).map(|()| window)
    };
    ops::max_pool(
        input,
        window().map_err(|cause| refusal!("cannot pool {}: {cause}", input.meta()))?,
    )
}
