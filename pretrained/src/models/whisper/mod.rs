//! Whisper, which turns speech into text.

mod features;
mod layers;
mod transcription;

use std::ops::ControlFlow;

pub use features::LogMel;
use gradloom::{Result, ops::ScaledDotProductAttentionOptions, prelude::*, weights::Weights};
use layers::Layer;
pub use transcription::Transcription;

use crate::{
    Config, Pretrained, Tokens,
    blocks::{Cache, Span, embedding, shift_right, token_head, token_loss},
    error::ensure,
    generation::Generation,
    model::names::Body,
};

const BODY: Body = Body { prefix: "model.", parts: &["encoder.", "decoder."] };

/// Settings that change only training, and are not supported there.
const AUGMENTATIONS: [&str; 3] = ["apply_spec_augment", "encoder_layerdrop", "decoder_layerdrop"];

#[derive(Clone, Module)]
struct Encoder {
    conv1: nn::Conv1d,
    conv2: nn::Conv1d,
    /// Sinusoids, which are not trained.
    #[module(buffer, rename = "embed_positions.weight")]
    positions: Tensor,
    layers: Vec<Layer>,
    layer_norm: nn::LayerNorm,
}

#[derive(Clone, Module)]
struct Decoder {
    embed_tokens: nn::Embedding,
    embed_positions: nn::Embedding,
    layers: Vec<Layer>,
    layer_norm: nn::LayerNorm,
}

/// Sines and then cosines of each position, with periods from 2π to 10,000 times that.
fn sinusoids(positions: usize, width: usize) -> Tensor {
    let frequencies = (Tensor::linspace(0.0, 1.0, width.div_ceil(2)) * -(1e4f64.ln())).exp();
    let angles = Tensor::arange(positions as i64).unsqueeze(1) * frequencies;
    Tensor::cat([&angles.sin(), &angles.cos()], 1).narrow(1, 0, width).copy()
}

/// A model of the type `whisper`.
#[derive(Clone, Module)]
pub struct Whisper {
    #[module(rename = "model.encoder")]
    encoder: Encoder,
    #[module(rename = "model.decoder")]
    decoder: Decoder,
    proj_out: nn::Linear,
    dropout: nn::Dropout,
    mode: nn::Mode,
    start_token: usize,
    pad_token: usize,
    #[module(skip)]
    config: Config,
}

impl Whisper {
    /// Maps the features of [`LogMel`], `[batch, bands, frames]`, to the decoder's memory, `[batch, frames / 2, width]`.
    pub fn encode(&self, features: &Tensor) -> Result<Tensor> {
        if self.mode.is_training() {
            AUGMENTATIONS.iter().try_for_each(|key| self.config.require_off(key))?;
        }
        let Encoder { conv1, conv2, positions, layers, layer_norm } = &self.encoder;
        let (bands, frames, given) =
            (conv1.weight.size(1), 2 * positions.size(0), features.shape());
        ensure!(
            given.get(1..) == Some(&[bands, frames][..]),
            "the features are {given:?}, but must be [batch, {bands}, {frames}]"
        );
        let features = ops::to_device(features, positions.device())?.cast(positions.dtype());
        let x = conv2.forward(&conv1.forward(&features).gelu()).gelu();
        let mut x = self.dropout.forward(&(x.transpose(1, 2) + positions));
        for layer in layers {
            x = layer.forward(&x, ScaledDotProductAttentionOptions::new(), None, None);
        }
        Ok(layer_norm.forward(&x))
    }

    fn decode(
        &self,
        tokens: &Tokens,
        memory: &Tensor,
        mut cache: Option<&mut Cache>,
    ) -> Result<Tensor> {
        let Decoder { embed_tokens, embed_positions, layers, layer_norm } = &self.decoder;
        let (rows, width, given) =
            (tokens.ids().size(0), embed_tokens.weight.size(1), memory.shape());
        ensure!(
            matches!(*given, [batch, _, own] if batch == rows && own == width),
            "the encoded sound is {given:?}, but must be [{rows}, positions, {width}] for these tokens"
        );
        let tokens = tokens.for_table(embed_tokens)?;
        let span = Span::new(&tokens, cache.as_deref_mut(), embed_positions.weight.size(0))?;
        let embedded =
            embed_tokens.forward(tokens.ids()) + embed_positions.forward(&span.positions);
        let (mut x, mask) = (self.dropout.forward(&embedded), span.causal_mask(None));
        for (depth, layer) in layers.iter().enumerate() {
            let cache = cache.as_deref_mut().map(|cache| cache.layer(depth));
            x = layer.forward(&x, mask.clone(), Some(memory), cache);
        }
        Ok(layer_norm.forward(&x))
    }

    /// The logits `[batch, length, vocabulary]` of the token after each that the decoder reads.
    pub fn forward(&self, features: &Tensor, decoder_inputs: &Tokens) -> Result<Tensor> {
        Ok(self.proj_out.forward(&self.decode(decoder_inputs, &self.encode(features)?, None)?))
    }

    /// The mean cross-entropy of `labels`, `[batch, length]`, which follow the start token. -100 does not count.
    pub fn loss(&self, features: &Tensor, labels: &Tensor) -> Result<Tensor> {
        let decoder_inputs = shift_right(labels, self.start_token, self.pad_token)?;
        token_loss(&self.forward(features, &decoder_inputs)?, labels)
    }

    /// The tokens that follow each [prompt](Whisper::prompt), for the rows of [encoded](Whisper::encode) sound.
    pub fn generate(
        &self,
        memory: &Tensor,
        prompts: &[Vec<u32>],
        options: &Generation,
    ) -> Result<Vec<Vec<u32>>> {
        self.generate_streaming(memory, prompts, options, &mut |_, _| ControlFlow::Continue(()))
    }

    /// [`generate`](Whisper::generate) that gives `on_token` the number of the row and each token as
    /// it comes. `Break` ends that answer.
    pub fn generate_streaming(
        &self,
        memory: &Tensor,
        prompts: &[Vec<u32>],
        options: &Generation,
        on_token: &mut dyn FnMut(usize, u32) -> ControlFlow<()>,
    ) -> Result<Vec<Vec<u32>>> {
        let mut cache = Cache::new();
        let next_logits = |tokens: &Tokens| {
            Ok(self.proj_out.forward(&self.decode(tokens, memory, Some(&mut cache))?.select(1, -1)))
        };
        options.run(prompts, self.decoder.embed_positions.weight.size(0), next_logits, on_token)
    }
}

impl Pretrained for Whisper {
    const TOKEN_HEADS: &'static [&'static str] = &["proj_out"];

    fn new(mut config: Config) -> Result<Whisper> {
        config.model_type(&["whisper"])?;
        config.set_default("eos_token_id", 50_256);
        let (vocabulary, width) =
            (config.rows("vocab_size", 51_865)?, config.width("d_model", 384)?);
        let pad_token = config.pad_token(Some(50_256), vocabulary)?;
        let key = "decoder_start_token_id";
        let start_token = config.whole(key, 0..=vocabulary - 1)?.unwrap_or(50_257);
        if start_token >= vocabulary {
            return Err(config.invalid(key, format_args!("one of the {vocabulary} tokens")));
        }
        let encoder = Encoder {
            conv1: nn::Conv1d::new(config.width("num_mel_bins", 80)?, width, 3).padding(1),
            conv2: nn::Conv1d::new(width, width, 3).stride(2).padding(1),
            positions: sinusoids(config.rows("max_source_positions", 1500)?, width),
            layers: Layer::stack(&config, "encoder", width)?,
            layer_norm: nn::LayerNorm::new(width),
        };
        let decoder = Decoder {
            embed_tokens: embedding(vocabulary, width, pad_token),
            embed_positions: nn::Embedding::new(config.rows("max_target_positions", 448)?, width),
            layers: Layer::stack(&config, "decoder", width)?,
            layer_norm: nn::LayerNorm::new(width),
        };
        Ok(Whisper {
            proj_out: token_head(&decoder.embed_tokens, config.flag("tie_word_embeddings", true)?),
            encoder,
            decoder,
            dropout: nn::Dropout::new(config.dropout("dropout", 0.0)?),
            mode: nn::Mode::new(),
            start_token,
            pad_token: pad_token.unwrap_or(0),
            config,
        })
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn architecture(&self) -> String {
        "WhisperForConditionalGeneration".into()
    }

    fn import(&mut self, weights: Weights) -> Weights {
        BODY.rename(weights, true)
    }
}
