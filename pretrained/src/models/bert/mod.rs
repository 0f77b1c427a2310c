//! The encoder of BERT and RoBERTa, which differ in how they number positions.

mod heads;

use gradloom::{
    Result,
    ops::{ArangeOptions, ScaledDotProductAttentionOptions},
    prelude::*,
    weights::Weights,
};
pub use heads::{BertClassifier, BertMaskedLm, BertTokenClassifier};

use crate::{
    Config, Pretrained, Tokens,
    blocks::{Activation, embedding, join_heads, new_head, padding_mask, split_heads},
    error::{ensure, refusal},
    model::names::{Body, has_part},
};

fn norm(config: &Config, width: usize) -> Result<nn::LayerNorm> {
    Ok(nn::LayerNorm::new(width).eps(config.epsilon("layer_norm_eps", 1e-12)?))
}

fn hidden_dropout(config: &Config) -> Result<nn::Dropout> {
    Ok(nn::Dropout::new(config.dropout("hidden_dropout_prob", 0.1)?))
}

fn new_layer(config: &Config, inputs: usize, outputs: usize) -> Result<nn::Linear> {
    Ok(new_head(inputs, outputs, config.number("initializer_range", 0.0..=1e3)?.unwrap_or(0.02)))
}

#[derive(Clone, Module)]
struct Embeddings {
    word_embeddings: nn::Embedding,
    position_embeddings: nn::Embedding,
    token_type_embeddings: nn::Embedding,
    #[module(rename = "LayerNorm")]
    norm: nn::LayerNorm,
    dropout: nn::Dropout,
    /// RoBERTa's padding token, which is also the position of padding. Other tokens count on from it.
    pad_position: Option<usize>,
}

impl Embeddings {
    fn new(config: &Config, width: usize, is_roberta: bool) -> Result<Embeddings> {
        let vocabulary = config.rows("vocab_size", if is_roberta { 50_265 } else { 30_522 })?;
        let positions = config.rows("max_position_embeddings", 512)?;
        let pad_token = config.pad_token(Some(usize::from(is_roberta)), vocabulary)?;
        if is_roberta && pad_token.is_none_or(|token| token + 1 >= positions) {
            return Err(config.invalid("pad_token_id", format_args!("below {}", positions - 1)));
        }
        let pad_position = pad_token.filter(|_| is_roberta);
        Ok(Embeddings {
            word_embeddings: embedding(vocabulary, width, pad_token),
            position_embeddings: embedding(positions, width, pad_position),
            token_type_embeddings: nn::Embedding::new(config.rows("type_vocab_size", 2)?, width),
            norm: norm(config, width)?,
            dropout: hidden_dropout(config)?,
            pad_position,
        })
    }

    fn max_positions(&self) -> usize {
        self.position_embeddings.weight.size(0) - self.pad_position.map_or(0, |pad| pad + 1)
    }

    fn forward(&self, tokens: &Tokens) -> Result<Tensor> {
        let (ids, length, limit) = (tokens.ids(), tokens.ids().size(1), self.max_positions());
        ensure!(length <= limit, "there are {length} tokens in a row, but the model takes {limit}");
        let positions = match self.pad_position {
            Some(pad) => {
                let is_real = ids.ne(pad as i64);
                is_real.cumsum(1) * &is_real + pad as i64
            }
            None => Tensor::arange_with(length as i64, ArangeOptions::new().device(ids.device())),
        };
        let types = &self.token_type_embeddings.weight;
        let types = match tokens.types() {
            Some(own) => ops::embedding(types, own).map_err(|it| it.about("the tokens' types"))?,
            None => types.select(0, 0),
        };
        let sum = self.word_embeddings.forward(ids)
            + types
            + self.position_embeddings.forward(&positions);
        Ok(self.dropout.forward(&self.norm.forward(&sum)))
    }
}

/// A projection that is added to the residual stream, which is then normalised.
#[derive(Clone, Module)]
struct Output {
    dense: nn::Linear,
    #[module(rename = "LayerNorm")]
    norm: nn::LayerNorm,
    dropout: nn::Dropout,
}

impl Output {
    fn new(config: &Config, inputs: usize, width: usize) -> Result<Output> {
        let dense = nn::Linear::new(inputs, width);
        Ok(Output { dense, norm: norm(config, width)?, dropout: hidden_dropout(config)? })
    }

    fn forward(&self, hidden: &Tensor, residual: &Tensor) -> Tensor {
        self.norm.forward(&(self.dropout.forward(&self.dense.forward(hidden)) + residual))
    }
}

#[derive(Clone, Module)]
struct Layer {
    #[module(rename = "attention.self.query")]
    query: nn::Linear,
    #[module(rename = "attention.self.key")]
    key: nn::Linear,
    #[module(rename = "attention.self.value")]
    value: nn::Linear,
    #[module(rename = "attention.output")]
    attention_output: Output,
    #[module(rename = "intermediate.dense")]
    intermediate: nn::Linear,
    output: Output,
    attention_dropout: nn::Dropout,
    activation: Activation,
    head_dim: usize,
}

impl Layer {
    fn new(config: &Config, width: usize) -> Result<Layer> {
        let inner = config.width("intermediate_size", 3072)?;
        Ok(Layer {
            query: nn::Linear::new(width, width),
            key: nn::Linear::new(width, width),
            value: nn::Linear::new(width, width),
            attention_output: Output::new(config, width, width)?,
            intermediate: nn::Linear::new(width, inner),
            output: Output::new(config, inner, width)?,
            attention_dropout: nn::Dropout::new(
                config.dropout("attention_probs_dropout_prob", 0.1)?,
            ),
            activation: Activation::read(config, "hidden_act", Activation::Gelu)?,
            head_dim: width / config.heads("num_attention_heads", 12, width)?,
        })
    }

    fn forward(&self, x: &Tensor, mask: ScaledDotProductAttentionOptions) -> Tensor {
        let [q, k, v] = [&self.query, &self.key, &self.value]
            .map(|projection| split_heads(&projection.forward(x), self.head_dim));
        let options = mask.dropout_p(self.attention_dropout.rate());
        let gathered = join_heads(&q.scaled_dot_product_attention_with(&k, &v, options));
        let x = self.attention_output.forward(&gathered, x);
        self.output.forward(&self.activation.forward(&self.intermediate.forward(&x)), &x)
    }
}

/// The encoder of the type `bert`, `roberta` or `xlm-roberta`, with no head.
#[derive(Clone, Module)]
pub struct Bert {
    embeddings: Embeddings,
    #[module(rename = "encoder.layer")]
    layers: Vec<Layer>,
    #[module(rename = "pooler.dense")]
    pooler: Option<nn::Linear>,
    class: &'static str,
    #[module(skip)]
    config: Config,
}

impl Bert {
    /// The features `[batch, length, width]` of each token.
    pub fn forward(&self, tokens: &Tokens) -> Result<Tensor> {
        let tokens = tokens.for_table(&self.embeddings.word_embeddings)?;
        let (x, mask) = (self.embeddings.forward(&tokens)?, padding_mask(&tokens));
        Ok(self.layers.iter().fold(x, |x, layer| layer.forward(&x, mask.clone())))
    }

    /// What transformers calls the `pooler_output` of these features, `[batch, width]`. Not every checkpoint has a pooler.
    pub fn pool(&self, features: &Tensor) -> Result<Tensor> {
        let pooler = self.pooler.as_ref().ok_or_else(|| refusal!("the model has no pooler"))?;
        Ok(pooler.forward(&features.select(1, 0)).tanh())
    }

    /// The most tokens in a row.
    pub fn max_positions(&self) -> usize {
        self.embeddings.max_positions()
    }

    fn width(&self) -> usize {
        self.embeddings.word_embeddings.weight.size(1)
    }

    fn is_roberta(&self) -> bool {
        self.class != "Bert"
    }

    fn body(&self) -> Body {
        let prefix = if self.is_roberta() { "roberta." } else { "bert." };
        Body { prefix, parts: &["embeddings.", "encoder.", "pooler."] }
    }
}

/// Gives the norms of older checkpoints today's names, and leaves out their constants.
fn modernise(weights: Weights) -> Weights {
    weights
        .rename(|name| name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias"))
        .skip(|name| {
            name.ends_with("embeddings.position_ids") || name.ends_with("embeddings.token_type_ids")
        })
}

impl Pretrained for Bert {
    fn new(config: Config) -> Result<Bert> {
        let class = match config.model_type(&["bert", "roberta", "xlm-roberta"])? {
            "bert" => "Bert",
            "roberta" => "Roberta",
            _ => "XLMRoberta",
        };
        config.require("position_embedding_type", "absolute")?;
        config.require_off("is_decoder")?;
        config.require_off("add_cross_attention")?;
        let width = config.width("hidden_size", 768)?;
        let layers =
            (0..config.layers("num_hidden_layers", 12)?).map(|_| Layer::new(&config, width));
        Ok(Bert {
            embeddings: Embeddings::new(&config, width, class != "Bert")?,
            layers: layers.collect::<Result<_>>()?,
            pooler: Some(new_layer(&config, width, width)?),
            class,
            config,
        })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        format!("{}Model", self.class)
    }

    fn import(&mut self, weights: Weights) -> Weights {
        let weights = self.body().rename(modernise(weights), false);
        self.pooler.take_if(|_| !has_part(&weights, "pooler."));
        self.body().drop_other_heads(weights, self)
    }
}
