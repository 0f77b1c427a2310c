//! Low-rank adapters on any module, chosen, saved and loaded as the PEFT library does.

mod config;
mod targets;

use std::{collections::BTreeSet, path::Path};

pub use config::LoraConfig;
use gradloom::{
    Error, Result,
    prelude::*,
    weights::{self, Weights},
};
use targets::{Targets, ends_in};

use crate::{Config, Repository, error::ensure, files::text};

const CONFIG: &str = "adapter_config.json";
const WEIGHTS: &str = "adapter_model.safetensors";
/// What PEFT puts before each name.
const PREFIX: &str = "base_model.model.";

/// The layer that a tensor of an adapter belongs to.
fn adapted_layer(name: &str) -> Option<&str> {
    name.strip_suffix(".lora_A.weight").or(name.strip_suffix(".lora_B.weight"))
}

impl LoraConfig {
    /// The config of the adapters in a folder or on the Hub, or `None` if there are none.
    pub fn from_repository(repository: &Repository) -> Result<Option<LoraConfig>> {
        let path = repository.optional_file(CONFIG)?;
        path.map(|path| LoraConfig::parse(&Config::read(path)?)).transpose()
    }

    /// Freezes a model, and adds the adapters. Only they and `modules_to_save` are then trained.
    ///
    /// A name in the config that matches nothing is an error, after which the model is as it was.
    pub fn add_to(&self, model: &mut impl Module) -> Result<()> {
        if let Targets::Endings(endings) = &self.targets {
            let layers = model.named_linears();
            for ending in endings {
                let is_found = layers.iter().any(|(name, _)| ends_in(name, ending));
                ensure!(is_found, "no linear layer has a name that ends in `{ending}`");
            }
        }
        let tensors = model.state_dict();
        for module in &self.modules_to_save {
            let is_within = |name: &String| format!(".{name}.").contains(&format!(".{module}."));
            ensure!(
                tensors.iter().any(|(name, _)| is_within(name)),
                "the model has no `{module}` to save"
            );
        }
        drop(tensors);
        self.attach(model)?;
        self.train_only_these(model);
        Ok(())
    }

    /// Adds the adapters, or on an error changes nothing.
    fn attach(&self, model: &mut impl Module) -> Result<()> {
        self.check()?;
        let tensors = model.state_dict();
        for (name, tensor) in tensors.iter().filter(|(name, _)| self.saves_whole(name)) {
            // PEFT would train a copy of it, and leave its other uses as they are.
            let is_tied = tensors.iter().any(|(other, it)| other != name && it.is(tensor));
            ensure!(
                !is_tied,
                "`modules_to_save` has `{name}`, which is tied, and that is not supported"
            );
        }
        let mut chosen = Vec::new();
        for (name, layer) in model.named_linears() {
            ensure!(layer.lora.is_none(), "`{name}` has an adapter already: merge it first");
            ensure!(
                layer.bits().is_none() || !self.saves_whole(&name),
                "`modules_to_save` has `{name}`, which is quantised and cannot be trained"
            );
            chosen.extend(self.adapter_of(&name)?.map(|size| (layer, size)));
        }
        ensure!(!chosen.is_empty(), "`target_modules` matches no linear layer");
        for (layer, (rank, alpha)) in chosen {
            layer.add_lora(rank, alpha).dropout = nn::Dropout::new(self.dropout);
        }
        Ok(())
    }

    fn is_saved(&self, name: &str) -> bool {
        adapted_layer(name).is_some() || self.saves_whole(name)
    }

    fn train_only_these(&self, model: &impl Module) {
        model.freeze();
        for (_, tensor) in model.named_parameters().iter().filter(|(name, _)| self.is_saved(name)) {
            tensor.unfreeze();
        }
    }

    /// Writes the adapters that this config has given a model into a folder that PEFT loads too.
    pub fn save(&self, model: &impl Module, folder: impl AsRef<Path>) -> Result<()> {
        let folder = folder.as_ref();
        let mut tensors = model.state_dict();
        tensors.retain(|(name, _)| self.is_saved(name));
        let has_adapters = tensors.iter().any(|(name, _)| adapted_layer(name).is_some());
        ensure!(has_adapters, "the model has no adapters to save");
        for (name, tensor) in &tensors {
            if let Some(layer) = name.strip_suffix(".lora_A.weight") {
                let fits = self.adapter_of(layer)?.is_some_and(|(rank, _)| rank == tensor.size(0));
                ensure!(fits, "the adapter of `{layer}` is not one that this config gives");
            }
        }
        text::make_folder(folder)?;
        let named = tensors.into_iter().map(|(name, tensor)| ([PREFIX, &name].concat(), tensor));
        weights::save(named, folder.join(WEIGHTS))?;
        text::write(&folder.join(CONFIG), &format!("{:#}\n", self.to_json()))
    }
}

/// Freezes a model and gives it the adapters of a folder, or of a name on the Hub, ready to be trained
/// further. Their dropout is off until `train()`. After an error the model is as it was.
pub fn load(model: &mut impl Module, name: impl AsRef<Path>) -> Result<LoraConfig> {
    let repository = Repository::open(&name)?;
    let config = LoraConfig::parse(&Config::read(repository.file(CONFIG)?)?)?;
    let path = match repository.optional_file(WEIGHTS)? {
        Some(path) => path,
        None => (repository.optional_file("adapter_model.bin")?)
            .ok_or_else(|| Error::file(repository.name(), format_args!("has no {WEIGHTS}")))?,
    };
    // PEFT also saves the weight under an adapter on the head, in case the vocabulary has grown.
    let own_name = |name: &str| name.trim_start_matches(PREFIX).replace(".base_layer.", ".");
    let weights = Weights::open(path)?.rename(own_name);
    config.attach(model)?;
    let stored = BTreeSet::from_iter(weights.shapes().map(|(name, _)| name.to_owned()));
    let mut others = BTreeSet::from_iter(model.state_dict().into_iter().map(|(name, _)| name));
    others.retain(|name| !config.is_saved(name) && !stored.contains(name));
    if let Err(error) = weights.skip(move |name| others.contains(name)).load_into(model) {
        model.named_linears().into_iter().for_each(|(_, layer)| layer.lora = None);
        return Err(error);
    }
    model.named_linears().into_iter().for_each(|(_, layer)| layer.lora.eval());
    config.train_only_these(model);
    Ok(config)
}

/// Adds each adapter into its layer's weight and drops it, which changes no output. A quantised layer
/// that has one gets floats again.
pub fn merge(model: &mut impl Module) {
    for (_, layer) in model.named_linears().into_iter().filter(|(_, layer)| layer.lora.is_some()) {
        layer.merge_lora();
    }
}
