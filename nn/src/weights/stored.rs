//! Tensors that lie in an open file, of any format, and are read when they are needed.

use std::{
    collections::BTreeMap,
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use gradloom_ops::{DType, Device, Error, Result, Tensor};

use crate::file::{self, unreadable};

/// The most bytes in a header, a pickle or an index. It is the limit of safetensors' own library.
pub(super) const MAX_HEADER_BYTES: u64 = 100_000_000;

enum Bytes {
    File(File),
    Memory(Vec<u8>),
}

/// A file stays open, so that all its tensors are of one version even if it is replaced meanwhile.
pub(crate) struct Opened {
    pub path: PathBuf,
    pub length: u64,
    bytes: Bytes,
}

impl Opened {
    pub fn file(path: &Path) -> Result<Arc<Opened>> {
        let (file, length) = file::open(path)?;
        Ok(Arc::new(Opened { path: path.into(), length, bytes: Bytes::File(file) }))
    }

    pub fn memory(name: &Path, bytes: Vec<u8>) -> Arc<Opened> {
        Arc::new(Opened {
            path: name.into(),
            length: bytes.len() as u64,
            bytes: Bytes::Memory(bytes),
        })
    }

    /// Fills as much of `part` as the file had at its opening, and gives that count.
    pub fn fill(&self, part: &mut [u8], offset: u64) -> io::Result<usize> {
        let count = self.length.saturating_sub(offset).min(part.len() as u64) as usize;
        match &self.bytes {
            _ if count == 0 => {}
            Bytes::File(file) => file::read_at(file, &mut part[..count], offset)?,
            Bytes::Memory(bytes) => {
                part[..count].copy_from_slice(&bytes[offset as usize..][..count])
            }
        }
        Ok(count)
    }

    pub fn read(&self, offset: u64, count: u64) -> Result<Vec<u8>, String> {
        if offset.saturating_add(count) > self.length {
            return Err("is cut off".into());
        }
        let mut bytes = file::room_for(count)?;
        bytes.resize(count as usize, 0);
        self.fill(&mut bytes, offset).map_err(|error| format!("cannot be read: {error}"))?;
        Ok(bytes)
    }

    /// The first bytes, which tell the format.
    pub fn start(&self) -> Result<Vec<u8>> {
        let mut start = [0; file::MAGIC_BYTES];
        let count = self.fill(&mut start, 0).map_err(unreadable(&self.path))?;
        Ok(start[..count].to_vec())
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> Error {
        Error::file(&self.path, cause)
    }
}

/// Reads a file from a place on, and ends at its end.
#[cfg(any(feature = "gguf", feature = "pytorch"))]
pub(super) struct Cursor<'a>(pub &'a Opened, pub u64);

#[cfg(any(feature = "gguf", feature = "pytorch"))]
impl io::Read for Cursor<'_> {
    fn read(&mut self, part: &mut [u8]) -> io::Result<usize> {
        self.0.fill(part, self.1).inspect(|&count| self.1 += count as u64)
    }
}

/// Gives a tensor's type and row-major elements from its file, or says why it cannot.
type Decoder = dyn Fn(&Opened) -> Result<(DType, Vec<u8>), String> + Send + Sync;

/// A tensor in a file, which has not been read.
#[derive(Clone)]
pub(crate) struct Stored {
    file: Arc<Opened>,
    name: String,
    shape: Vec<usize>,
    decoder: Arc<Decoder>,
}

pub(crate) type Listing = BTreeMap<String, Stored>;

impl Stored {
    /// The entry of a [`Listing`].
    pub(super) fn listed(
        file: &Arc<Opened>,
        name: String,
        shape: Vec<usize>,
        decoder: impl Fn(&Opened) -> Result<(DType, Vec<u8>), String> + Send + Sync + 'static,
    ) -> (String, Stored) {
        (name.clone(), Stored { file: file.clone(), name, shape, decoder: Arc::new(decoder) })
    }

    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    pub fn read(&self, device: &Device) -> Result<Tensor> {
        let Stored { file, name, shape, decoder } = self;
        let (dtype, bytes) =
            decoder(file).map_err(|cause| file.fault(format_args!("`{name}` {cause}")))?;
        Tensor::from_weight_bytes(&bytes, dtype, shape, device)
            .map_err(|error| error.about(format_args!("{}: `{name}`", file.path.display())))
    }
}

/// The tensors of a file in any format, which its first bytes tell.
pub(super) fn list(file: &Arc<Opened>) -> Result<Listing> {
    #[allow(unused, reason = "both features may be on")]
    let needs = |kind: &str, feature: &str| -> Result<Listing> {
        Err(file.fault(format_args!(
            "is {kind}, which needs `cargo add gradloom --features {feature}`"
        )))
    };
    match file.start()?[..] {
        // The length of a safetensors header may look like any mark, but its high bytes are zeros.
        [_, _, _, _, 0, 0, 0, 0, b'{', ..] => Ok(super::format::Contents::read(file)?.tensors),
        [b'G', b'G', b'U', b'F', ..] => cfg_select! {
            feature = "gguf" => super::gguf::list(file),
            _ => needs("a GGUF file", "gguf"),
        },
        [b'P', b'K', 3, 4, ..] | [0x80, 2..=5, 1..=255, ..] => cfg_select! {
            feature = "pytorch" => super::pytorch::list(file),
            _ => needs("a pickle or a zip archive, as from `torch.save`", "pytorch"),
        },
        _ => Ok(super::format::Contents::read(file)?.tensors),
    }
}
