//! A model's files, from a folder or from the Hugging Face Hub.

use std::{
    collections::BTreeSet,
    env, fmt,
    path::{Component, Path, PathBuf},
};

use gradloom::{Error, Result, weights::Weights};
use hf_hub::{HFClientSync, HFError, HFRepositorySync, RepoTypeModel, split_id};

use super::{Config, progress::DownloadBar};
use crate::error::ensure;

/// The names of a model's weights, in the order in which they are looked for.
const WEIGHTS: [&str; 4] = [
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
];

/// Where a model's files are: in a folder, or on the Hub.
///
/// Those of the Hub are downloaded when first asked for, into the cache under `HF_HOME`. With
/// `HF_HUB_OFFLINE=1` only that cache is read.
pub struct Repository {
    name: String,
    hub: Option<HFRepositorySync<RepoTypeModel>>,
}

fn is_offline() -> bool {
    let value = env::var("HF_HUB_OFFLINE").unwrap_or_default();
    ["1", "on", "yes", "true"].contains(&value.to_lowercase().as_str())
}

impl Repository {
    /// A folder if there is one of this name, and otherwise a model on the Hub such as `openai-community/gpt2`.
    pub fn open(name: impl AsRef<Path>) -> Result<Repository> {
        let path = name.as_ref();
        let name = path.to_str().ok_or_else(|| Error::file(path, "is not a name in UTF-8"))?;
        if path.is_dir() {
            return Ok(Repository { name: name.into(), hub: None });
        }
        ensure!(!name.is_empty(), "the name of the model is empty");
        let is_word = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        let is_hub_name = name.split('/').count() <= 2 && name.split('/').all(is_word);
        ensure!(is_hub_name && !path.exists(), "{name} is not a folder");
        let (owner, model) = split_id(name);
        let client = HFClientSync::new().map_err(|error| Error::file(path, error))?;
        Ok(Repository { name: name.into(), hub: Some(client.model(owner, model)) })
    }

    /// The folder or the name that it was opened with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The path of one of its files, or `None` if it has no such file.
    pub fn optional_file(&self, file: &str) -> Result<Option<PathBuf>> {
        self.fetch(file, file)
    }

    /// The path of a file that it must have.
    pub fn file(&self, file: &str) -> Result<PathBuf> {
        self.optional_file(file)?.ok_or_else(|| self.lacks(file))
    }

    /// Its weights, which may be sharded. Only their headers are read.
    pub fn weights(&self) -> Result<Weights> {
        if self.hub.is_none() {
            return Weights::open(&self.name);
        }
        for file in WEIGHTS {
            let Some(path) = self.optional_file(file)? else { continue };
            if file.ends_with(".json") {
                self.fetch_shards(&path)?;
            }
            return Weights::open(path);
        }
        Err(self.lacks(&WEIGHTS.join(" or ")))
    }

    fn fetch_shards(&self, index: &Path) -> Result<()> {
        let index = Config::read(index)?;
        let places = index.get("weight_map").and_then(|places| places.as_object());
        let places = places.ok_or_else(|| index.fault("has no `weight_map`"))?;
        let shards = BTreeSet::from_iter(places.values().filter_map(|shard| shard.as_str()));
        for (position, shard) in shards.iter().enumerate() {
            let label = format!("shard {} of {}", position + 1, shards.len());
            self.fetch(shard, &label)?.ok_or_else(|| self.lacks(shard))?;
        }
        Ok(())
    }

    fn fetch(&self, file: &str, label: &str) -> Result<Option<PathBuf>> {
        let is_inside = Path::new(file).components().all(|it| matches!(it, Component::Normal(_)));
        ensure!(is_inside && !file.is_empty(), "`{file}` is not a file in {}", self.name);
        let Some(hub) = &self.hub else {
            let path = Path::new(&self.name).join(file);
            // A link that leads nowhere counts as a file, so that reading it is an error.
            return Ok(path.symlink_metadata().is_ok().then_some(path));
        };
        let download = hub.download_file().filename(file).local_files_only(is_offline());
        match download.progress(DownloadBar::new(label)).send() {
            Ok(path) => Ok(Some(path)),
            Err(HFError::EntryNotFound { .. } | HFError::LocalEntryNotFound { .. }) => Ok(None),
            Err(error) => Err(Error::file(
                &self.name,
                format_args!(
                    "is no folder, and the Hub does not give {file} of that model: {error}"
                ),
            )),
        }
    }

    fn lacks(&self, file: &str) -> Error {
        let cause = match &self.hub {
            None => format!("has no {file}"),
            Some(_) if is_offline() => {
                format!("is no folder, HF_HUB_OFFLINE is set, and the cache has no {file} of it")
            }
            Some(_) => format!("is no folder, and the Hub has no {file} of that model"),
        };
        Error::file(&self.name, cause)
    }
}

impl fmt::Debug for Repository {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Repository").field(&self.name).finish()
    }
}
