//! T5, in its original form and in the gated one of T5 v1.1 and Flan-T5.

mod layers;
mod positions;

use std::ops::ControlFlow;

use gradloom::{Result, ops::ScaledDotProductAttentionOptions, prelude::*, weights::Weights};
use layers::{Block, Memory, dropout, norm};

use crate::{
    Config, Pretrained, Tokens,
    blocks::{Cache, Span, padding_mask, shift_right, token_head, token_loss},
    error::ensure,
    generation::Generation,
};

/// Relative positions have no limit of their own, but their bias has the square of the length.
const MAX_POSITIONS: usize = 1 << 14;

#[derive(Clone, Module)]
struct Stack {
    embed_tokens: nn::Embedding,
    block: Vec<Block>,
    final_layer_norm: nn::RmsNorm,
    dropout: nn::Dropout,
}

impl Stack {
    fn new(
        config: &Config,
        table: &nn::Embedding,
        depth: usize,
        is_decoder: bool,
    ) -> Result<Stack> {
        let width = table.weight.size(1);
        let blocks = (0..depth).map(|depth| Block::new(config, width, is_decoder, depth == 0));
        Ok(Stack {
            embed_tokens: table.clone(),
            block: blocks.collect::<Result<_>>()?,
            final_layer_norm: norm(config, width)?,
            dropout: dropout(config)?,
        })
    }

    /// With a memory it is a decoder, in which a token sees only those up to itself.
    fn forward(
        &self,
        tokens: &Tokens,
        memory: Option<&Memory>,
        mut cache: Option<&mut Cache>,
    ) -> Result<Tensor> {
        let span = Span::new(tokens, cache.as_deref_mut(), MAX_POSITIONS)?;
        let positions = self.block[0].relative_bias().expect("the first block has the table");
        let mut bias = positions.forward(span.start, tokens.ids().size(1), span.keys);
        let allowed = match memory {
            Some(_) => Some(span.allowed(None)),
            None => tokens.mask().map(|mask| mask.unsqueeze(1).unsqueeze(1)),
        };
        if let Some(allowed) = allowed {
            bias = bias.where_cond(&allowed, f64::NEG_INFINITY);
        }
        let mask = ScaledDotProductAttentionOptions::new().attn_mask(&bias);
        let mut x = self.dropout.forward(&self.embed_tokens.forward(tokens.ids()));
        for (depth, block) in self.block.iter().enumerate() {
            x = block.forward(x, &mask, memory, cache.as_deref_mut().map(|it| it.layer(depth)));
        }
        Ok(self.dropout.forward(&self.final_layer_norm.forward(&x)))
    }
}

/// A model of the type `t5`, from a text to a text.
#[derive(Clone, Module)]
pub struct T5 {
    shared: nn::Embedding,
    encoder: Stack,
    decoder: Stack,
    lm_head: nn::Linear,
    /// The factor on the features before the head.
    gain: f64,
    start_token: usize,
    pad_token: usize,
    #[module(skip)]
    config: Config,
}

impl T5 {
    /// The encoder's features `[batch, length, width]`.
    pub fn encode(&self, inputs: &Tokens) -> Result<Tensor> {
        Ok(self.memory(inputs)?.features)
    }

    fn memory(&self, inputs: &Tokens) -> Result<Memory> {
        let inputs = inputs.for_table(&self.shared)?;
        Ok(Memory {
            features: self.encoder.forward(&inputs, None, None)?,
            mask: padding_mask(&inputs),
        })
    }

    fn decode(
        &self,
        tokens: &Tokens,
        memory: &Memory,
        cache: Option<&mut Cache>,
    ) -> Result<Tensor> {
        let (rows, given) = (memory.features.size(0), tokens.ids().size(0));
        ensure!(rows == given, "the encoder has {rows} rows of tokens, but the decoder {given}");
        Ok(self.decoder.forward(&tokens.for_table(&self.shared)?, Some(memory), cache)? * self.gain)
    }

    /// The logits `[batch, length, vocabulary]` of the token after each that the decoder reads.
    pub fn forward(&self, inputs: &Tokens, decoder_inputs: &Tokens) -> Result<Tensor> {
        Ok(self.lm_head.forward(&self.decode(decoder_inputs, &self.memory(inputs)?, None)?))
    }

    /// The mean cross-entropy of the answers `labels`, `[batch, length]`, in which -100 does not count.
    pub fn loss(&self, inputs: &Tokens, labels: &Tensor) -> Result<Tensor> {
        let decoder_inputs = shift_right(labels, self.start_token, self.pad_token)?;
        token_loss(&self.forward(inputs, &decoder_inputs)?, labels)
    }

    /// The answer to each input, with the stop token if one comes.
    pub fn generate(&self, inputs: &[Vec<u32>], options: &Generation) -> Result<Vec<Vec<u32>>> {
        self.generate_streaming(inputs, options, &mut |_, _| ControlFlow::Continue(()))
    }

    /// [`generate`](T5::generate) that gives `on_token` the number of the input and each token as it
    /// comes. `Break` ends that answer.
    pub fn generate_streaming(
        &self,
        inputs: &[Vec<u32>],
        options: &Generation,
        on_token: &mut dyn FnMut(usize, u32) -> ControlFlow<()>,
    ) -> Result<Vec<Vec<u32>>> {
        if inputs.is_empty() {
            return Ok(Vec::new());
        }
        let padded = Tokens::pad_right(inputs, self.pad_token as u32)?;
        let (memory, mut cache) = (no_grad(|| self.memory(&padded))?, Cache::new());
        let next_logits = |tokens: &Tokens| {
            Ok(self.lm_head.forward(&self.decode(tokens, &memory, Some(&mut cache))?.select(1, -1)))
        };
        let prompts = vec![vec![self.start_token as u32]; inputs.len()];
        options.run(&prompts, MAX_POSITIONS, next_logits, on_token)
    }
}

impl Pretrained for T5 {
    const TOKEN_HEADS: &'static [&'static str] = &["lm_head"];

    fn new(mut config: Config) -> Result<T5> {
        config.model_type(&["t5"])?;
        config.set_default("eos_token_id", 1);
        let (vocabulary, width) =
            (config.rows("vocab_size", 32_128)?, config.width("d_model", 512)?);
        let tied = config.flag("tie_word_embeddings", true)?;
        let is_scaled = config.flag("scale_decoder_outputs", tied)?;
        // Written down, it outlasts the untying of the head.
        config.set("scale_decoder_outputs", is_scaled);
        let pad_token = config.pad_token(Some(0), vocabulary)?.unwrap_or(0);
        let start = |part: &Config| part.whole("decoder_start_token_id", 0..=vocabulary - 1);
        let start_token = start(&config)?.or(start(config.generation())?).unwrap_or(pad_token);
        let (shared, depth) =
            (nn::Embedding::new(vocabulary, width), config.layers("num_layers", 6)?);
        Ok(T5 {
            encoder: Stack::new(&config, &shared, depth, false)?,
            decoder: Stack::new(
                &config,
                &shared,
                config.layers("num_decoder_layers", depth)?,
                true,
            )?,
            lm_head: token_head(&shared, tied),
            shared,
            gain: if is_scaled { (width as f64).sqrt().recip() } else { 1.0 },
            start_token,
            pad_token,
            config,
        })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        "T5ForConditionalGeneration".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        // The first checkpoints have a table that nothing reads.
        weights.skip(|name| name.ends_with("EncDecAttention.relative_attention_bias.weight"))
    }
}
