//! Scaled dot-product attention: its checks, and its form as a composite of other ops.

pub(super) mod fused;

use gradloom_kernel::{BinaryOp, DType};

use self::fused::Fused;
use super::{
    checks::check_types,
    create::{check_countable, widen},
    random::{drop_below, dropout},
};
use crate::{
    call::arguments::literal,
    error::{Result, ensure, refusal},
    generated as ops,
    random::{Generator, next_stream},
    shape,
    tensor::Tensor,
};

/// Repeats each head of keys or values for the group of query heads that shares it.
fn share_heads(shared: &Tensor, query: &Tensor) -> Result<Tensor> {
    let heads = |tensor: &Tensor| tensor.ndim().checked_sub(3).map(|dim| tensor.shape()[dim]);
    let (Some(own), Some(wanted)) = (heads(shared), heads(query)) else {
        return Err(refusal!("grouped attention needs a dimension of heads"));
    };
    if own == wanted {
        return Ok(shared.clone());
    }
    ensure!(
        own > 0 && wanted.is_multiple_of(own),
        "the heads of {} cannot share those of {}",
        query.meta(),
        shared.meta()
    );
    let (leading, matrix) = shared.shape().split_at(shared.ndim() - 2);
    ops::flatten(
        &ops::expand(&ops::unsqueeze(shared, -3)?, [leading, &[wanted / own], matrix].concat())?,
        -4,
        -3,
    )
}

#[expect(clippy::too_many_arguments, reason = "a rule takes every parameter of its op")]
pub(crate) fn attention(
    query: &Tensor,
    key: &Tensor,
    value: &Tensor,
    attn_mask: Option<&Tensor>,
    dropout_p: f64,
    is_causal: bool,
    scale: Option<f64>,
    enable_gqa: bool,
    generator: Option<&Generator>,
) -> Result<Tensor> {
    check_types(query, &[Some(key), Some(value)])?;
    let width = match (query.shape(), key.shape(), value.shape()) {
        (&[.., _, width], &[.., keys, key_width], &[.., values, _])
            if width == key_width && keys == values =>
        {
            width
        }
        _ => {
            let wanted = "must be [.., queries, width], [.., keys, width] and [.., keys, any]";
            return Err(refusal!(
                "the query {}, the key {} and the value {} {wanted}",
                query.meta(),
                key.meta(),
                value.meta()
            ));
        }
    };
    let weighting = Weighting {
        mask: attn_mask.cloned(),
        causal: is_causal,
        scale: scale.unwrap_or(1.0 / (width.max(1) as f64).sqrt()),
        grouped: enable_gqa,
        dropout: None,
    };
    let operands = [query, key, value];
    match Fused::of(operands, &weighting, dropout_p) {
        Some(fused) => {
            let dropout = (dropout_p > 0.0).then(|| (next_stream(generator), dropout_p));
            fused.apply(operands, Weighting { dropout, ..weighting })
        }
        None => weighting.attend(operands, |weights| dropout(&weights, dropout_p, true, generator)),
    }
}

/// How attention gets its weights from the query and the key.
#[derive(Clone)]
pub(crate) struct Weighting {
    pub mask: Option<Tensor>,
    causal: bool,
    scale: f64,
    /// Whether a group of query heads may share a head of keys and values.
    grouped: bool,
    /// The random stream and the probability of the dropout that the routine has drawn.
    dropout: Option<(u64, f64)>,
}

impl Weighting {
    /// Drops the weights that the routine dropped.
    pub(crate) fn drop_again(&self, weights: Tensor) -> Result<Tensor> {
        let Some((stream, p)) = self.dropout else { return Ok(weights) };
        drop_below(&weights, weights.device().0.shared_uniform(stream, weights.shape()), p)
    }

    /// Attention out of other ops, with `thin` applied to the weights.
    pub(crate) fn attend(
        &self,
        [query, key, value]: [&Tensor; 3],
        thin: impl FnOnce(Tensor) -> Result<Tensor>,
    ) -> Result<Tensor> {
        let (queries, keys) = (query.size(-2), key.size(-2));
        let shared = |tensor: &Tensor| {
            if self.grouped { share_heads(&widen(tensor)?, query) } else { widen(tensor) }
        };
        let products = ops::matmul(&widen(query)?, &ops::transpose(&shared(key)?, -1, -2)?)?;
        let mut scores = ops::mul(products, self.scale)?;
        let keep = |scores: Tensor, allowed: &Tensor| {
            ops::where_cond(scores, allowed, literal(f64::NEG_INFINITY))
        };
        if self.causal {
            check_countable(&[queries.max(keys)])?;
            let runtime = &query.device().0;
            scores = keep(
                scores,
                &Tensor::from_array(
                    runtime.iota(&[keys]).binary(BinaryOp::Le, &runtime.iota(&[queries, 1])),
                ),
            )?;
        }
        if let Some(mask) = &self.mask {
            ensure!(
                shape::broadcasts_to(mask.shape(), scores.shape()),
                "the mask {} does not fit the scores {:?}",
                mask.meta(),
                scores.shape()
            );
            ensure!(
                !mask.dtype().is_integer(),
                "the mask is {}, but must be of type bool or a float",
                mask.meta()
            );
            scores = if mask.dtype() == DType::Bool {
                keep(scores, mask)?
            } else {
                ops::add(&scores, ops::cast(mask, scores.dtype())?)?
            };
        }
        let weights = thin(ops::masked_softmax(&scores, -1)?)?;
        ops::cast(&ops::matmul(&weights, &shared(value)?)?, query.dtype())
    }
}
