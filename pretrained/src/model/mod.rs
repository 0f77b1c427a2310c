//! What all architectures share: being made from a config, loaded and saved.

mod language;
mod loading;
pub(crate) mod names;
mod saving;

use std::path::Path;

use gradloom::{Module, Result, weights::Weights};
pub use language::LanguageModel;
pub use loading::LoadOptions;

use crate::{Config, Repository};

/// An architecture of transformers. Its tensors have the names that they have there.
pub trait Pretrained: Module + Sized {
    /// The beginnings of the names of parts that a checkpoint may lack, and that are then new.
    const NEW_PARTS: &'static [&'static str] = &[];

    /// The names for the linear layer that gives a logit for each token, and may share the embedding's weight.
    const TOKEN_HEADS: &'static [&'static str] = &[];

    /// The model of these settings, with the default initialisation of gradloom's layers.
    fn new(config: Config) -> Result<Self>;

    /// Its settings.
    fn config(&self) -> &Config;

    /// The name of its class in transformers.
    fn architecture(&self) -> String;

    /// Gives a checkpoint's tensors the model's names and layouts, and leaves out those that it has no use for.
    fn import(&mut self, weights: Weights) -> Weights;

    /// Gives the model's tensors the layouts of a checkpoint.
    fn export(&self, weights: Weights) -> Weights {
        weights
    }

    /// Loads the model of a folder, or of a name on the Hub, in `f32` and in evaluation mode.
    fn from_pretrained(name: impl AsRef<Path>) -> Result<Self> {
        Self::from_repository(&Repository::open(&name)?, &LoadOptions::new())
    }

    /// [`from_pretrained`](Pretrained::from_pretrained) with options.
    fn from_repository(repository: &Repository, options: &LoadOptions) -> Result<Self> {
        loading::load(repository, options)
    }

    /// Writes the weights and the settings into a folder that transformers loads too. Adapters must
    /// be merged first, and quantised layers dequantised.
    fn save_pretrained(&self, folder: impl AsRef<Path>) -> Result<()> {
        saving::save(self, folder.as_ref())
    }
}
