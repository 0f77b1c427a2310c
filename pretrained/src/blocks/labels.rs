//! The labels of tokens, and the loss over them.

use gradloom::{Result, ops, prelude::*};

use crate::{Tokens, error::ensure};

/// The label that a loss leaves out.
pub const IGNORED: i64 = -100;

/// The labels of `[batch, length, _]` in one row, on its device. Errors call that tensor `name`.
fn flat_labels(name: &str, labelled: &Tensor, labels: &Tensor) -> Result<Tensor> {
    let (shape, given) = (labelled.shape(), labels.shape());
    ensure!(
        shape.len() == 3 && shape[..2] == *given,
        "the {name} are {shape:?}, but their labels are {given:?}"
    );
    Ok(ops::to_device(labels, labelled.device())?.flatten(0, 1))
}

/// The mean cross-entropy of logits `[batch, length, classes]` with labels `[batch, length]`.
pub fn token_loss(logits: &Tensor, labels: &Tensor) -> Result<Tensor> {
    let labels = flat_labels("logits", logits, labels)?;
    ops::cross_entropy(&logits.flatten(0, 1).cast(logits.dtype().widened()), &labels)
}

/// The [`token_loss`] of a head's logits for `features`. It holds those of only a few tokens at a
/// time, and backward computes them again.
pub fn loss_in_parts(head: &nn::Linear, features: &Tensor, labels: &Tensor) -> Result<Tensor> {
    const TOKENS: usize = 128;
    let labels = flat_labels("features", features, labels)?;
    let parts = features.flatten(0, 1).split(TOKENS, 0).into_iter().zip(labels.split(TOKENS, 0));
    let sums = parts.map(|(features, labels)| {
        checkpoint(|| {
            let logits = head.forward(&features);
            let summed = ops::CrossEntropyOptions::new().reduction(ops::Reduction::Sum);
            ops::cross_entropy_with(&logits.cast(logits.dtype().widened()), &labels, summed)
        })
    });
    Ok(Tensor::stack(sums.collect::<Result<Vec<_>>>()?, 0).sum(..) / labels.ne(IGNORED).sum(..))
}

/// What a decoder reads while it learns `labels`: `start`, and then all labels but the last, with
/// `pad` for those that are ignored.
pub fn shift_right(labels: &Tensor, start: usize, pad: usize) -> Result<Tokens> {
    let labels = Tokens::new(labels.clone())?;
    let (ids, length) = (labels.ids(), labels.ids().size(1));
    let (first, rest) = (ids.narrow(1, 0, 1).full_like(start as i64), ids.narrow(1, 0, length - 1));
    Tokens::new(Tensor::cat([&first, &rest.masked_fill(&rest.eq(IGNORED), pad as i64)], 1))
}
