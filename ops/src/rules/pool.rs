//! Pooling: reductions over sliding windows.

use gradloom_kernel::{BinaryOp, DType, Dims, Layout, ReduceOp};
use gradloom_runtime::Array;

use super::{
    create::{check_countable, filled},
    expr::Expr,
    reduce::finish,
    sliding_window::{Slide, Window, per_dimension},
};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

/// The last dimensions of a view of windows, which run over the taps.
pub(super) fn taps(windows: &Array, window: &Window) -> Dims {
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

pub(crate) fn sum_pool(input: &Array, window: &Window) -> Result<Array> {
    let windows = window.over(input, 0.into());
    let taps = taps(&windows, window);
    Ok(finish(windows.reduce(ReduceOp::Sum, &taps), &taps, false))
}

/// `fold`, for windows whose taps are all alike.
pub(crate) fn sum_pool_grad(output: &Array, window: &Window) -> Result<Array> {
    let taps = window.0.iter().map(|slide| (slide.kernel, 0));
    fold(
        &output.view(Layout::from_dims(output.layout.dims().chain(taps), output.layout.offset())),
        window,
    )
}

struct Settings<'a> {
    rank: usize,
    kernel_size: &'a Ints,
    stride: &'a Ints,
    padding: &'a Ints,
    dilation: &'a Ints,
    ceil_mode: bool,
}

impl Settings<'_> {
    fn window(&self, input: &Tensor) -> Result<Window> {
        self.slides(input).map_err(|cause| refusal!("cannot pool {}: {cause}", input.meta()))
    }

    fn slides(&self, input: &Tensor) -> Result<Window> {
        ensure!(input.dtype() != DType::Bool, "it is not of a number type");
        let (rank, first) = (self.rank, input.ndim().saturating_sub(self.rank));
        ensure!(
            matches!(first, 1 | 2) && !input.shape()[first..].contains(&0),
            "it must be [batch, channels, {}], with or without the batch",
            ["length", "height, width", "depth, height, width"][rank - 1]
        );
        let kernel = per_dimension("kernel_size", self.kernel_size, rank, 1)?;
        let stride = if self.stride.is_empty() {
            kernel.clone()
        } else {
            per_dimension("stride", self.stride, rank, 1)?
        };
        let padding = per_dimension("padding", self.padding, rank, 0)?;
        let dilation = per_dimension("dilation", self.dilation, rank, 1)?;
        let slide = |dim: usize| {
            let (kernel, padding) = (kernel[dim], padding[dim]);
            ensure!(
                2 * padding <= kernel,
                "a padding of {padding} is more than half of the kernel's {kernel}"
            );
            Slide::new(
                input.shape()[first + dim],
                kernel,
                stride[dim],
                dilation[dim],
                [padding; 2],
                self.ceil_mode,
            )
        };
        let window = Window((0..rank).map(slide).collect::<Result<_>>()?);
        window.check_limits(&input.shape()[..first]).map(|()| window)
    }
}

/// For each window, how many of its taps lie on the input, or on that and the padding, as `i32`.
fn counts(like: &Array, window: &Window, count_include_pad: bool) -> Expr {
    let along = |(dim, slide): (usize, &Slide)| {
        let shape = [&[slide.output], &vec![1; window.rank() - 1 - dim][..]].concat();
        let outputs = Expr(like.runtime().iota(&shape));
        let margin = if count_include_pad { slide.before as i64 } else { 0 };
        let number = |value: i64| outputs.parameter(value);
        let start = &outputs * number(slide.stride as i64) - number(slide.before as i64);
        let end = (&start + number(slide.kernel as i64)).min(number(slide.input as i64 + margin));
        end - start.max(number(-margin))
    };
    window.0.iter().enumerate().map(along).reduce(|a, b| a * b).expect("a window has a dimension")
}

fn avg_pool(
    input: &Tensor,
    window: Window,
    count_include_pad: bool,
    divisor: Option<i64>,
) -> Result<Tensor> {
    ensure!(divisor != Some(0), "`divisor_override` must not be 0");
    let dtype = if input.dtype().is_float() { input.dtype().widened() } else { DType::I64 };
    let sums = ops::sum_pool(&ops::cast(input, dtype)?, &window)?;
    let divisor = if let Some(divisor) = divisor {
        input.device().0.parameter(divisor.into(), dtype, &[])
    } else if window.0.iter().any(Slide::is_padded) {
        counts(&input.array(), &window, count_include_pad).0.cast(dtype)
    } else {
        let taps: usize = window.sizes(|slide| slide.kernel).iter().product();
        input.device().0.parameter((taps as i64).into(), dtype, &[])
    };
    let means = match dtype {
        DType::I64 => Tensor::from_array(sums.array().binary(BinaryOp::Div, &divisor)),
        _ => ops::div(sums, Tensor::from_array(divisor))?,
    };
    ops::cast(&means, input.dtype())
}

fn max_pool_with_indices(input: &Tensor, window: Window) -> Result<(Tensor, Tensor)> {
    let plane = window.sizes(|slide| slide.input);
    check_countable(&plane)?;
    let places = window.over(&input.device().0.iota(&plane), 0.into());
    let chosen = ops::max_pool_mask(input, &window)?.array().select(&places, &places.constant(0));
    let taps = taps(&chosen, &window);
    let indices = finish(chosen.reduce(ReduceOp::Sum, &taps), &taps, false).cast(DType::I64);
    Ok((ops::max_pool(input, window)?, Tensor::from_array(indices)))
}

fn max_unpool(
    input: &Tensor,
    indices: &Tensor,
    rank: usize,
    [kernel_size, stride, padding, output_size]: [&Ints; 4],
) -> Result<Tensor> {
    let first = input.ndim().saturating_sub(rank);
    ensure!(
        matches!(first, 1 | 2) && indices.shape() == input.shape(),
        "{} and the indices {} must have one shape, of {} or {} dimensions",
        input.meta(),
        indices.meta(),
        rank + 1,
        rank + 2
    );
    let (kernel, padding) = (
        per_dimension("kernel_size", kernel_size, rank, 1)?,
        per_dimension("padding", padding, rank, 0)?,
    );
    let stride =
        per_dimension("stride", if stride.is_empty() { kernel_size } else { stride }, rank, 1)?;
    let least = |dim: usize| {
        Ok(Slide::ending_in(
            input.shape()[first + dim],
            kernel[dim],
            stride[dim],
            1,
            padding[dim],
            0,
        )?
        .input)
    };
    let plane = match output_size.len() {
        0 => (0..rank).map(least).collect::<Result<Dims>>()?,
        given if given >= rank => shape::sizes(&output_size[given - rank..])?,
        _ => return Err(refusal!("`output_size` is {output_size:?}, but must have {rank} sizes")),
    };
    let zeros = filled(input, &[&input.shape()[..first], &plane].concat(), 0)?;
    let flat = |it: &Tensor| ops::flatten(it, first, -1);
    ops::reshape(&ops::scatter(&flat(&zeros)?, -1, &flat(indices)?, flat(input)?)?, zeros.shape())
}

macro_rules! pools {
    ($($max:ident $indexed:ident $unpool:ident $average:ident $rank:literal),*) => {$(
        pub(crate) fn $max(
            input: &Tensor,
            kernel_size: &Ints,
            stride: &Ints,
            padding: &Ints,
            dilation: &Ints,
            ceil_mode: bool,
        ) -> Result<Tensor> {
            let settings = Settings { rank: $rank, kernel_size, stride, padding, dilation, ceil_mode };
            ops::max_pool(input, settings.window(input)?)
        }

        pub(crate) fn $indexed(
            input: &Tensor,
            kernel_size: &Ints,
            stride: &Ints,
            padding: &Ints,
            dilation: &Ints,
            ceil_mode: bool,
        ) -> Result<(Tensor, Tensor)> {
            let settings = Settings { rank: $rank, kernel_size, stride, padding, dilation, ceil_mode };
            max_pool_with_indices(input, settings.window(input)?)
        }

        pub(crate) fn $unpool(
            input: &Tensor,
            indices: &Tensor,
            kernel_size: &Ints,
            stride: &Ints,
            padding: &Ints,
            output_size: &Ints,
        ) -> Result<Tensor> {
            max_unpool(input, indices, $rank, [kernel_size, stride, padding, output_size])
        }

        pub(crate) fn $average(
            input: &Tensor,
            kernel_size: &Ints,
            stride: &Ints,
            padding: &Ints,
            ceil_mode: bool,
            count_include_pad: bool,
            divisor_override: Option<i64>,
        ) -> Result<Tensor> {
            let dilation = &Ints::from(1);
            let settings = Settings { rank: $rank, kernel_size, stride, padding, dilation, ceil_mode };
            avg_pool(input, settings.window(input)?, count_include_pad, divisor_override)
        }
    )*};
}

pools! {
    max_pool1d max_pool1d_with_indices max_unpool1d avg_pool1d 1,
    max_pool2d max_pool2d_with_indices max_unpool2d avg_pool2d 2,
    max_pool3d max_pool3d_with_indices max_unpool3d avg_pool3d 3
}
