//! Compares the two published models with records of their predictions and losses in PyTorch.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, ensure};
use clap::Parser;
use gradloom::prelude::*;
use gradloom_examples::{files::read_text, run_on};
use gradloom_pretrained::{
    models::{Gpt2, TimmResNet18},
    prelude::*,
};
use serde::Deserialize;

const PREDICTION_TOLERANCE: f64 = 1e-3;
const LOSS_TOLERANCE: f64 = 1e-2;

/// Checks the predictions and the fine-tuning losses of distilgpt2 and ResNet-18 against PyTorch's.
#[derive(Parser)]
#[command(name = "check_models")]
struct Options {
    /// PyTorch's results, as JSON.
    records: PathBuf,
    /// cpu or wgpu [default: $GRADLOOM_DEVICE, or cpu]
    #[arg(long)]
    device: Option<Device>,
}

#[derive(Deserialize)]
struct Records {
    #[serde(rename = "distilbert/distilgpt2")]
    gpt2: Gpt2Record,
    #[serde(rename = "timm/resnet18.a1_in1k")]
    resnet: ResNetRecord,
}

#[derive(Deserialize)]
struct Gpt2Record {
    text: String,
    tokens: Vec<u32>,
    greedy_from_first_8_tokens: Vec<u32>,
    losses: Vec<f64>,
}

#[derive(Deserialize)]
struct ResNetRecord {
    labels: Vec<i64>,
    eval_logits_of_first_image: Vec<f64>,
    losses: Vec<f64>,
    #[serde(rename = "bn1.running_mean_after")]
    running_mean: Vec<f64>,
}

fn compare(what: &str, found: &[f64], expected: &[f64], tolerance: f64) -> Result<()> {
    let errors: Vec<_> = found.iter().zip(expected).map(|(a, b)| (a - b).abs()).collect();
    let fits = !errors.is_empty() && errors.iter().all(|&error| error <= tolerance);
    ensure!(fits, "{what}: {found:?} is not within {tolerance} of {expected:?}");
    println!("{what}: within {:.0e}", errors.into_iter().fold(0.0, f64::max));
    Ok(())
}

fn fine_tune(
    model: &str,
    mut optimizer: impl Optimizer,
    loss: impl Fn() -> gradloom::Result<Tensor>,
    expected: &[f64],
) -> Result<()> {
    let mut losses = Vec::new();
    for _ in expected {
        let loss = loss()?;
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        losses.push(loss.try_item()?);
    }
    compare(
        &format!("{model}, loss before training"),
        &losses[..losses.len().min(1)],
        expected,
        PREDICTION_TOLERANCE,
    )?;
    compare(&format!("{model}, losses in training"), &losses, expected, LOSS_TOLERANCE)
}

fn check_gpt2(record: &Gpt2Record) -> Result<()> {
    let repository = Repository::open("distilbert/distilgpt2")?;
    let tokens = Tokenizer::from_repository(&repository)?.encode(&record.text)?;
    ensure!(tokens == record.tokens, "the text gives other tokens: {tokens:?}");
    let model = Gpt2::from_repository(&repository, &LoadOptions::new())?;
    let greedy = &record.greedy_from_first_8_tokens;
    let options = Generation::greedy(model.config())?.max_new_tokens(greedy.len() - 8);
    let continued = [&tokens[..8], &model.generate(&[tokens[..8].to_vec()], &options)?[0]].concat();
    ensure!(continued == *greedy, "greedy generation gives other tokens: {continued:?}");
    println!("distilgpt2, greedy generation: the same {} tokens", greedy.len());
    let optimizer = AdamW::new(model.parameters()).lr(1e-4).weight_decay(0.01);
    let batch = Tokens::pad_right(&[tokens], 0)?;
    fine_tune("distilgpt2", optimizer, || model.loss(&batch), &record.losses)
}

fn check_resnet(record: &ResNetRecord) -> Result<()> {
    let model = TimmResNet18::from_repository(&Repository::open("timm/resnet18.a1_in1k")?)?;
    let (shape, labels) = ([record.labels.len(), 3, 224, 224], Tensor::new(&record.labels));
    let images = Tensor::from_vec(gradloom_models::noise(shape.iter().product(), 1), shape);
    model.eval();
    let logits = no_grad(|| model.forward(&images)).i(0).try_to_vec()?;
    compare("resnet18, logits", &logits, &record.eval_logits_of_first_image, PREDICTION_TOLERANCE)?;
    model.train();
    let optimizer = Sgd::new(model.parameters()).lr(1e-3).momentum(0.9);
    fine_tune(
        "resnet18",
        optimizer,
        || Ok(model.forward(&images).cross_entropy(&labels)),
        &record.losses,
    )?;
    let means = model.bn1.running_mean.try_to_vec()?;
    compare("resnet18, running means", &means, &record.running_mean, PREDICTION_TOLERANCE)
}

fn main() -> ExitCode {
    let options = Options::parse();
    run_on(options.device.clone(), || {
        let records: Records = serde_json::from_str(&read_text(&options.records)?)?;
        check_gpt2(&records.gpt2)?;
        check_resnet(&records.resnet)
    })
}
