//! Losses, made of other ops.

use gradloom_kernel::{BinaryOp, DType};

use super::{
    create::widen,
    index::{checked, positions},
    linalg::check_types,
};
use crate::{Reduction, Result, Tensor, arguments::literal, error::ensure, generated as ops};

fn reduce(losses: &Tensor, reduction: Reduction) -> Result<Tensor> {
    match reduction {
        Reduction::None => Ok(losses.clone()),
        Reduction::Mean => ops::mean(losses, ..),
        Reduction::Sum => ops::sum(losses, ..),
        Reduction::Batchmean => {
            Err(crate::error::refusal!("only `kl_div` takes the reduction `batchmean`"))
        }
    }
}

pub(crate) fn mse_loss(input: &Tensor, target: &Tensor, reduction: Reduction) -> Result<Tensor> {
    check_types(input, &[])?;
    let losses = ops::square(ops::sub(widen(input)?, widen(target)?)?)?;
    ops::cast(&reduce(&losses, reduction)?, input.dtype().promote(target.dtype()))
}

pub(crate) fn cross_entropy(
    input: &Tensor,
    target: &Tensor,
    weight: Option<&Tensor>,
    ignore_index: i64,
    reduction: Reduction,
    label_smoothing: f64,
) -> Result<Tensor> {
    check_types(input, &[])?;
    ensure!(input.ndim() > 0, "the logits need a dimension of classes");
    ensure!(
        (0.0..=1.0).contains(&label_smoothing),
        "`label_smoothing` is {label_smoothing}, but must be from 0 to 1"
    );
    let dim = usize::from(input.ndim() > 1);
    let classes = input.shape()[dim];
    let mut terms = ops::log_softmax(&widen(input)?, dim)?;
    let weight = weight.map(|weight| {
        ensure!(
            weight.shape() == [classes],
            "the weight is {}, but there are {classes} classes",
            weight.meta()
        );
        ops::reshape(&widen(weight)?, [&[classes], &vec![1; input.ndim() - dim - 1][..]].concat())
    });
    let weight = weight.transpose()?;
    if let Some(weight) = &weight {
        terms = ops::mul(terms, weight)?;
    }
    let (kept, spread) = (1.0 - label_smoothing, label_smoothing / classes as f64);

    if target.dtype().is_float() {
        ensure!(
            target.shape() == input.shape(),
            "the probabilities {} must have the shape of the logits {}",
            target.meta(),
            input.meta()
        );
        let smoothed = ops::add(ops::mul(widen(target)?, kept)?, spread)?;
        return ops::cast(
            &reduce(&ops::neg(ops::sum(&ops::mul(terms, smoothed)?, dim)?)?, reduction)?,
            input.dtype(),
        );
    }

    let expected = [&input.shape()[..dim], &input.shape()[dim + 1..]].concat();
    let fits = target.dtype().is_integer() && target.shape() == expected;
    ensure!(
        fits,
        "the logits {} need integer labels of shape {expected:?}, but the target is {}",
        input.meta(),
        target.meta()
    );
    let counted = ops::ne(target, ignore_index)?;
    // A mask rather than a gather, so that both passes fuse with the softmax.
    let labels = checked(&target.array(), 0..classes as i64, Some(ignore_index))?;
    let labels = Tensor::from_array(counted.array().select(&labels, &labels.constant(-1)));
    let labelled = Tensor::from_array(
        ops::unsqueeze(&labels, dim)?
            .array()
            .binary(BinaryOp::Eq, &positions(&input.array(), &[dim])),
    );
    let at_label =
        |values: &Tensor| ops::sum(&ops::where_cond(values, &labelled, literal(0))?, dim);
    let mut picked = at_label(&terms)?;
    if label_smoothing > 0.0 {
        let everything = ops::where_cond(ops::sum(&terms, dim)?, &counted, literal(0))?;
        picked = ops::add(ops::mul(picked, kept)?, ops::mul(everything, spread)?)?;
    }
    let mut loss = reduce(
        &ops::neg(picked)?,
        if reduction == Reduction::Mean { Reduction::Sum } else { reduction },
    )?;
    if reduction == Reduction::Mean {
        let shares = weight.as_ref().map_or_else(|| ops::cast(&counted, DType::I32), at_label)?;
        loss = ops::div(&loss, ops::sum(&ops::cast(&shares, loss.dtype())?, ..)?)?;
    }
    ops::cast(&loss, input.dtype())
}
