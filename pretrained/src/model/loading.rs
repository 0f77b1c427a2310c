//! Loading a checkpoint into a new model, one linear layer at a time so that little memory is needed.

use std::collections::{BTreeMap, BTreeSet};

use gradloom::{DType, Error, Module, Result, no_grad, ops, weights::Weights};

use super::{Pretrained, names::has_part};
use crate::{Config, Repository, error::ensure};

/// What the names of a classifier's head start with.
const CLASSIFIER: &str = "classifier.";

/// How [`Pretrained::from_repository`] loads a model.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct LoadOptions {
    bits: Option<u32>,
    dtype: Option<DType>,
    dropout: Option<f64>,
    labels: Option<Vec<String>>,
    settings: Vec<(String, serde_json::Value)>,
}

impl LoadOptions {
    /// The model as it is published, in `f32`.
    pub fn new() -> LoadOptions {
        LoadOptions::default()
    }

    /// Quantises each linear layer to 4 or 8 bits as it is read, and freezes it. The layer that
    /// gives the tokens' logits gets 8 bits, and a classifier stays in floats.
    pub fn bits(self, bits: impl Into<Option<u32>>) -> LoadOptions {
        LoadOptions { bits: bits.into(), ..self }
    }

    /// Sets the float type of the weights.
    pub fn dtype(self, dtype: DType) -> LoadOptions {
        LoadOptions { dtype: Some(dtype), ..self }
    }

    /// Replaces every probability of dropout. A saved config keeps the model's own.
    pub fn dropout(self, dropout: impl Into<Option<f64>>) -> LoadOptions {
        LoadOptions { dropout: dropout.into(), ..self }
    }

    /// Gives a classifier a new head for these classes, in place of any in the checkpoint.
    pub fn new_head(self, labels: impl IntoIterator<Item: Into<String>>) -> LoadOptions {
        LoadOptions { labels: Some(labels.into_iter().map(Into::into).collect()), ..self }
    }

    /// Replaces a setting of `config.json`.
    pub fn setting(mut self, key: &str, value: impl Into<serde_json::Value>) -> LoadOptions {
        self.settings.push((key.into(), value.into()));
        self
    }

    fn check(&self, has_classifier: bool) -> Result<()> {
        let dtype = self.dtype.unwrap_or(DType::F32);
        ensure!(dtype.is_float(), "the type of the weights is {dtype}, but must be a float type");
        if let Some(bits) = self.bits {
            ensure!(bits == 4 || bits == 8, "the weights can have 4 or 8 bits, but not {bits}");
            ensure!(dtype == DType::F32, "a quantised model computes in f32, and not in {dtype}");
        }
        if let Some(p) = self.dropout {
            ensure!((0.0..1.0).contains(&p), "the dropout is {p}, but must be from 0 to below 1");
        }
        if let Some(labels) = &self.labels {
            ensure!(has_classifier, "the model is no classifier, so it cannot get a new head");
            ensure!(!labels.is_empty(), "a new head needs at least one class");
        }
        Ok(())
    }

    fn config(&self, repository: &Repository) -> Result<Config> {
        let mut config = Config::from_repository(repository)?;
        self.settings.iter().for_each(|(key, value)| config.set(key, value.clone()));
        config.replace_dropout(self.dropout);
        if let Some(labels) = &self.labels {
            config.set_labels(labels);
        }
        for key in ["quantization_config", "pruned_heads", "per_layer_config"] {
            config.require_off(key)?;
        }
        Ok(config)
    }
}

pub fn load<M: Pretrained>(repository: &Repository, options: &LoadOptions) -> Result<M> {
    options.check(M::NEW_PARTS.contains(&CLASSIFIER))?;
    let mut model = M::new(options.config(repository)?)?;
    if let Some(dtype) = options.dtype {
        model.cast_to(dtype);
    }
    let mut weights = model.import(repository.weights()?);
    let mut new_parts = Vec::new();
    for &part in M::NEW_PARTS {
        let is_replaced = part == CLASSIFIER && options.labels.is_some();
        let is_used = model.state_dict().iter().any(|(name, _)| name.starts_with(part));
        if is_used && (is_replaced || !has_part(&weights, part)) {
            weights = weights.skip(move |name| name.starts_with(part));
            new_parts.push((part, is_replaced));
        }
    }
    let is_new =
        |layer: &str| new_parts.iter().any(|(part, _)| format!("{layer}.").starts_with(part));
    untie_if_different(&mut model, &weights)?;

    let separate = separate_weights(&mut model, &weights);
    let skipped = separate.clone();
    weights
        .clone()
        .skip(move |name| skipped.contains(name))
        .load_into(&model)
        .map_err(shortened)?;
    for (name, layer) in model.named_linears().into_iter().filter(|(name, _)| !is_new(name)) {
        let is_classifier = format!("{name}.").starts_with(CLASSIFIER);
        let bits = options.bits.filter(|_| !is_classifier);
        let key = format!("{name}.weight");
        if separate.contains(&key) {
            let stored = weights.get(&key)?;
            if bits.is_some() {
                layer.weight = ops::cast(&stored, DType::F32)?;
            } else {
                no_grad(|| ops::copy_(&layer.weight, stored))?;
                layer.weight.device().try_flush()?;
            }
        }
        if let Some(bits) = bits {
            layer.quantize(if M::TOKEN_HEADS.contains(&name.as_str()) { 8 } else { bits });
        }
    }
    for (part, _) in new_parts.iter().filter(|(_, is_replaced)| !is_replaced) {
        let (name, part) = (repository.name(), part.trim_end_matches('.'));
        eprintln!("{name} has no `{part}`, so that is new and must be trained");
    }
    model.eval();
    Ok(model)
}

/// Gives the head a weight of its own if the checkpoint has one that differs from the embedding's,
/// whatever the config says. transformers does so, and saves T5 v1.1 in this way.
fn untie_if_different<M: Pretrained>(model: &mut M, weights: &Weights) -> Result<()> {
    let tensors = model.state_dict();
    let mut linears = model.named_linears().into_iter();
    let Some((name, head)) = linears.find(|(name, _)| M::TOKEN_HEADS.contains(&name.as_str()))
    else {
        return Ok(());
    };
    let key = format!("{name}.weight");
    let fits =
        |key: &str| weights.shapes().any(|(it, shape)| it == key && shape == head.weight.shape());
    let is_table = |(name, tensor): &&(String, gradloom::Tensor)| {
        *name != key && tensor.is(&head.weight) && fits(name)
    };
    let Some((table, _)) = tensors.iter().find(is_table).filter(|_| fits(&key)) else {
        return Ok(());
    };
    if weights.get(&key)?.to_bytes()? != weights.get(table)?.to_bytes()? {
        head.weight = head.weight.zeros_like().requires_grad_(true);
    }
    Ok(())
}

/// The names of the linear layers' weights that can be read one by one: those that are not tied,
/// and that the checkpoint has in the right shape. `load_into` reports what is wrong with others.
fn separate_weights(model: &mut impl Module, weights: &Weights) -> BTreeSet<String> {
    let (tensors, shapes) = (model.state_dict(), BTreeMap::from_iter(weights.shapes()));
    let mut names = BTreeSet::new();
    for (name, layer) in model.named_linears() {
        let key = format!("{name}.weight");
        let handles = tensors.iter().filter(|(_, tensor)| tensor.is(&layer.weight)).count();
        if handles == 1 && shapes.get(key.as_str()).is_some_and(|it| it == layer.weight.shape()) {
            names.insert(key);
        }
    }
    names
}

/// Cuts an error that lists every tensor of a large model.
fn shortened(error: Error) -> Error {
    const SHOWN: usize = 8;
    let text = error.to_string();
    let faults = Vec::from_iter(text.split("; "));
    if faults.len() <= SHOWN {
        return error;
    }
    let (first, more) = (faults[..SHOWN].join("; "), faults.len() - SHOWN);
    Error::new(error.kind(), format_args!("{first}; and {more} more"))
}
