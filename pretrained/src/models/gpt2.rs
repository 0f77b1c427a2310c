//! GPT-2.

use gradloom::{Result, ops::ScaledDotProductAttentionOptions, prelude::*, weights::Weights};

use crate::{
    Config, LanguageModel, Pretrained, Tokens,
    blocks::{Activation, Cache, LayerCache, Span, join_heads, split_heads, token_head},
    model::names::Body,
};

const BODY: Body = Body { prefix: "transformer.", parts: &["wte.", "wpe.", "h.", "ln_f."] };

#[derive(Clone, Module)]
struct Attention {
    c_attn: nn::Linear,
    c_proj: nn::Linear,
    dropout: nn::Dropout,
    head_dim: usize,
    /// The factor on the scores.
    scale: f64,
}

impl Attention {
    fn forward(
        &self,
        x: &Tensor,
        mask: ScaledDotProductAttentionOptions,
        cache: Option<&mut LayerCache>,
    ) -> Tensor {
        let parts = self.c_attn.forward(x).chunk(3, -1);
        let [q, k, v] = [0, 1, 2].map(|part| split_heads(&parts[part], self.head_dim));
        let [k, v] = LayerCache::extend(cache, [k, v]);
        let options = mask.scale(self.scale).dropout_p(self.dropout.rate());
        self.c_proj.forward(&join_heads(&q.scaled_dot_product_attention_with(&k, &v, options)))
    }
}

#[derive(Clone, Module)]
struct Mlp {
    c_fc: nn::Linear,
    c_proj: nn::Linear,
    activation: Activation,
}

impl Mlp {
    fn forward(&self, x: &Tensor) -> Tensor {
        self.c_proj.forward(&self.activation.forward(&self.c_fc.forward(x)))
    }
}

#[derive(Clone, Module)]
struct Block {
    ln_1: nn::LayerNorm,
    attn: Attention,
    ln_2: nn::LayerNorm,
    mlp: Mlp,
    dropout: nn::Dropout,
}

fn norm(config: &Config, width: usize) -> Result<nn::LayerNorm> {
    Ok(nn::LayerNorm::new(width).eps(config.epsilon("layer_norm_epsilon", 1e-5)?))
}

impl Block {
    fn new(config: &Config, width: usize, depth: usize) -> Result<Block> {
        let head_dim = width / config.heads("n_head", 12, width)?;
        let inner = config.width("n_inner", 4 * width)?;
        let mut scale = 1.0;
        if config.flag("scale_attn_weights", true)? {
            scale /= (head_dim as f64).sqrt();
        }
        if config.flag("scale_attn_by_inverse_layer_idx", false)? {
            scale /= (depth + 1) as f64;
        }
        Ok(Block {
            ln_1: norm(config, width)?,
            attn: Attention {
                c_attn: nn::Linear::new(width, 3 * width),
                c_proj: nn::Linear::new(width, width),
                dropout: nn::Dropout::new(config.dropout("attn_pdrop", 0.1)?),
                head_dim,
                scale,
            },
            ln_2: norm(config, width)?,
            mlp: Mlp {
                c_fc: nn::Linear::new(width, inner),
                c_proj: nn::Linear::new(inner, width),
                activation: Activation::read(config, "activation_function", Activation::GeluTanh)?,
            },
            dropout: nn::Dropout::new(config.dropout("resid_pdrop", 0.1)?),
        })
    }

    fn forward(
        &self,
        x: &Tensor,
        mask: ScaledDotProductAttentionOptions,
        cache: Option<&mut LayerCache>,
    ) -> Tensor {
        let x = x + self.dropout.forward(&self.attn.forward(&self.ln_1.forward(x), mask, cache));
        &x + self.dropout.forward(&self.mlp.forward(&self.ln_2.forward(&x)))
    }
}

/// A language model of the type `gpt2`.
#[derive(Clone, Module)]
pub struct Gpt2 {
    #[module(rename = "transformer.wte")]
    wte: nn::Embedding,
    #[module(rename = "transformer.wpe")]
    wpe: nn::Embedding,
    #[module(rename = "transformer.h")]
    blocks: Vec<Block>,
    #[module(rename = "transformer.ln_f")]
    ln_f: nn::LayerNorm,
    lm_head: nn::Linear,
    dropout: nn::Dropout,
    /// Whether backward computes each layer's activations again, which saves their memory.
    pub recompute: bool,
    #[module(skip)]
    config: Config,
}

/// Whether a checkpoint has this tensor as `[inputs, outputs]`, the other way round than `Linear`.
fn is_transposed(name: &str) -> bool {
    name.contains(".c_")
}

impl Pretrained for Gpt2 {
    const TOKEN_HEADS: &'static [&'static str] = &["lm_head"];

    fn new(mut config: Config) -> Result<Gpt2> {
        config.model_type(&["gpt2"])?;
        config.require_off("add_cross_attention")?;
        config.require("is_causal", true)?;
        config.set_default("eos_token_id", 50_256);
        for (other, own) in [
            ("hidden_size", "n_embd"),
            ("max_position_embeddings", "n_positions"),
            ("num_attention_heads", "n_head"),
            ("num_hidden_layers", "n_layer"),
        ] {
            config.take_alias(other, own);
        }
        let width = config.width("n_embd", 768)?;
        let wte = nn::Embedding::new(config.rows("vocab_size", 50_257)?, width);
        let blocks =
            (0..config.layers("n_layer", 12)?).map(|depth| Block::new(&config, width, depth));
        Ok(Gpt2 {
            wpe: nn::Embedding::new(config.rows("n_positions", 1024)?, width),
            blocks: blocks.collect::<Result<_>>()?,
            ln_f: norm(&config, width)?,
            lm_head: token_head(&wte, config.flag("tie_word_embeddings", true)?),
            wte,
            dropout: nn::Dropout::new(config.dropout("embd_pdrop", 0.1)?),
            recompute: false,
            config,
        })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        "GPT2LMHeadModel".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        BODY.rename(weights, true)
            // Older checkpoints store the causal mask.
            .skip(|name| name.ends_with(".attn.bias") || name.ends_with(".attn.masked_bias"))
            .transpose(is_transposed)
    }

    fn export(&self, weights: Weights) -> Weights {
        weights.transpose(is_transposed)
    }
}

impl LanguageModel for Gpt2 {
    fn features(&self, tokens: &Tokens, mut cache: Option<&mut Cache>) -> Result<Tensor> {
        let tokens = tokens.for_table(&self.wte)?;
        let span = Span::new(&tokens, cache.as_deref_mut(), self.max_positions())?;
        let embedded = self.wte.forward(tokens.ids()) + self.wpe.forward(&span.positions);
        let (mut x, mask) = (self.dropout.forward(&embedded), span.causal_mask(None));
        for (depth, block) in self.blocks.iter().enumerate() {
            let cache = cache.as_deref_mut().map(|cache| cache.layer(depth));
            let recomputes = self.recompute && cache.is_none();
            let forward = || block.forward(&x, mask.clone(), cache);
            x = if recomputes { checkpoint(forward) } else { forward() };
        }
        Ok(self.ln_f.forward(&x))
    }

    fn head(&self) -> &nn::Linear {
        &self.lm_head
    }

    fn recomputes(&self) -> bool {
        self.recompute
    }

    fn max_positions(&self) -> usize {
        self.wpe.weight.size(0)
    }
}
