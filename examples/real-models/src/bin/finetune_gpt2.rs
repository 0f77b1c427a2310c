//! Fine-tunes a published GPT-2 on a text file, whole or with LoRA, and then continues a prompt.
//!
//! ```text
//! cargo run --release -p gradloom-examples --bin finetune_gpt2 -- --text book.txt --lora
//! ```

use std::{
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gradloom::{data, prelude::*, weights};
use gradloom_examples::{
    files::read_text,
    gpt2::{self, Config, Gpt2},
    hub::Repository,
    non_negative, run_on,
};

/// Fine-tunes a GPT-2 on a text, and continues a prompt with it.
#[derive(Parser)]
#[command(name = "finetune_gpt2", allow_negative_numbers = true)]
struct Options {
    /// A name on the Hugging Face Hub, or a folder with config.json, tokenizer.json and model.safetensors.
    #[arg(long, default_value = "distilbert/distilgpt2")]
    model: String,
    /// The text to learn, in UTF-8.
    #[arg(long, value_name = "FILE")]
    text: PathBuf,
    /// The number of updates.
    #[arg(long, default_value_t = 50)]
    steps: usize,
    /// AdamW's learning rate [default: 1e-4, or 1e-3 with --lora]
    #[arg(long, value_parser = non_negative)]
    lr: Option<f64>,
    /// The dropout in training [default: the model's own]
    #[arg(long)]
    dropout: Option<f64>,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<Device>,
    /// Trains only low-rank adapters on the attention layers.
    #[arg(long)]
    lora: bool,
    /// The rank of the adapters.
    #[arg(long, default_value = "8", requires = "lora")]
    rank: NonZeroUsize,
    /// The tokens that a window predicts, at most the model's positions.
    #[arg(long, default_value = "128")]
    window: NonZeroUsize,
    /// The windows in a batch. A text that fits in one window is the whole batch.
    #[arg(long, default_value = "4")]
    batch_size: NonZeroUsize,
    /// What to continue after training [default: the text's first 8 tokens]
    #[arg(long)]
    prompt: Option<String>,
    /// The tokens to generate.
    #[arg(long, default_value_t = 24)]
    generate: usize,
    /// Above 0 it samples tokens, rather than take the most likely.
    #[arg(long, default_value_t = 0.0, value_parser = non_negative)]
    temperature: f64,
    /// Decides the windows, the dropout and the samples.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A folder for the trained model, which --model takes again. With --lora it also gets the adapters alone.
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
}

fn train(model: &Gpt2, tokens: &[u32], window: usize, options: &Options) -> Result<()> {
    // A window has one more token than it predicts, and one starts at every token that leaves it room.
    let length = tokens.len().min(window + 1);
    let windows = data::from_fn(tokens.len() - length + 1, |start| Ok(&tokens[start..][..length]));
    let batch_size = options.batch_size.get().min(windows.len());
    let loader = DataLoader::new(windows, batch_size).shuffle(options.seed).drop_last(true);
    let lr = options.lr.unwrap_or(if options.lora { 1e-3 } else { 1e-4 });
    let mut optimizer = AdamW::new(model.parameters()).lr(lr).weight_decay(0.01);
    for (step, rows) in (1..=options.steps).zip(loader.endless()) {
        let loss = model.loss(&gpt2::batch(rows?));
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        let loss = loss.try_item::<f32>()?;
        println!("step {step} loss {loss:.4}");
        ensure!(loss.is_finite(), "the loss is no longer finite: try a lower --lr");
    }
    optimizer.zero_grad();
    Ok(())
}

fn save(model: &Gpt2, source: &Repository, folder: &Path) -> Result<()> {
    weights::save(model.published_weights()?, folder.join("model.safetensors"))?;
    for name in ["config.json", "tokenizer.json"] {
        let (from, to) = (source.file(name)?, folder.join(name));
        // The folder may be the one that the model came from.
        let contents = fs::read(from)?;
        if fs::read(&to).ok().as_ref() != Some(&contents) {
            fs::write(&to, contents).with_context(|| format!("cannot write {}", to.display()))?;
        }
    }
    eprintln!("saved the model in {}", folder.display());
    Ok(())
}

fn run(options: &Options) -> Result<()> {
    manual_seed(options.seed);
    let text = read_text(&options.text)?;
    let repository = Repository::open(&options.model)?;
    let config = Config::read(&repository, options.dropout)?;
    let tokenizer = gpt2::read_tokenizer(&repository)?;
    let tokens = gpt2::encode(&tokenizer, &text)?;
    let (count, name) = (tokens.len(), options.text.display());
    ensure!(count > 1, "{name} has {count} token(s), but needs at least 2");
    let prompt = match &options.prompt {
        Some(prompt) => gpt2::encode(&tokenizer, prompt)?,
        None => tokens[..count.min(8)].to_vec(),
    };
    ensure!(!prompt.is_empty(), "the prompt is empty");
    let known = config.vocab_size;
    let fits = tokens.iter().chain(&prompt).all(|&token| (token as usize) < known);
    ensure!(fits, "the tokenizer gives tokens beyond the {known} that the model has");
    if let Some(folder) = &options.save {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }

    let window = options.window.get().min(config.n_positions);
    let mut model = Gpt2::load(&repository, config)?;
    if options.lora {
        let rank = options.rank.get();
        model.freeze();
        for layer in model.attention_layers() {
            layer.add_lora(rank, 2.0 * rank as f64);
        }
    }
    let trained = model.parameters().into_iter().filter(Tensor::requires_grad);
    let trained: usize = trained.map(|parameter| parameter.numel()).sum();
    eprintln!("training {trained} parameters on {count} tokens");
    train(&model, &tokens, window, options)?;

    if let Some(folder) = options.save.as_ref().filter(|_| options.lora) {
        let adapters = model.state_dict().into_iter().filter(|(name, _)| name.contains("lora"));
        weights::save(adapters, folder.join("adapter.safetensors"))?;
    }
    model.attention_layers().for_each(nn::Linear::merge_lora);
    if let Some(folder) = &options.save {
        save(&model, &repository, folder)?;
    }
    if options.generate > 0 {
        model.eval();
        let continued = model.generate(&prompt, options.generate, options.temperature)?;
        println!("{}", tokenizer.decode(&continued, true).map_err(anyhow::Error::from_boxed)?);
    }
    Ok(())
}

fn main() -> ExitCode {
    let options = Options::parse();
    run_on(options.device.clone(), || run(&options))
}
