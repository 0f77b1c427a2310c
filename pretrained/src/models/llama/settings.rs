//! What the configs of the Llama family say, with the defaults that each member has in transformers.

use gradloom::Result;

use crate::{
    Config,
    blocks::Activation,
    files::config::{MAX_LAYERS, MAX_WIDTH},
};

/// The members of the family. SmolLM and SmolLM2 are of type `llama`.
pub const TYPES: [&str; 5] = ["llama", "mistral", "qwen2", "qwen3", "smollm3"];

/// The most positions, all of which an `i32` can count.
pub const MAX_POSITIONS: usize = 1 << 30;

/// The settings of the model.
pub struct Settings {
    pub class: &'static str,
    pub vocabulary: usize,
    pub pad_token: Option<usize>,
    pub tied: bool,
    pub width: usize,
    pub inner: usize,
    pub heads: usize,
    pub kv_heads: usize,
    pub head_dim: usize,
    pub qkv_bias: bool,
    pub output_bias: bool,
    pub mlp_bias: bool,
    pub qk_norm: bool,
    pub activation: Activation,
    pub eps: f64,
    pub dropout: f64,
    pub positions: usize,
    pub layers: Vec<LayerSettings>,
}

/// The settings that differ from layer to layer.
#[derive(Clone, Copy)]
pub struct LayerSettings {
    /// How many keys a query sees, with its own.
    pub window: Option<usize>,
    pub rotates: bool,
}

impl Settings {
    pub fn read(config: &Config) -> Result<Settings> {
        let kind = config.model_type(&TYPES)?;
        let (class, vocabulary, width, inner, depth, heads, kv_heads, positions) = match kind {
            "llama" => ("Llama", 32_000, 4096, 11_008, 32, 32, None, 2048),
            "mistral" => ("Mistral", 32_000, 4096, 14_336, 32, 32, Some(8), 131_072),
            "qwen2" => ("Qwen2", 151_936, 4096, 22_016, 32, 32, Some(32), 32_768),
            "qwen3" => ("Qwen3", 151_936, 4096, 22_016, 32, 32, Some(32), 32_768),
            _ => ("SmolLM3", 128_256, 2048, 11_008, 36, 16, Some(4), 32_768),
        };
        config.require_off("rope_interleaved")?;
        config.require("is_causal", true)?;
        let vocabulary = config.rows("vocab_size", vocabulary)?;
        let width = config.width("hidden_size", width)?;
        let heads = config.width("num_attention_heads", heads)?;
        let kv_heads = kv_heads.filter(|_| !config.has("num_key_value_heads")).unwrap_or(heads);
        let head_dim =
            config.width("head_dim", if kind == "qwen3" { 128 } else { width / heads })?;
        if head_dim == 0 || head_dim % 2 == 1 || heads.saturating_mul(head_dim) > MAX_WIDTH {
            return Err(config.fault(format_args!(
                "there are {heads} heads and `head_dim` is {head_dim}, but it must be even and above 0, and their product at most {MAX_WIDTH}"
            )));
        }
        let has_bias =
            config.flag("attention_bias", false)? && !["mistral", "qwen2"].contains(&kind);
        let positions =
            config.whole("max_position_embeddings", 1..=MAX_POSITIONS)?.unwrap_or(positions);
        Ok(Settings {
            class,
            vocabulary,
            pad_token: config.pad_token((kind == "smollm3").then_some(128_004), vocabulary)?,
            tied: config.flag("tie_word_embeddings", kind == "smollm3")?,
            width,
            inner: config.width("intermediate_size", inner)?,
            heads,
            kv_heads: config.heads("num_key_value_heads", kv_heads, heads)?,
            head_dim,
            qkv_bias: has_bias || kind == "qwen2",
            output_bias: has_bias,
            mlp_bias: config.flag("mlp_bias", false)? && ["llama", "smollm3"].contains(&kind),
            qk_norm: kind == "qwen3",
            activation: Activation::read(config, "hidden_act", Activation::Silu)?,
            eps: config.epsilon("rms_norm_eps", 1e-6)?,
            dropout: config.dropout("attention_dropout", 0.0)?,
            positions,
            layers: layers(config, kind, config.layers("num_hidden_layers", depth)?, positions)?,
        })
    }
}

/// Whether each layer has rotary embeddings. In `no_rope_layers`, despite its name, a 1 says that it has.
fn rotating_layers(config: &Config, kind: &str, depth: usize) -> Result<Vec<bool>> {
    if kind != "smollm3" {
        return Ok(vec![true; depth]);
    }
    let interval = config.layers("no_rope_layer_interval", 4)?;
    match config.wholes("no_rope_layers", 0..=1)? {
        Some(flags) if flags.len() < depth => {
            Err(config.invalid("no_rope_layers", format_args!("a list of {depth}")))
        }
        Some(flags) => Ok(flags[..depth].iter().map(|flag| *flag == 1).collect()),
        None => Ok((1..=depth).map(|number| number % interval != 0).collect()),
    }
}

fn layers(
    config: &Config,
    kind: &str,
    depth: usize,
    positions: usize,
) -> Result<Vec<LayerSettings>> {
    let rotating = rotating_layers(config, kind, depth)?;
    let is_switched_on = config.flag("use_sliding_window", false)?;
    let window = match kind {
        "qwen2" | "qwen3" if !is_switched_on => None,
        "mistral" | "qwen2" | "qwen3" if !config.has("sliding_window") => Some(4096),
        _ => config.whole("sliding_window", 1..=MAX_POSITIONS)?,
    };
    let listed = config.list("layer_types", "full_attention or sliding_attention", |name| {
        ["full_attention", "sliding_attention"].iter().position(|known| name == known)
    })?;
    let first_sliding = config.whole("max_window_layers", 0..=MAX_LAYERS)?.unwrap_or(28);
    let slides = |layer: usize| match (&listed, kind) {
        (Some(listed), _) => listed[layer] == 1,
        (None, "llama" | "mistral") => window.is_some(),
        (None, "smollm3") => window.is_some() && is_switched_on && !rotating[layer],
        (None, _) => window.is_some() && layer >= first_sliding,
    };
    if listed.as_ref().is_some_and(|listed| listed.len() != depth) {
        return Err(config.invalid("layer_types", format_args!("a list of {depth}")));
    }
    if (0..depth).any(slides) {
        let Some(size) = window else {
            return Err(
                config.fault("`layer_types` has sliding layers, but no `sliding_window` is in use")
            );
        };
        // transformers gives Llama's cache a window, but not its attention.
        if kind == "llama" && size < positions {
            return Err(config.unsupported("sliding_window"));
        }
    }
    let layer = |layer: usize| LayerSettings {
        window: window.filter(|_| kind != "llama" && slides(layer)),
        rotates: rotating[layer],
    };
    Ok((0..depth).map(layer).collect())
}
