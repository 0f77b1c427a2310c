//! GPT-2, with the names of Hugging Face's checkpoints.

use anyhow::{Context, Result, anyhow, ensure};
use gradloom::{
    Approximate,
    nn::KvCache,
    ops::{GeluOptions, ScaledDotProductAttentionOptions},
    prelude::*,
    weights::Weights,
};
use serde::Deserialize;
use tokenizers::Tokenizer;

use crate::{files::read_text, hub::Repository};

/// What `config.json` says about the model.
#[derive(Clone, Deserialize)]
#[serde(default)]
pub struct Config {
    model_type: String,
    pub vocab_size: usize,
    pub n_positions: usize,
    n_embd: usize,
    n_layer: usize,
    n_head: usize,
    n_inner: Option<usize>,
    activation_function: Activation,
    layer_norm_epsilon: f64,
    embd_pdrop: f64,
    attn_pdrop: f64,
    resid_pdrop: f64,
    scale_attn_weights: bool,
    scale_attn_by_inverse_layer_idx: bool,
    tie_word_embeddings: bool,
    eos_token_id: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Activation {
    #[serde(alias = "gelu_pytorch_tanh", alias = "gelu_fast")]
    GeluNew,
    Gelu,
    Relu,
}

/// The smallest GPT-2, whose settings a file may leave out.
impl Default for Config {
    fn default() -> Config {
        Config {
            model_type: "gpt2".into(),
            vocab_size: 50_257,
            n_positions: 1024,
            n_embd: 768,
            n_layer: 12,
            n_head: 12,
            n_inner: None,
            activation_function: Activation::GeluNew,
            layer_norm_epsilon: 1e-5,
            embd_pdrop: 0.1,
            attn_pdrop: 0.1,
            resid_pdrop: 0.1,
            scale_attn_weights: true,
            scale_attn_by_inverse_layer_idx: false,
            tie_word_embeddings: true,
            eos_token_id: Some(50_256),
        }
    }
}

impl Config {
    /// Reads a model's settings. `dropout`, if given, replaces all of its own.
    pub fn read(repository: &Repository, dropout: Option<f64>) -> Result<Config> {
        let path = repository.file("config.json")?;
        let mut config: Config = serde_json::from_str(&read_text(&path)?)
            .with_context(|| format!("{} does not describe a GPT-2", path.display()))?;
        let Config { model_type, n_embd, n_head, n_positions, .. } = &config;
        ensure!(model_type == "gpt2", "the model is of type {model_type}, but must be gpt2");
        ensure!(
            *n_embd > 0 && n_embd.is_multiple_of(*n_head),
            "the model's {n_head} heads cannot share a width of {n_embd}"
        );
        ensure!(*n_positions > 0, "the model has no positions");
        for own in [&mut config.embd_pdrop, &mut config.attn_pdrop, &mut config.resid_pdrop] {
            *own = dropout.unwrap_or(*own);
            ensure!(
                (0.0..1.0).contains(own),
                "the dropout is {own}, but must be from 0 to below 1"
            );
        }
        Ok(config)
    }
}

/// Reads a model's tokenizer, set to neither cut nor pad a text.
pub fn read_tokenizer(repository: &Repository) -> Result<Tokenizer> {
    let path = repository.file("tokenizer.json")?;
    let invalid = |error| anyhow!("{} is no tokenizer: {error}", path.display());
    let mut tokenizer: Tokenizer = read_text(&path)?.parse().map_err(invalid)?;
    tokenizer.with_padding(None).with_truncation(None).map_err(invalid)?;
    Ok(tokenizer)
}

/// The tokens of a text.
pub fn encode(tokenizer: &Tokenizer, text: &str) -> Result<Vec<u32>> {
    Ok(tokenizer.encode_fast(text, false).map_err(anyhow::Error::from_boxed)?.get_ids().to_vec())
}

/// Rows of equally many tokens as a tensor.
pub fn batch<'a>(rows: impl IntoIterator<Item = &'a [u32]>) -> Tensor {
    let widen = |row: &[u32]| row.iter().copied().map(i64::from).collect::<Vec<_>>();
    Tensor::new(rows.into_iter().map(widen).collect::<Vec<_>>())
}

#[derive(Module)]
struct Attention {
    c_attn: nn::Linear,
    c_proj: nn::Linear,
    dropout: nn::Dropout,
    heads: usize,
    /// A factor on the scores, beyond the usual `1 / sqrt(width of a head)`.
    gain: f64,
}

impl Attention {
    fn forward(&self, x: &Tensor, cache: Option<&mut KvCache>) -> Tensor {
        let parts = self.c_attn.forward(x).chunk(3, -1);
        let [q, k, v] =
            [0, 1, 2].map(|at| parts[at].unflatten(-1, (self.heads, -1)).transpose(1, 2));
        let q = if self.gain == 1.0 { q } else { q * self.gain };
        let gathered = match cache {
            Some(cache) => cache.attend(&q, &k, &v),
            None => {
                let causal = ScaledDotProductAttentionOptions::new().is_causal(true);
                q.scaled_dot_product_attention_with(&k, &v, causal.dropout_p(self.dropout.rate()))
            }
        };
        self.c_proj.forward(&gathered.transpose(1, 2).flatten(2, -1))
    }
}

#[derive(Module)]
struct Mlp {
    c_fc: nn::Linear,
    c_proj: nn::Linear,
    #[module(skip)]
    activation: Activation,
}

impl Mlp {
    fn forward(&self, x: &Tensor) -> Tensor {
        let hidden = self.c_fc.forward(x);
        self.c_proj.forward(&match self.activation {
            Activation::GeluNew => {
                hidden.gelu_with(GeluOptions::new().approximate(Approximate::Tanh))
            }
            Activation::Gelu => hidden.gelu(),
            Activation::Relu => hidden.relu(),
        })
    }
}

#[derive(Module)]
struct Block {
    ln_1: nn::LayerNorm,
    attn: Attention,
    ln_2: nn::LayerNorm,
    mlp: Mlp,
    dropout: nn::Dropout,
}

impl Block {
    fn new(config: &Config, depth: usize) -> Block {
        let (width, heads) = (config.n_embd, config.n_head);
        let inner = config.n_inner.unwrap_or(4 * width);
        let mut gain =
            if config.scale_attn_weights { 1.0 } else { ((width / heads) as f64).sqrt() };
        if config.scale_attn_by_inverse_layer_idx {
            gain /= (depth + 1) as f64;
        }
        Block {
            ln_1: nn::LayerNorm::new(width).eps(config.layer_norm_epsilon),
            attn: Attention {
                c_attn: nn::Linear::new(width, 3 * width),
                c_proj: nn::Linear::new(width, width),
                dropout: nn::Dropout::new(config.attn_pdrop),
                heads,
                gain,
            },
            ln_2: nn::LayerNorm::new(width).eps(config.layer_norm_epsilon),
            mlp: Mlp {
                c_fc: nn::Linear::new(width, inner),
                c_proj: nn::Linear::new(inner, width),
                activation: config.activation_function,
            },
            dropout: nn::Dropout::new(config.resid_pdrop),
        }
    }

    fn forward(&self, x: &Tensor, cache: Option<&mut KvCache>) -> Tensor {
        let x = x + self.dropout.forward(&self.attn.forward(&self.ln_1.forward(x), cache));
        &x + self.dropout.forward(&self.mlp.forward(&self.ln_2.forward(&x)))
    }
}

/// The language model.
#[derive(Module)]
pub struct Gpt2 {
    wte: nn::Embedding,
    wpe: nn::Embedding,
    h: Vec<Block>,
    ln_f: nn::LayerNorm,
    lm_head: nn::Linear,
    dropout: nn::Dropout,
    #[module(skip)]
    config: Config,
}

/// Whether a checkpoint has this tensor as `[inputs, outputs]`, the other way round than `Linear`.
fn is_transposed(name: &str) -> bool {
    name.contains(".c_")
}

impl Gpt2 {
    /// The model with its published weights. Its random initialisation is never computed.
    pub fn load(repository: &Repository, config: Config) -> Result<Gpt2> {
        let mut model = Gpt2 {
            wte: nn::Embedding::new(config.vocab_size, config.n_embd),
            wpe: nn::Embedding::new(config.n_positions, config.n_embd),
            h: (0..config.n_layer).map(|depth| Block::new(&config, depth)).collect(),
            ln_f: nn::LayerNorm::new(config.n_embd).eps(config.layer_norm_epsilon),
            lm_head: nn::Linear::new(config.n_embd, config.vocab_size).without_bias(),
            dropout: nn::Dropout::new(config.embd_pdrop),
            config,
        };
        if model.config.tie_word_embeddings {
            model.lm_head.weight = model.wte.weight.clone();
        }
        (repository.weights()?)
            .rename(|name| name.trim_start_matches("transformer.").into())
            // Older checkpoints store the causal mask.
            .skip(|name| name.ends_with(".attn.bias") || name.ends_with(".attn.masked_bias"))
            .transpose(is_transposed)
            .load_into(&model)?;
        Ok(model)
    }

    /// The weights with the names and layouts that [`load`](Gpt2::load) and Hugging Face take.
    pub fn published_weights(&self) -> Result<Vec<(String, Tensor)>> {
        let weights: Weights = self.named_parameters().into_iter().collect();
        let prefix = |name: &str| if name.starts_with("lm_head") { "" } else { "transformer." };
        Ok(weights
            .transpose(is_transposed)
            .rename(|name| [prefix(name), name].concat())
            .tensors()?)
    }

    /// The layers that LoRA adapts.
    pub fn attention_layers(&mut self) -> impl Iterator<Item = &mut nn::Linear> {
        self.h.iter_mut().flat_map(|block| [&mut block.attn.c_attn, &mut block.attn.c_proj])
    }

    /// The last hidden features of `tokens`, `[batch, length]`, which follow those in the caches if there are any.
    fn features(&self, tokens: &Tensor, caches: &mut [KvCache]) -> Tensor {
        let start = caches.first().map_or(0, KvCache::len);
        let positions = self.wpe.weight.narrow(0, start, tokens.size(1));
        let mut x = self.dropout.forward(&(self.wte.forward(tokens) + positions));
        for (depth, block) in self.h.iter().enumerate() {
            x = block.forward(&x, caches.get_mut(depth));
        }
        self.ln_f.forward(&x)
    }

    /// The mean cross-entropy of each token of `[batch, length]` but the first, given those before it.
    pub fn loss(&self, tokens: &Tensor) -> Tensor {
        let logits = self.lm_head.forward(&self.features(&tokens.i((.., ..-1)), &mut []));
        logits.flatten(0, 1).cross_entropy(&tokens.i((.., 1..)).flatten(0, 1))
    }

    /// The prompt and up to `count` more tokens. At a temperature of 0 each is the most likely one.
    pub fn generate(&self, prompt: &[u32], count: usize, temperature: f64) -> Result<Vec<u32>> {
        let (mut tokens, limit) = (prompt.to_vec(), self.config.n_positions);
        let (mut caches, mut seen) = (vec![KvCache::new(); self.h.len()], 0);
        for _ in 0..count {
            // With its positions used up, the model starts again from the latest half of them.
            if caches.first().map_or(0, KvCache::len) + tokens.len() - seen > limit {
                caches.fill(KvCache::new());
                seen = tokens.len() - limit.div_ceil(2);
            }
            let logits = no_grad(|| {
                let features = self.features(&batch([&tokens[seen..]]), &mut caches);
                self.lm_head.forward(&features.i((0, -1)))
            });
            let next = if temperature > 0.0 {
                gradloom::distributions::Categorical::from_logits(&(logits / temperature)).sample()
            } else {
                logits.argmax(-1)
            };
            seen = tokens.len();
            tokens.push(next.try_item::<i64>()? as u32);
            if tokens.last() == self.config.eos_token_id.as_ref() {
                break;
            }
        }
        Ok(tokens)
    }
}
