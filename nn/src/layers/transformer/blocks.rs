//! The transformer's two blocks.

use gradloom_ops::Tensor;

use crate::{
    Module,
    layers::{AttentionOptions, Dropout, LayerNorm, Linear, MultiheadAttention},
};

macro_rules! block {
    (
        $(#[$docs:meta])* $block:ident;
        attention { $($(#[$attention_docs:meta])* $attention:ident),* }
        norms { $($(#[$norm_docs:meta])* $norm:ident),* }
    ) => {
        $(#[$docs])*
        #[derive(Clone, Module)]
        pub struct $block {
            $($(#[$attention_docs])* pub $attention: MultiheadAttention,)*
            /// The first layer of the feed-forward network.
            pub linear1: Linear,
            /// Its second layer.
            pub linear2: Linear,
            $($(#[$norm_docs])* pub $norm: LayerNorm,)*
            dropout: Dropout,
            #[module(skip)]
            activation: fn(&Tensor) -> Tensor,
            norm_first: bool,
        }

        impl $block {
            /// A block with `hidden` features in its feed-forward network, ReLU, and a dropout of 0.1.
            #[track_caller]
            pub fn new(width: usize, heads: usize, hidden: usize) -> Self {
                Self {
                    $($attention: MultiheadAttention::new(width, heads).dropout(0.1),)*
                    linear1: Linear::new(width, hidden),
                    linear2: Linear::new(hidden, width),
                    $($norm: LayerNorm::new(width),)*
                    dropout: Dropout::new(0.1),
                    activation: Tensor::relu,
                    norm_first: false,
                }
            }

            /// Sets the dropout of the attention weights, of the hidden features and of each branch.
            #[must_use]
            #[track_caller]
            pub fn dropout(self, p: f64) -> Self {
                Self { $($attention: self.$attention.dropout(p),)* dropout: Dropout::new(p), ..self }
            }

            /// Sets the activation, such as `Tensor::gelu`.
            #[must_use]
            pub fn activation(self, activation: fn(&Tensor) -> Tensor) -> Self {
                Self { activation, ..self }
            }

            /// Sets what the norms add to the variance, `1e-5` by default.
            #[must_use]
            pub fn layer_norm_eps(self, eps: f64) -> Self {
                Self { $($norm: self.$norm.eps(eps),)* ..self }
            }

            /// Whether the batch comes before the positions. By default it does not, as in PyTorch.
            #[must_use]
            pub fn batch_first(self, batch_first: bool) -> Self {
                Self { $($attention: self.$attention.batch_first(batch_first),)* ..self }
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
                    $($attention: self.$attention.without_bias(),)*
                    linear1: self.linear1.without_bias(),
                    linear2: self.linear2.without_bias(),
                    $($norm: self.$norm.without_bias(),)*
                    ..self
                }
            }

            /// What a branch takes.
            #[track_caller]
            fn enter(&self, norm: &LayerNorm, input: &Tensor) -> Tensor {
                if self.norm_first { norm.forward(input) } else { input.clone() }
            }

            /// The residual sum of a branch's input and its result.
            #[track_caller]
            fn leave(&self, norm: &LayerNorm, input: &Tensor, branch: &Tensor) -> Tensor {
                let sum = input + self.dropout.forward(branch);
                if self.norm_first { sum } else { norm.forward(&sum) }
            }

            #[track_caller]
            fn attend_to_itself(&self, input: &Tensor, options: AttentionOptions<'_>) -> Tensor {
                let x = self.enter(&self.norm1, input);
                self.leave(&self.norm1, input, &self.self_attn.forward_with(&x, &x, &x, options))
            }

            #[track_caller]
            fn feed_forward(&self, norm: &LayerNorm, input: &Tensor) -> Tensor {
                let hidden = (self.activation)(&self.linear1.forward(&self.enter(norm, input)));
                self.leave(norm, input, &self.linear2.forward(&self.dropout.forward(&hidden)))
            }
        }
    };
}

block! {
    /// Self-attention and then a feed-forward network, each with a norm and a residual connection.
    ///
    /// With `norm_first` and causal attention it is the block of a GPT.
    TransformerEncoderLayer;
    attention {
        /// The attention.
        self_attn
    }
    norms {
        /// The norm that goes with the attention.
        norm1,
        /// The norm that goes with the feed-forward network.
        norm2
    }
}

block! {
    /// Self-attention, attention to an encoder's output and a feed-forward network, each with a
    /// norm and a residual connection.
    TransformerDecoderLayer;
    attention {
        /// The attention to its own input.
        self_attn,
        /// The attention to the encoder's output.
        multihead_attn
    }
    norms {
        /// The norm that goes with the self-attention.
        norm1,
        /// The norm that goes with the attention to the encoder's output.
        norm2,
        /// The norm that goes with the feed-forward network.
        norm3
    }
}

impl TransformerEncoderLayer {
    /// Applies the block to an input that is laid out as for [`MultiheadAttention`].
    #[track_caller]
    pub fn forward(&self, input: &Tensor) -> Tensor {
        self.forward_with(input, AttentionOptions::new())
    }

    /// [`forward`](TransformerEncoderLayer::forward), with masks or a cache.
    #[track_caller]
    pub fn forward_with(&self, input: &Tensor, options: AttentionOptions<'_>) -> Tensor {
        self.feed_forward(&self.norm2, &self.attend_to_itself(input, options))
    }
}

impl TransformerDecoderLayer {
    /// Applies the block to `input`, which attends to `memory`. As in PyTorch, nothing is masked.
    #[track_caller]
    pub fn forward(&self, input: &Tensor, memory: &Tensor) -> Tensor {
        self.forward_with(input, memory, AttentionOptions::new(), AttentionOptions::new())
    }

    /// [`forward`](TransformerDecoderLayer::forward), with masks or a cache for the self-attention,
    /// and masks for the attention to `memory`.
    #[track_caller]
    pub fn forward_with(
        &self,
        input: &Tensor,
        memory: &Tensor,
        options: AttentionOptions<'_>,
        memory_options: AttentionOptions<'_>,
    ) -> Tensor {
        let masks = memory_options.masks("the attention to the memory takes no cache");
        let x = self.attend_to_itself(input, options);
        let gathered =
            self.multihead_attn.forward_with(&self.enter(&self.norm2, &x), memory, memory, masks);
        self.feed_forward(&self.norm3, &self.leave(&self.norm2, &x, &gathered))
    }
}
