//! Convolutions, and their transposes.

use gradloom::{
    DType, Result, Tensor,
    ops::{
        self, Conv1dOptions, Conv2dOptions, Conv3dOptions, ConvTranspose1dOptions,
        ConvTranspose2dOptions, ConvTranspose3dOptions,
    },
};

use super::window::{Axis, Window, bounded, each, spatial, windows};
use crate::{
    error::{ensure, refusal},
    graph::{Attributes, Call, Kernel},
    operators::{
        Operator, many, one, op,
        pointwise::{quantised, without_zero_point},
    },
    value::{Data, Type, shape},
};

pub(super) const OPS: &[Operator] = &[
    op("Conv", 2..=3, |it| {
        let conv = Conv::new(it)?;
        one(move |call| {
            let (x, weight, bias) = operands(call)?;
            conv.apply(&x, &weight, bias.as_ref())
        })
    }),
    op("ConvInteger", 2..=4, |it| {
        let conv = Conv::new(it)?;
        one(move |call| conv.of_integers(call, [0, 2], [1, 3]))
    }),
    op("QLinearConv", 8..=9, quantised_conv).settings_from(0),
    op("ConvTranspose", 2..=3, transposed),
    op("CausalConvWithState", 2..=4, causal),
    op("Col2Im", 3..=3, fold).settings_from(1),
];

fn operands(call: &Call) -> Result<(Tensor, Tensor, Option<Tensor>)> {
    let x = call.tensor(0)?;
    call.data(0)?.require_same_type(call.data(1)?)?;
    Ok((x.clone(), call.tensor_as(1, x.dtype())?, call.optional_as(2, x.dtype())?))
}

fn kernel_of(weight: &Tensor) -> Result<Vec<i64>> {
    Ok(spatial(weight.shape())?.iter().map(|&size| size as i64).collect())
}

/// Calls the op for as many spatial axes as there are, with the same options for each.
macro_rules! by_rank {
    ($axes:expr, [$($rank:literal: $op:ident $options:ident),*], $arguments:tt, $settings:tt) => {
        match $axes.len() {
            $($rank => by_rank!(@call $op, $options, $arguments, $settings),)*
            rank => Err(refusal!("{rank} spatial axes are not supported")),
        }
    };
    (@call $op:ident, $options:ident, ($($argument:expr),*), {$($name:ident: $value:expr),*}) => {
        ops::$op($($argument,)* $options::new()$(.$name($value))*)
    };
}

pub(super) use by_rank;

struct Conv {
    window: Window,
    groups: usize,
}

impl Conv {
    fn new(attributes: &Attributes) -> Result<Conv> {
        Ok(Conv {
            window: Window::new(attributes)?,
            groups: attributes.count("group")?.unwrap_or(1),
        })
    }

    fn apply(&self, x: &Tensor, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        let axes = self.window.slide(spatial(x.shape())?, &kernel_of(weight)?)?;
        // The op pads both ends alike, so what one end has beyond that is padded first.
        let both = each(&axes, |it| it.before.min(it.after));
        let beyond = |it: &Axis| [it.before - it.after, it.after - it.before].map(|it| it.max(0));
        let beyond = Vec::from_iter(axes.iter().rev().flat_map(beyond));
        let x = if beyond.iter().any(|&it| it > 0) { &ops::pad(x, beyond)? } else { x };
        by_rank!(
            axes,
            [1: conv1d_with Conv1dOptions, 2: conv2d_with Conv2dOptions, 3: conv3d_with Conv3dOptions],
            (x, weight, bias),
            {
                stride: each(&axes, |it| it.stride),
                dilation: each(&axes, |it| it.dilation),
                padding: both,
                groups: self.groups
            }
        )
    }

    /// Each operand is given by the positions of its integers and of their zero point.
    fn of_integers(&self, call: &Call, x: [usize; 2], weight: [usize; 2]) -> Result<Tensor> {
        let centred = |[at, zero]: [usize; 2]| {
            let integers = call.data(at)?;
            let zero = call.optional(zero)?.map(|zero| along(zero, 0, integers.rank()));
            without_zero_point(integers, zero.transpose()?.as_ref())
        };
        self.apply(&centred(x)?, &centred(weight)?, None)
    }
}

/// One number, or one for each position of an axis.
fn along(given: &Data, axis: usize, rank: usize) -> Result<Data> {
    given.reshape(&shape::along(axis, given.numel(), rank))
}

fn quantised_conv(attributes: &Attributes) -> Result<Kernel> {
    let conv = Conv::new(attributes)?;
    one(move |call| {
        let mut sums = conv.of_integers(call, [0, 2], [3, 5])?;
        let rank = sums.ndim();
        let of_channels = |at, ty| along(call.data(at)?, 1, rank)?.cast(ty)?.tensor();
        if call.optional(8)?.is_some() {
            sums = ops::add(sums, of_channels(8, Type::I32)?)?;
        }
        let scale = ops::mul(of_channels(1, Type::F32)?, of_channels(4, Type::F32)?)?;
        let steps =
            ops::mul(ops::cast(&sums, DType::F32)?, ops::div(scale, of_channels(6, Type::F32)?)?)?;
        let zero = along(call.data(7)?, 1, rank)?;
        quantised(&steps, Some(&zero), zero.ty)
    })
}

fn transposed(attributes: &Attributes) -> Result<Kernel> {
    let Conv { window, groups } = Conv::new(attributes)?;
    let (extra, shape) =
        (bounded(attributes, "output_padding", 0)?, bounded(attributes, "output_shape", 0)?);
    one(move |call| {
        let (x, weight, bias) = operands(call)?;
        let mut axes = window.given(spatial(x.shape())?, &kernel_of(&weight)?)?;
        let rank = axes.len();
        ensure!(
            [0, rank].contains(&extra.len()) && [0, rank, rank + 2].contains(&shape.len()),
            "its output_padding or output_shape does not fit {rank} spatial axes"
        );
        // From here on, `before` and `after` are cropped from the whole result, and `after` may be negative.
        for (at, axis) in axes.iter_mut().enumerate() {
            let (whole, extra) =
                ((axis.size - 1) * axis.stride + axis.extent(), *extra.get(at).unwrap_or(&0));
            let listed = shape.get(shape.len().saturating_sub(rank) + at).copied();
            axis.after -= extra;
            if let Some(size) = listed.or(window.is_same().then_some(axis.size * axis.stride)) {
                axis.before = window.share_before((whole + extra - size).max(0));
                axis.after = whole - axis.before - size;
            }
        }
        let is_direct = axes.iter().all(|it| (0..it.stride).contains(&(it.before - it.after)));
        let if_direct = |number| if is_direct { each(&axes, number) } else { vec![0; rank] };
        let result = by_rank!(
            axes,
            [
                1: conv_transpose1d_with ConvTranspose1dOptions,
                2: conv_transpose2d_with ConvTranspose2dOptions,
                3: conv_transpose3d_with ConvTranspose3dOptions
            ],
            (&x, &weight, bias.as_ref().filter(|_| is_direct)),
            {
                stride: each(&axes, |it| it.stride),
                dilation: each(&axes, |it| it.dilation),
                padding: if_direct(|it| it.before),
                output_padding: if_direct(|it| it.before - it.after),
                groups: groups
            }
        )?;
        if is_direct {
            return Ok(result);
        }
        let result = ops::pad(
            &result,
            Vec::from_iter(axes.iter().rev().flat_map(|it| [-it.before, -it.after])),
        )?;
        let Some(bias) = bias else { return Ok(result) };
        ops::add(&result, ops::reshape(&bias, shape::along(1, result.shape()[1], result.ndim()))?)
    })
}

/// A convolution of each channel over the past and the present, which also gives the next past.
fn causal(attributes: &Attributes) -> Result<Kernel> {
    let activates =
        attributes.choice("activation", &[("none", false), ("silu", true), ("swish", true)])?;
    let dilation = attributes.count("dilation")?.unwrap_or(1);
    many(move |call| {
        let (x, weight, bias) = operands(call)?;
        let ([batch, channels, length], [_, _, taps]) =
            (shape::dims(x.shape())?, shape::dims(weight.shape())?);
        let history = [batch, channels, taps.saturating_sub(1).saturating_mul(dilation)];
        let past =
            call.optional_as(3, x.dtype())?.map_or_else(|| ops::new_zeros(&x, history), Ok)?;
        ensure!(
            past.shape() == history,
            "the state is {:?}, but must be {history:?}",
            past.shape()
        );
        let all = ops::cat([&past, &x], 2)?;
        let options = Conv1dOptions::new().dilation(dilation).groups(channels);
        let result = if length == 0 { x } else { ops::conv1d_with(&all, &weight, &bias, options)? };
        let result = if activates { ops::silu(result)? } else { result };
        Ok(vec![result.into(), ops::narrow(&all, 2, length, history[2])?.into()])
    })
}

/// Adds columns into the windows of an image that they stand for.
fn fold(attributes: &Attributes) -> Result<Kernel> {
    let window = Window::new(attributes)?;
    one(move |call| {
        let (columns, image) = (call.data(0)?, shape::sizes(&call.data(1)?.ints()?)?);
        let (pixels, block) = (shape::count(&image)?, call.data(2)?.ints()?);
        let axes = window.slide(&image, &block)?;
        // The padding is one more pixel, which is then dropped.
        let places = windows(&ops::reshape(&ops::arange(pixels)?, &image)?, &axes, pixels)?;
        let order = Vec::from_iter((axes.len()..2 * axes.len()).chain(0..axes.len()));
        let places = ops::flatten(&ops::permute(&places, order)?, 0, -1)?;
        let [batch, rows, _] = shape::dims(columns.shape())?;
        let channels = rows / shape::count(&shape::sizes(&block)?)?;
        let columns = columns.reshape(&[batch, channels, places.numel()])?;
        let zeros = ops::new_zeros(&columns.bits()?, [batch, channels, pixels + 1])?;
        let sums = columns.like(ops::index_add(&zeros, 2, &places, &columns.bits()?)?)?;
        sums.slice(2, 0, pixels, 1)?.reshape(&[&[batch, channels], &image[..]].concat())
    })
}
