//! The shapes around attention.

use gradloom::{Tensor, ops::ScaledDotProductAttentionOptions};

use crate::Tokens;

/// Turns `[batch, length, heads × width]` into `[batch, heads, length, width]`.
pub fn split_heads(x: &Tensor, width: usize) -> Tensor {
    x.unflatten(-1, (-1, width)).transpose(1, 2)
}

/// The inverse of [`split_heads`].
pub fn join_heads(x: &Tensor) -> Tensor {
    x.transpose(1, 2).flatten(2, -1)
}

/// The options of attention in which every query sees all of these tokens but their padding.
pub fn padding_mask(tokens: &Tokens) -> ScaledDotProductAttentionOptions {
    let mask = tokens.mask().map(|mask| mask.unsqueeze(1).unsqueeze(1));
    ScaledDotProductAttentionOptions::new().attn_mask(&mask)
}
