//! A model's files, from a folder or from the Hugging Face Hub.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gradloom::weights::Weights;
use hf_hub::{HFClientSync, HFRepositorySync, RepoTypeModel, split_id};

/// Where a model's files are.
pub enum Repository {
    Folder(PathBuf),
    /// Its files are downloaded when first asked for, into the cache under `HF_HOME`.
    Hub {
        name: String,
        client: HFRepositorySync<RepoTypeModel>,
    },
}

impl Repository {
    /// A folder if there is one of this name, and otherwise a model on the Hub such as `openai-community/gpt2`.
    pub fn open(name: &str) -> Result<Repository> {
        let path = Path::new(name);
        if path.is_dir() {
            return Ok(Repository::Folder(path.into()));
        }
        let is_path = path.exists() || path.is_absolute() || name.starts_with('.');
        ensure!(!is_path, "{name} is not a folder");
        let (owner, model) = split_id(name);
        let client = HFClientSync::new()?.model(owner, model);
        Ok(Repository::Hub { name: name.into(), client })
    }

    /// The path of one of its files.
    pub fn file(&self, file: &str) -> Result<PathBuf> {
        match self {
            Repository::Folder(folder) => Ok(folder.join(file)),
            Repository::Hub { name, client } => {
                client.download_file().filename(file).send().with_context(|| {
                    format!(
                        "there is no folder {name}, and the Hub does not give {file} of that model"
                    )
                })
            }
        }
    }

    /// Its weights, which in a folder may be sharded.
    pub fn weights(&self) -> Result<Weights> {
        Ok(match self {
            Repository::Folder(folder) => Weights::open(folder)?,
            Repository::Hub { .. } => Weights::open(self.file("model.safetensors")?)?,
        })
    }
}
