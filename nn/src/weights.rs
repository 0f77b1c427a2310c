//! Named tensors in safetensors files, which Python's library of that name also reads and writes.

use std::{fs, path::Path};

use gradloom_ops::{DType, Device, Error, Result, Tensor, grad::no_grad, ops};
use indexmap::IndexMap;
use safetensors::{Dtype, SafeTensorError, SafeTensors, tensor::TensorView};

const TYPES: [(DType, Dtype); 8] = [
    (DType::Bool, Dtype::BOOL),
    (DType::U8, Dtype::U8),
    (DType::I32, Dtype::I32),
    (DType::I64, Dtype::I64),
    (DType::F16, Dtype::F16),
    (DType::BF16, Dtype::BF16),
    (DType::F32, Dtype::F32),
    (DType::F64, Dtype::F64),
];

const _: () = assert!(
    cfg!(target_endian = "little"),
    "safetensors files are little-endian, and are read as they are"
);

/// Writes named tensors. A file that is already there is replaced only by a complete one.
pub fn save<S: Into<String>>(
    tensors: impl IntoIterator<Item = (S, Tensor)>,
    path: impl AsRef<Path>,
) -> Result<()> {
    let (path, mut contents) = (path.as_ref(), IndexMap::new());
    for (name, tensor) in tensors {
        let name = name.into();
        if contents.contains_key(&name) {
            return Err(Error::file(path, format_args!("two tensors are named `{name}`")));
        }
        contents.insert(name, (tensor.to_bytes()?, tensor));
    }
    let views = contents.iter().map(|(name, (bytes, tensor))| {
        let (_, dtype) = TYPES
            .into_iter()
            .find(|(own, _)| *own == tensor.dtype())
            .expect("the format has every type");
        Ok((name, TensorView::new(dtype, tensor.shape().to_vec(), bytes)?))
    });
    let written = views
        .collect::<Result<Vec<_>, _>>()
        .and_then(|views| safetensors::serialize_to_file(views, None, path));
    written.map_err(|error| Error::file(path, format_args!("cannot be written: {error}")))
}

/// Reads every tensor of a file onto the default device, in the order of their names.
pub fn load(path: impl AsRef<Path>) -> Result<Vec<(String, Tensor)>> {
    let (path, device) = (path.as_ref(), Device::try_default()?);
    let bytes = read(path)?;
    parse(&bytes, path)?
        .into_iter()
        .map(|(name, view)| Ok((name.clone(), upload(&name, &view, &device, path)?)))
        .collect()
}

/// Overwrites each of `targets` with the tensor of its name, or on any error none of them.
pub(crate) fn load_into(targets: &[(String, Tensor)], path: &Path) -> Result<()> {
    let bytes = read(path)?;
    let mut stored = parse(&bytes, path)?;
    let (mut faults, mut pairs) = (Vec::new(), Vec::new());
    for (name, target) in targets {
        match stored.swap_remove(name) {
            None => faults.push(format!("`{name}` is missing")),
            Some(view) if view.shape() != target.shape() => {
                faults.push(format!(
                    "`{name}` is {:?} in the file but {:?} in the model",
                    view.shape(),
                    target.shape()
                ));
            }
            Some(view) => pairs.push((name, target, view)),
        }
    }
    stored.sort_keys();
    faults.extend(stored.keys().map(|name| format!("`{name}` is not in the model")));
    if !faults.is_empty() {
        return Err(Error::file(
            path,
            format_args!("does not fit the model: {}", faults.join("; ")),
        ));
    }
    let sources = pairs
        .iter()
        .map(|(name, target, view)| upload(name, view, target.device(), path))
        .collect::<Result<Vec<_>>>()?;
    no_grad(|| {
        pairs
            .iter()
            .zip(sources)
            .try_for_each(|((_, target, _), source)| ops::copy_(target, source))
    })
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| Error::file(path, format_args!("cannot be read: {error}")))
}

fn parse<'a>(bytes: &'a [u8], path: &Path) -> Result<IndexMap<String, TensorView<'a>>> {
    let file = SafeTensors::deserialize(bytes).map_err(|error| match error {
        SafeTensorError::MetadataIncompleteBuffer
        | SafeTensorError::InvalidHeaderLength
        | SafeTensorError::HeaderTooSmall => Error::file(
            path,
            format_args!(
                "is cut off or damaged: its {} bytes are not what its header promises",
                bytes.len()
            ),
        ),
        other => Error::file(path, format_args!("is not a safetensors file: {other}")),
    })?;
    let mut tensors: IndexMap<_, _> = file.tensors().into_iter().collect();
    tensors.sort_keys();
    Ok(tensors)
}

fn upload(name: &str, view: &TensorView<'_>, device: &Device, path: &Path) -> Result<Tensor> {
    let dtype = TYPES.into_iter().find(|(_, stored)| *stored == view.dtype());
    let (dtype, _) = dtype.ok_or_else(|| {
        Error::file(
            path,
            format_args!("`{name}` is of type {}, which gradloom lacks", view.dtype()),
        )
    })?;
    Tensor::from_bytes(view.data(), dtype, view.shape(), device)
        .map_err(|error| Error::file(path, format_args!("`{name}`: {error}")))
}
