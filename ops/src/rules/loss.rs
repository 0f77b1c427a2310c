//! Losses, made of other ops.

use std::f64::consts::TAU;

use gradloom_kernel::{BinaryOp, DType};
use gradloom_runtime::Array;

use super::{
    checks::{check_types, given_probabilities},
    create::widen,
    index::{checked, positions},
};
use crate::{
    call::arguments::literal,
    error::{Result, ensure, refusal},
    generated as ops,
    generated::Reduction,
    shape,
    tensor::Tensor,
};

pub(super) fn reduce(losses: &Tensor, reduction: Reduction) -> Result<Tensor> {
    match reduction {
        Reduction::None => Ok(losses.clone()),
        Reduction::Mean => ops::mean(losses, ..),
        Reduction::Sum => ops::sum(losses, ..),
        Reduction::Batchmean => Err(refusal!("only `kl_div` takes the reduction `batchmean`")),
    }
}

/// Checks that broadcasting repeats at most one of the input and the target. If it repeated both,
/// as with `[n, 1]` and `[n]`, each prediction would be compared with the targets of other samples.
fn check_paired(input: &Tensor, target: &Tensor) -> Result<()> {
    let Ok(shape) = shape::broadcast(input.shape(), target.shape()) else { return Ok(()) };
    let pairs = shape.iter().fold(1, |pairs: usize, &size| pairs.saturating_mul(size));
    ensure!(
        pairs == input.numel() || pairs == target.numel(),
        "the input {} and the target {} would both be repeated, to {shape:?}: `reshape` one to the \
         shape of the other, or `expand` both to compare all those pairs",
        input.meta(),
        target.meta()
    );
    Ok(())
}

/// A loss of each pair of elements, which rounds once, after it is reduced.
pub(super) fn pairwise(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    loss: impl FnOnce(&Tensor, &Tensor) -> Result<Tensor>,
) -> Result<Tensor> {
    check_types(input, &[])?;
    check_paired(input, target)?;
    let losses = loss(&widen(input)?, &widen(target)?)?;
    ops::cast(&reduce(&losses, reduction)?, input.dtype().promote(target.dtype()))
}

pub(crate) fn mse_loss(input: &Tensor, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
    pairwise(input, target, reduction, |x, y| ops::square(ops::sub(x, y)?))
}

pub(crate) fn l1_loss(input: &Tensor, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
    pairwise(input, target, reduction, |x, y| ops::abs(ops::sub(x, y)?))
}

pub(crate) fn huber_loss(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    delta: f64,
) -> Result<Tensor> {
    ensure!(delta > 0.0, "`delta` is {delta}, but must be positive");
    pairwise(input, target, reduction, |x, y| ops::huber(ops::sub(x, y)?, delta))
}

pub(crate) fn smooth_l1_loss(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    beta: f64,
) -> Result<Tensor> {
    ensure!(beta >= 0.0, "`beta` is {beta}, but must not be negative");
    if beta == 0.0 {
        return l1_loss(input, target, reduction);
    }
    pairwise(input, target, reduction, |x, y| ops::div(ops::huber(ops::sub(x, y)?, beta)?, beta))
}

pub(crate) fn kl_div(
    input: &Tensor,
    target: &Tensor,
    reduction: Reduction,
    log_target: bool,
) -> Result<Tensor> {
    check_types(target, &[])?;
    let terms = |x: &Tensor, y: &Tensor| match log_target {
        true => ops::mul(ops::exp(y)?, ops::sub(y, x)?),
        false => ops::sub(ops::xlogy(y, y)?, ops::mul(y, x)?),
    };
    if reduction != Reduction::Batchmean {
        return pairwise(input, target, reduction, terms);
    }
    let batch = input.shape().first().copied().unwrap_or(1);
    pairwise(input, target, Reduction::None, |x, y| ops::div(ops::sum(&terms(x, y)?, ..)?, batch))
}

pub(crate) fn poisson_nll_loss(
    input: &Tensor,
    target: &Tensor,
    log_input: bool,
    full: bool,
    eps: f64,
    reduction: Reduction,
) -> Result<Tensor> {
    pairwise(input, target, reduction, |x, y| {
        let losses = match log_input {
            true => ops::sub(ops::exp(x)?, ops::mul(y, x)?)?,
            false => ops::sub(x, ops::mul(y, ops::log(ops::add(x, eps)?)?)?)?,
        };
        if !full {
            return Ok(losses);
        }
        let counts = ops::at_least(ops::cast(y, losses.dtype())?, 1)?;
        let constant = ops::sub(
            ops::xlogy(ops::add(&counts, 0.5)?, &counts)?,
            ops::sub(&counts, TAU.ln() / 2.0)?,
        )?;
        ops::add(losses, ops::where_cond(constant, &ops::gt(y, 1)?, 0)?)
    })
}

pub(crate) fn gaussian_nll_loss(
    input: &Tensor,
    target: &Tensor,
    var: &Tensor,
    full: bool,
    eps: f64,
    reduction: Reduction,
) -> Result<Tensor> {
    check_types(var, &[])?;
    let is_shared = input.shape().split_last().is_some_and(|(_, leading)| leading == var.shape());
    let var = widen(&if is_shared { ops::unsqueeze(var, -1)? } else { var.clone() })?;
    ensure!(
        var.ndim() == 0
            || var.ndim() == input.ndim() && shape::broadcasts_to(var.shape(), input.shape()),
        "the variance {} does not fit the input {}",
        var.meta(),
        input.meta()
    );
    let half = var.device().0.constant(0.5.into(), var.dtype(), &[]);
    let half =
        Tensor::from_array(half.poisoned_if(ops::lt(&var, 0)?.array(), "a variance is negative"));
    let var = ops::clamp_min_straight_through(var, eps)?;
    pairwise(input, target, reduction, |x, y| {
        let twice = ops::add(ops::log(&var)?, ops::div(ops::square(ops::sub(x, y)?)?, &var)?)?;
        ops::mul(ops::add(twice, if full { TAU.ln() } else { 0.0 })?, half)
    })
}

pub(crate) fn checked_probabilities(input: &Array) -> Result<Array> {
    Ok(given_probabilities(input, input.clone()))
}

/// Checks that each element has its own target, and that the weights add no dimensions.
fn check_binary(input: &Tensor, target: &Tensor, weights: &[Option<&Tensor>]) -> Result<()> {
    ensure!(
        input.shape() == target.shape(),
        "the target {} must have the shape of the input {}",
        target.meta(),
        input.meta()
    );
    for weight in weights.iter().flatten() {
        ensure!(
            shape::broadcasts_to(weight.shape(), input.shape()),
            "the weight {} does not broadcast to the input {}",
            weight.meta(),
            input.meta()
        );
    }
    Ok(())
}

pub(crate) fn binary_cross_entropy(
    input: &Tensor,
    target: &Tensor,
    weight: Option<&Tensor>,
    reduction: Reduction,
) -> Result<Tensor> {
    check_binary(input, target, &[weight])?;
    check_types(target, &[])?;
    pairwise(input, target, reduction, |x, y| {
        let losses =
            ops::bce_elementwise(ops::checked_probabilities(x)?, ops::checked_probabilities(y)?)?;
        weight.into_iter().try_fold(losses, ops::mul)
    })
}

pub(crate) fn binary_cross_entropy_with_logits(
    input: &Tensor,
    target: &Tensor,
    weight: Option<&Tensor>,
    reduction: Reduction,
    pos_weight: Option<&Tensor>,
) -> Result<Tensor> {
    check_binary(input, target, &[weight, pos_weight])?;
    pairwise(input, target, reduction, |x, y| {
        let y = ops::cast(y, x.dtype().promote(y.dtype()))?;
        let positive = pos_weight.into_iter().try_fold(y.clone(), ops::mul)?;
        let losses = ops::bce_with_logits_elementwise(x, positive, ops::sub(literal(1), y)?)?;
        weight.into_iter().try_fold(losses, ops::mul)
    })
}

/// Log-probabilities `[batch, classes, …]`, each times the weight of its class.
struct Classes {
    terms: Tensor,
    dim: usize,
    /// In a shape that broadcasts to the terms'.
    weight: Option<Tensor>,
}

impl Classes {
    fn dim_of(input: &Tensor) -> Result<usize> {
        check_types(input, &[])?;
        ensure!(input.ndim() > 0, "the input needs a dimension of classes");
        Ok(usize::from(input.ndim() > 1))
    }

    fn new(terms: Tensor, dim: usize, weight: Option<&Tensor>) -> Result<Classes> {
        let (classes, Some(weight)) = (terms.shape()[dim], weight) else {
            return Ok(Classes { terms, dim, weight: None });
        };
        ensure!(
            weight.shape() == [classes],
            "the weight is {}, but there are {classes} classes",
            weight.meta()
        );
        let weight = ops::reshape(
            &widen(weight)?,
            [&[classes], &vec![1; terms.ndim() - dim - 1][..]].concat(),
        )?;
        Ok(Classes { terms: ops::mul(terms, &weight)?, dim, weight: Some(weight) })
    }

    fn count(&self) -> usize {
        self.terms.shape()[self.dim]
    }

    fn against_probabilities(
        &self,
        target: &Tensor,
        reduction: Reduction,
        smoothing: f64,
    ) -> Result<Tensor> {
        ensure!(
            target.shape() == self.terms.shape(),
            "the probabilities {} must have the shape of the logits {}",
            target.meta(),
            self.terms.meta()
        );
        let smoothed =
            ops::add(ops::mul(widen(target)?, 1.0 - smoothing)?, smoothing / self.count() as f64)?;
        reduce(&ops::neg(ops::sum(&ops::mul(&self.terms, smoothed)?, self.dim)?)?, reduction)
    }

    fn against_labels(
        &self,
        target: &Tensor,
        ignore_index: i64,
        reduction: Reduction,
        smoothing: f64,
    ) -> Result<Tensor> {
        let Classes { terms, dim, weight } = self;
        let expected = [&terms.shape()[..*dim], &terms.shape()[dim + 1..]].concat();
        ensure!(
            target.dtype().is_integer() && target.shape() == expected,
            "the input {} needs integer labels of shape {expected:?}, but the target is {}",
            terms.meta(),
            target.meta()
        );
        let counted = ops::ne(target, ignore_index)?;
        // A mask rather than a gather, so that both passes fuse with the softmax.
        let labels = checked(&target.array(), 0..self.count() as i64, Some(ignore_index))?;
        let labels = Tensor::from_array(counted.array().select(&labels, &labels.constant(-1)));
        let labelled = Tensor::from_array(
            ops::unsqueeze(&labels, *dim)?
                .array()
                .binary(BinaryOp::Eq, &positions(&terms.array(), &[*dim])),
        );
        let at_label =
            |values: &Tensor| ops::sum(&ops::where_cond(values, &labelled, literal(0))?, *dim);
        let mut picked = at_label(terms)?;
        if smoothing > 0.0 {
            let everything = ops::where_cond(ops::sum(terms, *dim)?, &counted, literal(0))?;
            let spread = ops::mul(everything, smoothing / self.count() as f64)?;
            picked = ops::add(ops::mul(picked, 1.0 - smoothing)?, spread)?;
        }
        if reduction != Reduction::Mean {
            return reduce(&ops::neg(picked)?, reduction);
        }
        let loss = ops::sum(&ops::neg(picked)?, ..)?;
        let shares = weight.as_ref().map_or_else(|| ops::cast(&counted, DType::I32), at_label)?;
        ops::div(&loss, ops::sum(&ops::cast(&shares, loss.dtype())?, ..)?)
    }
}

pub(crate) fn nll_loss(
    input: &Tensor,
    target: &Tensor,
    weight: Option<&Tensor>,
    ignore_index: i64,
    reduction: Reduction,
) -> Result<Tensor> {
    let classes = Classes::new(widen(input)?, Classes::dim_of(input)?, weight)?;
    ops::cast(&classes.against_labels(target, ignore_index, reduction, 0.0)?, input.dtype())
}

pub(crate) fn cross_entropy(
    input: &Tensor,
    target: &Tensor,
    weight: Option<&Tensor>,
    ignore_index: i64,
    reduction: Reduction,
    label_smoothing: f64,
) -> Result<Tensor> {
    let dim = Classes::dim_of(input)?;
    ensure!(
        (0.0..=1.0).contains(&label_smoothing),
        "`label_smoothing` is {label_smoothing}, but must be from 0 to 1"
    );
    let classes = Classes::new(ops::log_softmax(&widen(input)?, dim)?, dim, weight)?;
    let loss = match target.dtype().is_float() {
        true => classes.against_probabilities(target, reduction, label_smoothing)?,
        false => classes.against_labels(target, ignore_index, reduction, label_smoothing)?,
    };
    ops::cast(&loss, input.dtype())
}
