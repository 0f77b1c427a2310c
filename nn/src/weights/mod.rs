//! Named tensors in safetensors files, which Python's library of that name also reads and writes.
//! PyTorch's files and GGUF can be read too.

mod fit;
pub(crate) mod format;
#[cfg(feature = "gguf")]
mod gguf;
#[cfg(feature = "pytorch")]
mod pytorch;
mod shards;
mod source;
mod stored;

use std::path::Path;

pub use fit::Loaded;
pub(crate) use fit::overwrite;
use gradloom_ops::{Result, Tensor};
pub use source::Weights;

/// Writes named tensors. A file that is already there is replaced only by a complete one.
///
/// To save a part of a model, such as an adapter, filter its `state_dict`.
pub fn save<S: Into<String>>(
    tensors: impl IntoIterator<Item = (S, Tensor)>,
    path: impl AsRef<Path>,
) -> Result<()> {
    format::write(path.as_ref(), &named(tensors), format::Notes::new())
}

/// Writes named tensors into `folder` as shards of at most `max_bytes` of elements, with the index
/// `model.safetensors.index.json`. A larger tensor gets a shard to itself. Shards that are already
/// there are replaced only by a complete set.
pub fn save_sharded<S: Into<String>>(
    tensors: impl IntoIterator<Item = (S, Tensor)>,
    folder: impl AsRef<Path>,
    max_bytes: u64,
) -> Result<()> {
    shards::write(folder.as_ref(), &named(tensors), max_bytes)
}

/// Reads every tensor onto the default device, in the order of their names. `path` is whatever
/// [`Weights::open`] takes.
pub fn load(path: impl AsRef<Path>) -> Result<Vec<(String, Tensor)>> {
    Weights::open(path)?.tensors()
}

fn named<S: Into<String>>(tensors: impl IntoIterator<Item = (S, Tensor)>) -> Vec<(String, Tensor)> {
    tensors.into_iter().map(|(name, tensor)| (name.into(), tensor)).collect()
}
