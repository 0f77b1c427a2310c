//! The Llama family: Llama, Mistral, Qwen2, Qwen3 and SmolLM.

mod rope;
mod settings;

use std::collections::BTreeMap;

use gradloom::{Result, ops::ScaledDotProductAttentionOptions, prelude::*, weights::Weights};
use rope::Rope;
pub(super) use settings::TYPES;
use settings::{LayerSettings, MAX_POSITIONS, Settings};

use crate::{
    Config, LanguageModel, Pretrained, Tokens,
    blocks::{
        Activation, Cache, LayerCache, Span, embedding, join_heads, linear, split_heads, token_head,
    },
    model::names::Body,
};

const BODY: Body = Body { prefix: "model.", parts: &["embed_tokens.", "layers.", "norm."] };

#[derive(Clone, Module)]
struct Attention {
    q_proj: nn::Linear,
    k_proj: nn::Linear,
    v_proj: nn::Linear,
    o_proj: nn::Linear,
    q_norm: Option<nn::RmsNorm>,
    k_norm: Option<nn::RmsNorm>,
    dropout: nn::Dropout,
    head_dim: usize,
    rotates: bool,
}

impl Attention {
    fn new(settings: &Settings, rotates: bool) -> Attention {
        let &Settings { width, heads, kv_heads, head_dim, qkv_bias, .. } = settings;
        let norm = || settings.qk_norm.then(|| nn::RmsNorm::new(head_dim).eps(settings.eps));
        Attention {
            q_proj: linear(width, heads * head_dim, qkv_bias),
            k_proj: linear(width, kv_heads * head_dim, qkv_bias),
            v_proj: linear(width, kv_heads * head_dim, qkv_bias),
            o_proj: linear(heads * head_dim, width, settings.output_bias),
            q_norm: norm(),
            k_norm: norm(),
            dropout: nn::Dropout::new(settings.dropout),
            head_dim,
            rotates,
        }
    }

    fn forward(
        &self,
        x: &Tensor,
        [cos, sin]: &[Tensor; 2],
        mask: ScaledDotProductAttentionOptions,
        cache: Option<&mut LayerCache>,
    ) -> Tensor {
        let heads = |projection: &nn::Linear| split_heads(&projection.forward(x), self.head_dim);
        let placed = |projection: &nn::Linear, norm: &Option<nn::RmsNorm>| {
            let x = heads(projection);
            let x = norm.as_ref().map_or(x.clone(), |norm| norm.forward(&x).cast(x.dtype()));
            if self.rotates { x.rotary_embedding(cos, sin).cast(x.dtype()) } else { x }
        };
        let (q, k) = (placed(&self.q_proj, &self.q_norm), placed(&self.k_proj, &self.k_norm));
        let [k, v] = LayerCache::extend(cache, [k, heads(&self.v_proj)]);
        let options = mask.enable_gqa(true).dropout_p(self.dropout.rate());
        self.o_proj.forward(&join_heads(&q.scaled_dot_product_attention_with(&k, &v, options)))
    }
}

#[derive(Clone, Module)]
struct Mlp {
    gate_proj: nn::Linear,
    up_proj: nn::Linear,
    down_proj: nn::Linear,
    activation: Activation,
}

impl Mlp {
    fn forward(&self, x: &Tensor) -> Tensor {
        let gate = self.activation.forward(&self.gate_proj.forward(x));
        self.down_proj.forward(&(gate * self.up_proj.forward(x)))
    }
}

#[derive(Clone, Module)]
struct Layer {
    input_layernorm: nn::RmsNorm,
    self_attn: Attention,
    post_attention_layernorm: nn::RmsNorm,
    mlp: Mlp,
    window: Option<usize>,
}

impl Layer {
    fn new(settings: &Settings, own: LayerSettings) -> Layer {
        let &Settings { width, inner, mlp_bias, activation, eps, .. } = settings;
        Layer {
            input_layernorm: nn::RmsNorm::new(width).eps(eps),
            self_attn: Attention::new(settings, own.rotates),
            post_attention_layernorm: nn::RmsNorm::new(width).eps(eps),
            mlp: Mlp {
                gate_proj: linear(width, inner, mlp_bias),
                up_proj: linear(width, inner, mlp_bias),
                down_proj: linear(inner, width, mlp_bias),
                activation,
            },
            window: own.window,
        }
    }

    fn forward(
        &self,
        x: &Tensor,
        angles: &[Tensor; 2],
        mask: ScaledDotProductAttentionOptions,
        cache: Option<&mut LayerCache>,
    ) -> Tensor {
        let x = x + self.self_attn.forward(&self.input_layernorm.forward(x), angles, mask, cache);
        &x + self.mlp.forward(&self.post_attention_layernorm.forward(&x))
    }
}

/// A language model of the type `llama`, `mistral`, `qwen2`, `qwen3` or `smollm3`.
#[derive(Clone, Module)]
pub struct Llama {
    #[module(rename = "model.embed_tokens")]
    embed_tokens: nn::Embedding,
    #[module(rename = "model.layers")]
    layers: Vec<Layer>,
    #[module(rename = "model.norm")]
    norm: nn::RmsNorm,
    lm_head: nn::Linear,
    /// Whether backward computes each layer's activations again, which saves their memory.
    pub recompute: bool,
    class: &'static str,
    #[module(skip)]
    rope: Rope,
    #[module(skip)]
    config: Config,
}

impl Pretrained for Llama {
    const TOKEN_HEADS: &'static [&'static str] = &["lm_head"];

    fn new(mut config: Config) -> Result<Llama> {
        let settings = Settings::read(&config)?;
        let rope = Rope::read(&config, settings.head_dim, settings.positions)?;
        match settings.class {
            "Llama" | "Mistral" => config.set_default("eos_token_id", 2),
            "SmolLM3" => config.set_default("eos_token_id", 128_001),
            _ => {}
        }
        let embed_tokens = embedding(settings.vocabulary, settings.width, settings.pad_token);
        Ok(Llama {
            layers: settings.layers.iter().map(|own| Layer::new(&settings, *own)).collect(),
            norm: nn::RmsNorm::new(settings.width).eps(settings.eps),
            lm_head: token_head(&embed_tokens, settings.tied),
            embed_tokens,
            recompute: false,
            class: settings.class,
            rope,
            config,
        })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        format!("{}ForCausalLM", self.class)
    }

    fn import(&mut self, weights: Weights) -> Weights {
        // Older checkpoints store the frequencies.
        BODY.rename(weights, true).skip(|name| name.ends_with(".rotary_emb.inv_freq"))
    }
}

impl LanguageModel for Llama {
    fn features(&self, tokens: &Tokens, mut cache: Option<&mut Cache>) -> Result<Tensor> {
        let tokens = tokens.for_table(&self.embed_tokens)?;
        let span = Span::new(&tokens, cache.as_deref_mut(), MAX_POSITIONS)?;
        let mut x = self.embed_tokens.forward(tokens.ids());
        let angles =
            self.rope.tables(&span.positions, span.start + tokens.full_length(), x.dtype());
        let mut masks = BTreeMap::new();
        for (depth, layer) in self.layers.iter().enumerate() {
            let mask = masks.entry(layer.window).or_insert_with(|| span.causal_mask(layer.window));
            let cache = cache.as_deref_mut().map(|cache| cache.layer(depth));
            let recomputes = self.recompute && cache.is_none();
            let forward = || layer.forward(&x, &angles, mask.clone(), cache);
            x = if recomputes { checkpoint(forward) } else { forward() };
        }
        Ok(self.norm.forward(&x))
    }

    fn head(&self) -> &nn::Linear {
        &self.lm_head
    }

    fn recomputes(&self) -> bool {
        self.recompute
    }

    fn max_positions(&self) -> usize {
        self.rope.positions
    }
}
