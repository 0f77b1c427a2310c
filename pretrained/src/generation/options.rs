//! The settings of generation, and their reading from `generation_config.json`.

use gradloom::Result;

use crate::{Config, error::ensure};

/// Settings of transformers that change what is generated, and are supported only when they are off.
const UNSUPPORTED: [&str; 17] = [
    "bad_words_ids",
    "constraints",
    "dola_layers",
    "encoder_no_repeat_ngram_size",
    "epsilon_cutoff",
    "eta_cutoff",
    "exponential_decay_length_penalty",
    "force_words_ids",
    "max_time",
    "min_length",
    "penalty_alpha",
    "return_timestamps",
    "sequence_bias",
    "stop_strings",
    "token_healing",
    "top_h",
    "watermarking_config",
];

/// How tokens are chosen, and when an answer ends. The filters apply in the order of transformers.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Generation {
    pub(super) max_new_tokens: Option<usize>,
    pub(super) max_length: Option<usize>,
    pub(super) min_new_tokens: usize,
    pub(super) stop_tokens: Vec<u32>,
    pub(super) temperature: f64,
    pub(super) top_k: usize,
    pub(super) top_p: f64,
    pub(super) min_p: f64,
    pub(super) repetition_penalty: f64,
    pub(super) no_repeat_ngram_size: usize,
    pub(super) suppress_tokens: Vec<u32>,
    pub(super) begin_suppress_tokens: Vec<u32>,
}

impl Default for Generation {
    fn default() -> Generation {
        Generation {
            max_new_tokens: None,
            max_length: None,
            min_new_tokens: 0,
            stop_tokens: Vec::new(),
            temperature: 0.0,
            top_k: 0,
            top_p: 1.0,
            min_p: 0.0,
            repetition_penalty: 1.0,
            no_repeat_ngram_size: 0,
            suppress_tokens: Vec::new(),
            begin_suppress_tokens: Vec::new(),
        }
    }
}

fn tokens(config: &Config, key: &str) -> Result<Option<Vec<u32>>> {
    config.list(key, "tokens", |token| u32::try_from(token.as_u64()?).ok())
}

macro_rules! setters {
    ($($(#[$docs:meta])* $name:ident: $ty:ty),*) => {$(
        $(#[$docs])*
        pub fn $name(self, $name: $ty) -> Generation {
            Generation { $name, ..self }
        }
    )*};
}

impl Generation {
    /// Takes the most likely token each time, and knows no stop token.
    pub fn new() -> Generation {
        Generation::default()
    }

    /// Takes the most likely token each time, until one of the model's stop tokens.
    pub fn greedy(config: &Config) -> Result<Generation> {
        let stops = tokens(config.generation(), "eos_token_id")?;
        let stops = stops.map_or_else(|| tokens(config, "eos_token_id"), |it| Ok(Some(it)))?;
        Ok(Generation::new().stop_tokens(stops.unwrap_or_default()))
    }

    /// All that the model's `generation_config.json` asks for. A setting that is not supported, such as beam search, is an error.
    pub fn published(config: &Config) -> Result<Generation> {
        let file = config.generation();
        UNSUPPORTED.iter().try_for_each(|key| file.require_off(key))?;
        for key in ["forced_bos_token_id", "forced_eos_token_id"] {
            file.require(key, serde_json::Value::Null)?;
        }
        for key in ["num_beams", "num_beam_groups", "num_return_sequences", "guidance_scale"] {
            file.require(key, 1)?;
        }
        file.require("typical_p", 1)?;
        file.require("encoder_repetition_penalty", 1)?;
        let count = |key| file.whole(key, 0..=u32::MAX as usize);
        let mut options = Generation {
            max_new_tokens: count("max_new_tokens")?,
            max_length: count("max_length")?,
            min_new_tokens: count("min_new_tokens")?.unwrap_or(0),
            repetition_penalty: file.positive("repetition_penalty")?.unwrap_or(1.0),
            no_repeat_ngram_size: count("no_repeat_ngram_size")?.unwrap_or(0),
            suppress_tokens: tokens(file, "suppress_tokens")?.unwrap_or_default(),
            begin_suppress_tokens: tokens(file, "begin_suppress_tokens")?.unwrap_or_default(),
            stop_tokens: tokens(file, "eos_token_id")?.unwrap_or_default(),
            ..Generation::new()
        };
        if file.flag("do_sample", false)? {
            options.temperature = file.positive("temperature")?.unwrap_or(1.0);
            options.top_k = count("top_k")?.unwrap_or(if file.has("top_k") { 0 } else { 50 });
            options.top_p = file.number("top_p", 0.0..=1.0)?.unwrap_or(1.0);
            options.min_p = file.number("min_p", 0.0..=1.0)?.unwrap_or(0.0);
        }
        Ok(options)
    }

    /// Sets the most tokens of an answer, for which the model must have room. By default they are
    /// 256, or as many as fit.
    pub fn max_new_tokens(self, count: usize) -> Generation {
        Generation { max_new_tokens: Some(count), ..self }
    }

    /// Sets the tokens that end an answer.
    pub fn stop_tokens(self, tokens: impl Into<Vec<u32>>) -> Generation {
        Generation { stop_tokens: tokens.into(), ..self }
    }

    /// Sets the tokens that are never chosen.
    pub fn suppress_tokens(self, tokens: impl Into<Vec<u32>>) -> Generation {
        Generation { suppress_tokens: tokens.into(), ..self }
    }

    /// Whether a token ends an answer.
    pub fn is_stop_token(&self, token: u32) -> bool {
        self.stop_tokens.contains(&token)
    }

    setters! {
        /// Sets how many tokens must come before a stop token.
        min_new_tokens: usize,
        /// Above 0, it samples from the logits divided by this. At 0 it takes the most likely token.
        temperature: f64,
        /// Samples only from this many of the most likely tokens, or with 0 from all.
        top_k: usize,
        /// Samples only from the fewest tokens whose probabilities add up to this.
        top_p: f64,
        /// Samples only from tokens that have at least this share of the greatest probability.
        min_p: f64,
        /// Divides the positive logits of the tokens so far by this, and multiplies the negative ones.
        repetition_penalty: f64,
        /// Lets no run of this many tokens come twice, unless it is 0.
        no_repeat_ngram_size: usize
    }

    pub(super) fn check(&self) -> Result<()> {
        let &Generation { temperature, top_p, min_p, repetition_penalty: penalty, .. } = self;
        ensure!(
            (0.0..f64::INFINITY).contains(&temperature),
            "`temperature` is {temperature}, but must be finite and at least 0"
        );
        for (name, share) in [("top_p", top_p), ("min_p", min_p)] {
            ensure!((0.0..=1.0).contains(&share), "`{name}` is {share}, but must be from 0 to 1");
        }
        ensure!(
            penalty > 0.0 && penalty.is_finite(),
            "`repetition_penalty` is {penalty}, but must be finite and above 0"
        );
        Ok(())
    }
}
