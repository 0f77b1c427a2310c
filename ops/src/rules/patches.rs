//! The patches of images as columns, and back.

use super::{
    checks::check_numbers,
    sliding_window::{Slide, Window, per_dimension},
};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self, Ints},
    tensor::Tensor,
};

fn window(image: &[usize], [kernel_size, dilation, padding, stride]: [&Ints; 4]) -> Result<Window> {
    let (kernel, dilation) = (
        per_dimension("kernel_size", kernel_size, 2, 1)?,
        per_dimension("dilation", dilation, 2, 1)?,
    );
    let (padding, stride) =
        (per_dimension("padding", padding, 2, 0)?, per_dimension("stride", stride, 2, 1)?);
    let slide = |dim: usize| {
        Slide::new(image[dim], kernel[dim], stride[dim], dilation[dim], [padding[dim]; 2], false)
    };
    Ok(Window((0..2).map(slide).collect::<Result<_>>()?))
}

pub(crate) fn im2col(
    input: &Tensor,
    kernel_size: &Ints,
    dilation: &Ints,
    padding: &Ints,
    stride: &Ints,
) -> Result<Tensor> {
    ensure!(
        matches!(input.ndim(), 3 | 4),
        "{} must be [batch, channels, height, width], with or without the batch",
        input.meta()
    );
    let (leading, image) = input.shape().split_at(input.ndim() - 2);
    let window = window(image, [kernel_size, dilation, padding, stride])?;
    window.check_limits(leading)?;
    let taps_first = ops::copy(&ops::movedim(&ops::windows(input, window)?, [-2, -1], [-4, -3])?)?;
    ops::flatten(&ops::flatten(&taps_first, -2, -1)?, -4, -2)
}

pub(crate) fn col2im(
    input: &Tensor,
    output_size: &Ints,
    kernel_size: &Ints,
    dilation: &Ints,
    padding: &Ints,
    stride: &Ints,
) -> Result<Tensor> {
    check_numbers(input, &[])?;
    let window = window(
        &per_dimension("output_size", output_size, 2, 1)?,
        [kernel_size, dilation, padding, stride],
    )?;
    let (kernel, places) = (window.sizes(|slide| slide.kernel), window.sizes(|slide| slide.output));
    let (taps, patches) = (kernel[0] * kernel[1], places[0].saturating_mul(places[1]));
    let leading = match *input.shape() {
        [ref batch @ .., rows, columns]
            if batch.len() <= 1 && rows % taps == 0 && columns == patches =>
        {
            [batch, &[rows / taps]].concat()
        }
        _ => {
            return Err(refusal!(
                "{} must be [batch, channels × {taps}, {patches}], with or without the batch",
                input.meta()
            ));
        }
    };
    window
        .check_limits(&leading)
        .and(shape::check_limits(&[&leading[..], &window.sizes(|slide| slide.input)].concat()))?;
    let split = ops::reshape(input, [&leading[..], &kernel, &places].concat())?;
    ops::cast(&ops::fold(&ops::movedim(&split, [-4, -3], [-2, -1])?, window)?, input.dtype())
}
