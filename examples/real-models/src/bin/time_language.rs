//! Times the decoding or the LoRA step of a causal language model, and ends with one line of JSON.
//! `benches/peft_lora.py` does the same step in transformers with PEFT.
//!
//! ```text
//! cargo run --release -p gradloom-examples --bin time_language -- decode --bits 4
//! ```

use std::{fs, num::NonZeroUsize, ops::ControlFlow, process::ExitCode, time::Instant};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use gradloom::prelude::*;
use gradloom_examples::run_on;
use gradloom_pretrained::prelude::*;
use serde_json::{Value, json};

/// The steps that are not timed, as they make the plans.
const WARM_UP: usize = 2;
const PROMPT_TOKENS: usize = 16;

#[derive(Clone, Copy, ValueEnum)]
enum Work {
    /// Greedy generation with a cache, for one prompt of 16 tokens.
    Decode,
    /// AdamW on adapters of rank 8 on the attention layers, without dropout.
    Lora,
}

/// Times a causal language model. Each run has one kind of weights, so that its peak of memory is its own.
#[derive(Parser)]
#[command(name = "time_language")]
struct Options {
    work: Work,
    /// A name on the Hugging Face Hub, or a folder.
    #[arg(long, default_value = "HuggingFaceTB/SmolLM2-135M-Instruct")]
    model: String,
    /// Keeps the weights in 4 or 8 bits [default: f32]
    #[arg(long)]
    bits: Option<u32>,
    /// The tokens or the updates to time [default: 100 tokens, or 5 updates]
    #[arg(long)]
    steps: Option<NonZeroUsize>,
    /// The tokens that a window predicts.
    #[arg(long, default_value = "128")]
    window: NonZeroUsize,
    /// The windows in a batch.
    #[arg(long, default_value = "4")]
    batch_size: NonZeroUsize,
    /// Backward computes each layer's activations again.
    #[arg(long)]
    recompute: bool,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<Device>,
}

/// Reproducible tokens below 1,000, which every vocabulary has.
fn tokens(count: usize) -> Vec<u32> {
    gradloom_models::noise(count, 1).iter().map(|noise| ((noise + 1.0) * 499.0) as u32).collect()
}

/// The median of the seconds between moments, after the warm-up.
fn median_step(moments: &[Instant]) -> f64 {
    let mut steps = Vec::from_iter(moments[WARM_UP..].windows(2).map(|pair| pair[1] - pair[0]));
    steps.sort();
    steps[steps.len() / 2].as_secs_f64()
}

fn decode(model: &CausalLm, options: &Options) -> Result<Value> {
    let count = WARM_UP + 1 + options.steps.map_or(100, NonZeroUsize::get);
    let (generation, mut moments) = (Generation::new().max_new_tokens(count), Vec::new());
    model.generate_streaming(&[tokens(PROMPT_TOKENS)], &generation, &mut |_, _| {
        moments.push(Instant::now());
        ControlFlow::Continue(())
    })?;
    Ok(json!({ "tokens_per_second": median_step(&moments).recip() }))
}

fn lora(model: &mut CausalLm, options: &Options) -> Result<Value> {
    LoraConfig::new(model.attention_layers()).rank(8).alpha(16.0).add_to(model)?;
    model.set_recompute(options.recompute);
    let length = options.window.get() + 1;
    let tokens = tokens(options.batch_size.get() * length);
    let rows = Vec::from_iter(tokens.chunks(length));
    let mut optimizer = AdamW::new(model.parameters()).lr(1e-3).weight_decay(0.01);
    let (mut moments, mut losses) = (vec![Instant::now()], Vec::new());
    for _ in 0..WARM_UP + options.steps.map_or(5, NonZeroUsize::get) {
        let loss = model.loss(&Tokens::pad_right(&rows, 0)?)?;
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        losses.push(loss.try_item::<f32>()?);
        loss.device().try_sync()?;
        moments.push(Instant::now());
    }
    Ok(json!({ "seconds_per_step": median_step(&moments), "first_loss": losses[0] }))
}

/// The most memory that the process has had resident, where Linux says so.
fn peak_resident_mib() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kib.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}

fn main() -> ExitCode {
    let options = Options::parse();
    run_on(options.device.clone(), || {
        let loading = LoadOptions::new().bits(options.bits);
        let mut model = CausalLm::from_repository(&Repository::open(&options.model)?, &loading)?;
        let loaded = peak_resident_mib();
        let mut report = match options.work {
            Work::Decode => decode(&model, &options)?,
            Work::Lora => lora(&mut model, &options)?,
        };
        report["bits"] = options.bits.unwrap_or(32).into();
        report["peak_resident_mib_in_loading"] = loaded.into();
        report["peak_resident_mib"] = peak_resident_mib().into();
        report["peak_tensor_mib"] = (Device::try_default()?.counts().peak_bytes >> 20).into();
        println!("{report}");
        Ok(())
    })
}
