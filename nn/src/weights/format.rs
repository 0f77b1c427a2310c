//! One safetensors file: the length of a JSON header, the header, and then each tensor's bytes.

use std::{collections::BTreeMap, io::Write, path::Path, sync::Arc};

use gradloom_ops::{DType, Error, Result, Tensor};
use safetensors::{
    Dtype,
    tensor::{Metadata, TensorInfo},
};
use serde_json::{Map, json};

use super::stored::{Listing, MAX_HEADER_BYTES, Opened, Stored};
use crate::{
    encoding::Encoding,
    file::{self, unwritable},
};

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

/// What a header lists.
pub(crate) struct Contents {
    pub tensors: Listing,
    pub notes: Notes,
}

impl Contents {
    pub fn open(path: &Path) -> Result<Contents> {
        Contents::read(&Opened::file(path)?)
    }

    pub fn read(file: &Arc<Opened>) -> Result<Contents> {
        let (path, length) = (&file.path, file.length);
        let size = header_size(&file.start()?, length).map_err(|cause| file.fault(cause))?;
        let header = file.read(8, size).map_err(|cause| file.fault(cause))?;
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
        let tensors = header.tensors().into_iter().map(|(name, info)| {
            let (dtype, (start, end)) = (info.dtype, info.data_offsets);
            Stored::listed(file, name, info.shape.clone(), move |file| {
                let (encoding, _) = TYPES
                    .into_iter()
                    .find(|(_, stored)| *stored == dtype)
                    .ok_or_else(|| format!("is of type {dtype}, which gradloom lacks"))?;
                let bytes = file.read(8 + size + start as u64, (end - start) as u64)?;
                Ok((encoding.dtype(), encoding.decode(bytes)?))
            })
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
