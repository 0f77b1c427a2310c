//! The layers of Whisper's encoder and decoder.

use gradloom::{Result, ops::ScaledDotProductAttentionOptions, prelude::*};

use crate::{
    Config,
    blocks::{Activation, LayerCache, join_heads, linear, split_heads},
};

#[derive(Clone, Module)]
struct Attention {
    q_proj: nn::Linear,
    k_proj: nn::Linear,
    v_proj: nn::Linear,
    out_proj: nn::Linear,
    dropout: nn::Dropout,
    head_dim: usize,
}

impl Attention {
    fn new(config: &Config, width: usize, heads: usize) -> Result<Attention> {
        Ok(Attention {
            q_proj: nn::Linear::new(width, width),
            k_proj: linear(width, width, false),
            v_proj: nn::Linear::new(width, width),
            out_proj: nn::Linear::new(width, width),
            dropout: nn::Dropout::new(config.dropout("attention_dropout", 0.0)?),
            head_dim: width / heads,
        })
    }

    fn keys_and_values(&self, x: &Tensor) -> [Tensor; 2] {
        [&self.k_proj, &self.v_proj].map(|layer| split_heads(&layer.forward(x), self.head_dim))
    }

    fn forward(
        &self,
        x: &Tensor,
        [k, v]: [Tensor; 2],
        mask: ScaledDotProductAttentionOptions,
    ) -> Tensor {
        let q = split_heads(&self.q_proj.forward(x), self.head_dim);
        let options = mask.dropout_p(self.dropout.rate());
        self.out_proj.forward(&join_heads(&q.scaled_dot_product_attention_with(&k, &v, options)))
    }
}

#[derive(Clone, Module)]
struct CrossAttention {
    encoder_attn_layer_norm: nn::LayerNorm,
    encoder_attn: Attention,
}

/// Self-attention, in the decoder cross-attention, and a feed-forward layer.
#[derive(Clone, Module)]
pub struct Layer {
    self_attn_layer_norm: nn::LayerNorm,
    self_attn: Attention,
    #[module(flatten)]
    cross: Option<CrossAttention>,
    final_layer_norm: nn::LayerNorm,
    fc1: nn::Linear,
    fc2: nn::Linear,
    activation: Activation,
    activation_dropout: nn::Dropout,
    dropout: nn::Dropout,
}

impl Layer {
    /// The layers of the `encoder` or of the `decoder`.
    pub fn stack(config: &Config, side: &str, width: usize) -> Result<Vec<Layer>> {
        let depth = config.layers(&format!("{side}_layers"), 4)?;
        (0..depth).map(|_| Layer::new(config, side, width)).collect()
    }

    fn new(config: &Config, side: &str, width: usize) -> Result<Layer> {
        let heads = config.heads(&format!("{side}_attention_heads"), 6, width)?;
        let inner = config.width(&format!("{side}_ffn_dim"), 1536)?;
        let cross =
            (side == "decoder").then(|| Attention::new(config, width, heads)).transpose()?;
        Ok(Layer {
            self_attn_layer_norm: nn::LayerNorm::new(width),
            self_attn: Attention::new(config, width, heads)?,
            cross: cross.map(|encoder_attn| CrossAttention {
                encoder_attn_layer_norm: nn::LayerNorm::new(width),
                encoder_attn,
            }),
            final_layer_norm: nn::LayerNorm::new(width),
            fc1: nn::Linear::new(width, inner),
            fc2: nn::Linear::new(inner, width),
            activation: Activation::read(config, "activation_function", Activation::Gelu)?,
            activation_dropout: nn::Dropout::new(config.dropout("activation_dropout", 0.0)?),
            dropout: nn::Dropout::new(config.dropout("dropout", 0.0)?),
        })
    }

    pub fn forward(
        &self,
        x: &Tensor,
        mask: ScaledDotProductAttentionOptions,
        memory: Option<&Tensor>,
        mut cache: Option<&mut LayerCache>,
    ) -> Tensor {
        let normed = self.self_attn_layer_norm.forward(x);
        let seen =
            LayerCache::extend(cache.as_deref_mut(), self.self_attn.keys_and_values(&normed));
        let mut x = x + self.dropout.forward(&self.self_attn.forward(&normed, seen, mask));
        if let (Some(cross), Some(memory)) = (&self.cross, memory) {
            let (normed, attention) =
                (cross.encoder_attn_layer_norm.forward(&x), &cross.encoder_attn);
            let seen = LayerCache::memory(cache, || attention.keys_and_values(memory));
            let gathered =
                attention.forward(&normed, seen, ScaledDotProductAttentionOptions::new());
            x = &x + self.dropout.forward(&gathered);
        }
        let hidden = self.activation.forward(&self.fc1.forward(&self.final_layer_norm.forward(&x)));
        &x + self.dropout.forward(&self.fc2.forward(&self.activation_dropout.forward(&hidden)))
    }
}
