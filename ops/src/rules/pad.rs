//! Padding: with a constant, or with parts of the tensor itself.

use gradloom_kernel::{DType, Dims, Scalar, Strides};
use gradloom_runtime::Array;

use super::checks::check_fits;
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    generated::PadMode,
    shape::{self, Ints},
    tensor::Tensor,
};

/// Each padded dimension, with what is added before and after it.
fn margins(pad: &Ints, rank: usize) -> impl Iterator<Item = (usize, i64, i64)> {
    (0..rank).rev().zip(pad.chunks(2)).map(|(dim, pair)| (dim, pair[0], pair[1]))
}

pub(crate) fn pad_zeros(input: &Array, pad: &Ints) -> Result<Array> {
    let (mut before, mut sizes) =
        (Strides::from_elem(0, input.layout.rank()), Dims::from_slice(input.shape()));
    for (dim, left, right) in margins(pad, input.layout.rank()) {
        (before[dim], sizes[dim]) = (left as isize, (sizes[dim] as i64 + left + right) as usize);
    }
    shape::check_limits(&sizes)?;
    Ok(input.pad(&before, &sizes, 0.into()))
}

pub(crate) fn unpad(grad: &Tensor, pad: &Ints) -> Result<Tensor> {
    ops::pad_zeros(grad, pad.iter().map(|margin| -margin).collect::<Ints>())
}

pub(crate) fn pad(
    input: &Tensor,
    pad: &Ints,
    mode: PadMode,
    value: Option<Scalar>,
) -> Result<Tensor> {
    ensure!(
        pad.len().is_multiple_of(2) && pad.len() <= 2 * input.ndim(),
        "`pad` is {pad:?}, but must have a pair for each of some last dimensions of {}",
        input.meta()
    );
    ensure!(
        pad.iter().all(|&margin| i32::try_from(margin).is_ok()),
        "`pad` is {pad:?}, but each must be less than 2^31 in magnitude"
    );
    for (dim, left, right) in margins(pad, input.ndim()) {
        let size = input.shape()[dim] as i64;
        let left_over = match mode {
            PadMode::Reflect | PadMode::Replicate => size + left + right,
            _ => size + left.min(0) + right.min(0),
        };
        ensure!(
            left_over >= 0,
            "{pad:?} crops more than all of dimension {dim} of {}",
            input.meta()
        );
    }
    let value = value.filter(|value| value.to_bool());
    if mode == PadMode::Constant {
        return with_constant(input, pad, value);
    }
    ensure!(value.is_none(), "only constant padding takes a `value`");
    let padded =
        margins(pad, input.ndim()).try_fold(input.clone(), |tensor, (dim, left, right)| {
            with_own_parts(&tensor, mode, dim, [left, right]).map_err(|cause| {
                refusal!("cannot pad dimension {dim} of {}: {cause}", input.meta())
            })
        })?;
    ops::copy(&padded)
}

fn with_constant(input: &Tensor, pad: &Ints, value: Option<Scalar>) -> Result<Tensor> {
    let padded = ops::pad_zeros(input, pad)?;
    let Some(value) = value.filter(|_| pad.iter().any(|&margin| margin > 0)) else {
        return Ok(padded);
    };
    check_fits(value, input.dtype())?;
    // The primitive's own fill would make the value part of the plan.
    let padded_sizes = &input.shape()[input.ndim() - pad.len() / 2..];
    let everywhere =
        input.device().0.constant(true.into(), DType::Bool, &[]).broadcast(padded_sizes);
    let inside = Tensor::from_array(pad_zeros(&everywhere, pad)?);
    ops::where_cond(padded, &inside, value.cast(input.dtype()))
}

/// Pads with parts of the tensor itself. It joins slices rather than gathering, so that the
/// gradient needs no scatter.
fn with_own_parts(input: &Tensor, mode: PadMode, dim: usize, margins: [i64; 2]) -> Result<Tensor> {
    let crop = |tensor: &Tensor| {
        let [left, right] = margins.map(|margin| -margin.min(0));
        ops::narrow(tensor, dim, left, tensor.shape()[dim] as i64 - left - right)
    };
    let source = if mode == PadMode::Circular { crop(input)? } else { input.clone() };
    let (size, [left, right]) = (source.shape()[dim] as i64, margins.map(|margin| margin.max(0)));
    if left + right == 0 {
        return crop(input);
    }
    let (widest, part) =
        (left.max(right), |start: i64, length: i64| ops::narrow(&source, dim, start, length));
    let [before, after] = match mode {
        PadMode::Reflect => {
            ensure!(widest < size, "a reflection of {widest} needs more than {size} elements");
            [ops::flip(&part(1, left)?, dim)?, ops::flip(&part(size - 1 - right, right)?, dim)?]
        }
        PadMode::Circular => {
            ensure!(widest <= size, "{widest} would wrap more than once around {size} elements");
            [part(size - left, left)?, part(0, right)?]
        }
        _ => {
            ensure!(size > 0, "it has no element to repeat");
            let repeated = |at: i64, times: i64| {
                let sizes = (0..source.ndim()).map(|other| if other == dim { times } else { -1 });
                ops::expand(&part(at, 1)?, sizes.collect::<Ints>())
            };
            [repeated(0, left)?, repeated(size - 1, right)?]
        }
    };
    let joined = ops::cat([before, source, after], dim)?;
    if mode == PadMode::Circular { Ok(joined) } else { crop(&joined) }
}
