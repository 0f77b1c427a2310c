//! Named tensors on their way into a model: where each lies, and what it is called there.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use gradloom_ops::{Device, Error, Result, Tensor, ops};

use super::{
    shards,
    stored::{self, Listing, Opened, Stored},
};

type Names = Arc<dyn Fn(&str) -> bool + Send + Sync>;

/// Named tensors that can be adapted to a model and then loaded into it.
///
/// Opening reads only headers, and a tensor is read when it is needed. Each method that takes a
/// closure sees the names as the calls before it have left them. Tensors in memory, such as another
/// model's `state_dict`, make `Weights` with `collect`.
#[derive(Clone)]
#[must_use]
pub struct Weights {
    /// The path to give in error messages.
    pub(super) path: PathBuf,
    pub(super) entries: Vec<(String, Entry)>,
    pub(super) skipped: Vec<Names>,
    pub(super) partial: bool,
}

#[derive(Clone)]
pub(super) struct Entry {
    place: Place,
    transposed: bool,
}

#[derive(Clone)]
enum Place {
    File(Stored),
    Memory(Tensor),
}

impl Weights {
    /// Opens a file, the `.json` index of a set of shards, or a folder that holds `model.safetensors`,
    /// `pytorch_model.bin` or the index of either.
    ///
    /// A file is safetensors, or with the features `pytorch` and `gguf` one from `torch.save` or a GGUF
    /// file. No code in a pickle is run.
    pub fn open(path: impl AsRef<Path>) -> Result<Weights> {
        Ok(Weights::stored(path.as_ref(), shards::open(path.as_ref())?))
    }

    /// Opens the contents of such a file, such as a browser has fetched.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Weights> {
        let name = Path::new(IN_MEMORY);
        Ok(Weights::stored(name, stored::list(&Opened::memory(name, bytes.into()))?))
    }

    pub(crate) fn stored(path: &Path, tensors: Listing) -> Weights {
        Weights::new(path, tensors.into_iter().map(|(name, stored)| (name, Place::File(stored))))
    }

    fn new(path: &Path, places: impl Iterator<Item = (String, Place)>) -> Weights {
        let entries = places.map(|(name, place)| (name, Entry { place, transposed: false }));
        Weights { path: path.into(), entries: entries.collect(), skipped: vec![], partial: false }
    }

    /// Gives each tensor the name that `rename` makes of its own.
    pub fn rename(mut self, mut rename: impl FnMut(&str) -> String) -> Weights {
        self.entries.iter_mut().for_each(|(name, _)| *name = rename(name));
        self
    }

    /// Keeps only the tensors under a name, such as `state_dict` in a training checkpoint, and takes
    /// that name off theirs.
    pub fn within(mut self, part: &str) -> Result<Weights> {
        let prefix = format!("{}.", part.trim_end_matches('.'));
        if !self.entries.iter().any(|(name, _)| name.starts_with(&prefix)) {
            let mut parts =
                Vec::from_iter(self.entries.iter().filter_map(|(name, _)| name.split('.').next()));
            parts.dedup();
            parts.truncate(12);
            return Err(Error::file(
                &self.path,
                format_args!("has no tensors within `{part}`: its names start with {parts:?}"),
            ));
        }
        self.entries.retain(|(name, _)| name.starts_with(&prefix));
        Ok(self.rename(|name| name[prefix.len()..].into()))
    }

    /// Swaps the last two dimensions of the chosen tensors. One with fewer stays as it is.
    pub fn transpose(mut self, mut chosen: impl FnMut(&str) -> bool) -> Weights {
        for (name, entry) in &mut self.entries {
            entry.transposed ^= entry.shape().len() >= 2 && chosen(name);
        }
        self
    }

    /// Leaves out the chosen names on both sides: they are not read from here, and a model's
    /// tensors of those names need not be here.
    pub fn skip(mut self, chosen: impl Fn(&str) -> bool + Send + Sync + 'static) -> Weights {
        self.entries.retain(|(name, _)| !chosen(name));
        self.skipped.push(Arc::new(chosen));
        self
    }

    /// Makes missing and unexpected names a report rather than an error, as PyTorch's
    /// `strict=False` does. A wrong shape is still an error, and so is having no name in common.
    pub fn partial(self) -> Weights {
        Weights { partial: true, ..self }
    }

    /// The name and the shape of each tensor.
    pub fn shapes(&self) -> impl Iterator<Item = (&str, Vec<usize>)> {
        self.entries.iter().map(|(name, entry)| (name.as_str(), entry.shape()))
    }

    /// Reads one tensor onto the default device.
    pub fn get(&self, name: &str) -> Result<Tensor> {
        let found = self.entries.iter().find(|(known, _)| known == name);
        let missing = || Error::file(&self.path, format_args!("has no tensor `{name}`"));
        found.ok_or_else(missing)?.1.read(&Device::try_default()?)
    }

    /// Reads every tensor onto the default device.
    pub fn tensors(&self) -> Result<Vec<(String, Tensor)>> {
        let device = Device::try_default()?;
        self.entries.iter().map(|(name, entry)| Ok((name.clone(), entry.read(&device)?))).collect()
    }

    /// Like [`tensors`](Weights::tensors), but those in memory stay on their devices.
    pub(crate) fn in_place(&self) -> Result<Vec<(String, Tensor)>> {
        let read = |entry: &Entry| match &entry.place {
            Place::File(_) => entry.read(&Device::try_default()?),
            Place::Memory(tensor) => entry.read(tensor.device()),
        };
        self.entries.iter().map(|(name, entry)| Ok((name.clone(), read(entry)?))).collect()
    }
}

const IN_MEMORY: &str = "the weights";

impl<S: Into<String>> FromIterator<(S, Tensor)> for Weights {
    fn from_iter<I: IntoIterator<Item = (S, Tensor)>>(tensors: I) -> Weights {
        let place = |(name, tensor): (S, Tensor)| (name.into(), Place::Memory(tensor));
        Weights::new(Path::new(IN_MEMORY), tensors.into_iter().map(place))
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.shapes()).finish()
    }
}

impl Entry {
    pub fn shape(&self) -> Vec<usize> {
        let mut shape = match &self.place {
            Place::File(stored) => stored.shape().to_vec(),
            Place::Memory(tensor) => tensor.shape().to_vec(),
        };
        if let [.., rows, columns] = &mut shape[..]
            && self.transposed
        {
            std::mem::swap(rows, columns);
        }
        shape
    }

    /// The elements as they are now, in storage of their own.
    pub fn read(&self, device: &Device) -> Result<Tensor> {
        let tensor = match &self.place {
            Place::File(stored) => stored.read(device)?,
            Place::Memory(tensor) => ops::to_device(&tensor.detach().copy(), device)?,
        };
        if self.transposed { ops::transpose(&tensor, -1, -2) } else { Ok(tensor) }
    }
}
