//! Scatters that combine what meets in one place, and the bags of embeddings.

use gradloom_kernel::{DType, Scalar};

use super::{
    checks::{check_numbers, check_types, integer_range},
    create::{counting, filled, widen},
    scatter::spread,
};
use crate::generated::{Aggregation, BagMode};
use crate::{
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self},
    tensor::Tensor,
};

/// How many elements of a mask are sent to each place of `like`.
fn count(like: &Tensor, dim: i64, index: &Tensor, mask: &Tensor) -> Result<Tensor> {
    ops::scatter_add(&ops::zeros_like(like)?, dim, index, &ops::cast(mask, like.dtype())?)
}

pub(crate) fn scatter_reduce(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    src: &Tensor,
    reduce: Aggregation,
    include_self: bool,
) -> Result<Tensor> {
    check_numbers(input, &[Some(src)])?;
    let mut src = widen(src)?;
    if index.numel() == 0 {
        return ops::scatter_add(input, dim, index, &ops::cast(&src, input.dtype())?);
    }
    ensure!(
        src.ndim().max(1) == index.ndim().max(1),
        "`src`, {}, and the index, {}, must have as many dimensions",
        src.meta(),
        index.meta()
    );
    for (dim, &size) in index.shape().iter().enumerate().take(src.ndim()) {
        src = if src.shape()[dim] == size { src } else { ops::narrow(&src, dim, 0, size)? };
    }
    let (src, own) = (ops::reshape(&src, index.shape())?, widen(input)?);
    let range = integer_range(input.dtype());
    let identity: Scalar = match reduce {
        Aggregation::Sum | Aggregation::Mean => 0.into(),
        Aggregation::Prod => 1.into(),
        Aggregation::Amax => range.map_or(f64::NEG_INFINITY.into(), |(least, _)| least.into()),
        Aggregation::Amin => range.map_or(f64::INFINITY.into(), |(_, greatest)| greatest.into()),
    };
    let base = if include_self { own } else { ops::scatter(&own, dim, index, identity)? };
    let result = match reduce {
        Aggregation::Sum => ops::scatter_add(&base, dim, index, &src)?,
        Aggregation::Prod => ops::scatter_product(&base, dim, index, &src)?,
        Aggregation::Mean => {
            let (base, src) = match range {
                Some(_) => (ops::cast(&base, DType::I64)?, ops::cast(&src, DType::I64)?),
                None => (base, src),
            };
            let sent = count(&base, dim, index, &ops::ones_like(index)?)?;
            let terms = ops::clamp_min(&ops::add(sent, i64::from(include_self))?, 1)?;
            let sums = ops::scatter_add(&base, dim, index, &src)?;
            if range.is_some() { ops::floor_divide(sums, terms)? } else { ops::div(sums, terms)? }
        }
        // The gradient compares the result with these, so they must not be computed twice.
        _ => {
            let greatest = reduce == Aggregation::Amax;
            ops::scatter_extreme(&ops::pinned(&base)?, dim, index, &ops::pinned(&src)?, greatest)?
        }
    };
    ops::cast(&result, input.dtype())
}

/// The gradient of each extreme, over the number of elements that tie for it.
pub(crate) fn share(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    src: &Tensor,
    result: &Tensor,
) -> Result<Tensor> {
    let sent = count(grad, dim, index, &ops::eq(src, ops::gather(result, dim, index)?)?)?;
    ops::div(grad, ops::add(sent, ops::eq(input, result)?)?)
}

/// For each element of `src`, the product of the others that meet it. Zeros are kept out of the
/// division. One other zero then counts as a factor, so that the next derivative is right too.
pub(crate) fn product_grad(
    grad: &Tensor,
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    src: &Tensor,
) -> Result<Tensor> {
    let is_zero = ops::eq(src, 0)?;
    let (factors, zeros) = (ops::where_cond(1, &is_zero, src)?, ops::where_cond(src, &is_zero, 0)?);
    let of_others =
        |own: &Tensor| ops::sub(ops::gather(&count(grad, dim, index, own)?, dim, index)?, own);
    let other_zeros = of_others(&ops::cast(&is_zero, grad.dtype())?)?;
    let lone_zero =
        ops::where_cond(of_others(&zeros)?, &ops::eq(&other_zeros, 1)?, ops::eq(&other_zeros, 0)?)?;
    let products = ops::mul(grad, ops::scatter_product(input, dim, index, &factors)?)?;
    ops::mul(ops::div(ops::gather(&products, dim, index)?, factors)?, lone_zero)
}

pub(crate) fn index_reduce(
    input: &Tensor,
    dim: i64,
    index: &Tensor,
    source: &Tensor,
    reduce: Aggregation,
    include_self: bool,
) -> Result<Tensor> {
    scatter_reduce(
        input,
        dim,
        &spread(input, dim, index, Some(source))?,
        source,
        reduce,
        include_self,
    )
}

/// The number of bags, and the bag of each name in the flattened `input`. One past the last is none.
fn bags(
    input: &Tensor,
    offsets: Option<&Tensor>,
    include_last_offset: bool,
) -> Result<(usize, Tensor)> {
    let places = counting(input.numel(), DType::I64, input.device())?;
    match (input.shape(), offsets) {
        (&[bags, width], None) => Ok((bags, ops::floor_divide(places, width.max(1))?)),
        (&[length], Some(offsets))
            if offsets.ndim() == 1 && offsets.numel() > usize::from(include_last_offset) =>
        {
            let starts = ops::cast(offsets, DType::I64)?;
            let ends =
                ops::pad_with(&starts, [-1, 1], ops::PadOptions::new().value(length as i64))?;
            let is_bad =
                ops::logical_or(ops::gt(&starts, ends)?, ops::ne(ops::select(&starts, 0, 0)?, 0)?)?;
            let bag = ops::sub(ops::searchsorted_right(&starts, places)?, 1)?;
            let cause = "the offsets must start at 0, never fall, and be at most the length";
            let bag = ops::clamp_min(&bag, 0)?.array().poisoned_if(is_bad.array(), cause);
            Ok((offsets.numel() - usize::from(include_last_offset), Tensor::from_array(bag)))
        }
        _ => Err(refusal!(
            "the input is {}, but must be a matrix, or a vector with a vector of offsets",
            input.meta()
        )),
    }
}

pub(crate) fn embedding_bag(
    weight: &Tensor,
    input: &Tensor,
    offsets: Option<&Tensor>,
    mode: BagMode,
    per_sample_weights: Option<&Tensor>,
    include_last_offset: bool,
    padding_idx: Option<i64>,
) -> Result<Tensor> {
    check_types(weight, &[per_sample_weights])?;
    let ((count, mut bag), names) =
        (bags(input, offsets, include_last_offset)?, ops::reshape(input, input.numel())?);
    let mut rows = widen(&ops::embedding(weight, &names)?)?;
    if let Some(factors) = per_sample_weights {
        ensure!(
            mode == BagMode::Sum && factors.shape() == input.shape(),
            "`per_sample_weights` needs the mode `sum`, and the shape of {}",
            input.meta()
        );
        rows = ops::mul(rows, ops::reshape(factors, [names.numel(), 1])?)?;
    }
    if let Some(padding) = padding_idx {
        let known = weight.shape()[0];
        let padding = shape::wrap(padding, known).ok_or_else(|| {
            refusal!("`padding_idx` is {padding}, but the weight has {known} rows")
        })?;
        bag = ops::where_cond(count, &ops::eq(&names, padding)?, bag)?;
    }
    let zeros = filled(&rows, &[count + 1, weight.shape()[1]], 0)?;
    let combined = match mode {
        BagMode::Max => index_reduce(&zeros, 0, &bag, &rows, Aggregation::Amax, false)?,
        _ => ops::index_add(&zeros, 0, &bag, &rows)?,
    };
    let combined = if mode == BagMode::Mean {
        let sizes = self::count(&filled(&rows, &[count + 1], 0)?, 0, &bag, &ops::ones_like(&bag)?)?;
        ops::div(combined, ops::unsqueeze(&ops::clamp_min(&sizes, 1)?, 1)?)?
    } else {
        combined
    };
    ops::convert(&ops::narrow(&combined, 0, 0, count)?, weight.dtype())
}
