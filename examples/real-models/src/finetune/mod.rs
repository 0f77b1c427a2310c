//! Fine-tuning a causal language model on a text file: whole, with LoRA, or with LoRA on quantised weights.

mod options;
mod training;

use std::{fs, num::NonZeroUsize, path::Path};

use anyhow::{Context, Result, ensure};
use gradloom::{prelude::*, weights};
use gradloom_pretrained::prelude::*;
pub use options::Options;

use crate::files::read_text;

/// What `--model` names.
struct Source {
    base: Repository,
    /// Adapters for that model, if it names those.
    adapters: Option<Repository>,
}

impl Source {
    fn open(name: &str) -> Result<Source> {
        let named = Repository::open(name)?;
        let Some(config) = LoraConfig::from_repository(&named)? else {
            return Ok(Source { base: named, adapters: None });
        };
        // As in transformers, a model beside the adapters is the one that they are for.
        let base = match named.optional_file("config.json")? {
            Some(_) => name,
            None => (config.base_model_name())
                .with_context(|| format!("{name} has adapters, but names no model for them"))?,
        };
        let base = Repository::open(base).with_context(|| format!("the model under {name}"))?;
        Ok(Source { base, adapters: Some(named) })
    }

    fn tokenizer(&self) -> Result<Tokenizer> {
        let own = match &self.adapters {
            Some(adapters) => adapters.optional_file("tokenizer.json")?.map(|_| adapters),
            None => None,
        };
        Ok(Tokenizer::from_repository(own.unwrap_or(&self.base))?)
    }

    /// The model as it is to be trained, and the config of its adapters if it has any.
    fn model(&self, options: &Options) -> Result<(CausalLm, Option<LoraConfig>)> {
        let loading = LoadOptions::new().bits(options.bits).dropout(options.dropout);
        let mut model = CausalLm::from_repository(&self.base, &loading)?;
        model.set_recompute(options.recompute.unwrap_or(options.bits.is_some()));
        let config = match &self.adapters {
            Some(adapters) => {
                let name = adapters.name();
                ensure!(options.rank.is_none(), "{name} has adapters, so --rank cannot be set");
                peft::load(&mut model, name)?
            }
            None if options.adapts() => {
                let rank = options.rank.map_or(8, NonZeroUsize::get);
                let config = LoraConfig::new(model.attention_layers()).task_type("CAUSAL_LM");
                let config = config.rank(rank).alpha(2.0 * rank as f64);
                config.add_to(&mut model)?;
                config
            }
            None => return Ok((model, None)),
        };
        if !options.adapts() {
            peft::merge(&mut model);
            model.unfreeze();
            return Ok((model, None));
        }
        // A folder gets its whole path, so that the adapters can be used from anywhere.
        let base = self.base.name();
        let base =
            std::path::absolute(base).ok().filter(|path| path.is_dir()).unwrap_or(base.into());
        Ok((model, Some(config.base_model(&base.to_string_lossy()))))
    }
}

/// Makes the folders for what the run writes, so that a fault shows before the training.
fn prepare_folders(options: &Options) -> Result<()> {
    let checkpoints = options.checkpoint.as_deref().and_then(Path::parent);
    for folder in [options.save.as_deref(), checkpoints].into_iter().flatten() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    if let Some(folder) = &options.save {
        // A reader would add the adapters to a model beside them, which may have them merged in.
        let other = if options.bits.is_some() { "config.json" } else { "adapter_config.json" };
        let cure = "and cannot hold both a model and adapters: choose another folder for --save";
        ensure!(!folder.join(other).exists(), "{} has {other}, {cure}", folder.display());
    }
    Ok(())
}

/// Saves the model, with any adapters merged in. Quantised weights cannot take them, so then it saves only those.
fn save(
    model: &mut CausalLm,
    adapters: Option<&LoraConfig>,
    options: &Options,
    folder: &Path,
) -> Result<()> {
    if let Some(config) = adapters {
        if options.bits.is_some() {
            config.save(model, folder)?;
            eprintln!("saved the adapters in {}", folder.display());
            return Ok(());
        }
        config.save(model, folder.join("adapter"))?;
        let tensors = model.state_dict().into_iter().filter(|(name, _)| name.contains(".lora_"));
        let tensors =
            tensors.map(|(name, it)| (name.trim_start_matches("transformer.").to_owned(), it));
        weights::save(tensors, folder.join("adapter.safetensors"))?;
        peft::merge(model);
    }
    model.save_pretrained(folder)?;
    eprintln!("saved the model in {}", folder.display());
    Ok(())
}

/// The prompt and the tokens after it. With its positions used up, the model starts again from the latest half of them.
fn continued(model: &CausalLm, prompt: &[u32], options: &Options) -> Result<Vec<u32>> {
    let generation = Generation::greedy(model.config())?.temperature(options.temperature);
    let (mut tokens, limit, mut left) = (prompt.to_vec(), model.max_positions(), options.generate);
    while left > 0 {
        let seen = if tokens.len() > limit { limit.div_ceil(2) } else { tokens.len() };
        let count = left.min(limit - seen + 1);
        let latest = tokens[tokens.len() - seen..].to_vec();
        tokens.extend(&model.generate(&[latest], &generation.clone().max_new_tokens(count))?[0]);
        left -= count;
        if tokens.last().is_some_and(|&token| generation.is_stop_token(token)) {
            break;
        }
    }
    Ok(tokens)
}

/// Runs the program, perhaps for only one `model_type`.
pub fn run(options: &Options, model_type: Option<&'static str>) -> Result<()> {
    manual_seed(options.seed);
    let text = read_text(&options.text)?;
    let source = Source::open(&options.model)?;
    let config = Config::from_repository(&source.base)?;
    match model_type {
        Some(only) => config.model_type(&[only])?,
        None => CausalLm::model_type(&config)?,
    };
    // What generation would refuse is refused before the training.
    drop(Generation::greedy(&config)?);
    let tokenizer = source.tokenizer()?;
    let tokens = tokenizer.encode_plain(&text)?;
    let (count, name) = (tokens.len(), options.text.display());
    ensure!(count > 1, "{name} has {count} token(s), but needs at least 2");
    let prompt = match &options.prompt {
        Some(prompt) if prompt.is_empty() => Vec::new(),
        Some(prompt) => tokenizer.encode(prompt)?,
        None => tokens[..count.min(8)].to_vec(),
    };
    ensure!(!prompt.is_empty(), "the prompt is empty");
    if let Some(known) = config.whole("vocab_size", 1..=u32::MAX as usize)? {
        let fits = tokens.iter().chain(&prompt).all(|&token| (token as usize) < known);
        ensure!(fits, "the tokenizer gives tokens beyond the {known} that the model has");
    }
    prepare_folders(options)?;

    let (mut model, adapters) = source.model(options)?;
    training::train(&model, &tokens, options)?;
    if let Some(folder) = &options.save {
        save(&mut model, adapters.as_ref(), options, folder)?;
        tokenizer.save_pretrained(folder)?;
    }
    if options.generate > 0 {
        println!("{}", tokenizer.decode(&continued(&model, &prompt, options)?)?);
    }
    Ok(())
}
