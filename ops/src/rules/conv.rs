//! Convolution. Each of its three passes is a contraction over a view of sliding windows, unless
//! the policy chooses Winograd's routine.

use gradloom_kernel::Layout;
use gradloom_runtime::Array;

use super::{
    checks::check_numbers,
    linalg::widen_factor,
    sliding_window::{Slide, Window, per_dimension},
    winograd,
};
use crate::{
    call::choices::Padding,
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

type Dim = (usize, isize);

/// The view of `array` that has these sizes and strides.
fn arrange(array: &Array, dims: &[&[Dim]]) -> Array {
    array.view(Layout::from_dims(dims.concat(), array.layout.offset()))
}

/// The dimensions of an array, with `dim` split into the group and the channel within it.
fn grouped(array: &Array, dim: usize, groups: i64) -> Vec<Dim> {
    let mut dims: Vec<_> = array.layout.dims().collect();
    let (channels, stride) = (dims[dim].0 / groups as usize, dims[dim].1);
    dims.splice(dim..=dim, [(groups as usize, stride * channels as isize), (channels, stride)]);
    dims
}

/// Dimensions of the same sizes with a stride of 0, along which an operand is broadcast.
fn broadcast_along(dims: &[Dim]) -> Vec<Dim> {
    dims.iter().map(|&(size, _)| (size, 0)).collect()
}

/// A depthwise pass packs nothing and reads each element once for each tap, so an operand whose rows
/// are not contiguous, such as one with its channels last, is copied first.
fn with_contiguous_rows(array: &Array, groups: i64) -> Array {
    let is_strided =
        array.layout.dims().last().is_some_and(|(size, stride)| size > 1 && stride > 1);
    let is_depthwise = groups > 1 && array.shape()[1] as i64 == groups;
    if is_strided && is_depthwise { array.clone().dense() } else { array.clone() }
}

/// Sums each window of `input` against `weight`, whose dimensions are `[group, produced, summed, taps…]`.
fn slide_weight(input: &Array, window: &Window, groups: i64, weight: &Array, w: &[Dim]) -> Array {
    if groups == 1
        && let Some(pass) = winograd::choose([input, weight], w[1].0, window, false)
    {
        return input.winograd(arrange(weight, &[&w[1..]]), pass);
    }
    let windows = window.over(input, 0.into());
    let x = grouped(&windows, 1, groups);
    let (places, taps) = x[3..].split_at(window.rank());
    let lhs =
        arrange(weight, &[&broadcast_along(&x[..1]), &w[..2], &broadcast_along(places), &w[2..]]);
    let rhs = arrange(&windows, &[&x[..2], &broadcast_along(&w[1..2]), places, &x[2..3], taps]);
    let shape = [&[x[0].0, w[0].0 * w[1].0], &window.sizes(|slide| slide.output)[..]].concat();
    lhs.contract(&rhs, 1 + window.rank()).reshape(&shape)
}

pub(crate) fn conv_forward(
    input: &Array,
    weight: &Array,
    window: &Window,
    groups: i64,
) -> Result<Array> {
    Ok(slide_weight(
        &with_contiguous_rows(input, groups),
        window,
        groups,
        weight,
        &grouped(weight, 0, groups),
    ))
}

pub(crate) fn conv_input_grad(
    output: &Array,
    weight: &Array,
    window: &Window,
    groups: i64,
) -> Result<Array> {
    let output = &with_contiguous_rows(output, groups);
    let leading = [output.shape()[0], weight.shape()[1] * groups as usize];
    Ok(window.backwards(&leading, weight, |back, taps| {
        let mut w = grouped(taps, 0, groups);
        w.swap(1, 2);
        slide_weight(output, back, groups, taps, &w)
    }))
}

pub(crate) fn conv_weight_grad(
    input: &Array,
    output: &Array,
    window: &Window,
    groups: i64,
) -> Result<Array> {
    if groups == 1
        && let Some(pass) = winograd::choose([input, output], output.shape()[1], window, true)
    {
        return Ok(input.winograd(output.clone(), pass));
    }
    let (windows, output) = (
        window.over(&with_contiguous_rows(input, groups), 0.into()),
        &with_contiguous_rows(output, groups),
    );
    let (x, y) = (grouped(&windows, 1, groups), grouped(output, 1, groups));
    let (places, taps) = x[3..].split_at(window.rank());
    let lhs = arrange(
        output,
        &[&y[1..3], &broadcast_along(&x[2..3]), &broadcast_along(taps), &y[..1], &y[3..]],
    );
    let rhs =
        arrange(&windows, &[&x[1..2], &broadcast_along(&y[2..3]), &x[2..3], taps, &x[..1], places]);
    let shape = [&[output.shape()[1], x[2].0], &window.sizes(|slide| slide.kernel)[..]].concat();
    Ok(lhs.contract(&rhs, 1 + window.rank()).reshape(&shape))
}

/// Which way a layer runs its window, with the padding that goes with that.
#[derive(Clone, Copy)]
enum Direction<'a> {
    Forward(&'a Padding),
    /// The pass that is the gradient of a convolution's input.
    Transposed {
        padding: &'a Ints,
        output_padding: &'a Ints,
    },
}

struct Settings<'a> {
    rank: usize,
    stride: &'a Ints,
    direction: Direction<'a>,
    dilation: &'a Ints,
    groups: i64,
}

impl Settings<'_> {
    /// Checks the shapes of an input that has its batch dimension, and of a weight.
    fn window(&self, input: &[usize], weight: &[usize]) -> Result<Window> {
        let (rank, groups) = (self.rank, self.groups);
        ensure!(
            input.len() == rank + 2,
            "the input must have {} or {} dimensions",
            rank + 1,
            rank + 2
        );
        ensure!(
            weight.len() == rank + 2 && !weight[2..].contains(&0),
            "the weight must have {} dimensions, and a kernel",
            rank + 2
        );
        let divides = groups > 0 && weight[0] as i64 % groups == 0;
        ensure!(divides, "{} channels cannot form {groups} groups", weight[0]);
        let across = weight[1].saturating_mul(groups as usize);
        let expected =
            if matches!(self.direction, Direction::Forward(_)) { across } else { weight[0] };
        ensure!(
            input[1] == expected,
            "the input has {} channels, but the weight takes {expected}",
            input[1]
        );
        let (stride, dilation) = (
            per_dimension("stride", self.stride, rank, 1)?,
            per_dimension("dilation", self.dilation, rank, 1)?,
        );
        let slide = |dim: usize| {
            let (size, kernel, stride, dilation) =
                (input[2 + dim], weight[2 + dim], stride[dim], dilation[dim]);
            let padding = match self.direction {
                Direction::Forward(Padding::Zeros(zeros)) => {
                    [per_dimension("padding", zeros, rank, 0)?[dim]; 2]
                }
                Direction::Forward(Padding::Same) => {
                    ensure!(stride == 1, "padding that keeps the size needs a stride of 1");
                    let total = (kernel - 1).saturating_mul(dilation).min(u32::MAX as usize);
                    [total / 2, total - total / 2]
                }
                Direction::Transposed { padding, output_padding } => {
                    let padding = per_dimension("padding", padding, rank, 0)?[dim];
                    let extra = per_dimension("output_padding", output_padding, rank, 0)?[dim];
                    return Slide::ending_in(size, kernel, stride, dilation, padding, extra);
                }
            };
            Slide::new(size, kernel, stride, dilation, padding, false)
        };
        let window = Window((0..rank).map(slide).collect::<Result<_>>()?);
        shape::check_limits(
            &[&[input[0], across], &window.sizes(|slide| slide.input)[..]].concat(),
        )?;
        shape::check_limits(
            &[&[input[0], weight[0]], &window.sizes(|slide| slide.output)[..]].concat(),
        )?;
        window.check_limits(&[input[0], across]).map(|()| window)
    }

    fn apply(&self, input: &Tensor, weight: &Tensor, bias: Option<&Tensor>) -> Result<Tensor> {
        check_numbers(input, &[Some(weight), bias])?;
        let is_single = input.ndim() == self.rank + 1;
        let batch = if is_single { ops::unsqueeze(input, 0)? } else { input.clone() };
        let window = self.window(batch.shape(), weight.shape());
        let window = window.map_err(|cause| {
            refusal!("cannot slide the weight {} over {}: {cause}", weight.meta(), input.meta())
        })?;
        let (batch, taps) = (widen_factor(&batch)?, widen_factor(weight)?);
        let mut output = match self.direction {
            Direction::Forward(_) => ops::conv_forward(&batch, &taps, window, self.groups)?,
            Direction::Transposed { .. } => {
                ops::conv_input_grad(&batch, &taps, window, self.groups)?
            }
        };
        if let Some(bias) = bias {
            ensure!(
                bias.shape() == &output.shape()[1..2],
                "the bias {} does not fit the weight {}",
                bias.meta(),
                weight.meta()
            );
            output = ops::add(
                output,
                ops::reshape(bias, [bias.shape(), &vec![1; self.rank]].concat())?,
            )?;
        }
        ops::cast(&if is_single { ops::squeeze(&output, 0)? } else { output }, input.dtype())
    }
}

macro_rules! convolutions {
    ($($name:ident $rank:literal),*) => {$(
        pub(crate) fn $name(
            input: &Tensor,
            weight: &Tensor,
            bias: Option<&Tensor>,
            stride: &Ints,
            padding: &Padding,
            dilation: &Ints,
            groups: i64,
        ) -> Result<Tensor> {
            let direction = Direction::Forward(padding);
            Settings { rank: $rank, stride, direction, dilation, groups }.apply(input, weight, bias)
        }
    )*};
}

convolutions!(conv1d 1, conv2d 2, conv3d 3);

macro_rules! transposed_convolutions {
    ($($name:ident $rank:literal),*) => {$(
        #[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
        pub(crate) fn $name(
            input: &Tensor,
            weight: &Tensor,
            bias: Option<&Tensor>,
            stride: &Ints,
            padding: &Ints,
            output_padding: &Ints,
            groups: i64,
            dilation: &Ints,
        ) -> Result<Tensor> {
            let direction = Direction::Transposed { padding, output_padding };
            Settings { rank: $rank, stride, direction, dilation, groups }.apply(input, weight, bias)
        }
    )*};
}

transposed_convolutions!(conv_transpose1d 1, conv_transpose2d 2, conv_transpose3d 3);
