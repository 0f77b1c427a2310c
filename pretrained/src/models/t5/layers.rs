//! The blocks of T5's encoder and decoder. No layer has a bias, and attention does not scale its scores.

use gradloom::{Result, ops::ScaledDotProductAttentionOptions, prelude::*};

use super::positions::RelativeBias;
use crate::{
    Config,
    blocks::{Activation, LayerCache, join_heads, linear, split_heads},
    files::config::MAX_WIDTH,
};

pub fn norm(config: &Config, width: usize) -> Result<nn::RmsNorm> {
    Ok(nn::RmsNorm::new(width).eps(config.epsilon("layer_norm_epsilon", 1e-6)?))
}

pub fn dropout(config: &Config) -> Result<nn::Dropout> {
    Ok(nn::Dropout::new(config.dropout("dropout_rate", 0.1)?))
}

#[derive(Clone, Module)]
struct Attention {
    q: nn::Linear,
    k: nn::Linear,
    v: nn::Linear,
    o: nn::Linear,
    dropout: nn::Dropout,
    head_dim: usize,
}

impl Attention {
    fn new(config: &Config, width: usize) -> Result<Attention> {
        let (heads, head_dim) = (config.width("num_heads", 8)?, config.width("d_kv", 64)?);
        let inner = heads.saturating_mul(head_dim);
        if inner > MAX_WIDTH {
            return Err(config.invalid("d_kv", format_args!("at most {}", MAX_WIDTH / heads)));
        }
        let [q, k, v] = [(); 3].map(|()| linear(width, inner, false));
        Ok(Attention {
            q,
            k,
            v,
            o: linear(inner, width, false),
            dropout: dropout(config)?,
            head_dim,
        })
    }

    fn keys_and_values(&self, x: &Tensor) -> [Tensor; 2] {
        [&self.k, &self.v].map(|projection| split_heads(&projection.forward(x), self.head_dim))
    }

    fn forward(
        &self,
        x: &Tensor,
        [k, v]: [Tensor; 2],
        mask: &ScaledDotProductAttentionOptions,
    ) -> Tensor {
        let q = split_heads(&self.q.forward(x), self.head_dim);
        let options = mask.clone().scale(1.0).dropout_p(self.dropout.rate());
        self.o.forward(&join_heads(&q.scaled_dot_product_attention_with(&k, &v, options)))
    }
}

#[derive(Clone, Module)]
enum Expansion {
    Plain { wi: nn::Linear },
    Gated { wi_0: nn::Linear, wi_1: nn::Linear },
}

#[derive(Clone, Module)]
struct FeedForward {
    #[module(flatten)]
    expansion: Expansion,
    wo: nn::Linear,
    dropout: nn::Dropout,
    activation: Activation,
}

impl FeedForward {
    fn new(config: &Config, width: usize) -> Result<FeedForward> {
        let kind = config.text("feed_forward_proj")?.unwrap_or("relu");
        let name =
            if kind == "gated-gelu" { "gelu_new" } else { kind.trim_start_matches("gated-") };
        let activation =
            Activation::named(name).ok_or_else(|| config.unsupported("feed_forward_proj"))?;
        let inner = config.width("d_ff", 2048)?;
        let expand = || linear(width, inner, false);
        Ok(FeedForward {
            expansion: match config.flag("is_gated_act", kind.starts_with("gated-"))? {
                true => Expansion::Gated { wi_0: expand(), wi_1: expand() },
                false => Expansion::Plain { wi: expand() },
            },
            wo: linear(inner, width, false),
            dropout: dropout(config)?,
            activation: Activation::read(config, "dense_act_fn", activation)?,
        })
    }

    fn forward(&self, x: &Tensor) -> Tensor {
        let hidden = match &self.expansion {
            Expansion::Plain { wi } => self.activation.forward(&wi.forward(x)),
            Expansion::Gated { wi_0, wi_1 } => {
                self.activation.forward(&wi_0.forward(x)) * wi_1.forward(x)
            }
        };
        self.wo.forward(&self.dropout.forward(&hidden))
    }
}

#[derive(Clone, Module)]
enum Kind {
    SelfAttention {
        #[module(rename = "SelfAttention")]
        attention: Attention,
        /// Only the first block of a stack has it, for all of them.
        #[module(rename = "SelfAttention.relative_attention_bias")]
        bias: Option<RelativeBias>,
    },
    CrossAttention(#[module(rename = "EncDecAttention")] Attention),
    FeedForward(#[module(rename = "DenseReluDense")] FeedForward),
}

/// What is added to the residual stream, from a normalised copy of it.
#[derive(Clone, Module)]
struct Sublayer {
    #[module(flatten)]
    kind: Kind,
    layer_norm: nn::RmsNorm,
}

/// The encoder's output, and the mask of its padding.
pub struct Memory {
    pub features: Tensor,
    pub mask: ScaledDotProductAttentionOptions,
}

/// Self-attention, in a decoder cross-attention, and a feed-forward layer.
#[derive(Clone, Module)]
pub struct Block {
    layer: Vec<Sublayer>,
    dropout: nn::Dropout,
}

impl Block {
    pub fn new(config: &Config, width: usize, is_decoder: bool, is_first: bool) -> Result<Block> {
        let heads = config.width("num_heads", 8)?;
        let attention = Attention::new(config, width)?;
        let bias = is_first.then(|| RelativeBias::new(config, heads, !is_decoder)).transpose()?;
        let mut kinds = vec![Kind::SelfAttention { attention, bias }];
        if is_decoder {
            kinds.push(Kind::CrossAttention(Attention::new(config, width)?));
        }
        kinds.push(Kind::FeedForward(FeedForward::new(config, width)?));
        let layers =
            kinds.into_iter().map(|kind| Ok(Sublayer { kind, layer_norm: norm(config, width)? }));
        Ok(Block { layer: layers.collect::<Result<_>>()?, dropout: dropout(config)? })
    }

    pub fn relative_bias(&self) -> Option<&RelativeBias> {
        match &self.layer[0].kind {
            Kind::SelfAttention { bias, .. } => bias.as_ref(),
            _ => None,
        }
    }

    pub fn forward(
        &self,
        mut x: Tensor,
        mask: &ScaledDotProductAttentionOptions,
        memory: Option<&Memory>,
        mut cache: Option<&mut LayerCache>,
    ) -> Tensor {
        for Sublayer { kind, layer_norm } in &self.layer {
            let (normed, cache) = (layer_norm.forward(&x), cache.as_deref_mut());
            let change = match kind {
                Kind::SelfAttention { attention, .. } => {
                    let seen = LayerCache::extend(cache, attention.keys_and_values(&normed));
                    attention.forward(&normed, seen, mask)
                }
                Kind::CrossAttention(attention) => {
                    let Memory { features, mask } = memory.expect("a decoder is given a memory");
                    let seen = LayerCache::memory(cache, || attention.keys_and_values(features));
                    attention.forward(&normed, seen, mask)
                }
                Kind::FeedForward(layer) => layer.forward(&normed),
            };
            x = &x + self.dropout.forward(&change);
        }
        x
    }
}
