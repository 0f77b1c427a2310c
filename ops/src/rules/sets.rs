//! Distinct elements, which the host finds, and counts and binary searches, which stay on the device.

use gradloom_kernel::{BinaryOp, DType};

use super::{
    checks::check_types,
    create::{check_countable, filled, in_float},
    expr::Expr,
    index::table,
};
use crate::call::promote::common_type;
use crate::{
    call::arguments::Argument,
    error::{Result, ensure, refusal},
    generated as ops,
    shape::{self},
    tensor::Tensor,
};

/// Integers that are in the order of the elements. Each NaN has one of its own, after all numbers.
fn keys(input: &Tensor) -> Result<Vec<i64>> {
    if !input.dtype().is_float() {
        return input.try_to_vec();
    }
    let key = |(place, number): (i64, f64)| match number.abs().to_bits() as i64 {
        _ if number.is_nan() => f64::INFINITY.to_bits() as i64 + place,
        size if number < 0.0 => -size,
        size => size,
    };
    Ok((1..).zip(input.try_to_vec()?).map(key).collect())
}

/// Merges equal neighbours among the parts along `dim`, which it may first sort.
fn distinct(input: &Tensor, dim: Option<i64>, sorts: bool) -> Result<(Tensor, Tensor, Tensor)> {
    let (parts, along) = match dim {
        Some(dim) => (input.clone(), shape::existing_dim(dim, input.shape())?),
        None => (ops::reshape(input, input.numel())?, 0),
    };
    let (keys, count) = (keys(&ops::movedim(&parts, along, 0)?)?, parts.shape()[along]);
    let part = |at: usize| &keys[at * (keys.len() / count)..][..keys.len() / count];
    let mut order = Vec::from_iter(0..count);
    if sorts {
        order.sort_by_key(|&at| part(at));
    }
    let runs = Vec::from_iter(order.chunk_by(|&a, &b| part(a) == part(b)));
    let mut inverse = vec![0; count];
    (0i64..).zip(&runs).for_each(|(id, run)| run.iter().for_each(|&at| inverse[at] = id));
    let for_runs = |of: fn(&[usize]) -> usize| {
        table(input.device(), &[runs.len()], runs.iter().map(|run| of(run) as i64))
    };
    let shape = if dim.is_some() { &[count] } else { input.shape() };
    Ok((
        ops::index_select(&parts, along, &for_runs(|run| run[0])?)?,
        table(input.device(), shape, inverse.into_iter())?,
        for_runs(<[usize]>::len)?,
    ))
}

pub(crate) fn unique(input: &Tensor, dim: Option<i64>) -> Result<(Tensor, Tensor, Tensor)> {
    distinct(input, dim, true)
}

pub(crate) fn unique_consecutive(
    input: &Tensor,
    dim: Option<i64>,
) -> Result<(Tensor, Tensor, Tensor)> {
    distinct(input, dim, false)
}

pub(crate) fn bincount(input: &Tensor, weights: Option<&Tensor>, minlength: i64) -> Result<Tensor> {
    ensure!(
        input.dtype().is_integer() && input.ndim() == 1,
        "{} is not a vector of integers",
        input.meta()
    );
    ensure!(minlength >= 0, "`minlength` is {minlength}, but must not be negative");
    let bins = ops::cast(input, DType::I64)?;
    let greatest: i64 = if bins.numel() == 0 { -1 } else { ops::amax(&bins, ..)?.try_item()? };
    let terms = weights.map_or_else(|| ops::ones_like(&bins), |it| Ok(it.clone()))?;
    let size = shape::sizes(&[greatest.saturating_add(1).max(minlength)])?;
    ops::index_add(&filled(&terms, &size, 0)?, 0, &bins, &terms)
}

pub(crate) fn histc(input: &Tensor, bins: i64, min: f64, max: f64) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!((1..=1 << 24).contains(&bins), "`bins` is {bins}, but must be from 1 to 2^24");
    ensure!(min <= max && (max - min).is_finite(), "there is no finite range from {min} to {max}");
    in_float(&ops::reshape(input, input.numel())?, |x| {
        let number = |value: f64| super::create::new_full(x, &().into(), value.into(), None, None);
        let (low, high) = if min == max && x.numel() > 0 {
            ops::aminmax(x, ..)?
        } else {
            (number(min)?, number(max)?)
        };
        let margin = ops::cast(&ops::eq(&low, &high)?, x.dtype())?;
        let (low, high) = (ops::sub(low, &margin)?, ops::add(high, margin)?);
        let is_inside = ops::logical_and(ops::ge(x, &low)?, ops::le(x, &high)?)?;
        let place = ops::div(ops::mul(ops::sub(x, &low)?, bins)?, ops::sub(high, low)?)?;
        let place =
            ops::cast(&ops::where_cond(ops::nan_to_num(&place)?, &is_inside, 0)?, DType::I32)?;
        let place = ops::clamp(&place, 0, bins - 1)?;
        let counts = ops::index_add(
            &filled(&place, &[bins as usize], 0)?,
            0,
            &place,
            &ops::cast(&is_inside, DType::I32)?,
        )?;
        ops::cast(&counts, x.dtype())
    })
}

pub(crate) fn searchsorted(
    sorted: &Tensor,
    input: &Argument,
    right: bool,
    out_int32: bool,
    sorter: Option<&Tensor>,
) -> Result<Tensor> {
    let dtype = match input.tensor() {
        Some(values) => values.dtype().promote(sorted.dtype()),
        None => common_type(&[Argument::Tensor(sorted.clone()), input.clone()]).promote(DType::I64),
    };
    let dtype = if dtype == DType::Bool { DType::I32 } else { dtype };
    let values = input.clone().into_tensor(dtype, sorted.device());
    crate::call::check_devices([sorted, &values].into_iter())?;
    let Some((&length, leading)) = sorted.shape().split_last() else {
        return Err(refusal!("the sorted sequence has no dimensions"));
    };
    ensure!(
        leading.is_empty() || values.shape().split_last().is_some_and(|(_, own)| own == leading),
        "{} and the sorted rows {} may differ only in their last sizes",
        values.meta(),
        sorted.meta()
    );
    check_countable(&[length, 2])?;
    let sorted = sorter.map_or(Ok(sorted.clone()), |order| ops::gather(sorted, -1, order))?;
    ensure!(
        sorted.shape() == [leading, &[length]].concat(),
        "the sorter must have the shape of the rows"
    );
    let (rows, wanted) = (sorted.array().cast(dtype), values.array().cast(dtype));
    let wanted = if leading.is_empty() { wanted.reshape(&[values.numel()]) } else { wanted };

    // It finds the count one bit at a time. NaN is taken as greater than any element.
    let mut passed = Expr(rows.runtime().constant(0.into(), DType::I32, wanted.shape()));
    let steps = length.checked_ilog2().filter(|_| values.numel() > 0).map_or(0, |top| top + 1);
    for step in (0..steps).rev().map(|bit| f64::from(1 << bit)) {
        let further = &passed + step;
        let probe = rows.gather(leading.len(), &(&further - 1.0).0);
        let stops = Expr(wanted.binary(if right { BinaryOp::Lt } else { BinaryOp::Le }, &probe));
        passed =
            passed.unless(&(!stops & further.at_most(further.parameter(length as i64))), &further);
    }
    let dtype = if out_int32 { DType::I32 } else { DType::I64 };
    Ok(Tensor::from_array(passed.0.cast(dtype).reshape(values.shape())))
}

pub(crate) fn isin(elements: &Tensor, test_elements: &Tensor, invert: bool) -> Result<Tensor> {
    let count = test_elements.numel();
    if count == 0 {
        return super::create::new_full(
            elements,
            &elements.shape().into(),
            invert.into(),
            Some(DType::Bool),
            None,
        );
    }
    // A NaN would mislead the search, and equals nothing. So each gives way to the least element.
    let (sorted, _) = ops::sort(&ops::reshape(test_elements, count)?, 0)?;
    let sorted = ops::where_cond(ops::select(&sorted, 0, 0)?, &ops::isnan(&sorted)?, &sorted)?;
    let sorted = if sorted.dtype().is_float() { ops::sort(&sorted, 0)?.0 } else { sorted };
    let nearest =
        ops::take(&sorted, &ops::clamp_max(&ops::searchsorted(&sorted, elements)?, count - 1)?)?;
    ops::ne(ops::eq(elements, nearest)?, invert)
}
