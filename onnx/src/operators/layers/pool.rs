//! Pooling.

use gradloom::{
    DType, Result, Tensor,
    ops::{
        self, AvgPool1dOptions, AvgPool2dOptions, AvgPool3dOptions, MaxPool1dOptions,
        MaxPool2dOptions, MaxPool3dOptions,
    },
};

use super::{
    conv::by_rank,
    window::{Axis, Window, covered, each, spatial, windows},
};
use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Kernel},
    operators::{Operator, many, one, op},
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("MaxPool", 1..=1, max_pool),
    op("AveragePool", 1..=1, average_pool),
    op("LpPool", 1..=1, norm_pool),
    op("MaxUnpool", 2..=3, unpool).settings_from(1),
    op("GlobalAveragePool", 1..=1, |_| global(|x, axes| ops::mean_keepdim(x, axes))),
    op("GlobalMaxPool", 1..=1, |_| global(|x, axes| ops::amax_keepdim(x, axes))),
    op("GlobalLpPool", 1..=1, |it| {
        let order = order(it)?;
        global(move |x, axes| ops::vector_norm_keepdim(x, order, axes))
    }),
];

fn order(attributes: &Attributes) -> Result<f64> {
    match attributes.opset {
        1 => attributes.float("p", 2.0),
        _ => Ok(attributes.count("p")?.unwrap_or(2) as f64),
    }
}

fn global(
    reduce: impl Fn(&Tensor, Vec<usize>) -> Result<Tensor> + Send + Sync + 'static,
) -> Result<Kernel> {
    one(move |call| {
        let x = call.tensor(0)?;
        reduce(&x, (2..2 + spatial(x.shape())?.len()).collect())
    })
}

fn window(attributes: &Attributes) -> Result<Window> {
    attributes.required("kernel_shape", Attributes::ints)?;
    let mut window = Window::new(attributes)?;
    window.rounds_up = attributes.flag("ceil_mode", false)?;
    Ok(window)
}

/// Whether gradloom's pools can do the padding themselves.
fn is_plain(axes: &[Axis]) -> bool {
    axes.len() <= 3 && axes.iter().all(|it| it.before == it.after && 2 * it.before <= it.kernel)
}

/// The axes of the kernel in what `windows` gives.
fn of_kernel(axes: &[Axis]) -> Vec<i64> {
    (-(axes.len() as i64)..0).collect()
}

/// Where each window's first greatest element lies in the whole input.
fn places_of_greatest(x: &Tensor, axes: &[Axis], is_column_major: bool) -> Result<Tensor> {
    let mut order = Vec::from_iter(0..x.ndim());
    if is_column_major {
        order[2..].reverse();
    }
    let stored = Vec::from_iter(order.iter().map(|&axis| x.shape()[axis]));
    let places = ops::permute(&ops::reshape(&ops::arange(x.numel())?, stored)?, order)?;
    let flat = |windows: Tensor| ops::flatten(&windows, x.ndim(), -1);
    let (values, places) =
        (flat(windows(x, axes, f64::NEG_INFINITY)?)?, flat(windows(&places, axes, -1)?)?);
    // The padding must lose even to an element that is minus infinity.
    let is_greatest = ops::logical_not(ops::lt(&values, ops::amax_keepdim(&values, -1)?)?)?;
    let is_candidate =
        ops::cast(&ops::logical_and(is_greatest, ops::ge(&places, 0)?)?, DType::I32)?;
    ops::squeeze(&ops::gather(&places, -1, &ops::argmax_keepdim(&is_candidate, -1)?)?, -1)
}

fn max_pool(attributes: &Attributes) -> Result<Kernel> {
    let (window, is_column_major) = (window(attributes)?, attributes.flag("storage_order", false)?);
    many(move |call| {
        let input = call.data(0)?;
        ensure!(input.ty.is_float() || input.ty.bits() == 8, "it does not take {input}");
        let x = if input.ty.is_float() { input.tensor()? } else { call.tensor_as(0, DType::F32)? };
        let axes = window.slide(spatial(x.shape())?, &window.kernel)?;
        let (padded, padding) = match is_plain(&axes) {
            true => (x.clone(), each(&axes, |it| it.before)),
            false => (covered(&x, &axes, f64::NEG_INFINITY)?, vec![0; axes.len()]),
        };
        let greatest = by_rank!(
            axes,
            [1: max_pool1d_with MaxPool1dOptions, 2: max_pool2d_with MaxPool2dOptions, 3: max_pool3d_with MaxPool3dOptions],
            (&padded, &window.kernel),
            {
                stride: each(&axes, |it| it.stride),
                dilation: each(&axes, |it| it.dilation),
                padding: padding,
                ceil_mode: window.rounds_up && !window.is_same()
            }
        )?;
        let mut outputs = vec![input.like(greatest)?.into(), Default::default()];
        if call.wants(1) {
            outputs[1] = places_of_greatest(&x, &axes, is_column_major)?.into();
        }
        Ok(outputs)
    })
}

fn average_pool(attributes: &Attributes) -> Result<Kernel> {
    let (window, counts_padding) =
        (window(attributes)?, attributes.flag("count_include_pad", false)?);
    one(move |call| {
        let x = call.tensor(0)?;
        let axes = window.slide(spatial(x.shape())?, &window.kernel)?;
        if is_plain(&axes) && axes.iter().all(|it| it.dilation == 1) {
            return by_rank!(
                axes,
                [1: avg_pool1d_with AvgPool1dOptions, 2: avg_pool2d_with AvgPool2dOptions, 3: avg_pool3d_with AvgPool3dOptions],
                (&x, &window.kernel),
                {
                    stride: each(&axes, |it| it.stride),
                    padding: each(&axes, |it| it.before),
                    ceil_mode: window.rounds_up && !window.is_same(),
                    count_include_pad: counts_padding
                }
            );
        }
        let mut result = ops::sum(&windows(&call.widened(0)?, &axes, 0)?, of_kernel(&axes))?;
        for (at, &axis) in axes.iter().enumerate() {
            // What a last window covers beyond the padding never counts.
            let counted = match counts_padding {
                true => Axis { size: axis.before + axis.size + axis.after, before: 0, ..axis },
                false => axis,
            };
            let counts =
                ops::sum(&windows(&ops::new_ones(&result, counted.size)?, &[counted], 0)?, -1)?;
            result = ops::div(
                result,
                ops::reshape(&counts, shape::along(at, counts.numel(), axes.len()))?,
            )?;
        }
        ops::cast(&result, x.dtype())
    })
}

fn norm_pool(attributes: &Attributes) -> Result<Kernel> {
    let (window, order) = (window(attributes)?, order(attributes)?);
    one(move |call| {
        let x = call.tensor(0)?;
        let axes = window.slide(spatial(x.shape())?, &window.kernel)?;
        ops::vector_norm(&windows(&x, &axes, 0)?, order, of_kernel(&axes))
    })
}

fn unpool(attributes: &Attributes) -> Result<Kernel> {
    let window = window(attributes)?;
    one(move |call| {
        let (x, places) = (call.data(0)?, call.data(1)?);
        ensure!(
            places.ty == Type::I64 && places.shape() == x.shape(),
            "the indices {places} do not fit {x}"
        );
        let axes = window.given(spatial(x.shape())?, &window.kernel)?;
        let sizes =
            each(&axes, |it| (it.size - 1) * it.stride + it.extent() - it.before - it.after);
        let shape = match call.optional(2)? {
            Some(shape) => shape::sizes(&shape.ints()?)?,
            None => [&x.shape()[..2], &shape::sizes(&sizes)?].concat(),
        };
        let flat = |data: &Data| data.reshape(&[x.numel()])?.tensor();
        let zeros = ops::new_zeros(&flat(x)?, shape::count(&shape)?)?;
        ops::reshape(&ops::scatter(&zeros, 0, &flat(places)?, flat(x)?)?, shape)
    })
}
