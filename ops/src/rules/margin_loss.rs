//! Losses that ask for a margin between scores, or between embeddings.

use gradloom_kernel::DType;

use super::{
    checks::check_types,
    create::{counting, filled, in_float, widen},
    joining::at_least,
    loss::{pairwise, reduce},
};
use crate::generated::Reduction;
use crate::{
    error::{Result, ensure},
    generated as ops,
    tensor::Tensor,
};

/// `max(0, value)`, which as in PyTorch's losses passes the gradient at 0.
fn hinge(value: &Tensor) -> Result<Tensor> {
    ops::where_cond(0, &ops::lt(value, 0)?, value)
}

pub(crate) fn margin_ranking_loss(
    input1: &Tensor,
    input2: &Tensor,
    target: &Tensor,
    margin: f64,
    reduction: Reduction,
) -> Result<Tensor> {
    ensure!(
        input1.ndim() == input2.ndim() && input1.ndim() == target.ndim(),
        "{}, {} and the target {} must have as many dimensions",
        input1.meta(),
        input2.meta(),
        target.meta()
    );
    pairwise(input1, input2, reduction, |a, b| {
        hinge(&ops::sub(margin, ops::mul(ops::sub(a, b)?, widen(target)?)?)?)
    })
}

pub(crate) fn hinge_embedding_loss(
    input: &Tensor,
    target: &Tensor,
    margin: f64,
    reduction: Reduction,
) -> Result<Tensor> {
    pairwise(input, target, reduction, |x, y| {
        // The target only selects, and so has a gradient of zero.
        let zeros = ops::replace_values(y, &filled(y, &[], 0)?)?;
        let apart = ops::where_cond(hinge(&ops::sub(margin, x)?)?, &ops::ne(y, 1)?, zeros)?;
        ops::add(apart, ops::where_cond(x, &ops::ne(y, -1)?, 0)?)
    })
}

pub(crate) fn cosine_embedding_loss(
    input1: &Tensor,
    input2: &Tensor,
    target: &Tensor,
    margin: f64,
    reduction: Reduction,
) -> Result<Tensor> {
    check_types(input1, &[Some(input2)])?;
    ensure!(
        target.ndim() <= 1 && [input1, input2].iter().all(|it| it.ndim() == target.ndim() + 1),
        "{} and {} must have a row for each element of the target {}",
        input1.meta(),
        input2.meta(),
        target.meta()
    );
    in_float(input1, |a| {
        let b = widen(input2)?;
        let square = |it: &Tensor| ops::add(ops::sum(&ops::square(it)?, -1)?, 1e-12);
        let cosine = ops::div(
            ops::sum(&ops::mul(a, &b)?, -1)?,
            ops::sqrt(ops::mul(square(a)?, square(&b)?)?)?,
        )?;
        let apart = ops::where_cond(hinge(&ops::sub(&cosine, margin)?)?, &ops::eq(target, -1)?, 0)?;
        reduce(&ops::where_cond(ops::sub(1, cosine)?, &ops::eq(target, 1)?, apart)?, reduction)
    })
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn triplet_margin_loss(
    anchor: &Tensor,
    positive: &Tensor,
    negative: &Tensor,
    margin: f64,
    p: f64,
    eps: f64,
    swap: bool,
    reduction: Reduction,
) -> Result<Tensor> {
    check_types(anchor, &[Some(positive), Some(negative)])?;
    ensure!(
        anchor.ndim() == positive.ndim() && anchor.ndim() == negative.ndim(),
        "{}, {} and {} must have as many dimensions",
        anchor.meta(),
        positive.meta(),
        negative.meta()
    );
    let options = ops::PairwiseDistanceOptions::new().p(p).eps(eps);
    let distance = |a, b| ops::pairwise_distance_with(&widen(a)?, &widen(b)?, options.clone());
    let far = distance(anchor, negative)?;
    let far = if swap { ops::minimum(far, distance(positive, negative)?)? } else { far };
    let losses = hinge(&ops::sub(ops::add(distance(anchor, positive)?, margin)?, far)?)?;
    ops::cast(&reduce(&losses, reduction)?, anchor.dtype())
}

pub(crate) fn soft_margin_loss(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
) -> Result<Tensor> {
    pairwise(input, target, reduction, |x, y| ops::neg(ops::logsigmoid(ops::mul(x, y)?)?))
}

/// The scores as a matrix with a row for each sample, and the positions of its columns.
fn scores(input: &Tensor) -> Result<(Tensor, Tensor)> {
    check_types(input, &[])?;
    let shape = at_least(input.shape(), 2);
    ensure!(
        shape.len() == 2 && shape[1] > 0,
        "the input is {}, but must be [batch, classes] or [classes]",
        input.meta()
    );
    Ok((ops::reshape(&widen(input)?, &shape)?, counting(shape[1], DType::I64, input.device())?))
}

pub(crate) fn multi_margin_loss(
    input: &Tensor,
    target: &Tensor,
    p: i64,
    margin: f64,
    weight: Option<&Tensor>,
    reduction: Reduction,
) -> Result<Tensor> {
    let (x, classes) = scores(input)?;
    ensure!(matches!(p, 1 | 2), "`p` is {p}, but must be 1 or 2");
    ensure!(
        target.ndim() <= 1 && target.numel() == x.size(0),
        "the target {} must have a class for each row of {}",
        target.meta(),
        input.meta()
    );
    let labels = ops::reshape(target, [x.size(0), 1])?;
    let shortfalls =
        ops::pow(ops::relu(ops::add(ops::sub(margin, ops::gather(&x, 1, &labels)?)?, &x)?)?, p)?;
    let mut losses = ops::mean(&ops::masked_fill(&shortfalls, &ops::eq(classes, &labels)?, 0)?, 1)?;
    if let Some(weight) = weight {
        ensure!(
            weight.ndim() <= 1 && weight.numel() == x.size(1),
            "the weight is {}, but there are {} classes",
            weight.meta(),
            x.size(1)
        );
        losses = ops::mul(losses, ops::take(&widen(weight)?, target)?)?;
    }
    ops::cast(&reduce(&ops::reshape(&losses, target.shape())?, reduction)?, input.dtype())
}

pub(crate) fn multilabel_margin_loss(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
) -> Result<Tensor> {
    let (x, _) = scores(input)?;
    ensure!(
        at_least(target.shape(), 2) == x.shape(),
        "the target {} must have the shape of {}",
        target.meta(),
        input.meta()
    );
    let labels = ops::reshape(target, x.shape())?;
    let is_listed = ops::eq(ops::cumsum(&ops::lt(&labels, 0)?, 1)?, 0)?;
    let labels = ops::where_cond(labels, &is_listed, 0)?;
    let counts =
        ops::scatter_add(&ops::zeros_like(&x)?, 1, &labels, &ops::cast(&is_listed, x.dtype())?)?;
    let shortfalls =
        ops::relu(ops::add(ops::sub(1, ops::unsqueeze(&x, 2)?)?, ops::unsqueeze(&x, 1)?)?)?;
    let pairs = ops::mul(ops::unsqueeze(&counts, 2)?, ops::unsqueeze(&ops::eq(&counts, 0)?, 1)?)?;
    let losses = ops::div(ops::sum(&ops::mul(shortfalls, pairs)?, [1, 2])?, x.size(1))?;
    let losses = ops::reshape(&losses, &input.shape()[..input.ndim().saturating_sub(1)])?;
    ops::cast(&reduce(&losses, reduction)?, input.dtype())
}

pub(crate) fn multilabel_soft_margin_loss(
    input: &Tensor,
    target: &Tensor,
    weight: Option<&Tensor>,
    reduction: Reduction,
) -> Result<Tensor> {
    pairwise(input, target, reduction, |x, y| {
        let y = ops::cast(y, x.dtype().promote(y.dtype()))?;
        let losses = ops::bce_with_logits_elementwise(x, &y, ops::sub(1, &y)?)?;
        ops::mean(&weight.into_iter().try_fold(losses, ops::mul)?, -1)
    })
}
