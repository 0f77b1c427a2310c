//! Any of the causal language models, chosen by its config.

use gradloom::{Result, prelude::*, weights::Weights};

use super::{Gpt2, Llama, llama};
use crate::{Config, LanguageModel, Pretrained, Tokens, blocks::Cache};

/// The causal language model that a config describes, like transformers' `AutoModelForCausalLM`.
#[derive(Clone, Module)]
#[non_exhaustive]
pub enum CausalLm {
    /// Llama, Mistral, Qwen2, Qwen3 or SmolLM.
    Llama(Box<Llama>),
    /// GPT-2.
    Gpt2(Box<Gpt2>),
}

macro_rules! either {
    ($model:expr, $own:ident => $body:expr) => {
        match $model {
            CausalLm::Llama($own) => $body,
            CausalLm::Gpt2($own) => $body,
        }
    };
}

impl CausalLm {
    /// The `model_type` of a config, or an error if it is not one of these models.
    pub fn model_type(config: &Config) -> Result<&'static str> {
        config.model_type(&[&["gpt2"][..], &llama::TYPES].concat())
    }

    /// The names of the linear layers of attention, as targets for adapters.
    pub fn attention_layers(&self) -> &'static [&'static str] {
        match self {
            CausalLm::Llama(_) => &["q_proj", "k_proj", "v_proj", "o_proj"],
            CausalLm::Gpt2(_) => &["attn.c_attn", "attn.c_proj"],
        }
    }

    /// Whether backward computes each layer's activations again, which saves their memory.
    pub fn set_recompute(&mut self, recompute: bool) {
        either!(self, model => model.recompute = recompute);
    }
}

impl Pretrained for CausalLm {
    const TOKEN_HEADS: &'static [&'static str] = &["lm_head"];

    fn new(config: Config) -> Result<CausalLm> {
        Ok(match CausalLm::model_type(&config)? {
            "gpt2" => CausalLm::Gpt2(Gpt2::new(config)?.into()),
            _ => CausalLm::Llama(Llama::new(config)?.into()),
        })
    }

    fn config(&self) -> &Config {
        either!(self, model => model.config())
    }

    fn architecture(&self) -> String {
        either!(self, model => model.architecture())
    }

    fn import(&mut self, weights: Weights) -> Weights {
        either!(self, model => model.import(weights))
    }

    fn export(&self, weights: Weights) -> Weights {
        either!(self, model => model.export(weights))
    }
}

impl LanguageModel for CausalLm {
    fn features(&self, tokens: &Tokens, cache: Option<&mut Cache>) -> Result<Tensor> {
        either!(self, model => model.features(tokens, cache))
    }

    fn head(&self) -> &nn::Linear {
        either!(self, model => model.head())
    }

    fn recomputes(&self) -> bool {
        either!(self, model => model.recomputes())
    }

    fn max_positions(&self) -> usize {
        either!(self, model => model.max_positions())
    }
}
