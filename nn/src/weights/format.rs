//! One safetensors file: the length of a JSON header, the header, and then each tensor's bytes.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use gradloom_ops::{DType, Device, Error, Result, Tensor};
use safetensors::{
    Dtype,
    tensor::{Metadata, TensorInfo},
};
use serde_json::{Map, json};

use crate::{
    encoding::Encoding,
    file::{self, unreadable, unwritable},
};

/// The limit of the format's own library.
pub(super) const MAX_HEADER_BYTES: u64 = 100_000_000;
const NOTES: &str = "__metadata__";

const TYPES: [(Encoding, Dtype); 14] = [
    (Encoding::Own(DType::Bool), Dtype::BOOL),
    (Encoding::Own(DType::U8), Dtype::U8),
    (Encoding::Own(DType::I32), Dtype::I32),
    (Encoding::Own(DType::I64), Dtype::I64),
    (Encoding::Own(DType::F16), Dtype::F16),
    (Encoding::Own(DType::BF16), Dtype::BF16),
    (Encoding::Own(DType::F32), Dtype::F32),
    (Encoding::Own(DType::F64), Dtype::F64),
    (Encoding::Own(DType::C64), Dtype::C64),
    (Encoding::Own(DType::I8), Dtype::I8),
    (Encoding::Own(DType::I16), Dtype::I16),
    (Encoding::U16, Dtype::U16),
    (Encoding::U32, Dtype::U32),
    (Encoding::U64, Dtype::U64),
];

/// The texts that a header holds beside its tensors.
pub(crate) type Notes = BTreeMap<String, String>;

enum Bytes {
    File(File),
    Memory(Vec<u8>),
}

impl Bytes {
    /// Fills `part` from a place that is within the length at opening.
    fn read_at(&self, part: &mut [u8], offset: u64) -> io::Result<()> {
        match self {
            Bytes::File(file) => file::read_at(file, part, offset)?,
            Bytes::Memory(bytes) => part.copy_from_slice(&bytes[offset as usize..][..part.len()]),
        }
        Ok(())
    }
}

/// A file stays open, so that all its tensors are of one version even if it is replaced meanwhile.
struct Opened {
    path: PathBuf,
    bytes: Bytes,
    data_start: u64,
}

/// A tensor in a file, which has not been read.
#[derive(Clone)]
pub(crate) struct Stored {
    file: Arc<Opened>,
    name: String,
    info: TensorInfo,
}

/// What a header lists.
pub(crate) struct Contents {
    pub tensors: BTreeMap<String, Stored>,
    pub notes: Notes,
}

impl Contents {
    pub fn open(path: &Path) -> Result<Contents> {
        let (file, length) = file::open(path)?;
        Contents::read(path, Bytes::File(file), length)
    }

    pub fn from_bytes(name: &Path, bytes: Vec<u8>) -> Result<Contents> {
        let length = bytes.len() as u64;
        Contents::read(name, Bytes::Memory(bytes), length)
    }

    fn read(path: &Path, bytes: Bytes, length: u64) -> Result<Contents> {
        let read = |from: u64, count: u64| {
            let mut part = vec![0; count as usize];
            bytes.read_at(&mut part, from).map(|()| part)
        };
        let start = read(0, length.min(file::MAGIC_BYTES as u64)).map_err(unreadable(path))?;
        let size = header_size(&start, length).map_err(|cause| Error::file(path, cause))?;
        let header = read(8, size).map_err(unreadable(path))?;
        let header: Metadata = serde_json::from_slice(&header)
            .map_err(|error| Error::file(path, format_args!("has a damaged header: {error}")))?;

        let (promised, found) = (header.data_len() as u64, length - 8 - size);
        if promised != found {
            let fault = if found < promised { "is cut off" } else { "is too long" };
            let cause = format_args!(
                "{fault}: its header promises {promised} bytes of tensors, but it has {found}"
            );
            return Err(Error::file(path, cause));
        }
        let file = Arc::new(Opened { path: path.into(), bytes, data_start: 8 + size });
        let tensors = header.tensors().into_iter().map(|(name, info)| {
            (name.clone(), Stored { file: file.clone(), name, info: info.clone() })
        });
        let notes = header.metadata().clone().into_iter().flatten().collect();
        Ok(Contents { tensors: tensors.collect(), notes })
    }
}

/// The size of the header of a file of `length` bytes that starts so, or why it can have none.
fn header_size(start: &[u8], length: u64) -> Result<u64, String> {
    let Some((size, rest @ [_, ..])) = start.split_first_chunk() else {
        return Err(format!("is cut off after {length} bytes"));
    };
    // The format's library takes blanks before the header, which some writers align the data with.
    let is_json = matches!(rest.trim_ascii_start(), [] | [b'{', ..]);
    match u64::from_le_bytes(*size) {
        _ if !is_json => Err(file::is_not("a safetensors file", start)),
        size if size > MAX_HEADER_BYTES => Err(format!(
            "claims a header of {size} bytes, which is past the limit of {MAX_HEADER_BYTES}"
        )),
        size if size > length.saturating_sub(8) => {
            Err(format!("is cut off: it has {length} bytes, but its header alone needs {size}"))
        }
        size => Ok(size),
    }
}

impl Stored {
    pub fn shape(&self) -> &[usize] {
        &self.info.shape
    }

    pub fn read(&self, device: &Device) -> Result<Tensor> {
        let Stored { file, name, info } = self;
        let fault = |cause: String| Error::file(&file.path, format_args!("`{name}` {cause}"));
        let (encoding, _) = TYPES
            .into_iter()
            .find(|(_, stored)| *stored == info.dtype)
            .ok_or_else(|| fault(format!("is of type {}, which gradloom lacks", info.dtype)))?;
        let (start, end) = (info.data_offsets.0 as u64, info.data_offsets.1 as u64);
        let mut bytes = file::room_for(end - start).map_err(fault)?;
        bytes.resize((end - start) as usize, 0);
        let read = file.bytes.read_at(&mut bytes, file.data_start + start);
        read.map_err(|error| fault(format!("cannot be read: {error}")))?;
        let bytes = encoding.decode(bytes).map_err(fault)?;
        Tensor::from_weight_bytes(&bytes, encoding.dtype(), &info.shape, device)
            .map_err(|error| error.about(format_args!("{}: `{name}`", file.path.display())))
    }
}

/// The bytes that a tensor takes in a file.
pub(super) fn bytes_of(tensor: &Tensor) -> usize {
    tensor.numel() * tensor.dtype().size()
}

/// Writes a file, with one tensor at a time in the host's memory. A run may be resumed from it, so
/// the metrics of the steps before it are written first.
pub(crate) fn write(path: &Path, tensors: &[(String, Tensor)], mut notes: Notes) -> Result<()> {
    #[cfg(not(target_arch = "wasm32"))]
    crate::monitor::flush_thread_metrics();
    // Hugging Face's `transformers` takes this to mean that the layouts are PyTorch's.
    notes.insert("format".into(), "pt".into());
    let mut header = Map::from_iter([(NOTES.into(), json!(notes))]);
    // With the widest first, every tensor is aligned.
    let mut tensors = Vec::from_iter(tensors);
    tensors.sort_by_key(|(_, tensor)| std::cmp::Reverse(tensor.dtype().size()));
    let mut end = 0;
    for (name, tensor) in &tensors {
        let (_, dtype) = TYPES
            .into_iter()
            .find(|(encoding, _)| *encoding == Encoding::Own(tensor.dtype()))
            .ok_or_else(|| {
                let cure = "cast it to c64, or store its `view_as_real`";
                Error::file(
                    path,
                    format_args!("the format lacks the type c128 of `{name}`: {cure}"),
                )
            })?;
        let data_offsets = (end, end + bytes_of(tensor));
        end = data_offsets.1;
        let info = TensorInfo { dtype, shape: tensor.shape().to_vec(), data_offsets };
        if header.insert(name.clone(), json!(info)).is_some() {
            return Err(name_taken(path, name));
        }
    }
    let mut header = json!(header).to_string().into_bytes();
    header.resize(header.len().next_multiple_of(8), b' ');
    let size = header.len() as u64;
    if size > MAX_HEADER_BYTES {
        let cause = format_args!(
            "would have a header of {size} bytes, which is past the limit of {MAX_HEADER_BYTES}"
        );
        return Err(Error::file(path, cause));
    }
    file::replace(path, |writer| {
        let mut write = |bytes: &[u8]| writer.write_all(bytes).map_err(unwritable(path));
        write(&size.to_le_bytes())?;
        write(&header)?;
        tensors.iter().try_for_each(|(_, tensor)| write(&tensor.to_bytes()?))
    })
}

pub(super) fn name_taken(path: &Path, name: &str) -> Error {
    match name {
        NOTES => Error::file(path, format_args!("the format keeps the name `{NOTES}` for itself")),
        _ => Error::file(path, format_args!("two tensors are named `{name}`")),
    }
}
