//! The command line of `finetune`.

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args};
use gradloom::Device;

use crate::non_negative;

/// What to train, on what, and how.
#[derive(Args)]
#[command(group = ArgGroup::new("adapters").multiple(true))]
pub struct Options {
    /// A name on the Hugging Face Hub, or a folder with config.json, tokenizer.json and the weights, or with adapters in PEFT's format.
    #[arg(long, default_value = "distilbert/distilgpt2")]
    pub model: String,
    /// The text to learn, in UTF-8.
    #[arg(long, value_name = "FILE")]
    pub text: PathBuf,
    /// The number of updates, with those of a run that is resumed.
    #[arg(long, default_value_t = 50)]
    pub steps: usize,
    /// AdamW's learning rate [default: 1e-4, or 1e-3 with --lora]
    #[arg(long, value_parser = non_negative)]
    pub lr: Option<f64>,
    /// The dropout in training [default: the model's own]
    #[arg(long)]
    pub dropout: Option<f64>,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    pub device: Option<Device>,
    /// Trains only low-rank adapters on the attention layers.
    #[arg(long, group = "adapters")]
    pub lora: bool,
    /// The rank of the adapters [default: 8]
    #[arg(long, requires = "adapters")]
    pub rank: Option<NonZeroUsize>,
    /// Keeps the model's weights in 4 or 8 bits, which implies --lora.
    #[arg(long, group = "adapters", value_parser = bits)]
    pub bits: Option<u32>,
    /// Whether backward computes each layer's activations again, to save memory [default: true with --bits]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    pub recompute: Option<bool>,
    /// The tokens that a window predicts, at most the model's positions.
    #[arg(long, default_value = "128")]
    pub window: NonZeroUsize,
    /// The windows in a batch. A text that fits in one window is the whole batch.
    #[arg(long, default_value = "4")]
    pub batch_size: NonZeroUsize,
    /// What to continue after training [default: the text's first 8 tokens]
    #[arg(long)]
    pub prompt: Option<String>,
    /// The tokens to generate.
    #[arg(long, default_value_t = 24)]
    pub generate: usize,
    /// Above 0 it samples tokens, rather than take the most likely.
    #[arg(long, default_value_t = 0.0, value_parser = non_negative)]
    pub temperature: f64,
    /// Decides the windows, the dropout and the samples.
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// A folder for the trained model, which --model takes again. With --lora it also gets the adapters alone, and with --bits only those.
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// A file for the state of the run. If it is there, the run resumes from it.
    #[arg(long, value_name = "FILE", visible_alias = "resume")]
    pub checkpoint: Option<PathBuf>,
    /// The updates between checkpoints. The last update is followed by one too.
    #[arg(long, value_name = "STEPS", default_value = "50", requires = "checkpoint")]
    pub checkpoint_every: NonZeroUsize,
}

fn bits(text: &str) -> Result<u32> {
    let bits = text.parse()?;
    ensure!(bits == 4 || bits == 8, "it must be 4 or 8");
    Ok(bits)
}

impl Options {
    /// Whether only adapters are trained.
    pub fn adapts(&self) -> bool {
        self.lora || self.bits.is_some()
    }

    /// The learning rate.
    pub fn rate(&self) -> f64 {
        self.lr.unwrap_or(if self.adapts() { 1e-3 } else { 1e-4 })
    }
}
