//! The training loop of `finetune`, and its checkpoints.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, ensure};
use gradloom::{data, prelude::*};
use gradloom_pretrained::prelude::*;

use super::Options;

/// FNV-1a, which unlike the standard library's hash is the same in every build.
fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", bytes.into_iter().fold(0xCBF2_9CE4_8422_2325, step))
}

/// All that must be the same for a run to go on as if it had not stopped.
fn identity(
    model: &CausalLm,
    tokens: &[u32],
    options: &Options,
) -> Result<Vec<(&'static str, String)>> {
    let given = |option: Option<String>| option.unwrap_or("not given".into());
    // What is frozen is not in a checkpoint, so the start of each such tensor stands for it.
    let mut frozen = Vec::new();
    for tensor in model.parameters().iter().filter(|tensor| !tensor.requires_grad()) {
        frozen.extend(tensor.flatten(0, -1).narrow(0, 0, tensor.numel().min(64)).to_bytes()?);
    }
    let text = fingerprint(tokens.iter().flat_map(|token| token.to_le_bytes()));
    Ok(vec![
        ("--lora", options.adapts().to_string()),
        ("--bits", given(options.bits.map(|bits| bits.to_string()))),
        ("--lr", options.rate().to_string()),
        ("--dropout", given(options.dropout.map(|dropout| dropout.to_string()))),
        ("--window", options.window.to_string()),
        ("--batch-size", options.batch_size.to_string()),
        ("--seed", options.seed.to_string()),
        ("--text", format!("{} tokens with the hash {text}", tokens.len())),
        ("--model", format!("{} with the hash {}", model.architecture(), fingerprint(frozen))),
    ])
}

fn open_checkpoint(path: &Path, identity: &[(&str, String)]) -> Result<Checkpoint> {
    let saved = Checkpoint::open(path)?;
    for (option, now) in identity {
        let before: String = saved.get(option)?;
        ensure!(
            before == *now,
            "{} is of another run: there {option} was {before}, but here it is {now}",
            path.display()
        );
    }
    Ok(saved)
}

/// Trains what is not frozen on random windows of the tokens.
pub fn train(model: &CausalLm, tokens: &[u32], options: &Options) -> Result<()> {
    // A window has one more token than it predicts, and one starts at every token that leaves it room.
    let length = tokens.len().min(options.window.get().min(model.max_positions()) + 1);
    let windows = data::from_fn(tokens.len() - length + 1, |start| Ok(&tokens[start..][..length]));
    let batch_size = options.batch_size.get().min(windows.len());
    let mut loader = DataLoader::new(windows, batch_size).shuffle(options.seed).drop_last(true);
    let mut trained = BTreeMap::from_iter(model.named_parameters());
    trained.retain(|_, parameter| parameter.requires_grad());
    let count: usize = trained.values().map(Tensor::numel).sum();
    eprintln!("training {count} parameters on {} tokens", tokens.len());
    let parameters = Vec::from_iter(trained.values().cloned());
    let mut optimizer = AdamW::new(parameters).lr(options.rate()).weight_decay(0.01);

    let (path, mut done) = (options.checkpoint.as_deref(), 0);
    let identity = path.map_or(Ok(Vec::new()), |_| identity(model, tokens, options))?;
    if let Some(path) = path.filter(|path| path.exists()) {
        let saved = open_checkpoint(path, &identity)?;
        done = saved.get("step")?;
        ensure!(
            done <= options.steps,
            "{} is at step {done}, which is past --steps",
            path.display()
        );
        let parts = saved.restore().model("trained", &trained);
        parts.state("optimizer", &mut optimizer).state("loader", &mut loader).apply()?;
        eprintln!("resuming after step {done}");
    }

    model.train();
    for (step, rows) in (done + 1..=options.steps).zip(loader.endless()) {
        let loss = model.loss(&Tokens::pad_right(&rows?, 0)?)?;
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        let loss = loss.try_item::<f32>()?;
        println!("step {step} loss {loss:.4}");
        ensure!(loss.is_finite(), "the loss is no longer finite: try a lower --lr");
        let is_due = step % options.checkpoint_every == 0 || step == options.steps;
        if let Some(path) = path.filter(|_| is_due) {
            let state = Checkpoint::new().model("trained", &trained).value("step", step);
            let state = state.state("optimizer", &optimizer).state("loader", &loader);
            identity
                .iter()
                .fold(state, |state, (name, value)| state.value(name, value))
                .save(path)?;
        }
    }
    optimizer.zero_grad();
    model.eval();
    Ok(())
}
