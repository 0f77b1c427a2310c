//! The transformer block.

use gradloom_ops::Tensor;

use super::{AttentionOptions, Dropout, LayerNorm, Linear, MultiheadAttention, layers};
use crate::Module;

/// Self-attention and then a feed-forward network, each with a norm and a residual connection.
///
/// With `norm_first` and causal attention it is the block of a GPT.
#[derive(Clone, Module)]
pub struct TransformerEncoderLayer {
    /// The attention.
    pub self_attn: MultiheadAttention,
    /// The first layer of the feed-forward network.
    pub linear1: Linear,
    /// Its second layer.
    pub linear2: Linear,
    /// The norm that goes with the attention.
    pub norm1: LayerNorm,
    /// The norm that goes with the feed-forward network.
    pub norm2: LayerNorm,
    dropout: Dropout,
    #[module(skip)]
    activation: fn(&Tensor) -> Tensor,
    norm_first: bool,
}

impl TransformerEncoderLayer {
    /// A block with `hidden` features in its feed-forward network, ReLU, and a dropout of 0.1.
    #[track_caller]
    pub fn new(width: usize, heads: usize, hidden: usize) -> Self {
        Self {
            self_attn: MultiheadAttention::new(width, heads).dropout(0.1),
            linear1: Linear::new(width, hidden),
            linear2: Linear::new(hidden, width),
            norm1: LayerNorm::new(width),
            norm2: LayerNorm::new(width),
            dropout: Dropout::new(0.1),
            activation: Tensor::relu,
            norm_first: false,
        }
    }

    /// Sets the dropout of the attention weights, of the hidden features and of both branches.
    #[must_use]
    #[track_caller]
    pub fn dropout(self, p: f64) -> Self {
        Self { self_attn: self.self_attn.dropout(p), dropout: Dropout::new(p), ..self }
    }

    /// Sets the activation, such as `Tensor::gelu`.
    #[must_use]
    pub fn activation(self, activation: fn(&Tensor) -> Tensor) -> Self {
        Self { activation, ..self }
    }

    /// Sets what the norms add to the variance, `1e-5` by default.
    #[must_use]
    pub fn layer_norm_eps(self, eps: f64) -> Self {
        Self { norm1: self.norm1.eps(eps), norm2: self.norm2.eps(eps), ..self }
    }

    /// Whether the batch comes before the positions. By default it does not, as in PyTorch.
    #[must_use]
    pub fn batch_first(self, batch_first: bool) -> Self {
        Self { self_attn: self.self_attn.batch_first(batch_first), ..self }
    }

    /// Whether each norm comes before its branch, rather than after the residual sum.
    #[must_use]
    pub fn norm_first(self, norm_first: bool) -> Self {
        Self { norm_first, ..self }
    }

    /// The same block with no biases.
    #[must_use]
    pub fn without_bias(self) -> Self {
        Self {
            self_attn: self.self_attn.without_bias(),
            linear1: self.linear1.without_bias(),
            linear2: self.linear2.without_bias(),
            norm1: self.norm1.without_bias(),
            norm2: self.norm2.without_bias(),
            ..self
        }
    }

    /// Applies the block to an input that is laid out as for [`MultiheadAttention`].
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.forward_with(input, AttentionOptions::new())
    }

    /// [`forward`](TransformerEncoderLayer::forward), with masks or a cache.
    #[track_caller]
    pub fn forward_with(&self, input: &Tensor, options: AttentionOptions<'_>) -> Tensor {
        let x = if self.norm_first { self.norm1.forward(input) } else { input.clone() };
        let sum = input + self.dropout.forward(&self.self_attn.forward_with(&x, &x, &x, options));
        if self.norm_first {
            &sum + self.feed_forward(&self.norm2.forward(&sum))
        } else {
            let x = self.norm1.forward(&sum);
            self.norm2.forward(&(&x + self.feed_forward(&x)))
        }
    }

    #[track_caller]
    fn feed_forward(&self, input: &Tensor) -> Tensor {
        let hidden = self.dropout.forward(&(self.activation)(&self.linear1.forward(input)));
        self.dropout.forward(&self.linear2.forward(&hidden))
    }
}

layers!(TransformerEncoderLayer);
